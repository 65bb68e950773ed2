# Model-labelled.
today: 2026-06-18
cases:
- ask: "Morning all, what did we take yesterday?"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-17' AND r.sold_at < '2026-06-18'"
  then:
  - ask: "by centre"
    kind: split
    sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-17' AND r.sold_at < '2026-06-18' GROUP BY 1"
- ask: "last week's sales against the week before"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-08' AND r.sold_at < '2026-06-15') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-08') b"
  then:
  - ask: "just for the North"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.region = 'North' AND r.sold_at >= '2026-06-08' AND r.sold_at < '2026-06-15') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.region = 'North' AND r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-08') b"
- ask: "league table of the centres on May sales"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1 ORDER BY v DESC"
  then:
  - ask: "how does each compare with May last year"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-05-01' AND r.sold_at < '2025-06-01' GROUP BY 1) b ON b.k0 = a.k0"
  - ask: "as % growth"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-05-01' AND r.sold_at < '2025-06-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "did we make budget in May"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') a, (SELECT SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-05-01' AND b.month < '2026-06-01') b"
  then:
  - ask: "store by store please"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-05-01' AND b.month < '2026-06-01' GROUP BY 1) b ON b.k0 = a.k0"
  - ask: "and April?"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-04-01' AND b.month < '2026-05-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's the full year sales budget for 2026"
  kind: target
  sql: "SELECT SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-01-01' AND b.month < '2027-01-01'"
  then:
  - ask: "Dellford's bit of it?"
    kind: target
    sql: "SELECT SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE c.name = 'Dellford' AND b.month >= '2026-01-01' AND b.month < '2027-01-01'"
- ask: "Q1 actuals v budget by region"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.region AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT c.region AS k0, SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-01-01' AND b.month < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "five best sellers this month by units"
  kind: rank
  sql: "SELECT p.name AS k0, SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and by value"
    kind: rank
    sql: "SELECT p.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  - ask: "now the bottom five"
    kind: rank
    sql: "SELECT p.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19' GROUP BY 1 ORDER BY v ASC LIMIT 5"
- ask: "what was footfall on Saturday"
  kind: trap
  sql: null
- ask: "how many transactions did we put through on Saturday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-13' AND r.sold_at < '2026-06-14'"
- ask: "average spend per transaction last month"
  kind: average
  sql: "SELECT SUM(l.amount) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01'"
  then:
  - ask: "for loyalty members only"
    kind: average
    sql: "SELECT SUM(l.amount) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01'"
  - ask: "split by tier"
    kind: split
    sql: "SELECT m.tier AS k0, SUM(l.amount) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1"
- ask: "How many people are in the loyalty scheme now?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-06-19' AND (m.left_on IS NULL OR m.left_on >= '2026-06-19')"
  then:
  - ask: "how many are gold"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM members m WHERE m.tier = 'Gold' AND m.joined_on < '2026-06-19' AND (m.left_on IS NULL OR m.left_on >= '2026-06-19')"
- ask: "membership at the end of 2025 vs end of 2024"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-01-01' AND (m.left_on IS NULL OR m.left_on >= '2026-01-01')) a, (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-01-01' AND (m.left_on IS NULL OR m.left_on >= '2025-01-01')) b"
- ask: "loyalty sign ups each month this year"
  kind: series
  sql: "SELECT date(m.joined_on,'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-19' GROUP BY 1"
  then:
  - ask: "only the ones from the website"
    kind: series
    sql: "SELECT date(m.joined_on,'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.signup_source = 'Website' AND m.joined_on >= '2026-01-01' AND m.joined_on < '2026-06-19' GROUP BY 1"
- ask: "list the members who joined last week"
  kind: list
  sql: "SELECT m.card_number AS v FROM members m WHERE m.joined_on >= '2026-06-08' AND m.joined_on < '2026-06-15'"
- ask: "how many members dropped out in Q1"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.left_on >= '2026-01-01' AND m.left_on < '2026-04-01'"
  then:
  - ask: "which of them were Silver"
    kind: list
    sql: "SELECT m.card_number AS v FROM members m WHERE m.tier = 'Silver' AND m.left_on >= '2026-01-01' AND m.left_on < '2026-04-01'"
- ask: "member attrition rate for 2025"
  kind: ratio
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM members m WHERE m.left_on >= '2025-01-01' AND m.left_on < '2026-01-01') a, (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-01-01' AND (m.left_on IS NULL OR m.left_on >= '2025-01-01')) b"
- ask: "what proportion of sales went through a loyalty card this year"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19') b"
  then:
  - ask: "which centre is lowest on that"
    kind: rank
    sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v ASC LIMIT 1"
- ask: "points issued and points redeemed in May"
  kind: plain
  sql: "SELECT a.v, b.v FROM (SELECT SUM(r.points_earned) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') a, (SELECT SUM(r.points_redeemed) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') b"
- ask: "points redemption rate by tier last year"
  kind: ratio
  sql: "SELECT m.tier AS k0, 1.0 * SUM(r.points_redeemed) / SUM(r.points_earned) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1"
- ask: "who were our ten highest spending members in 2025"
  kind: rank
  sql: "SELECT m.card_number AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "how many members have spent over £500 with us this year"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT m.card_number AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) WHERE v > 500)"
  then:
  - ask: "and over £750?"
    kind: threshold
    sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT m.card_number AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) WHERE v > 750)"
  - ask: "show me who they are"
    kind: threshold
    sql: "SELECT k0, v FROM (SELECT m.card_number AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) WHERE v > 750"
- ask: "how many current members haven't bought anything this year"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM members m WHERE NOT EXISTS (SELECT 1 FROM receipts r WHERE r.member_id = m.id AND r.sold_at >= '2026-01-01') AND m.joined_on < '2026-06-19' AND (m.left_on IS NULL OR m.left_on >= '2026-06-19')"
- ask: "which products didn't sell at all at Hazel Cross last week"
  kind: none
  sql: "SELECT name FROM products WHERE id NOT IN (SELECT p.id AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.name = 'Hazel Cross' AND r.sold_at >= '2026-06-08' AND r.sold_at < '2026-06-15')"
- ask: "any centres with no write-offs last week?"
  kind: none
  sql: "SELECT name FROM centres WHERE id NOT IN (SELECT c.id AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-06-08' AND x.written_off_on < '2026-06-15')"
- ask: "how did the café do last month"
  kind: trap
  sql: null
- ask: "gross margin % by department, year to date"
  kind: ratio
  sql: "SELECT p.department AS k0, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1"
- ask: "how much gross profit did furniture make us last year"
  kind: plain
  sql: "SELECT SUM(l.amount - l.cost) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Furniture' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01'"
  then:
  - ask: "what about tools"
    kind: plain
    sql: "SELECT SUM(l.amount - l.cost) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Tools' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01'"
- ask: "which product had the thinnest margin percentage in Q1"
  kind: rank
  sql: "SELECT p.name AS k0, SUM(l.amount - l.cost) / SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how much did we give away in discounts in April"
  kind: plain
  sql: "SELECT SUM(l.discount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01'"
  then:
  - ask: "is that up or down on March"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.discount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01') a, (SELECT SUM(l.discount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-03-01' AND r.sold_at < '2026-04-01') b"
- ask: "what's our stock worth"
  kind: level
  sql: "SELECT SUM(x.cost_value) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-19')"
  then:
  - ask: "by department"
    kind: split
    sql: "SELECT p.department AS k0, SUM(x.cost_value) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-19') GROUP BY 1"
  - ask: "at Bramblewick"
    kind: split
    sql: "SELECT p.department AS k0, SUM(x.cost_value) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE c.name = 'Bramblewick' AND x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-19') GROUP BY 1"
- ask: "how many teak benches did we have in stock at the end of May"
  kind: level
  sql: "SELECT SUM(x.units) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE p.name = 'Teak Bench' AND x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-01')"
  then:
  - ask: "which centre had the most"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(x.units) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE p.name = 'Teak Bench' AND x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-01') GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "month end stock value through 2025"
  kind: series
  sql: "SELECT date(x.counted_on,'start of month') AS k0, SUM(x.cost_value) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.counted_on >= '2025-01-01' AND x.counted_on < '2026-01-01' GROUP BY 1"
- ask: "centres holding more than £10k of stock"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(x.cost_value) AS v FROM stock_counts x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM stock_counts WHERE counted_on < '2026-06-19') GROUP BY 1) WHERE v > 10000"
- ask: "how much have we written off this year"
  kind: plain
  sql: "SELECT SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-06-19'"
  then:
  - ask: "what were the reasons, with amounts"
    kind: split
    sql: "SELECT x.reason AS k0, SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-06-19' GROUP BY 1"
- ask: "what did frost cost us between December and February"
  kind: plain
  sql: "SELECT SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.reason = 'Frost' AND x.written_off_on >= '2025-12-01' AND x.written_off_on < '2026-03-01'"
- ask: "worst three sites for waste in 2025"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2025-01-01' AND x.written_off_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
  then:
  - ask: "and this year so far"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "wastage as a percentage of sales, Q1"
  kind: ratio
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-04-01') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01') b"
  then:
  - ask: "per region"
    kind: ratio
    sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT c.region AS k0, SUM(x.cost_value) AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT c.region AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "can I see the individual theft write-offs for this year"
  kind: list
  sql: "SELECT x.id AS v FROM write_offs x JOIN centres c ON c.id = x.centre_id JOIN products p ON p.id = x.product_id WHERE x.reason = 'Theft' AND x.written_off_on >= '2026-01-01' AND x.written_off_on < '2026-06-19'"
- ask: "sales at the Harrogate centre in May"
  kind: trap
  sql: null
- ask: "what were we taking per day on average in May"
  kind: per_unit
  sql: "SELECT 1.0 * v / 31 AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01')"
  then:
  - ask: "and so far in June"
    kind: per_unit
    sql: "SELECT 1.0 * v / 18 AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19')"
- ask: "average daily transactions for each centre in April"
  kind: per_unit
  sql: "SELECT k0, 1.0 * v / 30 AS v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01' GROUP BY 1)"
- ask: "average monthly houseplant sales last year"
  kind: per_unit
  sql: "SELECT 1.0 * v / 12 AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Houseplants' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01')"
  then:
  - ask: "and in 2024"
    kind: per_unit
    sql: "SELECT 1.0 * v / 12 AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Houseplants' AND r.sold_at >= '2024-01-01' AND r.sold_at < '2025-01-01')"
- ask: "takings by day of the week this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w',r.sold_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1"
  then:
  - ask: "which is the quietest"
    kind: weekday
    sql: "SELECT CASE strftime('%w',r.sold_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how much of May's trade was done at weekends, percentage wise"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE strftime('%w',r.sold_at) IN ('0','6') AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') b"
- ask: "Ashcombe's sales on Sundays in Q1"
  kind: weekday
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.name = 'Ashcombe' AND strftime('%w',r.sold_at) = '0' AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01'"
- ask: "busiest hour of the day by number of transactions last month"
  kind: rank
  sql: "SELECT CAST(strftime('%H',r.sold_at) AS INTEGER) AS k0, COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "what's been our biggest single day of sales this year"
  kind: rank
  sql: "SELECT date(r.sold_at) AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and last year's?"
    kind: rank
    sql: "SELECT date(r.sold_at) AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "are we ahead of last year on sales, year to date"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2025-06-19') b"
  then:
  - ask: "by region"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.region AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1) a LEFT JOIN (SELECT c.region AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2025-06-19' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "which department grew most in 2025 over 2024, in percentage terms"
  kind: growth
  sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1) a LEFT JOIN (SELECT p.department AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2024-01-01' AND r.sold_at < '2025-01-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "month on month sales growth Jan to May"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(r.sold_at,'start of month') AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-12-01' AND r.sold_at < '2026-06-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "running total of sales by day for June"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(r.sold_at) AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19' GROUP BY 1)"
- ask: "staff costs by centre last quarter"
  kind: trap
  sql: null
- ask: "department mix for last month"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1)"
  then:
  - ask: "same for Fernhollow"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT p.department AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.name = 'Fernhollow' AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1)"
- ask: "what % of transactions were paid in cash in 2025"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.payment_method = 'Cash' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01') a, (SELECT COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01') b"
  then:
  - ask: "gift vouchers?"
    kind: share
    sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.payment_method = 'Gift Voucher' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01') a, (SELECT COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01') b"
- ask: "click & collect sales since 1 March"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.channel = 'Click and Collect' AND r.sold_at >= '2026-03-01' AND r.sold_at < '2026-06-19'"
  then:
  - ask: "and home delivery"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.channel = 'Home Delivery' AND r.sold_at >= '2026-03-01' AND r.sold_at < '2026-06-19'"
- ask: "how many bags of compost did we shift in April"
  kind: plain
  sql: "SELECT SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Peat-Free Compost' AND r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01'"
  then:
  - ask: "versus the same month last year"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Peat-Free Compost' AND r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01') a, (SELECT SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Peat-Free Compost' AND r.sold_at >= '2025-04-01' AND r.sold_at < '2025-05-01') b"
- ask: "top product in each centre by sales this year"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT c.name AS k0, p.name AS k1, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "Ashcombe vs Cowslip Lane, sales this quarter"
  kind: split
  sql: "SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.name IN ('Ashcombe','Cowslip Lane') AND r.sold_at >= '2026-04-01' AND r.sold_at < '2026-06-19' GROUP BY 1"
- ask: "how many Christmas trees did we sell in December"
  kind: trap
  sql: null
- ask: "May sales excluding furniture"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department <> 'Furniture' AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01'"
  then:
  - ask: "take tools out as well"
    kind: plain
    sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department NOT IN ('Furniture','Tools') AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01'"
- ask: "products that did less than £1,000 in May"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT p.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) WHERE v < 1000"
- ask: "pull the home delivery orders for Larchmere last week"
  kind: list
  sql: "SELECT r.id AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.name = 'Larchmere' AND r.channel = 'Home Delivery' AND r.sold_at >= '2026-06-08' AND r.sold_at < '2026-06-15'"
- ask: "weekly sales from 4 May to 14 June"
  kind: series
  sql: "SELECT date(r.sold_at,'-6 days','weekday 1') AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-04' AND r.sold_at < '2026-06-15' GROUP BY 1"
  then:
  - ask: "outdoor plants only"
    kind: series
    sql: "SELECT date(r.sold_at,'-6 days','weekday 1') AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Outdoor Plants' AND r.sold_at >= '2026-05-04' AND r.sold_at < '2026-06-15' GROUP BY 1"
- ask: "sales, transactions and ATV by region for May"
  kind: split
  sql: "SELECT c.region AS k0, SUM(l.amount), COUNT(DISTINCT r.id), SUM(l.amount) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1"
- ask: "items per basket in Q1"
  kind: ratio
  sql: "SELECT 1.0 * SUM(l.quantity) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01'"
  then:
  - ask: "for each channel"
    kind: ratio
    sql: "SELECT r.channel AS k0, 1.0 * SUM(l.quantity) / COUNT(DISTINCT r.id) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1"
- ask: "how many different members shopped with us last month"
  kind: plain
  sql: "SELECT COUNT(DISTINCT r.member_id) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01'"
  then:
  - ask: "what's their average age"
    kind: trap
    sql: null
- ask: "how much do sales drop when it rains"
  kind: trap
  sql: null
- ask: "turnover for the 12 months to end of May"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-06-01' AND r.sold_at < '2026-06-01'"
- ask: "how many Diamond tier members have we got"
  kind: trap
  sql: null
- ask: "Q1 sales by region and channel"
  kind: split
  sql: "SELECT c.region AS k0, r.channel AS k1, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1, 2"
- ask: "what did non-members spend last week"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NULL AND r.sold_at >= '2026-06-08' AND r.sold_at < '2026-06-15'"
- ask: "sales per square metre for each centre in 2025"
  kind: beyond
  sql: "SELECT c.name AS k0, SUM(l.amount) / MAX(c.floor_sqm) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1"
- ask: "how many baskets this year had both a rose bush and compost in them"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT r.id AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Rose Bush' AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19' INTERSECT SELECT r.id AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Peat-Free Compost' AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19')"
- ask: "of the members who shopped in April, what share came back in May"
  kind: beyond
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(DISTINCT r.member_id) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IN (SELECT r.member_id AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01') AND r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01') a, (SELECT COUNT(DISTINCT r.member_id) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-01' AND r.sold_at < '2026-05-01') b"
- ask: "on average how many days after joining does a member make their first purchase"
  kind: beyond
  sql: "SELECT AVG(julianday(f) - julianday(joined_on)) FROM (SELECT m.joined_on, MIN(date(r.sold_at)) f FROM members m JOIN receipts r ON r.member_id = m.id GROUP BY m.id)"
- ask: "how many members used more than one of our centres in May"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT m.card_number AS k0, COUNT(DISTINCT c.id) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) WHERE v > 1)"
- ask: "how many transactions last month came to more than £200"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT r.id AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-05-01' AND r.sold_at < '2026-06-01' GROUP BY 1) WHERE v > 200)"
- ask: "what did we take over Easter weekend this year, Good Friday to Easter Monday"
  kind: beyond
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-04-03' AND r.sold_at < '2026-04-07'"
- ask: "how many members left within six months of joining"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.left_on <= date(m.joined_on,'+6 months')"
- ask: "average selling price of a hydrangea this year"
  kind: average
  sql: "SELECT SUM(l.amount) / SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Hydrangea' AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-06-19'"
- ask: "which centres missed budget in Q1"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01' GROUP BY 1) a JOIN (SELECT c.name AS k0, SUM(b.amount) AS v FROM sales_budgets b JOIN centres c ON c.id = b.centre_id WHERE b.month >= '2026-01-01' AND b.month < '2026-04-01' GROUP BY 1) b ON b.k0 = a.k0 WHERE a.v < b.v"
- ask: "what's the tier split of our current members in %"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT m.tier AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-06-19' AND (m.left_on IS NULL OR m.left_on >= '2026-06-19') GROUP BY 1)"
- ask: "how's the Midlands doing on sales month to date"
  kind: plain
  sql: "SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.region = 'Midlands' AND r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19'"
  then:
  - ask: "and gross profit"
    kind: plain
    sql: "SELECT SUM(l.amount - l.cost) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.region = 'Midlands' AND r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19'"
  - ask: "for each of the centres there"
    kind: split
    sql: "SELECT c.name AS k0, SUM(l.amount - l.cost) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE c.region = 'Midlands' AND r.sold_at >= '2026-06-01' AND r.sold_at < '2026-06-19' GROUP BY 1"
- ask: "average spend per member in 2025"
  kind: per_unit
  sql: "SELECT AVG(v) FROM (SELECT m.card_number AS k0, SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.member_id IS NOT NULL AND r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1)"
- ask: "wildlife sales Q1 yoy growth"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Wildlife' AND r.sold_at >= '2026-01-01' AND r.sold_at < '2026-04-01') a, (SELECT SUM(l.amount) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.department = 'Wildlife' AND r.sold_at >= '2025-01-01' AND r.sold_at < '2025-04-01') b"
- ask: "lavendar units sold this week"
  kind: plain
  sql: "SELECT SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Lavender' AND r.sold_at >= '2026-06-15' AND r.sold_at < '2026-06-19'"
  then:
  - ask: "day by day"
    kind: series
    sql: "SELECT date(r.sold_at) AS k0, SUM(l.quantity) AS v FROM receipt_lines l JOIN products p ON p.id = l.product_id JOIN receipts r ON r.id = l.receipt_id JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE p.name = 'Lavender' AND r.sold_at >= '2026-06-15' AND r.sold_at < '2026-06-19' GROUP BY 1"
- ask: "which month last year had the most transactions"
  kind: rank
  sql: "SELECT date(r.sold_at,'start of month') AS k0, COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the fewest"
    kind: rank
    sql: "SELECT date(r.sold_at,'start of month') AS k0, COUNT(*) AS v FROM receipts r JOIN centres c ON c.id = r.centre_id LEFT JOIN members m ON m.id = r.member_id WHERE r.sold_at >= '2025-01-01' AND r.sold_at < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "net change in loyalty members in May"
  kind: plain
  sql: "SELECT a.v - b.v FROM (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-05-01' AND m.joined_on < '2026-06-01') a, (SELECT COUNT(*) AS v FROM members m WHERE m.left_on >= '2026-05-01' AND m.left_on < '2026-06-01') b"
