-- A made-up online auction house. Every row is invented; the data runs from 2023-08-01 to 2026-08-19.
CREATE TABLE consignors (id INTEGER PRIMARY KEY, label TEXT, consignor_type TEXT, specialist TEXT);
CREATE TABLE bidders (id INTEGER PRIMARY KEY, label TEXT, country TEXT, registered_on DATE);
CREATE TABLE lots (id INTEGER PRIMARY KEY, consignor_id INTEGER REFERENCES consignors(id), department TEXT, format TEXT, listed_on DATE, closed_on DATE, outcome TEXT, low_estimate REAL, reserve REAL, hammer REAL, premium REAL, commission REAL, buyer_id INTEGER REFERENCES bidders(id));
CREATE TABLE bids (id INTEGER PRIMARY KEY, lot_id INTEGER REFERENCES lots(id), placed_at TIMESTAMP, device TEXT);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, lot_id INTEGER REFERENCES lots(id), issued_on DATE, due_on DATE, paid_on DATE, days_to_pay INTEGER, payment_method TEXT, amount REAL);
CREATE TABLE claims (id INTEGER PRIMARY KEY, lot_id INTEGER REFERENCES lots(id), opened_on DATE, settled_on DATE, reason TEXT, refund REAL);
CREATE TABLE vault_counts (counted_on DATE, department TEXT, vault TEXT, items INTEGER, insured_value REAL);
CREATE TABLE hammer_targets (month DATE, department TEXT, amount REAL);
CREATE TEMP TABLE rolls (i INTEGER PRIMARY KEY, u, v, w, y, z);
WITH RECURSIVE g(i, x) AS (VALUES (1, 91827364) UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM g WHERE i < 24000)
INSERT INTO rolls SELECT i, x / 11, x * 40692 % 2147483647, x * 742938285 % 2147483647, x * 69621 % 2147483647, x * 950706376 % 2147483647 FROM g;
CREATE TEMP TABLE depts (k INTEGER PRIMARY KEY, name TEXT, base REAL);
INSERT INTO depts VALUES (0, 'Watches', 3400), (1, 'Jewelry', 2100), (2, 'Fine Art', 4300), (3, 'Coins', 800), (4, 'Wine', 620), (5, 'Sports Memorabilia', 1150), (6, 'Rare Books', 930);
INSERT INTO consignors SELECT i, printf('Consignor %03d', i), CASE WHEN u % 100 < 44 THEN 'Collector' WHEN u % 100 < 74 THEN 'Dealer' WHEN u % 100 < 92 THEN 'Estate' ELSE 'Museum' END, printf('Specialist %02d', 1 + v % 9) FROM rolls WHERE i <= 260;
INSERT INTO bidders SELECT i, printf('Bidder %04d', i),
 CASE WHEN w % 100 < 51 THEN 'United States' WHEN w % 100 < 65 THEN 'United Kingdom' WHEN w % 100 < 76 THEN 'Canada' WHEN w % 100 < 85 THEN 'Germany' WHEN w % 100 < 94 THEN 'Hong Kong' ELSE 'Japan' END,
 date('2023-08-01', CASE WHEN i <= 60 THEN 0 ELSE (i - 61) * 1110 / 1840 + y % 6 END || ' days') FROM rolls WHERE i <= 1900;
CREATE TEMP TABLE draft AS SELECT rolls.*, name, ROUND(base * (0.3 + w % 120 / 100.0) * CASE WHEN w / 120 % 25 = 0 THEN 4 + w / 3000 % 6 ELSE 1 END, -1) AS est,
 MIN(1114, CAST(1112 * (1.2 * i / 9000.0 - 0.2 * i * i / 81000000.0) AS INTEGER) + u % 4) AS d, 7 + u / 4 % 12 AS span FROM rolls JOIN depts ON k = v % 7 WHERE i <= 9000;
INSERT INTO lots SELECT i, 1 + (y % 260) * (y / 260 % 100 + 60) / 160, name, CASE WHEN v / 7 % 10 < 6 THEN 'Timed' WHEN v / 7 % 10 < 9 THEN 'Webcast' ELSE 'Sealed' END,
 date('2023-08-01', d || ' days'), date('2023-08-01', (d + span) || ' days'), CASE WHEN z % 100 < 3 THEN 'withdrawn' WHEN z % 100 < 16 + v % 7 * 2 THEN 'unsold' ELSE 'sold' END,
 est, CASE WHEN u / 48 % 5 > 0 THEN est * 0.75 END, ROUND(est * (0.78 + z / 100 % 95 / 100.0) / 5) * 5, NULL, NULL, 1 + z / 9500 % (60 + MAX(0, d - 6) * 1840 / 1115) FROM draft;
UPDATE lots SET outcome = 'open', closed_on = NULL WHERE closed_on > '2026-08-19';
UPDATE lots SET hammer = NULL, buyer_id = NULL WHERE outcome <> 'sold';
UPDATE lots SET premium = ROUND(MIN(hammer, 5000) * 0.25 + MAX(hammer - 5000, 0) * 0.18, 2),
 commission = ROUND(hammer * (SELECT CASE consignor_type WHEN 'Dealer' THEN 0.06 WHEN 'Museum' THEN 0.03 WHEN 'Estate' THEN 0.12 ELSE 0.1 END FROM consignors WHERE id = consignor_id), 2);
INSERT INTO bids SELECT NULL, lot, day || printf(' %02d:%02d:00', CASE WHEN v % 4 = 0 THEN 19 + v / 4 % 4 / 2 + v / 16 % 2 ELSE v / 4 % 24 END, w % 60),
 CASE WHEN y % 100 < 41 THEN 'Desktop' WHEN y % 100 < 78 THEN 'iOS' ELSE 'Android' END FROM (
 SELECT l.id AS lot, x.v, x.w, x.y, date(listed_on, (x.u % (f.span + 1)) || ' days') AS day FROM lots l JOIN draft f ON f.i = l.id CROSS JOIN (SELECT i AS j FROM rolls WHERE i <= 12) CROSS JOIN rolls x
 WHERE x.i = 1 + (l.id * 13 + j) % 23993 AND j <= CASE outcome WHEN 'withdrawn' THEN 0 WHEN 'unsold' THEN f.y % 3 ELSE 1 + f.y % 12 END) WHERE day <= '2026-08-19';
INSERT INTO invoices SELECT 50000 + l.id, l.id, closed_on, date(closed_on, '14 days'), NULL, CASE WHEN u % 150 > 0 THEN v % 9 + (w % 5 = 0) * (y % 40) END,
 CASE WHEN hammer > 8000 OR z % 10 < 2 THEN 'Wire' WHEN z % 10 < 8 THEN 'Card' ELSE 'ACH' END, hammer + premium FROM lots l JOIN rolls ON i = l.id + 10000 WHERE outcome = 'sold';
UPDATE invoices SET days_to_pay = NULL WHERE date(issued_on, days_to_pay || ' days') > '2026-08-19';
UPDATE invoices SET paid_on = date(issued_on, days_to_pay || ' days');
INSERT INTO claims SELECT NULL, lot_id, date(paid_on, (3 + v % 18) || ' days'), date(paid_on, (6 + v % 18 + w % 35) || ' days'),
 CASE WHEN y % 100 < 38 THEN 'Not as described' WHEN y % 100 < 69 THEN 'Shipping damage' WHEN y % 100 < 87 THEN 'Authenticity' ELSE 'Never arrived' END, ROUND(amount * (z % 5) / 8, 2)
FROM invoices JOIN rolls ON i = lot_id + 14500 WHERE u % 100 < 7 AND date(paid_on, (3 + v % 18) || ' days') <= '2026-08-19';
UPDATE claims SET settled_on = NULL, refund = NULL WHERE settled_on > '2026-08-19';
INSERT INTO vault_counts SELECT date('2023-08-01', m || ' months', '-1 day'), name, place, 18 + m / 2 + u % 45, ROUND((18 + m / 2 + u % 45) * base * (0.9 + v % 40 / 100.0))
FROM (SELECT i AS m FROM rolls WHERE i <= 36) JOIN depts JOIN (SELECT 0 AS s, 'Newark' AS place UNION ALL SELECT 1, 'Dallas' UNION ALL SELECT 2, 'Reno') JOIN rolls ON i = m * 30 + k * 3 + s;
INSERT INTO hammer_targets SELECT date('2023-07-01', m || ' months'), name, ROUND(base * (27 + m * 0.38 + w % 5), -3) FROM (SELECT i AS m FROM rolls WHERE i <= 41) JOIN depts JOIN rolls ON i = m * 7 + k;
