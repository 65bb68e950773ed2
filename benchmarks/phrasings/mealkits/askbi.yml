warehouse: {url: sqlite:///data.db}

about: A made-up meal-kit subscription. Amounts are in US dollars. The fiscal year begins in July.
fiscal_year_start: july

tables:
  subscribers:
    description: One row for each subscriber, current or cancelled, with the kitchen that serves them.
  orders:
    description: One row a box, with one recipe in it. Cancelled orders are not revenue.
  marketing:
    description: Marketing spend by day and channel.
  stock_counts:
    description: The value of stock in each kitchen at the end of each day. Never add up across days.
  forecasts:
    description: The revenue forecast of a kitchen for a month.

metrics:
  revenue:
    description: Order value after discounts, by order time, without cancelled orders.
    sql: SUM(orders.amount - orders.discount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [sales, rev]
    target: forecast
  orders:
    description: Orders placed, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [boxes, boxes sold]
    records: [orders.id, subscribers.ref, orders.ordered_at, orders.amount]
  aov:
    description: Revenue for each order.
    label: AOV
    ratio: [revenue, orders]
    unit: USD
    synonyms: [average order value]
  discounts:
    description: Promotional money off, on orders that were not cancelled.
    sql: SUM(orders.discount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    better: lower
    synonyms: [promos]
  food_cost:
    description: The cost of ingredients in orders that were not cancelled.
    sql: SUM(orders.food_cost)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    better: lower
    synonyms: [COGS]
  gross_profit:
    description: Revenue less food cost.
    formula: revenue - food_cost
    unit: USD
  gross_margin:
    description: Gross profit as a share of revenue.
    ratio: [gross_profit, revenue]
    unit: '%'
    better: higher
    synonyms: [margin, GM]
  deliveries:
    description: Boxes by the day they arrived.
    sql: COUNT(orders.delivered_date)
    time: orders.delivered_date
    synonyms: [boxes delivered]
    records: [orders.id, orders.delivered_date, orders.carrier]
  on_time_rate:
    description: The share of deliveries that arrived when promised.
    label: on-time rate
    sql: AVG(1.0 - orders.is_late)
    time: orders.delivered_date
    unit: '%'
    better: higher
    synonyms: [OTD, on-time delivery]
  transit_time:
    description: Mean hours from kitchen to door, by delivery day.
    sql: AVG(orders.transit_hours)
    time: orders.delivered_date
    unit: hours
    better: lower
  rating:
    description: Mean recipe rating, 1 to 5, by order time.
    sql: AVG(orders.rating)
    time: orders.ordered_at
    better: higher
    synonyms: [stars]
  subscribers:
    description: Subscribers who have signed up and not cancelled.
    sql: COUNT(*)
    table: subscribers
    time: {from: subscribers.signup_date, until: subscribers.cancel_date}
    synonyms: [active subscribers, subs, actives]
  signups:
    description: New subscribers.
    sql: COUNT(*)
    table: subscribers
    time: subscribers.signup_date
    synonyms: [new subscribers]
    records: [subscribers.ref, subscribers.plan, subscribers.signup_date]
  cancellations:
    description: Subscribers who cancelled, by cancel date.
    sql: COUNT(subscribers.cancel_date)
    time: subscribers.cancel_date
    better: lower
    synonyms: [cancels]
    records: [subscribers.ref, subscribers.cancel_date, subscribers.cancel_reason]
  churn_rate:
    description: Cancellations as a share of the subscribers at the start of the period.
    formula: cancellations / opening(subscribers)
    unit: '%'
    better: lower
    synonyms: [churn]
  marketing_spend:
    description: Money spent on winning subscribers.
    sql: SUM(marketing.amount)
    time: marketing.spend_date
    unit: USD
    synonyms: [ad spend]
  cac:
    description: Marketing spend for each signup.
    label: CAC
    ratio: [marketing_spend, signups]
    unit: USD
    better: lower
    synonyms: [acquisition cost]
  complaints:
    description: Complaints by the day they were opened.
    sql: COUNT(*)
    table: complaints
    time: complaints.opened_date
    better: lower
    records: [complaints.id, complaints.opened_date, complaints.issue, complaints.credit]
  credits:
    description: Goodwill credit given on complaints, by the day they were opened.
    sql: SUM(complaints.credit)
    time: complaints.opened_date
    unit: USD
    better: lower
  inventory:
    description: The value of stock at the end of a day.
    sql: SUM(stock_counts.stock_value)
    time: stock_counts.count_date
    over_time: last
    unit: USD
    synonyms: [stock value]
  forecast:
    description: The revenue forecast, set by month and kitchen.
    sql: SUM(forecasts.revenue)
    time: {column: forecasts.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, budget]

dimensions:
  kitchen:
    sql: kitchens.name
    synonyms: [fulfillment center, FC]
  region:
    sql: kitchens.region
  plan:
    sql: subscribers.plan
    synonyms: [box size]
  channel:
    sql: [subscribers.channel, marketing.channel]
    synonyms: [acquisition channel]
  subscriber:
    sql: subscribers.ref
    synonyms: [customer]
  cancel_reason:
    sql: subscribers.cancel_reason
  recipe:
    sql: recipes.name
    synonyms: [dish, meal]
  cuisine:
    sql: recipes.cuisine
  diet:
    sql: recipes.diet
    values: {Vegetarian: [veggie]}
  carrier:
    sql: orders.carrier
    synonyms: [courier]
  issue:
    sql: complaints.issue
    synonyms: [complaint type]

segments:
  late:
    description: Boxes that arrived after the promised time.
    sql: orders.is_late = 1
  discounted:
    description: Orders with a promotion applied.
    sql: orders.discount > 0
  open_complaints:
    description: Complaints that are not closed yet.
    sql: complaints.closed_date IS NULL
    synonyms: [unresolved]
  plant_based:
    description: Vegan and vegetarian recipes.
    sql: recipes.diet IN ('Vegan', 'Vegetarian')
