-- An office-goods seller in the style of a dashboard tool's retail sample: one wide table of order lines, spaces and hyphens in quoted names, a returns list, and no declared foreign keys. The rows are made up.
CREATE TABLE "Customers" ("Customer ID" TEXT PRIMARY KEY, "Customer Name" TEXT, "Segment" TEXT);
CREATE TABLE "Products" ("Product ID" TEXT PRIMARY KEY, "Product Name" TEXT, "Category" TEXT, "Sub-Category" TEXT);
CREATE TABLE "Delivery Areas" ("Area ID" INTEGER PRIMARY KEY, "City" TEXT, "State" TEXT, "Region" TEXT);
CREATE TABLE "Region Leads" ("Region" TEXT PRIMARY KEY, "Regional Manager" TEXT);
CREATE TABLE "Sales Lines" ("Line ID" INTEGER PRIMARY KEY, "Order Ref" TEXT, "Order Date" DATE, "Dispatch Date" DATE, "Delivery Mode" TEXT, "Customer ID" TEXT, "Area ID" INT, "Product ID" TEXT, "Sales" REAL, "Units" INT, "Discount" REAL, "Profit" REAL);
CREATE TABLE "Returned Orders" ("Order Ref" TEXT PRIMARY KEY, "Return Reason" TEXT);
CREATE TABLE "Sales Targets" ("Region" TEXT, "Year" INT, "Target" REAL, PRIMARY KEY ("Region","Year"));
CREATE VIEW "Sales Detail" AS SELECT * FROM "Sales Lines" JOIN "Customers" USING ("Customer ID") JOIN "Products" USING ("Product ID") JOIN "Delivery Areas" USING ("Area ID");
CREATE VIEW "Profit Report" AS SELECT "Category", SUM("Sales") AS "Total Sales", SUM("Profit") AS "Total Profit" FROM "Sales Detail" WHERE "Profit" > 0 GROUP BY 1;
CREATE VIEW "Sales YTD" AS SELECT "Region", SUM("Sales") AS "Sales" FROM "Sales Detail" WHERE "Order Date" >= '2026-01-01' GROUP BY 1;
INSERT INTO "Customers" SELECT 'CU-' || (1000 + i), given(i) || ' ' || family(i), pick('Household','Household','Small Business','Small Business','Enterprise','Schools') FROM n WHERE i <= 120;
INSERT INTO "Products" SELECT 'PR-' || (100 + i), json_extract('["Basic","Studio","Compact","Premier","Eco"]','$[' || ((i - 1) / 9) || ']') || ' ' || json_extract('["Notebook","Gel Pen","Ring Folder","Desk","Stool","Shelf","Label Printer","Headset","Shredder"]','$[' || ((i - 1) % 9) || ']'), json_extract('["Supplies","Furniture","Electronics"]','$[' || ((i - 1) % 9 / 3) || ']'), json_extract('["Paper","Writing","Filing","Desks","Seating","Shelving","Printers","Audio","Machines"]','$[' || ((i - 1) % 9) || ']') FROM n WHERE i <= 45;
INSERT INTO "Delivery Areas" VALUES (1,'Fresno','California','West'),(2,'Oakland','California','West'),(3,'Reno','Nevada','West'),(4,'Albany','New York','East'),(5,'Buffalo','New York','East'),(6,'Newark','New Jersey','East'),(7,'Austin','Texas','South'),(8,'Tampa','Florida','South'),(9,'Omaha','Nebraska','Midwest'),(10,'Peoria','Illinois','Midwest');
INSERT INTO "Region Leads" VALUES ('West','Nola Quillon'),('East','Perrin Vask'),('South','Odile Marrow'),('Midwest','Tobin Wrenfield');
CREATE TEMP TABLE heads AS SELECT i AS k, day('2023-01-01',1254) AS d, roll(120) AS c, roll(10) AS a, pick('Economy','Economy','Economy','Two-Day','Overnight') AS m, roll(4) AS lag FROM n WHERE i <= 900;
INSERT INTO "Sales Lines" SELECT NULL, 'W-' || (30000 + k), d, date(d, (lag + iif(m = 'Economy',2,-1)) || ' days'), m, 'CU-' || (1000 + c), a, 'PR-' || (100 + roll(45)), 0, min(roll(9), roll(9)), pick(0,0,0,0.1,0.2,0.4), 0 FROM heads, n WHERE i <= 1 + k % 3;
UPDATE "Sales Lines" SET "Sales" = round("Units" * (1 - "Discount") * (1 + (substr("Product ID",4) - 101) / 9 * 0.13) * json_extract('[6.5,3.2,8.9,310,85,140,120,64,175]','$[' || ((substr("Product ID",4) - 101) % 9) || ']'),2);
UPDATE "Sales Lines" SET "Profit" = round("Sales" - "Sales" / (1 - "Discount") * (0.6 + roll(18) / 100.0),2);
INSERT INTO "Returned Orders" SELECT 'W-' || (30000 + k), pick('Damaged','Not Needed','Not Needed','Wrong Item') FROM heads WHERE k % 13 = 0;
INSERT INTO "Sales Targets" SELECT "Region", 2022 + i, 20000 + 1000 * roll(20) FROM "Region Leads", n WHERE i <= 4;
DROP TABLE heads;
-- Questions
-- Total sales and profit by category
SELECT "Category", SUM("Sales"), SUM("Profit") FROM "Sales Detail" GROUP BY 1;
-- What was our profit in 2025?
SELECT SUM("Profit") FROM "Sales Lines" WHERE "Order Date" LIKE '2025%';
-- How many orders have we had in total?
SELECT COUNT(DISTINCT "Order Ref") FROM "Sales Lines";
-- Sales by region
SELECT "Region", SUM("Sales") FROM "Sales Detail" GROUP BY 1;
-- Top 10 customers by sales
SELECT "Customer Name", SUM("Sales") FROM "Sales Detail" GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- Which sub-category makes the least profit?
SELECT "Sub-Category", SUM("Profit") FROM "Sales Detail" GROUP BY 1 ORDER BY 2 LIMIT 1;
-- Show me sales month by month for last year
SELECT substr("Order Date",1,7), SUM("Sales") FROM "Sales Lines" WHERE "Order Date" LIKE '2025%' GROUP BY 1;
-- Furniture sales in California
SELECT SUM("Sales") FROM "Sales Detail" WHERE "Category" = 'Furniture' AND "State" = 'California';
-- How many customers are in each segment?
SELECT "Segment", COUNT(*) FROM "Customers" GROUP BY 1;
-- How many orders were returned?
SELECT COUNT(*) FROM "Returned Orders";
-- Average discount by category
SELECT "Category", AVG("Discount") FROM "Sales Detail" GROUP BY 1;
-- What are the 5 most profitable products?
SELECT "Product Name", SUM("Profit") FROM "Sales Detail" GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many units have we sold this year?
SELECT SUM("Units") FROM "Sales Lines" WHERE "Order Date" LIKE '2026%';
-- Which city had the highest sales in 2024?
SELECT "City", SUM("Sales") FROM "Sales Detail" WHERE "Order Date" LIKE '2024%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Profit per year
SELECT substr("Order Date",1,4), SUM("Profit") FROM "Sales Lines" GROUP BY 1;
-- Who manages the West region?
SELECT "Regional Manager" FROM "Region Leads" WHERE "Region" = 'West';
-- Number of orders by delivery mode
SELECT "Delivery Mode", COUNT(DISTINCT "Order Ref") FROM "Sales Lines" GROUP BY 1;
-- What is the total sales target for 2026?
SELECT SUM("Target") FROM "Sales Targets" WHERE "Year" = 2026;
-- What is our overall profit margin in percent?
SELECT 100.0 * SUM("Profit") / SUM("Sales") FROM "Sales Lines";
-- What is the average order value?
SELECT SUM("Sales") / COUNT(DISTINCT "Order Ref") FROM "Sales Lines";
