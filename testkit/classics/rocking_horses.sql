-- A rocking horse maker in the style of classicmodels. The rows are made up.
CREATE TABLE horselines (horseLine TEXT PRIMARY KEY, textDescription TEXT);
CREATE TABLE horses (horseCode TEXT PRIMARY KEY, horseName TEXT, horseLine TEXT REFERENCES horselines, timber TEXT, quantityInStock INT, buildCost DECIMAL(10,2), MSRP DECIMAL(10,2));
CREATE TABLE showrooms (showroomCode TEXT PRIMARY KEY, city TEXT, country TEXT, territory TEXT);
CREATE TABLE employees (employeeNumber INTEGER PRIMARY KEY, lastName TEXT, firstName TEXT, showroomCode TEXT REFERENCES showrooms, reportsTo INT REFERENCES employees, jobTitle TEXT);
CREATE TABLE dealers (dealerNumber INTEGER PRIMARY KEY, dealerName TEXT, contactLastName TEXT, contactFirstName TEXT, country TEXT, salesRepEmployeeNumber INT REFERENCES employees, creditLimit DECIMAL(10,2));
CREATE TABLE orders (orderNumber INTEGER PRIMARY KEY, orderDate DATE, requiredDate DATE, shippedDate DATE, status TEXT, comments TEXT, dealerNumber INT REFERENCES dealers);
CREATE TABLE orderdetails (orderNumber INT REFERENCES orders, horseCode TEXT REFERENCES horses, quantityOrdered INT, priceEach DECIMAL(10,2), orderLineNumber INT, PRIMARY KEY (orderNumber, horseCode));
CREATE TABLE payments (dealerNumber INT REFERENCES dealers, checkNumber TEXT, paymentDate DATE, amount DECIMAL(10,2), PRIMARY KEY (dealerNumber, checkNumber));
CREATE VIEW ordertotals AS SELECT orderNumber, SUM(quantityOrdered*priceEach) AS total FROM orderdetails GROUP BY 1;
INSERT INTO horselines VALUES ('Victorian Dapples','Painted greys'),('Bow Rockers','On curved bows'),('Safety Stands','On swing irons'),('Nursery Ponies','For toddlers');
INSERT INTO horses SELECT 'RH_'||(100+i), json_extract('["Royal","Little","Merry","Old","Silver"]','$['||(i%5)||']')||' '||json_extract('["Dobbin","Duchess","Captain","Clover","Comet","Pippin"]','$['||(i%6)||']'), pick('Victorian Dapples','Bow Rockers','Safety Stands','Nursery Ponies'), pick('Oak','Ash','Walnut','Tulipwood'), roll(45), 150+(i*13%31)*20, 380+(i*13%31)*37 FROM n WHERE i<=30;
INSERT INTO showrooms VALUES ('1','London','UK','EMEA'),('2','Boston','USA','NA'),('3','Munich','Germany','EMEA'),('4','Sydney','Australia','APAC');
INSERT INTO employees SELECT 1000+i, family(i+90), given(i+90), roll(4), CASE WHEN i=1 THEN NULL WHEN i<4 THEN 1001 ELSE 1002+i%2 END, CASE WHEN i=1 THEN 'President' WHEN i<4 THEN 'Sales Manager' ELSE 'Sales Rep' END FROM n WHERE i<=13;
INSERT INTO dealers SELECT 100+i, given(i)||' '||family(i)||pick(' Toys',' Gifts Ltd',' & Co.'), family(i), given(i), pick('UK','USA','USA','Germany','Australia','France'), iif(i>64,NULL,1003+roll(10)), 1000*roll(90) FROM n WHERE i<=70;
INSERT INTO orders SELECT 10100+i, day('2024-01-01',890), NULL, NULL, iif(roll(10)>1,'Shipped',pick('Cancelled','On Hold','Disputed')), NULL, 100+roll(62) FROM n WHERE i<=420;
UPDATE orders SET status='In Process' WHERE orderDate>'2026-05-28';
UPDATE orders SET requiredDate=date(orderDate,'+14 days'), shippedDate=iif(status IN ('Shipped','Disputed'),date(orderDate,roll(16)||' days'),NULL);
INSERT OR IGNORE INTO orderdetails SELECT 10101+i%420, 'RH_'||(100+roll(30)), roll(6), 0, 1+(i-1)/420 FROM n WHERE i<=1100;
UPDATE orderdetails SET priceEach=round((SELECT MSRP FROM horses h WHERE h.horseCode=orderdetails.horseCode)*(0.8+roll(20)/100.0),2);
INSERT INTO payments SELECT dealerNumber, 'CQ'||orderNumber, date(shippedDate,'+21 days'), round(total,2) FROM orders JOIN ordertotals USING (orderNumber) WHERE status='Shipped' AND shippedDate<'2026-05-24';
-- Questions
-- Orders by status
SELECT status, COUNT(*) FROM orders GROUP BY 1;
-- How many dealers are in the USA?
SELECT COUNT(*) FROM dealers WHERE country='USA';
-- Total payments received in 2025
SELECT SUM(amount) FROM payments WHERE paymentDate LIKE '2025%';
-- What is the total value of shipped orders by horse line?
SELECT horseLine, SUM(quantityOrdered*priceEach) FROM orderdetails JOIN horses USING (horseCode) JOIN orders USING (orderNumber) WHERE status='Shipped' GROUP BY 1;
-- Which 5 dealers have paid us the most?
SELECT dealerName, SUM(amount) FROM payments JOIN dealers USING (dealerNumber) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many orders were cancelled last year?
SELECT COUNT(*) FROM orders WHERE status='Cancelled' AND orderDate LIKE '2025%';
-- Which horse has the highest MSRP?
SELECT horseName, MSRP FROM horses ORDER BY 2 DESC LIMIT 1;
-- Quantity in stock by timber
SELECT timber, SUM(quantityInStock) FROM horses GROUP BY 1;
-- How many employees work in each showroom?
SELECT city, COUNT(*) FROM employees JOIN showrooms USING (showroomCode) GROUP BY 1;
-- Average credit limit by country
SELECT country, AVG(creditLimit) FROM dealers GROUP BY 1;
-- Which dealers have no sales rep?
SELECT dealerName FROM dealers WHERE salesRepEmployeeNumber IS NULL;
-- What are the 3 most ordered horses by quantity?
SELECT horseName, SUM(quantityOrdered) FROM orderdetails JOIN horses USING (horseCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many orders did we get each year?
SELECT substr(orderDate,1,4), COUNT(*) FROM orders GROUP BY 1;
-- What was the largest payment?
SELECT MAX(amount) FROM payments;
-- Who is the president?
SELECT firstName||' '||lastName FROM employees WHERE jobTitle='President';
-- How many days does it take us to ship an order on average?
SELECT AVG(julianday(shippedDate)-julianday(orderDate)) FROM orders;
-- Which horses have fewer than 10 in stock?
SELECT horseName FROM horses WHERE quantityInStock<10;
-- How many orders shipped in March 2026?
SELECT COUNT(*) FROM orders WHERE shippedDate LIKE '2026-03%';
-- Number of dealers per sales rep
SELECT firstName||' '||lastName, COUNT(*) FROM dealers JOIN employees ON salesRepEmployeeNumber=employeeNumber GROUP BY 1;
-- What are the orders on hold worth?
SELECT SUM(total) FROM orders JOIN ordertotals USING (orderNumber) WHERE status='On Hold';
