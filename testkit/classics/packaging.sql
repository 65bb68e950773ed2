-- A packaging wholesaler in the style of a server vendor's large wholesale sample: schema names folded into table prefixes, one table of people, invoices with tax and profit on the lines, purchasing as well as sales. The rows are made up.
CREATE TABLE App_Persons (PersonID INTEGER PRIMARY KEY, FullName TEXT, IsSalesperson BIT, IsEmployee BIT);
CREATE TABLE App_Towns (TownID INTEGER PRIMARY KEY, TownName TEXT, Province TEXT, Population INT);
CREATE TABLE Sales_CustomerTypes (CustomerTypeID INTEGER PRIMARY KEY, CustomerTypeName TEXT);
CREATE TABLE Sales_Customers (CustomerID INTEGER PRIMARY KEY, CustomerName TEXT, CustomerTypeID INT REFERENCES Sales_CustomerTypes(CustomerTypeID), DeliveryTownID INT REFERENCES App_Towns(TownID), AccountOpenedOn DATE, CreditLimit DECIMAL(12,2), IsOnCreditStop BIT, LastEditedBy INT REFERENCES App_Persons(PersonID));
CREATE TABLE Buying_Suppliers (SupplierID INTEGER PRIMARY KEY, SupplierName TEXT, PaymentTermDays INT);
CREATE TABLE Depot_ItemGroups (ItemGroupID INTEGER PRIMARY KEY, ItemGroupName TEXT);
CREATE TABLE Depot_Items (ItemID INTEGER PRIMARY KEY, ItemName TEXT, ItemGroupID INT REFERENCES Depot_ItemGroups(ItemGroupID), SupplierID INT REFERENCES Buying_Suppliers(SupplierID), UnitPrice DECIMAL(12,2), IsRecyclable BIT, LeadDays INT);
CREATE TABLE Depot_ItemBalances (ItemID INTEGER PRIMARY KEY REFERENCES Depot_Items(ItemID), QuantityOnHand INT, ReorderLevel INT, LatestCost DECIMAL(12,2));
CREATE TABLE Sales_Invoices (InvoiceID INTEGER PRIMARY KEY, CustomerID INT REFERENCES Sales_Customers(CustomerID), SalespersonID INT REFERENCES App_Persons(PersonID), PackedByID INT REFERENCES App_Persons(PersonID), InvoiceDate DATE, DeliveryMethod TEXT, BalanceOutstanding DECIMAL(12,2));
CREATE TABLE Sales_InvoiceRows (InvoiceRowID INTEGER PRIMARY KEY, InvoiceID INT REFERENCES Sales_Invoices(InvoiceID), ItemID INT REFERENCES Depot_Items(ItemID), Quantity INT, UnitPrice DECIMAL(12,2), NetAmount DECIMAL(12,2), TaxAmount DECIMAL(12,2), RowProfit DECIMAL(12,2));
CREATE TABLE Buying_PurchaseOrders (PurchaseOrderID INTEGER PRIMARY KEY, SupplierID INT REFERENCES Buying_Suppliers(SupplierID), OrderDate DATE, IsReceived BIT);
CREATE TABLE Buying_PurchaseOrderRows (PurchaseOrderRowID INTEGER PRIMARY KEY, PurchaseOrderID INT REFERENCES Buying_PurchaseOrders(PurchaseOrderID), ItemID INT REFERENCES Depot_Items(ItemID), OrderedQuantity INT, UnitCost DECIMAL(12,2));
CREATE VIEW Web_Customers AS SELECT CustomerID, CustomerName, CustomerTypeName, TownName, Province FROM Sales_Customers JOIN Sales_CustomerTypes USING (CustomerTypeID) JOIN App_Towns ON TownID = DeliveryTownID;
CREATE VIEW Report_MonthlySales AS SELECT substr(InvoiceDate,1,7) AS SalesMonth, SUM(NetAmount) AS NetSales, SUM(RowProfit) AS Profit FROM Sales_Invoices JOIN Sales_InvoiceRows USING (InvoiceID) GROUP BY 1;
CREATE VIEW Report_Revenue AS SELECT InvoiceID, InvoiceDate, SUM(NetAmount) AS Revenue FROM Sales_Invoices JOIN Sales_InvoiceRows USING (InvoiceID) WHERE BalanceOutstanding = 0 GROUP BY 1;
CREATE VIEW Report_UnpaidInvoices AS SELECT * FROM Sales_Invoices WHERE BalanceOutstanding > 0;
CREATE VIEW Report_ActiveCustomers AS SELECT * FROM Sales_Customers WHERE IsOnCreditStop = 0;
INSERT INTO App_Persons SELECT i, given(i + 7) || ' ' || family(i), i <= 6, i <= 14 FROM n WHERE i <= 30;
INSERT INTO App_Towns VALUES (1,'Guelph','Ontario',144000),(2,'Barrie','Ontario',148000),(3,'Laval','Quebec',438000),(4,'Granby','Quebec',69000),(5,'Red Deer','Alberta',101000),(6,'Brandon','Manitoba',51000),(7,'Kingston','Ontario',132000);
INSERT INTO Sales_CustomerTypes VALUES (1,'Online Retailer'),(2,'Food Producer'),(3,'Removals Firm'),(4,'Print Shop');
INSERT INTO Sales_Customers SELECT i, family(i) || json_extract('["gate","line","crest","brook","point","side","dale"]','$[' || (i % 7) || ']') || ' Ltd', min(roll(4), roll(6)), roll(7), iif(i <= 55, day('2019-01-01',1800), day('2024-01-01',800)), 500 * (4 + roll(30)), i % 16 = 0, roll(14) FROM n WHERE i <= 84;
INSERT INTO Buying_Suppliers VALUES (1,'Flutewell Board',30),(2,'Clingmoor Films',14),(3,'Tackford Adhesives',30),(4,'Pulpmere Mills',60),(5,'Foamhaven',45);
INSERT INTO Depot_ItemGroups VALUES (1,'Cartons'),(2,'Tapes'),(3,'Mailers'),(4,'Cushioning');
INSERT INTO Depot_Items SELECT i, json_extract('["Double wall carton","Kraft tape","Padded mailer","Air pillow roll"]','$[' || (i % 4) || ']') || ' ' || (100 + 10 * i) || 'mm', i % 4 + 1, i % 5 + 1, 1 + roll(2400) / 100.0, roll(3) > 1, pick(5,7,14,21) FROM n WHERE i <= 40;
INSERT INTO Depot_ItemBalances SELECT ItemID, roll(3000), pick(200,400,600), round(UnitPrice * (0.5 + roll(25) / 100.0),2) FROM Depot_Items;
INSERT INTO Sales_Invoices SELECT i, roll(84), roll(6), 6 + roll(8), day('2024-01-01',895), pick('Own Van','Own Van','Courier','Collection'), 0 FROM n WHERE i <= 930;
DELETE FROM Sales_Invoices WHERE InvoiceDate < (SELECT AccountOpenedOn FROM Sales_Customers c WHERE c.CustomerID = Sales_Invoices.CustomerID);
INSERT INTO Sales_InvoiceRows SELECT NULL, InvoiceID, roll(40), 10 * roll(20), 0,0,0,0 FROM Sales_Invoices, n WHERE i <= 1 + InvoiceID % 3;
UPDATE Sales_InvoiceRows SET UnitPrice = (SELECT UnitPrice FROM Depot_Items d WHERE d.ItemID = Sales_InvoiceRows.ItemID);
UPDATE Sales_InvoiceRows SET NetAmount = round(Quantity * UnitPrice,2), TaxAmount = round(Quantity * UnitPrice * 0.13,2), RowProfit = round(Quantity * (UnitPrice - (SELECT LatestCost FROM Depot_ItemBalances d WHERE d.ItemID = Sales_InvoiceRows.ItemID)),2);
UPDATE Sales_Invoices SET BalanceOutstanding = (SELECT round(SUM(NetAmount + TaxAmount),2) FROM Sales_InvoiceRows r WHERE r.InvoiceID = Sales_Invoices.InvoiceID) WHERE InvoiceDate > '2026-05-15' OR InvoiceID % 31 = 0;
INSERT INTO Buying_PurchaseOrders SELECT i, roll(5), date('2024-01-01', (i * 892 / 210) || ' days'), i <= 204 FROM n WHERE i <= 210;
INSERT INTO Buying_PurchaseOrderRows SELECT NULL, PurchaseOrderID, (SupplierID + 3) % 5 + 1 + 5 * (roll(8) - 1), 100 * roll(9), 0 FROM Buying_PurchaseOrders, n WHERE i <= 1 + PurchaseOrderID % 3;
UPDATE Buying_PurchaseOrderRows SET UnitCost = (SELECT LatestCost FROM Depot_ItemBalances d WHERE d.ItemID = Buying_PurchaseOrderRows.ItemID);
-- Questions
-- What was our revenue in 2025?
SELECT SUM(NetAmount) FROM Sales_InvoiceRows JOIN Sales_Invoices USING (InvoiceID) WHERE InvoiceDate LIKE '2025%';
-- Profit by month this year
SELECT SalesMonth, Profit FROM Report_MonthlySales WHERE SalesMonth LIKE '2026%';
-- How many invoices did we raise last quarter?
SELECT COUNT(*) FROM Sales_Invoices WHERE InvoiceDate BETWEEN '2026-01-01' AND '2026-03-31';
-- Top 5 customers by profit
SELECT CustomerName, SUM(RowProfit) FROM Sales_InvoiceRows JOIN Sales_Invoices USING (InvoiceID) JOIN Sales_Customers USING (CustomerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much do customers still owe us?
SELECT SUM(BalanceOutstanding) FROM Sales_Invoices;
-- Sales by salesperson
SELECT FullName, SUM(NetAmount) FROM Sales_InvoiceRows JOIN Sales_Invoices USING (InvoiceID) JOIN App_Persons ON PersonID = SalespersonID GROUP BY 1;
-- Customers by type
SELECT CustomerTypeName, COUNT(*) FROM Web_Customers GROUP BY 1;
-- Which customers are on credit stop?
SELECT CustomerName FROM Sales_Customers WHERE IsOnCreditStop;
-- Net sales by province in 2025
SELECT Province, SUM(NetAmount) FROM Sales_InvoiceRows JOIN Sales_Invoices USING (InvoiceID) JOIN Web_Customers USING (CustomerID) WHERE InvoiceDate LIKE '2025%' GROUP BY 1;
-- Top 10 items by quantity sold
SELECT ItemName, SUM(Quantity) FROM Sales_InvoiceRows JOIN Depot_Items USING (ItemID) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- How much have we spent with each supplier?
SELECT SupplierName, SUM(OrderedQuantity * UnitCost) FROM Buying_PurchaseOrderRows JOIN Buying_PurchaseOrders USING (PurchaseOrderID) JOIN Buying_Suppliers USING (SupplierID) GROUP BY 1;
-- How many purchase orders did we place in 2024?
SELECT COUNT(*) FROM Buying_PurchaseOrders WHERE OrderDate LIKE '2024%';
-- Quantity on hand by item group
SELECT ItemGroupName, SUM(QuantityOnHand) FROM Depot_ItemBalances JOIN Depot_Items USING (ItemID) JOIN Depot_ItemGroups USING (ItemGroupID) GROUP BY 1;
-- How many employees do we have?
SELECT COUNT(*) FROM App_Persons WHERE IsEmployee;
-- Total tax invoiced in May 2026
SELECT SUM(TaxAmount) FROM Sales_InvoiceRows JOIN Sales_Invoices USING (InvoiceID) WHERE InvoiceDate LIKE '2026-05%';
-- How many new customer accounts were opened last year?
SELECT COUNT(*) FROM Sales_Customers WHERE AccountOpenedOn LIKE '2025%';
-- Compare sales of cartons and mailers
SELECT ItemGroupName, SUM(NetAmount) FROM Sales_InvoiceRows JOIN Depot_Items USING (ItemID) JOIN Depot_ItemGroups USING (ItemGroupID) WHERE ItemGroupID IN (1,3) GROUP BY 1;
-- How many invoices were delivered by courier?
SELECT COUNT(*) FROM Sales_Invoices WHERE DeliveryMethod = 'Courier';
-- Which items are below their reorder level?
SELECT ItemName FROM Depot_Items JOIN Depot_ItemBalances USING (ItemID) WHERE QuantityOnHand < ReorderLevel;
-- What is the average invoice value excluding tax?
SELECT SUM(NetAmount) / COUNT(DISTINCT InvoiceID) FROM Sales_InvoiceRows;
