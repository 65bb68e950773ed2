-- An arts and sciences academy in the style of a textbook university database: singular snake_case tables, code keys, courses with classes per term, enrolments with marks, advisers and fees. The rows are made up.
CREATE TABLE department (dept_code TEXT PRIMARY KEY, dept_title TEXT, building TEXT, annual_budget NUMERIC);
CREATE TABLE tutor (tutor_no INTEGER PRIMARY KEY, full_name TEXT, dept_code TEXT REFERENCES department(dept_code), job_rank TEXT, salary NUMERIC, hired_on DATE);
CREATE TABLE student (student_no INTEGER PRIMARY KEY, full_name TEXT, dept_code TEXT REFERENCES department(dept_code), adviser_no INT REFERENCES tutor(tutor_no), born_on DATE, admitted_on DATE, study_mode TEXT, home_country TEXT);
CREATE TABLE course (course_code TEXT PRIMARY KEY, course_title TEXT, dept_code TEXT REFERENCES department(dept_code), credits INT);
CREATE TABLE course_prerequisite (course_code TEXT REFERENCES course(course_code), needs_code TEXT REFERENCES course(course_code), PRIMARY KEY (course_code, needs_code));
CREATE TABLE room (room_code TEXT PRIMARY KEY, building TEXT, seats INT);
CREATE TABLE class (class_no INTEGER PRIMARY KEY, course_code TEXT REFERENCES course(course_code), tutor_no INT REFERENCES tutor(tutor_no), room_code TEXT REFERENCES room(room_code), term TEXT, year INT);
CREATE TABLE enrolment (student_no INT REFERENCES student(student_no), class_no INT REFERENCES class(class_no), enrolled_on DATE, final_mark INT, outcome TEXT, PRIMARY KEY (student_no, class_no));
CREATE TABLE fee_payment (payment_no INTEGER PRIMARY KEY, student_no INT REFERENCES student(student_no), paid_on DATE, fee_type TEXT, amount NUMERIC);
CREATE TABLE scholarship_award (award_no INTEGER PRIMARY KEY, student_no INT REFERENCES student(student_no), fund_name TEXT, awarded_on DATE, amount NUMERIC);
CREATE VIEW student_results AS SELECT student_no, full_name, course_title, term, year, final_mark FROM enrolment JOIN student USING (student_no) JOIN class USING (class_no) JOIN course USING (course_code) WHERE outcome = 'passed';
CREATE VIEW class_size AS SELECT class_no, course_code, term, year, COUNT(*) AS students FROM class JOIN enrolment USING (class_no) GROUP BY 1;
CREATE VIEW department_payroll AS SELECT dept_title, COUNT(*) AS tutors, SUM(salary) AS payroll FROM tutor JOIN department USING (dept_code) GROUP BY 1;
CREATE VIEW fee_income AS SELECT substr(paid_on,1,7) AS month, SUM(amount) AS income FROM fee_payment WHERE fee_type = 'tuition' GROUP BY 1;
INSERT INTO department VALUES ('MUS','Music','Lark Hall',410000),('MAT','Mathematics','Quill House',520000),('BIO','Biology','Fern Wing',685000),('HIS','History','Quill House',295000),('DES','Design','Kiln Yard',460000);
INSERT INTO tutor SELECT i, given(i + 3) || ' ' || family(i + 3), substr('MUSMATBIOHISDES', 1 + 3 * (iif(i <= 15, i, roll(5)) % 5), 3), pick('Lecturer','Lecturer','Senior Lecturer','Professor'), 0, day('2010-01-01',4900) FROM n WHERE i <= 24;
UPDATE tutor SET salary = CASE job_rank WHEN 'Lecturer' THEN 38000 WHEN 'Professor' THEN 66000 ELSE 51000 END + 50 * roll(240);
INSERT INTO student SELECT 7000 + i, given(i) || ' ' || char(65 + i / 143) || '. ' || family(i), pick('MUS','MAT','MAT','BIO','BIO','BIO','HIS','DES','DES'), iif(roll(10) = 1,NULL,roll(24)), day('1998-01-01',2800), day(pick('2023-08-15','2023-08-15','2024-01-02','2024-08-15','2025-01-02','2025-08-15','2026-01-02'),12), pick('full-time','full-time','full-time','part-time'), pick('Scotland','Scotland','Scotland','England','England','Norway','Ghana','India') FROM n WHERE i <= 310;
INSERT INTO course VALUES ('MUS101','Harmony','MUS',10),('MUS201','Composition','MUS',20),('MUS202','Conducting','MUS',10),('MAT101','Calculus','MAT',20),('MAT102','Probability','MAT',15),('MAT201','Number Theory','MAT',15),('MAT202','Topology','MAT',20),('BIO101','Cell Life','BIO',20),('BIO201','Genetics','BIO',20),('BIO202','Shore Ecology','BIO',15),('HIS101','Medieval Towns','HIS',10),('HIS201','Age of Sail','HIS',15),('DES101','Drawing','DES',10),('DES201','Typography','DES',15),('DES202','Ceramics','DES',20);
INSERT INTO course_prerequisite VALUES ('MUS201','MUS101'),('MAT201','MAT101'),('MAT202','MAT101'),('BIO201','BIO101'),('DES201','DES101');
INSERT INTO room SELECT 'R' || i, pick('Lark Hall','Quill House','Fern Wing','Kiln Yard'), 45 + 5 * roll(10) FROM n WHERE i <= 9;
INSERT INTO class SELECT NULL, course_code, (instr('MUSMATBIOHISDES',dept_code) - 1) / 3 + 5 * ((i + course.rowid) % 3) + iif(dept_code = 'MUS',5,0), 'R' || roll(9), iif(i % 2,'Spring','Autumn'), 2024 + (i - 1) / 2 FROM n, course WHERE i <= 5 AND (i + course.rowid) % 6 > 0;
INSERT OR IGNORE INTO enrolment SELECT 7000 + roll(310), class_no, day(year || iif(term = 'Spring','-01-15','-08-28'),25), 28 + roll(36) + roll(34), NULL FROM class, n WHERE i <= 22 + (class_no * 7) % 24;
DELETE FROM enrolment WHERE enrolled_on < (SELECT admitted_on FROM student s WHERE s.student_no = enrolment.student_no);
UPDATE enrolment SET outcome = iif(roll(15) = 1,'withdrawn',iif(final_mark >= 50,'passed','failed'));
UPDATE enrolment SET final_mark = NULL WHERE outcome = 'withdrawn';
INSERT INTO fee_payment SELECT i, 7000 + roll(310), day('2024-01-01',895), pick('tuition','tuition','tuition','housing','housing','materials','exam'), 0 FROM n WHERE i <= 1900;
DELETE FROM fee_payment WHERE paid_on < (SELECT admitted_on FROM student s WHERE s.student_no = fee_payment.student_no);
UPDATE fee_payment SET amount = CASE fee_type WHEN 'tuition' THEN 1500 + 50 * roll(30) WHEN 'housing' THEN 600 + 25 * roll(20) ELSE 30 + 5 * roll(20) END;
INSERT INTO scholarship_award SELECT NULL, student_no, pick('Founders Fund','Bright Start','Far Shores Bursary'), date(admitted_on, roll(120) || ' days'), 250 * (1 + roll(12)) FROM student WHERE student_no % 5 = 0;
-- Questions
-- How many students do we have?
SELECT COUNT(*) FROM student;
-- Students by department
SELECT dept_title, COUNT(*) FROM student JOIN department USING (dept_code) GROUP BY 1;
-- What's the average tutor salary?
SELECT AVG(salary) FROM tutor;
-- Which department has the biggest budget?
SELECT dept_title FROM department ORDER BY annual_budget DESC LIMIT 1;
-- How much did we collect in fees in 2025?
SELECT SUM(amount) FROM fee_payment WHERE paid_on LIKE '2025%';
-- Top 3 courses by number of enrolments
SELECT course_title, COUNT(*) FROM enrolment JOIN class USING (class_no) JOIN course USING (course_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Average mark for each course
SELECT course_title, AVG(final_mark) FROM enrolment JOIN class USING (class_no) JOIN course USING (course_code) GROUP BY 1;
-- How many part-time students are there?
SELECT COUNT(*) FROM student WHERE study_mode = 'part-time';
-- Students admitted per year
SELECT substr(admitted_on,1,4), COUNT(*) FROM student GROUP BY 1;
-- Fees collected each month this year
SELECT substr(paid_on,1,7), SUM(amount) FROM fee_payment WHERE paid_on LIKE '2026%' GROUP BY 1;
-- Who are the five highest paid tutors?
SELECT full_name FROM tutor ORDER BY salary DESC LIMIT 5;
-- Total scholarship money awarded by fund
SELECT fund_name, SUM(amount) FROM scholarship_award GROUP BY 1;
-- How many classes ran in Spring 2026?
SELECT COUNT(*) FROM class WHERE term = 'Spring' AND year = 2026;
-- Compare tuition payments in 2024 and 2025
SELECT SUM(amount) FROM fee_payment WHERE fee_type = 'tuition' AND paid_on < '2026-01-01' GROUP BY substr(paid_on,1,4);
-- What is the total salary bill for Biology?
SELECT SUM(salary) FROM tutor WHERE dept_code = 'BIO';
-- How many students have no adviser?
SELECT COUNT(*) FROM student WHERE adviser_no IS NULL;
-- How many different students have taken Calculus?
SELECT COUNT(DISTINCT student_no) FROM enrolment JOIN class USING (class_no) WHERE course_code = 'MAT101';
-- List the courses the Design department offers
SELECT course_title FROM course WHERE dept_code = 'DES';
-- What percentage of enrolments end in withdrawal?
SELECT 100.0 * SUM(outcome = 'withdrawn') / COUNT(*) FROM enrolment;
-- Which tutors earn more than the average for their department?
SELECT full_name FROM tutor t WHERE salary > (SELECT AVG(salary) FROM tutor u WHERE u.dept_code = t.dept_code);
