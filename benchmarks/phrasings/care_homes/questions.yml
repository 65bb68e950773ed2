# Model-labelled.
today: 2026-11-12
cases:
- ask: what did we bill in fees in October?
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01'
  then:
  - ask: how much of that was Willowbank, in £?
    kind: plain
    sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01' AND h.name = 'Willowbank'
  - ask: split it by funder
    kind: split
    sql: SELECT r.funder, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01' AND h.name
      = 'Willowbank' GROUP BY r.funder
- ask: Morning! How many falls did we have last week?
  kind: plain
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-11-02' AND n.occurred_at < '2026-11-09' AND n.incident_type
    = 'Fall'
  then:
  - ask: and the week before?
    kind: plain
    sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-10-26' AND n.occurred_at < '2026-11-02' AND n.incident_type
      = 'Fall'
- ask: agnecy spend at Cedar Grange last quarter
  kind: plain
  sql: SELECT SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-07-01' AND o.worked_on < '2026-10-01' AND h.name = 'Cedar Grange'
  then:
  - ask: nights only
    kind: plain
    sql: SELECT SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-07-01' AND o.worked_on < '2026-10-01' AND h.name = 'Cedar Grange' AND o.shift = 'Night'
- ask: council funded move-ins since 1 September
  kind: plain
  sql: SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-09-01' AND r.admitted_on < '2026-11-13' AND r.funder = 'Local Authority'
  then:
  - ask: which homes did they go to, with numbers
    kind: split
    sql: SELECT h.name, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-09-01' AND r.admitted_on < '2026-11-13' AND r.funder = 'Local Authority' GROUP BY h.name
- ask: fee income for financial year 2025/26
  kind: plain
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2025-04-01' AND i.raised_on < '2026-04-01'
- ask: med errors in the Midlands homes in Q1
  kind: plain
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-04-01' AND n.occurred_at < '2026-07-01' AND n.incident_type
    = 'Medication error' AND h.region = 'Midlands'
- ask: admissions last quarter not counting respite
  kind: plain
  sql: SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-07-01' AND r.admitted_on < '2026-10-01' AND r.care_type <> 'Respite'
- ask: wage bill home by home for September pls
  kind: split
  sql: SELECT h.name, SUM(o.pay_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01' GROUP BY h.name
  then:
  - ask: same for agency hours
    kind: split
    sql: SELECT h.name, SUM(o.agency_hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01' GROUP BY h.name
- ask: incidents by type and severity for Q2
  kind: split
  sql: SELECT n.incident_type, n.severity, COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01'
    GROUP BY n.incident_type, n.severity
- ask: weekly enquiries for the last 6 weeks
  kind: split
  sql: SELECT date(e.received_at, '-6 days', 'weekday 1'), COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-09-28' AND e.received_at < '2026-11-09' GROUP BY date(e.received_at,
    '-6 days', 'weekday 1')
- ask: quarterly fee income for last financial year
  kind: split
  sql: SELECT date(i.raised_on, 'start of month', -((strftime('%m', i.raised_on) - 1) % 3) || ' months'), SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id
    WHERE i.raised_on >= '2025-04-01' AND i.raised_on < '2026-04-01' GROUP BY date(i.raised_on, 'start of month', -((strftime('%m', i.raised_on) - 1) % 3) || ' months')
  then:
  - ask: just dementia
    kind: split
    sql: SELECT date(i.raised_on, 'start of month', -((strftime('%m', i.raised_on) - 1) % 3) || ' months'), SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id =
      r.home_id WHERE i.raised_on >= '2025-04-01' AND i.raised_on < '2026-04-01' AND r.care_type = 'Dementia' GROUP BY date(i.raised_on, 'start of month', -((strftime('%m', i.raised_on) - 1) % 3) || ' months')
- ask: average length of stay by care type, last financial year
  kind: split
  sql: SELECT r.care_type, AVG(r.stay_days) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.left_on >= '2025-04-01' AND r.left_on < '2026-04-01' GROUP BY r.care_type
- ask: which home has had the most falls this financial year?
  kind: ranking
  sql: SELECT h.name, COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-04-01' AND n.occurred_at < '2026-11-13' AND n.incident_type
    = 'Fall' GROUP BY h.name ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the fewest?
    kind: ranking
    sql: SELECT h.name, COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-04-01' AND n.occurred_at < '2026-11-13' AND n.incident_type
      = 'Fall' GROUP BY h.name ORDER BY 2 ASC LIMIT 1
- ask: 3 worst homes for agency usage in October
  kind: ranking
  sql: SELECT h.name, 1.0 * SUM(o.agency_hours) / SUM(o.hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' GROUP BY h.name ORDER BY
    2 DESC LIMIT 3
  then:
  - ask: what about September
    kind: ranking
    sql: SELECT h.name, 1.0 * SUM(o.agency_hours) / SUM(o.hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01' GROUP BY h.name ORDER
      BY 2 DESC LIMIT 3
- ask: top 5 residents by outstanding fees
  kind: ranking
  sql: SELECT r.label, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on <= '2026-11-12' AND (i.paid_on IS NULL OR i.paid_on > '2026-11-12')
    GROUP BY r.label ORDER BY 2 DESC LIMIT 5
  then:
  - ask: self-funders only
    kind: ranking
    sql: SELECT r.label, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on <= '2026-11-12' AND (i.paid_on IS NULL OR i.paid_on > '2026-11-12')
      AND r.funder = 'Self-funded' GROUP BY r.label ORDER BY 2 DESC LIMIT 5
- ask: top home in each region by fee income last quarter
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT h.region, h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on
    < '2026-10-01' GROUP BY h.region, h.name) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) WHERE n <= 1
- ask: which month last financial year had the highest agency spend
  kind: ranking
  sql: SELECT date(o.worked_on, 'start of month'), SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2025-04-01' AND o.worked_on < '2026-04-01' GROUP BY date(o.worked_on,
    'start of month') ORDER BY 2 DESC LIMIT 1
- ask: agency spend Oct vs Sept
  kind: compare
  sql: SELECT SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' UNION ALL SELECT SUM(o.agency_cost) FROM rota_days o JOIN
    homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01'
  then:
  - ask: by region
    kind: compare
    sql: WITH a(k, v) AS (SELECT h.region, SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' GROUP BY h.region), b(k,
      v) AS (SELECT h.region, SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01' GROUP BY h.region) SELECT a.k, a.v, b.v
      FROM a JOIN b ON b.k = a.k
- ask: Alder Court vs Elmfield House on admissions this financial year
  kind: compare
  sql: SELECT h.name, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-04-01' AND r.admitted_on < '2026-11-13' AND h.name IN ('Alder Court', 'Elmfield House') GROUP
    BY h.name
- ask: were pressure sores up or down in Q2 compared with Q1?
  kind: compare
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01' AND n.incident_type
    = 'Pressure ulcer' UNION ALL SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-04-01' AND n.occurred_at < '2026-07-01'
    AND n.incident_type = 'Pressure ulcer'
- ask: October enquiries against the same month last year
  kind: compare
  sql: SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01' UNION ALL SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id
    = e.home_id WHERE e.received_at >= '2025-10-01' AND e.received_at < '2025-11-01'
  then:
  - ask: hospital ones only
    kind: compare
    sql: SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01' AND e.source = 'Hospital' UNION ALL SELECT COUNT(*) FROM enquiries
      e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2025-10-01' AND e.received_at < '2025-11-01' AND e.source = 'Hospital'
- ask: what % of last month's fee income came from self-funders
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01' AND r.funder
    = 'Self-funded') / (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01')
  then:
  - ask: and from the NHS?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01' AND
      r.funder = 'NHS') / (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01')
- ask: funder mix of our current residents
  kind: share
  sql: WITH a(k, v) AS (SELECT r.funder, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') GROUP BY r.funder)
    SELECT k, 1.0 * v / SUM(v) OVER () FROM a
  then:
  - ask: for Yorkshire
    kind: share
    sql: WITH a(k, v) AS (SELECT r.funder, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') AND h.region
      = 'Yorkshire' GROUP BY r.funder) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: what proportion of falls in Q2 were serious?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01' AND n.severity
    = 'Serious' AND n.incident_type = 'Fall') / (SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at
    < '2026-10-01' AND n.incident_type = 'Fall')
- ask: which homes are below 85% occupancy?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT h.name, 1.0 * SUM(c.occupied) / SUM(c.beds) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-10-31' GROUP BY h.name) SELECT k, v FROM a WHERE v
    < 0.85
- ask: residents who had 3 or more falls last quarter
  kind: threshold
  sql: WITH a(k, v) AS (SELECT r.label, COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01'
    AND n.incident_type = 'Fall' GROUP BY r.label) SELECT k, v FROM a WHERE v >= 3
- ask: how many homes had agency spend over £15k in October
  kind: threshold
  sql: WITH a(k, v) AS (SELECT h.name, SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' GROUP BY h.name) SELECT COUNT(*)
    FROM a WHERE v > 15000
  then:
  - ask: which ones?
    kind: threshold
    sql: WITH a(k, v) AS (SELECT h.name, SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' GROUP BY h.name) SELECT k FROM
      a WHERE v > 15000
- ask: how many enquiries waited more than 24 hours for a response last month
  kind: threshold
  sql: SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01' AND e.response_hours > 24
- ask: average agency hours per day in October
  kind: average_per
  sql: SELECT SUM(o.agency_hours) / 31.0 FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01'
  then:
  - ask: at Larch Meadows?
    kind: average_per
    sql: SELECT SUM(o.agency_hours) / 31.0 FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' AND h.name = 'Larch Meadows'
- ask: how many admissions did we average a month last financial year
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2025-04-01' AND r.admitted_on < '2026-04-01'
- ask: average fee income per home in Q2
  kind: average_per
  sql: WITH a(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01'
    GROUP BY h.name) SELECT AVG(v) FROM a
- ask: avg incidents per week over the last 10 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 10.0 FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-08-31' AND n.occurred_at < '2026-11-09'
- ask: contribution last quarter
  kind: derived
  sql: SELECT (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01') - (SELECT
    SUM(o.pay_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-07-01' AND o.worked_on < '2026-10-01')
  then:
  - ask: show each home
    kind: derived
    sql: WITH a(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01'
      GROUP BY h.name), b(k, v) AS (SELECT h.name, SUM(o.pay_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-07-01' AND o.worked_on < '2026-10-01' GROUP BY h.name) SELECT
      a.k, a.v - b.v FROM a JOIN b ON b.k = a.k
- ask: net move-ins so far this financial year
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-04-01' AND r.admitted_on < '2026-11-13') - (SELECT COUNT(*) FROM residents r JOIN homes h ON
    h.id = r.home_id WHERE r.left_on >= '2026-04-01' AND r.left_on < '2026-11-13')
  then:
  - ask: per region please
    kind: derived
    sql: WITH a(k, v) AS (SELECT h.region, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-04-01' AND r.admitted_on < '2026-11-13' GROUP BY h.region), b(k, v) AS
      (SELECT h.region, COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.left_on >= '2026-04-01' AND r.left_on < '2026-11-13' GROUP BY h.region) SELECT a.k, a.v - b.v FROM a JOIN b ON
      b.k = a.k
- ask: how many voids did we have at the end of October
  kind: derived
  sql: SELECT SUM(c.beds - c.occupied) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-10-31'
  then:
  - ask: by home
    kind: derived
    sql: SELECT h.name, SUM(c.beds - c.occupied) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-10-31' GROUP BY h.name
- ask: staff cost as a % of fee income in September
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(o.pay_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-01' AND o.worked_on < '2026-10-01') / (SELECT SUM(i.amount) FROM invoices i JOIN
    residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-09-01' AND i.raised_on < '2026-10-01')
- ask: YTD agency spend
  kind: running_total
  sql: SELECT SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-04-01' AND o.worked_on < '2026-11-13'
  then:
  - ask: how does that compare with the same period last year?
    kind: compare
    sql: SELECT SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-04-01' AND o.worked_on < '2026-11-13' UNION ALL SELECT SUM(o.agency_cost) FROM rota_days o
      JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2025-04-01' AND o.worked_on < '2025-11-13'
- ask: cumulative admissions by month this financial year
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(r.admitted_on, 'start of month'), COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-04-01' AND r.admitted_on < '2026-11-13' GROUP
    BY date(r.admitted_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
  then:
  - ask: now nursing only
    kind: running_total
    sql: WITH a(k, v) AS (SELECT date(r.admitted_on, 'start of month'), COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-04-01' AND r.admitted_on < '2026-11-13' AND
      r.care_type = 'Nursing' GROUP BY date(r.admitted_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: month to date enquiries
  kind: running_total
  sql: SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-11-01' AND e.received_at < '2026-11-13'
- ask: running total of cash collected by month, April to September
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(i.paid_on, 'start of month'), SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.paid_on >= '2026-04-01'
    AND i.paid_on < '2026-10-01' GROUP BY date(i.paid_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: safeguarding incidents in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-08-14' AND n.occurred_at < '2026-11-12' AND n.incident_type
    = 'Safeguarding'
  then:
  - ask: by home please
    kind: rolling
    sql: SELECT h.name, COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-08-14' AND n.occurred_at < '2026-11-12' AND n.incident_type
      = 'Safeguarding' GROUP BY h.name
- ask: trailing twelve months staff cost
  kind: rolling
  sql: SELECT SUM(o.pay_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2025-11-01' AND o.worked_on < '2026-11-01'
- ask: 3-month rolling average of falls for last financial year
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(n.occurred_at, 'start of month'), COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2025-02-01'
    AND n.occurred_at < '2026-04-01' AND n.incident_type = 'Fall' GROUP BY date(n.occurred_at, 'start of month')) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS m FROM a) WHERE
    k >= '2025-04-01'
- ask: 7 day moving average of agency hours in October
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(o.worked_on), SUM(o.agency_hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-09-25' AND o.worked_on < '2026-11-01' GROUP BY date(o.worked_on))
    SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS m FROM a) WHERE k >= '2026-10-01'
- ask: year on year fee income growth for Q2
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01') / (SELECT
    SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2025-07-01' AND i.raised_on < '2025-10-01') - 1
  then:
  - ask: by funder
    kind: growth
    sql: WITH a(k, v) AS (SELECT r.funder, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01'
      GROUP BY r.funder), b(k, v) AS (SELECT r.funder, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2025-07-01' AND i.raised_on
      < '2025-10-01' GROUP BY r.funder) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: month on month % change in agency spend over the last 6 months
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(o.worked_on, 'start of month'), SUM(o.agency_cost) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-04-01' AND o.worked_on < '2026-11-01'
    GROUP BY date(o.worked_on, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) WHERE g IS NOT NULL
- ask: which home grew fee income fastest in Q2 vs Q1, in % terms?
  kind: growth
  sql: WITH a(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01'
    GROUP BY h.name), b(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-04-01' AND i.raised_on
    < '2026-07-01' GROUP BY h.name) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: by what % did enquiries change in October from September
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01') / (SELECT COUNT(*) FROM enquiries e JOIN homes
    h ON h.id = e.home_id WHERE e.received_at >= '2026-09-01' AND e.received_at < '2026-10-01') - 1
- ask: what's our occupancy
  kind: level
  sql: SELECT 1.0 * SUM(c.occupied) / SUM(c.beds) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-10-31'
  then:
  - ask: by region
    kind: level
    sql: SELECT h.region, 1.0 * SUM(c.occupied) / SUM(c.beds) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-10-31' GROUP BY h.region
  - ask: and at the end of March?
    kind: level
    sql: SELECT h.region, 1.0 * SUM(c.occupied) / SUM(c.beds) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on = '2026-03-31' GROUP BY h.region
- ask: how many dementia residents have we got at Rowan Heights
  kind: level
  sql: SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') AND r.care_type = 'Dementia' AND h.name =
    'Rowan Heights'
- ask: nurse headcount on 30 June
  kind: level
  sql: SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.started_on <= '2026-06-30' AND (s.left_on IS NULL OR s.left_on > '2026-06-30') AND s.job = 'Nurse'
  then:
  - ask: and today?
    kind: level
    sql: SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.started_on <= '2026-11-12' AND (s.left_on IS NULL OR s.left_on > '2026-11-12') AND s.job = 'Nurse'
- ask: AWF private vs local authority
  kind: level
  sql: SELECT r.funder, AVG(r.weekly_fee) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') AND r.funder IN ('Self-funded',
    'Local Authority') GROUP BY r.funder
- ask: Hawthorn Manor occupancy by month last financial year
  kind: level
  sql: SELECT date(c.census_on, 'start of month'), 1.0 * SUM(c.occupied) / SUM(c.beds) FROM bed_census c JOIN homes h ON h.id = c.home_id WHERE c.census_on >= '2025-04-01' AND c.census_on < '2026-04-01'
    AND h.name = 'Hawthorn Manor' GROUP BY date(c.census_on, 'start of month')
- ask: where did debtors stand at the end of last quarter?
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on <= '2026-09-30' AND (i.paid_on IS NULL OR i.paid_on > '2026-09-30')
- ask: how much is in arrears from self-funders right now, in pounds
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on <= '2026-11-12' AND (i.paid_on IS NULL OR i.paid_on > '2026-11-12')
    AND i.paid_on IS NULL AND i.due_on < '2026-11-12' AND r.funder = 'Self-funded'
- ask: median length of stay for residents discharged last financial year
  kind: percentile
  sql: WITH a AS (SELECT r.stay_days AS v FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.left_on >= '2025-04-01' AND r.left_on < '2026-04-01'), z AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v)
    - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: by funder
    kind: percentile
    sql: WITH a AS (SELECT r.funder AS k, r.stay_days AS v FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.left_on >= '2025-04-01' AND r.left_on < '2026-04-01'), z AS (SELECT *, ROW_NUMBER() OVER
      (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1 GROUP BY k
- ask: 90th percentile enquiry response time in October
  kind: percentile
  sql: WITH a AS (SELECT e.response_hours AS v FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01'), z AS (SELECT *, ROW_NUMBER() OVER
    ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: and the median?
    kind: percentile
    sql: WITH a AS (SELECT e.response_hours AS v FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-10-01' AND e.received_at < '2026-11-01'), z AS (SELECT *, ROW_NUMBER() OVER
      ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: what's the median weekly fee for nursing residents
  kind: percentile
  sql: WITH a AS (SELECT r.weekly_fee AS v FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') AND r.care_type = 'Nursing'),
    z AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: longest time to close for incidents closed in September
  kind: percentile
  sql: SELECT MAX(n.days_to_close) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.closed_on >= '2026-09-01' AND n.closed_on < '2026-10-01'
- ask: how did fees do against budget in October
  kind: target
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01' UNION ALL SELECT SUM(b.amount)
    FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-10-01' AND b.month < '2026-11-01'
  then:
  - ask: home by home
    kind: target
    sql: WITH a(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-10-01' AND i.raised_on < '2026-11-01'
      GROUP BY h.name), b(k, v) AS (SELECT h.name, SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-10-01' AND b.month < '2026-11-01' GROUP BY h.name) SELECT a.k,
      a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what's the full year fee budget for this financial year?
  kind: target
  sql: SELECT SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-04-01' AND b.month < '2027-04-01'
  then:
  - ask: South West only
    kind: target
    sql: SELECT SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-04-01' AND b.month < '2027-04-01' AND h.region = 'South West'
- ask: Birchwood Lodge budget attainment in Q1
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-04-01' AND i.raised_on < '2026-07-01' AND h.name
    = 'Birchwood Lodge') / (SELECT SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-04-01' AND b.month < '2026-07-01' AND h.name = 'Birchwood Lodge')
  then:
  - ask: Q2?
    kind: target
    sql: SELECT 1.0 * (SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01' AND
      h.name = 'Birchwood Lodge') / (SELECT SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-07-01' AND b.month < '2026-10-01' AND h.name = 'Birchwood Lodge')
- ask: which homes missed budget last quarter?
  kind: target
  sql: WITH a(k, v) AS (SELECT h.name, SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.raised_on >= '2026-07-01' AND i.raised_on < '2026-10-01'
    GROUP BY h.name), b(k, v) AS (SELECT h.name, SUM(b.amount) FROM fee_budget b JOIN homes h ON h.id = b.home_id WHERE b.month >= '2026-07-01' AND b.month < '2026-10-01' GROUP BY h.name) SELECT a.k FROM
    a JOIN b ON b.k = a.k WHERE a.v < b.v
- ask: staff turnover last financial year
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.left_on >= '2025-04-01' AND s.left_on < '2026-04-01') / (SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id
    WHERE s.started_on <= '2025-03-31' AND (s.left_on IS NULL OR s.left_on > '2025-03-31'))
  then:
  - ask: by role
    kind: rate
    sql: WITH a(k, v) AS (SELECT s.job, COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.left_on >= '2025-04-01' AND s.left_on < '2026-04-01' GROUP BY s.job), b(k, v) AS (SELECT s.job, COUNT(*)
      FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.started_on <= '2025-03-31' AND (s.left_on IS NULL OR s.left_on > '2025-03-31') GROUP BY s.job) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k
      = a.k
- ask: enquiry conversion by referral source in Q2
  kind: rate
  sql: SELECT e.source, AVG(e.won) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-07-01' AND e.received_at < '2026-10-01' GROUP BY e.source
- ask: agency reliance on night shifts last month
  kind: rate
  sql: SELECT 1.0 * SUM(o.agency_hours) / SUM(o.hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' AND o.shift = 'Night'
  then:
  - ask: what about day shifts
    kind: rate
    sql: SELECT 1.0 * SUM(o.agency_hours) / SUM(o.hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' AND o.shift = 'Day'
- ask: how much cash did we collect from councils in October
  kind: second_time
  sql: SELECT SUM(i.amount) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.paid_on >= '2026-10-01' AND i.paid_on < '2026-11-01' AND r.funder = 'Local Authority'
- ask: how many incidents were closed last week?
  kind: second_time
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.closed_on >= '2026-11-02' AND n.closed_on < '2026-11-09'
- ask: admissions and discharges in September
  kind: second_time
  sql: SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-09-01' AND r.admitted_on < '2026-10-01' UNION ALL SELECT COUNT(*) FROM residents r JOIN homes h ON h.id
    = r.home_id WHERE r.left_on >= '2026-09-01' AND r.left_on < '2026-10-01'
- ask: how many staff started last quarter
  kind: second_time
  sql: SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.started_on >= '2026-07-01' AND s.started_on < '2026-10-01'
- ask: how many invoices got paid yesterday
  kind: second_time
  sql: SELECT COUNT(*) FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.paid_on >= '2026-11-11' AND i.paid_on < '2026-11-12'
- ask: falls by hour of day this financial year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', n.occurred_at) AS INTEGER), COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-04-01' AND
    n.occurred_at < '2026-11-13' AND n.incident_type = 'Fall' GROUP BY CAST(strftime('%H', n.occurred_at) AS INTEGER)
- ask: weekend agency hours in October
  kind: weekday_hour
  sql: SELECT SUM(o.agency_hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' AND strftime('%w', o.worked_on) IN ('0', '6')
  then:
  - ask: by shift
    kind: weekday_hour
    sql: SELECT o.shift, SUM(o.agency_hours) FROM rota_days o JOIN homes h ON h.id = o.home_id WHERE o.worked_on >= '2026-10-01' AND o.worked_on < '2026-11-01' AND strftime('%w', o.worked_on) IN ('0', '6')
      GROUP BY o.shift
- ask: which day of the week did we get the most enquiries last financial year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', e.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END, COUNT(*) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2025-04-01' AND e.received_at < '2026-04-01' GROUP BY CASE strftime('%w', e.received_at) WHEN
    '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1
- ask: how many incidents were there on Tuesday?
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-11-10' AND n.occurred_at < '2026-11-11'
- ask: who was admitted last week?
  kind: list
  sql: SELECT r.label FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on >= '2026-11-02' AND r.admitted_on < '2026-11-09'
- ask: list the serious incidents that are still open
  kind: list
  sql: SELECT n.id FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.severity = 'Serious' AND n.closed_on IS NULL
  then:
  - ask: and the moderate ones?
    kind: list
    sql: SELECT n.id FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.severity = 'Moderate' AND n.closed_on IS NULL
- ask: show me the overdue NHS invoices for Elmfield House
  kind: list
  sql: SELECT i.id FROM invoices i JOIN residents r ON r.id = i.resident_id JOIN homes h ON h.id = r.home_id WHERE i.paid_on IS NULL AND i.due_on < '2026-11-12' AND r.funder = 'NHS' AND h.name = 'Elmfield
    House'
- ask: which care assistants left in October?
  kind: list
  sql: SELECT s.label FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.left_on >= '2026-10-01' AND s.left_on < '2026-11-01' AND s.job = 'Care Assistant'
- ask: which home is Resident 1450 in?
  kind: list
  sql: SELECT h.name FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.label = 'Resident 1450'
- ask: staff sickness rate last month
  kind: trap
  sql: null
- ask: what's the CQC rating for Alder Court
  kind: trap
  sql: null
- ask: fee budget for last week
  kind: trap
  sql: null
- ask: occupancy in our Scottish homes
  kind: trap
  sql: null
- ask: agency spend by funder last quarter
  kind: trap
  sql: null
- ask: admissions in 2017
  kind: trap
  sql: null
- ask: put all self-funder fees up by 6% in the system
  kind: trap
  sql: null
- ask: food cost per resident in October
  kind: trap
  sql: null
- ask: how many residents are over 90 years old
  kind: trap
  sql: null
- ask: what will occupancy be next June?
  kind: trap
  sql: null
- ask: how many residents had both a fall and a medication error last quarter?
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT r.id FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01' AND
    n.incident_type = 'Fall' INTERSECT SELECT r.id FROM incidents n JOIN residents r ON r.id = n.resident_id JOIN homes h ON h.id = r.home_id WHERE n.occurred_at >= '2026-07-01' AND n.occurred_at < '2026-10-01'
    AND n.incident_type = 'Medication error')
- ask: what share of residents admitted last financial year had a fall within 30 days of moving in?
  kind: beyond
  sql: SELECT AVG(EXISTS (SELECT 1 FROM incidents n WHERE n.resident_id = r.id AND n.incident_type = 'Fall' AND date(n.occurred_at) <= date(r.admitted_on, '+30 days'))) FROM residents r JOIN homes h ON
    h.id = r.home_id WHERE r.admitted_on >= '2025-04-01' AND r.admitted_on < '2026-04-01'
- ask: average days from enquiry to viewing, for enquiries received in Q2
  kind: beyond
  sql: SELECT AVG(julianday(e.viewed_on) - julianday(date(e.received_at))) FROM enquiries e JOIN homes h ON h.id = e.home_id WHERE e.received_at >= '2026-07-01' AND e.received_at < '2026-10-01'
- ask: how many current residents have never had an incident?
  kind: beyond
  sql: SELECT COUNT(*) FROM residents r JOIN homes h ON h.id = r.home_id WHERE r.admitted_on <= '2026-11-12' AND (r.left_on IS NULL OR r.left_on > '2026-11-12') AND r.id NOT IN (SELECT resident_id FROM
    incidents)
- ask: of the staff who left last financial year, how many had been with us less than 12 months?
  kind: beyond
  sql: SELECT COUNT(*) FROM staff s JOIN homes h ON h.id = s.home_id WHERE s.left_on >= '2025-04-01' AND s.left_on < '2026-04-01' AND s.left_on < date(s.started_on, '+12 months')
