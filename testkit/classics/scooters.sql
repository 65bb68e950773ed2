-- A chain of four scooter shops, with its orders and stock, laid out like BikeStores. The rows are made up.
CREATE TABLE brands (brand_id INTEGER PRIMARY KEY, brand_name VARCHAR(255) NOT NULL);
CREATE TABLE categories (category_id INTEGER PRIMARY KEY, category_name VARCHAR(255) NOT NULL);
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name VARCHAR(255) NOT NULL, brand_id INT REFERENCES brands(brand_id), category_id INT REFERENCES categories(category_id), model_year SMALLINT, list_price DECIMAL(10,2));
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, first_name VARCHAR(255), last_name VARCHAR(255), phone VARCHAR(25), email VARCHAR(255), street VARCHAR(255), city VARCHAR(50), state VARCHAR(25), zip_code VARCHAR(5));
CREATE TABLE stores (store_id INTEGER PRIMARY KEY, store_name VARCHAR(255), phone VARCHAR(25), email VARCHAR(255), street VARCHAR(255), city VARCHAR(255), state VARCHAR(10), zip_code VARCHAR(5));
CREATE TABLE staffs (staff_id INTEGER PRIMARY KEY, first_name VARCHAR(50), last_name VARCHAR(50), email VARCHAR(255), phone VARCHAR(25), active TINYINT, store_id INT REFERENCES stores(store_id), manager_id INT REFERENCES staffs(staff_id));
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers(customer_id), order_status TINYINT NOT NULL, order_date DATE NOT NULL, required_date DATE, shipped_date DATE, store_id INT REFERENCES stores(store_id), staff_id INT REFERENCES staffs(staff_id));
CREATE TABLE order_items (order_id INT REFERENCES orders(order_id), item_id INT, product_id INT REFERENCES products(product_id), quantity INT NOT NULL, list_price DECIMAL(10,2) NOT NULL, discount DECIMAL(4,2) NOT NULL DEFAULT 0, PRIMARY KEY (order_id, item_id));
CREATE TABLE stocks (store_id INT REFERENCES stores(store_id), product_id INT REFERENCES products(product_id), quantity INT, PRIMARY KEY (store_id, product_id));
CREATE VIEW product_catalog AS SELECT p.product_id, p.product_name, b.brand_name, c.category_name, p.model_year, p.list_price FROM products p JOIN brands b USING (brand_id) JOIN categories c USING (category_id);
CREATE VIEW daily_sales AS SELECT o.order_date, o.store_id, SUM(t.quantity * t.list_price * (1 - t.discount)) AS net_sales FROM orders o JOIN order_items t USING (order_id) GROUP BY 1, 2;
INSERT INTO brands VALUES (1,'Zephra'),(2,'Kerbhopper'),(3,'Voltwing'),(4,'Pipit'),(5,'Ironleaf'),(6,'Marlo'),(7,'Swiftlet');
INSERT INTO categories VALUES (1,'Kids Scooters'),(2,'Kick Scooters'),(3,'Stunt Scooters'),(4,'Electric Scooters'),(5,'Off-Road Scooters');
INSERT INTO products SELECT i, pick('Dash','Glide','Metro','Ridge','Breeze','Comet') || ' ' || (100+i*5), roll(7), 1+i%5, pick(2022,2023,2024), round(49.99+(i%5)*(i%5)*55+i*2,2) FROM n WHERE i <= 84;
UPDATE products SET product_name = (SELECT brand_name FROM brands b WHERE b.brand_id = products.brand_id) || ' ' || product_name || ' - ' || model_year;
INSERT INTO customers SELECT i, given(i), family(i) || CASE (i-1)/143 WHEN 0 THEN '' WHEN 1 THEN 'ford' ELSE 'ton' END, CASE WHEN i%4 = 0 THEN '(555) 010-' || (1000+i) END, lower(given(i)) || i || '@example.com', roll(900) || ' ' || pick('Cedar','Lake','Union','Summit') || ' ' || pick('St.','Ave.','Drive'), pick('Eugene','Salem','Tempe','Tucson','Mesa','Madison','Raleigh','Durham'), NULL, 20000+roll(70000) FROM n WHERE i <= 420;
UPDATE customers SET state = CASE WHEN city IN ('Eugene','Salem') THEN 'OR' WHEN city = 'Madison' THEN 'WI' WHEN city IN ('Raleigh','Durham') THEN 'NC' ELSE 'AZ' END;
INSERT INTO stores VALUES (1,'Eugene Scooters','(555) 010-0001','eugene@example.com','12 Willow St.','Eugene','OR','97401'),(2,'Tempe Scooters','(555) 010-0002','tempe@example.com','480 Canal Ave.','Tempe','AZ','85281'),(3,'Madison Scooters','(555) 010-0003','madison@example.com','9 Isthmus Rd.','Madison','WI','53703'),(4,'Raleigh Scooters','(555) 010-0004','raleigh@example.com','301 Acorn Dr.','Raleigh','NC','27601');
INSERT INTO staffs SELECT i, given(i+600), family(i+600), 'staff' || i || '@example.com', '(555) 010-0' || (100+i), CASE WHEN i = 11 THEN 0 ELSE 1 END, 1+(i-1)%4, CASE WHEN i = 1 THEN NULL WHEN i <= 4 THEN 1 ELSE 1+(i-1)%4 END FROM n WHERE i <= 12;
INSERT INTO orders (order_id, customer_id, order_status, order_date) SELECT i, roll(420), 4, date('2024-01-02','+' || (i*894/1300) || ' days') FROM n WHERE i <= 1300;
UPDATE orders SET store_id = (SELECT CASE state WHEN 'OR' THEN 1 WHEN 'AZ' THEN 2 WHEN 'WI' THEN 3 ELSE 4 END FROM customers c WHERE c.customer_id = orders.customer_id), required_date = date(order_date,'+' || (2+roll(3)) || ' days'), shipped_date = date(order_date,'+' || roll(4) || ' days');
UPDATE orders SET staff_id = store_id + pick(0,4,4,8);
UPDATE orders SET shipped_date = NULL, order_status = pick(1,2) WHERE shipped_date >= '2026-06-15' OR (order_id > 1240 AND order_id%4 = 0);
INSERT INTO order_items SELECT o.order_id, i, roll(84), pick(1,1,1,2,3), 0, pick(0,0,0.04,0.08,0.12) FROM orders o JOIN n ON i <= 1+o.order_id%3;
UPDATE order_items SET list_price = (SELECT p.list_price FROM products p WHERE p.product_id = order_items.product_id);
INSERT INTO stocks SELECT store_id, product_id, roll(22)-1 FROM stores, products;
-- Questions
-- How many orders have we had in total?
SELECT COUNT(*) FROM orders;
-- What was our revenue after discounts in 2025?
SELECT SUM(net_sales) FROM daily_sales WHERE order_date LIKE '2025%';
-- Show net sales by store.
SELECT store_name, SUM(net_sales) FROM daily_sales JOIN stores USING (store_id) GROUP BY 1;
-- Which 3 brands have sold the most units?
SELECT brand_name, SUM(quantity) FROM order_items JOIN product_catalog USING (product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many products are in each category?
SELECT category_name, COUNT(*) FROM product_catalog GROUP BY 1;
-- What is the average list price of the products in our catalogue, by brand?
SELECT brand_name, AVG(list_price) FROM product_catalog GROUP BY 1;
-- Show the number of orders per month in 2026.
SELECT date(order_date,'start of month'), COUNT(*) FROM orders WHERE order_date LIKE '2026%' GROUP BY 1;
-- How many customers are in each state?
SELECT state, COUNT(*) FROM customers GROUP BY 1;
-- What are the top 5 products by revenue?
SELECT product_name, SUM(quantity*t.list_price*(1-discount)) FROM order_items t JOIN products USING (product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many units does each store have in stock?
SELECT store_name, SUM(quantity) FROM stocks JOIN stores USING (store_id) GROUP BY 1;
-- Which staff member handled the most orders last year?
SELECT first_name || ' ' || last_name FROM orders JOIN staffs USING (staff_id) WHERE order_date LIKE '2025%' GROUP BY staff_id ORDER BY COUNT(*) DESC LIMIT 1;
-- How many electric scooters did we sell in 2025?
SELECT SUM(quantity) FROM order_items JOIN orders USING (order_id) JOIN product_catalog USING (product_id) WHERE category_name = 'Electric Scooters' AND order_date LIKE '2025%';
-- Who are our top 5 customers by spend?
SELECT first_name || ' ' || last_name, SUM(quantity*list_price*(1-discount)) FROM order_items JOIN orders USING (order_id) JOIN customers USING (customer_id) GROUP BY customer_id ORDER BY 2 DESC LIMIT 5;
-- How many orders shipped after their required date?
SELECT COUNT(*) FROM orders WHERE shipped_date > required_date;
-- What is the cheapest scooter we sell?
SELECT product_name FROM products ORDER BY list_price LIMIT 1;
-- How many active staff do we have?
SELECT COUNT(*) FROM staffs WHERE active = 1;
-- How many orders did Tempe Scooters take in March 2026?
SELECT COUNT(*) FROM orders JOIN stores USING (store_id) WHERE store_name = 'Tempe Scooters' AND order_date LIKE '2026-03%';
-- What is the average number of days from order to shipping?
SELECT AVG(julianday(shipped_date)-julianday(order_date)) FROM orders;
-- Which products have a list price above 1000?
SELECT product_name FROM products WHERE list_price > 1000;
-- Show revenue by category for this year.
SELECT category_name, SUM(quantity*t.list_price*(1-discount)) FROM order_items t JOIN orders USING (order_id) JOIN product_catalog USING (product_id) WHERE order_date LIKE '2026%' GROUP BY 1;
