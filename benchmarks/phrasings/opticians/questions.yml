# Model-labelled.
today: 2025-11-21
cases:
- ask: how much did we sell in october, in £
  kind: plain
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01'
  then:
  - ask: north only
    kind: plain
    sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND s.region = 'North'
  - ask: by branch
    kind: split
    sql: SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND s.region = 'North' GROUP BY 1
- ask: how many eye tests did we get through last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-11-10'
    AND a.starts_at < '2025-11-17'
  then:
  - ask: how many were private
    kind: value_word
    sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >=
      '2025-11-10' AND a.starts_at < '2025-11-17' AND a.funding = 'private'
- ask: corvale turnover yesterday?
  kind: plain
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-20' AND o.ordered_at < '2025-11-21' AND s.name = 'Corvale'
  then:
  - ask: and brackwell
    kind: plain
    sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-20' AND o.ordered_at < '2025-11-21' AND s.name = 'Brackwell'
- ask: how many people didn't turn up for their appt last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.status = 'missed' AND a.starts_at >= '2025-10-01' AND a.starts_at
    < '2025-11-01'
  then:
  - ask: whats that as a rate
    kind: rate
    sql: SELECT 1.0 * SUM(a.status = 'missed') / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-10-01' AND
      a.starts_at < '2025-11-01'
  - ask: per practice
    kind: rate
    sql: SELECT s.name AS k, 1.0 * SUM(a.status = 'missed') / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-10-01'
      AND a.starts_at < '2025-11-01' GROUP BY 1
- ask: how many orders for specs this month so far
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-01' AND o.ordered_at < '2025-11-22' AND o.category IN ('single vision', 'varifocals')
- ask: varifocal sales last financial year
  kind: plain
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND o.category = 'varifocals'
  then:
  - ask: and the year before that
    kind: plain
    sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2023-04-01' AND o.ordered_at < '2024-04-01' AND o.category = 'varifocals'
- ask: how many pairs did we have to remake in sept
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.remade = 1 AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
  then:
  - ask: what brands were they
    kind: split
    sql: SELECT o.brand AS k, COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.remade = 1 AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' GROUP BY 1
- ask: how long were patients kept waiting on average last week
  kind: plain
  sql: SELECT AVG(a.wait_minutes) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-11-10' AND a.starts_at < '2025-11-17'
  then:
  - ask: which branch was worst
    kind: ranking
    sql: SELECT s.name AS k, AVG(a.wait_minutes) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-11-10' AND a.starts_at
      < '2025-11-17' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: how many different patients bought from us last quarter
  kind: plain
  sql: SELECT COUNT(DISTINCT o.patient_ref) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
- ask: apointments cancelled in the midlands in oct
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' AND a.status
    = 'cancelled' AND s.region = 'Midlands'
- ask: how many orders are waiting to be picked up
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.collected_on IS NULL AND o.delivery <> 'in lab'
  then:
  - ask: by store
    kind: split
    sql: SELECT s.name AS k, COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.collected_on IS NULL AND o.delivery <> 'in lab' GROUP BY 1
  - ask: list the glenholt ones
    kind: list
    sql: SELECT o.id FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.collected_on IS NULL AND o.delivery <> 'in lab' AND s.name = 'Glenholt'
- ask: how many of september's orders were late
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND o.delivery = 'late'
  then:
  - ask: as a % of all orders
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND o.delivery = 'late') / (SELECT COUNT(*)
      AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01')
- ask: how many members are on plus
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-11-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-11-21') AND m.scheme = 'Plus'
  then:
  - ask: premium?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-11-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-11-21') AND m.scheme = 'Premium'
- ask: sales plus orders for last week pls
  kind: value_word
  sql: SELECT SUM(o.amount) AS v, COUNT(*) AS v1 FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-10' AND o.ordered_at < '2025-11-17'
- ask: bit late but what was aov in august
  kind: value_word
  sql: SELECT AVG(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01'
- ask: october sales by product type
  kind: split
  sql: SELECT o.category AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1
  then:
  - ask: without contacts
    kind: split
    sql: SELECT o.category AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.category <> 'contact lenses'
      GROUP BY 1
- ask: sight tests month by month this financial year
  kind: split
  sql: SELECT date(a.starts_at, 'start of month') AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND
    a.status = 'attended' AND a.starts_at >= '2025-04-01' AND a.starts_at < '2025-11-22' GROUP BY 1
  then:
  - ask: just for anika
    kind: split
    sql: SELECT date(a.starts_at, 'start of month') AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND
      a.status = 'attended' AND a.starts_at >= '2025-04-01' AND a.starts_at < '2025-11-22' AND p.name LIKE 'Anika %' GROUP BY 1
- ask: weekly orders for the last 8 weeks
  kind: split
  sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-22' AND o.ordered_at < '2025-11-17' GROUP BY
    1
  then:
  - ask: same but sales
    kind: split
    sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-22' AND o.ordered_at < '2025-11-17' GROUP
      BY 1
- ask: appts by type and region last month
  kind: split
  sql: SELECT a.type AS k, s.region AS k1, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-10-01' AND a.starts_at
    < '2025-11-01' GROUP BY 1, 2
- ask: lab turnaround by brand last quarter
  kind: split
  sql: SELECT o.brand AS k, AVG(o.lab_days) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1
- ask: quarterly sales FY25
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) - 1) % 3) || ' months') AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at
    >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY 1
- ask: best 3 branches on sales last month
  kind: ranking
  sql: SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  then:
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1 ORDER BY 2 LIMIT 3
- ask: which optom did the most eye tests last quarter
  kind: ranking
  sql: SELECT p.name AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at
    >= '2025-07-01' AND a.starts_at < '2025-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  then:
  - ask: give me the top 4
    kind: ranking
    sql: SELECT p.name AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at
      >= '2025-07-01' AND a.starts_at < '2025-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 4
- ask: who converts best? top 5 optoms ytd
  kind: ranking
  sql: SELECT p.name AS k, 1.0 * SUM(a.bought) / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status
    = 'attended' AND a.starts_at >= '2025-04-01' AND a.starts_at < '2025-11-22' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: in the south
    kind: ranking
    sql: SELECT p.name AS k, 1.0 * SUM(a.bought) / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status
      = 'attended' AND a.starts_at >= '2025-04-01' AND a.starts_at < '2025-11-22' AND s.region = 'South' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: top 2 brands in every region by sales last quarter
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT s.region AS k, o.brand AS k1, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id
    WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1, 2) AS y) AS z WHERE n <= 2
- ask: which category has the highest remake rate this fiscal year
  kind: ranking
  sql: SELECT o.category AS k, 1.0 * SUM(o.remade) / COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-11-22' GROUP BY 1 ORDER BY
    2 DESC LIMIT 1
- ask: best month for sunglasses revenue in calendar 2024
  kind: ranking
  sql: SELECT date(o.ordered_at, 'start of month') AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01' AND o.category
    = 'sunglasses' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: lumora vs vantelle sales last month
  kind: compare
  sql: SELECT o.brand AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.brand IN ('Lumora', 'Vantelle') GROUP
    BY 1
  then:
  - ask: what about aov
    kind: compare
    sql: SELECT o.brand AS k, AVG(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.brand IN ('Lumora', 'Vantelle')
      GROUP BY 1
- ask: did we do more eye tests in oct than sept
  kind: compare
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-10-01'
    AND a.starts_at < '2025-11-01' UNION ALL SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status
    = 'attended' AND a.starts_at >= '2025-09-01' AND a.starts_at < '2025-10-01'
  then:
  - ask: by region
    kind: compare
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT s.region AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test'
      AND a.status = 'attended' AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' GROUP BY 1) AS x JOIN (SELECT s.region AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id
      JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-09-01' AND a.starts_at < '2025-10-01' GROUP BY 1) AS y ON y.k = x.k
- ask: sales ytd
  kind: running_total
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-11-22'
  then:
  - ask: vs the same point last year
    kind: compare
    sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-11-22' UNION ALL SELECT SUM(o.amount) AS v FROM orders o JOIN
      stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-04-01' AND o.ordered_at < '2024-11-22'
- ask: joiners vs leavers last month
  kind: compare
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on >= '2025-10-01' AND m.joined_on < '2025-11-01' UNION ALL SELECT COUNT(*) AS v FROM memberships m JOIN
    stores s ON s.id = m.store_id WHERE m.cancelled_on >= '2025-10-01' AND m.cancelled_on < '2025-11-01'
- ask: what percent of october's eye tests were publicly funded
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at
    >= '2025-10-01' AND a.starts_at < '2025-11-01' AND a.funding = 'public') / (SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id
    WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01')
  then:
  - ask: at dunmarsh?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND
      a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' AND s.name = 'Dunmarsh' AND a.funding = 'public') / (SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists
      p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' AND s.name = 'Dunmarsh')
- ask: brand mix of sales last quarter
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT o.brand AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
    GROUP BY 1) AS z
  then:
  - ask: retail park stores only
    kind: share
    sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT o.brand AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
      AND s.format = 'retail park' GROUP BY 1) AS z
- ask: which stores took under 15k last month
  kind: threshold
  sql: SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1 HAVING SUM(o.amount) < 15000
- ask: how many optoms did at least 40 eye tests in october
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT p.name AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status
    = 'attended' AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' GROUP BY 1 HAVING COUNT(*) >= 40) AS z
  then:
  - ask: which ones
    kind: threshold
    sql: SELECT p.name AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at
      >= '2025-10-01' AND a.starts_at < '2025-11-01' GROUP BY 1 HAVING COUNT(*) >= 40
- ask: how many orders took more than 14 days in the lab last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.lab_days > 14
- ask: how many appointments had a wait of over 30 mins last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01' AND a.wait_minutes
    > 30
- ask: branches with conversion above 60% last quarter
  kind: threshold
  sql: SELECT s.name AS k, 1.0 * SUM(a.bought) / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status
    = 'attended' AND a.starts_at >= '2025-07-01' AND a.starts_at < '2025-10-01' GROUP BY 1 HAVING 1.0 * SUM(a.bought) / COUNT(*) > 0.6
- ask: eye tests per day in october on average
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended'
    AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01') AS z
- ask: average sales per store last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS z
- ask: what did we average a month in sales last fiscal year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01') AS z
  then:
  - ask: by region
    kind: average_per
    sql: SELECT k, v / 12.0 FROM (SELECT s.region AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY 1)
      AS z
- ask: GP last quarter
  kind: derived
  sql: SELECT SUM(o.amount) - SUM(o.cost) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
  then:
  - ask: which brand made the most
    kind: ranking
    sql: SELECT o.brand AS k, SUM(o.amount) - SUM(o.cost) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY 1 ORDER BY 2 DESC
      LIMIT 1
- ask: member churn in october
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.cancelled_on >= '2025-10-01' AND m.cancelled_on < '2025-11-01') / (SELECT COUNT(*) AS v FROM memberships
    m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-09-30'))
  then:
  - ask: by scheme
    kind: rate
    sql: SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT m.scheme AS k, COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.cancelled_on >= '2025-10-01' AND m.cancelled_on < '2025-11-01'
      GROUP BY 1) AS x JOIN (SELECT m.scheme AS k, COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-09-30')
      GROUP BY 1) AS y ON y.k = x.k
- ask: hows conversion looking this month
  kind: rate
  sql: SELECT 1.0 * SUM(a.bought) / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended'
    AND a.starts_at >= '2025-11-01' AND a.starts_at < '2025-11-22'
  then:
  - ask: and last month
    kind: rate
    sql: SELECT 1.0 * SUM(a.bought) / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended'
      AND a.starts_at >= '2025-10-01' AND a.starts_at < '2025-11-01'
- ask: dna rate for lens fittings in q1
  kind: rate
  sql: SELECT 1.0 * SUM(a.status = 'missed') / COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-04-01' AND a.starts_at
    < '2025-07-01' AND a.type = 'lens fitting'
- ask: cumulative new members by month since april
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(m.joined_on, 'start of month') AS k, COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on >= '2025-04-01' AND
    m.joined_on < '2025-12-01' GROUP BY 1) AS z
- ask: running total of sales by day last week
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(o.ordered_at) AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-10' AND o.ordered_at <
    '2025-11-17' GROUP BY 1) AS z
- ask: TTM gross profit
  kind: rolling
  sql: SELECT SUM(o.amount) - SUM(o.cost) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-11-01' AND o.ordered_at < '2025-11-01'
- ask: 3-month moving average of eye tests, april to october
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(a.starts_at, 'start of month') AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id
    JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-02-01' AND a.starts_at < '2025-11-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-04-01'
  then:
  - ask: same for orders
    kind: rolling
    sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k, COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id
      WHERE o.ordered_at >= '2025-02-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-04-01'
- ask: no shows last 30 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.status = 'missed' AND a.starts_at >= '2025-10-22' AND a.starts_at
    < '2025-11-21'
  then:
  - ask: by appt type
    kind: rolling
    sql: SELECT a.type AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.status = 'missed' AND a.starts_at >= '2025-10-22'
      AND a.starts_at < '2025-11-21' GROUP BY 1
- ask: sales growth month on month for the last 4 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(o.ordered_at, 'start of month') AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id
    WHERE o.ordered_at >= '2025-06-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-07-01'
- ask: how much were october sales up on last october, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') / (SELECT SUM(o.amount) AS v FROM orders
    o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-10-01' AND o.ordered_at < '2024-11-01') - 1
  then:
  - ask: for each branch
    kind: growth
    sql: SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01'
      GROUP BY 1) AS x JOIN (SELECT s.name AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-10-01' AND o.ordered_at < '2024-11-01' GROUP BY 1) AS y ON
      y.k = x.k
- ask: which region grew eye tests fastest in q2 vs q1
  kind: growth
  sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT s.region AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id
    WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-07-01' AND a.starts_at < '2025-10-01' GROUP BY 1) AS x JOIN (SELECT s.region AS k, COUNT(*) AS v FROM appointments a JOIN
    stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-04-01' AND a.starts_at < '2025-07-01' GROUP
    BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 DESC LIMIT 1
- ask: how many people are on a lens scheme with us
  kind: level
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-11-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-11-21')
  then:
  - ask: by region
    kind: level
    sql: SELECT s.region AS k, COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-11-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-11-21') GROUP BY
      1
  - ask: what was it at the end of june
    kind: level
    sql: SELECT s.region AS k, COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-06-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-06-30') GROUP BY
      1
- ask: how many frames have we got in stock
  kind: level
  sql: SELECT SUM(f.units) AS v FROM frame_stock f JOIN stores s ON s.id = f.store_id WHERE f.counted_on = (SELECT MAX(counted_on) FROM frame_stock)
  then:
  - ask: okkio only
    kind: level
    sql: SELECT SUM(f.units) AS v FROM frame_stock f JOIN stores s ON s.id = f.store_id WHERE f.counted_on = (SELECT MAX(counted_on) FROM frame_stock) AND f.brand = 'Okkio'
  - ask: which branch holds the most
    kind: ranking
    sql: SELECT s.name AS k, SUM(f.units) AS v FROM frame_stock f JOIN stores s ON s.id = f.store_id WHERE f.counted_on = (SELECT MAX(counted_on) FROM frame_stock) AND f.brand = 'Okkio' GROUP BY 1 ORDER
      BY 2 DESC LIMIT 1
- ask: stock at the end of last financial year
  kind: level
  sql: SELECT SUM(f.units) AS v FROM frame_stock f JOIN stores s ON s.id = f.store_id WHERE f.counted_on = (SELECT MAX(counted_on) FROM frame_stock WHERE counted_on >= '2024-04-01' AND counted_on < '2025-04-01')
- ask: subscribers by month, last 3 months
  kind: level
  sql: SELECT '2025-08-01', (SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-08-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-08-31')) UNION
    ALL SELECT '2025-09-01', (SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-09-30'))
    UNION ALL SELECT '2025-10-01', (SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-10-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-10-31'))
- ask: median order value in october
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.amount AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >=
    '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.amount IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: by category
    kind: percentile
    sql: WITH o AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT o.category AS k, o.amount AS v FROM orders o JOIN
      stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND o.amount IS NOT NULL) AS z) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
      GROUP BY k
- ask: 90th percentile lab time last quarter
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.lab_days AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.lab_days IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: just varifocals
    kind: percentile
    sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.lab_days AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at
      >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.lab_days IS NOT NULL AND o.category = 'varifocals') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: whats the longest anyone waited last week
  kind: percentile
  sql: SELECT MAX(a.wait_minutes) FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >= '2025-11-10' AND a.starts_at < '2025-11-17'
- ask: were we on target last month
  kind: target
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' UNION ALL SELECT SUM(t.amount) AS v FROM targets t JOIN
    stores s ON s.id = t.store_id WHERE t.month >= '2025-10-01' AND t.month < '2025-11-01'
  then:
  - ask: by region pls
    kind: target
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT s.region AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP
      BY 1) AS x JOIN (SELECT s.region AS k, SUM(t.amount) AS v FROM targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2025-10-01' AND t.month < '2025-11-01' GROUP BY 1) AS y ON y.k = x.k
- ask: elderwick sales v budget, monthly, april to september
  kind: target
  sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT date(o.ordered_at, 'start of month') AS k, SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-04-01' AND o.ordered_at
    < '2025-10-01' AND s.name = 'Elderwick' GROUP BY 1) AS x JOIN (SELECT date(t.month, 'start of month') AS k, SUM(t.amount) AS v FROM targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2025-04-01'
    AND t.month < '2025-10-01' AND s.name = 'Elderwick' GROUP BY 1) AS y ON y.k = x.k
- ask: whats the full year target for FY26
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2025-04-01' AND t.month < '2026-04-01'
  then:
  - ask: for the south
    kind: target
    sql: SELECT SUM(t.amount) AS v FROM targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2025-04-01' AND t.month < '2026-04-01' AND s.region = 'South'
- ask: which weekday gets the most no shows, this financial year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', a.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.status = 'missed' AND a.starts_at >= '2025-04-01' AND a.starts_at
    < '2025-11-22' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: appointments by hour of day last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', a.starts_at) AS INTEGER) AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >=
    '2025-10-01' AND a.starts_at < '2025-11-01' GROUP BY 1
  then:
  - ask: saturdays only
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', a.starts_at) AS INTEGER) AS k, COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.starts_at >=
      '2025-10-01' AND a.starts_at < '2025-11-01' AND strftime('%w', a.starts_at) = '6' GROUP BY 1
- ask: how much did we take on saturdays in october in total
  kind: weekday_hour
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND strftime('%w', o.ordered_at) = '6'
- ask: eye tests on tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.type = 'eye test' AND a.status = 'attended' AND a.starts_at >= '2025-11-18'
    AND a.starts_at < '2025-11-19'
- ask: what share of sales came at the weekend last quarter
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND strftime('%w', o.ordered_at) IN ('0',
    '6')) / (SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01')
- ask: list the remakes at aldermere in october
  kind: list
  sql: SELECT o.id FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.remade = 1 AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' AND s.name = 'Aldermere'
- ask: show me yesterdays missed appointments
  kind: list
  sql: SELECT a.id FROM appointments a JOIN stores s ON s.id = a.store_id JOIN optometrists p ON p.id = a.optometrist_id WHERE a.status = 'missed' AND a.starts_at >= '2025-11-20' AND a.starts_at < '2025-11-21'
- ask: which orders were over £450 last week
  kind: list
  sql: SELECT o.id FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-11-10' AND o.ordered_at < '2025-11-17' AND o.amount > 450
- ask: how many members quit last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.cancelled_on >= '2025-07-01' AND m.cancelled_on < '2025-10-01'
  then:
  - ask: and how many joined
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on >= '2025-07-01' AND m.joined_on < '2025-10-01'
- ask: how many orders got collected last week, by collection date
  kind: beyond
  sql: SELECT COUNT(*) FROM orders WHERE collected_on >= '2025-11-10' AND collected_on < '2025-11-17'
- ask: what do the monthly fees of all current members add up to
  kind: beyond
  sql: SELECT SUM(m.monthly_fee) FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on <= '2025-11-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-11-21')
- ask: how many patients ordered more than once last fiscal year
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT o.patient_ref AS k, COUNT(*) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY 1 HAVING
    COUNT(*) > 1) AS z
- ask: how many patients have ever bought both sunglasses and varifocals
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT patient_ref FROM orders WHERE category = 'sunglasses' INTERSECT SELECT patient_ref FROM orders WHERE category = 'varifocals') AS z
- ask: of the members who joined in calendar 2024 what % are still on the scheme
  kind: beyond
  sql: SELECT 1.0 * SUM(m.cancelled_on IS NULL) / COUNT(*) FROM memberships m JOIN stores s ON s.id = m.store_id WHERE m.joined_on >= '2024-01-01' AND m.joined_on < '2025-01-01'
- ask: avg days from order to collection for september orders
  kind: beyond
  sql: SELECT AVG(julianday(o.collected_on) - julianday(date(o.ordered_at))) FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
- ask: how many members have ever cancelled within 90 days of joining
  kind: beyond
  sql: SELECT COUNT(*) FROM memberships WHERE julianday(cancelled_on) - julianday(joined_on) <= 90
- ask: how many patients placed their first ever order in october
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT patient_ref FROM orders GROUP BY 1 HAVING MIN(ordered_at) >= '2025-10-01' AND MIN(ordered_at) < '2025-11-01') AS z
- ask: what does member churn mean
  kind: definition
  sql: null
- ask: footfall by store last week
  kind: trap
  sql: null
- ask: hearing aid sales in october
  kind: trap
  sql: null
- ask: sales last quarter
  kind: plain
  sql: SELECT SUM(o.amount) AS v FROM orders o JOIN stores s ON s.id = o.store_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
  then:
  - ask: by patient age group
    kind: trap
    sql: null
- ask: whats the sales target for today
  kind: trap
  sql: null
- ask: whats our nps
  kind: trap
  sql: null
- ask: put the december target up by 10%
  kind: trap
  sql: null
