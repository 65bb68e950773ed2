-- An audiobook download shop in the style of a digital media store sample: singular CamelCase tables, invoices with a stored total, many columns called Name. The rows are made up.
CREATE TABLE Author (AuthorId INTEGER PRIMARY KEY, Name NVARCHAR(80));
CREATE TABLE Narrator (NarratorId INTEGER PRIMARY KEY, Name NVARCHAR(80));
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(40));
CREATE TABLE Audiobook (AudiobookId INTEGER PRIMARY KEY, Title NVARCHAR(120), AuthorId INT REFERENCES Author(AuthorId), NarratorId INT REFERENCES Narrator(NarratorId), GenreId INT REFERENCES Genre(GenreId), LengthMinutes INT, FileBytes INT, Language NVARCHAR(20), Price NUMERIC(8,2));
CREATE TABLE Agent (AgentId INTEGER PRIMARY KEY, FirstName NVARCHAR(30), LastName NVARCHAR(30), Title NVARCHAR(40), StartDate DATETIME);
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, FirstName NVARCHAR(30), LastName NVARCHAR(30), Country NVARCHAR(40), Email NVARCHAR(60), JoinDate DATETIME, SupportAgentId INT REFERENCES Agent(AgentId));
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId INT REFERENCES Customer(CustomerId), IssueDate DATETIME, BillCountry NVARCHAR(40), PayMethod NVARCHAR(20), GrandTotal NUMERIC(8,2));
CREATE TABLE InvoiceItem (InvoiceItemId INTEGER PRIMARY KEY, InvoiceId INT REFERENCES Invoice(InvoiceId), AudiobookId INT REFERENCES Audiobook(AudiobookId), Price NUMERIC(8,2), Copies INT);
CREATE TABLE Collection (CollectionId INTEGER PRIMARY KEY, Name NVARCHAR(60));
CREATE TABLE CollectionAudiobook (CollectionId INT REFERENCES Collection(CollectionId), AudiobookId INT REFERENCES Audiobook(AudiobookId), PRIMARY KEY (CollectionId, AudiobookId));
CREATE TABLE Review (ReviewId INTEGER PRIMARY KEY, AudiobookId INT REFERENCES Audiobook(AudiobookId), CustomerId INT REFERENCES Customer(CustomerId), Stars INT, PostedDate DATETIME);
CREATE VIEW CustomerSpend AS SELECT CustomerId, FirstName || ' ' || LastName AS CustomerName, COUNT(*) AS Invoices, SUM(GrandTotal) AS TotalSpend FROM Invoice JOIN Customer USING (CustomerId) GROUP BY 1;
CREATE VIEW RecentSales AS SELECT * FROM Invoice WHERE IssueDate >= '2026-03-01';
CREATE VIEW BestSellers AS SELECT Title, SUM(Copies) AS CopiesSold FROM InvoiceItem JOIN Audiobook USING (AudiobookId) JOIN Invoice USING (InvoiceId) WHERE BillCountry = 'USA' GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
INSERT INTO Author SELECT i, given(i + 2) || ' ' || family(i) || 'wood' FROM n WHERE i <= 24;
INSERT INTO Narrator SELECT i, given(i + 5) || ' ' || family(i) || 'ton' FROM n WHERE i <= 9;
INSERT INTO Genre VALUES (1,'Mystery'),(2,'Romance'),(3,'Science Fiction'),(4,'Biography'),(5,'Business'),(6,'Travel');
INSERT INTO Audiobook SELECT i, 'The ' || json_extract('["Quiet","Salted","Amber","Crooked","Ninth","Paper","Woollen","Sleepless","Borrowed","Tin"]','$[' || (i % 10) || ']') || ' ' || json_extract('["Ferry","Almanac","Orchard","Signal","Ledger","Staircase","Comet","Lantern","Meadow","Postbox","Atlas"]','$[' || (i % 11) || ']'), roll(24), roll(9), min(roll(6), roll(9)), 150 + roll(800), 0, pick('English','English','English','Spanish','French'), 5.99 + roll(18) FROM n WHERE i <= 110;
UPDATE Audiobook SET FileBytes = LengthMinutes * 480000;
INSERT INTO Agent SELECT i, given(i), family(i + 5) || 'by', 'Support Agent', day('2020-01-01',900) || ' 00:00:00' FROM n WHERE i <= 4;
INSERT INTO Customer SELECT i, given(i), family(i), pick('USA','USA','USA','Canada','Canada','Ireland','Australia','Spain','India'), 'listener' || i || '@example.com', iif(i <= 60, day('2022-01-01',360), day('2023-01-01',1200)) || ' 00:00:00', roll(4) FROM n WHERE i <= 130;
INSERT INTO Invoice SELECT i, roll(130), date('2023-01-01', (i * 1260 / 950) || ' days') || ' 00:00:00', NULL, pick('Card','Card','Card','Wallet','Gift Voucher'), 0 FROM n WHERE i <= 950;
DELETE FROM Invoice WHERE IssueDate < (SELECT JoinDate FROM Customer c WHERE c.CustomerId = Invoice.CustomerId);
INSERT INTO InvoiceItem SELECT NULL, InvoiceId, min(roll(104), roll(150)), 0, 1 FROM Invoice, n WHERE i <= 1 + InvoiceId % 3;
UPDATE InvoiceItem SET Price = (SELECT Price FROM Audiobook a WHERE a.AudiobookId = InvoiceItem.AudiobookId);
UPDATE Invoice SET GrandTotal = (SELECT round(SUM(Price * Copies),2) FROM InvoiceItem x WHERE x.InvoiceId = Invoice.InvoiceId), BillCountry = (SELECT Country FROM Customer c WHERE c.CustomerId = Invoice.CustomerId);
INSERT INTO Collection VALUES (1,'Staff Picks'),(2,'Long Drives'),(3,'Bedtime'),(4,'New Voices');
INSERT OR IGNORE INTO CollectionAudiobook SELECT roll(4), roll(110) FROM n WHERE i <= 90;
INSERT INTO Review SELECT NULL, AudiobookId, CustomerId, max(roll(5), roll(5)), IssueDate FROM InvoiceItem JOIN Invoice USING (InvoiceId) WHERE InvoiceItemId % 4 = 0;
-- Questions
-- What is our total revenue?
SELECT SUM(GrandTotal) FROM Invoice;
-- Revenue by year
SELECT substr(IssueDate,1,4), SUM(GrandTotal) FROM Invoice GROUP BY 1;
-- How many audiobooks are in the catalogue?
SELECT COUNT(*) FROM Audiobook;
-- Which genre earns the most money?
SELECT g.Name, SUM(x.Price * Copies) FROM InvoiceItem x JOIN Audiobook USING (AudiobookId) JOIN Genre g USING (GenreId) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Sales by country in 2025
SELECT BillCountry, SUM(GrandTotal) FROM Invoice WHERE IssueDate LIKE '2025%' GROUP BY 1;
-- Top 10 customers by spend
SELECT CustomerName, TotalSpend FROM CustomerSpend ORDER BY 2 DESC LIMIT 10;
-- Average invoice amount
SELECT AVG(GrandTotal) FROM Invoice;
-- How many invoices did we issue in March 2026?
SELECT COUNT(*) FROM Invoice WHERE IssueDate LIKE '2026-03%';
-- Top 5 authors by revenue
SELECT a.Name, SUM(x.Price * Copies) FROM InvoiceItem x JOIN Audiobook USING (AudiobookId) JOIN Author a USING (AuthorId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many customers does each support agent look after?
SELECT a.FirstName || ' ' || a.LastName, COUNT(*) FROM Customer JOIN Agent a ON AgentId = SupportAgentId GROUP BY 1;
-- What is the longest audiobook?
SELECT Title, LengthMinutes FROM Audiobook ORDER BY 2 DESC LIMIT 1;
-- Average star rating by genre
SELECT g.Name, AVG(Stars) FROM Review JOIN Audiobook USING (AudiobookId) JOIN Genre g USING (GenreId) GROUP BY 1;
-- How many copies did we sell last year?
SELECT SUM(Copies) FROM InvoiceItem JOIN Invoice USING (InvoiceId) WHERE IssueDate LIKE '2025%';
-- How did revenue trend month by month in 2025?
SELECT substr(IssueDate,1,7), SUM(GrandTotal) FROM Invoice WHERE IssueDate LIKE '2025%' GROUP BY 1;
-- How many customers joined in 2024?
SELECT COUNT(*) FROM Customer WHERE JoinDate LIKE '2024%';
-- How many Spanish-language audiobooks do we carry?
SELECT COUNT(*) FROM Audiobook WHERE Language = 'Spanish';
-- Number of audiobooks in each collection
SELECT Name, COUNT(*) FROM CollectionAudiobook JOIN Collection USING (CollectionId) GROUP BY 1;
-- Compare revenue from Canada and Ireland
SELECT BillCountry, SUM(GrandTotal) FROM Invoice WHERE BillCountry IN ('Canada','Ireland') GROUP BY 1;
-- How many audiobooks have never sold?
SELECT COUNT(*) FROM Audiobook WHERE AudiobookId NOT IN (SELECT AudiobookId FROM InvoiceItem);
-- What percentage of revenue comes from the USA?
SELECT 100.0 * SUM(iif(BillCountry = 'USA', GrandTotal, 0)) / SUM(GrandTotal) FROM Invoice;
