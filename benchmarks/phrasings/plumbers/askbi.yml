warehouse: {url: sqlite:///data.db}

about: A made-up plumbing and heating service firm in Yorkshire. Amounts are in pounds, without VAT. The financial year begins in April.
fiscal_year_start: april

tables:
  jobs:
    description: One row a job. Price, hours and scores are filled in on completion. A job belongs to its engineer's branch.
  quotes:
    description: Written quotes for larger work.
  care_plans:
    description: Boiler cover contracts, current or ended.
  targets:
    description: The revenue target of a branch for a month.

metrics:
  revenue:
    description: The price of jobs, by completion date.
    sql: SUM(jobs.price)
    time: jobs.completed_date
    unit: GBP
    synonyms: [turnover, sales]
    target: target
  parts_cost:
    description: The cost of parts used on completed jobs.
    sql: SUM(jobs.parts_cost)
    time: jobs.completed_date
    unit: GBP
    better: lower
    synonyms: [materials]
  gross_profit:
    description: Revenue less parts. Wages are not included.
    formula: revenue - parts_cost
    unit: GBP
    synonyms: [GP]
  gross_margin:
    description: Gross profit as a share of revenue.
    ratio: [gross_profit, revenue]
    unit: '%'
    better: higher
    synonyms: [margin]
  jobs_booked:
    description: Jobs by the time the customer booked, including those cancelled later.
    sql: COUNT(*)
    table: jobs
    time: jobs.booked_at
    synonyms: [bookings, callouts]
    records: [jobs.id, customers.name, jobs.booked_at, jobs.job_type, jobs.status]
  jobs_completed:
    description: Jobs by the day they were finished.
    sql: COUNT(jobs.completed_date)
    time: jobs.completed_date
    synonyms: [jobs done, completions]
    records: [jobs.id, customers.name, jobs.completed_date, jobs.price]
  average_job_value:
    description: The mean price of completed jobs.
    sql: AVG(jobs.price)
    time: jobs.completed_date
    unit: GBP
    synonyms: [job value, average ticket]
  labour_hours:
    description: Hours on site for completed jobs.
    sql: SUM(jobs.labour_hours)
    time: jobs.completed_date
    unit: hours
    synonyms: [hours worked]
  response_time:
    description: Mean hours from booking to arrival, for jobs booked in the period.
    sql: AVG(jobs.response_hours)
    time: jobs.booked_at
    unit: hours
    better: lower
  first_time_fix_rate:
    description: The share of completed jobs that needed only one visit.
    sql: AVG(jobs.first_time_fix)
    time: jobs.completed_date
    unit: '%'
    better: higher
    synonyms: [FTF, first time fix]
  review_score:
    description: Mean customer review, 1 to 5, of completed jobs.
    sql: AVG(jobs.review_score)
    time: jobs.completed_date
    better: higher
    synonyms: [rating]
  cash_received:
    description: Job prices by the day they were paid.
    sql: SUM(jobs.price)
    time: jobs.paid_date
    unit: GBP
    synonyms: [cash in, receipts]
  debtors:
    description: The price of completed jobs that are unpaid now.
    sql: SUM(jobs.price)
    filter: jobs.status = 'completed' AND jobs.paid_date IS NULL
    unit: GBP
    better: lower
    synonyms: [owed, outstanding]
  quotes_sent:
    description: Quotes by the day they were sent.
    sql: COUNT(*)
    table: quotes
    time: quotes.sent_date
    synonyms: [quotes, estimates]
    records: [quotes.id, customers.name, quotes.sent_date, quotes.value]
  quoted_value:
    description: The value of the quotes sent.
    sql: SUM(quotes.value)
    time: quotes.sent_date
    unit: GBP
  quotes_won:
    description: Quotes sent in the period that have been accepted since.
    sql: COUNT(quotes.accepted_date)
    time: quotes.sent_date
  win_rate:
    description: The share of quotes sent that have been accepted since.
    ratio: [quotes_won, quotes_sent]
    unit: '%'
    better: higher
    synonyms: [quote conversion]
  care_plans:
    description: Care plans in force.
    sql: COUNT(*)
    table: care_plans
    time: {from: care_plans.start_date, until: care_plans.end_date}
    synonyms: [active care plans, service contracts]
  new_care_plans:
    description: Care plans that started.
    sql: COUNT(*)
    table: care_plans
    time: care_plans.start_date
    synonyms: [care plans sold]
  target:
    description: The revenue target, set by month and branch.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]
  attainment:
    description: Revenue as a share of target.
    ratio: [revenue, target]
    unit: '%'

dimensions:
  branch:
    sql: branches.name
    synonyms: [depot]
  engineer:
    sql: engineers.name
    synonyms: [plumber, technician]
  grade:
    sql: engineers.grade
  customer:
    sql: customers.name
    synonyms: [client]
  customer_type:
    sql: customers.customer_type
    values: {Domestic: [residential]}
  job_type:
    sql: jobs.job_type
    synonyms: [type of work]
  urgency:
    sql: jobs.urgency
    synonyms: [priority]
  job_status:
    sql: jobs.status
  lead_source:
    sql: quotes.lead_source
  tier:
    sql: care_plans.tier

segments:
  heating:
    description: Work on boilers, radiators and heat pumps.
    sql: jobs.job_type IN ('Boiler Install', 'Boiler Repair', 'Annual Service', 'Radiators', 'Heat Pump')
  unpaid:
    description: Completed jobs that have not been paid for.
    sql: jobs.status = 'completed' AND jobs.paid_date IS NULL
  trade:
    description: Landlords and commercial customers.
    sql: customers.customer_type <> 'Domestic'
    synonyms: [B2B]
