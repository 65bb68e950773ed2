# Model-labelled.
today: 2026-09-17
cases:
- ask: what did the chandlery take last month
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at < '2026-09-01'
  then:
  - ask: just saltmere
    kind: plain
    sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at < '2026-09-01'
      AND h.name = 'Saltmere'
  - ask: split by department pls
    kind: split
    sql: SELECT i.department AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
      < '2026-09-01' AND h.name = 'Saltmere' GROUP BY 1
  - ask: how does that look against july
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT i.department AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at
      >= '2026-08-01' AND s.sold_at < '2026-09-01' AND h.name = 'Saltmere' GROUP BY 1) AS a LEFT JOIN (SELECT i.department AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id
      JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01' AND h.name = 'Saltmere' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: morning! how many repair jobs got booked in last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-09-07' AND j.booked_on < '2026-09-14'
  then:
  - ask: and the week before that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-08-31' AND j.booked_on < '2026-09-07'
- ask: yard reveune q2
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01' AND j.finished_on
    < '2026-07-01'
  then:
  - ask: by mechanic
    kind: split
    sql: SELECT j.technician AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01'
      AND j.finished_on < '2026-07-01' GROUP BY 1
  - ask: engine work only
    kind: split
    sql: SELECT j.technician AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01'
      AND j.finished_on < '2026-07-01' AND j.job_type = 'Engine' GROUP BY 1
- ask: how many lifejackets did we sell in july
  kind: plain
  sql: SELECT SUM(s.quantity) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01'
    AND i.name = 'Lifejacket'
  then:
  - ask: what about anchors
    kind: plain
    sql: SELECT SUM(s.quantity) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01'
      AND i.name = 'Anchor'
- ask: shop takings yesterday?
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-16' AND s.sold_at < '2026-09-17'
  then:
  - ask: where was that, by harbour
    kind: split
    sql: SELECT h.name AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-16' AND s.sold_at
      < '2026-09-17' GROUP BY 1
- ask: how much did we spend on parts in august
  kind: plain
  sql: SELECT SUM(j.parts_cost) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01' AND j.finished_on
    < '2026-09-01'
  then:
  - ask: leave out warranty work
    kind: plain
    sql: SELECT SUM(j.parts_cost) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01' AND j.finished_on
      < '2026-09-01' AND j.warranty = 0
- ask: How much did we refund in the shop last quarter?
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 1 AND s.sold_at >= '2026-04-01' AND s.sold_at < '2026-07-01'
  then:
  - ask: which item was the biggest chunk of that
    kind: ranking
    sql: SELECT * FROM (SELECT i.name AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 1 AND s.sold_at >= '2026-04-01'
      AND s.sold_at < '2026-07-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: how many different boats did we repair in 2025
  kind: plain
  sql: SELECT COUNT(DISTINCT j.boat_id) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2025-01-01'
    AND j.finished_on < '2026-01-01'
- ask: labour hours on warranty jobs so far this year
  kind: plain
  sql: SELECT SUM(j.labour_hours) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on
    < '2026-09-18' AND j.warranty = 1
- ask: shop sales excluding electronics, august
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at < '2026-09-01'
    AND i.department <> 'Electronics'
- ask: chandlery sales between 3 aug and 16 aug
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-03' AND s.sold_at < '2026-08-17'
- ask: repair revenue from big boats last year
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2025-01-01' AND j.finished_on
    < '2026-01-01' AND b.length_m >= 14
- ask: give us the shop sales month by month for 2025
  kind: split
  sql: SELECT date(s.sold_at, 'start of month') AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >=
    '2025-01-01' AND s.sold_at < '2026-01-01' GROUP BY 1
  then:
  - ask: quarterly instead
    kind: split
    sql: SELECT date(s.sold_at, 'start of month', '-' || ((strftime('%m', s.sold_at) - 1) % 3) || ' months') AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items
      i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2025-01-01' AND s.sold_at < '2026-01-01' GROUP BY 1
- ask: jobs booked by site and job type in aug
  kind: split
  sql: SELECT h.name AS k0, j.job_type AS k1, COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-08-01' AND j.booked_on <
    '2026-09-01' GROUP BY 1, 2
- ask: daily till transactions at tern quay last week
  kind: split
  sql: SELECT date(s.sold_at) AS k0, COUNT(*) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-07' AND s.sold_at
    < '2026-09-14' AND h.name = 'Tern Quay' GROUP BY 1
- ask: avg basket at each marina last month
  kind: split
  sql: SELECT h.name AS k0, AVG(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
    < '2026-09-01' GROUP BY 1
- ask: labour hours and parts cost by technician for july
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT j.technician AS k0, SUM(j.labour_hours) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT
    NULL AND j.finished_on >= '2026-07-01' AND j.finished_on < '2026-08-01' GROUP BY 1) AS a LEFT JOIN (SELECT j.technician AS k0, SUM(j.parts_cost) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id
    JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-07-01' AND j.finished_on < '2026-08-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: top 5 products by shop sales this year
  kind: ranking
  sql: SELECT * FROM (SELECT i.name AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-01-01'
    AND s.sold_at < '2026-09-18' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  then:
  - ask: by units instead
    kind: ranking
    sql: SELECT * FROM (SELECT i.name AS k0, SUM(s.quantity) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-01-01'
      AND s.sold_at < '2026-09-18' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  - ask: and the bottom 3?
    kind: ranking
    sql: SELECT * FROM (SELECT i.name AS k0, SUM(s.quantity) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-01-01'
      AND s.sold_at < '2026-09-18' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 3
- ask: who finished the most jobs last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT j.technician AS k0, COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2026-04-01' AND j.finished_on < '2026-07-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: which harbour was slowest at turning repairs around in august
  kind: ranking
  sql: SELECT * FROM (SELECT h.name AS k0, AVG(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2026-08-01' AND j.finished_on < '2026-09-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: 10 boats that spent the most on repairs in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT b.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10
  then:
  - ask: catamarans only
    kind: ranking
    sql: SELECT * FROM (SELECT b.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
      >= '2025-01-01' AND j.finished_on < '2026-01-01' AND b.boat_type = 'Catamaran' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10
- ask: what was the yards best month for revenue last year
  kind: ranking
  sql: SELECT * FROM (SELECT date(j.finished_on, 'start of month') AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on
    IS NOT NULL AND j.finished_on >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
  then:
  - ask: and the worst
    kind: ranking
    sql: SELECT * FROM (SELECT date(j.finished_on, 'start of month') AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on
      IS NOT NULL AND j.finished_on >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: top 2 items at each harbour by shop takings last quarter
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT h.name AS k0, i.name AS k1, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id =
    s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-04-01' AND s.sold_at < '2026-07-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: gullwick vs saltmere repair revenue ytd
  kind: compare
  sql: SELECT h.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01'
    AND j.finished_on < '2026-09-18' AND h.name IN ('Gullwick', 'Saltmere') GROUP BY 1
- ask: did the shop take more this august than last august
  kind: compare
  sql: SELECT v FROM (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
    < '2026-09-01') AS t UNION ALL SELECT v FROM (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >=
    '2025-08-01' AND s.sold_at < '2025-09-01') AS t
- ask: turnaround q2 v q1
  kind: compare
  sql: SELECT v FROM (SELECT AVG(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01'
    AND j.finished_on < '2026-07-01') AS t UNION ALL SELECT v FROM (SELECT AVG(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on
    IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01') AS t
  then:
  - ask: per job type
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT j.job_type AS k0, AVG(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS
      NOT NULL AND j.finished_on >= '2026-04-01' AND j.finished_on < '2026-07-01' GROUP BY 1) AS a LEFT JOIN (SELECT j.job_type AS k0, AVG(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id
      = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-04-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: what % of shop sales was paid in cash last month
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
    < '2026-09-01' AND s.payment = 'Cash') / (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01'
    AND s.sold_at < '2026-09-01')
  then:
  - ask: at gullwick?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
      < '2026-09-01' AND s.payment = 'Cash' AND h.name = 'Gullwick') / (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded
      = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at < '2026-09-01' AND h.name = 'Gullwick')
- ask: repair revenue mix by boat type, 2025
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT b.boat_type AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on
    IS NOT NULL AND j.finished_on >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t
- ask: what proportion of the jobs booked this year were under warranty
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-01-01' AND j.booked_on < '2026-09-18' AND
    j.warranty = 1) / (SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-01-01' AND j.booked_on < '2026-09-18')
- ask: which boats have run up more than £7k in repair revenue this year
  kind: threshold
  sql: SELECT k0 FROM (SELECT b.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2026-01-01' AND j.finished_on < '2026-09-18' GROUP BY 1) AS t WHERE v > 7000
  then:
  - ask: make it 8k
    kind: threshold
    sql: SELECT k0 FROM (SELECT b.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
      >= '2026-01-01' AND j.finished_on < '2026-09-18' GROUP BY 1) AS t WHERE v > 8000
- ask: how many boats had 3 or more jobs booked last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT b.name AS k0, COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-04-01'
    AND j.booked_on < '2026-07-01' GROUP BY 1) AS t WHERE v >= 3) AS c
- ask: how many of the jobs we finished in august took over 14 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01' AND j.finished_on
    < '2026-09-01' AND j.turnaround_days > 14
  then:
  - ask: list them
    kind: list
    sql: SELECT j.id FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01' AND j.finished_on < '2026-09-01'
      AND j.turnaround_days > 14
- ask: what did the shop take per day on average in august
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
    < '2026-09-01') AS t
  then:
  - ask: and in february
    kind: average_per
    sql: SELECT v / 28.0 FROM (SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-02-01' AND
      s.sold_at < '2026-03-01') AS t
- ask: average monthly parts cost last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(j.parts_cost) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >=
    '2025-01-01' AND j.finished_on < '2026-01-01') AS t
- ask: repair revenue per boat in 2025, on average
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT b.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t
- ask: hows the yard margin looking this year
  kind: derived
  sql: SELECT 1 - 1.0 * SUM(j.parts_cost) / SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2026-01-01' AND j.finished_on < '2026-09-18'
  then:
  - ask: by job type
    kind: derived
    sql: SELECT j.job_type AS k0, 1 - 1.0 * SUM(j.parts_cost) / SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL
      AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-09-18' GROUP BY 1
  - ask: which is worst
    kind: ranking
    sql: SELECT * FROM (SELECT j.job_type AS k0, 1 - 1.0 * SUM(j.parts_cost) / SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on
      IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-09-18' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: what is our average basket this month
  kind: derived
  sql: SELECT AVG(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-01' AND s.sold_at < '2026-10-01'
- ask: berth churn 2025
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.end_date >= '2025-01-01' AND c.end_date < '2026-01-01'),
    0) / NULLIF(COALESCE((SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2024-12-31' AND (c.end_date IS NULL OR
    c.end_date > '2024-12-31')), 0), 0) AS v
  then:
  - ask: each marina?
    kind: rate
    sql: WITH x0 AS (SELECT h.name AS k0, COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.end_date >= '2025-01-01' AND c.end_date < '2026-01-01'
      GROUP BY 1), x1 AS (SELECT h.name AS k0, COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2024-12-31' AND (c.end_date
      IS NULL OR c.end_date > '2024-12-31') GROUP BY 1) SELECT g.k0 AS k0, 1.0 * COALESCE(x0.v, 0) / NULLIF(COALESCE(x1.v, 0), 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1) AS g LEFT JOIN x0
      ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 = g.k0
- ask: running total of yard revenue by month this year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(j.finished_on, 'start of month') AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id
    WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-09-18' GROUP BY 1) AS t
  then:
  - ask: tern quay only
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(j.finished_on, 'start of month') AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id =
      j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on < '2026-09-18' AND h.name = 'Tern Quay' GROUP BY 1) AS t
- ask: mtd shop sales
  kind: running_total
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-01' AND s.sold_at < '2026-09-18'
- ask: cumulative jobs finished by month for 2025
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(j.finished_on, 'start of month') AS k0, COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id
    WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2025-01-01' AND j.finished_on < '2026-01-01' GROUP BY 1) AS t
- ask: ttm repair revenue
  kind: rolling
  sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2025-09-01' AND j.finished_on
    < '2026-09-01'
  then:
  - ask: same for the chandlery
    kind: rolling
    sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2025-09-01' AND s.sold_at < '2026-09-01'
- ask: 7 day moving avg of shop sales through august
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS g FROM (SELECT date(s.sold_at) AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN
    items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-26' AND s.sold_at < '2026-09-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-08-01'
- ask: jobs booked in the last 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-09-03' AND j.booked_on < '2026-09-17'
- ask: month on month growth in chandlery sales, jan to june
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(s.sold_at, 'start of month') AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id
    JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2025-12-01' AND s.sold_at < '2026-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-01-01'
  then:
  - ask: just paint
    kind: growth
    sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(s.sold_at, 'start of month') AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id
      JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2025-12-01' AND s.sold_at < '2026-07-01' AND i.department = 'Paint' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-01-01'
- ask: by what percent did repair revenue grow in q2 year on year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01'
    AND j.finished_on < '2026-07-01') / (SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on
    >= '2025-04-01' AND j.finished_on < '2025-07-01') - 1
- ask: which department grew shop sales fastest in q2 vs the same quarter last year
  kind: growth
  sql: SELECT * FROM (SELECT a.k0 AS k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT i.department AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id
    WHERE s.refunded = 0 AND s.sold_at >= '2026-04-01' AND s.sold_at < '2026-07-01' GROUP BY 1) AS a JOIN (SELECT i.department AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id
    JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2025-04-01' AND s.sold_at < '2025-07-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: how much stock are we sitting on
  kind: level
  sql: SELECT SUM(k.cost_value) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
    < '2026-09-18')
  then:
  - ask: by site
    kind: level
    sql: SELECT h.name AS k0, SUM(k.cost_value) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts
      WHERE counted_on < '2026-09-18') GROUP BY 1
  - ask: and at the end of march?
    kind: level
    sql: SELECT h.name AS k0, SUM(k.cost_value) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts
      WHERE counted_on >= '2026-03-01' AND counted_on < '2026-04-01') GROUP BY 1
- ask: electronics inventory q2
  kind: level
  sql: SELECT SUM(k.cost_value) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
    >= '2026-04-01' AND counted_on < '2026-07-01') AND i.department = 'Electronics'
- ask: stock value each month in 2025
  kind: level
  sql: SELECT date(k.counted_on, 'start of month') AS k0, SUM(k.cost_value) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT
    MAX(counted_on) FROM stock_counts WHERE counted_on >= '2025-01-01' AND counted_on < '2026-01-01' GROUP BY date(counted_on, 'start of month')) GROUP BY 1
- ask: how many berth holders have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date > '2026-09-17')
  then:
  - ask: how many of those are gold
    kind: level
    sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date > '2026-09-17')
      AND b.membership = 'Gold'
  - ask: and trade?
    kind: level
    sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date > '2026-09-17')
      AND b.membership = 'Trade'
- ask: how many berths were occupied on 1 june
  kind: level
  sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-06-01' AND (c.end_date IS NULL OR c.end_date > '2026-06-01')
- ask: berth holders by month, first half of 2026
  kind: level
  sql: SELECT '2026-01-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-01-31' AND (c.end_date IS NULL OR c.end_date
    > '2026-01-31') UNION ALL SELECT '2026-02-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-02-28' AND (c.end_date
    IS NULL OR c.end_date > '2026-02-28') UNION ALL SELECT '2026-03-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <=
    '2026-03-31' AND (c.end_date IS NULL OR c.end_date > '2026-03-31') UNION ALL SELECT '2026-04-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id
    WHERE c.start_date <= '2026-04-30' AND (c.end_date IS NULL OR c.end_date > '2026-04-30') UNION ALL SELECT '2026-05-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN
    boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-05-31' AND (c.end_date IS NULL OR c.end_date > '2026-05-31') UNION ALL SELECT '2026-06-01', COUNT(*) AS v FROM berth_contracts c JOIN harbours
    h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-06-30' AND (c.end_date IS NULL OR c.end_date > '2026-06-30')
- ask: median turnaround last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.turnaround_days AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN
    boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01' AND j.finished_on < '2026-07-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
  then:
  - ask: p90?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT j.turnaround_days AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id
      JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01' AND j.finished_on < '2026-07-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM
      r WHERE ABS(n - pos) < 1
  - ask: by harbour
    kind: percentile
    sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT h.name AS k, j.turnaround_days AS v FROM repair_jobs
      j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01' AND j.finished_on < '2026-07-01') AS t WHERE v IS NOT NULL)
      SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: longest turnaround on a hull job this year
  kind: percentile
  sql: SELECT MAX(j.turnaround_days) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND
    j.finished_on < '2026-09-18' AND j.job_type = 'Hull'
- ask: did the yard make budget in august
  kind: target
  sql: SELECT v FROM (SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01'
    AND j.finished_on < '2026-09-01') AS t UNION ALL SELECT v FROM (SELECT SUM(y.amount) AS v FROM yard_budgets y JOIN harbours h ON h.id = y.harbour_id WHERE y.month >= '2026-08-01' AND y.month < '2026-09-01')
    AS t
  then:
  - ask: site by site
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT h.name AS k0, SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND
      j.finished_on >= '2026-08-01' AND j.finished_on < '2026-09-01' GROUP BY 1) AS a LEFT JOIN (SELECT h.name AS k0, SUM(y.amount) AS v FROM yard_budgets y JOIN harbours h ON h.id = y.harbour_id WHERE
      y.month >= '2026-08-01' AND y.month < '2026-09-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: whats the yard budget for this quarter
  kind: target
  sql: SELECT SUM(y.amount) AS v FROM yard_budgets y JOIN harbours h ON h.id = y.harbour_id WHERE y.month >= '2026-07-01' AND y.month < '2026-10-01'
  then:
  - ask: and next quarter
    kind: target
    sql: SELECT SUM(y.amount) AS v FROM yard_budgets y JOIN harbours h ON h.id = y.harbour_id WHERE y.month >= '2026-10-01' AND y.month < '2027-01-01'
- ask: saltmere repair revenue against target for q2
  kind: target
  sql: SELECT v FROM (SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-04-01'
    AND j.finished_on < '2026-07-01' AND h.name = 'Saltmere') AS t UNION ALL SELECT v FROM (SELECT SUM(y.amount) AS v FROM yard_budgets y JOIN harbours h ON h.id = y.harbour_id WHERE y.month >= '2026-04-01'
    AND y.month < '2026-07-01' AND h.name = 'Saltmere') AS t
- ask: how many boats gave up their berth this year
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.end_date >= '2026-01-01' AND c.end_date < '2026-09-18'
  then:
  - ask: and how many new ones signed up?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date >= '2026-01-01' AND c.start_date < '2026-09-18'
- ask: jobs booked vs jobs finished in august
  kind: second_time
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-08-01' AND j.booked_on < '2026-09-01') AS
    t UNION ALL SELECT v FROM (SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-08-01'
    AND j.finished_on < '2026-09-01') AS t
- ask: how many repairs did we wrap up last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-09-07' AND j.finished_on
    < '2026-09-14'
- ask: which day of the week does the shop take the most, this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CASE strftime('%w', s.sold_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    WHEN '6' THEN 'Saturday' END AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-01-01' AND
    s.sold_at < '2026-09-18' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: weekend shop takings in july
  kind: weekday_hour
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01'
    AND strftime('%w', s.sold_at) IN ('0', '6')
  then:
  - ask: and weekdays
    kind: weekday_hour
    sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-07-01' AND s.sold_at < '2026-08-01'
      AND strftime('%w', s.sold_at) NOT IN ('0', '6')
- ask: transactions by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', s.sold_at) AS INTEGER) AS k0, COUNT(*) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at
    >= '2026-08-01' AND s.sold_at < '2026-09-01' GROUP BY 1
  then:
  - ask: saturdays only
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H', s.sold_at) AS INTEGER) AS k0, COUNT(*) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at
      >= '2026-08-01' AND s.sold_at < '2026-09-01' AND strftime('%w', s.sold_at) = '6' GROUP BY 1
- ask: what did the chandlery take on saturday
  kind: weekday_hour
  sql: SELECT SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-09-12' AND s.sold_at < '2026-09-13'
- ask: how many jobs got booked on mondays in q2
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-04-01' AND j.booked_on < '2026-07-01' AND strftime('%w',
    j.booked_on) = '1'
- ask: list the open jobs at gullwick
  kind: list
  sql: SELECT j.id FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NULL AND h.name = 'Gullwick'
  then:
  - ask: only the engine ones
    kind: list
    sql: SELECT j.id FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NULL AND h.name = 'Gullwick' AND j.job_type = 'Engine'
- ask: which boats left us last quarter
  kind: list
  sql: SELECT b.name FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.end_date >= '2026-04-01' AND c.end_date < '2026-07-01'
- ask: who are the new berth holders from august
  kind: list
  sql: SELECT b.name FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date >= '2026-08-01' AND c.start_date < '2026-09-01'
- ask: how many unfinished jobs does Odile Fenn have
  kind: plain
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NULL AND j.technician = 'Odile Fenn'
  then:
  - ask: and ruan?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NULL AND j.technician = 'Ruan Tolley'
- ask: how many lift jobs were booked in june
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2026-06-01' AND j.booked_on < '2026-07-01' AND j.job_type = 'Lift'
- ask: need last months shop sales by harbour for the board deck
  kind: everyday_word
  sql: SELECT h.name AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
    < '2026-09-01' GROUP BY 1
  then:
  - ask: now just the deck department
    kind: everyday_word
    sql: SELECT h.name AS k0, SUM(s.amount) AS v FROM shop_sales s JOIN harbours h ON h.id = s.harbour_id JOIN items i ON i.id = s.item_id WHERE s.refunded = 0 AND s.sold_at >= '2026-08-01' AND s.sold_at
      < '2026-09-01' AND i.department = 'Deck' GROUP BY 1
- ask: how much did motorboats bring in for the yard in q1
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on
    < '2026-04-01' AND b.boat_type = 'Motor Cruiser'
  then:
  - ask: and RIBs
    kind: plain
    sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-01-01' AND j.finished_on
      < '2026-04-01' AND b.boat_type = 'RIB'
- ask: average length of the boats currently berthed with us
  kind: beyond
  sql: SELECT AVG(b.length_m) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date
    > '2026-09-17')
- ask: what do the annual fees on current berth contracts add up to
  kind: beyond
  sql: SELECT SUM(c.annual_fee) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date
    > '2026-09-17')
- ask: how many current berth holders have had no repair job booked this year
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.start_date <= '2026-09-17' AND (c.end_date IS NULL OR c.end_date > '2026-09-17')
    AND b.id NOT IN (SELECT boat_id FROM repair_jobs WHERE booked_on >= '2026-01-01')
- ask: how many boats had both an engine job and a rigging job booked in 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT j.boat_id FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2025-01-01' AND j.booked_on < '2026-01-01'
    AND j.job_type = 'Engine' INTERSECT SELECT j.boat_id FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2025-01-01' AND j.booked_on < '2026-01-01'
    AND j.job_type = 'Rigging') AS c
- ask: how many flare packs were on the shelves at the last stock count, in units
  kind: beyond
  sql: SELECT SUM(k.units) AS v FROM stock_counts k JOIN harbours h ON h.id = k.harbour_id JOIN items i ON i.id = k.item_id WHERE k.counted_on IN (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on
    < '2026-09-18') AND i.name = 'Flare Pack'
- ask: on average how many days had our 2025 leavers held their berth
  kind: beyond
  sql: SELECT AVG(julianday(c.end_date) - julianday(c.start_date)) AS v FROM berth_contracts c JOIN harbours h ON h.id = c.harbour_id JOIN boats b ON b.id = c.boat_id WHERE c.end_date >= '2025-01-01' AND
    c.end_date < '2026-01-01'
- ask: whats the list price of a depth sounder
  kind: beyond
  sql: SELECT price FROM items WHERE name = 'Depth Sounder'
- ask: how many jobs in 2025 were booked at a different harbour from the one on the boats berth contract
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.booked_on >= '2025-01-01' AND j.booked_on < '2026-01-01' AND j.harbour_id <>
    (SELECT c.harbour_id FROM berth_contracts c WHERE c.boat_id = j.boat_id)
- ask: how much diesel did we sell last month
  kind: trap
  sql: null
- ask: yard budget for last week
  kind: trap
  sql: null
- ask: how long is the berth waiting list
  kind: trap
  sql: null
- ask: shop takings at Wrackham Bay in august
  kind: trap
  sql: null
- ask: repair revenue in july
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM repair_jobs j JOIN harbours h ON h.id = j.harbour_id JOIN boats b ON b.id = j.boat_id WHERE j.finished_on IS NOT NULL AND j.finished_on >= '2026-07-01' AND j.finished_on
    < '2026-08-01'
  then:
  - ask: and july 2019?
    kind: trap
    sql: null
- ask: mark all the open jobs as finished
  kind: trap
  sql: null
- ask: how is berth churn defined?
  kind: definition
  sql: null
