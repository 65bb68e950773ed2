warehouse:
  url: sqlite:///data.db

about: A made-up marketplace for second-hand goods. One order is one item. Amounts are in US dollars.

tables:
  listings:
    description: One item put up for sale. It ends when it sells or is taken down.
  wallet_balances:
    description: What we hold for each seller at each month end. Never add up across months.

metrics:
  gmv:
    label: GMV
    description: What buyers paid for items, without cancelled orders and before refunds.
    sql: SUM(orders.price)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [sales, gross merchandise value]
    target: gmv_target
  revenue:
    description: Our fees on orders that are not cancelled.
    sql: SUM(orders.fee)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [fees, commission]
  take_rate:
    description: Revenue as a share of GMV.
    ratio: [revenue, gmv]
    unit: "%"
  orders:
    description: Orders placed, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [items sold, purchases]
    records: [orders.id, orders.ordered_at, sellers.name, categories.name, orders.price]
  average_order_value:
    label: AOV
    sql: AVG(orders.price)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [aov, order value]
  active_buyers:
    description: Different buyers with an order.
    sql: COUNT(DISTINCT orders.buyer_id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [unique buyers]
  buyer_signups:
    sql: COUNT(*)
    table: buyers
    time: buyers.signed_up_on
    synonyms: [signups, new buyers]
  refunds:
    description: Money paid back to buyers, by the day of the refund.
    sql: SUM(orders.refund_amount)
    time: orders.refunded_on
    unit: USD
    better: lower
  net_gmv:
    label: net GMV
    description: GMV less the refunds of the same period.
    formula: gmv - refunds
    unit: USD
  delivery_time:
    description: Mean days from order to doorstep, by order date.
    sql: AVG(orders.days_to_deliver)
    time: orders.ordered_at
    unit: days
    better: lower
    synonyms: [shipping time]
  rating:
    description: Mean stars from buyers, 1 to 5, by order date.
    sql: AVG(orders.rating)
    time: orders.ordered_at
    better: higher
    synonyms: [stars]
  new_listings:
    description: Items put up for sale.
    sql: COUNT(*)
    table: listings
    time: listings.listed_on
    synonyms: [items listed]
  live_listings:
    description: Items that are up for sale.
    sql: COUNT(*)
    table: listings
    time: {from: listings.listed_on, until: listings.ended_on}
    synonyms: [active listings, inventory]
  sellers:
    description: Sellers who have joined and not closed their shop.
    sql: COUNT(*)
    table: sellers
    time: {from: sellers.joined_on, until: sellers.closed_on}
    synonyms: [active sellers, shops]
    records: [sellers.name, sellers.country, sellers.joined_on]
  new_sellers:
    sql: COUNT(*)
    table: sellers
    time: sellers.joined_on
    records: [sellers.name, sellers.country, sellers.joined_on]
  lost_sellers:
    description: Sellers who closed their shop.
    sql: COUNT(sellers.closed_on)
    time: sellers.closed_on
    better: lower
    synonyms: [churned sellers]
    records: [sellers.name, sellers.country, sellers.closed_on]
  seller_churn_rate:
    description: Sellers lost in the period, as a share of those at its start.
    formula: lost_sellers / opening(sellers)
    unit: "%"
    better: lower
  disputes:
    description: Disputes, by the day on which they were opened.
    sql: COUNT(*)
    table: disputes
    time: disputes.opened_on
    better: lower
    synonyms: [claims]
    records: [disputes.id, disputes.opened_on, disputes.reason, sellers.name]
  dispute_rate:
    description: Disputes opened over orders placed in the same period.
    ratio: [disputes, orders]
    unit: "%"
    better: lower
  wallet_balance:
    description: Money that we hold for sellers, at a month's end.
    sql: SUM(wallet_balances.balance)
    time: {column: wallet_balances.balance_date, grain: month}
    over_time: last
    unit: USD
    synonyms: [float]
  gmv_target:
    label: GMV target
    description: Set by month and department.
    sql: SUM(targets.gmv_target)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, plan]

dimensions:
  department:
    sql: [categories.department, targets.department]
    synonyms: [dept]
  category:
    sql: categories.name
  condition:
    sql: listings.condition
  seller:
    sql: sellers.name
    synonyms: [shop]
  seller_type:
    sql: sellers.seller_type
  country:
    description: The seller's country.
    sql: sellers.country
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  platform:
    sql: orders.platform
    synonyms: [device]
  delivery:
    sql: orders.delivery
  source:
    sql: buyers.source
    synonyms: [acquisition channel]
  dispute_reason:
    sql: disputes.reason

segments:
  open_disputes:
    sql: disputes.closed_on IS NULL
    synonyms: [unresolved]
  app:
    description: Orders from the iOS or Android app.
    sql: orders.platform IN ('iOS', 'Android')
    synonyms: [mobile]
  big_ticket:
    description: Orders of $500 or more.
    sql: orders.price >= 500
