warehouse:
  url: sqlite:///data.db

about: A made-up ferry operator. Amounts are in euros. Revenue and passengers count on the day of travel.

tables:
  sailings:
    description: One row for each timetabled departure up to today. It is late if it left more than 10 minutes behind.
  fuel_stocks:
    description: Fuel on board each vessel at each month end. Never add up across months.

metrics:
  revenue:
    description: Fares, by the day of travel.
    sql: SUM(bookings.fare)
    time: sailings.departs_at
    unit: EUR
    synonyms: [takings, ticket sales, turnover]
    target: budget
  passengers:
    description: People carried.
    sql: SUM(bookings.passengers)
    time: sailings.departs_at
    better: higher
    synonyms: [pax]
  vehicles:
    description: Vehicles carried.
    sql: SUM(bookings.vehicles)
    time: sailings.departs_at
    synonyms: [cars]
  bookings:
    description: Bookings, by the day on which they were made.
    sql: COUNT(*)
    table: bookings
    time: bookings.booked_on
    synonyms: [reservations]
  average_fare:
    description: The mean fare of a booking, by the day of travel.
    sql: AVG(bookings.fare)
    time: sailings.departs_at
    unit: EUR
    synonyms: [booking value]
  customers:
    description: Different customers who travelled.
    sql: COUNT(DISTINCT bookings.customer_ref)
    time: sailings.departs_at
    synonyms: [unique customers]
  yield:
    description: Revenue for each passenger.
    ratio: [revenue, passengers]
    unit: EUR
    synonyms: [revenue per passenger]
  sailings:
    description: Timetabled departures, with the cancelled ones.
    sql: COUNT(*)
    table: sailings
    time: sailings.departs_at
    synonyms: [crossings, departures]
    records: [sailings.id, sailings.departs_at, routes.name, vessels.name, sailings.status]
  cancellations:
    description: Sailings that did not run.
    sql: COUNT(*)
    table: sailings
    filter: sailings.status = 'cancelled'
    time: sailings.departs_at
    better: lower
    records: [sailings.id, sailings.departs_at, routes.name, sailings.cancel_reason]
  cancellation_rate:
    ratio: [cancellations, sailings]
    unit: "%"
    better: lower
  punctuality:
    description: The share of the sailings that ran which left on time.
    sql: AVG(CASE WHEN sailings.status = 'on time' THEN 1.0 ELSE 0.0 END)
    filter: sailings.status <> 'cancelled'
    time: sailings.departs_at
    unit: "%"
    better: higher
    synonyms: [OTP, on time performance]
  delay:
    description: Mean minutes behind the timetable, over the sailings that ran.
    sql: AVG(sailings.delay_minutes)
    time: sailings.departs_at
    unit: minutes
    better: lower
  seats:
    description: Seats on the sailings that ran.
    sql: SUM(sailings.seats)
    time: sailings.departs_at
    synonyms: [capacity]
  load_factor:
    description: Passengers as a share of seats.
    ratio: [passengers, seats]
    unit: "%"
    better: higher
    synonyms: [occupancy]
  fuel_cost:
    sql: SUM(sailings.fuel_cost)
    time: sailings.departs_at
    unit: EUR
    better: lower
    synonyms: [fuel spend]
  contribution:
    description: Revenue less fuel cost.
    formula: revenue - fuel_cost
    unit: EUR
  fuel_stock:
    description: Fuel on board at a month's end.
    sql: SUM(fuel_stocks.litres)
    time: {column: fuel_stocks.measured_on, grain: month}
    over_time: last
    unit: litres
  complaints:
    sql: COUNT(*)
    table: complaints
    time: complaints.received_on
    better: lower
    records: [complaints.id, complaints.received_on, complaints.topic, routes.name]
  compensation:
    description: Paid on complaints, by the day on which the complaint came in.
    sql: SUM(complaints.compensation)
    time: complaints.received_on
    unit: EUR
    better: lower
  headcount:
    description: Crew who have been hired and not left.
    sql: COUNT(*)
    table: crew
    time: {from: crew.hired_on, until: crew.left_on}
    synonyms: [crew, staff]
    records: [crew.name, crew.role, vessels.name]
  hires:
    sql: COUNT(*)
    table: crew
    time: crew.hired_on
    synonyms: [new hires]
    records: [crew.name, crew.role, crew.hired_on]
  budget:
    description: The revenue budget, by route and month.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target]

dimensions:
  route:
    sql: routes.name
  area:
    sql: routes.area
  vessel:
    sql: vessels.name
    synonyms: [ship, boat]
  status:
    sql: sailings.status
  cancel_reason:
    sql: sailings.cancel_reason
  channel:
    sql: bookings.channel
    values:
      web: [website]
  ticket_type:
    sql: bookings.ticket_type
    synonyms: [fare type]
  topic:
    sql: complaints.topic
  role:
    sql: crew.role

segments:
  foot:
    description: Bookings with no vehicle.
    sql: bookings.vehicles = 0
    synonyms: [on foot]
  online:
    description: Booked on the website or in the app.
    sql: bookings.channel IN ('web', 'app')
  open_complaints:
    sql: complaints.closed_on IS NULL
    synonyms: [unresolved]
