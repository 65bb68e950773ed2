# Model-labelled.
today: 2026-03-11
cases:
- ask: how many boxes did we sell last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-03-02' AND o.ordered_at < '2026-03-09'
  then:
  - ask: family plan only
    kind: plain
    sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
      >= '2026-03-02' AND o.ordered_at < '2026-03-09' AND s.plan = 'Family'
  - ask: by kitchen
    kind: split
    sql: SELECT k.name AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-03-02' AND o.ordered_at < '2026-03-09' AND s.plan = 'Family' GROUP BY g0
- ask: Feb sales?
  kind: plain
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01'
  then:
  - ask: what about January
    kind: plain
    sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-02-01'
- ask: hi, could you pull total revenue for FY25? thanks!
  kind: plain
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2025-07-01'
- ask: signups from podcast last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-10-01' AND s.signup_date < '2026-01-01' AND s.channel = 'Podcast'
- ask: cancelations in february
  kind: plain
  sql: SELECT COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01'
- ask: how much did we spend on paid social in January
  kind: plain
  sql: SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-01-01' AND s.spend_date < '2026-02-01' AND s.channel = 'Paid Social'
- ask: orders yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-03-10' AND o.ordered_at < '2026-03-11'
- ask: how many spoiled complaints did Reno get in calendar 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id = o.id
    WHERE c.opened_date >= '2025-01-01' AND c.opened_date < '2026-01-01' AND c.issue = 'Spoiled' AND k.name = 'Reno'
- ask: plant based orders in Jan
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-01-01' AND o.ordered_at < '2026-02-01' AND r.diet IN ('Vegan', 'Vegetarian')
- ask: what did promos cost us in December
  kind: plain
  sql: SELECT SUM(o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-12-01' AND o.ordered_at < '2026-01-01'
- ask: revenue last month without Newark
  kind: plain
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' AND k.name <> 'Newark'
- ask: whats the rating on the miso salmon this fiscal year
  kind: plain
  sql: SELECT AVG(o.rating) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.ordered_at >= '2025-07-01'
    AND o.ordered_at < '2026-03-12' AND r.name = 'Miso Salmon'
- ask: orders from Nov 24 to Dec 1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2025-11-24' AND o.ordered_at < '2025-12-02'
- ask: how many unresolved complaints do we have
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id = o.id
    WHERE c.closed_date IS NULL
- ask: revenue, orders and AOV for last month
  kind: plain
  sql: SELECT (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01'), (SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id
    JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01'), (SELECT AVG(o.amount - o.discount) AS v FROM orders o JOIN subscribers
    s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01')
- ask: revenue by region for Q2
  kind: split
  sql: SELECT k.region AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0
- ask: daily orders last week
  kind: split
  sql: SELECT date(o.ordered_at) AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-03-02' AND o.ordered_at < '2026-03-09' GROUP BY g0
- ask: why did people cancel last quarter? by reason please
  kind: split
  sql: SELECT s.cancel_reason AS g0, COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2025-10-01' AND s.cancel_date < '2026-01-01' GROUP BY g0
- ask: monthly signups in 2025
  kind: split
  sql: SELECT date(s.signup_date, 'start of month') AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01' GROUP
    BY g0
  then:
  - ask: just referral
    kind: split
    sql: SELECT date(s.signup_date, 'start of month') AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01'
      AND s.channel = 'Referral' GROUP BY g0
- ask: orders by plan and diet, February
  kind: split
  sql: SELECT s.plan AS g0, r.diet AS g1, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' GROUP BY g0, g1
- ask: FY25 revenue by quarter
  kind: split
  sql: SELECT date(o.ordered_at, 'start of month', '-' || ((strftime('%m', o.ordered_at) - 1) % 3) || ' months') AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id
    JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2025-07-01' GROUP BY g0
- ask: credits by complaint type last month
  kind: split
  sql: SELECT c.issue AS g0, SUM(c.credit) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON
    c.order_id = o.id WHERE c.opened_date >= '2026-02-01' AND c.opened_date < '2026-03-01' GROUP BY g0
- ask: weekly revenue trend for the last 10 weeks
  kind: split
  sql: SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes
    r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-12-29' AND o.ordered_at < '2026-03-09' GROUP BY g0
- ask: top 3 recipes by revenue last quarter
  kind: ranking
  sql: SELECT r.name AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0 ORDER BY v DESC LIMIT 3
  then:
  - ask: and the bottom 3?
    kind: ranking
    sql: SELECT r.name AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0 ORDER BY v LIMIT 3
- ask: which courier had the worst on-time rate in Feb
  kind: ranking
  sql: SELECT o.carrier AS g0, AVG(1.0 - o.is_late) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date
    >= '2026-02-01' AND o.delivered_date < '2026-03-01' GROUP BY g0 ORDER BY v LIMIT 1
- ask: highest rated dish this year
  kind: ranking
  sql: SELECT r.name AS g0, AVG(o.rating) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.ordered_at >=
    '2025-07-01' AND o.ordered_at < '2026-03-12' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: which channel had the cheapest CAC last quarter
  kind: ranking
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.channel AS g0, SUM(s.amount) AS v FROM marketing s WHERE s.spend_date
    >= '2025-10-01' AND s.spend_date < '2026-01-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.channel AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE
    s.signup_date >= '2025-10-01' AND s.signup_date < '2026-01-01' GROUP BY g0)) GROUP BY g0 ORDER BY v LIMIT 1
- ask: top 2 recipes per region by revenue in 2025
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT k.region AS g0, r.name AS g1, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON
    s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP
    BY g0, g1)) WHERE n <= 2
- ask: biggest day for revenue in January
  kind: ranking
  sql: SELECT date(o.ordered_at) AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-02-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: which kitchen got the most complaints last quarter?
  kind: ranking
  sql: SELECT k.name AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id
    = o.id WHERE c.opened_date >= '2025-10-01' AND c.opened_date < '2026-01-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: signups Feb vs Jan
  kind: compare
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-02-01' AND s.signup_date < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM subscribers
    s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-01-01' AND s.signup_date < '2026-02-01'
  then:
  - ask: by channel
    kind: compare
    sql: SELECT a.g0, a.v, b.v FROM (SELECT s.channel AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-02-01' AND s.signup_date < '2026-03-01'
      GROUP BY g0) a LEFT JOIN (SELECT s.channel AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-01-01' AND s.signup_date < '2026-02-01' GROUP
      BY g0) b ON a.g0 = b.g0
- ask: ColdRun vs Parcelfox on-time rate last quarter
  kind: compare
  sql: SELECT o.carrier AS g0, AVG(1.0 - o.is_late) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date
    >= '2025-10-01' AND o.delivered_date < '2026-01-01' AND o.carrier IN ('ColdRun', 'Parcelfox') GROUP BY g0
- ask: how was February revenue compared to the same month last year
  kind: compare
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' UNION ALL SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id =
    s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-02-01' AND o.ordered_at < '2025-03-01'
- ask: did complaints go up last week vs the week before?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id = o.id
    WHERE c.opened_date >= '2026-03-02' AND c.opened_date < '2026-03-09' UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id
    JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id = o.id WHERE c.opened_date >= '2026-02-23' AND c.opened_date < '2026-03-02'
- ask: gross margin Q2 vs Q1
  kind: compare
  sql: SELECT 1 - SUM(o.food_cost) / SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' UNION ALL SELECT 1 - SUM(o.food_cost) / SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers
    s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01'
- ask: what percent of orders were discounted in February
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' AND o.discount > 0) / (SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id
    JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01')
- ask: cuisine mix of orders last quarter
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT r.cuisine AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON
    r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0)
- ask: how much of last month's revenue was Family plan, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' AND s.plan = 'Family') / (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id
    JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01')
  then:
  - ask: and in the West?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' AND k.region = 'West' AND s.plan = 'Family') / (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers
      s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01'
      AND k.region = 'West')
- ask: share of marketing spend by channel this year
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT s.channel AS g0, SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2025-07-01' AND s.spend_date < '2026-03-12' GROUP BY g0)
- ask: recipes with more than 100 orders in February
  kind: threshold
  sql: SELECT * FROM (SELECT r.name AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' GROUP BY g0) WHERE v > 100
- ask: how many subscribers had over $1,000 of revenue in 2025
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT s.ref AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes
    r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2026-01-01' GROUP BY g0) WHERE v > 1000)
- ask: how many deliveries took more than 48 hours last month
  kind: threshold
  sql: SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >=
    '2026-02-01' AND o.delivered_date < '2026-03-01' AND o.transit_hours > 48
- ask: channels with CAC above $50 last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.channel AS g0, SUM(s.amount) AS v FROM marketing s WHERE
    s.spend_date >= '2025-10-01' AND s.spend_date < '2026-01-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.channel AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id
    WHERE s.signup_date >= '2025-10-01' AND s.signup_date < '2026-01-01' GROUP BY g0)) GROUP BY g0) WHERE v > 50
- ask: orders per day in Feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <>
    'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01')
- ask: avg weekly signups over the last 12 weeks
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-12-15' AND s.signup_date < '2026-03-09')
- ask: what was our average monthly ad spend in FY25
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2024-07-01' AND s.spend_date < '2025-07-01')
- ask: average orders per subscriber last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.ref AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE
    o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0)
- ask: average daily revenue in January for Atlanta
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id
    WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-02-01' AND k.name = 'Atlanta')
- ask: AOV last month
  kind: derived
  sql: SELECT AVG(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01'
  then:
  - ask: by box size
    kind: derived
    sql: SELECT s.plan AS g0, AVG(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE
      o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' GROUP BY g0
- ask: gross profit last fiscal year
  kind: derived
  sql: SELECT SUM(o.amount - o.discount - o.food_cost) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2025-07-01'
- ask: what was CAC in January
  kind: derived
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-01-01' AND s.spend_date
    < '2026-02-01') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-01-01' AND s.signup_date < '2026-02-01'))
  then:
  - ask: for search?
    kind: derived
    sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT SUM(s.amount) AS v FROM marketing s WHERE s.spend_date >= '2026-01-01' AND
      s.spend_date < '2026-02-01' AND s.channel = 'Search') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-01-01'
      AND s.signup_date < '2026-02-01' AND s.channel = 'Search'))
- ask: margin by cuisine in Q2
  kind: derived
  sql: SELECT r.cuisine AS g0, 1 - SUM(o.food_cost) / SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON
    r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0
- ask: fiscal YTD revenue
  kind: running_total
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2026-03-12'
  then:
  - ask: vs last year
    kind: running_total
    sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2026-03-12' UNION ALL SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id
      = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2024-07-01' AND o.ordered_at < '2025-03-12'
- ask: QTD cancels
  kind: running_total
  sql: SELECT COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2026-01-01' AND s.cancel_date < '2026-03-12'
- ask: cumulative signups by month this fiscal year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(s.signup_date, 'start of month') AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-07-01'
    AND s.signup_date < '2026-03-12' GROUP BY g0)
- ask: running total of revenue by day this month
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(o.ordered_at) AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id
    JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-03-01' AND o.ordered_at < '2026-03-12' GROUP BY g0)
- ask: signups last 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-02-25' AND s.signup_date < '2026-03-11'
- ask: TTM gross profit
  kind: rolling
  sql: SELECT SUM(o.amount - o.discount - o.food_cost) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2025-03-01' AND o.ordered_at < '2026-03-01'
- ask: 7 day moving average of orders in February
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(o.ordered_at) AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens
    k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-26' AND o.ordered_at < '2026-03-01' GROUP BY g0)) WHERE g0 >= '2026-02-01'
- ask: rolling 3 month average of cancellations for 2025
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(s.cancel_date, 'start of month') AS g0, COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id
    = s.kitchen_id WHERE s.cancel_date >= '2024-11-01' AND s.cancel_date < '2026-01-01' GROUP BY g0)) WHERE g0 >= '2025-01-01'
- ask: on time delivery over the past 30 days by carrier
  kind: rolling
  sql: SELECT o.carrier AS g0, AVG(1.0 - o.is_late) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date
    >= '2026-02-09' AND o.delivered_date < '2026-03-11' GROUP BY g0
- ask: MoM order growth for the last 4 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(o.ordered_at, 'start of month') AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id
    JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-03-01' GROUP BY g0)) WHERE g0 >= '2025-11-01'
- ask: revenue growth year over year in January
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status
    <> 'cancelled' AND o.ordered_at >= '2026-01-01' AND o.ordered_at < '2026-02-01') / (SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k
    ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-01-01' AND o.ordered_at < '2025-02-01') - 1
- ask: fastest growing kitchen by revenue, Q2 over Q1
  kind: growth
  sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT k.name AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN
    recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0) a JOIN (SELECT k.name AS g0, SUM(o.amount - o.discount) AS
    v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01'
    AND o.ordered_at < '2025-10-01' GROUP BY g0) b ON a.g0 = b.g0 ORDER BY 2 DESC LIMIT 1
- ask: week over week revenue growth for the last 6 weeks
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(o.ordered_at, '-6 days', 'weekday 1') AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON
    s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-01-19' AND o.ordered_at < '2026-03-09' GROUP
    BY g0)) WHERE g0 >= '2026-01-26'
- ask: how many subs do we have
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11')
  then:
  - ask: by region
    kind: level
    sql: SELECT k.region AS g0, COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11') GROUP
      BY g0
- ask: active subscribers at the end of FY25
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2025-06-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-06-30')
- ask: month end active subscribers for the last 6 months
  kind: level
  sql: SELECT '2025-09-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2025-09-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-09-30'))
    UNION ALL SELECT '2025-10-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2025-10-31' AND (s.cancel_date IS NULL OR s.cancel_date
    > '2025-10-31')) UNION ALL SELECT '2025-11-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2025-11-30' AND (s.cancel_date IS NULL
    OR s.cancel_date > '2025-11-30')) UNION ALL SELECT '2025-12-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2025-12-31' AND (s.cancel_date
    IS NULL OR s.cancel_date > '2025-12-31')) UNION ALL SELECT '2026-01-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2026-01-31' AND
    (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31')) UNION ALL SELECT '2026-02-01', v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <=
    '2026-02-28' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-02-28'))
- ask: how much inventory are we holding
  kind: level
  sql: SELECT SUM(x.stock_value) AS v FROM stock_counts x JOIN kitchens k ON k.id = x.kitchen_id WHERE x.count_date IN (SELECT MAX(count_date) FROM stock_counts)
  then:
  - ask: per kitchen?
    kind: level
    sql: SELECT k.name AS g0, SUM(x.stock_value) AS v FROM stock_counts x JOIN kitchens k ON k.id = x.kitchen_id WHERE x.count_date IN (SELECT MAX(count_date) FROM stock_counts) GROUP BY g0
- ask: stock value in Dallas on Jan 31
  kind: level
  sql: SELECT SUM(x.stock_value) AS v FROM stock_counts x JOIN kitchens k ON k.id = x.kitchen_id WHERE x.count_date IN (SELECT MAX(count_date) FROM stock_counts WHERE count_date >= '2026-01-31' AND count_date
    < '2026-02-01') AND k.name = 'Dallas'
- ask: inventory by month last quarter
  kind: level
  sql: SELECT date(x.count_date, 'start of month') AS g0, SUM(x.stock_value) AS v FROM stock_counts x JOIN kitchens k ON k.id = x.kitchen_id WHERE x.count_date IN (SELECT MAX(count_date) FROM stock_counts
    WHERE count_date >= '2025-10-01' AND count_date < '2026-01-01' GROUP BY date(count_date, 'start of month')) GROUP BY g0
- ask: median transit time in February
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, o.transit_hours AS v FROM orders o JOIN subscribers
    s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >= '2026-02-01' AND o.delivered_date < '2026-03-01') WHERE v IS NOT NULL)
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by carrier
    kind: percentile
    sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT o.carrier AS g, o.transit_hours AS v FROM orders o
      JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >= '2026-02-01' AND o.delivered_date < '2026-03-01')
      WHERE v IS NOT NULL) SELECT g, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g
- ask: 95th percentile transit time last quarter
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, o.transit_hours AS v FROM orders o JOIN subscribers
    s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >= '2025-10-01' AND o.delivered_date < '2026-01-01') WHERE v IS NOT NULL)
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how did we do against forecast in Feb
  kind: target
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' UNION ALL SELECT SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2026-02-01' AND f.month
    < '2026-03-01'
  then:
  - ask: by kitchen
    kind: target
    sql: SELECT a.g0, a.v, b.v FROM (SELECT k.name AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r
      ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' GROUP BY g0) a LEFT JOIN (SELECT k.name AS g0, SUM(f.revenue) AS v FROM forecasts
      f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2026-02-01' AND f.month < '2026-03-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: did the South hit its target last quarter?
  kind: target
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' AND k.region = 'South' UNION ALL SELECT SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >=
    '2025-10-01' AND f.month < '2026-01-01' AND k.region = 'South'
- ask: revenue forecast for this quarter
  kind: target
  sql: SELECT SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2026-01-01' AND f.month < '2026-04-01'
- ask: what's the FY26 budget
  kind: target
  sql: SELECT SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2025-07-01' AND f.month < '2026-07-01'
- ask: forecast for April 2026 by region
  kind: target
  sql: SELECT k.region AS g0, SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2026-04-01' AND f.month < '2026-05-01' GROUP BY g0
- ask: revenue vs forecast by month in Q2
  kind: target
  sql: SELECT a.g0, a.v, b.v FROM (SELECT date(o.ordered_at, 'start of month') AS g0, SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id =
    s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' GROUP BY g0) a LEFT JOIN (SELECT date(f.month, 'start
    of month') AS g0, SUM(f.revenue) AS v FROM forecasts f JOIN kitchens k ON k.id = f.kitchen_id WHERE f.month >= '2025-10-01' AND f.month < '2026-01-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: churn in February
  kind: rate
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id
    WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date
    <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31')))
  then:
  - ask: by acquisition channel
    kind: rate
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.channel AS g0, COUNT(s.cancel_date) AS v FROM subscribers s JOIN
      kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.channel AS g0, COUNT(*) AS v FROM
      subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31') GROUP BY g0)) GROUP BY g0
- ask: OTD last week
  kind: rate
  sql: SELECT AVG(1.0 - o.is_late) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >= '2026-03-02'
    AND o.delivered_date < '2026-03-09'
- ask: churn rate for Solo in Q2
  kind: rate
  sql: SELECT TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT 0 AS k, v FROM (SELECT COUNT(s.cancel_date) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id
    WHERE s.cancel_date >= '2025-10-01' AND s.cancel_date < '2026-01-01' AND s.plan = 'Solo') UNION ALL SELECT 1 AS k, v FROM (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id
    WHERE s.signup_date <= '2025-09-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-09-30') AND s.plan = 'Solo'))
- ask: monthly on-time rate for Freshway in 2025
  kind: rate
  sql: SELECT date(o.delivered_date, 'start of month') AS g0, AVG(1.0 - o.is_late) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON
    r.id = o.recipe_id WHERE o.delivered_date >= '2025-01-01' AND o.delivered_date < '2026-01-01' AND o.carrier = 'Freshway' GROUP BY g0
- ask: how many boxes were delivered yesterday
  kind: second_time
  sql: SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >=
    '2026-03-10' AND o.delivered_date < '2026-03-11'
- ask: orders placed vs boxes delivered last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-03-02' AND o.ordered_at < '2026-03-09' UNION ALL SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes
    r ON r.id = o.recipe_id WHERE o.delivered_date >= '2026-03-02' AND o.delivered_date < '2026-03-09'
- ask: late deliveries in January
  kind: second_time
  sql: SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >=
    '2026-01-01' AND o.delivered_date < '2026-02-01' AND o.is_late = 1
- ask: how many orders arrived in February
  kind: second_time
  sql: SELECT COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >=
    '2026-02-01' AND o.delivered_date < '2026-03-01'
- ask: signups vs cancels last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-02-01' AND s.signup_date < '2026-03-01' UNION ALL SELECT COUNT(s.cancel_date) AS v FROM
    subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01'
- ask: what day of the week do we get the most orders?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.ordered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: orders by hour of day last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.ordered_at) AS INTEGER) AS g0, COUNT(*) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id
    = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' GROUP BY g0
- ask: weekend revenue in February
  kind: weekday_hour
  sql: SELECT SUM(o.amount - o.discount) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
    AND o.ordered_at >= '2026-02-01' AND o.ordered_at < '2026-03-01' AND strftime('%w', o.ordered_at) IN ('0', '6')
- ask: how many signups on Sunday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-03-08' AND s.signup_date < '2026-03-09'
- ask: deliveries by weekday last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.delivered_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END AS g0, COUNT(o.delivered_date) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date
    >= '2025-10-01' AND o.delivered_date < '2026-01-01' GROUP BY g0
- ask: who cancelled last week
  kind: list
  sql: SELECT s.ref FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.cancel_date >= '2026-03-02' AND s.cancel_date < '2026-03-09'
- ask: list open complaints about damaged boxes
  kind: list
  sql: SELECT c.id FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id JOIN complaints c ON c.order_id = o.id WHERE c.closed_date
    IS NULL AND c.issue = 'Damaged box'
- ask: show me the late deliveries from Columbus in February
  kind: list
  sql: SELECT o.id FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.delivered_date >= '2026-02-01' AND o.delivered_date
    < '2026-03-01' AND o.is_late = 1 AND k.name = 'Columbus'
- ask: which recipes are vegan?
  kind: list
  sql: SELECT name FROM recipes WHERE diet = 'Vegan'
- ask: give me the list of Family signups this month
  kind: list
  sql: SELECT s.ref FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2026-03-01' AND s.signup_date < '2026-03-12' AND s.plan = 'Family'
- ask: what was COGS on veggie boxes last quarter
  kind: plain
  sql: SELECT SUM(o.food_cost) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND
    o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' AND r.diet = 'Vegetarian'
  then:
  - ask: vs the quarter before
    kind: compare
    sql: SELECT SUM(o.food_cost) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled'
      AND o.ordered_at >= '2025-10-01' AND o.ordered_at < '2026-01-01' AND r.diet = 'Vegetarian' UNION ALL SELECT SUM(o.food_cost) AS v FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens
      k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at >= '2025-07-01' AND o.ordered_at < '2025-10-01' AND r.diet = 'Vegetarian'
- ask: what share of January 2025 signups are still active?
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2025-02-01' AND s.cancel_date IS NULL) / (SELECT
    COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2025-02-01')
- ask: how many days does a subscriber stay on average before cancelling
  kind: beyond
  sql: SELECT AVG(julianday(cancel_date) - julianday(signup_date)) FROM subscribers
- ask: how many complaints did we close in February
  kind: beyond
  sql: SELECT COUNT(*) FROM complaints WHERE closed_date >= '2026-02-01' AND closed_date < '2026-03-01'
- ask: total servings ordered last month
  kind: beyond
  sql: SELECT SUM(o.servings) FROM orders o JOIN subscribers s ON s.id = o.subscriber_id JOIN kitchens k ON k.id = s.kitchen_id JOIN recipes r ON r.id = o.recipe_id WHERE o.status <> 'cancelled' AND o.ordered_at
    >= '2026-02-01' AND o.ordered_at < '2026-03-01'
- ask: how many 2025 signups cancelled within their first 30 days
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM subscribers s JOIN kitchens k ON k.id = s.kitchen_id WHERE s.signup_date >= '2025-01-01' AND s.signup_date < '2026-01-01' AND julianday(s.cancel_date) - julianday(s.signup_date)
    <= 30
- ask: how many people skipped a week in February
  kind: trap
  sql: null
- ask: shipping cost per box last month
  kind: trap
  sql: null
- ask: orders from the Seattle kitchen last week
  kind: trap
  sql: null
- ask: revenue vs forecast yesterday
  kind: trap
  sql: null
- ask: signups in 2019
  kind: trap
  sql: null
- ask: cancel the subscription for S-10422
  kind: trap
  sql: null
- ask: ad spend by recipe last quarter
  kind: trap
  sql: null
- ask: email open rate last week
  kind: trap
  sql: null
- ask: what's HelloBasket's market share
  kind: trap
  sql: null
- ask: orders by customer age group
  kind: trap
  sql: null
