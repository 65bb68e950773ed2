warehouse: {url: sqlite:///data.db}

about: A made-up commercial laundry with four plants in Britain. Amounts are in pounds sterling. The fiscal year begins in April.
fiscal_year_start: april

tables:
  customers:
    description: One row for each contract customer, current or lost. Each is served by one plant.
  orders:
    description: One row for each collection. The delivery time is empty until the linen is back with the customer.
  order_lines:
    description: The weight and charge for one kind of item in an order.
  linen_stock:
    description: The rental linen counted at each month end. Never add up across months.
  budgets:
    description: The revenue budget of a plant for a month, dated on the month's first day.

metrics:
  revenue:
    description: Laundry charges by collection date, before credits.
    sql: SUM(order_lines.amount)
    time: orders.collected_at
    unit: GBP
    synonyms: [sales, turnover, billings]
    target: budget
  weight:
    description: Kilograms of linen processed, by collection date.
    sql: SUM(order_lines.weight_kg)
    time: orders.collected_at
    unit: kg
    synonyms: [volume, kilos, kg processed, throughput]
  pieces:
    description: Pieces of linen processed.
    sql: SUM(order_lines.pieces)
    time: orders.collected_at
  price_per_kg:
    description: Revenue for each kilogram processed.
    ratio: [revenue, weight]
    unit: GBP
    synonyms: [yield, revenue per kg]
  rewash_weight:
    description: Kilograms that had to be washed again.
    sql: SUM(order_lines.rewash_kg)
    time: orders.collected_at
    unit: kg
    better: lower
  rewash_rate:
    description: Rewashed weight as a share of the weight processed.
    ratio: [rewash_weight, weight]
    unit: "%"
    better: lower
    synonyms: [rework rate]
  orders:
    description: Orders collected.
    sql: COUNT(*)
    table: orders
    time: orders.collected_at
    synonyms: [collections, pickups]
    records: [orders.id, customers.name, orders.service_level, orders.collected_at]
  deliveries:
    description: Orders, by the day on which they were delivered back.
    sql: COUNT(orders.delivered_at)
    time: orders.delivered_at
    synonyms: [orders delivered, drops]
    records: [orders.id, customers.name, drivers.name, orders.delivered_at]
  on_time_deliveries:
    description: Deliveries made within the promised hours.
    sql: COUNT(orders.delivered_at)
    filter: orders.turnaround_hours <= orders.promised_hours
    time: orders.delivered_at
  on_time_rate:
    description: The share of deliveries made within the promised hours.
    ratio: [on_time_deliveries, deliveries]
    unit: "%"
    better: higher
    synonyms: [OTD, on-time delivery]
  turnaround:
    description: Mean hours from collection to delivery, for orders delivered in the period.
    sql: AVG(orders.turnaround_hours)
    time: orders.delivered_at
    unit: hours
    better: lower
    synonyms: [turnaround time, TAT]
  claims:
    description: Customer claims raised.
    sql: COUNT(*)
    table: claims
    time: claims.raised_date
    better: lower
    synonyms: [complaints]
    records: [claims.id, customers.name, claims.reason, claims.raised_date]
  claims_settled:
    description: Claims, by the day on which they were settled.
    sql: COUNT(claims.settled_date)
    time: claims.settled_date
  credits:
    description: Money credited to customers for claims, by settlement date.
    sql: SUM(claims.credit_amount)
    time: claims.settled_date
    unit: GBP
    better: lower
    synonyms: [credit notes]
  net_revenue:
    description: Revenue less the credits of the same period.
    formula: revenue - credits
    unit: GBP
  active_customers:
    description: Customers whose contract has started and not ended.
    sql: COUNT(*)
    table: customers
    time: {from: customers.contract_start, until: customers.contract_end}
    synonyms: [customers, live contracts]
    records: [customers.name, customers.sector, customers.contract_start]
  new_customers:
    description: Contracts started.
    sql: COUNT(*)
    table: customers
    time: customers.contract_start
    synonyms: [new contracts, wins]
    records: [customers.name, customers.sector, customers.contract_start]
  lost_customers:
    description: Contracts ended.
    sql: COUNT(customers.contract_end)
    time: customers.contract_end
    better: lower
    synonyms: [churned customers, terminations]
    records: [customers.name, customers.sector, customers.contract_end]
  linen_stock:
    description: Pieces of rental linen held, at a month's end.
    sql: SUM(linen_stock.pieces)
    time: {column: linen_stock.count_date, grain: month}
    over_time: last
    synonyms: [stock, inventory]
  budget:
    description: The revenue budget. It is set by month and plant.
    sql: SUM(budgets.revenue)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, revenue budget]
  budget_attainment:
    description: Revenue as a share of budget.
    ratio: [revenue, budget]
    unit: "%"
    synonyms: [attainment]

dimensions:
  plant:
    sql: plants.name
    synonyms: [site, depot]
  customer:
    sql: customers.name
    synonyms: [client, account]
  sector:
    sql: customers.sector
    synonyms: [industry, vertical]
    values:
      Care Homes: [nursing homes]
  account_manager:
    sql: customers.account_manager
  driver:
    sql: drivers.name
  service_level:
    sql: orders.service_level
    values:
      Express: [rush]
  item:
    sql: items.name
    synonyms: [linen type, product]
  claim_reason:
    sql: claims.reason
    synonyms: [reason]

segments:
  late:
    description: Orders delivered after the promised hours.
    sql: orders.turnaround_hours > orders.promised_hours
  open_claims:
    description: Claims that are not settled yet.
    sql: claims.settled_date IS NULL
    synonyms: [unsettled]
  healthcare:
    description: Hospitals and care homes.
    sql: customers.sector IN ('Hospitals', 'Care Homes')
