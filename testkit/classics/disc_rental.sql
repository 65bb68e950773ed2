-- Two shops that rent out films on disc, laid out like Sakila. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country VARCHAR(50), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50), country_id INT REFERENCES country(country_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), city_id INT REFERENCES city(city_id), postal_code VARCHAR(10), phone VARCHAR(20), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE language (language_id INTEGER PRIMARY KEY, name CHAR(20), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name VARCHAR(25), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE actor (actor_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE film (film_id INTEGER PRIMARY KEY, title VARCHAR(255), description TEXT, release_year INT, language_id INT REFERENCES language(language_id), original_language_id INT REFERENCES language(language_id), rental_duration SMALLINT, rental_rate DECIMAL(4,2), length SMALLINT, replacement_cost DECIMAL(5,2), rating VARCHAR(10), special_features VARCHAR(100), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE film_actor (actor_id INT REFERENCES actor(actor_id), film_id INT REFERENCES film(film_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00', PRIMARY KEY (actor_id, film_id));
CREATE TABLE film_category (film_id INT REFERENCES film(film_id), category_id INT REFERENCES category(category_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00', PRIMARY KEY (film_id, category_id));
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff(staff_id), address_id INT REFERENCES address(address_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), address_id INT REFERENCES address(address_id), email VARCHAR(50), store_id INT REFERENCES store(store_id), active SMALLINT, username VARCHAR(16), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store(store_id), first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address(address_id), active SMALLINT, create_date TIMESTAMP, last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, film_id INT REFERENCES film(film_id), store_id INT REFERENCES store(store_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date TIMESTAMP, inventory_id INT REFERENCES inventory(inventory_id), customer_id INT REFERENCES customer(customer_id), return_date TIMESTAMP, staff_id INT REFERENCES staff(staff_id), last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer(customer_id), staff_id INT REFERENCES staff(staff_id), rental_id INT REFERENCES rental(rental_id), amount DECIMAL(5,2), payment_date TIMESTAMP, last_update TIMESTAMP DEFAULT '2026-06-14 04:00:00');
CREATE VIEW customer_list AS SELECT cu.customer_id AS ID, cu.first_name || ' ' || cu.last_name AS name, a.address, a.postal_code AS zip_code, a.phone, ci.city, co.country, CASE WHEN cu.active = 1 THEN 'active' ELSE '' END AS notes, cu.store_id AS SID FROM customer cu JOIN address a ON a.address_id = cu.address_id JOIN city ci ON ci.city_id = a.city_id JOIN country co ON co.country_id = ci.country_id;
CREATE VIEW staff_list AS SELECT s.staff_id AS ID, s.first_name || ' ' || s.last_name AS name, a.address, a.phone, ci.city, s.store_id AS SID FROM staff s JOIN address a ON a.address_id = s.address_id JOIN city ci ON ci.city_id = a.city_id;
CREATE VIEW film_list AS SELECT f.film_id AS FID, f.title, f.description, c.name AS category, f.rental_rate AS price, f.length, f.rating, group_concat(a.first_name || ' ' || a.last_name, ', ') AS actors FROM film f JOIN film_category fc ON fc.film_id = f.film_id JOIN category c ON c.category_id = fc.category_id JOIN film_actor fa ON fa.film_id = f.film_id JOIN actor a ON a.actor_id = fa.actor_id GROUP BY f.film_id, c.name;
CREATE VIEW sales_by_film_category AS SELECT c.name AS category, SUM(p.amount) AS total_sales FROM payment p JOIN rental r ON r.rental_id = p.rental_id JOIN inventory v ON v.inventory_id = r.inventory_id JOIN film_category fc ON fc.film_id = v.film_id JOIN category c ON c.category_id = fc.category_id GROUP BY c.name;
CREATE VIEW sales_by_store AS SELECT s.store_id, ci.city || ',' || co.country AS store, m.first_name || ' ' || m.last_name AS manager, SUM(p.amount) AS total_sales FROM payment p JOIN rental r ON r.rental_id = p.rental_id JOIN inventory v ON v.inventory_id = r.inventory_id JOIN store s ON s.store_id = v.store_id JOIN address a ON a.address_id = s.address_id JOIN city ci ON ci.city_id = a.city_id JOIN country co ON co.country_id = ci.country_id JOIN staff m ON m.staff_id = s.manager_staff_id GROUP BY s.store_id;
INSERT INTO country (country_id, country) VALUES (1,'Canada'),(2,'Ireland'),(3,'New Zealand'),(4,'Portugal');
INSERT INTO city (city_id, city, country_id) VALUES (1,'Halifax',1),(2,'Galway',2),(3,'Regina',1),(4,'Cork',2),(5,'Dunedin',3),(6,'Braga',4),(7,'Moncton',1),(8,'Napier',3);
INSERT INTO address (address_id, address, city_id, postal_code, phone) SELECT i, roll(400) || ' ' || pick('Quay','Mill','Station','Chapel') || ' ' || pick('Street','Road','Lane'), CASE WHEN i <= 6 THEN 2-i%2 ELSE roll(8) END, 10000+roll(80000), '555-' || (3000+i) FROM n WHERE i <= 96;
INSERT INTO language (language_id, name) VALUES (1,'English'),(2,'French'),(3,'Korean'),(4,'Spanish');
INSERT INTO category (category_id, name) VALUES (1,'Action'),(2,'Comedy'),(3,'Drama'),(4,'Horror'),(5,'Documentary'),(6,'Animation'),(7,'Western'),(8,'Sci-Fi');
INSERT INTO actor (actor_id, first_name, last_name) SELECT i, given(i+100), family(i+100) FROM n WHERE i <= 40;
INSERT INTO film (film_id, title, description, release_year, language_id, rental_duration, rental_rate, length, replacement_cost, rating, special_features) SELECT i, json_extract('["Silent","Crimson","Hollow","Paper","Midnight","Velvet","Broken","Distant","Iron","Restless","Amber","Frozen"]','$[' || ((i-1)/10) || ']') || ' ' || json_extract('["Lantern","Voyage","Orchard","Signal","Bandit","Carousel","Glacier","Promise","Circus","Compass"]','$[' || (i%10) || ']'), 'A ' || pick('tender','wild','grim','droll') || ' tale of ' || pick('a pilot','two sisters','a forger','a beekeeper') || ' in ' || pick('a port town','the desert','a night train'), 2005+roll(18), pick(1,1,1,1,2,3,4), 2+roll(5), pick(0.99,2.99,4.99), 58+i*47%127, 8.99+roll(20), pick('G','PG','PG-13','R','NC-17'), pick('Trailers','Commentaries','Trailers,Deleted Scenes') FROM n WHERE i <= 120;
INSERT OR IGNORE INTO film_actor (actor_id, film_id) SELECT roll(40), film_id FROM film JOIN n ON i <= 2+film_id%4;
INSERT INTO film_category (film_id, category_id) SELECT film_id, roll(8) FROM film;
INSERT INTO store (store_id, manager_staff_id, address_id) VALUES (1,1,1),(2,2,2);
INSERT INTO staff (staff_id, first_name, last_name, address_id, email, store_id, active, username) SELECT i, given(i+93), family(i+93), i+2, 's' || i || '@example.com', 2-i%2, 1, lower(given(i+93)) FROM n WHERE i <= 4;
INSERT INTO customer (customer_id, store_id, first_name, last_name, email, address_id, active, create_date) SELECT i, pick(1,2), given(i), family(i), 'c' || i || '@example.com', i+6, i%12 <> 0, datetime('2024-01-01 09:00:00','+' || (max(i-30,0)*13) || ' days') FROM n WHERE i <= 90;
INSERT INTO inventory (film_id, store_id) SELECT film_id, pick(1,2) FROM film JOIN n ON i <= 2+film_id%3 WHERE film_id%30 <> 0 ORDER BY film_id;
INSERT INTO rental (rental_id, rental_date, inventory_id, customer_id) SELECT i, datetime('2024-01-02 10:00:00','+' || (i*894/1900) || ' days','+' || roll(600) || ' minutes'), 1+i*137%(SELECT COUNT(*) FROM inventory), roll(min(90,30+i*894/1900/13)) FROM n WHERE i <= 1900;
UPDATE rental SET inventory_id = roll(90) WHERE rental_id%7 = 0;
UPDATE rental SET staff_id = (SELECT store_id FROM inventory v WHERE v.inventory_id = rental.inventory_id)+pick(0,2), return_date = datetime(rental_date,'+' || roll(9) || ' days');
DELETE FROM rental WHERE EXISTS (SELECT 1 FROM rental r WHERE r.rental_id BETWEEN rental.rental_id-25 AND rental.rental_id-1 AND r.inventory_id = rental.inventory_id AND r.return_date > rental.rental_date);
UPDATE rental SET return_date = NULL WHERE return_date >= '2026-06-15';
INSERT INTO payment (customer_id, staff_id, rental_id, amount, payment_date) SELECT customer_id, staff_id, rental_id, round(rental_rate+max(0,coalesce(julianday(return_date)-julianday(rental_date),0)-rental_duration),2), rental_date FROM rental JOIN inventory USING (inventory_id) JOIN film USING (film_id) ORDER BY rental_id;
-- Questions
-- How much revenue have we taken in total?
SELECT SUM(amount) FROM payment;
-- How many films do we have for each rating?
SELECT rating, COUNT(*) FROM film GROUP BY 1;
-- How many active customers do we have?
SELECT COUNT(*) FROM customer WHERE active = 1;
-- What are total sales by film category?
SELECT category, total_sales FROM sales_by_film_category;
-- Which 5 customers have spent the most?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- How many rentals were there last month?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2026-05%';
-- What is our most rented film?
SELECT title FROM rental JOIN inventory USING (inventory_id) JOIN film USING (film_id) GROUP BY film_id ORDER BY COUNT(*) DESC LIMIT 1;
-- What's the average payment?
SELECT AVG(amount) FROM payment;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- Revenue by month for 2025
SELECT date(payment_date,'start of month'), SUM(amount) FROM payment WHERE payment_date LIKE '2025%' GROUP BY 1;
-- List the Horror films.
SELECT title FROM film_list WHERE category = 'Horror';
-- Break down our customers by country.
SELECT country, COUNT(*) FROM customer_list GROUP BY 1;
-- What is the average film length in each category?
SELECT category, AVG(length) FROM film_list GROUP BY 1;
-- How much did each staff member collect in payments this year?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) WHERE payment_date LIKE '2026%' GROUP BY staff_id;
-- Which actor appears in the most films?
SELECT first_name || ' ' || last_name FROM film_actor JOIN actor USING (actor_id) GROUP BY actor_id ORDER BY COUNT(*) DESC LIMIT 1;
-- How many copies does each store have in inventory?
SELECT store_id, COUNT(*) FROM inventory GROUP BY 1;
-- How many films are longer than 120 minutes?
SELECT COUNT(*) FROM film WHERE length > 120;
-- How many new customers signed up in 2025?
SELECT COUNT(*) FROM customer WHERE create_date LIKE '2025%';
-- How many times were Comedy films rented in 2025?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN film_category USING (film_id) JOIN category USING (category_id) WHERE name = 'Comedy' AND rental_date LIKE '2025%';
-- Show the top 3 films by revenue.
SELECT title, SUM(amount) FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN film USING (film_id) GROUP BY film_id ORDER BY 2 DESC LIMIT 3;
