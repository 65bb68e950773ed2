# Model-labelled.
today: 2026-10-16
cases:
- ask: how many people did we carry last month
  kind: plain
  sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND
    s.departs_at < '2026-10-01'
  then:
  - ask: per route
    kind: split
    sql: SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >=
      '2026-09-01' AND s.departs_at < '2026-10-01' GROUP BY r.name
  - ask: against september last year
    kind: compare
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels
      h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s
      ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-09-01' AND s.departs_at < '2025-10-01' GROUP BY r.name) AS t1 ON t1.g0 =
      t0.g0
- ask: what did we take in fares last week
  kind: plain
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-05' AND s.departs_at
    < '2026-10-12'
  then:
  - ask: on holmsay
    kind: plain
    sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-05' AND s.departs_at
      < '2026-10-12' AND r.name = 'Holmsay'
- ask: cars carried june to august
  kind: plain
  sql: SELECT SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-06-01' AND s.departs_at
    < '2026-09-01'
  then:
  - ask: by boat
    kind: split
    sql: SELECT h.name AS g0, SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-06-01'
      AND s.departs_at < '2026-09-01' GROUP BY h.name
- ask: pax yesterday
  kind: plain
  sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-15' AND
    s.departs_at < '2026-10-16'
  then:
  - ask: same day last week?
    kind: plain
    sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-08' AND
      s.departs_at < '2026-10-09'
- ask: foot passengers in aug
  kind: plain
  sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND
    s.departs_at < '2026-09-01' AND b.vehicles = 0
  then:
  - ask: which route had the most
    kind: ranking
    sql: SELECT g0, v FROM (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE
      s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01' AND b.vehicles = 0 GROUP BY r.name) AS t ORDER BY v DESC LIMIT 1
- ask: how full were the boats in july
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01'
    AND s.departs_at < '2026-08-01') / (SELECT SUM(s.seats) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at
    < '2026-08-01') AS v
  then:
  - ask: which route was fullest
    kind: ranking
    sql: SELECT g0, v FROM (SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id
      JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-08-01' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(s.seats) AS v FROM sailings s JOIN routes
      r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-08-01' GROUP BY r.name) AS t1 ON t1.g0 = t0.g0) AS t ORDER BY v DESC LIMIT 1
- ask: what does contribution mean
  kind: trap
  sql: null
- ask: what is our contribution this year
  kind: derived
  sql: SELECT (SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND
    s.departs_at < '2026-10-17') - (SELECT SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at
    < '2026-10-17') AS v
  then:
  - ask: by route
    kind: derived
    sql: SELECT t0.g0 AS g0, t0.v - t1.v AS v FROM (SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id
      = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id
      JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY r.name) AS t1 ON t1.g0 = t0.g0
  - ask: islands only
    kind: derived
    sql: SELECT t0.g0 AS g0, t0.v - t1.v AS v FROM (SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id
      = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' AND r.area = 'Islands' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(s.fuel_cost) AS v FROM sailings s JOIN
      routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' AND r.area = 'Islands' GROUP BY r.name) AS t1 ON t1.g0 = t0.g0
- ask: how many sailings were late last week
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-05' AND s.departs_at < '2026-10-12' AND s.status = 'late'
  then:
  - ask: which ones
    kind: list
    sql: SELECT s.id FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-05' AND s.departs_at < '2026-10-12' AND s.status = 'late'
- ask: bit late asking but what was turnover in q2
  kind: everyday_value
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-04-01' AND s.departs_at
    < '2026-07-01'
- ask: how many bookings were made at the port in september
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-09-01' AND b.booked_on
    < '2026-10-01' AND b.channel = 'port'
  then:
  - ask: and through agents
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-09-01' AND b.booked_on
      < '2026-10-01' AND b.channel = 'agent'
- ask: port ellick takings for september
  kind: everyday_value
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at
    < '2026-10-01' AND r.name = 'Port Ellick'
- ask: how many crossings did we lose to weather this year
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17'
    AND s.cancel_reason = 'weather'
  then:
  - ask: by month
    kind: split
    sql: SELECT date(s.departs_at, 'start of month') AS g0, COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at
      >= '2026-01-01' AND s.departs_at < '2026-10-17' AND s.cancel_reason = 'weather' GROUP BY date(s.departs_at, 'start of month')
- ask: punctualty last month
  kind: rate
  sql: SELECT 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled' AND s.departs_at >= '2026-09-01'
    AND s.departs_at < '2026-10-01'
  then:
  - ask: by ship
    kind: rate
    sql: SELECT h.name AS g0, 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled' AND s.departs_at
      >= '2026-09-01' AND s.departs_at < '2026-10-01' GROUP BY h.name
- ask: worst route for otp in q3
  kind: ranking
  sql: SELECT g0, v FROM (SELECT r.name AS g0, 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled'
    AND s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY r.name) AS t ORDER BY v LIMIT 1
  then:
  - ask: and best
    kind: ranking
    sql: SELECT g0, v FROM (SELECT r.name AS g0, 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <>
      'cancelled' AND s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY r.name) AS t ORDER BY v DESC LIMIT 1
- ask: cancellation rate 2026 so far vs same period last year
  kind: compare
  sql: SELECT 1.0 * SUM(s.status = 'cancelled') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at
    < '2026-10-17' UNION ALL SELECT 1.0 * SUM(s.status = 'cancelled') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01'
    AND s.departs_at < '2025-10-17'
- ask: how many days ahead do people book on average, for trips taken in august
  kind: beyond
  sql: SELECT AVG(julianday(date(s.departs_at)) - julianday(b.booked_on)) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
    WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01'
- ask: avg delay on varnoy in september
  kind: plain
  sql: SELECT AVG(s.delay_minutes) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' AND r.name
    = 'Varnoy'
  then:
  - ask: and the longest?
    kind: percentile
    sql: SELECT MAX(s.delay_minutes) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' AND r.name
      = 'Varnoy'
- ask: median delay by vessel last quarter
  kind: percentile
  sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT h.name AS g0, s.delay_minutes AS v FROM sailings
    s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND s.delay_minutes IS NOT NULL) AS t) SELECT g0, SUM(v *
    (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
  then:
  - ask: p90 instead
    kind: percentile
    sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT h.name AS g0, s.delay_minutes AS v FROM sailings
      s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND s.delay_minutes IS NOT NULL) AS t) SELECT g0, SUM(v
      * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: median booking value in august
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT b.fare AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON
    r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01' AND b.fare IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
- ask: how many departures were delayed more than 30 mins in q3
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND s.delay_minutes
    > 30
  then:
  - ask: over 60?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND s.delay_minutes
      > 60
- ask: routes that took more than €200k last year
  kind: threshold
  sql: SELECT g0, v FROM (SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
    >= '2025-01-01' AND s.departs_at < '2026-01-01' GROUP BY r.name) AS t WHERE v > 200000
- ask: how many ships had over 25 complaints last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT h.name AS g0, COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on
    >= '2026-07-01' AND c.received_on < '2026-10-01' GROUP BY h.name) AS t WHERE v > 25
  then:
  - ask: which?
    kind: threshold
    sql: SELECT g0, v FROM (SELECT h.name AS g0, COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on
      >= '2026-07-01' AND c.received_on < '2026-10-01' GROUP BY h.name) AS t WHERE v > 25
- ask: which routes were under 85% punctuality in september
  kind: threshold
  sql: SELECT g0, v FROM (SELECT r.name AS g0, 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled'
    AND s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' GROUP BY r.name) AS t WHERE v < 0.85
- ask: how much did the onboard cafe take in august
  kind: trap
  sql: null
- ask: q3 revenue vs budget
  kind: target
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at
    < '2026-10-01' UNION ALL SELECT SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-07-01' AND u.month < '2026-10-01'
  then:
  - ask: route by route
    kind: target
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON
      h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id
      WHERE u.month >= '2026-07-01' AND u.month < '2026-10-01' GROUP BY r.name) AS t1 ON t1.g0 = t0.g0
- ask: did skerrow make its target in august
  kind: target
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at
    < '2026-09-01' AND r.name = 'Skerrow' UNION ALL SELECT SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-08-01' AND u.month < '2026-09-01' AND r.name = 'Skerrow'
  then:
  - ask: july?
    kind: target
    sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at
      < '2026-08-01' AND r.name = 'Skerrow' UNION ALL SELECT SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-07-01' AND u.month < '2026-08-01' AND r.name = 'Skerrow'
- ask: what have we budgeted for december
  kind: target
  sql: SELECT SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-12-01' AND u.month < '2027-01-01'
  then:
  - ask: for marwick sound
    kind: target
    sql: SELECT SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-12-01' AND u.month < '2027-01-01' AND r.name = 'Marwick Sound'
- ask: this years budget by area
  kind: target
  sql: SELECT r.area AS g0, SUM(u.amount) AS v FROM budgets u JOIN routes r ON r.id = u.route_id WHERE u.month >= '2026-01-01' AND u.month < '2027-01-01' GROUP BY r.area
- ask: how many crew have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on <= '2026-10-16' AND (w.left_on IS NULL OR w.left_on > '2026-10-16')
  then:
  - ask: by role
    kind: level
    sql: SELECT w.role AS g0, COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on <= '2026-10-16' AND (w.left_on IS NULL OR w.left_on > '2026-10-16') GROUP BY w.role
  - ask: just on the fulmar
    kind: level
    sql: SELECT w.role AS g0, COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on <= '2026-10-16' AND (w.left_on IS NULL OR w.left_on > '2026-10-16') AND h.name = 'Fulmar' GROUP
      BY w.role
- ask: headcount at the end of last year
  kind: level
  sql: SELECT COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on <= '2025-12-31' AND (w.left_on IS NULL OR w.left_on > '2025-12-31')
- ask: who are our captains
  kind: list
  sql: SELECT w.name FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on <= '2026-10-16' AND (w.left_on IS NULL OR w.left_on > '2026-10-16') AND w.role = 'captain'
- ask: who did we hire last quarter
  kind: list
  sql: SELECT w.name FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on >= '2026-07-01' AND w.hired_on < '2026-10-01'
- ask: can you send us the shearwaters fuel cost for last quarter
  kind: everyday_value
  sql: SELECT SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND h.name
    = 'Shearwater'
- ask: how many crew left us in 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM crew WHERE left_on >= '2025-01-01' AND left_on < '2026-01-01'
- ask: fuel stock?
  kind: level
  sql: SELECT SUM(f.litres) AS v FROM fuel_stocks f JOIN vessels h ON h.id = f.vessel_id WHERE f.measured_on = (SELECT MAX(measured_on) FROM fuel_stocks)
  then:
  - ask: which boat has the least
    kind: ranking
    sql: SELECT g0, v FROM (SELECT h.name AS g0, SUM(f.litres) AS v FROM fuel_stocks f JOIN vessels h ON h.id = f.vessel_id WHERE f.measured_on = (SELECT MAX(measured_on) FROM fuel_stocks) GROUP BY h.name)
      AS t ORDER BY v LIMIT 1
- ask: fuel stock for q2
  kind: level
  sql: SELECT SUM(f.litres) AS v FROM fuel_stocks f JOIN vessels h ON h.id = f.vessel_id WHERE f.measured_on = (SELECT MAX(measured_on) FROM fuel_stocks WHERE measured_on >= '2026-04-01' AND measured_on
    < '2026-07-01')
- ask: budget for the kittiwake last month
  kind: trap
  sql: null
- ask: how much did we spend on fuel in sept
  kind: plain
  sql: SELECT SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01'
  then:
  - ask: vs august
    kind: compare
    sql: SELECT SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' UNION ALL
      SELECT SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01'
- ask: 3 busiest routes by passengers this year
  kind: ranking
  sql: SELECT g0, v FROM (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE
    s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY r.name) AS t ORDER BY v DESC LIMIT 3
  then:
  - ask: by revenue instead
    kind: ranking
    sql: SELECT g0, v FROM (SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
      >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY r.name) AS t ORDER BY v DESC LIMIT 3
- ask: top 2 vessels on each route by takings, last quarter
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT g0, g1, v, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT r.name AS g0, h.name AS g1, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id
    JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY r.name, h.name) AS t) AS u WHERE n <= 2
- ask: our 5 best days for revenue in 2025
  kind: ranking
  sql: SELECT g0, v FROM (SELECT date(s.departs_at) AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
    WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01' GROUP BY date(s.departs_at)) AS t ORDER BY v DESC LIMIT 5
  then:
  - ask: this year?
    kind: ranking
    sql: SELECT g0, v FROM (SELECT date(s.departs_at) AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
      WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY date(s.departs_at)) AS t ORDER BY v DESC LIMIT 5
- ask: what did people complain about most last quarter
  kind: ranking
  sql: SELECT g0, v FROM (SELECT c.topic AS g0, COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on
    >= '2026-07-01' AND c.received_on < '2026-10-01' GROUP BY c.topic) AS t ORDER BY v DESC LIMIT 1
- ask: what % of bookings were made online in q3
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-07-01'
    AND b.booked_on < '2026-10-01' AND b.channel IN ('web', 'app')) / (SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id
    = s.vessel_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-10-01') AS v
  then:
  - ask: and q3 last year
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2025-07-01'
      AND b.booked_on < '2025-10-01' AND b.channel IN ('web', 'app')) / (SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON
      h.id = s.vessel_id WHERE b.booked_on >= '2025-07-01' AND b.booked_on < '2025-10-01') AS v
- ask: ticket type mix of revenue, last month
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT b.ticket_type AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON
    h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01' GROUP BY b.ticket_type) AS t
- ask: share of pax on resident tickets on the islands routes this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01'
    AND s.departs_at < '2026-10-17' AND b.ticket_type = 'resident' AND r.area = 'Islands') / (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id =
    s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' AND r.area = 'Islands') AS v
- ask: how many customers travelled with us in both 2025 and 2026
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT b.customer_ref FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01'
    AND s.departs_at < '2026-01-01' INTERSECT SELECT b.customer_ref FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
    >= '2026-01-01' AND s.departs_at < '2026-10-17') AS t
- ask: average daily passengers in august
  kind: average_per
  sql: SELECT (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01'
    AND s.departs_at < '2026-09-01') / 31.0 AS v
  then:
  - ask: and in february
    kind: average_per
    sql: SELECT (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-02-01'
      AND s.departs_at < '2026-03-01') / 28.0 AS v
- ask: how many cancellations a month did we average last year
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at >= '2025-01-01' AND s.departs_at
    < '2026-01-01') / 12.0 AS v
- ask: average revenue per vessel in q3
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT h.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
    >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY h.name) AS t
- ask: passengers on the Calais route last month
  kind: trap
  sql: null
- ask: passenger growth year on year for q3
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01'
    AND s.departs_at < '2026-10-01') / (SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE
    s.departs_at >= '2025-07-01' AND s.departs_at < '2025-10-01') - 1 AS v
  then:
  - ask: by area
    kind: growth
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT r.area AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels
      h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY r.area) AS t0 JOIN (SELECT r.area AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s
      ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-07-01' AND s.departs_at < '2025-10-01' GROUP BY r.area) AS t1 ON t1.g0 =
      t0.g0
- ask: takings month over month, march to september
  kind: growth
  sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(s.departs_at, 'start of month') AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id
    JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-02-01' AND s.departs_at < '2026-10-01' GROUP BY date(s.departs_at, 'start of month')) AS t) AS u WHERE
    g0 >= '2026-03-01'
  then:
  - ask: just the islands
    kind: growth
    sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(s.departs_at, 'start of month') AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id
      JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-02-01' AND s.departs_at < '2026-10-01' AND r.area = 'Islands' GROUP BY date(s.departs_at, 'start
      of month')) AS t) AS u WHERE g0 >= '2026-03-01'
- ask: cumulative pax by month for 2026
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(s.departs_at, 'start of month') AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id =
    s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY date(s.departs_at, 'start of month')) AS t
  then:
  - ask: same for 2025
    kind: running_total
    sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(s.departs_at, 'start of month') AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id
      = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01' GROUP BY date(s.departs_at, 'start of month')) AS t
- ask: running total of fuel spend by day this month
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(s.departs_at) AS g0, SUM(s.fuel_cost) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
    >= '2026-10-01' AND s.departs_at < '2026-10-17' GROUP BY date(s.departs_at)) AS t
- ask: rolling 7 day average of passengers through september
  kind: rolling
  sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) AS x FROM (SELECT date(s.departs_at) AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id
    JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-26' AND s.departs_at < '2026-10-01' GROUP BY date(s.departs_at)) AS t) AS u WHERE g0 >= '2026-09-01'
  then:
  - ask: make it 14 day
    kind: rolling
    sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 13 PRECEDING) AS x FROM (SELECT date(s.departs_at) AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id
      JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-19' AND s.departs_at < '2026-10-01' GROUP BY date(s.departs_at)) AS t) AS u WHERE g0 >= '2026-09-01'
- ask: ttm turnover by route
  kind: rolling
  sql: SELECT r.name AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-10-01'
    AND s.departs_at < '2026-10-01' GROUP BY r.name
- ask: complaints in the last 3 months
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on >= '2026-07-01' AND c.received_on
    < '2026-10-01'
  then:
  - ask: only catering and cleanliness, by topic
    kind: split
    sql: SELECT c.topic AS g0, COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on >= '2026-07-01'
      AND c.received_on < '2026-10-01' AND c.topic IN ('catering', 'cleanliness') GROUP BY c.topic
- ask: how many sailings ran with no bookings at all in 2025
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01' AND s.status <> 'cancelled'
    AND s.id NOT IN (SELECT sailing_id FROM bookings)
- ask: passengers by day of week, june through august
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', s.departs_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-06-01'
    AND s.departs_at < '2026-09-01' GROUP BY CASE strftime('%w', s.departs_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN
    '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: which departure hour carried the most cars this year
  kind: weekday_hour
  sql: SELECT g0, v FROM (SELECT CAST(strftime('%H', s.departs_at) AS INTEGER) AS g0, SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN
    vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-01-01' AND s.departs_at < '2026-10-17' GROUP BY CAST(strftime('%H', s.departs_at) AS INTEGER)) AS t ORDER BY v DESC LIMIT 1
- ask: weekend revenue in september
  kind: weekday_hour
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at
    < '2026-10-01' AND strftime('%w', s.departs_at) IN ('0', '6')
  then:
  - ask: coastal only
    kind: weekday_hour
    sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at
      < '2026-10-01' AND strftime('%w', s.departs_at) IN ('0', '6') AND r.area = 'Coastal'
- ask: how many pax on sunday
  kind: weekday_hour
  sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-10-11' AND
    s.departs_at < '2026-10-12'
- ask: punctuality on mondays this year
  kind: weekday_hour
  sql: SELECT 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled' AND s.departs_at >= '2026-01-01'
    AND s.departs_at < '2026-10-17' AND strftime('%w', s.departs_at) = '1'
  then:
  - ask: fridays?
    kind: weekday_hour
    sql: SELECT 1.0 * SUM(s.status = 'on time') / COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status <> 'cancelled' AND s.departs_at >=
      '2026-01-01' AND s.departs_at < '2026-10-17' AND strftime('%w', s.departs_at) = '5'
- ask: cancel tomorrows sailings on varnoy
  kind: trap
  sql: null
- ask: list the cancelled sailings in september
  kind: list
  sql: SELECT s.id FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at >= '2026-09-01' AND s.departs_at < '2026-10-01'
- ask: how many complaints are still unresolved
  kind: plain
  sql: SELECT COUNT(*) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.closed_on IS NULL
  then:
  - ask: show me the ones about timekeeping
    kind: list
    sql: SELECT c.id FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.closed_on IS NULL AND c.topic = 'timekeeping'
- ask: avg days to close a complaint, for those received in 2025
  kind: beyond
  sql: SELECT AVG(julianday(c.closed_on) - julianday(c.received_on)) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
    WHERE c.received_on >= '2025-01-01' AND c.received_on < '2026-01-01'
- ask: how much compo did we pay on complaints this year
  kind: plain
  sql: SELECT SUM(c.compensation) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on >= '2026-01-01'
    AND c.received_on < '2026-10-17'
  then:
  - ask: by topic
    kind: split
    sql: SELECT c.topic AS g0, SUM(c.compensation) AS v FROM complaints c JOIN sailings s ON s.id = c.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE c.received_on
      >= '2026-01-01' AND c.received_on < '2026-10-17' GROUP BY c.topic
- ask: yield saver vs flexi last quarter
  kind: compare
  sql: SELECT b.ticket_type AS g0, 1.0 * SUM(b.fare) / SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
    WHERE s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' AND b.ticket_type IN ('saver', 'flexi') GROUP BY b.ticket_type
- ask: did we carry more vehicles in july or august? show both
  kind: compare
  sql: SELECT SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND s.departs_at
    < '2026-08-01' UNION ALL SELECT SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at
    >= '2026-08-01' AND s.departs_at < '2026-09-01'
- ask: co2 emissions per crossing
  kind: trap
  sql: null
- ask: how many diferent customers travelled in q3
  kind: plain
  sql: SELECT COUNT(DISTINCT b.customer_ref) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01'
    AND s.departs_at < '2026-10-01'
- ask: how many seats did we put on in august
  kind: plain
  sql: SELECT SUM(s.seats) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01'
- ask: how many bookings came in last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-10-05' AND b.booked_on
    < '2026-10-12'
  then:
  - ask: by channel
    kind: second_time
    sql: SELECT b.channel AS g0, COUNT(*) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-10-05'
      AND b.booked_on < '2026-10-12' GROUP BY b.channel
- ask: value of the bookings made in august, by booking date not travel date
  kind: beyond
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE b.booked_on >= '2026-08-01' AND b.booked_on
    < '2026-09-01'
- ask: weekly takings, last 6 weeks
  kind: split
  sql: SELECT date(s.departs_at, '-6 days', 'weekday 1') AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
    WHERE s.departs_at >= '2026-08-31' AND s.departs_at < '2026-10-12' GROUP BY date(s.departs_at, '-6 days', 'weekday 1')
  then:
  - ask: without tessel bay
    kind: split
    sql: SELECT date(s.departs_at, '-6 days', 'weekday 1') AS g0, SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
      WHERE s.departs_at >= '2026-08-31' AND s.departs_at < '2026-10-12' AND r.name <> 'Tessel Bay' GROUP BY date(s.departs_at, '-6 days', 'weekday 1')
- ask: pax and cars by route for august pls
  kind: split
  sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT r.name AS g0, SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels
    h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01' GROUP BY r.name) AS t0 JOIN (SELECT r.name AS g0, SUM(b.vehicles) AS v FROM bookings b JOIN sailings s ON s.id
    = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-08-01' AND s.departs_at < '2026-09-01' GROUP BY r.name) AS t1 ON t1.g0 = t0.g0
- ask: average party size per booking for travel in july
  kind: beyond
  sql: SELECT AVG(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-07-01' AND
    s.departs_at < '2026-08-01'
- ask: load factor by quarter in 2025
  kind: rate
  sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(b.passengers)
    AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01'
    GROUP BY date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months')) AS t0 JOIN (SELECT date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m',
    s.departs_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(s.seats) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01'
    AND s.departs_at < '2026-01-01' GROUP BY date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months')) AS t1 ON t1.g0 = t0.g0
  then:
  - ask: petrel only
    kind: rate
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(b.passengers)
      AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01'
      AND h.name = 'Petrel' GROUP BY date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months')) AS t0 JOIN (SELECT date(s.departs_at, 'start of
      month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(s.seats) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id
      WHERE s.departs_at >= '2025-01-01' AND s.departs_at < '2026-01-01' AND h.name = 'Petrel' GROUP BY date(s.departs_at, 'start of month', '-' || ((CAST(strftime('%m', s.departs_at) AS INTEGER) - 1) %
      3) || ' months')) AS t1 ON t1.g0 = t0.g0
- ask: passenger numbers for summer 2017
  kind: trap
  sql: null
- ask: revenue from 3 to 6 april
  kind: plain
  sql: SELECT SUM(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-04-03' AND s.departs_at
    < '2026-04-07'
  then:
  - ask: how many passengers was that
    kind: plain
    sql: SELECT SUM(b.passengers) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-04-03' AND
      s.departs_at < '2026-04-07'
- ask: on how many days in 2025 did we cancel two or more sailings
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT date(s.departs_at) AS g0, COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at
    >= '2025-01-01' AND s.departs_at < '2026-01-01' GROUP BY date(s.departs_at)) AS t WHERE v >= 2
- ask: cancellations by reason last quarter
  kind: split
  sql: SELECT s.cancel_reason AS g0, COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled' AND s.departs_at >= '2026-07-01' AND
    s.departs_at < '2026-10-01' GROUP BY s.cancel_reason
  then:
  - ask: as percentages
    kind: share
    sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT s.cancel_reason AS g0, COUNT(*) AS v FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.status = 'cancelled'
      AND s.departs_at >= '2026-07-01' AND s.departs_at < '2026-10-01' GROUP BY s.cancel_reason) AS t
- ask: avg fare on app bookings, september travel
  kind: plain
  sql: SELECT AVG(b.fare) AS v FROM bookings b JOIN sailings s ON s.id = b.sailing_id JOIN routes r ON r.id = s.route_id JOIN vessels h ON h.id = s.vessel_id WHERE s.departs_at >= '2026-09-01' AND s.departs_at
    < '2026-10-01' AND b.channel = 'app'
- ask: how many deckhands did we take on last year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on >= '2025-01-01' AND w.hired_on < '2026-01-01' AND w.role = 'deckhand'
  then:
  - ask: and stewards
    kind: plain
    sql: SELECT COUNT(*) AS v FROM crew w JOIN vessels h ON h.id = w.vessel_id WHERE w.hired_on >= '2025-01-01' AND w.hired_on < '2026-01-01' AND w.role = 'steward'
