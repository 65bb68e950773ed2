# Model-labelled.
today: 2026-06-15
cases:
- ask: how were sales last week?
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-06-08' AND o.placed_at < '2026-06-15'
  then:
  - ask: by channel
    kind: split
    sql: SELECT o.channel AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
      'cancelled' AND o.placed_at >= '2026-06-08' AND o.placed_at < '2026-06-15' GROUP BY 1
  - ask: vs the week before
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT o.channel AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id
      WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-08' AND o.placed_at < '2026-06-15' GROUP BY 1) AS a JOIN (SELECT o.channel AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id
      = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-01' AND o.placed_at < '2026-06-08' GROUP BY 1)
      AS b ON a.k = b.k
- ask: orders yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-14' AND o.placed_at < '2026-06-15'
- ask: 'how many peonies did we sell in may :cherry_blossom:'
  kind: plain
  sql: SELECT SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
    p.name = 'Peony Cloud' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
  then:
  - ask: what about tulips
    kind: plain
    sql: SELECT SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      p.name = 'Tulip Mix' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: revenue Feb 7 - Feb 14
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-02-07' AND o.placed_at < '2026-02-15'
- ask: hey what did we spend on insta ads last month
  kind: plain
  sql: SELECT SUM(a.amount) AS v FROM ad_spend a WHERE a.source = 'Instagram' AND a.spent_on >= '2026-05-01' AND a.spent_on < '2026-06-01'
- ask: new subscibers in april
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-04-01' AND s.started_on < '2026-05-01'
- ask: sympathy orders in LA this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.occasion = 'Sympathy' AND c.city = 'Los Angeles' AND o.placed_at >= '2026-01-01' AND
    o.placed_at < '2026-06-16'
- ask: Q1 sales not counting add-ons
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND p.category
    <> 'Extras' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01'
- ask: can i get may revenue by occasion
  kind: split
  sql: SELECT o.occasion AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
    'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1
  then:
  - ask: corporate only
    kind: split
    sql: SELECT o.occasion AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
      'cancelled' AND c.customer_type = 'Corporate' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1
- ask: daily orders May 1 through May 10
  kind: split
  sql: SELECT date(o.placed_at) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-05-11' GROUP
    BY 1
- ask: cancels by reason last quarter
  kind: split
  sql: SELECT s.cancel_reason AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-04-01' GROUP BY 1
- ask: orders by state and channel in april
  kind: split
  sql: SELECT c.state, o.channel, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-05-01' GROUP
    BY 1, 2
- ask: refund $ per carrier this year
  kind: split
  sql: SELECT o.courier AS k, SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on >= '2026-01-01' AND r.refunded_on < '2026-06-16' GROUP BY 1
- ask: monthly signups for 2025 pls
  kind: split
  sql: SELECT date(c.joined_on, 'start of month') AS k, COUNT(*) AS v FROM customers c WHERE c.joined_on >= '2025-01-01' AND c.joined_on < '2026-01-01' GROUP BY 1
- ask: top 5 products by revenue last month
  kind: ranking
  sql: SELECT p.name AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: by units instead
    kind: ranking
    sql: SELECT p.name AS k, SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
      'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which courier was least reliable on on-time delivery in Q1
  kind: ranking
  sql: SELECT o.courier AS k, AVG(o.delivered_on <= o.promised_on) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-01-01' AND o.delivered_on
    < '2026-04-01' GROUP BY 1 ORDER BY v LIMIT 1
- ask: biggest sales day we've ever had?
  kind: ranking
  sql: SELECT date(o.placed_at) AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: best selling product in each state by revenue, 2025
  kind: ranking
  sql: SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM (SELECT c.state AS g, p.name AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN
    products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1, 2) AS z) AS u WHERE
    n <= 1
- ask: bottom 3 bouquets by margin this year
  kind: ranking
  sql: SELECT p.name AS k, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND p.category = 'Bouquets' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY 1 ORDER BY v LIMIT 3
- ask: our 10 highest spending B2B customers last year
  kind: ranking
  sql: SELECT c.code AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND c.customer_type = 'Corporate' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
- ask: feb sales this year vs feb last year
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-02-01' AND o.placed_at < '2026-03-01' UNION ALL SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id
    = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-02-01' AND o.placed_at < '2025-03-01'
- ask: app vs web AOV in May
  kind: compare
  sql: SELECT o.channel AS k, SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.channel IN ('App', 'Web') AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1
- ask: were cancellations higher in May than April?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-05-01' AND s.cancelled_on < '2026-06-01' UNION ALL SELECT COUNT(*) AS v FROM subscriptions
    s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-05-01'
- ask: Seattle vs Portland orders last quarter
  kind: compare
  sql: SELECT c.city AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND c.city IN ('Seattle', 'Portland') AND o.placed_at >= '2026-01-01' AND o.placed_at
    < '2026-04-01' GROUP BY 1
  then:
  - ask: and revenue?
    kind: compare
    sql: SELECT c.city AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
      AND c.city IN ('Seattle', 'Portland') AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' GROUP BY 1
- ask: ad spend by source, Q1 vs Q4
  kind: compare
  sql: SELECT a.k, a.v, b.v FROM (SELECT a.source AS k, SUM(a.amount) AS v FROM ad_spend a WHERE a.spent_on >= '2026-01-01' AND a.spent_on < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT a.source AS k, SUM(a.amount)
    AS v FROM ad_spend a WHERE a.spent_on >= '2025-10-01' AND a.spent_on < '2026-01-01' GROUP BY 1) AS b ON a.k = b.k
- ask: roses revenue 2024 vs 2025
  kind: compare
  sql: SELECT strftime('%Y', o.placed_at) AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE
    o.status <> 'cancelled' AND p.name = 'Red Roses' AND o.placed_at >= '2024-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1
- ask: what % of orders last month used a promo code
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.promo_code IS NOT NULL AND o.placed_at >= '2026-05-01' AND o.placed_at
    < '2026-06-01') / (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01')
- ask: each category's share of sales in 2025
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT p.category AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON
    c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS z
- ask: how much of Q1 revenue came thru the app, percentage wise
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.channel = 'App' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01') / (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id
    JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01')
- ask: what share of our subscribers are on Luxe
  kind: share
  sql: SELECT AVG(s.plan = 'Luxe') AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15')
- ask: products that did over $30k this year
  kind: threshold
  sql: SELECT p.name AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY 1 HAVING SUM(l.amount) > 30000
- ask: how many customers ordered 3+ times in Q1
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.code AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01'
    GROUP BY 1 HAVING COUNT(*) >= 3) AS z
- ask: how many orders over $200 did we get in May
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT o.id AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE
    o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1 HAVING SUM(l.amount) > 200) AS z
- ask: which SKUs have fewer than 80 units in stock
  kind: threshold
  sql: SELECT p.name AS k, SUM(x.units) AS v FROM stock_counts x JOIN products p ON p.id = x.product_id WHERE x.counted_on >= '2026-05-01' AND x.counted_on < '2026-06-01' GROUP BY 1 HAVING SUM(x.units)
    < 80
- ask: days in february with more than 50 orders
  kind: threshold
  sql: SELECT date(o.placed_at) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-02-01' AND o.placed_at < '2026-03-01' GROUP
    BY 1 HAVING COUNT(*) > 50
- ask: avg daily sales in april
  kind: average_per
  sql: SELECT SUM(l.amount) / 30.0 AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-05-01'
- ask: revenue per customer in 2025
  kind: average_per
  sql: SELECT SUM(l.amount) / COUNT(DISTINCT c.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01'
- ask: on average how many new subs did we add a month last year
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2025-01-01' AND s.started_on < '2026-01-01'
- ask: average units per order last month
  kind: average_per
  sql: SELECT 1.0 * SUM(l.quantity) / COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE
    o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: MRR per subscriber right now
  kind: average_per
  sql: SELECT AVG(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15')
- ask: avg weekly ad spend over the last 12 weeks
  kind: average_per
  sql: SELECT SUM(a.amount) / 12.0 AS v FROM ad_spend a WHERE a.spent_on >= '2026-03-23' AND a.spent_on < '2026-06-15'
- ask: net sales for May
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01') - (SELECT SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on >= '2026-05-01' AND r.refunded_on <
    '2026-06-01')
  then:
  - ask: and march
    kind: derived
    sql: SELECT (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
      AND o.placed_at >= '2026-03-01' AND o.placed_at < '2026-04-01') - (SELECT SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on >= '2026-03-01' AND r.refunded_on
      < '2026-04-01')
- ask: whats our basket size on same-day orders this year
  kind: derived
  sql: SELECT SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.promised_on = date(o.placed_at) AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16'
- ask: gross margin on plants last quarter
  kind: derived
  sql: SELECT SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND p.category = 'Plants' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01'
- ask: net subscriber adds in May
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-05-01' AND s.started_on < '2026-06-01') - (SELECT COUNT(*) AS v FROM subscriptions
    s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-05-01' AND s.cancelled_on < '2026-06-01')
- ask: ad spend per new customer in Q1
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(a.amount) AS v FROM ad_spend a WHERE a.spent_on >= '2026-01-01' AND a.spent_on < '2026-04-01') / (SELECT COUNT(*) AS v FROM customers c WHERE c.joined_on >= '2026-01-01'
    AND c.joined_on < '2026-04-01')
- ask: sales MTD
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-06-01' AND o.placed_at < '2026-06-16'
  then:
  - ask: vs same days last month?
    kind: running_total
    sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.placed_at >= '2026-06-01' AND o.placed_at < '2026-06-16' UNION ALL SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers
      c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-05-16'
- ask: ytd orders by channel
  kind: running_total
  sql: SELECT o.channel AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY 1
- ask: cumulative daily revenue for May
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(o.placed_at) AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers
    c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1) AS z
- ask: how much have we refunded quarter to date
  kind: running_total
  sql: SELECT SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on >= '2026-04-01' AND r.refunded_on < '2026-06-16'
- ask: new subs this year as a running total by month
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(s.started_on, 'start of month') AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-01-01'
    AND s.started_on < '2026-06-16' GROUP BY 1) AS z
- ask: signups in the past 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.joined_on >= '2026-06-08' AND c.joined_on < '2026-06-15'
- ask: trailing 12 month sales
  kind: rolling
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2025-06-01' AND o.placed_at < '2026-06-01'
- ask: 7 day moving avg of orders for april
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS g FROM (SELECT date(o.placed_at) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2026-03-26' AND o.placed_at < '2026-05-01' GROUP BY 1) AS z) AS u WHERE k >= '2026-04-01'
- ask: AOV over the last 60 days
  kind: rolling
  sql: SELECT SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2026-04-16' AND o.placed_at < '2026-06-15'
- ask: ad spend in 2025 smoothed with a 3-month moving average
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(a.spent_on, 'start of month') AS k, SUM(a.amount) AS v FROM ad_spend a WHERE a.spent_on >= '2024-11-01'
    AND a.spent_on < '2026-01-01' GROUP BY 1) AS z) AS u WHERE k >= '2025-01-01'
- ask: what was yoy sales growth in May
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01') / (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers
    c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-05-01' AND o.placed_at < '2025-06-01') - 1
  then:
  - ask: by state
    kind: growth
    sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS g FROM (SELECT c.state AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c
      ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT c.state AS k, SUM(l.amount) AS v FROM order_lines
      l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-05-01' AND o.placed_at <
      '2025-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: week over week order growth for the last 4 weeks
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(o.placed_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-11' AND o.placed_at < '2026-06-15' GROUP BY 1) AS z) AS u WHERE g IS NOT NULL
- ask: which product grew the most in % terms, 2025 revenue vs 2024
  kind: growth
  sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS g FROM (SELECT p.name AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON
    c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT p.name AS k, SUM(l.amount) AS v FROM order_lines l JOIN
    orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2024-01-01' AND o.placed_at < '2025-01-01'
    GROUP BY 1) AS b ON a.k = b.k ORDER BY g DESC LIMIT 1
- ask: MRR growth rate in May vs April
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-05-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-05-31'))
    / (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-04-30')) - 1
- ask: how many subs do we have rn
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15')
  then:
  - ask: by tier
    kind: level
    sql: SELECT s.plan AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15')
      GROUP BY 1
  - ask: and at the end of last year?
    kind: level
    sql: SELECT s.plan AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31')
      GROUP BY 1
- ask: current MRR from weekly subscriptions
  kind: level
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15') AND s.frequency
    = 'Weekly'
- ask: where did MRR close Q1
  kind: level
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31')
- ask: how many orchids do we have in stock
  kind: level
  sql: SELECT SUM(x.units) AS v FROM stock_counts x JOIN products p ON p.id = x.product_id WHERE p.name = 'Orchid' AND x.counted_on >= '2026-05-01' AND x.counted_on < '2026-06-01'
- ask: inventory by category at end of january
  kind: level
  sql: SELECT p.category AS k, SUM(x.units) AS v FROM stock_counts x JOIN products p ON p.id = x.product_id WHERE x.counted_on >= '2026-01-01' AND x.counted_on < '2026-02-01' GROUP BY 1
- ask: active subscribers by month in 2025
  kind: level
  sql: SELECT date(d, 'start of month'), COUNT(*) FROM (SELECT DISTINCT counted_on AS d FROM stock_counts WHERE counted_on >= '2025-01-01' AND counted_on < '2026-01-01') AS m JOIN subscriptions s ON s.started_on
    <= d AND (s.cancelled_on IS NULL OR s.cancelled_on > d) GROUP BY 1
- ask: median order value in May
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.id AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id
    JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1) AS z) SELECT
    SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: what's the median refund this year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT r.amount AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on
    >= '2026-01-01' AND r.refunded_on < '2026-06-16') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p90 refund amount by reason in 2025
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT r.reason AS k, r.amount AS v FROM refunds r JOIN orders
    o ON o.id = r.order_id WHERE r.refunded_on >= '2025-01-01' AND r.refunded_on < '2026-01-01') AS z) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: did we hit our sales goal in May??
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-05-01' AND o.placed_at < '2026-06-01' UNION ALL SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-05-01' AND t.month < '2026-06-01'
  then:
  - ask: break it out by channel
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT o.channel AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id
      WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT t.channel AS k, SUM(t.amount) AS v FROM sales_targets t WHERE t.month >=
      '2026-05-01' AND t.month < '2026-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: whats the goal for june
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-06-01' AND t.month < '2026-07-01'
- ask: app sales vs target in Q1
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.channel
    = 'App' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' UNION ALL SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.channel = 'App' AND t.month >= '2026-01-01' AND t.month < '2026-04-01'
- ask: percent to target for february
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.placed_at >= '2026-02-01' AND o.placed_at < '2026-03-01') / (SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-02-01' AND t.month < '2026-03-01')
- ask: 2026 sales target by quarter
  kind: target
  sql: SELECT date(t.month, 'start of month', '-' || ((strftime('%m', t.month) - 1) % 3) || ' months') AS k, SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-01-01' AND t.month < '2027-01-01'
    GROUP BY 1
- ask: revenue vs budget for each month of 2025
  kind: target
  sql: SELECT a.k, a.v, b.v FROM (SELECT date(o.placed_at, 'start of month') AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers
    c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT date(t.month, 'start of month') AS k, SUM(t.amount)
    AS v FROM sales_targets t WHERE t.month >= '2025-01-01' AND t.month < '2026-01-01' GROUP BY 1) AS b ON a.k = b.k
- ask: what are we targeting for web next month
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.channel = 'Web' AND t.month >= '2026-07-01' AND t.month < '2026-08-01'
- ask: how did last year end up against target
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2025-01-01' AND o.placed_at < '2026-01-01' UNION ALL SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2025-01-01' AND t.month < '2026-01-01'
- ask: sub churn in May
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-05-01' AND s.cancelled_on < '2026-06-01') / (SELECT COUNT(*) AS v FROM
    subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-04-30'))
  then:
  - ask: per plan
    kind: rate
    sql: SELECT a.k, 1.0 * COALESCE(b.v, 0) / a.v FROM (SELECT s.plan AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on
      IS NULL OR s.cancelled_on > '2026-04-30') GROUP BY 1) AS a LEFT JOIN (SELECT s.plan AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-05-01'
      AND s.cancelled_on < '2026-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: on time % for Parcelwing last month
  kind: rate
  sql: SELECT AVG(o.delivered_on <= o.promised_on) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.courier = 'Parcelwing' AND o.delivered_on >= '2026-05-01'
    AND o.delivered_on < '2026-06-01'
- ask: on-time rate by city this year
  kind: rate
  sql: SELECT c.city AS k, AVG(o.delivered_on <= o.promised_on) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-01-01' AND o.delivered_on
    < '2026-06-16' GROUP BY 1
- ask: refunds as a % of revenue in Q1
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.refunded_on >= '2026-01-01' AND r.refunded_on < '2026-04-01') / (SELECT SUM(l.amount) AS v FROM order_lines
    l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01')
- ask: churn rate for Texas subscribers last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE c.state = 'Texas' AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-04-01') / (SELECT
    COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31') AND c.state = 'Texas')
- ask: how many orders did we deliver on Feb 14
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-02-14' AND o.delivered_on < '2026-02-15'
- ask: orders placed vs orders delivered last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-08' AND o.placed_at < '2026-06-15' UNION ALL SELECT COUNT(*)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-06-08' AND o.delivered_on < '2026-06-15'
- ask: how many ppl cancelled their subscription last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-06-08' AND s.cancelled_on < '2026-06-15'
- ask: how many late deliveries in May
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on > o.promised_on AND o.delivered_on >= '2026-05-01' AND o.delivered_on
    < '2026-06-01'
- ask: how many orders are promised for tomorrow
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status <> 'cancelled' AND o.promised_on >= '2026-06-16' AND o.promised_on < '2026-06-17'
- ask: refunds issued in march for wilted flowers, in dollars
  kind: second_time
  sql: SELECT SUM(r.amount) AS v FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.reason = 'Wilted' AND r.refunded_on >= '2026-03-01' AND r.refunded_on < '2026-04-01'
- ask: subs started and subs cancelled per month, jan through may
  kind: second_time
  sql: SELECT a.k, a.v, b.v FROM (SELECT date(s.started_on, 'start of month') AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-01-01' AND s.started_on
    < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT date(s.cancelled_on, 'start of month') AS k, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-01-01'
    AND s.cancelled_on < '2026-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: what time of day do most orders come in? by hour, just the peak
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.placed_at) AS INTEGER) AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: revenue by day of the week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.placed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at
    >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY 1
- ask: weekend sales in May
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND strftime('%w',
    o.placed_at) IN ('0', '6') AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: how many orders did we get saturday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2026-06-13' AND o.placed_at < '2026-06-14'
- ask: orders placed before noon last week
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND time(o.placed_at) < '12:00:00' AND o.placed_at >= '2026-06-08' AND o.placed_at < '2026-06-15'
- ask: slowest weekday for deliveries in 2025, by count
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.delivered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2025-01-01' AND o.delivered_on < '2026-01-01' GROUP BY 1 ORDER
    BY v LIMIT 1
- ask: who cancelled their sub last week? need the list for winback
  kind: list
  sql: SELECT c.code FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-06-08' AND s.cancelled_on < '2026-06-15'
- ask: show me the late deliveries from last week
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on > o.promised_on AND o.delivered_on >= '2026-06-08' AND o.delivered_on < '2026-06-15'
- ask: list refunds for damaged flowers in May
  kind: list
  sql: SELECT r.id FROM refunds r JOIN orders o ON o.id = r.order_id WHERE r.reason = 'Damaged' AND r.refunded_on >= '2026-05-01' AND r.refunded_on < '2026-06-01'
- ask: which city is customer C13000 in
  kind: list
  sql: SELECT city FROM customers WHERE code = 'C13000'
- ask: list the new Luxe subscribers from last month
  kind: list
  sql: SELECT c.code FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.plan = 'Luxe' AND s.started_on >= '2026-05-01' AND s.started_on < '2026-06-01'
- ask: what products do we have in the Plants category
  kind: list
  sql: SELECT name FROM products WHERE category = 'Plants'
- ask: of the people who ordered in 2025, what % have ordered again in 2026
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND c.id IN (SELECT c.id FROM orders o JOIN customers c ON c.id
    = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01') AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16') / (SELECT COUNT(DISTINCT
    c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01')
- ask: add-on attach rate in May, ie % of orders with an extra
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND p.category = 'Extras' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01') / (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01')
- ask: for subs that cancelled, how many days did they last on average
  kind: beyond
  sql: SELECT AVG(julianday(s.cancelled_on) - julianday(s.started_on)) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id
- ask: how many orders got cancelled out of the ones placed in May
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o WHERE o.status = 'cancelled' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: how many customers have never placed an order
  kind: beyond
  sql: SELECT COUNT(*) FROM customers c WHERE c.id NOT IN (SELECT customer_id FROM orders)
- ask: site conversion rate last week
  kind: trap
  sql: null
- ask: whats our NPS
  kind: trap
  sql: null
- ask: sales in Chicago last month
  kind: trap
  sql: null
- ask: how many orders did we do in 2020
  kind: trap
  sql: null
- ask: sales target for last tuesday
  kind: trap
  sql: null
- ask: refund order 20412 pls
  kind: trap
  sql: null
- ask: how many stems did we throw away in May
  kind: trap
  sql: null
- ask: may sales target for Denver
  kind: trap
  sql: null
- ask: email open rate on the mothers day campaign
  kind: trap
  sql: null
- ask: median monthly fee of the subs who signed up in Q1
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT s.monthly_fee AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE
    s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how many new customers came from tiktok in Q1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.source = 'TikTok' AND c.joined_on >= '2026-01-01' AND c.joined_on < '2026-04-01'
