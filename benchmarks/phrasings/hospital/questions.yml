# Model-labelled.
today: 2026-11-11
cases:
- ask: How many admissions did the group have in October?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01'
  then:
  - ask: Geelong?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01' AND h.name
      = 'Geelong'
  - ask: split that by specialty
    kind: split
    sql: SELECT d.specialty AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01'
      AND h.name = 'Geelong' GROUP BY 1
  - ask: next to September please
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT d.specialty AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01'
      AND e.admitted_at < '2026-11-01' AND h.name = 'Geelong' GROUP BY 1) AS a JOIN (SELECT d.specialty AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id
      = e.doctor_id WHERE e.admitted_at >= '2026-09-01' AND e.admitted_at < '2026-10-01' AND h.name = 'Geelong' GROUP BY 1) AS b ON a.k = b.k
- ask: ortho revenue FY26
  kind: plain
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01' AND
    d.specialty = 'Orthopaedics'
- ask: hi, board paper due at 3 - what was ALOS last quarter?
  kind: plain
  sql: SELECT AVG(e.nights) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.stay_type = 'Overnight' AND e.discharged_on >= '2026-07-01' AND e.discharged_on
    < '2026-10-01'
  then:
  - ask: for maternity
    kind: plain
    sql: SELECT AVG(e.nights) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.stay_type = 'Overnight' AND e.discharged_on >= '2026-07-01' AND e.discharged_on
      < '2026-10-01' AND d.specialty = 'Obstetrics'
- ask: how many falls did we have last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-10-01' AND i.reported_at < '2026-11-01' AND i.incident_type = 'Fall'
- ask: emergancy admissions last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-11-02' AND e.admitted_at < '2026-11-09' AND e.admission_type
    = 'Emergency'
- ask: patient satisfaction at Toowoomba in September
  kind: plain
  sql: SELECT AVG(e.rating) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-09-01' AND e.discharged_on < '2026-10-01' AND
    h.name = 'Toowoomba'
  then:
  - ask: how about our Victorian hospitals
    kind: plain
    sql: SELECT AVG(e.rating) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-09-01' AND e.discharged_on < '2026-10-01'
      AND h.state = 'Victoria'
- ask: revenue last quarter excluding workers comp
  kind: plain
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' AND
    e.payer <> 'Workers Compensation'
- ask: October revenue for each site
  kind: split
  sql: SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01' AND e.discharged_on < '2026-11-01'
    GROUP BY 1
  then:
  - ask: by fund instead
    kind: split
    sql: SELECT e.payer AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01' AND e.discharged_on
      < '2026-11-01' GROUP BY 1
- ask: seps per month across FY26
  kind: split
  sql: SELECT date(e.discharged_on, 'start of month') AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01'
    AND e.discharged_on < '2026-07-01' GROUP BY 1
- ask: give me incidents by hospital and severity for last quarter
  kind: split
  sql: SELECT h.name AS k, i.severity AS k1, COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-07-01' AND i.reported_at < '2026-10-01' GROUP BY 1, 2
- ask: quarterly bed days last financial year
  kind: split
  sql: SELECT date(b.day, 'start of month', '-' || ((strftime('%m', b.day) - 1) % 3) || ' months') AS k, SUM(b.occupied) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2025-07-01'
    AND b.day < '2026-07-01' GROUP BY 1
- ask: average wait by specialty this financial year
  kind: split
  sql: SELECT d.specialty AS k, AVG(w.wait_days) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE w.removed_on >= '2026-07-01' AND w.removed_on <
    '2026-11-12' GROUP BY 1
- ask: who were our top 5 surgeons by revenue last financial year
  kind: ranking
  sql: SELECT d.label AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on <
    '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  then:
  - ask: at Parramatta only
    kind: ranking
    sql: SELECT d.label AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on
      < '2026-07-01' AND h.name = 'Parramatta' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  - ask: rank them on theatre time instead
    kind: ranking
    sql: SELECT d.label AS k, SUM(e.theatre_minutes) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2025-07-01' AND e.admitted_at
      < '2026-07-01' AND h.name = 'Parramatta' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: which hospital had the lowest occupancy in October
  kind: ranking
  sql: SELECT h.name AS k, 1.0 * SUM(b.occupied) / SUM(b.available) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2026-10-01' AND b.day < '2026-11-01' GROUP BY 1 ORDER
    BY 2 ASC LIMIT 1
- ask: which fund was slowest to pay last quarter?
  kind: ranking
  sql: SELECT e.payer AS k, AVG(c.days_to_pay) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on >=
    '2026-07-01' AND c.paid_on < '2026-10-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: two biggest specialties at each hospital by revenue, FY26
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT h.name AS k, d.specialty AS k1, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id
    = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: worst month for incidents in calendar 2025
  kind: ranking
  sql: SELECT date(i.reported_at, 'start of month') AS k, COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2025-01-01' AND i.reported_at < '2026-01-01' GROUP
    BY 1 ORDER BY 2 DESC LIMIT 1
- ask: 3 specialties with the longest waiting list
  kind: ranking
  sql: SELECT d.specialty AS k, COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE date(w.listed_on) <= '2026-11-11' AND (w.removed_on IS NULL
    OR w.removed_on > '2026-11-11') GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: revenue for October versus October 2025
  kind: compare
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01' AND e.discharged_on < '2026-11-01' UNION
    ALL SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-10-01' AND e.discharged_on < '2025-11-01'
  then:
  - ask: for each state
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT h.state AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01'
      AND e.discharged_on < '2026-11-01' GROUP BY 1) AS a JOIN (SELECT h.state AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE
      e.discharged_on >= '2025-10-01' AND e.discharged_on < '2025-11-01' GROUP BY 1) AS b ON a.k = b.k
- ask: Geelong vs Ballarat on length of stay in FY26
  kind: compare
  sql: SELECT h.name AS k, AVG(e.nights) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.stay_type = 'Overnight' AND e.discharged_on >= '2025-07-01'
    AND e.discharged_on < '2026-07-01' AND h.name IN ('Geelong', 'Ballarat') GROUP BY 1
- ask: did we admit more patients last week than the week prior?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-11-02' AND e.admitted_at < '2026-11-09' UNION ALL SELECT
    COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-26' AND e.admitted_at < '2026-11-02'
- ask: med errors FY26 compared to FY25
  kind: compare
  sql: SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2025-07-01' AND i.reported_at < '2026-07-01' AND i.incident_type = 'Medication error' UNION
    ALL SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2024-07-01' AND i.reported_at < '2025-07-01' AND i.incident_type = 'Medication error'
- ask: elective v emergency revenue last quarter
  kind: compare
  sql: SELECT e.admission_type AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on
    < '2026-10-01' GROUP BY 1
- ask: payer mix by revenue for FY26
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT e.payer AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on
    >= '2025-07-01' AND e.discharged_on < '2026-07-01' GROUP BY 1) AS t
- ask: what percentage of admissions were day cases last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01'
    AND e.stay_type = 'Same-day') / (SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at
    < '2026-11-01')
  then:
  - ask: and at Ballarat?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01'
      AND e.stay_type = 'Same-day' AND h.name = 'Ballarat') / (SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01'
      AND e.admitted_at < '2026-11-01' AND h.name = 'Ballarat')
- ask: nurses as a proportion of headcount
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2026-11-11' AND (s.left_on IS NULL OR s.left_on > '2026-11-11') AND s.staff_group
    = 'Nursing') / (SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2026-11-11' AND (s.left_on IS NULL OR s.left_on > '2026-11-11'))
- ask: which VMOs brought in more than $1m revenue in FY26
  kind: threshold
  sql: SELECT k, v FROM (SELECT d.label AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND
    e.discharged_on < '2026-07-01' GROUP BY 1) AS t WHERE v > 1000000
- ask: how many doctors had fewer than 25 admissions last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT d.label AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-07-01'
    AND e.admitted_at < '2026-10-01' GROUP BY 1) AS t WHERE v < 25) AS u
- ask: how many discharges last quarter stayed more than 7 nights
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' AND e.nights
    > 7
  then:
  - ask: and more than 14 nights?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' AND e.nights
      > 14
- ask: funds with a debtor balance above $250k
  kind: threshold
  sql: SELECT k, v FROM (SELECT b.payer AS k, SUM(b.balance) AS v FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2026-10-01' AND b.month_end < '2026-11-01' GROUP BY
    1) AS t WHERE v > 250000
- ask: average daily admissions in October
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND e.admitted_at < '2026-11-01')
    AS t
  then:
  - ask: by site
    kind: average_per
    sql: SELECT k, v / 31.0 FROM (SELECT h.name AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-10-01' AND
      e.admitted_at < '2026-11-01' GROUP BY 1) AS t
- ask: what did we average in cash receipts per month in FY26
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(c.amount) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on
    >= '2025-07-01' AND c.paid_on < '2026-07-01') AS t
- ask: revenue per doctor on average last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT d.label AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND
    e.discharged_on < '2026-10-01' GROUP BY 1) AS t
- ask: roughly how many incidents a week over the last 10 weeks?
  kind: average_per
  sql: SELECT v / 10.0 FROM (SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-08-31' AND i.reported_at < '2026-11-09') AS t
- ask: revenue per case for cardiology in September
  kind: average_per
  sql: SELECT SUM(e.revenue) / COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-09-01' AND e.discharged_on < '2026-10-01'
    AND d.specialty = 'Cardiology'
- ask: contribution by service line last quarter
  kind: derived
  sql: SELECT d.specialty AS k, SUM(e.revenue) - SUM(e.direct_cost) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01'
    AND e.discharged_on < '2026-10-01' GROUP BY 1
  then:
  - ask: what about the margin
    kind: derived
    sql: SELECT d.specialty AS k, 1.0 * (SUM(e.revenue) - SUM(e.direct_cost)) / SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on
      >= '2026-07-01' AND e.discharged_on < '2026-10-01' GROUP BY 1
  - ask: for self-pay patients only
    kind: derived
    sql: SELECT d.specialty AS k, 1.0 * (SUM(e.revenue) - SUM(e.direct_cost)) / SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on
      >= '2026-07-01' AND e.discharged_on < '2026-10-01' AND e.payer = 'Self-funded' GROUP BY 1
- ask: net hires for FY25
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE s.started_on >= '2024-07-01' AND s.started_on < '2025-07-01') - (SELECT COUNT(*) AS v FROM staff s JOIN hospitals
    h ON h.id = s.hospital_id WHERE s.left_on >= '2024-07-01' AND s.left_on < '2025-07-01')
- ask: how much did debtors move in October
  kind: derived
  sql: SELECT (SELECT SUM(b.balance) AS v FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2026-10-01' AND b.month_end < '2026-11-01') - (SELECT SUM(b.balance) AS v
    FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2026-09-01' AND b.month_end < '2026-10-01')
- ask: incidents per 1000 bed days last quarter
  kind: derived
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-07-01' AND i.reported_at < '2026-10-01') / (SELECT SUM(b.occupied) AS v FROM
    bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2026-07-01' AND b.day < '2026-10-01') * 1000
- ask: FYTD revenue
  kind: running_total
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-11-12'
  then:
  - ask: against the same period last year
    kind: running_total
    sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-11-12'
      UNION ALL SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2025-11-12'
- ask: admissions so far this month
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-11-01' AND e.admitted_at < '2026-11-12'
- ask: cash collected quarter to date
  kind: running_total
  sql: SELECT SUM(c.amount) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on >= '2026-10-01' AND c.paid_on
    < '2026-11-12'
- ask: cumulative discharges month by month for FY26
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(e.discharged_on, 'start of month') AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id
    WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01' GROUP BY 1) AS t
  then:
  - ask: same for revenue
    kind: running_total
    sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(e.discharged_on, 'start of month') AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id
      = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01' GROUP BY 1) AS t
- ask: serious incidents in the past 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-08-13' AND i.reported_at < '2026-11-11' AND i.severity = 'Serious'
  then:
  - ask: past 30 days?
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-10-12' AND i.reported_at < '2026-11-11' AND i.severity = 'Serious'
- ask: Parramatta revenue on a TTM basis
  kind: rolling
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-11-01' AND e.discharged_on < '2026-11-01' AND
    h.name = 'Parramatta'
- ask: admissions for FY26 as a three month moving average
  kind: rolling
  sql: SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS m FROM (SELECT date(e.admitted_at, 'start of month') AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id
    JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2025-05-01' AND e.admitted_at < '2026-07-01' GROUP BY 1) AS t) AS u WHERE k >= '2025-07-01'
- ask: rolling 7 day average of bed days during October
  kind: rolling
  sql: SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS m FROM (SELECT b.day AS k, SUM(b.occupied) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >=
    '2026-09-25' AND b.day < '2026-11-01' GROUP BY 1) AS t) AS u WHERE k >= '2026-10-01'
- ask: revenue growth FY26 on FY25
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on <
    '2026-07-01') / (SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2024-07-01' AND e.discharged_on <
    '2025-07-01') - 1
  then:
  - ask: per hospital
    kind: growth
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v - 1 FROM (SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on
      >= '2024-07-01' AND e.discharged_on < '2025-07-01' GROUP BY 1) AS b LEFT JOIN (SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id
      = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01' GROUP BY 1) AS a ON a.k = b.k
- ask: month on month % change in admissions for the past 5 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(e.admitted_at, 'start of month') AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id
    JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-05-01' AND e.admitted_at < '2026-11-01' GROUP BY 1) AS t) AS u WHERE g IS NOT NULL
- ask: which specialty had the strongest year on year revenue growth last quarter
  kind: growth
  sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v - 1 FROM (SELECT d.specialty AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE
    e.discharged_on >= '2025-07-01' AND e.discharged_on < '2025-10-01' GROUP BY 1) AS b LEFT JOIN (SELECT d.specialty AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN
    doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the weakest?
    kind: growth
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v - 1 FROM (SELECT d.specialty AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE
      e.discharged_on >= '2025-07-01' AND e.discharged_on < '2025-10-01' GROUP BY 1) AS b LEFT JOIN (SELECT d.specialty AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id
      JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 ASC LIMIT 1
- ask: how many patients are on the waiting list
  kind: level
  sql: SELECT COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE date(w.listed_on) <= '2026-11-11' AND (w.removed_on IS NULL OR w.removed_on
    > '2026-11-11')
  then:
  - ask: by hospital
    kind: level
    sql: SELECT h.name AS k, COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE date(w.listed_on) <= '2026-11-11' AND (w.removed_on IS NULL
      OR w.removed_on > '2026-11-11') GROUP BY 1
  - ask: what was it at 30 June?
    kind: level
    sql: SELECT h.name AS k, COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE date(w.listed_on) <= '2026-06-30' AND (w.removed_on IS NULL
      OR w.removed_on > '2026-06-30') GROUP BY 1
- ask: where are debtors sitting
  kind: level
  sql: SELECT SUM(b.balance) AS v FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2026-10-01' AND b.month_end < '2026-11-01'
  then:
  - ask: just Coral Mutual
    kind: level
    sql: SELECT SUM(b.balance) AS v FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2026-10-01' AND b.month_end < '2026-11-01' AND b.payer = 'Coral Mutual'
- ask: how many nurses do we employ in QLD
  kind: level
  sql: SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2026-11-11' AND (s.left_on IS NULL OR s.left_on > '2026-11-11') AND s.staff_group = 'Nursing'
    AND h.state = 'Queensland'
- ask: headcount at the close of FY25
  kind: level
  sql: SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2025-06-30' AND (s.left_on IS NULL OR s.left_on > '2025-06-30')
- ask: receivables at each month end in FY26
  kind: level
  sql: SELECT date(b.month_end, 'start of month') AS k, SUM(b.balance) AS v FROM debtor_balances b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month_end >= '2025-07-01' AND b.month_end < '2026-07-01'
    GROUP BY 1
- ask: median wait time last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT w.wait_days AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors
    d ON d.id = w.doctor_id WHERE w.removed_on >= '2026-07-01' AND w.removed_on < '2026-10-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and the 90th percentile?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT w.wait_days AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors
      d ON d.id = w.doctor_id WHERE w.removed_on >= '2026-07-01' AND w.removed_on < '2026-10-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median LOS by specialty in FY26
  kind: percentile
  sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT d.specialty AS k, e.nights AS v FROM episodes e JOIN
    hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.stay_type = 'Overnight' AND e.discharged_on >= '2025-07-01' AND e.discharged_on < '2026-07-01') AS t WHERE v IS NOT NULL)
    SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: p95 days to pay for Wattle Health this financial year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT c.days_to_pay AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors
    d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on >= '2026-07-01' AND c.paid_on < '2026-11-12' AND e.payer = 'Wattle Health') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 -
    ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: October revenue, actual vs budget
  kind: target
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01' AND e.discharged_on < '2026-11-01' UNION
    ALL SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-10-01' AND b.month < '2026-11-01'
  then:
  - ask: site by site
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-10-01'
      AND e.discharged_on < '2026-11-01' GROUP BY 1) AS a JOIN (SELECT h.name AS k, SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-10-01' AND b.month
      < '2026-11-01' GROUP BY 1) AS b ON a.k = b.k
  - ask: can you do it by specialty
    kind: trap
    sql: null
- ask: did Ballarat make budget last quarter?
  kind: target
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01' AND
    h.name = 'Ballarat' UNION ALL SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-07-01' AND b.month < '2026-10-01' AND h.name = 'Ballarat'
- ask: total revenue budget for FY27
  kind: target
  sql: SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-07-01' AND b.month < '2027-07-01'
  then:
  - ask: NSW only
    kind: target
    sql: SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-07-01' AND b.month < '2027-07-01' AND h.state = 'New South Wales'
- ask: what have we budgeted for next month
  kind: target
  sql: SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-12-01' AND b.month < '2027-01-01'
- ask: what % of budget did we achieve in FY26
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on <
    '2026-07-01') / (SELECT SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2025-07-01' AND b.month < '2026-07-01')
- ask: which hospital had the best budget attainment in September
  kind: target
  sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT h.name AS k, SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-09-01' AND b.month < '2026-10-01'
    GROUP BY 1) AS b LEFT JOIN (SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-09-01'
    AND e.discharged_on < '2026-10-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and in August?
    kind: target
    sql: SELECT b.k, 1.0 * COALESCE(a.v, 0) / b.v FROM (SELECT h.name AS k, SUM(b.revenue_budget) AS v FROM budgets b JOIN hospitals h ON h.id = b.hospital_id WHERE b.month >= '2026-08-01' AND b.month <
      '2026-09-01' GROUP BY 1) AS b LEFT JOIN (SELECT h.name AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on
      >= '2026-08-01' AND e.discharged_on < '2026-09-01' GROUP BY 1) AS a ON a.k = b.k ORDER BY 2 DESC LIMIT 1
- ask: what was occupancy last week
  kind: rate
  sql: SELECT 1.0 * SUM(b.occupied) / SUM(b.available) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2026-11-02' AND b.day < '2026-11-09'
  then:
  - ask: each campus?
    kind: rate
    sql: SELECT h.name AS k, 1.0 * SUM(b.occupied) / SUM(b.available) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2026-11-02' AND b.day < '2026-11-09' GROUP BY 1
- ask: readmit rate for ortho in FY26
  kind: rate
  sql: SELECT 1.0 * SUM(e.readmitted) / COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on
    < '2026-07-01' AND d.specialty = 'Orthopaedics'
- ask: claim rejection rate by insurer last financial year
  kind: rate
  sql: SELECT e.payer AS k, 1.0 * SUM(c.status = 'rejected') / COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id =
    e.id WHERE c.lodged_on >= '2025-07-01' AND c.lodged_on < '2026-07-01' GROUP BY 1
- ask: nursing turnover in FY26
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE s.left_on >= '2025-07-01' AND s.left_on < '2026-07-01' AND s.staff_group = 'Nursing') / (SELECT COUNT(*)
    AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2025-06-30' AND (s.left_on IS NULL OR s.left_on > '2025-06-30') AND s.staff_group = 'Nursing')
  then:
  - ask: and the year before?
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE s.left_on >= '2024-07-01' AND s.left_on < '2025-07-01' AND s.staff_group = 'Nursing') / (SELECT COUNT(*)
      AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE date(s.started_on) <= '2024-06-30' AND (s.left_on IS NULL OR s.left_on > '2024-06-30') AND s.staff_group = 'Nursing')
- ask: how many patients did we discharge yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-11-10' AND e.discharged_on < '2026-11-11'
- ask: admissions and discharges last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-11-02' AND e.admitted_at < '2026-11-09' UNION ALL SELECT
    COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-11-02' AND e.discharged_on < '2026-11-09'
- ask: how much cash came in from Outback Cover in October
  kind: second_time
  sql: SELECT SUM(c.amount) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on >= '2026-10-01' AND c.paid_on
    < '2026-11-01' AND e.payer = 'Outback Cover'
- ask: how many claims got paid in September?
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.paid_on >= '2026-09-01' AND c.paid_on
    < '2026-10-01'
  then:
  - ask: and how many were lodged?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.lodged_on >= '2026-09-01' AND c.lodged_on
      < '2026-10-01'
- ask: incidents reported vs closed last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.reported_at >= '2026-10-01' AND i.reported_at < '2026-11-01' UNION ALL SELECT COUNT(*) AS v FROM incidents i
    JOIN hospitals h ON h.id = i.hospital_id WHERE i.closed_on >= '2026-10-01' AND i.closed_on < '2026-11-01'
- ask: how many people were added to the waitlist in October
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE w.listed_on >= '2026-10-01' AND w.listed_on < '2026-11-01'
- ask: discharges by day of the week, last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', e.discharged_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2026-07-01' AND e.discharged_on < '2026-10-01'
    GROUP BY 1
- ask: how many weekend admissions in FY26
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2025-07-01' AND e.admitted_at < '2026-07-01' AND strftime('%w',
    e.admitted_at) IN ('0', '6')
  then:
  - ask: emergency ones only
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2025-07-01' AND e.admitted_at < '2026-07-01' AND strftime('%w',
      e.admitted_at) IN ('0', '6') AND e.admission_type = 'Emergency'
- ask: at what hour did we admit the most patients last financial year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', e.admitted_at) AS INTEGER) AS k, COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2025-07-01'
    AND e.admitted_at < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: occupancy on Sundays last quarter
  kind: weekday_hour
  sql: SELECT 1.0 * SUM(b.occupied) / SUM(b.available) AS v FROM bed_census b JOIN hospitals h ON h.id = b.hospital_id WHERE b.day >= '2026-07-01' AND b.day < '2026-10-01' AND strftime('%w', b.day) = '0'
- ask: how many admits did we have on Friday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-11-06' AND e.admitted_at < '2026-11-07'
- ask: which serious incidents are still open
  kind: list
  sql: SELECT i.id FROM incidents i JOIN hospitals h ON h.id = i.hospital_id WHERE i.closed_on IS NULL AND i.severity = 'Serious'
- ask: send me the overdue workers comp claims
  kind: list
  sql: SELECT c.id FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.status = 'pending' AND c.due_on < '2026-11-11'
    AND e.payer = 'Workers Compensation'
  then:
  - ask: only Parramatta
    kind: list
    sql: SELECT c.id FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.status = 'pending' AND c.due_on < '2026-11-11'
      AND e.payer = 'Workers Compensation' AND h.name = 'Parramatta'
- ask: who were the new starters in October
  kind: list
  sql: SELECT s.label FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE s.started_on >= '2026-10-01' AND s.started_on < '2026-11-01'
- ask: what specialty is Doctor 14 in?
  kind: list
  sql: SELECT specialty FROM doctors WHERE label = 'Doctor 14'
- ask: list the rejected claims from September
  kind: list
  sql: SELECT c.id FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id = e.id WHERE c.lodged_on >= '2026-09-01' AND c.lodged_on <
    '2026-10-01' AND c.status = 'rejected'
- ask: of the staff we hired in FY25, what share are still here?
  kind: beyond
  sql: SELECT 1.0 * SUM(s.left_on IS NULL) / COUNT(*) AS v FROM staff s JOIN hospitals h ON h.id = s.hospital_id WHERE s.started_on >= '2024-07-01' AND s.started_on < '2025-07-01'
- ask: how reliant are we on our top 3 doctors, as a % of FY26 revenue
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND e.discharged_on
    < '2026-07-01') FROM (SELECT d.label AS k, SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.discharged_on >= '2025-07-01' AND
    e.discharged_on < '2026-07-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3) AS t
- ask: average days from discharge to lodging the claim, for claims lodged in October
  kind: beyond
  sql: SELECT AVG(julianday(c.lodged_on) - julianday(e.discharged_on)) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id JOIN claims c ON c.episode_id =
    e.id WHERE c.lodged_on >= '2026-10-01' AND c.lodged_on < '2026-11-01'
- ask: how many people on the waitlist today have already been waiting over 90 days
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM waitlist w JOIN hospitals h ON h.id = w.hospital_id JOIN doctors d ON d.id = w.doctor_id WHERE date(w.listed_on) <= '2026-11-11' AND (w.removed_on IS NULL OR w.removed_on
    > '2026-11-11') AND julianday('2026-11-11') - julianday(w.listed_on) > 90
- ask: total revenue for September if you count it by admission date
  kind: beyond
  sql: SELECT SUM(e.revenue) AS v FROM episodes e JOIN hospitals h ON h.id = e.hospital_id JOIN doctors d ON d.id = e.doctor_id WHERE e.admitted_at >= '2026-09-01' AND e.admitted_at < '2026-10-01'
- ask: EBITDA for last quarter
  kind: trap
  sql: null
- ask: agency nurse spend in October
  kind: trap
  sql: null
- ask: oncology admissions last month
  kind: trap
  sql: null
- ask: how did revenue go against budget last week
  kind: trap
  sql: null
- ask: separations in FY19
  kind: trap
  sql: null
- ask: occupancy by payer for October
  kind: trap
  sql: null
- ask: mark all the overdue claims as written off
  kind: trap
  sql: null
- ask: what was our mortality rate in FY26
  kind: trap
  sql: null
- ask: weekly debtors balance through October
  kind: trap
  sql: null
