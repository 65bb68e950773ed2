warehouse: {url: "sqlite:///data.db"}

about: A made-up taxi and ride booking firm in five western US cities. Money is in US dollars, and the fiscal year is the calendar year.

tables:
  rides: {description: "One row for each booking, whether or not it was completed."}
  drivers: {description: "One row for each driver, current or past."}
  accounts: {description: Corporate customers. Personal rides have no account.}
  complaints: {description: One row for each passenger complaint.}

metrics:
  revenue:
    description: Fares of completed rides, without tips.
    sql: SUM(rides.fare)
    filter: rides.status = 'Completed'
    time: rides.requested_at
    unit: USD
    synonyms: [fares, sales]
    target: revenue_target
  bookings:
    description: Every request, whatever came of it.
    sql: COUNT(*)
    table: rides
    time: rides.requested_at
    synonyms: [requests]
    records: [rides.id, rides.requested_at, drivers.badge, rides.status]
  trips:
    description: Completed rides.
    sql: COUNT(*)
    table: rides
    filter: rides.status = 'Completed'
    time: rides.requested_at
    better: higher
    synonyms: [rides]
    records: [rides.id, rides.requested_at, drivers.badge, rides.miles, rides.fare]
  cancellations:
    description: Bookings that were cancelled. No-shows are not counted.
    sql: COUNT(*)
    table: rides
    filter: rides.status = 'Cancelled'
    time: rides.requested_at
    better: lower
    records: [rides.id, rides.requested_at, drivers.badge]
  cancellation_rate:
    ratio: [cancellations, bookings]
    unit: "%"
    better: lower
  average_fare:
    ratio: [revenue, trips]
    unit: USD
  driver_pay:
    description: The drivers' part of the fares, without tips.
    sql: SUM(rides.driver_pay)
    time: rides.requested_at
    unit: USD
    synonyms: [payouts]
  take_rate:
    description: The share of fares that the firm keeps.
    formula: (revenue - driver_pay) / revenue
    unit: "%"
    better: higher
  tips:
    sql: SUM(rides.tip)
    time: rides.requested_at
    unit: USD
  miles:
    description: Miles with a passenger on board.
    sql: SUM(rides.miles)
    time: rides.requested_at
    unit: miles
    synonyms: [distance]
  wait_time:
    description: Mean minutes from request to pickup.
    sql: AVG(rides.wait_minutes)
    time: rides.requested_at
    unit: minutes
    better: lower
    synonyms: [pickup time]
  rating:
    description: Mean stars given by passengers, from 1 to 5.
    sql: AVG(rides.rating)
    time: rides.requested_at
    better: higher
    synonyms: [stars]
  revenue_target:
    description: Planned revenue for each month and city.
    sql: SUM(fare_targets.amount)
    time: {column: fare_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, plan]
  active_drivers:
    description: Drivers who have started and not left.
    sql: COUNT(*)
    table: drivers
    time: {from: drivers.started_on, until: drivers.left_on}
    synonyms: [headcount]
    records: [drivers.badge, cities.name, drivers.vehicle_class, drivers.started_on]
  new_drivers:
    sql: COUNT(*)
    table: drivers
    time: drivers.started_on
    synonyms: [hires]
    records: [drivers.badge, cities.name, drivers.started_on]
  drivers_left:
    sql: COUNT(drivers.left_on)
    time: drivers.left_on
    better: lower
    synonyms: [leavers]
    records: [drivers.badge, cities.name, drivers.left_on]
  complaints:
    description: Complaints, by the day they were opened.
    sql: COUNT(*)
    table: complaints
    time: complaints.opened_on
    better: lower
    records: [complaints.id, drivers.badge, complaints.reason, complaints.opened_on]
  complaints_resolved:
    sql: COUNT(complaints.resolved_on)
    time: complaints.resolved_on
  resolution_time:
    description: Mean days to resolve, for complaints resolved in the period.
    sql: AVG(complaints.days_to_resolve)
    time: complaints.resolved_on
    unit: days
    better: lower
  compensation:
    description: Credits given for complaints, by the day the complaint was opened.
    sql: SUM(complaints.compensation)
    time: complaints.opened_on
    unit: USD
    better: lower
    synonyms: [goodwill]

dimensions:
  city:
    sql: cities.name
    synonyms: [market]
    values:
      Salt Lake City: [SLC]
  driver: {sql: drivers.badge}
  vehicle_class:
    sql: drivers.vehicle_class
    synonyms: [car type]
    values:
      Electric: [EV]
  account: {sql: accounts.name, synonyms: [client]}
  sector: {sql: accounts.sector, synonyms: [industry]}
  channel: {sql: rides.channel}
  pickup_zone: {sql: rides.pickup_zone, synonyms: [zone]}
  status: {sql: rides.status}
  complaint_reason: {sql: complaints.reason}

segments:
  corporate:
    description: Rides billed to an account.
    sql: rides.account_id IS NOT NULL
  open_complaints:
    sql: complaints.resolved_on IS NULL
    synonyms: [unresolved]
