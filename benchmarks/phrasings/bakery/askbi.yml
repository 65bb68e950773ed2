warehouse: {url: "sqlite:///data.db"}

about: A made-up bakery that delivers to trade accounts and runs five cafes. Amounts are in euros.

tables:
  deliveries: {description: One row for each wholesale drop of one product.}
  till_sales: {description: One row for each cafe transaction.}
  bakes: {description: One row for each product each day.}
  account_balances: {description: What each trade account owed at each month end.}

metrics:
  wholesale_sales:
    description: Deliveries to trade accounts, before credit notes.
    sql: SUM(deliveries.amount)
    time: deliveries.delivered_on
    unit: EUR
    synonyms: [wholesale revenue, trade sales]
  cafe_sales:
    sql: SUM(till_sales.amount)
    time: till_sales.sold_at
    unit: EUR
    synonyms: [takings, cafe revenue]
    target: cafe_target
  credit_notes:
    description: Money credited to trade accounts, by the day of the delivery.
    sql: SUM(deliveries.credited)
    time: deliveries.delivered_on
    unit: EUR
    better: lower
    synonyms: [credits]
  total_revenue:
    description: Wholesale and cafe sales, less credit notes.
    formula: wholesale_sales + cafe_sales - credit_notes
    unit: EUR
    synonyms: [revenue, turnover]
  wholesale_cost:
    sql: SUM(deliveries.cost)
    time: deliveries.delivered_on
    unit: EUR
    better: lower
  wholesale_margin:
    formula: (wholesale_sales - wholesale_cost) / wholesale_sales
    unit: "%"
    better: higher
    synonyms: [margin]
  deliveries:
    sql: COUNT(*)
    table: deliveries
    time: deliveries.delivered_on
    synonyms: [drops]
    records: [deliveries.id, accounts.name, products.name, deliveries.delivered_on, deliveries.amount]
  accounts_served:
    description: Different accounts with a delivery.
    sql: COUNT(DISTINCT deliveries.account_id)
    time: deliveries.delivered_on
  cash_received:
    description: What trade accounts paid, by the day of payment.
    sql: SUM(deliveries.amount - deliveries.credited)
    filter: deliveries.paid_on IS NOT NULL
    time: deliveries.paid_on
    unit: EUR
    synonyms: [collections]
  receivables:
    description: What trade accounts owe, at a month's end.
    sql: SUM(account_balances.owed)
    time: {column: account_balances.month_end, grain: month}
    over_time: last
    unit: EUR
    better: lower
    synonyms: [debtors, owed]
  active_accounts:
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.opened_on, until: accounts.closed_on}
    synonyms: [trade customers]
    records: [accounts.name, accounts.route, accounts.opened_on]
  new_accounts:
    sql: COUNT(*)
    table: accounts
    time: accounts.opened_on
    records: [accounts.name, accounts.route, accounts.opened_on]
  lost_accounts:
    sql: COUNT(accounts.closed_on)
    time: accounts.closed_on
    better: lower
    synonyms: [closed accounts]
    records: [accounts.name, accounts.route, accounts.closed_on]
  transactions:
    sql: COUNT(*)
    table: till_sales
    time: till_sales.sold_at
    synonyms: [receipts]
  items_sold:
    description: Items sold in the cafes.
    sql: SUM(till_sales.quantity)
    time: till_sales.sold_at
  average_spend:
    ratio: [cafe_sales, transactions]
    unit: EUR
    synonyms: [ATV]
  wait_time:
    description: Mean minutes that a cafe customer waits.
    sql: AVG(till_sales.wait_minutes)
    time: till_sales.sold_at
    unit: minutes
    better: lower
    synonyms: [queue time]
  units_baked:
    sql: SUM(bakes.units_baked)
    time: bakes.baked_on
    synonyms: [production, output]
  waste:
    description: Units baked and thrown away.
    sql: SUM(bakes.units_wasted)
    time: bakes.baked_on
    better: lower
    synonyms: [wastage]
  waste_rate:
    ratio: [waste, units_baked]
    unit: "%"
    better: lower
  cafe_target:
    description: The target for cafe sales, by month and cafe.
    sql: SUM(cafe_targets.amount)
    time: {column: cafe_targets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target, budget]

dimensions:
  cafe: {sql: cafes.name, synonyms: [shop, branch]}
  town: {sql: cafes.town}
  product: {sql: products.name}
  category: {sql: products.category, synonyms: [range]}
  account: {sql: accounts.name, synonyms: [customer]}
  account_type: {sql: accounts.account_type, synonyms: [customer type]}
  route: {sql: accounts.route, synonyms: [round]}
  service:
    sql: till_sales.service
    values:
      Takeaway: [to go]
      Eat In: [dine in]
  shift: {sql: bakes.shift}

segments:
  vegan:
    sql: products.vegan = 1
    synonyms: [plant based]
  late:
    description: Deliveries more than 15 minutes behind their slot.
    sql: deliveries.minutes_late > 15
  overdue:
    description: Deliveries still unpaid after more than 30 days.
    sql: deliveries.paid_on IS NULL AND deliveries.delivered_on < date(:today, '-30 days')
