warehouse: {url: sqlite:///data.db}

about: A made-up chain of seven veterinary clinics in Australia. Amounts are in Australian dollars.

tables:
  patients:
    description: One row for each animal. It is always seen at the clinic where it is registered.
  appointments:
    description: One row for each appointment up to today, whether completed, cancelled or missed.
  charges:
    description: The invoice lines of completed appointments.
  memberships:
    description: Wellness plan memberships, current or ended.
  debtor_balances:
    description: What clients owed each clinic at each month end. Never add up across months.
  budgets:
    description: The revenue budget of a clinic for a month, dated on the month's first day.

metrics:
  revenue:
    description: Charges, by the day of the visit.
    sql: SUM(charges.amount)
    time: appointments.starts_at
    unit: AUD
    synonyms: [sales, takings, billings]
    target: budget
  direct_costs:
    description: Drugs, consumables and outside lab fees. Wages are not included.
    sql: SUM(charges.direct_cost)
    time: appointments.starts_at
    unit: AUD
    better: lower
    synonyms: [COGS]
  gross_profit:
    description: Revenue less direct costs.
    formula: revenue - direct_costs
    unit: AUD
    synonyms: [GP]
  gross_margin:
    description: Gross profit as a share of revenue.
    formula: gross_profit / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  appointments:
    description: All appointments by their date, with cancellations and no-shows.
    sql: COUNT(*)
    table: appointments
    time: appointments.starts_at
    synonyms: [appts]
    records: [appointments.id, patients.name, vets.name, appointments.starts_at, appointments.visit_type]
  visits:
    description: Completed appointments.
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'completed'
    time: appointments.starts_at
    synonyms: [consults, completed appointments]
    records: [appointments.id, patients.name, vets.name, appointments.starts_at, appointments.visit_type]
  bookings:
    description: Appointments, by the day on which they were booked.
    sql: COUNT(*)
    table: appointments
    time: appointments.booked_date
    synonyms: [bookings made]
  no_shows:
    description: Appointments that the client missed without cancelling.
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'no_show'
    time: appointments.starts_at
    better: lower
    synonyms: [missed appointments, DNAs]
    records: [appointments.id, patients.name, vets.name, appointments.starts_at]
  no_show_rate:
    description: No-shows as a share of all appointments.
    ratio: [no_shows, appointments]
    unit: "%"
    better: lower
  revenue_per_visit:
    description: Revenue for each completed appointment.
    ratio: [revenue, visits]
    unit: AUD
    synonyms: [average transaction value, ATV, average bill]
  patients_seen:
    description: Distinct animals with a completed appointment.
    sql: COUNT(DISTINCT appointments.patient_id)
    filter: appointments.status = 'completed'
    time: appointments.starts_at
    synonyms: [unique patients, pets seen]
  new_patients:
    description: Animals registered.
    sql: COUNT(*)
    table: patients
    time: patients.registered_date
    synonyms: [registrations, new pets]
    records: [patients.name, patients.species, clinics.name, patients.registered_date]
  wait_time:
    description: Mean minutes in the waiting room, for completed appointments.
    sql: AVG(appointments.wait_minutes)
    time: appointments.starts_at
    unit: minutes
    better: lower
    synonyms: [wait, waiting time]
  satisfaction:
    description: Mean client rating out of 10, by the day of the visit.
    sql: AVG(appointments.rating)
    time: appointments.starts_at
    better: higher
    synonyms: [CSAT, client rating]
  members:
    description: Animals on a wellness plan.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_date, until: memberships.left_date}
    synonyms: [wellness plan members, active members]
  new_members:
    description: Wellness plans started.
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_date
    synonyms: [plan signups]
  lost_members:
    description: Wellness plans ended.
    sql: COUNT(memberships.left_date)
    time: memberships.left_date
    better: lower
    synonyms: [plan cancellations]
    records: [patients.name, memberships.tier, memberships.left_date]
  member_churn:
    description: Plans ended in the period, as a share of the members at its start.
    formula: lost_members / opening(members)
    unit: "%"
    better: lower
    synonyms: [churn rate]
  debtors:
    description: Money owed by clients, at a month's end.
    sql: SUM(debtor_balances.balance)
    time: {column: debtor_balances.month_end, grain: month}
    over_time: last
    unit: AUD
    better: lower
    synonyms: [receivables, outstanding balance]
  budget:
    description: The revenue budget. It is set by month and clinic.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: AUD
    synonyms: [target]
  budget_attainment:
    description: Revenue as a share of budget.
    ratio: [revenue, budget]
    unit: "%"
    synonyms: [attainment]

dimensions:
  clinic:
    sql: clinics.name
    synonyms: [practice, site]
  state:
    sql: clinics.state
    values:
      New South Wales: [NSW]
      Victoria: [VIC]
      Queensland: [QLD]
  vet:
    sql: vets.name
    synonyms: [doctor, veterinarian]
  species:
    sql: patients.species
    values:
      Dog: [canine]
      Cat: [feline]
  patient:
    sql: patients.name
    synonyms: [pet]
  visit_type:
    sql: appointments.visit_type
    synonyms: [appointment type]
  booking_channel:
    sql: appointments.booking_channel
    synonyms: [channel]
  appointment_status:
    sql: appointments.status
  service_line:
    sql: charges.service_line
    synonyms: [revenue stream]
  tier:
    sql: memberships.tier
    synonyms: [plan tier]

segments:
  insured:
    description: Animals with pet insurance.
    sql: patients.insured = 1
  exotics:
    description: Animals other than dogs and cats.
    sql: patients.species NOT IN ('Dog', 'Cat')
  after_hours:
    description: Appointments that start at 5 pm or later.
    sql: strftime('%H', appointments.starts_at) >= '17'
