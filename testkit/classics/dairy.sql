-- A wholesale dairy in benchmark style: every column prefixed with its table's letter, run-together words, no declared foreign keys, milk intake and trade orders. The rows are made up.
CREATE TABLE district (d_distkey INTEGER PRIMARY KEY, d_name CHAR(25));
CREATE TABLE farm (f_farmkey INTEGER PRIMARY KEY, f_name CHAR(25), f_distkey INT, f_herdsize INT, f_organic CHAR(1));
CREATE TABLE intake (i_intakekey INTEGER PRIMARY KEY, i_farmkey INT, i_intakedate DATE, i_litres INT, i_fatpct DECIMAL(4,2), i_amountpaid DECIMAL(10,2));
CREATE TABLE product (p_prodkey INTEGER PRIMARY KEY, p_name VARCHAR(40), p_type CHAR(12), p_listprice DECIMAL(8,2), p_shelfdays INT);
CREATE TABLE customer (c_custkey INTEGER PRIMARY KEY, c_name VARCHAR(30), c_distkey INT, c_segment CHAR(12), c_acctbal DECIMAL(10,2), c_comment VARCHAR(80));
CREATE TABLE orders (o_orderkey INTEGER PRIMARY KEY, o_custkey INT, o_orderdate DATE, o_priority CHAR(10), o_channel CHAR(8), o_totalprice DECIMAL(12,2));
CREATE TABLE orderline (l_orderkey INT, l_lineno INT, l_prodkey INT, l_quantity INT, l_unitprice DECIMAL(8,2), l_discount DECIMAL(4,2), l_netamount DECIMAL(10,2), PRIMARY KEY (l_orderkey, l_lineno));
CREATE VIEW v_revenue AS SELECT o_orderkey, o_orderdate, c_name, c_segment, p_name, p_type, l_quantity, l_netamount AS revenue FROM orderline JOIN orders ON o_orderkey = l_orderkey JOIN customer ON c_custkey = o_custkey JOIN product ON p_prodkey = l_prodkey;
CREATE VIEW v_farmintake AS SELECT f_name, d_name, i_intakedate, i_litres, i_fatpct FROM intake JOIN farm ON f_farmkey = i_farmkey JOIN district ON d_distkey = f_distkey;
INSERT INTO district VALUES (1,'UPPER VALE'),(2,'LOWER VALE'),(3,'MOORSIDE'),(4,'ESTUARY'),(5,'CHALK DOWNS');
INSERT INTO farm SELECT i, family(i) || iif(i <= 13, ' Farm', ' Pastures'), roll(5), 40 + roll(260), pick('N','N','Y') FROM n WHERE i <= 22;
INSERT INTO intake SELECT i, roll(22), day('2024-07-01', 714), 0, 3.5 + roll(110) / 100.0, 0 FROM n WHERE i <= 1600;
UPDATE intake SET i_litres = (SELECT f_herdsize FROM farm WHERE f_farmkey = i_farmkey) * 4 + roll(200);
UPDATE intake SET i_amountpaid = round(i_litres * i_fatpct * 0.095, 2);
INSERT INTO product VALUES (1,'whole milk crate','MILK',14.4,9),(2,'skimmed milk crate','MILK',13.2,9),(3,'double cream tub','CREAM',11.5,12),(4,'clotted cream tray','CREAM',19,14),(5,'salted butter block','BUTTER',32,90),(6,'cultured butter roll','BUTTER',38,60),(7,'mature cheddar wheel','CHEESE',84,240),(8,'blue truckle','CHEESE',61,70),(9,'soft curd pail','CHEESE',22,10),(10,'plain yogurt pail','YOGURT',12.5,21),(11,'berry yogurt case','YOGURT',16.8,21);
INSERT INTO customer SELECT i, given(i) || ' ' || family(i) || ' Ltd', roll(5), pick('GROCER','GROCER','CAFE','CAFE','HOTEL','BAKERY','SCHOOL'), roll(300000) / 100.0, pick(NULL,'rear entrance','deliver before seven') FROM n WHERE i <= 75;
INSERT INTO orders SELECT i, min(roll(75), roll(110)), day('2024-07-01', 714), pick('URGENT','NORMAL','NORMAL','NORMAL','LOW'), pick('PHONE','WEB','WEB','VAN'), 0 FROM n WHERE i <= 1400;
INSERT INTO orderline SELECT o_orderkey, i, roll(11), roll(20), 0, pick(0,0,0.02,0.05,0.08), 0 FROM orders, n WHERE i <= 1 + o_orderkey % 4;
UPDATE orderline SET l_unitprice = (SELECT p_listprice FROM product WHERE p_prodkey = l_prodkey);
UPDATE orderline SET l_netamount = round(l_quantity * l_unitprice * (1 - l_discount), 2);
UPDATE orders SET o_totalprice = (SELECT round(SUM(l_netamount), 2) FROM orderline WHERE l_orderkey = o_orderkey);
-- Questions
-- What is our revenue so far this year?
SELECT SUM(o_totalprice) FROM orders WHERE o_orderdate LIKE '2026%';
-- How many litres of milk did we take in last month?
SELECT SUM(i_litres) FROM intake WHERE i_intakedate LIKE '2026-05%';
-- Revenue by product type
SELECT p_type, SUM(revenue) FROM v_revenue GROUP BY 1;
-- Top 5 farms by litres supplied
SELECT f_name, SUM(i_litres) FROM v_farmintake GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much did we pay farms in 2025?
SELECT SUM(i_amountpaid) FROM intake WHERE i_intakedate LIKE '2025%';
-- Orders per month in 2025
SELECT date(o_orderdate, 'start of month'), COUNT(*) FROM orders WHERE o_orderdate LIKE '2025%' GROUP BY 1;
-- Average order value by customer segment
SELECT c_segment, AVG(o_totalprice) FROM orders JOIN customer ON c_custkey = o_custkey GROUP BY 1;
-- How many of our farms are organic?
SELECT COUNT(*) FROM farm WHERE f_organic = 'Y';
-- What's the average herd size?
SELECT AVG(f_herdsize) FROM farm;
-- Ten biggest customers by revenue in 2025
SELECT c_name, SUM(revenue) FROM v_revenue WHERE o_orderdate LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
-- How many urgent orders came in this year?
SELECT COUNT(*) FROM orders WHERE o_priority = 'URGENT' AND o_orderdate LIKE '2026%';
-- Milk intake in litres by district
SELECT d_name, SUM(i_litres) FROM v_farmintake GROUP BY 1;
-- Quantity sold of each product
SELECT p_name, SUM(l_quantity) FROM v_revenue GROUP BY 1;
-- Total customer account balance
SELECT SUM(c_acctbal) FROM customer;
-- Cheese revenue by quarter in 2025
SELECT printf('2025-%02d-01', (strftime('%m', o_orderdate) - 1) / 3 * 3 + 1), SUM(revenue) FROM v_revenue WHERE p_type = 'CHEESE' AND o_orderdate LIKE '2025%' GROUP BY 1;
-- Number of customers per district
SELECT d_name, COUNT(*) FROM customer JOIN district ON d_distkey = c_distkey GROUP BY 1;
-- What is the value of the largest order we've had?
SELECT MAX(o_totalprice) FROM orders;
-- Average fat percentage per intake in April 2026
SELECT AVG(i_fatpct) FROM intake WHERE i_intakedate LIKE '2026-04%';
-- Revenue by channel for each month of this year
SELECT o_channel, date(o_orderdate, 'start of month'), SUM(o_totalprice) FROM orders WHERE o_orderdate LIKE '2026%' GROUP BY 1, 2;
-- How many orders were worth more than 1000?
SELECT COUNT(*) FROM orders WHERE o_totalprice > 1000;
