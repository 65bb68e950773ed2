-- A food wholesaler in the style of Northwind: PascalCase, spaces in names, ShipVia, a discount as a fraction. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT, Description TEXT);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT, ContactName TEXT, Country TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT, ContactName TEXT, ContactTitle TEXT, City TEXT, Country TEXT, Fax TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, HireDate DATETIME, ReportsTo INT REFERENCES Employees);
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT, SupplierID INT REFERENCES Suppliers, CategoryID INT REFERENCES Categories, QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INT, UnitsOnOrder INT, ReorderLevel INT, Discontinued TEXT);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers, EmployeeID INT REFERENCES Employees, OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INT REFERENCES Shippers, Freight NUMERIC, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INT REFERENCES Orders, ProductID INT REFERENCES Products, UnitPrice NUMERIC, Quantity INT, Discount REAL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Current Product List" AS SELECT ProductID, ProductName FROM Products WHERE Discontinued = '0';
CREATE VIEW "Order Details Extended" AS SELECT OrderID, ProductID, ProductName, d.UnitPrice, Quantity, Discount, d.UnitPrice * Quantity * (1 - Discount) AS ExtendedPrice FROM "Order Details" d JOIN Products USING (ProductID);
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice * Quantity * (1 - Discount)) AS Subtotal FROM "Order Details" GROUP BY 1;
CREATE VIEW "Product Sales for 2025" AS SELECT CategoryName, p.ProductName, SUM(ExtendedPrice) AS ProductSales FROM "Order Details Extended" JOIN Products p USING (ProductID) JOIN Categories USING (CategoryID) JOIN Orders USING (OrderID) WHERE ShippedDate LIKE '2025%' GROUP BY 1, 2;
CREATE VIEW "Summary of Sales by Year" AS SELECT ShippedDate, OrderID, Subtotal FROM Orders JOIN "Order Subtotals" USING (OrderID) WHERE ShippedDate IS NOT NULL;
INSERT INTO Categories VALUES (1, 'Beverages', 'Teas and juices'), (2, 'Preserves', 'Jams and pickles'), (3, 'Dairy', 'Cheeses'), (4, 'Bakery', 'Breads'), (5, 'Seafood', 'Smoked fish');
INSERT INTO Suppliers SELECT i, family(i) || ' Farms', given(i) || ' ' || family(i + 3), pick('Italy', 'Norway', 'Japan') FROM n WHERE i <= 9;
INSERT INTO Shippers VALUES (1, 'Swift Haul', '555-01'), (2, 'Harbour Line', '555-02'), (3, 'Blue Van', '555-03');
INSERT INTO Customers SELECT i, given(i) || ' ' || family(i) || ' Deli', given(i + 2) || ' ' || family(i), pick('Owner', 'Buyer'), pick('Bonn', 'Kiel', 'Lyon', 'Leeds', 'Recife'), NULL, pick(NULL, '555-' || i) FROM n WHERE i <= 60;
UPDATE Customers SET CustomerID = printf('C%04d', rowid), Country = CASE City WHEN 'Lyon' THEN 'France' WHEN 'Leeds' THEN 'UK' WHEN 'Recife' THEN 'Brazil' ELSE 'Germany' END;
INSERT INTO Employees SELECT i, family(i + 5), given(i), iif(i = 1, 'Sales Manager', 'Sales Representative'), day('2019-01-01', 1500), iif(i > 1, 1, NULL) FROM n WHERE i <= 8;
INSERT INTO Products SELECT i, family(i) || ' ' || CASE i % 5 WHEN 0 THEN 'Tea' WHEN 1 THEN 'Jam' WHEN 2 THEN 'Cheese' WHEN 3 THEN 'Loaf' ELSE 'Herring' END, roll(9), i % 5 + 1, pick('12 boxes', '24 packs'), 4 + roll(200) / 4.0, roll(120), pick(0, 0, 40), 5 * roll(5), iif(i % 7, '0', '1') FROM n WHERE i <= 43;
INSERT INTO Orders SELECT 10000 + i, printf('C%04d', min(roll(60), roll(80))), min(roll(8), roll(11)), day('2024-01-01', 893) || ' 00:00:00', NULL, NULL, pick(1, 2, 2, 3), roll(15000) / 100.0, NULL, NULL FROM n WHERE i <= 800;
UPDATE Orders SET RequiredDate = datetime(OrderDate, '28 days'), ShippedDate = iif(OrderDate < '2026-05-25', datetime(OrderDate, roll(12) || ' days'), NULL), (ShipCity, ShipCountry) = (SELECT City, Country FROM Customers c WHERE c.CustomerID = Orders.CustomerID);
INSERT OR IGNORE INTO "Order Details" SELECT OrderID, roll(43), 0, roll(40), pick(0, 0, 0, 0.05, 0.1, 0.2) FROM Orders, n WHERE i <= 1 + OrderID % 4;
UPDATE "Order Details" SET UnitPrice = (SELECT UnitPrice FROM Products p WHERE p.ProductID = "Order Details".ProductID);
-- Questions
-- How many orders were placed in 2025?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2025%';
-- What are our total sales?
SELECT SUM(Subtotal) FROM "Order Subtotals";
-- Sales by category
SELECT CategoryName, SUM(ExtendedPrice) FROM "Order Details Extended" JOIN Products USING (ProductID) JOIN Categories USING (CategoryID) GROUP BY 1;
-- Top 5 customers by sales
SELECT CompanyName, SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which 5 products have sold the most units?
SELECT ProductName, SUM(Quantity) FROM "Order Details Extended" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many orders did each employee take?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) GROUP BY 1;
-- Total freight by shipper
SELECT CompanyName, SUM(Freight) FROM Orders JOIN Shippers ON ShipVia = ShipperID GROUP BY 1;
-- What's the average order value?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- How many customers do we have in Germany?
SELECT COUNT(*) FROM Customers WHERE Country = 'Germany';
-- Number of orders per month in 2025
SELECT substr(OrderDate, 1, 7), COUNT(*) FROM Orders WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- Compare the number of orders in 2024 and 2025
SELECT substr(OrderDate, 1, 4), COUNT(*) FROM Orders WHERE OrderDate < '2026-01-01' GROUP BY 1;
-- How many products are discontinued?
SELECT COUNT(*) FROM Products WHERE Discontinued = '1';
-- Units in stock by category
SELECT CategoryName, SUM(UnitsInStock) FROM Products JOIN Categories USING (CategoryID) GROUP BY 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- What was the value of the orders placed last month?
SELECT SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2026-05%';
-- How much revenue have we made from Seafood?
SELECT SUM(ExtendedPrice) FROM "Order Details Extended" JOIN Products USING (ProductID) WHERE CategoryID = 5;
-- Average freight per order
SELECT AVG(Freight) FROM Orders;
-- Revenue by customer country
SELECT Country, SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY 1;
-- How many different customers have ordered this year?
SELECT COUNT(DISTINCT CustomerID) FROM Orders WHERE OrderDate LIKE '2026%';
-- How many products do we get from each supplier?
SELECT CompanyName, COUNT(*) FROM Products JOIN Suppliers USING (SupplierID) GROUP BY 1;
