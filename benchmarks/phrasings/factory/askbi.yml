warehouse:
  url: sqlite:///data.db

about: A made-up furniture manufacturer that sells through dealers. Amounts are in euros. The fiscal year begins in October.
fiscal_year_start: october

tables:
  dealers:
    description: One row for each dealer. The rep is today's.
  orders:
    description: One row for each order, which ships whole. Cancelled orders are not sales.
  returns:
    description: One row for each return, with the credit given.
  runs:
    description: One row for each production run of a product at a plant.
  stock:
    description: Finished goods of each product at each month end. Never add up across months.
  output_targets:
    description: The good units that a plant should make in a month, dated on the month's first day.

metrics:
  sales:
    description: Order lines by order date, without cancelled orders and before returns.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.order_date
    unit: EUR
    synonyms: [revenue, rev, order intake, bookings]
  units_sold:
    description: Pieces ordered, without cancelled orders.
    sql: SUM(order_lines.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.order_date
    synonyms: [pieces sold, units ordered]
  cogs:
    label: COGS
    description: The standard cost of the pieces ordered.
    sql: SUM(order_lines.cost)
    filter: orders.status <> 'cancelled'
    time: orders.order_date
    unit: EUR
    synonyms: [cost of goods]
    better: lower
  gross_profit:
    description: Sales less COGS.
    formula: sales - cogs
    unit: EUR
    synonyms: [GP]
  gross_margin:
    description: Gross profit as a share of sales.
    formula: (sales - cogs) / sales
    unit: "%"
    synonyms: [margin, GM]
    better: higher
  net_sales:
    description: Sales less the return credits of the same period.
    formula: sales - return_credits
    unit: EUR
    synonyms: [net revenue]
  orders:
    description: Orders placed, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.order_date
    synonyms: [orders placed, orders received, POs]
    records: [orders.id, dealers.name, orders.order_date, orders.promised_date, orders.status]
  average_order_value:
    description: Sales for each order.
    ratio: [sales, orders]
    unit: EUR
    synonyms: [AOV, order size]
  shipments:
    description: Orders, by the day on which they shipped.
    sql: COUNT(orders.shipped_date)
    time: orders.shipped_date
    synonyms: [orders shipped, dispatches]
    records: [orders.id, dealers.name, orders.shipped_date]
  shipped_value:
    description: Order lines, by the day on which they shipped.
    sql: SUM(order_lines.amount)
    filter: orders.status = 'shipped'
    time: orders.shipped_date
    unit: EUR
    synonyms: [value shipped]
  lead_time:
    description: Mean days from order to shipment, for the orders shipped in the period.
    sql: AVG(orders.lead_days)
    time: orders.shipped_date
    unit: days
    synonyms: [days to ship]
    better: lower
  backlog:
    description: The value of the orders that are open now.
    sql: SUM(order_lines.amount)
    filter: orders.status = 'open'
    unit: EUR
    synonyms: [order book]
  returns:
    description: Returns, by the day on which they came back.
    sql: COUNT(*)
    table: returns
    time: returns.returned_date
    synonyms: [RMAs]
    records: [returns.id, returns.returned_date, returns.reason, returns.credit]
    better: lower
  return_credits:
    description: Money credited for returns, by the day of the return.
    sql: SUM(returns.credit)
    time: returns.returned_date
    unit: EUR
    synonyms: [credits, credit notes]
    better: lower
  output:
    description: Good units made, without scrap.
    sql: SUM(runs.good_units)
    time: runs.started_at
    synonyms: [production, units produced, units made, good units]
    target: output_target
    better: higher
  scrap:
    description: Units scrapped in production.
    sql: SUM(runs.scrap_units)
    time: runs.started_at
    synonyms: [rejects, scrapped units]
    better: lower
  scrap_rate:
    description: Scrap as a share of all units, good or scrapped.
    formula: scrap / (output + scrap)
    unit: "%"
    synonyms: [reject rate]
    better: lower
  runs:
    description: Production runs started.
    sql: COUNT(*)
    table: runs
    time: runs.started_at
    synonyms: [production runs, batches]
    records: [runs.id, products.name, runs.plant, runs.started_at, runs.good_units]
  downtime:
    description: Minutes for which the lines stood still during runs.
    sql: SUM(runs.downtime_minutes)
    time: runs.started_at
    unit: minutes
    synonyms: [stoppage time]
    better: lower
  stock_value:
    description: Finished goods at standard cost, at a month's end.
    sql: SUM(stock.value)
    time: {column: stock.counted_date, grain: month}
    over_time: last
    unit: EUR
    synonyms: [inventory, inventory value]
  units_in_stock:
    description: Finished pieces held, at a month's end.
    sql: SUM(stock.units)
    time: {column: stock.counted_date, grain: month}
    over_time: last
    synonyms: [units on hand]
  stock_build:
    description: Stock value at the period's end, less stock value at its start.
    formula: stock_value - opening(stock_value)
    unit: EUR
  output_target:
    description: The target for good units. It is set by month and plant.
    sql: SUM(output_targets.units)
    time: {column: output_targets.month, grain: month}
    plan: true
    synonyms: [target, production target, production plan]
  attainment:
    description: Output as a share of its target.
    ratio: [output, output_target]
    unit: "%"
    synonyms: [plan attainment]
    better: higher

dimensions:
  product:
    sql: products.name
    synonyms: [SKU]
  category:
    sql: products.category
    synonyms: [range]
  material:
    sql: products.material
    synonyms: [wood]
  dealer:
    sql: dealers.name
    synonyms: [customer, account]
  country:
    sql: dealers.country
    values:
      United States: [US, USA]
      Netherlands: [NL, Holland]
  channel:
    sql: dealers.channel
  rep:
    sql: dealers.rep
    synonyms: [sales rep]
  plant:
    sql: [runs.plant, output_targets.plant]
    synonyms: [factory, site]
  shift:
    sql: runs.shift
  order_status:
    sql: orders.status
  return_reason:
    sql: returns.reason
    synonyms: [reason]

segments:
  overdue:
    description: Open orders that were promised before today.
    sql: orders.status = 'open' AND orders.promised_date < :today
    synonyms: [past due]
  hardwood:
    description: Products of oak, walnut or beech.
    sql: products.material IN ('Oak', 'Walnut', 'Beech')
  overseas:
    description: Dealers outside Europe.
    sql: dealers.country = 'United States'
