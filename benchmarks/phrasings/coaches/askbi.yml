warehouse: {url: "sqlite:///data.db"}

about: A made-up regional coach operator with ten routes and four depots. Money is in pounds sterling. The financial year is the calendar year.

tables:
  trips: {description: "One row for each timetabled departure, whether it ran or was cancelled."}
  bookings: {description: One row for each booking of one to four seats on a trip.}
  coaches: {description: "One row for each vehicle, current or retired."}
  complaints: {description: One row for each passenger complaint.}

metrics:
  revenue:
    description: Fares on bookings that were not refunded, by date of travel.
    sql: SUM(bookings.amount)
    filter: bookings.refunded = 0
    time: bookings.travel_date
    unit: GBP
    synonyms: [ticket sales, sales]
    target: budget
  passengers:
    description: People carried, by date of travel.
    sql: SUM(bookings.passengers)
    filter: bookings.refunded = 0
    time: bookings.travel_date
    synonyms: [pax, ridership]
  average_fare:
    ratio: [revenue, passengers]
    unit: GBP
    synonyms: [yield]
  refunds:
    description: The value of refunded bookings, by date of travel.
    sql: SUM(bookings.amount)
    filter: bookings.refunded = 1
    time: bookings.travel_date
    unit: GBP
    better: lower
  budget:
    description: Planned revenue for each route and month.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, plan]
  trips:
    description: Departures that ran.
    sql: COUNT(*)
    table: trips
    filter: trips.cancelled = 0
    time: trips.departs_at
    synonyms: [departures]
    records: [trips.id, routes.name, trips.departs_at, trips.delay_minutes]
  cancellations:
    description: Departures that were cancelled.
    sql: COUNT(*)
    table: trips
    filter: trips.cancelled = 1
    time: trips.departs_at
    better: lower
    synonyms: [cancelled trips]
    records: [trips.id, routes.name, trips.departs_at]
  load_factor:
    description: Passengers over seats, on trips that ran.
    sql: 1.0 * SUM(trips.passengers) / SUM(trips.seats)
    filter: trips.cancelled = 0
    time: trips.departs_at
    unit: "%"
    better: higher
    synonyms: [occupancy]
  on_time_rate:
    description: The share of trips that ran and were at most 10 minutes late.
    sql: AVG(CASE WHEN trips.delay_minutes <= 10 THEN 1.0 ELSE 0.0 END)
    filter: trips.cancelled = 0
    time: trips.departs_at
    unit: "%"
    better: higher
    synonyms: [OTP, on-time performance]
  average_delay:
    description: Mean minutes late, over all trips that ran.
    sql: AVG(trips.delay_minutes)
    filter: trips.cancelled = 0
    time: trips.departs_at
    unit: minutes
    better: lower
  km_operated:
    sql: SUM(trips.km)
    time: trips.departs_at
    unit: km
    synonyms: [kilometres, distance]
  fuel_cost:
    sql: SUM(trips.fuel_cost)
    time: trips.departs_at
    unit: GBP
    better: lower
    synonyms: [fuel]
  fleet_size:
    description: Coaches that have joined the fleet and are not retired.
    sql: COUNT(*)
    table: coaches
    time: {from: coaches.joined_on, until: coaches.retired_on}
    synonyms: [coaches in service]
    records: [coaches.fleet_no, coaches.model, coaches.seats, coaches.joined_on]
  complaints:
    description: Complaints, by the day they were received.
    sql: COUNT(*)
    table: complaints
    time: complaints.received_on
    better: lower
    records: [complaints.reference, routes.name, complaints.reason, complaints.received_on]
  days_to_close:
    description: Mean days from receipt to closing, for complaints closed in the period.
    sql: AVG(complaints.days_to_close)
    time: complaints.closed_on
    unit: days
    better: lower
    synonyms: [resolution time]
  compensation:
    description: Goodwill payments on complaints, by the day the complaint was received.
    sql: SUM(complaints.compensation)
    time: complaints.received_on
    unit: GBP
    better: lower

dimensions:
  route: {sql: routes.name, synonyms: [line]}
  service_type: {sql: routes.service_type, synonyms: [route type]}
  depot: {sql: depots.name, synonyms: [garage]}
  region: {sql: depots.region}
  channel:
    sql: bookings.channel
    synonyms: [sales channel]
    values:
      Website: [web]
  fare_type: {sql: bookings.fare_type, synonyms: [ticket type]}
  coach: {sql: coaches.fleet_no, synonyms: [vehicle]}
  model: {sql: coaches.model}
  complaint_reason: {sql: complaints.reason, synonyms: [reason]}

segments:
  online:
    description: Booked on the website or in the app.
    sql: bookings.channel IN ('Website', 'App')
  open_complaints:
    description: Complaints that are not closed.
    sql: complaints.closed_on IS NULL
