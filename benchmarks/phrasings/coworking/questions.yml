# Model-labelled.
today: 2026-09-17
cases:
- ask: what did we bill in August?
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01' AND i.issued_date
    < '2026-09-01'
  then:
  - ask: Berlin only
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01' AND i.issued_date
      < '2026-09-01' AND l.city = 'Berlin'
  - ask: split by building pls
    kind: split
    sql: SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01'
      AND i.issued_date < '2026-09-01' AND l.city = 'Berlin' GROUP BY g0
  - ask: how does that compare to July
    kind: compare
    sql: SELECT a.g0, a.v, b.v FROM (SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date
      >= '2026-08-01' AND i.issued_date < '2026-09-01' AND l.city = 'Berlin' GROUP BY g0) a LEFT JOIN (SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations
      l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-07-01' AND i.issued_date < '2026-08-01' AND l.city = 'Berlin' GROUP BY g0) b ON a.g0 = b.g0
- ask: Morning! How many tours did we do last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-09-07' AND t.tour_date < '2026-09-14'
  then:
  - ask: and the week before?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-08-31' AND t.tour_date < '2026-09-07'
- ask: canal house revenue Q2
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND i.issued_date
    < '2026-07-01' AND l.name = 'Canal House'
- ask: how many private office move ins have we had this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-01-01' AND m.joined_date < '2026-09-18' AND m.plan = 'Private Office'
- ask: boardroom bookngs last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01'
    AND b.room_type = 'Boardroom'
- ask: need the parking revenue number for H1 for the board deck
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date
    < '2026-07-01' AND i.stream = 'Parking'
- ask: ancillary revenue in Amsterdam last quarter
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND i.issued_date
    < '2026-07-01' AND i.stream <> 'Membership' AND l.city = 'Amsterdam'
- ask: no shows yesterday?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status = 'no_show' AND b.start_at >= '2026-09-16' AND b.start_at < '2026-09-17'
- ask: 2025 revenue excluding Dublin
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01' AND i.issued_date
    < '2026-01-01' AND l.city <> 'Dublin'
- ask: how many members did we lose in July
  kind: plain
  sql: SELECT COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-07-01' AND m.left_date < '2026-08-01'
- ask: room hours at the Foundry between 1 and 15 August
  kind: plain
  sql: SELECT SUM(b.hours) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at
    < '2026-08-16' AND l.name = 'The Foundry'
- ask: broker tours in Lisbon since June 1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-06-01' AND t.tour_date < '2026-09-18' AND t.source = 'Broker' AND l.city = 'Lisbon'
- ask: how are people rating the podcast booth this year
  kind: plain
  sql: SELECT AVG(b.rating) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.start_at >= '2026-01-01' AND b.start_at < '2026-09-18' AND b.room_type
    = 'Podcast Booth'
- ask: revenue by city last quarter
  kind: split
  sql: SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND
    i.issued_date < '2026-07-01' GROUP BY g0
  then:
  - ask: same for Q1
    kind: split
    sql: SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01'
      AND i.issued_date < '2026-04-01' GROUP BY g0
- ask: can I get move-ins month by month for 2025
  kind: split
  sql: SELECT date(m.joined_date, 'start of month') AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2025-01-01' AND m.joined_date < '2026-01-01' GROUP
    BY g0
- ask: move outs by reason this year
  kind: split
  sql: SELECT m.leave_reason AS g0, COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-01-01' AND m.left_date < '2026-09-18' GROUP BY g0
- ask: weekly tours, last 6 weeks
  kind: split
  sql: SELECT date(t.tour_date, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-08-03' AND t.tour_date < '2026-09-14' GROUP
    BY g0
- ask: bookings by city and room type in August
  kind: split
  sql: SELECT l.city AS g0, b.room_type AS g1, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >=
    '2026-08-01' AND b.start_at < '2026-09-01' GROUP BY g0, g1
- ask: quarterly revenue for Printworks last year
  kind: split
  sql: SELECT date(i.issued_date, 'start of month', '-' || ((strftime('%m', i.issued_date) - 1) % 3) || ' months') AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations
    l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01' AND i.issued_date < '2026-01-01' AND l.name = 'Printworks' GROUP BY g0
- ask: move-ins and move-outs for each site in Q2
  kind: split
  sql: SELECT a.g0, a.v, b.v FROM (SELECT l.name AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-04-01' AND m.joined_date < '2026-07-01' GROUP BY
    g0) a LEFT JOIN (SELECT l.name AS g0, COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01' GROUP BY g0) b
    ON a.g0 = b.g0
- ask: where did our tours come from last month, by source
  kind: split
  sql: SELECT t.source AS g0, COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-08-01' AND t.tour_date < '2026-09-01' GROUP BY g0
- ask: top 5 members by revenue YTD
  kind: ranking
  sql: SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND
    i.issued_date < '2026-09-18' GROUP BY g0 ORDER BY v DESC LIMIT 5
  then:
  - ask: make it 10
    kind: ranking
    sql: SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01'
      AND i.issued_date < '2026-09-18' GROUP BY g0 ORDER BY v DESC LIMIT 10
  - ask: only tech companies
    kind: ranking
    sql: SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01'
      AND i.issued_date < '2026-09-18' AND m.industry = 'Tech' GROUP BY g0 ORDER BY v DESC LIMIT 10
- ask: which building has the lowest occupancy?
  kind: ranking
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations
    l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_total) AS v FROM
    desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0)) GROUP BY g0 ORDER BY v LIMIT 1
- ask: what was our best month for revenue in 2025
  kind: ranking
  sql: SELECT date(i.issued_date, 'start of month') AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date
    >= '2025-01-01' AND i.issued_date < '2026-01-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: top 2 members in each city by revenue last year
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT l.city AS g0, m.name AS g1, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id
    JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01' AND i.issued_date < '2026-01-01' GROUP BY g0, g1)) WHERE n <= 2
- ask: worst site for no-show rate last quarter
  kind: ranking
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.name AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id =
    b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status = 'no_show' AND b.start_at >= '2026-04-01' AND b.start_at < '2026-07-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT
    l.name AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-04-01' AND b.start_at
    < '2026-07-01' GROUP BY g0)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: which lead source had the best close rate in 2025
  kind: ranking
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT t.source AS g0, COUNT(t.signed_date) AS v FROM tours t JOIN locations
    l ON l.id = t.location_id WHERE t.tour_date >= '2025-01-01' AND t.tour_date < '2026-01-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT t.source AS g0, COUNT(*) AS v FROM tours t JOIN locations
    l ON l.id = t.location_id WHERE t.tour_date >= '2025-01-01' AND t.tour_date < '2026-01-01' GROUP BY g0)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: bottom 3 locations on revenue in August
  kind: ranking
  sql: SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01' AND
    i.issued_date < '2026-09-01' GROUP BY g0 ORDER BY v LIMIT 3
- ask: tours August vs July
  kind: compare
  sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-08-01' AND t.tour_date < '2026-09-01' UNION ALL SELECT COUNT(*) AS v FROM tours t JOIN locations
    l ON l.id = t.location_id WHERE t.tour_date >= '2026-07-01' AND t.tour_date < '2026-08-01'
- ask: Lisbon vs Dublin revenue this year
  kind: compare
  sql: SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND
    i.issued_date < '2026-09-18' AND l.city IN ('Lisbon', 'Dublin') GROUP BY g0
- ask: how did Q2 move-ins stack up against Q2 last year?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-04-01' AND m.joined_date < '2026-07-01' UNION ALL SELECT COUNT(*) AS v FROM members m JOIN
    locations l ON l.id = m.location_id WHERE m.joined_date >= '2025-04-01' AND m.joined_date < '2025-07-01'
- ask: were room bookings up or down last week compared with the previous week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-09-07' AND b.start_at < '2026-09-14'
    UNION ALL SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-31' AND b.start_at
    < '2026-09-07'
- ask: occupancy in August vs August 2025
  kind: compare
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id
    WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-08-01' AND snapshot_date < '2026-09-01')) UNION ALL SELECT 1 AS k, v FROM (SELECT SUM(s.desks_total)
    AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-08-01' AND snapshot_date < '2026-09-01')))
    UNION ALL SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id
    = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2025-08-01' AND snapshot_date < '2025-09-01')) UNION ALL SELECT 1 AS k, v FROM (SELECT
    SUM(s.desks_total) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2025-08-01' AND
    snapshot_date < '2025-09-01')))
- ask: what % of revenue was ancillary last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND
    i.issued_date < '2026-07-01' AND i.stream <> 'Membership') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <>
    'void' AND i.issued_date >= '2026-04-01' AND i.issued_date < '2026-07-01')
- ask: revenue mix by plan in August
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT m.plan AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void'
    AND i.issued_date >= '2026-08-01' AND i.issued_date < '2026-09-01' GROUP BY g0)
  then:
  - ask: and in Berlin?
    kind: share
    sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT m.plan AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <>
      'void' AND i.issued_date >= '2026-08-01' AND i.issued_date < '2026-09-01' AND l.city = 'Berlin' GROUP BY g0)
- ask: what share of our members are on hot desks
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-09-17' AND (m.left_date IS NULL OR m.left_date > '2026-09-17') AND m.plan =
    'Hot Desk') / (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-09-17' AND (m.left_date IS NULL OR m.left_date > '2026-09-17'))
- ask: percent of tours that came from brokers this year
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-01-01' AND t.tour_date < '2026-09-18' AND t.source = 'Broker') / (SELECT COUNT(*)
    AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-01-01' AND t.tour_date < '2026-09-18')
- ask: each city's share of booked hours in 2025
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT l.city AS g0, SUM(b.hours) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled'
    AND b.start_at >= '2025-01-01' AND b.start_at < '2026-01-01' GROUP BY g0)
- ask: members we billed more than €90k last year
  kind: threshold
  sql: SELECT * FROM (SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >=
    '2025-01-01' AND i.issued_date < '2026-01-01' GROUP BY g0) WHERE v > 90000
- ask: any buildings under 88% occupancy?
  kind: threshold
  sql: SELECT * FROM (SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_occupied) AS v FROM desk_snapshots
    s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_total)
    AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0)) GROUP BY g0) WHERE v < 0.88
- ask: how many members made at least 4 bookings in August
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT m.name AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled'
    AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01' GROUP BY g0) WHERE v >= 4)
- ask: how many bookings ran longer than 3 hours last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01'
    AND b.hours > 3
- ask: which sites did over 350k in revenue in Q2
  kind: threshold
  sql: SELECT * FROM (SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >=
    '2026-04-01' AND i.issued_date < '2026-07-01' GROUP BY g0) WHERE v > 350000
- ask: avg bookings per day in August
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01'
    AND b.start_at < '2026-09-01')
- ask: average monthly revenue last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01'
    AND i.issued_date < '2026-01-01')
  then:
  - ask: just for Old Mill
    kind: average_per
    sql: SELECT v / 12.0 FROM (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01'
      AND i.issued_date < '2026-01-01' AND l.name = 'Old Mill')
- ask: how many tours a week are we averaging over the last 8 weeks
  kind: average_per
  sql: SELECT v / 8.0 FROM (SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-07-20' AND t.tour_date < '2026-09-14')
- ask: average revenue per member in July
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date
    >= '2026-07-01' AND i.issued_date < '2026-08-01' GROUP BY g0)
- ask: net adds last quarter
  kind: derived
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) - TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date
    >= '2026-04-01' AND m.joined_date < '2026-07-01') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-04-01'
    AND m.left_date < '2026-07-01'))
  then:
  - ask: by city
    kind: derived
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) - TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.city AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id
      = m.location_id WHERE m.joined_date >= '2026-04-01' AND m.joined_date < '2026-07-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT l.city AS g0, COUNT(m.left_date) AS v FROM members m JOIN
      locations l ON l.id = m.location_id WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01' GROUP BY g0)) GROUP BY g0
- ask: what's our occupancy
  kind: derived
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id
    WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots)) UNION ALL SELECT 1 AS k, v FROM (SELECT SUM(s.desks_total) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id
    WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots)))
  then:
  - ask: by building?
    kind: derived
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN
      locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT l.name AS g0, SUM(s.desks_total)
      AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) GROUP BY g0)) GROUP BY g0
- ask: net adds for dedicated desks in 2025
  kind: derived
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) - TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date
    >= '2025-01-01' AND m.joined_date < '2026-01-01' AND m.plan = 'Dedicated Desk') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id
    WHERE m.left_date >= '2025-01-01' AND m.left_date < '2026-01-01' AND m.plan = 'Dedicated Desk'))
- ask: Harbour Point occupancy rate by month this year
  kind: derived
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT date(s.snapshot_date, 'start of month') AS g0, SUM(s.desks_occupied)
    AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-01-01' AND snapshot_date < '2026-09-18'
    GROUP BY date(snapshot_date, 'start of month')) AND l.name = 'Harbour Point' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT date(s.snapshot_date, 'start of month') AS g0, SUM(s.desks_total)
    AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-01-01' AND snapshot_date < '2026-09-18'
    GROUP BY date(snapshot_date, 'start of month')) AND l.name = 'Harbour Point' GROUP BY g0)) GROUP BY g0
- ask: year to date revenue
  kind: running_total
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date
    < '2026-09-18'
  then:
  - ask: vs same period last year
    kind: running_total
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date
      < '2026-09-18' UNION ALL SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01'
      AND i.issued_date < '2025-09-18'
- ask: MTD tours
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-09-01' AND t.tour_date < '2026-09-18'
- ask: cumulative move-ins by month this year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(m.joined_date, 'start of month') AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-01-01'
    AND m.joined_date < '2026-09-18' GROUP BY g0)
- ask: running total of cash received by month for 2025
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(i.paid_date, 'start of month') AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id
    WHERE i.paid_date >= '2025-01-01' AND i.paid_date < '2026-01-01' GROUP BY g0)
- ask: new members so far this quarter
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-07-01' AND m.joined_date < '2026-09-18'
- ask: room bookings over the last 30 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-18' AND b.start_at < '2026-09-17'
- ask: trailing twelve month revenue for Glasshouse
  kind: rolling
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-09-01' AND i.issued_date
    < '2026-09-01' AND l.name = 'Glasshouse'
- ask: 3-month moving avg of tours in 2025
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(t.tour_date, 'start of month') AS g0, COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE
    t.tour_date >= '2024-11-01' AND t.tour_date < '2026-01-01' GROUP BY g0)) WHERE g0 >= '2025-01-01'
- ask: leavers in the past 90 days by plan
  kind: rolling
  sql: SELECT m.plan AS g0, COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-06-19' AND m.left_date < '2026-09-17' GROUP BY g0
- ask: month on month revenue growth, last 6 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(i.issued_date, 'start of month') AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id
    JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-02-01' AND i.issued_date < '2026-09-01' GROUP BY g0)) WHERE g0 >= '2026-03-01'
- ask: YoY revenue growth for Q2
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND
    i.issued_date < '2026-07-01') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >=
    '2025-04-01' AND i.issued_date < '2025-07-01') - 1
- ask: which city grew revenue the fastest in Q2 vs Q1
  kind: growth
  sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void'
    AND i.issued_date >= '2026-04-01' AND i.issued_date < '2026-07-01' GROUP BY g0) a JOIN (SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l
    ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date < '2026-04-01' GROUP BY g0) b ON a.g0 = b.g0 ORDER BY 2 DESC LIMIT 1
- ask: by what % did booked hours grow in August over July
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.hours) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND
    b.start_at < '2026-09-01') / (SELECT SUM(b.hours) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-07-01'
    AND b.start_at < '2026-08-01') - 1
- ask: how many active members do we have right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-09-17' AND (m.left_date IS NULL OR m.left_date > '2026-09-17')
  then:
  - ask: by plan
    kind: level
    sql: SELECT m.plan AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-09-17' AND (m.left_date IS NULL OR m.left_date > '2026-09-17') GROUP BY g0
  - ask: and at the end of last year?
    kind: level
    sql: SELECT m.plan AS g0, COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2025-12-31' AND (m.left_date IS NULL OR m.left_date > '2025-12-31') GROUP BY g0
- ask: occupied desks at end of June
  kind: level
  sql: SELECT SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-06-01'
    AND snapshot_date < '2026-07-01')
- ask: occupied desks by quarter in 2025
  kind: level
  sql: SELECT date(s.snapshot_date, 'start of month', '-' || ((strftime('%m', s.snapshot_date) - 1) % 3) || ' months') AS g0, SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id =
    s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2025-01-01' AND snapshot_date < '2026-01-01' GROUP BY date(snapshot_date, 'start of month',
    '-' || ((strftime('%m', snapshot_date) - 1) % 3) || ' months')) GROUP BY g0
- ask: what's our total capacity in Amsterdam
  kind: level
  sql: SELECT SUM(s.desks_total) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots) AND l.city = 'Amsterdam'
- ask: member count at Tram Depot on 1 March
  kind: level
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-03-01' AND (m.left_date IS NULL OR m.left_date > '2026-03-01') AND l.name = 'Tram Depot'
- ask: occupied desks last quarter
  kind: level
  sql: SELECT SUM(s.desks_occupied) AS v FROM desk_snapshots s JOIN locations l ON l.id = s.location_id WHERE s.snapshot_date IN (SELECT MAX(snapshot_date) FROM desk_snapshots WHERE snapshot_date >= '2026-04-01'
    AND snapshot_date < '2026-07-01')
- ask: median booking length last month
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, b.hours AS v FROM bookings b JOIN members m
    ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p90 booking length by room type in Q2
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT b.room_type AS g, b.hours AS v FROM bookings b JOIN
    members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-04-01' AND b.start_at < '2026-07-01') WHERE v IS NOT NULL) SELECT g, SUM(v
    * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g
- ask: longest booking we had in August?
  kind: percentile
  sql: SELECT MAX(b.hours) FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01'
- ask: revenue against budget for August
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01' AND i.issued_date
    < '2026-09-01' UNION ALL SELECT SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-08-01' AND u.month < '2026-09-01'
  then:
  - ask: per building
    kind: target
    sql: SELECT a.g0, a.v, b.v FROM (SELECT l.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date
      >= '2026-08-01' AND i.issued_date < '2026-09-01' GROUP BY g0) a LEFT JOIN (SELECT l.name AS g0, SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-08-01'
      AND u.month < '2026-09-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: did Dublin make budget in Q2?
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND i.issued_date
    < '2026-07-01' AND l.city = 'Dublin' UNION ALL SELECT SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-04-01' AND u.month < '2026-07-01' AND l.city =
    'Dublin'
- ask: what's the full year budget for 2026
  kind: target
  sql: SELECT SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-01-01' AND u.month < '2027-01-01'
- ask: budget attainment by city last quarter
  kind: target
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.city AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id
    = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-04-01' AND i.issued_date < '2026-07-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT
    l.city AS g0, SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-04-01' AND u.month < '2026-07-01' GROUP BY g0)) GROUP BY g0
- ask: what's the budget for next month
  kind: target
  sql: SELECT SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-10-01' AND u.month < '2026-11-01'
- ask: Q4 2026 budget for The Foundry
  kind: target
  sql: SELECT SUM(u.amount) AS v FROM budgets u JOIN locations l ON l.id = u.location_id WHERE u.month >= '2026-10-01' AND u.month < '2027-01-01' AND l.name = 'The Foundry'
- ask: churn rate last quarter
  kind: rate
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id
    WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <=
    '2026-03-31' AND (m.left_date IS NULL OR m.left_date > '2026-03-31')))
  then:
  - ask: by plan?
    kind: rate
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT m.plan AS g0, COUNT(m.left_date) AS v FROM members m JOIN locations
      l ON l.id = m.location_id WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT m.plan AS g0, COUNT(*) AS v FROM members m JOIN
      locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-03-31' AND (m.left_date IS NULL OR m.left_date > '2026-03-31') GROUP BY g0)) GROUP BY g0
- ask: tour conversion for referrals in 2025
  kind: rate
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(t.signed_date) AS v FROM tours t JOIN locations l ON l.id = t.location_id
    WHERE t.tour_date >= '2025-01-01' AND t.tour_date < '2026-01-01' AND t.source = 'Referral') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id
    WHERE t.tour_date >= '2025-01-01' AND t.tour_date < '2026-01-01' AND t.source = 'Referral'))
- ask: whats the no show rate by room type this year
  kind: rate
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT b.room_type AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id
    = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status = 'no_show' AND b.start_at >= '2026-01-01' AND b.start_at < '2026-09-18' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT
    b.room_type AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-01-01' AND b.start_at
    < '2026-09-18' GROUP BY g0)) GROUP BY g0
- ask: Berlin churn rate in August
  kind: rate
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(m.left_date) AS v FROM members m JOIN locations l ON l.id = m.location_id
    WHERE m.left_date >= '2026-08-01' AND m.left_date < '2026-09-01' AND l.city = 'Berlin') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id
    WHERE m.joined_date <= '2026-07-31' AND (m.left_date IS NULL OR m.left_date > '2026-07-31') AND l.city = 'Berlin'))
- ask: how much cash came in last week
  kind: second_time
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.paid_date >= '2026-09-07' AND i.paid_date < '2026-09-14'
- ask: billings vs collections in August
  kind: second_time
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-08-01' AND i.issued_date
    < '2026-09-01' UNION ALL SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.paid_date >= '2026-08-01' AND i.paid_date < '2026-09-01'
- ask: how much did members actually pay us in July?
  kind: second_time
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.paid_date >= '2026-07-01' AND i.paid_date < '2026-08-01'
- ask: cash received by month this year
  kind: second_time
  sql: SELECT date(i.paid_date, 'start of month') AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.paid_date >= '2026-01-01'
    AND i.paid_date < '2026-09-18' GROUP BY g0
- ask: bookings by day of the week in Q2
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', b.start_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-04-01' AND b.start_at
    < '2026-07-01' GROUP BY g0
- ask: what's the busiest hour for room bookings this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', b.start_at) AS INTEGER) AS g0, COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled'
    AND b.start_at >= '2026-01-01' AND b.start_at < '2026-09-18' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: weekend bookings last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at < '2026-09-01'
    AND strftime('%w', b.start_at) IN ('0', '6')
- ask: how many tours did we have on Tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2026-09-15' AND t.tour_date < '2026-09-16'
- ask: booked hours on Fridays in August
  kind: weekday_hour
  sql: SELECT SUM(b.hours) AS v FROM bookings b JOIN members m ON m.id = b.member_id JOIN locations l ON l.id = m.location_id WHERE b.status <> 'cancelled' AND b.start_at >= '2026-08-01' AND b.start_at
    < '2026-09-01' AND strftime('%w', b.start_at) = '5'
- ask: who moved out last month?
  kind: list
  sql: SELECT m.name FROM members m JOIN locations l ON l.id = m.location_id WHERE m.left_date >= '2026-08-01' AND m.left_date < '2026-09-01'
- ask: list the new members in Lisbon this quarter
  kind: list
  sql: SELECT m.name FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-07-01' AND m.joined_date < '2026-09-18' AND l.city = 'Lisbon'
- ask: show me the overdue invoices at Printworks
  kind: list
  sql: SELECT i.id FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.status = 'unpaid' AND i.due_date < '2026-09-17' AND l.name
    = 'Printworks'
- ask: which building is Pipit Studio in?
  kind: list
  sql: SELECT l.name FROM members m JOIN locations l ON l.id = m.location_id WHERE m.name = 'Pipit Studio'
- ask: which large teams joined in Q2
  kind: list
  sql: SELECT m.name FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-04-01' AND m.joined_date < '2026-07-01' AND m.desks >= 10
- ask: how much has Tansy Partners been billed this year
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date
    < '2026-09-18' AND m.name = 'Tansy Partners'
- ask: revenue and move-ins for Q1 please
  kind: plain
  sql: SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2026-01-01' AND i.issued_date
    < '2026-04-01'), (SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2026-01-01' AND m.joined_date < '2026-04-01')
- ask: what % of 2025 revenue came from our 20 biggest members
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void' AND i.issued_date >= '2025-01-01'
    AND i.issued_date < '2026-01-01') FROM (SELECT m.name AS g0, SUM(i.amount) AS v FROM invoices i JOIN members m ON m.id = i.member_id JOIN locations l ON l.id = m.location_id WHERE i.status <> 'void'
    AND i.issued_date >= '2025-01-01' AND i.issued_date < '2026-01-01' GROUP BY g0 ORDER BY v DESC LIMIT 20)
- ask: of the members who joined in 2025, how many are still with us?
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date >= '2025-01-01' AND m.joined_date < '2026-01-01' AND m.left_date IS NULL
- ask: average days from tour to signature for tours in 2025
  kind: beyond
  sql: SELECT AVG(julianday(t.signed_date) - julianday(t.tour_date)) FROM tours t JOIN locations l ON l.id = t.location_id WHERE t.tour_date >= '2025-01-01' AND t.tour_date < '2026-01-01'
- ask: how many current members have never booked a room
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM members m JOIN locations l ON l.id = m.location_id WHERE m.joined_date <= '2026-09-17' AND (m.left_date IS NULL OR m.left_date > '2026-09-17') AND m.id NOT IN (SELECT member_id
    FROM bookings)
- ask: how many room bookings got cancelled for August
  kind: beyond
  sql: SELECT COUNT(*) FROM bookings WHERE status = 'cancelled' AND start_at >= '2026-08-01' AND start_at < '2026-09-01'
- ask: EBITDA by building last quarter
  kind: trap
  sql: null
- ask: how much rent did we pay our landlords in August
  kind: trap
  sql: null
- ask: revenue in Madrid last month
  kind: trap
  sql: null
- ask: what was the budget for last week
  kind: trap
  sql: null
- ask: tours in 2020
  kind: trap
  sql: null
- ask: move Pipit Studio to a hot desk plan
  kind: trap
  sql: null
- ask: August revenue in US dollars
  kind: trap
  sql: null
- ask: what's our NPS
  kind: trap
  sql: null
- ask: tours by room type last month
  kind: trap
  sql: null
- ask: daily occupancy for last week
  kind: trap
  sql: null
