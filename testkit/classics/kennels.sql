-- Boarding kennels in the style of a hotel-booking course project: tbl, tlkp and qry prefixes, CamelCase columns, yes/no flags, bookings with extras and payments. The rows are made up.
CREATE TABLE tblOwner (OwnerID INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Town TEXT, TelNo TEXT, DateRegistered DATE);
CREATE TABLE tlkpBreed (BreedID INTEGER PRIMARY KEY, BreedName TEXT, SizeClass TEXT);
CREATE TABLE tblDog (DogID INTEGER PRIMARY KEY, DogName TEXT, OwnerID INT REFERENCES tblOwner, BreedID INT REFERENCES tlkpBreed, Sex TEXT, DOB DATE, WeightKg REAL, IsNeutered BIT);
CREATE TABLE tlkpKennelType (KennelTypeID INTEGER PRIMARY KEY, KennelType TEXT, NightlyRate CURRENCY);
CREATE TABLE tblKennel (KennelNo INTEGER PRIMARY KEY, KennelTypeID INT REFERENCES tlkpKennelType, Block TEXT, IsHeated BIT);
CREATE TABLE tblBooking (BookingID INTEGER PRIMARY KEY, DogID INT REFERENCES tblDog, KennelNo INT REFERENCES tblKennel, DateBooked DATE, CheckInDate DATE, CheckOutDate DATE, NoOfNights INT, BoardingCharge CURRENCY, BookedVia TEXT, IsCancelled BIT);
CREATE TABLE tlkpExtra (ExtraID INTEGER PRIMARY KEY, ExtraName TEXT, StandardPrice CURRENCY);
CREATE TABLE tblBookingExtra (BookingID INT REFERENCES tblBooking, ExtraID INT REFERENCES tlkpExtra, Qty INT, UnitPrice CURRENCY, PRIMARY KEY (BookingID, ExtraID));
CREATE TABLE tblPayment (PaymentID INTEGER PRIMARY KEY, BookingID INT REFERENCES tblBooking, DatePaid DATE, AmountPaid CURRENCY, PayMethod TEXT);
CREATE VIEW qryStays AS SELECT BookingID, CheckInDate, NoOfNights, BoardingCharge, DogName, BreedName, KennelType, Forename || ' ' || Surname AS OwnerName FROM tblBooking JOIN tblDog USING (DogID) JOIN tblOwner USING (OwnerID) JOIN tlkpBreed USING (BreedID) JOIN tblKennel USING (KennelNo) JOIN tlkpKennelType USING (KennelTypeID) WHERE IsCancelled = 0;
CREATE VIEW qryExtraCharges AS SELECT BookingID, ExtraName, Qty, Qty * UnitPrice AS LineTotal FROM tblBookingExtra JOIN tlkpExtra USING (ExtraID);
INSERT INTO tblOwner SELECT i, given(i), family(i), pick('Ludlow','Ludlow','Ludlow','Tenbury','Tenbury','Clun','Knighton'), '07700 900' || (100 + i), iif(i <= 85, day('2020-01-01', 1400), day('2024-01-01', 850)) FROM n WHERE i <= 125;
INSERT INTO tlkpBreed VALUES (1,'Labrador','Large'),(2,'Cocker Spaniel','Medium'),(3,'Border Collie','Medium'),(4,'Dachshund','Small'),(5,'Whippet','Medium'),(6,'Cairn Terrier','Small'),(7,'Deerhound','Large');
INSERT INTO tblDog SELECT i, pick('Bramble','Otis','Juno','Fudge','Moss','Nell','Rufus','Pip','Tansy','Bosun'), iif(i <= 125, i, roll(125)), min(roll(7), roll(10)), pick('M','F'), day('2013-01-01', 3600), 0, roll(4) > 1 FROM n WHERE i <= 175;
UPDATE tblDog SET WeightKg = iif(BreedID IN (1,7), 27, iif(BreedID IN (4,6), 4, 11)) + roll(70) / 10.0;
INSERT INTO tlkpKennelType VALUES (1,'Standard',22),(2,'Garden Run',29),(3,'Luxury Suite',42);
INSERT INTO tblKennel SELECT i, iif(i <= 18, 1, iif(i <= 28, 2, 3)), pick('Barn','Paddock','Stables'), i > 12 FROM n WHERE i <= 34;
INSERT INTO tblBooking SELECT i, roll(175), roll(34), NULL, day('2024-01-05', 878), NULL, 1 + min(roll(12), roll(12)), 0, pick('Phone','Website','Website','Walk-in'), roll(12) = 1 FROM n WHERE i <= 1500;
UPDATE tblBooking SET DateBooked = date(CheckInDate, -roll(45) || ' days'), CheckOutDate = date(CheckInDate, NoOfNights || ' days'), BoardingCharge = NoOfNights * (SELECT NightlyRate FROM tblKennel k JOIN tlkpKennelType USING (KennelTypeID) WHERE k.KennelNo = tblBooking.KennelNo);
DELETE FROM tblBooking WHERE DateBooked < (SELECT DateRegistered FROM tblOwner JOIN tblDog d USING (OwnerID) WHERE d.DogID = tblBooking.DogID);
DELETE FROM tblBooking WHERE BookingID IN (SELECT b.BookingID FROM tblBooking a JOIN tblBooking b ON (a.KennelNo = b.KennelNo OR a.DogID = b.DogID) AND a.BookingID < b.BookingID AND a.CheckInDate < b.CheckOutDate AND b.CheckInDate < a.CheckOutDate);
INSERT INTO tlkpExtra VALUES (1,'Woodland walk',8),(2,'Bath and brush',24),(3,'Nail clip',9.5),(4,'Home collection',15),(5,'Training session',27.5);
INSERT OR IGNORE INTO tblBookingExtra SELECT BookingID, min(roll(5), roll(7)), roll(3), 0 FROM tblBooking, n WHERE IsCancelled = 0 AND i <= BookingID % 3;
UPDATE tblBookingExtra SET UnitPrice = (SELECT StandardPrice FROM tlkpExtra e WHERE e.ExtraID = tblBookingExtra.ExtraID);
INSERT INTO tblPayment SELECT NULL, BookingID, DateBooked, 20, pick('Card','Card','Bank transfer') FROM tblBooking WHERE IsCancelled = 0;
INSERT INTO tblPayment SELECT NULL, BookingID, CheckOutDate, BoardingCharge - 20 + (SELECT total(LineTotal) FROM qryExtraCharges x WHERE x.BookingID = b.BookingID), pick('Card','Card','Cash','Bank transfer') FROM tblBooking b WHERE IsCancelled = 0 AND BookingID % 41 > 0;
-- Questions
-- How many dogs are registered?
SELECT COUNT(*) FROM tblDog;
-- Dogs by breed
SELECT BreedName, COUNT(*) FROM tblDog JOIN tlkpBreed USING (BreedID) GROUP BY 1;
-- How much were we paid in 2025?
SELECT SUM(AmountPaid) FROM tblPayment WHERE DatePaid LIKE '2025%';
-- Amount paid per month this year
SELECT date(DatePaid, 'start of month'), SUM(AmountPaid) FROM tblPayment WHERE DatePaid LIKE '2026%' GROUP BY 1;
-- How many bookings have been cancelled?
SELECT COUNT(*) FROM tblBooking WHERE IsCancelled;
-- What percentage of bookings get cancelled?
SELECT 100.0 * AVG(IsCancelled) FROM tblBooking;
-- Average number of nights per booking, excluding cancelled ones
SELECT AVG(NoOfNights) FROM qryStays;
-- Boarding charges by kennel type, leaving out cancelled bookings
SELECT KennelType, SUM(BoardingCharge) FROM qryStays GROUP BY 1;
-- Which five owners have paid us the most?
SELECT OwnerName, SUM(AmountPaid) FROM tblPayment JOIN qryStays USING (BookingID) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much have we charged for extras in total?
SELECT SUM(LineTotal) FROM qryExtraCharges;
-- Which extra has sold the largest quantity?
SELECT ExtraName, SUM(Qty) FROM qryExtraCharges GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How much did we take in cash last month?
SELECT SUM(AmountPaid) FROM tblPayment WHERE PayMethod = 'Cash' AND DatePaid LIKE '2026-05%';
-- How many kennels are in each block?
SELECT Block, COUNT(*) FROM tblKennel GROUP BY 1;
-- How many heated kennels do we have?
SELECT COUNT(*) FROM tblKennel WHERE IsHeated;
-- New owners registered per year
SELECT date(DateRegistered, 'start of year'), COUNT(*) FROM tblOwner GROUP BY 1;
-- What does the average Labrador weigh?
SELECT AVG(WeightKg) FROM tblDog WHERE BreedID = 1;
-- Including cancellations, how many bookings came through the website?
SELECT COUNT(*) FROM tblBooking WHERE BookedVia = 'Website';
-- How many different dogs checked in during August 2025?
SELECT COUNT(DISTINCT DogID) FROM tblBooking WHERE IsCancelled = 0 AND CheckInDate LIKE '2025-08%';
-- Which town do most of our owners live in?
SELECT Town, COUNT(*) FROM tblOwner GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Total received by payment method in 2024
SELECT PayMethod, SUM(AmountPaid) FROM tblPayment WHERE DatePaid LIKE '2024%' GROUP BY 1;
