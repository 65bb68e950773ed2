# Model-labelled.
today: 2026-10-14
cases:
- ask: "What did we turn over in September?"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01'"
  then:
  - ask: "break that out by depot"
    kind: split
    sql: "SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1"
  - ask: "and put August next to it"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-08-01' AND h.delivered_on < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many skips did we drop off yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-13' AND h.delivered_on < '2026-10-14'"
  then:
  - ask: "and how many did we collect?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.collected_on >= '2026-10-13' AND h.collected_on < '2026-10-14'"
- ask: "Morning all. Sales month to date please"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-01' AND h.delivered_on < '2026-10-15'"
  then:
  - ask: "Oxmoor only"
    kind: plain
    sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.name = 'Oxmoor' AND h.delivered_on >= '2026-10-01' AND h.delivered_on < '2026-10-15'"
  - ask: "what about Fenny Cross"
    kind: plain
    sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.name = 'Fenny Cross' AND h.delivered_on >= '2026-10-01' AND h.delivered_on < '2026-10-15'"
- ask: "tonnes through the weighbridge last week"
  kind: plain
  sql: "SELECT SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-10-05' AND l.tipped_on < '2026-10-12'"
  then:
  - ask: "by material"
    kind: split
    sql: "SELECT h.waste_type AS k0, SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-10-05' AND l.tipped_on < '2026-10-12' GROUP BY 1"
- ask: "How many skips have we got out on hire right now?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on <= '2026-10-14' AND (h.collected_on IS NULL OR h.collected_on > '2026-10-14')"
  then:
  - ask: "what sizes are they"
    kind: level
    sql: "SELECT h.skip_size AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on <= '2026-10-14' AND (h.collected_on IS NULL OR h.collected_on > '2026-10-14') GROUP BY 1"
- ask: "who are our ten biggest customers this year by revenue"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "just the builders"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.customer_type = 'Builder' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "same for 2025"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.customer_type = 'Builder' AND h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "Did we hit budget in Q3?"
  kind: target
  sql: "SELECT (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01'), (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01')"
  then:
  - ask: "depot by depot"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT d.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's our recycling rate so far this year"
  kind: plain
  sql: "SELECT SUM(l.recycled_tonnes) / SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-10-15'"
  then:
  - ask: "which waste type is worst?"
    kind: rank
    sql: "SELECT h.waste_type AS k0, SUM(l.recycled_tonnes) / SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-10-15' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how much did we send to landfill in 2025"
  kind: plain
  sql: "SELECT SUM(l.landfill_tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2025-01-01' AND l.tipped_on < '2026-01-01'"
  then:
  - ask: "quarterly pls"
    kind: series
    sql: "SELECT printf('%s-%02d-01',strftime('%Y',l.tipped_on),(strftime('%m',l.tipped_on)-1)/3*3+1) AS k0, SUM(l.landfill_tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2025-01-01' AND l.tipped_on < '2026-01-01' GROUP BY 1"
- ask: "Which driver was late most often last quarter? by number of late deliveries"
  kind: rank
  sql: "SELECT r.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_late = 1 AND h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "late rate for each depot, September"
  kind: split
  sql: "SELECT d.name AS k0, AVG(h.delivered_late) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1"
  then:
  - ask: "vs the same month last year"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT d.name AS k0, AVG(h.delivered_late) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT d.name AS k0, AVG(h.delivered_late) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-09-01' AND h.delivered_on < '2025-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what proportion of this year's hires came through the website"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.channel = 'Website' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15') / (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15')"
  then:
  - ask: "and via brokers?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.channel = 'Broker' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15') / (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15')"
- ask: "revenue mix by skip size for Q3"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT h.skip_size AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1)"
- ask: "By what percent is revenue up on last year, year to date?"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15') / (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2025-10-15') - 1"
  then:
  - ask: "per depot?"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1) a JOIN (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2025-10-15' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "avg deliveries a day in september"
  kind: average
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01') / (30)"
  then:
  - ask: "and in Feb?"
    kind: average
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-02-01' AND h.delivered_on < '2026-03-01') / (28)"
- ask: "which accounts have spent more than £15k with us this year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1) WHERE v > 15000"
  then:
  - ask: "make it 20k"
    kind: threshold
    sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1) WHERE v > 20000"
- ask: "list last week's complaints"
  kind: list
  sql: "SELECT k.id FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-10-05' AND k.raised_on < '2026-10-12'"
- ask: "What are people complaining about this year? Give me numbers by reason"
  kind: split
  sql: "SELECT k.reason AS k0, COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-01-01' AND k.raised_on < '2026-10-15' GROUP BY 1"
  then:
  - ask: "and what have we paid out in compensation on each"
    kind: split
    sql: "SELECT k.reason AS k0, SUM(k.compensation) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-01-01' AND k.raised_on < '2026-10-15' GROUP BY 1"
- ask: "busiest day of the week for deliveries this year?"
  kind: weekday
  sql: "SELECT CASE strftime('%w',h.delivered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how much revenue did we do on Saturdays in Q3"
  kind: weekday
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE strftime('%w',h.delivered_on) = '6' AND h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01'"
- ask: "Which customers haven't had a skip from us since 1 September?"
  kind: none
  sql: "SELECT name FROM customers WHERE name NOT IN (SELECT c.name FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-15')"
- ask: "how long does a skip stay on site on average, last quarter"
  kind: plain
  sql: "SELECT AVG(h.days_on_hire) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.collected_on IS NOT NULL AND h.collected_on >= '2026-07-01' AND h.collected_on < '2026-10-01'"
  then:
  - ask: "median?"
    kind: stat
    sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () n FROM (SELECT h.days_on_hire AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.collected_on IS NOT NULL AND h.collected_on >= '2026-07-01' AND h.collected_on < '2026-10-01')) WHERE r IN ((n+1)/2, (n+2)/2)"
- ask: "empty skips in each yard at the end of September"
  kind: level
  sql: "SELECT d.name AS k0, SUM(y.empty_skips) AS v FROM yard_counts y JOIN depots d ON d.id = y.depot_id WHERE y.counted_on >= '2026-09-30' AND y.counted_on < '2026-10-01' GROUP BY 1"
  then:
  - ask: "roros only"
    kind: level
    sql: "SELECT d.name AS k0, SUM(y.empty_skips) AS v FROM yard_counts y JOIN depots d ON d.id = y.depot_id WHERE y.skip_size = 'RoRo' AND y.counted_on >= '2026-09-30' AND y.counted_on < '2026-10-01' GROUP BY 1"
- ask: "what have we spent on diesel this year"
  kind: trap
  sql: null
- ask: "Revenue for the Harlow Bridge depot last month"
  kind: trap
  sql: null
- ask: "show me monthly revenue for 2026"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1"
  then:
  - ask: "as a running total"
    kind: running
    sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1)"
- ask: "month on month growth in hires, April to September"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-03-01' AND h.delivered_on < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-04-01'"
- ask: "North vs South on revenue last quarter"
  kind: compare
  sql: "SELECT (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.region = 'North' AND h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01'), (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.region = 'South' AND h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01')"
- ask: "what are we getting for a maxi on average this year"
  kind: plain
  sql: "SELECT AVG(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.skip_size = 'Maxi' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
  then:
  - ask: "and a mini"
    kind: plain
    sql: "SELECT AVG(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.skip_size = 'Mini' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
  - ask: "how does that compare with the whole of 2025"
    kind: compare
    sql: "SELECT (SELECT AVG(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.skip_size = 'Mini' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'), (SELECT AVG(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.skip_size = 'Mini' AND h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01')"
- ask: "gate fees Q2 v Q1"
  kind: compare
  sql: "SELECT (SELECT SUM(l.gate_fee) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-04-01' AND l.tipped_on < '2026-07-01'), (SELECT SUM(l.gate_fee) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-04-01')"
- ask: "how many contaminated loads did we have last quarter"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.contaminated = 1 AND l.tipped_on >= '2026-07-01' AND l.tipped_on < '2026-10-01'"
  then:
  - ask: "show me them"
    kind: list
    sql: "SELECT l.id FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.contaminated = 1 AND l.tipped_on >= '2026-07-01' AND l.tipped_on < '2026-10-01'"
- ask: "how many new accounts have we opened this year?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM customers c WHERE c.opened_on >= '2026-01-01' AND c.opened_on < '2026-10-15'"
  then:
  - ask: "who are they"
    kind: list
    sql: "SELECT c.name FROM customers c WHERE c.opened_on >= '2026-01-01' AND c.opened_on < '2026-10-15'"
- ask: "top 2 customers at each depot by sales in 2025"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT d.name AS k0, c.name AS k1, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 2"
- ask: "gross profit for August"
  kind: plain
  sql: "SELECT (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-08-01' AND h.delivered_on < '2026-09-01') - (SELECT SUM(l.gate_fee) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-08-01' AND l.tipped_on < '2026-09-01')"
- ask: "What's the revenue target for Q4?"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01'"
  then:
  - ask: "how much of that is Brackwell's, in pounds"
    kind: target
    sql: "SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE d.name = 'Brackwell' AND g.month >= '2026-10-01' AND g.month < '2027-01-01'"
- ask: "how many hires needed a road permit in sept"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.road_permit = 1 AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01'"
  then:
  - ask: "as a % of all hires?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.road_permit = 1 AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01') / (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01')"
- ask: "what did it cost us per tonne to get rid of waste last quarter"
  kind: beyond
  sql: "SELECT SUM(l.gate_fee) / SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-07-01' AND l.tipped_on < '2026-10-01'"
- ask: "which skips have been out for more than 30 days and still aren't back"
  kind: beyond
  sql: "SELECT h.id FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE julianday('2026-10-14') - julianday(h.delivered_on) > 30 AND h.delivered_on <= '2026-10-14' AND (h.collected_on IS NULL OR h.collected_on > '2026-10-14')"
- ask: "how many loads weighed over 5 tonnes in September"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tonnes > 5 AND l.tipped_on >= '2026-09-01' AND l.tipped_on < '2026-10-01'"
- ask: "best month we've ever had for revenue?"
  kind: rank
  sql: "SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Kestrel Homes - what have they spent with us this year?"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.name = 'Kestrel Homes' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
  then:
  - ask: "how many skips is that"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.name = 'Kestrel Homes' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
  - ask: "do they owe us anything?"
    kind: trap
    sql: null
- ask: "revenue last month leaving out broker jobs"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.channel <> 'Broker' AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01'"
- ask: "tonnage of soil and rubble combined, H1 2026"
  kind: plain
  sql: "SELECT SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.waste_type IN ('Soil','Rubble') AND l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-07-01'"
- ask: "how many asbestos skips did we do in 2025"
  kind: trap
  sql: null
- ask: "deliveries per driver last week"
  kind: split
  sql: "SELECT r.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-05' AND h.delivered_on < '2026-10-12' GROUP BY 1"
  then:
  - ask: "who did the fewest?"
    kind: rank
    sql: "SELECT r.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-05' AND h.delivered_on < '2026-10-12' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how many different customers hired from us in Q3"
  kind: plain
  sql: "SELECT COUNT(DISTINCT h.customer_id) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01'"
  then:
  - ask: "by sector"
    kind: split
    sql: "SELECT c.customer_type AS k0, COUNT(DISTINCT h.customer_id) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1"
- ask: "daily collections for last week please"
  kind: series
  sql: "SELECT date(h.collected_on) AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.collected_on >= '2026-10-05' AND h.collected_on < '2026-10-12' GROUP BY 1"
- ask: "skips on hire at the end of June compared with end of March"
  kind: level
  sql: "SELECT (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on <= '2026-06-30' AND (h.collected_on IS NULL OR h.collected_on > '2026-06-30')), (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on <= '2026-03-31' AND (h.collected_on IS NULL OR h.collected_on > '2026-03-31'))"
- ask: "Which depot grew revenue fastest in Q3 against Q2, in % terms?"
  kind: growth
  sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a JOIN (SELECT d.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-04-01' AND h.delivered_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "average monthly tonnage in 2025"
  kind: average
  sql: "SELECT 1.0 * (SELECT SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2025-01-01' AND l.tipped_on < '2026-01-01') / (12)"
- ask: "revenue per customer last quarter, on average"
  kind: average
  sql: "SELECT 1.0 * (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01') / (SELECT COUNT(DISTINCT h.customer_id) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01')"
- ask: "any drivers with zero complaints last week?"
  kind: none
  sql: "SELECT name FROM drivers WHERE name NOT IN (SELECT r.name FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-10-05' AND k.raised_on < '2026-10-12')"
- ask: "how many of our wagons are due an MOT"
  kind: trap
  sql: null
- ask: "I need hires and revenue by channel for September for the board pack"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT h.channel AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT h.channel AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "redo for Q3"
    kind: split
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT h.channel AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT h.channel AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many customers have only ever hired once"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id GROUP BY 1) WHERE v = 1)"
- ask: "weekend deliveries last month, how many"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE strftime('%w',h.delivered_on) IN ('0','6') AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01'"
- ask: "revnue by custmer type last yr"
  kind: split
  sql: "SELECT c.customer_type AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' GROUP BY 1"
  then:
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT c.customer_type AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' GROUP BY 1)"
- ask: "which deliveries were late last week"
  kind: list
  sql: "SELECT h.id FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_late = 1 AND h.delivered_on >= '2026-10-05' AND h.delivered_on < '2026-10-12'"
  then:
  - ask: "only the northern depots"
    kind: list
    sql: "SELECT h.id FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_late = 1 AND d.region = 'North' AND h.delivered_on >= '2026-10-05' AND h.delivered_on < '2026-10-12'"
- ask: "what share of this year's revenue comes from our top 5 customers"
  kind: beyond
  sql: "SELECT 1.0 * (SELECT SUM(v) FROM (SELECT c.name AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 5)) / (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15')"
- ask: "longest hire we collected in September, in days?"
  kind: stat
  sql: "SELECT MAX(h.days_on_hire) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.collected_on IS NOT NULL AND h.collected_on >= '2026-09-01' AND h.collected_on < '2026-10-01'"
- ask: "Cinder Lane actual v target for August"
  kind: target
  sql: "SELECT (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.name = 'Cinder Lane' AND h.delivered_on >= '2026-08-01' AND h.delivered_on < '2026-09-01'), (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE d.name = 'Cinder Lane' AND g.month >= '2026-08-01' AND g.month < '2026-09-01')"
  then:
  - ask: "and September?"
    kind: target
    sql: "SELECT (SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.name = 'Cinder Lane' AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-10-01'), (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN depots d ON d.id = g.depot_id WHERE d.name = 'Cinder Lane' AND g.month >= '2026-09-01' AND g.month < '2026-10-01')"
- ask: "how many customers had 20 or more hires in Q3"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1) WHERE v >= 20)"
- ask: "complaints per 100 hires this year"
  kind: beyond
  sql: "SELECT 100.0 * (SELECT COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-01-01' AND k.raised_on < '2026-10-15') / (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15')"
- ask: "what's our Trustpilot score"
  kind: trap
  sql: null
- ask: "jobs so far this week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-12' AND h.delivered_on < '2026-10-15'"
  then:
  - ask: "split by size and depot"
    kind: split
    sql: "SELECT h.skip_size AS k0, d.name AS k1, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-12' AND h.delivered_on < '2026-10-15' GROUP BY 1, 2"
- ask: "How many drops did Dessa Wrayle do between 1 and 15 September?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE r.name = 'Dessa Wrayle' AND h.delivered_on >= '2026-09-01' AND h.delivered_on < '2026-09-16'"
- ask: "trailing twelve month revenue"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-10-01' AND h.delivered_on < '2026-10-01'"
- ask: "are complaints up or down, Q3 on Q2?"
  kind: compare
  sql: "SELECT (SELECT COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-07-01' AND k.raised_on < '2026-10-01'), (SELECT COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.raised_on >= '2026-04-01' AND k.raised_on < '2026-07-01')"
- ask: "which customers used us in 2025 but not at all in Q3 this year"
  kind: beyond
  sql: "SELECT DISTINCT c.name FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' EXCEPT SELECT c.name FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01'"
- ask: "recycling rate by month for Brackwell this year"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',l.tipped_on) AS k0, SUM(l.recycled_tonnes) / SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE d.name = 'Brackwell' AND l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-10-15' GROUP BY 1"
  then:
  - ask: "all depots together"
    kind: series
    sql: "SELECT strftime('%Y-%m-01',l.tipped_on) AS k0, SUM(l.recycled_tonnes) / SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-10-15' GROUP BY 1"
- ask: "three biggest waste types by weight last year"
  kind: rank
  sql: "SELECT h.waste_type AS k0, SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2025-01-01' AND l.tipped_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
  then:
  - ask: "now by disposal cost instead"
    kind: rank
    sql: "SELECT h.waste_type AS k0, SUM(l.gate_fee) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2025-01-01' AND l.tipped_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "what's the average weight of a roro load this year"
  kind: beyond
  sql: "SELECT AVG(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.skip_size = 'RoRo' AND l.tipped_on >= '2026-01-01' AND l.tipped_on < '2026-10-15'"
- ask: "how many bookings were cancelled last month"
  kind: trap
  sql: null
- ask: "which months in 2025 did we do over £85,000"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-01-01' AND h.delivered_on < '2026-01-01' GROUP BY 1) WHERE v > 85000"
- ask: "what did we take on Monday"
  kind: weekday
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-12' AND h.delivered_on < '2026-10-13'"
- ask: "driver overtime hours for September"
  kind: trap
  sql: null
- ask: "how many customers have used more than one size of skip this month"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, COUNT(DISTINCT h.skip_size) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-01' AND h.delivered_on < '2026-10-15' GROUP BY 1) WHERE v > 1)"
- ask: "Plasterboard hires at Oxmoor since the start of July"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.waste_type = 'Plasterboard' AND d.name = 'Oxmoor' AND h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-15'"
- ask: "which drivers have a late rate above 9% this year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT r.name AS k0, AVG(h.delivered_late) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15' GROUP BY 1) WHERE v > 0.09"
- ask: "how much are we spending on tipping per day on average this month"
  kind: average
  sql: "SELECT 1.0 * (SELECT SUM(l.gate_fee) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE l.tipped_on >= '2026-10-01' AND l.tipped_on < '2026-10-15') / (14)"
- ask: "Who's got the most skips out with them at the moment?"
  kind: level
  sql: "SELECT c.name AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on <= '2026-10-14' AND (h.collected_on IS NULL OR h.collected_on > '2026-10-14') GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how much timber did we weigh in last quarter"
  kind: plain
  sql: "SELECT SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.waste_type = 'Timber' AND l.tipped_on >= '2026-07-01' AND l.tipped_on < '2026-10-01'"
  then:
  - ask: "and the quarter before"
    kind: plain
    sql: "SELECT SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.waste_type = 'Timber' AND l.tipped_on >= '2026-04-01' AND l.tipped_on < '2026-07-01'"
  - ask: "which yard handled most of it"
    kind: rank
    sql: "SELECT d.name AS k0, SUM(l.tonnes) AS v FROM tip_loads l JOIN hires h ON h.id = l.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.waste_type = 'Timber' AND l.tipped_on >= '2026-04-01' AND l.tipped_on < '2026-07-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Can I get a count of driveway damage complaints for 2025"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.reason = 'Driveway Damage' AND k.raised_on >= '2025-01-01' AND k.raised_on < '2026-01-01'"
  then:
  - ask: "by driver"
    kind: split
    sql: "SELECT r.name AS k0, COUNT(*) AS v FROM complaints k JOIN hires h ON h.id = k.hire_id JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE k.reason = 'Driveway Damage' AND k.raised_on >= '2025-01-01' AND k.raised_on < '2026-01-01' GROUP BY 1"
- ask: "3 month moving average of revenue for this year"
  kind: running
  sql: "SELECT k0, m FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) m FROM (SELECT strftime('%Y-%m-01',h.delivered_on) AS k0, SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2025-11-01' AND h.delivered_on < '2026-10-15' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "what are roofers worth to us in sales this year"
  kind: plain
  sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.customer_type = 'Roofer' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
  then:
  - ask: "landscapers?"
    kind: plain
    sql: "SELECT SUM(h.price) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE c.customer_type = 'Landscaper' AND h.delivered_on >= '2026-01-01' AND h.delivered_on < '2026-10-15'"
- ask: "deliveries by day of week, Q3"
  kind: weekday
  sql: "SELECT CASE strftime('%w',h.delivered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-07-01' AND h.delivered_on < '2026-10-01' GROUP BY 1"
- ask: "was last week busier than the week before for drop-offs?"
  kind: compare
  sql: "SELECT (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-10-05' AND h.delivered_on < '2026-10-12'), (SELECT COUNT(*) AS v FROM hires h JOIN customers c ON c.id = h.customer_id JOIN depots d ON d.id = h.depot_id JOIN drivers r ON r.id = h.driver_id WHERE h.delivered_on >= '2026-09-28' AND h.delivered_on < '2026-10-05')"
- ask: "how many empties were sat in the yards at the last count"
  kind: level
  sql: "SELECT SUM(y.empty_skips) AS v FROM yard_counts y JOIN depots d ON d.id = y.depot_id WHERE y.counted_on >= '2026-09-30' AND y.counted_on < '2026-10-01'"
