# Model-labelled.
today: 2025-11-25
cases:
- ask: where is rmr at
  kind: level
  sql: SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT
    MAX(snapshot_date) FROM rmr_snapshots)
  then:
  - ask: by package
    kind: level
    sql: SELECT k.plan AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date
      = (SELECT MAX(snapshot_date) FROM rmr_snapshots) GROUP BY k.plan
  - ask: commercial only
    kind: level
    sql: SELECT k.plan AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date
      = (SELECT MAX(snapshot_date) FROM rmr_snapshots) AND c.sector <> 'home' GROUP BY k.plan
- ask: how many contracts are we monitoring today
  kind: level
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on IS NULL OR k.ended_on > '2025-11-25')
  then:
  - ask: and at the end of march?
    kind: level
    sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-03-31' AND (k.ended_on IS NULL OR k.ended_on > '2025-03-31')
- ask: recurring revenue each month this financial year
  kind: level
  sql: SELECT date(r.snapshot_date, 'start of month') AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id
    = c.branch_id WHERE r.snapshot_date >= '2025-04-01' AND r.snapshot_date < '2025-11-26' GROUP BY date(r.snapshot_date, 'start of month')
- ask: rmr at end of october vs a year earlier
  kind: level
  sql: SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT
    MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2025-10-01' AND snapshot_date < '2025-11-01') UNION ALL SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id
    JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2024-10-01' AND snapshot_date
    < '2024-11-01')
- ask: net new rmr last quarter
  kind: derived
  sql: SELECT (SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date =
    (SELECT MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2025-07-01' AND snapshot_date < '2025-10-01')) - (SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id
    JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2025-04-01' AND snapshot_date
    < '2025-07-01')) AS v
  then:
  - ask: by depot
    kind: derived
    sql: SELECT t0.g0 AS g0, t0.v - t1.v AS v FROM (SELECT b.name AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2025-07-01' AND snapshot_date < '2025-10-01') GROUP BY b.name) AS t0 JOIN (SELECT
      b.name AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT
      MAX(snapshot_date) FROM rmr_snapshots WHERE snapshot_date >= '2025-04-01' AND snapshot_date < '2025-07-01') GROUP BY b.name) AS t1 ON t1.g0 = t0.g0
- ask: how many contracts did we sign in oct
  kind: plain
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2025-10-01' AND k.started_on < '2025-11-01'
  then:
  - ask: and how many did we lose
    kind: plain
    sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2025-10-01' AND k.ended_on < '2025-11-01'
  - ask: list them
    kind: list
    sql: SELECT k.id FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2025-10-01' AND k.ended_on < '2025-11-01'
- ask: how do we define attrition
  kind: trap
  sql: null
- ask: what is our attrition for FY25
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2024-04-01' AND k.ended_on < '2025-04-01')
    / (SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2024-03-31' AND (k.ended_on IS NULL OR k.ended_on > '2024-03-31'))
    AS v
  then:
  - ask: by plan
    kind: rate
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT k.plan AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on
      >= '2024-04-01' AND k.ended_on < '2025-04-01' GROUP BY k.plan) AS t0 JOIN (SELECT k.plan AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id
      WHERE k.started_on <= '2024-03-31' AND (k.ended_on IS NULL OR k.ended_on > '2024-03-31') GROUP BY k.plan) AS t1 ON t1.g0 = t0.g0
- ask: cancelations by reason this fiscal year
  kind: split
  sql: SELECT k.cancel_reason AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2025-04-01' AND k.ended_on < '2025-11-26'
    GROUP BY k.cancel_reason
- ask: how many contracts did we lose to a competitor in FY25
  kind: plain
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2024-04-01' AND k.ended_on < '2025-04-01' AND k.cancel_reason
    = 'competitor'
- ask: what did we bill for jobs last month
  kind: plain
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01'
  then:
  - ask: installs only
    kind: plain
    sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
      j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' AND j.job_type = 'install'
  - ask: split that by system
    kind: split
    sql: SELECT j.system AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
      IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' AND j.job_type = 'install' GROUP BY j.system
- ask: how many jobs did the lads get done last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on
    >= '2025-11-17' AND j.completed_on < '2025-11-24'
  then:
  - ask: by engineer
    kind: split
    sql: SELECT e.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT
      NULL AND j.completed_on >= '2025-11-17' AND j.completed_on < '2025-11-24' GROUP BY e.name
- ask: jobs booked vs jobs completed in october
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.booked_on >= '2025-10-01' AND j.booked_on
    < '2025-11-01' UNION ALL SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
    IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01'
- ask: how many repairs got booked in yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.booked_on >= '2025-11-24' AND j.booked_on
    < '2025-11-25' AND j.job_type = 'repair'
  then:
  - ask: and last week?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.booked_on >= '2025-11-17' AND j.booked_on
      < '2025-11-24' AND j.job_type = 'repair'
- ask: average days between booking and completion for installs finished in october
  kind: beyond
  sql: SELECT AVG(julianday(j.completed_on) - julianday(j.booked_on)) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' AND j.job_type = 'install'
- ask: were we on budget in october?
  kind: target
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' UNION ALL SELECT SUM(c.amount) AS v FROM targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2025-10-01' AND c.month <
    '2025-11-01'
  then:
  - ask: each branch
    kind: target
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT b.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' GROUP BY b.name) AS t0 JOIN (SELECT b.name AS g0, SUM(c.amount) AS v FROM
      targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2025-10-01' AND c.month < '2025-11-01' GROUP BY b.name) AS t1 ON t1.g0 = t0.g0
- ask: which branches missed target last quarter
  kind: target
  sql: SELECT g0 FROM (SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT b.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id
    JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' GROUP BY b.name) AS t0 JOIN (SELECT b.name AS g0, SUM(c.amount)
    AS v FROM targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2025-07-01' AND c.month < '2025-10-01' GROUP BY b.name) AS t1 ON t1.g0 = t0.g0) AS x WHERE v0 < v
- ask: carnby target for this quarter
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2025-10-01' AND c.month < '2026-01-01' AND b.name = 'Carnby'
  then:
  - ask: and for all of FY26
    kind: target
    sql: SELECT SUM(c.amount) AS v FROM targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2025-04-01' AND c.month < '2026-04-01' AND b.name = 'Carnby'
- ask: west revenue v target FY25
  kind: target
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' AND b.region = 'West' UNION ALL SELECT SUM(c.amount) AS v FROM targets c JOIN branches b ON b.id = c.branch_id WHERE c.month >= '2024-04-01'
    AND c.month < '2025-04-01' AND b.region = 'West'
- ask: october target for cctv jobs
  kind: trap
  sql: null
- ask: top 5 techs by revenue ytd
  kind: ranking
  sql: SELECT g0, v FROM (SELECT e.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE
    j.completed_on IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-11-26' GROUP BY e.name) AS t ORDER BY v DESC LIMIT 5
  then:
  - ask: what about last financial year
    kind: ranking
    sql: SELECT g0, v FROM (SELECT e.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE
      j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY e.name) AS t ORDER BY v DESC LIMIT 5
- ask: which engineer had the best first time fix rate last quarter
  kind: ranking
  sql: SELECT g0, v FROM (SELECT e.name AS g0, 1.0 * SUM(j.visits = 1) / COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id
    = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' GROUP BY e.name) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: and the worst
    kind: ranking
    sql: SELECT g0, v FROM (SELECT e.name AS g0, 1.0 * SUM(j.visits = 1) / COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON
      b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' GROUP BY e.name) AS t ORDER BY v LIMIT 1
- ask: top 3 clients at each branch by job revenue, FY25
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT g0, g1, v, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT b.name AS g0, c.name AS g1, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY b.name,
    c.name) AS t) AS u WHERE n <= 3
- ask: which customer set off the most false alarms this year
  kind: ranking
  sql: SELECT g0, v FROM (SELECT c.name AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.cause
    NOT IN ('break-in', 'smoke') AND a.triggered_at >= '2025-04-01' AND a.triggered_at < '2025-11-26' GROUP BY c.name) AS t ORDER BY v DESC LIMIT 1
- ask: our 10 biggest customers on rmr
  kind: ranking
  sql: SELECT g0, v FROM (SELECT c.name AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots) GROUP BY c.name) AS t ORDER BY v DESC LIMIT 10
  then:
  - ask: in the west
    kind: ranking
    sql: SELECT g0, v FROM (SELECT c.name AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id
      WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots) AND b.region = 'West' GROUP BY c.name) AS t ORDER BY v DESC LIMIT 10
- ask: slowest month for sales in calendar 2024
  kind: ranking
  sql: SELECT g0, v FROM (SELECT date(j.completed_on, 'start of month') AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches
    b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-01-01' AND j.completed_on < '2025-01-01' GROUP BY date(j.completed_on, 'start of month')) AS t ORDER BY v LIMIT 1
- ask: how many customers with a live contract have never booked a cctv job
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.id AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on
    IS NULL OR k.ended_on > '2025-11-25') AND c.id NOT IN (SELECT customer_id FROM jobs WHERE system = 'CCTV') GROUP BY c.id) AS t
- ask: how many alarms went off last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-11-17' AND
    a.triggered_at < '2025-11-24'
  then:
  - ask: what caused them
    kind: split
    sql: SELECT a.cause AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >=
      '2025-11-17' AND a.triggered_at < '2025-11-24' GROUP BY a.cause
- ask: break ins in october
  kind: plain
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND
    a.triggered_at < '2025-11-01' AND a.cause = 'break-in'
  then:
  - ask: vs october last year
    kind: compare
    sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND
      a.triggered_at < '2025-11-01' AND a.cause = 'break-in' UNION ALL SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE a.triggered_at >= '2024-10-01' AND a.triggered_at < '2024-11-01' AND a.cause = 'break-in'
- ask: false alarm rate by sector last quarter
  kind: rate
  sql: SELECT c.sector AS g0, 1.0 * SUM(a.cause NOT IN ('break-in', 'smoke')) / COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches
    b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-07-01' AND a.triggered_at < '2025-10-01' GROUP BY c.sector
  then:
  - ask: and the quarter before
    kind: rate
    sql: SELECT c.sector AS g0, 1.0 * SUM(a.cause NOT IN ('break-in', 'smoke')) / COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-04-01' AND a.triggered_at < '2025-07-01' GROUP BY c.sector
- ask: how many times were the police called out to an alarm last month
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND
    a.triggered_at < '2025-11-01' AND a.police_called = 'yes'
- ask: no rush but how many activations did we have in september
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-09-01' AND
    a.triggered_at < '2025-10-01'
  then:
  - ask: only the ones with no police called
    kind: everyday_value
    sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-09-01' AND
      a.triggered_at < '2025-10-01' AND a.police_called = 'no'
- ask: rmr from home customers
  kind: everyday_value
  sql: SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT
    MAX(snapshot_date) FROM rmr_snapshots) AND c.sector = 'home'
- ask: how many live contracts on plus
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on IS NULL OR k.ended_on > '2025-11-25')
    AND k.plan = 'Plus'
  then:
  - ask: and premium
    kind: level
    sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on IS NULL OR k.ended_on > '2025-11-25')
      AND k.plan = 'Premium'
- ask: revenue from fire systems in Q1
  kind: everyday_value
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-04-01' AND j.completed_on < '2025-07-01' AND j.system = 'fire'
- ask: how much did we spend on van fuel in october
  kind: trap
  sql: null
- ask: how fast did we pick up alarms last month on avg
  kind: plain
  sql: SELECT AVG(a.response_seconds) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01'
    AND a.triggered_at < '2025-11-01'
  then:
  - ask: whats the 90th percentile
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT a.response_seconds AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN
      customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND a.triggered_at < '2025-11-01' AND a.response_seconds IS NOT NULL) AS t) SELECT SUM(v
      * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  - ask: by region
    kind: percentile
    sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT b.region AS g0, a.response_seconds AS v FROM alarms
      a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND a.triggered_at < '2025-11-01' AND
      a.response_seconds IS NOT NULL) AS t) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: longest response time last week
  kind: percentile
  sql: SELECT MAX(a.response_seconds) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-11-17'
    AND a.triggered_at < '2025-11-24'
- ask: median job value for installs this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.amount AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c
    ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-11-26' AND j.amount IS NOT NULL AND j.job_type
    = 'install') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: repairs?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.amount AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers
      c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-11-26' AND j.amount IS NOT NULL AND j.job_type
      = 'repair') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how many alarms took more than 120 seconds to answer in oct
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND
    a.triggered_at < '2025-11-01' AND a.response_seconds > 120
  then:
  - ask: list them pls
    kind: list
    sql: SELECT a.id FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND a.triggered_at
      < '2025-11-01' AND a.response_seconds > 120
- ask: how many jobs ran over 6 hours on site last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on
    >= '2025-07-01' AND j.completed_on < '2025-10-01' AND j.hours_on_site > 6
- ask: customers with 5+ false alarms in october
  kind: threshold
  sql: SELECT g0, v FROM (SELECT c.name AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.cause
    NOT IN ('break-in', 'smoke') AND a.triggered_at >= '2025-10-01' AND a.triggered_at < '2025-11-01' GROUP BY c.name) AS t WHERE v >= 5
- ask: how many clients did we bill more than £5k in FY25
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE
    j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY c.name) AS t WHERE v > 5000
  then:
  - ask: who are they
    kind: threshold
    sql: SELECT g0, v FROM (SELECT c.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE
      j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY c.name) AS t WHERE v > 5000
- ask: what % of jobs completed in october were finished after their due date
  kind: beyond
  sql: SELECT 1.0 * SUM(j.completed_on > j.due_on) / COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE
    j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01'
- ask: how much of our rmr is residential, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date
    = (SELECT MAX(snapshot_date) FROM rmr_snapshots) AND c.sector = 'home') / (SELECT SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id = r.contract_id JOIN customers c ON c.id = k.customer_id
    JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date = (SELECT MAX(snapshot_date) FROM rmr_snapshots)) AS v
- ask: revenue mix by job type last quarter
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT j.job_type AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b
    ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' GROUP BY j.job_type) AS t
  then:
  - ask: just dunholt
    kind: share
    sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT j.job_type AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' AND b.name = 'Dunholt' GROUP BY j.job_type) AS t
- ask: what share of alarms were down to pets in october
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01'
    AND a.triggered_at < '2025-11-01' AND a.cause = 'pet') / (SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id
    = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND a.triggered_at < '2025-11-01') AS v
  then:
  - ask: user error?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >=
      '2025-10-01' AND a.triggered_at < '2025-11-01' AND a.cause = 'user error') / (SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN
      branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-01' AND a.triggered_at < '2025-11-01') AS v
- ask: alarms per day in september
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-09-01'
    AND a.triggered_at < '2025-10-01') / 30.0 AS v
  then:
  - ask: by region
    kind: average_per
    sql: SELECT t0.g0 AS g0, t0.v / 30.0 AS v FROM (SELECT b.region AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON
      b.id = c.branch_id WHERE a.triggered_at >= '2025-09-01' AND a.triggered_at < '2025-10-01' GROUP BY b.region) AS t0
- ask: average monthly cancellations in FY25
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2024-04-01' AND k.ended_on < '2025-04-01') / 12.0
    AS v
  then:
  - ask: and new contracts?
    kind: average_per
    sql: SELECT (SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2024-04-01' AND k.started_on < '2025-04-01')
      / 12.0 AS v
- ask: average number of jobs done per engineer last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT e.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
    IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' GROUP BY e.name) AS t
- ask: response times at the Glasgow branch
  kind: trap
  sql: null
- ask: rmr growth month on month from april to october
  kind: growth
  sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(r.snapshot_date, 'start of month') AS g0, SUM(r.rmr) AS v FROM rmr_snapshots r JOIN contracts k ON k.id
    = r.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.snapshot_date >= '2025-03-01' AND r.snapshot_date < '2025-11-01' GROUP BY date(r.snapshot_date,
    'start of month')) AS t) AS u WHERE g0 >= '2025-04-01'
- ask: revenue growth FY25 on FY24
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS
    NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01') / (SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id
    JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2023-04-01' AND j.completed_on < '2024-04-01') - 1 AS v
  then:
  - ask: by branch
    kind: growth
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT b.name AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches
      b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY b.name) AS t0 JOIN (SELECT b.name AS g0, SUM(j.amount) AS v FROM
      jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2023-04-01' AND
      j.completed_on < '2024-04-01' GROUP BY b.name) AS t1 ON t1.g0 = t0.g0
- ask: week over week % change in alarms for the last 6 weeks
  kind: growth
  sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(a.triggered_at, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id =
    a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-10-06' AND a.triggered_at < '2025-11-24' GROUP BY date(a.triggered_at, '-6
    days', 'weekday 1')) AS t) AS u WHERE g0 >= '2025-10-13'
- ask: cumulative new contracts by month this fy
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(k.started_on, 'start of month') AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE k.started_on >= '2025-04-01' AND k.started_on < '2025-11-26' GROUP BY date(k.started_on, 'start of month')) AS t
  then:
  - ask: and for FY25
    kind: running_total
    sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(k.started_on, 'start of month') AS g0, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id
      WHERE k.started_on >= '2024-04-01' AND k.started_on < '2025-04-01' GROUP BY date(k.started_on, 'start of month')) AS t
- ask: monthly job revenue for FY25
  kind: split
  sql: SELECT date(j.completed_on, 'start of month') AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY date(j.completed_on, 'start of month')
  then:
  - ask: as a running total
    kind: running_total
    sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(j.completed_on, 'start of month') AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id
      = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY date(j.completed_on, 'start of
      month')) AS t
- ask: 3-month moving average of jobs booked, april to october
  kind: rolling
  sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) AS x FROM (SELECT date(j.booked_on, 'start of month') AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.booked_on >= '2025-02-01' AND j.booked_on < '2025-11-01' GROUP BY date(j.booked_on, 'start of month')) AS t) AS
    u WHERE g0 >= '2025-04-01'
- ask: TTM cancellations
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2024-11-01' AND k.ended_on < '2025-11-01'
  then:
  - ask: in the east
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2024-11-01' AND k.ended_on < '2025-11-01' AND b.region
      = 'East'
- ask: how many of the contracts started in calendar 2024 were cancelled within 12 months
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2024-01-01' AND k.started_on < '2025-01-01' AND k.ended_on
    < date(k.started_on, '+12 months')
- ask: which hour of the day gets the most break-ins, all time
  kind: weekday_hour
  sql: SELECT g0, v FROM (SELECT CAST(strftime('%H', a.triggered_at) AS INTEGER) AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN
    branches b ON b.id = c.branch_id WHERE a.cause = 'break-in' GROUP BY CAST(strftime('%H', a.triggered_at) AS INTEGER)) AS t ORDER BY v DESC LIMIT 1
- ask: activations by weekday in oct
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', a.triggered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >=
    '2025-10-01' AND a.triggered_at < '2025-11-01' GROUP BY CASE strftime('%w', a.triggered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN
    'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: response time at weekends last quarter
  kind: weekday_hour
  sql: SELECT AVG(a.response_seconds) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-07-01'
    AND a.triggered_at < '2025-10-01' AND strftime('%w', a.triggered_at) IN ('0', '6')
  then:
  - ask: and weekdays?
    kind: weekday_hour
    sql: SELECT AVG(a.response_seconds) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >=
      '2025-07-01' AND a.triggered_at < '2025-10-01' AND NOT strftime('%w', a.triggered_at) IN ('0', '6')
- ask: how many alarms on friday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.triggered_at >= '2025-11-21' AND
    a.triggered_at < '2025-11-22'
- ask: jobs completed on saturdays this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on
    >= '2025-04-01' AND j.completed_on < '2025-11-26' AND strftime('%w', j.completed_on) = '6'
- ask: disarm the alarm at Selby Lodge
  kind: trap
  sql: null
- ask: how many jobs are overdue
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NULL AND j.due_on
    < '2025-11-25'
  then:
  - ask: by branch
    kind: split
    sql: SELECT b.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NULL
      AND j.due_on < '2025-11-25' GROUP BY b.name
- ask: show me the overdue jobs at fenwold
  kind: list
  sql: SELECT j.id FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NULL AND j.due_on < '2025-11-25'
    AND b.name = 'Fenwold'
- ask: which customers cancelled in september
  kind: list
  sql: SELECT DISTINCT c.name FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on >= '2025-09-01' AND k.ended_on < '2025-10-01'
- ask: which branch looks after Tarn Forge
  kind: list
  sql: SELECT b.name FROM customers c JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Tarn Forge'
- ask: whats the total £ value of the jobs we havent completed yet
  kind: beyond
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NULL
- ask: east vs west on ftf last month
  kind: compare
  sql: SELECT b.region AS g0, 1.0 * SUM(j.visits = 1) / COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' GROUP BY b.region
- ask: Q2 revenue against Q1
  kind: compare
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' UNION ALL SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN
    branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-07-01'
  then:
  - ask: cameras only
    kind: compare
    sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
      j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' AND j.system = 'CCTV' UNION ALL SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON
      c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-07-01' AND j.system = 'CCTV'
- ask: are we ahead of this time last year on revenue ytd
  kind: compare
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-04-01' AND j.completed_on < '2025-11-26' UNION ALL SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN
    branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2024-11-26'
- ask: whats our quote win rate
  kind: trap
  sql: null
- ask: how many different customers did we serve in october
  kind: plain
  sql: SELECT COUNT(DISTINCT j.customer_id) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
    IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01'
  then:
  - ask: out of eskdown
    kind: plain
    sql: SELECT COUNT(DISTINCT j.customer_id) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
      IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' AND b.name = 'Eskdown'
- ask: avg time on site by job type this year
  kind: split
  sql: SELECT j.job_type AS g0, AVG(j.hours_on_site) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
    IS NOT NULL AND j.completed_on >= '2025-04-01' AND j.completed_on < '2025-11-26' GROUP BY j.job_type
- ask: average monthly fee on contracts signed last quarter
  kind: beyond
  sql: SELECT AVG(k.monthly_fee) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2025-07-01' AND k.started_on < '2025-10-01'
- ask: how much did hugo hexley bill in september
  kind: plain
  sql: SELECT SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-09-01' AND j.completed_on < '2025-10-01' AND e.name = 'Hugo Hexley'
  then:
  - ask: how many jobs was that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on
      >= '2025-09-01' AND j.completed_on < '2025-10-01' AND e.name = 'Hugo Hexley'
- ask: maintainance jobs done since august
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on
    >= '2025-08-01' AND j.completed_on < '2025-11-26' AND j.job_type = 'maintenance'
  then:
  - ask: top 2 engineers on that
    kind: ranking
    sql: SELECT g0, v FROM (SELECT e.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on
      IS NOT NULL AND j.completed_on >= '2025-08-01' AND j.completed_on < '2025-11-26' AND j.job_type = 'maintenance' GROUP BY e.name) AS t ORDER BY v DESC LIMIT 2
- ask: total engineer visits on jobs completed last month
  kind: beyond
  sql: SELECT SUM(j.visits) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01'
- ask: average job value excluding installs, last quarter
  kind: plain
  sql: SELECT AVG(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND
    j.completed_on >= '2025-07-01' AND j.completed_on < '2025-10-01' AND j.job_type <> 'install'
- ask: alarms in june 2018
  kind: trap
  sql: null
- ask: false alarms over the past 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.cause NOT IN ('break-in', 'smoke')
    AND a.triggered_at >= '2025-11-18' AND a.triggered_at < '2025-11-25'
  then:
  - ask: daily
    kind: split
    sql: SELECT date(a.triggered_at) AS g0, COUNT(*) AS v FROM alarms a JOIN contracts k ON k.id = a.contract_id JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE a.cause
      NOT IN ('break-in', 'smoke') AND a.triggered_at >= '2025-11-18' AND a.triggered_at < '2025-11-25' GROUP BY date(a.triggered_at)
- ask: how many live contracts have had no alarm at all since 1 july
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on IS NULL OR k.ended_on > '2025-11-25')
    AND k.id NOT IN (SELECT contract_id FROM alarms WHERE triggered_at >= '2025-07-01')
- ask: revenue by quarter for last fiscal year
  kind: split
  sql: SELECT date(j.completed_on, 'start of month', '-' || ((CAST(strftime('%m', j.completed_on) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' GROUP BY date(j.completed_on,
    'start of month', '-' || ((CAST(strftime('%m', j.completed_on) AS INTEGER) - 1) % 3) || ' months')
  then:
  - ask: retail customers only
    kind: split
    sql: SELECT date(j.completed_on, 'start of month', '-' || ((CAST(strftime('%m', j.completed_on) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(j.amount) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
      JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2024-04-01' AND j.completed_on < '2025-04-01' AND c.sector =
      'retail' GROUP BY date(j.completed_on, 'start of month', '-' || ((CAST(strftime('%m', j.completed_on) AS INTEGER) - 1) % 3) || ' months')
- ask: live contracts by region and plan
  kind: level
  sql: SELECT b.region AS g0, k.plan AS g1, COUNT(*) AS v FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-11-25' AND (k.ended_on
    IS NULL OR k.ended_on > '2025-11-25') GROUP BY b.region, k.plan
- ask: hi, for the ops meeting i need jobs done and revenue per branch for september, ta
  kind: split
  sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT b.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON
    b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-09-01' AND j.completed_on < '2025-10-01' GROUP BY b.name) AS t0 JOIN (SELECT b.name AS g0, SUM(j.amount) AS v FROM jobs
    j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-09-01' AND j.completed_on
    < '2025-10-01' GROUP BY b.name) AS t1 ON t1.g0 = t0.g0
  then:
  - ask: same for october
    kind: split
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT b.name AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b
      ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND j.completed_on < '2025-11-01' GROUP BY b.name) AS t0 JOIN (SELECT b.name AS g0, SUM(j.amount) AS v FROM
      jobs j JOIN engineers e ON e.id = j.engineer_id JOIN customers c ON c.id = j.customer_id JOIN branches b ON b.id = c.branch_id WHERE j.completed_on IS NOT NULL AND j.completed_on >= '2025-10-01' AND
      j.completed_on < '2025-11-01' GROUP BY b.name) AS t1 ON t1.g0 = t0.g0
