# Model-labelled.
today: 2027-02-19
cases:
- ask: what did Bath turn over in Jan
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Bath'
  then:
  - ask: and Deal
    kind: plain
    sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Deal'
  - ask: margin on that?
    kind: rate
    sql: SELECT 1.0 * COALESCE((SELECT 1.0 * COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Deal'), 0) - COALESCE((SELECT SUM(order_lines.cost) AS v FROM order_lines
      JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01'
      AND branches.name = 'Deal'), 0) AS v), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Deal'), 0) AS v
  - ask: how does it compare to Dec
    kind: compare
    sql: SELECT 1.0 * COALESCE((SELECT 1.0 * COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Deal'), 0) - COALESCE((SELECT SUM(order_lines.cost) AS v FROM order_lines
      JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01'
      AND branches.name = 'Deal'), 0) AS v), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Deal'), 0) AS v UNION ALL SELECT 1.0 * COALESCE((SELECT 1.0 * COALESCE((SELECT
      SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-12-01' AND orders.ordered_at < '2027-01-01' AND branches.name = 'Deal'), 0) - COALESCE((SELECT SUM(order_lines.cost) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id
      JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-12-01' AND orders.ordered_at < '2027-01-01' AND branches.name = 'Deal'), 0) AS v),
      0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-12-01' AND orders.ordered_at < '2027-01-01' AND branches.name = 'Deal'), 0) AS v
- ask: GP by category last quarter
  kind: derived
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.category AS k0, SUM(order_lines.amount) AS v FROM
    order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at
    < '2027-01-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.category AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN
    orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' GROUP BY k0)) GROUP BY k0
  then:
  - ask: West region
    kind: derived
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.category AS k0, SUM(order_lines.amount) AS v FROM
      order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.category AS k0, SUM(order_lines.cost)
      AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' GROUP BY k0)) GROUP BY k0
  - ask: not tools
    kind: derived
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.category AS k0, SUM(order_lines.amount) AS v FROM
      order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' AND products.category <> 'Tools' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.category
      AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' AND products.category <> 'Tools' GROUP BY k0)) GROUP BY k0
  - ask: by product rather than category
    kind: derived
    sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.amount) AS v FROM order_lines
      JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' AND products.category <> 'Tools' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.cost)
      AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.region = 'West' AND products.category <> 'Tools' GROUP BY k0)) GROUP BY k0
- ask: ten biggest customers by sales YTD
  kind: ranking
  sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
    orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' GROUP BY k0) ORDER BY v DESC LIMIT 10
  then:
  - ask: roofers only
    kind: ranking
    sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
      orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND customers.trade = 'Roofer' GROUP BY k0) ORDER BY v DESC LIMIT 10
  - ask: top three is enough
    kind: ranking
    sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
      orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND customers.trade = 'Roofer' GROUP BY k0) ORDER BY v DESC LIMIT 3
  - ask: and last FY?
    kind: ranking
    sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
      orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' AND customers.trade = 'Roofer' GROUP BY k0) ORDER BY v DESC LIMIT 3
- ask: how much stock are we sitting on
  kind: level
  sql: SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2027-01-31'
  then:
  - ask: how much of it is timber
    kind: level
    sql: SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots JOIN products ON products.id = stock_snapshots.product_id WHERE stock_snapshots.snapshot_date = '2027-01-31' AND products.category
      = 'Timber'
  - ask: by depot
    kind: level
    sql: SELECT branches.name AS k0, SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots JOIN branches ON branches.id = stock_snapshots.branch_id JOIN products ON products.id = stock_snapshots.product_id
      WHERE stock_snapshots.snapshot_date = '2027-01-31' AND products.category = 'Timber' GROUP BY k0
  - ask: vs end of Oct
    kind: level
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT branches.name AS k0, SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots JOIN branches ON branches.id = stock_snapshots.branch_id JOIN products ON products.id
      = stock_snapshots.product_id WHERE stock_snapshots.snapshot_date = '2027-01-31' AND products.category = 'Timber' GROUP BY k0) AS t0 JOIN (SELECT branches.name AS k0, SUM(stock_snapshots.stock_value)
      AS v FROM stock_snapshots JOIN branches ON branches.id = stock_snapshots.branch_id JOIN products ON products.id = stock_snapshots.product_id WHERE stock_snapshots.snapshot_date = '2026-10-31' AND
      products.category = 'Timber' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how many deliveries did we do last month
  kind: second_time
  sql: SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2027-01-01' AND orders.delivered_date < '2027-02-01'
  then:
  - ask: how many were late
    kind: second_time
    sql: SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2027-01-01' AND orders.delivered_date < '2027-02-01' AND orders.punctuality = 'late'
  - ask: as a % of all deliveries?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2027-01-01' AND orders.delivered_date < '2027-02-01' AND orders.punctuality = 'late') / (SELECT
      COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2027-01-01' AND orders.delivered_date < '2027-02-01')
  - ask: and for Q2
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date < '2027-01-01' AND orders.punctuality = 'late') / (SELECT
      COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date < '2027-01-01')
- ask: did we make budget in December
  kind: target
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-12-01' AND orders.ordered_at
    < '2027-01-01' UNION ALL SELECT SUM(budgets.amount) AS v FROM budgets WHERE budgets.month >= '2026-12-01' AND budgets.month < '2027-01-01'
  then:
  - ask: did Reading?
    kind: target
    sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-12-01' AND orders.ordered_at < '2027-01-01' AND branches.name = 'Reading' UNION ALL SELECT SUM(budgets.amount) AS v FROM budgets JOIN branches ON branches.id = budgets.branch_id WHERE budgets.month
      >= '2026-12-01' AND budgets.month < '2027-01-01' AND branches.name = 'Reading'
  - ask: what about January
    kind: target
    sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.name = 'Reading' UNION ALL SELECT SUM(budgets.amount) AS v FROM budgets JOIN branches ON branches.id = budgets.branch_id WHERE budgets.month
      >= '2027-01-01' AND budgets.month < '2027-02-01' AND branches.name = 'Reading'
- ask: how much are we owed
  kind: plain
  sql: SELECT SUM(orders.total) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.paid_date IS NULL
  then:
  - ask: overdue only
    kind: plain
    sql: SELECT SUM(orders.total) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.due_date < '2027-02-19'
  - ask: which 3 customers owe the most of that
    kind: ranking
    sql: SELECT * FROM (SELECT customers.name AS k0, SUM(orders.total) AS v FROM orders JOIN customers ON customers.id = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.paid_date IS NULL
      AND orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.due_date < '2027-02-19' GROUP BY k0) ORDER BY v DESC LIMIT 3
- ask: cement units by month for 2026
  kind: split
  sql: SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.quantity) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Cement' GROUP BY k0
  then:
  - ask: bricks
    kind: split
    sql: SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.quantity) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Bricks' GROUP BY k0
  - ask: smooth it with a 3 month moving average
    kind: rolling
    sql: WITH RECURSIVE u(d) AS (SELECT '2026-01-01' UNION ALL SELECT date(d, '+1 months') FROM u WHERE date(d, '+1 months') < '2027-01-01'), s AS (SELECT date(orders.ordered_at, 'start of month') AS k0,
      SUM(order_lines.quantity) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2025-11-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Bricks' GROUP BY k0) SELECT d, (SELECT TOTAL(v) FROM s WHERE k0 BETWEEN date(d, '-2 months') AND d) / 3 FROM u
- ask: returns by reason this financial year
  kind: split
  sql: SELECT returns.reason AS k0, SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2026-07-01' AND returns.returned_date < '2027-02-20' GROUP BY k0
  then:
  - ask: own label only
    kind: split
    sql: SELECT returns.reason AS k0, SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id = returns.order_line_id JOIN products ON products.id = order_lines.product_id WHERE returns.returned_date
      >= '2026-07-01' AND returns.returned_date < '2027-02-20' AND products.brand = 'Own' GROUP BY k0
  - ask: and the other brands together?
    kind: split
    sql: SELECT returns.reason AS k0, SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id = returns.order_line_id JOIN products ON products.id = order_lines.product_id WHERE returns.returned_date
      >= '2026-07-01' AND returns.returned_date < '2027-02-20' AND products.brand <> 'Own' GROUP BY k0
- ask: lead time by branch in Q2
  kind: split
  sql: SELECT branches.name AS k0, AVG(orders.lead_days) AS v FROM orders JOIN branches ON branches.id = orders.branch_id WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date < '2027-01-01'
    GROUP BY k0
  then:
  - ask: who's quickest
    kind: ranking
    sql: SELECT * FROM (SELECT branches.name AS k0, AVG(orders.lead_days) AS v FROM orders JOIN branches ON branches.id = orders.branch_id WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date
      < '2027-01-01' GROUP BY k0) ORDER BY v ASC LIMIT 1
  - ask: slowest?
    kind: ranking
    sql: SELECT * FROM (SELECT branches.name AS k0, AVG(orders.lead_days) AS v FROM orders JOIN branches ON branches.id = orders.branch_id WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date
      < '2027-01-01' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: sales this week
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-15' AND orders.ordered_at
    < '2027-02-20'
  then:
  - ask: v last week
    kind: compare
    sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-15' AND orders.ordered_at
      < '2027-02-20' UNION ALL SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-08'
      AND orders.ordered_at < '2027-02-13'
  - ask: and order numbers, same comparison
    kind: compare
    sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-15' AND orders.ordered_at < '2027-02-20' UNION ALL SELECT COUNT(*) AS v FROM orders WHERE orders.status
      <> 'cancelled' AND orders.ordered_at >= '2027-02-08' AND orders.ordered_at < '2027-02-13'
- ask: accounts that spent more than 4k last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
    orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' GROUP BY k0) WHERE v > 4000
  then:
  - ask: builders only
    kind: threshold
    sql: SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
      orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND customers.trade = 'Builder' GROUP BY k0) WHERE v > 4000
  - ask: just give me the count
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id =
      orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND customers.trade = 'Builder' GROUP BY k0) WHERE v > 4000)
- ask: Saturday sales - all Saturdays in 2026
  kind: weekday_hour
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at
    < '2027-01-01' AND strftime('%w', orders.ordered_at) IN ('6')
  then:
  - ask: by branch
    kind: weekday_hour
    sql: SELECT branches.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND strftime('%w', orders.ordered_at) IN ('6') GROUP BY k0
  - ask: Sundays?
    kind: weekday_hour
    sql: SELECT branches.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND strftime('%w', orders.ordered_at) IN ('0') GROUP BY k0
- ask: sales growth FY26 over FY25
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at
    < '2026-07-01') / (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2024-07-01' AND orders.ordered_at
    < '2025-07-01') - 1
  then:
  - ask: for each category
    kind: growth
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT products.category AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON
      orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT products.category AS
      k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2024-07-01' AND orders.ordered_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: which grew most in % terms?
    kind: growth
    sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT products.category AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id
      JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) AS t0 JOIN (SELECT products.category
      AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2024-07-01' AND orders.ordered_at < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) ORDER BY v DESC LIMIT 1
- ask: new accounts last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers WHERE customers.opened_date >= '2026-10-01' AND customers.opened_date < '2027-01-01'
  then:
  - ask: and closed?
    kind: second_time
    sql: SELECT COUNT(customers.closed_date) AS v FROM customers WHERE customers.closed_date >= '2026-10-01' AND customers.closed_date < '2027-01-01'
  - ask: which ones
    kind: list
    sql: SELECT customers.name FROM customers WHERE customers.closed_date >= '2026-10-01' AND customers.closed_date < '2027-01-01'
- ask: average daily sales in November
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-11-01'
    AND orders.ordered_at < '2026-12-01')
  then:
  - ask: Wells and Battle together
    kind: average_per
    sql: SELECT v / 30.0 FROM (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <>
      'cancelled' AND orders.ordered_at >= '2026-11-01' AND orders.ordered_at < '2026-12-01' AND branches.name IN ('Wells', 'Battle'))
  - ask: total, not per day
    kind: plain
    sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
      >= '2026-11-01' AND orders.ordered_at < '2026-12-01' AND branches.name IN ('Wells', 'Battle')
- ask: median order size last month
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT orders.total AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2027-01-01' AND orders.ordered_at < '2027-02-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: delivery vs collection
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT orders.fulfilment AS k0, orders.total AS v FROM
      orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01') WHERE v IS NOT NULL) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
      - pos) < 1 GROUP BY k0
  - ask: and p90?
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT orders.fulfilment AS k0, orders.total AS v FROM
      orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01') WHERE v IS NOT NULL) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
      - pos) < 1 GROUP BY k0
- ask: sales split by payment method last month, in percent
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT orders.payment AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' GROUP BY k0)
  then:
  - ask: same for Jan 2026
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT orders.payment AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled'
      AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2026-02-01' GROUP BY k0)
- ask: running total of sales by month this FY
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE
    orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' GROUP BY k0)
  then:
  - ask: for Rep 4
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id
      JOIN customers ON customers.id = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND customers.rep = 'Rep 4' GROUP
      BY k0)
  - ask: not cumulative
    kind: split
    sql: SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND customers.rep = 'Rep 4' GROUP BY k0
- ask: return rate last FY
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2025-07-01' AND returns.returned_date < '2026-07-01'), 0) / COALESCE((SELECT SUM(order_lines.amount)
    AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01'), 0) AS v
  then:
  - ask: quarterly
    kind: rate
    sql: SELECT '2025-07-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2025-07-01' AND returns.returned_date < '2025-10-01'), 0) / COALESCE((SELECT
      SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2025-10-01'),
      0) AS v) AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2025-10-01' AND returns.returned_date < '2026-01-01'),
      0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at
      < '2026-01-01'), 0) AS v) AS v UNION ALL SELECT '2026-01-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2026-01-01' AND returns.returned_date
      < '2026-04-01'), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01'
      AND orders.ordered_at < '2026-04-01'), 0) AS v) AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2026-04-01'
      AND returns.returned_date < '2026-07-01'), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND
      orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01'), 0) AS v) AS v
  - ask: for Reading alone
    kind: rate
    sql: SELECT '2025-07-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id = returns.order_line_id JOIN orders ON orders.id = order_lines.order_id
      JOIN branches ON branches.id = orders.branch_id WHERE returns.returned_date >= '2025-07-01' AND returns.returned_date < '2025-10-01' AND branches.name = 'Reading'), 0) / COALESCE((SELECT SUM(order_lines.amount)
      AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at
      < '2025-10-01' AND branches.name = 'Reading'), 0) AS v) AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id
      = returns.order_line_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE returns.returned_date >= '2025-10-01' AND returns.returned_date < '2026-01-01'
      AND branches.name = 'Reading'), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
      WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-10-01' AND orders.ordered_at < '2026-01-01' AND branches.name = 'Reading'), 0) AS v) AS v UNION ALL SELECT '2026-01-01' AS k0, (SELECT
      1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id = returns.order_line_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id
      = orders.branch_id WHERE returns.returned_date >= '2026-01-01' AND returns.returned_date < '2026-04-01' AND branches.name = 'Reading'), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines
      JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2026-04-01'
      AND branches.name = 'Reading'), 0) AS v) AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT 1.0 * COALESCE((SELECT SUM(returns.amount) AS v FROM returns JOIN order_lines ON order_lines.id = returns.order_line_id
      JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE returns.returned_date >= '2026-04-01' AND returns.returned_date < '2026-07-01' AND branches.name
      = 'Reading'), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status
      <> 'cancelled' AND orders.ordered_at >= '2026-04-01' AND orders.ordered_at < '2026-07-01' AND branches.name = 'Reading'), 0) AS v) AS v
- ask: paint sales in H1 FY27
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-07-01' AND orders.ordered_at < '2027-01-01' AND products.category = 'Paint'
  then:
  - ask: what was the budget for that?
    kind: trap
    sql: null
- ask: I was reading the board pack and wondered what sales were last quarter
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at
    < '2027-01-01'
- ask: Reading sales last quarter
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.name = 'Reading'
- ask: no big deal but how many orders did we take yesterday?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-18' AND orders.ordered_at < '2027-02-19'
- ask: how many units of felt did we sell to roofers this year
  kind: plain
  sql: SELECT SUM(order_lines.quantity) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id JOIN customers ON customers.id = orders.customer_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND products.name = 'Felt' AND customers.trade = 'Roofer'
- ask: roofing sales to everyone except roofers, FY26
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id JOIN customers ON customers.id = orders.customer_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' AND products.category = 'Roofing' AND customers.trade <> 'Roofer'
- ask: cash sales in January
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at
    < '2027-02-01' AND orders.payment = 'Cash'
- ask: cash received in January
  kind: second_time
  sql: SELECT SUM(orders.total) AS v FROM orders WHERE orders.paid_date >= '2027-01-01' AND orders.paid_date < '2027-02-01'
- ask: sales from 1 Dec up to and including 24 Dec
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-12-01' AND orders.ordered_at
    < '2026-12-25'
- ask: turnvoer w/c 1 Feb
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-01' AND orders.ordered_at
    < '2027-02-08'
- ask: sales in Feb last year
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-02-01' AND orders.ordered_at
    < '2026-03-01'
- ask: what is our gross margin this year
  kind: rate
  sql: SELECT 1.0 * COALESCE((SELECT 1.0 * COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-07-01' AND orders.ordered_at < '2027-02-20'), 0) - COALESCE((SELECT SUM(order_lines.cost) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20'), 0) AS v), 0) / COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20'), 0) AS v
- ask: sales, GP and margin by region for Q1
  kind: split
  sql: SELECT t0.k0, t0.v, t1.v, t2.v FROM (SELECT branches.region AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id
    WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' GROUP BY k0) AS t0 JOIN (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE
    WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT branches.region AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches
    ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT
    branches.region AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' GROUP BY k0)) GROUP BY k0) AS t1 ON t1.k0 = t0.k0 JOIN (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE
    WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT
    branches.region AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT branches.region AS k0, SUM(order_lines.cost) AS v FROM order_lines
    JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01'
    GROUP BY k0)) GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT branches.region AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches
    ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' GROUP BY k0)) GROUP BY k0) AS t2 ON t2.k0 = t0.k0
- ask: bulk sales by brand last 6 months
  kind: split
  sql: SELECT products.brand AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-08-01' AND orders.ordered_at < '2027-02-01' AND order_lines.quantity >= 30 GROUP BY k0
- ask: our 3 lowest margin products this year
  kind: ranking
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END)
    - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id
    JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' GROUP BY k0) UNION ALL SELECT 1 AS part,
    * FROM (SELECT products.name AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' GROUP BY k0)) GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.amount)
    AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND
    orders.ordered_at < '2027-02-20' GROUP BY k0)) GROUP BY k0) ORDER BY v ASC LIMIT 3
- ask: best seller by units at each branch in FY26
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT branches.name AS k0, products.name AS k1, SUM(order_lines.quantity) AS v FROM order_lines JOIN orders
    ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >=
    '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0, k1)) WHERE n <= 1
- ask: which rep sold the most to landscapers last year, by revenue
  kind: ranking
  sql: SELECT * FROM (SELECT customers.rep AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
    orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' AND customers.trade = 'Landscaper' GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: when was our best ever month for sales
  kind: ranking
  sql: SELECT * FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled'
    GROUP BY k0) ORDER BY v DESC LIMIT 1
- ask: was Wells ahead of Battle on gross profit last quarter
  kind: compare
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT branches.name AS k0, SUM(order_lines.amount) AS v FROM order_lines
    JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01'
    AND branches.name IN ('Wells', 'Battle') GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT branches.name AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id
    JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND branches.name IN ('Wells', 'Battle')
    GROUP BY k0)) GROUP BY k0
- ask: have returns gone up this year vs last year?
  kind: compare
  sql: SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date >= '2026-07-01' AND returns.returned_date < '2027-02-20' UNION ALL SELECT SUM(returns.amount) AS v FROM returns WHERE returns.returned_date
    >= '2025-07-01' AND returns.returned_date < '2026-02-20'
- ask: ply v decking sales, Jan
  kind: compare
  sql: SELECT products.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND products.name IN ('Plywood', 'Decking') GROUP BY k0
- ask: own label share of timber sales this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND products.category = 'Timber' AND products.brand = 'Own') / (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders
    ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20'
    AND products.category = 'Timber')
- ask: timber share of own label sales this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND products.brand = 'Own' AND products.category = 'Timber') / (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders
    ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20'
    AND products.brand = 'Own')
- ask: what % of stock is held outside Reading
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots JOIN branches ON branches.id = stock_snapshots.branch_id WHERE stock_snapshots.snapshot_date = '2027-01-31' AND branches.name
    <> 'Reading') / (SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2027-01-31')
- ask: how many deliveries took 7 days or longer last quarter
  kind: threshold
  sql: SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date < '2027-01-01' AND orders.lead_days >= 7
- ask: how many deliveries arrived within 2 days last quarter
  kind: threshold
  sql: SELECT COUNT(orders.delivered_date) AS v FROM orders WHERE orders.delivered_date >= '2026-10-01' AND orders.delivered_date < '2027-01-01' AND orders.lead_days <= 2
- ask: products with margin below 30% last FY
  kind: threshold
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END)
    - TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id
    JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) UNION ALL SELECT 1 AS part,
    * FROM (SELECT products.name AS k0, SUM(order_lines.cost) AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0)) GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT products.name AS k0, SUM(order_lines.amount)
    AS v FROM order_lines JOIN products ON products.id = order_lines.product_id JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND
    orders.ordered_at < '2026-07-01' GROUP BY k0)) GROUP BY k0) WHERE v < 0.3
- ask: how many customers placed exactly 2 orders in January
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT customers.name AS k0, COUNT(*) AS v FROM orders JOIN customers ON customers.id = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2027-01-01' AND orders.ordered_at < '2027-02-01' GROUP BY k0) WHERE v = 2)
- ask: sales per rep on average, Q2
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT customers.rep AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE
    orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' GROUP BY k0)
- ask: how many orders a week do we average? last 13 weeks
  kind: average_per
  sql: SELECT v / 13.0 FROM (SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-11-16' AND orders.ordered_at < '2027-02-15')
- ask: net sales for the SE last month
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <>
    'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at < '2027-02-01' AND branches.region = 'South East'), 0) - COALESCE((SELECT SUM(returns.amount) AS v FROM returns JOIN order_lines
    ON order_lines.id = returns.order_line_id JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE returns.returned_date >= '2027-01-01' AND returns.returned_date
    < '2027-02-01' AND branches.region = 'South East'), 0) AS v
- ask: stock movement in Q2
  kind: derived
  sql: SELECT 1.0 * COALESCE((SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2026-12-31'), 0) - COALESCE((SELECT SUM(stock_snapshots.stock_value)
    AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2026-09-30'), 0) AS v
- ask: FYTD gross profit excl DIY
  kind: running_total
  sql: SELECT 1.0 * COALESCE((SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20' AND customers.trade <> 'Public'), 0) - COALESCE((SELECT SUM(order_lines.cost) AS v FROM order_lines JOIN orders
    ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2027-02-20'
    AND customers.trade <> 'Public'), 0) AS v
- ask: TTM sales by trade
  kind: rolling
  sql: SELECT customers.trade AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-02-01' AND orders.ordered_at < '2027-02-01' GROUP BY k0
- ask: COGS past 60 days
  kind: rolling
  sql: SELECT SUM(order_lines.cost) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-12-21' AND orders.ordered_at <
    '2027-02-19'
- ask: heavyside sales MoM % for Q2
  kind: growth
  sql: SELECT * FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(orders.ordered_at, 'start of month') AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON
    orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-09-01' AND orders.ordered_at < '2027-01-01' AND
    products.category = 'Heavyside' GROUP BY k0)) WHERE k0 >= '2026-10-01'
- ask: inventory by quarter FY26
  kind: level
  sql: SELECT '2025-07-01' AS k0, (SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2025-09-30') AS v UNION ALL SELECT '2025-10-01' AS k0, (SELECT
    SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2025-12-31') AS v UNION ALL SELECT '2026-01-01' AS k0, (SELECT SUM(stock_snapshots.stock_value) AS v
    FROM stock_snapshots WHERE stock_snapshots.snapshot_date = '2026-03-31') AS v UNION ALL SELECT '2026-04-01' AS k0, (SELECT SUM(stock_snapshots.stock_value) AS v FROM stock_snapshots WHERE stock_snapshots.snapshot_date
    = '2026-06-30') AS v
- ask: how many live accounts did Rep 2 have at the end of December
  kind: level
  sql: SELECT COUNT(*) AS v FROM customers WHERE customers.opened_date <= '2026-12-31' AND (customers.closed_date IS NULL OR customers.closed_date > '2026-12-31') AND customers.rep = 'Rep 2'
- ask: 75th percentile lead time this year for Bath
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.75 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT orders.lead_days AS v FROM orders JOIN branches ON branches.id = orders.branch_id WHERE
    orders.delivered_date >= '2026-07-01' AND orders.delivered_date < '2027-02-20' AND branches.name = 'Bath') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: longest lead time last month
  kind: percentile
  sql: SELECT MAX(orders.lead_days) FROM orders WHERE orders.delivered_date >= '2027-01-01' AND orders.delivered_date < '2027-02-01'
- ask: budget for March to June 2027 by branch
  kind: target
  sql: SELECT branches.name AS k0, SUM(budgets.amount) AS v FROM budgets JOIN branches ON branches.id = budgets.branch_id WHERE budgets.month >= '2027-03-01' AND budgets.month < '2027-07-01' GROUP BY k0
- ask: YTD sales against YTD budget
  kind: target
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at
    < '2027-02-20' UNION ALL SELECT SUM(budgets.amount) AS v FROM budgets WHERE budgets.month >= '2026-07-01' AND budgets.month < '2027-03-01'
- ask: top 2 branches on attainment last quarter
  kind: target
  sql: SELECT * FROM (SELECT k0, 1.0 * TOTAL(CASE WHEN part = 0 THEN v END) / TOTAL(CASE WHEN part = 1 THEN v END) AS v FROM (SELECT 0 AS part, * FROM (SELECT branches.name AS k0, SUM(order_lines.amount)
    AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at
    < '2027-01-01' GROUP BY k0) UNION ALL SELECT 1 AS part, * FROM (SELECT branches.name AS k0, SUM(budgets.amount) AS v FROM budgets JOIN branches ON branches.id = budgets.branch_id WHERE budgets.month
    >= '2026-10-01' AND budgets.month < '2027-01-01' GROUP BY k0)) GROUP BY k0) ORDER BY v DESC LIMIT 2
- ask: orders placed vs orders delivered last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-08' AND orders.ordered_at < '2027-02-15' UNION ALL SELECT COUNT(orders.delivered_date) AS v FROM
    orders WHERE orders.delivered_date >= '2027-02-08' AND orders.delivered_date < '2027-02-15'
- ask: what did we sell on Wednesday, in £
  kind: weekday_hour
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-02-17' AND orders.ordered_at
    < '2027-02-18'
- ask: collection orders by hour last FY
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', orders.ordered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01'
    AND orders.fulfilment = 'Collection' GROUP BY k0
- ask: list overdue orders at Bath
  kind: list
  sql: SELECT orders.id FROM orders JOIN branches ON branches.id = orders.branch_id WHERE orders.status <> 'cancelled' AND orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.due_date <
    '2027-02-19' AND branches.name = 'Bath'
- ask: which orders are still awaiting delivery?
  kind: list
  sql: SELECT orders.id FROM orders WHERE orders.status <> 'cancelled' AND orders.fulfilment = 'Delivery' AND orders.delivered_date IS NULL
- ask: who's the account manager for Customer 118
  kind: list
  sql: SELECT rep FROM customers WHERE name = 'Customer 118'
- ask: I saw the January numbers, can you confirm sales for that month?
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2027-01-01' AND orders.ordered_at
    < '2027-02-01'
- ask: customer 130 sales since the start of October
  kind: plain
  sql: SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at
    >= '2026-10-01' AND orders.ordered_at < '2027-02-20' AND customers.name = 'Customer 130'
- ask: net profit after overheads last quarter
  kind: trap
  sql: null
- ask: sales at Swindon last month
  kind: trap
  sql: null
- ask: what does stock movement mean?
  kind: trap
  sql: null
- ask: weekly budget for February
  kind: trap
  sql: null
- ask: stock by customer type
  kind: trap
  sql: null
- ask: put the price of cement up 5%
  kind: trap
  sql: null
- ask: how much VAT did we charge in January
  kind: trap
  sql: null
- ask: plumbing sales this year
  kind: trap
  sql: null
- ask: sales in FY22
  kind: trap
  sql: null
- ask: how many customers ordered in Q1 but not in Q2?
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT orders.customer_id FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-07-01' AND orders.ordered_at < '2026-10-01' EXCEPT SELECT orders.customer_id
    FROM orders WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01')
- ask: how many orders had both bricks and cement on them in 2026
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT order_lines.order_id FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled'
    AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Bricks' INTERSECT SELECT order_lines.order_id FROM order_lines JOIN orders ON orders.id = order_lines.order_id
    JOIN products ON products.id = order_lines.product_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2026-01-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Cement')
- ask: what % of last FY's sales came from the top 5 customers
  kind: beyond
  sql: SELECT SUM(v) / (SELECT SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND
    orders.ordered_at < '2026-07-01') FROM (SELECT * FROM (SELECT customers.name AS k0, SUM(order_lines.amount) AS v FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN customers ON customers.id
    = orders.customer_id WHERE orders.status <> 'cancelled' AND orders.ordered_at >= '2025-07-01' AND orders.ordered_at < '2026-07-01' GROUP BY k0) ORDER BY v DESC LIMIT 5)
- ask: average selling price per unit of sand last quarter
  kind: beyond
  sql: SELECT SUM(order_lines.amount) / SUM(order_lines.quantity) FROM order_lines JOIN orders ON orders.id = order_lines.order_id JOIN products ON products.id = order_lines.product_id WHERE orders.status
    <> 'cancelled' AND orders.ordered_at >= '2026-10-01' AND orders.ordered_at < '2027-01-01' AND products.name = 'Sand'
- ask: how much debt is more than 14 days overdue
  kind: beyond
  sql: SELECT SUM(orders.total) AS v FROM orders WHERE orders.status <> 'cancelled' AND orders.paid_date IS NULL AND orders.due_date < '2027-02-05'
