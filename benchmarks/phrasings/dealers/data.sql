-- A car dealership group. All made up.
BEGIN;
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<30000)
SELECT n,
  ((n+311)*(n+311)%2147483647*1103515245%2147483647+n*1566083941)%2147483647/2147483647.0 AS a,
  ((n+311)*(n+311)%2147483647*1664525013%2147483647+n*742938285)%2147483647/2147483647.0 AS b,
  ((n+311)*(n+311)%2147483647*1812433253%2147483647+n*950706376)%2147483647/2147483647.0 AS c,
  ((n+311)*(n+311)%2147483647*1566083941%2147483647+n*1226874159)%2147483647/2147483647.0 AS d,
  ((n+311)*(n+311)%2147483647*742938285%2147483647+n*1343714438)%2147483647/2147483647.0 AS e,
  ((n+311)*(n+311)%2147483647*950706376%2147483647+n*630360016)%2147483647/2147483647.0 AS f,
  ((n+311)*(n+311)%2147483647*1226874159%2147483647+n*397204094)%2147483647/2147483647.0 AS g,
  ((n+311)*(n+311)%2147483647*1343714438%2147483647+n*1103515245)%2147483647/2147483647.0 AS h,
  ((n+311)*(n+311)%2147483647*630360016%2147483647+n*1664525013)%2147483647/2147483647.0 AS i,
  ((n+311)*(n+311)%2147483647*397204094%2147483647+n*1812433253)%2147483647/2147483647.0 AS j FROM s;
CREATE UNIQUE INDEX temp.r_n ON r(n);

CREATE TABLE stores(id INTEGER PRIMARY KEY,name TEXT,region TEXT);
INSERT INTO stores VALUES (1,'Brookhaven','North'),
 (2,'Lakeside','North'),
 (3,'Airport Road','Metro'),
 (4,'Downtown','Metro'),
 (5,'Cedar Falls','South'),
 (6,'Pine Valley','South');
CREATE TABLE salespeople(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO salespeople VALUES (1,'Dana Okwell'),
 (2,'Marcus Trevane'),
 (3,'Priya Sandoro'),
 (4,'Luis Barrowe'),
 (5,'Tess Halvick'),
 (6,'Omar Quillen'),
 (7,'Jenna Rostell'),
 (8,'Victor Amblin'),
 (9,'Keisha Dunmere'),
 (10,'Carl Westrick'),
 (11,'Noor Fenlow'),
 (12,'Brett Yarden'),
 (13,'Sofia Marlen'),
 (14,'Hank Pruell'),
 (15,'Ivy Castlow'),
 (16,'Ray Tolvane'),
 (17,'Mina Corvell'),
 (18,'Doug Ashkin');
CREATE TABLE models(id INTEGER PRIMARY KEY,make TEXT,name TEXT,body_style TEXT,fuel TEXT,list_price REAL);
INSERT INTO models VALUES (1,'Norvik','Fjell','SUV','Gas',38000),
 (2,'Norvik','Tundro','Truck','Diesel',54000),
 (3,'Norvik','Skiff','Sedan','Hybrid',29000),
 (4,'Kaizu','Miro','Hatchback','Gas',22000),
 (5,'Kaizu','Takka','SUV','Hybrid',36000),
 (6,'Kaizu','Senda','Sedan','Gas',27000),
 (7,'Veltra','Arcus','Sedan','Electric',46000),
 (8,'Veltra','Zephra','SUV','Electric',58000),
 (9,'Brannock','Haulmark','Truck','Gas',49000),
 (10,'Brannock','Mesa','SUV','Gas',43000),
 (11,'Brannock','Carryon','Van','Diesel',40000);
CREATE TABLE vehicles(id INTEGER PRIMARY KEY,stock_number TEXT,store_id INTEGER REFERENCES stores(id),model_id INTEGER REFERENCES models(id),condition TEXT,cost REAL,acquired_date TEXT,sold_date TEXT);
INSERT INTO vehicles SELECT n,'S'||(10000+n),st,m.id,co,ROUND(m.list_price*CASE co WHEN 'New' THEN 0.86+0.08*e ELSE 0.4+0.3*e END),acq,CASE WHEN so<='2026-09-17' THEN so END
FROM (SELECT *,date(acq,'+'||CAST(3+f*f*f*120+g*25 AS INTEGER)||' days') AS so FROM (SELECT *,1+CAST(6*(0.7*b+0.3*b*b) AS INTEGER) AS st,CASE WHEN d<0.52 THEN 'New' ELSE 'Used' END AS co,date('2024-03-01','+'||CAST((julianday('2026-09-17')-julianday('2024-03-01')+1)*(1.2*a-0.2*a*a) AS INTEGER)||' days') AS acq FROM r WHERE n<=9000)) x JOIN models m ON m.id=1+CAST(11*(0.6*c+0.4*c*c) AS INTEGER);
CREATE TABLE deals(id INTEGER PRIMARY KEY,vehicle_id INTEGER REFERENCES vehicles(id),salesperson_id INTEGER REFERENCES salespeople(id),sale_date TEXT,sale_price REAL,front_gross REAL,fi_gross REAL,payment_type TEXT,has_trade_in INTEGER,days_in_stock INTEGER);
INSERT INTO deals SELECT v.id,v.id,(store_id-1)*3+1+CAST(3*(0.7*a+0.3*a*a) AS INTEGER),sold_date,cost+ROUND(cost*(0.13*b-0.008)),ROUND(cost*(0.13*b-0.008)),ROUND(CASE WHEN c<0.58 THEN 500+2200*d WHEN c<0.78 THEN 300+1300*d ELSE 600*d END),CASE WHEN c<0.58 THEN 'Finance' WHEN c<0.78 THEN 'Lease' ELSE 'Cash' END,e<0.42,julianday(sold_date)-julianday(acquired_date)
FROM vehicles v JOIN r ON n=v.id+10000 WHERE sold_date IS NOT NULL;
CREATE TABLE leads(id INTEGER PRIMARY KEY,store_id INTEGER REFERENCES stores(id),source TEXT,created_at TEXT,test_drive_date TEXT,status TEXT);
INSERT INTO leads SELECT n,1+CAST(6*b AS INTEGER),CASE WHEN c<0.38 THEN 'Website' WHEN c<0.6 THEN 'Walk-in' WHEN c<0.75 THEN 'Phone' WHEN c<0.92 THEN 'Marketplace' ELSE 'Referral' END,dt||printf(' %02d:%02d:00',8+CAST(6*d+6*e AS INTEGER),CAST(60*f AS INTEGER)),CASE WHEN g<0.5 AND date(dt,'+'||CAST(h*8 AS INTEGER)||' days')<='2026-09-17' THEN date(dt,'+'||CAST(h*8 AS INTEGER)||' days') END,CASE WHEN date(dt,'+'||CAST(8+i*20 AS INTEGER)||' days')>'2026-09-17' THEN 'working' WHEN g<0.16+0.2*c THEN 'won' ELSE 'lost' END
FROM (SELECT *,date('2024-03-01','+'||CAST((julianday('2026-09-17')-julianday('2024-03-01')+1)*(1.2*a-0.2*a*a) AS INTEGER)||' days') AS dt FROM r WHERE n>5000);
CREATE TABLE repair_orders(id INTEGER PRIMARY KEY,store_id INTEGER REFERENCES stores(id),pay_type TEXT,job_type TEXT,opened_date TEXT,closed_date TEXT,labor_amount REAL,parts_amount REAL,csi_score INTEGER);
INSERT INTO repair_orders SELECT n,1+CAST(6*(0.8*c+0.2*c*c) AS INTEGER),CASE WHEN a<0.62 THEN 'Customer Pay' WHEN a<0.88 THEN 'Warranty' ELSE 'Internal' END,CASE WHEN d<0.45 THEN 'Maintenance' WHEN d<0.62 THEN 'Brakes' WHEN d<0.77 THEN 'Tires' WHEN d<0.88 THEN 'Engine' ELSE 'Bodywork' END,dt,CASE WHEN cl<='2026-09-17' THEN cl END,ROUND(60+900*e*d,2),ROUND(25+800*f*d,2),CASE WHEN g<0.4 AND cl<='2026-09-17' THEN 100-CAST(45*h*h AS INTEGER) END
FROM (SELECT *,date(dt,'+'||CAST(i*i*i*9 AS INTEGER)||' days') AS cl FROM (SELECT *,date('2024-03-01','+'||CAST((julianday('2026-09-17')-julianday('2024-03-01')+1)*(1.2*b-0.2*b*b) AS INTEGER)||' days') AS dt FROM r WHERE n<=22000));
CREATE TABLE sales_targets(store_id INTEGER REFERENCES stores(id),month TEXT,units INTEGER,PRIMARY KEY(store_id,month));
INSERT INTO sales_targets SELECT s.id,date('2024-03-01','+'||(n-1)||' months'),CAST((48-3.2*s.id)*(1+n*0.016)+4*a AS INTEGER) FROM stores s,r WHERE n<=34;
DROP TABLE r;
COMMIT;
