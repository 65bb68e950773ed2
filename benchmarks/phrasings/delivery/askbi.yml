warehouse:
  url: sqlite:///data.db

about: A made-up meal-delivery marketplace. Amounts are in US dollars. The fiscal year is the calendar year.

tables:
  orders:
    description: One row for each order placed. Cancelled orders earn and cost nothing.
  refunds:
    description: Money given back on a delivered order.
  memberships:
    description: One row for each diner who took out a membership. The end date is empty while it runs.
  wallet_balances:
    description: Unspent diner credit in a city at each month end. Never add up across months.
  gmv_goals:
    description: The GMV goal of a city for a month.

metrics:
  gmv:
    label: GMV
    description: The food value of delivered orders, before refunds.
    sql: SUM(orders.basket)
    filter: orders.status = 'delivered'
    time: orders.placed_at
    unit: USD
    synonyms: [gross merchandise value, sales]
    target: gmv_goal
  revenue:
    description: Commission and delivery fees on delivered orders.
    sql: SUM(orders.commission + orders.delivery_fee)
    filter: orders.status = 'delivered'
    time: orders.placed_at
    unit: USD
    synonyms: [rev]
  courier_pay:
    description: What couriers earn for delivered orders.
    sql: SUM(orders.courier_pay)
    filter: orders.status = 'delivered'
    time: orders.placed_at
    unit: USD
    better: lower
  refunds:
    description: Money given back, by the day of the refund.
    sql: SUM(refunds.amount)
    time: refunds.refunded_date
    unit: USD
    better: lower
    records: [refunds.id, refunds.refunded_date, refunds.reason, refunds.amount]
  contribution:
    description: Revenue less courier pay and refunds.
    formula: revenue - courier_pay - refunds
    unit: USD
    synonyms: [contribution profit]
  take_rate:
    description: Revenue as a share of GMV.
    ratio: [revenue, gmv]
    unit: "%"
    better: higher
  orders:
    description: Orders placed, including those later cancelled.
    sql: COUNT(*)
    table: orders
    time: orders.placed_at
    synonyms: [order volume]
    better: higher
    records: [orders.id, restaurants.name, orders.placed_at, orders.status, orders.basket]
  cancellation_rate:
    description: The share of the orders placed that were cancelled.
    sql: AVG(CASE WHEN orders.status = 'cancelled' THEN 1.0 ELSE 0.0 END)
    time: orders.placed_at
    unit: "%"
    synonyms: [cancel rate]
    better: lower
  aov:
    label: AOV
    description: The mean food value of a delivered order.
    sql: AVG(orders.basket)
    filter: orders.status = 'delivered'
    time: orders.placed_at
    unit: USD
    synonyms: [average order value, basket size]
  delivery_time:
    description: Mean minutes from order to door.
    sql: AVG(orders.delivery_minutes)
    time: orders.placed_at
    unit: minutes
    better: lower
  rating:
    description: Mean stars, from 1 to 5, of the orders that were rated.
    sql: AVG(orders.rating)
    time: orders.placed_at
    synonyms: [stars]
    better: higher
  active_diners:
    description: Diners who placed at least one order.
    sql: COUNT(DISTINCT orders.diner_id)
    time: orders.placed_at
    synonyms: [active users]
  signups:
    description: Diners who registered.
    sql: COUNT(*)
    table: diners
    time: diners.signup_date
    synonyms: [new diners]
    records: [diners.name, diners.signup_date, diners.acquisition_channel]
  members:
    description: Memberships that have started and not ended.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.started_date, until: memberships.ended_date}
    synonyms: [subscribers]
  new_members:
    description: Memberships started.
    sql: COUNT(*)
    table: memberships
    time: memberships.started_date
    records: [diners.name, memberships.tier, memberships.started_date]
  lost_members:
    description: Memberships ended.
    sql: COUNT(memberships.ended_date)
    time: memberships.ended_date
    better: lower
    records: [diners.name, memberships.tier, memberships.ended_date]
  member_churn:
    description: Lost members as a share of the members at the period's start.
    formula: lost_members / opening(members)
    unit: "%"
    synonyms: [churn rate]
    better: lower
  wallet_balance:
    description: Unspent diner credit at a month's end.
    sql: SUM(wallet_balances.balance)
    time: {column: wallet_balances.month_end, grain: month}
    over_time: last
    unit: USD
    synonyms: [outstanding credit]
  gmv_goal:
    label: GMV goal
    description: The GMV goal, set by month and city.
    sql: SUM(gmv_goals.amount)
    time: {column: gmv_goals.month, grain: month}
    plan: true
    unit: USD
    synonyms: [goal, target]
  goal_attainment:
    description: GMV as a share of its goal.
    ratio: [gmv, gmv_goal]
    unit: "%"
    synonyms: [attainment]

dimensions:
  city:
    sql: [restaurants.city, wallet_balances.city, gmv_goals.city]
    synonyms: [market]
    values:
      Portland: [PDX]
      San Diego: [SD]
  restaurant:
    sql: restaurants.name
    synonyms: [merchant]
  cuisine:
    sql: restaurants.cuisine
  courier:
    sql: couriers.name
    synonyms: [driver, rider]
  vehicle:
    sql: couriers.vehicle
  diner:
    sql: diners.name
    synonyms: [customer]
  acquisition_channel:
    sql: diners.acquisition_channel
  platform:
    sql: orders.platform
    values:
      iOS: [iPhone]
  order_status:
    sql: orders.status
  refund_reason:
    sql: refunds.reason
  tier:
    sql: memberships.tier

segments:
  late:
    description: Orders that took more than 45 minutes to arrive.
    sql: orders.delivery_minutes > 45
  mobile:
    description: Orders placed in the iOS or Android app.
    sql: orders.platform IN ('iOS', 'Android')
    synonyms: [in-app]
  badly_rated:
    description: Orders rated 1 or 2 stars.
    sql: orders.rating <= 2
