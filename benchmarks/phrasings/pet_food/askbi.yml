warehouse: {url: "sqlite:///data.db"}

about: A made-up online pet food shop that sells by subscription and as one-off orders in six countries. Amounts are in euros.

tables:
  subscriptions: {description: "At most one for each customer, current or cancelled."}
  order_lines: {description: One row for each product in an order. The amount is after discounts.}
  tickets: {description: Support tickets. Open ones have no resolution time.}
  stock_counts: {description: Stock at each month end.}

metrics:
  revenue:
    description: The value of orders after discounts, without refunded orders.
    sql: SUM(order_lines.amount)
    filter: orders.refunded = 0
    time: orders.ordered_at
    unit: EUR
    synonyms: [sales, turnover]
    target: revenue_target
  revenue_target:
    description: The target for revenue, by month and country.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target, budget]
  orders:
    description: All orders placed, including any that were later refunded.
    sql: COUNT(DISTINCT orders.id)
    time: orders.ordered_at
    records: [orders.id, customers.name, orders.ordered_at, orders.carrier, orders.delivery_days]
  average_order_value:
    description: Revenue over the orders that were not refunded.
    formula: revenue / (orders - refunded_orders)
    unit: EUR
    synonyms: [AOV, basket size]
  units_sold:
    sql: SUM(order_lines.quantity)
    filter: orders.refunded = 0
    time: orders.ordered_at
    synonyms: [units]
  gross_profit:
    sql: SUM(order_lines.amount - order_lines.cost)
    filter: orders.refunded = 0
    time: orders.ordered_at
    unit: EUR
  gross_margin:
    ratio: [gross_profit, revenue]
    unit: "%"
    better: higher
    synonyms: [margin]
  refunded_orders:
    description: Orders that were refunded, by the day of the order.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.refunded = 1
    time: orders.ordered_at
    better: lower
    synonyms: [refunds]
    records: [orders.id, customers.name, orders.ordered_at]
  refund_rate:
    ratio: [refunded_orders, orders]
    unit: "%"
    better: lower
  delivery_time:
    description: Mean days from order to door, by the day of the order.
    sql: AVG(orders.delivery_days)
    time: orders.ordered_at
    unit: days
    better: lower
  buying_customers:
    description: Different customers who placed an order.
    sql: COUNT(DISTINCT orders.customer_id)
    time: orders.ordered_at
    synonyms: [buyers]
  new_customers:
    sql: COUNT(*)
    table: customers
    time: customers.joined_on
    records: [customers.name, customers.country, customers.joined_on]
  subscribers:
    description: Subscriptions in force.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [active subscriptions, subs]
    records: [customers.name, subscriptions.plan, subscriptions.started_on]
  mrr:
    label: MRR
    sql: SUM(subscriptions.monthly_value)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    unit: EUR
    synonyms: [monthly recurring revenue]
  new_subscriptions:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    synonyms: [new subscribers]
    records: [customers.name, subscriptions.plan, subscriptions.started_on]
  cancellations:
    description: Subscriptions that were cancelled.
    sql: COUNT(subscriptions.cancelled_on)
    time: subscriptions.cancelled_on
    better: lower
    synonyms: [churned subscribers]
    records: [customers.name, subscriptions.cancelled_on, subscriptions.cancel_reason]
  churn_rate:
    description: Cancellations as a share of the subscribers at the period's start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  tickets:
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_on
    better: lower
    synonyms: [support tickets]
    records: [tickets.id, customers.name, tickets.opened_on, tickets.topic]
  resolution_time:
    sql: AVG(tickets.resolution_hours)
    time: tickets.opened_on
    unit: hours
    better: lower
  stock_units:
    sql: SUM(stock_counts.units)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    synonyms: [units in stock]
  stock_value:
    description: Stock at cost, at a month's end.
    sql: SUM(stock_counts.cost_value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: EUR
    synonyms: [inventory]

dimensions:
  country:
    sql: [customers.country, targets.country]
    synonyms: [market]
    values:
      Netherlands: [NL, Holland, Dutch]
      Germany: [DE, German]
  customer: {sql: customers.name}
  acquisition_channel: {sql: customers.acquisition_channel, synonyms: [channel, source]}
  product: {sql: products.name, synonyms: [SKU, item]}
  pet: {sql: products.pet, synonyms: [species, animal]}
  category: {sql: products.category}
  brand: {sql: products.brand}
  plan: {sql: subscriptions.plan, synonyms: [tier]}
  cancel_reason: {sql: subscriptions.cancel_reason, synonyms: [reason]}
  order_type: {sql: orders.order_type}
  carrier: {sql: orders.carrier, synonyms: [courier]}
  promo_code: {sql: orders.promo_code, synonyms: [voucher]}
  topic: {sql: tickets.topic}

segments:
  late:
    description: Orders that took more than 4 days to arrive.
    sql: orders.delivery_days > 4
    synonyms: [delayed]
  discounted:
    sql: orders.promo_code IS NOT NULL
  unresolved:
    sql: tickets.resolution_hours IS NULL
    synonyms: [open tickets]
