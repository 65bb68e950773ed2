-- A made-up Australian private hospital group. The data runs from 2023-10-01 to 2026-11-11.
CREATE TABLE hospitals (id INTEGER PRIMARY KEY, name TEXT, state TEXT, beds INTEGER);
CREATE TABLE doctors (id INTEGER PRIMARY KEY, label TEXT, specialty TEXT);
CREATE TABLE episodes (id INTEGER PRIMARY KEY, hospital_id INTEGER REFERENCES hospitals(id), doctor_id INTEGER REFERENCES doctors(id), payer TEXT, admission_type TEXT, stay_type TEXT, admitted_at TIMESTAMP, discharged_on DATE, nights INTEGER, theatre_minutes INTEGER, readmitted INTEGER, rating INTEGER, revenue REAL, direct_cost REAL);
CREATE TABLE claims (id INTEGER PRIMARY KEY, episode_id INTEGER REFERENCES episodes(id), lodged_on DATE, due_on DATE, paid_on DATE, status TEXT, amount REAL, days_to_pay INTEGER);
CREATE TABLE bed_census (day DATE, hospital_id INTEGER REFERENCES hospitals(id), occupied INTEGER, available INTEGER);
CREATE TABLE debtor_balances (month_end DATE, hospital_id INTEGER REFERENCES hospitals(id), payer TEXT, balance REAL);
CREATE TABLE waitlist (id INTEGER PRIMARY KEY, hospital_id INTEGER REFERENCES hospitals(id), doctor_id INTEGER REFERENCES doctors(id), listed_on DATE, removed_on DATE, wait_days INTEGER);
CREATE TABLE staff (id INTEGER PRIMARY KEY, label TEXT, hospital_id INTEGER REFERENCES hospitals(id), staff_group TEXT, started_on DATE, left_on DATE);
CREATE TABLE incidents (id INTEGER PRIMARY KEY, hospital_id INTEGER REFERENCES hospitals(id), reported_at TIMESTAMP, closed_on DATE, incident_type TEXT, severity TEXT);
CREATE TABLE budgets (month DATE, hospital_id INTEGER REFERENCES hospitals(id), revenue_budget REAL);
-- Scrambled numbers, made by arithmetic alone.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM s WHERE i < 9000),
  t AS (SELECT i, (i * i * 6007 + i * 130363 + 29) % 1000003 AS x FROM s)
SELECT i, (x * x + 11) % 999983 AS a, (x * x * 3 + x * 41) % 999979 AS b, (x * x * 7 + x * 97) % 999961 AS c,
  (x * x * 13 + x * 5) % 999959 AS d, (x * x * 19 + x * 71) % 999953 AS e, (x * x * 23 + x * 3) % 999931 AS f FROM t;
CREATE INDEX temp.n_i ON n(i);
INSERT INTO hospitals VALUES (1, 'Parramatta', 'New South Wales', 15), (2, 'Geelong', 'Victoria', 12), (3, 'Toowoomba', 'Queensland', 10), (4, 'Ballarat', 'Victoria', 8);
INSERT INTO doctors
SELECT i, 'Doctor ' || i, CASE i % 6 WHEN 0 THEN 'Orthopaedics' WHEN 1 THEN 'Cardiology' WHEN 2 THEN 'General Surgery' WHEN 3 THEN 'Obstetrics' WHEN 4 THEN 'Urology' ELSE 'Ophthalmology' END
FROM n WHERE i <= 27;
CREATE TEMP TABLE ep AS
SELECT *, CASE WHEN NOT urgent AND strftime('%w', raw) = '0' THEN date(raw, '+' || (1 + e % 3) || ' days') WHEN NOT urgent AND strftime('%w', raw) = '6' AND e % 3 > 0 THEN date(raw, '-' || (e % 3) || ' days') ELSE raw END AS day,
  CASE WHEN c % 100 < CASE doc % 6 WHEN 5 THEN 85 WHEN 3 THEN 8 WHEN 0 THEN 20 ELSE 42 END THEN 0 ELSE 1 + c / 100 % 5 + (doc % 6 = 0) + (c / 500 % 11 = 0) * (d % 13) END AS stay
FROM (SELECT *, 1 + b % 27 AS doc, f % 100 < 19 AS urgent,
  date('2023-10-01', '+' || MAX(0, CAST(1141 * (1.12 * i / 9000.0 - 0.12 * i * i / 81000000.0) + a % 7 - 3 AS INTEGER)) || ' days') AS raw FROM n);
INSERT INTO episodes
SELECT i, CASE WHEN a / 7 % 100 < 36 THEN 1 WHEN a / 7 % 100 < 63 THEN 2 WHEN a / 7 % 100 < 84 THEN 3 ELSE 4 END, doc,
  CASE WHEN d / 13 % 100 < 34 THEN 'Wattle Health' WHEN d / 13 % 100 < 60 THEN 'Coral Mutual' WHEN d / 13 % 100 < 77 THEN 'Outback Cover' WHEN d / 13 % 100 < 90 THEN 'Self-funded' ELSE 'Workers Compensation' END,
  CASE WHEN urgent THEN 'Emergency' ELSE 'Elective' END, CASE WHEN stay = 0 THEN 'Same-day' ELSE 'Overnight' END,
  day || printf(' %02d:%02d:00', CASE WHEN urgent THEN e / 3 % 24 ELSE 6 + (e / 3 % 4) * (e / 12 % 3) + e / 36 % 3 END, b / 27 % 60),
  date(day, '+' || stay || ' days'), stay, 25 + f / 100 % 70 + (stay > 0) * (e / 100 % 130), b / 1620 % 100 < 3 + 3 * (stay > 3),
  CASE WHEN d % 5 < 3 THEN 10 - (f / 7000 % 3) * (a / 700 % 3) END,
  ROUND(1700 + stay * 1150 + (doc % 6 = 0) * 5200 + (doc % 6 = 1) * 3600 + e % 260000 / 100.0, 2),
  ROUND(1100 + stay * 900 + (doc % 6 = 0) * 4100 + (doc % 6 = 1) * 2300 + f % 170000 / 100.0, 2)
FROM ep WHERE day <= '2026-11-11';
UPDATE episodes SET discharged_on = NULL, nights = NULL, readmitted = NULL, rating = NULL, revenue = NULL, direct_cost = NULL WHERE discharged_on > '2026-11-11';
INSERT INTO claims
SELECT id, id, lodged, date(lodged, '+30 days'), CASE WHEN ok THEN paid END, CASE WHEN ok THEN 'paid' WHEN refused THEN 'rejected' ELSE 'pending' END, revenue, CASE WHEN ok THEN lag END FROM (
  SELECT *, date(lodged, '+' || lag || ' days') AS paid, NOT refused AND date(lodged, '+' || lag || ' days') <= '2026-11-11' AS ok FROM (
    SELECT x.id, x.revenue, date(x.discharged_on, '+' || (1 + n.b % 5) || ' days') AS lodged, n.c / 7 % 100 < 3 + 4 * (x.payer = 'Outback Cover') AND x.payer <> 'Self-funded' AS refused,
      6 + n.a / 11 % 28 + (x.payer = 'Workers Compensation') * (n.f / 3 % 45) + (n.e / 7 % 12 = 0) * 25 AS lag FROM episodes x JOIN n ON n.i = x.id))
WHERE lodged <= '2026-11-11';
CREATE INDEX episodes_by_hospital ON episodes(hospital_id, discharged_on);
INSERT INTO bed_census
SELECT day, id, occ, MAX(occ, beds - 3) FROM (
  SELECT d.day, h.id, h.beds, (SELECT COUNT(*) FROM episodes x WHERE x.hospital_id = h.id AND x.admitted_at < d.next AND (x.discharged_on > d.day OR x.discharged_on IS NULL)) AS occ
  FROM (SELECT date('2023-09-30', '+' || i || ' days') AS day, date('2023-10-01', '+' || i || ' days') AS next FROM n WHERE i <= 1137) d JOIN hospitals h);
INSERT INTO debtor_balances
SELECT m.day, x.hospital_id, x.payer, ROUND(SUM(c.amount), 2)
FROM (SELECT date('2023-10-01', '+' || i || ' months', '-1 day') AS day FROM n WHERE i <= 37) m
JOIN claims c ON c.status <> 'rejected' AND c.lodged_on <= m.day AND (c.paid_on IS NULL OR c.paid_on > m.day) JOIN episodes x ON x.id = c.episode_id GROUP BY 1, 2, 3;
INSERT INTO waitlist
SELECT i, 1 + (c % 9) % 4, 1 + d % 27, day, CASE WHEN gone <= '2026-11-11' THEN gone END, CASE WHEN gone <= '2026-11-11' THEN w END FROM (
  SELECT *, date(day, '+' || w || ' days') AS gone FROM (
    SELECT *, date('2023-10-01', '+' || (f % 1138) || ' days') AS day, 7 + e % 60 + (b % 4 = 0) * (a % 120) + 25 * ((1 + d % 27) % 6 = 0) AS w FROM n WHERE i <= 2600));
INSERT INTO staff
SELECT i, 'Employee ' || i, 1 + (c % 9) % 4, CASE WHEN d % 100 < 56 THEN 'Nursing' WHEN d % 100 < 70 THEN 'Allied Health' WHEN d % 100 < 86 THEN 'Support Services' ELSE 'Administration' END,
  day, CASE WHEN e % 10 < 6 AND gone <= '2026-11-11' THEN gone END FROM (
  SELECT *, date(MAX(day, '2023-08-01'), '+' || (70 + b % 1200) || ' days') AS gone FROM (SELECT *, date('2020-01-06', '+' || (a % 2500) || ' days') AS day FROM n WHERE i <= 460));
INSERT INTO incidents
SELECT i, 1 + (d % 9) % 4, day || printf(' %02d:%02d:00', c % 24, c / 24 % 60), CASE WHEN shut <= '2026-11-11' THEN shut END,
  CASE WHEN e % 100 < 33 THEN 'Fall' WHEN e % 100 < 63 THEN 'Medication error' WHEN e % 100 < 77 THEN 'Pressure injury' WHEN e % 100 < 89 THEN 'Infection' ELSE 'Equipment failure' END,
  CASE WHEN f % 100 < 58 THEN 'Minor' WHEN f % 100 < 87 THEN 'Moderate' ELSE 'Serious' END FROM (
  SELECT *, date(day, '+' || (2 + a % 25 + (f % 100 >= 87) * 45) || ' days') AS shut FROM (SELECT *, date('2023-10-01', '+' || (b % 1138) || ' days') AS day FROM n WHERE i <= 1400));
INSERT INTO budgets
SELECT date('2023-09-01', '+' || i || ' months'), h.id, ROUND(CASE h.id WHEN 1 THEN 570 WHEN 2 THEN 425 WHEN 3 THEN 335 ELSE 255 END * (0.93 + i * 0.0075 + (a + h.id) % 5 / 100.0)) * 1000
FROM n JOIN hospitals h WHERE i <= 45;
