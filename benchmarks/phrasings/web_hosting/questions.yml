# Model-labelled.
today: 2026-10-21
cases:
- ask: "how much did we invoice in September?"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01'"
  then:
  - ask: "break that out by product line"
    kind: split
    sql: "SELECT p.product_line AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' GROUP BY 1"
  - ask: "put August next to it"
    kind: compare
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.product_line AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.product_line AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Where's MRR at?"
  kind: level
  sql: "SELECT SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2026-09-30'"
  then:
  - ask: "by plan"
    kind: level
    sql: "SELECT p.name AS k0, SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2026-09-30' GROUP BY 1"
  - ask: "UK customers only"
    kind: level
    sql: "SELECT p.name AS k0, SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2026-09-30' AND a.country = 'United Kingdom' GROUP BY 1"
- ask: "how many people signed up last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2026-10-12' AND a.signed_up < '2026-10-19'"
  then:
  - ask: "who were they?"
    kind: list
    sql: "SELECT a.name FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2026-10-12' AND a.signed_up < '2026-10-19'"
- ask: "top 10 accounts by revenue ytd please"
  kind: rank
  sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10"
  then:
  - ask: "same for 2025"
    kind: rank
    sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10"
  - ask: "just the first 3"
    kind: rank
    sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 3"
- ask: "Q3 revenue against target"
  kind: target
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') a, (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01') b"
  then:
  - ask: "and for each product line?"
    kind: target
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.product_line AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.product_line AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "tickets raised yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-20' AND t.opened_at < '2026-10-21'"
  then:
  - ask: "what were they about? count by topic"
    kind: split
    sql: "SELECT t.topic AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-20' AND t.opened_at < '2026-10-21' GROUP BY 1"
- ask: "what's our NPS this quarter"
  kind: trap
  sql: null
- ask: "churn rate last quarter?"
  kind: plain
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-07-01' AND a.cancelled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-06-30' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-06-30')) b"
  then:
  - ask: "what was it in Q2"
    kind: plain
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-04-01' AND a.cancelled_on < '2026-07-01') a, (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-03-31' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-03-31')) b"
- ask: "What percentage of this year's revenue comes from VPS?"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' AND p.product_line = 'VPS') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22') b"
  then:
  - ask: "and dedicated?"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' AND p.product_line = 'Dedicated') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22') b"
- ask: "how many live customers do we have right now"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-10-21' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-10-21')"
  then:
  - ask: "per country"
    kind: level
    sql: "SELECT a.country AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-10-21' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-10-21') GROUP BY 1"
- ask: "which agent had the best CSAT last month"
  kind: rank
  sql: "SELECT * FROM (SELECT t.agent AS k0, AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the worst"
    kind: rank
    sql: "SELECT * FROM (SELECT t.agent AS k0, AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1"
- ask: "monthly signups, last 12 months"
  kind: series
  sql: "SELECT date(a.signed_up, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2025-10-01' AND a.signed_up < '2026-10-01' GROUP BY 1"
  then:
  - ask: "only the ones from paid search"
    kind: series
    sql: "SELECT date(a.signed_up, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2025-10-01' AND a.signed_up < '2026-10-01' AND a.channel = 'Paid Search' GROUP BY 1"
- ask: "by what % did revenue grow in Q3 over Q2"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-07-01') b"
  then:
  - ask: "by country"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT a.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT a.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "on average how many tickets a day did we get in september"
  kind: per_day
  sql: "SELECT 1.0 * v / 30 AS v FROM (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01')"
  then:
  - ask: "and so far in october?"
    kind: per_day
    sql: "SELECT 1.0 * v / 21 AS v FROM (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-01' AND t.opened_at < '2026-10-22')"
- ask: "customers we billed more than $4,000 this year"
  kind: threshold
  sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' GROUP BY 1) WHERE v > 4000"
  then:
  - ask: "make it 5k"
    kind: threshold
    sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' GROUP BY 1) WHERE v > 5000"
- ask: "how much is overdue at the moment"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.paid_on IS NULL AND i.due_on < '2026-10-21'"
  then:
  - ask: "which 5 customers owe the most of that"
    kind: rank
    sql: "SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.paid_on IS NULL AND i.due_on < '2026-10-21' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5"
- ask: "which day of the week do we get the most tickets? use 2025"
  kind: weekday
  sql: "SELECT * FROM (SELECT CASE strftime('%w', t.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2025-01-01' AND t.opened_at < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
  then:
  - ask: "show all seven days"
    kind: weekday
    sql: "SELECT CASE strftime('%w', t.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2025-01-01' AND t.opened_at < '2026-01-01' GROUP BY 1"
- ask: "total downtime by datacenter this year"
  kind: split
  sql: "SELECT o.data_centre AS k0, SUM(o.minutes) AS v FROM outages o WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "leave out DDoS"
    kind: split
    sql: "SELECT o.data_centre AS k0, SUM(o.minutes) AS v FROM outages o WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-10-22' AND o.cause <> 'DDoS' GROUP BY 1"
- ask: "downtime in the Singapore data centre last month"
  kind: trap
  sql: null
- ask: "who cancelled last month"
  kind: list
  sql: "SELECT a.name FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-09-01' AND a.cancelled_on < '2026-10-01'"
  then:
  - ask: "only those that left over price"
    kind: list
    sql: "SELECT a.name FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-09-01' AND a.cancelled_on < '2026-10-01' AND a.cancel_reason = 'Price'"
- ask: "which active customers haven't opened a single ticket this year"
  kind: none
  sql: "SELECT a.name FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-10-21' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-10-21') AND a.id NOT IN (SELECT account_id FROM tickets WHERE opened_at >= '2026-01-01')"
- ask: "avg first reply time last week"
  kind: plain
  sql: "SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-12' AND t.opened_at < '2026-10-19'"
  then:
  - ask: "vs the week before"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-12' AND t.opened_at < '2026-10-19') a, (SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-05' AND t.opened_at < '2026-10-12') b"
- ask: "median time to resolve a ticket in Q3"
  kind: stat
  sql: "SELECT AVG(x) FROM (SELECT t.resolution_hours x, ROW_NUMBER() OVER (ORDER BY t.resolution_hours) r, COUNT(*) OVER () n FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' AND t.resolution_hours IS NOT NULL) WHERE r IN ((n + 1) / 2, (n + 2) / 2)"
  then:
  - ask: "for urgent ones"
    kind: stat
    sql: "SELECT AVG(x) FROM (SELECT t.resolution_hours x, ROW_NUMBER() OVER (ORDER BY t.resolution_hours) r, COUNT(*) OVER () n FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' AND t.priority = 'Urgent' AND t.resolution_hours IS NOT NULL) WHERE r IN ((n + 1) / 2, (n + 2) / 2)"
- ask: "how many tickets took longer than 48 hours to resolve in Q2"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-07-01' AND t.resolution_hours > 48"
- ask: "revenue mix by payment method for 2025, in %"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS share FROM (SELECT i.payment_method AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1)"
- ask: "revenue YTD vs same period last year"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2025-10-22') b"
  then:
  - ask: "just wordpress"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' AND p.product_line = 'WordPress') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2025-10-22' AND p.product_line = 'WordPress') b"
- ask: "what's the average number of days customers take to pay us, for invoices issued in Q2"
  kind: beyond
  sql: "SELECT AVG(julianday(i.paid_on) - julianday(i.issued_on)) FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-07-01'"
- ask: "month on month revenue growth from January to September"
  kind: growth
  sql: "SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(i.issued_on, 'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-12-01' AND i.issued_on < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "cash in so far this month?"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.paid_on >= '2026-10-01' AND i.paid_on < '2026-10-22'"
  then:
  - ask: "how much of it via paypal, in dollars"
    kind: plain
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.paid_on >= '2026-10-01' AND i.paid_on < '2026-10-22' AND i.payment_method = 'PayPal'"
- ask: "list the urgent tickets that are still open"
  kind: list
  sql: "SELECT t.id FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.priority = 'Urgent' AND t.resolved_at IS NULL"
- ask: "what did we spend on Google Ads in Q3"
  kind: trap
  sql: null
- ask: "escalation rate by topic this yr"
  kind: split
  sql: "SELECT t.topic AS k0, AVG(t.escalated) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "highest two"
    kind: rank
    sql: "SELECT * FROM (SELECT t.topic AS k0, AVG(t.escalated) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-10-22' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 2"
- ask: "MRR at the end of 2025"
  kind: level
  sql: "SELECT SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2025-12-31'"
  then:
  - ask: "how does that compare with a year earlier"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2025-12-31') a, (SELECT SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end = '2024-12-31') b"
- ask: "biggest customer in each country by 2025 revenue"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT a.country AS k0, a.name AS k1, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1, 2)) WHERE r = 1"
- ask: "What's the revenue target for Q4?"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01'"
  then:
  - ask: "split by plan"
    kind: target
    sql: "SELECT p.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01' GROUP BY 1"
- ask: "how many tickets came in on weekends last quarter"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' AND strftime('%w', t.opened_at) IN ('0', '6')"
- ask: "cancellations by reason, this year"
  kind: split
  sql: "SELECT a.cancel_reason AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-01-01' AND a.cancelled_on < '2026-10-22' GROUP BY 1"
  then:
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS share FROM (SELECT a.cancel_reason AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-01-01' AND a.cancelled_on < '2026-10-22' GROUP BY 1)"
- ask: "of the customers who joined in 2025, how many are still with us"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2025-01-01' AND a.signed_up < '2026-01-01' AND a.cancelled_on IS NULL"
- ask: "refunds we gave on H1 invoices"
  kind: plain
  sql: "SELECT SUM(i.refunded_amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-07-01'"
  then:
  - ask: "which product line had the most"
    kind: rank
    sql: "SELECT * FROM (SELECT p.product_line AS k0, SUM(i.refunded_amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-07-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "revenue after refunds for last year by quarter"
  kind: series
  sql: "SELECT date(i.issued_on, 'start of month', '-' || ((strftime('%m', i.issued_on) - 1) % 3) || ' months') AS k0, SUM(i.amount - i.refunded_amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1"
- ask: "average invoice size in germany last month"
  kind: plain
  sql: "SELECT AVG(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND a.country = 'Germany'"
  then:
  - ask: "canada?"
    kind: plain
    sql: "SELECT AVG(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND a.country = 'Canada'"
- ask: "how many customers are on the Platinum plan"
  kind: trap
  sql: null
- ask: "weekly ticket volume for the last 8 weeks"
  kind: series
  sql: "SELECT date(t.opened_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-08-24' AND t.opened_at < '2026-10-19' GROUP BY 1"
  then:
  - ask: "DNS only"
    kind: series
    sql: "SELECT date(t.opened_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-08-24' AND t.opened_at < '2026-10-19' AND t.topic = 'DNS' GROUP BY 1"
- ask: "how many tickets did Bram Eskell close last month"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.resolved_at >= '2026-09-01' AND t.resolved_at < '2026-10-01' AND t.agent = 'Bram Eskell'"
  then:
  - ask: "what about Nessa"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.resolved_at >= '2026-09-01' AND t.resolved_at < '2026-10-01' AND t.agent = 'Nessa Quarrick'"
- ask: "running total of revenue by month this year"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) AS total FROM (SELECT date(i.issued_on, 'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-22' GROUP BY 1)"
- ask: "which plans missed their revenue target in September"
  kind: target
  sql: "SELECT k0 FROM (SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-09-01' AND g.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v < v2"
- ask: "how long did our longest outage this year last"
  kind: stat
  sql: "SELECT MAX(o.minutes) FROM outages o WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-10-22'"
- ask: "show me the outages over 2 hours in Q3"
  kind: list
  sql: "SELECT o.id FROM outages o WHERE o.started_at >= '2026-07-01' AND o.started_at < '2026-10-01' AND o.minutes > 120"
- ask: "signups and cancellations by month for Q3"
  kind: series
  sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT date(a.signed_up, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2026-07-01' AND a.signed_up < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT date(a.cancelled_on, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-07-01' AND a.cancelled_on < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "avg customer lifetime in days for everyone who has cancelled"
  kind: beyond
  sql: "SELECT AVG(julianday(cancelled_on) - julianday(signed_up)) FROM accounts WHERE cancelled_on IS NOT NULL"
- ask: "revenue per customer last quarter"
  kind: per_group
  sql: "SELECT AVG(v) FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1)"
- ask: "server CPU load in Frankfurt yesterday"
  kind: trap
  sql: null
- ask: "add-on sales last quarter"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' AND i.charge_type <> 'Hosting'"
  then:
  - ask: "by charge type"
    kind: split
    sql: "SELECT i.charge_type AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' AND i.charge_type <> 'Hosting' GROUP BY 1"
- ask: "which channel brought in the most new accounts in 2025?"
  kind: rank
  sql: "SELECT * FROM (SELECT a.channel AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2025-01-01' AND a.signed_up < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and this year"
    kind: rank
    sql: "SELECT * FROM (SELECT a.channel AS k0, COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up >= '2026-01-01' AND a.signed_up < '2026-10-22' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "how many accounts logged 10 or more tickets this year"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT a.name AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-10-22' GROUP BY 1) WHERE v >= 10)"
  then:
  - ask: "name them"
    kind: threshold
    sql: "SELECT * FROM (SELECT a.name AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-10-22' GROUP BY 1) WHERE v >= 10"
- ask: "revenue outside the US last month"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND a.country <> 'USA'"
  then:
  - ask: "and the month before?"
    kind: plain
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01' AND a.country <> 'USA'"
- ask: "any data centres with zero outages in September? which"
  kind: none
  sql: "SELECT DISTINCT data_centre FROM outages WHERE data_centre NOT IN (SELECT o.data_centre FROM outages o WHERE o.started_at >= '2026-09-01' AND o.started_at < '2026-10-01')"
- ask: "what was our best month for revenue in 2025"
  kind: rank
  sql: "SELECT * FROM (SELECT date(i.issued_on, 'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "how many customers cancelled within 90 days of signing up, all time"
  kind: beyond
  sql: "SELECT COUNT(*) FROM accounts WHERE julianday(cancelled_on) - julianday(signed_up) <= 90"
- ask: "average monthly revenue in 2025"
  kind: per_day
  sql: "SELECT 1.0 * v / 12 AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01')"
  then:
  - ask: "for each product line"
    kind: per_day
    sql: "SELECT k0, 1.0 * v / 12 AS v FROM (SELECT p.product_line AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1)"
- ask: "gross margin on dedicated servers this year"
  kind: trap
  sql: null
- ask: "how satisfied were customers with support in Q3 compared to Q2"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01') a, (SELECT AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-07-01') b"
  then:
  - ask: "per agent pls"
    kind: compare
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT t.agent AS k0, AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT t.agent AS k0, AVG(t.csat) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "tickets by hour of day last month"
  kind: split
  sql: "SELECT CAST(strftime('%H', t.opened_at) AS INTEGER) AS k0, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01' GROUP BY 1"
- ask: "what share of last month's tickets were high or urgent priority"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01' AND t.priority IN ('High', 'Urgent')) a, (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01') b"
- ask: "how many customers did we have on Ironclad as of 30 June"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-06-30' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-06-30') AND p.name = 'Ironclad'"
  then:
  - ask: "and today?"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-10-21' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-10-21') AND p.name = 'Ironclad'"
- ask: "how many customers have bought both SSL and backups from us"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT account_id FROM invoices WHERE charge_type = 'SSL' INTERSECT SELECT account_id FROM invoices WHERE charge_type = 'Backups')"
- ask: "reveune between 1 and 15 sept"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-09-16'"
- ask: "what % of target did we hit on revenue in August"
  kind: target
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01') a, (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN plans p ON p.id = g.plan_id WHERE g.month >= '2026-08-01' AND g.month < '2026-09-01') b"
- ask: "how many signups came through TikTok this year"
  kind: trap
  sql: null
- ask: "which country's revenue grew fastest in % terms, Q3 vs Q3 last year"
  kind: growth
  sql: "SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT a.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT a.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-07-01' AND i.issued_on < '2025-10-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "month-end MRR for the last 6 months"
  kind: level
  sql: "SELECT date(s.month_end, 'start of month') AS k0, SUM(s.mrr) AS v FROM mrr_snapshots s JOIN accounts a ON a.id = s.account_id JOIN plans p ON p.id = a.plan_id WHERE s.month_end >= '2026-04-01' AND s.month_end < '2026-10-01' GROUP BY 1"
- ask: "what share of 2025 revenue came from our 10 largest customers"
  kind: beyond
  sql: "SELECT (SELECT SUM(v) FROM (SELECT * FROM (SELECT a.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10)) / (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01')"
- ask: "overdue invoices above $300, list them"
  kind: list
  sql: "SELECT i.id FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.paid_on IS NULL AND i.due_on < '2026-10-21' AND i.amount > 300"
- ask: "how many of this year's cancellations had an escalated ticket at some point"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-01-01' AND a.cancelled_on < '2026-10-22' AND a.id IN (SELECT account_id FROM tickets WHERE escalated = 1)"
- ask: "how many free trials converted last month"
  kind: trap
  sql: null
- ask: "number of invoices paid after their due date, out of those issued in 2025"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND i.paid_on > i.due_on"
- ask: "three slowest ticket topics by resolution time, last 90 days"
  kind: rank
  sql: "SELECT * FROM (SELECT t.topic AS k0, AVG(t.resolution_hours) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-23' AND t.opened_at < '2026-10-21' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 3"
- ask: "how much have we billed Juniper Dental in total"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE a.name = 'Juniper Dental'"
- ask: "tickets from Germany vs France last quarter"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' AND a.country = 'Germany') a, (SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' AND a.country = 'France') b"
- ask: "p90 first response on billing tickets last month"
  kind: stat
  sql: "SELECT MAX(CASE WHEN r = CAST(z AS INTEGER) THEN x END) * (1 - (z - CAST(z AS INTEGER))) + MAX(CASE WHEN r = CAST(z AS INTEGER) + 1 THEN x END) * (z - CAST(z AS INTEGER)) FROM (SELECT t.first_reply_minutes x, ROW_NUMBER() OVER (ORDER BY t.first_reply_minutes) - 1 r, 0.9 * (COUNT(*) OVER () - 1) z FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-09-01' AND t.opened_at < '2026-10-01' AND t.topic = 'Billing')"
- ask: "outages this year by cause, how many of each"
  kind: split
  sql: "SELECT o.cause AS k0, COUNT(*) AS v FROM outages o WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "only London and Frankfurt"
    kind: split
    sql: "SELECT o.cause AS k0, COUNT(*) AS v FROM outages o WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-10-22' AND o.data_centre IN ('London', 'Frankfurt') GROUP BY 1"
- ask: "ticket count on Monday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-10-19' AND t.opened_at < '2026-10-20'"
- ask: "how many active VPS customers had no support tickets in Q3"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.signed_up <= '2026-10-21' AND (a.cancelled_on IS NULL OR a.cancelled_on > '2026-10-21') AND p.product_line = 'VPS' AND a.id NOT IN (SELECT account_id FROM tickets WHERE opened_at >= '2026-07-01' AND opened_at < '2026-10-01')"
- ask: "agents whose first response averaged under 50 minutes in Q3"
  kind: threshold
  sql: "SELECT * FROM (SELECT t.agent AS k0, AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id JOIN plans p ON p.id = a.plan_id WHERE t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01' GROUP BY 1) WHERE v < 50"
- ask: "did we lose more customers in Q3 than in Q2?"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-07-01' AND a.cancelled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM accounts a JOIN plans p ON p.id = a.plan_id WHERE a.cancelled_on >= '2026-04-01' AND a.cancelled_on < '2026-07-01') b"
- ask: "TTM revenue"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-10-01' AND i.issued_on < '2026-10-01'"
  then:
  - ask: "how much of that is resellers, as a %"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-10-01' AND i.issued_on < '2026-10-01' AND a.channel = 'Reseller') a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2025-10-01' AND i.issued_on < '2026-10-01') b"
- ask: "domain revenue since March"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-03-01' AND i.issued_on < '2026-10-22' AND i.charge_type = 'Domains'"
  then:
  - ask: "month by month"
    kind: series
    sql: "SELECT date(i.issued_on, 'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN accounts a ON a.id = i.account_id JOIN plans p ON p.id = a.plan_id WHERE i.issued_on >= '2026-03-01' AND i.issued_on < '2026-10-22' AND i.charge_type = 'Domains' GROUP BY 1"
