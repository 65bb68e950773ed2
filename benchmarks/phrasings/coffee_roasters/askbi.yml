warehouse: {url: "sqlite:///data.db"}

about: A made-up coffee roaster that sells to wholesale accounts and to home subscribers. Amounts are in US dollars, weights in kilograms.

tables:
  orders: {description: "One row for a wholesale order or a subscriber's monthly box."}
  accounts: {description: "Wholesale customers, current or closed."}
  subscriptions: {description: "Home subscriptions, current or cancelled."}
  green_stock: {description: Unroasted coffee at each month end.}

metrics:
  revenue:
    description: Wholesale and subscription sales, by order date.
    sql: SUM(order_lines.amount)
    time: orders.ordered_on
    unit: USD
    synonyms: [sales]
    target: sales_target
  orders:
    sql: COUNT(DISTINCT orders.id)
    time: orders.ordered_on
    records: [orders.id, orders.ordered_on, orders.channel, accounts.name, orders.carrier]
  kg_sold:
    sql: SUM(order_lines.kg)
    time: orders.ordered_on
    unit: kg
    synonyms: [volume, kilos sold]
  average_order_value:
    ratio: [revenue, orders]
    unit: USD
    synonyms: [AOV]
  price_per_kg:
    ratio: [revenue, kg_sold]
    unit: USD
  cost_of_goods:
    sql: SUM(order_lines.cost)
    time: orders.ordered_on
    unit: USD
    better: lower
    synonyms: [COGS]
  gross_profit:
    formula: revenue - cost_of_goods
    unit: USD
  gross_margin:
    formula: (revenue - cost_of_goods) / revenue
    unit: "%"
    synonyms: [margin]
  delivery_time:
    description: Mean days from order to delivery, for delivered orders, by order date.
    sql: AVG(orders.delivery_days)
    time: orders.ordered_on
    unit: days
    better: lower
    synonyms: [shipping time]
  active_accounts:
    description: Wholesale accounts that are open.
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.opened_on, until: accounts.closed_on}
    synonyms: [wholesale accounts, wholesale customers]
    records: [accounts.name, accounts.account_type, accounts.city, accounts.rep]
  new_accounts:
    sql: COUNT(*)
    table: accounts
    time: accounts.opened_on
    records: [accounts.name, accounts.opened_on, accounts.rep]
  lost_accounts:
    sql: COUNT(accounts.closed_on)
    time: accounts.closed_on
    better: lower
    synonyms: [closed accounts]
    records: [accounts.name, accounts.closed_on, accounts.rep]
  subscribers:
    description: Home subscriptions in force.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [active subscriptions, subs]
    records: [subscriptions.reference, subscriptions.plan, subscriptions.started_on]
  new_subscribers:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    synonyms: [signups]
    records: [subscriptions.reference, subscriptions.plan, subscriptions.signup_source, subscriptions.started_on]
  cancellations:
    sql: COUNT(subscriptions.cancelled_on)
    time: subscriptions.cancelled_on
    better: lower
    records: [subscriptions.reference, subscriptions.plan, subscriptions.cancel_reason, subscriptions.cancelled_on]
  churn_rate:
    description: Cancellations as a share of the subscribers at the period's start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  mrr:
    label: MRR
    sql: SUM(subscriptions.monthly_fee)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    unit: USD
    synonyms: [monthly recurring revenue]
  batches:
    sql: COUNT(*)
    table: roast_batches
    time: roast_batches.roasted_at
    synonyms: [roasts]
    records: [roast_batches.id, roast_batches.roasted_at, coffees.name, roast_batches.roaster, roast_batches.cupping_score]
  kg_roasted:
    description: Weight out of the roaster, rejected batches included.
    sql: SUM(roast_batches.roasted_kg)
    time: roast_batches.roasted_at
    unit: kg
    synonyms: [production, output]
  roast_loss:
    description: The share of green weight lost in roasting.
    sql: 1 - SUM(roast_batches.roasted_kg) / SUM(roast_batches.green_kg)
    time: roast_batches.roasted_at
    unit: "%"
    better: lower
    synonyms: [shrinkage]
  reject_rate:
    sql: AVG(roast_batches.rejected)
    time: roast_batches.roasted_at
    unit: "%"
    better: lower
  cupping_score:
    sql: AVG(roast_batches.cupping_score)
    time: roast_batches.roasted_at
    unit: points
    better: higher
    synonyms: [quality score]
  green_stock:
    description: Unroasted coffee at a month's end.
    sql: SUM(green_stock.kg)
    time: {column: green_stock.counted_on, grain: month}
    over_time: last
    unit: kg
    synonyms: [inventory, stock, green coffee]
  stock_value:
    sql: SUM(green_stock.value)
    time: {column: green_stock.counted_on, grain: month}
    over_time: last
    unit: USD
    synonyms: [inventory value]
  sales_target:
    description: The target for revenue, by month and channel.
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget]

dimensions:
  channel:
    sql: [orders.channel, sales_targets.channel]
    values:
      Wholesale: [B2B, trade]
      Subscription: [DTC]
  coffee: {sql: coffees.name, synonyms: [product]}
  origin: {sql: coffees.origin, synonyms: [country]}
  roast_level: {sql: coffees.roast_level}
  grind: {sql: order_lines.grind}
  account: {sql: accounts.name, synonyms: [customer]}
  account_type: {sql: accounts.account_type}
  city: {sql: accounts.city}
  rep: {sql: accounts.rep, synonyms: [account manager, salesperson]}
  plan: {sql: subscriptions.plan, synonyms: [tier]}
  signup_source: {sql: subscriptions.signup_source, synonyms: [source]}
  cancel_reason: {sql: subscriptions.cancel_reason, synonyms: [reason]}
  carrier: {sql: orders.carrier, synonyms: [courier]}
  machine: {sql: roast_batches.machine}
  roaster: {sql: roast_batches.roaster, synonyms: [operator]}

segments:
  decaf:
    sql: coffees.decaf = 1
  rejected:
    description: Batches that failed quality control.
    sql: roast_batches.rejected = 1
  slow_deliveries:
    description: Orders that took more than 4 days to arrive.
    sql: orders.delivery_days > 4
    synonyms: [late]
