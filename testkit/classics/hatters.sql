-- A hat maker selling to shops, in the style of a wholesale sample: run-together table names, lowerCamel columns, keys called Number and Code, no stored order total, payments on account. The rows are made up.
CREATE TABLE salesoffices (officeCode VARCHAR(4) PRIMARY KEY, city VARCHAR(50), phone VARCHAR(20));
CREATE TABLE salesreps (repNumber INTEGER PRIMARY KEY, firstName VARCHAR(50), lastName VARCHAR(50), extension VARCHAR(6), officeCode VARCHAR(4) REFERENCES salesoffices);
CREATE TABLE customers (customerNumber INTEGER PRIMARY KEY, customerName VARCHAR(50), contactFirstName VARCHAR(50), contactLastName VARCHAR(50), country VARCHAR(50), accountRepNumber INT REFERENCES salesreps(repNumber), creditLimit DECIMAL(10,2));
CREATE TABLE hatranges (hatRange VARCHAR(30) PRIMARY KEY, textDescription TEXT);
CREATE TABLE hats (hatCode VARCHAR(8) PRIMARY KEY, hatName VARCHAR(70), hatRange VARCHAR(30) REFERENCES hatranges, material VARCHAR(12), quantityInStock SMALLINT, costPrice DECIMAL(8,2), RRP DECIMAL(8,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, shippedDate DATE, status VARCHAR(15), comments TEXT, customerNumber INT REFERENCES customers);
CREATE TABLE orderitems (orderNumber INT REFERENCES orders, hatCode VARCHAR(8) REFERENCES hats, quantityOrdered INT, priceEach DECIMAL(8,2), lineNumber SMALLINT, PRIMARY KEY (orderNumber, hatCode));
CREATE TABLE payments (customerNumber INT REFERENCES customers, chequeNumber VARCHAR(12), paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (customerNumber, chequeNumber));
CREATE TABLE hatreturns (returnNumber INTEGER PRIMARY KEY, orderNumber INT, hatCode VARCHAR(8), returnDate DATE, quantityReturned INT, returnReason VARCHAR(20), FOREIGN KEY (orderNumber, hatCode) REFERENCES orderitems);
CREATE VIEW ordertotals AS SELECT orderNumber, orderDate, customerNumber, SUM(quantityOrdered * priceEach) AS orderTotal FROM orders JOIN orderitems USING (orderNumber) GROUP BY 1;
CREATE VIEW customerpayments AS SELECT customerName, chequeNumber, paymentDate, amount FROM payments JOIN customers USING (customerNumber);
INSERT INTO salesoffices VALUES ('1','Luton','555 0101'),('2','Lyon','555 0102'),('3','Boston','555 0103');
INSERT INTO salesreps SELECT 500 + i, given(i + 6), family(i + 1), 'x' || (200 + i), 1 + i % 3 FROM n WHERE i <= 8;
INSERT INTO customers SELECT 100 + i, family(i) || ' ' || json_extract('["Outfitters","Millinery","& Daughters","Menswear","Boutique"]', '$[' || (i % 5) || ']'), given(i), family(i + 4), pick('UK','UK','UK','France','France','USA','USA','Japan','Italy'), 500 + roll(8), 500 * (8 + roll(70)) FROM n WHERE i <= 64;
INSERT INTO hatranges VALUES ('Town','Everyday brimmed hats'),('Summer','Light weaves'),('Country','Caps and field hats'),('Occasion','Weddings and race days');
INSERT INTO hats (hatCode, hatName, hatRange, material, RRP) VALUES ('H_01','Regent Fedora','Town','felt',120),('H_02','Soho Trilby','Town','felt',95),('H_03','Bankside Bowler','Town','felt',150),('H_04','Left Bank Beret','Town','wool',38),('H_05','Riviera Panama','Summer','straw',135),('H_06','Regatta Boater','Summer','straw',88),('H_07','Dune Bucket','Summer','cotton',32),('H_08','Moorland Flat Cap','Country','wool',48),('H_09','Glen Deerstalker','Country','wool',66),('H_10','Waxed Drover','Country','cotton',74),('H_11','Paddock Topper','Occasion','silk',310),('H_12','Plume Fascinator','Occasion','silk',105),('H_13','Matinee Cloche','Occasion','felt',92),('H_14','Garden Cartwheel','Occasion','straw',170);
UPDATE hats SET quantityInStock = 20 + roll(600), costPrice = round(RRP * (0.22 + roll(12) / 100.0), 2);
INSERT INTO orders SELECT 7000 + i, day('2023-09-01', 1016), NULL, 'Shipped', pick(NULL,NULL,NULL,'Pack in hat boxes'), 100 + min(roll(60), roll(85)) FROM n WHERE i <= 760;
UPDATE orders SET status = pick('In Process','In Process','On Hold','Shipped') WHERE orderDate > '2026-04-25';
UPDATE orders SET shippedDate = min('2026-06-14', date(orderDate, roll(9) || ' days')) WHERE status = 'Shipped';
INSERT OR IGNORE INTO orderitems SELECT orderNumber, printf('H_%02d', roll(14)), 3 + roll(30), 0, i FROM orders, n WHERE i <= 1 + orderNumber % 5;
UPDATE orderitems SET priceEach = round((SELECT RRP FROM hats h WHERE h.hatCode = orderitems.hatCode) * pick(0.5,0.55,0.6), 2);
INSERT INTO payments SELECT customerNumber, 'CQ' || (orderNumber * 37), date(orderDate, (14 + roll(35)) || ' days'), round(orderTotal, 2) FROM ordertotals WHERE orderDate < '2026-04-25' AND orderNumber % 23 > 0;
INSERT INTO hatreturns SELECT NULL, orderNumber, hatCode, date(shippedDate, (3 + roll(20)) || ' days'), roll(4), pick('wrong size','wrong size','crushed','colour fault') FROM orderitems JOIN orders USING (orderNumber) WHERE shippedDate < '2026-05-20' AND (orderNumber * 5 + lineNumber) % 17 = 0;
-- Questions
-- What was the total value of orders placed in 2025?
SELECT SUM(orderTotal) FROM ordertotals WHERE orderDate LIKE '2025%';
-- How many hats were ordered last month?
SELECT SUM(quantityOrdered) FROM orderitems JOIN orders USING (orderNumber) WHERE orderDate LIKE '2026-05%';
-- Sales by hat range
SELECT hatRange, SUM(quantityOrdered * priceEach) FROM orderitems JOIN hats USING (hatCode) GROUP BY 1;
-- Orders by status
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- Our five best-selling hats by quantity ordered
SELECT hatName, SUM(quantityOrdered) FROM orderitems JOIN hats USING (hatCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much have we received in payments this year?
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2026%';
-- Payments received by month in 2025
SELECT date(paymentDate, 'start of month'), SUM(amount) FROM payments WHERE paymentDate LIKE '2025%' GROUP BY 1;
-- Which sales rep has the highest sales?
SELECT firstName || ' ' || lastName, SUM(orderTotal) FROM ordertotals JOIN customers USING (customerNumber) JOIN salesreps ON repNumber = accountRepNumber GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Average credit limit by country
SELECT country, AVG(creditLimit) FROM customers GROUP BY 1;
-- How many customers are in France?
SELECT COUNT(*) FROM customers WHERE country = 'France';
-- What is the average order worth?
SELECT AVG(orderTotal) FROM ordertotals;
-- How many hats do we have in stock altogether?
SELECT SUM(quantityInStock) FROM hats;
-- What is our stock worth at cost?
SELECT SUM(quantityInStock * costPrice) FROM hats;
-- Top 3 customers by payments
SELECT customerName, SUM(amount) FROM customerpayments GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Quantity returned by reason
SELECT returnReason, SUM(quantityReturned) FROM hatreturns GROUP BY 1;
-- How many orders were shipped in March 2026?
SELECT COUNT(*) FROM orders WHERE shippedDate LIKE '2026-03%';
-- Order value by country in 2024
SELECT country, SUM(orderTotal) FROM ordertotals JOIN customers USING (customerNumber) WHERE orderDate LIKE '2024%' GROUP BY 1;
-- How many customers have never ordered?
SELECT COUNT(*) FROM customers WHERE customerNumber NOT IN (SELECT customerNumber FROM orders);
-- Number of sales reps in each office
SELECT city, COUNT(*) FROM salesreps JOIN salesoffices USING (officeCode) GROUP BY 1;
-- How many straw hats were ordered each year?
SELECT date(orderDate, 'start of year'), SUM(quantityOrdered) FROM orderitems JOIN orders USING (orderNumber) JOIN hats USING (hatCode) WHERE material = 'straw' GROUP BY 1;
