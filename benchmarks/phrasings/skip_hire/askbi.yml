warehouse: {url: "sqlite:///data.db"}

about: A made-up skip and container hire firm with four depots and account customers. Amounts are in pounds, before VAT.

tables:
  hires: {description: One row for each skip delivered. It has no collection date while it is still out.}
  tip_loads: {description: One weighbridge ticket for each skip collected.}
  yard_counts: {description: Empty skips standing in each yard at month end.}

metrics:
  revenue:
    description: Hire charges, by the day of delivery.
    sql: SUM(hires.price)
    time: hires.delivered_on
    unit: GBP
    synonyms: [sales, turnover]
    target: revenue_target
  hires:
    description: Skips delivered.
    sql: COUNT(*)
    table: hires
    time: hires.delivered_on
    synonyms: [deliveries, jobs, skips delivered]
    records: [hires.id, customers.name, hires.skip_size, hires.delivered_on, hires.price]
  collections:
    sql: COUNT(hires.collected_on)
    time: hires.collected_on
    synonyms: [skips collected, pickups]
    records: [hires.id, customers.name, hires.skip_size, hires.collected_on]
  average_price:
    ratio: [revenue, hires]
    unit: GBP
    synonyms: [average hire value]
  hire_length:
    description: Mean days from delivery to collection, for skips collected in the period.
    sql: AVG(hires.days_on_hire)
    time: hires.collected_on
    unit: days
    synonyms: [hire duration, days on site]
  skips_on_hire:
    description: Skips delivered and not yet collected.
    sql: COUNT(*)
    table: hires
    time: {from: hires.delivered_on, until: hires.collected_on}
    synonyms: [skips out]
    records: [hires.id, customers.name, hires.skip_size, hires.delivered_on]
  late_deliveries:
    sql: COUNT(*)
    table: hires
    filter: hires.delivered_late = 1
    time: hires.delivered_on
    better: lower
    records: [hires.id, customers.name, drivers.name, hires.delivered_on]
  late_rate:
    ratio: [late_deliveries, hires]
    unit: "%"
    better: lower
  tonnage:
    description: Weight of waste over the weighbridge.
    sql: SUM(tip_loads.tonnes)
    time: tip_loads.tipped_on
    unit: tonnes
    synonyms: [tonnes, weight]
  recycled_tonnage:
    sql: SUM(tip_loads.recycled_tonnes)
    time: tip_loads.tipped_on
    unit: tonnes
  landfill_tonnage:
    sql: SUM(tip_loads.landfill_tonnes)
    time: tip_loads.tipped_on
    unit: tonnes
    better: lower
    synonyms: [landfill]
  recycling_rate:
    ratio: [recycled_tonnage, tonnage]
    unit: "%"
    better: higher
    synonyms: [diversion rate]
  loads:
    sql: COUNT(*)
    table: tip_loads
    time: tip_loads.tipped_on
    records: [tip_loads.id, customers.name, tip_loads.tipped_on, tip_loads.tonnes]
  disposal_cost:
    sql: SUM(tip_loads.gate_fee)
    time: tip_loads.tipped_on
    unit: GBP
    better: lower
    synonyms: [gate fees, tipping costs]
  gross_profit:
    description: Revenue less disposal cost.
    formula: revenue - disposal_cost
    unit: GBP
  complaints:
    sql: COUNT(*)
    table: complaints
    time: complaints.raised_on
    better: lower
    records: [complaints.id, customers.name, complaints.reason, complaints.raised_on]
  compensation:
    description: Paid to customers who complained.
    sql: SUM(complaints.compensation)
    time: complaints.raised_on
    unit: GBP
    better: lower
  active_customers:
    description: Different customers with a delivery in the period.
    sql: COUNT(DISTINCT hires.customer_id)
    time: hires.delivered_on
  new_customers:
    sql: COUNT(*)
    table: customers
    time: customers.opened_on
    synonyms: [new accounts]
    records: [customers.name, customers.customer_type, customers.opened_on]
  yard_stock:
    description: Empty skips in the yards at a month's end.
    sql: SUM(yard_counts.empty_skips)
    time: {column: yard_counts.counted_on, grain: month}
    over_time: last
    synonyms: [empty skips]
  revenue_target:
    sql: SUM(revenue_targets.amount)
    time: {column: revenue_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]

dimensions:
  depot: {sql: depots.name, synonyms: [yard, branch]}
  region: {sql: depots.region}
  customer: {sql: customers.name, synonyms: [account, client]}
  customer_type: {sql: customers.customer_type, synonyms: [sector]}
  driver: {sql: drivers.name}
  skip_size:
    sql: [hires.skip_size, yard_counts.skip_size]
    synonyms: [size]
    values:
      Mini: [2 yard]
      Midi: [4 yard]
      Maxi: [12 yard]
      RoRo: [roll-on roll-off]
  waste_type:
    sql: hires.waste_type
    synonyms: [material]
    values:
      Rubble: [hardcore]
      Timber: [wood]
  channel:
    sql: hires.channel
    values:
      Website: [online]
  complaint_reason: {sql: complaints.reason, synonyms: [reason]}

segments:
  road_permit:
    description: Skips placed on a public road, under a permit.
    sql: hires.road_permit = 1
    synonyms: [permit]
  contaminated:
    sql: tip_loads.contaminated = 1
  long_hires:
    description: Collected after more than 14 days.
    sql: hires.days_on_hire > 14
