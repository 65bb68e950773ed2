-- This is a map shop's database in the style of Sakila and Chinook, and all of its rows are made up.
CREATE TABLE publisher(publisher_id INTEGER PRIMARY KEY,name VARCHAR(50) NOT NULL,last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
INSERT INTO publisher(publisher_id,name) VALUES(1,'Trigpoint Press'),(2,'Contour House'),(3,'Northarrow'),(4,'Isobath Charts'),(5,'Graticule Editions');
CREATE TABLE map_type(map_type_id INTEGER PRIMARY KEY,name VARCHAR(25) NOT NULL);
INSERT INTO map_type VALUES(1,'Hiking'),(2,'Road'),(3,'Nautical'),(4,'Cycling'),(5,'Wall'),(6,'Historical');
CREATE TABLE map(map_id INTEGER PRIMARY KEY,title VARCHAR(100) NOT NULL,publisher_id INTEGER NOT NULL REFERENCES publisher(publisher_id),map_type_id INTEGER NOT NULL REFERENCES map_type(map_type_id),scale INTEGER,edition_year INTEGER,finish VARCHAR(12),list_price DECIMAL(6,2),last_update TIMESTAMP DEFAULT '2026-01-05 04:00:00');
INSERT INTO map(map_id,title,publisher_id,map_type_id,scale,edition_year,finish,list_price) SELECT i,json_extract('["Alder","Brack","Corrie","Dunlin","Esker","Fallow","Garth","Heather","Islet"]','$['||((i-1)%9)||']')||json_extract('[" Vale"," Sound"," Fells"," Coast"," Moor"," Basin"," Ridge"," Forest"," Downs"," Bay"]','$['||((i-1)/9)||']'),1+i*i*7%101%5,1+i*i*11%103%8%6,25000*(1+i%4),2012+i*5%12,CASE WHEN i%4=0 THEN 'Laminated' WHEN i%11=0 THEN 'Cloth' ELSE 'Paper' END,6.95+i*37%97*0.4 FROM n WHERE i<=90;
CREATE TABLE store(store_id INTEGER PRIMARY KEY,name VARCHAR(30) NOT NULL);
INSERT INTO store VALUES(1,'Quayside'),(2,'Old Market'),(3,'Station Arcade');
CREATE TABLE country(country_id INTEGER PRIMARY KEY,country VARCHAR(50) NOT NULL);
INSERT INTO country VALUES(1,'Canada'),(2,'United States'),(3,'Norway'),(4,'Japan');
CREATE TABLE city(city_id INTEGER PRIMARY KEY,city VARCHAR(50) NOT NULL,country_id INTEGER NOT NULL REFERENCES country(country_id));
INSERT INTO city VALUES(1,'Halifax',1),(2,'Ottawa',1),(3,'Calgary',1),(4,'Boston',2),(5,'Denver',2),(6,'Bergen',3),(7,'Sapporo',4);
CREATE TABLE customer(customer_id INTEGER PRIMARY KEY,first_name VARCHAR(45),last_name VARCHAR(45),email VARCHAR(60),city_id INTEGER REFERENCES city(city_id),active BOOLEAN NOT NULL,create_date DATE NOT NULL);
INSERT INTO customer SELECT i,'Given'||i,'Family'||i,'customer'||i||'@example.com',1+i*i*13%211%10%7,i%9>0,date('2023-06-01','+'||(i*5)||' days') FROM n WHERE i<=220;
CREATE TABLE invoice(invoice_id INTEGER PRIMARY KEY,customer_id INTEGER NOT NULL REFERENCES customer(customer_id),store_id INTEGER NOT NULL REFERENCES store(store_id),invoice_date DATETIME NOT NULL,payment_method VARCHAR(12),total DECIMAL(8,2));
INSERT INTO invoice SELECT i,1+i*i*43%1013%(42+i*896/1001/5),1+i*i*19%1019%7%3,datetime('2024-01-01','+'||(i*896/1001)||' days','+'||(540+i*173%500)||' minutes'),CASE WHEN i*i%1021%10<6 THEN 'Card' WHEN i*i%1021%10<9 THEN 'Cash' ELSE 'Voucher' END,0 FROM n WHERE i<=1000;
CREATE TABLE invoice_line(invoice_line_id INTEGER PRIMARY KEY,invoice_id INTEGER NOT NULL REFERENCES invoice(invoice_id),map_id INTEGER NOT NULL REFERENCES map(map_id),unit_price DECIMAL(6,2) NOT NULL,quantity INTEGER NOT NULL);
INSERT INTO invoice_line SELECT i,CASE WHEN i<=1000 THEN i ELSE 1+i*i*31%2003%1000 END,m.map_id,m.list_price,1+i*i*3%2011%7/3 FROM n JOIN map m ON m.map_id=1+i*i*59%4001%86;
UPDATE invoice SET total=(SELECT round(SUM(unit_price*quantity),2) FROM invoice_line l WHERE l.invoice_id=invoice.invoice_id);
CREATE TABLE inventory(store_id INTEGER NOT NULL REFERENCES store(store_id),map_id INTEGER NOT NULL REFERENCES map(map_id),copies_on_hand INTEGER NOT NULL,PRIMARY KEY(store_id,map_id));
INSERT INTO inventory SELECT 1+(i-1)/90,1+(i-1)%90,i*i*17%557%19 FROM n WHERE i<=270;
CREATE VIEW map_list AS SELECT m.map_id,m.title,t.name AS map_type,p.name AS publisher,m.list_price AS price FROM map m JOIN map_type t USING(map_type_id) JOIN publisher p USING(publisher_id);
CREATE VIEW sales_by_store AS SELECT s.name AS store,SUM(i.total) AS total_sales FROM invoice i JOIN store s USING(store_id) GROUP BY s.name;
-- Questions
-- What was our revenue last quarter?
SELECT SUM(total) FROM invoice WHERE invoice_date>='2026-01-01' AND invoice_date<'2026-04-01';
-- How much did each store sell in 2025?
SELECT s.name,SUM(i.total) FROM invoice i JOIN store s USING(store_id) WHERE i.invoice_date>='2025-01-01' AND i.invoice_date<'2026-01-01' GROUP BY 1;
-- How many active customers do we have?
SELECT COUNT(*) FROM customer WHERE active=1;
-- What are our top ten maps by revenue?
SELECT m.title,SUM(l.unit_price*l.quantity) FROM invoice_line l JOIN map m USING(map_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- How many titles do we carry from each publisher?
SELECT p.name,COUNT(*) FROM map m JOIN publisher p USING(publisher_id) GROUP BY 1;
-- How many hiking maps did we sell last year?
SELECT SUM(l.quantity) FROM invoice_line l JOIN invoice i USING(invoice_id) JOIN map m USING(map_id) JOIN map_type t USING(map_type_id) WHERE t.name='Hiking' AND i.invoice_date>='2025-01-01' AND i.invoice_date<'2026-01-01';
-- What is the average invoice total by payment method?
SELECT payment_method,AVG(total) FROM invoice GROUP BY 1;
-- Break down revenue by customer country.
SELECT k.country,SUM(i.total) FROM invoice i JOIN customer c USING(customer_id) JOIN city y USING(city_id) JOIN country k USING(country_id) GROUP BY 1;
-- Which five customers have spent the most with us?
SELECT c.first_name||' '||c.last_name,SUM(i.total) FROM invoice i JOIN customer c USING(customer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many new customers have we added this year?
SELECT COUNT(*) FROM customer WHERE create_date>='2026-01-01' AND create_date<'2026-06-16';
-- Which maps have never sold?
SELECT title FROM map WHERE map_id NOT IN (SELECT map_id FROM invoice_line);
-- How many copies are on hand at Quayside?
SELECT SUM(v.copies_on_hand) FROM inventory v JOIN store s USING(store_id) WHERE s.name='Quayside';
-- Show the number of invoices per month this year.
SELECT date(invoice_date,'start of month'),COUNT(*) FROM invoice WHERE invoice_date>='2026-01-01' GROUP BY 1;
-- What is the average list price of a laminated map?
SELECT AVG(list_price) FROM map WHERE finish='Laminated';
-- Which publisher brought in the most revenue in 2025?
SELECT p.name,SUM(l.unit_price*l.quantity) FROM invoice_line l JOIN invoice i USING(invoice_id) JOIN map m USING(map_id) JOIN publisher p USING(publisher_id) WHERE i.invoice_date>='2025-01-01' AND i.invoice_date<'2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How did May's revenue compare with April's?
SELECT SUM(total) FROM invoice WHERE invoice_date>='2026-05-01' AND invoice_date<'2026-06-01' UNION ALL SELECT SUM(total) FROM invoice WHERE invoice_date>='2026-04-01' AND invoice_date<'2026-05-01';
-- List the nautical maps.
SELECT m.title FROM map m JOIN map_type t USING(map_type_id) WHERE t.name='Nautical';
-- How many different customers bought from us last month?
SELECT COUNT(DISTINCT customer_id) FROM invoice WHERE invoice_date>='2026-05-01' AND invoice_date<'2026-06-01';
-- How many invoices were over 200 in 2025?
SELECT COUNT(*) FROM invoice WHERE total>200 AND invoice_date>='2025-01-01' AND invoice_date<'2026-01-01';
-- Which city has the most customers?
SELECT y.city,COUNT(*) FROM customer c JOIN city y USING(city_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
