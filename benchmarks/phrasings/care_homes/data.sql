-- A made-up group of care homes. Every row is invented; the data runs from 2023-10-01 to 2026-11-12.
CREATE TABLE homes (id INTEGER PRIMARY KEY, name TEXT, region TEXT, beds INTEGER);
CREATE TABLE residents (id INTEGER PRIMARY KEY, label TEXT, home_id INTEGER REFERENCES homes(id), care_type TEXT, funder TEXT, weekly_fee REAL, admitted_on DATE, left_on DATE, stay_days INTEGER);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, resident_id INTEGER REFERENCES residents(id), raised_on DATE, due_on DATE, paid_on DATE, amount REAL);
CREATE TABLE bed_census (census_on DATE, home_id INTEGER REFERENCES homes(id), beds INTEGER, occupied INTEGER);
CREATE TABLE staff (id INTEGER PRIMARY KEY, label TEXT, home_id INTEGER REFERENCES homes(id), job TEXT, started_on DATE, left_on DATE);
CREATE TABLE rota_days (worked_on DATE, home_id INTEGER REFERENCES homes(id), shift TEXT, hours REAL, agency_hours REAL, pay_cost REAL, agency_cost REAL);
CREATE TABLE incidents (id INTEGER PRIMARY KEY, resident_id INTEGER REFERENCES residents(id), occurred_at TIMESTAMP, incident_type TEXT, severity TEXT, closed_on DATE, days_to_close INTEGER);
CREATE TABLE enquiries (id INTEGER PRIMARY KEY, home_id INTEGER REFERENCES homes(id), received_at TIMESTAMP, source TEXT, response_hours REAL, viewed_on DATE, won INTEGER);
CREATE TABLE fee_budget (month DATE, home_id INTEGER REFERENCES homes(id), amount REAL);
CREATE TEMP TABLE dice (i INTEGER PRIMARY KEY, p, q, r, s, t);
WITH RECURSIVE g(i, x) AS (VALUES (1, 730211) UNION ALL SELECT i + 1, x * 48271 % 2147483647 FROM g WHERE i < 19000)
INSERT INTO dice SELECT i, x / 7, x * 16807 % 2147483647, x * 69621 % 2147483647, x * 39373 % 2147483647, x * 630360016 % 2147483647 FROM g;
CREATE TEMP TABLE months AS SELECT i AS k, date('2023-09-01', i || ' months') AS m, date('2023-10-01', i || ' months', '-1 day') AS e FROM dice WHERE i <= 42;
INSERT INTO homes VALUES (1, 'Alder Court', 'Yorkshire', 62), (2, 'Birchwood Lodge', 'Yorkshire', 44), (3, 'Cedar Grange', 'Yorkshire', 51), (4, 'Elmfield House', 'Midlands', 70),
 (5, 'Hawthorn Manor', 'Midlands', 38), (6, 'Larch Meadows', 'Midlands', 56), (7, 'Rowan Heights', 'South West', 47), (8, 'Willowbank', 'South West', 66);
-- Each bed is filled by one resident after another, with a gap between them.
WITH RECURSIVE stay(h, k, a, z) AS (
 SELECT h.id, h.id * 1500 + d.i * 20, date('2023-09-20', -(d.p % 700) || ' days'), date('2023-10-02', ((d.q + h.id * 137) % 560) || ' days') FROM homes h JOIN dice d ON d.i <= h.beds
 UNION ALL SELECT h, k + 1, date(z, (4 + d.p % (55 + h * 37 % 8 * 14)) || ' days'), date(z, (4 + d.p % (55 + h * 37 % 8 * 14) + CASE WHEN d.q % 5 = 0 THEN 10 + d.r % 35 ELSE 60 + d.r % 820 END) || ' days')
 FROM stay JOIN dice d ON d.i = k + 1 WHERE z < '2026-11-12')
INSERT INTO residents SELECT ROW_NUMBER() OVER (ORDER BY a, k), NULL, h,
 CASE WHEN julianday(z) - julianday(a) < 45 THEN 'Respite' WHEN s % 10 < 4 THEN 'Residential' WHEN s % 10 < 7 THEN 'Dementia' ELSE 'Nursing' END,
 CASE WHEN t % 100 < 46 THEN 'Self-funded' WHEN t % 100 < 85 THEN 'Local Authority' ELSE 'NHS' END,
 ROUND(760 + s % 10 * 38 + CASE WHEN t % 100 < 46 THEN 330 WHEN t % 100 < 85 THEN 0 ELSE 210 END + t / 100 % 160 + (julianday(a) - julianday('2023-01-01')) / 7),
 a, CASE WHEN z <= '2026-11-12' THEN z END, CASE WHEN z <= '2026-11-12' THEN julianday(z) - julianday(a) END
FROM stay JOIN dice ON i = k WHERE a <= '2026-11-12';
UPDATE residents SET label = printf('Resident %04d', id);
INSERT INTO invoices SELECT i, rid, f, date(f, '30 days'), CASE WHEN p % 260 > 0 THEN date(f, (3 + q % 26 + (r % 6 = 0) * (s % 75)) || ' days') END, amt FROM (
 SELECT ROW_NUMBER() OVER (ORDER BY m, x.id) AS j, x.id AS rid, MAX(m, admitted_on) AS f,
 ROUND(weekly_fee / 7 * (julianday(MIN(date(e, '1 day'), COALESCE(left_on, '2099-01-01'))) - julianday(MAX(m, admitted_on))), 2) AS amt
 FROM months JOIN residents x ON admitted_on <= e AND COALESCE(left_on, '2099-01-01') > m WHERE k <= 38) JOIN dice ON i = j;
UPDATE invoices SET paid_on = NULL WHERE paid_on > '2026-11-12';
INSERT INTO bed_census SELECT e, h.id, h.beds, COUNT(*) FROM months JOIN residents x ON admitted_on <= e AND COALESCE(left_on, '2099-01-01') > e JOIN homes h ON h.id = x.home_id WHERE k <= 37 GROUP BY e, h.id;
INSERT INTO staff SELECT i, printf('Employee %03d', i), 1 + p % 8,
 CASE WHEN q % 100 < 52 THEN 'Care Assistant' WHEN q % 100 < 66 THEN 'Senior Carer' WHEN q % 100 < 80 THEN 'Nurse' WHEN q % 100 < 91 THEN 'Housekeeper' ELSE 'Cook' END,
 CASE WHEN i <= 400 THEN date('2023-09-30', -(r % 2200) || ' days') ELSE date('2023-10-01', (r % 1139) || ' days') END, NULL FROM dice WHERE i <= 880;
UPDATE staff SET left_on = (SELECT date(MAX(started_on, '2023-09-15'), (20 + s % 1150) || ' days') FROM dice WHERE i = staff.id AND t % 100 < 66);
UPDATE staff SET left_on = NULL WHERE left_on > '2026-11-12';
INSERT INTO rota_days SELECT d, id, sh, hrs, ag, ROUND((hrs - ag) * rate + ag * rate * 1.8, 2), ROUND(ag * rate * 1.8, 2) FROM (
 SELECT date('2023-10-01', ((i - 1) / 16) || ' days') AS d, h.id, CASE i / 8 % 2 WHEN 0 THEN 'Day' ELSE 'Night' END AS sh,
 ROUND(beds * (3.6 - i / 8 % 2 * 1.8) + p % 17) AS hrs, (q % 10 < 3 + h.id * 3 % 5) * (6 + r % 29) AS ag, 13.6 + i / 7000.0 AS rate
 FROM dice JOIN homes h ON h.id = 1 + i % 8) WHERE d <= '2026-11-12';
INSERT INTO incidents SELECT ROW_NUMBER() OVER (ORDER BY d, i), rid, d || printf(' %02d:%02d:00', CASE WHEN r % 6 = 0 THEN 17 + r / 6 % 2 ELSE r / 6 % 24 END, r / 200 % 60),
 CASE WHEN s % 100 < 48 THEN 'Fall' WHEN s % 100 < 67 THEN 'Medication error' WHEN s % 100 < 80 THEN 'Pressure ulcer' WHEN s % 100 < 93 THEN 'Infection' ELSE 'Safeguarding' END,
 CASE WHEN t % 100 < 62 THEN 'Minor' WHEN t % 100 < 89 THEN 'Moderate' ELSE 'Serious' END, NULL, 1 + t / 100 % 9 + (s / 100 % 4 = 0) * (t / 1000 % 45) FROM (
 SELECT dice.*, x.id AS rid, date('2023-10-01', (q % 1139) || ' days') AS d, admitted_on, left_on FROM dice JOIN residents x ON x.id = 1 + p % 1400)
WHERE d >= admitted_on AND d < COALESCE(left_on, '2099-01-01');
UPDATE incidents SET closed_on = date(occurred_at, days_to_close || ' days');
UPDATE incidents SET closed_on = NULL, days_to_close = NULL WHERE closed_on > '2026-11-12';
INSERT INTO enquiries SELECT i, 1 + p % 8, d || printf(' %02d:%02d:00', 8 + q % 7 + q / 7 % 6, q / 50 % 60),
 CASE WHEN r % 100 < 34 THEN 'Website' WHEN r % 100 < 56 THEN 'Hospital' WHEN r % 100 < 74 THEN 'Social worker' WHEN r % 100 < 89 THEN 'Word of mouth' ELSE 'Directory' END,
 ROUND(0.3 + s % 70 / 10.0 + (s / 70 % 5 = 0) * (s / 400 % 55), 1), CASE WHEN t % 100 < 48 THEN date(d, (1 + t / 100 % 12) || ' days') END, t % 100 < 15 + r % 100 / 9
FROM (SELECT *, date('2023-10-01', ((i - 1) * 1135 / 4400 + p / 8 % 5) || ' days') AS d FROM dice WHERE i <= 4400);
UPDATE enquiries SET viewed_on = NULL, won = 0 WHERE viewed_on > '2026-11-12';
INSERT INTO fee_budget SELECT m, h.id, ROUND(beds * (4650 + k * 14 + p % 260), -2) FROM months JOIN homes h JOIN dice ON i = k * 8 + h.id;
