-- A nurse-led community hospital in the style of a SQL exercise database: lower-case run-together names, foreign keys named after the table they point at, admissions, procedures, prescriptions and shifts. The rows are made up.
CREATE TABLE ward (wardid INTEGER PRIMARY KEY, name TEXT, floor INT, numbeds INT);
CREATE TABLE nurse (employeeid INTEGER PRIMARY KEY, name TEXT, position TEXT, registered BOOLEAN, ward INT REFERENCES ward(wardid), hourlyrate REAL);
CREATE TABLE physician (employeeid INTEGER PRIMARY KEY, name TEXT, specialty TEXT);
CREATE TABLE patient (patientno INTEGER PRIMARY KEY, name TEXT, sex CHAR(1), birthdate DATE, insurer TEXT, phone TEXT);
CREATE TABLE admission (admissionid INTEGER PRIMARY KEY, patient INT REFERENCES patient(patientno), ward INT REFERENCES ward(wardid), attending INT REFERENCES physician(employeeid), admitdate DATE, dischargedate DATE, admittype TEXT, diagnosis TEXT);
CREATE TABLE procedures (code INTEGER PRIMARY KEY, name TEXT, standardfee REAL);
CREATE TABLE performed (performedid INTEGER PRIMARY KEY, admission INT REFERENCES admission(admissionid), proccode INT REFERENCES procedures(code), dateperformed DATE, charge REAL);
CREATE TABLE medication (code INTEGER PRIMARY KEY, name TEXT, form TEXT);
CREATE TABLE prescription (rxno INTEGER PRIMARY KEY, admission INT REFERENCES admission(admissionid), medication INT REFERENCES medication(code), rxdate DATE, dosemg INT, dayssupply INT);
CREATE TABLE shift (nurse INT REFERENCES nurse(employeeid), shiftdate DATE, shifttype TEXT, hoursworked REAL, PRIMARY KEY (nurse, shiftdate));
CREATE VIEW inpatients AS SELECT admissionid, p.name AS patientname, w.name AS wardname, admitdate FROM admission a JOIN patient p ON patientno = a.patient JOIN ward w ON wardid = a.ward WHERE dischargedate IS NULL;
CREATE VIEW completedstays AS SELECT admissionid, ward, diagnosis, julianday(dischargedate) - julianday(admitdate) AS lengthofstay FROM admission WHERE dischargedate IS NOT NULL;
INSERT INTO ward VALUES (1,'Heron',1,24),(2,'Kingfisher',1,18),(3,'Lapwing',2,16),(4,'Curlew',2,12),(5,'Wren',3,8);
INSERT INTO nurse SELECT 200 + i, given(i + 1) || ' ' || family(i), iif(i <= 5, 'Charge Nurse', pick('Staff Nurse','Staff Nurse','Staff Nurse','Trainee')), 1, iif(i <= 5, i, min(roll(5), roll(7))), 0 FROM n WHERE i <= 36;
UPDATE nurse SET registered = position <> 'Trainee', hourlyrate = CASE position WHEN 'Trainee' THEN 14 WHEN 'Staff Nurse' THEN 21 ELSE 29 END + roll(16) / 4.0;
INSERT INTO physician SELECT i, given(i + 5) || ' ' || family(i), pick('Geriatrics','General Medicine','General Medicine','Orthopaedics','Respiratory') FROM n WHERE i <= 9;
INSERT INTO patient SELECT 10000 + i, given(i) || ' ' || char(65 + i / 143) || '. ' || family(i), pick('F','M'), day('1932-01-01', 22000), pick('Provident','Provident','County Mutual','Harbour Health','Self-pay'), '555-' || (2000 + i) FROM n WHERE i <= 520;
INSERT INTO admission SELECT i, 10000 + roll(520), min(roll(5), roll(7)), min(roll(9), roll(13)), day('2024-06-01', 744), NULL, pick('emergency','emergency','elective','elective','elective','transfer'), pick('pneumonia','pneumonia','pneumonia','hip fracture','hip fracture','cellulitis','heart failure','heart failure','dehydration','stroke') FROM n WHERE i <= 1250;
UPDATE admission SET dischargedate = date(admitdate, roll(iif(diagnosis IN ('stroke','hip fracture'), 22, 9)) || ' days');
UPDATE admission SET dischargedate = NULL WHERE dischargedate > '2026-06-14';
DELETE FROM admission WHERE admissionid IN (SELECT b.admissionid FROM admission a JOIN admission b ON a.patient = b.patient AND a.admissionid <> b.admissionid AND b.admitdate >= a.admitdate AND b.admitdate < coalesce(a.dischargedate, '9999-12-31'));
INSERT INTO procedures VALUES (1,'Blood panel',60),(2,'Chest X-ray',140),(3,'ECG',95),(4,'Wound dressing',45),(5,'CT scan',620),(6,'Transfusion',480);
INSERT INTO performed SELECT NULL, admissionid, min(roll(6), roll(9)), min('2026-06-14', date(admitdate, (i - 1) || ' days')), 0 FROM admission, n WHERE i <= admissionid % 3;
UPDATE performed SET charge = (SELECT standardfee FROM procedures WHERE code = proccode) * pick(1,1,1,0.75,1.5);
INSERT INTO medication VALUES (1,'Paracetamol','tablet'),(2,'Amoxicillin','capsule'),(3,'Furosemide','tablet'),(4,'Enoxaparin','injection'),(5,'Omeprazole','capsule'),(6,'Morphine','injection');
INSERT INTO prescription SELECT NULL, admissionid, min(roll(6), roll(8)), admitdate, pick(10,20,40), pick(3,5,7,14,28) FROM admission, n WHERE i <= admissionid % 4;
UPDATE prescription SET dosemg = pick(250,500) WHERE medication <= 2;
INSERT OR IGNORE INTO shift SELECT 200 + roll(36), day('2025-10-01', 257), pick('day','day','evening','night'), pick(6,7.5,7.5,8,12) FROM n, ward WHERE wardid <= 2;
-- Questions
-- How many admissions did we have last year?
SELECT COUNT(*) FROM admission WHERE admitdate LIKE '2025%';
-- How many patients are in the hospital right now?
SELECT COUNT(*) FROM inpatients;
-- Admissions by ward
SELECT name, COUNT(*) FROM admission JOIN ward ON wardid = admission.ward GROUP BY 1;
-- What is the average length of stay in days for discharged patients?
SELECT AVG(lengthofstay) FROM completedstays;
-- Emergency admissions per month in 2026
SELECT date(admitdate, 'start of month'), COUNT(*) FROM admission WHERE admittype = 'emergency' AND admitdate LIKE '2026%' GROUP BY 1;
-- What are the three most common diagnoses?
SELECT diagnosis, COUNT(*) FROM admission GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many beds do we have?
SELECT SUM(numbeds) FROM ward;
-- Number of nurses on each ward
SELECT w.name, COUNT(*) FROM nurse JOIN ward w ON wardid = nurse.ward GROUP BY 1;
-- Average hourly rate of nurses by position
SELECT position, AVG(hourlyrate) FROM nurse GROUP BY 1;
-- How many hours did nurses work last month?
SELECT SUM(hoursworked) FROM shift WHERE shiftdate LIKE '2026-05%';
-- Top 5 nurses by hours worked this year
SELECT name, SUM(hoursworked) FROM shift JOIN nurse ON employeeid = shift.nurse WHERE shiftdate LIKE '2026%' GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many night shifts were worked in January 2026?
SELECT COUNT(*) FROM shift WHERE shifttype = 'night' AND shiftdate LIKE '2026-01%';
-- Total charges for procedures performed in 2025
SELECT SUM(charge) FROM performed WHERE dateperformed LIKE '2025%';
-- How many CT scans have we done?
SELECT COUNT(*) FROM performed WHERE proccode = 5;
-- Procedure charges by insurer
SELECT insurer, SUM(charge) FROM performed JOIN admission a ON admissionid = performed.admission JOIN patient ON patientno = a.patient GROUP BY 1;
-- Which medication is prescribed most often?
SELECT name, COUNT(*) FROM prescription JOIN medication ON code = prescription.medication GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Admissions per physician this year
SELECT name, COUNT(*) FROM admission JOIN physician ON employeeid = attending WHERE admitdate LIKE '2026%' GROUP BY 1;
-- How many different patients were admitted in 2025?
SELECT COUNT(DISTINCT patient) FROM admission WHERE admitdate LIKE '2025%';
-- How many discharges were there in April 2026?
SELECT COUNT(*) FROM admission WHERE dischargedate LIKE '2026-04%';
-- How many female patients are on file?
SELECT COUNT(*) FROM patient WHERE sex = 'F';
