# Model-labelled.
today: 2026-09-17
cases:
- ask: how much did we bill in august
  kind: plain
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: split by site pls
    kind: split
    sql: SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
      tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
  - ask: only the private patients
    kind: split
    sql: SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
      tr ON tr.id = ap.treatment_id WHERE p.payer = 'Private' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
- ask: morning! how many patients did we see last week?
  kind: plain
  sql: SELECT COUNT(DISTINCT ap.patient_id) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-09-07' AND ap.starts_at < '2026-09-14'
  then:
  - ask: and at quayside
    kind: plain
    sql: SELECT COUNT(DISTINCT ap.patient_id) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
      treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND pr.name = 'Quayside' AND ap.starts_at >= '2026-09-07' AND ap.starts_at < '2026-09-14'
- ask: how many appointments were missed last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: which clinic had most
    kind: ranking
    sql: SELECT * FROM (SELECT pr.name AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: what did implants bring in last quarter
  kind: plain
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE tr.name = 'Implant' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
  then:
  - ask: crowns?
    kind: plain
    sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
      tr.id = ap.treatment_id WHERE tr.name = 'Crown' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
  - ask: how does that compare with q1
    kind: compare
    sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
      tr.id = ap.treatment_id WHERE tr.name = 'Crown' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' UNION ALL SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id
      JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE tr.name = 'Crown' AND ap.starts_at >= '2026-01-01' AND ap.starts_at
      < '2026-04-01'
- ask: appts yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-09-16' AND ap.starts_at < '2026-09-17'
  then:
  - ask: and the day before that
    kind: plain
    sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
      = ap.treatment_id WHERE ap.starts_at >= '2026-09-15' AND ap.starts_at < '2026-09-16'
- ask: how many new patients signed up with us in july
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2026-07-01' AND p.registered_on < '2026-08-01'
  then:
  - ask: where did they come from? by source
    kind: split
    sql: SELECT p.source AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2026-07-01' AND p.registered_on < '2026-08-01' GROUP BY 1
- ask: what have we spent on labs so far this year
  kind: plain
  sql: SELECT SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr
    ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18'
  then:
  - ask: month by month
    kind: split
    sql: SELECT date(ap.starts_at, 'start of month') AS k0, SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
      c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1
- ask: cancelled appointmnets last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'cancelled' AND ap.starts_at >= '2026-09-07' AND ap.starts_at < '2026-09-14'
- ask: how many kids did we see in august
  kind: plain
  sql: SELECT COUNT(DISTINCT ap.patient_id) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND p.age_group = 'Child' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
- ask: turnover for 2025 excluding cosmetic
  kind: plain
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE tr.category <> 'Cosmetic' AND ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01'
- ask: how long were people kept waiting on average last month
  kind: plain
  sql: SELECT AVG(ap.wait_minutes) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
    tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: per practice
    kind: split
    sql: SELECT pr.name AS k0, AVG(ap.wait_minutes) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
  - ask: who is worst
    kind: ranking
    sql: SELECT * FROM (SELECT pr.name AS k0, AVG(ap.wait_minutes) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id
      = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: how much did Mira Oakhollow bill between 1 and 15 july
  kind: plain
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE c.name = 'Mira Oakhollow' AND ap.starts_at >= '2026-07-01' AND ap.starts_at < '2026-07-16'
- ask: number of big ticket visits in q2
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND ap.fee >= 1000 AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
- ask: reading revenue last month
  kind: everyday_value
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE pr.name = 'Reading' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: same for bath
    kind: everyday_value
    sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
      tr.id = ap.treatment_id WHERE pr.name = 'Bath' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
- ask: i'm reading the board pack, what was total income in q2?
  kind: everyday_value
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
- ask: how many visits for a filling last month
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND tr.name = 'Filling' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
- ask: fees by region and payer last qtr
  kind: split
  sql: SELECT pr.region AS k0, p.payer AS k1, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' GROUP BY 1, 2
- ask: weekly visits for the last 6 weeks
  kind: split
  sql: SELECT date(ap.starts_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON
    c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-08-03' AND ap.starts_at < '2026-09-14' GROUP BY 1
  then:
  - ask: hygienists only
    kind: split
    sql: SELECT date(ap.starts_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c
      ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND c.role = 'Hygienist' AND ap.starts_at >= '2026-08-03' AND ap.starts_at < '2026-09-14' GROUP
      BY 1
- ask: can i get avg fee for each treatment, 2025
  kind: split
  sql: SELECT tr.name AS k0, AVG(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
    tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1
- ask: quarterly income last year
  kind: split
  sql: SELECT date(ap.starts_at, 'start of month', '-' || ((CAST(strftime('%m', ap.starts_at) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id
    JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01'
    GROUP BY 1
- ask: which 3 clinicians billed the most this year
  kind: ranking
  sql: SELECT * FROM (SELECT c.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1) AS t ORDER BY v DESC LIMIT 3
  then:
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1) AS t ORDER BY v LIMIT 3
  - ask: same but last year
    kind: ranking
    sql: SELECT * FROM (SELECT c.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v LIMIT 3
- ask: top 2 treatments at each practice by revenue last quarter
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT pr.name AS k0, tr.name AS k1, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id
    = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at
    < '2026-07-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: which practice do patients rate highest this year
  kind: ranking
  sql: SELECT * FROM (SELECT pr.name AS k0, AVG(ap.rating) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: what was our biggest month for fees in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT date(ap.starts_at, 'start of month') AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
    c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: 10 highest spending patients last year by fees
  kind: ranking
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 10
- ask: north v south revenue ytd
  kind: compare
  sql: SELECT pr.region AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
    tr ON tr.id = ap.treatment_id WHERE pr.region IN ('North', 'South') AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1
- ask: did we get more no shows in august than july
  kind: compare
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' UNION ALL SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id
    JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-07-01' AND
    ap.starts_at < '2026-08-01'
  then:
  - ask: by region
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT pr.region AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id
      = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS a JOIN (SELECT pr.region
      AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
      = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-07-01' AND ap.starts_at < '2026-08-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: new patients q2 against q2 last year
  kind: compare
  sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2026-04-01' AND p.registered_on < '2026-07-01' UNION ALL SELECT COUNT(*) AS v FROM patients
    p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2025-04-01' AND p.registered_on < '2025-07-01'
- ask: how much of our income was cosmetic last year, as a %
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE tr.category = 'Cosmetic' AND ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01') AS a CROSS JOIN (SELECT SUM(ap.fee) AS v FROM appointments
    ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >=
    '2025-01-01' AND ap.starts_at < '2026-01-01') AS b
  then:
  - ask: and this year so far
    kind: share
    sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE tr.category = 'Cosmetic' AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18') AS a CROSS JOIN (SELECT SUM(ap.fee) AS v FROM appointments
      ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >=
      '2026-01-01' AND ap.starts_at < '2026-09-18') AS b
- ask: payer mix of revenue in august
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.payer AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
    c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS t
  then:
  - ask: just the midlands
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.payer AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
      c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE pr.region = 'Midlands' AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS t
- ask: what proportion of appts got cancelled last quarter
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'cancelled' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM appointments
    ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >=
    '2026-04-01' AND ap.starts_at < '2026-07-01') AS b
- ask: patients we billed more than £4k last year
  kind: threshold
  sql: SELECT * FROM (SELECT p.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 4000
  then:
  - ask: make it 5k
    kind: threshold
    sql: SELECT * FROM (SELECT p.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 5000
- ask: how many patients have had at least 2 no-shows this year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT p.name AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1) AS t WHERE v >= 2
- ask: how many visits had a wait of over 30 minutes in august
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND ap.wait_minutes > 30 AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: by clinic
    kind: threshold
    sql: SELECT pr.name AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
      tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.wait_minutes > 30 AND ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
- ask: any practices under 45k revenue in q2?
  kind: threshold
  sql: SELECT * FROM (SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' GROUP BY 1) AS t WHERE v < 45000
- ask: visits per day in june on average
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-06-01' AND ap.starts_at < '2026-07-01') AS t
- ask: what did we bill in an average month last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01') AS t
  then:
  - ask: for each region
    kind: average_per
    sql: SELECT k0, v / 12.0 FROM (SELECT pr.region AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id
      = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS t
- ask: average revenue per clinician last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' GROUP BY 1) AS t
- ask: whats left of revenue after lab costs for august
  kind: derived
  sql: SELECT SUM(ap.fee) - SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01'
  then:
  - ask: by treatment category
    kind: derived
    sql: SELECT tr.category AS k0, SUM(ap.fee) - SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id =
      ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
- ask: what is our contribution this year
  kind: derived
  sql: SELECT SUM(ap.fee) - SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
    treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18'
- ask: what is contribution?
  kind: definition
  sql: null
- ask: dna rate last quarter
  kind: rate
  sql: SELECT 1.0 * SUM(ap.status = 'no-show') / COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
  then:
  - ask: by age group
    kind: rate
    sql: SELECT p.age_group AS k0, 1.0 * SUM(ap.status = 'no-show') / COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
      c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' GROUP BY 1
  - ask: and for 2025?
    kind: rate
    sql: SELECT p.age_group AS k0, 1.0 * SUM(ap.status = 'no-show') / COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
      c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1
- ask: patient attrition in 2025
  kind: rate
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.left_on >= '2025-01-01' AND p.left_on < '2026-01-01') AS a CROSS JOIN (SELECT
    COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2025-01-01' AND (p.left_on IS NULL OR p.left_on >= '2025-01-01')) AS b
  then:
  - ask: by practice
    kind: rate
    sql: SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT pr.name AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.left_on >= '2025-01-01' AND p.left_on < '2026-01-01'
      GROUP BY 1) AS a JOIN (SELECT pr.name AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2025-01-01' AND (p.left_on IS NULL OR p.left_on >= '2025-01-01')
      GROUP BY 1) AS b ON a.k0 = b.k0
- ask: how do we work out the no-show rate
  kind: definition
  sql: null
- ask: fees month to date
  kind: running_total
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-09-01' AND ap.starts_at < '2026-09-18'
- ask: running total of registrations by month this year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(p.registered_on, 'start of month') AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >=
    '2026-01-01' AND p.registered_on < '2026-09-18' GROUP BY 1) AS t
- ask: cumulative daily revenue for august
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(ap.starts_at) AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id
    JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS t
- ask: lab bills ttm
  kind: rolling
  sql: SELECT SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr
    ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-09-01' AND ap.starts_at < '2026-09-01'
- ask: visits over the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-09-03' AND ap.starts_at < '2026-09-17'
- ask: 3 month rolling avg of new patients, jan to jun 2026
  kind: rolling
  sql: SELECT k0, x FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS x FROM (SELECT date(p.registered_on, 'start of month') AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id
    = p.practice_id WHERE p.registered_on >= '2025-11-01' AND p.registered_on < '2026-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-01-01'
  then:
  - ask: do the same for leavers
    kind: rolling
    sql: SELECT k0, x FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS x FROM (SELECT date(p.left_on, 'start of month') AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id
      WHERE p.left_on >= '2025-11-01' AND p.left_on < '2026-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-01-01'
- ask: month on month growth in visits over the last 4 months
  kind: growth
  sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(ap.starts_at, 'start of month') AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id
    JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-04-01' AND
    ap.starts_at < '2026-09-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-05-01'
- ask: by what % did revenue grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01') AS a CROSS JOIN (SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id
    = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2024-01-01' AND ap.starts_at
    < '2025-01-01') AS b
  then:
  - ask: per site
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians
      c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT pr.name AS k0, SUM(ap.fee)
      AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id
      WHERE ap.starts_at >= '2024-01-01' AND ap.starts_at < '2025-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
  - ask: which one grew fastest
    kind: growth
    sql: SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id
      JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT pr.name AS
      k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
      = ap.treatment_id WHERE ap.starts_at >= '2024-01-01' AND ap.starts_at < '2025-01-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t ORDER BY v DESC LIMIT 1
- ask: how many patients are on our books right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-09-18' AND (p.left_on IS NULL OR p.left_on >= '2026-09-18')
  then:
  - ask: how many of those are on membership
    kind: level
    sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.payer = 'Membership' AND p.registered_on < '2026-09-18' AND (p.left_on IS NULL OR p.left_on >= '2026-09-18')
  - ask: and at the end of last year?
    kind: level
    sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.payer = 'Membership' AND p.registered_on < '2026-01-01' AND (p.left_on IS NULL OR p.left_on >= '2026-01-01')
- ask: how much do patients owe us
  kind: level
  sql: SELECT SUM(d.amount) AS v FROM debtor_balances d JOIN practices pr ON pr.id = d.practice_id WHERE d.month_end IN (SELECT MAX(month_end) FROM debtor_balances)
  then:
  - ask: by practice
    kind: level
    sql: SELECT pr.name AS k0, SUM(d.amount) AS v FROM debtor_balances d JOIN practices pr ON pr.id = d.practice_id WHERE d.month_end IN (SELECT MAX(month_end) FROM debtor_balances) GROUP BY 1
- ask: debtors q1
  kind: level
  sql: SELECT SUM(d.amount) AS v FROM debtor_balances d JOIN practices pr ON pr.id = d.practice_id WHERE d.month_end IN (SELECT MAX(month_end) FROM debtor_balances WHERE month_end >= '2026-01-01' AND month_end
    < '2026-04-01')
- ask: list size by month for the first half of 2026
  kind: level
  sql: SELECT '2026-01-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-02-01' AND (p.left_on IS NULL OR p.left_on >= '2026-02-01') UNION
    ALL SELECT '2026-02-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-03-01' AND (p.left_on IS NULL OR p.left_on >= '2026-03-01') UNION
    ALL SELECT '2026-03-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-04-01' AND (p.left_on IS NULL OR p.left_on >= '2026-04-01') UNION
    ALL SELECT '2026-04-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-05-01' AND (p.left_on IS NULL OR p.left_on >= '2026-05-01') UNION
    ALL SELECT '2026-05-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-06-01' AND (p.left_on IS NULL OR p.left_on >= '2026-06-01') UNION
    ALL SELECT '2026-06-01' AS k0, COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on < '2026-07-01' AND (p.left_on IS NULL OR p.left_on >= '2026-07-01')
- ask: median wait last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT ap.wait_minutes AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN
    practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.wait_minutes IS NOT NULL AND ap.starts_at >= '2026-04-01' AND
    ap.starts_at < '2026-07-01') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: p90?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT ap.wait_minutes AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id
      JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.wait_minutes IS NOT NULL AND ap.starts_at >= '2026-04-01'
      AND ap.starts_at < '2026-07-01') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: whats the longest anyone waited last week
  kind: percentile
  sql: SELECT MAX(ap.wait_minutes) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
    tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-09-07' AND ap.starts_at < '2026-09-14'
- ask: did we make budget in august
  kind: target
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN practices pr ON pr.id = b.practice_id WHERE b.month >= '2026-08-01'
    AND b.month < '2026-09-01'
  then:
  - ask: show me each practice
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT pr.name AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id
      = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1) AS a JOIN (SELECT pr.name AS k0, SUM(b.amount) AS v FROM
      budgets b JOIN practices pr ON pr.id = b.practice_id WHERE b.month >= '2026-08-01' AND b.month < '2026-09-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: what have we budgeted for q4 2026
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN practices pr ON pr.id = b.practice_id WHERE b.month >= '2026-10-01' AND b.month < '2027-01-01'
- ask: full year budget for elm park this year
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN practices pr ON pr.id = b.practice_id WHERE pr.name = 'Elm Park' AND b.month >= '2026-01-01' AND b.month < '2027-01-01'
- ask: south revenue against target last quarter
  kind: target
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE pr.region = 'South' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN practices pr ON pr.id = b.practice_id
    WHERE pr.region = 'South' AND b.month >= '2026-04-01' AND b.month < '2026-07-01'
- ask: how much money did we actually collect last month
  kind: second_time
  sql: SELECT SUM(y.amount) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
    tr.id = ap.treatment_id JOIN payments y ON y.appointment_id = ap.id WHERE y.paid_on >= '2026-08-01' AND y.paid_on < '2026-09-01'
  then:
  - ask: how did they pay? by method
    kind: second_time
    sql: SELECT y.method AS k0, SUM(y.amount) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN
      treatments tr ON tr.id = ap.treatment_id JOIN payments y ON y.appointment_id = ap.id WHERE y.paid_on >= '2026-08-01' AND y.paid_on < '2026-09-01' GROUP BY 1
- ask: how many patients left us in q2
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.left_on >= '2026-04-01' AND p.left_on < '2026-07-01'
- ask: billed vs collected in july
  kind: second_time
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.starts_at >= '2026-07-01' AND ap.starts_at < '2026-08-01' UNION ALL SELECT SUM(y.amount) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr
    ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id JOIN payments y ON y.appointment_id = ap.id WHERE y.paid_on >= '2026-07-01' AND y.paid_on
    < '2026-08-01'
- ask: which day of the week gets the most no shows this year
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CASE strftime('%w', ap.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
    JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: what did we bill at weekends last quarter
  kind: weekday_hour
  sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE strftime('%w', ap.starts_at) IN ('0', '6') AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
  then:
  - ask: saturdays only
    kind: weekday_hour
    sql: SELECT SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
      tr.id = ap.treatment_id WHERE strftime('%w', ap.starts_at) = '6' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
- ask: appointments by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', ap.starts_at) AS INTEGER) AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c
    ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2026-08-01' AND ap.starts_at < '2026-09-01' GROUP BY 1
- ask: how many visits on tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND ap.starts_at >= '2026-09-15' AND ap.starts_at < '2026-09-16'
- ask: who registered last week
  kind: list
  sql: SELECT p.name FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2026-09-07' AND p.registered_on < '2026-09-14'
- ask: which patients left in august
  kind: list
  sql: SELECT p.name FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.left_on >= '2026-08-01' AND p.left_on < '2026-09-01'
  then:
  - ask: just the north
    kind: list
    sql: SELECT p.name FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE pr.region = 'North' AND p.left_on >= '2026-08-01' AND p.left_on < '2026-09-01'
- ask: pull up last week's no-shows as a list
  kind: list
  sql: SELECT ap.id FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id
    WHERE ap.status = 'no-show' AND ap.starts_at >= '2026-09-07' AND ap.starts_at < '2026-09-14'
- ask: list the implant visits at old mill in q2
  kind: list
  sql: SELECT ap.id FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id
    WHERE ap.status = 'attended' AND tr.name = 'Implant' AND pr.name = 'Old Mill' AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
- ask: how many active patients havent attended at all in 2026
  kind: beyond
  sql: SELECT COUNT(*) FROM patients p WHERE left_on IS NULL AND NOT EXISTS (SELECT 1 FROM appointments a WHERE a.patient_id = p.id AND a.status = 'attended' AND a.starts_at >= '2026-01-01')
- ask: whats the list price of a veneer
  kind: beyond
  sql: SELECT list_price FROM treatments WHERE name = 'Veneer'
- ask: avg number of days from appointment date to payment, for payments received in august
  kind: beyond
  sql: SELECT AVG(julianday(y.paid_on) - julianday(date(ap.starts_at))) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON
    c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id JOIN payments y ON y.appointment_id = ap.id WHERE y.paid_on >= '2026-08-01' AND y.paid_on < '2026-09-01'
- ask: how many patients had both a root canal and a crown done in 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT patient_id FROM appointments WHERE status = 'attended' AND treatment_id IN (4, 5) AND starts_at >= '2025-01-01' AND starts_at < '2026-01-01' GROUP BY 1 HAVING COUNT(DISTINCT
    treatment_id) = 2) AS t
- ask: of the patients who registered in 2024, what % have since left
  kind: beyond
  sql: SELECT 1.0 * COUNT(p.left_on) / COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.registered_on >= '2024-01-01' AND p.registered_on < '2025-01-01'
- ask: how many of julys visits still have no payment against them
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND NOT EXISTS (SELECT 1 FROM payments y WHERE y.appointment_id = ap.id) AND ap.starts_at >= '2026-07-01' AND ap.starts_at < '2026-08-01'
- ask: average days between registering and leaving, for patients who left in 2025
  kind: beyond
  sql: SELECT AVG(julianday(p.left_on) - julianday(p.registered_on)) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.left_on >= '2025-01-01' AND p.left_on < '2026-01-01'
- ask: avg rating for whitening this year
  kind: plain
  sql: SELECT AVG(ap.rating) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON
    tr.id = ap.treatment_id WHERE tr.name = 'Whitening' AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18'
  then:
  - ask: and what % of those visits left a rating at all
    kind: beyond
    sql: SELECT 1.0 * COUNT(ap.rating) / COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id
      JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND tr.name = 'Whitening' AND ap.starts_at >= '2026-01-01' AND ap.starts_at < '2026-09-18'
- ask: what did we pay the nurses last month
  kind: trap
  sql: null
- ask: chair utilisation by practice
  kind: trap
  sql: null
- ask: how much did the glasgow clinic bill in q2
  kind: trap
  sql: null
- ask: budget for july
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN practices pr ON pr.id = b.practice_id WHERE b.month >= '2026-07-01' AND b.month < '2026-08-01'
  then:
  - ask: split that by clinician
    kind: trap
    sql: null
- ask: how many new patients in 2017
  kind: trap
  sql: null
- ask: unhappy visits last quarter, how many
  kind: plain
  sql: SELECT COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id
    = ap.treatment_id WHERE ap.status = 'attended' AND ap.rating <= 2 AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01'
  then:
  - ask: by role
    kind: split
    sql: SELECT c.role AS k0, COUNT(*) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments
      tr ON tr.id = ap.treatment_id WHERE ap.status = 'attended' AND ap.rating <= 2 AND ap.starts_at >= '2026-04-01' AND ap.starts_at < '2026-07-01' GROUP BY 1
- ask: revenue and lab costs by region for 2025
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT pr.region AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id
    = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT pr.region AS k0, SUM(ap.lab_cost) AS
    v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE
    ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
  then:
  - ask: drop the midlands
    kind: split
    sql: SELECT a.k0, a.v, b.v FROM (SELECT pr.region AS k0, SUM(ap.fee) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON
      c.id = ap.clinician_id JOIN treatments tr ON tr.id = ap.treatment_id WHERE pr.region <> 'Midlands' AND ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT pr.region
      AS k0, SUM(ap.lab_cost) AS v FROM appointments ap JOIN patients p ON p.id = ap.patient_id JOIN practices pr ON pr.id = p.practice_id JOIN clinicians c ON c.id = ap.clinician_id JOIN treatments tr
      ON tr.id = ap.treatment_id WHERE pr.region <> 'Midlands' AND ap.starts_at >= '2025-01-01' AND ap.starts_at < '2026-01-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: walk-in registrations since march
  kind: plain
  sql: SELECT COUNT(*) AS v FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.source = 'Walk-in' AND p.registered_on >= '2026-03-01' AND p.registered_on < '2026-09-18'
  then:
  - ask: who are they
    kind: list
    sql: SELECT p.name FROM patients p JOIN practices pr ON pr.id = p.practice_id WHERE p.source = 'Walk-in' AND p.registered_on >= '2026-03-01' AND p.registered_on < '2026-09-18'
