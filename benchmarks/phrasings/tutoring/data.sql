-- A made-up online tutoring marketplace. Today is 2026-03-11.
CREATE TABLE markets (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE subjects (id INTEGER PRIMARY KEY, name TEXT, area TEXT);
CREATE TABLE tutors (id INTEGER PRIMARY KEY, name TEXT, tier TEXT, subject_id INTEGER, joined_on DATE, left_on DATE);
CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT, market_id INTEGER REFERENCES markets(id), stage TEXT, channel TEXT, signed_up_on DATE);
CREATE TABLE lessons (id INTEGER PRIMARY KEY, student_id INTEGER REFERENCES students(id), tutor_id INTEGER REFERENCES tutors(id), subject_id INTEGER REFERENCES subjects(id), booked_on DATE, starts_at TIMESTAMP, status TEXT, minutes INTEGER, price REAL, commission REAL, rating INTEGER);
CREATE TABLE enquiries (id INTEGER PRIMARY KEY, student_id INTEGER REFERENCES students(id), subject_id INTEGER REFERENCES subjects(id), sent_at TIMESTAMP, matched_at TIMESTAMP, hours_to_match REAL);
CREATE TABLE refunds (id INTEGER PRIMARY KEY, lesson_id INTEGER REFERENCES lessons(id), refunded_on DATE, reason TEXT, amount REAL);
CREATE TABLE memberships (id INTEGER PRIMARY KEY, student_id INTEGER REFERENCES students(id), plan TEXT, started_on DATE, ended_on DATE);
CREATE TABLE wallet_balances (student_id INTEGER REFERENCES students(id), month_end DATE, balance REAL);
CREATE TABLE ad_spend (market_id INTEGER REFERENCES markets(id), month DATE, amount REAL);
CREATE TABLE goals (market_id INTEGER REFERENCES markets(id), month DATE, gmv REAL);
CREATE TEMP TABLE seq AS WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s WHERE n < 26000)
SELECT n, (n*n*27449 + n*130363 + 29) % 1000003 AS a, (n*n*48611 + n*350377 + 7) % 999983 AS b, (n*n*71023 + n*86813 + 53) % 999331 AS c, (n*n*17389 + n*479909 + 11) % 998617 AS d FROM s;
CREATE TEMP TABLE months AS SELECT n AS m, date('2023-03-01', '+' || n || ' months') AS first, date('2023-03-01', '+' || (n + 1) || ' months', '-1 day') AS last FROM seq WHERE n < 46;
INSERT INTO markets VALUES (1, 'United Kingdom'), (2, 'Ireland'), (3, 'United Arab Emirates'), (4, 'Singapore');
INSERT INTO subjects VALUES (1, 'Maths', 'STEM'), (2, 'Physics', 'STEM'), (3, 'Chemistry', 'STEM'), (4, 'Biology', 'STEM'), (5, 'English', 'Humanities'), (6, 'History', 'Humanities'), (7, 'French', 'Languages'), (8, 'Spanish', 'Languages');
INSERT INTO tutors SELECT n + 1, 'Tutor ' || (n + 1), CASE WHEN a % 10 < 5 THEN 'Standard' WHEN a % 10 < 8 THEN 'Pro' ELSE 'Elite' END,
  json_extract('[1,5,2,1,3,7,4,1,8,5,6]', '$[' || (n % 11) || ']'), date('2023-03-01', CASE WHEN n < 40 THEN -5 - b % 200 ELSE (n - 40) * 10 + b % 12 END || ' days'), NULL FROM seq WHERE n < 150;
UPDATE tutors SET left_on = date(joined_on, '+' || (230 + id * 97 % 500) || ' days') WHERE id % 5 IN (1, 3) AND id > 4;
UPDATE tutors SET left_on = NULL WHERE left_on >= '2026-03-11';
INSERT INTO students SELECT n + 1, 'Student ' || (n + 1), json_extract('[1,1,1,1,1,2,2,3,3,4]', '$[' || (a % 10) || ']'),
  json_extract('["Primary","GCSE","GCSE","GCSE","A-Level","A-Level","University"]', '$[' || (b % 7) || ']'),
  json_extract('["Paid Search","Paid Search","Paid Search","Organic","Organic","Referral","Referral","Social","Schools"]', '$[' || (c % 9) || ']'),
  date('2023-03-01', '+' || MIN(1105, n * 1106 / 1400 - d % 15 + 5) || ' days') FROM seq WHERE n < 1400;
CREATE TEMP TABLE l AS SELECT n, a, b, c, d, n * 1106 / 26000 AS day, MAX(1 + a % 9, n * 1400 / 26000 - (a / 10) % 260) AS student,
  datetime('2023-03-01', '+' || (n * 1106 / 26000) || ' days', '+' || (20 - MIN(b % 12, (b / 12) % 9) - (b / 200) % 2) || ' hours') AS at,
  json_extract('[30,45,60,60,60,60,90,120]', '$[' || (c % 8) || ']') AS mins FROM seq WHERE n < 26000;
INSERT INTO lessons SELECT n + 1, s.id, t.id, t.subject_id, MAX(s.signed_up_on, date(at, '-' || ((c / 8) % 12) || ' days')), at,
  CASE WHEN (a / 3000) % 100 < 9 THEN 'cancelled' WHEN (a / 3000) % 100 < 13 THEN 'no-show' ELSE 'completed' END, mins,
  round(mins / 60.0 * (CASE tier WHEN 'Standard' THEN 26 WHEN 'Pro' THEN 38 ELSE 57 END + (t.id * 13 % 37) / 4.0 + day / 200.0), 2), NULL,
  CASE WHEN (b / 500) % 4 > 0 THEN 5 - ((c / 100) % 10 < 2 + t.id % 4) - 2 * ((c / 1000) % 17 = 0) END
FROM l JOIN students s ON s.id = student JOIN tutors t ON t.id = 1 + d % 150
WHERE at >= s.signed_up_on AND at >= t.joined_on AND (t.left_on IS NULL OR at < t.left_on) AND (strftime('%m', at) NOT IN ('07', '08') OR (d / 150) % 3 > 0) AND (strftime('%w', at) <> '5' OR (d / 500) % 3 > 0);
UPDATE lessons SET commission = round(price * (SELECT CASE tier WHEN 'Standard' THEN 0.25 WHEN 'Pro' THEN 0.21 ELSE 0.17 END FROM tutors WHERE tutors.id = tutor_id), 2);
UPDATE lessons SET rating = NULL, commission = NULL WHERE status <> 'completed';
INSERT INTO enquiries SELECT n + 1, s.id, json_extract('[1,5,2,1,3,7,4,1,8,5,6]', '$[' || (a % 11) || ']'),
  datetime(MAX(s.signed_up_on, date('2023-03-01', '+' || (n * 1106 / 4000) || ' days')), '+' || (8 + c % 7 + (c / 7) % 8) || ' hours'), NULL,
  CASE WHEN (d / 10) % 100 < 82 THEN round(0.5 + (b % 160) / 10.0 + CASE WHEN (a / 11) % 5 = 0 THEN (d % 550) / 10.0 ELSE 0 END, 1) END
FROM seq JOIN students s ON s.id = MAX(1, n * 1400 / 4000 - (b / 200) % 90) WHERE n < 4000;
UPDATE enquiries SET matched_at = datetime(sent_at, '+' || hours_to_match || ' hours');
UPDATE enquiries SET matched_at = NULL, hours_to_match = NULL WHERE matched_at >= '2026-03-11';
INSERT INTO refunds SELECT lessons.id, lessons.id, date(starts_at, '+' || (1 + a % 9) || ' days'), json_extract('["Tech Problem","Tech Problem","Poor Quality","Tutor Late","Billing Error"]', '$[' || (b % 5) || ']'), price
FROM lessons JOIN seq ON n = lessons.id WHERE status = 'completed' AND c % 29 = 0 AND date(starts_at, '+' || (1 + a % 9) || ' days') < '2026-03-11';
INSERT INTO memberships SELECT id, id, CASE WHEN a % 3 = 0 THEN 'Family' ELSE 'Solo' END, date(signed_up_on, '+' || (b % 30) || ' days'), CASE WHEN d % 5 < 3 THEN date(signed_up_on, '+' || (70 + c % 420) || ' days') END
FROM students JOIN seq ON n = id + 3000 WHERE (a / 3) % 5 < 3 AND date(signed_up_on, '+' || (b % 30) || ' days') < '2026-03-11';
UPDATE memberships SET ended_on = NULL WHERE ended_on >= '2026-03-11';
INSERT INTO wallet_balances SELECT id, last, round(10 + ((a + m * b) % 29000) / 100.0 + m, 2) FROM students JOIN seq ON n = id + 6000, months
WHERE c % 2 = 0 AND last >= signed_up_on AND last < date(signed_up_on, '+7 months') AND last < '2026-03-11';
INSERT INTO ad_spend SELECT id, first, (CASE id WHEN 1 THEN 650 WHEN 4 THEN 170 ELSE 280 END) + m * 4 + a % 120 FROM markets, months JOIN seq ON n = 8000 + m * 4 + id WHERE first < '2026-03-11';
INSERT INTO goals SELECT id, first, 50 * CAST((CASE id WHEN 1 THEN 0.5 WHEN 4 THEN 0.1 ELSE 0.2 END) * (6000 + m * 400 + b % 900) / 50 AS INTEGER) FROM markets, months JOIN seq ON n = 9000 + m * 4 + id;
