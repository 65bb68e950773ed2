warehouse:
  url: sqlite:///data.db

about: A made-up operator of self-storage sites. Amounts are in US dollars.

tables:
  leases:
    description: One row for each stay of a tenant in a unit. Each tenant has one lease.
  arrears:
    description: Past-due balances at each month end. Never add up across months.

metrics:
  revenue:
    description: Rent billed, by billing date.
    sql: SUM(invoices.amount)
    time: invoices.billed_on
    unit: USD
    synonyms: [rent billed, rental income]
    target: budget
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.billed_on
    records: [invoices.id, leases.tenant, invoices.due_on, invoices.amount]
  cash_collected:
    description: Rent paid, by the day of payment.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections, receipts]
  collection_rate:
    description: Cash collected over rent billed in the same period.
    ratio: [cash_collected, revenue]
    unit: "%"
    better: higher
  arrears:
    description: Rent that is past due at a month's end.
    sql: SUM(arrears.balance)
    time: {column: arrears.as_of, grain: month}
    over_time: last
    unit: USD
    synonyms: [delinquency, debt]
    better: lower
  delinquent_tenants:
    sql: COUNT(DISTINCT arrears.lease_id)
    time: {column: arrears.as_of, grain: month}
    over_time: last
    synonyms: [tenants in arrears]
    better: lower
  occupied_units:
    sql: COUNT(*)
    table: leases
    time: {from: leases.moved_in, until: leases.moved_out}
    synonyms: [active leases, tenants]
    records: [leases.tenant, sites.name, units.size, leases.monthly_rent]
  total_units:
    sql: COUNT(*)
    table: units
    time: {from: units.built_on, until: units.retired_on}
    synonyms: [capacity]
  occupancy:
    description: Occupied units as a share of all units.
    formula: occupied_units / total_units
    unit: "%"
    better: higher
  vacant_units:
    formula: total_units - occupied_units
    synonyms: [vacancies]
    better: lower
  rent_roll:
    description: The monthly rent of the leases that are running.
    sql: SUM(leases.monthly_rent)
    time: {from: leases.moved_in, until: leases.moved_out}
    unit: USD
  move_ins:
    label: move-ins
    sql: COUNT(*)
    table: leases
    time: leases.moved_in
    synonyms: [new leases, rentals]
    better: higher
    records: [leases.tenant, sites.name, units.size, leases.moved_in]
  move_outs:
    label: move-outs
    sql: COUNT(leases.moved_out)
    time: leases.moved_out
    synonyms: [vacates]
    better: lower
    records: [leases.tenant, sites.name, units.size, leases.moved_out]
  net_move_ins:
    label: net move-ins
    formula: move_ins - move_outs
    synonyms: [net rentals]
  move_in_rent:
    description: The mean monthly rent of new leases.
    sql: AVG(leases.monthly_rent)
    time: leases.moved_in
    unit: USD
    synonyms: [street rate]
  length_of_stay:
    description: Mean days stayed by the tenants who moved out in the period.
    sql: AVG(leases.days_stayed)
    time: leases.moved_out
    unit: days
    synonyms: [tenure]
  inquiries:
    sql: COUNT(*)
    table: inquiries
    time: inquiries.received_at
    synonyms: [leads, enquiries]
    better: higher
    records: [inquiries.id, sites.name, inquiries.received_at, inquiries.source]
  signed_inquiries:
    sql: SUM(inquiries.signed)
    time: inquiries.received_at
  conversion_rate:
    ratio: [signed_inquiries, inquiries]
    unit: "%"
    synonyms: [close rate]
    better: higher
  callback_time:
    sql: AVG(inquiries.callback_minutes)
    time: inquiries.received_at
    unit: minutes
    synonyms: [response time]
    better: lower
  budget:
    description: The revenue budget, by site and month.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: USD

dimensions:
  site:
    sql: sites.name
    synonyms: [facility, location]
  state:
    sql: sites.state
    values:
      Texas: [TX]
      Arizona: [AZ]
      Colorado: [CO]
  unit_size:
    sql: units.size
    synonyms: [size]
  unit_type:
    sql: units.type
    values:
      climate controlled: [climate]
  tenant:
    sql: leases.tenant
    synonyms: [customer]
  tenant_type:
    sql: leases.tenant_type
    values:
      business: [commercial]
      household: [residential]
  autopay:
    sql: leases.autopay
  payment_method:
    sql: invoices.method
  age_band:
    sql: arrears.age_band
    synonyms: [aging bucket]
  source:
    sql: inquiries.source
    synonyms: [lead source]

segments:
  overdue:
    description: Unpaid invoices that were due before today.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
  paid_late:
    description: Invoices paid after their due date.
    sql: invoices.paid_on > invoices.due_on
