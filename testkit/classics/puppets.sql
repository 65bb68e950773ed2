-- A puppet wholesaler in the style of a scale-model dealer's tutorial sample: lower-case run-together table names, camelCase columns, reps attached to customers, payments not tied to orders. The rows are made up.
CREATE TABLE bureaus (bureauCode VARCHAR(5) PRIMARY KEY, city VARCHAR(40), country VARCHAR(40));
CREATE TABLE staff (staffNumber INT PRIMARY KEY, firstName VARCHAR(40), lastName VARCHAR(40), jobTitle VARCHAR(40), bureauCode VARCHAR(5) REFERENCES bureaus(bureauCode), answersTo INT REFERENCES staff(staffNumber));
CREATE TABLE customers (customerNo INT PRIMARY KEY, tradingName VARCHAR(60), contactName VARCHAR(60), country VARCHAR(40), repStaffNumber INT REFERENCES staff(staffNumber), creditLimit DECIMAL(10,2));
CREATE TABLE productranges (productRange VARCHAR(40) PRIMARY KEY, blurb TEXT);
CREATE TABLE products (sku VARCHAR(12) PRIMARY KEY, productName VARCHAR(60), productRange VARCHAR(40) REFERENCES productranges(productRange), workshop VARCHAR(40), unitsInStock INT, costPrice DECIMAL(10,2), RRP DECIMAL(10,2));
CREATE TABLE orders (orderNo INT PRIMARY KEY, orderDate DATE, wantedDate DATE, dispatchedDate DATE, status VARCHAR(15), remarks TEXT, customerNo INT REFERENCES customers(customerNo));
CREATE TABLE orderitems (orderNo INT REFERENCES orders(orderNo), sku VARCHAR(12) REFERENCES products(sku), unitsOrdered INT, pricePerUnit DECIMAL(10,2), linePosition INT, PRIMARY KEY (orderNo, sku));
CREATE TABLE payments (customerNo INT REFERENCES customers(customerNo), bankRef VARCHAR(20), receivedDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNo, bankRef));
CREATE VIEW ordertotals AS SELECT orderNo, orderDate, customerNo, SUM(unitsOrdered * pricePerUnit) AS orderTotal FROM orders JOIN orderitems USING (orderNo) GROUP BY 1;
CREATE VIEW keycustomers AS SELECT * FROM customers WHERE creditLimit >= 40000;
CREATE VIEW salesbyrange AS SELECT productRange, SUM(unitsOrdered * pricePerUnit) AS sales FROM orderitems JOIN products USING (sku) JOIN orders USING (orderNo) WHERE orderDate LIKE '2024%' GROUP BY 1;
INSERT INTO bureaus VALUES ('B1','Brno','Czechia'),('B2','Palermo','Italy'),('B3','Portland','USA');
INSERT INTO staff SELECT 700 + i, given(i + 5), family(i) || 'more', CASE WHEN i = 1 THEN 'Director' WHEN i <= 3 THEN 'Sales Manager' ELSE 'Sales Rep' END, 'B' || (1 + min(i % 4, 2)), CASE WHEN i = 1 THEN NULL WHEN i <= 3 THEN 701 ELSE 702 + i % 2 END FROM n WHERE i <= 11;
INSERT INTO customers SELECT 200 + i, family(i) || ' ' || json_extract('["Toys","Gifts","Playthings","Theatre Supply","Curios","Emporium","Toybox"]','$[' || (i % 7) || ']'), given(i) || ' ' || family(i + 4), pick('USA','USA','USA','Italy','Italy','Czechia','France','Japan','Denmark'), iif(i > 80, NULL, 703 + roll(8)), iif(i > 80, 0, 100 * (50 + roll(500))) FROM n WHERE i <= 86;
INSERT INTO productranges VALUES ('Marionettes','Worked by strings'),('Glove Puppets','Worn on the hand'),('Shadow Puppets','Flat cut figures'),('Rod Puppets','Worked from below'),('Finger Puppets','Sold in sets');
INSERT INTO products SELECT 'PP_' || (1000 + i), json_extract('["Merry","Grumpy","Dancing","Royal","Sleepy"]','$[' || ((i - 1) / 11) || ']') || ' ' || json_extract('["Fox","Jester","Dragon","Sailor","Witch","Owl","Baker","Knight","Frog","Crow","Fiddler"]','$[' || (i % 11) || ']'), pick('Marionettes','Marionettes','Glove Puppets','Glove Puppets','Shadow Puppets','Rod Puppets','Finger Puppets'), pick('Limewood Atelier','Feltmakers Yard','Threadneedle Loft','Tinwhistle Works'), roll(900), 6 + roll(5000) / 100.0, 0 FROM n WHERE i <= 52;
UPDATE products SET RRP = round(costPrice * (1.7 + roll(8) / 10.0),2);
INSERT INTO orders SELECT 40000 + i, day('2024-01-01',895), NULL, NULL, 'Dispatched', pick(NULL,NULL,NULL,'Gift boxes requested'), 200 + roll(80) FROM n WHERE i <= 520;
UPDATE orders SET status = CASE WHEN orderDate > '2026-06-01' THEN 'In Progress' WHEN orderDate > '2026-02-01' AND roll(8) = 1 THEN 'On Hold' WHEN roll(25) = 1 THEN 'Queried' ELSE status END, wantedDate = date(orderDate,'10 days');
UPDATE orders SET dispatchedDate = date(orderDate, roll(12) || ' days') WHERE status IN ('Dispatched','Queried');
INSERT OR IGNORE INTO orderitems SELECT orderNo, 'PP_' || (1000 + roll(50)), 4 + roll(36), 0, i FROM orders, n WHERE i <= 1 + orderNo % 6;
UPDATE orderitems SET pricePerUnit = round((SELECT RRP FROM products p WHERE p.sku = orderitems.sku) * (0.79 + roll(21) / 100.0),2);
INSERT INTO payments SELECT customerNo, 'TR' || (orderNo * 7), date(orderDate, (14 + roll(40)) || ' days'), round(orderTotal,2) FROM ordertotals WHERE orderNo % 11 > 0;
DELETE FROM payments WHERE receivedDate > '2026-06-14';
-- Questions
-- What are total sales by product range?
SELECT productRange, SUM(unitsOrdered * pricePerUnit) FROM orderitems JOIN products USING (sku) GROUP BY 1;
-- How much did we receive in payments in 2025?
SELECT SUM(amount) FROM payments WHERE receivedDate LIKE '2025%';
-- Orders by status
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- Give me the top 5 customers by sales
SELECT tradingName, SUM(orderTotal) FROM ordertotals JOIN customers USING (customerNo) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- What was revenue last month?
SELECT SUM(orderTotal) FROM ordertotals WHERE orderDate LIKE '2026-05%';
-- How many customers are in Italy?
SELECT COUNT(*) FROM customers WHERE country = 'Italy';
-- Average credit limit by country
SELECT country, AVG(creditLimit) FROM customers GROUP BY 1;
-- Best selling product by units in 2025
SELECT productName, SUM(unitsOrdered) FROM orderitems JOIN products USING (sku) JOIN orders USING (orderNo) WHERE orderDate LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Sales by rep
SELECT firstName || ' ' || lastName, SUM(orderTotal) FROM ordertotals JOIN customers USING (customerNo) JOIN staff ON staffNumber = repStaffNumber GROUP BY 1;
-- How many staff work in each city?
SELECT city, COUNT(*) FROM staff JOIN bureaus USING (bureauCode) GROUP BY 1;
-- Which products have fewer than 100 units in stock?
SELECT productName FROM products WHERE unitsInStock < 100;
-- How have sales changed year by year?
SELECT substr(orderDate,1,4), SUM(orderTotal) FROM ordertotals GROUP BY 1;
-- How many orders did we take in the second half of 2025?
SELECT COUNT(*) FROM orders WHERE orderDate BETWEEN '2025-07-01' AND '2025-12-31';
-- Payments received per month this year
SELECT substr(receivedDate,1,7), SUM(amount) FROM payments WHERE receivedDate LIKE '2026%' GROUP BY 1;
-- What is the value of our largest order?
SELECT MAX(orderTotal) FROM ordertotals;
-- How many marionettes did we sell last year?
SELECT SUM(unitsOrdered) FROM orderitems JOIN products USING (sku) JOIN orders USING (orderNo) WHERE productRange = 'Marionettes' AND orderDate LIKE '2025%';
-- How many customers have no sales rep?
SELECT COUNT(*) FROM customers WHERE repStaffNumber IS NULL;
-- Number of products per workshop
SELECT workshop, COUNT(*) FROM products GROUP BY 1;
-- What is our stock worth at cost?
SELECT SUM(unitsInStock * costPrice) FROM products;
-- Which 3 products made the most profit?
SELECT productName, SUM(unitsOrdered * (pricePerUnit - costPrice)) FROM orderitems JOIN products USING (sku) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
