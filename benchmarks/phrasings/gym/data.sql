-- A made-up chain of gyms.
CREATE TABLE clubs (club_id INTEGER PRIMARY KEY, club TEXT, city TEXT);
CREATE TABLE plans (plan_id INTEGER PRIMARY KEY, plan_name TEXT, fee INTEGER);
CREATE TABLE members (
  member_id INTEGER PRIMARY KEY, club_id INTEGER REFERENCES clubs (club_id),
  plan_id INTEGER REFERENCES plans (plan_id), source TEXT, corporate INTEGER,
  joined_on DATE, cancelled_on DATE);
CREATE TABLE visits (
  visit_id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members (member_id),
  visited_on DATE, activity TEXT, minutes INTEGER);
CREATE TABLE payments (
  payment_id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members (member_id),
  paid_on DATE, method TEXT, amount INTEGER);

INSERT INTO clubs VALUES (1, 'Central', 'Leeds'), (2, 'Riverside', 'Reading'), (3, 'Park', 'Bath'),
  (4, 'Station', 'Reading'), (5, 'West End', 'Leeds'), (6, 'Minster', 'York');
INSERT INTO plans VALUES (1, 'Basic', 27), (2, 'Plus', 44), (3, 'Student', 19), (4, 'Family', 73),
  (5, 'Off Peak', 22);

WITH RECURSIVE n(i, a, b) AS (
  SELECT 1, 918273645, 564738291
  UNION ALL SELECT i + 1, a * 48271 % 2147483647, b * 69621 % 2147483647 FROM n WHERE i < 900),
m AS (SELECT *, b % 896 AS day, 35 + b / 1000 % 700 AS stay FROM n)
INSERT INTO members
SELECT i, 1 + min(a % 7, a / 7 % 6), 1 + min(a / 50 % 6, a / 300 % 5),
  CASE a / 2000 % 9 WHEN 0 THEN 'Walk-in' WHEN 1 THEN 'Social' WHEN 2 THEN 'Social'
    WHEN 3 THEN 'Referral' WHEN 4 THEN 'Referral' ELSE 'Search' END,
  a / 20000 % 5 = 0, date('2024-01-01', day || ' days'),
  CASE WHEN a / 100000 % 3 > 0 AND day + stay < 896 THEN date('2024-01-01', (day + stay) || ' days') END
FROM m;

WITH RECURSIVE n(i, a, b) AS (
  SELECT 1, 192837465, 746352819
  UNION ALL SELECT i + 1, a * 48271 % 2147483647, b * 69621 % 2147483647 FROM n WHERE i < 18000),
v AS (SELECT *, date('2024-01-01', (b % 896) || ' days') AS day FROM n)
INSERT INTO visits
SELECT i, member_id, day,
  CASE min(a / 900 % 7, a / 6300 % 6) WHEN 0 THEN 'Weights' WHEN 1 THEN 'Spin' WHEN 2 THEN 'Swim'
    WHEN 3 THEN 'Run' WHEN 4 THEN 'Yoga' ELSE 'Core' END,
  20 + b / 1000 % 83
FROM v JOIN members ON member_id = 1 + a % 900
WHERE day BETWEEN joined_on AND coalesce(cancelled_on, '2026-06-14');

WITH RECURSIVE n(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM n WHERE k < 29)
INSERT INTO payments
SELECT member_id * 100 + k, member_id, date(joined_on, (k * 30) || ' days'),
  CASE WHEN (member_id + k) % 13 = 0 THEN 'Cash' WHEN member_id % 3 = 0 THEN 'Card' ELSE 'Direct Debit' END,
  fee + (member_id * 7 + k * k) % 9
FROM members JOIN plans USING (plan_id), n
WHERE date(joined_on, (k * 30) || ' days') <= coalesce(cancelled_on, '2026-06-14');
