-- Made-up data. r holds scrambled numbers from 0 to 999982.
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<16000)
SELECT n, (n*1103515245%2147483647)*(n*1103515245%2147483647)%999983 AS a,
 (n*1664525077%2147483647)*(n*1664525077%2147483647)%999983 AS b,
 (n*214013911%2147483647)*(n*214013911%2147483647)%999983 AS c,
 (n*1348775813%2147483647)*(n*1348775813%2147483647)%999983 AS d,
 (n*742938285%2147483647)*(n*742938285%2147483647)%999983 AS e,
 (n*950706376%2147483647)*(n*950706376%2147483647)%999983 AS f,
 (n*1226874159%2147483647)*(n*1226874159%2147483647)%999983 AS g,
 (n*630360016%2147483647)*(n*630360016%2147483647)%999983 AS h FROM s;

CREATE TABLE sites(id INTEGER PRIMARY KEY, name TEXT, state TEXT, opened_on DATE);
INSERT INTO sites VALUES (1,'Alder Flats','Texas','2019-03-01'),(2,'Bison Creek','Texas','2020-06-01'),(3,'Cinder Ridge','Texas','2018-01-01'),(4,'Dove Hollow','Arizona','2021-02-01'),(5,'Echo Mesa','Arizona','2019-09-01'),(6,'Foxtail','Colorado','2020-11-01'),(7,'Granite Bend','Colorado','2021-05-01');
CREATE TABLE units(id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), size TEXT, type TEXT, sq_ft INTEGER, built_on DATE, retired_on DATE);
INSERT INTO units SELECT n, 1+a%9%7, json_extract('["locker","small","small","medium","medium","large"]','$['||(b%6)||']'), json_extract('["climate controlled","drive-up","indoor"]','$['||(c%3)||']'), json_extract('[25,50,50,100,100,200]','$['||(b%6)||']'), '2022-01-01', NULL FROM r WHERE n<=700;
CREATE TABLE leases(id INTEGER PRIMARY KEY, unit_id INTEGER REFERENCES units(id), tenant TEXT, tenant_type TEXT, autopay TEXT, monthly_rent REAL, moved_in DATE, moved_out DATE, days_stayed INTEGER);
WITH RECURSIVE l(u,k,s,t) AS (SELECT n,0,a%420,a%420+60+b%800 FROM r WHERE n<=700 UNION ALL SELECT u,k+1,t+5+c%150,t+50+c%150+d%750 FROM l JOIN r ON n=u+700*(k+1) WHERE t+5+c%150<=1294),
x AS (SELECT l.*, ROW_NUMBER() OVER (ORDER BY s,u) AS i FROM l)
INSERT INTO leases SELECT i, u, json_extract('["Abel","Brynn","Cole","Dina","Emmet","Faye","Grady","Hattie","Ira","Jolene","Knox","Lacey","Merle","Nadia","Orrin","Pearl","Quinn","Rosa","Silas","Thea"]','$['||(i%20)||']')||' '||json_extract('["Ask","Bram","Crail","Dorn","Eck","Fall","Garn","Hask","Isen","Jarl","Kemb","Lath","Mord","Nesk","Pruit"]','$['||(i/20%15)||']')||json_extract('["erby","ison","wick","well","ford","stead","ridge","holm","ley","ton"]','$['||(i/300%10)||']'), CASE WHEN f%10<2 THEN 'business' WHEN f%10=2 THEN 'student' ELSE 'household' END, CASE WHEN g%5<3 THEN 'yes' ELSE 'no' END, round(28+sq_ft*0.95+s/60.0+h%2500/100.0,2), date('2022-09-01','+'||s||' days'), CASE WHEN x.t<=1294 THEN date('2022-09-01','+'||x.t||' days') END, CASE WHEN x.t<=1294 THEN x.t-s END FROM x JOIN r ON n=i+5000 JOIN units ON units.id=u;
CREATE TABLE invoices(id INTEGER PRIMARY KEY, lease_id INTEGER REFERENCES leases(id), billed_on DATE, due_on DATE, amount REAL, paid_on DATE, method TEXT);
INSERT INTO invoices SELECT NULL, id, dy, date(dy,'+5 days'), monthly_rent, CASE WHEN pd<='2026-03-18' THEN pd END, CASE WHEN pd<='2026-03-18' THEN CASE WHEN autopay='yes' THEN json_extract('["card","ACH"]','$['||(z%2)||']') ELSE json_extract('["card","cash","check"]','$['||(z%3)||']') END END
FROM (SELECT *, date(dy,'+'||CASE WHEN id%19=0 THEN 20+z%130 WHEN autopay='yes' THEN z%3 WHEN z%7=0 THEN z/7%50 ELSE z%8 END||' days') AS pd FROM (SELECT l.*, date(moved_in,'+'||(n-1)||' months') AS dy, (a+l.id*b)%9973 AS z FROM leases l, r WHERE n<=43)) WHERE dy BETWEEN '2023-11-01' AND '2026-03-18' AND (moved_out IS NULL OR dy<moved_out) ORDER BY dy,id;
CREATE TABLE arrears(id INTEGER PRIMARY KEY, lease_id INTEGER REFERENCES leases(id), as_of DATE, age_band TEXT, balance REAL);
INSERT INTO arrears SELECT NULL, lease_id, dy, CASE WHEN julianday(dy)-julianday(due_on)>60 THEN '61+ days' WHEN julianday(dy)-julianday(due_on)>30 THEN '31-60 days' ELSE '1-30 days' END AS band, round(SUM(amount),2)
FROM (SELECT date('2023-11-01','+'||n||' months','-1 day') AS dy FROM r WHERE n<=28) JOIN invoices ON due_on<dy AND (paid_on IS NULL OR paid_on>dy) GROUP BY dy,lease_id,band;
CREATE TABLE inquiries(id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), received_at TIMESTAMP, source TEXT, callback_minutes INTEGER, signed INTEGER);
INSERT INTO inquiries SELECT NULL, 1+a%9%7, datetime('2023-11-01','+'||(b%869)||' days','+'||(420+c%400+c/400%400)||' minutes') AS t, json_extract('["web","web","web","phone","phone","walk-in","referral"]','$['||(d%7)||']'), 2+e%15*(e/15%14), f%100<7+d%7*2 FROM r WHERE n>7000 ORDER BY t,n;
CREATE TABLE budgets(id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), month DATE, amount REAL);
INSERT INTO budgets SELECT n, 1+(n-1)%7, date('2023-11-01','+'||((n-1)/7)||' months'), (160+(n-1)/7+a%14)*CASE WHEN (n-1)%7<2 THEN 100 ELSE 50 END FROM r WHERE n<=266;
