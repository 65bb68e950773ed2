warehouse:
  url: sqlite:///data.db
about: A made-up docked bike-share scheme in a European city, with members and casual riders. Amounts are euros. The reporting year is the calendar year.
tables:
  stations: {description: Docking stations and their districts.}
  bikes: {description: Every bike ever owned. It is in the fleet from commissioning until retirement.}
  members: {description: One row for each membership. The cancellation columns are empty while it runs.}
  trips: {description: One row for each ride and the station where it began. Casual rides have no member.}
  membership_payments: {description: Attempts to charge a membership fee. Only collected ones are revenue.}
  repairs: {description: Reported bike faults. Cost and days out are filled in once the bike is fixed.}
  parts_counts: {description: Spare parts on the shelves at each month end. A snapshot table.}
  trip_targets: {description: Ridership agreed with the city for each district and month.}
metrics:
  trips:
    description: Rides, by when they began.
    sql: COUNT(*)
    table: trips
    time: trips.started_at
    better: higher
    synonyms: [rides, ridership, journeys, hires, rentals]
    target: trip_target
    records: [trips.id, trips.started_at, stations.name, bikes.tag, trips.minutes, trips.fare]
  distance:
    description: Kilometres ridden in total.
    sql: SUM(trips.km)
    time: trips.started_at
    unit: km
    synonyms: [kilometres, km ridden, mileage]
  trip_duration:
    description: Mean length of a ride in minutes.
    sql: AVG(trips.minutes)
    time: trips.started_at
    unit: minutes
    synonyms: [ride time, ride duration, trip length, duration]
  riding_members:
    description: Different members who took a ride in the period.
    sql: COUNT(DISTINCT trips.member_id)
    time: trips.started_at
    synonyms: [unique riders]
  fare_revenue:
    description: Casual fares plus overtime and e-bike charges.
    sql: SUM(trips.fare)
    time: trips.started_at
    unit: EUR
    synonyms: [fares, usage fees, ride revenue]
  membership_revenue:
    description: Membership fees collected, by day charged.
    sql: SUM(membership_payments.amount)
    filter: membership_payments.status = 'collected'
    time: membership_payments.charged_on
    unit: EUR
    synonyms: [membership fees, subscription revenue, dues]
  revenue:
    description: Fares and membership fees together.
    formula: fare_revenue + membership_revenue
    unit: EUR
    synonyms: [total revenue, income, turnover]
  average_fare:
    ratio: [fare_revenue, trips]
    unit: EUR
    synonyms: [fare per trip, yield]
  payment_attempts:
    sql: COUNT(*)
    table: membership_payments
    time: membership_payments.charged_on
  failed_payments:
    sql: COUNT(*)
    table: membership_payments
    filter: membership_payments.status = 'failed'
    time: membership_payments.charged_on
    better: lower
    synonyms: [declined payments, bounced payments]
    records: [membership_payments.id, members.label, membership_payments.charged_on, membership_payments.amount]
  payment_failure_rate:
    ratio: [failed_payments, payment_attempts]
    unit: "%"
    better: lower
    synonyms: [decline rate]
  active_members:
    description: Memberships running at a date.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_on, until: members.cancelled_on}
    better: higher
    synonyms: [members, subscribers, member base]
    records: [members.label, members.membership_type, members.joined_on]
  new_members:
    sql: COUNT(*)
    table: members
    time: members.joined_on
    better: higher
    synonyms: [signups, joiners, new memberships]
    records: [members.label, members.membership_type, members.joined_on]
  cancellations:
    description: Memberships that ended.
    sql: COUNT(members.cancelled_on)
    time: members.cancelled_on
    better: lower
    synonyms: [leavers, cancelled members, churned members]
    records: [members.label, members.membership_type, members.cancelled_on, members.cancel_reason]
  net_new_members:
    formula: new_members - cancellations
    better: higher
    synonyms: [net adds]
  churn_rate:
    description: Cancellations in the period over the members at its start.
    formula: cancellations / opening(active_members)
    unit: "%"
    better: lower
    synonyms: [churn, attrition]
  fleet_size:
    description: Bikes commissioned and not retired at a date.
    sql: COUNT(*)
    table: bikes
    time: {from: bikes.commissioned_on, until: bikes.retired_on}
    synonyms: [fleet, bikes in service, bikes]
    records: [bikes.tag, bikes.bike_type, bikes.commissioned_on]
  retired_bikes:
    sql: COUNT(bikes.retired_on)
    time: bikes.retired_on
    synonyms: [bikes scrapped, write-offs]
    records: [bikes.tag, bikes.bike_type, bikes.retired_on]
  faults_reported:
    description: Faults, by the day they were reported.
    sql: COUNT(*)
    table: repairs
    time: repairs.reported_on
    better: lower
    synonyms: [faults, defects, breakdowns]
    records: [repairs.id, bikes.tag, repairs.fault, repairs.workshop, repairs.reported_on]
  repairs_completed:
    description: Faults, by the day they were fixed.
    sql: COUNT(repairs.fixed_on)
    time: repairs.fixed_on
    synonyms: [repairs, fixes]
    records: [repairs.id, bikes.tag, repairs.fault, repairs.workshop, repairs.fixed_on]
  repair_cost:
    description: Parts and labour of completed repairs.
    sql: SUM(repairs.cost)
    time: repairs.fixed_on
    unit: EUR
    better: lower
    synonyms: [maintenance cost, repair spend]
  repair_turnaround:
    description: Mean days from report to fix, for repairs completed in the period.
    sql: AVG(repairs.days_out)
    time: repairs.fixed_on
    unit: days
    better: lower
    synonyms: [turnaround, time to repair, MTTR]
  repair_backlog:
    description: Faults reported and not yet fixed at a date.
    sql: COUNT(*)
    table: repairs
    time: {from: repairs.reported_on, until: repairs.fixed_on}
    better: lower
    synonyms: [open repairs, backlog]
    records: [repairs.id, bikes.tag, repairs.fault, repairs.reported_on]
  fault_rate:
    description: Faults reported for each thousand trips.
    formula: 1000 * faults_reported / trips
    better: lower
    synonyms: [faults per 1000 trips]
  contribution:
    description: Revenue less repair cost.
    formula: fare_revenue + membership_revenue - repair_cost
    unit: EUR
  spares_value:
    description: Cost of the spare parts held at month end.
    sql: SUM(parts_counts.value)
    time: {column: parts_counts.counted_on, grain: month}
    over_time: last
    unit: EUR
    synonyms: [parts inventory, stock value, spares stock]
  trip_target:
    description: Trips promised to the city, by month and district only.
    sql: SUM(trip_targets.trips)
    time: {column: trip_targets.month, grain: month}
    plan: true
    synonyms: [target, ridership target, goal]
  target_attainment:
    ratio: [trips, trip_target]
    unit: "%"
    better: higher
    synonyms: [attainment]
dimensions:
  station: {sql: stations.name, synonyms: [docking station, start station]}
  district: {sql: [stations.district, trip_targets.district], synonyms: [area, neighbourhood, zone]}
  bike: {sql: bikes.tag}
  bike_type:
    sql: bikes.bike_type
    values:
      Electric: [e-bike, e-bikes, ebike, ebikes]
      Classic: [pedal, mechanical]
  maker: {sql: bikes.maker, synonyms: [manufacturer, brand]}
  rider_type: {sql: trips.rider_type, synonyms: [user type]}
  membership_type:
    sql: members.membership_type
    synonyms: [plan, tier]
    values:
      Corporate: [employer]
  age_band: {sql: members.age_band, synonyms: [age group, age]}
  signup_channel:
    sql: members.signup_channel
    synonyms: [channel]
    values:
      Website: [web]
  cancel_reason: {sql: members.cancel_reason, synonyms: [cancellation reason, reason]}
  fault_type: {sql: repairs.fault, synonyms: [issue], values: {Puncture: [flat tyre, flats]}}
  workshop: {sql: [repairs.workshop, parts_counts.workshop], synonyms: [depot]}
segments:
  casual:
    description: Rides by people with no membership.
    sql: trips.rider_type <> 'Member'
    synonyms: [non-member]
  overtime:
    description: Rides longer than the 30 minutes included.
    sql: trips.minutes > 30
  rush_hour:
    description: Rides begun 07:00-09:59 or 16:00-18:59.
    sql: strftime('%H', trips.started_at) IN ('07', '08', '09', '16', '17', '18')
