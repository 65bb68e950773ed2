-- A grocery chain in the style of FoodMart: a fact table with no key, time_by_day, a snowflaked product class, promotion 0 for none, income in bands. The rows are made up.
CREATE TABLE time_by_day (time_id INTEGER PRIMARY KEY, the_date TIMESTAMP, the_day TEXT, the_year SMALLINT, day_of_month SMALLINT, month_of_year SMALLINT, quarter TEXT);
CREATE TABLE product_class (product_class_id INTEGER PRIMARY KEY, product_category TEXT, product_department TEXT, product_family TEXT);
CREATE TABLE product (product_id INTEGER PRIMARY KEY, product_class_id INT REFERENCES product_class, brand_name TEXT, product_name TEXT, SKU BIGINT, SRP DECIMAL(10,4), net_weight REAL, low_fat BOOLEAN);
CREATE TABLE store (store_id INTEGER PRIMARY KEY, store_type TEXT, store_name TEXT, store_number INT, store_city TEXT, store_state TEXT, store_sqft INT, coffee_bar BOOLEAN);
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, account_num BIGINT, lname TEXT, fname TEXT, gender TEXT, marital_status TEXT, yearly_income TEXT, total_children SMALLINT, member_card TEXT, date_accnt_opened DATE);
CREATE TABLE promotion (promotion_id INTEGER PRIMARY KEY, promotion_name TEXT, media_type TEXT, cost DECIMAL(10,4));
CREATE TABLE employee (employee_id INTEGER PRIMARY KEY, full_name TEXT, position_title TEXT, store_id INT REFERENCES store, hire_date TIMESTAMP, salary DECIMAL(10,4), supervisor_id INT REFERENCES employee);
CREATE TABLE sales_fact (product_id INT REFERENCES product, time_id INT REFERENCES time_by_day, customer_id INT REFERENCES customer, promotion_id INT REFERENCES promotion, store_id INT REFERENCES store, store_sales DECIMAL(10,4), store_cost DECIMAL(10,4), unit_sales DECIMAL(10,4));
CREATE VIEW sales_fact_2025 AS SELECT s.* FROM sales_fact s JOIN time_by_day USING (time_id) WHERE the_year = 2025;
CREATE VIEW agg_month_sales AS SELECT the_year, month_of_year, SUM(store_sales) AS store_sales, SUM(store_cost) AS store_cost, SUM(unit_sales) AS unit_sales, COUNT(*) AS fact_count FROM sales_fact JOIN time_by_day USING (time_id) GROUP BY 1, 2;
CREATE VIEW product_hierarchy AS SELECT product_id, product_name, brand_name, product_category, product_department, product_family FROM product JOIN product_class USING (product_class_id);
INSERT INTO time_by_day SELECT 366 + i, d || ' 00:00:00', trim(substr('Sunday   Monday   Tuesday  WednesdayThursday Friday   Saturday', 1 + 9 * strftime('%w', d), 9)), strftime('%Y', d), strftime('%d', d), strftime('%m', d), 'Q' || ((strftime('%m', d) + 2) / 3) FROM (SELECT i, date('2023-12-31', i || ' days') AS d FROM n WHERE i <= 1096);
INSERT INTO product_class VALUES (1, 'Cheese', 'Dairy', 'Food'), (2, 'Yogurt', 'Dairy', 'Food'), (3, 'Apples', 'Produce', 'Food'), (4, 'Crackers', 'Snacks', 'Food'), (5, 'Juice', 'Beverages', 'Drink'), (6, 'Coffee', 'Beverages', 'Drink'), (7, 'Soap', 'Household', 'Non-Consumable');
INSERT INTO product SELECT i, 1 + i % 7, family(i % 9), family(i % 9) || ' ' || product_category, 41000000000 + i * 977, 1 + roll(900) / 100.0, 5 + roll(150) / 10.0, i % 7 < 4 AND roll(2) = 1 FROM n JOIN product_class ON product_class_id = 1 + i % 7 WHERE i <= 58;
INSERT INTO store VALUES (1, 'Supermarket', 'Store 1', 1, 'Olympia', 'WA', 31000, 1), (2, 'Supermarket', 'Store 2', 2, 'Eugene', 'OR', 28500, 0), (3, 'Gourmet', 'Store 3', 3, 'Napa', 'CA', 19000, 1), (4, 'Small Grocery', 'Store 4', 4, 'Everett', 'WA', 9200, 0), (5, 'Small Grocery', 'Store 5', 5, 'Chico', 'CA', 8100, 0), (6, 'Supermarket', 'Store 6', 6, 'Renton', 'WA', 35400, 1);
INSERT INTO customer SELECT i, 87000000000 + i * 313, family(i), given(i), pick('F', 'M'), pick('M', 'S'), pick('$20K - $40K', '$40K - $60K', '$60K - $90K', '$90K +'), roll(5) - 1, pick('Normal', 'Normal', 'Bronze', 'Bronze', 'Bronze', 'Silver', 'Golden'), day('2019-01-01', 1800) FROM n WHERE i <= 140;
INSERT INTO promotion VALUES (0, 'No Promotion', 'No Media', 0), (1, 'Pantry Week', 'Radio', 420), (2, 'Penny Pinchers', 'Newspaper', 310), (3, 'Fill the Trolley', 'Radio', 560);
INSERT INTO employee SELECT i, given(i + 3) || ' ' || family(i), iif(i <= 6, 'Store Manager', pick('Checker', 'Checker', 'Stocker')), iif(i <= 6, i, min(roll(6), roll(8))), day('2018-01-01', 3000) || ' 00:00:00', iif(i <= 6, 52000, 26000) + 100 * roll(80), NULL FROM n WHERE i <= 55;
UPDATE employee SET supervisor_id = store_id WHERE employee_id > 6;
INSERT INTO sales_fact SELECT roll(58), 366 + max(roll(896), roll(300)), min(roll(140), roll(220)), pick(0, 0, 0, 0, 0, 1, 1, 2, 3), min(roll(6), roll(10)), 0, 0, roll(6) FROM n;
UPDATE sales_fact SET store_sales = round(unit_sales * (SELECT SRP FROM product p WHERE p.product_id = sales_fact.product_id), 2);
UPDATE sales_fact SET store_cost = round(store_sales * (35 + roll(25)) / 100.0, 4);
-- Questions
-- What was our revenue in 2025?
SELECT SUM(store_sales) FROM sales_fact_2025;
-- Revenue by store
SELECT store_name, SUM(store_sales) FROM sales_fact JOIN store USING (store_id) GROUP BY 1;
-- How many units did we sell last month?
SELECT unit_sales FROM agg_month_sales WHERE the_year = 2026 AND month_of_year = 5;
-- Sales by product family last year
SELECT product_family, SUM(store_sales) FROM sales_fact_2025 JOIN product_hierarchy USING (product_id) GROUP BY 1;
-- Top 5 products by revenue
SELECT product_name, SUM(store_sales) FROM sales_fact JOIN product USING (product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which brand sold the most units?
SELECT brand_name, SUM(unit_sales) FROM sales_fact JOIN product USING (product_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Sales by month in 2025
SELECT substr(the_date, 1, 7), SUM(store_sales) FROM sales_fact_2025 JOIN time_by_day USING (time_id) GROUP BY 1;
-- How do 2025 sales compare to 2024?
SELECT substr(the_date, 1, 4), SUM(store_sales) FROM sales_fact JOIN time_by_day USING (time_id) WHERE the_year < 2026 GROUP BY 1;
-- What was the cost of the goods we sold in 2025?
SELECT SUM(store_cost) FROM sales_fact_2025;
-- Gross profit by department
SELECT product_department, SUM(store_sales - store_cost) FROM sales_fact JOIN product_hierarchy USING (product_id) GROUP BY 1;
-- Dairy sales this year
SELECT SUM(store_sales) FROM sales_fact JOIN product_hierarchy USING (product_id) JOIN time_by_day USING (time_id) WHERE product_department = 'Dairy' AND the_year = 2026;
-- How many customers do we have by member card?
SELECT member_card, COUNT(*) FROM customer GROUP BY 1;
-- How many customers shopped with us in January 2026?
SELECT COUNT(DISTINCT customer_id) FROM sales_fact JOIN time_by_day USING (time_id) WHERE the_date LIKE '2026-01%';
-- Top 5 customers by spend in 2025
SELECT fname || ' ' || lname, SUM(store_sales) FROM sales_fact_2025 JOIN customer USING (customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much revenue came from the Pantry Week promotion?
SELECT SUM(store_sales) FROM sales_fact WHERE promotion_id = 1;
-- Units sold by store type
SELECT store_type, SUM(unit_sales) FROM sales_fact JOIN store USING (store_id) GROUP BY 1;
-- How many stores do we have in WA?
SELECT COUNT(*) FROM store WHERE store_state = 'WA';
-- Revenue by day of the week
SELECT the_day, SUM(store_sales) FROM sales_fact JOIN time_by_day USING (time_id) GROUP BY 1;
-- Average salary by position
SELECT position_title, AVG(salary) FROM employee GROUP BY 1;
-- How many employees work at each store?
SELECT store_name, COUNT(*) FROM employee JOIN store USING (store_id) GROUP BY 1;
