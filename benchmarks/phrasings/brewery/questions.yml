# Model-labelled.
today: 2025-10-16
cases:
- ask: morning all, what did we turn over in September?
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
  then:
  - ask: pubs only
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type = 'Pub'
  - ask: and everyone other than pubs?
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type <> 'Pub'
- ask: can you get me can sales for last quarter
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND l.format = 'Can'
  then:
  - ask: same for kegs
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND l.format = 'Keg'
  - ask: in litres?
    kind: plain
    sql: SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND l.format = 'Keg'
  - ask: which beer was most of that
    kind: ranking
    sql: SELECT * FROM (SELECT b.name AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND l.format = 'Keg' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: can I see sales for last week
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-10-06' AND o.ordered_at < '2025-10-13'
  then:
  - ask: is that better than the week before?
    kind: compare
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-10-06' AND o.ordered_at < '2025-10-13' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON
      rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-29' AND o.ordered_at < '2025-10-06'
- ask: how many litres of mild did we shift in August
  kind: plain
  sql: SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' AND b.style = 'Mild'
  then:
  - ask: and how much did we brew
    kind: plain
    sql: SELECT SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2025-08-01' AND x.brewed_date < '2025-09-01' AND b.style = 'Mild'
- ask: sales since 1 August
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-10-17'
  then:
  - ask: how much of that was online, in pounds
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-10-17' AND o.channel = 'Web'
- ask: how many orders had we taken before June 2023
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at < '2023-06-01'
- ask: turnvoer outside the North last month
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND c.region <> 'North'
  then:
  - ask: and in it?
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND c.region = 'North'
- ask: Night Shift volume to shops FY25
  kind: plain
  sql: SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND b.name = 'Night Shift' AND c.outlet_type = 'Shop'
- ask: orders from 8 Sep to 19 Sep inclusive
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-08' AND o.ordered_at < '2025-09-20'
- ask: sales last quarter that were neither cask nor keg
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND l.format NOT IN ('Cask', 'Keg')
- ask: sales in the first half of September, 1st to 15th
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-09-16'
- ask: volume by style last qtr
  kind: split
  sql: SELECT b.style AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0
  then:
  - ask: drop the sour
    kind: split
    sql: SELECT b.style AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND b.style <> 'Sour' GROUP BY k0
  - ask: by format instead
    kind: split
    sql: SELECT l.format AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id =
      l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND b.style <> 'Sour' GROUP BY k0
- ask: how did each rep do on sales in Q1
  kind: split
  sql: SELECT rp.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-07-01' GROUP BY k0
  then:
  - ask: Q2?
    kind: split
    sql: SELECT rp.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0
- ask: weekly online orders for the last 6 weeks
  kind: split
  sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-09-01' AND o.ordered_at < '2025-10-13' AND o.channel = 'Web' GROUP BY k0
- ask: GP by quarter last year, draught only
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON
    c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at
    < '2025-04-01' AND l.format IN ('Cask', 'Keg') GROUP BY k0
- ask: sales by area and customer type, Sept
  kind: split
  sql: SELECT c.region AS k0, c.outlet_type AS k1, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' GROUP BY k0, k1
- ask: top 5 pubs by sales this year
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b
    ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.outlet_type = 'Pub' GROUP BY k0) AS r ORDER BY v DESC LIMIT 5
  then:
  - ask: make it 8
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.outlet_type = 'Pub' GROUP BY k0) AS r ORDER BY v DESC LIMIT 8
  - ask: now shops
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.outlet_type = 'Shop' GROUP BY k0) AS r ORDER BY v DESC LIMIT 8
  - ask: by volume rather than value
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.outlet_type = 'Shop' GROUP BY k0) AS r ORDER BY v DESC LIMIT 8
- ask: which beer sold the fewest litres last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT b.name AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b
    ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
  then:
  - ask: and the most?
    kind: ranking
    sql: SELECT * FROM (SELECT b.name AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: which region had the worst delivery time last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT c.region AS k0, AVG(o.delivery_hours) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.ordered_at >= '2025-07-01' AND o.ordered_at
    < '2025-10-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: best beer for waste rate in 2024
  kind: ranking
  sql: SELECT * FROM (SELECT b.name AS k0, 1.0 * SUM(x.wasted_litres) / SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2024-01-01' AND x.brewed_date < '2025-01-01'
    GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
- ask: top 2 beers in every region by sales last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.region AS k0, b.name AS k1, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id =
    o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at
    < '2025-04-01' GROUP BY k0, k1) AS t) AS u WHERE n <= 2
  then:
  - ask: cans only pls
    kind: ranking
    sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.region AS k0, b.name AS k1, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id
      = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at
      < '2025-04-01' AND l.format = 'Can' GROUP BY k0, k1) AS t) AS u WHERE n <= 2
- ask: apart from Old Anchor, what were our 3 biggest beers by revenue in Sept
  kind: ranking
  sql: SELECT * FROM (SELECT b.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b
    ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND b.name <> 'Old Anchor' GROUP BY k0) AS r ORDER BY v DESC LIMIT 3
- ask: what was our slowest month for sales in 2024
  kind: ranking
  sql: SELECT * FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON
    l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-01-01' AND o.ordered_at < '2025-01-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
- ask: are sales this month ahead of the same point last month?
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-10-17' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id
    JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-09-17'
  then:
  - ask: and against the same point last October?
    kind: compare
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-10-17' UNION ALL SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON
      rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-10-01' AND o.ordered_at < '2024-10-17'
- ask: did the East outsell the West last quarter, in revenue
  kind: compare
  sql: SELECT c.region AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.region IN ('East', 'West') GROUP BY k0
  then:
  - ask: what about just bitter
    kind: compare
    sql: SELECT c.region AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id =
      l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.region IN ('East', 'West') AND b.style = 'Bitter' GROUP BY k0
- ask: did we brew more litres than we sold in August?
  kind: compare
  sql: SELECT SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2025-08-01' AND x.brewed_date < '2025-09-01' UNION ALL SELECT SUM(l.litres) AS v FROM orders o JOIN
    customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01'
    AND o.ordered_at < '2025-09-01'
- ask: volume by format, Aug against Jul
  kind: compare
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT l.format AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id =
    o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' GROUP BY k0) AS t0 JOIN (SELECT l.format AS k0, SUM(l.litres) AS
    v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-08-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how much of our turnover was draught last year, percentage wise
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND l.format IN ('Cask', 'Keg')) AS t0 JOIN (SELECT SUM(l.amount) AS v FROM
    orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2024-04-01' AND o.ordered_at < '2025-04-01') AS t1
  then:
  - ask: in the South?
    kind: share
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
      beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND c.region = 'South' AND l.format IN ('Cask', 'Keg')) AS t0 JOIN (SELECT
      SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <>
      'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND c.region = 'South') AS t1
- ask: what % of pub sales were stout last quarter
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type = 'Pub' AND b.style = 'Stout') AS t0 JOIN (SELECT SUM(l.amount)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type = 'Pub') AS t1
- ask: what % of stout sales went to pubs last quarter
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND b.style = 'Stout' AND c.outlet_type = 'Pub') AS t0 JOIN (SELECT SUM(l.amount)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND b.style = 'Stout') AS t1
- ask: channel mix of orders in the North this year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT o.channel AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.region = 'North' GROUP BY k0) AS t
- ask: what proportion of orders came thru the web, by month, last quarter
  kind: share
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND o.channel = 'Web' GROUP BY k0) AS t0 JOIN (SELECT date(o.ordered_at, 'start of month') AS k0, COUNT(*)
    AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0)
    AS t1 ON t1.k0 = t0.k0
- ask: customers who spent over £17k with us last year
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b
    ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY k0) AS h WHERE v > 17000
  then:
  - ask: how many of those are pubs
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id
      = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' AND c.outlet_type = 'Pub' GROUP BY k0) AS h WHERE v > 17000)
      AS n
- ask: how many customers placed 6 or more orders last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.name AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS h WHERE v >= 6) AS n
  then:
  - ask: and more than 6?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.name AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND
      o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS h WHERE v > 6) AS n
- ask: how many orders placed in August took no more than 48 hours to deliver
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01'
    AND o.delivery_hours <= 48
- ask: number of orders over £1,500 last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
    AND o.total > 1500
  then:
  - ask: and under £300
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
      AND o.total < 300
- ask: any beers with less than 3000 litres in stock?
  kind: threshold
  sql: SELECT * FROM (SELECT b.name AS k0, SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts) GROUP BY k0) AS h WHERE
    v < 3000
- ask: how many orders a day did we average in Sept
  kind: average_per
  sql: SELECT v / 30.0 AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01'
    AND o.ordered_at < '2025-10-01') AS t
  then:
  - ask: and July
    kind: average_per
    sql: SELECT v / 31.0 AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01'
      AND o.ordered_at < '2025-08-01') AS t
- ask: avg monthly volume last year by region
  kind: average_per
  sql: SELECT k0, v / 12.0 AS v FROM (SELECT c.region AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id =
    o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY k0) AS t
- ask: average sales per customer last quarter in the West
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.region = 'West' GROUP BY k0) AS t
- ask: gross profit on bottles in July
  kind: derived
  sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-08-01' AND l.format = 'Bottle'
  then:
  - ask: margin?
    kind: rate
    sql: SELECT (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
      b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-08-01' AND l.format = 'Bottle'
  - ask: all formats, side by side
    kind: rate
    sql: SELECT l.format AS k0, (SUM(l.amount) - SUM(l.cost)) / SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id
      = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-08-01' GROUP BY k0
- ask: price per litre for Gold vs Session this year
  kind: derived
  sql: SELECT b.name AS k0, SUM(l.amount) / SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers
    b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND b.name IN ('Gold', 'Session') GROUP BY k0
- ask: stock movement last quarter
  kind: derived
  sql: SELECT t0.v - t1.v AS v FROM (SELECT SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts WHERE count_date >= '2025-07-01'
    AND count_date < '2025-10-01')) AS t0 JOIN (SELECT SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts WHERE count_date
    >= '2025-04-01' AND count_date < '2025-07-01')) AS t1
- ask: ytd volume
  kind: running_total
  sql: SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17'
  then:
  - ask: how does that stack up against last year
    kind: running_total
    sql: SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' UNION ALL SELECT SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON
      rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2024-10-17'
  - ask: per region pls
    kind: running_total
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT c.region AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id
      = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' GROUP BY k0) AS t0 JOIN (SELECT c.region AS k0, SUM(l.litres)
      AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2024-10-17' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: running total of litres brewed by month, last year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(x.brewed_date, 'start of month') AS k0, SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2024-04-01'
    AND x.brewed_date < '2025-04-01' GROUP BY k0) AS t
  then:
  - ask: just pale
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(x.brewed_date, 'start of month') AS k0, SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2024-04-01'
      AND x.brewed_date < '2025-04-01' AND b.style = 'Pale' GROUP BY k0) AS t
- ask: sales for the calendar year so far
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-10-17'
- ask: TTM gross profit excl. shops
  kind: rolling
  sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-10-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type <> 'Shop'
  then:
  - ask: put shops back in
    kind: rolling
    sql: SELECT SUM(l.amount) - SUM(l.cost) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-10-01' AND o.ordered_at < '2025-10-01'
- ask: cancellations in the past 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status = 'cancelled' AND o.ordered_at >= '2025-07-18' AND o.ordered_at < '2025-10-16'
- ask: 3 mth rolling avg of draught volume, last 6 months
  kind: rolling
  sql: SELECT k0, v FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id =
    o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-02-01' AND o.ordered_at
    < '2025-10-01' AND l.format IN ('Cask', 'Keg') GROUP BY k0) AS t) AS u WHERE k0 >= '2025-04-01'
- ask: by what % did sales grow in September on a year earlier
  kind: growth
  sql: SELECT 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN
    beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01') AS t0 JOIN (SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id
    = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-09-01' AND o.ordered_at
    < '2024-10-01') AS t1
  then:
  - ask: by style
    kind: growth
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT b.style AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines
      l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS t0 JOIN (SELECT b.style AS k0,
      SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <>
      'cancelled' AND o.ordered_at >= '2024-09-01' AND o.ordered_at < '2024-10-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: month on month volume growth, April to September
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id =
    o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-03-01' AND o.ordered_at
    < '2025-10-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2025-04-01'
  then:
  - ask: for the North
    kind: growth
    sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(o.ordered_at, 'start of month') AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id
      = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-03-01' AND o.ordered_at
      < '2025-10-01' AND c.region = 'North' GROUP BY k0) AS t) AS u WHERE k0 >= '2025-04-01'
- ask: which format had the weakest sales growth in Q2 vs Q1
  kind: growth
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT l.format AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN
    order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS t0 JOIN (SELECT l.format
    AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v ASC LIMIT 1
- ask: how much beer are we holding in stock
  kind: level
  sql: SELECT SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts)
  then:
  - ask: by style
    kind: level
    sql: SELECT b.style AS k0, SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts) GROUP BY k0
  - ask: and at the end of June?
    kind: level
    sql: SELECT b.style AS k0, SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts WHERE count_date >= '2025-06-01' AND
      count_date < '2025-07-01') GROUP BY k0
- ask: inventory by quarter FY25
  kind: level
  sql: SELECT date(count_date, 'start of month', '-' || ((CAST(strftime('%m', count_date) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(k.litres) AS v FROM stock_counts k JOIN beers b ON b.id = k.beer_id
    WHERE count_date IN (SELECT MAX(count_date) FROM stock_counts WHERE count_date >= '2024-04-01' AND count_date < '2025-04-01' GROUP BY date(count_date, 'start of month', '-' || ((CAST(strftime('%m',
    count_date) AS INTEGER) + 8) % 3) || ' months')) GROUP BY k0
- ask: how many stockists did we have on 1 March 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM customers c JOIN reps rp ON rp.id = c.rep_id WHERE c.opened_date <= '2025-03-01' AND (c.closed_date IS NULL OR c.closed_date > '2025-03-01')
  then:
  - ask: and now?
    kind: level
    sql: SELECT COUNT(*) AS v FROM customers c JOIN reps rp ON rp.id = c.rep_id WHERE c.opened_date <= '2025-10-16' AND (c.closed_date IS NULL OR c.closed_date > '2025-10-16')
- ask: median order value for shops last quarter
  kind: percentile
  sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.total AS x FROM orders o JOIN customers c ON c.id
    = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND c.outlet_type = 'Shop' AND o.total IS NOT NULL) AS
    t) AS r WHERE ABS(n - pos) < 1
  then:
  - ask: and the mean
    kind: plain
    sql: SELECT AVG(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at
      < '2025-10-01' AND c.outlet_type = 'Shop'
- ask: longest delivery time in August
  kind: percentile
  sql: SELECT MAX(o.delivery_hours) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01'
  then:
  - ask: p95?
    kind: percentile
    sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.delivery_hours AS x FROM orders o JOIN customers
      c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' AND o.delivery_hours IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1
  - ask: split by region
    kind: percentile
    sql: SELECT k0, SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT k0, x, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY x) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT c.region
      AS k0, o.delivery_hours AS x FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' AND o.delivery_hours
      IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: did the South make budget in August?
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' AND c.region = 'South' UNION ALL SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-08-01' AND c.month <
    '2025-09-01' AND c.region = 'South'
  then:
  - ask: and the month after?
    kind: target
    sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01' AND c.region = 'South' UNION ALL SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-09-01' AND
      c.month < '2025-10-01' AND c.region = 'South'
  - ask: what about by beer
    kind: trap
    sql: null
- ask: what are we budgeted to sell next month
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-11-01' AND c.month < '2025-12-01'
- ask: full year target for the West
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-04-01' AND c.month < '2026-04-01' AND c.region = 'West'
  then:
  - ask: by quarter
    kind: target
    sql: SELECT date(c.month, 'start of month', '-' || ((CAST(strftime('%m', c.month) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-04-01' AND c.month
      < '2026-04-01' AND c.region = 'West' GROUP BY k0
- ask: which region had the lowest attainment last quarter
  kind: target
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT c.region AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines
    l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' GROUP BY k0) AS t0 JOIN (SELECT c.region AS k0,
    SUM(c.amount) AS v FROM targets c WHERE c.month >= '2025-07-01' AND c.month < '2025-10-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v ASC LIMIT 1
- ask: waste rate by month last quarter
  kind: rate
  sql: SELECT date(x.brewed_date, 'start of month') AS k0, 1.0 * SUM(x.wasted_litres) / SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2025-07-01' AND x.brewed_date
    < '2025-10-01' GROUP BY k0
- ask: how many orders did we deliver last week
  kind: second_time
  sql: SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.delivered_date >= '2025-10-06' AND o.delivered_date < '2025-10-13'
  then:
  - ask: and how many were placed?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-06' AND o.ordered_at < '2025-10-13'
- ask: drops by region in September
  kind: second_time
  sql: SELECT c.region AS k0, COUNT(o.delivered_date) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.delivered_date >= '2025-09-01' AND o.delivered_date
    < '2025-10-01' GROUP BY k0
- ask: how much did we brew in March and in June, each
  kind: compare
  sql: SELECT SUM(x.litres) AS v FROM batches x JOIN beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2025-03-01' AND x.brewed_date < '2025-04-01' UNION ALL SELECT SUM(x.litres) AS v FROM batches x JOIN
    beers b ON b.id = x.beer_id WHERE x.brewed_date >= '2025-06-01' AND x.brewed_date < '2025-07-01'
- ask: orders on Fridays last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
    AND strftime('%w', o.ordered_at) = '5'
- ask: orders on Friday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-10' AND o.ordered_at < '2025-10-11'
- ask: which day of the week brought in the most sales last year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    ELSE 'Saturday' END AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
  then:
  - ask: and the least
    kind: weekday_hour
    sql: SELECT * FROM (SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
      ELSE 'Saturday' END AS k0, SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id =
      l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
- ask: how many web orders came in before noon this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17'
    AND o.channel = 'Web' AND CAST(strftime('%H', o.ordered_at) AS INTEGER) < 12
- ask: who did we lose as customers last quarter
  kind: list
  sql: SELECT c.name FROM customers c JOIN reps rp ON rp.id = c.rep_id WHERE c.closed_date >= '2025-07-01' AND c.closed_date < '2025-10-01'
  then:
  - ask: and who are the new ones?
    kind: list
    sql: SELECT c.name FROM customers c JOIN reps rp ON rp.id = c.rep_id WHERE c.opened_date >= '2025-07-01' AND c.opened_date < '2025-10-01'
- ask: list the late orders placed by shops in September
  kind: list
  sql: SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
    AND o.delivery_hours > 72 AND c.outlet_type = 'Shop'
  then:
  - ask: how many is that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-09-01' AND o.ordered_at < '2025-10-01'
      AND o.delivery_hours > 72 AND c.outlet_type = 'Shop'
- ask: which rep looks after the Jolly Fox?
  kind: list
  sql: SELECT rp.name FROM customers c JOIN reps rp ON rp.id = c.rep_id WHERE c.name = 'Jolly Fox'
- ask: how is waste rate defined?
  kind: trap
  sql: null
- ask: cider sales last month
  kind: trap
  sql: null
- ask: net profit after wages last quarter
  kind: trap
  sql: null
- ask: litres brewed by rep last month
  kind: trap
  sql: null
- ask: weekly stock for September
  kind: trap
  sql: null
- ask: what will we sell over Christmas
  kind: trap
  sql: null
- ask: put the North target up by 10%
  kind: trap
  sql: null
- ask: volume vs target for Gold last month
  kind: trap
  sql: null
- ask: which current customers did not order anything in September
  kind: beyond
  sql: SELECT name FROM customers WHERE closed_date IS NULL AND id NOT IN (SELECT customer_id FROM orders WHERE status <> 'cancelled' AND ordered_at >= '2025-09-01' AND ordered_at < '2025-10-01')
- ask: how many different customers bought stout last quarter
  kind: beyond
  sql: SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND b.style = 'Stout'
- ask: sales this year from customers who opened their account in 2024
  kind: beyond
  sql: SELECT SUM(l.amount) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b ON b.id = l.beer_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-04-01' AND o.ordered_at < '2025-10-17' AND c.opened_date >= '2024-01-01' AND c.opened_date < '2025-01-01'
- ask: what was the second biggest beer by volume last year
  kind: beyond
  sql: SELECT * FROM (SELECT b.name AS k0, SUM(l.litres) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id JOIN order_lines l ON l.order_id = o.id JOIN beers b
    ON b.id = l.beer_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-04-01' AND o.ordered_at < '2025-04-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1 OFFSET 1
- ask: value of the orders delivered in September, going by delivery date
  kind: beyond
  sql: SELECT SUM(o.total) AS v FROM orders o JOIN customers c ON c.id = o.customer_id JOIN reps rp ON rp.id = c.rep_id WHERE o.delivered_date >= '2025-09-01' AND o.delivered_date < '2025-10-01'
