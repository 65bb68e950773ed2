-- A made-up online furniture retailer. The data runs from 2023-09-01 to 2026-09-17.
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, supplier TEXT, list_price REAL, unit_cost REAL, launched_on DATE, discontinued_on DATE);
CREATE TABLE customers (id INTEGER PRIMARY KEY, label TEXT, region TEXT, customer_type TEXT, first_order_on DATE);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), placed_at TIMESTAMP, status TEXT, channel TEXT, payment_method TEXT, carrier TEXT, promised_on DATE, delivered_on DATE, delivery_days INTEGER, total REAL);
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), product_id INTEGER REFERENCES products(id), quantity INTEGER, amount REAL, discount REAL, cost REAL);
CREATE TABLE returns (id INTEGER PRIMARY KEY, order_line_id INTEGER REFERENCES order_lines(id), requested_on DATE, refunded_on DATE, reason TEXT, units INTEGER, refund_amount REAL);
CREATE TABLE stock_counts (counted_on DATE, product_id INTEGER REFERENCES products(id), warehouse TEXT, units INTEGER, cost_value REAL);
CREATE TABLE marketing_days (day DATE, channel TEXT, spend REAL, sessions INTEGER);
CREATE TABLE sales_budget (month DATE, category TEXT, amount REAL);
-- Scrambled numbers, made by arithmetic alone.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM s WHERE i < 20000),
  t AS (SELECT i, (i * i * 7919 + i * 104729 + 17) % 1000003 AS x FROM s)
SELECT i, (x * x + 11) % 999983 AS a, (x * x * 3 + x * 41) % 999979 AS b, (x * x * 7 + x * 97) % 999961 AS c,
  (x * x * 13 + x * 5) % 999959 AS d, (x * x * 19 + x * 71) % 999953 AS e, (x * x * 23 + x * 3) % 999931 AS f FROM t;
CREATE INDEX temp.n_i ON n(i);
CREATE TEMP TABLE kinds (k INTEGER, category TEXT, item TEXT, price REAL);
INSERT INTO kinds VALUES (0, 'Sofas', 'Sofa', 900), (1, 'Beds', 'Bed Frame', 560), (2, 'Dining', 'Table', 480),
  (3, 'Storage', 'Sideboard', 340), (4, 'Home Office', 'Desk', 250), (5, 'Garden', 'Bench', 190);
CREATE TEMP TABLE ranges (k INTEGER, name TEXT);
INSERT INTO ranges VALUES (0, 'Ambleside'), (1, 'Malvern'), (2, 'Padstow'), (3, 'Ludlow'), (4, 'Whitby'), (5, 'Tenby'), (6, 'Oban'), (7, 'Cromer');
INSERT INTO products
SELECT i, r.name || ' ' || k.item, k.category,
  CASE a % 4 WHEN 0 THEN 'Baltic Timber' WHEN 1 THEN 'Porto Works' WHEN 2 THEN 'Mekong Craft' ELSE 'Pennine Mill' END,
  ROUND(k.price * (70 + b % 80) / 100.0) - 0.01, ROUND(k.price * (70 + b % 80) / 100.0 * (42 + c % 17) / 100.0, 2),
  CASE WHEN i > 37 THEN date('2024-02-01', '+' || ((i - 38) * 83) || ' days') ELSE date('2022-01-10', '+' || (d % 500) || ' days') END,
  CASE WHEN i IN (8, 13, 17, 22, 27, 30, 35) THEN date('2025-01-15', '+' || ((i - 8) * 21) || ' days') END
FROM n JOIN kinds k ON k.k = (i - 1) % 6 JOIN ranges r ON r.k = (i - 1) / 6 WHERE i <= 48;
INSERT INTO customers
SELECT i, 'Customer ' || i, CASE WHEN f % 100 < 29 THEN 'London' WHEN f % 100 < 52 THEN 'South' WHEN f % 100 < 69 THEN 'Midlands'
  WHEN f % 100 < 85 THEN 'North' WHEN f % 100 < 94 THEN 'Scotland' ELSE 'Wales' END, CASE WHEN e % 9 = 0 THEN 'Trade' ELSE 'Consumer' END, NULL
FROM n WHERE i <= 2800;
CREATE TEMP TABLE o AS
SELECT *, date('2023-09-01', '+' || MIN(1112, CAST(1116 * (1.25 * i / 6200.0 - 0.25 * i * i / 38440000.0) + a % 9 - 4 + 4 * (i < 40) AS INTEGER)) || ' days') AS day,
  3 + d % 11 + (e % 6) * (e % 6) / 2 + 3 * (f % 4 = 0) AS lag FROM n WHERE i <= 6200;
INSERT INTO orders
SELECT i, 1 + b % (200 + i * 2600 / 6200),
  day || printf(' %02d:%02d:00', CASE WHEN c % 10 < 3 THEN 19 + c / 10 % 3 ELSE 6 + c / 10 % 18 END, d / 11 % 60),
  CASE WHEN a / 9 % 24 = 0 THEN 'cancelled' ELSE 'open' END,
  CASE WHEN e / 6 % 100 < 31 THEN 'Paid Search' WHEN e / 6 % 100 < 52 THEN 'Paid Social' WHEN e / 6 % 100 < 65 THEN 'Email' WHEN e / 6 % 100 < 75 THEN 'Affiliates' ELSE 'Organic' END,
  CASE WHEN f / 4 % 10 < 5 THEN 'Card' WHEN f / 4 % 10 < 8 THEN 'Instalments' ELSE 'Wallet' END,
  CASE f % 4 WHEN 0 THEN 'Longhaul' WHEN 1 THEN 'Swiftvan' ELSE 'Own Fleet' END,
  date(day, '+' || (14 + 7 * (b / 7 % 3 = 0)) || ' days'), NULL, lag, NULL FROM o;
UPDATE orders SET status = 'delivered', delivered_on = date(placed_at, '+' || delivery_days || ' days')
WHERE status = 'open' AND date(placed_at, '+' || delivery_days || ' days') <= '2026-09-17';
UPDATE orders SET delivery_days = NULL WHERE delivered_on IS NULL;
INSERT INTO order_lines
SELECT id, order_id, product_id, q, ROUND(q * list_price * (1 - off), 2), ROUND(q * list_price * off, 2), ROUND(q * unit_cost, 2) FROM (
  SELECT n.i AS id, o.id AS order_id, p.id AS product_id, p.list_price, p.unit_cost,
    1 + (n.c % 7 = 0) + (cu.customer_type = 'Trade') * (n.d % 4) AS q,
    CASE WHEN strftime('%m', o.placed_at) IN ('01', '11') THEN 0.1 + n.e % 3 * 0.05 WHEN n.e % 5 = 0 THEN 0.1 ELSE 0 END AS off
  FROM n JOIN orders o ON o.id = (n.i + 2) / 3 JOIN customers cu ON cu.id = o.customer_id
  JOIN products w ON w.id = 1 + n.b % 48
  JOIN products p ON p.id = CASE WHEN w.launched_on <= date(o.placed_at) AND COALESCE(w.discontinued_on, '9999-12-31') > date(o.placed_at) THEN w.id ELSE 1 + n.b % 6 END
  WHERE n.i % 3 = 1 OR n.a % 100 < 22);
CREATE INDEX lines_by_order ON order_lines(order_id);
CREATE INDEX orders_by_customer ON orders(customer_id);
UPDATE orders SET total = (SELECT ROUND(SUM(amount), 2) FROM order_lines WHERE order_id = orders.id);
UPDATE customers SET first_order_on = (SELECT MIN(date(placed_at)) FROM orders WHERE customer_id = customers.id AND status <> 'cancelled');
DELETE FROM customers WHERE id NOT IN (SELECT customer_id FROM orders);
INSERT INTO returns
SELECT ROW_NUMBER() OVER (ORDER BY id), id, asked, CASE WHEN paid <= '2026-09-17' THEN paid END, reason, quantity, CASE WHEN paid <= '2026-09-17' THEN amount END FROM (
  SELECT l.id, l.quantity, l.amount, date(o.delivered_on, '+' || (1 + n.d / 4 % 20) || ' days') AS asked,
    date(o.delivered_on, '+' || (4 + n.d / 4 % 20 + n.c / 7 % 16) || ' days') AS paid,
    CASE WHEN n.e / 15 % 20 < 7 THEN 'Damaged' WHEN n.e / 15 % 20 < 12 THEN 'Changed mind' WHEN n.e / 15 % 20 < 15 THEN 'Did not fit' WHEN n.e / 15 % 20 < 18 THEN 'Wrong colour' ELSE 'Missing parts' END AS reason
  FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN n ON n.i = l.id WHERE n.f % 100 < 9 + l.product_id % 6)
WHERE asked <= '2026-09-17';
INSERT INTO stock_counts
SELECT day, id, warehouse, u, ROUND(u * unit_cost, 2) FROM (
  SELECT date('2023-09-01', '+' || m.i || ' months', '-1 day') AS day, p.*, CASE w.i WHEN 1 THEN 'Daventry' ELSE 'Wakefield' END AS warehouse, 1 + x.c % (30 - 9 * w.i) + m.i / 12 AS u
  FROM n m JOIN products p JOIN n w JOIN n x ON x.i = m.i * 100 + p.id * 2 + w.i WHERE m.i <= 36 AND w.i <= 2)
WHERE launched_on <= day AND COALESCE(discontinued_on, '9999-12-31') > day;
INSERT INTO marketing_days
SELECT date('2023-09-01', '+' || ((i - 1) / 5) || ' days'),
  CASE i % 5 WHEN 0 THEN 'Paid Search' WHEN 1 THEN 'Paid Social' WHEN 2 THEN 'Email' WHEN 3 THEN 'Affiliates' ELSE 'Organic' END,
  ROUND(CASE i % 5 WHEN 0 THEN 210 WHEN 1 THEN 170 WHEN 2 THEN 22 WHEN 3 THEN 55 ELSE 30 END * (0.6 + a % 800 / 1000.0) * (1 + i / 11000.0), 2),
  CASE i % 5 WHEN 0 THEN 100 WHEN 1 THEN 120 WHEN 2 THEN 25 WHEN 3 THEN 35 ELSE 90 END * (70 + b % 60 + i / 130) / 100
FROM n WHERE i <= 5565;
INSERT INTO sales_budget
SELECT date('2023-08-01', '+' || i || ' months'), category, ROUND(price * (40 + i * 0.62 + (a + k * 3) % 5) / 100) * 100 FROM n JOIN kinds WHERE i <= 40;
