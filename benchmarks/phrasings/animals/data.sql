-- A veterinary chain. All made up.
BEGIN;
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<30000)
SELECT n,
  ((n+2203)*(n+2203)%2147483647*1103515245%2147483647+n*1566083941)%2147483647/2147483647.0 AS a,
  ((n+2203)*(n+2203)%2147483647*1664525013%2147483647+n*742938285)%2147483647/2147483647.0 AS b,
  ((n+2203)*(n+2203)%2147483647*1812433253%2147483647+n*950706376)%2147483647/2147483647.0 AS c,
  ((n+2203)*(n+2203)%2147483647*1566083941%2147483647+n*1226874159)%2147483647/2147483647.0 AS d,
  ((n+2203)*(n+2203)%2147483647*742938285%2147483647+n*1343714438)%2147483647/2147483647.0 AS e,
  ((n+2203)*(n+2203)%2147483647*950706376%2147483647+n*630360016)%2147483647/2147483647.0 AS f,
  ((n+2203)*(n+2203)%2147483647*1226874159%2147483647+n*397204094)%2147483647/2147483647.0 AS g,
  ((n+2203)*(n+2203)%2147483647*1343714438%2147483647+n*1103515245)%2147483647/2147483647.0 AS h,
  ((n+2203)*(n+2203)%2147483647*630360016%2147483647+n*1664525013)%2147483647/2147483647.0 AS i,
  ((n+2203)*(n+2203)%2147483647*397204094%2147483647+n*1812433253)%2147483647/2147483647.0 AS j FROM s;
CREATE UNIQUE INDEX temp.r_n ON r(n);

CREATE TABLE clinics(id INTEGER PRIMARY KEY,name TEXT,state TEXT);
INSERT INTO clinics VALUES (1,'Wattle Park','Victoria'),
 (2,'Bayside','Victoria'),
 (3,'Harbour View','New South Wales'),
 (4,'Ironbark','New South Wales'),
 (5,'Red Hill','Queensland'),
 (6,'Coral Street','Queensland'),
 (7,'Gumtree Lane','Victoria');
CREATE TABLE vets(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO vets VALUES (1,'Anna Pellow'),
 (2,'Ben Okarra'),
 (3,'Chloe Tranter'),
 (4,'Dev Mistral'),
 (5,'Erin Wolcroft'),
 (6,'Felix Nardone'),
 (7,'Gita Ravell'),
 (8,'Hugh Lanyard'),
 (9,'Isla Merrow'),
 (10,'Jack Dunstall'),
 (11,'Kim Sorrento'),
 (12,'Leo Bramwick'),
 (13,'Maya Thessel'),
 (14,'Ned Farrant');
CREATE TABLE patients(id INTEGER PRIMARY KEY,name TEXT,species TEXT,insured INTEGER,clinic_id INTEGER REFERENCES clinics(id),registered_date TEXT);
INSERT INTO patients SELECT n,json_extract('["Biscuit","Luna","Mango","Pepper","Ziggy","Olive","Banjo","Nala","Pickle","Rusty","Mochi","Tilly"]','$['||(n%12)||']')||' #'||n,CASE WHEN a<0.52 THEN 'Dog' WHEN a<0.86 THEN 'Cat' WHEN a<0.93 THEN 'Rabbit' WHEN a<0.97 THEN 'Bird' ELSE 'Reptile' END,b<0.31,1+CAST(7*(0.7*c+0.3*c*c) AS INTEGER),date('2021-06-01','+'||CAST(1894*d AS INTEGER)||' days') FROM r WHERE n<=5000;
CREATE TABLE appointments(id INTEGER PRIMARY KEY,patient_id INTEGER REFERENCES patients(id),vet_id INTEGER REFERENCES vets(id),visit_type TEXT,booking_channel TEXT,booked_date TEXT,starts_at TEXT,status TEXT,wait_minutes INTEGER,rating INTEGER);
INSERT INTO appointments SELECT n,pid,clinic_id*2-(c<0.56),CASE WHEN d<0.36 THEN 'Checkup' WHEN d<0.63 THEN 'Vaccination' WHEN d<0.75 THEN 'Dental' WHEN d<0.88 THEN 'Emergency' ELSE 'Surgery' END,CASE WHEN e<0.46 THEN 'Phone' WHEN e<0.85 THEN 'Online' ELSE 'Front Desk' END,MAX(registered_date,date(dt,'-'||CASE WHEN d>=0.75 AND d<0.88 THEN 0 ELSE CAST(21*f*f AS INTEGER) END||' days')),dt||printf(' %02d:%02d:00',8+CAST(7*g+4*f AS INTEGER),n%4*15),CASE WHEN h<0.86 THEN 'completed' WHEN h<0.92 THEN 'no_show' ELSE 'cancelled' END,CASE WHEN h<0.86 THEN CAST(2+i*i*(34+3*clinic_id) AS INTEGER) END,CASE WHEN h<0.35 THEN 10-CAST(j*j*(4+4*i) AS INTEGER) END
FROM (SELECT r.*,p.id AS pid,p.clinic_id,p.registered_date,date('2024-02-01','+'||CAST(919*b AS INTEGER)||' days') AS dt FROM r JOIN patients p ON p.id=1+CAST(5000*a AS INTEGER) WHERE n BETWEEN 6001 AND 29000) WHERE dt>=registered_date AND dt<='2026-08-07';
CREATE TABLE charges(id INTEGER PRIMARY KEY,appointment_id INTEGER REFERENCES appointments(id),service_line TEXT,amount REAL,direct_cost REAL);
INSERT INTO charges(appointment_id,service_line,amount,direct_cost) SELECT x.id,CASE WHEN visit_type IN ('Surgery','Dental') THEN 'Procedures' ELSE 'Professional Fees' END,ROUND(m*(0.7+0.7*a),2),ROUND(m*(0.2+0.25*b),2) FROM (SELECT *,CASE visit_type WHEN 'Surgery' THEN 1250 WHEN 'Dental' THEN 520 WHEN 'Emergency' THEN 330 WHEN 'Checkup' THEN 88 ELSE 110 END AS m FROM appointments WHERE status='completed') x JOIN r ON n=x.id-6000;
INSERT INTO charges(appointment_id,service_line,amount,direct_cost) SELECT x.id,CASE WHEN d<0.45 THEN 'Pharmacy' WHEN d<0.7 THEN 'Lab' WHEN d<0.84 THEN 'Imaging' ELSE 'Food' END,ROUND(25+260*e*e,2),ROUND((25+260*e*e)*(0.3+0.25*d+0.15*f),2) FROM appointments x JOIN r ON n=x.id-6000 WHERE status='completed' AND c<0.7;
CREATE TABLE memberships(id INTEGER PRIMARY KEY,patient_id INTEGER REFERENCES patients(id),tier TEXT,joined_date TEXT,left_date TEXT);
INSERT INTO memberships SELECT p.id,p.id,CASE WHEN b<0.45 THEN 'Bronze' WHEN b<0.8 THEN 'Silver' ELSE 'Gold' END,date(registered_date,'+'||CAST(200*c AS INTEGER)||' days'),CASE WHEN d<0.45 AND date(registered_date,'+'||CAST(230+800*e AS INTEGER)||' days')<='2026-08-07' THEN date(registered_date,'+'||CAST(230+800*e AS INTEGER)||' days') END FROM patients p JOIN r ON n=p.id+20000 WHERE a<0.42 AND date(registered_date,'+'||CAST(200*c AS INTEGER)||' days')<='2026-08-07';
CREATE TABLE debtor_balances(month_end TEXT,clinic_id INTEGER REFERENCES clinics(id),balance REAL,PRIMARY KEY(month_end,clinic_id));
INSERT INTO debtor_balances SELECT date('2024-03-01','+'||((n-1)/7)||' months','-1 day'),1+n%7,ROUND(5000+9000*a+20*n,2) FROM r WHERE n<=210;
CREATE TABLE budgets(month TEXT,clinic_id INTEGER REFERENCES clinics(id),amount REAL,PRIMARY KEY(month,clinic_id));
INSERT INTO budgets SELECT date('2024-02-01','+'||(n-1)||' months'),clinic_id,ROUND(v/30*(0.68+0.021*n)*(0.96+0.08*a),-2) FROM r,(SELECT clinic_id,SUM(amount) AS v FROM charges l JOIN appointments o ON o.id=l.appointment_id JOIN patients k ON k.id=o.patient_id GROUP BY 1) WHERE n<=35;
DROP TABLE r;
COMMIT;
