-- A made-up skip and container hire firm. Today is 2026-10-14.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<16000)
SELECT i,(i*i*7927+i*304729)%1000003 a,(i*i*31357+i*77171+11)%999983 b,(i*i*65539+i*424301+5)%999979 c,(i*i*12373+i*888113)%999961 d,(i*i*54331+i*97703+3)%999959 e,(i*i*91229+i*51503+7)%999953 f FROM s;
CREATE TABLE depots(id INTEGER PRIMARY KEY,name TEXT,region TEXT);
INSERT INTO depots VALUES(1,'Brackwell','North'),(2,'Cinder Lane','North'),(3,'Oxmoor','South'),(4,'Fenny Cross','South');
CREATE TABLE customers(id INTEGER PRIMARY KEY,name TEXT,customer_type TEXT,opened_on DATE);
INSERT INTO customers SELECT i,json_extract('["Alderby","Birchett","Corvane","Dunmere","Elsworthy","Farrowgate","Gantry","Hexley","Ironbeck","Juniper","Kestrel","Larkhill","Mossop","Nettlefold","Orchard","Pikestaff","Quarrel","Rookery","Stannet","Thornick"]','$['||((i)%20)||']')||' '||json_extract('["Homes","Estates","Works","Holdings","Projects","Partners","Services","Group"]','$['||(((i-1)/20)%8)||']'),json_extract('["Builder","Builder","Builder","Landscaper","Roofer","Retailer","Public Sector","Builder","Landscaper"]','$['||((a)%9)||']'),date('2024-04-01',((i-60)*9-b%8)||' days') FROM n WHERE i<=160;
CREATE TABLE drivers(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO drivers VALUES(1,'Tavin Orlock'),(2,'Bryn Haskerby'),(3,'Marlo Quennet'),(4,'Dessa Wrayle'),(5,'Corin Thabble'),(6,'Ysolde Pemmick'),(7,'Garrick Noom'),(8,'Lenka Dravish');
CREATE TABLE hires(id INTEGER PRIMARY KEY,customer_id INTEGER REFERENCES customers(id),depot_id INTEGER REFERENCES depots(id),driver_id INTEGER REFERENCES drivers(id),skip_size TEXT,waste_type TEXT,channel TEXT,delivered_on DATE,collected_on DATE,days_on_hire INTEGER,price REAL,road_permit INTEGER,delivered_late INTEGER);
INSERT INTO hires SELECT i,1+(a%1000)*(a%1000)*(58+x/9)/1000000,1+b%11%4,1+b/11%19%8,json_extract('["Mini","Midi","Maxi","RoRo"]','$['||((z)%4)||']'),json_extract('["Mixed","Mixed","Mixed","Rubble","Rubble","Soil","Timber","Plasterboard","Green Waste"]','$['||((d)%9)||']'),json_extract('["Phone","Phone","Website","Website","Broker"]','$['||((e)%5)||']'),s,CASE WHEN g<='2026-10-14' THEN g END,CASE WHEN g<='2026-10-14' THEN t END,120+z*z*38+z*45+f%4000/100.0+x/30,f/7%6=0 AND z<3,e/5%100<6+b%11%4*2
FROM (SELECT *,date(s,'+'||t||' days') g FROM (SELECT *,date('2024-04-01','+'||x||' days') s,c%13%7%4 z,2+d/9%13+(c/13%12=0)*(f/50%50) t FROM (SELECT *,(i-1)*927/15000 x FROM n WHERE i<=15000))) WHERE c/160%100<52+x/60+12*(strftime('%m',s) BETWEEN '04' AND '09') AND (strftime('%w',s) NOT IN('0','6') OR a/1000%9<1+3*(strftime('%w',s)='6'));
CREATE TABLE tip_loads(id INTEGER PRIMARY KEY,hire_id INTEGER REFERENCES hires(id),tipped_on DATE,tonnes REAL,recycled_tonnes REAL,landfill_tonnes REAL,gate_fee REAL,contaminated INTEGER);
INSERT INTO tip_loads SELECT id,id,collected_on,w,round(w*r,2),round(w-round(w*r,2),2),round(w*(12+70*(1-r)),2),e/7%25=0 FROM (SELECT *,round(price/130+a/13%150/100.0,2) w,(55+f/3%26+15*(waste_type IN('Rubble','Soil')))/100.0 r FROM hires JOIN n ON i=id WHERE collected_on IS NOT NULL);
CREATE TABLE complaints(id INTEGER PRIMARY KEY,hire_id INTEGER REFERENCES hires(id),raised_on DATE,reason TEXT,compensation REAL);
INSERT INTO complaints SELECT id,id,date(delivered_on,'+2 days'),json_extract('["Missed Slot","Missed Slot","Missed Slot","Driveway Damage","Billing Error","Billing Error","Blocked Access"]','$['||((b/300)%7)||']'),10+d/31%90 FROM hires JOIN n ON i=id WHERE f/11%17=0 AND delivered_on<='2026-10-12';
CREATE TABLE yard_counts(id INTEGER PRIMARY KEY,counted_on DATE,depot_id INTEGER REFERENCES depots(id),skip_size TEXT,empty_skips INTEGER);
INSERT INTO yard_counts SELECT i,date('2024-05-01','+'||((i-1)/16)||' months','-1 day'),1+i%4,json_extract('["Mini","Midi","Maxi","RoRo"]','$['||(((i-1)/4)%4)||']'),2+a%23 FROM n WHERE i<=480;
CREATE TABLE revenue_targets(id INTEGER PRIMARY KEY,month DATE,depot_id INTEGER REFERENCES depots(id),amount REAL);
INSERT INTO revenue_targets SELECT i,date('2024-04-01','+'||((i-1)/4)||' months'),1+i%4,19000-(i%4=3)*6500+i*40+a%20*100 FROM n WHERE i<=132;
DROP TABLE n;
