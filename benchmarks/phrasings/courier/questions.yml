# Model-labelled.
today: 2026-03-11
cases:
- ask: how many jobs came in yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-10' AND j.booked_at < '2026-03-11'
  then:
  - ask: how many of them were rush
    kind: plain
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.service = 'Rush' AND j.booked_at >= '2026-03-10'
      AND j.booked_at < '2026-03-11'
- ask: what did we pay drivers in feb
  kind: plain
  sql: SELECT SUM(j.driver_pay) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at
    < '2026-03-01'
  then:
  - ask: contractors vs employees
    kind: compare
    sql: SELECT d.contract AS k0, SUM(j.driver_pay) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01'
      AND j.booked_at < '2026-03-01' GROUP BY 1
- ask: how many miles did the vans do last week
  kind: plain
  sql: SELECT SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE d.vehicle = 'Van' AND j.booked_at >= '2026-03-02'
    AND j.booked_at < '2026-03-09'
  then:
  - ask: trucks?
    kind: plain
    sql: SELECT SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE d.vehicle = 'Truck' AND j.booked_at >= '2026-03-02'
      AND j.booked_at < '2026-03-09'
- ask: how much did Corvane Labs spend with us last year
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.name = 'Corvane Labs' AND j.booked_at >=
    '2025-01-01' AND j.booked_at < '2026-01-01'
  then:
  - ask: quarter by quarter
    kind: split
    sql: SELECT date(j.booked_at, 'start of month', '-' || ((CAST(strftime('%m', j.booked_at) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id
      JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.name = 'Corvane Labs' AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1
- ask: bookings today so far
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-11' AND j.booked_at < '2026-03-12'
- ask: how many different clients booked with us in january
  kind: plain
  sql: SELECT COUNT(DISTINCT j.client_id) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-01'
    AND j.booked_at < '2026-02-01'
  then:
  - ask: retail ones only
    kind: plain
    sql: SELECT COUNT(DISTINCT j.client_id) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.industry = 'Retail' AND
      j.booked_at >= '2026-01-01' AND j.booked_at < '2026-02-01'
- ask: detriot revenue q4
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city = 'Detroit' AND j.booked_at >= '2025-10-01'
    AND j.booked_at < '2026-01-01'
  then:
  - ask: and q3?
    kind: plain
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city = 'Detroit' AND j.booked_at >= '2025-07-01'
      AND j.booked_at < '2025-10-01'
- ask: how long did a delivery take on avg last week
  kind: plain
  sql: SELECT AVG(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-02' AND j.booked_at
    < '2026-03-09'
  then:
  - ask: by vehicle
    kind: split
    sql: SELECT d.vehicle AS k0, AVG(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-02'
      AND j.booked_at < '2026-03-09' GROUP BY 1
  - ask: leave out bikes
    kind: split
    sql: SELECT d.vehicle AS k0, AVG(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE d.vehicle <> 'Bike' AND
      j.booked_at >= '2026-03-02' AND j.booked_at < '2026-03-09' GROUP BY 1
- ask: what do we charge on average for a rush job, last month
  kind: plain
  sql: SELECT AVG(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.outcome <> 'cancelled' AND j.service = 'Rush'
    AND j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01'
- ask: sales from healthcare and legal combined in 2025
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.industry IN ('Medical', 'Legal') AND j.booked_at
    >= '2025-01-01' AND j.booked_at < '2026-01-01'
- ask: long haul jobs out of airport in feb - count
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.miles > 25 AND h.name = 'Airport' AND j.booked_at
    >= '2026-02-01' AND j.booked_at < '2026-03-01'
- ask: how many drivers did we hire last year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM drivers d WHERE d.joined_on >= '2025-01-01' AND d.joined_on < '2026-01-01'
  then:
  - ask: and how many quit
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM drivers d WHERE d.left_on >= '2025-01-01' AND d.left_on < '2026-01-01'
  - ask: who were they
    kind: list
    sql: SELECT d.name FROM drivers d WHERE d.left_on >= '2025-01-01' AND d.left_on < '2026-01-01'
- ask: how many deliveries were late last week
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.outcome = 'late'
    AND j.delivered_at >= '2026-03-02' AND j.delivered_at < '2026-03-09'
  then:
  - ask: by hub
    kind: split
    sql: SELECT h.name AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND
      j.outcome = 'late' AND j.delivered_at >= '2026-03-02' AND j.delivered_at < '2026-03-09' GROUP BY 1
- ask: sorry for the late ping, how many deliveries did we do last week?
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >=
    '2026-03-02' AND j.delivered_at < '2026-03-09'
- ask: revenue from direct jobs in january
  kind: everyday_value
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.service = 'Direct' AND j.booked_at >= '2026-01-01'
    AND j.booked_at < '2026-02-01'
- ask: no rush but whats revenue for feb
  kind: everyday_value
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at
    < '2026-03-01'
- ask: daily drops last week
  kind: split
  sql: SELECT date(j.delivered_at) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT
    NULL AND j.delivered_at >= '2026-03-02' AND j.delivered_at < '2026-03-09' GROUP BY 1
  then:
  - ask: chicago only
    kind: split
    sql: SELECT date(j.delivered_at) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS
      NOT NULL AND h.city = 'Chicago' AND j.delivered_at >= '2026-03-02' AND j.delivered_at < '2026-03-09' GROUP BY 1
- ask: orders by channel and service, february
  kind: split
  sql: SELECT j.channel AS k0, j.service AS k1, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >=
    '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1, 2
- ask: what were claims filed for last quarter? count by reason
  kind: split
  sql: SELECT k.reason AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE
    k.filed_on >= '2025-10-01' AND k.filed_on < '2026-01-01' GROUP BY 1
- ask: jobs and revenue for each city last month
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT h.city AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at
    >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT h.city AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN
    depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
  then:
  - ask: now by vertical instead
    kind: split
    sql: SELECT a.k0, a.v, b.v FROM (SELECT c.industry AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE
      j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT c.industry AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id
      = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: who are our top 5 customers by sales ytd
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >=
    '2026-01-01' AND j.booked_at < '2026-03-12' GROUP BY 1) AS t ORDER BY v DESC LIMIT 5
  then:
  - ask: in milwaukee
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city = 'Milwaukee'
      AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-03-12' GROUP BY 1) AS t ORDER BY v DESC LIMIT 5
  - ask: just give me the top 3
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city = 'Milwaukee'
      AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-03-12' GROUP BY 1) AS t ORDER BY v DESC LIMIT 3
- ask: which driver clocked the most miles in feb
  kind: ranking
  sql: SELECT * FROM (SELECT d.name AS k0, SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >=
    '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: show me the top five
    kind: ranking
    sql: SELECT * FROM (SELECT d.name AS k0, SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at
      >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 5
- ask: worst depot for punctuality last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT h.name AS k0, 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id =
    j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >= '2025-10-01' AND j.delivered_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v LIMIT 1
  then:
  - ask: and the best
    kind: ranking
    sql: SELECT * FROM (SELECT h.name AS k0, 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id
      = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >= '2025-10-01' AND j.delivered_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: 3 biggest clients in each city by rev, 2025
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT h.city AS k0, c.name AS k1, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id
    JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 3
- ask: which date in february had the highest revenue
  kind: ranking
  sql: SELECT * FROM (SELECT date(j.booked_at) AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at
    >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: jobs last week vs the prior week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-02' AND j.booked_at < '2026-03-09'
    UNION ALL SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-23' AND j.booked_at
    < '2026-03-02'
- ask: is feb revenue up on last feb?
  kind: compare
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at
    < '2026-03-01' UNION ALL SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-02-01'
    AND j.booked_at < '2025-03-01'
  then:
  - ask: by depot pls
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT h.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE
      j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT h.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id
      JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-02-01' AND j.booked_at < '2025-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: downtown vs riverside on turnaround in january
  kind: compare
  sql: SELECT h.name AS k0, AVG(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.name IN ('Downtown', 'Riverside')
    AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-02-01' GROUP BY 1
- ask: what % of bookings came thru the api last month
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.channel = 'API'
    AND j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots
    h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01') AS b
  then:
  - ask: what about phone
    kind: share
    sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.channel =
      'Phone' AND j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id
      JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01') AS b
- ask: service mix by revenue for q4
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT j.service AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id
    WHERE j.booked_at >= '2025-10-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t
- ask: what share of jobs got canceled in 2025
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.outcome = 'cancelled'
    AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots
    h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01') AS b
  then:
  - ask: for each channel
    kind: share
    sql: SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT j.channel AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id
      WHERE j.outcome = 'cancelled' AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT j.channel AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id
      JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: how much of chicago revenue is medical, % for last year
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city =
    'Chicago' AND c.industry = 'Medical' AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01') AS a CROSS JOIN (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers
    d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.city = 'Chicago' AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01') AS b
- ask: which clients spent over $6,000 with us in 2025
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >=
    '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 6000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT c.name AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at
      >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 6000
- ask: how many jobs took more than 180 minutes last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.minutes > 180 AND j.booked_at >= '2026-02-01'
    AND j.booked_at < '2026-03-01'
  then:
  - ask: list them
    kind: list
    sql: SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.minutes > 180 AND j.booked_at >= '2026-02-01' AND j.booked_at
      < '2026-03-01'
- ask: drivers with an on-time rate below 85% last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT d.name AS k0, 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id =
    j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >= '2025-10-01' AND j.delivered_at < '2026-01-01' GROUP BY 1) AS t WHERE v < 0.85
- ask: how many couriers did 20 or more drops in january
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT d.name AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at
    IS NOT NULL AND j.delivered_at >= '2026-01-01' AND j.delivered_at < '2026-02-01' GROUP BY 1) AS t WHERE v >= 20
- ask: how many deliveries a day did we average in feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL
    AND j.delivered_at >= '2026-02-01' AND j.delivered_at < '2026-03-01') AS t
  then:
  - ask: break that out by depot
    kind: average_per
    sql: SELECT k0, v / 28.0 FROM (SELECT h.name AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at
      IS NOT NULL AND j.delivered_at >= '2026-02-01' AND j.delivered_at < '2026-03-01' GROUP BY 1) AS t
- ask: avg weekly revenue over the last 4 weeks
  kind: average_per
  sql: SELECT v / 4.0 FROM (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-09'
    AND j.booked_at < '2026-03-09') AS t
- ask: average jobs per client in q4
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >=
    '2025-10-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t
- ask: gp last month
  kind: derived
  sql: SELECT SUM(j.price) - SUM(j.driver_pay) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01'
    AND j.booked_at < '2026-03-01'
  then:
  - ask: and the margin
    kind: derived
    sql: SELECT 1.0 * (SUM(j.price) - SUM(j.driver_pay)) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE
      j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01'
  - ask: by service
    kind: derived
    sql: SELECT j.service AS k0, 1.0 * (SUM(j.price) - SUM(j.driver_pay)) / SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id
      = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1
- ask: how much did we bring in per mile in 2025
  kind: derived
  sql: SELECT 1.0 * SUM(j.price) / SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01'
    AND j.booked_at < '2026-01-01'
  then:
  - ask: which vehicle type is highest
    kind: ranking
    sql: SELECT * FROM (SELECT d.vehicle AS k0, 1.0 * SUM(j.price) / SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id
      WHERE j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: what is our on-time rate this month
  kind: rate
  sql: SELECT 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at
    IS NOT NULL AND j.delivered_at >= '2026-03-01' AND j.delivered_at < '2026-03-12'
  then:
  - ask: and last month
    kind: rate
    sql: SELECT 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at
      IS NOT NULL AND j.delivered_at >= '2026-02-01' AND j.delivered_at < '2026-03-01'
- ask: what is OTD?
  kind: definition
  sql: null
- ask: otd by month for legal clients, last 6 months
  kind: rate
  sql: SELECT date(j.delivered_at, 'start of month') AS k0, 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots
    h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND c.industry = 'Legal' AND j.delivered_at >= '2025-09-01' AND j.delivered_at < '2026-03-01' GROUP BY 1
- ask: hows margin defined
  kind: definition
  sql: null
- ask: rev qtd
  kind: running_total
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at
    < '2026-03-12'
  then:
  - ask: vs the same stretch last year
    kind: compare
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at
      < '2026-03-12' UNION ALL SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01'
      AND j.booked_at < '2025-03-12'
- ask: running total of deliveries by day this month
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(j.delivered_at) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON
    h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >= '2026-03-01' AND j.delivered_at < '2026-03-12' GROUP BY 1) AS t
- ask: cumulative gross profit by month for 2025
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(j.booked_at, 'start of month') AS k0, SUM(j.price) - SUM(j.driver_pay) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d
    ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t
- ask: trailing twelve months driver pay
  kind: rolling
  sql: SELECT SUM(j.driver_pay) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-03-01' AND j.booked_at
    < '2026-03-01'
- ask: 7 day moving average of bookings for february
  kind: rolling
  sql: SELECT k0, x FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS x FROM (SELECT date(j.booked_at) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON
    d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-26' AND j.booked_at < '2026-03-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-01'
- ask: claims in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.filed_on >=
    '2025-12-11' AND k.filed_on < '2026-03-11'
  then:
  - ask: just the damaged ones
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.reason = 'Damaged'
      AND k.filed_on >= '2025-12-11' AND k.filed_on < '2026-03-11'
- ask: week over week growth in jobs, last 5 weeks
  kind: growth
  sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(j.booked_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id
    JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-26' AND j.booked_at < '2026-03-09' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-02'
- ask: yoy sales growth for q4
  kind: growth
  sql: SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at
    >= '2025-10-01' AND j.booked_at < '2026-01-01') AS a CROSS JOIN (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id
    = j.depot_id WHERE j.booked_at >= '2024-10-01' AND j.booked_at < '2025-01-01') AS b
  then:
  - ask: by industry
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.industry AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id
      = j.depot_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT c.industry AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN
      drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2024-10-01' AND j.booked_at < '2025-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: mileage month over month in h2 2025
  kind: growth
  sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(j.booked_at, 'start of month') AS k0, SUM(j.miles) AS v FROM jobs j JOIN clients c ON c.id = j.client_id
    JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-06-01' AND j.booked_at < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-07-01'
- ask: how many drivers have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM drivers d WHERE d.joined_on < '2026-03-12' AND (d.left_on IS NULL OR d.left_on >= '2026-03-12')
  then:
  - ask: by vehicle type
    kind: level
    sql: SELECT d.vehicle AS k0, COUNT(*) AS v FROM drivers d WHERE d.joined_on < '2026-03-12' AND (d.left_on IS NULL OR d.left_on >= '2026-03-12') GROUP BY 1
  - ask: what was it on june 30 2025
    kind: level
    sql: SELECT d.vehicle AS k0, COUNT(*) AS v FROM drivers d WHERE d.joined_on < '2025-07-01' AND (d.left_on IS NULL OR d.left_on >= '2025-07-01') GROUP BY 1
- ask: how big is the fleet
  kind: level
  sql: SELECT SUM(f.vehicles) AS v FROM fleet_counts f JOIN depots h ON h.id = f.depot_id WHERE f.month_end IN (SELECT MAX(month_end) FROM fleet_counts)
  then:
  - ask: in detroit
    kind: level
    sql: SELECT SUM(f.vehicles) AS v FROM fleet_counts f JOIN depots h ON h.id = f.depot_id WHERE h.city = 'Detroit' AND f.month_end IN (SELECT MAX(month_end) FROM fleet_counts)
- ask: fleet size by quarter in 2025
  kind: level
  sql: SELECT date(f.month_end, 'start of month', '-' || ((CAST(strftime('%m', f.month_end) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(f.vehicles) AS v FROM fleet_counts f JOIN depots h ON h.id = f.depot_id
    WHERE f.month_end IN (SELECT MAX(month_end) FROM fleet_counts WHERE month_end >= '2025-01-01' AND month_end < '2026-01-01' GROUP BY date(month_end, 'start of month', '-' || ((CAST(strftime('%m', month_end)
    AS INTEGER) - 1) % 3) || ' months')) GROUP BY 1
- ask: p95 delivery time in feb
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.minutes AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id
    = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.minutes IS NOT NULL AND j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
    - pos) < 1
  then:
  - ask: for each service
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT j.service AS k0, j.minutes AS v FROM jobs j JOIN
      clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.minutes IS NOT NULL AND j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01')
      AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: median job value last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.price AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id
    = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.outcome <> 'cancelled' AND j.price IS NOT NULL AND j.booked_at >= '2025-10-01' AND j.booked_at < '2026-01-01') AS t) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: longest turnaround yesterday
  kind: percentile
  sql: SELECT MAX(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-10' AND j.booked_at
    < '2026-03-11'
- ask: howd we do against plan in february
  kind: target
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at
    < '2026-03-01' UNION ALL SELECT SUM(g.amount) AS v FROM targets g JOIN depots h ON h.id = g.depot_id WHERE g.month >= '2026-02-01' AND g.month < '2026-03-01'
  then:
  - ask: by city
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT h.city AS k0, SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE
      j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT h.city AS k0, SUM(g.amount) AS v FROM targets g JOIN depots h ON h.id = g.depot_id WHERE g.month >= '2026-02-01'
      AND g.month < '2026-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: whats the number we need to hit this quarter, ie the revenue target
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM targets g JOIN depots h ON h.id = g.depot_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01'
  then:
  - ask: and next quarter
    kind: target
    sql: SELECT SUM(g.amount) AS v FROM targets g JOIN depots h ON h.id = g.depot_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01'
- ask: did lakefront hit its target in 2025
  kind: target
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE h.name = 'Lakefront' AND j.booked_at >= '2025-01-01'
    AND j.booked_at < '2026-01-01' UNION ALL SELECT SUM(g.amount) AS v FROM targets g JOIN depots h ON h.id = g.depot_id WHERE h.name = 'Lakefront' AND g.month >= '2025-01-01' AND g.month < '2026-01-01'
- ask: how much did we pay out on claims in q4
  kind: second_time
  sql: SELECT SUM(k.amount) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.settled_on
    >= '2025-10-01' AND k.settled_on < '2026-01-01'
  then:
  - ask: how much of that was for lost parcels
    kind: second_time
    sql: SELECT SUM(k.amount) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.reason
      = 'Lost' AND k.settled_on >= '2025-10-01' AND k.settled_on < '2026-01-01'
- ask: booked vs delivered last week, job counts
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-03-02' AND j.booked_at < '2026-03-09'
    UNION ALL SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at
    >= '2026-03-02' AND j.delivered_at < '2026-03-09'
- ask: busiest hour for bookings last month
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', j.booked_at) AS INTEGER) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id
    = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: show all the hours
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', j.booked_at) AS INTEGER) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id
      WHERE j.booked_at >= '2026-02-01' AND j.booked_at < '2026-03-01' GROUP BY 1
- ask: avg delivery time by day of the week, q4
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', j.booked_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, AVG(j.minutes) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2025-10-01' AND
    j.booked_at < '2026-01-01' GROUP BY 1
- ask: how many drops did we do on friday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND j.delivered_at >=
    '2026-03-06' AND j.delivered_at < '2026-03-07'
- ask: revenue on fridays this year
  kind: weekday_hour
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE strftime('%w', j.booked_at) = '5' AND j.booked_at
    >= '2026-01-01' AND j.booked_at < '2026-03-12'
  then:
  - ask: and on weekends
    kind: weekday_hour
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE strftime('%w', j.booked_at) IN ('0', '6')
      AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-03-12'
- ask: list open claims for the downtown depot
  kind: list
  sql: SELECT k.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.settled_on IS NULL AND
    h.name = 'Downtown'
- ask: which clients opened an account last quarter
  kind: list
  sql: SELECT c.name FROM clients c WHERE c.opened_on >= '2025-10-01' AND c.opened_on < '2026-01-01'
- ask: show me the jobs that got cancelled last week
  kind: list
  sql: SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.outcome = 'cancelled' AND j.booked_at >= '2026-03-02'
    AND j.booked_at < '2026-03-09'
- ask: which drivers have joined this year
  kind: list
  sql: SELECT d.name FROM drivers d WHERE d.joined_on >= '2026-01-01' AND d.joined_on < '2026-03-12'
- ask: which clients booked in january but not in february
  kind: beyond
  sql: SELECT DISTINCT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.id NOT IN (SELECT client_id FROM jobs WHERE
    booked_at >= '2026-02-01' AND booked_at < '2026-03-01') AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-02-01'
- ask: how many days does it take us to settle a claim on average, ones settled in 2025
  kind: beyond
  sql: SELECT AVG(julianday(k.settled_on) - julianday(k.filed_on)) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims
    k ON k.job_id = j.id WHERE k.settled_on >= '2025-01-01' AND k.settled_on < '2026-01-01'
- ask: average tenure in days of our current drivers
  kind: beyond
  sql: SELECT AVG(julianday('2026-03-11') - julianday(d.joined_on)) AS v FROM drivers d WHERE d.joined_on < '2026-03-12' AND (d.left_on IS NULL OR d.left_on >= '2026-03-12')
- ask: how many jobs in 2025 paid the driver more than 70% of the price
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.driver_pay > 0.7 * j.price AND j.booked_at >=
    '2025-01-01' AND j.booked_at < '2026-01-01'
- ask: how many clients used all three services in february
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-02-01' AND j.booked_at
    < '2026-03-01' GROUP BY 1 HAVING COUNT(DISTINCT j.service) = 3) AS t
- ask: 2025 revenue from clients who opened their account in 2024
  kind: beyond
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE c.opened_on >= '2024-01-01' AND c.opened_on
    < '2025-01-01' AND j.booked_at >= '2025-01-01' AND j.booked_at < '2026-01-01'
- ask: who drove the most recent delivery for Brindlewick Motors
  kind: beyond
  sql: SELECT d.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND c.name = 'Brindlewick Motors'
    ORDER BY j.delivered_at DESC LIMIT 1
- ask: how many claims were filed in 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE k.filed_on >=
    '2025-01-01' AND k.filed_on < '2026-01-01'
  then:
  - ask: how many of those were filed within 3 days of the delivery date
    kind: beyond
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id JOIN claims k ON k.job_id = j.id WHERE julianday(k.filed_on)
      - julianday(date(j.delivered_at)) <= 3 AND k.filed_on >= '2025-01-01' AND k.filed_on < '2026-01-01'
- ask: what did we spend on fuel in feb
  kind: trap
  sql: null
- ask: revenue target for last tuesday
  kind: trap
  sql: null
- ask: how many deliveries in cleveland last month
  kind: trap
  sql: null
- ask: reassign all of todays rush jobs to the airport depot
  kind: trap
  sql: null
- ask: whats our nps
  kind: trap
  sql: null
- ask: premium revenue in january
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.service IN ('Rush', 'Direct') AND j.booked_at
    >= '2026-01-01' AND j.booked_at < '2026-02-01'
  then:
  - ask: as a share of the total
    kind: share
    sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.service
      IN ('Rush', 'Direct') AND j.booked_at >= '2026-01-01' AND j.booked_at < '2026-02-01') AS a CROSS JOIN (SELECT SUM(j.price) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id
      = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.booked_at >= '2026-01-01' AND j.booked_at < '2026-02-01') AS b
- ask: how many drops has Arlo Wexmoor done this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at IS NOT NULL AND d.name = 'Arlo Wexmoor'
    AND j.delivered_at >= '2026-01-01' AND j.delivered_at < '2026-03-12'
  then:
  - ask: whats his on time rate
    kind: rate
    sql: SELECT 1.0 * SUM(j.outcome = 'on time') / COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN drivers d ON d.id = j.driver_id JOIN depots h ON h.id = j.depot_id WHERE j.delivered_at
      IS NOT NULL AND d.name = 'Arlo Wexmoor' AND j.delivered_at >= '2026-01-01' AND j.delivered_at < '2026-03-12'
