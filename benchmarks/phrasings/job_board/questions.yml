# Model-labelled.
today: 2026-06-18
cases:
- ask: "hey, what did we bill in May?"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01'"
  then:
  - ask: "how does it split across products"
    kind: split
    sql: "SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY 1"
  - ask: "vs May last year"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-05-01' AND i.issued_on < '2025-06-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Current MRR?"
  kind: level
  sql: "SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
  then:
  - ask: "per plan"
    kind: level
    sql: "SELECT s.plan AS k0, SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18') GROUP BY 1"
  - ask: "enterprise accounts only"
    kind: level
    sql: "SELECT s.plan AS k0, SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE e.size = 'Enterprise' AND s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18') GROUP BY 1"
- ask: "how many jobs are live on the site right now"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on <= '2026-06-18' AND (l.closed_on IS NULL OR l.closed_on > '2026-06-18')"
  then:
  - ask: "how many of them are remote"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.work_mode = 'Remote' AND l.posted_on <= '2026-06-18' AND (l.closed_on IS NULL OR l.closed_on > '2026-06-18')"
- ask: "How many applications came in last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-06-08' AND a.applied_at < '2026-06-15'"
  then:
  - ask: "daily pls"
    kind: series
    sql: "SELECT date(a.applied_at) AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-06-08' AND a.applied_at < '2026-06-15' GROUP BY 1"
- ask: "Who are our 10 biggest customers by revenue this year?"
  kind: rank
  sql: "SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "what about in Canada"
    kind: rank
    sql: "SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.country = 'Canada' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "just the top 3"
    kind: rank
    sql: "SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.country = 'Canada' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "how did Q1 revenue land against budget"
  kind: target
  sql: "SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01') AS a, (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN products p ON p.id = g.product_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01') AS b"
  then:
  - ask: "by product line"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN products p ON p.id = g.product_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's our CAC this quarter"
  kind: trap
  sql: null
- ask: "what percent of applications were from mobile last month"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.device = 'Mobile' AND a.applied_at >= '2026-05-01' AND a.applied_at < '2026-06-01') / (SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-05-01' AND a.applied_at < '2026-06-01') AS v"
  then:
  - ask: "and a year earlier"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.device = 'Mobile' AND a.applied_at >= '2025-05-01' AND a.applied_at < '2025-06-01') / (SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2025-05-01' AND a.applied_at < '2025-06-01') AS v"
- ask: "On average how many new jobs went up each day in May?"
  kind: average
  sql: "SELECT (SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-05-01' AND l.posted_on < '2026-06-01') / 31.0 AS v"
- ask: "which employers cancelled their subscription this quarter"
  kind: list
  sql: "SELECT e.name AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-04-01' AND s.ended_on < '2026-06-19'"
- ask: "fill rate by listing tier for 2025"
  kind: split
  sql: "SELECT l.tier AS k0, AVG(l.filled_on IS NOT NULL) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY 1"
  then:
  - ask: "same thing for this year"
    kind: split
    sql: "SELECT l.tier AS k0, AVG(l.filled_on IS NOT NULL) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.closed_on >= '2026-01-01' AND l.closed_on < '2026-06-19' GROUP BY 1"
- ask: "How quickly are engineering roles getting filled this year?"
  kind: average
  sql: "SELECT AVG(l.days_to_fill) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.category = 'Engineering' AND l.filled_on >= '2026-01-01' AND l.filled_on < '2026-06-19'"
  then:
  - ask: "nursing?"
    kind: average
    sql: "SELECT AVG(l.days_to_fill) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.category = 'Nursing' AND l.filled_on >= '2026-01-01' AND l.filled_on < '2026-06-19'"
- ask: "employers who have never posted a job"
  kind: none
  sql: "SELECT e.name AS v FROM employers e WHERE e.id NOT IN (SELECT employer_id FROM listings)"
- ask: "How many days does it take customers to pay us on average?"
  kind: beyond
  sql: "SELECT AVG(julianday(paid_on) - julianday(issued_on)) FROM invoices WHERE paid_on IS NOT NULL"
- ask: "rank the account managers by sales this quarter"
  kind: rank
  sql: "SELECT e.account_manager AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC"
  then:
  - ask: "excluding subscription revenue"
    kind: rank
    sql: "SELECT e.account_manager AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE p.name <> 'Subscription' AND i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC"
- ask: "revenue from Germany this year"
  kind: trap
  sql: null
- ask: "how much money is overdue right now"
  kind: level
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-18'"
  then:
  - ask: "who owes the most? top 5"
    kind: rank
    sql: "SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-18' GROUP BY 1 ORDER BY v DESC LIMIT 5"
- ask: "List overdue invoices above $500"
  kind: list
  sql: "SELECT i.id AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-18' AND i.amount > 500"
- ask: "YoY revenue growth for Q1"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2025-04-01') - 1 AS v"
  then:
  - ask: "by country"
    kind: growth
    sql: "SELECT b.k0, 1.0 * COALESCE(a.v,0) / b.v - 1 AS v FROM (SELECT e.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2025-04-01' GROUP BY 1) b LEFT JOIN (SELECT e.country AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY 1) a ON b.k0 = a.k0"
- ask: "what day of the week do people apply the most? this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w',a.applied_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-01-01' AND a.applied_at < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "accounts that spent over $12k with us in 2025"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v > 12000"
  then:
  - ask: "and over 15k?"
    kind: threshold
    sql: "SELECT k0, v FROM (SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) WHERE v > 15000"
- ask: "subscriber churn in Q1"
  kind: ratio
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-01-01' AND s.ended_on < '2026-04-01') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31')) AS v"
  then:
  - ask: "how does that compare with the quarter before"
    kind: compare
    sql: "SELECT (SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-01-01' AND s.ended_on < '2026-04-01') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31')) AS v) AS a, (SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2025-10-01' AND s.ended_on < '2026-01-01') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-09-30' AND (s.ended_on IS NULL OR s.ended_on > '2025-09-30')) AS v) AS b"
- ask: "site traffic month to date"
  kind: plain
  sql: "SELECT SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-06-01' AND t.day < '2026-06-19'"
  then:
  - ask: "where's it coming from"
    kind: split
    sql: "SELECT t.source AS k0, SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-06-01' AND t.day < '2026-06-19' GROUP BY 1"
  - ask: "show as % of total"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT t.source AS k0, SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-06-01' AND t.day < '2026-06-19' GROUP BY 1)"
- ask: "what's the gender split of applicants"
  kind: trap
  sql: null
- ask: "visit to application conversion by channel, last month"
  kind: ratio
  sql: "SELECT b.k0, 1.0 * COALESCE(a.v,0) / b.v AS v FROM (SELECT t.source AS k0, SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-05-01' AND t.day < '2026-06-01' GROUP BY 1) b LEFT JOIN (SELECT a.source AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-05-01' AND a.applied_at < '2026-06-01' GROUP BY 1) a ON b.k0 = a.k0"
- ask: "avg advertised salary for remote vs on-site jobs this year"
  kind: compare
  sql: "SELECT (SELECT AVG(l.salary) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.work_mode = 'Remote' AND l.posted_on >= '2026-01-01' AND l.posted_on < '2026-06-19') AS a, (SELECT AVG(l.salary) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.work_mode = 'On-site' AND l.posted_on >= '2026-01-01' AND l.posted_on < '2026-06-19') AS b"
- ask: "How many employers have bought both job ads and resume search?"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT employer_id FROM invoices WHERE product_id = 1 INTERSECT SELECT employer_id FROM invoices WHERE product_id = 3)"
- ask: "give me the monthly revenue trend over the last 12 months"
  kind: series
  sql: "SELECT date(i.issued_on,'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01' GROUP BY 1"
  then:
  - ask: "resume search only"
    kind: series
    sql: "SELECT date(i.issued_on,'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE p.name = 'Resume Search' AND i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01' GROUP BY 1"
  - ask: "which month was the highest"
    kind: rank
    sql: "SELECT date(i.issued_on,'start of month') AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE p.name = 'Resume Search' AND i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how many new employers signed up last month"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM employers e WHERE e.signed_up_on >= '2026-05-01' AND e.signed_up_on < '2026-06-01'"
  then:
  - ask: "who are they"
    kind: list
    sql: "SELECT e.name AS v FROM employers e WHERE e.signed_up_on >= '2026-05-01' AND e.signed_up_on < '2026-06-01'"
- ask: "how many live listings have had no applications"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.id NOT IN (SELECT listing_id FROM applications) AND l.posted_on <= '2026-06-18' AND (l.closed_on IS NULL OR l.closed_on > '2026-06-18')"
- ask: "What's the full-year revenue target for 2026?"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN products p ON p.id = g.product_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'"
- ask: "how many subscribers did we finish 2025 with"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31')"
  then:
  - ask: "and now?"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
- ask: "MRR on the Diamond plan"
  kind: trap
  sql: null
- ask: "how much have we given away in discounts YTD"
  kind: plain
  sql: "SELECT SUM(i.discount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19'"
  then:
  - ask: "which rep gave the most"
    kind: rank
    sql: "SELECT e.account_manager AS k0, SUM(i.discount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how many jobs posted in Q1 paid more than $120,000"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.salary > 120000 AND l.posted_on >= '2026-01-01' AND l.posted_on < '2026-04-01'"
- ask: "top 2 industries in each country by revenue last year"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT e.country AS k0, e.industry AS k1, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 2"
- ask: "how much MRR did we lose to cancellations in Q1"
  kind: beyond
  sql: "SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-01-01' AND s.ended_on < '2026-04-01'"
- ask: "cash collected last week vs the previous week"
  kind: compare
  sql: "SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on >= '2026-06-08' AND i.paid_on < '2026-06-15') AS a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on >= '2026-06-01' AND i.paid_on < '2026-06-08') AS b"
- ask: "What has Corvid Group spent with us this year?"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.name = 'Corvid Group' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19'"
  then:
  - ask: "how many jobs did they post"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE e.name = 'Corvid Group' AND l.posted_on >= '2026-01-01' AND l.posted_on < '2026-06-19'"
  - ask: "and last year"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE e.name = 'Corvid Group' AND l.posted_on >= '2025-01-01' AND l.posted_on < '2026-01-01'"
- ask: "MoM % change in applications for the last 4 months"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(a.applied_at,'start of month') AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE a.applied_at >= '2026-01-01' AND a.applied_at < '2026-06-01' GROUP BY 1)) WHERE k0 >= '2026-02-01'"
- ask: "how many applications did we get on weekends in May"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE strftime('%w',a.applied_at) IN ('0','6') AND a.applied_at >= '2026-05-01' AND a.applied_at < '2026-06-01'"
- ask: "what's the bounce rate on the homepage"
  kind: trap
  sql: null
- ask: "how much of last year's revenue was subscriptions, as a share"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE p.name = 'Subscription' AND i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01') AS v"
- ask: "running total of hires by month for 2026"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(l.filled_on,'start of month') AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.filled_on >= '2026-01-01' AND l.filled_on < '2026-06-19' GROUP BY 1)"
- ask: "which job category was slowest to fill in Q1"
  kind: rank
  sql: "SELECT l.category AS k0, AVG(l.days_to_fill) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.filled_on >= '2026-01-01' AND l.filled_on < '2026-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and fastest"
    kind: rank
    sql: "SELECT l.category AS k0, AVG(l.days_to_fill) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.filled_on >= '2026-01-01' AND l.filled_on < '2026-04-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "median salary on listings posted last month"
  kind: average
  sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () c FROM (SELECT l.salary AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-05-01' AND l.posted_on < '2026-06-01')) WHERE r IN ((c+1)/2, (c+2)/2)"
- ask: "what share of the invoices paid in Q1 were paid after their due date"
  kind: beyond
  sql: "SELECT AVG(i.paid_on > i.due_on) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01'"
- ask: "pull up the spotlight listings posted last week"
  kind: list
  sql: "SELECT l.id AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.tier = 'Spotlight' AND l.posted_on >= '2026-06-08' AND l.posted_on < '2026-06-15'"
- ask: "average revenue per customer in May"
  kind: average
  sql: "SELECT AVG(v) FROM (SELECT e.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY 1)"
  then:
  - ask: "by company size"
    kind: average
    sql: "SELECT e.size AS k0, SUM(i.amount) / COUNT(DISTINCT e.id) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY 1"
- ask: "Which products came in under target in May?"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT p.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN products p ON p.id = g.product_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY 1) b ON b.k0 = a.k0 WHERE a.v < b.v"
- ask: "how many support tickets did employers raise last week"
  kind: trap
  sql: null
- ask: "cancellations by reason over the last 12 months"
  kind: split
  sql: "SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2025-06-01' AND s.ended_on < '2026-06-01' GROUP BY 1"
  then:
  - ask: "Starter plan only"
    kind: split
    sql: "SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.plan = 'Starter' AND s.ended_on >= '2025-06-01' AND s.ended_on < '2026-06-01' GROUP BY 1"
- ask: "MRR at the end of each quarter in 2025"
  kind: level
  sql: "SELECT '2025-01-01', (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-03-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-03-31')) UNION ALL SELECT '2025-04-01', (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-06-30' AND (s.ended_on IS NULL OR s.ended_on > '2025-06-30')) UNION ALL SELECT '2025-07-01', (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-09-30' AND (s.ended_on IS NULL OR s.ended_on > '2025-09-30')) UNION ALL SELECT '2025-10-01', (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31'))"
- ask: "how many employers posted at least 5 jobs in Q1"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT e.name AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-01-01' AND l.posted_on < '2026-04-01' GROUP BY 1) WHERE v >= 5)"
- ask: "On average how many days after posting does a job get its first application?"
  kind: beyond
  sql: "SELECT AVG(julianday(date(x.t)) - julianday(l.posted_on)) FROM listings l JOIN (SELECT listing_id, MIN(applied_at) t FROM applications GROUP BY 1) x ON x.listing_id = l.id"
- ask: "Tamsin's revenue last month"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.account_manager = 'Tamsin Orlock' AND i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01'"
  then:
  - ask: "and Noor's?"
    kind: plain
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.account_manager = 'Noor Vexley' AND i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01'"
- ask: "aplications for healthcare employers since March 1"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE e.industry = 'Healthcare' AND a.applied_at >= '2026-03-01' AND a.applied_at < '2026-06-19'"
  then:
  - ask: "by stage"
    kind: split
    sql: "SELECT a.stage AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id WHERE e.industry = 'Healthcare' AND a.applied_at >= '2026-03-01' AND a.applied_at < '2026-06-19' GROUP BY 1"
- ask: "which Unlimited subscribers didn't post any jobs last month"
  kind: none
  sql: "SELECT e.name AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.plan = 'Unlimited' AND e.id NOT IN (SELECT employer_id FROM listings WHERE posted_on >= '2026-05-01' AND posted_on < '2026-06-01') AND s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
- ask: "how many jobs were posted in Chicago last month"
  kind: trap
  sql: null
- ask: "postings and hires per category, Q1"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT l.category AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-01-01' AND l.posted_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT l.category AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.filled_on >= '2026-01-01' AND l.filled_on < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "average daily visits over the last 14 days"
  kind: average
  sql: "SELECT (SELECT SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-06-04' AND t.day < '2026-06-18') / 14.0 AS v"
  then:
  - ask: "from paid ads"
    kind: average
    sql: "SELECT (SELECT SUM(t.visits) AS v FROM traffic t WHERE t.source = 'Paid Ads' AND t.day >= '2026-06-04' AND t.day < '2026-06-18') / 14.0 AS v"
- ask: "what's our ARR"
  kind: beyond
  sql: "SELECT 12 * SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
- ask: "by what % has MRR grown since the end of last year"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')) / (SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31')) - 1 AS v"
- ask: "how many paying customers did we have in the UK in April"
  kind: plain
  sql: "SELECT COUNT(DISTINCT e.id) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.country = 'United Kingdom' AND i.issued_on >= '2026-04-01' AND i.issued_on < '2026-05-01'"
- ask: "how many listings went up on Monday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-06-15' AND l.posted_on < '2026-06-16'"
- ask: "What's our market share compared to the other job boards?"
  kind: trap
  sql: null
- ask: "new subs vs cancellations this year"
  kind: compare
  sql: "SELECT (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-06-19') AS a, (SELECT COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-01-01' AND s.ended_on < '2026-06-19') AS b"
  then:
  - ask: "split by plan"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-06-19' GROUP BY 1) a LEFT JOIN (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.ended_on >= '2026-01-01' AND s.ended_on < '2026-06-19' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how much of 2025 revenue came from employers who signed up that same year"
  kind: beyond
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.signed_up_on >= '2025-01-01' AND e.signed_up_on < '2026-01-01' AND i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'"
- ask: "what was accounts receivable at the end of March"
  kind: level
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on <= '2026-03-31' AND (i.paid_on IS NULL OR i.paid_on > '2026-03-31')"
- ask: "how many jobs that closed in May expired without being filled"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.filled_on IS NULL AND l.closed_on >= '2026-05-01' AND l.closed_on < '2026-06-01'"
- ask: "weekly job postings, past 6 weeks"
  kind: series
  sql: "SELECT date(l.posted_on,'-6 days','weekday 1') AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-05-04' AND l.posted_on < '2026-06-15' GROUP BY 1"
  then:
  - ask: "only featured ones"
    kind: series
    sql: "SELECT date(l.posted_on,'-6 days','weekday 1') AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.tier = 'Featured' AND l.posted_on >= '2026-05-04' AND l.posted_on < '2026-06-15' GROUP BY 1"
- ask: "biggest single invoice amount this year?"
  kind: plain
  sql: "SELECT MAX(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-19'"
- ask: "are we ahead of where we were at this point last month on revenue"
  kind: compare
  sql: "SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-06-01' AND i.issued_on < '2026-06-19') AS a, (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-05-19') AS b"
- ask: "Quick one: revenue quarter to date"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-19'"
  then:
  - ask: "US and Canada together"
    kind: plain
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.country IN ('United States','Canada') AND i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-19'"
  - ask: "by industry, biggest first"
    kind: rank
    sql: "SELECT e.industry AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE e.country IN ('United States','Canada') AND i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC"
- ask: "what time of day do we get the most applications"
  kind: rank
  sql: "SELECT CAST(strftime('%H',a.applied_at) AS INTEGER) AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id JOIN applications a ON a.listing_id = l.id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Which industries have a fill rate below 58% this year?"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT e.industry AS k0, AVG(l.filled_on IS NOT NULL) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.closed_on >= '2026-01-01' AND l.closed_on < '2026-06-19' GROUP BY 1) WHERE v < 0.58"
- ask: "what's the remote / hybrid / on-site mix of this year's postings, in percent"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT l.work_mode AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2026-01-01' AND l.posted_on < '2026-06-19' GROUP BY 1)"
  then:
  - ask: "only engineering"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT l.work_mode AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.category = 'Engineering' AND l.posted_on >= '2026-01-01' AND l.posted_on < '2026-06-19' GROUP BY 1)"
- ask: "How far through June's revenue target are we, percentage wise?"
  kind: target
  sql: "SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-06-01' AND i.issued_on < '2026-06-19') / (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN products p ON p.id = g.product_id WHERE g.month >= '2026-06-01' AND g.month < '2026-07-01') AS v"
- ask: "typical invoice size last quarter - the mean is fine"
  kind: average
  sql: "SELECT AVG(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01'"
  then:
  - ask: "for each product"
    kind: average
    sql: "SELECT p.name AS k0, AVG(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY 1"
- ask: "show me everyone on the Pro plan in Australia"
  kind: list
  sql: "SELECT e.name AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.plan = 'Pro' AND e.country = 'Australia' AND s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
  then:
  - ask: "what MRR do they add up to"
    kind: level
    sql: "SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.plan = 'Pro' AND e.country = 'Australia' AND s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18')"
- ask: "how many employers haven't been invoiced at all this year"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM employers e WHERE e.id NOT IN (SELECT employer_id FROM invoices WHERE issued_on >= '2026-01-01')"
- ask: "Which industry grew revenue the most in percentage terms, 2025 over 2024?"
  kind: growth
  sql: "SELECT b.k0, 1.0 * COALESCE(a.v,0) / b.v - 1 AS v FROM (SELECT e.industry AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01' GROUP BY 1) b LEFT JOIN (SELECT e.industry AS k0, SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) a ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "jobs posted by weekday in 2025"
  kind: weekday
  sql: "SELECT CASE strftime('%w',l.posted_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.posted_on >= '2025-01-01' AND l.posted_on < '2026-01-01' GROUP BY 1"
- ask: "how many roles took more than 45 days to fill last quarter"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.days_to_fill > 45 AND l.filled_on >= '2026-01-01' AND l.filled_on < '2026-04-01'"
  then:
  - ask: "by category"
    kind: threshold
    sql: "SELECT l.category AS k0, COUNT(*) AS v FROM listings l JOIN employers e ON e.id = l.employer_id WHERE l.days_to_fill > 45 AND l.filled_on >= '2026-01-01' AND l.filled_on < '2026-04-01' GROUP BY 1"
- ask: "what was our busiest day for traffic in May"
  kind: rank
  sql: "SELECT date(t.day) AS k0, SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-05-01' AND t.day < '2026-06-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the quietest?"
    kind: rank
    sql: "SELECT date(t.day) AS k0, SUM(t.visits) AS v FROM traffic t WHERE t.day >= '2026-05-01' AND t.day < '2026-06-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "TTM revenue"
  kind: plain
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01'"
  then:
  - ask: "what's that per month on average"
    kind: average
    sql: "SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN employers e ON e.id = i.employer_id JOIN products p ON p.id = i.product_id WHERE i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01') / 12.0 AS v"
- ask: "how many active subscriptions does each account manager look after"
  kind: level
  sql: "SELECT e.account_manager AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-06-18' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-18') GROUP BY 1"
  then:
  - ask: "and at the end of March?"
    kind: level
    sql: "SELECT e.account_manager AS k0, COUNT(*) AS v FROM subscriptions s JOIN employers e ON e.id = s.employer_id WHERE s.started_on <= '2026-03-31' AND (s.ended_on IS NULL OR s.ended_on > '2026-03-31') GROUP BY 1"
