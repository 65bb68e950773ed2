-- A digital store that sells sound effects, laid out like Chinook. The rows are made up.
CREATE TABLE Studio (StudioId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Pack (PackId INTEGER PRIMARY KEY, Title NVARCHAR(160) NOT NULL, StudioId INTEGER REFERENCES Studio(StudioId));
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Sound (SoundId INTEGER PRIMARY KEY, Name NVARCHAR(200) NOT NULL, PackId INTEGER REFERENCES Pack(PackId), MediaTypeId INTEGER REFERENCES MediaType(MediaTypeId), GenreId INTEGER REFERENCES Genre(GenreId), Recordist NVARCHAR(220), Milliseconds INTEGER, Bytes INTEGER, UnitPrice NUMERIC(10,2));
CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE PlaylistSound (PlaylistId INTEGER REFERENCES Playlist(PlaylistId), SoundId INTEGER REFERENCES Sound(SoundId), PRIMARY KEY (PlaylistId, SoundId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INTEGER REFERENCES Employee(EmployeeId), HireDate DATETIME, Email NVARCHAR(60));
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Company NVARCHAR(80), City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60), SupportRepId INTEGER REFERENCES Employee(EmployeeId));
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer(CustomerId), InvoiceDate DATETIME, BillingCity NVARCHAR(40), BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER REFERENCES Invoice(InvoiceId), SoundId INTEGER REFERENCES Sound(SoundId), UnitPrice NUMERIC(10,2), Quantity INTEGER);
CREATE VIEW SoundDetail AS SELECT s.SoundId, s.Name AS SoundName, p.Title AS PackTitle, t.Name AS StudioName, g.Name AS GenreName, s.UnitPrice FROM Sound s JOIN Pack p USING (PackId) JOIN Studio t USING (StudioId) JOIN Genre g USING (GenreId);
CREATE VIEW CountrySales AS SELECT BillingCountry, COUNT(*) AS InvoiceCount, SUM(Total) AS TotalSales FROM Invoice GROUP BY 1;
INSERT INTO Studio VALUES (1,'Creaky Door Audio'),(2,'Fuzzy Windsock'),(3,'Thud & Rumble'),(4,'Night Heron Sound'),(5,'Tin Ear Labs'),(6,'Gravel Pit Foley'),(7,'Low Hum Collective');
INSERT INTO Genre VALUES (1,'Weather'),(2,'Animals'),(3,'Vehicles'),(4,'Sci-Fi'),(5,'Horror'),(6,'Household');
INSERT INTO MediaType VALUES (1,'WAV'),(2,'FLAC'),(3,'MP3'),(4,'OGG');
INSERT INTO Pack SELECT i, g.Name || ' ' || pick('Essentials','Toolkit','Sessions') || ' Vol. ' || (1+(i-1)/6), CASE WHEN i <= 7 THEN i ELSE roll(7) END FROM n JOIN Genre g ON GenreId = 1+(i-1)%6 WHERE i <= 30;
INSERT INTO Sound SELECT i, '', min(roll(30),roll(40)), pick(1,1,1,2,3,3,4), NULL, CASE WHEN i%7 > 0 THEN given(200+i%12) || ' ' || family(200+i%12) END, 600+roll(150000), 0, pick(1.49,1.49,2.99,4.99,7.99) FROM n WHERE i <= 520;
UPDATE Sound SET GenreId = 1+(PackId-1)%6, Bytes = Milliseconds*CASE MediaTypeId WHEN 1 THEN 288 WHEN 2 THEN 150 ELSE 40 END;
UPDATE Sound SET Name = pick('Distant','Close','Soft','Heavy') || ' ' || CASE GenreId WHEN 1 THEN pick('Thunder','Hail') WHEN 2 THEN pick('Growl','Hoofbeats') WHEN 3 THEN pick('Engine','Skid') WHEN 4 THEN pick('Laser','Airlock') WHEN 5 THEN pick('Scream','Whisper') ELSE pick('Kettle','Drawer') END || printf(' %03d',SoundId);
INSERT INTO Playlist VALUES (1,'Podcast Starter'),(2,'Game Jam'),(3,'Haunted House'),(4,'Staff Picks'),(5,'Trailer Hits');
INSERT OR IGNORE INTO PlaylistSound SELECT pick(1,2,2,3,4,5,5), roll(520) FROM n WHERE i <= 300;
INSERT INTO Employee SELECT i, family(i+130), given(i+130), CASE i WHEN 1 THEN 'General Manager' WHEN 2 THEN 'Sales Manager' WHEN 7 THEN 'Catalog Editor' ELSE 'Support Agent' END, CASE WHEN i IN (2,7) THEN 1 WHEN i > 2 THEN 2 END, date('2019-02-01','+' || (roll(1400)) || ' days') || ' 00:00:00', 'team' || i || '@example.net' FROM n WHERE i <= 7;
INSERT INTO Customer SELECT i, given(i), family(i), CASE WHEN i%5 = 0 THEN family(i) || pick(' Games',' Films',' Media') END, pick('Austin','Seattle','Atlanta','Montreal','London','Glasgow','Berlin','Osaka','Malmo'), NULL, 'listener' || i || '@example.net', 2+roll(4) FROM n WHERE i <= 96;
UPDATE Customer SET Country = CASE City WHEN 'Montreal' THEN 'Canada' WHEN 'London' THEN 'United Kingdom' WHEN 'Glasgow' THEN 'United Kingdom' WHEN 'Berlin' THEN 'Germany' WHEN 'Osaka' THEN 'Japan' WHEN 'Malmo' THEN 'Sweden' ELSE 'USA' END;
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate) SELECT i, roll(96), date('2023-01-03','+' || (i*1257/720) || ' days') || ' 00:00:00' FROM n WHERE i <= 720;
INSERT INTO InvoiceLine SELECT NULL, InvoiceId, roll(520), 0, 1 FROM Invoice JOIN n ON i <= 1+(InvoiceId*7)%5;
UPDATE InvoiceLine SET UnitPrice = (SELECT s.UnitPrice FROM Sound s WHERE s.SoundId = InvoiceLine.SoundId);
UPDATE Invoice SET (BillingCity, BillingCountry) = (SELECT City, Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId);
-- Questions
-- How many sounds are in the catalog?
SELECT COUNT(*) FROM Sound;
-- Show total sales for each year.
SELECT strftime('%Y',InvoiceDate), SUM(Total) FROM Invoice GROUP BY 1;
-- Which 3 countries bring in the most revenue?
SELECT BillingCountry, TotalSales FROM CountrySales ORDER BY 2 DESC LIMIT 3;
-- How much revenue did each genre make in 2025?
SELECT GenreName, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Invoice USING (InvoiceId) JOIN SoundDetail USING (SoundId) WHERE InvoiceDate LIKE '2025%' GROUP BY 1;
-- Which customer has spent the most?
SELECT FirstName || ' ' || LastName FROM Invoice JOIN Customer USING (CustomerId) GROUP BY CustomerId ORDER BY SUM(Total) DESC LIMIT 1;
-- What's the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- How many packs does each studio have?
SELECT Name, COUNT(*) FROM Pack JOIN Studio USING (StudioId) GROUP BY 1;
-- What are the 5 longest sounds?
SELECT Name FROM Sound ORDER BY Milliseconds DESC LIMIT 5;
-- How many sounds have never been bought?
SELECT COUNT(*) FROM Sound WHERE SoundId NOT IN (SELECT SoundId FROM InvoiceLine);
-- How many customers does each support rep look after?
SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer JOIN Employee e ON SupportRepId = EmployeeId GROUP BY EmployeeId;
-- How many sounds are on the Game Jam playlist?
SELECT COUNT(*) FROM PlaylistSound JOIN Playlist USING (PlaylistId) WHERE Name = 'Game Jam';
-- How many invoices did we issue last month?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate LIKE '2026-05%';
-- Which studio's sounds have earned the most?
SELECT StudioName FROM InvoiceLine l JOIN SoundDetail USING (SoundId) GROUP BY 1 ORDER BY SUM(l.UnitPrice*Quantity) DESC LIMIT 1;
-- Count the sounds by media type.
SELECT m.Name, COUNT(*) FROM Sound JOIN MediaType m USING (MediaTypeId) GROUP BY 1;
-- List our customers in Japan.
SELECT FirstName || ' ' || LastName FROM Customer WHERE Country = 'Japan';
-- How long is the average sound, in seconds?
SELECT AVG(Milliseconds)/1000.0 FROM Sound;
-- What are our sales so far this year?
SELECT SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2026%';
-- How many units of Horror sounds did we sell in 2024?
SELECT SUM(Quantity) FROM InvoiceLine JOIN Invoice USING (InvoiceId) JOIN SoundDetail USING (SoundId) WHERE GenreName = 'Horror' AND InvoiceDate LIKE '2024%';
-- What are the top 5 packs by revenue?
SELECT PackTitle, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN SoundDetail USING (SoundId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which employee was hired most recently?
SELECT FirstName || ' ' || LastName FROM Employee ORDER BY HireDate DESC LIMIT 1;
