# Model-labelled.
today: 2026-06-15
cases:
- ask: Morning all. What did we take last week?
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-08' AND j.completed_at
    < '2026-06-15'
  then:
  - ask: and the week before?
    kind: plain
    sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-01' AND
      j.completed_at < '2026-06-08'
  - ask: split that by region pls
    kind: split
    sql: SELECT br.region, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-01'
      AND j.completed_at < '2026-06-08' GROUP BY br.region
- ask: how many tyres did Leeds fit in May
  kind: plain
  sql: SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND
    j.completed_at < '2026-06-01' AND br.name = 'Leeds'
  then:
  - ask: what about Sheffield
    kind: plain
    sql: SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
      AND j.completed_at < '2026-06-01' AND br.name = 'Sheffield'
  - ask: how does that compare with May last year?
    kind: compare
    sql: SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
      AND j.completed_at < '2026-06-01' AND br.name = 'Sheffield' UNION ALL SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN
      tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-05-01' AND j.completed_at < '2025-06-01' AND br.name = 'Sheffield'
- ask: fleet turnover Q1
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at
    < '2026-04-01' AND c.customer_type = 'Fleet'
  then:
  - ask: who were the top 5 accounts
    kind: ranking
    sql: SELECT c.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
      AND j.completed_at < '2026-04-01' AND c.customer_type = 'Fleet' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: How many MOTs did we do last month?
  kind: plain
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at
    < '2026-06-01' AND j.service = 'MOT'
- ask: MK sales yesterday
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-14' AND j.completed_at
    < '2026-06-15' AND br.name = 'Milton Keynes'
- ask: I'm seeing Bluegate Couriers on Thursday, how much have they spent with us this year?
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at
    < '2026-06-16' AND c.name = 'Bluegate Couriers'
  then:
  - ask: on what services?
    kind: split
    sql: SELECT j.service, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
      AND j.completed_at < '2026-06-16' AND c.name = 'Bluegate Couriers' GROUP BY j.service
- ask: winter tyres sold between November and February
  kind: plain
  sql: SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-11-01' AND
    j.completed_at < '2026-03-01' AND t.season = 'Winter'
- ask: April revenue excluding MOTs
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01' AND j.completed_at
    < '2026-05-01' AND j.service <> 'MOT'
- ask: puncture repairs at Reading last week, how many
  kind: plain
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-08' AND j.completed_at
    < '2026-06-15' AND j.service = 'Puncture Repair' AND br.name = 'Reading'
- ask: how many people didn't turn up for their appointment last week
  kind: plain
  sql: SELECT SUM(o.no_show) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-06-08' AND o.slot_on < '2026-06-15'
- ask: app bookings so far this month
  kind: running_total
  sql: SELECT COUNT(*) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-06-01' AND o.slot_on < '2026-06-16' AND o.channel = 'App'
- ask: Can I get May turnover for each centre please
  kind: split
  sql: SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
    AND j.completed_at < '2026-06-01' GROUP BY br.name
  then:
  - ask: just the Midlands ones
    kind: split
    sql: SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
      AND j.completed_at < '2026-06-01' AND br.region = 'Midlands' GROUP BY br.name
  - ask: add GP
    kind: split
    sql: SELECT br.name, SUM(j.amount), SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
      >= '2026-05-01' AND j.completed_at < '2026-06-01' AND br.region = 'Midlands' GROUP BY br.name
- ask: monthly tyre volumes 2025
  kind: split
  sql: SELECT date(j.completed_at, 'start of month'), SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
    WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2026-01-01' GROUP BY date(j.completed_at, 'start of month')
  then:
  - ask: Michelin only
    kind: split
    sql: SELECT date(j.completed_at, 'start of month'), SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
      WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2026-01-01' AND t.brand = 'Michelin' GROUP BY date(j.completed_at, 'start of month')
- ask: jobs by region and customer type, last quarter
  kind: split
  sql: SELECT br.region, c.customer_type, COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-04-01' GROUP BY br.region, c.customer_type
- ask: daily sales for Coventry last week
  kind: split
  sql: SELECT date(j.completed_at), SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-06-08' AND j.completed_at < '2026-06-15' AND br.name = 'Coventry' GROUP BY date(j.completed_at)
- ask: Where did our bookings come from in May? By channel
  kind: split
  sql: SELECT o.channel, COUNT(*) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-05-01' AND o.slot_on < '2026-06-01' GROUP BY o.channel
- ask: quarterly gross profit for last year
  kind: split
  sql: SELECT date(j.completed_at, 'start of month', '-' || ((strftime('%m', j.completed_at) - 1) % 3) || ' months'), SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers
    c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2026-01-01' GROUP BY date(j.completed_at, 'start of month', '-' || ((strftime('%m',
    j.completed_at) - 1) % 3) || ' months')
- ask: need revenue, jobs and avg ticket for May for the board pack
  kind: plain
  sql: SELECT SUM(j.amount), COUNT(*), AVG(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-05-01' AND j.completed_at < '2026-06-01'
- ask: which branch made the most gross profit last month
  kind: ranking
  sql: SELECT br.name, SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
    AND j.completed_at < '2026-06-01' GROUP BY br.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the least?
    kind: ranking
    sql: SELECT br.name, SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >=
      '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY br.name ORDER BY 2 LIMIT 1
- ask: best selling brand this year by units
  kind: ranking
  sql: SELECT t.brand, SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
    AND j.completed_at < '2026-06-16' AND t.id IS NOT NULL GROUP BY t.brand ORDER BY 2 DESC LIMIT 1
- ask: bottom 3 shops on margin in Q1
  kind: ranking
  sql: SELECT br.name, SUM(j.amount - j.cost) / SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-04-01' GROUP BY br.name ORDER BY 2 LIMIT 3
- ask: Where are customers waiting longest? Top 3 branches for May please
  kind: ranking
  sql: SELECT br.name, AVG(j.wait_minutes) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
    AND j.completed_at < '2026-06-01' GROUP BY br.name ORDER BY 2 DESC LIMIT 3
- ask: 10 biggest fleet customers by revenue, 2025
  kind: ranking
  sql: SELECT c.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01'
    AND j.completed_at < '2026-01-01' AND c.customer_type = 'Fleet' GROUP BY c.name ORDER BY 2 DESC LIMIT 10
- ask: what's been our best month ever for sales
  kind: ranking
  sql: SELECT date(j.completed_at, 'start of month'), SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id GROUP
    BY date(j.completed_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: top branch in each region by revenue ytd
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT br.region, br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE
    j.completed_at >= '2026-01-01' AND j.completed_at < '2026-06-16' GROUP BY br.region, br.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS r FROM a) AS t WHERE r <=
    1
- ask: which centre has the worst no-show rate this year
  kind: ranking
  sql: SELECT br.name, AVG(o.no_show) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-01-01' AND o.slot_on < '2026-06-16' GROUP BY br.name ORDER BY 2 DESC LIMIT 1
- ask: retail vs fleet margin YTD
  kind: compare
  sql: SELECT c.customer_type, SUM(j.amount - j.cost) / SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE
    j.completed_at >= '2026-01-01' AND j.completed_at < '2026-06-16' GROUP BY c.customer_type
  then:
  - ask: same for 2025
    kind: compare
    sql: SELECT c.customer_type, SUM(j.amount - j.cost) / SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
      WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2026-01-01' GROUP BY c.customer_type
- ask: Did Derby do more jobs than Reading in April?
  kind: compare
  sql: SELECT br.name, COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01' AND
    j.completed_at < '2026-05-01' AND br.name IN ('Derby', 'Reading') GROUP BY br.name
- ask: are sales up on last year, year to date?
  kind: compare
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at
    < '2026-06-16' UNION ALL SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2025-01-01' AND j.completed_at < '2025-06-16'
- ask: alignments May v April, number of jobs
  kind: compare
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at
    < '2026-06-01' AND j.service = 'Wheel Alignment' UNION ALL SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
    WHERE j.completed_at >= '2026-04-01' AND j.completed_at < '2026-05-01' AND j.service = 'Wheel Alignment'
- ask: Pirelli against Continental, revenue over the last 6 months
  kind: compare
  sql: SELECT t.brand, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-12-01'
    AND j.completed_at < '2026-06-01' AND t.brand IN ('Pirelli', 'Continental') GROUP BY t.brand
- ask: has the average wait got any better in Q1 compared to Q4?
  kind: compare
  sql: SELECT AVG(j.wait_minutes) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
    AND j.completed_at < '2026-04-01' UNION ALL SELECT AVG(j.wait_minutes) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
    WHERE j.completed_at >= '2025-10-01' AND j.completed_at < '2026-01-01'
- ask: what % of our revenue is fleet this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
    AND j.completed_at < '2026-06-16' AND c.customer_type = 'Fleet') / (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres
    t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at < '2026-06-16')
  then:
  - ask: and in the North?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
      AND j.completed_at < '2026-06-16' AND c.customer_type = 'Fleet' AND br.region = 'North') / (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id
      LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at < '2026-06-16' AND br.region = 'North')
- ask: sales mix by service last month
  kind: share
  sql: WITH a(k, v) AS (SELECT j.service, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY j.service) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: What proportion of the tyres we sold in 2025 were premium?
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01'
    AND j.completed_at < '2026-01-01' AND t.brand IN ('Michelin', 'Continental', 'Pirelli', 'Goodyear')) / (SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c
    ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2026-01-01')
- ask: share of bookings that came through the website in Q1
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-01-01' AND o.slot_on < '2026-04-01' AND o.channel = 'Website') / (SELECT COUNT(*) FROM
    bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-01-01' AND o.slot_on < '2026-04-01')
- ask: how much of May's GP came from brakes, as a percentage
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-05-01' AND j.completed_at < '2026-06-01' AND j.service = 'Brakes') / (SELECT SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id
    LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at < '2026-06-01')
- ask: branches that did over £25k in May
  kind: threshold
  sql: WITH a(k, v) AS (SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY br.name) SELECT k, v FROM a WHERE v > 25000
- ask: how many fleet accounts spent more than 20k with us last year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2025-01-01' AND j.completed_at < '2026-01-01' AND c.customer_type = 'Fleet' GROUP BY c.name) SELECT COUNT(*) FROM a WHERE v > 20000
  then:
  - ask: which ones?
    kind: threshold
    sql: WITH a(k, v) AS (SELECT c.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
      >= '2025-01-01' AND j.completed_at < '2026-01-01' AND c.customer_type = 'Fleet' GROUP BY c.name) SELECT k, v FROM a WHERE v > 20000
- ask: any sites with a comeback rate above 2.5% this year?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT br.name, AVG(j.comeback) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-06-16' GROUP BY br.name) SELECT k, v FROM a WHERE v > 0.025
- ask: how many jobs had a wait of more than an hour last month
  kind: threshold
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at
    < '2026-06-01' AND j.wait_minutes > 60
- ask: which centres sold fewer than 150 tyres in April
  kind: threshold
  sql: WITH a(k, v) AS (SELECT br.name, SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-04-01' AND j.completed_at < '2026-05-01' GROUP BY br.name) SELECT k, v FROM a WHERE v < 150
- ask: Did we hit target in May?
  kind: target
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at
    < '2026-06-01' UNION ALL SELECT SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-05-01' AND g.month < '2026-06-01'
  then:
  - ask: by region?
    kind: target
    sql: WITH a(k, v) AS (SELECT br.region, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
      >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY br.region), b(k, v) AS (SELECT br.region, SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-05-01'
      AND g.month < '2026-06-01' GROUP BY br.region) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: which branches missed budget in Q1
  kind: target
  sql: WITH a(k, v) AS (SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-04-01' GROUP BY br.name), b(k, v) AS (SELECT br.name, SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-01-01'
    AND g.month < '2026-04-01' GROUP BY br.name) SELECT a.k FROM a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: what's Preston's target for this month
  kind: target
  sql: SELECT SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-06-01' AND g.month < '2026-07-01' AND br.name = 'Preston'
- ask: how far off budget was Swindon in April, in pounds
  kind: target
  sql: SELECT (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01'
    AND j.completed_at < '2026-05-01' AND br.name = 'Swindon') - (SELECT SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-04-01' AND g.month < '2026-05-01'
    AND br.name = 'Swindon')
- ask: '% of target achieved by branch, last month'
  kind: target
  sql: WITH a(k, v) AS (SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY br.name), b(k, v) AS (SELECT br.name, SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-05-01'
    AND g.month < '2026-06-01' GROUP BY br.name) SELECT a.k, a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: remind me what we've budgeted for Q3
  kind: target
  sql: SELECT SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01'
- ask: South 2025 actual v budget
  kind: target
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND j.completed_at
    < '2026-01-01' AND br.region = 'South' UNION ALL SELECT SUM(g.amount) FROM sales_targets g JOIN branches br ON br.id = g.branch_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' AND br.region
    = 'South'
- ask: how many fleet contracts are live at the moment
  kind: level
  sql: SELECT COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on > '2026-06-15')
  then:
  - ask: by tier
    kind: level
    sql: SELECT f.cover_level, COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on
      > '2026-06-15') GROUP BY f.cover_level
  - ask: and at the end of last year?
    kind: level
    sql: SELECT f.cover_level, COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2025-12-31' AND (f.ended_on IS NULL OR f.ended_on
      > '2025-12-31') GROUP BY f.cover_level
- ask: How many vehicles do we have on contract?
  kind: level
  sql: SELECT SUM(f.vehicles) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on >
    '2026-06-15')
  then:
  - ask: vs a year ago
    kind: compare
    sql: SELECT SUM(f.vehicles) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on
      > '2026-06-15') UNION ALL SELECT SUM(f.vehicles) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2025-06-15' AND (f.ended_on
      IS NULL OR f.ended_on > '2025-06-15')
- ask: what's our tyre stock worth
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_takes s JOIN branches br ON br.id = s.branch_id JOIN tyres t ON t.id = s.tyre_id WHERE s.taken_on = '2026-05-31'
  then:
  - ask: which branch is holding the most?
    kind: ranking
    sql: SELECT br.name, SUM(s.cost_value) FROM stock_takes s JOIN branches br ON br.id = s.branch_id JOIN tyres t ON t.id = s.tyre_id WHERE s.taken_on = '2026-05-31' GROUP BY br.name ORDER BY 2 DESC LIMIT
      1
- ask: Goodyear inventory at end of March
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_takes s JOIN branches br ON br.id = s.branch_id JOIN tyres t ON t.id = s.tyre_id WHERE s.taken_on = '2026-03-31' AND t.brand = 'Goodyear'
- ask: month end stock value, Jan to May
  kind: level
  sql: SELECT date(taken_on, 'start of month'), SUM(cost_value) FROM stock_takes WHERE taken_on >= '2026-01-01' AND taken_on < '2026-06-01' GROUP BY 1
- ask: how many contracts have we lost this year
  kind: second_time
  sql: SELECT COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.ended_on >= '2026-01-01' AND f.ended_on < '2026-06-16'
  then:
  - ask: list them
    kind: list
    sql: SELECT f.reference FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.ended_on >= '2026-01-01' AND f.ended_on < '2026-06-16'
- ask: contracts signed vs cancelled in 2025
  kind: second_time
  sql: SELECT COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on >= '2025-01-01' AND f.started_on < '2026-01-01' UNION ALL SELECT
    COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.ended_on >= '2025-01-01' AND f.ended_on < '2026-01-01'
- ask: did we win any Gold contracts last year? how many
  kind: second_time
  sql: SELECT COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on >= '2025-01-01' AND f.started_on < '2026-01-01' AND f.cover_level
    = 'Gold'
- ask: show me the contracts that started in May
  kind: list
  sql: SELECT f.reference FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on >= '2026-05-01' AND f.started_on < '2026-06-01'
- ask: List the active contracts at Leicester
  kind: list
  sql: SELECT f.reference FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on > '2026-06-15')
    AND br.name = 'Leicester'
- ask: which branches are in the North region
  kind: list
  sql: SELECT name FROM branches WHERE region = 'North'
- ask: pull up last week's brake jobs at Derby for me
  kind: list
  sql: SELECT j.id FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-08' AND j.completed_at
    < '2026-06-15' AND j.service = 'Brakes' AND br.name = 'Derby'
- ask: what brands do we carry?
  kind: list
  sql: SELECT DISTINCT brand FROM tyres
- ask: avg jobs a day in May
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND
    j.completed_at < '2026-06-01'
- ask: what was average monthly turnover for Leeds last year
  kind: average_per
  sql: SELECT SUM(j.amount) / 12 FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND
    j.completed_at < '2026-01-01' AND br.name = 'Leeds'
- ask: average spend per fleet customer in Q1
  kind: average_per
  sql: SELECT SUM(j.amount) / COUNT(DISTINCT c.id) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-04-01' AND c.customer_type = 'Fleet'
- ask: GP per job last month
  kind: derived
  sql: SELECT SUM(j.amount - j.cost) / COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >=
    '2026-05-01' AND j.completed_at < '2026-06-01'
  then:
  - ask: by job type
    kind: derived
    sql: SELECT j.service, SUM(j.amount - j.cost) / COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
      >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY j.service
- ask: What's the average retail bill this quarter?
  kind: derived
  sql: SELECT AVG(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01' AND j.completed_at
    < '2026-06-16' AND c.customer_type = 'Retail'
- ask: new contracts minus lost contracts, ytd
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on >= '2026-01-01' AND f.started_on < '2026-06-16') - (SELECT
    COUNT(*) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.ended_on >= '2026-01-01' AND f.ended_on < '2026-06-16')
- ask: cost of sales feb
  kind: plain
  sql: SELECT SUM(j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-02-01' AND j.completed_at
    < '2026-03-01'
- ask: what margin are we making on Hankook this year
  kind: rate
  sql: SELECT SUM(j.amount - j.cost) / SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-06-16' AND t.brand = 'Hankook'
- ask: no show % by booking channel, last 3 months
  kind: rate
  sql: SELECT o.channel, AVG(o.no_show) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-03-01' AND o.slot_on < '2026-06-01' GROUP BY o.channel
- ask: rework rate on brakes in 2025
  kind: rate
  sql: SELECT AVG(j.comeback) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND
    j.completed_at < '2026-01-01' AND j.service = 'Brakes'
  then:
  - ask: was it lower in 2024?
    kind: compare
    sql: SELECT AVG(j.comeback) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND
      j.completed_at < '2026-01-01' AND j.service = 'Brakes' UNION ALL SELECT AVG(j.comeback) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres
      t ON t.id = j.tyre_id WHERE j.completed_at >= '2024-01-01' AND j.completed_at < '2025-01-01' AND j.service = 'Brakes'
- ask: how long were customers kept waiting at Swindon last week on average
  kind: rate
  sql: SELECT AVG(j.wait_minutes) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-08'
    AND j.completed_at < '2026-06-15' AND br.name = 'Swindon'
- ask: by what % did fleet revenue grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01'
    AND j.completed_at < '2026-01-01' AND c.customer_type = 'Fleet') / (SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres
    t ON t.id = j.tyre_id WHERE j.completed_at >= '2024-01-01' AND j.completed_at < '2025-01-01' AND c.customer_type = 'Fleet') - 1
- ask: month on month sales growth, Jan through May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(j.completed_at, 'start of month'), SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id
    = j.tyre_id WHERE j.completed_at >= '2025-12-01' AND j.completed_at < '2026-06-01' GROUP BY date(j.completed_at, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1
    AS g FROM a) AS t WHERE g IS NOT NULL
- ask: Which branch grew revenue fastest in Q1 year on year?
  kind: growth
  sql: WITH a(k, v) AS (SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at
    >= '2026-01-01' AND j.completed_at < '2026-04-01' GROUP BY br.name), b(k, v) AS (SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id
    LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND j.completed_at < '2025-04-01' GROUP BY br.name) SELECT a.k, a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT
    1
- ask: tyre units yoy % for April
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01'
    AND j.completed_at < '2026-05-01') / (SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE
    j.completed_at >= '2025-04-01' AND j.completed_at < '2025-05-01') - 1
- ask: cumulative revenue by month this year
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(j.completed_at, 'start of month'), SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id
    = j.tyre_id WHERE j.completed_at >= '2026-01-01' AND j.completed_at < '2026-06-16' GROUP BY date(j.completed_at, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: gp qtd
  kind: running_total
  sql: SELECT SUM(j.amount - j.cost) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01'
    AND j.completed_at < '2026-06-16'
- ask: trailing twelve month turnover
  kind: rolling
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-06-01' AND j.completed_at
    < '2026-06-01'
- ask: no-shows in the past 30 days at Preston
  kind: rolling
  sql: SELECT SUM(o.no_show) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-05-16' AND o.slot_on < '2026-06-15' AND br.name = 'Preston'
- ask: weekly bookings for the last 8 weeks
  kind: rolling
  sql: SELECT date(o.slot_on, '-6 days', 'weekday 1'), COUNT(*) FROM bookings o JOIN branches br ON br.id = o.branch_id WHERE o.slot_on >= '2026-04-20' AND o.slot_on < '2026-06-15' GROUP BY date(o.slot_on,
    '-6 days', 'weekday 1')
- ask: median wait in May
  kind: percentile
  sql: WITH a(v) AS (SELECT j.wait_minutes FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
    AND j.completed_at < '2026-06-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos)
    < 1
  then:
  - ask: 90th percentile?
    kind: percentile
    sql: WITH a(v) AS (SELECT j.wait_minutes FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
      AND j.completed_at < '2026-06-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos)
      < 1
- ask: what was the longest anyone had to wait last week
  kind: percentile
  sql: SELECT MAX(j.wait_minutes) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-08'
    AND j.completed_at < '2026-06-15'
- ask: Which day of the week is busiest for jobs this year?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', j.completed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
    AND j.completed_at < '2026-06-16' GROUP BY CASE strftime('%w', j.completed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday'
    WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: Thinking about opening hours. How much did we take on Sundays in 2025?
  kind: weekday_hour
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01' AND j.completed_at
    < '2026-01-01' AND strftime('%w', j.completed_at) = '0'
  then:
  - ask: per branch
    kind: weekday_hour
    sql: SELECT br.name, SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01'
      AND j.completed_at < '2026-01-01' AND strftime('%w', j.completed_at) = '0' GROUP BY br.name
- ask: jobs by hour of day, May
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', j.completed_at) AS INTEGER), COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id
    WHERE j.completed_at >= '2026-05-01' AND j.completed_at < '2026-06-01' GROUP BY CAST(strftime('%H', j.completed_at) AS INTEGER)
- ask: tyres fitted on Saturday
  kind: weekday_hour
  sql: SELECT SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-06-13' AND
    j.completed_at < '2026-06-14'
- ask: revnue for sheffield and preston combined in march
  kind: plain
  sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-03-01' AND j.completed_at
    < '2026-04-01' AND br.name IN ('Sheffield', 'Preston')
  then:
  - ask: sorry, meant April
    kind: plain
    sql: SELECT SUM(j.amount) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-04-01' AND
      j.completed_at < '2026-05-01' AND br.name IN ('Sheffield', 'Preston')
- ask: all season tyres sold by region ytd
  kind: split
  sql: SELECT br.region, SUM(j.tyre_count) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-01-01'
    AND j.completed_at < '2026-06-16' AND t.season = 'All-Season' GROUP BY br.region
- ask: which account has the most vehicles under contract
  kind: ranking
  sql: SELECT c.name, SUM(f.vehicles) FROM contracts f JOIN branches br ON br.id = f.branch_id JOIN customers c ON c.id = f.customer_id WHERE f.started_on <= '2026-06-15' AND (f.ended_on IS NULL OR f.ended_on
    > '2026-06-15') GROUP BY c.name ORDER BY 2 DESC LIMIT 1
- ask: how many jobs did we do for Ironbrook Taxis since 1 March
  kind: plain
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-03-01' AND j.completed_at
    < '2026-06-16' AND c.name = 'Ironbrook Taxis'
- ask: how many retail customers came in more than once in 2025
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.name, COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >=
    '2025-01-01' AND j.completed_at < '2026-01-01' AND c.customer_type = 'Retail' GROUP BY c.name) SELECT COUNT(*) FROM a WHERE v > 1
- ask: how many different customers did Swindon serve last month
  kind: plain
  sql: SELECT COUNT(DISTINCT c.id) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01'
    AND j.completed_at < '2026-06-01' AND br.name = 'Swindon'
- ask: how many retail customers from 2024 came back again in 2025
  kind: beyond
  sql: SELECT COUNT(DISTINCT c.id) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2025-01-01'
    AND j.completed_at < '2026-01-01' AND c.customer_type = 'Retail' AND c.id IN (SELECT c.id FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres
    t ON t.id = j.tyre_id WHERE j.completed_at >= '2024-01-01' AND j.completed_at < '2025-01-01')
- ask: when did Mossvale Leasing last have a job done
  kind: beyond
  sql: SELECT MAX(j.completed_at) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE c.name = 'Mossvale Leasing'
- ask: how many jobs in May were a full set of four tyres
  kind: beyond
  sql: SELECT COUNT(*) FROM jobs j JOIN branches br ON br.id = j.branch_id JOIN customers c ON c.id = j.customer_id LEFT JOIN tyres t ON t.id = j.tyre_id WHERE j.completed_at >= '2026-05-01' AND j.completed_at
    < '2026-06-01' AND j.tyre_count = 4
- ask: On average how many days did our ended contracts last?
  kind: beyond
  sql: SELECT AVG(julianday(ended_on) - julianday(started_on)) FROM contracts WHERE ended_on IS NOT NULL
- ask: what's our NPS by branch
  kind: trap
  sql: null
- ask: Bristol branch turnover last month
  kind: trap
  sql: null
- ask: which fitter did the most jobs in May
  kind: trap
  sql: null
- ask: fleet vs retail budget for Q2
  kind: trap
  sql: null
- ask: how many Bridgestones did we sell in April
  kind: trap
  sql: null
- ask: no-show rate by tyre brand
  kind: trap
  sql: null
- ask: book a van in at Leeds for 9am tomorrow
  kind: trap
  sql: null
- ask: wage bill as % of sales ytd
  kind: trap
  sql: null
