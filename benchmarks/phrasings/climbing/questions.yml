# Model-labelled.
today: 2026-06-15
cases:
- ask: morning! what was footfall last week?
  kind: plain
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-08' AND v.checked_in_at < '2026-06-15'
  then:
  - ask: per site pls
    kind: split
    sql: SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-08' AND v.checked_in_at < '2026-06-15' GROUP BY c.name
  - ask: and how does that compare with the week before
    kind: compare
    sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-08' AND v.checked_in_at < '2026-06-15' GROUP BY c.name), b(k, v)
      AS (SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-01' AND v.checked_in_at < '2026-06-08' GROUP BY c.name) SELECT a.k, a.v, b.v FROM
      a JOIN b ON b.k = a.k
- ask: how much did the cafe take in May
  kind: plain
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01' AND
    p.category = 'Cafe'
  then:
  - ask: just Bristol
    kind: plain
    sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01'
      AND p.category = 'Cafe' AND c.name = 'Bristol'
  - ask: which items was that
    kind: split
    sql: SELECT p.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01'
      AND p.category = 'Cafe' AND c.name = 'Bristol' GROUP BY p.name
- ask: sheffeild joiners in april
  kind: plain
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-04-01' AND m.joined_on < '2026-05-01' AND c.name = 'Sheffield'
- ask: How many kids checked in at Reading last month?
  kind: plain
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND c.name = 'Reading' AND v.age_group = 'Junior'
- ask: pairs of climbing shoes sold in Q1
  kind: plain
  sql: SELECT SUM(s.quantity) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
    AND p.name = 'Climbing Shoes'
- ask: need a number for the board pack - group income from schools, 2025
  kind: plain
  sql: SELECT SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-01-01' AND g.held_on < '2026-01-01' AND o.sector
    = 'School'
- ask: how many people came through the door yesterday
  kind: plain
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-14' AND v.checked_in_at < '2026-06-15'
- ask: takings 1-10 May excluding retail
  kind: plain
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-05-11' AND
    p.category <> 'Retail'
- ask: any near misses in Q1? how many
  kind: plain
  sql: SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2026-01-01' AND i.reported_on < '2026-04-01' AND i.severity = 'Near Miss'
- ask: cancellations by reason this year
  kind: split
  sql: SELECT m.cancel_reason, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-06-16' GROUP BY m.cancel_reason
  then:
  - ask: students only
    kind: split
    sql: SELECT m.cancel_reason, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-06-16' AND m.plan = 'Student' GROUP BY m.cancel_reason
- ask: Could I get Leeds takings month by month for last year
  kind: split
  sql: SELECT date(s.sold_at, 'start of month'), SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2025-01-01'
    AND s.sold_at < '2026-01-01' AND c.name = 'Leeds' GROUP BY date(s.sold_at, 'start of month')
- ask: incidents split by zone and severity, 2025
  kind: split
  sql: SELECT i.zone, i.severity, COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2025-01-01' AND i.reported_on < '2026-01-01' GROUP BY i.zone, i.severity
- ask: quarterly group revenue 2025
  kind: split
  sql: SELECT date(g.held_on, 'start of month', '-' || ((strftime('%m', g.held_on) - 1) % 3) || ' months'), SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON
    o.id = g.organisation_id WHERE g.held_on >= '2025-01-01' AND g.held_on < '2026-01-01' GROUP BY date(g.held_on, 'start of month', '-' || ((strftime('%m', g.held_on) - 1) % 3) || ' months')
- ask: daily first timers last week
  kind: split
  sql: SELECT date(v.checked_in_at), COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-08' AND v.checked_in_at < '2026-06-15' AND v.first_visit = 1 GROUP BY
    date(v.checked_in_at)
- ask: which wall was busiest in May?
  kind: ranking
  sql: SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' GROUP BY c.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the quietest?
    kind: ranking
    sql: SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' GROUP BY c.name ORDER BY 2 LIMIT 1
- ask: top 5 products by takings ytd
  kind: ranking
  sql: SELECT p.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-06-16'
    GROUP BY p.name ORDER BY 2 DESC LIMIT 5
- ask: which instructor had the best fill rate last quarter
  kind: ranking
  sql: SELECT k.coach, 1.0 * SUM(k.attendees) / SUM(k.places) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-01-01' AND k.held_on < '2026-04-01' GROUP BY k.coach ORDER BY 2
    DESC LIMIT 1
- ask: our 3 biggest corporate clients by group revenue last year
  kind: ranking
  sql: SELECT o.name, SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-01-01' AND g.held_on < '2026-01-01'
    AND o.sector = 'Corporate' GROUP BY o.name ORDER BY 2 DESC LIMIT 3
- ask: top 2 products at each centre by units in April
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT c.name, p.name, SUM(s.quantity) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-04-01'
    AND s.sold_at < '2026-05-01' GROUP BY c.name, p.name) SELECT g, k, v FROM (SELECT g, k, v, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) AS t WHERE n <= 2
- ask: what's our record day for takings
  kind: ranking
  sql: SELECT date(s.sold_at), SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 GROUP BY date(s.sold_at) ORDER BY 2 DESC LIMIT
    1
- ask: North v South takings last month
  kind: compare
  sql: SELECT c.region, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01'
    AND c.region IN ('North', 'South') GROUP BY c.region
- ask: joiners this January against last January
  kind: compare
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-02-01' UNION ALL SELECT COUNT(*) FROM memberships m JOIN centres
    c ON c.id = m.centre_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2025-02-01'
- ask: was Derby busier in May than April?
  kind: compare
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND c.name = 'Derby' UNION ALL SELECT COUNT(*) FROM
    check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-04-01' AND v.checked_in_at < '2026-05-01' AND c.name = 'Derby'
- ask: cafe vs retail sales Q1
  kind: compare
  sql: SELECT p.category, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
    AND p.category IN ('Cafe', 'Retail') GROUP BY p.category
- ask: bouldering incidents 2025 compared to 2024
  kind: compare
  sql: SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2025-01-01' AND i.reported_on < '2026-01-01' AND i.zone = 'Bouldering' UNION ALL SELECT COUNT(*) FROM
    incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2024-01-01' AND i.reported_on < '2025-01-01' AND i.zone = 'Bouldering'
- ask: class attendance last month vs same month last year
  kind: compare
  sql: SELECT SUM(k.attendees) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-05-01' AND k.held_on < '2026-06-01' UNION ALL SELECT SUM(k.attendees) FROM classes k JOIN centres
    c ON c.id = k.centre_id WHERE k.held_on >= '2025-05-01' AND k.held_on < '2025-06-01'
- ask: what proportion of visits in May were day passes
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND v.entry_type = 'Day Pass') / (SELECT
    COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01')
  then:
  - ask: and at Leeds?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND v.entry_type = 'Day Pass' AND c.name
      = 'Leeds') / (SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND c.name = 'Leeds')
- ask: category mix of till sales last quarter in %
  kind: share
  sql: WITH a(k, v) AS (SELECT p.category, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND
    s.sold_at < '2026-04-01' GROUP BY p.category) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: what % of our members are on off peak
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') AND m.plan =
    'Off-Peak') / (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15'))
- ask: which organisations spent over £7k with us in 2025
  kind: threshold
  sql: SELECT o.name, SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-01-01' AND g.held_on < '2026-01-01'
    GROUP BY o.name HAVING SUM(g.fee) > 7000
- ask: sites with fewer than 200 members
  kind: threshold
  sql: SELECT c.name, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') GROUP BY c.name HAVING
    COUNT(*) < 200
- ask: how many visits lasted more than 2 hours last month
  kind: threshold
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND v.minutes_stayed > 120
- ask: how many bookings did we take for 25 or more people this year
  kind: threshold
  sql: SELECT COUNT(*) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-01-01' AND g.booked_on < '2026-06-16' AND g.party_size
    >= 25
- ask: which months last year did takings go above 35k
  kind: threshold
  sql: SELECT date(s.sold_at, 'start of month'), SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2025-01-01'
    AND s.sold_at < '2026-01-01' GROUP BY date(s.sold_at, 'start of month') HAVING SUM(s.amount) > 35000
- ask: average daily footfall in April
  kind: average_per
  sql: SELECT COUNT(*) / 30.0 FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-04-01' AND v.checked_in_at < '2026-05-01'
- ask: avg takings per centre last month
  kind: average_per
  sql: SELECT SUM(s.amount) / COUNT(DISTINCT c.id) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at
    < '2026-06-01'
- ask: how many joiners did we average a month in 2025
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01'
- ask: average monthly fee per member right now
  kind: average_per
  sql: SELECT AVG(m.monthly_fee) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
- ask: how long do people stay on average? last month
  kind: average_per
  sql: SELECT AVG(v.minutes_stayed) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01'
- ask: average party size for bookings made in Q1
  kind: average_per
  sql: SELECT AVG(g.party_size) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-01-01' AND g.booked_on < '2026-04-01'
- ask: spend per head in May
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01')
    / (SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01')
  then:
  - ask: by gym
    kind: derived
    sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND
      s.sold_at < '2026-06-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01'
      GROUP BY c.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: joiners minus leavers last quarter
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01') - (SELECT COUNT(*) FROM memberships m JOIN centres
    c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-04-01')
- ask: till sales plus group revenue for April, one total
  kind: derived
  sql: SELECT (SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-04-01' AND s.sold_at < '2026-05-01')
    + (SELECT SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2026-04-01' AND g.held_on < '2026-05-01')
- ask: incidents per 1000 visits last year
  kind: derived
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2025-01-01' AND i.reported_on < '2026-01-01') / (SELECT COUNT(*) FROM check_ins v JOIN
    centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2025-01-01' AND v.checked_in_at < '2026-01-01') * 1000
- ask: how many class places went unfilled last month
  kind: derived
  sql: SELECT SUM(k.places) - SUM(k.attendees) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-05-01' AND k.held_on < '2026-06-01'
- ask: where are we on takings year to date
  kind: running_total
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-06-16'
  then:
  - ask: vs this point last year
    kind: running_total
    sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-06-16'
      UNION ALL SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2025-01-01' AND s.sold_at < '2025-06-16'
- ask: MTD signups
  kind: running_total
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-06-01' AND m.joined_on < '2026-06-16'
- ask: group income so far this quarter
  kind: running_total
  sql: SELECT SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2026-04-01' AND g.held_on < '2026-06-16'
- ask: cumulative joiners by month for 2026
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(m.joined_on, 'start of month'), COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-16' GROUP
    BY date(m.joined_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: running total of Bristol sales day by day through May
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(s.sold_at), SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01'
    AND s.sold_at < '2026-06-01' AND c.name = 'Bristol' GROUP BY date(s.sold_at)) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: visits over the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-01' AND v.checked_in_at < '2026-06-15'
- ask: serious incidents in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2026-03-17' AND i.reported_on < '2026-06-15' AND i.severity = 'Serious'
- ask: LTM group revenue
  kind: rolling
  sql: SELECT SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-06-01' AND g.held_on < '2026-06-01'
- ask: cancellations in 2025 as a 3 month rolling average
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(m.cancelled_on, 'start of month'), COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2024-11-01' AND m.cancelled_on < '2026-01-01'
    GROUP BY date(m.cancelled_on, 'start of month')) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS m FROM a) AS t WHERE k >= '2025-01-01'
- ask: 7 day moving avg of footfall for April
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(v.checked_in_at), COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-03-26' AND v.checked_in_at < '2026-05-01' GROUP BY date(v.checked_in_at))
    SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS m FROM a) AS t WHERE k >= '2026-04-01'
- ask: by what % did cafe sales grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2025-01-01' AND s.sold_at < '2026-01-01'
    AND p.category = 'Cafe') / (SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2024-01-01' AND s.sold_at
    < '2025-01-01' AND p.category = 'Cafe') - 1
- ask: month on month % change in visits, Jan to May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(v.checked_in_at, 'start of month'), COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2025-12-01' AND v.checked_in_at < '2026-06-01'
    GROUP BY date(v.checked_in_at, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) AS t WHERE g IS NOT NULL
- ask: Q1 takings yoy growth by centre
  kind: growth
  sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at
    < '2026-04-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at
    >= '2025-01-01' AND s.sold_at < '2025-04-01' GROUP BY c.name) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: which site grew footfall fastest in May vs April, in percent
  kind: growth
  sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' GROUP BY c.name), b(k, v) AS
    (SELECT c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-04-01' AND v.checked_in_at < '2026-05-01' GROUP BY c.name) SELECT a.k, 1.0 * a.v / b.v -
    1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: member base growth rate in Q1 vs Q4
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31')) / (SELECT COUNT(*)
    FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31')) - 1
- ask: how many members are we on
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
  then:
  - ask: by membership type
    kind: level
    sql: SELECT m.plan, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') GROUP BY m.plan
  - ask: what about at the end of last year
    kind: level
    sql: SELECT m.plan, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31') GROUP BY m.plan
- ask: what's the direct debit book worth
  kind: level
  sql: SELECT SUM(m.monthly_fee) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15')
- ask: Sheffield members on 15 March
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-03-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-15') AND c.name = 'Sheffield'
- ask: MRR by region at end of Q1
  kind: level
  sql: SELECT c.region, SUM(m.monthly_fee) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31') GROUP BY
    c.region
- ask: member count at each month end in 2025
  kind: level
  sql: WITH RECURSIVE d(k) AS (SELECT '2025-01-01' UNION ALL SELECT date(k, '+1 month') FROM d WHERE k < '2025-12-01') SELECT k, (SELECT COUNT(*) FROM memberships m WHERE m.joined_on < date(k, '+1 month')
    AND (m.cancelled_on IS NULL OR m.cancelled_on >= date(k, '+1 month'))) FROM d
- ask: how many family memberships are live in the South
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-06-15' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-15') AND m.plan = 'Family' AND c.region
    = 'South'
- ask: median dwell time in May
  kind: percentile
  sql: WITH a(v) AS (SELECT v.minutes_stayed FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01'), r AS (SELECT v, ROW_NUMBER()
    OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by age group
    kind: percentile
    sql: WITH a(k, v) AS (SELECT v.age_group, v.minutes_stayed FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01'), r AS (SELECT
      k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY
      k
- ask: 90th percentile visit length at Derby last quarter
  kind: percentile
  sql: WITH a(v) AS (SELECT v.minutes_stayed FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-01-01' AND v.checked_in_at < '2026-04-01' AND c.name = 'Derby'), r AS (SELECT
    v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median fee for group sessions held in 2025
  kind: percentile
  sql: WITH a(v) AS (SELECT g.fee FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-01-01' AND g.held_on < '2026-01-01'),
    r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how did we do against budget in May
  kind: target
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01' UNION
    ALL SELECT SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-05-01' AND t.month < '2026-06-01'
  then:
  - ask: site by site
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-05-01' AND
      s.sold_at < '2026-06-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-05-01' AND t.month < '2026-06-01'
      GROUP BY c.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: did Reading make its target in Q1?
  kind: target
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01' AND
    c.name = 'Reading' UNION ALL SELECT SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-01-01' AND t.month < '2026-04-01' AND c.name = 'Reading'
- ask: what's Leeds got to hit this month
  kind: target
  sql: SELECT SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-06-01' AND t.month < '2026-07-01' AND c.name = 'Leeds'
- ask: full year sales target 2026
  kind: target
  sql: SELECT SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-01-01' AND t.month < '2027-01-01'
- ask: '% of target achieved last year'
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2025-01-01' AND s.sold_at < '2026-01-01')
    / (SELECT SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2025-01-01' AND t.month < '2026-01-01')
- ask: which centres missed target in February
  kind: target
  sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-02-01' AND s.sold_at
    < '2026-03-01' GROUP BY c.name), b(k, v) AS (SELECT c.name, SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-02-01' AND t.month < '2026-03-01' GROUP BY
    c.name) SELECT a.k, a.v FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: takings vs target by month for Q1
  kind: target
  sql: WITH a(k, v) AS (SELECT date(s.sold_at, 'start of month'), SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at
    >= '2026-01-01' AND s.sold_at < '2026-04-01' GROUP BY date(s.sold_at, 'start of month')), b(k, v) AS (SELECT date(t.month, 'start of month'), SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id
    = t.centre_id WHERE t.month >= '2026-01-01' AND t.month < '2026-04-01' GROUP BY date(t.month, 'start of month')) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: Q3 budget by region
  kind: target
  sql: SELECT c.region, SUM(t.amount) FROM sales_targets t JOIN centres c ON c.id = t.centre_id WHERE t.month >= '2026-07-01' AND t.month < '2026-10-01' GROUP BY c.region
- ask: what was attrition in April
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-05-01') / (SELECT COUNT(*) FROM memberships m
    JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31'))
  then:
  - ask: by centre?
    kind: rate
    sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-05-01' GROUP BY c.name), b(k, v)
      AS (SELECT c.name, COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31') GROUP BY c.name)
      SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: student churn last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-04-01' AND m.plan = 'Student') / (SELECT COUNT(*)
    FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31') AND m.plan = 'Student')
- ask: how full was kids club last month, as a %
  kind: rate
  sql: SELECT 1.0 * SUM(k.attendees) / SUM(k.places) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-05-01' AND k.held_on < '2026-06-01' AND k.class_type = 'Kids Club'
- ask: class occupancy by class type this year
  kind: rate
  sql: SELECT k.class_type, 1.0 * SUM(k.attendees) / SUM(k.places) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-01-01' AND k.held_on < '2026-06-16' GROUP BY k.class_type
- ask: incident rate per site 2025
  kind: rate
  sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2025-01-01' AND i.reported_on < '2026-01-01' GROUP BY c.name), b(k, v) AS (SELECT
    c.name, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2025-01-01' AND v.checked_in_at < '2026-01-01' GROUP BY c.name) SELECT a.k, 1000.0 * a.v / b.v FROM a
    JOIN b ON b.k = a.k
- ask: how many group bookings actually took place in May
  kind: second_time
  sql: SELECT COUNT(*) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2026-05-01' AND g.held_on < '2026-06-01'
- ask: how many group bookings came in last month
  kind: second_time
  sql: SELECT COUNT(*) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-05-01' AND g.booked_on < '2026-06-01'
- ask: value of the group bookings made in April
  kind: second_time
  sql: SELECT SUM(g.fee) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-04-01' AND g.booked_on < '2026-05-01'
- ask: how many incidents did we close out in March
  kind: second_time
  sql: SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.closed_on >= '2026-03-01' AND i.closed_on < '2026-04-01'
- ask: incidents reported vs closed in Q1
  kind: second_time
  sql: SELECT COUNT(*) FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.reported_on >= '2026-01-01' AND i.reported_on < '2026-04-01' UNION ALL SELECT COUNT(*) FROM incidents i JOIN centres
    c ON c.id = i.centre_id WHERE i.closed_on >= '2026-01-01' AND i.closed_on < '2026-04-01'
- ask: how many members cancelled in May
  kind: second_time
  sql: SELECT COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-05-01' AND m.cancelled_on < '2026-06-01'
- ask: which day of the week is busiest for check ins this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', v.checked_in_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-01-01' AND v.checked_in_at < '2026-06-16' GROUP BY CASE strftime('%w', v.checked_in_at)
    WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: footfall by hour at Sheffield last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', v.checked_in_at) AS INTEGER), COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-05-01' AND v.checked_in_at < '2026-06-01' AND
    c.name = 'Sheffield' GROUP BY CAST(strftime('%H', v.checked_in_at) AS INTEGER)
- ask: weekend cafe takings in April
  kind: weekday_hour
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-04-01' AND s.sold_at < '2026-05-01' AND
    p.category = 'Cafe' AND strftime('%w', s.sold_at) IN ('0', '6')
- ask: what did we take on Saturday?
  kind: weekday_hour
  sql: SELECT SUM(s.amount) FROM till_sales s JOIN centres c ON c.id = s.centre_id JOIN products p ON p.id = s.product_id WHERE s.voided = 0 AND s.sold_at >= '2026-06-13' AND s.sold_at < '2026-06-14'
- ask: check-ins from 6pm onwards last week
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-06-08' AND v.checked_in_at < '2026-06-15' AND CAST(strftime('%H', v.checked_in_at) AS INTEGER)
    >= 18
- ask: junior visits on Sundays in Q1
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM check_ins v JOIN centres c ON c.id = v.centre_id WHERE v.checked_in_at >= '2026-01-01' AND v.checked_in_at < '2026-04-01' AND v.age_group = 'Junior' AND strftime('%w', v.checked_in_at)
    = '0'
- ask: show me the serious incidents that are still open
  kind: list
  sql: SELECT i.id FROM incidents i JOIN centres c ON c.id = i.centre_id WHERE i.severity = 'Serious' AND i.closed_on IS NULL
- ask: who cancelled last week?
  kind: list
  sql: SELECT m.member_code FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2026-06-08' AND m.cancelled_on < '2026-06-15'
- ask: list the new members at Derby in May
  kind: list
  sql: SELECT m.member_code FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01' AND c.name = 'Derby'
- ask: pull up the big group bookings made last week
  kind: list
  sql: SELECT g.id FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-06-08' AND g.booked_on < '2026-06-15' AND g.party_size
    >= 20
- ask: what plan is M10412 on
  kind: list
  sql: SELECT plan FROM memberships WHERE member_code = 'M10412'
- ask: list bookings from Cragside Academy this year
  kind: list
  sql: SELECT g.id FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.booked_on >= '2026-01-01' AND g.booked_on < '2026-06-16' AND o.name
    = 'Cragside Academy'
- ask: of the people who joined in Jan 2025, what % are still members
  kind: beyond
  sql: SELECT 1.0 * SUM(m.cancelled_on IS NULL) / COUNT(*) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2025-02-01'
- ask: on average how many days had our 2025 leavers been members for
  kind: beyond
  sql: SELECT AVG(julianday(m.cancelled_on) - julianday(m.joined_on)) FROM memberships m JOIN centres c ON c.id = m.centre_id WHERE m.cancelled_on >= '2025-01-01' AND m.cancelled_on < '2026-01-01'
- ask: how many days ahead did groups book on average, for sessions held last year
  kind: beyond
  sql: SELECT AVG(julianday(g.held_on) - julianday(g.booked_on)) FROM group_bookings g JOIN centres c ON c.id = g.centre_id JOIN organisations o ON o.id = g.organisation_id WHERE g.held_on >= '2025-01-01'
    AND g.held_on < '2026-01-01'
- ask: which organisations booked in 2025 but have made no booking since 1 March this year
  kind: beyond
  sql: SELECT o.name FROM organisations o WHERE o.id IN (SELECT organisation_id FROM group_bookings WHERE booked_on >= '2025-01-01' AND booked_on < '2026-01-01') AND o.id NOT IN (SELECT organisation_id
    FROM group_bookings WHERE booked_on >= '2026-03-01')
- ask: how many classes were completely full in May
  kind: beyond
  sql: SELECT COUNT(*) FROM classes k JOIN centres c ON c.id = k.centre_id WHERE k.held_on >= '2026-05-01' AND k.held_on < '2026-06-01' AND k.attendees = k.places
- ask: value of voided sales last month
  kind: beyond
  sql: SELECT SUM(amount) FROM till_sales WHERE voided = 1 AND sold_at >= '2026-05-01' AND sold_at < '2026-06-01'
- ask: footfall at Manchester last month
  kind: trap
  sql: null
- ask: what was the wage bill in May
  kind: trap
  sql: null
- ask: how many routes did we reset last week
  kind: trap
  sql: null
- ask: sales target for last Saturday
  kind: trap
  sql: null
- ask: cafe profit in Q1
  kind: trap
  sql: null
- ask: visits in 2019
  kind: trap
  sql: null
- ask: which members visited most often this year
  kind: trap
  sql: null
- ask: cancel membership M10412
  kind: trap
  sql: null
- ask: cafe sales vs cafe target in May
  kind: trap
  sql: null
- ask: how many women joined last quarter
  kind: trap
  sql: null
