-- Made-up and deterministic. r is scratch: numbered rows with scrambled columns a to h, each 0 to 9999.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i, x) AS (SELECT 1, 20411 UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM s WHERE i < 9000)
SELECT i, (x * 16807 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS a, (x * 69621 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS b, (x * 39373 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS c, (x * 630360016 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS d, (x * 742938285 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS e, (x * 950706376 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS f, (x * 1226874159 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS g, (x * 62089911 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS h FROM s;
CREATE TABLE fundraisers (id INTEGER PRIMARY KEY, name TEXT, team TEXT);
CREATE TABLE donors (id INTEGER PRIMARY KEY, name TEXT, region TEXT, donor_type TEXT, fundraiser_id INTEGER REFERENCES fundraisers(id), joined_date DATE, lapsed_date DATE);
CREATE TABLE appeals (id INTEGER PRIMARY KEY, name TEXT, cause TEXT);
CREATE TABLE donations (id INTEGER PRIMARY KEY, donor_id INTEGER REFERENCES donors(id), appeal_id INTEGER REFERENCES appeals(id), received_at TIMESTAMP, amount REAL, gift_aid REAL, channel TEXT, frequency TEXT, status TEXT, hours_to_thank REAL);
CREATE TABLE grants (id INTEGER PRIMARY KEY, appeal_id INTEGER REFERENCES appeals(id), country TEXT, awarded_date DATE, paid_date DATE, amount REAL);
CREATE TABLE costs (id INTEGER PRIMARY KEY, appeal_id INTEGER REFERENCES appeals(id), spent_date DATE, cost_type TEXT, amount REAL);
CREATE TABLE fund_balances (snapshot_date DATE, fund TEXT, balance REAL);
CREATE TABLE targets (month DATE, region TEXT, amount REAL);
INSERT INTO fundraisers SELECT i, printf('Fundraiser %02d', i), CASE i % 3 WHEN 0 THEN 'Community' WHEN 1 THEN 'Direct' ELSE 'Partnerships' END FROM r WHERE i <= 9;
INSERT INTO appeals VALUES (1,'Hope','Health'),(2,'Match','Education'),(3,'Give Back','Education'),(4,'Home','Shelter'),(5,'Together','Health'),(6,'Every Drop','Water'),(7,'Safe','Shelter'),(8,'Well','Water');
INSERT INTO donors SELECT i, printf('Donor %03d', i), CASE WHEN a < 3400 THEN 'London' WHEN a < 6100 THEN 'North' WHEN a < 8300 THEN 'Scotland' ELSE 'Wales' END, CASE WHEN b < 5800 THEN 'Individual' WHEN b < 7600 THEN 'Corporate' WHEN b < 9000 THEN 'Trust' ELSE 'Major' END, 1 + c % 9, j,
  CASE WHEN d < 4200 AND date(j, (90 + e % 620) || ' days') <= '2025-11-12' THEN date(j, (90 + e % 620) || ' days') END
FROM (SELECT *, date('2023-05-01', CASE WHEN i <= 150 THEN -1 - f % 80 ELSE (i - 151) * 920 / 550 + f % 7 END || ' days') AS j FROM r WHERE i <= 700);
INSERT INTO donations SELECT x.i, o.id, 1 + x.b * (x.b + 9000) / 23750000, datetime('2023-05-01', x.n || ' days', (7 + x.c % 8 + x.c / 8 % 8) || ' hours', (x.d % 60) || ' minutes'),
  round((12 + x.d * x.d / 520000.0) * CASE o.donor_type WHEN 'Major' THEN 9 WHEN 'Trust' THEN 5 WHEN 'Corporate' THEN 3 ELSE 1 END, 2), 0,
  CASE WHEN e < 3800 THEN 'Online' WHEN e < 6200 THEN 'Post' WHEN e < 7900 THEN 'Street' WHEN e < 9200 THEN 'Phone' ELSE 'Text' END, CASE WHEN f < 3600 THEN 'regular' ELSE 'single' END, CASE WHEN g < 9400 THEN 'received' ELSE 'failed' END, CASE WHEN x.n < 920 AND x.g % 60 > 0 THEN round(1 + x.h * x.h / 830000.0, 2) END
FROM (SELECT *, 926 - (6000 - i) * (18000 - i) / 116550 AS n FROM r WHERE i <= 6000) AS x JOIN donors o ON o.id = 1 + x.a % (150 + x.n * 550 / 930)
WHERE o.joined_date <= date('2023-05-01', x.n || ' days') AND (o.lapsed_date IS NULL OR o.lapsed_date > date('2023-05-01', x.n || ' days')) AND x.h % 10 >= x.n / 30 * 7 % 4;
UPDATE donations SET gift_aid = round(amount / 4, 2) WHERE id % 7 < 5 AND donor_id IN (SELECT id FROM donors WHERE donor_type IN ('Individual', 'Major'));
INSERT INTO grants SELECT i, 1 + a % 8, CASE WHEN b < 3300 THEN 'Kenya' WHEN b < 6000 THEN 'Nepal' WHEN b < 8200 THEN 'Peru' ELSE 'Chad' END, w, CASE WHEN date(w, (8 + c % 70) || ' days') <= '2025-11-12' THEN date(w, (8 + c % 70) || ' days') END, 300 + d * 0.25
FROM (SELECT *, date('2023-05-01', ((i - 1) * 924 / 420 + e % 4) || ' days') AS w FROM r WHERE i <= 420);
INSERT INTO costs SELECT i, 1 + i % 8, date('2023-05-01', ((i - 1) * 927 / 900) || ' days'), CASE WHEN g < 4000 THEN 'Staff' WHEN g < 6500 THEN 'Print' WHEN g < 8700 THEN 'Media' ELSE 'Travel' END, 40 + h * 0.05 FROM r WHERE i <= 900;
INSERT INTO fund_balances SELECT date('2023-05-01', ((i + 2) / 3) || ' months', '-1 day'), CASE i % 3 WHEN 0 THEN 'General' WHEN 1 THEN 'Restricted' ELSE 'Building' END, 190000 - i % 3 * 62000 + i * 610 + a * 1.37 FROM r WHERE i <= 90;
INSERT INTO targets SELECT date('2023-05-01', ((i - 1) / 4) || ' months'), CASE i % 4 WHEN 0 THEN 'London' WHEN 1 THEN 'North' WHEN 2 THEN 'Scotland' ELSE 'Wales' END, 8200 - i % 4 * 1600 + i * 28 + b % 90 * 10 FROM r WHERE i <= 140;
DROP TABLE r;
