warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of nine tyre-fitting centres in England, serving retail motorists and fleets. Money is in pounds, excluding VAT. The financial year is the calendar year.

tables:
  jobs: {description: One row for each finished and invoiced workshop job.}
  bookings: {description: "One row for each booked slot, kept or not."}
  contracts: {description: "One row for each fleet contract, running or ended."}
  stock_takes: {description: Tyres held at each branch at month end.}

metrics:
  revenue:
    description: Invoiced value of finished jobs.
    sql: SUM(jobs.amount)
    time: jobs.completed_at
    unit: GBP
    synonyms: [sales, turnover]
    target: sales_target
  jobs:
    sql: COUNT(*)
    table: jobs
    time: jobs.completed_at
    synonyms: [work orders]
    records: [jobs.id, branches.name, jobs.service, jobs.completed_at, jobs.amount]
  tyres_sold:
    sql: SUM(jobs.tyre_count)
    time: jobs.completed_at
    synonyms: [tyres fitted, units]
  average_job_value:
    ratio: [revenue, jobs]
    unit: GBP
    synonyms: [average ticket]
  cost_of_sales:
    sql: SUM(jobs.cost)
    time: jobs.completed_at
    unit: GBP
    better: lower
    synonyms: [COGS]
  gross_profit:
    formula: revenue - cost_of_sales
    unit: GBP
    synonyms: [GP]
  gross_margin:
    formula: (revenue - cost_of_sales) / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  wait_time:
    description: Mean minutes from arrival until work starts.
    sql: AVG(jobs.wait_minutes)
    time: jobs.completed_at
    unit: minutes
    better: lower
  comeback_rate:
    description: The share of jobs that had to be redone.
    sql: AVG(jobs.comeback)
    time: jobs.completed_at
    unit: "%"
    better: lower
    synonyms: [rework rate]
  bookings:
    description: Booked slots, by the day of the slot.
    sql: COUNT(*)
    table: bookings
    time: bookings.slot_on
    synonyms: [appointments]
  no_shows:
    sql: SUM(bookings.no_show)
    time: bookings.slot_on
    better: lower
  no_show_rate:
    ratio: [no_shows, bookings]
    unit: "%"
    better: lower
  active_contracts:
    description: Fleet contracts that have started and not ended.
    sql: COUNT(*)
    table: contracts
    time: {from: contracts.started_on, until: contracts.ended_on}
    synonyms: [live contracts]
    records: [contracts.reference, customers.name, contracts.cover_level, contracts.vehicles]
  vehicles_under_contract:
    sql: SUM(contracts.vehicles)
    time: {from: contracts.started_on, until: contracts.ended_on}
  new_contracts:
    sql: COUNT(*)
    table: contracts
    time: contracts.started_on
    synonyms: [contracts signed]
    records: [contracts.reference, customers.name, contracts.started_on]
  lost_contracts:
    sql: COUNT(contracts.ended_on)
    time: contracts.ended_on
    better: lower
    synonyms: [cancellations]
    records: [contracts.reference, customers.name, contracts.ended_on]
  stock_value:
    description: Tyre stock at cost, at month end.
    sql: SUM(stock_takes.cost_value)
    time: {column: stock_takes.taken_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [inventory]
  sales_target:
    description: Planned revenue, by month and branch.
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]

dimensions:
  branch:
    sql: branches.name
    synonyms: [centre, shop]
    values:
      Milton Keynes: [MK]
  region: {sql: branches.region}
  customer: {sql: customers.name, synonyms: [account]}
  customer_type: {sql: customers.customer_type, synonyms: [segment]}
  service: {sql: jobs.service, synonyms: [job type]}
  brand: {sql: tyres.brand, synonyms: [manufacturer]}
  season: {sql: tyres.season, synonyms: [tyre type]}
  booking_channel:
    sql: bookings.channel
    values:
      Website: [web]
  cover_level: {sql: contracts.cover_level, synonyms: [tier]}

segments:
  premium_brands:
    sql: tyres.brand IN ('Michelin', 'Continental', 'Pirelli', 'Goodyear')
    synonyms: [premium]
