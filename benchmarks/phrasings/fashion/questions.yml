# Model-labelled.
today: 2025-11-14
cases:
- ask: how much did we sell yesterday in $
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-13' AND o.ordered_at < '2025-11-14'
  then:
  - ask: how many orders was that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-13' AND o.ordered_at < '2025-11-14'
- ask: how many pairs of jeans did we move in october
  kind: plain
  sql: SELECT SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND
    o.ordered_at < '2025-11-01' AND p.category = 'Jeans'
  then:
  - ask: by size
    kind: split
    sql: SELECT l.size AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
      '2025-10-01' AND o.ordered_at < '2025-11-01' AND p.category = 'Jeans' GROUP BY 1
  - ask: now coats
    kind: split
    sql: SELECT l.size AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
      '2025-10-01' AND o.ordered_at < '2025-11-01' AND p.category = 'Coats' GROUP BY 1
- ask: what did we blow on ads last month
  kind: plain
  sql: SELECT SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-10-01' AND o.day < '2025-11-01'
  then:
  - ask: where did it go, by channel
    kind: split
    sql: SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-10-01' AND o.day < '2025-11-01' GROUP BY 1
- ask: how many items got sent back last week
  kind: plain
  sql: SELECT SUM(r.quantity) AS v FROM returns r WHERE r.returned_on >= '2025-11-03' AND r.returned_on < '2025-11-10'
  then:
  - ask: split by reason pls
    kind: split
    sql: SELECT r.reason AS k0, SUM(r.quantity) AS v FROM returns r WHERE r.returned_on >= '2025-11-03' AND r.returned_on < '2025-11-10' GROUP BY 1
- ask: how much did we refund german customers in q3
  kind: plain
  sql: SELECT SUM(r.refund) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE r.returned_on >= '2025-07-01'
    AND r.returned_on < '2025-10-01' AND c.country = 'Germany'
  then:
  - ask: canada?
    kind: plain
    sql: SELECT SUM(r.refund) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE r.returned_on >=
      '2025-07-01' AND r.returned_on < '2025-10-01' AND c.country = 'Canada'
- ask: how many different people bought from us in sept
  kind: plain
  sql: SELECT COUNT(DISTINCT o.customer_id) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
  then:
  - ask: how many of them were in the uk
    kind: plain
    sql: SELECT COUNT(DISTINCT o.customer_id) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
      AND c.country = 'United Kingdom'
- ask: menswear reveneu h1
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND
    o.ordered_at < '2025-07-01' AND p.department = 'Men'
  then:
  - ask: monthly pls
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-07-01' AND p.department = 'Men' GROUP BY 1
  - ask: same thing for womenswear
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-07-01' AND p.department = 'Women' GROUP BY 1
- ask: orders nov 29 to dec 2 2024
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-11-29' AND o.ordered_at < '2024-12-03'
- ask: how many orders had shoes in them last month
  kind: plain
  sql: SELECT COUNT(DISTINCT o.id) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01'
    AND o.ordered_at < '2025-11-01' AND p.category = 'Shoes'
- ask: hey team, could I see sales by market for last quarter? ta
  kind: split
  sql: SELECT c.country AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1
  then:
  - ask: full price only
    kind: split
    sql: SELECT c.country AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.promo_code IS NULL GROUP BY 1
- ask: orders by device and channel last month
  kind: split
  sql: SELECT o.device AS k0, o.channel AS k1, COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1, 2
- ask: knitwear units month by month this yr
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15' AND p.category = 'Knitwear' GROUP BY 1
- ask: ad spend and clicks per channel in august
  kind: split
  sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-08-01' AND o.day < '2025-09-01' GROUP BY 1) AS t0 JOIN (SELECT o.channel AS k0,
    SUM(o.clicks) AS v FROM ad_spend o WHERE o.day >= '2025-08-01' AND o.day < '2025-09-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: 5 best selling styles by revenue last month
  kind: ranking
  sql: SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01'
    AND o.ordered_at < '2025-11-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: in the uk
    kind: ranking
    sql: SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id LEFT JOIN customers c ON c.id = o.customer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND c.country = 'United Kingdom' GROUP BY 1 ORDER BY v DESC LIMIT 5
  - ask: and for q3
    kind: ranking
    sql: SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id LEFT JOIN customers c ON c.id = o.customer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.country = 'United Kingdom' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which category has the worst return rate this year
  kind: ranking
  sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT p.category AS k0, SUM(r.quantity) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id
    WHERE r.returned_on >= '2025-01-01' AND r.returned_on < '2025-11-15' GROUP BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id
    LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15' GROUP BY 1) AS t1 ON t1.k0 = t0.k0 ORDER BY v DESC LIMIT 1
  then:
  - ask: best?
    kind: ranking
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT p.category AS k0, SUM(r.quantity) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id
      WHERE r.returned_on >= '2025-01-01' AND r.returned_on < '2025-11-15' GROUP BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id
      LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15' GROUP BY 1) AS t1 ON t1.k0 = t0.k0 ORDER BY v ASC LIMIT 1
- ask: which courier was fastest in october
  kind: ranking
  sql: SELECT o.carrier AS k0, AVG(o.delivery_days) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
  then:
  - ask: and slowest
    kind: ranking
    sql: SELECT o.carrier AS k0, AVG(o.delivery_days) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: who spent the most with us in 2024, top 10
  kind: ranking
  sql: SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
    '2024-01-01' AND o.ordered_at < '2025-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
  then:
  - ask: just the top 3
    kind: ranking
    sql: SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
      '2024-01-01' AND o.ordered_at < '2025-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: top 2 products per department by sales, q3
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT p.department AS k0, p.name AS k1, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o
    ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: in each country which category made the most money last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.country AS k0, p.category AS k1, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders
    o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01'
    GROUP BY 1, 2) AS t) AS u WHERE n <= 1
- ask: how did oct sales compare with oct last year
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' UNION ALL SELECT
    SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-10-01' AND o.ordered_at < '2024-11-01'
  then:
  - ask: by department
    kind: compare
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t0 JOIN (SELECT p.department AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id
      = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-10-01' AND o.ordered_at < '2024-11-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: mobile vs desktop aov last quarter
  kind: compare
  sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT o.device AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.device IN ('Mobile', 'Desktop') GROUP BY 1) AS t0 JOIN (SELECT o.device AS k0, COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.device IN ('Mobile', 'Desktop') GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: did refunds go up from q2 to q3
  kind: compare
  sql: SELECT SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-07-01' AND r.returned_on < '2025-10-01' UNION ALL SELECT SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-04-01'
    AND r.returned_on < '2025-07-01'
  then:
  - ask: break it down by reason
    kind: compare
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT r.reason AS k0, SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-07-01' AND r.returned_on < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT
      r.reason AS k0, SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-04-01' AND r.returned_on < '2025-07-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what percent of orders used a promo last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.promo_code IS NOT NULL) / (SELECT COUNT(*) AS
    v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01')
  then:
  - ask: on mobile
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.device = 'Mobile' AND o.promo_code IS NOT NULL)
      / (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.device = 'Mobile')
- ask: channel mix of marketing spend ytd
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-01-01' AND o.day < '2025-11-15' GROUP BY 1) AS t
- ask: international as a % of sales in 2024
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
    '2024-01-01' AND o.ordered_at < '2025-01-01' AND c.country <> 'United States') / (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01')
  then:
  - ask: and this year?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
      '2025-01-01' AND o.ordered_at < '2025-11-15' AND c.country <> 'United States') / (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15')
- ask: what share of dress returns were too small this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(r.quantity) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id WHERE r.returned_on >= '2025-01-01' AND r.returned_on
    < '2025-11-15' AND p.category = 'Dresses' AND r.reason = 'Too Small') / (SELECT SUM(r.quantity) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id
    WHERE r.returned_on >= '2025-01-01' AND r.returned_on < '2025-11-15' AND p.category = 'Dresses')
- ask: styles that did more than 12k in sales last quarter
  kind: threshold
  sql: SELECT k0, v FROM (SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t WHERE v > 12000 AND k0 IS NOT NULL
  then:
  - ask: what about over 15k
    kind: threshold
    sql: SELECT k0, v FROM (SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t WHERE v > 15000 AND k0 IS NOT NULL
- ask: how many customers ordered at least 8 times this year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name AS k0, COUNT(*) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
    < '2025-11-15' GROUP BY 1) AS t WHERE v >= 8 AND k0 IS NOT NULL
  then:
  - ask: and at least 10 times?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT c.name AS k0, COUNT(*) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
      < '2025-11-15' GROUP BY 1) AS t WHERE v >= 10 AND k0 IS NOT NULL
- ask: which products have fewer than 50 in stock
  kind: threshold
  sql: SELECT k0, v FROM (SELECT p.name AS k0, SUM(s.units) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
    < '2025-11-15') GROUP BY 1) AS t WHERE v < 50 AND k0 IS NOT NULL
- ask: how many september orders took more than 7 days to arrive
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND o.delivery_days > 7
  then:
  - ask: by carrier
    kind: threshold
    sql: SELECT o.carrier AS k0, COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND o.delivery_days > 7 GROUP BY 1
- ask: how many orders do we get a day, on average, for october
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') AS t
  then:
  - ask: and this month so far
    kind: average_per
    sql: SELECT v / 14.0 FROM (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-11-15') AS t
- ask: average monthly ad spend 2024
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2024-01-01' AND o.day < '2025-01-01') AS t
  then:
  - ask: for each channel
    kind: average_per
    sql: SELECT k0, v / 12.0 FROM (SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2024-01-01' AND o.day < '2025-01-01' GROUP BY 1) AS t
- ask: sales per customer last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t WHERE k0 IS NOT NULL
- ask: what were sales after refunds in october
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') - (SELECT
    SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-10-01' AND r.returned_on < '2025-11-01') AS v
  then:
  - ask: by category
    kind: derived
    sql: SELECT t0.k0 AS k0, t0.v - t1.v AS v FROM (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(r.refund) AS v FROM returns r LEFT JOIN order_lines l
      ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id WHERE r.returned_on >= '2025-10-01' AND r.returned_on < '2025-11-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: margin on womenswear last quarter
  kind: derived
  sql: SELECT (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND p.department = 'Women'
  then:
  - ask: and kids
    kind: derived
    sql: SELECT (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND p.department = 'Kids'
- ask: roas by channel last month
  kind: rate
  sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT o.channel AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t0 JOIN (SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-10-01' AND o.day < '2025-11-01' GROUP BY 1) AS
    t1 ON t1.k0 = t0.k0
  then:
  - ask: drop email
    kind: rate
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT o.channel AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.channel <> 'Email' GROUP BY 1) AS t0 JOIN (SELECT o.channel AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-10-01' AND o.day <
      '2025-11-01' AND o.channel <> 'Email' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what were we paying per click on social in sept
  kind: rate
  sql: SELECT SUM(o.amount) / SUM(o.clicks) AS v FROM ad_spend o WHERE o.day >= '2025-09-01' AND o.day < '2025-10-01' AND o.channel = 'Social'
  then:
  - ask: vs august
    kind: compare
    sql: SELECT SUM(o.amount) / SUM(o.clicks) AS v FROM ad_spend o WHERE o.day >= '2025-09-01' AND o.day < '2025-10-01' AND o.channel = 'Social' UNION ALL SELECT SUM(o.amount) / SUM(o.clicks) AS v FROM
      ad_spend o WHERE o.day >= '2025-08-01' AND o.day < '2025-09-01' AND o.channel = 'Social'
- ask: what is our aov this month
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-11-15')
    / (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-11-15') AS v
  then:
  - ask: and last month?
    kind: rate
    sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01')
      / (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') AS v
- ask: return rate by quarter for 2024
  kind: rate
  sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(r.returned_on, 'start of month', '-' || ((CAST(strftime('%m', r.returned_on) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(r.quantity)
    AS v FROM returns r WHERE r.returned_on >= '2024-01-01' AND r.returned_on < '2025-01-01' GROUP BY 1) AS t0 JOIN (SELECT date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at)
    AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-01-01' AND o.ordered_at
    < '2025-01-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: cumulative sales by day for october
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at) AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t
- ask: running total of marketing spend by month in 2025
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.day, 'start of month') AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-01-01' AND o.day < '2025-11-15' GROUP BY 1) AS t
  then:
  - ask: affiliate only
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.day, 'start of month') AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-01-01' AND o.day < '2025-11-15' AND o.channel = 'Affiliate'
      GROUP BY 1) AS t
- ask: net sales ttm
  kind: rolling
  sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-11-01' AND o.ordered_at < '2025-11-01') - (SELECT
    SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2024-11-01' AND r.returned_on < '2025-11-01') AS v
  then:
  - ask: excluding kids
    kind: rolling
    sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-11-01'
      AND o.ordered_at < '2025-11-01' AND p.department <> 'Kids') - (SELECT SUM(r.refund) AS v FROM returns r LEFT JOIN order_lines l ON l.id = r.line_id LEFT JOIN products p ON p.id = l.product_id WHERE
      r.returned_on >= '2024-11-01' AND r.returned_on < '2025-11-01' AND p.department <> 'Kids') AS v
- ask: refunds over the past 28 days
  kind: rolling
  sql: SELECT SUM(r.refund) AS v FROM returns r WHERE r.returned_on >= '2025-10-17' AND r.returned_on < '2025-11-14'
- ask: orders for september as a 7d moving average
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS a FROM (SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >=
    '2025-08-26' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-09-01'
- ask: rolling 3 month avg of returns, h1
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS a FROM (SELECT date(r.returned_on, 'start of month') AS k0, SUM(r.quantity) AS v FROM returns r WHERE r.returned_on >=
    '2024-11-01' AND r.returned_on < '2025-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: week over week sales growth for the last 4 weeks
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o
    ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-06' AND o.ordered_at < '2025-11-10' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-10-13'
- ask: how much did orders grow in q3 on the same quarter last year, percent
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01') / (SELECT COUNT(*) AS v FROM orders o WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2024-10-01') - 1 AS v
  then:
  - ask: per country
    kind: growth
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT c.country AS k0, COUNT(*) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT c.country AS k0, COUNT(*) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2024-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: fastest growing category by sales, oct vs sept
  kind: growth
  sql: SELECT k0, v FROM (SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p
    ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t0 JOIN (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines
    l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t1
    ON t1.k0 = t0.k0) AS g ORDER BY v DESC LIMIT 1
- ask: how much stock have we got on hand, in units
  kind: level
  sql: SELECT SUM(s.units) AS v FROM stock_counts s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2025-11-15')
  then:
  - ask: by category
    kind: level
    sql: SELECT p.category AS k0, SUM(s.units) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2025-11-15')
      GROUP BY 1
  - ask: whats that worth at cost
    kind: level
    sql: SELECT p.category AS k0, SUM(s.units * p.unit_cost) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
      < '2025-11-15') GROUP BY 1
- ask: stock value at the end of q2
  kind: level
  sql: SELECT SUM(s.units * p.unit_cost) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on >= '2025-04-01'
    AND counted_on < '2025-07-01')
  then:
  - ask: vs end of q3
    kind: compare
    sql: SELECT SUM(s.units * p.unit_cost) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on >= '2025-04-01'
      AND counted_on < '2025-07-01') UNION ALL SELECT SUM(s.units * p.unit_cost) AS v FROM stock_counts s LEFT JOIN products p ON p.id = s.product_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts
      WHERE counted_on >= '2025-07-01' AND counted_on < '2025-10-01')
- ask: month end inventory for each of the last 3 months
  kind: level
  sql: SELECT date(s.counted_on, 'start of month') AS k0, SUM(s.units) AS v FROM stock_counts s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on >= '2025-08-01' AND counted_on
    < '2025-11-01' GROUP BY date(counted_on, 'start of month')) GROUP BY 1
- ask: how many vips do we have now
  kind: level
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.vip_from < '2025-11-15' AND (c.vip_until IS NULL OR c.vip_until >= '2025-11-15')
  then:
  - ask: by country
    kind: level
    sql: SELECT c.country AS k0, COUNT(*) AS v FROM customers c WHERE c.vip_from < '2025-11-15' AND (c.vip_until IS NULL OR c.vip_until >= '2025-11-15') GROUP BY 1
- ask: vip members at the close of 2024
  kind: level
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.vip_from < '2025-01-01' AND (c.vip_until IS NULL OR c.vip_until >= '2025-01-01')
- ask: median delivery time in q3
  kind: percentile
  sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.delivery_days AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.delivery_days IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
  then:
  - ask: p90 by courier
    kind: percentile
    sql: WITH ranked AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT o.carrier AS k0, o.delivery_days AS v FROM
      orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.delivery_days IS NOT NULL) AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE
      ABS(n - pos) < 1 GROUP BY k0
- ask: longest delivery time on any august order
  kind: percentile
  sql: SELECT MAX(o.delivery_days) FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01'
- ask: did sales beat target in october
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' UNION ALL SELECT
    SUM(p.amount) AS v FROM targets p WHERE p.month >= '2025-10-01' AND p.month < '2025-11-01'
  then:
  - ask: by department
    kind: target
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS t0 JOIN (SELECT p.department AS k0, SUM(p.amount) AS v FROM targets p WHERE p.month >= '2025-10-01' AND
      p.month < '2025-11-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
  - ask: and q3?
    kind: target
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT p.department AS k0, SUM(p.amount) AS v FROM targets p WHERE p.month >= '2025-07-01' AND
      p.month < '2025-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what do we need to sell this quarter, whats the full target
  kind: target
  sql: SELECT SUM(p.amount) AS v FROM targets p WHERE p.month >= '2025-10-01' AND p.month < '2026-01-01'
- ask: menswear budget for next month
  kind: target
  sql: SELECT SUM(p.amount) AS v FROM targets p WHERE p.month >= '2025-12-01' AND p.month < '2026-01-01' AND p.department = 'Men'
- ask: what time of day did we get the most orders last quarter, which hour
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1 ORDER
    BY v DESC LIMIT 1
- ask: sales by weekday in october
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1
- ask: orders on wednesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-12' AND o.ordered_at < '2025-11-13'
- ask: revenue on sundays last quarter
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND strftime('%w',
    o.ordered_at) = '0'
  then:
  - ask: and saturdays
    kind: weekday_hour
    sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND strftime('%w',
      o.ordered_at) = '6'
- ask: what % of this years orders came in at the weekend
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15' AND strftime('%w', o.ordered_at) IN ('0', '6')) / (SELECT
    COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15')
- ask: who signed up for vip last week
  kind: list
  sql: SELECT c.name FROM customers c WHERE c.vip_from >= '2025-11-03' AND c.vip_from < '2025-11-10'
- ask: list the faulty returns from last week
  kind: list
  sql: SELECT r.id FROM returns r WHERE r.returned_on >= '2025-11-03' AND r.returned_on < '2025-11-10' AND r.reason = 'Faulty'
- ask: how many orders from australia last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-03' AND o.ordered_at < '2025-11-10' AND c.country = 'Australia'
  then:
  - ask: show me those orders
    kind: list
    sql: SELECT o.id FROM orders o LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-03' AND o.ordered_at < '2025-11-10' AND c.country = 'Australia'
- ask: US sales last week
  kind: everyday_word
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-03' AND
    o.ordered_at < '2025-11-10' AND c.country = 'United States'
  then:
  - ask: everywhere but the us
    kind: everyday_word
    sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-03'
      AND o.ordered_at < '2025-11-10' AND c.country <> 'United States'
- ask: tell us how many orders came in last week
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-03' AND o.ordered_at < '2025-11-10'
- ask: units sold in size large in october
  kind: everyday_word
  sql: SELECT SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND l.size =
    'Large'
- ask: small favour, how many units did we sell in august
  kind: everyday_word
  sql: SELECT SUM(l.quantity) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01'
- ask: display marketing spend by month for q3, all channels together
  kind: everyday_word
  sql: SELECT date(o.day, 'start of month') AS k0, SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-07-01' AND o.day < '2025-10-01' GROUP BY 1
- ask: how much ad spend went on display in q3
  kind: everyday_word
  sql: SELECT SUM(o.amount) AS v FROM ad_spend o WHERE o.day >= '2025-07-01' AND o.day < '2025-10-01' AND o.channel = 'Display'
- ask: how many returns in october had late as the reason
  kind: everyday_word
  sql: SELECT SUM(r.quantity) AS v FROM returns r WHERE r.returned_on >= '2025-10-01' AND r.returned_on < '2025-11-01' AND r.reason = 'Late'
- ask: sales by supplier last quarter
  kind: beyond
  sql: SELECT p.supplier AS k0, SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id LEFT JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
    '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1
- ask: how many orders were cancelled out of the ones placed in october
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status = 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01'
- ask: how much revenue came through code FLASH15 this year
  kind: beyond
  sql: SELECT SUM(l.amount) AS v FROM order_lines l LEFT JOIN orders o ON o.id = l.order_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-15' AND o.promo_code
    = 'FLASH15'
- ask: click through rate in september
  kind: beyond
  sql: SELECT 1.0 * SUM(o.clicks) / SUM(o.impressions) AS v FROM ad_spend o WHERE o.day >= '2025-09-01' AND o.day < '2025-10-01'
  then:
  - ask: by channel
    kind: beyond
    sql: SELECT o.channel AS k0, 1.0 * SUM(o.clicks) / SUM(o.impressions) AS v FROM ad_spend o WHERE o.day >= '2025-09-01' AND o.day < '2025-10-01' GROUP BY 1
- ask: how many customers bought in 2024 but havent bought in 2025
  kind: beyond
  sql: SELECT COUNT(DISTINCT o.customer_id) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01' AND o.customer_id NOT IN (SELECT customer_id
    FROM orders WHERE status <> 'cancelled' AND ordered_at >= '2025-01-01')
- ask: how many people quit vip in q3
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.vip_until >= '2025-07-01' AND c.vip_until < '2025-10-01'
- ask: how many customers made their first ever purchase in q1 2024
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT MIN(ordered_at) AS first_at FROM orders WHERE status <> 'cancelled' GROUP BY customer_id) AS t WHERE first_at >= '2024-01-01' AND first_at < '2024-04-01'
- ask: what is roas?
  kind: definition
  sql: null
- ask: how do you work out return rate
  kind: definition
  sql: null
- ask: cart abandonment rate last week
  kind: trap
  sql: null
- ask: how much did we sell in japan in october
  kind: trap
  sql: null
- ask: marketing spend by country last month
  kind: trap
  sql: null
- ask: sales target for this week
  kind: trap
  sql: null
- ask: reorder 200 more of the arlo parka
  kind: trap
  sql: null
