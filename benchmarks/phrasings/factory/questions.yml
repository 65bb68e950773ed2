# Model-labelled.
today: 2025-08-13
cases:
- ask: order intake july
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2025-07-01' AND o.order_date < '2025-08-01'
  then:
  - ask: just for Germany?
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
      >= '2025-07-01' AND o.order_date < '2025-08-01' AND d.country = 'Germany'
  - ask: sorry, meant France
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
      >= '2025-07-01' AND o.order_date < '2025-08-01' AND d.country = 'France'
  - ask: per channel
    kind: split
    sql: SELECT d.channel AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01' AND d.country = 'France' GROUP BY 1
- ask: How many units did Brno make last week?
  kind: plain
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-04' AND r.started_at < '2025-08-11' AND r.plant = 'Brno'
- ask: how many Haven Beds did we sell last quarter
  kind: plain
  sql: SELECT SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2025-04-01' AND o.order_date < '2025-07-01' AND p.name = 'Haven Bed'
- ask: I'm seeing Northgate Interiors tomorrow - what were their sales in FY24?
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2023-10-01' AND o.order_date < '2024-10-01' AND d.name = 'Northgate Interiors'
- ask: downtime on the late shift in June
  kind: plain
  sql: SELECT SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-06-01' AND r.started_at < '2025-07-01' AND r.shift = 'Late'
- ask: wallnut sales Q2
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2025-01-01' AND o.order_date < '2025-04-01' AND p.material = 'Walnut'
- ask: give us the number of orders from the US this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' AND d.country = 'United States'
- ask: hardwood revenue from March through May
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2025-03-01' AND o.order_date < '2025-06-01' AND p.material IN ('Oak', 'Walnut', 'Beech')
- ask: output by site and shift, last month
  kind: split
  sql: SELECT r.plant AS k0, r.shift AS k1, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' GROUP BY 1, 2
- ask: could I get sales for each range for last fiscal year, ta
  kind: split
  sql: SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' GROUP BY 1
- ask: daily production last week
  kind: split
  sql: SELECT date(r.started_at) AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-04' AND r.started_at < '2025-08-11' GROUP BY 1
- ask: RMAs by reason this yr
  kind: split
  sql: SELECT x.reason AS k0, COUNT(*) AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id =
    l.product_id WHERE x.returned_date >= '2024-10-01' AND x.returned_date < '2025-08-14' GROUP BY 1
- ask: quarterly GP for FY24
  kind: split
  sql: SELECT date(o.order_date, 'start of month', '-' || ((CAST(strftime('%m', o.order_date) AS INTEGER) + 2) % 3) || ' months') AS k0, SUM(l.amount - l.cost) AS v FROM order_lines l JOIN orders o ON o.id
    = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' GROUP BY 1
- ask: orders trend by month since January
  kind: split
  sql: SELECT date(o.order_date, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-01-01' AND o.order_date
    < '2025-08-14' GROUP BY 1
- ask: five biggest dealers by sales last quarter
  kind: ranking
  sql: SELECT d.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: make it 10
    kind: ranking
    sql: SELECT d.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  - ask: by gross profit instead
    kind: ranking
    sql: SELECT d.name AS k0, SUM(l.amount - l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status
      <> 'cancelled' AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 10
- ask: which plant has the worst scrap rate this year
  kind: ranking
  sql: SELECT r.plant AS k0, 1.0 * SUM(r.scrap_units) / SUM(r.good_units + r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2024-10-01' AND r.started_at < '2025-08-14'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: top 2 SKUs in each country by revenue in 2024
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT d.country AS k0, p.name AS k1, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id
    = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-01-01' AND o.order_date < '2025-01-01' GROUP BY 1, 2))
    WHERE n <= 2
- ask: which rep brought in the least revenue in July?
  kind: ranking
  sql: SELECT d.rep AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: best month for output in 2024
  kind: ranking
  sql: SELECT date(r.started_at, 'start of month') AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2024-01-01' AND r.started_at < '2025-01-01' GROUP
    BY 1 ORDER BY 2 DESC LIMIT 1
- ask: Poznan vs Brno downtime last qtr
  kind: compare
  sql: SELECT r.plant AS k0, SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01' AND r.plant IN ('Poznan',
    'Brno') GROUP BY 1
- ask: did scrap go down in July compared to June?
  kind: compare
  sql: SELECT SUM(r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' UNION ALL SELECT SUM(r.scrap_units) AS v FROM
    runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-06-01' AND r.started_at < '2025-07-01'
- ask: sales Q3 vs Q2
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2025-04-01' AND o.order_date < '2025-07-01' UNION ALL SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id
    = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-01-01' AND o.order_date < '2025-04-01'
  then:
  - ask: for each category
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP BY 1) AS a LEFT JOIN (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders
      o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-01-01' AND o.order_date < '2025-04-01' GROUP
      BY 1) AS b ON b.k0 = a.k0
- ask: are we making more this month than last month? output
  kind: compare
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-01' AND r.started_at < '2025-08-14' UNION ALL SELECT SUM(r.good_units) AS v FROM runs
    r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-07-14'
- ask: is oak outselling pine this year in revenue?
  kind: compare
  sql: SELECT p.material AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' AND p.material IN ('Oak', 'Pine') GROUP BY 1
- ask: lead time last month versus the same month last year
  kind: compare
  sql: SELECT AVG(o.lead_days) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-07-01' AND o.shipped_date < '2025-08-01' UNION ALL SELECT AVG(o.lead_days) AS v FROM
    orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2024-07-01' AND o.shipped_date < '2024-08-01'
- ask: online as a % of sales last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' AND d.channel = 'Online') / (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id =
    o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01')
- ask: channel mix of revenue in Sweden, YTD
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT d.channel AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' AND d.country = 'Sweden' GROUP BY 1)
- ask: what share of downtime was the night shift in Q3
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01' AND r.shift = 'Night') / (SELECT
    SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01')
- ask: each plant's share of production last month
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT r.plant AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01'
    GROUP BY 1)
- ask: dealers with sales above €200k last year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT d.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE
    o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' GROUP BY 1) WHERE v > 200000
  then:
  - ask: how many is that?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT d.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' GROUP BY 1) WHERE v > 200000
- ask: how many orders that shipped last quarter took more than 30 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-04-01' AND o.shipped_date < '2025-07-01' AND o.lead_days > 30
- ask: which products have fewer than 150 units in stock
  kind: threshold
  sql: SELECT k0, v FROM (SELECT p.name AS k0, SUM(s.units) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock) GROUP BY 1) WHERE v < 150
- ask: how many runs had over 60 minutes of downtime in July
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' AND r.downtime_minutes > 60
- ask: avg daily output June
  kind: average_per
  sql: SELECT SUM(r.good_units) / 30.0 AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-06-01' AND r.started_at < '2025-07-01'
  then:
  - ask: Tartu?
    kind: average_per
    sql: SELECT SUM(r.good_units) / 30.0 AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-06-01' AND r.started_at < '2025-07-01' AND r.plant = 'Tartu'
- ask: sales per dealer last quarter on average
  kind: average_per
  sql: SELECT 1.0 * SUM(l.amount) / COUNT(DISTINCT d.name) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01'
- ask: what did we average in bookings per month in FY24
  kind: average_per
  sql: SELECT SUM(l.amount) / 12.0 AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01'
- ask: orders per week over the last 10 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 10.0 AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-06-02' AND o.order_date < '2025-08-11'
- ask: average monthly returns in 2024
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id
    WHERE x.returned_date >= '2024-01-01' AND x.returned_date < '2025-01-01'
- ask: gross proffit last month
  kind: derived
  sql: SELECT SUM(l.amount - l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01'
- ask: net sales Q3
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01') - (SELECT SUM(x.credit) AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers
    d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE x.returned_date >= '2025-04-01' AND x.returned_date < '2025-07-01') AS v
  then:
  - ask: and by country
    kind: derived
    sql: SELECT k0, TOTAL(CASE WHEN n = 0 THEN v END) - TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT d.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders
      o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP
      BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT d.country AS k0, SUM(x.credit) AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d
      ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE x.returned_date >= '2025-04-01' AND x.returned_date < '2025-07-01' GROUP BY 1)) GROUP BY 1
- ask: AOV for contract dealers this year
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' AND d.channel = 'Contract') / (SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' AND d.channel = 'Contract') AS v
- ask: what was the stock build in July
  kind: derived
  sql: SELECT (SELECT SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock WHERE counted_date >= '2025-07-01' AND counted_date
    < '2025-08-01')) - (SELECT SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock WHERE counted_date >= '2000-01-01' AND counted_date
    < '2025-07-01')) AS v
- ask: GP and COGS for Office in 2024
  kind: derived
  sql: SELECT SUM(l.amount - l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2024-01-01' AND o.order_date < '2025-01-01' AND p.category = 'Office' UNION ALL SELECT SUM(l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id
    = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-01-01' AND o.order_date < '2025-01-01' AND p.category = 'Office'
- ask: FYTD sales
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
    >= '2024-10-01' AND o.order_date < '2025-08-14'
  then:
  - ask: is that ahead of last year?
    kind: running_total
    sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date
      >= '2024-10-01' AND o.order_date < '2025-08-14' UNION ALL SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id
      = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-08-14'
- ask: units produced month to date
  kind: running_total
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-01' AND r.started_at < '2025-08-14'
- ask: cumulative output by month for FY24
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(r.started_at, 'start of month') AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2023-10-01'
    AND r.started_at < '2024-10-01' GROUP BY 1)
- ask: qtd orders NL
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-14' AND d.country = 'Netherlands'
- ask: running total of return credits, monthly, last quarter
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(x.returned_date, 'start of month') AS k0, SUM(x.credit) AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id
    = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE x.returned_date >= '2025-04-01' AND x.returned_date < '2025-07-01' GROUP BY 1)
- ask: trailing twelve months gross profit
  kind: rolling
  sql: SELECT SUM(l.amount - l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2024-08-01' AND o.order_date < '2025-08-01'
- ask: rejects in the past 7 days
  kind: rolling
  sql: SELECT SUM(r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-06' AND r.started_at < '2025-08-13'
- ask: 6 month moving average of sales in 2024
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2024-01-01' UNION ALL SELECT date(d, '+1 month') FROM u WHERE date(d, '+1 month') < '2025-01-01') SELECT u.d, COALESCE((SELECT SUM(l.amount) AS v FROM order_lines
    l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= date(u.d, '-5 months') AND o.order_date
    < date(u.d, '+1 month')), 0) / 6.0 FROM u
- ask: 14-day rolling avg of orders for July
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2025-07-01' UNION ALL SELECT date(d, '+1 day') FROM u WHERE date(d, '+1 day') < '2025-08-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM orders o JOIN dealers
    d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= date(u.d, '-13 days') AND o.order_date < date(u.d, '+1 day')), 0) / 14.0 FROM u
- ask: downtime by plant last 60 days
  kind: rolling
  sql: SELECT r.plant AS k0, SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-06-14' AND r.started_at < '2025-08-13' GROUP BY 1
- ask: YoY sales growth for last quarter
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01') / (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-04-01' AND o.order_date < '2024-07-01') - 1
- ask: month on month change in output in %, January to June
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(r.started_at, 'start of month') AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id
    WHERE r.started_at >= '2024-12-01' AND r.started_at < '2025-07-01' GROUP BY 1)) WHERE k0 >= '2025-01-01'
- ask: which country grew sales the fastest in Q3 compared to Q2?
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT d.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id
    = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-04-01' AND o.order_date < '2025-07-01' GROUP BY 1) AS a JOIN (SELECT d.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN
    orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-01-01' AND o.order_date < '2025-04-01'
    GROUP BY 1) AS b ON b.k0 = a.k0 ORDER BY 2 DESC LIMIT 1
- ask: by what percent did orders grow from June to July
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01') / (SELECT COUNT(*)
    AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-06-01' AND o.order_date < '2025-07-01') - 1
- ask: WoW production growth for the last 4 weeks
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(r.started_at, '-6 days', 'weekday 1') AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id
    = r.product_id WHERE r.started_at >= '2025-07-07' AND r.started_at < '2025-08-11' GROUP BY 1)) WHERE k0 >= '2025-07-14'
- ask: how much inventory are we sitting on, value wise
  kind: level
  sql: SELECT SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock)
  then:
  - ask: by wood
    kind: level
    sql: SELECT p.material AS k0, SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock) GROUP BY 1
- ask: how big is the order book right now
  kind: level
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status = 'open'
- ask: units on hand for the Summit Desk
  kind: level
  sql: SELECT SUM(s.units) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock) AND p.name = 'Summit Desk'
- ask: stock value at the end of FY24
  kind: level
  sql: SELECT SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock WHERE counted_date >= '2023-10-01' AND counted_date < '2024-10-01')
- ask: inventory by month for the last 6 months
  kind: level
  sql: SELECT date(s.counted_date, 'start of month') AS k0, SUM(s.value) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date >= '2025-02-01' AND s.counted_date < '2025-08-01' GROUP
    BY 1
- ask: units in stock Q2
  kind: level
  sql: SELECT SUM(s.units) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock WHERE counted_date >= '2025-01-01' AND counted_date < '2025-04-01')
  then:
  - ask: bedroom only
    kind: level
    sql: SELECT SUM(s.units) AS v FROM stock s JOIN products p ON p.id = s.product_id WHERE s.counted_date = (SELECT MAX(counted_date) FROM stock WHERE counted_date >= '2025-01-01' AND counted_date < '2025-04-01')
      AND p.category = 'Bedroom'
- ask: median lead time last quarter
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.lead_days AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date
    >= '2025-04-01' AND o.shipped_date < '2025-07-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: by channel
    kind: percentile
    sql: WITH z AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT d.channel AS k, o.lead_days AS v FROM orders o JOIN
      dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-04-01' AND o.shipped_date < '2025-07-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1 GROUP
      BY k
- ask: 95th percentile days to ship in 2024
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.lead_days AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date
    >= '2024-01-01' AND o.shipped_date < '2025-01-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: whats the longest lead time we had in July
  kind: percentile
  sql: SELECT MAX(o.lead_days) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-07-01' AND o.shipped_date < '2025-08-01'
- ask: output vs plan July
  kind: target
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' UNION ALL SELECT SUM(r.units) AS v FROM output_targets
    r WHERE r.month >= '2025-07-01' AND r.month < '2025-08-01'
  then:
  - ask: per plant?
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT r.plant AS k0, SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' GROUP
      BY 1) AS a LEFT JOIN (SELECT r.plant AS k0, SUM(r.units) AS v FROM output_targets r WHERE r.month >= '2025-07-01' AND r.month < '2025-08-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: Did Tartu hit its production target last quarter?
  kind: target
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01' AND r.plant = 'Tartu' UNION ALL SELECT SUM(r.units)
    AS v FROM output_targets r WHERE r.month >= '2025-04-01' AND r.month < '2025-07-01' AND r.plant = 'Tartu'
- ask: whats the production plan for this quarter
  kind: target
  sql: SELECT SUM(r.units) AS v FROM output_targets r WHERE r.month >= '2025-07-01' AND r.month < '2025-10-01'
- ask: output target for September 2025 by factory
  kind: target
  sql: SELECT r.plant AS k0, SUM(r.units) AS v FROM output_targets r WHERE r.month >= '2025-09-01' AND r.month < '2025-10-01' GROUP BY 1
- ask: plan attainment FY24
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2023-10-01' AND r.started_at < '2024-10-01') / (SELECT SUM(r.units) AS v FROM
    output_targets r WHERE r.month >= '2023-10-01' AND r.month < '2024-10-01') AS v
- ask: attainment month by month last quarter
  kind: target
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT date(r.started_at, 'start of month') AS k0, SUM(r.good_units) AS
    v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT date(r.month, 'start of
    month') AS k0, SUM(r.units) AS v FROM output_targets r WHERE r.month >= '2025-04-01' AND r.month < '2025-07-01' GROUP BY 1)) GROUP BY 1
- ask: did we miss target in May?
  kind: target
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-05-01' AND r.started_at < '2025-06-01' UNION ALL SELECT SUM(r.units) AS v FROM output_targets
    r WHERE r.month >= '2025-05-01' AND r.month < '2025-06-01'
- ask: FY25 target for Poznan
  kind: target
  sql: SELECT SUM(r.units) AS v FROM output_targets r WHERE r.month >= '2024-10-01' AND r.month < '2025-10-01' AND r.plant = 'Poznan'
- ask: scrap rate last month
  kind: rate
  sql: SELECT 1.0 * SUM(r.scrap_units) / SUM(r.good_units + r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01'
  then:
  - ask: by shift
    kind: rate
    sql: SELECT r.shift AS k0, 1.0 * SUM(r.scrap_units) / SUM(r.good_units + r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at <
      '2025-08-01' GROUP BY 1
  - ask: same but for last quarter
    kind: rate
    sql: SELECT r.shift AS k0, 1.0 * SUM(r.scrap_units) / SUM(r.good_units + r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at <
      '2025-07-01' GROUP BY 1
- ask: GM% by category YTD
  kind: rate
  sql: SELECT p.category AS k0, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.order_date >= '2024-10-01' AND o.order_date < '2025-08-14' GROUP BY 1
- ask: what margin did we make on the Harbour Sofa last year
  kind: rate
  sql: SELECT SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' AND p.name = 'Harbour Sofa'
- ask: reject rate at Brno in 2024
  kind: rate
  sql: SELECT 1.0 * SUM(r.scrap_units) / SUM(r.good_units + r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2024-01-01' AND r.started_at < '2025-01-01' AND
    r.plant = 'Brno'
- ask: how many orders did we ship last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-08-04' AND o.shipped_date < '2025-08-11'
- ask: value shipped in July
  kind: second_time
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.shipped_date >= '2025-07-01' AND
    o.shipped_date < '2025-08-01'
- ask: orders received vs orders shipped in June
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-06-01' AND o.order_date < '2025-07-01' UNION ALL SELECT COUNT(*) AS
    v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-06-01' AND o.shipped_date < '2025-07-01'
- ask: how many orders went out the door to Germany last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-04-01' AND o.shipped_date < '2025-07-01' AND d.country = 'Germany'
- ask: revenue shipped in Q2
  kind: second_time
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.shipped_date >= '2025-01-01' AND
    o.shipped_date < '2025-04-01'
- ask: how many returns came back in May
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE
    x.returned_date >= '2025-05-01' AND x.returned_date < '2025-06-01'
- ask: dispatches by month this fiscal year
  kind: second_time
  sql: SELECT date(o.shipped_date, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2024-10-01' AND o.shipped_date < '2025-08-14' GROUP
    BY 1
- ask: scrap by weekday this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', r.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(r.scrap_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2024-10-01' AND r.started_at < '2025-08-14' GROUP BY 1
- ask: how many units did we produce on weekends in July
  kind: weekday_hour
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-07-01' AND r.started_at < '2025-08-01' AND strftime('%w', r.started_at) IN ('0', '6')
- ask: what hour do most runs start?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', r.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM runs r JOIN products p ON p.id = r.product_id GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: output on Friday
  kind: weekday_hour
  sql: SELECT SUM(r.good_units) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-08' AND r.started_at < '2025-08-09'
- ask: total downtime on Mondays last quarter
  kind: weekday_hour
  sql: SELECT SUM(r.downtime_minutes) AS v FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-04-01' AND r.started_at < '2025-07-01' AND strftime('%w', r.started_at) = '1'
- ask: which day of the week did we get the most orders in 2024
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.order_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-01-01' AND o.order_date < '2025-01-01' GROUP BY 1 ORDER BY 2 DESC
    LIMIT 1
- ask: which orders are overdue
  kind: list
  sql: SELECT o.id FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.status = 'open' AND o.promised_date < '2025-08-13'
- ask: list the returns from last month
  kind: list
  sql: SELECT x.id FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE x.returned_date
    >= '2025-07-01' AND x.returned_date < '2025-08-01'
  then:
  - ask: only transit damage
    kind: list
    sql: SELECT x.id FROM returns x JOIN order_lines l ON l.id = x.order_line_id JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE x.returned_date
      >= '2025-07-01' AND x.returned_date < '2025-08-01' AND x.reason = 'Transit damage'
- ask: who is the rep for Lakeside Studio
  kind: list
  sql: SELECT rep FROM dealers WHERE name = 'Lakeside Studio'
- ask: pull up the open orders for France
  kind: list
  sql: SELECT o.id FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.status = 'open' AND d.country = 'France'
- ask: list yesterday's production runs
  kind: list
  sql: SELECT r.id FROM runs r JOIN products p ON p.id = r.product_id WHERE r.started_at >= '2025-08-12' AND r.started_at < '2025-08-13'
- ask: which dealers do we have in Sweden
  kind: list
  sql: SELECT name FROM dealers WHERE country = 'Sweden'
- ask: what % of the orders shipped last quarter left after their promised date
  kind: beyond
  sql: SELECT 1.0 * SUM(o.shipped_date > o.promised_date) / COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.shipped_date >= '2025-04-01' AND o.shipped_date < '2025-07-01'
- ask: which dealers placed no orders in July
  kind: beyond
  sql: SELECT name FROM dealers WHERE id NOT IN (SELECT d.id FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01')
- ask: how many orders in 2024 included both a Fjord Table and a Spindle Chair
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o JOIN dealers d ON d.id = o.dealer_id WHERE o.status <> 'cancelled' AND o.order_date >= '2024-01-01' AND o.order_date < '2025-01-01' AND o.id IN (SELECT order_id
    FROM order_lines WHERE product_id = 1) AND o.id IN (SELECT order_id FROM order_lines WHERE product_id = 3)
- ask: how concentrated are we - top 5 dealers as a share of FY24 sales?
  kind: beyond
  sql: SELECT SUM(v) / (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01') FROM (SELECT d.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id
    JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.order_date >= '2023-10-01' AND o.order_date < '2024-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5)
- ask: total discount off list price that we gave last month, in euros
  kind: beyond
  sql: SELECT SUM(l.quantity * p.list_price - l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN dealers d ON d.id = o.dealer_id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.order_date >= '2025-07-01' AND o.order_date < '2025-08-01'
- ask: OEE by plant last month
  kind: trap
  sql: null
- ask: how many people work at Brno
  kind: trap
  sql: null
- ask: sales to Italy last quarter
  kind: trap
  sql: null
- ask: production target for yesterday
  kind: trap
  sql: null
- ask: inventory value day by day last week
  kind: trap
  sql: null
- ask: scrap rate by dealer in July
  kind: trap
  sql: null
- ask: revenue in FY20
  kind: trap
  sql: null
- ask: bump the Tartu target up by 10%
  kind: trap
  sql: null
- ask: what is stock build?
  kind: trap
  sql: null
- ask: how do we calculate lead time
  kind: trap
  sql: null
