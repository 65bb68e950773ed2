-- A surfboard rental shop with two beach stores, laid out like Sakila. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country VARCHAR(50), last_update TIMESTAMP DEFAULT '2026-06-01 04:00:00');
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50), country_id INT REFERENCES country(country_id));
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), city_id INT REFERENCES city(city_id), postal_code VARCHAR(10), phone VARCHAR(20));
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff(staff_id), address_id INT REFERENCES address(address_id));
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), store_id INT REFERENCES store(store_id), active BOOLEAN, username VARCHAR(16));
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store(store_id), first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address(address_id), active BOOLEAN, create_date DATETIME, last_update TIMESTAMP);
CREATE TABLE shaper (shaper_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45));
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name VARCHAR(25));
CREATE TABLE board (board_id INTEGER PRIMARY KEY, title VARCHAR(128), release_year YEAR, shaper_id INT REFERENCES shaper(shaper_id), rental_duration TINYINT, rental_rate DECIMAL(4,2), length SMALLINT, replacement_cost DECIMAL(6,2), skill_level VARCHAR(15), last_update TIMESTAMP);
CREATE TABLE board_category (board_id INT REFERENCES board(board_id), category_id INT REFERENCES category(category_id), PRIMARY KEY (board_id, category_id));
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, board_id INT REFERENCES board(board_id), store_id INT REFERENCES store(store_id), last_update TIMESTAMP);
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date DATETIME, inventory_id INT REFERENCES inventory(inventory_id), customer_id INT REFERENCES customer(customer_id), return_date DATETIME, staff_id INT REFERENCES staff(staff_id), last_update TIMESTAMP);
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer(customer_id), staff_id INT REFERENCES staff(staff_id), rental_id INT REFERENCES rental(rental_id), amount DECIMAL(5,2), payment_date DATETIME);
CREATE VIEW customer_list AS SELECT customer_id AS ID, first_name || ' ' || last_name AS name, address, postal_code AS "zip code", city, country, CASE WHEN active THEN 'active' ELSE '' END AS notes, store_id AS SID FROM customer JOIN address USING (address_id) JOIN city USING (city_id) JOIN country USING (country_id);
CREATE VIEW board_list AS SELECT board_id AS BID, title, name AS category, rental_rate AS price, length, skill_level FROM board JOIN board_category USING (board_id) JOIN category USING (category_id);
CREATE VIEW sales_by_board_category AS SELECT name AS category, SUM(amount) AS total_sales FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN board_category USING (board_id) JOIN category USING (category_id) GROUP BY 1;
INSERT INTO country (country_id, country) VALUES (1,'Portugal'),(2,'Spain'),(3,'France'),(4,'Germany'),(5,'Brazil');
INSERT INTO city VALUES (1,'Peniche',1),(2,'Ericeira',1),(3,'Lisbon',1),(4,'Vigo',2),(5,'Bilbao',2),(6,'Nantes',3),(7,'Bordeaux',3),(8,'Hamburg',4),(9,'Recife',5);
INSERT INTO address SELECT i, roll(240) || ' ' || pick('Dune','Harbour','Lighthouse','Gull') || ' ' || pick('Lane','Way','Road'), CASE WHEN i <= 2 THEN i ELSE roll(9) END, 10000+roll(80000), '555' || (40000+i) FROM n WHERE i <= 142;
INSERT INTO store VALUES (1,1,1),(2,2,2);
INSERT INTO staff SELECT i, given(i+300), family(i+300), 2-i%2, 1, lower(given(i+300)) FROM n WHERE i <= 4;
INSERT INTO customer SELECT i, roll(2), upper(given(i)), upper(family(i)), 'surfer' || i || '@example.org', i+2, roll(9) > 1, date('2024-01-01','+' || (roll(240)) || ' days') || ' 10:00:00', '2026-06-01 04:00:00' FROM n WHERE i <= 140;
INSERT INTO shaper SELECT i, given(i+450), family(i+450) FROM n WHERE i <= 9;
INSERT INTO category VALUES (1,'Longboard'),(2,'Shortboard'),(3,'Fish'),(4,'Foamie'),(5,'Funboard'),(6,'Gun');
WITH a(w) AS (VALUES ('SALTY'),('AMBER'),('MIDNIGHT'),('LAZY'),('ATLANTIC'),('WILD'),('CORAL'),('GLASSY')), b(v) AS (VALUES ('OTTER'),('ARROW'),('DRIFTER'),('MULLET'),('PETREL'),('ROCKET')) INSERT INTO board SELECT NULL, w || ' ' || v, 2018+roll(6), roll(9), pick(2,3,5), pick(19.5,24.5,32.5,39.5), 66+roll(46), 280+roll(700), pick('Beginner','Intermediate','Advanced'), '2026-06-01 04:00:00' FROM a, b;
INSERT INTO board_category SELECT board_id, roll(6) FROM board;
INSERT INTO inventory SELECT i, CASE WHEN i <= 45 THEN i ELSE roll(45) END, roll(2), '2026-06-01 04:00:00' FROM n WHERE i <= 157;
INSERT INTO rental SELECT i, date('2024-09-01','+' || (i*651/1900) || ' days') || printf(' %02d:%02d:00',7+roll(9),roll(59)), 1+(i*37)%157, min(roll(140),roll(170)), NULL, NULL, '2026-06-14 22:00:00' FROM n WHERE i <= 1900;
UPDATE rental SET return_date = datetime(rental_date,'+' || roll(5) || ' days'), staff_id = pick(0,2) + (SELECT store_id FROM inventory v WHERE v.inventory_id = rental.inventory_id);
UPDATE rental SET return_date = NULL WHERE return_date >= '2026-06-15' OR (rental_id > 1800 AND rental_id%17 = 0);
INSERT INTO payment SELECT rental_id, customer_id, staff_id, rental_id, rental_rate+pick(0,0,0,4,7.5), rental_date FROM rental JOIN inventory USING (inventory_id) JOIN board USING (board_id);
-- Questions
-- How many rentals did we have in 2025?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2025%';
-- How much money have we taken in altogether?
SELECT SUM(amount) FROM payment;
-- Show revenue by board category.
SELECT category, total_sales FROM sales_by_board_category;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- Which 5 customers have paid us the most?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- How many active customers are there?
SELECT COUNT(*) FROM customer WHERE active = 1;
-- Which board title has been rented most often?
SELECT title FROM rental JOIN inventory USING (inventory_id) JOIN board USING (board_id) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- How many boards does each store have in its inventory?
SELECT store_id, COUNT(*) FROM inventory GROUP BY 1;
-- Show revenue month by month this year.
SELECT strftime('%Y-%m',payment_date), SUM(amount) FROM payment WHERE payment_date LIKE '2026%' GROUP BY 1;
-- Break down our customers by country.
SELECT country, COUNT(*) FROM customer_list GROUP BY 1;
-- What is the average payment?
SELECT AVG(amount) FROM payment;
-- List the boards for beginners.
SELECT title FROM board WHERE skill_level = 'Beginner';
-- How much did each staff member collect in payments last month?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) WHERE payment_date LIKE '2026-05%' GROUP BY staff_id;
-- On average, how many days pass between renting a board and returning it?
SELECT AVG(julianday(return_date)-julianday(rental_date)) FROM rental;
-- Which board has the highest replacement cost?
SELECT title FROM board ORDER BY replacement_cost DESC LIMIT 1;
-- How many times were longboards rented this year?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN board_list ON BID = board_id WHERE category = 'Longboard' AND rental_date LIKE '2026%';
-- How many different customers rented in April 2026?
SELECT COUNT(DISTINCT customer_id) FROM rental WHERE rental_date LIKE '2026-04%';
-- What's the average rental rate of the board titles at each skill level?
SELECT skill_level, AVG(rental_rate) FROM board GROUP BY 1;
-- Which board titles have never been rented?
SELECT title FROM board WHERE board_id NOT IN (SELECT board_id FROM inventory JOIN rental USING (inventory_id));
-- Which customers live in Lisbon?
SELECT name FROM customer_list WHERE city = 'Lisbon';
