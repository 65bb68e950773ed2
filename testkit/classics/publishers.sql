-- Publishers of outdoor and hobby guides, with their authors and the stores that order from them, laid out like pubs. The rows are made up.
CREATE TABLE publishers (pub_id CHAR(4) PRIMARY KEY, pub_name VARCHAR(40), city VARCHAR(20), state CHAR(2), country VARCHAR(30));
CREATE TABLE pub_info (pub_id CHAR(4) PRIMARY KEY REFERENCES publishers(pub_id), logo BLOB, pr_info TEXT);
CREATE TABLE authors (au_id VARCHAR(11) PRIMARY KEY, au_lname VARCHAR(40), au_fname VARCHAR(20), phone CHAR(12), city VARCHAR(20), state CHAR(2), zip CHAR(5), contract BIT NOT NULL);
CREATE TABLE titles (title_id VARCHAR(6) PRIMARY KEY, title VARCHAR(80) NOT NULL, type CHAR(12), pub_id CHAR(4) REFERENCES publishers(pub_id), price MONEY, advance MONEY, royalty INT, ytd_sales INT, notes VARCHAR(200), pubdate DATETIME);
CREATE TABLE titleauthor (au_id VARCHAR(11) REFERENCES authors(au_id), title_id VARCHAR(6) REFERENCES titles(title_id), au_ord TINYINT, royaltyper INT, PRIMARY KEY (au_id, title_id));
CREATE TABLE stores (stor_id CHAR(4) PRIMARY KEY, stor_name VARCHAR(40), stor_address VARCHAR(40), city VARCHAR(20), state CHAR(2), zip CHAR(5));
CREATE TABLE sales (stor_id CHAR(4) REFERENCES stores(stor_id), ord_num VARCHAR(20), ord_date DATETIME NOT NULL, qty SMALLINT NOT NULL, payterms VARCHAR(12), title_id VARCHAR(6) REFERENCES titles(title_id), PRIMARY KEY (stor_id, ord_num, title_id));
CREATE TABLE roysched (title_id VARCHAR(6) REFERENCES titles(title_id), lorange INT, hirange INT, royalty INT);
CREATE TABLE discounts (discounttype VARCHAR(40), stor_id CHAR(4) REFERENCES stores(stor_id), lowqty SMALLINT, highqty SMALLINT, discount DECIMAL(4,2));
CREATE TABLE jobs (job_id INTEGER PRIMARY KEY, job_desc VARCHAR(50), min_lvl TINYINT, max_lvl TINYINT);
CREATE TABLE employee (emp_id CHAR(9) PRIMARY KEY, fname VARCHAR(20), minit CHAR(1), lname VARCHAR(30), job_id SMALLINT REFERENCES jobs(job_id), job_lvl TINYINT, pub_id CHAR(4) REFERENCES publishers(pub_id), hire_date DATETIME);
CREATE VIEW titleview AS SELECT t.title, x.au_ord, a.au_lname, t.price, t.ytd_sales, t.pub_id FROM titles t JOIN titleauthor x USING (title_id) JOIN authors a USING (au_id);
CREATE VIEW storeview AS SELECT s.stor_name, COUNT(DISTINCT l.ord_num) AS ord_cnt, SUM(l.qty) AS tot_qty FROM stores s JOIN sales l USING (stor_id) GROUP BY s.stor_id;
INSERT INTO publishers VALUES ('2101','Tin Kettle Press','Duluth','MN','USA'),('2102','Heron & Reed','Burlington','VT','USA'),('2103','Switchback Books','Boulder','CO','USA'),('2104','Low Tide Editions','Victoria',NULL,'Canada'),('2105','Bramble House','Ludlow',NULL,'UK'),('2106','Potting Shed Guides','Asheville','NC','USA');
INSERT INTO pub_info SELECT pub_id, NULL, pub_name || ' makes practical guides in ' || city || '.' FROM publishers;
INSERT INTO authors SELECT 'A-' || (500+i), family(i), given(i), '555 010-' || (1000+i), pick('Duluth','Winona','Boulder','Durango','Burlington','Asheville','Tacoma'), NULL, 20000+roll(70000), pick(1,1,1,0) FROM n WHERE i <= 44;
UPDATE authors SET state = CASE WHEN city IN ('Duluth','Winona') THEN 'MN' WHEN city IN ('Boulder','Durango') THEN 'CO' WHEN city = 'Burlington' THEN 'VT' WHEN city = 'Asheville' THEN 'NC' ELSE 'WA' END;
INSERT INTO titles SELECT 'GB' || (4000+i), json_extract('["A First Book of","Weekend","The Quiet Art of","Notes on","A Year of","Thrifty","Mastering","Rainy Day","The Pocket Guide to","Fifty Lessons in"]','$[' || ((i-1)/6) || ']') || ' ' || json_extract('["Gardening","Hiking","Birding","Woodcraft","Sailing","Baking"]','$[' || ((i-1)%6) || ']'), json_extract('["gardening","hiking","birding","wood_craft","sailing","baking"]','$[' || ((i-1)%6) || ']'), 2100+roll(6), round(8.45+(i*23%61)*0.5,2), 250*(4+roll(50)), pick(8,10,12,15), 0, pick('Illustrated throughout.','Has fold-out charts.',NULL), day('2018-01-01',2150) || ' 00:00:00' FROM n WHERE i <= 60;
INSERT INTO titleauthor SELECT 'A-' || (500+roll(30)), 'GB' || (4000+i), 1, CASE WHEN i%4 = 0 THEN 60 ELSE 100 END FROM n WHERE i <= 60;
INSERT INTO titleauthor SELECT 'A-' || (530+roll(12)), 'GB' || (4000+i), 2, 40 FROM n WHERE i <= 60 AND i%4 = 0;
INSERT INTO stores VALUES ('3301','The Dog-Eared Page','14 Canal St.','Duluth','MN','55802'),('3302','Trailhead Reads','90 Spruce Av.','Boulder','CO','80302'),('3303','Marginalia','7 Dock Rd.','Tacoma','WA','98402'),('3304','Owl Light Books','221 Elm St.','Burlington','VT','05401'),('3305','Second Chapter','35 Ridge Way','Durango','CO','81301'),('3306','Inkwell Corner','8 Market Sq.','Asheville','NC','28801'),('3307','Ferry Street Books','60 Ferry St.','Olympia','WA','98501'),('3308','The Reading Porch','19 Bluff Dr.','Winona','MN','55987');
WITH o AS MATERIALIZED (SELECT i AS k, 3300+roll(8) AS s, day('2024-01-01',895) AS d, pick('Net 30','Net 30','Net 45','Prepaid') AS p FROM n WHERE i <= 520) INSERT OR IGNORE INTO sales SELECT s, 'PO' || (7000+k), d || ' 00:00:00', 2+roll(48), p, 'GB' || (4000+roll(57)) FROM o JOIN n ON i <= 1+k%3;
UPDATE titles SET ytd_sales = (SELECT COALESCE(SUM(qty),0) FROM sales s WHERE s.title_id = titles.title_id AND ord_date >= '2026-01-01');
INSERT INTO roysched SELECT title_id, (i-1)*3000, i*3000-1, royalty+2*(i-1) FROM titles JOIN n ON i <= 3;
INSERT INTO discounts VALUES ('Book Fair',NULL,NULL,NULL,7.5),('Pallet Rate',NULL,200,900,12.0),('Loyal Store','3304',NULL,NULL,4.0);
INSERT INTO jobs VALUES (1,'Commissioning Editor',120,200),(2,'Copy Editor',60,140),(3,'Illustrator',50,130),(4,'Publicist',50,130),(5,'Rights Manager',110,190),(6,'Typesetter',30,110);
INSERT INTO employee SELECT 'E' || (61000+i*7), given(i+200), pick('A','J','M','R',NULL), family(i+200), roll(6), 0, 2100+roll(6), day('2015-01-01',4100) || ' 00:00:00' FROM n WHERE i <= 52;
UPDATE employee SET job_lvl = (SELECT min_lvl FROM jobs j WHERE j.job_id = employee.job_id) + roll(80);
-- Questions
-- How many titles does each publisher have?
SELECT pub_name, COUNT(*) FROM titles JOIN publishers USING (pub_id) GROUP BY 1;
-- What is the average book price by type?
SELECT type, AVG(price) FROM titles GROUP BY 1;
-- How many copies were sold in 2025?
SELECT SUM(qty) FROM sales WHERE ord_date LIKE '2025%';
-- What are the top 5 titles by copies sold of all time?
SELECT title, SUM(qty) FROM sales JOIN titles USING (title_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many copies has each store ordered?
SELECT stor_name, tot_qty FROM storeview;
-- How many authors live in each state?
SELECT state, COUNT(*) FROM authors GROUP BY 1;
-- What is the total revenue at list price for each publisher?
SELECT pub_name, SUM(qty*price) FROM sales JOIN titles USING (title_id) JOIN publishers USING (pub_id) GROUP BY 1;
-- Show copies sold per month this year.
SELECT date(ord_date,'start of month'), SUM(qty) FROM sales WHERE ord_date LIKE '2026%' GROUP BY 1;
-- What is the most expensive book?
SELECT title FROM titles ORDER BY price DESC LIMIT 1;
-- How many authors have a contract?
SELECT COUNT(*) FROM authors WHERE contract = 1;
-- How much have we paid in advances altogether?
SELECT SUM(advance) FROM titles;
-- Which author has written the most titles?
SELECT au_fname || ' ' || au_lname FROM titleauthor JOIN authors USING (au_id) GROUP BY au_id ORDER BY COUNT(*) DESC LIMIT 1;
-- How many employees are there in each job?
SELECT job_desc, COUNT(*) FROM employee JOIN jobs USING (job_id) GROUP BY 1;
-- Which titles were published in 2022?
SELECT title FROM titles WHERE pubdate LIKE '2022%';
-- How many orders were placed last year?
SELECT COUNT(DISTINCT ord_num) FROM sales WHERE ord_date LIKE '2025%';
-- Split the quantity sold by payment terms.
SELECT payterms, SUM(qty) FROM sales GROUP BY 1;
-- How many people work at Bramble House?
SELECT COUNT(*) FROM employee JOIN publishers USING (pub_id) WHERE pub_name = 'Bramble House';
-- How many copies of hiking books has Trailhead Reads ordered?
SELECT SUM(qty) FROM sales JOIN titles USING (title_id) JOIN stores USING (stor_id) WHERE type = 'hiking' AND stor_name = 'Trailhead Reads';
-- How many titles cost less than 15 dollars?
SELECT COUNT(*) FROM titles WHERE price < 15;
-- Which publishers are outside the USA?
SELECT pub_name FROM publishers WHERE country <> 'USA';
