-- A seller of model gliders in the style of AdventureWorksLT. The rows are made up.
CREATE TABLE GliderCategory (GliderCategoryID INTEGER PRIMARY KEY, ParentGliderCategoryID INT REFERENCES GliderCategory, Name TEXT);
CREATE TABLE Glider (GliderID INTEGER PRIMARY KEY, Name TEXT, GliderNumber TEXT, Color TEXT, StandardCost MONEY, ListPrice MONEY, WingspanCm INT, Weight DECIMAL(8,2), GliderCategoryID INT REFERENCES GliderCategory, SellStartDate DATETIME, SellEndDate DATETIME, ModifiedDate DATETIME DEFAULT '2026-03-11 10:01:36');
CREATE TABLE Customer (CustomerID INTEGER PRIMARY KEY, NameStyle INT, FirstName TEXT, LastName TEXT, SalesPerson TEXT, EmailAddress TEXT, rowguid TEXT, ModifiedDate DATETIME);
CREATE TABLE Address (AddressID INTEGER PRIMARY KEY, AddressLine1 TEXT, City TEXT, CountryRegion TEXT, PostalCode TEXT);
CREATE TABLE CustomerAddress (CustomerID INT REFERENCES Customer, AddressID INT REFERENCES Address, AddressType TEXT, PRIMARY KEY (CustomerID, AddressID));
CREATE TABLE SalesOrderHeader (SalesOrderID INTEGER PRIMARY KEY, OrderDate DATETIME, DueDate DATETIME, ShipDate DATETIME, Status TINYINT, OnlineOrderFlag BIT, SalesOrderNumber TEXT, CustomerID INT REFERENCES Customer, ShipToAddressID INT REFERENCES Address, BillToAddressID INT REFERENCES Address, ShipMethod TEXT, SubTotal MONEY, TaxAmt MONEY, Freight MONEY, TotalDue MONEY);
CREATE TABLE SalesOrderDetail (SalesOrderID INT REFERENCES SalesOrderHeader, SalesOrderDetailID INTEGER PRIMARY KEY, OrderQty INT, GliderID INT REFERENCES Glider, UnitPrice MONEY, UnitPriceDiscount MONEY, LineTotal NUMERIC);
CREATE VIEW vGetAllCategories AS SELECT p.Name AS ParentGliderCategoryName, c.Name AS GliderCategoryName, c.GliderCategoryID FROM GliderCategory c JOIN GliderCategory p ON p.GliderCategoryID=c.ParentGliderCategoryID;
INSERT INTO GliderCategory VALUES (1,NULL,'Radio Control'),(2,NULL,'Free Flight'),(3,1,'Slope Soarers'),(4,1,'Thermal Soarers'),(5,1,'Scale Sailplanes'),(6,2,'Hand Launch'),(7,2,'Towline');
INSERT INTO Glider SELECT 700+i, json_extract('["Kestrel","Albatross","Zephyr","Petrel","Cirrus","Swift"]','$['||(i%6)||']')||' '||(100+i*5), 'GL-'||(2000+i), pick('White','White','Red','Yellow','Blue'), 20+(i*17%41)*7.5, 44.99+(i*17%41)*14, 100+i*5, 200+roll(2200), 2+roll(5), day('2022-01-01',700)||' 00:00:00', iif(i>37,'2025-12-31 00:00:00',NULL), '2026-03-11 10:01:36' FROM n WHERE i<=40;
INSERT INTO Customer SELECT i, 0, given(i), family(i), 'skyworks\'||pick('mara0','tomas1','ines2','raj3'), 'c'||i||'@example.com', printf('%08X-0000-4000',i*7919), day('2023-01-01',1000)||' 00:00:00' FROM n WHERE i<=110;
INSERT INTO Address SELECT 400+i, i||' Ridge Way', pick('Denver','Reno','Calgary','Toronto','Oxford','Derby'), NULL, 80000+i FROM n WHERE i<=110;
UPDATE Address SET CountryRegion=CASE WHEN City IN ('Denver','Reno') THEN 'United States' WHEN City IN ('Oxford','Derby') THEN 'United Kingdom' ELSE 'Canada' END;
INSERT INTO CustomerAddress SELECT i, 400+i, pick('Home','Home','Main Office') FROM n WHERE i<=110;
INSERT INTO SalesOrderHeader (SalesOrderID, OrderDate, Status, OnlineOrderFlag, SalesOrderNumber, CustomerID, ShipMethod) SELECT 71000+i, day('2024-01-01',890)||' 00:00:00', 5, roll(3)>1, 'SO'||(71000+i), roll(100), pick('CARGO TRANSPORT','AIR EXPRESS','GROUND') FROM n WHERE i<=600;
INSERT INTO SalesOrderDetail SELECT 71000+iif(i<=600,i,roll(600)), 110000+i, roll(4), 700+roll(37), 0, pick(0,0,0,0.05,0.1), 0 FROM n WHERE i<=1400;
UPDATE SalesOrderDetail SET UnitPrice=(SELECT ListPrice FROM Glider g WHERE g.GliderID=SalesOrderDetail.GliderID);
UPDATE SalesOrderDetail SET LineTotal=round(OrderQty*UnitPrice*(1-UnitPriceDiscount),2);
UPDATE SalesOrderHeader SET DueDate=datetime(OrderDate,'+12 days'), ShipDate=datetime(OrderDate,roll(5)||' days'), ShipToAddressID=400+CustomerID, BillToAddressID=400+CustomerID, SubTotal=(SELECT round(SUM(LineTotal),2) FROM SalesOrderDetail d WHERE d.SalesOrderID=SalesOrderHeader.SalesOrderID);
UPDATE SalesOrderHeader SET TaxAmt=round(SubTotal*0.08,2), Freight=round(SubTotal*0.025,2);
UPDATE SalesOrderHeader SET TotalDue=round(SubTotal+TaxAmt+Freight,2);
-- Questions
-- How many customers have we got?
SELECT COUNT(*) FROM Customer;
-- How many orders were placed in 2025?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%';
-- What are our sales so far this year?
SELECT SUM(SubTotal) FROM SalesOrderHeader WHERE OrderDate LIKE '2026%';
-- Sales by glider category
SELECT c.Name, SUM(LineTotal) FROM SalesOrderDetail JOIN Glider USING (GliderID) JOIN GliderCategory c USING (GliderCategoryID) GROUP BY 1;
-- Top 5 gliders by revenue
SELECT Name, SUM(LineTotal) FROM SalesOrderDetail JOIN Glider USING (GliderID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many gliders are there of each color?
SELECT Color, COUNT(*) FROM Glider GROUP BY 1;
-- Average list price of slope soarers
SELECT AVG(ListPrice) FROM Glider WHERE GliderCategoryID=3;
-- How many online orders did we get last quarter?
SELECT COUNT(*) FROM SalesOrderHeader WHERE OnlineOrderFlag AND OrderDate>='2026-01-01' AND OrderDate<'2026-04-01';
-- Total tax by year
SELECT substr(OrderDate,1,4), SUM(TaxAmt) FROM SalesOrderHeader GROUP BY 1;
-- Freight by ship method
SELECT ShipMethod, SUM(Freight) FROM SalesOrderHeader GROUP BY 1;
-- Who is our biggest customer by total due?
SELECT FirstName||' '||LastName, SUM(TotalDue) FROM SalesOrderHeader JOIN Customer USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Which glider has the largest wingspan?
SELECT Name, WingspanCm FROM Glider ORDER BY 2 DESC LIMIT 1;
-- How many orders were shipped to Canada?
SELECT COUNT(*) FROM SalesOrderHeader JOIN Address ON AddressID=ShipToAddressID WHERE CountryRegion='Canada';
-- How many units did we sell last month?
SELECT SUM(OrderQty) FROM SalesOrderDetail JOIN SalesOrderHeader USING (SalesOrderID) WHERE OrderDate LIKE '2026-05%';
-- Customers per salesperson
SELECT SalesPerson, COUNT(*) FROM Customer GROUP BY 1;
-- Which gliders have never sold?
SELECT Name FROM Glider WHERE GliderID NOT IN (SELECT GliderID FROM SalesOrderDetail);
-- Show me gliders with a list price under 100
SELECT Name FROM Glider WHERE ListPrice<100;
-- Which city has the most customers?
SELECT City, COUNT(*) FROM CustomerAddress JOIN Address USING (AddressID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many customers have ordered more than 5 times?
SELECT COUNT(*) FROM (SELECT 1 FROM SalesOrderHeader GROUP BY CustomerID HAVING COUNT(*)>5);
-- Number of orders by quarter in 2025
SELECT '2025-Q'||((strftime('%m',OrderDate)+2)/3), COUNT(*) FROM SalesOrderHeader WHERE OrderDate LIKE '2025%' GROUP BY 1;
