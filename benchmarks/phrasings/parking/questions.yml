# Model-labelled.
today: 2026-03-11
cases:
- ask: what did we take at the airport last month
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND s.name = 'Airport'
  then:
  - ask: and everywhere else?
    kind: plain
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND s.name <> 'Airport'
  - ask: split that by car park
    kind: split
    sql: SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND s.name <> 'Airport' GROUP BY k0
- ask: cash takings in Jan
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' AND x.payment_method = 'Cash'
  then:
  - ask: non-cash?
    kind: plain
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' AND x.payment_method <> 'Cash'
- ask: How many No Ticket fines did we hand out last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date < '2026-01-01' AND x.reason = 'No Ticket'
  then:
  - ask: how many of them are still unpaid
    kind: plain
    sql: SELECT COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date < '2026-01-01' AND x.reason = 'No Ticket'
      AND x.paid_date IS NULL
  - ask: by warden
    kind: split
    sql: SELECT w.name AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date < '2026-01-01' AND x.reason
      = 'No Ticket' AND x.paid_date IS NULL GROUP BY k0
- ask: visits the day before yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-09' AND x.entered_at < '2026-03-10'
- ask: revenue the week before last
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-23' AND x.entered_at < '2026-03-02'
- ask: 'need this for a business review: how many new permits last quarter?'
  kind: plain
  sql: SELECT COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date >= '2025-10-01' AND x.start_date < '2026-01-01'
  then:
  - ask: just the business ones
    kind: plain
    sql: SELECT COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date >= '2025-10-01' AND x.start_date < '2026-01-01' AND x.permit_type = 'Business'
- ask: Market revnue in H2 2025
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-07-01' AND x.entered_at < '2026-01-01' AND s.name = 'Market'
  then:
  - ask: and H1
    kind: plain
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2025-07-01' AND s.name = 'Market'
- ask: what did we spend on electricity in Cork last yr
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-01-01' AND x.month < '2026-01-01' AND s.city = 'Cork' AND x.cost_type = 'Power'
  then:
  - ask: and on everything but rent
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-01-01' AND x.month < '2026-01-01' AND s.city = 'Cork' AND x.cost_type <> 'Rent'
- ask: takings from Nov through Jan
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-11-01' AND x.entered_at < '2026-02-01'
- ask: how many stays after 20 Feb 2026
  kind: plain
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-21' AND x.entered_at < '2026-03-12'
- ask: Dublin and Cork combined revenue last quarter
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' AND s.city IN ('Dublin', 'Cork')
  then:
  - ask: separately?
    kind: split
    sql: SELECT s.city AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' AND s.city IN ('Dublin', 'Cork') GROUP BY k0
- ask: daily visits last week
  kind: split
  sql: SELECT date(x.entered_at) AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-02' AND x.entered_at < '2026-03-09' GROUP BY k0
- ask: dwell by tariff for vans, 2025
  kind: split
  sql: SELECT x.tariff AS k0, AVG(x.minutes) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND x.vehicle = 'Van' GROUP BY k0
  then:
  - ask: cars?
    kind: split
    sql: SELECT x.tariff AS k0, AVG(x.minutes) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND x.vehicle = 'Car' GROUP BY k0
  - ask: and the year before
    kind: split
    sql: SELECT x.tariff AS k0, AVG(x.minutes) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2024-01-01' AND x.entered_at < '2025-01-01' AND x.vehicle = 'Car' GROUP BY k0
- ask: quarterly rev by city for last year please
  kind: split
  sql: SELECT date(x.entered_at, 'start of month', '-' || ((CAST(strftime('%m', x.entered_at) AS INTEGER) + 11) % 3) || ' months') AS k0, s.city AS k1, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id
    = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' GROUP BY k0, k1
- ask: 3 busiest car parks by visits last year
  kind: ranking
  sql: SELECT * FROM (SELECT s.name AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS r ORDER BY v DESC
    LIMIT 3
  then:
  - ask: and the 3 quietest
    kind: ranking
    sql: SELECT * FROM (SELECT s.name AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS r ORDER BY v ASC
      LIMIT 3
  - ask: weekends only
    kind: ranking
    sql: SELECT * FROM (SELECT s.name AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND strftime('%w', x.entered_at)
      IN ('0', '6') GROUP BY k0) AS r ORDER BY v ASC LIMIT 3
- ask: who wrote the most PCNs last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT w.name AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date < '2026-01-01'
    GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
  then:
  - ask: for overstays
    kind: ranking
    sql: SELECT * FROM (SELECT w.name AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date < '2026-01-01'
      AND x.reason = 'Overstay' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: which site is cheapest to run, going on last years opex
  kind: ranking
  sql: SELECT * FROM (SELECT s.name AS k0, SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-01-01' AND x.month < '2026-01-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT
    1
- ask: worst warden for appeal rate in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT w.name AS k0, 1.0 * SUM(x.appealed) / COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01' AND
    x.issued_date < '2026-01-01' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
  then:
  - ask: best?
    kind: ranking
    sql: SELECT * FROM (SELECT w.name AS k0, 1.0 * SUM(x.appealed) / COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01'
      AND x.issued_date < '2026-01-01' GROUP BY k0) AS r ORDER BY v ASC LIMIT 1
- ask: highest grossing car park in each city last qtr by takings
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT s.city AS k0, s.name AS k1, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id
    WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' GROUP BY k0, k1) AS t) AS u WHERE n <= 1
- ask: our five best days for revenue in December
  kind: ranking
  sql: SELECT * FROM (SELECT date(x.entered_at) AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-12-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS r
    ORDER BY v DESC LIMIT 5
- ask: top 2 sites outside Dublin by total income last year
  kind: ranking
  sql: SELECT * FROM (SELECT t0.k0, t0.v + t1.v AS v FROM (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01'
    AND s.city <> 'Dublin' GROUP BY k0) AS t0 JOIN (SELECT s.name AS k0, SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date IS NOT NULL
    AND x.paid_date >= '2025-01-01' AND x.paid_date < '2026-01-01' AND s.city <> 'Dublin' GROUP BY k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v DESC LIMIT 2
- ask: were we busier in Feb than Jan? visits I mean
  kind: compare
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id
    = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01'
  then:
  - ask: at the Station?
    kind: compare
    sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND s.name = 'Station' UNION ALL SELECT COUNT(*) AS v FROM
      stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' AND s.name = 'Station'
  - ask: and in revenue terms
    kind: compare
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND s.name = 'Station' UNION ALL SELECT SUM(x.fee) AS v FROM
      stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' AND s.name = 'Station'
- ask: takings this week so far v the same days last week
  kind: compare
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-09' AND x.entered_at < '2026-03-12' UNION ALL SELECT SUM(x.fee) AS v FROM stays x JOIN sites s
    ON s.id = x.site_id WHERE x.entered_at >= '2026-03-02' AND x.entered_at < '2026-03-05'
- ask: is average spend higher on app or on card, last quarter
  kind: compare
  sql: SELECT x.payment_method AS k0, AVG(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' AND x.payment_method IN ('App', 'Card')
    GROUP BY k0
- ask: opex by cost type 2025 vs 2024
  kind: compare
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT x.cost_type AS k0, SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-01-01' AND x.month < '2026-01-01' GROUP BY k0) AS
    t0 JOIN (SELECT x.cost_type AS k0, SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2024-01-01' AND x.month < '2025-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: did parking revenue cover our running costs in January
  kind: compare
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' UNION ALL SELECT SUM(x.amount) AS v FROM costs x JOIN sites
    s ON s.id = x.site_id WHERE x.month >= '2026-01-01' AND x.month < '2026-02-01'
- ask: what share of visits were cashless last month
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND x.payment_method IN ('Card',
    'App')) AS t0 JOIN (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01') AS t1
  then:
  - ask: by city
    kind: share
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND
      x.payment_method IN ('Card', 'App') GROUP BY k0) AS t0 JOIN (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at <
      '2026-03-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: Airport's share of Dublin revenue last year
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.city = 'Dublin' AND
    s.name = 'Airport') AS t0 JOIN (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.city = 'Dublin') AS t1
  then:
  - ask: and of the whole company?
    kind: share
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.name = 'Airport')
      AS t0 JOIN (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01') AS t1
- ask: percent of 2025 takings that came in at weekends
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND strftime('%w', x.entered_at)
    IN ('0', '6')) AS t0 JOIN (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01') AS t1
- ask: fines last year by offence, as % of total
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT x.reason AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01'
    AND x.issued_date < '2026-01-01' GROUP BY k0) AS t
  then:
  - ask: actual numbers pls
    kind: split
    sql: SELECT x.reason AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01' AND x.issued_date < '2026-01-01' GROUP
      BY k0
- ask: what % of stays were under an hour last quarter
  kind: share
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' AND x.minutes < 60) AS t0
    JOIN (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01') AS t1
- ask: how many stays went over 2 hours in Feb
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND x.minutes > 120
  then:
  - ask: 2 hours or more?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND x.minutes >= 120
- ask: stays between 30 and 90 minutes inclusive, last quarter, how many
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' AND x.minutes BETWEEN 30 AND 90
- ask: which sites took less than €3,200 last year
  kind: threshold
  sql: SELECT * FROM (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS h WHERE v < 3200
  then:
  - ask: and more than that?
    kind: threshold
    sql: SELECT * FROM (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS h WHERE v >
      3200
- ask: how many wardens issued at most 35 fines last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT w.name AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND
    x.issued_date < '2026-01-01' GROUP BY k0) AS h WHERE v <= 35) AS n
- ask: car parks with an appeal rate above 22% in 2025
  kind: threshold
  sql: SELECT * FROM (SELECT s.name AS k0, 1.0 * SUM(x.appealed) / COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01' AND
    x.issued_date < '2026-01-01' GROUP BY k0) AS h WHERE v > 0.22
- ask: avg daily takings in February
  kind: average_per
  sql: SELECT v / 28.0 AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01') AS t
  then:
  - ask: for each city
    kind: average_per
    sql: SELECT k0, v / 28.0 AS v FROM (SELECT s.city AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' GROUP BY k0)
      AS t
- ask: fines per warden last quarter, on average
  kind: average_per
  sql: SELECT AVG(v) AS v FROM (SELECT w.name AS k0, COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date
    < '2026-01-01' GROUP BY k0) AS t
- ask: how many visits a week have we averaged over the last 4 weeks
  kind: average_per
  sql: SELECT v / 4.0 AS v FROM (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-09' AND x.entered_at < '2026-03-09') AS t
- ask: average revenue per day so far this month
  kind: average_per
  sql: SELECT v / 11.0 AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-01' AND x.entered_at < '2026-03-12') AS t
- ask: contribution by city Q4 2025
  kind: derived
  sql: SELECT t0.k0, t0.v + t1.v - t2.v AS v FROM (SELECT s.city AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01' GROUP
    BY k0) AS t0 JOIN (SELECT s.city AS k0, SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date IS NOT NULL AND x.paid_date >= '2025-10-01'
    AND x.paid_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0 JOIN (SELECT s.city AS k0, SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-10-01' AND x.month
    < '2026-01-01' GROUP BY k0) AS t2 ON t2.k0 = t0.k0
  then:
  - ask: which was lowest
    kind: ranking
    sql: SELECT * FROM (SELECT t0.k0, t0.v + t1.v - t2.v AS v FROM (SELECT s.city AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at
      < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT s.city AS k0, SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date IS NOT NULL AND
      x.paid_date >= '2025-10-01' AND x.paid_date < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0 JOIN (SELECT s.city AS k0, SUM(x.amount) AS v FROM costs x JOIN sites s ON s.id = x.site_id WHERE x.month
      >= '2025-10-01' AND x.month < '2026-01-01' GROUP BY k0) AS t2 ON t2.k0 = t0.k0) AS r ORDER BY v ASC LIMIT 1
- ask: net new resident permits last year
  kind: derived
  sql: SELECT t0.v - t1.v AS v FROM (SELECT COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date >= '2025-01-01' AND x.start_date < '2026-01-01' AND x.permit_type = 'Resident')
    AS t0 JOIN (SELECT COUNT(x.end_date) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.end_date >= '2025-01-01' AND x.end_date < '2026-01-01' AND x.permit_type = 'Resident') AS t1
- ask: total income for Galway in Jan
  kind: derived
  sql: SELECT t0.v + t1.v AS v FROM (SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-02-01' AND s.city = 'Galway') AS t0
    JOIN (SELECT SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date IS NOT NULL AND x.paid_date >= '2026-01-01' AND x.paid_date < '2026-02-01'
    AND s.city = 'Galway') AS t1
  then:
  - ask: how much of it was fine income, in euro
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date IS NOT NULL AND x.paid_date >= '2026-01-01' AND x.paid_date < '2026-02-01'
      AND s.city = 'Galway'
- ask: MTD rev
  kind: running_total
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-01' AND x.entered_at < '2026-03-12'
  then:
  - ask: YTD
    kind: running_total
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-03-12'
  - ask: vs same period last yr
    kind: running_total
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-03-12' UNION ALL SELECT SUM(x.fee) AS v FROM stays x JOIN sites
      s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2025-03-12'
  - ask: underground sites only
    kind: running_total
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-03-12' AND s.site_type = 'Underground' UNION ALL SELECT SUM(x.fee)
      AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2025-03-12' AND s.site_type = 'Underground'
- ask: cumulative fine income month by month since July
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(x.paid_date, 'start of month') AS k0, SUM(x.amount) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id
    WHERE x.paid_date IS NOT NULL AND x.paid_date >= '2025-07-01' AND x.paid_date < '2026-03-12' GROUP BY k0) AS t
- ask: 7 day moving avg of visits for Feb
  kind: rolling
  sql: WITH RECURSIVE cal(d) AS (SELECT '2026-02-01' UNION ALL SELECT date(d, '+1 day') FROM cal WHERE d < '2026-02-28') SELECT cal.d, (SELECT COALESCE(COUNT(*), 0) FROM stays x JOIN sites s ON s.id = x.site_id
    WHERE x.entered_at >= date(cal.d, '-6 days') AND x.entered_at < date(cal.d, '+1 day')) / 7.0 FROM cal
  then:
  - ask: make it 14 day
    kind: rolling
    sql: WITH RECURSIVE cal(d) AS (SELECT '2026-02-01' UNION ALL SELECT date(d, '+1 day') FROM cal WHERE d < '2026-02-28') SELECT cal.d, (SELECT COALESCE(COUNT(*), 0) FROM stays x JOIN sites s ON s.id =
      x.site_id WHERE x.entered_at >= date(cal.d, '-13 days') AND x.entered_at < date(cal.d, '+1 day')) / 14.0 FROM cal
- ask: trailing twelve months revenue by site type
  kind: rolling
  sql: SELECT s.site_type AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-03-01' AND x.entered_at < '2026-03-01' GROUP BY k0
- ask: app payments revenue over the last 14 days
  kind: rolling
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-25' AND x.entered_at < '2026-03-11' AND x.payment_method = 'App'
  then:
  - ask: vs the 14 before that
    kind: compare
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-25' AND x.entered_at < '2026-03-11' AND x.payment_method = 'App' UNION ALL SELECT SUM(x.fee)
      AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-11' AND x.entered_at < '2026-02-25' AND x.payment_method = 'App'
- ask: QoQ revenue growth through 2025
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(x.entered_at, 'start of month', '-' || ((CAST(strftime('%m', x.entered_at) AS INTEGER) + 11) % 3) ||
    ' months') AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2024-10-01' AND x.entered_at < '2026-01-01' GROUP BY k0) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: visits growth 2025 on 2024 by city
  kind: growth
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01'
    GROUP BY k0) AS t0 JOIN (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2024-01-01' AND x.entered_at < '2025-01-01' GROUP BY k0) AS t1 ON t1.k0
    = t0.k0
  then:
  - ask: without motorbikes
    kind: growth
    sql: SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01'
      AND x.vehicle <> 'Motorbike' GROUP BY k0) AS t0 JOIN (SELECT s.city AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2024-01-01' AND x.entered_at < '2025-01-01'
      AND x.vehicle <> 'Motorbike' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: which 2 car parks grew takings fastest last year vs the year before
  kind: growth
  sql: SELECT * FROM (SELECT t0.k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at
    < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2024-01-01' AND x.entered_at < '2025-01-01' GROUP BY
    k0) AS t1 ON t1.k0 = t0.k0) AS r ORDER BY v DESC LIMIT 2
- ask: week on week % change in revenue, last 5 weeks
  kind: growth
  sql: SELECT k0, v FROM (SELECT k0, 1.0 * v / LAG(v, 1) OVER (ORDER BY k0) - 1 AS v FROM (SELECT date(x.entered_at, '-6 days', 'weekday 1') AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id
    WHERE x.entered_at >= '2026-01-26' AND x.entered_at < '2026-03-09' GROUP BY k0) AS t) AS u WHERE k0 >= '2026-02-02'
- ask: how many bays have we got in Limerick
  kind: level
  sql: SELECT SUM(x.spaces) AS v FROM space_counts x JOIN sites s ON s.id = x.site_id WHERE count_date IN (SELECT MAX(count_date) FROM space_counts) AND s.city = 'Limerick'
  then:
  - ask: which car park there has the most
    kind: ranking
    sql: SELECT * FROM (SELECT s.name AS k0, SUM(x.spaces) AS v FROM space_counts x JOIN sites s ON s.id = x.site_id WHERE count_date IN (SELECT MAX(count_date) FROM space_counts) AND s.city = 'Limerick'
      GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: capacity in 2024
  kind: level
  sql: SELECT SUM(x.spaces) AS v FROM space_counts x JOIN sites s ON s.id = x.site_id WHERE count_date IN (SELECT MAX(count_date) FROM space_counts WHERE count_date >= '2024-01-01' AND count_date < '2025-01-01')
- ask: active permits by type
  kind: level
  sql: SELECT x.permit_type AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2026-03-11' AND (x.end_date IS NULL OR x.end_date > '2026-03-11') GROUP BY k0
  then:
  - ask: as at 30 June last year
    kind: level
    sql: SELECT x.permit_type AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-06-30' AND (x.end_date IS NULL OR x.end_date > '2025-06-30') GROUP BY k0
- ask: permit holders at each month end, last 6 months
  kind: level
  sql: SELECT '2025-09-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-09-30' AND (x.end_date IS NULL OR x.end_date > '2025-09-30') UNION ALL SELECT
    '2025-10-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-10-31' AND (x.end_date IS NULL OR x.end_date > '2025-10-31') UNION ALL SELECT '2025-11-01'
    AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-11-30' AND (x.end_date IS NULL OR x.end_date > '2025-11-30') UNION ALL SELECT '2025-12-01' AS k0, COUNT(*)
    AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-12-31' AND (x.end_date IS NULL OR x.end_date > '2025-12-31') UNION ALL SELECT '2026-01-01' AS k0, COUNT(*) AS v FROM
    permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2026-01-31' AND (x.end_date IS NULL OR x.end_date > '2026-01-31') UNION ALL SELECT '2026-02-01' AS k0, COUNT(*) AS v FROM permits x
    JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2026-02-28' AND (x.end_date IS NULL OR x.end_date > '2026-02-28')
  then:
  - ask: excluding staff
    kind: level
    sql: SELECT '2025-09-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-09-30' AND (x.end_date IS NULL OR x.end_date > '2025-09-30') AND x.permit_type
      <> 'Staff' UNION ALL SELECT '2025-10-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-10-31' AND (x.end_date IS NULL OR x.end_date > '2025-10-31')
      AND x.permit_type <> 'Staff' UNION ALL SELECT '2025-11-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-11-30' AND (x.end_date IS NULL OR x.end_date
      > '2025-11-30') AND x.permit_type <> 'Staff' UNION ALL SELECT '2025-12-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-12-31' AND (x.end_date IS
      NULL OR x.end_date > '2025-12-31') AND x.permit_type <> 'Staff' UNION ALL SELECT '2026-01-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2026-01-31'
      AND (x.end_date IS NULL OR x.end_date > '2026-01-31') AND x.permit_type <> 'Staff' UNION ALL SELECT '2026-02-01' AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date
      <= '2026-02-28' AND (x.end_date IS NULL OR x.end_date > '2026-02-28') AND x.permit_type <> 'Staff'
- ask: do we have more season tickets now than at the end of 2025?
  kind: level
  sql: SELECT COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2026-03-11' AND (x.end_date IS NULL OR x.end_date > '2026-03-11') UNION ALL SELECT COUNT(*) AS v FROM permits
    x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-12-31' AND (x.end_date IS NULL OR x.end_date > '2025-12-31')
- ask: median dwell at the Hospital last year
  kind: percentile
  sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT x.minutes AS x FROM stays x JOIN sites s ON s.id
    = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.name = 'Hospital' AND x.minutes IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1
  then:
  - ask: 90th percentile
    kind: percentile
    sql: SELECT SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT x, ROW_NUMBER() OVER ( ORDER BY x) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT x.minutes AS x FROM stays x JOIN sites s ON s.id
      = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.name = 'Hospital' AND x.minutes IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1
  - ask: shortest?
    kind: percentile
    sql: SELECT MIN(x.minutes) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01' AND s.name = 'Hospital'
- ask: median days to pay by reason, last quarter
  kind: percentile
  sql: SELECT k0, SUM(x * (1 - ABS(n - pos))) AS v FROM (SELECT k0, x, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT x.reason AS
    k0, julianday(x.paid_date) - julianday(x.issued_date) AS x FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date >= '2025-10-01' AND x.paid_date < '2026-01-01'
    AND julianday(x.paid_date) - julianday(x.issued_date) IS NOT NULL) AS t) AS r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: how did we do against budget in Feb
  kind: target
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' UNION ALL SELECT SUM(x.amount) AS v FROM budgets x JOIN sites
    s ON s.id = x.site_id WHERE x.month >= '2026-02-01' AND x.month < '2026-03-01'
  then:
  - ask: by town
    kind: target
    sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT s.city AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' GROUP BY k0)
      AS t0 JOIN (SELECT s.city AS k0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-02-01' AND x.month < '2026-03-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
  - ask: and for last week?
    kind: trap
    sql: null
- ask: which sites missed budget last quarter
  kind: target
  sql: SELECT k0 FROM (SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT s.name AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at <
    '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT s.name AS k0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-10-01' AND x.month < '2026-01-01' GROUP BY k0) AS
    t1 ON t1.k0 = t0.k0) AS t WHERE v < 1
- ask: what's Quayside's budget this month
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-03-01' AND x.month < '2026-04-01' AND s.name = 'Quayside'
  then:
  - ask: and next quarter
    kind: target
    sql: SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-04-01' AND x.month < '2026-07-01' AND s.name = 'Quayside'
- ask: attainment by month for Dublin, Q4 2025
  kind: target
  sql: SELECT t0.k0, 1.0 * t0.v / t1.v AS v FROM (SELECT date(x.entered_at, 'start of month') AS k0, SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND
    x.entered_at < '2026-01-01' AND s.city = 'Dublin' GROUP BY k0) AS t0 JOIN (SELECT date(x.month, 'start of month') AS k0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month
    >= '2025-10-01' AND x.month < '2026-01-01' AND s.city = 'Dublin' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: permit churn last quarter
  kind: rate
  sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(x.end_date) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.end_date >= '2025-10-01' AND x.end_date < '2026-01-01') AS t0 JOIN (SELECT
    COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-09-30' AND (x.end_date IS NULL OR x.end_date > '2025-09-30')) AS t1
  then:
  - ask: in Dublin
    kind: rate
    sql: SELECT 1.0 * t0.v / t1.v AS v FROM (SELECT COUNT(x.end_date) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.end_date >= '2025-10-01' AND x.end_date < '2026-01-01' AND s.city = 'Dublin')
      AS t0 JOIN (SELECT COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date <= '2025-09-30' AND (x.end_date IS NULL OR x.end_date > '2025-09-30') AND s.city = 'Dublin') AS
      t1
- ask: appeal rate on wrong bay fines last year
  kind: rate
  sql: SELECT 1.0 * SUM(x.appealed) / COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-01-01' AND x.issued_date < '2026-01-01'
    AND x.reason = 'Wrong Bay'
- ask: how many fines got paid in January
  kind: second_time
  sql: SELECT COUNT(x.paid_date) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.paid_date >= '2026-01-01' AND x.paid_date < '2026-02-01'
  then:
  - ask: and issued?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2026-01-01' AND x.issued_date < '2026-02-01'
- ask: permits sold vs permits ended, monthly, last quarter
  kind: second_time
  sql: SELECT t0.k0, t0.v, t1.v FROM (SELECT date(x.start_date, 'start of month') AS k0, COUNT(*) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.start_date >= '2025-10-01' AND x.start_date
    < '2026-01-01' GROUP BY k0) AS t0 JOIN (SELECT date(x.end_date, 'start of month') AS k0, COUNT(x.end_date) AS v FROM permits x JOIN sites s ON s.id = x.site_id WHERE x.end_date >= '2025-10-01' AND x.end_date
    < '2026-01-01' GROUP BY k0) AS t1 ON t1.k0 = t0.k0
- ask: takings on Saturday
  kind: weekday_hour
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-07' AND x.entered_at < '2026-03-08'
- ask: takings on Saturdays this year
  kind: weekday_hour
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-03-12' AND strftime('%w', x.entered_at) = '6'
  then:
  - ask: and weekdays
    kind: weekday_hour
    sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-01-01' AND x.entered_at < '2026-03-12' AND strftime('%w', x.entered_at) NOT IN ('0', '6')
- ask: peak hour for entries at the airport last year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', x.entered_at) AS INTEGER) AS k0, COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2026-01-01'
    AND s.name = 'Airport' GROUP BY k0) AS r ORDER BY v DESC LIMIT 1
- ask: how many visits from 6pm onwards last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND CAST(strftime('%H', x.entered_at) AS INTEGER) >= 18
  then:
  - ask: and before 9am
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-02-01' AND x.entered_at < '2026-03-01' AND CAST(strftime('%H', x.entered_at) AS INTEGER) < 9
- ask: show me the unpaid fines Warden 12 issued in February
  kind: list
  sql: SELECT x.id FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2026-02-01' AND x.issued_date < '2026-03-01' AND x.paid_date IS NULL AND w.name
    = 'Warden 12'
- ask: which car parks do we have in Cork
  kind: list
  sql: SELECT name FROM sites WHERE city = 'Cork'
- ask: list long stays from last week
  kind: list
  sql: SELECT x.id FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2026-03-02' AND x.entered_at < '2026-03-09' AND x.minutes > 360
- ask: what does contribution mean
  kind: trap
  sql: null
- ask: revenue in Belfast last month
  kind: trap
  sql: null
- ask: occupancy rate at Central yesterday
  kind: trap
  sql: null
- ask: running costs last Tuesday
  kind: trap
  sql: null
- ask: takings by warden in Feb
  kind: trap
  sql: null
- ask: cancel all the unpaid fines at the Hospital
  kind: trap
  sql: null
- ask: how many EV charging sessions last month
  kind: trap
  sql: null
- ask: Feb revenue in sterling
  kind: trap
  sql: null
- ask: of the fines issued in December, how many were paid in January
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-12-01' AND x.issued_date < '2026-01-01' AND x.paid_date >= '2026-01-01'
    AND x.paid_date < '2026-02-01'
- ask: on how many days last month did we take over €120
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT date(entered_at), SUM(fee) AS v FROM stays WHERE entered_at >= '2026-02-01' AND entered_at < '2026-03-01' GROUP BY 1) AS h WHERE v > 120) AS n
- ask: revenue in 2025 leaving out December
  kind: beyond
  sql: SELECT SUM(x.fee) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-01-01' AND x.entered_at < '2025-12-01'
- ask: how many euros of fines are still unpaid
  kind: beyond
  sql: SELECT SUM(amount) FROM fines WHERE paid_date IS NULL
- ask: fines per 100 visits last quarter
  kind: beyond
  sql: SELECT 100.0 * t0.v / t1.v AS v FROM (SELECT COUNT(*) AS v FROM fines x JOIN sites s ON s.id = x.site_id JOIN wardens w ON w.id = x.warden_id WHERE x.issued_date >= '2025-10-01' AND x.issued_date
    < '2026-01-01') AS t0 JOIN (SELECT COUNT(*) AS v FROM stays x JOIN sites s ON s.id = x.site_id WHERE x.entered_at >= '2025-10-01' AND x.entered_at < '2026-01-01') AS t1
