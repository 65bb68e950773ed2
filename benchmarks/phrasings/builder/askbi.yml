warehouse:
  url: sqlite:///data.db

about: A made-up building supplies merchant. Amounts are in pounds sterling, before VAT. The fiscal year begins in July.
fiscal_year_start: july

tables:
  customers:
    description: One row for each customer account, open or closed.
  orders:
    description: One row for each order. Cancelled orders are not sales.
  order_lines:
    description: One or two lines for each order.
  stock_snapshots:
    description: The stock of each product at each branch at each month end. Never add up across months.
  budgets:
    description: The sales budget of a branch for a month, dated on the month's first day.

metrics:
  sales:
    description: Order lines by order time, without cancelled orders and before returns.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [revenue, turnover, takings, rev]
    target: budget
  cost_of_sales:
    description: What the goods sold cost us.
    sql: SUM(order_lines.cost)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [COGS, cost of goods]
    better: lower
  gross_profit:
    description: Sales less the cost of sales.
    formula: sales - cost_of_sales
    unit: GBP
    synonyms: [GP, profit]
  gross_margin:
    description: Gross profit as a share of sales.
    formula: gross_profit / sales
    unit: "%"
    synonyms: [margin, GM]
    better: higher
  units:
    description: Units sold.
    sql: SUM(order_lines.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [units sold, volume, quantity]
  orders:
    description: Orders, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [orders placed, transactions]
    records: [orders.id, customers.name, orders.ordered_at, orders.due_date, orders.total]
  average_order:
    description: The mean total of an order.
    sql: AVG(orders.total)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [AOV, order value, order size]
  deliveries:
    description: Orders delivered, by the day of delivery.
    sql: COUNT(orders.delivered_date)
    time: orders.delivered_date
    synonyms: [drops, orders delivered]
    records: [orders.id, customers.name, orders.delivered_date, orders.punctuality]
  lead_time:
    description: Mean days from order to delivery, for deliveries in the period.
    sql: AVG(orders.lead_days)
    time: orders.delivered_date
    unit: days
    synonyms: [delivery time, days to deliver]
    better: lower
  cash_received:
    description: Order totals, by the day on which they were paid.
    sql: SUM(orders.total)
    time: orders.paid_date
    unit: GBP
    synonyms: [receipts, payments received]
  debtors:
    description: The total of the orders that are unpaid now.
    sql: SUM(orders.total)
    filter: orders.status <> 'cancelled' AND orders.paid_date IS NULL
    unit: GBP
    synonyms: [receivables, owed, debt]
    better: lower
  returns:
    description: The value of goods brought back, by the day of the return.
    sql: SUM(returns.amount)
    time: returns.returned_date
    unit: GBP
    synonyms: [returned, credit notes]
    better: lower
  return_rate:
    description: Returns as a share of the sales of the same period.
    ratio: [returns, sales]
    unit: "%"
    better: lower
  net_sales:
    description: Sales less the returns of the same period.
    formula: sales - returns
    unit: GBP
  stock:
    description: Stock at cost, at a month's end.
    sql: SUM(stock_snapshots.stock_value)
    time: {column: stock_snapshots.snapshot_date, grain: month}
    over_time: last
    unit: GBP
    synonyms: [inventory, stock value, stockholding]
  stock_movement:
    description: Stock at the period's end, less stock at its start.
    formula: stock - opening(stock)
    unit: GBP
  active_accounts:
    description: Customer accounts that have been opened and not closed.
    sql: COUNT(*)
    table: customers
    time: {from: customers.opened_date, until: customers.closed_date}
    synonyms: [customers, live accounts]
    records: [customers.name, customers.trade, customers.opened_date]
  new_accounts:
    description: Customer accounts opened.
    sql: COUNT(*)
    table: customers
    time: customers.opened_date
    synonyms: [accounts opened, new customers]
    records: [customers.name, customers.trade, customers.opened_date]
  closed_accounts:
    description: Customer accounts closed, by the day on which they closed.
    sql: COUNT(customers.closed_date)
    time: customers.closed_date
    synonyms: [accounts closed, lost customers]
    records: [customers.name, customers.trade, customers.closed_date]
    better: lower
  budget:
    description: The sales budget. It is set by month and branch.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, sales budget, plan]
  attainment:
    description: Sales as a share of budget.
    ratio: [sales, budget]
    unit: "%"
    synonyms: [budget attainment]

dimensions:
  branch:
    sql: branches.name
    synonyms: [depot, yard]
  region:
    sql: branches.region
    values:
      South East: [SE]
  customer:
    sql: customers.name
    synonyms: [account]
  trade:
    sql: customers.trade
    synonyms: [customer type]
    values:
      Public: [DIY]
  rep:
    sql: customers.rep
    synonyms: [account manager]
  product:
    sql: products.name
    synonyms: [item, SKU]
    values:
      Plywood: [ply]
  category:
    sql: products.category
    values:
      Timber: [wood]
  brand:
    sql: products.brand
    values:
      Own: [own label]
  fulfilment:
    sql: orders.fulfilment
  payment:
    sql: orders.payment
    synonyms: [payment method]
  punctuality:
    sql: orders.punctuality
  reason:
    sql: returns.reason

segments:
  overdue:
    description: Unpaid orders that were due before today.
    sql: orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.due_date < :today
    synonyms: [past due]
  undelivered:
    description: Orders for delivery that have not arrived yet.
    sql: orders.fulfilment = 'Delivery' AND orders.delivered_date IS NULL
    synonyms: [awaiting delivery]
  bulk:
    description: Order lines of 30 units or more.
    sql: order_lines.quantity >= 30
