-- A rental shop for projectors and other event equipment, laid out like Sakila. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country VARCHAR(50) NOT NULL, last_update TIMESTAMP DEFAULT '2026-06-01 04:10:00');
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50) NOT NULL, country_id INT REFERENCES country(country_id), last_update TIMESTAMP DEFAULT '2026-06-01 04:10:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), city_id INT REFERENCES city(city_id), postal_code VARCHAR(10), phone VARCHAR(20), last_update TIMESTAMP DEFAULT '2026-06-01 04:10:00');
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff(staff_id), address_id INT REFERENCES address(address_id));
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), store_id INT REFERENCES store(store_id), active BOOLEAN, username VARCHAR(16));
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store(store_id), first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address(address_id), active BOOLEAN, create_date DATETIME);
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name VARCHAR(25) NOT NULL);
CREATE TABLE equipment (equipment_id INTEGER PRIMARY KEY, title VARCHAR(128) NOT NULL, release_year INT, rental_duration SMALLINT, rental_rate DECIMAL(6,2), weight_kg DECIMAL(4,1), replacement_cost DECIMAL(7,2), grade VARCHAR(12), last_update TIMESTAMP DEFAULT '2026-06-01 04:10:00');
CREATE TABLE equipment_category (equipment_id INT REFERENCES equipment(equipment_id), category_id INT REFERENCES category(category_id), PRIMARY KEY (equipment_id, category_id));
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, equipment_id INT REFERENCES equipment(equipment_id), store_id INT REFERENCES store(store_id));
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date DATETIME NOT NULL, inventory_id INT REFERENCES inventory(inventory_id), customer_id INT REFERENCES customer(customer_id), return_date DATETIME, staff_id INT REFERENCES staff(staff_id), last_update TIMESTAMP DEFAULT '2026-06-14 23:00:00');
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer(customer_id), staff_id INT REFERENCES staff(staff_id), rental_id INT REFERENCES rental(rental_id), amount DECIMAL(7,2) NOT NULL, payment_date DATETIME NOT NULL);
CREATE VIEW customer_list AS SELECT cu.customer_id AS ID, cu.first_name || ' ' || cu.last_name AS name, a.address, a.postal_code AS "zip code", ci.city, co.country, CASE WHEN cu.active THEN 'active' ELSE '' END AS notes, cu.store_id AS SID FROM customer cu JOIN address a USING (address_id) JOIN city ci USING (city_id) JOIN country co USING (country_id);
CREATE VIEW equipment_list AS SELECT e.equipment_id AS EID, e.title, c.name AS category, e.rental_rate AS price, e.grade FROM equipment e JOIN equipment_category USING (equipment_id) JOIN category c USING (category_id);
CREATE VIEW sales_by_equipment_category AS SELECT c.name AS category, SUM(p.amount) AS total_sales FROM payment p JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN equipment_category USING (equipment_id) JOIN category c USING (category_id) GROUP BY c.name;
INSERT INTO country (country_id, country) VALUES (1,'Netherlands'),(2,'Belgium'),(3,'Germany');
INSERT INTO city (city_id, city, country_id) VALUES (1,'Breda',1),(2,'Antwerp',2),(3,'Tilburg',1),(4,'Eindhoven',1),(5,'Mechelen',2),(6,'Aachen',3),(7,'Utrecht',1);
INSERT INTO address (address_id, address, city_id, postal_code, phone) SELECT i, roll(240) || ' ' || pick('Lantern','Canal','Mill','Abbey') || ' Lane', CASE WHEN i <= 2 THEN i ELSE roll(7) END, 1000+roll(8000), '555-' || (3000+i) FROM n WHERE i <= 142;
INSERT INTO store VALUES (1,NULL,1),(2,NULL,2);
INSERT INTO staff SELECT i, given(i+140), family(i+140), 2-i%2, 1, lower(given(i+140)) || i FROM n WHERE i <= 4;
UPDATE store SET manager_staff_id = store_id;
INSERT INTO customer SELECT i, roll(2), upper(given(i)), upper(family(i)), 'renter' || i || '@example.org', i+2, i%12 <> 0, day('2023-02-01',roll(600)) || ' 10:00:00' FROM n WHERE i <= 140;
INSERT INTO category VALUES (1,'Projectors'),(2,'Screens'),(3,'Speakers'),(4,'Microphones'),(5,'Lighting'),(6,'Cameras');
INSERT INTO equipment (equipment_id, title, release_year, rental_duration, rental_rate, weight_kg, replacement_cost, grade) SELECT i, pick('LUMORA','HALCYON','ORBIX','VESPER') || ' ' || json_extract('["BEAM","CANVAS","BOOM","VOICE","GLOW","FRAME"]','$[' || (i%6) || ']') || ' ' || (200+i*10), 2018+roll(6), 2+roll(4), 14.5+(i*17%61)*1.5, round(0.4+roll(150)/10.0,1), 180+(i*17%61)*31, pick('Basic','Standard','Standard','Pro') FROM n WHERE i <= 60;
INSERT INTO equipment_category SELECT equipment_id, 1+equipment_id%6 FROM equipment;
INSERT INTO inventory SELECT i, CASE WHEN i <= 57 THEN i ELSE roll(57) END, roll(2) FROM n WHERE i <= 211;
INSERT INTO rental (rental_id, rental_date, inventory_id, customer_id) SELECT i, datetime('2024-10-01 08:00:00','+' || (i*621/1800) || ' days','+' || roll(560) || ' minutes'), 1+(i*37)%211, roll(140) FROM n WHERE i <= 1800;
DELETE FROM rental WHERE rental_id IN (SELECT i FROM n WHERE roll(100) <= 14);
UPDATE rental SET return_date = datetime(rental_date,'+' || roll(7) || ' days'), staff_id = pick(0,2) + (SELECT store_id FROM inventory v WHERE v.inventory_id = rental.inventory_id);
UPDATE rental SET return_date = NULL WHERE return_date >= '2026-06-15' OR (rental_id > 1700 AND rental_id%13 = 0);
INSERT INTO payment SELECT rental_id, customer_id, staff_id, rental_id, rental_rate+pick(0,0,0,4.25,9.9), rental_date FROM rental JOIN inventory USING (inventory_id) JOIN equipment USING (equipment_id);
-- Questions
-- How many rentals were there in 2025?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2025%';
-- How much money have we taken in altogether?
SELECT SUM(amount) FROM payment;
-- Show revenue by equipment category.
SELECT category, total_sales FROM sales_by_equipment_category;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- How many of our customers are inactive?
SELECT COUNT(*) FROM customer WHERE active = 0;
-- Which five customers have paid us the most?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- Which equipment title has been rented most often?
SELECT title FROM rental JOIN inventory USING (inventory_id) JOIN equipment USING (equipment_id) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- What were total payments per month in 2026?
SELECT date(payment_date,'start of month'), SUM(amount) FROM payment WHERE payment_date LIKE '2026%' GROUP BY 1;
-- How many inventory items does each store have?
SELECT store_id, COUNT(*) FROM inventory GROUP BY 1;
-- What is the average rental rate of the equipment in each category?
SELECT category, AVG(price) FROM equipment_list GROUP BY 1;
-- How many customers live in each country?
SELECT country, COUNT(*) FROM customer_list GROUP BY 1;
-- How much did each staff member collect in payments last month?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) WHERE payment_date LIKE '2026-05%' GROUP BY staff_id;
-- On average, how many days pass between a rental and its return?
SELECT AVG(julianday(return_date)-julianday(rental_date)) FROM rental;
-- Which three equipment titles cost the most to replace?
SELECT title, replacement_cost FROM equipment ORDER BY 2 DESC LIMIT 3;
-- How many times were speakers rented this year?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN equipment_list ON EID = equipment_id WHERE category = 'Speakers' AND rental_date LIKE '2026%';
-- What is the average payment?
SELECT AVG(amount) FROM payment;
-- List the Pro grade equipment.
SELECT title FROM equipment WHERE grade = 'Pro';
-- How many different customers rented something in April 2026?
SELECT COUNT(DISTINCT customer_id) FROM rental WHERE rental_date LIKE '2026-04%';
-- Which equipment titles have no units in inventory?
SELECT title FROM equipment WHERE equipment_id NOT IN (SELECT equipment_id FROM inventory);
-- How much have customers who live in Tilburg paid in total?
SELECT SUM(amount) FROM payment JOIN customer_list ON ID = customer_id WHERE city = 'Tilburg';
