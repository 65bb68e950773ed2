warehouse:
  url: sqlite:///data.db

about: A made-up brewery that sells to pubs and shops. Amounts are in pounds. The fiscal year begins in April.
fiscal_year_start: april

tables:
  customers:
    description: One row for each trade customer, current or lost. The rep is today's.
  orders:
    description: One row an order. Cancelled orders are not sales.
  stock_counts:
    description: Litres of each beer in the store at each month end. Never add up across months.
  targets:
    description: The sales target of a region for a month, dated on the month's first day.

metrics:
  sales:
    description: Order lines by order date, without cancelled orders.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [revenue, rev, turnover]
    target: target
  litres_sold:
    description: Litres ordered, without cancelled orders.
    sql: SUM(order_lines.litres)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: litres
    synonyms: [volume, sales volume]
  cost_of_sales:
    description: Ingredients, packaging and duty on what was sold.
    sql: SUM(order_lines.cost)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [COGS]
    better: lower
  gross_profit:
    description: Sales less the cost of sales.
    formula: sales - cost_of_sales
    unit: GBP
    synonyms: [GP, profit]
  gross_margin:
    description: Gross profit as a share of sales.
    formula: (sales - cost_of_sales) / sales
    unit: "%"
    synonyms: [margin]
  price_per_litre:
    description: Sales for each litre sold.
    ratio: [sales, litres_sold]
    unit: GBP
  orders:
    description: Orders placed, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [orders placed]
    records: [orders.id, customers.name, orders.ordered_at, orders.status, orders.total]
  average_order:
    description: The mean total of the orders that are not cancelled.
    sql: AVG(orders.total)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [AOV, order value, order size]
  cancelled_orders:
    description: Orders placed in the period that were cancelled.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.ordered_at
    synonyms: [cancellations]
    records: [orders.id, customers.name, orders.ordered_at, orders.total]
    better: lower
  deliveries:
    description: Orders, by the day on which they were delivered.
    sql: COUNT(orders.delivered_date)
    time: orders.delivered_date
    synonyms: [orders delivered, drops]
  delivery_time:
    description: Mean hours from order to delivery, for orders placed in the period.
    sql: AVG(orders.delivery_hours)
    time: orders.ordered_at
    unit: hours
    synonyms: [lead time, time to deliver]
    better: lower
  litres_brewed:
    description: Litres made, by brew day.
    sql: SUM(batches.litres)
    time: batches.brewed_date
    unit: litres
    synonyms: [production, output, brewed]
  batches:
    description: Batches brewed.
    sql: COUNT(*)
    table: batches
    time: batches.brewed_date
    synonyms: [brews]
    records: [batches.id, beers.name, batches.brewed_date, batches.litres]
  waste:
    description: Litres lost in brewing, by brew day.
    sql: SUM(batches.wasted_litres)
    time: batches.brewed_date
    unit: litres
    synonyms: [wastage, litres wasted]
    better: lower
  waste_rate:
    description: Waste as a share of the litres brewed.
    ratio: [waste, litres_brewed]
    unit: "%"
    better: lower
  stock:
    description: Litres in the store, at a month's end.
    sql: SUM(stock_counts.litres)
    time: {column: stock_counts.count_date, grain: month}
    over_time: last
    unit: litres
    synonyms: [inventory, stock on hand]
  stock_movement:
    description: Stock at the period's end, less stock at its start.
    formula: stock - opening(stock)
    unit: litres
  customers:
    description: Trade customers whose account is open.
    sql: COUNT(*)
    table: customers
    time: {from: customers.opened_date, until: customers.closed_date}
    synonyms: [stockists, active customers]
    records: [customers.name, customers.outlet_type, customers.opened_date]
  new_customers:
    description: Customers who opened an account.
    sql: COUNT(*)
    table: customers
    time: customers.opened_date
    synonyms: [new accounts, accounts opened]
    records: [customers.name, customers.outlet_type, customers.opened_date]
  lost_customers:
    description: Customers who closed their account, by closing date.
    sql: COUNT(customers.closed_date)
    time: customers.closed_date
    synonyms: [lost accounts, accounts closed]
    records: [customers.name, customers.outlet_type, customers.closed_date]
    better: lower
  target:
    description: The sales target. It is set by month and region.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [sales target, budget]
  attainment:
    description: Sales as a share of target.
    ratio: [sales, target]
    unit: "%"
    synonyms: [target attainment]

dimensions:
  region:
    sql: [customers.region, targets.region]
    synonyms: [area]
  customer:
    sql: customers.name
    synonyms: [account, outlet]
  outlet_type:
    sql: customers.outlet_type
    synonyms: [customer type]
    values:
      Shop: [off licence]
  rep:
    sql: reps.name
    synonyms: [sales rep]
  beer:
    sql: beers.name
    synonyms: [product, brand]
  style:
    sql: beers.style
    values:
      Pale: [pale ale]
  format:
    sql: order_lines.format
    synonyms: [pack type]
  channel:
    sql: orders.channel
    values:
      Web: [online]
  order_status:
    sql: orders.status

segments:
  draught:
    description: Beer sold in casks or kegs.
    sql: order_lines.format IN ('Cask', 'Keg')
    synonyms: [draft]
  late:
    description: Orders that took more than 72 hours to deliver.
    sql: orders.delivery_hours > 72
  on_trade:
    description: Pubs, restaurants and clubs.
    sql: customers.outlet_type <> 'Shop'
