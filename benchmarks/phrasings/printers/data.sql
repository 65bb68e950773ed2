-- A made-up commercial print shop. Rows cover 2023-03-01 to 2026-05-19.
CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, industry TEXT, sales_rep TEXT);
CREATE TABLE presses (id INTEGER PRIMARY KEY, name TEXT, process TEXT);
CREATE TABLE quotes (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), product TEXT, quoted_on DATE, outcome TEXT, amount REAL);
CREATE TABLE jobs (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), press_id INTEGER REFERENCES presses(id), product TEXT, paper TEXT, is_rush INTEGER, booked_at TIMESTAMP, due_on DATE, shipped_on DATE, turnaround_days INTEGER, price REAL, paper_cost REAL, labor_cost REAL, sheets INTEGER, spoiled_sheets INTEGER, press_hours REAL);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, job_id INTEGER REFERENCES jobs(id), issued_on DATE, due_on DATE, paid_on DATE, days_to_pay INTEGER, amount REAL);
CREATE TABLE reprints (id INTEGER PRIMARY KEY, job_id INTEGER REFERENCES jobs(id), logged_on DATE, cause TEXT, cost REAL);
CREATE TABLE stoppages (id INTEGER PRIMARY KEY, press_id INTEGER REFERENCES presses(id), began_at TIMESTAMP, shift TEXT, reason TEXT, hours REAL);
CREATE TABLE paper_counts (counted_on DATE, paper TEXT, sheets INTEGER, value REAL);
CREATE TABLE budget (month DATE, product TEXT, amount REAL);
CREATE TEMP TABLE mix (i INTEGER PRIMARY KEY, p, q, r, s, t, u);
WITH RECURSIVE g(i, z) AS (VALUES (1, 77120391) UNION ALL SELECT i + 1, z * 69621 % 2147483647 FROM g WHERE i < 22000)
INSERT INTO mix SELECT i, z / 3, z * (z + 19) % 2147483629 / 3, z * (z + 4111) % 2147483587 / 3, z * (z + 803) % 2147483579 / 3, z * (z + 9001) % 2147483563 / 3, z * (z + 271) % 2147483549 / 3 FROM g;
CREATE TEMP TABLE line AS SELECT key AS k, value AS product, json_extract('[1900,5200,260,3100,1250,880,4100]', '$[' || key || ']') AS base
FROM json_each('["Brochures","Catalogs","Business Cards","Direct Mail","Banners","Labels","Packaging"]');
CREATE TEMP TABLE stock AS SELECT key AS k, value AS paper FROM json_each('["Gloss","Matte","Uncoated","Cardstock","Recycled","Vinyl"]');
INSERT INTO clients SELECT 1 + a.key * 6 + b.key, a.value || ' ' || b.value, json_extract('["Healthcare","Education","Retail","Real Estate","Agency","Nonprofit"]', '$[' || b.key || ']'), printf('Rep %02d', 1 + (a.key * 2 + b.key) % 5)
FROM json_each('["Bluestem","Ironwood","Lakeshore","Redrock","Summit","Prairie","Copperline","Northfork","Tidewater","Foxglove","Granite","Sagebrush"]') a, json_each('["Clinic","College","Outfitters","Realty","Creative","Foundation"]') b;
INSERT INTO presses VALUES (1, 'Atlas 40', 'Offset'), (2, 'Titan 29', 'Offset'), (3, 'Comet', 'Digital'), (4, 'Sprite', 'Digital'), (5, 'Panorama', 'Wide Format'), (6, 'Ribbon', 'Flexo');
CREATE TEMP TABLE w AS SELECT *, date('2023-03-01', (p % 1176) || ' days') AS d, 1 + MIN(q % 72, q / 72 % 72) AS cl, ROUND(base * (0.3 + (s % 100) * (s / 100 % 100) / 3600.0) * (1 + p % 1176 / 7000.0), 2) AS v
FROM mix JOIN line ON k = r % 7;
DELETE FROM w WHERE (strftime('%w', d) IN ('0', '6') AND u % 9 > 0) OR u / 9 % 100 > 82 + p % 1176 / 100 + 6 * (strftime('%m', d) IN ('09', '10', '11'));
INSERT INTO quotes SELECT NULL, cl, product, d, CASE WHEN d > '2026-04-15' AND t % 3 = 0 THEN 'pending' WHEN t / 3 % 100 < 52 - base / 300 + cl % 9 THEN 'won' ELSE 'lost' END, v FROM w WHERE i > 10000 ORDER BY d, i;
INSERT INTO jobs SELECT NULL, cl, CASE k WHEN 4 THEN 5 WHEN 5 THEN 6 ELSE CASE WHEN v > 2200 THEN 1 ELSE 3 END + r / 7 % 2 END, product,
  CASE k WHEN 4 THEN 'Vinyl' ELSE (SELECT paper FROM stock WHERE stock.k = MIN(r / 14 % 5, r / 70 % 7)) END, rush,
  d || printf(' %02d:%02d:00', 7 + t / 7 % 6 + t / 42 % 6, u / 900 % 60), date(d, (12 - 8 * rush) || ' days'), date(d, ta || ' days'), ta,
  v, ROUND(v * (24 + k + q / 5184 % 14) / 100, 2), ROUND(v * (20 + r / 490 % 19) / 100, 2), CAST(v * (2 + u % 30 / 10.0) AS INTEGER), CAST(v * (4 + t / 300 % 20 + k) / 100 AS INTEGER), ROUND(0.3 + v / (600.0 + t % 400), 1)
FROM (SELECT *, t % 7 = 0 AS rush, CASE WHEN t % 7 = 0 THEN 1 + s / 10000 % 3 + 3 * (u % 11 = 0) ELSE 4 + s / 10000 % 8 + (u % 6 = 0) * (t / 11 % 16) END AS ta FROM w WHERE i <= 8000) ORDER BY d, t / 7 % 6 + t / 42 % 6, i;
UPDATE jobs SET shipped_on = NULL, turnaround_days = NULL, paper_cost = NULL, labor_cost = NULL, sheets = NULL, spoiled_sheets = NULL, press_hours = NULL WHERE shipped_on > '2026-05-19' OR (booked_at > '2026-04-15' AND id % 19 = 0);
INSERT INTO invoices SELECT 50000 + id, id, shipped_on, date(shipped_on, '30 days'), date(shipped_on, n || ' days'), n, price
FROM (SELECT jobs.*, 8 + q % 31 + client_id % 6 * 3 + (r % 12 = 0) * (s % 75) AS n FROM jobs JOIN mix ON i = id + 9000 WHERE shipped_on IS NOT NULL);
UPDATE invoices SET paid_on = NULL, days_to_pay = NULL WHERE paid_on > '2026-05-19';
INSERT INTO reprints SELECT NULL, id, date(shipped_on, (1 + p % 9) || ' days') AS d, json_extract('["Color mismatch","Misregistration","Trim error","Color mismatch","Bad file","Shipping damage"]', '$[' || (q % 6) || ']'), ROUND(price * (15 + r % 40) / 100, 2)
FROM jobs JOIN mix ON i = id + 12000 WHERE u % 100 < 4 + press_id % 3 * 2 AND d <= '2026-05-19' ORDER BY d, id;
INSERT INTO stoppages SELECT NULL, 1 + MIN(q % 6, q / 6 % 8), date('2023-03-01', (p % 1176) || ' days') || printf(' %02d:%02d:00', 6 + r % 16, u % 60) AS at, CASE WHEN r % 16 < 8 THEN 'First' ELSE 'Second' END,
  json_extract('["Paper jam","Mechanical failure","Maintenance","Waiting on plates","Paper jam","Ink problem"]', '$[' || (s % 6) || ']'), ROUND(0.2 + t % 25 * (t / 25 % 25) / 90.0, 2) FROM mix WHERE i BETWEEN 3001 AND 4700 ORDER BY at, i;
INSERT INTO paper_counts SELECT date('2023-04-01', ((i - 1) / 6) || ' months', '-1 day'), paper, 30000 + t % 90000, ROUND((30000 + t % 90000) * (0.07 + k * 0.017), 2) FROM mix JOIN stock ON k = i % 6 WHERE i <= 228;
INSERT INTO budget SELECT date('2023-02-01', i || ' months'), product, 250 * ROUND(base * (18 + i * 0.16 + (q + k * 2) % 5 * 0.4) / 250) FROM mix, line WHERE i <= 40;
