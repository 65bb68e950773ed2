-- Made-up data, up to 2026-11-24. Deterministic: the temporary table h holds modular hashes of 1..4000.
PRAGMA foreign_keys = ON;
CREATE TEMP TABLE h AS
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < 4000),
x AS (SELECT n, (n * n * 7919 + n * 104729 + 15434) % 1000003 + 5000 AS x FROM s)
SELECT n, x * x * 31 % 999983 AS a, x * x * 577 % 999979 AS b, x * x * 1291 % 999961 AS c, x * x * 2593 % 999959 AS d,
  x * x * 3847 % 999953 AS e, x * x * 5101 % 999931 AS f, x * x * 6469 % 999917 AS g FROM x;
CREATE TABLE subscribers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, plan TEXT NOT NULL, country TEXT NOT NULL, region TEXT NOT NULL, channel TEXT NOT NULL,
  monthly_fee REAL NOT NULL, signup_date TEXT NOT NULL, cancel_date TEXT);
INSERT INTO subscribers
WITH p AS (SELECT *, date('2024-06-01', '+' || MIN(906, CAST(907 * (n - 1) / 520.0 * (1.35 - 0.35 * n / 520.0) + a % 9 AS INTEGER)) || ' days') AS t, 20 + f % 260 AS k FROM h WHERE n <= 520)
SELECT n, 'Viewer ' || (2000 + n), CASE WHEN b % 10 < 4 THEN 'Basic' WHEN b % 10 < 8 THEN 'Standard' ELSE 'Plus' END,
  CASE WHEN c % 12 < 4 THEN 'United States' WHEN c % 12 < 5 THEN 'Canada' WHEN c % 12 < 7 THEN 'United Kingdom' WHEN c % 12 < 9 THEN 'Germany' WHEN c % 12 < 11 THEN 'Brazil' ELSE 'Mexico' END,
  CASE WHEN c % 12 < 5 THEN 'North America' WHEN c % 12 < 9 THEN 'Europe' ELSE 'Latin America' END,
  CASE WHEN d % 10 < 4 THEN 'Social' WHEN d % 10 < 7 THEN 'Search' WHEN d % 10 < 9 THEN 'Podcast' ELSE 'Affiliate' END,
  CASE WHEN b % 10 < 4 THEN 6.99 WHEN b % 10 < 8 THEN 11.99 ELSE 17.99 END + c % 12 / 4 * 0.37, t,
  CASE WHEN e % 100 < 68 AND date(t, '+' || k || ' days') <= '2026-11-24' THEN date(t, '+' || k || ' days') END FROM p;
CREATE TABLE payments (id INTEGER PRIMARY KEY, subscriber_id INTEGER NOT NULL REFERENCES subscribers(id), paid_date TEXT NOT NULL, method TEXT NOT NULL,
  status TEXT NOT NULL, amount REAL NOT NULL, refunded_date TEXT, refunded_amount REAL);
INSERT INTO payments
WITH p AS (SELECT s.id AS sid, monthly_fee AS fee, date(signup_date, '+' || (m.n - 1) || ' months') AS t, cancel_date, (m.a + s.id * s.id * 37 + m.n * s.id * 101) % 997 AS x FROM subscribers s, h m WHERE m.n <= 30),
q AS (SELECT *, x BETWEEN 50 AND 89 AND date(t, '+' || (2 + x % 12) || ' days') <= '2026-11-24' AS back FROM p WHERE t <= '2026-11-24' AND (cancel_date IS NULL OR t < cancel_date))
SELECT ROW_NUMBER() OVER (ORDER BY t, sid), sid, t, CASE WHEN sid % 7 < 4 THEN 'Card' WHEN sid % 7 < 6 THEN 'Wallet' ELSE 'Carrier billing' END, CASE WHEN x < 50 THEN 'failed' ELSE 'paid' END, fee,
  CASE WHEN back THEN date(t, '+' || (2 + x % 12) || ' days') END, CASE WHEN back THEN fee END FROM q;
CREATE TABLE titles (id INTEGER PRIMARY KEY, name TEXT NOT NULL, genre TEXT NOT NULL, format TEXT NOT NULL, is_original INTEGER NOT NULL);
INSERT INTO titles SELECT n,
  CASE (n - 1) % 6 WHEN 0 THEN 'Silent' WHEN 1 THEN 'Crimson' WHEN 2 THEN 'Frozen' WHEN 3 THEN 'Hollow' WHEN 4 THEN 'Electric' ELSE 'Paper' END || ' ' ||
  CASE (n - 1) / 6 WHEN 0 THEN 'Harbor' WHEN 1 THEN 'Orchard' WHEN 2 THEN 'Signal' WHEN 3 THEN 'Canyon' ELSE 'Kingdom' END,
  CASE n % 5 WHEN 0 THEN 'World' WHEN 1 THEN 'Drama' WHEN 2 THEN 'Comedy' WHEN 3 THEN 'Kids' ELSE 'Documentary' END,
  CASE WHEN n % 3 = 0 THEN 'Film' ELSE 'Series' END, n % 4 = 1 FROM h WHERE n <= 30;
CREATE TABLE plays (id INTEGER PRIMARY KEY, subscriber_id INTEGER NOT NULL REFERENCES subscribers(id), title_id INTEGER NOT NULL REFERENCES titles(id),
  started_at TEXT NOT NULL, device TEXT NOT NULL, hours REAL NOT NULL, startup_seconds REAL NOT NULL, completed INTEGER NOT NULL);
INSERT INTO plays
WITH p AS (SELECT y.id AS n, y.subscriber_id AS sid, s.cancel_date, a, b, c, d, e, f, g,
  datetime(y.paid_date, '+' || (a % 28) || ' days', '+' || ((9 + MAX(b % 13, b / 13 % 13) + b / 169 % 4) % 24 * 60 + b / 700 % 60) || ' minutes') AS t
  FROM payments y JOIN subscribers s ON s.id = y.subscriber_id JOIN h ON h.n = 1 + y.id % 4000 WHERE g % 10 < 8)
SELECT n, sid, 1 + MIN(c % 35, c / 35 % 40) % 30, t, CASE WHEN d % 10 < 5 THEN 'TV' WHEN d % 10 < 8 THEN 'Mobile' WHEN d % 10 < 9 THEN 'Tablet' ELSE 'Web' END,
  ROUND(0.15 + e % 2600 / 1000.0, 3), ROUND(0.6 + (f % 97) * (f / 97 % 53) / 800.0 + d % 10 * 0.12, 2), e % 2600 + g / 10 % 1500 > 1800
FROM p WHERE t < '2026-11-25' AND (cancel_date IS NULL OR t < cancel_date);
CREATE TABLE marketing (id INTEGER PRIMARY KEY, spend_date TEXT NOT NULL, channel TEXT NOT NULL, amount REAL NOT NULL);
INSERT INTO marketing SELECT n, date('2024-06-01', '+' || (n - 1) || ' days'), CASE WHEN a % 10 < 4 THEN 'Social' WHEN a % 10 < 7 THEN 'Search' WHEN a % 10 < 9 THEN 'Podcast' ELSE 'Affiliate' END,
  ROUND(6 + n / 60.0 + b % 1700 / 100.0, 2) FROM h WHERE n <= 907;
CREATE TABLE goals (id INTEGER PRIMARY KEY, month TEXT NOT NULL, region TEXT NOT NULL, signups INTEGER NOT NULL);
INSERT INTO goals SELECT n, date('2024-06-01', '+' || ((n - 1) / 3) || ' months'), CASE n % 3 WHEN 0 THEN 'Latin America' WHEN 1 THEN 'North America' ELSE 'Europe' END,
  CASE n % 3 WHEN 0 THEN 2 WHEN 1 THEN 4 ELSE 3 END + n / 22 + a % 3 FROM h WHERE n <= 111;
DROP TABLE h;
