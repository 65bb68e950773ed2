warehouse: {url: "sqlite:///data.db"}

about: A made-up online wine club in the US that sells monthly subscriptions, one-off orders and gifts. Money is in US dollars. The fiscal year is the calendar year.

tables:
  customers: {description: "One row per registered account, whether or not it subscribes."}
  subscriptions: {description: "One row per club subscription, running or cancelled."}
  orders: {description: One row per order. An order holds bottles of a single wine.}
  shipments: {description: One row per parcel sent.}
  cellar_counts: {description: Bottles in the warehouse at each month end.}

metrics:
  revenue:
    description: The value of paid orders. Refunded orders are left out.
    sql: SUM(orders.amount)
    filter: orders.status = 'Paid'
    time: orders.placed_at
    unit: USD
    synonyms: [sales]
    target: revenue_plan
  orders:
    description: Paid orders.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'Paid'
    time: orders.placed_at
    records: [orders.id, customers.account_no, wines.name, orders.placed_at, orders.amount]
  bottles_sold:
    sql: SUM(orders.bottles)
    filter: orders.status = 'Paid'
    time: orders.placed_at
    synonyms: [volume]
  average_order_value:
    ratio: [revenue, orders]
    unit: USD
    synonyms: [AOV]
  wine_cost:
    description: What the wine in paid orders cost us.
    sql: SUM(orders.wine_cost)
    filter: orders.status = 'Paid'
    time: orders.placed_at
    unit: USD
    better: lower
    synonyms: [COGS]
  gross_margin:
    formula: (revenue - wine_cost) / revenue
    unit: "%"
    better: higher
  refunds:
    description: The value of refunded orders, dated by the order.
    sql: SUM(orders.amount)
    filter: orders.status = 'Refunded'
    time: orders.placed_at
    unit: USD
    better: lower
  revenue_plan:
    description: Planned revenue per month and region.
    sql: SUM(sales_plan.amount)
    time: {column: sales_plan.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, target]
  active_subscribers:
    description: Subscriptions that have started and are not cancelled.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    better: higher
    synonyms: [members]
    records: [customers.account_no, subscriptions.tier, subscriptions.started_on]
  new_subscribers:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    better: higher
    synonyms: [signups, new members]
    records: [customers.account_no, subscriptions.tier, subscriptions.started_on]
  cancellations:
    sql: COUNT(subscriptions.cancelled_on)
    time: subscriptions.cancelled_on
    better: lower
    synonyms: [cancels]
    records: [customers.account_no, subscriptions.tier, subscriptions.cancelled_on, subscriptions.cancel_reason]
  churn_rate:
    description: Cancellations over the subscribers at the start of the period.
    formula: cancellations / opening(active_subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  shipments:
    sql: COUNT(*)
    table: shipments
    time: shipments.shipped_on
    synonyms: [parcels]
    records: [shipments.id, shipments.carrier, shipments.shipped_on, shipments.delivered_on]
  shipping_cost:
    sql: SUM(shipments.freight)
    time: shipments.shipped_on
    unit: USD
    better: lower
    synonyms: [freight]
  delivery_time:
    description: Mean days in transit, for parcels delivered in the period.
    sql: AVG(shipments.transit_days)
    time: shipments.delivered_on
    unit: days
    better: lower
    synonyms: [transit time]
  bottles_in_stock:
    sql: SUM(cellar_counts.bottles_on_hand)
    time: {column: cellar_counts.counted_on, grain: month}
    over_time: last
    synonyms: [inventory]

dimensions:
  region: {sql: regions.name}
  state:
    sql: customers.state
    values:
      California: [CA]
      New York: [NY]
  customer: {sql: customers.account_no, synonyms: [account]}
  acquisition_channel: {sql: customers.source, synonyms: [source]}
  tier: {sql: subscriptions.tier, synonyms: [club level]}
  cancel_reason: {sql: subscriptions.cancel_reason}
  wine: {sql: wines.name, synonyms: [product]}
  style: {sql: wines.style, synonyms: [color]}
  order_type:
    sql: orders.order_type
    values:
      Subscription: [club shipment]
  carrier: {sql: shipments.carrier}

segments:
  damaged:
    description: Parcels that arrived damaged.
    sql: shipments.damaged = 1
    synonyms: [broken]
  in_transit:
    description: Parcels sent but not delivered yet.
    sql: shipments.delivered_on IS NULL
