-- A made-up car park operator. Today is 2026-03-11.
CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT, city TEXT, site_type TEXT, rate REAL);
CREATE TABLE wardens (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE stays (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), entered_at TIMESTAMP, minutes INTEGER, fee REAL, tariff TEXT, payment_method TEXT, vehicle TEXT);
CREATE TABLE fines (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), warden_id INTEGER REFERENCES wardens(id), issued_date DATE, paid_date DATE, amount REAL, reason TEXT, appealed INTEGER);
CREATE TABLE permits (id INTEGER PRIMARY KEY, site_id INTEGER REFERENCES sites(id), permit_type TEXT, start_date DATE, end_date DATE);
CREATE TABLE space_counts (count_date DATE, site_id INTEGER REFERENCES sites(id), spaces INTEGER, PRIMARY KEY (count_date, site_id));
CREATE TABLE costs (month DATE, site_id INTEGER REFERENCES sites(id), cost_type TEXT, amount REAL);
CREATE TABLE budgets (month DATE, site_id INTEGER REFERENCES sites(id), amount REAL, PRIMARY KEY (month, site_id));
INSERT INTO sites VALUES (1,'Airport','Dublin','Surface',5.1),(2,'Market','Cork','Multi-storey',3.4),(3,'Station','Dublin','Underground',4.3),(4,'Quayside','Galway','Surface',2.9),(5,'Castle Street','Dublin','Multi-storey',3.8),(6,'Hospital','Cork','Surface',2.4),(7,'Central','Galway','Underground',3.6),(8,'Mill Lane','Limerick','Multi-storey',2.7),(9,'Riverside','Limerick','Surface',2.2);
INSERT INTO wardens VALUES (1,'Warden 11'),(2,'Warden 12'),(3,'Warden 13'),(4,'Warden 14'),(5,'Warden 15'),(6,'Warden 16');
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<5600),
 r AS (SELECT n, (n*n*142534+n*1243)%1000003 AS a, (n*n*608625+n*9434)%999983 AS b, (n*n*384173+n*17625)%1000033 AS c, (n*n*369179+n*25816)%999979 AS d, (n*n*563643+n*34007)%1000037 AS e, (n*n*67564+n*42198)%999961 AS f, (n*n*680944+n*50389)%1000039 AS g FROM s),
 o AS (SELECT *, date('2023-09-01','+'||((a%9973)*(124663-(a%9973)*5/2)*923/994615000)||' days')||printf(' %02d:%02d:00',5+c%9+c/9%10,c/90%60) AS t, 1+((b%1000)*(b%1000+1400)*9/2400000) AS sid, CASE WHEN d%13=0 THEN 120 ELSE 12+(d%1000)*(d%1000)/1500 END AS m FROM r)
INSERT INTO stays SELECT ROW_NUMBER() OVER (ORDER BY t,n), sid, t, m, round(1+m*rate/60*(85+e/1000%30)/100,2), CASE ((e%1000)*(e%1000+1400)*4/2400000) WHEN 0 THEN 'Standard' WHEN 1 THEN 'Saver' WHEN 2 THEN 'Flex' ELSE 'Event' END, CASE ((f%1000)*(f%1000+1400)*3/2400000) WHEN 0 THEN 'Card' WHEN 1 THEN 'App' ELSE 'Cash' END, CASE g%10 WHEN 0 THEN 'Van' WHEN 1 THEN 'Van' WHEN 2 THEN 'Motorbike' ELSE 'Car' END FROM o JOIN sites ON sites.id=sid;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<1500),
 r AS (SELECT n, (n*n*718232+n*62543)%1000003 AS a, (n*n*176221+n*70734)%999983 AS b, (n*n*743669+n*78925)%1000033 AS c, (n*n*620574+n*87116)%999979 AS d, (n*n*706937+n*5306)%1000037 AS e, (n*n*102757+n*13497)%999961 AS f, (n*n*608036+n*21688)%1000039 AS g FROM s),
 o AS (SELECT *, date('2023-09-01','+'||((a%9973)*(124663-(a%9973)*5/2)*923/994615000)||' days') AS t FROM r)
INSERT INTO fines SELECT ROW_NUMBER() OVER (ORDER BY t,n), 1+((b%1000)*(b%1000+1400)*9/2400000), 1+((c%1000)*(c%1000+1400)*6/2400000), t, CASE WHEN d%5>0 THEN date(t,'+'||(1+d/5%41)||' days') END, 40+e%81, CASE ((f%1000)*(f%1000+1400)*4/2400000) WHEN 0 THEN 'Overstay' WHEN 1 THEN 'No Ticket' WHEN 2 THEN 'Wrong Bay' ELSE 'Blocking' END, g%100<21 FROM o;
UPDATE fines SET paid_date=NULL WHERE paid_date>'2026-03-11';
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<520),
 r AS (SELECT n, (n*n*393929+n*33842)%1000003 AS a, (n*n*643818+n*42033)%999983 AS b, (n*n*203164+n*50224)%1000033 AS c, (n*n*871969+n*58415)%999979 AS d, (n*n*850231+n*66606)%1000037 AS e, (n*n*137950+n*74797)%999961 AS f, (n*n*535128+n*82988)%1000039 AS g FROM s),
 o AS (SELECT *, date('2023-03-01','+'||((a%9973)*(124663-(a%9973)*5/2)*1107/994615000)||' days') AS t FROM r)
INSERT INTO permits SELECT ROW_NUMBER() OVER (ORDER BY t,n), 1+((b%1000)*(b%1000+1400)*9/2400000), CASE ((c%1000)*(c%1000+1400)*4/2400000) WHEN 0 THEN 'Resident' WHEN 1 THEN 'Business' WHEN 2 THEN 'Staff' ELSE 'Student' END, t, CASE WHEN d%3>0 THEN date(t,'+'||(60+e%500)||' days') END FROM o;
UPDATE permits SET end_date=NULL WHERE end_date>'2026-03-11';
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-09-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<29)
INSERT INTO space_counts SELECT date(d,'+1 month','-1 day'), id, 460-id*41+k*(1+id%3)+(k*k*7+id*k*5)%17 FROM m, sites;
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-09-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<29), t(j,name) AS (VALUES (1,'Rent'),(2,'Power'),(3,'Cleaning'),(4,'Security'))
INSERT INTO costs SELECT d, id, name2, round((150-id*11+k)/(j+0.7)+(k*k*31+id*id*57+j*k*id*13)%1999/100.0,2) FROM m, sites, (SELECT j, name AS name2 FROM t);
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-09-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<39)
INSERT INTO budgets SELECT d, id, round(rate*(98-id*6+k*1.1))+(k*k*13+id*k*29)%47 FROM m, sites;
