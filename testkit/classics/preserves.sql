-- A wholesaler of jams and other preserves, laid out like Northwind with its views. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT NOT NULL, Description TEXT);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, ContactTitle TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, BirthDate DATE, HireDate DATE, City TEXT, Country TEXT, ReportsTo INTEGER REFERENCES Employees(EmployeeID));
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT NOT NULL, SupplierID INTEGER REFERENCES Suppliers(SupplierID), CategoryID INTEGER REFERENCES Categories(CategoryID), QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INTEGER, UnitsOnOrder INTEGER, ReorderLevel INTEGER, Discontinued INTEGER NOT NULL);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers(CustomerID), EmployeeID INTEGER REFERENCES Employees(EmployeeID), OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INTEGER REFERENCES Shippers(ShipperID), Freight NUMERIC, ShipName TEXT, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INTEGER REFERENCES Orders(OrderID), ProductID INTEGER REFERENCES Products(ProductID), UnitPrice NUMERIC NOT NULL, Quantity INTEGER NOT NULL, Discount REAL NOT NULL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Current Product List" AS SELECT ProductID, ProductName FROM Products WHERE Discontinued = 0;
CREATE VIEW "Order Details Extended" AS SELECT d.OrderID, d.ProductID, p.ProductName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice*d.Quantity*(1-d.Discount) AS ExtendedPrice FROM "Order Details" d JOIN Products p ON p.ProductID = d.ProductID;
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice*Quantity*(1-Discount)) AS Subtotal FROM "Order Details" GROUP BY OrderID;
CREATE VIEW "Product Sales for 2025" AS SELECT c.CategoryName, p.ProductName, SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) AS ProductSales FROM Categories c JOIN Products p USING (CategoryID) JOIN "Order Details" d USING (ProductID) JOIN Orders o USING (OrderID) WHERE o.ShippedDate BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1, 2;
INSERT INTO Categories VALUES (1,'Jams','Crushed fruit set with sugar'),(2,'Jellies','Clear strained spreads'),(3,'Marmalades','Spreads with peel'),(4,'Chutneys','Spiced savoury relishes'),(5,'Curds','Egg and butter spreads'),(6,'Compotes','Whole fruit in syrup');
INSERT INTO Suppliers SELECT i, family(i+40) || ' ' || pick('Orchards','Kettle Works','Fruit Farm'), given(i+20) || ' ' || family(i+20), json_extract('["Hereford","Agen","Valencia","Dundee","Trento"]','$[' || (i%5) || ']'), json_extract('["UK","France","Spain","UK","Italy"]','$[' || (i%5) || ']'), '555-02' || (10+i) FROM n WHERE i <= 11;
INSERT INTO Shippers VALUES (1,'Heron Haulage','555-0301'),(2,'Crate Runner','555-0302'),(3,'Bluewater Cargo','555-0303');
INSERT INTO Customers SELECT char(65+i%26,65+i/26) || upper(substr(family(i) || 'X',1,3)), json_extract('["Copper","Meadow","Harbour","Linden","Golden","Village","Corner","Juniper","Old Mill","Sparrow"]','$[' || (i%10) || ']') || ' ' || json_extract('["Pantry","Deli","Grocers","Bakery","Tearooms","Market","Larder","Hotel"]','$[' || ((i-1)/10) || ']'), given(i) || ' ' || family(i), pick('Owner','Buyer','Head Chef','Store Manager'), pick('York','Bristol','London','Lyon','Nantes','Bremen','Cork','Ghent','Boston','Denver'), NULL, '555-1' || (100+i) FROM n WHERE i <= 78;
UPDATE Customers SET Country = CASE WHEN City IN ('York','Bristol','London') THEN 'UK' WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City = 'Bremen' THEN 'Germany' WHEN City = 'Cork' THEN 'Ireland' WHEN City = 'Ghent' THEN 'Belgium' ELSE 'USA' END;
INSERT INTO Employees SELECT i, family(i+100), given(i+100), CASE WHEN i = 1 THEN 'Sales Director' WHEN i = 2 THEN 'Sales Manager' ELSE 'Sales Representative' END, date('1968-01-01','+' || roll(10000) || ' days'), date('2017-02-01','+' || (i*260) || ' days'), pick('Worcester','London'), 'UK', CASE WHEN i = 1 THEN NULL WHEN i < 5 THEN 1 ELSE 2 END FROM n WHERE i <= 9;
INSERT INTO Products SELECT i, json_extract('["Damson","Quince","Apricot","Gooseberry","Fig","Bramble","Blood Orange","Rhubarb","Lime","Cherry"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Jam","Jelly","Marmalade","Chutney","Curd","Compote"]','$[' || (i%6) || ']'), roll(11), 1+i%6, pick('12 - 340 g jars','24 - 110 g jars','6 - 1 kg tubs'), 14+(i*23%61)*0.75, CASE WHEN i%11 = 0 THEN 0 ELSE roll(140) END, pick(0,0,0,30,60), pick(10,15,25), i%8 = 0 FROM n WHERE i <= 57;
INSERT INTO Orders (OrderID, CustomerID, EmployeeID, OrderDate, ShipVia, Freight) SELECT 20000+i, roll(75), roll(9), date('2024-01-08','+' || (i*886/950) || ' days'), pick(1,2,2,3), 6+roll(12000)/100.0 FROM n WHERE i <= 950;
UPDATE Orders SET (CustomerID, ShipName, ShipCity, ShipCountry) = (SELECT c.CustomerID, CompanyName, City, Country FROM Customers c WHERE c.rowid = CAST(Orders.CustomerID AS INTEGER)), RequiredDate = date(OrderDate,'+' || pick(14,21,28) || ' days'), ShippedDate = date(OrderDate,'+' || roll(18) || ' days');
UPDATE Orders SET ShippedDate = NULL WHERE ShippedDate > '2026-06-14';
INSERT OR IGNORE INTO "Order Details" SELECT OrderID, roll(57), 0, 1+roll(35), pick(0,0,0,0.05,0.1,0.2) FROM Orders JOIN n ON i <= 1+OrderID%4;
UPDATE "Order Details" SET UnitPrice = (SELECT p.UnitPrice FROM Products p WHERE p.ProductID = "Order Details".ProductID);
-- Questions
-- How many customers do we have?
SELECT COUNT(*) FROM Customers;
-- What were total sales after discounts on orders placed in 2025?
SELECT SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2025%';
-- What are our five best sellers by quantity?
SELECT ProductName, SUM(Quantity) FROM "Order Details Extended" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Break down net sales by product category.
SELECT CategoryName, SUM(ExtendedPrice) FROM "Order Details Extended" JOIN Products USING (ProductID) JOIN Categories USING (CategoryID) GROUP BY 1;
-- Which products have been discontinued?
SELECT ProductName FROM Products WHERE Discontinued = 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- How many orders has each shipper been given?
SELECT CompanyName, COUNT(*) FROM Orders JOIN Shippers ON ShipperID = ShipVia GROUP BY 1;
-- Which three customers have spent the most with us, excluding freight?
SELECT CompanyName, SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- What's the average freight charge per order?
SELECT AVG(Freight) FROM Orders;
-- How many orders came in last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- List our suppliers in France.
SELECT CompanyName FROM Suppliers WHERE Country = 'France';
-- Which employee has the highest total sales?
SELECT FirstName || ' ' || LastName FROM Employees JOIN Orders USING (EmployeeID) JOIN "Order Subtotals" USING (OrderID) GROUP BY EmployeeID ORDER BY SUM(Subtotal) DESC LIMIT 1;
-- How many units of Damson Chutney are in stock?
SELECT UnitsInStock FROM Products WHERE ProductName = 'Damson Chutney';
-- What is our most expensive product?
SELECT ProductName FROM Products ORDER BY UnitPrice DESC LIMIT 1;
-- Show monthly net sales for this year, by order date.
SELECT date(OrderDate,'start of month'), SUM(Subtotal) FROM Orders JOIN "Order Subtotals" USING (OrderID) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- Count the orders by destination country.
SELECT ShipCountry, COUNT(*) FROM Orders GROUP BY 1;
-- Which customers have never placed an order?
SELECT CompanyName FROM Customers WHERE CustomerID NOT IN (SELECT CustomerID FROM Orders);
-- Which products have fewer units in stock than their reorder level?
SELECT ProductName FROM Products WHERE UnitsInStock < ReorderLevel;
-- What is the average order value after discounts, before freight?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- How many different marmalades are in the product list?
SELECT COUNT(*) FROM Products JOIN Categories USING (CategoryID) WHERE CategoryName = 'Marmalades';
