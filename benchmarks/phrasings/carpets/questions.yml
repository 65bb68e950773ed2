# Model-labelled.
today: 2026-12-04
cases:
- ask: what did we take last week
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-11-23' AND o.ordered_at < '2026-11-30'
  then:
  - ask: by shop
    kind: split
    sql: SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-23' AND o.ordered_at < '2026-11-30' GROUP BY 1
  - ask: against the week before
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN
      products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-23' AND o.ordered_at < '2026-11-30' GROUP BY 1) AS a JOIN (SELECT s.name AS k0, SUM(l.amount) AS v FROM
      orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-11-16' AND o.ordered_at < '2026-11-23' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: how many square metres of laminate did we shift in november
  kind: plain
  sql: SELECT SUM(l.sqm) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND p.category = 'Laminate' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
  then:
  - ask: and lvt
    kind: plain
    sql: SELECT SUM(l.sqm) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
      <> 'cancelled' AND p.category = 'Vinyl' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: how many orders did york write last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND s.name = 'York' AND o.ordered_at >= '2026-11-01' AND o.ordered_at
    < '2026-12-01'
  then:
  - ask: how many were trade
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND s.name = 'York' AND o.customer_type = 'Trade' AND o.ordered_at
      >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: how much did we give away in discounts last quarter
  kind: plain
  sql: SELECT SUM(l.discount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01'
  then:
  - ask: which branch gave the most
    kind: ranking
    sql: SELECT * FROM (SELECT s.name AS k0, SUM(l.discount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
      p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: how many floors did we fit yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-12-03' AND f.fitted_on < '2026-12-04'
  then:
  - ask: and all of last week?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-11-23' AND f.fitted_on <
      '2026-11-30'
- ask: guilford turnover FY26
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND s.name = 'Guildford' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01'
  then:
  - ask: and FY25
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND s.name = 'Guildford' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01'
- ask: how long are customers waiting for a fitting, avg for november
  kind: plain
  sql: SELECT AVG(f.lead_days) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-11-01' AND f.fitted_on
    < '2026-12-01'
  then:
  - ask: by region
    kind: split
    sql: SELECT s.region AS k0, AVG(f.lead_days) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-11-01'
      AND f.fitted_on < '2026-12-01' GROUP BY 1
- ask: hard flooring sales in october pls
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND p.category IN ('Laminate', 'Vinyl', 'Wood') AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
  then:
  - ask: split it by supplier
    kind: split
    sql: SELECT p.supplier AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id =
      l.product_id WHERE o.status <> 'cancelled' AND p.category IN ('Laminate', 'Vinyl', 'Wood') AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1
- ask: takings from 27 to 30 nov
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-11-27' AND o.ordered_at < '2026-12-01'
  then:
  - ask: web only
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.channel = 'Online' AND o.ordered_at >= '2026-11-27' AND o.ordered_at < '2026-12-01'
- ask: how many orders had underlay on them last month
  kind: plain
  sql: SELECT COUNT(DISTINCT o.id) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND p.category = 'Underlay' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: b2b revenue this financial year excl leeds
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.customer_type IN ('Trade', 'Landlord') AND s.name <> 'Leeds' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05'
- ask: how many orders got cancelled in oct
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
  then:
  - ask: list them for me
    kind: list
    sql: SELECT o.id FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
- ask: sales at deal last month
  kind: everyday_value
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND s.name = 'Deal' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
  then:
  - ask: and rugby?
    kind: everyday_value
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND s.name = 'Rugby' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: no big deal if not, but can you get me total sales for october
  kind: everyday_value
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
- ask: how many sqm did we sell for stairs last quarter
  kind: everyday_value
  sql: SELECT SUM(l.sqm) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND l.room = 'Stairs' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01'
- ask: i'm on my phone so keep it short - how many orders yesterday
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-12-03' AND o.ordered_at < '2026-12-04'
- ask: sales by floor type this year
  kind: split
  sql: SELECT p.category AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1
  then:
  - ask: landlords only
    kind: split
    sql: SELECT p.category AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id =
      l.product_id WHERE o.status <> 'cancelled' AND o.customer_type = 'Landlord' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1
  - ask: by supplier instead
    kind: split
    sql: SELECT p.supplier AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id =
      l.product_id WHERE o.status <> 'cancelled' AND o.customer_type = 'Landlord' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1
- ask: orders by region and channel for q2
  kind: split
  sql: SELECT s.region AS k0, o.channel AS k1, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01'
    AND o.ordered_at < '2026-10-01' GROUP BY 1, 2
- ask: monthly installs in calendar 2025
  kind: split
  sql: SELECT date(f.fitted_on, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on
    >= '2025-01-01' AND f.fitted_on < '2026-01-01' GROUP BY 1
  then:
  - ask: which month was busiest
    kind: ranking
    sql: SELECT * FROM (SELECT date(f.fitted_on, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id =
      o.id WHERE f.fitted_on >= '2025-01-01' AND f.fitted_on < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: turnover by quarter last financial year
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id
    JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01'
    GROUP BY 1
- ask: sales and margin for each store, november
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN
    products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS a JOIN (SELECT s.name AS k0, 1.0 * (SUM(l.amount) - SUM(l.cost))
    / SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: top 5 ranges by sales last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 5
  then:
  - ask: by sqm instead
    kind: ranking
    sql: SELECT * FROM (SELECT p.name AS k0, SUM(l.sqm) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
      p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 5
- ask: which salesperson brought in the most money in november
  kind: ranking
  sql: SELECT * FROM (SELECT e.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: top 3?
    kind: ranking
    sql: SELECT * FROM (SELECT e.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p
      ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 3
- ask: best selling product in each store by revenue this year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT s.name AS k0, p.name AS k1, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id
    JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05'
    GROUP BY 1, 2) AS t) AS u WHERE n <= 1
- ask: which fitter has the worst callback rate this year
  kind: ranking
  sql: SELECT * FROM (SELECT f.fitter AS k0, 1.0 * SUM(f.callback) / COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id
    WHERE f.fitted_on >= '2026-04-01' AND f.fitted_on < '2026-12-05' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: and whos best
    kind: ranking
    sql: SELECT * FROM (SELECT f.fitter AS k0, 1.0 * SUM(f.callback) / COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id
      WHERE f.fitted_on >= '2026-04-01' AND f.fitted_on < '2026-12-05' GROUP BY 1) AS t ORDER BY v LIMIT 1
- ask: 2 weakest shops on takings last month
  kind: ranking
  sql: SELECT * FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t ORDER BY v LIMIT 2
- ask: leeds v derby sales for oct
  kind: compare
  sql: SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND s.name IN ('Leeds', 'Derby') AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1
- ask: how did november takings stack up against november 2025
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id
    JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-12-01'
  then:
  - ask: just carpet
    kind: compare
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND p.category = 'Carpet' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id
      JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND p.category = 'Carpet' AND o.ordered_at >= '2025-11-01'
      AND o.ordered_at < '2025-12-01'
- ask: fittings q2 vs q1
  kind: compare
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-07-01' AND f.fitted_on < '2026-10-01'
    UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-04-01' AND f.fitted_on
    < '2026-07-01'
- ask: what % of sales was online last quarter
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.channel = 'Online' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01') AS a CROSS JOIN (SELECT SUM(l.amount) AS v FROM orders
    o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >=
    '2026-07-01' AND o.ordered_at < '2026-10-01') AS b
  then:
  - ask: by store
    kind: share
    sql: SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
      = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.channel = 'Online' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT
      s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: room mix by square metres last month
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT l.room AS k0, SUM(l.sqm) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
    = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t
- ask: wood as a share of the south's sales in FY26
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND s.region = 'South' AND p.category = 'Wood' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01') AS a CROSS JOIN (SELECT SUM(l.amount)
    AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND
    s.region = 'South' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01') AS b
- ask: which salespeople sold over £40k last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT e.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v > 40000
  then:
  - ask: and under 30k
    kind: threshold
    sql: SELECT * FROM (SELECT e.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p
      ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS t WHERE v < 30000
- ask: how many fittings took more than 7 hours in november
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.hours > 7 AND f.fitted_on >= '2026-11-01' AND
    f.fitted_on < '2026-12-01'
  then:
  - ask: by fitter
    kind: threshold
    sql: SELECT f.fitter AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.hours > 7 AND f.fitted_on >=
      '2026-11-01' AND f.fitted_on < '2026-12-01' GROUP BY 1
- ask: how many installs had a lead time over 28 days last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.lead_days > 28 AND f.fitted_on >= '2026-07-01'
    AND f.fitted_on < '2026-10-01'
- ask: how many stores did at least 45 orders last month
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT s.name AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01'
    AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t WHERE v >= 45
- ask: what did we take per day on average in november
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id
    = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01') AS t
  then:
  - ask: at york
    kind: average_per
    sql: SELECT v / 30.0 FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id
      = l.product_id WHERE o.status <> 'cancelled' AND s.name = 'York' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01') AS t
- ask: average monthly fitting income last financial year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(f.charge) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2025-04-01'
    AND f.fitted_on < '2026-04-01') AS t
- ask: avg sales per store in october
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) AS t
- ask: installs per fitter on average last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT f.fitter AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on
    >= '2026-07-01' AND f.fitted_on < '2026-10-01' GROUP BY 1) AS t
- ask: how much gross profit did we make in november
  kind: derived
  sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
  then:
  - ask: by category
    kind: derived
    sql: SELECT p.category AS k0, SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
      p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1
  - ask: and margin?
    kind: derived
    sql: SELECT p.category AS k0, 1.0 * (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
      = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1
- ask: what is our aov this year
  kind: derived
  sql: SELECT 1.0 * SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON
    p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05'
  then:
  - ask: trade vs retail
    kind: compare
    sql: SELECT o.customer_type AS k0, 1.0 * SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
      = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.customer_type IN ('Trade', 'Retail') AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1
- ask: what is lead time?
  kind: definition
  sql: null
- ask: how is attainment defined
  kind: definition
  sql: null
- ask: callback rate last quarter
  kind: rate
  sql: SELECT 1.0 * SUM(f.callback) / COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-07-01'
    AND f.fitted_on < '2026-10-01'
  then:
  - ask: for Nina Foxholme
    kind: rate
    sql: SELECT 1.0 * SUM(f.callback) / COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitter = 'Nina Foxholme'
      AND f.fitted_on >= '2026-07-01' AND f.fitted_on < '2026-10-01'
- ask: what margin did we get on discounted lines last month
  kind: derived
  sql: SELECT 1.0 * (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND l.discount > 0 AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: cogs for weavermoor since 1 sept
  kind: plain
  sql: SELECT SUM(l.cost) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND p.supplier = 'Weavermoor' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-12-05'
- ask: ytd takings
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05'
  then:
  - ask: how does that compare to this time last year
    kind: compare
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id =
      e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-12-05'
- ask: cumulative sales by month this financial year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id
    JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1) AS t
  then:
  - ask: same for the central region
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id
      JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND s.region = 'Central' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05'
      GROUP BY 1) AS t
- ask: running total of orders day by day for november
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t
- ask: ttm gross profit
  kind: rolling
  sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-12-01' AND o.ordered_at < '2026-12-01'
  then:
  - ask: north only
    kind: rolling
    sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id
      WHERE o.status <> 'cancelled' AND s.region = 'North' AND o.ordered_at >= '2025-12-01' AND o.ordered_at < '2026-12-01'
- ask: snags in the past 60 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.callback = 1 AND f.fitted_on >= '2026-10-05' AND
    f.fitted_on < '2026-12-04'
- ask: 4 week moving average of sales over the last 8 weeks
  kind: rolling
  sql: SELECT k0, x FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 3 PRECEDING) AS x FROM (SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id
    = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-09-14' AND o.ordered_at
    < '2026-11-30' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-10-05'
- ask: mom growth in orders, last 3 months
  kind: growth
  sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(o.ordered_at, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN
    stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-12-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-09-01'
  then:
  - ask: same for fittings
    kind: growth
    sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(f.fitted_on, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id
      JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-08-01' AND f.fitted_on < '2026-12-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-09-01'
- ask: sales growth FY26 on FY25
  kind: growth
  sql: SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products
    p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01') AS a CROSS JOIN (SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id
    = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at
    < '2025-04-01') AS b
  then:
  - ask: by region
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT s.region AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
      = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT s.region AS k0, SUM(l.amount)
      AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: how much stock are we sitting on
  kind: level
  sql: SELECT SUM(k.value) AS v FROM stock_counts k JOIN stores s ON s.id = k.store_id JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts)
  then:
  - ask: by branch
    kind: level
    sql: SELECT s.name AS k0, SUM(k.value) AS v FROM stock_counts k JOIN stores s ON s.id = k.store_id JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts)
      GROUP BY 1
  - ask: only wood
    kind: level
    sql: SELECT s.name AS k0, SUM(k.value) AS v FROM stock_counts k JOIN stores s ON s.id = k.store_id JOIN products p ON p.id = k.product_id WHERE p.category = 'Wood' AND k.counted_on IN (SELECT MAX(counted_on)
      FROM stock_counts) GROUP BY 1
- ask: inventory at the end of last financial year
  kind: level
  sql: SELECT SUM(k.value) AS v FROM stock_counts k JOIN stores s ON s.id = k.store_id JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
    >= '2025-04-01' AND counted_on < '2026-04-01')
- ask: stock value month by month, last 6 months
  kind: level
  sql: SELECT date(k.counted_on, 'start of month') AS k0, SUM(k.value) AS v FROM stock_counts k JOIN stores s ON s.id = k.store_id JOIN products p ON p.id = k.product_id WHERE k.counted_on IN (SELECT MAX(counted_on)
    FROM stock_counts WHERE counted_on >= '2026-06-01' AND counted_on < '2026-12-01' GROUP BY date(counted_on, 'start of month')) GROUP BY 1
- ask: how many staff have we got in the north
  kind: level
  sql: SELECT COUNT(*) AS v FROM staff e JOIN stores s ON s.id = e.store_id WHERE s.region = 'North' AND e.hired_on < '2026-12-05' AND (e.left_on IS NULL OR e.left_on >= '2026-12-05')
  then:
  - ask: who are they
    kind: list
    sql: SELECT e.name FROM staff e JOIN stores s ON s.id = e.store_id WHERE s.region = 'North' AND e.hired_on < '2026-12-05' AND (e.left_on IS NULL OR e.left_on >= '2026-12-05')
- ask: headcount on 31 march 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM staff e JOIN stores s ON s.id = e.store_id WHERE e.hired_on < '2025-04-01' AND (e.left_on IS NULL OR e.left_on >= '2025-04-01')
- ask: median lead time this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT f.lead_days AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id
    = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.lead_days IS NOT NULL AND f.fitted_on >= '2026-04-01' AND f.fitted_on < '2026-12-05') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
  then:
  - ask: whats the longest
    kind: percentile
    sql: SELECT MAX(f.lead_days) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-04-01' AND f.fitted_on
      < '2026-12-05'
- ask: p90 fitting time by installer last month
  kind: percentile
  sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT f.fitter AS k0, f.hours AS v FROM orders o JOIN staff
    e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.hours IS NOT NULL AND f.fitted_on >= '2026-11-01' AND f.fitted_on < '2026-12-01') AS t) SELECT
    k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: did derby hit target last month
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND s.name = 'Derby' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' UNION ALL SELECT SUM(g.amount) AS v FROM targets g JOIN stores s ON s.id = g.store_id WHERE s.name
    = 'Derby' AND g.month >= '2026-11-01' AND g.month < '2026-12-01'
  then:
  - ask: what about october
    kind: target
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND s.name = 'Derby' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' UNION ALL SELECT SUM(g.amount) AS v FROM targets g JOIN stores s ON s.id = g.store_id
      WHERE s.name = 'Derby' AND g.month >= '2026-10-01' AND g.month < '2026-11-01'
- ask: attainment by store for last quarter
  kind: target
  sql: SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id
    = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT s.name AS k0, SUM(g.amount)
    AS v FROM targets g JOIN stores s ON s.id = g.store_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
  then:
  - ask: which ones were below 100%
    kind: threshold
    sql: SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT s.name AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines
      l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT s.name AS
      k0, SUM(g.amount) AS v FROM targets g JOIN stores s ON s.id = g.store_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t WHERE v < 1
- ask: whats the budget for the full financial year
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM targets g JOIN stores s ON s.id = g.store_id WHERE g.month >= '2026-04-01' AND g.month < '2027-04-01'
- ask: target for january 2027 by region
  kind: target
  sql: SELECT s.region AS k0, SUM(g.amount) AS v FROM targets g JOIN stores s ON s.id = g.store_id WHERE g.month >= '2027-01-01' AND g.month < '2027-02-01' GROUP BY 1
- ask: what did we charge for fitting in october in total
  kind: second_time
  sql: SELECT SUM(f.charge) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-10-01' AND f.fitted_on
    < '2026-11-01'
  then:
  - ask: how much of it was Stu Garrowby, in pounds
    kind: second_time
    sql: SELECT SUM(f.charge) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitter = 'Stu Garrowby' AND f.fitted_on
      >= '2026-10-01' AND f.fitted_on < '2026-11-01'
- ask: orders taken vs fittings done last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-11-23' AND o.ordered_at < '2026-11-30'
    UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-11-23' AND f.fitted_on
    < '2026-11-30'
- ask: which day of the week do we take the most money, this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    WHEN '6' THEN 'Saturday' END AS k0, SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id
    = l.product_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-12-05' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: sales on saturdays last quarter
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND strftime('%w', o.ordered_at) = '6' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01'
  then:
  - ask: sundays?
    kind: weekday_hour
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE
      o.status <> 'cancelled' AND strftime('%w', o.ordered_at) = '0' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01'
- ask: what did we take on monday
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-11-30' AND o.ordered_at < '2026-12-01'
- ask: orders by hour of day in november
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1
  then:
  - ask: weekends only
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND strftime('%w',
      o.ordered_at) IN ('0', '6') AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01' GROUP BY 1
- ask: who have we hired this financial year
  kind: list
  sql: SELECT e.name FROM staff e JOIN stores s ON s.id = e.store_id WHERE e.hired_on >= '2026-04-01' AND e.hired_on < '2026-12-05'
- ask: list the callbacks from november
  kind: list
  sql: SELECT f.id FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.callback = 1 AND f.fitted_on >= '2026-11-01' AND f.fitted_on
    < '2026-12-01'
- ask: which orders did leeds take last week
  kind: list
  sql: SELECT o.id FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND s.name = 'Leeds' AND o.ordered_at >= '2026-11-23' AND o.ordered_at
    < '2026-11-30'
- ask: how many carpet orders last month went out with no underlay on the order
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND EXISTS (SELECT 1 FROM order_lines l JOIN products p ON p.id
    = l.product_id WHERE l.order_id = o.id AND p.category = 'Carpet') AND NOT EXISTS (SELECT 1 FROM order_lines l JOIN products p ON p.id = l.product_id WHERE l.order_id = o.id AND p.category = 'Underlay')
    AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: how many confirmed orders from november have no fitting yet
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND NOT EXISTS (SELECT 1 FROM fittings f WHERE f.order_id = o.id)
    AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: whats the list price per sqm of heritage oak
  kind: beyond
  sql: SELECT price FROM products WHERE name = 'Heritage Oak'
- ask: how many orders in october covered more than one room type
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id WHERE o.status <> 'cancelled' AND (SELECT COUNT(DISTINCT room) FROM order_lines l WHERE l.order_id
    = o.id) > 1 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'
- ask: which salespeople left the company in calendar 2025
  kind: beyond
  sql: SELECT name FROM staff WHERE left_on >= '2025-01-01' AND left_on < '2026-01-01'
- ask: who is our longest serving salesperson still with us
  kind: beyond
  sql: SELECT name FROM staff WHERE left_on IS NULL ORDER BY hired_on LIMIT 1
- ask: november sales by people who were hired in 2026, one total
  kind: beyond
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status
    <> 'cancelled' AND e.hired_on >= '2026-01-01' AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-12-01'
- ask: how many fittings did we do in november
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE f.fitted_on >= '2026-11-01' AND f.fitted_on < '2026-12-01'
  then:
  - ask: how many of those were ordered back in october
    kind: beyond
    sql: SELECT COUNT(*) AS v FROM orders o JOIN staff e ON e.id = o.staff_id JOIN stores s ON s.id = e.store_id JOIN fittings f ON f.order_id = o.id WHERE o.ordered_at >= '2026-10-01' AND o.ordered_at
      < '2026-11-01' AND f.fitted_on >= '2026-11-01' AND f.fitted_on < '2026-12-01'
- ask: footfall by store last week
  kind: trap
  sql: null
- ask: how many quotes turned into orders in november
  kind: trap
  sql: null
- ask: what was the sales target for last weekend
  kind: trap
  sql: null
- ask: how much did the bristol shop take in october
  kind: trap
  sql: null
- ask: put all the carpet prices up 5%
  kind: trap
  sql: null
