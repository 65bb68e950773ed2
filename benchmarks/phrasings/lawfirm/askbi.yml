warehouse:
  url: sqlite:///data.db

about: A made-up law firm. Amounts are in pounds. The fiscal year begins in July.
fiscal_year_start: july

tables:
  matters:
    description: One row for each piece of work for a client. Only closed matters have an outcome.
  bills:
    description: One row a bill. Draft bills are not fees.
  wip_balances:
    description: Unbilled work of a practice and office at each month end. Never add up across months.
  budgets:
    description: The fee budget of a practice for a month, dated on the month's first day.

metrics:
  fees:
    description: Bills by issue date, without drafts.
    sql: SUM(bills.amount)
    filter: bills.status <> 'draft'
    time: bills.issued_date
    unit: GBP
    synonyms: [revenue, billings, billed, fee income, turnover]
    target: budget
  bills:
    description: Bills issued, without drafts.
    sql: COUNT(*)
    table: bills
    filter: bills.status <> 'draft'
    time: bills.issued_date
    synonyms: [invoices]
    records: [bills.id, clients.name, bills.issued_date, bills.due_date, bills.status, bills.amount]
  average_bill:
    description: The mean amount of the bills that are not drafts.
    sql: AVG(bills.amount)
    filter: bills.status <> 'draft'
    time: bills.issued_date
    unit: GBP
    synonyms: [bill size]
  cash_collected:
    description: Bills paid, in pounds, by the day on which the money came in.
    sql: SUM(bills.amount)
    filter: bills.status = 'paid'
    time: bills.paid_date
    unit: GBP
    synonyms: [cash, collections, receipts]
  days_to_pay:
    description: Mean days from issue to payment, for bills paid in the period.
    sql: AVG(julianday(bills.paid_date) - julianday(bills.issued_date))
    time: bills.paid_date
    unit: days
    synonyms: [debtor days]
    better: lower
  debtors:
    description: The total of the bills that are outstanding now.
    sql: SUM(bills.amount)
    filter: bills.status = 'outstanding'
    unit: GBP
    synonyms: [receivables, AR]
    better: lower
  hours:
    description: All hours recorded, billable or not, by the day of the work.
    sql: SUM(time_entries.hours)
    time: time_entries.work_date
    unit: hours
    synonyms: [hours recorded, time recorded]
  billable_hours:
    description: Hours that can be charged to a client.
    sql: SUM(time_entries.hours)
    filter: time_entries.billable = 1
    time: time_entries.work_date
    unit: hours
    synonyms: [chargeable hours, billables]
  non_billable_hours:
    label: non-billable hours
    formula: hours - billable_hours
    unit: hours
    better: lower
  utilisation:
    description: Billable hours as a share of all hours recorded.
    ratio: [billable_hours, hours]
    unit: "%"
    synonyms: [utilization, util]
    better: higher
  time_value:
    description: Billable hours at each lawyer's rate.
    sql: SUM(time_entries.value)
    time: time_entries.work_date
    unit: GBP
    synonyms: [value of time]
  effective_rate:
    description: Time value for each billable hour.
    ratio: [time_value, billable_hours]
    unit: GBP
    synonyms: [hourly rate]
  wip:
    label: WIP
    description: Unbilled work, at a month's end.
    sql: SUM(wip_balances.amount)
    time: {column: wip_balances.balance_date, grain: month}
    over_time: last
    unit: GBP
    synonyms: [work in progress, unbilled work]
  wip_movement:
    label: WIP movement
    description: WIP at the period's end, less WIP at its start.
    formula: wip - opening(wip)
    unit: GBP
  open_matters:
    description: Matters that have been opened and not closed.
    sql: COUNT(*)
    table: matters
    time: {from: matters.opened_date, until: matters.closed_date}
    synonyms: [live matters, caseload]
    records: [matters.ref, clients.name, matters.practice, matters.opened_date]
  new_matters:
    description: Matters, by the day on which they were opened.
    sql: COUNT(*)
    table: matters
    time: matters.opened_date
    synonyms: [matters opened, instructions]
    records: [matters.ref, clients.name, matters.practice, matters.opened_date]
  closed_matters:
    description: Matters, by the day on which they were closed.
    sql: COUNT(matters.closed_date)
    time: matters.closed_date
    synonyms: [matters closed, completions]
    records: [matters.ref, clients.name, matters.closed_date, matters.outcome]
  wins:
    description: Matters closed in the period that were won.
    sql: COUNT(matters.closed_date)
    filter: matters.outcome = 'Won'
    time: matters.closed_date
  win_rate:
    description: Wins as a share of all the matters closed in the period.
    ratio: [wins, closed_matters]
    unit: "%"
    better: higher
  matter_duration:
    description: Mean days from opening to closing, for matters closed in the period.
    sql: AVG(matters.days_open)
    time: matters.closed_date
    unit: days
    synonyms: [time to close, cycle time]
    better: lower
  budget:
    description: The fee budget. It is set by month and practice.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, fee budget]
  attainment:
    description: Fees as a share of budget.
    ratio: [fees, budget]
    unit: "%"
    synonyms: [budget attainment]

dimensions:
  practice:
    sql: [matters.practice, wip_balances.practice, budgets.practice]
    synonyms: [practice area, department, dept]
    values:
      Property: [real estate]
      Corporate: [corp]
  office:
    sql: [matters.office, wip_balances.office]
  client:
    sql: clients.name
    synonyms: [customer]
  sector:
    sql: clients.sector
    synonyms: [industry]
  matter:
    sql: matters.ref
    synonyms: [case]
  outcome:
    sql: matters.outcome
  lawyer:
    sql: lawyers.name
    synonyms: [fee earner, solicitor]
  grade:
    sql: lawyers.grade
    synonyms: [seniority]
  activity:
    sql: time_entries.activity
  bill_status:
    sql: bills.status

segments:
  overdue:
    description: Outstanding bills that were due before today.
    sql: bills.status = 'outstanding' AND bills.due_date < :today
    synonyms: [past due]
  regional:
    description: Matters of the offices outside London.
    sql: matters.office <> 'London'
  senior:
    description: Partners and counsel.
    sql: lawyers.grade IN ('Partner', 'Counsel')
