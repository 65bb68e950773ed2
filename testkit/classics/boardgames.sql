-- A board game rental business with three stores, laid out like Sakila. The rows are made up.
CREATE TABLE country (country_id INTEGER PRIMARY KEY, country VARCHAR(50) NOT NULL, last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city VARCHAR(50) NOT NULL, country_id INT REFERENCES country(country_id), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address VARCHAR(50), address2 VARCHAR(50), city_id INT REFERENCES city(city_id), postal_code VARCHAR(10), phone VARCHAR(20), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE language (language_id INTEGER PRIMARY KEY, name CHAR(20), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name VARCHAR(25), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE designer (designer_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE game (game_id INTEGER PRIMARY KEY, title VARCHAR(255) NOT NULL, description TEXT, release_year VARCHAR(4), language_id INT REFERENCES language(language_id), original_language_id INT REFERENCES language(language_id), rental_duration SMALLINT, rental_rate DECIMAL(4,2), play_time SMALLINT, max_players SMALLINT, replacement_cost DECIMAL(5,2), difficulty VARCHAR(10), special_features VARCHAR(100), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE game_designer (designer_id INT REFERENCES designer(designer_id), game_id INT REFERENCES game(game_id), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00', PRIMARY KEY (designer_id, game_id));
CREATE TABLE game_category (game_id INT REFERENCES game(game_id), category_id INT REFERENCES category(category_id), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00', PRIMARY KEY (game_id, category_id));
CREATE TABLE store (store_id INTEGER PRIMARY KEY, manager_staff_id INT REFERENCES staff(staff_id), address_id INT REFERENCES address(address_id), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(45), last_name VARCHAR(45), address_id INT REFERENCES address(address_id), store_id INT REFERENCES store(store_id), active SMALLINT, username VARCHAR(16), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, store_id INT REFERENCES store(store_id), first_name VARCHAR(45), last_name VARCHAR(45), email VARCHAR(50), address_id INT REFERENCES address(address_id), active CHAR(1), create_date TIMESTAMP, last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, game_id INT REFERENCES game(game_id), store_id INT REFERENCES store(store_id), last_update TIMESTAMP DEFAULT '2026-06-01 03:10:00');
CREATE TABLE rental (rental_id INTEGER PRIMARY KEY, rental_date TIMESTAMP NOT NULL, inventory_id INT REFERENCES inventory(inventory_id), customer_id INT REFERENCES customer(customer_id), return_date TIMESTAMP, staff_id INT REFERENCES staff(staff_id), last_update TIMESTAMP DEFAULT '2026-06-15 03:10:00');
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer(customer_id), staff_id INT REFERENCES staff(staff_id), rental_id INT REFERENCES rental(rental_id), amount DECIMAL(5,2) NOT NULL, payment_date TIMESTAMP NOT NULL, last_update TIMESTAMP DEFAULT '2026-06-15 03:10:00');
CREATE VIEW customer_list AS SELECT c.customer_id AS ID, c.first_name || ' ' || c.last_name AS name, a.address, a.postal_code AS zip_code, t.city, y.country, CASE c.active WHEN '1' THEN 'active' ELSE '' END AS notes, c.store_id AS SID FROM customer c JOIN address a USING (address_id) JOIN city t USING (city_id) JOIN country y USING (country_id);
CREATE VIEW game_list AS SELECT g.game_id AS GID, g.title, c.name AS category, g.rental_rate AS price, g.play_time, g.difficulty, group_concat(d.first_name || ' ' || d.last_name, ', ') AS designers FROM game g JOIN game_category USING (game_id) JOIN category c USING (category_id) JOIN game_designer USING (game_id) JOIN designer d USING (designer_id) GROUP BY g.game_id;
CREATE VIEW sales_by_game_category AS SELECT c.name AS category, SUM(p.amount) AS total_sales FROM payment p JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN game_category USING (game_id) JOIN category c USING (category_id) GROUP BY c.name;
CREATE VIEW sales_by_store AS SELECT s.store_id, t.city AS store, SUM(p.amount) AS total_sales FROM payment p JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN store s USING (store_id) JOIN address USING (address_id) JOIN city t USING (city_id) GROUP BY s.store_id;
INSERT INTO country (country_id, country) VALUES (1,'Ireland'),(2,'Denmark'),(3,'Portugal');
INSERT INTO city (city_id, city, country_id) VALUES (1,'Galway',1),(2,'Aarhus',2),(3,'Porto',3),(4,'Cork',1),(5,'Odense',2),(6,'Braga',3),(7,'Sligo',1);
INSERT INTO address (address_id, address, city_id, postal_code, phone) SELECT i, roll(190) || ' ' || pick('Quay','Mill','Orchard','Chapel') || ' ' || pick('Road','Lane','Walk'), CASE WHEN i <= 9 THEN 1+(i-1)%3 ELSE roll(7) END, 1000+roll(8000), '555' || (4000+i) FROM n WHERE i <= 169;
INSERT INTO language (language_id, name) VALUES (1,'English'),(2,'Danish'),(3,'Portuguese'),(4,'German');
INSERT INTO category (category_id, name) VALUES (1,'Strategy'),(2,'Party'),(3,'Cooperative'),(4,'Deck Building'),(5,'Trivia'),(6,'Abstract'),(7,'Dexterity');
INSERT INTO designer (designer_id, first_name, last_name) SELECT i, upper(given(i+400)), upper(family(i+400)) FROM n WHERE i <= 30;
INSERT INTO game (game_id, title, description, release_year, language_id, rental_duration, rental_rate, play_time, max_players, replacement_cost, difficulty, special_features) SELECT i, json_extract('["COPPER","SUNKEN","WINTER","CLOCKWORK","PAPER","HOLLOW","SAFFRON","TINY","ROGUE","LUNAR"]','$[' || ((i-1)%10) || ']') || ' ' || json_extract('["HARBOURS","BADGERS","ORCHARDS","CARAVANS","LANTERNS","TOWERS","FERRIES","BEEHIVES","CANALS"]','$[' || ((i-1)/10) || ']'), 'A game of ' || pick('bluffing','trading','tile laying','racing') || ' for ' || pick('long evenings','families','old rivals'), 2008+roll(15), pick(1,1,1,2,3,4), 2+roll(5), pick(3.5,5.0,6.5,8.0), 10+5*roll(30), pick(2,4,4,5,6,8), 19.5+roll(60), pick('Easy','Easy','Medium','Hard','Expert'), pick('Miniatures','Solo Mode','Miniatures,Solo Mode','Sand Timer',NULL) FROM n WHERE i <= 90;
INSERT OR IGNORE INTO game_designer (designer_id, game_id) SELECT roll(30), 1+(i-1)%90 FROM n WHERE i <= 145;
INSERT INTO game_category (game_id, category_id) SELECT i, roll(7) FROM n WHERE i <= 90;
INSERT INTO store (store_id, manager_staff_id, address_id) VALUES (1,1,1),(2,2,2),(3,3,3);
INSERT INTO staff (staff_id, first_name, last_name, address_id, store_id, active, username) SELECT i, given(i+500), family(i+500), i+3, 1+(i-1)%3, 1, lower(given(i+500)) || i FROM n WHERE i <= 6;
INSERT INTO customer (customer_id, store_id, first_name, last_name, email, address_id, active, create_date) SELECT i, roll(3), upper(given(i)), upper(family(i) || CASE WHEN i > 143 THEN '-Moss' ELSE '' END), lower(given(i)) || i || '@example.org', i+9, pick('1','1','1','1','1','0'), day('2024-01-01',360) || ' 11:00:00' FROM n WHERE i <= 160;
INSERT INTO inventory (inventory_id, game_id, store_id) SELECT i, CASE WHEN i <= 86 THEN i ELSE roll(86) END, roll(3) FROM n WHERE i <= 311;
INSERT INTO rental (rental_id, rental_date, inventory_id, customer_id) SELECT i, datetime('2025-01-02','+' || (i*528/1900) || ' days','+' || (600+roll(540)) || ' minutes'), 1+(i*97)%311, min(roll(160), roll(220)) FROM n WHERE i <= 1900;
UPDATE rental SET staff_id = (SELECT store_id FROM inventory v WHERE v.inventory_id = rental.inventory_id) + pick(0,3), return_date = datetime(rental_date,'+' || roll(9) || ' days');
UPDATE rental SET return_date = NULL WHERE return_date >= '2026-06-15' OR (rental_id > 1600 AND rental_id%41 = 0);
INSERT INTO payment (customer_id, staff_id, rental_id, amount, payment_date) SELECT r.customer_id, r.staff_id, r.rental_id, g.rental_rate + pick(0,0,0,0.75,2.2), r.rental_date FROM rental r JOIN inventory USING (inventory_id) JOIN game g USING (game_id) ORDER BY r.rental_id;
-- Questions
-- How many game titles are in the catalogue?
SELECT COUNT(*) FROM game;
-- What is our total revenue?
SELECT SUM(amount) FROM payment;
-- Show the number of rentals per month in 2025.
SELECT date(rental_date,'start of month'), COUNT(*) FROM rental WHERE rental_date LIKE '2025%' GROUP BY 1;
-- Which 5 games have brought in the most money?
SELECT title, SUM(amount) FROM payment JOIN rental USING (rental_id) JOIN inventory USING (inventory_id) JOIN game USING (game_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- What is the revenue by game category?
SELECT category, total_sales FROM sales_by_game_category;
-- How many customers are marked as active?
SELECT COUNT(*) FROM customer WHERE active = '1';
-- Who are the top 5 customers by amount paid?
SELECT first_name || ' ' || last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- How many rentals have not been returned?
SELECT COUNT(*) FROM rental WHERE return_date IS NULL;
-- What is the average play time by difficulty?
SELECT difficulty, AVG(play_time) FROM game GROUP BY 1;
-- How many games are in each category?
SELECT name, COUNT(*) FROM game_category JOIN category USING (category_id) GROUP BY 1;
-- How many customers live in each city?
SELECT city, COUNT(*) FROM customer_list GROUP BY 1;
-- How much did we take in payments last month?
SELECT SUM(amount) FROM payment WHERE payment_date LIKE '2026-05%';
-- Which designer has made the most games?
SELECT first_name || ' ' || last_name FROM game_designer JOIN designer USING (designer_id) GROUP BY designer_id ORDER BY COUNT(*) DESC LIMIT 1;
-- What is the average payment?
SELECT AVG(amount) FROM payment;
-- How many copies does store 2 have in its inventory?
SELECT COUNT(*) FROM inventory WHERE store_id = 2;
-- How many times were Party games rented this year?
SELECT COUNT(*) FROM rental JOIN inventory USING (inventory_id) JOIN game_category USING (game_id) JOIN category USING (category_id) WHERE name = 'Party' AND rental_date LIKE '2026%';
-- How many rentals did each staff member handle?
SELECT first_name || ' ' || last_name, COUNT(*) FROM rental JOIN staff USING (staff_id) GROUP BY staff_id;
-- Which games have a play time over 140 minutes?
SELECT title FROM game WHERE play_time > 140;
-- Which games have never been rented?
SELECT title FROM game WHERE game_id NOT IN (SELECT game_id FROM inventory JOIN rental USING (inventory_id));
-- What is the average replacement cost of games released in 2020?
SELECT AVG(replacement_cost) FROM game WHERE release_year = '2020';
