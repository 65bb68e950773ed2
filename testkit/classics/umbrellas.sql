-- A chain of three umbrella shops, laid out like BikeStores. The rows are made up.
CREATE TABLE stores (store_id INTEGER PRIMARY KEY, store_name VARCHAR(120) NOT NULL, phone VARCHAR(20), street VARCHAR(120), city VARCHAR(60), state CHAR(2), zip_code CHAR(5));
CREATE TABLE staffs (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(60) NOT NULL, last_name VARCHAR(60) NOT NULL, email VARCHAR(120), active TINYINT NOT NULL, store_id INT NOT NULL REFERENCES stores(store_id), manager_id INT REFERENCES staffs(staff_id));
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, first_name VARCHAR(60) NOT NULL, last_name VARCHAR(60) NOT NULL, phone VARCHAR(20), email VARCHAR(120), city VARCHAR(60), state CHAR(2), zip_code CHAR(5));
CREATE TABLE brands (brand_id INTEGER PRIMARY KEY, brand_name VARCHAR(80) NOT NULL UNIQUE);
CREATE TABLE categories (category_id INTEGER PRIMARY KEY, category_name VARCHAR(80) NOT NULL UNIQUE);
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name VARCHAR(160) NOT NULL, brand_id INT NOT NULL REFERENCES brands(brand_id), category_id INT NOT NULL REFERENCES categories(category_id), model_year SMALLINT NOT NULL, list_price DECIMAL(8,2) NOT NULL);
CREATE TABLE stocks (store_id INT NOT NULL REFERENCES stores(store_id), product_id INT NOT NULL REFERENCES products(product_id), quantity INT NOT NULL, PRIMARY KEY (store_id, product_id));
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, customer_id INT NOT NULL REFERENCES customers(customer_id), order_status TINYINT NOT NULL, order_date DATE NOT NULL, required_date DATE, shipped_date DATE, store_id INT NOT NULL REFERENCES stores(store_id), staff_id INT REFERENCES staffs(staff_id));
CREATE TABLE order_items (order_id INT NOT NULL REFERENCES orders(order_id), item_id INT NOT NULL, product_id INT NOT NULL REFERENCES products(product_id), quantity INT NOT NULL, list_price DECIMAL(8,2), discount DECIMAL(3,2) NOT NULL, PRIMARY KEY (order_id, item_id));
CREATE VIEW vw_order_totals AS SELECT order_id, order_date, customer_id, store_id, staff_id, SUM(quantity*list_price*(1-discount)) AS order_total FROM orders JOIN order_items USING (order_id) GROUP BY order_id;
CREATE VIEW vw_store_stock AS SELECT store_name, product_name, quantity FROM stocks JOIN stores USING (store_id) JOIN products USING (product_id);
CREATE VIEW vw_staff_sales AS SELECT staff_id, first_name, last_name, CAST(strftime('%Y',order_date) AS INT) AS year, SUM(order_total) AS amount FROM vw_order_totals JOIN staffs USING (staff_id) GROUP BY 1, 4;
INSERT INTO stores VALUES (1,'Harbor Umbrellas','555-0181','7 Wharf Row','Tacoma','WA','98402'),(2,'Bayou Umbrellas','555-0182','64 Magnolia Walk','Mobile','AL','36602'),(3,'Lakeside Umbrellas','555-0183','215 Ferry Road','Buffalo','NY','14202');
INSERT INTO staffs SELECT i, given(i+131), family(i+131), 'shop' || i || '@example.org', i <> 9, 1+(i-1)%3, CASE WHEN i > 3 THEN 1+(i-1)%3 WHEN i > 1 THEN 1 END FROM n WHERE i <= 9;
INSERT INTO customers SELECT i, given(i), family(i) || CASE WHEN i > 143 THEN 'wood' ELSE '' END, CASE WHEN roll(3) = 1 THEN '555-' || (4000+i) END, 'buyer' || i || '@example.org', pick('Tacoma','Tacoma','Olympia','Mobile','Daphne','Buffalo','Rochester'), NULL, NULL FROM n WHERE i <= 270;
UPDATE customers SET state = CASE WHEN city IN ('Tacoma','Olympia') THEN 'WA' WHEN city IN ('Mobile','Daphne') THEN 'AL' ELSE 'NY' END;
UPDATE customers SET zip_code = CASE state WHEN 'WA' THEN 98400 WHEN 'AL' THEN 36500 ELSE 14200 END + roll(90);
INSERT INTO brands VALUES (1,'Drizzlecraft'),(2,'Galewick'),(3,'Puddleby'),(4,'Nimbelle'),(5,'Oakrib');
INSERT INTO categories VALUES (1,'Folding Umbrellas'),(2,'Stick Umbrellas'),(3,'Golf Umbrellas'),(4,'Children Umbrellas'),(5,'Parasols'),(6,'Patio Umbrellas');
INSERT INTO products SELECT i, brand_name || ' ' || pick('Squall','Mist','Monsoon','Haven','Dome') || ' No. ' || i, brand_id, 1+i%6, 2021+roll(3), round(11.95+i*0.5+CASE i%6 WHEN 5 THEN 140 WHEN 2 THEN 35 WHEN 1 THEN 22 ELSE 0 END,2) FROM n JOIN brands ON brand_id = 1+(i*i+i/4)%5 WHERE i <= 70;
INSERT INTO stocks SELECT store_id, product_id, max(0,roll(45)-4) FROM products CROSS JOIN stores;
INSERT INTO orders (order_id, customer_id, order_status, order_date, store_id) SELECT i, roll(270), 4, date('2024-03-01','+' || (i*835/1150) || ' days'), 1 FROM n WHERE i <= 1150;
UPDATE orders SET store_id = (SELECT s.store_id FROM stores s JOIN customers c USING (state) WHERE c.customer_id = orders.customer_id), required_date = date(order_date,'+4 days'), shipped_date = date(order_date,'+' || pick(1,1,2,3,3,6) || ' days');
UPDATE orders SET staff_id = store_id+3*(roll(3)-1);
UPDATE orders SET order_status = roll(2), shipped_date = NULL WHERE shipped_date > '2026-06-14' OR (order_id > 1110 AND order_id%3 = 0);
INSERT INTO order_items SELECT order_id, i, roll(70), pick(1,1,2,2,4), NULL, pick(0,0.05,0.07,0.1,0.2) FROM orders JOIN n ON i <= 1+(order_id*7/3)%3;
UPDATE order_items SET list_price = (SELECT list_price FROM products WHERE products.product_id = order_items.product_id);
-- Questions
-- How many stores do we have?
SELECT COUNT(*) FROM stores;
-- What are our sales after discounts so far this year?
SELECT SUM(order_total) FROM vw_order_totals WHERE order_date LIKE '2026%';
-- Which store had the highest revenue in 2025?
SELECT store_name FROM vw_order_totals JOIN stores USING (store_id) WHERE order_date LIKE '2025%' GROUP BY 1 ORDER BY SUM(order_total) DESC LIMIT 1;
-- Show units sold by category.
SELECT category_name, SUM(quantity) FROM order_items JOIN products USING (product_id) JOIN categories USING (category_id) GROUP BY 1;
-- What are the three priciest products in the catalogue?
SELECT product_name, list_price FROM products ORDER BY 2 DESC LIMIT 3;
-- How many products does each brand have?
SELECT brand_name, COUNT(*) FROM products JOIN brands USING (brand_id) GROUP BY 1;
-- Which products are out of stock at Harbor Umbrellas?
SELECT product_name FROM vw_store_stock WHERE store_name = 'Harbor Umbrellas' AND quantity = 0;
-- How many orders did each store take last month?
SELECT store_name, COUNT(*) FROM orders JOIN stores USING (store_id) WHERE order_date LIKE '2026-05%' GROUP BY 1;
-- What is the average order value after discounts?
SELECT AVG(order_total) FROM vw_order_totals;
-- Show each staff member's sales for 2025.
SELECT first_name || ' ' || last_name, amount FROM vw_staff_sales WHERE year = 2025;
-- Which city has the most customers?
SELECT city FROM customers GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- How many orders are still waiting to be shipped?
SELECT COUNT(*) FROM orders WHERE shipped_date IS NULL;
-- How much money did we give away in discounts last year?
SELECT SUM(quantity*list_price*discount) FROM order_items JOIN orders USING (order_id) WHERE order_date LIKE '2025%';
-- Show net revenue month by month for 2025.
SELECT date(order_date,'start of month'), SUM(order_total) FROM vw_order_totals WHERE order_date LIKE '2025%' GROUP BY 1;
-- How many parasols do we have in stock across all stores?
SELECT SUM(quantity) FROM stocks JOIN products USING (product_id) WHERE category_id = 5;
-- Who are our ten biggest customers by net sales?
SELECT first_name || ' ' || last_name, SUM(order_total) FROM vw_order_totals JOIN customers USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 10;
-- Who works at Bayou Umbrellas?
SELECT first_name || ' ' || last_name FROM staffs WHERE store_id = 2;
-- How much net revenue has the Galewick brand made?
SELECT SUM(quantity*x.list_price*(1-discount)) FROM order_items x JOIN products USING (product_id) WHERE brand_id = 2;
-- How many customers have ordered more than once?
SELECT COUNT(*) FROM (SELECT 1 FROM orders GROUP BY customer_id HAVING COUNT(*) > 1);
-- How many customers have no phone number on file?
SELECT COUNT(*) FROM customers WHERE phone IS NULL;
