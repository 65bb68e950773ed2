# Model-labelled.
today: 2026-08-11
cases:
- ask: how much did we do in sales yesterday?
  kind: plain
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-08-10' AND
    o.ordered_at < '2026-08-11'
- ask: skincare revenue last quarter
  kind: plain
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01' AND
    o.ordered_at < '2026-08-01' AND p.category = 'Skincare'
  then:
  - ask: what about makeup
    kind: plain
    sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
      AND o.ordered_at < '2026-08-01' AND p.category = 'Makeup'
  - ask: by SKU
    kind: split
    sql: SELECT p.name AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >=
      '2026-05-01' AND o.ordered_at < '2026-08-01' AND p.category = 'Makeup' GROUP BY 1
- ask: hi! how many units of Dew Drop Serum did we move in July? ty
  kind: plain
  sql: SELECT SUM(i.units) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01' AND
    o.ordered_at < '2026-08-01' AND p.name = 'Dew Drop Serum'
  then:
  - ask: in Canada?
    kind: plain
    sql: SELECT SUM(i.units) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01'
      AND o.ordered_at < '2026-08-01' AND p.name = 'Dew Drop Serum' AND c.country = 'Canada'
- ask: tiktok spend last wk
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-08-03' AND c.day < '2026-08-10' AND c.channel = 'TikTok'
  then:
  - ask: and Meta
    kind: plain
    sql: SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-08-03' AND c.day < '2026-08-10' AND c.channel = 'Meta'
- ask: how many orders used BFCM30 in November 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-12-01' AND o.promo_code = 'BFCM30'
- ask: new subscibers in FY26
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2025-02-01' AND s.started_on < '2026-02-01'
- ask: AOV on one-time orders in June
  kind: plain
  sql: SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-07-01' AND o.order_type = 'One-time'
- ask: intl revenue in Q1 excluding fragrance
  kind: plain
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01' AND
    o.ordered_at < '2026-05-01' AND c.country <> 'United States' AND p.category <> 'Fragrance'
- ask: cancels by reason last quarter
  kind: split
  sql: SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-05-01' AND s.canceled_on < '2026-08-01' GROUP BY 1
  then:
  - ask: Essentials tier only
    kind: split
    sql: SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-05-01' AND s.canceled_on < '2026-08-01' AND s.tier = 'Essentials'
      GROUP BY 1
- ask: pull new customers by channel for July
  kind: split
  sql: SELECT c.channel AS k0, COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2026-07-01' AND c.acquired_on < '2026-08-01' GROUP BY 1
  then:
  - ask: compare with June
    kind: compare
    sql: SELECT x.k0, x.v, y.v FROM (SELECT c.channel AS k0, COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2026-07-01' AND c.acquired_on < '2026-08-01' GROUP BY 1) x JOIN (SELECT c.channel AS k0,
      COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2026-06-01' AND c.acquired_on < '2026-07-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: revenue by quarter for last fiscal year
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) + 12 - 2) % 3) || ' months') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers
    c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01' GROUP BY 1
  then:
  - ask: split by order type too
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) + 12 - 2) % 3) || ' months') AS k0, o.order_type AS k1, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id
      = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01' GROUP BY 1, 2
- ask: weekly orders from June 1 to July 26
  kind: split
  sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-07-27' GROUP
    BY 1
- ask: avg star rating by skin type for Moonlight Retinol this fiscal year
  kind: split
  sql: SELECT c.skin_type AS k0, AVG(r.stars) AS v FROM reviews r JOIN products p ON p.id = r.product_id JOIN customers c ON c.id = r.customer_id WHERE r.posted_on >= '2026-02-01' AND r.posted_on < '2026-08-12'
    AND p.name = 'Moonlight Retinol' GROUP BY 1
- ask: top 5 SKUs by revenue this year
  kind: ranking
  sql: SELECT p.name AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01'
    AND o.ordered_at < '2026-08-12' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: by units instead
    kind: ranking
    sql: SELECT p.name AS k0, SUM(i.units) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >=
      '2026-02-01' AND o.ordered_at < '2026-08-12' GROUP BY 1 ORDER BY v DESC LIMIT 5
  - ask: in the UK
    kind: ranking
    sql: SELECT p.name AS k0, SUM(i.units) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >=
      '2026-02-01' AND o.ordered_at < '2026-08-12' AND c.country = 'United Kingdom' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: 3 worst rated products last quarter
  kind: ranking
  sql: SELECT p.name AS k0, AVG(r.stars) AS v FROM reviews r JOIN products p ON p.id = r.product_id JOIN customers c ON c.id = r.customer_id WHERE r.posted_on >= '2026-05-01' AND r.posted_on < '2026-08-01'
    GROUP BY 1 ORDER BY v ASC LIMIT 3
- ask: '#1 product by revenue in each market in Q2'
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.country AS k0, p.name AS k1, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id
    JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-08-01' GROUP BY 1, 2)) WHERE n <= 1
- ask: what was our biggest sales day in July
  kind: ranking
  sql: SELECT date(o.ordered_at) AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
    >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: which channel had the highest CAC last quarter?
  kind: ranking
  sql: SELECT x.k0, 1.0 * x.v / y.v FROM (SELECT c.channel AS k0, SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-05-01' AND c.day < '2026-08-01' GROUP BY 1) x JOIN (SELECT c.channel AS k0, COUNT(*)
    AS v FROM customers c WHERE c.acquired_on >= '2026-05-01' AND c.acquired_on < '2026-08-01' GROUP BY 1) y ON y.k0 = x.k0 ORDER BY 2 DESC LIMIT 1
- ask: subscription vs one-time revenue in July
  kind: compare
  sql: SELECT o.order_type AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
    >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY 1
  then:
  - ask: and in May?
    kind: compare
    sql: SELECT o.order_type AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
      >= '2026-05-01' AND o.ordered_at < '2026-06-01' GROUP BY 1
- ask: Q2 gross profit compared to Q2 last year
  kind: compare
  sql: SELECT SUM(i.paid - i.cost) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' UNION ALL SELECT SUM(i.paid - i.cost) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id
    WHERE o.ordered_at >= '2025-05-01' AND o.ordered_at < '2025-08-01'
- ask: did we get more orders last week than the week before?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-08-03' AND o.ordered_at < '2026-08-10' UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN customers
    c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-27' AND o.ordered_at < '2026-08-03'
- ask: AOV US vs Canada, FY26
  kind: compare
  sql: SELECT c.country AS k0, AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01' AND c.country IN ('United States',
    'Canada') GROUP BY 1
- ask: what % of last quarter's revenue was subscription?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' AND o.order_type = 'Subscription') / (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products
    p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-08-01')
  then:
  - ask: and for FY26?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >=
      '2025-02-01' AND o.ordered_at < '2026-02-01' AND o.order_type = 'Subscription') / (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
      JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01')
- ask: channel mix of ad spend in July
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.channel AS k0, SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-07-01' AND c.day < '2026-08-01' GROUP BY 1)
- ask: what share of active subs are on Luxe
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
    AND s.tier = 'Luxe') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11'))
  then:
  - ask: Ritual?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
      AND s.tier = 'Ritual') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on >
      '2026-08-11'))
- ask: percent of reviews that were negative in Q2
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM reviews r JOIN products p ON p.id = r.product_id JOIN customers c ON c.id = r.customer_id WHERE r.posted_on >= '2026-05-01' AND r.posted_on < '2026-08-01'
    AND r.stars <= 2) / (SELECT COUNT(*) AS v FROM reviews r JOIN products p ON p.id = r.product_id JOIN customers c ON c.id = r.customer_id WHERE r.posted_on >= '2026-05-01' AND r.posted_on < '2026-08-01')
- ask: products that did over $10k in sales last quarter
  kind: threshold
  sql: SELECT p.name AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' GROUP BY 1 HAVING SUM(i.paid) > 10000
- ask: how many orders shipped in July took more than 72 hours to ship
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-07-01' AND o.shipped_on < '2026-08-01' AND o.hours_to_ship > 72
  then:
  - ask: and in June
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-06-01' AND o.shipped_on < '2026-07-01' AND o.hours_to_ship > 72
- ask: which SKUs have fewer than 300 units on hand
  kind: threshold
  sql: SELECT p.name AS k0, SUM(n.on_hand) AS v FROM inventory n JOIN products p ON p.id = n.product_id WHERE n.month_end = '2026-07-31' GROUP BY 1 HAVING SUM(n.on_hand) < 300
- ask: how many customers placed at least 6 orders in FY26?
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.label AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01' GROUP BY 1 HAVING
    COUNT(*) >= 6)
- ask: avg daily ad spend in July
  kind: average_per
  sql: SELECT (SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-07-01' AND c.day < '2026-08-01') / 31.0
  then:
  - ask: just Google
    kind: average_per
    sql: SELECT (SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-07-01' AND c.day < '2026-08-01' AND c.channel = 'Google') / 31.0
- ask: average revenue per customer last fiscal year
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.label AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE
    o.ordered_at >= '2025-02-01' AND o.ordered_at < '2026-02-01' GROUP BY 1)
- ask: how many cancellations did we average per month in Q2
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-05-01' AND s.canceled_on < '2026-08-01') / 3.0
- ask: average weekly orders over the last 4 full weeks
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-13' AND o.ordered_at < '2026-08-10') / 4.0
- ask: net sales for July
  kind: derived
  sql: SELECT (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01'
    AND o.ordered_at < '2026-08-01') - (SELECT SUM(o.refund) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.refunded_on >= '2026-07-01' AND o.refunded_on < '2026-08-01')
  then:
  - ask: by country
    kind: derived
    sql: SELECT x.k0, x.v - COALESCE(y.v, 0) FROM (SELECT c.country AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p
      ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY 1) x LEFT JOIN (SELECT c.country AS k0, SUM(o.refund) AS v FROM orders o JOIN customers c ON c.id
      = o.customer_id WHERE o.refunded_on >= '2026-07-01' AND o.refunded_on < '2026-08-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: net adds by month last quarter
  kind: derived
  sql: SELECT x.k0, x.v - y.v FROM (SELECT date(s.started_on, 'start of month') AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-05-01' AND
    s.started_on < '2026-08-01' GROUP BY 1) x JOIN (SELECT date(s.canceled_on, 'start of month') AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >=
    '2026-05-01' AND s.canceled_on < '2026-08-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: what was MER in Q1
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01'
    AND o.ordered_at < '2026-05-01') / (SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-02-01' AND c.day < '2026-05-01')
- ask: influencer CAC this fiscal year
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-02-01' AND c.day < '2026-08-12' AND c.channel = 'Influencer') / (SELECT COUNT(*) AS v FROM customers c WHERE c.acquired_on
    >= '2026-02-01' AND c.acquired_on < '2026-08-12' AND c.channel = 'Influencer')
- ask: fiscal YTD revenue
  kind: running_total
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01' AND
    o.ordered_at < '2026-08-12'
  then:
  - ask: how does that compare to the same point last year
    kind: compare
    sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01'
      AND o.ordered_at < '2026-08-12' UNION ALL SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id
      WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2025-08-12'
- ask: MTD new customers
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2026-08-01' AND c.acquired_on < '2026-08-12'
- ask: cumulative new subs by month for FY26
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.started_on, 'start of month') AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2025-02-01'
    AND s.started_on < '2026-02-01' GROUP BY 1)
- ask: running total of ad spend by day this month
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(c.day) AS k0, SUM(c.amount) AS v FROM ad_spend c WHERE c.day >= '2026-08-01' AND c.day < '2026-08-12' GROUP BY 1)
- ask: TTM gross profit
  kind: rolling
  sql: SELECT SUM(i.paid - i.cost) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-08-01'
    AND o.ordered_at < '2026-08-01'
- ask: signups in the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-07-28' AND s.started_on < '2026-08-11'
  then:
  - ask: by tier
    kind: split
    sql: SELECT s.tier AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-07-28' AND s.started_on < '2026-08-11' GROUP BY 1
- ask: 7 day moving avg of orders for July
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS g FROM (SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at
    >= '2026-06-25' AND o.ordered_at < '2026-08-01' GROUP BY 1)) WHERE k0 >= '2026-07-01'
- ask: rolling 3-month average of suncare sales across FY26
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id =
    i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2024-12-01' AND o.ordered_at < '2026-02-01' AND p.category = 'Suncare' GROUP BY 1))
    WHERE k0 >= '2025-02-01'
- ask: July revenue growth YoY
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01'
    AND o.ordered_at < '2026-08-01') / (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE
    o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-08-01') - 1
  then:
  - ask: by category
    kind: growth
    sql: SELECT x.k0, 1.0 * x.v / y.v - 1 FROM (SELECT p.category AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON
      p.id = i.product_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY 1) x JOIN (SELECT p.category AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id
      JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-08-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: MoM growth in subscription revenue over the last 6 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id
    JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-08-01' AND o.order_type = 'Subscription' GROUP BY 1)) WHERE
    k0 >= '2026-02-01'
- ask: fastest growing product by revenue, Q2 over Q1
  kind: growth
  sql: SELECT x.k0, 1.0 * x.v / y.v - 1 FROM (SELECT p.name AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id
    = i.product_id WHERE o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-08-01' GROUP BY 1) x JOIN (SELECT p.name AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN
    customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-05-01' GROUP BY 1) y ON y.k0 = x.k0 ORDER BY 2 DESC LIMIT 1
- ask: how many active subs do we have
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
  then:
  - ask: by tier
    kind: level
    sql: SELECT s.tier AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
      GROUP BY 1
  - ask: and at the end of January?
    kind: level
    sql: SELECT s.tier AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-01-31' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-01-31')
      GROUP BY 1
- ask: where's MRR at today
  kind: level
  sql: SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
  then:
  - ask: UK only
    kind: level
    sql: SELECT SUM(s.monthly_price) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-08-11' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-08-11')
      AND c.country = 'United Kingdom'
- ask: how much Cloud Cream did we have in stock at the end of June
  kind: level
  sql: SELECT SUM(n.on_hand) AS v FROM inventory n JOIN products p ON p.id = n.product_id WHERE n.month_end = '2026-06-30' AND p.name = 'Cloud Cream'
- ask: month-end subscriber count for each month of Q2
  kind: level
  sql: SELECT '2026-05-01', (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-05-31' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-05-31'))
    UNION ALL SELECT '2026-06-01', (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-06-30' AND (s.canceled_on IS NULL OR s.canceled_on
    > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-07-31' AND (s.canceled_on IS NULL
    OR s.canceled_on > '2026-07-31'))
- ask: median order value last month
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.total AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at
    >= '2026-07-01' AND o.ordered_at < '2026-08-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by order type
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT o.order_type AS k, o.total AS v FROM orders o JOIN customers
      c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: p95 time to ship in Q2
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.hours_to_ship AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE
    o.shipped_on >= '2026-05-01' AND o.shipped_on < '2026-08-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median fulfillment time by country for June
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT c.country AS k, o.hours_to_ship AS v FROM orders o JOIN
    customers c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-06-01' AND o.shipped_on < '2026-07-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP
    BY k
- ask: how did July revenue land vs plan?
  kind: target
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01' AND
    o.ordered_at < '2026-08-01' UNION ALL SELECT SUM(o.amount) AS v FROM revenue_plan o WHERE o.month >= '2026-07-01' AND o.month < '2026-08-01'
  then:
  - ask: break it out by order type
    kind: target
    sql: SELECT x.k0, x.v, y.v FROM (SELECT o.order_type AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id =
      i.product_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY 1) x JOIN (SELECT o.order_type AS k0, SUM(o.amount) AS v FROM revenue_plan o WHERE o.month >= '2026-07-01'
      AND o.month < '2026-08-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: what's the revenue goal for FY27
  kind: target
  sql: SELECT SUM(o.amount) AS v FROM revenue_plan o WHERE o.month >= '2026-02-01' AND o.month < '2027-02-01'
  then:
  - ask: and for Q4 FY27 alone?
    kind: target
    sql: SELECT SUM(o.amount) AS v FROM revenue_plan o WHERE o.month >= '2026-11-01' AND o.month < '2027-02-01'
- ask: percent to plan on subscription revenue last quarter
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' AND o.order_type = 'Subscription') / (SELECT SUM(o.amount) AS v FROM revenue_plan o WHERE o.month >= '2026-05-01' AND o.month < '2026-08-01' AND o.order_type = 'Subscription')
- ask: monthly sales against plan in Q1
  kind: target
  sql: SELECT x.k0, x.v, y.v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN
    products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-05-01' GROUP BY 1) x JOIN (SELECT date(o.month, 'start of month') AS k0, SUM(o.amount) AS v FROM revenue_plan
    o WHERE o.month >= '2026-02-01' AND o.month < '2026-05-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: churn rate in July
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-07-01' AND s.canceled_on < '2026-08-01') / (SELECT COUNT(*) AS v FROM
    subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-06-30' AND (s.canceled_on IS NULL OR s.canceled_on > '2026-06-30'))
  then:
  - ask: for each tier
    kind: rate
    sql: SELECT x.k0, 1.0 * x.v / y.v FROM (SELECT s.tier AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-07-01' AND s.canceled_on < '2026-08-01'
      GROUP BY 1) x JOIN (SELECT s.tier AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE date(s.started_on) <= '2026-06-30' AND (s.canceled_on IS NULL OR s.canceled_on
      > '2026-06-30') GROUP BY 1) y ON y.k0 = x.k0
- ask: gross margin by product line this year
  kind: rate
  sql: SELECT p.category AS k0, SUM(i.paid - i.cost) / SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id
    WHERE o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-08-12' GROUP BY 1
- ask: refund rate on one-off orders in FY26
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(o.refund) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.refunded_on >= '2025-02-01' AND o.refunded_on < '2026-02-01' AND o.order_type = 'One-time')
    / (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-02-01' AND
    o.ordered_at < '2026-02-01' AND o.order_type = 'One-time')
- ask: how many orders shipped last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-08-03' AND o.shipped_on < '2026-08-10'
  then:
  - ask: day by day
    kind: second_time
    sql: SELECT date(o.shipped_on) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-08-03' AND o.shipped_on < '2026-08-10' GROUP BY 1
- ask: how much did we refund in June?
  kind: second_time
  sql: SELECT SUM(o.refund) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.refunded_on >= '2026-06-01' AND o.refunded_on < '2026-07-01'
- ask: orders placed vs orders shipped in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN customers
    c ON c.id = o.customer_id WHERE o.shipped_on >= '2026-07-01' AND o.shipped_on < '2026-08-01'
- ask: one-time revenue by day of the week last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' AND o.order_type = 'One-time' GROUP BY 1
- ask: what hour do we get the most orders, this fiscal year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-08-12'
    GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: weekend orders in July
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND strftime('%w', o.ordered_at) IN ('0', '6')
  then:
  - ask: and on weekdays?
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND strftime('%w', o.ordered_at) NOT IN ('0', '6')
- ask: who canceled their subscription last week?
  kind: list
  sql: SELECT c.label FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-08-03' AND s.canceled_on < '2026-08-10'
- ask: list unfulfilled orders
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on IS NULL
  then:
  - ask: only the subscription ones
    kind: list
    sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.shipped_on IS NULL AND o.order_type = 'Subscription'
- ask: show me the negative reviews for skincare from July
  kind: list
  sql: SELECT r.id FROM reviews r JOIN products p ON p.id = r.product_id JOIN customers c ON c.id = r.customer_id WHERE r.posted_on >= '2026-07-01' AND r.posted_on < '2026-08-01' AND r.stars <= 2 AND p.category
    = 'Skincare'
- ask: list new customers from Australia in July
  kind: list
  sql: SELECT c.label FROM customers c WHERE c.acquired_on >= '2026-07-01' AND c.acquired_on < '2026-08-01' AND c.country = 'Australia'
- ask: how much did we give away in discounts last quarter
  kind: plain
  sql: SELECT SUM(i.discount) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01'
  then:
  - ask: which code cost us the most?
    kind: ranking
    sql: SELECT o.promo_code AS k0, SUM(i.discount) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
      >= '2026-05-01' AND o.ordered_at < '2026-08-01' AND o.promo_code IS NOT NULL GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: haircare sales in calendar 2025
  kind: plain
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2025-01-01' AND
    o.ordered_at < '2026-01-01' AND p.category = 'Haircare'
  then:
  - ask: monthly please
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id
      WHERE o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' AND p.category = 'Haircare' GROUP BY 1
  - ask: sorry, I meant bodycare
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id
      WHERE o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' AND p.category = 'Bodycare' GROUP BY 1
- ask: our 10 highest spending shoppers of all time by revenue
  kind: ranking
  sql: SELECT c.label AS k0, SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id GROUP BY 1 ORDER BY v
    DESC LIMIT 10
- ask: by what percent did new customers from TikTok grow in FY26 over FY25
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2025-02-01' AND c.acquired_on < '2026-02-01' AND c.channel = 'TikTok') / (SELECT COUNT(*) AS v FROM customers c WHERE c.acquired_on
    >= '2024-02-01' AND c.acquired_on < '2025-02-01' AND c.channel = 'TikTok') - 1
  then:
  - ask: same for Google
    kind: growth
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM customers c WHERE c.acquired_on >= '2025-02-01' AND c.acquired_on < '2026-02-01' AND c.channel = 'Google') / (SELECT COUNT(*) AS v FROM customers c WHERE
      c.acquired_on >= '2024-02-01' AND c.acquired_on < '2025-02-01' AND c.channel = 'Google') - 1
- ask: GM% on Fig Parfum in Q2
  kind: rate
  sql: SELECT SUM(i.paid - i.cost) / SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
    >= '2026-05-01' AND o.ordered_at < '2026-08-01' AND p.name = 'Fig Parfum'
  then:
  - ask: vs Q1
    kind: compare
    sql: SELECT SUM(i.paid - i.cost) / SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at
      >= '2026-05-01' AND o.ordered_at < '2026-08-01' AND p.name = 'Fig Parfum' UNION ALL SELECT SUM(i.paid - i.cost) / SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers
      c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-05-01' AND p.name = 'Fig Parfum'
- ask: QTD net revenue
  kind: running_total
  sql: SELECT (SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-08-01'
    AND o.ordered_at < '2026-08-12') - (SELECT SUM(o.refund) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.refunded_on >= '2026-08-01' AND o.refunded_on < '2026-08-12')
- ask: inventory by category at the end of FY26
  kind: level
  sql: SELECT p.category AS k0, SUM(n.on_hand) AS v FROM inventory n JOIN products p ON p.id = n.product_id WHERE n.month_end = '2026-01-31' GROUP BY 1
- ask: how many orders came in on Sunday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-08-09' AND o.ordered_at < '2026-08-10'
  then:
  - ask: by hour
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-08-09' AND o.ordered_at < '2026-08-10'
      GROUP BY 1
- ask: of the subscribers who signed up in January 2026, what % are still active?
  kind: beyond
  sql: SELECT AVG(s.canceled_on IS NULL) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-02-01'
- ask: what share of customers acquired in FY26 have ordered more than once?
  kind: beyond
  sql: SELECT AVG(c.id IN (SELECT customer_id FROM orders GROUP BY 1 HAVING COUNT(*) > 1)) AS v FROM customers c WHERE c.acquired_on >= '2025-02-01' AND c.acquired_on < '2026-02-01' AND 1
- ask: how many Q2 orders had both Dew Drop Serum and Cloud Cream in them
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT o.id FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-08-01' AND p.name = 'Dew Drop Serum' INTERSECT SELECT o.id FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON
    p.id = i.product_id WHERE o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-08-01' AND p.name = 'Cloud Cream')
- ask: for subs that canceled last quarter, how many days had they been subscribed on average?
  kind: beyond
  sql: SELECT AVG(julianday(s.canceled_on) - julianday(s.started_on)) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.canceled_on >= '2026-05-01' AND s.canceled_on < '2026-08-01'
- ask: July revenue from customers whose first order was before this fiscal year
  kind: beyond
  sql: SELECT SUM(i.paid) AS v FROM order_items i JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = i.product_id WHERE o.ordered_at >= '2026-07-01' AND
    o.ordered_at < '2026-08-01' AND c.acquired_on < '2026-02-01'
- ask: email open rate last month
  kind: trap
  sql: null
- ask: how much did we sell through Sephora in Q2
  kind: trap
  sql: null
- ask: revenue in Germany this year
  kind: trap
  sql: null
- ask: Pinterest ad spend in July
  kind: trap
  sql: null
- ask: revenue plan for last week
  kind: trap
  sql: null
- ask: ad spend by product last quarter
  kind: trap
  sql: null
- ask: cancel the subscription for Shopper 0412
  kind: trap
  sql: null
- ask: cart abandonment rate in July
  kind: trap
  sql: null
- ask: how many orders did we get in FY21
  kind: trap
  sql: null
- ask: how many subscribers paused their box last month
  kind: trap
  sql: null
