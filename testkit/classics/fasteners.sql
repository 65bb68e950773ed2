-- A fastener distributor in the style of a decision-support benchmark: every column carries its table's prefix, keys end in key, upper-case values, a part-supplier table with a two-column key. The rows are made up.
CREATE TABLE zone (z_zonekey INTEGER PRIMARY KEY, z_name CHAR(25));
CREATE TABLE country (cn_countrykey INTEGER PRIMARY KEY, cn_name CHAR(25), cn_zonekey INT REFERENCES zone(z_zonekey));
CREATE TABLE vendor (v_vendorkey INTEGER PRIMARY KEY, v_name CHAR(25), v_countrykey INT REFERENCES country(cn_countrykey), v_balance DECIMAL(12,2));
CREATE TABLE product (p_productkey INTEGER PRIMARY KEY, p_name VARCHAR(55), p_kind VARCHAR(12), p_material VARCHAR(12), p_listprice DECIMAL(12,2));
CREATE TABLE prodvend (pv_productkey INT REFERENCES product(p_productkey), pv_vendorkey INT REFERENCES vendor(v_vendorkey), pv_stockqty INT, pv_unitcost DECIMAL(12,2), PRIMARY KEY (pv_productkey, pv_vendorkey));
CREATE TABLE client (c_clientkey INTEGER PRIMARY KEY, c_name VARCHAR(25), c_countrykey INT REFERENCES country(cn_countrykey), c_balance DECIMAL(12,2), c_segment CHAR(12));
CREATE TABLE orders (o_orderno INTEGER PRIMARY KEY, o_clientkey INT REFERENCES client(c_clientkey), o_status CHAR(8), o_totalvalue DECIMAL(12,2), o_placeddate DATE, o_priority CHAR(10));
CREATE TABLE orderline (ol_orderno INT REFERENCES orders(o_orderno), ol_lineno INT, ol_productkey INT REFERENCES product(p_productkey), ol_vendorkey INT REFERENCES vendor(v_vendorkey), ol_quantity INT, ol_grossamount DECIMAL(12,2), ol_discount DECIMAL(4,2), ol_returned CHAR(1), ol_shipdate DATE, ol_promisedate DATE, ol_shipmode CHAR(10), PRIMARY KEY (ol_orderno, ol_lineno), FOREIGN KEY (ol_productkey, ol_vendorkey) REFERENCES prodvend(pv_productkey, pv_vendorkey));
CREATE VIEW vendor_revenue AS SELECT ol_vendorkey AS vendor_no, SUM(ol_grossamount * (1 - ol_discount)) AS total_revenue FROM orderline WHERE ol_shipdate BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY 1;
CREATE VIEW backlog AS SELECT * FROM orders WHERE o_status = 'OPEN';
INSERT INTO zone VALUES (0,'EUROPE'),(1,'ASIA'),(2,'AMERICAS');
INSERT INTO country VALUES (1,'SWEDEN',0),(2,'ITALY',0),(3,'AUSTRIA',0),(4,'JAPAN',1),(5,'THAILAND',1),(6,'CHILE',2),(7,'CANADA',2),(8,'BRAZIL',2);
INSERT INTO vendor SELECT i, printf('Vendor#%04d', i), roll(8), roll(900000) / 100.0 FROM n WHERE i <= 15;
INSERT INTO product SELECT i, NULL, json_extract('["BOLT","NUT","RIVET","SCREW","WASHER"]','$[' || (i % 5) || ']'), pick('STEEL','STEEL','BRASS','NYLON','TITANIUM'), 8 + roll(9000) / 100.0 FROM n WHERE i <= 60;
UPDATE product SET p_name = lower(p_kind) || ' M' || (3 + p_productkey % 12) || 'x' || (10 + p_productkey);
INSERT INTO prodvend SELECT p_productkey, (p_productkey + 4 * i) % 15 + 1, roll(4000), round(p_listprice * (0.45 + roll(25) / 100.0),2) FROM product, n WHERE i <= 3;
INSERT INTO client SELECT i, printf('Client#%05d', i), roll(8), roll(1000000) / 100.0 - 900, pick('CONSTRUCTION','CONSTRUCTION','MARINE','AEROSPACE','AUTOMOTIVE','RETAIL') FROM n WHERE i <= 110;
INSERT INTO orders SELECT i, roll(110), 'CLOSED', 0, day('2023-01-01',1259), pick('URGENT','HIGH','NORMAL','NORMAL','LOW') FROM n WHERE i <= 740;
INSERT INTO orderline SELECT o_orderno, i, roll(60), NULL, roll(50), 0, (roll(11) - 1) / 100.0, iif(roll(14) = 1,'Y','N'), date(o_placeddate, roll(30) || ' days'), date(o_placeddate,'24 days'), pick('TRUCK','TRUCK','SEA','AIR','RAIL') FROM orders, n WHERE i <= 1 + o_orderno % 4;
UPDATE orderline SET ol_vendorkey = (ol_productkey + 4 * roll(3)) % 15 + 1, ol_grossamount = round(ol_quantity * (SELECT p_listprice FROM product WHERE p_productkey = ol_productkey),2);
UPDATE orderline SET ol_shipdate = NULL, ol_returned = 'N' WHERE ol_shipdate > '2026-06-14';
UPDATE orders SET o_totalvalue = (SELECT round(SUM(ol_grossamount * (1 - ol_discount)),2) FROM orderline WHERE ol_orderno = o_orderno), o_status = iif(o_orderno IN (SELECT ol_orderno FROM orderline WHERE ol_shipdate IS NULL),'OPEN','CLOSED');
-- Questions
-- Total order value by year
SELECT substr(o_placeddate,1,4), SUM(o_totalvalue) FROM orders GROUP BY 1;
-- How many open orders are there?
SELECT COUNT(*) FROM backlog;
-- Revenue by client segment
SELECT c_segment, SUM(o_totalvalue) FROM orders JOIN client ON c_clientkey = o_clientkey GROUP BY 1;
-- Top 5 clients by order value in 2025
SELECT c_name, SUM(o_totalvalue) FROM orders JOIN client ON c_clientkey = o_clientkey WHERE o_placeddate LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many clients are in each country?
SELECT cn_name, COUNT(*) FROM client JOIN country ON cn_countrykey = c_countrykey GROUP BY 1;
-- What's our average order worth?
SELECT AVG(o_totalvalue) FROM orders;
-- How many urgent orders were placed in 2025?
SELECT COUNT(*) FROM orders WHERE o_priority = 'URGENT' AND o_placeddate LIKE '2025%';
-- Total quantity by ship mode
SELECT ol_shipmode, SUM(ol_quantity) FROM orderline GROUP BY 1;
-- Which product has sold the most units?
SELECT p_name, SUM(ol_quantity) FROM orderline JOIN product ON p_productkey = ol_productkey GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many vendors do we have in Europe?
SELECT COUNT(*) FROM vendor JOIN country ON cn_countrykey = v_countrykey WHERE cn_zonekey = 0;
-- What is the average discount on an order line?
SELECT AVG(ol_discount) FROM orderline;
-- Order count by month for 2026
SELECT substr(o_placeddate,1,7), COUNT(*) FROM orders WHERE o_placeddate LIKE '2026%' GROUP BY 1;
-- How many clients have a negative balance?
SELECT COUNT(*) FROM client WHERE c_balance < 0;
-- Average list price by material
SELECT p_material, AVG(p_listprice) FROM product GROUP BY 1;
-- How much have clients in Japan spent with us?
SELECT SUM(o_totalvalue) FROM orders JOIN client ON c_clientkey = o_clientkey WHERE c_countrykey = 4;
-- Which 3 vendors hold the most stock?
SELECT v_name, SUM(pv_stockqty) FROM prodvend JOIN vendor ON v_vendorkey = pv_vendorkey GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many order lines were returned?
SELECT COUNT(*) FROM orderline WHERE ol_returned = 'Y';
-- Revenue after discounts for each kind of product
SELECT p_kind, SUM(ol_grossamount * (1 - ol_discount)) FROM orderline JOIN product ON p_productkey = ol_productkey GROUP BY 1;
-- How many lines shipped after their promise date?
SELECT COUNT(*) FROM orderline WHERE ol_shipdate > ol_promisedate;
-- By what percentage did order value change from 2024 to 2025?
SELECT 100.0 * (SUM(iif(o_placeddate LIKE '2025%', o_totalvalue, 0)) / SUM(iif(o_placeddate LIKE '2024%', o_totalvalue, 0)) - 1) FROM orders;
