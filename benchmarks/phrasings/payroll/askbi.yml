warehouse: {url: "sqlite:///data.db"}

about: A made-up payroll software company that sells subscriptions and runs a support desk. Amounts are in US dollars.

tables:
  customers: {description: "One row for each subscribing company, current or cancelled."}
  mrr_snapshots: {description: Each customer's MRR at each month end.}
  invoices: {description: One row an invoice. Each is for one product.}
  pay_runs: {description: One row for each payroll that a customer submitted.}
  tickets: {description: One row a support ticket.}

metrics:
  revenue:
    description: Invoiced amounts, by the day of issue.
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: USD
    synonyms: [billings, sales, invoiced amount]
    target: revenue_target
  revenue_target:
    description: The target for revenue, by month and region.
    sql: SUM(revenue_targets.amount)
    time: {column: revenue_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.id, customers.name, invoices.product, invoices.issued_on, invoices.due_on, invoices.amount]
  average_invoice:
    ratio: [revenue, invoices]
    unit: USD
    synonyms: [average invoice value]
  cash_collected:
    description: Paid invoices, by the day of payment.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections, payments received]
  mrr:
    label: MRR
    description: Monthly recurring revenue at a month's end.
    sql: SUM(mrr_snapshots.mrr)
    time: {column: mrr_snapshots.month_end, grain: month}
    over_time: last
    unit: USD
    synonyms: [monthly recurring revenue]
  arr:
    label: ARR
    formula: mrr * 12
    unit: USD
    synonyms: [annual recurring revenue]
  active_customers:
    description: Customers that have signed up and not cancelled.
    sql: COUNT(*)
    table: customers
    time: {from: customers.signed_up_on, until: customers.cancelled_on}
    synonyms: [customers, subscribers]
    records: [customers.name, plans.name, customers.region, customers.signed_up_on]
  covered_employees:
    description: The employees of active customers.
    sql: SUM(customers.employees)
    time: {from: customers.signed_up_on, until: customers.cancelled_on}
    synonyms: [seats]
  new_customers:
    sql: COUNT(*)
    table: customers
    time: customers.signed_up_on
    synonyms: [signups]
    records: [customers.name, plans.name, customers.channel, customers.signed_up_on]
  cancellations:
    sql: COUNT(*)
    table: customers
    filter: customers.cancelled_on IS NOT NULL
    time: customers.cancelled_on
    better: lower
    synonyms: [churned customers, lost customers]
    records: [customers.name, plans.name, customers.cancelled_on, customers.cancel_reason]
  net_new_customers:
    formula: new_customers - cancellations
  churn_rate:
    description: Cancellations as a share of the customers at the period's start.
    formula: cancellations / opening(active_customers)
    unit: "%"
    better: lower
    synonyms: [churn, customer churn]
  pay_runs:
    description: Payrolls submitted, completed or failed.
    sql: COUNT(*)
    table: pay_runs
    time: pay_runs.run_on
    synonyms: [payroll runs, payrolls]
    records: [pay_runs.id, customers.name, pay_runs.run_on, pay_runs.run_type, pay_runs.status]
  failed_pay_runs:
    sql: COUNT(*)
    table: pay_runs
    filter: pay_runs.status = 'Failed'
    time: pay_runs.run_on
    better: lower
  failure_rate:
    ratio: [failed_pay_runs, pay_runs]
    unit: "%"
    better: lower
  payslips:
    description: Payslips in completed pay runs.
    sql: SUM(pay_runs.payslips)
    filter: pay_runs.status = 'Completed'
    time: pay_runs.run_on
    synonyms: [pay stubs]
  payroll_volume:
    description: Gross pay in completed pay runs. It is the customers' money, and no revenue.
    sql: SUM(pay_runs.gross_pay)
    filter: pay_runs.status = 'Completed'
    time: pay_runs.run_on
    unit: USD
    synonyms: [gross pay, payroll processed]
  tickets:
    description: Support tickets, by the day they were opened.
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_at
    better: lower
    synonyms: [support tickets, tickets opened, cases]
    records: [tickets.id, customers.name, tickets.category, tickets.priority, tickets.opened_at]
  tickets_resolved:
    sql: COUNT(tickets.resolved_at)
    time: tickets.resolved_at
    synonyms: [tickets closed]
    records: [tickets.id, customers.name, agents.name, tickets.resolved_at, tickets.resolution_hours]
  resolution_time:
    description: Mean hours from opening to resolution, for the tickets resolved in the period.
    sql: AVG(tickets.resolution_hours)
    time: tickets.resolved_at
    unit: hours
    better: lower
    synonyms: [time to resolve]
  first_response_time:
    sql: AVG(tickets.first_response_minutes)
    time: tickets.opened_at
    unit: minutes
    better: lower
    synonyms: [response time]
  csat:
    label: CSAT
    description: The mean rating, from 1 to 5, of the tickets resolved in the period.
    sql: AVG(tickets.csat)
    time: tickets.resolved_at
    better: higher
    synonyms: [customer satisfaction]

dimensions:
  customer: {sql: customers.name, synonyms: [account, client, company]}
  plan: {sql: plans.name, synonyms: [tier]}
  industry: {sql: customers.industry, synonyms: [sector, vertical]}
  region: {sql: [customers.region, revenue_targets.region]}
  channel:
    sql: customers.channel
    synonyms: [acquisition channel]
    values:
      Self-serve: [self service]
  cancel_reason: {sql: customers.cancel_reason, synonyms: [churn reason]}
  product: {sql: invoices.product, synonyms: [module]}
  run_type: {sql: pay_runs.run_type}
  run_status: {sql: pay_runs.status}
  category: {sql: tickets.category, synonyms: [topic]}
  priority: {sql: tickets.priority}
  contact_method: {sql: tickets.contact_method}
  agent: {sql: agents.name, synonyms: [support rep]}
  team: {sql: agents.team}

segments:
  unpaid:
    sql: invoices.paid_on IS NULL
    synonyms: [outstanding]
  overdue:
    description: Unpaid invoices past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [past due]
  open_tickets:
    sql: tickets.resolved_at IS NULL
    synonyms: [unresolved, backlog]
  large_employers:
    description: Customers with 200 employees or more.
    sql: customers.employees >= 200
