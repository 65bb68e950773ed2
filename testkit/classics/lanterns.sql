-- A lantern retailer's warehouse in the style of Contoso: a star with Dim and Fact prefixes, surrogate keys, integer date keys, a two-level product hierarchy, a stock snapshot and a target table. The rows are made up.
CREATE TABLE DimCalendar (DayKey INTEGER PRIMARY KEY, FullDate DATE, YearNumber INT, QuarterLabel TEXT, MonthNumber INT, IsWeekend INT);
CREATE TABLE DimCategory (CategoryKey INTEGER PRIMARY KEY, CategoryName TEXT);
CREATE TABLE DimItem (ItemKey INTEGER PRIMARY KEY, ItemName TEXT, CategoryKey INT REFERENCES DimCategory(CategoryKey), BrandName TEXT, Colour TEXT, RetailPrice MONEY, StandardCost MONEY);
CREATE TABLE DimRegion (RegionKey INTEGER PRIMARY KEY, RegionName TEXT);
CREATE TABLE DimShop (ShopKey INTEGER PRIMARY KEY, ShopName TEXT, RegionKey INT REFERENCES DimRegion(RegionKey), OpenedDate DATE, FloorAreaSqM INT, StaffCount INT);
CREATE TABLE DimChannel (ChannelKey INTEGER PRIMARY KEY, ChannelName TEXT);
CREATE TABLE DimShopper (ShopperKey INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, Gender CHAR(1), LoyaltyTier TEXT, JoinedDate DATE);
CREATE TABLE DimPromo (PromoKey INTEGER PRIMARY KEY, PromoName TEXT, PercentOff REAL);
CREATE TABLE FactRetailSales (SaleKey INTEGER PRIMARY KEY, DayKey INT REFERENCES DimCalendar(DayKey), ItemKey INT REFERENCES DimItem(ItemKey), ShopKey INT REFERENCES DimShop(ShopKey), ChannelKey INT REFERENCES DimChannel(ChannelKey), ShopperKey INT REFERENCES DimShopper(ShopperKey), PromoKey INT REFERENCES DimPromo(PromoKey), UnitsSold INT, UnitPrice MONEY, MarkdownAmount MONEY, SalesValue MONEY, CostOfGoods MONEY, LoadedAt DATETIME);
CREATE TABLE FactStockSnapshot (DayKey INT REFERENCES DimCalendar(DayKey), ItemKey INT REFERENCES DimItem(ItemKey), ShopKey INT REFERENCES DimShop(ShopKey), UnitsOnHand INT, PRIMARY KEY (DayKey, ItemKey, ShopKey));
CREATE TABLE FactShopTarget (ShopKey INT REFERENCES DimShop(ShopKey), YearNumber INT, TargetValue MONEY, PRIMARY KEY (ShopKey, YearNumber));
CREATE VIEW vSalesFlat AS SELECT f.*, FullDate, YearNumber, ItemName, BrandName, CategoryName, ShopName, RegionName, ChannelName FROM FactRetailSales f JOIN DimCalendar USING (DayKey) JOIN DimItem USING (ItemKey) JOIN DimCategory USING (CategoryKey) JOIN DimShop USING (ShopKey) JOIN DimRegion USING (RegionKey) JOIN DimChannel USING (ChannelKey);
CREATE VIEW vMonthlyRevenue AS SELECT YearNumber, MonthNumber, SUM(SalesValue) AS Revenue FROM FactRetailSales JOIN DimCalendar USING (DayKey) WHERE ChannelKey = 1 GROUP BY 1, 2;
CREATE VIEW vTopShoppers AS SELECT ShopperKey, GivenName, FamilyName, SUM(SalesValue) AS Spend FROM FactRetailSales JOIN DimShopper USING (ShopperKey) WHERE LoyaltyTier = 'Gold' GROUP BY 1;
INSERT INTO DimCalendar SELECT strftime('%Y%m%d',d), d, strftime('%Y',d), 'Q' || ((strftime('%m',d) + 2) / 3), strftime('%m',d), strftime('%w',d) IN ('0','6') FROM (SELECT date('2023-12-31', i || ' days') d FROM n WHERE i <= 1096);
INSERT INTO DimCategory VALUES (1,'Camping'),(2,'Garden'),(3,'Festival'),(4,'Indoor'),(5,'Accessories');
INSERT INTO DimItem (ItemName, CategoryKey, RetailPrice) VALUES ('Trailglow 200',1,34.5),('Trailglow 600',1,59),('Stormwick Classic',1,44),('Pocket Firefly',1,16.5),('Solar Pathlight',2,27),('Copper Porch Lamp',2,89),('Orchard Hanger',2,38),('Stone Pagoda',2,145),('Paper Moon',3,7.5),('Silk Carp',3,22),('Floating Lotus',3,11),('Star String',3,19.5),('Brass Reading Lamp',4,112),('Mosaic Tabletop',4,48),('Hearth Pillar',4,66),('Spare Wicks',5,4.5),('Glass Chimney',5,13),('Hanging Hook',5,9);
UPDATE DimItem SET BrandName = pick('Emberquill','Duskhollow','Mothlight','Wickerbeam'), Colour = pick('Black','Red','White','Green'), StandardCost = round(RetailPrice * (35 + roll(30)) / 100.0, 2);
INSERT INTO DimRegion VALUES (1,'North'),(2,'South'),(3,'West');
INSERT INTO DimShop VALUES (1,'Harbourside',2,'2016-04-02',240,9),(2,'Old Market',1,'2017-09-16',180,7),(3,'Millgate',1,'2019-03-09',130,5),(4,'Canal Walk',3,'2020-10-03',155,6),(5,'Abbey Row',2,'2021-05-22',95,4),(6,'Fellview',3,'2023-02-11',110,4);
INSERT INTO DimChannel VALUES (1,'Walk-in'),(2,'Online'),(3,'Telephone');
INSERT INTO DimShopper SELECT i, given(i), family(i), pick('F','M'), pick('Bronze','Bronze','Bronze','Silver','Silver','Gold'), day('2020-01-01',1450) FROM n WHERE i <= 140;
INSERT INTO DimPromo VALUES (1,'No Promotion',0),(2,'Newsletter Voucher',0.1),(3,'Clearance',0.3),(4,'Refer a Friend',0.15);
INSERT INTO FactRetailSales (DayKey, ItemKey, ShopKey, ChannelKey, ShopperKey, PromoKey, UnitsSold, LoadedAt) SELECT replace(iif(i % 6 = 0, day('2025-03-01',470), day('2024-01-01',895)),'-',''), roll(18), min(roll(6),roll(9)), pick(1,1,1,2,2,3), roll(140), pick(1,1,1,1,1,2,3,4), min(roll(6),roll(6)), '2026-06-15 02:00:00' FROM n WHERE i <= 1900;
UPDATE FactRetailSales SET UnitPrice = d.RetailPrice, CostOfGoods = round(UnitsSold * d.StandardCost,2) FROM DimItem d WHERE d.ItemKey = FactRetailSales.ItemKey;
UPDATE FactRetailSales SET MarkdownAmount = round(UnitsSold * UnitPrice * p.PercentOff,2) FROM DimPromo p WHERE p.PromoKey = FactRetailSales.PromoKey;
UPDATE FactRetailSales SET SalesValue = round(UnitsSold * UnitPrice - MarkdownAmount,2);
INSERT INTO FactStockSnapshot SELECT DayKey, ItemKey, ShopKey, roll(40) - 1 FROM DimCalendar, DimItem, DimShop WHERE DayKey IN (20260131,20260228,20260331,20260430,20260531,20260614);
INSERT INTO FactShopTarget SELECT ShopKey, 2023 + i, 23500 - 2700 * ShopKey + 500 * i FROM DimShop, n WHERE i <= 3;
-- Questions
-- Total sales so far this year
SELECT SUM(SalesValue) FROM vSalesFlat WHERE YearNumber = 2026;
-- Revenue by shop in 2025
SELECT ShopName, SUM(SalesValue) FROM vSalesFlat WHERE YearNumber = 2025 GROUP BY 1;
-- How many units did we sell in December 2025?
SELECT SUM(UnitsSold) FROM vSalesFlat WHERE FullDate LIKE '2025-12%';
-- What are our top 5 products by revenue?
SELECT ItemName, SUM(SalesValue) FROM vSalesFlat GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Break down sales by channel
SELECT ChannelName, SUM(SalesValue) FROM vSalesFlat GROUP BY 1;
-- Monthly revenue trend for 2025
SELECT substr(FullDate,1,7), SUM(SalesValue) FROM vSalesFlat WHERE YearNumber = 2025 GROUP BY 1;
-- How many shops do we have?
SELECT COUNT(*) FROM DimShop;
-- Which region has the highest sales?
SELECT RegionName FROM vSalesFlat GROUP BY 1 ORDER BY SUM(SalesValue) DESC LIMIT 1;
-- Gross profit by category
SELECT CategoryName, SUM(SalesValue - CostOfGoods) FROM vSalesFlat GROUP BY 1;
-- Sales 2025 vs 2024
SELECT SUM(SalesValue) FROM vSalesFlat WHERE YearNumber IN (2024,2025) GROUP BY YearNumber;
-- How much did we sell online last month?
SELECT SUM(SalesValue) FROM vSalesFlat WHERE ChannelName = 'Online' AND FullDate LIKE '2026-05%';
-- How many shoppers are in the Gold tier?
SELECT COUNT(*) FROM DimShopper WHERE LoyaltyTier = 'Gold';
-- Average retail price of the items in each category
SELECT CategoryName, AVG(RetailPrice) FROM DimItem JOIN DimCategory USING (CategoryKey) GROUP BY 1;
-- Units sold per brand
SELECT BrandName, SUM(UnitsSold) FROM vSalesFlat GROUP BY 1;
-- Our 10 biggest shoppers by spend
SELECT GivenName || ' ' || FamilyName, SUM(SalesValue) FROM FactRetailSales JOIN DimShopper USING (ShopperKey) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- What was the cost of goods last year?
SELECT SUM(CostOfGoods) FROM vSalesFlat WHERE YearNumber = 2025;
-- How many different shoppers bought from Harbourside in 2026?
SELECT COUNT(DISTINCT ShopperKey) FROM vSalesFlat WHERE ShopName = 'Harbourside' AND YearNumber = 2026;
-- How much revenue came from the Clearance promotion?
SELECT SUM(SalesValue) FROM FactRetailSales WHERE PromoKey = 3;
-- How many units do we have in stock right now?
SELECT SUM(UnitsOnHand) FROM FactStockSnapshot WHERE DayKey = (SELECT MAX(DayKey) FROM FactStockSnapshot);
-- Which shops missed their 2025 sales target?
SELECT ShopName FROM vSalesFlat JOIN FactShopTarget USING (ShopKey, YearNumber) WHERE YearNumber = 2025 GROUP BY 1 HAVING SUM(SalesValue) < MAX(TargetValue);
