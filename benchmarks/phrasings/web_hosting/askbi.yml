warehouse: {url: "sqlite:///data.db"}

about: A made-up web hosting company that sells monthly plans and add-ons and runs its own support desk. Amounts are in US dollars.

tables:
  accounts: {description: "One row for each customer, current or cancelled."}
  invoices: {description: One row for each monthly hosting charge or add-on.}
  mrr_snapshots: {description: Each live account's recurring fee at each month end.}
  tickets: {description: One row for each support ticket.}
  outages: {description: One row for each outage at a data centre.}

metrics:
  revenue:
    description: Invoiced amounts before refunds, by the day of issue.
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: USD
    synonyms: [sales, billings]
    target: revenue_target
  revenue_target:
    description: The target for revenue, by month and plan.
    sql: SUM(revenue_targets.amount)
    time: {column: revenue_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.id, accounts.name, invoices.issued_on, invoices.due_on, invoices.amount]
  average_invoice:
    ratio: [revenue, invoices]
    unit: USD
  cash_collected:
    description: Paid invoices, by the day of payment.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections]
  refunds:
    description: Amounts refunded, by the day the invoice was issued.
    sql: SUM(invoices.refunded_amount)
    time: invoices.issued_on
    unit: USD
    better: lower
  net_revenue:
    formula: revenue - refunds
    unit: USD
  overdue_amount:
    description: Unpaid invoices that are past their due date.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NULL AND invoices.due_on < :today
    unit: USD
    better: lower
    synonyms: [arrears]
  mrr:
    label: MRR
    description: Monthly recurring revenue at a month's end.
    sql: SUM(mrr_snapshots.mrr)
    time: {column: mrr_snapshots.month_end, grain: month}
    over_time: last
    unit: USD
    synonyms: [monthly recurring revenue]
  active_customers:
    description: Accounts that have signed up and not cancelled.
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.signed_up, until: accounts.cancelled_on}
    synonyms: [customers, active accounts]
    records: [accounts.name, plans.name, accounts.country, accounts.signed_up]
  signups:
    sql: COUNT(*)
    table: accounts
    time: accounts.signed_up
    synonyms: [new customers]
    records: [accounts.name, plans.name, accounts.channel, accounts.signed_up]
  cancellations:
    sql: COUNT(accounts.cancelled_on)
    time: accounts.cancelled_on
    better: lower
    synonyms: [churned customers]
    records: [accounts.name, plans.name, accounts.cancelled_on, accounts.cancel_reason]
  churn_rate:
    description: Cancellations as a share of the active customers at the period's start.
    formula: cancellations / opening(active_customers)
    unit: "%"
    better: lower
    synonyms: [churn]
  tickets:
    description: Support tickets, by when they were opened.
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_at
    better: lower
    synonyms: [support requests, tickets opened]
    records: [tickets.id, accounts.name, tickets.opened_at, tickets.topic, tickets.priority, tickets.agent]
  tickets_resolved:
    sql: COUNT(tickets.resolved_at)
    time: tickets.resolved_at
    synonyms: [tickets closed]
  escalations:
    sql: COUNT(*)
    table: tickets
    filter: tickets.escalated = 1
    time: tickets.opened_at
    better: lower
  escalation_rate:
    ratio: [escalations, tickets]
    unit: "%"
    better: lower
  first_response_time:
    sql: AVG(tickets.first_reply_minutes)
    time: tickets.opened_at
    unit: minutes
    better: lower
    synonyms: [response time, FRT]
  resolution_time:
    description: Mean hours to resolve, for the tickets opened in the period.
    sql: AVG(tickets.resolution_hours)
    time: tickets.opened_at
    unit: hours
    better: lower
  csat:
    label: CSAT
    description: Mean rating from 1 to 5, for the tickets opened in the period.
    sql: AVG(tickets.csat)
    time: tickets.opened_at
    better: higher
    synonyms: [customer satisfaction]
  outages:
    sql: COUNT(*)
    table: outages
    time: outages.started_at
    better: lower
    synonyms: [incidents]
    records: [outages.id, outages.started_at, outages.data_centre, outages.cause, outages.minutes]
  downtime:
    sql: SUM(outages.minutes)
    time: outages.started_at
    unit: minutes
    better: lower

dimensions:
  customer: {sql: accounts.name, synonyms: [account, client]}
  plan: {sql: plans.name, synonyms: [package]}
  product_line: {sql: plans.product_line, synonyms: [product]}
  country:
    sql: accounts.country
    values:
      USA: [US, United States]
      United Kingdom: [UK]
  channel: {sql: accounts.channel, synonyms: [acquisition channel, source]}
  data_centre: {sql: [accounts.data_centre, outages.data_centre], synonyms: [data center, DC]}
  cancel_reason: {sql: accounts.cancel_reason, synonyms: [reason]}
  charge_type: {sql: invoices.charge_type}
  payment_method: {sql: invoices.payment_method}
  topic: {sql: tickets.topic, synonyms: [category]}
  priority: {sql: tickets.priority}
  agent: {sql: tickets.agent}
  cause: {sql: outages.cause}

segments:
  overdue:
    description: Invoices that are unpaid and past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
  add_ons:
    description: Every charge other than the hosting plan.
    sql: invoices.charge_type <> 'Hosting'
  unresolved:
    sql: tickets.resolved_at IS NULL
    synonyms: [open tickets]
