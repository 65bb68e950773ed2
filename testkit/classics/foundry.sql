-- An iron foundry's personnel records in the style of an HR sample: emp_no and dept_no keys, salary and department history with 9999-01-01 for the open row, absences and training. The rows are made up.
CREATE TABLE sites (site_no INTEGER PRIMARY KEY, site_name VARCHAR(30), city VARCHAR(30));
CREATE TABLE departments (dept_no CHAR(3) PRIMARY KEY, dept_name VARCHAR(40), site_no INT REFERENCES sites, annual_budget INT);
CREATE TABLE jobs (job_code VARCHAR(6) PRIMARY KEY, job_title VARCHAR(35), min_salary INT, max_salary INT);
CREATE TABLE employees (emp_no INTEGER PRIMARY KEY, first_name VARCHAR(14), last_name VARCHAR(16), gender CHAR(1), birth_date DATE, hire_date DATE, termination_date DATE, job_code VARCHAR(6) REFERENCES jobs, dept_no CHAR(3) REFERENCES departments, mgr_no INT REFERENCES employees);
CREATE TABLE salary_history (emp_no INT REFERENCES employees, from_date DATE, to_date DATE, salary INT, PRIMARY KEY (emp_no, from_date));
CREATE TABLE dept_history (emp_no INT REFERENCES employees, dept_no CHAR(3) REFERENCES departments, from_date DATE, to_date DATE, PRIMARY KEY (emp_no, from_date));
CREATE TABLE bonuses (emp_no INT REFERENCES employees, paid_date DATE, bonus_type VARCHAR(12), amount DECIMAL(8,2), PRIMARY KEY (emp_no, paid_date));
CREATE TABLE absences (absence_no INTEGER PRIMARY KEY, emp_no INT REFERENCES employees, absence_date DATE, reason VARCHAR(12), hours_lost INT);
CREATE TABLE courses (course_no INTEGER PRIMARY KEY, course_name VARCHAR(40), duration_days INT);
CREATE TABLE emp_training (emp_no INT REFERENCES employees, course_no INT REFERENCES courses, completed_date DATE, cost DECIMAL(7,2), PRIMARY KEY (emp_no, course_no));
CREATE VIEW current_salaries AS SELECT emp_no, salary FROM salary_history WHERE to_date = '9999-01-01';
CREATE VIEW current_employees AS SELECT emp_no, first_name || ' ' || last_name AS full_name, gender, job_title, dept_name, site_name, salary FROM employees JOIN current_salaries USING (emp_no) JOIN jobs USING (job_code) JOIN departments USING (dept_no) JOIN sites USING (site_no) WHERE termination_date IS NULL;
INSERT INTO sites VALUES (1,'Canal Works','Tipton'),(2,'Furnace Lane','Dudley'),(3,'Head Office','Walsall');
INSERT INTO departments VALUES ('d10','Melting',1,1450000),('d20','Moulding',1,1300000),('d30','Fettling',2,900000),('d40','Pattern Shop',2,720000),('d50','Quality',2,510000),('d60','Administration',3,430000);
INSERT INTO jobs VALUES ('OPR','Operator',24000,42000),('TEC','Technician',30000,50000),('ENG','Engineer',40000,68000),('SUP','Supervisor',44000,72000),('CLK','Clerk',22000,38000);
INSERT INTO employees SELECT 1000 + i, given(i), family(i), pick('M','M','F'), day('1962-01-01', 12000), iif(i <= 6, day('2014-01-01', 150), day('2014-06-01', 4380)), NULL, iif(i <= 6, 'SUP', pick('OPR','OPR','OPR','TEC','TEC','ENG','CLK')), 'd' || iif(i <= 6, i, min(roll(6), roll(8))) || '0', NULL FROM n WHERE i <= 142;
UPDATE employees SET mgr_no = 1000 + substr(dept_no, 2, 1), termination_date = iif(hire_date < '2023-01-01' AND roll(4) = 1, day('2023-06-01', 1090), NULL) WHERE emp_no > 1006;
INSERT INTO salary_history SELECT emp_no, date(hire_date, (i - 1) || ' years'), date(hire_date, i || ' years'), min_salary + emp_no * 137 % 4000 + (i - 1) * 850 + roll(300) FROM employees JOIN jobs USING (job_code), n WHERE i <= 13 AND date(hire_date, (i - 1) || ' years') < coalesce(termination_date, '2026-06-15');
UPDATE salary_history SET to_date = (SELECT coalesce(termination_date, '9999-01-01') FROM employees e WHERE e.emp_no = salary_history.emp_no) WHERE from_date = (SELECT MAX(from_date) FROM salary_history s WHERE s.emp_no = salary_history.emp_no);
INSERT INTO dept_history SELECT emp_no, iif(dept_no = 'd30', 'd20', 'd30'), hire_date, date(hire_date, '1 years') FROM employees WHERE emp_no % 7 = 3 AND hire_date < '2021-01-01';
INSERT INTO dept_history SELECT emp_no, dept_no, iif(emp_no % 7 = 3 AND hire_date < '2021-01-01', date(hire_date, '1 years'), hire_date), coalesce(termination_date, '9999-01-01') FROM employees;
INSERT OR IGNORE INTO bonuses SELECT 1000 + roll(142), day('2023-01-01', 1260), pick('output','output','safety','referral'), 100 + 25 * roll(50) FROM n WHERE i <= 520;
INSERT INTO absences SELECT i, 1000 + roll(142), day('2024-01-01', 895), pick('sickness','sickness','sickness','injury','family','unexcused'), pick(2,4,8,8,8) FROM n WHERE i <= 1100;
INSERT INTO courses VALUES (1,'Molten Metal Safety',2),(2,'Crane Operation',3),(3,'First Aid',1),(4,'Sand Testing',2),(5,'Forklift',3);
INSERT OR IGNORE INTO emp_training SELECT 1000 + roll(142), min(roll(5), roll(7)), day('2023-01-01', 1260), 120 + 10 * roll(45) FROM n WHERE i <= 420;
DELETE FROM bonuses WHERE NOT EXISTS (SELECT 1 FROM employees e WHERE e.emp_no = bonuses.emp_no AND paid_date BETWEEN hire_date AND coalesce(termination_date, '9999-01-01'));
DELETE FROM absences WHERE NOT EXISTS (SELECT 1 FROM employees e WHERE e.emp_no = absences.emp_no AND absence_date BETWEEN hire_date AND coalesce(termination_date, '9999-01-01'));
DELETE FROM emp_training WHERE NOT EXISTS (SELECT 1 FROM employees e WHERE e.emp_no = emp_training.emp_no AND completed_date BETWEEN hire_date AND coalesce(termination_date, '9999-01-01'));
-- Questions
-- How many people work here now?
SELECT COUNT(*) FROM current_employees;
-- Current headcount by department
SELECT dept_name, COUNT(*) FROM current_employees GROUP BY 1;
-- What is the average current salary?
SELECT AVG(salary) FROM current_salaries;
-- Total current salaries by site
SELECT site_name, SUM(salary) FROM current_employees GROUP BY 1;
-- Who are the five highest paid current employees?
SELECT full_name, salary FROM current_employees ORDER BY 2 DESC LIMIT 5;
-- How many people did we hire in 2025?
SELECT COUNT(*) FROM employees WHERE hire_date LIKE '2025%';
-- Hires per year
SELECT date(hire_date, 'start of year'), COUNT(*) FROM employees GROUP BY 1;
-- How many employees left last year?
SELECT COUNT(*) FROM employees WHERE termination_date LIKE '2025%';
-- Average current salary by job title
SELECT job_title, AVG(salary) FROM current_employees GROUP BY 1;
-- How many of our current employees are women?
SELECT COUNT(*) FROM current_employees WHERE gender = 'F';
-- How much did we pay in bonuses in 2025?
SELECT SUM(amount) FROM bonuses WHERE paid_date LIKE '2025%';
-- Average bonus by type
SELECT bonus_type, AVG(amount) FROM bonuses GROUP BY 1;
-- Hours lost to absence by month this year
SELECT date(absence_date, 'start of month'), SUM(hours_lost) FROM absences WHERE absence_date LIKE '2026%' GROUP BY 1;
-- Number of absences by reason
SELECT reason, COUNT(*) FROM absences GROUP BY 1;
-- Which department lost the most hours to absence in 2025?
SELECT dept_name, SUM(hours_lost) FROM absences JOIN employees USING (emp_no) JOIN departments USING (dept_no) WHERE absence_date LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Training spend by course
SELECT course_name, SUM(cost) FROM emp_training JOIN courses USING (course_no) GROUP BY 1;
-- How many people have ever completed First Aid?
SELECT COUNT(*) FROM emp_training WHERE course_no = 3;
-- What is the total annual budget across departments?
SELECT SUM(annual_budget) FROM departments;
-- How many different employees were off with sickness last month?
SELECT COUNT(DISTINCT emp_no) FROM absences WHERE reason = 'sickness' AND absence_date LIKE '2026-05%';
-- What is the highest bonus we have ever paid?
SELECT MAX(amount) FROM bonuses;
