warehouse: {url: sqlite:///data.db}

about: A made-up coworking operator with seven buildings in Europe. Amounts are in euros.

tables:
  members:
    description: One row for each member company, current or past.
  invoices:
    description: One invoice for a month of membership or for an extra. Void invoices are not revenue.
  bookings:
    description: Meeting room bookings, in the member's own building.
  desk_snapshots:
    description: Desks in each building at each month end. Never add up across months.
  budgets:
    description: The revenue budget of a building for a month.

metrics:
  revenue:
    description: Invoices by issue date, without void ones.
    sql: SUM(invoices.amount)
    filter: invoices.status <> 'void'
    time: invoices.issued_date
    unit: EUR
    synonyms: [rev, sales, billings]
    target: budget
  invoices:
    description: Invoices issued, without void ones.
    sql: COUNT(*)
    table: invoices
    filter: invoices.status <> 'void'
    time: invoices.issued_date
    records: [invoices.id, members.name, invoices.due_date, invoices.amount]
  cash_received:
    description: Invoice amounts by the day they were paid.
    sql: SUM(invoices.amount)
    time: invoices.paid_date
    unit: EUR
    synonyms: [cash, collections]
  budget:
    description: The revenue budget, set by month and building.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target]
  budget_attainment:
    description: Revenue as a share of budget.
    ratio: [revenue, budget]
    unit: '%'
    synonyms: [attainment]
  members:
    description: Member companies that have joined and not left.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_date, until: members.left_date}
    synonyms: [active members]
    records: [members.name, members.plan, members.joined_date]
  move_ins:
    description: Members who joined.
    label: move-ins
    sql: COUNT(*)
    table: members
    time: members.joined_date
    synonyms: [new members, joiners]
    records: [members.name, members.plan, members.joined_date]
  move_outs:
    description: Members who left, by leaving date.
    label: move-outs
    sql: COUNT(members.left_date)
    time: members.left_date
    better: lower
    synonyms: [leavers, churned members]
    records: [members.name, members.plan, members.left_date]
  net_adds:
    description: Move-ins less move-outs.
    formula: move_ins - move_outs
  churn_rate:
    description: Move-outs as a share of the members at the start of the period.
    formula: move_outs / opening(members)
    unit: '%'
    better: lower
  occupied_desks:
    description: Desks under contract at a month's end.
    sql: SUM(desk_snapshots.desks_occupied)
    time: {column: desk_snapshots.snapshot_date, grain: month}
    over_time: last
  capacity:
    description: All desks at a month's end.
    sql: SUM(desk_snapshots.desks_total)
    time: {column: desk_snapshots.snapshot_date, grain: month}
    over_time: last
    synonyms: [total desks]
  occupancy:
    description: Occupied desks as a share of capacity.
    ratio: [occupied_desks, capacity]
    unit: '%'
    better: higher
    synonyms: [occupancy rate]
  bookings:
    description: Meeting room bookings that were not cancelled, by start time.
    sql: COUNT(*)
    table: bookings
    filter: bookings.status <> 'cancelled'
    time: bookings.start_at
    synonyms: [room bookings]
    records: [bookings.id, members.name, bookings.start_at, bookings.room_type]
  booked_hours:
    description: Hours of meeting room bookings that were not cancelled.
    sql: SUM(bookings.hours)
    filter: bookings.status <> 'cancelled'
    time: bookings.start_at
    unit: hours
    synonyms: [room hours]
  booking_length:
    description: Mean length of the bookings that were not cancelled.
    sql: AVG(bookings.hours)
    filter: bookings.status <> 'cancelled'
    time: bookings.start_at
    unit: hours
  no_shows:
    description: Bookings where nobody turned up.
    label: no-shows
    sql: COUNT(*)
    table: bookings
    filter: bookings.status = 'no_show'
    time: bookings.start_at
    better: lower
  no_show_rate:
    description: No-shows as a share of bookings.
    ratio: [no_shows, bookings]
    unit: '%'
    better: lower
  room_rating:
    description: Mean rating, 1 to 5, given after a booking.
    sql: AVG(bookings.rating)
    time: bookings.start_at
    better: higher
  tours:
    description: Tours given to prospects.
    sql: COUNT(*)
    table: tours
    time: tours.tour_date
    synonyms: [viewings]
  won_tours:
    description: Tours in the period that have since led to a contract.
    sql: COUNT(tours.signed_date)
    time: tours.tour_date
  tour_conversion:
    description: The share of tours that have since led to a contract.
    ratio: [won_tours, tours]
    unit: '%'
    better: higher
    synonyms: [conversion rate, close rate]

dimensions:
  location:
    sql: locations.name
    synonyms: [building, site]
  city:
    sql: locations.city
  member:
    sql: members.name
    synonyms: [company, customer]
  plan:
    sql: members.plan
    synonyms: [membership type]
  industry:
    sql: members.industry
    synonyms: [sector]
  leave_reason:
    sql: members.leave_reason
    synonyms: [churn reason]
  stream:
    sql: invoices.stream
    synonyms: [revenue stream]
  room_type:
    sql: bookings.room_type
  source:
    sql: tours.source
    synonyms: [lead source]

segments:
  overdue:
    description: Unpaid invoices that were due before today.
    sql: invoices.status = 'unpaid' AND invoices.due_date < :today
    synonyms: [past due]
  ancillary:
    description: Everything billed other than membership fees.
    sql: invoices.stream <> 'Membership'
    synonyms: [extras]
  large_teams:
    description: Members with ten desks or more.
    sql: members.desks >= 10
