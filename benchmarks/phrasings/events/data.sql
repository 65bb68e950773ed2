-- Made-up and deterministic. r is scratch: numbered rows with scrambled columns a to h, each 0 to 9999.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i, x) AS (SELECT 1, 51347 UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM s WHERE i < 9000)
SELECT i, (x * 16807 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS a, (x * 69621 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS b, (x * 39373 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS c, (x * 630360016 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS d, (x * 742938285 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS e, (x * 950706376 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS f, (x * 1226874159 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS g, (x * 62089911 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS h FROM s;
CREATE TABLE venues (id INTEGER PRIMARY KEY, name TEXT, city TEXT, country TEXT);
CREATE TABLE productions (id INTEGER PRIMARY KEY, name TEXT, venue_id INTEGER REFERENCES venues(id), genre TEXT, promoter TEXT);
CREATE TABLE buyers (id INTEGER PRIMARY KEY, name TEXT, tier TEXT, registered_date DATE);
CREATE TABLE orders (id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyers(id), production_id INTEGER REFERENCES productions(id), ordered_at TIMESTAMP, channel TEXT, price_type TEXT, quantity INTEGER, amount REAL, fee REAL, status TEXT, queue_minutes REAL, promo_code TEXT);
CREATE TABLE refunds (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), requested_date DATE, paid_date DATE, days_to_refund INTEGER, amount REAL, reason TEXT);
CREATE TABLE ad_costs (id INTEGER PRIMARY KEY, production_id INTEGER REFERENCES productions(id), spent_date DATE, platform TEXT, amount REAL);
CREATE TABLE waitlist_snapshots (snapshot_date DATE, venue_id INTEGER REFERENCES venues(id), people INTEGER);
CREATE TABLE targets (month DATE, venue_id INTEGER REFERENCES venues(id), amount REAL);
INSERT INTO venues VALUES (1,'Forum','Chicago','United States'),(2,'Garden','Austin','United States'),(3,'Point','Chicago','United States'),(4,'Dome','Leeds','United Kingdom'),(5,'Yard','Bristol','United Kingdom'),(6,'Park','Toronto','Canada');
INSERT INTO productions SELECT i, printf('Production %02d', i), 1 + (i - 1) % 6, CASE i % 5 WHEN 0 THEN 'Rock' WHEN 1 THEN 'Pop' WHEN 2 THEN 'Comedy' WHEN 3 THEN 'House' ELSE 'Family' END, 'Promoter ' || (1 + i % 7) FROM r WHERE i <= 24;
INSERT INTO buyers SELECT i, printf('Buyer %03d', i), CASE WHEN a < 5500 THEN 'Free' WHEN a < 8400 THEN 'Silver' ELSE 'Gold' END, date('2024-03-01', CASE WHEN i <= 100 THEN -1 - f % 90 ELSE (i - 101) * 912 / 500 + f % 11 END || ' days') FROM r WHERE i <= 600;
INSERT INTO orders SELECT x.i, u.id, 1 + x.b * (x.b + 10000) / 8333334, datetime('2024-03-01', x.n || ' days', (8 + x.c % 9 + x.c / 9 % 8) || ' hours', (x.d % 60) || ' minutes'),
  CASE WHEN e < 4400 THEN 'Web' WHEN e < 7500 THEN 'App' WHEN e < 9100 THEN 'Door' ELSE 'Phone' END, CASE WHEN f < 4500 THEN 'Standard' WHEN f < 7100 THEN 'Early' WHEN f < 8900 THEN 'Late' ELSE 'Group' END, q, round(q * (22 + x.d * 0.007 + x.n * 0.01), 2), round(1.5 + q * (2 + x.d * 0.0004), 2), CASE WHEN g < 9300 THEN 'complete' ELSE 'cancelled' END, round(0.2 + x.h * x.h / 2600000.0, 2), CASE WHEN x.g % 5 = 0 THEN 'SAVE' || (1 + x.g % 3) END
FROM (SELECT *, 921 - (6000 - i) * (24000 - i) / 156200 AS n, CASE WHEN f >= 8900 THEN 8 + a % 7 ELSE 1 + a / 7 % 4 END AS q FROM r WHERE i <= 6000) AS x JOIN buyers u ON u.id = 1 + x.a % (100 + x.n * 500 / 925)
WHERE u.registered_date <= date('2024-03-01', x.n || ' days') AND x.h % 10 >= x.n / 30 * 7 % 4;
INSERT INTO refunds SELECT o.id, o.id, date(o.ordered_at, (1 + b % 20) || ' days'), date(o.ordered_at, (2 + b % 20 + c % 24) || ' days'), 1 + c % 24, o.amount, CASE WHEN d < 3600 THEN 'Illness' WHEN d < 6400 THEN 'Moved' WHEN d < 8500 THEN 'Duplicate' ELSE 'Weather' END
FROM orders o JOIN r ON r.i = o.id + 1500 WHERE o.status = 'complete' AND a < 1200 AND date(o.ordered_at, (1 + b % 20) || ' days') <= '2026-09-08';
UPDATE refunds SET paid_date = NULL, days_to_refund = NULL WHERE paid_date > '2026-09-08';
INSERT INTO ad_costs SELECT i, 1 + i % 24, date('2024-03-01', ((i - 1) * 922 / 900) || ' days'), CASE WHEN g < 3800 THEN 'Search' WHEN g < 7000 THEN 'Social' WHEN g < 8800 THEN 'Radio' ELSE 'Print' END, 20 + h * 0.021 FROM r WHERE i <= 900;
INSERT INTO waitlist_snapshots SELECT date('2024-03-03', ((i - 1) / 6 * 7) || ' days'), 1 + i % 6, 150 + i % 6 * 70 + i / 3 + e % 160 FROM r WHERE i <= 792;
INSERT INTO targets SELECT date('2024-03-01', ((i - 1) / 6) || ' months'), 1 + i % 6, 4000 - i % 6 * 260 + i * 9 + b % 50 * 10 FROM r WHERE i <= 258;
DROP TABLE r;
