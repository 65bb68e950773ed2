-- A small hotel group in the style of the textbook Hotel, Room, Booking and Guest: camelCase, keys ending in No, dateFrom and dateTo. The rows are made up.
CREATE TABLE Hotel (hotelNo INTEGER PRIMARY KEY, hotelName TEXT, city TEXT, stars INT);
CREATE TABLE RoomType (typeCode CHAR(1) PRIMARY KEY, typeName TEXT, maxGuests INT);
CREATE TABLE Room (roomId INTEGER PRIMARY KEY, hotelNo INT REFERENCES Hotel, roomNo INT, typeCode CHAR(1) REFERENCES RoomType, price DECIMAL(6,2), UNIQUE (hotelNo, roomNo));
CREATE TABLE Guest (guestNo INTEGER PRIMARY KEY, guestName TEXT, guestAddress TEXT, country TEXT, loyaltyMember BOOLEAN);
CREATE TABLE Booking (bookingNo INTEGER PRIMARY KEY, guestNo INT REFERENCES Guest, roomId INT REFERENCES Room, bookedOn DATE, dateFrom DATE, dateTo DATE, nights INT, adults INT, children INT, channel TEXT, status TEXT);
CREATE TABLE Extra (extraNo INTEGER PRIMARY KEY, bookingNo INT REFERENCES Booking, chargeDate DATE, service TEXT, charge DECIMAL(6,2));
CREATE TABLE Payment (paymentNo INTEGER PRIMARY KEY, bookingNo INT REFERENCES Booking, datePaid DATE, amount DECIMAL(8,2), payMethod TEXT);
CREATE TABLE Review (reviewNo INTEGER PRIMARY KEY, bookingNo INT REFERENCES Booking, reviewDate DATE, score INT);
CREATE TABLE Staff (staffNo TEXT PRIMARY KEY, fName TEXT, lName TEXT, position TEXT, salary DECIMAL(8,2), hotelNo INT REFERENCES Hotel);
CREATE VIEW BookingDetails AS SELECT bookingNo, guestName, hotelName, roomNo, typeName, dateFrom, dateTo, nights, status FROM Booking JOIN Guest USING (guestNo) JOIN Room USING (roomId) JOIN Hotel USING (hotelNo) JOIN RoomType USING (typeCode);
CREATE VIEW FutureArrivals AS SELECT * FROM Booking WHERE status = 'Confirmed';
CREATE VIEW HotelTakings AS SELECT hotelName, strftime('%Y', datePaid) AS year, SUM(amount) AS takings FROM Payment JOIN BookingDetails USING (bookingNo) GROUP BY 1, 2;
INSERT INTO Hotel VALUES (1, 'Harbour House', 'Plymouth', 4), (2, 'The Minster', 'York', 3), (3, 'Castle View', 'Stirling', 5);
INSERT INTO RoomType VALUES ('S', 'Single', 1), ('D', 'Double', 2), ('F', 'Family', 4);
INSERT INTO Room SELECT i, iif(i <= 22, 1, iif(i <= 38, 2, 3)), 100 + i, pick('S', 'D', 'D', 'F'), 0 FROM n WHERE i <= 48;
UPDATE Room SET price = 30 + 35 * instr('SDF', typeCode) + 5 * roll(9);
INSERT INTO Guest SELECT i, given(i) || ' ' || family(i), i || ' Mill Road', pick('UK', 'UK', 'UK', 'France', 'France', 'USA', 'Spain'), roll(3) = 1 FROM n WHERE i <= 140;
INSERT INTO Booking SELECT i, min(roll(140), roll(200)), roll(48), NULL, day('2024-01-01', 950), NULL, min(roll(7), roll(7)), 1, 0, pick('Website', 'Website', 'Website', 'Phone', 'Travel Agent', 'Travel Agent', 'Email'), NULL FROM n WHERE i <= 1400;
UPDATE Booking SET bookedOn = date(min(dateFrom, '2026-06-15'), -roll(60) || ' days'), dateTo = date(dateFrom, nights || ' days');
UPDATE Booking SET adults = roll(2), children = iif(roomId IN (SELECT roomId FROM Room WHERE typeCode = 'F'), roll(2), 0) WHERE roomId IN (SELECT roomId FROM Room WHERE typeCode <> 'S');
UPDATE Booking SET status = iif(roll(10) = 1, 'Cancelled', iif(dateTo < '2026-06-15', 'Checked Out', iif(dateFrom < '2026-06-15', 'Checked In', 'Confirmed')));
INSERT INTO Extra SELECT NULL, bookingNo, dateFrom, pick('Breakfast', 'Breakfast', 'Spa', 'Parking', 'Minibar'), 5 + roll(120) / 2.0 FROM Booking, n WHERE i <= bookingNo % 3 AND status = 'Checked Out';
INSERT INTO Payment SELECT NULL, bookingNo, dateTo, nights * price + (SELECT TOTAL(charge) FROM Extra e WHERE e.bookingNo = b.bookingNo), pick('Card', 'Card', 'Card', 'Cash', 'Transfer') FROM Booking b JOIN Room USING (roomId) WHERE status = 'Checked Out';
INSERT INTO Review SELECT NULL, bookingNo, dateTo, max(roll(10), roll(10)) FROM Booking WHERE status = 'Checked Out' AND bookingNo % 5 < 2;
INSERT INTO Staff SELECT 'S' || i, given(i + 2), family(i), iif(i <= 3, 'Manager', pick('Receptionist', 'Housekeeper', 'Chef')), iif(i <= 3, 38000, 21000) + 100 * roll(90), iif(i <= 3, i, roll(3)) FROM n WHERE i <= 29;
-- Questions
-- What was our revenue in 2025?
SELECT SUM(amount) FROM Payment WHERE datePaid LIKE '2025%';
-- Revenue by hotel
SELECT hotelName, SUM(takings) FROM HotelTakings GROUP BY 1;
-- How many bookings were made last month?
SELECT COUNT(*) FROM Booking WHERE bookedOn LIKE '2026-05%';
-- Number of bookings by channel
SELECT channel, COUNT(*) FROM Booking GROUP BY 1;
-- How many bookings have been cancelled?
SELECT COUNT(*) FROM Booking WHERE status = 'Cancelled';
-- Average number of nights per booking
SELECT AVG(nights) FROM Booking;
-- Top 5 guests by amount paid
SELECT guestName, SUM(amount) FROM Payment JOIN BookingDetails USING (bookingNo) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many rooms does each hotel have?
SELECT hotelName, COUNT(*) FROM Room JOIN Hotel USING (hotelNo) GROUP BY 1;
-- Average room price by room type
SELECT typeName, AVG(price) FROM Room JOIN RoomType USING (typeCode) GROUP BY 1;
-- Show takings month by month for 2025
SELECT substr(datePaid, 1, 7), SUM(amount) FROM Payment WHERE datePaid LIKE '2025%' GROUP BY 1;
-- Compare 2024 and 2025 revenue
SELECT year, SUM(takings) FROM HotelTakings WHERE year < '2026' GROUP BY 1;
-- How many of our guests are from France?
SELECT COUNT(*) FROM Guest WHERE country = 'France';
-- Average review score by hotel
SELECT hotelName, AVG(score) FROM Review JOIN BookingDetails USING (bookingNo) GROUP BY 1;
-- Total charged for extras by service
SELECT service, SUM(charge) FROM Extra GROUP BY 1;
-- How much did guests spend on the spa last year?
SELECT SUM(charge) FROM Extra WHERE service = 'Spa' AND chargeDate LIKE '2025%';
-- How much has Castle View taken this year?
SELECT takings FROM HotelTakings WHERE hotelName = 'Castle View' AND year = '2026';
-- Which room type gets the most bookings?
SELECT typeName, COUNT(*) FROM BookingDetails GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many guests are loyalty members?
SELECT COUNT(*) FROM Guest WHERE loyaltyMember;
-- Average salary by position
SELECT position, AVG(salary) FROM Staff GROUP BY 1;
-- How much was paid in cash in April 2026?
SELECT SUM(amount) FROM Payment WHERE payMethod = 'Cash' AND datePaid LIKE '2026-04%';
