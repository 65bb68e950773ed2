# Model-labelled.
today: 2026-11-12
cases:
- ask: "hey, where are sales at so far this month?"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-11-13'"
  then:
  - ask: "and all of October?"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'"
  - ask: "country breakdown"
    kind: split
    sql: "SELECT c.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1"
- ask: "how many orders came in yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-11-11' AND o.ordered_at < '2026-11-12'"
- ask: "current subscriber count"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12')"
  then:
  - ask: "which plans are they on"
    kind: level
    sql: "SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12') GROUP BY 1"
  - ask: "France only"
    kind: level
    sql: "SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE c.country = 'France' AND s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12') GROUP BY 1"
- ask: "What was churn in October?"
  kind: plain
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01') a, (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30')) b"
  then:
  - ask: "how does that compare with September"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01') a, (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30')) b) a, (SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-09-01' AND s.cancelled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-08-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-08-31')) b) b"
- ask: "our 5 biggest products by revenue this year"
  kind: rank
  sql: "SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "by units instead"
    kind: rank
    sql: "SELECT p.name AS k0, SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  - ask: "just the cat range, top 3"
    kind: rank
    sql: "SELECT p.name AS k0, SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.pet = 'Cat' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "MRR today vs end of last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(s.monthly_value) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12')) a, (SELECT SUM(s.monthly_value) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31')) b"
- ask: "what's our CAC on Facebook"
  kind: trap
  sql: null
- ask: "How did Q3 revenue land against budget?"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01') a, (SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01') b"
  then:
  - ask: "per market"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT c.country AS k0, SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-07-01' AND c.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what proportion of October revenue was from subscription orders"
  kind: share
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.order_type = 'Subscription' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') a, (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') b"
  then:
  - ask: "and in Germany?"
    kind: share
    sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.order_type = 'Subscription' AND c.country = 'Germany' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') a, (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND c.country = 'Germany' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') b"
- ask: "AOV by month for the last 6 months"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',o.ordered_at) AS k0, SUM(l.amount)/COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-05-01' AND o.ordered_at < '2026-11-01' GROUP BY 1"
- ask: "what reasons did people give for cancelling last quarter"
  kind: split
  sql: "SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1"
  then:
  - ask: "in % please"
    kind: share
    sql: "SELECT k0, 1.0*v/SUM(v) OVER () AS v FROM (SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1)"
- ask: "Which courier was slowest last month?"
  kind: rank
  sql: "SELECT o.carrier AS k0, AVG(o.delivery_days) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "which products didn't sell at all in October"
  kind: none
  sql: "SELECT name FROM products WHERE name NOT IN (SELECT p.name FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01')"
- ask: "how many orders a day are we averaging over the last 30 days"
  kind: per_unit
  sql: "SELECT 1.0*v/30 AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-10-13' AND o.ordered_at < '2026-11-12')"
  then:
  - ask: "one-offs only"
    kind: per_unit
    sql: "SELECT 1.0*v/30 AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.order_type = 'One-off' AND o.ordered_at >= '2026-10-13' AND o.ordered_at < '2026-11-12')"
- ask: "who cancelled their subscription last week"
  kind: list
  sql: "SELECT c.name FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-11-02' AND s.cancelled_on < '2026-11-09'"
  then:
  - ask: "and the week before?"
    kind: list
    sql: "SELECT c.name FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-26' AND s.cancelled_on < '2026-11-02'"
- ask: "how long do subscribers who cancel stay with us on average, in days"
  kind: beyond
  sql: "SELECT AVG(julianday(cancelled_on)-julianday(started_on)) FROM subscriptions WHERE cancelled_on IS NOT NULL"
- ask: "gross margin by brand YTD"
  kind: split
  sql: "SELECT p.brand AS k0, SUM(l.amount-l.cost)/SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
  then:
  - ask: "and by category"
    kind: split
    sql: "SELECT p.category AS k0, SUM(l.amount-l.cost)/SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
- ask: "Spain revenue Q3"
  kind: trap
  sql: null
- ask: "customers who've spent over €900 this year"
  kind: threshold
  sql: "SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1) WHERE v > 900"
  then:
  - ask: "make it 1000"
    kind: threshold
    sql: "SELECT * FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1) WHERE v > 1000"
- ask: "YoY revenue growth for October"
  kind: growth
  sql: "SELECT 1.0*a.v/b.v-1 AS v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') a, (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01') b"
  then:
  - ask: "by pet"
    kind: growth
    sql: "SELECT a.k0, 1.0*a.v/b.v-1 AS v FROM (SELECT p.pet AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) a LEFT JOIN (SELECT p.pet AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2025-11-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "How much stock are we sitting on, in euros?"
  kind: level
  sql: "SELECT SUM(k.cost_value) AS v FROM stock_counts k JOIN products p ON p.id = k.product_id WHERE k.counted_on >= '2026-10-01' AND k.counted_on < '2026-11-01'"
  then:
  - ask: "what was it at the end of March"
    kind: level
    sql: "SELECT SUM(k.cost_value) AS v FROM stock_counts k JOIN products p ON p.id = k.product_id WHERE k.counted_on >= '2026-03-01' AND k.counted_on < '2026-04-01'"
- ask: "orders by day of week, last quarter"
  kind: weekday
  sql: "SELECT CASE strftime('%w',o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1"
- ask: "support tickets last week vs the previous week"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.opened_on >= '2026-11-02' AND t.opened_on < '2026-11-09') a, (SELECT COUNT(*) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.opened_on >= '2026-10-26' AND t.opened_on < '2026-11-02') b"
- ask: "what did customers contact support about most in Q3?"
  kind: rank
  sql: "SELECT t.topic AS k0, COUNT(*) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.opened_on >= '2026-07-01' AND t.opened_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "new customers by channel this year"
  kind: split
  sql: "SELECT c.acquisition_channel AS k0, COUNT(*) AS v FROM customers c WHERE c.joined_on >= '2026-01-01' AND c.joined_on < '2026-11-13' GROUP BY 1"
  then:
  - ask: "leave out organic"
    kind: split
    sql: "SELECT c.acquisition_channel AS k0, COUNT(*) AS v FROM customers c WHERE c.acquisition_channel <> 'Organic' AND c.joined_on >= '2026-01-01' AND c.joined_on < '2026-11-13' GROUP BY 1"
- ask: "how many bags of Lamb Kibble did we shift in September"
  kind: plain
  sql: "SELECT SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.name = 'Lamb Kibble' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01'"
  then:
  - ask: "and the chicken one?"
    kind: plain
    sql: "SELECT SUM(l.quantity) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.name = 'Chicken Kibble' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01'"
- ask: "website conversion rate last week?"
  kind: trap
  sql: null
- ask: "what share of orders arrived late in Q3"
  kind: share
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivery_days > 4 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01') a, (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01') b"
  then:
  - ask: "for each carrier"
    kind: share
    sql: "SELECT a.k0, 1.0*a.v/b.v AS v FROM (SELECT o.carrier AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivery_days > 4 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT o.carrier AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "list last week's refunded orders"
  kind: list
  sql: "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 1 AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09'"
- ask: "how much money did we refund on October orders"
  kind: beyond
  sql: "SELECT SUM(l.amount) FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE o.refunded = 1 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'"
- ask: "weekly sales trend, last 10 weeks"
  kind: series
  sql: "SELECT date(o.ordered_at,'-6 days','weekday 1') AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-08-31' AND o.ordered_at < '2026-11-09' GROUP BY 1"
  then:
  - ask: "just treats"
    kind: series
    sql: "SELECT date(o.ordered_at,'-6 days','weekday 1') AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.category = 'Treats' AND o.ordered_at >= '2026-08-31' AND o.ordered_at < '2026-11-09' GROUP BY 1"
- ask: "anything with fewer than 100 units in stock?"
  kind: threshold
  sql: "SELECT * FROM (SELECT p.name AS k0, SUM(k.units) AS v FROM stock_counts k JOIN products p ON p.id = k.product_id WHERE k.counted_on >= '2026-10-01' AND k.counted_on < '2026-11-01' GROUP BY 1) WHERE v < 100"
- ask: "new subs and cancellations by month this year"
  kind: multi
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT strftime('%Y-%m-01',s.started_on) AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-11-13' GROUP BY 1) a LEFT JOIN (SELECT strftime('%Y-%m-01',s.cancelled_on) AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-11-13' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's the full year sales target for 2026"
  kind: target
  sql: "SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-01-01' AND c.month < '2027-01-01'"
  then:
  - ask: "and December alone"
    kind: target
    sql: "SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-12-01' AND c.month < '2027-01-01'"
- ask: "How quickly did we resolve tickets on average in September?"
  kind: plain
  sql: "SELECT AVG(t.resolution_hours) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.opened_on >= '2026-09-01' AND t.opened_on < '2026-10-01'"
  then:
  - ask: "median?"
    kind: stat
    sql: "SELECT AVG(x) FROM (SELECT x, ROW_NUMBER() OVER (ORDER BY x) r, COUNT(*) OVER () n FROM (SELECT t.resolution_hours AS x FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.resolution_hours IS NOT NULL AND t.opened_on >= '2026-09-01' AND t.opened_on < '2026-10-01')) WHERE r IN ((n+1)/2,(n+2)/2)"
- ask: "dog vs cat revenue last year"
  kind: split
  sql: "SELECT p.pet AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.pet IN ('Dog','Cat') AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY 1"
  then:
  - ask: "what about this year"
    kind: split
    sql: "SELECT p.pet AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.pet IN ('Dog','Cat') AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
- ask: "revenue by dog breed this year"
  kind: trap
  sql: null
- ask: "customers who signed up but have never placed an order"
  kind: none
  sql: "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)"
- ask: "top 10 customers by spend, all time"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "same for Ireland"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND c.country = 'Ireland' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "how many orders took more than 7 days to arrive this year"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivery_days > 7 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13'"
  then:
  - ask: "show me the Nordpost ones"
    kind: list
    sql: "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.delivery_days > 7 AND o.carrier = 'Nordpost' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13'"
- ask: "what percent of our customers have ordered more than once? out of those who ever ordered"
  kind: beyond
  sql: "SELECT AVG(n > 1) FROM (SELECT COUNT(*) n FROM orders GROUP BY customer_id)"
- ask: "MoM growth in orders from May to October"
  kind: growth
  sql: "SELECT * FROM (SELECT k0, 1.0*v/LAG(v) OVER (ORDER BY k0)-1 AS g FROM (SELECT strftime('%Y-%m-01',o.ordered_at) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-11-01' GROUP BY 1)) WHERE k0 >= '2026-05-01'"
- ask: "How many times was WELCOME10 used in October?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.promo_code = 'WELCOME10' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'"
  then:
  - ask: "how much revenue did those orders bring"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.promo_code = 'WELCOME10' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'"
- ask: "category mix of sales in Q3"
  kind: share
  sql: "SELECT k0, 1.0*v/SUM(v) OVER () AS v FROM (SELECT p.category AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1)"
- ask: "highest revenue product in each country last quarter"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT c.country AS k0, p.name AS k1, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "how many tickets are still open"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.resolution_hours IS NULL"
  then:
  - ask: "list them"
    kind: list
    sql: "SELECT t.id FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.resolution_hours IS NULL"
- ask: "how much fish tank food have we sold this year"
  kind: trap
  sql: null
- ask: "What did we sell on weekends last month, in €?"
  kind: weekday
  sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND strftime('%w',o.ordered_at) IN ('0','6') AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01'"
- ask: "which countries were ahead of target in October"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.country AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) a LEFT JOIN (SELECT c.country AS k0, SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-10-01' AND c.month < '2026-11-01' GROUP BY 1) b ON b.k0 = a.k0 WHERE a.v > b.v"
- ask: "how many customers bought both dog and cat products in October"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT c.id FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1 HAVING SUM(p.pet = 'Dog') > 0 AND SUM(p.pet = 'Cat') > 0)"
- ask: "refund rate by country 2026"
  kind: split
  sql: "SELECT c.country AS k0, AVG(o.refunded) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
  then:
  - ask: "only the ones above 3%"
    kind: threshold
    sql: "SELECT * FROM (SELECT c.country AS k0, AVG(o.refunded) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1) WHERE v > 0.03"
- ask: "biggest sales day this year?"
  kind: rank
  sql: "SELECT date(o.ordered_at) AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "avg weekly new subscribers over the last 12 weeks"
  kind: per_unit
  sql: "SELECT 1.0*v/12 AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on >= '2026-08-17' AND s.started_on < '2026-11-09')"
- ask: "gross proft per quarter in 2025"
  kind: series
  sql: "SELECT strftime('%Y',o.ordered_at)||'-'||printf('%02d',(strftime('%m',o.ordered_at)-1)/3*3+1)||'-01' AS k0, SUM(l.amount-l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY 1"
  then:
  - ask: "Wildbowl only"
    kind: series
    sql: "SELECT strftime('%Y',o.ordered_at)||'-'||printf('%02d',(strftime('%m',o.ordered_at)-1)/3*3+1)||'-01' AS k0, SUM(l.amount-l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.brand = 'Wildbowl' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY 1"
- ask: "how many unique customers ordered in the last 3 months"
  kind: plain
  sql: "SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-11-01'"
  then:
  - ask: "in Belgium and the Netherlands together"
    kind: plain
    sql: "SELECT COUNT(DISTINCT c.id) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE c.country IN ('Belgium','Netherlands') AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-11-01'"
- ask: "how many subscriptions are paused right now"
  kind: trap
  sql: null
- ask: "running total of revenue by day for November"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(o.ordered_at) AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-11-01' AND o.ordered_at < '2026-11-13' GROUP BY 1)"
- ask: "what's the list price of Joint Chews"
  kind: beyond
  sql: "SELECT price FROM products WHERE name = 'Joint Chews'"
- ask: "MRR by country as of 30 September"
  kind: level
  sql: "SELECT c.country AS k0, SUM(s.monthly_value) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30') GROUP BY 1"
  then:
  - ask: "top two"
    kind: rank
    sql: "SELECT c.country AS k0, SUM(s.monthly_value) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-09-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-09-30') GROUP BY 1 ORDER BY v DESC LIMIT 2"
- ask: "what time of day do we get the most orders"
  kind: rank
  sql: "SELECT CAST(strftime('%H',o.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Q3 vs Q2 revenue by brand"
  kind: compare
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT p.brand AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.brand AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "as % growth"
    kind: growth
    sql: "SELECT a.k0, 1.0*a.v/b.v-1 AS v FROM (SELECT p.brand AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT p.brand AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-04-01' AND o.ordered_at < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many active subscribers have never raised a ticket"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE c.id NOT IN (SELECT customer_id FROM tickets) AND s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12')"
- ask: "of the subscriptions started in Q1, how many are still active?"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on IS NULL AND s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01'"
- ask: "revenue, orders and AOV for last week"
  kind: multi
  sql: "SELECT (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09'), (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09'), (SELECT SUM(l.amount)/COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-11-02' AND o.ordered_at < '2026-11-09')"
- ask: "average spend per customer in Q3"
  kind: per_unit
  sql: "SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1)"
- ask: "delivery time by carrier in Q3"
  kind: split
  sql: "SELECT o.carrier AS k0, AVG(o.delivery_days) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "and what did each of them charge us for shipping?"
    kind: trap
    sql: null
- ask: "who are the Multi-Pet subscribers in Austria"
  kind: list
  sql: "SELECT c.name FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.plan = 'Multi-Pet' AND c.country = 'Austria' AND s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12')"
- ask: "how much MRR did we lose to cancellations in October"
  kind: beyond
  sql: "SELECT SUM(s.monthly_value) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01'"
- ask: "orders on Monday?"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-11-09' AND o.ordered_at < '2026-11-10'"
- ask: "churn by plan last quarter"
  kind: split
  sql: "SELECT a.k0, 1.0*a.v/b.v AS v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30') GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "which is the worst?"
    kind: rank
    sql: "SELECT a.k0, 1.0*a.v/b.v AS v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30') GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "what were sales from 28 Nov to 1 Dec 2025"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2025-11-28' AND o.ordered_at < '2025-12-02'"
- ask: "how many products did more than 5k in sales last quarter"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-07-01' AND o.ordered_at < '2026-10-01' GROUP BY 1) WHERE v > 5000)"
- ask: "what's our average Trustpilot score"
  kind: trap
  sql: null
- ask: "how many orders in October were worth over €150 in total, ignoring refunded ones"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT o.id AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01' GROUP BY 1) WHERE v > 150)"
- ask: "How is the Purrloin range selling this quarter?"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.brand = 'Purrloin' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-13'"
  then:
  - ask: "product by product"
    kind: split
    sql: "SELECT p.name AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.brand = 'Purrloin' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
  - ask: "and the margin on each?"
    kind: split
    sql: "SELECT p.name AS k0, SUM(l.amount-l.cost)/SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.brand = 'Purrloin' AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
- ask: "how many subscribers did we finish 2025 with"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31')"
  then:
  - ask: "and 2024?"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2024-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2024-12-31')"
- ask: "year to date sales against the same stretch of 2025"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13') a, (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-13') b"
  then:
  - ask: "wet food only"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.category = 'Wet Food' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13') a, (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND p.category = 'Wet Food' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-11-13') b"
- ask: "3 weakest products by gross profit in Q1"
  kind: rank
  sql: "SELECT p.name AS k0, SUM(l.amount-l.cost) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-04-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "Which countries had zero cancellations last week?"
  kind: none
  sql: "SELECT DISTINCT country FROM customers WHERE country NOT IN (SELECT c.country FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancelled_on >= '2026-11-02' AND s.cancelled_on < '2026-11-09')"
- ask: "what % of orders used a discount code last month"
  kind: share
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.promo_code IS NOT NULL AND o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') a, (SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.ordered_at >= '2026-10-01' AND o.ordered_at < '2026-11-01') b"
- ask: "How many people quit over price this year?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancel_reason = 'Too expensive' AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-11-13'"
  then:
  - ask: "month by month"
    kind: series
    sql: "SELECT strftime('%Y-%m-01',s.cancelled_on) AS k0, COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.cancel_reason = 'Too expensive' AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-11-13' GROUP BY 1"
- ask: "3-month moving average of revenue for the last six months"
  kind: moving
  sql: "SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) FROM (SELECT strftime('%Y-%m-01',o.ordered_at) AS k0, SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-03-01' AND o.ordered_at < '2026-11-01' GROUP BY 1)) WHERE k0 >= '2026-05-01'"
- ask: "do influencer customers have bigger baskets than referral ones? this year"
  kind: split
  sql: "SELECT c.acquisition_channel AS k0, SUM(l.amount)/COUNT(DISTINCT o.id) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND c.acquisition_channel IN ('Influencer','Referral') AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13' GROUP BY 1"
- ask: "average daily revenue in September"
  kind: per_unit
  sql: "SELECT 1.0*v/30 AS v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01')"
  then:
  - ask: "outside Germany"
    kind: per_unit
    sql: "SELECT 1.0*v/30 AS v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND c.country <> 'Germany' AND o.ordered_at >= '2026-09-01' AND o.ordered_at < '2026-10-01')"
- ask: "pull up Cora Dallecott's orders from this year"
  kind: list
  sql: "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE c.name = 'Cora Dallecott' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13'"
  then:
  - ask: "how much has she spent in that time?"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND c.name = 'Cora Dallecott' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13'"
- ask: "billing tickets that took longer than 24 hours to close in Q3, how many?"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM tickets t JOIN customers c ON c.id = t.customer_id WHERE t.topic = 'Billing' AND t.resolution_hours > 24 AND t.opened_on >= '2026-07-01' AND t.opened_on < '2026-10-01'"
- ask: "how far over or under budget were we in August, in euros"
  kind: target
  sql: "SELECT a.v-b.v FROM (SELECT SUM(l.amount) AS v FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN products p ON p.id = l.product_id JOIN customers c ON c.id = o.customer_id WHERE o.refunded = 0 AND o.ordered_at >= '2026-08-01' AND o.ordered_at < '2026-09-01') a, (SELECT SUM(c.amount) AS v FROM targets c WHERE c.month >= '2026-08-01' AND c.month < '2026-09-01') b"
- ask: "how many orders have we had on Sundays this year"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM orders o JOIN customers c ON c.id = o.customer_id WHERE strftime('%w',o.ordered_at) = '0' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-11-13'"
- ask: "by what % has the subscriber base grown since the end of June"
  kind: growth
  sql: "SELECT 1.0*a.v/b.v-1 AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-11-12' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-11-12')) a, (SELECT COUNT(*) AS v FROM subscriptions s JOIN customers c ON c.id = s.customer_id WHERE s.started_on <= '2026-06-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-06-30')) b"
