-- A meal-kit subscription, up to 2026-03-11. Made up and deterministic.
CREATE TEMP TABLE rnd (i INTEGER PRIMARY KEY, a, b, c, d, e, f, g);
INSERT INTO rnd WITH RECURSIVE s(i,a,b,c,d,e,f,g) AS (
  SELECT 0,54171234,54179871,54175557,54173023,54177741,54176113,54174409 UNION ALL
  SELECT i+1, a*48271%2147483647, b*69621%2147483647, c*16807%2147483647, d*39373%2147483647,
    e*630360016%2147483647, f*742938285%2147483647, g*950706376%2147483647 FROM s WHERE i<40000) SELECT * FROM s;

CREATE TABLE kitchens (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
INSERT INTO kitchens VALUES (1,'Newark','East'),(2,'Atlanta','South'),(3,'Dallas','South'),(4,'Reno','West'),(5,'Columbus','Midwest');
CREATE TABLE subscribers (id INTEGER PRIMARY KEY, ref TEXT, kitchen_id INTEGER REFERENCES kitchens(id), plan TEXT, channel TEXT, signup_date DATE, cancel_date DATE, cancel_reason TEXT);
INSERT INTO subscribers SELECT i, 'S-'||(10000+i), json_extract('[1, 1, 1, 2, 2, 3, 4, 4, 5]','$['||((a)%9)||']'), json_extract('["Solo", "Couple", "Couple", "Family", "Family"]','$['||((b)%5)||']'), json_extract('["Paid Social", "Paid Social", "Search", "Search", "Podcast", "Referral", "Direct Mail"]','$['||((c)%7)||']'), date('2023-09-01','+'||CAST(922*(1.3*i/3000-0.3*i*i/3000/3000) AS INTEGER)||' days'),
  CASE WHEN d%10<8 THEN date('2023-09-01','+'||(CAST(922*(1.3*i/3000-0.3*i*i/3000/3000) AS INTEGER)+14+e%400)||' days') END, json_extract('["Too expensive", "Too expensive", "Menu fatigue", "Moving", "Delivery issues", "No time to cook"]','$['||((f)%6)||']') FROM rnd WHERE i BETWEEN 1 AND 3000;
UPDATE subscribers SET cancel_date=NULL, cancel_reason=NULL WHERE cancel_date IS NULL OR cancel_date>'2026-03-11';
CREATE TABLE recipes (id INTEGER PRIMARY KEY, name TEXT, cuisine TEXT, diet TEXT);
INSERT INTO recipes VALUES (1,'Miso Salmon','Asian','Pescatarian'),(2,'Chicken Tinga','Mexican','Meat'),(3,'Mushroom Risotto','Italian','Vegetarian'),(4,'Beef Bulgogi','Asian','Meat'),(5,'Chana Masala','Indian','Vegan'),(6,'Shrimp Tacos','Mexican','Pescatarian'),(7,'Pesto Gnocchi','Italian','Vegetarian'),(8,'Smash Burgers','American','Meat'),(9,'Tofu Pad Thai','Asian','Vegan'),(10,'Butter Chicken','Indian','Meat'),(11,'Turkey Chili','American','Meat'),(12,'Pork Ragu','Italian','Meat');
CREATE TABLE orders (id INTEGER PRIMARY KEY, subscriber_id INTEGER REFERENCES subscribers(id), recipe_id INTEGER REFERENCES recipes(id), ordered_at TIMESTAMP, delivered_date DATE, carrier TEXT, status TEXT, is_late INTEGER, servings INTEGER, amount REAL, discount REAL, food_cost REAL, transit_hours REAL, rating INTEGER);
INSERT INTO orders (subscriber_id,recipe_id,ordered_at,delivered_date,carrier,status,is_late,servings,amount,discount,food_cost,transit_hours,rating)
SELECT sid, 1+MIN(b%12,b/13%17), t, date(t,'+'||(3+d%3)||' days'), json_extract('["ColdRun", "ColdRun", "Parcelfox", "Parcelfox", "Boxhopper", "Freshway"]','$['||((d/5)%6)||']'), CASE WHEN e%40=0 THEN 'cancelled' ELSE 'delivered' END, f%600>500, n, ROUND(n*(9+g%300/100.0),2), CASE WHEN g/7%5=0 THEN 5+g/99%15 ELSE 0 END, ROUND(n*(3+e/41%200/100.0),2), ROUND(12+f%600/12.0,1), CASE WHEN a/7%2=0 THEN json_extract('[1, 3, 3, 4, 4, 4, 5, 5, 5]','$['||((a/31)%9)||']') END
FROM (SELECT s.id AS sid, rnd.*, cancel_date, datetime(signup_date,'+'||(a%CAST(1+julianday(COALESCE(cancel_date,'2026-03-11'))-julianday(signup_date) AS INTEGER))||' days','+'||(7+MAX(c%16,c/17%14))||' hours','+'||(c/999%60)||' minutes') AS t, CASE plan WHEN 'Solo' THEN 4 WHEN 'Couple' THEN 6 ELSE 12 END AS n
  FROM rnd JOIN subscribers s ON s.id=1+i%3000 WHERE i>3000 AND (i/3000-1)*30<julianday(COALESCE(cancel_date,'2026-03-11'))-julianday(signup_date)) ORDER BY t,i;
UPDATE orders SET status='in_transit' WHERE delivered_date>'2026-03-11' AND status='delivered';
UPDATE orders SET delivered_date=NULL, is_late=NULL, transit_hours=NULL, rating=NULL WHERE status<>'delivered';
CREATE TABLE complaints (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), opened_date DATE, closed_date DATE, issue TEXT, credit REAL);
INSERT INTO complaints (order_id,opened_date,closed_date,issue,credit) SELECT o.id, date(delivered_date,'+'||(b%3)||' days') AS day, CASE WHEN c%60>0 THEN date(delivered_date,'+'||(2+d%8)||' days') END, json_extract('["Missing ingredient", "Missing ingredient", "Spoiled", "Damaged box", "Wrong recipe", "Billing"]','$['||((e)%6)||']'), ROUND(f%3500/100.0,2) FROM orders o JOIN rnd ON i=o.id+99 WHERE a%9=0 AND day<='2026-03-11' ORDER BY day,o.id;
UPDATE complaints SET closed_date=NULL WHERE closed_date>'2026-03-11';
CREATE TABLE marketing (id INTEGER PRIMARY KEY, spend_date DATE, channel TEXT, amount REAL);
INSERT INTO marketing SELECT i+1, date('2023-09-01','+'||(i/5)||' days'), json_extract('["Paid Social", "Search", "Podcast", "Referral", "Direct Mail"]','$['||((i)%5)||']'), ROUND(json_extract('[50, 35, 25, 6, 18]','$['||((i)%5)||']')*(0.5+g%100/100.0+i/9000.0),2) FROM rnd WHERE i<923*5;
CREATE TABLE stock_counts (kitchen_id INTEGER REFERENCES kitchens(id), count_date DATE, stock_value REAL);
INSERT INTO stock_counts SELECT 1+i%5, date('2023-09-01','+'||(i/5)||' days'), 1500+i/3+d%1200 FROM rnd WHERE i<922*5;
CREATE TABLE forecasts (kitchen_id INTEGER REFERENCES kitchens(id), month DATE, revenue REAL);
INSERT INTO forecasts SELECT k.id, date('2023-09-01','+'||i||' months'), json_extract('[3, 2, 1, 2, 1]','$['||((k.id-1)%5)||']')*(1900+280*i+e%300) FROM kitchens k, rnd WHERE i<34;
DROP TABLE rnd;
