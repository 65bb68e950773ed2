warehouse: {url: "sqlite:///data.db"}

about: A made-up vendor of e-learning software, sold to businesses by subscription. Money is in US dollars. The fiscal year is the calendar year.

tables:
  subscriptions: {description: "One row for each subscription of an account to a product, live or cancelled."}
  deals: {description: "One row for each sales opportunity: open, won or lost."}
  quotas: {description: The monthly bookings quota of each rep.}
  tickets: {description: One row for each support ticket.}

metrics:
  arr:
    label: ARR
    description: Annual recurring revenue of live subscriptions.
    sql: SUM(subscriptions.arr)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    unit: USD
    synonyms: [annual recurring revenue]
  customers:
    description: Accounts with a live subscription.
    sql: COUNT(DISTINCT subscriptions.account_id)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [logos, active customers]
  seats:
    description: Seats on live subscriptions.
    sql: SUM(subscriptions.seats)
    time: {from: subscriptions.started_on, until: subscriptions.cancelled_on}
    synonyms: [licenses]
  arr_per_customer:
    label: ARR per customer
    ratio: [arr, customers]
    unit: USD
    synonyms: [ARPA]
  new_arr:
    label: New ARR
    description: The ARR of subscriptions that started in the period.
    sql: SUM(subscriptions.arr)
    time: subscriptions.started_on
    unit: USD
  churned_arr:
    label: Churned ARR
    description: The ARR of subscriptions that were cancelled in the period.
    sql: SUM(subscriptions.arr)
    filter: subscriptions.cancelled_on IS NOT NULL
    time: subscriptions.cancelled_on
    unit: USD
    better: lower
    synonyms: [churn]
    records: [accounts.name, products.name, subscriptions.arr, subscriptions.cancelled_on]
  net_new_arr:
    label: Net new ARR
    formula: new_arr - churned_arr
    unit: USD
  bookings:
    description: The value of won deals, by close date.
    sql: SUM(deals.amount)
    filter: deals.stage = 'Won'
    time: deals.closed_on
    unit: USD
    synonyms: [closed won, sales]
    target: quota
  deals_won:
    sql: COUNT(*)
    table: deals
    filter: deals.stage = 'Won'
    time: deals.closed_on
    synonyms: [wins]
    records: [deals.deal_ref, accounts.name, reps.name, deals.amount, deals.closed_on]
  deals_created:
    sql: COUNT(*)
    table: deals
    time: deals.created_on
    synonyms: [new opportunities]
    records: [deals.deal_ref, accounts.name, deals.stage, deals.amount, deals.created_on]
  average_deal_size:
    ratio: [bookings, deals_won]
    unit: USD
    synonyms: [ACV]
  win_rate:
    description: Won deals as a share of the deals that closed.
    sql: AVG(CASE WHEN deals.stage = 'Won' THEN 1.0 ELSE 0 END)
    filter: deals.closed_on IS NOT NULL
    time: deals.closed_on
    unit: "%"
    better: higher
  sales_cycle:
    description: Mean days from creation to close, for won deals.
    sql: AVG(deals.days_to_close)
    filter: deals.stage = 'Won'
    time: deals.closed_on
    unit: days
    better: lower
  pipeline:
    description: The value of deals that are open.
    sql: SUM(deals.amount)
    time: {from: deals.created_on, until: deals.closed_on}
    unit: USD
    synonyms: [open pipeline]
    records: [deals.deal_ref, accounts.name, reps.name, deals.stage, deals.amount]
  quota:
    description: The target for bookings, by month and rep.
    sql: SUM(quotas.amount)
    time: {column: quotas.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target]
  tickets:
    description: Support tickets, by the time they were opened.
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_at
    better: lower
    synonyms: [cases, ticket volume]
    records: [tickets.id, accounts.name, tickets.priority, tickets.topic, tickets.opened_at]
  tickets_resolved:
    sql: COUNT(tickets.resolved_at)
    time: tickets.resolved_at
  resolution_time:
    description: Mean hours to resolve, for the tickets resolved in the period.
    sql: AVG(tickets.hours_to_resolve)
    time: tickets.resolved_at
    unit: hours
    better: lower
    synonyms: [time to resolve]
  csat:
    label: CSAT
    description: The mean rating from 1 to 5, for the tickets resolved in the period.
    sql: AVG(tickets.csat)
    time: tickets.resolved_at
    better: higher
    synonyms: [satisfaction]

dimensions:
  account: {sql: accounts.name, synonyms: [customer, client]}
  industry: {sql: accounts.industry, synonyms: [vertical]}
  segment: {sql: accounts.segment}
  region:
    sql: accounts.region
    values:
      North America: [NA]
  product:
    sql: products.name
    values:
      Core LMS: [LMS]
  rep: {sql: reps.name, synonyms: [AE, salesperson]}
  lead_source: {sql: deals.lead_source, synonyms: [source]}
  stage: {sql: deals.stage}
  priority: {sql: tickets.priority}
  topic: {sql: tickets.topic, synonyms: [ticket category]}

segments:
  open_tickets:
    description: Tickets that are not resolved.
    sql: tickets.resolved_at IS NULL
    synonyms: [backlog]
