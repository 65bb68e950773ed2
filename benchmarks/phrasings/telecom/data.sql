-- Made-up and deterministic. r is scratch: numbered rows with scrambled columns a to h, each 0 to 9999.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i, x) AS (SELECT 1, 77023 UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM s WHERE i < 9000)
SELECT i, (x * 16807 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS a, (x * 69621 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS b, (x * 39373 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS c, (x * 630360016 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS d, (x * 742938285 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS e, (x * 950706376 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS f, (x * 1226874159 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS g, (x * 62089911 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS h FROM s;
CREATE TABLE tariffs (id INTEGER PRIMARY KEY, name TEXT, contract TEXT);
CREATE TABLE subscribers (id INTEGER PRIMARY KEY, name TEXT, tariff_id INTEGER REFERENCES tariffs(id), region TEXT, channel TEXT, joined_date DATE, left_date DATE);
CREATE TABLE charges (id INTEGER PRIMARY KEY, subscriber_id INTEGER REFERENCES subscribers(id), charged_date DATE, service TEXT, zone TEXT, amount REAL, data_gb REAL, status TEXT);
CREATE TABLE agents (id INTEGER PRIMARY KEY, name TEXT, team TEXT);
CREATE TABLE calls (id INTEGER PRIMARY KEY, subscriber_id INTEGER REFERENCES subscribers(id), agent_id INTEGER REFERENCES agents(id), started_at TIMESTAMP, topic TEXT, outcome TEXT, wait_minutes REAL, rating INTEGER);
CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT, region TEXT, technology TEXT);
CREATE TABLE outages (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), started_at TIMESTAMP, restored_at TIMESTAMP, hours_down REAL, cause TEXT);
CREATE TABLE targets (month DATE, region TEXT, revenue_target REAL, adds_target INTEGER);
INSERT INTO tariffs VALUES (1,'Go','prepaid'),(2,'Max','postpaid'),(3,'Plus','postpaid'),(4,'Basic','prepaid'),(5,'Family','postpaid'),(6,'More','postpaid');
INSERT INTO subscribers SELECT i, printf('Subscriber %03d', i), 1 + a * (a + 14000) / 40000000, CASE WHEN b < 3500 THEN 'Capital' WHEN b < 6300 THEN 'Coast' WHEN b < 8500 THEN 'Central' ELSE 'Islands' END, CASE WHEN c < 4100 THEN 'Store' WHEN c < 7300 THEN 'Online' WHEN c < 9100 THEN 'Dealer' ELSE 'Phone' END, j,
  CASE WHEN d < 5000 AND date(j, (70 + e % 640) || ' days') <= '2026-03-19' THEN date(j, (70 + e % 640) || ' days') END
FROM (SELECT *, date('2023-09-01', CASE WHEN i <= 200 THEN -1 - f % 65 ELSE (i - 201) * 920 / 600 + f % 12 END || ' days') AS j FROM r WHERE i <= 800);
INSERT INTO charges SELECT x.i, s.id, date('2023-09-01', x.n || ' days'), CASE WHEN b < 4200 THEN 'Data' WHEN b < 6900 THEN 'Voice' WHEN b < 8700 THEN 'Extras' ELSE 'Device' END, CASE WHEN c < 6200 THEN 'Home' WHEN c < 8000 THEN 'EU' WHEN c < 9200 THEN 'US' ELSE 'World' END,
  round((9 + x.d * 0.006 + s.tariff_id * 2) * CASE WHEN x.b >= 8700 THEN 5 ELSE 1 END, 2), CASE WHEN x.b < 4200 THEN round(1 + x.e * 0.004, 2) ELSE 0 END, CASE WHEN f < 9300 THEN 'billed' ELSE 'waived' END
FROM (SELECT *, 930 - (5000 - i) * (15000 - i) / 80600 AS n FROM r WHERE i <= 5000) AS x JOIN subscribers s ON s.id = 1 + x.a % (200 + x.n * 600 / 935)
WHERE s.joined_date <= date('2023-09-01', x.n || ' days') AND (s.left_date IS NULL OR s.left_date > date('2023-09-01', x.n || ' days')) AND x.h % 10 >= x.n / 30 * 7 % 3;
INSERT INTO agents SELECT i, printf('Agent %02d', i), CASE i % 3 WHEN 0 THEN 'Care' WHEN 1 THEN 'Saves' ELSE 'Tech' END FROM r WHERE i <= 12;
INSERT INTO calls SELECT x.i - 5000, s.id, 1 + x.b * (x.b + 12000) / 18333334, datetime('2023-09-01', x.n || ' days', (8 + x.c % 7 + x.c / 7 % 7) || ' hours', (x.d % 60) || ' minutes'),
  CASE WHEN e < 3300 THEN 'Billing' WHEN e < 5900 THEN 'Coverage' WHEN e < 7800 THEN 'Upgrade' WHEN e < 9100 THEN 'Lost' ELSE 'Moving' END, CASE WHEN f < 6600 THEN 'solved' WHEN f < 8700 THEN 'escalated' ELSE 'dropped' END, round(0.3 + x.g * x.g / 4300000.0, 2), CASE WHEN x.h % 7 > 0 THEN min(5, 1 + x.h / 1600) END
FROM (SELECT *, 930 - (8600 - i) * (15800 - i) / 41790 AS n FROM r WHERE i > 5000 AND i <= 8600) AS x JOIN subscribers s ON s.id = 1 + x.a % (200 + x.n * 600 / 935)
WHERE s.joined_date <= date('2023-09-01', x.n || ' days') AND (s.left_date IS NULL OR s.left_date > date('2023-09-01', x.n || ' days'));
INSERT INTO sites SELECT i, printf('Site %02d', i), CASE i % 4 WHEN 0 THEN 'Capital' WHEN 1 THEN 'Coast' WHEN 2 THEN 'Central' ELSE 'Islands' END, CASE WHEN i % 3 = 0 THEN '5G' ELSE '4G' END FROM r WHERE i <= 20;
INSERT INTO outages SELECT i, 1 + a % 20, t, CASE WHEN i < 694 THEN datetime(t, (m * 60) || ' seconds') END, CASE WHEN i < 694 THEN round(m / 60.0, 2) END, CASE WHEN c < 3400 THEN 'Power' WHEN c < 6100 THEN 'Weather' WHEN c < 8300 THEN 'Software' ELSE 'Planned' END
FROM (SELECT *, datetime('2023-09-01', ((i - 1) * 926 / 700 + d % 5) || ' days', (e % 1440) || ' minutes') AS t, 20 + b * b / 30000 AS m FROM r WHERE i <= 700);
INSERT INTO targets SELECT date('2023-09-01', ((i - 1) / 4) || ' months'), CASE i % 4 WHEN 0 THEN 'Capital' WHEN 1 THEN 'Coast' WHEN 2 THEN 'Central' ELSE 'Islands' END, 2300 - i % 4 * 480 + i * 8 + b % 30 * 10, 6 - i % 4 + c % 3 FROM r WHERE i <= 160;
DROP TABLE r;
