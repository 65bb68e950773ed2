-- A lighting manufacturer in the style of a server vendor's lightweight sales sample: header and detail tables, a category tree, addresses through a link table, ModifiedDate on most tables. The rows are made up.
CREATE TABLE ItemCategory (ItemCategoryID INTEGER PRIMARY KEY, ParentCategoryID INT REFERENCES ItemCategory(ItemCategoryID), Name NVARCHAR(50), ModifiedDate DATETIME);
CREATE TABLE Item (ItemID INTEGER PRIMARY KEY, Name NVARCHAR(60), ItemNumber NVARCHAR(20), Finish NVARCHAR(15), StandardCost MONEY, ListPrice MONEY, Wattage INT, ItemCategoryID INT REFERENCES ItemCategory(ItemCategoryID), SellFromDate DATETIME, ModifiedDate DATETIME);
CREATE TABLE SalesTerritory (TerritoryID INTEGER PRIMARY KEY, Name NVARCHAR(40));
CREATE TABLE SalesPerson (SalesPersonID INTEGER PRIMARY KEY, FirstName NVARCHAR(30), LastName NVARCHAR(30), AnnualQuota MONEY, ModifiedDate DATETIME);
CREATE TABLE Customer (CustomerID INTEGER PRIMARY KEY, CompanyName NVARCHAR(80), ContactFirstName NVARCHAR(30), ContactLastName NVARCHAR(30), TerritoryID INT REFERENCES SalesTerritory(TerritoryID), ModifiedDate DATETIME);
CREATE TABLE Location (LocationID INTEGER PRIMARY KEY, Street NVARCHAR(60), City NVARCHAR(30), StateProvince NVARCHAR(30), ModifiedDate DATETIME);
CREATE TABLE CustomerLocation (CustomerID INT REFERENCES Customer(CustomerID), LocationID INT REFERENCES Location(LocationID), LocationType NVARCHAR(20), PRIMARY KEY (CustomerID, LocationID));
CREATE TABLE OrderHeader (OrderHeaderID INTEGER PRIMARY KEY, OrderNumber NVARCHAR(12), OrderDate DATETIME, ShipDate DATETIME, IsOnlineOrder BIT, CustomerID INT REFERENCES Customer(CustomerID), SalesPersonID INT REFERENCES SalesPerson(SalesPersonID), ShipToLocationID INT REFERENCES Location(LocationID), ShipMethod NVARCHAR(20), SubTotal MONEY, TaxAmount MONEY, FreightAmount MONEY, AmountDue MONEY, ModifiedDate DATETIME);
CREATE TABLE OrderDetail (OrderDetailID INTEGER PRIMARY KEY, OrderHeaderID INT REFERENCES OrderHeader(OrderHeaderID), ItemID INT REFERENCES Item(ItemID), OrderQty SMALLINT, UnitPrice MONEY, UnitDiscountRate REAL, LineTotal MONEY);
CREATE VIEW vItemWithCategory AS SELECT i.ItemID, i.Name AS ItemName, c.Name AS Subcategory, p.Name AS TopCategory FROM Item i JOIN ItemCategory c USING (ItemCategoryID) JOIN ItemCategory p ON p.ItemCategoryID = c.ParentCategoryID;
CREATE VIEW vSalesByTerritory AS SELECT t.Name AS Territory, SUM(SubTotal) AS Sales FROM OrderHeader JOIN Customer USING (CustomerID) JOIN SalesTerritory t USING (TerritoryID) WHERE IsOnlineOrder = 0 GROUP BY 1;
CREATE VIEW vLargeOrders AS SELECT * FROM OrderHeader WHERE SubTotal >= 5000;
INSERT INTO ItemCategory VALUES (1,NULL,'Indoor','2023-02-01'),(2,NULL,'Outdoor','2023-02-01'),(3,1,'Pendants','2023-02-01'),(4,1,'Floor Lamps','2023-02-01'),(5,1,'Sconces','2023-02-01'),(6,2,'Floodlights','2023-02-01'),(7,2,'Bollards','2023-02-01');
INSERT INTO Item SELECT i, json_extract('["Halo","Ember","Dusk","Prism","Glint","Aurora","Beacon"]','$[' || (i % 7) || ']') || ' ' || (200 + 10 * i), 'LT-' || (4000 + i), pick('Brass','Chrome','Matte Black','White',NULL), 0, 45 + roll(30000) / 100.0, pick(9,12,18,40,60), 3 + i % 5, day('2021-01-01',700) || ' 00:00:00', day('2025-01-01',400) FROM n WHERE i <= 42;
UPDATE Item SET StandardCost = round(ListPrice * (0.4 + roll(25) / 100.0),2);
INSERT INTO SalesTerritory VALUES (1,'Pacific'),(2,'Mountain'),(3,'Great Lakes'),(4,'Atlantic');
INSERT INTO SalesPerson SELECT i, given(i + 1), family(i + 4) || 'ley', 60000 + 10000 * roll(6), '2025-01-06' FROM n WHERE i <= 6;
INSERT INTO Customer SELECT i, family(i) || ' ' || json_extract('["Electrical","Interiors","Builders","Fit-Out","Home Supply","Design Studio"]','$[' || (i % 6) || ']'), given(i), family(i + 6), min(roll(4), roll(6)), day('2024-01-01',800) FROM n WHERE i <= 74;
INSERT INTO Location SELECT CustomerID, (10 + CustomerID) || ' Filament Road', CASE TerritoryID WHEN 1 THEN pick('Tacoma','Spokane') WHEN 2 THEN pick('Boulder','Pueblo') WHEN 3 THEN pick('Toledo','Akron') ELSE pick('Norfolk','Roanoke') END, CASE TerritoryID WHEN 1 THEN 'Washington' WHEN 2 THEN 'Colorado' WHEN 3 THEN 'Ohio' ELSE 'Virginia' END, '2024-03-01' FROM Customer;
INSERT INTO Location SELECT LocationID + 100, 'Dock ' || LocationID, City, StateProvince, ModifiedDate FROM Location WHERE LocationID % 4 = 0;
INSERT INTO CustomerLocation SELECT LocationID % 100, LocationID, iif(LocationID > 100,'Warehouse','Head Office') FROM Location;
INSERT INTO OrderHeader SELECT i, 'SO' || (70000 + i), day('2023-07-01',1078) || ' 00:00:00', NULL, roll(3) = 1, roll(69), NULL, NULL, pick('Ground','Ground','Ground','Express','Pallet'), 0,0,0,0,NULL FROM n WHERE i <= 760;
INSERT INTO OrderDetail SELECT NULL, OrderHeaderID, roll(42), min(roll(16), roll(20)), 0, pick(0,0,0,0.05,0.15), 0 FROM OrderHeader, n WHERE i <= 1 + OrderHeaderID % 4;
UPDATE OrderDetail SET UnitPrice = (SELECT ListPrice FROM Item WHERE Item.ItemID = OrderDetail.ItemID);
UPDATE OrderDetail SET LineTotal = round(OrderQty * UnitPrice * (1 - UnitDiscountRate),2);
UPDATE OrderHeader SET SubTotal = (SELECT round(SUM(LineTotal),2) FROM OrderDetail d WHERE d.OrderHeaderID = OrderHeader.OrderHeaderID), ShipDate = datetime(OrderDate, roll(9) || ' days'), SalesPersonID = iif(IsOnlineOrder, NULL, roll(6)), ShipToLocationID = CustomerID + iif(CustomerID % 4 = 0, 100, 0);
UPDATE OrderHeader SET TaxAmount = round(SubTotal * 0.07,2), FreightAmount = round(12 + SubTotal * iif(ShipMethod = 'Express',0.04,0.02),2), ShipDate = iif(ShipDate > '2026-06-15',NULL,ShipDate);
UPDATE OrderHeader SET AmountDue = round(SubTotal + TaxAmount + FreightAmount,2), ModifiedDate = coalesce(ShipDate, OrderDate);
-- Questions
-- What were our sales last year, before tax and freight?
SELECT SUM(SubTotal) FROM OrderHeader WHERE OrderDate LIKE '2025%';
-- Number of orders per year
SELECT substr(OrderDate,1,4), COUNT(*) FROM OrderHeader GROUP BY 1;
-- Top 10 items by revenue
SELECT Name, SUM(LineTotal) FROM OrderDetail JOIN Item USING (ItemID) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- Sales by territory
SELECT t.Name, SUM(SubTotal) FROM OrderHeader JOIN Customer USING (CustomerID) JOIN SalesTerritory t USING (TerritoryID) GROUP BY 1;
-- How many online orders did we get in 2025?
SELECT COUNT(*) FROM OrderHeader WHERE IsOnlineOrder AND OrderDate LIKE '2025%';
-- How much tax did we charge in Q1 2026?
SELECT SUM(TaxAmount) FROM OrderHeader WHERE OrderDate >= '2026-01-01' AND OrderDate < '2026-04-01';
-- Who is our biggest customer?
SELECT CompanyName, SUM(SubTotal) FROM OrderHeader JOIN Customer USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many customers do we have?
SELECT COUNT(*) FROM Customer;
-- Average list price of pendants
SELECT AVG(ListPrice) FROM Item WHERE ItemCategoryID = 3;
-- Sales per salesperson this year
SELECT FirstName || ' ' || LastName, SUM(SubTotal) FROM OrderHeader JOIN SalesPerson USING (SalesPersonID) WHERE OrderDate LIKE '2026%' GROUP BY 1;
-- How many floodlights have we sold?
SELECT SUM(OrderQty) FROM OrderDetail JOIN Item USING (ItemID) WHERE ItemCategoryID = 6;
-- Monthly revenue trend for 2025
SELECT substr(OrderDate,1,7), SUM(SubTotal) FROM OrderHeader WHERE OrderDate LIKE '2025%' GROUP BY 1;
-- Average freight by ship method
SELECT ShipMethod, AVG(FreightAmount) FROM OrderHeader GROUP BY 1;
-- Which items have a list price above 300?
SELECT Name FROM Item WHERE ListPrice > 300;
-- How many items come in brass?
SELECT COUNT(*) FROM Item WHERE Finish = 'Brass';
-- How many orders went to each state?
SELECT StateProvince, COUNT(*) FROM OrderHeader JOIN Location ON LocationID = ShipToLocationID GROUP BY 1;
-- How many units did we sell in April 2026?
SELECT SUM(OrderQty) FROM OrderDetail JOIN OrderHeader USING (OrderHeaderID) WHERE OrderDate LIKE '2026-04%';
-- Compare indoor and outdoor revenue
SELECT TopCategory, SUM(LineTotal) FROM OrderDetail JOIN vItemWithCategory USING (ItemID) GROUP BY 1;
-- What was our gross profit in 2025?
SELECT SUM(LineTotal - OrderQty * StandardCost) FROM OrderDetail JOIN Item USING (ItemID) JOIN OrderHeader USING (OrderHeaderID) WHERE OrderDate LIKE '2025%';
-- Which customers have not ordered anything this year?
SELECT CompanyName FROM Customer WHERE CustomerID NOT IN (SELECT CustomerID FROM OrderHeader WHERE OrderDate LIKE '2026%');
