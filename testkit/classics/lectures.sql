-- A digital store that sells recorded talks, laid out like Chinook. The rows are made up.
CREATE TABLE Speaker (SpeakerId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Series (SeriesId INTEGER PRIMARY KEY, Title NVARCHAR(160) NOT NULL, SpeakerId INTEGER REFERENCES Speaker(SpeakerId));
CREATE TABLE Subject (SubjectId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Talk (TalkId INTEGER PRIMARY KEY, Name NVARCHAR(200) NOT NULL, SeriesId INTEGER REFERENCES Series(SeriesId), MediaTypeId INTEGER REFERENCES MediaType(MediaTypeId), SubjectId INTEGER REFERENCES Subject(SubjectId), Milliseconds INTEGER, Bytes INTEGER, UnitPrice NUMERIC(10,2));
CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE PlaylistTalk (PlaylistId INTEGER REFERENCES Playlist(PlaylistId), TalkId INTEGER REFERENCES Talk(TalkId), PRIMARY KEY (PlaylistId, TalkId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INTEGER REFERENCES Employee(EmployeeId), HireDate DATETIME, Email NVARCHAR(60));
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Company NVARCHAR(80), City NVARCHAR(40), Country NVARCHAR(40), Email NVARCHAR(60), SupportRepId INTEGER REFERENCES Employee(EmployeeId));
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER REFERENCES Customer(CustomerId), InvoiceDate DATETIME NOT NULL, BillingCity NVARCHAR(40), BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER REFERENCES Invoice(InvoiceId), TalkId INTEGER REFERENCES Talk(TalkId), UnitPrice NUMERIC(10,2), Quantity INTEGER);
CREATE VIEW TalkDetail AS SELECT t.TalkId, t.Name AS TalkName, s.Title AS SeriesTitle, k.Name AS SpeakerName, u.Name AS SubjectName, t.UnitPrice FROM Talk t JOIN Series s USING (SeriesId) JOIN Speaker k USING (SpeakerId) JOIN Subject u USING (SubjectId);
CREATE VIEW CountrySales AS SELECT BillingCountry, COUNT(*) AS InvoiceCount, SUM(Total) AS TotalSales FROM Invoice GROUP BY BillingCountry;
INSERT INTO Speaker SELECT i, given(i+115) || ' ' || family(i+115) FROM n WHERE i <= 22;
INSERT INTO Subject VALUES (1,'Astronomy'),(2,'History'),(3,'Philosophy'),(4,'Economics'),(5,'Biology'),(6,'Architecture'),(7,'Linguistics'),(8,'Mathematics');
INSERT INTO MediaType VALUES (1,'MP3 audio'),(2,'Lossless audio'),(3,'HD video');
INSERT INTO Series SELECT i, json_extract('["Rethinking","A Short Tour of","Evenings with","The Puzzle of","Notes on"]','$[' || ((i-1)/8) || ']') || ' ' || json_extract('["Comets","Empires","Doubt","Money","Cells","Bridges","Grammar","Primes"]','$[' || ((i-1)%8) || ']'), CASE WHEN i <= 22 THEN i ELSE roll(22) END FROM n WHERE i <= 40;
INSERT INTO Talk SELECT i, (SELECT Title FROM Series WHERE SeriesId = 1+(i-1)%40) || ', Part ' || (1+(i-1)/40), 1+(i-1)%40, pick(1,1,1,2,3), 1+(i-1)%8, 900000+roll(3600000), 0, 0 FROM n WHERE i <= 347;
UPDATE Talk SET Bytes = Milliseconds*16*MediaTypeId*MediaTypeId, UnitPrice = round(MediaTypeId*1.5+pick(0.49,0.99,1.79),2);
INSERT INTO Playlist VALUES (1,'Morning Commute'),(2,'Staff Picks'),(3,'Big Ideas'),(4,'Weekend Listening'),(5,'Start Here');
INSERT OR IGNORE INTO PlaylistTalk SELECT pick(1,1,2,3,3,3,4,5), roll(347) FROM n WHERE i <= 260;
INSERT INTO Employee SELECT i, family(i+105), given(i+105), CASE i WHEN 1 THEN 'General Manager' WHEN 2 THEN 'Support Manager' WHEN 7 THEN 'Audio Engineer' ELSE 'Sales Support Agent' END, CASE WHEN i = 1 THEN NULL WHEN i IN (2,7) THEN 1 ELSE 2 END, day('2020-01-01',i*170) || ' 00:00:00', 'team' || i || '@example.net' FROM n WHERE i <= 7;
INSERT INTO Customer SELECT i, given(i), family(i), CASE WHEN i%7 = 0 THEN family(i+3) || ' Institute' END, pick('Boston','Denver','Austin','Toronto','Halifax','Dublin','Perth','Oslo','Porto'), NULL, 'listener' || i || '@example.net', 2+roll(4) FROM n WHERE i <= 104;
UPDATE Customer SET Country = CASE City WHEN 'Toronto' THEN 'Canada' WHEN 'Halifax' THEN 'Canada' WHEN 'Dublin' THEN 'Ireland' WHEN 'Perth' THEN 'Australia' WHEN 'Oslo' THEN 'Norway' WHEN 'Porto' THEN 'Portugal' ELSE 'USA' END;
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate) SELECT i, roll(104), datetime('2023-01-04','+' || (i*1256/720) || ' days') FROM n WHERE i <= 720;
INSERT INTO InvoiceLine (InvoiceId, TalkId, Quantity) SELECT InvoiceId, roll(330), 1 FROM Invoice JOIN n ON i <= 1+(InvoiceId*InvoiceId)%7;
UPDATE InvoiceLine SET UnitPrice = (SELECT UnitPrice FROM Talk t WHERE t.TalkId = InvoiceLine.TalkId);
UPDATE Invoice SET (BillingCity, BillingCountry) = (SELECT City, Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId), Total = (SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId = Invoice.InvoiceId);
-- Questions
-- How many talks are in the catalogue?
SELECT COUNT(*) FROM Talk;
-- Show total sales for each year.
SELECT strftime('%Y',InvoiceDate), SUM(Total) FROM Invoice GROUP BY 1;
-- Which three billing countries bring in the most money?
SELECT BillingCountry, TotalSales FROM CountrySales ORDER BY 2 DESC LIMIT 3;
-- Who are the top 5 speakers by revenue?
SELECT SpeakerName, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN TalkDetail USING (TalkId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- What is the longest talk?
SELECT Name FROM Talk ORDER BY Milliseconds DESC LIMIT 1;
-- What is the average length of a talk in minutes?
SELECT AVG(Milliseconds)/60000.0 FROM Talk;
-- How many talks are there for each media type?
SELECT m.Name, COUNT(*) FROM Talk JOIN MediaType m USING (MediaTypeId) GROUP BY 1;
-- What is the average invoice total?
SELECT AVG(Total) FROM Invoice;
-- Which customer has spent the most?
SELECT FirstName || ' ' || LastName FROM Invoice JOIN Customer USING (CustomerId) GROUP BY CustomerId ORDER BY SUM(Total) DESC LIMIT 1;
-- How many customers does each support rep look after?
SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer JOIN Employee e ON EmployeeId = SupportRepId GROUP BY EmployeeId;
-- What was revenue by subject in 2025?
SELECT SubjectName, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Invoice USING (InvoiceId) JOIN TalkDetail USING (TalkId) WHERE InvoiceDate LIKE '2025%' GROUP BY 1;
-- How many talks are on the Staff Picks playlist?
SELECT COUNT(*) FROM PlaylistTalk JOIN Playlist USING (PlaylistId) WHERE Name = 'Staff Picks';
-- How many talks have never been bought?
SELECT COUNT(*) FROM Talk WHERE TalkId NOT IN (SELECT TalkId FROM InvoiceLine);
-- How many invoices did we issue each month this year?
SELECT date(InvoiceDate,'start of month'), COUNT(*) FROM Invoice WHERE InvoiceDate LIKE '2026%' GROUP BY 1;
-- List the names of our customers in Norway.
SELECT FirstName || ' ' || LastName FROM Customer WHERE Country = 'Norway';
-- Who is the speaker of the series Rethinking Money?
SELECT Name FROM Series JOIN Speaker USING (SpeakerId) WHERE Title = 'Rethinking Money';
-- How much did we sell to Canada last year?
SELECT SUM(Total) FROM Invoice WHERE BillingCountry = 'Canada' AND InvoiceDate LIKE '2025%';
-- How many copies of History talks have we sold?
SELECT SUM(Quantity) FROM InvoiceLine JOIN TalkDetail USING (TalkId) WHERE SubjectName = 'History';
-- Which series has earned the most?
SELECT SeriesTitle FROM InvoiceLine l JOIN TalkDetail USING (TalkId) GROUP BY 1 ORDER BY SUM(l.UnitPrice*Quantity) DESC LIMIT 1;
-- Which employee was hired most recently?
SELECT FirstName || ' ' || LastName FROM Employee ORDER BY HireDate DESC LIMIT 1;
