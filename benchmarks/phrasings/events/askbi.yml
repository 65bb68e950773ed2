warehouse:
  url: sqlite:///data.db

about: A made-up ticketing firm. Amounts are in US dollars. The fiscal year begins in October.
fiscal_year_start: october

tables:
  productions:
    description: A long-running show at one venue.
  orders:
    description: One row for each order, of one or more tickets. Cancelled orders are not sales.
  refunds:
    description: One row for each refund request, with the day it was paid if it has been.
  waitlist_snapshots:
    description: People on each venue's waitlist, counted every Sunday. Never add up across dates.
  targets:
    description: The sales target of a venue for a month, dated on the month's first day.

metrics:
  sales:
    description: The face value of tickets by order time, without cancelled orders, and before fees and refunds.
    sql: SUM(orders.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [gross sales, GTV, takings, revenue, ticket sales]
    target: target
  tickets_sold:
    description: Tickets in orders that were not cancelled.
    sql: SUM(orders.quantity)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [tickets, tix, seats sold]
  orders:
    description: Orders, without cancelled ones.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [bookings, transactions]
    records: [orders.id, buyers.name, orders.ordered_at, orders.quantity, orders.amount]
  cancelled_orders:
    description: Orders that were cancelled, by order time.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.ordered_at
    synonyms: [cancellations]
    records: [orders.id, buyers.name, orders.ordered_at, orders.amount]
    better: lower
  fees:
    description: Booking fees on orders that were not cancelled.
    sql: SUM(orders.fee)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [booking fees, commission]
  take_rate:
    description: Fees as a share of sales.
    ratio: [fees, sales]
    unit: "%"
  average_order_value:
    description: The mean face value of an order.
    sql: AVG(orders.amount)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: USD
    synonyms: [AOV, order value, basket size]
  average_ticket_price:
    description: Sales for each ticket sold.
    ratio: [sales, tickets_sold]
    unit: USD
    synonyms: [ATP, ticket price]
  queue_time:
    description: Mean minutes in the queue before an order.
    sql: AVG(orders.queue_minutes)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    unit: minutes
    synonyms: [wait time, time in queue]
    better: lower
  refunds:
    description: Money paid back, by the day on which it was paid.
    sql: SUM(refunds.amount)
    time: refunds.paid_date
    unit: USD
    synonyms: [refunded, paid back]
    better: lower
  refund_requests:
    description: Refunds asked for, by the day of the request.
    sql: COUNT(*)
    table: refunds
    time: refunds.requested_date
    synonyms: [refunds requested]
    records: [refunds.id, refunds.requested_date, refunds.reason, refunds.amount]
    better: lower
  refunds_processed:
    description: The number of refunds, by the day on which they were paid.
    sql: COUNT(refunds.paid_date)
    time: refunds.paid_date
  refund_time:
    description: Mean days from request to payment, for refunds paid in the period.
    sql: AVG(refunds.days_to_refund)
    time: refunds.paid_date
    unit: days
    synonyms: [days to refund, refund turnaround]
    better: lower
  refund_rate:
    description: Refunds as a share of the sales of the same period.
    ratio: [refunds, sales]
    unit: "%"
    better: lower
  net_sales:
    description: Sales less the refunds of the same period.
    formula: sales - refunds
    unit: USD
    synonyms: [net revenue]
  ad_spend:
    description: Money spent on advertising.
    sql: SUM(ad_costs.amount)
    time: ad_costs.spent_date
    unit: USD
    synonyms: [marketing spend, advertising, ads]
    better: lower
  roas:
    label: ROAS
    description: Sales for each dollar of ad spend.
    formula: sales / ad_spend
    synonyms: [return on ad spend]
    better: higher
  registrations:
    description: Buyers who opened an account.
    sql: COUNT(*)
    table: buyers
    time: buyers.registered_date
    synonyms: [signups, new buyers]
    records: [buyers.name, buyers.tier, buyers.registered_date]
  unique_buyers:
    description: Buyers with at least one order that was not cancelled.
    sql: COUNT(DISTINCT orders.buyer_id)
    filter: orders.status <> 'cancelled'
    time: orders.ordered_at
    synonyms: [purchasers]
  waitlist:
    description: People on the waitlists, at the latest count.
    sql: SUM(waitlist_snapshots.people)
    time: waitlist_snapshots.snapshot_date
    over_time: last
    synonyms: [waiting list, waitlist size]
  target:
    description: The sales target. It is set by month and venue.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [sales target, budget, plan]
  attainment:
    description: Sales as a share of target.
    ratio: [sales, target]
    unit: "%"

dimensions:
  venue:
    sql: venues.name
    synonyms: [hall]
  city:
    sql: venues.city
  country:
    sql: venues.country
    synonyms: [market]
    values:
      United States: [US, USA]
      United Kingdom: [UK, Britain]
  production:
    sql: productions.name
    synonyms: [show, event]
  genre:
    sql: productions.genre
    values:
      Comedy: [stand-up]
  promoter:
    sql: productions.promoter
  buyer:
    sql: buyers.name
    synonyms: [customer]
  tier:
    sql: buyers.tier
    synonyms: [membership]
  channel:
    sql: orders.channel
    values:
      Web: [website]
      Door: [box office]
  price_type:
    sql: orders.price_type
    synonyms: [ticket type]
    values:
      Early: [early bird]
  reason:
    sql: refunds.reason
  platform:
    sql: ad_costs.platform

segments:
  discounted:
    description: Orders with a promo code.
    sql: orders.promo_code IS NOT NULL
    synonyms: [promo]
  pending:
    description: Refund requests that are not paid yet.
    sql: refunds.paid_date IS NULL
    synonyms: [unpaid]
  digital:
    description: Orders on the web or in the app.
    sql: orders.channel IN ('Web', 'App')
