# Model-labelled.
today: 2026-08-20
cases:
- ask: "Morning, how many bookings did we take last week?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-10' AND b.booked_on < '2026-08-17'"
  then:
  - ask: "by park"
    kind: split
    sql: "SELECT p.name AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-10' AND b.booked_on < '2026-08-17' GROUP BY 1"
  - ask: "and how's that against the previous week"
    kind: compare
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.name AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-10' AND b.booked_on < '2026-08-17' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-03' AND b.booked_on < '2026-08-10' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "booking revenue month to date"
  kind: plain
  sql: "SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-08-01' AND b.booked_on < '2026-08-21'"
  then:
  - ask: "cornwall only"
    kind: plain
    sql: "SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-08-01' AND b.booked_on < '2026-08-21' AND p.region = 'Cornwall'"
  - ask: "which channels did that come through, with amounts"
    kind: split
    sql: "SELECT b.channel AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-08-01' AND b.booked_on < '2026-08-21' AND p.region = 'Cornwall' GROUP BY 1"
- ask: "Did we make budget in July?"
  kind: target
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01') a, (SELECT SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-07-01' AND g.month < '2026-08-01') b"
  then:
  - ask: "park by park"
    kind: target
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-07-01' AND g.month < '2026-08-01' GROUP BY 1) b ON b.k0 = a.k0"
  - ask: "now June"
    kind: target
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-06-01' AND b.booked_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-06-01' AND g.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many guests did we welcome in July"
  kind: plain
  sql: "SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01'"
  then:
  - ask: "versus July last year?"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01') a, (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-07-01' AND b.arrival_on < '2025-08-01') b"
- ask: "5 highest earning lodges this year"
  kind: rank
  sql: "SELECT * FROM (SELECT l.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and the bottom five"
    kind: rank
    sql: "SELECT * FROM (SELECT l.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v ASC LIMIT 5"
- ask: "caravan sales last quarter"
  kind: trap
  sql: null
- ask: "what proportion of bookings this year came via OTAs"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' AND b.channel = 'OTA') a, (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21') b"
  then:
  - ask: "what was it in 2025"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' AND b.channel = 'OTA') a, (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01') b"
- ask: "how many lodges have we got"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20')"
  then:
  - ask: "of each type"
    kind: level
    sql: "SELECT l.lodge_type AS k0, COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') GROUP BY 1"
  - ask: "just the ones with hot tubs"
    kind: level
    sql: "SELECT l.lodge_type AS k0, COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') AND l.hot_tub = 1 GROUP BY 1"
- ask: "which park gets the best reviews this year"
  kind: rank
  sql: "SELECT * FROM (SELECT p.name AS k0, AVG(b.review_score) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.review_score IS NOT NULL AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
  then:
  - ask: "show me all of them"
    kind: split
    sql: "SELECT p.name AS k0, AVG(b.review_score) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.review_score IS NOT NULL AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' GROUP BY 1"
- ask: "bar takings last month"
  kind: plain
  sql: "SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND s.outlet = 'Bar'"
  then:
  - ask: "and the spa?"
    kind: plain
    sql: "SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND s.outlet = 'Spa'"
- ask: "average daily on-site spend in July"
  kind: per_day
  sql: "SELECT 1.0 * v / 31 AS v FROM (SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01')"
  then:
  - ask: "for each park"
    kind: per_day
    sql: "SELECT k0, 1.0 * v / 31 AS v FROM (SELECT p.name AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' GROUP BY 1)"
- ask: "how much is booking revenue up on last year, year to date, in percent"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21') a, (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2025-08-21') b"
  then:
  - ask: "by region"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT p.region AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' GROUP BY 1) a LEFT JOIN (SELECT p.region AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2025-08-21' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many arrivals are booked in for September"
  kind: beyond
  sql: "SELECT COUNT(*) FROM bookings b WHERE b.cancelled_on IS NULL AND b.arrival_on >= '2026-09-01' AND b.arrival_on < '2026-10-01'"
- ask: "cancellation rate Q2"
  kind: plain
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2026-04-01' AND b.cancelled_on < '2026-07-01') a, (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01') b"
  then:
  - ask: "by channel pls"
    kind: split
    sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT b.channel AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2026-04-01' AND b.cancelled_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT b.channel AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
  - ask: "which is worst"
    kind: rank
    sql: "SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT b.channel AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2026-04-01' AND b.cancelled_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT b.channel AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "list last week's cancellations"
  kind: list
  sql: "SELECT b.id FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2026-08-10' AND b.cancelled_on < '2026-08-17'"
- ask: "lodges where we've spent over £1,500 on maintenance this year"
  kind: threshold
  sql: "SELECT * FROM (SELECT l.name AS k0, SUM(j.cost) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' GROUP BY 1) WHERE v > 1500"
  then:
  - ask: "how many is that"
    kind: threshold
    sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT l.name AS k0, SUM(j.cost) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' GROUP BY 1) WHERE v > 1500)"
- ask: "which lodges in service had no bookings made last month"
  kind: none
  sql: "SELECT l.name FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') AND l.id NOT IN (SELECT b.lodge_id FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01')"
- ask: "bookings at Heronsgate last month"
  kind: trap
  sql: null
- ask: "on site spend by day of the week, Q2"
  kind: weekday
  sql: "SELECT CASE strftime('%w', s.sold_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-04-01' AND s.sold_at < '2026-07-01' GROUP BY 1"
  then:
  - ask: "restaurant only"
    kind: weekday
    sql: "SELECT CASE strftime('%w', s.sold_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-04-01' AND s.sold_at < '2026-07-01' AND s.outlet = 'Restaurant' GROUP BY 1"
- ask: "current headcount"
  kind: level
  sql: "SELECT SUM(h.headcount) AS v FROM staff_counts h JOIN parks p ON p.id = h.park_id WHERE h.month_end = '2026-07-31'"
  then:
  - ask: "by dept"
    kind: level
    sql: "SELECT h.department AS k0, SUM(h.headcount) AS v FROM staff_counts h JOIN parks p ON p.id = h.park_id WHERE h.month_end = '2026-07-31' GROUP BY 1"
  - ask: "and at the end of January"
    kind: level
    sql: "SELECT h.department AS k0, SUM(h.headcount) AS v FROM staff_counts h JOIN parks p ON p.id = h.park_id WHERE h.month_end = '2026-01-31' GROUP BY 1"
- ask: "how long did people stay on average in 2025"
  kind: plain
  sql: "SELECT AVG(b.nights) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-01-01' AND b.arrival_on < '2026-01-01'"
  then:
  - ask: "split by lodge type"
    kind: split
    sql: "SELECT l.lodge_type AS k0, AVG(b.nights) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-01-01' AND b.arrival_on < '2026-01-01' GROUP BY 1"
- ask: "nights sold each month this year"
  kind: series
  sql: "SELECT date(b.arrival_on, 'start of month') AS k0, SUM(b.nights) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' GROUP BY 1"
  then:
  - ask: "Tarnside only"
    kind: series
    sql: "SELECT date(b.arrival_on, 'start of month') AS k0, SUM(b.nights) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' AND p.name = 'Tarnside' GROUP BY 1"
- ask: "how far in advance are families booking on average this year"
  kind: plain
  sql: "SELECT AVG(b.lead_days) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' AND b.party_type = 'Family'"
  then:
  - ask: "couples?"
    kind: plain
    sql: "SELECT AVG(b.lead_days) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-21' AND b.party_type = 'Couple'"
- ask: "what was the wage bill in July"
  kind: trap
  sql: null
- ask: "what repairs are still outstanding at Pipit Sands"
  kind: list
  sql: "SELECT j.id FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.fixed_on IS NULL AND p.name = 'Pipit Sands'"
- ask: "each park's share of booking revenue in H1"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS share FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-07-01' GROUP BY 1)"
- ask: "avg booking value for treehouses last quarter"
  kind: plain
  sql: "SELECT AVG(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' AND l.lodge_type = 'Treehouse'"
  then:
  - ask: "compared with Q1"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT AVG(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' AND l.lodge_type = 'Treehouse') a, (SELECT AVG(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-04-01' AND l.lodge_type = 'Treehouse') b"
- ask: "median booking value in 2025"
  kind: stat
  sql: "SELECT AVG(x) FROM (SELECT b.price x, ROW_NUMBER() OVER (ORDER BY b.price) r, COUNT(*) OVER () n FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' AND b.price IS NOT NULL) WHERE r IN ((n + 1) / 2, (n + 2) / 2)"
  then:
  - ask: "and the most expensive one, how much was it"
    kind: stat
    sql: "SELECT MAX(b.price) FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01'"
- ask: "how many faults reported in 2025 took more than 10 days to fix"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2025-01-01' AND j.reported_on < '2026-01-01' AND j.days_to_fix > 10"
- ask: "what's the average price per night we got on stays that arrived in July"
  kind: beyond
  sql: "SELECT SUM(b.price) / SUM(b.nights) FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01'"
- ask: "top lodge at each park by revenue last year"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT p.name AS k0, l.name AS k1, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1, 2)) WHERE r = 1"
- ask: "check-ins on Friday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-08-14' AND b.arrival_on < '2026-08-15'"
  then:
  - ask: "how many of those brought a dog"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-08-14' AND b.arrival_on < '2026-08-15' AND b.with_dog = 1"
- ask: "what's the full year budget for 2026"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'"
  then:
  - ask: "for Wales"
    kind: target
    sql: "SELECT SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01' AND p.region = 'Wales'"
- ask: "how many yurts were booked in June"
  kind: trap
  sql: null
- ask: "month over month change in bookings, in %, for the last 6 months"
  kind: growth
  sql: "SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(b.booked_on, 'start of month') AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-01-01' AND b.booked_on < '2026-08-01' GROUP BY 1)) WHERE k0 >= '2026-02-01'"
- ask: "what did repairs cost us this year by type of fault"
  kind: split
  sql: "SELECT j.fault_type AS k0, SUM(j.cost) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' GROUP BY 1"
  then:
  - ask: "without Reedwater"
    kind: split
    sql: "SELECT j.fault_type AS k0, SUM(j.cost) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' AND p.name <> 'Reedwater' GROUP BY 1"
- ask: "spend per guest by park last month"
  kind: split
  sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT p.name AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "top 2"
    kind: rank
    sql: "SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT p.name AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 2"
- ask: "which parks were ahead of target in Q2"
  kind: target
  sql: "SELECT k0 FROM (SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT p.name AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v > v2"
- ask: "how many guests were actually on park on the night of 1 August"
  kind: beyond
  sql: "SELECT SUM(party_size) FROM bookings b WHERE b.cancelled_on IS NULL AND arrival_on <= '2026-08-01' AND date(arrival_on, '+' || nights || ' days') > '2026-08-01'"
- ask: "daily bookings for the last 14 days"
  kind: series
  sql: "SELECT date(b.booked_on) AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-06' AND b.booked_on < '2026-08-20' GROUP BY 1"
  then:
  - ask: "website ones only"
    kind: series
    sql: "SELECT date(b.booked_on) AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-08-06' AND b.booked_on < '2026-08-20' AND b.channel = 'Website' GROUP BY 1"
- ask: "busiest month for guests in 2025?"
  kind: rank
  sql: "SELECT * FROM (SELECT date(b.arrival_on, 'start of month') AS k0, SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-01-01' AND b.arrival_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
  then:
  - ask: "quietest?"
    kind: rank
    sql: "SELECT * FROM (SELECT date(b.arrival_on, 'start of month') AS k0, SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-01-01' AND b.arrival_on < '2026-01-01' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1"
- ask: "what % of July's on-site sales were at the weekend"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND strftime('%w', s.sold_at) IN ('0', '6')) a, (SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01') b"
- ask: "average age of our guests"
  kind: trap
  sql: null
- ask: "cumulative booking revenue by month for 2025"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) AS total FROM (SELECT date(b.booked_on, 'start of month') AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1)"
- ask: "show me bookings over £1,800 made in June that are still live"
  kind: list
  sql: "SELECT b.id FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-06-01' AND b.booked_on < '2026-07-01' AND b.price > 1800 AND b.cancelled_on IS NULL"
- ask: "how many bookings a week did we average over the last 10 weeks"
  kind: per_day
  sql: "SELECT 1.0 * v / 10 AS v FROM (SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-06-08' AND b.booked_on < '2026-08-17')"
- ask: "how much booking value did we lose to cancellations made in Q2"
  kind: beyond
  sql: "SELECT SUM(b.price) FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2026-04-01' AND b.cancelled_on < '2026-07-01'"
- ask: "which lodges at Fernhollow haven't had any faults reported in the last 3 months"
  kind: none
  sql: "SELECT l.name FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') AND p.name = 'Fernhollow' AND l.id NOT IN (SELECT j.lodge_id FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-05-01' AND j.reported_on < '2026-08-01')"
- ask: "hot tub lodge revenue last year"
  kind: plain
  sql: "SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' AND l.hot_tub = 1"
  then:
  - ask: "what's that as a share of the total"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' AND l.hot_tub = 1) a, (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01') b"
- ask: "bookings and revenue by channel for July"
  kind: split
  sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT b.channel AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' GROUP BY 1) a LEFT JOIN (SELECT b.channel AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how quickly are we fixing heating problems this year, on average"
  kind: plain
  sql: "SELECT AVG(j.days_to_fix) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' AND j.fault_type = 'Heating'"
  then:
  - ask: "slowest park for that?"
    kind: rank
    sql: "SELECT * FROM (SELECT p.name AS k0, AVG(j.days_to_fix) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21' AND j.fault_type = 'Heating' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "electricity usage per lodge last month"
  kind: trap
  sql: null
- ask: "Gorse Cove guest numbers Q2 this year v Q2 last year"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-04-01' AND b.arrival_on < '2026-07-01' AND p.name = 'Gorse Cove') a, (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-04-01' AND b.arrival_on < '2025-07-01' AND p.name = 'Gorse Cove') b"
  then:
  - ask: "same for Bryn Awel"
    kind: compare
    sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-04-01' AND b.arrival_on < '2026-07-01' AND p.name = 'Bryn Awel') a, (SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2025-04-01' AND b.arrival_on < '2025-07-01' AND p.name = 'Bryn Awel') b"
- ask: "what hour of the day does the shop take the most money, this year"
  kind: rank
  sql: "SELECT * FROM (SELECT CAST(strftime('%H', s.sold_at) AS INTEGER) AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-08-21' AND s.outlet = 'Shop' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "how many bookings were cancelled within 7 days of arrival in 2025, by cancellation date"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on >= '2025-01-01' AND b.cancelled_on < '2026-01-01' AND julianday(b.arrival_on) - julianday(b.cancelled_on) <= 7"
- ask: "any lodges averaging below 7.3 on reviews this year?"
  kind: threshold
  sql: "SELECT * FROM (SELECT l.name AS k0, AVG(b.review_score) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.review_score IS NOT NULL AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' GROUP BY 1) WHERE v < 7.3"
- ask: "number of lodges at the end of 2024"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2024-12-31' AND (l.retired_on IS NULL OR l.retired_on > '2024-12-31')"
  then:
  - ask: "by region"
    kind: level
    sql: "SELECT p.region AS k0, COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2024-12-31' AND (l.retired_on IS NULL OR l.retired_on > '2024-12-31') GROUP BY 1"
- ask: "direct bookings in July, how many"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' AND b.channel <> 'OTA'"
  then:
  - ask: "and via the app"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' AND b.channel = 'App'"
- ask: "revenue from our Scotland parks ytd"
  kind: trap
  sql: null
- ask: "which outlet had the biggest percentage growth in takings, July on June"
  kind: growth
  sql: "SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT s.outlet AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' GROUP BY 1) a LEFT JOIN (SELECT s.outlet AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-06-01' AND s.sold_at < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "quarterly revenue for 2025"
  kind: series
  sql: "SELECT date(b.booked_on, 'start of month', '-' || ((strftime('%m', b.booked_on) - 1) % 3) || ' months') AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1"
  then:
  - ask: "against budget"
    kind: target
    sql: "SELECT a.k0, a.v AS v, b.v AS v2 FROM (SELECT date(b.booked_on, 'start of month', '-' || ((strftime('%m', b.booked_on) - 1) % 3) || ' months') AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1) a LEFT JOIN (SELECT date(g.month, 'start of month', '-' || ((strftime('%m', g.month) - 1) % 3) || ' months') AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what share of reviews for 2025 stays were a 9 or 10"
  kind: beyond
  sql: "SELECT AVG(b.review_score >= 9) FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.review_score IS NOT NULL AND b.arrival_on >= '2025-01-01' AND b.arrival_on < '2026-01-01'"
- ask: "till transactions yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-08-19' AND s.sold_at < '2026-08-20'"
  then:
  - ask: "same day last week?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-08-12' AND s.sold_at < '2026-08-13'"
- ask: "how many bookings did we get on Sundays in Q2"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' AND strftime('%w', b.booked_on) = '0'"
- ask: "names of the treehouses we currently have in Cumbria"
  kind: list
  sql: "SELECT l.name FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') AND l.lodge_type = 'Treehouse' AND p.region = 'Cumbria'"
- ask: "website conversion rate last week"
  kind: trap
  sql: null
- ask: "which lodges did we open in 2025"
  kind: beyond
  sql: "SELECT name FROM lodges WHERE opened_on >= '2025-01-01' AND opened_on < '2026-01-01'"
- ask: "visitors between 3 and 12 April"
  kind: plain
  sql: "SELECT SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-04-03' AND b.arrival_on < '2026-04-13'"
  then:
  - ask: "by party type"
    kind: split
    sql: "SELECT b.party_type AS k0, SUM(b.party_size) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-04-03' AND b.arrival_on < '2026-04-13' GROUP BY 1"
- ask: "housekeeping staff numbers by month for the last 6 months"
  kind: level
  sql: "SELECT date(h.month_end, 'start of month') AS k0, SUM(h.headcount) AS v FROM staff_counts h JOIN parks p ON p.id = h.park_id WHERE h.month_end >= '2026-02-01' AND h.month_end < '2026-08-01' AND h.department = 'Housekeeping' GROUP BY 1"
- ask: "parks that took more than £300k in bookings in 2025"
  kind: threshold
  sql: "SELECT * FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1) WHERE v > 300000"
  then:
  - ask: "and the ones under 300k?"
    kind: threshold
    sql: "SELECT * FROM (SELECT p.name AS k0, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01' GROUP BY 1) WHERE v < 300000"
- ask: "H1 revenue as a percentage of budget"
  kind: target
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-01-01' AND b.booked_on < '2026-07-01') a, (SELECT SUM(g.amount) AS v FROM sales_targets g JOIN parks p ON p.id = g.park_id WHERE g.month >= '2026-01-01' AND g.month < '2026-07-01') b"
- ask: "how many days in July did we take more than 15 bookings"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT date(b.booked_on) AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-01' GROUP BY 1) WHERE v > 15)"
- ask: "total number of lodges that have been retired so far"
  kind: beyond
  sql: "SELECT COUNT(retired_on) FROM lodges"
- ask: "maintainance spend per lodge in 2025, on average"
  kind: per_group
  sql: "SELECT AVG(v) FROM (SELECT l.name AS k0, SUM(j.cost) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2025-01-01' AND j.reported_on < '2026-01-01' GROUP BY 1)"
- ask: "how many nights has Willow Nook sold this year"
  kind: plain
  sql: "SELECT SUM(b.nights) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' AND l.name = 'Willow Nook'"
  then:
  - ask: "and what's its review score"
    kind: plain
    sql: "SELECT AVG(b.review_score) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.review_score IS NOT NULL AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-08-21' AND l.name = 'Willow Nook'"
- ask: "revenue by region and lodge type, last quarter"
  kind: split
  sql: "SELECT p.region AS k0, l.lodge_type AS k1, SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' GROUP BY 1, 2"
- ask: "are we getting more faults than last year? ytd"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT COUNT(*) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2026-01-01' AND j.reported_on < '2026-08-21') a, (SELECT COUNT(*) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.reported_on >= '2025-01-01' AND j.reported_on < '2025-08-21') b"
- ask: "how many of our current lodges had zero arrivals in January"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM lodges l JOIN parks p ON p.id = l.park_id WHERE l.opened_on <= '2026-08-20' AND (l.retired_on IS NULL OR l.retired_on > '2026-08-20') AND l.id NOT IN (SELECT b.lodge_id FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-01-01' AND b.arrival_on < '2026-02-01')"
- ask: "rank the parks on bike hire income since 1 May"
  kind: rank
  sql: "SELECT * FROM (SELECT p.name AS k0, SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at < '2026-08-21' AND s.outlet = 'Bike Hire' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 6"
- ask: "pods and cabins together, how many bookings this quarter"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-21' AND l.lodge_type IN ('Pod', 'Cabin')"
  then:
  - ask: "show them separately"
    kind: split
    sql: "SELECT l.lodge_type AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-07-01' AND b.booked_on < '2026-08-21' AND l.lodge_type IN ('Pod', 'Cabin') GROUP BY 1"
- ask: "Cornwall vs Cumbria on-site takings last month"
  kind: compare
  sql: "SELECT a.v AS v, b.v AS v2 FROM (SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND p.region = 'Cornwall') a, (SELECT SUM(s.amount) AS v FROM onsite_sales s JOIN parks p ON p.id = s.park_id WHERE s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND p.region = 'Cumbria') b"
- ask: "what do we take in bookings in an average month? going by 2025, in £"
  kind: per_day
  sql: "SELECT 1.0 * v / 12 AS v FROM (SELECT SUM(b.price) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.booked_on >= '2025-01-01' AND b.booked_on < '2026-01-01')"
- ask: "which park employed the most people at the end of June"
  kind: rank
  sql: "SELECT * FROM (SELECT p.name AS k0, SUM(h.headcount) AS v FROM staff_counts h JOIN parks p ON p.id = h.park_id WHERE h.month_end = '2026-06-30' GROUP BY 1) WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1"
- ask: "how many stays of 7 nights or more started in July"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on <= '2026-08-20' AND b.arrival_on >= '2026-07-01' AND b.arrival_on < '2026-08-01' AND b.nights >= 7"
- ask: "which bookings checked in at Reedwater on 14 August? refs pls"
  kind: list
  sql: "SELECT b.id FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.cancelled_on IS NULL AND b.arrival_on = '2026-08-14' AND p.name = 'Reedwater'"
- ask: "percentage split of last quarter's bookings by type of guest"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS share FROM (SELECT b.party_type AS k0, COUNT(*) AS v FROM bookings b JOIN lodges l ON l.id = b.lodge_id JOIN parks p ON p.id = l.park_id WHERE b.booked_on >= '2026-04-01' AND b.booked_on < '2026-07-01' GROUP BY 1)"
- ask: "how many maintenance jobs are open right now"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM maintenance_jobs j JOIN lodges l ON l.id = j.lodge_id JOIN parks p ON p.id = l.park_id WHERE j.fixed_on IS NULL"
