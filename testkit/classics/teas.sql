-- A tea wholesaler in the style of Northwind: plural CamelCase tables, spaces in some quoted names, text customer codes, a fractional discount on each line, no stored order total. The rows are made up.
CREATE TABLE "Tea Families" (FamilyID INTEGER PRIMARY KEY, FamilyName TEXT, Notes TEXT);
CREATE TABLE Growers (GrowerID INTEGER PRIMARY KEY, EstateName TEXT, ContactPerson TEXT, Country TEXT);
CREATE TABLE Teas (TeaID INTEGER PRIMARY KEY, TeaName TEXT, FamilyID INT REFERENCES "Tea Families"(FamilyID), GrowerID INT REFERENCES Growers(GrowerID), PackSize TEXT, PackPrice NUMERIC, PacksInStock INT, RestockLevel INT, Discontinued INT);
CREATE TABLE Customers (CustomerCode TEXT PRIMARY KEY, BusinessName TEXT, ContactPerson TEXT, BusinessType TEXT, City TEXT, Country TEXT);
CREATE TABLE "Sales Reps" (RepID INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, JobTitle TEXT, StartDate DATE, ManagedBy INT REFERENCES "Sales Reps"(RepID));
CREATE TABLE Carriers (CarrierID INTEGER PRIMARY KEY, BusinessName TEXT, Phone TEXT);
CREATE TABLE Orders (OrderNo INTEGER PRIMARY KEY, CustomerCode TEXT REFERENCES Customers(CustomerCode), RepID INT REFERENCES "Sales Reps"(RepID), PlacedDate DATETIME, NeededByDate DATETIME, ShippedDate DATETIME, SentVia INT REFERENCES Carriers(CarrierID), Freight NUMERIC);
CREATE TABLE "Order Items" (OrderNo INT REFERENCES Orders(OrderNo), TeaID INT REFERENCES Teas(TeaID), PackPrice NUMERIC, Quantity INT, Discount REAL, PRIMARY KEY (OrderNo, TeaID));
CREATE VIEW "Order Items Priced" AS SELECT i.OrderNo, i.TeaID, TeaName, i.PackPrice, Quantity, Discount, i.PackPrice * Quantity * (1 - Discount) AS NetPrice FROM "Order Items" i JOIN Teas USING (TeaID);
CREATE VIEW "Family Sales for 2024" AS SELECT FamilyName, SUM(NetPrice) AS FamilySales FROM "Order Items Priced" JOIN Teas USING (TeaID) JOIN "Tea Families" USING (FamilyID) JOIN Orders USING (OrderNo) WHERE ShippedDate LIKE '2024%' GROUP BY 1;
CREATE VIEW "Current Tea List" AS SELECT TeaID, TeaName, PackPrice FROM Teas WHERE Discontinued = 0;
CREATE VIEW "Sales by Customer" AS SELECT BusinessName, SUM(NetPrice) AS SaleAmount FROM "Order Items Priced" JOIN Orders USING (OrderNo) JOIN Customers USING (CustomerCode) WHERE NetPrice > 500 GROUP BY 1;
INSERT INTO "Tea Families" VALUES (1,'Black','Fully oxidised'),(2,'Green','Steamed or pan fired'),(3,'Oolong','Partly oxidised'),(4,'White','Withered buds'),(5,'Herbal','Flowers and roots');
INSERT INTO Growers VALUES (1,'Mistfold Estate','Ada Fir','India'),(2,'Heronstep Gardens','Dev Oak','India'),(3,'Ninth Cloud Terrace','Kira Elm','China'),(4,'Quietfern Farm','Joss Yew','Japan'),(5,'Redslope Growers','Ines Ash','Kenya'),(6,'Rainstair Estate','Hugo Pine','Sri Lanka'),(7,'Jadewick Hill','Cleo Larch','China');
INSERT INTO Teas (TeaName, FamilyID, GrowerID) VALUES ('Morning Bell',1,1),('Copper Kettle',1,5),('Smoky Ridge',1,3),('Malty Monsoon',1,2),('Highland Amber',1,6),('Station Brew',1,5),('Spring Needle',2,4),('Toasted Rice',2,4),('Jasmine Drift',2,3),('River Pearl',2,7),('Shaded Leaf',2,4),('Iron Orchid',3,7),('Milk Mountain',3,3),('Roasted Cliff',3,7),('Silver Feather',4,3),('Moon Peony',4,7),('Frost Bud',4,1),('Chamomile Hush',5,5),('Ginger Spark',5,2),('Lemongrass Lane',5,6),('Hibiscus Glow',5,5),('Mint Meadow',5,6),('Winter Spice',1,2),('Bergamot Dusk',1,6);
UPDATE Teas SET PackSize = pick('250 g tin','500 g pouch','1 kg sack','100 bags'), PackPrice = 8 + roll(160) * 0.25, PacksInStock = roll(140), RestockLevel = pick(20,30,40), Discontinued = TeaID IN (6,17,23);
INSERT INTO Customers SELECT upper(substr(family(i),1,3)) || printf('%02d',i), family(i) || ' ' || CASE i % 5 WHEN 0 THEN 'Tearooms' WHEN 1 THEN 'Pantry' WHEN 2 THEN 'Lodge' WHEN 3 THEN 'Corner Cup' ELSE 'Provisions' END, given(i) || ' ' || family(i + 4), CASE i % 5 WHEN 2 THEN 'Hotel' WHEN 0 THEN 'Cafe' WHEN 3 THEN 'Cafe' ELSE 'Retailer' END, pick('Leeds','Bristol','York','Lyon','Nantes','Bremen','Munich','Cork','Utrecht'), NULL FROM n WHERE i <= 64;
UPDATE Customers SET Country = CASE WHEN City IN ('Lyon','Nantes') THEN 'France' WHEN City IN ('Bremen','Munich') THEN 'Germany' WHEN City = 'Cork' THEN 'Ireland' WHEN City = 'Utrecht' THEN 'Netherlands' ELSE 'UK' END;
INSERT INTO "Sales Reps" SELECT i, given(i + 2), family(i + 7), iif(i = 1,'Sales Manager','Account Executive'), day('2018-01-01',2000), iif(i = 1,NULL,1) FROM n WHERE i <= 7;
INSERT INTO Carriers VALUES (1,'Swiftwren Parcels','555-0101'),(2,'Bluebarge Haulage','555-0102'),(3,'Tortoise Road Lines','555-0103');
CREATE TEMP TABLE d AS SELECT day('2024-01-01',895) AS dt, min(roll(60),roll(80)) AS c FROM n WHERE i <= 700;
INSERT INTO Orders SELECT 5000 + row_number() OVER (ORDER BY dt), upper(substr(family(c),1,3)) || printf('%02d',c), roll(7), dt || ' 00:00:00', datetime(dt,'+10 days'), datetime(dt, roll(12) || ' days'), pick(1,1,2,2,2,3), 6 + roll(7000) / 100.0 FROM d;
UPDATE Orders SET ShippedDate = NULL WHERE ShippedDate >= '2026-06-15' OR (PlacedDate >= '2026-05-01' AND OrderNo % 6 = 0);
INSERT OR IGNORE INTO "Order Items" SELECT OrderNo, min(roll(24),roll(36)), 0, roll(30), pick(0,0,0,0.05,0.1,0.15) FROM Orders, n WHERE i <= 1 + OrderNo % 4;
UPDATE "Order Items" SET PackPrice = round((SELECT PackPrice FROM Teas t WHERE t.TeaID = "Order Items".TeaID) * (SELECT iif(PlacedDate < '2025',0.9,1) FROM Orders o WHERE o.OrderNo = "Order Items".OrderNo),2);
-- Questions
-- What were our total sales in 2025?
SELECT SUM(NetPrice) FROM "Order Items Priced" JOIN Orders USING (OrderNo) WHERE PlacedDate LIKE '2025%';
-- How many orders came in last month?
SELECT COUNT(*) FROM Orders WHERE PlacedDate LIKE '2026-05%';
-- Sales by tea family
SELECT FamilyName, SUM(NetPrice) FROM "Order Items Priced" JOIN Teas USING (TeaID) JOIN "Tea Families" USING (FamilyID) GROUP BY 1;
-- Who are our top 5 customers by revenue?
SELECT BusinessName, SUM(NetPrice) FROM "Order Items Priced" JOIN Orders USING (OrderNo) JOIN Customers USING (CustomerCode) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many customers do we have in each country?
SELECT Country, COUNT(*) FROM Customers GROUP BY 1;
-- Show monthly sales for this year
SELECT substr(PlacedDate,1,7), SUM(NetPrice) FROM "Order Items Priced" JOIN Orders USING (OrderNo) WHERE PlacedDate LIKE '2026%' GROUP BY 1;
-- What's the average order value?
SELECT SUM(NetPrice) / COUNT(DISTINCT OrderNo) FROM "Order Items Priced";
-- Top 3 teas by quantity sold
SELECT TeaName, SUM(Quantity) FROM "Order Items Priced" GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many orders haven't shipped yet?
SELECT COUNT(*) FROM Orders WHERE ShippedDate IS NULL;
-- Total freight by carrier
SELECT BusinessName, SUM(Freight) FROM Orders JOIN Carriers ON CarrierID = SentVia GROUP BY 1;
-- Which rep sold the most last year?
SELECT Forename || ' ' || Surname FROM "Order Items Priced" JOIN Orders USING (OrderNo) JOIN "Sales Reps" USING (RepID) WHERE PlacedDate LIKE '2025%' GROUP BY 1 ORDER BY SUM(NetPrice) DESC LIMIT 1;
-- How much have we sold to customers in Germany?
SELECT SUM(NetPrice) FROM "Order Items Priced" JOIN Orders USING (OrderNo) JOIN Customers USING (CustomerCode) WHERE Country = 'Germany';
-- How many teas are discontinued?
SELECT COUNT(*) FROM Teas WHERE Discontinued = 1;
-- Compare sales in Q1 2026 with Q1 2025
SELECT SUM(NetPrice) FROM "Order Items Priced" JOIN Orders USING (OrderNo) WHERE substr(PlacedDate,1,7) BETWEEN '2026-01' AND '2026-03' OR substr(PlacedDate,1,7) BETWEEN '2025-01' AND '2025-03' GROUP BY substr(PlacedDate,1,4);
-- How many packs of Jasmine Drift do we have in stock?
SELECT PacksInStock FROM Teas WHERE TeaName = 'Jasmine Drift';
-- Number of orders per year
SELECT substr(PlacedDate,1,4), COUNT(*) FROM Orders GROUP BY 1;
-- Oolong revenue in 2025
SELECT SUM(NetPrice) FROM "Order Items Priced" JOIN Teas USING (TeaID) JOIN Orders USING (OrderNo) WHERE FamilyID = 3 AND PlacedDate LIKE '2025%';
-- On average, how many days does it take us to ship an order?
SELECT AVG(julianday(ShippedDate) - julianday(PlacedDate)) FROM Orders;
-- Which customers have never placed an order?
SELECT BusinessName FROM Customers WHERE CustomerCode NOT IN (SELECT CustomerCode FROM Orders);
-- How much money did we give away in discounts in 2025?
SELECT SUM(PackPrice * Quantity * Discount) FROM "Order Items" JOIN Orders USING (OrderNo) WHERE PlacedDate LIKE '2025%';
