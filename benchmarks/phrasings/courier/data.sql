-- Made-up data, up to 2026-03-11.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i,x) AS (SELECT 1,424243 UNION ALL SELECT i+1,x*48271%2147483647 FROM s WHERE i<36000)
SELECT i,x/7 a,x*16807%2147483647 b,x*69621%2147483647 c,x*39373%2147483647 d,x*742938285%2147483647 e,x*950706376%2147483647 f,x*630360016%2147483647 g FROM s;
CREATE TABLE depots(id INTEGER PRIMARY KEY,name TEXT,city TEXT);
INSERT INTO depots VALUES(1,'Downtown','Chicago'),(2,'Airport','Chicago'),(3,'Riverside','Detroit'),(4,'Eastgate','Detroit'),(5,'Lakefront','Milwaukee');
CREATE TABLE clients(id INTEGER PRIMARY KEY,name TEXT,industry TEXT,opened_on DATE);
INSERT INTO clients SELECT i,json_extract('["Brindlewick","Corvane","Dunmarrow","Elsworthe","Farrowgate","Glimmerton","Haldrey","Ivorlane","Jessamor","Kestwick","Lorrimere","Marlovane","Norrowby","Ostrell","Pemberlane","Quarrix","Rindall","Selvane"]','$['||((i-1)/5)||']')||' '||json_extract('["Labs","Counsel","Outfitters","Motors","Press"]','$['||(i%5)||']'),json_extract('["Medical","Legal","Retail","Automotive","Printing"]','$['||(i%5)||']'),CASE WHEN i<=40 THEN date('2023-01-01','+'||(i*6)||' days') ELSE date('2023-11-01','+'||((i-40)*17-a%9)||' days') END FROM r WHERE i<=90;
CREATE TABLE drivers(id INTEGER PRIMARY KEY,name TEXT,vehicle TEXT,contract TEXT,joined_on DATE,left_on DATE);
INSERT INTO drivers SELECT i,json_extract('["Arlo","Bex","Cyrus","Dara","Emeka","Faye","Gil","Hana","Ivo","Juno"]','$['||(i%10)||']')||' '||json_extract('["Tollivane","Wexmoor","Yarrowby","Zelnick","Underhollow","Sarrowe","Praddock"]','$['||(i%7)||']'),json_extract('["Bike","Car","Van","Van","Car","Truck"]','$['||(a%6)||']'),json_extract('["Employee","Contractor","Contractor"]','$['||(b%3)||']'),CASE WHEN i<=30 THEN date('2022-06-01','+'||(i*16)||' days') ELSE date('2023-11-01','+'||((i-30)*21)||' days') END,NULL FROM r WHERE i<=70;
UPDATE drivers SET left_on=date('2024-02-01','+'||(id*12)||' days') WHERE id%3=1 AND id<64;
CREATE TABLE jobs(id INTEGER PRIMARY KEY,client_id INTEGER REFERENCES clients(id),driver_id INTEGER REFERENCES drivers(id),depot_id INTEGER REFERENCES depots(id),booked_at TIMESTAMP,delivered_at TIMESTAMP,service TEXT,channel TEXT,outcome TEXT,miles REAL,minutes INTEGER,price REAL,driver_pay REAL);
INSERT INTO jobs SELECT i,k.id,v.id,1+c%7%5,t,CASE WHEN o<>'cancelled' THEN datetime(t,'+'||mn||' minutes') END,json_extract('["Standard","Standard","Standard","Rush","Rush","Direct"]','$['||(s)||']'),json_extract('["Phone","Portal","Portal","API"]','$['||(g%4)||']'),o,CASE WHEN o<>'cancelled' THEN ml END,CASE WHEN o<>'cancelled' THEN mn END,CASE WHEN o='cancelled' THEN 0 ELSE 12+s*s+ml*2+i/9000+g/4%4*.25 END,CASE WHEN o='cancelled' THEN 0 ELSE 7+s+ml+g/16%5 END
FROM (SELECT *,22+f%40*2+g/80%25+CASE WHEN o='late' THEN 40+g/2000%110 ELSE 0 END mn FROM (SELECT *,datetime('2023-11-01','+'||((i-1)*862/36000)||' days','+'||(390+d%330+d/330%450)||' minutes') t,c/7%6 s,1+f%40*.75+f/40%3*.25 ml,CASE WHEN e%100<5 THEN 'cancelled' WHEN e%100<14+c%7%5 THEN 'late' ELSE 'on time' END o FROM r)) x JOIN clients k ON k.id=1+min(a%90,a/90%90) JOIN drivers v ON v.id=1+b%70
WHERE k.opened_on<=t AND v.joined_on<=t AND (v.left_on IS NULL OR v.left_on>t) AND (strftime('%w',t) NOT IN('0','6') OR e/100%3=0) AND t<'2026-03-11 13:00';
CREATE TABLE claims(id INTEGER PRIMARY KEY,job_id INTEGER REFERENCES jobs(id),filed_on DATE,reason TEXT,amount REAL,settled_on DATE);
INSERT INTO claims SELECT i,i,date(booked_at,'+'||(1+b/70%9)||' days'),json_extract('["Damaged","Damaged","Lost","Wrong Address"]','$['||(d/7%4)||']'),20+g/13%380,CASE WHEN c/99%15>0 THEN date(booked_at,'+'||(12+f/7%30)||' days') END FROM jobs JOIN r ON i=id WHERE outcome<>'cancelled' AND a/8100%41=0;
DELETE FROM claims WHERE filed_on>'2026-03-11';
UPDATE claims SET settled_on=NULL WHERE settled_on>'2026-03-11';
CREATE TABLE fleet_counts(month_end DATE,depot_id INTEGER REFERENCES depots(id),vehicles INTEGER);
INSERT INTO fleet_counts SELECT date('2023-11-01','+'||((i-1)/5+1)||' months','-1 day'),1+(i-1)%5,6+i/30+a%5 FROM r WHERE i<=140;
CREATE TABLE targets(month DATE,depot_id INTEGER REFERENCES depots(id),amount REAL);
INSERT INTO targets SELECT date('2023-11-01','+'||((i-1)/5)||' months'),1+(i-1)%5,(CASE WHEN (i-1)%5<2 THEN 2 ELSE 1 END)*(2100+100*(i/7)+50*(a%8)) FROM r WHERE i<=190;
DROP TABLE r;
