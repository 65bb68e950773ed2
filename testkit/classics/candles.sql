-- This is a candle maker's wholesale database in the style of Northwind, and all of its rows are made up.
CREATE TABLE ScentFamilies(FamilyID INTEGER PRIMARY KEY,FamilyName TEXT NOT NULL);
INSERT INTO ScentFamilies VALUES(1,'Floral'),(2,'Woody'),(3,'Citrus'),(4,'Spice'),(5,'Unscented');
CREATE TABLE Candles(CandleID INTEGER PRIMARY KEY,CandleName TEXT NOT NULL,FamilyID INTEGER REFERENCES ScentFamilies(FamilyID),WaxType TEXT,BurnHours INTEGER,ListPrice NUMERIC,UnitsInStock INTEGER,ReorderLevel INTEGER,Discontinued INTEGER NOT NULL);
INSERT INTO Candles SELECT i,json_extract('["Peony","Cedar","Lime","Clove","Plain","Lilac","Birch","Yuzu","Ginger","Ivory"]','$['||((i-1)%10)||']')||json_extract('[" Votive"," Tin"," Jar"," Pillar"]','$['||((i-1)/10)||']'),1+(i-1)%5,CASE i%3 WHEN 0 THEN 'Beeswax' WHEN 1 THEN 'Soy' ELSE 'Rapeseed' END,12+(i-1)/10*16+i%7,4+i*0.55+i%3,i*67%211,25+i%4*15,i%13=0 FROM n WHERE i<=40;
CREATE TABLE SalesReps(RepID INTEGER PRIMARY KEY,FirstName TEXT,LastName TEXT,Title TEXT,HireDate DATE,ReportsTo INTEGER REFERENCES SalesReps(RepID));
INSERT INTO SalesReps SELECT i,'Given'||i,'Family'||i,CASE WHEN i=1 THEN 'Sales Director' ELSE 'Account Manager' END,date('2019-02-04','+'||(i*197)||' days'),CASE WHEN i>1 THEN 1 END FROM n WHERE i<=7;
CREATE TABLE Stockists(StockistID INTEGER PRIMARY KEY,CompanyName TEXT NOT NULL,ShopType TEXT,City TEXT,Country TEXT);
INSERT INTO Stockists SELECT i,json_extract('["Wren","Moss","Lantern","Thimble","Pebble","Acorn","Tansy","Quill"]','$['||((i-1)%8)||']')||json_extract('[" House"," Corner"," Yard"," Loft"," Nook"," Row"," Barn"," Court"]','$['||((i-1)/8)||']'),json_extract('["Gift Shop","Garden Centre","Spa","Gift Shop","Florist"]','$['||(i%5)||']'),json_extract('["York","Bath","London","Cork","Lyon","Paris","Bremen"]','$['||(i%7)||']'),json_extract('["UK","UK","UK","Ireland","France","France","Germany"]','$['||(i%7)||']') FROM n WHERE i<=64;
CREATE TABLE Carriers(CarrierID INTEGER PRIMARY KEY,CompanyName TEXT NOT NULL);
INSERT INTO Carriers VALUES(1,'Swiftcrate'),(2,'Parcelmoor'),(3,'Bluewheel Freight');
CREATE TABLE Orders(OrderID INTEGER PRIMARY KEY,StockistID INTEGER NOT NULL REFERENCES Stockists(StockistID),RepID INTEGER REFERENCES SalesReps(RepID),OrderDate DATE NOT NULL,RequiredDate DATE,ShippedDate DATE,ShipVia INTEGER REFERENCES Carriers(CarrierID),Freight NUMERIC);
INSERT INTO Orders SELECT i,1+i*i*37%1009%60,1+i*i*53%997%7,d,date(d,'+10 days'),CASE WHEN s<'2026-06-15' THEN s END,1+i*i*11%991%5%3,6+i*131%3400/100.0 FROM (SELECT i,d,date(d,'+'||(1+i*i*17%983%13)||' days') s FROM (SELECT i,date('2024-01-01','+'||(i*896/801)||' days') d FROM n WHERE i<=800));
CREATE TABLE OrderDetails(OrderID INTEGER NOT NULL REFERENCES Orders(OrderID),CandleID INTEGER NOT NULL REFERENCES Candles(CandleID),UnitPrice NUMERIC NOT NULL,Quantity INTEGER NOT NULL,Discount REAL NOT NULL,PRIMARY KEY(OrderID,CandleID));
INSERT INTO OrderDetails SELECT o,c.CandleID,c.ListPrice,6+i*i*29%977%43,CASE WHEN i%7=0 THEN 0.1 WHEN i%11=0 THEN 0.05 ELSE 0 END FROM (SELECT i,1+(i-1)%800 o,(i-1)/800 k FROM n) x JOIN Candles c ON c.CandleID=1+(o*o*19%971+k*13)%40 WHERE k<2 OR o%2=0;
INSERT INTO OrderDetails SELECT i,c.CandleID,c.ListPrice,6+i*i*41%977%43,0 FROM n JOIN Candles c ON c.CandleID=1+(i*i*19%971+26)%40 WHERE i BETWEEN 401 AND 800 AND i%2=0;
CREATE TABLE PourBatches(BatchID INTEGER PRIMARY KEY,CandleID INTEGER NOT NULL REFERENCES Candles(CandleID),PourDate DATE NOT NULL,UnitsPoured INTEGER,UnitsRejected INTEGER);
INSERT INTO PourBatches SELECT i,1+i*i*23%967%40,date('2024-01-01','+'||(i*896/501)||' days'),60+i*i*7%953%120,i*i*13%947%9 FROM n WHERE i<=500;
CREATE VIEW OrderSubtotals AS SELECT OrderID,SUM(UnitPrice*Quantity*(1-Discount)) AS Subtotal FROM OrderDetails GROUP BY OrderID;
CREATE VIEW CurrentCandleList AS SELECT CandleID,CandleName,ListPrice FROM Candles WHERE Discontinued=0;
CREATE VIEW SalesByFamily AS SELECT f.FamilyName,SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) AS FamilySales FROM OrderDetails d JOIN Candles c ON c.CandleID=d.CandleID JOIN ScentFamilies f ON f.FamilyID=c.FamilyID GROUP BY f.FamilyName;
-- Questions
-- How many orders did we take last month?
SELECT COUNT(*) FROM Orders WHERE OrderDate>='2026-05-01' AND OrderDate<'2026-06-01';
-- What were our total sales in 2025?
SELECT SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) FROM OrderDetails d JOIN Orders o USING(OrderID) WHERE o.OrderDate>='2025-01-01' AND o.OrderDate<'2026-01-01';
-- Which five candles have sold the most units?
SELECT c.CandleName,SUM(d.Quantity) FROM OrderDetails d JOIN Candles c USING(CandleID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Show sales by scent family for this year.
SELECT f.FamilyName,SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) FROM OrderDetails d JOIN Orders o USING(OrderID) JOIN Candles c USING(CandleID) JOIN ScentFamilies f USING(FamilyID) WHERE o.OrderDate>='2026-01-01' GROUP BY 1;
-- How many stockists do we have in each country?
SELECT Country,COUNT(*) FROM Stockists GROUP BY 1;
-- Who were our top three stockists by sales last year?
SELECT s.CompanyName,SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) FROM OrderDetails d JOIN Orders o USING(OrderID) JOIN Stockists s USING(StockistID) WHERE o.OrderDate>='2025-01-01' AND o.OrderDate<'2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- What is the average freight for each carrier?
SELECT c.CompanyName,AVG(o.Freight) FROM Orders o JOIN Carriers c ON c.CarrierID=o.ShipVia GROUP BY 1;
-- How many orders have not shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- Which candles are discontinued?
SELECT CandleName FROM Candles WHERE Discontinued=1;
-- How many units do we have in stock by wax type?
SELECT WaxType,SUM(UnitsInStock) FROM Candles GROUP BY 1;
-- What were monthly sales in 2025?
SELECT date(o.OrderDate,'start of month'),SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) FROM OrderDetails d JOIN Orders o USING(OrderID) WHERE o.OrderDate>='2025-01-01' AND o.OrderDate<'2026-01-01' GROUP BY 1;
-- How many units did we pour last quarter?
SELECT SUM(UnitsPoured) FROM PourBatches WHERE PourDate>='2026-01-01' AND PourDate<'2026-04-01';
-- Which sales rep took the most orders in 2025?
SELECT r.FirstName||' '||r.LastName,COUNT(*) FROM Orders o JOIN SalesReps r USING(RepID) WHERE o.OrderDate>='2025-01-01' AND o.OrderDate<'2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- What is our average order value this year?
SELECT AVG(s.Subtotal) FROM OrderSubtotals s JOIN Orders o USING(OrderID) WHERE o.OrderDate>='2026-01-01';
-- Which stockists have never placed an order?
SELECT CompanyName FROM Stockists WHERE StockistID NOT IN (SELECT StockistID FROM Orders);
-- How many orders were shipped in April?
SELECT COUNT(*) FROM Orders WHERE ShippedDate>='2026-04-01' AND ShippedDate<'2026-05-01';
-- What is our most expensive candle?
SELECT CandleName,ListPrice FROM Candles ORDER BY 2 DESC LIMIT 1;
-- How much did we sell to France in 2025?
SELECT SUM(d.UnitPrice*d.Quantity*(1-d.Discount)) FROM OrderDetails d JOIN Orders o USING(OrderID) JOIN Stockists s USING(StockistID) WHERE s.Country='France' AND o.OrderDate>='2025-01-01' AND o.OrderDate<'2026-01-01';
-- Which candles are below their reorder level?
SELECT CandleName FROM Candles WHERE UnitsInStock<ReorderLevel;
-- How many units of beeswax candles were rejected last year?
SELECT SUM(b.UnitsRejected) FROM PourBatches b JOIN Candles c USING(CandleID) WHERE c.WaxType='Beeswax' AND b.PourDate>='2025-01-01' AND b.PourDate<'2026-01-01';
