# Model-labelled.
today: 2025-05-23
cases:
- ask: orders yday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-22' AND placed_at
    < '2025-05-23'
- ask: yo what was GMV last wk
  kind: plain
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-05-12' AND placed_at < '2025-05-19'
  then:
  - ask: in PDX
    kind: plain
    sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
      >= '2025-05-12' AND placed_at < '2025-05-19' AND city = 'Portland'
  - ask: what about the whole of April
    kind: plain
    sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
      >= '2025-04-01' AND placed_at < '2025-05-01' AND city = 'Portland'
- ask: how many late orders did we have in April
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at
    < '2025-05-01' AND delivery_minutes > 45
- ask: Putting the investor update together, can someone tell me our revenue for Q1? 🙏
  kind: plain
  sql: SELECT SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01'
- ask: aov for sushi on iphone last quarter
  kind: plain
  sql: SELECT AVG(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-01-01' AND placed_at < '2025-04-01' AND cuisine = 'Sushi' AND platform = 'iOS'
- ask: how many different diners ordered in March
  kind: plain
  sql: SELECT COUNT(DISTINCT diner_id) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-03-01'
    AND placed_at < '2025-04-01'
- ask: avg delivry time in pheonix last month
  kind: plain
  sql: SELECT AVG(delivery_minutes) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01'
    AND placed_at < '2025-05-01' AND city = 'Phoenix'
- ask: what did we pay couriers in H2 2024
  kind: plain
  sql: SELECT SUM(courier_pay) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2024-07-01' AND placed_at < '2025-01-01'
- ask: gmv x market, april
  kind: split
  sql: SELECT city AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY 1
  then:
  - ask: add platform too
    kind: split
    sql: SELECT city AS k0, platform AS k1, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status
      = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY 1, 2
- ask: orders week by week for the past 8 weeks
  kind: split
  sql: SELECT date(placed_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
    WHERE placed_at >= '2025-03-24' AND placed_at < '2025-05-19' GROUP BY 1
- ask: refunds by reason this year
  kind: split
  sql: SELECT reason AS k0, SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id
    = o.id WHERE refunded_date >= '2025-01-01' AND refunded_date < '2025-05-24' GROUP BY 1
- ask: how do ratings look across cuisines in Q1
  kind: split
  sql: SELECT cuisine AS k0, AVG(rating) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01'
    AND placed_at < '2025-04-01' GROUP BY 1
  then:
  - ask: without pizza and burgers
    kind: split
    sql: SELECT cuisine AS k0, AVG(rating) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01'
      AND placed_at < '2025-04-01' AND cuisine NOT IN ('Pizza', 'Burgers') GROUP BY 1
- ask: monthly active diners 2024
  kind: split
  sql: SELECT date(placed_at, 'start of month') AS k0, COUNT(DISTINCT diner_id) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
    = o.courier_id WHERE placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1
- ask: top 5 merchants by sales in Q1
  kind: ranking
  sql: SELECT r.name AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: by revenue instead
    kind: ranking
    sql: SELECT r.name AS k0, SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
      status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: slowest 3 riders by delivery time this year
  kind: ranking
  sql: SELECT c.name AS k0, AVG(delivery_minutes) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2025-01-01' AND placed_at < '2025-05-24' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: '#1 restaurant in each city by GMV last year'
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT city AS k0, r.name AS k1, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id
    JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1, 2)) WHERE n <= 1
- ask: what was our biggest day ever for GMV
  kind: ranking
  sql: SELECT date(placed_at) AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status =
    'delivered' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: which cuisine gets the worst rating
  kind: ranking
  sql: SELECT cuisine AS k0, AVG(rating) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id GROUP BY 1 ORDER BY 2 LIMIT
    1
- ask: which acquisition channel brought the most signups in 2024
  kind: ranking
  sql: SELECT acquisition_channel AS k0, COUNT(*) AS v FROM diners d WHERE signup_date >= '2024-01-01' AND signup_date < '2025-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: orders last week vs prior week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-12' AND placed_at
    < '2025-05-19' UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >=
    '2025-05-05' AND placed_at < '2025-05-12'
  then:
  - ask: per city
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT city AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
      WHERE placed_at >= '2025-05-12' AND placed_at < '2025-05-19' GROUP BY 1) AS a JOIN (SELECT city AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id
      = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-05' AND placed_at < '2025-05-12' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: are bikes faster than cars? delivery time, Q1
  kind: compare
  sql: SELECT vehicle AS k0, AVG(delivery_minutes) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2025-01-01' AND placed_at < '2025-04-01' AND vehicle IN ('Bike', 'Car') GROUP BY 1
- ask: is AOV up in April from a year ago
  kind: compare
  sql: SELECT AVG(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-04-01' AND placed_at < '2025-05-01' UNION ALL SELECT AVG(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id =
    o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-04-01' AND placed_at < '2024-05-01'
- ask: GMV this week vs last week
  kind: compare
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-05-19' AND placed_at < '2025-05-24' UNION ALL SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id =
    o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-05-12' AND placed_at < '2025-05-17'
- ask: austin vs SD revenue ytd
  kind: compare
  sql: SELECT city AS k0, SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status
    = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-05-24' AND city IN ('Austin', 'San Diego') GROUP BY 1
- ask: compare 2023 and 2024 signups
  kind: compare
  sql: SELECT COUNT(*) AS v FROM diners d WHERE signup_date >= '2023-01-01' AND signup_date < '2024-01-01' UNION ALL SELECT COUNT(*) AS v FROM diners d WHERE signup_date >= '2024-01-01' AND signup_date
    < '2025-01-01'
- ask: did refunds get worse in April vs March
  kind: compare
  sql: SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE
    refunded_date >= '2025-04-01' AND refunded_date < '2025-05-01' UNION ALL SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers
    c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE refunded_date >= '2025-03-01' AND refunded_date < '2025-04-01'
- ask: what % of orders were late last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01'
    AND placed_at < '2025-05-01' AND delivery_minutes > 45) / (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
    = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at < '2025-05-01')
  then:
  - ask: in Austin
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01'
      AND placed_at < '2025-05-01' AND city = 'Austin' AND delivery_minutes > 45) / (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN
      couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at < '2025-05-01' AND city = 'Austin')
- ask: cuisine mix of GMV for Q1
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT cuisine AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
    = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1)
- ask: mobile as a share of sales in 2024
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' AND platform IN ('iOS', 'Android')) / (SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON
    d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01')
- ask: restaurants that did over $1k GMV in Q1
  kind: threshold
  sql: SELECT k0, v FROM (SELECT r.name AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1) WHERE v > 1000
- ask: how many diners placed at least 10 orders in 2024
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT d.name AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id =
    o.courier_id WHERE placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1) WHERE v >= 10)
- ask: how many orders took more than an hour to arrive this year
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01' AND placed_at
    < '2025-05-24' AND delivery_minutes > 60
- ask: any couriers rated below 4.0 last quarter?
  kind: threshold
  sql: SELECT k0, v FROM (SELECT c.name AS k0, AVG(rating) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1) WHERE v < 4
- ask: how many merchants had less than 20 orders last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT r.name AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id =
    o.courier_id WHERE placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1) WHERE v < 20)
- ask: orders/day in April
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND
    placed_at < '2025-05-01') / 30.0
  then:
  - ask: and this month so far?
    kind: average_per
    sql: SELECT (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-01'
      AND placed_at < '2025-05-24') / 23.0
- ask: avg GMV per restaurant last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT r.name AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1)
- ask: what's our average weekly revenue over the last 4 weeks
  kind: average_per
  sql: SELECT (SELECT SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status
    = 'delivered' AND placed_at >= '2025-04-21' AND placed_at < '2025-05-19') / 4.0
- ask: orders per diner in 2024
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT d.name AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1)
- ask: average monthly refunds last year
  kind: average_per
  sql: SELECT (SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id =
    o.id WHERE refunded_date >= '2024-01-01' AND refunded_date < '2025-01-01') / 12.0
- ask: contribution for april
  kind: derived
  sql: SELECT (SELECT SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status
    = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01') - (SELECT SUM(courier_pay) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id
    JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01') - (SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id
    JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE refunded_date >= '2025-04-01' AND refunded_date < '2025-05-01') AS v
  then:
  - ask: which way does that split by city
    kind: derived
    sql: SELECT * FROM (WITH m0 AS (SELECT city AS k0, SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON
      c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY 1), m1 AS (SELECT city AS k0, SUM(courier_pay) AS v FROM orders o JOIN restaurants
      r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY
      1), m2 AS (SELECT city AS k0, SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON
      f.order_id = o.id WHERE refunded_date >= '2025-04-01' AND refunded_date < '2025-05-01' GROUP BY 1) SELECT k0, COALESCE(m0.v, 0) - COALESCE(m1.v, 0) - COALESCE(m2.v, 0) AS v FROM (SELECT k0 FROM m0
      UNION SELECT k0 FROM m1 UNION SELECT k0 FROM m2) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0) LEFT JOIN m2 USING (k0))
- ask: take rate Q1
  kind: derived
  sql: SELECT SUM(commission + delivery_fee) / SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01'
- ask: what's our take rate on thai this year
  kind: derived
  sql: SELECT SUM(commission + delivery_fee) / SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-05-24' AND cuisine = 'Thai'
- ask: contribution profit by quarter in 2024
  kind: derived
  sql: SELECT * FROM (WITH m0 AS (SELECT date(placed_at, 'start of month', '-' || ((CAST(strftime('%m', placed_at) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(commission + delivery_fee) AS v FROM orders
    o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01'
    GROUP BY 1), m1 AS (SELECT date(placed_at, 'start of month', '-' || ((CAST(strftime('%m', placed_at) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(courier_pay) AS v FROM orders o JOIN restaurants
    r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1),
    m2 AS (SELECT date(refunded_date, 'start of month', '-' || ((CAST(strftime('%m', refunded_date) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id
    = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE refunded_date >= '2024-01-01' AND refunded_date < '2025-01-01' GROUP
    BY 1) SELECT k0, COALESCE(m0.v, 0) - COALESCE(m1.v, 0) - COALESCE(m2.v, 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1 UNION SELECT k0 FROM m2) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING
    (k0) LEFT JOIN m2 USING (k0))
- ask: GMV net of refunds last month
  kind: derived
  sql: SELECT (SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND
    placed_at >= '2025-04-01' AND placed_at < '2025-05-01') - (SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
    = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE refunded_date >= '2025-04-01' AND refunded_date < '2025-05-01') AS v
- ask: GMV MTD
  kind: running_total
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-05-01' AND placed_at < '2025-05-24'
  then:
  - ask: vs same days last month
    kind: running_total
    sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
      >= '2025-05-01' AND placed_at < '2025-05-24' UNION ALL SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
      = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-04-24'
- ask: qtd rev
  kind: running_total
  sql: SELECT SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-04-01' AND placed_at < '2025-05-24'
- ask: how many orders have we had since the start of the year
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01' AND placed_at
    < '2025-05-24'
- ask: cumulative signups by month in 2024
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-01-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-01-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(signup_date, 'start of month') AS k0, COUNT(*) AS v FROM diners d WHERE signup_date >= '2024-01-01' AND signup_date < '2025-01-01' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER
    BY k0) FROM ser
- ask: day by day cumulative GMV this month
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-05-01' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2025-05-24'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(placed_at) AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-05-01' AND placed_at < '2025-05-24' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser
- ask: L30D orders
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-23' AND placed_at
    < '2025-05-23'
- ask: ttm contribution
  kind: rolling
  sql: SELECT (SELECT SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status
    = 'delivered' AND placed_at >= '2024-05-01' AND placed_at < '2025-05-01') - (SELECT SUM(courier_pay) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id
    JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-05-01' AND placed_at < '2025-05-01') - (SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id
    JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE refunded_date >= '2024-05-01' AND refunded_date < '2025-05-01') AS v
- ask: active users in the last 60 days
  kind: rolling
  sql: SELECT COUNT(DISTINCT diner_id) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-03-24'
    AND placed_at < '2025-05-23'
- ask: 7d moving avg of orders for April
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-03-26' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2025-05-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(placed_at) AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-03-26'
    AND placed_at < '2025-05-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) FROM ser) WHERE k0 >= '2025-04-01'
- ask: three month rolling average GMV in Austin, 2024
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2023-11-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-01-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(placed_at, 'start of month') AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
    WHERE status = 'delivered' AND placed_at >= '2023-11-01' AND placed_at < '2025-01-01' AND city = 'Austin' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING)
    FROM ser) WHERE k0 >= '2024-01-01'
- ask: WoW GMV growth last 6 weeks
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-03-31' UNION ALL SELECT date(k0, '+7 days') FROM cal WHERE date(k0, '+7 days') < '2025-05-19'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(placed_at, '-6 days', 'weekday 1') AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    status = 'delivered' AND placed_at >= '2025-03-31' AND placed_at < '2025-05-19' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2025-04-07'
- ask: Q1 order growth y/y
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01'
    AND placed_at < '2025-04-01') / (SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2024-01-01' AND placed_at < '2024-04-01') - 1
  then:
  - ask: by market
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT city AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
      WHERE placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1) AS a JOIN (SELECT city AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id
      = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2024-01-01' AND placed_at < '2024-04-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: which cuisine grew GMV the fastest in 2024 vs 2023
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT cuisine AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id
    = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1) AS a JOIN (SELECT cuisine AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON
    r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2023-01-01' AND placed_at < '2024-01-01' GROUP BY 1) AS
    b ON a.k0 = b.k0 ORDER BY 2 DESC LIMIT 1
- ask: revenue growth rate month over month for Q1
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-12-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-04-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(placed_at, 'start of month') AS k0, SUM(commission + delivery_fee) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON
    c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-12-01' AND placed_at < '2025-04-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM
    ser) WHERE k0 >= '2025-01-01'
- ask: how many subscribers are we at
  kind: level
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2025-05-23' AND (ended_date IS NULL OR ended_date > '2025-05-23')
  then:
  - ask: by tier
    kind: level
    sql: SELECT tier AS k0, COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2025-05-23' AND (ended_date IS NULL OR ended_date > '2025-05-23') GROUP BY 1
  - ask: and at the end of 2024?
    kind: level
    sql: SELECT tier AS k0, COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2024-12-31' AND (ended_date IS NULL OR ended_date > '2024-12-31') GROUP BY 1
- ask: members as of March 15
  kind: level
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2025-03-15' AND (ended_date IS NULL OR ended_date > '2025-03-15')
- ask: current wallet balance
  kind: level
  sql: SELECT SUM(balance) AS v FROM wallet_balances WHERE month_end IN (SELECT MAX(month_end) FROM wallet_balances)
- ask: outstanding credit in Phoenix at the end of Q1
  kind: level
  sql: SELECT SUM(balance) AS v FROM wallet_balances WHERE month_end IN (SELECT MAX(month_end) FROM wallet_balances WHERE month_end >= '2025-01-01' AND month_end < '2025-04-01') AND city = 'Phoenix'
- ask: wallet balance for 2024
  kind: level
  sql: SELECT SUM(balance) AS v FROM wallet_balances WHERE month_end IN (SELECT MAX(month_end) FROM wallet_balances WHERE month_end >= '2024-01-01' AND month_end < '2025-01-01')
- ask: wallet balance each month this year
  kind: level
  sql: SELECT date(month_end, 'start of month') AS k0, SUM(balance) AS v FROM wallet_balances WHERE month_end IN (SELECT MAX(month_end) FROM wallet_balances WHERE month_end >= '2025-01-01' AND month_end
    < '2025-05-24' GROUP BY date(month_end, 'start of month')) GROUP BY 1
- ask: p90 delivery time april
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT delivery_minutes AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN
    diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at < '2025-05-01' AND delivery_minutes IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by city
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT city AS k, delivery_minutes AS v FROM orders o JOIN restaurants
      r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at < '2025-05-01' AND delivery_minutes IS NOT NULL))
      SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: median basket size in Q1
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT basket AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners
    d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' AND basket IS NOT NULL)) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: shortest delivery time last week
  kind: percentile
  sql: SELECT MIN(delivery_minutes) FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-12' AND
    placed_at < '2025-05-19'
- ask: did we hit our GMV goal last month
  kind: target
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-04-01' AND placed_at < '2025-05-01' UNION ALL SELECT SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-04-01' AND month < '2025-05-01'
  then:
  - ask: city by city?
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT city AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
      WHERE status = 'delivered' AND placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY 1) AS a JOIN (SELECT city AS k0, SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-04-01' AND month
      < '2025-05-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: Q1 actuals vs goal for San Diego
  kind: target
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-01-01' AND placed_at < '2025-04-01' AND city = 'San Diego' UNION ALL SELECT SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-01-01' AND month < '2025-04-01' AND city = 'San Diego'
- ask: what's the goal this month
  kind: target
  sql: SELECT SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-05-01' AND month < '2025-06-01'
  then:
  - ask: and next month
    kind: target
    sql: SELECT SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-06-01' AND month < '2025-07-01'
- ask: 2025 GMV target by market
  kind: target
  sql: SELECT city AS k0, SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-01-01' AND month < '2026-01-01' GROUP BY 1
- ask: '% to goal in March'
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2025-03-01' AND placed_at < '2025-04-01') / NULLIF((SELECT SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-03-01' AND month < '2025-04-01'), 0) AS v
- ask: which city had the best attainment in Q1
  kind: target
  sql: SELECT * FROM (WITH m0 AS (SELECT city AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
    WHERE status = 'delivered' AND placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1), m1 AS (SELECT city AS k0, SUM(amount) AS v FROM gmv_goals WHERE month >= '2025-01-01' AND month < '2025-04-01'
    GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0)) ORDER BY 2 DESC
    LIMIT 1
- ask: which months of 2024 had attainment under 100%
  kind: target
  sql: SELECT k0, v FROM (SELECT * FROM (WITH m0 AS (SELECT date(placed_at, 'start of month') AS k0, SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id
    JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1), m1 AS (SELECT date(month, 'start of month') AS k0, SUM(amount)
    AS v FROM gmv_goals WHERE month >= '2024-01-01' AND month < '2025-01-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM
    m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))) WHERE v < 1
- ask: cancel rate last month
  kind: rate
  sql: SELECT AVG(status = 'cancelled') AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01'
    AND placed_at < '2025-05-01'
  then:
  - ask: by platform
    kind: rate
    sql: SELECT platform AS k0, AVG(status = 'cancelled') AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
      placed_at >= '2025-04-01' AND placed_at < '2025-05-01' GROUP BY 1
- ask: which market has the highest cancellation rate this year
  kind: rate
  sql: SELECT city AS k0, AVG(status = 'cancelled') AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2025-01-01' AND placed_at < '2025-05-24' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: member churn in April
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE ended_date >= '2025-04-01' AND ended_date < '2025-05-01') / NULLIF((SELECT COUNT(*) AS v FROM memberships
    m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2025-03-31' AND (ended_date IS NULL OR ended_date > '2025-03-31')), 0) AS v
- ask: churn rate for the family tier in March
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE ended_date >= '2025-03-01' AND ended_date < '2025-04-01' AND tier = 'Family') / NULLIF((SELECT COUNT(*)
    AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date <= '2025-02-28' AND (ended_date IS NULL OR ended_date > '2025-02-28') AND tier = 'Family'), 0) AS v
- ask: quarterly cancellation rate 2024
  kind: rate
  sql: SELECT date(placed_at, 'start of month', '-' || ((CAST(strftime('%m', placed_at) AS INTEGER) + 11) % 3) || ' months') AS k0, AVG(status = 'cancelled') AS v FROM orders o JOIN restaurants r ON r.id
    = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1
- ask: how much did we refund last week
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE
    refunded_date >= '2025-05-12' AND refunded_date < '2025-05-19'
- ask: how many memberships ended in Q1
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE ended_date >= '2025-01-01' AND ended_date < '2025-04-01'
  then:
  - ask: and started?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date >= '2025-01-01' AND started_date < '2025-04-01'
- ask: new vs lost members last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM memberships m JOIN diners d ON d.id = m.diner_id WHERE started_date >= '2025-04-01' AND started_date < '2025-05-01' UNION ALL SELECT COUNT(*) AS v FROM memberships m JOIN
    diners d ON d.id = m.diner_id WHERE ended_date >= '2025-04-01' AND ended_date < '2025-05-01'
- ask: cold food refunds issued in Q1
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id = o.id WHERE
    refunded_date >= '2025-01-01' AND refunded_date < '2025-04-01' AND reason = 'Cold food'
- ask: how many people signed up in Feb
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM diners d WHERE signup_date >= '2025-02-01' AND signup_date < '2025-03-01'
- ask: refunds paid out by city in April
  kind: second_time
  sql: SELECT city AS k0, SUM(amount) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id JOIN refunds f ON f.order_id
    = o.id WHERE refunded_date >= '2025-04-01' AND refunded_date < '2025-05-01' GROUP BY 1
- ask: busiest hour for orders in Q1
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', placed_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id
    WHERE placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: AOV by day of wk, 2024
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', placed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, AVG(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered'
    AND placed_at >= '2024-01-01' AND placed_at < '2025-01-01' GROUP BY 1
- ask: how much GMV did we do on weekends in April
  kind: weekday_hour
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-04-01' AND placed_at < '2025-05-01' AND strftime('%w', placed_at) IN ('0', '6')
- ask: how were sales on Sunday
  kind: weekday_hour
  sql: SELECT SUM(basket) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-05-18' AND placed_at < '2025-05-19'
- ask: delivery time on Fridays this year
  kind: weekday_hour
  sql: SELECT AVG(delivery_minutes) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-01-01'
    AND placed_at < '2025-05-24' AND strftime('%w', placed_at) = '5'
- ask: orders between 6pm and 9pm last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at
    < '2025-05-01' AND CAST(strftime('%H', placed_at) AS INTEGER) >= 18 AND CAST(strftime('%H', placed_at) AS INTEGER) < 21
- ask: list last week's cancelled orders
  kind: list
  sql: SELECT o.id FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-05-12' AND placed_at < '2025-05-19'
    AND status = 'cancelled'
- ask: which restaurants do we have in Portland
  kind: list
  sql: SELECT name FROM restaurants WHERE city = 'Portland'
- ask: show the badly rated orders from April
  kind: list
  sql: SELECT o.id FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at < '2025-05-01'
    AND rating <= 2
  then:
  - ask: Austin ones only
    kind: list
    sql: SELECT o.id FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-04-01' AND placed_at <
      '2025-05-01' AND rating <= 2 AND city = 'Austin'
- ask: who signed up last week
  kind: list
  sql: SELECT d.name FROM diners d WHERE signup_date >= '2025-05-12' AND signup_date < '2025-05-19'
- ask: what cuisine is Kitchen 17
  kind: list
  sql: SELECT cuisine FROM restaurants WHERE name = 'Kitchen 17'
- ask: how much did couriers get in tips last month
  kind: trap
  sql: null
- ask: orders in Dallas last week
  kind: trap
  sql: null
- ask: Mexican food GMV in Q1
  kind: trap
  sql: null
- ask: GMV goal for yesterday
  kind: trap
  sql: null
- ask: goal by cuisine for Q2
  kind: trap
  sql: null
- ask: refund all of yesterday's late orders
  kind: trap
  sql: null
- ask: how do we calculate contribution?
  kind: trap
  sql: null
- ask: marketing spend by acquisition channel
  kind: trap
  sql: null
- ask: what's our market share in Austin vs competitors
  kind: trap
  sql: null
- ask: gmv for 2020
  kind: trap
  sql: null
- ask: how many diners ordered in both March and April
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT diner_id FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at >= '2025-03-01'
    AND placed_at < '2025-04-01' INTERSECT SELECT diner_id FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE placed_at
    >= '2025-04-01' AND placed_at < '2025-05-01')
- ask: of the diners who ordered in Q1, what % ordered more than once in that quarter
  kind: beyond
  sql: SELECT AVG(v > 1) FROM (SELECT d.name AS k0, COUNT(*) AS v FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE
    placed_at >= '2025-01-01' AND placed_at < '2025-04-01' GROUP BY 1)
- ask: how many diners signed up but have never placed an order
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM diners d WHERE d.id NOT IN (SELECT diner_id FROM orders)
- ask: how many diners placed their first ever order in April
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT MIN(placed_at) AS f FROM orders GROUP BY diner_id) WHERE f >= '2025-04-01' AND f < '2025-05-01'
- ask: delivery fees alone on delivered orders, Q1
  kind: beyond
  sql: SELECT SUM(delivery_fee) FROM orders o JOIN restaurants r ON r.id = o.restaurant_id JOIN diners d ON d.id = o.diner_id JOIN couriers c ON c.id = o.courier_id WHERE status = 'delivered' AND placed_at
    >= '2025-01-01' AND placed_at < '2025-04-01'
