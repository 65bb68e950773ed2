-- The staff records of a young company, laid out like the Oracle HR sample. The rows are made up.
CREATE TABLE regions (region_id INTEGER PRIMARY KEY, region_name VARCHAR(25));
CREATE TABLE countries (country_id CHAR(2) PRIMARY KEY, country_name VARCHAR(40), region_id INT REFERENCES regions(region_id));
CREATE TABLE locations (location_id INTEGER PRIMARY KEY, street_address VARCHAR(40), postal_code VARCHAR(12), city VARCHAR(30), state_province VARCHAR(25), country_id CHAR(2) REFERENCES countries(country_id));
CREATE TABLE departments (department_id INTEGER PRIMARY KEY, department_name VARCHAR(30), manager_id INT REFERENCES employees(employee_id), location_id INT REFERENCES locations(location_id));
CREATE TABLE jobs (job_id VARCHAR(10) PRIMARY KEY, job_title VARCHAR(35), min_salary DECIMAL(8,2), max_salary DECIMAL(8,2));
CREATE TABLE employees (employee_id INTEGER PRIMARY KEY, first_name VARCHAR(20), last_name VARCHAR(25), email VARCHAR(40), phone_number VARCHAR(20), hire_date DATE, job_id VARCHAR(10) REFERENCES jobs(job_id), salary DECIMAL(8,2), commission_pct DECIMAL(2,2), manager_id INT REFERENCES employees(employee_id), department_id INT REFERENCES departments(department_id));
CREATE TABLE job_history (employee_id INT REFERENCES employees(employee_id), start_date DATE, end_date DATE, job_id VARCHAR(10) REFERENCES jobs(job_id), department_id INT REFERENCES departments(department_id), PRIMARY KEY (employee_id, start_date));
CREATE VIEW emp_details_view AS SELECT e.employee_id, e.job_id, e.manager_id, e.department_id, d.location_id, l.country_id, e.first_name, e.last_name, e.salary, e.commission_pct, d.department_name, j.job_title, l.city, l.state_province, c.country_name, r.region_name FROM employees e, departments d, jobs j, locations l, countries c, regions r WHERE e.department_id = d.department_id AND d.location_id = l.location_id AND l.country_id = c.country_id AND c.region_id = r.region_id AND j.job_id = e.job_id;
CREATE VIEW dept_salary_summary AS SELECT d.department_id, d.department_name, COUNT(e.employee_id) AS headcount, SUM(e.salary) AS total_salary, AVG(e.salary) AS avg_salary FROM departments d LEFT JOIN employees e ON e.department_id = d.department_id GROUP BY d.department_id, d.department_name;
CREATE VIEW emp_managers AS SELECT e.employee_id, e.first_name || ' ' || e.last_name AS employee_name, m.first_name || ' ' || m.last_name AS manager_name FROM employees e LEFT JOIN employees m ON m.employee_id = e.manager_id;
INSERT INTO regions VALUES (1,'Europe'),(2,'Americas'),(3,'Asia');
INSERT INTO countries VALUES ('NL','Netherlands',1),('PL','Poland',1),('US','United States',2),('CA','Canada',2),('IN','India',3),('JP','Japan',3);
INSERT INTO locations VALUES (1000,'12 Kade Noord','3511','Utrecht','Utrecht','NL'),(1100,'8 Ulica Lipowa','80-001','Gdansk','Pomerania','PL'),(1200,'410 Kiln Street','53703','Madison','Wisconsin','US'),(1300,'77 Prairie Road','T2P 1A1','Calgary','Alberta','CA'),(1400,'5 Banyan Marg','411001','Pune','Maharashtra','IN');
INSERT INTO departments VALUES (10,'Executive',100,1200),(20,'Sales',101,1000),(30,'Engineering',102,1400),(40,'Shipping',103,1100),(50,'Finance',104,1200),(60,'Marketing',105,1300),(70,'Human Resources',106,1200),(80,'Legal',NULL,1000),(90,'Treasury',NULL,1200);
INSERT INTO jobs VALUES ('EX_CEO','Chief Executive',180000,260000),('SA_MGR','Sales Manager',100000,150000),('EN_MGR','Engineering Manager',110000,160000),('SH_MGR','Warehouse Manager',70000,100000),('FI_MGR','Finance Manager',100000,150000),('MK_MGR','Marketing Manager',90000,135000),('HR_MGR','People Manager',85000,120000),('SA_REP','Sales Representative',48000,98000),('EN_DEV','Programmer',60000,125000),('SH_CLK','Stock Clerk',28000,46000),('FI_ACC','Accountant',52000,90000),('MK_SPC','Marketing Specialist',45000,82000),('HR_REC','Recruiter',42000,72000);
INSERT INTO employees (employee_id, first_name, last_name, email, phone_number, hire_date, department_id) SELECT 99+i, given(i), family(i), 'e' || i || '@example.com', '555-' || (6000+i), CASE WHEN i <= 7 THEN date('2024-01-01','+' || i || ' days') ELSE date('2024-01-10','+' || ((i-8)*7+roll(6)) || ' days') END, CASE WHEN i <= 7 THEN i*10 ELSE pick(20,20,20,20,30,30,30,40,40,40,50,60,70) END FROM n WHERE i <= 132;
UPDATE employees SET job_id = CASE WHEN employee_id <= 106 THEN json_extract('["EX_CEO","SA_MGR","EN_MGR","SH_MGR","FI_MGR","MK_MGR","HR_MGR"]','$[' || (employee_id-100) || ']') ELSE json_extract('["SA_REP","EN_DEV","SH_CLK","FI_ACC","MK_SPC","HR_REC"]','$[' || (department_id/10-2) || ']') END, manager_id = CASE WHEN employee_id = 100 THEN NULL WHEN employee_id <= 106 THEN 100 ELSE 99+department_id/10 END;
UPDATE employees SET salary = (SELECT round((min_salary+(max_salary-min_salary)*(employees.employee_id*53%137)/137.0)/50)*50 FROM jobs j WHERE j.job_id = employees.job_id), commission_pct = CASE WHEN department_id = 20 THEN pick(0.1,0.15,0.2,0.25) END;
INSERT INTO job_history SELECT employee_id, hire_date, date(hire_date,'+' || (120+roll(200)) || ' days'), CASE department_id WHEN 40 THEN 'HR_REC' WHEN 20 THEN 'MK_SPC' ELSE 'SH_CLK' END, CASE department_id WHEN 40 THEN 70 WHEN 20 THEN 60 ELSE 40 END FROM employees WHERE employee_id > 106 AND employee_id%4 = 0 AND hire_date < '2025-07-01';
INSERT INTO job_history SELECT employee_id, date(end_date,'+1 day'), date(end_date,'+' || (90+roll(120)) || ' days'), CASE WHEN (SELECT job_id FROM employees e WHERE e.employee_id = h.employee_id) = 'FI_ACC' THEN 'SA_REP' ELSE 'FI_ACC' END, CASE WHEN (SELECT job_id FROM employees e WHERE e.employee_id = h.employee_id) = 'FI_ACC' THEN 20 ELSE 50 END FROM job_history h WHERE employee_id%12 = 0 AND end_date < '2025-10-01';
-- Questions
-- How many employees do we have?
SELECT COUNT(*) FROM employees;
-- What is the average salary by department?
SELECT department_name, AVG(salary) FROM employees JOIN departments USING (department_id) GROUP BY 1;
-- What is our total payroll?
SELECT SUM(salary) FROM employees;
-- Who are the 5 highest paid employees?
SELECT first_name || ' ' || last_name, salary FROM employees ORDER BY 2 DESC LIMIT 5;
-- How many people did we hire in 2025?
SELECT COUNT(*) FROM employees WHERE hire_date LIKE '2025%';
-- Show headcount by job title.
SELECT job_title, COUNT(*) FROM employees JOIN jobs USING (job_id) GROUP BY 1;
-- Who works in Finance?
SELECT first_name || ' ' || last_name FROM emp_details_view WHERE department_name = 'Finance';
-- Which department has the most employees?
SELECT department_name FROM dept_salary_summary ORDER BY headcount DESC LIMIT 1;
-- How many employees earn more than 100,000?
SELECT COUNT(*) FROM employees WHERE salary > 100000;
-- How many employees are there in each country?
SELECT country_name, COUNT(*) FROM emp_details_view GROUP BY 1;
-- What does a Programmer earn on average?
SELECT AVG(salary) FROM employees JOIN jobs USING (job_id) WHERE job_title = 'Programmer';
-- Show new hires by month this year.
SELECT date(hire_date,'start of month'), COUNT(*) FROM employees WHERE hire_date LIKE '2026%' GROUP BY 1;
-- How many employees get a commission?
SELECT COUNT(*) FROM employees WHERE commission_pct IS NOT NULL;
-- What is the highest salary in Sales?
SELECT MAX(salary) FROM emp_details_view WHERE department_name = 'Sales';
-- Total salaries by region
SELECT region_name, SUM(salary) FROM emp_details_view GROUP BY 1;
-- Who is our most recent hire?
SELECT first_name || ' ' || last_name FROM employees ORDER BY hire_date DESC LIMIT 1;
-- How many direct reports does each manager have?
SELECT manager_name, COUNT(*) FROM emp_managers WHERE manager_name IS NOT NULL GROUP BY 1;
-- Which departments have no employees?
SELECT department_name FROM dept_salary_summary WHERE headcount = 0;
-- How many people work in Madison?
SELECT COUNT(*) FROM emp_details_view WHERE city = 'Madison';
-- Which 3 departments have the largest total salary cost?
SELECT department_name, total_salary FROM dept_salary_summary ORDER BY 2 DESC LIMIT 3;
