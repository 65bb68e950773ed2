-- Made-up data, up to 2025-08-13. Deterministic: the temporary table h holds modular hashes of 1..4000.
PRAGMA foreign_keys = ON;
CREATE TEMP TABLE h AS
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < 4000),
x AS (SELECT n, (n * n * 7919 + n * 104729 + 7717) % 1000003 + 5000 AS x FROM s)
SELECT n, x * x * 31 % 999983 AS a, x * x * 577 % 999979 AS b, x * x * 1291 % 999961 AS c, x * x * 2593 % 999959 AS d,
  x * x * 3847 % 999953 AS e, x * x * 5101 % 999931 AS f, x * x * 6469 % 999917 AS g FROM x;
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, category TEXT NOT NULL, material TEXT NOT NULL, list_price REAL NOT NULL, unit_cost REAL NOT NULL);
INSERT INTO products VALUES (1,'Fjord Table','Dining','Oak',640,371),(2,'Fjord Bench','Dining','Oak',290,152),(3,'Spindle Chair','Dining','Beech',135,83),
(4,'Summit Desk','Office','Walnut',720,389),(5,'Pivot Stool','Office','Beech',110,71),(6,'Ledger Cabinet','Office','Pine',380,247),
(7,'Haven Bed','Bedroom','Oak',890,498),(8,'Nook Dresser','Bedroom','Pine',460,301),(9,'Harbour Sofa','Living','Beech',1150,702),(10,'Tower Bookcase','Living','Walnut',410,209);
CREATE TABLE dealers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT NOT NULL, channel TEXT NOT NULL, rep TEXT NOT NULL);
INSERT INTO dealers SELECT n,
  CASE (n - 1) % 6 WHEN 0 THEN 'Northgate' WHEN 1 THEN 'Bluewater' WHEN 2 THEN 'Redbrick' WHEN 3 THEN 'Lakeside' WHEN 4 THEN 'Ironbridge' ELSE 'Stonecourt' END || ' ' ||
  CASE (n - 1) / 6 WHEN 0 THEN 'Interiors' WHEN 1 THEN 'Furnishings' WHEN 2 THEN 'Studio' WHEN 3 THEN 'Trading' ELSE 'Depot' END,
  CASE n % 5 WHEN 0 THEN 'United States' WHEN 1 THEN 'Germany' WHEN 2 THEN 'France' WHEN 3 THEN 'Netherlands' ELSE 'Sweden' END,
  CASE WHEN n % 7 < 3 THEN 'Retail' WHEN n % 7 < 5 THEN 'Contract' ELSE 'Online' END, 'Rep ' || (11 + n % 8) FROM h WHERE n <= 30;
CREATE TABLE orders (id INTEGER PRIMARY KEY, dealer_id INTEGER NOT NULL REFERENCES dealers(id), order_date TEXT NOT NULL, promised_date TEXT NOT NULL,
  shipped_date TEXT, lead_days INTEGER, status TEXT NOT NULL);
INSERT INTO orders
WITH p AS (SELECT *, date('2023-02-01', '+' || MIN(924, CAST(925 * (n - 1) / 1200.0 * (1.25 - 0.25 * n / 1200.0) + a % 6 AS INTEGER)) || ' days') AS t, 6 + c % 19 + (c / 19 % 6) * (c / 114 % 6) AS k FROM h WHERE n <= 1200),
q AS (SELECT *, d % 100 >= 5 AND date(t, '+' || k || ' days') <= '2025-08-13' AS gone FROM p)
SELECT 10000 + n, 1 + MIN(b % 40, b / 40 % 45) % 30, t, date(t, '+' || (18 + e % 12) || ' days'), CASE WHEN gone THEN date(t, '+' || k || ' days') END, CASE WHEN gone THEN k END,
  CASE WHEN d % 100 < 5 THEN 'cancelled' WHEN gone THEN 'shipped' ELSE 'open' END FROM q;
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders(id), product_id INTEGER NOT NULL REFERENCES products(id),
  quantity INTEGER NOT NULL, amount REAL NOT NULL, cost REAL NOT NULL);
INSERT INTO order_lines SELECT n, 10001 + (CASE WHEN n <= 1200 THEN n - 1 ELSE a % 1200 END), p.id, 2 + g % 23,
  ROUND((2 + g % 23) * list_price * (0.8 + e % 2000 / 10000.0), 2), (2 + g % 23) * unit_cost FROM h JOIN products p ON p.id = 1 + f % 10 WHERE n <= 2000;
CREATE TABLE returns (id INTEGER PRIMARY KEY, order_line_id INTEGER NOT NULL REFERENCES order_lines(id), returned_date TEXT NOT NULL, reason TEXT NOT NULL, credit REAL NOT NULL);
INSERT INTO returns SELECT n, l.id, date(shipped_date, '+' || (3 + b % 25) || ' days'),
  CASE WHEN c / 7 % 10 < 5 THEN 'Transit damage' WHEN c / 7 % 10 < 8 THEN 'Finish defect' ELSE 'Missing parts' END, ROUND(amount / quantity * (1 + b / 25 % 2), 2)
FROM h JOIN order_lines l ON l.id = n JOIN orders o ON o.id = l.order_id WHERE d / 100 % 7 = 0 AND date(shipped_date, '+' || (3 + b % 25) || ' days') <= '2025-08-13';
CREATE TABLE runs (id INTEGER PRIMARY KEY, product_id INTEGER NOT NULL REFERENCES products(id), plant TEXT NOT NULL, shift TEXT NOT NULL, started_at TEXT NOT NULL,
  good_units INTEGER NOT NULL, scrap_units INTEGER NOT NULL, downtime_minutes INTEGER NOT NULL);
INSERT INTO runs
WITH p AS (SELECT *, (5 + b % 11 + b / 11 % 12) % 24 AS hr FROM h WHERE n <= 1850)
SELECT n, 1 + c % 10, CASE WHEN d % 10 < 4 THEN 'Poznan' WHEN d % 10 < 8 THEN 'Brno' ELSE 'Tartu' END, CASE WHEN hr BETWEEN 5 AND 12 THEN 'Early' WHEN hr BETWEEN 13 AND 19 THEN 'Late' ELSE 'Night' END,
  datetime('2023-02-01', '+' || ((n - 1) / 2) || ' days', '+' || (hr * 60 + a % 60) || ' minutes'), 5 + e % 17 + n / 330, f % 5 / 2 + (d % 10 > 7), (g % 31) * (g / 31 % 13) / 3 FROM p;
CREATE TABLE stock (id INTEGER PRIMARY KEY, product_id INTEGER NOT NULL REFERENCES products(id), counted_date TEXT NOT NULL, units INTEGER NOT NULL, value REAL NOT NULL);
INSERT INTO stock SELECT n, p.id, date('2023-03-01', '+' || ((n - 1) / 10) || ' months', '-1 day'), 40 + a % 150 + n / 6, (40 + a % 150 + n / 6) * unit_cost
FROM h JOIN products p ON p.id = 1 + n % 10 WHERE n <= 300;
CREATE TABLE output_targets (id INTEGER PRIMARY KEY, month TEXT NOT NULL, plant TEXT NOT NULL, units INTEGER NOT NULL);
INSERT INTO output_targets SELECT n, date('2023-02-01', '+' || ((n - 1) / 3) || ' months'), CASE n % 3 WHEN 0 THEN 'Tartu' WHEN 1 THEN 'Poznan' ELSE 'Brno' END,
  CASE n % 3 WHEN 0 THEN 125 ELSE 310 END + n + a % 9 * 5 FROM h WHERE n <= 96;
DROP TABLE h;
