warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of seven garden centres with a loyalty scheme. Amounts are in pounds.

tables:
  receipts: {description: One row a transaction. It has a member only if a loyalty card was used.}
  receipt_lines: {description: The products on each receipt. The amount is after discount.}
  members: {description: "Loyalty members, current or gone, known by card number."}
  stock_counts: {description: Stock by centre and product at each month end.}
  write_offs: {description: "Stock that was thrown away or lost, at cost."}

metrics:
  sales:
    description: Sales after discounts.
    sql: SUM(receipt_lines.amount)
    time: receipts.sold_at
    unit: GBP
    synonyms: [revenue, takings, turnover, spend]
    target: sales_budget
  sales_budget:
    description: The target for sales, by month and centre.
    sql: SUM(sales_budgets.amount)
    time: {column: sales_budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget, sales target]
  transactions:
    sql: COUNT(DISTINCT receipts.id)
    time: receipts.sold_at
    synonyms: [receipts, orders, baskets]
    records: [receipts.id, centres.name, receipts.sold_at, receipts.channel, members.card_number]
  units_sold:
    sql: SUM(receipt_lines.quantity)
    time: receipts.sold_at
    synonyms: [units, items sold]
  average_basket:
    ratio: [sales, transactions]
    unit: GBP
    synonyms: [average transaction value, ATV]
  units_per_transaction:
    ratio: [units_sold, transactions]
    synonyms: [UPT]
  average_selling_price:
    ratio: [sales, units_sold]
    unit: GBP
  gross_profit:
    sql: SUM(receipt_lines.amount - receipt_lines.cost)
    time: receipts.sold_at
    unit: GBP
    synonyms: [profit]
  gross_margin:
    ratio: [gross_profit, sales]
    unit: "%"
    better: higher
    synonyms: [margin]
  discounts:
    sql: SUM(receipt_lines.discount)
    time: receipts.sold_at
    unit: GBP
    better: lower
    synonyms: [markdowns]
  member_sales:
    description: Sales on which a loyalty card was used.
    sql: SUM(receipt_lines.amount)
    filter: receipts.member_id IS NOT NULL
    time: receipts.sold_at
    unit: GBP
    synonyms: [loyalty sales]
  loyalty_share:
    ratio: [member_sales, sales]
    unit: "%"
    better: higher
    synonyms: [loyalty penetration]
  members:
    description: Loyalty members who have joined and not left.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_on, until: members.left_on}
    synonyms: [loyalty members, cardholders]
    records: [members.card_number, members.tier, members.joined_on]
  new_members:
    sql: COUNT(*)
    table: members
    time: members.joined_on
    synonyms: [signups, joiners]
    records: [members.card_number, members.tier, members.signup_source, members.joined_on]
  leavers:
    description: Members who left the scheme.
    sql: COUNT(members.left_on)
    time: members.left_on
    better: lower
    synonyms: [lost members]
    records: [members.card_number, members.tier, members.left_on]
  member_churn:
    description: Leavers as a share of the members at the period's start.
    formula: leavers / opening(members)
    unit: "%"
    better: lower
    synonyms: [churn]
  shopping_members:
    description: Different members with a transaction in the period.
    sql: COUNT(DISTINCT receipts.member_id)
    time: receipts.sold_at
  points_earned:
    sql: SUM(receipts.points_earned)
    time: receipts.sold_at
    synonyms: [points awarded]
  points_redeemed:
    sql: SUM(receipts.points_redeemed)
    time: receipts.sold_at
  redemption_rate:
    ratio: [points_redeemed, points_earned]
    unit: "%"
  stock_value:
    description: Stock at cost, at a month's end.
    sql: SUM(stock_counts.cost_value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [stock, inventory]
  stock_units:
    sql: SUM(stock_counts.units)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    synonyms: [units in stock]
  waste:
    description: Stock written off, at cost.
    sql: SUM(write_offs.cost_value)
    time: write_offs.written_off_on
    unit: GBP
    better: lower
    synonyms: [write-offs, shrinkage]
    records: [write_offs.id, write_offs.written_off_on, centres.name, products.name, write_offs.reason, write_offs.cost_value]
  waste_rate:
    description: Waste as a share of sales.
    ratio: [waste, sales]
    unit: "%"
    better: lower

dimensions:
  centre: {sql: centres.name, synonyms: [store, branch, garden centre]}
  region: {sql: centres.region, synonyms: [area]}
  product:
    sql: products.name
    synonyms: [item]
    values:
      Peat-Free Compost: [compost]
  department:
    sql: products.department
    synonyms: [category]
    values:
      Houseplants: [indoor plants]
  channel:
    sql: receipts.channel
    values:
      Click and Collect: [C&C]
  payment_method: {sql: receipts.payment_method, synonyms: [tender]}
  member: {sql: members.card_number, synonyms: [card number]}
  tier: {sql: members.tier, synonyms: [loyalty tier]}
  signup_source: {sql: members.signup_source}
  write_off_reason: {sql: write_offs.reason, synonyms: [reason]}

segments:
  loyalty:
    description: Transactions with a loyalty card.
    sql: receipts.member_id IS NOT NULL
    synonyms: [carded]
  non_members:
    sql: receipts.member_id IS NULL
    synonyms: [guests]
  discounted:
    sql: receipt_lines.discount > 0
    synonyms: [on promotion]
  online:
    description: Click and Collect, and Home Delivery.
    sql: receipts.channel <> 'In Store'
