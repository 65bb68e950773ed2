-- A charity in the style of a desktop fundraising template: tbl and qry prefixes, pledges beside donations, campaigns with goals. The rows are made up.
CREATE TABLE tblDonorTypes (DonorTypeID INTEGER PRIMARY KEY, DonorType TEXT);
CREATE TABLE tblDonors (DonorID INTEGER PRIMARY KEY, DonorName TEXT, DonorTypeID INT REFERENCES tblDonorTypes, City TEXT, PostCode TEXT, EmailAddress TEXT, DateAdded DATE, DoNotContact BOOLEAN);
CREATE TABLE tblFunds (FundID INTEGER PRIMARY KEY, FundName TEXT, IsRestricted BOOLEAN);
CREATE TABLE tblCampaigns (CampaignID INTEGER PRIMARY KEY, CampaignName TEXT, LaunchDate DATE, GoalAmount DECIMAL(10,2));
CREATE TABLE tblPledges (PledgeID INTEGER PRIMARY KEY, DonorID INT REFERENCES tblDonors, CampaignID INT REFERENCES tblCampaigns, PledgeDate DATE, AmountPledged DECIMAL(10,2), Status TEXT);
CREATE TABLE tblDonations (DonationID INTEGER PRIMARY KEY, DonorID INT REFERENCES tblDonors, CampaignID INT REFERENCES tblCampaigns, FundID INT REFERENCES tblFunds, DonationDate DATE, Amount DECIMAL(10,2), PaymentMethod TEXT, IsRecurring BOOLEAN, ReceiptNo INT);
CREATE TABLE tblExpenses (ExpenseID INTEGER PRIMARY KEY, CampaignID INT REFERENCES tblCampaigns, ExpenseDate DATE, Category TEXT, Amount DECIMAL(10,2));
CREATE TABLE tblVolunteers (VolunteerID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, StartDate DATE);
CREATE TABLE tblShifts (ShiftID INTEGER PRIMARY KEY, VolunteerID INT REFERENCES tblVolunteers, CampaignID INT REFERENCES tblCampaigns, ShiftDate DATE, HoursWorked REAL);
CREATE VIEW qryDonorTotals AS SELECT DonorID, DonorName, COUNT(*) AS CountOfDonations, SUM(Amount) AS SumOfAmount, MAX(DonationDate) AS LastGift FROM tblDonors JOIN tblDonations USING (DonorID) GROUP BY 1;
CREATE VIEW qryMajorGifts AS SELECT DonationID, DonorName, DonationDate, Amount FROM tblDonations JOIN tblDonors USING (DonorID) WHERE Amount >= 1000;
CREATE VIEW qryCampaignProgress AS SELECT CampaignName, GoalAmount, SUM(Amount) AS Raised, 100.0 * SUM(Amount) / GoalAmount AS PctOfGoal FROM tblCampaigns JOIN tblDonations USING (CampaignID) GROUP BY 1;
CREATE VIEW qryMailingList AS SELECT DonorName, City, PostCode FROM tblDonors WHERE NOT DoNotContact;
INSERT INTO tblDonorTypes VALUES (1, 'Individual'), (2, 'Corporate'), (3, 'Foundation');
INSERT INTO tblDonors SELECT i, given(i) || ' ' || family(i) || iif(i % 9 = 0, ' Ltd', iif(i % 16 = 0, ' Trust', '')), iif(i % 9 = 0, 2, iif(i % 16 = 0, 3, 1)), pick('Bristol', 'Bristol', 'Bath', 'Exeter', 'Cardiff'), 'ZZ' || roll(20) || ' 1AA', 'd' || i || '@example.org', iif(i <= 90, day('2021-01-01', 1090), day('2024-01-01', 860)), roll(10) = 1 FROM n WHERE i <= 140;
INSERT INTO tblFunds VALUES (1, 'General', 0), (2, 'Education', 1), (3, 'Clean Water', 1), (4, 'Emergency Relief', 1);
INSERT INTO tblCampaigns VALUES (1, 'Winter Appeal', '2022-11-01', 90000), (2, 'Fun Run', '2023-03-01', 45000), (3, 'Gala Dinner', '2023-05-10', 70000), (4, 'Books for All', '2023-09-01', 30000), (5, 'Door to Door', '2023-10-15', 25000);
INSERT INTO tblPledges SELECT i, roll(90), roll(5), day('2024-01-01', 890), 50 * roll(40), pick('Open', 'Fulfilled', 'Fulfilled') FROM n WHERE i <= 170;
INSERT INTO tblDonations SELECT i, min(roll(140), roll(190)), min(roll(5), roll(7)), pick(1, 1, 1, 2, 2, 3, 4), day('2024-01-01', 895), iif(roll(25) = 1, 900 + roll(4000), 4 + roll(200)), pick('Card', 'Card', 'Bank Transfer', 'Cheque', 'Cash'), roll(4) = 1, 70000 + i FROM n WHERE i <= 1500;
DELETE FROM tblDonations WHERE DonationDate < (SELECT DateAdded FROM tblDonors d WHERE d.DonorID = tblDonations.DonorID);
INSERT INTO tblExpenses SELECT i, roll(5), day('2024-01-01', 890), pick('Printing', 'Postage', 'Venue', 'Advertising'), 20 + roll(50000) / 100.0 FROM n WHERE i <= 210;
INSERT INTO tblVolunteers SELECT i, given(i + 7), family(i), day('2021-01-01', 1000) FROM n WHERE i <= 26;
INSERT INTO tblShifts SELECT i, min(roll(26), roll(34)), roll(5), day('2024-01-01', 890), 1 + roll(12) / 2.0 FROM n WHERE i <= 600;
-- Questions
-- How much did we raise in 2025?
SELECT SUM(Amount) FROM tblDonations WHERE DonationDate LIKE '2025%';
-- How many donations did we get last month?
SELECT COUNT(*) FROM tblDonations WHERE DonationDate LIKE '2026-05%';
-- What is the average donation?
SELECT AVG(Amount) FROM tblDonations;
-- Who are our top 5 donors by amount given?
SELECT DonorName, SumOfAmount FROM qryDonorTotals ORDER BY 2 DESC LIMIT 5;
-- How much has each campaign raised?
SELECT CampaignName, Raised FROM qryCampaignProgress;
-- Amount donated by fund last year
SELECT FundName, SUM(Amount) FROM tblDonations JOIN tblFunds USING (FundID) WHERE DonationDate LIKE '2025%' GROUP BY 1;
-- Compare the amount donated in 2024 and 2025
SELECT substr(DonationDate, 1, 4), SUM(Amount) FROM tblDonations WHERE DonationDate < '2026-01-01' GROUP BY 1;
-- Amount donated each month this year
SELECT substr(DonationDate, 1, 7), SUM(Amount) FROM tblDonations WHERE DonationDate LIKE '2026%' GROUP BY 1;
-- How many donors gave in 2025?
SELECT COUNT(DISTINCT DonorID) FROM tblDonations WHERE DonationDate LIKE '2025%';
-- How many donors were added in 2024?
SELECT COUNT(*) FROM tblDonors WHERE DateAdded LIKE '2024%';
-- Number of donations by payment method
SELECT PaymentMethod, COUNT(*) FROM tblDonations GROUP BY 1;
-- How much have corporate donors given?
SELECT SUM(Amount) FROM tblDonations JOIN tblDonors USING (DonorID) WHERE DonorTypeID = 2;
-- Average gift size by donor type
SELECT DonorType, AVG(Amount) FROM tblDonations JOIN tblDonors USING (DonorID) JOIN tblDonorTypes USING (DonorTypeID) GROUP BY 1;
-- How much was pledged in 2025?
SELECT SUM(AmountPledged) FROM tblPledges WHERE PledgeDate LIKE '2025%';
-- How many pledges are still open?
SELECT COUNT(*) FROM tblPledges WHERE Status = 'Open';
-- Total expenses by category
SELECT Category, SUM(Amount) FROM tblExpenses GROUP BY 1;
-- How much did we spend on the Gala Dinner in 2025?
SELECT SUM(Amount) FROM tblExpenses WHERE CampaignID = 3 AND ExpenseDate LIKE '2025%';
-- Total volunteer hours this year
SELECT SUM(HoursWorked) FROM tblShifts WHERE ShiftDate LIKE '2026%';
-- Which volunteer has worked the most hours?
SELECT FirstName || ' ' || LastName, SUM(HoursWorked) FROM tblShifts JOIN tblVolunteers USING (VolunteerID) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How much has come in from recurring donations?
SELECT SUM(Amount) FROM tblDonations WHERE IsRecurring;
