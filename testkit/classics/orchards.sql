-- Orchards Air, a small airline linking fruit-growing valleys, in the style of an airline demo database: plural snake_case tables, code keys, two links from flights to airports, bookings, tickets and bags. The rows are made up.
CREATE TABLE airports (airport_code CHAR(3) PRIMARY KEY, airport_name TEXT, city TEXT, elevation_ft INT);
CREATE TABLE aircraft (tail_no CHAR(6) PRIMARY KEY, model TEXT, seats INT, range_km INT, year_built INT);
CREATE TABLE pilots (pilot_id INTEGER PRIMARY KEY, pilot_name TEXT, licence_no TEXT, salary NUMERIC(8,2), hired_on DATE);
CREATE TABLE flights (flight_id INTEGER PRIMARY KEY, flight_no CHAR(6), departure_airport CHAR(3) REFERENCES airports, arrival_airport CHAR(3) REFERENCES airports, scheduled_departure TIMESTAMP, actual_departure TIMESTAMP, delay_minutes INT, distance_km INT, status VARCHAR(12), tail_no CHAR(6) REFERENCES aircraft, captain_id INT REFERENCES pilots);
CREATE TABLE passengers (passenger_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, loyalty_tier TEXT, date_of_birth DATE);
CREATE TABLE bookings (book_ref CHAR(6) PRIMARY KEY, book_date TIMESTAMP, sales_channel TEXT, total_amount NUMERIC(10,2));
CREATE TABLE tickets (ticket_no CHAR(13) PRIMARY KEY, book_ref CHAR(6) REFERENCES bookings, passenger_id INT REFERENCES passengers, flight_id INT REFERENCES flights, fare_class VARCHAR(10), fare NUMERIC(8,2));
CREATE TABLE checked_bags (bag_tag INTEGER PRIMARY KEY, ticket_no CHAR(13) REFERENCES tickets, weight_kg NUMERIC(4,1), bag_fee NUMERIC(6,2));
CREATE VIEW flights_info AS SELECT flight_id, flight_no, scheduled_departure, d.airport_name AS departure_airport_name, a.airport_name AS arrival_airport_name, model, status, delay_minutes FROM flights JOIN airports d ON d.airport_code = departure_airport JOIN airports a ON a.airport_code = arrival_airport JOIN aircraft USING (tail_no);
CREATE VIEW flight_loads AS SELECT flight_id, COUNT(*) AS tickets_sold, SUM(fare) AS ticket_revenue FROM tickets GROUP BY 1;
INSERT INTO airports VALUES ('PPN','Pippin Field','Pippinford',420),('DMS','Damson Regional','Damson Bay',35),('QNC','Quince Valley','Quinceton',1280),('MDL','Medlar Heights','Medlar',2650),('RST','Russet Municipal','Russet Falls',890),('GGE','Greengage Island','Port Greengage',12);
INSERT INTO aircraft VALUES ('OA-101','Swift 200',19,1100,2011),('OA-102','Swift 200',19,1100,2013),('OA-103','Swift 200',19,1100,2016),('OA-201','Martin T30',30,1500,2018),('OA-202','Martin T30',30,1500,2021),('OA-301','Pipit 12',12,800,2009);
INSERT INTO pilots SELECT i, given(i + 3) || ' ' || family(i), 'CPL' || (4400 + i * 13), 58000 + 250 * roll(150), day('2012-01-01', 4400) FROM n WHERE i <= 10;
CREATE TEMP TABLE legs AS SELECT i AS k, min(roll(6), roll(8)) AS a, roll(5) AS h FROM n WHERE i <= 800;
INSERT INTO flights SELECT k, 'OA' || (100 + a * 10 + h), d.airport_code, r.airport_code, datetime('2025-01-01', (k * 529 / 800) || ' days', (360 + 15 * roll(52)) || ' minutes'), NULL, NULL, 140 + 17 * d.rowid * r.rowid, iif(roll(18) = 1, 'Cancelled', 'Arrived'), pick('OA-101','OA-102','OA-103','OA-201','OA-201','OA-202','OA-301'), min(roll(10), roll(15)) FROM legs JOIN airports d ON d.rowid = a JOIN airports r ON r.rowid = 1 + (a - 1 + h) % 6;
DROP TABLE legs;
UPDATE flights SET delay_minutes = pick(0,0,roll(15),roll(30),roll(120)) WHERE status = 'Arrived';
UPDATE flights SET actual_departure = datetime(scheduled_departure, delay_minutes || ' minutes');
INSERT INTO passengers SELECT i, given(i), family(i) || iif(i > 143, '-' || family(i / 143), ''), pick('Basic','Basic','Basic','Basic','Silver','Silver','Gold'), day('1950-01-01', 20000) FROM n WHERE i <= 700;
INSERT INTO tickets SELECT printf('731%07d%03d', flight_id, i), printf('B%05X', flight_id * 16 + i * 2 / 3), 1 + (flight_id * flight_id + i * (1 + flight_id % 53)) % 700, flight_id, pick('Saver','Saver','Standard','Standard','Standard','Flex'), distance_km FROM flights, n WHERE status = 'Arrived' AND i <= 3 + flight_id * 5 % 9;
UPDATE tickets SET fare = round((40 + fare * 0.2 + roll(2500) / 100.0) * CASE fare_class WHEN 'Saver' THEN 0.7 WHEN 'Flex' THEN 1.6 ELSE 1 END, 2);
INSERT INTO bookings SELECT book_ref, datetime(MIN(scheduled_departure), -roll(50) || ' days', -roll(300) || ' minutes'), pick('web','web','app','agent','counter'), round(SUM(fare), 2) FROM tickets JOIN flights USING (flight_id) GROUP BY 1;
INSERT INTO checked_bags SELECT NULL, ticket_no, 6 + roll(220) / 10.0, 0 FROM tickets WHERE rowid % 5 < 2;
UPDATE checked_bags SET bag_fee = iif(weight_kg > 23, 45, 18);
-- Questions
-- How many flights were cancelled in 2025?
SELECT COUNT(*) FROM flights WHERE status = 'Cancelled' AND scheduled_departure LIKE '2025%';
-- Flights by status
SELECT status, COUNT(*) FROM flights GROUP BY 1;
-- What is our total ticket revenue?
SELECT SUM(fare) FROM tickets;
-- Average fare by fare class
SELECT fare_class, AVG(fare) FROM tickets GROUP BY 1;
-- How many bookings were made last month?
SELECT COUNT(*) FROM bookings WHERE book_date LIKE '2026-05%';
-- Value of bookings made each month this year
SELECT date(book_date, 'start of month'), SUM(total_amount) FROM bookings WHERE book_date LIKE '2026%' GROUP BY 1;
-- Total booking amount by sales channel
SELECT sales_channel, SUM(total_amount) FROM bookings GROUP BY 1;
-- What is the average delay in minutes, counting on-time flights as zero?
SELECT AVG(delay_minutes) FROM flights;
-- How many flights were delayed by more than 30 minutes?
SELECT COUNT(*) FROM flights WHERE delay_minutes > 30;
-- Ticket revenue by departure airport
SELECT departure_airport_name, SUM(fare) FROM tickets JOIN flights_info USING (flight_id) GROUP BY 1;
-- Top 3 arrival airports by tickets sold
SELECT arrival_airport_name, COUNT(*) FROM tickets JOIN flights_info USING (flight_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many aircraft of each model do we have?
SELECT model, COUNT(*) FROM aircraft GROUP BY 1;
-- Which pilot has completed the most flights?
SELECT pilot_name, COUNT(*) FROM flights JOIN pilots ON pilot_id = captain_id WHERE status = 'Arrived' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many passengers are in the Gold tier?
SELECT COUNT(*) FROM passengers WHERE loyalty_tier = 'Gold';
-- Top 5 passengers by total fares
SELECT first_name || ' ' || last_name, SUM(fare) FROM tickets JOIN passengers USING (passenger_id) GROUP BY passenger_id ORDER BY 2 DESC LIMIT 5;
-- How much have we collected in bag fees?
SELECT SUM(bag_fee) FROM checked_bags;
-- How heavy is the average checked bag?
SELECT AVG(weight_kg) FROM checked_bags;
-- How many tickets were for flights departing in March 2026?
SELECT COUNT(*) FROM tickets JOIN flights USING (flight_id) WHERE scheduled_departure LIKE '2026-03%';
-- Total distance of flights that arrived in 2025
SELECT SUM(distance_km) FROM flights WHERE status = 'Arrived' AND scheduled_departure LIKE '2025%';
-- What do we pay a pilot on average?
SELECT AVG(salary) FROM pilots;
