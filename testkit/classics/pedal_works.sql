-- A maker of bicycles that sells to bike shops, laid out like AdventureWorksLT. The rows are made up.
CREATE TABLE Address (AddressID INTEGER PRIMARY KEY, AddressLine1 NVARCHAR(60), City NVARCHAR(30), StateProvince NVARCHAR(50), CountryRegion NVARCHAR(50), PostalCode NVARCHAR(15), ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00');
CREATE TABLE Customer (CustomerID INTEGER PRIMARY KEY, NameStyle BOOLEAN DEFAULT 0, Title NVARCHAR(8), FirstName NVARCHAR(50), LastName NVARCHAR(50), CompanyName NVARCHAR(128), SalesPerson NVARCHAR(256), EmailAddress NVARCHAR(50), Phone NVARCHAR(25), rowguid CHAR(36), ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00');
CREATE TABLE CustomerAddress (CustomerID INT REFERENCES Customer(CustomerID), AddressID INT REFERENCES Address(AddressID), AddressType NVARCHAR(50), ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00', PRIMARY KEY (CustomerID, AddressID));
CREATE TABLE ProductCategory (ProductCategoryID INTEGER PRIMARY KEY, ParentProductCategoryID INT REFERENCES ProductCategory(ProductCategoryID), Name NVARCHAR(50), ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00');
CREATE TABLE ProductModel (ProductModelID INTEGER PRIMARY KEY, Name NVARCHAR(50), CatalogDescription TEXT, ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00');
CREATE TABLE ProductDescription (ProductDescriptionID INTEGER PRIMARY KEY, Description NVARCHAR(400), ModifiedDate DATETIME DEFAULT '2024-01-01 00:00:00');
CREATE TABLE ProductModelProductDescription (ProductModelID INT REFERENCES ProductModel(ProductModelID), ProductDescriptionID INT REFERENCES ProductDescription(ProductDescriptionID), Culture NCHAR(6), PRIMARY KEY (ProductModelID, ProductDescriptionID, Culture));
CREATE TABLE Product (ProductID INTEGER PRIMARY KEY, Name NVARCHAR(50), ProductNumber NVARCHAR(25), Color NVARCHAR(15), StandardCost DECIMAL(19,4), ListPrice DECIMAL(19,4), Size NVARCHAR(5), Weight DECIMAL(8,2), ProductCategoryID INT REFERENCES ProductCategory(ProductCategoryID), ProductModelID INT REFERENCES ProductModel(ProductModelID), SellStartDate DATETIME, SellEndDate DATETIME, DiscontinuedDate DATETIME, ModifiedDate DATETIME DEFAULT '2026-03-02 00:00:00');
CREATE TABLE SalesOrderHeader (SalesOrderID INTEGER PRIMARY KEY, RevisionNumber TINYINT, OrderDate DATETIME, DueDate DATETIME, ShipDate DATETIME, Status TINYINT, OnlineOrderFlag BOOLEAN, SalesOrderNumber NVARCHAR(25), PurchaseOrderNumber NVARCHAR(25), CustomerID INT REFERENCES Customer(CustomerID), ShipToAddressID INT REFERENCES Address(AddressID), BillToAddressID INT REFERENCES Address(AddressID), ShipMethod NVARCHAR(50), SubTotal DECIMAL(19,4), TaxAmt DECIMAL(19,4), Freight DECIMAL(19,4), TotalDue DECIMAL(19,4), Comment TEXT, ModifiedDate DATETIME);
CREATE TABLE SalesOrderDetail (SalesOrderID INT REFERENCES SalesOrderHeader(SalesOrderID), SalesOrderDetailID INT, OrderQty SMALLINT, ProductID INT REFERENCES Product(ProductID), UnitPrice DECIMAL(19,4), UnitPriceDiscount DECIMAL(19,4), LineTotal DECIMAL(38,6), ModifiedDate DATETIME, PRIMARY KEY (SalesOrderID, SalesOrderDetailID));
CREATE VIEW vGetAllCategories AS WITH RECURSIVE tree(ParentID, ID, Name) AS (SELECT ParentProductCategoryID, ProductCategoryID, Name FROM ProductCategory WHERE ParentProductCategoryID IS NULL UNION ALL SELECT c.ParentProductCategoryID, c.ProductCategoryID, c.Name FROM ProductCategory c JOIN tree ON tree.ID = c.ParentProductCategoryID) SELECT p.Name AS ParentProductCategoryName, tree.Name AS ProductCategoryName, tree.ID AS ProductCategoryID FROM tree JOIN ProductCategory p ON p.ProductCategoryID = tree.ParentID;
CREATE VIEW vProductAndDescription AS SELECT p.ProductID, p.Name, m.Name AS ProductModel, x.Culture, d.Description FROM Product p JOIN ProductModel m ON m.ProductModelID = p.ProductModelID JOIN ProductModelProductDescription x ON x.ProductModelID = m.ProductModelID JOIN ProductDescription d ON d.ProductDescriptionID = x.ProductDescriptionID;
CREATE VIEW vCustomerMainOffice AS SELECT c.CustomerID, c.CompanyName, c.SalesPerson, a.City, a.StateProvince, a.CountryRegion FROM Customer c JOIN CustomerAddress x ON x.CustomerID = c.CustomerID AND x.AddressType = 'Main Office' JOIN Address a ON a.AddressID = x.AddressID;
INSERT INTO Address (AddressID, AddressLine1, City, PostalCode) SELECT 400+i, roll(900) || ' ' || pick('Canal','Depot','Summit','Foundry') || ' ' || pick('Street','Way','Avenue'), pick('Bend','Eugene','Boulder','Fresno','Oakland','Guelph','Kelowna','York','Bath'), 10000+roll(80000) FROM n WHERE i <= 90;
UPDATE Address SET StateProvince = CASE WHEN City IN ('Bend','Eugene') THEN 'Oregon' WHEN City = 'Boulder' THEN 'Colorado' WHEN City IN ('Fresno','Oakland') THEN 'California' WHEN City = 'Guelph' THEN 'Ontario' WHEN City = 'Kelowna' THEN 'British Columbia' ELSE 'England' END, CountryRegion = CASE WHEN City IN ('York','Bath') THEN 'United Kingdom' WHEN City IN ('Guelph','Kelowna') THEN 'Canada' ELSE 'United States' END;
INSERT INTO Customer (CustomerID, Title, FirstName, LastName, CompanyName, SalesPerson, EmailAddress, Phone, rowguid) SELECT i, pick('Mr.','Ms.',NULL), given(i), family(i), json_extract('["Uptown","Lakeside","Hilltop","Rapid","Friendly","Metro","Pioneer","Coastal","Canyon","Village","Evergreen","Sprocket"]','$[' || (i%12) || ']') || ' ' || json_extract('["Cycles","Bike Shop","Wheels","Sports","Outfitters","Cyclery"]','$[' || ((i-1)/12) || ']'), pick('Nora Quist','Omar Vance','Pia Lund','Rex Tanaka','Sana Wolfe'), 'c' || i || '@example.com', '555-' || (5000+i), printf('%08x-0000-4000-8000-%012x',roll(2000000000),i) FROM n WHERE i <= 72;
INSERT INTO CustomerAddress (CustomerID, AddressID, AddressType) SELECT CASE WHEN i <= 72 THEN i ELSE i-72 END, 400+i, CASE WHEN i <= 72 THEN 'Main Office' ELSE 'Shipping' END FROM n WHERE i <= 90;
INSERT INTO ProductCategory (ProductCategoryID, ParentProductCategoryID, Name) VALUES (1,NULL,'Bikes'),(2,NULL,'Components'),(3,NULL,'Clothing'),(4,NULL,'Accessories'),(5,1,'Road Bikes'),(6,1,'Mountain Bikes'),(7,1,'Cargo Bikes'),(8,2,'Forks'),(9,2,'Saddles'),(10,3,'Jerseys'),(11,3,'Gloves'),(12,4,'Helmets'),(13,4,'Panniers');
INSERT INTO ProductModel (ProductModelID, Name) SELECT key+1, value FROM json_each('["Swift 300","Swift 700","Ridge 200","Ridge 500","Mule Compact","Mule Long","Blade Fork","Boulder Fork","Perch Saddle","Plush Saddle","Club Jersey","Merino Jersey","Grip Glove","Frost Glove","Dome Helmet","Aero Helmet","Town Pannier","Trek Pannier"]');
INSERT INTO ProductDescription (ProductDescriptionID, Description) SELECT ProductModelID*2+i, Name || CASE i WHEN 1 THEN ': made for daily riding.' ELSE ' : pour rouler tous les jours.' END FROM ProductModel JOIN n ON i <= 2;
INSERT INTO ProductModelProductDescription SELECT ProductModelID, ProductModelID*2+i, CASE i WHEN 1 THEN 'en' ELSE 'fr' END FROM ProductModel JOIN n ON i <= 2;
INSERT INTO Product (ProductID, Name, ProductNumber, Color, ListPrice, Size, Weight, ProductCategoryID, ProductModelID, SellStartDate) SELECT 700+(ProductModelID-1)*4+i, Name, 'PW-' || (1000+ProductModelID*10+i), json_extract('["Black","Red","Silver","Blue","Yellow"]','$[' || ((ProductModelID+i)%5) || ']'), round(CASE WHEN ProductModelID <= 6 THEN 700+(ProductModelID*5%7)*260+i*35 WHEN ProductModelID <= 10 THEN 250-ProductModelID*17+i*4 ELSE 20+(ProductModelID*7%11)*6+i END-0.01,2), pick('S','M','L'), CASE WHEN ProductModelID <= 6 THEN 8000+roll(9000) WHEN ProductModelID <= 10 THEN 250+roll(900) END, 5+(ProductModelID-1)/2, ProductModelID, '2024-01-01 00:00:00' FROM ProductModel JOIN n ON i <= 4;
UPDATE Product SET Name = Name || ' ' || Color || ', ' || Size, StandardCost = round(ListPrice*(0.35+roll(15)/100.0),2), SellEndDate = CASE WHEN ProductID%13 = 0 THEN '2025-12-31 00:00:00' END;
INSERT INTO SalesOrderHeader (SalesOrderID, RevisionNumber, OrderDate, OnlineOrderFlag, SalesOrderNumber, PurchaseOrderNumber, CustomerID, ShipMethod) SELECT 80000+i, roll(3), datetime('2024-01-04','+' || (i*891/600) || ' days'), pick(0,0,1), 'SO' || (80000+i), 'PO' || (100000+roll(800000)), roll(66), pick('Ground Truck','Ground Truck','Rail Cargo','Overnight Air') FROM n WHERE i <= 600;
UPDATE SalesOrderHeader SET DueDate = datetime(OrderDate,'+12 days'), ShipDate = datetime(OrderDate,'+' || (2+roll(8)) || ' days'), Status = 5, BillToAddressID = 400+CustomerID, ShipToAddressID = CASE WHEN CustomerID <= 18 THEN 472 ELSE 400 END+CustomerID;
UPDATE SalesOrderHeader SET ShipDate = NULL, Status = 1 WHERE ShipDate >= '2026-06-15';
INSERT INTO SalesOrderDetail (SalesOrderID, SalesOrderDetailID, OrderQty, ProductID, UnitPriceDiscount, ModifiedDate) SELECT SalesOrderID, (SalesOrderID-80000)*10+i, roll(12), 701+(SalesOrderID*SalesOrderID/11+i*19)%70, pick(0,0,0,0,0.02,0.05,0.1), OrderDate FROM SalesOrderHeader JOIN n ON i <= 2+SalesOrderID%4;
DELETE FROM SalesOrderDetail WHERE ModifiedDate > (SELECT SellEndDate FROM Product p WHERE p.ProductID = SalesOrderDetail.ProductID);
UPDATE SalesOrderDetail SET UnitPrice = (SELECT round(ListPrice*0.7,2) FROM Product p WHERE p.ProductID = SalesOrderDetail.ProductID);
UPDATE SalesOrderDetail SET LineTotal = round(UnitPrice*(1-UnitPriceDiscount)*OrderQty,2);
UPDATE SalesOrderHeader SET SubTotal = (SELECT round(SUM(LineTotal),2) FROM SalesOrderDetail d WHERE d.SalesOrderID = SalesOrderHeader.SalesOrderID), ModifiedDate = coalesce(ShipDate,OrderDate);
UPDATE SalesOrderHeader SET TaxAmt = round(SubTotal*0.08,2), Freight = round(SubTotal*0.025,2);
UPDATE SalesOrderHeader SET TotalDue = round(SubTotal+TaxAmt+Freight,2);
-- Questions
-- What were our sales last year, before tax and freight?
SELECT SUM(SubTotal) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%';
-- How many orders have we had so far this year?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OrderDate LIKE '2026%';
-- What are the top 5 products by revenue?
SELECT Name, SUM(LineTotal) FROM SalesOrderDetail JOIN Product USING (ProductID) GROUP BY ProductID ORDER BY 2 DESC LIMIT 5;
-- How many products do we have in each color?
SELECT Color, COUNT(*) FROM Product GROUP BY 1;
-- Which 10 companies have the highest total due?
SELECT CompanyName, SUM(TotalDue) FROM SalesOrderHeader JOIN Customer USING (CustomerID) GROUP BY CustomerID ORDER BY 2 DESC LIMIT 10;
-- What is the average list price by product category?
SELECT c.Name, AVG(ListPrice) FROM Product JOIN ProductCategory c USING (ProductCategoryID) GROUP BY 1;
-- How much tax did we charge in 2024?
SELECT SUM(TaxAmt) FROM SalesOrderHeader WHERE OrderDate LIKE '2024%';
-- How many orders were placed online?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OnlineOrderFlag = 1;
-- Show freight by ship method.
SELECT ShipMethod, SUM(Freight) FROM SalesOrderHeader GROUP BY 1;
-- How many helmets have we sold?
SELECT SUM(OrderQty) FROM SalesOrderDetail JOIN Product USING (ProductID) JOIN ProductCategory c USING (ProductCategoryID) WHERE c.Name = 'Helmets';
-- How many customers does each salesperson have?
SELECT SalesPerson, COUNT(*) FROM Customer GROUP BY 1;
-- Which products have a list price above 2000?
SELECT Name FROM Product WHERE ListPrice > 2000;
-- What is the average total due per order?
SELECT AVG(TotalDue) FROM SalesOrderHeader;
-- Show the number of orders per quarter in 2025.
SELECT printf('2025-%02d-01',(strftime('%m',OrderDate)-1)/3*3+1), COUNT(*) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- What is revenue by product category this year?
SELECT c.Name, SUM(LineTotal) FROM SalesOrderDetail JOIN SalesOrderHeader USING (SalesOrderID) JOIN Product USING (ProductID) JOIN ProductCategory c USING (ProductCategoryID) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- How many orders have a shipping address in Canada?
SELECT COUNT(*) FROM SalesOrderHeader JOIN Address ON AddressID = ShipToAddressID WHERE CountryRegion = 'Canada';
-- Which companies have never placed an order?
SELECT CompanyName FROM Customer WHERE CustomerID NOT IN (SELECT CustomerID FROM SalesOrderHeader);
-- Which product model sells the most units?
SELECT m.Name FROM SalesOrderDetail JOIN Product USING (ProductID) JOIN ProductModel m USING (ProductModelID) GROUP BY 1 ORDER BY SUM(OrderQty) DESC LIMIT 1;
-- How many orders has Lakeside Cycles placed?
SELECT COUNT(*) FROM SalesOrderHeader JOIN Customer USING (CustomerID) WHERE CompanyName = 'Lakeside Cycles';
-- How many customers have their main office in California?
SELECT COUNT(*) FROM vCustomerMainOffice WHERE StateProvince = 'California';
