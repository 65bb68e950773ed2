warehouse: {url: "sqlite:///data.db"}

about: A made-up British retailer that sells furniture online. Money is in pounds, without VAT. It reports by calendar year.

tables:
  products: {description: "The range, past and present. A product is on sale from launch until it is discontinued."}
  customers: {description: Everyone who has placed an order. The region is that of the delivery address.}
  orders: {description: "An order is open, delivered or cancelled. Cancelled ones never count towards sales."}
  order_lines: {description: The products in each order. The amount is after discount.}
  returns: {description: A request to send back one order line. The refund columns stay empty until we pay.}
  stock_counts: {description: The month-end count of each product in each warehouse. Counts from different months must not be summed.}
  marketing_days: {description: Spend and site sessions for each channel and day.}
  sales_budget: {description: Budgeted sales for each category and month.}

metrics:
  sales:
    description: The value of goods ordered, after discounts and before refunds, by order date. Cancelled orders are left out.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: GBP
    synonyms: [revenue, turnover, gross sales, GMV]
    target: budget
  net_sales:
    description: Sales minus the refunds paid in that period.
    formula: sales - refunds
    unit: GBP
    synonyms: [net revenue]
  cogs:
    label: COGS
    description: What the goods ordered cost us.
    sql: SUM(order_lines.cost)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: GBP
    better: lower
    synonyms: [cost of goods sold, cost of sales]
  gross_profit:
    formula: sales - cogs
    unit: GBP
    synonyms: [GP]
  gross_margin:
    description: Gross profit over sales.
    formula: (sales - cogs) / sales
    unit: "%"
    better: higher
    synonyms: [margin, GM]
  contribution:
    description: Gross profit minus refunds and marketing spend.
    formula: sales - cogs - refunds - marketing_spend
    unit: GBP
  discounts:
    description: Money taken off list prices.
    sql: SUM(order_lines.discount)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: GBP
    better: lower
    synonyms: [markdowns]
  units_sold:
    sql: SUM(order_lines.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    better: higher
    synonyms: [units, items sold, volume]
  orders:
    description: Orders placed and not cancelled.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    better: higher
    synonyms: [orders placed, order count, transactions]
    records: [orders.id, customers.label, orders.placed_at, orders.promised_on, orders.carrier, orders.total]
  cancelled_orders:
    description: Cancelled orders, by the day they were placed.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.placed_at
    better: lower
    synonyms: [cancellations]
    records: [orders.id, customers.label, orders.placed_at, orders.total]
  aov:
    label: AOV
    description: The mean total of an order that was not cancelled.
    sql: AVG(orders.total)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: GBP
    synonyms: [average order value, order value, basket size]
  new_customers:
    description: Customers, by the day of their first order.
    sql: COUNT(customers.first_order_on)
    time: customers.first_order_on
    better: higher
    synonyms: [first-time buyers]
    records: [customers.label, customers.region, customers.first_order_on]
  budget:
    description: Budgeted sales, which exist only by month and category.
    sql: SUM(sales_budget.amount)
    time: {column: sales_budget.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [sales budget, target, sales target, plan]
  budget_attainment:
    ratio: [sales, budget]
    unit: "%"
    better: higher
    synonyms: [attainment, percent of budget]

  deliveries:
    description: Orders, by the day they reached the customer.
    sql: COUNT(orders.delivered_on)
    time: orders.delivered_on
    synonyms: [orders delivered, drops]
    records: [orders.id, customers.label, orders.promised_on, orders.delivered_on, orders.carrier]
  on_time_deliveries:
    description: Deliveries made by the promised day.
    sql: COUNT(orders.delivered_on)
    filter: orders.delivered_on <= orders.promised_on
    time: orders.delivered_on
  on_time_rate:
    label: on-time rate
    ratio: [on_time_deliveries, deliveries]
    unit: "%"
    better: higher
    synonyms: [on-time delivery rate, OTD]
  lead_time:
    description: Mean days from order to doorstep, over the period's deliveries.
    sql: AVG(orders.delivery_days)
    time: orders.delivered_on
    unit: days
    better: lower
    synonyms: [delivery time, days to deliver]
  order_book:
    description: The value of orders that are placed but not yet delivered at a date.
    sql: SUM(orders.total)
    filter: orders.status <> 'cancelled'
    time: {from: orders.placed_at, until: orders.delivered_on}
    unit: GBP
    synonyms: [backlog]

  returns:
    description: Return requests, by the day the customer made them.
    sql: COUNT(*)
    table: returns
    time: returns.requested_on
    better: lower
    synonyms: [return requests, RMAs]
    records: [returns.id, products.name, returns.requested_on, returns.reason]
  returned_units:
    sql: SUM(returns.units)
    time: returns.requested_on
    better: lower
    synonyms: [units returned]
  return_rate:
    description: Units in the period's return requests, over the units sold in that period.
    ratio: [returned_units, units_sold]
    unit: "%"
    better: lower
    synonyms: [returns rate]
  refunds:
    description: Money refunded, by the day we paid it.
    sql: SUM(returns.refund_amount)
    time: returns.refunded_on
    unit: GBP
    better: lower
    synonyms: [refunded, refund value]

  stock_units:
    description: Units in the warehouses at the month-end count.
    sql: SUM(stock_counts.units)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    synonyms: [units in stock, stock on hand, SOH]
  stock_value:
    description: Stock at cost at the month-end count.
    sql: SUM(stock_counts.cost_value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [inventory, inventory value, stock at cost]
  stock_movement:
    description: Closing stock value minus opening stock value.
    formula: stock_value - opening(stock_value)
    unit: GBP
    synonyms: [stock build]
  live_products:
    description: Products on sale at a date.
    sql: COUNT(*)
    table: products
    time: {from: products.launched_on, until: products.discontinued_on}
    synonyms: [live SKUs, active SKUs, range size]
    records: [products.name, products.category, products.launched_on]
  discontinued_products:
    description: Products, by the day they were withdrawn.
    sql: COUNT(products.discontinued_on)
    time: products.discontinued_on
    synonyms: [delisted products]
    records: [products.name, products.category, products.discontinued_on]

  marketing_spend:
    sql: SUM(marketing_days.spend)
    time: marketing_days.day
    unit: GBP
    synonyms: [ad spend, media spend, spend]
  sessions:
    sql: SUM(marketing_days.sessions)
    time: marketing_days.day
    better: higher
    synonyms: [traffic, visits]
  conversion_rate:
    description: Orders over sessions.
    ratio: [orders, sessions]
    unit: "%"
    better: higher
    synonyms: [CVR, conversion]
  roas:
    label: ROAS
    description: Sales for each pound of marketing spend.
    ratio: [sales, marketing_spend]
    better: higher
    synonyms: [return on ad spend]
  cac:
    label: CAC
    description: All marketing spend over new customers.
    ratio: [marketing_spend, new_customers]
    unit: GBP
    better: lower
    synonyms: [customer acquisition cost]

dimensions:
  category:
    sql: [products.category, sales_budget.category]
    synonyms: [department, product category]
    values:
      Sofas: [couches, upholstery]
      Garden: [outdoor]
      Home Office: [office]
  product: {sql: products.name, synonyms: [SKU, item]}
  supplier: {sql: products.supplier, synonyms: [vendor, factory]}
  customer: {sql: customers.label}
  region: {sql: customers.region}
  customer_type:
    sql: customers.customer_type
    values:
      Trade: [B2B]
      Consumer: [B2C, retail]
  channel:
    sql: [orders.channel, marketing_days.channel]
    synonyms: [marketing channel, traffic source]
    values:
      Paid Search: [PPC]
      Paid Social: [social]
      Organic: [SEO]
      Email: [CRM]
  payment_method:
    sql: orders.payment_method
    values:
      Instalments: [BNPL, finance]
  carrier: {sql: orders.carrier, synonyms: [courier, delivery partner]}
  return_reason: {sql: returns.reason, synonyms: [reason]}
  warehouse: {sql: stock_counts.warehouse, synonyms: [DC, depot]}

segments:
  overdue:
    description: Orders that are still undelivered after their promised day.
    sql: orders.status = 'open' AND orders.promised_on < :today
  awaiting_refund:
    description: Returns that we have not paid out yet.
    sql: returns.refunded_on IS NULL
    synonyms: [unrefunded]
  discounted:
    description: Lines sold below list price.
    sql: order_lines.discount > 0
    synonyms: [on promo]
