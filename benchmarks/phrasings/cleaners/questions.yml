# Model-labelled.
today: 2026-06-15
cases:
- ask: how much did we bill in May?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on
    < '2026-06-01'
  then:
  - ask: by branch
    kind: split
    sql: SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01'
      AND i.issued_on < '2026-06-01' GROUP BY b.name
  - ask: how does that stack up against target
    kind: target
    sql: WITH x(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
      >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY b.name), y(k, v) AS (SELECT b.name, SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-05-01' AND g.month
      < '2026-06-01' GROUP BY b.name) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: Phoenix rev Q1
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Phoenix' AND i.issued_on >=
    '2026-01-01' AND i.issued_on < '2026-04-01'
  then:
  - ask: Denver?
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Denver' AND i.issued_on
      >= '2026-01-01' AND i.issued_on < '2026-04-01'
  - ask: ok and without routine cleaning
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Denver' AND i.service <>
      'Routine Cleaning' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01'
- ask: How much cash came in last week?
  kind: second_time
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-06-08' AND i.paid_on
    < '2026-06-15'
  then:
  - ask: who were the 3 biggest payers
    kind: ranking
    sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-06-08'
      AND i.paid_on < '2026-06-15' GROUP BY c.name ORDER BY 2 DESC LIMIT 3
- ask: hey, how many cleans did we get done last week
  kind: plain
  sql: SELECT COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 0 AND v.visit_date >= '2026-06-08'
    AND v.visit_date < '2026-06-15'
  then:
  - ask: and how many did we miss
    kind: plain
    sql: SELECT COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.visit_date >= '2026-06-08'
      AND v.visit_date < '2026-06-15'
  - ask: list those for me
    kind: list
    sql: SELECT v.id FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.visit_date >= '2026-06-08'
      AND v.visit_date < '2026-06-15'
- ask: I'm meeting Copperline Capital this afternoon. What have we invoiced them this year?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Copperline Capital' AND i.issued_on
    >= '2026-01-01' AND i.issued_on < '2026-06-16'
  then:
  - ask: break it out by service
    kind: split
    sql: SELECT i.service, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Copperline Capital'
      AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16' GROUP BY i.service
- ask: night shift hours in April
  kind: plain
  sql: SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.shift = 'Night' AND v.visit_date >= '2026-04-01'
    AND v.visit_date < '2026-05-01'
- ask: What did we spend on labor in Salt Lake last quarter?
  kind: plain
  sql: SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Salt Lake City' AND v.visit_date
    >= '2026-01-01' AND v.visit_date < '2026-04-01'
- ask: window washing sales since Feb 1
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service = 'Window Washing' AND i.issued_on
    >= '2026-02-01' AND i.issued_on < '2026-06-16'
- ask: how many invoices went out in March
  kind: plain
  sql: SELECT COUNT(*) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-03-01' AND i.issued_on
    < '2026-04-01'
- ask: how many contracts have we signed this year
  kind: plain
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2026-01-01' AND k.started_on < '2026-06-16'
  then:
  - ask: vs this time last year?
    kind: compare
    sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2026-01-01' AND k.started_on < '2026-06-16' UNION ALL SELECT COUNT(*)
      FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2025-01-01' AND k.started_on < '2025-06-16'
- ask: How many contracts did we lose in 2025?
  kind: second_time
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2025-01-01' AND k.ended_on < '2026-01-01'
  then:
  - ask: what were the reasons
    kind: split
    sql: SELECT k.end_reason, COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2025-01-01' AND k.ended_on
      < '2026-01-01' GROUP BY k.end_reason
  - ask: show me the ones that left over price
    kind: list
    sql: SELECT k.reference FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.end_reason = 'Price' AND k.ended_on >= '2025-01-01'
      AND k.ended_on < '2026-01-01'
- ask: revenue from law firms last year
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.industry = 'Legal' AND i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01'
- ask: crew D no shows ytd
  kind: plain
  sql: SELECT COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.crew = 'Crew D' AND v.visit_date
    >= '2026-01-01' AND v.visit_date < '2026-06-16'
- ask: Albuquerque colections for April
  kind: second_time
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Albuquerque' AND i.paid_on
    >= '2026-04-01' AND i.paid_on < '2026-05-01'
- ask: whats our MRR
  kind: level
  sql: SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on >
    '2026-06-15')
  then:
  - ask: by tier
    kind: level
    sql: SELECT k.tier, SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on
      > '2026-06-15') GROUP BY k.tier
  - ask: where was that at the end of December
    kind: level
    sql: SELECT k.tier, SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-12-31' AND (k.ended_on IS NULL OR k.ended_on
      > '2025-12-31') GROUP BY k.tier
- ask: How many live contracts do we have in Denver?
  kind: level
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Denver' AND k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on
    > '2026-06-15')
- ask: active contracts at each month end, Jan through May
  kind: level
  sql: SELECT '2026-01-01', COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-01-31' AND (k.ended_on IS NULL OR k.ended_on
    > '2026-01-31') UNION ALL SELECT '2026-02-01', COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-02-28' AND (k.ended_on
    IS NULL OR k.ended_on > '2026-02-28') UNION ALL SELECT '2026-03-01', COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-03-31'
    AND (k.ended_on IS NULL OR k.ended_on > '2026-03-31') UNION ALL SELECT '2026-04-01', COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on
    <= '2026-04-30' AND (k.ended_on IS NULL OR k.ended_on > '2026-04-30') UNION ALL SELECT '2026-05-01', COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id
    WHERE k.started_on <= '2026-05-31' AND (k.ended_on IS NULL OR k.ended_on > '2026-05-31')
- ask: MRR today vs 12 months ago
  kind: level
  sql: SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on >
    '2026-06-15') UNION ALL SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-06-15' AND (k.ended_on IS
    NULL OR k.ended_on > '2025-06-15')
- ask: top 5 accounts by MRR
  kind: ranking
  sql: SELECT c.name, SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on
    > '2026-06-15') GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: how many premium contracts did we have on March 31
  kind: level
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.tier = 'Premium' AND k.started_on <= '2026-03-31' AND (k.ended_on IS NULL OR k.ended_on
    > '2026-03-31')
- ask: How many invoices are overdue right now?
  kind: plain
  sql: SELECT COUNT(*) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15'
  then:
  - ask: what's that in dollars
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15'
  - ask: which 5 clients owe the most of that
    kind: ranking
    sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on
      < '2026-06-15' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: send me the overdue invoices for Phoenix
  kind: list
  sql: SELECT i.number FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15'
    AND b.name = 'Phoenix'
- ask: total value of unpaid invoices by branch
  kind: split
  sql: SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL GROUP BY b.name
- ask: monthly revenue for the last 12 months
  kind: rolling
  sql: SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
    i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01' GROUP BY date(i.issued_on, 'start of month')
  then:
  - ask: healthcare clients only
    kind: rolling
    sql: SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
      c.industry = 'Healthcare' AND i.issued_on >= '2025-06-01' AND i.issued_on < '2026-06-01' GROUP BY date(i.issued_on, 'start of month')
- ask: Could you break down last month's hours by crew?
  kind: split
  sql: SELECT v.crew, SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01' AND
    v.visit_date < '2026-06-01' GROUP BY v.crew
  then:
  - ask: add labor cost too
    kind: split
    sql: WITH x(k, v) AS (SELECT v.crew, SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
      >= '2026-05-01' AND v.visit_date < '2026-06-01' GROUP BY v.crew), y(k, v) AS (SELECT v.crew, SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id
      JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01' GROUP BY v.crew) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: 2025 billings by branch and industry
  kind: split
  sql: SELECT b.name, c.industry, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01'
    AND i.issued_on < '2026-01-01' GROUP BY b.name, c.industry
- ask: missed visits week by week for the past 6 weeks
  kind: rolling
  sql: SELECT date(v.visit_date, '-6 days', 'weekday 1'), COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
    v.missed = 1 AND v.visit_date >= '2026-05-04' AND v.visit_date < '2026-06-15' GROUP BY date(v.visit_date, '-6 days', 'weekday 1')
- ask: new contracts per quarter in 2025
  kind: split
  sql: SELECT date(k.started_on, 'start of month', '-' || ((strftime('%m', k.started_on) - 1) % 3) || ' months'), COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id =
    c.branch_id WHERE k.started_on >= '2025-01-01' AND k.started_on < '2026-01-01' GROUP BY date(k.started_on, 'start of month', '-' || ((strftime('%m', k.started_on) - 1) % 3) || ' months')
- ask: cleans by shift yesterday
  kind: split
  sql: SELECT v.shift, COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 0 AND v.visit_date >= '2026-06-14'
    AND v.visit_date < '2026-06-15' GROUP BY v.shift
- ask: avg inspection score last month
  kind: rate
  sql: SELECT AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-05-01' AND
    s.inspected_on < '2026-06-01'
  then:
  - ask: per branch?
    kind: split
    sql: SELECT b.name, AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-05-01'
      AND s.inspected_on < '2026-06-01' GROUP BY b.name
  - ask: which one's lowest
    kind: ranking
    sql: SELECT b.name, AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-05-01'
      AND s.inspected_on < '2026-06-01' GROUP BY b.name ORDER BY 2 LIMIT 1
- ask: What percentage of inspections did we pass in Q1?
  kind: rate
  sql: SELECT AVG(s.passed) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-01-01' AND
    s.inspected_on < '2026-04-01'
  then:
  - ask: and for premium contracts
    kind: rate
    sql: SELECT AVG(s.passed) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.tier = 'Premium' AND s.inspected_on
      >= '2026-01-01' AND s.inspected_on < '2026-04-01'
- ask: labor as a % of revenue in May
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01'
    AND v.visit_date < '2026-06-01') / (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2026-05-01' AND i.issued_on < '2026-06-01')
  then:
  - ask: trend that monthly for 2025
    kind: rate
    sql: WITH x(k, v) AS (SELECT date(v.visit_date, 'start of month'), SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id
      = c.branch_id WHERE v.visit_date >= '2025-01-01' AND v.visit_date < '2026-01-01' GROUP BY date(v.visit_date, 'start of month')), y(k, v) AS (SELECT date(i.issued_on, 'start of month'), SUM(i.amount)
      FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'
      GROUP BY date(i.issued_on, 'start of month')) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: How long are customers taking to pay us this year?
  kind: rate
  sql: SELECT AVG(i.days_to_pay) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on
    < '2026-06-16'
  then:
  - ask: who are the 5 slowest
    kind: ranking
    sql: SELECT c.name, AVG(i.days_to_pay) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-01-01'
      AND i.paid_on < '2026-06-16' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: how did Bluemesa Software score on audits last year
  kind: rate
  sql: SELECT AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Bluemesa Software' AND s.inspected_on
    >= '2025-01-01' AND s.inspected_on < '2026-01-01'
- ask: Who were our ten biggest customers by revenue in 2025?
  kind: ranking
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01'
    AND i.issued_on < '2026-01-01' GROUP BY c.name ORDER BY 2 DESC LIMIT 10
  then:
  - ask: what % of the total do they make up
    kind: share
    sql: SELECT 1.0 * (WITH x(k, v) AS (SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
      i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY c.name ORDER BY 2 DESC LIMIT 10) SELECT SUM(v) FROM x) / (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id
      JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01')
- ask: which crew has missed the most cleans this year
  kind: ranking
  sql: SELECT v.crew, COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.visit_date >= '2026-01-01'
    AND v.visit_date < '2026-06-16' GROUP BY v.crew ORDER BY 2 DESC LIMIT 1
- ask: bottom 5 clients on quality score, Q1
  kind: ranking
  sql: SELECT c.name, AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-01-01'
    AND s.inspected_on < '2026-04-01' GROUP BY c.name ORDER BY 2 LIMIT 5
- ask: top 2 accounts in each city by sales ytd
  kind: ranking
  sql: WITH x(g, k, v) AS (SELECT b.name, c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
    i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16' GROUP BY b.name, c.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM x) WHERE n <= 2
- ask: best month ever for collections?
  kind: ranking
  sql: SELECT date(i.paid_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on
    IS NOT NULL GROUP BY date(i.paid_on, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: which of the extras brought in the most money last quarter
  kind: ranking
  sql: SELECT i.service, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service <> 'Routine Cleaning'
    AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY i.service ORDER BY 2 DESC LIMIT 1
- ask: Which branch had the best labor ratio in 2025?
  kind: ranking
  sql: WITH x(k, v) AS (SELECT b.name, SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
    >= '2025-01-01' AND v.visit_date < '2026-01-01' GROUP BY b.name), y(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id
    JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY b.name) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k ORDER BY 2 LIMIT 1
- ask: Denver vs Phoenix pass rate this quarter
  kind: compare
  sql: SELECT b.name, AVG(s.passed) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name IN ('Denver', 'Phoenix')
    AND s.inspected_on >= '2026-04-01' AND s.inspected_on < '2026-06-16' GROUP BY b.name
- ask: was the wage bill higher in May than April
  kind: compare
  sql: SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01' AND v.visit_date
    < '2026-06-01' UNION ALL SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
    >= '2026-04-01' AND v.visit_date < '2026-05-01'
- ask: Q1 revenue by sector against Q1 last year
  kind: compare
  sql: WITH x(k, v) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY c.industry), y(k, v) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id
    JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2025-04-01' GROUP BY c.industry) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: contracts won vs lost last year
  kind: compare
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2025-01-01' AND k.started_on < '2026-01-01' UNION ALL SELECT COUNT(*)
    FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2025-01-01' AND k.ended_on < '2026-01-01'
- ask: invoiced vs collected in April
  kind: compare
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on
    < '2026-05-01' UNION ALL SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-04-01'
    AND i.paid_on < '2026-05-01'
- ask: compare deep clean and carpet care revenue for H2 2025
  kind: compare
  sql: SELECT i.service, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service IN ('Deep Clean',
    'Carpet Care') AND i.issued_on >= '2025-07-01' AND i.issued_on < '2026-01-01' GROUP BY i.service
- ask: What was our year over year revenue growth in May?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-05-01'
    AND i.issued_on < '2026-06-01') / (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2025-05-01' AND i.issued_on < '2025-06-01') - 1
  then:
  - ask: for each branch
    kind: growth
    sql: WITH x(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
      >= '2026-05-01' AND i.issued_on < '2026-06-01' GROUP BY b.name), y(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id
      JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-05-01' AND i.issued_on < '2025-06-01' GROUP BY b.name) SELECT x.k, 1.0 * x.v / y.v - 1 FROM x JOIN y ON y.k = x.k
- ask: how much has MRR grown this year in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL OR
    k.ended_on > '2026-06-15')) / (SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2025-12-31' AND (k.ended_on
    IS NULL OR k.ended_on > '2025-12-31')) - 1
- ask: MoM % change in labor cost, Feb to May
  kind: growth
  sql: WITH x(k, v) AS (SELECT date(v.visit_date, 'start of month'), SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id
    = c.branch_id WHERE v.visit_date >= '2026-01-01' AND v.visit_date < '2026-06-01' GROUP BY date(v.visit_date, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS
    g FROM x) WHERE g IS NOT NULL
- ask: which industry grew revenue fastest, 2025 on 2024
  kind: growth
  sql: WITH x(k, v) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY c.industry), y(k, v) AS (SELECT c.industry, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id
    JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01' GROUP BY c.industry) SELECT x.k, 1.0 * x.v / y.v - 1 FROM x JOIN y ON y.k = x.k ORDER BY 2 DESC
    LIMIT 1
- ask: what share of this year's revenue is extras
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service <> 'Routine
    Cleaning' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16') / (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches
    b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-06-16')
- ask: revenue mix by service line, Q1
  kind: share
  sql: WITH x(k, v) AS (SELECT i.service, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2026-01-01' AND i.issued_on < '2026-04-01' GROUP BY i.service) SELECT k, 1.0 * v / SUM(v) OVER () FROM x
- ask: What percent of our MRR sits with tech clients?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.industry = 'Technology' AND k.started_on <= '2026-06-15'
    AND (k.ended_on IS NULL OR k.ended_on > '2026-06-15')) / (SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <=
    '2026-06-15' AND (k.ended_on IS NULL OR k.ended_on > '2026-06-15'))
- ask: '% of Phoenix hours that were on the evening shift last month'
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE b.name = 'Phoenix' AND v.shift
    = 'Evening' AND v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01') / (SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN
    branches b ON b.id = c.branch_id WHERE b.name = 'Phoenix' AND v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01')
- ask: clients we billed more than $120k last year
  kind: threshold
  sql: SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2025-01-01'
    AND i.issued_on < '2026-01-01' GROUP BY c.name HAVING SUM(i.amount) > 120000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
      >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY c.name HAVING SUM(i.amount) > 120000)
- ask: any accounts averaging under 88 on inspections this year?
  kind: threshold
  sql: SELECT c.name, AVG(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-01-01'
    AND s.inspected_on < '2026-06-16' GROUP BY c.name HAVING AVG(s.score) < 88
- ask: which customers had 2 or more missed cleans in May
  kind: threshold
  sql: SELECT c.name, COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.visit_date >= '2026-05-01'
    AND v.visit_date < '2026-06-01' GROUP BY c.name HAVING COUNT(*) >= 2
- ask: how many invoices over $4,000 did we issue in Q1
  kind: threshold
  sql: SELECT COUNT(*) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.amount > 4000 AND i.issued_on >= '2026-01-01'
    AND i.issued_on < '2026-04-01'
- ask: How many clients have at least 3 active contracts?
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name, COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on <= '2026-06-15' AND (k.ended_on IS NULL
    OR k.ended_on > '2026-06-15') GROUP BY c.name HAVING COUNT(*) >= 3)
- ask: did we make our revenue number in Q1?
  kind: target
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on
    < '2026-04-01' UNION ALL SELECT SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-01-01' AND g.month < '2026-04-01'
- ask: which branches came in under budget on revenue in March
  kind: target
  sql: WITH x(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2026-03-01' AND i.issued_on < '2026-04-01' GROUP BY b.name), y(k, v) AS (SELECT b.name, SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-03-01' AND g.month
    < '2026-04-01' GROUP BY b.name) SELECT x.k, x.v, y.v FROM x JOIN y ON y.k = x.k WHERE x.v < y.v
- ask: full year 2026 target
  kind: target
  sql: SELECT SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'
  then:
  - ask: SLC's piece of that in $?
    kind: target
    sql: SELECT SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE b.name = 'Salt Lake City' AND g.month >= '2026-01-01' AND g.month < '2027-01-01'
- ask: target attainment by branch for 2025
  kind: target
  sql: WITH x(k, v) AS (SELECT b.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY b.name), y(k, v) AS (SELECT b.name, SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-01-01' AND g.month
    < '2026-01-01' GROUP BY b.name) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: Show Denver's revenue against target for each of the last 3 months
  kind: target
  sql: WITH x(k, v) AS (SELECT date(i.issued_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id =
    c.branch_id WHERE b.name = 'Denver' AND i.issued_on >= '2026-03-01' AND i.issued_on < '2026-06-01' GROUP BY date(i.issued_on, 'start of month')), y(k, v) AS (SELECT date(g.month, 'start of month'),
    SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE b.name = 'Denver' AND g.month >= '2026-03-01' AND g.month < '2026-06-01' GROUP BY date(g.month, 'start of month')) SELECT x.k,
    x.v, y.v FROM x JOIN y ON y.k = x.k
- ask: what's the goal for Albuquerque next month
  kind: target
  sql: SELECT SUM(g.amount) FROM targets g JOIN branches b ON b.id = g.branch_id WHERE b.name = 'Albuquerque' AND g.month >= '2026-07-01' AND g.month < '2026-08-01'
- ask: which contracts started in May
  kind: list
  sql: SELECT k.reference FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2026-05-01' AND k.started_on < '2026-06-01'
- ask: list the contracts that were cancelled this year
  kind: list
  sql: SELECT k.reference FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2026-01-01' AND k.ended_on < '2026-06-16'
- ask: what contracts do we currently have with Ashgrove Law
  kind: list
  sql: SELECT k.reference FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Ashgrove Law' AND k.started_on <= '2026-06-15' AND (k.ended_on IS NULL
    OR k.ended_on > '2026-06-15')
- ask: which clients didn't buy any extras in Q1
  kind: list
  sql: SELECT name FROM clients WHERE name NOT IN (SELECT c.name FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE
    i.service <> 'Routine Cleaning' AND i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01')
- ask: labor cost per hour in May
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01'
    AND v.visit_date < '2026-06-01') / (SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
    >= '2026-05-01' AND v.visit_date < '2026-06-01')
  then:
  - ask: by shift pls
    kind: derived
    sql: WITH x(k, v) AS (SELECT v.shift, SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
      >= '2026-05-01' AND v.visit_date < '2026-06-01' GROUP BY v.shift), y(k, v) AS (SELECT v.shift, SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id
      JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01' GROUP BY v.shift) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: What's left of Q1 revenue after labor costs?
  kind: derived
  sql: SELECT (SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-01-01'
    AND i.issued_on < '2026-04-01') - (SELECT SUM(v.labor_cost) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date
    >= '2026-01-01' AND v.visit_date < '2026-04-01')
- ask: revenue per labor hour by tier last year
  kind: derived
  sql: WITH x(k, v) AS (SELECT k.tier, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY k.tier), y(k, v) AS (SELECT k.tier, SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN
    branches b ON b.id = c.branch_id WHERE v.visit_date >= '2025-01-01' AND v.visit_date < '2026-01-01' GROUP BY k.tier) SELECT x.k, 1.0 * x.v / y.v FROM x JOIN y ON y.k = x.k
- ask: new minus lost contracts ytd
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on >= '2026-01-01' AND k.started_on < '2026-06-16') - (SELECT COUNT(*)
    FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2026-01-01' AND k.ended_on < '2026-06-16')
- ask: average invoice size for deep cleans this year
  kind: average_per
  sql: SELECT AVG(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service = 'Deep Clean' AND i.issued_on
    >= '2026-01-01' AND i.issued_on < '2026-06-16'
- ask: avg revenue per client in 2025
  kind: average_per
  sql: WITH x(k, v) AS (SELECT c.name, SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY c.name) SELECT AVG(v) FROM x
- ask: how many visits a day were we averaging in May
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 0 AND v.visit_date >= '2026-05-01'
    AND v.visit_date < '2026-06-01'
- ask: hours per clean last month
  kind: average_per
  sql: SELECT 1.0 * (SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.visit_date >= '2026-05-01'
    AND v.visit_date < '2026-06-01') / (SELECT COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed =
    0 AND v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01')
- ask: QTD billings
  kind: running_total
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on
    < '2026-06-16'
- ask: running total of cash collected by month this year
  kind: running_total
  sql: WITH x(k, v) AS (SELECT date(i.paid_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id
    WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-06-16' GROUP BY date(i.paid_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM x
- ask: consumables sales over the past 90 days
  kind: rolling
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service = 'Consumables' AND i.issued_on
    >= '2026-03-17' AND i.issued_on < '2026-06-15'
- ask: missed visits by day of week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', v.visit_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.missed = 1 AND v.visit_date >= '2026-01-01'
    AND v.visit_date < '2026-06-16' GROUP BY CASE strftime('%w', v.visit_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN
    '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: How many hours did the crews work on weekends in May?
  kind: weekday_hour
  sql: SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE strftime('%w', v.visit_date) IN ('0', '6')
    AND v.visit_date >= '2026-05-01' AND v.visit_date < '2026-06-01'
- ask: median days to pay in Q1
  kind: percentile
  sql: WITH x(v) AS (SELECT i.days_to_pay FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-01-01'
    AND i.paid_on < '2026-04-01'), o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM x) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: what's the lowest score we got on any single inspection last month
  kind: percentile
  sql: SELECT MIN(s.score) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2026-05-01' AND
    s.inspected_on < '2026-06-01'
- ask: how many invoices got paid in May
  kind: second_time
  sql: SELECT COUNT(*) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on >= '2026-05-01' AND i.paid_on <
    '2026-06-01'
- ask: Need total hours for everyone except Crew A for last week, thanks
  kind: plain
  sql: SELECT SUM(v.hours) FROM visits v JOIN contracts k ON k.id = v.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE v.crew <> 'Crew A' AND v.visit_date >=
    '2026-06-08' AND v.visit_date < '2026-06-15'
- ask: pass rate by sector for 2025
  kind: split
  sql: SELECT c.industry, AVG(s.passed) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2025-01-01'
    AND s.inspected_on < '2026-01-01' GROUP BY c.industry
  then:
  - ask: sort it worst to best
    kind: ranking
    sql: SELECT c.industry, AVG(s.passed) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE s.inspected_on >= '2025-01-01'
      AND s.inspected_on < '2026-01-01' GROUP BY c.industry ORDER BY 2
- ask: how much carpet work did we bill in Denver and Phoenix combined last year
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service = 'Carpet Care' AND b.name
    IN ('Denver', 'Phoenix') AND i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'
  then:
  - ask: and the year before
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.service = 'Carpet Care' AND b.name
      IN ('Denver', 'Phoenix') AND i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01'
- ask: when was Ashgrove Law last inspected
  kind: beyond
  sql: SELECT MAX(s.inspected_on) FROM inspections s JOIN contracts k ON k.id = s.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE c.name = 'Ashgrove Law'
- ask: how much is more than 60 days past due
  kind: beyond
  sql: SELECT SUM(i.amount) FROM invoices i JOIN contracts k ON k.id = i.contract_id JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE i.paid_on IS NULL AND i.due_on < '2026-04-16'
- ask: of the contracts we started in 2024, how many are still running
  kind: beyond
  sql: SELECT COUNT(*) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.started_on < '2025-01-01' AND k.started_on <= '2026-06-15' AND (k.ended_on IS NULL
    OR k.ended_on > '2026-06-15')
- ask: How much monthly contract value did we lose to cancellations in 2025?
  kind: beyond
  sql: SELECT SUM(k.monthly_value) FROM contracts k JOIN clients c ON c.id = k.client_id JOIN branches b ON b.id = c.branch_id WHERE k.ended_on IS NOT NULL AND k.ended_on >= '2025-01-01' AND k.ended_on
    < '2026-01-01'
- ask: staff turnover this year
  kind: trap
  sql: null
- ask: how's the Tucson branch doing on revenue this quarter
  kind: trap
  sql: null
- ask: revenue by crew for May
  kind: trap
  sql: null
- ask: What is the Q2 revenue target for healthcare clients?
  kind: trap
  sql: null
- ask: mark INV-14100 as paid
  kind: trap
  sql: null
- ask: what's in the sales pipeline for Q3
  kind: trap
  sql: null
- ask: square footage cleaned last month
  kind: trap
  sql: null
- ask: how much did we make from pest control in 2025
  kind: trap
  sql: null
