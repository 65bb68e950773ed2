-- A made-up British contract caterer. Trading runs from 2023-10-01 to today, 2026-11-19.
CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT, client TEXT, sector TEXT, region TEXT, contract_type TEXT, area_manager TEXT, opened_on DATE, closed_on DATE);
CREATE TABLE services (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), served_on DATE, sitting TEXT, covers INTEGER, sales REAL, waste_kg REAL);
CREATE TABLE purchases (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), delivered_on DATE, due_on DATE, paid_on DATE, supplier TEXT, category TEXT, amount REAL);
CREATE TABLE labour_days (site_id INTEGER REFERENCES sites(id), worked_on DATE, hours REAL, agency_hours REAL, cost REAL);
CREATE TABLE staff (id INTEGER PRIMARY KEY, label TEXT, site_id INTEGER REFERENCES sites(id), job TEXT, part_time INTEGER, started_on DATE, left_on DATE);
CREATE TABLE audits (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), audited_on DATE, score REAL);
CREATE TABLE complaints (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), logged_at TIMESTAMP, closed_on DATE, topic TEXT, days_to_close INTEGER);
CREATE TABLE stocktakes (site_id INTEGER REFERENCES sites(id), taken_on DATE, value REAL);
CREATE TABLE budgets (site_id INTEGER REFERENCES sites(id), month DATE, sales REAL);
CREATE TEMP TABLE mix (j INTEGER PRIMARY KEY, g INT, h INT, v INT, w INT, y INT);
WITH RECURSIVE c(j, z) AS (VALUES (0, 731905127) UNION ALL SELECT j + 1, z * 69621 % 2147483647 FROM c WHERE j < 10006)
INSERT INTO mix SELECT j, z / 11, z * z % 2047483621 / 11, z * (z + 4409) % 1847483599 / 11, z * (z + 61) % 1647483571 / 11, z * (z + 90001) % 1347483557 / 11 FROM c;
INSERT INTO sites (name, client, sector) VALUES
 ('Anchor Wharf','Norvale Bank','Workplace'),('Beacon House','Norvale Bank','Workplace'),('Copper Yard','Tessil Motors','Workplace'),('Dunlin Academy','Larkfield Trust','Education'),
 ('Elmstead College','Larkfield Trust','Education'),('Fernhill Hospital','Meridew Health','Healthcare'),('Granary Court','Hearthside Group','Care'),('Heron Quay','Quillon Legal','Workplace'),
 ('Ivybank School','Oakmere Schools','Education'),('Jubilee Clinic','Meridew Health','Healthcare'),('Kestrel Works','Tessil Motors','Workplace'),('Linden Lodge','Hearthside Group','Care'),
 ('Marsh Lane School','Oakmere Schools','Education'),('Nettle Park','Vantix Labs','Workplace'),('Orchard Infirmary','Calderway Hospitals','Healthcare'),('Pewter Tower','Quillon Legal','Workplace'),
 ('Quarry Academy','Larkfield Trust','Education'),('Rowan Manor','Hearthside Group','Care'),('Saffron Campus','Vantix Labs','Workplace'),('Teasel Hospital','Calderway Hospitals','Healthcare');
UPDATE sites SET region = CASE (id + id / 4) % 4 WHEN 0 THEN 'London' WHEN 1 THEN 'Midlands' WHEN 2 THEN 'Yorkshire' ELSE 'South West' END,
 contract_type = CASE id % 3 WHEN 0 THEN 'Cost plus' WHEN 1 THEN 'Fixed price' ELSE 'Concession' END, area_manager = printf('Manager %02d', 1 + id % 5),
 opened_on = CASE WHEN id > 14 THEN date('2024-04-01', ((id - 15) * 5) || ' months') ELSE date('2019-01-01', (id * 3) || ' months') END,
 closed_on = CASE id WHEN 3 THEN '2025-06-30' WHEN 9 THEN '2025-12-19' WHEN 10 THEN '2026-07-31' END;
CREATE TEMP TABLE trading AS SELECT sites.id AS site, sector, j AS t, date('2023-10-01', j || ' days') AS d, 110 + sites.id * 53 % 190 AS size FROM mix, sites
 WHERE j <= 1145 AND d >= opened_on AND d < IFNULL(closed_on, '2099') AND (sector IN ('Healthcare', 'Care') OR j % 7 NOT IN (0, 6));
UPDATE trading SET size = size / 4 WHERE sector = 'Education' AND substr(d, 6, 2) = '08';
UPDATE trading SET size = size * 6 / 10 WHERE sector = 'Workplace' AND t % 7 = 5;
INSERT INTO services (site_id, served_on, sitting, covers, sales, waste_kg)
SELECT site, d, sitting, n, ROUND(n * price * (90 + h % 20 + site % 7 * 3) / 100.0 * (1 + t / 8000.0), 2), ROUND(n * (30 + v % 50 + site) / 1000.0, 1) FROM (
 SELECT *, 1 + size * part * (80 + g % 40) / 10000 AS n FROM trading,
  (SELECT 1 AS o, 'Breakfast' AS sitting, 40 AS part, 3.1 AS price UNION ALL SELECT 2, 'Lunch', 100, 5.6 UNION ALL SELECT 3, 'Supper', 60, 5.2 UNION ALL SELECT 4, 'Hospitality', 18, 17)
 JOIN mix ON j = (t * 89 + site * 4 + o) % 10007 WHERE o < 3 OR (o = 3 AND sector IN ('Healthcare', 'Care')) OR (o = 4 AND sector IN ('Workplace', 'Education') AND w % 4 = 0));
INSERT INTO purchases (site_id, delivered_on, due_on, paid_on, supplier, category, amount)
SELECT site, d, date(d, '30 days'), CASE WHEN d < '2026-08' OR y % 40 > 0 THEN date(d, (18 + w % 15) || ' days') END,
 CASE h % 6 WHEN 0 THEN 'Greenacre' WHEN 1 THEN 'Harbourline' WHEN 2 THEN 'Dalefoods' WHEN 3 THEN 'Provista' ELSE 'Larderlink' END,
 CASE v % 8 WHEN 0 THEN 'Dairy' WHEN 1 THEN 'Bakery' WHEN 2 THEN 'Beverages' WHEN 3 THEN 'Dry goods' WHEN 4 THEN 'Produce' WHEN 5 THEN 'Fish' ELSE 'Meat' END,
 ROUND(size * (400 + g / 2 % 560) / 100.0 * (1 + t / 7000.0), 2) FROM trading JOIN mix ON j = (t * 31 + site * 499) % 10007 WHERE g % 2 = 0;
UPDATE purchases SET paid_on = NULL WHERE paid_on > '2026-11-19';
INSERT INTO labour_days SELECT site, d, hrs, ag, ROUND((hrs * 13.1 + ag * 6.5) * (1 + t / 6500.0), 2) FROM (
 SELECT *, 8 + size / 4 * (80 + y % 25) / 100 * 0.9 AS hrs, (w % 11 < 1 + site % 4) * (4 + v % 5) AS ag FROM trading JOIN mix ON j = (t * 23 + site * 701) % 10007);
INSERT INTO staff SELECT j, printf('Employee %03d', j), s.id,
 CASE WHEN h % 10 < 4 THEN 'Catering assistant' WHEN h % 10 < 7 THEN 'Chef' WHEN h % 10 = 7 THEN 'Kitchen porter' WHEN h % 10 = 8 THEN 'Barista' ELSE 'Supervisor' END, v % 5 < 2,
 MAX(opened_on, date('2026-11-18', -(w % 1750) || ' days')), NULL FROM mix JOIN sites s ON s.id = 1 + g % 20 WHERE j BETWEEN 1 AND 400;
UPDATE staff SET left_on = (SELECT date(started_on, (45 + y % 800) || ' days') FROM mix WHERE j = staff.id + 900 AND g % 10 < 7);
UPDATE staff SET left_on = (SELECT MIN(IFNULL(left_on, '2099'), IFNULL(closed_on, '2099')) FROM sites WHERE id = site_id);
DELETE FROM staff WHERE left_on <= started_on OR left_on < '2023-10-01';
UPDATE staff SET left_on = NULL WHERE left_on > '2026-11-19';
INSERT INTO audits (site_id, audited_on, score) SELECT site, d, 73 + g % 200 / 10.0 + site % 7 FROM trading JOIN mix ON j = (t * 3 + site * 211) % 10007 WHERE (t + site * 5) % 29 = 0;
INSERT INTO complaints (site_id, logged_at, topic, days_to_close)
SELECT site, datetime(d, (450 + h % 330 + w % 300) || ' minutes'),
 CASE v % 9 WHEN 0 THEN 'Allergen' WHEN 1 THEN 'Cleanliness' WHEN 2 THEN 'Pricing' WHEN 3 THEN 'Portion size' WHEN 4 THEN 'Queues' WHEN 5 THEN 'Queues' ELSE 'Food quality' END, 1 + (y % 6) * (y / 6 % 5) + y / 30 % 3
FROM trading JOIN mix ON j = (t * 43 + site * 307) % 10007 WHERE g % 100 < 8 + site % 9;
UPDATE complaints SET closed_on = date(logged_at, days_to_close || ' days');
UPDATE complaints SET closed_on = NULL, days_to_close = NULL WHERE closed_on > '2026-11-19';
CREATE TEMP TABLE periods AS SELECT j AS m, date('2023-10-01', j || ' months') AS d1, date('2023-10-01', (j + 1) || ' months', '-1 day') AS d2 FROM mix WHERE j < 42;
INSERT INTO stocktakes SELECT id, d2, 1400 + id * 53 % 190 * 14 + m * 12 + h % 90000 / 100.0 FROM periods, sites JOIN mix ON j = m * 20 + id WHERE m < 37 AND d2 >= opened_on AND d2 < IFNULL(closed_on, '2099');
INSERT INTO budgets SELECT id, d1, ROUND((110 + id * 53 % 190) * CASE sector WHEN 'Workplace' THEN 166 WHEN 'Education' THEN 178 / (1 + 3 * (m % 12 = 10)) ELSE 330 END * (1 + m / 265.0) * (95 + v % 11) / 10000) * 100
FROM periods, sites JOIN mix ON j = m * 20 + id + 3000 WHERE d2 >= opened_on AND d1 < IFNULL(closed_on, '2099');
