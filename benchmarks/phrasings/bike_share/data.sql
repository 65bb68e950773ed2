-- A made-up city bike-share scheme. Rows cover 2023-10-01 to 2026-10-14.
CREATE TABLE stations (id INTEGER PRIMARY KEY, name TEXT, district TEXT, docks INTEGER, opened_on DATE);
CREATE TABLE bikes (id INTEGER PRIMARY KEY, tag TEXT, bike_type TEXT, maker TEXT, commissioned_on DATE, retired_on DATE);
CREATE TABLE members (id INTEGER PRIMARY KEY, label TEXT, membership_type TEXT, age_band TEXT, signup_channel TEXT, joined_on DATE, cancelled_on DATE, cancel_reason TEXT);
CREATE TABLE trips (id INTEGER PRIMARY KEY, bike_id INTEGER REFERENCES bikes(id), station_id INTEGER REFERENCES stations(id), member_id INTEGER REFERENCES members(id), rider_type TEXT, started_at TIMESTAMP, minutes REAL, km REAL, fare REAL);
CREATE TABLE membership_payments (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), charged_on DATE, status TEXT, amount REAL);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, bike_id INTEGER REFERENCES bikes(id), fault TEXT, workshop TEXT, reported_on DATE, fixed_on DATE, days_out INTEGER, cost REAL);
CREATE TABLE parts_counts (counted_on DATE, workshop TEXT, part TEXT, quantity INTEGER, value REAL);
CREATE TABLE trip_targets (month DATE, district TEXT, trips INTEGER);
CREATE TEMP TABLE dice (i INTEGER PRIMARY KEY, p, q, r, s, t, u);
WITH RECURSIVE g(i, z) AS (VALUES (1, 20231001) UNION ALL SELECT i + 1, z * 48271 % 2147483647 FROM g WHERE i < 90000)
INSERT INTO dice SELECT i, z / 7, z * z % 2147483629 / 7, z * (z + 911) % 2147483587 / 7, z * (z + 7013) % 2147483579 / 7, z * (z + 313) % 2147483563 / 7, z * (z + 57) % 2147483549 / 7 FROM g;
INSERT INTO stations SELECT key + 1, value, json_extract('["Old Town","Riverside","Docklands","Northgate","Westpark"]', '$[' || (key % 5) || ']'), 14 + key * 7 % 23,
  CASE WHEN key < 20 THEN '2022-04-01' ELSE date('2024-04-08', ((key - 20) * 175) || ' days') END
FROM json_each('["Cathedral Square","Mill Bridge","Ferry Terminal","Central Station","Botanic Garden","Town Hall","Willow Quay","Fish Market","Science Campus","City Zoo","Opera House","Rowing Club","Grain Pier","General Hospital","Stadium","Clock Tower","Lock Lane","Lighthouse","Tram Museum","Lido","Guild Street","Heron Walk","Crane Yard","Observatory","Linden Avenue"]');
INSERT INTO bikes SELECT i, printf('BK-%03d', i), CASE WHEN i % 25 = 0 THEN 'Cargo' WHEN p % 100 < 24 + i / 7 THEN 'Electric' ELSE 'Classic' END,
  CASE q % 3 WHEN 0 THEN 'Velora' WHEN 1 THEN 'Radwerk' ELSE 'Pedalis' END,
  CASE WHEN i <= 140 THEN date('2022-03-01', (r % 400) || ' days') ELSE date('2023-10-10', ((i - 141) * 11) || ' days') END,
  CASE WHEN i BETWEEN 41 AND 140 AND s % 5 < 2 THEN date('2024-02-01', (t % 980) || ' days') END FROM dice WHERE i <= 240;
INSERT INTO members SELECT i, printf('Member %04d', i), CASE WHEN p % 100 < 38 THEN 'Annual' WHEN p % 100 < 70 THEN 'Monthly' WHEN p % 100 < 88 THEN 'Student' ELSE 'Corporate' END,
  CASE WHEN p % 100 BETWEEN 70 AND 87 OR q % 20 = 0 THEN '18-24' WHEN q % 20 < 9 THEN '25-34' WHEN q % 20 < 16 THEN '35-49' ELSE '50+' END,
  CASE WHEN r % 10 < 5 THEN 'App' WHEN r % 10 < 8 THEN 'Website' WHEN r % 10 < 9 THEN 'Kiosk' ELSE 'Referral' END,
  date('2023-10-01', MIN(1109, MAX(0, (i - 200) * 1109 / 1600 + s % 21 - 10)) || ' days'), NULL, NULL FROM dice WHERE i <= 1800;
UPDATE members SET (cancelled_on, cancel_reason) = (SELECT date(joined_on, (35 + t % 760) || ' days'), json_extract('["Moved away","Too expensive","Bought own bike","Poor availability","Too expensive"]', '$[' || (q / 20 % 5) || ']') FROM dice WHERE i = id AND u % 100 < 58 AND id > 60);
UPDATE members SET cancelled_on = NULL, cancel_reason = NULL WHERE cancelled_on > '2026-10-14';
CREATE TEMP TABLE ride AS SELECT *, date('2023-10-01', (p % 1110) || ' days') AS d, 1 + MIN(q % 25, q / 25 % 32) AS st, 1 + r % 240 AS bk, 1 + s % (200 + p % 1110 * 1600 / 1110) AS mb FROM dice;
DELETE FROM ride WHERE u % 100 >= (58 - 5.5 * ABS(strftime('%m', d) - 7)) * (1 + p % 1110 / 2000.0);
INSERT INTO trips SELECT NULL, bk, st, mb, CASE WHEN mb IS NOT NULL THEN 'Member' WHEN t / 7 % 3 = 0 THEN 'Day Pass' ELSE 'Single Ride' END, at, mins,
  ROUND(mins * (0.13 + t % 70 / 1000.0 + 0.06 * e), 2),
  ROUND(CASE WHEN mb IS NOT NULL THEN MAX(0, mins - 30) * 0.1 ELSE 1.5 + mins * 0.12 END + e * mins * 0.09, 2)
FROM (SELECT t, b.id AS bk, sn.id AS st, b.bike_type <> 'Classic' AS e,
  CASE WHEN t % 10 < 8 AND m.joined_on <= d AND IFNULL(m.cancelled_on, '9') > d THEN m.id END AS mb,
  d || printf(' %02d:%02d:00', CASE WHEN u / 100 % 20 < 3 THEN 8 WHEN u / 100 % 20 < 7 THEN 17 ELSE 5 + u / 2000 % 19 END, q / 800 % 60) AS at,
  ROUND(3 + (r / 240 % 50) * (s / 2000 % 60) / 75.0 + (t % 10 > 7) * 7 + (t % 97 = 0) * (t % 1103) / 9.0, 1) AS mins
  FROM ride CROSS JOIN bikes b0 ON b0.id = ride.bk CROSS JOIN stations s0 ON s0.id = ride.st CROSS JOIN members m ON m.id = ride.mb
  CROSS JOIN bikes b ON b.id = CASE WHEN b0.commissioned_on <= d AND IFNULL(b0.retired_on, '9') > d THEN b0.id ELSE 1 + r % 40 END
  CROSS JOIN stations sn ON sn.id = CASE WHEN s0.opened_on <= d THEN s0.id ELSE 1 + t % 20 END) ORDER BY at, bk;
INSERT INTO membership_payments SELECT NULL, id, d, CASE WHEN (id * 131 + k * k * 17) % 29 = 0 THEN 'failed' ELSE 'collected' END,
  CASE membership_type WHEN 'Annual' THEN 96 WHEN 'Monthly' THEN 12.5 WHEN 'Student' THEN 6 ELSE 9 END * CASE WHEN d >= '2026' THEN 1.1 ELSE 1 END
FROM (SELECT m.*, i AS k, date(joined_on, (i - 1) || ' months') AS d FROM members m CROSS JOIN dice WHERE i <= 37 AND (membership_type <> 'Annual' OR i % 12 = 1))
WHERE d <= '2026-10-14' AND d < IFNULL(cancelled_on, '9') ORDER BY d, id;
INSERT INTO repairs SELECT NULL, b.id, CASE WHEN b.bike_type = 'Electric' AND r % 4 = 0 THEN 'Battery' ELSE json_extract('["Puncture","Brakes","Puncture","Chain","Lights","Vandalism","Brakes","Puncture"]', '$[' || (r / 4 % 8) || ']') END,
  CASE WHEN s % 10 < 5 THEN 'Canal Depot' WHEN s % 10 < 8 THEN 'Airfield Depot' ELSE 'Mobile Van' END, d, date(d, o || ' days'), o, ROUND(9 + u % 5200 / 100.0 + (r % 4 = 0) * (u % 83), 2)
FROM (SELECT *, date('2023-10-01', (q % 1110) || ' days') AS d, 1 + t % 5 * (t / 5 % 5) AS o FROM dice WHERE i BETWEEN 5001 AND 8600) CROSS JOIN bikes b ON b.id = 1 + p % 240
WHERE b.commissioned_on <= d AND IFNULL(b.retired_on, '9') > d ORDER BY d, i;
UPDATE repairs SET fixed_on = NULL, days_out = NULL, cost = NULL WHERE fixed_on > '2026-10-14' OR (reported_on > '2026-08-20' AND id % 17 = 0);
INSERT INTO parts_counts SELECT date('2023-11-01', ((i - 1) / 15) || ' months', '-1 day'), CASE i % 3 WHEN 0 THEN 'Canal Depot' WHEN 1 THEN 'Airfield Depot' ELSE 'Mobile Van' END,
  json_extract('["Tyres","Inner tubes","Brake pads","Saddles","Chargers"]', '$[' || (i % 5) || ']'), 8 + s % (90 - i % 3 * 30), (8 + s % (90 - i % 3 * 30)) * json_extract('[18.5,4.2,7.8,21,46]', '$[' || (i % 5) || ']') FROM dice WHERE i <= 540;
INSERT INTO trip_targets SELECT m, district, 5 * ROUND(0.162 * 30.4 * (58 - 5.5 * ABS(strftime('%m', m) - 7)) * (1 + i / 66.0) * (w + (p + k * 5) % 7 - 3) / 100.0)
FROM (SELECT *, date('2023-09-01', i || ' months') AS m FROM dice WHERE i <= 39), (SELECT district, id AS k, 25.5 - id * 1.8 AS w FROM stations WHERE id <= 5);
