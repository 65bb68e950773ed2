-- A ship chandler's order entry in desktop-database style: CamelCase plurals, a table name with a space, fractional line discounts, freight on the header, data ending in 2019. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName NVARCHAR(20), Description NTEXT);
CREATE TABLE Vendors (VendorID INTEGER PRIMARY KEY, CompanyName NVARCHAR(40), Country NVARCHAR(15));
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName NVARCHAR(40), CategoryID INT REFERENCES Categories, VendorID INT REFERENCES Vendors, UnitPrice MONEY, UnitsOnHand SMALLINT, ReorderPoint SMALLINT, Discontinued BIT);
CREATE TABLE Customers (CustomerID NCHAR(5) PRIMARY KEY, CompanyName NVARCHAR(40), ContactName NVARCHAR(30), HomePort NVARCHAR(20), Country NVARCHAR(15));
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, FirstName NVARCHAR(10), LastName NVARCHAR(20), Title NVARCHAR(30), HireDate DATETIME, ManagerID INT REFERENCES Employees);
CREATE TABLE Carriers (CarrierID INTEGER PRIMARY KEY, CompanyName NVARCHAR(40), Phone NVARCHAR(24));
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID NCHAR(5) REFERENCES Customers, EmployeeID INT REFERENCES Employees, OrderDate DATETIME, SailingDate DATETIME, ShippedDate DATETIME, ShipBy INT REFERENCES Carriers, Freight MONEY);
CREATE TABLE "Order Lines" (OrderID INT REFERENCES Orders, ProductID INT REFERENCES Products, UnitPrice MONEY, Quantity SMALLINT, Discount REAL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Order Lines Priced" AS SELECT l.OrderID, l.ProductID, ProductName, l.UnitPrice, Quantity, Discount, l.UnitPrice * Quantity * (1 - Discount) AS ExtendedPrice FROM "Order Lines" l JOIN Products USING (ProductID);
CREATE VIEW "Sales per Order" AS SELECT OrderID, SUM(UnitPrice * Quantity * (1 - Discount)) AS Sales FROM "Order Lines" GROUP BY 1;
CREATE VIEW "Products to Reorder" AS SELECT ProductID, ProductName, UnitsOnHand FROM Products WHERE UnitsOnHand < ReorderPoint AND Discontinued = 0;
INSERT INTO Categories VALUES (1,'Cordage','Rope and twine'),(2,'Deck Hardware','Fittings'),(3,'Paints','Coatings and sealants'),(4,'Safety','Lifesaving gear'),(5,'Navigation','Instruments and lights');
INSERT INTO Vendors VALUES (1,'Tarbert Ropeworks','UK'),(2,'Smedje Marin','Denmark'),(3,'Kust Verf','Netherlands'),(4,'Fyrlys AS','Norway'),(5,'Bollard Brothers','UK');
INSERT INTO Products (ProductName, CategoryID, VendorID, UnitPrice) VALUES ('Mooring Line',1,1,64),('Whipping Twine',1,1,6),('Braided Halyard',1,1,48),('Anchor Warp',1,5,92),('Bow Shackle',2,2,11),('Bronze Cleat',2,2,34),('Snatch Block',2,5,78),('Fluke Anchor',2,5,210),('Antifouling',3,3,88),('Spar Varnish',3,3,29),('Bilge Enamel',3,3,24),('Lifejacket',4,4,72),('Flare Pack',4,4,55),('Throw Buoy',4,5,38),('Steering Compass',5,4,165),('Masthead Lamp',5,2,58),('Brass Dividers',5,2,19),('Barometer',5,4,96);
UPDATE Products SET UnitsOnHand = roll(140), ReorderPoint = 10 * roll(4), Discontinued = ProductID IN (11, 14, 17);
INSERT INTO Customers SELECT upper(substr(family(i), 1, 3)) || printf('%02d', i), family(i) || ' ' || json_extract('["Trawlers","Ferries","Boatyard","Towage"]', '$[' || (i % 4) || ']'), given(i) || ' ' || family(i + 5), pick('Hull','Hull','Oban','Bergen','Bergen','Esbjerg','Cork','Harlingen'), NULL FROM n WHERE i <= 52;
UPDATE Customers SET Country = CASE HomePort WHEN 'Bergen' THEN 'Norway' WHEN 'Esbjerg' THEN 'Denmark' WHEN 'Cork' THEN 'Ireland' WHEN 'Harlingen' THEN 'Netherlands' ELSE 'UK' END;
INSERT INTO Employees SELECT i, given(i + 3), family(i + 6), iif(i = 1, 'Sales Manager', 'Sales Representative'), day('2010-01-01', 2300) || ' 00:00:00', nullif(1, i) FROM n WHERE i <= 7;
INSERT INTO Carriers VALUES (1,'Quayside Vans','555-0141'),(2,'Coastal Parcel','555-0172'),(3,'Harbour Launch','555-0190');
INSERT INTO Orders SELECT 20000 + i, min(roll(49), roll(70)), min(roll(7), roll(11)), date('2017-03-01', (i * 1.05) || ' days') || ' 00:00:00', NULL, NULL, pick(1,1,2,2,2,3), roll(14000) / 100.0 FROM n WHERE i <= 900;
UPDATE Orders SET CustomerID = (SELECT c.CustomerID FROM Customers c WHERE c.rowid = Orders.CustomerID + 0), SailingDate = datetime(OrderDate, '14 days'), ShippedDate = iif(OrderID > 20870 AND roll(3) > 1, NULL, datetime(OrderDate, roll(16) || ' days'));
INSERT OR IGNORE INTO "Order Lines" SELECT OrderID, roll(18), 0, roll(24), pick(0,0,0,0.05,0.1,0.2) FROM Orders, n WHERE i <= 1 + OrderID % 4;
UPDATE "Order Lines" SET UnitPrice = round((SELECT UnitPrice FROM Products p WHERE p.ProductID = "Order Lines".ProductID) * iif(OrderID < 20292, 0.9, 1), 2);
-- Questions
-- What were total sales in 2018?
SELECT SUM(Sales) FROM "Sales per Order" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2018%';
-- How many orders have we taken?
SELECT COUNT(*) FROM Orders;
-- Sales by category
SELECT CategoryName, SUM(ExtendedPrice) FROM "Order Lines Priced" JOIN Products USING (ProductID) JOIN Categories USING (CategoryID) GROUP BY 1;
-- Who are our top 5 customers by sales?
SELECT CompanyName, SUM(Sales) FROM "Sales per Order" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Monthly sales for 2018
SELECT date(OrderDate, 'start of month'), SUM(Sales) FROM "Sales per Order" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2018%' GROUP BY 1;
-- What is the average order value, not counting freight?
SELECT AVG(Sales) FROM "Sales per Order";
-- Top 3 products by units sold
SELECT ProductName, SUM(Quantity) FROM "Order Lines Priced" GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Total freight by carrier
SELECT CompanyName, SUM(Freight) FROM Orders JOIN Carriers ON CarrierID = ShipBy GROUP BY 1;
-- How many orders did each employee take in 2019?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) WHERE OrderDate LIKE '2019%' GROUP BY 1;
-- How many customers do we have in each country?
SELECT Country, COUNT(*) FROM Customers GROUP BY 1;
-- How many orders haven't shipped?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- How much money have we given away in discounts?
SELECT SUM(UnitPrice * Quantity * Discount) FROM "Order Lines";
-- How many products are discontinued?
SELECT COUNT(*) FROM Products WHERE Discontinued = 1;
-- Units on hand by category
SELECT CategoryName, SUM(UnitsOnHand) FROM Products JOIN Categories USING (CategoryID) GROUP BY 1;
-- Sales to customers in Norway in 2018
SELECT SUM(Sales) FROM "Sales per Order" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) WHERE Country = 'Norway' AND OrderDate LIKE '2018%';
-- Number of orders per year
SELECT date(OrderDate, 'start of year'), COUNT(*) FROM Orders GROUP BY 1;
-- Which vendor's products bring in the most revenue?
SELECT CompanyName, SUM(ExtendedPrice) FROM "Order Lines Priced" JOIN Products USING (ProductID) JOIN Vendors USING (VendorID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Average freight per order
SELECT AVG(Freight) FROM Orders;
-- How many customers placed an order in March 2019?
SELECT COUNT(DISTINCT CustomerID) FROM Orders WHERE OrderDate LIKE '2019-03%';
-- What is our most expensive product?
SELECT ProductName, UnitPrice FROM Products ORDER BY 2 DESC LIMIT 1;
