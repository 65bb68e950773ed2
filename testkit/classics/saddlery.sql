-- A saddlery supplier in the style of classicmodels: run-together lower-case tables, camelCase columns, natural text keys, branches and reps, payments that are not tied to orders. The rows are made up.
CREATE TABLE branches (branchCode VARCHAR(4) PRIMARY KEY, town VARCHAR(40), country VARCHAR(40), phone VARCHAR(20));
CREATE TABLE staffmembers (staffNumber INTEGER PRIMARY KEY, givenName VARCHAR(40), familyName VARCHAR(40), role VARCHAR(40), branchCode VARCHAR(4) REFERENCES branches(branchCode), lineManager INT REFERENCES staffmembers(staffNumber));
CREATE TABLE clients (clientNumber INTEGER PRIMARY KEY, clientName VARCHAR(60), contactGivenName VARCHAR(40), contactFamilyName VARCHAR(40), country VARCHAR(40), repStaffNumber INT REFERENCES staffmembers(staffNumber), creditLimit DECIMAL(10,2));
CREATE TABLE productranges (productRange VARCHAR(30) PRIMARY KEY, blurb TEXT);
CREATE TABLE products (stockCode VARCHAR(10) PRIMARY KEY, productTitle VARCHAR(60), productRange VARCHAR(30) REFERENCES productranges(productRange), maker VARCHAR(40), qtyOnHand INT, costPrice DECIMAL(10,2), RRP DECIMAL(10,2));
CREATE TABLE salesorders (orderRef INTEGER PRIMARY KEY, orderedOn DATE, promisedOn DATE, dispatchedOn DATE, orderStatus VARCHAR(15), remarks TEXT, clientNumber INT REFERENCES clients(clientNumber));
CREATE TABLE salesorderlines (orderRef INT REFERENCES salesorders(orderRef), stockCode VARCHAR(10) REFERENCES products(stockCode), qtyOrdered INT, priceAgreed DECIMAL(10,2), lineNumber INT, PRIMARY KEY (orderRef, lineNumber));
CREATE TABLE clientpayments (clientNumber INT REFERENCES clients(clientNumber), slipNumber VARCHAR(12), receivedOn DATE, amountPaid DECIMAL(10,2), PRIMARY KEY (clientNumber, slipNumber));
CREATE VIEW ordervalues AS SELECT orderRef, orderedOn, orderStatus, clientNumber, SUM(qtyOrdered * priceAgreed) AS orderValue FROM salesorders JOIN salesorderlines USING (orderRef) GROUP BY 1;
CREATE VIEW openorders AS SELECT * FROM salesorders WHERE dispatchedOn IS NULL;
CREATE VIEW keyclients AS SELECT clientNumber, clientName, country, creditLimit FROM clients WHERE creditLimit >= 40000;
CREATE VIEW productsales AS SELECT stockCode, productTitle, SUM(qtyOrdered) AS units, SUM(qtyOrdered * RRP) AS valueAtRRP FROM salesorderlines JOIN products USING (stockCode) GROUP BY 1;
CREATE VIEW lowstock AS SELECT stockCode, productTitle, qtyOnHand FROM products WHERE qtyOnHand < 40;
INSERT INTO branches VALUES ('B1','Ludlow','England','555-0140'),('B2','Naas','Ireland','555-0141'),('B3','Saumur','France','555-0142'),('B4','Verden','Germany','555-0143');
INSERT INTO staffmembers SELECT 100 + i, given(i + 1), family(i + 5), iif(i = 1,'Managing Director',iif(i <= 8,'Sales Rep',iif(i <= 12,'Saddle Fitter','Storekeeper'))), 'B' || iif(i > 12 OR i = 1, 1, 1 + i % 4), iif(i = 1,NULL,101) FROM n WHERE i <= 15;
INSERT INTO clients SELECT 300 + i, family(i) || CASE i % 6 WHEN 0 THEN 'brook Livery' WHEN 1 THEN 'gate Riding School' WHEN 2 THEN 'mead Stud' WHEN 3 THEN 'croft Tack Room' WHEN 4 THEN 'hurst Equestrian' ELSE 'down Polo Yard' END, given(i), family(i + 3), pick('England','England','England','Ireland','Ireland','France','Germany','Belgium','Spain'), iif(i > 70,NULL,101 + roll(7)), 2500 * roll(22) FROM n WHERE i <= 75;
INSERT INTO productranges VALUES ('Saddles','Hand flocked'),('Bridles','Vegetable tanned leather'),('Rugs','For field and stable'),('Grooming','Brushes and soaps'),('Riding Wear','For the rider');
INSERT INTO products (stockCode, productTitle, productRange, RRP) VALUES ('SD_101','Aldermoor Dressage','Saddles',1850),('SD_102','Foxleap Jumper','Saddles',1620),('SD_103','Pony Starter','Saddles',540),('SD_104','Longtrail Endurance','Saddles',1290),('BR_201','Plain Snaffle','Bridles',115),('BR_202','Show Weymouth','Bridles',240),('BR_203','Padded Grackle','Bridles',165),('BR_204','Rubber Reins','Bridles',48),('RG_301','Heavy Turnout','Rugs',175),('RG_302','Fleece Cooler','Rugs',62),('RG_303','Summer Fly Sheet','Rugs',74),('RG_304','Stable Quilt','Rugs',98),('GR_401','Dandy Brush','Grooming',11),('GR_402','Hoof Oil','Grooming',14),('GR_403','Leather Soap','Grooming',9),('GR_404','Cordless Clippers','Grooming',210),('RW_501','Tall Boots','Riding Wear',320),('RW_502','Skull Cap','Riding Wear',130),('RW_503','Grip Breeches','Riding Wear',85),('RW_504','Winter Gloves','Riding Wear',28);
UPDATE products SET maker = pick('Tanwhistle Leather','Hobbledown Works','Greymane Goods','Stitchbarrow'), qtyOnHand = roll(120), costPrice = round(RRP * (40 + roll(20)) / 100.0, 2);
CREATE TEMP TABLE d AS SELECT day('2023-07-01',1079) AS dt FROM n WHERE i <= 600;
INSERT INTO salesorders SELECT 20000 + row_number() OVER (ORDER BY dt), dt, date(dt,'+12 days'), date(dt, roll(14) || ' days'), 'Dispatched', pick(NULL,NULL,NULL,'Ring before delivery','Leave at yard office'), 300 + min(roll(70),roll(100)) FROM d;
UPDATE salesorders SET dispatchedOn = NULL, orderStatus = 'In Workshop' WHERE dispatchedOn > '2026-06-14';
UPDATE salesorders SET dispatchedOn = NULL, orderStatus = pick('On Hold','Back Order') WHERE orderedOn > '2026-02-01' AND orderRef % 5 = 0;
INSERT INTO salesorderlines SELECT orderRef, (SELECT stockCode FROM products WHERE rowid = 1 + (orderRef * orderRef / 7 + i * 7) % 20), roll(12), 0, i FROM salesorders, n WHERE i <= 1 + orderRef % 5;
UPDATE salesorderlines SET priceAgreed = round((SELECT RRP FROM products p WHERE p.stockCode = salesorderlines.stockCode) * (79 + roll(21)) / 100.0, 2), qtyOrdered = iif(stockCode LIKE 'SD%', roll(3), qtyOrdered);
INSERT INTO clientpayments SELECT clientNumber, 'PS' || (orderRef * 3 + 11), date(orderedOn, (14 + roll(35)) || ' days'), round(orderValue * pick(1,1,1,1,0.5),2) FROM ordervalues WHERE orderStatus = 'Dispatched' AND orderRef % 13 > 0;
DELETE FROM clientpayments WHERE receivedOn > '2026-06-14';
-- Questions
-- What was our revenue last year?
SELECT SUM(orderValue) FROM ordervalues WHERE orderedOn LIKE '2025%';
-- Orders by status
SELECT orderStatus, COUNT(*) FROM salesorders GROUP BY 1;
-- Sales by product range
SELECT productRange, SUM(qtyOrdered * priceAgreed) FROM salesorderlines JOIN products USING (stockCode) GROUP BY 1;
-- Top 10 clients by sales
SELECT clientName, SUM(orderValue) FROM ordervalues JOIN clients USING (clientNumber) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- How much have we received in payments this year?
SELECT SUM(amountPaid) FROM clientpayments WHERE receivedOn LIKE '2026%';
-- How many clients are in Ireland?
SELECT COUNT(*) FROM clients WHERE country = 'Ireland';
-- How many saddles did we sell in 2025?
SELECT SUM(qtyOrdered) FROM salesorderlines JOIN products USING (stockCode) JOIN salesorders USING (orderRef) WHERE productRange = 'Saddles' AND orderedOn LIKE '2025%';
-- Average credit limit by country
SELECT country, AVG(creditLimit) FROM clients GROUP BY 1;
-- Payments received by month in 2025
SELECT substr(receivedOn,1,7), SUM(amountPaid) FROM clientpayments WHERE receivedOn LIKE '2025%' GROUP BY 1;
-- Revenue per sales rep
SELECT givenName || ' ' || familyName, SUM(orderValue) FROM ordervalues JOIN clients USING (clientNumber) JOIN staffmembers ON staffNumber = repStaffNumber GROUP BY 1;
-- Which product brings in the most money?
SELECT productTitle FROM salesorderlines JOIN products USING (stockCode) GROUP BY 1 ORDER BY SUM(qtyOrdered * priceAgreed) DESC LIMIT 1;
-- How many people work at each branch?
SELECT town, COUNT(*) FROM staffmembers JOIN branches USING (branchCode) GROUP BY 1;
-- What is the value of the orders on hold?
SELECT SUM(orderValue) FROM ordervalues WHERE orderStatus = 'On Hold';
-- Did we get more orders in 2025 than in 2024?
SELECT COUNT(*) FROM salesorders WHERE substr(orderedOn,1,4) IN ('2024','2025') GROUP BY substr(orderedOn,1,4);
-- Average order value in 2026
SELECT AVG(orderValue) FROM ordervalues WHERE orderedOn LIKE '2026%';
-- Which products have fewer than 30 in stock?
SELECT productTitle FROM products WHERE qtyOnHand < 30;
-- What is our stock worth at cost?
SELECT SUM(qtyOnHand * costPrice) FROM products;
-- How many clients placed an order last quarter?
SELECT COUNT(DISTINCT clientNumber) FROM salesorders WHERE orderedOn BETWEEN '2026-01-01' AND '2026-03-31';
-- How many orders were dispatched later than promised?
SELECT COUNT(*) FROM salesorders WHERE dispatchedOn > promisedOn;
-- How many clients ordered in 2025 but have not ordered in 2026?
SELECT COUNT(DISTINCT clientNumber) FROM salesorders WHERE orderedOn LIKE '2025%' AND clientNumber NOT IN (SELECT clientNumber FROM salesorders WHERE orderedOn LIKE '2026%');
