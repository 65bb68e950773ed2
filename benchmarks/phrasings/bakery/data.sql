-- A made-up wholesale bakery with cafes. Today is 2026-03-20.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<40000)
SELECT i,(i*i*7919+i*104729)%1000003 a,(i*i*31337+i*7717+11)%999983 b,(i*i*65537+i*4243+5)%999979 c,(i*i*12347+i*88811)%999961 d,(i*i*54323+i*977+3)%999959 e FROM s;
CREATE TABLE cafes(id INTEGER PRIMARY KEY,name TEXT,town TEXT);
INSERT INTO cafes VALUES(1,'Mill Lane','Ashmoor'),(2,'Old Market','Ashmoor'),(3,'Station','Brayford'),(4,'Riverside','Brayford'),(5,'Corn Square','Keld');
CREATE TABLE products(id INTEGER PRIMARY KEY,name TEXT,category TEXT,vegan INTEGER,price REAL,unit_cost REAL);
INSERT INTO products VALUES(1,'Sourdough','Bread',1,5.5,1.5),(2,'Baguette','Bread',1,2.75,0.75),(3,'Rye Loaf','Bread',1,4.75,1.25),(4,'Croissant','Pastry',0,2.5,1),(5,'Cinnamon Bun','Pastry',0,3.25,1),(6,'Danish','Pastry',0,3,1.25),(7,'Brownie','Cake',0,3.5,1.5),(8,'Lemon Tart','Cake',0,4.25,2),(9,'Flapjack','Cake',1,2.25,0.5),(10,'Quiche','Savoury',0,6,2.5),(11,'Sausage Roll','Savoury',0,3.75,1.75);
CREATE TABLE accounts(id INTEGER PRIMARY KEY,name TEXT,account_type TEXT,route TEXT,opened_on DATE,closed_on DATE);
INSERT INTO accounts SELECT i,json_extract('["Alderby","Bexmoor","Cobbold","Dravely","Eskwith","Farrowgate","Glenner","Hobwell","Inchley","Juniper","Kelder","Larkmead","Marlby","Nettlow","Orrin","Pendry","Quarrow","Rushby","Sedgely","Thorley"]','$['||((i-1)/4)||']')||' '||t,t,json_extract('["North","East","Coast","City"]','$['||(a%4)||']'),s,CASE WHEN b%3=0 AND date(s,'+'||(200+c%800)||' days')<'2026-03-20' THEN date(s,'+'||(200+c%800)||' days') END
FROM (SELECT *,json_extract('["Hotel","Restaurant","Grocer","School"]','$['||(i%4)||']') t,date('2022-09-01','+'||(d%1280)||' days') s FROM n WHERE i<=80);
CREATE TABLE deliveries(id INTEGER PRIMARY KEY,account_id INTEGER REFERENCES accounts(id),product_id INTEGER REFERENCES products(id),delivered_on DATE,quantity INTEGER,amount REAL,cost REAL,credited REAL,minutes_late INTEGER,paid_on DATE);
INSERT INTO deliveries SELECT i,x.id,p.id,s,q,q*price*(6+c/90%2*2)/10.0,q*unit_cost,(d%25=0)*q*price/4,(e%5=0)*(1+e/5%85),CASE WHEN date(s,'+'||(10+d/25%38)||' days')<'2026-03-20' THEN date(s,'+'||(10+d/25%38)||' days') END
FROM (SELECT *,date('2023-11-01','+'||(i*870/24001)||' days') s,20+c%90 q FROM n WHERE i<=24000) JOIN accounts x ON x.id=1+a%80 JOIN products p ON p.id=1+b%11 WHERE s>=opened_on AND (closed_on IS NULL OR s<closed_on);
CREATE TABLE till_sales(id INTEGER PRIMARY KEY,cafe_id INTEGER REFERENCES cafes(id),product_id INTEGER REFERENCES products(id),sold_at TIMESTAMP,service TEXT,quantity INTEGER,amount REAL,wait_minutes REAL,loyalty_card INTEGER);
INSERT INTO till_sales SELECT i,1+a%7%5,p.id,datetime('2023-11-01','+'||(i*870/40001)||' days','+'||(7+c%4+c/4%7)||' hours','+'||(d%60)||' minutes'),json_extract('["Eat In","Takeaway","Takeaway","Click and Collect"]','$['||(e%4)||']'),1+d/60%5,(1+d/60%5)*price,0.5+e/4%40/10.0+(e/160%9=0)*(c/28%110)/10.0,CASE WHEN a/700%3=0 THEN 1+b/11%900 END FROM n JOIN products p ON p.id=1+b%11 WHERE a/7%100<70+i/1500;
CREATE TABLE bakes(id INTEGER PRIMARY KEY,product_id INTEGER REFERENCES products(id),baked_on DATE,shift TEXT,units_baked INTEGER,units_wasted INTEGER);
INSERT INTO bakes SELECT i,1+i%11,date('2023-11-01','+'||((i-1)/11)||' days'),CASE WHEN a%3=0 THEN 'Morning' ELSE 'Night' END,100+b%90,c%(9+i%11) FROM n WHERE i<=9570;
CREATE TABLE account_balances(id INTEGER PRIMARY KEY,account_id INTEGER REFERENCES accounts(id),month_end DATE,owed REAL);
INSERT INTO account_balances(account_id,month_end,owed) SELECT account_id,s,ROUND(SUM(amount-credited),2) FROM (SELECT date('2023-11-01','+'||i||' months','-1 day') s FROM n WHERE i<=28) JOIN deliveries ON delivered_on<=s AND (paid_on IS NULL OR paid_on>s) GROUP BY 2,1;
CREATE TABLE cafe_targets(id INTEGER PRIMARY KEY,cafe_id INTEGER REFERENCES cafes(id),month DATE,amount REAL);
INSERT INTO cafe_targets SELECT i,1+i%5,date('2023-11-01','+'||((i-1)/5)||' months'),(1550+i*4+a%15*10)*(1+(i%5<2)) FROM n WHERE i<=190;
DROP TABLE n;
