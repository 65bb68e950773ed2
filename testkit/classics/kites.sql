-- A kite distributor that sells to shops worldwide, laid out like classicmodels. The rows are made up.
CREATE TABLE offices (officeCode VARCHAR(10) PRIMARY KEY, city VARCHAR(50), phone VARCHAR(50), country VARCHAR(50), territory VARCHAR(10));
CREATE TABLE employees (employeeNumber INTEGER PRIMARY KEY, lastName VARCHAR(50), firstName VARCHAR(50), extension VARCHAR(10), officeCode VARCHAR(10) REFERENCES offices(officeCode), reportsTo INT REFERENCES employees(employeeNumber), jobTitle VARCHAR(50));
CREATE TABLE customers (customerNumber INTEGER PRIMARY KEY, customerName VARCHAR(50), contactLastName VARCHAR(50), contactFirstName VARCHAR(50), city VARCHAR(50), country VARCHAR(50), salesRepEmployeeNumber INT REFERENCES employees(employeeNumber), creditLimit DECIMAL(10,2));
CREATE TABLE productlines (productLine VARCHAR(50) PRIMARY KEY, textDescription VARCHAR(4000));
CREATE TABLE products (productCode VARCHAR(15) PRIMARY KEY, productName VARCHAR(70), productLine VARCHAR(50) REFERENCES productlines(productLine), productVendor VARCHAR(50), quantityInStock SMALLINT, buyPrice DECIMAL(10,2), MSRP DECIMAL(10,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, requiredDate DATE, shippedDate DATE, status VARCHAR(15), comments TEXT, customerNumber INT REFERENCES customers(customerNumber));
CREATE TABLE orderdetails (orderNumber INT REFERENCES orders(orderNumber), productCode VARCHAR(15) REFERENCES products(productCode), quantityOrdered INT, priceEach DECIMAL(10,2), orderLineNumber SMALLINT, PRIMARY KEY (orderNumber, productCode));
CREATE TABLE payments (customerNumber INT REFERENCES customers(customerNumber), checkNumber VARCHAR(50), paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNumber, checkNumber));
CREATE VIEW ordertotals AS SELECT orderNumber, orderDate, status, customerNumber, SUM(quantityOrdered*priceEach) AS orderTotal FROM orders JOIN orderdetails USING (orderNumber) GROUP BY orderNumber;
CREATE VIEW customerpayments AS SELECT customerName, checkNumber, paymentDate, amount FROM payments JOIN customers USING (customerNumber);
INSERT INTO offices VALUES ('1','Portland','+1 555 0170','USA','NA'),('2','Wilmington','+1 555 0171','USA','NA'),('3','Dieppe','+33 555 0172','France','EMEA'),('4','Perth','+61 555 0173','Australia','APAC');
INSERT INTO employees SELECT 2000+i, family(i+115), given(i+115), 'x' || (300+i*7), CASE WHEN i <= 2 THEN 1 ELSE 1+i%4 END, CASE WHEN i = 2 THEN 2001 WHEN i > 2 THEN 2002 END, CASE i WHEN 1 THEN 'President' WHEN 2 THEN 'VP Sales' ELSE 'Sales Rep' END FROM n WHERE i <= 13;
INSERT INTO customers SELECT 500+i, given(i) || ' ' || family(i) || pick(' Kites',' Toys Ltd.',' Wind Sports',' Hobby Co.'), family(i), given(i+4), pick('San Diego','Tampa','Duluth','Calais','Brest','Kiel','Aarhus','Hobart','Nelson'), NULL, CASE WHEN i <= 84 THEN 2002+roll(11) END, 10000+roll(900)*100 FROM n WHERE i <= 90;
UPDATE customers SET country = CASE city WHEN 'Calais' THEN 'France' WHEN 'Brest' THEN 'France' WHEN 'Kiel' THEN 'Germany' WHEN 'Aarhus' THEN 'Denmark' WHEN 'Hobart' THEN 'Australia' WHEN 'Nelson' THEN 'New Zealand' ELSE 'USA' END;
INSERT INTO productlines VALUES ('Delta Kites','Steady single-line flyers'),('Stunt Kites','Dual-line trick kites'),('Box Kites','Framed cellular kites'),('Power Kites','Traction foils'),('Diamond Kites','Simple first kites');
INSERT INTO products SELECT 'K' || (10+i%5) || '_' || (3000+i), pick('Kestrel','Sirocco','Albatross','Mistral','Skylark','Dragonfly') || ' ' || (80+i*4), (SELECT productLine FROM productlines WHERE rowid = 1+(i*i+i/3)%5), pick('Ripstop Works','Highline Sailmakers','Weifang Breeze','Spar & Spool'), roll(2400), 6+roll(8000)/100.0, 0 FROM n WHERE i <= 64;
UPDATE products SET MSRP = round(buyPrice*(1.5+roll(60)/100.0),2);
INSERT INTO orders (orderNumber, orderDate, status, customerNumber) SELECT 40000+i, date('2024-01-05','+' || (i*889/560) || ' days'), CASE WHEN i > 552 THEN 'In Process' WHEN i%31 = 0 THEN 'Cancelled' WHEN i > 480 AND i%13 = 0 THEN 'On Hold' WHEN i%83 = 0 THEN 'Disputed' ELSE 'Shipped' END, 500+roll(84) FROM n WHERE i <= 560;
UPDATE orders SET requiredDate = date(orderDate,'+' || (5+roll(6)) || ' days'), shippedDate = CASE WHEN status IN ('Shipped','Disputed') THEN date(orderDate,'+' || (roll(8)) || ' days') END, comments = CASE status WHEN 'On Hold' THEN 'Waiting for a credit check.' WHEN 'Disputed' THEN 'Spars arrived cracked.' END;
INSERT OR IGNORE INTO orderdetails SELECT orderNumber, 'K' || i || '?', 5+roll(45), roll(63), i FROM orders JOIN n ON i <= 2+orderNumber%4;
UPDATE OR IGNORE orderdetails SET productCode = (SELECT p.productCode FROM products p WHERE p.rowid = orderdetails.priceEach);
DELETE FROM orderdetails WHERE productCode LIKE '%?';
UPDATE orderdetails SET priceEach = round(pick(0.8,0.85,0.9,1)*(SELECT MSRP FROM products p WHERE p.productCode = orderdetails.productCode),2);
INSERT INTO payments SELECT customerNumber, pick('KA','LB','TR') || (orderNumber*7), date(orderDate,'+' || (12+roll(30)) || ' days'), round(orderTotal,2) FROM ordertotals WHERE status = 'Shipped';
DELETE FROM payments WHERE paymentDate >= '2026-06-15';
-- Questions
-- How many orders are there in each status?
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- How much did we receive in payments in 2025?
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2025%';
-- What is the total value of the orders placed in 2025, leaving out cancelled ones?
SELECT SUM(orderTotal) FROM ordertotals WHERE orderDate LIKE '2025%' AND status <> 'Cancelled';
-- How many products are in each product line?
SELECT productLine, COUNT(*) FROM products GROUP BY 1;
-- What are the top 5 products by quantity ordered?
SELECT productName, SUM(quantityOrdered) FROM orderdetails JOIN products USING (productCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which customer has the highest credit limit?
SELECT customerName FROM customers ORDER BY creditLimit DESC LIMIT 1;
-- How many employees work in each office city?
SELECT city, COUNT(*) FROM employees JOIN offices USING (officeCode) GROUP BY 1;
-- Which customers have no sales rep?
SELECT customerName FROM customers WHERE salesRepEmployeeNumber IS NULL;
-- Show sales by product line for orders with status Shipped.
SELECT productLine, SUM(quantityOrdered*priceEach) FROM orderdetails JOIN orders USING (orderNumber) JOIN products USING (productCode) WHERE status = 'Shipped' GROUP BY 1;
-- Which 3 customers have paid us the most this year?
SELECT customerName, SUM(amount) FROM customerpayments WHERE paymentDate LIKE '2026%' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many customers do we have in France?
SELECT COUNT(*) FROM customers WHERE country = 'France';
-- How many orders were placed each month this year?
SELECT strftime('%Y-%m',orderDate), COUNT(*) FROM orders WHERE orderDate LIKE '2026%' GROUP BY 1;
-- Which kites have fewer than 300 in stock?
SELECT productName FROM products WHERE quantityInStock < 300;
-- What's the average MSRP by vendor?
SELECT productVendor, AVG(MSRP) FROM products GROUP BY 1;
-- Which sales rep has the most customers?
SELECT firstName || ' ' || lastName FROM customers JOIN employees ON salesRepEmployeeNumber = employeeNumber GROUP BY employeeNumber ORDER BY COUNT(*) DESC LIMIT 1;
-- What is our inventory worth at buy price?
SELECT SUM(quantityInStock*buyPrice) FROM products;
-- How many orders were cancelled last year, going by order date?
SELECT COUNT(*) FROM orders WHERE status = 'Cancelled' AND orderDate LIKE '2025%';
-- How many days does it take us to ship an order, on average?
SELECT AVG(julianday(shippedDate)-julianday(orderDate)) FROM orders;
-- What is the total value of the orders on hold?
SELECT SUM(orderTotal) FROM ordertotals WHERE status = 'On Hold';
-- Show total payments by customer country.
SELECT country, SUM(amount) FROM payments JOIN customers USING (customerNumber) GROUP BY 1;
