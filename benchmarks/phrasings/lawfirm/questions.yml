# Model-labelled.
today: 2025-12-05
cases:
- ask: What did we bill in November?
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-11-01' AND b.issued_date < '2025-12-01'
  then:
  - ask: and how much came in, cash-wise
    kind: second_time
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2025-11-01' AND b.paid_date < '2025-12-01'
  - ask: Reading office only
    kind: second_time
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2025-11-01' AND b.paid_date < '2025-12-01'
      AND m.office = 'Reading'
- ask: I'm reading the board pack and need fees for last quarter
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date < '2025-10-01'
  then:
  - ask: how much of that was Tax, in pounds
    kind: plain
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date <
      '2025-10-01' AND m.practice = 'Tax'
  - ask: and as a percentage?
    kind: share
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date
      >= '2025-07-01' AND b.issued_date < '2025-10-01' AND m.practice = 'Tax') AS t0 JOIN (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id
      WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date < '2025-10-01') AS t1
- ask: hours partners spent in court last FY
  kind: plain
  sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2024-07-01' AND e.work_date
    < '2025-07-01' AND l.grade = 'Partner' AND e.activity = 'Court'
  then:
  - ask: everyone except partners
    kind: plain
    sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2024-07-01' AND
      e.work_date < '2025-07-01' AND l.grade <> 'Partner' AND e.activity = 'Court'
- ask: chargable hours for Lawyer 23 in Oct
  kind: plain
  sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >=
    '2025-10-01' AND e.work_date < '2025-11-01' AND l.name = 'Lawyer 23'
  then:
  - ask: including non-billable
    kind: plain
    sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-10-01' AND
      e.work_date < '2025-11-01' AND l.name = 'Lawyer 23'
- ask: how many cases did we lose last year
  kind: plain
  sql: SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' AND m.outcome = 'Lost'
  then:
  - ask: and settle?
    kind: plain
    sql: SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' AND m.outcome = 'Settled'
- ask: fees in calendar 2024
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-01-01' AND b.issued_date < '2025-01-01'
  then:
  - ask: and FY24?
    kind: plain
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2023-07-01' AND b.issued_date <
      '2024-07-01'
- ask: how much does Bluefield Holdings owe us
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' AND c.name = 'Bluefield Holdings'
  then:
  - ask: how much of it is past due, in £
    kind: plain
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' AND c.name = 'Bluefield Holdings' AND b.status =
      'outstanding' AND b.due_date < '2025-12-05'
- ask: public sector billings since the start of September
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-09-01' AND b.issued_date < '2025-12-06'
    AND c.sector = 'Public'
  then:
  - ask: and all the other sectors together
    kind: plain
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-09-01' AND b.issued_date <
      '2025-12-06' AND c.sector <> 'Public'
- ask: fees for the three months to 31 October
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-08-01' AND b.issued_date < '2025-11-01'
- ask: hours recorded last quarter other than travel and meetings
  kind: plain
  sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-07-01' AND e.work_date
    < '2025-10-01' AND e.activity NOT IN ('Travel', 'Meeting')
- ask: Londn corp fees the quarter before last
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-04-01' AND b.issued_date < '2025-07-01'
    AND m.office = 'London' AND m.practice = 'Corporate'
- ask: fees by dept this FY
  kind: split
  sql: SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND
    b.issued_date < '2025-12-06' GROUP BY k0
  then:
  - ask: without London
    kind: split
    sql: SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND
      b.issued_date < '2025-12-06' AND m.office <> 'London' GROUP BY k0
  - ask: actually only London
    kind: split
    sql: SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND
      b.issued_date < '2025-12-06' AND m.office = 'London' GROUP BY k0
  - ask: by sector instead
    kind: split
    sql: SELECT c.sector AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND
      b.issued_date < '2025-12-06' AND m.office = 'London' GROUP BY k0
- ask: where did trainee hours go last quarter, by activity
  kind: split
  sql: SELECT e.activity AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >=
    '2025-07-01' AND e.work_date < '2025-10-01' AND l.grade = 'Trainee' GROUP BY k0
- ask: instructions per office last quarter - show each one
  kind: split
  sql: SELECT m.office AS k0, COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-07-01' AND m.opened_date < '2025-10-01' GROUP BY k0
- ask: overdue receivables by practice area
  kind: split
  sql: SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' AND b.status = 'outstanding' AND
    b.due_date < '2025-12-05' GROUP BY k0
- ask: quarterly real estate billings for FY25
  kind: split
  sql: SELECT date(b.issued_date, 'start of month', '-' || ((CAST(strftime('%m', b.issued_date) AS INTEGER) + 5) % 3) || ' months') AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id
    JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' AND m.practice = 'Property' GROUP BY k0
- ask: our 10 largest clients by fees last year
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
    AND b.issued_date < '2025-07-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 10
  then:
  - ask: for employment work
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
      AND b.issued_date < '2025-07-01' AND m.practice = 'Employment' GROUP BY k0) AS r ORDER BY v DESC LIMIT 10
  - ask: just the top 3
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
      AND b.issued_date < '2025-07-01' AND m.practice = 'Employment' GROUP BY k0) AS r ORDER BY v DESC LIMIT 3
- ask: which client owes us the most
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' GROUP BY k0) AS r ORDER
    BY v DESC LIMIT 1
  then:
  - ask: counting only overdue bills, top 5
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' AND b.status = 'outstanding'
      AND b.due_date < '2025-12-05' GROUP BY k0) AS r ORDER BY v DESC LIMIT 5
- ask: 5 slowest paying clients last year
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, AVG(julianday(b.paid_date) - julianday(b.issued_date)) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.paid_date
    >= '2024-07-01' AND b.paid_date < '2025-07-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 5
  then:
  - ask: and the 5 quickest
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, AVG(julianday(b.paid_date) - julianday(b.issued_date)) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.paid_date
      >= '2024-07-01' AND b.paid_date < '2025-07-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 5
- ask: which associate logged the fewest billable hours last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT l.name AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable
    = 1 AND e.work_date >= '2025-07-01' AND e.work_date < '2025-10-01' AND l.grade = 'Associate' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
- ask: top two fee earners in each grade by billables this year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT l.grade AS k0, l.name AS k1, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id
    JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >= '2025-07-01' AND e.work_date < '2025-12-06' GROUP BY k0, k1) AS t) AS u WHERE n
    <= 2
- ask: which office was best on time to close in FY25
  kind: ranking
  sql: SELECT * FROM (SELECT m.office AS k0, AVG(m.days_open) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' GROUP BY k0) AS
    r ORDER BY v ASC LIMIT 1
  then:
  - ask: and worst
    kind: ranking
    sql: SELECT * FROM (SELECT m.office AS k0, AVG(m.days_open) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' GROUP BY k0)
      AS r ORDER BY v DESC LIMIT 1
- ask: did Leeds bill more than Bath last quarter?
  kind: compare
  sql: SELECT m.office AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date
    < '2025-10-01' AND m.office IN ('Leeds', 'Bath') GROUP BY k0
  then:
  - ask: and last year?
    kind: compare
    sql: SELECT m.office AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND
      b.issued_date < '2025-07-01' AND m.office IN ('Leeds', 'Bath') GROUP BY k0
- ask: Was utilisation better in Nov than in Oct
  kind: compare
  sql: SELECT SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date
    >= '2025-11-01' AND e.work_date < '2025-12-01' UNION ALL SELECT SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id =
    m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-10-01' AND e.work_date < '2025-11-01'
  then:
  - ask: by grade
    kind: compare
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT l.grade AS k0, SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id
      JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-11-01' AND e.work_date < '2025-12-01' GROUP BY k0) AS t0 JOIN (SELECT l.grade AS k0, SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM
      matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-10-01' AND e.work_date < '2025-11-01' GROUP
      BY k0) AS t1 ON t1.k0 = t0.k0
- ask: fees so far this quarter against the same stage a year ago
  kind: compare
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-10-01' AND b.issued_date < '2025-12-06'
    UNION ALL SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-10-01' AND b.issued_date
    < '2024-12-06'
- ask: Q1 new matters vs Q1 last year
  kind: compare
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-07-01' AND m.opened_date < '2025-10-01' UNION ALL SELECT COUNT(*) AS v FROM matters m JOIN clients
    c ON c.id = m.client_id WHERE m.opened_date >= '2024-07-01' AND m.opened_date < '2024-10-01'
  then:
  - ask: and vs the quarter right before it?
    kind: compare
    sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-07-01' AND m.opened_date < '2025-10-01' UNION ALL SELECT COUNT(*) AS v FROM matters m JOIN
      clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-04-01' AND m.opened_date < '2025-07-01'
- ask: did we collect as much as we billed in October?
  kind: second_time
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2025-10-01' AND b.paid_date < '2025-11-01'
    UNION ALL SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-10-01' AND b.issued_date
    < '2025-11-01'
  then:
  - ask: by office
    kind: second_time
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT m.office AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date
      >= '2025-10-01' AND b.paid_date < '2025-11-01' GROUP BY k0) AS t0 JOIN (SELECT m.office AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id =
      m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-10-01' AND b.issued_date < '2025-11-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: what fraction of Corporate fees came from energy clients last year
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >=
    '2024-07-01' AND b.issued_date < '2025-07-01' AND m.practice = 'Corporate' AND c.sector = 'Energy') AS t0 JOIN (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills
    b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' AND m.practice = 'Corporate') AS t1
- ask: each office's share of billable hours this year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT m.office AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers
    l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >= '2025-07-01' AND e.work_date < '2025-12-06' GROUP BY k0) AS t
  then:
  - ask: seniors only
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT m.office AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers
      l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >= '2025-07-01' AND e.work_date < '2025-12-06' AND l.grade IN ('Partner', 'Counsel') GROUP BY k0) AS t
- ask: what % of our debtors is overdue
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding' AND b.status =
    'outstanding' AND b.due_date < '2025-12-05') AS t0 JOIN (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'outstanding')
    AS t1
- ask: '% of WIP sitting outside London'
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances) AND m.office <> 'London') AS t0 JOIN (SELECT SUM(m.amount)
    AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances)) AS t1
- ask: what percentage of the matters we closed last year were settled
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' AND m.outcome
    = 'Settled') AS t0 JOIN (SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01') AS t1
- ask: clients we billed north of £60k last year
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
    AND b.issued_date < '2025-07-01' GROUP BY k0) AS h WHERE v > 60000
  then:
  - ask: how many is that?
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND
      b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS h WHERE v > 60000) AS n
- ask: how many bills over £5k went out last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date < '2025-10-01'
    AND b.amount > 5000
  then:
  - ask: what did they add up to
    kind: threshold
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date <
      '2025-10-01' AND b.amount > 5000
- ask: lawyers under 75% utilisation last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT l.name AS k0, SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id
    = e.lawyer_id WHERE e.work_date >= '2025-07-01' AND e.work_date < '2025-10-01' GROUP BY k0) AS h WHERE v < 0.75
- ask: how many of the matters closed last year took more than 180 days
  kind: threshold
  sql: SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' AND m.days_open > 180
  then:
  - ask: and within 60 days?
    kind: threshold
    sql: SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01' AND m.days_open <= 60
- ask: which clients have no fewer than 5 live matters
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS k0, COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date <= '2025-12-05' AND (m.closed_date IS NULL OR m.closed_date > '2025-12-05')
    GROUP BY k0) AS h WHERE v >= 5
- ask: average billable hours per lawyer in November
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT l.name AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id
    WHERE e.billable = 1 AND e.work_date >= '2025-11-01' AND e.work_date < '2025-12-01' GROUP BY k0) AS t
  then:
  - ask: just partners
    kind: average_per
    sql: SELECT AVG(v) AS v FROM (SELECT l.name AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id
      WHERE e.billable = 1 AND e.work_date >= '2025-11-01' AND e.work_date < '2025-12-01' AND l.grade = 'Partner' GROUP BY k0) AS t
- ask: what did we bill a month on average last year
  kind: average_per
  sql: SELECT v / 12.0 AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
    AND b.issued_date < '2025-07-01') AS t
  then:
  - ask: per quarter?
    kind: average_per
    sql: SELECT v / 4.0 AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
      AND b.issued_date < '2025-07-01') AS t
- ask: avg fees per matter last quarter
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT m.ref AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date
    >= '2025-07-01' AND b.issued_date < '2025-10-01' GROUP BY k0) AS t
- ask: non-billable hours by grade last month
  kind: derived
  sql: SELECT l.grade AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 0 AND
    e.work_date >= '2025-11-01' AND e.work_date < '2025-12-01' GROUP BY k0
- ask: effective rate on Family work this year
  kind: derived
  sql: SELECT SUM(e.value) / SUM(e.hours * e.billable) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date
    >= '2025-07-01' AND e.work_date < '2025-12-06' AND m.practice = 'Family'
  then:
  - ask: excluding trainees
    kind: derived
    sql: SELECT SUM(e.value) / SUM(e.hours * e.billable) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date
      >= '2025-07-01' AND e.work_date < '2025-12-06' AND m.practice = 'Family' AND l.grade <> 'Trainee'
- ask: WIP movement in October by office
  kind: derived
  sql: SELECT t0.k0, t0.v - t1.v AS v FROM (SELECT m.office AS k0, SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date >= '2025-10-01'
    AND balance_date < '2025-11-01') GROUP BY k0) AS t0 JOIN (SELECT m.office AS k0, SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date
    >= '2025-09-01' AND balance_date < '2025-10-01') GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: FYTD collections
  kind: running_total
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2025-07-01' AND b.paid_date < '2025-12-06'
  then:
  - ask: are we ahead of last year?
    kind: running_total
    sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2025-07-01' AND b.paid_date < '2025-12-06'
      UNION ALL SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2024-07-01' AND b.paid_date <
      '2024-12-06'
- ask: show fees building up month by month over last year, cumulative
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(b.issued_date, 'start of month') AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id =
    m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS t
  then:
  - ask: regional offices only
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(b.issued_date, 'start of month') AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id
      = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' AND m.office <> 'London' GROUP BY k0) AS t
- ask: TTM fees by office
  kind: rolling
  sql: SELECT m.office AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-12-01' AND b.issued_date
    < '2025-12-01' GROUP BY k0
- ask: instructions in the last 60 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-10-06' AND m.opened_date < '2025-12-05'
  then:
  - ask: 90?
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-09-06' AND m.opened_date < '2025-12-05'
- ask: three month moving average of cash collected during FY25
  kind: rolling
  sql: SELECT k0, v FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS v FROM (SELECT date(b.paid_date, 'start of month') AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id
    JOIN bills b ON b.matter_id = m.id WHERE b.status = 'paid' AND b.paid_date >= '2024-05-01' AND b.paid_date < '2025-07-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2024-07-01'
- ask: fee growth FY25 over FY24
  kind: growth
  sql: SELECT 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date
    >= '2024-07-01' AND b.issued_date < '2025-07-01') AS t0 JOIN (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft'
    AND b.issued_date >= '2023-07-01' AND b.issued_date < '2024-07-01') AS t1
  then:
  - ask: by practice
    kind: growth
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status
      <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS t0 JOIN (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id
      JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2023-07-01' AND b.issued_date < '2024-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: which grew the least
    kind: growth
    sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id
      WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS t0 JOIN (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id
      = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2023-07-01' AND b.issued_date < '2024-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v ASC
      LIMIT 1
- ask: m/m growth in billables for the last 3 months
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(e.work_date, 'start of month') AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id
    JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >= '2025-08-01' AND e.work_date < '2025-12-01' GROUP BY k0) AS t) AS u WHERE k0 >=
    '2025-09-01'
- ask: how much has WIP grown year on year as of November, in %
  kind: growth
  sql: SELECT 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date >= '2025-11-01' AND balance_date
    < '2025-12-01')) AS t0 JOIN (SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date >= '2024-11-01' AND balance_date < '2024-12-01'))
    AS t1
- ask: what's our WIP
  kind: level
  sql: SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances)
  then:
  - ask: for Tax in Leeds
    kind: level
    sql: SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances) AND m.practice = 'Tax' AND m.office = 'Leeds'
  - ask: at the end of last financial year?
    kind: level
    sql: SELECT SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date >= '2024-07-01' AND balance_date < '2025-07-01') AND m.practice
      = 'Tax' AND m.office = 'Leeds'
- ask: work in progress by month, last 6 months
  kind: level
  sql: SELECT date(balance_date, 'start of month') AS k0, SUM(m.amount) AS v FROM wip_balances m WHERE balance_date IN (SELECT MAX(balance_date) FROM wip_balances WHERE balance_date >= '2025-06-01' AND
    balance_date < '2025-12-01' GROUP BY date(balance_date, 'start of month')) GROUP BY k0
- ask: caseload by office today vs end of June
  kind: level
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT m.office AS k0, COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date <= '2025-12-05' AND (m.closed_date IS NULL OR m.closed_date
    > '2025-12-05') GROUP BY k0) AS t0 JOIN (SELECT m.office AS k0, COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date <= '2025-06-30' AND (m.closed_date IS NULL OR m.closed_date
    > '2025-06-30') GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: how many matters were open at the end of September
  kind: level
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date <= '2025-09-30' AND (m.closed_date IS NULL OR m.closed_date > '2025-09-30')
- ask: how many matters were opened in September
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-09-01' AND m.opened_date < '2025-10-01'
  then:
  - ask: and closed
    kind: second_time
    sql: SELECT COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2025-09-01' AND m.closed_date < '2025-10-01'
- ask: median bill size by office last year
  kind: percentile
  sql: SELECT k0, SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT k0, x, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT m.office AS
    k0, b.amount AS x FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01'
    AND b.amount IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: what was our biggest bill last month, the amount
  kind: percentile
  sql: SELECT MAX(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-11-01' AND b.issued_date < '2025-12-01'
  then:
  - ask: smallest?
    kind: percentile
    sql: SELECT MIN(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-11-01' AND b.issued_date <
      '2025-12-01'
- ask: p90 days to pay for retail clients this year
  kind: percentile
  sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT julianday(b.paid_date) - julianday(b.issued_date)
    AS x FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.paid_date >= '2025-07-01' AND b.paid_date < '2025-12-06' AND c.sector = 'Retail' AND julianday(b.paid_date)
    - julianday(b.issued_date) IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1
- ask: were we over or under budget last quarter
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-07-01' AND b.issued_date < '2025-10-01'
    UNION ALL SELECT SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2025-07-01' AND m.month < '2025-10-01'
  then:
  - ask: each department?
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date
      >= '2025-07-01' AND b.issued_date < '2025-10-01' GROUP BY k0) AS t0 JOIN (SELECT m.practice AS k0, SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2025-07-01' AND m.month < '2025-10-01' GROUP
      BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: and each office?
    kind: trap
    sql: null
- ask: Employment budget for H2 FY26
  kind: target
  sql: SELECT SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2026-01-01' AND m.month < '2026-07-01' AND m.practice = 'Employment'
- ask: fee budget this quarter
  kind: target
  sql: SELECT SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2025-10-01' AND m.month < '2026-01-01'
  then:
  - ask: and the whole of FY26
    kind: target
    sql: SELECT SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2025-07-01' AND m.month < '2026-07-01'
- ask: practices below 100% attainment last year
  kind: target
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT m.practice AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE
    b.status <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS t0 JOIN (SELECT m.practice AS k0, SUM(m.amount) AS v FROM budgets m WHERE m.month >= '2024-07-01'
    AND m.month < '2025-07-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS h WHERE v < 1
- ask: win rate by practice FY25
  kind: rate
  sql: SELECT m.practice AS k0, 1.0 * SUM(m.outcome = 'Won') / COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01'
    GROUP BY k0
  then:
  - ask: leave out Family
    kind: rate
    sql: SELECT m.practice AS k0, 1.0 * SUM(m.outcome = 'Won') / COUNT(m.closed_date) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2024-07-01' AND m.closed_date < '2025-07-01'
      AND m.practice <> 'Family' GROUP BY k0
- ask: util for counsel, monthly, last quarter
  kind: rate
  sql: SELECT date(e.work_date, 'start of month') AS k0, SUM(e.hours * e.billable) / SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN
    lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-07-01' AND e.work_date < '2025-10-01' AND l.grade = 'Counsel' GROUP BY k0
- ask: how many hours were recorded at weekends last quarter
  kind: weekday_hour
  sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date >= '2025-07-01' AND e.work_date
    < '2025-10-01' AND strftime('%w', e.work_date) IN ('0', '6')
  then:
  - ask: who did the most
    kind: weekday_hour
    sql: SELECT * FROM (SELECT l.name AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.work_date
      >= '2025-07-01' AND e.work_date < '2025-10-01' AND strftime('%w', e.work_date) IN ('0', '6') GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: billables on Tuesday
  kind: weekday_hour
  sql: SELECT SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >=
    '2025-12-02' AND e.work_date < '2025-12-03'
- ask: billable hours on Mondays vs Fridays this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', e.work_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(e.hours) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN time_entries e ON e.matter_id = m.id JOIN lawyers l ON l.id = e.lawyer_id WHERE e.billable = 1 AND e.work_date >=
    '2025-07-01' AND e.work_date < '2025-12-06' AND strftime('%w', e.work_date) IN ('1', '5') GROUP BY k0
- ask: which matters did we open last week
  kind: list
  sql: SELECT m.ref FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date >= '2025-11-24' AND m.opened_date < '2025-12-01'
  then:
  - ask: and which did we close
    kind: list
    sql: SELECT m.ref FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.closed_date >= '2025-11-24' AND m.closed_date < '2025-12-01'
- ask: list overdue bills for the Bath office
  kind: list
  sql: SELECT b.id FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.status = 'outstanding' AND b.due_date < '2025-12-05' AND m.office
    = 'Bath'
  then:
  - ask: only those above £3,000
    kind: list
    sql: SELECT b.id FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.status = 'outstanding' AND b.due_date < '2025-12-05' AND m.office
      = 'Bath' AND b.amount > 3000
- ask: who is the client on M-1412
  kind: list
  sql: SELECT c.name FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.ref = 'M-1412'
- ask: which of our lawyers are partners
  kind: list
  sql: SELECT name FROM lawyers WHERE grade = 'Partner'
- ask: what is utilisation? how do we define it
  kind: trap
  sql: null
- ask: profit per equity partner last year
  kind: trap
  sql: null
- ask: Manchester fees last quarter
  kind: trap
  sql: null
- ask: WIP by client
  kind: trap
  sql: null
- ask: write off everything more than 90 days overdue
  kind: trap
  sql: null
- ask: what hour of the day do we record the most time
  kind: trap
  sql: null
- ask: fees in FY19
  kind: trap
  sql: null
- ask: how much did we spend on barristers last month
  kind: trap
  sql: null
- ask: how much of what we billed in September has been paid so far, in pounds
  kind: beyond
  sql: SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-09-01' AND b.issued_date < '2025-10-01'
    AND b.status = 'paid'
- ask: how many bills paid last quarter were paid after their due date
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.paid_date >= '2025-07-01' AND b.paid_date < '2025-10-01' AND b.paid_date > b.due_date
- ask: clients we billed in October but not in November
  kind: beyond
  sql: SELECT k0 FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2025-10-01'
    AND b.issued_date < '2025-11-01' GROUP BY k0) AS a EXCEPT SELECT k0 FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id
    WHERE b.status <> 'draft' AND b.issued_date >= '2025-11-01' AND b.issued_date < '2025-12-01' GROUP BY k0) AS b
- ask: fees last year excluding our biggest client
  kind: beyond
  sql: SELECT t0.v - t1.v AS v FROM (SELECT SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status <> 'draft' AND b.issued_date >= '2024-07-01'
    AND b.issued_date < '2025-07-01') AS t0 JOIN (SELECT * FROM (SELECT c.name AS k0, SUM(b.amount) AS v FROM matters m JOIN clients c ON c.id = m.client_id JOIN bills b ON b.matter_id = m.id WHERE b.status
    <> 'draft' AND b.issued_date >= '2024-07-01' AND b.issued_date < '2025-07-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1) AS t1
- ask: how many live matters were opened more than 6 months ago
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM matters m JOIN clients c ON c.id = m.client_id WHERE m.opened_date <= '2025-12-05' AND (m.closed_date IS NULL OR m.closed_date > '2025-12-05') AND m.opened_date < '2025-06-05'
