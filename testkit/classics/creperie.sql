-- A small chain of pancake counters in the style of an analytics tool's cafe demo: raw_ tables with keys called id, money in cents, one row per item sold, staging and mart views, no declared foreign keys. The rows are made up.
CREATE TABLE raw_locations (id INTEGER PRIMARY KEY, name TEXT, opened_at DATE);
CREATE TABLE raw_customers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, newsletter_opt_in BOOLEAN, created_at TIMESTAMP);
CREATE TABLE raw_products (id INTEGER PRIMARY KEY, name TEXT, type TEXT, price_cents INT, is_vegan BOOLEAN);
CREATE TABLE raw_orders (id INTEGER PRIMARY KEY, customer_id INT, location_id INT, placed_at TIMESTAMP, service_type TEXT, total_cents INT);
CREATE TABLE raw_order_items (id INTEGER PRIMARY KEY, order_id INT, product_id INT);
CREATE TABLE raw_payments (id INTEGER PRIMARY KEY, order_id INT, payment_method TEXT, amount_cents INT);
CREATE TABLE raw_feedback (id INTEGER PRIMARY KEY, order_id INT, rating INT, comment TEXT);
CREATE VIEW stg_orders AS SELECT id AS order_id, customer_id, location_id, date(placed_at) AS order_date, service_type, total_cents / 100.0 AS order_total FROM raw_orders;
CREATE VIEW stg_payments AS SELECT id AS payment_id, order_id, payment_method, amount_cents / 100.0 AS amount FROM raw_payments;
CREATE VIEW stg_products AS SELECT id AS product_id, name AS product_name, type AS product_type, price_cents / 100.0 AS price, is_vegan FROM raw_products;
CREATE VIEW dim_customers AS SELECT c.id AS customer_id, first_name || ' ' || last_name AS customer_name, MIN(order_date) AS first_order_date, COUNT(order_id) AS order_count, coalesce(SUM(order_total),0) AS lifetime_spend FROM raw_customers c LEFT JOIN stg_orders o ON o.customer_id = c.id GROUP BY 1;
CREATE VIEW rpt_revenue AS SELECT substr(order_date,1,7) AS month, SUM(order_total) AS revenue FROM stg_orders WHERE service_type <> 'delivery' GROUP BY 1;
INSERT INTO raw_locations VALUES (1,'Canal Street','2022-04-01'),(2,'Tram Depot','2023-02-15'),(3,'Observatory Hill','2023-10-01');
INSERT INTO raw_customers SELECT i, given(i), family(i), roll(3) = 1, iif(i <= 80, day('2023-01-01',540), day('2024-07-01',700)) || ' 09:00:00' FROM n WHERE i <= 140;
INSERT INTO raw_products VALUES (1,'lemon and sugar','sweet',550,0),(2,'salted caramel','sweet',725,0),(3,'ham and cheese','savoury',950,0),(4,'flat white','drink',400,0),(5,'wild mushroom','savoury',1025,1),(6,'baked apple','sweet',775,1),(7,'iced tea','drink',350,1),(8,'smoked trout','savoury',1275,0),(9,'hot chocolate','drink',450,0),(10,'ratatouille','savoury',975,1),(11,'chestnut cream','sweet',825,0);
INSERT INTO raw_orders SELECT i, roll(136), min(roll(3), roll(5)), day('2024-07-01',714) || printf(' %02d:%02d:00', 9 + roll(10), roll(59)), pick('eat_in','eat_in','takeaway','takeaway','takeaway','delivery'), 0 FROM n WHERE i <= 1080;
DELETE FROM raw_orders WHERE placed_at < (SELECT created_at FROM raw_customers c WHERE c.id = customer_id);
INSERT INTO raw_order_items SELECT NULL, id, min(roll(11), roll(16)) FROM raw_orders, n WHERE i <= 1 + id % 3;
UPDATE raw_orders SET total_cents = (SELECT SUM(price_cents) FROM raw_order_items x JOIN raw_products p ON p.id = product_id WHERE order_id = raw_orders.id);
INSERT INTO raw_payments SELECT NULL, id, pick('card','card','card','cash','mobile_wallet'), total_cents - iif(id % 9 = 1, 500, 0) FROM raw_orders;
INSERT INTO raw_payments SELECT NULL, id, 'gift_card', 500 FROM raw_orders WHERE id % 9 = 1;
INSERT INTO raw_feedback SELECT NULL, id, max(roll(5), roll(5)), pick(NULL,NULL,'quick service','a bit busy') FROM raw_orders WHERE id % 4 = 0;
-- Questions
-- How many orders have we had this year?
SELECT COUNT(*) FROM stg_orders WHERE order_date LIKE '2026%';
-- What was revenue in 2025, in dollars?
SELECT SUM(order_total) FROM stg_orders WHERE order_date LIKE '2025%';
-- Revenue by location
SELECT name, SUM(order_total) FROM stg_orders JOIN raw_locations l ON l.id = location_id GROUP BY 1;
-- What are our 3 most popular products?
SELECT product_name, COUNT(*) FROM raw_order_items JOIN stg_products USING (product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Average order total
SELECT AVG(order_total) FROM stg_orders;
-- Total paid by payment method
SELECT payment_method, SUM(amount) FROM stg_payments GROUP BY 1;
-- How many customers are there?
SELECT COUNT(*) FROM raw_customers;
-- Top 5 customers by lifetime spend
SELECT customer_name, lifetime_spend FROM dim_customers ORDER BY 2 DESC LIMIT 5;
-- Revenue by month in 2026
SELECT substr(order_date,1,7), SUM(order_total) FROM stg_orders WHERE order_date LIKE '2026%' GROUP BY 1;
-- How many delivery orders did we have last month?
SELECT COUNT(*) FROM stg_orders WHERE service_type = 'delivery' AND order_date LIKE '2026-05%';
-- Which products are vegan?
SELECT name FROM raw_products WHERE is_vegan;
-- Average rating for each location
SELECT l.name, AVG(rating) FROM raw_feedback JOIN stg_orders USING (order_id) JOIN raw_locations l ON l.id = location_id GROUP BY 1;
-- How many drinks did we sell in 2025?
SELECT COUNT(*) FROM raw_order_items JOIN stg_products USING (product_id) JOIN stg_orders USING (order_id) WHERE product_type = 'drink' AND order_date LIKE '2025%';
-- How many new customers signed up in 2025?
SELECT COUNT(*) FROM raw_customers WHERE created_at LIKE '2025%';
-- Number of orders by service type
SELECT service_type, COUNT(*) FROM raw_orders GROUP BY 1;
-- What is the most expensive thing on the menu?
SELECT product_name, price FROM stg_products ORDER BY 2 DESC LIMIT 1;
-- How many orders did Tram Depot take in December 2025?
SELECT COUNT(*) FROM stg_orders WHERE location_id = 2 AND order_date LIKE '2025-12%';
-- Sweet vs savoury revenue
SELECT product_type, SUM(price) FROM raw_order_items JOIN stg_products USING (product_id) WHERE product_type <> 'drink' GROUP BY 1;
-- How many customers have ordered more than once?
SELECT COUNT(*) FROM dim_customers WHERE order_count > 1;
-- What is the average number of items per order?
SELECT 1.0 * COUNT(*) / COUNT(DISTINCT order_id) FROM raw_order_items;
