-- A commercial laundry. All made up.
BEGIN;
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<30000)
SELECT n,
  ((n+1543)*(n+1543)%2147483647*1103515245%2147483647+n*1566083941)%2147483647/2147483647.0 AS a,
  ((n+1543)*(n+1543)%2147483647*1664525013%2147483647+n*742938285)%2147483647/2147483647.0 AS b,
  ((n+1543)*(n+1543)%2147483647*1812433253%2147483647+n*950706376)%2147483647/2147483647.0 AS c,
  ((n+1543)*(n+1543)%2147483647*1566083941%2147483647+n*1226874159)%2147483647/2147483647.0 AS d,
  ((n+1543)*(n+1543)%2147483647*742938285%2147483647+n*1343714438)%2147483647/2147483647.0 AS e,
  ((n+1543)*(n+1543)%2147483647*950706376%2147483647+n*630360016)%2147483647/2147483647.0 AS f,
  ((n+1543)*(n+1543)%2147483647*1226874159%2147483647+n*397204094)%2147483647/2147483647.0 AS g,
  ((n+1543)*(n+1543)%2147483647*1343714438%2147483647+n*1103515245)%2147483647/2147483647.0 AS h,
  ((n+1543)*(n+1543)%2147483647*630360016%2147483647+n*1664525013)%2147483647/2147483647.0 AS i,
  ((n+1543)*(n+1543)%2147483647*397204094%2147483647+n*1812433253)%2147483647/2147483647.0 AS j FROM s;
CREATE UNIQUE INDEX temp.r_n ON r(n);

CREATE TABLE plants(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO plants VALUES (1,'Leeds'),
 (2,'Bristol'),
 (3,'Glasgow'),
 (4,'Croydon');
CREATE TABLE customers(id INTEGER PRIMARY KEY,name TEXT,sector TEXT,plant_id INTEGER REFERENCES plants(id),account_manager TEXT,contract_start TEXT,contract_end TEXT);
INSERT INTO customers SELECT n,json_extract('["Ashcombe","Birchmoor","Calder","Dunwick","Elmstead","Foxhollow","Greyfern","Harrowby","Ivelet","Juniper","Kestrel","Larkfield","Mossgate","Northam","Oakhurst","Pennant","Quenby","Redmire","Stanwold","Thornlea","Ulverby","Vantry","Wexcombe","Yarrow","Zennick","Aldervale","Brackley","Corvane"]','$['||((n-1)/5)||']')||' '||json_extract('["Lodge","Infirmary","Brasserie","Manor","Fitness"]','$['||(n%5)||']'),json_extract('["Hotels","Hospitals","Restaurants","Care Homes","Gyms"]','$['||(n%5)||']'),1+CAST(4*a AS INTEGER),json_extract('["Moira Kendle","Raj Pellam","Stuart Ingleby","Aisha Corbell","Gwen Tarrow"]','$['||(CAST(5*b AS INTEGER))||']'),CASE WHEN c<0.6 THEN date('2021-01-01','+'||CAST(850*d AS INTEGER)||' days') ELSE date('2023-06-01','+'||CAST(900*d AS INTEGER)||' days') END,NULL FROM r WHERE n<=140;
UPDATE customers SET contract_end=(SELECT date(MAX(contract_start,'2023-06-01'),'+'||CAST(120+800*f AS INTEGER)||' days') FROM r WHERE n=customers.id AND e<0.3);
UPDATE customers SET contract_end=NULL WHERE contract_end>'2025-11-25';
CREATE TABLE drivers(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO drivers VALUES (1,'Alf Brindell'),
 (2,'Kofi Marrable'),
 (3,'Sian Prowell'),
 (4,'Piotr Zalwen'),
 (5,'Callum Dreer'),
 (6,'Bev Hartopp'),
 (7,'Imran Solley'),
 (8,'Nell Garwick');
CREATE TABLE orders(id INTEGER PRIMARY KEY,customer_id INTEGER REFERENCES customers(id),driver_id INTEGER REFERENCES drivers(id),service_level TEXT,collected_at TEXT,delivered_at TEXT,turnaround_hours REAL,promised_hours INTEGER);
INSERT INTO orders SELECT n,cid,plant_id*2-(d<0.55),sl,t,CASE WHEN datetime(t,'+'||hrs||' hours')<'2025-11-25 12:00' THEN datetime(t,'+'||hrs||' hours') END,CASE WHEN datetime(t,'+'||hrs||' hours')<'2025-11-25 12:00' THEN hrs END,CASE sl WHEN 'Express' THEN 24 ELSE 48 END
FROM (SELECT r.*,k.id AS cid,k.plant_id,k.contract_start,k.contract_end,CASE WHEN e<0.21 THEN 'Express' ELSE 'Standard' END AS sl,date('2023-06-01','+'||CAST((julianday('2025-11-25')-julianday('2023-06-01')+1)*(1.2*b-0.2*b*b) AS INTEGER)||' days')||printf(' %02d:%02d:00',5+CAST(4*f+4*g AS INTEGER),n%60) AS t,ROUND(CASE WHEN e<0.21 THEN 1 ELSE 2 END*(12+9*h+(7+2*k.plant_id)*i*i*i*i),1) AS hrs FROM r JOIN customers k ON k.id=1+CAST(140*(0.5*c+0.5*c*c) AS INTEGER) WHERE n<=18000) WHERE t>=contract_start AND (contract_end IS NULL OR t<contract_end);
CREATE TABLE items(id INTEGER PRIMARY KEY,name TEXT,price_per_kg REAL,kg_per_piece REAL);
INSERT INTO items VALUES (1,'Sheets',1.35,0.7),
 (2,'Towels',1.2,0.45),
 (3,'Pillowcases',1.5,0.15),
 (4,'Table Linen',2.1,0.4),
 (5,'Uniforms',2.9,0.5),
 (6,'Mats',0.95,2.5);
CREATE TABLE order_lines(id INTEGER PRIMARY KEY,order_id INTEGER REFERENCES orders(id),item_id INTEGER REFERENCES items(id),weight_kg REAL,pieces INTEGER,rewash_kg REAL,amount REAL);
INSERT INTO order_lines SELECT n,oid,t.id,w,CAST(w/kg_per_piece AS INTEGER),ROUND(w*0.09*c*c,1),ROUND(w*price_per_kg*m,2)
FROM (SELECT r.*,o.id AS oid,ROUND((30+300*b)*CASE o.customer_id%5 WHEN 0 THEN 1.6 WHEN 1 THEN 2 WHEN 3 THEN 1 ELSE 0.5 END,1) AS w,CASE service_level WHEN 'Express' THEN 1.3 ELSE 1 END AS m FROM r JOIN orders o ON o.id=1+(n-1)%18000) x JOIN items t ON t.id=1+CAST(6*(0.5*j+0.5*j*j) AS INTEGER);
CREATE TABLE claims(id INTEGER PRIMARY KEY,customer_id INTEGER REFERENCES customers(id),reason TEXT,raised_date TEXT,settled_date TEXT,credit_amount REAL);
INSERT INTO claims SELECT o.id,customer_id,CASE WHEN b<0.36 THEN 'Stains' WHEN b<0.65 THEN 'Missing Items' WHEN b<0.86 THEN 'Damage' ELSE 'Wrong Delivery' END,date(collected_at,'+'||CAST(3 AS INTEGER)||' days'),CASE WHEN date(collected_at,'+'||CAST(5+30*c AS INTEGER)||' days')<='2025-11-25' THEN date(collected_at,'+'||CAST(5+30*c AS INTEGER)||' days') END,CASE WHEN date(collected_at,'+'||CAST(5+30*c AS INTEGER)||' days')<='2025-11-25' THEN ROUND(15+320*d*d,2) END FROM orders o JOIN r ON n=o.id+9000 WHERE a<0.09 AND date(collected_at,'+'||CAST(3 AS INTEGER)||' days')<='2025-11-25';
CREATE TABLE linen_stock(count_date TEXT,plant_id INTEGER REFERENCES plants(id),item_id INTEGER REFERENCES items(id),pieces INTEGER,PRIMARY KEY(count_date,plant_id,item_id));
INSERT INTO linen_stock SELECT date('2023-07-01','+'||((n-1)/24)||' months','-1 day'),1+n%4,1+(n-1)/4%6,CAST((14000-2000*((n-1)/4%6))*(0.8+0.3*a+n/3000.0) AS INTEGER) FROM r WHERE n<=29*24;
CREATE TABLE budgets(month TEXT,plant_id INTEGER REFERENCES plants(id),revenue REAL,PRIMARY KEY(month,plant_id));
INSERT INTO budgets SELECT date('2023-06-01','+'||(n-1)||' months'),plant_id,ROUND(v/30*(0.68+0.021*n)*(0.96+0.08*a),-2) FROM r,(SELECT plant_id,SUM(amount) AS v FROM order_lines l JOIN orders o ON o.id=l.order_id JOIN customers k ON k.id=o.customer_id GROUP BY 1) WHERE n<=34;
DROP TABLE r;
COMMIT;
