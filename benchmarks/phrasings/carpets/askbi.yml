warehouse:
  url: sqlite:///data.db

about: A made-up flooring retailer and fitter with six stores. Amounts are in pounds, before VAT. The financial year begins in April.
fiscal_year_start: april

tables:
  orders:
    description: One row for each order. It belongs to the store of the salesperson who took it. Cancelled orders are not sales.
  order_lines:
    description: One product for one room. The amount is after the discount.
  fittings:
    description: One row for each finished fitting, at most one for an order.
  stock_counts:
    description: The value of stock at each month end. Never add up across months.

metrics:
  sales:
    description: Flooring sold, after discounts, without cancelled orders and fitting charges.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [revenue, takings, turnover]
    target: sales_target
  cost_of_sales:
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
    synonyms: [GP]
  gross_margin:
    description: Gross profit as a share of sales.
    formula: (sales - cost_of_sales) / sales
    unit: "%"
    synonyms: [margin]
    better: higher
  area_sold:
    sql: SUM(order_lines.sqm)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: sqm
    synonyms: [square metres, sqm, meterage]
  discounts:
    description: Money taken off the list price.
    sql: SUM(order_lines.discount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    better: lower
  orders:
    description: Orders taken, without cancelled ones.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    records: [orders.id, orders.ordered_at, stores.name, orders.customer_type, orders.channel]
  cancelled_orders:
    description: Orders that were cancelled, by the day on which they were taken.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.ordered_at
    synonyms: [cancellations]
    better: lower
    records: [orders.id, orders.ordered_at, stores.name]
  average_order_value:
    ratio: [sales, orders]
    unit: GBP
    synonyms: [AOV, basket size]
  fittings:
    description: Fittings finished.
    sql: COUNT(*)
    table: fittings
    time: fittings.fitted_on
    synonyms: [installs, fits]
    records: [fittings.id, fittings.fitter, fittings.fitted_on, stores.name]
  fitting_income:
    description: What we charged for fitting, by the day of the fitting.
    sql: SUM(fittings.charge)
    time: fittings.fitted_on
    unit: GBP
    synonyms: [fitting charges]
  lead_time:
    description: Mean days from the order to its fitting.
    sql: AVG(fittings.lead_days)
    time: fittings.fitted_on
    unit: days
    synonyms: [wait]
    better: lower
  fitting_time:
    description: Mean hours on site.
    sql: AVG(fittings.hours)
    time: fittings.fitted_on
    unit: hours
  callbacks:
    description: Fittings that we had to go back and put right.
    sql: COUNT(*)
    table: fittings
    filter: fittings.callback = 1
    time: fittings.fitted_on
    synonyms: [snags]
    better: lower
    records: [fittings.id, fittings.fitter, fittings.fitted_on]
  callback_rate:
    description: Callbacks as a share of fittings.
    ratio: [callbacks, fittings]
    unit: "%"
    better: lower
  stock_value:
    description: Stock at cost, at a month's end.
    sql: SUM(stock_counts.value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [stock, inventory]
  headcount:
    description: Salespeople who have been hired and not left.
    sql: COUNT(*)
    table: staff
    time: {from: staff.hired_on, until: staff.left_on}
    synonyms: [staff]
    records: [staff.name, stores.name, staff.hired_on]
  starters:
    description: Salespeople hired.
    sql: COUNT(*)
    table: staff
    time: staff.hired_on
    synonyms: [hires]
    records: [staff.name, stores.name, staff.hired_on]
  sales_target:
    description: Set by month and store.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, budget]
  attainment:
    description: Sales as a share of target.
    ratio: [sales, sales_target]
    unit: "%"
    better: higher

dimensions:
  store:
    sql: stores.name
    synonyms: [branch, shop]
  region:
    sql: stores.region
  salesperson:
    sql: staff.name
    synonyms: [salespeople, advisor]
  product:
    sql: products.name
    synonyms: [range]
  category:
    sql: products.category
    synonyms: [floor type]
    values:
      Vinyl: [LVT]
      Wood: [hardwood]
  supplier:
    sql: products.supplier
  room:
    sql: order_lines.room
    values:
      Lounge: [living room]
  customer_type:
    sql: orders.customer_type
  channel:
    sql: orders.channel
    values:
      Online: [web]
  fitter:
    sql: fittings.fitter
    synonyms: [installer]

segments:
  hard_flooring:
    description: Laminate, vinyl and wood.
    sql: products.category IN ('Laminate', 'Vinyl', 'Wood')
    synonyms: [hard floors]
  discounted:
    description: Order lines with money off.
    sql: order_lines.discount > 0
  business_customers:
    description: Trade and landlord orders.
    sql: orders.customer_type IN ('Trade', 'Landlord')
    synonyms: [B2B]
