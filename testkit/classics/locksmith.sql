-- A lock and safe manufacturer in the style of an enterprise sample: Header and Detail tables, PascalCase, category and subcategory, territories, work orders and purchasing, ModifiedDate columns, data for 2022 to 2024. The rows are made up.
CREATE TABLE SalesTerritory (TerritoryID INTEGER PRIMARY KEY, Name NVARCHAR(50), "Group" NVARCHAR(50), ModifiedDate DATETIME);
CREATE TABLE SalesPerson (SalesPersonID INTEGER PRIMARY KEY, FirstName NVARCHAR(50), LastName NVARCHAR(50), SalesQuota MONEY, CommissionPct SMALLMONEY, ModifiedDate DATETIME);
CREATE TABLE Customer (CustomerID INTEGER PRIMARY KEY, AccountNumber VARCHAR(10), Name NVARCHAR(50), TerritoryID INT REFERENCES SalesTerritory, ModifiedDate DATETIME);
CREATE TABLE ProductCategory (ProductCategoryID INTEGER PRIMARY KEY, Name NVARCHAR(50));
CREATE TABLE ProductSubcategory (ProductSubcategoryID INTEGER PRIMARY KEY, ProductCategoryID INT REFERENCES ProductCategory, Name NVARCHAR(50));
CREATE TABLE Product (ProductID INTEGER PRIMARY KEY, Name NVARCHAR(50), ProductNumber NVARCHAR(25), Finish NVARCHAR(15), StandardCost MONEY, ListPrice MONEY, ProductSubcategoryID INT REFERENCES ProductSubcategory, ModifiedDate DATETIME);
CREATE TABLE SalesHeader (SalesID INTEGER PRIMARY KEY, OrderDate DATETIME, ShipDate DATETIME, OnlineFlag BIT, CustomerID INT REFERENCES Customer, SalesPersonID INT REFERENCES SalesPerson, SubTotal MONEY, TaxAmt MONEY, Freight MONEY, TotalDue MONEY, ModifiedDate DATETIME);
CREATE TABLE SalesDetail (SalesDetailID INTEGER PRIMARY KEY, SalesID INT REFERENCES SalesHeader, ProductID INT REFERENCES Product, OrderQty SMALLINT, UnitPrice MONEY, DiscountPct SMALLMONEY, LineTotal MONEY);
CREATE TABLE WorkOrder (WorkOrderID INTEGER PRIMARY KEY, ProductID INT REFERENCES Product, PlannedQty INT, ScrappedQty SMALLINT, StartDate DATETIME, EndDate DATETIME);
CREATE TABLE Vendor (VendorID INTEGER PRIMARY KEY, Name NVARCHAR(50), CreditRating TINYINT, PreferredFlag BIT);
CREATE TABLE PurchaseOrder (PurchaseOrderID INTEGER PRIMARY KEY, VendorID INT REFERENCES Vendor, OrderDate DATETIME, TotalDue MONEY);
CREATE VIEW vProductCatalog AS SELECT ProductID, p.Name AS Product, s.Name AS Subcategory, c.Name AS Category, ListPrice FROM Product p JOIN ProductSubcategory s USING (ProductSubcategoryID) JOIN ProductCategory c USING (ProductCategoryID);
CREATE VIEW vSalesByTerritory AS SELECT t.Name AS Territory, strftime('%Y', OrderDate) AS SalesYear, SUM(SubTotal) AS Sales FROM SalesHeader JOIN Customer USING (CustomerID) JOIN SalesTerritory t USING (TerritoryID) GROUP BY 1, 2;
INSERT INTO SalesTerritory (TerritoryID, Name, "Group") VALUES (1,'Great Lakes','North America'),(2,'Gulf Coast','North America'),(3,'Benelux','Europe'),(4,'Iberia','Europe'),(5,'New Zealand','Pacific');
UPDATE SalesTerritory SET ModifiedDate = '2021-11-30 00:00:00';
INSERT INTO SalesPerson SELECT 40 + i, given(i + 7), family(i + 3), 25000 * (3 + roll(4)), pick(0.01,0.015,0.02), '2021-12-14 00:00:00' FROM n WHERE i <= 7;
INSERT INTO Customer SELECT i, printf('LK%06d', i), family(i) || ' ' || json_extract('["Security","Hardware","Key Service","Builders Supply","Lock Shop","Doors","Facilities"]', '$[' || (i % 7) || ']'), min(roll(5), roll(7)), '2025-01-06 11:15:00' FROM n WHERE i <= 88;
INSERT INTO ProductCategory VALUES (1,'Locks'),(2,'Safes'),(3,'Accessories');
INSERT INTO ProductSubcategory VALUES (1,1,'Padlocks'),(2,1,'Deadbolts'),(3,1,'Cylinders'),(4,2,'Wall Safes'),(5,2,'Fire Safes'),(6,3,'Key Blanks'),(7,3,'Door Chains');
INSERT INTO Product SELECT 700 + i, family(i) || ' ' || rtrim(s.Name, 's') || ' ' || (i * 10), printf('LK-%04d', i * 31), pick('Brass','Brass','Chrome','Black','Nickel'), 0, CASE ProductCategoryID WHEN 1 THEN 18 + roll(70) WHEN 2 THEN 180 + roll(420) ELSE 2 + roll(14) END - 0.01, ProductSubcategoryID, '2025-01-06 11:15:00' FROM n JOIN ProductSubcategory s ON ProductSubcategoryID = 1 + i % 7 WHERE i <= 32;
UPDATE Product SET StandardCost = round(ListPrice * (0.4 + roll(20) / 100.0), 2);
INSERT INTO SalesHeader (SalesID, OrderDate, OnlineFlag, CustomerID) SELECT 50000 + i, day('2022-01-01', 1096) || ' 00:00:00', roll(5) <= 2, min(roll(88), roll(130)) FROM n WHERE i <= 1200;
INSERT INTO SalesDetail SELECT NULL, SalesID, 700 + roll(32), roll(12), 0, pick(0,0,0,5,10,15), 0 FROM SalesHeader, n WHERE i <= 1 + SalesID % 4;
UPDATE SalesDetail SET UnitPrice = (SELECT ListPrice FROM Product p WHERE p.ProductID = SalesDetail.ProductID);
UPDATE SalesDetail SET LineTotal = round(OrderQty * UnitPrice * (1 - DiscountPct / 100.0), 2);
UPDATE SalesHeader SET ShipDate = datetime(OrderDate, roll(8) || ' days'), SalesPersonID = iif(OnlineFlag, NULL, 40 + roll(7)), SubTotal = (SELECT round(SUM(LineTotal), 2) FROM SalesDetail d WHERE d.SalesID = SalesHeader.SalesID);
UPDATE SalesHeader SET TaxAmt = round(SubTotal * 0.07, 2), Freight = round(6 + SubTotal * 0.02, 2), ModifiedDate = ShipDate;
UPDATE SalesHeader SET TotalDue = round(SubTotal + TaxAmt + Freight, 2);
INSERT INTO WorkOrder SELECT i, 700 + roll(32), 10 + 5 * roll(12), pick(0,0,0,1,2,roll(9)), day('2022-01-01', 1080) || ' 00:00:00', NULL FROM n WHERE i <= 520;
UPDATE WorkOrder SET EndDate = datetime(StartDate, (2 + roll(11)) || ' days');
INSERT INTO Vendor SELECT i, family(i + 4) || pick(' Metals',' Springs',' Castings'), roll(5), roll(3) > 1 FROM n WHERE i <= 11;
INSERT INTO PurchaseOrder SELECT i, min(roll(11), roll(14)), day('2022-01-01', 1096) || ' 00:00:00', 150 + roll(600000) / 100.0 FROM n WHERE i <= 310;
-- Questions
-- What were sales in 2024, before tax and freight?
SELECT SUM(SubTotal) FROM SalesHeader WHERE OrderDate LIKE '2024%';
-- How many sales orders did we get each year?
SELECT date(OrderDate, 'start of year'), COUNT(*) FROM SalesHeader GROUP BY 1;
-- Sales by product category
SELECT Category, SUM(LineTotal) FROM SalesDetail JOIN vProductCatalog USING (ProductID) GROUP BY 1;
-- Top 10 products by revenue
SELECT Product, SUM(LineTotal) FROM SalesDetail JOIN vProductCatalog USING (ProductID) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- Total due on sales orders by territory
SELECT t.Name, SUM(TotalDue) FROM SalesHeader JOIN Customer USING (CustomerID) JOIN SalesTerritory t USING (TerritoryID) GROUP BY 1;
-- How many orders were placed online in 2023?
SELECT COUNT(*) FROM SalesHeader WHERE OnlineFlag AND OrderDate LIKE '2023%';
-- How much tax did we charge in Q4 2024?
SELECT SUM(TaxAmt) FROM SalesHeader WHERE OrderDate >= '2024-10-01' AND OrderDate < '2025-01-01';
-- Which salesperson has handled the most orders?
SELECT FirstName || ' ' || LastName, COUNT(*) FROM SalesHeader JOIN SalesPerson USING (SalesPersonID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Units sold by month in 2024
SELECT date(OrderDate, 'start of month'), SUM(OrderQty) FROM SalesDetail JOIN SalesHeader USING (SalesID) WHERE OrderDate LIKE '2024%' GROUP BY 1;
-- Average list price by subcategory
SELECT Subcategory, AVG(ListPrice) FROM vProductCatalog GROUP BY 1;
-- How many padlocks did we sell in 2023?
SELECT SUM(OrderQty) FROM SalesDetail JOIN SalesHeader USING (SalesID) JOIN vProductCatalog USING (ProductID) WHERE Subcategory = 'Padlocks' AND OrderDate LIKE '2023%';
-- How many customers do we have in Europe?
SELECT COUNT(*) FROM Customer JOIN SalesTerritory USING (TerritoryID) WHERE "Group" = 'Europe';
-- What is the average subtotal of a sales order?
SELECT AVG(SubTotal) FROM SalesHeader;
-- How many units have been scrapped in total?
SELECT SUM(ScrappedQty) FROM WorkOrder;
-- How many work orders were started in 2024?
SELECT COUNT(*) FROM WorkOrder WHERE StartDate LIKE '2024%';
-- Top 3 vendors by purchase spend
SELECT Name, SUM(TotalDue) FROM PurchaseOrder JOIN Vendor USING (VendorID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How much did we spend on purchase orders in 2023?
SELECT SUM(TotalDue) FROM PurchaseOrder WHERE OrderDate LIKE '2023%';
-- Number of products in each finish
SELECT Finish, COUNT(*) FROM Product GROUP BY 1;
-- Which five customers have spent the most, including tax and freight?
SELECT Name, SUM(TotalDue) FROM SalesHeader JOIN Customer USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- On average how many days do we take to ship an order?
SELECT AVG(julianday(ShipDate) - julianday(OrderDate)) FROM SalesHeader;
