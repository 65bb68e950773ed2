# Model-labelled.
today: 2026-08-07
cases:
- ask: what were takings in July
  kind: plain
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01'
  then:
  - ask: NSW?
    kind: plain
    sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
      WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND c.state = 'New South Wales'
  - ask: break it out by service line
    kind: split
    sql: SELECT h.service_line AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON
      h.appointment_id = a.id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND c.state = 'New South Wales' GROUP BY 1
  - ask: compared to June
    kind: compare
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT h.service_line AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON
      c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01'
      AND c.state = 'New South Wales' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT h.service_line AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
      a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-06-01' AND a.starts_at < '2026-07-01' AND c.state = 'New South Wales' GROUP
      BY 1)) GROUP BY g0
- ask: hey team, how many consults did Bayside do last week? ta
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-07-27' AND a.starts_at < '2026-08-03' AND c.name = 'Bayside'
- ask: new patients last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-04-01' AND p.registered_date < '2026-07-01'
  then:
  - ask: just cats
    kind: plain
    sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-04-01' AND p.registered_date < '2026-07-01' AND p.species = 'Cat'
- ask: pharmacy revenue 2025
  kind: plain
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND h.service_line = 'Pharmacy'
- ask: emergancy visits in June
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-06-01' AND a.starts_at < '2026-07-01' AND a.visit_type = 'Emergency'
- ask: how many unique patients did we see in Q1
  kind: plain
  sql: SELECT COUNT(DISTINCT p.id) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at
    >= '2026-01-01' AND a.starts_at < '2026-04-01'
- ask: avg wait at Red Hill last month
  kind: plain
  sql: SELECT AVG(a.wait_minutes) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01' AND
    a.starts_at < '2026-08-01' AND c.name = 'Red Hill'
- ask: revenue from insured dogs this year
  kind: plain
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08' AND p.insured = 1 AND p.species = 'Dog'
- ask: Dr Chloe Tranter's billings for May
  kind: plain
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01' AND t.name = 'Chloe Tranter'
- ask: cancelled appointments last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01' AND a.starts_at
    < '2026-08-01' AND a.status = 'cancelled'
- ask: Q2 revenue excluding surgery
  kind: plain
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND a.visit_type <> 'Surgery'
- ask: visits for exotics 1 July to 15 July
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-07-01' AND a.starts_at < '2026-07-16' AND p.species NOT IN ('Dog','Cat')
- ask: COGS first half of 2026
  kind: plain
  sql: SELECT SUM(h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id =
    a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-07-01'
- ask: revenue by practice for last quarter
  kind: split
  sql: SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1
  then:
  - ask: what about gross profit
    kind: split
    sql: SELECT c.name AS g0, SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges
      h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1
- ask: visits by month in 2025
  kind: split
  sql: SELECT date(a.starts_at,'start of month') AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE
    a.status = 'completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1
- ask: July visits by state and species
  kind: split
  sql: SELECT c.state AS g0, p.species AS g1, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status
    = 'completed' AND a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' GROUP BY 1, 2
- ask: CSAT by clinic this year
  kind: split
  sql: SELECT c.name AS g0, AVG(a.rating) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-01-01'
    AND a.starts_at < '2026-08-08' GROUP BY 1
- ask: quarterly lab revenue last year
  kind: split
  sql: SELECT date(a.starts_at,'start of month','-'||((strftime('%m',a.starts_at)-1)%3)||' months') AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON
    a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND h.service_line = 'Lab' GROUP BY 1
- ask: no shows week by week for the last 8 weeks
  kind: split
  sql: SELECT date(a.starts_at,'-6 days','weekday 1') AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    WHERE a.status = 'no_show' AND a.starts_at >= '2026-06-08' AND a.starts_at < '2026-08-03' GROUP BY 1
- ask: can you send visits and revenue for each vet in June
  kind: split
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT t.name AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id
    JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2026-06-01' AND a.starts_at < '2026-07-01' GROUP BY 1) UNION ALL SELECT g0,
    1 AS k, v FROM (SELECT t.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h
    ON h.appointment_id = a.id WHERE a.starts_at >= '2026-06-01' AND a.starts_at < '2026-07-01' GROUP BY 1)) GROUP BY g0
- ask: top 5 vets by revenue this year
  kind: ranking
  sql: SELECT t.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: dental only
    kind: ranking
    sql: SELECT t.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
      = a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08' AND a.visit_type = 'Dental' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which clinic had the longest average wait in July
  kind: ranking
  sql: SELECT c.name AS g0, AVG(a.wait_minutes) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01'
    AND a.starts_at < '2026-08-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: highest billing vet in each state last quarter
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT c.state AS g0, t.name AS g1, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id
    JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1, 2)) WHERE
    n <= 1
- ask: quietest month for visits in 2025
  kind: ranking
  sql: SELECT date(a.starts_at,'start of month') AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE
    a.status = 'completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: worst 3 clinics for no-show rate this year
  kind: ranking
  sql: SELECT c.name AS g0, AVG(a.status = 'no_show') AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at
    >= '2026-01-01' AND a.starts_at < '2026-08-08' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: which service line had the best margin last year
  kind: ranking
  sql: SELECT h.service_line AS g0, 1 - SUM(h.direct_cost) / SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: visits July vs June
  kind: compare
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-07-01' AND a.starts_at < '2026-08-01' UNION ALL SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    WHERE a.status = 'completed' AND a.starts_at >= '2026-06-01' AND a.starts_at < '2026-07-01'
- ask: dogs vs cats revenue last quarter
  kind: compare
  sql: SELECT p.species AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND p.species IN ('Dog', 'Cat') GROUP BY 1
- ask: Q2 gross profit versus the same quarter last year
  kind: compare
  sql: SELECT SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' UNION ALL SELECT SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON
    a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-04-01' AND a.starts_at < '2025-07-01'
  then:
  - ask: for Victoria
    kind: compare
    sql: SELECT SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
      = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND c.state = 'Victoria' UNION ALL SELECT SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id
      JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-04-01' AND a.starts_at < '2025-07-01' AND c.state = 'Victoria'
- ask: were bookings up or down last week on the week before
  kind: compare
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.booked_date >= '2026-07-27' AND a.booked_date
    < '2026-08-03' UNION ALL SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.booked_date >= '2026-07-20'
    AND a.booked_date < '2026-07-27'
- ask: compare wait times at Ironbark and Harbour View in Q2
  kind: compare
  sql: SELECT c.name AS g0, AVG(a.wait_minutes) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-04-01'
    AND a.starts_at < '2026-07-01' AND c.name IN ('Ironbark', 'Harbour View') GROUP BY 1
- ask: what % of bookings were online last month
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.booked_date >= '2026-07-01'
    AND a.booked_date < '2026-08-01' AND a.booking_channel = 'Online') / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t
    ON t.id = a.vet_id WHERE a.booked_date >= '2026-07-01' AND a.booked_date < '2026-08-01')
- ask: revenue mix by visit type, Q2
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.visit_type AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t
    ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1)
- ask: Queensland's share of revenue last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND c.state = 'Queensland') / (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
    a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01')
- ask: what share of visits were after hours in July
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND
    a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND strftime('%H',a.starts_at) >= '17') / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON
    a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01')
- ask: what percent of our members are on Gold
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-08-07' AND (m.left_date IS NULL OR m.left_date
    > '2026-08-07') AND m.tier = 'Gold') / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-08-07' AND (m.left_date
    IS NULL OR m.left_date > '2026-08-07'))
- ask: vets who billed more than $25k in July
  kind: threshold
  sql: SELECT * FROM (SELECT t.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges
    h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' GROUP BY 1) WHERE v > 25000
- ask: how many patients had over $3,000 in revenue last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.id AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1) WHERE v > 3000)
- ask: how many visits had a wait longer than 30 minutes last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-07-01' AND a.starts_at < '2026-08-01' AND a.wait_minutes > 30
- ask: clinics with at least 20 no-shows in Q2
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'no_show'
    AND a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1) WHERE v >= 20
- ask: average visits per day in July
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed'
    AND a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01')
- ask: avg monthly revenue for Wattle Park in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND c.name = 'Wattle Park')
- ask: average revenue per vet last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT t.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges
    h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1)
- ask: how many new patients do we average a week, last 12 weeks
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-05-11' AND p.registered_date < '2026-08-03')
- ask: average spend per patient in 2025
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT p.id AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges
    h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1)
- ask: gross margin last quarter
  kind: derived
  sql: SELECT 1 - SUM(h.direct_cost) / SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON
    h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01'
  then:
  - ask: by clinic
    kind: derived
    sql: SELECT c.name AS g0, 1 - SUM(h.direct_cost) / SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN
      charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1
- ask: ATV in July
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01') / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN
    vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01') AS v
- ask: average bill by species this year
  kind: derived
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT p.species AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics
    c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT p.species AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON
    t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08' GROUP BY 1)) GROUP BY g0
- ask: how much GP did we make on imaging in 2025
  kind: derived
  sql: SELECT SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' AND h.service_line = 'Imaging'
- ask: revenue so far this year
  kind: running_total
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08'
  then:
  - ask: vs last year
    kind: running_total
    sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
      WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-08' UNION ALL SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id
      JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2025-08-08'
- ask: QTD visits by state
  kind: running_total
  sql: SELECT c.state AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND
    a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-08' GROUP BY 1
- ask: cumulative new patients by month this year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(p.registered_date,'start of month') AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-01-01'
    AND p.registered_date < '2026-08-08' GROUP BY 1)
- ask: running total of gross profit through 2025, monthly
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(a.starts_at,'start of month') AS g0, SUM(h.amount - h.direct_cost) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
    a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1)
- ask: no-shows in the last 30 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'no_show' AND a.starts_at >= '2026-07-08'
    AND a.starts_at < '2026-08-07'
- ask: TTM revenue by clinic
  kind: rolling
  sql: SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2025-08-01' AND a.starts_at < '2026-08-01' GROUP BY 1
- ask: 3 month rolling average of visits for 2025
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(a.starts_at,'start of month') AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN
    appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2024-11-01' AND a.starts_at < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: 7-day moving average of revenue in July
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(a.starts_at) AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
    a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-06-25' AND a.starts_at < '2026-08-01' GROUP BY 1)) WHERE g0 >= '2026-07-01'
- ask: revenue growth month on month for the past 6 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(a.starts_at,'start of month') AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN
    appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-08-01' GROUP BY 1)) WHERE g0
    >= '2026-02-01'
- ask: yoy growth in visits for July
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND
    a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01') / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id
    = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2025-07-01' AND a.starts_at < '2025-08-01') - 1 AS v
- ask: which clinic grew revenue the most in % terms, Q2 vs Q1
  kind: growth
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics
    c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON
    t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-01-01' AND a.starts_at < '2026-04-01' GROUP BY 1)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: quarter on quarter growth in new patients last year
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(p.registered_date,'start of month','-'||((strftime('%m',p.registered_date)-1)%3)||' months') AS g0, COUNT(*) AS
    v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2024-10-01' AND p.registered_date < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: how many pets are on a wellness plan
  kind: level
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-08-07' AND (m.left_date IS NULL OR m.left_date > '2026-08-07')
  then:
  - ask: by tier
    kind: level
    sql: SELECT m.tier AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-08-07' AND (m.left_date IS NULL OR
      m.left_date > '2026-08-07') GROUP BY 1
- ask: what are our debtors at?
  kind: level
  sql: SELECT SUM(d.balance) AS v FROM debtor_balances d JOIN clinics c ON c.id = d.clinic_id WHERE d.month_end = (SELECT MAX(month_end) FROM debtor_balances)
  then:
  - ask: by clinic
    kind: level
    sql: SELECT c.name AS g0, SUM(d.balance) AS v FROM debtor_balances d JOIN clinics c ON c.id = d.clinic_id WHERE d.month_end = (SELECT MAX(month_end) FROM debtor_balances) GROUP BY 1
- ask: receivables at end of Q1
  kind: level
  sql: SELECT SUM(d.balance) AS v FROM debtor_balances d JOIN clinics c ON c.id = d.clinic_id WHERE d.month_end = (SELECT MAX(month_end) FROM debtor_balances WHERE month_end >= '2026-01-01' AND month_end
    < '2026-04-01')
- ask: active members by month this year
  kind: level
  sql: SELECT '2026-01-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-01-31' AND (m.left_date IS NULL
    OR m.left_date > '2026-01-31')) UNION ALL SELECT '2026-02-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date
    <= '2026-02-28' AND (m.left_date IS NULL OR m.left_date > '2026-02-28')) UNION ALL SELECT '2026-03-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m
    ON m.patient_id = p.id WHERE m.joined_date <= '2026-03-31' AND (m.left_date IS NULL OR m.left_date > '2026-03-31')) UNION ALL SELECT '2026-04-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics
    c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-04-30' AND (m.left_date IS NULL OR m.left_date > '2026-04-30')) UNION ALL SELECT '2026-05-01', (SELECT
    COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-05-31' AND (m.left_date IS NULL OR m.left_date > '2026-05-31'))
    UNION ALL SELECT '2026-06-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-06-30' AND (m.left_date
    IS NULL OR m.left_date > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date
    <= '2026-07-31' AND (m.left_date IS NULL OR m.left_date > '2026-07-31')) UNION ALL SELECT '2026-08-01', (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m
    ON m.patient_id = p.id WHERE m.joined_date <= '2026-08-07' AND (m.left_date IS NULL OR m.left_date > '2026-08-07'))
- ask: how many members did Coral Street have at the end of 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2025-12-31' AND (m.left_date IS NULL OR m.left_date > '2025-12-31')
    AND c.name = 'Coral Street'
- ask: median wait last month
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT a.wait_minutes AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
    a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND a.wait_minutes IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
  then:
  - ask: and p90?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT a.wait_minutes AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
      a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND a.wait_minutes IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r
      WHERE ABS(n - pos) < 1
- ask: median waiting time by clinic in Q2
  kind: percentile
  sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT c.name AS g0, a.wait_minutes AS v FROM patients p
    JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND a.wait_minutes IS
    NOT NULL)) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: July actuals vs budget
  kind: target
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-07-01' AND b.month < '2026-08-01'
  then:
  - ask: by state
    kind: target
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT c.state AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id
      = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' GROUP
      BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.state AS g0, SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-07-01' AND b.month < '2026-08-01' GROUP
      BY 1)) GROUP BY g0
- ask: did Ironbark make budget in June?
  kind: target
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-06-01' AND a.starts_at < '2026-07-01' AND c.name = 'Ironbark' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-06-01'
    AND b.month < '2026-07-01' AND c.name = 'Ironbark'
- ask: attainment by clinic last quarter
  kind: target
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c
    ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.name AS g0, SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-04-01' AND b.month < '2026-07-01'
    GROUP BY 1)) GROUP BY g0
- ask: whats the budget this month
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-08-01' AND b.month < '2026-09-01'
- ask: 2026 budget for QLD
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-01-01' AND b.month < '2027-01-01' AND c.state = 'Queensland'
- ask: which clinic had the lowest budget attainment in May
  kind: target
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c
    ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-05-01' AND a.starts_at < '2026-06-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.name AS g0, SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-05-01' AND b.month < '2026-06-01'
    GROUP BY 1)) GROUP BY g0 ORDER BY v ASC LIMIT 1
- ask: no show rate last month
  kind: rate
  sql: SELECT AVG(a.status = 'no_show') AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-07-01'
    AND a.starts_at < '2026-08-01'
  then:
  - ask: by booking channel
    kind: rate
    sql: SELECT a.booking_channel AS g0, AVG(a.status = 'no_show') AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE
      a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' GROUP BY 1
- ask: member churn in Q2
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01')
    / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2026-03-31' AND (m.left_date IS NULL OR m.left_date > '2026-03-31'))
    AS v
- ask: churn rate by tier last year
  kind: rate
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT m.tier AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id
    = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.left_date >= '2025-01-01' AND m.left_date < '2026-01-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT m.tier AS g0, COUNT(*)
    AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date <= '2024-12-31' AND (m.left_date IS NULL OR m.left_date > '2024-12-31') GROUP
    BY 1)) GROUP BY g0
- ask: no-show rate for vaccinations in 2025
  kind: rate
  sql: SELECT AVG(a.status = 'no_show') AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2025-01-01'
    AND a.starts_at < '2026-01-01' AND a.visit_type = 'Vaccination'
- ask: how many bookings were made last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.booked_date >= '2026-07-27' AND a.booked_date
    < '2026-08-03'
- ask: plan signups vs plan cancellations in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.joined_date >= '2026-07-01' AND m.joined_date < '2026-08-01' UNION ALL
    SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.left_date >= '2026-07-01' AND m.left_date < '2026-08-01'
- ask: how many appointments were booked in June (by booking date)
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.booked_date >= '2026-06-01' AND a.booked_date
    < '2026-07-01'
- ask: how many members left in May
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.left_date >= '2026-05-01' AND m.left_date < '2026-06-01'
- ask: pets registered last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-07-27' AND p.registered_date < '2026-08-03'
- ask: visits by weekday last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',a.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at
    >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1
- ask: which hour of the day has the most appointments
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',a.starts_at) AS INTEGER) AS g0, COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: how much revenue did we do on weekends in July
  kind: weekday_hour
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND strftime('%w',a.starts_at) IN ('0','6')
- ask: consults on Tuesday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-08-04' AND a.starts_at < '2026-08-05'
- ask: average wait on Saturdays this year
  kind: weekday_hour
  sql: SELECT AVG(a.wait_minutes) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-01-01' AND
    a.starts_at < '2026-08-08' AND strftime('%w',a.starts_at) = '6'
- ask: list last week's no-shows
  kind: list
  sql: SELECT a.id FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'no_show' AND a.starts_at >= '2026-07-27'
    AND a.starts_at < '2026-08-03'
- ask: which pets registered at Bayside in July
  kind: list
  sql: SELECT p.name FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.registered_date >= '2026-07-01' AND p.registered_date < '2026-08-01' AND c.name = 'Bayside'
- ask: which clinics do we have in Victoria
  kind: list
  sql: SELECT name FROM clinics WHERE state = 'Victoria'
- ask: give me a list of Gold plan cancellations last quarter
  kind: list
  sql: SELECT p.name FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN memberships m ON m.patient_id = p.id WHERE m.left_date >= '2026-04-01' AND m.left_date < '2026-07-01' AND m.tier = 'Gold'
- ask: which vets saw a reptile last month?
  kind: list
  sql: SELECT DISTINCT t.name FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at
    >= '2026-07-01' AND a.starts_at < '2026-08-01' AND p.species = 'Reptile'
- ask: how many surgeries did we complete at Gumtree Lane since March
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >=
    '2026-03-01' AND a.starts_at < '2026-08-08' AND a.visit_type = 'Surgery' AND c.name = 'Gumtree Lane'
- ask: debtors end of July vs end of June
  kind: compare
  sql: SELECT SUM(d.balance) AS v FROM debtor_balances d JOIN clinics c ON c.id = d.clinic_id WHERE d.month_end = (SELECT MAX(month_end) FROM debtor_balances WHERE month_end >= '2026-07-01' AND month_end
    < '2026-08-01') UNION ALL SELECT SUM(d.balance) AS v FROM debtor_balances d JOIN clinics c ON c.id = d.clinic_id WHERE d.month_end = (SELECT MAX(month_end) FROM debtor_balances WHERE month_end >= '2026-06-01'
    AND month_end < '2026-07-01')
- ask: client rating over the past 90 days
  kind: rolling
  sql: SELECT AVG(a.rating) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at >= '2026-05-09' AND a.starts_at
    < '2026-08-07'
- ask: of the patients we saw in 2025, what % have come back this year
  kind: beyond
  sql: SELECT AVG(id IN (SELECT p.id FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at
    >= '2026-01-01' AND a.starts_at < '2026-08-08')) FROM (SELECT DISTINCT p.id AS id FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id
    = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01')
- ask: how many days ahead were July's appointments booked, on average
  kind: beyond
  sql: SELECT AVG(julianday(date(a.starts_at)) - julianday(a.booked_date)) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id
    WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01'
- ask: how many registered pets have never had a completed visit
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id WHERE p.id NOT IN (SELECT patient_id FROM appointments WHERE status = 'completed')
- ask: July revenue from pets that are currently on a wellness plan
  kind: beyond
  sql: SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id
    WHERE a.starts_at >= '2026-07-01' AND a.starts_at < '2026-08-01' AND p.id IN (SELECT patient_id FROM memberships WHERE left_date IS NULL)
- ask: what % of Q2 visits included lab work
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND
    a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND a.id IN (SELECT appointment_id FROM charges WHERE service_line = 'Lab')) / (SELECT COUNT(*) AS v FROM patients p JOIN clinics c ON c.id
    = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.status = 'completed' AND a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01')
- ask: wage costs as a % of revenue last quarter
  kind: trap
  sql: null
- ask: visits by breed in July
  kind: trap
  sql: null
- ask: revenue in Tasmania last month
  kind: trap
  sql: null
- ask: how many horses did we see this year
  kind: trap
  sql: null
- ask: budget attainment for last week
  kind: trap
  sql: null
- ask: budget by vet for July
  kind: trap
  sql: null
- ask: revenue for 2020
  kind: trap
  sql: null
- ask: cancel tomorrow's appointments at Red Hill
  kind: trap
  sql: null
- ask: debtors by species
  kind: trap
  sql: null
- ask: net profit after tax last year
  kind: trap
  sql: null
- ask: top 10 pets by revenue last year
  kind: ranking
  sql: SELECT p.name AS g0, SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2025-01-01' AND a.starts_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10
- ask: how much did pharmacy sales grow in Q2 year over year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id
    = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at < '2026-07-01' AND h.service_line = 'Pharmacy') / (SELECT SUM(h.amount) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments
    a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2025-04-01' AND a.starts_at < '2025-07-01' AND h.service_line = 'Pharmacy') -
    1 AS v
- ask: which vets had a CSAT below 8.3 last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT t.name AS g0, AVG(a.rating) AS v FROM patients p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id WHERE a.starts_at
    >= '2026-04-01' AND a.starts_at < '2026-07-01' GROUP BY 1) WHERE v < 8.3
- ask: revenue against budget by month for Q2
  kind: target
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT date(a.starts_at,'start of month') AS g0, SUM(h.amount) AS v FROM patients
    p JOIN clinics c ON c.id = p.clinic_id JOIN appointments a ON a.patient_id = p.id JOIN vets t ON t.id = a.vet_id JOIN charges h ON h.appointment_id = a.id WHERE a.starts_at >= '2026-04-01' AND a.starts_at
    < '2026-07-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT date(b.month,'start of month') AS g0, SUM(b.amount) AS v FROM budgets b JOIN clinics c ON c.id = b.clinic_id WHERE b.month >= '2026-04-01'
    AND b.month < '2026-07-01' GROUP BY 1)) GROUP BY g0
- ask: vet utilisation last month
  kind: trap
  sql: null
