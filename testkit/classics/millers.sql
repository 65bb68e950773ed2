-- Miller's, a download shop for folk and brass recordings, in the style of a music store sample: singular PascalCase tables, Id suffixes, many columns called Name, invoices with lines. The rows are made up.
CREATE TABLE Performer (PerformerId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Label (LabelId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Album (AlbumId INTEGER PRIMARY KEY, Title NVARCHAR(160), PerformerId INT REFERENCES Performer, LabelId INT REFERENCES Label, ReleaseYear INT);
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Format (FormatId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Song (SongId INTEGER PRIMARY KEY, Name NVARCHAR(200), AlbumId INT REFERENCES Album, GenreId INT REFERENCES Genre, FormatId INT REFERENCES Format, Arranger NVARCHAR(220), Seconds INT, Kilobytes INT, UnitPrice NUMERIC(10,2));
CREATE TABLE Mixtape (MixtapeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MixtapeSong (MixtapeId INT REFERENCES Mixtape, SongId INT REFERENCES Song, PRIMARY KEY (MixtapeId, SongId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, FirstName NVARCHAR(20), LastName NVARCHAR(20), Title NVARCHAR(30), SupervisorId INT REFERENCES Employee, HireDate DATETIME);
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Country NVARCHAR(40), Email NVARCHAR(60), AccountRepId INT REFERENCES Employee);
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INT REFERENCES Customer, InvoiceDate DATETIME, BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceItem (InvoiceItemId INTEGER PRIMARY KEY, InvoiceId INT REFERENCES Invoice, SongId INT REFERENCES Song, UnitPrice NUMERIC(10,2), Quantity INT);
CREATE VIEW SongCatalog AS SELECT SongId, s.Name AS Song, Title AS Album, p.Name AS Performer, g.Name AS Genre, l.Name AS Label, Seconds FROM Song s JOIN Album USING (AlbumId) JOIN Performer p USING (PerformerId) JOIN Genre g USING (GenreId) JOIN Label l USING (LabelId);
CREATE VIEW CustomerSpend AS SELECT CustomerId, FirstName || ' ' || LastName AS CustomerName, COUNT(*) AS Invoices, SUM(Total) AS TotalSpent FROM Customer JOIN Invoice USING (CustomerId) GROUP BY 1;
INSERT INTO Performer SELECT i, 'The ' || family(i) || iif(i % 2, ' Street Band', ' Valley Singers') FROM n WHERE i <= 25;
INSERT INTO Label VALUES (1,'Millrace'),(2,'Quern Records'),(3,'Chaff and Grain'),(4,'Sailcloth');
INSERT INTO Album SELECT i, given(i) || '''s ' || json_extract('["Wedding","Harvest","Farewell","Parade","Lantern","Voyage"]', '$[' || (i % 6) || ']'), iif(i <= 25, i, roll(12)), min(roll(4), roll(6)), 1994 + roll(27) FROM n WHERE i <= 58;
INSERT INTO Genre VALUES (1,'Folk'),(2,'Brass'),(3,'Bluegrass'),(4,'Choral'),(5,'Shanty'),(6,'Klezmer');
INSERT INTO Format VALUES (1,'MP3'),(2,'FLAC'),(3,'WAV');
INSERT INTO Song SELECT i, given(i) || ' ' || family(i) || '''s ' || json_extract('["Reel","March","Lament","Jig"]', '$[' || (i % 4) || ']'), iif(i <= 58, i, roll(58)), min(roll(6), roll(8)), pick(1,1,1,2,2,3), pick(NULL,'Traditional',given(i + 3) || ' ' || family(i)), 95 + roll(330), 0, 0 FROM n WHERE i <= 540;
UPDATE Song SET Kilobytes = Seconds * 32 * FormatId + roll(400), UnitPrice = CASE FormatId WHEN 1 THEN 0.89 WHEN 2 THEN 1.39 ELSE 1.79 END;
INSERT INTO Mixtape VALUES (1,'Barn Dance'),(2,'Sunday Morning'),(3,'Bandstand'),(4,'Long Drive'),(5,'Staff Picks');
INSERT OR IGNORE INTO MixtapeSong SELECT min(roll(5), roll(7)), roll(540) FROM n WHERE i <= 320;
INSERT INTO Employee SELECT i, given(i + 4), family(i + 10), iif(i = 1, 'Shop Manager', iif(i <= 5, 'Account Rep', 'Sound Engineer')), nullif(1, i), day('2016-01-01', 2000) || ' 00:00:00' FROM n WHERE i <= 7;
INSERT INTO Customer SELECT i, given(i), family(i), pick('Ireland','Ireland','Canada','Canada','Canada','USA','USA','Germany','Sweden','Australia'), lower(given(i)) || i || '@example.com', 1 + roll(4) FROM n WHERE i <= 96;
INSERT INTO Invoice SELECT i, roll(96), day('2022-01-01', 1625) || ' 00:00:00', NULL, 0 FROM n WHERE i <= 950;
INSERT INTO InvoiceItem SELECT NULL, InvoiceId, min(roll(540), roll(700)), 0, 1 FROM Invoice, n WHERE i <= 1 + InvoiceId * InvoiceId % 11;
UPDATE InvoiceItem SET UnitPrice = (SELECT UnitPrice FROM Song s WHERE s.SongId = InvoiceItem.SongId);
UPDATE Invoice SET BillingCountry = (SELECT Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice * Quantity), 2) FROM InvoiceItem x WHERE x.InvoiceId = Invoice.InvoiceId);
-- Questions
-- Total sales by year
SELECT date(InvoiceDate, 'start of year'), SUM(Total) FROM Invoice GROUP BY 1;
-- How many invoices did we issue last quarter?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate >= '2026-01-01' AND InvoiceDate < '2026-04-01';
-- Which country brings in the most revenue?
SELECT BillingCountry, SUM(Total) FROM Invoice GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Revenue by genre
SELECT Genre, SUM(UnitPrice * Quantity) FROM InvoiceItem JOIN SongCatalog USING (SongId) GROUP BY 1;
-- Top 5 performers by revenue
SELECT Performer, SUM(UnitPrice * Quantity) FROM InvoiceItem JOIN SongCatalog USING (SongId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Who are our three biggest spenders?
SELECT CustomerName, TotalSpent FROM CustomerSpend ORDER BY 2 DESC LIMIT 3;
-- What is the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- How many songs are in the catalogue?
SELECT COUNT(*) FROM Song;
-- How many song downloads did we sell in 2025?
SELECT SUM(Quantity) FROM InvoiceItem JOIN Invoice USING (InvoiceId) WHERE InvoiceDate LIKE '2025%';
-- Average song length in seconds by genre
SELECT Genre, AVG(Seconds) FROM SongCatalog GROUP BY 1;
-- Sales per account rep
SELECT e.FirstName || ' ' || e.LastName, SUM(Total) FROM Invoice JOIN Customer USING (CustomerId) JOIN Employee e ON EmployeeId = AccountRepId GROUP BY 1;
-- Show monthly revenue for last year
SELECT date(InvoiceDate, 'start of month'), SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2025%' GROUP BY 1;
-- How many customers live in Canada?
SELECT COUNT(*) FROM Customer WHERE Country = 'Canada';
-- Albums per label
SELECT Name, COUNT(*) FROM Album JOIN Label USING (LabelId) GROUP BY 1;
-- How many songs are on each mixtape?
SELECT Name, COUNT(*) FROM MixtapeSong JOIN Mixtape USING (MixtapeId) GROUP BY 1;
-- How much have FLAC songs earned this year?
SELECT SUM(x.UnitPrice * Quantity) FROM InvoiceItem x JOIN Song USING (SongId) JOIN Invoice USING (InvoiceId) WHERE FormatId = 2 AND InvoiceDate LIKE '2026%';
-- How many customers have bought from us this year?
SELECT COUNT(DISTINCT CustomerId) FROM Invoice WHERE InvoiceDate LIKE '2026%';
-- Which album has made the most money?
SELECT Album, SUM(UnitPrice * Quantity) FROM InvoiceItem JOIN SongCatalog USING (SongId) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many songs have never sold?
SELECT COUNT(*) FROM Song WHERE SongId NOT IN (SELECT SongId FROM InvoiceItem);
-- Sales in Ireland in 2024
SELECT SUM(Total) FROM Invoice WHERE BillingCountry = 'Ireland' AND InvoiceDate LIKE '2024%';
