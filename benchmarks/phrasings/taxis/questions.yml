# Model-labelled.
today: 2026-06-15
cases:
- ask: how many rides did we do yesterday
  kind: plain
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >=
    '2026-06-14' AND r.requested_at < '2026-06-15'
  then:
  - ask: by city
    kind: split
    sql: SELECT c.name, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
      >= '2026-06-14' AND r.requested_at < '2026-06-15' GROUP BY c.name
- ask: Denver rev last month
  kind: plain
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Denver'
    AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'
  then:
  - ask: Phoenix?
    kind: plain
    sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Phoenix'
      AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'
  - ask: only airport pickups
    kind: plain
    sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Phoenix'
      AND r.pickup_zone = 'Airport' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'
  - ask: vs the same month last year
    kind: compare
    sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Phoenix'
      AND r.pickup_zone = 'Airport' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' UNION ALL SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id
      = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Phoenix' AND r.pickup_zone = 'Airport' AND r.requested_at >= '2025-05-01' AND r.requested_at < '2025-06-01'
- ask: How much did we pay out to drivers in Q1?
  kind: plain
  sql: SELECT SUM(r.driver_pay) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-01-01' AND r.requested_at < '2026-04-01'
- ask: no-shows last week
  kind: plain
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'No Show' AND r.requested_at >= '2026-06-08'
    AND r.requested_at < '2026-06-15'
- ask: Renewal meeting with Redmesa Hotels tomorrow. How much did they spend with us in 2025?
  kind: plain
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND a.name = 'Redmesa
    Hotels' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01'
  then:
  - ask: over how many trips
    kind: plain
    sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND a.name = 'Redmesa
      Hotels' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01'
  - ask: give me that by quarter
    kind: split
    sql: SELECT date(r.requested_at, 'start of month', '-' || ((strftime('%m', r.requested_at) - 1) % 3) || ' months'), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id =
      d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND a.name = 'Redmesa Hotels' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY date(r.requested_at,
      'start of month', '-' || ((strftime('%m', r.requested_at) - 1) % 3) || ' months')
- ask: what did we spend on gas last month
  kind: trap
  sql: null
- ask: total mileage on the EVs this year
  kind: plain
  sql: SELECT SUM(r.miles) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND d.vehicle_class
    = 'Electric' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16'
- ask: what did D-214 make in tips in 2024
  kind: plain
  sql: SELECT SUM(r.tip) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND d.badge = 'D-214'
    AND r.requested_at >= '2024-01-01' AND r.requested_at < '2025-01-01'
- ask: phone bookings in Salt Lake between May 10 and May 20
  kind: plain
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE c.name = 'Salt Lake City' AND r.channel = 'Phone'
    AND r.requested_at >= '2026-05-10' AND r.requested_at < '2026-05-21'
- ask: April fares everywhere except Denver and Phoenix
  kind: plain
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name NOT IN ('Denver',
    'Phoenix') AND r.requested_at >= '2026-04-01' AND r.requested_at < '2026-05-01'
- ask: how many people complained about being overcharged in March
  kind: plain
  sql: SELECT COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.reason = 'Overcharge' AND k.opened_on >= '2026-03-01' AND k.opened_on < '2026-04-01'
- ask: break down last week's bookings by status
  kind: split
  sql: SELECT r.status, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at >= '2026-06-08' AND
    r.requested_at < '2026-06-15' GROUP BY r.status
- ask: Can I see the monthly revenue trend for this year?
  kind: split
  sql: SELECT date(r.requested_at, 'start of month'), SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status
    = 'Completed' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY date(r.requested_at, 'start of month')
  then:
  - ask: corporate only
    kind: split
    sql: SELECT date(r.requested_at, 'start of month'), SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
      r.status = 'Completed' AND r.account_id IS NOT NULL AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY date(r.requested_at, 'start of month')
- ask: complaints by reason, Q1
  kind: split
  sql: SELECT k.reason, COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-01-01' AND k.opened_on < '2026-04-01' GROUP BY k.reason
  then:
  - ask: and what did each cost us in compensation
    kind: split
    sql: SELECT k.reason, SUM(k.compensation) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-01-01' AND k.opened_on < '2026-04-01' GROUP
      BY k.reason
- ask: trips per market and vehicle class for May
  kind: split
  sql: SELECT c.name, d.vehicle_class, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY c.name, d.vehicle_class
- ask: 2025 corporate revenue by industry
  kind: split
  sql: SELECT a.sector, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.account_id
    IS NOT NULL AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY a.sector
- ask: trips, revenue and avg fare by zone last month
  kind: split
  sql: SELECT r.pickup_zone, COUNT(*), SUM(r.fare), AVG(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status
    = 'Completed' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY r.pickup_zone
- ask: daily cancellations last week pls
  kind: split
  sql: SELECT date(r.requested_at), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Cancelled'
    AND r.requested_at >= '2026-06-08' AND r.requested_at < '2026-06-15' GROUP BY date(r.requested_at)
- ask: Las Vegas trips in May
  kind: trap
  sql: null
- ask: top 10 drivers by fares last month
  kind: ranking
  sql: SELECT d.badge, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY d.badge ORDER BY 2 DESC LIMIT 10
  then:
  - ask: just the top 3 in Tucson
    kind: ranking
    sql: SELECT d.badge, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name
      = 'Tucson' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY d.badge ORDER BY 2 DESC LIMIT 3
- ask: Who are our five biggest corporate accounts by revenue this year?
  kind: ranking
  sql: SELECT a.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.account_id
    IS NOT NULL AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY a.name ORDER BY 2 DESC LIMIT 5
- ask: which city had the worst wait times in May
  kind: ranking
  sql: SELECT c.name, AVG(r.wait_minutes) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND
    r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY c.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the best?
    kind: ranking
    sql: SELECT c.name, AVG(r.wait_minutes) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND
      r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY c.name ORDER BY 2 ASC LIMIT 1
- ask: 5 lowest rated drivers in 2025
  kind: ranking
  sql: SELECT d.badge, AVG(r.rating) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY d.badge ORDER BY 2 ASC LIMIT 5
- ask: most common complaint this year
  kind: ranking
  sql: SELECT k.reason, COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-01-01' AND k.opened_on < '2026-06-16' GROUP BY k.reason
    ORDER BY 2 DESC LIMIT 1
- ask: highest-grossing driver in each city for Q1
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT c.name, d.badge, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status
    = 'Completed' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01' GROUP BY c.name, d.badge) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) n FROM a) WHERE
    n <= 1
- ask: what was our record month for trips
  kind: ranking
  sql: SELECT date(r.requested_at, 'start of month'), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status
    = 'Completed' GROUP BY date(r.requested_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: where do we get the most pickups? by zone, trips ytd
  kind: ranking
  sql: SELECT r.pickup_zone, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY r.pickup_zone ORDER BY 2 DESC LIMIT 1
- ask: app vs phone bookings in May
  kind: compare
  sql: SELECT r.channel, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.channel IN ('App', 'Phone') AND
    r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY r.channel
  then:
  - ask: what about their cancellation rates
    kind: compare
    sql: SELECT r.channel, AVG(r.status = 'Cancelled') FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.channel IN
      ('App', 'Phone') AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY r.channel
- ask: Were trips up or down last week compared to the prior week?
  kind: compare
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >=
    '2026-06-08' AND r.requested_at < '2026-06-15' UNION ALL SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2026-06-01' AND r.requested_at < '2026-06-08'
- ask: revenue ytd vs last ytd
  kind: compare
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-01-01' AND r.requested_at < '2026-06-16' UNION ALL SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2025-06-16'
  then:
  - ask: for each market
    kind: compare
    sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id
      = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2025-06-16' GROUP BY c.name) SELECT a.k, a.v, b.v FROM
      a JOIN b ON b.k = a.k
- ask: is the average fare higher in Boise or Tucson this year
  kind: compare
  sql: SELECT c.name, AVG(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name
    IN ('Boise', 'Tucson') AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY c.name
- ask: complaints May v April
  kind: compare
  sql: SELECT COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-05-01' AND k.opened_on < '2026-06-01' UNION ALL SELECT COUNT(*)
    FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-04-01' AND k.opened_on < '2026-05-01'
- ask: how much revenue in Q1 came from drivers who started in 2025
  kind: beyond
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND d.started_on >=
    '2025-01-01' AND d.started_on < '2026-01-01' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01'
- ask: what share of bookings came in on the app last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.channel = 'App' AND r.requested_at
    >= '2026-05-01' AND r.requested_at < '2026-06-01') / (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01')
  then:
  - ask: in Boise
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.channel = 'App' AND c.name
      = 'Boise' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01') / (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts
      a ON a.id = r.account_id WHERE c.name = 'Boise' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01')
- ask: How much of our 2025 revenue was corporate, percentage-wise?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.account_id
    IS NOT NULL AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01') / (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN
    accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01')
- ask: revenue mix by car type, Q1
  kind: share
  sql: WITH a(k, v) AS (SELECT d.vehicle_class, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status
    = 'Completed' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01' GROUP BY d.vehicle_class) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: '% of active drivers that are electric'
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.vehicle_class = 'Electric' AND d.started_on <= '2026-06-15' AND (d.left_on IS NULL OR d.left_on > '2026-06-15'))
    / (SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on <= '2026-06-15' AND (d.left_on IS NULL OR d.left_on > '2026-06-15'))
- ask: what fraction of trips in May had a wait over 15 minutes
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.wait_minutes
    > 15 AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01') / (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a
    ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01')
- ask: airport share of fares by city this year
  kind: share
  sql: SELECT c.name, SUM(CASE WHEN r.pickup_zone = 'Airport' THEN r.fare ELSE 0 END) / SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts
    a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY c.name
- ask: how many unique passengers rode with us in Q1
  kind: trap
  sql: null
- ask: drivers with 5 or more complaints this year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT d.badge, COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-01-01' AND k.opened_on < '2026-06-16'
    GROUP BY d.badge) SELECT k, v FROM a WHERE v >= 5
  then:
  - ask: only in Denver
    kind: threshold
    sql: WITH a(k, v) AS (SELECT d.badge, COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE c.name = 'Denver' AND k.opened_on >= '2026-01-01' AND k.opened_on
      < '2026-06-16' GROUP BY d.badge) SELECT k, v FROM a WHERE v >= 5
- ask: Which accounts billed over $5k last year?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT a.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.account_id IS NOT NULL AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY a.name) SELECT k, v FROM a WHERE v > 5000
- ask: how many drivers did at least 12 trips in May
  kind: threshold
  sql: SELECT COUNT(*) FROM (WITH a(k, v) AS (SELECT d.badge, COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
    r.status = 'Completed' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY d.badge) SELECT k, v FROM a WHERE v >= 12)
- ask: number of rides longer than 25 miles last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.miles > 25 AND r.requested_at
    >= '2026-01-01' AND r.requested_at < '2026-04-01'
- ask: any cities with a cancel rate above 9% in April?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, AVG(r.status = 'Cancelled') FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at
    >= '2026-04-01' AND r.requested_at < '2026-05-01' GROUP BY c.name) SELECT k, v FROM a WHERE v > 0.09
- ask: who is rated under 4.4 stars so far this year, drivers I mean
  kind: threshold
  sql: WITH a(k, v) AS (SELECT d.badge, AVG(r.rating) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY d.badge) SELECT k, v FROM a WHERE v < 4.4
- ask: May revenue vs plan
  kind: target
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-05-01' AND r.requested_at < '2026-06-01' UNION ALL SELECT SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01'
  then:
  - ask: break it out by city
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month
      >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY c.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
  - ask: which ones fell short?
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month
      >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY c.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: Did SLC hit its number in Q1?
  kind: target
  sql: SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Salt
    Lake City' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01' UNION ALL SELECT SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE c.name = 'Salt Lake City' AND
    g.month >= '2026-01-01' AND g.month < '2026-04-01'
- ask: what's our revenue goal for this quarter
  kind: target
  sql: SELECT SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01'
- ask: target attainment % by city for 2025
  kind: target
  sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month >=
    '2025-01-01' AND g.month < '2026-01-01' GROUP BY c.name) SELECT a.k, a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: how many dollars over or under budget were we in April
  kind: target
  sql: SELECT (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-04-01' AND r.requested_at < '2026-05-01') - (SELECT SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month >= '2026-04-01' AND g.month < '2026-05-01')
- ask: best city against target last quarter
  kind: target
  sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(g.amount) FROM fare_targets g JOIN cities c ON c.id = g.city_id WHERE g.month >=
    '2026-01-01' AND g.month < '2026-04-01' GROUP BY c.name) SELECT a.k, a.v / b.v FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: revenue target for the app channel in May
  kind: trap
  sql: null
- ask: how many drivers are on the books right now
  kind: level
  sql: SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on <= '2026-06-15' AND (d.left_on IS NULL OR d.left_on > '2026-06-15')
  then:
  - ask: how many of them drive vans
    kind: level
    sql: SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.vehicle_class = 'Van' AND d.started_on <= '2026-06-15' AND (d.left_on IS NULL OR d.left_on > '2026-06-15')
- ask: driver headcount by city at the end of 2025
  kind: level
  sql: SELECT c.name, COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on <= '2025-12-31' AND (d.left_on IS NULL OR d.left_on > '2025-12-31') GROUP BY c.name
- ask: How many active drivers did Phoenix have on March 1?
  kind: level
  sql: SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE c.name = 'Phoenix' AND d.started_on <= '2026-03-01' AND (d.left_on IS NULL OR d.left_on > '2026-03-01')
- ask: active drivers today vs 6 months ago
  kind: level
  sql: SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on <= '2026-06-15' AND (d.left_on IS NULL OR d.left_on > '2026-06-15') UNION ALL SELECT COUNT(*) FROM drivers d JOIN
    cities c ON c.id = d.city_id WHERE d.started_on <= '2025-12-15' AND (d.left_on IS NULL OR d.left_on > '2025-12-15')
- ask: how many complaints are still open
  kind: level
  sql: SELECT COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.resolved_on IS NULL
  then:
  - ask: list the Denver ones
    kind: list
    sql: SELECT k.id FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.resolved_on IS NULL AND c.name = 'Denver'
- ask: how many drivers quit last year
  kind: second_time
  sql: SELECT COUNT(d.left_on) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.left_on >= '2025-01-01' AND d.left_on < '2026-01-01'
  then:
  - ask: and how many did we bring on?
    kind: second_time
    sql: SELECT COUNT(*) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on >= '2025-01-01' AND d.started_on < '2026-01-01'
- ask: complaints closed out in May
  kind: second_time
  sql: SELECT COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.resolved_on >= '2026-05-01' AND k.resolved_on < '2026-06-01'
- ask: How long did it take us to resolve complaints last quarter, on average?
  kind: second_time
  sql: SELECT AVG(k.days_to_resolve) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.resolved_on >= '2026-01-01' AND k.resolved_on < '2026-04-01'
  then:
  - ask: lost property ones
    kind: second_time
    sql: SELECT AVG(k.days_to_resolve) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.reason = 'Lost Property' AND k.resolved_on >= '2026-01-01' AND k.resolved_on
      < '2026-04-01'
- ask: which drivers have left this year
  kind: list
  sql: SELECT d.badge FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.left_on >= '2026-01-01' AND d.left_on < '2026-06-16'
- ask: who started driving for us in Q1?
  kind: list
  sql: SELECT d.badge FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.started_on >= '2026-01-01' AND d.started_on < '2026-04-01'
- ask: send me the cancelled bookings from yesterday
  kind: list
  sql: SELECT r.id FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Cancelled' AND r.requested_at >= '2026-06-14'
    AND r.requested_at < '2026-06-15'
- ask: list last week's trips with a fare over $80
  kind: list
  sql: SELECT r.id FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.fare > 80 AND r.requested_at
    >= '2026-06-08' AND r.requested_at < '2026-06-15'
- ask: which accounts had no trips last week
  kind: list
  sql: SELECT name FROM accounts WHERE id NOT IN (SELECT r.account_id FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
    r.status = 'Completed' AND r.account_id IS NOT NULL AND r.requested_at >= '2026-06-08' AND r.requested_at < '2026-06-15')
- ask: book me a car to the airport for 6am tomorrow
  kind: trap
  sql: null
- ask: how much did revenue grow in 2025, in %
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2025-01-01' AND r.requested_at < '2026-01-01') / (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2024-01-01' AND r.requested_at < '2025-01-01') - 1
  then:
  - ask: which city grew the fastest
    kind: growth
    sql: WITH a(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id
      = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2024-01-01' AND r.requested_at < '2025-01-01' GROUP BY c.name) SELECT a.k, a.v / b.v - 1
      FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: MoM trip growth Jan-May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(r.requested_at, 'start of month'), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2025-12-01' AND r.requested_at < '2026-06-01' GROUP BY date(r.requested_at, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER
    BY k) - 1 g FROM a) WHERE k >= '2026-01-01'
- ask: app bookings year over year growth for May
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.channel = 'App' AND r.requested_at
    >= '2026-05-01' AND r.requested_at < '2026-06-01') / (SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.channel = 'App' AND r.requested_at >= '2025-05-01' AND r.requested_at < '2025-06-01') - 1
- ask: week on week % change in fares last week
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-06-08' AND r.requested_at < '2026-06-15') / (SELECT SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2026-06-01' AND r.requested_at < '2026-06-08') - 1
- ask: how many trips a day did we average in April
  kind: average_per
  sql: SELECT COUNT(*) / 30.0 FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-04-01' AND r.requested_at < '2026-05-01'
- ask: revenue per driver last month
  kind: average_per
  sql: WITH a(k, v) AS (SELECT d.badge, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY d.badge) SELECT AVG(v) FROM a
  then:
  - ask: for executive cars
    kind: average_per
    sql: WITH a(k, v) AS (SELECT d.badge, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND d.vehicle_class = 'Executive' AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY d.badge) SELECT AVG(v) FROM a
- ask: What was the average monthly driver payout total in 2025?
  kind: average_per
  sql: SELECT SUM(r.driver_pay) / 12.0 FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2025-01-01' AND r.requested_at < '2026-01-01'
- ask: avg miles per trip from the airport this year
  kind: average_per
  sql: SELECT AVG(r.miles) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.pickup_zone
    = 'Airport' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16'
- ask: what's our take rate this quarter
  kind: derived
  sql: SELECT 1 - SUM(r.driver_pay) / SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-04-01' AND r.requested_at < '2026-06-16'
  then:
  - ask: by vehicle class
    kind: derived
    sql: SELECT d.vehicle_class, 1 - SUM(r.driver_pay) / SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
      r.status = 'Completed' AND r.requested_at >= '2026-04-01' AND r.requested_at < '2026-06-16' GROUP BY d.vehicle_class
- ask: revenue per mile in May
  kind: derived
  sql: SELECT SUM(r.fare) / SUM(r.miles) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND
    r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'
- ask: what was left of Q1 fares after driver pay
  kind: derived
  sql: SELECT SUM(r.fare) - SUM(r.driver_pay) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
    AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01'
- ask: complaints per 1,000 trips in 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2025-01-01' AND k.opened_on < '2026-01-01') / (SELECT
    COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at >= '2025-01-01'
    AND r.requested_at < '2026-01-01') * 1000
- ask: what does a typical ride cost on average? last 3 months
  kind: derived
  sql: SELECT AVG(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-03-01' AND r.requested_at < '2026-06-01'
- ask: when was Tarnwick Law's most recent trip
  kind: beyond
  sql: SELECT MAX(r.requested_at) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND a.name
    = 'Tarnwick Law'
- ask: cancelation rate last wk
  kind: rate
  sql: SELECT AVG(r.status = 'Cancelled') FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at >= '2026-06-08'
    AND r.requested_at < '2026-06-15'
  then:
  - ask: by channel?
    kind: rate
    sql: SELECT r.channel, AVG(r.status = 'Cancelled') FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at
      >= '2026-06-08' AND r.requested_at < '2026-06-15' GROUP BY r.channel
- ask: How long are riders waiting downtown this month?
  kind: rate
  sql: SELECT AVG(r.wait_minutes) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.pickup_zone
    = 'Downtown' AND r.requested_at >= '2026-06-01' AND r.requested_at < '2026-06-16'
- ask: avg star rating by month this year
  kind: rate
  sql: SELECT date(r.requested_at, 'start of month'), AVG(r.rating) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
    r.status = 'Completed' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY date(r.requested_at, 'start of month')
- ask: complaints by pickup zone this year
  kind: trap
  sql: null
- ask: bookings so far this month
  kind: running_total
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at >= '2026-06-01' AND r.requested_at
    < '2026-06-16'
  then:
  - ask: are we ahead of the same point last month?
    kind: compare
    sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at >= '2026-06-01' AND r.requested_at
      < '2026-06-16' UNION ALL SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.requested_at >= '2026-05-01'
      AND r.requested_at < '2026-05-16'
- ask: cumulative revenue month by month in 2025
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(r.requested_at, 'start of month'), SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2025-01-01' AND r.requested_at < '2026-01-01' GROUP BY date(r.requested_at, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: goodwill credits YTD through May
  kind: running_total
  sql: SELECT SUM(k.compensation) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-01-01' AND k.opened_on < '2026-06-01'
- ask: healthcare trips in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND a.sector = 'Healthcare'
    AND r.requested_at >= '2026-03-17' AND r.requested_at < '2026-06-15'
- ask: TTM revenue by city
  kind: rolling
  sql: SELECT c.name, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2025-06-01' AND r.requested_at < '2026-06-01' GROUP BY c.name
- ask: trips week by week, past 8 weeks
  kind: rolling
  sql: SELECT date(r.requested_at, '-6 days', 'weekday 1'), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
    r.status = 'Completed' AND r.requested_at >= '2026-04-20' AND r.requested_at < '2026-06-15' GROUP BY date(r.requested_at, '-6 days', 'weekday 1')
- ask: 3-month rolling average of revenue, January to May
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(r.requested_at, 'start of month'), SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id
    WHERE r.status = 'Completed' AND r.requested_at >= '2025-11-01' AND r.requested_at < '2026-06-01' GROUP BY date(r.requested_at, 'start of month')) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k
    ROWS 2 PRECEDING) m FROM a) WHERE k >= '2026-01-01'
- ask: how many accidents have we had this year
  kind: trap
  sql: null
- ask: what hour of the day do we get the most bookings? this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', r.requested_at) AS INTEGER), COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE
    r.requested_at >= '2026-01-01' AND r.requested_at < '2026-06-16' GROUP BY CAST(strftime('%H', r.requested_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: revenue by day of week in May
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', r.requested_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, SUM(r.fare) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND r.requested_at
    >= '2026-05-01' AND r.requested_at < '2026-06-01' GROUP BY CASE strftime('%w', r.requested_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4'
    THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: trips on Fridays after 6pm last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND strftime('%w', r.requested_at)
    = '5' AND strftime('%H', r.requested_at) >= '18' AND r.requested_at >= '2026-01-01' AND r.requested_at < '2026-04-01'
- ask: average wait on weekends in April
  kind: weekday_hour
  sql: SELECT AVG(r.wait_minutes) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND strftime('%w',
    r.requested_at) IN ('0', '6') AND r.requested_at >= '2026-04-01' AND r.requested_at < '2026-05-01'
- ask: median wait time last month
  kind: percentile
  sql: WITH a(v) AS (SELECT r.wait_minutes FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND
    r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'), o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v
    * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: 90th percentile?
    kind: percentile
    sql: WITH a(v) AS (SELECT r.wait_minutes FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed'
      AND r.requested_at >= '2026-05-01' AND r.requested_at < '2026-06-01'), o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT
      SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: longest it's taken to resolve a complaint this year
  kind: percentile
  sql: SELECT MAX(k.days_to_resolve) FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.resolved_on >= '2026-01-01' AND k.resolved_on < '2026-06-16'
- ask: how many drivers left within a year of starting
  kind: beyond
  sql: SELECT COUNT(d.left_on) FROM drivers d JOIN cities c ON c.id = d.city_id WHERE d.left_on < date(d.started_on, '+1 year')
- ask: which drivers got a complaint in both April and May
  kind: beyond
  sql: SELECT d.badge FROM complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-04-01' AND k.opened_on < '2026-05-01' INTERSECT SELECT d.badge FROM
    complaints k JOIN drivers d ON d.id = k.driver_id JOIN cities c ON c.id = d.city_id WHERE k.opened_on >= '2026-05-01' AND k.opened_on < '2026-06-01'
- ask: what's our market share vs Uber in Denver
  kind: trap
  sql: null
- ask: 'Quick one for the ops review: how many stadium pickups did we complete in Phoenix in Q4?'
  kind: plain
  sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Phoenix'
    AND r.pickup_zone = 'Stadium' AND r.requested_at >= '2025-10-01' AND r.requested_at < '2026-01-01'
  then:
  - ask: sorry, I meant Denver
    kind: plain
    sql: SELECT COUNT(*) FROM rides r JOIN drivers d ON d.id = r.driver_id JOIN cities c ON c.id = d.city_id LEFT JOIN accounts a ON a.id = r.account_id WHERE r.status = 'Completed' AND c.name = 'Denver'
      AND r.pickup_zone = 'Stadium' AND r.requested_at >= '2025-10-01' AND r.requested_at < '2026-01-01'
