# Model-labelled.
today: 2026-06-15
cases:
- ask: What did we turn over in May?
  kind: plain
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
  then:
  - ask: just Sheffield
    kind: plain
    sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
      IS NOT NULL AND l.name = 'Sheffield' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
  - ask: split by discipline pls
    kind: split
    sql: SELECT m.discipline AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
      WHERE t.reported_on IS NOT NULL AND l.name = 'Sheffield' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1
  - ask: how does that compare with April
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT m.discipline AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id
      JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND l.name = 'Sheffield' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT m.discipline
      AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
      IS NOT NULL AND l.name = 'Sheffield' AND t.reported_on >= '2026-04-01' AND t.reported_on < '2026-05-01' GROUP BY 1) AS b ON a.k = b.k
- ask: Morning. How many samples were booked in at Teesside last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE l.name = 'Teesside' AND s.received_at >= '2026-06-08' AND s.received_at < '2026-06-15'
  then:
  - ask: and Coventry?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE l.name = 'Coventry' AND s.received_at >= '2026-06-08' AND s.received_at < '2026-06-15'
- ask: how many charpys did we do last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND m.name = 'Charpy Impact' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
- ask: aero fee income Q1
  kind: plain
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND c.sector = 'Aerospace' AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01'
- ask: avg turnarond on rush work in April
  kind: plain
  sql: SELECT AVG(t.turnaround_days) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND s.priority = 'Express' AND t.reported_on >= '2026-04-01' AND t.reported_on < '2026-05-01'
- ask: Need the 2025 billings for Caldrix Forge before my call with them
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE c.name = 'Caldrix Forge' AND i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01'
- ask: revenue last quarter excluding NDT
  kind: plain
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND m.discipline <> 'NDT' AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01'
- ask: TAT by site for May
  kind: split
  sql: SELECT l.name AS k, AVG(t.turnaround_days) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1
  then:
  - ask: express only
    kind: split
    sql: SELECT l.name AS k, AVG(t.turnaround_days) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id =
      s.lab_id WHERE t.reported_on IS NOT NULL AND s.priority = 'Express' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1
- ask: Could I have 2025 sales quarter by quarter for the board pack
  kind: split
  sql: SELECT date(t.reported_on, 'start of month', '-' || ((strftime('%m', t.reported_on) - 1) % 3) || ' months') AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m
    ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY
    1
- ask: sample intake by lab and priority, last month
  kind: split
  sql: SELECT l.name, s.priority, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-05-01' AND s.received_at < '2026-06-01' GROUP
    BY 1, 2
- ask: how many retests has each lab done this year
  kind: split
  sql: SELECT l.name AS k, COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.is_retest = 1 AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16' GROUP BY 1
- ask: weekly intake for the last 6 weeks
  kind: split
  sql: SELECT date(s.received_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-05-04' AND s.received_at
    < '2026-06-15' GROUP BY 1
- ask: Who were our ten biggest clients by fees in 2025?
  kind: ranking
  sql: SELECT c.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
  then:
  - ask: construction only
    kind: ranking
    sql: SELECT c.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
      t.reported_on IS NOT NULL AND c.sector = 'Construction' AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
  - ask: make it top 3
    kind: ranking
    sql: SELECT c.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
      t.reported_on IS NOT NULL AND c.sector = 'Construction' AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: which lab had the worst OTD last month
  kind: ranking
  sql: SELECT l.name AS k, AVG(t.reported_on <= t.due_on) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON
    l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1 ORDER BY v LIMIT 1
- ask: 3 lowest earning methods this year
  kind: ranking
  sql: SELECT m.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16' GROUP BY 1 ORDER BY v LIMIT 3
- ask: top 2 test methods at each lab by revenue in Q1
  kind: ranking
  sql: SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM (SELECT l.name AS g, m.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods
    m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' GROUP BY
    1, 2) AS z) AS u WHERE n <= 2
- ask: what was our record month for revenue?
  kind: ranking
  sql: SELECT date(t.reported_on, 'start of month') AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN
    labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: Sheffield v Teesside on turnaround, last quarter
  kind: compare
  sql: SELECT l.name AS k, AVG(t.turnaround_days) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND l.name IN ('Sheffield', 'Teesside') AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' GROUP BY 1
- ask: May revenue against May last year
  kind: compare
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' UNION ALL SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id
    JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-05-01' AND t.reported_on < '2025-06-01'
- ask: did we get more samples in last week than the week before?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-06-08' AND s.received_at < '2026-06-15' UNION ALL SELECT COUNT(*)
    AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-06-01' AND s.received_at < '2026-06-08'
- ask: fail rate stainless vs carbon steel in 2025
  kind: compare
  sql: SELECT s.material AS k, AVG(t.result = 'Fail') AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id
    = s.lab_id WHERE t.reported_on IS NOT NULL AND s.material IN ('Stainless Steel', 'Carbon Steel') AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1
- ask: quotes sent Q1 2026 vs Q4 2025
  kind: compare
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-04-01' UNION ALL SELECT COUNT(*) AS v
    FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.sent_on >= '2025-10-01' AND q.sent_on < '2026-01-01'
- ask: tests reported by lab, March vs April
  kind: compare
  sql: SELECT a.k, a.v, b.v FROM (SELECT l.name AS k, COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs
    l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-03-01' AND t.reported_on < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT l.name AS k, COUNT(*) AS v FROM tests t JOIN samples
    s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-04-01' AND
    t.reported_on < '2026-05-01' GROUP BY 1) AS b ON a.k = b.k
- ask: What proportion of last year's revenue was oil and gas?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND c.sector = 'Oil & Gas' AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01') / (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN
    methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01')
- ask: discipline mix of revenue in Q1, in %
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT m.discipline AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id =
    s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' GROUP BY 1) AS z
- ask: what percent of samples in May were express
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.priority = 'Express' AND s.received_at >= '2026-05-01' AND s.received_at
    < '2026-06-01') / (SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-05-01' AND s.received_at < '2026-06-01')
- ask: UKAS work as a share of fees this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND m.accredited = 1 AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16') / (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods
    m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16')
- ask: "clients above \xA325k revenue in 2025"
  kind: threshold
  sql: SELECT c.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1 HAVING SUM(t.fee) > 25000
- ask: how many tests took more than 20 days to turn round last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.turnaround_days > 20 AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01'
- ask: any labs under 90% on time in April?
  kind: threshold
  sql: SELECT l.name AS k, AVG(t.reported_on <= t.due_on) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON
    l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-04-01' AND t.reported_on < '2026-05-01' GROUP BY 1 HAVING AVG(t.reported_on <= t.due_on) < 0.9
- ask: how many clients sent us 10 or more samples last month
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-05-01' AND s.received_at <
    '2026-06-01' GROUP BY 1 HAVING COUNT(*) >= 10) AS z
- ask: "number of quotes over \xA310,000 sent this year"
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.value > 10000 AND q.sent_on >= '2026-01-01' AND q.sent_on < '2026-06-16'
- ask: avg revenue per client in Q1
  kind: average_per
  sql: SELECT SUM(t.fee) / COUNT(DISTINCT c.id) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01'
- ask: how many samples a week are we averaging over the last 4 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 4.0 AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-05-18' AND s.received_at < '2026-06-15'
- ask: What did Bristol make per month on average last year?
  kind: average_per
  sql: SELECT SUM(t.fee) / 12.0 AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND l.name = 'Bristol' AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01'
- ask: tests reported per day on average in April
  kind: average_per
  sql: SELECT COUNT(*) / 30.0 AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-04-01' AND t.reported_on < '2026-05-01'
- ask: average invoice value last month
  kind: average_per
  sql: SELECT AVG(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on >= '2026-05-01' AND i.issued_on < '2026-06-01'
- ask: revenue per test in May
  kind: derived
  sql: SELECT AVG(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
  then:
  - ask: by discipline?
    kind: derived
    sql: SELECT m.discipline AS k, AVG(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
      WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1
- ask: invoiced minus cash collected for Q1
  kind: derived
  sql: SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01') - (SELECT SUM(i.amount)
    AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01')
- ask: by how much did WIP move between end of April and end of May
  kind: derived
  sql: SELECT (SELECT SUM(w.value) AS v FROM wip_snapshots w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2026-05-01' AND w.month_end < '2026-06-01') - (SELECT SUM(w.value) AS v FROM wip_snapshots
    w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2026-04-01' AND w.month_end < '2026-05-01')
- ask: average price of a tensile test this year
  kind: derived
  sql: SELECT AVG(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND m.name = 'Tensile' AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16'
- ask: how many tests did we report late in May
  kind: derived
  sql: SELECT COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on > t.due_on AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
- ask: where are we on revenue year to date
  kind: running_total
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16'
  then:
  - ask: and at the same point last year?
    kind: running_total
    sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
      IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2025-06-16'
- ask: MTD samples for Aberdeen
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE l.name = 'Aberdeen' AND s.received_at >= '2026-06-01' AND s.received_at < '2026-06-16'
- ask: cumulative cash collected by month for 2026
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(i.paid_on, 'start of month') AS k, SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE
    i.paid_on >= '2026-01-01' AND i.paid_on < '2026-06-16' GROUP BY 1) AS z
- ask: quotes won so far this quarter
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.won_on >= '2026-04-01' AND q.won_on < '2026-06-16'
- ask: running total of tests completed through 2025, monthly
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(t.reported_on, 'start of month') AS k, COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN
    clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1) AS z
- ask: LTM revenue for the North region
  kind: rolling
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND l.region = 'North' AND t.reported_on >= '2025-06-01' AND t.reported_on < '2026-06-01'
- ask: titanium samples over the past 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.material = 'Titanium' AND s.received_at >= '2026-03-17' AND s.received_at < '2026-06-15'
- ask: rolling 3 month average of samples received, 2025
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(s.received_at, 'start of month') AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id
    JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2024-11-01' AND s.received_at < '2026-01-01' GROUP BY 1) AS z) AS u WHERE k >= '2025-01-01'
- ask: OTD last 30 days
  kind: rolling
  sql: SELECT AVG(t.reported_on <= t.due_on) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-16' AND t.reported_on < '2026-06-15'
- ask: how much did revenue grow in 2025 over 2024, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01') / (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id
    JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2024-01-01' AND t.reported_on < '2025-01-01') - 1
  then:
  - ask: per lab
    kind: growth
    sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS g FROM (SELECT l.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id
      JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT l.name AS k, SUM(t.fee) AS v FROM tests
      t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >=
      '2024-01-01' AND t.reported_on < '2025-01-01' GROUP BY 1) AS b ON a.k = b.k
- ask: month on month % change in sample intake, Jan to May
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(s.received_at, 'start of month') AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id
    JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2025-12-01' AND s.received_at < '2026-06-01' GROUP BY 1) AS z) AS u WHERE g IS NOT NULL
- ask: fastest growing sector by revenue, Q1 vs Q1 last year
  kind: growth
  sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS g FROM (SELECT c.sector AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id
    JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT c.sector AS k, SUM(t.fee) AS v FROM tests
    t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01'
    AND t.reported_on < '2025-04-01' GROUP BY 1) AS b ON a.k = b.k ORDER BY g DESC LIMIT 1
- ask: YoY growth in corrosion revenue for May
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND m.discipline = 'Corrosion' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01') / (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id
    JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND m.discipline = 'Corrosion' AND t.reported_on >= '2025-05-01'
    AND t.reported_on < '2025-06-01') - 1
- ask: how much WIP are we sitting on
  kind: level
  sql: SELECT SUM(w.value) AS v FROM wip_snapshots w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2026-05-01' AND w.month_end < '2026-06-01'
  then:
  - ask: by lab
    kind: level
    sql: SELECT l.name AS k, SUM(w.value) AS v FROM wip_snapshots w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2026-05-01' AND w.month_end < '2026-06-01' GROUP BY 1
- ask: WIP at year end 2025
  kind: level
  sql: SELECT SUM(w.value) AS v FROM wip_snapshots w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2025-12-01' AND w.month_end < '2026-01-01'
- ask: work in progress month by month in 2025
  kind: level
  sql: SELECT date(w.month_end, 'start of month') AS k, SUM(w.value) AS v FROM wip_snapshots w JOIN labs l ON l.id = w.lab_id WHERE w.month_end >= '2025-01-01' AND w.month_end < '2026-01-01' GROUP BY 1
- ask: What are debtors standing at today?
  kind: level
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on <= '2026-06-15' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-15')
  then:
  - ask: "how much of that is overdue, in \xA3"
    kind: level
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.paid_on IS NULL AND i.due_on < '2026-06-15'
- ask: receivables as at 31 March
  kind: level
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on <= '2026-03-31' AND (i.paid_on IS NULL OR i.paid_on > '2026-03-31')
- ask: how many active clients have we got in rail
  kind: level
  sql: SELECT COUNT(*) AS v FROM clients c WHERE c.sector = 'Rail' AND c.opened_on <= '2026-06-15' AND (c.closed_on IS NULL OR c.closed_on > '2026-06-15')
- ask: median TAT in May
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT t.turnaround_days AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods
    m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01') AS z)
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: 95th percentile turnaround for each lab in Q1
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT l.name AS k, t.turnaround_days AS v FROM tests t JOIN
    samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01'
    AND t.reported_on < '2026-04-01') AS z) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: what was the median invoice in 2025
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT i.amount AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id
    = i.lab_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: Did we make budget in May?
  kind: target
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2026-05-01' AND b.month
    < '2026-06-01'
  then:
  - ask: lab by lab
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT l.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs
      l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT l.name AS k, SUM(b.amount) AS v FROM budgets b
      JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2026-05-01' AND b.month < '2026-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: Coventry actual v budget for Q1
  kind: target
  sql: SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND l.name = 'Coventry' AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE l.name
    = 'Coventry' AND b.month >= '2026-01-01' AND b.month < '2026-04-01'
- ask: what's the full year budget for 2026
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2026-01-01' AND b.month < '2027-01-01'
- ask: what % of budget did we achieve in 2025
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01') / (SELECT SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2025-01-01'
    AND b.month < '2026-01-01')
- ask: Q3 2026 revenue target by site
  kind: target
  sql: SELECT l.name AS k, SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2026-07-01' AND b.month < '2026-10-01' GROUP BY 1
- ask: which labs missed budget in April
  kind: target
  sql: SELECT a.k FROM (SELECT l.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id
    = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-04-01' AND t.reported_on < '2026-05-01' GROUP BY 1) AS a JOIN (SELECT l.name AS k, SUM(b.amount) AS v FROM budgets b JOIN labs l
    ON l.id = b.lab_id WHERE b.month >= '2026-04-01' AND b.month < '2026-05-01' GROUP BY 1) AS b ON a.k = b.k WHERE a.v < b.v
- ask: monthly revenue against budget, Jan to May
  kind: target
  sql: SELECT a.k, a.v, b.v FROM (SELECT date(t.reported_on, 'start of month') AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c
    ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-01' GROUP BY 1) AS a JOIN (SELECT date(b.month, 'start
    of month') AS k, SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE b.month >= '2026-01-01' AND b.month < '2026-06-01' GROUP BY 1) AS b ON a.k = b.k
- ask: remind me what Aberdeen's budget is this month
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN labs l ON l.id = b.lab_id WHERE l.name = 'Aberdeen' AND b.month >= '2026-06-01' AND b.month < '2026-07-01'
- ask: quote hit rate last quarter
  kind: rate
  sql: SELECT AVG(q.won_on IS NOT NULL) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-04-01'
  then:
  - ask: by industry
    kind: rate
    sql: SELECT c.sector AS k, AVG(q.won_on IS NOT NULL) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-04-01'
      GROUP BY 1
- ask: what was our on time delivery for framework clients last month
  kind: rate
  sql: SELECT AVG(t.reported_on <= t.due_on) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND c.account_type = 'Framework' AND t.reported_on >= '2026-05-01' AND t.reported_on < '2026-06-01'
- ask: failure rate by method this year
  kind: rate
  sql: SELECT m.name AS k, AVG(t.result = 'Fail') AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id
    WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-06-16' GROUP BY 1
- ask: How often did weld macros fail in 2025, as a percentage?
  kind: rate
  sql: SELECT AVG(t.result = 'Fail') AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE
    t.reported_on IS NOT NULL AND m.name = 'Weld Macro' AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01'
- ask: retest rate in Q1
  kind: rate
  sql: SELECT AVG(t.is_retest) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01'
- ask: how much cash came in last week
  kind: second_time
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.paid_on >= '2026-06-08' AND i.paid_on < '2026-06-15'
- ask: how many quotes did we win in April
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.won_on >= '2026-04-01' AND q.won_on < '2026-05-01'
- ask: quotes sent vs quotes won in May
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.sent_on >= '2026-05-01' AND q.sent_on < '2026-06-01' UNION ALL SELECT COUNT(*) AS v
    FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.won_on >= '2026-05-01' AND q.won_on < '2026-06-01'
- ask: how many tests are due this week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM tests t WHERE t.due_on >= '2026-06-15' AND t.due_on < '2026-06-22'
- ask: number of invoices settled in March
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.paid_on >= '2026-03-01' AND i.paid_on < '2026-04-01'
- ask: how many client accounts were closed in 2025
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM clients c WHERE c.closed_on >= '2025-01-01' AND c.closed_on < '2026-01-01'
- ask: samples in and tests reported for last week please
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-06-08' AND s.received_at < '2026-06-15' UNION ALL SELECT COUNT(*)
    AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on
    >= '2026-06-08' AND t.reported_on < '2026-06-15'
- ask: which day of the week is busiest for sample intake, going by 2025
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', s.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2025-01-01' AND s.received_at < '2026-01-01' GROUP BY 1 ORDER BY v
    DESC LIMIT 1
- ask: samples booked in by hour, last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', s.received_at) AS INTEGER) AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-01-01' AND
    s.received_at < '2026-04-01' GROUP BY 1
- ask: how many samples arrived at weekends in 2025
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE strftime('%w', s.received_at) IN ('0', '6') AND s.received_at >= '2025-01-01' AND s.received_at
    < '2026-01-01'
- ask: tests reported on Friday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on
    IS NOT NULL AND t.reported_on >= '2026-06-12' AND t.reported_on < '2026-06-13'
- ask: how many samples came in after 4pm last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE time(s.received_at) >= '16:00:00' AND s.received_at >= '2026-05-01' AND s.received_at
    < '2026-06-01'
- ask: Sheffield intake by weekday in May
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', s.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, COUNT(*) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE l.name = 'Sheffield' AND s.received_at >= '2026-05-01' AND s.received_at < '2026-06-01'
    GROUP BY 1
- ask: who are the new clients this year
  kind: list
  sql: SELECT c.name FROM clients c WHERE c.opened_on >= '2026-01-01' AND c.opened_on < '2026-06-16'
- ask: list the failed tests from last week
  kind: list
  sql: SELECT t.id FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL
    AND t.result = 'Fail' AND t.reported_on >= '2026-06-08' AND t.reported_on < '2026-06-15'
- ask: pull up the overdue invoices for Hexley Forge
  kind: list
  sql: SELECT i.id FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE c.name = 'Hexley Forge' AND i.paid_on IS NULL AND i.due_on < '2026-06-15'
- ask: what sector is Norquay Systems in?
  kind: list
  sql: SELECT sector FROM clients WHERE name = 'Norquay Systems'
- ask: show me the quotes Coventry sent out last week
  kind: list
  sql: SELECT q.id FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE l.name = 'Coventry' AND q.sent_on >= '2026-06-08' AND q.sent_on < '2026-06-15'
- ask: which methods aren't accredited
  kind: list
  sql: SELECT name FROM methods WHERE accredited = 0
- ask: How concentrated are we - what % of 2025 revenue came from the top 5 clients?
  kind: beyond
  sql: SELECT 1.0 * (SELECT SUM(v) FROM (SELECT c.name AS k, SUM(t.fee) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN
    labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2025-01-01' AND t.reported_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5) AS z) / (SELECT SUM(t.fee) AS v FROM
    tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on
    >= '2025-01-01' AND t.reported_on < '2026-01-01')
- ask: which clients sent samples in 2025 but nothing in 2026
  kind: beyond
  sql: SELECT c.name FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2025-01-01' AND s.received_at < '2026-01-01' EXCEPT SELECT c.name FROM samples
    s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2026-01-01' AND s.received_at < '2026-06-16'
- ask: on average how many days did clients take to pay the invoices we raised in 2025
  kind: beyond
  sql: SELECT AVG(julianday(i.paid_on) - julianday(i.issued_on)) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on
    < '2026-01-01'
- ask: how many tests are still open and already past their due date
  kind: beyond
  sql: SELECT COUNT(*) FROM tests WHERE reported_on IS NULL AND due_on < '2026-06-15'
- ask: "total \xA3 value of the quotes we won in Q1"
  kind: beyond
  sql: SELECT SUM(q.value) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN labs l ON l.id = q.lab_id WHERE q.won_on >= '2026-01-01' AND q.won_on < '2026-04-01'
- ask: EBITDA by lab for last quarter
  kind: trap
  sql: null
- ask: technician utilisation in May
  kind: trap
  sql: null
- ask: how many samples did the Glasgow lab get last month
  kind: trap
  sql: null
- ask: what was turnover in 2019
  kind: trap
  sql: null
- ask: budget for last week
  kind: trap
  sql: null
- ask: mark all the Hexley Forge invoices as paid
  kind: trap
  sql: null
- ask: Q1 revenue in US dollars for the parent company
  kind: trap
  sql: null
- ask: what is the 2026 budget for NDT
  kind: trap
  sql: null
- ask: downtime on the fatigue rigs this year
  kind: trap
  sql: null
- ask: new accounts opened in 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM clients c WHERE c.opened_on >= '2025-01-01' AND c.opened_on < '2026-01-01'
  then:
  - ask: and what did it cost us to win them?
    kind: trap
    sql: null
- ask: billings by region in April
  kind: split
  sql: SELECT l.region AS k, SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN labs l ON l.id = i.lab_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-05-01' GROUP
    BY 1
- ask: samples per client last year on average
  kind: average_per
  sql: SELECT 1.0 * COUNT(*) / COUNT(DISTINCT c.id) AS v FROM samples s JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE s.received_at >= '2025-01-01' AND s.received_at < '2026-01-01'
- ask: p90 TAT on salt spray this year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT t.turnaround_days AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods
    m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND m.name = 'Salt Spray' AND t.reported_on >= '2026-01-01' AND t.reported_on
    < '2026-06-16') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: express vs standard on-time rate in Q1
  kind: compare
  sql: SELECT s.priority AS k, AVG(t.reported_on <= t.due_on) AS v FROM tests t JOIN samples s ON s.id = t.sample_id JOIN methods m ON m.id = t.method_id JOIN clients c ON c.id = s.client_id JOIN labs l
    ON l.id = s.lab_id WHERE t.reported_on IS NOT NULL AND t.reported_on >= '2026-01-01' AND t.reported_on < '2026-04-01' GROUP BY 1
