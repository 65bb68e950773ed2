-- A distributor of collectable figurines, laid out like classicmodels. The rows are made up.
CREATE TABLE offices (officeCode VARCHAR(10) PRIMARY KEY, city VARCHAR(50), phone VARCHAR(50), addressLine1 VARCHAR(50), country VARCHAR(50), territory VARCHAR(10));
CREATE TABLE employees (employeeNumber INTEGER PRIMARY KEY, lastName VARCHAR(50), firstName VARCHAR(50), extension VARCHAR(10), email VARCHAR(100), officeCode VARCHAR(10) REFERENCES offices(officeCode), reportsTo INT REFERENCES employees(employeeNumber), jobTitle VARCHAR(50));
CREATE TABLE customers (customerNumber INTEGER PRIMARY KEY, customerName VARCHAR(50), contactLastName VARCHAR(50), contactFirstName VARCHAR(50), phone VARCHAR(50), city VARCHAR(50), country VARCHAR(50), salesRepEmployeeNumber INT REFERENCES employees(employeeNumber), creditLimit DECIMAL(10,2));
CREATE TABLE productlines (productLine VARCHAR(50) PRIMARY KEY, textDescription VARCHAR(4000));
CREATE TABLE products (productCode VARCHAR(15) PRIMARY KEY, productName VARCHAR(70), productLine VARCHAR(50) REFERENCES productlines(productLine), productScale VARCHAR(10), productVendor VARCHAR(50), quantityInStock SMALLINT, buyPrice DECIMAL(10,2), MSRP DECIMAL(10,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, requiredDate DATE, shippedDate DATE, status VARCHAR(15), comments TEXT, customerNumber INT REFERENCES customers(customerNumber));
CREATE TABLE orderdetails (orderNumber INT REFERENCES orders(orderNumber), productCode VARCHAR(15) REFERENCES products(productCode), quantityOrdered INT, priceEach DECIMAL(10,2), orderLineNumber SMALLINT, PRIMARY KEY (orderNumber, productCode));
CREATE TABLE payments (customerNumber INT REFERENCES customers(customerNumber), checkNumber VARCHAR(50), paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNumber, checkNumber));
CREATE VIEW ordertotals AS SELECT orderNumber, orderDate, status, customerNumber, SUM(quantityOrdered*priceEach) AS orderTotal FROM orders JOIN orderdetails USING (orderNumber) GROUP BY orderNumber;
CREATE VIEW customerpayments AS SELECT customerName, checkNumber, paymentDate, amount FROM customers JOIN payments USING (customerNumber);
INSERT INTO offices VALUES ('1','Nottingham','555 0410','8 Pewter Row','UK','EMEA'),('2','Milwaukee','555 0420','211 Foundry Street','USA','NA'),('3','Nuremberg','555 0430','Zinngasse 14','Germany','EMEA'),('4','Nagoya','555 0440','3-9 Kobito','Japan','APAC'),('5','Portland','555 0450','77 Kiln Avenue','USA','NA');
INSERT INTO employees SELECT 2000+i, family(i+110), given(i+110), 'x' || (300+i*7), 'desk' || i || '@example.com', CASE WHEN i <= 3 THEN 1 ELSE 1+i%5 END, CASE WHEN i = 1 THEN NULL WHEN i <= 3 THEN 2001 ELSE 2002+i%2 END, CASE WHEN i = 1 THEN 'President' WHEN i <= 3 THEN 'Sales Manager' ELSE 'Sales Rep' END FROM n WHERE i <= 17;
INSERT INTO customers SELECT 300+i, json_extract('["Gryphon","Tabletop","Little Giant","Red Turret","Acorn","Dicebox","Lantern","Clocktower","Badger","North Gate"]','$[' || (i%10) || ']') || ' ' || json_extract('["Hobbies","Games Ltd","Collectables","Toys Inc.","Gifts","Models Co.","Emporium","Comics","Curios"]','$[' || ((i-1)/10) || ']'), family(i), given(i), '555 3' || (100+i), pick('Leeds','Bath','Omaha','Dallas','Reno','Kassel','Kyoto','Perth','Bilbao'), NULL, CASE WHEN i <= 82 THEN 2003+roll(14) END, CASE WHEN i <= 82 THEN 8000+(i*31%83)*900 ELSE 0 END FROM n WHERE i <= 90;
UPDATE customers SET country = CASE city WHEN 'Leeds' THEN 'UK' WHEN 'Bath' THEN 'UK' WHEN 'Kassel' THEN 'Germany' WHEN 'Kyoto' THEN 'Japan' WHEN 'Perth' THEN 'Australia' WHEN 'Bilbao' THEN 'Spain' ELSE 'USA' END;
UPDATE customers SET salesRepEmployeeNumber = 2008 WHERE customerNumber BETWEEN 340 AND 347;
INSERT INTO productlines VALUES ('Fantasy','Heroes and monsters in resin'),('Historical','Pewter figures from past ages'),('Science Fiction','Robots and star crews'),('Wildlife','Hand-painted animals'),('Village Life','Townsfolk for dioramas');
INSERT INTO products SELECT 'F' || (20+i%4) || '_' || (1000+i*13), json_extract('["Standing","Crouching","Weathered","Gilded","Marching","Young"]','$[' || ((i-1)/12) || ']') || ' ' || json_extract('["Wizard","Troll","Wyvern","Hussar","Centurion","Samurai","Android","Star Pilot","Stag","Otter","Baker","Goblin"]','$[' || (i%12) || ']'), CASE WHEN i%12 IN (0,1,2,11) THEN 'Fantasy' WHEN i%12 <= 5 THEN 'Historical' WHEN i%12 <= 7 THEN 'Science Fiction' WHEN i%12 <= 9 THEN 'Wildlife' ELSE 'Village Life' END, pick('1:12','1:24','1:32','1:56'), pick('Thimble Foundry','Resin & Rook','Smallhold Studio','Tinsmith Brothers','Inchworks'), roll(3000), 6+(i*29%73)*0.5, NULL FROM n WHERE i <= 72;
UPDATE products SET MSRP = round(buyPrice*(1.5+roll(60)/100.0),2);
INSERT INTO orders SELECT 50000+i, date('2024-01-04','+' || (i*890/560) || ' days'), NULL, NULL, CASE WHEN i > 553 THEN 'In Process' WHEN i%41 = 0 THEN 'Cancelled' WHEN i > 490 AND i%13 = 0 THEN 'On Hold' WHEN i%97 = 0 THEN 'Disputed' ELSE 'Shipped' END, CASE WHEN i%17 = 0 THEN 'Pack each figure in foam.' END, 300+roll(82) FROM n WHERE i <= 560;
UPDATE orders SET requiredDate = date(orderDate,'+' || (5+roll(6)) || ' days'), shippedDate = CASE WHEN status IN ('Shipped','Disputed') THEN date(orderDate,'+' || roll(8) || ' days') END;
INSERT INTO orderdetails SELECT orderNumber, 'F' || (20+k%4) || '_' || (1000+k*13), 5+roll(45), 0, i FROM (SELECT orderNumber, i, 1+(orderNumber*orderNumber%1009+i*11)%71 AS k FROM orders JOIN n ON i <= 2+orderNumber%5);
UPDATE orderdetails SET priceEach = round(pick(0.85,0.9,1,1)*(SELECT MSRP FROM products p WHERE p.productCode = orderdetails.productCode),2);
INSERT INTO payments SELECT customerNumber, pick('KD','MT','RW') || (orderNumber*7), date(orderDate,'+' || (10+roll(25)) || ' days'), round(orderTotal,2) FROM ordertotals WHERE status = 'Shipped';
DELETE FROM payments WHERE paymentDate > '2026-06-14';
-- Questions
-- How many orders are there in each status?
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- How much did we receive in payments in 2025?
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2025%';
-- How many products does each product line have?
SELECT productLine, COUNT(*) FROM products GROUP BY 1;
-- Which five customers have the highest credit limits?
SELECT customerName, creditLimit FROM customers ORDER BY 2 DESC LIMIT 5;
-- Which figurine has had the most units ordered?
SELECT productName FROM orderdetails JOIN products USING (productCode) GROUP BY 1 ORDER BY SUM(quantityOrdered) DESC LIMIT 1;
-- Show the total value ordered by product line, whatever the order status.
SELECT productLine, SUM(quantityOrdered*priceEach) FROM orderdetails JOIN products USING (productCode) GROUP BY 1;
-- How many employees work in each office city?
SELECT city, COUNT(*) FROM employees JOIN offices USING (officeCode) GROUP BY 1;
-- Which customers don't have a sales rep?
SELECT customerName FROM customers WHERE salesRepEmployeeNumber IS NULL;
-- What is the total value of the orders on hold?
SELECT SUM(orderTotal) FROM ordertotals WHERE status = 'On Hold';
-- How many customers do we have in Japan?
SELECT COUNT(*) FROM customers WHERE country = 'Japan';
-- What is our stock worth at buy price?
SELECT SUM(quantityInStock*buyPrice) FROM products;
-- What's the average MSRP of our Fantasy products?
SELECT AVG(MSRP) FROM products WHERE productLine = 'Fantasy';
-- Who are the top 3 customers by payments made?
SELECT customerName, SUM(amount) FROM customerpayments GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many orders were placed each month in 2025?
SELECT date(orderDate,'start of month'), COUNT(*) FROM orders WHERE orderDate LIKE '2025%' GROUP BY 1;
-- Which sales rep has the most customers?
SELECT firstName || ' ' || lastName FROM employees JOIN customers ON salesRepEmployeeNumber = employeeNumber GROUP BY employeeNumber ORDER BY COUNT(*) DESC LIMIT 1;
-- Which products have fewer than 300 units in stock?
SELECT productName FROM products WHERE quantityInStock < 300;
-- How many units do we hold from each vendor?
SELECT productVendor, SUM(quantityInStock) FROM products GROUP BY 1;
-- When did Gryphon Hobbies last place an order?
SELECT MAX(orderDate) FROM orders JOIN customers USING (customerNumber) WHERE customerName = 'Gryphon Hobbies';
-- What is the largest single payment amount we've received?
SELECT MAX(amount) FROM payments;
-- How many of the orders placed last year were cancelled?
SELECT COUNT(*) FROM orders WHERE status = 'Cancelled' AND orderDate LIKE '2025%';
