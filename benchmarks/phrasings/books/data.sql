-- A made-up book publisher.
CREATE TABLE titles (
  title_id INTEGER PRIMARY KEY, title TEXT, genre TEXT, backlist INTEGER, list_price INTEGER);
CREATE TABLE accounts (account_id INTEGER PRIMARY KEY, country TEXT, channel TEXT);
CREATE TABLE orders (
  order_id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts (account_id),
  ordered_on DATE, shipped_on DATE);
CREATE TABLE lines (
  line_id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders (order_id),
  title_id INTEGER REFERENCES titles (title_id), edition TEXT, copies INTEGER, returned INTEGER,
  amount INTEGER);

INSERT INTO titles VALUES (1, 'Cold Harbour Lane', 'Crime', 0, 11), (2, 'Last Summer', 'Romance', 0, 9),
  (3, 'The Long March', 'History', 1, 17), (4, 'Growth', 'Business', 0, 21),
  (5, 'A Year in France', 'Travel', 1, 14), (6, 'No Returns', 'Crime', 1, 10),
  (7, 'Salt and Iron', 'History', 0, 19), (8, 'Second Chances', 'Romance', 1, 8),
  (9, 'Night Trains', 'Travel', 0, 15), (10, 'Small Teams', 'Business', 1, 18),
  (11, 'Low Tide', 'Poetry', 0, 12), (12, 'The Ninth Key', 'Crime', 0, 13),
  (13, 'Paper Birds', 'Poetry', 1, 7), (14, 'River Kingdoms', 'History', 1, 23);

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 150)
INSERT INTO accounts
SELECT i, CASE i % 11 WHEN 0 THEN 'France' WHEN 1 THEN 'Ireland' WHEN 2 THEN 'Canada' WHEN 3 THEN 'US'
    WHEN 4 THEN 'US' WHEN 5 THEN 'US' ELSE 'UK' END,
  CASE i % 8 WHEN 0 THEN 'Library' WHEN 1 THEN 'Direct' WHEN 2 THEN 'Online' WHEN 3 THEN 'Online'
    WHEN 4 THEN 'Independent' ELSE 'Chain' END
FROM n;

WITH RECURSIVE n(i, a, b) AS (
  SELECT 1, 141421356, 173205080
  UNION ALL SELECT i + 1, a * 48271 % 2147483647, b * 69621 % 2147483647 FROM n WHERE i < 2800),
o AS (SELECT *, CASE WHEN i % 4 = 0 THEN max(b % 896, b / 896 % 896) ELSE b % 896 END AS day,
  1 + a / 150 % 16 AS wait FROM n)
INSERT INTO orders
SELECT i, 1 + a % 150, date('2024-01-01', day || ' days'),
  CASE WHEN day + wait < 896 THEN date('2024-01-01', (day + wait) || ' days') END
FROM o;

WITH RECURSIVE n(i, a, b) AS (
  SELECT 1, 223606797, 244948974
  UNION ALL SELECT i + 1, a * 48271 % 2147483647, b * 69621 % 2147483647 FROM n WHERE i < 6000),
l AS (SELECT *, 1 + min(b % 60, b / 60 % 45) AS qty, b / 3000 % 7 AS k FROM n)
INSERT INTO lines
SELECT i, CASE WHEN i <= 2800 THEN i ELSE 1 + a % 2800 END, title_id,
  CASE k WHEN 0 THEN 'Audio' WHEN 1 THEN 'Hardback' WHEN 2 THEN 'Hardback' WHEN 3 THEN 'Large Print'
    ELSE 'Paperback' END,
  qty, CASE WHEN b / 30000 % 4 = 0 THEN qty * (1 + b / 200000 % 6) / 7 ELSE 0 END,
  qty * (list_price + CASE WHEN k < 4 THEN 6 ELSE 0 END)
FROM l JOIN titles ON title_id = 1 + min(a / 2800 % 18, a / 60000 % 14);
