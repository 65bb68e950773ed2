-- A made-up marina group. Today is 2026-09-17.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<40000)
SELECT i,(i*i*7919+i*104729)%1000003 a,(i*i*31337+i*7717+11)%999983 b,(i*i*65537+i*4243+5)%999979 c,(i*i*12347+i*88811)%999961 d,(i*i*54323+i*977+3)%999959 e FROM s;
CREATE TABLE harbours(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO harbours VALUES(1,'Gullwick'),(2,'Tern Quay'),(3,'Saltmere');
CREATE TABLE boats(id INTEGER PRIMARY KEY,name TEXT,boat_type TEXT,membership TEXT,length_m REAL);
INSERT INTO boats SELECT i,json_extract('["Amber","Misty","Silver","Merry","Wild","Quiet","Bold","Lucky","Velvet","Dancing","Copper","Drifting"]','$['||(i%12)||']')||' '||json_extract('["Puffin","Otter","Heron","Petrel","Marlin","Curlew","Selkie","Osprey","Dolphin","Plover","Skua","Gannet","Mermaid","Teal","Fulmar","Limpet","Zephyr","Comet","Sprite","Pebble"]','$['||((i-1)/12)||']'),
json_extract('["Yacht","Yacht","Motor Cruiser","Motor Cruiser","Catamaran","RIB","Yacht"]','$['||(a%7)||']'),json_extract('["Standard","Standard","Gold","Trade"]','$['||(b%4)||']'),6+c%120/10.0 FROM n WHERE i<=240;
CREATE TABLE berth_contracts(id INTEGER PRIMARY KEY,boat_id INTEGER REFERENCES boats(id),harbour_id INTEGER REFERENCES harbours(id),start_date DATE,end_date DATE,annual_fee REAL);
INSERT INTO berth_contracts SELECT i,i,1+d%7%3,s,CASE WHEN e%5<2 AND date(s,'+'||(150+a%600)||' days')<'2026-09-17' THEN date(s,'+'||(150+a%600)||' days') END,2400+b%5200 FROM (SELECT *,date('2023-03-01','+'||(c%1290)||' days') s FROM n WHERE i<=240);
CREATE TABLE items(id INTEGER PRIMARY KEY,name TEXT,department TEXT,price REAL);
INSERT INTO items VALUES(1,'Antifoul','Paint',89),(2,'Varnish','Paint',32),(3,'Primer','Paint',41),(4,'Lifejacket','Safety',115),(5,'Flare Pack','Safety',64),(6,'Throw Line','Safety',27),(7,'Fender','Deck',38),(8,'Shackle','Deck',9),(9,'Anchor','Deck',173),(10,'VHF Radio','Electronics',149),(11,'Depth Sounder','Electronics',212),(12,'Battery','Electronics',131);
CREATE TABLE shop_sales(id INTEGER PRIMARY KEY,harbour_id INTEGER REFERENCES harbours(id),item_id INTEGER REFERENCES items(id),sold_at TIMESTAMP,quantity INTEGER,amount REAL,payment TEXT,refunded INTEGER);
INSERT INTO shop_sales SELECT i,1+a%7%3,t.id,datetime('2024-05-01','+'||(i*869/14001)||' days','+'||(8+c%5+c/7%6)||' hours','+'||(d%60)||' minutes'),1+d/60%3,(1+d/60%3)*t.price*(CASE WHEN i>9800 THEN 1.25 ELSE 1 END),json_extract('["Card","Card","Card","Cash","Voucher"]','$['||(e%5)||']'),e/5%30=0 FROM n JOIN items t ON t.id=1+b%12 WHERE i<=14000 AND a/7%10<8;
CREATE TABLE repair_jobs(id INTEGER PRIMARY KEY,boat_id INTEGER REFERENCES boats(id),harbour_id INTEGER REFERENCES harbours(id),job_type TEXT,technician TEXT,booked_on DATE,finished_on DATE,turnaround_days INTEGER,labour_hours REAL,price REAL,parts_cost REAL,warranty INTEGER);
INSERT INTO repair_jobs SELECT i,1+a%240,1+b%7%3,json_extract('["Engine","Engine","Hull","Rigging","Electrical","Lift"]','$['||(c%6)||']'),json_extract('["Ansel Brack","Odile Fenn","Ruan Tolley","Mira Skeat","Joss Pellow"]','$['||(d%5)||']'),s,CASE WHEN ok THEN f END,CASE WHEN ok THEN t END,CASE WHEN ok THEN 1+b/7%60/4.0 END,CASE WHEN ok THEN 160+b/7%60*17+d/5%900 END,CASE WHEN ok THEN 20+d/5%900/2 END,a/240%11=0
FROM (SELECT *,f<'2026-09-17' ok FROM (SELECT *,date(s,'+'||t||' days') f FROM (SELECT *,date('2024-05-01','+'||(i*869/3001)||' days') s,1+e%12+(e/12%6=0)*(e/72%35) t FROM n WHERE i<=3000 AND c/6%10<8)));
CREATE TABLE stock_counts(id INTEGER PRIMARY KEY,counted_on DATE,harbour_id INTEGER REFERENCES harbours(id),item_id INTEGER REFERENCES items(id),units INTEGER,cost_value REAL);
INSERT INTO stock_counts SELECT i,date('2024-06-01','+'||((i-1)/36)||' months','-1 day'),1+(i-1)/12%3,t.id,3+a%60,(3+a%60)*t.price/2 FROM n JOIN items t ON t.id=1+i%12 WHERE i<=1008;
CREATE TABLE yard_budgets(id INTEGER PRIMARY KEY,month DATE,harbour_id INTEGER REFERENCES harbours(id),amount REAL);
INSERT INTO yard_budgets SELECT i,date('2024-05-01','+'||((i-1)/3)||' months'),1+i%3,24000+(i%3=0)*13000+a%40*100 FROM n WHERE i<=96;
DROP TABLE n;
