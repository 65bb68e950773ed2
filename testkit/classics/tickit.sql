-- A ticket resale site in the style of TICKIT: run-together names, a date table, users as both buyers and sellers. The rows are made up.
CREATE TABLE users (userid INTEGER PRIMARY KEY, username CHAR(8), firstname VARCHAR(30), lastname VARCHAR(30), city VARCHAR(30), state CHAR(2), email VARCHAR(100), likesports BOOLEAN, liketheatre BOOLEAN, likejazz BOOLEAN);
CREATE TABLE venue (venueid INTEGER PRIMARY KEY, venuename VARCHAR(100), venuecity VARCHAR(30), venuestate CHAR(2), venueseats INT);
CREATE TABLE category (catid INTEGER PRIMARY KEY, catgroup VARCHAR(10), catname VARCHAR(10), catdesc VARCHAR(50));
CREATE TABLE date (dateid INTEGER PRIMARY KEY, caldate DATE, day CHAR(3), week SMALLINT, month CHAR(5), qtr CHAR(5), year SMALLINT, holiday BOOLEAN);
CREATE TABLE event (eventid INTEGER PRIMARY KEY, venueid INT REFERENCES venue, catid INT REFERENCES category, dateid INT REFERENCES date, eventname VARCHAR(200), starttime TIMESTAMP);
CREATE TABLE listing (listid INTEGER PRIMARY KEY, sellerid INT REFERENCES users, eventid INT REFERENCES event, dateid INT REFERENCES date, numtickets SMALLINT, priceperticket DECIMAL(8,2), totalprice DECIMAL(8,2), listtime TIMESTAMP);
CREATE TABLE sales (salesid INTEGER PRIMARY KEY, listid INT REFERENCES listing, sellerid INT REFERENCES users, buyerid INT REFERENCES users, eventid INT REFERENCES event, dateid INT REFERENCES date, qtysold SMALLINT, pricepaid DECIMAL(8,2), commission DECIMAL(8,2), saletime TIMESTAMP);
CREATE VIEW event_vw AS SELECT eventid, eventname, starttime, venuename, venuecity, catgroup, catname FROM event JOIN venue USING (venueid) JOIN category USING (catid);
CREATE VIEW large_venues_vw AS SELECT * FROM venue WHERE venueseats > 20000;
CREATE VIEW tickets_mv AS SELECT catgroup, SUM(qtysold) AS sold FROM sales JOIN event_vw USING (eventid) GROUP BY 1;
INSERT INTO users SELECT i, printf('USR%05d', i), given(i), family(i), pick('Austin', 'Dallas', 'Fresno', 'Albany', 'Reno'), NULL, 'u' || i || '@example.org', pick(1, 0, NULL), pick(1, 0, NULL), pick(1, 0, 0, NULL) FROM n WHERE i <= 140;
UPDATE users SET state = CASE city WHEN 'Fresno' THEN 'CA' WHEN 'Albany' THEN 'NY' WHEN 'Reno' THEN 'NV' ELSE 'TX' END;
INSERT INTO venue SELECT i, family(i) || pick(' Arena', ' Hall', ' Pavilion'), pick('Chicago', 'Boston', 'Seattle', 'Denver'), NULL, iif(i = 7, NULL, 500 * roll(80)) FROM n WHERE i <= 13;
UPDATE venue SET venuestate = CASE venuecity WHEN 'Chicago' THEN 'IL' WHEN 'Boston' THEN 'MA' WHEN 'Seattle' THEN 'WA' ELSE 'CO' END;
INSERT INTO category VALUES (1, 'Concerts', 'Pop', 'Chart acts'), (2, 'Shows', 'Musicals', 'Song and dance'), (3, 'Shows', 'Plays', 'Spoken drama'), (4, 'Concerts', 'Jazz', 'Bands and trios'), (5, 'Sports', 'Hockey', 'League games'), (6, 'Shows', 'Opera', 'Sung drama');
INSERT INTO date SELECT 1000 + i, d, substr('SUMOTUWETHFRSA', 1 + 2 * strftime('%w', d), 2), strftime('%W', d) + 1, substr('JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC', 3 * strftime('%m', d) - 2, 3), (strftime('%m', d) + 2) / 3, strftime('%Y', d), substr(d, 6) IN ('01-01', '07-04', '12-25') FROM (SELECT i, date('2023-12-31', i || ' days') AS d FROM n WHERE i <= 1096);
INSERT INTO event SELECT i, min(roll(13), roll(18)), min(roll(6), roll(9)), 1040 + roll(880), given(i) || ' ' || family(i + 4) || ' Live', NULL FROM n WHERE i <= 135;
UPDATE event SET starttime = date('2023-12-31', (dateid - 1000) || ' days') || ' 19:30:00';
INSERT INTO listing SELECT i, min(roll(140), roll(200)), roll(135), NULL, 4 + roll(12), 20 + roll(280), NULL, NULL FROM n WHERE i <= 1100;
UPDATE listing SET dateid = (SELECT dateid FROM event e WHERE e.eventid = listing.eventid) - 25 - roll(14), totalprice = numtickets * priceperticket;
UPDATE listing SET listtime = date('2023-12-31', (dateid - 1000) || ' days') || ' 08:12:00';
INSERT INTO sales SELECT NULL, listid, sellerid, roll(140), eventid, dateid + roll(24), roll(3 + (i = 1) - 2 * (i = 2)), priceperticket, NULL, NULL FROM listing, n WHERE i <= listid % 3;
DELETE FROM sales WHERE dateid > 1896;
UPDATE sales SET pricepaid = pricepaid * qtysold, commission = round(pricepaid * qtysold * 0.15, 2), saletime = date('2023-12-31', (dateid - 1000) || ' days') || ' ' || (9 + roll(12)) || ':41:00';
-- Questions
-- How many tickets did we sell in 2025?
SELECT SUM(qtysold) FROM sales WHERE saletime LIKE '2025%';
-- What is the total value of ticket sales?
SELECT SUM(pricepaid) FROM sales;
-- How much commission did we earn last year?
SELECT SUM(commission) FROM sales WHERE saletime LIKE '2025%';
-- Tickets sold by category group
SELECT * FROM tickets_mv;
-- Top 5 events by sales value
SELECT eventname, SUM(pricepaid) FROM sales JOIN event USING (eventid) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Top 5 buyers by amount spent
SELECT firstname || ' ' || lastname, SUM(pricepaid) FROM sales JOIN users ON userid = buyerid GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which seller has sold the most tickets?
SELECT firstname || ' ' || lastname, SUM(qtysold) FROM sales JOIN users ON userid = sellerid GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Commission by month in 2025
SELECT substr(saletime, 1, 7), SUM(commission) FROM sales WHERE saletime LIKE '2025%' GROUP BY 1;
-- Tickets sold in 2024 versus 2025
SELECT substr(saletime, 1, 4), SUM(qtysold) FROM sales WHERE saletime < '2026-01-01' GROUP BY 1;
-- How many users do we have?
SELECT COUNT(*) FROM users;
-- Users by state
SELECT state, COUNT(*) FROM users GROUP BY 1;
-- How many events took place in 2025?
SELECT COUNT(*) FROM event WHERE starttime LIKE '2025%';
-- Number of events by venue
SELECT venuename, COUNT(*) FROM event_vw GROUP BY 1;
-- How many tickets have we sold for musicals?
SELECT SUM(qtysold) FROM sales JOIN event USING (eventid) WHERE catid = 2;
-- How many listings were posted in March 2026?
SELECT COUNT(*) FROM listing WHERE listtime LIKE '2026-03%';
-- Average amount paid per sale
SELECT AVG(pricepaid) FROM sales;
-- Sales value by venue city
SELECT venuecity, SUM(pricepaid) FROM sales JOIN event_vw USING (eventid) GROUP BY 1;
-- Which venue has the most seats?
SELECT venuename, venueseats FROM venue ORDER BY 2 DESC LIMIT 1;
-- How many users like jazz?
SELECT COUNT(*) FROM users WHERE likejazz;
-- How many different buyers have we had this year?
SELECT COUNT(DISTINCT buyerid) FROM sales WHERE saletime LIKE '2026%';
