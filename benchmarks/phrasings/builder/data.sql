-- Made-up and deterministic. r is scratch: numbered rows with scrambled columns a to h, each 0 to 9999.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i, x) AS (SELECT 1, 90863 UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM s WHERE i < 9000)
SELECT i, (x * 16807 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS a, (x * 69621 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS b, (x * 39373 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS c, (x * 630360016 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS d, (x * 742938285 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS e, (x * 950706376 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS f, (x * 1226874159 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS g, (x * 62089911 % 2147483647) * (x % 99991 + 7) % 1000003 % 10000 AS h FROM s;
CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, trade TEXT, rep TEXT, opened_date DATE, closed_date DATE);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, brand TEXT, price REAL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), branch_id INTEGER REFERENCES branches(id), ordered_at TIMESTAMP, fulfilment TEXT, payment TEXT, status TEXT, delivered_date DATE, lead_days INTEGER, punctuality TEXT, due_date DATE, paid_date DATE, total REAL);
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), product_id INTEGER REFERENCES products(id), quantity INTEGER, amount REAL, cost REAL);
CREATE TABLE returns (id INTEGER PRIMARY KEY, order_line_id INTEGER REFERENCES order_lines(id), returned_date DATE, amount REAL, reason TEXT);
CREATE TABLE stock_snapshots (snapshot_date DATE, branch_id INTEGER REFERENCES branches(id), product_id INTEGER REFERENCES products(id), stock_value REAL);
CREATE TABLE budgets (month DATE, branch_id INTEGER REFERENCES branches(id), amount REAL);
INSERT INTO branches VALUES (1,'Reading','Thames'),(2,'Bath','West'),(3,'Deal','South East'),(4,'Wells','West'),(5,'Battle','South East');
INSERT INTO products VALUES (1,'Plywood','Timber','Own',31),(2,'Decking','Timber','Prime',19),(3,'Cement','Heavyside','Solid',8),(4,'Bricks','Heavyside','Solid',42),(5,'Sand','Heavyside','Own',27),(6,'Slates','Roofing','Prime',36),(7,'Felt','Roofing','Own',23),(8,'Emulsion','Paint','Prime',17),(9,'Drill','Tools','Solid',58),(10,'Saw','Tools','Own',14);
INSERT INTO customers SELECT i, printf('Customer %03d', i), CASE WHEN a < 3800 THEN 'Builder' WHEN a < 6000 THEN 'Roofer' WHEN a < 7700 THEN 'Landscaper' WHEN a < 9000 THEN 'Joiner' ELSE 'Public' END, 'Rep ' || (1 + c % 6), j,
  CASE WHEN d < 3800 AND date(j, (120 + e % 700) || ' days') <= '2027-02-19' THEN date(j, (120 + e % 700) || ' days') END
FROM (SELECT *, date('2024-07-01', CASE WHEN i <= 80 THEN -1 - f % 100 ELSE (i - 81) * 950 / 220 + f % 15 END || ' days') AS j FROM r WHERE i <= 300);
INSERT INTO orders SELECT x.i, u.id, 1 + x.b * (x.b + 13000) / 46000000, datetime(t, (6 + x.c % 5 + x.c / 5 % 7) || ' hours', (x.d % 60) || ' minutes'), CASE WHEN e < 5800 THEN 'Delivery' ELSE 'Collection' END, CASE WHEN f < 5700 THEN 'Credit' WHEN f < 8800 THEN 'Card' ELSE 'Cash' END, CASE WHEN g < 9500 THEN 'confirmed' ELSE 'cancelled' END,
  CASE WHEN x.e < 5800 AND x.g < 9500 THEN date(t, (1 + x.h * x.h / 9000000) || ' days') END, NULL, NULL, date(t, CASE WHEN x.f < 5700 THEN '30 days' ELSE '0 days' END), CASE WHEN x.g < 9500 THEN date(t, CASE WHEN x.f < 5700 THEN 10 + x.d % 55 ELSE 0 END || ' days') END, 0
FROM (SELECT *, date('2024-07-01', n || ' days') AS t FROM (SELECT *, 963 - (3400 - i) * (13600 - i) / 47980 AS n FROM r WHERE i <= 3400)) AS x JOIN customers u ON u.id = 1 + x.a % (80 + x.n * 220 / 970)
WHERE u.opened_date <= t AND (u.closed_date IS NULL OR u.closed_date > t) AND x.h % 10 >= x.n / 30 * 7 % 3 AND (strftime('%w', t) <> '0' OR x.d % 3 = 0);
UPDATE orders SET delivered_date = NULL WHERE delivered_date > '2027-02-19';
UPDATE orders SET paid_date = NULL WHERE paid_date > '2027-02-19';
UPDATE orders SET lead_days = julianday(delivered_date) - julianday(date(ordered_at));
UPDATE orders SET punctuality = CASE WHEN lead_days > 4 + id % 4 THEN 'late' WHEN lead_days < 2 THEN 'early' ELSE 'on time' END WHERE lead_days IS NOT NULL;
INSERT INTO order_lines SELECT r.i - 2000, o.id, p.id, 2 + b % 38, round((2 + b % 38) * p.price * (0.9 + c * 0.00003), 2), round((2 + b % 38) * p.price * (0.58 + p.id * 0.013 + d * 0.00001), 2)
FROM r JOIN orders o ON o.id = (r.i - 1999) / 2 JOIN products p ON p.id = 1 + a % 10 WHERE r.i > 2000 AND (r.i % 2 = 1 OR e < 5000);
UPDATE orders SET total = t.v FROM (SELECT order_id, round(SUM(amount), 2) AS v FROM order_lines GROUP BY 1) AS t WHERE t.order_id = orders.id;
INSERT INTO returns SELECT l.id, l.id, date(o.ordered_at, (12 + b % 20) || ' days'), round(l.amount * (0.2 + c * 0.00007), 2), CASE WHEN d < 3700 THEN 'Damaged' WHEN d < 6600 THEN 'Surplus' WHEN d < 8700 THEN 'Wrong' ELSE 'Faulty' END
FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN r ON r.i = l.id WHERE o.status <> 'cancelled' AND h < 1200 AND date(o.ordered_at, (12 + b % 20) || ' days') <= '2027-02-19';
INSERT INTO stock_snapshots SELECT date('2024-07-01', (1 + (i - 1) / 50) || ' months', '-1 day'), 1 + i % 5, 1 + (i - 1) / 5 % 10, round(2200 - i % 5 * 260 + i * 0.5 + g * 0.23, 2) FROM r WHERE i <= 1550;
INSERT INTO budgets SELECT date('2024-07-01', ((i - 1) / 5) || ' months'), 1 + i % 5, 16500 - i % 5 * 2500 + i * 24 + b % 20 * 100 FROM r WHERE i <= 180;
DROP TABLE r;
