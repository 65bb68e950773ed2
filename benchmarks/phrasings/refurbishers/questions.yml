# Model-labelled.
today: 2026-06-15
cases:
- ask: sales yesterday?
  kind: plain
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-14' AND o.ordered_at < '2026-06-15'
  then:
  - ask: how many orders was that
    kind: plain
    sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-14' AND o.ordered_at < '2026-06-15'
- ask: hey, how many phones did we shift in Germany last month
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
    AND o.country = 'Germany'
  then:
  - ask: France?
    kind: plain
    sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
      AND o.country = 'France'
  - ask: break it down by brand
    kind: split
    sql: SELECT m.brand, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at <
      '2026-06-01' AND o.country = 'France' GROUP BY m.brand
  - ask: and in euros instead of units
    kind: split
    sql: SELECT m.brand, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
      < '2026-06-01' AND o.country = 'France' GROUP BY m.brand
- ask: Amazon GMV Q1
  kind: plain
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01'
    AND c.name = 'Amazon'
  then:
  - ask: vs Q4
    kind: compare
    sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01'
      AND c.name = 'Amazon' UNION ALL SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-10-01'
      AND o.ordered_at < '2026-01-01' AND c.name = 'Amazon'
- ask: How much did we refund customers in May?
  kind: plain
  sql: SELECT SUM(r.refund) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on
    < '2026-06-01'
  then:
  - ask: by reason
    kind: split
    sql: SELECT r.reason, SUM(r.refund) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND
      r.returned_on < '2026-06-01' GROUP BY r.reason
- ask: iphone 14 pro units sold in april
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-05-01'
    AND m.name = 'iPhone 14 Pro'
- ask: What did we pay out for trade-ins last week?
  kind: plain
  sql: SELECT SUM(t.payout) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-06-08' AND t.paid_on < '2026-06-15'
  then:
  - ask: kiosks only
    kind: plain
    sql: SELECT SUM(t.payout) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-06-08' AND t.paid_on < '2026-06-15' AND t.source = 'Kiosk'
- ask: Finance is asking for 2025 net revenue, can you send it
  kind: derived
  sql: SELECT (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
    < '2026-01-01') - (SELECT SUM(r.refund) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2025-01-01'
    AND r.returned_on < '2026-01-01')
- ask: revenue from Like New Samsungs this year
  kind: plain
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-06-16'
    AND o.grade = 'Like New' AND m.brand = 'Samsung'
- ask: orders outside Germany in March
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-03-01' AND o.ordered_at < '2026-04-01'
    AND o.country <> 'Germany'
- ask: how many phones came back with battery problems last quarter
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-01-01' AND r.returned_on <
    '2026-04-01' AND r.reason = 'Battery'
  then:
  - ask: which 3 models had the most?
    kind: ranking
    sql: SELECT m.name, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-01-01' AND r.returned_on
      < '2026-04-01' AND r.reason = 'Battery' GROUP BY m.name ORDER BY 2 DESC LIMIT 3
- ask: spend on parts at Poznan, May
  kind: plain
  sql: SELECT SUM(j.parts_cost) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-05-01' AND j.finished_on < '2026-06-01' AND j.workshop = 'Poznan'
- ask: sales from Nov 28 to Dec 1 2025
  kind: plain
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-11-28' AND o.ordered_at < '2025-12-02'
- ask: last week's revenue by channel
  kind: split
  sql: SELECT c.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-08' AND o.ordered_at
    < '2026-06-15' GROUP BY c.name
  then:
  - ask: drop eBay
    kind: split
    sql: SELECT c.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-08' AND o.ordered_at
      < '2026-06-15' AND c.name <> 'eBay' GROUP BY c.name
- ask: Could you show me returns month by month for this year?
  kind: split
  sql: SELECT date(r.returned_on, 'start of month'), COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on
    >= '2026-01-01' AND r.returned_on < '2026-06-16' GROUP BY date(r.returned_on, 'start of month')
- ask: ASP by grade, May
  kind: split
  sql: SELECT o.grade, AVG(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
    < '2026-06-01' GROUP BY o.grade
  then:
  - ask: just for the iPhone 13
    kind: split
    sql: SELECT o.grade, AVG(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
      < '2026-06-01' AND m.name = 'iPhone 13' GROUP BY o.grade
- ask: units and revenue per country for Q1, totals
  kind: split
  sql: SELECT o.country, COUNT(*), SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND
    o.ordered_at < '2026-04-01' GROUP BY o.country
- ask: trade ins by source and brand 2025
  kind: split
  sql: SELECT t.source, m.brand, COUNT(*) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2025-01-01' AND t.paid_on < '2026-01-01' GROUP BY t.source, m.brand
- ask: orders day by day last week
  kind: split
  sql: SELECT date(o.ordered_at), COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-08' AND o.ordered_at
    < '2026-06-15' GROUP BY date(o.ordered_at)
- ask: how did margin trend by quarter in 2025
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) - 1) % 3) || ' months'), SUM(o.price - o.cost) / SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN
    channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY date(o.ordered_at, 'start of month', '-' || ((strftime('%m',
    o.ordered_at) - 1) % 3) || ' months')
- ask: top 5 models by revenue this year
  kind: ranking
  sql: SELECT m.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
    < '2026-06-16' GROUP BY m.name ORDER BY 2 DESC LIMIT 5
  then:
  - ask: by gross profit instead
    kind: ranking
    sql: SELECT m.name, SUM(o.price - o.cost) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
      < '2026-06-16' GROUP BY m.name ORDER BY 2 DESC LIMIT 5
  - ask: only top 3, and webshop only
    kind: ranking
    sql: SELECT m.name, SUM(o.price - o.cost) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
      < '2026-06-16' AND c.name = 'Webshop' GROUP BY m.name ORDER BY 2 DESC LIMIT 3
- ask: What's the most common reason for returns this year?
  kind: ranking
  sql: SELECT r.reason, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-01-01' AND r.returned_on
    < '2026-06-16' GROUP BY r.reason ORDER BY 2 DESC LIMIT 1
- ask: which model had the highest return rate in 2025
  kind: ranking
  sql: WITH a(k, v) AS (SELECT m.name, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2025-01-01'
    AND r.returned_on < '2026-01-01' GROUP BY m.name), b(k, v) AS (SELECT m.name, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed'
    AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY m.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: smallest market by sales last quarter
  kind: ranking
  sql: SELECT o.country, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
    < '2026-04-01' GROUP BY o.country ORDER BY 2 LIMIT 1
- ask: which workshop was slowest to turn phones around in May
  kind: ranking
  sql: SELECT j.workshop, AVG(j.turnaround_days) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-05-01' AND j.finished_on < '2026-06-01' GROUP BY j.workshop ORDER BY 2
    DESC LIMIT 1
- ask: our biggest sales day this year?
  kind: ranking
  sql: SELECT date(o.ordered_at), SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
    < '2026-06-16' GROUP BY date(o.ordered_at) ORDER BY 2 DESC LIMIT 1
- ask: top 2 devices in each channel by revenue, Q1
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT c.name, m.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01'
    AND o.ordered_at < '2026-04-01' GROUP BY c.name, m.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS r FROM a) AS t WHERE r <= 2
- ask: which phone got traded in the most last year
  kind: ranking
  sql: SELECT m.name, COUNT(*) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2025-01-01' AND t.paid_on < '2026-01-01' GROUP BY m.name ORDER BY 2 DESC LIMIT 1
- ask: Apple vs Samsung margin ytd
  kind: compare
  sql: SELECT m.brand, SUM(o.price - o.cost) / SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01'
    AND o.ordered_at < '2026-06-16' AND m.brand IN ('Apple', 'Samsung') GROUP BY m.brand
- ask: Were there more returns in May than April?
  kind: compare
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on <
    '2026-06-01' UNION ALL SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-04-01'
    AND r.returned_on < '2026-05-01'
  then:
  - ask: and on Back Market?
    kind: compare
    sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on
      < '2026-06-01' AND c.name = 'Back Market' UNION ALL SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE
      r.returned_on >= '2026-04-01' AND r.returned_on < '2026-05-01' AND c.name = 'Back Market'
- ask: orders last week compared with the week before
  kind: compare
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-08' AND o.ordered_at < '2026-06-15'
    UNION ALL SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-06-08'
- ask: Is Spain bigger than the Netherlands for us? 2025 revenue
  kind: compare
  sql: SELECT o.country, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
    < '2026-01-01' AND o.country IN ('Spain', 'Netherlands') GROUP BY o.country
- ask: AOV May 2026 vs May 2025
  kind: compare
  sql: SELECT AVG(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
    UNION ALL SELECT AVG(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-05-01' AND o.ordered_at <
    '2025-06-01'
- ask: leipzig v porto throughput last month
  kind: compare
  sql: SELECT j.workshop, COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-05-01' AND j.finished_on < '2026-06-01' AND j.workshop IN ('Leipzig', 'Porto') GROUP
    BY j.workshop
- ask: How dependent are we on marketplaces? % of revenue this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
    < '2026-06-16' AND c.name <> 'Webshop') / (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >=
    '2026-01-01' AND o.ordered_at < '2026-06-16')
  then:
  - ask: what was it in 2024
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2024-01-01' AND o.ordered_at
      < '2025-01-01' AND c.name <> 'Webshop') / (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at
      >= '2024-01-01' AND o.ordered_at < '2025-01-01')
- ask: grade mix of units sold in May
  kind: share
  sql: WITH a(k, v) AS (SELECT o.grade, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND
    o.ordered_at < '2026-06-01' GROUP BY o.grade) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: what share of Q1 returns were people just changing their mind
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-01-01' AND r.returned_on
    < '2026-04-01' AND r.reason = 'Changed Mind') / (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on
    >= '2026-01-01' AND r.returned_on < '2026-04-01')
- ask: android as % of orders last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
    < '2026-06-01' AND m.brand <> 'Apple') / (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-06-01')
- ask: What percentage of German sales went through Amazon in 2025?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
    < '2026-01-01' AND o.country = 'Germany' AND c.name = 'Amazon') / (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed'
    AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' AND o.country = 'Germany')
- ask: models with more than €40k revenue in May
  kind: threshold
  sql: WITH a(k, v) AS (SELECT m.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-06-01' GROUP BY m.name) SELECT k, v FROM a WHERE v > 40000
- ask: anything we've got fewer than 100 units of in stock? by model
  kind: threshold
  sql: WITH a(k, v) AS (SELECT m.name, SUM(s.units) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2026-06-14' GROUP BY m.name) SELECT k, v FROM a WHERE v < 100
- ask: how many countries did at least 500 orders in 2025
  kind: threshold
  sql: WITH a(k, v) AS (SELECT o.country, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND
    o.ordered_at < '2026-01-01' GROUP BY o.country) SELECT COUNT(*) FROM a WHERE v >= 500
- ask: channels with a return rate over 8% last year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2025-01-01'
    AND r.returned_on < '2026-01-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed'
    AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY c.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k WHERE 1.0 * a.v / b.v > 0.08
- ask: How many refurbs took longer than 14 days in Q1?
  kind: threshold
  sql: SELECT COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01' AND j.turnaround_days > 14
  then:
  - ask: by workshop
    kind: threshold
    sql: SELECT j.workshop, COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01' AND j.turnaround_days > 14 GROUP BY j.workshop
- ask: how did May land against plan
  kind: target
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
    UNION ALL SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-05-01' AND p.month < '2026-06-01'
  then:
  - ask: per channel
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01'
      AND o.ordered_at < '2026-06-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-05-01' AND p.month < '2026-06-01'
      GROUP BY c.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what's the full year 2026 budget
  kind: target
  sql: SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-01-01' AND p.month < '2027-01-01'
  then:
  - ask: just H2
    kind: target
    sql: SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-07-01' AND p.month < '2027-01-01'
- ask: Did eBay make its number in Q1?
  kind: target
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01'
    AND c.name = 'eBay' UNION ALL SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-01-01' AND p.month < '2026-04-01' AND c.name = 'eBay'
- ask: which months in 2025 did we beat the revenue target
  kind: target
  sql: WITH a(k, v) AS (SELECT date(o.ordered_at, 'start of month'), SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND
    o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY date(o.ordered_at, 'start of month')), b(k, v) AS (SELECT date(p.month, 'start of month'), SUM(p.amount) FROM revenue_plan p JOIN
    channels c ON c.id = p.channel_id WHERE p.month >= '2025-01-01' AND p.month < '2026-01-01' GROUP BY date(p.month, 'start of month')) SELECT a.k FROM a JOIN b ON b.k = a.k WHERE a.v > b.v
- ask: webshop plan attainment % for April
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-04-01' AND o.ordered_at
    < '2026-05-01' AND c.name = 'Webshop') / (SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-04-01' AND p.month < '2026-05-01' AND c.name = 'Webshop')
- ask: how much more do we need to sell to hit June's target
  kind: target
  sql: SELECT (SELECT SUM(p.amount) FROM revenue_plan p JOIN channels c ON c.id = p.channel_id WHERE p.month >= '2026-06-01' AND p.month < '2026-07-01') - (SELECT SUM(o.price) FROM orders o JOIN models
    m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-06-16')
- ask: how many phones do we have in stock
  kind: level
  sql: SELECT SUM(s.units) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2026-06-14'
  then:
  - ask: what's that worth?
    kind: level
    sql: SELECT SUM(s.cost_value) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2026-06-14'
  - ask: by make
    kind: level
    sql: SELECT m.brand, SUM(s.cost_value) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2026-06-14' GROUP BY m.brand
- ask: Pixel 8 stock on hand
  kind: level
  sql: SELECT SUM(s.units) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2026-06-14' AND m.name = 'Pixel 8'
- ask: auditors want the inventory value at 31 Dec 2025
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_snapshots s JOIN models m ON m.id = s.model_id WHERE s.snapshot_on = '2025-12-31'
- ask: how big is the refurb backlog right now
  kind: level
  sql: SELECT COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.opened_on <= '2026-06-15' AND (j.finished_on IS NULL OR j.finished_on > '2026-06-15')
  then:
  - ask: which site has the most
    kind: ranking
    sql: SELECT j.workshop, COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.opened_on <= '2026-06-15' AND (j.finished_on IS NULL OR j.finished_on > '2026-06-15') GROUP BY j.workshop
      ORDER BY 2 DESC LIMIT 1
- ask: WIP at end of May vs end of April
  kind: compare
  sql: SELECT COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.opened_on <= '2026-05-31' AND (j.finished_on IS NULL OR j.finished_on > '2026-05-31') UNION ALL SELECT COUNT(*) FROM
    refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.opened_on <= '2026-04-30' AND (j.finished_on IS NULL OR j.finished_on > '2026-04-30')
- ask: list last week's screen fault returns
  kind: list
  sql: SELECT r.rma FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-06-08' AND r.returned_on < '2026-06-15'
    AND r.reason = 'Screen Fault'
- ask: show me the phones still in the backlog at Porto
  kind: list
  sql: SELECT j.id FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.opened_on <= '2026-06-15' AND (j.finished_on IS NULL OR j.finished_on > '2026-06-15') AND j.workshop = 'Porto'
- ask: Which Samsung models do we sell?
  kind: list
  sql: SELECT name FROM models WHERE brand = 'Samsung'
- ask: how many RMAs from Italy in May
  kind: plain
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on <
    '2026-06-01' AND o.country = 'Italy'
  then:
  - ask: can I see them
    kind: list
    sql: SELECT r.rma FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on <
      '2026-06-01' AND o.country = 'Italy'
- ask: give me a list of the corporate buyback trade-ins we paid last week
  kind: list
  sql: SELECT t.reference FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-06-08' AND t.paid_on < '2026-06-15' AND t.source = 'Corporate Buyback'
- ask: trade-in quotes vs completed trade-ins in May
  kind: second_time
  sql: SELECT COUNT(*) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.quoted_on >= '2026-05-01' AND t.quoted_on < '2026-06-01' UNION ALL SELECT COUNT(*) FROM trade_ins t JOIN models m ON m.id
    = t.model_id WHERE t.paid_on >= '2026-05-01' AND t.paid_on < '2026-06-01'
- ask: How many phones did the workshops finish last week?
  kind: second_time
  sql: SELECT COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-06-08' AND j.finished_on < '2026-06-15'
- ask: how many quotes did we give for iPhone 12s in April
  kind: second_time
  sql: SELECT COUNT(*) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.quoted_on >= '2026-04-01' AND t.quoted_on < '2026-05-01' AND m.name = 'iPhone 12'
- ask: orders per day on average in Q1
  kind: average_per
  sql: SELECT COUNT(*) / 90.0 FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01'
- ask: avg monthly refunds last year
  kind: average_per
  sql: SELECT SUM(r.refund) / 12 FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2025-01-01' AND r.returned_on
    < '2026-01-01'
- ask: what do we pay per trade-in on average, this year
  kind: derived
  sql: SELECT AVG(t.payout) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-01-01' AND t.paid_on < '2026-06-16'
  then:
  - ask: for Apple?
    kind: derived
    sql: SELECT AVG(t.payout) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-01-01' AND t.paid_on < '2026-06-16' AND m.brand = 'Apple'
- ask: parts cost per refurb by workshop, Q1
  kind: derived
  sql: SELECT j.workshop, SUM(j.parts_cost) / COUNT(*) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01' GROUP BY j.workshop
- ask: How much profit did we make per phone sold in May?
  kind: derived
  sql: SELECT AVG(o.price - o.cost) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
    < '2026-06-01'
- ask: April sales after refunds
  kind: derived
  sql: SELECT (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-04-01' AND o.ordered_at
    < '2026-05-01') - (SELECT SUM(r.refund) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-04-01'
    AND r.returned_on < '2026-05-01')
- ask: refunds as a % of revenue in Q1
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(r.refund) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-01-01'
    AND r.returned_on < '2026-04-01') / (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01'
    AND o.ordered_at < '2026-04-01')
- ask: return rate last month
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01' AND r.returned_on
    < '2026-06-01') / (SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at
    < '2026-06-01')
  then:
  - ask: is Fair worse than Excellent?
    kind: compare
    sql: WITH a(k, v) AS (SELECT o.grade, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-05-01'
      AND r.returned_on < '2026-06-01' AND o.grade IN ('Fair', 'Excellent') GROUP BY o.grade), b(k, v) AS (SELECT o.grade, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id
      = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01' AND o.grade IN ('Fair', 'Excellent') GROUP BY o.grade) SELECT a.k, 1.0 * a.v / b.v FROM
      a JOIN b ON b.k = a.k
- ask: warranty attach by channel this quarter
  kind: rate
  sql: SELECT c.name, AVG(o.with_warranty) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-04-01' AND o.ordered_at
    < '2026-06-16' GROUP BY c.name
- ask: what's our margin on the Galaxy S23 so far this year
  kind: rate
  sql: SELECT SUM(o.price - o.cost) / SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND
    o.ordered_at < '2026-06-16' AND m.name = 'Galaxy S23'
- ask: TAT in Leipzig for April
  kind: rate
  sql: SELECT AVG(j.turnaround_days) FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-04-01' AND j.finished_on < '2026-05-01' AND j.workshop = 'Leipzig'
- ask: Q1 revenue growth YoY
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at
    < '2026-04-01') / (SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at
    < '2025-04-01') - 1
  then:
  - ask: by country
    kind: growth
    sql: WITH a(k, v) AS (SELECT o.country, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01'
      AND o.ordered_at < '2026-04-01' GROUP BY o.country), b(k, v) AS (SELECT o.country, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status
      = 'Completed' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-04-01' GROUP BY o.country) SELECT a.k, a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: MoM % change in trade-ins for the last 4 months
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(t.paid_on, 'start of month'), COUNT(*) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-01-01' AND t.paid_on < '2026-06-01' GROUP BY date(t.paid_on,
    'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) AS t WHERE g IS NOT NULL
- ask: which brand grew sales the fastest from 2024 to 2025
  kind: growth
  sql: WITH a(k, v) AS (SELECT m.brand, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-01-01'
    AND o.ordered_at < '2026-01-01' GROUP BY m.brand), b(k, v) AS (SELECT m.brand, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed'
    AND o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01' GROUP BY m.brand) SELECT a.k, a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: which model lost the most revenue in May compared to April, in euros
  kind: growth
  sql: WITH a(k, v) AS (SELECT m.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-06-01' GROUP BY m.name), b(k, v) AS (SELECT m.name, SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed'
    AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-05-01' GROUP BY m.name) SELECT a.k, a.v - b.v FROM a JOIN b ON b.k = a.k ORDER BY 2 LIMIT 1
- ask: where are we on revenue month to date
  kind: running_total
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-06-16'
- ask: running total of orders by day for May
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(o.ordered_at), COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01'
    AND o.ordered_at < '2026-06-01' GROUP BY date(o.ordered_at)) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: returns in the last 14 days
  kind: rolling
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE r.returned_on >= '2026-06-01' AND r.returned_on <
    '2026-06-15'
- ask: LTM gross profit
  kind: rolling
  sql: SELECT SUM(o.price - o.cost) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2025-06-01' AND o.ordered_at
    < '2026-06-01'
- ask: weekly sales on Back Market, past 6 weeks
  kind: rolling
  sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1'), SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at
    >= '2026-05-04' AND o.ordered_at < '2026-06-15' AND c.name = 'Back Market' GROUP BY date(o.ordered_at, '-6 days', 'weekday 1')
- ask: 3 month moving average of revenue, Jan to May
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(o.ordered_at, 'start of month'), SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND
    o.ordered_at >= '2025-11-01' AND o.ordered_at < '2026-06-01' GROUP BY date(o.ordered_at, 'start of month')) SELECT k, x FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS x FROM a) AS t WHERE
    k >= '2026-01-01'
- ask: median turnaround last quarter
  kind: percentile
  sql: WITH a(v) AS (SELECT j.turnaround_days FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01'), r AS (SELECT v, ROW_NUMBER() OVER
    (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p95 turnaround time at Porto in 2025
  kind: percentile
  sql: WITH a(v) AS (SELECT j.turnaround_days FROM refurb_jobs j JOIN models m ON m.id = j.model_id WHERE j.finished_on >= '2025-01-01' AND j.finished_on < '2026-01-01' AND j.workshop = 'Porto'), r AS (SELECT
    v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: What time of day do we get the most orders? Look at this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER), COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at
    >= '2026-01-01' AND o.ordered_at < '2026-06-16' GROUP BY CAST(strftime('%H', o.ordered_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: weekend revenue in May
  kind: weekday_hour
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
    AND strftime('%w', o.ordered_at) IN ('0', '6')
- ask: webshop orders by day of week, Q1
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01'
    AND c.name = 'Webshop' GROUP BY CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN
    'Friday' WHEN '6' THEN 'Saturday' END
- ask: how many did we sell on friday
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-12' AND o.ordered_at < '2026-06-13'
- ask: Belgium + Netherlands total sales since February
  kind: plain
  sql: SELECT SUM(o.price) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-06-16'
    AND o.country IN ('Belgium', 'Netherlands')
- ask: 'Quick one before the ops call: how are Pixel 7 sales this month, in units?'
  kind: running_total
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-06-01' AND o.ordered_at < '2026-06-16'
    AND m.name = 'Pixel 7'
  then:
  - ask: and all of last month?
    kind: plain
    sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-06-01'
      AND m.name = 'Pixel 7'
- ask: what was our largest single trade-in payout in May
  kind: percentile
  sql: SELECT MAX(t.payout) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-05-01' AND t.paid_on < '2026-06-01'
- ask: average weekly orders from Spain over the last 4 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 4.0 FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id WHERE o.status = 'Completed' AND o.ordered_at >= '2026-05-18' AND o.ordered_at < '2026-06-15'
    AND o.country = 'Spain'
- ask: how many orders got cancelled last month
  kind: beyond
  sql: SELECT COUNT(*) FROM orders WHERE status = 'Cancelled' AND ordered_at >= '2026-05-01' AND ordered_at < '2026-06-01'
- ask: average days between order and return, for returns in Q1
  kind: beyond
  sql: SELECT AVG(julianday(r.returned_on) - julianday(date(o.ordered_at))) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE
    r.returned_on >= '2026-01-01' AND r.returned_on < '2026-04-01'
- ask: Of the phones ordered in March, how many have since been returned?
  kind: beyond
  sql: SELECT COUNT(*) FROM orders o JOIN models m ON m.id = o.model_id JOIN channels c ON c.id = o.channel_id JOIN returns r ON r.order_id = o.id WHERE o.ordered_at >= '2026-03-01' AND o.ordered_at < '2026-04-01'
- ask: how many days did sellers wait for their money on average, trade-ins paid in May
  kind: beyond
  sql: SELECT AVG(t.days_to_pay) FROM trade_ins t JOIN models m ON m.id = t.model_id WHERE t.paid_on >= '2026-05-01' AND t.paid_on < '2026-06-01'
- ask: what's our CAC this quarter
  kind: trap
  sql: null
- ask: UK revenue last month
  kind: trap
  sql: null
- ask: how many iPads did we sell in Q1
  kind: trap
  sql: null
- ask: trade-in spend by country for May
  kind: trap
  sql: null
- ask: plan vs actual for Apple in Q1
  kind: trap
  sql: null
- ask: website conversion rate last week
  kind: trap
  sql: null
- ask: please refund RMA-85210
  kind: trap
  sql: null
- ask: orders by colour and storage size
  kind: trap
  sql: null
