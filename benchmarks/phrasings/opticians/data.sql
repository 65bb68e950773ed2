-- Made-up data. r holds scrambled numbers from 0 to 999982.
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<42000)
SELECT n, (n*1103515245%2147483647)*(n*1103515245%2147483647)%999983 AS a,
 (n*1664525077%2147483647)*(n*1664525077%2147483647)%999983 AS b,
 (n*214013911%2147483647)*(n*214013911%2147483647)%999983 AS c,
 (n*1348775813%2147483647)*(n*1348775813%2147483647)%999983 AS d,
 (n*742938285%2147483647)*(n*742938285%2147483647)%999983 AS e,
 (n*950706376%2147483647)*(n*950706376%2147483647)%999983 AS f,
 (n*1226874159%2147483647)*(n*1226874159%2147483647)%999983 AS g,
 (n*630360016%2147483647)*(n*630360016%2147483647)%999983 AS h FROM s;

CREATE TABLE stores(id INTEGER PRIMARY KEY, name TEXT, region TEXT, format TEXT);
INSERT INTO stores VALUES (1,'Aldermere','North','high street'),(2,'Brackwell','North','shopping centre'),(3,'Corvale','North','retail park'),(4,'Dunmarsh','Midlands','high street'),(5,'Elderwick','Midlands','shopping centre'),(6,'Farrowgate','Midlands','high street'),(7,'Glenholt','South','retail park'),(8,'Harrowmead','South','high street'),(9,'Ivybourne','South','shopping centre');
CREATE TABLE optometrists(id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO optometrists SELECT n, json_extract('["Anika","Bertie","Carys","Dev","Elin","Farid","Greta","Hamish","Isla","Jai","Kasia","Lorcan","Maeve","Nikhil","Orla","Piers","Rhian","Sami"]','$['||(n-1)||']')||' '||json_extract('["Thorvale","Penwick","Ashgrel","Morland","Quill","Sedgewin","Vantry"]','$['||(n%7)||']') FROM r WHERE n<=18;
CREATE TABLE appointments(id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(id), optometrist_id INTEGER REFERENCES optometrists(id), starts_at TIMESTAMP, type TEXT, funding TEXT, status TEXT, wait_minutes INTEGER, bought INTEGER);
INSERT INTO appointments SELECT NULL, s, s+c%2*9, datetime(dy,'+'||json_extract('[9,10,10,11,11,11,12,13,14,15,16,17]','$['||(d%12)||']')||' hours','+'||(d/12%3*20)||' minutes') AS t, json_extract('["eye test","eye test","eye test","eye test","lens fitting","aftercare"]','$['||(e%6)||']'), json_extract('["public","public","private","private","corporate"]','$['||(f%5)||']'), st, CASE WHEN st='attended' THEN 1+g%9*(g/9%(5+s%3)) END, st='attended' AND h%100<48+s*2
FROM (SELECT *, 1+b%12%9 AS s, date('2023-04-01','+'||CAST(966*(1.1*a/1e6-0.1*a*a/1e12) AS INT)||' days') AS dy, CASE WHEN h/100%100<5+b%12%4 THEN 'missed' WHEN h/100%100<15 THEN 'cancelled' ELSE 'attended' END AS st FROM r) WHERE strftime('%w',dy)<>'0' OR n%3=0 ORDER BY t,n;
CREATE TABLE orders(id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(id), patient_ref INTEGER, ordered_at TIMESTAMP, category TEXT, brand TEXT, amount REAL, cost REAL, promised_on DATE, collected_on DATE, lab_days INTEGER, delivery TEXT, remade INTEGER);
INSERT INTO orders SELECT NULL, 1+a%12%9, 1+b%9000, datetime(dy,'+'||(540+c%520)||' minutes') AS t, json_extract('["single vision","single vision","varifocals","varifocals","sunglasses","contact lenses"]','$['||(d%6)||']'), json_extract('["Lumora","Lumora","Vantelle","Okkio","Brightmere","Nordrim","Vantelle"]','$['||(e%7)||']'), p, round(p*(26+e%7*2+f%8)/100,2), date(dy,'+10 days'), CASE WHEN k+l+1+c%9<=965 AND NOT (k>900 AND b%60=0) THEN date(dy,'+'||(l+1+c%9)||' days') END, CASE WHEN k+l<=965 THEN l END, CASE WHEN k+l>965 THEN 'in lab' WHEN l>10 THEN 'late' ELSE 'on time' END, k+l<=965 AND b/9000%100<3+d%6
FROM (SELECT *, date('2023-04-01','+'||k||' days') AS dy FROM (SELECT *, CAST(966*(1.12*h/1e6-0.12*h*h/1e12) AS INT) AS k, 3+g%9+(g%13=0)*(g/13%12) AS l, round(json_extract('[70,90,220,280,60,25]','$['||(d%6)||']')+f%19000/100.0,2) AS p FROM r WHERE n<=24000)) WHERE strftime('%w',dy)<>'0' OR n%3=0 ORDER BY t,n;
CREATE TABLE memberships(id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(id), scheme TEXT, monthly_fee REAL, joined_on DATE, cancelled_on DATE);
INSERT INTO memberships SELECT n, 1+c%12%9, json_extract('["Essential","Essential","Plus","Premium"]','$['||(d%4)||']'), json_extract('[14,14,22,35]','$['||(d%4)||']'), dy, CASE WHEN e%2=0 AND date(dy,'+'||(40+f%700)||' days')<='2025-11-21' THEN date(dy,'+'||(40+f%700)||' days') END FROM (SELECT *, date('2022-06-01','+'||(g%1270)||' days') AS dy FROM r WHERE n<=2600);
CREATE TABLE frame_stock(id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(id), counted_on DATE, brand TEXT, units INTEGER);
INSERT INTO frame_stock SELECT n, 1+(n-1)%9, date('2023-05-01','+'||((n-1)/45)||' months','-1 day'), json_extract('["Lumora","Vantelle","Okkio","Brightmere","Nordrim"]','$['||((n-1)/9%5)||']'), 40+a%170 FROM r WHERE n<=1395;
CREATE TABLE targets(id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores(id), month DATE, amount REAL);
INSERT INTO targets SELECT n, 1+(n-1)%9, date('2023-04-01','+'||((n-1)/9)||' months'), (100+(n-1)/9+a%16)*CASE WHEN (n-1)%9<3 THEN 200 ELSE 100 END FROM r WHERE n<=324;
