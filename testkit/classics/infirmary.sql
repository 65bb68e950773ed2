-- A small hospital in the style of a teaching sample: tables prefixed tbl_, abbreviated column prefixes, admissions with two dates. The rows are made up.
CREATE TABLE tbl_unit (unit_id INTEGER PRIMARY KEY, unit_name TEXT, unit_beds INT, unit_floor INT);
CREATE TABLE tbl_doctor (doc_id INTEGER PRIMARY KEY, doc_name TEXT, doc_specialty TEXT, doc_start_dt DATE);
CREATE TABLE tbl_insurer (ins_id INTEGER PRIMARY KEY, ins_name TEXT);
CREATE TABLE tbl_patient (pat_id INTEGER PRIMARY KEY, pat_fname TEXT, pat_lname TEXT, pat_sex TEXT, pat_dob DATE, pat_town TEXT, ins_id INT REFERENCES tbl_insurer(ins_id));
CREATE TABLE tbl_diagnosis (dx_code TEXT PRIMARY KEY, dx_desc TEXT);
CREATE TABLE tbl_admission (adm_id INTEGER PRIMARY KEY, pat_id INT REFERENCES tbl_patient(pat_id), doc_id INT REFERENCES tbl_doctor(doc_id), unit_id INT REFERENCES tbl_unit(unit_id), dx_code TEXT REFERENCES tbl_diagnosis(dx_code), admit_dt DATE, discharge_dt DATE, adm_type TEXT, adm_charge_amt REAL);
CREATE TABLE tbl_drug (drug_id INTEGER PRIMARY KEY, drug_name TEXT, drug_unit_cost REAL);
CREATE TABLE tbl_prescription (rx_id INTEGER PRIMARY KEY, adm_id INT REFERENCES tbl_admission(adm_id), drug_id INT REFERENCES tbl_drug(drug_id), rx_dt DATE, rx_doses INT);
CREATE TABLE tbl_appointment (appt_id INTEGER PRIMARY KEY, pat_id INT REFERENCES tbl_patient(pat_id), doc_id INT REFERENCES tbl_doctor(doc_id), appt_dt DATETIME, appt_status TEXT, wait_mins INT);
CREATE VIEW vw_inpatients AS SELECT * FROM tbl_admission WHERE discharge_dt IS NULL;
CREATE VIEW vw_stays AS SELECT adm_id, unit_name, admit_dt, julianday(discharge_dt) - julianday(admit_dt) AS stay_days FROM tbl_admission JOIN tbl_unit USING (unit_id) WHERE discharge_dt IS NOT NULL;
CREATE VIEW vw_monthly_admissions AS SELECT substr(admit_dt,1,7) AS adm_month, COUNT(*) AS admissions FROM tbl_admission WHERE adm_type = 'Elective' GROUP BY 1;
INSERT INTO tbl_unit VALUES (1,'General Medicine',30,1),(2,'Surgical',24,2),(3,'Coronary Care',12,2),(4,'Respiratory',16,3),(5,'Intensive Care',8,1);
INSERT INTO tbl_doctor SELECT i, 'Dr ' || given(i + 6) || ' ' || family(i) || 'field', json_extract('["Cardiology","General Surgery","Internal Medicine","Pulmonology"]','$[' || (i % 4) || ']'), day('2010-01-01',4500) FROM n WHERE i <= 11;
INSERT INTO tbl_insurer VALUES (1,'Greenbrook Mutual'),(2,'Larkspur Cover'),(3,'Tidewell Assurance');
INSERT INTO tbl_patient SELECT i, given(i), family(i), pick('Female','Male'), day('1938-01-01',24000), pick('Eastwick','Eastwick','Marlow Green','Fenby','Stonecross'), pick(1,1,2,2,3,NULL) FROM n WHERE i <= 143;
INSERT INTO tbl_diagnosis VALUES ('D01','Pneumonia'),('D02','Heart failure'),('D03','Hip fracture'),('D04','Asthma'),('D05','Gallstones'),('D06','Sepsis'),('D07','Kidney stones'),('D08','Hernia');
INSERT INTO tbl_admission SELECT i, roll(143), roll(11), min(roll(5), roll(7)), 'D0' || min(roll(8), roll(10)), iif(i > 690, day('2026-06-08',7), day('2024-01-01',880)), NULL, pick('Emergency','Emergency','Elective','Elective','Transfer'), 900 + roll(900000) / 100.0 FROM n WHERE i <= 700;
UPDATE tbl_admission SET discharge_dt = date(admit_dt, min(roll(12), roll(14)) || ' days') WHERE adm_id <= 690;
INSERT INTO tbl_drug VALUES (1,'Paracetamol',0.2),(2,'Amoxicillin',0.9),(3,'Heparin',4.5),(4,'Furosemide',0.6),(5,'Salbutamol',2.1),(6,'Morphine',3.8),(7,'Omeprazole',0.5);
INSERT INTO tbl_prescription SELECT NULL, adm_id, min(roll(7), roll(9)), admit_dt, roll(20) FROM tbl_admission, n WHERE i <= adm_id % 4;
INSERT INTO tbl_appointment SELECT i, roll(143), max(roll(11), roll(8)), day('2025-01-01',530) || printf(' %02d:%s:00', 7 + roll(9), pick('00','30')), pick('Attended','Attended','Attended','Attended','Attended','Cancelled','No Show'), NULL FROM n WHERE i <= 1300;
UPDATE tbl_appointment SET wait_mins = roll(55) WHERE appt_status = 'Attended';
-- Questions
-- How many admissions did we have last year?
SELECT COUNT(*) FROM tbl_admission WHERE admit_dt LIKE '2025%';
-- How many patients do we have on record?
SELECT COUNT(*) FROM tbl_patient;
-- Admissions by unit
SELECT unit_name, COUNT(*) FROM tbl_admission JOIN tbl_unit USING (unit_id) GROUP BY 1;
-- What is the average length of stay?
SELECT AVG(stay_days) FROM vw_stays;
-- What are the 3 most common diagnoses?
SELECT dx_desc, COUNT(*) FROM tbl_admission JOIN tbl_diagnosis USING (dx_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- Monthly admissions in 2025
SELECT substr(admit_dt,1,7), COUNT(*) FROM tbl_admission WHERE admit_dt LIKE '2025%' GROUP BY 1;
-- How many beds do we have in total?
SELECT SUM(unit_beds) FROM tbl_unit;
-- Total charges for admissions in 2024
SELECT SUM(adm_charge_amt) FROM tbl_admission WHERE admit_dt LIKE '2024%';
-- How many emergency admissions have there been this year?
SELECT COUNT(*) FROM tbl_admission WHERE adm_type = 'Emergency' AND admit_dt LIKE '2026%';
-- Which doctor has the most appointments?
SELECT doc_name, COUNT(*) FROM tbl_appointment JOIN tbl_doctor USING (doc_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Number of doctors per specialty
SELECT doc_specialty, COUNT(*) FROM tbl_doctor GROUP BY 1;
-- How many appointments were cancelled last month?
SELECT COUNT(*) FROM tbl_appointment WHERE appt_status = 'Cancelled' AND appt_dt LIKE '2026-05%';
-- Average waiting time by specialty
SELECT doc_specialty, AVG(wait_mins) FROM tbl_appointment JOIN tbl_doctor USING (doc_id) GROUP BY 1;
-- How many prescriptions were written for each drug?
SELECT drug_name, COUNT(*) FROM tbl_prescription JOIN tbl_drug USING (drug_id) GROUP BY 1;
-- Average charge for emergency vs elective admissions
SELECT adm_type, AVG(adm_charge_amt) FROM tbl_admission WHERE adm_type IN ('Emergency','Elective') GROUP BY 1;
-- How many admissions have not been discharged yet?
SELECT COUNT(*) FROM vw_inpatients;
-- How many female patients live in Fenby?
SELECT COUNT(*) FROM tbl_patient WHERE pat_sex = 'Female' AND pat_town = 'Fenby';
-- Top 5 patients by total charges
SELECT pat_fname || ' ' || pat_lname, SUM(adm_charge_amt) FROM tbl_admission JOIN tbl_patient USING (pat_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- What percentage of appointments are no-shows?
SELECT 100.0 * AVG(appt_status = 'No Show') FROM tbl_appointment;
-- How many patients were admitted more than once in 2025?
SELECT COUNT(*) FROM (SELECT 1 FROM tbl_admission WHERE admit_dt LIKE '2025%' GROUP BY pat_id HAVING COUNT(*) > 1);
