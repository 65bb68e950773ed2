-- A pay-per-episode podcast shop in the style of Chinook: singular PascalCase tables, many columns called Name or Title, receipts with a stored total and lines, a link table for collections. The rows are made up.
CREATE TABLE Studio (StudioId INTEGER PRIMARY KEY, Name NVARCHAR(80));
CREATE TABLE Topic (TopicId INTEGER PRIMARY KEY, Name NVARCHAR(40));
CREATE TABLE Show (ShowId INTEGER PRIMARY KEY, Title NVARCHAR(120), StudioId INT REFERENCES Studio(StudioId), TopicId INT REFERENCES Topic(TopicId));
CREATE TABLE AudioFormat (AudioFormatId INTEGER PRIMARY KEY, Name NVARCHAR(40));
CREATE TABLE Episode (EpisodeId INTEGER PRIMARY KEY, Title NVARCHAR(160), ShowId INT REFERENCES Show(ShowId), AudioFormatId INT REFERENCES AudioFormat(AudioFormatId), Presenter NVARCHAR(80), ReleaseDate DATE, LengthMinutes INT, FileBytes INT, Price NUMERIC(8,2));
CREATE TABLE Collection (CollectionId INTEGER PRIMARY KEY, Name NVARCHAR(80));
CREATE TABLE CollectionEpisode (CollectionId INT REFERENCES Collection(CollectionId), EpisodeId INT REFERENCES Episode(EpisodeId), PRIMARY KEY (CollectionId, EpisodeId));
CREATE TABLE Staff (StaffId INTEGER PRIMARY KEY, FirstName NVARCHAR(30), LastName NVARCHAR(30), Title NVARCHAR(40), SupervisorId INT REFERENCES Staff(StaffId), HiredOn DATE);
CREATE TABLE Listener (ListenerId INTEGER PRIMARY KEY, FirstName NVARCHAR(30), LastName NVARCHAR(30), Email NVARCHAR(60), Country NVARCHAR(40), SignupDate DATE, CareAgentId INT REFERENCES Staff(StaffId));
CREATE TABLE Receipt (ReceiptId INTEGER PRIMARY KEY, ListenerId INT REFERENCES Listener(ListenerId), ReceiptDate DATETIME, BilledCountry NVARCHAR(40), PaymentMethod NVARCHAR(20), Total NUMERIC(8,2));
CREATE TABLE ReceiptLine (ReceiptLineId INTEGER PRIMARY KEY, ReceiptId INT REFERENCES Receipt(ReceiptId), EpisodeId INT REFERENCES Episode(EpisodeId), Price NUMERIC(8,2), Qty INT);
CREATE TABLE Review (ReviewId INTEGER PRIMARY KEY, ShowId INT REFERENCES Show(ShowId), ListenerId INT REFERENCES Listener(ListenerId), Stars INT, PostedOn DATE);
CREATE VIEW EpisodeCatalog AS SELECT EpisodeId, e.Title AS EpisodeTitle, s.Title AS ShowTitle, t.Name AS TopicName, u.Name AS StudioName, LengthMinutes FROM Episode e JOIN Show s USING (ShowId) JOIN Topic t USING (TopicId) JOIN Studio u USING (StudioId);
CREATE VIEW BestSellers AS SELECT EpisodeId, SUM(Qty) AS Sold, SUM(Qty * Price) AS Revenue FROM ReceiptLine JOIN Receipt USING (ReceiptId) WHERE ReceiptDate >= '2026-01-01' GROUP BY 1 HAVING SUM(Qty) >= 3;
CREATE VIEW CountryRevenue AS SELECT BilledCountry, strftime('%Y', ReceiptDate) AS SalesYear, SUM(Total) AS Revenue FROM Receipt GROUP BY 1, 2;
INSERT INTO Studio VALUES (1,'Tin Attic Audio'),(2,'Murmurfield'),(3,'Low Owl Sound'),(4,'Pebble Booth'),(5,'Eleventh Porch');
INSERT INTO Topic VALUES (1,'History'),(2,'Comedy'),(3,'Science'),(4,'True Crime'),(5,'Food'),(6,'Business');
INSERT INTO Show VALUES (1,'Dusty Ledgers',1,1),(2,'Two Left Socks',2,2),(3,'The Wobbly Atom',3,3),(4,'Cold Footprints',1,4),(5,'Crumb Theory',4,5),(6,'Margin Walkers',5,6),(7,'Forgotten Ferries',3,1),(8,'Heckle Hotel',2,2),(9,'Moss and Meteors',3,3),(10,'The Ninth Alibi',1,4),(11,'Ladle Talk',4,5),(12,'Kings of Nowhere',2,1);
INSERT INTO AudioFormat VALUES (1,'Standard MP3'),(2,'Lossless'),(3,'Surround');
INSERT INTO Episode SELECT i, pick('The Long','A Curious','Another','The Last','One Small') || ' ' || pick('Detour','Winter','Bargain','Puzzle','Signal','Supper') || ' #' || i, min(roll(12),roll(18)), pick(1,1,1,2,3), NULL, day('2021-06-01',930), 14 + roll(70), 0, pick(1.49,1.99,1.99,2.99,4.49) FROM n WHERE i <= 260;
UPDATE Episode SET FileBytes = LengthMinutes * 960000 * AudioFormatId, Presenter = iif(EpisodeId % 9 = 0, NULL, given(ShowId) || ' ' || family(ShowId + 1));
INSERT INTO Collection VALUES (1,'Road Trip'),(2,'Bedtime'),(3,'Start Here'),(4,'Rainy Sunday');
INSERT OR IGNORE INTO CollectionEpisode SELECT min(roll(4),roll(5)), roll(260) FROM n WHERE i <= 130;
INSERT INTO Staff SELECT i, given(i + 4), family(i + 10), iif(i = 1,'Director',iif(i <= 5,'Care Agent','Engineer')), iif(i = 1,NULL,1), day('2020-01-01',1000) FROM n WHERE i <= 7;
INSERT INTO Listener SELECT i, given(i), family(i), lower(given(i) || '.' || family(i)) || '@example.com', pick('USA','USA','USA','Canada','Canada','United Kingdom','Australia','Sweden','Brazil'), iif(i <= 85, day('2022-01-01',720), day('2024-01-01',860)), 1 + roll(4) FROM n WHERE i <= 138;
INSERT INTO Receipt SELECT i, roll(132), day('2024-01-01',895) || printf(' %02d:%02d:00', roll(23), roll(59)), NULL, pick('Card','Card','Card','Wallet','Gift Voucher'), 0 FROM n WHERE i <= 900;
DELETE FROM Receipt WHERE ReceiptDate < (SELECT SignupDate FROM Listener l WHERE l.ListenerId = Receipt.ListenerId);
INSERT INTO ReceiptLine SELECT NULL, ReceiptId, min(roll(260),roll(400)), 0, 1 FROM Receipt, n WHERE i <= 1 + ReceiptId % 4;
UPDATE ReceiptLine SET Price = (SELECT Price FROM Episode e WHERE e.EpisodeId = ReceiptLine.EpisodeId);
UPDATE Receipt SET Total = (SELECT round(SUM(Price * Qty),2) FROM ReceiptLine l WHERE l.ReceiptId = Receipt.ReceiptId), BilledCountry = (SELECT Country FROM Listener l WHERE l.ListenerId = Receipt.ListenerId);
INSERT INTO Review SELECT i, roll(12), roll(85), max(roll(5),roll(5)), day('2024-01-01',895) FROM n WHERE i <= 340;
-- Questions
-- How much revenue have we made in total?
SELECT SUM(Total) FROM Receipt;
-- How many listeners do we have?
SELECT COUNT(*) FROM Listener;
-- Revenue by country
SELECT BilledCountry, SUM(Total) FROM Receipt GROUP BY 1;
-- Which 5 shows earn the most?
SELECT ShowTitle, SUM(Price * Qty) FROM ReceiptLine JOIN EpisodeCatalog USING (EpisodeId) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many episodes does each show have?
SELECT ShowTitle, COUNT(*) FROM EpisodeCatalog GROUP BY 1;
-- How long is the average episode?
SELECT AVG(LengthMinutes) FROM Episode;
-- Sales by topic last year
SELECT TopicName, SUM(Price * Qty) FROM ReceiptLine JOIN EpisodeCatalog USING (EpisodeId) JOIN Receipt USING (ReceiptId) WHERE ReceiptDate LIKE '2025%' GROUP BY 1;
-- What did we take in March 2026?
SELECT SUM(Total) FROM Receipt WHERE ReceiptDate LIKE '2026-03%';
-- How has revenue changed year by year?
SELECT substr(ReceiptDate,1,4), SUM(Total) FROM Receipt GROUP BY 1;
-- Average receipt total by payment method
SELECT PaymentMethod, AVG(Total) FROM Receipt GROUP BY 1;
-- Top 3 listeners by amount spent
SELECT FirstName || ' ' || LastName, SUM(Total) FROM Receipt JOIN Listener USING (ListenerId) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many listeners signed up in 2025?
SELECT COUNT(*) FROM Listener WHERE SignupDate LIKE '2025%';
-- Which show has the best average rating?
SELECT Title FROM Review JOIN Show USING (ShowId) GROUP BY 1 ORDER BY AVG(Stars) DESC LIMIT 1;
-- How many comedy episodes have we sold this year?
SELECT SUM(Qty) FROM ReceiptLine JOIN EpisodeCatalog USING (EpisodeId) JOIN Receipt USING (ReceiptId) WHERE TopicName = 'Comedy' AND ReceiptDate LIKE '2026%';
-- Number of receipts per month in 2025
SELECT substr(ReceiptDate,1,7), COUNT(*) FROM Receipt WHERE ReceiptDate LIKE '2025%' GROUP BY 1;
-- How did May 2026 revenue compare with April 2026?
SELECT SUM(Total) FROM Receipt WHERE substr(ReceiptDate,1,7) IN ('2026-04','2026-05') GROUP BY substr(ReceiptDate,1,7);
-- How many episodes are longer than 60 minutes?
SELECT COUNT(*) FROM Episode WHERE LengthMinutes > 60;
-- How many listeners does each care agent look after?
SELECT s.FirstName || ' ' || s.LastName, COUNT(*) FROM Listener JOIN Staff s ON StaffId = CareAgentId GROUP BY 1;
-- How many episodes have never been bought?
SELECT COUNT(*) FROM Episode WHERE EpisodeId NOT IN (SELECT EpisodeId FROM ReceiptLine);
-- What percentage of our revenue comes from Canada?
SELECT 100.0 * SUM(iif(BilledCountry = 'Canada',Total,0)) / SUM(Total) FROM Receipt;
