# Model-labelled.
today: 2025-11-12
cases:
- ask: Morning! how much did we raise in October?
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01'
  then:
  - ask: how much of that came by post
    kind: plain
    sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' AND donations.channel = 'Post'
  - ask: and the month before?
    kind: plain
    sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-09-01' AND donations.received_at < '2025-10-01' AND donations.channel = 'Post'
  - ask: split it by donor type pls
    kind: split
    sql: SELECT donors.donor_type AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-09-01'
      AND donations.received_at < '2025-10-01' AND donations.channel = 'Post' GROUP BY k0
- ask: income by appeal last qtr
  kind: split
  sql: SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01'
    AND donations.received_at < '2025-10-01' GROUP BY k0
  then:
  - ask: without corporates
    kind: split
    sql: SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed'
      AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donors.donor_type <> 'Corporate' GROUP BY k0
  - ask: only the top 3
    kind: ranking
    sql: SELECT * FROM (SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id JOIN donors ON donors.id = donations.donor_id WHERE donations.status
      <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donors.donor_type <> 'Corporate' GROUP BY k0) ORDER BY v DESC LIMIT 3
  - ask: now the bottom 3
    kind: ranking
    sql: SELECT * FROM (SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id JOIN donors ON donors.id = donations.donor_id WHERE donations.status
      <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donors.donor_type <> 'Corporate' GROUP BY k0) ORDER BY v ASC LIMIT 3
- ask: how many gifts did Hope get last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01'
    AND appeals.name = 'Hope'
  then:
  - ask: and what were they worth?
    kind: plain
    sql: SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at
      < '2025-11-01' AND appeals.name = 'Hope'
  - ask: same for Match
    kind: plain
    sql: SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at
      < '2025-11-01' AND appeals.name = 'Match'
  - ask: is that up on the same month last year?
    kind: compare
    sql: SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at
      < '2025-11-01' AND appeals.name = 'Match' UNION ALL SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at
      >= '2024-10-01' AND donations.received_at < '2024-11-01' AND appeals.name = 'Match'
- ask: Scotland income by month this financial year
  kind: split
  sql: SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-04-01' AND donations.received_at < '2025-11-13' AND donors.region = 'Scotland' GROUP BY k0
  then:
  - ask: make it cumulative
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE
      donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13' AND donors.region = 'Scotland' GROUP BY k0)
  - ask: Wales instead
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE
      donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13' AND donors.region = 'Wales' GROUP BY k0)
  - ask: and for the whole charity
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at
      >= '2025-04-01' AND donations.received_at < '2025-11-13' GROUP BY k0)
- ask: how many active donors have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM donors WHERE donors.joined_date <= '2025-11-12' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-11-12')
  then:
  - ask: outside London?
    kind: level
    sql: SELECT COUNT(*) AS v FROM donors WHERE donors.joined_date <= '2025-11-12' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-11-12') AND donors.region <> 'London'
  - ask: by donor type
    kind: level
    sql: SELECT donors.donor_type AS k0, COUNT(*) AS v FROM donors WHERE donors.joined_date <= '2025-11-12' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-11-12') AND donors.region <> 'London'
      GROUP BY k0
  - ask: and at the end of March?
    kind: level
    sql: SELECT donors.donor_type AS k0, COUNT(*) AS v FROM donors WHERE donors.joined_date <= '2025-03-31' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-03-31') AND donors.region <> 'London'
      GROUP BY k0
- ask: did income hit budget last quarter
  kind: target
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' UNION ALL SELECT SUM(targets.amount)
    AS v FROM targets WHERE targets.month >= '2025-07-01' AND targets.month < '2025-10-01'
  then:
  - ask: what about the North
    kind: target
    sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at
      < '2025-10-01' AND donors.region = 'North' UNION ALL SELECT SUM(targets.amount) AS v FROM targets WHERE targets.month >= '2025-07-01' AND targets.month < '2025-10-01' AND targets.region = 'North'
  - ask: month by month
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status
      <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donors.region = 'North' GROUP BY k0) AS t0 JOIN (SELECT date(targets.month, 'start of month') AS
      k0, SUM(targets.amount) AS v FROM targets WHERE targets.month >= '2025-07-01' AND targets.month < '2025-10-01' AND targets.region = 'North' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: top 5 donors by income last FY
  kind: ranking
  sql: SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01'
    AND donations.received_at < '2025-04-01' GROUP BY k0) ORDER BY v DESC LIMIT 5
  then:
  - ask: trusts only
    kind: ranking
    sql: SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >=
      '2024-04-01' AND donations.received_at < '2025-04-01' AND donors.donor_type = 'Trust' GROUP BY k0) ORDER BY v DESC LIMIT 5
  - ask: make it 8
    kind: ranking
    sql: SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >=
      '2024-04-01' AND donations.received_at < '2025-04-01' AND donors.donor_type = 'Trust' GROUP BY k0) ORDER BY v DESC LIMIT 8
- ask: avg gift by channel in Q2
  kind: split
  sql: SELECT donations.channel AS k0, AVG(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP
    BY k0
  then:
  - ask: median rather than mean
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT donations.channel AS k0, donations.amount AS v
      FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01') WHERE v IS NOT NULL) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM
      r WHERE ABS(n - pos) < 1 GROUP BY k0
  - ask: just regular gifts
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT donations.channel AS k0, donations.amount AS v
      FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donations.frequency = 'regular') WHERE v IS NOT NULL) SELECT
      k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: what % of last month's income was online
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' AND donations.channel
    = 'Online') / (SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01')
  then:
  - ask: and in London?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at
      < '2025-11-01' AND donors.region = 'London' AND donations.channel = 'Online') / (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status
      <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' AND donors.region = 'London')
  - ask: what about phone
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at
      < '2025-11-01' AND donors.region = 'London' AND donations.channel = 'Phone') / (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status
      <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' AND donors.region = 'London')
- ask: which donors gave over £3,000 last year
  kind: threshold
  sql: SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01'
    AND donations.received_at < '2025-04-01' GROUP BY k0) WHERE v > 3000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
      >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0) WHERE v > 3000)
  - ask: and over 5k?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
      >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0) WHERE v > 5000)
- ask: grants awarded to Kenya last quarter, in £
  kind: second_time
  sql: SELECT SUM(grants.amount) AS v FROM grants WHERE grants.awarded_date >= '2025-07-01' AND grants.awarded_date < '2025-10-01' AND grants.country = 'Kenya'
  then:
  - ask: and paid out?
    kind: second_time
    sql: SELECT SUM(grants.amount) AS v FROM grants WHERE grants.paid_date >= '2025-07-01' AND grants.paid_date < '2025-10-01' AND grants.country = 'Kenya'
  - ask: add Nepal and show them separately
    kind: second_time
    sql: SELECT grants.country AS k0, SUM(grants.amount) AS v FROM grants WHERE grants.paid_date >= '2025-07-01' AND grants.paid_date < '2025-10-01' AND grants.country IN ('Kenya', 'Nepal') GROUP BY k0
- ask: where are reserves at
  kind: level
  sql: SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-10-31'
  then:
  - ask: excluding restricted
    kind: level
    sql: SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-10-31' AND fund_balances.fund <> 'Restricted'
  - ask: monthly, last 6 months
    kind: level
    sql: SELECT '2025-05-01' AS k0, (SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-05-31' AND fund_balances.fund <> 'Restricted') AS v UNION ALL SELECT
      '2025-06-01' AS k0, (SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-06-30' AND fund_balances.fund <> 'Restricted') AS v UNION ALL SELECT '2025-07-01'
      AS k0, (SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-07-31' AND fund_balances.fund <> 'Restricted') AS v UNION ALL SELECT '2025-08-01' AS k0,
      (SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-08-31' AND fund_balances.fund <> 'Restricted') AS v UNION ALL SELECT '2025-09-01' AS k0, (SELECT
      SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-09-30' AND fund_balances.fund <> 'Restricted') AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT SUM(fund_balances.balance)
      AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-10-31' AND fund_balances.fund <> 'Restricted') AS v
- ask: how many donors did we lose in Sept
  kind: second_time
  sql: SELECT COUNT(donors.lapsed_date) AS v FROM donors WHERE donors.lapsed_date >= '2025-09-01' AND donors.lapsed_date < '2025-10-01'
  then:
  - ask: who were they?
    kind: list
    sql: SELECT donors.name FROM donors WHERE donors.lapsed_date >= '2025-09-01' AND donors.lapsed_date < '2025-10-01'
  - ask: and who joined?
    kind: list
    sql: SELECT donors.name FROM donors WHERE donors.joined_date >= '2025-09-01' AND donors.joined_date < '2025-10-01'
- ask: gifts by day of the week last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', donations.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN
    '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0
  then:
  - ask: street only
    kind: weekday_hour
    sql: SELECT CASE strftime('%w', donations.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
      WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donations.channel
      = 'Street' GROUP BY k0
  - ask: sorry I meant income, not gifts
    kind: weekday_hour
    sql: SELECT CASE strftime('%w', donations.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
      WHEN '6' THEN 'Saturday' END AS k0, SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01'
      AND donations.channel = 'Street' GROUP BY k0
- ask: net income last FY
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01'), 0)
    - COALESCE((SELECT SUM(costs.amount) AS v FROM costs WHERE costs.spent_date >= '2024-04-01' AND costs.spent_date < '2025-04-01'), 0) AS v
  then:
  - ask: per cause
    kind: derived
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT appeals.cause AS k0, SUM(donations.amount) AS v FROM donations
      JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0) UNION ALL SELECT
      1 AS part, * FROM (SELECT appeals.cause AS k0, SUM(costs.amount) AS v FROM costs JOIN appeals ON appeals.id = costs.appeal_id WHERE costs.spent_date >= '2024-04-01' AND costs.spent_date < '2025-04-01'
      GROUP BY k0)) GROUP BY k0
  - ask: which one was lowest?
    kind: ranking
    sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT appeals.cause AS k0, SUM(donations.amount)
      AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY
      k0) UNION ALL SELECT 1 AS part, * FROM (SELECT appeals.cause AS k0, SUM(costs.amount) AS v FROM costs JOIN appeals ON appeals.id = costs.appeal_id WHERE costs.spent_date >= '2024-04-01' AND costs.spent_date
      < '2025-04-01' GROUP BY k0)) GROUP BY k0) ORDER BY v ASC LIMIT 1
- ask: income MTD
  kind: running_total
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-01' AND donations.received_at < '2025-11-13'
  then:
  - ask: how does that stack up against last month
    kind: compare
    sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-01' AND donations.received_at < '2025-11-13' UNION ALL SELECT SUM(donations.amount)
      AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-10-13'
- ask: attrition last quarter
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(donors.lapsed_date) AS v FROM donors WHERE donors.lapsed_date >= '2025-07-01' AND donors.lapsed_date < '2025-10-01'), 0) / COALESCE((SELECT COUNT(*) AS v FROM
    donors WHERE donors.joined_date <= '2025-06-30' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-06-30')), 0) AS v
  then:
  - ask: broken out by region
    kind: rate
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT donors.region AS k0, COUNT(donors.lapsed_date) AS v FROM
      donors WHERE donors.lapsed_date >= '2025-07-01' AND donors.lapsed_date < '2025-10-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT donors.region AS k0, COUNT(*) AS v FROM donors WHERE donors.joined_date
      <= '2025-06-30' AND (donors.lapsed_date IS NULL OR donors.lapsed_date > '2025-06-30') GROUP BY k0)) GROUP BY k0
- ask: m/m income growth, April to October
  kind: growth
  sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations WHERE donations.status
    <> 'failed' AND donations.received_at >= '2025-03-01' AND donations.received_at < '2025-11-01' GROUP BY k0)) WHERE k0 >= '2025-04-01'
  then:
  - ask: individuals only
    kind: growth
    sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(donations.received_at, 'start of month') AS k0, SUM(donations.amount) AS v FROM donations JOIN donors
      ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-03-01' AND donations.received_at < '2025-11-01' AND donors.donor_type = 'Individual' GROUP BY
      k0)) WHERE k0 >= '2025-04-01'
- ask: how many gifts took more than 72 hours to thank in September
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-09-01' AND donations.received_at < '2025-10-01' AND donations.hours_to_thank > 72
  then:
  - ask: and under 24?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-09-01' AND donations.received_at < '2025-10-01' AND donations.hours_to_thank < 24
- ask: income per day in October
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01')
  then:
  - ask: and so far this month?
    kind: average_per
    sql: SELECT v / 12.0 FROM (SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-01' AND donations.received_at < '2025-11-13')
- ask: fundraising costs by cost type YTD
  kind: split
  sql: SELECT costs.cost_type AS k0, SUM(costs.amount) AS v FROM costs WHERE costs.spent_date >= '2025-04-01' AND costs.spent_date < '2025-11-13' GROUP BY k0
  then:
  - ask: as percentages
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT costs.cost_type AS k0, SUM(costs.amount) AS v FROM costs WHERE costs.spent_date >= '2025-04-01' AND costs.spent_date < '2025-11-13' GROUP BY k0)
- ask: TTM income from major donors
  kind: rolling
  sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-11-01' AND donations.received_at
    < '2025-11-01' AND donors.donor_type = 'Major'
  then:
  - ask: everyone else?
    kind: rolling
    sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-11-01' AND donations.received_at
      < '2025-11-01' AND donors.donor_type <> 'Major'
- ask: new donors by team last year
  kind: split
  sql: SELECT fundraisers.team AS k0, COUNT(*) AS v FROM donors JOIN fundraisers ON fundraisers.id = donors.fundraiser_id WHERE donors.joined_date >= '2024-04-01' AND donors.joined_date < '2025-04-01' GROUP
    BY k0
  then:
  - ask: by region instead
    kind: split
    sql: SELECT donors.region AS k0, COUNT(*) AS v FROM donors WHERE donors.joined_date >= '2024-04-01' AND donors.joined_date < '2025-04-01' GROUP BY k0
- ask: Gift Aid in Q1
  kind: plain
  sql: SELECT SUM(donations.gift_aid) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-07-01'
  then:
  - ask: in dollars?
    kind: trap
    sql: null
- ask: failed payments last month by channel
  kind: split
  sql: SELECT donations.channel AS k0, COUNT(*) AS v FROM donations WHERE donations.status = 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0
  then:
  - ask: ok different q - what's the target for December
    kind: target
    sql: SELECT SUM(targets.amount) AS v FROM targets WHERE targets.month >= '2025-12-01' AND targets.month < '2026-01-01'
- ask: 'I hope this is an easy one: income last week?'
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-03' AND donations.received_at < '2025-11-10'
- ask: can you post the number of gifts we had yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-11' AND donations.received_at < '2025-11-12'
- ask: how much has Give Back brought in since June
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-06-01' AND donations.received_at
    < '2025-11-13' AND appeals.name = 'Give Back'
- ask: incme from Scotland and Wales combined in August
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-08-01' AND donations.received_at
    < '2025-09-01' AND donors.region IN ('Scotland', 'Wales')
- ask: gifts last month that weren't online or text
  kind: plain
  sql: SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' AND donations.channel NOT IN ('Online', 'Text')
- ask: income between 6 Oct and 19 Oct
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-06' AND donations.received_at < '2025-10-20'
- ask: how much did we raise the week before last
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-27' AND donations.received_at < '2025-11-03'
- ask: what is our average gift this year?
  kind: plain
  sql: SELECT AVG(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13'
- ask: non-corporate income in calendar 2024
  kind: plain
  sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-01-01' AND donations.received_at
    < '2025-01-01' AND donors.donor_type <> 'Corporate'
- ask: quarterly income for FY25, regular vs one-off
  kind: split
  sql: SELECT date(donations.received_at, 'start of month', '-' || ((strftime('%m', donations.received_at) + 8) % 3) || ' months') AS k0, donations.frequency AS k1, SUM(donations.amount) AS v FROM donations
    WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0, k1
- ask: income and gift aid by region for Oct
  kind: split
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT donors.region AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0) AS t0 JOIN (SELECT donors.region AS k0, SUM(donations.gift_aid) AS v FROM donations JOIN donors ON donors.id = donations.donor_id
    WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: which fundraiser brought in the least income last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT fundraisers.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id JOIN fundraisers ON fundraisers.id = donors.fundraiser_id WHERE
    donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0) ORDER BY v ASC LIMIT 1
- ask: which team was slowest on time to thank last month?
  kind: ranking
  sql: SELECT * FROM (SELECT fundraisers.team AS k0, AVG(donations.hours_to_thank) AS v FROM donations JOIN donors ON donors.id = donations.donor_id JOIN fundraisers ON fundraisers.id = donors.fundraiser_id
    WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: best 2 appeals in each region by income, last FY
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT donors.region AS k0, appeals.name AS k1, SUM(donations.amount) AS v FROM donations JOIN donors ON
    donors.id = donations.donor_id JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01'
    GROUP BY k0, k1)) WHERE n <= 2
- ask: worst month for fundraising costs in 2024
  kind: ranking
  sql: SELECT * FROM (SELECT date(costs.spent_date, 'start of month') AS k0, SUM(costs.amount) AS v FROM costs WHERE costs.spent_date >= '2024-01-01' AND costs.spent_date < '2025-01-01' GROUP BY k0) ORDER
    BY v DESC LIMIT 1
- ask: Did Home raise more than Safe last quarter?
  kind: compare
  sql: SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01'
    AND donations.received_at < '2025-10-01' AND appeals.name IN ('Home', 'Safe') GROUP BY k0
- ask: are we ahead of where we were this time last year on YTD income
  kind: compare
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13' UNION ALL SELECT SUM(donations.amount)
    AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2024-11-13'
- ask: gifts per region, Oct v Sep
  kind: compare
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT donors.region AS k0, COUNT(*) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0) AS t0 JOIN (SELECT donors.region AS k0, COUNT(*) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status
    <> 'failed' AND donations.received_at >= '2025-09-01' AND donations.received_at < '2025-10-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: what proportion of Water income came from trusts last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND
    donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND appeals.cause = 'Water' AND donors.donor_type = 'Trust') / (SELECT SUM(donations.amount) AS v FROM donations JOIN appeals
    ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND appeals.cause = 'Water')
- ask: what proportion of trust income went to Water last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND
    donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND donors.donor_type = 'Trust' AND appeals.cause = 'Water') / (SELECT SUM(donations.amount) AS v FROM donations JOIN donors
    ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND donors.donor_type = 'Trust')
- ask: percent of gifts that were gift aided in Q2
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donations.gift_aid > 0)
    / (SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01')
- ask: how many donors made 3 or more gifts last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT donors.name AS k0, COUNT(*) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0) WHERE v >= 3)
- ask: how many donors made more than 3 gifts last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT donors.name AS k0, COUNT(*) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0) WHERE v > 3)
- ask: any appeals that raised less than 15k last quarter?
  kind: threshold
  sql: SELECT * FROM (SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >=
    '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0) WHERE v < 15000
- ask: average monthly income from the street channel last FY
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND donations.channel
    = 'Street')
- ask: income per donor in Wales last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT donors.name AS k0, SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donors.region = 'Wales' GROUP BY k0)
- ask: did the donor base grow in October - net new donors please
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM donors WHERE donors.joined_date >= '2025-10-01' AND donors.joined_date < '2025-11-01'), 0) - COALESCE((SELECT COUNT(donors.lapsed_date) AS v FROM
    donors WHERE donors.lapsed_date >= '2025-10-01' AND donors.lapsed_date < '2025-11-01'), 0) AS v
- ask: cost to income by appeal last year
  kind: rate
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT appeals.name AS k0, SUM(costs.amount) AS v FROM costs JOIN
    appeals ON appeals.id = costs.appeal_id WHERE costs.spent_date >= '2024-04-01' AND costs.spent_date < '2025-04-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT appeals.name AS k0, SUM(donations.amount)
    AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0))
    GROUP BY k0
- ask: running total of gifts by day this month
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(donations.received_at) AS k0, COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-01' AND
    donations.received_at < '2025-11-13' GROUP BY k0)
- ask: 3-month rolling avg of online income, Jan to Jun 2025
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2025-01-01' UNION ALL SELECT date(d, '+1 months') FROM u WHERE date(d, '+1 months') < '2025-07-01'), s AS (SELECT date(donations.received_at, 'start of month') AS
    k0, SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-11-01' AND donations.received_at < '2025-07-01' AND donations.channel = 'Online' GROUP
    BY k0) SELECT d, (SELECT TOTAL(v) FROM s WHERE k0 BETWEEN date(d, '-2 months') AND d) / 3 FROM u
- ask: gifts over the past 14 days excl. Hope
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-29' AND donations.received_at < '2025-11-12'
    AND appeals.name <> 'Hope'
- ask: by what % did London income grow last quarter year on year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at
    < '2025-10-01' AND donors.region = 'London') / (SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at
    >= '2024-07-01' AND donations.received_at < '2024-10-01' AND donors.region = 'London') - 1
- ask: which cause had the fastest income growth in Q2 vs Q1
  kind: growth
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT appeals.cause AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status
    <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' GROUP BY k0) AS t0 JOIN (SELECT appeals.cause AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals
    ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) ORDER BY
    v DESC LIMIT 1
- ask: what was in the building fund at the end of last financial year
  kind: level
  sql: SELECT SUM(fund_balances.balance) AS v FROM fund_balances WHERE fund_balances.snapshot_date = '2025-03-31' AND fund_balances.fund = 'Building'
- ask: 90th percentile time to thank for major donors this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT donations.hours_to_thank AS v FROM donations JOIN donors ON donors.id = donations.donor_id
    WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13' AND donors.donor_type = 'Major') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: longest time to thank in September
  kind: percentile
  sql: SELECT MAX(donations.hours_to_thank) FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-09-01' AND donations.received_at < '2025-10-01'
- ask: full year income target for Wales
  kind: target
  sql: SELECT SUM(targets.amount) AS v FROM targets WHERE targets.month >= '2025-04-01' AND targets.month < '2026-04-01' AND targets.region = 'Wales'
- ask: which region had the lowest attainment in October
  kind: target
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT donors.region AS k0, SUM(donations.amount)
    AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01' GROUP BY k0) UNION
    ALL SELECT 1 AS part, * FROM (SELECT targets.region AS k0, SUM(targets.amount) AS v FROM targets WHERE targets.month >= '2025-10-01' AND targets.month < '2025-11-01' GROUP BY k0)) GROUP BY k0) ORDER
    BY v ASC LIMIT 1
- ask: what did we raise on Sunday
  kind: weekday_hour
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-11-09' AND donations.received_at < '2025-11-10'
- ask: what did we raise on Sundays last quarter
  kind: weekday_hour
  sql: SELECT SUM(donations.amount) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND strftime('%w', donations.received_at)
    IN ('0')
- ask: busiest hour for online gifts this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', donations.received_at) AS INTEGER) AS k0, COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at
    < '2025-11-13' AND donations.channel = 'Online' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: list the unpaid grants for Nepal
  kind: list
  sql: SELECT grants.id FROM grants WHERE grants.paid_date IS NULL AND grants.country = 'Nepal'
- ask: which fundraiser looks after Donor 042
  kind: list
  sql: SELECT f.name FROM donors d JOIN fundraisers f ON f.id = d.fundraiser_id WHERE d.name = 'Donor 042'
- ask: grants awarded vs grants paid this year
  kind: second_time
  sql: SELECT SUM(grants.amount) AS v FROM grants WHERE grants.awarded_date >= '2025-04-01' AND grants.awarded_date < '2025-11-13' UNION ALL SELECT SUM(grants.amount) AS v FROM grants WHERE grants.paid_date
    >= '2025-04-01' AND grants.paid_date < '2025-11-13'
- ask: how many gifts of £1,000 or more came in last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-07-01' AND donations.received_at < '2025-10-01' AND donations.amount >= 1000
- ask: Shelter income as a share of the total, by quarter last FY
  kind: share
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(donations.received_at, 'start of month', '-' || ((strftime('%m', donations.received_at) + 8) % 3) || ' months') AS k0, SUM(donations.amount)
    AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' AND appeals.cause
    = 'Shelter' GROUP BY k0) AS t0 JOIN (SELECT date(donations.received_at, 'start of month', '-' || ((strftime('%m', donations.received_at) + 8) % 3) || ' months') AS k0, SUM(donations.amount) AS v FROM
    donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how many volunteers did we have last month
  kind: trap
  sql: null
- ask: what will we raise in December?
  kind: trap
  sql: null
- ask: income from Northern Ireland last quarter
  kind: trap
  sql: null
- ask: target for the Hope appeal this year
  kind: trap
  sql: null
- ask: reserves by day last week
  kind: trap
  sql: null
- ask: how is attrition rate defined?
  kind: trap
  sql: null
- ask: legacy income last year
  kind: trap
  sql: null
- ask: mark Donor 017 as lapsed
  kind: trap
  sql: null
- ask: grants paid by channel last quarter
  kind: trap
  sql: null
- ask: how many donors gave last FY but not this FY
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT donations.donor_id FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2024-04-01' AND donations.received_at < '2025-04-01' EXCEPT SELECT
    donations.donor_id FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at < '2025-11-13')
- ask: income this year from donors who joined in 2024
  kind: beyond
  sql: SELECT SUM(donations.amount) AS v FROM donations JOIN donors ON donors.id = donations.donor_id WHERE donations.status <> 'failed' AND donations.received_at >= '2025-04-01' AND donations.received_at
    < '2025-11-13' AND donors.joined_date >= '2024-01-01' AND donors.joined_date < '2025-01-01'
- ask: October income including gift aid
  kind: beyond
  sql: SELECT SUM(donations.amount + donations.gift_aid) FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01'
- ask: second biggest appeal by income last year
  kind: beyond
  sql: SELECT * FROM (SELECT appeals.name AS k0, SUM(donations.amount) AS v FROM donations JOIN appeals ON appeals.id = donations.appeal_id WHERE donations.status <> 'failed' AND donations.received_at >=
    '2024-04-01' AND donations.received_at < '2025-04-01' GROUP BY k0) ORDER BY v DESC LIMIT 1 OFFSET 1
- ask: how many different donors gave in October
  kind: beyond
  sql: SELECT COUNT(DISTINCT donations.donor_id) FROM donations WHERE donations.status <> 'failed' AND donations.received_at >= '2025-10-01' AND donations.received_at < '2025-11-01'
