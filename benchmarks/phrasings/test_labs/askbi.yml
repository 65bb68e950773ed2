warehouse: {url: "sqlite:///data.db"}

about: This is a made-up group of five materials-testing laboratories. Clients send samples, and each sample gets one or two tests. Amounts are in pounds, and the year is the calendar year.

tables:
  samples: {description: There is one row for each sample that a lab booked in.}
  tests: {description: There is one row for each test on a sample. A test with no reported date is still open.}
  invoices: {description: Each lab invoices each client on Fridays for the tests reported that week.}
  wip_snapshots: {description: This holds the value of unreported tests at each month end.}

metrics:
  revenue:
    description: These are the fees of tests, by the day they were reported.
    sql: SUM(tests.fee)
    filter: tests.reported_on IS NOT NULL
    time: tests.reported_on
    unit: GBP
    synonyms: [sales, fee income, turnover, testing revenue]
    target: budget
  budget:
    description: This is the revenue target, by month and lab.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [revenue target, revenue budget]
  samples_received:
    sql: COUNT(*)
    table: samples
    time: samples.received_at
    synonyms: [samples, intake, samples booked in, specimens]
    records: [samples.id, clients.name, labs.name, samples.material, samples.received_at]
  tests_completed:
    description: These are tests, by the day they were reported.
    sql: COUNT(tests.reported_on)
    time: tests.reported_on
    synonyms: [tests, tests reported, throughput, test volume]
    records: [tests.id, methods.name, clients.name, tests.reported_on, tests.result]
  failed_tests:
    description: These are tests in which the material did not meet its specification.
    sql: COUNT(*)
    table: tests
    filter: tests.result = 'Fail'
    time: tests.reported_on
    better: lower
    synonyms: [failures, fails, out of spec results]
  failure_rate:
    ratio: [failed_tests, tests_completed]
    unit: "%"
    better: lower
    synonyms: [fail rate]
  on_time_rate:
    description: This is the share of reported tests that were reported by their due date.
    label: On-time rate
    sql: AVG(CASE WHEN tests.reported_on <= tests.due_on THEN 1.0 ELSE 0.0 END)
    filter: tests.reported_on IS NOT NULL
    time: tests.reported_on
    unit: "%"
    better: higher
    synonyms: [OTD, on time delivery, SLA compliance]
  turnaround:
    description: This is the mean of the days from receipt to report, for tests reported in the period.
    sql: AVG(tests.turnaround_days)
    time: tests.reported_on
    unit: days
    better: lower
    synonyms: [TAT, turnaround time, lead time]
  average_fee:
    ratio: [revenue, tests_completed]
    unit: GBP
    synonyms: [revenue per test, average price]
  wip:
    label: WIP
    description: This is the value of unreported tests at a month's end.
    sql: SUM(wip_snapshots.value)
    time: {column: wip_snapshots.month_end, grain: month}
    over_time: last
    unit: GBP
    synonyms: [work in progress, backlog value]
  invoiced:
    sql: SUM(invoices.amount)
    time: invoices.issued_on
    unit: GBP
    synonyms: [billings, billed]
    records: [invoices.id, clients.name, invoices.issued_on, invoices.due_on, invoices.amount]
  cash_collected:
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: GBP
    synonyms: [collections, cash in, receipts]
  debtors:
    description: This is the value of invoices that are issued and not yet paid.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: GBP
    better: lower
    synonyms: [receivables, AR, outstanding balance]
  quotes_sent:
    sql: COUNT(*)
    table: quotes
    time: quotes.sent_on
    synonyms: [quotes, quotations]
    records: [quotes.id, clients.name, quotes.sent_on, quotes.value]
  quotes_won:
    description: These are accepted quotes, by the day they were won.
    sql: COUNT(quotes.won_on)
    time: quotes.won_on
    synonyms: [wins, accepted quotes]
  win_rate:
    description: This is the share of the quotes sent in the period that have been won.
    sql: AVG(CASE WHEN quotes.won_on IS NOT NULL THEN 1.0 ELSE 0.0 END)
    time: quotes.sent_on
    unit: "%"
    better: higher
    synonyms: [quote conversion, hit rate]
  active_clients:
    description: These are clients whose account is open.
    sql: COUNT(*)
    table: clients
    time: {from: clients.opened_on, until: clients.closed_on}
    synonyms: [open accounts, client count]
    records: [clients.name, clients.sector, clients.opened_on]
  new_clients:
    sql: COUNT(*)
    table: clients
    time: clients.opened_on
    synonyms: [new accounts, new customers]
    records: [clients.name, clients.sector, clients.opened_on]

dimensions:
  lab: {sql: labs.name, synonyms: [site, laboratory, location]}
  region: {sql: labs.region}
  client: {sql: clients.name, synonyms: [customer, account]}
  sector:
    sql: clients.sector
    synonyms: [industry, market]
    values:
      Aerospace: [aero]
      Oil & Gas: [O&G, oil and gas]
  account_type: {sql: clients.account_type, synonyms: [contract type]}
  method:
    sql: methods.name
    synonyms: [test method, test type]
    values:
      Charpy Impact: [charpy]
      Ultrasonic: [UT]
      Radiography: [x-ray]
  discipline:
    sql: methods.discipline
    synonyms: [department, service line]
    values:
      NDT: [non-destructive testing]
  material:
    sql: samples.material
    values:
      Stainless Steel: [stainless]
      Aluminium: [aluminum]
  priority:
    sql: samples.priority
    synonyms: [service level]
    values:
      Express: [rush, urgent, fast track]

segments:
  retests:
    sql: tests.is_retest = 1
    synonyms: [retest, repeat tests]
  accredited:
    description: These are methods on the group's accreditation schedule.
    sql: methods.accredited = 1
    synonyms: [UKAS]
  late:
    description: These are tests that were reported after their due date.
    sql: tests.reported_on > tests.due_on
  overdue:
    description: These are unpaid invoices that are past their due date.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [past due]
