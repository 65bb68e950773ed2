-- A wholesale chocolate maker in the style of Northwind. The rows are made up.
CREATE TABLE Ranges (RangeID INTEGER PRIMARY KEY, RangeName TEXT, Description TEXT);
CREATE TABLE Growers (GrowerID INTEGER PRIMARY KEY, CompanyName TEXT, Country TEXT);
CREATE TABLE Chocolates (ChocolateID INTEGER PRIMARY KEY, ChocolateName TEXT, GrowerID INT REFERENCES Growers, RangeID INT REFERENCES Ranges, CocoaPercent INT, UnitPrice NUMERIC, UnitsInStock INT, ReorderLevel INT, Discontinued INT);
CREATE TABLE Stockists (StockistID TEXT PRIMARY KEY, CompanyName TEXT, ContactName TEXT, City TEXT, Country TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, HireDate DATE, ReportsTo INT REFERENCES Employees);
CREATE TABLE Couriers (CourierID INTEGER PRIMARY KEY, CompanyName TEXT, Phone TEXT);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, StockistID TEXT REFERENCES Stockists, EmployeeID INT REFERENCES Employees, OrderDate DATE, RequiredDate DATE, ShippedDate DATE, ShipVia INT REFERENCES Couriers, Freight NUMERIC);
CREATE TABLE "Order Details" (OrderID INT REFERENCES Orders, ChocolateID INT REFERENCES Chocolates, UnitPrice NUMERIC, Quantity INT, Discount REAL, PRIMARY KEY (OrderID, ChocolateID));
CREATE VIEW "Current Chocolate List" AS SELECT ChocolateID, ChocolateName FROM Chocolates WHERE Discontinued = 0;
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice * Quantity * (1 - Discount)) AS Subtotal FROM "Order Details" GROUP BY 1;
INSERT INTO Ranges VALUES (1,'Truffles','Hand rolled'),(2,'Bars','Single estate'),(3,'Pralines','Nut centres'),(4,'Caramels','Soft centres');
INSERT INTO Growers VALUES (1,'Finca Alta','Ecuador'),(2,'Akwaaba Cocoa','Ghana'),(3,'Rio Verde','Peru'),(4,'Los Pinos','Ecuador'),(5,'Red Earth Estate','Madagascar');
INSERT INTO Chocolates SELECT i, json_extract('["Midnight","Velvet","Ember","Orchard","Alpine","Amber","Harbour"]','$['||(i%7)||']')||' '||json_extract('["Globe","Slab","Shell","Square"]','$['||(i%4)||']'), roll(5), i%4+1, 30+5*roll(11), 4+(i*11%29)*0.75, roll(120), 10*roll(4), i%9=0 FROM n WHERE i<=28;
INSERT INTO Stockists SELECT 'ST'||char(65+i/26,65+i%26)||'K', family(i)||' '||pick('Deli','Sweets','Fine Foods')||' '||i, given(i)||' '||family(i), pick('Lyon','Ghent','York','Bath','Bremen','Paris'), NULL FROM n WHERE i<=60;
UPDATE Stockists SET Country = CASE WHEN City IN ('Lyon','Paris') THEN 'France' WHEN City='Ghent' THEN 'Belgium' WHEN City='Bremen' THEN 'Germany' ELSE 'UK' END;
INSERT INTO Employees SELECT i, family(i+70), given(i+70), iif(i=1,'Sales Manager','Sales Representative'), day('2019-01-01',1700), iif(i=1,NULL,1) FROM n WHERE i<=8;
INSERT INTO Couriers VALUES (1,'Cool Freight','555-01'),(2,'Swift Parcel','555-02'),(3,'Polar Post','555-03');
INSERT INTO Orders SELECT 10000+i, 'ST'||pick('A','B')||char(65+roll(25))||'K', roll(8), day('2024-01-01',893), NULL, NULL, roll(3), roll(6000)/100.0 FROM n WHERE i<=800;
UPDATE Orders SET RequiredDate=date(OrderDate,'+10 days'), ShippedDate=date(OrderDate,roll(12)||' days');
UPDATE Orders SET ShippedDate=NULL WHERE ShippedDate>'2026-06-14' OR OrderID%97=0;
INSERT OR IGNORE INTO "Order Details" SELECT 10001+i%800, roll(28), 0, roll(40), pick(0,0,0,0.05,0.1) FROM n;
UPDATE "Order Details" SET UnitPrice=(SELECT UnitPrice FROM Chocolates c WHERE c.ChocolateID="Order Details".ChocolateID);
-- Questions
-- How many stockists do we have?
SELECT COUNT(*) FROM Stockists;
-- What were total sales in 2025?
SELECT SUM(Subtotal) FROM Orders JOIN "Order Subtotals" USING (OrderID) WHERE OrderDate LIKE '2025%';
-- How many orders came in last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- Sales by range
SELECT RangeName, SUM(d.UnitPrice*Quantity*(1-Discount)) FROM "Order Details" d JOIN Chocolates USING (ChocolateID) JOIN Ranges USING (RangeID) GROUP BY 1;
-- Top 5 chocolates by units sold
SELECT ChocolateName, SUM(Quantity) FROM "Order Details" JOIN Chocolates USING (ChocolateID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which stockist has spent the most with us?
SELECT CompanyName, SUM(Subtotal) FROM Orders JOIN "Order Subtotals" USING (OrderID) JOIN Stockists USING (StockistID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- Average freight by courier
SELECT CompanyName, AVG(Freight) FROM Orders JOIN Couriers ON ShipVia=CourierID GROUP BY 1;
-- Which chocolates are discontinued?
SELECT ChocolateName FROM Chocolates WHERE Discontinued;
-- Number of stockists in each country
SELECT Country, COUNT(*) FROM Stockists GROUP BY 1;
-- Show monthly sales for this year
SELECT substr(OrderDate,1,7), SUM(Subtotal) FROM Orders JOIN "Order Subtotals" USING (OrderID) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- What is the average order value?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- How many orders did each employee take in 2025?
SELECT FirstName||' '||LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- What's our most expensive chocolate?
SELECT ChocolateName, UnitPrice FROM Chocolates ORDER BY 2 DESC LIMIT 1;
-- How many orders were shipped late?
SELECT COUNT(*) FROM Orders WHERE ShippedDate>RequiredDate;
-- How many truffles did we sell last year?
SELECT SUM(Quantity) FROM "Order Details" JOIN Orders USING (OrderID) JOIN Chocolates USING (ChocolateID) WHERE RangeID=1 AND OrderDate LIKE '2025%';
-- Total units in stock
SELECT SUM(UnitsInStock) FROM Chocolates;
-- List the growers in Ecuador
SELECT CompanyName FROM Growers WHERE Country='Ecuador';
-- How many stockists have never placed an order?
SELECT COUNT(*) FROM Stockists WHERE StockistID NOT IN (SELECT StockistID FROM Orders);
-- How much did we spend on freight in Q1 2026?
SELECT SUM(Freight) FROM Orders WHERE OrderDate BETWEEN '2026-01-01' AND '2026-03-31';
