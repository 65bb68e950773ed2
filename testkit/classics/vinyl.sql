-- A record shop that also sells its music by the track, laid out like Chinook. The rows are made up.
CREATE TABLE Artist (ArtistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Album (AlbumId INTEGER PRIMARY KEY, Title NVARCHAR(160), ArtistId INTEGER REFERENCES Artist(ArtistId));
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Track (TrackId INTEGER PRIMARY KEY, Name NVARCHAR(200), AlbumId INTEGER REFERENCES Album(AlbumId), MediaTypeId INTEGER REFERENCES MediaType(MediaTypeId), GenreId INTEGER REFERENCES Genre(GenreId), Composer NVARCHAR(220), Milliseconds INTEGER, Bytes INTEGER, UnitPrice NUMERIC(10,2));
CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE PlaylistTrack (PlaylistId INTEGER REFERENCES Playlist(PlaylistId), TrackId INTEGER REFERENCES Track(TrackId), PRIMARY KEY (PlaylistId, TrackId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INTEGER REFERENCES Employee(EmployeeId), HireDate DATETIME, City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60));
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Company NVARCHAR(80), City NVARCHAR(40), Country NVARCHAR(40), PostalCode NVARCHAR(10), Phone NVARCHAR(24), Email NVARCHAR(60), SupportRepId INTEGER REFERENCES Employee(EmployeeId));
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer(CustomerId), InvoiceDate DATETIME, BillingCity NVARCHAR(40), BillingCountry NVARCHAR(40), BillingPostalCode NVARCHAR(10), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER REFERENCES Invoice(InvoiceId), TrackId INTEGER REFERENCES Track(TrackId), UnitPrice NUMERIC(10,2), Quantity INTEGER);
CREATE VIEW TrackCatalog AS SELECT t.TrackId, t.Name AS Track, al.Title AS Album, ar.Name AS Artist, g.Name AS Genre, m.Name AS MediaType, t.Milliseconds/60000.0 AS Minutes, t.UnitPrice FROM Track t JOIN Album al ON al.AlbumId = t.AlbumId JOIN Artist ar ON ar.ArtistId = al.ArtistId JOIN Genre g ON g.GenreId = t.GenreId JOIN MediaType m ON m.MediaTypeId = t.MediaTypeId;
CREATE VIEW CustomerSpend AS SELECT c.CustomerId, c.FirstName || ' ' || c.LastName AS CustomerName, c.Country, COUNT(v.InvoiceId) AS InvoiceCount, SUM(v.Total) AS TotalSpent, MAX(v.InvoiceDate) AS LastPurchase FROM Customer c LEFT JOIN Invoice v ON v.CustomerId = c.CustomerId GROUP BY c.CustomerId;
INSERT INTO Artist SELECT key+1, value FROM json_each('["The Tin Herons","Marrow Lane","Oda Quill","Static Orchard","Low Tide Trio","Juniper Falls","The Night Porters","Copper Choir","Mabel Stroud","Glass Antlers","Dune Parade","Sixth Ferry","Pale Motor","The Wicker Kings","Luma Ray","Basalt","Fern Radio","Otto Vane"]');
INSERT INTO Genre SELECT key+1, value FROM json_each('["Rock","Jazz","Blues","Folk","Soul","Electronic","Reggae"]');
INSERT INTO MediaType VALUES (1,'MP3 file'),(2,'FLAC file'),(3,'Vinyl transfer');
INSERT INTO Album SELECT i, json_extract('["Northern","Borrowed","Electric","Quiet","Painted","Endless","Secret"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Rooms","Weather","Rivers","Letters","Horses","Gardens"]','$[' || (i%6) || ']'), CASE WHEN i <= 17 THEN i WHEN i%5 = 0 THEN 2 ELSE roll(17) END FROM n WHERE i <= 42;
INSERT INTO Track SELECT i, json_extract('["Waiting for","Under","Beyond","Chasing","Goodbye to","Back to","Dreaming of","Lost in","Song for","Out of","Waltz for","Ghost of","Edge of","Leaving","Into","Call of","Shadow of","Heart of"]','$[' || (i%18) || ']') || ' the ' || json_extract('["Rain","Harbour","Moon","Valley","Fire","Road","Tide","Storm","Bridge","Dawn","Wire","Snow","Fair","Pines","Station","Desert","Lights","Well","Island"]','$[' || (i%19) || ']'), CASE WHEN i <= 210 THEN 1+i%42 ELSE roll(42) END, pick(1,1,2,3), NULL, CASE WHEN i%5 THEN given(100+i%23) || ' ' || family(100+i%23) END, 110000+roll(330000), NULL, NULL FROM n WHERE i <= 340;
UPDATE Track SET GenreId = 1+(SELECT ArtistId FROM Album a WHERE a.AlbumId = Track.AlbumId)%9%7, Bytes = Milliseconds*32*MediaTypeId, UnitPrice = CASE MediaTypeId WHEN 1 THEN 0.99 WHEN 2 THEN 1.49 ELSE 1.99 END;
INSERT INTO Playlist SELECT key+1, value FROM json_each('["Sunday Morning","Staff Picks","Long Drive","Dinner Party","Workout","After Hours"]');
INSERT OR IGNORE INTO PlaylistTrack SELECT pick(1,2,2,3,3,3,4,5,6), roll(340) FROM n WHERE i <= 380;
INSERT INTO Employee SELECT i, family(i+80), given(i+80), CASE WHEN i = 1 THEN 'General Manager' WHEN i = 2 THEN 'Sales Manager' WHEN i <= 6 THEN 'Sales Support Agent' ELSE 'IT Staff' END, CASE WHEN i = 1 THEN NULL WHEN i BETWEEN 3 AND 6 THEN 2 ELSE 1 END, datetime('2024-01-01','+' || i || ' days'), 'Winnipeg', 'Canada', 'e' || i || '@example.com' FROM n WHERE i <= 8;
INSERT INTO Customer SELECT i, given(i), family(i), CASE WHEN i%8 = 0 THEN family(i+3) || ' ' || pick('Studios','Radio','Cafe') END, pick('Austin','Denver','Tacoma','Ottawa','Victoria','Recife','Santos','Lille','Kassel','Tampere'), NULL, 10000+roll(80000), '555-' || (4000+i), 'c' || i || '@example.com', 2+roll(4) FROM n WHERE i <= 66;
UPDATE Customer SET Country = CASE WHEN City IN ('Austin','Denver','Tacoma') THEN 'USA' WHEN City IN ('Ottawa','Victoria') THEN 'Canada' WHEN City IN ('Recife','Santos') THEN 'Brazil' WHEN City = 'Lille' THEN 'France' WHEN City = 'Kassel' THEN 'Germany' ELSE 'Finland' END;
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate) SELECT i, roll(64), datetime('2024-01-10','+' || (i*885/480) || ' days') FROM n WHERE i <= 480;
INSERT INTO InvoiceLine (InvoiceId, TrackId, Quantity) SELECT InvoiceId, roll(334), 1 FROM Invoice JOIN n ON i <= 1+InvoiceId*InvoiceId%11 ORDER BY InvoiceId;
UPDATE InvoiceLine SET UnitPrice = (SELECT UnitPrice FROM Track t WHERE t.TrackId = InvoiceLine.TrackId);
UPDATE Invoice SET (BillingCity, BillingCountry, BillingPostalCode) = (SELECT City, Country, PostalCode FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId);
-- Questions
-- What were total sales in 2025?
SELECT SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2025%';
-- How many tracks are in the catalog?
SELECT COUNT(*) FROM Track;
-- Sales by billing country, please.
SELECT BillingCountry, SUM(Total) FROM Invoice GROUP BY 1;
-- Who is our biggest customer by spend?
SELECT CustomerName FROM CustomerSpend ORDER BY TotalSpent DESC LIMIT 1;
-- What are the top 5 artists by revenue?
SELECT Artist, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN TrackCatalog USING (TrackId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many tracks are there in each genre?
SELECT Genre, COUNT(*) FROM TrackCatalog GROUP BY 1;
-- What is the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- List our customers in Brazil.
SELECT FirstName || ' ' || LastName FROM Customer WHERE Country = 'Brazil';
-- How many invoices did we issue in the first quarter of 2026?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate >= '2026-01-01' AND InvoiceDate < '2026-04-01';
-- Which genre brings in the most money?
SELECT Genre FROM InvoiceLine l JOIN TrackCatalog USING (TrackId) GROUP BY 1 ORDER BY SUM(l.UnitPrice*Quantity) DESC LIMIT 1;
-- How many customers does each support rep look after?
SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId GROUP BY e.EmployeeId;
-- Show revenue by year.
SELECT date(InvoiceDate,'start of year'), SUM(Total) FROM Invoice GROUP BY 1;
-- Which albums do we have by Marrow Lane?
SELECT Title FROM Album JOIN Artist USING (ArtistId) WHERE Name = 'Marrow Lane';
-- What is the longest track?
SELECT Name FROM Track ORDER BY Milliseconds DESC LIMIT 1;
-- How many Jazz tracks did we sell this year?
SELECT SUM(Quantity) FROM InvoiceLine JOIN Invoice USING (InvoiceId) JOIN TrackCatalog USING (TrackId) WHERE Genre = 'Jazz' AND InvoiceDate LIKE '2026%';
-- How many tracks are on each playlist?
SELECT Name, COUNT(*) FROM PlaylistTrack JOIN Playlist USING (PlaylistId) GROUP BY 1;
-- How many invoices were over 10 dollars?
SELECT COUNT(*) FROM Invoice WHERE Total > 10;
-- How much did customers in Canada spend last year?
SELECT SUM(Total) FROM Invoice JOIN Customer USING (CustomerId) WHERE Country = 'Canada' AND InvoiceDate LIKE '2025%';
-- What is our revenue by media type?
SELECT MediaType, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN TrackCatalog USING (TrackId) GROUP BY 1;
-- Which 3 albums have sold the most units?
SELECT Album, SUM(Quantity) FROM InvoiceLine JOIN TrackCatalog USING (TrackId) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
