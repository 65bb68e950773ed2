-- A water utility's staff records in the style of an open-source employees sample: salaries, titles and departments kept as dated rows, with 9999-01-01 on the current row. The rows are made up.
CREATE TABLE employees (badge_no INT PRIMARY KEY, first_name VARCHAR(14), last_name VARCHAR(16), gender CHAR(1), born_on DATE, hired_on DATE, left_on DATE);
CREATE TABLE departments (dept_code CHAR(3) PRIMARY KEY, dept_name VARCHAR(40));
CREATE TABLE dept_postings (badge_no INT REFERENCES employees(badge_no), dept_code CHAR(3) REFERENCES departments(dept_code), valid_from DATE, valid_to DATE, PRIMARY KEY (badge_no, valid_from));
CREATE TABLE dept_heads (badge_no INT REFERENCES employees(badge_no), dept_code CHAR(3) REFERENCES departments(dept_code), valid_from DATE, valid_to DATE, PRIMARY KEY (badge_no, dept_code));
CREATE TABLE job_titles (badge_no INT REFERENCES employees(badge_no), title VARCHAR(40), valid_from DATE, valid_to DATE, PRIMARY KEY (badge_no, valid_from));
CREATE TABLE salary_periods (badge_no INT REFERENCES employees(badge_no), salary INT, valid_from DATE, valid_to DATE, PRIMARY KEY (badge_no, valid_from));
CREATE TABLE overtime_claims (claim_no INTEGER PRIMARY KEY, badge_no INT REFERENCES employees(badge_no), worked_on DATE, hours REAL, amount_paid DECIMAL(8,2), reason VARCHAR(20));
CREATE VIEW current_staff AS SELECT e.badge_no, first_name || ' ' || last_name AS full_name, gender, dept_name, title, salary FROM employees e JOIN dept_postings p ON p.badge_no = e.badge_no AND p.valid_to = '9999-01-01' JOIN departments USING (dept_code) JOIN job_titles t ON t.badge_no = e.badge_no AND t.valid_to = '9999-01-01' JOIN salary_periods s ON s.badge_no = e.badge_no AND s.valid_to = '9999-01-01';
CREATE VIEW average_salaries AS SELECT badge_no, AVG(salary) AS avg_salary FROM salary_periods GROUP BY 1;
CREATE VIEW new_hires AS SELECT * FROM employees WHERE hired_on >= '2025-07-01';
INSERT INTO employees SELECT 3000 + i, given(i), family(i), pick('F','M'), day('1962-01-01',12500), iif(i <= 6, day('2014-01-01',700), day('2016-01-01',3800)), NULL FROM n WHERE i <= 143;
UPDATE employees SET left_on = day('2024-01-01',880) WHERE badge_no > 3006 AND hired_on < '2023-06-01' AND roll(5) = 1;
INSERT INTO departments VALUES ('w01','Treatment'),('w02','Pipe Network'),('w03','Customer Care'),('w04','Laboratory'),('w05','Metering'),('w06','Administration');
INSERT INTO dept_postings SELECT badge_no, 'w0' || iif(badge_no <= 3006, badge_no - 3000, min(roll(6), roll(9))), iif(badge_no > 3006 AND badge_no % 4 = 0 AND hired_on < '2021-01-01', date(hired_on,'2 years'), hired_on), coalesce(left_on,'9999-01-01') FROM employees;
INSERT INTO dept_postings SELECT badge_no, 'w0' || (substr(dept_code,3) % 6 + 1), hired_on, valid_from FROM dept_postings JOIN employees USING (badge_no) WHERE valid_from > hired_on;
INSERT INTO dept_heads SELECT badge_no, dept_code, valid_from, valid_to FROM dept_postings WHERE badge_no <= 3006;
INSERT INTO job_titles SELECT badge_no, iif(badge_no <= 3006,'Manager',pick('Technician','Technician','Operator','Operator','Engineer','Analyst','Adviser')), iif(badge_no > 3006 AND badge_no % 3 = 0 AND hired_on < '2022-06-01', date(hired_on,'1 year'), hired_on), coalesce(left_on,'9999-01-01') FROM employees;
INSERT INTO job_titles SELECT badge_no, 'Trainee', hired_on, valid_from FROM job_titles JOIN employees USING (badge_no) WHERE valid_from > hired_on;
INSERT INTO salary_periods SELECT badge_no, iif(badge_no <= 3006,56000,31000) + badge_no * 7919 % 23000 + 1300 * (i - 1) + roll(600), date(hired_on, (i - 1) || ' years'), iif(date(hired_on, i || ' years') >= coalesce(left_on,'2026-06-15'), coalesce(left_on,'9999-01-01'), date(hired_on, i || ' years')) FROM employees, n WHERE i <= 13 AND date(hired_on, (i - 1) || ' years') < coalesce(left_on,'2026-06-15');
INSERT INTO overtime_claims SELECT i, 3006 + roll(137), day('2024-01-01',892), 0.5 + roll(14) / 2.0, 0, pick('burst main','burst main','storm','shift cover','shift cover','planned works') FROM n WHERE i <= 1400;
DELETE FROM overtime_claims WHERE NOT EXISTS (SELECT 1 FROM employees e WHERE e.badge_no = overtime_claims.badge_no AND worked_on BETWEEN hired_on AND coalesce(left_on,'9999-01-01'));
UPDATE overtime_claims SET amount_paid = round(hours * (28 + badge_no % 17),2);
-- Questions
-- How many employees do we currently have?
SELECT COUNT(*) FROM employees WHERE left_on IS NULL;
-- Current headcount per department
SELECT dept_name, COUNT(*) FROM current_staff GROUP BY 1;
-- What is the average current salary?
SELECT AVG(salary) FROM current_staff;
-- Hires per year
SELECT substr(hired_on,1,4), COUNT(*) FROM employees GROUP BY 1;
-- How many people left in 2025?
SELECT COUNT(*) FROM employees WHERE left_on LIKE '2025%';
-- Who are our top 10 earners right now by salary?
SELECT full_name, salary FROM current_staff ORDER BY 2 DESC LIMIT 10;
-- Who is the head of the Laboratory?
SELECT first_name || ' ' || last_name FROM dept_heads JOIN employees USING (badge_no) WHERE dept_code = 'w04';
-- How many engineers work for us today?
SELECT COUNT(*) FROM current_staff WHERE title = 'Engineer';
-- Average salary of current staff by title
SELECT title, AVG(salary) FROM current_staff GROUP BY 1;
-- How much did we pay in overtime last year?
SELECT SUM(amount_paid) FROM overtime_claims WHERE worked_on LIKE '2025%';
-- Overtime hours by reason
SELECT reason, SUM(hours) FROM overtime_claims GROUP BY 1;
-- Monthly overtime cost in 2026
SELECT substr(worked_on,1,7), SUM(amount_paid) FROM overtime_claims WHERE worked_on LIKE '2026%' GROUP BY 1;
-- Which 3 employees have worked the most overtime hours?
SELECT first_name || ' ' || last_name, SUM(hours) FROM overtime_claims JOIN employees USING (badge_no) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many current staff are women and how many are men?
SELECT gender, COUNT(*) FROM current_staff GROUP BY 1;
-- What do current salaries in Treatment add up to?
SELECT SUM(salary) FROM current_staff WHERE dept_name = 'Treatment';
-- How many overtime claims were due to storms in 2024?
SELECT COUNT(*) FROM overtime_claims WHERE reason = 'storm' AND worked_on LIKE '2024%';
-- Who has been with us the longest?
SELECT first_name || ' ' || last_name FROM employees WHERE left_on IS NULL AND hired_on = (SELECT MIN(hired_on) FROM employees WHERE left_on IS NULL);
-- Compare overtime hours in 2024 and 2025
SELECT substr(worked_on,1,4), SUM(hours) FROM overtime_claims WHERE worked_on < '2026-01-01' GROUP BY 1;
-- Which department has the highest average salary at the moment?
SELECT dept_name, AVG(salary) FROM current_staff GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many people have worked in more than one department?
SELECT COUNT(*) FROM (SELECT 1 FROM dept_postings GROUP BY badge_no HAVING COUNT(DISTINCT dept_code) > 1);
