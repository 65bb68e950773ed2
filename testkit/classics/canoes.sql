-- A maker of canoes and paddling gear that sells to outfitters, laid out like AdventureWorksLT. The rows are made up.
CREATE TABLE Address (AddressID INTEGER PRIMARY KEY, AddressLine1 NVARCHAR(60), City NVARCHAR(30), StateProvince NVARCHAR(50), CountryRegion NVARCHAR(50), PostalCode NVARCHAR(15), ModifiedDate DATETIME);
CREATE TABLE Customer (CustomerID INTEGER PRIMARY KEY, NameStyle BIT, FirstName NVARCHAR(50), LastName NVARCHAR(50), CompanyName NVARCHAR(128), SalesPerson NVARCHAR(256), EmailAddress NVARCHAR(50), Phone NVARCHAR(25), rowguid CHAR(36), ModifiedDate DATETIME);
CREATE TABLE CustomerAddress (CustomerID INT REFERENCES Customer(CustomerID), AddressID INT REFERENCES Address(AddressID), AddressType NVARCHAR(50), ModifiedDate DATETIME, PRIMARY KEY (CustomerID, AddressID));
CREATE TABLE ProductCategory (ProductCategoryID INTEGER PRIMARY KEY, ParentProductCategoryID INT REFERENCES ProductCategory(ProductCategoryID), Name NVARCHAR(50));
CREATE TABLE ProductModel (ProductModelID INTEGER PRIMARY KEY, Name NVARCHAR(50), ModifiedDate DATETIME);
CREATE TABLE Product (ProductID INTEGER PRIMARY KEY, Name NVARCHAR(50), ProductNumber NVARCHAR(25), Color NVARCHAR(15), StandardCost DECIMAL(19,4), ListPrice DECIMAL(19,4), Size NVARCHAR(5), Weight DECIMAL(8,2), ProductCategoryID INT REFERENCES ProductCategory(ProductCategoryID), ProductModelID INT REFERENCES ProductModel(ProductModelID), SellStartDate DATETIME, SellEndDate DATETIME, ModifiedDate DATETIME);
CREATE TABLE SalesOrderHeader (SalesOrderID INTEGER PRIMARY KEY, RevisionNumber TINYINT, OrderDate DATETIME, DueDate DATETIME, ShipDate DATETIME, Status TINYINT, OnlineOrderFlag BIT, SalesOrderNumber NVARCHAR(25), CustomerID INT REFERENCES Customer(CustomerID), ShipToAddressID INT REFERENCES Address(AddressID), BillToAddressID INT REFERENCES Address(AddressID), ShipMethod NVARCHAR(50), SubTotal DECIMAL(19,4), TaxAmt DECIMAL(19,4), Freight DECIMAL(19,4), TotalDue DECIMAL(19,4), ModifiedDate DATETIME);
CREATE TABLE SalesOrderDetail (SalesOrderID INT REFERENCES SalesOrderHeader(SalesOrderID), SalesOrderDetailID INTEGER PRIMARY KEY, OrderQty SMALLINT, ProductID INT REFERENCES Product(ProductID), UnitPrice DECIMAL(19,4), UnitPriceDiscount DECIMAL(19,4), LineTotal DECIMAL(19,4), ModifiedDate DATETIME);
CREATE VIEW vGetAllCategories AS SELECT p.Name AS ParentProductCategoryName, c.Name AS ProductCategoryName, c.ProductCategoryID FROM ProductCategory c JOIN ProductCategory p ON p.ProductCategoryID = c.ParentProductCategoryID;
CREATE VIEW vProductAndModel AS SELECT p.ProductID, p.Name, m.Name AS ProductModel, p.Color, p.ListPrice FROM Product p JOIN ProductModel m USING (ProductModelID);
CREATE VIEW vCustomerMainOffice AS SELECT CustomerID, CompanyName, City, StateProvince, CountryRegion FROM Customer JOIN CustomerAddress USING (CustomerID) JOIN Address USING (AddressID) WHERE AddressType = 'Main Office';
INSERT INTO Address SELECT i, roll(4000) || ' ' || pick('Portage Road','Landing Way','Birch Street','Narrows Drive'), pick('Duluth','Ely','Bangor','Marquette','Kenora','Ottawa','Kelowna','Inverness'), NULL, NULL, 10000+roll(80000), '2023-11-20 00:00:00' FROM n WHERE i <= 130;
UPDATE Address SET StateProvince = CASE City WHEN 'Bangor' THEN 'Maine' WHEN 'Marquette' THEN 'Michigan' WHEN 'Kenora' THEN 'Ontario' WHEN 'Ottawa' THEN 'Ontario' WHEN 'Kelowna' THEN 'British Columbia' WHEN 'Inverness' THEN 'Scotland' ELSE 'Minnesota' END, CountryRegion = CASE WHEN City IN ('Kenora','Ottawa','Kelowna') THEN 'Canada' WHEN City = 'Inverness' THEN 'United Kingdom' ELSE 'United States' END;
INSERT INTO Customer SELECT i, 0, given(i), family(i), json_extract('["Loon Lake","Big Eddy","Pine Point","Headwater","Moose Bay","Driftwood","Three Rivers","Cattail","Stillwater","Kingfisher","Granite Falls"]','$[' || (i%11) || ']') || ' ' || json_extract('["Outfitters","Marine","Sports","Camp","Boat Hire","Expeditions","Supply","Lodge","Guides","Trading Post"]','$[' || ((i-1)/11) || ']'), 'canoe-works\' || pick('ingrid0','tomas1','wren0','idris2','maeve0'), 'buyer' || i || '@example.com', '555-04' || (100+i), printf('%08x-51c0-4a7e-9b00-%012x',roll(999999999),i), '2023-11-20 00:00:00' FROM n WHERE i <= 110;
INSERT INTO CustomerAddress SELECT CASE WHEN i <= 110 THEN i ELSE i-110 END, i, CASE WHEN i <= 110 THEN 'Main Office' ELSE 'Shipping' END, '2023-11-20 00:00:00' FROM n WHERE i <= 130;
INSERT INTO ProductCategory VALUES (1,NULL,'Canoes'),(2,NULL,'Paddles'),(3,NULL,'Accessories'),(4,1,'Touring Canoes'),(5,1,'Whitewater Canoes'),(6,1,'Solo Canoes'),(7,2,'Wooden Paddles'),(8,2,'Carbon Paddles'),(9,3,'Life Vests'),(10,3,'Dry Bags');
INSERT INTO ProductModel SELECT i, json_extract('["Longreach","Farshore","Chute","Haystack","Hermit","Wisp","Ashblade","Cherrytail","Featherstroke","Sprintline","Bobber Vest","Guide Vest","Stowaway Bag","Tumpline Bag"]','$[' || (i-1) || ']'), '2023-05-02 00:00:00' FROM n WHERE i <= 14;
INSERT INTO Product SELECT 500+m.ProductModelID*5+i, m.Name, 'CW-' || (1000+m.ProductModelID*50+i), pick('Red','Green','Green','Blue','Natural','Yellow'), NULL, CASE WHEN m.ProductModelID <= 6 THEN 1150+m.ProductModelID*137+i*190 WHEN m.ProductModelID <= 10 THEN m.ProductModelID*18+i*7 ELSE 15+m.ProductModelID*3+i*8 END - 0.05, CASE WHEN m.ProductModelID <= 6 THEN 12+i WHEN m.ProductModelID <= 10 THEN 48+i*2 ELSE json_extract('["XS","S","M","L","XL"]','$[' || (i-1) || ']') END, CASE WHEN m.ProductModelID <= 6 THEN 24-m.ProductModelID*1.1+i*2 ELSE 0.4+i*0.1 END, 4+(m.ProductModelID-1)/2, m.ProductModelID, '2023-06-01 00:00:00', CASE WHEN i = 1 AND m.ProductModelID%2 = 0 THEN '2025-09-30 00:00:00' END, '2025-10-01 00:00:00' FROM ProductModel m JOIN n ON i <= 5;
UPDATE Product SET Name = Name || ' ' || Color || ', ' || Size, StandardCost = round(ListPrice*(0.42+roll(20)/100.0),2);
INSERT INTO SalesOrderHeader (SalesOrderID, RevisionNumber, OrderDate, OnlineOrderFlag, SalesOrderNumber, CustomerID, ShipMethod) SELECT 81000+i, roll(3), datetime('2024-02-01','+' || (i*863/720) || ' days'), pick(0,0,1), 'SO' || (81000+i), roll(98), pick('FLATBED TRUCK','FLATBED TRUCK','RAIL FREIGHT','DEALER PICKUP') FROM n WHERE i <= 720;
INSERT INTO SalesOrderDetail (SalesOrderID, OrderQty, ProductID, UnitPriceDiscount, ModifiedDate) SELECT SalesOrderID, roll(7), 505+roll(70), pick(0,0,0,0.05,0.15), OrderDate FROM SalesOrderHeader JOIN n ON i <= 1+SalesOrderID%5;
UPDATE SalesOrderDetail SET ProductID = ProductID+1 WHERE ProductID IN (SELECT ProductID FROM Product WHERE SellEndDate < SalesOrderDetail.ModifiedDate);
UPDATE SalesOrderDetail SET UnitPrice = (SELECT round(ListPrice*0.8,2) FROM Product p WHERE p.ProductID = SalesOrderDetail.ProductID);
UPDATE SalesOrderDetail SET LineTotal = round(OrderQty*UnitPrice*(1-UnitPriceDiscount),2);
UPDATE SalesOrderHeader SET DueDate = datetime(OrderDate,'+14 days'), ShipDate = datetime(OrderDate,'+' || (2+roll(14)) || ' days'), Status = 5, BillToAddressID = CustomerID, ShipToAddressID = CASE WHEN CustomerID <= 20 THEN CustomerID+110 ELSE CustomerID END, SubTotal = (SELECT round(SUM(LineTotal),2) FROM SalesOrderDetail d WHERE d.SalesOrderID = SalesOrderHeader.SalesOrderID);
UPDATE SalesOrderHeader SET ShipDate = NULL, Status = 1 WHERE ShipDate >= '2026-06-15';
UPDATE SalesOrderHeader SET TaxAmt = round(SubTotal*0.07,2), Freight = CASE WHEN ShipMethod = 'DEALER PICKUP' THEN 0 ELSE round(SubTotal*0.035,2) END, ModifiedDate = coalesce(ShipDate,OrderDate);
UPDATE SalesOrderHeader SET TotalDue = round(SubTotal+TaxAmt+Freight,2);
-- Questions
-- How many sales orders did we get in 2025?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%';
-- What are our sales so far this year, before tax and freight?
SELECT SUM(SubTotal) FROM SalesOrderHeader WHERE OrderDate >= '2026-01-01';
-- Which 5 products bring in the most revenue?
SELECT Name, SUM(LineTotal) FROM SalesOrderDetail JOIN Product USING (ProductID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many products come in each color?
SELECT Color, COUNT(*) FROM Product GROUP BY 1;
-- Which three companies have the highest total due across all their orders?
SELECT CompanyName, SUM(TotalDue) FROM SalesOrderHeader JOIN Customer USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many orders were placed online?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OnlineOrderFlag = 1;
-- How many touring canoes have we sold?
SELECT SUM(OrderQty) FROM SalesOrderDetail JOIN Product USING (ProductID) JOIN vGetAllCategories USING (ProductCategoryID) WHERE ProductCategoryName = 'Touring Canoes';
-- Show revenue by top-level product category.
SELECT ParentProductCategoryName, SUM(LineTotal) FROM SalesOrderDetail JOIN Product USING (ProductID) JOIN vGetAllCategories USING (ProductCategoryID) GROUP BY 1;
-- What's the heaviest product we make?
SELECT Name FROM Product ORDER BY Weight DESC LIMIT 1;
-- How many customers is each salesperson responsible for?
SELECT SalesPerson, COUNT(*) FROM Customer GROUP BY 1;
-- What is the total freight for each shipping method?
SELECT ShipMethod, SUM(Freight) FROM SalesOrderHeader GROUP BY 1;
-- How much tax did we charge on orders placed last year?
SELECT SUM(TaxAmt) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%';
-- Which products do we no longer sell?
SELECT Name FROM Product WHERE SellEndDate < '2026-06-15';
-- How many customers have their main office in Ontario?
SELECT COUNT(*) FROM vCustomerMainOffice WHERE StateProvince = 'Ontario';
-- What is the average list price of our carbon paddles?
SELECT AVG(ListPrice) FROM Product JOIN vGetAllCategories USING (ProductCategoryID) WHERE ProductCategoryName = 'Carbon Paddles';
-- How many customers have never ordered anything?
SELECT COUNT(*) FROM Customer WHERE CustomerID NOT IN (SELECT CustomerID FROM SalesOrderHeader);
-- Show the number of orders by ship-to country.
SELECT CountryRegion, COUNT(*) FROM SalesOrderHeader JOIN Address ON AddressID = ShipToAddressID GROUP BY 1;
-- What is the total due on order SO81250?
SELECT TotalDue FROM SalesOrderHeader WHERE SalesOrderNumber = 'SO81250';
-- Which product model has sold the most units?
SELECT ProductModel FROM SalesOrderDetail JOIN vProductAndModel USING (ProductID) GROUP BY 1 ORDER BY SUM(OrderQty) DESC LIMIT 1;
-- How many orders did we ship in May 2026?
SELECT COUNT(*) FROM SalesOrderHeader WHERE ShipDate LIKE '2026-05%';
