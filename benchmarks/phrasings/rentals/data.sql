-- A made-up car rental firm.
CREATE TABLE branches (branch_id INTEGER PRIMARY KEY, branch TEXT, state TEXT);
CREATE TABLE cars (car_id INTEGER PRIMARY KEY, car_class TEXT, make TEXT, rate INTEGER);
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, tier TEXT, is_business INTEGER);
CREATE TABLE rentals (
  rental_id INTEGER PRIMARY KEY, branch_id INTEGER REFERENCES branches (branch_id),
  car_id INTEGER REFERENCES cars (car_id), customer_id INTEGER REFERENCES customers (customer_id),
  channel TEXT, booked_on DATE, picked_up_on DATE, days INTEGER, amount INTEGER,
  one_way INTEGER, damaged INTEGER);

INSERT INTO branches VALUES (1, 'Eugene', 'OR'), (2, 'Mobile', 'AL'), (3, 'Indianapolis', 'IN'),
  (4, 'Bend', 'OR'), (5, 'Tulsa', 'OK'), (6, 'Bangor', 'ME'), (7, 'Fort Wayne', 'IN'),
  (8, 'Huntsville', 'AL');

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 140),
c AS (SELECT i, min(i % 6, i / 6 % 5) AS k FROM n)
INSERT INTO cars
SELECT i, CASE k WHEN 0 THEN 'Economy' WHEN 1 THEN 'Standard' WHEN 2 THEN 'SUV' WHEN 3 THEN 'Van'
    ELSE 'Premium' END,
  CASE i * i % 11 WHEN 0 THEN 'Mini' WHEN 1 THEN 'Kia' WHEN 3 THEN 'Ford' WHEN 4 THEN 'Dodge'
    ELSE 'Toyota' END,
  34 + k * 17 + i % 7
FROM c;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1300)
INSERT INTO customers
SELECT i, CASE WHEN i % 9 = 0 THEN 'Gold' WHEN i % 4 = 0 THEN 'Silver' ELSE 'New' END, i % 7 < 2 FROM n;

WITH RECURSIVE n(i, a, b, c) AS (
  SELECT 1, 314159265, 271828182, 161803398
  UNION ALL SELECT i + 1, a * 48271 % 2147483647, b * 69621 % 2147483647, c * 16807 % 2147483647
  FROM n WHERE i < 6000),
r AS (SELECT *, CASE WHEN i % 3 = 0 THEN max(b % 896, b / 896 % 896) ELSE b % 896 END AS day,
  1 + min(c % 14, c / 14 % 12) AS length FROM n)
INSERT INTO rentals
SELECT i, 1 + min(a % 10, a / 10 % 8), car_id, 1 + a / 20000 % 1300,
  CASE c / 200 % 10 WHEN 0 THEN 'Phone' WHEN 1 THEN 'Counter' WHEN 2 THEN 'Counter'
    WHEN 3 THEN 'App' WHEN 4 THEN 'App' WHEN 5 THEN 'App' ELSE 'Web' END,
  date('2024-01-01', max(0, day - b / 900000 % 45) || ' days'), date('2024-01-01', day || ' days'),
  length, length * rate + c / 2000 % 37, c / 80000 % 6 = 0, c / 500000 % 11 = 0
FROM r JOIN cars ON car_id = 1 + a / 80 % 140;
