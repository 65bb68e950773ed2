-- A consultancy in the style of the old DEPT, EMP and PROJ teaching tables: clipped names, a manager in the same table, timesheets, expenses and invoices. The rows are made up.
CREATE TABLE dept (deptno INTEGER PRIMARY KEY, dname VARCHAR(14), loc VARCHAR(13));
CREATE TABLE emp (empno INTEGER PRIMARY KEY, ename VARCHAR(30), job VARCHAR(20), mgr INT REFERENCES emp, hiredate DATE, sal NUMERIC(8,2), deptno INT REFERENCES dept);
CREATE TABLE client (clientno INTEGER PRIMARY KEY, cname VARCHAR(40), industry VARCHAR(20), country VARCHAR(20));
CREATE TABLE proj (projno INTEGER PRIMARY KEY, pname VARCHAR(40), clientno INT REFERENCES client, respemp INT REFERENCES emp, startdate DATE, enddate DATE, budget NUMERIC(10,2), status VARCHAR(10));
CREATE TABLE act (actno INTEGER PRIMARY KEY, actdesc VARCHAR(20));
CREATE TABLE timesheet (tsno INTEGER PRIMARY KEY, empno INT REFERENCES emp, projno INT REFERENCES proj, actno INT REFERENCES act, workdate DATE, hours NUMERIC(4,2), billable CHAR(1), rate NUMERIC(6,2));
CREATE TABLE expense (expno INTEGER PRIMARY KEY, empno INT REFERENCES emp, projno INT REFERENCES proj, expdate DATE, category VARCHAR(20), amount NUMERIC(8,2));
CREATE TABLE invoice (invno INTEGER PRIMARY KEY, projno INT REFERENCES proj, invdate DATE, duedate DATE, paiddate DATE, amount NUMERIC(10,2), status VARCHAR(10));
CREATE VIEW vactproj AS SELECT projno, pname, cname, startdate, budget FROM proj JOIN client USING (clientno) WHERE status = 'ACTIVE';
CREATE VIEW vbillable AS SELECT tsno, empno, projno, workdate, hours, hours * rate AS fees FROM timesheet WHERE billable = 'Y';
CREATE VIEW vprojhours AS SELECT projno, pname, SUM(hours) AS tothours, COUNT(DISTINCT empno) AS staff FROM proj JOIN timesheet USING (projno) GROUP BY 1;
CREATE VIEW vreceivable AS SELECT invno, cname, duedate, amount FROM invoice i JOIN proj USING (projno) JOIN client USING (clientno) WHERE i.status = 'UNPAID';
CREATE VIEW vempdept AS SELECT empno, ename, job, dname, loc FROM emp JOIN dept USING (deptno);
INSERT INTO dept VALUES (10, 'STRATEGY', 'LONDON'), (20, 'TECHNOLOGY', 'DUBLIN'), (30, 'OPERATIONS', 'LEEDS');
INSERT INTO emp SELECT 7000 + i, upper(given(i) || ' ' || family(i)), iif(i <= 3, 'PARTNER', pick('CONSULTANT', 'CONSULTANT', 'ANALYST')), iif(i > 3, 7000 + roll(3), NULL), day('2016-01-01', 2800), iif(i <= 3, 110000, 42000) + 500 * roll(60), iif(i % 2, 20, iif(i % 3, 10, 30)) FROM n WHERE i <= 24;
INSERT INTO client SELECT i, family(i) || pick(' Group', ' Holdings', ' plc'), pick('Banking', 'Retail', 'Energy', 'Health'), pick('UK', 'UK', 'Ireland', 'Netherlands') FROM n WHERE i <= 13;
INSERT INTO proj SELECT i, family(i + 5) || ' ' || CASE i % 4 WHEN 0 THEN 'Rollout' WHEN 1 THEN 'Review' WHEN 2 THEN 'Migration' ELSE 'Redesign' END, iif(i <= 13, i, roll(13)), 7000 + roll(3), date('2024-01-01', (24 * (i - 1)) || ' days'), NULL, 20000 + 500 * roll(140), 'ACTIVE' FROM n WHERE i <= 34;
UPDATE proj SET status = 'CLOSED', enddate = date(startdate, (180 + roll(120)) || ' days') WHERE startdate < '2025-08-01' AND projno % 6;
INSERT INTO act VALUES (10, 'Analysis'), (20, 'Design'), (30, 'Workshops'), (40, 'Testing'), (50, 'Reporting');
INSERT INTO timesheet SELECT i, 7000 + max(roll(24), roll(10)), roll(34), 10 * min(roll(5), roll(8)), NULL, 1 + roll(28) / 4.0, iif(roll(5) > 1, 'Y', 'N'), 0 FROM n;
UPDATE timesheet SET workdate = (SELECT day(startdate, CAST(julianday(coalesce(enddate, '2026-06-13')) - julianday(startdate) AS INT)) FROM proj p WHERE p.projno = timesheet.projno), rate = (SELECT CASE job WHEN 'PARTNER' THEN 300 WHEN 'CONSULTANT' THEN 170 ELSE 110 END FROM emp e WHERE e.empno = timesheet.empno);
INSERT INTO expense SELECT NULL, empno, projno, workdate, pick('Travel', 'Travel', 'Hotel', 'Meals', 'Software'), 10 + roll(40000) / 100.0 FROM timesheet WHERE tsno % 6 = 0;
INSERT INTO invoice SELECT NULL, projno, date(workdate, 'start of month', '1 month'), NULL, NULL, SUM(fees), 'UNPAID' FROM vbillable WHERE workdate < '2026-06-01' GROUP BY 3, 2;
UPDATE invoice SET duedate = date(invdate, '30 days'), paiddate = date(invdate, (10 + roll(50)) || ' days');
UPDATE invoice SET paiddate = NULL WHERE paiddate > '2026-06-14' OR invno % 21 = 0;
UPDATE invoice SET status = 'PAID' WHERE paiddate IS NOT NULL;
-- Questions
-- How many hours did we log in 2025?
SELECT SUM(hours) FROM timesheet WHERE workdate LIKE '2025%';
-- Billable hours last month
SELECT SUM(hours) FROM vbillable WHERE workdate LIKE '2026-05%';
-- How much have we invoiced this year?
SELECT SUM(amount) FROM invoice WHERE invdate LIKE '2026%';
-- Top 5 clients by amount invoiced
SELECT cname, SUM(amount) FROM invoice JOIN proj USING (projno) JOIN client USING (clientno) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Which 5 projects have taken the most hours?
SELECT pname, tothours FROM vprojhours ORDER BY 2 DESC LIMIT 5;
-- Hours by department
SELECT dname, SUM(hours) FROM timesheet JOIN vempdept USING (empno) GROUP BY 1;
-- Which employee logged the most hours in 2025?
SELECT ename, SUM(hours) FROM timesheet JOIN emp USING (empno) WHERE workdate LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many active projects do we have?
SELECT COUNT(*) FROM vactproj;
-- What do our unpaid invoices add up to?
SELECT SUM(amount) FROM vreceivable;
-- Amount invoiced per month in 2025
SELECT substr(invdate, 1, 7), SUM(amount) FROM invoice WHERE invdate LIKE '2025%' GROUP BY 1;
-- Compare hours worked in 2024 and 2025
SELECT substr(workdate, 1, 4), SUM(hours) FROM timesheet WHERE workdate < '2026-01-01' GROUP BY 1;
-- Average invoice amount
SELECT AVG(amount) FROM invoice;
-- Revenue by client industry
SELECT industry, SUM(amount) FROM invoice JOIN proj USING (projno) JOIN client USING (clientno) GROUP BY 1;
-- Total expenses by category in 2025
SELECT category, SUM(amount) FROM expense WHERE expdate LIKE '2025%' GROUP BY 1;
-- How much have we spent on travel?
SELECT SUM(amount) FROM expense WHERE category = 'Travel';
-- Headcount by department
SELECT dname, COUNT(*) FROM vempdept GROUP BY 1;
-- What's the average salary of an analyst?
SELECT AVG(sal) FROM emp WHERE job = 'ANALYST';
-- How many projects started in 2025?
SELECT COUNT(*) FROM proj WHERE startdate LIKE '2025%';
-- Total project budget by client
SELECT cname, SUM(budget) FROM proj JOIN client USING (clientno) GROUP BY 1;
-- How many hours have gone on workshops?
SELECT SUM(hours) FROM timesheet WHERE actno = 30;
