warehouse: {url: "sqlite:///data.db"}

about: A made-up translation agency with three offices. All work is out of English. Amounts are in euros.

tables:
  jobs: {description: One row for each job into one language. It has no delivery date while in progress.}
  invoices: {description: "One invoice for each client and month, issued on the first of the next month."}
  clients: {description: Each client belongs to one office.}

metrics:
  revenue:
    description: Fees for delivered jobs, by the day of delivery.
    sql: SUM(jobs.fee)
    filter: jobs.delivered_on IS NOT NULL
    time: jobs.delivered_on
    unit: EUR
    synonyms: [sales, turnover]
    target: sales_target
  linguist_cost:
    sql: SUM(jobs.linguist_cost)
    filter: jobs.delivered_on IS NOT NULL
    time: jobs.delivered_on
    unit: EUR
    better: lower
    synonyms: [translator costs]
  gross_profit:
    formula: revenue - linguist_cost
    unit: EUR
  gross_margin:
    formula: (revenue - linguist_cost) / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  jobs_ordered:
    sql: COUNT(*)
    table: jobs
    time: jobs.ordered_on
    synonyms: [orders, new jobs]
    records: [jobs.id, clients.name, jobs.service, jobs.target_language, jobs.ordered_on]
  jobs_delivered:
    sql: COUNT(jobs.delivered_on)
    time: jobs.delivered_on
    synonyms: [deliveries, jobs completed]
    records: [jobs.id, clients.name, jobs.target_language, jobs.delivered_on, jobs.fee]
  words:
    description: Source words in delivered jobs.
    sql: SUM(jobs.words)
    filter: jobs.delivered_on IS NOT NULL
    time: jobs.delivered_on
    unit: words
    synonyms: [word count, volume]
  rate_per_word:
    ratio: [revenue, words]
    unit: EUR
  average_job_value:
    ratio: [revenue, jobs_delivered]
    unit: EUR
  turnaround:
    description: Mean days from order to delivery.
    sql: AVG(jobs.turnaround_days)
    time: jobs.delivered_on
    unit: days
    better: lower
    synonyms: [TAT]
  quality_score:
    description: Mean QA score out of 100.
    sql: AVG(jobs.qa_score)
    time: jobs.delivered_on
    better: higher
    synonyms: [QA score, quality]
  on_time_jobs:
    sql: COUNT(*)
    table: jobs
    filter: jobs.delivered_on <= jobs.due_on
    time: jobs.delivered_on
  on_time_rate:
    ratio: [on_time_jobs, jobs_delivered]
    unit: "%"
    better: higher
    synonyms: [on-time delivery, OTD]
  open_jobs:
    description: Jobs ordered and not yet delivered.
    sql: COUNT(*)
    table: jobs
    time: {from: jobs.ordered_on, until: jobs.delivered_on}
    synonyms: [backlog, jobs in progress]
    records: [jobs.id, clients.name, jobs.target_language, jobs.due_on]
  quotes_sent:
    sql: COUNT(*)
    table: quotes
    time: quotes.sent_on
    synonyms: [quotes]
    records: [quotes.id, clients.name, quotes.sent_on, quotes.amount, quotes.outcome]
  quotes_won:
    sql: COUNT(*)
    table: quotes
    filter: quotes.outcome = 'Won'
    time: quotes.sent_on
  win_rate:
    description: Quotes won over all quotes sent, by the day they were sent.
    ratio: [quotes_won, quotes_sent]
    unit: "%"
    better: higher
    synonyms: [conversion rate]
  quoted_value:
    sql: SUM(quotes.amount)
    time: quotes.sent_on
    unit: EUR
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.id, clients.name, invoices.due_on, invoices.amount]
  receivables:
    description: Invoices issued and not yet paid.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: EUR
    better: lower
    synonyms: [outstanding balance, debtors]
  days_to_pay:
    description: Mean days from issue to payment, for invoices paid in the period.
    sql: AVG(invoices.days_to_pay)
    time: invoices.paid_on
    unit: days
    better: lower
  linguist_pool:
    description: Linguists on our books.
    sql: COUNT(*)
    table: linguists
    time: {from: linguists.joined_on, until: linguists.left_on}
    synonyms: [active linguists, headcount]
    records: [linguists.name, linguists.engagement, linguists.joined_on]
  new_clients:
    sql: COUNT(*)
    table: clients
    time: clients.signed_on
    records: [clients.name, clients.industry, clients.signed_on]
  sales_target:
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [budget]

dimensions:
  office: {sql: offices.name}
  client: {sql: clients.name, synonyms: [customer, account]}
  industry: {sql: clients.industry, synonyms: [sector, vertical]}
  country:
    sql: clients.country
    values:
      United Kingdom: [UK]
      United States: [US, USA]
  linguist: {sql: linguists.name, synonyms: [translator]}
  engagement:
    sql: linguists.engagement
    values:
      Freelance: [freelancers]
  service:
    sql: jobs.service
    values:
      Post-editing: [MTPE]
  language: {sql: jobs.target_language, synonyms: [target language]}
  project_manager: {sql: jobs.project_manager, synonyms: [PM]}
  outcome: {sql: quotes.outcome}
  lost_reason: {sql: quotes.lost_reason}

segments:
  rush:
    sql: jobs.rush = 1
    synonyms: [urgent]
  late:
    description: Delivered after the due date.
    sql: jobs.delivered_on > jobs.due_on
  overdue:
    description: Invoices that are unpaid and past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
