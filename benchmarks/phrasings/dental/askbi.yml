warehouse:
  url: sqlite:///data.db

about: A made-up group of six dental practices. Amounts are in pounds. A patient is always seen at their own practice.

tables:
  appointments:
    description: One row for each booking up to today. Only attended ones carry a fee.
  debtor_balances:
    description: What patients owed each practice at each month end. Never add up across months.
  budgets:
    description: The revenue budget of a practice for a month, dated on its first day.

metrics:
  revenue:
    description: Fees charged, by the day of the appointment.
    sql: SUM(appointments.fee)
    time: appointments.starts_at
    unit: GBP
    synonyms: [fees, income, billed, turnover]
    target: budget
  lab_costs:
    description: What outside laboratories charged us.
    sql: SUM(appointments.lab_cost)
    time: appointments.starts_at
    unit: GBP
    synonyms: [lab bills, lab spend]
    better: lower
  contribution:
    description: Revenue less lab costs.
    formula: revenue - lab_costs
    unit: GBP
  appointments:
    description: All appointments, attended or not.
    sql: COUNT(*)
    table: appointments
    time: appointments.starts_at
    synonyms: [appts, bookings]
    records: [appointments.id, patients.name, appointments.starts_at, treatments.name, appointments.status]
  visits:
    description: Appointments that were attended.
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'attended'
    time: appointments.starts_at
    records: [appointments.id, patients.name, appointments.starts_at, treatments.name, appointments.fee]
  no_shows:
    label: no-shows
    description: Appointments that the patient missed without cancelling.
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'no-show'
    time: appointments.starts_at
    synonyms: [DNAs, missed appointments]
    better: lower
    records: [appointments.id, patients.name, appointments.starts_at]
  no_show_rate:
    label: no-show rate
    description: No-shows as a share of all appointments.
    ratio: [no_shows, appointments]
    unit: "%"
    synonyms: [DNA rate]
    better: lower
  patients_seen:
    description: Different patients who attended.
    sql: COUNT(DISTINCT appointments.patient_id)
    filter: appointments.status = 'attended'
    time: appointments.starts_at
  average_fee:
    description: The mean fee of an attended appointment.
    sql: AVG(appointments.fee)
    filter: appointments.status = 'attended'
    time: appointments.starts_at
    unit: GBP
  wait_time:
    description: Mean minutes in the waiting room.
    sql: AVG(appointments.wait_minutes)
    time: appointments.starts_at
    unit: minutes
    synonyms: [wait, waiting time]
    better: lower
  rating:
    description: Mean patient rating, from 1 to 5.
    sql: AVG(appointments.rating)
    time: appointments.starts_at
    synonyms: [satisfaction]
    better: higher
  collections:
    description: Payments, by the day on which they came in.
    sql: SUM(payments.amount)
    time: payments.paid_on
    unit: GBP
    synonyms: [collected, receipts]
  debtors:
    description: What patients owe, at a month's end.
    sql: SUM(debtor_balances.amount)
    time: {column: debtor_balances.month_end, grain: month}
    over_time: last
    unit: GBP
    synonyms: [owed, outstanding balance]
    better: lower
  active_patients:
    description: Patients who have registered and not left.
    sql: COUNT(*)
    table: patients
    time: {from: patients.registered_on, until: patients.left_on}
    synonyms: [list size]
    records: [patients.name, patients.payer, patients.registered_on]
  new_patients:
    description: Patients who registered.
    sql: COUNT(*)
    table: patients
    time: patients.registered_on
    synonyms: [registrations]
    records: [patients.name, patients.source, patients.registered_on]
  lost_patients:
    description: Patients who left.
    sql: COUNT(patients.left_on)
    time: patients.left_on
    synonyms: [leavers]
    better: lower
    records: [patients.name, patients.left_on]
  attrition:
    description: Patients who left in the period, as a share of those at its start.
    formula: lost_patients / opening(active_patients)
    unit: "%"
    better: lower
  budget:
    description: The revenue budget, by month and practice.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target]

dimensions:
  practice:
    sql: practices.name
    synonyms: [site, clinic]
  region:
    sql: practices.region
  clinician:
    sql: clinicians.name
  role:
    sql: clinicians.role
  treatment:
    sql: treatments.name
    synonyms: [procedure]
    values:
      Check-up: [exam]
  category:
    sql: treatments.category
  patient:
    sql: patients.name
  payer:
    sql: patients.payer
    values:
      Insurance: [insured]
  source:
    sql: patients.source
  age_group:
    sql: patients.age_group
    values:
      Child: [kids, children]
  status:
    sql: appointments.status
  payment_method:
    sql: payments.method

segments:
  lab_work:
    description: Appointments with a laboratory bill.
    sql: appointments.lab_cost > 0
  unhappy:
    description: Appointments rated 2 or lower.
    sql: appointments.rating <= 2
  high_value:
    description: Appointments with a fee of 1,000 pounds or more.
    sql: appointments.fee >= 1000
    synonyms: [big ticket]
