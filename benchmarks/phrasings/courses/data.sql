-- An online course platform. All made up.
BEGIN;
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<30000)
SELECT n,
  ((n+977)*(n+977)%2147483647*1103515245%2147483647+n*1566083941)%2147483647/2147483647.0 AS a,
  ((n+977)*(n+977)%2147483647*1664525013%2147483647+n*742938285)%2147483647/2147483647.0 AS b,
  ((n+977)*(n+977)%2147483647*1812433253%2147483647+n*950706376)%2147483647/2147483647.0 AS c,
  ((n+977)*(n+977)%2147483647*1566083941%2147483647+n*1226874159)%2147483647/2147483647.0 AS d,
  ((n+977)*(n+977)%2147483647*742938285%2147483647+n*1343714438)%2147483647/2147483647.0 AS e,
  ((n+977)*(n+977)%2147483647*950706376%2147483647+n*630360016)%2147483647/2147483647.0 AS f,
  ((n+977)*(n+977)%2147483647*1226874159%2147483647+n*397204094)%2147483647/2147483647.0 AS g,
  ((n+977)*(n+977)%2147483647*1343714438%2147483647+n*1103515245)%2147483647/2147483647.0 AS h,
  ((n+977)*(n+977)%2147483647*630360016%2147483647+n*1664525013)%2147483647/2147483647.0 AS i,
  ((n+977)*(n+977)%2147483647*397204094%2147483647+n*1812433253)%2147483647/2147483647.0 AS j FROM s;
CREATE UNIQUE INDEX temp.r_n ON r(n);

CREATE TABLE instructors(id INTEGER PRIMARY KEY,name TEXT);
INSERT INTO instructors VALUES (1,'Elena Varnik'),
 (2,'Tom Ashgrove'),
 (3,'Yuki Maranoe'),
 (4,'Samir Oudell'),
 (5,'Greta Lindvale'),
 (6,'Paulo Cervane'),
 (7,'Nadia Brescott'),
 (8,'Finn Orlaith');
CREATE TABLE courses(id INTEGER PRIMARY KEY,title TEXT,category TEXT,level TEXT,instructor_id INTEGER REFERENCES instructors(id),list_price REAL);
INSERT INTO courses VALUES (1,'Python from Scratch','Programming','Beginner',1,79),
 (2,'SQL for Analysts','Data','Beginner',2,69),
 (3,'Spreadsheet Mastery','Business','Beginner',4,49),
 (4,'UX Foundations','Design','Beginner',3,89),
 (5,'Machine Learning in Practice','Data','Advanced',2,189),
 (6,'Modern JavaScript','Programming','Intermediate',6,99),
 (7,'Public Speaking','Business','Beginner',5,59),
 (8,'SEO Essentials','Marketing','Beginner',7,55),
 (9,'Cloud Architecture','Programming','Advanced',1,199),
 (10,'Dashboards That Work','Data','Intermediate',8,95),
 (11,'Brand Storytelling','Marketing','Intermediate',7,85),
 (12,'Typography Deep Dive','Design','Advanced',3,129),
 (13,'Leading Small Teams','Business','Intermediate',5,119),
 (14,'Rust in Depth','Programming','Advanced',6,149),
 (15,'Email Campaigns','Marketing','Beginner',4,45),
 (16,'Motion Graphics','Design','Intermediate',8,109);
CREATE TABLE learners(id INTEGER PRIMARY KEY,handle TEXT,country TEXT,channel TEXT,signup_date TEXT);
INSERT INTO learners SELECT n,'learner'||(1000+n),CASE WHEN a<0.24 THEN 'Germany' WHEN a<0.44 THEN 'United Kingdom' WHEN a<0.61 THEN 'United States' WHEN a<0.74 THEN 'France' WHEN a<0.84 THEN 'Netherlands' WHEN a<0.93 THEN 'India' ELSE 'Brazil' END,CASE WHEN b<0.34 THEN 'Organic' WHEN b<0.59 THEN 'Paid Search' WHEN b<0.8 THEN 'Social' WHEN b<0.92 THEN 'Affiliate' ELSE 'Podcast' END,date('2023-09-01','+'||CAST((julianday('2026-03-11')-julianday('2023-09-01')+1)*(1.2*c-0.2*c*c) AS INTEGER)||' days') FROM r WHERE n<=12000;
CREATE TABLE enrollments(id INTEGER PRIMARY KEY,learner_id INTEGER REFERENCES learners(id),course_id INTEGER REFERENCES courses(id),enrolled_at TEXT,device TEXT,coupon_code TEXT,amount REAL,completed_date TEXT,days_to_complete INTEGER,refunded_date TEXT);
INSERT INTO enrollments SELECT n,lid,k.id,dt||printf(' %02d:%02d:00',6+CAST(18*(1-(1-d)*(1-d)*0.4-(1-d)*0.6)*0.6+7*j AS INTEGER),n%60),CASE WHEN e<0.54 THEN 'Desktop' WHEN e<0.91 THEN 'Mobile' ELSE 'Tablet' END,CASE WHEN f<0.14 THEN 'WELCOME20' WHEN f<0.22 THEN 'STUDENT30' END,ROUND(k.list_price*CASE WHEN f<0.14 THEN 0.8 WHEN f<0.22 THEN 0.7 ELSE 1 END,2),
 CASE WHEN g<0.55-k.list_price/900.0 AND date(dt,'+'||CAST(5+90*h*h AS INTEGER)||' days')<='2026-03-11' THEN date(dt,'+'||CAST(5+90*h*h AS INTEGER)||' days') END,NULL,CASE WHEN g>0.94 AND date(dt,'+'||CAST(1+20*h AS INTEGER)||' days')<='2026-03-11' THEN date(dt,'+'||CAST(1+20*h AS INTEGER)||' days') END
FROM (SELECT r.*,l.id AS lid,date(l.signup_date,'+'||CAST(i*i*i*150 AS INTEGER)||' days') AS dt FROM r JOIN learners l ON l.id=1+CAST(12000*a AS INTEGER) WHERE n BETWEEN 4001 AND 30000) x JOIN courses k ON k.id=1+CAST(16*(0.45*b+0.55*b*b) AS INTEGER) WHERE dt<='2026-03-11';
UPDATE enrollments SET days_to_complete=julianday(completed_date)-julianday(date(enrolled_at));
CREATE TABLE reviews(id INTEGER PRIMARY KEY,enrollment_id INTEGER REFERENCES enrollments(id),review_date TEXT,stars INTEGER);
INSERT INTO reviews SELECT x.id,x.id,date(enrolled_at,'+'||CAST(3+30*b AS INTEGER)||' days'),MAX(1,5-CAST(c*c*c*(3.4+course_id%5*0.4) AS INTEGER)) FROM enrollments x JOIN r ON n=x.id-4000 WHERE a<0.3 AND date(enrolled_at,'+'||CAST(3+30*b AS INTEGER)||' days')<='2026-03-11';
CREATE TABLE subscriptions(id INTEGER PRIMARY KEY,learner_id INTEGER REFERENCES learners(id),plan TEXT,monthly_fee REAL,start_date TEXT,cancel_date TEXT);
INSERT INTO subscriptions SELECT l.id,l.id,CASE WHEN b<0.5 THEN 'Basic' WHEN b<0.85 THEN 'Plus' ELSE 'Mentor' END,CASE WHEN b<0.5 THEN 9 WHEN b<0.85 THEN 19 ELSE 59 END,date(signup_date,'+'||CAST(30*c AS INTEGER)||' days'),CASE WHEN d<0.65 AND date(signup_date,'+'||CAST(62+420*e*e AS INTEGER)||' days')<='2026-03-11' THEN date(signup_date,'+'||CAST(62+420*e*e AS INTEGER)||' days') END FROM learners l JOIN r ON n=l.id+15000 WHERE a<0.3 AND date(signup_date,'+'||CAST(30*c AS INTEGER)||' days')<='2026-03-11';
CREATE TABLE ad_spend(id INTEGER PRIMARY KEY,spend_date TEXT,channel TEXT,amount REAL);
INSERT INTO ad_spend SELECT n,date('2023-09-01','+'||((n-1)/4)||' days'),json_extract('["Paid Search","Social","Affiliate","Podcast"]','$['||(n%4)||']'),ROUND((160-35*(n%4))*(0.6+0.8*a)*(1+n/8000.0),2) FROM r WHERE n<=4000 AND date('2023-09-01','+'||((n-1)/4)||' days')<='2026-03-11';
CREATE TABLE revenue_plan(month TEXT,category TEXT,amount REAL,PRIMARY KEY(month,category));
INSERT INTO revenue_plan SELECT date('2023-09-01','+'||(n-1)||' months'),category,ROUND(w*(46000+1250*n)*(0.95+0.1*a),-2) FROM r,(SELECT 'Programming' AS category,0.34 AS w UNION ALL SELECT 'Data',0.26 UNION ALL SELECT 'Business',0.16 UNION ALL SELECT 'Design',0.16 UNION ALL SELECT 'Marketing',0.09) WHERE n<=34;
DROP TABLE r;
COMMIT;
