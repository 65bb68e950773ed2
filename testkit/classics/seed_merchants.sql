-- This is the order book of a wholesale seed merchant, in the style of a classic sample database, and all of its rows are made up.
CREATE TABLE CropGroups (CropGroupID INTEGER PRIMARY KEY, GroupName TEXT NOT NULL);
CREATE TABLE Growers (GrowerID INTEGER PRIMARY KEY, GrowerName TEXT NOT NULL, Country TEXT NOT NULL);
CREATE TABLE Varieties (VarietyID INTEGER PRIMARY KEY, VarietyName TEXT NOT NULL, CropGroupID INTEGER NOT NULL REFERENCES CropGroups(CropGroupID), PricePerKg NUMERIC NOT NULL, IsOrganic INTEGER NOT NULL, Delisted INTEGER NOT NULL);
CREATE TABLE SeedLots (LotID INTEGER PRIMARY KEY, VarietyID INTEGER NOT NULL REFERENCES Varieties(VarietyID), GrowerID INTEGER NOT NULL REFERENCES Growers(GrowerID), ReceivedDate DATE NOT NULL, KgReceived REAL NOT NULL, KgOnHand REAL NOT NULL, GerminationPct REAL NOT NULL);
CREATE TABLE Agents (AgentID INTEGER PRIMARY KEY, GivenName TEXT NOT NULL, FamilyName TEXT NOT NULL, JobTitle TEXT NOT NULL, HireDate DATE NOT NULL, ManagerID INTEGER REFERENCES Agents(AgentID));
CREATE TABLE Customers (CustomerID INTEGER PRIMARY KEY, TradingName TEXT NOT NULL, TradeType TEXT NOT NULL, County TEXT NOT NULL, CreditLimit NUMERIC NOT NULL);
CREATE TABLE Hauliers (HaulierID INTEGER PRIMARY KEY, HaulierName TEXT NOT NULL);
CREATE TABLE SalesOrders (OrderNo INTEGER PRIMARY KEY, CustomerID INTEGER NOT NULL REFERENCES Customers(CustomerID), AgentID INTEGER NOT NULL REFERENCES Agents(AgentID), HaulierID INTEGER NOT NULL REFERENCES Hauliers(HaulierID), OrderDate DATE NOT NULL, WantedByDate DATE NOT NULL, DespatchDate DATE, Carriage NUMERIC NOT NULL);
CREATE TABLE SalesOrderItems (OrderNo INTEGER NOT NULL REFERENCES SalesOrders(OrderNo), ItemNo INTEGER NOT NULL, VarietyID INTEGER NOT NULL REFERENCES Varieties(VarietyID), QuantityKg INTEGER NOT NULL, UnitPrice NUMERIC NOT NULL, PRIMARY KEY (OrderNo, ItemNo));
INSERT INTO CropGroups VALUES (1,'Cereals'),(2,'Grasses'),(3,'Pulses'),(4,'Brassicas'),(5,'Wildflowers');
INSERT INTO Growers SELECT i, json_extract('["Ashfold","Brackwater","Coldmere","Dunfallow","Eastling","Fernhope","Greyacre","Holloway Down","Inglemoor","Kettlefen","Larkrigg","Marlstead"]','$['||(i-1)||']')||' Seed Farms', json_extract('["England","Denmark","England","France","Netherlands"]','$['||(i%5)||']') FROM n WHERE i<=12;
INSERT INTO Varieties SELECT i, json_extract('["Aurora","Bastion","Cobalt","Drover","Ember","Fenland","Garnet","Harrier"]','$['||((i-1)/5)||']')||' '||json_extract('["Barley","Ryegrass","Pea","Kale","Poppy"]','$['||((i-1)%5)||']'), 1+(i-1)%5, json_extract('[1.1,4.2,2.3,9.5,21.0]','$['||((i-1)%5)||']')+(i*37%41)*0.05, i%4=0, i%13=0 FROM n WHERE i<=40;
INSERT INTO SeedLots SELECT i, 1+i*7%40, 1+(i*i*31+i)%1009%12, date('2024-01-05','+'||(i*4)||' days'), 600+i*173%1900, CASE WHEN i>120 THEN 20+i*97%560 ELSE 0 END, 78+(i*i*13+i*5)%211/10.0 FROM n WHERE i<=220;
INSERT INTO Agents SELECT i, 'Given'||i, 'Family'||i, CASE WHEN i=1 THEN 'Sales Director' WHEN i<=3 THEN 'Area Manager' ELSE 'Field Agent' END, date('2015-03-01','+'||(i*331)||' days'), CASE WHEN i=1 THEN NULL WHEN i<=3 THEN 1 ELSE 2+i%2 END FROM n WHERE i<=9;
INSERT INTO Customers SELECT i, json_extract('["Oxlode","Pennycroft","Quernby","Rushmoor","Stavely","Thornlea","Ulverby","Wickfen","Yarnold","Birchendale","Cressfield","Daleacre","Elmwick","Foxhollow","Gorsey"]','$['||(i%15)||']')||' '||json_extract('["Farms","Estates","Growers","Garden Supplies","Greens","Agri"]','$['||((i-1)/15)||']'), json_extract('["Farm","Farm","Nursery","Garden Centre","Landscaper","Farm"]','$['||((i-1)/15)||']'), json_extract('["Norfolk","Suffolk","Lincolnshire","Kent","Devon","Shropshire","Norfolk"]','$['||(i%7)||']'), 2500*(1+i*11%13) FROM n WHERE i<=90;
INSERT INTO Hauliers VALUES (1,'Furrow Freight'),(2,'Sackline Express'),(3,'Tallgate Pallets');
INSERT INTO SalesOrders SELECT 5000+i, 1+(i*i*7919+i*13)%10007%85, 2+(i*i*131+i*7)%9973%8, 1+(i*i*17+i)%997%5%3, d, date(d,'+10 days'), CASE WHEN date(d,'+'||t||' days')<='2026-06-15' THEN date(d,'+'||t||' days') END, 12+(i*i*53+i)%8009/100.0 FROM (SELECT i, date('2024-01-02','+'||(i*894/2000)||' days') d, 1+(i*i*29+i*3)%1013%12 t FROM n) WHERE (i*i*211+i*19)%4999%10<8;
INSERT INTO SalesOrderItems SELECT OrderNo, i, VarietyID, 5*(1+(OrderNo*OrderNo*3+i*977)%2003%30), PricePerKg FROM SalesOrders JOIN n ON i<=1+OrderNo*OrderNo%1019%4 JOIN Varieties ON VarietyID=1+(OrderNo*OrderNo%7001+i*11)%40 WHERE i<=4;
CREATE VIEW OrderValues AS SELECT o.OrderNo, o.CustomerID, o.OrderDate, SUM(d.QuantityKg*d.UnitPrice) AS GoodsValue FROM SalesOrders o JOIN SalesOrderItems d ON d.OrderNo=o.OrderNo GROUP BY o.OrderNo;
CREATE VIEW CurrentCatalogue AS SELECT v.VarietyID, v.VarietyName, g.GroupName, v.PricePerKg FROM Varieties v JOIN CropGroups g ON g.CropGroupID=v.CropGroupID WHERE v.Delisted=0;
CREATE VIEW StockByVariety AS SELECT v.VarietyID, v.VarietyName, SUM(l.KgOnHand) AS KgInStock FROM Varieties v JOIN SeedLots l ON l.VarietyID=v.VarietyID GROUP BY v.VarietyID;
-- Questions
-- How many orders did we take last month?
SELECT COUNT(*) FROM SalesOrders WHERE OrderDate >= '2026-05-01' AND OrderDate < '2026-06-01';
-- What were our total sales in 2025?
SELECT SUM(GoodsValue) FROM OrderValues WHERE OrderDate >= '2025-01-01' AND OrderDate < '2026-01-01';
-- Show sales by crop group for this year.
SELECT g.GroupName, SUM(d.QuantityKg*d.UnitPrice) FROM SalesOrderItems d JOIN SalesOrders o USING (OrderNo) JOIN Varieties v USING (VarietyID) JOIN CropGroups g USING (CropGroupID) WHERE o.OrderDate >= '2026-01-01' AND o.OrderDate < '2026-06-16' GROUP BY 1;
-- Who were our five biggest customers by sales last year?
SELECT c.TradingName, SUM(v.GoodsValue) FROM OrderValues v JOIN Customers c USING (CustomerID) WHERE v.OrderDate >= '2025-01-01' AND v.OrderDate < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many customers do we have in each county?
SELECT County, COUNT(*) FROM Customers GROUP BY 1;
-- Which variety sold the most kilos in 2025?
SELECT v.VarietyName, SUM(d.QuantityKg) FROM SalesOrderItems d JOIN SalesOrders o USING (OrderNo) JOIN Varieties v USING (VarietyID) WHERE o.OrderDate >= '2025-01-01' AND o.OrderDate < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many orders have not been despatched yet?
SELECT COUNT(*) FROM SalesOrders WHERE DespatchDate IS NULL;
-- What was the total carriage for each haulier last quarter?
SELECT h.HaulierName, SUM(o.Carriage) FROM SalesOrders o JOIN Hauliers h USING (HaulierID) WHERE o.OrderDate >= '2026-01-01' AND o.OrderDate < '2026-04-01' GROUP BY 1;
-- What is the average germination percentage by grower?
SELECT g.GrowerName, AVG(l.GerminationPct) FROM SeedLots l JOIN Growers g USING (GrowerID) GROUP BY 1;
-- Which varieties have been delisted?
SELECT VarietyName FROM Varieties WHERE Delisted = 1;
-- How many kilos of seed do we have on hand?
SELECT SUM(KgOnHand) FROM SeedLots;
-- Give me the number of orders per month in 2025.
SELECT date(OrderDate,'start of month'), COUNT(*) FROM SalesOrders WHERE OrderDate >= '2025-01-01' AND OrderDate < '2026-01-01' GROUP BY 1;
-- What was the average order value in April?
SELECT AVG(GoodsValue) FROM OrderValues WHERE OrderDate >= '2026-04-01' AND OrderDate < '2026-05-01';
-- Which customers have never ordered from us?
SELECT TradingName FROM Customers WHERE CustomerID NOT IN (SELECT CustomerID FROM SalesOrders);
-- Which agent took the most orders in 2025?
SELECT a.GivenName || ' ' || a.FamilyName, COUNT(*) FROM SalesOrders o JOIN Agents a USING (AgentID) WHERE o.OrderDate >= '2025-01-01' AND o.OrderDate < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many organic varieties are there?
SELECT COUNT(*) FROM Varieties WHERE IsOrganic = 1;
-- How much did we sell to garden centres in the first quarter?
SELECT SUM(v.GoodsValue) FROM OrderValues v JOIN Customers c USING (CustomerID) WHERE c.TradeType = 'Garden Centre' AND v.OrderDate >= '2026-01-01' AND v.OrderDate < '2026-04-01';
-- How many seed lots did we receive from growers in Denmark last year?
SELECT COUNT(*) FROM SeedLots l JOIN Growers g USING (GrowerID) WHERE g.Country = 'Denmark' AND l.ReceivedDate >= '2025-01-01' AND l.ReceivedDate < '2026-01-01';
-- How many orders were despatched in May?
SELECT COUNT(*) FROM SalesOrders WHERE DespatchDate >= '2026-05-01' AND DespatchDate < '2026-06-01';
-- Which customers have a credit limit above 30,000?
SELECT TradingName FROM Customers WHERE CreditLimit > 30000;
