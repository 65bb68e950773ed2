# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning all. How many passengers did we carry last week?
  kind: plain
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-06-08'
    AND b.travel_date < '2026-06-15'
  then:
  - ask: and the week before that?
    kind: plain
    sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-06-01'
      AND b.travel_date < '2026-06-08'
- ask: May revenue
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
    AND b.travel_date < '2026-06-01'
  then:
  - ask: split by route pls
    kind: split
    sql: SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
      AND b.travel_date < '2026-06-01' GROUP BY r.name
  - ask: just the Aldbridge ones
    kind: split
    sql: SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND d.name = 'Aldbridge'
      AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY r.name
- ask: what did we take in fares yesterday
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-06-14'
    AND b.travel_date < '2026-06-15'
- ask: How much have we spent on fuel so far this year?
  kind: running_total
  sql: SELECT SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01' AND t.departs_at
    < '2026-06-16'
  then:
  - ask: how does that compare to the same point last year
    kind: compare
    sql: SELECT SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01' AND t.departs_at
      < '2026-06-16' UNION ALL SELECT SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2025-01-01'
      AND t.departs_at < '2025-06-16'
- ask: skylink pax april
  kind: plain
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Skylink' AND b.travel_date
    >= '2026-04-01' AND b.travel_date < '2026-05-01'
  then:
  - ask: what about Jet Connect
    kind: plain
    sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Jet Connect' AND
      b.travel_date >= '2026-04-01' AND b.travel_date < '2026-05-01'
- ask: How many students travelled with us in Q1?
  kind: plain
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.fare_type = 'Student' AND
    b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01'
- ask: how many departures did we have to cancel last month
  kind: plain
  sql: SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND t.departs_at >= '2026-05-01' AND t.departs_at
    < '2026-06-01'
  then:
  - ask: can you list them
    kind: list
    sql: SELECT t.id FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND t.departs_at >= '2026-05-01' AND t.departs_at
      < '2026-06-01'
- ask: Finance are asking for the total we refunded in March, can you dig it out?
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 1 AND b.travel_date >= '2026-03-01'
    AND b.travel_date < '2026-04-01'
- ask: lost luggage complaints since 1 March
  kind: plain
  sql: SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.reason = 'Lost Luggage' AND c.received_on >= '2026-03-01' AND c.received_on < '2026-06-16'
- ask: km run by C214 in 2025
  kind: plain
  sql: SELECT SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE k.fleet_no = 'C214' AND t.departs_at >= '2025-01-01'
    AND t.departs_at < '2026-01-01'
- ask: Q1 ticket sales excluding the airport routes
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.service_type <> 'Airport' AND
    b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01'
- ask: how much compensation did we pay out last year
  kind: plain
  sql: SELECT SUM(c.compensation) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2025-01-01' AND c.received_on < '2026-01-01'
  then:
  - ask: by reason
    kind: split
    sql: SELECT c.reason, SUM(c.compensation) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2025-01-01' AND c.received_on < '2026-01-01'
      GROUP BY c.reason
  - ask: top one only
    kind: ranking
    sql: SELECT c.reason, SUM(c.compensation) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2025-01-01' AND c.received_on < '2026-01-01'
      GROUP BY c.reason ORDER BY 2 DESC LIMIT 1
- ask: passenger numbers between 3 and 6 April
  kind: plain
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-04-03'
    AND b.travel_date < '2026-04-07'
- ask: app revnue for the North last month
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel = 'App' AND d.region
    = 'North' AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01'
- ask: Can I get revenue month by month for 2025?
  kind: split
  sql: SELECT date(b.travel_date, 'start of month'), SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
    = 0 AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY date(b.travel_date, 'start of month')
  then:
  - ask: same for Coastliner
    kind: split
    sql: SELECT date(b.travel_date, 'start of month'), SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
      = 0 AND r.name = 'Coastliner' AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY date(b.travel_date, 'start of month')
  - ask: which month was best?
    kind: ranking
    sql: SELECT date(b.travel_date, 'start of month'), SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
      = 0 AND r.name = 'Coastliner' AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY date(b.travel_date, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: daily pax last week
  kind: split
  sql: SELECT date(b.travel_date), SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2026-06-08' AND b.travel_date < '2026-06-15' GROUP BY date(b.travel_date)
- ask: Q1 sales broken down by channel and ticket type
  kind: split
  sql: SELECT b.channel, b.fare_type, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2026-01-01' AND b.travel_date < '2026-04-01' GROUP BY b.channel, b.fare_type
- ask: complaints this quarter by reason
  kind: split
  sql: SELECT c.reason, COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2026-04-01' AND c.received_on < '2026-06-16' GROUP BY c.reason
  then:
  - ask: Harwick only
    kind: split
    sql: SELECT c.reason, COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE d.name = 'Harwick' AND c.received_on >= '2026-04-01' AND c.received_on <
      '2026-06-16' GROUP BY c.reason
- ask: I need passengers and revenue for each depot for last month, for the board pack
  kind: split
  sql: WITH x(k, v) AS (SELECT d.name, SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY d.name), y(k, v) AS (SELECT d.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots
    d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY d.name) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: weekly ridership, last 8 weeks
  kind: rolling
  sql: SELECT date(b.travel_date, '-6 days', 'weekday 1'), SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE
    b.refunded = 0 AND b.travel_date >= '2026-04-20' AND b.travel_date < '2026-06-15' GROUP BY date(b.travel_date, '-6 days', 'weekday 1')
- ask: fuel bill by quarter 2025
  kind: split
  sql: SELECT date(t.departs_at, 'start of month', '-' || ((strftime('%m', t.departs_at) - 1) % 3) || ' months'), SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id
    = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2025-01-01' AND t.departs_at < '2026-01-01' GROUP BY date(t.departs_at, 'start of month', '-' || ((strftime('%m', t.departs_at)
    - 1) % 3) || ' months')
- ask: OTP last month?
  kind: rate
  sql: SELECT AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at >=
    '2026-05-01' AND t.departs_at < '2026-06-01'
  then:
  - ask: by depot
    kind: split
    sql: SELECT d.name, AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at
      >= '2026-05-01' AND t.departs_at < '2026-06-01' GROUP BY d.name
  - ask: put April next to it
    kind: compare
    sql: WITH x(k, v) AS (SELECT d.name, AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled
      = 0 AND t.departs_at >= '2026-05-01' AND t.departs_at < '2026-06-01' GROUP BY d.name), y(k, v) AS (SELECT d.name, AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes
      r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at >= '2026-04-01' AND t.departs_at < '2026-05-01' GROUP BY d.name) SELECT x.k, x.v, y.v FROM x JOIN y
      ON y.k = x.k
- ask: How full were the coaches in May?
  kind: rate
  sql: SELECT 1.0 * SUM(t.passengers) / SUM(t.seats) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at
    >= '2026-05-01' AND t.departs_at < '2026-06-01'
- ask: what % of commuter trips ran on time in Q1
  kind: rate
  sql: SELECT AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND r.service_type =
    'Commuter' AND t.departs_at >= '2026-01-01' AND t.departs_at < '2026-04-01'
- ask: load factor on Capital Flyer each month this year
  kind: rate
  sql: SELECT date(t.departs_at, 'start of month'), 1.0 * SUM(t.passengers) / SUM(t.seats) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id
    WHERE t.cancelled = 0 AND r.name = 'Capital Flyer' AND t.departs_at >= '2026-01-01' AND t.departs_at < '2026-06-16' GROUP BY date(t.departs_at, 'start of month')
- ask: avg fare paid by seniors last quarter
  kind: rate
  sql: SELECT SUM(b.amount) / SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.fare_type
    = 'Senior' AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01'
  then:
  - ask: and adults?
    kind: rate
    sql: SELECT SUM(b.amount) / SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.fare_type
      = 'Adult' AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01'
- ask: On average how late was the Border Arrow in April?
  kind: rate
  sql: SELECT AVG(t.delay_minutes) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND r.name = 'Border Arrow'
    AND t.departs_at >= '2026-04-01' AND t.departs_at < '2026-05-01'
- ask: how long did it take us to close complaints last month, on average
  kind: second_time
  sql: SELECT AVG(c.days_to_close) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on >= '2026-05-01' AND c.closed_on < '2026-06-01'
  then:
  - ask: median?
    kind: percentile
    sql: WITH x(v) AS (SELECT c.days_to_close FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on >= '2026-05-01' AND c.closed_on < '2026-06-01'), o
      AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM x) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: top 3 routes by revenue YTD
  kind: ranking
  sql: SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-01-01'
    AND b.travel_date < '2026-06-16' GROUP BY r.name ORDER BY 2 DESC LIMIT 3
  then:
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-01-01'
      AND b.travel_date < '2026-06-16' GROUP BY r.name ORDER BY 2 LIMIT 3
- ask: Which route had the worst on-time performance last quarter?
  kind: ranking
  sql: SELECT r.name, AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at
    >= '2026-01-01' AND t.departs_at < '2026-04-01' GROUP BY r.name ORDER BY 2 LIMIT 1
- ask: which depot gets the most complaints
  kind: ranking
  sql: SELECT d.name, COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id GROUP BY d.name ORDER BY 2 DESC LIMIT 1
- ask: 5 vehicles with the highest fuel spend in May
  kind: ranking
  sql: SELECT k.fleet_no, SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-05-01' AND t.departs_at
    < '2026-06-01' GROUP BY k.fleet_no ORDER BY 2 DESC LIMIT 5
- ask: what was our busiest day of 2025 for passengers
  kind: ranking
  sql: SELECT date(b.travel_date), SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY date(b.travel_date) ORDER BY 2 DESC LIMIT 1
- ask: best earning route at each depot last year
  kind: ranking
  sql: WITH x(g, k, v) AS (SELECT d.name, r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded =
    0 AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY d.name, r.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM x) WHERE n <= 1
- ask: rank the routes on occupancy for Q1, highest first
  kind: ranking
  sql: SELECT r.name, 1.0 * SUM(t.passengers) / SUM(t.seats) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0
    AND t.departs_at >= '2026-01-01' AND t.departs_at < '2026-04-01' GROUP BY r.name ORDER BY 2 DESC
- ask: What did people complain about most in 2025?
  kind: ranking
  sql: SELECT c.reason, COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2025-01-01' AND c.received_on < '2026-01-01' GROUP BY c.reason
    ORDER BY 2 DESC LIMIT 1
- ask: website vs app sales in May
  kind: compare
  sql: SELECT b.channel, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel IN ('Website',
    'App') AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY b.channel
  then:
  - ask: in passengers rather than £
    kind: compare
    sql: SELECT b.channel, SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel IN
      ('Website', 'App') AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY b.channel
- ask: Did we carry more people this May than last May?
  kind: compare
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
    AND b.travel_date < '2026-06-01' UNION ALL SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
    = 0 AND b.travel_date >= '2025-05-01' AND b.travel_date < '2025-06-01'
- ask: Harwick v Stonemere on load factor, this year
  kind: compare
  sql: SELECT d.name, 1.0 * SUM(t.passengers) / SUM(t.seats) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0
    AND d.name IN ('Harwick', 'Stonemere') AND t.departs_at >= '2026-01-01' AND t.departs_at < '2026-06-16' GROUP BY d.name
- ask: are cancellations up or down, Q1 against Q4
  kind: compare
  sql: SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND t.departs_at >= '2026-01-01' AND t.departs_at
    < '2026-04-01' UNION ALL SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND t.departs_at
    >= '2025-10-01' AND t.departs_at < '2026-01-01'
- ask: revenue by service type 2025 vs 2024
  kind: compare
  sql: WITH x(k, v) AS (SELECT r.service_type, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND
    b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY r.service_type), y(k, v) AS (SELECT r.service_type, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes
    r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2024-01-01' AND b.travel_date < '2025-01-01' GROUP BY r.service_type) SELECT x.k, x.v, y.v FROM x
    JOIN y ON y.k = x.k
- ask: last week's takings compared with the previous week
  kind: compare
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-06-08'
    AND b.travel_date < '2026-06-15' UNION ALL SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
    = 0 AND b.travel_date >= '2026-06-01' AND b.travel_date < '2026-06-08'
- ask: by what % did revenue grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >=
    '2025-01-01' AND b.travel_date < '2026-01-01') / (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded
    = 0 AND b.travel_date >= '2024-01-01' AND b.travel_date < '2025-01-01') - 1
  then:
  - ask: which route grew fastest?
    kind: growth
    sql: WITH x(k, v) AS (SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
      >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY r.name), y(k, v) AS (SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN
      depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2024-01-01' AND b.travel_date < '2025-01-01' GROUP BY r.name) SELECT x.k, 1.0 * x.v / y.v - 1 FROM x JOIN y ON y.k = x.k ORDER
      BY 2 DESC LIMIT 1
- ask: month on month passenger growth, Jan to May
  kind: growth
  sql: WITH x(k, v) AS (SELECT date(b.travel_date, 'start of month'), SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id
    WHERE b.refunded = 0 AND b.travel_date >= '2025-12-01' AND b.travel_date < '2026-06-01' GROUP BY date(b.travel_date, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k)
    - 1 AS g FROM x) WHERE g IS NOT NULL
- ask: Q1 average fare, yoy % change
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.amount) / SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0
    AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01') / (SELECT SUM(b.amount) / SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN
    depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2025-01-01' AND b.travel_date < '2025-04-01') - 1
- ask: What share of revenue was booked online in 2025?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel IN ('Website',
    'App') AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01') / (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON
    d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01')
  then:
  - ask: and in 2024?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel IN ('Website',
      'App') AND b.travel_date >= '2024-01-01' AND b.travel_date < '2025-01-01') / (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d
      ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2024-01-01' AND b.travel_date < '2025-01-01')
- ask: passenger mix by fare type last month
  kind: share
  sql: WITH x(k, v) AS (SELECT b.fare_type, SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0
    AND b.travel_date >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY b.fare_type) SELECT k, 1.0 * v / SUM(v) OVER () FROM x
- ask: how much of this year's revenue comes from intercity, as a percentage
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.service_type =
    'Intercity' AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-06-16') / (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots
    d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-06-16')
- ask: what proportion of Q1 complaints were about the wifi
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.reason = 'Wifi' AND c.received_on >= '2026-01-01' AND c.received_on <
    '2026-04-01') / (SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2026-01-01' AND c.received_on < '2026-04-01')
- ask: travel agents as a % of Coastliner sales last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Coastliner'
    AND b.channel = 'Travel Agent' AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01') / (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id
    JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Coastliner' AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01')
- ask: which routes made over £10k in May
  kind: threshold
  sql: SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
    AND b.travel_date < '2026-06-01' GROUP BY r.name HAVING SUM(b.amount) > 10000
- ask: any routes below 80% on time this year?
  kind: threshold
  sql: SELECT r.name, AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at
    >= '2026-01-01' AND t.departs_at < '2026-06-16' GROUP BY r.name HAVING AVG(t.delay_minutes <= 10) < 0.8
- ask: How many trips were more than 30 minutes late last month?
  kind: threshold
  sql: SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.delay_minutes > 30 AND t.departs_at
    >= '2026-05-01' AND t.departs_at < '2026-06-01'
  then:
  - ask: which routes were those on, with counts
    kind: threshold
    sql: SELECT r.name, COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.delay_minutes > 30 AND
      t.departs_at >= '2026-05-01' AND t.departs_at < '2026-06-01' GROUP BY r.name
- ask: how many coaches did at least 12,000 km last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k.fleet_no, SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2025-01-01'
    AND t.departs_at < '2026-01-01' GROUP BY k.fleet_no HAVING SUM(t.km) >= 12000)
- ask: routes with 10+ complaints in Q1
  kind: threshold
  sql: SELECT r.name, COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.received_on >= '2026-01-01' AND c.received_on < '2026-04-01' GROUP BY r.name
    HAVING COUNT(*) >= 10
- ask: Did we hit budget in May?
  kind: target
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
    AND b.travel_date < '2026-06-01' UNION ALL SELECT SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01'
  then:
  - ask: show me by depot
    kind: target
    sql: WITH x(k, v) AS (SELECT d.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
      >= '2026-05-01' AND b.travel_date < '2026-06-01' GROUP BY d.name), y(k, v) AS (SELECT d.name, SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE
      g.month >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY d.name) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: which routes missed their target in Q1
  kind: target
  sql: WITH x(k, v) AS (SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2026-01-01' AND b.travel_date < '2026-04-01' GROUP BY r.name), y(k, v) AS (SELECT r.name, SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE
    g.month >= '2026-01-01' AND g.month < '2026-04-01' GROUP BY r.name) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k WHERE x.v < y.v
- ask: what have we budgeted for Q3 2026
  kind: target
  sql: SELECT SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01'
  then:
  - ask: just leisure
    kind: target
    sql: SELECT SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE r.service_type = 'Leisure' AND g.month >= '2026-07-01' AND g.month < '2026-10-01'
- ask: what % of its 2025 budget did Kelmouth achieve
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND d.name = 'Kelmouth'
    AND b.travel_date >= '2025-01-01' AND b.travel_date < '2026-01-01') / (SELECT SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE d.name = 'Kelmouth'
    AND g.month >= '2025-01-01' AND g.month < '2026-01-01')
- ask: actual v budget by month, January to May
  kind: target
  sql: WITH x(k, v) AS (SELECT date(b.travel_date, 'start of month'), SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id
    WHERE b.refunded = 0 AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-06-01' GROUP BY date(b.travel_date, 'start of month')), y(k, v) AS (SELECT date(g.month, 'start of month'), SUM(g.amount)
    FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE g.month >= '2026-01-01' AND g.month < '2026-06-01' GROUP BY date(g.month, 'start of month')) SELECT x.k, x.v,
    y.v FROM x JOIN y ON y.k = x.k
- ask: how far off plan was Moorlander in April
  kind: target
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Moorlander' AND b.travel_date
    >= '2026-04-01' AND b.travel_date < '2026-05-01' UNION ALL SELECT SUM(g.amount) FROM budgets g JOIN routes r ON r.id = g.route_id JOIN depots d ON d.id = r.depot_id WHERE r.name = 'Moorlander' AND g.month
    >= '2026-04-01' AND g.month < '2026-05-01'
- ask: How many coaches have we got at the moment?
  kind: level
  sql: SELECT COUNT(*) FROM coaches k WHERE k.joined_on <= '2026-06-15' AND (k.retired_on IS NULL OR k.retired_on > '2026-06-15')
  then:
  - ask: by model
    kind: level
    sql: SELECT k.model, COUNT(*) FROM coaches k WHERE k.joined_on <= '2026-06-15' AND (k.retired_on IS NULL OR k.retired_on > '2026-06-15') GROUP BY k.model
  - ask: and at the end of 2024?
    kind: level
    sql: SELECT k.model, COUNT(*) FROM coaches k WHERE k.joined_on <= '2024-12-31' AND (k.retired_on IS NULL OR k.retired_on > '2024-12-31') GROUP BY k.model
- ask: fleet size now vs a year ago
  kind: level
  sql: SELECT COUNT(*) FROM coaches k WHERE k.joined_on <= '2026-06-15' AND (k.retired_on IS NULL OR k.retired_on > '2026-06-15') UNION ALL SELECT COUNT(*) FROM coaches k WHERE k.joined_on <= '2025-06-15'
    AND (k.retired_on IS NULL OR k.retired_on > '2025-06-15')
- ask: how many Ecolines were in service on 1 Jan 2026
  kind: level
  sql: SELECT COUNT(*) FROM coaches k WHERE k.model = 'Ecoline' AND k.joined_on <= '2026-01-01' AND (k.retired_on IS NULL OR k.retired_on > '2026-01-01')
- ask: list the Tourmasters currently in the fleet
  kind: list
  sql: SELECT k.fleet_no FROM coaches k WHERE k.model = 'Tourmaster' AND k.joined_on <= '2026-06-15' AND (k.retired_on IS NULL OR k.retired_on > '2026-06-15')
- ask: how many complaints are still open
  kind: plain
  sql: SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on IS NULL
  then:
  - ask: show me the Harwick ones
    kind: list
    sql: SELECT c.reference FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on IS NULL AND d.name = 'Harwick'
- ask: which trips ran over an hour late in May
  kind: list
  sql: SELECT t.id FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.delay_minutes > 60 AND t.departs_at
    >= '2026-05-01' AND t.departs_at < '2026-06-01'
- ask: pull up the driver conduct complaints from April please
  kind: list
  sql: SELECT c.reference FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.reason = 'Driver Conduct' AND c.received_on >= '2026-04-01' AND c.received_on <
    '2026-05-01'
- ask: fuel cost per km in Q1
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01' AND
    t.departs_at < '2026-04-01') / (SELECT SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01'
    AND t.departs_at < '2026-04-01')
  then:
  - ask: does that differ by model?
    kind: derived
    sql: WITH x(k, v) AS (SELECT k.model, SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01'
      AND t.departs_at < '2026-04-01' GROUP BY k.model), y(k, v) AS (SELECT k.model, SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id =
      r.depot_id WHERE t.departs_at >= '2026-01-01' AND t.departs_at < '2026-04-01' GROUP BY k.model) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: revenue less fuel for May
  kind: derived
  sql: SELECT (SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-05-01'
    AND b.travel_date < '2026-06-01') - (SELECT SUM(t.fuel_cost) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at
    >= '2026-05-01' AND t.departs_at < '2026-06-01')
- ask: revenue per km by route, 2025
  kind: derived
  sql: WITH x(k, v) AS (SELECT r.name, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2025-01-01' AND b.travel_date < '2026-01-01' GROUP BY r.name), y(k, v) AS (SELECT r.name, SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots
    d ON d.id = r.depot_id WHERE t.departs_at >= '2025-01-01' AND t.departs_at < '2026-01-01' GROUP BY r.name) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: how many passengers per departure did we average last month
  kind: average_per
  sql: SELECT 1.0 * (SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date
    >= '2026-05-01' AND b.travel_date < '2026-06-01') / (SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled
    = 0 AND t.departs_at >= '2026-05-01' AND t.departs_at < '2026-06-01')
- ask: average daily revenue in April
  kind: average_per
  sql: SELECT SUM(b.amount) / 30.0 FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-04-01'
    AND b.travel_date < '2026-05-01'
- ask: What did fuel cost us in an average month last year?
  kind: average_per
  sql: SELECT SUM(t.fuel_cost) / 12.0 FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2025-01-01' AND t.departs_at
    < '2026-01-01'
- ask: avg km per coach in Q1
  kind: average_per
  sql: WITH x(k, v) AS (SELECT k.fleet_no, SUM(t.km) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.departs_at >= '2026-01-01'
    AND t.departs_at < '2026-04-01' GROUP BY k.fleet_no) SELECT AVG(v) FROM x
- ask: where are we on revenue month to date
  kind: running_total
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2026-06-01'
    AND b.travel_date < '2026-06-16'
- ask: cumulative passengers by month for 2026
  kind: running_total
  sql: WITH x(k, v) AS (SELECT date(b.travel_date, 'start of month'), SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id
    WHERE b.refunded = 0 AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-06-16' GROUP BY date(b.travel_date, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM x
- ask: refunds over the last 30 days
  kind: rolling
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 1 AND b.travel_date >= '2026-05-16'
    AND b.travel_date < '2026-06-15'
- ask: rolling 12 month revenue total for the South
  kind: rolling
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND d.region = 'South' AND b.travel_date
    >= '2025-06-01' AND b.travel_date < '2026-06-01'
- ask: Which day of the week brought in the most revenue last year?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', b.travel_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.travel_date >= '2025-01-01'
    AND b.travel_date < '2026-01-01' GROUP BY CASE strftime('%w', b.travel_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday'
    WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: weekend passengers on Lakes Explorer in Q1
  kind: weekday_hour
  sql: SELECT SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND r.name = 'Lakes Explorer'
    AND strftime('%w', b.travel_date) IN ('0', '6') AND b.travel_date >= '2026-01-01' AND b.travel_date < '2026-04-01'
- ask: average delay by hour of departure this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', t.departs_at) AS INTEGER), AVG(t.delay_minutes) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE
    t.cancelled = 0 AND t.departs_at >= '2026-01-01' AND t.departs_at < '2026-06-16' GROUP BY CAST(strftime('%H', t.departs_at) AS INTEGER)
- ask: what was the longest delay we had in May
  kind: percentile
  sql: SELECT MAX(t.delay_minutes) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.departs_at >= '2026-05-01'
    AND t.departs_at < '2026-06-01'
- ask: 90th percentile delay on airport services in 2025
  kind: percentile
  sql: WITH x(v) AS (SELECT t.delay_minutes FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND r.service_type
    = 'Airport' AND t.departs_at >= '2025-01-01' AND t.departs_at < '2026-01-01'), o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM x) SELECT SUM(v * (1
    - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: how many complaints did we close in April
  kind: second_time
  sql: SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on >= '2026-04-01' AND c.closed_on < '2026-05-01'
- ask: which routes had no cancellations in May?
  kind: list
  sql: SELECT name FROM routes WHERE name NOT IN (SELECT r.name FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled =
    1 AND t.departs_at >= '2026-05-01' AND t.departs_at < '2026-06-01')
- ask: cancellations and complaints for Kelmouth, last 6 months
  kind: rolling
  sql: SELECT (SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND d.name = 'Kelmouth' AND t.departs_at
    >= '2025-12-01' AND t.departs_at < '2026-06-01'), (SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE d.name = 'Kelmouth' AND c.received_on
    >= '2025-12-01' AND c.received_on < '2026-06-01')
- ask: what's the yield on each route type this quarter
  kind: rate
  sql: SELECT r.service_type, SUM(b.amount) / SUM(b.passengers) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded =
    0 AND b.travel_date >= '2026-04-01' AND b.travel_date < '2026-06-16' GROUP BY r.service_type
- ask: quick one - what did the ticket offices take in February?
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel = 'Ticket Office' AND
    b.travel_date >= '2026-02-01' AND b.travel_date < '2026-03-01'
  then:
  - ask: sorry, meant March
    kind: plain
    sql: SELECT SUM(b.amount) FROM bookings b JOIN trips t ON t.id = b.trip_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE b.refunded = 0 AND b.channel = 'Ticket Office'
      AND b.travel_date >= '2026-03-01' AND b.travel_date < '2026-04-01'
- ask: how many trips did we operate out of Stonemere last week
  kind: plain
  sql: SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND d.name = 'Stonemere' AND t.departs_at
    >= '2026-06-08' AND t.departs_at < '2026-06-15'
  then:
  - ask: how many of them were on time, in %
    kind: rate
    sql: SELECT AVG(t.delay_minutes <= 10) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND d.name = 'Stonemere'
      AND t.departs_at >= '2026-06-08' AND t.departs_at < '2026-06-15'
- ask: when did we last cancel a Skylink?
  kind: beyond
  sql: SELECT MAX(t.departs_at) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 1 AND r.name = 'Skylink'
- ask: how many departures went out less than a third full in May
  kind: beyond
  sql: SELECT COUNT(*) FROM trips t JOIN coaches k ON k.id = t.coach_id JOIN routes r ON r.id = t.route_id JOIN depots d ON d.id = r.depot_id WHERE t.cancelled = 0 AND t.passengers * 3 < t.seats AND t.departs_at
    >= '2026-05-01' AND t.departs_at < '2026-06-01'
- ask: How many seats do we have across the current fleet?
  kind: beyond
  sql: SELECT SUM(k.seats) FROM coaches k WHERE k.joined_on <= '2026-06-15' AND (k.retired_on IS NULL OR k.retired_on > '2026-06-15')
- ask: how many of the open complaints have been waiting over 30 days
  kind: beyond
  sql: SELECT COUNT(*) FROM complaints c JOIN routes r ON r.id = c.route_id JOIN depots d ON d.id = r.depot_id WHERE c.closed_on IS NULL AND c.received_on < '2026-05-16'
- ask: driver overtime last month
  kind: trap
  sql: null
- ask: how many passengers did the Highland Sprinter carry in May
  kind: trap
  sql: null
- ask: budget by sales channel for Q2
  kind: trap
  sql: null
- ask: What's our NPS looking like this quarter?
  kind: trap
  sql: null
- ask: complaints by fare type this year
  kind: trap
  sql: null
- ask: pls cancel tomorrow's 7am Coastliner
  kind: trap
  sql: null
- ask: revenue for summer 2019
  kind: trap
  sql: null
- ask: net profit by route last year
  kind: trap
  sql: null
