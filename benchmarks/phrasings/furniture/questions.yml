# Model-labelled.
today: 2026-09-17
cases:
- ask: morning, what did we take in sales last week?
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-09-07' AND o.placed_at < '2026-09-14'
  then:
  - ask: how much of it was sofas, in pounds
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
      o.placed_at >= '2026-09-07' AND o.placed_at < '2026-09-14' AND p.category = 'Sofas'
  - ask: ok and the sofa number by region
    kind: split
    sql: SELECT c.region AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <>
      'cancelled' AND o.placed_at >= '2026-09-07' AND o.placed_at < '2026-09-14' AND p.category = 'Sofas' GROUP BY 1
- ask: how many orders did we get yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-09-16' AND o.placed_at < '2026-09-17'
- ask: AOV for August pls
  kind: plain
  sql: SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01'
  then:
  - ask: trade customers only
    kind: plain
    sql: SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' AND c.customer_type
      = 'Trade'
  - ask: how does that stack up against July?
    kind: compare
    sql: SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' AND c.customer_type
      = 'Trade' UNION ALL SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-07-01' AND o.placed_at < '2026-08-01' AND
      c.customer_type = 'Trade'
- ask: What did we spend on PPC in Q2?
  kind: plain
  sql: SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2026-04-01' AND day < '2026-07-01' AND channel = 'Paid Search'
  then:
  - ask: and on social?
    kind: plain
    sql: SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2026-04-01' AND day < '2026-07-01' AND channel = 'Paid Social'
- ask: how many units of the Malvern Sofa have we sold this year
  kind: plain
  sql: SELECT SUM(l.quantity) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.placed_at >= '2026-01-01' AND o.placed_at < '2026-09-18' AND p.name = 'Malvern Sofa'
  then:
  - ask: and last year?
    kind: plain
    sql: SELECT SUM(l.quantity) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
      o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' AND p.name = 'Malvern Sofa'
- ask: turnover outside London in 2025
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2025-01-01' AND o.placed_at < '2026-01-01' AND c.region <> 'London'
- ask: need August sales by category for the trading meeting
  kind: split
  sql: SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <>
    'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1
  then:
  - ask: as a % of total
    kind: share
    sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products
      p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS t
- ask: returns by reason, Q2
  kind: split
  sql: SELECT r.reason AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id
    = l.id WHERE r.requested_on >= '2026-04-01' AND r.requested_on < '2026-07-01' GROUP BY 1
  then:
  - ask: beds only
    kind: split
    sql: SELECT r.reason AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id
      = l.id WHERE r.requested_on >= '2026-04-01' AND r.requested_on < '2026-07-01' AND p.category = 'Beds' GROUP BY 1
- ask: weekly sessions for the last 6 weeks
  kind: split
  sql: SELECT date(day, '-6 days', 'weekday 1') AS k, SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-08-03' AND day < '2026-09-14' GROUP BY 1
- ask: could I see Q2 orders split by channel and customer type
  kind: split
  sql: SELECT o.channel AS k, c.customer_type AS k1, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at <
    '2026-07-01' GROUP BY 1, 2
- ask: garden sales month by month last year
  kind: split
  sql: SELECT date(o.placed_at, 'start of month') AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' AND p.category = 'Garden' GROUP BY 1
  then:
  - ask: which month was the peak?
    kind: ranking
    sql: SELECT date(o.placed_at, 'start of month') AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' AND p.category = 'Garden' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: our 5 best selling products by revenue last quarter
  kind: ranking
  sql: SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: make it 10
    kind: ranking
    sql: SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  - ask: now the bottom 3
    kind: ranking
    sql: SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1 ORDER BY 2 ASC LIMIT 3
- ask: which courier had the longest lead time in August?
  kind: ranking
  sql: SELECT o.carrier AS k, AVG(o.delivery_days) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-08-01' AND o.delivered_on < '2026-09-01' GROUP BY 1 ORDER BY
    2 DESC LIMIT 1
- ask: top 2 SKUs per category by sales in 2025
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT p.category AS k, p.name AS k1, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id
    JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1, 2) AS t) AS u
    WHERE n <= 2
- ask: which supplier has cost us the most in refunds this year
  kind: ranking
  sql: SELECT p.supplier AS k, SUM(r.refund_amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns
    r ON r.order_line_id = l.id WHERE r.refunded_on >= '2026-01-01' AND r.refunded_on < '2026-09-18' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: best channel for ROAS last month?
  kind: ranking
  sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT channel AS k, SUM(spend) AS v FROM marketing_days WHERE day >= '2026-08-01' AND day < '2026-09-01' GROUP BY 1) AS b LEFT JOIN (SELECT o.channel
    AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
- ask: August sales against August last year
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-08-01' AND o.placed_at < '2026-09-01' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id
    = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-08-01' AND o.placed_at < '2025-09-01'
  then:
  - ask: split it by category
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS a JOIN (SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id
      = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-08-01' AND o.placed_at < '2025-09-01' GROUP BY
      1) AS b ON a.k = b.k
- ask: was traffic better last week than the week before?
  kind: compare
  sql: SELECT SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-09-07' AND day < '2026-09-14' UNION ALL SELECT SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-08-31' AND day < '2026-09-07'
- ask: Scotland v Wales, orders this year
  kind: compare
  sql: SELECT c.region AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-09-18' AND c.region
    IN ('Scotland', 'Wales') GROUP BY 1
- ask: markdowns in Nov 2025 compared with Nov 2024
  kind: compare
  sql: SELECT SUM(l.discount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    o.placed_at >= '2025-11-01' AND o.placed_at < '2025-12-01' UNION ALL SELECT SUM(l.discount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2024-11-01' AND o.placed_at < '2024-12-01'
- ask: did gross margin improve from Q1 to Q2
  kind: compare
  sql: SELECT 1.0 * (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' UNION ALL SELECT 1.0 * (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN customers c
    ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01'
- ask: what's trade as a share of sales this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-09-18' AND c.customer_type = 'Trade') / (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON
    l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-09-18')
- ask: what proportion of orders were on BNPL last month?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' AND o.payment_method
    = 'Instalments') / (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01')
- ask: channel mix of ad spend in Q2
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT channel AS k, SUM(spend) AS v FROM marketing_days WHERE day >= '2026-04-01' AND day < '2026-07-01' GROUP BY 1) AS t
- ask: which products did over £60k of sales in 2025
  kind: threshold
  sql: SELECT k, v FROM (SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
    o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 60000
  then:
  - ask: what about over £90k
    kind: threshold
    sql: SELECT k, v FROM (SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 90000
- ask: any SKUs with fewer than 15 units in stock?
  kind: threshold
  sql: SELECT k, v FROM (SELECT p.name AS k, SUM(s.units) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-08-01' AND s.counted_on < '2026-09-01' GROUP BY 1) AS
    t WHERE v < 15
- ask: how many deliveries took more than 21 days last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-04-01' AND o.delivered_on < '2026-07-01' AND o.delivery_days > 21
- ask: number of customers with 3 or more orders last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT c.label AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND
    o.placed_at < '2026-01-01' GROUP BY 1) AS t WHERE v >= 3) AS u
- ask: how many orders a day were we averaging in August
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01') AS
    t
  then:
  - ask: and in June?
    kind: average_per
    sql: SELECT v / 30.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-01' AND o.placed_at < '2026-07-01') AS
      t
- ask: average monthly marketing spend last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2025-01-01' AND day < '2026-01-01') AS t
  then:
  - ask: for each channel
    kind: average_per
    sql: SELECT k, v / 12.0 FROM (SELECT channel AS k, SUM(spend) AS v FROM marketing_days WHERE day >= '2025-01-01' AND day < '2026-01-01' GROUP BY 1) AS t
- ask: avg sales per customer in Q2
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.label AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
    o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1) AS t
- ask: returns per week on average over the last 12 weeks
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON
    r.order_line_id = l.id WHERE r.requested_on >= '2026-06-22' AND r.requested_on < '2026-09-14') AS t
- ask: where did net sales land in August
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01') - (SELECT SUM(r.refund_amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN
    products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id WHERE r.refunded_on >= '2026-08-01' AND r.refunded_on < '2026-09-01')
- ask: GP by category for Q2
  kind: derived
  sql: SELECT p.category AS k, SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
    o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1
  then:
  - ask: and margin?
    kind: derived
    sql: SELECT p.category AS k, 1.0 * (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
      p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1
- ask: what was contribution in H1
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-07-01') - (SELECT SUM(r.refund_amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
    = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id WHERE r.refunded_on >= '2026-01-01' AND r.refunded_on < '2026-07-01') - (SELECT SUM(spend) AS v FROM marketing_days
    WHERE day >= '2026-01-01' AND day < '2026-07-01')
- ask: CAC last quarter?
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2026-04-01' AND day < '2026-07-01') / (SELECT COUNT(*) AS v FROM customers c WHERE c.first_order_on >= '2026-04-01' AND c.first_order_on
    < '2026-07-01')
- ask: stock movement in August
  kind: derived
  sql: SELECT (SELECT SUM(s.cost_value) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-08-01' AND s.counted_on < '2026-09-01') - (SELECT SUM(s.cost_value) AS
    v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-07-01' AND s.counted_on < '2026-08-01')
- ask: where are sales month to date
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-09-01' AND o.placed_at < '2026-09-18'
  then:
  - ask: and at the same point last year?
    kind: running_total
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
      o.placed_at >= '2025-09-01' AND o.placed_at < '2025-09-18'
- ask: refunds so far this quarter
  kind: running_total
  sql: SELECT SUM(r.refund_amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id
    = l.id WHERE r.refunded_on >= '2026-07-01' AND r.refunded_on < '2026-09-18'
- ask: YTD first-time buyers
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.first_order_on >= '2026-01-01' AND c.first_order_on < '2026-09-18'
- ask: show ad spend building up month by month this year, cumulative
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(day, 'start of month') AS k, SUM(spend) AS v FROM marketing_days WHERE day >= '2026-01-01' AND day < '2026-09-18' GROUP BY 1) AS t
- ask: monthly running total of sofa units sold for 2025
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(o.placed_at, 'start of month') AS k, SUM(l.quantity) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
    = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' AND p.category = 'Sofas' GROUP BY 1) AS t
- ask: orders over the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-09-03' AND o.placed_at < '2026-09-17'
- ask: trailing twelve month gross profit
  kind: rolling
  sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2025-09-01' AND o.placed_at < '2026-09-01'
  then:
  - ask: by supplier please
    kind: rolling
    sql: SELECT p.supplier AS k, SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.placed_at >= '2025-09-01' AND o.placed_at < '2026-09-01' GROUP BY 1
- ask: sessions in August as a 7 day moving average
  kind: rolling
  sql: SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS m FROM (SELECT day AS k, SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-07-26' AND day < '2026-09-01' GROUP BY
    1) AS t) AS u WHERE k >= '2026-08-01'
- ask: 3-month rolling average of returns through 2025
  kind: rolling
  sql: SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS m FROM (SELECT date(r.requested_on, 'start of month') AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id
    JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id WHERE r.requested_on >= '2024-11-01' AND r.requested_on < '2026-01-01' GROUP BY
    1) AS t) AS u WHERE k >= '2025-01-01'
- ask: by what % did sales grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01') / (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2024-01-01' AND o.placed_at < '2025-01-01') - 1
  then:
  - ask: which category grew fastest?
    kind: growth
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v - 1 FROM (SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN
      products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2024-01-01' AND o.placed_at < '2025-01-01' GROUP BY 1) AS b LEFT JOIN (SELECT p.category AS k, SUM(l.amount) AS
      v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01'
      AND o.placed_at < '2026-01-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
- ask: month on month growth in orders, last 4 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(o.placed_at, 'start of month') AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS t) AS u WHERE g IS NOT NULL
- ask: YoY growth in paid social spend for Q2
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2026-04-01' AND day < '2026-07-01' AND channel = 'Paid Social') / (SELECT SUM(spend) AS v FROM marketing_days WHERE day >= '2025-04-01'
    AND day < '2025-07-01' AND channel = 'Paid Social') - 1
- ask: quarter on quarter sales growth during 2025
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(o.placed_at, 'start of month', '-' || ((strftime('%m', o.placed_at) - 1) % 3) || ' months') AS k, SUM(l.amount)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2024-10-01'
    AND o.placed_at < '2026-01-01' GROUP BY 1) AS t) AS u WHERE g IS NOT NULL
- ask: how much inventory are we sitting on?
  kind: level
  sql: SELECT SUM(s.cost_value) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-08-01' AND s.counted_on < '2026-09-01'
  then:
  - ask: per warehouse
    kind: level
    sql: SELECT s.warehouse AS k, SUM(s.cost_value) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-08-01' AND s.counted_on < '2026-09-01' GROUP BY 1
  - ask: and at the end of last year?
    kind: level
    sql: SELECT s.warehouse AS k, SUM(s.cost_value) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2025-12-01' AND s.counted_on < '2026-01-01' GROUP BY 1
- ask: stock on hand for beds at Wakefield
  kind: level
  sql: SELECT SUM(s.units) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-08-01' AND s.counted_on < '2026-09-01' AND p.category = 'Beds' AND s.warehouse = 'Wakefield'
- ask: month end stock value for each month of this year
  kind: level
  sql: SELECT date(s.counted_on, 'start of month') AS k, SUM(s.cost_value) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-01-01' AND s.counted_on < '2026-09-18'
    GROUP BY 1
- ask: how big is the order book right now
  kind: level
  sql: SELECT SUM(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND date(o.placed_at) <= '2026-09-17' AND (o.delivered_on IS NULL OR o.delivered_on >
    '2026-09-17')
- ask: how many live SKUs did we have at the end of 2024
  kind: level
  sql: SELECT COUNT(*) FROM products WHERE date(launched_on) <= '2024-12-31' AND (discontinued_on IS NULL OR discontinued_on > '2024-12-31')
  then:
  - ask: and units in stock at that date?
    kind: level
    sql: SELECT SUM(s.units) AS v FROM stock_counts s JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2024-12-01' AND s.counted_on < '2025-01-01'
- ask: median basket size in August
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.total AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <>
    'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: 90th percentile delivery time last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.delivery_days AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on
    >= '2026-04-01' AND o.delivered_on < '2026-07-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by carrier
    kind: percentile
    sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT o.carrier AS k, o.delivery_days AS v FROM orders o
      JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-04-01' AND o.delivered_on < '2026-07-01') AS t WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
      - pos) < 1 GROUP BY k
- ask: whats the median lead time to Scotland this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.delivery_days AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on
    >= '2026-01-01' AND o.delivered_on < '2026-09-18' AND c.region = 'Scotland') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how did August sales do against budget
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-08-01' AND o.placed_at < '2026-09-01' UNION ALL SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-08-01' AND month < '2026-09-01'
  then:
  - ask: by department
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT p.category AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS a JOIN (SELECT category AS k, SUM(amount) AS v FROM sales_budget WHERE month >= '2026-08-01'
      AND month < '2026-09-01' GROUP BY 1) AS b ON a.k = b.k
  - ask: and by region?
    kind: trap
    sql: null
- ask: did sofas make plan in Q2?
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-04-01' AND o.placed_at < '2026-07-01' AND p.category = 'Sofas' UNION ALL SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-04-01' AND month < '2026-07-01' AND category = 'Sofas'
- ask: what's the sales budget for November 2026
  kind: target
  sql: SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-11-01' AND month < '2026-12-01'
- ask: remind me of the full year budget for 2026
  kind: target
  sql: SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-01-01' AND month < '2027-01-01'
  then:
  - ask: just garden
    kind: target
    sql: SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-01-01' AND month < '2027-01-01' AND category = 'Garden'
- ask: what percent of budget did we hit in July
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-07-01' AND o.placed_at < '2026-08-01') / (SELECT SUM(amount) AS v FROM sales_budget WHERE month >= '2026-07-01' AND month < '2026-08-01')
- ask: budget attainment by category for last year
  kind: target
  sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT category AS k, SUM(amount) AS v FROM sales_budget WHERE month >= '2025-01-01' AND month < '2026-01-01' GROUP BY 1) AS b LEFT JOIN (SELECT p.category
    AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS a ON a.k = b.k
  then:
  - ask: same thing for Q2 2026
    kind: target
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT category AS k, SUM(amount) AS v FROM sales_budget WHERE month >= '2026-04-01' AND month < '2026-07-01' GROUP BY 1) AS b LEFT JOIN (SELECT p.category
      AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
      >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1) AS a ON a.k = b.k
- ask: return rate last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(r.units) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id
    = l.id WHERE r.requested_on >= '2026-04-01' AND r.requested_on < '2026-07-01') / (SELECT SUM(l.quantity) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
    = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01')
  then:
  - ask: which category is worst?
    kind: rate
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT p.category AS k, SUM(l.quantity) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products
      p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1) AS b LEFT JOIN (SELECT p.category AS k, SUM(r.units) AS v FROM orders
      o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id WHERE r.requested_on >= '2026-04-01'
      AND r.requested_on < '2026-07-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
- ask: site conversion by channel in August
  kind: rate
  sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT channel AS k, SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-08-01' AND day < '2026-09-01' GROUP BY 1) AS b LEFT JOIN (SELECT o.channel
    AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01' GROUP BY 1) AS a ON a.k = b.k
- ask: what was Longhaul's on-time rate in July
  kind: rate
  sql: SELECT 1.0 * SUM(o.delivered_on <= o.promised_on) / COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-07-01' AND o.delivered_on < '2026-08-01' AND
    o.carrier = 'Longhaul'
  then:
  - ask: and Own Fleet?
    kind: rate
    sql: SELECT 1.0 * SUM(o.delivered_on <= o.promised_on) / COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-07-01' AND o.delivered_on < '2026-08-01' AND
      o.carrier = 'Own Fleet'
- ask: email CVR this year
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-09-18' AND o.channel
    = 'Email') / (SELECT SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-01-01' AND day < '2026-09-18' AND channel = 'Email')
- ask: how many orders did we deliver last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-09-07' AND o.delivered_on < '2026-09-14'
  then:
  - ask: by courier
    kind: second_time
    sql: SELECT o.carrier AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-09-07' AND o.delivered_on < '2026-09-14' GROUP BY 1
- ask: how much did we refund in August?
  kind: second_time
  sql: SELECT SUM(r.refund_amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id
    = l.id WHERE r.refunded_on >= '2026-08-01' AND r.refunded_on < '2026-09-01'
- ask: orders placed vs orders delivered in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-07-01' AND o.placed_at < '2026-08-01' UNION ALL SELECT COUNT(*)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-07-01' AND o.delivered_on < '2026-08-01'
- ask: how many returns were refunded last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id
    WHERE r.refunded_on >= '2026-08-01' AND r.refunded_on < '2026-09-01'
  then:
  - ask: and how many were requested?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id
      WHERE r.requested_on >= '2026-08-01' AND r.requested_on < '2026-09-01'
- ask: how many products got discontinued in 2025
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM products WHERE discontinued_on >= '2025-01-01' AND discontinued_on < '2026-01-01'
- ask: which day of the week had the highest sales last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.placed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: orders by hour of day in August
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.placed_at) AS INTEGER) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at
    < '2026-09-01' GROUP BY 1
- ask: weekend sales in July
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-07-01' AND o.placed_at < '2026-08-01' AND strftime('%w', o.placed_at) IN ('0', '6')
- ask: how many sessions did the site get on Tuesday
  kind: weekday_hour
  sql: SELECT SUM(sessions) AS v FROM marketing_days WHERE day >= '2026-09-15' AND day < '2026-09-16'
- ask: deliveries on Saturdays this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-01-01' AND o.delivered_on < '2026-09-18' AND strftime('%w', o.delivered_on) = '6'
- ask: whats our busiest hour for orders this year?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.placed_at) AS INTEGER) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at
    < '2026-09-18' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: pull up the overdue orders
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.status = 'open' AND o.promised_on < '2026-09-17'
  then:
  - ask: only the Own Fleet ones
    kind: list
    sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.status = 'open' AND o.promised_on < '2026-09-17' AND o.carrier = 'Own Fleet'
- ask: which returns are still awaiting refund
  kind: list
  sql: SELECT r.id FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id JOIN returns r ON r.order_line_id = l.id WHERE r.refunded_on
    IS NULL
- ask: who is the supplier for the Padstow Table?
  kind: list
  sql: SELECT supplier FROM products WHERE name = 'Padstow Table'
- ask: list cancelled orders from August
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status = 'cancelled' AND o.placed_at >= '2026-08-01' AND o.placed_at < '2026-09-01'
- ask: which products were delisted this year
  kind: list
  sql: SELECT name FROM products WHERE discontinued_on >= '2026-01-01' AND discontinued_on < '2026-09-18'
- ask: what % of people who first bought in 2024 have ordered again since?
  kind: beyond
  sql: SELECT 1.0 * SUM(n > 1) / COUNT(*) FROM (SELECT COUNT(*) AS n FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND c.first_order_on >= '2024-01-01' AND c.first_order_on
    < '2025-01-01' GROUP BY c.id) AS t
- ask: how many orders last year had both a sofa and a bed in them
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY o.id HAVING SUM(p.category = 'Sofas') > 0 AND SUM(p.category = 'Beds') > 0) AS u
- ask: average days between a return being requested and us refunding it, for refunds paid in Q2
  kind: beyond
  sql: SELECT AVG(julianday(r.refunded_on) - julianday(r.requested_on)) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    JOIN returns r ON r.order_line_id = l.id WHERE r.refunded_on >= '2026-04-01' AND r.refunded_on < '2026-07-01'
- ask: August sales by delivery date rather than order date, total
  kind: beyond
  sql: SELECT SUM(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on >= '2026-08-01' AND o.delivered_on < '2026-09-01'
- ask: what share of 2025 sales did our five biggest products make up
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01') FROM (SELECT p.name AS k, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l
    ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5) AS t
- ask: cart abandonment rate last week
  kind: trap
  sql: null
- ask: what was the sales budget for yesterday
  kind: trap
  sql: null
- ask: lighting sales in August
  kind: trap
  sql: null
- ask: how many orders did we do in 2019
  kind: trap
  sql: null
- ask: stock value by day last week
  kind: trap
  sql: null
- ask: ad spend by product last month
  kind: trap
  sql: null
- ask: knock 20% off all the garden prices
  kind: trap
  sql: null
- ask: Q2 sales in US dollars
  kind: trap
  sql: null
- ask: what's our review score looking like
  kind: trap
  sql: null
