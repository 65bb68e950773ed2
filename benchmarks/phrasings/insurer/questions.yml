# Model-labelled.
today: 2025-11-13
cases:
- ask: gwp oct
  kind: plain
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01'
  then:
  - ask: motor only
    kind: plain
    sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01' AND product
      = 'Motor'
  - ask: can you split it across the channels
    kind: split
    sql: SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01'
      AND product = 'Motor' GROUP BY 1
  - ask: how does that stack up against September
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01'
      AND start_date < '2025-11-01' AND product = 'Motor' GROUP BY 1) AS a JOIN (SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id
      = p.agent_id WHERE start_date >= '2025-09-01' AND start_date < '2025-10-01' AND product = 'Motor' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: Morning! Board pack is due at noon, how much premium did we write in Q3?
  kind: plain
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01'
- ask: how many home policies did we sell last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01' AND product = 'Home'
  then:
  - ask: and the month before that?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-09-01' AND start_date < '2025-10-01' AND product =
      'Home'
- ask: theft cliams in london this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-01-01' AND reported_at
    < '2025-11-14' AND region = 'London' AND cause = 'Theft'
- ask: what did weather claims cost us in 2024
  kind: plain
  sql: SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at
    >= '2024-01-01' AND reported_at < '2025-01-01' AND cause IN ('Flood', 'Storm')
- ask: '# of quotes last wk'
  kind: plain
  sql: SELECT COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-11-03' AND quoted_at < '2025-11-10'
- ask: avg premium for direct car policies, first half of 2025
  kind: plain
  sql: SELECT AVG(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-07-01' AND product
    = 'Motor' AND channel = 'Direct'
- ask: commission in Q3 excluding brokers
  kind: plain
  sql: SELECT SUM(commission) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01' AND channel
    <> 'Broker'
- ask: claims cost per peril for Q3 pls
  kind: split
  sql: SELECT cause AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
    AND reported_at >= '2025-07-01' AND reported_at < '2025-10-01' GROUP BY 1
  then:
  - ask: drop windscreen
    kind: split
    sql: SELECT cause AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
      AND reported_at >= '2025-07-01' AND reported_at < '2025-10-01' AND cause <> 'Windscreen' GROUP BY 1
- ask: walk me through policies sold quarter by quarter in 2024
  kind: split
  sql: SELECT date(start_date, 'start of month', '-' || ((CAST(strftime('%m', start_date) AS INTEGER) + 11) % 3) || ' months') AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id
    JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' GROUP BY 1
- ask: GWP by LOB and region, last year
  kind: split
  sql: SELECT product AS k0, region AS k1, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date
    < '2025-01-01' GROUP BY 1, 2
- ask: weekly quote numbers for the last 6 weeks
  kind: split
  sql: SELECT date(quoted_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-09-29' AND quoted_at < '2025-11-10' GROUP BY 1
- ask: severity by age band this year
  kind: split
  sql: SELECT age_band AS k0, AVG(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
    AND reported_at >= '2025-01-01' AND reported_at < '2025-11-14' GROUP BY 1
- ask: which 5 agents brought in the most premium last quarter
  kind: ranking
  sql: SELECT ag.name AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: and the bottom 3?
    kind: ranking
    sql: SELECT ag.name AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01'
      GROUP BY 1 ORDER BY 2 LIMIT 3
- ask: region with the worst loss ratio in 2024
  kind: ranking
  sql: SELECT * FROM (WITH m0 AS (SELECT region AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id
    WHERE status <> 'rejected' AND reported_at >= '2024-01-01' AND reported_at < '2025-01-01' GROUP BY 1), m1 AS (SELECT region AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id
    JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0
    FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0)) ORDER BY 2 DESC LIMIT 1
- ask: top 2 agents within each team on GWP this yr
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT team AS k0, ag.name AS k1, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id
    JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14' GROUP BY 1, 2)) WHERE n <= 2
- ask: what was our most expensive month for claims cost last year
  kind: ranking
  sql: SELECT date(reported_at, 'start of month') AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id
    WHERE status <> 'rejected' AND reported_at >= '2024-01-01' AND reported_at < '2025-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: most common cause of claims in Scotland this year?
  kind: ranking
  sql: SELECT cause AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-01-01'
    AND reported_at < '2025-11-14' AND region = 'Scotland' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  then:
  - ask: same for Wales
    kind: ranking
    sql: SELECT cause AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-01-01'
      AND reported_at < '2025-11-14' AND region = 'Wales' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: did we sell more policies in October than in September?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01' UNION ALL SELECT
    COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-09-01' AND start_date < '2025-10-01'
- ask: motor v home premium Q3
  kind: compare
  sql: SELECT product AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01'
    GROUP BY 1
- ask: claims cost Q3 against Q3 2024
  kind: compare
  sql: SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at
    >= '2025-07-01' AND reported_at < '2025-10-01' UNION ALL SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id
    = p.id WHERE status <> 'rejected' AND reported_at >= '2024-07-01' AND reported_at < '2024-10-01'
  then:
  - ask: by product
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT product AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id =
      p.id WHERE status <> 'rejected' AND reported_at >= '2025-07-01' AND reported_at < '2025-10-01' GROUP BY 1) AS a JOIN (SELECT product AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON
      h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at >= '2024-07-01' AND reported_at < '2024-10-01' GROUP BY 1) AS
      b ON a.k0 = b.k0
- ask: how's GWP this month compared with last month
  kind: compare
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-11-01' AND start_date < '2025-11-14' UNION ALL SELECT
    SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-10-14'
- ask: is the average claim higher in London or the Midlands this year
  kind: compare
  sql: SELECT region AS k0, AVG(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
    AND reported_at >= '2025-01-01' AND reported_at < '2025-11-14' AND region IN ('London', 'Midlands') GROUP BY 1
- ask: 'cancellations: Q2 vs Q3'
  kind: compare
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-04-01' AND cancelled_date < '2025-07-01' UNION ALL
    SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-07-01' AND cancelled_date < '2025-10-01'
- ask: what proportion of this year's premium is home
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14'
    AND product = 'Home') / (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14')
- ask: channel mix of policies sold in Q3
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT channel AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01'
    AND start_date < '2025-10-01' GROUP BY 1)
  then:
  - ask: just for motor
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT channel AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >=
      '2025-07-01' AND start_date < '2025-10-01' AND product = 'Motor' GROUP BY 1)
- ask: what percent of claims reported in 2024 got rejected
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2024-01-01'
    AND reported_at < '2025-01-01' AND status = 'rejected') / (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id
    = p.id WHERE reported_at >= '2024-01-01' AND reported_at < '2025-01-01')
- ask: agents who wrote over £50k of premium in 2024
  kind: threshold
  sql: SELECT k0, v FROM (SELECT ag.name AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date
    < '2025-01-01' GROUP BY 1) WHERE v > 50000
- ask: how many policyholders made 3 or more claims last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT h.name AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id
    = p.id WHERE reported_at >= '2024-01-01' AND reported_at < '2025-01-01' GROUP BY 1) WHERE v >= 3)
- ask: of the claims settled in Q3 how many took more than 60 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-07-01' AND settled_date
    < '2025-10-01' AND days_to_settle > 60
- ask: which agents sold fewer than 15 policies last quarter
  kind: threshold
  sql: SELECT k0, v FROM (SELECT ag.name AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date
    < '2025-10-01' GROUP BY 1) WHERE v < 15
- ask: any regions with claims cost above 80k this year?
  kind: threshold
  sql: SELECT k0, v FROM (SELECT region AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE
    status <> 'rejected' AND reported_at >= '2025-01-01' AND reported_at < '2025-11-14' GROUP BY 1) WHERE v > 80000
- ask: how many claims a day were we getting in October
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-10-01'
    AND reported_at < '2025-11-01') / 31.0
- ask: what did we write in premium in an average month of 2024
  kind: average_per
  sql: SELECT (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01') /
    12.0
  then:
  - ask: home only
    kind: average_per
    sql: SELECT (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' AND
      product = 'Home') / 12.0
- ask: GWP per agent Q3
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT ag.name AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date
    < '2025-10-01' GROUP BY 1)
- ask: avg weekly quotes over the last 12 weeks
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-08-18' AND quoted_at < '2025-11-10') / 12.0
- ask: policies sold per day so far this month
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-11-01' AND start_date < '2025-11-14') / 13.0
- ask: net premium for October
  kind: derived
  sql: SELECT (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01') -
    (SELECT SUM(commission) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01') AS v
  then:
  - ask: by channel
    kind: derived
    sql: SELECT * FROM (WITH m0 AS (SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01'
      AND start_date < '2025-11-01' GROUP BY 1), m1 AS (SELECT channel AS k0, SUM(commission) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date
      >= '2025-10-01' AND start_date < '2025-11-01' GROUP BY 1) SELECT k0, COALESCE(m0.v, 0) - COALESCE(m1.v, 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN
      m1 USING (k0))
- ask: premium after commission, 2024
  kind: derived
  sql: SELECT (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01') -
    (SELECT SUM(commission) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01') AS v
- ask: whats our motor loss ratio this year
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
    AND reported_at >= '2025-01-01' AND reported_at < '2025-11-14' AND product = 'Motor') / NULLIF((SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON
    ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14' AND product = 'Motor'), 0) AS v
  then:
  - ask: what about home
    kind: derived
    sql: SELECT 1.0 * (SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected'
      AND reported_at >= '2025-01-01' AND reported_at < '2025-11-14' AND product = 'Home') / NULLIF((SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON
      ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14' AND product = 'Home'), 0) AS v
- ask: loss ratio each quarter of last year
  kind: derived
  sql: SELECT * FROM (WITH m0 AS (SELECT date(reported_at, 'start of month', '-' || ((CAST(strftime('%m', reported_at) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(amount) AS v FROM policies p JOIN policyholders
    h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at >= '2024-01-01' AND reported_at < '2025-01-01' GROUP BY 1),
    m1 AS (SELECT date(start_date, 'start of month', '-' || ((CAST(strftime('%m', start_date) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id =
    p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM
    (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: where are we on GWP year to date
  kind: running_total
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14'
  then:
  - ask: and versus the same point last year?
    kind: running_total
    sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-01-01' AND start_date < '2025-11-14' UNION ALL
      SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2024-11-14'
- ask: mtd claims
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-11-01' AND reported_at
    < '2025-11-14'
- ask: payouts so far this quarter
  kind: running_total
  sql: SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-10-01' AND
    settled_date < '2025-11-14'
- ask: cumulative claims cost month by month for 2024
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-01-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-01-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(reported_at, 'start of month') AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id
    WHERE status <> 'rejected' AND reported_at >= '2024-01-01' AND reported_at < '2025-01-01' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser
- ask: daily running total of policies sold in Oct
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-10-01' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2025-11-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(start_date) AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01' GROUP
    BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser WHERE v > 0
- ask: trailing twelve months GWP
  kind: rolling
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-11-01' AND start_date < '2025-11-01'
- ask: cancellations over the past 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-08-15' AND cancelled_date < '2025-11-13'
- ask: claims cost, 3-mo moving avg, Jan to Oct 2025
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-11-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-11-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(reported_at, 'start of month') AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id
    WHERE status <> 'rejected' AND reported_at >= '2024-11-01' AND reported_at < '2025-11-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) FROM ser) WHERE
    k0 >= '2025-01-01'
- ask: give me a 7 day moving average of quotes for September
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-08-26' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2025-10-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(quoted_at) AS k0, COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-08-26' AND quoted_at < '2025-10-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING)
    FROM ser) WHERE k0 >= '2025-09-01'
- ask: TTM loss ratio by product
  kind: rolling
  sql: SELECT * FROM (WITH m0 AS (SELECT product AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id
    WHERE status <> 'rejected' AND reported_at >= '2024-11-01' AND reported_at < '2025-11-01' GROUP BY 1), m1 AS (SELECT product AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id
    JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-11-01' AND start_date < '2025-11-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0
    FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: by what % did premium grow in Q3 year on year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01')
    / (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-07-01' AND start_date < '2024-10-01') - 1
  then:
  - ask: per region?
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT region AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >=
      '2025-07-01' AND start_date < '2025-10-01' GROUP BY 1) AS a JOIN (SELECT region AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id
      WHERE start_date >= '2024-07-01' AND start_date < '2024-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: m/m growth in policies sold, last 4 months
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-06-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-11-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(start_date, 'start of month') AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-06-01' AND start_date
    < '2025-11-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2025-07-01'
- ask: fastest growing channel by GWP, Q3 vs Q2
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >=
    '2025-07-01' AND start_date < '2025-10-01' GROUP BY 1) AS a JOIN (SELECT channel AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id
    WHERE start_date >= '2025-04-01' AND start_date < '2025-07-01' GROUP BY 1) AS b ON a.k0 = b.k0 ORDER BY 2 DESC LIMIT 1
- ask: quarter on quarter growth in claims through 2024
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2023-10-01' UNION ALL SELECT date(k0, '+3 months') FROM cal WHERE date(k0, '+3 months') < '2025-01-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(reported_at, 'start of month', '-' || ((CAST(strftime('%m', reported_at) AS INTEGER) + 11) % 3) || ' months') AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id
    JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2023-10-01' AND reported_at < '2025-01-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v /
    LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2024-01-01'
- ask: how many live policies have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date <= '2025-11-13' AND (end_date IS NULL OR end_date > '2025-11-13')
  then:
  - ask: by product pls
    kind: level
    sql: SELECT product AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date <= '2025-11-13' AND (end_date IS NULL OR end_date
      > '2025-11-13') GROUP BY 1
- ask: PIF as at 30 June
  kind: level
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date <= '2025-06-30' AND (end_date IS NULL OR end_date > '2025-06-30')
- ask: how much are we holding in reserves
  kind: level
  sql: SELECT SUM(balance) AS v FROM reserve_balances WHERE as_of IN (SELECT MAX(as_of) FROM reserve_balances)
  then:
  - ask: and at the end of last year?
    kind: level
    sql: SELECT SUM(balance) AS v FROM reserve_balances WHERE as_of IN (SELECT MAX(as_of) FROM reserve_balances WHERE as_of >= '2024-01-01' AND as_of < '2025-01-01')
- ask: Scotland reserves Q2
  kind: level
  sql: SELECT SUM(balance) AS v FROM reserve_balances WHERE as_of IN (SELECT MAX(as_of) FROM reserve_balances WHERE as_of >= '2025-04-01' AND as_of < '2025-07-01') AND region = 'Scotland'
- ask: month end reserves for the last 6 months
  kind: level
  sql: SELECT date(as_of, 'start of month') AS k0, SUM(balance) AS v FROM reserve_balances WHERE as_of IN (SELECT MAX(as_of) FROM reserve_balances WHERE as_of >= '2025-05-01' AND as_of < '2025-11-01' GROUP
    BY date(as_of, 'start of month')) GROUP BY 1
- ask: how many home policies were in force at the end of 2024
  kind: level
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date <= '2024-12-31' AND (end_date IS NULL OR end_date > '2024-12-31')
    AND product = 'Home'
- ask: median claim size in Q3
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT amount AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents
    ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at >= '2025-07-01' AND reported_at < '2025-10-01' AND amount IS NOT NULL)) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by cause
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT cause AS k, amount AS v FROM policies p JOIN policyholders
      h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status <> 'rejected' AND reported_at >= '2025-07-01' AND reported_at < '2025-10-01' AND amount
      IS NOT NULL)) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: 95th percentile days to settle this year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT days_to_settle AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN
    agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-01-01' AND settled_date < '2025-11-14' AND days_to_settle IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1
- ask: longest settlement time in October
  kind: percentile
  sql: SELECT MAX(days_to_settle) FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-10-01' AND
    settled_date < '2025-11-01'
- ask: did we make plan in October?
  kind: target
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01' AND start_date < '2025-11-01' UNION ALL SELECT
    SUM(amount) AS v FROM premium_plan WHERE month >= '2025-10-01' AND month < '2025-11-01'
  then:
  - ask: show it by product
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT product AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-10-01'
      AND start_date < '2025-11-01' GROUP BY 1) AS a JOIN (SELECT product AS k0, SUM(amount) AS v FROM premium_plan WHERE month >= '2025-10-01' AND month < '2025-11-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: Q3 GWP against budget
  kind: target
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01' UNION ALL SELECT
    SUM(amount) AS v FROM premium_plan WHERE month >= '2025-07-01' AND month < '2025-10-01'
- ask: how much premium are we supposed to write in Q4 2025 according to the plan
  kind: target
  sql: SELECT SUM(amount) AS v FROM premium_plan WHERE month >= '2025-10-01' AND month < '2026-01-01'
- ask: full year 2026 target
  kind: target
  sql: SELECT SUM(amount) AS v FROM premium_plan WHERE month >= '2026-01-01' AND month < '2027-01-01'
  then:
  - ask: for motor?
    kind: target
    sql: SELECT SUM(amount) AS v FROM premium_plan WHERE month >= '2026-01-01' AND month < '2027-01-01' AND product = 'Motor'
- ask: attainment by region for 2024
  kind: target
  sql: SELECT * FROM (WITH m0 AS (SELECT region AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01'
    AND start_date < '2025-01-01' GROUP BY 1), m1 AS (SELECT region AS k0, SUM(amount) AS v FROM premium_plan WHERE month >= '2024-01-01' AND month < '2025-01-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v,
    0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: was London on target in September
  kind: target
  sql: SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-09-01' AND start_date < '2025-10-01' AND region
    = 'London' UNION ALL SELECT SUM(amount) AS v FROM premium_plan WHERE month >= '2025-09-01' AND month < '2025-10-01' AND region = 'London'
- ask: what % of plan did home achieve in Q2
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-04-01' AND start_date < '2025-07-01'
    AND product = 'Home') / NULLIF((SELECT SUM(amount) AS v FROM premium_plan WHERE month >= '2025-04-01' AND month < '2025-07-01' AND product = 'Home'), 0) AS v
- ask: strike rate last month
  kind: rate
  sql: SELECT AVG(accepted) AS v FROM quotes WHERE quoted_at >= '2025-10-01' AND quoted_at < '2025-11-01'
- ask: which channel converts quotes best this year
  kind: rate
  sql: SELECT channel AS k0, AVG(accepted) AS v FROM quotes WHERE quoted_at >= '2025-01-01' AND quoted_at < '2025-11-14' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: cancelation rate Q3
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-07-01' AND cancelled_date < '2025-10-01')
    / NULLIF((SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date <= '2025-06-30' AND (end_date IS NULL OR end_date > '2025-06-30')),
    0) AS v
  then:
  - ask: by product
    kind: rate
    sql: SELECT * FROM (WITH m0 AS (SELECT product AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-07-01'
      AND cancelled_date < '2025-10-01' GROUP BY 1), m1 AS (SELECT product AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date
      <= '2025-06-30' AND (end_date IS NULL OR end_date > '2025-06-30') GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1)
      AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: conversion rate on comparison sites in 2024
  kind: rate
  sql: SELECT AVG(accepted) AS v FROM quotes WHERE quoted_at >= '2024-01-01' AND quoted_at < '2025-01-01' AND channel = 'Aggregator'
- ask: monthly quote conversion for motor in Q3
  kind: rate
  sql: SELECT date(quoted_at, 'start of month') AS k0, AVG(accepted) AS v FROM quotes WHERE quoted_at >= '2025-07-01' AND quoted_at < '2025-10-01' AND product = 'Motor' GROUP BY 1
- ask: how much did we pay out on claims in October
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-10-01' AND
    settled_date < '2025-11-01'
- ask: how many claims did we settle last week?
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-11-03' AND settled_date
    < '2025-11-10'
  then:
  - ask: and how many were reported?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-11-03' AND reported_at
      < '2025-11-10'
- ask: claims reported vs settled in Q3
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-07-01' AND reported_at
    < '2025-10-01' UNION ALL SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >=
    '2025-07-01' AND settled_date < '2025-10-01'
- ask: how many policies got cancelled in Sept
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-09-01' AND cancelled_date < '2025-10-01'
- ask: fire claims settled this year
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE settled_date >= '2025-01-01' AND settled_date
    < '2025-11-14' AND cause = 'Fire'
- ask: payouts by month, last 3 months
  kind: second_time
  sql: SELECT date(settled_date, 'start of month') AS k0, SUM(amount) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id =
    p.id WHERE settled_date >= '2025-08-01' AND settled_date < '2025-11-01' GROUP BY 1
- ask: which day of the week do most claims get reported, this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', reported_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-01-01'
    AND reported_at < '2025-11-14' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: quotes by hour of day in Q3
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', quoted_at) AS INTEGER) AS k0, COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-07-01' AND quoted_at < '2025-10-01' GROUP BY 1
- ask: weekend quotes last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM quotes WHERE quoted_at >= '2025-10-01' AND quoted_at < '2025-11-01' AND strftime('%w', quoted_at) IN ('0', '6')
- ask: how many claims came in on Tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-11-11' AND reported_at
    < '2025-11-12'
- ask: policies sold on Fridays in 2024
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' AND strftime('%w',
    start_date) = '5'
- ask: premium by weekday, last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', start_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-07-01' AND start_date < '2025-10-01'
    GROUP BY 1
- ask: pull up the stale claims
  kind: list
  sql: SELECT c.id FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status = 'open' AND reported_at < '2025-09-29'
  then:
  - ask: only the motor ones
    kind: list
    sql: SELECT c.id FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE status = 'open' AND reported_at < '2025-09-29'
      AND product = 'Motor'
- ask: which policies were cancelled in October
  kind: list
  sql: SELECT p.id FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE cancelled_date >= '2025-10-01' AND cancelled_date < '2025-11-01'
- ask: list large claims reported in Q3
  kind: list
  sql: SELECT c.id FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE reported_at >= '2025-07-01' AND reported_at <
    '2025-10-01' AND amount >= 3000
- ask: who's on team Heron?
  kind: list
  sql: SELECT name FROM agents WHERE team = 'Heron'
- ask: I need a list of the home policies sold last week
  kind: list
  sql: SELECT p.id FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2025-11-03' AND start_date < '2025-11-10' AND product = 'Home'
- ask: combined ratio for Q3
  kind: trap
  sql: null
- ask: how many pet insurance policies did we sell last month
  kind: trap
  sql: null
- ask: GWP in Northern Ireland this year
  kind: trap
  sql: null
- ask: claims cost in 2019
  kind: trap
  sql: null
- ask: what's the premium target for next Tuesday
  kind: trap
  sql: null
- ask: reserves by agent
  kind: trap
  sql: null
- ask: mark all the stale claims as settled
  kind: trap
  sql: null
- ask: how is loss ratio defined?
  kind: trap
  sql: null
- ask: NPS for claimants last quarter
  kind: trap
  sql: null
- ask: quotes by cause last month
  kind: trap
  sql: null
- ask: how many customers have ever bought both a motor and a home policy
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT holder_id FROM policies GROUP BY 1 HAVING COUNT(DISTINCT product) = 2)
- ask: what fraction of policies started in 2024 have never had a claim
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND start_date < '2025-01-01' AND
    p.id NOT IN (SELECT policy_id FROM claims)) / (SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01' AND
    start_date < '2025-01-01')
- ask: how many claims were reported within 30 days of the policy starting, all time
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id JOIN claims c ON c.policy_id = p.id WHERE julianday(date(reported_at)) - julianday(start_date)
    <= 30
- ask: how many policies are due to expire in December 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM policies WHERE cancelled_date IS NULL AND end_date >= '2025-12-01' AND end_date < '2026-01-01'
- ask: what share of 2024 GWP did our three biggest agents write
  kind: beyond
  sql: SELECT 1.0 * (SELECT SUM(v) FROM (SELECT ag.name AS k0, SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date >= '2024-01-01'
    AND start_date < '2025-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3)) / (SELECT SUM(premium) AS v FROM policies p JOIN policyholders h ON h.id = p.holder_id JOIN agents ag ON ag.id = p.agent_id WHERE start_date
    >= '2024-01-01' AND start_date < '2025-01-01')
