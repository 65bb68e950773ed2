warehouse: {url: "sqlite:///data.db"}

about: This is a made-up online flower seller with one-off orders and flower subscriptions. Amounts are in US dollars, and the year is the calendar year.

tables:
  orders: {description: There is one row for each one-off order. Subscription boxes are not orders.}
  subscriptions: {description: "There is one row for each subscription, current or cancelled."}
  stock_counts: {description: This holds the units in stock at each month end.}

metrics:
  revenue:
    description: This is the value of orders after discounts, without cancelled ones, by the day of the order.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: USD
    synonyms: [sales, gross sales, order revenue]
    target: sales_target
  sales_target:
    description: This is the revenue target, by month and channel.
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [revenue target, goal, budget]
  orders:
    description: These are orders placed, without cancelled ones.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    synonyms: [order count, order volume, purchases]
    records: [orders.id, customers.code, orders.placed_at, orders.channel, orders.status]
  aov:
    label: AOV
    ratio: [revenue, orders]
    unit: USD
    synonyms: [average order value, basket size, average order]
  units_sold:
    sql: SUM(order_lines.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    synonyms: [units, items sold]
  gross_margin:
    description: This is revenue less the cost of the products, as a share of revenue.
    sql: SUM(order_lines.amount - order_lines.cost) / SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.placed_at
    unit: "%"
    better: higher
    synonyms: [margin, GM]
  refunds:
    description: This is the money refunded, by the day of the refund.
    sql: SUM(refunds.amount)
    time: refunds.refunded_on
    unit: USD
    better: lower
    synonyms: [refunded amount]
    records: [refunds.id, refunds.order_id, refunds.refunded_on, refunds.reason, refunds.amount]
  net_revenue:
    formula: revenue - refunds
    unit: USD
    synonyms: [net sales]
  deliveries:
    description: These are orders, by the day they were delivered.
    sql: COUNT(orders.delivered_on)
    time: orders.delivered_on
    synonyms: [orders delivered, drops]
    records: [orders.id, orders.courier, orders.promised_on, orders.delivered_on]
  on_time_rate:
    description: This is the share of deliveries that arrived by the promised day.
    label: On-time rate
    sql: AVG(CASE WHEN orders.delivered_on <= orders.promised_on THEN 1.0 ELSE 0.0 END)
    filter: orders.delivered_on IS NOT NULL
    time: orders.delivered_on
    unit: "%"
    better: higher
    synonyms: [on time delivery, OTD]
  subscribers:
    description: These are the subscriptions in force.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [active subscribers, active subscriptions, subs]
    records: [customers.code, subscriptions.plan, subscriptions.frequency, subscriptions.started_on]
  mrr:
    label: MRR
    description: These are the monthly fees of the subscriptions in force.
    sql: SUM(subscriptions.monthly_fee)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    unit: USD
    synonyms: [monthly recurring revenue, recurring revenue]
  new_subscribers:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    synonyms: [new subs, new subscriptions, subscription starts]
    records: [customers.code, subscriptions.plan, subscriptions.started_on]
  cancellations:
    description: These are the subscriptions that were cancelled.
    sql: COUNT(subscriptions.cancelled_on)
    time: subscriptions.cancelled_on
    better: lower
    synonyms: [cancels, churned subscribers, lost subscribers]
    records: [customers.code, subscriptions.plan, subscriptions.cancelled_on, subscriptions.cancel_reason]
  churn_rate:
    description: These are cancellations as a share of the subscribers at the period's start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn, subscriber churn]
  new_customers:
    sql: COUNT(*)
    table: customers
    time: customers.joined_on
    synonyms: [signups, new accounts]
    records: [customers.code, customers.city, customers.source, customers.joined_on]
  ad_spend:
    sql: SUM(ad_spend.amount)
    time: ad_spend.spent_on
    unit: USD
    better: lower
    synonyms: [marketing spend, media spend, advertising]
  stock:
    description: These are the units in stock at a month's end.
    sql: SUM(stock_counts.units)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    synonyms: [inventory, units on hand]

dimensions:
  product:
    sql: products.name
    synonyms: [item, SKU]
    values:
      Red Roses: [roses]
      Peony Cloud: [peonies]
      Tulip Mix: [tulips]
      Sunflower Burst: [sunflowers]
      White Lilies: [lilies]
  category:
    sql: products.category
    synonyms: [product line]
    values:
      Extras: [add-ons]
  channel:
    sql: [orders.channel, sales_targets.channel]
    synonyms: [sales channel]
    values:
      Web: [website]
      App: [mobile app]
  occasion: {sql: orders.occasion}
  courier: {sql: orders.courier, synonyms: [carrier, delivery partner]}
  promo_code: {sql: orders.promo_code, synonyms: [coupon, discount code]}
  customer: {sql: customers.code, synonyms: [buyer]}
  customer_type:
    sql: customers.customer_type
    values:
      Corporate: [B2B, business]
      Consumer: [B2C]
  city:
    sql: customers.city
    synonyms: [market, metro]
    values:
      Los Angeles: [LA]
  state:
    sql: customers.state
    values:
      California: [CA]
      Texas: [TX]
  source:
    sql: [customers.source, ad_spend.source]
    synonyms: [acquisition source, marketing channel]
    values:
      Instagram: [IG, insta]
  subscription_plan: {sql: subscriptions.plan, synonyms: [plan, tier]}
  frequency: {sql: subscriptions.frequency, synonyms: [cadence]}
  cancel_reason: {sql: subscriptions.cancel_reason, synonyms: [cancellation reason, churn reason]}
  refund_reason: {sql: refunds.reason}

segments:
  discounted:
    description: These are orders with a promo code.
    sql: orders.promo_code IS NOT NULL
    synonyms: [on promo, with a coupon]
  same_day:
    description: These are orders that were promised for the day they were placed.
    sql: orders.promised_on = date(orders.placed_at)
    synonyms: [same-day]
  late:
    description: These are orders that were delivered after the promised day.
    sql: orders.delivered_on > orders.promised_on
    synonyms: [delayed]
