warehouse:
  url: sqlite:///data.db

about: A made-up electricity supplier in Ireland. Amounts are in euros. The fiscal year begins in April.
fiscal_year_start: april

tables:
  accounts:
    description: One row for each customer, current or lost. The tariff and meter are today's.
  bills:
    description: One bill an account a month. The paid date is empty until it is paid in full.
  calls:
    description: Calls to the contact centre.
  debt_snapshots:
    description: The overdue balance of each account that had one at a month end. Never add up across months.
  revenue_budget:
    description: Budgeted revenue for a province and month.

metrics:
  revenue:
    description: Bills, by bill date.
    sql: SUM(bills.amount)
    time: bills.bill_date
    unit: EUR
    synonyms: [turnover, billed]
    target: budget
  consumption:
    description: Electricity on bills, by bill date.
    sql: SUM(bills.kwh)
    time: bills.bill_date
    unit: kWh
    synonyms: [usage, volume, kWh]
  wholesale_cost:
    description: What the electricity on bills cost us.
    sql: SUM(bills.wholesale_cost)
    time: bills.bill_date
    unit: EUR
    synonyms: [energy cost]
    better: lower
  gross_profit:
    description: Revenue less wholesale cost.
    formula: revenue - wholesale_cost
    unit: EUR
  revenue_per_kwh:
    label: revenue per kWh
    description: Revenue for each kWh billed.
    ratio: [revenue, consumption]
    unit: EUR
    synonyms: [realised price]
  bills:
    description: Bills issued.
    sql: COUNT(*)
    table: bills
    time: bills.bill_date
    records: [bills.id, accounts.name, bills.bill_date, bills.due_date, bills.amount]
  average_bill:
    description: The mean amount of a bill.
    sql: AVG(bills.amount)
    time: bills.bill_date
    unit: EUR
    synonyms: [bill size]
  cash_received:
    description: Bills, by the day on which they were paid.
    sql: SUM(bills.amount)
    filter: bills.paid_date IS NOT NULL
    time: bills.paid_date
    unit: EUR
    synonyms: [collections, receipts]
  arrears:
    description: Overdue balances at a month's end.
    sql: SUM(debt_snapshots.balance)
    time: {column: debt_snapshots.month_end, grain: month}
    over_time: last
    unit: EUR
    synonyms: [debt]
    better: lower
  customers:
    description: Accounts that have joined and not left.
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.joined_date, until: accounts.left_date}
    synonyms: [customers on supply, customer base]
    records: [accounts.name, accounts.province, accounts.joined_date]
  gains:
    description: Accounts that joined.
    sql: COUNT(*)
    table: accounts
    time: accounts.joined_date
    synonyms: [new customers, sign-ups]
    better: higher
    records: [accounts.name, accounts.province, accounts.joined_date]
  losses:
    description: Accounts that left.
    sql: COUNT(accounts.left_date)
    time: accounts.left_date
    synonyms: [leavers, lost customers]
    better: lower
    records: [accounts.name, accounts.province, accounts.left_date]
  net_gains:
    description: Gains less losses.
    formula: gains - losses
    synonyms: [net adds]
  churn_rate:
    description: Losses as a share of the customers at the period's start.
    formula: losses / opening(customers)
    unit: "%"
    synonyms: [churn]
    better: lower
  calls:
    description: Calls received.
    sql: COUNT(*)
    table: calls
    time: calls.called_at
    synonyms: [call volume]
    records: [calls.id, accounts.name, calls.called_at, calls.reason, calls.wait_minutes]
  wait_time:
    description: Mean minutes that a caller waited.
    sql: AVG(calls.wait_minutes)
    time: calls.called_at
    unit: minutes
    synonyms: [hold time, ASA]
    better: lower
  first_call_resolution:
    description: The share of calls that needed no second call.
    sql: AVG(calls.fixed_first_time)
    time: calls.called_at
    unit: "%"
    synonyms: [FCR]
    better: higher
  complaints:
    description: Complaints raised.
    sql: COUNT(*)
    table: complaints
    time: complaints.raised_date
    better: lower
    records: [complaints.id, accounts.name, complaints.raised_date, complaints.topic]
  complaints_closed:
    description: Complaints, by the day on which they were closed.
    sql: COUNT(complaints.closed_date)
    time: complaints.closed_date
  budget:
    description: Budgeted revenue, set by month and province.
    sql: SUM(revenue_budget.amount)
    time: {column: revenue_budget.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target, plan]

dimensions:
  province:
    sql: [accounts.province, revenue_budget.province]
    synonyms: [region]
  tariff:
    sql: tariffs.name
  customer_type:
    sql: accounts.customer_type
    values:
      Residential: [domestic, households]
      Business: [SME, commercial]
  meter_type:
    sql: accounts.meter
    values:
      Prepay: [PAYG]
  account:
    sql: accounts.name
    synonyms: [customer]
  read_type:
    sql: bills.read_type
  advisor:
    sql: advisors.name
  call_reason:
    sql: calls.reason
  complaint_topic:
    sql: complaints.topic

segments:
  overdue:
    description: Unpaid bills that were due before today.
    sql: bills.paid_date IS NULL AND bills.due_date < :today
    synonyms: [past due]
  open_complaints:
    description: Complaints that are not closed yet.
    sql: complaints.closed_date IS NULL
  high_usage:
    description: Bills for more than 2,000 kWh.
    sql: bills.kwh > 2000
