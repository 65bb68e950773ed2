-- A made-up warehousing and fulfilment firm. Today is 2026-09-17.
CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, vertical TEXT, contract TEXT, manager TEXT, site_id INTEGER REFERENCES sites(id), go_live_date DATE, exit_date DATE);
CREATE TABLE orders (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), carrier TEXT, service TEXT, status TEXT, units INTEGER, received_at TIMESTAMP, shipped_at TIMESTAMP, hours_to_ship REAL, on_time INTEGER);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), invoice_date DATE, due_date DATE, paid_date DATE, status TEXT);
CREATE TABLE charges (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(id), charge_type TEXT, amount REAL);
CREATE TABLE storage_counts (client_id INTEGER REFERENCES clients(id), counted_on DATE, pallets INTEGER);
CREATE TABLE receipts (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), arrived_at TIMESTAMP, pallets INTEGER, dock_to_stock_hours REAL);
CREATE TABLE claims (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), reason TEXT, filed_date DATE, settled_date DATE, payout REAL);
CREATE TABLE site_months (site_id INTEGER REFERENCES sites(id), month_end DATE, pallet_positions INTEGER, labor_cost REAL);
CREATE TABLE budgets (site_id INTEGER REFERENCES sites(id), month DATE, amount REAL);
CREATE TEMP TABLE seq AS WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s WHERE n < 21000)
SELECT n, (n*n*7919 + n*104729 + 17) % 1000003 AS a, (n*n*15485 + n*611953 + 5) % 999983 AS b, (n*n*32452 + n*49979 + 91) % 999331 AS c, (n*n*86028 + n*224737 + 3) % 998617 AS d FROM s;
CREATE TEMP TABLE months AS SELECT n AS m, date('2023-09-01', '+' || n || ' months') AS first, date('2023-09-01', '+' || (n + 1) || ' months', '-1 day') AS last FROM seq WHERE n < 43;
INSERT INTO sites VALUES (1, 'Reno', 'West'), (2, 'Fontana', 'West'), (3, 'Dallas', 'Central'), (4, 'Joliet', 'Central'), (5, 'Allentown', 'East'), (6, 'Savannah', 'East');
INSERT INTO clients SELECT n + 1,
  json_extract('["Pine Ridge","Blue Mesa","Cedar Falls","Salt Flat","Red Canyon","Fox Hollow","Lake Placid","Stone Creek","Elk Grove","Maple Bay","Sand Point","Iron Hill","Big Sur","Palm Cove"]', '$[' || (n / 5) || ']') || ' ' ||
  json_extract('["Outfitters","Cosmetics","Devices","Pantry","Interiors"]', '$[' || (n % 5) || ']'),
  json_extract('["Apparel","Beauty","Electronics","Grocery","Home Goods"]', '$[' || (n % 5) || ']'),
  CASE WHEN a % 10 < 3 THEN 'Dedicated' ELSE 'Shared' END, 'Manager ' || (1 + b % 7), 1 + n % 6,
  CASE WHEN n < 32 THEN date('2023-09-01', '-' || (10 + c % 500) || ' days') ELSE date('2023-10-01', '+' || ((n - 32) * 28 + c % 22) || ' days') END,
  CASE WHEN n % 4 = 3 AND n < 56 THEN date('2024-11-10', '+' || ((n / 4) * 50) || ' days') END
FROM seq WHERE n < 70;
CREATE TEMP TABLE o AS SELECT n, a, b, c, d, 1 + MIN(a % 70, (a / 70) % 110) AS client,
  datetime('2023-09-01', '+' || (n * 1112 / 21000) || ' days', '+' || (5 + b % 8 + (b / 8) % 9) || ' hours', '+' || (c % 60) || ' minutes') AS at,
  round(2 + (c % 190) / 10.0 + CASE WHEN d % 9 = 0 THEN (d % 610) / 10.0 ELSE 0 END, 1) AS h FROM seq WHERE n < 21000;
INSERT INTO orders SELECT 100000 + n, client, json_extract('["UPS","UPS","UPS","FedEx","FedEx","USPS","USPS","DHL","OnTrac"]', '$[' || ((b / 100) % 9) || ']'),
  CASE WHEN (c / 200) % 10 < 6 THEN 'Ground' WHEN (c / 200) % 10 < 9 THEN 'Express' ELSE 'Overnight' END,
  CASE WHEN d % 41 = 1 THEN 'cancelled' WHEN datetime(at, '+' || h || ' hours') >= '2026-09-17' OR (at >= '2026-09-08' AND d % 13 = 0) THEN 'pending' ELSE 'shipped' END,
  4 + (d / 50) % 140, at, datetime(at, '+' || h || ' hours'), h, h <= 24
FROM o JOIN clients k ON k.id = client WHERE at >= go_live_date AND (exit_date IS NULL OR at < exit_date) AND (strftime('%w', at) NOT IN ('0', '6') OR (a / 9000) % 2 = 0);
UPDATE orders SET shipped_at = NULL, hours_to_ship = NULL, on_time = NULL WHERE status <> 'shipped';
INSERT INTO invoices SELECT n, k.id, day, date(day, '+30 days'), date(day, '+' || (12 + a % 45) || ' days'), CASE WHEN b % 53 = 0 THEN 'void' WHEN date(day, '+' || (12 + a % 45) || ' days') >= '2026-09-17' OR (m > 30 AND c % 19 = 0) THEN 'unpaid' ELSE 'paid' END
FROM (SELECT id, m, date(first, '+' || (id * 11 % 28) || ' days') AS day FROM clients, months) x JOIN clients k ON k.id = x.id JOIN seq ON n = 1000 + m * 70 + k.id
WHERE day < '2026-09-17' AND day >= go_live_date AND (exit_date IS NULL OR day < exit_date);
UPDATE invoices SET paid_date = NULL WHERE status <> 'paid';
INSERT INTO charges SELECT n, i.id, t.name, round(t.base * (0.4 + (i.client_id * 37 % 71) / 40.0) * (0.8 + (a % 400) / 1000.0) * (0.85 + i.id / 12000.0) * CASE WHEN strftime('%m', invoice_date) IN ('11', '12') THEN 1.3 ELSE 1 END, 2)
FROM invoices i, (SELECT 0 AS j, 'Storage' AS name, 5200 AS base UNION ALL SELECT 1, 'Pick and Pack', 8100 UNION ALL SELECT 2, 'Freight', 6400 UNION ALL SELECT 3, 'Kitting', 1700) t JOIN seq ON n = i.id * 4 + t.j WHERE t.j < 3 OR i.client_id % 3 = 0 OR i.client_id % 7 = 1;
INSERT INTO storage_counts SELECT k.id, last, 90 + (k.id * 37 % 71) * 6 + m * 2 + b % 90 FROM clients k, months JOIN seq ON n = 5000 + m * 70 + k.id
WHERE last < '2026-09-17' AND last >= go_live_date AND (exit_date IS NULL OR last < exit_date);
INSERT INTO receipts SELECT n + 1, k.id, datetime('2023-09-01', '+' || (n * 1112 / 3600) || ' days', '+' || (6 + a % 11) || ' hours'), 2 + d % 25, round(3 + (b % 230) / 10.0 + k.site_id * 0.8 + CASE WHEN c % 8 = 0 THEN a % 40 ELSE 0 END, 1)
FROM seq JOIN clients k ON k.id = 1 + (c / 10) % 70 WHERE n < 3600;
DELETE FROM receipts WHERE EXISTS (SELECT 1 FROM clients k WHERE k.id = client_id AND (arrived_at < go_live_date OR arrived_at >= exit_date));
INSERT INTO claims SELECT n + 1, 1 + MIN(d % 70, a % 90), json_extract('["Damaged","Damaged","Damaged","Mispick","Mispick","Lost","Shortage"]', '$[' || (b % 7) || ']'),
  date('2023-09-01', '+' || MIN(1111, n * 1112 / 1200 + a % 4) || ' days'), date('2023-09-01', '+' || (n * 1112 / 1200 + 6 + c % 40) || ' days'), round(40 + (a % 90000) / 100.0, 2) FROM seq WHERE n < 1200;
DELETE FROM claims WHERE EXISTS (SELECT 1 FROM clients k WHERE k.id = client_id AND (filed_date < go_live_date OR filed_date >= exit_date));
UPDATE claims SET settled_date = NULL, payout = NULL WHERE settled_date >= '2026-09-17';
INSERT INTO site_months SELECT s.id, last, 4600 + (s.id * 3 % 5) * 150 + (m / 12) * 300, 38000 + m * 1150 + s.id * 900 + a % 9000 FROM sites s, months JOIN seq ON n = 9000 + m * 6 + s.id WHERE last < '2026-09-17';
INSERT INTO budgets SELECT s.id, first, 1000 * CAST((128 + m * 4.2 + b % 25) * CASE WHEN strftime('%m', first) IN ('11', '12') THEN 1.3 ELSE 1 END AS INTEGER) FROM sites s, months JOIN seq ON n = 9500 + m * 6 + s.id;
