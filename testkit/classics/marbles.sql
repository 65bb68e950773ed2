-- A distributor of marbles and other toys, laid out like classicmodels. The rows are made up.
CREATE TABLE offices (officeCode VARCHAR(10) PRIMARY KEY, city VARCHAR(50), phone VARCHAR(50), country VARCHAR(50), territory VARCHAR(10));
CREATE TABLE employees (employeeNumber INTEGER PRIMARY KEY, lastName VARCHAR(50), firstName VARCHAR(50), extension VARCHAR(10), email VARCHAR(100), officeCode VARCHAR(10) REFERENCES offices(officeCode), reportsTo INT REFERENCES employees(employeeNumber), jobTitle VARCHAR(50));
CREATE TABLE customers (customerNumber INTEGER PRIMARY KEY, customerName VARCHAR(50), contactLastName VARCHAR(50), contactFirstName VARCHAR(50), city VARCHAR(50), country VARCHAR(50), salesRepEmployeeNumber INT REFERENCES employees(employeeNumber), creditLimit DECIMAL(10,2));
CREATE TABLE productlines (productLine VARCHAR(50) PRIMARY KEY, textDescription VARCHAR(4000));
CREATE TABLE products (productCode VARCHAR(15) PRIMARY KEY, productName VARCHAR(70), productLine VARCHAR(50) REFERENCES productlines(productLine), productVendor VARCHAR(50), quantityInStock SMALLINT, buyPrice DECIMAL(10,2), MSRP DECIMAL(10,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, requiredDate DATE, shippedDate DATE, status VARCHAR(15), comments TEXT, customerNumber INT REFERENCES customers(customerNumber));
CREATE TABLE orderdetails (orderNumber INT REFERENCES orders(orderNumber), productCode VARCHAR(15) REFERENCES products(productCode), quantityOrdered INT, priceEach DECIMAL(10,2), orderLineNumber SMALLINT, PRIMARY KEY (orderNumber, productCode));
CREATE TABLE payments (customerNumber INT REFERENCES customers(customerNumber), checkNumber VARCHAR(50), paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNumber, checkNumber));
CREATE VIEW ordertotals AS SELECT o.orderNumber, o.orderDate, o.status, o.customerNumber, SUM(d.quantityOrdered*d.priceEach) AS orderTotal FROM orders o JOIN orderdetails d USING (orderNumber) GROUP BY o.orderNumber;
CREATE VIEW customerpayments AS SELECT customerName, checkNumber, paymentDate, amount FROM payments JOIN customers USING (customerNumber);
INSERT INTO offices VALUES ('1','Akron','555-0171','USA','NA'),('2','Nuremberg','555-0172','Germany','EMEA'),('3','Valencia','555-0173','Spain','EMEA'),('4','Osaka','555-0174','Japan','APAC');
INSERT INTO employees SELECT 1000+i*10, family(i+120), given(i+120), 'x' || (400+i), 'e' || i || '@example.com', CASE WHEN i <= 2 THEN 1 ELSE 1+i%4 END, CASE i WHEN 1 THEN NULL WHEN 2 THEN 1010 ELSE 1020 END, CASE i WHEN 1 THEN 'President' WHEN 2 THEN 'VP Sales' ELSE 'Sales Rep' END FROM n WHERE i <= 13;
INSERT INTO customers SELECT 200+i, given(i) || ' ' || family(i) || ' ' || pick('Toys','Games Ltd.','Gifts Co.','Playthings'), family(i), given(i), pick('Dayton','Omaha','Boise','Ulm','Mainz','Bilbao','Kobe','Lille'), NULL, CASE WHEN i <= 91 THEN 1020+roll(11)*10 END, 8000+(i*41%101)*700 FROM n WHERE i <= 98;
UPDATE customers SET country = CASE city WHEN 'Ulm' THEN 'Germany' WHEN 'Mainz' THEN 'Germany' WHEN 'Bilbao' THEN 'Spain' WHEN 'Kobe' THEN 'Japan' WHEN 'Lille' THEN 'France' ELSE 'USA' END;
INSERT INTO productlines VALUES ('Glass Marbles','Hand-finished bags and tins'),('Marble Runs','Wooden track sets'),('Spinning Tops','Turned and painted'),('Kites','Single and dual line'),('Puzzles','Jigsaws and brain teasers');
INSERT INTO products SELECT 'T' || (10+i%5) || '_' || (3000+i), json_extract('["Galaxy","Tiger","Harlequin","Lagoon","Ember","Frost","Jungle","Carnival","Pirate","Meadow","Rocket","Dragon","Sunset"]','$[' || ((i-1)/5) || ']') || ' ' || json_extract('["Shooter Bag","Cascade Set","Whirler","Delta Kite","Jigsaw"]','$[' || (i%5) || ']'), json_extract('["Glass Marbles","Marble Runs","Spinning Tops","Kites","Puzzles"]','$[' || (i%5) || ']'), pick('Tumbleworks','Oriole Glass','Peg and Dowel','Brightloft','Kinderwald'), 40+roll(4000), round(3+(i*29%67)*0.43,2), NULL FROM n WHERE i <= 65;
UPDATE products SET MSRP = round(buyPrice*(1.5+roll(60)/100.0),2);
INSERT INTO orders (orderNumber, orderDate, status, customerNumber) SELECT 50000+i, date('2024-01-08','+' || (i*886/560) || ' days'), CASE WHEN i > 550 THEN 'In Process' WHEN i > 480 AND i%14 = 0 THEN 'On Hold' WHEN i%31 = 0 THEN 'Cancelled' WHEN i%97 = 0 THEN 'Disputed' ELSE 'Shipped' END, 200+roll(91) FROM n WHERE i <= 560;
UPDATE orders SET requiredDate = date(orderDate,'+' || (5+roll(5)) || ' days'), shippedDate = CASE WHEN status IN ('Shipped','Disputed') THEN date(orderDate,'+' || roll(8) || ' days') END, comments = CASE status WHEN 'On Hold' THEN 'Awaiting credit review.' WHEN 'Disputed' THEN 'Cartons arrived crushed.' END;
INSERT INTO orderdetails SELECT orderNumber, (SELECT productCode FROM products p WHERE p.rowid = 1+(orderNumber*7+i*11)%64), 10+roll(70), 0, i FROM orders JOIN n ON i <= 2+orderNumber%5;
UPDATE orderdetails SET priceEach = round(pick(1,0.95,0.9,0.85)*(SELECT MSRP FROM products p WHERE p.productCode = orderdetails.productCode),2);
INSERT INTO payments SELECT customerNumber, pick('KD','MR','PW') || (orderNumber*7), date(orderDate,'+' || (12+roll(25)) || ' days'), round(orderTotal,2) FROM ordertotals WHERE status = 'Shipped';
DELETE FROM payments WHERE paymentDate > '2026-06-14';
-- Questions
-- How many orders are there in each status?
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- How much did we receive in payments in 2025?
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2025%';
-- What is the total value of orders with status Shipped, by product line?
SELECT productLine, SUM(quantityOrdered*priceEach) FROM orderdetails JOIN orders USING (orderNumber) JOIN products USING (productCode) WHERE status = 'Shipped' GROUP BY 1;
-- Which 5 customers have the highest credit limit?
SELECT customerName, creditLimit FROM customers ORDER BY 2 DESC LIMIT 5;
-- How many employees work in each office city?
SELECT city, COUNT(*) FROM employees JOIN offices USING (officeCode) GROUP BY 1;
-- Which product has the most units in stock?
SELECT productName FROM products ORDER BY quantityInStock DESC LIMIT 1;
-- How many customers have no sales rep?
SELECT COUNT(*) FROM customers WHERE salesRepEmployeeNumber IS NULL;
-- What are the top 3 products by quantity ordered, across all orders?
SELECT productName, SUM(quantityOrdered) FROM orderdetails JOIN products USING (productCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many orders were cancelled out of those placed last year?
SELECT COUNT(*) FROM orders WHERE status = 'Cancelled' AND orderDate LIKE '2025%';
-- What is the average MSRP for each product line?
SELECT productLine, AVG(MSRP) FROM products GROUP BY 1;
-- What is our stock worth at buy price?
SELECT SUM(quantityInStock*buyPrice) FROM products;
-- Show payments received by month in 2026.
SELECT date(paymentDate,'start of month'), SUM(amount) FROM payments WHERE paymentDate LIKE '2026%' GROUP BY 1;
-- Which customer has paid us the most?
SELECT customerName FROM customerpayments GROUP BY 1 ORDER BY SUM(amount) DESC LIMIT 1;
-- How many customers do we have per country?
SELECT country, COUNT(*) FROM customers GROUP BY 1;
-- What is the total value of the orders on hold?
SELECT SUM(orderTotal) FROM ordertotals WHERE status = 'On Hold';
-- Which products come from Oriole Glass?
SELECT productName FROM products WHERE productVendor = 'Oriole Glass';
-- Has any product never been ordered? Name it.
SELECT productName FROM products WHERE productCode NOT IN (SELECT productCode FROM orderdetails);
-- How many orders have customers in Japan placed this year?
SELECT COUNT(*) FROM orders JOIN customers USING (customerNumber) WHERE country = 'Japan' AND orderDate LIKE '2026%';
-- Which sales rep's customers have placed the most orders?
SELECT firstName || ' ' || lastName FROM orders JOIN customers USING (customerNumber) JOIN employees ON employeeNumber = salesRepEmployeeNumber GROUP BY employeeNumber ORDER BY COUNT(*) DESC LIMIT 1;
-- How many orders went out later than the required date?
SELECT COUNT(*) FROM orders WHERE shippedDate > requiredDate;
