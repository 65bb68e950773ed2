# Model-labelled.
today: 2026-03-20
cases:
- ask: what did the cafes take yesterday
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-03-19' AND s.sold_at < '2026-03-20'
  then:
  - ask: shop by shop
    kind: split
    sql: SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-03-19' AND s.sold_at < '2026-03-20' GROUP
      BY 1
  - ask: ok and for the whole of last week
    kind: split
    sql: SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-03-09' AND s.sold_at < '2026-03-16' GROUP
      BY 1
- ask: wholsale sales feb
  kind: plain
  sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'
  then:
  - ask: hotels only
    kind: plain
    sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'
      AND a.account_type = 'Hotel'
  - ask: no sorry i meant schools
    kind: plain
    sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'
      AND a.account_type = 'School'
- ask: how many croissants did we bake last week
  kind: plain
  sql: SELECT SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-09' AND b.baked_on < '2026-03-16' AND p.name = 'Croissant'
  then:
  - ask: how many got thrown away
    kind: plain
    sql: SELECT SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-09' AND b.baked_on < '2026-03-16' AND p.name = 'Croissant'
- ask: How many cinnamon buns did Mill Lane sell in January?
  kind: plain
  sql: SELECT SUM(s.quantity) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-02-01' AND p.name = 'Cinnamon
    Bun' AND c.name = 'Mill Lane'
  then:
  - ask: riverside?
    kind: plain
    sql: SELECT SUM(s.quantity) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-02-01' AND p.name = 'Cinnamon
      Bun' AND c.name = 'Riverside'
- ask: how many different accounts did we deliver to last month
  kind: plain
  sql: SELECT COUNT(DISTINCT a.id) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'
- ask: credit notes on the coast route in q4
  kind: plain
  sql: SELECT SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-10-01' AND d.delivered_on < '2026-01-01'
    AND a.route = 'Coast'
  then:
  - ask: and q3?
    kind: plain
    sql: SELECT SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-07-01' AND d.delivered_on < '2025-10-01'
      AND a.route = 'Coast'
- ask: takings from dec 15 to dec 24
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-12-15' AND s.sold_at < '2025-12-25'
  then:
  - ask: daily pls
    kind: split
    sql: SELECT date(s.sold_at) AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-12-15' AND s.sold_at < '2025-12-25'
      GROUP BY 1
- ask: trade sales last year for everything except bread
  kind: plain
  sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01' AND
    p.category <> 'Bread'
- ask: how long did people wait on average at old market last week
  kind: plain
  sql: SELECT AVG(s.wait_minutes) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-03-09' AND s.sold_at < '2026-03-16' AND c.name =
    'Old Market'
- ask: vegan takings in brayford this year
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-03-21' AND p.vegan = 1 AND
    c.town = 'Brayford'
  then:
  - ask: all towns, split out
    kind: split
    sql: SELECT c.town AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-03-21' AND
      p.vegan = 1 GROUP BY 1
- ask: how many drops were late in feb
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01' AND d.minutes_late
    > 15
  then:
  - ask: by route
    kind: split
    sql: SELECT a.route AS k0, COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'
      AND d.minutes_late > 15 GROUP BY 1
- ask: morning all, what was waste last week
  kind: everyday_word
  sql: SELECT SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-09' AND b.baked_on < '2026-03-16'
  then:
  - ask: just the morning shift
    kind: everyday_word
    sql: SELECT SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-09' AND b.baked_on < '2026-03-16' AND b.shift = 'Morning'
- ask: takings at station last month
  kind: everyday_word
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' AND c.name = 'Station'
- ask: wholesale revenue on the city round for january
  kind: everyday_word
  sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on < '2026-02-01' AND
    a.route = 'City'
- ask: weekly wholesale sales, last 8 weeks
  kind: split
  sql: SELECT date(d.delivered_on, '-6 days', 'weekday 1') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on
    >= '2026-01-19' AND d.delivered_on < '2026-03-16' GROUP BY 1
  then:
  - ask: drop the schools
    kind: split
    sql: SELECT date(d.delivered_on, '-6 days', 'weekday 1') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on
      >= '2026-01-19' AND d.delivered_on < '2026-03-16' AND a.account_type <> 'School' GROUP BY 1
- ask: transactions by branch and service for feb
  kind: split
  sql: SELECT c.name AS k0, s.service AS k1, COUNT(*) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01'
    GROUP BY 1, 2
- ask: units baked and waste for each product last month
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT p.name AS k0, SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01' GROUP BY
    1) AS a LEFT JOIN (SELECT p.name AS k0, SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01' GROUP BY 1) AS b ON
    b.k0 = a.k0
- ask: can i get cafe sales by month for last year
  kind: split
  sql: SELECT date(s.sold_at, 'start of month') AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at
    < '2026-01-01' GROUP BY 1
  then:
  - ask: only cakes
    kind: split
    sql: SELECT date(s.sold_at, 'start of month') AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-01-01' AND
      s.sold_at < '2026-01-01' AND p.category = 'Cake' GROUP BY 1
- ask: top 5 accounts by wholesale sales in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT a.name AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on
    < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  then:
  - ask: restaurants only
    kind: ranking
    sql: SELECT * FROM (SELECT a.name AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on
      < '2026-01-01' AND a.account_type = 'Restaurant' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  - ask: what about this year
    kind: ranking
    sql: SELECT * FROM (SELECT a.name AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on
      < '2026-03-21' AND a.account_type = 'Restaurant' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
- ask: which cafe took the least last month
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01'
    GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
  then:
  - ask: and the most?
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at <
      '2026-03-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: 3 worst products for waste rate this year
  kind: ranking
  sql: SELECT * FROM (SELECT p.name AS k0, 1.0 * SUM(b.units_wasted) / SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-03-21'
    GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 3
  then:
  - ask: and the best 3
    kind: ranking
    sql: SELECT * FROM (SELECT p.name AS k0, 1.0 * SUM(b.units_wasted) / SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-03-21'
      GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 3
- ask: top product in each cafe by takings last quarter
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.name AS k0, p.name AS k1, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id
    JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-10-01' AND s.sold_at < '2026-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 1
  then:
  - ask: make it top 3
    kind: ranking
    sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT c.name AS k0, p.name AS k1, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id =
      s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-10-01' AND s.sold_at < '2026-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 3
- ask: which shop had the longest average queue time in feb
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, AVG(s.wait_minutes) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at
    < '2026-03-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: best month for trade sales in 2025?
  kind: ranking
  sql: SELECT * FROM (SELECT date(d.delivered_on, 'start of month') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on
    >= '2025-01-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: eat in vs takeaway average spend last month
  kind: compare
  sql: SELECT s.service AS k0, AVG(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' AND
    s.service IN ('Eat In', 'Takeaway') GROUP BY 1
- ask: was waste higher in feb than jan
  kind: compare
  sql: SELECT v FROM (SELECT SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01') AS t UNION ALL SELECT v FROM (SELECT
    SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-02-01') AS t
  then:
  - ask: by category
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT p.category AS k0, SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01'
      GROUP BY 1) AS a LEFT JOIN (SELECT p.category AS k0, SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-02-01' GROUP
      BY 1) AS b ON b.k0 = a.k0
- ask: wholesale sales and cafe sales side by side for q4
  kind: compare
  sql: SELECT v FROM (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-10-01' AND d.delivered_on <
    '2026-01-01') AS t UNION ALL SELECT v FROM (SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-10-01' AND s.sold_at
    < '2026-01-01') AS t
- ask: takings 2025 v 2024 by cafe
  kind: compare
  sql: SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at
    < '2026-01-01' GROUP BY 1) AS a LEFT JOIN (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2024-01-01'
    AND s.sold_at < '2025-01-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: what share of wholesale sales went to grocers last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01'
    AND a.account_type = 'Grocer') / (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on
    < '2026-01-01')
  then:
  - ask: and hotels
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on <
      '2026-01-01' AND a.account_type = 'Hotel') / (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01'
      AND d.delivered_on < '2026-01-01')
- ask: cafe sales mix by range in february
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.category AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >=
    '2026-02-01' AND s.sold_at < '2026-03-01' GROUP BY 1) AS t
  then:
  - ask: at corn square
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.category AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >=
      '2026-02-01' AND s.sold_at < '2026-03-01' AND c.name = 'Corn Square' GROUP BY 1) AS t
- ask: '% of deliveries that were late this year'
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on < '2026-03-21'
    AND d.minutes_late > 15) / (SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on
    < '2026-03-21')
  then:
  - ask: on the coast route
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on < '2026-03-21'
      AND d.minutes_late > 15 AND a.route = 'Coast') / (SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01'
      AND d.delivered_on < '2026-03-21' AND a.route = 'Coast')
- ask: which accounts did over €2,500 in wholesale sales last month
  kind: threshold
  sql: SELECT k0 FROM (SELECT a.name AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on
    < '2026-03-01' GROUP BY 1) AS t WHERE v > 2500
- ask: how many accounts owe us more than 2k
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT a.name AS k0, SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances
    WHERE month_end < '2026-03-21') GROUP BY 1) AS t WHERE v > 2000) AS c
  then:
  - ask: which ones
    kind: threshold
    sql: SELECT k0 FROM (SELECT a.name AS k0, SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances WHERE month_end
      < '2026-03-21') GROUP BY 1) AS t WHERE v > 2000
- ask: any products with a waste rate above 5% in feb? which
  kind: threshold
  sql: SELECT k0 FROM (SELECT p.name AS k0, 1.0 * SUM(b.units_wasted) / SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01'
    GROUP BY 1) AS t WHERE v > 0.05
- ask: how many transactions had a wait of over 10 minutes last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' AND s.wait_minutes > 10
  then:
  - ask: by cafe
    kind: threshold
    sql: SELECT c.name AS k0, COUNT(*) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' AND s.wait_minutes
      > 10 GROUP BY 1
- ask: average daily takings in feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01')
    AS t
  then:
  - ask: for each shop
    kind: average_per
    sql: SELECT k0, v / 28.0 FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at
      < '2026-03-01' GROUP BY 1) AS t
- ask: how many baguettes did we bake a day on average in january
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-02-01' AND p.name = 'Baguette') AS
    t
- ask: average wholesale sales per account last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT a.name AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-10-01' AND
    d.delivered_on < '2026-01-01' GROUP BY 1) AS t
- ask: total revenue last month
  kind: derived
  sql: SELECT COALESCE((SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on
    < '2026-03-01'), 0) + COALESCE((SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01'),
    0) - COALESCE((SELECT SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01'),
    0) AS v
  then:
  - ask: by category
    kind: derived
    sql: WITH x0 AS (SELECT p.category AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND
      d.delivered_on < '2026-03-01' GROUP BY 1), x1 AS (SELECT p.category AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at
      >= '2026-02-01' AND s.sold_at < '2026-03-01' GROUP BY 1), x2 AS (SELECT p.category AS k0, SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id
      WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01' GROUP BY 1) SELECT g.k0 AS k0, COALESCE(x0.v, 0) + COALESCE(x1.v, 0) - COALESCE(x2.v, 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT
      k0 FROM x1 UNION SELECT k0 FROM x2) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 = g.k0 LEFT JOIN x2 ON x2.k0 = g.k0
- ask: what margin did we make on sourdough wholesale in 2025
  kind: derived
  sql: SELECT 1 - SUM(d.cost) / SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on
    < '2026-01-01' AND p.name = 'Sourdough'
  then:
  - ask: and quiche
    kind: derived
    sql: SELECT 1 - SUM(d.cost) / SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on
      < '2026-01-01' AND p.name = 'Quiche'
- ask: turnover by quarter 2025
  kind: derived
  sql: WITH x0 AS (SELECT date(d.delivered_on, 'start of month', '-' || ((strftime('%m', d.delivered_on) - 1) % 3) || ' months') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id
    JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01' GROUP BY 1), x1 AS (SELECT date(s.sold_at, 'start of month', '-' || ((strftime('%m', s.sold_at)
    - 1) % 3) || ' months') AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at < '2026-01-01'
    GROUP BY 1), x2 AS (SELECT date(d.delivered_on, 'start of month', '-' || ((strftime('%m', d.delivered_on) - 1) % 3) || ' months') AS k0, SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id
    = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) SELECT g.k0 AS k0, COALESCE(x0.v, 0) + COALESCE(x1.v, 0) - COALESCE(x2.v,
    0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1 UNION SELECT k0 FROM x2) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 = g.k0 LEFT JOIN x2 ON x2.k0 = g.k0
- ask: what is our waste rate this month
  kind: rate
  sql: SELECT 1.0 * SUM(b.units_wasted) / SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-01' AND b.baked_on < '2026-04-01'
  then:
  - ask: night shift vs morning shift
    kind: rate
    sql: SELECT b.shift AS k0, 1.0 * SUM(b.units_wasted) / SUM(b.units_baked) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-03-01' AND b.baked_on < '2026-04-01' GROUP
      BY 1
- ask: ytd wholesale
  kind: running_total
  sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on < '2026-03-21'
  then:
  - ask: against the same period last year
    kind: compare
    sql: SELECT v FROM (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on
      < '2026-03-21') AS t UNION ALL SELECT v FROM (SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01'
      AND d.delivered_on < '2025-03-21') AS t
- ask: running total of takings day by day for february
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.sold_at) AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at
    >= '2026-02-01' AND s.sold_at < '2026-03-01' GROUP BY 1) AS t
- ask: cumulative credit notes by month last year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(d.delivered_on, 'start of month') AS k0, SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id
    = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) AS t
- ask: total revenue TTM
  kind: rolling
  sql: SELECT COALESCE((SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-03-01' AND d.delivered_on
    < '2026-03-01'), 0) + COALESCE((SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-03-01' AND s.sold_at < '2026-03-01'),
    0) - COALESCE((SELECT SUM(d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-03-01' AND d.delivered_on < '2026-03-01'),
    0) AS v
- ask: 3 month moving average of wholesale sales, jul to dec 2025
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(d.delivered_on, 'start of month') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id
    = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-05-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-07-01'
  then:
  - ask: north route only
    kind: rolling
    sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(d.delivered_on, 'start of month') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON
      a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-05-01' AND d.delivered_on < '2026-01-01' AND a.route = 'North' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-07-01'
- ask: wastage over the last 30 days
  kind: rolling
  sql: SELECT SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-18' AND b.baked_on < '2026-03-20'
- ask: week on week growth in takings for the last 4 weeks
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(s.sold_at, '-6 days', 'weekday 1') AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id =
    s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-09' AND s.sold_at < '2026-03-16' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-16'
- ask: yoy % growth in cafe sales for february
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01') / (SELECT
    SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-02-01' AND s.sold_at < '2025-03-01') - 1
  then:
  - ask: by cafe
    kind: growth
    sql: SELECT a.k0 AS k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at
      >= '2026-02-01' AND s.sold_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id
      WHERE s.sold_at >= '2025-02-01' AND s.sold_at < '2025-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
  - ask: which grew fastest
    kind: growth
    sql: SELECT * FROM (SELECT a.k0 AS k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id
      WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id
      = s.product_id WHERE s.sold_at >= '2025-02-01' AND s.sold_at < '2025-03-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: wholesale sales month over month in 2025
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(d.delivered_on, 'start of month') AS k0, SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id
    = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2024-12-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: how much are we owed
  kind: level
  sql: SELECT SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances WHERE month_end < '2026-03-21')
  then:
  - ask: by customer type
    kind: level
    sql: SELECT a.account_type AS k0, SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances WHERE month_end <
      '2026-03-21') GROUP BY 1
- ask: debtors at the end of last year
  kind: level
  sql: SELECT SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances WHERE month_end >= '2025-01-01' AND month_end
    < '2026-01-01')
- ask: receivables by month for the last 6 months
  kind: level
  sql: SELECT date(k.month_end, 'start of month') AS k0, SUM(k.owed) AS v FROM account_balances k JOIN accounts a ON a.id = k.account_id WHERE k.month_end IN (SELECT MAX(month_end) FROM account_balances
    WHERE month_end >= '2025-09-01' AND month_end < '2026-03-01' GROUP BY date(month_end, 'start of month')) GROUP BY 1
- ask: how many trade customers do we have at the moment
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on <= '2026-03-20' AND (a.closed_on IS NULL OR a.closed_on > '2026-03-20')
  then:
  - ask: split by route
    kind: level
    sql: SELECT a.route AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on <= '2026-03-20' AND (a.closed_on IS NULL OR a.closed_on > '2026-03-20') GROUP BY 1
  - ask: and at the end of 2024
    kind: level
    sql: SELECT a.route AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on <= '2024-12-31' AND (a.closed_on IS NULL OR a.closed_on > '2024-12-31') GROUP BY 1
- ask: median wait last month
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT s.wait_minutes AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products
    p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: whats the p90
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT s.wait_minutes AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products
      p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: longest wait at riverside this year
  kind: percentile
  sql: SELECT MAX(s.wait_minutes) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-03-21' AND c.name =
    'Riverside'
- ask: did the cafes hit target in feb
  kind: target
  sql: SELECT v FROM (SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01') AS
    t UNION ALL SELECT v FROM (SELECT SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2026-02-01' AND g.month < '2026-03-01') AS t
  then:
  - ask: show me each one
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND
      s.sold_at < '2026-03-01' GROUP BY 1) AS a LEFT JOIN (SELECT c.name AS k0, SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2026-02-01' AND g.month < '2026-03-01'
      GROUP BY 1) AS b ON b.k0 = a.k0
  - ask: and january
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND
      s.sold_at < '2026-02-01' GROUP BY 1) AS a LEFT JOIN (SELECT c.name AS k0, SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2026-01-01' AND g.month < '2026-02-01'
      GROUP BY 1) AS b ON b.k0 = a.k0
- ask: whats mill lanes target for this month
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2026-03-01' AND g.month < '2026-04-01' AND c.name = 'Mill Lane'
  then:
  - ask: and the full year
    kind: target
    sql: SELECT SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01' AND c.name = 'Mill Lane'
- ask: ashmoor takings vs budget 2025
  kind: target
  sql: SELECT v FROM (SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at < '2026-01-01' AND
    c.town = 'Ashmoor') AS t UNION ALL SELECT v FROM (SELECT SUM(g.amount) AS v FROM cafe_targets g JOIN cafes c ON c.id = g.cafe_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' AND c.town =
    'Ashmoor') AS t
- ask: how much did trade accounts actually pay us in february
  kind: second_time
  sql: SELECT SUM(d.amount - d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.paid_on >= '2026-02-01' AND d.paid_on < '2026-03-01'
  then:
  - ask: who paid the most
    kind: ranking
    sql: SELECT * FROM (SELECT a.name AS k0, SUM(d.amount - d.credited) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.paid_on >= '2026-02-01'
      AND d.paid_on < '2026-03-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: new accounts vs lost accounts last year
  kind: second_time
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM accounts a WHERE a.opened_on >= '2025-01-01' AND a.opened_on < '2026-01-01') AS t UNION ALL SELECT v FROM (SELECT COUNT(*) AS v FROM accounts a WHERE a.closed_on
    >= '2025-01-01' AND a.closed_on < '2026-01-01') AS t
- ask: what hour do the cafes take the most money
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', s.sold_at) AS INTEGER) AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id GROUP BY 1) AS
    t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
  then:
  - ask: and on saturdays?
    kind: weekday_hour
    sql: SELECT * FROM (SELECT CAST(strftime('%H', s.sold_at) AS INTEGER) AS k0, SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE strftime('%w',
      s.sold_at) = '6' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: waste by day of the week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', b.baked_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, SUM(b.units_wasted) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-01-01' AND b.baked_on < '2026-03-21' GROUP BY 1
- ask: how many drops did we do on tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-03-17' AND d.delivered_on < '2026-03-18'
- ask: takings on sundays in february
  kind: weekday_hour
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01' AND strftime('%w',
    s.sold_at) = '0'
- ask: average wait at the weekend, q4
  kind: weekday_hour
  sql: SELECT AVG(s.wait_minutes) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2025-10-01' AND s.sold_at < '2026-01-01' AND strftime('%w',
    s.sold_at) IN ('0', '6')
- ask: which accounts did we lose in 2025
  kind: list
  sql: SELECT a.name FROM accounts a WHERE a.closed_on >= '2025-01-01' AND a.closed_on < '2026-01-01'
- ask: list the overdue deliveries for schools
  kind: list
  sql: SELECT d.id FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.paid_on IS NULL AND d.delivered_on < '2026-02-18' AND a.account_type = 'School'
- ask: who are our active accounts on the east route
  kind: list
  sql: SELECT a.name FROM accounts a WHERE a.opened_on <= '2026-03-20' AND (a.closed_on IS NULL OR a.closed_on > '2026-03-20') AND a.route = 'East'
  then:
  - ask: just the hotels
    kind: list
    sql: SELECT a.name FROM accounts a WHERE a.opened_on <= '2026-03-20' AND (a.closed_on IS NULL OR a.closed_on > '2026-03-20') AND a.route = 'East' AND a.account_type = 'Hotel'
- ask: which deliveries were late last week
  kind: list
  sql: SELECT d.id FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-03-09' AND d.delivered_on < '2026-03-16' AND d.minutes_late
    > 15
- ask: what route is Kelder Grocer on
  kind: list
  sql: SELECT route FROM accounts WHERE name = 'Kelder Grocer'
- ask: how many different loyalty cards were used in february
  kind: beyond
  sql: SELECT COUNT(DISTINCT s.loyalty_card) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-02-01' AND s.sold_at < '2026-03-01'
- ask: for deliveries paid in january, how many days did they take to get paid on average
  kind: beyond
  sql: SELECT AVG(julianday(d.paid_on) - julianday(d.delivered_on)) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.paid_on >= '2026-01-01' AND
    d.paid_on < '2026-02-01'
- ask: what did last months waste cost us at unit cost
  kind: beyond
  sql: SELECT SUM(b.units_wasted * p.unit_cost) AS v FROM bakes b JOIN products p ON p.id = b.product_id WHERE b.baked_on >= '2026-02-01' AND b.baked_on < '2026-03-01'
- ask: which active accounts had no sourdough delivered in feb
  kind: beyond
  sql: SELECT a.name FROM accounts a WHERE a.opened_on <= '2026-03-20' AND (a.closed_on IS NULL OR a.closed_on > '2026-03-20') AND a.id NOT IN (SELECT d.account_id FROM deliveries d JOIN accounts a ON a.id
    = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-02-01' AND d.delivered_on < '2026-03-01' AND p.name = 'Sourdough')
- ask: how many individual baguettes went out to wholesale customers last week
  kind: beyond
  sql: SELECT SUM(d.quantity) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-03-09' AND d.delivered_on < '2026-03-16'
    AND p.name = 'Baguette'
- ask: 2025 wholesale sales from accounts that were opened before 2024
  kind: beyond
  sql: SELECT SUM(d.amount) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2025-01-01' AND d.delivered_on < '2026-01-01' AND
    a.opened_on < '2024-01-01'
- ask: on average how many minutes behind were the late drops in january
  kind: beyond
  sql: SELECT AVG(d.minutes_late) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on >= '2026-01-01' AND d.delivered_on < '2026-02-01'
    AND d.minutes_late > 15
- ask: how many accounts took all 11 products last quarter
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT a.name AS k0, COUNT(DISTINCT p.id) AS v FROM deliveries d JOIN accounts a ON a.id = d.account_id JOIN products p ON p.id = d.product_id WHERE d.delivered_on
    >= '2025-10-01' AND d.delivered_on < '2026-01-01' GROUP BY 1) AS t WHERE v = 11) AS c
- ask: how much did we spend on flour last month
  kind: trap
  sql: null
- ask: how many flat whites did we sell yesterday
  kind: trap
  sql: null
- ask: wage bill by cafe for feb
  kind: trap
  sql: null
- ask: cafe target for last saturday
  kind: trap
  sql: null
- ask: takings in january
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM till_sales s JOIN cafes c ON c.id = s.cafe_id JOIN products p ON p.id = s.product_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-02-01'
  then:
  - ask: in dollars?
    kind: trap
    sql: null
- ask: put the sourdough price up by 10%
  kind: trap
  sql: null
- ask: how is total revenue defined
  kind: definition
  sql: null
