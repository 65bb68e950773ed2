-- A trader in mustards and other condiments, laid out like Northwind with its views. The rows are made up.
CREATE TABLE Categories (CategoryID INTEGER PRIMARY KEY, CategoryName TEXT NOT NULL, Description TEXT);
CREATE TABLE Suppliers (SupplierID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, City TEXT, Country TEXT);
CREATE TABLE Shippers (ShipperID INTEGER PRIMARY KEY, CompanyName TEXT NOT NULL, Phone TEXT);
CREATE TABLE Customers (CustomerID TEXT PRIMARY KEY, CompanyName TEXT NOT NULL, ContactName TEXT, ContactTitle TEXT, City TEXT, Country TEXT, Phone TEXT);
CREATE TABLE Employees (EmployeeID INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, BirthDate DATE, HireDate DATE, City TEXT, ReportsTo INTEGER REFERENCES Employees(EmployeeID));
CREATE TABLE Products (ProductID INTEGER PRIMARY KEY, ProductName TEXT NOT NULL, SupplierID INTEGER REFERENCES Suppliers(SupplierID), CategoryID INTEGER REFERENCES Categories(CategoryID), QuantityPerUnit TEXT, UnitPrice NUMERIC, UnitsInStock INTEGER, UnitsOnOrder INTEGER, ReorderLevel INTEGER, Discontinued INTEGER NOT NULL);
CREATE TABLE Orders (OrderID INTEGER PRIMARY KEY, CustomerID TEXT REFERENCES Customers(CustomerID), EmployeeID INTEGER REFERENCES Employees(EmployeeID), OrderDate DATETIME, RequiredDate DATETIME, ShippedDate DATETIME, ShipVia INTEGER REFERENCES Shippers(ShipperID), Freight NUMERIC, ShipName TEXT, ShipCity TEXT, ShipCountry TEXT);
CREATE TABLE "Order Details" (OrderID INTEGER REFERENCES Orders(OrderID), ProductID INTEGER REFERENCES Products(ProductID), UnitPrice NUMERIC NOT NULL, Quantity INTEGER NOT NULL, Discount REAL NOT NULL, PRIMARY KEY (OrderID, ProductID));
CREATE VIEW "Current Product List" AS SELECT ProductID, ProductName FROM Products WHERE Discontinued = 0;
CREATE VIEW "Order Details Extended" AS SELECT d.OrderID, d.ProductID, p.ProductName, d.UnitPrice, d.Quantity, d.Discount, d.UnitPrice*d.Quantity*(1-d.Discount) AS ExtendedPrice FROM "Order Details" d JOIN Products p ON p.ProductID = d.ProductID;
CREATE VIEW "Order Subtotals" AS SELECT OrderID, SUM(UnitPrice*Quantity*(1-Discount)) AS Subtotal FROM "Order Details" GROUP BY OrderID;
CREATE VIEW "Category Sales for 2025" AS SELECT c.CategoryName, SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) AS CategorySales FROM "Order Details" d JOIN Orders o ON o.OrderID = d.OrderID JOIN Products p ON p.ProductID = d.ProductID JOIN Categories c ON c.CategoryID = p.CategoryID WHERE o.OrderDate LIKE '2025%' GROUP BY c.CategoryName;
INSERT INTO Categories VALUES (1,'Mustards','Smooth and coarse seed pastes'),(2,'Chutneys','Slow-cooked fruit preserves'),(3,'Vinegars','Aged and infused'),(4,'Relishes','Chopped and pickled vegetables'),(5,'Hot Sauces','Fermented pepper blends'),(6,'Dressings','For salads and marinades');
INSERT INTO Suppliers SELECT i, family(i+40) || ' ' || pick('Mills','Preserves','Kitchens'), given(i+40) || ' ' || family(i+40), CASE i%4 WHEN 0 THEN 'Beaune' WHEN 1 THEN 'Norwich' WHEN 2 THEN 'Bautzen' ELSE 'Cremona' END, CASE i%4 WHEN 0 THEN 'France' WHEN 1 THEN 'UK' WHEN 2 THEN 'Germany' ELSE 'Italy' END FROM n WHERE i <= 10;
INSERT INTO Shippers VALUES (1,'Heron Haulage','555-0141'),(2,'Bluecart Express','555-0142'),(3,'Tidewater Carriers','555-0143');
INSERT INTO Customers SELECT upper(substr(family(i),1,3)) || char(65+i/26,65+i%26), given(i) || ' ' || family(i) || ' ' || pick('Deli','Grocers','Fine Foods','Market'), given(i+55) || ' ' || family(i+55), pick('Owner','Buyer','Purchasing Manager'), pick('Lyon','Nantes','Leeds','Bristol','Bremen','Kassel','Ghent','Turin','Aarhus'), NULL, '555-' || (2000+i) FROM n WHERE i <= 86;
UPDATE Customers SET Country = CASE WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City IN ('Leeds','Bristol') THEN 'UK' WHEN City IN ('Bremen','Kassel') THEN 'Germany' WHEN City = 'Ghent' THEN 'Belgium' WHEN City = 'Turin' THEN 'Italy' ELSE 'Denmark' END;
INSERT INTO Employees SELECT i, family(i+100), given(i+100), CASE i WHEN 1 THEN 'Sales Director' WHEN 2 THEN 'Sales Manager' ELSE 'Sales Representative' END, day('1968-01-01',roll(10000)), day('2016-01-01',roll(2700)), pick('London','Norwich'), CASE i WHEN 1 THEN NULL WHEN 2 THEN 1 ELSE 2 END FROM n WHERE i <= 8;
INSERT INTO Products SELECT i, json_extract('["Honey","Tarragon","Smoked Garlic","Plum","Horseradish","Fig","Ginger","Walnut","Quince"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Mustard","Chutney","Vinegar","Relish","Hot Sauce","Dressing"]','$[' || ((i-1)%6) || ']'), roll(10), 1+(i-1)%6, pick('12 - 200 g jars','6 - 500 ml bottles','24 - 100 g jars'), 9+(i*23%59)*0.75, CASE WHEN i%13 = 0 THEN 0 ELSE roll(130) END, pick(0,0,0,30,60), pick(10,15,25), i%11 = 0 FROM n WHERE i <= 54;
INSERT INTO Orders (OrderID, EmployeeID, OrderDate, ShipVia, Freight, ShipName) SELECT 20000+i, roll(8), date('2024-01-03','+' || (i*891/940) || ' days'), pick(1,2,2,3), round(4+roll(9000)/100.0,2), roll(82) FROM n WHERE i <= 940;
UPDATE Orders SET CustomerID = (SELECT CustomerID FROM Customers c WHERE c.rowid = CAST(Orders.ShipName AS INT)), RequiredDate = date(OrderDate,'+14 days'), ShippedDate = date(OrderDate,'+' || roll(16) || ' days');
UPDATE Orders SET (ShipName, ShipCity, ShipCountry) = (SELECT CompanyName, City, Country FROM Customers c WHERE c.CustomerID = Orders.CustomerID);
UPDATE Orders SET ShippedDate = NULL WHERE ShippedDate > '2026-06-14';
INSERT OR IGNORE INTO "Order Details" SELECT OrderID, roll(54), 0, roll(40), pick(0,0,0,0.05,0.1,0.2) FROM Orders JOIN n ON i <= 1+OrderID%4;
UPDATE "Order Details" SET UnitPrice = (SELECT UnitPrice FROM Products p WHERE p.ProductID = "Order Details".ProductID);
-- Questions
-- How many customers do we have in Germany?
SELECT COUNT(*) FROM Customers WHERE Country = 'Germany';
-- What were total sales after discounts in 2025?
SELECT SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2025%';
-- What are our five best-selling products by quantity?
SELECT ProductName, SUM(Quantity) FROM "Order Details Extended" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Break down last year's sales by category.
SELECT CategoryName, CategorySales FROM "Category Sales for 2025";
-- Which products are discontinued?
SELECT ProductName FROM Products WHERE Discontinued = 1;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- How many orders has each employee taken?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM Orders JOIN Employees USING (EmployeeID) GROUP BY EmployeeID;
-- What is the average freight per order for each shipper?
SELECT CompanyName, AVG(Freight) FROM Orders JOIN Shippers ON ShipperID = ShipVia GROUP BY 1;
-- Which three customers have brought in the most revenue?
SELECT CompanyName, SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) JOIN Customers USING (CustomerID) GROUP BY CustomerID ORDER BY 2 DESC LIMIT 3;
-- Show monthly sales for this year.
SELECT date(OrderDate,'start of month'), SUM(Subtotal) FROM "Order Subtotals" JOIN Orders USING (OrderID) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- What is our most expensive product?
SELECT ProductName FROM Products ORDER BY UnitPrice DESC LIMIT 1;
-- How many units of Honey Mustard are in stock?
SELECT UnitsInStock FROM Products WHERE ProductName = 'Honey Mustard';
-- How many suppliers are there per country?
SELECT Country, COUNT(*) FROM Suppliers GROUP BY 1;
-- How many orders were placed last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate LIKE '2026-05%';
-- What is the average order value, not counting freight?
SELECT AVG(Subtotal) FROM "Order Subtotals";
-- Which customers have never placed an order?
SELECT CompanyName FROM Customers WHERE CustomerID NOT IN (SELECT CustomerID FROM Orders);
-- Which country do we ship the most orders to?
SELECT ShipCountry FROM Orders GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- Which products have fewer units in stock than their reorder level?
SELECT ProductName FROM Products WHERE UnitsInStock < ReorderLevel;
-- How many units of chutney were ordered in the first quarter of 2026?
SELECT SUM(Quantity) FROM "Order Details" JOIN Orders USING (OrderID) JOIN Products USING (ProductID) WHERE CategoryID = 2 AND OrderDate >= '2026-01-01' AND OrderDate < '2026-04-01';
-- What was the total freight on orders placed in 2024?
SELECT SUM(Freight) FROM Orders WHERE OrderDate LIKE '2024%';
