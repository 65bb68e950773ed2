# Model-labelled.
today: 2026-09-10
cases:
- ask: gmv yesterday?
  kind: plain
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-09-09' AND o.ordered_at < '2026-09-10'
  then:
  - ask: and the day before
    kind: plain
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-09-08' AND o.ordered_at < '2026-09-09'
- ask: how many items did we sell last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-08-31' AND o.ordered_at < '2026-09-07'
  then:
  - ask: by dept
    kind: split
    sql: SELECT c.department AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-08-31' AND o.ordered_at < '2026-09-07' GROUP BY c.department
  - ask: compared with the week before?
    kind: compare
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT c.department AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
      c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-31' AND o.ordered_at < '2026-09-07' GROUP BY c.department) AS t0 JOIN (SELECT c.department AS g0, COUNT(*) AS v
      FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-24' AND
      o.ordered_at < '2026-08-31' GROUP BY c.department) AS t1 ON t1.g0 = t0.g0
- ask: what did we earn in commision in august
  kind: plain
  sql: SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-08-01' AND o.ordered_at < '2026-09-01'
  then:
  - ask: from pro sellers
    kind: plain
    sql: SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND s.seller_type = 'pro'
- ask: show us gmv for july
  kind: everyday_value
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-07-01' AND o.ordered_at < '2026-08-01'
  then:
  - ask: just the US
    kind: everyday_value
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND s.country = 'United States'
  - ask: now uk
    kind: plain
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND s.country = 'United Kingdom'
- ask: how many sellers do we have in the us
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-09-10' AND (s.closed_on IS NULL OR s.closed_on > '2026-09-10') AND s.country = 'United States'
- ask: how many orders from august arrived late
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.delivery = 'late'
  then:
  - ask: by department
    kind: split
    sql: SELECT c.department AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.delivery = 'late' GROUP BY c.department
- ask: aov for items in good condition, Q2
  kind: everyday_value
  sql: SELECT AVG(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND l.condition = 'good'
  then:
  - ask: and like new?
    kind: everyday_value
    sql: SELECT AVG(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND l.condition = 'like new'
- ask: good morning, orders so far this month please
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-09-01' AND o.ordered_at < '2026-09-11'
- ask: what is take rate?
  kind: trap
  sql: null
- ask: what is our take rate this year
  kind: rate
  sql: SELECT 1.0 * SUM(o.fee) / SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11'
  then:
  - ask: by seller type
    kind: rate
    sql: SELECT s.seller_type AS g0, 1.0 * SUM(o.fee) / SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' GROUP BY s.seller_type
- ask: how many people bought something last month
  kind: plain
  sql: SELECT COUNT(DISTINCT o.buyer_id) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01'
  then:
  - ask: on android
    kind: plain
    sql: SELECT COUNT(DISTINCT o.buyer_id) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.platform = 'Android'
- ask: how much stuff is up for sale right now, number of listings
  kind: level
  sql: SELECT COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on <= '2026-09-10' AND (l.ended_on IS NULL OR l.ended_on > '2026-09-10')
  then:
  - ask: top 3 categories
    kind: ranking
    sql: SELECT g0, v FROM (SELECT c.name AS g0, COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on <= '2026-09-10' AND (l.ended_on
      IS NULL OR l.ended_on > '2026-09-10') GROUP BY c.name) AS t ORDER BY v DESC LIMIT 3
- ask: live listings at end of june
  kind: level
  sql: SELECT COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on <= '2026-06-30' AND (l.ended_on IS NULL OR l.ended_on > '2026-06-30')
  then:
  - ask: and a year before that
    kind: level
    sql: SELECT COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on <= '2025-06-30' AND (l.ended_on IS NULL OR l.ended_on > '2025-06-30')
- ask: active sellers by month, jan to june
  kind: level
  sql: SELECT '2026-01-01' AS g0, COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-01-31' AND (s.closed_on IS NULL OR s.closed_on > '2026-01-31') UNION ALL SELECT '2026-02-01' AS g0, COUNT(*) AS
    v FROM sellers s WHERE s.joined_on <= '2026-02-28' AND (s.closed_on IS NULL OR s.closed_on > '2026-02-28') UNION ALL SELECT '2026-03-01' AS g0, COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-03-31'
    AND (s.closed_on IS NULL OR s.closed_on > '2026-03-31') UNION ALL SELECT '2026-04-01' AS g0, COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-04-30' AND (s.closed_on IS NULL OR s.closed_on >
    '2026-04-30') UNION ALL SELECT '2026-05-01' AS g0, COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-05-31' AND (s.closed_on IS NULL OR s.closed_on > '2026-05-31') UNION ALL SELECT '2026-06-01'
    AS g0, COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-06-30' AND (s.closed_on IS NULL OR s.closed_on > '2026-06-30')
- ask: how much are we holding in seller wallets
  kind: level
  sql: SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN sellers s ON s.id = w.seller_id WHERE w.balance_date = (SELECT MAX(balance_date) FROM wallet_balances)
  then:
  - ask: by country
    kind: level
    sql: SELECT s.country AS g0, SUM(w.balance) AS v FROM wallet_balances w JOIN sellers s ON s.id = w.seller_id WHERE w.balance_date = (SELECT MAX(balance_date) FROM wallet_balances) GROUP BY s.country
- ask: float at the end of Q1 vs end of Q2
  kind: level
  sql: SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN sellers s ON s.id = w.seller_id WHERE w.balance_date = (SELECT MAX(balance_date) FROM wallet_balances WHERE balance_date >= '2026-01-01' AND
    balance_date < '2026-04-01') UNION ALL SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN sellers s ON s.id = w.seller_id WHERE w.balance_date = (SELECT MAX(balance_date) FROM wallet_balances WHERE
    balance_date >= '2026-04-01' AND balance_date < '2026-07-01')
- ask: what % of august buyers ordered more than once that month
  kind: beyond
  sql: SELECT 1.0 * SUM(v > 1) / COUNT(*) FROM (SELECT o.buyer_id AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id
    = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY o.buyer_id) AS t
- ask: 10 biggest sellers by gmv ytd
  kind: ranking
  sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' GROUP BY s.name) AS t ORDER BY v DESC LIMIT 10
  then:
  - ask: electronics only
    kind: ranking
    sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND c.department = 'Electronics' GROUP BY s.name) AS t ORDER BY v DESC LIMIT 10
  - ask: make it 5
    kind: ranking
    sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND c.department = 'Electronics' GROUP BY s.name) AS t ORDER BY v DESC LIMIT 5
- ask: which category brought in the least fees last quarter
  kind: ranking
  sql: SELECT g0, v FROM (SELECT c.name AS g0, SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY c.name) AS t ORDER BY v LIMIT 1
- ask: top 3 shops per country by sales in 2025
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT g0, g1, v, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT s.country AS g0, s.name AS g1, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY s.country, s.name)
    AS t) AS u WHERE n <= 3
- ask: biggest category in each department by gmv last month
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT g0, g1, v, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT c.department AS g0, c.name AS g1, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id
    = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY
    c.department, c.name) AS t) AS u WHERE n <= 1
- ask: what was our best day for gmv in august
  kind: ranking
  sql: SELECT g0, v FROM (SELECT date(o.ordered_at) AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at)) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: and worst
    kind: ranking
    sql: SELECT g0, v FROM (SELECT date(o.ordered_at) AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at)) AS t ORDER BY v LIMIT 1
- ask: worst rated category this year
  kind: ranking
  sql: SELECT g0, v FROM (SELECT c.name AS g0, AVG(o.rating) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' GROUP BY c.name) AS t ORDER BY v LIMIT 1
- ask: how many site visits did we get last week
  kind: trap
  sql: null
- ask: how did august gmv land vs plan
  kind: target
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-08-01' AND o.ordered_at < '2026-09-01' UNION ALL SELECT SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-08-01' AND c.month < '2026-09-01'
  then:
  - ask: by department
    kind: target
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT c.department AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
      c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY c.department) AS t0 JOIN (SELECT c.department AS g0, SUM(c.gmv_target)
      AS v FROM targets c WHERE c.month >= '2026-08-01' AND c.month < '2026-09-01' GROUP BY c.department) AS t1 ON t1.g0 = t0.g0
- ask: did fashion hit its target in q2
  kind: target
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND c.department = 'Fashion' UNION ALL SELECT SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-04-01' AND c.month < '2026-07-01' AND c.department
    = 'Fashion'
  then:
  - ask: what about home
    kind: target
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND c.department = 'Home' UNION ALL SELECT SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-04-01' AND c.month < '2026-07-01' AND c.department
      = 'Home'
- ask: whats the gmv target for Q4 2026
  kind: target
  sql: SELECT SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-10-01' AND c.month < '2027-01-01'
  then:
  - ask: for leisure
    kind: target
    sql: SELECT SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-10-01' AND c.month < '2027-01-01' AND c.department = 'Leisure'
- ask: gmv vs target monthly for H1
  kind: target
  sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT date(o.ordered_at, 'start of month') AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id =
    l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-07-01' GROUP BY date(o.ordered_at, 'start of month')) AS
    t0 JOIN (SELECT date(c.month, 'start of month') AS g0, SUM(c.gmv_target) AS v FROM targets c WHERE c.month >= '2026-01-01' AND c.month < '2026-07-01' GROUP BY date(c.month, 'start of month')) AS t1
    ON t1.g0 = t0.g0
- ask: what share of orders came thru the app last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.platform IN ('iOS', 'Android')) / (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON
    s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01') AS v
  then:
  - ask: and in august last year
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01' AND o.platform IN ('iOS', 'Android')) / (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON
      s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01') AS v
- ask: gmv mix by department for 2025
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.department AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c
    ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY c.department) AS t
  then:
  - ask: by platform instead
    kind: share
    sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT o.platform AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c
      ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY o.platform) AS t
- ask: phones as a % of electronics sales this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND c.name = 'Phones' AND c.department = 'Electronics') / (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND c.department = 'Electronics')
    AS v
- ask: avg days from listing to sale for orders placed in august, ignoring cancelled
  kind: beyond
  sql: SELECT AVG(julianday(date(o.ordered_at)) - julianday(l.listed_on)) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01'
- ask: orders per day last month
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01') / 31.0 AS v
  then:
  - ask: by platform
    kind: average_per
    sql: SELECT t0.g0 AS g0, t0.v / 31.0 AS v FROM (SELECT o.platform AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON
      c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY o.platform) AS t0
- ask: average weekly signups over the last 4 weeks
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2026-08-10' AND b.signed_up_on < '2026-09-07') / 4.0 AS v
- ask: on average how much gmv per seller in july
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.id AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' GROUP BY s.id) AS t
- ask: mom gmv growth jan through aug
  kind: growth
  sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(o.ordered_at, 'start of month') AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-12-01' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at,
    'start of month')) AS t) AS u WHERE g0 >= '2026-01-01'
  then:
  - ask: only pro sellers
    kind: growth
    sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(o.ordered_at, 'start of month') AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
      JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-12-01' AND o.ordered_at < '2026-09-01' AND s.seller_type = 'pro'
      GROUP BY date(o.ordered_at, 'start of month')) AS t) AS u WHERE g0 >= '2026-01-01'
- ask: yoy growth in fees for august
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01') / (SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
    c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01' AND o.ordered_at < '2025-09-01') - 1 AS v
  then:
  - ask: by dept
    kind: growth
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT c.department AS g0, SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
      c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY c.department) AS t0 JOIN (SELECT c.department AS g0, SUM(o.fee) AS
      v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-08-01'
      AND o.ordered_at < '2025-09-01' GROUP BY c.department) AS t1 ON t1.g0 = t0.g0
- ask: which category grew sales fastest in % terms, q2 over q1
  kind: growth
  sql: SELECT g0, v FROM (SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT c.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id
    JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY c.name) AS t0 JOIN (SELECT c.name AS g0, SUM(o.price)
    AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01'
    AND o.ordered_at < '2026-04-01' GROUP BY c.name) AS t1 ON t1.g0 = t0.g0) AS t ORDER BY v DESC LIMIT 1
- ask: daily running total of gmv for august
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(o.ordered_at) AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
    c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at)) AS t
- ask: buyer signups by month this year
  kind: split
  sql: SELECT date(b.signed_up_on, 'start of month') AS g0, COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2026-01-01' AND b.signed_up_on < '2026-09-11' GROUP BY date(b.signed_up_on, 'start of month')
  then:
  - ask: make that cumulative
    kind: running_total
    sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(b.signed_up_on, 'start of month') AS g0, COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2026-01-01' AND b.signed_up_on < '2026-09-11'
      GROUP BY date(b.signed_up_on, 'start of month')) AS t
- ask: 7 day moving avg of orders for august
  kind: rolling
  sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) AS x FROM (SELECT date(o.ordered_at) AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers
    s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-26' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at)) AS t) AS
    u WHERE g0 >= '2026-08-01'
  then:
  - ask: same for gmv
    kind: rolling
    sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) AS x FROM (SELECT date(o.ordered_at) AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN
      sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-26' AND o.ordered_at < '2026-09-01' GROUP BY date(o.ordered_at))
      AS t) AS u WHERE g0 >= '2026-08-01'
- ask: revenue, trailing twelve months
  kind: rolling
  sql: SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-09-01' AND o.ordered_at < '2026-09-01'
  then:
  - ask: without charity sellers
    kind: rolling
    sql: SELECT SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2025-09-01' AND o.ordered_at < '2026-09-01' AND s.seller_type <> 'charity'
- ask: gmv from sellers in Japan last month
  kind: trap
  sql: null
- ask: which sellers did more than $2k in gmv last quarter
  kind: threshold
  sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY s.name) AS t WHERE v > 2000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY s.name) AS t WHERE v > 2000
- ask: how many shops sold at least 5 items in aug
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT s.name AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' GROUP BY s.name) AS t WHERE v >= 5
- ask: how many july orders took over 10 days to arrive
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND o.days_to_deliver > 10
  then:
  - ask: what about over 12 days
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND o.days_to_deliver > 12
- ask: categories with aov under $50 this year
  kind: threshold
  sql: SELECT g0, v FROM (SELECT c.name AS g0, AVG(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' GROUP BY c.name) AS t WHERE v < 50
- ask: how many orders were cancelled out of those placed in august
  kind: beyond
  sql: SELECT COUNT(*) FROM orders WHERE status = 'cancelled' AND ordered_at >= '2026-08-01' AND ordered_at < '2026-09-01'
- ask: median order value last month
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.price AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON
    s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.price IS NOT NULL) AS t) SELECT SUM(v
    * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: per department
    kind: percentile
    sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT c.department AS g0, o.price AS v FROM orders o
      JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at
      < '2026-09-01' AND o.price IS NOT NULL) AS t) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: how long did delivery take on average in q2
  kind: plain
  sql: SELECT AVG(o.days_to_deliver) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.ordered_at >= '2026-04-01'
    AND o.ordered_at < '2026-07-01'
  then:
  - ask: p90?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.days_to_deliver AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN
      sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND o.days_to_deliver IS NOT NULL) AS t) SELECT SUM(v *
      (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: longest shipping time in july
  kind: percentile
  sql: SELECT MAX(o.days_to_deliver) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.ordered_at >= '2026-07-01'
    AND o.ordered_at < '2026-08-01'
- ask: gmv by day of the week, last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday'
    WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: what hour do most orders come in, this year
  kind: weekday_hour
  sql: SELECT g0, v FROM (SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
    c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' GROUP BY CAST(strftime('%H', o.ordered_at) AS INTEGER)) AS t ORDER BY v DESC
    LIMIT 1
  then:
  - ask: and on sundays?
    kind: weekday_hour
    sql: SELECT g0, v FROM (SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
      c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND strftime('%w', o.ordered_at) = '0' GROUP BY CAST(strftime('%H', o.ordered_at)
      AS INTEGER)) AS t ORDER BY v DESC LIMIT 1
- ask: how many items got listed on saturday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on >= '2026-09-05' AND l.listed_on < '2026-09-06'
- ask: what percent of august sales happened on weekends
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND strftime('%w', o.ordered_at) IN ('0', '6')) / (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN
    sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01') AS v
- ask: which sellers joined last month
  kind: list
  sql: SELECT s.name FROM sellers s WHERE s.joined_on >= '2026-08-01' AND s.joined_on < '2026-09-01'
- ask: how many sellers did we lose in q2
  kind: plain
  sql: SELECT COUNT(*) AS v FROM sellers s WHERE s.closed_on >= '2026-04-01' AND s.closed_on < '2026-07-01'
  then:
  - ask: who?
    kind: list
    sql: SELECT s.name FROM sellers s WHERE s.closed_on >= '2026-04-01' AND s.closed_on < '2026-07-01'
- ask: list the unresolved disputes on laptops
  kind: list
  sql: SELECT d.id FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE d.closed_on
    IS NULL AND c.name = 'Laptops'
- ask: pull up the big ticket orders from last week
  kind: list
  sql: SELECT o.id FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-31'
    AND o.ordered_at < '2026-09-07' AND o.price >= 500
- ask: how many open sellers have never had an order
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-09-10' AND (s.closed_on IS NULL OR s.closed_on > '2026-09-10') AND s.id NOT IN (SELECT l.seller_id FROM listings l JOIN orders o ON
    o.listing_id = l.id)
- ask: net gmv for q2
  kind: derived
  sql: SELECT (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01') - (SELECT SUM(o.refund_amount) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
    c ON c.id = l.category_id WHERE o.refunded_on >= '2026-04-01' AND o.refunded_on < '2026-07-01') AS v
  then:
  - ask: month by month
    kind: derived
    sql: SELECT t0.g0 AS g0, t0.v - t1.v AS v FROM (SELECT date(o.ordered_at, 'start of month') AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id
      JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY date(o.ordered_at, 'start of month')) AS t0 JOIN (SELECT
      date(o.refunded_on, 'start of month') AS g0, SUM(o.refund_amount) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE o.refunded_on >= '2026-04-01' AND o.refunded_on < '2026-07-01' GROUP BY date(o.refunded_on, 'start of month')) AS t1 ON t1.g0 = t0.g0
- ask: seller churn rate last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sellers s WHERE s.closed_on >= '2026-04-01' AND s.closed_on < '2026-07-01') / (SELECT COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2026-03-31' AND (s.closed_on
    IS NULL OR s.closed_on > '2026-03-31')) AS v
  then:
  - ask: and q1?
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sellers s WHERE s.closed_on >= '2026-01-01' AND s.closed_on < '2026-04-01') / (SELECT COUNT(*) AS v FROM sellers s WHERE s.joined_on <= '2025-12-31' AND
      (s.closed_on IS NULL OR s.closed_on > '2025-12-31')) AS v
- ask: dispute rate by department ytd
  kind: rate
  sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT c.department AS g0, COUNT(*) AS v FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s
    ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE d.opened_on >= '2026-01-01' AND d.opened_on < '2026-09-11' GROUP BY c.department) AS t0 JOIN (SELECT c.department AS g0, COUNT(*)
    AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01'
    AND o.ordered_at < '2026-09-11' GROUP BY c.department) AS t1 ON t1.g0 = t0.g0
- ask: gmv target for tuesday
  kind: trap
  sql: null
- ask: how much did we refund in august
  kind: second_time
  sql: SELECT SUM(o.refund_amount) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.refunded_on >= '2026-08-01'
    AND o.refunded_on < '2026-09-01'
  then:
  - ask: vs july
    kind: compare
    sql: SELECT SUM(o.refund_amount) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.refunded_on >= '2026-08-01'
      AND o.refunded_on < '2026-09-01' UNION ALL SELECT SUM(o.refund_amount) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE o.refunded_on >= '2026-07-01' AND o.refunded_on < '2026-08-01'
- ask: what were people opening disputes about last month, by reason
  kind: split
  sql: SELECT d.reason AS g0, COUNT(*) AS v FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
    WHERE d.opened_on >= '2026-08-01' AND d.opened_on < '2026-09-01' GROUP BY d.reason
- ask: how many claims for fake handbags this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    d.opened_on >= '2026-01-01' AND d.opened_on < '2026-09-11' AND d.reason = 'fake' AND c.name = 'Handbags'
- ask: how many days does it take us to close a dispute on average, all time
  kind: beyond
  sql: SELECT AVG(julianday(closed_on) - julianday(opened_on)) FROM disputes
- ask: ios vs android aov last month
  kind: compare
  sql: SELECT o.platform AS g0, AVG(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01' AND o.platform IN ('iOS', 'Android') GROUP BY o.platform
- ask: gmv mtd vs the same days last month
  kind: compare
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-09-01' AND o.ordered_at < '2026-09-11' UNION ALL SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id
    = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-08-11'
- ask: gmv, orders and aov for july pls
  kind: plain
  sql: SELECT (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01') AS v0, (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories
    c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01') AS v1, (SELECT AVG(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01') AS v
  then:
  - ask: canada only
    kind: plain
    sql: SELECT (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND s.country = 'Canada') AS v0, (SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id
      = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-08-01' AND s.country = 'Canada') AS v1, (SELECT AVG(o.price)
      AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-07-01'
      AND o.ordered_at < '2026-08-01' AND s.country = 'Canada') AS v
- ask: suspend Farrow Finds
  kind: trap
  sql: null
- ask: average asking price of the bikes listed in august
  kind: beyond
  sql: SELECT AVG(l.asking_price) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on >= '2026-08-01' AND l.listed_on < '2026-09-01' AND
    c.name = 'Bikes'
- ask: signups from social in the last 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2026-08-27' AND b.signed_up_on < '2026-09-10' AND b.source = 'social'
  then:
  - ask: and referral
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2026-08-27' AND b.signed_up_on < '2026-09-10' AND b.source = 'referral'
- ask: new listngs by condition in aug
  kind: split
  sql: SELECT l.condition AS g0, COUNT(*) AS v FROM listings l JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE l.listed_on >= '2026-08-01' AND l.listed_on < '2026-09-01'
    GROUP BY l.condition
- ask: how much gmv has Ashby Attic done all time
  kind: plain
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND s.name
    = 'Ashby Attic'
  then:
  - ask: just this year
    kind: plain
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-01-01' AND o.ordered_at < '2026-09-11' AND s.name = 'Ashby Attic'
- ask: whats our profit per order
  kind: trap
  sql: null
- ask: books and toys orders by category, last quarter
  kind: split
  sql: SELECT c.name AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' AND c.name IN ('Books', 'Toys') GROUP BY c.name
- ask: what share of 2025 gmv came from our 20 biggest sellers
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01') FROM (SELECT g0, v FROM (SELECT s.name AS g0, SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY s.name) AS t ORDER
    BY v DESC LIMIT 20) AS u
- ask: quarterly revenue 2025
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
    JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY date(o.ordered_at,
    'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) - 1) % 3) || ' months')
  then:
  - ask: web only
    kind: split
    sql: SELECT date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) - 1) % 3) || ' months') AS g0, SUM(o.fee) AS v FROM orders o JOIN listings l ON l.id = o.listing_id
      JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' AND o.platform = 'web'
      GROUP BY date(o.ordered_at, 'start of month', '-' || ((CAST(strftime('%m', o.ordered_at) AS INTEGER) - 1) % 3) || ' months')
- ask: how are buyers rating german sellers this year
  kind: plain
  sql: SELECT AVG(o.rating) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.ordered_at >= '2026-01-01' AND
    o.ordered_at < '2026-09-11' AND s.country = 'Germany'
- ask: how many buyers who signed up in 2025 have never placed any order
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM buyers b WHERE b.signed_up_on >= '2025-01-01' AND b.signed_up_on < '2026-01-01' AND b.id NOT IN (SELECT buyer_id FROM orders)
- ask: refunds in march 2020
  kind: trap
  sql: null
- ask: furniture sales outside the US last year
  kind: everyday_value
  sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-01-01' AND o.ordered_at < '2026-01-01' AND c.name = 'Furniture' AND s.country <> 'United States'
  then:
  - ask: and 2024
    kind: plain
    sql: SELECT SUM(o.price) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2024-01-01' AND o.ordered_at < '2025-01-01' AND c.name = 'Furniture' AND s.country <> 'United States'
- ask: how many disputes are still open
  kind: plain
  sql: SELECT COUNT(*) AS v FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE
    d.closed_on IS NULL
  then:
  - ask: by reason
    kind: split
    sql: SELECT d.reason AS g0, COUNT(*) AS v FROM disputes d JOIN orders o ON o.id = d.order_id JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id
      WHERE d.closed_on IS NULL GROUP BY d.reason
- ask: orders between nov 28 and dec 1 last year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-11-28' AND o.ordered_at < '2025-12-02'
  then:
  - ask: day by day
    kind: split
    sql: SELECT date(o.ordered_at) AS g0, COUNT(*) AS v FROM orders o JOIN listings l ON l.id = o.listing_id JOIN sellers s ON s.id = l.seller_id JOIN categories c ON c.id = l.category_id WHERE o.status
      <> 'cancelled' AND o.ordered_at >= '2025-11-28' AND o.ordered_at < '2025-12-02' GROUP BY date(o.ordered_at)
- ask: who has the biggest wallet balance
  kind: ranking
  sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(w.balance) AS v FROM wallet_balances w JOIN sellers s ON s.id = w.seller_id WHERE w.balance_date = (SELECT MAX(balance_date) FROM wallet_balances) GROUP
    BY s.name) AS t ORDER BY v DESC LIMIT 1
