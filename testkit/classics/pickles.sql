-- A pickle importer, with its suppliers, orders and shippers, laid out like Northwind. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT NOT NULL, Description TEXT);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, City TEXT, Country TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, ContactTitle TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, BirthDate DATE, HireDate DATE, ReportsTo INTEGER REFERENCES Employees(EmployeeID));
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT NOT NULL, SupplierID INTEGER REFERENCES Suppliers(SupplierID), CategoryID INTEGER REFERENCES Categories(CategoryID), QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INTEGER, UnitsOnOrder INTEGER, ReorderLevel INTEGER, Discontinued INTEGER NOT NULL);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers(CustomerID), EmployeeID INTEGER REFERENCES Employees(EmployeeID), OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INTEGER REFERENCES Shippers(ShipperID), Freight NUMERIC, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INTEGER REFERENCES Orders(OrderID), ProductID INTEGER REFERENCES Products(ProductID), UnitPrice NUMERIC NOT NULL, Quantity INTEGER NOT NULL, Discount REAL NOT NULL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Current Product List" AS SELECT ProductID, ProductName FROM Products WHERE Discontinued = 0;
CREATE VIEW "Order Details Extended" AS SELECT d.OrderID, d.ProductID, p.ProductName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice*d.Quantity*(1-d.Discount) AS ExtendedPrice FROM "Order Details" d JOIN Products p USING (ProductID);
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice*Quantity*(1-Discount)) AS Subtotal FROM "Order Details" GROUP BY OrderID;
CREATE VIEW "Category Sales for 2025" AS SELECT CategoryName, SUM(ExtendedPrice) AS CategorySales FROM "Order Details Extended" JOIN Orders USING (OrderID) JOIN Products USING (ProductID) JOIN Categories USING (CategoryID) WHERE OrderDate LIKE '2025%' GROUP BY 1;
INSERT INTO Categories VALUES (1,'Cucumbers','Whole and sliced, in brine'),(2,'Ferments','Live cabbage and radish'),(3,'Peppers','Sweet and hot'),(4,'Relishes','Chopped and spreadable'),(5,'Roots','Beets, turnips and ginger'),(6,'Fruits','Sour preserved fruit');
INSERT INTO Suppliers VALUES (1,'Ogorek i Syn',NULL,'Lublin','Poland'),(2,'Gurkenhof Lenz',NULL,'Cottbus','Germany'),(3,'Onggi House',NULL,'Gwangju','South Korea'),(4,'Achaar Ghar',NULL,'Jaipur','India'),(5,'Tursu Dunyasi',NULL,'Bursa','Turkey'),(6,'Nukadoko Foods',NULL,'Kyoto','Japan'),(7,'Beczka Polska',NULL,'Torun','Poland'),(8,'Malabar Jars',NULL,'Kochi','India'),(9,'Kiszonki Mazur',NULL,'Olsztyn','Poland');
UPDATE Suppliers SET ContactName = given(SupplierID+110) || ' ' || family(SupplierID+110);
INSERT INTO Shippers VALUES (1,'Brineway Freight','555-0141'),(2,'Coldlane Cargo','555-0152'),(3,'Pelican Parcel','555-0163');
INSERT INTO Customers SELECT upper(substr(family(i),1,3)) || char(65+i/26,65+i%26), given(i) || ' ' || family(i) || ' ' || pick('Deli','Grocers','Market','Provisions'), given(i+37) || ' ' || family(i+37), pick('Owner','Buyer','Purchasing Manager'), pick('Chicago','Boston','Denver','Toronto','Halifax','Leeds','Bristol','Cork','Puebla'), NULL, '555-' || (2000+i) FROM n WHERE i <= 78;
UPDATE Customers SET Country = CASE WHEN City IN ('Toronto','Halifax') THEN 'Canada' WHEN City IN ('Leeds','Bristol') THEN 'UK' WHEN City = 'Cork' THEN 'Ireland' WHEN City = 'Puebla' THEN 'Mexico' ELSE 'USA' END;
INSERT INTO Employees SELECT i, family(i+125), given(i+125), CASE i WHEN 1 THEN 'Sales Director' WHEN 2 THEN 'Sales Manager' ELSE 'Sales Representative' END, date('1968-01-01','+' || (roll(10000)) || ' days'), date('2017-01-01','+' || (roll(2400)) || ' days'), CASE WHEN i = 2 THEN 1 WHEN i > 2 THEN 2 END FROM n WHERE i <= 8;
WITH k(c,a,b) AS (VALUES (1,'Gherkins','Dill Spears'),(2,'Kimchi','Sauerkraut'),(3,'Jalapenos','Pepperoncini'),(4,'Piccalilli','Corn Relish'),(5,'Beets','Turnips'),(6,'Limes','Plums')), s(j,w) AS (VALUES (0,'Classic'),(1,'Garlic'),(2,'Fiery'),(3,'Smoked'),(4,'Sweet')) INSERT INTO Products SELECT (c-1)*10+j*2+i, w || ' ' || CASE i WHEN 1 THEN a ELSE b END, roll(9), c, pick('12 - 500 g jars','24 - 250 g jars','5 kg pail'), 12+roll(4500)/100.0, max(0,roll(130)-14), pick(0,0,0,40,80), pick(10,20,30), roll(8) = 1 FROM k, s, n WHERE i <= 2 AND (c-1)*10+j*2+i <= 56;
INSERT INTO Orders (OrderID, CustomerID, EmployeeID, OrderDate, ShipVia, Freight) SELECT 20000+i, roll(75), roll(8), date('2024-01-08','+' || (i*886/950) || ' days'), pick(1,2,2,3), 8+roll(16000)/100.0 FROM n WHERE i <= 950;
UPDATE Orders SET CustomerID = (SELECT c.CustomerID FROM Customers c WHERE c.rowid = CAST(Orders.CustomerID AS INT)), RequiredDate = date(OrderDate,'+' || (pick(14,21,28)) || ' days'), ShippedDate = date(OrderDate,'+' || (roll(18)) || ' days');
UPDATE Orders SET (ShipCity, ShipCountry) = (SELECT City, Country FROM Customers c WHERE c.CustomerID = Orders.CustomerID), ShippedDate = CASE WHEN ShippedDate < '2026-06-15' THEN ShippedDate END;
INSERT OR IGNORE INTO "Order Details" SELECT OrderID, roll(56), 0, roll(40), pick(0,0,0,0.05,0.1,0.2) FROM Orders JOIN n ON i <= 1+OrderID%4;
UPDATE "Order Details" SET UnitPrice = (SELECT round(p.UnitPrice*CASE WHEN OrderID < 20385 THEN 0.9 ELSE 1 END,2) FROM Products p WHERE p.ProductID = "Order Details".ProductID);
-- Questions
-- How many customers do we have?
SELECT COUNT(*) FROM Customers;
-- What were total sales after discounts in 2025, not counting freight?
SELECT SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2025%';
-- Which 5 products have brought in the most revenue?
SELECT ProductName, SUM(ExtendedPrice) FROM "Order Details Extended" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Show sales by category for last year.
SELECT CategoryName, CategorySales FROM "Category Sales for 2025";
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- Which products are discontinued?
SELECT ProductName FROM Products WHERE Discontinued = 1;
-- How many suppliers do we have in each country?
SELECT Country, COUNT(*) FROM Suppliers GROUP BY 1;
-- What is the total freight for each shipper?
SELECT CompanyName, SUM(Freight) FROM Orders JOIN Shippers ON ShipVia = ShipperID GROUP BY 1;
-- Who are our 3 biggest customers by sales?
SELECT CompanyName, SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY CustomerID ORDER BY 2 DESC LIMIT 3;
-- How many orders has each employee taken this year?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) WHERE OrderDate LIKE '2026%' GROUP BY EmployeeID;
-- What's our most expensive product?
SELECT ProductName FROM Products ORDER BY UnitPrice DESC LIMIT 1;
-- Which products have fewer units in stock than their reorder level?
SELECT ProductName FROM Products WHERE UnitsInStock < ReorderLevel;
-- Show monthly sales for 2025.
SELECT strftime('%Y-%m',OrderDate), SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- What is the average order value, excluding freight?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- How many units of Garlic Kimchi have we sold?
SELECT SUM(Quantity) FROM "Order Details Extended" WHERE ProductName = 'Garlic Kimchi';
-- How many orders did customers in Canada place in 2025?
SELECT COUNT(*) FROM Orders JOIN Customers USING (CustomerID) WHERE Country = 'Canada' AND OrderDate LIKE '2025%';
-- Which customers have never ordered?
SELECT CompanyName FROM Customers WHERE CustomerID NOT IN (SELECT CustomerID FROM Orders);
-- Which products do we get from suppliers in India?
SELECT ProductName FROM Products JOIN Suppliers USING (SupplierID) WHERE Country = 'India';
-- How many orders came in last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- What is our current stock worth at unit price?
SELECT SUM(UnitPrice*UnitsInStock) FROM Products;
