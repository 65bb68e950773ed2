-- A picture rental gallery in the style of a rental shop sample: singular tables, table_id keys, last_update everywhere, an address chain, inventory, rentals and payments, data from 2021 and 2022. The rows are made up.
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), postal_code VARCHAR(10), city_id INT REFERENCES city, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE showroom (showroom_id INTEGER PRIMARY KEY, name VARCHAR(30), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), showroom_id INT REFERENCES showroom, username VARCHAR(16), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address, active BOOLEAN, create_date DATETIME, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE artist (artist_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE artwork (artwork_id INTEGER PRIMARY KEY, title VARCHAR(128), artist_id INT REFERENCES artist, medium VARCHAR(16), year_made YEAR, width_cm SMALLINT, rental_rate DECIMAL(5,2), insured_value DECIMAL(7,2), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE theme (theme_id INTEGER PRIMARY KEY, name VARCHAR(25), last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE artwork_theme (artwork_id INT REFERENCES artwork, theme_id INT REFERENCES theme, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00', PRIMARY KEY (artwork_id, theme_id));
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, artwork_id INT REFERENCES artwork, showroom_id INT REFERENCES showroom, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date DATETIME, inventory_id INT REFERENCES inventory, customer_id INT REFERENCES customer, return_date DATETIME, staff_id INT REFERENCES staff, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer, staff_id INT REFERENCES staff, rental_id INT REFERENCES rental, amount DECIMAL(6,2), payment_date DATETIME, last_update TIMESTAMP DEFAULT '2023-01-09 04:10:00');
CREATE VIEW customer_directory AS SELECT customer_id AS id, first_name || ' ' || last_name AS name, address, city, iif(active, 'active', '') AS notes FROM customer JOIN address USING (address_id) JOIN city USING (city_id);
CREATE VIEW revenue_by_showroom AS SELECT s.name AS showroom, SUM(amount) AS total_revenue FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN showroom s USING (showroom_id) GROUP BY 1;
CREATE VIEW revenue_by_theme AS SELECT t.name AS theme, SUM(amount) AS total_revenue FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN artwork_theme USING (artwork_id) JOIN theme t USING (theme_id) GROUP BY 1;
INSERT INTO city (city_id, city) VALUES (1,'Ghent'),(2,'Antwerp'),(3,'Bruges'),(4,'Leuven'),(5,'Mechelen'),(6,'Ostend');
INSERT INTO address (address_id, address, postal_code, city_id) SELECT i, roll(200) || ' ' || family(i) || ' Quay', 2000 + roll(7000), min(roll(6), roll(8)) FROM n WHERE i <= 130;
INSERT INTO showroom (showroom_id, name) VALUES (1,'Old Mint'),(2,'Dockside'),(3,'Cloister');
INSERT INTO staff (staff_id, first_name, last_name, showroom_id, username) SELECT i, given(i + 5), family(i), 1 + (i - 1) % 3, lower(given(i + 5)) FROM n WHERE i <= 6;
INSERT INTO customer (customer_id, first_name, last_name, email, address_id, active, create_date) SELECT i, upper(given(i)), upper(family(i)), lower(given(i) || '.' || family(i)) || '@example.org', i, roll(9) > 1, day('2020-01-01', 360) || ' 10:00:00' FROM n WHERE i <= 130;
INSERT INTO artist (artist_id, first_name, last_name) SELECT i, upper(given(i + 1)), upper(family(i)) FROM n WHERE i <= 24;
INSERT INTO artwork (artwork_id, title, artist_id, medium, year_made, width_cm, rental_rate, insured_value) SELECT i, upper(family(i)) || ' ' || json_extract('["AT DUSK","IN FOG","STUDY","SHADOWS","IN BLUE","MORNING","FRAGMENT","REFLECTED","IN RAIN"]', '$[' || (i % 9) || ']'), min(roll(24), roll(34)), pick('etching','etching','lithograph','screenprint','woodcut','photograph'), 1975 + roll(44), 25 + 5 * roll(20), pick(14.95,24.95,39.95,59.95), 200 + 25 * roll(70) FROM n WHERE i <= 110;
INSERT INTO theme (theme_id, name) VALUES (1,'Landscape'),(2,'Abstract'),(3,'Portrait'),(4,'Still Life'),(5,'Maritime'),(6,'Urban');
INSERT INTO artwork_theme (artwork_id, theme_id) SELECT artwork_id, min(roll(6), roll(9)) FROM artwork;
INSERT INTO inventory (inventory_id, artwork_id, showroom_id) SELECT i, iif(i <= 110, i, roll(110)), pick(1,1,2,2,3) FROM n WHERE i <= 331;
INSERT INTO rental (rental_id, rental_date, inventory_id, customer_id) SELECT i, datetime('2021-01-04', (i * 2 / 5) || ' days', (540 + roll(500)) || ' minutes'), 1 + i * 97 % 331, roll(130) FROM n WHERE i <= 1790 AND roll(20 + i % 2) > 3;
UPDATE rental SET staff_id = (SELECT showroom_id FROM inventory v WHERE v.inventory_id = rental.inventory_id) + pick(0,0,3), return_date = iif(rental_id > 1690 AND roll(3) > 1, NULL, datetime(rental_date, (6 + roll(35)) || ' days'));
UPDATE rental SET return_date = NULL WHERE return_date > '2023-01-09';
INSERT INTO payment (customer_id, staff_id, rental_id, amount, payment_date) SELECT customer_id, staff_id, rental_id, rental_rate + pick(0,0,0,5,12), rental_date FROM rental JOIN inventory USING (inventory_id) JOIN artwork USING (artwork_id);
-- Questions
-- What is our total revenue?
SELECT SUM(amount) FROM payment;
-- How many rentals were there in 2022?
SELECT COUNT(*) FROM rental WHERE rental_date LIKE '2022%';
-- Revenue by showroom
SELECT * FROM revenue_by_showroom;
-- Which three themes earn the most?
SELECT * FROM revenue_by_theme ORDER BY 2 DESC LIMIT 3;
-- Revenue per month in 2022
SELECT date(payment_date, 'start of month'), SUM(amount) FROM payment WHERE payment_date LIKE '2022%' GROUP BY 1;
-- Top 10 customers by total paid
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- How many customers are marked active?
SELECT COUNT(*) FROM customer WHERE active;
-- Customers by city
SELECT city, COUNT(*) FROM customer_directory GROUP BY 1;
-- What's the average payment?
SELECT AVG(amount) FROM payment;
-- How many rentals are still out?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- Number of artworks by medium
SELECT medium, COUNT(*) FROM artwork GROUP BY 1;
-- Which artist has been rented most often?
SELECT first_name || ' ' || last_name, COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN artwork USING (artwork_id) JOIN artist USING (artist_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Average rental rate of the etchings in our catalogue
SELECT AVG(rental_rate) FROM artwork WHERE medium = 'etching';
-- How much did each staff member take in payments in 2021?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) WHERE payment_date LIKE '2021%' GROUP BY 1;
-- How many inventory items are at Dockside?
SELECT COUNT(*) FROM inventory WHERE showroom_id = 2;
-- How many customers rented something in July 2022?
SELECT COUNT(DISTINCT customer_id) FROM rental WHERE rental_date LIKE '2022-07%';
-- Top 5 artworks by revenue
SELECT title, SUM(amount) FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN artwork USING (artwork_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Average number of days between rental and return
SELECT AVG(julianday(return_date) - julianday(rental_date)) FROM rental;
-- Compare revenue in 2021 and 2022
SELECT date(payment_date, 'start of year'), SUM(amount) FROM payment GROUP BY 1;
-- How many times were Landscape pictures rented?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN artwork_theme USING (artwork_id) WHERE theme_id = 1;
