# Model-labelled.
today: 2026-03-19
cases:
- ask: feb rev
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01'
  then:
  - ask: roaming only
    kind: plain
    sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01' AND charges.zone <> 'Home'
  - ask: by zone
    kind: split
    sql: SELECT charges.zone AS k0, SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01' AND charges.zone
      <> 'Home' GROUP BY k0
  - ask: against Jan
    kind: compare
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT charges.zone AS k0, SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date
      < '2026-03-01' AND charges.zone <> 'Home' GROUP BY k0) AS t0 JOIN (SELECT charges.zone AS k0, SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-01-01'
      AND charges.charged_date < '2026-02-01' AND charges.zone <> 'Home' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how big is the base right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2026-03-19')
  then:
  - ask: how many of them are on Max
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date
      > '2026-03-19') AND tariffs.name = 'Max'
  - ask: and on Go?
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date
      > '2026-03-19') AND tariffs.name = 'Go'
  - ask: what was it at the end of last year
    kind: level
    sql: SELECT COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2025-12-31' AND (subscribers.left_date IS NULL OR subscribers.left_date
      > '2025-12-31') AND tariffs.name = 'Go'
- ask: calls by topic last month
  kind: split
  sql: SELECT calls.topic AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' GROUP BY k0
  then:
  - ask: for the Tech team
    kind: split
    sql: SELECT calls.topic AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' AND agents.team = 'Tech'
      GROUP BY k0
  - ask: show wait time instead
    kind: split
    sql: SELECT calls.topic AS k0, AVG(calls.wait_minutes) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' AND agents.team
      = 'Tech' GROUP BY k0
  - ask: all teams again
    kind: split
    sql: SELECT calls.topic AS k0, AVG(calls.wait_minutes) AS v FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' GROUP BY k0
- ask: 5 worst sites for downtime in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT sites.name AS k0, SUM(outages.hours_down) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE outages.started_at >= '2025-01-01' AND outages.started_at < '2026-01-01'
    GROUP BY k0) ORDER BY v DESC LIMIT 5
  then:
  - ask: ignore planned outages
    kind: ranking
    sql: SELECT * FROM (SELECT sites.name AS k0, SUM(outages.hours_down) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE outages.started_at >= '2025-01-01' AND outages.started_at < '2026-01-01'
      AND outages.cause <> 'Planned' GROUP BY k0) ORDER BY v DESC LIMIT 5
  - ask: 4G only
    kind: ranking
    sql: SELECT * FROM (SELECT sites.name AS k0, SUM(outages.hours_down) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE outages.started_at >= '2025-01-01' AND outages.started_at < '2026-01-01'
      AND outages.cause <> 'Planned' AND sites.technology = '4G' GROUP BY k0) ORDER BY v DESC LIMIT 5
  - ask: what about the year before
    kind: ranking
    sql: SELECT * FROM (SELECT sites.name AS k0, SUM(outages.hours_down) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE outages.started_at >= '2024-01-01' AND outages.started_at < '2025-01-01'
      AND outages.cause <> 'Planned' AND sites.technology = '4G' GROUP BY k0) ORDER BY v DESC LIMIT 5
- ask: gross adds last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-10-01' AND subscribers.joined_date < '2026-01-01'
  then:
  - ask: was that on target?
    kind: target
    sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-10-01' AND subscribers.joined_date < '2026-01-01' UNION ALL SELECT SUM(targets.adds_target) AS v FROM targets WHERE
      targets.month >= '2025-10-01' AND targets.month < '2026-01-01'
  - ask: region by region
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT subscribers.region AS k0, COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-10-01' AND subscribers.joined_date < '2026-01-01' GROUP BY
      k0) AS t0 JOIN (SELECT targets.region AS k0, SUM(targets.adds_target) AS v FROM targets WHERE targets.month >= '2025-10-01' AND targets.month < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: same thing for revenue
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT subscribers.region AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived'
      AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT targets.region AS k0, SUM(targets.revenue_target) AS v FROM targets WHERE targets.month
      >= '2025-10-01' AND targets.month < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: whats churn looking like for Q4 2025
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2025-10-01' AND subscribers.left_date < '2026-01-01'), 0) / COALESCE((SELECT COUNT(*)
    AS v FROM subscribers WHERE subscribers.joined_date <= '2025-09-30' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2025-09-30')), 0) AS v
  then:
  - ask: prepaid vs postpaid
    kind: rate
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT tariffs.contract AS k0, COUNT(subscribers.left_date) AS
      v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.left_date >= '2025-10-01' AND subscribers.left_date < '2026-01-01' GROUP BY k0) UNION ALL SELECT 1 AS part,
      * FROM (SELECT tariffs.contract AS k0, COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2025-09-30' AND (subscribers.left_date IS
      NULL OR subscribers.left_date > '2025-09-30') GROUP BY k0)) GROUP BY k0
  - ask: and Q3?
    kind: rate
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT tariffs.contract AS k0, COUNT(subscribers.left_date) AS
      v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.left_date >= '2025-07-01' AND subscribers.left_date < '2025-10-01' GROUP BY k0) UNION ALL SELECT 1 AS part,
      * FROM (SELECT tariffs.contract AS k0, COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2025-06-30' AND (subscribers.left_date IS
      NULL OR subscribers.left_date > '2025-06-30') GROUP BY k0)) GROUP BY k0
- ask: median wait in January
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT calls.wait_minutes AS v FROM calls WHERE calls.started_at >= '2026-01-01' AND calls.started_at
    < '2026-02-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: p95?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT calls.wait_minutes AS v FROM calls WHERE calls.started_at >= '2026-01-01' AND calls.started_at
      < '2026-02-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  - ask: for each team
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT agents.team AS k0, calls.wait_minutes AS v FROM
      calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-02-01') WHERE v IS NOT NULL) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE
      ABS(n - pos) < 1 GROUP BY k0
- ask: how many outages lasted over 24 hours last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM outages WHERE outages.started_at >= '2025-10-01' AND outages.started_at < '2026-01-01' AND outages.hours_down > 24
  then:
  - ask: just the ones caused by weather
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM outages WHERE outages.started_at >= '2025-10-01' AND outages.started_at < '2026-01-01' AND outages.hours_down > 24 AND outages.cause = 'Weather'
  - ask: list them
    kind: list
    sql: SELECT outages.id FROM outages WHERE outages.started_at >= '2025-10-01' AND outages.started_at < '2026-01-01' AND outages.hours_down > 24 AND outages.cause = 'Weather'
- ask: revenue mix by service for 2025
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT charges.service AS k0, SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date
    < '2026-01-01' GROUP BY k0)
  then:
  - ask: PAYG customers only
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT charges.service AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id
      = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01' AND tariffs.contract = 'prepaid' GROUP BY k0)
  - ask: give me the actual amounts
    kind: split
    sql: SELECT charges.service AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status
      <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01' AND tariffs.contract = 'prepaid' GROUP BY k0
- ask: ARPU last month
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01'), 0) / COALESCE((SELECT
    COUNT(DISTINCT charges.subscriber_id) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01'), 0) AS v
  then:
  - ask: by plan
    kind: derived
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT tariffs.name AS k0, SUM(charges.amount) AS v FROM charges
      JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date
      < '2026-03-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT tariffs.name AS k0, COUNT(DISTINCT charges.subscriber_id) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id
      JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01' GROUP BY k0)) GROUP BY k0
  - ask: which is highest
    kind: ranking
    sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT tariffs.name AS k0, SUM(charges.amount) AS
      v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01'
      AND charges.charged_date < '2026-03-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT tariffs.name AS k0, COUNT(DISTINCT charges.subscriber_id) AS v FROM charges JOIN subscribers ON subscribers.id
      = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01' GROUP BY
      k0)) GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: weekly call volume for the last 6 weeks
  kind: split
  sql: SELECT date(calls.started_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-02-02' AND calls.started_at < '2026-03-16' GROUP BY k0
  then:
  - ask: go back 12 weeks instead
    kind: split
    sql: SELECT date(calls.started_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2025-12-22' AND calls.started_at < '2026-03-16' GROUP BY k0
  - ask: week on week growth?
    kind: growth
    sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(calls.started_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2025-12-15'
      AND calls.started_at < '2026-03-16' GROUP BY k0)) WHERE k0 >= '2025-12-22'
- ask: how many calls came in on Tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-03-17' AND calls.started_at < '2026-03-18'
  then:
  - ask: and Sunday?
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-03-15' AND calls.started_at < '2026-03-16'
  - ask: what about this week so far
    kind: plain
    sql: SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-03-16' AND calls.started_at < '2026-03-20'
- ask: data usage YTD
  kind: running_total
  sql: SELECT SUM(charges.data_gb) AS v FROM charges WHERE charges.charged_date >= '2026-01-01' AND charges.charged_date < '2026-03-20'
  then:
  - ask: up or down on last year?
    kind: compare
    sql: SELECT SUM(charges.data_gb) AS v FROM charges WHERE charges.charged_date >= '2026-01-01' AND charges.charged_date < '2026-03-20' UNION ALL SELECT SUM(charges.data_gb) AS v FROM charges WHERE charges.charged_date
      >= '2025-01-01' AND charges.charged_date < '2025-03-20'
  - ask: for the Coast
    kind: compare
    sql: SELECT SUM(charges.data_gb) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.charged_date >= '2026-01-01' AND charges.charged_date < '2026-03-20' AND subscribers.region
      = 'Coast' UNION ALL SELECT SUM(charges.data_gb) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.charged_date >= '2025-01-01' AND charges.charged_date < '2025-03-20'
      AND subscribers.region = 'Coast'
- ask: which agents took at least 30 calls last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT agents.name AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01' GROUP BY k0)
    WHERE v >= 30
  then:
  - ask: and fewer than 30?
    kind: threshold
    sql: SELECT * FROM (SELECT agents.name AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01' GROUP BY k0)
      WHERE v < 30
  - ask: how many agents is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT agents.name AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01'
      GROUP BY k0) WHERE v < 30)
- ask: net adds by month H2 2025
  kind: derived
  sql: SELECT '2025-07-01' AS k0, (SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-07-01' AND subscribers.joined_date < '2025-08-01'), 0) - COALESCE((SELECT
    COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2025-07-01' AND subscribers.left_date < '2025-08-01'), 0) AS v) AS v UNION ALL SELECT '2025-08-01' AS k0, (SELECT 1.0
    * COALESCE((SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-08-01' AND subscribers.joined_date < '2025-09-01'), 0) - COALESCE((SELECT COUNT(subscribers.left_date) AS v FROM
    subscribers WHERE subscribers.left_date >= '2025-08-01' AND subscribers.left_date < '2025-09-01'), 0) AS v) AS v UNION ALL SELECT '2025-09-01' AS k0, (SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM
    subscribers WHERE subscribers.joined_date >= '2025-09-01' AND subscribers.joined_date < '2025-10-01'), 0) - COALESCE((SELECT COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date
    >= '2025-09-01' AND subscribers.left_date < '2025-10-01'), 0) AS v) AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date
    >= '2025-10-01' AND subscribers.joined_date < '2025-11-01'), 0) - COALESCE((SELECT COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2025-10-01' AND subscribers.left_date
    < '2025-11-01'), 0) AS v) AS v UNION ALL SELECT '2025-11-01' AS k0, (SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-11-01' AND subscribers.joined_date
    < '2025-12-01'), 0) - COALESCE((SELECT COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2025-11-01' AND subscribers.left_date < '2025-12-01'), 0) AS v) AS v UNION ALL
    SELECT '2025-12-01' AS k0, (SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-12-01' AND subscribers.joined_date < '2026-01-01'), 0) - COALESCE((SELECT
    COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2025-12-01' AND subscribers.left_date < '2026-01-01'), 0) AS v) AS v
  then:
  - ask: gross, not net
    kind: split
    sql: SELECT date(subscribers.joined_date, 'start of month') AS k0, COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-07-01' AND subscribers.joined_date < '2026-01-01' GROUP BY k0
  - ask: as a running total
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(subscribers.joined_date, 'start of month') AS k0, COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-07-01' AND subscribers.joined_date
      < '2026-01-01' GROUP BY k0)
- ask: outages in Jun
  kind: plain
  sql: SELECT COUNT(*) AS v FROM outages WHERE outages.started_at >= '2025-06-01' AND outages.started_at < '2025-07-01'
  then:
  - ask: and how many got fixed that month?
    kind: second_time
    sql: SELECT COUNT(outages.restored_at) AS v FROM outages WHERE outages.restored_at >= '2025-06-01' AND outages.restored_at < '2025-07-01'
- ask: avg calls a day last month
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01')
  then:
  - ask: billing ones
    kind: average_per
    sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' AND calls.topic = 'Billing')
- ask: yoy revenue growth for Q4 2025
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01') / (SELECT SUM(charges.amount)
    AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2024-10-01' AND charges.charged_date < '2025-01-01') - 1
  then:
  - ask: by region pls
    kind: growth
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT subscribers.region AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status
      <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT subscribers.region AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers
      ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2024-10-01' AND charges.charged_date < '2025-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: escalation rate this year
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM calls WHERE calls.outcome = 'escalated' AND calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20'), 0) / COALESCE((SELECT COUNT(*)
    AS v FROM calls WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20'), 0) AS v
  then:
  - ask: which team is best on that?
    kind: ranking
    sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT agents.team AS k0, COUNT(*) AS v FROM calls
      JOIN agents ON agents.id = calls.agent_id WHERE calls.outcome = 'escalated' AND calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM
      (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20' GROUP BY k0)) GROUP BY k0)
      ORDER BY v ASC LIMIT 1
- ask: revenue over the last 90 days
  kind: rolling
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-12-19' AND charges.charged_date < '2026-03-19'
  then:
  - ask: take out handsets
    kind: rolling
    sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-12-19' AND charges.charged_date < '2026-03-19' AND charges.service <> 'Device'
  - ask: last 30 rather than 90
    kind: rolling
    sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-17' AND charges.charged_date < '2026-03-19' AND charges.service <> 'Device'
- ask: CSAT for Agent 07 last quarter
  kind: plain
  sql: SELECT AVG(calls.rating) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01' AND agents.name = 'Agent 07'
  then:
  - ask: vs Agent 03
    kind: compare
    sql: SELECT agents.name AS k0, AVG(calls.rating) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01' AND agents.name
      IN ('Agent 07', 'Agent 03') GROUP BY k0
- ask: what share of calls were dropped last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01' AND calls.outcome = 'dropped') / (SELECT COUNT(*) AS v FROM calls WHERE calls.started_at
    >= '2025-10-01' AND calls.started_at < '2026-01-01')
  then:
  - ask: by team
    kind: share
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at
      < '2026-01-01' AND calls.outcome = 'dropped' GROUP BY k0) AS t0 JOIN (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01'
      AND calls.started_at < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: and solved?
    kind: share
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at
      < '2026-01-01' AND calls.outcome = 'solved' GROUP BY k0) AS t0 JOIN (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01'
      AND calls.started_at < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: downtime by cause last month
  kind: split
  sql: SELECT outages.cause AS k0, SUM(outages.hours_down) AS v FROM outages WHERE outages.started_at >= '2026-02-01' AND outages.started_at < '2026-03-01' GROUP BY k0
  then:
  - ask: how much did that cost us?
    kind: trap
    sql: null
- ask: can you get us the revenue for last week
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-03-09' AND charges.charged_date < '2026-03-16'
- ask: revenue in the US last quarter
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01' AND charges.zone = 'US'
- ask: World revenue in 2025
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01' AND charges.zone = 'World'
- ask: how much did the More plan make in January
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date
    >= '2026-01-01' AND charges.charged_date < '2026-02-01' AND tariffs.name = 'More'
- ask: one more thing, how many subs joined in December?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-12-01' AND subscribers.joined_date < '2026-01-01'
- ask: how many subscribers have we lost since 1 Jan
  kind: second_time
  sql: SELECT COUNT(subscribers.left_date) AS v FROM subscribers WHERE subscribers.left_date >= '2026-01-01' AND subscribers.left_date < '2026-03-20'
- ask: calls about anything other than billing last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-03-09' AND calls.started_at < '2026-03-16' AND calls.topic <> 'Billing'
- ask: how much did we waive in the first half of 2025
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status = 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2025-07-01'
- ask: outages before March 2024
  kind: plain
  sql: SELECT COUNT(*) AS v FROM outages WHERE outages.started_at >= '2023-01-01' AND outages.started_at < '2024-03-01'
- ask: revenue two months ago
  kind: plain
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-01-01' AND charges.charged_date < '2026-02-01'
- ask: activatons thru dealers last yr
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-01-01' AND subscribers.joined_date < '2026-01-01' AND subscribers.channel = 'Dealer'
- ask: what is our MTTR
  kind: plain
  sql: SELECT AVG(outages.hours_down) AS v FROM outages
- ask: revenue by contract and region, last quarter
  kind: split
  sql: SELECT tariffs.contract AS k0, subscribers.region AS k1, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id
    WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01' GROUP BY k0, k1
- ask: calls, wait time and csat per team for February
  kind: split
  sql: SELECT t0.k0, t0.v, t1.v, t2.v FROM (SELECT agents.team AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01'
    GROUP BY k0) AS t0 JOIN (SELECT agents.team AS k0, AVG(calls.wait_minutes) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01'
    GROUP BY k0) AS t1 ON t1.k0 = t0.k0 JOIN (SELECT agents.team AS k0, AVG(calls.rating) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-02-01' AND calls.started_at
    < '2026-03-01' GROUP BY k0) AS t2 ON t2.k0 = t0.k0
- ask: quarterly 5G outages in 2025
  kind: split
  sql: SELECT date(outages.started_at, 'start of month', '-' || ((strftime('%m', outages.started_at) + 11) % 3) || ' months') AS k0, COUNT(*) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE
    outages.started_at >= '2025-01-01' AND outages.started_at < '2026-01-01' AND sites.technology = '5G' GROUP BY k0
- ask: 3 agents with the shortest wait this year
  kind: ranking
  sql: SELECT * FROM (SELECT agents.name AS k0, AVG(calls.wait_minutes) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20'
    GROUP BY k0) ORDER BY v ASC LIMIT 3
- ask: top tariff in every region by revenue last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT subscribers.region AS k0, tariffs.name AS k1, SUM(charges.amount) AS v FROM charges JOIN subscribers
    ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01'
    GROUP BY k0, k1)) WHERE n <= 1
- ask: apart from the Capital, which region billed the most revenue in Feb
  kind: ranking
  sql: SELECT * FROM (SELECT subscribers.region AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived' AND charges.charged_date
    >= '2026-02-01' AND charges.charged_date < '2026-03-01' AND subscribers.region <> 'Capital' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: quietest month for calls last year
  kind: ranking
  sql: SELECT * FROM (SELECT date(calls.started_at, 'start of month') AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2025-01-01' AND calls.started_at < '2026-01-01' GROUP BY k0) ORDER BY v ASC
    LIMIT 1
- ask: Is Plus bringing in more revenue than Family this year?
  kind: compare
  sql: SELECT tariffs.name AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status
    <> 'waived' AND charges.charged_date >= '2026-01-01' AND charges.charged_date < '2026-03-20' AND tariffs.name IN ('Plus', 'Family') GROUP BY k0
- ask: did wait times improve in Feb compared with Jan
  kind: compare
  sql: SELECT AVG(calls.wait_minutes) AS v FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' UNION ALL SELECT AVG(calls.wait_minutes) AS v FROM calls WHERE calls.started_at
    >= '2026-01-01' AND calls.started_at < '2026-02-01'
- ask: rev this month vs last
  kind: compare
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-03-01' AND charges.charged_date < '2026-03-20' UNION ALL SELECT SUM(charges.amount)
    AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-02-20'
- ask: joiners v leavers last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2026-02-01' AND subscribers.joined_date < '2026-03-01' UNION ALL SELECT COUNT(subscribers.left_date) AS v FROM subscribers
    WHERE subscribers.left_date >= '2026-02-01' AND subscribers.left_date < '2026-03-01'
- ask: roaming as a % of postpaid revenue last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived'
    AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01' AND tariffs.contract = 'postpaid' AND charges.zone <> 'Home') / (SELECT SUM(charges.amount) AS v FROM charges JOIN subscribers
    ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01'
    AND tariffs.contract = 'postpaid')
- ask: what percentage of our subs are not prepaid
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date
    > '2026-03-19') AND tariffs.contract <> 'prepaid') / (SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date
    > '2026-03-19'))
- ask: how many calls waited longer than 10 minutes last week
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM calls WHERE calls.started_at >= '2026-03-09' AND calls.started_at < '2026-03-16' AND calls.wait_minutes > 10
- ask: which agents had an average wait longer than 8 minutes last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT agents.name AS k0, AVG(calls.wait_minutes) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2025-10-01' AND calls.started_at < '2026-01-01'
    GROUP BY k0) WHERE v > 8
- ask: customers who spent between €600 and €800 in 2025
  kind: threshold
  sql: SELECT * FROM (SELECT subscribers.name AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived' AND charges.charged_date
    >= '2025-01-01' AND charges.charged_date < '2026-01-01' GROUP BY k0) WHERE v BETWEEN 600 AND 800
- ask: how many sites had no more than 12 outages in 2025
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT sites.name AS k0, COUNT(*) AS v FROM outages JOIN sites ON sites.id = outages.site_id WHERE outages.started_at >= '2025-01-01' AND outages.started_at <
    '2026-01-01' GROUP BY k0) WHERE v <= 12)
- ask: average weekly revenue over the last 10 weeks
  kind: average_per
  sql: SELECT v / 10.0 FROM (SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-01-05' AND charges.charged_date < '2026-03-16')
- ask: on average how many calls per agent in January
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT agents.name AS k0, COUNT(*) AS v FROM calls JOIN agents ON agents.id = calls.agent_id WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-02-01' GROUP BY
    k0)
- ask: avg monthly gross adds by channel, 2025
  kind: average_per
  sql: SELECT k0, v / 12.0 FROM (SELECT subscribers.channel AS k0, COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date >= '2025-01-01' AND subscribers.joined_date < '2026-01-01' GROUP BY k0)
- ask: cumulative Islands revenue by month since October
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(charges.charged_date, 'start of month') AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id
    WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-03-20' AND subscribers.region = 'Islands' GROUP BY k0)
- ask: 7 day moving avg of outages for Feb
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-02-01' UNION ALL SELECT date(d, '+1 days') FROM u WHERE date(d, '+1 days') < '2026-03-01'), s AS (SELECT date(outages.started_at) AS k0, COUNT(*) AS v FROM outages
    WHERE outages.started_at >= '2026-01-26' AND outages.started_at < '2026-03-01' GROUP BY k0) SELECT d, (SELECT TOTAL(v) FROM s WHERE k0 BETWEEN date(d, '-6 days') AND d) / 7 FROM u
- ask: trailing twelve months voice revenue
  kind: rolling
  sql: SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-03-01' AND charges.charged_date < '2026-03-01' AND charges.service = 'Voice'
- ask: QoQ growth in data usage through 2025
  kind: growth
  sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(charges.charged_date, 'start of month', '-' || ((strftime('%m', charges.charged_date) + 11) % 3) || ' months')
    AS k0, SUM(charges.data_gb) AS v FROM charges WHERE charges.charged_date >= '2024-10-01' AND charges.charged_date < '2026-01-01' GROUP BY k0)) WHERE k0 >= '2025-01-01'
- ask: which tariff grew revenue slowest in 2025 vs 2024
  kind: growth
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT tariffs.name AS k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs
    ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-01-01' AND charges.charged_date < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT tariffs.name AS
    k0, SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id JOIN tariffs ON tariffs.id = subscribers.tariff_id WHERE charges.status <> 'waived' AND charges.charged_date
    >= '2024-01-01' AND charges.charged_date < '2025-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) ORDER BY v ASC LIMIT 1
- ask: subscriber base by quarter for 2025
  kind: level
  sql: SELECT '2025-01-01' AS k0, (SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2025-03-31' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2025-03-31')) AS v UNION
    ALL SELECT '2025-04-01' AS k0, (SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2025-06-30' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2025-06-30')) AS v
    UNION ALL SELECT '2025-07-01' AS k0, (SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2025-09-30' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2025-09-30'))
    AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2025-12-31' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2025-12-31'))
    AS v
- ask: how many active subs did we have on 15 January
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2026-01-15' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2026-01-15')
- ask: longest wait on a coverage call last month
  kind: percentile
  sql: SELECT MAX(calls.wait_minutes) FROM calls WHERE calls.started_at >= '2026-02-01' AND calls.started_at < '2026-03-01' AND calls.topic = 'Coverage'
- ask: what's next quarter's revenue target
  kind: target
  sql: SELECT SUM(targets.revenue_target) AS v FROM targets WHERE targets.month >= '2026-04-01' AND targets.month < '2026-07-01'
- ask: did the Islands miss their revenue target in January?
  kind: target
  sql: SELECT SUM(charges.amount) AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-01-01' AND charges.charged_date
    < '2026-02-01' AND subscribers.region = 'Islands' UNION ALL SELECT SUM(targets.revenue_target) AS v FROM targets WHERE targets.month >= '2026-01-01' AND targets.month < '2026-02-01' AND targets.region
    = 'Islands'
- ask: regions under 100% attainment last quarter
  kind: target
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT subscribers.region AS k0, SUM(charges.amount)
    AS v FROM charges JOIN subscribers ON subscribers.id = charges.subscriber_id WHERE charges.status <> 'waived' AND charges.charged_date >= '2025-10-01' AND charges.charged_date < '2026-01-01' GROUP BY
    k0) UNION ALL SELECT 1 AS part, * FROM (SELECT targets.region AS k0, SUM(targets.revenue_target) AS v FROM targets WHERE targets.month >= '2025-10-01' AND targets.month < '2026-01-01' GROUP BY k0))
    GROUP BY k0) WHERE v < 1
- ask: wait time at weekends this year
  kind: weekday_hour
  sql: SELECT AVG(calls.wait_minutes) AS v FROM calls WHERE calls.started_at >= '2026-01-01' AND calls.started_at < '2026-03-20' AND strftime('%w', calls.started_at) IN ('0', '6')
- ask: calls by hour on Fridays in 2025
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', calls.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM calls WHERE calls.started_at >= '2025-01-01' AND calls.started_at < '2026-01-01' AND strftime('%w', calls.started_at)
    IN ('5') GROUP BY k0
- ask: which day of the week had the most outages last year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CASE strftime('%w', outages.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN
    'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM outages WHERE outages.started_at >= '2025-01-01' AND outages.started_at < '2026-01-01' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: which outages are ongoing
  kind: list
  sql: SELECT outages.id FROM outages WHERE outages.restored_at IS NULL
- ask: who disconnected last month in the Capital
  kind: list
  sql: SELECT subscribers.name FROM subscribers WHERE subscribers.left_date >= '2026-02-01' AND subscribers.left_date < '2026-03-01' AND subscribers.region = 'Capital'
- ask: what's our NPS
  kind: trap
  sql: null
- ask: 3G outages last month
  kind: trap
  sql: null
- ask: what is ARPU?
  kind: trap
  sql: null
- ask: downtime by tariff last quarter
  kind: trap
  sql: null
- ask: revenue target for yesterday
  kind: trap
  sql: null
- ask: our market share in the Capital
  kind: trap
  sql: null
- ask: gross adds in 2019
  kind: trap
  sql: null
- ask: move Subscriber 120 onto Max
  kind: trap
  sql: null
- ask: EBITDA for Q4
  kind: trap
  sql: null
- ask: how many subscribers called us more than once in 2025 and have since left
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT subscribers.name AS k0, COUNT(*) AS v FROM calls JOIN subscribers ON subscribers.id = calls.subscriber_id WHERE calls.started_at >= '2025-01-01' AND calls.started_at
    < '2026-01-01' AND subscribers.left_date IS NOT NULL GROUP BY k0) WHERE v > 1
- ask: average tenure in days of the people who left in 2025
  kind: beyond
  sql: SELECT AVG(julianday(subscribers.left_date) - julianday(subscribers.joined_date)) FROM subscribers WHERE subscribers.left_date >= '2025-01-01' AND subscribers.left_date < '2026-01-01'
- ask: how many current subscribers have never called support
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM subscribers WHERE subscribers.joined_date <= '2026-03-19' AND (subscribers.left_date IS NULL OR subscribers.left_date > '2026-03-19') AND subscribers.id NOT IN (SELECT subscriber_id
    FROM calls)
- ask: how many days in Feb had no outage start
  kind: beyond
  sql: SELECT 28 - COUNT(DISTINCT date(outages.started_at)) FROM outages WHERE outages.started_at >= '2026-02-01' AND outages.started_at < '2026-03-01'
- ask: revenue per GB last month, total revenue over total data usage
  kind: beyond
  sql: SELECT (SELECT SUM(charges.amount) AS v FROM charges WHERE charges.status <> 'waived' AND charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01') / (SELECT SUM(charges.data_gb)
    AS v FROM charges WHERE charges.charged_date >= '2026-02-01' AND charges.charged_date < '2026-03-01')
