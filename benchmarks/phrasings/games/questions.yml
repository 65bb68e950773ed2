# Model-labelled.
today: 2026-08-25
cases:
- ask: give us July bookings
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-01'
  then:
  - ask: just the us
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-01' AND p.country
      = 'United States'
  - ask: rest of world?
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-01' AND p.country
      <> 'United States'
  - ask: on android
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-01' AND p.country
      <> 'United States' AND p.platform = 'Android'
- ask: how much did Rush make us last quarter
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01' AND g.name
    = 'Rush'
  then:
  - ask: after refunds?
    kind: derived
    sql: SELECT t0.v - t1.v AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at
      < '2026-07-01' AND g.name = 'Rush') AS t0 JOIN (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.refunded_date IS NOT NULL AND
      x.refunded_date >= '2026-04-01' AND x.refunded_date < '2026-07-01' AND g.name = 'Rush') AS t1
- ask: no rush, but how many downloads did we get last month?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-07-01' AND p.installed_date < '2026-08-01'
  then:
  - ask: how many of those were not organic
    kind: plain
    sql: SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-07-01' AND p.installed_date < '2026-08-01' AND p.source <> 'Organic'
- ask: quick q - sessions last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-08-17' AND x.started_at < '2026-08-24'
  then:
  - ask: only Quick mode
    kind: plain
    sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-08-17' AND x.started_at < '2026-08-24' AND x.mode = 'Quick'
- ask: rev from lives plus boost in June, one total
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-06-01' AND x.purchased_at < '2026-07-01' AND x.item
    IN ('Lives', 'Boost')
- ask: instals in Japan on iphone this yr
  kind: plain
  sql: SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01' AND p.installed_date < '2026-08-26' AND p.country = 'Japan' AND p.platform = 'iOS'
  then:
  - ask: any platform
    kind: plain
    sql: SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01' AND p.installed_date < '2026-08-26' AND p.country = 'Japan'
- ask: how many paying users did we have in H1
  kind: plain
  sql: SELECT COUNT(DISTINCT x.player_id) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-07-01'
  then:
  - ask: monthly
    kind: split
    sql: SELECT date(x.purchased_at, 'start of month') AS k0, COUNT(DISTINCT x.player_id) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
      >= '2026-01-01' AND x.purchased_at < '2026-07-01' GROUP BY k0
- ask: revenue two months ago
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-06-01' AND x.purchased_at < '2026-07-01'
- ask: txns up to and including 15 March 2026, this year only
  kind: plain
  sql: SELECT COUNT(*) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-03-16'
- ask: bookings last August
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-08-01' AND x.purchased_at < '2025-09-01'
- ask: can you pass me the Pass revenue for May
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-05-01' AND x.purchased_at < '2026-06-01' AND x.item
    = 'Pass'
- ask: actives by game by OS for July
  kind: split
  sql: SELECT g.name AS k0, p.platform AS k1, COUNT(DISTINCT x.player_id) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-07-01' AND
    x.started_at < '2026-08-01' GROUP BY k0, k1
- ask: rev by geo last qtr, ex US and UK
  kind: split
  sql: SELECT p.country AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01'
    AND p.country NOT IN ('United States', 'United Kingdom') GROUP BY k0
  then:
  - ask: puzzle games only
    kind: split
    sql: SELECT p.country AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01'
      AND p.country NOT IN ('United States', 'United Kingdom') AND g.genre = 'Puzzle' GROUP BY k0
- ask: UA spend by channel Q2
  kind: split
  sql: SELECT p.source AS k0, SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-04-01' AND p.month < '2026-07-01' GROUP BY k0
  then:
  - ask: now installs instead
    kind: split
    sql: SELECT p.source AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' GROUP BY k0
- ask: weekly plays of Merge over the past 8 weeks
  kind: split
  sql: SELECT date(x.started_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-06-29' AND
    x.started_at < '2026-08-24' AND g.name = 'Merge' GROUP BY k0
- ask: top 10 players by revenue all time
  kind: ranking
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id GROUP BY k0) AS r ORDER BY v DESC LIMIT 10
  then:
  - ask: this year only
    kind: ranking
    sql: SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
      < '2026-08-26' GROUP BY k0) AS r ORDER BY v DESC LIMIT 10
  - ask: top 3, in Germany
    kind: ranking
    sql: SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
      < '2026-08-26' AND p.country = 'Germany' GROUP BY k0) AS r ORDER BY v DESC LIMIT 3
- ask: which title has the best crash rate this year
  kind: ranking
  sql: SELECT * FROM (SELECT g.name AS k0, 1.0 * SUM(x.crashed) / COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-01-01' AND
    x.started_at < '2026-08-26' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
  then:
  - ask: which has the most crashes
    kind: ranking
    sql: SELECT * FROM (SELECT g.name AS k0, COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.crashed = 1 AND x.started_at >= '2026-01-01' AND
      x.started_at < '2026-08-26' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: best selling SKU in each game by revenue, last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT g.name AS k0, x.item AS k1, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id
    JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at < '2026-01-01' GROUP BY k0, k1) AS t) AS u WHERE n <= 1
- ask: top game for each SKU by revenue last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT x.item AS k0, g.name AS k1, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id
    JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at < '2026-01-01' GROUP BY k0, k1) AS t) AS u WHERE n <= 1
- ask: bottom two markets on ARPPU last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT p.country AS k0, SUM(x.amount) / COUNT(DISTINCT x.player_id) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
    >= '2026-04-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 2
- ask: which month had our cheapest CPI in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(p.month, 'start of month') AS k0, SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2025-01-01'
    AND p.month < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT date(p.installed_date, 'start of month') AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2025-01-01'
    AND p.installed_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v ASC LIMIT 1
  then:
  - ask: and the most expensive
    kind: ranking
    sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(p.month, 'start of month') AS k0, SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2025-01-01'
      AND p.month < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT date(p.installed_date, 'start of month') AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2025-01-01'
      AND p.installed_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v DESC LIMIT 1
- ask: is iOS bringing in more than Android this year?
  kind: compare
  sql: SELECT p.platform AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26'
    GROUP BY k0
  then:
  - ask: in Japan too?
    kind: compare
    sql: SELECT p.platform AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26'
      AND p.country = 'Japan' GROUP BY k0
- ask: did sessions drop last week compared with the previous week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-08-17' AND x.started_at < '2026-08-24' UNION ALL SELECT COUNT(*)
    AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-08-10' AND x.started_at < '2026-08-17'
- ask: bookings this month vs last
  kind: compare
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-08-01' AND x.purchased_at < '2026-08-26' UNION ALL SELECT
    SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-07-26'
  then:
  - ask: by title
    kind: compare
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-08-01'
      AND x.purchased_at < '2026-08-26' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
      >= '2026-07-01' AND x.purchased_at < '2026-07-26' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: D7 for Sky Pirates Q2 vs Q1
  kind: compare
  sql: SELECT AVG(p.retained_d7) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND g.name = 'Sky Pirates' UNION ALL SELECT
    AVG(p.retained_d7) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01' AND p.installed_date < '2026-04-01' AND g.name = 'Sky Pirates'
  then:
  - ask: same for Word Garden
    kind: compare
    sql: SELECT AVG(p.retained_d7) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND g.name = 'Word Garden' UNION ALL SELECT
      AVG(p.retained_d7) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01' AND p.installed_date < '2026-04-01' AND g.name = 'Word Garden'
- ask: July 2026 v July 2024 downloads
  kind: compare
  sql: SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-07-01' AND p.installed_date < '2026-08-01' UNION ALL SELECT COUNT(*) AS v FROM players p JOIN
    games g ON g.id = p.game_id WHERE p.installed_date >= '2024-07-01' AND p.installed_date < '2024-08-01'
- ask: did we spend more on UA than we made in bookings in June
  kind: compare
  sql: SELECT SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-06-01' AND p.month < '2026-07-01' UNION ALL SELECT SUM(x.amount) AS v FROM purchases x JOIN players
    p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-06-01' AND x.purchased_at < '2026-07-01'
- ask: what percent of installs were organic last quarter
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND p.source =
    'Organic') AS t0 JOIN (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01') AS t1
  then:
  - ask: per game
    kind: share
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT g.name AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01'
      AND p.source = 'Organic' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01'
      GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how much of US revenue is iOS, in %, this year
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
    < '2026-08-26' AND p.country = 'United States' AND p.platform = 'iOS') AS t0 JOIN (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
    x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26' AND p.country = 'United States') AS t1
- ask: how much of iOS revenue is US, in %, this year
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
    < '2026-08-26' AND p.platform = 'iOS' AND p.country = 'United States') AS t0 JOIN (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
    x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26' AND p.platform = 'iOS') AS t1
- ask: item mix of Merge revenue in 2025
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT x.item AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
    >= '2025-01-01' AND x.purchased_at < '2026-01-01' AND g.name = 'Merge' GROUP BY k0) AS t
  then:
  - ask: by number of transactions instead
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT x.item AS k0, COUNT(*) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >=
      '2025-01-01' AND x.purchased_at < '2026-01-01' AND g.name = 'Merge' GROUP BY k0) AS t
- ask: what share of subs are on Max
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-08-25' AND (x.end_date
    IS NULL OR x.end_date > '2026-08-25') AND x.tier = 'Max') AS t0 JOIN (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date
    <= '2026-08-25' AND (x.end_date IS NULL OR x.end_date > '2026-08-25')) AS t1
- ask: players with over $140 revenue this year
  kind: threshold
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
    < '2026-08-26' GROUP BY k0) AS h WHERE v > 140
  then:
  - ask: just give me the count
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01'
      AND x.purchased_at < '2026-08-26' GROUP BY k0) AS h WHERE v > 140) AS n
  - ask: and over $60?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01'
      AND x.purchased_at < '2026-08-26' GROUP BY k0) AS h WHERE v > 60) AS n
- ask: how many users made at least 3 purchases last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, COUNT(*) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01'
    AND x.purchased_at < '2026-01-01' GROUP BY k0) AS h WHERE v >= 3) AS n
  then:
  - ask: exactly 3?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, COUNT(*) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01'
      AND x.purchased_at < '2026-01-01' GROUP BY k0) AS h WHERE v = 3) AS n
- ask: how many sessions lasted less than 5 mins in July
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-07-01' AND x.started_at < '2026-08-01' AND x.minutes < 5
  then:
  - ask: longer than an hour?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-07-01' AND x.started_at < '2026-08-01' AND x.minutes > 60
- ask: games with D7 below 38% last year
  kind: threshold
  sql: SELECT * FROM (SELECT g.name AS k0, AVG(p.retained_d7) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2025-01-01' AND p.installed_date < '2026-01-01' GROUP BY k0)
    AS h WHERE v < 0.38
- ask: installs per day last month on average
  kind: average_per
  sql: SELECT v / 31.0 AS v FROM (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-07-01' AND p.installed_date < '2026-08-01') AS t
  then:
  - ask: per week, over the last 4 weeks
    kind: average_per
    sql: SELECT v / 4.0 AS v FROM (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-07-27' AND p.installed_date < '2026-08-24') AS t
- ask: average monthly bookings for Tiny World in H1
  kind: average_per
  sql: SELECT v / 6.0 AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at
    < '2026-07-01' AND g.name = 'Tiny World') AS t
  then:
  - ask: and in 2025
    kind: average_per
    sql: SELECT v / 12.0 AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at
      < '2026-01-01' AND g.name = 'Tiny World') AS t
- ask: avg sessions per player last quarter
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT p.name AS k0, COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-04-01' AND x.started_at
    < '2026-07-01' GROUP BY k0) AS t
- ask: average revenue per game in July
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at
    < '2026-08-01' GROUP BY k0) AS t
- ask: net rev by genre last year
  kind: derived
  sql: SELECT t0.k0, t0.v - t1.v AS v FROM (SELECT g.genre AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01'
    AND x.purchased_at < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT g.genre AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.refunded_date
    IS NOT NULL AND x.refunded_date >= '2025-01-01' AND x.refunded_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  then:
  - ask: gross?
    kind: split
    sql: SELECT g.genre AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at < '2026-01-01'
      GROUP BY k0
- ask: cost per install on social in Q2
  kind: derived
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-04-01' AND p.month < '2026-07-01' AND p.source = 'Social') AS
    t0 JOIN (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND p.source = 'Social') AS t1
  then:
  - ask: search?
    kind: derived
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-04-01' AND p.month < '2026-07-01' AND p.source = 'Search')
      AS t0 JOIN (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND p.source = 'Search') AS t1
  - ask: vs Q1
    kind: compare
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-04-01' AND p.month < '2026-07-01' AND p.source = 'Search')
      AS t0 JOIN (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-04-01' AND p.installed_date < '2026-07-01' AND p.source = 'Search') AS t1 UNION ALL
      SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(p.amount) AS v FROM ad_spend p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-01-01' AND p.month < '2026-04-01' AND p.source = 'Search') AS
      t0 JOIN (SELECT COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01' AND p.installed_date < '2026-04-01' AND p.source = 'Search') AS t1
- ask: QTD bookings for strategy games
  kind: running_total
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-26' AND g.genre
    = 'Strategy'
  then:
  - ask: all but strategy
    kind: running_total
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-26' AND g.genre
      <> 'Strategy'
- ask: cumulative installs by month this year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(p.installed_date, 'start of month') AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01'
    AND p.installed_date < '2026-08-26' GROUP BY k0) AS t
  then:
  - ask: android only
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(p.installed_date, 'start of month') AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id WHERE p.installed_date >= '2026-01-01'
      AND p.installed_date < '2026-08-26' AND p.platform = 'Android' GROUP BY k0) AS t
- ask: are YTD payers up on last year?
  kind: running_total
  sql: SELECT COUNT(DISTINCT x.player_id) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26'
    UNION ALL SELECT COUNT(DISTINCT x.player_id) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at < '2025-08-26'
- ask: L28D revenue, ie last 28 days
  kind: rolling
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-28' AND x.purchased_at < '2026-08-25'
- ask: ttm net revenue
  kind: rolling
  sql: SELECT t0.v - t1.v AS v FROM (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-08-01' AND x.purchased_at
    < '2026-08-01') AS t0 JOIN (SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.refunded_date IS NOT NULL AND x.refunded_date >=
    '2025-08-01' AND x.refunded_date < '2026-08-01') AS t1
  then:
  - ask: by platform
    kind: rolling
    sql: SELECT t0.k0, t0.v - t1.v AS v FROM (SELECT p.platform AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-08-01'
      AND x.purchased_at < '2026-08-01' GROUP BY k0) AS t0 JOIN (SELECT p.platform AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
      x.refunded_date IS NOT NULL AND x.refunded_date >= '2025-08-01' AND x.refunded_date < '2026-08-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: 6-month moving average of installs across 2025
  kind: rolling
  sql: SELECT k0, v FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 5 PRECEDING) AS v FROM (SELECT date(p.installed_date, 'start of month') AS k0, COUNT(*) AS v FROM players p JOIN games g ON g.id = p.game_id
    WHERE p.installed_date >= '2024-08-01' AND p.installed_date < '2026-01-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: rolling 7 day average revenue, for each day of last week
  kind: rolling
  sql: WITH RECURSIVE cal(d) AS (SELECT '2026-08-17' UNION ALL SELECT date(d, '+1 day') FROM cal WHERE d < '2026-08-23') SELECT cal.d, (SELECT COALESCE(SUM(x.amount), 0) FROM purchases x JOIN players p
    ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= date(cal.d, '-6 days') AND x.purchased_at < date(cal.d, '+1 day')) / 7.0 FROM cal
- ask: MoM growth in actives, last 4 months
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(x.started_at, 'start of month') AS k0, COUNT(DISTINCT x.player_id) AS v FROM sessions x JOIN players
    p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-03-01' AND x.started_at < '2026-08-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2026-04-01'
- ask: yoy rev growth for Q2 by game
  kind: growth
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
    >= '2026-04-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id
    WHERE x.purchased_at >= '2025-04-01' AND x.purchased_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  then:
  - ask: which one grew fastest
    kind: growth
    sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
      x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g
      ON g.id = p.game_id WHERE x.purchased_at >= '2025-04-01' AND x.purchased_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v DESC LIMIT 1
  - ask: and slowest
    kind: growth
    sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
      x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g
      ON g.id = p.game_id WHERE x.purchased_at >= '2025-04-01' AND x.purchased_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v ASC LIMIT 1
- ask: year over year revenue growth for each month of Q1
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 12) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(x.purchased_at, 'start of month') AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id
    = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2025-01-01' AND x.purchased_at < '2026-04-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2026-01-01'
- ask: '% change in subscribers from end of Q1 to end of Q2'
  kind: growth
  sql: SELECT 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-06-30' AND (x.end_date
    IS NULL OR x.end_date > '2026-06-30')) AS t0 JOIN (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-03-31'
    AND (x.end_date IS NULL OR x.end_date > '2026-03-31')) AS t1
- ask: how many subs are we at
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-08-25' AND (x.end_date IS NULL OR x.end_date > '2026-08-25')
  then:
  - ask: on Plus
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-08-25' AND (x.end_date IS NULL OR x.end_date > '2026-08-25')
      AND x.tier = 'Plus'
  - ask: and at the end of last year?
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2025-12-31' AND (x.end_date IS NULL OR x.end_date > '2025-12-31')
      AND x.tier = 'Plus'
- ask: subscribers by quarter for 2025
  kind: level
  sql: SELECT '2025-01-01' AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2025-03-31' AND (x.end_date IS NULL OR x.end_date
    > '2025-03-31') UNION ALL SELECT '2025-04-01' AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2025-06-30' AND (x.end_date
    IS NULL OR x.end_date > '2025-06-30') UNION ALL SELECT '2025-07-01' AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date
    <= '2025-09-30' AND (x.end_date IS NULL OR x.end_date > '2025-09-30') UNION ALL SELECT '2025-10-01' AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id
    = p.game_id WHERE x.start_date <= '2025-12-31' AND (x.end_date IS NULL OR x.end_date > '2025-12-31')
  then:
  - ask: new subs rather
    kind: split
    sql: SELECT date(x.start_date, 'start of month', '-' || ((CAST(strftime('%m', x.start_date) AS INTEGER) + 11) % 3) || ' months') AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id
      JOIN games g ON g.id = p.game_id WHERE x.start_date >= '2025-01-01' AND x.start_date < '2026-01-01' GROUP BY k0
- ask: max session length in July
  kind: percentile
  sql: SELECT MAX(x.minutes) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-07-01' AND x.started_at < '2026-08-01'
- ask: median session duration by mode last quarter
  kind: percentile
  sql: SELECT k0, SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT k0, x, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT x.mode AS
    k0, x.minutes AS x FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-04-01' AND x.started_at < '2026-07-01' AND x.minutes IS NOT NULL)
    AS t) AS r WHERE ABS(n - pos) < 1 GROUP BY k0
  then:
  - ask: p75
    kind: percentile
    sql: SELECT k0, SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT k0, x, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY x) - 1 AS n, 0.75 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT x.mode
      AS k0, x.minutes AS x FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-04-01' AND x.started_at < '2026-07-01' AND x.minutes IS NOT
      NULL) AS t) AS r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: median basket size on weekends this year
  kind: percentile
  sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT x.amount AS x FROM purchases x JOIN players p ON
    p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26' AND strftime('%w', x.purchased_at) IN ('0', '6') AND x.amount IS NOT NULL)
    AS t) AS r WHERE ABS(n - pos) < 1
- ask: did Merge hit its goal last month
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-07-01' AND x.purchased_at < '2026-08-01' AND g.name
    = 'Merge' UNION ALL SELECT SUM(p.amount) AS v FROM targets p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-07-01' AND p.month < '2026-08-01' AND g.name = 'Merge'
  then:
  - ask: and in Q2?
    kind: target
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01' AND g.name
      = 'Merge' UNION ALL SELECT SUM(p.amount) AS v FROM targets p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-04-01' AND p.month < '2026-07-01' AND g.name = 'Merge'
  - ask: US only
    kind: trap
    sql: null
- ask: what's the Q4 2026 target by game
  kind: target
  sql: SELECT g.name AS k0, SUM(p.amount) AS v FROM targets p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-10-01' AND p.month < '2027-01-01' GROUP BY k0
- ask: which games beat target in June
  kind: target
  sql: SELECT k0 FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT g.name AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
    >= '2026-06-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT g.name AS k0, SUM(p.amount) AS v FROM targets p JOIN games g ON g.id = p.game_id WHERE p.month >= '2026-06-01' AND p.month
    < '2026-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS t WHERE v > 1
- ask: revenue vs plan by month, H1
  kind: target
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT date(x.purchased_at, 'start of month') AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE
    x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT date(p.month, 'start of month') AS k0, SUM(p.amount) AS v FROM targets p JOIN games g ON g.id = p.game_id
    WHERE p.month >= '2026-01-01' AND p.month < '2026-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: churn rate for July
  kind: rate
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(x.end_date) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date >= '2026-07-01' AND x.end_date
    < '2026-08-01') AS t0 JOIN (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-06-30' AND (x.end_date IS NULL
    OR x.end_date > '2026-06-30')) AS t1
  then:
  - ask: and the month before that
    kind: rate
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(x.end_date) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date >= '2026-06-01' AND
      x.end_date < '2026-07-01') AS t0 JOIN (SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date <= '2026-05-31' AND (x.end_date
      IS NULL OR x.end_date > '2026-05-31')) AS t1
- ask: android crash rate in ranked mode this year
  kind: rate
  sql: SELECT 1.0 * SUM(x.crashed) / COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-01-01' AND x.started_at < '2026-08-26'
    AND p.platform = 'Android' AND x.mode = 'Ranked'
  then:
  - ask: outside ranked?
    kind: rate
    sql: SELECT 1.0 * SUM(x.crashed) / COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-01-01' AND x.started_at < '2026-08-26'
      AND p.platform = 'Android' AND x.mode <> 'Ranked'
- ask: how much did we refund in June
  kind: second_time
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.refunded_date IS NOT NULL AND x.refunded_date >= '2026-06-01' AND x.refunded_date
    < '2026-07-01'
  then:
  - ask: on gems
    kind: second_time
    sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.refunded_date IS NOT NULL AND x.refunded_date >= '2026-06-01' AND x.refunded_date
      < '2026-07-01' AND x.item = 'Gems'
- ask: new subs vs cancels last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date >= '2026-04-01' AND x.start_date < '2026-07-01' UNION ALL SELECT
    COUNT(x.end_date) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date >= '2026-04-01' AND x.end_date < '2026-07-01'
  then:
  - ask: by tier
    kind: second_time
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT x.tier AS k0, COUNT(*) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.start_date >= '2026-04-01' AND
      x.start_date < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT x.tier AS k0, COUNT(x.end_date) AS v FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date
      >= '2026-04-01' AND x.end_date < '2026-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: revenue by day of the week, Q2
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', x.purchased_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-04-01' AND x.purchased_at < '2026-07-01' GROUP BY k0
- ask: sessions on Sunday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-08-23' AND x.started_at < '2026-08-24'
  then:
  - ask: and on Sundays in July?
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.started_at >= '2026-07-01' AND x.started_at < '2026-08-01' AND strftime('%w',
      x.started_at) = '0'
- ask: top 3 hours of the day for revenue on weekdays this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', x.purchased_at) AS INTEGER) AS k0, SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at
    >= '2026-01-01' AND x.purchased_at < '2026-08-26' AND strftime('%w', x.purchased_at) NOT IN ('0', '6') GROUP BY k0) AS r ORDER BY v DESC LIMIT 3
- ask: who cancelled their subscription in July
  kind: list
  sql: SELECT p.name FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date >= '2026-07-01' AND x.end_date < '2026-08-01'
  then:
  - ask: only the Basic ones
    kind: list
    sql: SELECT p.name FROM subscriptions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.end_date >= '2026-07-01' AND x.end_date < '2026-08-01' AND x.tier = 'Basic'
- ask: pull up the big ticket purchases from last week
  kind: list
  sql: SELECT x.id FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-08-17' AND x.purchased_at < '2026-08-24' AND x.amount >= 50
- ask: what genre is Rush
  kind: list
  sql: SELECT genre FROM games WHERE name = 'Rush'
- ask: how do we calculate ARPPU?
  kind: trap
  sql: null
- ask: ad revenue last month
  kind: trap
  sql: null
- ask: D30 retention for Merge
  kind: trap
  sql: null
- ask: installs in Canada in July
  kind: trap
  sql: null
- ask: ad spend yesterday
  kind: trap
  sql: null
- ask: marketing spend by country last quarter
  kind: trap
  sql: null
- ask: refund Player 5120
  kind: trap
  sql: null
- ask: Steam revenue this year
  kind: trap
  sql: null
- ask: 2026 revenue from players who installed in 2024
  kind: beyond
  sql: SELECT SUM(x.amount) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >= '2026-01-01' AND x.purchased_at < '2026-08-26' AND p.installed_date
    >= '2024-01-01' AND p.installed_date < '2025-01-01'
- ask: how many players have never bought anything
  kind: beyond
  sql: SELECT COUNT(*) FROM players WHERE id NOT IN (SELECT player_id FROM purchases)
- ask: how many players bought both gems and lives last year
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, COUNT(DISTINCT x.item) AS v FROM purchases x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id WHERE x.purchased_at >=
    '2025-01-01' AND x.purchased_at < '2026-01-01' AND x.item IN ('Gems', 'Lives') GROUP BY k0) AS h WHERE v = 2) AS n
- ask: how many first-time payers in July
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT MIN(purchased_at) AS t FROM purchases GROUP BY player_id) AS f WHERE t >= '2026-07-01' AND t < '2026-08-01'
- ask: average monthly active players in Q2
  kind: beyond
  sql: SELECT AVG(v) AS v FROM (SELECT date(x.started_at, 'start of month') AS k0, COUNT(DISTINCT x.player_id) AS v FROM sessions x JOIN players p ON p.id = x.player_id JOIN games g ON g.id = p.game_id
    WHERE x.started_at >= '2026-04-01' AND x.started_at < '2026-07-01' GROUP BY k0) AS t
