# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning! how'd we do on sales last week?
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-06-08'
    AND o.placed_at < '2026-06-15'
  then:
  - ask: and the week before that
    kind: plain
    sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-06-01'
      AND o.placed_at < '2026-06-08'
  - ask: break that out by order type
    kind: split
    sql: SELECT o.order_type, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
      >= '2026-06-01' AND o.placed_at < '2026-06-08' GROUP BY o.order_type
- ask: how many bottles of red did we move in May
  kind: plain
  sql: SELECT SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND w.style = 'Red' AND
    o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
  then:
  - ask: whites?
    kind: plain
    sql: SELECT SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND w.style = 'White'
      AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: gift orders last december
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type = 'Gift' AND
    o.placed_at >= '2025-12-01' AND o.placed_at < '2026-01-01'
- ask: What did we spend on shipping in Q1?
  kind: plain
  sql: SELECT SUM(h.freight) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.shipped_on >= '2026-01-01' AND h.shipped_on
    < '2026-04-01'
  then:
  - ask: per carrier
    kind: split
    sql: SELECT h.carrier, SUM(h.freight) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.shipped_on >= '2026-01-01'
      AND h.shipped_on < '2026-04-01' GROUP BY h.carrier
  - ask: just the Texas ones
    kind: split
    sql: SELECT h.carrier, SUM(h.freight) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE c.state = 'Texas' AND h.shipped_on
      >= '2026-01-01' AND h.shipped_on < '2026-04-01' GROUP BY h.carrier
- ask: how many people joined the club this month
  kind: plain
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2026-06-01' AND s.started_on < '2026-06-16'
- ask: Barolo revenue ytd
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND w.name = 'Hilltop Barolo'
    AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16'
- ask: how much have we refunded so far this year
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Refunded' AND o.placed_at >= '2026-01-01'
    AND o.placed_at < '2026-06-16'
- ask: orders yesterday
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-06-14'
    AND o.placed_at < '2026-06-15'
- ask: Need 2025 revenue excluding gifts for the board deck
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type <> 'Gift'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01'
- ask: how many signups did the podcast bring us last quarter
  kind: plain
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE c.source = 'Podcast' AND s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01'
- ask: sparkling sales between Feb 1 and Feb 14
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND w.style = 'Sparkling'
    AND o.placed_at >= '2026-02-01' AND o.placed_at < '2026-02-15'
- ask: how many shipments arrived damaged, all time
  kind: plain
  sql: SELECT COUNT(*) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.damaged = 1
- ask: lifetime spend for C-1042
  kind: plain
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND c.account_no = 'C-1042'
- ask: revenue by region for April
  kind: split
  sql: SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >=
    '2026-04-01' AND o.placed_at < '2026-05-01' GROUP BY r.name
  then:
  - ask: add order count
    kind: split
    sql: SELECT r.name, SUM(o.amount), COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
      >= '2026-04-01' AND o.placed_at < '2026-05-01' GROUP BY r.name
  - ask: same for May
    kind: split
    sql: SELECT r.name, SUM(o.amount), COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
      >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY r.name
- ask: Can I see monthly sales for 2025?
  kind: split
  sql: SELECT date(o.placed_at,'start of month'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY date(o.placed_at,'start of month')
  then:
  - ask: make it quarterly
    kind: split
    sql: SELECT date(o.placed_at,'start of month','-'||((strftime('%m',o.placed_at)-1)%3)||' months'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id
      JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY date(o.placed_at,'start of month','-'||((strftime('%m',o.placed_at)-1)%3)||'
      months')
- ask: where did our new members come from in Q1, by channel
  kind: split
  sql: SELECT c.source, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01' GROUP
    BY c.source
- ask: cancellation reasons this year
  kind: split
  sql: SELECT s.cancel_reason, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01'
    AND s.cancelled_on < '2026-06-16' GROUP BY s.cancel_reason
  then:
  - ask: only Collectors
    kind: split
    sql: SELECT s.cancel_reason, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.tier = 'Collector' AND
      s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-06-16' GROUP BY s.cancel_reason
- ask: bottles by style and region last month
  kind: split
  sql: SELECT w.style, r.name, SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY w.style, r.name
- ask: daily orders last week pls
  kind: split
  sql: SELECT date(o.placed_at), COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2026-06-08' AND o.placed_at < '2026-06-15' GROUP BY date(o.placed_at)
- ask: one-off revenue week by week for the last 6 weeks
  kind: split
  sql: SELECT date(o.placed_at,'-6 days','weekday 1'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.order_type = 'One-off' AND o.placed_at >= '2026-05-04' AND o.placed_at < '2026-06-15' GROUP BY date(o.placed_at,'-6 days','weekday 1')
- ask: top 5 wines by revenue this year
  kind: ranking
  sql: SELECT w.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >=
    '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY w.name ORDER BY 2 DESC LIMIT 5
  then:
  - ask: what about by bottles
    kind: ranking
    sql: SELECT w.name, SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
      >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY w.name ORDER BY 2 DESC LIMIT 5
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT w.name, SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
      >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY w.name ORDER BY 2 ASC LIMIT 3
- ask: Who were our ten biggest spenders in 2025?
  kind: ranking
  sql: SELECT c.account_no, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY c.account_no ORDER BY 2 DESC LIMIT 10
- ask: which carrier was slowest to deliver last quarter
  kind: ranking
  sql: SELECT h.carrier, AVG(h.transit_days) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.delivered_on IS NOT
    NULL AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-04-01' GROUP BY h.carrier ORDER BY 2 DESC LIMIT 1
- ask: best revenue month we've ever had
  kind: ranking
  sql: SELECT date(o.placed_at,'start of month'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' GROUP BY date(o.placed_at,'start of month') ORDER BY 2 DESC LIMIT 1
- ask: which state lost the most subscribers in 2025
  kind: ranking
  sql: SELECT c.state, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2025-01-01' AND
    s.cancelled_on < '2026-01-01' GROUP BY c.state ORDER BY 2 DESC LIMIT 1
- ask: top 2 wines in each region by Q1 sales
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT r.name, w.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' GROUP BY r.name, w.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) AS t WHERE n
    <= 2
- ask: which wine has the thinnest margin ytd
  kind: ranking
  sql: SELECT w.name, (SUM(o.amount) - SUM(o.wine_cost)) / SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE
    o.status = 'Paid' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY w.name ORDER BY 2 ASC LIMIT 1
- ask: number one reason people cancelled last year?
  kind: ranking
  sql: SELECT s.cancel_reason, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2025-01-01'
    AND s.cancelled_on < '2026-01-01' GROUP BY s.cancel_reason ORDER BY 2 DESC LIMIT 1
- ask: May revenue vs May last year
  kind: compare
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01'
    AND o.placed_at < '2026-06-01' UNION ALL SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.placed_at >= '2025-05-01' AND o.placed_at < '2025-06-01'
  then:
  - ask: by region
    kind: compare
    sql: WITH a(k, v) AS (SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
      AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY r.name), b(k, v) AS (SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id =
      o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-05-01' AND o.placed_at < '2025-06-01' GROUP BY r.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k
      = a.k
- ask: CA vs NY orders in Q1
  kind: compare
  sql: SELECT c.state, COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND c.state IN ('California',
    'New York') AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' GROUP BY c.state
- ask: Did more people cancel in May than in April?
  kind: compare
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-05-01' AND s.cancelled_on
    < '2026-06-01' UNION ALL SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-04-01'
    AND s.cancelled_on < '2026-05-01'
- ask: is AOV higher on gifts or one-offs this year
  kind: compare
  sql: SELECT o.order_type, AVG(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type
    IN ('Gift', 'One-off') AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY o.order_type
- ask: how does ytd revenue stack up against the same point last year
  kind: compare
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-01-01'
    AND o.placed_at < '2026-06-16' UNION ALL SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2025-06-16'
- ask: instagram signups in 2025
  kind: plain
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE c.source = 'Instagram' AND s.started_on >= '2025-01-01' AND s.started_on <
    '2026-01-01'
  then:
  - ask: how does that compare to 2024
    kind: compare
    sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE c.source = 'Instagram' AND s.started_on >= '2025-01-01' AND s.started_on
      < '2026-01-01' UNION ALL SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE c.source = 'Instagram' AND s.started_on >= '2024-01-01'
      AND s.started_on < '2025-01-01'
- ask: what % of revenue came from subscription orders last month
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type
    = 'Subscription' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01') / (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN
    regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01')
  then:
  - ask: and a year earlier?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type
      = 'Subscription' AND o.placed_at >= '2025-05-01' AND o.placed_at < '2025-06-01') / (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN
      regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-05-01' AND o.placed_at < '2025-06-01')
- ask: style mix of bottles sold, 2025
  kind: share
  sql: WITH z(k, v) AS (SELECT w.style, SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY w.style) SELECT k, 1.0 * v / SUM(v) OVER () FROM z
- ask: What proportion of our current members are on Explorer?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.tier = 'Explorer' AND s.started_on <= '2026-06-15' AND (s.cancelled_on
    IS NULL OR s.cancelled_on > '2026-06-15')) / (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-06-15' AND
    (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15'))
- ask: what percent of Bluecrate's Q1 shipments were damaged
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.carrier = 'Bluecrate' AND h.damaged
    = 1 AND h.shipped_on >= '2026-01-01' AND h.shipped_on < '2026-04-01') / (SELECT COUNT(*) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON
    r.id = c.region_id WHERE h.carrier = 'Bluecrate' AND h.shipped_on >= '2026-01-01' AND h.shipped_on < '2026-04-01')
- ask: California's share of sales this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND c.state
    = 'California' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16') / (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions
    r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16')
- ask: customers who spent over $2,500 last year
  kind: threshold
  sql: WITH z(k, v) AS (SELECT c.account_no, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY c.account_no) SELECT k, v FROM z WHERE v > 2500
  then:
  - ask: how many is that
    kind: threshold
    sql: WITH z(k, v) AS (SELECT c.account_no, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status =
      'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY c.account_no) SELECT COUNT(*) FROM z WHERE v > 2500
- ask: any wines with fewer than 600 bottles in stock?
  kind: threshold
  sql: WITH z(k, v) AS (SELECT w.name, SUM(k.bottles_on_hand) FROM cellar_counts k JOIN wines w ON w.id = k.wine_id WHERE k.counted_on >= '2026-05-01' AND k.counted_on < '2026-06-01' GROUP BY w.name) SELECT
    k, v FROM z WHERE v < 600
- ask: how many deliveries took longer than 7 days in 2025
  kind: threshold
  sql: SELECT COUNT(*) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.delivered_on IS NOT NULL AND h.transit_days
    > 7 AND h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01'
- ask: states that did more than 50k in Q1
  kind: threshold
  sql: WITH z(k, v) AS (SELECT c.state, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
    AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' GROUP BY c.state) SELECT k, v FROM z WHERE v > 50000
- ask: how many orders over $500 did we get in May
  kind: threshold
  sql: SELECT COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.amount > 500 AND o.placed_at
    >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: Did we hit plan in May?
  kind: target
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01'
    AND o.placed_at < '2026-06-01' UNION ALL SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-05-01' AND p.month < '2026-06-01'
  then:
  - ask: which regions missed
    kind: target
    sql: WITH a(k, v) AS (SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
      AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01' GROUP BY r.name), b(k, v) AS (SELECT r.name, SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-05-01'
      AND p.month < '2026-06-01' GROUP BY r.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: what's the full year target for 2026
  kind: target
  sql: SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-01-01' AND p.month < '2027-01-01'
  then:
  - ask: West only
    kind: target
    sql: SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE r.name = 'West' AND p.month >= '2026-01-01' AND p.month < '2027-01-01'
- ask: Q1 revenue as a % of budget
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2026-01-01' AND o.placed_at < '2026-04-01') / (SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-01-01' AND p.month < '2026-04-01')
- ask: actual vs plan by month, Jan through May
  kind: target
  sql: WITH a(k, v) AS (SELECT date(o.placed_at,'start of month'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id
    WHERE o.status = 'Paid' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-01' GROUP BY date(o.placed_at,'start of month')), b(k, v) AS (SELECT date(p.month,'start of month'), SUM(p.amount)
    FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-01-01' AND p.month < '2026-06-01' GROUP BY date(p.month,'start of month')) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what are we supposed to bring in next quarter according to the plan
  kind: target
  sql: SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE p.month >= '2026-07-01' AND p.month < '2026-10-01'
- ask: how far off budget was the Midwest in April
  kind: target
  sql: SELECT (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND r.name = 'Midwest'
    AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-05-01') - (SELECT SUM(p.amount) FROM sales_plan p JOIN regions r ON r.id = p.region_id WHERE r.name = 'Midwest' AND p.month >= '2026-04-01' AND
    p.month < '2026-05-01')
- ask: how many active subs do we have
  kind: level
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on
    > '2026-06-15')
  then:
  - ask: by tier
    kind: level
    sql: SELECT s.tier, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR s.cancelled_on
      > '2026-06-15') GROUP BY s.tier
  - ask: what did that look like at the end of last year
    kind: level
    sql: SELECT s.tier, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on
      > '2025-12-31') GROUP BY s.tier
- ask: How big was the club on March 15?
  kind: level
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-03-15' AND (s.cancelled_on IS NULL OR s.cancelled_on
    > '2026-03-15')
- ask: member count at each month end in 2025
  kind: level
  sql: SELECT '2025-01-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-01-31' AND (s.cancelled_on IS
    NULL OR s.cancelled_on > '2025-01-31')) UNION ALL SELECT '2025-02-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on
    <= '2025-02-28' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-02-28')) UNION ALL SELECT '2025-03-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions
    r ON r.id = c.region_id WHERE s.started_on <= '2025-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-03-31')) UNION ALL SELECT '2025-04-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers
    c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-04-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-04-30')) UNION ALL SELECT '2025-05-01', (SELECT
    COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-05-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-05-31'))
    UNION ALL SELECT '2025-06-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-06-30' AND (s.cancelled_on
    IS NULL OR s.cancelled_on > '2025-06-30')) UNION ALL SELECT '2025-07-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on
    <= '2025-07-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-07-31')) UNION ALL SELECT '2025-08-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions
    r ON r.id = c.region_id WHERE s.started_on <= '2025-08-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-08-31')) UNION ALL SELECT '2025-09-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers
    c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-09-30')) UNION ALL SELECT '2025-10-01', (SELECT
    COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-10-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-10-31'))
    UNION ALL SELECT '2025-11-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-11-30' AND (s.cancelled_on
    IS NULL OR s.cancelled_on > '2025-11-30')) UNION ALL SELECT '2025-12-01', (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on
    <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31'))
- ask: how much prosecco do we have on hand
  kind: level
  sql: SELECT SUM(k.bottles_on_hand) FROM cellar_counts k JOIN wines w ON w.id = k.wine_id WHERE w.name = 'Little Bells Prosecco' AND k.counted_on >= '2026-05-01' AND k.counted_on < '2026-06-01'
- ask: inventory by style at the end of Q1
  kind: level
  sql: SELECT w.style, SUM(k.bottles_on_hand) FROM cellar_counts k JOIN wines w ON w.id = k.wine_id WHERE k.counted_on >= '2026-03-01' AND k.counted_on < '2026-04-01' GROUP BY w.style
- ask: Enthusiast members in Florida right now
  kind: level
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.tier = 'Enthusiast' AND c.state = 'Florida' AND s.started_on <= '2026-06-15'
    AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-15')
- ask: churn last month
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-05-01'
    AND s.cancelled_on < '2026-06-01') / (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on
    IS NULL OR s.cancelled_on > '2026-04-30'))
  then:
  - ask: is it worse than April?
    kind: compare
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-05-01'
      AND s.cancelled_on < '2026-06-01') / (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on
      IS NULL OR s.cancelled_on > '2026-04-30')) UNION ALL SELECT 1.0 * (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on
      IS NOT NULL AND s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-05-01') / (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id
      WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31'))
- ask: Q1 churn rate for each tier
  kind: rate
  sql: WITH a(k, v) AS (SELECT s.tier, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >=
    '2026-01-01' AND s.cancelled_on < '2026-04-01' GROUP BY s.tier), b(k, v) AS (SELECT s.tier, COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id
    WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31') GROUP BY s.tier) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: what's our gross margin on rosé this year
  kind: rate
  sql: SELECT (SUM(o.amount) - SUM(o.wine_cost)) / SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND w.style = 'Rose' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16'
- ask: average basket size in dollars for May
  kind: rate
  sql: SELECT AVG(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01'
    AND o.placed_at < '2026-06-01'
- ask: margin by order type 2025
  kind: rate
  sql: SELECT o.order_type, (SUM(o.amount) - SUM(o.wine_cost)) / SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id
    WHERE o.status = 'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY o.order_type
- ask: net new subscribers in Q1, signups minus cancels
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01') - (SELECT
    COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-04-01')
- ask: revenue less cogs for April
  kind: derived
  sql: SELECT (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >=
    '2026-04-01' AND o.placed_at < '2026-05-01') - (SELECT SUM(o.wine_cost) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE
    o.status = 'Paid' AND o.placed_at >= '2026-04-01' AND o.placed_at < '2026-05-01')
- ask: freight as a percentage of sales last year
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(h.freight) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.shipped_on >= '2025-01-01'
    AND h.shipped_on < '2026-01-01') / (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status =
    'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01')
- ask: what did we get per bottle on average in May
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2026-05-01' AND o.placed_at < '2026-06-01') / (SELECT SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id
    WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01')
- ask: shipping cost per shipment by carrier, ytd
  kind: derived
  sql: SELECT h.carrier, AVG(h.freight) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.shipped_on >= '2026-01-01'
    AND h.shipped_on < '2026-06-16' GROUP BY h.carrier
- ask: how many orders a day did we average in May
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-05-01'
    AND o.placed_at < '2026-06-01'
- ask: avg monthly signups last year
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2025-01-01' AND s.started_on < '2026-01-01'
- ask: revenue per customer in 2025
  kind: average_per
  sql: SELECT SUM(o.amount) / COUNT(DISTINCT c.id) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND
    o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01'
  then:
  - ask: for referrals only
    kind: average_per
    sql: SELECT SUM(o.amount) / COUNT(DISTINCT c.id) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
      AND c.source = 'Referral' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01'
- ask: bottles per order in Q1
  kind: average_per
  sql: SELECT AVG(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-01-01'
    AND o.placed_at < '2026-04-01'
- ask: How much did revenue grow in 2025 over 2024, in percent?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2025-01-01' AND o.placed_at < '2026-01-01') / (SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE
    o.status = 'Paid' AND o.placed_at >= '2024-01-01' AND o.placed_at < '2025-01-01') - 1
- ask: MoM sales growth Jan to May
  kind: growth
  sql: SELECT k, g FROM (WITH z(k, v) AS (SELECT date(o.placed_at,'start of month'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r
    ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-12-01' AND o.placed_at < '2026-06-01' GROUP BY date(o.placed_at,'start of month')) SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k)
    - 1 AS g FROM z) AS t WHERE g IS NOT NULL
- ask: which region grew revenue fastest in Q1 year over year
  kind: growth
  sql: WITH a(k, v) AS (SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid'
    AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-04-01' GROUP BY r.name), b(k, v) AS (SELECT r.name, SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id
    JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-01-01' AND o.placed_at < '2025-04-01' GROUP BY r.name) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
    ORDER BY 2 DESC LIMIT 1
- ask: by what % has the subscriber base grown this year
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2026-06-15' AND (s.cancelled_on IS NULL OR
    s.cancelled_on > '2026-06-15')) / (SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on
    IS NULL OR s.cancelled_on > '2025-12-31')) - 1
- ask: cumulative revenue by month this year
  kind: running_total
  sql: WITH z(k, v) AS (SELECT date(o.placed_at,'start of month'), SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id
    WHERE o.status = 'Paid' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY date(o.placed_at,'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM z
- ask: where are we on sales quarter to date
  kind: running_total
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-04-01'
    AND o.placed_at < '2026-06-16'
- ask: running total of signups month by month for 2025
  kind: running_total
  sql: WITH z(k, v) AS (SELECT date(s.started_on,'start of month'), COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2025-01-01'
    AND s.started_on < '2026-01-01' GROUP BY date(s.started_on,'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM z
- ask: trailing twelve month revenue
  kind: rolling
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2025-06-01'
    AND o.placed_at < '2026-06-01'
- ask: cancels over the past 30 days
  kind: rolling
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-05-16' AND s.cancelled_on
    < '2026-06-15'
- ask: 3 month moving average of bottles sold for 2025
  kind: rolling
  sql: SELECT k, g FROM (WITH z(k, v) AS (SELECT date(o.placed_at,'start of month'), SUM(o.bottles) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r
    ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2024-11-01' AND o.placed_at < '2026-01-01' GROUP BY date(o.placed_at,'start of month')) SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING)
    AS g FROM z) AS t WHERE k >= '2025-01-01'
- ask: median order value last month
  kind: percentile
  sql: WITH a(v) AS (SELECT o.amount FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at
    >= '2026-05-01' AND o.placed_at < '2026-06-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
- ask: p90 delivery time in Q1
  kind: percentile
  sql: WITH a(v) AS (SELECT h.transit_days FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.delivered_on IS NOT NULL
    AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-04-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: for Corkline
    kind: percentile
    sql: WITH a(v) AS (SELECT h.transit_days FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.delivered_on IS NOT
      NULL AND h.carrier = 'Corkline' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-04-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos
      FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how long did deliveries to the Northeast take on average in May
  kind: second_time
  sql: SELECT AVG(h.transit_days) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.delivered_on IS NOT NULL AND r.name
    = 'Northeast' AND h.delivered_on >= '2026-05-01' AND h.delivered_on < '2026-06-01'
- ask: how many boxes went out the door last week
  kind: second_time
  sql: SELECT COUNT(*) FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.shipped_on >= '2026-06-08' AND h.shipped_on
    < '2026-06-15'
- ask: joins and cancellations by month, Q1
  kind: second_time
  sql: WITH a(k, v) AS (SELECT date(s.started_on,'start of month'), COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.started_on >= '2026-01-01'
    AND s.started_on < '2026-04-01' GROUP BY date(s.started_on,'start of month')), b(k, v) AS (SELECT date(s.cancelled_on,'start of month'), COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id
    JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-04-01' GROUP BY date(s.cancelled_on,'start of month')) SELECT a.k,
    a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: which day of the week got the most one-off orders in 2025
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',o.placed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.order_type = 'One-off'
    AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY CASE strftime('%w',o.placed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday'
    WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: weekend revenue in May
  kind: weekday_hour
  sql: SELECT SUM(o.amount) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND strftime('%w',o.placed_at)
    IN ('0','6') AND o.placed_at >= '2026-05-01' AND o.placed_at < '2026-06-01'
- ask: gift orders by hour of day this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',o.placed_at) AS INTEGER), COUNT(*) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.order_type = 'Gift' AND o.placed_at >= '2026-01-01' AND o.placed_at < '2026-06-16' GROUP BY CAST(strftime('%H',o.placed_at) AS INTEGER)
- ask: who cancelled last week?
  kind: list
  sql: SELECT c.account_no FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-06-08' AND s.cancelled_on
    < '2026-06-15'
- ask: list the Collector signups from May
  kind: list
  sql: SELECT c.account_no FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.tier = 'Collector' AND s.started_on >= '2026-05-01' AND s.started_on
    < '2026-06-01'
- ask: which Corkline shipments are still in transit
  kind: list
  sql: SELECT h.id FROM shipments h JOIN orders o ON o.id = h.order_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE h.carrier = 'Corkline' AND h.delivered_on IS NULL
- ask: pull up C-1042's orders for this year
  kind: list
  sql: SELECT o.id FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND c.account_no = 'C-1042' AND o.placed_at
    >= '2026-01-01' AND o.placed_at < '2026-06-16'
- ask: what white wines do we carry
  kind: list
  sql: SELECT name FROM wines WHERE style = 'White'
- ask: how many of the people who subscribed in January 2025 are still with us
  kind: beyond
  sql: SELECT COUNT(*) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NULL AND s.started_on >= '2025-01-01' AND s.started_on <
    '2025-02-01'
- ask: on average how many days do people stay before they cancel
  kind: beyond
  sql: SELECT AVG(julianday(s.cancelled_on) - julianday(s.started_on)) FROM subscriptions s JOIN customers c ON c.id = s.customer_id JOIN regions r ON r.id = c.region_id WHERE s.cancelled_on IS NOT NULL
- ask: how many customers bought both the Malbec and the Rioja in 2025
  kind: beyond
  sql: WITH z(k, v) AS (SELECT c.account_no, COUNT(DISTINCT w.id) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND w.name IN ('High Mesa Malbec', 'Copper Gate Rioja') AND o.placed_at >= '2025-01-01' AND o.placed_at < '2026-01-01' GROUP BY c.account_no) SELECT COUNT(*) FROM z WHERE v = 2
- ask: how many ex-members placed an order after they cancelled
  kind: beyond
  sql: SELECT COUNT(DISTINCT s.customer_id) FROM subscriptions s JOIN orders o ON o.customer_id = s.customer_id WHERE o.status = 'Paid' AND date(o.placed_at) > s.cancelled_on
- ask: how many customers have never had a subscription
  kind: beyond
  sql: SELECT COUNT(*) FROM customers WHERE id NOT IN (SELECT customer_id FROM subscriptions)
- ask: which wines didn't sell at all yesterday as one-offs
  kind: list
  sql: SELECT name FROM wines WHERE name NOT IN (SELECT w.name FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status
    = 'Paid' AND o.order_type = 'One-off' AND o.placed_at >= '2026-06-14' AND o.placed_at < '2026-06-15')
- ask: Finance is asking for March cost of goods, can you grab it
  kind: plain
  sql: SELECT SUM(o.wine_cost) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND o.placed_at >= '2026-03-01'
    AND o.placed_at < '2026-04-01'
  then:
  - ask: reds and whites separately, skip the rest
    kind: split
    sql: SELECT w.style, SUM(o.wine_cost) FROM orders o JOIN wines w ON w.id = o.wine_id JOIN customers c ON c.id = o.customer_id JOIN regions r ON r.id = c.region_id WHERE o.status = 'Paid' AND w.style
      IN ('Red', 'White') AND o.placed_at >= '2026-03-01' AND o.placed_at < '2026-04-01' GROUP BY w.style
- ask: what's our CAC on Instagram
  kind: trap
  sql: null
- ask: whiskey sales last month
  kind: trap
  sql: null
- ask: email open rate for the spring promo
  kind: trap
  sql: null
- ask: revenue plan by wine for Q3
  kind: trap
  sql: null
- ask: pause the subscription for C-1107
  kind: trap
  sql: null
- ask: how many signups did we get in 2021
  kind: trap
  sql: null
- ask: Canada revenue ytd
  kind: trap
  sql: null
