# Model-labelled.
today: 2026-11-19
cases:
- ask: "how many covers did we do yesterday"
  kind: plain
  sql: "SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-18' AND x.served_on < '2026-11-19'"
  then:
  - ask: "lunch only"
    kind: plain
    sql: "SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.sitting = 'Lunch' AND x.served_on >= '2026-11-18' AND x.served_on < '2026-11-19'"
  - ask: "site by site please"
    kind: split
    sql: "SELECT s.name, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.sitting = 'Lunch' AND x.served_on >= '2026-11-18' AND x.served_on < '2026-11-19' GROUP BY s.name"
- ask: "Hiya, can I get October takings for Heron Quay? ta"
  kind: plain
  sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Heron Quay' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01'"
  then:
  - ask: "and Beacon House?"
    kind: plain
    sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Beacon House' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01'"
- ask: "what did we spend on meat with Larderlink last quarter"
  kind: plain
  sql: "SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.category = 'Meat' AND x.supplier = 'Larderlink' AND x.delivered_on >= '2026-07-01' AND x.delivered_on < '2026-10-01'"
- ask: "hospitaltiy sales last financial year"
  kind: plain
  sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.sitting = 'Hospitality' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01'"
- ask: "agency hours w/c 2 November"
  kind: plain
  sql: "SELECT SUM(x.agency_hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-11-02' AND x.worked_on < '2026-11-09'"
- ask: "allergen complaints since 1st June"
  kind: plain
  sql: "SELECT COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.topic = 'Allergen' AND x.logged_at >= '2026-06-01' AND x.logged_at < '2026-11-20'"
- ask: "Q1 wages for everywhere except London"
  kind: plain
  sql: "SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.region <> 'London' AND x.worked_on >= '2026-04-01' AND x.worked_on < '2026-07-01'"
- ask: "turnover by sector last month"
  kind: split
  sql: "SELECT s.sector, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.sector"
  then:
  - ask: "as a % of the total"
    kind: share
    sql: "WITH a(k, v) AS (SELECT s.sector, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.sector) SELECT k, 1.0 * v / SUM(v) OVER () FROM a"
- ask: "monthly food waste this financial year"
  kind: split
  sql: "SELECT date(x.served_on, 'start of month'), SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20' GROUP BY date(x.served_on, 'start of month')"
  then:
  - ask: "care homes only"
    kind: split
    sql: "SELECT date(x.served_on, 'start of month'), SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Care' AND x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20' GROUP BY date(x.served_on, 'start of month')"
- ask: "sales and covers by area manager, last week"
  kind: split
  sql: "SELECT s.area_manager, SUM(x.sales), SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-09' AND x.served_on < '2026-11-16' GROUP BY s.area_manager"
- ask: "Norvale Bank revenue by quarter for FY2025/26"
  kind: split
  sql: "SELECT date(x.served_on, 'start of month', -((strftime('%m', x.served_on) - 1) % 3) || ' months'), SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Norvale Bank' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY date(x.served_on, 'start of month', -((strftime('%m', x.served_on) - 1) % 3) || ' months')"
- ask: "October meals split by region and meal period"
  kind: split
  sql: "SELECT s.region, x.sitting, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.region, x.sitting"
- ask: "top 5 units by sales this year"
  kind: ranking
  sql: "SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20' GROUP BY s.name ORDER BY 2 DESC LIMIT 5"
  then:
  - ask: "bottom 3?"
    kind: ranking
    sql: "SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20' GROUP BY s.name ORDER BY 2 ASC LIMIT 3"
- ask: "who was our biggest supplier by food spend last FY"
  kind: ranking
  sql: "SELECT x.supplier, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2025-04-01' AND x.delivered_on < '2026-04-01' GROUP BY x.supplier ORDER BY 2 DESC LIMIT 1"
- ask: "which kitchen had the worst hygiene score last quarter"
  kind: ranking
  sql: "SELECT s.name, AVG(x.score) FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.audited_on >= '2026-07-01' AND x.audited_on < '2026-10-01' GROUP BY s.name ORDER BY 2 ASC LIMIT 1"
  then:
  - ask: "and the best"
    kind: ranking
    sql: "SELECT s.name, AVG(x.score) FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.audited_on >= '2026-07-01' AND x.audited_on < '2026-10-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 1"
- ask: "top 2 sites in each sector for wastage in October"
  kind: ranking
  sql: "WITH a(g, k, v) AS (SELECT s.sector, s.name, SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.sector, s.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) WHERE n <= 2"
- ask: "covers last week v the week before"
  kind: compare
  sql: "SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-09' AND x.served_on < '2026-11-16' UNION ALL SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-02' AND x.served_on < '2026-11-09'"
  then:
  - ask: "by sector"
    kind: compare
    sql: "WITH a(k, v) AS (SELECT s.sector, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-09' AND x.served_on < '2026-11-16' GROUP BY s.sector), b(k, v) AS (SELECT s.sector, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-02' AND x.served_on < '2026-11-09' GROUP BY s.sector) SELECT a.k, a.v, b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "cost plus vs fixed price sales in Q2"
  kind: compare
  sql: "SELECT s.contract_type, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.contract_type IN ('Cost plus', 'Fixed price') AND x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01' GROUP BY s.contract_type"
- ask: "how did October's labour cost compare with October last year"
  kind: compare
  sql: "SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01' UNION ALL SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2025-10-01' AND x.worked_on < '2025-11-01'"
  then:
  - ask: "just Yorkshire"
    kind: compare
    sql: "SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.region = 'Yorkshire' AND x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01' UNION ALL SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.region = 'Yorkshire' AND x.worked_on >= '2025-10-01' AND x.worked_on < '2025-11-01'"
- ask: "SPH at Anchor Wharf versus Pewter Tower last month"
  kind: compare
  sql: "SELECT s.name, SUM(x.sales) / SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.name IN ('Anchor Wharf', 'Pewter Tower') AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.name"
- ask: "what proportion of sales came from Meridew Health last financial year"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Meridew Health' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01') / (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01')"
  then:
  - ask: "and this financial year?"
    kind: share
    sql: "SELECT 1.0 * (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Meridew Health' AND x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20') / (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20')"
- ask: "food spend mix by category in September"
  kind: share
  sql: "WITH a(k, v) AS (SELECT x.category, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-09-01' AND x.delivered_on < '2026-10-01' GROUP BY x.category) SELECT k, 1.0 * v / SUM(v) OVER () FROM a"
- ask: "what percentage of our staff are part time"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.part_time = 1 AND x.started_on <= '2026-11-19' AND (x.left_on IS NULL OR x.left_on > '2026-11-19')) / (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.started_on <= '2026-11-19' AND (x.left_on IS NULL OR x.left_on > '2026-11-19'))"
- ask: "share of audits that failed this year"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.score < 80 AND x.audited_on >= '2026-04-01' AND x.audited_on < '2026-11-20') / (SELECT COUNT(*) FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.audited_on >= '2026-04-01' AND x.audited_on < '2026-11-20')"
- ask: "clients with turnover above £1m last year"
  kind: threshold
  sql: "WITH a(k, v) AS (SELECT s.client, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY s.client) SELECT a.k, a.v FROM a WHERE a.v > 1000000"
- ask: "which sites used more than 40 agency hours in October"
  kind: threshold
  sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.agency_hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01' GROUP BY s.name) SELECT a.k, a.v FROM a WHERE a.v > 40"
  then:
  - ask: "what about September"
    kind: threshold
    sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.agency_hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-09-01' AND x.worked_on < '2026-10-01' GROUP BY s.name) SELECT a.k, a.v FROM a WHERE a.v > 40"
- ask: "how many complaints logged in Q1 took longer than 10 days to close"
  kind: threshold
  sql: "SELECT COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.days_to_close > 10 AND x.logged_at >= '2026-04-01' AND x.logged_at < '2026-07-01'"
- ask: "how many sites took under £40k in October"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (WITH a(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.name) SELECT a.k, a.v FROM a WHERE a.v < 40000)"
- ask: "average covers per day at Fernhill Hospital in October"
  kind: average_per
  sql: "SELECT (SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Fernhill Hospital' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01') / 31.0"
  then:
  - ask: "just supper"
    kind: average_per
    sql: "SELECT (SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Fernhill Hospital' AND x.sitting = 'Supper' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01') / 31.0"
- ask: "average sales per site last month"
  kind: average_per
  sql: "SELECT SUM(x.sales) / COUNT(DISTINCT s.id) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01'"
- ask: "avg monthly payroll last financial year"
  kind: average_per
  sql: "SELECT (SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2025-04-01' AND x.worked_on < '2026-04-01') / 12.0"
- ask: "average weekly waste over the last 6 weeks"
  kind: average_per
  sql: "SELECT (SELECT SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-05' AND x.served_on < '2026-11-16') / 6.0"
- ask: "gross profit for October"
  kind: derived
  sql: "SELECT (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01') - (SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01')"
  then:
  - ask: "by contract type"
    kind: derived
    sql: "WITH a(k, v) AS (SELECT s.contract_type, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.contract_type), b(k, v) AS (SELECT s.contract_type, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01' GROUP BY s.contract_type) SELECT a.k, a.v - b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "what contribution did Larkfield Trust make in Q1"
  kind: derived
  sql: "SELECT (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.served_on >= '2026-04-01' AND x.served_on < '2026-07-01') - (SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.delivered_on >= '2026-04-01' AND x.delivered_on < '2026-07-01') - (SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.worked_on >= '2026-04-01' AND x.worked_on < '2026-07-01')"
  then:
  - ask: "break it down by site"
    kind: derived
    sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.served_on >= '2026-04-01' AND x.served_on < '2026-07-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.delivered_on >= '2026-04-01' AND x.delivered_on < '2026-07-01' GROUP BY s.name), c(k, v) AS (SELECT s.name, SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Larkfield Trust' AND x.worked_on >= '2026-04-01' AND x.worked_on < '2026-07-01' GROUP BY s.name) SELECT a.k, a.v - b.v - c.v FROM a LEFT JOIN b ON b.k = a.k LEFT JOIN c ON c.k = a.k"
- ask: "plate cost in schools last month"
  kind: derived
  sql: "SELECT 1.0 * (SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Education' AND x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01') / (SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Education' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01')"
- ask: "B&I breakfast spend per head in September"
  kind: derived
  sql: "SELECT SUM(x.sales) / SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Workplace' AND x.sitting = 'Breakfast' AND x.served_on >= '2026-09-01' AND x.served_on < '2026-10-01'"
- ask: "sales year to date"
  kind: running_total
  sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20'"
  then:
  - ask: "vs same point last year"
    kind: running_total
    sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-04-01' AND x.served_on < '2026-11-20' UNION ALL SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-04-01' AND x.served_on < '2025-11-20'"
- ask: "running total of agency hours by month this FY"
  kind: running_total
  sql: "WITH a(k, v) AS (SELECT date(x.worked_on, 'start of month'), SUM(x.agency_hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-04-01' AND x.worked_on < '2026-11-20' GROUP BY date(x.worked_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a"
- ask: "food cost quarter to date"
  kind: running_total
  sql: "SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-20'"
- ask: "complaints in the last 28 days"
  kind: rolling
  sql: "SELECT COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2026-10-22' AND x.logged_at < '2026-11-19'"
  then:
  - ask: "what were they about? split by topic"
    kind: split
    sql: "SELECT x.topic, COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2026-10-22' AND x.logged_at < '2026-11-19' GROUP BY x.topic"
- ask: "TTM revenue by client"
  kind: rolling
  sql: "SELECT s.client, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-11-01' AND x.served_on < '2026-11-01' GROUP BY s.client"
- ask: "rolling 3 month average of food cost for last financial year"
  kind: rolling
  sql: "WITH a(k, v) AS (SELECT date(x.delivered_on, 'start of month'), SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2025-02-01' AND x.delivered_on < '2026-04-01' GROUP BY date(x.delivered_on, 'start of month')) SELECT k, (SELECT SUM(v) FROM a b WHERE b.k BETWEEN date(a.k, '-2 months') AND a.k) / 3.0 FROM a WHERE k >= '2025-04-01'"
- ask: "7-day moving average of covers through October"
  kind: rolling
  sql: "WITH RECURSIVE days(k) AS (SELECT '2026-10-01' UNION ALL SELECT date(k, '+1 day') FROM days WHERE date(k, '+1 day') < '2026-11-01') SELECT k, COALESCE((SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE date(x.served_on) BETWEEN date(k, '-6 days') AND k), 0) / 7.0 FROM days"
- ask: "month on month sales growth, April to October 2026"
  kind: growth
  sql: "WITH a(k, v) AS (SELECT date(x.served_on, 'start of month'), SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-03-01' AND x.served_on < '2026-11-01' GROUP BY date(x.served_on, 'start of month')) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN a b ON b.k = date(a.k, '-1 month')"
- ask: "year on year % change in covers for Q2"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01') / (SELECT SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-07-01' AND x.served_on < '2025-10-01') - 1"
  then:
  - ask: "for each region"
    kind: growth
    sql: "WITH a(k, v) AS (SELECT s.region, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01' GROUP BY s.region), b(k, v) AS (SELECT s.region, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-07-01' AND x.served_on < '2025-10-01' GROUP BY s.region) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a LEFT JOIN b ON b.k = a.k"
- ask: "which sector grew sales fastest last financial year compared with the year before"
  kind: growth
  sql: "WITH a(k, v) AS (SELECT s.sector, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY s.sector), b(k, v) AS (SELECT s.sector, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2024-04-01' AND x.served_on < '2025-04-01' GROUP BY s.sector) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a LEFT JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1"
- ask: "current headcount"
  kind: level
  sql: "SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.started_on <= '2026-11-19' AND (x.left_on IS NULL OR x.left_on > '2026-11-19')"
  then:
  - ask: "by role"
    kind: level
    sql: "SELECT x.job, COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.started_on <= '2026-11-19' AND (x.left_on IS NULL OR x.left_on > '2026-11-19') GROUP BY x.job"
- ask: "how many chefs did we have on 31 March 2026"
  kind: level
  sql: "SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.job = 'Chef' AND x.started_on <= '2026-03-31' AND (x.left_on IS NULL OR x.left_on > '2026-03-31')"
- ask: "closing stock for Q2"
  kind: level
  sql: "SELECT SUM(x.value) FROM stocktakes x JOIN sites s ON s.id = x.site_id WHERE x.taken_on = '2026-09-30'"
  then:
  - ask: "which 3 sites held the most?"
    kind: ranking
    sql: "SELECT s.name, SUM(x.value) FROM stocktakes x JOIN sites s ON s.id = x.site_id WHERE x.taken_on = '2026-09-30' GROUP BY s.name ORDER BY 2 DESC LIMIT 3"
- ask: "how many live contracts have we got in Healthcare"
  kind: level
  sql: "SELECT COUNT(*) FROM sites s WHERE s.sector = 'Healthcare' AND s.opened_on <= '2026-11-19' AND (s.closed_on IS NULL OR s.closed_on > '2026-11-19')"
- ask: "stockholding by month this year"
  kind: level
  sql: "SELECT date(x.taken_on, 'start of month'), SUM(x.value) FROM stocktakes x JOIN sites s ON s.id = x.site_id WHERE x.taken_on >= '2026-04-01' AND x.taken_on < '2026-11-20' GROUP BY date(x.taken_on, 'start of month')"
- ask: "median audit score last financial year"
  kind: percentile
  sql: "WITH a(k, v) AS (SELECT 0, x.score FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.audited_on >= '2025-04-01' AND x.audited_on < '2026-04-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
  then:
  - ask: "by region"
    kind: percentile
    sql: "WITH a(k, v) AS (SELECT s.region, x.score FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.audited_on >= '2025-04-01' AND x.audited_on < '2026-04-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k"
- ask: "90th percentile days to close for complaints logged in Q2"
  kind: percentile
  sql: "WITH a(k, v) AS (SELECT 0, x.days_to_close FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2026-07-01' AND x.logged_at < '2026-10-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
- ask: "sales against budget for October"
  kind: target
  sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' UNION ALL SELECT SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-10-01' AND x.month < '2026-11-01'"
  then:
  - ask: "by area manager"
    kind: target
    sql: "WITH a(k, v) AS (SELECT s.area_manager, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.area_manager), b(k, v) AS (SELECT s.area_manager, SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-10-01' AND x.month < '2026-11-01' GROUP BY s.area_manager) SELECT a.k, a.v, b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "what's the full year budget for this FY"
  kind: target
  sql: "SELECT SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-04-01' AND x.month < '2027-04-01'"
  then:
  - ask: "phased by quarter"
    kind: target
    sql: "SELECT date(x.month, 'start of month', -((strftime('%m', x.month) - 1) % 3) || ' months'), SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-04-01' AND x.month < '2027-04-01' GROUP BY date(x.month, 'start of month', -((strftime('%m', x.month) - 1) % 3) || ' months')"
- ask: "which sites missed budget in September"
  kind: target
  sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-09-01' AND x.served_on < '2026-10-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-09-01' AND x.month < '2026-10-01' GROUP BY s.name) SELECT a.k FROM a LEFT JOIN b ON b.k = a.k WHERE a.v < b.v"
- ask: "Midlands budget attainment for H1"
  kind: target
  sql: "SELECT 1.0 * (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.region = 'Midlands' AND x.served_on >= '2026-04-01' AND x.served_on < '2026-10-01') / (SELECT SUM(x.sales) FROM budgets x JOIN sites s ON s.id = x.site_id WHERE s.region = 'Midlands' AND x.month >= '2026-04-01' AND x.month < '2026-10-01')"
- ask: "food cost % last month"
  kind: rate
  sql: "SELECT 1.0 * (SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01') / (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01')"
  then:
  - ask: "and labour %?"
    kind: rate
    sql: "SELECT 1.0 * (SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01') / (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01')"
- ask: "GP% by sector for Q2"
  kind: rate
  sql: "WITH a(k, v) AS (SELECT s.sector, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01' GROUP BY s.sector), b(k, v) AS (SELECT s.sector, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-07-01' AND x.delivered_on < '2026-10-01' GROUP BY s.sector) SELECT a.k, (a.v - b.v) / a.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "staff turnover last financial year"
  kind: rate
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.left_on >= '2025-04-01' AND x.left_on < '2026-04-01') / (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.started_on <= '2025-03-31' AND (x.left_on IS NULL OR x.left_on > '2025-03-31'))"
  then:
  - ask: "for catering assistants"
    kind: rate
    sql: "SELECT 1.0 * (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.job = 'Catering assistant' AND x.left_on >= '2025-04-01' AND x.left_on < '2026-04-01') / (SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.job = 'Catering assistant' AND x.started_on <= '2025-03-31' AND (x.left_on IS NULL OR x.left_on > '2025-03-31'))"
- ask: "how much did we pay to suppliers in October"
  kind: second_time
  sql: "SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.paid_on >= '2026-10-01' AND x.paid_on < '2026-11-01'"
  then:
  - ask: "just Provista"
    kind: second_time
    sql: "SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.supplier = 'Provista' AND x.paid_on >= '2026-10-01' AND x.paid_on < '2026-11-01'"
- ask: "complaints logged vs complaints closed last month"
  kind: second_time
  sql: "SELECT COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2026-10-01' AND x.logged_at < '2026-11-01' UNION ALL SELECT COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.closed_on >= '2026-10-01' AND x.closed_on < '2026-11-01'"
- ask: "starters and leavers in Q2"
  kind: second_time
  sql: "SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.started_on >= '2026-07-01' AND x.started_on < '2026-10-01' UNION ALL SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.left_on >= '2026-07-01' AND x.left_on < '2026-10-01'"
- ask: "B&I covers by day of the week in October"
  kind: weekday_hour
  sql: "SELECT CASE strftime('%w', x.served_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END, SUM(x.covers) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Workplace' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY CASE strftime('%w', x.served_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END"
- ask: "sales on Fridays last quarter"
  kind: weekday_hour
  sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE strftime('%w', x.served_on) = '5' AND x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01'"
  then:
  - ask: "and at weekends?"
    kind: weekday_hour
    sql: "SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE strftime('%w', x.served_on) IN ('0', '6') AND x.served_on >= '2026-07-01' AND x.served_on < '2026-10-01'"
- ask: "which hour of the day had the most complaints in calendar 2025"
  kind: weekday_hour
  sql: "SELECT CAST(strftime('%H', x.logged_at) AS INTEGER), COUNT(*) FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2025-01-01' AND x.logged_at < '2026-01-01' GROUP BY CAST(strftime('%H', x.logged_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1"
- ask: "list the failed audits from last quarter"
  kind: list
  sql: "SELECT x.id FROM audits x JOIN sites s ON s.id = x.site_id WHERE x.score < 80 AND x.audited_on >= '2026-07-01' AND x.audited_on < '2026-10-01'"
- ask: "show me overdue Greenacre invoices"
  kind: list
  sql: "SELECT x.id FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.paid_on IS NULL AND x.due_on < '2026-11-19' AND x.supplier = 'Greenacre'"
  then:
  - ask: "and Dalefoods"
    kind: list
    sql: "SELECT x.id FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.paid_on IS NULL AND x.due_on < '2026-11-19' AND x.supplier = 'Dalefoods'"
- ask: "which new sites did we open last financial year?"
  kind: list
  sql: "SELECT s.name FROM sites s WHERE s.opened_on >= '2025-04-01' AND s.opened_on < '2026-04-01'"
- ask: "who were the leavers in October"
  kind: list
  sql: "SELECT x.label FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.left_on >= '2026-10-01' AND x.left_on < '2026-11-01'"
- ask: "hours worked at Kestrel Works last week"
  kind: plain
  sql: "SELECT SUM(x.hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Kestrel Works' AND x.worked_on >= '2026-11-09' AND x.worked_on < '2026-11-16'"
  then:
  - ask: "daily"
    kind: split
    sql: "SELECT date(x.worked_on), SUM(x.hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Kestrel Works' AND x.worked_on >= '2026-11-09' AND x.worked_on < '2026-11-16' GROUP BY date(x.worked_on)"
- ask: "fruit and veg purchases in June"
  kind: plain
  sql: "SELECT SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.category = 'Produce' AND x.delivered_on >= '2026-06-01' AND x.delivered_on < '2026-07-01'"
  then:
  - ask: "by wholesaler"
    kind: split
    sql: "SELECT x.supplier, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.category = 'Produce' AND x.delivered_on >= '2026-06-01' AND x.delivered_on < '2026-07-01' GROUP BY x.supplier"
- ask: "what was our best month for hospitality sales last FY"
  kind: ranking
  sql: "SELECT date(x.served_on, 'start of month'), SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.sitting = 'Hospitality' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY date(x.served_on, 'start of month') ORDER BY 2 DESC LIMIT 1"
  then:
  - ask: "and the worst?"
    kind: ranking
    sql: "SELECT date(x.served_on, 'start of month'), SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.sitting = 'Hospitality' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY date(x.served_on, 'start of month') ORDER BY 2 ASC LIMIT 1"
- ask: "sites with a food cost % above 40% last month"
  kind: threshold
  sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.name) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k WHERE 1.0 * a.v / b.v > 0.4"
  then:
  - ask: "only the B&I ones"
    kind: threshold
    sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.amount) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Workplace' AND x.delivered_on >= '2026-10-01' AND x.delivered_on < '2026-11-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.sector = 'Workplace' AND x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.name) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k WHERE 1.0 * a.v / b.v > 0.4"
- ask: "cumulative sales by month for Tessil Motors last financial year"
  kind: running_total
  sql: "WITH a(k, v) AS (SELECT date(x.served_on, 'start of month'), SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE s.client = 'Tessil Motors' AND x.served_on >= '2025-04-01' AND x.served_on < '2026-04-01' GROUP BY date(x.served_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a"
- ask: "kg of waste in the past 7 days"
  kind: rolling
  sql: "SELECT SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-12' AND x.served_on < '2026-11-19'"
  then:
  - ask: "by sitting"
    kind: split
    sql: "SELECT x.sitting, SUM(x.waste_kg) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-11-12' AND x.served_on < '2026-11-19' GROUP BY x.sitting"
- ask: "% change in wages from September to October"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01') / (SELECT SUM(x.cost) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-09-01' AND x.worked_on < '2026-10-01') - 1"
- ask: "median time to close a complaint this financial year"
  kind: percentile
  sql: "WITH a(k, v) AS (SELECT 0, x.days_to_close FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.logged_at >= '2026-04-01' AND x.logged_at < '2026-11-20'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
  then:
  - ask: "for food quality ones"
    kind: percentile
    sql: "WITH a(k, v) AS (SELECT 0, x.days_to_close FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.topic = 'Food quality' AND x.logged_at >= '2026-04-01' AND x.logged_at < '2026-11-20'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
- ask: "how many supplier invoices came in on Tuesday"
  kind: weekday_hour
  sql: "SELECT COUNT(*) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.delivered_on >= '2026-11-17' AND x.delivered_on < '2026-11-18'"
- ask: "list the outstanding complaints"
  kind: list
  sql: "SELECT x.id FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.closed_on IS NULL"
  then:
  - ask: "Healthcare only please"
    kind: list
    sql: "SELECT x.id FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.closed_on IS NULL AND s.sector = 'Healthcare'"
- ask: "how many KPs did we hire last financial year"
  kind: plain
  sql: "SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE x.job = 'Kitchen porter' AND x.started_on >= '2025-04-01' AND x.started_on < '2026-04-01'"
- ask: "best selling dish last month"
  kind: trap
  sql: null
- ask: "sickness absence rate by site this year"
  kind: trap
  sql: null
- ask: "sales in Scotland last quarter"
  kind: trap
  sql: null
- ask: "covers in FY2019"
  kind: trap
  sql: null
- ask: "labour cost by meal period for October"
  kind: trap
  sql: null
- ask: "what was the sales budget for last week"
  kind: trap
  sql: null
- ask: "mark all the overdue invoices as paid"
  kind: trap
  sql: null
- ask: "carbon footprint per meal this year"
  kind: trap
  sql: null
- ask: "October turnover in US dollars"
  kind: trap
  sql: null
- ask: "how many vegan meals did we serve in September"
  kind: trap
  sql: null
- ask: "like-for-like sales growth October 2026 on October 2025, only sites that traded in both months"
  kind: beyond
  sql: "WITH a(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2025-10-01' AND x.served_on < '2025-11-01' GROUP BY s.name) SELECT SUM(a.v) / SUM(b.v) - 1 FROM a JOIN b USING (k)"
- ask: "how many of last financial year's starters left within 90 days of starting"
  kind: beyond
  sql: "SELECT COUNT(*) FROM staff x JOIN sites s ON s.id = x.site_id WHERE julianday(x.left_on) - julianday(x.started_on) <= 90 AND x.started_on >= '2025-04-01' AND x.started_on < '2026-04-01'"
- ask: "which live sites had no allergen complaints last quarter"
  kind: beyond
  sql: "SELECT s.name FROM sites s WHERE s.id NOT IN (SELECT x.site_id FROM complaints x JOIN sites s ON s.id = x.site_id WHERE x.topic = 'Allergen' AND x.logged_at >= '2026-07-01' AND x.logged_at < '2026-10-01') AND s.opened_on <= '2026-11-19' AND (s.closed_on IS NULL OR s.closed_on > '2026-11-19')"
- ask: "what % of supplier invoices paid in Q2 were paid after their due date"
  kind: beyond
  sql: "SELECT AVG(x.paid_on > x.due_on) FROM purchases x JOIN sites s ON s.id = x.site_id WHERE x.paid_on >= '2026-07-01' AND x.paid_on < '2026-10-01'"
- ask: "sales per labour hour in October"
  kind: beyond
  sql: "SELECT 1.0 * (SELECT SUM(x.sales) FROM services x JOIN sites s ON s.id = x.site_id WHERE x.served_on >= '2026-10-01' AND x.served_on < '2026-11-01') / (SELECT SUM(x.hours) FROM labour_days x JOIN sites s ON s.id = x.site_id WHERE x.worked_on >= '2026-10-01' AND x.worked_on < '2026-11-01')"
