-- A polytechnic in the style of a textbook's university sample: plural lower-case tables, natural text keys, course offerings by term and year, an enrolment link table. The rows are made up.
CREATE TABLE departments (dept_code TEXT PRIMARY KEY, dept_name TEXT, building TEXT, budget NUMERIC);
CREATE TABLE lecturers (staff_no TEXT PRIMARY KEY, name TEXT, dept_code TEXT REFERENCES departments(dept_code), academic_rank TEXT, salary NUMERIC, appointed_on DATE);
CREATE TABLE students (student_no TEXT PRIMARY KEY, name TEXT, dept_code TEXT REFERENCES departments(dept_code), admitted_on DATE, study_mode TEXT, is_international INT, tutor_no TEXT REFERENCES lecturers(staff_no));
CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT, dept_code TEXT REFERENCES departments(dept_code), credits INT);
CREATE TABLE rooms (room_no TEXT PRIMARY KEY, building TEXT, seats INT);
CREATE TABLE offerings (offering_id INTEGER PRIMARY KEY, course_code TEXT REFERENCES courses(course_code), term TEXT, year INT, staff_no TEXT REFERENCES lecturers(staff_no), room_no TEXT REFERENCES rooms(room_no));
CREATE TABLE enrolments (student_no TEXT REFERENCES students(student_no), offering_id INT REFERENCES offerings(offering_id), mark INT, outcome TEXT, PRIMARY KEY (student_no, offering_id));
CREATE TABLE prerequisites (course_code TEXT REFERENCES courses(course_code), requires_code TEXT REFERENCES courses(course_code));
CREATE TABLE tuition_payments (receipt_no INTEGER PRIMARY KEY, student_no TEXT REFERENCES students(student_no), paid_on DATE, amount NUMERIC);
CREATE VIEW transcripts AS SELECT student_no, s.name AS student, title, term, year, credits, mark FROM enrolments JOIN students s USING (student_no) JOIN offerings USING (offering_id) JOIN courses USING (course_code) WHERE outcome = 'Passed';
CREATE VIEW class_sizes AS SELECT offering_id, course_code, term, year, COUNT(*) AS class_size FROM enrolments JOIN offerings USING (offering_id) GROUP BY 1;
CREATE VIEW department_summary AS SELECT dept_name, COUNT(*) AS students FROM students JOIN departments USING (dept_code) WHERE study_mode = 'Full-time' GROUP BY 1;
INSERT INTO departments VALUES ('CMP','Computing','Kiln House',940000),('CIV','Civil Engineering','Foundry Hall',1120000),('CHM','Chemistry','Foundry Hall',780000),('ECO','Economics','Weaver Block',520000),('ARC','Architecture','Kiln House',610000);
INSERT INTO lecturers SELECT 'L' || (100 + i), given(i + 3) || ' ' || family(i) || 'croft', json_extract('["CMP","CIV","CHM","ECO","ARC"]','$[' || (iif(i <= 15, i - 1, i % 3) % 5) || ']'), pick('Professor','Senior Lecturer','Senior Lecturer','Instructor','Instructor'), 48000 + 10 * roll(4000), day('2008-01-01',5600) FROM n WHERE i <= 22;
INSERT INTO students SELECT 'S' || (2000 + i), given(i) || ' ' || family(i), pick('CMP','CMP','CMP','CIV','CIV','CHM','ECO','ECO','ARC'), pick('2023','2023','2024','2025') || '-09-04', pick('Full-time','Full-time','Full-time','Part-time'), roll(5) = 1, 'L' || (100 + roll(22)) FROM n WHERE i <= 143;
INSERT INTO courses SELECT json_extract('["CMP","CIV","CHM","ECO","ARC"]','$[' || (key % 5) || ']') || (101 + 100 * (key / 5)), value, json_extract('["CMP","CIV","CHM","ECO","ARC"]','$[' || (key % 5) || ']'), pick(10,15,20) FROM json_each('["Programming Basics","Statics","Lab Methods","Microeconomics","Drawing Studio","Databases","Soil Mechanics","Organic Reactions","Econometrics","Urban Form","Compilers","Bridge Design","Polymers","Public Finance","Timber Structures","Robotics","Hydrology"]');
INSERT INTO rooms SELECT 'R' || (10 + i), pick('Kiln House','Foundry Hall','Weaver Block'), 40 + 10 * roll(8) FROM n WHERE i <= 9;
INSERT INTO offerings SELECT NULL, course_code, iif(i % 2,'Autumn','Spring'), 2023 + i / 2, 'L' || (101 + (c.rowid - 1) % 5 + 5 * (roll(3) - 1)), 'R' || (10 + roll(9)) FROM courses c, n WHERE i <= 6 AND (c.rowid + i) % 3 > 0;
INSERT OR IGNORE INTO enrolments SELECT 'S' || (2000 + roll(140)), min(roll(68), roll(130)), 25 + roll(40) + roll(35), NULL FROM n WHERE i <= 1950;
DELETE FROM enrolments WHERE (SELECT year || iif(term = 'Autumn','-09-30','-02-01') FROM offerings o WHERE o.offering_id = enrolments.offering_id) < (SELECT admitted_on FROM students s WHERE s.student_no = enrolments.student_no);
UPDATE enrolments SET mark = NULL WHERE roll(18) = 1;
UPDATE enrolments SET outcome = CASE WHEN mark IS NULL THEN 'Withdrawn' WHEN mark >= 50 THEN 'Passed' ELSE 'Failed' END;
INSERT INTO prerequisites SELECT a.course_code, b.course_code FROM courses a JOIN courses b ON a.rowid = b.rowid + 5;
INSERT INTO tuition_payments SELECT NULL, student_no, date('2023-09-04', (6 * (i - 1)) || ' months', roll(50) || ' days'), iif(is_international,5200,2300) * iif(study_mode = 'Part-time',0.5,1) - pick(0,0,150,400) FROM students, n WHERE i <= 6 AND date('2023-09-04', (6 * (i - 1)) || ' months') >= admitted_on;
-- Questions
-- How many students do we have?
SELECT COUNT(*) FROM students;
-- Students per department
SELECT dept_name, COUNT(*) FROM students JOIN departments USING (dept_code) GROUP BY 1;
-- Average lecturer salary by department
SELECT dept_name, AVG(salary) FROM lecturers JOIN departments USING (dept_code) GROUP BY 1;
-- Which 3 courses have the most enrolments?
SELECT title, COUNT(*) FROM enrolments JOIN offerings USING (offering_id) JOIN courses USING (course_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How much tuition did we collect in 2025?
SELECT SUM(amount) FROM tuition_payments WHERE paid_on LIKE '2025%';
-- What is the average mark in Databases?
SELECT AVG(mark) FROM enrolments JOIN offerings USING (offering_id) JOIN courses USING (course_code) WHERE title = 'Databases';
-- How many international students are there?
SELECT COUNT(*) FROM students WHERE is_international;
-- How many students were admitted each year?
SELECT substr(admitted_on,1,4), COUNT(*) FROM students GROUP BY 1;
-- What is the total budget across all departments?
SELECT SUM(budget) FROM departments;
-- Who is the best paid lecturer?
SELECT name, salary FROM lecturers ORDER BY 2 DESC LIMIT 1;
-- How many enrolments were there in Spring 2026?
SELECT COUNT(*) FROM enrolments JOIN offerings USING (offering_id) WHERE term = 'Spring' AND year = 2026;
-- List the courses that Chemistry offers
SELECT title FROM courses WHERE dept_code = 'CHM';
-- Do part-time students get better marks than full-time students on average?
SELECT study_mode, AVG(mark) FROM enrolments JOIN students USING (student_no) GROUP BY 1;
-- Top 5 students by average mark
SELECT name, AVG(mark) FROM enrolments JOIN students USING (student_no) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- Breakdown of enrolments by outcome
SELECT outcome, COUNT(*) FROM enrolments GROUP BY 1;
-- How many professors do we have?
SELECT COUNT(*) FROM lecturers WHERE academic_rank = 'Professor';
-- Total seats in each building
SELECT building, SUM(seats) FROM rooms GROUP BY 1;
-- Tuition received by year
SELECT substr(paid_on,1,4), SUM(amount) FROM tuition_payments GROUP BY 1;
-- How many students have failed at least one course?
SELECT COUNT(DISTINCT student_no) FROM enrolments WHERE outcome = 'Failed';
-- What is the average class size?
SELECT AVG(class_size) FROM class_sizes;
