# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning! What did we do in total revenue last week?
  kind: plain
  sql: SELECT SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id = r.center_id
    WHERE r.t >= '2026-06-08' AND r.t < '2026-06-15'
  then:
  - ask: break that out by location
    kind: split
    sql: SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON
      c.id = r.center_id WHERE r.t >= '2026-06-08' AND r.t < '2026-06-15' GROUP BY 1
  - ask: and the week before?
    kind: split
    sql: SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON
      c.id = r.center_id WHERE r.t >= '2026-06-01' AND r.t < '2026-06-08' GROUP BY 1
- ask: Lakeview lane revenue May
  kind: plain
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Lakeview' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
  then:
  - ask: how does that stack up against May last year
    kind: compare
    sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Lakeview' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' UNION
      ALL SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Lakeview' AND b.starts_at >= '2025-05-01' AND b.starts_at < '2025-06-01'
- ask: how many games were bowled yesterday
  kind: plain
  sql: SELECT SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-06-14' AND b.starts_at < '2026-06-15'
- ask: How many birthday parties were booked at Riverside for April?
  kind: plain
  sql: SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE c.name = 'Riverside' AND b.booking_type = 'Birthday Party' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-05-01'
  then:
  - ask: what about corporate?
    kind: plain
    sql: SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE c.name = 'Riverside' AND b.booking_type = 'Corporate Event' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-05-01'
- ask: how many pizzas did we sell in Q1
  kind: plain
  sql: SELECT SUM(s.quantity) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.name = 'Pizza' AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
  then:
  - ask: in dollars?
    kind: plain
    sql: SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.name = 'Pizza' AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
- ask: no-shows last month
  kind: plain
  sql: SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'No-show' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
  then:
  - ask: which center had the most
    kind: ranking
    sql: SELECT c.name, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'No-show' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' GROUP BY 1 ORDER BY 2 DESC
      LIMIT 1
- ask: I need 2025 alcohol sales for the liquor license renewal, Old Mill only
  kind: plain
  sql: SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.category = 'Alcohol' AND c.name = 'Old Mill' AND s.sold_at >= '2025-01-01'
    AND s.sold_at < '2026-01-01'
- ask: how many people bowled with us in March?
  kind: plain
  sql: SELECT SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-03-01' AND b.starts_at < '2026-04-01'
- ask: lane revenue ytd excluding leagues
  kind: plain
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.booking_type <> 'League' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-06-16'
- ask: F&B from May 22 to May 25
  kind: plain
  sql: SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-22' AND s.sold_at < '2026-05-26'
- ask: pinsetter issues at Downtown this year
  kind: plain
  sql: SELECT COUNT(*) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.cause = 'Pinsetter' AND c.name = 'Downtown' AND o.reported_at >= '2026-01-01' AND o.reported_at < '2026-06-16'
- ask: bookings by channel last month
  kind: split
  sql: SELECT b.channel, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' GROUP BY 1
  then:
  - ask: just the South
    kind: split
    sql: SELECT b.channel, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE c.region = 'South' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' GROUP BY 1
  - ask: as percentages pls
    kind: share
    sql: WITH a(k, v) AS (SELECT b.channel, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE c.region = 'South' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' GROUP BY
      1) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: Can you give me monthly cafe sales for 2025?
  kind: split
  sql: SELECT date(s.sold_at,'start of month'), SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at <
    '2026-01-01' GROUP BY 1
  then:
  - ask: drop alcohol
    kind: split
    sql: SELECT date(s.sold_at,'start of month'), SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.category <> 'Alcohol' AND s.sold_at >=
      '2025-01-01' AND s.sold_at < '2026-01-01' GROUP BY 1
- ask: Q1 lane rev by region and booking type
  kind: split
  sql: SELECT c.region, b.booking_type, SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01' GROUP
    BY 1, 2
- ask: daily guest count last week
  kind: split
  sql: SELECT date(b.starts_at), SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-06-08' AND b.starts_at < '2026-06-15' GROUP BY
    1
- ask: games and bowlers for each alley, May
  kind: split
  sql: SELECT c.name, SUM(b.games), SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' GROUP
    BY 1
- ask: show me how glow bowl revenue trended quarter by quarter last year
  kind: split
  sql: SELECT date(b.starts_at,'start of month','-'||((strftime('%m',b.starts_at)-1)%3)||' months'), SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND
    b.booking_type = 'Glow Bowl' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01' GROUP BY 1
- ask: breakdown of outages by cause this quarter
  kind: split
  sql: SELECT o.cause, COUNT(*) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.reported_at >= '2026-04-01' AND o.reported_at < '2026-06-16' GROUP BY 1
- ask: top 3 centers by revenue this year
  kind: ranking
  sql: SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id
    = r.center_id WHERE r.t >= '2026-01-01' AND r.t < '2026-06-16' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  then:
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON
      c.id = r.center_id WHERE r.t >= '2026-01-01' AND r.t < '2026-06-16' GROUP BY 1 ORDER BY 2 ASC LIMIT 3
- ask: What were our five best selling menu items last month, by units?
  kind: ranking
  sql: SELECT i.name, SUM(s.quantity) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01' GROUP BY 1
    ORDER BY 2 DESC LIMIT 5
  then:
  - ask: same for Harbor Point but by sales dollars
    kind: ranking
    sql: SELECT i.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE c.name = 'Harbor Point' AND s.sold_at >= '2026-05-01' AND s.sold_at
      < '2026-06-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: which location had the worst cancellation rate in Q1
  kind: ranking
  sql: SELECT c.name, AVG(b.status = 'Cancelled') FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: biggest day ever for lane revenue?
  kind: ranking
  sql: SELECT date(b.starts_at), SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: top 2 items by cafe revenue in each region for 2025
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT c.region, i.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2025-01-01' AND s.sold_at
    < '2026-01-01' GROUP BY 1, 2) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) r FROM a) WHERE r <= 2
- ask: who signed up the most new members in May, which center
  kind: ranking
  sql: SELECT c.name, COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: slowest month of 2025 in terms of games
  kind: ranking
  sql: SELECT date(b.starts_at,'start of month'), SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01'
    GROUP BY 1 ORDER BY 2 ASC LIMIT 1
- ask: most common reason for lane outages last year
  kind: ranking
  sql: SELECT o.cause, COUNT(*) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.reported_at >= '2025-01-01' AND o.reported_at < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: Riverside vs Maple Grove, cafe sales, last quarter
  kind: compare
  sql: SELECT c.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE c.name IN ('Riverside', 'Maple Grove') AND s.sold_at >= '2026-01-01'
    AND s.sold_at < '2026-04-01' GROUP BY 1
  then:
  - ask: margin too
    kind: compare
    sql: SELECT c.name, SUM(s.amount), 1 - SUM(s.cost) / SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE c.name IN ('Riverside', 'Maple Grove')
      AND s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01' GROUP BY 1
- ask: Did we have more bowlers in May than in April?
  kind: compare
  sql: SELECT SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' UNION ALL SELECT SUM(b.bowlers)
    FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-05-01'
  then:
  - ask: by region
    kind: compare
    sql: WITH a(k, v) AS (SELECT c.region, SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
      GROUP BY 1), b(k, v) AS (SELECT c.region, SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-05-01'
      GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: online vs walk-in bookings this year
  kind: compare
  sql: SELECT b.channel, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.channel IN ('Online', 'Walk-in') AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-06-16' GROUP BY 1
- ask: league revenue Q1 this year compared to Q1 last year
  kind: compare
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.booking_type = 'League' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01'
    UNION ALL SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.booking_type = 'League' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2025-04-01'
- ask: were signups up or down last week vs the prior week
  kind: compare
  sql: SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on >= '2026-06-08' AND m.joined_on < '2026-06-15' UNION ALL SELECT COUNT(*) FROM memberships m JOIN centers
    c ON c.id = m.center_id WHERE m.joined_on >= '2026-06-01' AND m.joined_on < '2026-06-08'
- ask: by what % did revenue grow from 2024 to 2025
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers
    c ON c.id = r.center_id WHERE r.t >= '2025-01-01' AND r.t < '2026-01-01') / (SELECT SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT
    center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id = r.center_id WHERE r.t >= '2024-01-01' AND r.t < '2025-01-01') - 1
  then:
  - ask: which center grew fastest?
    kind: growth
    sql: WITH a(k, v) AS (SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r
      JOIN centers c ON c.id = r.center_id WHERE r.t >= '2025-01-01' AND r.t < '2026-01-01' GROUP BY 1), b(k, v) AS (SELECT c.name, SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings
      WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id = r.center_id WHERE r.t >= '2024-01-01' AND r.t < '2025-01-01' GROUP BY 1) SELECT a.k,
      a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: MoM growth in cafe sales, Jan through May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(s.sold_at,'start of month'), SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2025-12-01'
    AND s.sold_at < '2026-06-01' GROUP BY 1) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 g FROM a) WHERE k >= '2026-01-01'
- ask: how much has our member base grown this year, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16')) / (SELECT COUNT(*) FROM
    memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-01-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-01-01')) - 1
- ask: What share of bookings came in online last month?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.channel = 'Online' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01') / (SELECT COUNT(*) FROM
    bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01')
  then:
  - ask: and in May 2024?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.channel = 'Online' AND b.starts_at >= '2024-05-01' AND b.starts_at < '2024-06-01') / (SELECT COUNT(*)
      FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2024-05-01' AND b.starts_at < '2024-06-01')
- ask: cafe sales mix by category ytd
  kind: share
  sql: WITH a(k, v) AS (SELECT i.category, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-06-16'
    GROUP BY 1) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: how much of Westgate's 2025 lane revenue was events, percentage wise
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Westgate' AND b.booking_type IN ('Birthday Party', 'Corporate
    Event') AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01') / (SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Westgate'
    AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01')
- ask: what % of our members are Gold
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.tier = 'Gold' AND m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16'))
    / (SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16'))
- ask: F&B as a % of total revenue in Q1
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01') / (SELECT
    SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id = r.center_id
    WHERE r.t >= '2026-01-01' AND r.t < '2026-04-01')
- ask: which centers cleared $40k in lane revenue last quarter
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01' GROUP
    BY 1) SELECT k, v FROM a WHERE v > 40000
- ask: any locations with fewer than 200 active members?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16') GROUP BY 1)
    SELECT k, v FROM a WHERE v < 200
- ask: menu items with margin below 70% this year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT i.name, 1 - SUM(s.cost) / SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at
    < '2026-06-16' GROUP BY 1) SELECT k, v FROM a WHERE v < 0.7
- ask: How many outages in 2025 took longer than 24 hours to fix?
  kind: threshold
  sql: SELECT COUNT(*) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.hours_down > 24 AND o.repaired_at >= '2025-01-01' AND o.repaired_at < '2026-01-01'
- ask: how many days in May did we top $3,000 in lane revenue
  kind: threshold
  sql: WITH a(k, v) AS (SELECT date(b.starts_at), SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
    GROUP BY 1) SELECT COUNT(*) FROM a WHERE v > 3000
- ask: Did we make budget in May?
  kind: target
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01' UNION ALL SELECT SUM(u.amount)
    FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01'
  then:
  - ask: show it per center
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
      GROUP BY 1), b(k, v) AS (SELECT c.name, SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01' GROUP BY 1) SELECT a.k, a.v,
      b.v FROM a JOIN b ON b.k = a.k
  - ask: who missed?
    kind: target
    sql: WITH a(k, v) AS (SELECT c.name, SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
      GROUP BY 1), b(k, v) AS (SELECT c.name, SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01' GROUP BY 1) SELECT a.k, a.v,
      b.v FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: what have we budgeted for Q3 2026
  kind: target
  sql: SELECT SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2026-07-01' AND u.month < '2026-10-01'
  then:
  - ask: North only
    kind: target
    sql: SELECT SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE c.region = 'North' AND u.month >= '2026-07-01' AND u.month < '2026-10-01'
- ask: Pine Hills lane revenue against plan, month by month for Q1
  kind: target
  sql: WITH a(k, v) AS (SELECT date(b.starts_at,'start of month'), SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Pine Hills' AND b.starts_at
    >= '2026-01-01' AND b.starts_at < '2026-04-01' GROUP BY 1), b(k, v) AS (SELECT date(u.month,'start of month'), SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE c.name = 'Pine
    Hills' AND u.month >= '2026-01-01' AND u.month < '2026-04-01' GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what percent of budget did we hit in 2025
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01') / (SELECT SUM(u.amount)
    FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2025-01-01' AND u.month < '2026-01-01')
- ask: which alley did best against its budget last quarter
  kind: target
  sql: WITH a(k, v) AS (SELECT c.name, SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01' GROUP
    BY 1), b(k, v) AS (SELECT c.name, SUM(u.amount) FROM lane_budgets u JOIN centers c ON c.id = u.center_id WHERE u.month >= '2026-01-01' AND u.month < '2026-04-01' GROUP BY 1) SELECT a.k, a.v / b.v FROM
    a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: how many members do we have right now
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16')
  then:
  - ask: by tier
    kind: level
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-06-16' AND (m.ended_on IS NULL OR m.ended_on >= '2026-06-16') GROUP BY 1
  - ask: what did that look like at the end of last year
    kind: level
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-01-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-01-01') GROUP BY 1
- ask: family memberships at Lakeview as of March 31
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.tier = 'Family' AND c.name = 'Lakeview' AND m.joined_on < '2026-04-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-04-01')
- ask: month-end member count for each month of Q1
  kind: level
  sql: SELECT '2026-01-01', COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-02-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-02-01') UNION ALL SELECT '2026-02-01',
    COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-03-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-03-01') UNION ALL SELECT '2026-03-01', COUNT(*) FROM
    memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on < '2026-04-01' AND (m.ended_on IS NULL OR m.ended_on >= '2026-04-01')
- ask: how many outages are still open
  kind: level
  sql: SELECT COUNT(*) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at IS NULL
  then:
  - ask: list them
    kind: list
    sql: SELECT o.id FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at IS NULL
- ask: pull up the Gold members who joined last week
  kind: list
  sql: SELECT m.card_number FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.tier = 'Gold' AND m.joined_on >= '2026-06-08' AND m.joined_on < '2026-06-15'
- ask: Could you list the corporate events that got cancelled in May?
  kind: list
  sql: SELECT b.id FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.booking_type = 'Corporate Event' AND b.status = 'Cancelled' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
- ask: which centers are in the Central region
  kind: list
  sql: SELECT name FROM centers WHERE region = 'Central'
- ask: which locations had no bumper outages in May
  kind: list
  sql: SELECT name FROM centers WHERE name NOT IN (SELECT c.name FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.cause = 'Bumpers' AND o.reported_at >= '2026-05-01' AND o.reported_at <
    '2026-06-01')
- ask: how many members did we lose in Q1
  kind: second_time
  sql: SELECT COUNT(m.ended_on) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.ended_on >= '2026-01-01' AND m.ended_on < '2026-04-01'
  then:
  - ask: and how many joined?
    kind: second_time
    sql: SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01'
- ask: members who left last month, by tier
  kind: second_time
  sql: SELECT m.tier, COUNT(m.ended_on) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.ended_on >= '2026-05-01' AND m.ended_on < '2026-06-01' GROUP BY 1
- ask: How long did it take us on average to get a lane fixed in April?
  kind: second_time
  sql: SELECT AVG(o.hours_down) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at >= '2026-04-01' AND o.repaired_at < '2026-05-01'
  then:
  - ask: by cause, slowest first
    kind: ranking
    sql: SELECT o.cause, AVG(o.hours_down) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at >= '2026-04-01' AND o.repaired_at < '2026-05-01' GROUP BY 1 ORDER BY 2 DESC
- ask: cancel rate for phone bookings this year
  kind: rate
  sql: SELECT AVG(b.status = 'Cancelled') FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.channel = 'Phone' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-06-16'
- ask: what are we getting per game this year
  kind: rate
  sql: SELECT SUM(b.lane_fee) / SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-06-16'
  then:
  - ask: split by booking type
    kind: rate
    sql: SELECT b.booking_type, SUM(b.lane_fee) / SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-06-16'
      GROUP BY 1
- ask: What's our margin on draft beer?
  kind: rate
  sql: SELECT 1 - SUM(s.cost) / SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.name = 'Draft Beer'
- ask: no-show rate in Q1
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'No-show' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01') / (SELECT COUNT(*) FROM
    bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2026-01-01' AND b.starts_at < '2026-04-01')
- ask: cafe sales minus cogs for May
  kind: derived
  sql: SELECT SUM(s.amount) - SUM(s.cost) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01'
- ask: F&B spend per guest last month
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01') / (SELECT
    SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01')
  then:
  - ask: for each center
    kind: derived
    sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01'
      GROUP BY 1), b(k, v) AS (SELECT c.name, SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
      GROUP BY 1) SELECT a.k, a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: games per bowler in 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01') / (SELECT SUM(b.bowlers)
    FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01')
- ask: avg daily lane revenue in April
  kind: average_per
  sql: SELECT SUM(b.lane_fee) / 30 FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-05-01'
- ask: On average how many new members did we add a month last year?
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01'
- ask: average cafe revenue per center in Q1
  kind: average_per
  sql: WITH a(k, v) AS (SELECT c.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
    GROUP BY 1) SELECT AVG(v) FROM a
- ask: median repair time this year
  kind: percentile
  sql: WITH x(v) AS (SELECT o.hours_down FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at >= '2026-01-01' AND o.repaired_at < '2026-06-16'), r AS (SELECT v, ROW_NUMBER() OVER
    (ORDER BY v) - 1 i, (COUNT(*) OVER () - 1) * 0.5 p FROM x WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(i - p))) FROM r WHERE ABS(i - p) < 1
- ask: what's the longest a lane was down in 2025
  kind: percentile
  sql: SELECT MAX(o.hours_down) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE o.repaired_at >= '2025-01-01' AND o.repaired_at < '2026-01-01'
- ask: bowlers over the last 30 days
  kind: rolling
  sql: SELECT SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-05-16' AND b.starts_at < '2026-06-15'
  then:
  - ask: Downtown and Westgate only, separately
    kind: rolling
    sql: SELECT c.name, SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name IN ('Downtown', 'Westgate') AND b.starts_at >= '2026-05-16' AND b.starts_at
      < '2026-06-15' GROUP BY 1
- ask: trailing twelve month revenue
  kind: rolling
  sql: SELECT SUM(r.v) FROM (SELECT center_id, starts_at t, lane_fee v FROM bookings WHERE status = 'Completed' UNION ALL SELECT center_id, sold_at, amount FROM cafe_sales) r JOIN centers c ON c.id = r.center_id
    WHERE r.t >= '2025-06-01' AND r.t < '2026-06-01'
- ask: weekly bookings for the past 6 weeks
  kind: rolling
  sql: SELECT date(b.starts_at,'-6 days','weekday 1'), COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2026-05-04' AND b.starts_at < '2026-06-15' GROUP BY 1
- ask: where are we on lane revenue so far this month
  kind: running_total
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-06-01' AND b.starts_at < '2026-06-16'
- ask: cumulative signups by month this year
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(m.joined_on,'start of month'), COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-16' GROUP
    BY 1) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: which day of the week was busiest for bookings in 2025
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',b.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: weekend lane revenue in May
  kind: weekday_hour
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND strftime('%w', b.starts_at) IN ('0', '6') AND b.starts_at >= '2026-05-01' AND b.starts_at
    < '2026-06-01'
- ask: cafe sales by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',s.sold_at) AS INTEGER), SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-05-01' AND s.sold_at
    < '2026-06-01' GROUP BY 1
  then:
  - ask: only Fridays
    kind: weekday_hour
    sql: SELECT CAST(strftime('%H',s.sold_at) AS INTEGER), SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE strftime('%w', s.sold_at) = '5'
      AND s.sold_at >= '2026-05-01' AND s.sold_at < '2026-06-01' GROUP BY 1
- ask: how many guests did Riverside get on Saturday
  kind: weekday_hour
  sql: SELECT SUM(b.bowlers) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Riverside' AND b.starts_at >= '2026-06-13' AND b.starts_at < '2026-06-14'
- ask: 'hey, quick one before the ops call: how many reservations came in by phone for the North centers in February?'
  kind: plain
  sql: SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.channel = 'Phone' AND c.region = 'North' AND b.starts_at >= '2026-02-01' AND b.starts_at < '2026-03-01'
- ask: dessert sales since March 1
  kind: plain
  sql: SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.category = 'Desserts' AND s.sold_at >= '2026-03-01' AND s.sold_at < '2026-06-16'
  then:
  - ask: which center sells the least of it
    kind: ranking
    sql: SELECT c.name, SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.category = 'Desserts' AND s.sold_at >= '2026-03-01' AND s.sold_at
      < '2026-06-16' GROUP BY 1 ORDER BY 2 ASC LIMIT 1
- ask: wings + nachos combined revenue second half of last year
  kind: plain
  sql: SELECT SUM(s.amount) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE i.name IN ('Wings', 'Nachos') AND s.sold_at >= '2025-07-01' AND s.sold_at <
    '2026-01-01'
- ask: Maple Grove lane revnue in january
  kind: plain
  sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Maple Grove' AND b.starts_at >= '2026-01-01' AND b.starts_at < '2026-02-01'
  then:
  - ask: sorry, meant February
    kind: plain
    sql: SELECT SUM(b.lane_fee) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND c.name = 'Maple Grove' AND b.starts_at >= '2026-02-01' AND b.starts_at < '2026-03-01'
- ask: rank the regions on games played this quarter
  kind: ranking
  sql: SELECT c.region, SUM(b.games) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2026-04-01' AND b.starts_at < '2026-06-16' GROUP BY 1 ORDER BY
    2 DESC
- ask: junior signups per month, Jan to May
  kind: split
  sql: SELECT date(m.joined_on,'start of month'), COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.tier = 'Junior' AND m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-01'
    GROUP BY 1
- ask: what did food and drink cost us last quarter
  kind: plain
  sql: SELECT SUM(s.cost) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2026-01-01' AND s.sold_at < '2026-04-01'
  then:
  - ask: and the quarter before that
    kind: plain
    sql: SELECT SUM(s.cost) FROM cafe_sales s JOIN centers c ON c.id = s.center_id JOIN menu_items i ON i.id = s.item_id WHERE s.sold_at >= '2025-10-01' AND s.sold_at < '2026-01-01'
- ask: lane revenue per physical lane by center for 2025
  kind: beyond
  sql: SELECT c.name, SUM(b.lane_fee) / MAX(c.lanes) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.status = 'Completed' AND b.starts_at >= '2025-01-01' AND b.starts_at < '2026-01-01' GROUP
    BY 1
- ask: Of the members who joined in 2024, how many are still with us?
  kind: beyond
  sql: SELECT COUNT(*) FROM memberships m JOIN centers c ON c.id = m.center_id WHERE m.ended_on IS NULL AND m.joined_on >= '2024-01-01' AND m.joined_on < '2025-01-01'
- ask: how many bookings in May were for groups of 20 or more
  kind: beyond
  sql: SELECT COUNT(*) FROM bookings b JOIN centers c ON c.id = b.center_id WHERE b.bowlers >= 20 AND b.starts_at >= '2026-05-01' AND b.starts_at < '2026-06-01'
- ask: on average how many days do members stay before they quit
  kind: beyond
  sql: SELECT AVG(julianday(ended_on) - julianday(joined_on)) FROM memberships WHERE ended_on IS NOT NULL
- ask: when was the last outage at Westgate
  kind: beyond
  sql: SELECT MAX(o.reported_at) FROM lane_outages o JOIN centers c ON c.id = o.center_id WHERE c.name = 'Westgate'
- ask: labor cost as a % of sales last month
  kind: trap
  sql: null
- ask: how much did shoe rentals bring in this year
  kind: trap
  sql: null
- ask: Eastgate revenue for Q1
  kind: trap
  sql: null
- ask: cafe sales by booking type in May
  kind: trap
  sql: null
- ask: what was the lane budget for last Saturday
  kind: trap
  sql: null
- ask: forecast our revenue for December
  kind: trap
  sql: null
- ask: move tonight's league at Old Mill to 8pm
  kind: trap
  sql: null
