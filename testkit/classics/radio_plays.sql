-- A download shop for radio drama in the style of Chinook. The rows are made up.
CREATE TABLE Playwright (PlaywrightId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE Play (PlayId INTEGER PRIMARY KEY, Title NVARCHAR(160), PlaywrightId INT REFERENCES Playwright, GenreId INT REFERENCES Genre);
CREATE TABLE Episode (EpisodeId INTEGER PRIMARY KEY, Name NVARCHAR(200), PlayId INT REFERENCES Play, Narrator NVARCHAR(120), Milliseconds INT, Bytes INT, UnitPrice NUMERIC(10,2));
CREATE TABLE Anthology (AnthologyId INTEGER PRIMARY KEY, Name NVARCHAR(120));
CREATE TABLE AnthologyEpisode (AnthologyId INT REFERENCES Anthology, EpisodeId INT REFERENCES Episode, PRIMARY KEY (AnthologyId, EpisodeId));
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, LastName NVARCHAR(20), FirstName NVARCHAR(20), Title NVARCHAR(30), ReportsTo INT REFERENCES Employee, HireDate DATETIME);
CREATE TABLE Listener (ListenerId INTEGER PRIMARY KEY, FirstName NVARCHAR(40), LastName NVARCHAR(20), Country NVARCHAR(40), Email NVARCHAR(60), SupportRepId INT REFERENCES Employee);
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, ListenerId INT REFERENCES Listener, InvoiceDate DATETIME, BillingCountry NVARCHAR(40), Total NUMERIC(10,2));
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INT REFERENCES Invoice, EpisodeId INT REFERENCES Episode, UnitPrice NUMERIC(10,2), Quantity INT);
CREATE VIEW PlayCatalogue AS SELECT PlayId, Title, w.Name AS Playwright, g.Name AS Genre FROM Play JOIN Playwright w USING (PlaywrightId) JOIN Genre g USING (GenreId);
INSERT INTO Playwright SELECT i, given(i+100)||' '||family(i+100) FROM n WHERE i<=12;
INSERT INTO Genre VALUES (1,'Mystery'),(2,'Comedy'),(3,'Science Fiction'),(4,'Historical'),(5,'Horror');
INSERT INTO Play SELECT i, 'The '||json_extract('["Silent","Last","Crooked","Drowned","Borrowed","Winter","Hollow"]','$['||(i%7)||']')||' '||json_extract('["Signal","Ferry","Lodger","Bell","Garden","Witness"]','$['||(i%6)||']'), roll(12), roll(5) FROM n WHERE i<=40;
INSERT INTO Episode SELECT i, pick('Arrival','Footsteps','A Letter','Low Tide','Reckoning')||' '||i, iif(i<=40,i,roll(40)), iif(i%5,given(120+i%6)||' '||family(120+i%6),NULL), 900000+roll(2400000), 9000000+roll(30000000), pick(1.49,1.99,2.99) FROM n WHERE i<=320;
INSERT INTO Anthology VALUES (1,'Bedtime Chills'),(2,'Long Drives'),(3,'Staff Picks'),(4,'Sunday Matinee');
INSERT OR IGNORE INTO AnthologyEpisode SELECT roll(4), roll(320) FROM n WHERE i<=150;
INSERT INTO Employee SELECT i, family(i+90), given(i+90), iif(i=1,'General Manager','Support Agent'), iif(i=1,NULL,1), day('2020-01-01',900)||' 00:00:00' FROM n WHERE i<=5;
INSERT INTO Listener SELECT i, given(i), family(i), pick('United Kingdom','United Kingdom','USA','Canada','Ireland','Australia'), 'l'||i||'@example.com', 1+roll(4) FROM n WHERE i<=80;
INSERT INTO Invoice SELECT i, roll(80), day('2023-01-01',1258)||' 00:00:00', NULL, 0 FROM n WHERE i<=550;
INSERT INTO InvoiceLine SELECT i, iif(i<=550,i,roll(550)), min(roll(320),roll(400)), 0, 1 FROM n WHERE i<=1700;
UPDATE InvoiceLine SET UnitPrice=(SELECT UnitPrice FROM Episode e WHERE e.EpisodeId=InvoiceLine.EpisodeId);
UPDATE Invoice SET Total=(SELECT round(SUM(UnitPrice*Quantity),2) FROM InvoiceLine l WHERE l.InvoiceId=Invoice.InvoiceId), BillingCountry=(SELECT Country FROM Listener l WHERE l.ListenerId=Invoice.ListenerId);
-- Questions
-- How many plays are there?
SELECT COUNT(*) FROM Play;
-- Total revenue
SELECT SUM(Total) FROM Invoice;
-- Revenue by year
SELECT substr(InvoiceDate,1,4), SUM(Total) FROM Invoice GROUP BY 1;
-- Which genre brings in the most money?
SELECT Genre, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Episode USING (EpisodeId) JOIN PlayCatalogue USING (PlayId) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Who are our top 3 listeners by spend?
SELECT FirstName||' '||LastName, SUM(Total) FROM Invoice JOIN Listener USING (ListenerId) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many listeners live in Canada?
SELECT COUNT(*) FROM Listener WHERE Country='Canada';
-- Episodes per genre
SELECT Genre, COUNT(*) FROM Episode JOIN PlayCatalogue USING (PlayId) GROUP BY 1;
-- What is the average episode length in minutes?
SELECT AVG(Milliseconds)/60000.0 FROM Episode;
-- Which is the longest episode?
SELECT Name, Milliseconds FROM Episode ORDER BY 2 DESC LIMIT 1;
-- How many plays has each playwright written?
SELECT Playwright, COUNT(*) FROM PlayCatalogue GROUP BY 1;
-- Sales by country in 2025
SELECT BillingCountry, SUM(Total) FROM Invoice WHERE InvoiceDate LIKE '2025%' GROUP BY 1;
-- Average invoice total
SELECT AVG(Total) FROM Invoice;
-- How many invoices have we issued this year?
SELECT COUNT(*) FROM Invoice WHERE InvoiceDate LIKE '2026%';
-- How many episodes are in Staff Picks?
SELECT COUNT(*) FROM AnthologyEpisode WHERE AnthologyId=3;
-- How many listeners does each support rep look after?
SELECT e.FirstName||' '||e.LastName, COUNT(*) FROM Listener JOIN Employee e ON SupportRepId=EmployeeId GROUP BY 1;
-- How many episodes have never been bought?
SELECT COUNT(*) FROM Episode WHERE EpisodeId NOT IN (SELECT EpisodeId FROM InvoiceLine);
-- List the horror plays
SELECT Title FROM Play WHERE GenreId=5;
-- How much has The Last Ferry earned?
SELECT SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Episode USING (EpisodeId) JOIN Play USING (PlayId) WHERE Title='The Last Ferry';
-- How many different listeners bought something last month?
SELECT COUNT(DISTINCT ListenerId) FROM Invoice WHERE InvoiceDate LIKE '2026-05%';
-- Top 5 plays by revenue
SELECT Title, SUM(l.UnitPrice*Quantity) FROM InvoiceLine l JOIN Episode USING (EpisodeId) JOIN Play USING (PlayId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
