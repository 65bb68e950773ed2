-- An online shop that sells sheet music by the piece, laid out like Chinook. The rows are made up.
CREATE TABLE [Composer] ([ComposerId] INTEGER PRIMARY KEY, [Name] NVARCHAR(120));
CREATE TABLE [Collection] ([CollectionId] INTEGER PRIMARY KEY, [Title] NVARCHAR(160) NOT NULL, [ComposerId] INTEGER NOT NULL REFERENCES [Composer]([ComposerId]));
CREATE TABLE [Genre] ([GenreId] INTEGER PRIMARY KEY, [Name] NVARCHAR(120));
CREATE TABLE [Instrument] ([InstrumentId] INTEGER PRIMARY KEY, [Name] NVARCHAR(120));
CREATE TABLE [FormatType] ([FormatTypeId] INTEGER PRIMARY KEY, [Name] NVARCHAR(120));
CREATE TABLE [Piece] ([PieceId] INTEGER PRIMARY KEY, [Name] NVARCHAR(200) NOT NULL, [CollectionId] INTEGER REFERENCES [Collection]([CollectionId]), [FormatTypeId] INTEGER REFERENCES [FormatType]([FormatTypeId]), [GenreId] INTEGER REFERENCES [Genre]([GenreId]), [InstrumentId] INTEGER REFERENCES [Instrument]([InstrumentId]), [Arranger] NVARCHAR(220), [Pages] INTEGER, [Seconds] INTEGER, [Grade] INTEGER, [UnitPrice] NUMERIC(10,2) NOT NULL);
CREATE TABLE [Setlist] ([SetlistId] INTEGER PRIMARY KEY, [Name] NVARCHAR(120));
CREATE TABLE [SetlistPiece] ([SetlistId] INTEGER REFERENCES [Setlist]([SetlistId]), [PieceId] INTEGER REFERENCES [Piece]([PieceId]), PRIMARY KEY ([SetlistId], [PieceId]));
CREATE TABLE [Employee] ([EmployeeId] INTEGER PRIMARY KEY, [LastName] NVARCHAR(20), [FirstName] NVARCHAR(20), [Title] NVARCHAR(30), [ReportsTo] INTEGER REFERENCES [Employee]([EmployeeId]), [BirthDate] DATETIME, [HireDate] DATETIME, [City] NVARCHAR(40), [Country] NVARCHAR(40), [Email] NVARCHAR(60));
CREATE TABLE [Customer] ([CustomerId] INTEGER PRIMARY KEY, [FirstName] NVARCHAR(40), [LastName] NVARCHAR(20), [Company] NVARCHAR(80), [City] NVARCHAR(40), [Country] NVARCHAR(40), [PostalCode] NVARCHAR(10), [Email] NVARCHAR(60), [SupportRepId] INTEGER REFERENCES [Employee]([EmployeeId]));
CREATE TABLE [Invoice] ([InvoiceId] INTEGER PRIMARY KEY, [CustomerId] INTEGER NOT NULL REFERENCES [Customer]([CustomerId]), [InvoiceDate] DATETIME NOT NULL, [BillingCity] NVARCHAR(40), [BillingCountry] NVARCHAR(40), [BillingPostalCode] NVARCHAR(10), [Total] NUMERIC(10,2));
CREATE TABLE [InvoiceLine] ([InvoiceLineId] INTEGER PRIMARY KEY, [InvoiceId] INTEGER NOT NULL REFERENCES [Invoice]([InvoiceId]), [PieceId] INTEGER NOT NULL REFERENCES [Piece]([PieceId]), [UnitPrice] NUMERIC(10,2), [Quantity] INTEGER NOT NULL);
CREATE VIEW [PieceCatalog] AS SELECT p.PieceId, p.Name AS PieceName, c.Title AS CollectionTitle, m.Name AS ComposerName, g.Name AS GenreName, s.Name AS InstrumentName, p.UnitPrice FROM Piece p JOIN Collection c USING (CollectionId) JOIN Composer m USING (ComposerId) JOIN Genre g USING (GenreId) JOIN Instrument s USING (InstrumentId);
CREATE VIEW [CustomerSpend] AS SELECT c.CustomerId, c.FirstName || ' ' || c.LastName AS CustomerName, COUNT(*) AS InvoiceCount, SUM(v.Total) AS TotalSpent FROM Customer c JOIN Invoice v USING (CustomerId) GROUP BY c.CustomerId;
INSERT INTO Composer SELECT i, given(i+600) || ' ' || family(i+600) FROM n WHERE i <= 26;
INSERT INTO Collection SELECT i, json_extract('["Harbour","Meadow","Midnight","Attic","Northern","Sunday","Little","River"]','$[' || ((i-1)%8) || ']') || ' ' || json_extract('["Sketches","Studies","Dances","Miniatures","Songbook","Suites"]','$[' || ((i-1)/8) || ']'), roll(26) FROM n WHERE i <= 48;
INSERT INTO Genre VALUES (1,'Baroque'),(2,'Romantic'),(3,'Jazz'),(4,'Folk'),(5,'Sacred'),(6,'Ragtime'),(7,'Musical Theatre');
INSERT INTO Instrument VALUES (1,'Piano'),(2,'Violin'),(3,'Guitar'),(4,'Flute'),(5,'Cello'),(6,'Voice');
INSERT INTO FormatType VALUES (1,'PDF download'),(2,'Printed score'),(3,'Interactive score');
INSERT INTO Piece SELECT i, pick('Prelude','Air','Waltz','Nocturne','Caprice','Lullaby') || ' in ' || pick('C','D','F','G','A minor','E minor') || ', Op. ' || i, 1+(i-1)%48, pick(1,1,2,3), roll(7), pick(1,1,1,2,2,3,4,5,6), CASE WHEN i%3 = 0 THEN given(700+i%11) || ' ' || family(700+i%11) END, CASE WHEN i%70 = 0 THEN 30+i/10 ELSE 1+roll(22) END, 50+roll(600), roll(8), pick(2.49,3.95,4.75,6.5,9.25) FROM n WHERE i <= 360;
INSERT INTO Setlist VALUES (1,'Wedding Morning'),(2,'First Recital'),(3,'Exam Practice'),(4,'Winter Concert'),(5,'Encores');
INSERT OR IGNORE INTO SetlistPiece SELECT roll(5), roll(360) FROM n WHERE i <= 210;
INSERT INTO Employee SELECT i, family(i+200), given(i+200), CASE WHEN i = 1 THEN 'Shop Director' WHEN i = 2 THEN 'Service Lead' WHEN i <= 6 THEN 'Music Adviser' ELSE 'Engraver' END, CASE WHEN i = 1 THEN NULL WHEN i BETWEEN 3 AND 6 THEN 2 ELSE 1 END, day('1968-01-01',11000) || ' 00:00:00', day('2016-01-01',2400) || ' 00:00:00', pick('Leeds','York'), 'United Kingdom', 'staff' || i || '@example.com' FROM n WHERE i <= 9;
INSERT INTO Customer SELECT i, given(i), family(i), CASE WHEN i%6 = 0 THEN family(i) || ' Music School' END, pick('Graz','Vienna','Halifax','Ottawa','Denver','Austin','Portland','Leeds','Kyoto','Perth'), NULL, 10000+roll(80000), lower(given(i)) || i || '@example.net', 2+roll(4) FROM n WHERE i <= 85;
UPDATE Customer SET Country = CASE WHEN City IN ('Graz','Vienna') THEN 'Austria' WHEN City IN ('Halifax','Ottawa') THEN 'Canada' WHEN City = 'Leeds' THEN 'United Kingdom' WHEN City = 'Kyoto' THEN 'Japan' WHEN City = 'Perth' THEN 'Australia' ELSE 'USA' END;
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate) SELECT i, roll(85), date('2023-01-03','+' || (i*1257/780) || ' days') || ' 00:00:00' FROM n WHERE i <= 780;
INSERT INTO InvoiceLine (InvoiceId, PieceId, Quantity) SELECT v.InvoiceId, min(roll(360), roll(500)), pick(1,1,1,1,2,3,8) FROM Invoice v JOIN n ON i <= 1+v.InvoiceId%5 ORDER BY v.InvoiceId;
UPDATE InvoiceLine SET UnitPrice = (SELECT p.UnitPrice FROM Piece p WHERE p.PieceId = InvoiceLine.PieceId);
UPDATE Invoice SET (BillingCity, BillingCountry, BillingPostalCode) = (SELECT City, Country, PostalCode FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId);
-- Questions
-- How many pieces are in the catalogue?
SELECT COUNT(*) FROM Piece;
-- What were total sales in 2025?
SELECT SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2025%';
-- Show sales by billing country.
SELECT BillingCountry, SUM(Total) FROM Invoice GROUP BY 1;
-- Who are the top 5 composers by revenue?
SELECT ComposerName, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN PieceCatalog USING (PieceId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many pieces are there for each instrument?
SELECT InstrumentName, COUNT(*) FROM PieceCatalog GROUP BY 1;
-- What is the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- Which 10 customers have spent the most?
SELECT CustomerName, TotalSpent FROM CustomerSpend ORDER BY 2 DESC LIMIT 10;
-- Show revenue by month for 2024.
SELECT date(InvoiceDate,'start of month'), SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2024%' GROUP BY 1;
-- Which genre has sold the most copies?
SELECT GenreName FROM InvoiceLine JOIN PieceCatalog USING (PieceId) GROUP BY 1 ORDER BY SUM(Quantity) DESC LIMIT 1;
-- How many customers are in Canada?
SELECT COUNT(*) FROM Customer WHERE Country = 'Canada';
-- How many customers does each support rep look after?
SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId GROUP BY e.EmployeeId;
-- Which 5 pieces have the most pages?
SELECT Name, Pages FROM Piece ORDER BY 2 DESC LIMIT 5;
-- How many pieces are on each setlist?
SELECT Name, COUNT(*) FROM SetlistPiece JOIN Setlist USING (SetlistId) GROUP BY 1;
-- How much revenue has come from piano music?
SELECT SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN PieceCatalog USING (PieceId) WHERE InstrumentName = 'Piano';
-- How many invoices did we issue last quarter?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate >= '2026-01-01' AND InvoiceDate < '2026-04-01';
-- What is the average catalogue price of a piece in each format?
SELECT f.Name, AVG(UnitPrice) FROM Piece JOIN FormatType f USING (FormatTypeId) GROUP BY 1;
-- What are the top 3 collections by sales?
SELECT CollectionTitle, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN PieceCatalog USING (PieceId) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many invoices were over 100?
SELECT COUNT(*) FROM Invoice WHERE Total > 100;
-- How many copies did we sell each year?
SELECT date(InvoiceDate,'start of year'), SUM(Quantity) FROM InvoiceLine JOIN Invoice USING (InvoiceId) GROUP BY 1;
-- How many Jazz pieces are grade 5 or higher?
SELECT COUNT(*) FROM Piece JOIN Genre g USING (GenreId) WHERE g.Name = 'Jazz' AND Grade >= 5;
