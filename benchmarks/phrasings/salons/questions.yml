# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning! How did revenue look last week?
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-06-08' AND a.starts_at < '2026-06-15'
  then:
  - ask: by salon
    kind: split
    sql: SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-06-08' AND a.starts_at < '2026-06-15' GROUP BY s.name
  - ask: just the Seattle ones
    kind: split
    sql: SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-06-08' AND a.starts_at < '2026-06-15' AND s.city = 'Seattle' GROUP BY s.name
- ask: ballard revenue may
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-05-01' AND a.starts_at < '2026-06-01' AND s.name = 'Ballard'
  then:
  - ask: how does that compare to last May?
    kind: compare
    sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
      >= '2026-05-01' AND a.starts_at < '2026-06-01' AND s.name = 'Ballard' UNION ALL SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN
      services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-05-01' AND a.starts_at < '2025-06-01' AND s.name = 'Ballard'
- ask: How many balayage appointments were booked for April?
  kind: plain
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-04-01' AND a.starts_at
    < '2026-05-01' AND v.name = 'Balayage'
  then:
  - ask: and keratin?
    kind: plain
    sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-04-01' AND a.starts_at
      < '2026-05-01' AND v.name = 'Keratin'
- ask: bookings yesterday
  kind: plain
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-06-14' AND a.starts_at
    < '2026-06-15'
- ask: how much did the team make in tips last month
  kind: plain
  sql: SELECT SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01' AND a.starts_at
    < '2026-06-01'
  then:
  - ask: who got the most?
    kind: ranking
    sql: SELECT t.name, SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01'
      AND a.starts_at < '2026-06-01' GROUP BY t.name ORDER BY 2 DESC LIMIT 1
- ask: I'm visiting Sellwood tomorrow, can you pull their retail sales for Q1?
  kind: plain
  sql: SELECT SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-04-01' AND s.name = 'Sellwood'
  then:
  - ask: break it out by brand
    kind: split
    sql: SELECT p.brand, SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-04-01' AND s.name
      = 'Sellwood' GROUP BY p.brand
- ask: how many unique clients did we see in 2025
  kind: plain
  sql: SELECT COUNT(DISTINCT a.client_number) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01'
- ask: '# of cancelled appts last week'
  kind: plain
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-06-08' AND a.starts_at
    < '2026-06-15' AND a.status = 'Cancelled'
- ask: how many units of argan oil have we sold this year
  kind: plain
  sql: SELECT SUM(r.quantity) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-06-16' AND p.name = 'Argan
    Oil'
- ask: Revenue from color services in Portland last quarter, please.
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-01-01' AND a.starts_at < '2026-04-01' AND v.category = 'Color' AND s.city = 'Portland'
  then:
  - ask: what about everything except color
    kind: plain
    sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
      >= '2026-01-01' AND a.starts_at < '2026-04-01' AND v.category <> 'Color' AND s.city = 'Portland'
- ask: walk-in visits between May 22 and May 25
  kind: plain
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >=
    '2026-05-22' AND a.starts_at < '2026-05-26' AND a.channel = 'Walk-in'
- ask: what did Stylist 17 bring in for service revenue in March
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-03-01' AND a.starts_at < '2026-04-01' AND t.name = 'Stylist 17'
- ask: how long does a highlights appointment take on average
  kind: plain
  sql: SELECT AVG(a.minutes_taken) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE v.name = 'Highlights'
- ask: monthly revenue for 2025
  kind: split
  sql: SELECT date(a.starts_at, 'start of month'), SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE
    a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY date(a.starts_at, 'start of month')
  then:
  - ask: quarterly instead
    kind: split
    sql: SELECT date(a.starts_at, 'start of month', '-' || ((strftime('%m', a.starts_at) - 1) % 3) || ' months'), SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON
      s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY date(a.starts_at, 'start of month', '-'
      || ((strftime('%m', a.starts_at) - 1) % 3) || ' months')
  - ask: Boise only
    kind: split
    sql: SELECT date(a.starts_at, 'start of month', '-' || ((strftime('%m', a.starts_at) - 1) % 3) || ' months'), SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON
      s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND s.city = 'Boise' GROUP BY date(a.starts_at,
      'start of month', '-' || ((strftime('%m', a.starts_at) - 1) % 3) || ' months')
- ask: May bookings by channel
  kind: split
  sql: SELECT a.channel, COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01' AND
    a.starts_at < '2026-06-01' GROUP BY a.channel
  then:
  - ask: as percentages?
    kind: share
    sql: WITH x(k, val) AS (SELECT a.channel, COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at
      >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY a.channel) SELECT k, 1.0 * val / SUM(val) OVER () FROM x
- ask: Can I get visits and average ticket for each location for last month?
  kind: split
  sql: SELECT s.name, COUNT(*), AVG(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY s.name
- ask: Q1 revenue split by city and service type
  kind: split
  sql: SELECT s.city, v.category, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY s.city, v.category
- ask: day by day bookings at Green Lake last week
  kind: split
  sql: SELECT date(a.starts_at), COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-06-08'
    AND a.starts_at < '2026-06-15' AND s.name = 'Green Lake' GROUP BY date(a.starts_at)
- ask: avg rating by stylist level this year
  kind: split
  sql: SELECT t.grade, AVG(a.rating) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-01-01'
    AND a.starts_at < '2026-06-16' GROUP BY t.grade
- ask: top 5 stylists by revenue last month
  kind: ranking
  sql: SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY t.name ORDER BY 2 DESC LIMIT 5
  then:
  - ask: make it 10
    kind: ranking
    sql: SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY t.name ORDER BY 2 DESC LIMIT 10
  - ask: same for Q1
    kind: ranking
    sql: SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY t.name ORDER BY 2 DESC LIMIT 10
- ask: Which salon has the worst no-show rate this year?
  kind: ranking
  sql: SELECT s.name, AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >=
    '2026-01-01' AND a.starts_at < '2026-06-16' GROUP BY s.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the best?
    kind: ranking
    sql: SELECT s.name, AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >=
      '2026-01-01' AND a.starts_at < '2026-06-16' GROUP BY s.name ORDER BY 2 LIMIT 1
- ask: what was our most booked service in 2025
  kind: ranking
  sql: SELECT v.name, COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2025-01-01' AND
    a.starts_at < '2026-01-01' GROUP BY v.name ORDER BY 2 DESC LIMIT 1
- ask: 3 slowest selling products by units ytd
  kind: ranking
  sql: SELECT p.name, SUM(r.quantity) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-06-16' GROUP BY
    p.name ORDER BY 2 LIMIT 3
- ask: best month ever for revenue?
  kind: ranking
  sql: SELECT date(a.starts_at, 'start of month'), SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE
    a.status = 'Completed' GROUP BY date(a.starts_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: For the awards dinner I need the top stylist in each salon by 2025 revenue
  kind: ranking
  sql: WITH x(g, k, val) AS (SELECT s.name, t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE
    a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY s.name, t.name) SELECT g, k, val FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY val DESC) AS n FROM
    x) AS t WHERE n <= 1
- ask: which location signed up the most new members in Q1
  kind: ranking
  sql: SELECT s.name, COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01' GROUP BY s.name ORDER BY 2 DESC LIMIT 1
- ask: Seattle vs Portland revenue YTD
  kind: compare
  sql: SELECT s.city, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2026-01-01' AND a.starts_at < '2026-06-16' AND s.city IN ('Seattle', 'Portland') GROUP BY s.city
  then:
  - ask: now average ticket
    kind: compare
    sql: SELECT s.city, AVG(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-01-01' AND a.starts_at < '2026-06-16' AND s.city IN ('Seattle', 'Portland') GROUP BY s.city
- ask: were no-shows up or down last week vs the week before
  kind: compare
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'No-show' AND a.starts_at >=
    '2026-06-08' AND a.starts_at < '2026-06-15' UNION ALL SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.status = 'No-show' AND a.starts_at >= '2026-06-01' AND a.starts_at < '2026-06-08'
- ask: Is retail ahead of where we were this time last year, year to date?
  kind: compare
  sql: SELECT SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-06-16' UNION ALL SELECT SUM(r.amount)
    FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2025-01-01' AND r.sold_on < '2025-06-16'
- ask: do juniors get lower ratings than masters?
  kind: compare
  sql: SELECT t.grade, AVG(a.rating) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE t.grade IN ('Junior', 'Master')
    GROUP BY t.grade
- ask: tips april v may by city
  kind: compare
  sql: WITH x(k, val) AS (SELECT s.city, SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at
    >= '2026-04-01' AND a.starts_at < '2026-05-01' GROUP BY s.city), y(k, val) AS (SELECT s.city, SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id
    JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY s.city) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: what % of bookings came in online last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01'
    AND a.starts_at < '2026-06-01' AND a.channel = 'Online') / (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01')
  then:
  - ask: and in May 2024?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2024-05-01'
      AND a.starts_at < '2024-06-01' AND a.channel = 'Online') / (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id =
      a.service_id WHERE a.starts_at >= '2024-05-01' AND a.starts_at < '2024-06-01')
- ask: How much of our 2025 revenue was color, as a share?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND v.category = 'Color') / (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id
    JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01')
- ask: brand mix of retail sales this quarter
  kind: share
  sql: WITH x(k, val) AS (SELECT p.brand, SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-04-01' AND r.sold_on < '2026-06-16'
    GROUP BY p.brand) SELECT k, 1.0 * val / SUM(val) OVER () FROM x
- ask: what proportion of current members are Platinum
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2026-06-15' AND (m.ended_on IS NULL OR m.ended_on > '2026-06-15') AND m.tier = 'Platinum')
    / (SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2026-06-15' AND (m.ended_on IS NULL OR m.ended_on > '2026-06-15'))
- ask: what share of last year's revenue came from the top 10 stylists
  kind: share
  sql: SELECT 1.0 * (WITH x(k, val) AS (SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY t.name ORDER BY 2 DESC LIMIT 10) SELECT SUM(val) FROM x) / (SELECT SUM(a.amount) FROM appointments
    a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01')
- ask: stylists who did over $2,500 in revenue in May
  kind: threshold
  sql: SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY t.name HAVING SUM(a.amount) > 2500
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
      = 'Completed' AND a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY t.name HAVING SUM(a.amount) > 2500) AS t
- ask: any salons with a no-show rate above 5% in Q1?
  kind: threshold
  sql: SELECT s.name, AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >=
    '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY s.name HAVING AVG(a.status = 'No-show') > 0.05
- ask: Which stylists are rated below 4.25 so far this year?
  kind: threshold
  sql: SELECT t.name, AVG(a.rating) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-01-01'
    AND a.starts_at < '2026-06-16' GROUP BY t.name HAVING AVG(a.rating) < 4.25
- ask: how many appointments ran longer than 3 hours last month
  kind: threshold
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01' AND a.starts_at
    < '2026-06-01' AND a.minutes_taken > 180
- ask: products that sold at least 600 units last year
  kind: threshold
  sql: SELECT p.name, SUM(r.quantity) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2025-01-01' AND r.sold_on < '2026-01-01' GROUP BY
    p.name HAVING SUM(r.quantity) >= 600
- ask: average daily revenue in May
  kind: average_per
  sql: SELECT (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01') / 31.0
  then:
  - ask: for Capitol Hill
    kind: average_per
    sql: SELECT (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
      a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' AND s.name = 'Capitol Hill') / 31.0
- ask: what's the average revenue per stylist for Q1
  kind: average_per
  sql: WITH x(k, val) AS (SELECT t.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
    = 'Completed' AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY t.name) SELECT AVG(val) FROM x
- ask: On average how many members did we sign up a month in 2025?
  kind: average_per
  sql: SELECT (SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01') / 12.0
- ask: tips per visit last month
  kind: average_per
  sql: SELECT 1.0 * (SELECT SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01'
    AND a.starts_at < '2026-06-01') / (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
    = 'Completed' AND a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01')
- ask: avg ticket last month
  kind: derived
  sql: SELECT AVG(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-05-01' AND a.starts_at < '2026-06-01'
- ask: service revenue plus retail for May, one number
  kind: derived
  sql: SELECT (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01') + (SELECT SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >=
    '2026-05-01' AND r.sold_on < '2026-06-01')
- ask: signups minus churned members in Q1
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01') - (SELECT COUNT(*) FROM memberships m JOIN salons s
    ON s.id = m.salon_id WHERE m.ended_on >= '2026-01-01' AND m.ended_on < '2026-04-01')
- ask: tips as a % of revenue in 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(a.tip) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2025-01-01'
    AND a.starts_at < '2026-01-01') / (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
    = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01')
- ask: where are we on revenue month to date
  kind: running_total
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-06-01' AND a.starts_at < '2026-06-16'
- ask: cumulative retail sales by month this year
  kind: running_total
  sql: WITH x(k, val) AS (SELECT date(r.sold_on, 'start of month'), SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01'
    AND r.sold_on < '2026-06-16' GROUP BY date(r.sold_on, 'start of month')) SELECT k, SUM(val) OVER (ORDER BY k) FROM x
- ask: YTD visits through April
  kind: running_total
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >=
    '2026-01-01' AND a.starts_at < '2026-05-01'
- ask: new members in the past 30 days
  kind: rolling
  sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-05-16' AND m.joined_on < '2026-06-15'
  then:
  - ask: by tier pls
    kind: split
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-05-16' AND m.joined_on < '2026-06-15' GROUP BY m.tier
- ask: trailing twelve month revenue for Pearl District
  kind: rolling
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2025-06-01' AND a.starts_at < '2026-06-01' AND s.name = 'Pearl District'
- ask: 3 month moving average of visits across 2025
  kind: rolling
  sql: WITH x(k, val) AS (SELECT date(a.starts_at, 'start of month'), COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.status = 'Completed' AND a.starts_at >= '2024-11-01' AND a.starts_at < '2026-01-01' GROUP BY date(a.starts_at, 'start of month')) SELECT k, g FROM (SELECT k, AVG(val) OVER (ORDER BY k ROWS 2
    PRECEDING) AS g FROM x) AS t WHERE k >= '2025-01-01'
- ask: By what percent did revenue grow in 2025 over 2024?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01') / (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v
    ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2024-01-01' AND a.starts_at < '2025-01-01') - 1
  then:
  - ask: which salon grew fastest?
    kind: growth
    sql: WITH x(k, val) AS (SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
      = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY s.name), y(k, val) AS (SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id
      JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2024-01-01' AND a.starts_at < '2025-01-01' GROUP BY s.name) SELECT x.k, x.val
      / y.val - 1 FROM x JOIN y ON y.k = x.k ORDER BY 2 DESC LIMIT 1
- ask: MoM growth in bookings, Jan to May
  kind: growth
  sql: WITH x(k, val) AS (SELECT date(a.starts_at, 'start of month'), COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.starts_at >= '2025-12-01' AND a.starts_at < '2026-06-01' GROUP BY date(a.starts_at, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * val / LAG(val) OVER (ORDER BY k) - 1 AS g FROM x) AS
    t WHERE g IS NOT NULL
- ask: retail yoy % for Q1
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on < '2026-04-01') / (SELECT
    SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2025-01-01' AND r.sold_on < '2025-04-01') - 1
- ask: how many members do we have
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2026-06-15' AND (m.ended_on IS NULL OR m.ended_on > '2026-06-15')
  then:
  - ask: how many did we have at the end of last year?
    kind: level
    sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2025-12-31' AND (m.ended_on IS NULL OR m.ended_on > '2025-12-31')
  - ask: split by tier
    kind: level
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2025-12-31' AND (m.ended_on IS NULL OR m.ended_on > '2025-12-31') GROUP BY m.tier
- ask: current headcount by salon
  kind: level
  sql: SELECT s.name, COUNT(*) FROM stylists t JOIN salons s ON s.id = t.salon_id WHERE t.hired_on <= '2026-06-15' AND (t.left_on IS NULL OR t.left_on > '2026-06-15') GROUP BY s.name
- ask: How many senior stylists work in Seattle right now?
  kind: level
  sql: SELECT COUNT(*) FROM stylists t JOIN salons s ON s.id = t.salon_id WHERE t.hired_on <= '2026-06-15' AND (t.left_on IS NULL OR t.left_on > '2026-06-15') AND t.grade = 'Senior' AND s.city = 'Seattle'
- ask: gold members at Ballard as of March 31
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on <= '2026-03-31' AND (m.ended_on IS NULL OR m.ended_on > '2026-03-31') AND m.tier = 'Gold' AND s.name = 'Ballard'
- ask: median chair time for balayage this year
  kind: percentile
  sql: WITH x(val) AS (SELECT a.minutes_taken FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-01-01'
    AND a.starts_at < '2026-06-16' AND v.name = 'Balayage'), z AS (SELECT val, ROW_NUMBER() OVER (ORDER BY val) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM x WHERE val IS NOT NULL) SELECT SUM(val
    * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: 90th percentile?
    kind: percentile
    sql: WITH x(val) AS (SELECT a.minutes_taken FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >=
      '2026-01-01' AND a.starts_at < '2026-06-16' AND v.name = 'Balayage'), z AS (SELECT val, ROW_NUMBER() OVER (ORDER BY val) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM x WHERE val IS NOT NULL)
      SELECT SUM(val * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: how long was the longest appointment in May
  kind: percentile
  sql: SELECT MAX(a.minutes_taken) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-05-01'
    AND a.starts_at < '2026-06-01'
- ask: Did we hit our number in May?
  kind: target
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-05-01' AND a.starts_at < '2026-06-01' UNION ALL SELECT SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01'
  then:
  - ask: show me by salon
    kind: target
    sql: WITH x(k, val) AS (SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
      = 'Completed' AND a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' GROUP BY s.name), y(k, val) AS (SELECT s.name, SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month
      >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY s.name) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: which salons missed target in Q1
  kind: target
  sql: WITH x(k, val) AS (SELECT s.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
    = 'Completed' AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY s.name), y(k, val) AS (SELECT s.name, SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month
    >= '2026-01-01' AND g.month < '2026-04-01' GROUP BY s.name) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k WHERE x.val < y.val
- ask: what's Riverfront's goal for this month
  kind: target
  sql: SELECT SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month >= '2026-06-01' AND g.month < '2026-07-01' AND s.name = 'Riverfront'
- ask: '% of budget achieved in 2025'
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed'
    AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01') / (SELECT SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01')
- ask: Portland revenue against target, month by month for Q1
  kind: target
  sql: WITH x(k, val) AS (SELECT date(a.starts_at, 'start of month'), SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id
    = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' AND s.city = 'Portland' GROUP BY date(a.starts_at, 'start of month')), y(k, val) AS (SELECT
    date(g.month, 'start of month'), SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01' AND s.city = 'Portland' GROUP BY date(g.month,
    'start of month')) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: full year 2026 target?
  kind: target
  sql: SELECT SUM(g.amount) FROM targets g JOIN salons s ON s.id = g.salon_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'
- ask: no show rate for phone bookings last quarter
  kind: rate
  sql: SELECT AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-01-01'
    AND a.starts_at < '2026-04-01' AND a.channel = 'Phone'
  then:
  - ask: vs online
    kind: compare
    sql: SELECT a.channel, AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at
      >= '2026-01-01' AND a.starts_at < '2026-04-01' AND a.channel IN ('Phone', 'Online') GROUP BY a.channel
- ask: What margin are we making on Lumetta this year?
  kind: rate
  sql: SELECT (SUM(r.amount) - SUM(r.cost)) / SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-01-01' AND r.sold_on <
    '2026-06-16' AND p.brand = 'Lumetta'
- ask: what percent of appointments got cancelled in April
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-04-01'
    AND a.starts_at < '2026-05-01' AND a.status = 'Cancelled') / (SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id =
    a.service_id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-05-01')
- ask: how many members did we lose last month
  kind: second_time
  sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.ended_on >= '2026-05-01' AND m.ended_on < '2026-06-01'
  then:
  - ask: and how many joined?
    kind: second_time
    sql: SELECT COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01'
- ask: memberships that ended in 2025, by location
  kind: second_time
  sql: SELECT s.name, COUNT(*) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.ended_on >= '2025-01-01' AND m.ended_on < '2026-01-01' GROUP BY s.name
- ask: how many stylists did we hire last year
  kind: second_time
  sql: SELECT COUNT(*) FROM stylists t JOIN salons s ON s.id = t.salon_id WHERE t.hired_on >= '2025-01-01' AND t.hired_on < '2026-01-01'
- ask: busiest day of the week by visits this year?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', a.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-01-01' AND a.starts_at < '2026-06-16' GROUP BY CASE strftime('%w', a.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN
    'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: weekend revenue in May
  kind: weekday_hour
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-05-01' AND a.starts_at < '2026-06-01' AND strftime('%w', a.starts_at) IN ('0', '6')
- ask: Thinking about opening hours. Can you show bookings by hour at Hyde Park for Q1?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', a.starts_at) AS INTEGER), COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id
    WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' AND s.name = 'Hyde Park' GROUP BY CAST(strftime('%H', a.starts_at) AS INTEGER)
- ask: how many visits did we have on Saturday
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >=
    '2026-06-13' AND a.starts_at < '2026-06-14'
- ask: no-show rate on Mondays in 2025
  kind: weekday_hour
  sql: SELECT AVG(a.status = 'No-show') FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2025-01-01'
    AND a.starts_at < '2026-01-01' AND strftime('%w', a.starts_at) = '1'
- ask: who's on staff at Sellwood
  kind: list
  sql: SELECT t.name FROM stylists t JOIN salons s ON s.id = t.salon_id WHERE t.hired_on <= '2026-06-15' AND (t.left_on IS NULL OR t.left_on > '2026-06-15') AND s.name = 'Sellwood'
- ask: list this year's new hires
  kind: list
  sql: SELECT t.name FROM stylists t JOIN salons s ON s.id = t.salon_id WHERE t.hired_on >= '2026-01-01' AND t.hired_on < '2026-06-16'
- ask: send me the list of members who joined last week
  kind: list
  sql: SELECT m.member_code FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-06-08' AND m.joined_on < '2026-06-15'
  then:
  - ask: only Silver
    kind: list
    sql: SELECT m.member_code FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.joined_on >= '2026-06-08' AND m.joined_on < '2026-06-15' AND m.tier = 'Silver'
- ask: Show me the individual no-shows at Pearl District in May
  kind: list
  sql: SELECT a.id FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'No-show' AND a.starts_at >= '2026-05-01'
    AND a.starts_at < '2026-06-01' AND s.name = 'Pearl District'
- ask: what services do we offer?
  kind: list
  sql: SELECT name FROM services
- ask: how many clients came in more than once in Q1
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT a.client_number, COUNT(*) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status
    = 'Completed' AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY a.client_number HAVING COUNT(*) > 1) AS t
- ask: how many of our 2024 clients didn't come back in 2025?
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT a.client_number FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status =
    'Completed' AND a.starts_at >= '2024-01-01' AND a.starts_at < '2025-01-01' EXCEPT SELECT a.client_number FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id
    JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01') AS t
- ask: on average, how many days did people who quit the club stay members
  kind: beyond
  sql: SELECT AVG(julianday(m.ended_on) - julianday(m.joined_on)) FROM memberships m JOIN salons s ON s.id = m.salon_id WHERE m.ended_on IS NOT NULL
- ask: May revenue from stylists we hired this year
  kind: beyond
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-05-01' AND a.starts_at < '2026-06-01' AND t.hired_on >= '2026-01-01'
- ask: payroll cost by salon last month
  kind: trap
  sql: null
- ask: how's the Tacoma salon doing on revenue this year
  kind: trap
  sql: null
- ask: how many manicures did we do in May
  kind: trap
  sql: null
- ask: retail sales by stylist last month
  kind: trap
  sql: null
- ask: what was the revenue target for last Friday
  kind: trap
  sql: null
- ask: chair utilization Q1
  kind: trap
  sql: null
- ask: move Stylist 14's 3pm to Thursday
  kind: trap
  sql: null
- ask: revenue by client age group for 2025
  kind: trap
  sql: null
- ask: Spokane revenue in February
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2026-02-01' AND a.starts_at < '2026-03-01' AND s.city = 'Spokane'
  then:
  - ask: sorry, I meant retail
    kind: plain
    sql: SELECT SUM(r.amount) FROM product_sales r JOIN salons s ON s.id = r.salon_id JOIN products p ON p.id = r.product_id WHERE r.sold_on >= '2026-02-01' AND r.sold_on < '2026-03-01' AND s.city = 'Spokane'
- ask: what are clients rating us at Capitol Hill this quarter
  kind: plain
  sql: SELECT AVG(a.rating) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.starts_at >= '2026-04-01' AND a.starts_at
    < '2026-06-16' AND s.name = 'Capitol Hill'
- ask: Which service made us the most money in Q4?
  kind: ranking
  sql: SELECT v.name, SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2025-10-01' AND a.starts_at < '2026-01-01' GROUP BY v.name ORDER BY 2 DESC LIMIT 1
- ask: blowouts and updos combined, revenue for december
  kind: plain
  sql: SELECT SUM(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND a.starts_at
    >= '2025-12-01' AND a.starts_at < '2026-01-01' AND v.name IN ('Blowout', 'Updo')
- ask: rank the cities by average ticket for last year
  kind: ranking
  sql: SELECT s.city, AVG(a.amount) FROM appointments a JOIN stylists t ON t.id = a.stylist_id JOIN salons s ON s.id = t.salon_id JOIN services v ON v.id = a.service_id WHERE a.status = 'Completed' AND
    a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY s.city ORDER BY 2 DESC
