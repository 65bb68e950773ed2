warehouse: {url: "sqlite:///data.db"}

about: A made-up online job board that sells listings and subscriptions to employers. Amounts are in US dollars.

tables:
  listings: {description: One row a job listing. It closes when it is filled or expires.}
  subscriptions: {description: "At most one for each employer, current or ended."}
  invoices: {description: Everything billed to employers. The amount is after discount.}
  traffic: {description: Site visits by day and source.}

metrics:
  revenue:
    description: Invoiced amounts after discount, by the day of issue.
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: USD
    synonyms: [sales, billings]
    target: revenue_target
  revenue_target:
    sql: SUM(revenue_targets.amount)
    time: {column: revenue_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.id, employers.name, invoices.issued_on, invoices.due_on, invoices.amount]
  average_invoice:
    sql: AVG(invoices.amount)
    time: invoices.issued_on
    unit: USD
  discounts:
    sql: SUM(invoices.discount)
    time: invoices.issued_on
    unit: USD
    better: lower
  cash_collected:
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections]
  receivables:
    description: Invoices issued and not yet paid.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: USD
    better: lower
    synonyms: [AR, outstanding balance]
  paying_employers:
    description: Different employers invoiced in the period.
    sql: COUNT(DISTINCT invoices.employer_id)
    time: invoices.issued_on
    synonyms: [paying customers]
  new_employers:
    sql: COUNT(*)
    table: employers
    time: employers.signed_up_on
    synonyms: [signups, new accounts]
    records: [employers.name, employers.industry, employers.signed_up_on]
  mrr:
    label: MRR
    sql: SUM(subscriptions.monthly_price)
    time: {from: subscriptions.started_on, until: subscriptions.ended_on}
    unit: USD
    synonyms: [monthly recurring revenue]
  subscribers:
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.started_on, until: subscriptions.ended_on}
    synonyms: [active subscriptions]
    records: [employers.name, subscriptions.plan, subscriptions.started_on]
  new_subscriptions:
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.started_on
    records: [employers.name, subscriptions.plan, subscriptions.started_on]
  cancellations:
    sql: COUNT(subscriptions.ended_on)
    time: subscriptions.ended_on
    better: lower
    records: [employers.name, subscriptions.plan, subscriptions.ended_on, subscriptions.cancel_reason]
  churn_rate:
    description: Cancellations over the subscribers at the period's start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  listings_posted:
    sql: COUNT(*)
    table: listings
    time: listings.posted_on
    synonyms: [listings, jobs, postings]
    records: [listings.id, employers.name, listings.category, listings.posted_on, listings.salary]
  live_listings:
    sql: COUNT(*)
    table: listings
    time: {from: listings.posted_on, until: listings.closed_on}
    synonyms: [open jobs]
    records: [listings.id, employers.name, listings.category, listings.posted_on]
  listings_closed:
    sql: COUNT(listings.closed_on)
    time: listings.closed_on
  jobs_filled:
    sql: COUNT(listings.filled_on)
    time: listings.filled_on
    synonyms: [hires]
  fill_rate:
    description: The share of the listings closed in the period that were filled.
    ratio: [jobs_filled, listings_closed]
    unit: "%"
  time_to_fill:
    sql: AVG(listings.days_to_fill)
    time: listings.filled_on
    unit: days
    better: lower
  average_salary:
    description: Mean advertised salary of the listings posted.
    sql: AVG(listings.salary)
    time: listings.posted_on
    unit: USD
  applications:
    sql: COUNT(*)
    table: applications
    time: applications.applied_at
    synonyms: [applies]
    records: [applications.id, applications.listing_id, applications.applied_at, applications.stage]
  visits:
    sql: SUM(traffic.visits)
    time: traffic.day
    synonyms: [traffic]
  apply_rate:
    ratio: [applications, visits]
    unit: "%"
    synonyms: [conversion rate]

dimensions:
  employer: {sql: employers.name, synonyms: [customer, account]}
  industry:
    sql: employers.industry
    synonyms: [sector]
    values:
      Technology: [tech]
  company_size:
    sql: employers.size
    values:
      Small: [SMB]
  country:
    sql: employers.country
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  account_manager: {sql: employers.account_manager, synonyms: [rep]}
  product: {sql: products.name}
  plan: {sql: subscriptions.plan}
  cancel_reason: {sql: subscriptions.cancel_reason}
  category: {sql: listings.category, synonyms: [job function]}
  tier: {sql: listings.tier, synonyms: [listing type]}
  work_mode: {sql: listings.work_mode}
  source: {sql: [applications.source, traffic.source], synonyms: [channel]}
  device: {sql: applications.device}
  stage: {sql: applications.stage}

segments:
  overdue:
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [past due]
  discounted:
    sql: invoices.discount > 0
  promoted:
    description: Featured and Spotlight listings.
    sql: listings.tier IN ('Featured', 'Spotlight')
