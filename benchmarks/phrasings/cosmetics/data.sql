-- A made-up direct-to-consumer cosmetics brand with subscriptions. Data covers 2023-08-01 to 2026-08-11.
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, landed_cost REAL);
CREATE TABLE customers (id INTEGER PRIMARY KEY, label TEXT, country TEXT, skin_type TEXT, channel TEXT, acquired_on DATE);
CREATE TABLE subscriptions (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), tier TEXT, monthly_price REAL, started_on DATE, canceled_on DATE, cancel_reason TEXT);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), order_type TEXT, ordered_at TIMESTAMP, promo_code TEXT, total REAL, shipped_on DATE, hours_to_ship REAL, refunded_on DATE, refund REAL);
CREATE TABLE order_items (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), product_id INTEGER REFERENCES products(id), units INTEGER, paid REAL, discount REAL, cost REAL);
CREATE TABLE reviews (id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(id), customer_id INTEGER REFERENCES customers(id), posted_on DATE, stars INTEGER);
CREATE TABLE ad_spend (day DATE, channel TEXT, amount REAL);
CREATE TABLE inventory (month_end DATE, product_id INTEGER REFERENCES products(id), on_hand INTEGER);
CREATE TABLE revenue_plan (month DATE, order_type TEXT, amount REAL);
CREATE TEMP TABLE mix (k INTEGER PRIMARY KEY, p INT, q INT, r INT, s INT, u INT);
WITH RECURSIVE g(k, z) AS (VALUES (1, 777001) UNION ALL SELECT k + 1, z * 69621 % 2147483647 FROM g WHERE k < 40000)
INSERT INTO mix SELECT k, z / 17, (z + 3) * z % 1000000009, (z + 57) * z % 982451653, (z + 411) * z % 899809343, (z + 2029) * z % 512927357 FROM g;
INSERT INTO products VALUES (1,'Dew Drop Serum','Skincare',48,11.2),(2,'Cloud Cream','Skincare',42,9.6),(3,'Milk Cleanser','Skincare',24,5.9),(4,'Velvet Lipstick','Makeup',22,4.7),(5,'Skyline Mascara','Makeup',21,5.3),(6,'Sheer Shield SPF','Suncare',32,10.1),(7,'Second Skin Tint','Makeup',36,9.8),(8,'Moonlight Retinol','Skincare',58,13.4),(9,'Petal Blush','Makeup',25,6.6),(10,'Shea Souffle','Bodycare',29,9.3),(11,'Silk Shampoo','Haircare',26,8.5),(12,'Gloss Conditioner','Haircare',27,8.1),(13,'Sugar Scrub','Bodycare',23,7.9),(14,'Aloe Mist','Suncare',18,5.2),(15,'Fig Parfum','Fragrance',72,19.5),(16,'Neroli Rollerball','Fragrance',28,6.9);
INSERT INTO customers SELECT k, printf('Shopper %04d', k),
  CASE WHEN p % 100 < 66 THEN 'United States' WHEN p % 100 < 81 THEN 'Canada' WHEN p % 100 < 93 THEN 'United Kingdom' ELSE 'Australia' END,
  CASE WHEN q % 10 < 4 THEN 'Combination' WHEN q % 10 < 6 THEN 'Oily' WHEN q % 10 < 9 THEN 'Dry' ELSE 'Sensitive' END,
  CASE WHEN r % 100 < 30 THEN 'Meta' WHEN r % 100 < 46 + k / 600 THEN 'TikTok' WHEN r % 100 < 70 THEN 'Google' WHEN r % 100 < 84 THEN 'Influencer' ELSE 'Organic' END,
  date('2023-08-01', MAX(0, CAST(1107 * (k / 5200.0) * (1.3 - 0.3 * k / 5200.0) - 0.01 AS INT) - s % 4 * (k < 5190)) || ' days') FROM mix WHERE k <= 5200;
INSERT INTO subscriptions SELECT ROW_NUMBER() OVER (ORDER BY id), id,
  CASE WHEN q % 10 < 5 THEN 'Essentials' WHEN q % 10 < 8 THEN 'Ritual' ELSE 'Luxe' END, CASE WHEN q % 10 < 5 THEN 29 WHEN q % 10 < 8 THEN 45 ELSE 69 END,
  acquired_on, CASE WHEN u % 6 > 0 THEN date(acquired_on, (20 + (r % 30) * (r / 30 % 24) + r / 720 % 40) || ' days') END,
  CASE WHEN s % 20 < 7 THEN 'Too expensive' WHEN s % 20 < 12 THEN 'Too much product' WHEN s % 20 < 15 THEN 'Payment failed' WHEN s % 20 < 17 THEN 'Skin reaction' ELSE 'Switched brand' END
FROM customers JOIN mix ON k = id + 6000 WHERE p % 100 < 29;
UPDATE subscriptions SET canceled_on = NULL, cancel_reason = NULL WHERE canceled_on IS NULL OR canceled_on > '2026-08-11';
CREATE TEMP TABLE buys AS SELECT ROW_NUMBER() OVER (ORDER BY d, c, fee) AS id, * FROM (
  SELECT customer_id AS c, date(started_on, (k - 1) || ' months') AS d, monthly_price AS fee FROM subscriptions CROSS JOIN mix WHERE k <= 37 AND d < COALESCE(canceled_on, '2026-08-12')
  UNION ALL SELECT id, acquired_on, NULL FROM customers WHERE id NOT IN (SELECT customer_id FROM subscriptions)
  UNION ALL SELECT id, date(acquired_on, (9 + q % 420) || ' days'), NULL FROM mix JOIN customers ON id = 1 + (p % 5200) * (1 + r % 4) % 5200 WHERE k BETWEEN 12001 AND 18500) WHERE d <= '2026-08-11';
INSERT INTO orders SELECT id, c, CASE WHEN fee IS NULL THEN 'One-time' ELSE 'Subscription' END,
  d || printf(' %02d:%02d:00', CASE WHEN p % 10 < 3 THEN 20 + p / 10 % 4 / 3 ELSE 6 + p / 10 % 18 END, p / 200 % 60),
  CASE WHEN fee IS NOT NULL THEN NULL WHEN strftime('%m', d) = '11' AND q % 10 < 7 THEN 'BFCM30' WHEN q % 10 < 2 THEN 'GLOW15' WHEN q % 10 = 2 THEN 'BESTIE20' WHEN q % 20 = 3 THEN 'HELLO10' END,
  fee, NULL, 5 + r % 300 / 10.0 + (r / 300 % 9) * (r / 2700 % 9), CASE WHEN s % 100 < 4 + (fee IS NULL) * 2 THEN date(d, (7 + u % 21) || ' days') END, NULL FROM buys JOIN mix ON k = id + 19000;
UPDATE orders SET shipped_on = date(ordered_at, hours_to_ship || ' hours');
UPDATE orders SET shipped_on = NULL, hours_to_ship = NULL WHERE shipped_on > '2026-08-11';
UPDATE orders SET refunded_on = NULL WHERE refunded_on > '2026-08-11';
INSERT INTO order_items SELECT NULL, oid, pid, n, ROUND(v * (1 - cut), 2), ROUND(v * cut, 2), ROUND(n * landed_cost, 2) FROM (
  SELECT *, COALESCE(total / (1 + (total > 30) + (total > 50)), n * price) AS v FROM (
    SELECT o.id AS oid, pr.id AS pid, o.total, price, landed_cost, 1 + (o.total IS NULL AND x.s % 8 = 0) AS n, COALESCE(substr(promo_code, -2) / 100.0, 0) AS cut
    FROM orders o CROSS JOIN mix l CROSS JOIN mix x CROSS JOIN products pr WHERE l.k <= 3 AND x.k = 1 + (o.id * 3 + l.k) % 40000 AND pr.id = 1 + MIN(x.q % 16, x.r % 23)
      AND CASE WHEN o.total IS NULL THEN l.k = 1 OR x.u % 10 < 4 ELSE l.k <= 1 + (o.total > 30) + (o.total > 50) END));
CREATE INDEX items_order ON order_items(order_id);
UPDATE orders SET total = (SELECT ROUND(SUM(paid), 2) FROM order_items i WHERE i.order_id = orders.id);
UPDATE orders SET refund = total WHERE refunded_on IS NOT NULL;
INSERT INTO reviews SELECT NULL, product_id, customer_id, date(shipped_on, (5 + q % 18) || ' days') AS d,
  CASE WHEN r % 100 < 48 + product_id * 7 % 20 THEN 5 WHEN r % 100 < 81 THEN 4 WHEN r % 100 < 90 THEN 3 WHEN r % 100 < 95 THEN 2 ELSE 1 END
FROM order_items i JOIN orders o ON o.id = order_id JOIN mix ON k = i.id WHERE p % 100 < 13 AND d <= '2026-08-11';
INSERT INTO ad_spend SELECT date('2023-08-01', (d.k - 1) || ' days'), column2, ROUND((column3 + column4 * d.k / 1000.0) * (0.7 + x.q % 600 / 1000.0), 2)
FROM mix d CROSS JOIN (VALUES (1,'Meta',55,25),(2,'TikTok',18,34),(3,'Google',32,6),(4,'Influencer',24,19)) CROSS JOIN mix x WHERE d.k <= 1107 AND x.k = d.k * 4 + column1;
INSERT INTO inventory SELECT date('2023-08-01', m.k || ' months', '-1 day'), id, 40 + x.s % (620 - id * 25) + m.k * 4 FROM mix m CROSS JOIN products CROSS JOIN mix x WHERE m.k <= 36 AND x.k = m.k * 20 + id;
INSERT INTO revenue_plan SELECT date('2023-07-01', k || ' months'), column1, ROUND((column2 + column3 * MIN(k, 14) + column4 * k) * (0.95 + (p + column2) % 12 / 100.0) / 100) * 100
FROM mix, (VALUES ('One-time', 4200, 570, 205), ('Subscription', 1500, 300, 560)) WHERE k <= 42;
