-- A made-up brewery. Today is 2025-10-16.
CREATE TABLE reps (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, outlet_type TEXT, region TEXT, rep_id INTEGER REFERENCES reps(id), opened_date DATE, closed_date DATE);
CREATE TABLE beers (id INTEGER PRIMARY KEY, name TEXT, style TEXT, price REAL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), ordered_at TIMESTAMP, delivered_date DATE, delivery_hours REAL, status TEXT, channel TEXT, total REAL);
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), beer_id INTEGER REFERENCES beers(id), format TEXT, litres INTEGER, amount REAL, cost REAL);
CREATE TABLE batches (id INTEGER PRIMARY KEY, beer_id INTEGER REFERENCES beers(id), brewed_date DATE, litres INTEGER, wasted_litres INTEGER);
CREATE TABLE stock_counts (count_date DATE, beer_id INTEGER REFERENCES beers(id), litres INTEGER, PRIMARY KEY (count_date, beer_id));
CREATE TABLE targets (month DATE, region TEXT, amount REAL, PRIMARY KEY (month, region));
INSERT INTO reps VALUES (1,'Rep 1'),(2,'Rep 2'),(3,'Rep 3'),(4,'Rep 4'),(5,'Rep 5');
INSERT INTO beers VALUES (1,'Old Anchor','Bitter',2.31),(2,'Gold','Pale',2.87),(3,'Night Shift','Stout',3.19),(4,'Session','Pale',2.43),(5,'Copper Kettle','Bitter',2.59),(6,'Miners Lamp','Mild',2.17),(7,'Bramble','Sour',3.71),(8,'Harvest','Lager',2.69);
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<96),
 r AS (SELECT n, (n*n*118777+n*630)%1000003 AS a, (n*n*576949+n*8821)%999983 AS b, (n*n*344578+n*17012)%1000033 AS c, (n*n*321665+n*25203)%999979 AS d, (n*n*508210+n*33394)%1000037 AS e, (n*n*4212+n*41585)%999961 AS f, (n*n*609673+n*49776)%1000039 AS g FROM s)
INSERT INTO customers SELECT n, CASE n%12 WHEN 0 THEN 'Red' WHEN 1 THEN 'White' WHEN 2 THEN 'Black' WHEN 3 THEN 'Royal' WHEN 4 THEN 'Jolly' WHEN 5 THEN 'Silver' WHEN 6 THEN 'Green' WHEN 7 THEN 'Blue' WHEN 8 THEN 'Crooked' WHEN 9 THEN 'Merry' WHEN 10 THEN 'Lazy' ELSE 'Flying' END||' '||CASE (n-1)/12 WHEN 0 THEN 'Lion' WHEN 1 THEN 'Swan' WHEN 2 THEN 'Oak' WHEN 3 THEN 'Barrel' WHEN 4 THEN 'Fox' WHEN 5 THEN 'Plough' WHEN 6 THEN 'Bell' ELSE 'Otter' END,
 CASE ((a%1000)*(a%1000+1400)*4/2400000) WHEN 0 THEN 'Pub' WHEN 1 THEN 'Shop' WHEN 2 THEN 'Restaurant' ELSE 'Club' END, CASE (n+n/4)%4 WHEN 0 THEN 'North' WHEN 1 THEN 'South' WHEN 2 THEN 'East' ELSE 'West' END, 1+((c%1000)*(c%1000+1400)*5/2400000),
 CASE WHEN n<=40 THEN date('2021-01-01','+'||(d%800)||' days') ELSE date('2023-04-01','+'||((n-41)*16+d%16+25)||' days') END, NULL FROM r;
UPDATE customers SET closed_date=date('2024-03-01','+'||(id*7+id*id%23)||' days') WHERE id%4=2 AND id<=82;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<3000),
 r AS (SELECT n, (n*n*694475+n*61930)%1000003 AS a, (n*n*144545+n*70121)%999983 AS b, (n*n*704074+n*78312)%1000033 AS c, (n*n*573060+n*86503)%999979 AS d, (n*n*651504+n*4693)%1000037 AS e, (n*n*39405+n*12884)%999961 AS f, (n*n*536765+n*21075)%1000039 AS g FROM s),
 o AS (SELECT *, date('2023-04-01','+'||((a%9973)*(124663-(a%9973)*5/2)*930/994615000)||' days')||printf(' %02d:%02d:00',7+c%7+c/7%7,c/49%60) AS t, 1+((b%1000)*(b%1000+1400)*96/2400000) AS cid, CASE WHEN d%9=0 THEN 48 ELSE round(10+(d%1000)*(d%1000)/9100.0,1) END AS h FROM r)
INSERT INTO orders SELECT ROW_NUMBER() OVER (ORDER BY t,n), cid, t, date(t,'+'||h||' hours'), h, CASE WHEN e%14=0 THEN 'cancelled' ELSE 'delivered' END, CASE ((f%1000)*(f%1000+1400)*4/2400000) WHEN 0 THEN 'Phone' WHEN 1 THEN 'Web' WHEN 2 THEN 'Email' ELSE 'Visit' END, 0
 FROM o JOIN customers u ON u.id=cid WHERE t>=u.opened_date AND (u.closed_date IS NULL OR t<u.closed_date);
UPDATE orders SET status='pending' WHERE status='delivered' AND delivered_date>'2025-10-16';
UPDATE orders SET delivered_date=NULL, delivery_hours=NULL WHERE status<>'delivered';
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<6000),
 r AS (SELECT n, (n*n*370172+n*33229)%1000003 AS a, (n*n*612142+n*41420)%999983 AS b, (n*n*163569+n*49611)%1000033 AS c, (n*n*824455+n*57802)%999979 AS d, (n*n*794798+n*65993)%1000037 AS e, (n*n*74598+n*74184)%999961 AS f, (n*n*463857+n*82375)%1000039 AS g FROM s),
 l AS (SELECT *, (n+1)/2 AS oid, 1+((a%1000)*(a%1000+1400)*8/2400000) AS bid, 30+c%370 AS v FROM r WHERE n%2=1 OR g%3>0)
INSERT INTO order_lines SELECT n, oid, bid, CASE ((b%1000)*(b%1000+1400)*4/2400000) WHEN 0 THEN 'Cask' WHEN 1 THEN 'Keg' WHEN 2 THEN 'Can' ELSE 'Bottle' END, v, round(v*price*(90+d%25)/100.0,2), round(v*(1.05+bid*0.06+e%30/100.0),2) FROM l JOIN orders ON orders.id=oid JOIN beers ON beers.id=bid;
UPDATE orders SET total=(SELECT round(SUM(amount),2) FROM order_lines WHERE order_id=orders.id);
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<460),
 r AS (SELECT n, (n*n*45869+n*4528)%1000003 AS a, (n*n*179738+n*12719)%999983 AS b, (n*n*523065+n*20910)%1000033 AS c, (n*n*175849+n*29101)%999979 AS d, (n*n*38091+n*37292)%1000037 AS e, (n*n*109791+n*45483)%999961 AS f, (n*n*390949+n*53674)%1000039 AS g FROM s)
INSERT INTO batches SELECT n, 1+((a%1000)*(a%1000+1400)*8/2400000), date('2023-04-01','+'||((n-1)*2+b%9)||' days'), 900+c%1400, 8+d%140 FROM r;
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-04-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<29)
INSERT INTO stock_counts SELECT date(d,'+1 month','-1 day'), id, 1200+k*31+(k*k*131+id*id*577+k*id*379)%2903 FROM m, beers;
WITH RECURSIVE m(k,d) AS (SELECT 0,'2023-04-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<35)
INSERT INTO targets SELECT d, region, 9000+k*520+(k*k*37+unicode(region)*(k+5)*11)%41*90 FROM m, (SELECT DISTINCT region FROM customers);
