-- A seller of scale models in the style of classicmodels, with views added: camelCase, keys called Number and Code, payments tied to customers only. The rows are made up.
CREATE TABLE offices (officeCode VARCHAR(10) PRIMARY KEY, city VARCHAR(50), country VARCHAR(50), territory VARCHAR(10));
CREATE TABLE employees (employeeNumber INTEGER PRIMARY KEY, lastName VARCHAR(50), firstName VARCHAR(50), extension VARCHAR(10), officeCode VARCHAR(10) REFERENCES offices, reportsTo INT REFERENCES employees, jobTitle VARCHAR(50));
CREATE TABLE customers (customerNumber INTEGER PRIMARY KEY, customerName VARCHAR(50), contactLastName VARCHAR(50), contactFirstName VARCHAR(50), phone VARCHAR(50), country VARCHAR(50), salesRepEmployeeNumber INT REFERENCES employees, creditLimit DECIMAL(10,2));
CREATE TABLE productlines (productLine VARCHAR(50) PRIMARY KEY, textDescription VARCHAR(4000), image BLOB);
CREATE TABLE products (productCode VARCHAR(15) PRIMARY KEY, productName VARCHAR(70), productLine VARCHAR(50) REFERENCES productlines, productScale VARCHAR(10), productVendor VARCHAR(50), quantityInStock SMALLINT, buyPrice DECIMAL(10,2), MSRP DECIMAL(10,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, requiredDate DATE, shippedDate DATE, status VARCHAR(15), comments TEXT, customerNumber INT REFERENCES customers);
CREATE TABLE orderdetails (orderNumber INT REFERENCES orders, productCode VARCHAR(15) REFERENCES products, quantityOrdered INT, priceEach DECIMAL(10,2), orderLineNumber SMALLINT, PRIMARY KEY (orderNumber, productCode));
CREATE TABLE payments (customerNumber INT REFERENCES customers, checkNumber VARCHAR(50), paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNumber, checkNumber));
CREATE VIEW salePerOrder AS SELECT orderNumber, SUM(quantityOrdered * priceEach) AS total FROM orderdetails GROUP BY 1;
CREATE VIEW customerPayments AS SELECT customerName, checkNumber, paymentDate, amount FROM customers JOIN payments USING (customerNumber);
CREATE VIEW aboveAvgProducts AS SELECT productCode, productName, buyPrice FROM products WHERE buyPrice > (SELECT AVG(buyPrice) FROM products);
CREATE VIEW openOrders AS SELECT * FROM orders WHERE status IN ('In Process', 'On Hold');
INSERT INTO offices VALUES ('1', 'Portland', 'USA', 'NA'), ('2', 'Lille', 'France', 'EMEA'), ('3', 'Perth', 'Australia', 'APAC'), ('4', 'Leeds', 'UK', 'EMEA');
INSERT INTO employees SELECT 1000 + i, family(i), given(i + 1), 'x' || (200 + i), iif(i <= 6, 1, iif(i <= 10, 2, iif(i <= 13, 3, 4))), iif(i > 1, 1001, NULL), iif(i = 1, 'President', iif(i <= 3, 'Sales Manager', 'Sales Rep')) FROM n WHERE i <= 15;
INSERT INTO customers SELECT 100 + i, given(i) || ' ' || family(i) || pick(' Gifts', ' Hobbies', ' Toys Co.'), family(i + 2), given(i + 4), '555-' || i, pick('USA', 'USA', 'USA', 'France', 'France', 'Spain', 'Australia', 'Japan'), iif(i <= 80, 1003 + roll(12), NULL), iif(i <= 80, 100 * (200 + roll(1500)), 0) FROM n WHERE i <= 90;
INSERT INTO productlines VALUES ('Racing Cars', 'Track legends', NULL), ('Motorcycles', 'Two wheels', NULL), ('Planes', 'Civil and military', NULL), ('Ships', 'Sail and steam', NULL), ('Trains', 'Locomotives', NULL);
INSERT INTO products SELECT 'M' || (1000 + i), (1920 + i) || ' ' || family(i) || pick(' Comet', ' Arrow', ' Clipper'), pick('Racing Cars', 'Racing Cars', 'Racing Cars', 'Motorcycles', 'Motorcycles', 'Planes', 'Ships', 'Trains'), pick('1:18', '1:24', '1:72'), family(roll(6)) || ' Diecast', roll(8000), 15 + roll(8000) / 100.0, 0 FROM n WHERE i <= 60;
UPDATE products SET MSRP = round(buyPrice * (1.5 + roll(60) / 100.0), 2);
INSERT INTO orders SELECT 20000 + i, day('2024-01-01', 894), NULL, NULL, 'Shipped', iif(i % 9, NULL, 'Call before delivery'), 100 + min(roll(80), roll(110)) FROM n WHERE i <= 480;
UPDATE orders SET requiredDate = date(orderDate, '9 days'), status = iif(orderDate > '2026-06-01', 'In Process', iif(orderDate > '2026-02-01' AND roll(7) = 1, 'On Hold', 'Shipped'));
UPDATE orders SET shippedDate = date(orderDate, roll(10) || ' days') WHERE status = 'Shipped';
INSERT OR IGNORE INTO orderdetails SELECT orderNumber, 'M' || (1000 + roll(59)), 10 + roll(45), 0, i FROM orders, n WHERE i <= 1 + orderNumber % 6;
UPDATE orderdetails SET priceEach = round((SELECT MSRP FROM products p WHERE p.productCode = orderdetails.productCode) * (80 + roll(20)) / 100.0, 2);
INSERT INTO payments SELECT customerNumber, 'CK' || (orderNumber * 7), date(shippedDate, roll(30) || ' days'), round(total, 2) FROM orders JOIN salePerOrder USING (orderNumber) WHERE shippedDate < '2026-05-15' AND orderNumber % 17;
-- Questions
-- What was the total value of orders placed in 2025?
SELECT SUM(total) FROM salePerOrder JOIN orders USING (orderNumber) WHERE orderDate LIKE '2025%';
-- Sales by product line
SELECT productLine, SUM(quantityOrdered * priceEach) FROM orderdetails JOIN products USING (productCode) GROUP BY 1;
-- Top 5 products by sales
SELECT productName, SUM(quantityOrdered * priceEach) FROM orderdetails JOIN products USING (productCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which 5 customers have paid us the most?
SELECT customerName, SUM(amount) FROM customerPayments GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much did we receive in payments last year?
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2025%';
-- How many orders did we get in March 2026?
SELECT COUNT(*) FROM orders WHERE orderDate LIKE '2026-03%';
-- Number of orders by status
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- How many orders are on hold?
SELECT COUNT(*) FROM orders WHERE status = 'On Hold';
-- Average order value
SELECT AVG(total) FROM salePerOrder;
-- How many customers do we have in each country?
SELECT country, COUNT(*) FROM customers GROUP BY 1;
-- Total order value by sales rep
SELECT firstName || ' ' || lastName, SUM(total) FROM salePerOrder JOIN orders USING (orderNumber) JOIN customers USING (customerNumber) JOIN employees ON employeeNumber = salesRepEmployeeNumber GROUP BY 1;
-- Payments received in 2024 vs 2025
SELECT substr(paymentDate, 1, 4), SUM(amount) FROM payments WHERE paymentDate < '2026-01-01' GROUP BY 1;
-- Units ordered per month in 2025
SELECT substr(orderDate, 1, 7), SUM(quantityOrdered) FROM orderdetails JOIN orders USING (orderNumber) WHERE orderDate LIKE '2025%' GROUP BY 1;
-- How many units of Motorcycles do we have in stock?
SELECT SUM(quantityInStock) FROM products WHERE productLine = 'Motorcycles';
-- Average credit limit of customers in France
SELECT AVG(creditLimit) FROM customers WHERE country = 'France';
-- How many employees work in each office city?
SELECT city, COUNT(*) FROM employees JOIN offices USING (officeCode) GROUP BY 1;
-- Total sales to customers in Spain
SELECT SUM(total) FROM salePerOrder JOIN orders USING (orderNumber) JOIN customers USING (customerNumber) WHERE country = 'Spain';
-- Number of products per vendor
SELECT productVendor, COUNT(*) FROM products GROUP BY 1;
-- How many orders shipped in 2025?
SELECT COUNT(*) FROM orders WHERE shippedDate LIKE '2025%';
-- Average buy price by product line
SELECT productLine, AVG(buyPrice) FROM products GROUP BY 1;
