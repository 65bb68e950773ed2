warehouse: {url: "sqlite:///data.db"}

about: A made-up English firm that rents water coolers to offices and delivers their water. Money is in pounds, and the fiscal year is the calendar year.

tables:
  rentals: {description: "One row for each cooler placed with a customer, still there or collected."}
  deliveries: {description: One row for each drop of one product at a customer.}
  invoices: {description: "One invoice a month for each customer, for rent and the goods of the month before."}
  callouts: {description: One row for each problem reported with a cooler.}

metrics:
  revenue:
    description: The amount invoiced, by date of issue.
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: GBP
    synonyms: [billings, turnover]
    target: budget
  budget:
    description: Planned revenue for each month and branch.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, plan]
  invoices:
    sql: COUNT(*)
    table: invoices
    time: invoices.issued_on
    records: [invoices.invoice_number, customers.name, invoices.due_on, invoices.amount]
  average_invoice:
    ratio: [revenue, invoices]
    unit: GBP
  cash_collected:
    description: The amount of invoices, by the day they were paid.
    sql: SUM(invoices.amount)
    time: invoices.paid_on
    unit: GBP
    synonyms: [receipts, payments]
  receivables:
    description: Invoices issued and not yet paid.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: GBP
    better: lower
    synonyms: [AR, outstanding balance]
  days_to_pay:
    description: Mean days from issue to payment, for invoices paid in the period.
    sql: AVG(invoices.days_to_pay)
    time: invoices.paid_on
    unit: days
    better: lower
  coolers_on_rent:
    sql: COUNT(*)
    table: rentals
    time: {from: rentals.installed_on, until: rentals.collected_on}
    synonyms: [active coolers, installed base]
    records: [rentals.serial_number, customers.name, rentals.model, rentals.installed_on]
  mrr:
    label: MRR
    description: The monthly fees of the coolers on rent.
    sql: SUM(rentals.monthly_fee)
    time: {from: rentals.installed_on, until: rentals.collected_on}
    unit: GBP
    synonyms: [monthly recurring revenue]
  installs:
    sql: COUNT(*)
    table: rentals
    time: rentals.installed_on
    better: higher
    synonyms: [new rentals]
    records: [rentals.serial_number, customers.name, rentals.model, rentals.installed_on]
  terminations:
    description: Rentals that ended, with the cooler taken back.
    sql: COUNT(rentals.collected_on)
    time: rentals.collected_on
    better: lower
    synonyms: [cancellations, removals]
    records: [rentals.serial_number, customers.name, rentals.model, rentals.collected_on]
  churn_rate:
    description: Terminations over the coolers on rent at the start of the period.
    formula: terminations / opening(coolers_on_rent)
    unit: "%"
    better: lower
  deliveries:
    sql: COUNT(*)
    table: deliveries
    time: deliveries.delivered_at
    synonyms: [drops]
    records: [deliveries.id, customers.name, deliveries.delivered_at, deliveries.driver]
  bottles_delivered:
    sql: SUM(deliveries.quantity)
    filter: products.category = 'Water'
    time: deliveries.delivered_at
    synonyms: [bottles]
  consumables_sales:
    description: The value of water and supplies, by the day of delivery.
    sql: SUM(deliveries.amount)
    time: deliveries.delivered_at
    unit: GBP
    synonyms: [product sales]
  on_time_rate:
    sql: AVG(deliveries.on_time)
    time: deliveries.delivered_at
    unit: "%"
    better: higher
    synonyms: [OTD]
  callouts:
    sql: COUNT(*)
    table: callouts
    time: callouts.opened_at
    better: lower
    synonyms: [tickets, service calls]
    records: [callouts.id, customers.name, callouts.issue, callouts.opened_at]
  callouts_closed:
    sql: COUNT(callouts.closed_at)
    time: callouts.closed_at
  resolution_time:
    description: Mean hours from opening to closing, for callouts closed in the period.
    sql: AVG(callouts.hours_to_close)
    time: callouts.closed_at
    unit: hours
    better: lower
    synonyms: [time to fix]

dimensions:
  branch: {sql: branches.name, synonyms: [depot]}
  region: {sql: branches.region}
  customer: {sql: customers.name, synonyms: [account, client]}
  industry:
    sql: customers.industry
    synonyms: [sector]
    values:
      Technology: [tech]
  size_band: {sql: customers.size_band, synonyms: [segment]}
  model: {sql: rentals.model, synonyms: [cooler type]}
  product: {sql: products.name}
  category: {sql: products.category}
  driver: {sql: deliveries.driver}
  issue: {sql: callouts.issue, synonyms: [fault type]}

segments:
  overdue:
    description: Unpaid invoices past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
  late_deliveries:
    sql: deliveries.on_time = 0
  open_callouts:
    sql: callouts.closed_at IS NULL
