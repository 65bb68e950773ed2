warehouse: {url: "sqlite:///data.db"}

about: A made-up recruitment marketplace. Employers pay to post jobs, and pay a fee for each hire. Amounts are in US dollars.

tables:
  employers: {description: "One row for each employer, current or gone."}
  placements: {description: One row for each hire.}
  rebates: {description: Fees paid back when a hire leaves early.}
  credit_balances: {description: Each employer's prepaid credit at each month end.}

metrics:
  placement_fees:
    description: Fees for hires, before rebates.
    sql: SUM(placements.fee)
    time: placements.placed_on
    unit: USD
    synonyms: [success fees]
    target: fee_target
  listing_revenue:
    description: What employers paid to post jobs.
    sql: SUM(postings.listing_fee)
    time: postings.posted_on
    unit: USD
    synonyms: [listing fees]
  rebates:
    sql: SUM(rebates.amount)
    time: rebates.paid_on
    unit: USD
    better: lower
    synonyms: [clawbacks]
  revenue:
    description: Placement fees and listing revenue, less rebates.
    formula: placement_fees + listing_revenue - rebates
    unit: USD
    synonyms: [net revenue, rev]
  fee_target:
    description: The target for placement fees, by month and country.
    sql: SUM(fee_targets.amount)
    time: {column: fee_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, quota]
  attainment:
    ratio: [placement_fees, fee_target]
    unit: "%"
  placements:
    sql: COUNT(*)
    table: placements
    time: placements.placed_on
    synonyms: [hires]
    records: [placements.id, employers.name, placements.placed_on, placements.salary, placements.fee]
  average_salary:
    description: The mean salary of the people placed.
    sql: AVG(placements.salary)
    time: placements.placed_on
    unit: USD
    synonyms: [salary]
  time_to_hire:
    description: Mean days from application to placement.
    sql: AVG(placements.days_to_hire)
    time: placements.placed_on
    unit: days
    better: lower
  applications:
    sql: COUNT(*)
    table: applications
    time: applications.applied_at
    synonyms: [apps]
    records: [applications.id, employers.name, applications.applied_at, applications.source]
  applicants:
    description: Different candidates who applied.
    sql: COUNT(DISTINCT applications.candidate_id)
    time: applications.applied_at
    synonyms: [candidates]
  interviews:
    description: Applications that led to an interview, by the day of the application.
    sql: SUM(applications.interviewed)
    time: applications.applied_at
  interview_rate:
    ratio: [interviews, applications]
    unit: "%"
    better: higher
  response_time:
    description: Mean hours until the employer first replies to an application.
    sql: AVG(applications.response_hours)
    time: applications.applied_at
    unit: hours
    better: lower
  jobs_posted:
    sql: COUNT(*)
    table: postings
    time: postings.posted_on
    synonyms: [postings, new jobs]
    records: [postings.id, employers.name, postings.job_function, postings.posted_on]
  live_jobs:
    description: Jobs that are posted and not yet closed.
    sql: COUNT(*)
    table: postings
    time: {from: postings.posted_on, until: postings.closed_on}
    synonyms: [open roles, vacancies]
    records: [postings.id, employers.name, postings.job_function, postings.posted_on]
  active_employers:
    sql: COUNT(*)
    table: employers
    time: {from: employers.joined_on, until: employers.left_on}
    synonyms: [active clients]
    records: [employers.name, employers.plan, employers.joined_on]
  new_employers:
    sql: COUNT(*)
    table: employers
    time: employers.joined_on
    synonyms: [signups]
    records: [employers.name, employers.plan, employers.joined_on]
  lost_employers:
    sql: COUNT(employers.left_on)
    time: employers.left_on
    better: lower
    synonyms: [churned employers]
    records: [employers.name, employers.plan, employers.left_on]
  credit_balance:
    description: Prepaid credit that employers hold, at a month's end.
    sql: SUM(credit_balances.balance)
    time: {column: credit_balances.month_end, grain: month}
    over_time: last
    unit: USD
    synonyms: [unused credit]

dimensions:
  employer: {sql: employers.name, synonyms: [client, company]}
  industry: {sql: employers.industry, synonyms: [sector]}
  country:
    sql: [employers.country, fee_targets.country]
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  plan: {sql: employers.plan}
  account_manager: {sql: employers.account_manager, synonyms: [AM]}
  job_function: {sql: postings.job_function, synonyms: [function]}
  seniority: {sql: postings.seniority, synonyms: [level]}
  source: {sql: applications.source, synonyms: [channel]}

segments:
  remote:
    sql: postings.is_remote = 1
  on_site:
    sql: postings.is_remote = 0
    synonyms: [office based]
  awaiting_reply:
    description: Applications that the employer has not answered.
    sql: applications.response_hours IS NULL
    synonyms: [unanswered]
