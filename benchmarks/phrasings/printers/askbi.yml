warehouse:
  url: sqlite:///data.db
fiscal_year_start: july
about: A made-up American commercial printer with offset, digital, wide format and flexo presses. Amounts are US dollars. The fiscal year starts on July 1 and is named for the year in which it ends.
tables:
  clients: {description: The businesses we print for and the rep who looks after each.}
  presses: {description: The machines on the floor.}
  quotes: {description: "Estimates sent out. Each is won, lost or pending."}
  jobs: {description: One row for each job ticket. Costs and sheet counts are entered when it ships.}
  invoices: {description: "One for each shipped job, due in 30 days and paid in full."}
  reprints: {description: Work run again at our own cost.}
  stoppages: {description: Each time a press stood still.}
  paper_counts: {description: Paper on the racks at each month end. A snapshot table.}
  budget: {description: Planned revenue for each product and month.}
metrics:
  revenue:
    description: The price of jobs, by the day they shipped and were billed.
    sql: SUM(jobs.price)
    time: jobs.shipped_on
    unit: USD
    synonyms: [sales, billings]
    target: revenue_budget
  bookings:
    description: The price of jobs, by when they were booked.
    sql: SUM(jobs.price)
    time: jobs.booked_at
    unit: USD
    synonyms: [order intake, booked value]
  jobs_booked:
    sql: COUNT(*)
    table: jobs
    time: jobs.booked_at
    better: higher
    synonyms: [jobs, orders, new jobs, job tickets]
    records: [jobs.id, clients.name, jobs.product, jobs.booked_at, jobs.due_on, jobs.price]
  jobs_shipped:
    sql: COUNT(jobs.shipped_on)
    time: jobs.shipped_on
    better: higher
    synonyms: [shipments, completed jobs]
    records: [jobs.id, clients.name, jobs.product, jobs.due_on, jobs.shipped_on, jobs.price]
  average_job_value:
    description: Mean price of the jobs shipped.
    sql: AVG(jobs.price)
    filter: jobs.shipped_on IS NOT NULL
    time: jobs.shipped_on
    unit: USD
    synonyms: [job value, job size, average ticket]
  paper_cost:
    sql: SUM(jobs.paper_cost)
    time: jobs.shipped_on
    unit: USD
    better: lower
    synonyms: [material cost, paper spend]
  labor_cost:
    sql: SUM(jobs.labor_cost)
    time: jobs.shipped_on
    unit: USD
    better: lower
    synonyms: [labor]
  value_added:
    description: Revenue less paper.
    formula: revenue - paper_cost
    unit: USD
    synonyms: [VA]
  gross_profit:
    description: Revenue less paper and labor.
    formula: revenue - paper_cost - labor_cost
    unit: USD
    synonyms: [GP]
  gross_margin:
    formula: gross_profit / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  sheets:
    description: Sheets run on shipped jobs, spoiled ones included.
    sql: SUM(jobs.sheets)
    time: jobs.shipped_on
    synonyms: [impressions, sheets printed, volume]
  spoiled_sheets:
    sql: SUM(jobs.spoiled_sheets)
    time: jobs.shipped_on
    better: lower
    synonyms: [waste sheets, scrap]
  spoilage_rate:
    ratio: [spoiled_sheets, sheets]
    unit: "%"
    better: lower
    synonyms: [spoilage, waste rate]
  press_hours:
    description: Chargeable running hours on shipped jobs.
    sql: SUM(jobs.press_hours)
    time: jobs.shipped_on
    unit: hours
    synonyms: [run hours, chargeable hours]
  turnaround:
    description: Mean calendar days from booking to shipping.
    sql: AVG(jobs.turnaround_days)
    time: jobs.shipped_on
    unit: days
    better: lower
    synonyms: [turn time, lead time, TAT]
  late_jobs:
    description: Jobs that shipped after their due date.
    sql: COUNT(jobs.shipped_on)
    filter: jobs.shipped_on > jobs.due_on
    time: jobs.shipped_on
    better: lower
    synonyms: [late shipments]
    records: [jobs.id, clients.name, jobs.due_on, jobs.shipped_on]
  on_time_rate:
    label: on-time rate
    formula: 1 - late_jobs / jobs_shipped
    unit: "%"
    better: higher
    synonyms: [on-time delivery, OTD]
  wip:
    label: WIP
    description: The price of jobs booked and not shipped at a date.
    sql: SUM(jobs.price)
    time: {from: jobs.booked_at, until: jobs.shipped_on}
    unit: USD
    synonyms: [work in progress, backlog]
  quotes:
    sql: COUNT(*)
    table: quotes
    time: quotes.quoted_on
    synonyms: [estimates, bids, quotes sent]
    records: [quotes.id, clients.name, quotes.product, quotes.quoted_on, quotes.amount]
  quotes_won:
    description: Quotes that were accepted, by the day they were sent.
    sql: COUNT(*)
    table: quotes
    filter: quotes.outcome = 'won'
    time: quotes.quoted_on
  win_rate:
    description: Quotes won over all quotes sent.
    ratio: [quotes_won, quotes]
    unit: "%"
    better: higher
    synonyms: [hit rate, close rate, quote conversion]
  cash_collected:
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections, cash in, receipts]
  receivables:
    description: Invoices issued and not paid at a date.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: USD
    better: lower
    synonyms: [AR, accounts receivable, outstanding balance]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.id, clients.name, invoices.issued_on, invoices.due_on, invoices.amount]
  reprints:
    sql: COUNT(*)
    table: reprints
    time: reprints.logged_on
    better: lower
    synonyms: [reruns, redos, remakes]
    records: [reprints.id, reprints.job_id, clients.name, reprints.logged_on, reprints.cause, reprints.cost]
  reprint_cost:
    sql: SUM(reprints.cost)
    time: reprints.logged_on
    unit: USD
    better: lower
    synonyms: [rework cost]
  downtime:
    sql: SUM(stoppages.hours)
    time: stoppages.began_at
    unit: hours
    better: lower
    synonyms: [hours down, lost hours]
  paper_inventory:
    description: Paper at cost at the month-end count.
    sql: SUM(paper_counts.value)
    time: {column: paper_counts.counted_on, grain: month}
    over_time: last
    unit: USD
    synonyms: [inventory, paper on hand]
  revenue_budget:
    description: Planned revenue, by month and product only.
    sql: SUM(budget.amount)
    time: {column: budget.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, plan, target]
  budget_attainment:
    ratio: [revenue, revenue_budget]
    unit: "%"
    better: higher
    synonyms: [attainment, percent to plan]
dimensions:
  client: {sql: clients.name, synonyms: [customer, account]}
  industry: {sql: clients.industry, synonyms: [vertical, sector], values: {Education: [schools], Nonprofit: [charities]}}
  sales_rep: {sql: clients.sales_rep, synonyms: [rep, salesperson]}
  product:
    sql: [jobs.product, quotes.product, budget.product]
    synonyms: [product line, job type]
    values:
      Direct Mail: [mailers]
      Banners: [signage]
      Labels: [stickers]
  press: {sql: presses.name, synonyms: [machine]}
  process: {sql: presses.process, synonyms: [press type, department], values: {Offset: [litho], Wide Format: [large format]}}
  paper: {sql: [jobs.paper, paper_counts.paper], synonyms: [paper stock, substrate, paper type]}
  quote_outcome: {sql: quotes.outcome, synonyms: [quote status]}
  reprint_cause: {sql: reprints.cause, synonyms: [cause]}
  downtime_reason: {sql: stoppages.reason, synonyms: [reason]}
  shift: {sql: stoppages.shift, values: {First: [day shift], Second: [evening shift]}}
segments:
  rush:
    description: Jobs promised within four days.
    sql: jobs.is_rush = 1
    synonyms: [expedited]
  past_due:
    description: Unpaid invoices whose due date has gone by.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [overdue]
  unshipped:
    description: Jobs still in the shop.
    sql: jobs.shipped_on IS NULL
    synonyms: [in production]
