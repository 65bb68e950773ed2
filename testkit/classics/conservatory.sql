-- A music college with students, courses and fees, laid out like Contoso University. The rows are made up.
CREATE TABLE Instructor (ID INTEGER PRIMARY KEY, LastName NVARCHAR(50) NOT NULL, FirstMidName NVARCHAR(50) NOT NULL, HireDate DATE);
CREATE TABLE OfficeAssignment (InstructorID INTEGER PRIMARY KEY REFERENCES Instructor(ID), Location NVARCHAR(50));
CREATE TABLE Department (DepartmentID INTEGER PRIMARY KEY, Name NVARCHAR(50), Budget DECIMAL(19,2), StartDate DATE, InstructorID INT REFERENCES Instructor(ID));
CREATE TABLE Course (CourseID INTEGER PRIMARY KEY, Title NVARCHAR(50), Credits INT, DepartmentID INT REFERENCES Department(DepartmentID));
CREATE TABLE CourseAssignment (CourseID INT REFERENCES Course(CourseID), InstructorID INT REFERENCES Instructor(ID), PRIMARY KEY (CourseID, InstructorID));
CREATE TABLE Student (ID INTEGER PRIMARY KEY, LastName NVARCHAR(50) NOT NULL, FirstMidName NVARCHAR(50) NOT NULL, EnrollmentDate DATE, Instrument NVARCHAR(30));
CREATE TABLE Enrollment (EnrollmentID INTEGER PRIMARY KEY, CourseID INT REFERENCES Course(CourseID), StudentID INT REFERENCES Student(ID), Grade NVARCHAR(1), UNIQUE (CourseID, StudentID));
CREATE TABLE Fee (FeeID INTEGER PRIMARY KEY, StudentID INT REFERENCES Student(ID), FeeType NVARCHAR(30), Amount DECIMAL(10,2), BilledDate DATE, DueDate DATE, PaidDate DATE);
CREATE VIEW vEnrollmentDateGroup AS SELECT EnrollmentDate, COUNT(*) AS StudentCount FROM Student GROUP BY EnrollmentDate;
CREATE VIEW vCourseRoster AS SELECT e.EnrollmentID, c.Title AS CourseTitle, d.Name AS DepartmentName, s.FirstMidName || ' ' || s.LastName AS StudentName, e.Grade FROM Enrollment e JOIN Course c USING (CourseID) JOIN Department d USING (DepartmentID) JOIN Student s ON s.ID = e.StudentID;
CREATE VIEW vStudentBalance AS SELECT s.ID AS StudentID, s.FirstMidName || ' ' || s.LastName AS FullName, SUM(f.Amount) AS TotalBilled, SUM(CASE WHEN f.PaidDate IS NULL THEN f.Amount ELSE 0 END) AS Balance FROM Student s JOIN Fee f ON f.StudentID = s.ID GROUP BY s.ID;
INSERT INTO Instructor SELECT i, family(i+300) || 'stein', given(i+300), day('2006-08-01',i*350+roll(200)) FROM n WHERE i <= 17;
INSERT INTO OfficeAssignment SELECT ID, pick('Recital Hall ','North Wing ','Bell House ') || (100+ID) FROM Instructor WHERE ID%5 <> 0;
INSERT INTO Department VALUES (1,'Strings',410000,'1998-09-01',1),(2,'Keyboard',365000,'1998-09-01',2),(3,'Voice',228000,'2003-09-01',3),(4,'Composition',174000,'2009-09-01',4),(5,'Jazz',196500,'2015-09-01',5);
INSERT INTO Course VALUES (101,'Bowing Technique',3,1),(102,'Chamber Ensemble',4,1),(103,'Orchestral Repertoire',4,1),(104,'Baroque Performance',2,1),(105,'Sight Reading',2,2),(106,'Accompaniment',3,2),(107,'Harpsichord Studies',3,2),(108,'Opera Workshop',5,3),(109,'Lyric Diction',2,3),(110,'Choral Conducting',3,3),(111,'Counterpoint',4,4),(112,'Harmony',4,4),(113,'Film Scoring',3,4),(114,'Orchestration',4,4),(115,'Ear Training',1,4),(116,'Improvisation',3,5),(117,'Big Band',2,5),(118,'Rhythm Lab',1,5);
INSERT OR IGNORE INTO CourseAssignment SELECT CourseID, roll(17) FROM Course JOIN n ON i <= 1+(CourseID%3 = 0);
INSERT INTO Student SELECT i, family(i) || CASE WHEN i > 143 THEN 'berg' ELSE '' END, given(i), pick('2023-09-04','2024-01-08','2024-09-02','2024-09-02','2025-01-06','2025-09-01','2025-09-01','2026-01-05'), pick('Piano','Piano','Violin','Violin','Cello','Guitar','Saxophone','Flute','Organ') FROM n WHERE i <= 260;
INSERT OR IGNORE INTO Enrollment (CourseID, StudentID, Grade) SELECT 100+roll(18), ID, pick('A','A','B','B','B','C','C','D','F',NULL,NULL) FROM Student JOIN n ON i <= 3+ID%4 WHERE ID%43 <> 0;
INSERT INTO Fee (StudentID, FeeType, Amount, BilledDate) SELECT s.ID, 'Tuition', 2100+roll(160)*5, t.EnrollmentDate FROM Student s JOIN vEnrollmentDateGroup t ON t.EnrollmentDate >= s.EnrollmentDate;
INSERT INTO Fee (StudentID, FeeType, Amount, BilledDate) SELECT ID, pick('Practice Room','Instrument Hire','Examination'), 35+roll(180), date(EnrollmentDate,'+' || roll(CAST(julianday('2026-06-12')-julianday(EnrollmentDate) AS INT)) || ' days') FROM Student JOIN n ON i <= 1+ID%3;
UPDATE Fee SET DueDate = date(BilledDate,'+30 days'), PaidDate = CASE WHEN roll(100) > CASE WHEN BilledDate >= '2026' THEN 14 ELSE 3 END THEN date(BilledDate,'+' || roll(38) || ' days') END;
UPDATE Fee SET PaidDate = NULL WHERE PaidDate > '2026-06-14';
-- Questions
-- How many students do we have?
SELECT COUNT(*) FROM Student;
-- How many students play each instrument?
SELECT Instrument, COUNT(*) FROM Student GROUP BY 1;
-- Which course has the most enrollments?
SELECT CourseTitle FROM vCourseRoster GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- What is each department's budget?
SELECT Name, Budget FROM Department;
-- How many courses does each department offer?
SELECT Name, COUNT(*) FROM Course JOIN Department USING (DepartmentID) GROUP BY 1;
-- How much did we bill in fees in 2025?
SELECT SUM(Amount) FROM Fee WHERE BilledDate LIKE '2025%';
-- What is the total amount of unpaid fees?
SELECT SUM(Amount) FROM Fee WHERE PaidDate IS NULL;
-- Show the total billed for each fee type.
SELECT FeeType, SUM(Amount) FROM Fee GROUP BY 1;
-- Which five students owe the most?
SELECT FullName, Balance FROM vStudentBalance ORDER BY 2 DESC LIMIT 5;
-- How many new students joined the college each year?
SELECT strftime('%Y',EnrollmentDate), COUNT(*) FROM Student GROUP BY 1;
-- Who teaches Counterpoint?
SELECT FirstMidName || ' ' || LastName FROM CourseAssignment JOIN Course USING (CourseID) JOIN Instructor ON ID = InstructorID WHERE Title = 'Counterpoint';
-- How many A grades were given in Harmony?
SELECT COUNT(*) FROM vCourseRoster WHERE CourseTitle = 'Harmony' AND Grade = 'A';
-- Which instructor has been here the longest?
SELECT FirstMidName || ' ' || LastName FROM Instructor ORDER BY HireDate LIMIT 1;
-- Which courses are worth at least 4 credits?
SELECT Title FROM Course WHERE Credits >= 4;
-- How many enrollments don't have a grade yet?
SELECT COUNT(*) FROM Enrollment WHERE Grade IS NULL;
-- How much fee money was paid in each month of this year?
SELECT date(PaidDate,'start of month'), SUM(Amount) FROM Fee WHERE PaidDate LIKE '2026%' GROUP BY 1;
-- What is the average tuition bill?
SELECT AVG(Amount) FROM Fee WHERE FeeType = 'Tuition';
-- How many different students are enrolled in Jazz department courses?
SELECT COUNT(DISTINCT StudentID) FROM Enrollment JOIN Course USING (CourseID) WHERE DepartmentID = 5;
-- Which students are not enrolled in any course?
SELECT FirstMidName || ' ' || LastName FROM Student WHERE ID NOT IN (SELECT StudentID FROM Enrollment);
-- How many unpaid fees are past their due date?
SELECT COUNT(*) FROM Fee WHERE PaidDate IS NULL AND DueDate < '2026-06-15';
