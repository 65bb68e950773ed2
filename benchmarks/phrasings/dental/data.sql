-- Made-up data, up to 2026-09-17.
CREATE TEMP TABLE r AS WITH RECURSIVE s(i,x) AS (SELECT 1,90210 UNION ALL SELECT i+1,x*48271%2147483647 FROM s WHERE i<26000)
SELECT i,x/7 a,x*16807%2147483647 b,x*69621%2147483647 c,x*39373%2147483647 d,x*742938285%2147483647 e,x*950706376%2147483647 f,x*630360016%2147483647 g FROM s;
CREATE TABLE practices(id INTEGER PRIMARY KEY,name TEXT,region TEXT);
INSERT INTO practices VALUES(1,'Elm Park','North'),(2,'Quayside','North'),(3,'Reading','South'),(4,'Bath','South'),(5,'Old Mill','Midlands'),(6,'Castle Gate','Midlands');
CREATE TABLE clinicians(id INTEGER PRIMARY KEY,name TEXT,role TEXT);
INSERT INTO clinicians SELECT i,json_extract('["Mira Oakhollow","Tobin Varrow","Suri Pellam","Anders Quillon","Lena Dravecott","Omar Fenwold","Petra Halvick","Jonas Merrowby","Ines Tarrowe","Caleb Wendrith"]','$['||(i-1)||']'),CASE WHEN i<7 THEN 'Dentist' WHEN i<9 THEN 'Specialist' ELSE 'Hygienist' END FROM r WHERE i<=10;
CREATE TABLE treatments(id INTEGER PRIMARY KEY,name TEXT,category TEXT,list_price REAL);
INSERT INTO treatments VALUES(1,'Check-up','Preventive',55),(2,'Scale and Polish','Preventive',75),(3,'Filling','Restorative',140),(4,'Crown','Restorative',690),(5,'Root Canal','Restorative',520),(6,'Extraction','Surgical',170),(7,'Implant','Surgical',2100),(8,'Whitening','Cosmetic',340),(9,'Veneer','Cosmetic',780);
CREATE TABLE patients(id INTEGER PRIMARY KEY,name TEXT,practice_id INTEGER REFERENCES practices(id),payer TEXT,source TEXT,age_group TEXT,registered_on DATE,left_on DATE);
INSERT INTO patients SELECT i,json_extract('["Ada","Bram","Cleo","Dev","Esme","Finn","Gia","Hugo","Isla","Jude","Kira","Leif","Mona","Nico","Opal"]','$['||(i%15)||']')||' '||json_extract('["Ash","Brack","Cald","Dun","Ever","Fal","Gorse","Hask","Ister","Kelm"]','$['||(i/15%10)||']')||json_extract('["worthen","mere","ovar","wicke","holt","strand","leyne","brooke","thorne","vane"]','$['||(i/150%10)||']'),1+a%8%6,json_extract('["Private","Private","Insurance","Membership","Membership"]','$['||(b%5)||']'),json_extract('["Word of Mouth","Word of Mouth","Website","Walk-in","Social Media","Website","Leaflet"]','$['||(c%7)||']'),json_extract('["Child","Adult","Adult","Adult","Senior"]','$['||(d%5)||']'),CASE WHEN i<=600 THEN date('2022-01-01','+'||(i*729/600)||' days') ELSE date('2024-01-01','+'||((i-601)*986/899+e%4)||' days') END,NULL FROM r WHERE i<=1500;
UPDATE patients SET left_on=(SELECT date(max(registered_on,'2023-11-01'),'+'||(70+g%1000)||' days') FROM r WHERE i=patients.id AND f%3=0);
UPDATE patients SET left_on=NULL WHERE left_on>'2026-09-17';
CREATE TABLE appointments(id INTEGER PRIMARY KEY,patient_id INTEGER REFERENCES patients(id),clinician_id INTEGER REFERENCES clinicians(id),treatment_id INTEGER REFERENCES treatments(id),starts_at TIMESTAMP,status TEXT,fee REAL,lab_cost REAL,wait_minutes INTEGER,rating INTEGER);
INSERT INTO appointments SELECT i,p.id,CASE WHEN k=2 THEN 9+c%2 WHEN k IN(5,7) THEN 7+c%2 ELSE 1+c%6 END,k,datetime(dy,'+'||(480+15*(d%19+d/19%20))||' minutes'),st,CASE WHEN st='attended' THEN list_price+5*(f%9) ELSE 0 END,CASE WHEN st='attended' AND k IN(4,7,9) THEN list_price/5+f%40 ELSE 0 END,CASE WHEN st='attended' THEN g%14+g/14%7*(g/98%7) END,CASE WHEN st='attended' AND f/9%3=0 THEN min(5,2+g/700%6) END
FROM (SELECT *,date('2024-01-01','+'||((i-1)*991/26000)||' days') dy,json_extract('["1","1","1","1","1","1","2","2","2","2","3","3","3","4","5","6","6","7","8","9"]','$['||(b%20)||']')+0 k,CASE WHEN e%100<7 THEN 'no-show' WHEN e%100<16 THEN 'cancelled' ELSE 'attended' END st FROM r) x JOIN patients p ON p.id=1+a%(600+i*900/26000) JOIN treatments t ON t.id=k
WHERE p.registered_on<=dy AND (p.left_on IS NULL OR p.left_on>dy) AND e/100%100<45+i/1000 AND (strftime('%w',dy) NOT IN('0','6') OR g%3=0);
CREATE TABLE payments(id INTEGER PRIMARY KEY,appointment_id INTEGER REFERENCES appointments(id),paid_on DATE,amount REAL,method TEXT);
INSERT INTO payments SELECT i,i,date(starts_at,'+'||(CASE WHEN c%7<4 THEN 0 ELSE d%35 END)||' days'),fee,json_extract('["Card","Card","Card","Bank Transfer","Finance","Direct Debit"]','$['||(g/11%6)||']') FROM appointments JOIN r ON i=id WHERE fee>0 AND a%31>0;
DELETE FROM payments WHERE paid_on>'2026-09-17';
CREATE TABLE debtor_balances(month_end DATE,practice_id INTEGER REFERENCES practices(id),amount REAL);
INSERT INTO debtor_balances SELECT date('2024-01-01','+'||((i-1)/6+1)||' months','-1 day'),1+(i-1)%6,3000+i*20+a%4500 FROM r WHERE i<=192;
CREATE TABLE budgets(month DATE,practice_id INTEGER REFERENCES practices(id),amount REAL);
INSERT INTO budgets SELECT date('2024-01-01','+'||((i-1)/6)||' months'),1+(i-1)%6,(CASE WHEN (i-1)%6<2 THEN 2 ELSE 1 END)*(8500+100*(i/6)+100*(a%12)) FROM r WHERE i<=216;
DROP TABLE r;
