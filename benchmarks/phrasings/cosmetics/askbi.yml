warehouse:
  url: sqlite:///data.db
fiscal_year_start: february
about: A made-up cosmetics brand that sells from its own site, one order at a time and by monthly subscription. Amounts are US dollars. The fiscal year starts on 1 February and is named for the year in which it ends.
tables:
  products: {description: The catalog.}
  customers: {description: "People who have bought, with the channel that brought them in and the day of their first order."}
  subscriptions: {description: Monthly boxes. One is active from its start until it is canceled.}
  orders: {description: One-time purchases and subscription boxes. A refund is always for the whole order.}
  order_items: {description: Products in an order. Paid is after discount.}
  reviews: {description: Product reviews of one to five stars.}
  ad_spend: {description: Daily spend per paid channel.}
  inventory: {description: Month-end units per product. Never add months together.}
  revenue_plan: {description: Planned revenue per month and order type.}
metrics:
  revenue:
    description: What customers paid, after discounts and before refunds, by order date.
    sql: SUM(order_items.paid)
    time: orders.ordered_at
    unit: USD
    target: revenue_plan
    synonyms: [sales, top line]
  refunds: {description: "Money returned, by refund date.", sql: SUM(orders.refund), time: orders.refunded_on, unit: USD, better: lower, synonyms: [refunded]}
  net_revenue: {formula: revenue - refunds, unit: USD, synonyms: [net sales]}
  refund_rate: {description: Refunds over revenue in the same period., ratio: [refunds, revenue], unit: "%", better: lower}
  discounts: {sql: SUM(order_items.discount), time: orders.ordered_at, unit: USD, better: lower, synonyms: [promo cost]}
  cogs: {label: COGS, sql: SUM(order_items.cost), time: orders.ordered_at, unit: USD, better: lower, synonyms: [product cost, cost of goods]}
  gross_profit: {formula: revenue - cogs, unit: USD}
  gross_margin: {ratio: [gross_profit, revenue], unit: "%", better: higher, synonyms: [margin, GM]}
  units: {sql: SUM(order_items.units), time: orders.ordered_at, better: higher, synonyms: [units sold, pieces]}
  orders:
    sql: COUNT(DISTINCT orders.id)
    time: orders.ordered_at
    better: higher
    synonyms: [purchases, order volume]
    records: [orders.id, customers.label, orders.ordered_at, orders.order_type, orders.total]
  aov: {label: AOV, sql: AVG(orders.total), time: orders.ordered_at, unit: USD, synonyms: [average order value, order value, cart size]}
  shipments: {description: Orders by the day they left the warehouse., sql: COUNT(orders.shipped_on), time: orders.shipped_on, synonyms: [orders shipped]}
  time_to_ship: {description: "Mean hours from order to dispatch, by ship date.", sql: AVG(orders.hours_to_ship), time: orders.shipped_on, unit: hours, better: lower, synonyms: [fulfillment time, ship time]}
  new_customers:
    sql: COUNT(customers.id)
    time: customers.acquired_on
    better: higher
    synonyms: [first-time customers, customers acquired]
    records: [customers.label, customers.country, customers.channel, customers.acquired_on]
  active_subscribers:
    description: Subscriptions running at a date.
    sql: COUNT(subscriptions.id)
    time: {from: subscriptions.started_on, until: subscriptions.canceled_on}
    better: higher
    synonyms: [subscribers, subs, active subs, members]
    records: [customers.label, subscriptions.tier, subscriptions.started_on]
  mrr:
    label: MRR
    description: Monthly price of the subscriptions running at a date.
    sql: SUM(subscriptions.monthly_price)
    time: {from: subscriptions.started_on, until: subscriptions.canceled_on}
    unit: USD
    synonyms: [monthly recurring revenue]
  new_subscribers:
    sql: COUNT(subscriptions.id)
    time: subscriptions.started_on
    better: higher
    synonyms: [new subs, signups, subscription starts]
    records: [customers.label, subscriptions.tier, subscriptions.started_on]
  cancellations:
    sql: COUNT(subscriptions.canceled_on)
    time: subscriptions.canceled_on
    better: lower
    synonyms: [cancels, churned subscribers]
    records: [customers.label, subscriptions.tier, subscriptions.canceled_on, subscriptions.cancel_reason]
  net_adds: {formula: new_subscribers - cancellations, better: higher, synonyms: [net new subscribers]}
  churn_rate: {description: Cancellations in the period over the subscribers at its start., formula: cancellations / opening(active_subscribers), unit: "%", better: lower, synonyms: [churn]}
  ad_spend: {sql: SUM(ad_spend.amount), time: ad_spend.day, unit: USD, synonyms: [marketing spend, media spend, spend]}
  cac: {label: CAC, description: Ad spend over all new customers., ratio: [ad_spend, new_customers], unit: USD, better: lower, synonyms: [acquisition cost, CPA]}
  mer: {label: MER, description: Revenue over ad spend., ratio: [revenue, ad_spend], better: higher, synonyms: [marketing efficiency ratio, blended ROAS]}
  reviews:
    sql: COUNT(reviews.id)
    time: reviews.posted_on
    records: [reviews.id, products.name, reviews.posted_on, reviews.stars]
  rating: {sql: AVG(reviews.stars), time: reviews.posted_on, unit: stars, better: higher, synonyms: [star rating, review score]}
  inventory:
    description: Units at the month-end count.
    sql: SUM(inventory.on_hand)
    time: {column: inventory.month_end, grain: month}
    over_time: last
    synonyms: [stock, units on hand]
  revenue_plan:
    sql: SUM(revenue_plan.amount)
    time: {column: revenue_plan.month, grain: month}
    plan: true
    unit: USD
    synonyms: [plan, target, goal, budget]
  plan_attainment: {ratio: [revenue, revenue_plan], unit: "%", better: higher, synonyms: [attainment, percent to plan]}
dimensions:
  product: {sql: products.name, synonyms: [SKU]}
  category:
    sql: products.category
    synonyms: [product line]
    values: {Makeup: [color cosmetics], Fragrance: [perfume], Haircare: [hair], Bodycare: [body]}
  customer: {sql: customers.label, synonyms: [shopper]}
  country:
    sql: customers.country
    synonyms: [market]
    values: {United States: [US, USA], United Kingdom: [UK], Australia: [AU]}
  skin_type: {sql: customers.skin_type}
  channel:
    sql: [customers.channel, ad_spend.channel]
    synonyms: [acquisition channel, source]
    values: {Meta: [Facebook, Instagram], Influencer: [creators]}
  order_type:
    sql: [orders.order_type, revenue_plan.order_type]
    values: {One-time: [one-off, OTP], Subscription: [autoship]}
  promo_code: {sql: orders.promo_code, synonyms: [discount code, coupon, code]}
  tier: {sql: subscriptions.tier, synonyms: [subscription tier, box]}
  cancel_reason: {sql: subscriptions.cancel_reason, synonyms: [reason, churn reason]}
segments:
  unshipped: {description: Orders that have not left the warehouse., sql: orders.shipped_on IS NULL, synonyms: [unfulfilled]}
  promo: {description: Orders with a promo code., sql: orders.promo_code IS NOT NULL, synonyms: [discounted]}
  negative: {description: Reviews of one or two stars., sql: reviews.stars <= 2, synonyms: [bad]}
  international: {description: Customers outside the United States., sql: "customers.country <> 'United States'", synonyms: [intl, overseas]}
