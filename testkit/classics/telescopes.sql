-- A telescope rental shop with two stores, laid out like Sakila. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country VARCHAR(50), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50), country_id INT REFERENCES country(country_id), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), city_id INT REFERENCES city(city_id), postal_code VARCHAR(10), phone VARCHAR(20), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name VARCHAR(25), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE manufacturer (manufacturer_id INTEGER PRIMARY KEY, name VARCHAR(40), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE telescope (telescope_id INTEGER PRIMARY KEY, title VARCHAR(128), release_year INT, manufacturer_id INT REFERENCES manufacturer(manufacturer_id), rental_duration SMALLINT, rental_rate DECIMAL(5,2), aperture SMALLINT, replacement_cost DECIMAL(7,2), skill_level VARCHAR(15), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00');
CREATE TABLE telescope_category (telescope_id INT REFERENCES telescope(telescope_id), category_id INT REFERENCES category(category_id), last_update TIMESTAMP DEFAULT '2026-02-03 04:10:00', PRIMARY KEY (telescope_id, category_id));
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff(staff_id), address_id INT REFERENCES address(address_id));
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), address_id INT REFERENCES address(address_id), store_id INT REFERENCES store(store_id), active BOOLEAN, username VARCHAR(16));
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store(store_id), first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address(address_id), active BOOLEAN, create_date DATETIME, last_update TIMESTAMP);
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, telescope_id INT REFERENCES telescope(telescope_id), store_id INT REFERENCES store(store_id), last_update TIMESTAMP);
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date DATETIME, inventory_id INT REFERENCES inventory(inventory_id), customer_id INT REFERENCES customer(customer_id), return_date DATETIME, staff_id INT REFERENCES staff(staff_id), last_update TIMESTAMP);
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer(customer_id), staff_id INT REFERENCES staff(staff_id), rental_id INT REFERENCES rental(rental_id), amount DECIMAL(6,2), payment_date DATETIME, last_update TIMESTAMP);
CREATE VIEW customer_list AS SELECT customer_id AS ID, first_name || ' ' || last_name AS name, address, postal_code AS "zip code", city, country, CASE WHEN active THEN 'active' ELSE '' END AS notes, store_id AS SID FROM customer JOIN address USING (address_id) JOIN city USING (city_id) JOIN country USING (country_id);
CREATE VIEW telescope_list AS SELECT telescope_id AS TID, title, name AS category, rental_rate AS price, aperture, skill_level FROM telescope JOIN telescope_category USING (telescope_id) JOIN category USING (category_id);
CREATE VIEW sales_by_telescope_category AS SELECT name AS category, SUM(amount) AS total_sales FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN telescope_category USING (telescope_id) JOIN category USING (category_id) GROUP BY name;
INSERT INTO country (country_id, country) VALUES (1,'United States'),(2,'Canada'),(3,'Mexico');
INSERT INTO city (city_id, city, country_id) VALUES (1,'Flagstaff',1),(2,'Jasper',2),(3,'Sedona',1),(4,'Moab',1),(5,'Calgary',2),(6,'Ensenada',3),(7,'Prescott',1);
INSERT INTO address (address_id, address, city_id, postal_code, phone) SELECT i, (10+roll(1500)) || ' ' || pick('Mesa Way','Aspen Loop','Ridge Lane','Crater Road'), CASE WHEN i <= 6 THEN 2-i%2 ELSE roll(7) END, 50000+roll(39000), '555' || (2000+i) FROM n WHERE i <= 146;
INSERT INTO category (category_id, name) VALUES (1,'Refractor'),(2,'Newtonian'),(3,'Dobsonian'),(4,'Cassegrain'),(5,'Solar'),(6,'Astrograph');
INSERT INTO manufacturer (manufacturer_id, name) VALUES (1,'Nightjar Optics'),(2,'Halvard'),(3,'Clearwell'),(4,'Tessaro'),(5,'Owlglass');
INSERT INTO telescope (telescope_id, title, release_year, manufacturer_id, rental_duration, rental_rate, aperture, replacement_cost, skill_level) SELECT i, json_extract('["LYRA","CYGNUS","DRACO","CARINA","AQUILA","HYDRA","PAVO","VELA"]','$[' || (i%8) || ']') || ' ' || json_extract('["SEEKER","RANGER","SENTRY","NOMAD","PILOT","SCOUT"]','$[' || ((i-1)/8) || ']'), 2015+roll(8), roll(5), 2+roll(5), pick(19.5,29.5,44.5,69.5), 60+(i*17%49)*5, 300+(i*11%49)*45, pick('Beginner','Beginner','Intermediate','Advanced') FROM n WHERE i <= 48;
INSERT INTO telescope_category (telescope_id, category_id) SELECT telescope_id, roll(6) FROM telescope;
INSERT INTO store VALUES (1,1,1),(2,2,2);
INSERT INTO staff SELECT i, given(i+141), family(i+141), i+2, 2-i%2, 1, lower(given(i+141)) FROM n WHERE i <= 4;
INSERT INTO customer SELECT i, roll(2), upper(given(i)), upper(family(i)), 'stargazer' || i || '@example.org', i+6, roll(10) > 1, datetime('2024-03-01 11:00','+' || roll(220) || ' days'), '2026-02-03 04:10:00' FROM n WHERE i <= 140;
INSERT INTO inventory SELECT i, CASE WHEN i <= 45 THEN i ELSE roll(45) END, roll(2), '2026-02-03 04:10:00' FROM n WHERE i <= 151;
INSERT INTO rental SELECT i, datetime('2024-10-14 09:00','+' || (i*608/1700) || ' days','+' || roll(560) || ' minutes'), 1+(i*37+(i/151)*3)%151, roll(140), NULL, NULL, '2026-06-14 23:00:00' FROM n WHERE i <= 1700;
UPDATE rental SET return_date = datetime(rental_date,'+' || roll(9) || ' days'), staff_id = pick(0,2) + (SELECT store_id FROM inventory v WHERE v.inventory_id = rental.inventory_id);
UPDATE rental SET return_date = NULL WHERE return_date >= '2026-06-15';
INSERT INTO payment SELECT rental_id, customer_id, staff_id, rental_id, rental_rate + pick(0,0,0,4,9), rental_date, '2026-06-14 23:00:00' FROM rental JOIN inventory USING (inventory_id) JOIN telescope USING (telescope_id);
-- Questions
-- How much money have we taken in altogether?
SELECT SUM(amount) FROM payment;
-- How many rentals were there in April 2026?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2026-04%';
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- Which telescope model has been rented most often?
SELECT title FROM rental JOIN inventory USING (inventory_id) JOIN telescope USING (telescope_id) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- Show revenue for each telescope category.
SELECT category, total_sales FROM sales_by_telescope_category;
-- How many of our customers are marked inactive?
SELECT COUNT(*) FROM customer WHERE active = 0;
-- Which five customers have paid us the most?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- How many inventory items belong to each store?
SELECT store_id, COUNT(*) FROM inventory GROUP BY 1;
-- What is the average rental rate of our telescope models by skill level?
SELECT skill_level, AVG(rental_rate) FROM telescope GROUP BY 1;
-- Which telescope has the biggest aperture?
SELECT title FROM telescope ORDER BY aperture DESC LIMIT 1;
-- Give me revenue month by month for 2025.
SELECT date(payment_date,'start of month'), SUM(amount) FROM payment WHERE payment_date LIKE '2025%' GROUP BY 1;
-- How many customers live in Canada?
SELECT COUNT(*) FROM customer_list WHERE country = 'Canada';
-- How much has each staff member collected in payments?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) GROUP BY staff_id;
-- List the Dobsonian telescopes.
SELECT title FROM telescope_list WHERE category = 'Dobsonian';
-- On average, how many days pass between renting a telescope and returning it?
SELECT AVG(julianday(return_date)-julianday(rental_date)) FROM rental;
-- How many models do we list from each manufacturer?
SELECT name, COUNT(*) FROM telescope JOIN manufacturer USING (manufacturer_id) GROUP BY 1;
-- Which telescope models have never been rented?
SELECT title FROM telescope WHERE telescope_id NOT IN (SELECT telescope_id FROM inventory JOIN rental USING (inventory_id));
-- What's the average payment?
SELECT AVG(amount) FROM payment;
-- How many different customers rented from us last month?
SELECT COUNT(DISTINCT customer_id) FROM rental WHERE rental_date LIKE '2026-05%';
-- What is the replacement cost of the Lyra Nomad?
SELECT replacement_cost FROM telescope WHERE title = 'LYRA NOMAD';
