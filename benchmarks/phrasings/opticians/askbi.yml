warehouse:
  url: sqlite:///data.db

about: A made-up chain of opticians. Amounts are in pounds. The fiscal year begins in April.
fiscal_year_start: april

tables:
  orders:
    description: One row for each pair of glasses or supply of lenses sold.
  memberships:
    description: Patients on a monthly contact lens scheme.
  frame_stock:
    description: Frames held at each month end. Never add up across months.

metrics:
  sales:
    description: The value of orders, by order date. Membership fees are not included.
    sql: SUM(orders.amount)
    time: orders.ordered_at
    unit: GBP
    synonyms: [revenue, turnover]
    target: sales_target
  cost_of_goods:
    sql: SUM(orders.cost)
    time: orders.ordered_at
    unit: GBP
    synonyms: [COGS]
    better: lower
  gross_profit:
    formula: sales - cost_of_goods
    unit: GBP
    synonyms: [GP]
  orders:
    sql: COUNT(*)
    table: orders
    time: orders.ordered_at
    synonyms: [dispenses]
    records: [orders.id, stores.name, orders.ordered_at, orders.category, orders.amount]
  average_order_value:
    sql: AVG(orders.amount)
    time: orders.ordered_at
    unit: GBP
    synonyms: [AOV, order value]
  buyers:
    description: Different patients who placed an order.
    sql: COUNT(DISTINCT orders.patient_ref)
    time: orders.ordered_at
  lab_time:
    description: Mean days from order to ready, by order date.
    sql: AVG(orders.lab_days)
    time: orders.ordered_at
    unit: days
    synonyms: [turnaround]
    better: lower
  remakes:
    description: Orders that had to be made again, by order date.
    sql: COUNT(*)
    table: orders
    filter: orders.remade = 1
    time: orders.ordered_at
    better: lower
    records: [orders.id, stores.name, orders.ordered_at, orders.category]
  remake_rate:
    ratio: [remakes, orders]
    unit: "%"
    better: lower
  appointments:
    description: All appointments in the diary, with missed and cancelled ones.
    sql: COUNT(*)
    table: appointments
    time: appointments.starts_at
    synonyms: [appts, bookings]
    records: [appointments.id, stores.name, appointments.starts_at, appointments.type, appointments.status]
  eye_tests:
    description: Eye tests that were attended.
    sql: COUNT(*)
    table: appointments
    filter: appointments.type = 'eye test' AND appointments.status = 'attended'
    time: appointments.starts_at
    synonyms: [sight tests, exams]
    better: higher
  converted_tests:
    description: Attended eye tests after which the patient bought.
    sql: SUM(appointments.bought)
    filter: appointments.type = 'eye test' AND appointments.status = 'attended'
    time: appointments.starts_at
  conversion_rate:
    ratio: [converted_tests, eye_tests]
    unit: "%"
    synonyms: [conversion]
    better: higher
  no_shows:
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'missed'
    time: appointments.starts_at
    synonyms: [DNAs]
    better: lower
    records: [appointments.id, stores.name, appointments.starts_at, appointments.type]
  no_show_rate:
    ratio: [no_shows, appointments]
    unit: "%"
    synonyms: [DNA rate]
    better: lower
  wait_time:
    description: Mean minutes that patients wait in the store.
    sql: AVG(appointments.wait_minutes)
    time: appointments.starts_at
    unit: minutes
    better: lower
  members:
    description: Patients on a contact lens scheme.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.cancelled_on}
    synonyms: [subscribers]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    synonyms: [joiners]
    records: [memberships.id, stores.name, memberships.scheme, memberships.joined_on]
  lost_members:
    sql: COUNT(memberships.cancelled_on)
    time: memberships.cancelled_on
    synonyms: [leavers]
    better: lower
  member_churn:
    description: Members who left in the period, as a share of those at its start.
    formula: lost_members / opening(members)
    unit: "%"
    synonyms: [churn rate]
    better: lower
  frames_in_stock:
    sql: SUM(frame_stock.units)
    time: {column: frame_stock.counted_on, grain: month}
    over_time: last
    synonyms: [stock]
  sales_target:
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, budget]

dimensions:
  store:
    sql: stores.name
    synonyms: [branch, practice]
  region:
    sql: stores.region
  store_format:
    sql: stores.format
  optometrist:
    sql: optometrists.name
    synonyms: [optom]
  appointment_type:
    sql: appointments.type
  appointment_status:
    sql: appointments.status
  funding:
    sql: appointments.funding
  category:
    sql: orders.category
    synonyms: [product type]
    values:
      contact lenses: [contacts]
      varifocals: [progressives]
  brand:
    sql: [orders.brand, frame_stock.brand]
  delivery:
    sql: orders.delivery
  scheme:
    sql: memberships.scheme

segments:
  glasses:
    description: Orders for prescription glasses.
    sql: orders.category IN ('single vision', 'varifocals')
    synonyms: [specs]
  uncollected:
    description: Orders that are ready and have not been picked up.
    sql: orders.collected_on IS NULL AND orders.delivery <> 'in lab'
    synonyms: [awaiting collection]
