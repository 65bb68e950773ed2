-- A tent hire firm in the style of Sakila. The rows are made up.
CREATE TABLE city (city_id INTEGER PRIMARY KEY, city TEXT, last_update TIMESTAMP DEFAULT '2026-02-15 04:34:33');
CREATE TABLE address (address_id INTEGER PRIMARY KEY, address TEXT, city_id INT REFERENCES city, postal_code TEXT);
CREATE TABLE depot (depot_id INTEGER PRIMARY KEY, name TEXT, address_id INT REFERENCES address);
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, depot_id INT REFERENCES depot, active INT);
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, address_id INT REFERENCES address, active INT, create_date DATETIME, last_update TIMESTAMP DEFAULT '2026-02-15 04:57:20');
CREATE TABLE category (category_id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE tent (tent_id INTEGER PRIMARY KEY, title TEXT, berths INT, fabric TEXT, hire_duration INT, hire_rate DECIMAL(6,2), replacement_cost DECIMAL(7,2), last_update TIMESTAMP DEFAULT '2026-02-15 05:03:42');
CREATE TABLE tent_category (tent_id INT REFERENCES tent, category_id INT REFERENCES category, PRIMARY KEY (tent_id, category_id));
CREATE TABLE inventory (inventory_id INTEGER PRIMARY KEY, tent_id INT REFERENCES tent, depot_id INT REFERENCES depot);
CREATE TABLE hire (hire_id INTEGER PRIMARY KEY, hire_date DATETIME, inventory_id INT REFERENCES inventory, customer_id INT REFERENCES customer, return_date DATETIME, staff_id INT REFERENCES staff);
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer, staff_id INT REFERENCES staff, hire_id INT REFERENCES hire, amount DECIMAL(6,2), payment_date DATETIME);
CREATE VIEW customer_list AS SELECT customer_id AS ID, first_name||' '||last_name AS name, city FROM customer JOIN address USING (address_id) JOIN city USING (city_id);
CREATE VIEW sales_by_tent_category AS SELECT name AS category, SUM(amount) AS total_sales FROM payment JOIN hire USING (hire_id) JOIN inventory USING (inventory_id) JOIN tent_category USING (tent_id) JOIN category USING (category_id) GROUP BY 1;
INSERT INTO city (city_id, city) VALUES (1,'Kendal'),(2,'Bristol'),(3,'Leeds'),(4,'Exeter'),(5,'Stirling'),(6,'Bangor');
INSERT INTO address SELECT i, i||' Meadow Road', roll(6), 'P'||(100+i) FROM n WHERE i<=123;
INSERT INTO depot VALUES (1,'Lakeside',121),(2,'Old Mill',122),(3,'Quarry Yard',123);
INSERT INTO staff SELECT i, given(i+125), family(i+125), i%3+1, 1 FROM n WHERE i<=6;
INSERT INTO customer SELECT i, given(i), family(i), i, roll(10)>1, day('2023-01-01',540)||' 10:04:36', '2026-02-15 04:57:20' FROM n WHERE i<=120;
INSERT INTO category VALUES (1,'Backpacking'),(2,'Family'),(3,'Festival'),(4,'Glamping');
INSERT INTO tent SELECT i, json_extract('["FELL","HERON","BRACKEN","TOR","CURLEW"]','$['||(i%5)||']')||' '||json_extract('["DOME","BELL","TUNNEL","RIDGE","TIPI","LODGE"]','$['||(i%6)||']'), 2*roll(4), pick('Canvas','Nylon','Polyester'), 2+roll(5), pick(29.99,49.99,79.99,119.99), 149.99+(i*7%31)*30, '2026-02-15 05:03:42' FROM n WHERE i<=30;
INSERT INTO tent_category SELECT tent_id, roll(4) FROM tent;
INSERT INTO inventory SELECT i, iif(i<=28,i,roll(28)), roll(3) FROM n WHERE i<=180;
INSERT INTO hire SELECT i, day('2024-07-01',713)||' '||(9+roll(8))||':15:00', roll(180), min(roll(120),roll(170)), NULL, roll(6) FROM n WHERE i<=1500;
UPDATE hire SET return_date=datetime(hire_date,(1+roll(8))||' days');
UPDATE hire SET return_date=NULL WHERE return_date>'2026-06-15';
INSERT INTO payment SELECT hire_id, customer_id, staff_id, hire_id, hire_rate+pick(0,0,0,7,15), hire_date FROM hire JOIN inventory USING (inventory_id) JOIN tent USING (tent_id);
-- Questions
-- How many active customers do we have?
SELECT COUNT(*) FROM customer WHERE active=1;
-- How many hires were there in 2025?
SELECT COUNT(*) FROM hire WHERE hire_date LIKE '2025%';
-- How much did we take last month?
SELECT SUM(amount) FROM payment WHERE payment_date LIKE '2026-05%';
-- Revenue by category
SELECT * FROM sales_by_tent_category;
-- Which tent is hired most often?
SELECT title, COUNT(*) FROM hire JOIN inventory USING (inventory_id) JOIN tent USING (tent_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many hires have not been returned?
SELECT COUNT(*) FROM hire WHERE return_date IS NULL;
-- Top 10 customers by total payments
SELECT first_name||' '||last_name, SUM(amount) FROM payment JOIN customer USING (customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- Hires per month in 2025
SELECT substr(hire_date,1,7), COUNT(*) FROM hire WHERE hire_date LIKE '2025%' GROUP BY 1;
-- Customers by city
SELECT city, COUNT(*) FROM customer_list GROUP BY 1;
-- Average hire rate by fabric
SELECT fabric, AVG(hire_rate) FROM tent GROUP BY 1;
-- How much inventory does each depot hold?
SELECT name, COUNT(*) FROM inventory JOIN depot USING (depot_id) GROUP BY 1;
-- Which tents have at least 6 berths?
SELECT title FROM tent WHERE berths>=6;
-- What's the average payment?
SELECT AVG(amount) FROM payment;
-- Which staff member collected the most money this year?
SELECT first_name||' '||last_name, SUM(amount) FROM payment JOIN staff USING (staff_id) WHERE payment_date LIKE '2026%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- On average, how many days pass between hire and return?
SELECT AVG(julianday(return_date)-julianday(hire_date)) FROM hire;
-- Which tents have never been hired?
SELECT title FROM tent WHERE tent_id NOT IN (SELECT tent_id FROM hire JOIN inventory USING (inventory_id));
-- How many times were glamping tents hired last year?
SELECT COUNT(*) FROM hire JOIN inventory USING (inventory_id) JOIN tent_category USING (tent_id) WHERE category_id=4 AND hire_date LIKE '2025%';
-- How many new customers signed up in 2024?
SELECT COUNT(*) FROM customer WHERE create_date LIKE '2024%';
-- What is the replacement cost of the Heron Bell?
SELECT replacement_cost FROM tent WHERE title='HERON BELL';
-- How many payments were over 100?
SELECT COUNT(*) FROM payment WHERE amount>100;
