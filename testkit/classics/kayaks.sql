-- A paddle-sports retail chain in the style of a tutorial's multi-store sample: snake_case, brands and categories, stock per shop, totals only on the lines. The rows are made up.
CREATE TABLE shops (shop_id INTEGER PRIMARY KEY, shop_name TEXT, city TEXT, state TEXT);
CREATE TABLE staff_members (staff_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, is_active INT, shop_id INT REFERENCES shops(shop_id), boss_id INT REFERENCES staff_members(staff_id));
CREATE TABLE brands (brand_id INTEGER PRIMARY KEY, brand_name TEXT);
CREATE TABLE gear_categories (category_id INTEGER PRIMARY KEY, category_name TEXT);
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name TEXT, brand_id INT REFERENCES brands(brand_id), category_id INT REFERENCES gear_categories(category_id), season_year INT, retail_price DECIMAL(9,2));
CREATE TABLE shop_stock (shop_id INT REFERENCES shops(shop_id), product_id INT REFERENCES products(product_id), qty_on_hand INT, PRIMARY KEY (shop_id, product_id));
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, phone TEXT, city TEXT, state TEXT);
CREATE TABLE sales_orders (order_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers(customer_id), shop_id INT REFERENCES shops(shop_id), staff_id INT REFERENCES staff_members(staff_id), ordered_on DATE, handed_over_on DATE, order_state TEXT, fulfilment TEXT);
CREATE TABLE sales_order_items (order_id INT REFERENCES sales_orders(order_id), line_no INT, product_id INT REFERENCES products(product_id), qty INT, unit_price DECIMAL(9,2), discount_pct INT, PRIMARY KEY (order_id, line_no));
CREATE TABLE product_returns (return_id INTEGER PRIMARY KEY, order_id INT REFERENCES sales_orders(order_id), returned_on DATE, reason TEXT, refund_amount DECIMAL(9,2));
CREATE VIEW v_order_totals AS SELECT order_id, ordered_on, customer_id, shop_id, staff_id, SUM(qty * unit_price * (1 - discount_pct / 100.0)) AS net_total FROM sales_orders JOIN sales_order_items USING (order_id) GROUP BY 1;
CREATE VIEW v_open_orders AS SELECT * FROM sales_orders WHERE order_state <> 'completed';
CREATE VIEW v_shop_sales AS SELECT shop_name, SUM(net_total) AS sales FROM v_order_totals JOIN shops USING (shop_id) WHERE ordered_on >= '2026-01-01' GROUP BY 1;
CREATE VIEW v_low_stock AS SELECT shop_id, product_id, qty_on_hand FROM shop_stock WHERE qty_on_hand < 3;
INSERT INTO shops VALUES (1,'Otter Point','Duluth','MN'),(2,'Millrace','Madison','WI'),(3,'Long Portage','Marquette','MI'),(4,'Eddy Corner','Winona','MN');
INSERT INTO staff_members SELECT i, given(i + 3), family(i) || 'son', i <> 9, (i - 1) % 4 + 1, iif(i <= 4, NULL, (i - 1) % 4 + 1) FROM n WHERE i <= 12;
INSERT INTO brands VALUES (1,'Loonwake'),(2,'Driftfin'),(3,'Keelhollow'),(4,'Brackwave'),(5,'Reedrunner'),(6,'Skerrow'),(7,'Tarnline');
INSERT INTO gear_categories VALUES (1,'Kayaks'),(2,'Canoes'),(3,'Paddleboards'),(4,'Paddles'),(5,'Life Jackets');
INSERT INTO products SELECT i, json_extract('["Scout","Voyager","Ripple","Summit","Breeze","Nomad"]','$[' || (i % 6) || ']') || ' ' || (100 + 5 * i), i % 7 + 1, i % 5 + 1, 2021 + roll(3), iif(i % 5 < 3, 499.99 + 10 * roll(160) + i, 39.99 + roll(170)) FROM n WHERE i <= 48;
INSERT INTO shop_stock SELECT shop_id, product_id, roll(18) - 1 FROM shops, products;
INSERT INTO customers SELECT i, given(i), family(i), pick(NULL, '555-01' || printf('%02d', i % 100)), pick('Duluth','Winona','Madison','Wausau','Marquette','Duluth'), NULL FROM n WHERE i <= 140;
UPDATE customers SET state = CASE WHEN city IN ('Duluth','Winona') THEN 'MN' WHEN city = 'Marquette' THEN 'MI' ELSE 'WI' END;
INSERT INTO sales_orders SELECT i, roll(140), min(roll(4), roll(6)), NULL, date('2024-01-01', (i * 895 / 880) || ' days'), NULL, iif(i > 858, pick('pending','processing'), 'completed'), pick('pickup','pickup','delivery') FROM n WHERE i <= 880;
UPDATE sales_orders SET staff_id = shop_id + 4 * (roll(3) - 1), handed_over_on = iif(order_state = 'completed', date(ordered_on, roll(6) || ' days'), NULL), ordered_on = date(ordered_on, (1 - roll(12)) || ' days');
DELETE FROM sales_orders WHERE ordered_on < '2024-01-01';
INSERT INTO sales_order_items SELECT order_id, i, roll(48), pick(1,1,1,2,2,3), 0, pick(0,0,5,10,15) FROM sales_orders, n WHERE i <= 1 + order_id % 3;
UPDATE sales_order_items SET unit_price = (SELECT retail_price FROM products p WHERE p.product_id = sales_order_items.product_id);
INSERT INTO product_returns SELECT NULL, order_id, date(handed_over_on,'5 days'), pick('damaged','wrong size','wrong size','changed mind'), round(unit_price * (1 - discount_pct / 100.0),2) FROM sales_orders JOIN sales_order_items USING (order_id) WHERE line_no = 1 AND order_id % 14 = 0 AND handed_over_on IS NOT NULL;
-- Questions
-- Total sales by shop
SELECT shop_name, SUM(net_total) FROM v_order_totals JOIN shops USING (shop_id) GROUP BY 1;
-- How much have we sold so far this year, in dollars?
SELECT SUM(net_total) FROM v_order_totals WHERE ordered_on LIKE '2026%';
-- How many orders are pending?
SELECT COUNT(*) FROM sales_orders WHERE order_state = 'pending';
-- Top 3 brands by revenue
SELECT brand_name, SUM(qty * unit_price * (1 - discount_pct / 100.0)) FROM sales_order_items JOIN products USING (product_id) JOIN brands USING (brand_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Units sold by category in 2025
SELECT category_name, SUM(qty) FROM sales_order_items JOIN sales_orders USING (order_id) JOIN products USING (product_id) JOIN gear_categories USING (category_id) WHERE ordered_on LIKE '2025%' GROUP BY 1;
-- Customers per state
SELECT state, COUNT(*) FROM customers GROUP BY 1;
-- What are our 5 most expensive products?
SELECT product_name, retail_price FROM products ORDER BY 2 DESC LIMIT 5;
-- Orders per month last year
SELECT substr(ordered_on,1,7), COUNT(*) FROM sales_orders WHERE ordered_on LIKE '2025%' GROUP BY 1;
-- How many units are in stock at Millrace?
SELECT SUM(qty_on_hand) FROM shop_stock WHERE shop_id = 2;
-- Average retail price by category
SELECT category_name, AVG(retail_price) FROM products JOIN gear_categories USING (category_id) GROUP BY 1;
-- Which staff member has handled the most orders?
SELECT first_name || ' ' || last_name, COUNT(*) FROM sales_orders JOIN staff_members USING (staff_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How much did we refund in 2025?
SELECT SUM(refund_amount) FROM product_returns WHERE returned_on LIKE '2025%';
-- Returns by reason
SELECT reason, COUNT(*) FROM product_returns GROUP BY 1;
-- How many active staff do we have?
SELECT COUNT(*) FROM staff_members WHERE is_active;
-- What was revenue from canoes in the first quarter of 2026?
SELECT SUM(qty * unit_price * (1 - discount_pct / 100.0)) FROM sales_order_items JOIN sales_orders USING (order_id) JOIN products USING (product_id) WHERE category_id = 2 AND ordered_on BETWEEN '2026-01-01' AND '2026-03-31';
-- How many orders were pickup versus delivery?
SELECT fulfilment, COUNT(*) FROM sales_orders GROUP BY 1;
-- Average order value for each shop
SELECT shop_name, AVG(net_total) FROM v_order_totals JOIN shops USING (shop_id) GROUP BY 1;
-- How many different customers bought from us in May 2026?
SELECT COUNT(DISTINCT customer_id) FROM sales_orders WHERE ordered_on LIKE '2026-05%';
-- How much have we given away in discounts?
SELECT SUM(qty * unit_price * discount_pct / 100.0) FROM sales_order_items;
-- How many customers have ordered more than 8 times?
SELECT COUNT(*) FROM (SELECT 1 FROM sales_orders GROUP BY customer_id HAVING COUNT(*) > 8);
