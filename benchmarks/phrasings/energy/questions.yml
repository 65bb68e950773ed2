# Model-labelled.
today: 2026-09-08
cases:
- ask: August turnover?
  kind: plain
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01'
  then:
  - ask: domestic only
    kind: plain
    sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' AND customer_type =
      'Residential'
  - ask: ok and July
    kind: plain
    sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-07-01' AND bill_date < '2026-08-01' AND customer_type =
      'Residential'
- ask: How much electricity did our customers use last quarter?
  kind: plain
  sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01'
- ask: revenue on the fixed tariff in FY26
  kind: plain
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01' AND t.name = 'Fixed'
- ask: hiya, regulator is asking - how many complaints did we get in June? cheers
  kind: plain
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2026-06-01' AND raised_date < '2026-07-01'
- ask: outage calls munster last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND called_at
    < '2026-09-01' AND reason = 'Outage' AND province = 'Munster'
- ask: wholsale cost Q4 FY26
  kind: plain
  sql: SELECT SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-01-01' AND bill_date < '2026-04-01'
- ask: how long were callers waiting on average last week
  kind: plain
  sql: SELECT AVG(wait_minutes) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-31' AND called_at
    < '2026-09-07'
- ask: number of estimated bills outside Leinster in July
  kind: plain
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-07-01' AND bill_date < '2026-08-01' AND read_type = 'Estimated'
    AND province <> 'Leinster'
- ask: kwh by tariff, Aug
  kind: split
  sql: SELECT t.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' GROUP BY 1
  then:
  - ask: now revenue
    kind: split
    sql: SELECT t.name AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' GROUP
      BY 1
- ask: what were people calling about last month? breakdown by reason
  kind: split
  sql: SELECT reason AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01'
    AND called_at < '2026-09-01' GROUP BY 1
- ask: chart monthly consumption for last financial year
  kind: split
  sql: SELECT date(bill_date, 'start of month') AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date
    < '2026-04-01' GROUP BY 1
- ask: avg bill by customer type and meter type Q1
  kind: split
  sql: SELECT customer_type AS k0, meter AS k1, AVG(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date <
    '2026-07-01' GROUP BY 1, 2
- ask: daily calls last week
  kind: split
  sql: SELECT date(called_at) AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-31'
    AND called_at < '2026-09-07' GROUP BY 1
- ask: complaints per province since 1 June
  kind: split
  sql: SELECT province AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2026-06-01' AND raised_date < '2026-09-09'
    GROUP BY 1
- ask: ten heaviest accounts by usage in FY26
  kind: ranking
  sql: SELECT a.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01' GROUP BY 1
    ORDER BY 2 DESC LIMIT 10
  then:
  - ask: households only
    kind: ranking
    sql: SELECT a.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01' AND customer_type
      = 'Residential' GROUP BY 1 ORDER BY 2 DESC LIMIT 10
- ask: which tariff made us the most gross profit last quarter
  kind: ranking
  sql: SELECT t.name AS k0, SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date
    < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: best 3 advisors on wait time this year
  kind: ranking
  sql: SELECT d.name AS k0, AVG(wait_minutes) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-04-01'
    AND called_at < '2026-09-09' GROUP BY 1 ORDER BY 2 LIMIT 3
- ask: for every province, the top 2 customers by revenue in Q1
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT province AS k0, a.name AS k1, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id
    JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01' GROUP BY 1, 2)) WHERE n <= 2
- ask: when was our peak month for consumption in 2025
  kind: ranking
  sql: SELECT date(bill_date, 'start of month') AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-01-01' AND bill_date
    < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: 5 accounts with the biggest arrears
  kind: ranking
  sql: SELECT a.name AS k0, SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN (SELECT MAX(month_end) FROM debt_snapshots)
    GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: usage this August vs last August
  kind: compare
  sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' UNION ALL SELECT SUM(kwh)
    AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-08-01' AND bill_date < '2025-09-01'
  then:
  - ask: for SMEs
    kind: compare
    sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' AND customer_type = 'Business'
      UNION ALL SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-08-01' AND bill_date < '2025-09-01' AND customer_type
      = 'Business'
- ask: have complaints gone down in August compared to July?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2026-08-01' AND raised_date < '2026-09-01' UNION ALL SELECT
    COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2026-07-01' AND raised_date < '2026-08-01'
- ask: green vs standard avg bill last quarter
  kind: compare
  sql: SELECT t.name AS k0, AVG(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01' AND t.name
    IN ('Green', 'Standard') GROUP BY 1
- ask: revenue FY26 v FY25 by province
  kind: compare
  sql: SELECT a.k0, a.v, b.v FROM (SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date
    < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2024-04-01'
    AND bill_date < '2025-04-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: calls this quarter vs last quarter
  kind: compare
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-07-01' AND called_at
    < '2026-09-09' UNION ALL SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-04-01'
    AND called_at < '2026-06-09'
- ask: do business customers wait longer than residential? last 3 months
  kind: compare
  sql: SELECT customer_type AS k0, AVG(wait_minutes) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at
    >= '2026-06-01' AND called_at < '2026-09-01' GROUP BY 1
- ask: was Munster revenue higher than Connacht in Aug
  kind: compare
  sql: SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' AND province
    IN ('Munster', 'Connacht') GROUP BY 1
- ask: what % of bills were estimated last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01' AND read_type
    = 'Estimated') / (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01')
  then:
  - ask: and for smart meters?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01' AND meter
      = 'Smart' AND read_type = 'Estimated') / (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date
      < '2026-07-01' AND meter = 'Smart')
- ask: tariff mix of our customer base
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT t.name AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-09-08' AND (left_date IS NULL OR left_date
    > '2026-09-08') GROUP BY 1)
- ask: business share of volume FY26
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01' AND customer_type
    = 'Business') / (SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01')
- ask: which accounts used more than 25,000 kWh last year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT a.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01'
    GROUP BY 1) WHERE v > 25000
- ask: how many calls waited over 10 minutes in August
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND called_at
    < '2026-09-01' AND wait_minutes > 10
- ask: how many accounts have arrears of more than €500
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT a.name AS k0, SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN
    (SELECT MAX(month_end) FROM debt_snapshots) GROUP BY 1) WHERE v > 500)
- ask: customers with 4 or more complaints in FY26
  kind: threshold
  sql: SELECT k0, v FROM (SELECT a.name AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2025-04-01' AND raised_date
    < '2026-04-01' GROUP BY 1) WHERE v >= 4
- ask: advisors with FCR under 65% last quarter
  kind: threshold
  sql: SELECT k0, v FROM (SELECT d.name AS k0, AVG(fixed_first_time) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id
    WHERE called_at >= '2026-04-01' AND called_at < '2026-07-01' GROUP BY 1) WHERE v < 0.65
- ask: calls per day in Aug
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND called_at
    < '2026-09-01') / 31.0
- ask: average consumption per account last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT a.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01'
    GROUP BY 1)
  then:
  - ask: just business
    kind: average_per
    sql: SELECT AVG(v) FROM (SELECT a.name AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01'
      AND customer_type = 'Business' GROUP BY 1)
- ask: on average how many new customers a month did we add in FY26
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2025-04-01' AND joined_date < '2026-04-01') / 12.0
- ask: average quarterly revenue last year
  kind: average_per
  sql: SELECT (SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01') / 4.0
- ask: how many calls per advisor in July, on average
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT d.name AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at
    >= '2026-07-01' AND called_at < '2026-08-01' GROUP BY 1)
- ask: gross profit Q1
  kind: derived
  sql: SELECT SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01'
  then:
  - ask: by customer type
    kind: derived
    sql: SELECT customer_type AS k0, SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date
      < '2026-07-01' GROUP BY 1
- ask: realised price by tariff last month
  kind: derived
  sql: SELECT t.name AS k0, SUM(amount) / SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01'
    GROUP BY 1
- ask: net adds FY26
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2025-04-01' AND joined_date < '2026-04-01') - (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs
    t ON t.id = a.tariff_id WHERE left_date >= '2025-04-01' AND left_date < '2026-04-01') AS v
- ask: gross profit as a % of revenue in August
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date
    < '2026-09-01') / NULLIF((SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01'),
    0) AS v
- ask: net gains by quarter last year
  kind: derived
  sql: SELECT * FROM (WITH m0 AS (SELECT date(joined_date, 'start of month', '-' || ((CAST(strftime('%m', joined_date) AS INTEGER) + 8) % 3) || ' months') AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs
    t ON t.id = a.tariff_id WHERE joined_date >= '2025-04-01' AND joined_date < '2026-04-01' GROUP BY 1), m1 AS (SELECT date(left_date, 'start of month', '-' || ((CAST(strftime('%m', left_date) AS INTEGER)
    + 8) % 3) || ' months') AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2025-04-01' AND left_date < '2026-04-01' GROUP BY 1) SELECT k0, COALESCE(m0.v, 0)
    - COALESCE(m1.v, 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: ytd consumption
  kind: running_total
  sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-09-09'
  then:
  - ask: vs PY
    kind: running_total
    sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-09-09' UNION ALL SELECT SUM(kwh)
      AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2025-09-09'
- ask: collections month to date
  kind: running_total
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE paid_date >= '2026-09-01' AND paid_date < '2026-09-09'
- ask: how many sign-ups so far this financial year
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2026-04-01' AND joined_date < '2026-09-09'
- ask: cumulative gross profit by month, FY26
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-04-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2026-04-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(bill_date, 'start of month') AS k0, SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01'
    AND bill_date < '2026-04-01' GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser
- ask: running tally of complaints by day in August
  kind: running_total
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2026-08-01' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2026-09-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(raised_date) AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2026-08-01' AND raised_date < '2026-09-01'
    GROUP BY 1) USING (k0)) SELECT k0, SUM(v) OVER (ORDER BY k0) FROM ser WHERE v > 0
- ask: TTM kWh
  kind: rolling
  sql: SELECT SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-09-01' AND bill_date < '2026-09-01'
- ask: calls over the last 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-09-01' AND called_at
    < '2026-09-08'
  then:
  - ask: what about 28 days
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-11' AND called_at
      < '2026-09-08'
- ask: 12 month moving average of revenue for the last 6 months
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-04-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2026-09-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(bill_date, 'start of month') AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date
    < '2026-09-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 11 PRECEDING) FROM ser) WHERE k0 >= '2026-03-01'
- ask: smooth July's daily calls with a 14-day rolling average
  kind: rolling
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2026-06-18' UNION ALL SELECT date(k0, '+1 day') FROM cal WHERE date(k0, '+1 day') < '2026-08-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN (SELECT
    date(called_at) AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-06-18' AND
    called_at < '2026-08-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 13 PRECEDING) FROM ser) WHERE k0 >= '2026-07-01'
- ask: how fast did revenue grow in FY26 vs FY25, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01') / (SELECT
    SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2024-04-01' AND bill_date < '2025-04-01') - 1
- ask: month on month % change in consumption, Jan to Jun 2026
  kind: growth
  sql: WITH RECURSIVE cal(k0) AS (SELECT '2025-12-01' UNION ALL SELECT date(k0, '+1 month') FROM cal WHERE date(k0, '+1 month') < '2026-07-01'), ser AS (SELECT k0, COALESCE(v, 0) AS v FROM cal LEFT JOIN
    (SELECT date(bill_date, 'start of month') AS k0, SUM(kwh) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-12-01' AND bill_date
    < '2026-07-01' GROUP BY 1) USING (k0)) SELECT * FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 FROM ser) WHERE k0 >= '2026-01-01'
- ask: yoy gross profit growth by tariff for Q1
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT t.name AS k0, SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date
    >= '2026-04-01' AND bill_date < '2026-07-01' GROUP BY 1) AS a JOIN (SELECT t.name AS k0, SUM(amount) - SUM(wholesale_cost) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id
    = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2025-07-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: which province had the slowest revenue growth in FY26 over FY25
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01'
    AND bill_date < '2026-04-01' GROUP BY 1) AS a JOIN (SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >=
    '2024-04-01' AND bill_date < '2025-04-01' GROUP BY 1) AS b ON a.k0 = b.k0 ORDER BY 2 LIMIT 1
- ask: Aug call volume growth MoM
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01'
    AND called_at < '2026-09-01') / (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at
    >= '2026-07-01' AND called_at < '2026-08-01') - 1
- ask: how big is the customer base today
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-09-08' AND (left_date IS NULL OR left_date > '2026-09-08')
  then:
  - ask: how many of them are on PAYG
    kind: level
    sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-09-08' AND (left_date IS NULL OR left_date > '2026-09-08') AND meter = 'Prepay'
- ask: customers on supply at 31 March
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-03-31' AND (left_date IS NULL OR left_date > '2026-03-31')
- ask: where's debt at
  kind: level
  sql: SELECT SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN (SELECT MAX(month_end) FROM debt_snapshots)
  then:
  - ask: by region
    kind: level
    sql: SELECT province AS k0, SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN (SELECT MAX(month_end) FROM debt_snapshots)
      GROUP BY 1
- ask: arrears at the end of Q1
  kind: level
  sql: SELECT SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN (SELECT MAX(month_end) FROM debt_snapshots WHERE month_end
    >= '2026-04-01' AND month_end < '2026-07-01')
- ask: quarter-end arrears through FY26
  kind: level
  sql: SELECT date(month_end, 'start of month', '-' || ((CAST(strftime('%m', month_end) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(balance) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id
    JOIN debt_snapshots s ON s.account_id = a.id WHERE month_end IN (SELECT MAX(month_end) FROM debt_snapshots WHERE month_end >= '2025-04-01' AND month_end < '2026-04-01' GROUP BY date(month_end, 'start
    of month', '-' || ((CAST(strftime('%m', month_end) AS INTEGER) + 8) % 3) || ' months')) GROUP BY 1
- ask: how many green customers did we finish 2025 with
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2025-12-31' AND (left_date IS NULL OR left_date > '2025-12-31') AND t.name = 'Green'
- ask: median residential bill in August
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT amount AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id
    = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' AND customer_type = 'Residential' AND amount IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p95 hold time last quarter
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT wait_minutes AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls
    c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-04-01' AND called_at < '2026-07-01' AND wait_minutes IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r
    WHERE ABS(n - pos) < 1
  then:
  - ask: by call reason
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT reason AS k, wait_minutes AS v FROM accounts a JOIN
      tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-04-01' AND called_at < '2026-07-01' AND wait_minutes IS NOT NULL))
      SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: what's the longest anyone waited last week
  kind: percentile
  sql: SELECT MAX(wait_minutes) FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-31' AND called_at
    < '2026-09-07'
- ask: were we over or under budget on revenue in August
  kind: target
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' UNION ALL SELECT SUM(amount)
    AS v FROM revenue_budget WHERE month >= '2026-08-01' AND month < '2026-09-01'
  then:
  - ask: and July?
    kind: target
    sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-07-01' AND bill_date < '2026-08-01' UNION ALL SELECT SUM(amount)
      AS v FROM revenue_budget WHERE month >= '2026-07-01' AND month < '2026-08-01'
- ask: Q1 rev vs plan by province
  kind: target
  sql: SELECT a.k0, a.v, b.v FROM (SELECT province AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date
    < '2026-07-01' GROUP BY 1) AS a JOIN (SELECT province AS k0, SUM(amount) AS v FROM revenue_budget WHERE month >= '2026-04-01' AND month < '2026-07-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: did Ulster meet its target last year
  kind: target
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01' AND province = 'Ulster'
    UNION ALL SELECT SUM(amount) AS v FROM revenue_budget WHERE month >= '2025-04-01' AND month < '2026-04-01' AND province = 'Ulster'
- ask: how much have we budgeted for this financial year
  kind: target
  sql: SELECT SUM(amount) AS v FROM revenue_budget WHERE month >= '2026-04-01' AND month < '2027-04-01'
  then:
  - ask: by quarter
    kind: target
    sql: SELECT date(month, 'start of month', '-' || ((CAST(strftime('%m', month) AS INTEGER) + 8) % 3) || ' months') AS k0, SUM(amount) AS v FROM revenue_budget WHERE month >= '2026-04-01' AND month <
      '2027-04-01' GROUP BY 1
- ask: December 2026 budget for Leinster
  kind: target
  sql: SELECT SUM(amount) AS v FROM revenue_budget WHERE month >= '2026-12-01' AND month < '2027-01-01' AND province = 'Leinster'
- ask: revenue as a percentage of budget in FY26
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01') / NULLIF((SELECT
    SUM(amount) AS v FROM revenue_budget WHERE month >= '2025-04-01' AND month < '2026-04-01'), 0) AS v
- ask: monthly revenue against budget, April to August
  kind: target
  sql: SELECT a.k0, a.v, b.v FROM (SELECT date(bill_date, 'start of month') AS k0, SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date
    >= '2026-04-01' AND bill_date < '2026-09-01' GROUP BY 1) AS a JOIN (SELECT date(month, 'start of month') AS k0, SUM(amount) AS v FROM revenue_budget WHERE month >= '2026-04-01' AND month < '2026-09-01'
    GROUP BY 1) AS b ON a.k0 = b.k0
- ask: churn last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2026-04-01' AND left_date < '2026-07-01') / NULLIF((SELECT COUNT(*) AS v FROM accounts
    a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-03-31' AND (left_date IS NULL OR left_date > '2026-03-31')), 0) AS v
  then:
  - ask: by tariff
    kind: rate
    sql: SELECT * FROM (WITH m0 AS (SELECT t.name AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2026-04-01' AND left_date < '2026-07-01' GROUP BY 1), m1 AS
      (SELECT t.name AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-03-31' AND (left_date IS NULL OR left_date > '2026-03-31') GROUP BY 1) SELECT k0,
      1.0 * COALESCE(m0.v, 0) / NULLIF(COALESCE(m1.v, 0), 0) AS v FROM (SELECT k0 FROM m0 UNION SELECT k0 FROM m1) AS g LEFT JOIN m0 USING (k0) LEFT JOIN m1 USING (k0))
- ask: residential churn rate for July
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2026-07-01' AND left_date < '2026-08-01' AND customer_type = 'Residential') / NULLIF((SELECT
    COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-06-30' AND (left_date IS NULL OR left_date > '2026-06-30') AND customer_type = 'Residential'), 0) AS v
- ask: FCR aug
  kind: rate
  sql: SELECT AVG(fixed_first_time) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND
    called_at < '2026-09-01'
- ask: which call reason has the worst first call resolution this year
  kind: rate
  sql: SELECT reason AS k0, AVG(fixed_first_time) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >=
    '2026-04-01' AND called_at < '2026-09-09' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: first call resolutoin by month for the last 4 months
  kind: rate
  sql: SELECT date(called_at, 'start of month') AS k0, AVG(fixed_first_time) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id
    WHERE called_at >= '2026-05-01' AND called_at < '2026-09-01' GROUP BY 1
- ask: how much cash came in last week
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE paid_date >= '2026-08-31' AND paid_date < '2026-09-07'
- ask: billed vs collected in August
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-08-01' AND bill_date < '2026-09-01' UNION ALL SELECT SUM(amount)
    AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE paid_date >= '2026-08-01' AND paid_date < '2026-09-01'
- ask: how many complaints did we close in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE closed_date >= '2026-07-01' AND closed_date < '2026-08-01'
- ask: complaints raised vs closed, by month, Q1
  kind: second_time
  sql: SELECT a.k0, a.v, b.v FROM (SELECT date(raised_date, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date
    >= '2026-04-01' AND raised_date < '2026-07-01' GROUP BY 1) AS a JOIN (SELECT date(closed_date, 'start of month') AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints
    k ON k.account_id = a.id WHERE closed_date >= '2026-04-01' AND closed_date < '2026-07-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: how many customers left us in August
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2026-08-01' AND left_date < '2026-09-01'
  then:
  - ask: and how many joined?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2026-08-01' AND joined_date < '2026-09-01'
- ask: receipts from business customers last quarter
  kind: second_time
  sql: SELECT SUM(amount) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE paid_date >= '2026-04-01' AND paid_date < '2026-07-01' AND customer_type = 'Business'
- ask: what time of day are the phones busiest? by hour, top 3
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', called_at) AS INTEGER) AS k0, COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id
    GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: wait time by day of week last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', called_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, AVG(wait_minutes) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-04-01'
    AND called_at < '2026-07-01' GROUP BY 1
- ask: calls on Friday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-09-04' AND called_at
    < '2026-09-05'
- ask: how many calls did we take on Saturdays in August
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND called_at
    < '2026-09-01' AND strftime('%w', called_at) = '6'
- ask: complaints raised on weekdays only, FY26
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2025-04-01' AND raised_date < '2026-04-01' AND strftime('%w',
    raised_date) NOT IN ('0', '6')
- ask: how many calls came in before 10am last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-08-01' AND called_at
    < '2026-09-01' AND CAST(strftime('%H', called_at) AS INTEGER) < 10
- ask: who left in July
  kind: list
  sql: SELECT a.name FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE left_date >= '2026-07-01' AND left_date < '2026-08-01'
- ask: list open complaints in Munster
  kind: list
  sql: SELECT k.id FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE closed_date IS NULL AND province = 'Munster'
- ask: can I see the overdue bills for business accounts
  kind: list
  sql: SELECT b.id FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE paid_date IS NULL AND due_date < '2026-09-08' AND customer_type = 'Business'
- ask: what tariff is Account 4120 on
  kind: list
  sql: SELECT t.name FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE a.name = 'Account 4120'
- ask: which customers joined last month
  kind: list
  sql: SELECT a.name FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2026-08-01' AND joined_date < '2026-09-01'
- ask: list yesterday's calls
  kind: list
  sql: SELECT c.id FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN calls c ON c.account_id = a.id JOIN advisors d ON d.id = c.advisor_id WHERE called_at >= '2026-09-07' AND called_at < '2026-09-08'
- ask: how many cubic metres of gas did we sell last quarter
  kind: trap
  sql: null
- ask: CO2 emissions FY26
  kind: trap
  sql: null
- ask: revenue in Cork last month
  kind: trap
  sql: null
- ask: budget for the green tariff this year
  kind: trap
  sql: null
- ask: consumption by advisor
  kind: trap
  sql: null
- ask: write off the arrears on Account 4021
  kind: trap
  sql: null
- ask: what is FCR?
  kind: trap
  sql: null
- ask: what will wholesale prices be next winter
  kind: trap
  sql: null
- ask: consumption by hour of day yesterday
  kind: trap
  sql: null
- ask: complaints in 2018
  kind: trap
  sql: null
- ask: what share of the customers who joined in 2025 have already left
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2025-01-01' AND joined_date < '2026-01-01' AND left_date IS NOT NULL) / (SELECT COUNT(*)
    AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date >= '2025-01-01' AND joined_date < '2026-01-01')
- ask: how many bills issued in Q1 were paid after their due date
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2026-04-01' AND bill_date < '2026-07-01' AND paid_date > due_date
- ask: average days to close a complaint, for those closed in August
  kind: beyond
  sql: SELECT AVG(julianday(closed_date) - julianday(raised_date)) FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE closed_date >= '2026-08-01' AND closed_date
    < '2026-09-01'
- ask: how many current customers have never called us
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id WHERE joined_date <= '2026-09-08' AND (left_date IS NULL OR left_date > '2026-09-08') AND a.id NOT IN (SELECT account_id
    FROM calls)
- ask: complaints per 1,000 bills in FY26
  kind: beyond
  sql: SELECT 1000.0 * (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN complaints k ON k.account_id = a.id WHERE raised_date >= '2025-04-01' AND raised_date < '2026-04-01')
    / (SELECT COUNT(*) AS v FROM accounts a JOIN tariffs t ON t.id = a.tariff_id JOIN bills b ON b.account_id = a.id WHERE bill_date >= '2025-04-01' AND bill_date < '2026-04-01') AS v
