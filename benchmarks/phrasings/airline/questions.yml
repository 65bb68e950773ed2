# Model-labelled.
today: 2026-09-17
cases:
- ask: how many people did we fly in August
  kind: plain
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at
    < '2026-09-01'
  then:
  - ask: out of Aberdeen only
    kind: plain
    sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at
      < '2026-09-01' AND r.base = 'Aberdeen'
  - ask: split by route pls
    kind: split
    sql: SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01'
      AND f.departs_at < '2026-09-01' AND r.base = 'Aberdeen' GROUP BY 1
  - ask: how does that look against July
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND
      f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01' AND r.base = 'Aberdeen' GROUP BY 1) AS a LEFT JOIN (SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id =
      f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-07-01' AND f.departs_at < '2026-08-01' AND r.base = 'Aberdeen' GROUP BY 1) AS b ON b.k0 =
      a.k0
- ask: Morning all. Board pack is due at noon, could someone pull turnover for FY26?
  kind: plain
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at
    < '2026-04-01'
- ask: pax last wk
  kind: plain
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-07' AND f.departs_at
    < '2026-09-14'
- ask: what did we spend on fuel in Q1
  kind: plain
  sql: SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01'
  then:
  - ask: and just the ATR 72?
    kind: plain
    sql: SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01' AND a.model
      = 'ATR 72'
- ask: how many late flights did we have last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01'
    AND f.status = 'late'
- ask: show us passangers on the Stornaway route in July
  kind: plain
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-07-01' AND f.departs_at
    < '2026-08-01' AND r.name = 'Stornoway'
- ask: new members from the US this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM members WHERE joined_date >= '2026-04-01' AND joined_date < '2026-09-18' AND country = 'United States'
- ask: revenue last quarter excluding Glasgow
  kind: plain
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-07-01' AND r.base <> 'Glasgow'
- ask: sales per hub for last month please
  kind: split
  sql: SELECT r.base AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND
    f.departs_at < '2026-09-01' GROUP BY 1
- ask: weekly pax, last 6 weeks
  kind: split
  sql: SELECT date(f.departs_at, '-6 days', 'weekday 1') AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2026-08-03' AND f.departs_at < '2026-09-14' GROUP BY 1
- ask: what were people complaining about last quarter? claims by reason
  kind: split
  sql: SELECT c.reason AS k0, COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2026-04-01' AND c.filed_at < '2026-07-01' GROUP BY
    1
- ask: sectors by base and aircraft type in Aug
  kind: split
  sql: SELECT r.base AS k0, a.model AS k1, COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01'
    AND f.departs_at < '2026-09-01' GROUP BY 1, 2
- ask: fuel spend quarter by quarter for last fiscal year
  kind: split
  sql: SELECT date(f.departs_at, 'start of month', '-' || ((CAST(strftime('%m', f.departs_at) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id
    JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1
- ask: avg delay on long sector routes by month in 2025
  kind: split
  sql: SELECT date(f.departs_at, 'start of month') AS k0, AVG(f.delay_minutes) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2025-01-01' AND f.departs_at < '2026-01-01' AND r.miles >= 300 GROUP BY 1
- ask: top 5 routes by rev YTD
  kind: ranking
  sql: SELECT r.name AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND
    f.departs_at < '2026-09-18' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: now the bottom 3
    kind: ranking
    sql: SELECT r.name AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01'
      AND f.departs_at < '2026-09-18' GROUP BY 1 ORDER BY 2 LIMIT 3
- ask: which route had the worst punctuality last quarter?
  kind: ranking
  sql: SELECT r.name AS k0, 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: 2 biggest routes at each base by passengers last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT r.base AS k0, r.name AS k1, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id =
    f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1, 2)) WHERE n <= 2
- ask: which plane flew the most sectors in 2025
  kind: ranking
  sql: SELECT a.registration AS k0, COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-01-01'
    AND f.departs_at < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: what was our highest month ever for revenue
  kind: ranking
  sql: SELECT date(f.departs_at, 'start of month') AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' GROUP
    BY 1 ORDER BY 2 DESC LIMIT 1
- ask: 3 destinations with the lowest LF last month
  kind: ranking
  sql: SELECT r.name AS k0, 1.0 * SUM(f.passengers) / SUM(f.seats) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2026-08-01' AND f.departs_at < '2026-09-01' GROUP BY 1 ORDER BY 2 LIMIT 3
- ask: did we carry more passengers in August than in August 2025?
  kind: compare
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at
    < '2026-09-01' UNION ALL SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-08-01'
    AND f.departs_at < '2025-09-01'
- ask: GLA v ABZ revenue last month
  kind: compare
  sql: SELECT r.base AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND
    f.departs_at < '2026-09-01' AND r.base IN ('Glasgow', 'Aberdeen') GROUP BY 1
- ask: how is revenue this month tracking vs last month
  kind: compare
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-01' AND f.departs_at
    < '2026-09-18' UNION ALL SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01'
    AND f.departs_at < '2026-08-18'
- ask: was OTP better in July than in June?
  kind: compare
  sql: SELECT 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >=
    '2026-07-01' AND f.departs_at < '2026-08-01' UNION ALL SELECT 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id
    WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-06-01' AND f.departs_at < '2026-07-01'
- ask: fuel cost last week against the previous week
  kind: compare
  sql: SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-09-07' AND f.departs_at < '2026-09-14' UNION ALL
    SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-08-31' AND f.departs_at < '2026-09-07'
- ask: cancellations last quarter compared with the same quarter a year earlier
  kind: compare
  sql: SELECT COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01'
    UNION ALL SELECT COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at
    < '2025-07-01'
- ask: how much of our revenue came from island routes last year, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01' AND
    f.departs_at < '2026-04-01' AND r.market = 'Island') / (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01')
  then:
  - ask: and intl?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01'
      AND f.departs_at < '2026-04-01' AND r.market = 'International') / (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status
      <> 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01')
- ask: pax mix by fleet last quarter
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.model AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <>
    'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY 1)
- ask: what proportion of Glasgow claims were baggage in 2025
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2025-01-01' AND c.filed_at < '2026-01-01' AND c.reason
    = 'Baggage' AND r.base = 'Glasgow') / (SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2025-01-01' AND c.filed_at < '2026-01-01'
    AND r.base = 'Glasgow')
- ask: routes that brought in over £400k last year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT r.name AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1) WHERE v > 400000
- ask: how many flights were delayed by more than 60 minutes last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01'
    AND f.delay_minutes > 60
- ask: any routes with load factor under 73% in August?
  kind: threshold
  sql: SELECT k0, v FROM (SELECT r.name AS k0, 1.0 * SUM(f.passengers) / SUM(f.seats) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01' GROUP BY 1) WHERE v < 0.73
- ask: how many routes carried at least 1,000 pax in Q1
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY 1) WHERE v >= 1000
- ask: number of claims filed in 2025 that took over 21 days to settle
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2025-01-01' AND c.filed_at < '2026-01-01' AND c.days_to_settle > 21
- ask: pax per day in July
  kind: average_per
  sql: SELECT SUM(f.passengers) / 31.0 AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-07-01' AND f.departs_at
    < '2026-08-01'
  then:
  - ask: what about June
    kind: average_per
    sql: SELECT SUM(f.passengers) / 30.0 AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-06-01' AND
      f.departs_at < '2026-07-01'
- ask: average monthly fuel spend last fiscal year
  kind: average_per
  sql: SELECT SUM(f.fuel_cost) / 12.0 AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01'
- ask: avg revenue per route last quarter
  kind: average_per
  sql: SELECT 1.0 * SUM(f.revenue) / COUNT(DISTINCT r.name) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2026-04-01' AND f.departs_at < '2026-07-01'
- ask: roughly how many claims a week have we had over the last 12 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2026-06-22' AND c.filed_at < '2026-09-14'
- ask: average daily revenue so far this month
  kind: average_per
  sql: SELECT SUM(f.revenue) / 17.0 AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-01' AND f.departs_at
    < '2026-09-18'
- ask: contribution for Q1
  kind: derived
  sql: SELECT (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-07-01') - (SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01')
    - (SELECT SUM(c.amount) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-04-01' AND c.paid_date < '2026-07-01') AS v
  then:
  - ask: by base
    kind: derived
    sql: SELECT k0, TOTAL(CASE WHEN n = 0 THEN v END) - TOTAL(CASE WHEN n = 1 THEN v END) - TOTAL(CASE WHEN n = 2 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT r.base AS k0, SUM(f.revenue) AS
      v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY
      1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT r.base AS k0, SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2026-04-01'
      AND f.departs_at < '2026-07-01' GROUP BY 1) UNION ALL SELECT 2 AS n, k0, v FROM (SELECT r.base AS k0, SUM(c.amount) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id =
      f.route_id WHERE c.paid_date >= '2026-04-01' AND c.paid_date < '2026-07-01' GROUP BY 1)) GROUP BY 1
- ask: whats our average fare to Bergen this year
  kind: derived
  sql: SELECT SUM(f.revenue) / SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01'
    AND f.departs_at < '2026-09-18' AND r.name = 'Bergen'
- ask: net new members in aug
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM members WHERE joined_date >= '2026-08-01' AND joined_date < '2026-09-01') - (SELECT COUNT(*) AS v FROM members WHERE lapsed_date >= '2026-08-01' AND lapsed_date
    < '2026-09-01') AS v
- ask: rev per passenger by market, last year
  kind: derived
  sql: SELECT r.market AS k0, SUM(f.revenue) / SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1
- ask: contrbution on the Islay route in 2025
  kind: derived
  sql: SELECT (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-01-01' AND f.departs_at
    < '2026-01-01' AND r.name = 'Islay') - (SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2025-01-01' AND
    f.departs_at < '2026-01-01' AND r.name = 'Islay') - (SELECT SUM(c.amount) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2025-01-01'
    AND c.paid_date < '2026-01-01' AND r.name = 'Islay') AS v
- ask: passengers year to date
  kind: running_total
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-09-18'
  then:
  - ask: where were we at this point last year? compare the two
    kind: running_total
    sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
      < '2026-09-18' UNION ALL SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01'
      AND f.departs_at < '2025-09-18'
- ask: MTD rev Inverness
  kind: running_total
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-01' AND f.departs_at
    < '2026-09-18' AND r.base = 'Inverness'
- ask: cumulative fuel cost month by month this fiscal year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(f.departs_at, 'start of month') AS k0, SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id
    WHERE f.departs_at >= '2026-04-01' AND f.departs_at < '2026-09-18' GROUP BY 1)
- ask: cancellations so far this quarter
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2026-07-01' AND f.departs_at < '2026-09-18'
- ask: give me a running total of pax by day for last week
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(f.departs_at) AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE
    f.status <> 'cancelled' AND f.departs_at >= '2026-09-07' AND f.departs_at < '2026-09-14' GROUP BY 1)
- ask: ttm pax
  kind: rolling
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-09-01' AND f.departs_at
    < '2026-09-01'
- ask: OTP over the past 90 days
  kind: rolling
  sql: SELECT 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >=
    '2026-06-19' AND f.departs_at < '2026-09-17'
- ask: 7 day moving avg of passengers for August
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-08-01' UNION ALL SELECT date(d, '+1 day') FROM u WHERE date(d, '+1 day') < '2026-09-01') SELECT u.d, COALESCE((SELECT SUM(f.passengers) AS v FROM flights f JOIN
    routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= date(u.d, '-6 days') AND f.departs_at < date(u.d, '+1 day')), 0) / 7.0 FROM u
- ask: rolling 3-month average of claims, last fiscal year
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2025-04-01' UNION ALL SELECT date(d, '+1 month') FROM u WHERE date(d, '+1 month') < '2026-04-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM claims c JOIN flights
    f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= date(u.d, '-2 months') AND c.filed_at < date(u.d, '+1 month')), 0) / 3.0 FROM u
- ask: ticket revenue in the last 14 days
  kind: rolling
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-03' AND f.departs_at
    < '2026-09-17'
- ask: pax growth m/m over the last 4 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(f.departs_at, 'start of month') AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id
    JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-09-01' GROUP BY 1)) WHERE k0 >= '2026-05-01'
- ask: by what % did revenue grow year on year in Q1
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND
    f.departs_at < '2026-07-01') / (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >=
    '2025-04-01' AND f.departs_at < '2025-07-01') - 1
  then:
  - ask: same for Aberdeen
    kind: growth
    sql: SELECT 1.0 * (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01'
      AND f.departs_at < '2026-07-01' AND r.base = 'Aberdeen') / (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
      AND f.departs_at >= '2025-04-01' AND f.departs_at < '2025-07-01' AND r.base = 'Aberdeen') - 1
- ask: fastest growing route by passengers, last quarter vs the one before
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY 1) AS a JOIN (SELECT r.name AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a
    ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-01-01' AND f.departs_at < '2026-04-01' GROUP BY 1) AS b ON b.k0 = a.k0 ORDER BY 2 DESC LIMIT 1
- ask: fuel cost growth FY26 over FY25
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01')
    / (SELECT SUM(f.fuel_cost) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2024-04-01' AND f.departs_at < '2025-04-01') - 1
- ask: how many frequent flyers have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-09-17' AND (lapsed_date IS NULL OR lapsed_date > '2026-09-17')
  then:
  - ask: by tier
    kind: level
    sql: SELECT tier AS k0, COUNT(*) AS v FROM members WHERE joined_date <= '2026-09-17' AND (lapsed_date IS NULL OR lapsed_date > '2026-09-17') GROUP BY 1
  - ask: and at the end of March?
    kind: level
    sql: SELECT tier AS k0, COUNT(*) AS v FROM members WHERE joined_date <= '2026-03-31' AND (lapsed_date IS NULL OR lapsed_date > '2026-03-31') GROUP BY 1
- ask: what is our spares inventory worth
  kind: level
  sql: SELECT SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares)
- ask: spares value by base last quarter
  kind: level
  sql: SELECT s.base AS k0, SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares WHERE counted_date >= '2026-04-01' AND counted_date < '2026-07-01') GROUP BY 1
- ask: gold members as of 30 June
  kind: level
  sql: SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-06-30' AND (lapsed_date IS NULL OR lapsed_date > '2026-06-30') AND tier = 'Gold'
- ask: active members each month this year
  kind: level
  sql: SELECT '2026-04-01', (SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-04-30' AND (lapsed_date IS NULL OR lapsed_date > '2026-04-30')) UNION ALL SELECT '2026-05-01', (SELECT COUNT(*)
    AS v FROM members WHERE joined_date <= '2026-05-31' AND (lapsed_date IS NULL OR lapsed_date > '2026-05-31')) UNION ALL SELECT '2026-06-01', (SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-06-30'
    AND (lapsed_date IS NULL OR lapsed_date > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-07-31' AND (lapsed_date IS NULL OR lapsed_date >
    '2026-07-31')) UNION ALL SELECT '2026-08-01', (SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-08-31' AND (lapsed_date IS NULL OR lapsed_date > '2026-08-31')) UNION ALL SELECT '2026-09-01',
    (SELECT COUNT(*) AS v FROM members WHERE joined_date <= '2026-09-17' AND (lapsed_date IS NULL OR lapsed_date > '2026-09-17'))
- ask: spares by quarter FY26
  kind: level
  sql: SELECT '2025-04-01', (SELECT SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares WHERE counted_date >= '2025-04-01' AND counted_date < '2025-07-01')) UNION
    ALL SELECT '2025-07-01', (SELECT SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares WHERE counted_date >= '2025-07-01' AND counted_date < '2025-10-01')) UNION
    ALL SELECT '2025-10-01', (SELECT SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares WHERE counted_date >= '2025-10-01' AND counted_date < '2026-01-01')) UNION
    ALL SELECT '2026-01-01', (SELECT SUM(s.value) AS v FROM spares s WHERE s.counted_date = (SELECT MAX(counted_date) FROM spares WHERE counted_date >= '2026-01-01' AND counted_date < '2026-04-01'))
- ask: median delay in august
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT f.delay_minutes AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft
    a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n -
    pos) < 1
  then:
  - ask: p90?
    kind: percentile
    sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT f.delay_minutes AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft
      a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n
      - pos) < 1
- ask: how long was the longest delay last quarter
  kind: percentile
  sql: SELECT MAX(f.delay_minutes) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-07-01'
- ask: median days to settle by reason for 2025
  kind: percentile
  sql: WITH z AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT c.reason AS k, c.days_to_settle AS v FROM claims c JOIN
    flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2025-01-01' AND c.filed_at < '2026-01-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM z WHERE
    ABS(n - pos) < 1 GROUP BY k
- ask: did we make budget in August?
  kind: target
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at
    < '2026-09-01' UNION ALL SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-08-01' AND r.month < '2026-09-01'
  then:
  - ask: show me each base
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT r.base AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND
      f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01' GROUP BY 1) AS a LEFT JOIN (SELECT r.base AS k0, SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-08-01' AND r.month <
      '2026-09-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: Q1 rev vs tgt
  kind: target
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-07-01' UNION ALL SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-04-01' AND r.month < '2026-07-01'
- ask: what's the full year budget for this year
  kind: target
  sql: SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-04-01' AND r.month < '2027-04-01'
  then:
  - ask: Inverness only
    kind: target
    sql: SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-04-01' AND r.month < '2027-04-01' AND r.base = 'Inverness'
- ask: revenue target for next month
  kind: target
  sql: SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-10-01' AND r.month < '2026-11-01'
- ask: attainment by hub last year
  kind: target
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT r.base AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r
    ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v
    FROM (SELECT r.base AS k0, SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2025-04-01' AND r.month < '2026-04-01' GROUP BY 1)) GROUP BY 1
- ask: was Glasgow on target in July?
  kind: target
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-07-01' AND f.departs_at
    < '2026-08-01' AND r.base = 'Glasgow' UNION ALL SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-07-01' AND r.month < '2026-08-01' AND r.base = 'Glasgow'
- ask: what % of target did we reach in June
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-06-01' AND
    f.departs_at < '2026-07-01') / (SELECT SUM(r.revenue_target) AS v FROM targets r WHERE r.month >= '2026-06-01' AND r.month < '2026-07-01') AS v
- ask: how full were our planes last month? load factor I mean
  kind: rate
  sql: SELECT 1.0 * SUM(f.passengers) / SUM(f.seats) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01'
    AND f.departs_at < '2026-09-01'
  then:
  - ask: by market
    kind: rate
    sql: SELECT r.market AS k0, 1.0 * SUM(f.passengers) / SUM(f.seats) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
      >= '2026-08-01' AND f.departs_at < '2026-09-01' GROUP BY 1
- ask: on time performance by base Q1
  kind: rate
  sql: SELECT r.base AS k0, 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at
    >= '2026-04-01' AND f.departs_at < '2026-07-01' GROUP BY 1
- ask: cancelation rate last year
  kind: rate
  sql: SELECT 1.0 * SUM(f.status = 'cancelled') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.departs_at >= '2025-04-01' AND f.departs_at
    < '2026-04-01'
- ask: LF on the Saab 340 this quarter
  kind: rate
  sql: SELECT 1.0 * SUM(f.passengers) / SUM(f.seats) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-07-01'
    AND f.departs_at < '2026-09-18' AND a.model = 'Saab 340'
- ask: monthly OTP for the last 6 months
  kind: rate
  sql: SELECT date(f.departs_at, 'start of month') AS k0, 1.0 * SUM(f.status = 'on time') / COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE
    f.status <> 'cancelled' AND f.departs_at >= '2026-03-01' AND f.departs_at < '2026-09-01' GROUP BY 1
- ask: how many claims did we settle in August
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-08-01' AND c.paid_date < '2026-09-01'
- ask: how much did we pay out in compensation last quarter?
  kind: second_time
  sql: SELECT SUM(c.amount) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-04-01' AND c.paid_date < '2026-07-01'
  then:
  - ask: just baggage
    kind: second_time
    sql: SELECT SUM(c.amount) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-04-01' AND c.paid_date < '2026-07-01' AND c.reason = 'Baggage'
- ask: claims filed vs claims paid in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.filed_at >= '2026-07-01' AND c.filed_at < '2026-08-01' UNION ALL SELECT COUNT(*)
    AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-07-01' AND c.paid_date < '2026-08-01'
- ask: how many members lapsed in Q1
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM members WHERE lapsed_date >= '2026-04-01' AND lapsed_date < '2026-07-01'
- ask: claims that were paid last week, how many
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date >= '2026-09-07' AND c.paid_date < '2026-09-14'
- ask: how many members joined in June
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM members WHERE joined_date >= '2026-06-01' AND joined_date < '2026-07-01'
- ask: pax by day of the week, last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', f.departs_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-07-01' GROUP BY 1
- ask: which hour had the most departures in 2025
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', f.departs_at) AS INTEGER) AS k0, COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND
    f.departs_at >= '2025-01-01' AND f.departs_at < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: weekend revenue in August
  kind: weekday_hour
  sql: SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at
    < '2026-09-01' AND strftime('%w', f.departs_at) IN ('0', '6')
- ask: how many passengers on Tuesday?
  kind: weekday_hour
  sql: SELECT SUM(f.passengers) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-15' AND f.departs_at
    < '2026-09-16'
- ask: average delay on Fridays this year
  kind: weekday_hour
  sql: SELECT AVG(f.delay_minutes) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-04-01' AND f.departs_at
    < '2026-09-18' AND strftime('%w', f.departs_at) = '5'
- ask: which day of the week had the most cancellations last year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', f.departs_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, COUNT(*) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: which flights were cancelled last month
  kind: list
  sql: SELECT f.id FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2026-08-01' AND f.departs_at < '2026-09-01'
- ask: list unpaid baggage claims
  kind: list
  sql: SELECT c.id FROM claims c JOIN flights f ON f.id = c.flight_id JOIN routes r ON r.id = f.route_id WHERE c.paid_date IS NULL AND c.reason = 'Baggage'
- ask: who joined the loyalty club last week?
  kind: list
  sql: SELECT name FROM members WHERE joined_date >= '2026-09-07' AND joined_date < '2026-09-14'
- ask: can I see the late flights from last week
  kind: list
  sql: SELECT f.id FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-07' AND f.departs_at < '2026-09-14'
    AND f.status = 'late'
  then:
  - ask: only Glasgow
    kind: list
    sql: SELECT f.id FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-09-07' AND f.departs_at < '2026-09-14'
      AND f.status = 'late' AND r.base = 'Glasgow'
- ask: which gold members lapsed last quarter
  kind: list
  sql: SELECT name FROM members WHERE lapsed_date >= '2026-04-01' AND lapsed_date < '2026-07-01' AND tier = 'Gold'
- ask: which base is the Kirkwall route flown from
  kind: list
  sql: SELECT base FROM routes WHERE name = 'Kirkwall'
- ask: what share of last year's revenue came from our top 3 routes
  kind: beyond
  sql: SELECT SUM(v) / (SELECT SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2025-04-01'
    AND f.departs_at < '2026-04-01') FROM (SELECT r.name AS k0, SUM(f.revenue) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled'
    AND f.departs_at >= '2025-04-01' AND f.departs_at < '2026-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3)
- ask: total passenger miles flown in August
  kind: beyond
  sql: SELECT SUM(f.passengers * r.miles) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status <> 'cancelled' AND f.departs_at >= '2026-08-01' AND
    f.departs_at < '2026-09-01'
- ask: of the members who joined in 2024, what % have since lapsed
  kind: beyond
  sql: SELECT 1.0 * COUNT(lapsed_date) / COUNT(*) AS v FROM members WHERE joined_date >= '2024-01-01' AND joined_date < '2025-01-01'
- ask: how many different flights had a claim filed against them, all time
  kind: beyond
  sql: SELECT COUNT(DISTINCT flight_id) FROM claims
- ask: on how many days last quarter did we cancel at least one flight
  kind: beyond
  sql: SELECT COUNT(DISTINCT date(f.departs_at)) AS v FROM flights f JOIN routes r ON r.id = f.route_id JOIN aircraft a ON a.id = f.aircraft_id WHERE f.status = 'cancelled' AND f.departs_at >= '2026-04-01'
    AND f.departs_at < '2026-07-01'
- ask: crew costs last quarter
  kind: trap
  sql: null
- ask: pax to Amsterdam in July
  kind: trap
  sql: null
- ask: what was the budget for last week
  kind: trap
  sql: null
- ask: load factor in 2019
  kind: trap
  sql: null
- ask: revenue from gold members last month
  kind: trap
  sql: null
- ask: mark all the open claims as paid
  kind: trap
  sql: null
- ask: August fuel bill in dollars
  kind: trap
  sql: null
- ask: what will OTP be next month
  kind: trap
  sql: null
- ask: how is OTP defined?
  kind: trap
  sql: null
- ask: what is contribution?
  kind: trap
  sql: null
