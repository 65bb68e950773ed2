warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of eight bowling alleys, each with a cafe. Money is in US dollars. The fiscal year is the calendar year.

tables:
  bookings: {description: "One row for each group that booked or walked in, whether or not it played."}
  cafe_sales: {description: One row for each line on a cafe check.}
  memberships: {description: "One row for each club membership, current or ended."}
  lane_outages: {description: One row for each time that a lane went out of service.}

metrics:
  lane_revenue:
    description: Lane fees from completed bookings.
    sql: SUM(bookings.lane_fee)
    filter: bookings.status = 'Completed'
    time: bookings.starts_at
    unit: USD
    synonyms: [bowling revenue, lane sales]
    target: lane_budget
  cafe_revenue:
    description: Food and drink sales.
    sql: SUM(cafe_sales.amount)
    time: cafe_sales.sold_at
    unit: USD
    synonyms: [F&B, food and beverage, cafe sales]
  total_revenue:
    formula: lane_revenue + cafe_revenue
    unit: USD
    synonyms: [revenue, sales]
  cafe_cost:
    description: The cost of the food and drink sold.
    sql: SUM(cafe_sales.cost)
    time: cafe_sales.sold_at
    unit: USD
    better: lower
    synonyms: [COGS]
  cafe_margin:
    formula: (cafe_revenue - cafe_cost) / cafe_revenue
    unit: "%"
    better: higher
  items_sold:
    sql: SUM(cafe_sales.quantity)
    time: cafe_sales.sold_at
    synonyms: [units]
  bookings:
    description: All bookings, of any status, by their start time.
    sql: COUNT(*)
    table: bookings
    time: bookings.starts_at
    synonyms: [reservations]
    records: [bookings.id, centers.name, bookings.starts_at, bookings.booking_type, bookings.lane_fee]
  bowlers:
    description: People who played, counted at each visit.
    sql: SUM(bookings.bowlers)
    filter: bookings.status = 'Completed'
    time: bookings.starts_at
    synonyms: [guests, attendance]
  games:
    description: Games bowled.
    sql: SUM(bookings.games)
    filter: bookings.status = 'Completed'
    time: bookings.starts_at
    synonyms: [lineage]
  revenue_per_game:
    ratio: [lane_revenue, games]
    unit: USD
  cancellation_rate:
    description: The share of bookings that were cancelled.
    sql: AVG(CASE WHEN bookings.status = 'Cancelled' THEN 1.0 ELSE 0 END)
    time: bookings.starts_at
    unit: "%"
    better: lower
  lane_budget:
    description: The plan for lane revenue, by month and center.
    sql: SUM(lane_budgets.amount)
    time: {column: lane_budgets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, plan]
  active_members:
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.ended_on}
    synonyms: [members]
    records: [memberships.card_number, centers.name, memberships.tier, memberships.joined_on]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    synonyms: [signups]
    records: [memberships.card_number, centers.name, memberships.tier, memberships.joined_on]
  lost_members:
    sql: COUNT(memberships.ended_on)
    time: memberships.ended_on
    better: lower
    synonyms: [member churn]
    records: [memberships.card_number, centers.name, memberships.tier, memberships.ended_on]
  outages:
    description: Lane outages, by the time they were reported.
    sql: COUNT(*)
    table: lane_outages
    time: lane_outages.reported_at
    better: lower
    synonyms: [breakdowns]
    records: [lane_outages.id, centers.name, lane_outages.lane_number, lane_outages.cause, lane_outages.reported_at]
  repair_time:
    description: Mean hours that a lane was down, for the outages repaired in the period.
    sql: AVG(lane_outages.hours_down)
    time: lane_outages.repaired_at
    unit: hours
    better: lower

dimensions:
  center: {sql: centers.name, synonyms: [location, alley]}
  region: {sql: centers.region}
  booking_type:
    sql: bookings.booking_type
    values:
      Glow Bowl: [cosmic]
  channel: {sql: bookings.channel}
  booking_status: {sql: bookings.status}
  menu_item: {sql: menu_items.name, synonyms: [item]}
  menu_category: {sql: menu_items.category}
  tier: {sql: memberships.tier, synonyms: [membership type]}
  cause: {sql: lane_outages.cause}

segments:
  events:
    description: Birthday parties and corporate events.
    sql: bookings.booking_type IN ('Birthday Party', 'Corporate Event')
  open_outages:
    description: Outages that are not yet repaired.
    sql: lane_outages.repaired_at IS NULL
