-- A made-up online pharmacy. Today is 2026-11-10.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<40000)
SELECT i,(i*i*7919+i*104729)%1000003 a,(i*i*31337+i*7717+11)%999983 b,(i*i*65537+i*4243+5)%999979 c,(i*i*12347+i*88811)%999961 d,(i*i*54323+i*977+3)%999959 e FROM s;
CREATE TABLE customers(id INTEGER PRIMARY KEY,ref TEXT,region TEXT,age_band TEXT,acquired_via TEXT,registered_on DATE);
INSERT INTO customers SELECT i,'C'||(10000+i),json_extract('["North","Midlands","South","South","Scotland","Wales"]','$['||(a%6)||']'),json_extract('["18-34","35-54","55-69","70+"]','$['||(b%4)||']'),json_extract('["Search","Search","Referral","TV","Social"]','$['||(c%5)||']'),date('2023-06-01','+'||(i*1250/1501)||' days') FROM n WHERE i<=1500 AND d%10<8;
CREATE TABLE products(id INTEGER PRIMARY KEY,name TEXT,category TEXT,prescription_only INTEGER,price REAL,cost REAL);
INSERT INTO products VALUES(1,'Nasal Spray','Allergy',0,7.5,3),(2,'Antihistamine','Allergy',0,5.25,1.5),(3,'Inhaler','Respiratory',1,19,12),(4,'Spacer','Respiratory',0,11,6),(5,'Ibuprofen','Pain',0,3.5,1),(6,'Migraine Tablets','Pain',1,24,14),(7,'Eczema Cream','Skin',1,16.5,9),(8,'Sunscreen','Skin',0,12,5),(9,'Multivitamin','Vitamins',0,9.75,3),(10,'Fish Oil','Vitamins',0,13,5.5),(11,'Night Drops','Sleep',0,8.25,4),(12,'Melatonin','Sleep',1,28,15);
CREATE TABLE subscriptions(id INTEGER PRIMARY KEY,customer_id INTEGER REFERENCES customers(id),plan TEXT,monthly_fee REAL,started_on DATE,cancelled_on DATE,cancel_reason TEXT);
INSERT INTO subscriptions SELECT i,i,json_extract('["Basic","Plus","Family"]','$['||(e%3)||']'),6+e%3*5,s,CASE WHEN x THEN f END,CASE WHEN x THEN json_extract('["Price","Moved","Service","Recovered"]','$['||(c/5%4)||']') END
FROM (SELECT *,a/6%5<3 AND f<'2026-11-10' x FROM (SELECT n.*,date(registered_on,'+'||(b/4%20)||' days') s,date(registered_on,'+'||(50+d/10%600)||' days') f FROM n JOIN customers u ON u.id=i WHERE e/3%10<7)) WHERE s<'2026-11-10';
CREATE TABLE orders(id INTEGER PRIMARY KEY,customer_id INTEGER REFERENCES customers(id),ordered_at TIMESTAMP,channel TEXT,courier TEXT,status TEXT,delivered_on DATE,delivery_hours REAL,promo_code TEXT);
INSERT INTO orders SELECT i,u.id,s,json_extract('["App","App","Web","Web","Phone"]','$['||(b%5)||']'),json_extract('["Zipwick","Parcelume","Hareline"]','$['||(b/5%3)||']'),CASE WHEN b/15%25=0 THEN 'cancelled' WHEN ok THEN 'delivered' ELSE 'shipped' END,CASE WHEN ok THEN f END,CASE WHEN ok THEN h END,CASE WHEN c/99%9=0 THEN 'WELL'||(10+c/891%3*5) END
FROM (SELECT *,f<'2026-11-10' AND b/15%25>0 ok FROM (SELECT *,date(s,'+'||h||' hours') f FROM (SELECT *,datetime('2024-04-01','+'||(i*953/26001)||' days','+'||(6+c%9+c/9%9)||' hours','+'||(d%60)||' minutes') s,14+e%400/10.0+(e/400%7=0)*(d/60%70) h FROM n WHERE i<=26000))) JOIN customers u ON u.id=1+a%1500 WHERE registered_on<=s;
CREATE TABLE order_items(id INTEGER PRIMARY KEY,order_id INTEGER REFERENCES orders(id),product_id INTEGER REFERENCES products(id),quantity INTEGER,amount REAL,cost REAL);
INSERT INTO order_items SELECT i*3+k,i,p.id,1+(d/7+k)%3,(1+(d/7+k)%3)*price,(1+(d/7+k)%3)*cost FROM n JOIN orders o ON o.id=i JOIN (SELECT 0 k UNION SELECT 1 UNION SELECT 2) ON k<=a/1500%3 JOIN products p ON p.id=1+(e/11+k*5)%12;
CREATE TABLE stock_levels(id INTEGER PRIMARY KEY,product_id INTEGER REFERENCES products(id),counted_on DATE,units INTEGER);
INSERT INTO stock_levels SELECT i,1+i%12,date('2024-04-07','+'||((i-1)/12*7)||' days'),40+a%900 FROM n WHERE i<=1632;
CREATE TABLE sales_plan(id INTEGER PRIMARY KEY,month DATE,region TEXT,amount REAL);
INSERT INTO sales_plan SELECT i,date('2024-04-01','+'||((i-1)/5)||' months'),json_extract('["South","North","Midlands","Scotland","Wales"]','$['||(i%5)||']'),(1400+i*26+a%30*10)*(1+(i%5=0)) FROM n WHERE i<=180;
DROP TABLE n;
