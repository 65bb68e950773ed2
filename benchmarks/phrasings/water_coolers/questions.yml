# Model-labelled.
today: 2026-06-15
cases:
- ask: how much did we invoice in May?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01'
  then:
  - ask: per branch
    kind: split
    sql: SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP
      BY b.name
  - ask: drop London
    kind: split
    sql: SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' AND
      b.name <> 'London' GROUP BY b.name
- ask: bottles out last week
  kind: plain
  sql: SELECT SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE p.category = 'Water' AND d.delivered_at
    >= '2026-06-08' AND d.delivered_at < '2026-06-15'
  then:
  - ask: vs same week last year?
    kind: compare
    sql: SELECT SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE p.category = 'Water' AND d.delivered_at
      >= '2026-06-08' AND d.delivered_at < '2026-06-15' UNION ALL SELECT SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b
      ON b.id = c.branch_id WHERE p.category = 'Water' AND d.delivered_at >= '2025-06-09' AND d.delivered_at < '2025-06-16'
- ask: Renewal meeting with Ambervale Chambers at 2. What did we bill them last year?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND c.name = 'Ambervale
    Chambers'
  then:
  - ask: and how many coolers do they have?
    kind: level
    sql: SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL OR r.collected_on
      > '2026-06-15') AND c.name = 'Ambervale Chambers'
- ask: leeds turnover q1
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' AND b.name = 'Leeds'
- ask: How many leaks were reported in April?
  kind: plain
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-04-01' AND k.opened_at
    < '2026-05-01' AND k.issue = 'Leak'
  then:
  - ask: which models?
    kind: split
    sql: SELECT r.model, COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-04-01' AND
      k.opened_at < '2026-05-01' AND k.issue = 'Leak' GROUP BY r.model
- ask: how many Fizz Pros have we put in this year
  kind: plain
  sql: SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2026-01-01' AND r.installed_on < '2026-06-16' AND r.model =
    'Fizz Pro'
- ask: late deliveries in the North last month
  kind: plain
  sql: SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-05-01' AND d.delivered_at
    < '2026-06-01' AND d.on_time = 0 AND b.region = 'North'
  then:
  - ask: by driver
    kind: split
    sql: SELECT d.driver, COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-05-01'
      AND d.delivered_at < '2026-06-01' AND d.on_time = 0 AND b.region = 'North' GROUP BY d.driver
- ask: what were paper cup sales in 2025
  kind: plain
  sql: SELECT SUM(d.amount) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2025-01-01' AND
    d.delivered_at < '2026-01-01' AND p.name = 'Paper Cups'
- ask: drops done by Driver F from 1 June to 12 June
  kind: plain
  sql: SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-06-01' AND d.delivered_at
    < '2026-06-13' AND d.driver = 'Driver F'
- ask: Could you tell me our revenue from healthcare and education customers together last quarter?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' AND c.industry
    IN ('Healthcare', 'Education')
- ask: how many invoices went out in March
  kind: plain
  sql: SELECT COUNT(*) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-03-01' AND i.issued_on < '2026-04-01'
- ask: revenue by sector ytd
  kind: split
  sql: SELECT c.industry, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16' GROUP
    BY c.industry
  then:
  - ask: enterprise accounts only
    kind: split
    sql: SELECT c.industry, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16'
      AND c.size_band = 'Enterprise' GROUP BY c.industry
  - ask: and for the whole of 2025
    kind: split
    sql: SELECT c.industry, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'
      AND c.size_band = 'Enterprise' GROUP BY c.industry
- ask: Chart bottles delivered month by month for last year
  kind: split
  sql: SELECT date(d.delivered_at, 'start of month'), SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE p.category = 'Water' AND d.delivered_at >= '2025-01-01' AND d.delivered_at < '2026-01-01' GROUP BY date(d.delivered_at, 'start of month')
  then:
  - ask: which month was the peak?
    kind: ranking
    sql: SELECT date(d.delivered_at, 'start of month'), SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id
      WHERE p.category = 'Water' AND d.delivered_at >= '2025-01-01' AND d.delivered_at < '2026-01-01' GROUP BY date(d.delivered_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: what are people calling us out for? breakdown of callouts by issue this quarter
  kind: split
  sql: SELECT k.issue, COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-04-01' AND
    k.opened_at < '2026-06-16' GROUP BY k.issue
- ask: installs and cancellations by quarter, 2025
  kind: split
  sql: WITH x(k, val) AS (SELECT date(r.installed_on, 'start of month', '-' || ((strftime('%m', r.installed_on) - 1) % 3) || ' months'), COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id
    JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2025-01-01' AND r.installed_on < '2026-01-01' GROUP BY date(r.installed_on, 'start of month', '-' || ((strftime('%m', r.installed_on) -
    1) % 3) || ' months')), y(k, val) AS (SELECT date(r.collected_on, 'start of month', '-' || ((strftime('%m', r.collected_on) - 1) % 3) || ' months'), COUNT(*) FROM rentals r JOIN customers c ON c.id
    = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2025-01-01' AND r.collected_on < '2026-01-01' GROUP BY date(r.collected_on, 'start of month', '-' || ((strftime('%m', r.collected_on)
    - 1) % 3) || ' months')) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: product sales by region and category for May
  kind: split
  sql: SELECT b.region, p.category, SUM(d.amount) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at
    >= '2026-05-01' AND d.delivered_at < '2026-06-01' GROUP BY b.region, p.category
- ask: deliveries each week over the last 6 weeks
  kind: split
  sql: SELECT date(d.delivered_at, '-6 days', 'weekday 1'), COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE d.delivered_at >= '2026-05-04' AND d.delivered_at < '2026-06-15' GROUP BY date(d.delivered_at, '-6 days', 'weekday 1')
- ask: Who are our 10 biggest customers by revenue this year?
  kind: ranking
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16' GROUP
    BY c.name ORDER BY 2 DESC LIMIT 10
  then:
  - ask: top 3 in Manchester
    kind: ranking
    sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16' AND
      b.name = 'Manchester' GROUP BY c.name ORDER BY 2 DESC LIMIT 3
- ask: who owes us the most
  kind: ranking
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on >
    '2026-06-15') GROUP BY c.name ORDER BY 2 DESC LIMIT 1
- ask: which driver had the worst on-time rate in Q1
  kind: ranking
  sql: SELECT d.driver, AVG(d.on_time) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-01-01'
    AND d.delivered_at < '2026-04-01' GROUP BY d.driver ORDER BY 2 LIMIT 1
  then:
  - ask: show all of them
    kind: split
    sql: SELECT d.driver, AVG(d.on_time) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-01-01'
      AND d.delivered_at < '2026-04-01' GROUP BY d.driver
- ask: 3 slowest payers in 2025
  kind: ranking
  sql: SELECT c.name, AVG(i.days_to_pay) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2025-01-01' AND i.paid_on < '2026-01-01' GROUP
    BY c.name ORDER BY 2 DESC LIMIT 3
- ask: most common fault on the Cascade?
  kind: ranking
  sql: SELECT k.issue, COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.model = 'Cascade' GROUP BY k.issue
    ORDER BY 2 DESC LIMIT 1
- ask: top 2 accounts in each region by MRR
  kind: ranking
  sql: WITH x(g, k, val) AS (SELECT b.region, c.name, SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15'
    AND (r.collected_on IS NULL OR r.collected_on > '2026-06-15') GROUP BY b.region, c.name) SELECT g, k, val FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY val DESC) AS n FROM x) AS t WHERE n <=
    2
- ask: Which depot is quickest at fixing things this year?
  kind: ranking
  sql: SELECT b.name, AVG(k.hours_to_close) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2026-01-01'
    AND k.closed_at < '2026-06-16' GROUP BY b.name ORDER BY 2 LIMIT 1
- ask: bottom 5 clients on billings last year
  kind: ranking
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP
    BY c.name ORDER BY 2 LIMIT 5
- ask: north v south revenue last quarter
  kind: compare
  sql: SELECT b.region, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' AND
    b.region IN ('North', 'South') GROUP BY b.region
  then:
  - ask: same for installs
    kind: compare
    sql: SELECT b.region, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2026-01-01' AND r.installed_on < '2026-04-01' AND
      b.region IN ('North', 'South') GROUP BY b.region
- ask: Did we collect more cash in May than in April?
  kind: compare
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-05-01' AND i.paid_on < '2026-06-01' UNION ALL SELECT SUM(i.amount)
    FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-04-01' AND i.paid_on < '2026-05-01'
- ask: deliveries this month vs last month
  kind: compare
  sql: SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-06-01' AND d.delivered_at
    < '2026-06-16' UNION ALL SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at
    >= '2026-05-01' AND d.delivered_at < '2026-05-16'
- ask: compare Q1 revenue with Q1 last year for each branch
  kind: compare
  sql: WITH x(k, val) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on <
    '2026-04-01' GROUP BY b.name), y(k, val) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01'
    AND i.issued_on < '2025-04-01' GROUP BY b.name) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: do SMEs take longer to pay than enterprise?
  kind: compare
  sql: SELECT c.size_band, AVG(i.days_to_pay) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE c.size_band IN ('SME', 'Enterprise') GROUP BY c.size_band
- ask: What percentage of revenue came from London in 2025?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'
    AND b.name = 'London') / (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01')
  then:
  - ask: and the year before
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01'
      AND b.name = 'London') / (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01')
- ask: model mix of the installed base
  kind: share
  sql: WITH x(k, val) AS (SELECT r.model, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on
    IS NULL OR r.collected_on > '2026-06-15') GROUP BY r.model) SELECT k, 1.0 * val / SUM(val) OVER () FROM x
- ask: what % of AR is overdue
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on
    > '2026-06-15') AND i.paid_on IS NULL AND i.due_on < '2026-06-15') / (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-15'))
- ask: how concentrated are we - share of ytd revenue from the top 5 customers
  kind: share
  sql: SELECT 1.0 * (WITH x(k, val) AS (SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND
    i.issued_on < '2026-06-16' GROUP BY c.name ORDER BY 2 DESC LIMIT 5) SELECT SUM(val) FROM x) / (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id =
    c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16')
- ask: leaks as a share of all tickets this year
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-01-01'
    AND k.opened_at < '2026-06-16' AND k.issue = 'Leak') / (SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE k.opened_at >= '2026-01-01' AND k.opened_at < '2026-06-16')
- ask: customers billed more than £8k in 2025
  kind: threshold
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP
    BY c.name HAVING SUM(i.amount) > 8000
  then:
  - ask: what about over 10k
    kind: threshold
    sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP
      BY c.name HAVING SUM(i.amount) > 10000
- ask: How many accounts have 10 or more coolers on rent?
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on
    IS NULL OR r.collected_on > '2026-06-15') GROUP BY c.name HAVING COUNT(*) >= 10) AS t
- ask: how many tickets closed in May took over 48 hours
  kind: threshold
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2026-05-01' AND k.closed_at
    < '2026-06-01' AND k.hours_to_close > 48
- ask: any drivers under 90% on time this year?
  kind: threshold
  sql: SELECT d.driver, AVG(d.on_time) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-01-01'
    AND d.delivered_at < '2026-06-16' GROUP BY d.driver HAVING AVG(d.on_time) < 0.9
- ask: invoices over £1,000 issued last month
  kind: threshold
  sql: SELECT i.invoice_number FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' AND i.amount
    > 1000
- ask: avg revenue per customer last quarter
  kind: average_per
  sql: WITH x(k, val) AS (SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on <
    '2026-04-01' GROUP BY c.name) SELECT AVG(val) FROM x
- ask: how many bottles a day did we deliver in May on average
  kind: average_per
  sql: SELECT (SELECT SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE p.category = 'Water' AND
    d.delivered_at >= '2026-05-01' AND d.delivered_at < '2026-06-01') / 31.0
- ask: average monthly installs in 2025
  kind: average_per
  sql: SELECT (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2025-01-01' AND r.installed_on < '2026-01-01') / 12.0
  then:
  - ask: and terminations?
    kind: average_per
    sql: SELECT (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2025-01-01' AND r.collected_on < '2026-01-01') / 12.0
- ask: What's our MRR per active cooler?
  kind: average_per
  sql: SELECT 1.0 * (SELECT SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL
    OR r.collected_on > '2026-06-15')) / (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on
    IS NULL OR r.collected_on > '2026-06-15'))
- ask: average invoice size for legal clients in Q1
  kind: derived
  sql: SELECT AVG(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' AND c.industry
    = 'Legal'
- ask: net adds this year, i.e. installs minus terminations
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2026-01-01' AND r.installed_on < '2026-06-16') - (SELECT
    COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2026-01-01' AND r.collected_on < '2026-06-16')
- ask: consumables sales per drop last month
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(d.amount) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >=
    '2026-05-01' AND d.delivered_at < '2026-06-01') / (SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id
    WHERE d.delivered_at >= '2026-05-01' AND d.delivered_at < '2026-06-01')
- ask: gap between what we billed and what we collected in Q1
  kind: derived
  sql: SELECT (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01') - (SELECT
    SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01')
- ask: cash in so far this month
  kind: running_total
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-06-01' AND i.paid_on < '2026-06-16'
- ask: running total of installs by month for 2025
  kind: running_total
  sql: WITH x(k, val) AS (SELECT date(r.installed_on, 'start of month'), COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2025-01-01'
    AND r.installed_on < '2026-01-01' GROUP BY date(r.installed_on, 'start of month')) SELECT k, SUM(val) OVER (ORDER BY k) FROM x
- ask: QTD billings Birmingham
  kind: running_total
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-06-16' AND b.name = 'Birmingham'
- ask: callouts over the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-03-17' AND k.opened_at
    < '2026-06-15'
  then:
  - ask: just bristol
    kind: rolling
    sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-03-17' AND k.opened_at
      < '2026-06-15' AND b.name = 'Bristol'
- ask: LTM revenue
  kind: rolling
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01'
- ask: rolling 3-month average of revenue, January through May
  kind: rolling
  sql: WITH x(k, val) AS (SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-11-01'
    AND i.issued_on < '2026-06-01' GROUP BY date(i.issued_on, 'start of month')) SELECT k, g FROM (SELECT k, AVG(val) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM x) AS t WHERE k >= '2026-01-01'
- ask: What was year-on-year revenue growth in May?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01')
    / (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-05-01' AND i.issued_on < '2025-06-01') - 1
  then:
  - ask: by region
    kind: growth
    sql: WITH x(k, val) AS (SELECT b.region, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on
      < '2026-06-01' GROUP BY b.region), y(k, val) AS (SELECT b.region, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >=
      '2025-05-01' AND i.issued_on < '2025-06-01' GROUP BY b.region) SELECT x.k, x.val / y.val - 1 FROM x JOIN y ON y.k = x.k
- ask: MRR growth % this year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL
    OR r.collected_on > '2026-06-15')) / (SELECT SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2025-12-31' AND
    (r.collected_on IS NULL OR r.collected_on > '2025-12-31')) - 1
- ask: quarter on quarter growth in bottles during 2025
  kind: growth
  sql: WITH x(k, val) AS (SELECT date(d.delivered_at, 'start of month', '-' || ((strftime('%m', d.delivered_at) - 1) % 3) || ' months'), SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id
    JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE p.category = 'Water' AND d.delivered_at >= '2024-10-01' AND d.delivered_at < '2026-01-01' GROUP BY date(d.delivered_at,
    'start of month', '-' || ((strftime('%m', d.delivered_at) - 1) % 3) || ' months')) SELECT k, g FROM (SELECT k, 1.0 * val / LAG(val) OVER (ORDER BY k) - 1 AS g FROM x) AS t WHERE g IS NOT NULL
- ask: which industry's revenue grew fastest in 2025?
  kind: growth
  sql: WITH x(k, val) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on
    < '2026-01-01' GROUP BY c.industry), y(k, val) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >=
    '2024-01-01' AND i.issued_on < '2025-01-01' GROUP BY c.industry) SELECT x.k, x.val / y.val - 1 FROM x JOIN y ON y.k = x.k ORDER BY 2 DESC LIMIT 1
- ask: how many coolers have we got out on rent
  kind: level
  sql: SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL OR r.collected_on >
    '2026-06-15')
  then:
  - ask: by depot
    kind: level
    sql: SELECT b.name, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL OR r.collected_on
      > '2026-06-15') GROUP BY b.name
  - ask: and at the end of 2024?
    kind: level
    sql: SELECT b.name, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2024-12-31' AND (r.collected_on IS NULL OR r.collected_on
      > '2024-12-31') GROUP BY b.name
- ask: what's our MRR
  kind: level
  sql: SELECT SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-06-15' AND (r.collected_on IS NULL OR r.collected_on
    > '2026-06-15')
  then:
  - ask: a year ago?
    kind: level
    sql: SELECT SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2025-06-15' AND (r.collected_on IS NULL OR r.collected_on
      > '2025-06-15')
- ask: Auditors are asking for the receivables balance at 31 December 2025
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2025-12-31' AND (i.paid_on IS NULL OR i.paid_on > '2025-12-31')
- ask: how much is overdue right now
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-15')
    AND i.paid_on IS NULL AND i.due_on < '2026-06-15'
  then:
  - ask: top 5 customers
    kind: ranking
    sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on
      > '2026-06-15') AND i.paid_on IS NULL AND i.due_on < '2026-06-15' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: month-end MRR for Jan, Feb and March
  kind: level
  sql: SELECT '2026-01-01', SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2026-01-31' AND (r.collected_on IS NULL
    OR r.collected_on > '2026-01-31') UNION ALL SELECT '2026-02-01', SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on
    <= '2026-02-28' AND (r.collected_on IS NULL OR r.collected_on > '2026-02-28') UNION ALL SELECT '2026-03-01', SUM(r.monthly_fee) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches
    b ON b.id = c.branch_id WHERE r.installed_on <= '2026-03-31' AND (r.collected_on IS NULL OR r.collected_on > '2026-03-31')
- ask: median days to pay last quarter
  kind: percentile
  sql: WITH x(val) AS (SELECT i.days_to_pay FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01'),
    z AS (SELECT val, ROW_NUMBER() OVER (ORDER BY val) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM x WHERE val IS NOT NULL) SELECT SUM(val * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: p95 resolution time in 2025
  kind: percentile
  sql: WITH x(val) AS (SELECT k.hours_to_close FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2025-01-01'
    AND k.closed_at < '2026-01-01'), z AS (SELECT val, ROW_NUMBER() OVER (ORDER BY val) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM x WHERE val IS NOT NULL) SELECT SUM(val * (1 - ABS(n - pos)))
    FROM z WHERE ABS(n - pos) < 1
- ask: what's the longest we've taken to close a leak, in hours
  kind: percentile
  sql: SELECT MAX(k.hours_to_close) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.issue = 'Leak'
- ask: How did we do against budget last month?
  kind: target
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01' UNION ALL SELECT
    SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01'
  then:
  - ask: which branches were under?
    kind: target
    sql: WITH x(k, val) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on
      < '2026-06-01' GROUP BY b.name), y(k, val) AS (SELECT b.name, SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01' GROUP BY b.name)
      SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k WHERE x.val < y.val
- ask: Q3 budget by branch
  kind: target
  sql: SELECT b.name, SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY b.name
- ask: did Manchester make plan in 2025
  kind: target
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND b.name = 'Manchester'
    UNION ALL SELECT SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' AND b.name = 'Manchester'
- ask: Q1 variance to budget in £
  kind: target
  sql: SELECT (SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01') - (SELECT
    SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01')
- ask: best branch vs target last year
  kind: target
  sql: WITH x(k, val) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on <
    '2026-01-01' GROUP BY b.name), y(k, val) AS (SELECT b.name, SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' GROUP BY b.name)
    SELECT x.k, x.val / y.val FROM x JOIN y ON y.k = x.k ORDER BY 2 DESC LIMIT 1
- ask: actual vs budget by month Jan-May
  kind: target
  sql: WITH x(k, val) AS (SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01'
    AND i.issued_on < '2026-06-01' GROUP BY date(i.issued_on, 'start of month')), y(k, val) AS (SELECT date(g.month, 'start of month'), SUM(g.amount) FROM budgets g JOIN branches b ON b.id = g.branch_id
    WHERE g.month >= '2026-01-01' AND g.month < '2026-06-01' GROUP BY date(g.month, 'start of month')) SELECT x.k, x.val, y.val FROM x JOIN y ON y.k = x.k
- ask: on time % last week
  kind: rate
  sql: SELECT AVG(d.on_time) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-06-08'
    AND d.delivered_at < '2026-06-15'
  then:
  - ask: and the week before that
    kind: rate
    sql: SELECT AVG(d.on_time) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-06-01'
      AND d.delivered_at < '2026-06-08'
- ask: What was churn in Q1?
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2026-01-01' AND r.collected_on < '2026-04-01')
    / (SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2025-12-31' AND (r.collected_on IS NULL OR r.collected_on >
    '2025-12-31'))
  then:
  - ask: by model
    kind: rate
    sql: WITH x(k, val) AS (SELECT r.model, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2026-01-01' AND r.collected_on
      < '2026-04-01' GROUP BY r.model), y(k, val) AS (SELECT r.model, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on <= '2025-12-31'
      AND (r.collected_on IS NULL OR r.collected_on > '2025-12-31') GROUP BY r.model) SELECT x.k, 1.0 * x.val / y.val FROM x JOIN y ON y.k = x.k
- ask: how often were we late delivering to finance customers in 2025, as a %
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2025-01-01'
    AND d.delivered_at < '2026-01-01' AND d.on_time = 0 AND c.industry = 'Finance') / (SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN
    branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2025-01-01' AND d.delivered_at < '2026-01-01' AND c.industry = 'Finance')
- ask: how many callouts did we close last week
  kind: second_time
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2026-06-08' AND k.closed_at
    < '2026-06-15'
- ask: tickets opened vs closed in April
  kind: second_time
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.opened_at >= '2026-04-01' AND k.opened_at
    < '2026-05-01' UNION ALL SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2026-04-01'
    AND k.closed_at < '2026-05-01'
- ask: How much did tech customers pay us in February?
  kind: second_time
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-02-01' AND i.paid_on < '2026-03-01' AND c.industry = 'Technology'
- ask: how many coolers did we take back last quarter
  kind: second_time
  sql: SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2026-01-01' AND r.collected_on < '2026-04-01'
- ask: deliveries by weekday in Q1
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', d.delivered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-01-01'
    AND d.delivered_at < '2026-04-01' GROUP BY CASE strftime('%w', d.delivered_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday'
    WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: how many Saturday drops have we done this year
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE d.delivered_at >= '2026-01-01' AND d.delivered_at
    < '2026-06-16' AND strftime('%w', d.delivered_at) = '6'
- ask: what hour of the day do we get the most service calls
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', k.opened_at) AS INTEGER), COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id GROUP
    BY CAST(strftime('%H', k.opened_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: bottles delivered on Thursday
  kind: weekday_hour
  sql: SELECT SUM(d.quantity) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE p.category = 'Water' AND d.delivered_at
    >= '2026-06-11' AND d.delivered_at < '2026-06-12'
- ask: list overdue invoices for Leeds
  kind: list
  sql: SELECT i.invoice_number FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15' AND b.name = 'Leeds'
  then:
  - ask: what do they add up to?
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15' AND b.name = 'Leeds'
- ask: which callouts are still open
  kind: list
  sql: SELECT k.id FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at IS NULL
- ask: Show me the coolers we installed last week
  kind: list
  sql: SELECT r.serial_number FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2026-06-08' AND r.installed_on < '2026-06-15'
- ask: which customers had no deliveries in May?
  kind: list
  sql: SELECT name FROM customers WHERE id NOT IN (SELECT c.id FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE
    d.delivered_at >= '2026-05-01' AND d.delivered_at < '2026-06-01')
- ask: who are our enterprise customers in the South
  kind: list
  sql: SELECT c.name FROM customers c JOIN branches b ON b.id = c.branch_id WHERE c.size_band = 'Enterprise' AND b.region = 'South'
- ask: when did we last deliver to Dunmere Software
  kind: beyond
  sql: SELECT MAX(d.delivered_at) FROM deliveries d JOIN products p ON p.id = d.product_id JOIN customers c ON c.id = d.customer_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Dunmere Software'
- ask: how much of our unpaid debt is more than 60 days past due, in £
  kind: beyond
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-15')
    AND i.due_on < '2026-04-16'
- ask: How many coolers needed a second callout within 30 days of an earlier one, ever?
  kind: beyond
  sql: SELECT COUNT(DISTINCT x.rental_id) FROM callouts x JOIN callouts y ON y.rental_id = x.rental_id AND y.id > x.id AND ABS(julianday(y.opened_at) - julianday(x.opened_at)) <= 30
- ask: of the coolers installed in 2025, how many are already gone?
  kind: beyond
  sql: SELECT COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.installed_on >= '2025-01-01' AND r.installed_on < '2026-01-01' AND r.collected_on
    IS NOT NULL
- ask: gross margin by branch last quarter
  kind: trap
  sql: null
- ask: Glasgow revenue ytd
  kind: trap
  sql: null
- ask: how many coffee machines do we have on rent
  kind: trap
  sql: null
- ask: Q2 budget for the legal sector
  kind: trap
  sql: null
- ask: van mileage last month by driver
  kind: trap
  sql: null
- ask: pls send Oakspur Capital a payment reminder
  kind: trap
  sql: null
- ask: MRR by sales rep
  kind: trap
  sql: null
- ask: what did we turn over in 2021
  kind: trap
  sql: null
- ask: avg time to fix for Glaciers in Q1
  kind: plain
  sql: SELECT AVG(k.hours_to_close) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at >= '2026-01-01'
    AND k.closed_at < '2026-04-01' AND r.model = 'Glacier'
- ask: how many tickets are open in London at the moment
  kind: plain
  sql: SELECT COUNT(*) FROM callouts k JOIN rentals r ON r.id = k.rental_id JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE k.closed_at IS NULL AND b.name = 'London'
- ask: mid-market revenue since February
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-02-01' AND i.issued_on < '2026-06-16' AND c.size_band
    = 'Mid-market'
  then:
  - ask: monthly please
    kind: split
    sql: SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN customers c ON c.id = i.customer_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-02-01' AND i.issued_on
      < '2026-06-16' AND c.size_band = 'Mid-market' GROUP BY date(i.issued_on, 'start of month')
- ask: Which cooler type had the most cancellations last year?
  kind: ranking
  sql: SELECT r.model, COUNT(*) FROM rentals r JOIN customers c ON c.id = r.customer_id JOIN branches b ON b.id = c.branch_id WHERE r.collected_on >= '2025-01-01' AND r.collected_on < '2026-01-01' GROUP
    BY r.model ORDER BY 2 DESC LIMIT 1
