warehouse:
  url: sqlite:///data.db

about: A made-up developer platform that is priced by usage. Amounts are in US dollars.

tables:
  usage:
    description: Metered usage and its charge, by account, day and product.
  deals:
    description: Sales opportunities. They belong to a rep and are not linked to accounts.
  credit_balances:
    description: Unspent prepaid credit at each month end. Never add up across months.

metrics:
  revenue:
    description: Usage charges, by the day of use.
    sql: SUM(usage.amount)
    time: usage.used_on
    unit: USD
    synonyms: [usage revenue, rev, customer spend]
  infra_cost:
    sql: SUM(usage.infra_cost)
    time: usage.used_on
    unit: USD
    synonyms: [COGS, hosting cost]
    better: lower
  gross_profit:
    formula: revenue - infra_cost
    unit: USD
  gross_margin:
    description: Revenue less infra cost, as a share of revenue.
    formula: (revenue - infra_cost) / revenue
    unit: "%"
    synonyms: [margin]
    better: higher
  api_calls:
    label: API calls
    sql: SUM(usage.api_calls)
    time: usage.used_on
    synonyms: [requests, traffic]
  active_accounts:
    description: Accounts with any usage in the period.
    sql: COUNT(DISTINCT usage.account_id)
    time: usage.used_on
  prepaid_balance:
    sql: SUM(credit_balances.balance)
    time: {column: credit_balances.as_of, grain: month}
    over_time: last
    unit: USD
    synonyms: [unused credits, credit balance]
  customers:
    description: Accounts that have signed up and not churned.
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.signed_up, until: accounts.churned_on}
    records: [accounts.name, accounts.plan, accounts.signed_up]
  signups:
    sql: COUNT(*)
    table: accounts
    time: accounts.signed_up
    synonyms: [new customers]
    records: [accounts.name, accounts.plan, accounts.signed_up]
  churned_accounts:
    sql: COUNT(accounts.churned_on)
    time: accounts.churned_on
    synonyms: [lost customers]
    better: lower
    records: [accounts.name, accounts.plan, accounts.churned_on]
  bookings:
    description: The value of won deals, by close date.
    sql: SUM(deals.amount)
    filter: deals.stage = 'won'
    time: deals.closed_on
    unit: USD
    synonyms: [closed won]
    target: quota
  deals_won:
    sql: COUNT(*)
    table: deals
    filter: deals.stage = 'won'
    time: deals.closed_on
    synonyms: [wins]
    records: [deals.id, reps.name, deals.amount, deals.closed_on]
  deals_decided:
    description: Deals won or lost, by close date.
    sql: COUNT(deals.closed_on)
    time: deals.closed_on
    records: [deals.id, reps.name, deals.stage, deals.amount, deals.closed_on]
  win_rate:
    ratio: [deals_won, deals_decided]
    unit: "%"
    better: higher
  deal_size:
    description: The mean value of won deals.
    sql: AVG(deals.amount)
    filter: deals.stage = 'won'
    time: deals.closed_on
    unit: USD
    synonyms: [ACV]
  sales_cycle:
    description: Mean days from creation to close, for won deals.
    sql: AVG(deals.days_to_close)
    filter: deals.stage = 'won'
    time: deals.closed_on
    unit: days
    better: lower
  pipeline:
    description: The value of the deals that are open at a date.
    sql: SUM(deals.amount)
    time: {from: deals.created_on, until: deals.closed_on}
    unit: USD
    synonyms: [open pipeline, pipe]
  quota:
    description: The bookings target, by rep and month.
    sql: SUM(quotas.amount)
    time: {column: quotas.month, grain: month}
    plan: true
    unit: USD
  attainment:
    ratio: [bookings, quota]
    unit: "%"
    better: higher
  tickets:
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_at
    synonyms: [support cases]
    better: lower
    records: [tickets.id, accounts.name, tickets.opened_at, tickets.severity, tickets.topic]
  first_reply_time:
    sql: AVG(tickets.first_reply_minutes)
    time: tickets.opened_at
    unit: minutes
    synonyms: [FRT, response time]
    better: lower
  csat:
    label: CSAT
    description: Mean rating from 1 to 5, by the day on which the ticket was opened.
    sql: AVG(tickets.rating)
    time: tickets.opened_at
    synonyms: [satisfaction]
    better: higher

dimensions:
  account:
    sql: accounts.name
    synonyms: [customer]
  region:
    sql: [accounts.region, reps.region]
    values:
      US: [USA, United States]
      Europe: [EMEA]
      Asia: [APAC]
  plan:
    sql: accounts.plan
    synonyms: [tier]
  industry:
    sql: accounts.industry
    synonyms: [vertical]
  product:
    sql: usage.product
  rep:
    sql: reps.name
    synonyms: [AE]
  source:
    sql: deals.source
  stage:
    sql: deals.stage
  severity:
    sql: tickets.severity
    synonyms: [priority]
  topic:
    sql: tickets.topic

segments:
  unsolved:
    sql: tickets.solved_at IS NULL
    synonyms: [open tickets, backlog]
  self_serve:
    description: Accounts on Starter or Team.
    sql: accounts.plan IN ('Starter', 'Team')
  big_deals:
    description: Deals of $50,000 or more.
    sql: deals.amount >= 50000
