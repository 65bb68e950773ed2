# Model-labelled.
today: 2026-08-11
cases:
- ask: how much did people put on their cards in july
  kind: plain
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01'
  then:
  - ask: on groceries
    kind: plain
    sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.category = 'Groceries'
  - ask: and fuel?
    kind: plain
    sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.category = 'Fuel'
- ask: how many accounts did we open last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-07-01' AND a.opened_on < '2026-08-01'
  then:
  - ask: how many came via the app
    kind: plain
    sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-07-01' AND a.opened_on < '2026-08-01' AND a.channel = 'App'
- ask: complants last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-08-03' AND k.received_at < '2026-08-10'
  then:
  - ask: what were they about? by topic
    kind: split
    sql: SELECT k.topic AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-08-03' AND k.received_at < '2026-08-10' GROUP BY 1
- ask: Hi - what did we earn in overdraft fees in FY26?
  kind: plain
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2025-04-01' AND f.charged_on < '2026-04-01' AND f.fee_type = 'Overdraft'
  then:
  - ask: and FY25
    kind: plain
    sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2024-04-01' AND f.charged_on < '2025-04-01' AND f.fee_type = 'Overdraft'
- ask: how many customers actually used their card in june
  kind: plain
  sql: SELECT COUNT(DISTINCT a.customer_id) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id WHERE p.status = 'approved' AND p.paid_at >= '2026-06-01' AND p.paid_at < '2026-07-01'
  then:
  - ask: students only
    kind: plain
    sql: SELECT COUNT(DISTINCT a.customer_id) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at
      >= '2026-06-01' AND p.paid_at < '2026-07-01' AND c.segment = 'Student'
- ask: how much compensation have we paid out this financial year
  kind: plain
  sql: SELECT SUM(k.compensation) AS v FROM complaints k WHERE k.resolved_on >= '2026-04-01' AND k.resolved_on < '2026-08-12'
- ask: how many card payments got declined yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'declined' AND p.paid_at >= '2026-08-10' AND p.paid_at < '2026-08-11'
  then:
  - ask: and the day before that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'declined' AND p.paid_at >= '2026-08-09' AND p.paid_at < '2026-08-10'
- ask: overseas spend between 1 and 15 july
  kind: plain
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-07-16' AND p.country <> 'Ireland'
  then:
  - ask: which countries, break it out
    kind: split
    sql: SELECT p.country AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-07-16' AND p.country <> 'Ireland' GROUP BY 1
- ask: closures in q1 outside dublin
  kind: plain
  sql: SELECT COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.closed_on >= '2026-04-01' AND a.closed_on < '2026-07-01' AND
    b.name <> 'Dublin'
- ask: fee income by type last quarter
  kind: split
  sql: SELECT f.fee_type AS k0, SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2026-04-01' AND f.charged_on < '2026-07-01' GROUP BY 1
  then:
  - ask: without premier customers
    kind: split
    sql: SELECT f.fee_type AS k0, SUM(f.amount) AS v FROM fees f LEFT JOIN accounts a ON a.id = f.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE f.waived = 0 AND f.charged_on >= '2026-04-01'
      AND f.charged_on < '2026-07-01' AND c.segment <> 'Premier' GROUP BY 1
- ask: openings by region and product for calendar 2025
  kind: split
  sql: SELECT b.region AS k0, a.product AS k1, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.opened_on >= '2025-01-01' AND
    a.opened_on < '2026-01-01' GROUP BY 1, 2
- ask: card spend each quarter of last fiscal year
  kind: split
  sql: SELECT date(p.paid_at, 'start of month', '-' || ((CAST(strftime('%m', p.paid_at) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND
    p.paid_at >= '2025-04-01' AND p.paid_at < '2026-04-01' GROUP BY 1
  then:
  - ask: travel only pls
    kind: split
    sql: SELECT date(p.paid_at, 'start of month', '-' || ((CAST(strftime('%m', p.paid_at) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND
      p.paid_at >= '2025-04-01' AND p.paid_at < '2026-04-01' AND p.category = 'Travel' GROUP BY 1
- ask: complaints trend, monthly since january
  kind: split
  sql: SELECT date(k.received_at, 'start of month') AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-01-01' AND k.received_at < '2026-08-12' GROUP BY 1
  then:
  - ask: just the fraud ones
    kind: split
    sql: SELECT date(k.received_at, 'start of month') AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-01-01' AND k.received_at < '2026-08-12' AND k.topic = 'Fraud' GROUP BY 1
- ask: txns and spend by method, july
  kind: split
  sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT p.method AS k0, COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS
    t0 JOIN (SELECT p.method AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: who were our 10 biggest spenders last quarter
  kind: ranking
  sql: SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >=
    '2026-04-01' AND p.paid_at < '2026-07-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
  then:
  - ask: in cork
    kind: ranking
    sql: SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id
      WHERE p.status = 'approved' AND p.paid_at >= '2026-04-01' AND p.paid_at < '2026-07-01' AND b.name = 'Cork' GROUP BY 1 ORDER BY v DESC LIMIT 10
  - ask: 5 is enough
    kind: ranking
    sql: SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id
      WHERE p.status = 'approved' AND p.paid_at >= '2026-04-01' AND p.paid_at < '2026-07-01' AND b.name = 'Cork' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which branch got the most complaints in fy26
  kind: ranking
  sql: SELECT b.name AS k0, COUNT(*) AS v FROM complaints k LEFT JOIN customers c ON c.id = k.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE k.received_at >= '2025-04-01' AND k.received_at
    < '2026-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
  then:
  - ask: and the fewest
    kind: ranking
    sql: SELECT b.name AS k0, COUNT(*) AS v FROM complaints k LEFT JOIN customers c ON c.id = k.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE k.received_at >= '2025-04-01' AND k.received_at
      < '2026-04-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: which topic took longest to resolve on average last quarter
  kind: ranking
  sql: SELECT k.topic AS k0, AVG(k.days_to_resolve) AS v FROM complaints k WHERE k.resolved_on >= '2026-04-01' AND k.resolved_on < '2026-07-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: worst branch for decline rate in july
  kind: ranking
  sql: SELECT b.name AS k0, 1.0 * SUM(p.status = 'declined') / COUNT(*) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches
    b ON b.id = c.branch_id WHERE p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: top 3 merchants by spend within each segment last month
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.segment AS k0, p.merchant AS k1, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts
    a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 3
- ask: biggest 2 customers by deposits at every branch
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT b.name AS k0, c.name AS k1, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id
    = l.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end < '2026-08-12') GROUP
    BY 1, 2) AS t) AS u WHERE n <= 2
- ask: is spend up or down last week on the week before
  kind: compare
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-08-03' AND p.paid_at < '2026-08-10' UNION ALL SELECT SUM(p.amount) AS v FROM card_payments p WHERE
    p.status = 'approved' AND p.paid_at >= '2026-07-27' AND p.paid_at < '2026-08-03'
  then:
  - ask: by category
    kind: compare
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT p.category AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-08-03' AND p.paid_at < '2026-08-10' GROUP
      BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-27' AND p.paid_at < '2026-08-03' GROUP BY 1) AS t1 ON t1.k0
      = t0.k0
- ask: galway versus sligo, new accounts last quarter
  kind: compare
  sql: SELECT b.name AS k0, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.opened_on >= '2026-04-01' AND a.opened_on < '2026-07-01'
    AND b.name IN ('Galway', 'Sligo') GROUP BY 1
- ask: fees ytd against same period last year
  kind: compare
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2026-04-01' AND f.charged_on < '2026-08-12' UNION ALL SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on
    >= '2025-04-01' AND f.charged_on < '2025-08-12'
- ask: what % of transactions were contactless in july
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.method = 'Contactless') / (SELECT COUNT(*) AS
    v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01')
  then:
  - ask: for retired customers
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01'
      AND p.paid_at < '2026-08-01' AND c.segment = 'Retired' AND p.method = 'Contactless') / (SELECT COUNT(*) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c
      ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND c.segment = 'Retired')
- ask: deposit mix by product
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.product AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id WHERE l.month_end IN (SELECT MAX(month_end) FROM
    balances WHERE month_end < '2026-08-12') GROUP BY 1) AS t
- ask: what share of complaints received in q1 were upheld
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-04-01' AND k.received_at < '2026-07-01' AND k.outcome = 'Upheld') / (SELECT COUNT(*) AS v FROM complaints k WHERE
    k.received_at >= '2026-04-01' AND k.received_at < '2026-07-01')
  then:
  - ask: per topic
    kind: share
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v FROM (SELECT k.topic AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-04-01' AND k.received_at < '2026-07-01' AND k.outcome = 'Upheld' GROUP
      BY 1) AS t0 JOIN (SELECT k.topic AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-04-01' AND k.received_at < '2026-07-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: each regions share of card spend in 2025
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT b.region AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id
    LEFT JOIN branches b ON b.id = c.branch_id WHERE p.status = 'approved' AND p.paid_at >= '2025-01-01' AND p.paid_at < '2026-01-01' GROUP BY 1) AS t
- ask: which customers spent more than €1k on cards in july
  kind: threshold
  sql: SELECT k0, v FROM (SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved'
    AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS t WHERE v > 1000 AND k0 IS NOT NULL
  then:
  - ask: raise the bar to 1,200
    kind: threshold
    sql: SELECT k0, v FROM (SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved'
      AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS t WHERE v > 1200 AND k0 IS NOT NULL
- ask: how many customers have over 25k in deposits with us
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE l.month_end IN (SELECT
    MAX(month_end) FROM balances WHERE month_end < '2026-08-12') GROUP BY 1) AS t WHERE v > 25000 AND k0 IS NOT NULL
  then:
  - ask: and over 50k, how many
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT c.name AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE l.month_end IN (SELECT
      MAX(month_end) FROM balances WHERE month_end < '2026-08-12') GROUP BY 1) AS t WHERE v > 50000 AND k0 IS NOT NULL
- ask: anyone who complained 4 or more times in 2025? names pls
  kind: threshold
  sql: SELECT k0, v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM complaints k LEFT JOIN customers c ON c.id = k.customer_id WHERE k.received_at >= '2025-01-01' AND k.received_at < '2026-01-01' GROUP BY
    1) AS t WHERE v >= 4 AND k0 IS NOT NULL
- ask: of the complaints resolved in june how many took over 30 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.resolved_on >= '2026-06-01' AND k.resolved_on < '2026-07-01' AND k.days_to_resolve > 30
- ask: how many transactions above 500 euro last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.amount > 500
  then:
  - ask: how many of those were abroad
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.amount > 500 AND p.country <> 'Ireland'
- ask: average daily card spend in june
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-06-01' AND p.paid_at < '2026-07-01') AS t
  then:
  - ask: july?
    kind: average_per
    sql: SELECT v / 31.0 FROM (SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01') AS t
- ask: complaints per week on average over the last 12 weeks
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-05-18' AND k.received_at < '2026-08-10') AS t
- ask: spend per customer last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved'
    AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS t WHERE k0 IS NOT NULL
- ask: avg monthly openings fy26
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2025-04-01' AND a.opened_on < '2026-04-01') AS t
  then:
  - ask: by channel
    kind: average_per
    sql: SELECT k0, v / 12.0 FROM (SELECT a.channel AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2025-04-01' AND a.opened_on < '2026-04-01' GROUP BY 1) AS t
- ask: net new accounts last quarter
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-04-01' AND a.opened_on < '2026-07-01') - (SELECT COUNT(*) AS v FROM accounts a WHERE a.closed_on >= '2026-04-01' AND a.closed_on
    < '2026-07-01') AS v
  then:
  - ask: by region
    kind: derived
    sql: SELECT t0.k0 AS k0, t0.v - t1.v AS v FROM (SELECT b.region AS k0, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.opened_on
      >= '2026-04-01' AND a.opened_on < '2026-07-01' GROUP BY 1) AS t0 JOIN (SELECT b.region AS k0, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id
      = c.branch_id WHERE a.closed_on >= '2026-04-01' AND a.closed_on < '2026-07-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what was the net inflow in july
  kind: derived
  sql: SELECT (SELECT SUM(l.balance) AS v FROM balances l WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2026-07-01' AND month_end < '2026-08-01')) - (SELECT SUM(l.balance)
    AS v FROM balances l WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2026-05-31' AND month_end < '2026-07-01')) AS v
  then:
  - ask: savings only
    kind: derived
    sql: SELECT (SELECT SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2026-07-01' AND month_end
      < '2026-08-01') AND a.product = 'Savings') - (SELECT SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE
      month_end >= '2026-05-31' AND month_end < '2026-07-01') AND a.product = 'Savings') AS v
- ask: attrition last fiscal year
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a WHERE a.closed_on >= '2025-04-01' AND a.closed_on < '2026-04-01') / (SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2025-04-01' AND (a.closed_on
    IS NULL OR a.closed_on >= '2025-04-01')) AS v
  then:
  - ask: by account type
    kind: rate
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT a.product AS k0, COUNT(*) AS v FROM accounts a WHERE a.closed_on >= '2025-04-01' AND a.closed_on < '2026-04-01' GROUP BY 1) AS t0 JOIN (SELECT
      a.product AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2025-04-01' AND (a.closed_on IS NULL OR a.closed_on >= '2025-04-01') GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what is our decline rate this month
  kind: rate
  sql: SELECT 1.0 * SUM(p.status = 'declined') / COUNT(*) AS v FROM card_payments p WHERE p.paid_at >= '2026-08-01' AND p.paid_at < '2026-08-12'
  then:
  - ask: is it different abroad? just the abroad figure
    kind: rate
    sql: SELECT 1.0 * SUM(p.status = 'declined') / COUNT(*) AS v FROM card_payments p WHERE p.paid_at >= '2026-08-01' AND p.paid_at < '2026-08-12' AND p.country <> 'Ireland'
- ask: redress per complaint in q1
  kind: rate
  sql: SELECT SUM(k.compensation) / COUNT(*) AS v FROM complaints k WHERE k.resolved_on >= '2026-04-01' AND k.resolved_on < '2026-07-01'
- ask: how long did it take us to sort out complaints in july, on average
  kind: plain
  sql: SELECT AVG(k.days_to_resolve) AS v FROM complaints k WHERE k.resolved_on >= '2026-07-01' AND k.resolved_on < '2026-08-01'
  then:
  - ask: whats the median
    kind: percentile
    sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT k.days_to_resolve AS v FROM complaints k WHERE k.resolved_on >= '2026-07-01'
      AND k.resolved_on < '2026-08-01' AND k.days_to_resolve IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
  - ask: and the longest
    kind: percentile
    sql: SELECT MAX(k.days_to_resolve) FROM complaints k WHERE k.resolved_on >= '2026-07-01' AND k.resolved_on < '2026-08-01'
- ask: p90 transaction size by category last month
  kind: percentile
  sql: WITH ranked AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT p.category AS k0, p.amount AS v FROM card_payments
    p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.amount IS NOT NULL) AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1 GROUP
    BY k0
- ask: running total of new accounts by month this fiscal year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(a.opened_on, 'start of month') AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-04-01' AND a.opened_on < '2026-08-12' GROUP BY
    1) AS t
  then:
  - ask: for the west
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(a.opened_on, 'start of month') AS k0, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON
      b.id = c.branch_id WHERE a.opened_on >= '2026-04-01' AND a.opened_on < '2026-08-12' AND b.region = 'West' GROUP BY 1) AS t
- ask: cumulative daily spend for july
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(p.paid_at) AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01'
    GROUP BY 1) AS t
- ask: fees mtd
  kind: running_total
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2026-08-01' AND f.charged_on < '2026-08-12'
- ask: TTM compensation
  kind: rolling
  sql: SELECT SUM(k.compensation) AS v FROM complaints k WHERE k.resolved_on >= '2025-08-01' AND k.resolved_on < '2026-08-01'
  then:
  - ask: by topic
    kind: rolling
    sql: SELECT k.topic AS k0, SUM(k.compensation) AS v FROM complaints k WHERE k.resolved_on >= '2025-08-01' AND k.resolved_on < '2026-08-01' GROUP BY 1
- ask: txns last 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-08-04' AND p.paid_at < '2026-08-11'
- ask: smooth out complaints for 2025, 3 month moving avg
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS a FROM (SELECT date(k.received_at, 'start of month') AS k0, COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2024-11-01'
    AND k.received_at < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: 14 day rolling average of card spend for june
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 13 PRECEDING) AS a FROM (SELECT date(p.paid_at) AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at
    >= '2026-05-19' AND p.paid_at < '2026-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-06-01'
- ask: deposits growth month over month, last 6 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(l.month_end, 'start of month') AS k0, SUM(l.balance) AS v FROM balances l WHERE l.month_end IN (SELECT
    MAX(month_end) FROM balances WHERE month_end >= '2026-01-01' AND month_end < '2026-08-01' GROUP BY date(month_end, 'start of month')) GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-01'
  then:
  - ask: just term deposits
    kind: growth
    sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(l.month_end, 'start of month') AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id
      = l.account_id WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2026-01-01' AND month_end < '2026-08-01' GROUP BY date(month_end, 'start of month')) AND a.product = 'Term
      Deposit' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-01'
- ask: yoy % change in card spend for july
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01') / (SELECT SUM(p.amount) AS v FROM card_payments
    p WHERE p.status = 'approved' AND p.paid_at >= '2025-07-01' AND p.paid_at < '2025-08-01') - 1 AS v
  then:
  - ask: by segment
    kind: growth
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT c.segment AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id =
      a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' GROUP BY 1) AS t0 JOIN (SELECT c.segment AS k0, SUM(p.amount) AS v FROM card_payments p LEFT JOIN
      accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2025-07-01' AND p.paid_at < '2025-08-01' GROUP BY 1) AS t1 ON t1.k0 =
      t0.k0
- ask: which spend category grew quickest in fy26 vs fy25
  kind: growth
  sql: SELECT k0, v FROM (SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT p.category AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2025-04-01'
    AND p.paid_at < '2026-04-01' GROUP BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2024-04-01' AND p.paid_at < '2025-04-01'
    GROUP BY 1) AS t1 ON t1.k0 = t0.k0) AS g ORDER BY v DESC LIMIT 1
- ask: how much are we holding in deposits
  kind: level
  sql: SELECT SUM(l.balance) AS v FROM balances l WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end < '2026-08-12')
  then:
  - ask: branch by branch
    kind: level
    sql: SELECT b.name AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE
      l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end < '2026-08-12') GROUP BY 1
  - ask: as at end of march
    kind: level
    sql: SELECT b.name AS k0, SUM(l.balance) AS v FROM balances l LEFT JOIN accounts a ON a.id = l.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE
      l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2026-03-01' AND month_end < '2026-04-01') GROUP BY 1
- ask: deposit book by month for fy26
  kind: level
  sql: SELECT date(l.month_end, 'start of month') AS k0, SUM(l.balance) AS v FROM balances l WHERE l.month_end IN (SELECT MAX(month_end) FROM balances WHERE month_end >= '2025-04-01' AND month_end < '2026-04-01'
    GROUP BY date(month_end, 'start of month')) GROUP BY 1
- ask: how many live accounts do we have
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2026-08-12' AND (a.closed_on IS NULL OR a.closed_on >= '2026-08-12')
  then:
  - ask: how many did we have on 1 jan 2026
    kind: level
    sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2026-01-02' AND (a.closed_on IS NULL OR a.closed_on >= '2026-01-02')
- ask: active accounts end of june vs end of may
  kind: compare
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2026-07-01' AND (a.closed_on IS NULL OR a.closed_on >= '2026-07-01') UNION ALL SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on < '2026-06-01'
    AND (a.closed_on IS NULL OR a.closed_on >= '2026-06-01')
- ask: did we hit plan on new accounts in july
  kind: target
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-07-01' AND a.opened_on < '2026-08-01' UNION ALL SELECT SUM(g.new_accounts) AS v FROM plans g WHERE g.month >= '2026-07-01' AND g.month
    < '2026-08-01'
  then:
  - ask: by region?
    kind: target
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT b.region AS k0, COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.opened_on
      >= '2026-07-01' AND a.opened_on < '2026-08-01' GROUP BY 1) AS t0 JOIN (SELECT b.region AS k0, SUM(g.new_accounts) AS v FROM plans g LEFT JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-07-01'
      AND g.month < '2026-08-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: how many accounts are we meant to open this quarter
  kind: target
  sql: SELECT SUM(g.new_accounts) AS v FROM plans g WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01'
  then:
  - ask: and the whole fiscal year
    kind: target
    sql: SELECT SUM(g.new_accounts) AS v FROM plans g WHERE g.month >= '2026-04-01' AND g.month < '2027-04-01'
- ask: waterford openings vs target fy26
  kind: target
  sql: SELECT COUNT(*) AS v FROM accounts a LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE a.opened_on >= '2025-04-01' AND a.opened_on < '2026-04-01' AND
    b.name = 'Waterford' UNION ALL SELECT SUM(g.new_accounts) AS v FROM plans g LEFT JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-04-01' AND g.month < '2026-04-01' AND b.name = 'Waterford'
- ask: complaints received vs resolved last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-07-01' AND k.received_at < '2026-08-01' UNION ALL SELECT COUNT(*) AS v FROM complaints k WHERE k.resolved_on >= '2026-07-01' AND
    k.resolved_on < '2026-08-01'
- ask: how many complaints did we clear last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.resolved_on >= '2026-08-03' AND k.resolved_on < '2026-08-10'
- ask: busiest hour for card transactions last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', p.paid_at) AS INTEGER) AS k0, COUNT(*) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-04-01' AND p.paid_at < '2026-07-01' GROUP BY 1 ORDER
    BY v DESC LIMIT 1
- ask: dining spend by day of week, q1
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', p.paid_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-04-01' AND p.paid_at < '2026-07-01' AND p.category = 'Dining' GROUP BY 1
- ask: how much went on cards on friday
  kind: weekday_hour
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-08-07' AND p.paid_at < '2026-08-08'
- ask: how many complaints came in on mondays in 2025
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2025-01-01' AND k.received_at < '2026-01-01' AND strftime('%w', k.received_at) = '1'
  then:
  - ask: and at weekends
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2025-01-01' AND k.received_at < '2026-01-01' AND strftime('%w', k.received_at) IN ('0', '6')
- ask: send me the overdue complaints
  kind: list
  sql: SELECT k.id FROM complaints k WHERE k.resolved_on IS NULL AND k.received_at < '2026-07-27'
  then:
  - ask: only the ones about charges
    kind: list
    sql: SELECT k.id FROM complaints k WHERE k.resolved_on IS NULL AND k.received_at < '2026-07-27' AND k.topic = 'Charges'
- ask: which accounts were closed in july
  kind: list
  sql: SELECT a.id FROM accounts a WHERE a.closed_on >= '2026-07-01' AND a.closed_on < '2026-08-01'
- ask: list transactions over €700 last month
  kind: list
  sql: SELECT p.id FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.amount > 700
- ask: how much did our cardholders spend in the US last month
  kind: everyday_word
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.country = 'United States'
  then:
  - ask: uk?
    kind: everyday_word
    sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01' AND p.country = 'United Kingdom'
- ask: can you get us card spend for may
  kind: everyday_word
  sql: SELECT SUM(p.amount) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-05-01' AND p.paid_at < '2026-06-01'
- ask: how many current accounts did we open in june
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2026-06-01' AND a.opened_on < '2026-07-01' AND a.product = 'Current'
- ask: complaints in the current quarter
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2026-07-01' AND k.received_at < '2026-08-12'
- ask: late fees last month
  kind: everyday_word
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2026-07-01' AND f.charged_on < '2026-08-01' AND f.fee_type = 'Late'
- ask: sorry this is late, need total fee income for june
  kind: everyday_word
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 0 AND f.charged_on >= '2026-06-01' AND f.charged_on < '2026-07-01'
- ask: how much interchange did we earn on approved payments in july
  kind: beyond
  sql: SELECT SUM(p.interchange) AS v FROM card_payments p WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01' AND p.paid_at < '2026-08-01'
- ask: how much did we waive in fees last quarter
  kind: beyond
  sql: SELECT SUM(f.amount) AS v FROM fees f WHERE f.waived = 1 AND f.charged_on >= '2026-04-01' AND f.charged_on < '2026-07-01'
  then:
  - ask: by branch
    kind: beyond
    sql: SELECT b.name AS k0, SUM(f.amount) AS v FROM fees f LEFT JOIN accounts a ON a.id = f.account_id LEFT JOIN customers c ON c.id = a.customer_id LEFT JOIN branches b ON b.id = c.branch_id WHERE f.waived
      = 1 AND f.charged_on >= '2026-04-01' AND f.charged_on < '2026-07-01' GROUP BY 1
- ask: how many of the complaints received in 2025 got escalated
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM complaints k WHERE k.received_at >= '2025-01-01' AND k.received_at < '2026-01-01' AND k.escalated = 1
- ask: how many customers have both a live current account and a live savings account
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT customer_id FROM accounts WHERE closed_on IS NULL AND product IN ('Current', 'Savings') GROUP BY 1 HAVING COUNT(DISTINCT product) = 2) AS t
- ask: how many accounts were overdrawn at the end of july
  kind: beyond
  sql: SELECT COUNT(*) FROM balances WHERE month_end = '2026-07-31' AND balance < 0
- ask: july card spend for customers born before 1960
  kind: beyond
  sql: SELECT SUM(p.amount) AS v FROM card_payments p LEFT JOIN accounts a ON a.id = p.account_id LEFT JOIN customers c ON c.id = a.customer_id WHERE p.status = 'approved' AND p.paid_at >= '2026-07-01'
    AND p.paid_at < '2026-08-01' AND c.birth_year < 1960
- ask: what % of accounts opened in 2024 were closed within 180 days
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2024-01-01' AND a.opened_on < '2025-01-01' AND julianday(a.closed_on) - julianday(a.opened_on) <= 180) / (SELECT COUNT(*)
    AS v FROM accounts a WHERE a.opened_on >= '2024-01-01' AND a.opened_on < '2025-01-01')
- ask: what is attrition?
  kind: definition
  sql: null
- ask: remind me how card users is defined
  kind: definition
  sql: null
- ask: whats our net interest margin
  kind: trap
  sql: null
- ask: mortgage lending last quarter
  kind: trap
  sql: null
- ask: deposits by day last week
  kind: trap
  sql: null
- ask: limerick branch complaints in july
  kind: trap
  sql: null
- ask: card spend last month converted to sterling
  kind: trap
  sql: null
