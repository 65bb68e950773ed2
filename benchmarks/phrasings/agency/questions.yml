# Model-labelled.
today: 2026-03-18
cases:
- ask: what did we bill in Feb
  kind: plain
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01'
  then:
  - ask: how much of that was Chicago, in dollars
    kind: plain
    sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
      = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' AND office = 'Chicago'
  - ask: Denver?
    kind: plain
    sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
      = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' AND office = 'Denver'
- ask: tell us the billings for last quarter
  kind: plain
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01'
- ask: placements in the US in FY25
  kind: plain
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-07-01' AND filled_date < '2025-07-01' AND country
    = 'United States'
- ask: how many IT reqs did we get in January
  kind: plain
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2026-01-01' AND opened_date < '2026-02-01' AND discipline
    = 'IT'
- ask: sorry to bother you, could I get the number of late timesheets for last month? need it for ops review
  kind: plain
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id =
    s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' AND submission = 'late'
- ask: nursing hrs worked Q1
  kind: plain
  sql: SELECT SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-07-01' AND week_ending < '2025-10-01' AND discipline = 'Nursing'
- ask: billngs for Client 112 in calendar 2025
  kind: plain
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-01-01' AND week_ending < '2026-01-01' AND c.name = 'Client 112'
- ask: applications between Feb 9 and Feb 20
  kind: plain
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-02-09' AND
    applied_at < '2026-02-21'
- ask: payroll by branch last month
  kind: split
  sql: SELECT office AS k0, SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' GROUP BY 1
- ask: placements for each desk this fiscal year
  kind: split
  sql: SELECT discipline AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-07-01' AND filled_date < '2026-03-19'
    GROUP BY 1
  then:
  - ask: Boston and Toronto only
    kind: split
    sql: SELECT discipline AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-07-01' AND filled_date < '2026-03-19'
      AND office IN ('Boston', 'Toronto') GROUP BY 1
  - ask: actually do it by sector instead
    kind: split
    sql: SELECT industry AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-07-01' AND filled_date < '2026-03-19'
      AND office IN ('Boston', 'Toronto') GROUP BY 1
- ask: quarterly billings FY25
  kind: split
  sql: SELECT date(week_ending, 'start of month', '-' || ((CAST(strftime('%m', week_ending) AS INTEGER) + 5) % 3) || ' months') AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id
    JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY
    1
- ask: where did our applications come from last month, by source
  kind: split
  sql: SELECT source AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-02-01'
    AND applied_at < '2026-03-01' GROUP BY 1
- ask: white collar hours worked, monthly since October
  kind: split
  sql: SELECT date(week_ending, 'start of month') AS k0, SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id
    = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-03-19' AND discipline IN ('IT', 'Finance', 'Legal') GROUP BY 1
- ask: recruiter leaderboard by GP last quarter, top 5
  kind: ranking
  sql: SELECT r.name AS k0, SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets
    t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: make it top 3
    kind: ranking
    sql: SELECT r.name AS k0, SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets
      t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: who's our biggest client by billings this year
  kind: ranking
  sql: SELECT c.name AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON
    t.assignment_id = s.id WHERE week_ending >= '2025-07-01' AND week_ending < '2026-03-19' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: which desk had the worst time to fill last fiscal year
  kind: ranking
  sql: SELECT discipline AS k0, AVG(days_to_fill) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-07-01' AND filled_date
    < '2025-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: 2 largest clients per office by revenue in FY25
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT office AS k0, c.name AS k1, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id
    JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY
    1, 2)) WHERE n <= 2
- ask: month with the fewest job orders in 2025
  kind: ranking
  sql: SELECT date(opened_date, 'start of month') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-01-01'
    AND opened_date < '2026-01-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: which four clients owe us the most
  kind: ranking
  sql: SELECT c.name AS k0, SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances) GROUP BY 1 ORDER BY 2 DESC LIMIT 4
- ask: Feb placements vs Jan
  kind: compare
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2026-02-01' AND filled_date < '2026-03-01' UNION ALL SELECT
    COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2026-01-01' AND filled_date < '2026-02-01'
- ask: Did Boston bill more than Chicago last quarter?
  kind: compare
  sql: SELECT office AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON
    t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' AND office IN ('Boston', 'Chicago') GROUP BY 1
- ask: gross profit in Q2 compared to a year earlier
  kind: compare
  sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' UNION ALL SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id
    = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-10-01' AND week_ending < '2025-01-01'
  then:
  - ask: split by office
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT office AS k0, SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s
      ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT office AS k0, SUM(billed) - SUM(pay) AS
      v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending
      >= '2024-10-01' AND week_ending < '2025-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: are we getting more applications this month than last month?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-03-01' AND
    applied_at < '2026-03-19' UNION ALL SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE
    applied_at >= '2026-02-01' AND applied_at < '2026-02-19'
- ask: US vs Canada margin FY25
  kind: compare
  sql: SELECT country AS k0, 1 - SUM(pay) / SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN
    timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1
- ask: hours worked last week
  kind: plain
  sql: SELECT SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-03-09' AND week_ending < '2026-03-16'
  then:
  - ask: is that up on the week before?
    kind: compare
    sql: SELECT SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
      = s.id WHERE week_ending >= '2026-03-09' AND week_ending < '2026-03-16' UNION ALL SELECT SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id
      JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2026-03-02' AND week_ending < '2026-03-09'
- ask: how much of Q2 revenue was tech, percentage wise
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON
    t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' AND discipline = 'IT') / (SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN
    recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01')
- ask: each industry's share of billings last fiscal year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT industry AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments
    s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1)
- ask: '% of timesheets that were late in Jan'
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-01-01' AND week_ending < '2026-02-01' AND submission = 'late') / (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id
    = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2026-01-01' AND week_ending < '2026-02-01')
  then:
  - ask: in Denver?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
      = s.id WHERE week_ending >= '2026-01-01' AND week_ending < '2026-02-01' AND office = 'Denver' AND submission = 'late') / (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id
      JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2026-01-01' AND week_ending < '2026-02-01' AND office
      = 'Denver')
- ask: clients we billed more than 200k in FY25
  kind: threshold
  sql: SELECT k0, v FROM (SELECT c.name AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN
    timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1) WHERE v > 200000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments
      s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1) WHERE v > 200000)
- ask: which recruiters have made 25+ placements this fiscal year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT r.name AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-07-01' AND filled_date
    < '2026-03-19' GROUP BY 1) WHERE v >= 25
- ask: how many timesheets had over 45 hours last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id =
    s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' AND hours > 45
- ask: how many clients have AR above $20,000
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances)
    GROUP BY 1) WHERE v > 20000)
- ask: avg monthly placements FY25
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-07-01' AND filled_date < '2025-07-01') /
    12.0
- ask: billings per recruiter on average last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT r.name AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN
    timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1)
- ask: roughly how many applications per day in February
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-02-01'
    AND applied_at < '2026-03-01') / 28.0
  then:
  - ask: and in Jan
    kind: average_per
    sql: SELECT (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-01-01'
      AND applied_at < '2026-02-01') / 31.0
- ask: average hours worked per week over the last 4 weeks
  kind: average_per
  sql: SELECT (SELECT SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-16' AND week_ending < '2026-03-16') / 4.0
- ask: average GP per client in 2025
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id
    = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-01-01' AND week_ending < '2026-01-01' GROUP BY 1)
- ask: GP feb
  kind: derived
  sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01'
  then:
  - ask: and the margin?
    kind: derived
    sql: SELECT 1 - SUM(pay) / SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t
      ON t.assignment_id = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01'
- ask: what's our spread on legal this year
  kind: derived
  sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-07-01' AND week_ending < '2026-03-19' AND discipline = 'Legal'
- ask: net starts in January
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date >= '2026-01-01'
    AND start_date < '2026-02-01') - (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE end_date
    >= '2026-01-01' AND end_date < '2026-02-01') AS v
- ask: GM% by desk, Q2
  kind: derived
  sql: SELECT discipline AS k0, 1 - SUM(pay) / SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN
    timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1
- ask: billings minus payroll for Toronto last quarter
  kind: derived
  sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' AND office = 'Toronto'
- ask: FYTD gross profit
  kind: running_total
  sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-07-01' AND week_ending < '2026-03-19'
  then:
  - ask: are we ahead of last year?
    kind: running_total
    sql: SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
      = s.id WHERE week_ending >= '2025-07-01' AND week_ending < '2026-03-19' UNION ALL SELECT SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id
      = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-03-19'
- ask: placements quarter to date
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2026-01-01' AND filled_date < '2026-03-19'
- ask: how many applications so far this week
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2026-03-16' AND
    applied_at < '2026-03-19'
- ask: show billings accumulating by month over FY25
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-07-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2025-07-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(week_ending, 'start of month') AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id =
    j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser
- ask: running total of starts by month this fiscal year
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-07-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2026-03-19'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(start_date, 'start of month') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id
    WHERE start_date >= '2025-07-01' AND start_date < '2026-03-19' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser
- ask: LTM billings
  kind: rolling
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-03-01' AND week_ending < '2026-03-01'
  then:
  - ask: by country
    kind: rolling
    sql: SELECT country AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t
      ON t.assignment_id = s.id WHERE week_ending >= '2025-03-01' AND week_ending < '2026-03-01' GROUP BY 1
- ask: new job orders in the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2026-03-04' AND opened_date < '2026-03-18'
- ask: 4 week moving average of hours worked for the last 10 weeks
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-12-15' UNION ALL SELECT date(k0, '+7 days') FROM cal WHERE date(k0, '+7 days') < '2026-03-16'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(week_ending, '-6 days', 'weekday 1') AS k0, SUM(hours) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id
    JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-12-15' AND week_ending < '2026-03-16' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 3 PRECEDING)
    FROM ser) WHERE k0 >= '2026-01-05'
- ask: rolling 6-month average of placements in 2025
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-08-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2026-01-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(filled_date, 'start of month') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-08-01' AND
    filled_date < '2026-01-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 5 PRECEDING) FROM ser) WHERE k0 >= '2025-01-01'
- ask: February billings YoY growth
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON
    t.assignment_id = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01') / (SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id =
    j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-02-01' AND week_ending < '2025-03-01') - 1
- ask: QoQ revenue growth across FY25
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2024-04-01' UNION ALL SELECT date(k0, '+3 months') FROM cal WHERE date(k0, '+3 months') < '2025-07-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(week_ending, 'start of month', '-' || ((CAST(strftime('%m', week_ending) AS INTEGER) + 5) % 3) || ' months') AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id
    JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-04-01' AND week_ending < '2025-07-01' GROUP BY
    1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2024-07-01'
- ask: which office grew its GP fastest in Q2 versus Q1, in % terms
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT office AS k0, SUM(billed) - SUM(pay) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments
    s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT office AS k0, SUM(billed) - SUM(pay) AS
    v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending
    >= '2025-07-01' AND week_ending < '2025-10-01' GROUP BY 1) AS b ON a.k0 = b.k0 ORDER BY 2 DESC LIMIT 1
- ask: week over week growth in apps for the last 5 weeks
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2026-02-02' UNION ALL SELECT date(k0, '+7 days') FROM cal WHERE date(k0, '+7 days') < '2026-03-16'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(applied_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id
    WHERE applied_at >= '2026-02-02' AND applied_at < '2026-03-16' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2026-02-09'
- ask: what was the % change in placements from 2024 to 2025
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-01-01' AND filled_date < '2026-01-01')
    / (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-01-01' AND filled_date < '2025-01-01') - 1
- ask: how many contractors do we have out on assignment right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date <= '2026-03-18' AND (end_date
    IS NULL OR end_date > '2026-03-18')
  then:
  - ask: per office
    kind: level
    sql: SELECT office AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date <= '2026-03-18'
      AND (end_date IS NULL OR end_date > '2026-03-18') GROUP BY 1
- ask: headcount on Dec 31
  kind: level
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date <= '2025-12-31' AND (end_date
    IS NULL OR end_date > '2025-12-31')
- ask: IT headcount at the close of FY25
  kind: level
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date <= '2025-06-30' AND (end_date
    IS NULL OR end_date > '2025-06-30') AND discipline = 'IT'
- ask: how much do clients owe us
  kind: level
  sql: SELECT SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances)
  then:
  - ask: just the government ones
    kind: level
    sql: SELECT SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances) AND industry = 'Government'
- ask: AR Q1
  kind: level
  sql: SELECT SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances WHERE month_end >= '2025-07-01' AND month_end < '2025-10-01')
- ask: receivables trend by month, 2025
  kind: level
  sql: SELECT date(month_end, 'start of month') AS k0, SUM(owed) AS v FROM client_balances b JOIN clients c ON c.id = b.client_id WHERE month_end IN (SELECT MAX(month_end) FROM client_balances WHERE month_end
    >= '2025-01-01' AND month_end < '2026-01-01' GROUP BY date(month_end, 'start of month')) GROUP BY 1
- ask: median TTF last quarter
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT days_to_fill AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters
    r ON r.id = j.recruiter_id WHERE filled_date >= '2025-10-01' AND filled_date < '2026-01-01' AND days_to_fill IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and p90?
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT days_to_fill AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters
      r ON r.id = j.recruiter_id WHERE filled_date >= '2025-10-01' AND filled_date < '2026-01-01' AND days_to_fill IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median bill rate by discipline this year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT discipline AS k, bill_rate AS v FROM job_orders j JOIN
    clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date >= '2025-07-01' AND start_date < '2026-03-19' AND bill_rate IS NOT NULL))
    SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: what was the longest time to fill in FY25
  kind: percentile
  sql: SELECT MAX(days_to_fill) FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2024-07-01' AND filled_date < '2025-07-01'
- ask: how did Feb land against budget
  kind: target
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' UNION ALL SELECT SUM(amount) AS v FROM budgets WHERE month >= '2026-02-01' AND month < '2026-03-01'
  then:
  - ask: office by office
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT office AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id
      = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01' GROUP BY 1) AS a JOIN (SELECT office AS k0, SUM(amount) AS v FROM budgets WHERE
      month >= '2026-02-01' AND month < '2026-03-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: Did Toronto beat its budget in Q2?
  kind: target
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' AND office = 'Toronto' UNION ALL SELECT SUM(amount) AS v FROM budgets WHERE month >= '2025-10-01' AND month < '2026-01-01' AND
    office = 'Toronto'
- ask: what's the budget for March 2026
  kind: target
  sql: SELECT SUM(amount) AS v FROM budgets WHERE month >= '2026-03-01' AND month < '2026-04-01'
- ask: FY27 budget by office
  kind: target
  sql: SELECT office AS k0, SUM(amount) AS v FROM budgets WHERE month >= '2026-07-01' AND month < '2027-07-01' GROUP BY 1
- ask: next quarter's target?
  kind: target
  sql: SELECT SUM(amount) AS v FROM budgets WHERE month >= '2026-04-01' AND month < '2026-07-01'
- ask: budget attainment by month last quarter
  kind: target
  sql: SELECT * FROM (WITH m0 AS (SELECT date(week_ending, 'start of month') AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN
    assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2025-10-01' AND week_ending < '2026-01-01' GROUP BY 1), m1 AS (SELECT date(month, 'start of month')
    AS k0, SUM(amount) AS v FROM budgets WHERE month >= '2025-10-01' AND month < '2026-01-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION
    SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: which branch had the lowest attainment in FY25
  kind: target
  sql: SELECT * FROM (WITH m0 AS (SELECT office AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id =
    j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1), m1 AS (SELECT office AS k0, SUM(amount) AS v FROM budgets WHERE month >=
    '2024-07-01' AND month < '2025-07-01' GROUP BY 1) SELECT k0, 1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0)
    LEFT JOIN m1 USING (k0)) ORDER BY 2 LIMIT 1
- ask: actual billings vs budget FY25
  kind: target
  sql: SELECT SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' UNION ALL SELECT SUM(amount) AS v FROM budgets WHERE month >= '2024-07-01' AND month < '2025-07-01'
- ask: fill rate Q1
  kind: rate
  sql: SELECT AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-07-01' AND opened_date < '2025-10-01'
  then:
  - ask: by recruiter
    kind: rate
    sql: SELECT r.name AS k0, AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-07-01' AND opened_date
      < '2025-10-01' GROUP BY 1
- ask: what is our fill rate for nursing this year
  kind: rate
  sql: SELECT AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-07-01' AND opened_date < '2026-03-19'
    AND discipline = 'Nursing'
- ask: best desk for fill rate in 2025
  kind: rate
  sql: SELECT discipline AS k0, AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-01-01' AND opened_date
    < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: fil rate for banking clients last FY
  kind: rate
  sql: SELECT AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2024-07-01' AND opened_date < '2025-07-01'
    AND industry = 'Banking'
- ask: fill rate by quarter last year
  kind: rate
  sql: SELECT date(opened_date, 'start of month', '-' || ((CAST(strftime('%m', opened_date) AS INTEGER) + 5) % 3) || ' months') AS k0, AVG(status = 'filled') AS v FROM job_orders j JOIN clients c ON c.id
    = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2024-07-01' AND opened_date < '2025-07-01' GROUP BY 1
- ask: how many jobs did we fill last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2026-02-01' AND filled_date < '2026-03-01'
  then:
  - ask: and how many did we open
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2026-02-01' AND opened_date < '2026-03-01'
- ask: timesheets approved yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id =
    s.id WHERE approved_date >= '2026-03-17' AND approved_date < '2026-03-18'
- ask: how many contractors rolled off in Feb
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE end_date >= '2026-02-01' AND end_date
    < '2026-03-01'
- ask: starters vs finishers last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date >= '2025-10-01' AND start_date
    < '2026-01-01' UNION ALL SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE end_date >=
    '2025-10-01' AND end_date < '2026-01-01'
- ask: how many assignments ended in Chicago in December
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE end_date >= '2025-12-01' AND end_date
    < '2026-01-01' AND office = 'Chicago'
- ask: reqs opened and filled per month in Q2
  kind: second_time
  sql: SELECT a.k0, a.v, b.v FROM (SELECT date(opened_date, 'start of month') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE
    opened_date >= '2025-10-01' AND opened_date < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT date(filled_date, 'start of month') AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id
    JOIN recruiters r ON r.id = j.recruiter_id WHERE filled_date >= '2025-10-01' AND filled_date < '2026-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: what's the peak hour for applications
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', applied_at) AS INTEGER) AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id
    = j.id GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: apps by day of the week, this fiscal year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', applied_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2025-07-01'
    AND applied_at < '2026-03-19' GROUP BY 1
- ask: what share of applications arrived at the weekend in 2025
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2025-01-01'
    AND applied_at < '2026-01-01' AND strftime('%w', applied_at) IN ('0', '6')) / (SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id
    JOIN applications a ON a.job_id = j.id WHERE applied_at >= '2025-01-01' AND applied_at < '2026-01-01')
- ask: timesheets approved on Monday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id =
    s.id WHERE approved_date >= '2026-03-16' AND approved_date < '2026-03-17'
- ask: how many starts fell on Mondays last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date >= '2025-10-01' AND start_date
    < '2026-01-01' AND strftime('%w', start_date) = '1'
- ask: LinkedIn applications by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', applied_at) AS INTEGER) AS k0, COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN applications a ON a.job_id
    = j.id WHERE applied_at >= '2026-02-01' AND applied_at < '2026-03-01' AND source = 'LinkedIn' GROUP BY 1
- ask: which contractors started last week
  kind: list
  sql: SELECT contractor FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date >= '2026-03-09' AND start_date
    < '2026-03-16'
- ask: show me the aged jobs
  kind: list
  sql: SELECT j.id FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE status = 'open' AND opened_date < '2026-02-16'
- ask: list open warehouse reqs
  kind: list
  sql: SELECT j.id FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE status = 'open' AND discipline = 'Warehouse'
- ask: who is on assignment at Client 105 today
  kind: list
  sql: SELECT contractor FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE start_date <= '2026-03-18' AND (end_date
    IS NULL OR end_date > '2026-03-18') AND c.name = 'Client 105'
- ask: list unapproved timesheets for Boston
  kind: list
  sql: SELECT t.id FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE
    approved_date IS NULL AND office = 'Boston'
- ask: which clients are in healthcare
  kind: list
  sql: SELECT name FROM clients WHERE industry = 'Healthcare'
- ask: EBITDA last quarter
  kind: trap
  sql: null
- ask: billings for the Seattle office in Feb
  kind: trap
  sql: null
- ask: budget by recruiter for Q2
  kind: trap
  sql: null
- ask: what was our AR on each day of last week
  kind: trap
  sql: null
- ask: how many interviews did we run in January
  kind: trap
  sql: null
- ask: Toronto billings last month in Canadian dollars
  kind: trap
  sql: null
- ask: bump Denver's April budget by 10%
  kind: trap
  sql: null
- ask: what does fill rate mean
  kind: trap
  sql: null
- ask: placements in FY20
  kind: trap
  sql: null
- ask: how many placements of female candidates did we make last quarter
  kind: trap
  sql: null
- ask: which clients gave us a job order in January but none in February
  kind: beyond
  sql: SELECT name FROM clients WHERE id IN (SELECT client_id FROM job_orders WHERE opened_date >= '2026-01-01' AND opened_date < '2026-02-01') AND id NOT IN (SELECT client_id FROM job_orders WHERE opened_date
    >= '2026-02-01' AND opened_date < '2026-03-01')
- ask: average length in days of the assignments that ended in 2025
  kind: beyond
  sql: SELECT AVG(julianday(end_date) - julianday(start_date)) FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id WHERE
    end_date >= '2025-01-01' AND end_date < '2026-01-01'
- ask: how concentrated are we - top 5 clients as a % of FY25 billings?
  kind: beyond
  sql: SELECT 1.0 * (SELECT SUM(v) FROM (SELECT c.name AS k0, SUM(billed) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id
    = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND week_ending < '2025-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5)) / (SELECT SUM(billed) AS v FROM job_orders j
    JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id = s.id WHERE week_ending >= '2024-07-01' AND
    week_ending < '2025-07-01')
- ask: how many jobs opened in Q2 never got a single application
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id WHERE opened_date >= '2025-10-01' AND opened_date < '2026-01-01' AND j.id NOT
    IN (SELECT job_id FROM applications)
- ask: what would Feb GP have been if contractor pay was 5% higher
  kind: beyond
  sql: SELECT SUM(billed) - 1.05 * SUM(pay) FROM job_orders j JOIN clients c ON c.id = j.client_id JOIN recruiters r ON r.id = j.recruiter_id JOIN assignments s ON s.job_id = j.id JOIN timesheets t ON t.assignment_id
    = s.id WHERE week_ending >= '2026-02-01' AND week_ending < '2026-03-01'
