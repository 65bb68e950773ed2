-- A digital store for ringtones and alert sounds, laid out like Chinook. The rows are made up.
CREATE TABLE Artist (ArtistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Pack (PackId INTEGER PRIMARY KEY, Title NVARCHAR(160) NOT NULL, ArtistId INTEGER REFERENCES Artist(ArtistId));
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Ringtone (RingtoneId INTEGER PRIMARY KEY, Name NVARCHAR(200) NOT NULL, PackId INTEGER REFERENCES Pack(PackId), MediaTypeId INTEGER REFERENCES MediaType(MediaTypeId), GenreId INTEGER REFERENCES Genre(GenreId), Composer NVARCHAR(220), Milliseconds INTEGER, Bytes INTEGER, UnitPrice NUMERIC(10,2));
CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE PlaylistRingtone (PlaylistId INTEGER REFERENCES Playlist(PlaylistId), RingtoneId INTEGER REFERENCES Ringtone(RingtoneId), PRIMARY KEY (PlaylistId, RingtoneId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INTEGER REFERENCES Employee(EmployeeId), HireDate DATETIME, City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60));
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Company NVARCHAR(80), City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60), SupportRepId INTEGER REFERENCES Employee(EmployeeId));
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer(CustomerId), InvoiceDate DATETIME NOT NULL, BillingCity NVARCHAR(40), BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER REFERENCES Invoice(InvoiceId), RingtoneId INTEGER REFERENCES Ringtone(RingtoneId), UnitPrice NUMERIC(10,2), Quantity INTEGER);
CREATE VIEW RingtoneDetail AS SELECT r.RingtoneId, r.Name AS RingtoneName, p.Title AS PackTitle, a.Name AS ArtistName, g.Name AS GenreName, r.UnitPrice FROM Ringtone r JOIN Pack p USING (PackId) JOIN Artist a USING (ArtistId) JOIN Genre g USING (GenreId);
CREATE VIEW CustomerSpend AS SELECT CustomerId, FirstName || ' ' || LastName AS CustomerName, Country, COUNT(*) AS InvoiceCount, SUM(Total) AS TotalSpent FROM Customer JOIN Invoice USING (CustomerId) GROUP BY CustomerId;
INSERT INTO Artist VALUES (1,'Pocket Parade'),(2,'The Dial Moths'),(3,'Nim Calloway'),(4,'Static Orchard'),(5,'Bellwether Trio'),(6,'DJ Lowbatt'),(7,'Oona Frey'),(8,'Tin Lantern'),(9,'Kilohertz Kids'),(10,'Mossy Circuit'),(11,'Ravel Street Band'),(12,'Quiet Antenna');
INSERT INTO Pack SELECT i, json_extract('["Morning","Midnight","Commuter","Seaside","Arcade","Winter"]','$[' || (i%6) || ']') || ' ' || json_extract('["Sessions","Signals","Sketches","Essentials","Loops"]','$[' || ((i-1)/6) || ']'), CASE WHEN i <= 11 THEN i ELSE roll(11) END FROM n WHERE i <= 30;
INSERT INTO Genre VALUES (1,'Pop'),(2,'Chiptune'),(3,'Classical'),(4,'Nature'),(5,'Jazz'),(6,'Comedy'),(7,'Electronic');
INSERT INTO MediaType VALUES (1,'MP3 audio'),(2,'M4R tone'),(3,'OGG audio'),(4,'Polyphonic MIDI');
INSERT INTO Ringtone SELECT i, json_extract('["Amber","Brisk","Velvet","Lunar","Paper","Rusty","Neon","Hollow","Sunny","Tiny","Frosty","Wild","Gentle","Silver","Dizzy","Distant"]','$[' || (i%16) || ']') || ' ' || json_extract('["Chime","Pulse","Whistle","Ripple","Fanfare","Buzz","Echo","Waltz","Knock","Spark","Chirp","Groove","Drift","Gong","Riff"]','$[' || ((i-1)/16) || ']'), roll(30), pick(1,1,1,2,2,3,4), roll(7), CASE WHEN i%5 > 0 THEN given(i%23+1) || ' ' || family(i%23+1) END, 4000+(i*97%241)*149, NULL, pick(0.79,1.29,1.29,2.49) FROM n WHERE i <= 240;
UPDATE Ringtone SET Bytes = Milliseconds*16 + roll(4000);
INSERT INTO Playlist VALUES (1,'Wake Up'),(2,'Office Safe'),(3,'Staff Picks'),(4,'Retro Phones'),(5,'Party Starters');
INSERT INTO PlaylistRingtone SELECT PlaylistId, RingtoneId FROM Playlist, Ringtone WHERE (RingtoneId+PlaylistId)%(3+PlaylistId*2) = 0;
INSERT INTO Employee SELECT i, family(i+130), given(i+130), CASE WHEN i = 1 THEN 'General Manager' WHEN i = 2 THEN 'Sales Manager' WHEN i <= 6 THEN 'Sales Support Agent' ELSE 'Audio Engineer' END, CASE WHEN i = 1 THEN NULL WHEN i BETWEEN 3 AND 6 THEN 2 ELSE 1 END, datetime('2019-04-01','+' || (i*150) || ' days'), 'Tampere', 'Finland', 'crew' || i || '@example.net' FROM n WHERE i <= 8;
INSERT INTO Customer SELECT i, given(i), family(i), CASE WHEN i%9 = 0 THEN family(i+3) || ' Media' END, pick('Austin','Seattle','Chicago','Toronto','Recife','Curitiba','Leipzig','Osaka','Pune','Turku'), NULL, 'listener' || i || '@example.net', 2+roll(4) FROM n WHERE i <= 120;
UPDATE Customer SET Country = CASE City WHEN 'Toronto' THEN 'Canada' WHEN 'Recife' THEN 'Brazil' WHEN 'Curitiba' THEN 'Brazil' WHEN 'Leipzig' THEN 'Germany' WHEN 'Osaka' THEN 'Japan' WHEN 'Pune' THEN 'India' WHEN 'Turku' THEN 'Finland' ELSE 'USA' END;
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate) SELECT i, roll(120), datetime('2023-07-01','+' || (i*1078/800) || ' days') FROM n WHERE i <= 800;
INSERT INTO InvoiceLine (InvoiceId, RingtoneId, Quantity) SELECT InvoiceId, min(roll(240),roll(240)), 1 FROM Invoice JOIN n ON i <= 1+InvoiceId*7%5;
UPDATE InvoiceLine SET UnitPrice = (SELECT r.UnitPrice FROM Ringtone r WHERE r.RingtoneId = InvoiceLine.RingtoneId);
UPDATE Invoice SET (BillingCity, BillingCountry) = (SELECT City, Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId);
-- Questions
-- How many ringtones are in the catalogue?
SELECT COUNT(*) FROM Ringtone;
-- What were our sales in each year?
SELECT strftime('%Y',InvoiceDate), SUM(Total) FROM Invoice GROUP BY 1;
-- Which three countries bring in the most revenue?
SELECT BillingCountry, SUM(Total) FROM Invoice GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Who is our biggest spender?
SELECT CustomerName FROM CustomerSpend ORDER BY TotalSpent DESC LIMIT 1;
-- How many ringtones have we sold in each genre?
SELECT GenreName, SUM(Quantity) FROM InvoiceLine JOIN RingtoneDetail USING (RingtoneId) GROUP BY 1;
-- Top 5 artists by revenue
SELECT ArtistName, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN RingtoneDetail USING (RingtoneId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- What's the longest ringtone?
SELECT Name FROM Ringtone ORDER BY Milliseconds DESC LIMIT 1;
-- What is the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- How many customers does each support rep look after?
SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer JOIN Employee e ON EmployeeId = SupportRepId GROUP BY EmployeeId;
-- How many ringtones are on each playlist?
SELECT Name, COUNT(*) FROM Playlist JOIN PlaylistRingtone USING (PlaylistId) GROUP BY 1;
-- List the packs by Static Orchard.
SELECT Title FROM Pack JOIN Artist USING (ArtistId) WHERE Name = 'Static Orchard';
-- How many invoices have we issued so far this year?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate >= '2026-01-01';
-- Name our customers in Brazil.
SELECT FirstName || ' ' || LastName FROM Customer WHERE Country = 'Brazil';
-- How many ringtones have never been bought?
SELECT COUNT(*) FROM Ringtone WHERE RingtoneId NOT IN (SELECT RingtoneId FROM InvoiceLine);
-- How long is the average ringtone, in seconds?
SELECT AVG(Milliseconds)/1000.0 FROM Ringtone;
-- Which media type has the most ringtones?
SELECT m.Name FROM Ringtone JOIN MediaType m USING (MediaTypeId) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- How much did we make from Chiptune ringtones in 2025?
SELECT SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Invoice USING (InvoiceId) JOIN RingtoneDetail USING (RingtoneId) WHERE GenreName = 'Chiptune' AND InvoiceDate LIKE '2025%';
-- What was revenue in the first quarter of 2026?
SELECT SUM(Total) FROM Invoice WHERE InvoiceDate >= '2026-01-01' AND InvoiceDate < '2026-04-01';
-- Who is the general manager?
SELECT FirstName || ' ' || LastName FROM Employee WHERE Title = 'General Manager';
-- How many ringtones cost less than 1.00?
SELECT COUNT(*) FROM Ringtone WHERE UnitPrice < 1;
