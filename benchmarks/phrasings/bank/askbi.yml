warehouse: {url: sqlite:///data.db}

about: A made-up small retail bank in Ireland. Amounts are in euros. The fiscal year begins in April.
fiscal_year_start: april

tables:
  accounts: {description: 'One row for each account, open or closed. A customer may have several.'}
  balances: {description: The balance of each open account at each month end. Never add up across months.}
  card_payments: {description: Debit card payments. Declined ones are not spend.}
  fees: {description: Fees on accounts. Waived ones are not income.}
  plans: {description: The new accounts that a branch should open in a month.}

metrics:
  deposits:
    description: The net balance of all accounts at a month's end.
    sql: SUM(balances.balance)
    time: {column: balances.month_end, grain: month}
    over_time: last
    unit: EUR
    synonyms: [balances, deposit book]
  net_inflow:
    description: Deposits at the period's end, less deposits at its start.
    formula: deposits - opening(deposits)
    unit: EUR
  active_accounts:
    description: Accounts that have been opened and not closed.
    sql: COUNT(*)
    table: accounts
    time: {from: accounts.opened_on, until: accounts.closed_on}
    synonyms: [live accounts]
  new_accounts:
    sql: COUNT(*)
    table: accounts
    time: accounts.opened_on
    synonyms: [accounts opened, openings]
    target: new_accounts_target
    records: [accounts.id, customers.name, accounts.product, accounts.opened_on]
  closures:
    description: Accounts closed, by closing date.
    sql: COUNT(accounts.closed_on)
    time: accounts.closed_on
    better: lower
    synonyms: [accounts closed]
    records: [accounts.id, customers.name, accounts.product, accounts.closed_on]
  net_new_accounts:
    formula: new_accounts - closures
  attrition:
    description: Closures as a share of the accounts that were active at the period's start.
    formula: closures / opening(active_accounts)
    unit: "%"
    better: lower
    synonyms: [churn]
  new_accounts_target:
    sql: SUM(plans.new_accounts)
    time: {column: plans.month, grain: month}
    plan: true
    synonyms: [target, plan]
  card_spend:
    description: The value of approved card payments.
    sql: SUM(card_payments.amount)
    filter: card_payments.status = 'approved'
    time: card_payments.paid_at
    unit: EUR
    synonyms: [spend]
  transactions:
    description: Approved card payments.
    sql: COUNT(*)
    table: card_payments
    filter: card_payments.status = 'approved'
    time: card_payments.paid_at
    synonyms: [txns, card payments]
    records: [card_payments.id, customers.name, card_payments.paid_at, card_payments.merchant, card_payments.amount]
  average_transaction:
    sql: AVG(card_payments.amount)
    filter: card_payments.status = 'approved'
    time: card_payments.paid_at
    unit: EUR
    synonyms: [ATV, transaction size]
  card_users:
    description: Customers with at least one approved card payment.
    sql: COUNT(DISTINCT accounts.customer_id)
    table: card_payments
    filter: card_payments.status = 'approved'
    time: card_payments.paid_at
    synonyms: [active cardholders]
  declines:
    sql: COUNT(*)
    table: card_payments
    filter: card_payments.status = 'declined'
    time: card_payments.paid_at
    better: lower
  decline_rate:
    description: Declined payments as a share of all attempts.
    formula: declines / (declines + transactions)
    unit: "%"
    better: lower
  fee_income:
    description: Fees charged and not waived.
    sql: SUM(fees.amount)
    filter: fees.waived = 0
    time: fees.charged_on
    unit: EUR
    synonyms: [fees]
  complaints:
    description: Complaints received.
    sql: COUNT(*)
    table: complaints
    time: complaints.received_at
    better: lower
    records: [complaints.id, customers.name, complaints.received_at, complaints.topic, complaints.outcome]
  complaints_resolved:
    description: Complaints, by the day on which they were resolved.
    sql: COUNT(complaints.resolved_on)
    time: complaints.resolved_on
  resolution_time:
    description: Mean days taken over the complaints resolved in the period.
    sql: AVG(complaints.days_to_resolve)
    time: complaints.resolved_on
    unit: days
    better: lower
    synonyms: [days to resolve]
  compensation:
    description: Money paid to complainants, by the day of resolution.
    sql: SUM(complaints.compensation)
    time: complaints.resolved_on
    unit: EUR
    better: lower
    synonyms: [redress]
  compensation_per_complaint:
    ratio: [compensation, complaints_resolved]
    unit: EUR
    better: lower

dimensions:
  branch: {sql: branches.name}
  region: {sql: branches.region}
  customer: {sql: customers.name}
  segment: {sql: customers.segment}
  product: {sql: accounts.product, synonyms: [account type]}
  channel: {sql: accounts.channel}
  merchant: {sql: card_payments.merchant}
  category: {sql: card_payments.category}
  country:
    sql: card_payments.country
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  method: {sql: card_payments.method}
  fee_type: {sql: fees.fee_type}
  topic: {sql: complaints.topic, synonyms: [complaint reason]}

segments:
  abroad:
    description: Card payments outside Ireland.
    sql: card_payments.country <> 'Ireland'
    synonyms: [overseas, foreign]
  upheld:
    sql: complaints.outcome = 'Upheld'
  unresolved:
    sql: complaints.resolved_on IS NULL
    synonyms: [open complaints]
  overdue:
    description: Complaints that are unresolved after more than 15 days.
    sql: complaints.resolved_on IS NULL AND complaints.received_at < date(:today, '-15 days')
