-- A film hire chain in the style of Sakila: singular names, last_update, link tables, an address chain. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country TEXT);
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city TEXT, country_id INT REFERENCES country);
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address TEXT, city_id INT REFERENCES city, phone TEXT);
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff, address_id INT REFERENCES address);
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, store_id INT REFERENCES store, active BOOLEAN, username TEXT);
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store, first_name TEXT, last_name TEXT, email TEXT, address_id INT REFERENCES address, active INT, create_date DATETIME, last_update TIMESTAMP);
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE actor (actor_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT);
CREATE TABLE film (film_id INTEGER PRIMARY KEY, title TEXT, release_year INT, rental_duration INT, rental_rate DECIMAL(4,2), length INT, replacement_cost DECIMAL(5,2), rating TEXT, last_update TIMESTAMP);
CREATE TABLE film_actor (actor_id INT REFERENCES actor, film_id INT REFERENCES film, PRIMARY KEY (actor_id, film_id));
CREATE TABLE film_category (film_id INT REFERENCES film, category_id INT REFERENCES category, PRIMARY KEY (film_id, category_id));
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, film_id INT REFERENCES film, store_id INT REFERENCES store, last_update TIMESTAMP);
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date DATETIME, inventory_id INT REFERENCES inventory, customer_id INT REFERENCES customer, return_date DATETIME, staff_id INT REFERENCES staff, last_update TIMESTAMP);
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer, staff_id INT REFERENCES staff, rental_id INT REFERENCES rental, amount DECIMAL(5,2), payment_date DATETIME, last_update TIMESTAMP);
CREATE VIEW customer_list AS SELECT customer_id AS ID, first_name || ' ' || last_name AS name, city, country, iif(active, 'active', '') AS notes, store_id AS SID FROM customer JOIN address USING (address_id) JOIN city USING (city_id) JOIN country USING (country_id);
CREATE VIEW film_list AS SELECT film_id AS FID, title, name AS category, rental_rate AS price, length, rating FROM film JOIN film_category USING (film_id) JOIN category USING (category_id);
CREATE VIEW sales_by_film_category AS SELECT category, SUM(amount) AS total_sales FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN film_list ON FID = film_id GROUP BY 1;
INSERT INTO country VALUES (1, 'Canada'), (2, 'Australia'), (3, 'India');
INSERT INTO city VALUES (1, 'Halifax', 1), (2, 'Regina', 1), (3, 'Hobart', 2), (4, 'Pune', 3), (5, 'Victoria', 1);
INSERT INTO address SELECT i, i || ' Reel Street', roll(5), '555' || i FROM n WHERE i <= 122;
INSERT INTO store VALUES (1, 1, 121), (2, 2, 122);
INSERT INTO staff SELECT i, given(i + 3), family(i), 2 - i % 2, 1, lower(given(i + 3)) FROM n WHERE i <= 4;
INSERT INTO customer SELECT i, roll(2), upper(given(i)), upper(family(i)), 'c' || i || '@example.org', i, roll(9) > 1, day('2023-01-01', 360) || ' 10:04:00', '2026-06-01 04:00:00' FROM n WHERE i <= 120;
INSERT INTO category VALUES (1, 'Action'), (2, 'Comedy'), (3, 'Drama'), (4, 'Horror'), (5, 'Family'), (6, 'Documentary');
INSERT INTO actor SELECT i, upper(given(i + 5)), upper(family(i)) FROM n WHERE i <= 30;
INSERT INTO film SELECT i, upper(family(i) || ' ' || CASE i % 7 WHEN 0 THEN 'nights' WHEN 1 THEN 'patrol' WHEN 2 THEN 'secret' WHEN 3 THEN 'voyage' WHEN 4 THEN 'rebel' WHEN 5 THEN 'storm' ELSE 'waltz' END), 2005 + roll(18), 2 + roll(5), pick(0.99, 2.99, 4.99), 60 + roll(120), 9.99 + roll(20), pick('G', 'PG', 'PG-13', 'R'), '2026-06-01 04:00:00' FROM n WHERE i <= 80;
INSERT OR IGNORE INTO film_actor SELECT min(roll(30), roll(40)), roll(80) FROM n WHERE i <= 320;
INSERT INTO film_category SELECT film_id, min(roll(6), roll(10)) FROM film;
INSERT INTO inventory SELECT i, min(roll(80), roll(120)), roll(2), '2026-06-01 04:00:00' FROM n WHERE i <= 300;
INSERT INTO rental SELECT i, day('2024-01-01', 895) || ' ' || (9 + roll(11)) || ':15:00', roll(300), min(roll(120), roll(160)), NULL, min(roll(4), roll(6)), '2026-06-14 23:00:00' FROM n WHERE i <= 1900;
UPDATE rental SET return_date = datetime(rental_date, roll(8) || ' days') WHERE rental_date < '2026-06-05' AND rental_id % 97;
INSERT INTO payment SELECT rental_id, customer_id, staff_id, rental_id, rental_rate + pick(0, 0, 1, 3), rental_date, rental.last_update FROM rental JOIN inventory USING (inventory_id) JOIN film USING (film_id);
-- Questions
-- How much money did we take in 2025?
SELECT SUM(amount) FROM payment WHERE payment_date LIKE '2025%';
-- How many rentals were there last month?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2026-05%';
-- Revenue by film category
SELECT * FROM sales_by_film_category;
-- Top 5 customers by total spend
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which film has been rented the most?
SELECT title, COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN film USING (film_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many active customers do we have?
SELECT COUNT(*) FROM customer WHERE active;
-- Number of films by rating
SELECT rating, COUNT(*) FROM film GROUP BY 1;
-- Average film length by category
SELECT category, AVG(length) FROM film_list GROUP BY 1;
-- Monthly revenue this year
SELECT substr(payment_date, 1, 7), SUM(amount) FROM payment WHERE payment_date LIKE '2026%' GROUP BY 1;
-- Revenue in 2025 vs 2024
SELECT substr(payment_date, 1, 4), SUM(amount) FROM payment WHERE payment_date < '2026-01-01' GROUP BY 1;
-- What is the average payment?
SELECT AVG(amount) FROM payment;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- Customers by country
SELECT country, COUNT(*) FROM customer_list GROUP BY 1;
-- How much has each staff member collected in payments?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) GROUP BY 1;
-- How many Comedy films do we have?
SELECT COUNT(*) FROM film_list WHERE category = 'Comedy';
-- How many Horror rentals were there in 2025?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN film_category USING (film_id) WHERE category_id = 4 AND rental_date LIKE '2025%';
-- How many copies does each store have in inventory?
SELECT store_id, COUNT(*) FROM inventory GROUP BY 1;
-- Which actor is in the most films?
SELECT first_name || ' ' || last_name, COUNT(*) FROM film_actor JOIN actor USING (actor_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many customers rented something in March 2026?
SELECT COUNT(DISTINCT customer_id) FROM rental WHERE rental_date LIKE '2026-03%';
-- Average replacement cost of PG-13 films
SELECT AVG(replacement_cost) FROM film WHERE rating = 'PG-13';
