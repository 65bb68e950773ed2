-- A spice wholesaler in the style of a desktop database's trading sample: CamelCase columns, spaces in quoted names, a line discount as a fraction, freight on the order. The rows are made up.
CREATE TABLE "Product Families" (FamilyID INTEGER PRIMARY KEY, FamilyName TEXT, Notes TEXT);
CREATE TABLE Growers (GrowerID INTEGER PRIMARY KEY, GrowerName TEXT, Country TEXT);
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT, FamilyID INT REFERENCES "Product Families"(FamilyID), GrowerID INT REFERENCES Growers(GrowerID), PackSize TEXT, CasePrice NUMERIC, CasesInStock INT, ReorderPoint INT, Discontinued BOOLEAN);
CREATE TABLE Customers (CustomerCode TEXT PRIMARY KEY, BusinessName TEXT, ContactPerson TEXT, City TEXT, Country TEXT);
CREATE TABLE "Sales Reps" (RepID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, JobTitle TEXT, HiredOn DATE, ManagerID INT REFERENCES "Sales Reps"(RepID));
CREATE TABLE Carriers (CarrierID INTEGER PRIMARY KEY, CarrierName TEXT);
CREATE TABLE Orders (OrderNo INTEGER PRIMARY KEY, CustomerCode TEXT REFERENCES Customers(CustomerCode), RepID INT REFERENCES "Sales Reps"(RepID), OrderDate DATETIME, NeededBy DATETIME, ShippedOn DATETIME, SentVia INT REFERENCES Carriers(CarrierID), FreightCharge NUMERIC, DeliveryCountry TEXT);
CREATE TABLE "Order Lines" (OrderNo INT REFERENCES Orders(OrderNo), ProductID INT REFERENCES Products(ProductID), CasePrice NUMERIC, Quantity INT, Discount REAL, PRIMARY KEY (OrderNo, ProductID));
CREATE VIEW "Order Values" AS SELECT OrderNo, SUM(CasePrice * Quantity * (1 - Discount)) AS OrderValue FROM "Order Lines" GROUP BY 1;
CREATE VIEW "Lines Priced" AS SELECT l.OrderNo, l.ProductID, p.ProductName, l.Quantity, l.CasePrice * l.Quantity * (1 - l.Discount) AS NetAmount FROM "Order Lines" l JOIN Products p USING (ProductID);
CREATE VIEW "Product Sales 2024" AS SELECT ProductName, SUM(NetAmount) AS Sales FROM "Lines Priced" JOIN Orders USING (OrderNo) WHERE OrderDate LIKE '2024%' GROUP BY 1;
CREATE VIEW "Current Range" AS SELECT ProductID, ProductName FROM Products WHERE NOT Discontinued;
INSERT INTO "Product Families" VALUES (1,'Peppers','Hot and mild'),(2,'Seeds','Whole seeds'),(3,'Herbs','Dried leaves'),(4,'Blends','House mixes'),(5,'Roots and Barks',NULL);
INSERT INTO Growers VALUES (1,'Mistvale Estate','India'),(2,'Redclay Farms','Mexico'),(3,'Sunterrace Cooperative','Turkey'),(4,'Tallpalm Gardens','India'),(5,'Bluedelta Growers','Vietnam'),(6,'Dunewell Fields','Morocco');
INSERT INTO Products SELECT key + 1, value, key / 4 + 1, roll(6), pick('12 x 100 g','6 x 500 g','24 x 50 g'), 9 + roll(240) * 0.25, roll(120), 10 * roll(4), key IN (3, 10, 17) FROM json_each('["Black Pepper","Smoked Paprika","Chilli Flakes","Pink Peppercorn","Cumin","Fennel Seed","Cardamom","Mustard Seed","Oregano","Thyme","Lovage","Bay Leaf","Garam Masala","Five Spice","Taco Mix","Pickling Mix","Turmeric","Galangal","Cinnamon","Ginger"]');
INSERT INTO Customers SELECT upper(substr(family(i),1,3)) || printf('%02d', i), family(i) || ' ' || json_extract('["Deli","Kitchens","Provisions","Bistro","Pantry"]', '$[' || (i % 5) || ']'), given(i) || ' ' || family(i + 3), pick('Lyon','Nantes','Bremen','Leipzig','Bremen','Leeds','Bristol','Porto','Ghent'), NULL FROM n WHERE i <= 62;
UPDATE Customers SET Country = CASE WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City IN ('Bremen','Leipzig') THEN 'Germany' WHEN City IN ('Leeds','Bristol') THEN 'UK' WHEN City = 'Porto' THEN 'Portugal' ELSE 'Belgium' END;
INSERT INTO "Sales Reps" SELECT i, given(i + 4), family(i + 7), iif(i = 1,'Sales Manager','Sales Representative'), day('2017-01-01',2300), iif(i = 1,NULL,1) FROM n WHERE i <= 7;
INSERT INTO Carriers VALUES (1,'Heron Haulage'),(2,'Quickwheel'),(3,'Northlane Cargo');
INSERT INTO Orders SELECT 5000 + i, upper(substr(family(k),1,3)) || printf('%02d', k), roll(7), date('2024-01-02', (i * 893 / 720) || ' days') || ' 00:00:00', NULL, NULL, min(roll(3), roll(4)), roll(9000) / 100.0 + 4, NULL FROM (SELECT i, min(roll(58), roll(75)) AS k FROM n WHERE i <= 720 LIMIT 720 OFFSET 0);
UPDATE Orders SET NeededBy = datetime(OrderDate,'14 days'), ShippedOn = datetime(OrderDate, min(roll(20), roll(24)) || ' days'), DeliveryCountry = (SELECT Country FROM Customers c WHERE c.CustomerCode = Orders.CustomerCode);
UPDATE Orders SET ShippedOn = NULL WHERE ShippedOn > '2026-06-12' OR OrderNo % 173 = 0;
INSERT OR IGNORE INTO "Order Lines" SELECT OrderNo, roll(20), 0, roll(30), pick(0,0,0,0.05,0.1,0.2) FROM Orders, n WHERE i <= 1 + OrderNo % 4;
UPDATE "Order Lines" SET CasePrice = round((SELECT CasePrice FROM Products p WHERE p.ProductID = "Order Lines".ProductID) * iif(OrderNo < 5295, 0.9, 1), 2);
-- Questions
-- What were total sales in 2025?
SELECT SUM(OrderValue) FROM "Order Values" JOIN Orders USING (OrderNo) WHERE OrderDate LIKE '2025%';
-- How many orders came in last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- Sales by product family
SELECT FamilyName, SUM(NetAmount) FROM "Lines Priced" JOIN Products USING (ProductID) JOIN "Product Families" USING (FamilyID) GROUP BY 1;
-- Who are our top 5 customers by revenue?
SELECT BusinessName, SUM(OrderValue) FROM "Order Values" JOIN Orders USING (OrderNo) JOIN Customers USING (CustomerCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many customers do we have in Germany?
SELECT COUNT(*) FROM Customers WHERE Country = 'Germany';
-- What's the average order value?
SELECT AVG(OrderValue) FROM "Order Values";
-- Show monthly sales for this year
SELECT substr(OrderDate,1,7), SUM(OrderValue) FROM "Order Values" JOIN Orders USING (OrderNo) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- Total freight by carrier
SELECT CarrierName, SUM(FreightCharge) FROM Orders JOIN Carriers ON CarrierID = SentVia GROUP BY 1;
-- Which sales rep brought in the most revenue last year?
SELECT FirstName || ' ' || LastName, SUM(OrderValue) FROM "Order Values" JOIN Orders USING (OrderNo) JOIN "Sales Reps" USING (RepID) WHERE OrderDate LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedOn IS NULL;
-- Top 3 products by quantity sold
SELECT ProductName, SUM(Quantity) FROM "Lines Priced" GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Which products are discontinued?
SELECT ProductName FROM Products WHERE Discontinued;
-- Number of orders by country
SELECT DeliveryCountry, COUNT(*) FROM Orders GROUP BY 1;
-- How much revenue did Cardamom make in 2025?
SELECT SUM(NetAmount) FROM "Lines Priced" JOIN Orders USING (OrderNo) WHERE ProductName = 'Cardamom' AND OrderDate LIKE '2025%';
-- Sales in 2024 vs 2025
SELECT substr(OrderDate,1,4), SUM(OrderValue) FROM "Order Values" JOIN Orders USING (OrderNo) WHERE OrderDate < '2026-01-01' GROUP BY 1;
-- How many cases do we have in stock?
SELECT SUM(CasesInStock) FROM Products;
-- How many products does each grower supply?
SELECT GrowerName, COUNT(*) FROM Products JOIN Growers USING (GrowerID) GROUP BY 1;
-- On average, how many days does it take us to ship an order?
SELECT AVG(julianday(ShippedOn) - julianday(OrderDate)) FROM Orders;
-- Which customers have never placed an order?
SELECT BusinessName FROM Customers WHERE CustomerCode NOT IN (SELECT CustomerCode FROM Orders);
-- How many orders were shipped late?
SELECT COUNT(*) FROM Orders WHERE ShippedOn > NeededBy;
