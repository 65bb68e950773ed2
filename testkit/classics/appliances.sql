-- An appliance retailer's warehouse in the style of a BI vendor's star-schema sample: Dim and Fact tables, integer date keys, a snowflaked product hierarchy. The rows are made up.
CREATE TABLE DimCalendar (DateKey INTEGER PRIMARY KEY, FullDate DATE, CalendarYear INT, CalendarQuarter INT, MonthNumber INT, WeekdayName TEXT);
CREATE TABLE DimCategory (CategoryKey INTEGER PRIMARY KEY, CategoryName TEXT);
CREATE TABLE DimSubcategory (SubcategoryKey INTEGER PRIMARY KEY, SubcategoryName TEXT, CategoryKey INT REFERENCES DimCategory(CategoryKey));
CREATE TABLE DimProduct (ProductKey INTEGER PRIMARY KEY, ProductName TEXT, BrandName TEXT, EnergyClass TEXT, SubcategoryKey INT REFERENCES DimSubcategory(SubcategoryKey), UnitCost REAL, ListPrice REAL);
CREATE TABLE DimOutlet (OutletKey INTEGER PRIMARY KEY, OutletName TEXT, Country TEXT, FloorAreaSqm INT, StaffCount INT, OpenedDate DATE);
CREATE TABLE DimChannel (ChannelKey INTEGER PRIMARY KEY, ChannelName TEXT);
CREATE TABLE DimPromotion (PromotionKey INTEGER PRIMARY KEY, PromotionName TEXT, DiscountRate REAL);
CREATE TABLE DimCustomer (CustomerKey INTEGER PRIMARY KEY, CustomerName TEXT, Gender TEXT, LoyaltyTier TEXT, HouseholdIncome INT);
CREATE TABLE FactRetailSales (SaleKey INTEGER PRIMARY KEY, DateKey INT REFERENCES DimCalendar(DateKey), ProductKey INT REFERENCES DimProduct(ProductKey), OutletKey INT REFERENCES DimOutlet(OutletKey), ChannelKey INT REFERENCES DimChannel(ChannelKey), PromotionKey INT REFERENCES DimPromotion(PromotionKey), CustomerKey INT REFERENCES DimCustomer(CustomerKey), UnitsSold INT, DiscountAmount REAL, SalesAmount REAL, CostAmount REAL);
CREATE TABLE FactRepairs (RepairKey INTEGER PRIMARY KEY, DateKey INT REFERENCES DimCalendar(DateKey), ProductKey INT REFERENCES DimProduct(ProductKey), FaultType TEXT, RepairCost REAL);
CREATE VIEW V_ProductHierarchy AS SELECT ProductKey, ProductName, BrandName, SubcategoryName, CategoryName FROM DimProduct JOIN DimSubcategory USING (SubcategoryKey) JOIN DimCategory USING (CategoryKey);
CREATE VIEW V_OnlineSales AS SELECT * FROM FactRetailSales WHERE ChannelKey = 2;
CREATE VIEW V_YearlySales AS SELECT CalendarYear, SUM(SalesAmount) AS TotalSales FROM FactRetailSales JOIN DimCalendar USING (DateKey) WHERE ChannelKey = 1 GROUP BY 1;
CREATE VIEW V_CustomerValue AS SELECT CustomerKey, CustomerName, SUM(SalesAmount) AS LifetimeSales FROM FactRetailSales JOIN DimCustomer USING (CustomerKey) GROUP BY 1;
INSERT INTO DimCalendar SELECT strftime('%Y%m%d', d) + 0, d, strftime('%Y', d), (strftime('%m', d) + 2) / 3, strftime('%m', d) + 0, json_extract('["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"]','$[' || strftime('%w', d) || ']') FROM (SELECT date('2023-12-31', i || ' days') AS d FROM n WHERE i <= 1096);
INSERT INTO DimCategory VALUES (1,'Kitchen'),(2,'Laundry'),(3,'Climate');
INSERT INTO DimSubcategory VALUES (1,'Fridges',1),(2,'Ovens',1),(3,'Dishwashers',1),(4,'Washers',2),(5,'Dryers',2),(6,'Heaters',3),(7,'Air Conditioners',3);
INSERT INTO DimProduct SELECT i, json_extract('["Chill","Roast","Rinse","Spin","Tumble","Glow","Zephyr"]','$[' || (i % 7) || ']') || ' X' || (100 + i), pick('Voltmere','Hearthix','Nordquill','Calduro','Brisella'), pick('A','B','B','C','D'), i % 7 + 1, 0, 149 + roll(900) FROM n WHERE i <= 56;
UPDATE DimProduct SET UnitCost = round(ListPrice * (0.5 + roll(20) / 100.0),2);
INSERT INTO DimOutlet SELECT key + 1, value, CASE WHEN key < 3 THEN 'Netherlands' WHEN key < 6 THEN 'Spain' ELSE 'Ireland' END, 400 + roll(1400), 6 + roll(25), day('2012-01-01',4000) FROM json_each('["Utrecht Ring","Breda Park","Zwolle North","Bilbao Docks","Murcia Plaza","Vigo Central","Cork Quays","Galway West"]');
INSERT INTO DimChannel VALUES (1,'Showroom'),(2,'Online'),(3,'Telephone');
INSERT INTO DimPromotion VALUES (1,'No Promotion',0),(2,'Trade-In Offer',0.1),(3,'Clearance',0.25),(4,'Bundle Deal',0.05);
INSERT INTO DimCustomer SELECT i, given(i) || ' ' || family(i), pick('F','M'), pick('Bronze','Bronze','Bronze','Silver','Silver','Gold'), 1000 * (22 + roll(90)) FROM n WHERE i <= 143;
INSERT INTO FactRetailSales SELECT i, replace(day('2024-01-01',896),'-','') + 0, roll(56), min(roll(8), roll(14)), pick(1,1,1,2,2,3), pick(1,1,1,1,2,3,4), roll(143), pick(1,1,1,2,3), 0,0,0 FROM n WHERE i <= 1900;
UPDATE FactRetailSales AS f SET DiscountAmount = round(UnitsSold * ListPrice * DiscountRate,2), SalesAmount = round(UnitsSold * ListPrice * (1 - DiscountRate),2), CostAmount = round(UnitsSold * UnitCost,2) FROM DimProduct p, DimPromotion m WHERE p.ProductKey = f.ProductKey AND m.PromotionKey = f.PromotionKey;
INSERT INTO FactRepairs SELECT i, replace(day('2024-03-01',830),'-','') + 0, roll(56), pick('Electrical','Electrical','Leak','Noise','Door Seal'), 25 + roll(18000) / 100.0 FROM n WHERE i <= 240;
-- Questions
-- Total sales by year
SELECT CalendarYear, SUM(SalesAmount) FROM FactRetailSales JOIN DimCalendar USING (DateKey) GROUP BY 1;
-- Sales by channel in 2025
SELECT ChannelName, SUM(SalesAmount) FROM FactRetailSales JOIN DimChannel USING (ChannelKey) WHERE DateKey / 10000 = 2025 GROUP BY 1;
-- How many units did we sell last month?
SELECT SUM(UnitsSold) FROM FactRetailSales WHERE DateKey / 100 = 202605;
-- Revenue per product category
SELECT CategoryName, SUM(SalesAmount) FROM FactRetailSales JOIN V_ProductHierarchy USING (ProductKey) GROUP BY 1;
-- What are our top 3 outlets by sales?
SELECT OutletName, SUM(SalesAmount) FROM FactRetailSales JOIN DimOutlet USING (OutletKey) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Which brand sells the most units?
SELECT BrandName, SUM(UnitsSold) FROM FactRetailSales JOIN DimProduct USING (ProductKey) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Monthly sales trend in 2025
SELECT substr(FullDate,1,7), SUM(SalesAmount) FROM FactRetailSales JOIN DimCalendar USING (DateKey) WHERE CalendarYear = 2025 GROUP BY 1;
-- What are online sales so far this year?
SELECT SUM(SalesAmount) FROM V_OnlineSales WHERE DateKey / 10000 = 2026;
-- How many outlets do we have in each country?
SELECT Country, COUNT(*) FROM DimOutlet GROUP BY 1;
-- How much discount did we give in 2024?
SELECT SUM(DiscountAmount) FROM FactRetailSales WHERE DateKey / 10000 = 2024;
-- How many Gold customers do we have?
SELECT COUNT(*) FROM DimCustomer WHERE LoyaltyTier = 'Gold';
-- Top 5 products by sales in Spain
SELECT ProductName, SUM(SalesAmount) FROM FactRetailSales JOIN DimProduct USING (ProductKey) JOIN DimOutlet USING (OutletKey) WHERE Country = 'Spain' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Average list price per brand
SELECT BrandName, AVG(ListPrice) FROM DimProduct GROUP BY 1;
-- How many dishwashers did we sell in 2025?
SELECT SUM(UnitsSold) FROM FactRetailSales JOIN DimProduct USING (ProductKey) WHERE SubcategoryKey = 3 AND DateKey / 10000 = 2025;
-- Average repair cost by fault type
SELECT FaultType, AVG(RepairCost) FROM FactRepairs GROUP BY 1;
-- How many repairs were there last year?
SELECT COUNT(*) FROM FactRepairs WHERE DateKey / 10000 = 2025;
-- Which day of the week has the highest sales?
SELECT WeekdayName, SUM(SalesAmount) FROM FactRetailSales JOIN DimCalendar USING (DateKey) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How much revenue came from the Clearance promotion?
SELECT SUM(SalesAmount) FROM FactRetailSales WHERE PromotionKey = 3;
-- Gross profit by country
SELECT Country, SUM(SalesAmount - CostAmount) FROM FactRetailSales JOIN DimOutlet USING (OutletKey) GROUP BY 1;
-- What percent of our sales are made online?
SELECT 100.0 * SUM(iif(ChannelKey = 2, SalesAmount, 0)) / SUM(SalesAmount) FROM FactRetailSales;
