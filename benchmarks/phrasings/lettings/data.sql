-- Made-up data, up to 2027-05-14. Deterministic: the temporary table h holds modular hashes of 1..4000.
PRAGMA foreign_keys = ON;
CREATE TEMP TABLE h AS
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < 4000),
x AS (SELECT n, (n * n * 7919 + n * 104729 + 23151) % 1000003 + 5000 AS x FROM s)
SELECT n, x * x * 31 % 999983 AS a, x * x * 577 % 999979 AS b, x * x * 1291 % 999961 AS c, x * x * 2593 % 999959 AS d,
  x * x * 3847 % 999953 AS e, x * x * 5101 % 999931 AS f, x * x * 6469 % 999917 AS g FROM x;
CREATE TABLE landlords (id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL);
INSERT INTO landlords SELECT n, 'Landlord ' || (100 + n), CASE WHEN n % 3 = 0 THEN 'Corporate' ELSE 'Private' END FROM h WHERE n <= 28;
CREATE TABLE properties (id INTEGER PRIMARY KEY, name TEXT NOT NULL, landlord_id INTEGER NOT NULL REFERENCES landlords(id), branch TEXT NOT NULL, agent TEXT NOT NULL,
  type TEXT NOT NULL, bedrooms INTEGER NOT NULL, furnished INTEGER NOT NULL, listed_date TEXT NOT NULL, withdrawn_date TEXT);
INSERT INTO properties SELECT n, CASE n % 5 WHEN 0 THEN 'Mill Court' WHEN 1 THEN 'Canal Wharf' WHEN 2 THEN 'Abbey Row' WHEN 3 THEN 'Orchard Mews' ELSE 'Station Yard' END || ' ' || (1 + (n - 1) / 5),
  1 + MIN(a % 32, a / 32 % 40) % 28, CASE n % 4 WHEN 0 THEN 'Swindon' WHEN 1 THEN 'Reading' WHEN 2 THEN 'Bath' ELSE 'Oxford' END, 'Agent ' || (11 + n % 4 * 3 + b % 3),
  CASE WHEN c % 10 < 5 THEN 'Flat' WHEN c % 10 < 8 THEN 'House' ELSE 'Studio' END, CASE WHEN c % 10 < 5 THEN 1 + d % 2 WHEN c % 10 < 8 THEN 2 + d % 3 ELSE 1 END, e % 5 < 2,
  date('2024-11-01', '+' || (CASE WHEN n <= 60 THEN 0 ELSE (n - 60) * 9 + f % 20 END) || ' days'),
  CASE WHEN n % 13 = 0 AND n <= 100 THEN date('2026-02-01', '+' || (g % 440) || ' days') END FROM h WHERE n <= 150;
CREATE TABLE tenancies (id INTEGER PRIMARY KEY, property_id INTEGER NOT NULL REFERENCES properties(id), tenant TEXT NOT NULL, start_date TEXT NOT NULL, end_date TEXT, monthly_rent REAL NOT NULL);
INSERT INTO tenancies
WITH RECURSIVE t(pid, k, s, e) AS (SELECT id, 0, date(listed_date, '+' || (a % 40) || ' days'), date(listed_date, '+' || (a % 40 + 120 + b % 330) || ' days') FROM properties JOIN h ON n = id + 200
  UNION ALL SELECT pid, k + 1, date(t.e, '+' || (6 + a % 55) || ' days'), date(t.e, '+' || (186 + a % 55 + b % 240) || ' days') FROM t JOIN h ON n = pid + 400 + k * 200 WHERE t.e < '2027-05-14')
SELECT pid * 10 + k, pid, 'Tenant ' || (3000 + pid * 10 + k), s, CASE WHEN MIN(e, COALESCE(withdrawn_date, e)) <= '2027-05-14' THEN MIN(e, COALESCE(withdrawn_date, e)) END,
  520 + bedrooms * 310 + pid % 4 * 95 + k * 45 + pid * 37 % 173 FROM t JOIN properties ON id = pid WHERE s <= '2027-05-14' AND s < COALESCE(withdrawn_date, '9999');
CREATE TABLE rent_charges (id INTEGER PRIMARY KEY, tenancy_id INTEGER NOT NULL REFERENCES tenancies(id), due_date TEXT NOT NULL, paid_date TEXT, status TEXT NOT NULL, amount REAL NOT NULL, fee REAL NOT NULL);
INSERT INTO rent_charges
WITH p AS (SELECT t.id AS tid, monthly_rent AS rent, end_date, date(start_date, '+' || (n - 1) || ' months') AS due, (a + t.id * t.id * 41 + n * t.id * 113) % 991 AS x FROM tenancies t, h WHERE n <= 16),
q AS (SELECT *, CASE WHEN x < 8 THEN NULL WHEN x < 170 THEN date(due, '+' || (1 + x % 34) || ' days') ELSE due END AS paid FROM p WHERE due <= '2027-05-14' AND (end_date IS NULL OR due < end_date))
SELECT ROW_NUMBER() OVER (ORDER BY due, tid), tid, due, CASE WHEN paid <= '2027-05-14' THEN paid END,
  CASE WHEN paid IS NULL OR paid > '2027-05-14' THEN 'unpaid' WHEN paid > due THEN 'late' ELSE 'on time' END, rent, ROUND(rent * (0.09 + tid / 10 % 5 * 0.011), 2) FROM q;
CREATE TABLE viewings (id INTEGER PRIMARY KEY, property_id INTEGER NOT NULL REFERENCES properties(id), viewed_at TEXT NOT NULL, source TEXT NOT NULL, made_offer INTEGER NOT NULL);
INSERT INTO viewings
WITH p AS (SELECT *, datetime('2024-11-01', '+' || MAX(a % 925, g % 500) || ' days', '+' || (540 + b % 300 + b / 300 % 300) || ' minutes') AS t FROM h WHERE n <= 2300)
SELECT n, r.id, t, CASE WHEN d % 10 < 5 THEN 'Portal' WHEN d % 10 < 7 THEN 'Website' WHEN d % 10 < 9 THEN 'Walk-in' ELSE 'Referral' END, e % 100 < 16 + d % 10 * 2
FROM p JOIN properties r ON r.id = 1 + c % 150 WHERE t >= listed_date AND t < COALESCE(withdrawn_date, '9999');
CREATE TABLE repairs (id INTEGER PRIMARY KEY, property_id INTEGER NOT NULL REFERENCES properties(id), reported_at TEXT NOT NULL, trade TEXT NOT NULL, priority TEXT NOT NULL,
  completed_date TEXT, days_to_fix INTEGER, cost REAL);
INSERT INTO repairs
WITH p AS (SELECT *, datetime('2024-11-01', '+' || (b % 925) || ' days', '+' || (420 + c % 400 + c / 400 % 450) || ' minutes') AS t,
  CASE WHEN e % 5 = 0 THEN 1 + f % 5 ELSE 2 + (f % 13) * (f / 13 % 8) / 3 END AS k FROM h WHERE n > 2600),
q AS (SELECT *, date(t, '+' || k || ' days') <= '2027-05-14' AS done FROM p)
SELECT n, r.id, t, CASE WHEN d % 10 < 4 THEN 'Plumbing' WHEN d % 10 < 7 THEN 'Heating' WHEN d % 10 < 9 THEN 'Electrical' ELSE 'Roofing' END, CASE WHEN e % 5 = 0 THEN 'emergency' ELSE 'routine' END,
  CASE WHEN done THEN date(t, '+' || k || ' days') END, CASE WHEN done THEN k END, CASE WHEN done THEN ROUND(55 + g % 30000 / 100.0 + d % 10 * 28, 2) END
FROM q JOIN properties r ON r.id = 1 + a % 150 WHERE t >= listed_date AND t < COALESCE(withdrawn_date, '9999');
CREATE TABLE budgets (id INTEGER PRIMARY KEY, month TEXT NOT NULL, branch TEXT NOT NULL, fee_budget REAL NOT NULL);
INSERT INTO budgets SELECT n, date('2024-11-01', '+' || ((n - 1) / 4) || ' months'), CASE n % 4 WHEN 0 THEN 'Swindon' WHEN 1 THEN 'Reading' WHEN 2 THEN 'Bath' ELSE 'Oxford' END,
  1400 + n % 4 * 230 + n * 28 + a % 8 * 50 FROM h WHERE n <= 152;
DROP TABLE h;
