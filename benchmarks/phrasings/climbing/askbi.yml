warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of five indoor climbing centres. Amounts are in pounds, and the financial year is the calendar year.

tables:
  memberships: {description: "One row for each membership, current or cancelled."}
  check_ins: {description: One row for each entry at the front desk. It does not say who came.}
  till_sales: {description: One row for each sale at a till.}
  group_bookings: {description: One row a booking. The day it was held is empty until it has taken place.}
  classes: {description: One row for each class that has run.}
  incidents: {description: One row for each safety report.}

metrics:
  till_sales:
    description: Admissions, hire, cafe and retail sales, without voided ones. Membership fees and groups are not in it.
    sql: SUM(till_sales.amount)
    filter: till_sales.voided = 0
    time: till_sales.sold_at
    unit: GBP
    synonyms: [sales, takings, till revenue]
    target: sales_target
  units_sold:
    sql: SUM(till_sales.quantity)
    filter: till_sales.voided = 0
    time: till_sales.sold_at
    synonyms: [units, items sold]
  sales_target:
    description: The target for till sales, by month and centre.
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, budget]
  visits:
    sql: COUNT(*)
    table: check_ins
    time: check_ins.checked_in_at
    synonyms: [check-ins, footfall, entries]
  spend_per_visit:
    ratio: [till_sales, visits]
    unit: GBP
    synonyms: [spend per head]
  dwell_time:
    description: The mean length of a visit.
    sql: AVG(check_ins.minutes_stayed)
    time: check_ins.checked_in_at
    unit: minutes
    synonyms: [visit length, length of stay]
  members:
    description: Memberships in force.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.cancelled_on}
    synonyms: [active members, member base]
    records: [memberships.member_code, centres.name, memberships.plan, memberships.joined_on]
  mrr:
    label: MRR
    description: The monthly fees of the memberships in force.
    sql: SUM(memberships.monthly_fee)
    time: {from: memberships.joined_on, until: memberships.cancelled_on}
    unit: GBP
    synonyms: [monthly recurring revenue, direct debit book]
  joiners:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    synonyms: [new members, signups, joins]
    records: [memberships.member_code, centres.name, memberships.plan, memberships.joined_on]
  cancellations:
    description: Memberships that ended.
    sql: COUNT(memberships.cancelled_on)
    time: memberships.cancelled_on
    better: lower
    synonyms: [leavers, cancelled members]
    records: [memberships.member_code, centres.name, memberships.cancelled_on, memberships.cancel_reason]
  churn_rate:
    description: Cancellations as a share of the members at the period's start.
    formula: cancellations / opening(members)
    unit: "%"
    better: lower
    synonyms: [churn, attrition]
  group_bookings:
    description: Group bookings, by the day of booking.
    sql: COUNT(*)
    table: group_bookings
    time: group_bookings.booked_on
    synonyms: [bookings]
    records: [group_bookings.id, organisations.name, group_bookings.booked_on, group_bookings.held_on, group_bookings.party_size, group_bookings.fee]
  group_revenue:
    description: The fees of group sessions that have been held, by the day they were held.
    sql: SUM(group_bookings.fee)
    filter: group_bookings.held_on IS NOT NULL
    time: group_bookings.held_on
    unit: GBP
    synonyms: [group income, group fees]
  class_attendance:
    sql: SUM(classes.attendees)
    time: classes.held_on
    synonyms: [attendees]
  class_places:
    sql: SUM(classes.places)
    time: classes.held_on
    synonyms: [class capacity]
  fill_rate:
    ratio: [class_attendance, class_places]
    unit: "%"
    better: higher
    synonyms: [class occupancy, class utilisation]
  incidents:
    description: Safety reports, by the day they were made.
    sql: COUNT(*)
    table: incidents
    time: incidents.reported_on
    better: lower
    synonyms: [safety reports]
    records: [incidents.id, centres.name, incidents.reported_on, incidents.zone, incidents.severity]
  incident_rate:
    description: Incidents for each 1,000 visits.
    formula: 1000 * incidents / visits
    better: lower

dimensions:
  centre: {sql: centres.name, synonyms: [site, gym, wall, center]}
  region: {sql: centres.region}
  plan:
    sql: memberships.plan
    synonyms: [membership type]
    values:
      Off-Peak: [offpeak]
  cancel_reason: {sql: memberships.cancel_reason, synonyms: [reason]}
  entry_type: {sql: check_ins.entry_type}
  age_group:
    sql: check_ins.age_group
    values:
      Junior: [kids, children, under 18s]
  product: {sql: products.name, synonyms: [item]}
  category:
    sql: products.category
    synonyms: [department]
    values:
      Cafe: [food and drink, F&B]
      Retail: [shop]
      Hire: [rental]
  organisation: {sql: organisations.name, synonyms: [client, group customer]}
  sector: {sql: organisations.sector}
  class_type: {sql: classes.class_type, synonyms: [course]}
  coach: {sql: classes.coach, synonyms: [instructor]}
  zone: {sql: incidents.zone}
  severity: {sql: incidents.severity}

segments:
  first_timers:
    sql: check_ins.first_visit = 1
    synonyms: [first time, new climbers]
  open_incidents:
    description: Incidents that are not closed.
    sql: incidents.closed_on IS NULL
    synonyms: [unresolved]
  large_groups:
    description: Bookings for 20 people or more.
    sql: group_bookings.party_size >= 20
    synonyms: [big groups]
