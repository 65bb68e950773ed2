warehouse:
  url: sqlite:///data.db

about: A made-up chain of children's day nurseries. Amounts are in pounds. The nurseries are closed at weekends.

tables:
  children:
    description: One row for each child, current or left. The room and funding are the latest.
  sessions:
    description: One row for each day that a child was booked in.
  site_counts:
    description: Waiting list and registered places for each nursery at each month end.

metrics:
  fee_income:
    description: Fees invoiced, by issue date, without cancelled invoices.
    sql: SUM(invoices.amount)
    filter: invoices.status <> 'cancelled'
    time: invoices.issued_on
    unit: GBP
    synonyms: [fees, revenue, income, billed]
    target: budget
  invoices:
    description: Invoices issued, without cancelled ones.
    sql: COUNT(*)
    table: invoices
    filter: invoices.status <> 'cancelled'
    time: invoices.issued_on
    records: [invoices.id, children.name, invoices.issued_on, invoices.due_on, invoices.amount]
  average_invoice:
    sql: AVG(invoices.amount)
    filter: invoices.status <> 'cancelled'
    time: invoices.issued_on
    unit: GBP
    synonyms: [average bill]
  cash_collected:
    description: Invoices, by the day on which they were paid.
    sql: SUM(invoices.amount)
    filter: invoices.status = 'paid'
    time: invoices.paid_on
    unit: GBP
    synonyms: [cash, collected]
  budget:
    description: The fee income budget, by nursery and month.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target]
  children_on_roll:
    description: Children who have started and not left.
    sql: COUNT(*)
    table: children
    time: {from: children.started_on, until: children.left_on}
    synonyms: [children, kids, on roll]
    records: [children.name, sites.name, children.room, children.started_on]
  starters:
    description: Children who started.
    sql: COUNT(*)
    table: children
    time: children.started_on
    synonyms: [new starters, new children]
    records: [children.name, sites.name, children.started_on]
  leavers:
    description: Children who left.
    sql: COUNT(children.left_on)
    time: children.left_on
    better: lower
    records: [children.name, sites.name, children.left_on, children.leaving_reason]
  net_starters:
    description: Starters less leavers.
    formula: starters - leavers
  places:
    description: Registered places at a month's end.
    sql: SUM(site_counts.places)
    time: {column: site_counts.counted_on, grain: month}
    over_time: last
    synonyms: [capacity]
  waiting_list:
    description: Families waiting for a place at a month's end.
    sql: SUM(site_counts.waiting)
    time: {column: site_counts.counted_on, grain: month}
    over_time: last
    synonyms: [waitlist]
  sessions:
    description: Booked days, whether or not the child came.
    sql: COUNT(*)
    table: sessions
    time: sessions.session_date
    synonyms: [booked sessions]
  absences:
    description: Booked days missed through sickness or holiday.
    sql: COUNT(*)
    table: sessions
    filter: sessions.attendance <> 'attended'
    time: sessions.session_date
    better: lower
  absence_rate:
    description: Absences as a share of booked sessions.
    ratio: [absences, sessions]
    unit: "%"
    better: lower
  care_hours:
    description: Hours of care given.
    sql: SUM(sessions.hours)
    time: sessions.session_date
    unit: hours
    synonyms: [hours of care]
  children_attending:
    description: Different children who came in at least once.
    sql: COUNT(DISTINCT sessions.child_id)
    filter: sessions.attendance = 'attended'
    time: sessions.session_date
  enquiries:
    sql: COUNT(*)
    table: enquiries
    time: enquiries.received_at
    synonyms: [leads]
    better: higher
    records: [enquiries.id, sites.name, enquiries.received_at, enquiries.source]
  won_enquiries:
    description: Enquiries received in the period that ended in an enrolment.
    sql: COUNT(*)
    table: enquiries
    filter: enquiries.outcome = 'enrolled'
    time: enquiries.received_at
  conversion_rate:
    description: The share of the period's enquiries that ended in an enrolment.
    ratio: [won_enquiries, enquiries]
    unit: "%"
    better: higher
    synonyms: [conversion]
  reply_time:
    description: Mean hours until we first answer an enquiry.
    sql: AVG(enquiries.hours_to_reply)
    time: enquiries.received_at
    unit: hours
    better: lower
    synonyms: [response time]
  incidents:
    sql: COUNT(*)
    table: incidents
    time: incidents.occurred_at
    better: lower
    synonyms: [accidents]
    records: [incidents.id, children.name, incidents.occurred_at, incidents.type, incidents.severity]

dimensions:
  nursery:
    sql: sites.name
    synonyms: [site, setting]
  region:
    sql: sites.region
  manager:
    sql: sites.manager
  child:
    sql: children.name
  room:
    sql: children.room
    synonyms: [age group]
  funding:
    sql: children.funding
  leaving_reason:
    sql: children.leaving_reason
  payment_method:
    sql: invoices.payment_method
    values:
      direct debit: [DD]
  pickup:
    sql: sessions.pickup
  source:
    sql: enquiries.source
    synonyms: [channel]
  incident_type:
    sql: incidents.type
  severity:
    sql: incidents.severity

segments:
  overdue:
    description: Unpaid invoices that were due before today.
    sql: invoices.status = 'unpaid' AND invoices.due_on < :today
    synonyms: [in arrears]
  open_incidents:
    description: Incidents that are not closed yet.
    sql: incidents.closed_on IS NULL
  sickness:
    sql: sessions.attendance = 'sick'
    synonyms: [sick]
