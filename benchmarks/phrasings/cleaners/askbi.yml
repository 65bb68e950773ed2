warehouse: {url: "sqlite:///data.db"}

about: A made-up contractor that cleans offices for businesses, from four branches. Money is in US dollars. The fiscal year is the calendar year.

tables:
  contracts: {description: "One row for each cleaning contract, running or ended. A client can have several."}
  visits: {description: "One row for each scheduled clean, done or missed."}
  inspections: {description: One row for each quality check of a cleaned office.}
  invoices: {description: One row for each invoice sent to a client.}

metrics:
  revenue:
    description: The amount invoiced, by date of issue.
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: USD
    synonyms: [sales, billings]
    target: revenue_target
  revenue_target:
    description: Planned revenue for each branch and month.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, target]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.number, clients.name, invoices.issued_on, invoices.due_on, invoices.amount]
  cash_collected:
    description: Invoice amounts, by the day they were paid.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections]
  days_to_pay:
    description: Mean days from issue to payment, for invoices paid in the period.
    sql: AVG(invoices.days_to_pay)
    time: invoices.paid_on
    unit: days
    better: lower
  active_contracts:
    description: Contracts that have started and not ended.
    sql: COUNT(*)
    table: contracts
    time: {from: contracts.started_on, until: contracts.ended_on}
    records: [contracts.reference, clients.name, contracts.tier, contracts.monthly_value]
  mrr:
    label: MRR
    description: The monthly value of active contracts.
    sql: SUM(contracts.monthly_value)
    time: {from: contracts.started_on, until: contracts.ended_on}
    unit: USD
    synonyms: [monthly recurring revenue]
  new_contracts:
    sql: COUNT(*)
    table: contracts
    time: contracts.started_on
    better: higher
    synonyms: [wins]
    records: [contracts.reference, clients.name, contracts.started_on, contracts.monthly_value]
  lost_contracts:
    sql: COUNT(contracts.ended_on)
    time: contracts.ended_on
    better: lower
    synonyms: [cancellations, churned contracts]
    records: [contracts.reference, clients.name, contracts.ended_on, contracts.end_reason]
  visits:
    description: Cleans that were carried out.
    sql: COUNT(*)
    table: visits
    filter: visits.missed = 0
    time: visits.visit_date
    synonyms: [cleans]
  missed_visits:
    description: Scheduled cleans that nobody carried out.
    sql: COUNT(*)
    table: visits
    filter: visits.missed = 1
    time: visits.visit_date
    better: lower
    synonyms: [no-shows]
    records: [visits.id, clients.name, visits.visit_date, visits.crew]
  hours_worked:
    sql: SUM(visits.hours)
    time: visits.visit_date
    unit: hours
    synonyms: [labor hours]
  labor_cost:
    sql: SUM(visits.labor_cost)
    time: visits.visit_date
    unit: USD
    better: lower
    synonyms: [wages]
  labor_ratio:
    description: Labor cost as a share of revenue.
    ratio: [labor_cost, revenue]
    unit: "%"
    better: lower
  inspection_score:
    description: The mean score out of 100.
    sql: AVG(inspections.score)
    time: inspections.inspected_on
    better: higher
    synonyms: [quality score, audit score]
  pass_rate:
    description: The share of inspections that scored 80 or more.
    sql: AVG(inspections.passed)
    time: inspections.inspected_on
    unit: "%"
    better: higher

dimensions:
  branch:
    sql: branches.name
    synonyms: [city]
    values:
      Salt Lake City: [SLC]
  client: {sql: clients.name, synonyms: [customer, account]}
  industry: {sql: clients.industry, synonyms: [sector]}
  tier: {sql: contracts.tier, synonyms: [package]}
  service: {sql: invoices.service, synonyms: [service line]}
  crew: {sql: visits.crew, synonyms: [team]}
  shift: {sql: visits.shift}
  end_reason: {sql: contracts.end_reason, synonyms: [cancellation reason]}

segments:
  unpaid:
    sql: invoices.paid_on IS NULL
    synonyms: [outstanding]
  overdue:
    description: Unpaid invoices past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
  extras:
    description: Everything invoiced on top of routine cleaning.
    sql: invoices.service <> 'Routine Cleaning'
