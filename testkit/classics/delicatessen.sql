-- A wholesaler of fine foods, laid out like Northwind. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT, Description TEXT, Picture BLOB);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT, ContactName TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT, ContactName TEXT, ContactTitle TEXT, City TEXT, PostalCode TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, HireDate DATE, City TEXT, Country TEXT, Extension TEXT, ReportsTo INTEGER REFERENCES Employees(EmployeeID));
CREATE TABLE Regions (RegionID INTEGER PRIMARY KEY, RegionDescription TEXT);
CREATE TABLE Territories (TerritoryID TEXT PRIMARY KEY, TerritoryDescription TEXT, RegionID INTEGER REFERENCES Regions(RegionID));
CREATE TABLE EmployeeTerritories (EmployeeID INTEGER REFERENCES Employees(EmployeeID), TerritoryID TEXT REFERENCES Territories(TerritoryID), PRIMARY KEY (EmployeeID, TerritoryID));
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT, SupplierID INTEGER REFERENCES Suppliers(SupplierID), CategoryID INTEGER REFERENCES Categories(CategoryID), QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INTEGER, UnitsOnOrder INTEGER, ReorderLevel INTEGER, Discontinued INTEGER NOT NULL DEFAULT 0);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers(CustomerID), EmployeeID INTEGER REFERENCES Employees(EmployeeID), OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INTEGER REFERENCES Shippers(ShipperID), Freight NUMERIC, ShipName TEXT, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INTEGER REFERENCES Orders(OrderID), ProductID INTEGER REFERENCES Products(ProductID), UnitPrice NUMERIC, Quantity INTEGER, Discount REAL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Current Product List" AS SELECT ProductID, ProductName FROM Products WHERE Discontinued = 0;
CREATE VIEW "Products Above Average Price" AS SELECT ProductName, UnitPrice FROM Products WHERE UnitPrice > (SELECT AVG(UnitPrice) FROM Products);
CREATE VIEW "Order Details Extended" AS SELECT d.OrderID, d.ProductID, p.ProductName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice*d.Quantity*(1-d.Discount) AS ExtendedPrice FROM "Order Details" d JOIN Products p ON p.ProductID = d.ProductID;
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice*Quantity*(1-Discount)) AS Subtotal FROM "Order Details" GROUP BY OrderID;
CREATE VIEW Invoices AS SELECT o.OrderID, o.CustomerID, c.CompanyName AS CustomerName, c.City, c.Country, e.FirstName || ' ' || e.LastName AS Salesperson, o.OrderDate, o.ShippedDate, s.CompanyName AS ShipperName, d.ProductID, p.ProductName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice*d.Quantity*(1-d.Discount) AS ExtendedPrice, o.Freight FROM Orders o JOIN Customers c ON c.CustomerID = o.CustomerID JOIN Employees e ON e.EmployeeID = o.EmployeeID JOIN Shippers s ON s.ShipperID = o.ShipVia JOIN "Order Details" d ON d.OrderID = o.OrderID JOIN Products p ON p.ProductID = d.ProductID;
CREATE VIEW "Product Sales for 2025" AS SELECT c.CategoryName, p.ProductName, SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) AS ProductSales FROM Categories c JOIN Products p ON p.CategoryID = c.CategoryID JOIN "Order Details" d ON d.ProductID = p.ProductID JOIN Orders o ON o.OrderID = d.OrderID WHERE o.OrderDate >= '2025-01-01' AND o.OrderDate < '2026-01-01' GROUP BY c.CategoryName, p.ProductName;
CREATE VIEW "Category Sales for 2025" AS SELECT CategoryName, SUM(ProductSales) AS CategorySales FROM "Product Sales for 2025" GROUP BY CategoryName;
CREATE VIEW "Summary of Sales by Quarter" AS SELECT o.ShippedDate, o.OrderID, s.Subtotal FROM Orders o JOIN "Order Subtotals" s ON s.OrderID = o.OrderID WHERE o.ShippedDate IS NOT NULL;
CREATE VIEW "Customer and Suppliers by City" AS SELECT City, CompanyName, ContactName, 'Customers' AS Relationship FROM Customers UNION SELECT City, CompanyName, ContactName, 'Suppliers' FROM Suppliers;
INSERT INTO Categories (CategoryID, CategoryName, Description) VALUES (1,'Cheeses','Soft, hard and blue'),(2,'Cured Meats','Hams and sausages'),(3,'Preserves','Jams and chutneys'),(4,'Beverages','Teas and cordials'),(5,'Bakery','Biscuits and crackers'),(6,'Seafood','Tinned and smoked fish');
INSERT INTO Suppliers VALUES (1,'Fjellgard Foods','Liv Brekke','Bergen','Norway','555-0101'),(2,'Casa Olmedo','Nuria Paz','Seville','Spain','555-0102'),(3,'Fratelli Brina','Elio Brina','Parma','Italy','555-0103'),(4,'Maison Verdier','Luc Verdier','Lyon','France','555-0104'),(5,'Thistle Pantry','Morag Bain','Perth','UK','555-0105'),(6,'Orto Antico','Pia Sarti','Bari','Italy','555-0106'),(7,'Waldhof Feinkost','Uwe Rahn','Bremen','Germany','555-0107');
INSERT INTO Shippers VALUES (1,'Coldline Express','555-0121'),(2,'Heron Cargo','555-0122'),(3,'Parcel Union','555-0123');
INSERT INTO Customers SELECT upper(substr(given(i),1,3) || substr(family(i),1,2)), given(i) || ' ' || family(i) || ' ' || pick('Grocers','Bistro','Market','Fine Foods'), given(i+70) || ' ' || family(i+70), pick('Owner','Buyer','Store Manager','Head Chef'), pick('Lyon','Nantes','Bremen','Leipzig','Leeds','Bristol','Graz','Turin','Ghent','Malmo'), 10000+roll(80000), NULL, '555-' || (2000+i) FROM n WHERE i <= 64;
UPDATE Customers SET Country = CASE WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City IN ('Bremen','Leipzig') THEN 'Germany' WHEN City IN ('Leeds','Bristol') THEN 'UK' WHEN City = 'Graz' THEN 'Austria' WHEN City = 'Turin' THEN 'Italy' WHEN City = 'Ghent' THEN 'Belgium' ELSE 'Sweden' END;
INSERT INTO Employees SELECT i, family(i+135), given(i+135), CASE i WHEN 1 THEN 'Sales Director' WHEN 2 THEN 'Sales Manager' ELSE 'Sales Representative' END, date('2024-01-01','+' || i || ' days'), CASE WHEN i%3 THEN 'Leeds' ELSE 'Lyon' END, CASE WHEN i%3 THEN 'UK' ELSE 'France' END, 300+i, CASE WHEN i = 1 THEN NULL WHEN i <= 4 THEN 1 ELSE 2 END FROM n WHERE i <= 8;
INSERT INTO Regions VALUES (1,'Northern'),(2,'Western'),(3,'Southern');
INSERT INTO Territories VALUES ('101','Yorkshire',1),('102','Scania',1),('103','Saxony',1),('201','Flanders',2),('202','Loire',2),('203','Avon',2),('301','Piedmont',3),('302','Styria',3),('303','Rhone',3);
INSERT INTO EmployeeTerritories SELECT 1+rowid%8, TerritoryID FROM Territories;
INSERT INTO Products SELECT i, json_extract('["Highland","Abbey","Harbour","Orchard","Alpine","Old Mill","Riverside","Winter","Golden"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Tomme","Salami","Quince Jam","Cordial","Oatcakes","Kippers"]','$[' || ((i-1)%6) || ']'), roll(7), 1+(i-1)%6, pick('6 per case','12 per case','24 x 250 g','2 kg box'), round(4.5+(i*23%59)*0.85,2), CASE WHEN i%13 = 0 THEN 0 ELSE roll(120) END, pick(0,0,0,20,40), pick(5,10,15,25), i%11 = 0 FROM n WHERE i <= 54;
INSERT INTO Orders (OrderID, CustomerID, EmployeeID, OrderDate, ShipVia, Freight) SELECT 20000+i, roll(61), roll(8), datetime('2024-01-12','+' || (i*883/720) || ' days'), pick(1,2,2,3), round(3+roll(14000)/100.0,2) FROM n WHERE i <= 720;
UPDATE Orders SET (CustomerID, ShipName, ShipCity, ShipCountry) = (SELECT c.CustomerID, c.CompanyName, c.City, c.Country FROM Customers c WHERE c.rowid = CAST(Orders.CustomerID AS INTEGER)), RequiredDate = datetime(OrderDate,'+' || pick(14,21,28) || ' days'), ShippedDate = datetime(OrderDate,'+' || roll(17) || ' days');
UPDATE Orders SET ShippedDate = NULL WHERE ShippedDate >= '2026-06-15';
INSERT INTO "Order Details" SELECT OrderID, 1+(OrderID*OrderID/7+i*17)%54, 0, roll(45), pick(0,0,0,0.05,0.1,0.2) FROM Orders JOIN n ON i <= 1+OrderID%4;
UPDATE "Order Details" SET UnitPrice = (SELECT round(p.UnitPrice*CASE WHEN "Order Details".OrderID < 20290 THEN 0.9 ELSE 1 END,2) FROM Products p WHERE p.ProductID = "Order Details".ProductID);
-- Questions
-- What are our total sales after discounts?
SELECT SUM(UnitPrice*Quantity*(1-Discount)) FROM "Order Details";
-- How many orders did we take in 2025?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2025%';
-- Show sales by category.
SELECT CategoryName, SUM(ExtendedPrice) FROM "Order Details Extended" JOIN Products USING (ProductID) JOIN Categories USING (CategoryID) GROUP BY 1;
-- Who are our top 5 customers by sales?
SELECT CustomerName, SUM(ExtendedPrice) FROM Invoices GROUP BY CustomerID ORDER BY 2 DESC LIMIT 5;
-- How many customers are in Germany?
SELECT COUNT(*) FROM Customers WHERE Country = 'Germany';
-- What is the total freight for each shipper?
SELECT CompanyName, SUM(Freight) FROM Orders JOIN Shippers ON ShipperID = ShipVia GROUP BY 1;
-- Which products are discontinued?
SELECT ProductName FROM Products WHERE Discontinued = 1;
-- What is the average order value, not counting freight?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- How many orders has each employee handled?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) GROUP BY EmployeeID;
-- What were monthly sales this year?
SELECT date(OrderDate,'start of month'), SUM(ExtendedPrice) FROM Invoices WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- What are our 10 most expensive products?
SELECT ProductName, UnitPrice FROM Products ORDER BY 2 DESC LIMIT 10;
-- How many units of Abbey Salami have we sold?
SELECT SUM(Quantity) FROM "Order Details Extended" WHERE ProductName = 'Abbey Salami';
-- Which country do we ship the most orders to?
SELECT ShipCountry FROM Orders GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- Number of products per supplier
SELECT CompanyName, COUNT(*) FROM Products JOIN Suppliers USING (SupplierID) GROUP BY 1;
-- Which products are out of stock?
SELECT ProductName FROM Products WHERE UnitsInStock = 0;
-- How much did we sell in Seafood last year?
SELECT CategorySales FROM "Category Sales for 2025" WHERE CategoryName = 'Seafood';
-- What is the average freight per order?
SELECT AVG(Freight) FROM Orders;
-- Which salesperson had the highest sales in 2025?
SELECT Salesperson FROM Invoices WHERE OrderDate LIKE '2025%' GROUP BY 1 ORDER BY SUM(ExtendedPrice) DESC LIMIT 1;
-- How many different customers ordered last month?
SELECT COUNT(DISTINCT CustomerID) FROM Orders WHERE OrderDate LIKE '2026-05%';
