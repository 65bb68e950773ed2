warehouse:
  url: sqlite:///data.db

about: A made-up staffing agency that places contractors with clients. Amounts are in US dollars. The fiscal year begins in July.
fiscal_year_start: july

tables:
  job_orders:
    description: One row for each vacancy that a client asks us to fill.
  assignments:
    description: One contractor working on one filled job. The end date is empty while it runs.
  timesheets:
    description: One row for each assignment and week, dated on the Friday.
  client_balances:
    description: What each client owed at each month end. Never add up across months.
  budgets:
    description: The billings budget of an office for a month.

metrics:
  billings:
    description: What clients are charged for timesheets, by week-ending date.
    sql: SUM(timesheets.billed)
    time: timesheets.week_ending
    unit: USD
    synonyms: [revenue, sales]
    target: budget
  contractor_pay:
    description: What contractors earn for timesheets, by week-ending date.
    sql: SUM(timesheets.pay)
    time: timesheets.week_ending
    unit: USD
    synonyms: [payroll]
    better: lower
  gross_profit:
    description: Billings less contractor pay.
    formula: billings - contractor_pay
    unit: USD
    synonyms: [GP, spread]
  gross_margin:
    description: Gross profit as a share of billings.
    formula: (billings - contractor_pay) / billings
    unit: "%"
    synonyms: [margin, GM]
    better: higher
  hours_worked:
    description: Hours on timesheets.
    sql: SUM(timesheets.hours)
    time: timesheets.week_ending
    unit: hours
    synonyms: [billable hours]
  timesheets:
    description: Timesheets, by week-ending date.
    sql: COUNT(*)
    table: timesheets
    time: timesheets.week_ending
    records: [timesheets.id, assignments.contractor, timesheets.week_ending, timesheets.hours, timesheets.submission]
  timesheets_approved:
    description: Timesheets, by the day on which the client approved them.
    sql: COUNT(timesheets.approved_date)
    time: timesheets.approved_date
  job_orders:
    description: Vacancies opened.
    sql: COUNT(*)
    table: job_orders
    time: job_orders.opened_date
    synonyms: [jobs, reqs, jobs opened]
    records: [job_orders.id, clients.name, job_orders.discipline, job_orders.opened_date, job_orders.status]
  placements:
    description: Jobs filled, by the day on which they were filled.
    sql: COUNT(job_orders.filled_date)
    time: job_orders.filled_date
    synonyms: [fills, jobs filled]
    better: higher
    records: [job_orders.id, clients.name, job_orders.discipline, job_orders.filled_date]
  fill_rate:
    description: The share of the jobs opened in the period that have been filled since.
    sql: AVG(CASE WHEN job_orders.status = 'filled' THEN 1.0 ELSE 0.0 END)
    time: job_orders.opened_date
    unit: "%"
    better: higher
  time_to_fill:
    description: Mean days from opening to filling, for jobs filled in the period.
    sql: AVG(job_orders.days_to_fill)
    time: job_orders.filled_date
    unit: days
    synonyms: [TTF]
    better: lower
  starts:
    description: Assignments that began.
    sql: COUNT(*)
    table: assignments
    time: assignments.start_date
    synonyms: [starters]
    records: [assignments.contractor, clients.name, assignments.start_date]
  finishers:
    description: Assignments that ended.
    sql: COUNT(assignments.end_date)
    time: assignments.end_date
    synonyms: [roll-offs]
    better: lower
    records: [assignments.contractor, clients.name, assignments.end_date]
  headcount:
    description: Contractors on an assignment that has begun and not ended.
    sql: COUNT(*)
    table: assignments
    time: {from: assignments.start_date, until: assignments.end_date}
    synonyms: [active contractors, contractors on assignment]
    records: [assignments.contractor, clients.name, assignments.start_date]
  net_starts:
    description: Starts less finishers.
    formula: starts - finishers
  average_bill_rate:
    description: The mean hourly rate of the assignments that began in the period.
    sql: AVG(assignments.bill_rate)
    time: assignments.start_date
    unit: USD
    synonyms: [bill rate]
  applications:
    description: Applications received from candidates.
    sql: COUNT(*)
    table: applications
    time: applications.applied_at
    synonyms: [apps]
  receivables:
    description: What clients owe, at a month's end.
    sql: SUM(client_balances.owed)
    time: {column: client_balances.month_end, grain: month}
    over_time: last
    unit: USD
    synonyms: [AR]
    better: lower
  budget:
    description: Budgeted billings, set by month and office.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target]
  budget_attainment:
    description: Billings as a share of budget.
    ratio: [billings, budget]
    unit: "%"
    synonyms: [attainment]

dimensions:
  office:
    sql: [clients.office, budgets.office]
    synonyms: [branch]
  client:
    sql: clients.name
    synonyms: [account]
  industry:
    sql: clients.industry
    synonyms: [sector]
  country:
    sql: clients.country
    values:
      United States: [US, USA]
  recruiter:
    sql: recruiters.name
    synonyms: [consultant]
  discipline:
    sql: job_orders.discipline
    synonyms: [desk]
    values:
      IT: [tech]
  job_status:
    sql: job_orders.status
  contractor:
    sql: assignments.contractor
  submission:
    sql: timesheets.submission
  source:
    sql: applications.source

segments:
  aged_jobs:
    description: Jobs still open that were opened more than 30 days ago.
    sql: job_orders.status = 'open' AND job_orders.opened_date < date(:today, '-30 days')
  unapproved:
    description: Timesheets that the client has not approved yet.
    sql: timesheets.approved_date IS NULL
    synonyms: [awaiting approval]
  professional:
    description: The IT, Finance and Legal desks.
    sql: job_orders.discipline IN ('IT', 'Finance', 'Legal')
    synonyms: [white collar]
