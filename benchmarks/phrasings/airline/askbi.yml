warehouse:
  url: sqlite:///data.db

about: A made-up regional airline. Amounts are in pounds sterling. The fiscal year begins in April.
fiscal_year_start: april

tables:
  routes:
    description: One row for each route, named after its destination.
  flights:
    description: One row for each scheduled flight. A cancelled flight keeps its bookings, which are neither passengers nor revenue.
  claims:
    description: One row for each compensation claim by a passenger.
  members:
    description: One row for each member of the loyalty club, current or lapsed. The tier is today's.
  spares:
    description: The value of spare parts at each base at each month end. Never add up across months.
  targets:
    description: The revenue target of a base for a month, dated on the month's first day.

metrics:
  revenue:
    description: Fares of the flights that flew, by departure date.
    sql: SUM(flights.revenue)
    filter: flights.status <> 'cancelled'
    time: flights.departs_at
    unit: GBP
    synonyms: [rev, sales, turnover, ticket revenue]
    target: target
  passengers:
    description: People carried on the flights that flew.
    sql: SUM(flights.passengers)
    filter: flights.status <> 'cancelled'
    time: flights.departs_at
    synonyms: [pax, traffic, passengers carried]
  seats:
    description: Seats on the flights that flew.
    sql: SUM(flights.seats)
    filter: flights.status <> 'cancelled'
    time: flights.departs_at
    synonyms: [capacity, seats flown]
  load_factor:
    description: Passengers as a share of seats.
    ratio: [passengers, seats]
    unit: "%"
    synonyms: [LF, seat factor]
    better: higher
  flights:
    description: Flights that flew, without cancelled ones.
    sql: COUNT(*)
    table: flights
    filter: flights.status <> 'cancelled'
    time: flights.departs_at
    synonyms: [sectors, departures, flights operated]
    records: [flights.id, routes.name, flights.departs_at, flights.status, flights.delay_minutes]
  cancellations:
    description: Flights that were cancelled, by planned departure.
    sql: COUNT(*)
    table: flights
    filter: flights.status = 'cancelled'
    time: flights.departs_at
    synonyms: [cancelled flights, flights cancelled]
    records: [flights.id, routes.name, flights.departs_at]
    better: lower
  cancellation_rate:
    description: Cancellations as a share of all the flights that were scheduled.
    formula: cancellations / (flights + cancellations)
    unit: "%"
    better: lower
  punctual_flights:
    description: Flights that left within 15 minutes of schedule.
    sql: COUNT(*)
    table: flights
    filter: flights.status = 'on time'
    time: flights.departs_at
  otp:
    label: OTP
    description: The share of the flights that flew which left within 15 minutes of schedule.
    ratio: [punctual_flights, flights]
    unit: "%"
    synonyms: [on-time performance, punctuality]
    better: higher
  average_delay:
    description: Mean minutes of delay at departure, over all the flights that flew.
    sql: AVG(flights.delay_minutes)
    time: flights.departs_at
    unit: minutes
    synonyms: [delay, departure delay]
    better: lower
  fuel_cost:
    description: The cost of the fuel burned, by departure date.
    sql: SUM(flights.fuel_cost)
    time: flights.departs_at
    unit: GBP
    synonyms: [fuel, fuel spend]
    better: lower
  contribution:
    description: Revenue less fuel cost and the compensation paid in the same period.
    formula: revenue - fuel_cost - compensation
    unit: GBP
  average_fare:
    description: Revenue for each passenger.
    ratio: [revenue, passengers]
    unit: GBP
    synonyms: [revenue per passenger]
  claims:
    description: Compensation claims, by the day on which they were filed.
    sql: COUNT(*)
    table: claims
    time: claims.filed_at
    synonyms: [complaints, claims filed, claims received]
    records: [claims.id, claims.filed_at, claims.reason, claims.amount]
    better: lower
  claims_paid:
    description: Claims, by the day on which they were paid.
    sql: COUNT(claims.paid_date)
    time: claims.paid_date
    synonyms: [claims settled]
  compensation:
    description: Money paid on claims, by the day of payment.
    sql: SUM(claims.amount)
    filter: claims.paid_date IS NOT NULL
    time: claims.paid_date
    unit: GBP
    synonyms: [comp, payouts]
    better: lower
  settlement_time:
    description: Mean days to settle the claims filed in the period. Unpaid claims do not count.
    sql: AVG(claims.days_to_settle)
    time: claims.filed_at
    unit: days
    synonyms: [days to settle, time to settle]
    better: lower
  members:
    description: Loyalty club members who have joined and not lapsed.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_date, until: members.lapsed_date}
    synonyms: [active members, loyalty members, frequent flyers]
    records: [members.name, members.tier, members.joined_date]
  new_members:
    description: Members who joined.
    sql: COUNT(*)
    table: members
    time: members.joined_date
    synonyms: [enrolments, signups]
    records: [members.name, members.tier, members.joined_date]
  lapsed_members:
    description: Members who left, by the day on which they lapsed.
    sql: COUNT(members.lapsed_date)
    time: members.lapsed_date
    synonyms: [members lapsed]
    records: [members.name, members.tier, members.lapsed_date]
    better: lower
  net_new_members:
    formula: new_members - lapsed_members
  spares_value:
    description: The value of the spare parts held, at a month's end.
    sql: SUM(spares.value)
    time: {column: spares.counted_date, grain: month}
    over_time: last
    unit: GBP
    synonyms: [spares, spares inventory]
  target:
    description: The revenue target. It is set by month and base.
    sql: SUM(targets.revenue_target)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [revenue target, budget]
  attainment:
    description: Revenue as a share of target.
    ratio: [revenue, target]
    unit: "%"
    synonyms: [target attainment]

dimensions:
  base:
    sql: [routes.base, spares.base, targets.base]
    synonyms: [hub]
    values:
      Glasgow: [GLA]
      Aberdeen: [ABZ]
      Inverness: [INV]
  route:
    sql: routes.name
    synonyms: [destination]
  market:
    sql: routes.market
    values:
      International: [intl]
  aircraft:
    sql: aircraft.registration
    synonyms: [tail, plane]
  model:
    sql: aircraft.model
    synonyms: [aircraft type, fleet]
  flight_status:
    sql: flights.status
  reason:
    sql: claims.reason
  channel:
    sql: claims.channel
  tier:
    sql: members.tier
  country:
    sql: members.country
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  part_group:
    sql: spares.part_group

segments:
  unpaid_claims:
    description: Claims that are not paid yet.
    sql: claims.paid_date IS NULL
    synonyms: [open claims, outstanding]
  long_sector:
    description: Routes of 300 miles or more.
    sql: routes.miles >= 300
  full_cabin:
    description: Flights with at least 85% of their seats taken.
    sql: flights.passengers >= 0.85 * flights.seats
