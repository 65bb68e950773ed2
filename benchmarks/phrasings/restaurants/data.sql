-- Made-up data. r holds scrambled numbers from 0 to 999982.
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<70000)
SELECT n, (n*1103515245%2147483647)*(n*1103515245%2147483647)%999983 AS a,
 (n*1664525077%2147483647)*(n*1664525077%2147483647)%999983 AS b,
 (n*214013911%2147483647)*(n*214013911%2147483647)%999983 AS c,
 (n*1348775813%2147483647)*(n*1348775813%2147483647)%999983 AS d,
 (n*742938285%2147483647)*(n*742938285%2147483647)%999983 AS e,
 (n*950706376%2147483647)*(n*950706376%2147483647)%999983 AS f,
 (n*1226874159%2147483647)*(n*1226874159%2147483647)%999983 AS g,
 (n*630360016%2147483647)*(n*630360016%2147483647)%999983 AS h FROM s;

CREATE TABLE restaurants(id INTEGER PRIMARY KEY, name TEXT, city TEXT, concept TEXT);
INSERT INTO restaurants VALUES (1,'Copper Quince','London','Brasserie'),(2,'Tallow Yard','London','Grill'),(3,'Fennel House','London','Trattoria'),(4,'Saltmarsh','Bristol','Grill'),(5,'Little Medlar','Bristol','Trattoria'),(6,'Ember Row','Leeds','Grill'),(7,'Damson Hall','Leeds','Brasserie'),(8,'Sorrel Wharf','Leeds','Trattoria');
CREATE TABLE guests(id INTEGER PRIMARY KEY, name TEXT, loyalty_tier TEXT);
INSERT INTO guests SELECT n, json_extract('["Ada","Bram","Cleo","Dov","Esme","Finn","Gita","Hugo","Ines","Joss","Kira","Lev","Mina","Noor","Otis","Pia","Rafe","Suki","Tova","Wim"]','$['||(n%20)||']')||' '||json_extract('["Ash","Brack","Corn","Dun","Elm","Farr","Gors","Holl","Ivel","Kest"]','$['||(n/20%10)||']')||json_extract('["wold","mere","thwick","leigh","combe"]','$['||(n/200%5)||']'), CASE WHEN a%10=0 THEN 'Gold' WHEN a%10<4 THEN 'Silver' ELSE 'Basic' END FROM r WHERE n<=1000;
CREATE TABLE bills(id INTEGER PRIMARY KEY, restaurant_id INTEGER REFERENCES restaurants(id), opened_at TIMESTAMP, service TEXT, area TEXT, covers INTEGER, drinks REAL, total REAL, tip REAL, minutes_at_table INTEGER);
INSERT INTO bills SELECT NULL, s, datetime(dy,'+'||hr||' hours','+'||(h%60)||' minutes') AS t, CASE WHEN hr<16 THEN 'lunch' ELSE 'dinner' END, json_extract('["dining room","dining room","dining room","terrace","bar"]','$['||(d%5)||']'), cv, dr, round(dr+cv*(17+s%3*4+g%1900/100.0),2), round(cv*(h%700)/100.0,2), 35+cv*6+g/7%75
FROM (SELECT *, date('2023-07-01','+'||CAST(839*(1.15*a/1e6-0.15*a*a/1e12) AS INT)||' days') AS dy, 1+b%11%8 AS s, json_extract('[12,13,13,14,17,18,19,19,19,20,20,21]','$['||(c%12)||']') AS hr, 1+e%6+(e%41=0)*6 AS cv, round((1+e%6)*(3+f%1500/100.0),2) AS dr FROM r)
WHERE f/7%10 < json_extract('[8,4,5,6,7,9,10]','$['||(strftime('%w',dy))||']') ORDER BY t,n;
CREATE TABLE reservations(id INTEGER PRIMARY KEY, restaurant_id INTEGER REFERENCES restaurants(id), guest_id INTEGER REFERENCES guests(id), booked_on DATE, reserved_for TIMESTAMP, party_size INTEGER, channel TEXT, status TEXT);
INSERT INTO reservations SELECT NULL, 1+h%11%8, 1+g%1000*(g/1000)/1000, date(dy,'-'||(f%21)||' days'), datetime(dy,'+'||json_extract('[12,13,18,19,19,20,21]','$['||(e%7)||']')||' hours') AS t, 2+d%5+(d%29=0)*6, json_extract('["website","website","phone","app","concierge","website","phone"]','$['||(c%7)||']'), CASE WHEN a%100<5+h%11%4 THEN 'no-show' WHEN a%100<18 THEN 'cancelled' ELSE 'seated' END
FROM (SELECT *, date('2023-07-01','+'||(b%839)||' days') AS dy FROM r WHERE n<=26000) ORDER BY t,n;
CREATE TABLE staff(id INTEGER PRIMARY KEY, name TEXT, restaurant_id INTEGER REFERENCES restaurants(id), role TEXT, hired_on DATE, left_on DATE);
INSERT INTO staff SELECT n, json_extract('["Arlo","Bea","Caz","Dara","Eli","Fern","Gus","Hana","Ivo","Juno","Kit","Lola","Milo","Nell"]','$['||(n%14)||']')||' '||json_extract('["Pellow","Quarrin","Rudlow","Stavel","Tarnock","Ulwin","Varley","Wexcombe","Yarrow","Zennor","Orlop","Nabbs"]','$['||(n/14%12)||']'), 1+n%8, json_extract('["server","server","chef","chef","bartender","host","porter"]','$['||(n%7)||']'), hd, CASE WHEN n>40 AND date(hd,'+'||(90+b%800)||' days')<'2025-10-16' THEN date(hd,'+'||(90+b%800)||' days') END
FROM (SELECT *, date('2022-09-01','+'||CASE WHEN n<=56 THEN a%290 ELSE 300+a%835 END||' days') AS hd FROM r WHERE n<=160);
CREATE TABLE shifts(id INTEGER PRIMARY KEY, staff_id INTEGER REFERENCES staff(id), starts_at TIMESTAMP, hours REAL, cost REAL, attendance TEXT);
INSERT INTO shifts SELECT NULL, s.id, datetime(dy,'+'||(10+c%2*6)||' hours') AS t, 4+d%27/4.0, round((4+d%27/4.0)*(11.5+s.id%9*0.6),2), CASE WHEN e%100<4+s.id%11 THEN 'late' ELSE 'on time' END
FROM (SELECT *, date('2023-07-01','+'||(f%839)||' days') AS dy FROM r WHERE n<=36000 GROUP BY n%160,f%839 HAVING n=MIN(n)) x JOIN staff s ON s.id=1+x.n%160 WHERE dy>=s.hired_on AND (s.left_on IS NULL OR dy<s.left_on) ORDER BY t,n;
CREATE TABLE stock_counts(id INTEGER PRIMARY KEY, restaurant_id INTEGER REFERENCES restaurants(id), counted_on DATE, category TEXT, value REAL);
INSERT INTO stock_counts SELECT n, 1+(n-1)%8, date('2023-08-01','+'||((n-1)/32)||' months','-1 day'), json_extract('["wine","spirits","meat","dry goods"]','$['||((n-1)/8%4)||']'), round(3600-(n-1)/8%4*900+a%150000/100.0,2) FROM r WHERE n<=864;
CREATE TABLE budgets(id INTEGER PRIMARY KEY, restaurant_id INTEGER REFERENCES restaurants(id), month DATE, amount REAL);
INSERT INTO budgets SELECT n, 1+(n-1)%8, date('2023-07-01','+'||((n-1)/8)||' months'), (175+(n-1)/4+a%30)*CASE WHEN (n-1)%8<3 THEN 200 ELSE 100 END FROM r WHERE n<=240;
