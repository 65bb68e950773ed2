-- A cheese wholesaler's orders, laid out like Northwind with many views. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT NOT NULL, Description TEXT, Picture BLOB);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, ContactTitle TEXT, City TEXT, PostalCode TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, BirthDate DATE, HireDate DATE, Extension TEXT, ReportsTo INTEGER REFERENCES Employees(EmployeeID));
CREATE TABLE Regions (RegionID INTEGER PRIMARY KEY, RegionDescription TEXT);
CREATE TABLE Territories (TerritoryID TEXT PRIMARY KEY, TerritoryDescription TEXT, RegionID INTEGER REFERENCES Regions(RegionID));
CREATE TABLE EmployeeTerritories (EmployeeID INTEGER REFERENCES Employees(EmployeeID), TerritoryID TEXT REFERENCES Territories(TerritoryID), PRIMARY KEY (EmployeeID, TerritoryID));
CREATE TABLE Cheeses (CheeseID INTEGER PRIMARY KEY, CheeseName TEXT NOT NULL, SupplierID INTEGER REFERENCES Suppliers(SupplierID), CategoryID INTEGER REFERENCES Categories(CategoryID), MilkType TEXT, AgeMonths INTEGER, QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INTEGER, UnitsOnOrder INTEGER, ReorderLevel INTEGER, Discontinued TEXT NOT NULL DEFAULT '0');
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers(CustomerID), EmployeeID INTEGER REFERENCES Employees(EmployeeID), OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INTEGER REFERENCES Shippers(ShipperID), Freight NUMERIC, ShipName TEXT, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INTEGER REFERENCES Orders(OrderID), CheeseID INTEGER REFERENCES Cheeses(CheeseID), UnitPrice NUMERIC NOT NULL, Quantity INTEGER NOT NULL, Discount REAL NOT NULL, PRIMARY KEY (OrderID, CheeseID));
CREATE VIEW "Current Cheese List" AS SELECT CheeseID, CheeseName FROM Cheeses WHERE Discontinued = '0';
CREATE VIEW "Cheeses by Category" AS SELECT g.CategoryName, c.CheeseName, c.QuantityPerUnit, c.UnitsInStock FROM Cheeses c JOIN Categories g USING (CategoryID) WHERE c.Discontinued = '0';
CREATE VIEW "Cheeses Above Average Price" AS SELECT CheeseName, UnitPrice FROM Cheeses WHERE UnitPrice > (SELECT AVG(UnitPrice) FROM Cheeses);
CREATE VIEW "Contacts by City" AS SELECT City, CompanyName, ContactName, 'Buyer' AS Relationship FROM Customers UNION SELECT City, CompanyName, ContactName, 'Dairy' FROM Suppliers;
CREATE VIEW "Order Details Extended" AS SELECT d.OrderID, d.CheeseID, c.CheeseName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice * d.Quantity * (1 - d.Discount) AS ExtendedPrice FROM "Order Details" d JOIN Cheeses c USING (CheeseID);
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice * Quantity * (1 - Discount)) AS Subtotal FROM "Order Details" GROUP BY OrderID;
CREATE VIEW "Orders Qry" AS SELECT o.*, c.CompanyName, c.City, c.Country FROM Orders o JOIN Customers c USING (CustomerID);
CREATE VIEW Invoices AS SELECT o.OrderID, o.CustomerID, c.CompanyName AS CustomerName, c.Country, e.FirstName || ' ' || e.LastName AS Salesperson, o.OrderDate, o.ShippedDate, s.CompanyName AS ShipperName, x.CheeseID, x.CheeseName, x.UnitPrice, x.Quantity, x.Discount, x.ExtendedPrice, o.Freight FROM Orders o JOIN Customers c USING (CustomerID) JOIN Employees e USING (EmployeeID) JOIN Shippers s ON s.ShipperID = o.ShipVia JOIN "Order Details Extended" x USING (OrderID);
CREATE VIEW "Cheese Sales for 2025" AS SELECT g.CategoryName, c.CheeseName, SUM(x.ExtendedPrice) AS CheeseSales FROM "Order Details Extended" x JOIN Orders o USING (OrderID) JOIN Cheeses c USING (CheeseID) JOIN Categories g USING (CategoryID) WHERE o.OrderDate >= '2025-01-01' AND o.OrderDate < '2026-01-01' GROUP BY 1, 2;
CREATE VIEW "Category Sales for 2025" AS SELECT CategoryName, SUM(CheeseSales) AS CategorySales FROM "Cheese Sales for 2025" GROUP BY 1;
CREATE VIEW "Summary of Shipments by Quarter" AS SELECT o.ShippedDate, o.OrderID, s.Subtotal FROM Orders o JOIN "Order Subtotals" s USING (OrderID) WHERE o.ShippedDate IS NOT NULL;
CREATE VIEW "Large Orders by Amount" AS SELECT s.Subtotal AS SaleAmount, o.OrderID, c.CompanyName, o.ShippedDate FROM Orders o JOIN "Order Subtotals" s USING (OrderID) JOIN Customers c USING (CustomerID) WHERE s.Subtotal > 3000;
INSERT INTO Categories (CategoryID, CategoryName, Description) VALUES (1,'Blue','Veined and salty'),(2,'Hard','Pressed and long aged'),(3,'Bloomy Rind','Soft with a white coat'),(4,'Washed Rind','Sticky and strong'),(5,'Fresh','Eaten within the week'),(6,'Smoked','Cured over wood');
INSERT INTO Suppliers SELECT i, family(i+300) || ' ' || pick('Creamery','Dairy','Farmhouse'), given(i+300) || ' ' || family(i+300), CASE i%4 WHEN 0 THEN 'Aurillac' WHEN 1 THEN 'Cuneo' WHEN 2 THEN 'Bulle' ELSE 'Frome' END, CASE i%4 WHEN 0 THEN 'France' WHEN 1 THEN 'Italy' WHEN 2 THEN 'Switzerland' ELSE 'UK' END, '555-01' || (10+i) FROM n WHERE i <= 10;
INSERT INTO Shippers VALUES (1,'Chill Line','555-0171'),(2,'Frostwagon','555-0172'),(3,'Polar Pallet','555-0173');
INSERT INTO Customers SELECT upper(substr(family(i),1,3)) || char(65+i/26, 65+i%26), given(i) || ' ' || family(i) || ' ' || CASE i/20 WHEN 0 THEN 'Delicatessen' WHEN 1 THEN 'Bistro' WHEN 2 THEN 'Market' ELSE 'Wine Bar' END, given(i) || ' ' || family(i), pick('Owner','Head Chef','Buyer'), pick('Lyon','Nantes','Bremen','Leipzig','Ghent','York','Bristol','Utrecht'), 10000+roll(80000), NULL, '555-' || (2000+i) FROM n WHERE i <= 74;
UPDATE Customers SET Country = CASE WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City IN ('Bremen','Leipzig') THEN 'Germany' WHEN City = 'Ghent' THEN 'Belgium' WHEN City = 'Utrecht' THEN 'Netherlands' ELSE 'UK' END;
INSERT INTO Employees SELECT i, family(i+100), given(i+100), CASE WHEN i = 1 THEN 'Sales Director' WHEN i < 4 THEN 'Account Manager' ELSE 'Cheesemonger' END, day('1970-01-01',9000), day('2017-01-01',2400), 400+i, CASE WHEN i = 1 THEN NULL WHEN i < 4 THEN 1 ELSE 2+i%2 END FROM n WHERE i <= 8;
INSERT INTO Regions VALUES (1,'Coast'),(2,'Lowlands'),(3,'Uplands');
INSERT INTO Territories SELECT '0' || (7100+i), 'Round ' || char(64+i), 1+i%3 FROM n WHERE i <= 14;
INSERT INTO EmployeeTerritories SELECT 1+i%8, '0' || (7100+i) FROM n WHERE i <= 14;
INSERT INTO Cheeses SELECT i, json_extract('["Ashcombe","Bellerive","Corrie","Dunmarsh","Elvaro","Fennick","Gorsedale","Montclair"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Blue","Reserve","Cloud","Amber","Curd","Ember"]','$[' || ((i-1)%6) || ']'), roll(10), 1+(i-1)%6, pick('Cow','Cow','Goat','Sheep','Buffalo'), CASE (i-1)%6 WHEN 1 THEN 8+roll(24) WHEN 4 THEN 0 ELSE roll(6) END, pick('2 kg wheel','6 x 250 g wedges','12 x 150 g rounds'), round(12+(i*29%53)*1.35,2), roll(140)-1, pick(0,0,0,20,50), pick(10,15,25), CASE WHEN i%7 = 0 THEN '1' ELSE '0' END FROM n WHERE i <= 48;
INSERT INTO Orders (OrderID, CustomerID, EmployeeID, OrderDate, ShipVia, Freight) SELECT 30000+i, roll(71), roll(8), date('2024-01-02','+' || (i*894/1100) || ' days') || ' 00:00:00', pick(1,1,2,2,2,3), round(6+roll(14000)/100.0,2) FROM n WHERE i <= 1100;
UPDATE Orders SET (CustomerID, ShipName, ShipCity, ShipCountry) = (SELECT c.CustomerID, c.CompanyName, c.City, c.Country FROM Customers c WHERE c.rowid = CAST(Orders.CustomerID AS INTEGER)), RequiredDate = datetime(OrderDate,'+10 days'), ShippedDate = datetime(OrderDate,'+' || roll(12) || ' days');
UPDATE Orders SET ShippedDate = NULL WHERE ShippedDate >= '2026-06-15' OR OrderID%173 = 0;
INSERT OR IGNORE INTO "Order Details" SELECT o.OrderID, roll(48), 0, roll(30), pick(0,0,0,0.05,0.1,0.15) FROM Orders o JOIN n ON i <= 1+o.OrderID%4;
UPDATE "Order Details" SET UnitPrice = (SELECT c.UnitPrice FROM Cheeses c WHERE c.CheeseID = "Order Details".CheeseID);
-- Questions
-- How many orders were placed in 2025?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2025%';
-- What are our total sales after discounts?
SELECT SUM(Subtotal) FROM "Order Subtotals";
-- Show sales by category.
SELECT CategoryName, SUM(ExtendedPrice) FROM "Order Details Extended" JOIN Cheeses USING (CheeseID) JOIN Categories USING (CategoryID) GROUP BY 1;
-- What are the top 5 cheeses by units sold?
SELECT CheeseName, SUM(Quantity) FROM "Order Details Extended" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Who are our 10 biggest customers by sales?
SELECT CustomerName, SUM(ExtendedPrice) FROM Invoices GROUP BY CustomerID ORDER BY 2 DESC LIMIT 10;
-- Show monthly sales for 2025.
SELECT date(OrderDate,'start of month'), SUM(ExtendedPrice) FROM Invoices WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- How many customers do we have in each country?
SELECT Country, COUNT(*) FROM Customers GROUP BY 1;
-- What is the average freight per order?
SELECT AVG(Freight) FROM Orders;
-- How many orders went with each shipper?
SELECT CompanyName, COUNT(*) FROM Orders JOIN Shippers ON ShipVia = ShipperID GROUP BY 1;
-- How many cheeses are discontinued?
SELECT COUNT(*) FROM Cheeses WHERE Discontinued = '1';
-- Which employee has taken the most orders?
SELECT FirstName || ' ' || LastName FROM Orders JOIN Employees USING (EmployeeID) GROUP BY EmployeeID ORDER BY COUNT(*) DESC LIMIT 1;
-- How many orders have not shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- What are the 3 most expensive cheeses?
SELECT CheeseName FROM Cheeses ORDER BY UnitPrice DESC LIMIT 3;
-- How many units are in stock for each milk type?
SELECT MilkType, SUM(UnitsInStock) FROM Cheeses GROUP BY 1;
-- How much did we sell to customers in Germany last year?
SELECT SUM(ExtendedPrice) FROM Invoices WHERE Country = 'Germany' AND OrderDate LIKE '2025%';
-- What is the average order value, without freight?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- Which suppliers are in Italy?
SELECT CompanyName FROM Suppliers WHERE Country = 'Italy';
-- How many units of goat cheese have we sold?
SELECT SUM(Quantity) FROM "Order Details" JOIN Cheeses USING (CheeseID) WHERE MilkType = 'Goat';
-- How many different customers ordered last month?
SELECT COUNT(DISTINCT CustomerID) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- What is the total freight by ship country?
SELECT ShipCountry, SUM(Freight) FROM Orders GROUP BY 1;
