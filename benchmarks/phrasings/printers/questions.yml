# Model-labelled.
today: 2026-05-19
cases:
- ask: "what did we bill in April?"
  kind: plain
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01'"
  then:
  - ask: "just the offset presses"
    kind: plain
    sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' AND p.process = 'Offset'"
  - ask: "by product line"
    kind: split
    sql: "SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' AND p.process = 'Offset' GROUP BY 1"
- ask: "how many rush jobs got booked last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-05-11' AND j.booked_at < '2026-05-18' AND j.is_rush = 1"
- ask: "catalog sales FY25"
  kind: plain
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' AND j.product = 'Catalogs'"
  then:
  - ask: "FY24?"
    kind: plain
    sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2023-07-01' AND j.shipped_on < '2024-07-01' AND j.product = 'Catalogs'"
- ask: "hey can someone pull downtme on the Atlas 40 for March, thanks"
  kind: plain
  sql: "SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2026-03-01' AND s.began_at < '2026-04-01' AND p.name = 'Atlas 40'"
  then:
  - ask: "what were the reasons? hours for each"
    kind: split
    sql: "SELECT s.reason, SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2026-03-01' AND s.began_at < '2026-04-01' AND p.name = 'Atlas 40' GROUP BY 1"
- ask: "how many estimates went out yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-05-18' AND q.quoted_on < '2026-05-19'"
- ask: "Ironwood Realty revenue this fiscal year"
  kind: plain
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND c.name = 'Ironwood Realty'"
- ask: "impressions on recycled stock in calendar 2025"
  kind: plain
  sql: "SELECT SUM(j.sheets) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-01-01' AND j.shipped_on < '2026-01-01' AND j.paper = 'Recycled'"
- ask: "paper spend in Q2, leaving out banners"
  kind: plain
  sql: "SELECT SUM(j.paper_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-10-01' AND j.shipped_on < '2026-01-01' AND j.product <> 'Banners'"
- ask: "bookings by rep last quarter"
  kind: split
  sql: "SELECT c.sales_rep, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at < '2026-04-01' GROUP BY 1"
  then:
  - ask: "healthcare accounts only"
    kind: split
    sql: "SELECT c.sales_rep, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at < '2026-04-01' AND c.industry = 'Healthcare' GROUP BY 1"
- ask: "FY25 revenue by quarter"
  kind: split
  sql: "SELECT date(j.shipped_on, 'start of month', '-' || ((strftime('%m', j.shipped_on) - 1) % 3) || ' months') AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1"
  then:
  - ask: "now monthly"
    kind: split
    sql: "SELECT date(j.shipped_on, 'start of month') AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1"
- ask: "downtime by press and shift last month"
  kind: split
  sql: "SELECT p.name AS k, s.shift AS k2, SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2026-04-01' AND s.began_at < '2026-05-01' GROUP BY 1, 2"
- ask: "rework cost by cause this year"
  kind: split
  sql: "SELECT r.cause, SUM(r.cost) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2025-07-01' AND r.logged_on < '2026-05-20' GROUP BY 1"
- ask: "top 10 accounts by sales this fiscal year"
  kind: ranking
  sql: "SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "only for packaging"
    kind: ranking
    sql: "SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND j.product = 'Packaging' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "same thing for last fiscal year"
    kind: ranking
    sql: "SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' AND j.product = 'Packaging' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "which press had the worst spoilage last quarter?"
  kind: ranking
  sql: "SELECT p.name, 1.0 * SUM(j.spoiled_sheets) / SUM(j.sheets) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the best?"
    kind: ranking
    sql: "SELECT p.name, 1.0 * SUM(j.spoiled_sheets) / SUM(j.sheets) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "each rep's top 3 clients by revenue in FY25"
  kind: ranking
  sql: "SELECT k, k2, v FROM (SELECT *, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT c.sales_rep AS k, c.name AS k2, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1, 2)) WHERE n <= 3"
- ask: "slowest month for bookings in FY25"
  kind: ranking
  sql: "SELECT date(j.booked_at, 'start of month') AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2024-07-01' AND j.booked_at < '2025-07-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "Q3 sales against Q3 last year"
  kind: compare
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' UNION ALL SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-01-01' AND j.shipped_on < '2025-04-01'"
  then:
  - ask: "break it out by process"
    kind: compare
    sql: "SELECT t0.k, t0.v AS a, t1.v AS v FROM (SELECT p.process AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' GROUP BY 1) t0 JOIN (SELECT p.process AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-01-01' AND j.shipped_on < '2025-04-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "offset vs digital gross margin this year"
  kind: compare
  sql: "SELECT p.process, SUM(j.price - j.paper_cost - j.labor_cost) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND p.process IN ('Offset', 'Digital') GROUP BY 1"
- ask: "was turnaround better in April than in March?"
  kind: compare
  sql: "SELECT AVG(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' UNION ALL SELECT AVG(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-03-01' AND j.shipped_on < '2026-04-01'"
- ask: "run hours on Comet vs Sprite last month"
  kind: compare
  sql: "SELECT p.name, SUM(j.press_hours) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' AND p.name IN ('Comet', 'Sprite') GROUP BY 1"
- ask: "what % of our revenue was rush work last quarter"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' AND j.is_rush = 1) / (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01')"
  then:
  - ask: "and the quarter before that?"
    kind: share
    sql: "SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-10-01' AND j.shipped_on < '2026-01-01' AND j.is_rush = 1) / (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-10-01' AND j.shipped_on < '2026-01-01')"
- ask: "sales mix by vertical, FY25"
  kind: share
  sql: "SELECT c.industry, 1.0 * SUM(j.price) / SUM(SUM(j.price)) OVER () AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1"
- ask: "what share of downtime this year is paper jams"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2025-07-01' AND s.began_at < '2026-05-20' AND s.reason = 'Paper jam') / (SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2025-07-01' AND s.began_at < '2026-05-20')"
  then:
  - ask: "on second shift?"
    kind: share
    sql: "SELECT 1.0 * (SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2025-07-01' AND s.began_at < '2026-05-20' AND s.reason = 'Paper jam' AND s.shift = 'Second') / (SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2025-07-01' AND s.began_at < '2026-05-20' AND s.shift = 'Second')"
- ask: "clients with over $100k in revenue in FY25"
  kind: threshold
  sql: "SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1 HAVING v > 100000"
  then:
  - ask: "make that 120k"
    kind: threshold
    sql: "SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1 HAVING v > 120000"
- ask: "how many jobs shipped in April took more than 14 days to turn around"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' AND j.turnaround_days > 14"
- ask: "how many customers have had at least 3 reprints this year?"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT c.name, COUNT(*) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2025-07-01' AND r.logged_on < '2026-05-20' GROUP BY 1 HAVING v >= 3)"
- ask: "which products had a margin under 38% last quarter"
  kind: threshold
  sql: "SELECT j.product AS k, SUM(j.price - j.paper_cost - j.labor_cost) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' GROUP BY 1 HAVING v < 0.38"
- ask: "average monthly billings in FY25"
  kind: average_per
  sql: "SELECT SUM(j.price) / 12.0 AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01'"
  then:
  - ask: "for direct mail"
    kind: average_per
    sql: "SELECT SUM(j.price) / 12.0 AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' AND j.product = 'Direct Mail'"
- ask: "avg revenue per client last quarter"
  kind: average_per
  sql: "SELECT SUM(j.price) / COUNT(DISTINCT c.id) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01'"
- ask: "quotes per day in April"
  kind: average_per
  sql: "SELECT COUNT(*) / 30.0 AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-04-01' AND q.quoted_on < '2026-05-01'"
- ask: "on average how many hours a week were the presses down, last 10 weeks"
  kind: average_per
  sql: "SELECT SUM(s.hours) / 10.0 AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2026-03-09' AND s.began_at < '2026-05-18'"
- ask: "value added last month"
  kind: derived
  sql: "SELECT SUM(j.price - j.paper_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01'"
- ask: "GP on labels in the first half of FY26"
  kind: derived
  sql: "SELECT SUM(j.price - j.paper_cost - j.labor_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-01-01' AND j.product = 'Labels'"
  then:
  - ask: "what's that as a margin?"
    kind: derived
    sql: "SELECT SUM(j.price - j.paper_cost - j.labor_cost) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-01-01' AND j.product = 'Labels'"
- ask: "average ticket by product last quarter"
  kind: derived
  sql: "SELECT j.product AS k, AVG(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' GROUP BY 1"
- ask: "paper cost as a percent of sales in FY25"
  kind: derived
  sql: "SELECT SUM(j.paper_cost) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01'"
- ask: "fiscal YTD sales"
  kind: running_total
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20'"
  then:
  - ask: "vs same period last year"
    kind: running_total
    sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' UNION ALL SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-05-20'"
- ask: "QTD bookings?"
  kind: running_total
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-04-01' AND j.booked_at < '2026-05-20'"
- ask: "cumulative collections by month this fiscal year"
  kind: running_total
  sql: "SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(i.paid_on, 'start of month') AS k, SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.paid_on >= '2025-07-01' AND i.paid_on < '2026-05-20' GROUP BY 1)"
- ask: "running total of reprint cost by month through FY25"
  kind: running_total
  sql: "SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(r.logged_on, 'start of month') AS k, SUM(r.cost) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2024-07-01' AND r.logged_on < '2025-07-01' GROUP BY 1)"
- ask: "TTM gross profit"
  kind: rolling
  sql: "SELECT SUM(j.price - j.paper_cost - j.labor_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-05-01' AND j.shipped_on < '2026-05-01'"
- ask: "reruns in the last 90 days"
  kind: rolling
  sql: "SELECT COUNT(*) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2026-02-18' AND r.logged_on < '2026-05-19'"
  then:
  - ask: "by press"
    kind: rolling
    sql: "SELECT p.name, COUNT(*) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2026-02-18' AND r.logged_on < '2026-05-19' GROUP BY 1"
- ask: "3 month moving avg of bookings over FY25"
  kind: rolling
  sql: "SELECT k, a FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS a FROM (SELECT date(j.booked_at, 'start of month') AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2024-05-01' AND j.booked_at < '2025-07-01' GROUP BY 1)) WHERE k >= '2024-07-01'"
- ask: "revenue growth FY25 over FY24"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01') / (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2023-07-01' AND j.shipped_on < '2024-07-01') - 1"
  then:
  - ask: "by product"
    kind: growth
    sql: "SELECT t0.k, t0.v / t1.v - 1 AS v FROM (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1) t0 JOIN (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2023-07-01' AND j.shipped_on < '2024-07-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "MoM % change in paper cost for the last 4 months"
  kind: growth
  sql: "SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(j.shipped_on, 'start of month') AS k, SUM(j.paper_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-12-01' AND j.shipped_on < '2026-05-01' GROUP BY 1)) WHERE g IS NOT NULL"
- ask: "which rep grew bookings the most in percent, Q3 over Q2?"
  kind: growth
  sql: "SELECT t0.k, t0.v / t1.v - 1 AS v FROM (SELECT c.sales_rep AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at < '2026-04-01' GROUP BY 1) t0 JOIN (SELECT c.sales_rep AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at < '2026-01-01' GROUP BY 1) t1 ON t1.k = t0.k ORDER BY v DESC LIMIT 1"
- ask: "yoy growth in wide format sales for April"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' AND p.process = 'Wide Format') / (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-04-01' AND j.shipped_on < '2025-05-01' AND p.process = 'Wide Format') - 1"
- ask: "where's AR at today?"
  kind: level
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2026-05-19' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-19')"
  then:
  - ask: "how much of it is past due, in dollars"
    kind: level
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2026-05-19' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-19') AND i.due_on < '2026-05-19'"
  - ask: "top 5 clients on that"
    kind: ranking
    sql: "SELECT c.name, SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2026-05-19' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-19') AND i.due_on < '2026-05-19' GROUP BY 1 ORDER BY v DESC LIMIT 5"
- ask: "WIP at the end of March"
  kind: level
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE date(j.booked_at) <= '2026-03-31' AND (j.shipped_on IS NULL OR j.shipped_on > '2026-03-31')"
- ask: "how much paper inventory are we holding"
  kind: level
  sql: "SELECT SUM(value) AS v FROM paper_counts WHERE counted_on >= '2026-04-01' AND counted_on < '2026-05-01'"
  then:
  - ask: "by substrate"
    kind: level
    sql: "SELECT paper, SUM(value) AS v FROM paper_counts WHERE counted_on >= '2026-04-01' AND counted_on < '2026-05-01' GROUP BY 1"
- ask: "receivables at FY25 year end"
  kind: level
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2025-06-30' AND (i.paid_on IS NULL OR i.paid_on > '2025-06-30')"
- ask: "month-end inventory for each month this fiscal year"
  kind: level
  sql: "SELECT date(counted_on, 'start of month') AS k, SUM(value) AS v FROM paper_counts WHERE counted_on >= '2025-07-01' AND counted_on < '2026-05-20' GROUP BY 1"
- ask: "median job value last quarter"
  kind: percentile
  sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT 1 AS k, j.price AS x FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01') WHERE x IS NOT NULL) SELECT SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
  then:
  - ask: "per process"
    kind: percentile
    sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT p.process AS k, j.price AS x FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01') WHERE x IS NOT NULL) SELECT k, SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k"
- ask: "90th percentile turnaround on brochures this year"
  kind: percentile
  sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT 1 AS k, j.turnaround_days AS x FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND j.product = 'Brochures') WHERE x IS NOT NULL) SELECT SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
- ask: "what was our longest turnaround in February"
  kind: percentile
  sql: "SELECT MAX(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-02-01' AND j.shipped_on < '2026-03-01'"
- ask: "April sales vs budget"
  kind: target
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' UNION ALL SELECT SUM(b.amount) AS v FROM budget b WHERE b.month >= '2026-04-01' AND b.month < '2026-05-01'"
  then:
  - ask: "by product please"
    kind: target
    sql: "SELECT t0.k, t0.v AS a, t1.v AS v FROM (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' GROUP BY 1) t0 JOIN (SELECT b.product AS k, SUM(b.amount) AS v FROM budget b WHERE b.month >= '2026-04-01' AND b.month < '2026-05-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "what's the full year budget for FY26"
  kind: target
  sql: "SELECT SUM(b.amount) AS v FROM budget b WHERE b.month >= '2025-07-01' AND b.month < '2026-07-01'"
- ask: "percent to plan for packaging in Q2"
  kind: target
  sql: "SELECT (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-10-01' AND j.shipped_on < '2026-01-01' AND j.product = 'Packaging') / (SELECT SUM(b.amount) AS v FROM budget b WHERE b.month >= '2025-10-01' AND b.month < '2026-01-01' AND b.product = 'Packaging')"
- ask: "how much have we budgeted for catalogs next month?"
  kind: target
  sql: "SELECT SUM(b.amount) AS v FROM budget b WHERE b.month >= '2026-06-01' AND b.month < '2026-07-01' AND b.product = 'Catalogs'"
- ask: "quote win rate last quarter"
  kind: rate
  sql: "SELECT AVG(q.outcome = 'won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-01-01' AND q.quoted_on < '2026-04-01'"
  then:
  - ask: "by salesperson"
    kind: rate
    sql: "SELECT c.sales_rep, AVG(q.outcome = 'won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-01-01' AND q.quoted_on < '2026-04-01' GROUP BY 1"
- ask: "OTD on rush jobs this year"
  kind: rate
  sql: "SELECT AVG(j.shipped_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND j.is_rush = 1"
- ask: "waste rate on the Titan 29, monthly for Q3"
  kind: rate
  sql: "SELECT date(j.shipped_on, 'start of month') AS k, 1.0 * SUM(j.spoiled_sheets) / SUM(j.sheets) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-01-01' AND j.shipped_on < '2026-04-01' AND p.name = 'Titan 29' GROUP BY 1"
- ask: "on-time rate last month?"
  kind: rate
  sql: "SELECT AVG(j.shipped_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01'"
  then:
  - ask: "compared to April last year"
    kind: compare
    sql: "SELECT AVG(j.shipped_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-04-01' AND j.shipped_on < '2026-05-01' UNION ALL SELECT AVG(j.shipped_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-04-01' AND j.shipped_on < '2025-05-01'"
- ask: "jobs booked vs jobs shipped last week"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-05-11' AND j.booked_at < '2026-05-18' UNION ALL SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-05-11' AND j.shipped_on < '2026-05-18'"
- ask: "how much cash came in during March"
  kind: second_time
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.paid_on >= '2026-03-01' AND i.paid_on < '2026-04-01'"
  then:
  - ask: "from schools?"
    kind: second_time
    sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.paid_on >= '2026-03-01' AND i.paid_on < '2026-04-01' AND c.industry = 'Education'"
- ask: "how many jobs went out the door in February"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-02-01' AND j.shipped_on < '2026-03-01'"
- ask: "dollar value of the jobs we booked in April"
  kind: second_time
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-04-01' AND j.booked_at < '2026-05-01'"
- ask: "jobs booked by weekday this fiscal year"
  kind: weekday_hour
  sql: "SELECT CASE strftime('%w', j.booked_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2025-07-01' AND j.booked_at < '2026-05-20' GROUP BY 1"
- ask: "what hour of the day did most orders come in last quarter"
  kind: weekday_hour
  sql: "SELECT CAST(strftime('%H', j.booked_at) AS INTEGER), COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at < '2026-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "downtime on weekends in FY25"
  kind: weekday_hour
  sql: "SELECT SUM(s.hours) AS v FROM stoppages s JOIN presses p ON p.id = s.press_id WHERE s.began_at >= '2024-07-01' AND s.began_at < '2025-07-01' AND strftime('%w', s.began_at) IN ('0', '6')"
- ask: "how many jobs shipped on Friday"
  kind: weekday_hour
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-05-15' AND j.shipped_on < '2026-05-16'"
- ask: "which jobs shipped late last week?"
  kind: list
  sql: "SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-05-11' AND j.shipped_on < '2026-05-18' AND j.shipped_on > j.due_on"
- ask: "list overdue invoices for nonprofit clients"
  kind: list
  sql: "SELECT i.id FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2026-05-19' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-19') AND i.due_on < '2026-05-19' AND c.industry = 'Nonprofit'"
  then:
  - ask: "and for agencies"
    kind: list
    sql: "SELECT i.id FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.issued_on <= '2026-05-19' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-19') AND i.due_on < '2026-05-19' AND c.industry = 'Agency'"
- ask: "show me the catalog jobs still in production"
  kind: list
  sql: "SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on IS NULL AND j.product = 'Catalogs'"
- ask: "list April's reprints"
  kind: list
  sql: "SELECT r.id FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2026-04-01' AND r.logged_on < '2026-05-01'"
- ask: "what did color mismatch redos cost us last quarter"
  kind: plain
  sql: "SELECT SUM(r.cost) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2026-01-01' AND r.logged_on < '2026-04-01' AND r.cause = 'Color mismatch'"
  then:
  - ask: "and trim errors?"
    kind: plain
    sql: "SELECT SUM(r.cost) AS v FROM reprints r JOIN jobs j ON j.id = r.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE r.logged_on >= '2026-01-01' AND r.logged_on < '2026-04-01' AND r.cause = 'Trim error'"
- ask: "Rep 04 bookings from March 9 to March 20"
  kind: plain
  sql: "SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-03-09' AND j.booked_at < '2026-03-21' AND c.sales_rep = 'Rep 04'"
  then:
  - ask: "split by industry"
    kind: split
    sql: "SELECT c.industry, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-03-09' AND j.booked_at < '2026-03-21' AND c.sales_rep = 'Rep 04' GROUP BY 1"
- ask: "chargeable hours week by week for the past 8 weeks"
  kind: split
  sql: "SELECT date(j.shipped_on, '-6 days', 'weekday 1') AS k, SUM(j.press_hours) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-03-23' AND j.shipped_on < '2026-05-18' GROUP BY 1"
  then:
  - ask: "litho only"
    kind: split
    sql: "SELECT date(j.shipped_on, '-6 days', 'weekday 1') AS k, SUM(j.press_hours) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2026-03-23' AND j.shipped_on < '2026-05-18' AND p.process = 'Offset' GROUP BY 1"
- ask: "how many quotes did we send in the last 30 days"
  kind: rolling
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-04-19' AND q.quoted_on < '2026-05-19'"
  then:
  - ask: "what percent were for business cards?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-04-19' AND q.quoted_on < '2026-05-19' AND q.product = 'Business Cards') / (SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-04-19' AND q.quoted_on < '2026-05-19')"
- ask: "how many estimates did we send on Mondays in Q3"
  kind: weekday_hour
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-01-01' AND q.quoted_on < '2026-04-01' AND strftime('%w', q.quoted_on) = '1'"
  then:
  - ask: "and on Fridays?"
    kind: weekday_hour
    sql: "SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.quoted_on >= '2026-01-01' AND q.quoted_on < '2026-04-01' AND strftime('%w', q.quoted_on) = '5'"
- ask: "budget attainment by product for FY25"
  kind: target
  sql: "SELECT t0.k, t0.v / t1.v AS v FROM (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1) t0 JOIN (SELECT b.product AS k, SUM(b.amount) AS v FROM budget b WHERE b.month >= '2024-07-01' AND b.month < '2025-07-01' GROUP BY 1) t1 ON t1.k = t0.k"
  then:
  - ask: "which one was lowest?"
    kind: ranking
    sql: "SELECT t0.k, t0.v / t1.v AS v FROM (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1) t0 JOIN (SELECT b.product AS k, SUM(b.amount) AS v FROM budget b WHERE b.month >= '2024-07-01' AND b.month < '2025-07-01' GROUP BY 1) t1 ON t1.k = t0.k ORDER BY v ASC LIMIT 1"
  - ask: "and highest"
    kind: ranking
    sql: "SELECT t0.k, t0.v / t1.v AS v FROM (SELECT j.product AS k, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1) t0 JOIN (SELECT b.product AS k, SUM(b.amount) AS v FROM budget b WHERE b.month >= '2024-07-01' AND b.month < '2025-07-01' GROUP BY 1) t1 ON t1.k = t0.k ORDER BY v DESC LIMIT 1"
- ask: "how many jobs over $10,000 did we ship this fiscal year"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2025-07-01' AND j.shipped_on < '2026-05-20' AND j.price > 10000"
- ask: "how much did we spend on ink last quarter"
  kind: trap
  sql: null
- ask: "average makeready time per press in April"
  kind: trap
  sql: null
- ask: "t-shirt printing sales this year"
  kind: trap
  sql: null
- ask: "revenue for FY19"
  kind: trap
  sql: null
- ask: "budget for the week of May 11"
  kind: trap
  sql: null
- ask: "mark invoice 55210 as paid"
  kind: trap
  sql: null
- ask: "sales budget by rep for Q3"
  kind: trap
  sql: null
- ask: "overtime hours in the bindery last month"
  kind: trap
  sql: null
- ask: "downtime by client this year"
  kind: trap
  sql: null
- ask: "April revenue in Canadian dollars"
  kind: trap
  sql: null
- ask: "on invoices paid last quarter, how many days did clients take to pay on average?"
  kind: beyond
  sql: "SELECT AVG(i.days_to_pay) AS v FROM invoices i JOIN jobs j ON j.id = i.job_id JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01'"
- ask: "which clients booked a job in March but none in April?"
  kind: beyond
  sql: "SELECT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-03-01' AND j.booked_at < '2026-04-01' EXCEPT SELECT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.booked_at >= '2026-04-01' AND j.booked_at < '2026-05-01'"
- ask: "what percent of FY25 revenue came from our 5 biggest clients that year"
  kind: beyond
  sql: "SELECT (SELECT SUM(v) FROM (SELECT c.name, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01' GROUP BY 1 ORDER BY v DESC LIMIT 5)) / (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on >= '2024-07-01' AND j.shipped_on < '2025-07-01')"
- ask: "total dollar value of the quotes still pending"
  kind: beyond
  sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN clients c ON c.id = q.client_id WHERE q.outcome = 'pending'"
- ask: "how many unshipped jobs are due between May 20 and May 26?"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN presses p ON p.id = j.press_id WHERE j.shipped_on IS NULL AND j.due_on BETWEEN '2026-05-20' AND '2026-05-26'"
