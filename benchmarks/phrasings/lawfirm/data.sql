-- A made-up law firm. Today is 2025-12-05.
CREATE TABLE lawyers (id INTEGER PRIMARY KEY, name TEXT, grade TEXT, rate REAL);
CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, sector TEXT);
CREATE TABLE matters (id INTEGER PRIMARY KEY, ref TEXT, client_id INTEGER REFERENCES clients(id), practice TEXT, office TEXT, opened_date DATE, closed_date DATE, days_open INTEGER, outcome TEXT);
CREATE TABLE time_entries (id INTEGER PRIMARY KEY, matter_id INTEGER REFERENCES matters(id), lawyer_id INTEGER REFERENCES lawyers(id), work_date DATE, hours REAL, billable INTEGER, activity TEXT, value REAL);
CREATE TABLE bills (id INTEGER PRIMARY KEY, matter_id INTEGER REFERENCES matters(id), issued_date DATE, due_date DATE, paid_date DATE, amount REAL, status TEXT);
CREATE TABLE wip_balances (balance_date DATE, practice TEXT, office TEXT, amount REAL, PRIMARY KEY (balance_date, practice, office));
CREATE TABLE budgets (month DATE, practice TEXT, amount REAL, PRIMARY KEY (month, practice));
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<14),
 r AS (SELECT n, (n*n*190048+n*2469)%1000003 AS a, (n*n*671977+n*10660)%999983 AS b, (n*n*463363+n*18851)%1000033 AS c, (n*n*464207+n*27042)%999979 AS d, (n*n*674509+n*35233)%1000037 AS e, (n*n*194268+n*43424)%999961 AS f, (n*n*823486+n*51615)%1000039 AS g FROM s)
INSERT INTO lawyers SELECT n, 'Lawyer '||(20+n), CASE n%4 WHEN 0 THEN 'Partner' WHEN 1 THEN 'Associate' WHEN 2 THEN 'Counsel' ELSE 'Trainee' END, CASE n%4 WHEN 0 THEN 520 WHEN 1 THEN 290 WHEN 2 THEN 390 ELSE 140 END+a%40 FROM r;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<40),
 r AS (SELECT n, (n*n*477897+n*33119)%1000003 AS a, (n*n*455775+n*41310)%999983 AS b, (n*n*643111+n*49501)%1000033 AS c, (n*n*139904+n*57692)%999979 AS d, (n*n*746156+n*65883)%1000037 AS e, (n*n*661865+n*74074)%999961 AS f, (n*n*787032+n*82265)%1000039 AS g FROM s)
INSERT INTO clients SELECT n, CASE n%8 WHEN 0 THEN 'Ashgrove' WHEN 1 THEN 'Bluefield' WHEN 2 THEN 'Cinder' WHEN 3 THEN 'Dovetail' WHEN 4 THEN 'Elmbank' WHEN 5 THEN 'Foxglove' WHEN 6 THEN 'Granite' ELSE 'Harbour' END||' '||CASE (n-1)/8 WHEN 0 THEN 'Holdings' WHEN 1 THEN 'Group' WHEN 2 THEN 'Trust' WHEN 3 THEN 'Ventures' ELSE 'Works' END, CASE ((a%1000)*(a%1000+1400)*5/2400000) WHEN 0 THEN 'Retail' WHEN 1 THEN 'Energy' WHEN 2 THEN 'Public' WHEN 3 THEN 'Health' ELSE 'Private' END FROM r;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<640),
 r AS (SELECT n, (n*n*765746+n*63769)%1000003 AS a, (n*n*239573+n*71960)%999983 AS b, (n*n*822859+n*80151)%1000033 AS c, (n*n*715602+n*88342)%999979 AS d, (n*n*817803+n*6532)%1000037 AS e, (n*n*229461+n*14723)%999961 AS f, (n*n*750578+n*22914)%1000039 AS g FROM s),
 o AS (SELECT *, date('2023-03-01','+'||((a%9973)*(124663-(a%9973)*5/2)*1011/994615000)||' days') AS t, 25+(e%1000)*(e%1000)/2300 AS k FROM r)
INSERT INTO matters SELECT ROW_NUMBER() OVER (ORDER BY t,n), 'M-'||(1000+ROW_NUMBER() OVER (ORDER BY t,n)), 1+((b%1000)*(b%1000+1400)*40/2400000), CASE ((c%1000)*(c%1000+1400)*5/2400000) WHEN 0 THEN 'Corporate' WHEN 1 THEN 'Property' WHEN 2 THEN 'Employment' WHEN 3 THEN 'Tax' ELSE 'Family' END, CASE ((d%1000)*(d%1000+1400)*4/2400000) WHEN 0 THEN 'London' WHEN 1 THEN 'Reading' WHEN 2 THEN 'Leeds' ELSE 'Bath' END, t, date(t,'+'||k||' days'), k, CASE ((f%1000)*(f%1000+1400)*4/2400000) WHEN 0 THEN 'Won' WHEN 1 THEN 'Settled' WHEN 2 THEN 'Lost' ELSE 'Dropped' END FROM o;
UPDATE matters SET closed_date=NULL, days_open=NULL, outcome=NULL WHERE closed_date>'2025-12-05';
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<5200),
 r AS (SELECT n, (n*n*441443+n*35068)%1000003 AS a, (n*n*707170+n*43259)%999983 AS b, (n*n*282354+n*51450)%1000033 AS c, (n*n*66996+n*59641)%999979 AS d, (n*n*61096+n*67832)%1000037 AS e, (n*n*264654+n*76023)%999961 AS f, (n*n*677670+n*84214)%1000039 AS g FROM s),
 o AS (SELECT r.*, m.id AS mid, date(opened_date,'+'||(b%COALESCE(days_open,260))||' days') AS t, (2+c%88)/10.0 AS h, 1+((d%1000)*(d%1000+1400)*14/2400000) AS lid FROM r JOIN matters m ON m.id=1+a%640)
INSERT INTO time_entries SELECT ROW_NUMBER() OVER (ORDER BY t,n), mid, lid, t, h, e%100<78, CASE ((f%1000)*(f%1000+1400)*5/2400000) WHEN 0 THEN 'Drafting' WHEN 1 THEN 'Research' WHEN 2 THEN 'Meeting' WHEN 3 THEN 'Court' ELSE 'Travel' END, CASE WHEN e%100<78 THEN round(h*rate,2) ELSE 0 END FROM o JOIN lawyers l ON l.id=lid
 WHERE t BETWEEN '2023-06-01' AND '2025-12-05' AND (strftime('%w',t) NOT IN ('0','6') OR g%4=0);
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<1700),
 r AS (SELECT n, (n*n*117140+n*6367)%1000003 AS a, (n*n*274766+n*14558)%999983 AS b, (n*n*641850+n*22749)%1000033 AS c, (n*n*318391+n*30940)%999979 AS d, (n*n*204390+n*39131)%1000037 AS e, (n*n*299847+n*47322)%999961 AS f, (n*n*604762+n*55513)%1000039 AS g FROM s),
 o AS (SELECT r.*, m.id AS mid, date(opened_date,'+'||(5+b%COALESCE(days_open,260))||' days') AS t FROM r JOIN matters m ON m.id=1+a%640)
INSERT INTO bills SELECT ROW_NUMBER() OVER (ORDER BY t,n), mid, t, date(t,'+30 days'), CASE WHEN d%25>2 THEN date(t,'+'||(4+e%85)||' days') END, round(350+(c%1000)*(c%1000)/120.0+g%100/100.0,2), CASE WHEN d%25=0 THEN 'draft' WHEN d%25>2 THEN 'paid' ELSE 'outstanding' END FROM o WHERE t BETWEEN '2023-06-01' AND '2025-12-05';
UPDATE bills SET paid_date=NULL, status='outstanding' WHERE paid_date>'2025-12-05';
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-06-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<29)
INSERT INTO wip_balances SELECT date(d,'+1 month','-1 day'), practice, office, 3000+c*190+k*140+(k*k*211+c*k*97+unicode(practice)*53+length(office)*k*331)%4999 FROM m, (SELECT practice, office, COUNT(*) AS c FROM matters GROUP BY 1,2);
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-06-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<36)
INSERT INTO budgets SELECT d, practice, c*(185+k*4)+(k*k*7+c*k)%31*100 FROM m, (SELECT practice, COUNT(*) AS c FROM matters GROUP BY 1);
