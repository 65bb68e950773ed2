warehouse:
  url: sqlite:///data.db

about: A made-up installer of alarms, with monitoring contracts. Amounts are in pounds. The fiscal year begins in April.
fiscal_year_start: april

tables:
  contracts:
    description: Monitoring contracts. A customer may have several.
  rmr_snapshots:
    description: One row for each live contract at each month end. Never add up across months.
  jobs:
    description: Work by engineers. A job is billed when it is completed.

metrics:
  job_revenue:
    description: What we billed for completed jobs, by completion date. Monitoring fees are in RMR.
    sql: SUM(jobs.amount)
    filter: jobs.completed_on IS NOT NULL
    time: jobs.completed_on
    unit: GBP
    synonyms: [revenue, sales, billed]
    target: target
  jobs_completed:
    sql: COUNT(*)
    table: jobs
    filter: jobs.completed_on IS NOT NULL
    time: jobs.completed_on
    synonyms: [jobs done]
    records: [jobs.id, customers.name, jobs.job_type, jobs.completed_on, jobs.amount]
  jobs_booked:
    description: Jobs by the day on which they were booked, done or not.
    sql: COUNT(*)
    table: jobs
    time: jobs.booked_on
    synonyms: [bookings]
    records: [jobs.id, customers.name, jobs.job_type, jobs.booked_on, jobs.due_on]
  average_job_value:
    sql: AVG(jobs.amount)
    filter: jobs.completed_on IS NOT NULL
    time: jobs.completed_on
    unit: GBP
    synonyms: [job value]
  time_on_site:
    description: Mean hours on site for a completed job.
    sql: AVG(jobs.hours_on_site)
    time: jobs.completed_on
    unit: hours
    better: lower
  first_time_fixes:
    description: Jobs completed in one visit.
    sql: COUNT(*)
    table: jobs
    filter: jobs.visits = 1
    time: jobs.completed_on
  first_time_fix_rate:
    ratio: [first_time_fixes, jobs_completed]
    unit: "%"
    better: higher
    synonyms: [FTF]
  target:
    description: The job revenue target, by branch and month.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]
  rmr:
    label: RMR
    description: Recurring monthly revenue from monitoring, at a month's end.
    sql: SUM(rmr_snapshots.rmr)
    time: {column: rmr_snapshots.snapshot_date, grain: month}
    over_time: last
    unit: GBP
    synonyms: [recurring revenue, MRR]
  net_new_rmr:
    label: net new RMR
    description: RMR at the period's end, less RMR at its start.
    formula: rmr - opening(rmr)
    unit: GBP
  live_contracts:
    description: Contracts that have started and not ended.
    sql: COUNT(*)
    table: contracts
    time: {from: contracts.started_on, until: contracts.ended_on}
    synonyms: [contracts, active contracts, connections]
    records: [contracts.id, customers.name, contracts.plan, contracts.started_on]
  new_contracts:
    sql: COUNT(*)
    table: contracts
    time: contracts.started_on
    synonyms: [contracts signed]
    records: [contracts.id, customers.name, contracts.plan, contracts.started_on]
  cancellations:
    description: Contracts that ended.
    sql: COUNT(contracts.ended_on)
    time: contracts.ended_on
    better: lower
    synonyms: [cancelled contracts]
    records: [contracts.id, customers.name, contracts.ended_on, contracts.cancel_reason]
  attrition:
    description: Cancellations as a share of the contracts that were live at the period's start.
    formula: cancellations / opening(live_contracts)
    unit: "%"
    better: lower
    synonyms: [churn rate]
  alarms:
    description: Alarm signals that reached the monitoring centre.
    sql: COUNT(*)
    table: alarms
    time: alarms.triggered_at
    better: lower
    synonyms: [activations]
    records: [alarms.id, customers.name, alarms.triggered_at, alarms.cause]
  false_alarms:
    description: Alarms that were neither a break-in nor smoke.
    sql: COUNT(*)
    table: alarms
    filter: alarms.cause NOT IN ('break-in', 'smoke')
    time: alarms.triggered_at
    better: lower
  false_alarm_rate:
    ratio: [false_alarms, alarms]
    unit: "%"
    better: lower
  response_time:
    description: Mean seconds until an operator picks up an alarm.
    sql: AVG(alarms.response_seconds)
    time: alarms.triggered_at
    unit: seconds
    better: lower
  customers_served:
    description: Different customers with a completed job.
    sql: COUNT(DISTINCT jobs.customer_id)
    filter: jobs.completed_on IS NOT NULL
    time: jobs.completed_on

dimensions:
  branch:
    sql: branches.name
    synonyms: [depot]
  region:
    sql: branches.region
  customer:
    sql: customers.name
    synonyms: [client]
  sector:
    sql: customers.sector
    values:
      home: [residential, domestic]
  plan:
    sql: contracts.plan
    synonyms: [package]
  cancel_reason:
    sql: contracts.cancel_reason
  engineer:
    sql: engineers.name
    synonyms: [tech]
  job_type:
    sql: jobs.job_type
  system:
    sql: jobs.system
    values:
      CCTV: [cameras]
  cause:
    sql: alarms.cause
  police_called:
    sql: alarms.police_called

segments:
  open_jobs:
    description: Jobs that are booked and not completed.
    sql: jobs.completed_on IS NULL
    synonyms: [backlog]
  overdue:
    description: Open jobs that were due before today.
    sql: jobs.completed_on IS NULL AND jobs.due_on < :today
  commercial:
    description: Every sector but homes.
    sql: customers.sector <> 'home'
