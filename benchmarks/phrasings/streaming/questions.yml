# Model-labelled.
today: 2026-11-24
cases:
- ask: hours watched in oct
  kind: plain
  sql: SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01'
  then:
  - ask: on TV
    kind: plain
    sql: SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01' AND p.device
      = 'TV'
  - ask: ok and which genres was that, broken down
    kind: split
    sql: SELECT t.genre AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01'
      AND p.device = 'TV' GROUP BY 1
- ask: yo how many streams did Crimson Harbor get last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at < '2026-10-01' AND t.name = 'Crimson
    Harbor'
- ask: how much money did we bring in last month?
  kind: plain
  sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-01'
- ask: uniques last wk
  kind: plain
  sql: SELECT COUNT(DISTINCT p.subscriber_id) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-16' AND p.started_at < '2026-11-23'
- ask: plays in the World genre in September
  kind: plain
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-09-01' AND p.started_at < '2026-10-01' AND t.genre =
    'World'
- ask: Can you tell us the US revenue for H1? Need it for the investor update 🙏
  kind: plain
  sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-01-01' AND y.paid_date < '2026-07-01' AND s.country = 'United
    States'
- ask: what did we spend on podcast marketing in Q2
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-04-01' AND s.spend_date < '2026-07-01' AND s.channel = 'Podcast'
- ask: singups in Brasil last year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01' AND s.country = 'Brazil'
- ask: watch time for originals in August, not counting Kids
  kind: plain
  sql: SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-08-01' AND p.started_at < '2026-09-01' AND t.is_original
    = 1 AND t.genre <> 'Kids'
- ask: rev by tier Q3
  kind: split
  sql: SELECT s.plan AS k0, SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-07-01' AND y.paid_date < '2026-10-01' GROUP BY
    1
- ask: streams by platform and format last month
  kind: split
  sql: SELECT p.device AS k0, t.format AS k1, COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at
    < '2026-11-01' GROUP BY 1, 2
- ask: chart monthly unique viewers for this year
  kind: split
  sql: SELECT date(p.started_at, 'start of month') AS k0, COUNT(DISTINCT p.subscriber_id) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at
    >= '2026-01-01' AND p.started_at < '2026-11-25' GROUP BY 1
- ask: where did last quarter's signups come from, by channel?
  kind: split
  sql: SELECT s.channel AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-07-01' AND s.signup_date < '2026-10-01' GROUP BY 1
- ask: ad spend each quarter of 2025
  kind: split
  sql: SELECT date(s.spend_date, 'start of month', '-' || ((CAST(strftime('%m', s.spend_date) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2025-01-01'
    AND s.spend_date < '2026-01-01' GROUP BY 1
- ask: viewing hours week by week for the last 8 weeks
  kind: split
  sql: SELECT date(p.started_at, '-6 days', 'weekday 1') AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-09-28'
    AND p.started_at < '2026-11-23' GROUP BY 1
- ask: top 10 titles by watch time last month
  kind: ranking
  sql: SELECT t.name AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  then:
  - ask: only movies, top 3
    kind: ranking
    sql: SELECT t.name AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01'
      AND t.format = 'Film' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: which device had the worst startup time in Q3
  kind: ranking
  sql: SELECT p.device AS k0, AVG(p.startup_seconds) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at
    < '2026-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: number one title in each genre by hours watched this year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT t.genre AS k0, t.name AS k1, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id
    JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-01-01' AND p.started_at < '2026-11-25' GROUP BY 1, 2)) WHERE n <= 1
- ask: which market lost us the most subs in 2025? cancellations i mean
  kind: ranking
  sql: SELECT s.country AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2025-01-01' AND s.cancel_date < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: channel with the best CAC this year
  kind: ranking
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT s.channel AS k0, SUM(s.amount) AS v FROM marketing s WHERE s.spend_date
    >= '2026-01-01' AND s.spend_date < '2026-11-25' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT s.channel AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-01-01' AND s.signup_date
    < '2026-11-25' GROUP BY 1)) GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: bottom 5 titles by viewing hours in 2025
  kind: ranking
  sql: SELECT t.name AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2025-01-01' AND p.started_at < '2026-01-01'
    GROUP BY 1 ORDER BY 2 LIMIT 5
- ask: streams last week vs prior week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-16' AND p.started_at < '2026-11-23' UNION ALL SELECT
    COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-09' AND p.started_at < '2026-11-16'
  then:
  - ask: on mobile?
    kind: compare
    sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-16' AND p.started_at < '2026-11-23' AND p.device
      = 'Mobile' UNION ALL SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-09' AND p.started_at < '2026-11-16'
      AND p.device = 'Mobile'
- ask: did drama get more watch hours than comedy last quarter?
  kind: compare
  sql: SELECT t.genre AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at < '2026-10-01'
    AND t.genre IN ('Drama', 'Comedy') GROUP BY 1
- ask: revenue this quarter vs the same quarter last year
  kind: compare
  sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-25' UNION ALL SELECT SUM(y.amount)
    AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2025-10-01' AND y.paid_date < '2025-11-25'
- ask: were cancels higher in Oct than in Sept
  kind: compare
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-10-01' AND s.cancel_date < '2026-11-01' UNION ALL SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-09-01'
    AND s.cancel_date < '2026-10-01'
- ask: UK vs Germany MRR
  kind: compare
  sql: SELECT s.country AS k0, SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.country IN ('United Kingdom',
    'Germany') GROUP BY 1
- ask: compare Q3 and Q2 revenue by region
  kind: compare
  sql: SELECT a.k0, a.v, b.v FROM (SELECT s.region AS k0, SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-07-01' AND y.paid_date
    < '2026-10-01' GROUP BY 1) AS a LEFT JOIN (SELECT s.region AS k0, SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-04-01'
    AND y.paid_date < '2026-07-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: what percent of watch time was originals last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at < '2026-10-01'
    AND t.is_original = 1) / (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at <
    '2026-10-01')
  then:
  - ask: and in Europe?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at < '2026-10-01'
      AND t.is_original = 1 AND s.region = 'Europe') / (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01'
      AND p.started_at < '2026-10-01' AND s.region = 'Europe')
- ask: device mix of plays in October
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.device AS k0, COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01'
    AND p.started_at < '2026-11-01' GROUP BY 1)
- ask: what share of our subs are on Basic
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.plan = 'Basic') / (SELECT COUNT(*) AS v
    FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24'))
- ask: titles with more than 100 watch hours this year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT t.name AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-01-01' AND p.started_at
    < '2026-11-25' GROUP BY 1) WHERE v > 100
- ask: how many streams took over 5 seconds to start last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01' AND p.startup_seconds
    > 5
- ask: how many titles got at least 20 plays in Q3
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT t.name AS k0, COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at
    < '2026-10-01' GROUP BY 1) WHERE v >= 20
- ask: countries under $2k revenue last year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT s.country AS k0, SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2025-01-01' AND y.paid_date
    < '2026-01-01' GROUP BY 1) WHERE v < 2000
- ask: which genres had a completion rate above 58% in 2025
  kind: threshold
  sql: SELECT k0, v FROM (SELECT t.genre AS k0, 1.0 * SUM(p.completed) / COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >=
    '2025-01-01' AND p.started_at < '2026-01-01' GROUP BY 1) WHERE v > 0.58
- ask: streams per day last month
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01'
- ask: avg monthly signups 2025
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 AS v FROM subscribers s WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01'
  then:
  - ask: LatAm
    kind: average_per
    sql: SELECT COUNT(*) / 12.0 AS v FROM subscribers s WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01' AND s.region = 'Latin America'
- ask: average watch hours per title in Q3
  kind: average_per
  sql: SELECT 1.0 * SUM(p.hours) / COUNT(DISTINCT t.name) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at
    < '2026-10-01'
- ask: how much are we spending on marketing a day this month
  kind: average_per
  sql: SELECT SUM(s.amount) / 24.0 AS v FROM marketing s WHERE s.spend_date >= '2026-11-01' AND s.spend_date < '2026-11-25'
- ask: weekly average of hours streamed, last 4 weeks
  kind: average_per
  sql: SELECT SUM(p.hours) / 4.0 AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-26' AND p.started_at < '2026-11-23'
- ask: net adds last quarter
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-07-01' AND s.signup_date < '2026-10-01') - (SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-07-01'
    AND s.cancel_date < '2026-10-01') AS v
  then:
  - ask: by plan pls
    kind: derived
    sql: SELECT k0, TOTAL(CASE WHEN n = 0 THEN v END) - TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date
      >= '2026-07-01' AND s.signup_date < '2026-10-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-07-01' AND s.cancel_date
      < '2026-10-01' GROUP BY 1)) GROUP BY 1
- ask: net rev October
  kind: derived
  sql: SELECT (SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-01') - (SELECT SUM(y.refunded_amount)
    AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.refunded_date >= '2026-10-01' AND y.refunded_date < '2026-11-01') AS v
- ask: what did it cost us per signup on Social in H1
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-01-01' AND s.spend_date < '2026-07-01' AND s.channel = 'Social') / (SELECT COUNT(*) AS v FROM subscribers s WHERE
    s.signup_date >= '2026-01-01' AND s.signup_date < '2026-07-01' AND s.channel = 'Social') AS v
- ask: hours per viewer by region in Q3
  kind: derived
  sql: SELECT s.region AS k0, SUM(p.hours) / COUNT(DISTINCT p.subscriber_id) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01'
    AND p.started_at < '2026-10-01' GROUP BY 1
- ask: CAC 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2025-01-01' AND s.spend_date < '2026-01-01') / (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2025-01-01'
    AND s.signup_date < '2026-01-01') AS v
- ask: ytd revenue
  kind: running_total
  sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-01-01' AND y.paid_date < '2026-11-25'
  then:
  - ask: against the same period last yr
    kind: running_total
    sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-01-01' AND y.paid_date < '2026-11-25' UNION ALL SELECT SUM(y.amount)
      AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2025-01-01' AND y.paid_date < '2025-11-25'
- ask: how many gross adds so far this month
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-11-01' AND s.signup_date < '2026-11-25'
- ask: cumulative signups by month, 2026
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.signup_date, 'start of month') AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-01-01' AND s.signup_date < '2026-11-25'
    GROUP BY 1)
- ask: watch hours QTD by format
  kind: running_total
  sql: SELECT t.format AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-25'
    GROUP BY 1
- ask: daily running total of ad spend in October
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.spend_date) AS k0, SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-10-01' AND s.spend_date < '2026-11-01' GROUP BY 1)
- ask: unique viewers last 28 days
  kind: rolling
  sql: SELECT COUNT(DISTINCT p.subscriber_id) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-27' AND p.started_at < '2026-11-24'
- ask: TTM net revenue
  kind: rolling
  sql: SELECT (SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2025-11-01' AND y.paid_date < '2026-11-01') - (SELECT SUM(y.refunded_amount)
    AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.refunded_date >= '2025-11-01' AND y.refunded_date < '2026-11-01') AS v
- ask: 'smooth it out for me: 7 day moving average of streams in October'
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-10-01' UNION ALL SELECT date(d, '+1 day') FROM u WHERE date(d, '+1 day') < '2026-11-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM plays p JOIN subscribers
    s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= date(u.d, '-6 days') AND p.started_at < date(u.d, '+1 day')), 0) / 7.0 FROM u
- ask: cancellations 3 mo rolling average for H1
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-01-01' UNION ALL SELECT date(d, '+1 month') FROM u WHERE date(d, '+1 month') < '2026-07-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM subscribers s WHERE
    s.cancel_date >= date(u.d, '-2 months') AND s.cancel_date < date(u.d, '+1 month')), 0) / 3.0 FROM u
- ask: declines over the past 45 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'failed' AND y.paid_date >= '2026-10-10' AND y.paid_date < '2026-11-24'
- ask: rev growth month over month in Q3
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(y.paid_date, 'start of month') AS k0, SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id =
    y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-06-01' AND y.paid_date < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-07-01'
- ask: how fast did watch time grow yoy in October, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01')
    / (SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2025-10-01' AND p.started_at < '2025-11-01') - 1
- ask: QoQ revenue growth last quarter
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-07-01' AND y.paid_date < '2026-10-01') / (SELECT
    SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-04-01' AND y.paid_date < '2026-07-01') - 1
- ask: which genre grew fastest in watch hours, Q3 vs Q2
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT t.genre AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01'
    AND p.started_at < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT t.genre AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at
    >= '2026-04-01' AND p.started_at < '2026-07-01' GROUP BY 1) AS b ON b.k0 = a.k0 ORDER BY 2 DESC LIMIT 1
- ask: subscriber base growth year over year as of the end of October
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-10-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-10-31')) / (SELECT COUNT(*) AS v FROM subscribers s WHERE
    s.signup_date <= '2025-10-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-10-31')) - 1
- ask: how many subs do we have rn
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24')
  then:
  - ask: in Canada
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.country = 'Canada'
  - ask: and Mexico
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.country = 'Mexico'
- ask: what is our MRR by plan
  kind: level
  sql: SELECT s.plan AS k0, SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') GROUP BY 1
- ask: how many subscribers did we end last year with
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2025-12-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-12-31')
- ask: active subscribers by quarter in 2025
  kind: level
  sql: SELECT '2025-01-01', (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2025-03-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-03-31')) UNION ALL SELECT '2025-04-01', (SELECT
    COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2025-06-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-06-30')) UNION ALL SELECT '2025-07-01', (SELECT COUNT(*) AS v FROM subscribers
    s WHERE s.signup_date <= '2025-09-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-09-30')) UNION ALL SELECT '2025-10-01', (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2025-12-31'
    AND (s.cancel_date IS NULL OR s.cancel_date > '2025-12-31'))
- ask: subscribers on the Plus plan on Aug 15
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-08-15' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-08-15') AND s.plan = 'Plus'
- ask: MRR trend, monthly, last 6 months
  kind: level
  sql: SELECT '2026-05-01', (SELECT SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date <= '2026-05-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-05-31')) UNION ALL SELECT '2026-06-01',
    (SELECT SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date <= '2026-06-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT SUM(s.monthly_fee)
    AS v FROM subscribers s WHERE s.signup_date <= '2026-07-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-07-31')) UNION ALL SELECT '2026-08-01', (SELECT SUM(s.monthly_fee) AS v FROM subscribers
    s WHERE s.signup_date <= '2026-08-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-08-31')) UNION ALL SELECT '2026-09-01', (SELECT SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date
    <= '2026-09-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-09-30')) UNION ALL SELECT '2026-10-01', (SELECT SUM(s.monthly_fee) AS v FROM subscribers s WHERE s.signup_date <= '2026-10-31' AND
    (s.cancel_date IS NULL OR s.cancel_date > '2026-10-31'))
- ask: p95 TTFF last month
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT p.startup_seconds AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN
    titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: per device
    kind: percentile
    sql: WITH z AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT p.device AS k, p.startup_seconds AS v FROM plays
      p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n
      - pos))) FROM z WHERE ABS(n - pos) < 1 GROUP BY k
- ask: median load time in Germany this year
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT p.startup_seconds AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN
    titles t ON t.id = p.title_id WHERE p.started_at >= '2026-01-01' AND p.started_at < '2026-11-25' AND s.country = 'Germany') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n
    - pos) < 1
- ask: max startup time last week
  kind: percentile
  sql: SELECT MAX(p.startup_seconds) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-16' AND p.started_at < '2026-11-23'
- ask: did we hit our signup goal in October
  kind: target
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-10-01' AND s.signup_date < '2026-11-01' UNION ALL SELECT SUM(s.signups) AS v FROM goals s WHERE s.month >= '2026-10-01' AND s.month
    < '2026-11-01'
- ask: signups against target Q3
  kind: target
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-07-01' AND s.signup_date < '2026-10-01' UNION ALL SELECT SUM(s.signups) AS v FROM goals s WHERE s.month >= '2026-07-01' AND s.month
    < '2026-10-01'
  then:
  - ask: regional breakdown?
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT s.region AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-07-01' AND s.signup_date < '2026-10-01' GROUP BY 1) AS a LEFT JOIN (SELECT s.region
      AS k0, SUM(s.signups) AS v FROM goals s WHERE s.month >= '2026-07-01' AND s.month < '2026-10-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: what's the goal for Q4
  kind: target
  sql: SELECT SUM(s.signups) AS v FROM goals s WHERE s.month >= '2026-10-01' AND s.month < '2027-01-01'
  then:
  - ask: for Europe
    kind: target
    sql: SELECT SUM(s.signups) AS v FROM goals s WHERE s.month >= '2026-10-01' AND s.month < '2027-01-01' AND s.region = 'Europe'
- ask: signup target for Q1 2027
  kind: target
  sql: SELECT SUM(s.signups) AS v FROM goals s WHERE s.month >= '2027-01-01' AND s.month < '2027-04-01'
- ask: goal attainment by region in 2025
  kind: target
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT s.region AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date
    >= '2025-01-01' AND s.signup_date < '2026-01-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT s.region AS k0, SUM(s.signups) AS v FROM goals s WHERE s.month >= '2025-01-01' AND s.month <
    '2026-01-01' GROUP BY 1)) GROUP BY 1
- ask: was LatAm above or below goal in H1
  kind: target
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-01-01' AND s.signup_date < '2026-07-01' AND s.region = 'Latin America' UNION ALL SELECT SUM(s.signups) AS v FROM goals s WHERE
    s.month >= '2026-01-01' AND s.month < '2026-07-01' AND s.region = 'Latin America'
- ask: NAM attainment sept
  kind: target
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-09-01' AND s.signup_date < '2026-10-01' AND s.region = 'North America') / (SELECT SUM(s.signups) AS v FROM goals
    s WHERE s.month >= '2026-09-01' AND s.month < '2026-10-01' AND s.region = 'North America') AS v
- ask: churn last month?
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-10-01' AND s.cancel_date < '2026-11-01') / (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-09-30'
    AND (s.cancel_date IS NULL OR s.cancel_date > '2026-09-30')) AS v
  then:
  - ask: what about Q3
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-07-01' AND s.cancel_date < '2026-10-01') / (SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-06-30'
      AND (s.cancel_date IS NULL OR s.cancel_date > '2026-06-30')) AS v
  - ask: split by tier
    kind: rate
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancel_date
      >= '2026-07-01' AND s.cancel_date < '2026-10-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-06-30' AND (s.cancel_date
      IS NULL OR s.cancel_date > '2026-06-30') GROUP BY 1)) GROUP BY 1
- ask: completion rate for docs this year
  kind: rate
  sql: SELECT 1.0 * SUM(p.completed) / COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-01-01' AND p.started_at < '2026-11-25'
    AND t.genre = 'Documentary'
- ask: finish rate by device Q2
  kind: rate
  sql: SELECT p.device AS k0, 1.0 * SUM(p.completed) / COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-04-01' AND p.started_at
    < '2026-07-01' GROUP BY 1
- ask: monthly completion rate on handheld in H1
  kind: rate
  sql: SELECT date(p.started_at, 'start of month') AS k0, 1.0 * SUM(p.completed) / COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at
    >= '2026-01-01' AND p.started_at < '2026-07-01' AND p.device IN ('Mobile', 'Tablet') GROUP BY 1
- ask: how many people cancelled in September
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-09-01' AND s.cancel_date < '2026-10-01'
- ask: how much did we refund last quarter
  kind: second_time
  sql: SELECT SUM(y.refunded_amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.refunded_date >= '2026-07-01' AND y.refunded_date < '2026-10-01'
  then:
  - ask: by payment method
    kind: second_time
    sql: SELECT y.method AS k0, SUM(y.refunded_amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.refunded_date >= '2026-07-01' AND y.refunded_date < '2026-10-01' GROUP BY
      1
- ask: signups vs cancels last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-10-01' AND s.signup_date < '2026-11-01' UNION ALL SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-10-01'
    AND s.cancel_date < '2026-11-01'
- ask: how many subscribers signed up in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2026-07-01' AND s.signup_date < '2026-08-01'
- ask: how many subs did we lose in Europe this year
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancel_date >= '2026-01-01' AND s.cancel_date < '2026-11-25' AND s.region = 'Europe'
- ask: payments refunded in October, total $
  kind: second_time
  sql: SELECT SUM(y.refunded_amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.refunded_date >= '2026-10-01' AND y.refunded_date < '2026-11-01'
- ask: what is our peak hour for streams
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', p.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id GROUP BY 1 ORDER BY 2 DESC LIMIT
    1
- ask: watch hours by day of week in Q3
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', p.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01' AND p.started_at < '2026-10-01' GROUP BY
    1
- ask: Kids plays on weekends this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-01-01' AND p.started_at < '2026-11-25' AND strftime('%w',
    p.started_at) IN ('0', '6') AND t.genre = 'Kids'
- ask: how many streams did we do on Saturday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-11-21' AND p.started_at < '2026-11-22'
- ask: hours watched on Sundays in October
  kind: weekday_hour
  sql: SELECT SUM(p.hours) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-10-01' AND p.started_at < '2026-11-01' AND strftime('%w',
    p.started_at) = '0'
- ask: plays by hour of day last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', p.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM plays p JOIN subscribers s ON s.id = p.subscriber_id JOIN titles t ON t.id = p.title_id WHERE p.started_at >= '2026-07-01'
    AND p.started_at < '2026-10-01' GROUP BY 1
- ask: who cancelled last week
  kind: list
  sql: SELECT s.name FROM subscribers s WHERE s.cancel_date >= '2026-11-16' AND s.cancel_date < '2026-11-23'
- ask: list failed payments in October
  kind: list
  sql: SELECT y.id FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'failed' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-01'
  then:
  - ask: card only
    kind: list
    sql: SELECT y.id FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'failed' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-01' AND y.method = 'Card'
- ask: which titles are in the Comedy genre
  kind: list
  sql: SELECT name FROM titles WHERE genre = 'Comedy'
- ask: send me a list of the new subs from the UK this quarter
  kind: list
  sql: SELECT s.name FROM subscribers s WHERE s.signup_date >= '2026-10-01' AND s.signup_date < '2026-11-25' AND s.country = 'United Kingdom'
- ask: what plan is Viewer 2314 on
  kind: list
  sql: SELECT plan FROM subscribers WHERE name = 'Viewer 2314'
- ask: who are our active subscribers in Mexico on Basic
  kind: list
  sql: SELECT s.name FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.country = 'Mexico' AND s.plan = 'Basic'
- ask: how many current subscribers have never watched anything
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.signup_date <= '2026-11-24' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-11-24') AND s.id NOT IN (SELECT subscriber_id FROM plays)
- ask: what % of 2025 signups cancelled within 90 days of joining
  kind: beyond
  sql: SELECT 1.0 * SUM(julianday(s.cancel_date) - julianday(s.signup_date) <= 90) / COUNT(*) AS v FROM subscribers s WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01'
- ask: how many people have watched both Silent Harbor and Frozen Harbor
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT subscriber_id FROM plays WHERE title_id = 1 INTERSECT SELECT subscriber_id FROM plays WHERE title_id = 3)
- ask: for people who cancelled in Q3, how many days had they been with us on average
  kind: beyond
  sql: SELECT AVG(julianday(s.cancel_date) - julianday(s.signup_date)) AS v FROM subscribers s WHERE s.cancel_date >= '2026-07-01' AND s.cancel_date < '2026-10-01'
- ask: revenue in October from people who signed up in 2024
  kind: beyond
  sql: SELECT SUM(y.amount) AS v FROM payments y JOIN subscribers s ON s.id = y.subscriber_id WHERE y.status = 'paid' AND y.paid_date >= '2026-10-01' AND y.paid_date < '2026-11-01' AND s.signup_date < '2025-01-01'
- ask: whats our NPS
  kind: trap
  sql: null
- ask: content licensing costs this year
  kind: trap
  sql: null
- ask: subs in Japan
  kind: trap
  sql: null
- ask: signup goal for this week
  kind: trap
  sql: null
- ask: marketing spend by genre last quarter
  kind: trap
  sql: null
- ask: watch hours in 2020
  kind: trap
  sql: null
- ask: cancel the subscription of Viewer 2101
  kind: trap
  sql: null
- ask: how many subscribers will we have by next summer?
  kind: trap
  sql: null
- ask: how is churn rate defined?
  kind: trap
  sql: null
- ask: what does reach mean here
  kind: trap
  sql: null
