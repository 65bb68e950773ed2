warehouse: {url: sqlite:///data.db}

about: A made-up online clothes retailer. Amounts are in US dollars.

tables:
  customers: {description: 'One row for each shopper, with the dates of their VIP membership if they had one.'}
  orders: {description: Cancelled orders are not sales. The channel is the one that brought the order.}
  returns: {description: One row for each order line that came back.}
  ad_spend: {description: Marketing spend of a channel on a day.}
  stock_counts: {description: Units of each product counted every Sunday. Never add up across weeks.}
  targets: {description: The sales target of a department for a month.}

metrics:
  sales:
    description: Order lines by order date, without cancelled orders and before refunds.
    sql: SUM(order_lines.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [revenue, GMV]
    target: sales_target
  orders:
    description: Orders that were not cancelled.
    sql: COUNT(DISTINCT orders.id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    records: [orders.id, customers.name, orders.ordered_at, orders.channel]
  units_sold:
    sql: SUM(order_lines.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [units, items sold]
  buyers:
    description: Different customers who ordered.
    sql: COUNT(DISTINCT orders.customer_id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [shoppers]
  aov:
    label: AOV
    ratio: [sales, orders]
    unit: USD
    synonyms: [average order value, basket size]
  cogs:
    label: COGS
    sql: SUM(order_lines.cost)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    better: lower
  gross_margin:
    description: Sales less COGS, as a share of sales, before refunds.
    formula: (sales - cogs) / sales
    unit: "%"
    better: higher
    synonyms: [margin]
  returns:
    description: Units that came back, by the day of the return.
    sql: SUM(returns.quantity)
    time: returns.returned_on
    better: lower
    synonyms: [units returned]
    records: [returns.id, products.name, returns.returned_on, returns.reason, returns.refund]
  refunds:
    description: Money paid back, by the day of the return.
    sql: SUM(returns.refund)
    time: returns.returned_on
    unit: USD
    better: lower
  return_rate:
    description: Units returned in the period over units sold in it.
    ratio: [returns, units_sold]
    unit: "%"
    better: lower
  net_sales:
    description: Sales less the refunds of the same period.
    formula: sales - refunds
    unit: USD
    synonyms: [net revenue]
  delivery_time:
    description: Mean days to deliver the orders placed in the period.
    sql: AVG(orders.delivery_days)
    time: orders.ordered_at
    unit: days
    better: lower
    synonyms: [shipping time]
  marketing_spend:
    sql: SUM(ad_spend.amount)
    time: ad_spend.day
    unit: USD
    synonyms: [ad spend]
  clicks:
    sql: SUM(ad_spend.clicks)
    time: ad_spend.day
  cpc:
    label: CPC
    ratio: [marketing_spend, clicks]
    unit: USD
    better: lower
    synonyms: [cost per click]
  roas:
    label: ROAS
    description: Sales for each dollar of marketing spend.
    ratio: [sales, marketing_spend]
    better: higher
    synonyms: [return on ad spend]
  stock:
    description: Units on hand at the weekly count.
    sql: SUM(stock_counts.units)
    time: stock_counts.counted_on
    over_time: last
    synonyms: [inventory]
  stock_value:
    description: Stock at cost.
    sql: SUM(stock_counts.units * products.unit_cost)
    time: stock_counts.counted_on
    over_time: last
    unit: USD
  vip_members:
    label: VIP members
    description: Customers whose VIP membership has started and not ended.
    sql: COUNT(*)
    table: customers
    time: {from: customers.vip_from, until: customers.vip_until}
    synonyms: [VIPs]
    records: [customers.name, customers.country, customers.vip_from]
  vip_signups:
    label: VIP signups
    sql: COUNT(customers.vip_from)
    time: customers.vip_from
    records: [customers.name, customers.country, customers.vip_from]
  sales_target:
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, budget]

dimensions:
  country:
    sql: customers.country
    synonyms: [market]
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  customer: {sql: customers.name}
  product: {sql: products.name, synonyms: [style]}
  category: {sql: products.category}
  department:
    sql: [products.department, targets.department]
    values:
      Women: [womenswear]
      Men: [menswear]
  size: {sql: order_lines.size}
  channel: {sql: [orders.channel, ad_spend.channel]}
  device: {sql: orders.device}
  carrier: {sql: orders.carrier, synonyms: [courier]}
  reason: {sql: returns.reason, synonyms: [return reason]}

segments:
  discounted:
    description: Orders with a promo code.
    sql: orders.promo_code IS NOT NULL
    synonyms: [promo]
  full_price:
    sql: orders.promo_code IS NULL
  international:
    description: Customers outside the United States.
    sql: customers.country <> 'United States'
