-- A made-up regional fibre internet provider. Activity runs from 2023-10-01 to today, 2026-10-14.
CREATE TABLE markets (id INTEGER PRIMARY KEY, town TEXT, county TEXT);
CREATE TABLE tiers (id INTEGER PRIMARY KEY, name TEXT, mbps INTEGER, price REAL);
CREATE TABLE subscribers (id INTEGER PRIMARY KEY, account TEXT, market_id INTEGER REFERENCES markets(id), tier_id INTEGER REFERENCES tiers(id), account_type TEXT, sales_channel TEXT, autopay INTEGER, monthly_fee REAL, ordered_on DATE, installed_on DATE, install_days INTEGER, technician TEXT, disconnected_on DATE, disconnect_reason TEXT);
CREATE TABLE bills (id INTEGER PRIMARY KEY, subscriber_id INTEGER REFERENCES subscribers(id), billed_on DATE, due_on DATE, paid_on DATE, amount REAL, credit REAL);
CREATE TABLE tickets (id INTEGER PRIMARY KEY, subscriber_id INTEGER REFERENCES subscribers(id), opened_at TIMESTAMP, closed_at TIMESTAMP, issue TEXT, truck_roll INTEGER, repair_hours REAL);
CREATE TABLE outages (id INTEGER PRIMARY KEY, market_id INTEGER REFERENCES markets(id), started_at TIMESTAMP, cause TEXT, minutes INTEGER, planned INTEGER);
CREATE TABLE footprint (month_end DATE, market_id INTEGER REFERENCES markets(id), homes_passed INTEGER);
CREATE TABLE build_costs (id INTEGER PRIMARY KEY, market_id INTEGER REFERENCES markets(id), spent_on DATE, contractor TEXT, amount REAL);
CREATE TABLE operating_plan (month DATE, market_id INTEGER REFERENCES markets(id), revenue REAL, installs INTEGER);
CREATE TEMP TABLE dice (k INTEGER PRIMARY KEY, p INT, q INT, r INT, s INT, t INT, u INT);
WITH RECURSIVE g(k, z) AS (VALUES (1, 90210311) UNION ALL SELECT k + 1, z * 48271 % 2147483647 FROM g WHERE k < 9000)
INSERT INTO dice SELECT k, z / 7, z * z % 2147483629 / 7, (z + 911) * z % 2147483587 / 7, (z + 77003) * z % 1947483613 / 7, (z + 5) * z % 1547483579 / 7, (z + 313) * z % 1247483563 / 7 FROM g;
INSERT INTO markets VALUES (1,'Cedar Bluff','Alder County'),(2,'Millbrook','Alder County'),(3,'Pine Hollow','Alder County'),(4,'Eagle Ridge','Basalt County'),(5,'Stonegate','Basalt County'),(6,'Willow Creek','Basalt County'),(7,'Lakeport','Juniper County'),(8,'Fox Run','Juniper County');
INSERT INTO tiers VALUES (1,'Essential',100,45),(2,'Family',500,65),(3,'Gig',1000,85),(4,'Ultra',2000,125);
INSERT INTO subscribers (id, account, market_id, tier_id, account_type, sales_channel, autopay, ordered_on, install_days, technician)
SELECT k, printf('Account %04d', k), 1 + MIN(p % 8, p / 8 % 11), CAST(substr('1122223334', 1 + q % 10, 1) AS INT),
  CASE WHEN r % 8 = 0 THEN 'Business' ELSE 'Residential' END,
  CASE WHEN s % 20 < 8 THEN 'Website' WHEN s % 20 < 13 THEN 'Door-to-door' WHEN s % 20 < 17 THEN 'Call center' ELSE 'Referral' END,
  t % 10 < 7, date('2026-10-14', printf('-%d days', (3400 - k) * 1560 / 3400 + u % 9)), 2 + q / 10 % 10 + (r / 8 % 5) * (s / 20 % 6), printf('Tech %02d', 1 + t / 10 % 9)
FROM dice WHERE k <= 3400;
UPDATE subscribers SET installed_on = date(ordered_on, printf('+%d days', install_days)),
  monthly_fee = (SELECT price FROM tiers WHERE id = tier_id) * (1 + (account_type = 'Business') * 0.8) - 5 * autopay + id % 3 * 4;
UPDATE subscribers SET installed_on = NULL, install_days = NULL, technician = NULL WHERE installed_on > '2026-10-14';
UPDATE subscribers SET (disconnected_on, disconnect_reason) = (SELECT date(installed_on, printf('+%d days', 40 + q % 1300)),
  CASE WHEN r % 12 < 4 THEN 'Moved' WHEN r % 12 < 7 THEN 'Competitor' WHEN r % 12 < 9 THEN 'Price' WHEN r % 12 < 11 THEN 'Non-payment' ELSE 'Reliability' END FROM dice WHERE k = id + 4000 AND p % 100 < 42);
UPDATE subscribers SET disconnected_on = NULL, disconnect_reason = NULL WHERE disconnected_on IS NULL OR disconnected_on > '2026-10-14' OR disconnected_on < '2023-10-01';
CREATE TEMP TABLE cal AS SELECT k AS m, date('2023-10-01', printf('%d months', k - 1)) AS d1 FROM dice WHERE k <= 39;
INSERT INTO bills (subscriber_id, billed_on, due_on, paid_on, amount, credit)
SELECT id, d, date(d, '+21 days'), CASE WHEN p % 170 > 0 THEN date(d, printf('+%d days', CASE autopay WHEN 1 THEN 2 ELSE 3 + q % 33 END)) END,
  monthly_fee + (r % 14 = 0) * 12.5, (s % 31 = 0) * (5 + t % 30)
FROM (SELECT *, date(d1, printf('+%d days', id % 28)) AS d FROM cal, subscribers) JOIN dice ON k = 1 + (id * 41 + m * 1013) % 9000
WHERE d >= installed_on AND d <= '2026-10-14' AND (disconnected_on IS NULL OR d < disconnected_on) ORDER BY d, id;
UPDATE bills SET paid_on = NULL WHERE paid_on > '2026-10-14';
INSERT INTO tickets (subscriber_id, opened_at, issue, truck_roll, repair_hours)
SELECT id, at, CASE WHEN r % 20 < 6 THEN 'Wi-Fi' WHEN r % 20 < 11 THEN 'Slow speed' WHEN r % 20 < 15 THEN 'Loss of signal' WHEN r % 20 < 18 THEN 'Billing query' ELSE 'ONT fault' END,
  r % 20 NOT IN (15, 16, 17) AND s % 10 < 3, ROUND(0.4 + (t % 97) * (u % 89) / 130.0 + (s % 10 < 3) * 14, 1)
FROM (SELECT *, datetime('2023-10-01', printf('+%d days', (k - 1) * 1110 / 9000), printf('+%d minutes', 420 + q % 480 + q / 480 % 480)) AS at FROM dice)
JOIN subscribers ON id = 1 + p % 3400 WHERE date(at) >= installed_on AND (disconnected_on IS NULL OR date(at) < disconnected_on) ORDER BY at;
UPDATE tickets SET closed_at = datetime(opened_at, printf('+%d minutes', ROUND(repair_hours * 60)));
UPDATE tickets SET closed_at = NULL, repair_hours = NULL WHERE closed_at >= '2026-10-15' OR (opened_at > '2026-09' AND id % 19 = 0);
INSERT INTO outages SELECT k, 1 + u % 8, datetime('2023-10-01', printf('+%d minutes', (k - 1) * 3800 + t % 3800)),
  CASE s % 7 WHEN 0 THEN 'Maintenance' WHEN 1 THEN 'Storm' WHEN 2 THEN 'Power' WHEN 3 THEN 'Hardware' WHEN 4 THEN 'Upstream' ELSE 'Fiber cut' END,
  8 + (p % 23) * (q % 19) + r % 17 + (s % 7 > 4) * 95, s % 7 = 0 FROM dice WHERE k <= 420;
INSERT INTO footprint SELECT date(d1, '-1 day'), id, 1010 - id * 95 + m * (7 + id * 5 % 9) + (m * id) % 6 FROM cal, markets WHERE m <= 37;
INSERT INTO build_costs SELECT k, 1 + s % 8, date('2023-10-01', printf('+%d days', (k - 1) * 1110 / 900)),
  CASE t % 5 WHEN 0 THEN 'Trenchline' WHEN 1 THEN 'Splicewell' WHEN 2 THEN 'Polecraft' ELSE 'Borecore' END, 400 + u % 520000 / 100.0 FROM dice WHERE k <= 900;
INSERT INTO operating_plan SELECT d1, id, ROUND((80000 + m * 3800) * (19 - 1.55 * id) / 96 * (95 + p % 10) / 10000) * 100, 12 - id + q % 3 FROM cal, markets JOIN dice ON k = m * 8 + id;
