warehouse: {url: "sqlite:///data.db"}

about: A made-up online pharmacy with subscriptions. Amounts are in pounds. The fiscal year begins in April.
fiscal_year_start: april

tables:
  customers: {description: "One row for each registered customer, known by a reference."}
  orders: {description: Cancelled orders are not sales.}
  stock_levels: {description: Units of each product in the warehouse each Sunday.}

metrics:
  sales:
    description: Order items by order date, without cancelled orders. Subscription fees are not in it.
    sql: SUM(order_items.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    synonyms: [revenue, turnover]
    target: sales_target
  cogs:
    label: COGS
    sql: SUM(order_items.cost)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: GBP
    better: lower
    synonyms: [cost of goods]
  gross_profit:
    formula: sales - cogs
    unit: GBP
    synonyms: [GP]
  gross_margin:
    formula: (sales - cogs) / sales
    unit: "%"
    better: higher
    synonyms: [margin]
  units_sold:
    sql: SUM(order_items.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [packs sold]
  orders:
    description: Orders placed, without cancelled ones.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    records: [orders.id, customers.ref, orders.ordered_at, orders.channel, orders.courier]
  cancelled_orders:
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.ordered_at
    better: lower
    records: [orders.id, customers.ref, orders.ordered_at]
  aov:
    label: AOV
    ratio: [sales, orders]
    unit: GBP
    synonyms: [average order value]
  buyers:
    description: Different customers with an order that was not cancelled.
    sql: COUNT(DISTINCT orders.customer_id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [ordering customers]
  deliveries:
    description: Orders, by the day on which they arrived.
    sql: COUNT(orders.delivered_on)
    time: orders.delivered_on
    synonyms: [orders delivered]
    records: [orders.id, orders.courier, orders.delivered_on, orders.delivery_hours]
  delivery_time:
    description: Mean hours from order to door, for the orders delivered in the period.
    sql: AVG(orders.delivery_hours)
    time: orders.delivered_on
    unit: hours
    better: lower
  registrations:
    sql: COUNT(*)
    table: customers
    time: customers.registered_on
    synonyms: [new customers]
    records: [customers.ref, customers.region, customers.registered_on]
  subscribers:
    description: Subscriptions that have started and are not cancelled.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [subs, active subscriptions]
    records: [customers.ref, subscriptions.plan, subscriptions.started_on]
  mrr:
    label: MRR
    description: The monthly fees of the active subscriptions.
    sql: SUM(subscriptions.monthly_fee)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    unit: GBP
  new_subscribers:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    synonyms: [new subs]
    records: [customers.ref, subscriptions.plan, subscriptions.started_on]
  cancellations:
    description: Subscriptions cancelled.
    sql: COUNT(subscriptions.cancelled_on)
    time: subscriptions.cancelled_on
    better: lower
    synonyms: [churned subscribers]
    records: [customers.ref, subscriptions.plan, subscriptions.cancelled_on, subscriptions.cancel_reason]
  net_adds:
    formula: new_subscribers - cancellations
  churn_rate:
    description: Cancellations as a share of the subscribers at the period's start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  stock:
    description: Units in the warehouse at the weekly count.
    sql: SUM(stock_levels.units)
    time: stock_levels.counted_on
    over_time: last
    synonyms: [inventory, stock on hand]
  sales_target:
    description: The sales target, by month and region.
    sql: SUM(sales_plan.amount)
    time: {column: sales_plan.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]

dimensions:
  region: {sql: [customers.region, sales_plan.region]}
  customer: {sql: customers.ref, synonyms: [patient]}
  age_band: {sql: customers.age_band, synonyms: [age group]}
  acquisition_source: {sql: customers.acquired_via, synonyms: [source]}
  product: {sql: products.name, synonyms: [SKU]}
  category: {sql: products.category}
  channel:
    sql: orders.channel
    values:
      Web: [website]
  courier: {sql: orders.courier, synonyms: [carrier]}
  plan: {sql: subscriptions.plan, synonyms: [tier]}
  cancel_reason: {sql: subscriptions.cancel_reason, synonyms: [reason]}

segments:
  prescription:
    sql: products.prescription_only = 1
    synonyms: [rx]
  over_the_counter:
    sql: products.prescription_only = 0
    synonyms: [OTC]
  late:
    description: Orders that took more than 48 hours to arrive.
    sql: orders.delivery_hours > 48
  in_transit:
    sql: orders.status = 'shipped'
