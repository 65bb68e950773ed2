-- A music shop in the style of Chinook, with views added: singular PascalCase, many columns called Name, totals on the invoice and its lines. The rows are made up.
CREATE TABLE Artist (ArtistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Album (AlbumId INTEGER PRIMARY KEY, Title NVARCHAR(160), ArtistId INT REFERENCES Artist);
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Track (TrackId INTEGER PRIMARY KEY, Name NVARCHAR(200), AlbumId INT REFERENCES Album, MediaTypeId INT REFERENCES MediaType, GenreId INT REFERENCES Genre, Composer NVARCHAR(220), Milliseconds INT, Bytes INT, UnitPrice NUMERIC(10,2));
CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE PlaylistTrack (PlaylistId INT REFERENCES Playlist, TrackId INT REFERENCES Track, PRIMARY KEY (PlaylistId, TrackId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INT REFERENCES Employee, HireDate DATETIME);
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Company NVARCHAR(80), City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60), SupportRepId INT REFERENCES Employee);
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INT REFERENCES Customer, InvoiceDate DATETIME, BillingCity NVARCHAR(40), BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INT REFERENCES Invoice, TrackId INT REFERENCES Track, UnitPrice NUMERIC(10,2), Quantity INT);
CREATE VIEW vTrackDetails AS SELECT TrackId, t.Name AS Track, Title AS Album, a.Name AS Artist, g.Name AS Genre, Milliseconds / 60000.0 AS Minutes FROM Track t JOIN Album USING (AlbumId) JOIN Artist a USING (ArtistId) JOIN Genre g USING (GenreId);
CREATE VIEW vCustomerSpend AS SELECT CustomerId, FirstName || ' ' || LastName AS CustomerName, COUNT(*) AS Invoices, SUM(Total) AS TotalSpent FROM Customer JOIN Invoice USING (CustomerId) GROUP BY 1;
CREATE VIEW vUSInvoices AS SELECT * FROM Invoice WHERE BillingCountry = 'USA';
CREATE VIEW vMonthlySales AS SELECT strftime('%Y-%m', InvoiceDate) AS Month, SUM(Total) AS Sales FROM Invoice GROUP BY 1;
INSERT INTO Artist SELECT i, given(i) || ' and the ' || family(i) || ' Band' FROM n WHERE i <= 24;
INSERT INTO Album SELECT i, family(i) || ' Sessions ' || (1 + i / 13), iif(i <= 20, i, roll(20)) FROM n WHERE i <= 50;
INSERT INTO Genre VALUES (1, 'Rock'), (2, 'Jazz'), (3, 'Latin'), (4, 'Blues'), (5, 'Classical'), (6, 'Reggae');
INSERT INTO MediaType VALUES (1, 'MP3 audio'), (2, 'Lossless audio'), (3, 'Music video');
INSERT INTO Track SELECT i, 'Song for ' || given(i) || ' ' || i, roll(50), pick(1, 1, 1, 1, 2, 2, 3), min(roll(6), roll(8)), pick(NULL, given(i) || ' ' || family(i)), 120000 + roll(300000), 3000000 + roll(9000000), 0 FROM n WHERE i <= 420;
UPDATE Track SET UnitPrice = CASE MediaTypeId WHEN 1 THEN 0.99 WHEN 2 THEN 1.29 ELSE 1.99 END;
INSERT INTO Playlist VALUES (1, 'Road Trip'), (2, 'Late Night'), (3, 'Workout'), (4, 'Sunday Morning');
INSERT OR IGNORE INTO PlaylistTrack SELECT min(roll(4), roll(6)), roll(420) FROM n WHERE i <= 450;
INSERT INTO Employee SELECT i, family(i + 6), given(i), iif(i = 1, 'General Manager', iif(i <= 4, 'Sales Support Agent', 'IT Staff')), iif(i > 1, 1, NULL), day('2019-01-01', 1500) || ' 00:00:00' FROM n WHERE i <= 6;
INSERT INTO Customer SELECT i, given(i), family(i), iif(i % 6, NULL, family(i) || ' Media'), pick('Tulsa', 'Omaha', 'Boise', 'Ottawa', 'Laval', 'Porto', 'Recife'), NULL, 'c' || i || '@example.org', pick(2, 2, 2, 3, 3, 4) FROM n WHERE i <= 75;
UPDATE Customer SET Country = CASE WHEN City IN ('Ottawa', 'Laval') THEN 'Canada' WHEN City = 'Porto' THEN 'Portugal' WHEN City = 'Recife' THEN 'Brazil' ELSE 'USA' END;
INSERT INTO Invoice SELECT i, min(roll(75), roll(110)), day('2024-01-01', 895) || ' 00:00:00', NULL, NULL, 0 FROM n WHERE i <= 640;
INSERT INTO InvoiceLine SELECT NULL, InvoiceId, roll(420), 0, 1 FROM Invoice, n WHERE i <= 1 + InvoiceId % 7;
UPDATE InvoiceLine SET UnitPrice = (SELECT UnitPrice FROM Track t WHERE t.TrackId = InvoiceLine.TrackId);
UPDATE Invoice SET Total = (SELECT round(SUM(UnitPrice * Quantity), 2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId), (BillingCity, BillingCountry) = (SELECT City, Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId);
-- Questions
-- What were total sales in 2025?
SELECT SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2025%';
-- Sales by country
SELECT BillingCountry, SUM(Total) FROM Invoice GROUP BY 1;
-- Who are our 5 biggest customers by spend?
SELECT CustomerName, TotalSpent FROM vCustomerSpend ORDER BY 2 DESC LIMIT 5;
-- Revenue by genre
SELECT Genre, SUM(UnitPrice * Quantity) FROM InvoiceLine JOIN vTrackDetails USING (TrackId) GROUP BY 1;
-- Top 5 artists by revenue
SELECT Artist, SUM(UnitPrice * Quantity) FROM InvoiceLine JOIN vTrackDetails USING (TrackId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many invoices did we issue last month?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate LIKE '2026-05%';
-- Average invoice value in 2024
SELECT AVG(Total) FROM Invoice WHERE InvoiceDate LIKE '2024%';
-- Monthly sales for this year
SELECT * FROM vMonthlySales WHERE Month LIKE '2026%';
-- Sales in 2024 compared to 2025
SELECT substr(Month, 1, 4), SUM(Sales) FROM vMonthlySales WHERE Month < '2026' GROUP BY 1;
-- How many tracks are in the catalogue?
SELECT COUNT(*) FROM Track;
-- How many tracks did we sell last year?
SELECT SUM(Quantity) FROM InvoiceLine JOIN Invoice USING (InvoiceId) WHERE InvoiceDate LIKE '2025%';
-- Number of tracks by media type
SELECT m.Name, COUNT(*) FROM Track JOIN MediaType m USING (MediaTypeId) GROUP BY 1;
-- How many customers are in Canada?
SELECT COUNT(*) FROM Customer WHERE Country = 'Canada';
-- Sales by support rep
SELECT e.FirstName || ' ' || e.LastName, SUM(Total) FROM Invoice JOIN Customer USING (CustomerId) JOIN Employee e ON EmployeeId = SupportRepId GROUP BY 1;
-- How much did we make from Jazz in 2025?
SELECT SUM(UnitPrice * Quantity) FROM InvoiceLine JOIN Invoice USING (InvoiceId) JOIN vTrackDetails USING (TrackId) WHERE Genre = 'Jazz' AND InvoiceDate LIKE '2025%';
-- Which artist has the most albums?
SELECT Name, COUNT(*) FROM Album JOIN Artist USING (ArtistId) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many tracks are on each playlist?
SELECT Name, COUNT(*) FROM PlaylistTrack JOIN Playlist USING (PlaylistId) GROUP BY 1;
-- What's the average price of a track in our catalogue?
SELECT AVG(UnitPrice) FROM Track;
-- How many customers bought something in 2026?
SELECT COUNT(DISTINCT CustomerId) FROM Invoice WHERE InvoiceDate LIKE '2026%';
-- Revenue from Brazil last year
SELECT SUM(Total) FROM Invoice WHERE BillingCountry = 'Brazil' AND InvoiceDate LIKE '2025%';
