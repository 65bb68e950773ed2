-- A costume hire business in the style of a film-rental sample: singular snake_case tables, copies held at branches, rentals and payments, a chain from address to city, last_update columns. The rows are made up.
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city TEXT, last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, street TEXT, city_id INT REFERENCES city(city_id), last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
CREATE TABLE branch (branch_id INTEGER PRIMARY KEY, branch_name TEXT, address_id INT REFERENCES address(address_id));
CREATE TABLE clerk (clerk_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, branch_id INT REFERENCES branch(branch_id));
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, address_id INT REFERENCES address(address_id), active BOOLEAN, signup_date DATE, last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
CREATE TABLE theme (theme_id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE costume (costume_id INTEGER PRIMARY KEY, title TEXT, age_group TEXT, rental_fee DECIMAL(5,2), loan_days INT, replacement_value DECIMAL(6,2), last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
CREATE TABLE costume_theme (costume_id INT REFERENCES costume(costume_id), theme_id INT REFERENCES theme(theme_id), PRIMARY KEY (costume_id, theme_id));
CREATE TABLE stock_copy (copy_id INTEGER PRIMARY KEY, costume_id INT REFERENCES costume(costume_id), branch_id INT REFERENCES branch(branch_id), size TEXT);
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rented_at TIMESTAMP, copy_id INT REFERENCES stock_copy(copy_id), customer_id INT REFERENCES customer(customer_id), returned_at TIMESTAMP, clerk_id INT REFERENCES clerk(clerk_id));
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, rental_id INT REFERENCES rental(rental_id), customer_id INT REFERENCES customer(customer_id), amount DECIMAL(6,2), method TEXT, paid_at TIMESTAMP);
CREATE VIEW customer_directory AS SELECT customer_id, first_name || ' ' || last_name AS name, city, iif(active,'active','') AS notes FROM customer JOIN address USING (address_id) JOIN city USING (city_id);
CREATE VIEW takings_by_theme AS SELECT t.name AS theme, SUM(amount) AS total_takings FROM payment JOIN rental USING (rental_id) JOIN stock_copy USING (copy_id) JOIN costume_theme USING (costume_id) JOIN theme t USING (theme_id) GROUP BY 1;
CREATE VIEW rentals_out AS SELECT * FROM rental WHERE returned_at IS NULL;
CREATE VIEW daily_revenue AS SELECT date(paid_at) AS day, SUM(amount) AS revenue FROM payment WHERE method = 'card' GROUP BY 1;
INSERT INTO city (city_id, city) VALUES (1,'Norwich'),(2,'Ipswich'),(3,'Colchester'),(4,'Thetford'),(5,'Cromer');
INSERT INTO address (address_id, street, city_id) SELECT i, i || ' Thimble Row', iif(i > 135, i - 135, min(roll(5), roll(7))) FROM n WHERE i <= 138;
INSERT INTO branch VALUES (1,'Old Playhouse',136),(2,'Waterfront',137),(3,'Castle Gate',138);
INSERT INTO clerk SELECT i, given(i + 2), family(i) || 'ham', (i - 1) % 3 + 1 FROM n WHERE i <= 6;
INSERT INTO customer (customer_id, first_name, last_name, address_id, active, signup_date) SELECT i, upper(given(i)), upper(family(i)), i, roll(9) > 1, iif(i <= 90, day('2022-01-01',900), day('2024-07-01',680)) FROM n WHERE i <= 135;
INSERT INTO theme VALUES (1,'Historical'),(2,'Horror'),(3,'Animals'),(4,'Fairy Tale'),(5,'Space');
INSERT INTO costume (costume_id, title, age_group, rental_fee, loan_days, replacement_value) SELECT i, json_extract('["Velvet","Ragged","Golden","Midnight","Tiny","Grand","Silver"]','$[' || (i % 7) || ']') || ' ' || json_extract('["Centurion","Ghoul","Badger","Goblin","Astronaut","Duchess","Mummy","Flamingo","Giant","Martian"]','$[' || ((i - 1) % 10) || ']'), pick('Adult','Adult','Child','Teen'), pick(14.5,19.5,24.5,34.5,49.5), pick(3,5,7), 60 + roll(300) FROM n WHERE i <= 66;
INSERT INTO costume_theme SELECT costume_id, (costume_id - 1) % 5 + 1 FROM costume;
INSERT INTO stock_copy SELECT i, iif(i <= 66, i, roll(62)), min(roll(3), roll(5)), pick('S','M','M','L','XL') FROM n WHERE i <= 260;
INSERT INTO rental SELECT i, day('2024-07-01',713) || printf(' %02d:%02d:00', 8 + roll(9), roll(59)), roll(260), roll(135), NULL, NULL FROM n WHERE i <= 1800;
DELETE FROM rental WHERE rented_at < (SELECT signup_date FROM customer c WHERE c.customer_id = rental.customer_id) OR copy_id IN (64,65,66);
UPDATE rental SET returned_at = datetime(rented_at, roll(8) || ' days'), clerk_id = (SELECT branch_id FROM stock_copy s WHERE s.copy_id = rental.copy_id) + pick(0,3);
UPDATE rental SET returned_at = NULL WHERE returned_at > '2026-06-15' OR rental_id % 300 = 0;
INSERT INTO payment SELECT NULL, rental_id, customer_id, rental_fee + pick(0,0,0,3,7.25), pick('card','card','card','cash','voucher'), rented_at FROM rental JOIN stock_copy USING (copy_id) JOIN costume USING (costume_id);
-- Questions
-- How much money did we take in 2025?
SELECT SUM(amount) FROM payment WHERE paid_at LIKE '2025%';
-- How many rentals were there last month?
SELECT COUNT(*) FROM rental WHERE rented_at LIKE '2026-05%';
-- Revenue by theme
SELECT theme, total_takings FROM takings_by_theme;
-- What is our most rented costume?
SELECT title, COUNT(*) FROM rental JOIN stock_copy USING (copy_id) JOIN costume USING (costume_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many active customers are there?
SELECT COUNT(*) FROM customer WHERE active;
-- Which 5 customers have paid us the most?
SELECT name, SUM(amount) FROM payment JOIN customer_directory USING (customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Revenue per branch
SELECT branch_name, SUM(amount) FROM payment JOIN rental USING (rental_id) JOIN stock_copy USING (copy_id) JOIN branch USING (branch_id) GROUP BY 1;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rentals_out;
-- Rentals by month this year
SELECT substr(rented_at,1,7), COUNT(*) FROM rental WHERE rented_at LIKE '2026%' GROUP BY 1;
-- Average payment
SELECT AVG(amount) FROM payment;
-- How many customers live in each city?
SELECT city, COUNT(*) FROM customer_directory GROUP BY 1;
-- Average rental fee of our costumes by age group
SELECT age_group, AVG(rental_fee) FROM costume GROUP BY 1;
-- How many copies does the Waterfront branch hold?
SELECT COUNT(*) FROM stock_copy WHERE branch_id = 2;
-- How much was paid in cash this year?
SELECT SUM(amount) FROM payment WHERE method = 'cash' AND paid_at LIKE '2026%';
-- How many rentals did each clerk process in 2025?
SELECT first_name || ' ' || last_name, COUNT(*) FROM rental JOIN clerk USING (clerk_id) WHERE rented_at LIKE '2025%' GROUP BY 1;
-- How many horror costumes were rented out in October 2025?
SELECT COUNT(*) FROM rental JOIN stock_copy USING (copy_id) JOIN costume_theme USING (costume_id) WHERE theme_id = 2 AND rented_at LIKE '2025-10%';
-- New customer signups by year
SELECT substr(signup_date,1,4), COUNT(*) FROM customer GROUP BY 1;
-- Compare revenue in April 2026 with May 2026
SELECT SUM(amount) FROM payment WHERE substr(paid_at,1,7) IN ('2026-04','2026-05') GROUP BY substr(paid_at,1,7);
-- How many days do people keep a costume on average?
SELECT AVG(julianday(returned_at) - julianday(rented_at)) FROM rental;
-- Which costumes have never been rented?
SELECT title FROM costume WHERE costume_id NOT IN (SELECT costume_id FROM rental JOIN stock_copy USING (copy_id));
