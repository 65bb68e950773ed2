warehouse:
  url: sqlite:///data.db

about: A made-up same-day courier in three cities. Amounts are in US dollars.

tables:
  jobs:
    description: One row for each booking. A cancelled job has no price, miles or delivery time.
  fleet_counts:
    description: The vehicles at each depot at each month end. Never add up across months.
  targets:
    description: The revenue target of a depot for a month.

metrics:
  revenue:
    description: The price of jobs, by booking time.
    sql: SUM(jobs.price)
    time: jobs.booked_at
    unit: USD
    synonyms: [sales, rev]
    target: revenue_target
  driver_pay:
    description: What drivers earned for jobs.
    sql: SUM(jobs.driver_pay)
    time: jobs.booked_at
    unit: USD
    synonyms: [driver cost, payouts]
    better: lower
  gross_profit:
    description: Revenue less driver pay.
    formula: revenue - driver_pay
    unit: USD
    synonyms: [GP]
  margin:
    description: Gross profit as a share of revenue.
    formula: (revenue - driver_pay) / revenue
    unit: "%"
    better: higher
  jobs:
    description: Jobs booked, including those cancelled later.
    sql: COUNT(*)
    table: jobs
    time: jobs.booked_at
    synonyms: [bookings, orders]
    records: [jobs.id, clients.name, jobs.booked_at, jobs.service, jobs.outcome, jobs.price]
  deliveries:
    description: Jobs delivered, by delivery time.
    sql: COUNT(jobs.delivered_at)
    time: jobs.delivered_at
    synonyms: [drops]
    records: [jobs.id, clients.name, drivers.name, jobs.delivered_at]
  on_time_deliveries:
    sql: COUNT(*)
    table: jobs
    filter: jobs.outcome = 'on time'
    time: jobs.delivered_at
  on_time_rate:
    label: on-time rate
    description: The share of deliveries that arrived within the promised window.
    ratio: [on_time_deliveries, deliveries]
    unit: "%"
    synonyms: [OTD, punctuality]
    better: higher
  miles:
    description: Miles covered on jobs.
    sql: SUM(jobs.miles)
    time: jobs.booked_at
    unit: miles
    synonyms: [mileage]
  revenue_per_mile:
    ratio: [revenue, miles]
    unit: USD
    synonyms: [yield]
  delivery_time:
    description: Mean minutes from booking to the door.
    sql: AVG(jobs.minutes)
    time: jobs.booked_at
    unit: minutes
    synonyms: [turnaround]
    better: lower
  average_price:
    description: The mean price of a job that was not cancelled.
    sql: AVG(jobs.price)
    filter: jobs.outcome <> 'cancelled'
    time: jobs.booked_at
    unit: USD
    synonyms: [job value]
  active_clients:
    description: Different clients who booked a job.
    sql: COUNT(DISTINCT jobs.client_id)
    time: jobs.booked_at
  new_clients:
    description: Clients who opened an account.
    sql: COUNT(*)
    table: clients
    time: clients.opened_on
    synonyms: [new accounts]
    records: [clients.name, clients.industry, clients.opened_on]
  claims:
    description: Claims filed.
    sql: COUNT(*)
    table: claims
    time: claims.filed_on
    better: lower
    records: [claims.id, clients.name, claims.filed_on, claims.reason, claims.amount]
  claims_paid:
    description: Money paid on claims, by the day of settlement.
    sql: SUM(claims.amount)
    time: claims.settled_on
    filter: claims.settled_on IS NOT NULL
    unit: USD
    synonyms: [compensation]
    better: lower
  headcount:
    description: Drivers who have joined and not left.
    sql: COUNT(*)
    table: drivers
    time: {from: drivers.joined_on, until: drivers.left_on}
    synonyms: [active drivers]
    records: [drivers.name, drivers.vehicle, drivers.joined_on]
  hires:
    description: Drivers who joined.
    sql: COUNT(*)
    table: drivers
    time: drivers.joined_on
    synonyms: [new drivers]
    records: [drivers.name, drivers.joined_on]
  leavers:
    description: Drivers who left.
    sql: COUNT(drivers.left_on)
    time: drivers.left_on
    better: lower
    records: [drivers.name, drivers.left_on]
  fleet_size:
    description: Vehicles in the fleet, at a month's end.
    sql: SUM(fleet_counts.vehicles)
    time: {column: fleet_counts.month_end, grain: month}
    over_time: last
    synonyms: [fleet]
  revenue_target:
    description: Set by month and depot.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, plan]

dimensions:
  depot:
    sql: depots.name
    synonyms: [hub]
  city:
    sql: depots.city
  client:
    sql: clients.name
    synonyms: [customer, account]
  industry:
    sql: clients.industry
    synonyms: [vertical]
    values:
      Medical: [healthcare]
      Automotive: [auto]
  driver:
    sql: drivers.name
    synonyms: [courier]
  vehicle:
    sql: drivers.vehicle
  contract:
    sql: drivers.contract
  service:
    sql: jobs.service
  channel:
    sql: jobs.channel
  outcome:
    sql: jobs.outcome
    synonyms: [status]
    values:
      cancelled: [canceled]
  claim_reason:
    sql: claims.reason

segments:
  long_haul:
    description: Jobs of more than 25 miles.
    sql: jobs.miles > 25
  open_claims:
    description: Claims that are not settled yet.
    sql: claims.settled_on IS NULL
    synonyms: [unsettled]
  premium:
    description: Rush and Direct jobs.
    sql: jobs.service IN ('Rush', 'Direct')
