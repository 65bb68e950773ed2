warehouse: {url: sqlite:///data.db}

about: A made-up cinema chain in England, with memberships and concessions. Amounts are in pounds.

tables:
  bookings: {description: One row for each booking. Refunded bookings are not box office.}
  concession_sales: {description: One row for each food or drink sale.}
  members: {description: 'One row for each member, past or present, with their home site.'}
  gift_card_balances: {description: Unspent gift card money of each site at each month end.}
  budgets: {description: The box office budget of a site for a month.}

metrics:
  box_office:
    description: Ticket money by the time of the screening, without refunded bookings.
    sql: SUM(bookings.amount)
    filter: bookings.status = 'paid'
    time: screenings.starts_at
    unit: GBP
    synonyms: [ticket revenue, gross]
    target: budget
  admissions:
    description: Tickets by the time of the screening, without refunded bookings.
    sql: SUM(bookings.tickets)
    filter: bookings.status = 'paid'
    time: screenings.starts_at
    synonyms: [admits, tickets, attendance]
  bookings:
    description: Bookings that were not refunded, by the time of the screening.
    sql: COUNT(*)
    table: bookings
    filter: bookings.status = 'paid'
    time: screenings.starts_at
    records: [bookings.id, films.title, sites.name, screenings.starts_at, bookings.tickets, bookings.amount]
  average_ticket_price:
    ratio: [box_office, admissions]
    unit: GBP
    synonyms: [ATP]
  screenings:
    sql: COUNT(*)
    table: screenings
    time: screenings.starts_at
    synonyms: [shows]
    records: [screenings.id, films.title, sites.name, screenings.starts_at, screenings.format]
  capacity:
    description: Seats on offer over all screenings.
    sql: SUM(screenings.seats)
    time: screenings.starts_at
  occupancy:
    description: Admissions as a share of the seats on offer.
    ratio: [admissions, capacity]
    unit: "%"
    better: higher
  films_shown:
    sql: COUNT(DISTINCT screenings.film_id)
    time: screenings.starts_at
  concessions:
    description: Money taken for food and drink.
    sql: SUM(concession_sales.amount)
    time: concession_sales.sold_at
    unit: GBP
    synonyms: [concession sales, F&B]
  spend_per_head:
    description: Concessions for each admission.
    ratio: [concessions, admissions]
    unit: GBP
    synonyms: [SPH]
  queue_time:
    description: Mean minutes in the concession queue.
    sql: AVG(concession_sales.queue_minutes)
    time: concession_sales.sold_at
    unit: minutes
    better: lower
    synonyms: [wait time]
  revenue:
    description: Box office and concessions together.
    formula: box_office + concessions
    unit: GBP
    synonyms: [turnover]
  members:
    description: People who have joined and not left.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_on, until: members.left_on}
    synonyms: [active members]
    records: [members.name, members.tier, members.joined_on]
  new_members:
    sql: COUNT(*)
    table: members
    time: members.joined_on
    synonyms: [signups]
    records: [members.name, members.tier, members.joined_on]
  cancellations:
    description: Members who left, by the day on which they did.
    sql: COUNT(members.left_on)
    time: members.left_on
    better: lower
    synonyms: [leavers]
    records: [members.name, members.tier, members.left_on]
  churn_rate:
    description: Members who left in the period, as a share of those at its start.
    formula: cancellations / opening(members)
    unit: "%"
    better: lower
  gift_card_balance:
    description: Unspent gift card money at a month's end.
    sql: SUM(gift_card_balances.balance)
    time: {column: gift_card_balances.month_end, grain: month}
    over_time: last
    unit: GBP
    synonyms: [gift card liability]
  budget:
    description: The box office budget, by month and site.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
  attainment:
    description: Box office as a share of budget.
    ratio: [box_office, budget]
    unit: "%"

dimensions:
  site: {sql: sites.name, synonyms: [cinema, venue]}
  region: {sql: sites.region}
  film: {sql: films.title, synonyms: [movie, title]}
  genre: {sql: films.genre}
  format: {sql: screenings.format}
  slot: {sql: screenings.slot}
  channel:
    sql: bookings.channel
    values:
      Web: [website]
  ticket_type: {sql: bookings.ticket_type}
  item: {sql: concession_sales.item}
  category: {sql: concession_sales.category}
  tier: {sql: members.tier}

segments:
  online:
    description: Booked in the app or on the web.
    sql: bookings.channel IN ('App', 'Web')
  group_bookings:
    description: Bookings of eight tickets or more.
    sql: bookings.tickets >= 8
  premium:
    description: Screenings in 3D or on the Big Screen.
    sql: screenings.format <> '2D'
