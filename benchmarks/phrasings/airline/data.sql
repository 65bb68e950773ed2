-- Made-up data, up to 2026-09-17. Deterministic: the temporary table h holds modular hashes of 1..4000.
PRAGMA foreign_keys = ON;
CREATE TEMP TABLE h AS
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < 4000),
x AS (SELECT n, (n * n * 7919 + n * 104729 + 23151) % 1000003 + 5000 AS x FROM s)
SELECT n, x * x * 31 % 999983 AS a, x * x * 577 % 999979 AS b, x * x * 1291 % 999961 AS c, x * x * 2593 % 999959 AS d,
  x * x * 3847 % 999953 AS e, x * x * 5101 % 999931 AS f, x * x * 6469 % 999917 AS g FROM x;
CREATE TABLE routes (id INTEGER PRIMARY KEY, name TEXT NOT NULL, base TEXT NOT NULL, market TEXT NOT NULL, miles INTEGER NOT NULL);
INSERT INTO routes VALUES (1,'Islay','Glasgow','Island',72),(2,'Barra','Glasgow','Island',140),(3,'Donegal','Glasgow','International',166),
(4,'Exeter','Glasgow','Mainland',358),(5,'Sumburgh','Aberdeen','Island',188),(6,'Bergen','Aberdeen','International',342),
(7,'Norwich','Aberdeen','Mainland',341),(8,'Kirkwall','Aberdeen','Island',124),(9,'Stornoway','Inverness','Island',95),
(10,'Dublin','Inverness','International',297),(11,'Manchester','Inverness','Mainland',298),(12,'Belfast','Inverness','Mainland',215);
CREATE TABLE aircraft (id INTEGER PRIMARY KEY, registration TEXT NOT NULL, model TEXT NOT NULL);
INSERT INTO aircraft SELECT n, 'G-RGA' || char(64 + n), CASE n % 3 WHEN 0 THEN 'Saab 340' WHEN 1 THEN 'ATR 72' ELSE 'Embraer 145' END FROM h WHERE n <= 8;
CREATE TABLE flights (id INTEGER PRIMARY KEY, route_id INTEGER NOT NULL REFERENCES routes(id), aircraft_id INTEGER NOT NULL REFERENCES aircraft(id),
  departs_at TEXT NOT NULL, status TEXT NOT NULL, delay_minutes INTEGER, seats INTEGER NOT NULL, passengers INTEGER NOT NULL, revenue REAL NOT NULL, fuel_cost REAL NOT NULL);
INSERT INTO flights
WITH p AS (SELECT h.*, 1 + MIN(b % 14, b / 14 % 16) % 12 AS r, 1 + c % 8 AS ac, (n - 1) / 3000.0 AS u FROM h WHERE n <= 3000),
q AS (SELECT *, CASE ac % 3 WHEN 0 THEN 34 WHEN 1 THEN 70 ELSE 49 END AS seats, e % 100 < 7 AS off,
  CASE WHEN d % 100 < 68 + r THEN d / 100 % 16 ELSE 16 + (d / 100 % 130) * (d / 7 % 11) / 8 END AS delay,
  datetime('2024-03-01', '+' || MIN(930, CAST(931 * u * (1.2 - 0.2 * u) + a % 3 AS INTEGER)) || ' days', '+' || (360 + a / 3 % 90 * 5 + a / 400 % 80 * 5) || ' minutes') AS t FROM p),
s AS (SELECT *, seats * (57 + f % 30 + r - ABS(CAST(strftime('%m', t) AS INTEGER) - 7) * 2) / 100 AS pax FROM q)
SELECT n, r, ac, t, CASE WHEN off THEN 'cancelled' WHEN delay > 15 THEN 'late' ELSE 'on time' END, CASE WHEN NOT off THEN delay END, seats, pax,
  ROUND(pax * (52 + miles * 0.19 + u * 14 + g % 2500 / 100.0), 2), CASE WHEN off THEN 0 ELSE ROUND(210 + miles * (1.4 + seats / 50.0) + g % 9000 / 100.0, 2) END
FROM s JOIN routes ON routes.id = r;
CREATE TABLE claims (id INTEGER PRIMARY KEY, flight_id INTEGER NOT NULL REFERENCES flights(id), filed_at TEXT NOT NULL, reason TEXT NOT NULL,
  channel TEXT NOT NULL, amount REAL NOT NULL, paid_date TEXT, days_to_settle INTEGER);
INSERT INTO claims
WITH p AS (SELECT h.*, fl.id AS fid, datetime(date(departs_at), '+' || (1 + b % 4) || ' days', '+' || (420 + c % 420 + c / 420 % 400) || ' minutes') AS t,
  2 + (d % 17) * (d / 17 % 9) / 3 AS k FROM h JOIN flights fl ON fl.id = 1 + (n * 3 + a % 9) % 3000 WHERE n <= 1000)
SELECT 5000 + n, fid, t, CASE WHEN e % 10 < 4 THEN 'Baggage' WHEN e % 10 < 7 THEN 'Missed connection' WHEN e % 10 < 9 THEN 'Service' ELSE 'Overbooking' END,
  CASE WHEN f % 7 < 4 THEN 'Web' WHEN f % 7 < 6 THEN 'Phone' ELSE 'Desk' END, 40 + g % 42000 / 100.0,
  CASE WHEN date(t, '+' || k || ' days') <= '2026-09-17' THEN date(t, '+' || k || ' days') END,
  CASE WHEN date(t, '+' || k || ' days') <= '2026-09-17' THEN k END FROM p WHERE t < '2026-09-18';
CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, tier TEXT NOT NULL, country TEXT NOT NULL, joined_date TEXT NOT NULL, lapsed_date TEXT);
INSERT INTO members
WITH p AS (SELECT *, date('2024-03-01', '+' || MAX(a % 931, b % 600) || ' days') AS t FROM h WHERE n <= 900)
SELECT n, 'Member ' || (1000 + n), CASE WHEN c % 10 < 5 THEN 'Blue' WHEN c % 10 < 8 THEN 'Silver' ELSE 'Gold' END,
  CASE WHEN d % 10 < 5 THEN 'United Kingdom' WHEN d % 10 < 7 THEN 'Ireland' WHEN d % 10 < 9 THEN 'Norway' ELSE 'United States' END, t,
  CASE WHEN e % 10 < 4 AND date(t, '+' || (40 + f % 400) || ' days') <= '2026-09-17' THEN date(t, '+' || (40 + f % 400) || ' days') END FROM p;
CREATE TABLE spares (id INTEGER PRIMARY KEY, counted_date TEXT NOT NULL, base TEXT NOT NULL, part_group TEXT NOT NULL, value REAL NOT NULL);
INSERT INTO spares SELECT n, date('2024-04-01', '+' || ((n - 1) / 9) || ' months', '-1 day'), CASE n % 3 WHEN 0 THEN 'Glasgow' WHEN 1 THEN 'Aberdeen' ELSE 'Inverness' END,
  CASE (n - 1) / 3 % 3 WHEN 0 THEN 'Engines' WHEN 1 THEN 'Avionics' ELSE 'Wheels' END, 90000 - (n - 1) / 3 % 3 * 28000 + n * 55 + a % 21000 FROM h WHERE n <= 270;
CREATE TABLE targets (id INTEGER PRIMARY KEY, month TEXT NOT NULL, base TEXT NOT NULL, revenue_target REAL NOT NULL);
INSERT INTO targets SELECT n, date('2024-03-01', '+' || ((n - 1) / 3) || ' months'), CASE n % 3 WHEN 0 THEN 'Glasgow' WHEN 1 THEN 'Aberdeen' ELSE 'Inverness' END,
  CASE n % 3 WHEN 0 THEN 140000 WHEN 1 THEN 100000 ELSE 44000 END + n * 620 + b % 30 * 500 FROM h WHERE n <= 111;
DROP TABLE h;
