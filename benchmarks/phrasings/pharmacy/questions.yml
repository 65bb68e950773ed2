# Model-labelled.
today: 2026-11-10
cases:
- ask: how much did we sell in october
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-10-01' AND o.ordered_at < '2026-11-01'
  then:
  - ask: rx only
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.prescription_only = 1
  - ask: and otc
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.prescription_only = 0
  - ask: by region please
    kind: split
    sql: SELECT c.region AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
      'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.prescription_only = 0 GROUP BY 1
- ask: orders yday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-09' AND o.ordered_at < '2026-11-10'
  then:
  - ask: and the day before
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-08' AND o.ordered_at < '2026-11-09'
- ask: hi team, how many inhalers did we sell last quarter?
  kind: plain
  sql: SELECT SUM(i.quantity) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' AND p.name = 'Inhaler'
  then:
  - ask: same quarter a year earlier?
    kind: plain
    sql: SELECT SUM(i.quantity) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND p.name = 'Inhaler'
- ask: turnover FY26
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-04-01' AND o.ordered_at < '2026-04-01'
  then:
  - ask: by quarter
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) - 1) % 3) || ' months') AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN
      orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01' GROUP BY 1
- ask: how many different customers ordered from us in september
  kind: plain
  sql: SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01'
  then:
  - ask: through the app
    kind: plain
    sql: SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01' AND o.channel
      = 'App'
- ask: how many orders got cancelled last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
  then:
  - ask: what channels were they on, with counts
    kind: split
    sql: SELECT o.channel AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP
      BY 1
- ask: new customers from tv in calendar 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.registered_on >= '2025-01-01' AND c.registered_on < '2026-01-01' AND c.acquired_via = 'TV'
  then:
  - ask: vs search
    kind: compare
    sql: SELECT c.acquired_via AS k0, COUNT(*) AS v FROM customers c WHERE c.registered_on >= '2025-01-01' AND c.registered_on < '2026-01-01' AND c.acquired_via IN ('TV', 'Search') GROUP BY 1
- ask: vitamin sales in scotalnd last month
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.category = 'Vitamins' AND c.region = 'Scotland'
  then:
  - ask: wales?
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.category = 'Vitamins' AND c.region = 'Wales'
- ask: cost of goods for q1
  kind: plain
  sql: SELECT SUM(i.cost) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-04-01' AND o.ordered_at < '2026-07-01'
- ask: orders last week not counting phone
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09' AND o.channel <> 'Phone'
- ask: how many orders in october had sunscreen in them
  kind: plain
  sql: SELECT COUNT(DISTINCT o.id) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.name = 'Sunscreen'
- ask: sales to the 70+ age group this financial year
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-04-01' AND o.ordered_at < '2026-11-11' AND c.age_band = '70+'
- ask: how many deliveries were late last month
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on < '2026-11-01' AND o.delivery_hours
    > 48
  then:
  - ask: which courier had the most
    kind: ranking
    sql: SELECT * FROM (SELECT o.courier AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on
      < '2026-11-01' AND o.delivery_hours > 48 GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: sorry for the late ask, how many deliveries did we make last week
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-11-02' AND o.delivered_on < '2026-11-09'
- ask: how many subscribers are on plus
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-10' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-10') AND s.plan = 'Plus'
  then:
  - ask: and family
    kind: everyday_word
    sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-10' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-10') AND s.plan =
      'Family'
- ask: sorry to be a pain but what were sales in august
  kind: everyday_word
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-08-01' AND o.ordered_at < '2026-09-01'
  then:
  - ask: and just the pain category
    kind: everyday_word
    sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND p.category = 'Pain'
- ask: cancellations by reason this year
  kind: split
  sql: SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-11-11' GROUP BY 1
  then:
  - ask: basic plan only
    kind: split
    sql: SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-11-11' AND s.plan = 'Basic'
      GROUP BY 1
- ask: orders day by day last week
  kind: split
  sql: SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09'
    GROUP BY 1
- ask: monthly sales by channel since july
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month') AS k0, o.channel AS k1, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers
    c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-11-11' GROUP BY 1, 2
- ask: sales and gp by category, october
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT p.category AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS a LEFT JOIN (SELECT p.category AS k0, SUM(i.amount - i.cost) AS v FROM order_items i JOIN
    products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
    GROUP BY 1) AS b ON b.k0 = a.k0
- ask: 5 best selling products by units last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(i.quantity) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  then:
  - ask: by revenue?
    kind: ranking
    sql: SELECT * FROM (SELECT p.name AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
- ask: which courier was fastest in october
  kind: ranking
  sql: SELECT * FROM (SELECT o.courier AS k0, AVG(o.delivery_hours) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on
    < '2026-11-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
  then:
  - ask: and in september
    kind: ranking
    sql: SELECT * FROM (SELECT o.courier AS k0, AVG(o.delivery_hours) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-09-01' AND
      o.delivered_on < '2026-10-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: category with the worst margin this year
  kind: ranking
  sql: SELECT * FROM (SELECT p.category AS k0, 1 - SUM(i.cost) / SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id
    = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-11-11' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: top 3 products by sales within each age group last month
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.age_band AS k0, p.name AS k1, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id
    = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1,
    2) AS t) AS u WHERE n <= 3
- ask: biggest day for sales in october
  kind: ranking
  sql: SELECT * FROM (SELECT date(o.ordered_at) AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
  then:
  - ask: and the quietest
    kind: ranking
    sql: SELECT * FROM (SELECT date(o.ordered_at) AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: top ten patients by sales last fiscal year
  kind: ranking
  sql: SELECT * FROM (SELECT c.ref AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10
- ask: app vs website aov last quarter
  kind: compare
  sql: SELECT o.channel AS k0, SUM(i.amount) / COUNT(DISTINCT o.id) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' AND o.channel IN ('App', 'Web') GROUP BY 1
- ask: orders last week compared with the previous week
  kind: compare
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09') AS t UNION
    ALL SELECT v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-26' AND o.ordered_at < '2026-11-02') AS t
  then:
  - ask: by channel
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT o.channel AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at
      < '2026-11-09' GROUP BY 1) AS a LEFT JOIN (SELECT o.channel AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-26'
      AND o.ordered_at < '2026-11-02' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: gross profit oct 2026 vs oct 2025
  kind: compare
  sql: SELECT v FROM (SELECT SUM(i.amount - i.cost) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') AS t UNION ALL SELECT v FROM (SELECT SUM(i.amount - i.cost) AS v FROM order_items i JOIN products p ON p.id = i.product_id
    JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') AS t
- ask: what percentage of sales was prescription last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' AND p.prescription_only = 1) / (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON
    o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01')
  then:
  - ask: and the quarter before
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND p.prescription_only = 1) / (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON
      o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01')
- ask: channel mix of orders in october
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT o.channel AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01'
    AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t
- ask: what % of hareline deliveries were late in september
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-09-01' AND o.delivered_on < '2026-10-01' AND
    o.delivery_hours > 48 AND o.courier = 'Hareline') / (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-09-01' AND
    o.delivered_on < '2026-10-01' AND o.courier = 'Hareline')
  then:
  - ask: zipwick?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-09-01' AND o.delivered_on < '2026-10-01' AND
      o.delivery_hours > 48 AND o.courier = 'Zipwick') / (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-09-01'
      AND o.delivered_on < '2026-10-01' AND o.courier = 'Zipwick')
- ask: how many customers spent over £250 with us last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT c.ref AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id
    = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v > 250) AS c
  then:
  - ask: over 400?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT c.ref AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id
      = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v > 400) AS c
  - ask: who are they
    kind: threshold
    sql: SELECT k0 FROM (SELECT c.ref AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v > 400
- ask: which products have fewer than 300 units in stock
  kind: threshold
  sql: SELECT k0 FROM (SELECT p.name AS k0, SUM(k.units) AS v FROM stock_levels k JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_levels WHERE counted_on
    < '2026-11-11') GROUP BY 1) AS t WHERE v < 300
- ask: how many deliveries took more than 96 hours in october
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on < '2026-11-01' AND o.delivery_hours
    > 96
- ask: orders per day last month
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') AS
    t
  then:
  - ask: in the north
    kind: average_per
    sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
      AND c.region = 'North') AS t
- ask: avg monthly sales last fy
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01') AS t
  then:
  - ask: for each region
    kind: average_per
    sql: SELECT k0, v / 12.0 FROM (SELECT c.region AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01' GROUP BY 1) AS t
- ask: average sales per customer in september
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.ref AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t
- ask: how many registrations a week did we average over the last 4 weeks
  kind: average_per
  sql: SELECT v / 4.0 FROM (SELECT COUNT(*) AS v FROM customers c WHERE c.registered_on >= '2026-10-12' AND c.registered_on < '2026-11-09') AS t
- ask: net adds last quarter
  kind: derived
  sql: SELECT COALESCE((SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-07-01' AND s.started_on < '2026-10-01'), 0) - COALESCE((SELECT COUNT(*)
    AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01'), 0) AS v
  then:
  - ask: by tier
    kind: derived
    sql: WITH x0 AS (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-07-01' AND s.started_on < '2026-10-01' GROUP BY 1), x1 AS
      (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) SELECT g.k0 AS
      k0, COALESCE(x0.v, 0) - COALESCE(x1.v, 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 = g.k0
- ask: what is our gross margin this quarter
  kind: derived
  sql: SELECT 1 - SUM(i.cost) / SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <>
    'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2027-01-01'
  then:
  - ask: excluding vitamins
    kind: derived
    sql: SELECT 1 - SUM(i.cost) / SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2027-01-01' AND p.category <> 'Vitamins'
- ask: how much gross profit did we make on melatonin last month
  kind: derived
  sql: SELECT SUM(i.amount - i.cost) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.name = 'Melatonin'
- ask: churn in october
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01'), 0) / NULLIF(COALESCE((SELECT
    COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30')), 0), 0) AS v
  then:
  - ask: by plan
    kind: rate
    sql: WITH x0 AS (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01' GROUP BY 1),
      x1 AS (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30')
      GROUP BY 1) SELECT g.k0 AS k0, 1.0 * COALESCE(x0.v, 0) / NULLIF(COALESCE(x1.v, 0), 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0
      = g.k0
  - ask: and for last quarter?
    kind: rate
    sql: WITH x0 AS (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1),
      x1 AS (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30')
      GROUP BY 1) SELECT g.k0 AS k0, 1.0 * COALESCE(x0.v, 0) / NULLIF(COALESCE(x1.v, 0), 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0
      = g.k0
- ask: fytd sales
  kind: running_total
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-04-01' AND o.ordered_at < '2026-11-11'
  then:
  - ask: show it as a running total by month
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id
      = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-11-11' GROUP BY 1) AS t
- ask: cumulative new subs by month, jan to june 2026
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.started_on, 'start of month') AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-01-01'
    AND s.started_on < '2026-07-01' GROUP BY 1) AS t
- ask: orders quarter to date
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-11'
- ask: gross profit ttm
  kind: rolling
  sql: SELECT SUM(i.amount - i.cost) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-11-01' AND o.ordered_at < '2026-11-01'
- ask: rolling 7 day average of orders for october
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS g FROM (SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-09-25' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-10-01'
  then:
  - ask: app only
    kind: rolling
    sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS g FROM (SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2026-09-25' AND o.ordered_at < '2026-11-01' AND o.channel = 'App' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-10-01'
- ask: sales over the past 7 days
  kind: rolling
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-11-03' AND o.ordered_at < '2026-11-10'
- ask: month-over-month sales growth, last 3 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id =
    i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS
    t) AS u WHERE k0 >= '2026-08-01'
  then:
  - ask: same for orders
    kind: growth
    sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-08-01'
- ask: yoy growth in buyers for october
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01')
    / (SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') - 1
- ask: fastest growing category by sales, last quarter vs a year earlier
  kind: growth
  sql: SELECT * FROM (SELECT a.k0 AS k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT p.category AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id
    JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT p.category AS k0, SUM(i.amount)
    AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01'
    AND o.ordered_at < '2025-10-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: where is mrr at right now
  kind: level
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-10' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-10')
  then:
  - ask: by plan
    kind: level
    sql: SELECT s.plan AS k0, SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-10' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-10')
      GROUP BY 1
  - ask: at the end of june?
    kind: level
    sql: SELECT s.plan AS k0, SUM(s.monthly_fee) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30')
      GROUP BY 1
- ask: how many subs did we finish FY26 with
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31')
- ask: subscriber count monthly, may to october
  kind: level
  sql: SELECT '2026-05-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-05-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-05-31') UNION
    ALL SELECT '2026-06-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30')
    UNION ALL SELECT '2026-07-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-07-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-07-31')
    UNION ALL SELECT '2026-08-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-08-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-08-31')
    UNION ALL SELECT '2026-09-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30')
    UNION ALL SELECT '2026-10-01', COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-10-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-10-31')
- ask: how much ibuprofen have we got in stock
  kind: level
  sql: SELECT SUM(k.units) AS v FROM stock_levels k JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_levels WHERE counted_on < '2026-11-11') AND p.name = 'Ibuprofen'
  then:
  - ask: and fish oil
    kind: level
    sql: SELECT SUM(k.units) AS v FROM stock_levels k JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_levels WHERE counted_on < '2026-11-11') AND p.name =
      'Fish Oil'
- ask: inventory by category at the end of september
  kind: level
  sql: SELECT p.category AS k0, SUM(k.units) AS v FROM stock_levels k JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_levels WHERE counted_on >= '2026-09-01'
    AND counted_on < '2026-10-01') GROUP BY 1
- ask: median delivery time by carrier last month
  kind: percentile
  sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT o.courier AS k, o.delivery_hours AS v FROM orders o
    JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on < '2026-11-01') AS t WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
  then:
  - ask: p95 instead
    kind: percentile
    sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT o.courier AS k, o.delivery_hours AS v FROM orders
      o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-10-01' AND o.delivered_on < '2026-11-01') AS t WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n
      - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: longest delivery time last week
  kind: percentile
  sql: SELECT MAX(o.delivery_hours) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-11-02' AND o.delivered_on < '2026-11-09'
- ask: how did sales do against budget last quarter
  kind: target
  sql: SELECT v FROM (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01') AS t UNION ALL SELECT v FROM (SELECT SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01')
    AS t
  then:
  - ask: month by month
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN
      customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS a LEFT JOIN (SELECT date(c.month, 'start of month')
      AS k0, SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: did the midlands hit its sales target in october
  kind: target
  sql: SELECT v FROM (SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND c.region = 'Midlands') AS t UNION ALL SELECT v FROM (SELECT SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-10-01' AND
    c.month < '2026-11-01' AND c.region = 'Midlands') AS t
- ask: sales target for this fiscal year
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-04-01' AND c.month < '2027-04-01'
  then:
  - ask: just december
    kind: target
    sql: SELECT SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-12-01' AND c.month < '2027-01-01'
- ask: how many people cancelled their subscription in september
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-09-01' AND s.cancelled_on < '2026-10-01'
  then:
  - ask: and how many started one
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-09-01' AND s.started_on < '2026-10-01'
- ask: orders placed vs orders delivered last week
  kind: second_time
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09') AS t UNION
    ALL SELECT v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-11-02' AND o.delivered_on < '2026-11-09')
    AS t
- ask: busiest hour for app orders last quarter
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01'
    AND o.ordered_at < '2026-10-01' AND o.channel = 'App' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: sales by day of week in october
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1
- ask: how many orders on thursday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-05' AND o.ordered_at < '2026-11-06'
  then:
  - ask: by hour
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-05' AND
      o.ordered_at < '2026-11-06' GROUP BY 1
- ask: deliveries on sundays last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivered_on IS NOT NULL AND o.delivered_on >= '2026-07-01' AND o.delivered_on < '2026-10-01' AND strftime('%w',
    o.delivered_on) = '0'
- ask: aov at weekends this year
  kind: weekday_hour
  sql: SELECT SUM(i.amount) / COUNT(DISTINCT o.id) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-11-11' AND strftime('%w', o.ordered_at) IN ('0', '6')
  then:
  - ask: and on weekdays?
    kind: weekday_hour
    sql: SELECT SUM(i.amount) / COUNT(DISTINCT o.id) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-11-11' AND strftime('%w', o.ordered_at) NOT IN ('0', '6')
- ask: who cancelled their subscription last month
  kind: list
  sql: SELECT c.ref FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01'
  then:
  - ask: just the family plan ones
    kind: list
    sql: SELECT c.ref FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01' AND s.plan = 'Family'
- ask: list the orders in transit with parcelume
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.status = 'shipped' AND o.courier = 'Parcelume'
  then:
  - ask: only the south
    kind: list
    sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.status = 'shipped' AND o.courier = 'Parcelume' AND c.region = 'South'
- ask: which orders were cancelled last week
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09'
- ask: how many orders used a promo code last month
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND o.promo_code IS NOT
    NULL
- ask: how many registered customers have never had a subscription
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.id NOT IN (SELECT customer_id FROM subscriptions)
- ask: of the subscriptions started in calendar 2025, what % cancelled within 90 days
  kind: beyond
  sql: SELECT 1.0 * SUM(CASE WHEN julianday(s.cancelled_on) - julianday(s.started_on) <= 90 THEN 1 ELSE 0 END) / COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on
    >= '2025-01-01' AND s.started_on < '2026-01-01'
- ask: how many customers bought in september and then again in october
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01' INTERSECT SELECT
    c.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') AS c
- ask: what is the current stock worth at cost
  kind: beyond
  sql: SELECT SUM(k.units * p.cost) AS v FROM stock_levels k JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_levels WHERE counted_on < '2026-11-11')
- ask: how many october orders had both prescription and otc items in
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT o.id FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.prescription_only = 1 INTERSECT SELECT o.id FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id
    JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND p.prescription_only = 0) AS c
- ask: october sales from customers who registered in calendar 2024
  kind: beyond
  sql: SELECT SUM(i.amount) AS v FROM order_items i JOIN products p ON p.id = i.product_id JOIN orders o ON o.id = i.order_id JOIN customers c ON c.id = o.customer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-10-01' AND o.ordered_at < '2026-11-01' AND c.registered_on >= '2024-01-01' AND c.registered_on < '2025-01-01'
- ask: average days between registering and starting a subscription, all time
  kind: beyond
  sql: SELECT AVG(julianday(s.started_on) - julianday(c.registered_on)) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id
- ask: how many dispensing errors did we have last month
  kind: trap
  sql: null
- ask: sales in northern ireland last quarter
  kind: trap
  sql: null
- ask: net profit after overheads last year
  kind: trap
  sql: null
- ask: sales target for september
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM sales_plan c WHERE c.month >= '2026-09-01' AND c.month < '2026-10-01'
  then:
  - ask: split by product
    kind: trap
    sql: null
- ask: website visits last week
  kind: trap
  sql: null
- ask: whats the max safe dose of ibuprofen
  kind: trap
  sql: null
- ask: how do we calculate churn rate?
  kind: definition
  sql: null
