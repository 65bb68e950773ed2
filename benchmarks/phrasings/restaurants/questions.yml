# Model-labelled.
today: 2025-10-16
cases:
- ask: what did we take last week
  kind: plain
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13'
  then:
  - ask: split by site pls
    kind: split
    sql: SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' GROUP BY 1
  - ask: only dinner
    kind: split
    sql: SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' AND b.service = 'dinner' GROUP BY
      1
- ask: morning! how many people did we feed yesterday?
  kind: plain
  sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-15' AND b.opened_at < '2025-10-16'
  then:
  - ask: how many of those were at lunch
    kind: plain
    sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-15' AND b.opened_at < '2025-10-16' AND b.service = 'lunch'
- ask: tallow yard takings sept
  kind: plain
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.name = 'Tallow Yard'
  then:
  - ask: same for saltmarsh
    kind: plain
    sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.name = 'Saltmarsh'
  - ask: how does that compare with august
    kind: compare
    sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.name = 'Saltmarsh' UNION ALL SELECT SUM(b.total)
      AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01' AND r.name = 'Saltmarsh'
- ask: covres in leeds last month
  kind: plain
  sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.city = 'Leeds'
  then:
  - ask: same month last year?
    kind: plain
    sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-09-01' AND b.opened_at < '2024-10-01' AND r.city = 'Leeds'
- ask: how much did people tip in august
  kind: plain
  sql: SELECT SUM(b.tip) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01'
  then:
  - ask: which restaurant got the most
    kind: ranking
    sql: SELECT r.name AS k, SUM(b.tip) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: how many bookings didnt show up last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'no-show' AND v.reserved_for >= '2025-10-06' AND v.reserved_for
    < '2025-10-13'
  then:
  - ask: by channel
    kind: split
    sql: SELECT v.channel AS k, COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'no-show' AND v.reserved_for >= '2025-10-06'
      AND v.reserved_for < '2025-10-13' GROUP BY 1
- ask: what did we spend on wages in q3
  kind: plain
  sql: SELECT SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-07-01' AND h.starts_at < '2025-10-01'
  then:
  - ask: kitchen only
    kind: plain
    sql: SELECT SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-07-01' AND h.starts_at < '2025-10-01' AND e.role
      IN ('chef', 'porter')
  - ask: and FOH?
    kind: plain
    sql: SELECT SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-07-01' AND h.starts_at < '2025-10-01' AND e.role
      IN ('server', 'host', 'bartender')
- ask: how much did the terrace bring in from june to august
  kind: plain
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-06-01' AND b.opened_at < '2025-09-01' AND b.area = 'terrace'
- ask: how many different guests had a reservation with us in september
  kind: plain
  sql: SELECT COUNT(DISTINCT v.guest_id) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-09-01' AND v.reserved_for
    < '2025-10-01'
- ask: how many big groups did we have down for last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-09-01' AND v.reserved_for < '2025-10-01' AND
    v.party_size >= 8
- ask: sales last month everywhere except london
  kind: plain
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.city <> 'London'
- ask: how many shifts were marked late in leeds in sept
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at < '2025-10-01' AND h.attendance
    = 'late' AND r.city = 'Leeds'
- ask: how many times did staff turn up late last week
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-10-06' AND h.starts_at < '2025-10-13' AND h.attendance
    = 'late'
  then:
  - ask: break it down by site
    kind: value_word
    sql: SELECT r.name AS k, COUNT(*) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-10-06' AND h.starts_at < '2025-10-13' AND
      h.attendance = 'late' GROUP BY 1
- ask: sorry for the late ask, hours worked last week?
  kind: value_word
  sql: SELECT SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-10-06' AND h.starts_at < '2025-10-13'
- ask: covers at the bar last month
  kind: value_word
  sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.area = 'bar'
- ask: daily covers last week
  kind: split
  sql: SELECT date(b.opened_at) AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' GROUP BY 1
  then:
  - ask: takings instead
    kind: split
    sql: SELECT date(b.opened_at) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' GROUP BY 1
- ask: can i get wet sales month by month for 2024
  kind: split
  sql: SELECT date(b.opened_at, 'start of month') AS k, SUM(b.drinks) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-01-01' AND b.opened_at < '2025-01-01' GROUP
    BY 1
  then:
  - ask: make it quarterly
    kind: split
    sql: SELECT date(b.opened_at, 'start of month', '-' || ((strftime('%m', b.opened_at) - 1) % 3) || ' months') AS k, SUM(b.drinks) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE
      b.opened_at >= '2024-01-01' AND b.opened_at < '2025-01-01' GROUP BY 1
- ask: sales and covers by city for september
  kind: split
  sql: SELECT r.city AS k, SUM(b.total) AS v, SUM(b.covers) AS v1 FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP BY 1
- ask: where did our bookings come from last quarter, by channel
  kind: split
  sql: SELECT v.channel AS k, COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-07-01' AND v.reserved_for <
    '2025-10-01' GROUP BY 1
  then:
  - ask: as percentages
    kind: share
    sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT v.channel AS k, COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for
      >= '2025-07-01' AND v.reserved_for < '2025-10-01' GROUP BY 1) AS z
- ask: avg bill by brand and daypart, last month
  kind: split
  sql: SELECT r.concept AS k, b.service AS k1, AVG(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP BY 1, 2
- ask: how long do tables stay on average at dinner this year
  kind: plain
  sql: SELECT AVG(b.minutes_at_table) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-01-01' AND b.opened_at < '2025-10-17' AND b.service = 'dinner'
  then:
  - ask: whats the median
    kind: percentile
    sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT b.minutes_at_table AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id
      WHERE b.opened_at >= '2025-01-01' AND b.opened_at < '2025-10-17' AND b.minutes_at_table IS NOT NULL AND b.service = 'dinner') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: which site took the most last month
  kind: ranking
  sql: SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the least?
    kind: ranking
    sql: SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: top 5 staff by hours in q3
  kind: ranking
  sql: SELECT e.name AS k, SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-07-01' AND h.starts_at < '2025-10-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: just the chefs
    kind: ranking
    sql: SELECT e.name AS k, SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-07-01' AND h.starts_at < '2025-10-01'
      AND e.role = 'chef' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: worst 3 sites for no show rate this year
  kind: ranking
  sql: SELECT r.name AS k, 1.0 * SUM(v.status = 'no-show') / COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-01-01'
    AND v.reserved_for < '2025-10-17' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: what was our best day for takings in august
  kind: ranking
  sql: SELECT date(b.opened_at) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01' GROUP BY 1 ORDER BY 2 DESC
    LIMIT 1
- ask: top 2 restaurants in each city by covers last quarter
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT r.city AS k, r.name AS k1, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id
    WHERE b.opened_at >= '2025-07-01' AND b.opened_at < '2025-10-01' GROUP BY 1, 2) AS y) AS z WHERE n <= 2
- ask: which guest booked with us most in 2024
  kind: ranking
  sql: SELECT g.name AS k, COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2024-01-01' AND v.reserved_for < '2025-01-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: were we busier last week than the week before? covers wise
  kind: compare
  sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' UNION ALL SELECT SUM(b.covers) AS v FROM bills
    b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-29' AND b.opened_at < '2025-10-06'
  then:
  - ask: by city
    kind: compare
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT r.city AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13'
      GROUP BY 1) AS x JOIN (SELECT r.city AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-29' AND b.opened_at < '2025-10-06' GROUP BY 1)
      AS y ON y.k = x.k
- ask: bristol v leeds spend per head in sept
  kind: compare
  sql: SELECT r.city AS k, 1.0 * SUM(b.total) / SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.city IN
    ('Bristol', 'Leeds') GROUP BY 1
- ask: sept takings against sept last year
  kind: compare
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' UNION ALL SELECT SUM(b.total) AS v FROM bills b
    JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-09-01' AND b.opened_at < '2024-10-01'
- ask: lunch vs dinner covers at ember row last month
  kind: compare
  sql: SELECT b.service AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND r.name = 'Ember Row' GROUP
    BY 1
- ask: how much of our takings came from london last quarter, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01' AND b.opened_at < '2025-10-01' AND r.city = 'London') / (SELECT
    SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01' AND b.opened_at < '2025-10-01')
  then:
  - ask: and in q2
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-04-01' AND b.opened_at < '2025-07-01' AND r.city = 'London') / (SELECT
      SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-04-01' AND b.opened_at < '2025-07-01')
- ask: what proportion of shifts were late in september
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at < '2025-10-01' AND
    h.attendance = 'late') / (SELECT COUNT(*) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at < '2025-10-01')
- ask: sales mix by area at copper quince ytd
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT b.area AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-01-01' AND b.opened_at < '2025-10-17'
    AND r.name = 'Copper Quince' GROUP BY 1) AS z
- ask: which sites did more than £40k last month
  kind: threshold
  sql: SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP BY 1 HAVING SUM(b.total) > 40000
- ask: how many staff worked over 70 hours in september
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT e.name AS k, SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at
    < '2025-10-01' GROUP BY 1 HAVING SUM(h.hours) > 70) AS z
  then:
  - ask: who are they
    kind: threshold
    sql: SELECT e.name AS k, SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at < '2025-10-01'
      GROUP BY 1 HAVING SUM(h.hours) > 70
- ask: guests with 5 or more no shows this year
  kind: threshold
  sql: SELECT g.name AS k, COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'no-show' AND v.reserved_for >= '2025-01-01'
    AND v.reserved_for < '2025-10-17' GROUP BY 1 HAVING COUNT(*) >= 5
- ask: how many bills were over £400 last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.total > 400
  then:
  - ask: list them
    kind: list
    sql: SELECT b.id FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.total > 400
- ask: how many tables sat for longer than 120 minutes last week
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13' AND b.minutes_at_table > 120
- ask: how many covers did we do a day on average in september
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01') AS z
  then:
  - ask: for each site
    kind: average_per
    sql: SELECT k, v / 30.0 FROM (SELECT r.name AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' GROUP
      BY 1) AS z
- ask: average monthly wage bill in 2024
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2024-01-01' AND h.starts_at < '2025-01-01')
    AS z
- ask: avg weekly takings over the last 4 weeks
  kind: average_per
  sql: SELECT v / 4.0 FROM (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-15' AND b.opened_at < '2025-10-13') AS z
- ask: average hours per employee last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT e.name AS k, SUM(h.hours) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at
    < '2025-10-01' GROUP BY 1) AS z
- ask: labour % last month
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01' AND h.starts_at < '2025-10-01')
    / (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01')
  then:
  - ask: per site
    kind: rate
    sql: SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT r.name AS k, SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-09-01'
      AND h.starts_at < '2025-10-01' GROUP BY 1) AS x JOIN (SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at
      < '2025-10-01' GROUP BY 1) AS y ON y.k = x.k
  - ask: which one's worst
    kind: ranking
    sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT r.name AS k, SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at
      >= '2025-09-01' AND h.starts_at < '2025-10-01' GROUP BY 1) AS x JOIN (SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01'
      AND b.opened_at < '2025-10-01' GROUP BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 DESC LIMIT 1
- ask: what are people spending a head this month
  kind: rate
  sql: SELECT 1.0 * SUM(b.total) / SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-01' AND b.opened_at < '2025-10-17'
  then:
  - ask: grill sites only
    kind: rate
    sql: SELECT 1.0 * SUM(b.total) / SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-01' AND b.opened_at < '2025-10-17' AND r.concept = 'Grill'
- ask: no-show rate for online bookings in q3
  kind: rate
  sql: SELECT 1.0 * SUM(v.status = 'no-show') / COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-07-01' AND
    v.reserved_for < '2025-10-01' AND v.channel = 'website'
  then:
  - ask: and phone?
    kind: rate
    sql: SELECT 1.0 * SUM(v.status = 'no-show') / COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-07-01' AND
      v.reserved_for < '2025-10-01' AND v.channel = 'phone'
- ask: what was left of sales after wages in august
  kind: derived
  sql: SELECT (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01') - (SELECT SUM(h.cost) AS v FROM shifts
    h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-08-01' AND h.starts_at < '2025-09-01')
  then:
  - ask: by city
    kind: derived
    sql: SELECT x.k, x.v - y.v FROM (SELECT r.city AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01' GROUP
      BY 1) AS x JOIN (SELECT r.city AS k, SUM(h.cost) AS v FROM shifts h JOIN staff e ON e.id = h.staff_id JOIN restaurants r ON r.id = e.restaurant_id WHERE h.starts_at >= '2025-08-01' AND h.starts_at
      < '2025-09-01' GROUP BY 1) AS y ON y.k = x.k
- ask: how much have we taken so far this month
  kind: running_total
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-01' AND b.opened_at < '2025-10-17'
- ask: running total of covers by day for september
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(b.opened_at) AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at
    < '2025-10-01' GROUP BY 1) AS z
- ask: cumulative takings by month this year
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(b.opened_at, 'start of month') AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-01-01'
    AND b.opened_at < '2025-11-01' GROUP BY 1) AS z
  then:
  - ask: bristol only
    kind: running_total
    sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(b.opened_at, 'start of month') AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-01-01'
      AND b.opened_at < '2025-11-01' AND r.city = 'Bristol' GROUP BY 1) AS z
- ask: ttm drink sales
  kind: rolling
  sql: SELECT SUM(b.drinks) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-10-01' AND b.opened_at < '2025-10-01'
  then:
  - ask: by city
    kind: rolling
    sql: SELECT r.city AS k, SUM(b.drinks) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-10-01' AND b.opened_at < '2025-10-01' GROUP BY 1
- ask: 7 day moving avg of covers for september
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS g FROM (SELECT date(b.opened_at) AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE
    b.opened_at >= '2025-08-26' AND b.opened_at < '2025-10-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-09-01'
- ask: cancellations over the last 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'cancelled' AND v.reserved_for >= '2025-10-02' AND v.reserved_for
    < '2025-10-16'
  then:
  - ask: just gold guests
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'cancelled' AND v.reserved_for >= '2025-10-02' AND v.reserved_for
      < '2025-10-16' AND g.loyalty_tier = 'Gold'
- ask: month on month growth in covers, last 6 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(b.opened_at, 'start of month') AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id
    WHERE b.opened_at >= '2025-03-01' AND b.opened_at < '2025-10-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-04-01'
- ask: by what % did takings grow in q3 on the same quarter last year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01' AND b.opened_at < '2025-10-01') / (SELECT SUM(b.total) AS v FROM
    bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-07-01' AND b.opened_at < '2024-10-01') - 1
  then:
  - ask: by brand
    kind: growth
    sql: SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT r.concept AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01' AND b.opened_at <
      '2025-10-01' GROUP BY 1) AS x JOIN (SELECT r.concept AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2024-07-01' AND b.opened_at < '2024-10-01'
      GROUP BY 1) AS y ON y.k = x.k
- ask: which site grew sales fastest in sept vs aug
  kind: growth
  sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at
    < '2025-10-01' GROUP BY 1) AS x JOIN (SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01'
    GROUP BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 DESC LIMIT 1
- ask: how much stock are we sitting on
  kind: level
  sql: SELECT SUM(s.value) AS v FROM stock_counts s JOIN restaurants r ON r.id = s.restaurant_id WHERE s.counted_on = (SELECT MAX(counted_on) FROM stock_counts)
  then:
  - ask: how much of that is wine, in £
    kind: level
    sql: SELECT SUM(s.value) AS v FROM stock_counts s JOIN restaurants r ON r.id = s.restaurant_id WHERE s.counted_on = (SELECT MAX(counted_on) FROM stock_counts) AND s.category = 'wine'
  - ask: by restaurant
    kind: level
    sql: SELECT r.name AS k, SUM(s.value) AS v FROM stock_counts s JOIN restaurants r ON r.id = s.restaurant_id WHERE s.counted_on = (SELECT MAX(counted_on) FROM stock_counts) AND s.category = 'wine' GROUP
      BY 1
- ask: stock value at the end of q2
  kind: level
  sql: SELECT SUM(s.value) AS v FROM stock_counts s JOIN restaurants r ON r.id = s.restaurant_id WHERE s.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on >= '2025-04-01' AND counted_on
    < '2025-07-01')
- ask: how many people work for us right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-10-16' AND (e.left_on IS NULL OR e.left_on > '2025-10-16')
  then:
  - ask: by role
    kind: level
    sql: SELECT e.role AS k, COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-10-16' AND (e.left_on IS NULL OR e.left_on > '2025-10-16') GROUP BY 1
  - ask: and at the end of last year?
    kind: level
    sql: SELECT e.role AS k, COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2024-12-31' AND (e.left_on IS NULL OR e.left_on > '2024-12-31') GROUP BY 1
- ask: month end headcount jan to june
  kind: level
  sql: SELECT '2025-01-01', (SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-01-31' AND (e.left_on IS NULL OR e.left_on > '2025-01-31')) UNION ALL
    SELECT '2025-02-01', (SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-02-28' AND (e.left_on IS NULL OR e.left_on > '2025-02-28')) UNION ALL SELECT
    '2025-03-01', (SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-03-31' AND (e.left_on IS NULL OR e.left_on > '2025-03-31')) UNION ALL SELECT '2025-04-01',
    (SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-04-30' AND (e.left_on IS NULL OR e.left_on > '2025-04-30')) UNION ALL SELECT '2025-05-01', (SELECT
    COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-05-31' AND (e.left_on IS NULL OR e.left_on > '2025-05-31')) UNION ALL SELECT '2025-06-01', (SELECT COUNT(*)
    AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-06-30' AND (e.left_on IS NULL OR e.left_on > '2025-06-30'))
- ask: median bill last month
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT b.total AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at
    >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.total IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: p90?
    kind: percentile
    sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT b.total AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at
      >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.total IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: longest table time last week
  kind: percentile
  sql: SELECT MAX(b.minutes_at_table) FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-06' AND b.opened_at < '2025-10-13'
- ask: did we make budget in september
  kind: target
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' UNION ALL SELECT SUM(t.amount) AS v FROM budgets
    t JOIN restaurants r ON r.id = t.restaurant_id WHERE t.month >= '2025-09-01' AND t.month < '2025-10-01'
  then:
  - ask: show me each site
    kind: target
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT r.name AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01'
      GROUP BY 1) AS x JOIN (SELECT r.name AS k, SUM(t.amount) AS v FROM budgets t JOIN restaurants r ON r.id = t.restaurant_id WHERE t.month >= '2025-09-01' AND t.month < '2025-10-01' GROUP BY 1) AS y
      ON y.k = x.k
- ask: whats the budget for this quarter
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM budgets t JOIN restaurants r ON r.id = t.restaurant_id WHERE t.month >= '2025-10-01' AND t.month < '2026-01-01'
  then:
  - ask: just december
    kind: target
    sql: SELECT SUM(t.amount) AS v FROM budgets t JOIN restaurants r ON r.id = t.restaurant_id WHERE t.month >= '2025-12-01' AND t.month < '2026-01-01'
- ask: fennel house against budget for q2
  kind: target
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-04-01' AND b.opened_at < '2025-07-01' AND r.name = 'Fennel House' UNION ALL SELECT SUM(t.amount)
    AS v FROM budgets t JOIN restaurants r ON r.id = t.restaurant_id WHERE t.month >= '2025-04-01' AND t.month < '2025-07-01' AND r.name = 'Fennel House'
- ask: which day of the week had the fewest covers last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', b.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01' AND b.opened_at < '2025-10-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: takings by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', b.opened_at) AS INTEGER) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01'
    GROUP BY 1
  then:
  - ask: weekends only
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', b.opened_at) AS INTEGER) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01'
      AND strftime('%w', b.opened_at) IN ('0', '6') GROUP BY 1
- ask: how many covers did we do on saturday
  kind: weekday_hour
  sql: SELECT SUM(b.covers) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-10-11' AND b.opened_at < '2025-10-12'
- ask: total takings on sundays in september
  kind: weekday_hour
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND strftime('%w', b.opened_at) = '0'
  then:
  - ask: what about fridays
    kind: weekday_hour
    sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND strftime('%w', b.opened_at) = '5'
- ask: which staff left us last quarter
  kind: list
  sql: SELECT e.name FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.left_on >= '2025-07-01' AND e.left_on < '2025-10-01'
- ask: list last week's no shows at copper quince
  kind: list
  sql: SELECT v.id FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.status = 'no-show' AND v.reserved_for >= '2025-10-06' AND v.reserved_for <
    '2025-10-13' AND r.name = 'Copper Quince'
- ask: who are the chefs currently working in bristol
  kind: list
  sql: SELECT e.name FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.hired_on <= '2025-10-16' AND (e.left_on IS NULL OR e.left_on > '2025-10-16') AND e.role = 'chef' AND r.city = 'Bristol'
- ask: how many staff did we lose in 2024
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.left_on >= '2024-01-01' AND e.left_on < '2025-01-01'
  then:
  - ask: who were they
    kind: list
    sql: SELECT e.name FROM staff e JOIN restaurants r ON r.id = e.restaurant_id WHERE e.left_on >= '2024-01-01' AND e.left_on < '2025-01-01'
- ask: how many days ahead did people book on average, for september reservations
  kind: beyond
  sql: SELECT AVG(julianday(date(v.reserved_for)) - julianday(v.booked_on)) FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-09-01'
    AND v.reserved_for < '2025-10-01'
- ask: how many reservations were made in august, going by the day they booked not the meal
  kind: beyond
  sql: SELECT COUNT(*) FROM reservations WHERE booked_on >= '2025-08-01' AND booked_on < '2025-09-01'
- ask: how many guests had a reservation in both august and september
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT DISTINCT v.guest_id FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-08-01' AND v.reserved_for
    < '2025-09-01' INTERSECT SELECT v.guest_id FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-09-01' AND v.reserved_for
    < '2025-10-01') AS z
- ask: average party size on bookings last month
  kind: beyond
  sql: SELECT AVG(v.party_size) FROM reservations v JOIN restaurants r ON r.id = v.restaurant_id JOIN guests g ON g.id = v.guest_id WHERE v.reserved_for >= '2025-09-01' AND v.reserved_for < '2025-10-01'
- ask: how many bills had a tip of more than 15% of the bill last month
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-09-01' AND b.opened_at < '2025-10-01' AND b.tip > 0.15 * b.total
- ask: how many staff were hired this year and have already left
  kind: beyond
  sql: SELECT COUNT(*) FROM staff WHERE hired_on >= '2025-01-01' AND left_on IS NOT NULL
- ask: on how many days in q3 did london take more than leeds and bristol put together
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT x.k, x.v, y.v AS v1 FROM (SELECT date(b.opened_at) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-07-01'
    AND b.opened_at < '2025-10-01' AND r.city = 'London' GROUP BY 1) AS x JOIN (SELECT date(b.opened_at) AS k, SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at
    >= '2025-07-01' AND b.opened_at < '2025-10-01' AND r.city <> 'London' GROUP BY 1) AS y ON y.k = x.k WHERE x.v > y.v) AS z
- ask: how many people did we hire in q2
  kind: beyond
  sql: SELECT COUNT(*) FROM staff WHERE hired_on >= '2025-04-01' AND hired_on < '2025-07-01'
- ask: how do we define labour percent?
  kind: definition
  sql: null
- ask: whats our best selling dish
  kind: trap
  sql: null
- ask: covers in manchester last week
  kind: trap
  sql: null
- ask: what was the budget for last saturday
  kind: trap
  sql: null
- ask: average review score by site
  kind: trap
  sql: null
- ask: cancel tonights bookings at saltmarsh
  kind: trap
  sql: null
- ask: takings for august
  kind: plain
  sql: SELECT SUM(b.total) AS v FROM bills b JOIN restaurants r ON r.id = b.restaurant_id WHERE b.opened_at >= '2025-08-01' AND b.opened_at < '2025-09-01'
  then:
  - ask: and how much of that went on rent
    kind: trap
    sql: null
