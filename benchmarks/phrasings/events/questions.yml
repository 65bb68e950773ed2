# Model-labelled.
today: 2026-09-08
cases:
- ask: how many tix did we shift last week
  kind: plain
  sql: SELECT SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-31' AND orders.ordered_at < '2026-09-07'
  then:
  - ask: in dollars?
    kind: plain
    sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-31' AND orders.ordered_at < '2026-09-07'
  - ask: US only
    kind: plain
    sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-08-31' AND orders.ordered_at < '2026-09-07' AND venues.country = 'United States'
  - ask: better or worse than the week before?
    kind: compare
    sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-08-31' AND orders.ordered_at < '2026-09-07' AND venues.country = 'United States' UNION ALL SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id
      JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-24' AND orders.ordered_at < '2026-08-31' AND venues.country = 'United States'
- ask: top 5 shows by sales this fiscal year
  kind: ranking
  sql: SELECT * FROM (SELECT productions.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0) ORDER BY v DESC LIMIT 5
  then:
  - ask: in the UK
    kind: ranking
    sql: SELECT * FROM (SELECT productions.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE
      orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND venues.country = 'United Kingdom' GROUP BY k0) ORDER BY v DESC LIMIT 5
  - ask: rank by fees instead
    kind: ranking
    sql: SELECT * FROM (SELECT productions.name AS k0, SUM(orders.fee) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status
      <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND venues.country = 'United Kingdom' GROUP BY k0) ORDER BY v DESC LIMIT 5
  - ask: drop the UK filter
    kind: ranking
    sql: SELECT * FROM (SELECT productions.name AS k0, SUM(orders.fee) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0) ORDER BY v DESC LIMIT 5
- ask: comedy sales in July
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at
    < '2026-08-01' AND productions.genre = 'Comedy'
  then:
  - ask: rock?
    kind: plain
    sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at
      < '2026-08-01' AND productions.genre = 'Rock'
  - ask: august?
    kind: plain
    sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at
      < '2026-09-01' AND productions.genre = 'Rock'
  - ask: what share of all sales is that
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at
      < '2026-09-01' AND productions.genre = 'Rock') / (SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01')
- ask: Hi team bot, could I get orders by channel for last quarter please
  kind: split
  sql: SELECT orders.channel AS k0, COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0
  then:
  - ask: gold members
    kind: split
    sql: SELECT orders.channel AS k0, COUNT(*) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at
      < '2026-07-01' AND buyers.tier = 'Gold' GROUP BY k0
  - ask: silver too
    kind: split
    sql: SELECT orders.channel AS k0, COUNT(*) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at
      < '2026-07-01' AND buyers.tier IN ('Gold', 'Silver') GROUP BY k0
  - ask: as a mix
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT orders.channel AS k0, COUNT(*) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND buyers.tier IN ('Gold', 'Silver') GROUP BY k0)
- ask: how did sales do against plan in August
  kind: target
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' UNION ALL SELECT SUM(targets.amount) AS v
    FROM targets WHERE targets.month >= '2026-08-01' AND targets.month < '2026-09-01'
  then:
  - ask: per venue
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0) AS t0 JOIN (SELECT venues.name AS k0, SUM(targets.amount) AS v FROM targets
      JOIN venues ON venues.id = targets.venue_id WHERE targets.month >= '2026-08-01' AND targets.month < '2026-09-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: and July
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-08-01' GROUP BY k0) AS t0 JOIN (SELECT venues.name AS k0, SUM(targets.amount) AS v FROM targets
      JOIN venues ON venues.id = targets.venue_id WHERE targets.month >= '2026-07-01' AND targets.month < '2026-08-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: just show attainment
    kind: target
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN
      productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at
      < '2026-08-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT venues.name AS k0, SUM(targets.amount) AS v FROM targets JOIN venues ON venues.id = targets.venue_id WHERE targets.month >= '2026-07-01'
      AND targets.month < '2026-08-01' GROUP BY k0)) GROUP BY k0
- ask: how many people are on the waitlist
  kind: level
  sql: SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots WHERE waitlist_snapshots.snapshot_date = '2026-09-06'
  then:
  - ask: by city
    kind: level
    sql: SELECT venues.city AS k0, SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-09-06'
      GROUP BY k0
  - ask: at the end of June?
    kind: level
    sql: SELECT venues.city AS k0, SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-06-28'
      GROUP BY k0
- ask: refund requests last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM refunds WHERE refunds.requested_date >= '2026-08-01' AND refunds.requested_date < '2026-09-01'
  then:
  - ask: how many of those are still pending
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM refunds WHERE refunds.requested_date >= '2026-08-01' AND refunds.requested_date < '2026-09-01' AND refunds.paid_date IS NULL
  - ask: show me them
    kind: list
    sql: SELECT refunds.id FROM refunds WHERE refunds.requested_date >= '2026-08-01' AND refunds.requested_date < '2026-09-01' AND refunds.paid_date IS NULL
- ask: monthly sales Jan-Jun 2026
  kind: split
  sql: SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2026-07-01'
    GROUP BY k0
  then:
  - ask: net of refunds
    kind: derived
    sql: SELECT '2026-01-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2026-02-01'),
      0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2026-01-01' AND refunds.paid_date < '2026-02-01'), 0) AS v) AS v UNION ALL SELECT '2026-02-01' AS k0, (SELECT
      1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-02-01' AND orders.ordered_at < '2026-03-01'), 0) - COALESCE((SELECT SUM(refunds.amount)
      AS v FROM refunds WHERE refunds.paid_date >= '2026-02-01' AND refunds.paid_date < '2026-03-01'), 0) AS v) AS v UNION ALL SELECT '2026-03-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount)
      AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-03-01' AND orders.ordered_at < '2026-04-01'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date
      >= '2026-03-01' AND refunds.paid_date < '2026-04-01'), 0) AS v) AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-05-01'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2026-04-01' AND refunds.paid_date
      < '2026-05-01'), 0) AS v) AS v UNION ALL SELECT '2026-05-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-05-01'
      AND orders.ordered_at < '2026-06-01'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2026-05-01' AND refunds.paid_date < '2026-06-01'), 0) AS v) AS v UNION
      ALL SELECT '2026-06-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-07-01'),
      0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2026-06-01' AND refunds.paid_date < '2026-07-01'), 0) AS v) AS v
  - ask: for the Dome
    kind: derived
    sql: SELECT '2026-01-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2026-02-01' AND venues.name = 'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds
      JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE refunds.paid_date >= '2026-01-01' AND refunds.paid_date
      < '2026-02-01' AND venues.name = 'Dome'), 0) AS v) AS v UNION ALL SELECT '2026-02-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id =
      orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-02-01' AND orders.ordered_at < '2026-03-01' AND venues.name =
      'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id
      = productions.venue_id WHERE refunds.paid_date >= '2026-02-01' AND refunds.paid_date < '2026-03-01' AND venues.name = 'Dome'), 0) AS v) AS v UNION ALL SELECT '2026-03-01' AS k0, (SELECT 1.0 * COALESCE((SELECT
      SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-03-01' AND orders.ordered_at < '2026-04-01' AND venues.name = 'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions
      ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE refunds.paid_date >= '2026-03-01' AND refunds.paid_date < '2026-04-01' AND venues.name = 'Dome'), 0)
      AS v) AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id
      = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-05-01' AND venues.name = 'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount)
      AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE refunds.paid_date >= '2026-04-01'
      AND refunds.paid_date < '2026-05-01' AND venues.name = 'Dome'), 0) AS v) AS v UNION ALL SELECT '2026-05-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions
      ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-05-01' AND orders.ordered_at < '2026-06-01'
      AND venues.name = 'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id JOIN venues
      ON venues.id = productions.venue_id WHERE refunds.paid_date >= '2026-05-01' AND refunds.paid_date < '2026-06-01' AND venues.name = 'Dome'), 0) AS v) AS v UNION ALL SELECT '2026-06-01' AS k0, (SELECT
      1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-07-01' AND venues.name = 'Dome'), 0) - COALESCE((SELECT SUM(refunds.amount) AS v FROM refunds JOIN orders ON orders.id = refunds.order_id
      JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE refunds.paid_date >= '2026-06-01' AND refunds.paid_date < '2026-07-01' AND venues.name
      = 'Dome'), 0) AS v) AS v
- ask: AOV on the app last month
  kind: plain
  sql: SELECT AVG(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND orders.channel = 'App'
  then:
  - ask: vs web
    kind: compare
    sql: SELECT orders.channel AS k0, AVG(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND orders.channel
      IN ('App', 'Web') GROUP BY k0
  - ask: leave out group tickets
    kind: compare
    sql: SELECT orders.channel AS k0, AVG(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND orders.channel
      IN ('App', 'Web') AND orders.price_type <> 'Group' GROUP BY k0
- ask: buyers with 40+ tickets this year
  kind: threshold
  sql: SELECT * FROM (SELECT buyers.name AS k0, SUM(orders.quantity) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01'
    AND orders.ordered_at < '2026-09-09' GROUP BY k0) WHERE v >= 40
  then:
  - ask: lower that to 35
    kind: threshold
    sql: SELECT * FROM (SELECT buyers.name AS k0, SUM(orders.quantity) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01'
      AND orders.ordered_at < '2026-09-09' GROUP BY k0) WHERE v >= 35
  - ask: only free tier
    kind: threshold
    sql: SELECT * FROM (SELECT buyers.name AS k0, SUM(orders.quantity) AS v FROM orders JOIN buyers ON buyers.id = orders.buyer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01'
      AND orders.ordered_at < '2026-09-09' AND buyers.tier = 'Free' GROUP BY k0) WHERE v >= 35
- ask: p90 queue time in Q3
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT orders.queue_minutes AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-04-01' AND orders.ordered_at < '2026-07-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by channel
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT orders.channel AS k0, orders.queue_minutes AS v
      FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01') WHERE v IS NOT NULL) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE
      ABS(n - pos) < 1 GROUP BY k0
  - ask: and the average?
    kind: split
    sql: SELECT orders.channel AS k0, AVG(orders.queue_minutes) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0
- ask: ad spend last FY
  kind: plain
  sql: SELECT SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date >= '2024-10-01' AND ad_costs.spent_date < '2025-10-01'
  then:
  - ask: by quarter
    kind: split
    sql: SELECT date(ad_costs.spent_date, 'start of month', '-' || ((strftime('%m', ad_costs.spent_date) + 2) % 3) || ' months') AS k0, SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date
      >= '2024-10-01' AND ad_costs.spent_date < '2025-10-01' GROUP BY k0
  - ask: everything but search
    kind: split
    sql: SELECT date(ad_costs.spent_date, 'start of month', '-' || ((strftime('%m', ad_costs.spent_date) + 2) % 3) || ' months') AS k0, SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date
      >= '2024-10-01' AND ad_costs.spent_date < '2025-10-01' AND ad_costs.platform <> 'Search' GROUP BY k0
- ask: weekend sales in August
  kind: weekday_hour
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND strftime('%w', orders.ordered_at) IN ('0',
    '6')
  then:
  - ask: and Monday to Friday?
    kind: weekday_hour
    sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND strftime('%w', orders.ordered_at) IN
      ('1', '2', '3', '4', '5')
  - ask: split by country
    kind: weekday_hour
    sql: SELECT venues.country AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND strftime('%w', orders.ordered_at) IN ('1', '2', '3', '4', '5') GROUP BY k0
- ask: refund rate by genre this year
  kind: rate
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT productions.genre AS k0, SUM(refunds.amount) AS v FROM refunds
    JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id WHERE refunds.paid_date >= '2025-10-01' AND refunds.paid_date < '2026-09-09' GROUP BY k0) UNION
    ALL SELECT 1 AS part, * FROM (SELECT productions.genre AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0)) GROUP BY k0
  then:
  - ask: which is worst
    kind: ranking
    sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT productions.genre AS k0, SUM(refunds.amount)
      AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id WHERE refunds.paid_date >= '2025-10-01' AND refunds.paid_date < '2026-09-09'
      GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT productions.genre AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0)) GROUP BY k0) ORDER BY v DESC LIMIT 1
  - ask: and best?
    kind: ranking
    sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT productions.genre AS k0, SUM(refunds.amount)
      AS v FROM refunds JOIN orders ON orders.id = refunds.order_id JOIN productions ON productions.id = orders.production_id WHERE refunds.paid_date >= '2025-10-01' AND refunds.paid_date < '2026-09-09'
      GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT productions.genre AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0)) GROUP BY k0) ORDER BY v ASC LIMIT 1
- ask: fees QTD
  kind: running_total
  sql: SELECT SUM(orders.fee) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-09-09'
  then:
  - ask: vs same period last year?
    kind: compare
    sql: SELECT SUM(orders.fee) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-09-09' UNION ALL SELECT SUM(orders.fee) AS v FROM
      orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2025-09-09'
  - ask: by country
    kind: compare
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT venues.country AS k0, SUM(orders.fee) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0) AS t0 JOIN (SELECT venues.country AS k0, SUM(orders.fee) AS v FROM orders
      JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at
      < '2025-09-09' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: month on month growth in tickets sold, last 4 months
  kind: growth
  sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.quantity) AS v FROM orders WHERE orders.status <>
    'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0)) WHERE k0 >= '2026-05-01'
  then:
  - ask: year on year instead
    kind: growth
    sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 12) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.quantity) AS v FROM orders WHERE orders.status
      <> 'cancelled' AND orders.ordered_at >= '2025-05-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0)) WHERE k0 >= '2026-05-01'
  - ask: UK venues
    kind: growth
    sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 12) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.quantity) AS v FROM orders JOIN productions ON
      productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-05-01' AND orders.ordered_at < '2026-09-01'
      AND venues.country = 'United Kingdom' GROUP BY k0)) WHERE k0 >= '2026-05-01'
- ask: tickets per day last week
  kind: average_per
  sql: SELECT v / 7.0 FROM (SELECT SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-31' AND orders.ordered_at < '2026-09-07')
  then:
  - ask: show me each day
    kind: split
    sql: SELECT date(orders.ordered_at) AS k0, SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-31' AND orders.ordered_at < '2026-09-07' GROUP BY
      k0
- ask: 4 week moving average of orders over the last 12 weeks
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-06-15' UNION ALL SELECT date(d, '+7 days') FROM u WHERE date(d, '+7 days') < '2026-09-07'), s AS (SELECT date(orders.ordered_at, '-6 days', 'weekday 1') AS k0,
    COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-05-25' AND orders.ordered_at < '2026-09-07' GROUP BY k0) SELECT d, (SELECT TOTAL(v) FROM s WHERE k0 BETWEEN
    date(d, '-21 days') AND d) / 4 FROM u
  then:
  - ask: do sales
    kind: rolling
    sql: WITH RECURSIVE u(d) AS (SELECT '2026-06-15' UNION ALL SELECT date(d, '+7 days') FROM u WHERE date(d, '+7 days') < '2026-09-07'), s AS (SELECT date(orders.ordered_at, '-6 days', 'weekday 1') AS
      k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-05-25' AND orders.ordered_at < '2026-09-07' GROUP BY k0) SELECT d, (SELECT TOTAL(v) FROM s
      WHERE k0 BETWEEN date(d, '-21 days') AND d) / 4 FROM u
  - ask: no smoothing, just the weekly numbers
    kind: split
    sql: SELECT date(orders.ordered_at, '-6 days', 'weekday 1') AS k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-15' AND orders.ordered_at
      < '2026-09-07' GROUP BY k0
- ask: ROAS last quarter
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01'), 0) / COALESCE((SELECT
    SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date >= '2026-04-01' AND ad_costs.spent_date < '2026-07-01'), 0) AS v
  then:
  - ask: for House
    kind: derived
    sql: SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01'
      AND orders.ordered_at < '2026-07-01' AND productions.genre = 'House'), 0) / COALESCE((SELECT SUM(ad_costs.amount) AS v FROM ad_costs JOIN productions ON productions.id = ad_costs.production_id WHERE
      ad_costs.spent_date >= '2026-04-01' AND ad_costs.spent_date < '2026-07-01' AND productions.genre = 'House'), 0) AS v
  - ask: is that better than Pop?
    kind: compare
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT productions.genre AS k0, SUM(orders.amount) AS v FROM orders
      JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND productions.genre IN ('House',
      'Pop') GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT productions.genre AS k0, SUM(ad_costs.amount) AS v FROM ad_costs JOIN productions ON productions.id = ad_costs.production_id WHERE ad_costs.spent_date
      >= '2026-04-01' AND ad_costs.spent_date < '2026-07-01' AND productions.genre IN ('House', 'Pop') GROUP BY k0)) GROUP BY k0
- ask: how many signups in August
  kind: plain
  sql: SELECT COUNT(*) AS v FROM buyers WHERE buyers.registered_date >= '2026-08-01' AND buyers.registered_date < '2026-09-01'
  then:
  - ask: names?
    kind: list
    sql: SELECT buyers.name FROM buyers WHERE buyers.registered_date >= '2026-08-01' AND buyers.registered_date < '2026-09-01'
- ask: sales for Promoter 3 in FY25
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2024-10-01' AND orders.ordered_at
    < '2025-10-01' AND productions.promoter = 'Promoter 3'
  then:
  - ask: where did that money come from, by venue
    kind: split
    sql: SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2024-10-01' AND orders.ordered_at < '2025-10-01' AND productions.promoter = 'Promoter 3' GROUP BY k0
- ask: Toronto tickets sold last month
  kind: plain
  sql: SELECT SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND venues.city = 'Toronto'
  then:
  - ask: and Vancouver?
    kind: trap
    sql: null
- ask: sorry for the late ask, what were sales yesterday
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-09-07' AND orders.ordered_at < '2026-09-08'
- ask: how many late tickets did we sell in July
  kind: plain
  sql: SELECT SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-08-01' AND orders.price_type = 'Late'
- ask: can you group last month's sales by genre
  kind: split
  sql: SELECT productions.genre AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01'
    AND orders.ordered_at < '2026-09-01' GROUP BY k0
- ask: sales of group tickets last month
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND orders.price_type = 'Group'
- ask: what did we take on the door at the Yard last quarter
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND orders.channel = 'Door' AND venues.name = 'Yard'
- ask: show us fees for June
  kind: plain
  sql: SELECT SUM(orders.fee) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-07-01'
- ask: orders without a promo code last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND NOT (orders.promo_code IS NOT NULL)
- ask: sales outside the US in Q2
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-01-01' AND orders.ordered_at < '2026-04-01' AND venues.country <> 'United States'
- ask: tickets sold on Aug 14th
  kind: plain
  sql: SELECT SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-14' AND orders.ordered_at < '2026-08-15'
- ask: how many orders since Aug 20
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-20' AND orders.ordered_at < '2026-09-09'
- ask: how many orders after Aug 20
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-21' AND orders.ordered_at < '2026-09-09'
- ask: unique buyers last quarter, pop or rock
  kind: plain
  sql: SELECT COUNT(DISTINCT orders.buyer_id) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at
    < '2026-07-01' AND productions.genre IN ('Pop', 'Rock')
- ask: cancelations by ticket type this yr
  kind: split
  sql: SELECT orders.price_type AS k0, COUNT(*) AS v FROM orders WHERE orders.status = 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0
- ask: monthly tickets by country, last 3 months
  kind: split
  sql: SELECT date(orders.ordered_at, 'start of month') AS k0, venues.country AS k1, SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id
    = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0, k1
- ask: which venue sold the fewest tickets last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT venues.name AS k0, SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) ORDER BY v ASC LIMIT 1
- ask: our 3 biggest days for sales in August
  kind: ranking
  sql: SELECT * FROM (SELECT date(orders.ordered_at) AS k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01'
    GROUP BY k0) ORDER BY v DESC LIMIT 3
- ask: for each country, the top 2 genres by sales this year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT venues.country AS k0, productions.genre AS k1, SUM(orders.amount) AS v FROM orders JOIN productions
    ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09'
    GROUP BY k0, k1)) WHERE n <= 2
- ask: which promoter has the highest avg ticket price this FY
  kind: ranking
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT productions.promoter AS k0, SUM(orders.amount)
    AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0)
    UNION ALL SELECT 1 AS part, * FROM (SELECT productions.promoter AS k0, SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' GROUP BY k0)) GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: did Leeds outsell Bristol on tickets in August?
  kind: compare
  sql: SELECT venues.city AS k0, SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND venues.city IN ('Leeds', 'Bristol') GROUP BY k0
- ask: are sales down this month compared to last month
  kind: compare
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-09-01' AND orders.ordered_at < '2026-09-09' UNION ALL SELECT SUM(orders.amount) AS v FROM
    orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-08-09'
- ask: Q3 vs Q1 ad spend by platform
  kind: compare
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT ad_costs.platform AS k0, SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date >= '2026-04-01' AND ad_costs.spent_date < '2026-07-01' GROUP BY k0)
    AS t0 JOIN (SELECT ad_costs.platform AS k0, SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date >= '2025-10-01' AND ad_costs.spent_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: were sales above $30k in June?
  kind: plain
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-07-01'
- ask: how much of our UK sales was digital last quarter, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND venues.country = 'United Kingdom' AND orders.channel IN ('Web', 'App')) / (SELECT SUM(orders.amount) AS v FROM orders JOIN
    productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at <
    '2026-07-01' AND venues.country = 'United Kingdom')
- ask: early bird share of tickets by month, March to August
  kind: share
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >=
    '2026-03-01' AND orders.ordered_at < '2026-09-01' AND orders.price_type = 'Early' GROUP BY k0) AS t0 JOIN (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.quantity) AS v FROM orders
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-03-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: what fraction of orders queued more than 20 minutes in August
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND orders.queue_minutes > 20) / (SELECT
    COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01')
- ask: how many orders over $500 last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND orders.amount > 500
- ask: how many shows did over $5k in sales last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT productions.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) WHERE v > 5000)
- ask: months in 2025 where sales were below 30k
  kind: threshold
  sql: SELECT * FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-01-01' AND orders.ordered_at
    < '2026-01-01' GROUP BY k0) WHERE v < 30000
- ask: refunds processed last quarter that took at least 14 days - how many
  kind: threshold
  sql: SELECT COUNT(refunds.paid_date) AS v FROM refunds WHERE refunds.paid_date >= '2026-04-01' AND refunds.paid_date < '2026-07-01' AND refunds.days_to_refund >= 14
- ask: avg sales per venue last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0)
- ask: what do we spend on ads in an average month? use FY25
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(ad_costs.amount) AS v FROM ad_costs WHERE ad_costs.spent_date >= '2024-10-01' AND ad_costs.spent_date < '2025-10-01')
- ask: take rate for phone bookings YTD
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT SUM(orders.fee) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND orders.channel = 'Phone'),
    0) / COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND orders.channel = 'Phone'),
    0) AS v
- ask: cumulative tickets sold by week over the last 8 weeks, Chicago
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(orders.ordered_at, '-6 days', 'weekday 1') AS k0, SUM(orders.quantity) AS v FROM orders JOIN productions ON productions.id = orders.production_id
    JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-13' AND orders.ordered_at < '2026-09-07' AND venues.city = 'Chicago' GROUP BY k0)
- ask: LTM net sales
  kind: rolling
  sql: SELECT 1.0 * COALESCE((SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-09-01' AND orders.ordered_at < '2026-09-01'), 0) - COALESCE((SELECT
    SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2025-09-01' AND refunds.paid_date < '2026-09-01'), 0) AS v
- ask: sales last 7 days vs the 7 days before
  kind: rolling
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-09-01' AND orders.ordered_at < '2026-09-08' UNION ALL SELECT SUM(orders.amount) AS v FROM
    orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-25' AND orders.ordered_at < '2026-09-01'
- ask: 2 fastest growing venues by sales, last quarter vs a year earlier
  kind: growth
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON
    venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT venues.name AS k0, SUM(orders.amount)
    AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-04-01' AND
    orders.ordered_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) ORDER BY v DESC LIMIT 2
- ask: '% change in fees from June to August'
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(orders.fee) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01') / (SELECT SUM(orders.fee) AS v
    FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-06-01' AND orders.ordered_at < '2026-07-01') - 1
- ask: waitlist at the Garden by month, Mar to Aug
  kind: level
  sql: SELECT '2026-03-01' AS k0, (SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-03-29'
    AND venues.name = 'Garden') AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE
    waitlist_snapshots.snapshot_date = '2026-04-26' AND venues.name = 'Garden') AS v UNION ALL SELECT '2026-05-01' AS k0, (SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues
    ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-05-31' AND venues.name = 'Garden') AS v UNION ALL SELECT '2026-06-01' AS k0, (SELECT SUM(waitlist_snapshots.people)
    AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-06-28' AND venues.name = 'Garden') AS v UNION ALL SELECT '2026-07-01'
    AS k0, (SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date = '2026-07-26' AND venues.name
    = 'Garden') AS v UNION ALL SELECT '2026-08-01' AS k0, (SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots JOIN venues ON venues.id = waitlist_snapshots.venue_id WHERE waitlist_snapshots.snapshot_date
    = '2026-08-30' AND venues.name = 'Garden') AS v
- ask: is the waiting list longer than it was at the end of March?
  kind: level
  sql: SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots WHERE waitlist_snapshots.snapshot_date = '2026-09-06' UNION ALL SELECT SUM(waitlist_snapshots.people) AS v FROM waitlist_snapshots
    WHERE waitlist_snapshots.snapshot_date = '2026-03-29'
- ask: median order value for Family shows this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT orders.amount AS v FROM orders JOIN productions ON productions.id = orders.production_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND productions.genre = 'Family') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1
- ask: shortest queue time in August
  kind: percentile
  sql: SELECT MIN(orders.queue_minutes) FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01'
- ask: FY27 budget by country
  kind: target
  sql: SELECT venues.country AS k0, SUM(targets.amount) AS v FROM targets JOIN venues ON venues.id = targets.venue_id WHERE targets.month >= '2026-10-01' AND targets.month < '2027-10-01' GROUP BY k0
- ask: how are we tracking vs target this quarter
  kind: target
  sql: SELECT SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-09-09' UNION ALL SELECT SUM(targets.amount) AS v
    FROM targets WHERE targets.month >= '2026-07-01' AND targets.month < '2026-10-01'
- ask: how much did we pay back for illness in Q3
  kind: second_time
  sql: SELECT SUM(refunds.amount) AS v FROM refunds WHERE refunds.paid_date >= '2026-04-01' AND refunds.paid_date < '2026-07-01' AND refunds.reason = 'Illness'
- ask: refunds requested vs refunds processed in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM refunds WHERE refunds.requested_date >= '2026-07-01' AND refunds.requested_date < '2026-08-01' UNION ALL SELECT COUNT(refunds.paid_date) AS v FROM refunds WHERE refunds.paid_date
    >= '2026-07-01' AND refunds.paid_date < '2026-08-01'
- ask: tickets sold last Friday
  kind: weekday_hour
  sql: SELECT SUM(orders.quantity) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-09-04' AND orders.ordered_at < '2026-09-05'
- ask: top 3 hours of the day for app sales this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', orders.ordered_at) AS INTEGER) AS k0, SUM(orders.amount) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at
    < '2026-09-09' AND orders.channel = 'App' GROUP BY k0) ORDER BY v DESC LIMIT 3
- ask: pull up the cancelled orders for the Forum last quarter
  kind: list
  sql: SELECT orders.id FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status = 'cancelled' AND orders.ordered_at >= '2026-04-01'
    AND orders.ordered_at < '2026-07-01' AND venues.name = 'Forum'
- ask: which venue is Production 11 at
  kind: list
  sql: SELECT v.name FROM productions p JOIN venues v ON v.id = p.venue_id WHERE p.name = 'Production 11'
- ask: what was attendance at the Dome last month
  kind: trap
  sql: null
- ask: jazz sales in August
  kind: trap
  sql: null
- ask: how do we calculate take rate
  kind: trap
  sql: null
- ask: sales target for comedy this quarter
  kind: trap
  sql: null
- ask: ad spend by membership tier
  kind: trap
  sql: null
- ask: refund all the pending requests
  kind: trap
  sql: null
- ask: forecast tickets sold for next month
  kind: trap
  sql: null
- ask: what % of capacity did we sell in July
  kind: trap
  sql: null
- ask: bar sales at the Forum last week
  kind: trap
  sql: null
- ask: orders after 6pm last month (18:00 onwards)
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' AND CAST(strftime('%H', orders.ordered_at) AS INTEGER)
    >= 18
- ask: how many buyers bought both rock and comedy this year
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT orders.buyer_id FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at
    < '2026-09-09' AND productions.genre = 'Rock' INTERSECT SELECT orders.buyer_id FROM orders JOIN productions ON productions.id = orders.production_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2025-10-01' AND orders.ordered_at < '2026-09-09' AND productions.genre = 'Comedy')
- ask: how many buyers placed their first ever order in August
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT MIN(orders.ordered_at) AS t FROM orders WHERE orders.status <> 'cancelled' GROUP BY orders.buyer_id) WHERE t >= '2026-08-01' AND t < '2026-09-01'
- ask: sales last quarter excluding our top selling venue
  kind: beyond
  sql: SELECT SUM(v) - MAX(v) FROM (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0)
- ask: which venues were above the average venue on sales in August
  kind: beyond
  sql: WITH s AS (SELECT venues.name AS k0, SUM(orders.amount) AS v FROM orders JOIN productions ON productions.id = orders.production_id JOIN venues ON venues.id = productions.venue_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2026-09-01' GROUP BY k0) SELECT * FROM s WHERE v > (SELECT AVG(v) FROM s)
