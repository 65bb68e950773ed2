# Model-labelled.
today: 2026-05-21
cases:
- ask: "hey, where are sales at month to date?"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-05-01' AND o.ordered_on < '2026-05-22'"
  then:
  - ask: "wholesale vs subscription"
    kind: split
    sql: "SELECT o.channel AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-05-01' AND o.ordered_on < '2026-05-22' GROUP BY 1"
- ask: "How many kilos did we sell in April"
  kind: plain
  sql: "SELECT SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01'"
  then:
  - ask: "break it out by origin"
    kind: split
    sql: "SELECT c.origin AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1"
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT c.origin AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1)"
- ask: "wholesale order count last wk"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-05-11' AND o.ordered_on < '2026-05-18'"
  then:
  - ask: "and the prior week?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-05-04' AND o.ordered_on < '2026-05-11'"
- ask: "how much coffee did we roast yesterday"
  kind: plain
  sql: "SELECT SUM(r.roasted_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-05-20' AND r.roasted_at < '2026-05-21'"
  then:
  - ask: "how many batches was that"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-05-20' AND r.roasted_at < '2026-05-21'"
- ask: "Can you pull 2025 gross profit for me? Bank is asking"
  kind: plain
  sql: "SELECT SUM(l.amount - l.cost) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01'"
  then:
  - ask: "2024 too, side by side"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount - l.cost) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01') a, (SELECT SUM(l.amount - l.cost) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2024-01-01' AND o.ordered_on < '2025-01-01') b"
- ask: "what has Copper Sparrow spent with us this year"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.name = 'Copper Sparrow' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22'"
  then:
  - ask: "on which coffees"
    kind: split
    sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.name = 'Copper Sparrow' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1"
- ask: "decaf sales Q1"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE c.decaf = 1 AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01'"
  then:
  - ask: "what's that as a share of everything we sold"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE c.decaf = 1 AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01') b"
- ask: "how many people signed up for a subscription in the past 4 weeks"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on >= '2026-04-20' AND s.started_on < '2026-05-18'"
  then:
  - ask: "where'd they come from"
    kind: split
    sql: "SELECT s.signup_source AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.started_on >= '2026-04-20' AND s.started_on < '2026-05-18' GROUP BY 1"
- ask: "revenue from hotels and restaurants in Seattle last year"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.city = 'Seattle' AND a.account_type IN ('Hotel', 'Restaurant') AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01'"
- ask: "how big was the average wholesale order last quarter, in dollars"
  kind: average
  sql: "SELECT SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01'"
  then:
  - ask: "by type of account"
    kind: split
    sql: "SELECT a.account_type AS k0, SUM(l.amount) / COUNT(DISTINCT o.id) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1"
- ask: "what are we getting per kilo on wholesale this year"
  kind: ratio
  sql: "SELECT SUM(l.amount) / SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22'"
- ask: "monthly sales trend for the last 12 months"
  kind: series
  sql: "SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-05-01' AND o.ordered_on < '2026-05-01' GROUP BY 1"
  then:
  - ask: "subscription side only"
    kind: series
    sql: "SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Subscription' AND o.ordered_on >= '2025-05-01' AND o.ordered_on < '2026-05-01' GROUP BY 1"
- ask: "kg roasted each week over the last 6 weeks"
  kind: series
  sql: "SELECT date(r.roasted_at, '-6 days', 'weekday 1') AS k0, SUM(r.roasted_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-04-06' AND r.roasted_at < '2026-05-18' GROUP BY 1"
- ask: "margins on each coffee, YTD"
  kind: split
  sql: "SELECT c.name AS k0, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "which is the weakest"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "why are people cancelling? counts by reason this year"
  kind: split
  sql: "SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "Household plan only"
    kind: split
    sql: "SELECT s.cancel_reason AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.plan = 'Household' AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on < '2026-05-22' GROUP BY 1"
- ask: "wholesale revenue and volume by rep for Q1"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT a.rep AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT a.rep AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "April kilos sold by channel and grind"
  kind: split
  sql: "SELECT o.channel AS k0, l.grind AS k1, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1, 2"
- ask: "who are our 10 biggest accounts by sales this year"
  kind: rank
  sql: "SELECT a.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "just cafes"
    kind: rank
    sql: "SELECT a.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.account_type = 'Cafe' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "top 3 is enough"
    kind: rank
    sql: "SELECT a.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.account_type = 'Cafe' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "best selling coffee by weight last month?"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and for subscription orders?"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Subscription' AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "three coffees that made the least revenue in 2025"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "Which carrier has been slowest to deliver this year?"
  kind: rank
  sql: "SELECT o.carrier AS k0, AVG(o.delivery_days) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "which month in 2025 was the peak for kilos sold"
  kind: rank
  sql: "SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "top 2 accounts in every city by 2025 revenue"
  kind: top_within
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT a.city AS k0, a.name AS k1, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 2"
- ask: "how did April sales stack up against March"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-03-01' AND o.ordered_on < '2026-04-01') b"
  then:
  - ask: "for each channel"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT o.channel AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1) a LEFT JOIN (SELECT o.channel AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-03-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Q1 volume this year vs Q1 last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01') a, (SELECT SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2025-04-01') b"
  then:
  - ask: "% change?"
    kind: growth
    sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01') a, (SELECT SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2025-04-01') b"
- ask: "signups vs cancels last month"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on >= '2026-04-01' AND s.started_on < '2026-05-01') a, (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-05-01') b"
- ask: "does Goliath or Pixie lose more weight in the roast? show both for this year"
  kind: split
  sql: "SELECT r.machine AS k0, 1 - SUM(r.roasted_kg) / SUM(r.green_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-01-01' AND r.roasted_at < '2026-05-22' GROUP BY 1"
- ask: "what percent of our revenue came from subscriptions in 2025"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Subscription' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01') b"
  then:
  - ask: "and the year before"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Subscription' AND o.ordered_on >= '2024-01-01' AND o.ordered_on < '2025-01-01') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2024-01-01' AND o.ordered_on < '2025-01-01') b"
- ask: "sales mix by roast level last quarter"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT c.roast_level AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1)"
- ask: "Portland's share of wholesale revenue this year"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.city = 'Portland' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22') b"
- ask: "by what % did wholesale sales grow in 2025 over 2024"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2024-01-01' AND o.ordered_on < '2025-01-01') b"
  then:
  - ask: "by city"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT a.city AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1) a LEFT JOIN (SELECT a.city AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2024-01-01' AND o.ordered_on < '2025-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "MoM revenue growth, January through April"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 g FROM (SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-12-01' AND o.ordered_on < '2026-05-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "which coffee's sales grew the most in percentage terms from Q4 to Q1"
  kind: growth
  sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-10-01' AND o.ordered_on < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "orders per day on average in April"
  kind: per_day
  sql: "SELECT v / 30.0 AS v FROM (SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01')"
  then:
  - ask: "so far this month?"
    kind: per_day
    sql: "SELECT v / 21.0 AS v FROM (SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.ordered_on >= '2026-05-01' AND o.ordered_on < '2026-05-22')"
- ask: "on average how many kg a week did we roast over the last 8 weeks"
  kind: per_day
  sql: "SELECT v / 8.0 AS v FROM (SELECT SUM(r.roasted_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-03-23' AND r.roasted_at < '2026-05-18')"
- ask: "average revenue per wholesale account in Q1"
  kind: average
  sql: "SELECT AVG(v) FROM (SELECT a.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1)"
- ask: "accounts that bought over 600 kg in 2025"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT a.name AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1) WHERE v > 600"
  then:
  - ask: "how many is that"
    kind: threshold
    sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT a.name AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1) WHERE v > 600)"
- ask: "which coffees did more than $10k last month"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1) WHERE v > 10000"
- ask: "how many April orders took longer than 5 days to arrive"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.delivery_days > 5 AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01'"
  then:
  - ask: "split by channel"
    kind: threshold
    sql: "SELECT o.channel AS k0, COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.delivery_days > 5 AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1"
- ask: "number of batches that cupped under 82 this month"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.cupping_score < 82 AND r.roasted_at >= '2026-05-01' AND r.roasted_at < '2026-05-22'"
- ask: "how many home subscribers are we up to?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-05-21' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-05-21')"
  then:
  - ask: "on each plan"
    kind: level
    sql: "SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-05-21' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-05-21') GROUP BY 1"
  - ask: "what did that look like on Dec 31"
    kind: level
    sql: "SELECT s.plan AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2025-12-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-12-31') GROUP BY 1"
- ask: "MRR at the end of each month, Jan to April"
  kind: level
  sql: "SELECT '2026-01-01', v FROM (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s WHERE s.started_on <= '2026-01-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-01-31')) UNION ALL SELECT '2026-02-01', v FROM (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s WHERE s.started_on <= '2026-02-28' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-02-28')) UNION ALL SELECT '2026-03-01', v FROM (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31')) UNION ALL SELECT '2026-04-01', v FROM (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s WHERE s.started_on <= '2026-04-30' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-04-30'))"
- ask: "how much green are we sitting on"
  kind: level
  sql: "SELECT SUM(g.kg) AS v FROM green_stock g JOIN coffees c ON c.id = g.coffee_id WHERE g.counted_on = '2026-04-30'"
  then:
  - ask: "what's it worth"
    kind: level
    sql: "SELECT SUM(g.value) AS v FROM green_stock g JOIN coffees c ON c.id = g.coffee_id WHERE g.counted_on = '2026-04-30'"
  - ask: "just the Ethiopian"
    kind: level
    sql: "SELECT SUM(g.value) AS v FROM green_stock g JOIN coffees c ON c.id = g.coffee_id WHERE c.origin = 'Ethiopia' AND g.counted_on = '2026-04-30'"
- ask: "anything under 700 kg in stock? by coffee"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(g.kg) AS v FROM green_stock g JOIN coffees c ON c.id = g.coffee_id WHERE g.counted_on = '2026-04-30' GROUP BY 1) WHERE v < 700"
- ask: "how many open wholesale accounts does each rep look after"
  kind: level
  sql: "SELECT a.rep AS k0, COUNT(*) AS v FROM accounts a WHERE a.opened_on <= '2026-05-21' AND (a.closed_on IS NULL OR a.closed_on > '2026-05-21') GROUP BY 1"
- ask: "subscriber churn in April"
  kind: ratio
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-05-01') a, (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31')) b"
  then:
  - ask: "is that better or worse than March"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-04-01' AND s.cancelled_on < '2026-05-01') a, (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-03-31' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-03-31')) b) a, (SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-03-01' AND s.cancelled_on < '2026-04-01') a, (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-02-28' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-02-28')) b) b"
- ask: "how did Q1 sales land versus plan"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01') a, (SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-01-01' AND t.month < '2026-04-01') b"
  then:
  - ask: "by channel pls"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT o.channel AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT t.channel AS k0, SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-01-01' AND t.month < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's the sales goal for the whole of 2026"
  kind: target
  sql: "SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2026-01-01' AND t.month < '2027-01-01'"
- ask: "did wholesale make its number last month?"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01') a, (SELECT SUM(t.amount) AS v FROM sales_targets t WHERE t.channel = 'Wholesale' AND t.month >= '2026-04-01' AND t.month < '2026-05-01') b"
- ask: "revenue vs budget for each month of Q4 2025"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-10-01' AND o.ordered_on < '2026-01-01' GROUP BY 1) a LEFT JOIN (SELECT t.month AS k0, SUM(t.amount) AS v FROM sales_targets t WHERE t.month >= '2025-10-01' AND t.month < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "which wholesale accounts have we signed this year"
  kind: list
  sql: "SELECT a.name AS v FROM accounts a WHERE a.opened_on >= '2026-01-01' AND a.opened_on < '2026-05-22'"
  then:
  - ask: "and which did we lose in 2025"
    kind: list
    sql: "SELECT a.name AS v FROM accounts a WHERE a.closed_on >= '2025-01-01' AND a.closed_on < '2026-01-01'"
- ask: "show me the batches that failed QC in April"
  kind: list
  sql: "SELECT r.id AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.rejected = 1 AND r.roasted_at >= '2026-04-01' AND r.roasted_at < '2026-05-01'"
- ask: "list of subscriptions cancelled last week"
  kind: list
  sql: "SELECT s.reference AS v FROM subscriptions s WHERE s.cancelled_on >= '2026-05-11' AND s.cancelled_on < '2026-05-18'"
- ask: "names of our current accounts in Boise"
  kind: list
  sql: "SELECT a.name AS v FROM accounts a WHERE a.city = 'Boise' AND a.opened_on <= '2026-05-21' AND (a.closed_on IS NULL OR a.closed_on > '2026-05-21')"
- ask: "wholesale orders by day of week this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w', o.ordered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "which is quietest"
    kind: weekday
    sql: "SELECT CASE strftime('%w', o.ordered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how many kilos did we roast on Saturdays in Q1"
  kind: weekday
  sql: "SELECT SUM(r.roasted_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE strftime('%w', r.roasted_at) = '6' AND r.roasted_at >= '2026-01-01' AND r.roasted_at < '2026-04-01'"
- ask: "what were sales on Monday?"
  kind: weekday
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2026-05-18' AND o.ordered_on < '2026-05-19'"
- ask: "what % of last month's orders were placed on a weekend"
  kind: weekday
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE strftime('%w', o.ordered_on) IN ('0', '6') AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01') a, (SELECT COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01') b"
- ask: "which active accounts haven't ordered anything this month"
  kind: none
  sql: "SELECT a.name AS v FROM accounts a WHERE a.name NOT IN (SELECT k0 FROM (SELECT a.name AS k0, COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-05-01' AND o.ordered_on < '2026-05-22' GROUP BY 1)) AND a.opened_on <= '2026-05-21' AND (a.closed_on IS NULL OR a.closed_on > '2026-05-21')"
  then:
  - ask: "only Dex's"
    kind: none
    sql: "SELECT a.name AS v FROM accounts a WHERE a.rep = 'Dex Harrowin' AND a.name NOT IN (SELECT k0 FROM (SELECT a.name AS k0, COUNT(*) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-05-01' AND o.ordered_on < '2026-05-22' GROUP BY 1)) AND a.opened_on <= '2026-05-21' AND (a.closed_on IS NULL OR a.closed_on > '2026-05-21')"
- ask: "any coffees we didn't roast at all yesterday?"
  kind: none
  sql: "SELECT name FROM coffees WHERE name NOT IN (SELECT k0 FROM (SELECT c.name AS k0, COUNT(*) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-05-20' AND r.roasted_at < '2026-05-21' GROUP BY 1))"
- ask: "how are the Kenyan beans cupping on average this quarter"
  kind: average
  sql: "SELECT AVG(r.cupping_score) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE c.origin = 'Kenya' AND r.roasted_at >= '2026-04-01' AND r.roasted_at < '2026-05-22'"
  then:
  - ask: "highest single score?"
    kind: statistic
    sql: "SELECT MAX(r.cupping_score) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE c.origin = 'Kenya' AND r.roasted_at >= '2026-04-01' AND r.roasted_at < '2026-05-22'"
- ask: "what fraction of Tobin's batches got rejected in 2025"
  kind: ratio
  sql: "SELECT AVG(r.rejected) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roaster = 'Tobin Askwell' AND r.roasted_at >= '2025-01-01' AND r.roasted_at < '2026-01-01'"
  then:
  - ask: "same for Ines"
    kind: ratio
    sql: "SELECT AVG(r.rejected) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roaster = 'Ines Valdray' AND r.roasted_at >= '2025-01-01' AND r.roasted_at < '2026-01-01'"
- ask: "running total of new subscribers by month in 2025"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.started_on, 'start of month') AS k0, COUNT(*) AS v FROM subscriptions s WHERE s.started_on >= '2025-01-01' AND s.started_on < '2026-01-01' GROUP BY 1)"
- ask: "3 month rolling average of revenue, monthly for 2025"
  kind: moving
  sql: "SELECT k0, m FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) m FROM (SELECT date(o.ordered_on, 'start of month') AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2024-11-01' AND o.ordered_on < '2026-01-01' GROUP BY 1)) WHERE k0 >= '2025-01-01'"
- ask: "wholsale revenu since feb 15"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-02-15' AND o.ordered_on < '2026-05-22'"
  then:
  - ask: "w/o the offices"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND a.account_type <> 'Office' AND o.ordered_on >= '2026-02-15' AND o.ordered_on < '2026-05-22'"
  - ask: "and for Denver?"
    kind: trap
    sql: null
- ask: "how many signups did Instagram get us in Q1"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM subscriptions s WHERE s.signup_source = 'Instagram' AND s.started_on >= '2026-01-01' AND s.started_on < '2026-04-01'"
  then:
  - ask: "what did each one cost us in ad spend"
    kind: trap
    sql: null
- ask: "how much Rwandan coffee did we sell last year"
  kind: trap
  sql: null
- ask: "what's our NPS with subscribers"
  kind: trap
  sql: null
- ask: "cold brew can sales in April"
  kind: trap
  sql: null
- ask: "which accounts are behind on paying their invoices"
  kind: trap
  sql: null
- ask: "roastery gas bill by month this year"
  kind: trap
  sql: null
- ask: "how many subscribers have their box paused right now"
  kind: trap
  sql: null
- ask: "of the people who subscribed in January 2025, what share are still with us?"
  kind: beyond
  sql: "SELECT AVG(s.cancelled_on IS NULL) AS v FROM subscriptions s WHERE s.started_on >= '2025-01-01' AND s.started_on < '2025-02-01'"
- ask: "avg number of days someone stays subscribed before they cancel"
  kind: beyond
  sql: "SELECT AVG(julianday(cancelled_on) - julianday(started_on)) FROM subscriptions WHERE cancelled_on IS NOT NULL"
- ask: "how many accounts bought both Foundry and Nightcap in April"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT a.name AS k0, COUNT(DISTINCT c.id) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND c.name IN ('Foundry', 'Nightcap') AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01' GROUP BY 1) WHERE v = 2)"
- ask: "when did Golden Fox last order?"
  kind: beyond
  sql: "SELECT MAX(o.ordered_on) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE a.name = 'Golden Fox'"
- ask: "how many kilos of green went into the roasters last month"
  kind: beyond
  sql: "SELECT SUM(r.green_kg) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-04-01' AND r.roasted_at < '2026-05-01'"
- ask: "what share of 2025 wholesale revenue came from our five largest accounts combined"
  kind: beyond
  sql: "SELECT (SELECT SUM(v) FROM (SELECT a.name AS k0, SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5)) / (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01')"
- ask: "how many subscribers have ever cancelled within 90 days of joining"
  kind: beyond
  sql: "SELECT COUNT(*) FROM subscriptions WHERE julianday(cancelled_on) - julianday(started_on) <= 90"
- ask: "how many wholesale orders in Q1 had more than one different coffee on them"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT o.id AS k0, COUNT(DISTINCT c.id) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01' GROUP BY 1) WHERE v > 1)"
- ask: "how long did deliveries take on average last month"
  kind: average
  sql: "SELECT AVG(o.delivery_days) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01'"
  then:
  - ask: "Swiftcrate only"
    kind: average
    sql: "SELECT AVG(o.delivery_days) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.carrier = 'Swiftcrate' AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01'"
  - ask: "has it changed from April last year?"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT AVG(o.delivery_days) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.carrier = 'Swiftcrate' AND o.ordered_on >= '2026-04-01' AND o.ordered_on < '2026-05-01') a, (SELECT AVG(o.delivery_days) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE o.carrier = 'Swiftcrate' AND o.ordered_on >= '2025-04-01' AND o.ordered_on < '2025-05-01') b"
- ask: "batches by hour of the day, last month"
  kind: split
  sql: "SELECT CAST(strftime('%H', r.roasted_at) AS INTEGER) AS k0, COUNT(*) AS v FROM roast_batches r JOIN coffees c ON c.id = r.coffee_id WHERE r.roasted_at >= '2026-04-01' AND r.roasted_at < '2026-05-01' GROUP BY 1"
- ask: "COGS per quarter in 2025"
  kind: series
  sql: "SELECT date(o.ordered_on, 'start of month', '-' || ((strftime('%m', o.ordered_on) - 1) % 3) || ' months') AS k0, SUM(l.cost) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.ordered_on >= '2025-01-01' AND o.ordered_on < '2026-01-01' GROUP BY 1"
- ask: "pull up Little Sparrow's orders from Q1"
  kind: list
  sql: "SELECT o.id AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id WHERE a.name = 'Little Sparrow' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-04-01'"
- ask: "Marisol's sales year to date against the same stretch last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.rep = 'Marisol Tavik' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.rep = 'Marisol Tavik' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2025-05-22') b"
  then:
  - ask: "now Otis"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.rep = 'Otis Fenmore' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22') a, (SELECT SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE a.rep = 'Otis Fenmore' AND o.ordered_on >= '2025-01-01' AND o.ordered_on < '2025-05-22') b"
- ask: "which city buys the most light roast from us by weight? this year, wholesale"
  kind: rank
  sql: "SELECT a.city AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND c.roast_level = 'Light' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and dark"
    kind: rank
    sql: "SELECT a.city AS k0, SUM(l.kg) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND c.roast_level = 'Dark' AND o.ordered_on >= '2026-01-01' AND o.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how much has the subscriber base grown since this time last year, in %"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2026-05-21' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2026-05-21')) a, (SELECT COUNT(*) AS v FROM subscriptions s WHERE s.started_on <= '2025-05-21' AND (s.cancelled_on IS NULL OR s.cancelled_on > '2025-05-21')) b"
- ask: "need the gross margin on subscription boxes for H2 2025"
  kind: ratio
  sql: "SELECT SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Subscription' AND o.ordered_on >= '2025-07-01' AND o.ordered_on < '2026-01-01'"
  then:
  - ask: "how about wholesale"
    kind: ratio
    sql: "SELECT SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM orders o LEFT JOIN accounts a ON a.id = o.account_id JOIN order_lines l ON l.order_id = o.id JOIN coffees c ON c.id = l.coffee_id WHERE o.channel = 'Wholesale' AND o.ordered_on >= '2025-07-01' AND o.ordered_on < '2026-01-01'"
