-- This regional coach operator is made up, and so are its towns. Today is 2026-06-15.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<72000)
SELECT i,(i*i*7919+i*50021+7)%1000003 a,(i*i*30011+i*4241+91)%999983 b,(i*i*61613+i*3571+17)%999979 c,(i*i*12781+i*70001+3)%999961 d,(i*i*48271+i*9973+5)%999959 e FROM s;
CREATE TABLE depots(id INTEGER PRIMARY KEY,name TEXT,region TEXT);
INSERT INTO depots VALUES(1,'Harwick','North'),(2,'Stonemere','North'),(3,'Aldbridge','South'),(4,'Kelmouth','West');
CREATE TABLE routes(id INTEGER PRIMARY KEY,name TEXT,service_type TEXT,depot_id INTEGER REFERENCES depots(id),length_km INTEGER,base_fare REAL);
INSERT INTO routes VALUES(1,'Skylink','Airport',1,95,19),(2,'Moorlander','Intercity',1,180,24),(3,'City Dash','Commuter',1,48,8.5),(4,'Lakes Explorer','Leisure',2,140,21),(5,'Border Arrow','Intercity',2,225,29),(6,'Jet Connect','Airport',3,110,22),(7,'Capital Flyer','Intercity',3,260,32),(8,'Valley Shuttle','Commuter',3,55,9.5),(9,'Coastliner','Leisure',4,125,17),(10,'Harbour Hopper','Commuter',4,42,7.5);
CREATE TABLE coaches(id INTEGER PRIMARY KEY,fleet_no TEXT,model TEXT,seats INTEGER,joined_on DATE,retired_on DATE);
INSERT INTO coaches SELECT i,'C'||(200+i),json_extract('["Tourmaster","Levanto","Midistar","Ecoline"]','$['||(a%4)||']'),json_extract('[49,45,33,41]','$['||(a%4)||']'),CASE WHEN i<=26 THEN '2024-01-01' ELSE date('2024-03-01','+'||((i-27)*58+b%20)||' days') END,CASE WHEN i<=8 THEN date('2024-09-01','+'||(i*76+c%20)||' days') END FROM n WHERE i<=40;
CREATE TABLE trips(id INTEGER PRIMARY KEY,route_id INTEGER REFERENCES routes(id),coach_id INTEGER REFERENCES coaches(id),departs_at TIMESTAMP,cancelled INTEGER,delay_minutes INTEGER,seats INTEGER,passengers INTEGER,km INTEGER,fuel_cost REAL);
INSERT INTO trips SELECT i,r.id,k.id,t,x,CASE WHEN NOT x THEN e%7+(e/7%100<10+r.id*2)*(e/700%75) END,k.seats*(1-x),0,r.length_km*(1-x),round(r.length_km*(1-x)*(0.36+k.seats/400.0+d%90/1000.0),2) FROM (SELECT *,datetime('2024-01-01','+'||((i-1)/8)||' days','+'||(6+c%14)||' hours','+'||(c/14%4*15)||' minutes') t,d/90%28=0 x FROM n WHERE i<=7168) z JOIN routes r ON r.id=1+a%10 JOIN coaches k ON k.id=coalesce((SELECT id FROM coaches WHERE id=1+b%40 AND joined_on<=t AND coalesce(retired_on,'9999')>t),9+b/40%18);
CREATE TABLE bookings(id INTEGER PRIMARY KEY,trip_id INTEGER REFERENCES trips(id),travel_date DATE,channel TEXT,fare_type TEXT,passengers INTEGER,amount REAL,refunded INTEGER);
INSERT INTO bookings SELECT i,t.id,date(t.departs_at),CASE WHEN b%100<14+t.id/350 THEN 'App' WHEN b%100<68 THEN 'Website' WHEN b%100<88 THEN 'Ticket Office' ELSE 'Travel Agent' END,json_extract('["Adult","Adult","Adult","Adult","Student","Student","Senior","Child"]','$['||(c%8)||']'),1+d%4,round((1+d%4)*r.base_fare*json_extract('[1,1,1,1,0.75,0.75,0.65,0.5]','$['||(c%8)||']')*(0.9+e%25/100.0)*(1+t.id/45000.0),2),t.cancelled OR e/25%60=0 FROM n JOIN trips t ON t.id=1+(i-1)*7168/72000 JOIN routes r ON r.id=t.route_id WHERE a%100<58+r.id*7%30+t.id/600 AND (t.seats<>33 OR i%10<7);
CREATE TEMP TABLE p(id INTEGER PRIMARY KEY,v INTEGER);
INSERT INTO p SELECT trip_id,SUM(passengers) FROM bookings WHERE refunded=0 GROUP BY 1;
UPDATE trips SET passengers=coalesce((SELECT v FROM p WHERE p.id=trips.id),0);
CREATE TABLE complaints(id INTEGER PRIMARY KEY,reference TEXT,route_id INTEGER REFERENCES routes(id),reason TEXT,received_on DATE,closed_on DATE,days_to_close INTEGER,compensation REAL);
INSERT INTO complaints SELECT i,'CP-'||(1000+i),1+a%13%10,json_extract('["Punctuality","Lost Luggage","Driver Conduct","Cleanliness","Wifi"]','$['||(b%7%5)||']'),t,CASE WHEN ok THEN f END,CASE WHEN ok THEN h END,(c%3=0)*(5+c/3%4500/100.0) FROM (SELECT *,f<'2026-06-15' AND (i<1270 OR e%6>0) ok FROM (SELECT *,date(t,'+'||h||' days') f FROM (SELECT *,date('2024-01-01','+'||((i-1)*896/1400)||' days') t,1+d%9+(d/9%5=0)*(d/45%25) h FROM n WHERE i<=1400 AND e/6%5>0)));
CREATE TABLE budgets(id INTEGER PRIMARY KEY,month DATE,route_id INTEGER REFERENCES routes(id),amount REAL);
INSERT INTO budgets SELECT i,date('2024-01-01','+'||((i-1)/10)||' months'),r.id,round(r.base_fare*(58+r.id*7%30+i/25.0)*4.9*(1+i/1900.0)*(0.94+a%12/100.0)/50)*50 FROM n JOIN routes r ON r.id=1+(i-1)%10 WHERE i<=360;
DROP TABLE n;
DROP TABLE p;
