# Model-labelled.
today: 2026-10-14
cases:
- ask: "how much did we bill in september?"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01'"
  then:
  - ask: "break that out by plan"
    kind: split
    sql: "SELECT p.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01' GROUP BY 1"
  - ask: "put august next to it"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-08-01' AND x.issued_on < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Where's MRR sitting right now"
  kind: level
  sql: "SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15')"
  then:
  - ask: "how much of that is enterprise, as a %"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE p.name = 'Enterprise' AND x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15')) a, (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15')) b"
- ask: "need ARR at the close of Q2 for the board deck"
  kind: level
  sql: "SELECT 12 * SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-07-01')"
- ask: "mrr month by month for 2025"
  kind: series
  sql: "SELECT date(x.month_end,'start of month') AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end >= '2025-01-01' AND x.month_end < '2026-01-01' GROUP BY 1"
  then:
  - ask: "midwest only"
    kind: series
    sql: "SELECT date(x.month_end,'start of month') AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.region = 'Midwest' AND x.month_end >= '2025-01-01' AND x.month_end < '2026-01-01' GROUP BY 1"
- ask: "how many paying customers do we have today"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')"
  then:
  - ask: "by industry?"
    kind: split
    sql: "SELECT c.industry AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15') GROUP BY 1"
  - ask: "and what did that look like at the end of last year"
    kind: level
    sql: "SELECT c.industry AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-01-01' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-01-01') GROUP BY 1"
- ask: "new logos last quarter"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2026-07-01' AND c.signed_up_on < '2026-10-01'"
  then:
  - ask: "which channels did they come through"
    kind: split
    sql: "SELECT c.channel AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2026-07-01' AND c.signed_up_on < '2026-10-01' GROUP BY 1"
- ask: "who cancelled in September"
  kind: list
  sql: "SELECT c.name AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-09-01' AND c.cancelled_on < '2026-10-01'"
- ask: "why are customers leaving? give me this year's cancellations by reason"
  kind: split
  sql: "SELECT c.cancel_reason AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-01-01' AND c.cancelled_on < '2026-10-15' GROUP BY 1"
  then:
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT c.cancel_reason AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-01-01' AND c.cancelled_on < '2026-10-15' GROUP BY 1)"
- ask: "logo churn for Q3"
  kind: ratio
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-07-01' AND c.cancelled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-07-01' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-07-01')) b"
  then:
  - ask: "vs Q2?"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-07-01' AND c.cancelled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-07-01' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-07-01')) b) a, (SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-04-01' AND c.cancelled_on < '2026-07-01') a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-04-01' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-04-01')) b) b"
- ask: "which plan had the worst churn rate in the first half of this year"
  kind: rank
  sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT p.name AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-01-01' AND c.cancelled_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-01-01' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-01-01') GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "our 10 biggest accounts by MRR"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "just the healthcare ones"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.industry = 'Healthcare' AND x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "top 3 is enough"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.industry = 'Healthcare' AND x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "did we hit the revenue target in Q3?"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01') a, (SELECT SUM(c.amount) AS v FROM revenue_targets c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01') b"
  then:
  - ask: "show me that for each region"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.region AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT c.region AS k0, SUM(c.amount) AS v FROM revenue_targets c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what number do we need to hit for Q4 revenue"
  kind: target
  sql: "SELECT SUM(c.amount) AS v FROM revenue_targets c WHERE c.month >= '2026-10-01' AND c.month < '2027-01-01'"
- ask: "West revenue against plan, September"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.region = 'West' AND x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01') a, (SELECT SUM(c.amount) AS v FROM revenue_targets c WHERE c.region = 'West' AND c.month >= '2026-09-01' AND c.month < '2026-10-01') b"
- ask: "what's our NPS this quarter"
  kind: trap
  sql: null
- ask: "how many tickets came in yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-10-13' AND x.opened_at < '2026-10-14'"
- ask: "support volume last week vs the week before"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-10-05' AND x.opened_at < '2026-10-12') a, (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-09-28' AND x.opened_at < '2026-10-05') b"
  then:
  - ask: "by category"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT x.category AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-10-05' AND x.opened_at < '2026-10-12' GROUP BY 1) a LEFT JOIN (SELECT x.category AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-09-28' AND x.opened_at < '2026-10-05' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "How long are we taking to resolve urgent tickets on average this year?"
  kind: average
  sql: "SELECT AVG(x.resolution_hours) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.priority = 'Urgent' AND x.resolved_at >= '2026-01-01' AND x.resolved_at < '2026-10-15'"
  then:
  - ask: "median?"
    kind: percentile
    sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () n FROM (SELECT x.resolution_hours AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.priority = 'Urgent' AND x.resolved_at >= '2026-01-01' AND x.resolved_at < '2026-10-15') WHERE v IS NOT NULL) WHERE r IN ((n+1)/2, (n+2)/2)"
- ask: "which agent had the best CSAT last quarter"
  kind: rank
  sql: "SELECT g.name AS k0, AVG(x.csat) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at >= '2026-07-01' AND x.resolved_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the worst"
    kind: rank
    sql: "SELECT g.name AS k0, AVG(x.csat) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at >= '2026-07-01' AND x.resolved_at < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "avg first reply time in sept, chat vs email"
  kind: split
  sql: "SELECT x.contact_method AS k0, AVG(x.first_response_minutes) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.contact_method IN ('Chat','Email') AND x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01' GROUP BY 1"
- ask: "how many tickets are still open"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at IS NULL"
  then:
  - ask: "who are they assigned to? count per agent"
    kind: split
    sql: "SELECT g.name AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at IS NULL GROUP BY 1"
- ask: "list the urgent tickets raised last week"
  kind: list
  sql: "SELECT x.id AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.priority = 'Urgent' AND x.opened_at >= '2026-10-05' AND x.opened_at < '2026-10-12'"
- ask: "how many of the tickets we closed in Q3 took more than 72 hours"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolution_hours > 72 AND x.resolved_at >= '2026-07-01' AND x.resolved_at < '2026-10-01'"
- ask: "on average how many tickets a day did we get in September"
  kind: per_unit
  sql: "SELECT 1.0 * v / 30 AS v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01')"
  then:
  - ask: "and in June?"
    kind: per_unit
    sql: "SELECT 1.0 * v / 30 AS v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-06-01' AND x.opened_at < '2026-07-01')"
- ask: "what day of the week has brought the most tickets this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w',x.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-01-01' AND x.opened_at < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Thinking about weekend cover. How many tickets were opened on weekends last quarter?"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE strftime('%w',x.opened_at) IN ('0','6') AND x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01'"
  then:
  - ask: "what share of all tickets is that"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE strftime('%w',x.opened_at) IN ('0','6') AND x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01') a, (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01') b"
- ask: "tickets by hour of day, last month"
  kind: split
  sql: "SELECT CAST(strftime('%H',x.opened_at) AS INTEGER) AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01' GROUP BY 1"
- ask: "which active customers haven't run a payroll since the start of September"
  kind: none
  sql: "SELECT c.name AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE NOT EXISTS (SELECT 1 FROM pay_runs r WHERE r.customer_id = c.id AND r.run_on >= '2026-09-01') AND c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')"
- ask: "how many current customers didn't raise a single ticket in Q3"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE NOT EXISTS (SELECT 1 FROM tickets t WHERE t.customer_id = c.id AND t.opened_at >= '2026-07-01' AND t.opened_at < '2026-10-01') AND c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')"
- ask: "payrolls run so far this month"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.run_on >= '2026-10-01' AND x.run_on < '2026-10-15'"
  then:
  - ask: "how many of those failed"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Failed' AND x.run_on >= '2026-10-01' AND x.run_on < '2026-10-15'"
  - ask: "list them"
    kind: list
    sql: "SELECT x.id AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Failed' AND x.run_on >= '2026-10-01' AND x.run_on < '2026-10-15'"
- ask: "pay run failure rate by month this year"
  kind: series
  sql: "SELECT date(x.run_on,'start of month') AS k0, AVG(x.status = 'Failed') AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.run_on >= '2026-01-01' AND x.run_on < '2026-10-15' GROUP BY 1"
- ask: "how many payslips did we process in 2025"
  kind: plain
  sql: "SELECT SUM(x.payslips) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Completed' AND x.run_on >= '2025-01-01' AND x.run_on < '2026-01-01'"
  then:
  - ask: "how much was that up on 2024 in the South alone, Q4 against Q4, in percent"
    kind: growth
    sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(x.payslips) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Completed' AND c.region = 'South' AND x.run_on >= '2025-10-01' AND x.run_on < '2026-01-01') a, (SELECT SUM(x.payslips) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Completed' AND c.region = 'South' AND x.run_on >= '2024-10-01' AND x.run_on < '2025-01-01') b"
- ask: "total gross payroll that went through the platform ytd"
  kind: plain
  sql: "SELECT SUM(x.gross_pay) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Completed' AND x.run_on >= '2026-01-01' AND x.run_on < '2026-10-15'"
  then:
  - ask: "leave out bonus runs"
    kind: plain
    sql: "SELECT SUM(x.gross_pay) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.status = 'Completed' AND x.run_type <> 'Bonus' AND x.run_on >= '2026-01-01' AND x.run_on < '2026-10-15'"
- ask: "MRR for our Canadian customers"
  kind: trap
  sql: null
- ask: "how much is overdue at the moment"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on IS NULL AND x.due_on < '2026-10-14'"
  then:
  - ask: "which 5 customers owe the most"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on IS NULL AND x.due_on < '2026-10-14' GROUP BY 1 ORDER BY v DESC LIMIT 5"
- ask: "pull up the unpaid invoices over $1,500"
  kind: list
  sql: "SELECT x.id AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on IS NULL AND x.amount > 1500"
- ask: "cash in the door last week?"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on >= '2026-10-05' AND x.paid_on < '2026-10-12'"
  then:
  - ask: "and the week before"
    kind: plain
    sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on >= '2026-09-28' AND x.paid_on < '2026-10-05'"
- ask: "revenue growth Q3 over Q2"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01') a, (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-04-01' AND x.issued_on < '2026-07-01') b"
  then:
  - ask: "per product"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT x.product AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT x.product AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-04-01' AND x.issued_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
  - ask: "which one grew fastest?"
    kind: rank
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT x.product AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT x.product AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-04-01' AND x.issued_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "MoM MRR growth, april through september"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(x.month_end,'start of month') AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end >= '2026-03-01' AND x.month_end < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-04-01'"
- ask: "YTD revenue vs the same point last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15') a, (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2025-01-01' AND x.issued_on < '2025-10-15') b"
- ask: "what's the revenue mix across industries this year"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT c.industry AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15' GROUP BY 1)"
- ask: "what percent of last year's billings came from Tax Filing"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product = 'Tax Filing' AND x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01') a, (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01') b"
  then:
  - ask: "and this year?"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product = 'Tax Filing' AND x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15') a, (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15') b"
- ask: "customers we've invoiced more than $20k this year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15' GROUP BY 1) WHERE v > 20000"
  then:
  - ask: "make it 25k"
    kind: threshold
    sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15' GROUP BY 1) WHERE v > 25000"
- ask: "how many accounts pay us under $100 in MRR"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1) WHERE v < 100)"
- ask: "any customers with 7 or more tickets last quarter?"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01' GROUP BY 1) WHERE v >= 7"
- ask: "what did we spend on marketing in Q3"
  kind: trap
  sql: null
- ask: "average MRR per account by plan"
  kind: average
  sql: "SELECT p.name AS k0, AVG(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1"
- ask: "avg invoice size last month"
  kind: average
  sql: "SELECT AVG(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01'"
  then:
  - ask: "for construction and manufacturing separately"
    kind: split
    sql: "SELECT c.industry AS k0, AVG(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.industry IN ('Construction','Manufacturing') AND x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01' GROUP BY 1"
- ask: "cumulative signups by month this year"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(c.signed_up_on,'start of month') AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2026-01-01' AND c.signed_up_on < '2026-10-15' GROUP BY 1)"
- ask: "trailing twelve months revenue"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2025-10-01' AND x.issued_on < '2026-10-01'"
- ask: "top 2 customers in each region by 2025 revenue"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT c.region AS k0, c.name AS k1, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 2"
- ask: "how much has Corvane Group been billed this year"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.name = 'Corvane Group' AND x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15'"
  then:
  - ask: "and how many tickets have they logged"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE c.name = 'Corvane Group' AND x.opened_at >= '2026-01-01' AND x.opened_at < '2026-10-15'"
- ask: "signups and cancellations by region for 2025"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.region AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2025-01-01' AND c.signed_up_on < '2026-01-01' GROUP BY 1) a LEFT JOIN (SELECT c.region AS k0, COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2025-01-01' AND c.cancelled_on < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "net customer adds in Q2"
  kind: plain
  sql: "SELECT a.v - b.v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2026-04-01' AND c.signed_up_on < '2026-07-01') a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-04-01' AND c.cancelled_on < '2026-07-01') b"
  then:
  - ask: "and Q1?"
    kind: plain
    sql: "SELECT a.v - b.v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2026-01-01' AND c.signed_up_on < '2026-04-01') a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancelled_on >= '2026-01-01' AND c.cancelled_on < '2026-04-01') b"
- ask: "how many customers are on the Platinum plan"
  kind: trap
  sql: null
- ask: "How many tickets did Brisa close last month?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE g.name = 'Brisa Quellan' AND x.resolved_at >= '2026-09-01' AND x.resolved_at < '2026-10-01'"
  then:
  - ask: "what about Kesh"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE g.name = 'Kesh Undermill' AND x.resolved_at >= '2026-09-01' AND x.resolved_at < '2026-10-01'"
  - ask: "how many sick days did they take?"
    kind: trap
    sql: null
- ask: "satisfaction score by support team ytd"
  kind: split
  sql: "SELECT g.team AS k0, AVG(x.csat) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at >= '2026-01-01' AND x.resolved_at < '2026-10-15' GROUP BY 1"
  then:
  - ask: "only high priority tickets"
    kind: split
    sql: "SELECT g.team AS k0, AVG(x.csat) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.priority = 'High' AND x.resolved_at >= '2026-01-01' AND x.resolved_at < '2026-10-15' GROUP BY 1"
- ask: "what was our best month ever for revenue"
  kind: rank
  sql: "SELECT date(x.issued_on,'start of month') AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "average monthly billings in 2025"
  kind: per_unit
  sql: "SELECT 1.0 * v / 12 AS v FROM (SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01')"
- ask: "how many pay runs went out on Fridays in September"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE strftime('%w',x.run_on) = '5' AND x.run_on >= '2026-09-01' AND x.run_on < '2026-10-01'"
- ask: "off-cycle runs between Aug 10 and Aug 21"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.run_type = 'Off-cycle' AND x.run_on >= '2026-08-10' AND x.run_on < '2026-08-22'"
- ask: "daily ticket counts for last week please"
  kind: series
  sql: "SELECT date(x.opened_at) AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.opened_at >= '2026-10-05' AND x.opened_at < '2026-10-12' GROUP BY 1"
  then:
  - ask: "phone only"
    kind: series
    sql: "SELECT date(x.opened_at) AS k0, COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.contact_method = 'Phone' AND x.opened_at >= '2026-10-05' AND x.opened_at < '2026-10-12' GROUP BY 1"
- ask: "what was platform uptime last month"
  kind: trap
  sql: null
- ask: "Which enterprise clients have we signed this year?"
  kind: list
  sql: "SELECT c.name AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE p.name = 'Enterprise' AND c.signed_up_on >= '2026-01-01' AND c.signed_up_on < '2026-10-15'"
- ask: "how much has MRR grown year on year as of end of September, in %"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-01')) a, (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2025-10-01')) b"
- ask: "revenue outside of core payroll last quarter"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product <> 'Core Payroll' AND x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01'"
  then:
  - ask: "same quarter last year?"
    kind: plain
    sql: "SELECT SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product <> 'Core Payroll' AND x.issued_on >= '2025-07-01' AND x.issued_on < '2025-10-01'"
- ask: "three slowest ticket categories to resolve in Q3"
  kind: rank
  sql: "SELECT x.category AS k0, AVG(x.resolution_hours) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at >= '2026-07-01' AND x.resolved_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
  then:
  - ask: "for enterprise customers"
    kind: rank
    sql: "SELECT x.category AS k0, AVG(x.resolution_hours) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE p.name = 'Enterprise' AND x.resolved_at >= '2026-07-01' AND x.resolved_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "what's in the sales pipeline for November"
  kind: trap
  sql: null
- ask: "how many different companies ran payroll in August"
  kind: plain
  sql: "SELECT COUNT(DISTINCT c.id) AS v FROM pay_runs x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.run_on >= '2026-08-01' AND x.run_on < '2026-09-01'"
- ask: "how many customers did we lose to competitors last year"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancel_reason = 'Switched to competitor' AND c.cancelled_on >= '2025-01-01' AND c.cancelled_on < '2026-01-01'"
  then:
  - ask: "which ones"
    kind: list
    sql: "SELECT c.name AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.cancel_reason = 'Switched to competitor' AND c.cancelled_on >= '2025-01-01' AND c.cancelled_on < '2026-01-01'"
- ask: "revenue per customer in Q3"
  kind: per_unit
  sql: "SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-07-01' AND x.issued_on < '2026-10-01' GROUP BY 1)"
- ask: "gross margin by plan"
  kind: trap
  sql: null
- ask: "how many days does it take customers to pay us on average, for invoices issued in Q2"
  kind: beyond
  sql: "SELECT AVG(julianday(x.paid_on) - julianday(x.issued_on)) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-04-01' AND x.issued_on < '2026-07-01'"
- ask: "of the customers who signed up in 2024, what % are still with us"
  kind: beyond
  sql: "SELECT AVG(c.cancelled_on IS NULL) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on >= '2024-01-01' AND c.signed_up_on < '2025-01-01'"
- ask: "average number of days a customer stayed before cancelling"
  kind: beyond
  sql: "SELECT AVG(julianday(c.cancelled_on) - julianday(c.signed_up_on)) AS v FROM customers c JOIN plans p ON p.id = c.plan_id"
- ask: "how many customers had a failed pay run in the 30 days before they cancelled"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE EXISTS (SELECT 1 FROM pay_runs r WHERE r.customer_id = c.id AND r.status = 'Failed' AND r.run_on >= date(c.cancelled_on,'-30 days') AND r.run_on <= c.cancelled_on)"
- ask: "how many customers bought both Time Tracking and Benefits Admin this year"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT c.id AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product = 'Time Tracking' AND x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15' INTERSECT SELECT c.id AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.product = 'Benefits Admin' AND x.issued_on >= '2026-01-01' AND x.issued_on < '2026-10-15')"
- ask: "what share of our MRR comes from the top 20 accounts"
  kind: beyond
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(v) AS v FROM (SELECT c.name, SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15') GROUP BY 1 ORDER BY v DESC LIMIT 20)) a, (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-15')) b"
- ask: "how many of the tickets opened in September were resolved the same day"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE date(x.opened_at) = date(x.resolved_at) AND x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01'"
- ask: "net revenue retention from end of Sept 2025 to end of Sept 2026"
  kind: beyond
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE c.id IN (SELECT customer_id FROM mrr_snapshots WHERE month_end = '2025-09-30') AND x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2026-10-01')) a, (SELECT SUM(x.mrr) AS v FROM mrr_snapshots x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.month_end = (SELECT MAX(month_end) FROM mrr_snapshots WHERE month_end < '2025-10-01')) b"
- ask: "what % of our active customers came via accountant referrals"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.channel = 'Accountant Referral' AND c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')) a, (SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')) b"
- ask: "Direct deposit tickets, this September against last September"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.category = 'Direct Deposit' AND x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01') a, (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.category = 'Direct Deposit' AND x.opened_at >= '2025-09-01' AND x.opened_at < '2025-10-01') b"
  then:
  - ask: "what's that as a percent change"
    kind: growth
    sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.category = 'Direct Deposit' AND x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01') a, (SELECT COUNT(*) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.category = 'Direct Deposit' AND x.opened_at >= '2025-09-01' AND x.opened_at < '2025-10-01') b"
- ask: "which region brought in the least revenue last month"
  kind: rank
  sql: "SELECT c.region AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
  then:
  - ask: "and the most?"
    kind: rank
    sql: "SELECT c.region AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-09-01' AND x.issued_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "invoices sent out in August?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-08-01' AND x.issued_on < '2026-09-01'"
  then:
  - ask: "how many are still unpaid"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.paid_on IS NULL AND x.issued_on >= '2026-08-01' AND x.issued_on < '2026-09-01'"
- ask: "monthly revenue vs target for Q2"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(x.issued_on,'start of month') AS k0, SUM(x.amount) AS v FROM invoices x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id WHERE x.issued_on >= '2026-04-01' AND x.issued_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT date(c.month,'start of month') AS k0, SUM(c.amount) AS v FROM revenue_targets c WHERE c.month >= '2026-04-01' AND c.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "longest time to resolve a ticket in August"
  kind: percentile
  sql: "SELECT MAX(x.resolution_hours) AS v FROM tickets x JOIN customers c ON c.id = x.customer_id JOIN plans p ON p.id = c.plan_id JOIN agents g ON g.id = x.agent_id WHERE x.resolved_at >= '2026-08-01' AND x.resolved_at < '2026-09-01'"
- ask: "how many employees do our current customers have between them"
  kind: level
  sql: "SELECT SUM(c.employees) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-10-15' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-10-15')"
- ask: "how many live customers did we have on March 15"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE c.signed_up_on < '2026-03-16' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-03-16')"
  then:
  - ask: "starter plan only"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM customers c JOIN plans p ON p.id = c.plan_id WHERE p.name = 'Starter' AND c.signed_up_on < '2026-03-16' AND (c.cancelled_on IS NULL OR c.cancelled_on >= '2026-03-16')"
