-- A publisher of almanacs, with its imprints, authors and bookshop sales, laid out like pubs. The rows are made up.
CREATE TABLE publishers (pub_id CHAR(4) PRIMARY KEY, pub_name VARCHAR(40), city VARCHAR(20), state CHAR(2), country VARCHAR(30));
CREATE TABLE authors (au_id VARCHAR(11) PRIMARY KEY, au_lname VARCHAR(40), au_fname VARCHAR(20), phone CHAR(12), city VARCHAR(20), state CHAR(2), contract BIT);
CREATE TABLE titles (title_id VARCHAR(6) PRIMARY KEY, title VARCHAR(80), type CHAR(12), pub_id CHAR(4) REFERENCES publishers(pub_id), price MONEY, advance MONEY, royalty INT, ytd_sales INT, pubdate DATETIME);
CREATE TABLE titleauthor (au_id VARCHAR(11) REFERENCES authors(au_id), title_id VARCHAR(6) REFERENCES titles(title_id), au_ord TINYINT, royaltyper INT, PRIMARY KEY (au_id, title_id));
CREATE TABLE stores (stor_id CHAR(4) PRIMARY KEY, stor_name VARCHAR(40), city VARCHAR(20), state CHAR(2));
CREATE TABLE sales (stor_id CHAR(4) REFERENCES stores(stor_id), ord_num VARCHAR(20), ord_date DATETIME, qty SMALLINT, payterms VARCHAR(12), title_id VARCHAR(6) REFERENCES titles(title_id), PRIMARY KEY (stor_id, ord_num, title_id));
CREATE TABLE jobs (job_id INTEGER PRIMARY KEY, job_desc VARCHAR(50), min_lvl TINYINT, max_lvl TINYINT);
CREATE TABLE employee (emp_id CHAR(9) PRIMARY KEY, fname VARCHAR(20), lname VARCHAR(30), job_id SMALLINT REFERENCES jobs(job_id), job_lvl TINYINT, pub_id CHAR(4) REFERENCES publishers(pub_id), hire_date DATETIME);
CREATE VIEW titleview AS SELECT title, au_ord, au_lname, price, ytd_sales, pub_id FROM authors JOIN titleauthor USING (au_id) JOIN titles USING (title_id);
CREATE VIEW salesview AS SELECT stor_name, ord_num, ord_date, title, type, qty, qty*price AS sale_amt FROM sales JOIN stores USING (stor_id) JOIN titles USING (title_id);
INSERT INTO publishers VALUES ('0412','Weathervane Press','Concord','NH','USA'),('0655','Harvest Moon House','Ames','IA','USA'),('1207','Slack Tide Books','Bath','ME','USA'),('3380','Northlight Annuals','Guelph',NULL,'Canada');
INSERT INTO authors SELECT printf('A%03d-%04d',i,1000+i*37), family(i), given(i), '555 010-' || (3000+i), pick('Burlington','Montpelier','Bangor','Ithaca','Albany','Dayton'), NULL, roll(6) > 1 FROM n WHERE i <= 34;
UPDATE authors SET state = CASE city WHEN 'Bangor' THEN 'ME' WHEN 'Dayton' THEN 'OH' WHEN 'Ithaca' THEN 'NY' WHEN 'Albany' THEN 'NY' ELSE 'VT' END;
WITH r(a) AS (VALUES ('Prairie'),('Coastal'),('Highland'),('Northern'),('Valley'),('Pocket')), k(b,t) AS (VALUES ('Grower','farming'),('Shepherd','farming'),('Beekeeper','farming'),('Stargazer','astronomy'),('Sailor','nautical'),('Navigator','nautical'),('Gardener','gardening'),('Stormwatcher','weather')) INSERT INTO titles SELECT upper(substr(t,1,2)) || (1100+row_number() OVER ()*13), 'The ' || a || ' ' || b || '''s Almanac', t, pick('0412','0412','0655','1207','3380'), 6.95+roll(110)/5.0, 1000+roll(160)*50, pick(8,10,12,15), 0, date('2020-01-01','+' || (roll(1440)) || ' days') FROM r, k;
UPDATE titles SET price = round(price,2);
INSERT INTO titleauthor SELECT a.au_id, t.title_id, i, CASE WHEN t.rowid%3 > 0 THEN 100 WHEN i = 1 THEN 60 ELSE 40 END FROM titles t JOIN n ON i <= 1+(t.rowid%3 = 0) JOIN authors a ON a.rowid = 1+(t.rowid*7+i*11)%31;
INSERT INTO stores VALUES ('5101','Dog-Ear Books','Keene','NH'),('5214','Feed & Read','Ames','IA'),('5330','The Chart Room','Camden','ME'),('5447','Woodstove Bookshop','Stowe','VT'),('5562','Crossroads General','Decorah','IA'),('5678','Lantern Books','Hudson','NY'),('5783','Paper Barn','Utica','NY'),('5899','Quill & Trowel','Akron','OH');
CREATE TEMP TABLE o AS SELECT i AS k, pick('5101','5101','5214','5330','5447','5562','5678','5783','5899') AS s, pick('Net 30','Net 30','Net 60','On invoice') AS p, roll(46) AS t FROM n WHERE i <= 640;
INSERT INTO sales SELECT s, 'PO' || (7000+k), date('2024-01-04','+' || (k*890/640) || ' days'), 2+roll(60), p, title_id FROM o JOIN n ON i <= 1+k%3 JOIN titles ON titles.rowid = 1+(t+i*9)%46;
DROP TABLE o;
UPDATE titles SET ytd_sales = (SELECT COALESCE(SUM(qty),0) FROM sales s WHERE s.title_id = titles.title_id AND ord_date >= '2026');
INSERT INTO jobs VALUES (1,'Managing Editor',150,220),(2,'Editor',80,160),(3,'Fact Checker',40,100),(4,'Illustrator',50,120),(5,'Sales Representative',40,130);
INSERT INTO employee SELECT 'EMP' || (41000+i*17), given(i+70), family(i+70), CASE WHEN i <= 3 THEN 1 ELSE 1+roll(4) END, CASE WHEN i <= 3 THEN 160+roll(50) ELSE 80+roll(20) END, pick('0412','0655','1207','3380'), date('2012-01-01','+' || (roll(5100)) || ' days') FROM n WHERE i <= 29;
-- Questions
-- How many titles do we have?
SELECT COUNT(*) FROM titles;
-- How many copies did we sell in 2025?
SELECT SUM(qty) FROM sales WHERE ord_date LIKE '2025%';
-- What are our 5 best-selling titles of all time by copies?
SELECT title, SUM(qty) FROM salesview GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Show revenue by store.
SELECT stor_name, SUM(sale_amt) FROM salesview GROUP BY 1;
-- What is the average price of a title for each type?
SELECT type, AVG(price) FROM titles GROUP BY 1;
-- How many titles does each publisher have?
SELECT pub_name, COUNT(*) FROM titles JOIN publishers USING (pub_id) GROUP BY 1;
-- Which authors don't have a contract?
SELECT au_fname || ' ' || au_lname FROM authors WHERE contract = 0;
-- Who wrote The Coastal Sailor's Almanac?
SELECT au_fname || ' ' || au_lname FROM authors JOIN titleauthor USING (au_id) JOIN titles USING (title_id) WHERE title = 'The Coastal Sailor''s Almanac';
-- Which title got the biggest advance?
SELECT title FROM titles ORDER BY advance DESC LIMIT 1;
-- How many authors live in each state?
SELECT state, COUNT(*) FROM authors GROUP BY 1;
-- Show copies sold per month this year.
SELECT strftime('%Y-%m',ord_date), SUM(qty) FROM sales WHERE ord_date LIKE '2026%' GROUP BY 1;
-- How many orders did Lantern Books place last year?
SELECT COUNT(DISTINCT ord_num) FROM salesview WHERE stor_name = 'Lantern Books' AND ord_date LIKE '2025%';
-- How many employees are in each job?
SELECT job_desc, COUNT(*) FROM employee JOIN jobs USING (job_id) GROUP BY 1;
-- Which titles have never sold a copy?
SELECT title FROM titles WHERE title_id NOT IN (SELECT title_id FROM sales);
-- How much revenue did farming titles bring in during 2025?
SELECT SUM(sale_amt) FROM salesview WHERE type = 'farming' AND ord_date LIKE '2025%';
-- Which titles were published in 2023?
SELECT title FROM titles WHERE pubdate LIKE '2023%';
-- How many titles have more than one author?
SELECT COUNT(*) FROM (SELECT 1 FROM titleauthor GROUP BY title_id HAVING COUNT(*) > 1);
-- What do all our advances add up to?
SELECT SUM(advance) FROM titles;
-- Which publisher has sold the most copies this year?
SELECT pub_name FROM titles JOIN publishers USING (pub_id) GROUP BY 1 ORDER BY SUM(ytd_sales) DESC LIMIT 1;
-- Who is our longest-serving employee?
SELECT fname || ' ' || lname FROM employee ORDER BY hire_date LIMIT 1;
