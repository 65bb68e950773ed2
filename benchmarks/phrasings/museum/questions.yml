# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning! How many people came through the doors last week?
  kind: plain
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-06-08' AND b.visit_at < '2026-06-15'
  then:
  - ask: split by site pls
    kind: split
    sql: SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-06-08' AND b.visit_at <
      '2026-06-15' GROUP BY s.name
  - ask: how does that compare with the week before
    kind: compare
    sql: WITH a(k, v) AS (SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-06-08'
      AND b.visit_at < '2026-06-15' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded
      = 0 AND b.visit_at >= '2026-06-01' AND b.visit_at < '2026-06-08' GROUP BY s.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: ticket income May
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
  then:
  - ask: just Silk Roads
    kind: plain
    sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Silk Roads' AND b.visit_at >= '2026-05-01'
      AND b.visit_at < '2026-06-01'
  - ask: and April?
    kind: plain
    sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Silk Roads' AND b.visit_at >= '2026-04-01'
      AND b.visit_at < '2026-05-01'
- ask: what did the shop take yesterday
  kind: plain
  sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-06-14' AND h.sold_at < '2026-06-15'
- ask: How many tote bags have we sold this year?
  kind: plain
  sql: SELECT SUM(h.quantity) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE p.name = 'Tote Bag' AND h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16'
  then:
  - ask: what did they bring in?
    kind: plain
    sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE p.name = 'Tote Bag' AND h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16'
- ask: how much have we raised for the roof appeal so far
  kind: plain
  sql: SELECT SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.fund = 'Roof Appeal'
  then:
  - ask: how much of that was in 2025
    kind: plain
    sql: SELECT SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.fund = 'Roof Appeal' AND d.received_on >= '2025-01-01' AND d.received_on < '2026-01-01'
- ask: how much did the cafe make in May
  kind: trap
  sql: null
- ask: Harbourside footfall in Q1, excluding school groups
  kind: plain
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name = 'Harbourside' AND b.ticket_type <> 'School Group'
    AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-04-01'
- ask: student tickets sold online in March
  kind: plain
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.channel = 'Online' AND b.ticket_type = 'Student' AND
    b.visit_at >= '2026-03-01' AND b.visit_at < '2026-04-01'
- ask: Need the visitor number for 3-6 April for the Easter write-up
  kind: plain
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-04-03' AND b.visit_at < '2026-04-07'
- ask: how many family memberships did we sell last month
  kind: plain
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Family' AND m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01'
- ask: attendance by exhibition, last month
  kind: split
  sql: SELECT x.title, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
    GROUP BY x.title
  then:
  - ask: drop the permanent collection
    kind: split
    sql: SELECT x.title, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title <> 'Permanent Collection' AND b.visit_at
      >= '2026-05-01' AND b.visit_at < '2026-06-01' GROUP BY x.title
  - ask: same but in £
    kind: split
    sql: SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title <> 'Permanent Collection' AND b.visit_at
      >= '2026-05-01' AND b.visit_at < '2026-06-01' GROUP BY x.title
- ask: Could you give me monthly shop sales for 2025?
  kind: split
  sql: SELECT date(h.sold_at, 'start of month'), SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2025-01-01' AND h.sold_at < '2026-01-01'
    GROUP BY date(h.sold_at, 'start of month')
  then:
  - ask: which month was best
    kind: ranking
    sql: SELECT date(h.sold_at, 'start of month'), SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2025-01-01' AND h.sold_at <
      '2026-01-01' GROUP BY date(h.sold_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: donations ytd broken out by fund
  kind: split
  sql: SELECT d.fund, SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2026-01-01' AND d.received_on < '2026-06-16' GROUP BY d.fund
- ask: Q1 ticket sales by venue and channel
  kind: split
  sql: SELECT s.name, b.channel, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND b.visit_at
    < '2026-04-01' GROUP BY s.name, b.channel
- ask: day by day visitors at Old Mint last week
  kind: split
  sql: SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name = 'Old Mint' AND b.visit_at >=
    '2026-06-08' AND b.visit_at < '2026-06-15' GROUP BY date(b.visit_at)
- ask: visitors and ticket revenue for each site in April
  kind: split
  sql: SELECT s.name, SUM(b.tickets), SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-04-01' AND
    b.visit_at < '2026-05-01' GROUP BY s.name
- ask: quarterly membership sign ups last year
  kind: split
  sql: SELECT date(m.joined_on, 'start of month', '-' || ((strftime('%m', m.joined_on) - 1) % 3) || ' months'), COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2025-01-01'
    AND m.joined_on < '2026-01-01' GROUP BY date(m.joined_on, 'start of month', '-' || ((strftime('%m', m.joined_on) - 1) % 3) || ' months')
- ask: where do our overseas visitors come from?
  kind: trap
  sql: null
- ask: top 5 sellers in the shop this year by revenue
  kind: ranking
  sql: SELECT p.name, SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16' GROUP BY p.name
    ORDER BY 2 DESC LIMIT 5
  then:
  - ask: by units instead
    kind: ranking
    sql: SELECT p.name, SUM(h.quantity) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16' GROUP BY p.name
      ORDER BY 2 DESC LIMIT 5
  - ask: and the bottom 3?
    kind: ranking
    sql: SELECT p.name, SUM(h.quantity) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16' GROUP BY p.name
      ORDER BY 2 ASC LIMIT 3
- ask: Which exhibition drew the biggest crowds in 2025?
  kind: ranking
  sql: SELECT x.title, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND b.visit_at < '2026-01-01'
    GROUP BY x.title ORDER BY 2 DESC LIMIT 1
- ask: best rated exhibition this year
  kind: ranking
  sql: SELECT x.title, AVG(b.rating) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16'
    GROUP BY x.title ORDER BY 2 DESC LIMIT 1
- ask: what was our busiest day ever for visitors
  kind: ranking
  sql: SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 GROUP BY date(b.visit_at) ORDER BY 2 DESC
    LIMIT 1
- ask: top 2 products at each site by sales last quarter
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT s.name, p.name, SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at <
    '2026-04-01' GROUP BY s.name, p.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) n FROM a) WHERE n <= 2
- ask: which shop category has the thinnest margin ytd
  kind: ranking
  sql: SELECT p.category, 1 - SUM(h.cost) / SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-06-16'
    GROUP BY p.category ORDER BY 2 ASC LIMIT 1
- ask: which tier lost the most members in 2025
  kind: ranking
  sql: SELECT m.tier, COUNT(m.lapsed_on) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.lapsed_on >= '2025-01-01' AND m.lapsed_on < '2026-01-01' GROUP BY m.tier ORDER BY 2 DESC LIMIT 1
- ask: Deep Ocean vs Ice Age Giants, ticket revenue year to date
  kind: compare
  sql: SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title IN ('Deep Ocean', 'Ice Age Giants') AND
    b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16' GROUP BY x.title
  then:
  - ask: what about visitor numbers
    kind: compare
    sql: SELECT x.title, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title IN ('Deep Ocean', 'Ice Age Giants')
      AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16' GROUP BY x.title
- ask: Did we get more visitors this May than last May?
  kind: compare
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
    UNION ALL SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-05-01' AND b.visit_at < '2025-06-01'
- ask: gifts this year against the same point last year
  kind: compare
  sql: SELECT SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2026-01-01' AND d.received_on < '2026-06-16' UNION ALL SELECT SUM(d.amount) FROM donations d JOIN sites
    s ON s.id = d.site_id WHERE d.received_on >= '2025-01-01' AND d.received_on < '2025-06-16'
- ask: retail Q1 2026 v Q1 2025 sales
  kind: compare
  sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-04-01' UNION ALL SELECT SUM(h.amount)
    FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2025-01-01' AND h.sold_at < '2025-04-01'
  then:
  - ask: Sculpture Park only
    kind: compare
    sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE s.name = 'Sculpture Park' AND h.sold_at >= '2026-01-01' AND h.sold_at < '2026-04-01'
      UNION ALL SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE s.name = 'Sculpture Park' AND h.sold_at >= '2025-01-01' AND h.sold_at
      < '2025-04-01'
- ask: how many of the members who joined in 2024 are still with us
  kind: beyond
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on < '2025-01-01' AND m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15')
- ask: what proportion of May ticket revenue came through online?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.channel = 'Online' AND b.visit_at >= '2026-05-01'
    AND b.visit_at < '2026-06-01') / (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01'
    AND b.visit_at < '2026-06-01')
  then:
  - ask: and a year earlier?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.channel = 'Online' AND b.visit_at >=
      '2025-05-01' AND b.visit_at < '2025-06-01') / (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at
      >= '2025-05-01' AND b.visit_at < '2025-06-01')
- ask: visitor mix by ticket type for 2025
  kind: share
  sql: WITH a(k, v) AS (SELECT b.ticket_type, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01'
    AND b.visit_at < '2026-01-01' GROUP BY b.ticket_type) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: toys as a % of shop sales last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE p.category = 'Toys' AND h.sold_at >= '2026-01-01' AND h.sold_at
    < '2026-04-01') / (SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-04-01')
- ask: What percentage of our current members are patrons?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Patron' AND m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15'))
    / (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15'))
- ask: concessions share of attendance ytd
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.ticket_type IN ('Senior', 'Student') AND
    b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16') / (SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0
    AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16')
- ask: how much of last year's shop revenue came from the top 3 products, as a percentage
  kind: share
  sql: SELECT 1.0 * (WITH a(k, v) AS (SELECT p.name, SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2025-01-01' AND h.sold_at
    < '2026-01-01' GROUP BY p.name ORDER BY 2 DESC LIMIT 3) SELECT SUM(v) FROM a) / (SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE
    h.sold_at >= '2025-01-01' AND h.sold_at < '2026-01-01')
- ask: which exhibitions took more than £100k in 2025
  kind: threshold
  sql: WITH a(k, v) AS (SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND
    b.visit_at < '2026-01-01' GROUP BY x.title) SELECT k, v FROM a WHERE v > 100000
- ask: any products that sold fewer than 50 units last month?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT p.name, SUM(h.quantity) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-05-01' AND h.sold_at < '2026-06-01'
    GROUP BY p.name) SELECT k, v FROM a WHERE v < 50
- ask: How many days this year have we had over 200 visitors?
  kind: threshold
  sql: SELECT COUNT(*) FROM (WITH a(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND
    b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16' GROUP BY date(b.visit_at)) SELECT k, v FROM a WHERE v > 200)
  then:
  - ask: which days were they
    kind: threshold
    sql: WITH a(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01'
      AND b.visit_at < '2026-06-16' GROUP BY date(b.visit_at)) SELECT k, v FROM a WHERE v > 200
- ask: shop items with a margin below 50% this year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT p.name, 1 - SUM(h.cost) / SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at
    < '2026-06-16' GROUP BY p.name) SELECT k, v FROM a WHERE v < 0.5
- ask: how many donations over £1,000 did we get in 2025
  kind: threshold
  sql: SELECT COUNT(*) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.amount > 1000 AND d.received_on >= '2025-01-01' AND d.received_on < '2026-01-01'
- ask: shop sales by exhibition for May
  kind: trap
  sql: null
- ask: did we make budget on tickets in May?
  kind: target
  sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
    UNION ALL SELECT SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01'
  then:
  - ask: site by site
    kind: target
    sql: WITH a(k, v) AS (SELECT s.name, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND
      b.visit_at < '2026-06-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01'
      GROUP BY s.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what's the ticket budget for Q3 2026
  kind: target
  sql: SELECT SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2026-07-01' AND u.month < '2026-10-01'
- ask: Harbourside admissions income against budget, month by month for Q1
  kind: target
  sql: WITH a(k, v) AS (SELECT date(b.visit_at, 'start of month'), SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name
    = 'Harbourside' AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-04-01' GROUP BY date(b.visit_at, 'start of month')), b(k, v) AS (SELECT date(u.month, 'start of month'), SUM(u.amount) FROM ticket_budgets
    u JOIN sites s ON s.id = u.site_id WHERE s.name = 'Harbourside' AND u.month >= '2026-01-01' AND u.month < '2026-04-01' GROUP BY date(u.month, 'start of month')) SELECT a.k, a.v, b.v FROM a JOIN b ON
    b.k = a.k
- ask: what % of the 2025 ticket budget did we achieve
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND b.visit_at
    < '2026-01-01') / (SELECT SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2025-01-01' AND u.month < '2026-01-01')
- ask: Which sites missed their ticket target in March?
  kind: target
  sql: WITH a(k, v) AS (SELECT s.name, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-03-01' AND
    b.visit_at < '2026-04-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2026-03-01' AND u.month < '2026-04-01' GROUP
    BY s.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: full year 2026 budget by site
  kind: target
  sql: SELECT s.name, SUM(u.amount) FROM ticket_budgets u JOIN sites s ON s.id = u.site_id WHERE u.month >= '2026-01-01' AND u.month < '2027-01-01' GROUP BY s.name
- ask: are we on target for new members this quarter
  kind: trap
  sql: null
- ask: how many members do we have
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15')
  then:
  - ask: by tier
    kind: level
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15') GROUP BY m.tier
  - ask: and at the end of last year?
    kind: level
    sql: SELECT m.tier, COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-12-31' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2025-12-31') GROUP BY m.tier
- ask: Old Mint member count as at 31 March
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.name = 'Old Mint' AND m.joined_on <= '2026-03-31' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-03-31')
- ask: members now vs a year ago
  kind: level
  sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-06-15') UNION ALL SELECT COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2025-06-15' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2025-06-15')
- ask: Trustees want month-end active members for Jan through May
  kind: level
  sql: SELECT '2026-01-01', COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-01-31' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-01-31') UNION ALL SELECT '2026-02-01',
    COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-02-28' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-02-28') UNION ALL SELECT '2026-03-01', COUNT(*) FROM memberships
    m JOIN sites s ON s.id = m.site_id WHERE m.joined_on <= '2026-03-31' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-03-31') UNION ALL SELECT '2026-04-01', COUNT(*) FROM memberships m JOIN sites s ON
    s.id = m.site_id WHERE m.joined_on <= '2026-04-30' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-04-30') UNION ALL SELECT '2026-05-01', COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id
    WHERE m.joined_on <= '2026-05-31' AND (m.lapsed_on IS NULL OR m.lapsed_on > '2026-05-31')
- ask: how many memberships lapsed in May
  kind: second_time
  sql: SELECT COUNT(m.lapsed_on) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.lapsed_on >= '2026-05-01' AND m.lapsed_on < '2026-06-01'
  then:
  - ask: and how many joined?
    kind: second_time
    sql: SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01'
- ask: patrons we've lost this year - how many?
  kind: second_time
  sql: SELECT COUNT(m.lapsed_on) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Patron' AND m.lapsed_on >= '2026-01-01' AND m.lapsed_on < '2026-06-16'
- ask: new members minus lapsed for Q1
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01') - (SELECT COUNT(m.lapsed_on) FROM memberships m JOIN
    sites s ON s.id = m.site_id WHERE m.lapsed_on >= '2026-01-01' AND m.lapsed_on < '2026-04-01')
- ask: list the patrons who joined last month
  kind: list
  sql: SELECT m.card_no FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.tier = 'Patron' AND m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01'
- ask: Which memberships lapsed at Harbourside last week?
  kind: list
  sql: SELECT m.card_no FROM memberships m JOIN sites s ON s.id = m.site_id WHERE s.name = 'Harbourside' AND m.lapsed_on >= '2026-06-08' AND m.lapsed_on < '2026-06-15'
- ask: show me the individual donations to Education in May
  kind: list
  sql: SELECT d.reference FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.fund = 'Education' AND d.received_on >= '2026-05-01' AND d.received_on < '2026-06-01'
- ask: what exhibitions do we have
  kind: list
  sql: SELECT title FROM exhibitions
- ask: pull up all gifts above £2,500 this year, I want to send thank-you notes
  kind: list
  sql: SELECT d.reference FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.amount > 2500 AND d.received_on >= '2026-01-01' AND d.received_on < '2026-06-16'
- ask: refund all of yesterday's Clockwork bookings
  kind: trap
  sql: null
- ask: yoy growth in visitors for Q1
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND b.visit_at
    < '2026-04-01') / (SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND b.visit_at
    < '2025-04-01') - 1
  then:
  - ask: per site?
    kind: growth
    sql: WITH a(k, v) AS (SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01'
      AND b.visit_at < '2026-04-01' GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded
      = 0 AND b.visit_at >= '2025-01-01' AND b.visit_at < '2025-04-01' GROUP BY s.name) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: By what percent did ticket revenue grow from 2024 to 2025?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND b.visit_at
    < '2026-01-01') / (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2024-01-01' AND b.visit_at
    < '2025-01-01') - 1
- ask: shop sales month on month % change, Feb to May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(h.sold_at, 'start of month'), SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01'
    AND h.sold_at < '2026-06-01' GROUP BY date(h.sold_at, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 g FROM a) WHERE k >= '2026-02-01'
- ask: which exhibition grew fastest in ticket sales, 2025 over 2024
  kind: growth
  sql: WITH a(k, v) AS (SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2025-01-01' AND
    b.visit_at < '2026-01-01' GROUP BY x.title), b(k, v) AS (SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded
    = 0 AND b.visit_at >= '2024-01-01' AND b.visit_at < '2025-01-01' GROUP BY x.title) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: average daily attendance in May
  kind: average_per
  sql: SELECT SUM(b.tickets) / 31.0 FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
  then:
  - ask: at the sculpture park
    kind: average_per
    sql: SELECT SUM(b.tickets) / 31.0 FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name = 'Sculpture Park' AND b.visit_at >= '2026-05-01'
      AND b.visit_at < '2026-06-01'
- ask: On average how much did we get in donations a month last year?
  kind: average_per
  sql: SELECT SUM(d.amount) / 12.0 FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2025-01-01' AND d.received_on < '2026-01-01'
- ask: avg gift size this year
  kind: average_per
  sql: SELECT AVG(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2026-01-01' AND d.received_on < '2026-06-16'
- ask: average ticket revenue per exhibition in Q1
  kind: average_per
  sql: WITH a(k, v) AS (SELECT x.title, SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND
    b.visit_at < '2026-04-01' GROUP BY x.title) SELECT AVG(v) FROM a
- ask: total income last quarter
  kind: derived
  sql: SELECT (SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-04-01')
    + (SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-01-01' AND h.sold_at < '2026-04-01') + (SELECT SUM(m.joining_fee)
    FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-04-01') + (SELECT SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE
    d.received_on >= '2026-01-01' AND d.received_on < '2026-04-01')
- ask: what does the average visitor spend in the shop? May figures
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-05-01' AND h.sold_at < '2026-06-01') / (SELECT
    SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01')
  then:
  - ask: by venue
    kind: derived
    sql: WITH a(k, v) AS (SELECT s.name, SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-05-01' AND h.sold_at < '2026-06-01'
      GROUP BY s.name), b(k, v) AS (SELECT s.name, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-05-01'
      AND b.visit_at < '2026-06-01' GROUP BY s.name) SELECT a.k, a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: average price paid per ticket by channel this year
  kind: derived
  sql: SELECT b.channel, SUM(b.amount) / SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01'
    AND b.visit_at < '2026-06-16' GROUP BY b.channel
- ask: what margin did we make on books in 2025
  kind: derived
  sql: SELECT 1 - SUM(h.cost) / SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE p.category = 'Books' AND h.sold_at >= '2025-01-01' AND h.sold_at
    < '2026-01-01'
- ask: shop sales less cost of goods for April
  kind: derived
  sql: SELECT SUM(h.amount) - SUM(h.cost) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-04-01' AND h.sold_at < '2026-05-01'
- ask: on average how many days does a membership last before it lapses
  kind: beyond
  sql: SELECT AVG(julianday(m.lapsed_on) - julianday(m.joined_on)) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.lapsed_on IS NOT NULL
- ask: refund rate last month
  kind: rate
  sql: SELECT AVG(b.refunded) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01'
  then:
  - ask: for resellers?
    kind: rate
    sql: SELECT AVG(b.refunded) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.channel = 'Reseller' AND b.visit_at >= '2026-05-01' AND b.visit_at <
      '2026-06-01'
  - ask: show it monthly for this year
    kind: rate
    sql: SELECT date(b.visit_at, 'start of month'), AVG(b.refunded) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.channel = 'Reseller' AND b.visit_at
      >= '2026-01-01' AND b.visit_at < '2026-06-16' GROUP BY date(b.visit_at, 'start of month')
- ask: How are visitors rating Bauhaus at Home this quarter?
  kind: rate
  sql: SELECT AVG(b.rating) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Bauhaus at Home' AND b.visit_at >= '2026-04-01'
    AND b.visit_at < '2026-06-16'
- ask: Planetarium attendance last month
  kind: trap
  sql: null
- ask: where are we on ticket sales so far this month
  kind: running_total
  sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-06-01' AND b.visit_at < '2026-06-16'
- ask: cumulative donations by month for 2026
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(d.received_on, 'start of month'), SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2026-01-01' AND d.received_on < '2026-06-16'
    GROUP BY date(d.received_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
  then:
  - ask: conservation fund only
    kind: running_total
    sql: WITH a(k, v) AS (SELECT date(d.received_on, 'start of month'), SUM(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.fund = 'Conservation' AND d.received_on >= '2026-01-01' AND
      d.received_on < '2026-06-16' GROUP BY date(d.received_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: running total of Deep Ocean visitors each day in May
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Deep Ocean'
    AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01' GROUP BY date(b.visit_at)) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: bookings over the past 30 days
  kind: rolling
  sql: SELECT COUNT(*) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.visit_at >= '2026-05-16' AND b.visit_at < '2026-06-15'
  then:
  - ask: how many were made at the box office
    kind: rolling
    sql: SELECT COUNT(*) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.channel = 'Box Office' AND b.visit_at >= '2026-05-16' AND b.visit_at < '2026-06-15'
- ask: trailing twelve month shop revenue
  kind: rolling
  sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2025-06-01' AND h.sold_at < '2026-06-01'
- ask: weekly visitors for the last 6 weeks
  kind: rolling
  sql: SELECT date(b.visit_at, '-6 days', 'weekday 1'), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >=
    '2026-05-04' AND b.visit_at < '2026-06-15' GROUP BY date(b.visit_at, '-6 days', 'weekday 1')
- ask: 7 day moving average of visitors through May
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-04-25'
    AND b.visit_at < '2026-06-01' GROUP BY date(b.visit_at)) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) m FROM a) WHERE k >= '2026-05-01'
- ask: how many visitors will we get in August 2026
  kind: trap
  sql: null
- ask: Which day of the week is quietest for visitors this year?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', b.visit_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-06-16'
    GROUP BY CASE strftime('%w', b.visit_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END ORDER BY 2 ASC LIMIT 1
- ask: weekend shop takings in May
  kind: weekday_hour
  sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE strftime('%w', h.sold_at) IN ('0', '6') AND h.sold_at >= '2026-05-01' AND h.sold_at
    < '2026-06-01'
  then:
  - ask: and weekdays
    kind: weekday_hour
    sql: SELECT SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE strftime('%w', h.sold_at) NOT IN ('0', '6') AND h.sold_at >= '2026-05-01' AND
      h.sold_at < '2026-06-01'
- ask: visitors by hour on Saturdays last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', b.visit_at) AS INTEGER), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND strftime('%w',
    b.visit_at) = '6' AND b.visit_at >= '2026-01-01' AND b.visit_at < '2026-04-01' GROUP BY CAST(strftime('%H', b.visit_at) AS INTEGER)
- ask: how many kids did we have in on Saturday
  kind: weekday_hour
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.ticket_type = 'Child' AND b.visit_at >= '2026-06-13'
    AND b.visit_at < '2026-06-14'
- ask: median donation in 2025
  kind: percentile
  sql: WITH a(v) AS (SELECT d.amount FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2025-01-01' AND d.received_on < '2026-01-01'), o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY
    v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: and the largest?
    kind: percentile
    sql: SELECT MAX(d.amount) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.received_on >= '2025-01-01' AND d.received_on < '2026-01-01'
- ask: when did we last receive a gift for Acquisitions
  kind: beyond
  sql: SELECT MAX(d.received_on) FROM donations d JOIN sites s ON s.id = d.site_id WHERE d.fund = 'Acquisitions'
- ask: on how many days in May did Harbourside have more visitors than Old Mint
  kind: beyond
  sql: SELECT COUNT(*) FROM (WITH a(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND
    s.name = 'Harbourside' AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01' GROUP BY date(b.visit_at)), b(k, v) AS (SELECT date(b.visit_at), SUM(b.tickets) FROM bookings b JOIN sites s ON s.id
    = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name = 'Old Mint' AND b.visit_at >= '2026-05-01' AND b.visit_at < '2026-06-01' GROUP BY date(b.visit_at)) SELECT a.k,
    a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v > b.v)
- ask: how many jigsaws are left in stock
  kind: trap
  sql: null
- ask: sorry one more - senior + student ticket revenue at Old Mint since 1 Feb
  kind: plain
  sql: SELECT SUM(b.amount) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND s.name = 'Old Mint' AND b.ticket_type IN ('Senior', 'Student')
    AND b.visit_at >= '2026-02-01' AND b.visit_at < '2026-06-16'
- ask: Ice Age vistors last summer, June to August 2025
  kind: plain
  sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Ice Age Giants' AND b.visit_at >= '2025-06-01'
    AND b.visit_at < '2025-09-01'
  then:
  - ask: which channels did they come through
    kind: split
    sql: SELECT b.channel, SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND x.title = 'Ice Age Giants' AND b.visit_at
      >= '2025-06-01' AND b.visit_at < '2025-09-01' GROUP BY b.channel
- ask: I'm putting the board pack together. Can I have 2025 membership income by tier?
  kind: split
  sql: SELECT m.tier, SUM(m.joining_fee) FROM memberships m JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' GROUP BY m.tier
- ask: number of school group bookings in March
  kind: plain
  sql: SELECT COUNT(*) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.ticket_type = 'School Group' AND b.visit_at >= '2026-03-01' AND b.visit_at <
    '2026-04-01'
  then:
  - ask: how many visitors was that
    kind: plain
    sql: SELECT SUM(b.tickets) FROM bookings b JOIN sites s ON s.id = b.site_id JOIN exhibitions x ON x.id = b.exhibition_id WHERE b.refunded = 0 AND b.ticket_type = 'School Group' AND b.visit_at >= '2026-03-01'
      AND b.visit_at < '2026-04-01'
- ask: rank the sites on shop revenue for May
  kind: ranking
  sql: SELECT s.name, SUM(h.amount) FROM shop_sales h JOIN sites s ON s.id = h.site_id JOIN products p ON p.id = h.product_id WHERE h.sold_at >= '2026-05-01' AND h.sold_at < '2026-06-01' GROUP BY s.name
    ORDER BY 2 DESC
