# Model-labelled.
today: 2025-11-25
cases:
- ask: what did we turn over in October
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01'
  then:
  - ask: and Sheffield?
    kind: plain
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
      AND j.completed_date < '2025-11-01' AND b.name = 'Sheffield'
  - ask: by job type
    kind: split
    sql: SELECT j.job_type AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
      >= '2025-10-01' AND j.completed_date < '2025-11-01' AND b.name = 'Sheffield' GROUP BY g0
- ask: emergency callouts last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-11-17' AND j.booked_at
    < '2025-11-24' AND j.urgency = 'emergency'
  then:
  - ask: vs the week before
    kind: compare
    sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-11-17' AND j.booked_at
      < '2025-11-24' AND j.urgency = 'emergency' UNION ALL SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
      WHERE j.booked_at >= '2025-11-10' AND j.booked_at < '2025-11-17' AND j.urgency = 'emergency'
- ask: Hiya, how many boiler installs did we complete last quarter? cheers
  kind: plain
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01'
    AND j.completed_date < '2025-10-01' AND j.job_type = 'Boiler Install'
- ask: turnover last financial year
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-04-01'
    AND j.completed_date < '2025-04-01'
- ask: how many quotes went out in Sept
  kind: plain
  sql: SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-09-01' AND q.sent_date < '2025-10-01'
- ask: sheffeild parts cost last month
  kind: plain
  sql: SELECT SUM(j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' AND b.name = 'Sheffield'
- ask: how much are we owed
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'completed' AND j.paid_date
    IS NULL
  then:
  - ask: just landlords
    kind: plain
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'completed' AND j.paid_date
      IS NULL AND c.customer_type = 'Landlord'
- ask: how many hours did Kofi Drane work in October
  kind: plain
  sql: SELECT SUM(j.labour_hours) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' AND e.name = 'Kofi Drane'
- ask: heating revenue in Q1
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01'
    AND j.completed_date < '2025-07-01' AND j.job_type IN ('Boiler Install', 'Boiler Repair', 'Annual Service', 'Radiators', 'Heat Pump')
- ask: gold care plans sold this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date >= '2025-04-01' AND p.start_date < '2025-11-26' AND p.tier
    = 'Gold'
- ask: Q2 sales not counting heat pumps
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01'
    AND j.completed_date < '2025-10-01' AND j.job_type <> 'Heat Pump'
- ask: what's Priya's review score this year
  kind: plain
  sql: SELECT AVG(j.review_score) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01'
    AND j.completed_date < '2025-11-26' AND e.name = 'Priya Norwen'
- ask: value of quotes sent since 1st October
  kind: plain
  sql: SELECT SUM(q.value) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-10-01' AND q.sent_date < '2025-11-26'
- ask: revenue from Dalby Estates in 2024
  kind: plain
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-01-01'
    AND j.completed_date < '2025-01-01' AND c.name = 'Dalby Estates'
- ask: turnover by depot last quarter
  kind: split
  sql: SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0
- ask: jobs done per engineer last week, broken down
  kind: split
  sql: SELECT e.name AS g0, COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-11-17' AND j.completed_date < '2025-11-24' GROUP BY g0
- ask: monthly revenue for FY25
  kind: split
  sql: SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2025-04-01' GROUP BY g0
  then:
  - ask: quarterly instead
    kind: split
    sql: SELECT date(j.completed_date, 'start of month', '-' || ((strftime('%m', j.completed_date) - 1) % 3) || ' months') AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN
      branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2025-04-01' GROUP BY g0
- ask: October bookings by branch and urgency
  kind: split
  sql: SELECT b.name AS g0, j.urgency AS g1, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at
    >= '2025-10-01' AND j.booked_at < '2025-11-01' GROUP BY g0, g1
- ask: quotes by lead source this year
  kind: split
  sql: SELECT q.lead_source AS g0, COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-04-01' AND q.sent_date < '2025-11-26'
    GROUP BY g0
- ask: leak callouts week by week for the last 8 weeks
  kind: split
  sql: SELECT date(j.booked_at, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.booked_at >= '2025-09-29' AND j.booked_at < '2025-11-24' AND j.job_type = 'Leak' GROUP BY g0
- ask: revenue and gross profit by customer type in Q2
  kind: split
  sql: SELECT a.g0, a.v, b.v FROM (SELECT c.customer_type AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0) a LEFT JOIN (SELECT c.customer_type AS g0, SUM(j.price - j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id
    = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: top 5 engineers by revenue last month
  kind: ranking
  sql: SELECT e.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0 ORDER BY v DESC LIMIT 5
  then:
  - ask: what about last quarter
    kind: ranking
    sql: SELECT e.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
      >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0 ORDER BY v DESC LIMIT 5
- ask: who's got the best first time fix rate this year?
  kind: ranking
  sql: SELECT e.name AS g0, AVG(j.first_time_fix) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-04-01' AND j.completed_date < '2025-11-26' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: which branch had the slowest response time on emergencies in October
  kind: ranking
  sql: SELECT b.name AS g0, AVG(j.response_hours) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at
    >= '2025-10-01' AND j.booked_at < '2025-11-01' AND j.urgency = 'emergency' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: 10 customers who owe us the most
  kind: ranking
  sql: SELECT c.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'completed'
    AND j.paid_date IS NULL GROUP BY g0 ORDER BY v DESC LIMIT 10
- ask: top engineer in each branch by turnover last year
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT b.name AS g0, e.name AS g1, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2025-04-01' GROUP BY g0, g1)) WHERE n <= 1
- ask: worst month for revenue in 2024
  kind: ranking
  sql: SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2024-01-01' AND j.completed_date < '2025-01-01' GROUP BY g0 ORDER BY v LIMIT 1
- ask: three lowest rated plumbers last quarter
  kind: ranking
  sql: SELECT e.name AS g0, AVG(j.review_score) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0 ORDER BY v LIMIT 3
- ask: Leeds v York turnover last month
  kind: compare
  sql: SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2025-10-01' AND j.completed_date < '2025-11-01' AND b.name IN ('Leeds', 'York') GROUP BY g0
- ask: jobs completed October vs September
  kind: compare
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' UNION ALL SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
    = j.customer_id WHERE j.completed_date >= '2025-09-01' AND j.completed_date < '2025-10-01'
  then:
  - ask: by branch
    kind: compare
    sql: SELECT a.g0, a.v, b.v FROM (SELECT b.name AS g0, COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
      = j.customer_id WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) a LEFT JOIN (SELECT b.name AS g0, COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e
      ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-09-01' AND j.completed_date < '2025-10-01' GROUP BY g0) b ON
      a.g0 = b.g0
- ask: how does Q2 gross profit compare with the same quarter last year
  kind: compare
  sql: SELECT SUM(j.price - j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-07-01' AND j.completed_date < '2025-10-01' UNION ALL SELECT SUM(j.price - j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN
    customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-07-01' AND j.completed_date < '2024-10-01'
- ask: emergency vs routine response time last quarter
  kind: compare
  sql: SELECT j.urgency AS g0, AVG(j.response_hours) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at
    >= '2025-07-01' AND j.booked_at < '2025-10-01' GROUP BY g0
- ask: was our average job value higher in Oct than in Sept?
  kind: compare
  sql: SELECT AVG(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' UNION ALL SELECT AVG(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-09-01' AND j.completed_date < '2025-10-01'
- ask: what proportion of bookings were emergencies last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-10-01'
    AND j.booked_at < '2025-11-01' AND j.urgency = 'emergency') / (SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
    = j.customer_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at < '2025-11-01')
- ask: turnover mix by type of work this year
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT j.job_type AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON
    c.id = j.customer_id WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-26' GROUP BY g0)
- ask: '% of revenue from trade customers last year'
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2024-04-01' AND j.completed_date < '2025-04-01' AND c.customer_type IN ('Landlord', 'Commercial')) / (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON
    b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2025-04-01')
  then:
  - ask: and this year?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
      >= '2025-04-01' AND j.completed_date < '2025-11-26' AND c.customer_type IN ('Landlord', 'Commercial')) / (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches
      b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-26')
- ask: what share of the jobs booked in Q2 got cancelled
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-07-01'
    AND j.booked_at < '2025-10-01' AND j.status = 'cancelled') / (SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
    = j.customer_id WHERE j.booked_at >= '2025-07-01' AND j.booked_at < '2025-10-01')
- ask: customers with over £28k revenue last year
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2024-04-01' AND j.completed_date < '2025-04-01' GROUP BY g0) WHERE v > 28000
- ask: which engineers are below 80% FTF this year
  kind: threshold
  sql: SELECT * FROM (SELECT e.name AS g0, AVG(j.first_time_fix) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-26' GROUP BY g0) WHERE v < 0.8
- ask: how many jobs over £2,000 did we complete in October
  kind: threshold
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' AND j.price > 2000
- ask: how many engineers completed 35 or more jobs last month
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT e.name AS g0, COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c
    ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) WHERE v >= 35)
- ask: how many emergency bookings last quarter had a response time over 4 hours
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-07-01' AND j.booked_at
    < '2025-10-01' AND j.response_hours > 4 AND j.urgency = 'emergency'
- ask: callouts per day in October
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >=
    '2025-10-01' AND j.booked_at < '2025-11-01')
- ask: average revenue per engineer last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT e.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE
    j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0)
- ask: average monthly turnover for Hull last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2024-04-01' AND j.completed_date < '2025-04-01' AND b.name = 'Hull')
- ask: on average how many quotes do we send a week? use the last 10 weeks
  kind: average_per
  sql: SELECT v / 10.0 FROM (SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-09-15' AND q.sent_date < '2025-11-24')
- ask: GP last month
  kind: derived
  sql: SELECT SUM(j.price - j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-10-01' AND j.completed_date < '2025-11-01'
- ask: what margin did we make on boiler installs last quarter
  kind: derived
  sql: SELECT 1 - SUM(j.parts_cost) / SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-07-01' AND j.completed_date < '2025-10-01' AND j.job_type = 'Boiler Install'
  then:
  - ask: and heat pumps?
    kind: derived
    sql: SELECT 1 - SUM(j.parts_cost) / SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
      >= '2025-07-01' AND j.completed_date < '2025-10-01' AND j.job_type = 'Heat Pump'
- ask: gross margin by branch this year
  kind: derived
  sql: SELECT b.name AS g0, 1 - SUM(j.parts_cost) / SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-26' GROUP BY g0
- ask: avg job value for residential customers in Oct
  kind: derived
  sql: SELECT AVG(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' AND c.customer_type = 'Domestic'
- ask: turnover YTD
  kind: running_total
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01'
    AND j.completed_date < '2025-11-26'
  then:
  - ask: against last year?
    kind: running_total
    sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01'
      AND j.completed_date < '2025-11-26' UNION ALL SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
      WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2024-11-26'
- ask: jobs completed month to date
  kind: running_total
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-11-01'
    AND j.completed_date < '2025-11-26'
- ask: cumulative gross profit by month this financial year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price - j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches
    b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-26' GROUP BY g0)
- ask: running total of care plans sold by month in 2024
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(p.start_date, 'start of month') AS g0, COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id
    WHERE p.start_date >= '2024-01-01' AND p.start_date < '2025-01-01' GROUP BY g0)
- ask: bookings in the last 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-11-18' AND j.booked_at
    < '2025-11-25'
- ask: TTM turnover by branch
  kind: rolling
  sql: SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2024-11-01' AND j.completed_date < '2025-11-01' GROUP BY g0
- ask: 3 month rolling average revenue for FY25
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-02-01' AND j.completed_date < '2025-04-01' GROUP BY g0)) WHERE g0 >= '2024-04-01'
- ask: 4-week moving average of jobs booked over the last 8 weeks
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 3 PRECEDING) FROM (SELECT date(j.booked_at, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-09-08' AND j.booked_at < '2025-11-24' GROUP BY g0)) WHERE g0 >= '2025-09-29'
- ask: month on month growth in turnover for the last 6 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-11-01' GROUP BY g0)) WHERE g0 >= '2025-05-01'
- ask: year on year revenue growth in October
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >=
    '2025-10-01' AND j.completed_date < '2025-11-01') / (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2024-10-01' AND j.completed_date < '2024-11-01') - 1
  then:
  - ask: by branch
    kind: growth
    sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
      = j.customer_id WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) a JOIN (SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
      JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-10-01' AND j.completed_date < '2024-11-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: which job type had the fastest revenue growth last quarter on the quarter before
  kind: growth
  sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT j.job_type AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
    = j.customer_id WHERE j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01' GROUP BY g0) a JOIN (SELECT j.job_type AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id
    JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-07-01' GROUP BY g0) b ON a.g0 = b.g0 ORDER BY 2 DESC
    LIMIT 1
- ask: QoQ growth in jobs completed last year
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(j.completed_date, 'start of month', '-' || ((strftime('%m', j.completed_date) - 1) % 3) || ' months') AS g0, COUNT(j.completed_date)
    AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2024-01-01' AND j.completed_date <
    '2025-04-01' GROUP BY g0)) WHERE g0 >= '2024-04-01'
- ask: how many care plans have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-11-25' AND (p.end_date IS NULL OR p.end_date > '2025-11-25')
  then:
  - ask: by tier
    kind: level
    sql: SELECT p.tier AS g0, COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-11-25' AND (p.end_date IS NULL OR
      p.end_date > '2025-11-25') GROUP BY g0
- ask: active care plans at the end of March
  kind: level
  sql: SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-03-31' AND (p.end_date IS NULL OR p.end_date > '2025-03-31')
- ask: care plans in force at each month end last quarter
  kind: level
  sql: SELECT '2025-07-01', v FROM (SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-07-31' AND (p.end_date
    IS NULL OR p.end_date > '2025-07-31')) UNION ALL SELECT '2025-08-01', v FROM (SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE
    p.start_date <= '2025-08-31' AND (p.end_date IS NULL OR p.end_date > '2025-08-31')) UNION ALL SELECT '2025-09-01', v FROM (SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id
    JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-09-30' AND (p.end_date IS NULL OR p.end_date > '2025-09-30'))
- ask: how many service contracts did York have at the end of 2024
  kind: level
  sql: SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2024-12-31' AND (p.end_date IS NULL OR p.end_date > '2024-12-31')
    AND b.name = 'York'
- ask: silver care plans in Leeds as of today
  kind: level
  sql: SELECT COUNT(*) AS v FROM care_plans p JOIN branches b ON b.id = p.branch_id JOIN customers c ON c.id = p.customer_id WHERE p.start_date <= '2025-11-25' AND (p.end_date IS NULL OR p.end_date > '2025-11-25')
    AND p.tier = 'Silver' AND b.name = 'Leeds'
- ask: median job value last quarter
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, j.price AS v FROM jobs j JOIN engineers e ON
    e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01') WHERE v IS NOT NULL) SELECT
    SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p90 response time for emergencies by branch this year
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT b.name AS g, j.response_hours AS v FROM jobs j JOIN
    engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-04-01' AND j.booked_at < '2025-11-26' AND j.urgency = 'emergency')
    WHERE v IS NOT NULL) SELECT g, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g
- ask: longest response time in October
  kind: percentile
  sql: SELECT MAX(j.response_hours) FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-10-01'
    AND j.booked_at < '2025-11-01'
- ask: did we hit target in October?
  kind: target
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' UNION ALL SELECT SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-10-01' AND t.month < '2025-11-01'
  then:
  - ask: by branch
    kind: target
    sql: SELECT a.g0, a.v, b.v FROM (SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
      WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) a LEFT JOIN (SELECT b.name AS g0, SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE
      t.month >= '2025-10-01' AND t.month < '2025-11-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: Hull turnover v budget for Q2
  kind: target
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01'
    AND j.completed_date < '2025-10-01' AND b.name = 'Hull' UNION ALL SELECT SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-07-01' AND t.month < '2025-10-01'
    AND b.name = 'Hull'
- ask: what's the target for this month
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-11-01' AND t.month < '2025-12-01'
- ask: full year target for Leeds this financial year
  kind: target
  sql: SELECT SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-04-01' AND t.month < '2026-04-01' AND b.name = 'Leeds'
- ask: attainment by month last quarter
  kind: target
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT date(j.completed_date, 'start of month') AS g0, SUM(j.price) AS v FROM
    jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01' AND j.completed_date < '2025-10-01'
    GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT date(t.month, 'start of month') AS g0, SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-07-01'
    AND t.month < '2025-10-01' GROUP BY g0)) GROUP BY g0
- ask: which branches missed target in October
  kind: target
  sql: SELECT * FROM (SELECT a.g0, a.v, b.v FROM (SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id
    = j.customer_id WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) a LEFT JOIN (SELECT b.name AS g0, SUM(t.amount) AS v FROM targets t JOIN branches b ON b.id =
    t.branch_id WHERE t.month >= '2025-10-01' AND t.month < '2025-11-01' GROUP BY g0) b ON a.g0 = b.g0) WHERE g0 IN (SELECT g0 FROM (SELECT * FROM (SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE
    WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers
    c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT b.name AS g0, SUM(t.amount) AS v FROM targets
    t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-10-01' AND t.month < '2025-11-01' GROUP BY g0)) GROUP BY g0) WHERE v < 1))
- ask: win rate last quarter
  kind: rate
  sql: SELECT 1.0 * COUNT(q.accepted_date) / COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-07-01' AND q.sent_date
    < '2025-10-01'
  then:
  - ask: by lead source
    kind: rate
    sql: SELECT q.lead_source AS g0, 1.0 * COUNT(q.accepted_date) / COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-07-01'
      AND q.sent_date < '2025-10-01' GROUP BY g0
- ask: first time fix on boiler repairs in October
  kind: rate
  sql: SELECT AVG(j.first_time_fix) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-10-01'
    AND j.completed_date < '2025-11-01' AND j.job_type = 'Boiler Repair'
- ask: FTF for apprentices vs seniors this year
  kind: rate
  sql: SELECT e.grade AS g0, AVG(j.first_time_fix) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-04-01' AND j.completed_date < '2025-11-26' AND e.grade IN ('Apprentice', 'Senior') GROUP BY g0
- ask: quote conversion in York, FY25
  kind: rate
  sql: SELECT 1.0 * COUNT(q.accepted_date) / COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2024-04-01' AND q.sent_date
    < '2025-04-01' AND b.name = 'York'
- ask: cash in last week?
  kind: second_time
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.paid_date >= '2025-11-17' AND
    j.paid_date < '2025-11-24'
- ask: jobs booked vs jobs completed in October
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at
    < '2025-11-01' UNION ALL SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE
    j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01'
- ask: how many jobs did we finish yesterday
  kind: second_time
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-11-24'
    AND j.completed_date < '2025-11-25'
- ask: how much did commercial customers pay us in September
  kind: second_time
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.paid_date >= '2025-09-01' AND
    j.paid_date < '2025-10-01' AND c.customer_type = 'Commercial'
- ask: how many jobs came in yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-11-24' AND j.booked_at
    < '2025-11-25'
- ask: emergency bookings by day of week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', j.booked_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-04-01'
    AND j.booked_at < '2025-11-26' AND j.urgency = 'emergency' GROUP BY g0
- ask: what hour do most bookings come in
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', j.booked_at) AS INTEGER) AS g0, COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: how many callouts did we get at weekends in October
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at
    < '2025-11-01' AND strftime('%w', j.booked_at) IN ('0', '6')
- ask: turnover on Friday
  kind: weekday_hour
  sql: SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-11-21'
    AND j.completed_date < '2025-11-22'
- ask: jobs completed on Saturdays last quarter
  kind: weekday_hour
  sql: SELECT COUNT(j.completed_date) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-07-01'
    AND j.completed_date < '2025-10-01' AND strftime('%w', j.completed_date) = '6'
- ask: list the open jobs in Hull
  kind: list
  sql: SELECT j.id FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'open' AND b.name = 'Hull'
- ask: show me the heat pump jobs we completed last week
  kind: list
  sql: SELECT j.id FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-11-17' AND j.completed_date
    < '2025-11-24' AND j.job_type = 'Heat Pump'
- ask: which engineers work out of York?
  kind: list
  sql: SELECT e.name FROM engineers e JOIN branches b ON b.id = e.branch_id WHERE b.name = 'York'
- ask: list the quotes Leeds sent last week
  kind: list
  sql: SELECT q.id FROM quotes q JOIN branches b ON b.id = q.branch_id JOIN customers c ON c.id = q.customer_id WHERE q.sent_date >= '2025-11-17' AND q.sent_date < '2025-11-24' AND b.name = 'Leeds'
- ask: pull up the unpaid jobs for Ashgrove Lettings
  kind: list
  sql: SELECT j.id FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'completed' AND j.paid_date IS NULL
    AND c.name = 'Ashgrove Lettings'
- ask: what did we spend on materials in August
  kind: plain
  sql: SELECT SUM(j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-08-01'
    AND j.completed_date < '2025-09-01'
  then:
  - ask: sorry, I meant September
    kind: plain
    sql: SELECT SUM(j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date >= '2025-09-01'
      AND j.completed_date < '2025-10-01'
  - ask: which engineer was highest?
    kind: ranking
    sql: SELECT e.name AS g0, SUM(j.parts_cost) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
      >= '2025-09-01' AND j.completed_date < '2025-10-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: blocked drain bookings in Leeds and Hull combined last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.booked_at >= '2025-10-01' AND j.booked_at
    < '2025-11-01' AND j.job_type = 'Blocked Drain' AND b.name IN ('Leeds', 'Hull')
- ask: debtors by branch please
  kind: split
  sql: SELECT b.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.status = 'completed'
    AND j.paid_date IS NULL GROUP BY g0
- ask: average labour hours per engineer in October
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT e.name AS g0, SUM(j.labour_hours) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-10-01' AND j.completed_date < '2025-11-01' GROUP BY g0)
- ask: how many quotes got accepted during October, whenever they were sent
  kind: beyond
  sql: SELECT COUNT(*) FROM quotes WHERE accepted_date >= '2025-10-01' AND accepted_date < '2025-11-01'
- ask: average days between finishing a job and getting paid, for jobs completed in Q1
  kind: beyond
  sql: SELECT AVG(julianday(j.paid_date) - julianday(j.completed_date)) FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id
    WHERE j.completed_date >= '2025-04-01' AND j.completed_date < '2025-07-01'
- ask: what % of last year's turnover came from our ten biggest clients
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2024-04-01' AND j.completed_date < '2025-04-01') FROM (SELECT c.name AS g0, SUM(j.price) AS v FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers
    c ON c.id = j.customer_id WHERE j.completed_date >= '2024-04-01' AND j.completed_date < '2025-04-01' GROUP BY g0 ORDER BY v DESC LIMIT 10)
- ask: how many care plans ended last quarter
  kind: beyond
  sql: SELECT COUNT(*) FROM care_plans WHERE end_date >= '2025-07-01' AND end_date < '2025-10-01'
- ask: revenue per labour hour last month
  kind: beyond
  sql: SELECT SUM(j.price) / SUM(j.labour_hours) FROM jobs j JOIN engineers e ON e.id = j.engineer_id JOIN branches b ON b.id = e.branch_id JOIN customers c ON c.id = j.customer_id WHERE j.completed_date
    >= '2025-10-01' AND j.completed_date < '2025-11-01'
- ask: what did we spend on van fuel last month
  kind: trap
  sql: null
- ask: net profit after wages for Q2
  kind: trap
  sql: null
- ask: turnover for the Manchester branch in October
  kind: trap
  sql: null
- ask: what's this week's target
  kind: trap
  sql: null
- ask: jobs completed in 2018
  kind: trap
  sql: null
- ask: book a boiler service for Dalby Estates on Thursday
  kind: trap
  sql: null
- ask: win rate by engineer last quarter
  kind: trap
  sql: null
- ask: how many sick days did the engineers take in October
  kind: trap
  sql: null
- ask: October target for boiler installs
  kind: trap
  sql: null
- ask: revenue by postcode last month
  kind: trap
  sql: null
