-- A made-up Irish tool and plant hire chain. Trading data covers 2023-10-01 to 2026-10-14.
CREATE TABLE depots (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
CREATE TABLE customers (id INTEGER PRIMARY KEY, label TEXT, sector TEXT, rep TEXT, opened_on DATE);
CREATE TABLE assets (id INTEGER PRIMARY KEY, fleet_no TEXT, depot_id INTEGER REFERENCES depots(id), category TEXT, equipment_type TEXT, make TEXT, day_rate REAL, purchase_cost REAL, bought_on DATE, sold_on DATE, sale_proceeds REAL);
CREATE TABLE hires (id INTEGER PRIMARY KEY, asset_id INTEGER REFERENCES assets(id), customer_id INTEGER REFERENCES customers(id), started_at TIMESTAMP, due_back_on DATE, off_hired_on DATE, days_out INTEGER, booking_channel TEXT, delivered INTEGER, came_back_damaged INTEGER);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, hire_id INTEGER REFERENCES hires(id), issued_on DATE, due_on DATE, paid_on DATE, days_to_pay INTEGER, transport REAL, waiver REAL, total REAL);
CREATE TABLE workshop_jobs (id INTEGER PRIMARY KEY, asset_id INTEGER REFERENCES assets(id), job_type TEXT, raised_on DATE, completed_on DATE, downtime_hours REAL, cost REAL);
CREATE TABLE fleet_months (month_end DATE, asset_id INTEGER REFERENCES assets(id), available_days INTEGER, hired_days INTEGER, book_value REAL);
CREATE TABLE depot_budgets (month DATE, depot_id INTEGER REFERENCES depots(id), amount REAL);
CREATE TEMP TABLE dice (k INTEGER PRIMARY KEY, p INT, q INT, r INT, s INT, u INT);
WITH RECURSIVE g(k, z) AS (VALUES (1, 20231001) UNION ALL SELECT k + 1, z * 48271 % 2147483647 FROM g WHERE k < 24000)
INSERT INTO dice SELECT k, z / 13, z * z % 1000000007, (z + 5) * z % 998244353, (z + 91) * z % 715827883, (z + 733) * z % 433494437 FROM g;
INSERT INTO depots VALUES (1,'Ballymount','East'),(2,'Swords','East'),(3,'Naas','East'),(4,'Cork','South'),(5,'Waterford','South'),(6,'Limerick','West'),(7,'Galway','West'),(8,'Sligo','West');
CREATE TEMP TABLE kit (j INT, cat TEXT, typ TEXT, rate REAL, price REAL);
INSERT INTO kit VALUES (0,'Earthmoving','Mini Digger',125,24000),(1,'Earthmoving','Dumper',95,19000),(2,'Access','Scissor Lift',80,14000),(3,'Access','Boom Lift',170,41000),(4,'Lifting','Telehandler',190,58000),(5,'Lifting','Hoist',42,3800),(6,'Power','Generator',58,7500),(7,'Power','Lighting Tower',48,8200),(8,'Compaction','Roller',88,17000),(9,'Compaction','Plate Compactor',28,1500),(10,'Small Tools','Breaker',32,1300),(11,'Small Tools','Floor Sander',36,1700),(12,'Small Tools','Mixer',18,700);
INSERT INTO customers SELECT k, printf('Account %03d', k),
  CASE WHEN p % 20 < 7 THEN 'Housebuilding' WHEN p % 20 < 12 THEN 'Civils' WHEN p % 20 < 15 THEN 'Landscaping' WHEN p % 20 < 17 THEN 'Events' ELSE 'DIY' END,
  printf('Rep %02d', 1 + q % 7),
  CASE WHEN k <= 120 THEN date('2019-03-01', (r % 1600) || ' days') ELSE date('2023-10-01', ((k - 121) * 37 / 10 + r % 3) || ' days') END FROM dice WHERE k <= 420;
INSERT INTO assets SELECT k, printf('F%04d', 1000 + k), CASE WHEN p % 9 = 0 THEN 1 ELSE p % 9 END, cat, typ,
  CASE q % 4 WHEN 0 THEN 'Norvik' WHEN 1 THEN 'Takara' WHEN 2 THEN 'Brandt' ELSE 'Castellan' END, rate, ROUND(price * (0.9 + r % 200 / 1000.0)),
  CASE WHEN k <= 250 THEN date('2019-06-01', (s % 1550) || ' days') ELSE date('2023-10-01', ((k - 251) * 7 + s % 7) || ' days') END,
  CASE WHEN k <= 250 AND k % 4 = 0 THEN date('2024-01-08', (k * 4 - u % 9) || ' days') END, NULL
FROM dice JOIN kit ON j = k % 13 WHERE k <= 406;
UPDATE assets SET sale_proceeds = ROUND(purchase_cost * (0.2 + id % 17 / 100.0)) WHERE sold_on IS NOT NULL;
-- Each machine has one slot every 28 days, so its hires never overlap.
CREATE TEMP TABLE slots AS SELECT *, date(d0, CASE WHEN strftime('%w', d0) = '0' THEN '1 days' ELSE '0 days' END) AS d FROM (
  SELECT a.id AS asset, a.bought_on, a.sold_on, a.day_rate, x.*, 1 + x.q % 9 + (x.q / 9 % 3) * (x.q / 27 % 7) AS len,
    date('2023-10-01', ((m.k - 1) * 28 + a.id * 11 % 28 + x.p % 5) || ' days') AS d0
  FROM assets a CROSS JOIN dice m CROSS JOIN dice x WHERE m.k <= 40 AND x.k = 500 + a.id * 41 + m.k);
INSERT INTO hires SELECT ROW_NUMBER() OVER (ORDER BY d, asset), asset,
  1 + (s % 1000) * (s / 1000 % 1000) * (118 + CAST((julianday(d) - julianday('2023-10-01')) / 3.7 AS INT)) / 1000000,
  d || printf(' %02d:%02d:00', CASE WHEN u % 10 < 4 THEN 7 + u / 10 % 3 / 2 ELSE 7 + u / 10 % 10 END, p / 5 % 60),
  date(d, MAX(1, len - CASE WHEN r / 100 % 6 = 0 THEN 2 + r / 600 % 6 ELSE 0 END) || ' days'), date(d, len || ' days'), len,
  CASE WHEN u / 100 % 20 < 8 THEN 'Phone' WHEN u / 100 % 20 < 15 THEN 'Counter' ELSE 'Online' END,
  u / 2000 % 10 < CASE WHEN day_rate > 70 THEN 8 ELSE 2 END, p / 300 % 100 < 6
FROM slots WHERE d <= '2026-10-14' AND d >= bought_on AND date(d, len || ' days') < COALESCE(sold_on, '2999-01-01')
  AND r % 100 < CASE WHEN strftime('%m', d) IN ('12', '01') THEN 68 WHEN strftime('%m', d) BETWEEN '04' AND '09' THEN 95 ELSE 84 END;
UPDATE hires SET off_hired_on = NULL, days_out = NULL, came_back_damaged = NULL WHERE off_hired_on > '2026-10-14';
CREATE INDEX hires_asset ON hires(asset_id);
INSERT INTO invoices SELECT 50000 + id, id, dt, date(dt, '30 days'), date(dt, w || ' days'), w, t, ROUND(c * v, 2), ROUND(c * (1 + v) + t, 2) FROM (
  SELECT h.id, h.off_hired_on AS dt, h.days_out * a.day_rate * (0.8 + p % 200 / 1000.0 + h.id / 130000.0) AS c, h.delivered * (60 + q % 19 * 5) AS t, (r % 5 < 3) * 0.12 AS v,
    CASE WHEN cu.sector = 'DIY' THEN s % 3 WHEN u % 150 = 0 THEN 130 + s % 160 ELSE 12 + s % 38 + (cu.sector = 'Civils') * (u % 25) END AS w
  FROM hires h JOIN assets a ON a.id = h.asset_id JOIN customers cu ON cu.id = h.customer_id JOIN dice ON k = h.id + 7 WHERE h.off_hired_on IS NOT NULL);
UPDATE invoices SET paid_on = NULL, days_to_pay = NULL WHERE paid_on > '2026-10-14';
INSERT INTO workshop_jobs SELECT k - 18000, id, ty, d, date(d, CAST(hrs / 24 + u % 2 AS INT) || ' days'), hrs, ROUND((45 + s % 1700 / 10.0) * (1 + day_rate / 110) * (1 + (ty IN ('Breakdown', 'Damage Repair'))), 2) FROM (
  SELECT dice.*, a.*, date('2023-10-01', ((k - 18001) * 1110 / 4300) || ' days') AS d,
    CASE WHEN q % 20 < 8 THEN 'Service' WHEN q % 20 < 12 THEN 'Inspection' WHEN q % 20 < 17 THEN 'Breakdown' ELSE 'Damage Repair' END AS ty,
    2 + r % 220 / 10.0 + (q % 20 >= 12) * (r / 220 % 14) * (r / 3080 % 15) AS hrs
  FROM dice JOIN assets a ON a.id = 1 + p % 406 WHERE k BETWEEN 18001 AND 22300) WHERE d >= bought_on AND d < COALESCE(sold_on, '2999-01-01');
UPDATE workshop_jobs SET completed_on = NULL, downtime_hours = NULL, cost = NULL WHERE completed_on > '2026-10-14';
INSERT INTO fleet_months SELECT date(b, '-1 day'), a.id, julianday(b) - julianday(MAX(f, bought_on)),
  (SELECT TOTAL(julianday(MIN(COALESCE(off_hired_on, b), b)) - julianday(MAX(date(started_at), f))) FROM hires WHERE asset_id = a.id AND started_at < b AND COALESCE(off_hired_on, b) > f),
  ROUND(purchase_cost * MAX(0.1, 1 - (julianday(b) - julianday(bought_on)) / 2920), 2)
FROM (SELECT date('2023-09-01', k || ' months') AS f, date('2023-10-01', k || ' months') AS b FROM dice WHERE k <= 36) JOIN assets a ON bought_on < b AND COALESCE(sold_on, b) >= b;
INSERT INTO depot_budgets SELECT m, depot_id, ROUND(SUM(day_rate) * (7.7 + (k * 7 + depot_id * 3) % 9 / 10.0 + k / 60.0) * CASE WHEN strftime('%m', m) IN ('12', '01') THEN 0.8 ELSE 1 END / 100) * 100
FROM (SELECT k, date('2023-09-01', k || ' months') AS m FROM dice WHERE k <= 39) JOIN assets ON bought_on <= m AND COALESCE(sold_on, '2999-01-01') > m GROUP BY 1, 2;
