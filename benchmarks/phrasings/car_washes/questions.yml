# Model-labelled.
today: 2026-06-15
cases:
- ask: how many cars did we wash yesterday
  kind: plain
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-14' AND w.washed_at < '2026-06-15'
  then:
  - ask: by location
    kind: split
    sql: SELECT s.name, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-14' AND w.washed_at < '2026-06-15' GROUP BY s.name
- ask: Camelback revenue for May
  kind: plain
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Camelback' AND x.t >= '2026-05-01' AND x.t < '2026-06-01'
  then:
  - ask: how about Summerlin
    kind: plain
    sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
      = 1) x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Summerlin' AND x.t >= '2026-05-01' AND x.t < '2026-06-01'
  - ask: was that up from April?
    kind: compare
    sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
      = 1) x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Summerlin' AND x.t >= '2026-05-01' AND x.t < '2026-06-01' UNION ALL SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes
      UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.name = 'Summerlin' AND
      x.t >= '2026-04-01' AND x.t < '2026-05-01'
- ask: hey, what did we collect in dues last month?
  kind: plain
  sql: SELECT SUM(d.amount) FROM dues d JOIN memberships m ON m.id = d.membership_id JOIN sites s ON s.id = m.site_id WHERE d.collected = 1 AND d.billed_on >= '2026-05-01' AND d.billed_on < '2026-06-01'
  then:
  - ask: split by tier
    kind: split
    sql: SELECT m.tier, SUM(d.amount) FROM dues d JOIN memberships m ON m.id = d.membership_id JOIN sites s ON s.id = m.site_id WHERE d.collected = 1 AND d.billed_on >= '2026-05-01' AND d.billed_on < '2026-06-01'
      GROUP BY m.tier
- ask: ceramic washes in vegas last week
  kind: plain
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.package = 'Ceramic' AND s.market = 'Las Vegas' AND w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15'
- ask: What did we pay in wages at the full service sites in Q1?
  kind: plain
  sql: SELECT SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE s.format = 'Full Service' AND p.worked_on >= '2026-01-01' AND p.worked_on < '2026-04-01'
- ask: how many memberships has Riverview sold this year
  kind: plain
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.name = 'Riverview' AND m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-16'
- ask: how many hours were we down in April
  kind: plain
  sql: SELECT SUM(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-04-01' AND o.started_at < '2026-05-01'
  then:
  - ask: how much of that was the conveyor, in hours
    kind: plain
    sql: SELECT SUM(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.equipment = 'Conveyor' AND o.started_at >= '2026-04-01' AND o.started_at < '2026-05-01'
- ask: fleet wash sales 2025
  kind: plain
  sql: SELECT SUM(w.amount) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.customer_type = 'Fleet' AND w.washed_at >= '2025-01-01' AND w.washed_at < '2026-01-01'
- ask: total rev last quarter without the Airport store
  kind: plain
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE s.name <> 'Airport' AND x.t >= '2026-01-01' AND x.t < '2026-04-01'
- ask: car count May 23-25
  kind: plain
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-23' AND w.washed_at < '2026-05-26'
- ask: how many members quit over price since January
  kind: plain
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancel_reason = 'Price' AND m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-06-16'
- ask: how many times did a dryer break down last year
  kind: plain
  sql: SELECT COUNT(*) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.equipment = 'Dryer' AND o.started_at >= '2025-01-01' AND o.started_at < '2026-01-01'
- ask: Q1 revenue by market
  kind: split
  sql: SELECT s.market, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-01-01' AND x.t < '2026-04-01' GROUP BY s.market
  then:
  - ask: drill into Phoenix by site
    kind: split
    sql: SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
      WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.market = 'Phoenix' AND x.t >= '2026-01-01' AND x.t < '2026-04-01' GROUP BY s.name
  - ask: now for Q4
    kind: split
    sql: SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
      WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.market = 'Phoenix' AND x.t >= '2025-10-01' AND x.t < '2026-01-01' GROUP BY s.name
- ask: Could you give me wash volume by package for last month?
  kind: split
  sql: SELECT w.package, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY w.package
  then:
  - ask: non-members only
    kind: split
    sql: SELECT w.package, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.customer_type <> 'Member' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY w.package
- ask: monthly signups trend for the last 12 months
  kind: split
  sql: SELECT date(m.joined_on,'start of month'), COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2025-06-01' AND m.joined_on < '2026-06-01' GROUP BY date(m.joined_on,'start
    of month')
- ask: cancels by reason, Tucson, 2025
  kind: split
  sql: SELECT m.cancel_reason, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND s.market = 'Tucson' AND m.cancelled_on >= '2025-01-01' AND m.cancelled_on
    < '2026-01-01' GROUP BY m.cancel_reason
- ask: cars and avg wait for every site last week
  kind: split
  sql: SELECT s.name, COUNT(*), AVG(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15' GROUP BY s.name
- ask: downtime by equipment ytd
  kind: split
  sql: SELECT o.equipment, SUM(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-06-16' GROUP BY o.equipment
- ask: weekly car counts for the past 8 weeks
  kind: split
  sql: SELECT date(w.washed_at,'-6 days','weekday 1'), COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-04-20' AND w.washed_at < '2026-06-15' GROUP BY date(w.washed_at,'-6
    days','weekday 1')
- ask: new members by market and tier in Q1
  kind: split
  sql: SELECT s.market, m.tier, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01' GROUP BY s.market, m.tier
- ask: busiest site last month by cars?
  kind: ranking
  sql: SELECT s.name, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the quietest
    kind: ranking
    sql: SELECT s.name, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY s.name ORDER BY 2 ASC LIMIT 1
- ask: top 3 stores on revenue ytd
  kind: ranking
  sql: SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE
    d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-01-01' AND x.t < '2026-06-16' GROUP BY s.name ORDER BY 2 DESC LIMIT 3
  then:
  - ask: express only
    kind: ranking
    sql: SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
      WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.format = 'Express' AND x.t >= '2026-01-01' AND x.t < '2026-06-16' GROUP BY s.name ORDER BY 2 DESC LIMIT 3
- ask: Which location had the longest waits in May?
  kind: ranking
  sql: SELECT s.name, AVG(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 1
- ask: what equipment failed most often in 2025
  kind: ranking
  sql: SELECT o.equipment, COUNT(*) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2025-01-01' AND o.started_at < '2026-01-01' GROUP BY o.equipment ORDER BY 2 DESC LIMIT 1
- ask: our 5 biggest days this year for wash sales
  kind: ranking
  sql: SELECT date(w.washed_at), SUM(w.amount) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-06-16' GROUP BY date(w.washed_at) ORDER BY 2 DESC
    LIMIT 5
- ask: rank the markets by membership revenue for 2025
  kind: ranking
  sql: SELECT s.market, SUM(d.amount) FROM dues d JOIN memberships m ON m.id = d.membership_id JOIN sites s ON s.id = m.site_id WHERE d.collected = 1 AND d.billed_on >= '2025-01-01' AND d.billed_on < '2026-01-01'
    GROUP BY s.market ORDER BY 2 DESC
- ask: best site in each market by Q1 car count
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT s.market, s.name, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-04-01' GROUP BY s.market, s.name) SELECT
    g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) AS t WHERE n <= 1
- ask: 3 worst sites for rewashes as a rate, last year
  kind: ranking
  sql: SELECT s.name, AVG(w.rewash) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2025-01-01' AND w.washed_at < '2026-01-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 3
- ask: phoenix vs vegas revenue last month
  kind: compare
  sql: SELECT s.market, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.market IN ('Phoenix', 'Las Vegas') AND x.t >= '2026-05-01' AND x.t < '2026-06-01' GROUP BY s.market
- ask: cars last week compared with the week before
  kind: compare
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15' UNION ALL SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id
    WHERE w.washed_at >= '2026-06-01' AND w.washed_at < '2026-06-08'
  then:
  - ask: for each market
    kind: compare
    sql: WITH a(k, v) AS (SELECT s.market, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15' GROUP BY s.market), b(k, v) AS (SELECT
      s.market, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-01' AND w.washed_at < '2026-06-08' GROUP BY s.market) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: Are we spending more on labor this year than we had by this time last year?
  kind: compare
  sql: SELECT SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE p.worked_on >= '2026-01-01' AND p.worked_on < '2026-06-16' UNION ALL SELECT SUM(p.wages) FROM payroll_days p JOIN sites
    s ON s.id = p.site_id WHERE p.worked_on >= '2025-01-01' AND p.worked_on < '2025-06-16'
- ask: express vs full service wait times in Q1
  kind: compare
  sql: SELECT s.format, AVG(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-04-01' GROUP BY s.format
- ask: Gold signups Q1 this year against Q1 last year
  kind: compare
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Gold' AND m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01' UNION ALL SELECT COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Gold' AND m.joined_on >= '2025-01-01' AND m.joined_on < '2025-04-01'
- ask: what share of washes were members in May
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.customer_type = 'Member' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01') / (SELECT COUNT(*) FROM
    washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01')
  then:
  - ask: at Oracle Road?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.customer_type = 'Member' AND s.name = 'Oracle Road' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01')
      / (SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Oracle Road' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01')
- ask: package mix by cars this year
  kind: share
  sql: WITH z(k, v) AS (SELECT w.package, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-06-16' GROUP BY w.package) SELECT k, 1.0 * v /
    SUM(v) OVER () FROM z
- ask: How much of our 2025 revenue came from Tucson, percentage wise?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE s.market = 'Tucson' AND x.t >= '2025-01-01' AND x.t < '2026-01-01') / (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount
    FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2025-01-01'
    AND x.t < '2026-01-01')
- ask: '% of members on platinum'
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Platinum' AND m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15'))
    / (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15'))
- ask: what percent of last year's cancellations were card declines
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancel_reason = 'Card Declined' AND m.cancelled_on >= '2025-01-01' AND m.cancelled_on
    < '2026-01-01') / (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2025-01-01' AND m.cancelled_on < '2026-01-01')
- ask: which sites have more than 100 members
  kind: threshold
  sql: WITH z(k, v) AS (SELECT s.name, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') GROUP
    BY s.name) SELECT k, v FROM z WHERE v > 100
- ask: locations under $4k revenue in May
  kind: threshold
  sql: WITH z(k, v) AS (SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01' GROUP BY s.name) SELECT k, v FROM z WHERE v < 4000
- ask: how many cars waited over 15 minutes last month
  kind: threshold
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.wait_minutes > 15 AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01'
  then:
  - ask: by site
    kind: threshold
    sql: SELECT s.name, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.wait_minutes > 15 AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY s.name
- ask: any stores with a rewash rate above 3.5% this year?
  kind: threshold
  sql: WITH z(k, v) AS (SELECT s.name, AVG(w.rewash) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-06-16' GROUP BY s.name) SELECT k, v FROM z WHERE
    v > 0.035
- ask: how many days in May did we do at least 50 cars
  kind: threshold
  sql: WITH z(k, v) AS (SELECT date(w.washed_at), COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY date(w.washed_at)) SELECT
    COUNT(*) FROM z WHERE v >= 50
- ask: how did we do against goal last month
  kind: target
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01' UNION ALL SELECT SUM(g.revenue) FROM goals g JOIN sites s ON s.id = g.site_id WHERE g.month >= '2026-05-01' AND
    g.month < '2026-06-01'
  then:
  - ask: site by site
    kind: target
    sql: WITH a(k, v) AS (SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id =
      d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(g.revenue) FROM goals g
      JOIN sites s ON s.id = g.site_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY s.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: which stores beat their Q1 budget
  kind: target
  sql: WITH a(k, v) AS (SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-01-01' AND x.t < '2026-04-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(g.revenue) FROM goals g JOIN sites s ON s.id
    = g.site_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01' GROUP BY s.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v > b.v
- ask: what's Green Valley's goal for June
  kind: target
  sql: SELECT SUM(g.revenue) FROM goals g JOIN sites s ON s.id = g.site_id WHERE s.name = 'Green Valley' AND g.month >= '2026-06-01' AND g.month < '2026-07-01'
  then:
  - ask: and for all of Q3
    kind: target
    sql: SELECT SUM(g.revenue) FROM goals g JOIN sites s ON s.id = g.site_id WHERE s.name = 'Green Valley' AND g.month >= '2026-07-01' AND g.month < '2026-10-01'
- ask: 2025 goal attainment % by market
  kind: target
  sql: WITH a(k, v) AS (SELECT s.market, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id =
    d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2025-01-01' AND x.t < '2026-01-01' GROUP BY s.market), b(k, v) AS (SELECT s.market, SUM(g.revenue) FROM goals
    g JOIN sites s ON s.id = g.site_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' GROUP BY s.market) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: Did Vegas make its revenue number in April?
  kind: target
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE s.market = 'Las Vegas' AND x.t >= '2026-04-01' AND x.t < '2026-05-01' UNION ALL SELECT SUM(g.revenue) FROM goals g JOIN sites s ON s.id = g.site_id WHERE
    s.market = 'Las Vegas' AND g.month >= '2026-04-01' AND g.month < '2026-05-01'
- ask: which site was furthest behind target in March in % terms
  kind: target
  sql: WITH a(k, v) AS (SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-03-01' AND x.t < '2026-04-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(g.revenue) FROM goals g JOIN sites s ON s.id
    = g.site_id WHERE g.month >= '2026-03-01' AND g.month < '2026-04-01' GROUP BY s.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k ORDER BY 2 ASC LIMIT 1
- ask: where's our member count at today
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
  then:
  - ask: vs a year ago
    kind: compare
    sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') UNION ALL SELECT COUNT(*) FROM
      memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-06-15')
- ask: current MRR
  kind: level
  sql: SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
  then:
  - ask: by market pls
    kind: level
    sql: SELECT s.market, SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') GROUP BY
      s.market
- ask: How many Gold members did Desert Ridge have at the end of March?
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Gold' AND s.name = 'Desert Ridge' AND m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on
    > '2026-03-31')
- ask: MRR at the close of each quarter in 2025
  kind: level
  sql: SELECT '2025-01-01', (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-03-31'))
    UNION ALL SELECT '2025-04-01', (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-06-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-06-30'))
    UNION ALL SELECT '2025-07-01', (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-09-30'))
    UNION ALL SELECT '2025-10-01', (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31'))
- ask: how many people are on an unlimited plan in Tucson
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.market = 'Tucson' AND m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
- ask: what was churn in May
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-05-01' AND m.cancelled_on < '2026-06-01') / (SELECT
    COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-04-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-04-30'))
  then:
  - ask: by tier
    kind: rate
    sql: WITH a(k, v) AS (SELECT m.tier, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-05-01' AND m.cancelled_on < '2026-06-01'
      GROUP BY m.tier), b(k, v) AS (SELECT m.tier, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-04-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-04-30')
      GROUP BY m.tier) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: churn by month Jan-May
  kind: rate
  sql: SELECT '2026-01-01', (SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-02-01')
    / (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31'))) UNION ALL SELECT '2026-02-01',
    (SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-02-01' AND m.cancelled_on < '2026-03-01') / (SELECT COUNT(*)
    FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-01-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-01-31'))) UNION ALL SELECT '2026-03-01', (SELECT 1.0 * (SELECT
    COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-03-01' AND m.cancelled_on < '2026-04-01') / (SELECT COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-02-28' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-02-28'))) UNION ALL SELECT '2026-04-01', (SELECT 1.0 * (SELECT COUNT(*) FROM
    memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-05-01') / (SELECT COUNT(*) FROM memberships m JOIN sites
    s ON s.id = m.site_id WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31'))) UNION ALL SELECT '2026-05-01', (SELECT 1.0 * (SELECT COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-05-01' AND m.cancelled_on < '2026-06-01') / (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id =
    m.site_id WHERE m.joined_on <= '2026-04-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-04-30')))
- ask: rewash % at Foothills last quarter
  kind: rate
  sql: SELECT AVG(w.rewash) FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Foothills' AND w.washed_at >= '2026-01-01' AND w.washed_at < '2026-04-01'
- ask: how long are people waiting in line at the Airport this month
  kind: rate
  sql: SELECT AVG(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Airport' AND w.washed_at >= '2026-06-01' AND w.washed_at < '2026-06-16'
- ask: revenue per car in 2025
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2025-01-01' AND x.t < '2026-01-01') / (SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2025-01-01'
    AND w.washed_at < '2026-01-01')
- ask: labor as % of revenue last month
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE p.worked_on >= '2026-05-01' AND p.worked_on < '2026-06-01') / (SELECT SUM(x.amount) FROM (SELECT site_id,
    washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id
    WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01')
  then:
  - ask: for each location
    kind: derived
    sql: WITH a(k, v) AS (SELECT s.name, SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE p.worked_on >= '2026-05-01' AND p.worked_on < '2026-06-01' GROUP BY s.name), b(k, v) AS (SELECT
      s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
      = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01' GROUP BY s.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: net member adds this year (new less cancelled)
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-16') - (SELECT COUNT(*) FROM memberships m JOIN sites s ON
    s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-06-16')
- ask: what's left of Q1 revenue after payroll
  kind: derived
  sql: SELECT (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE
    d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-01-01' AND x.t < '2026-04-01') - (SELECT SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE p.worked_on >=
    '2026-01-01' AND p.worked_on < '2026-04-01')
- ask: labor cost per car in April
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(p.wages) FROM payroll_days p JOIN sites s ON s.id = p.site_id WHERE p.worked_on >= '2026-04-01' AND p.worked_on < '2026-05-01') / (SELECT COUNT(*) FROM washes w JOIN sites
    s ON s.id = w.site_id WHERE w.washed_at >= '2026-04-01' AND w.washed_at < '2026-05-01')
- ask: avg cars per day in May
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01'
  then:
  - ask: just Canal Street
    kind: average_per
    sql: SELECT COUNT(*) / 31.0 FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Canal Street' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01'
- ask: what did the average site do in revenue last quarter
  kind: average_per
  sql: WITH z(k, v) AS (SELECT s.name, SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-01-01' AND x.t < '2026-04-01' GROUP BY s.name) SELECT AVG(v) FROM z
- ask: on average how many cancels a month did we have in 2025
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2025-01-01' AND m.cancelled_on < '2026-01-01'
- ask: average downtime per outage this year
  kind: average_per
  sql: SELECT AVG(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-06-16'
- ask: May revenue yoy %
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id
    WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-05-01' AND x.t < '2026-06-01') / (SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL
    SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2025-05-01' AND x.t < '2025-06-01')
    - 1
- ask: month over month growth in dues, Q1
  kind: growth
  sql: SELECT k, g FROM (WITH z(k, v) AS (SELECT date(d.billed_on,'start of month'), SUM(d.amount) FROM dues d JOIN memberships m ON m.id = d.membership_id JOIN sites s ON s.id = m.site_id WHERE d.collected
    = 1 AND d.billed_on >= '2025-12-01' AND d.billed_on < '2026-04-01' GROUP BY date(d.billed_on,'start of month')) SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM z) AS t WHERE g IS NOT NULL
- ask: Which market had the highest growth in car count from 2024 to 2025?
  kind: growth
  sql: WITH a(k, v) AS (SELECT s.market, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2025-01-01' AND w.washed_at < '2026-01-01' GROUP BY s.market), b(k, v) AS (SELECT s.market,
    COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2024-01-01' AND w.washed_at < '2025-01-01' GROUP BY s.market) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
    ORDER BY 2 DESC LIMIT 1
- ask: what % is MRR up since the end of last year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')) / (SELECT
    SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31')) - 1
- ask: revenue month to date
  kind: running_total
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE x.t >= '2026-06-01' AND x.t < '2026-06-16'
- ask: day by day running total of cars for May
  kind: running_total
  sql: WITH z(k, v) AS (SELECT date(w.washed_at), COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY date(w.washed_at)) SELECT
    k, SUM(v) OVER (ORDER BY k) FROM z
- ask: cumulative memberships sold by month this year
  kind: running_total
  sql: WITH z(k, v) AS (SELECT date(m.joined_on,'start of month'), COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-16' GROUP BY
    date(m.joined_on,'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM z
- ask: breakdowns in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-03-17' AND o.started_at < '2026-06-15'
- ask: 7 day rolling average of washes during May
  kind: rolling
  sql: SELECT k, g FROM (WITH z(k, v) AS (SELECT date(w.washed_at), COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-04-25' AND w.washed_at < '2026-06-01' GROUP BY date(w.washed_at))
    SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS g FROM z) AS t WHERE k >= '2026-05-01'
- ask: TTM membership revenue
  kind: rolling
  sql: SELECT SUM(d.amount) FROM dues d JOIN memberships m ON m.id = d.membership_id JOIN sites s ON s.id = m.site_id WHERE d.collected = 1 AND d.billed_on >= '2025-06-01' AND d.billed_on < '2026-06-01'
- ask: median wait last week
  kind: percentile
  sql: WITH a(v) AS (SELECT w.wait_minutes FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v)
    - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: 95th percentile?
    kind: percentile
    sql: WITH a(v) AS (SELECT w.wait_minutes FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-08' AND w.washed_at < '2026-06-15'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY
      v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: what's the longest anyone waited at Camelback in May
  kind: percentile
  sql: SELECT MAX(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Camelback' AND w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01'
- ask: how many members did we lose last week
  kind: second_time
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND m.cancelled_on >= '2026-06-08' AND m.cancelled_on < '2026-06-15'
- ask: signups vs cancels in Phoenix for April
  kind: second_time
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.market = 'Phoenix' AND m.joined_on >= '2026-04-01' AND m.joined_on < '2026-05-01' UNION ALL SELECT COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND s.market = 'Phoenix' AND m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-05-01'
- ask: what hour of the day did we wash the most cars in Q1
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',w.washed_at) AS INTEGER), COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-01-01' AND w.washed_at < '2026-04-01' GROUP BY CAST(strftime('%H',w.washed_at)
    AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: cars by day of week, last month
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',w.washed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-05-01' AND w.washed_at < '2026-06-01' GROUP BY CASE strftime('%w',w.washed_at) WHEN '0' THEN 'Sunday'
    WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: avg wait on Saturdays this year
  kind: weekday_hour
  sql: SELECT AVG(w.wait_minutes) FROM washes w JOIN sites s ON s.id = w.site_id WHERE strftime('%w',w.washed_at) = '6' AND w.washed_at >= '2026-01-01' AND w.washed_at < '2026-06-16'
- ask: how many cars came through on Friday
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.washed_at >= '2026-06-12' AND w.washed_at < '2026-06-13'
- ask: list last week's outages
  kind: list
  sql: SELECT o.id FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-06-08' AND o.started_at < '2026-06-15'
- ask: Which members cancelled at Summerlin in May? Want to give them a call
  kind: list
  sql: SELECT m.tag FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.cancelled_on IS NOT NULL AND s.name = 'Summerlin' AND m.cancelled_on >= '2026-05-01' AND m.cancelled_on < '2026-06-01'
- ask: who signed up for Platinum this month
  kind: list
  sql: SELECT m.tag FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Platinum' AND m.joined_on >= '2026-06-01' AND m.joined_on < '2026-06-16'
- ask: what sites do we have in Vegas
  kind: list
  sql: SELECT name FROM sites WHERE market = 'Las Vegas'
- ask: how many of our 2025 signups cancelled within 90 days
  kind: beyond
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE julianday(m.cancelled_on) - julianday(m.joined_on) <= 90 AND m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01'
- ask: how many membership charges failed to collect in May
  kind: beyond
  sql: SELECT COUNT(*) FROM dues WHERE collected = 0 AND billed_on >= '2026-05-01' AND billed_on < '2026-06-01'
- ask: how many current members have been with us more than a year
  kind: beyond
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on < '2025-06-15' AND m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
- ask: when did Riverview open
  kind: beyond
  sql: SELECT opened_on FROM sites WHERE name = 'Riverview'
- ask: May revenue for only the stores that opened before 2025
  kind: beyond
  sql: SELECT SUM(x.amount) FROM (SELECT site_id, washed_at AS t, amount FROM washes UNION ALL SELECT m.site_id, d.billed_on, d.amount FROM dues d JOIN memberships m ON m.id = d.membership_id WHERE d.collected
    = 1) x JOIN sites s ON s.id = x.site_id WHERE s.opened_on < '2025-01-01' AND x.t >= '2026-05-01' AND x.t < '2026-06-01'
- ask: Heading out to Foothills this afternoon. How many cars have they done this month?
  kind: plain
  sql: SELECT COUNT(*) FROM washes w JOIN sites s ON s.id = w.site_id WHERE s.name = 'Foothills' AND w.washed_at >= '2026-06-01' AND w.washed_at < '2026-06-16'
  then:
  - ask: and new members?
    kind: plain
    sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.name = 'Foothills' AND m.joined_on >= '2026-06-01' AND m.joined_on < '2026-06-16'
  - ask: same for last month
    kind: plain
    sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.name = 'Foothills' AND m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01'
- ask: premium wash revenue by market, Q1
  kind: split
  sql: SELECT s.market, SUM(w.amount) FROM washes w JOIN sites s ON s.id = w.site_id WHERE w.package IN ('Ultimate', 'Ceramic') AND w.washed_at >= '2026-01-01' AND w.washed_at < '2026-04-01' GROUP BY s.market
- ask: which store lost the most hours to breakdowns last quarter
  kind: ranking
  sql: SELECT s.name, SUM(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-01-01' AND o.started_at < '2026-04-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: show me their outages for that quarter
    kind: list
    sql: SELECT o.id FROM outages o JOIN sites s ON s.id = o.site_id WHERE s.name = (SELECT k FROM (WITH z(k, v) AS (SELECT s.name, SUM(o.hours_down) FROM outages o JOIN sites s ON s.id = o.site_id WHERE
      o.started_at >= '2026-01-01' AND o.started_at < '2026-04-01' GROUP BY s.name) SELECT k FROM z ORDER BY v DESC LIMIT 1)) AND o.started_at >= '2026-01-01' AND o.started_at < '2026-04-01'
- ask: any sites with zero outages last week?
  kind: list
  sql: SELECT name FROM sites WHERE name NOT IN (SELECT s.name FROM outages o JOIN sites s ON s.id = o.site_id WHERE o.started_at >= '2026-06-08' AND o.started_at < '2026-06-15')
- ask: what's the average monthly fee across active members, MRR / members
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(m.monthly_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')) / (SELECT
    COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15'))
- ask: how many gallons of water did we use in May
  kind: trap
  sql: null
- ask: how much volume did we lose on rainy days
  kind: trap
  sql: null
- ask: Albuquerque car count last week
  kind: trap
  sql: null
- ask: labor cost by wash package
  kind: trap
  sql: null
- ask: what's our Google rating at Camelback
  kind: trap
  sql: null
- ask: give M-5120 a free month
  kind: trap
  sql: null
- ask: what was yesterday's revenue goal
  kind: trap
  sql: null
