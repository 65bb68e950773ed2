-- This is the hire ledger of a piano hire firm, in the style of a classic sample database, and all of its rows are made up.
CREATE TABLE showroom (showroom_id INTEGER PRIMARY KEY, town VARCHAR(30) NOT NULL);
CREATE TABLE maker (maker_id INTEGER PRIMARY KEY, name VARCHAR(40) NOT NULL, country VARCHAR(30) NOT NULL);
CREATE TABLE piano_model (model_id INTEGER PRIMARY KEY, maker_id INTEGER NOT NULL REFERENCES maker(maker_id), model_name VARCHAR(40) NOT NULL, piano_type VARCHAR(20) NOT NULL, list_rate DECIMAL(7,2) NOT NULL);
CREATE TABLE piano (piano_id INTEGER PRIMARY KEY, serial_no VARCHAR(12) NOT NULL UNIQUE, model_id INTEGER NOT NULL REFERENCES piano_model(model_id), showroom_id INTEGER NOT NULL REFERENCES showroom(showroom_id), finish VARCHAR(20) NOT NULL, purchase_date DATE NOT NULL, purchase_cost DECIMAL(9,2) NOT NULL);
CREATE TABLE hirer (hirer_id INTEGER PRIMARY KEY, first_name VARCHAR(30) NOT NULL, last_name VARCHAR(30) NOT NULL, category VARCHAR(20) NOT NULL, postcode_area VARCHAR(4) NOT NULL, registered_on DATE NOT NULL);
CREATE TABLE tuner (tuner_id INTEGER PRIMARY KEY, first_name VARCHAR(30) NOT NULL, last_name VARCHAR(30) NOT NULL, showroom_id INTEGER NOT NULL REFERENCES showroom(showroom_id));
CREATE TABLE hire (hire_id INTEGER PRIMARY KEY, piano_id INTEGER NOT NULL REFERENCES piano(piano_id), hirer_id INTEGER NOT NULL REFERENCES hirer(hirer_id), start_date DATE NOT NULL, return_date DATE, monthly_rate DECIMAL(7,2) NOT NULL, deposit DECIMAL(7,2) NOT NULL);
CREATE TABLE payment (payment_id INTEGER PRIMARY KEY, hire_id INTEGER NOT NULL REFERENCES hire(hire_id), paid_at DATETIME NOT NULL, amount DECIMAL(7,2) NOT NULL, method VARCHAR(20) NOT NULL);
CREATE TABLE service_visit (visit_id INTEGER PRIMARY KEY, piano_id INTEGER NOT NULL REFERENCES piano(piano_id), tuner_id INTEGER NOT NULL REFERENCES tuner(tuner_id), visit_date DATE NOT NULL, work_type VARCHAR(20) NOT NULL, minutes INTEGER NOT NULL, cost DECIMAL(7,2) NOT NULL);
INSERT INTO showroom VALUES (1,'Bath'),(2,'York'),(3,'Chester'),(4,'Norwich');
INSERT INTO maker VALUES (1,'Klangwerk','Germany'),(2,'Hoshinami','Japan'),(3,'Eastmere','England'),(4,'Lipovka','Czechia'),(5,'Tonhalde','Germany');
INSERT INTO piano_model SELECT i, 1+i%5, json_extract('["Cadenza","Nocturne","Rondo","Sonata","Aria","Prelude"]','$['||(i%6)||']')||' '||(100+i*7), json_extract('["Upright","Upright","Grand","Digital"]','$['||(i%4)||']'), json_extract('[55,70,190,28]','$['||(i%4)||']')+i*2 FROM n WHERE i<=18;
INSERT INTO piano SELECT i, 'PN'||(40000+i*37), model_id, 1+(i*i*13+i)%499%4, json_extract('["Black","Black","Walnut","Mahogany","White"]','$['||(i*i%311%5)||']'), date('2017-01-10','+'||(i*13)||' days'), list_rate*60+i*71%900 FROM n JOIN piano_model ON model_id=1+(i*i*7+i*3)%1009%18 WHERE i<=180;
INSERT INTO hirer SELECT i, 'Given'||i, 'Family'||i, json_extract('["Private","Private","Private","Student","Teacher","Professional"]','$['||((i*i*5+i)%709%6)||']'), json_extract('["BA","BS","YO","LS","CH","NR","IP"]','$['||(i*i%523%7)||']'), date('2023-01-01','+'||(i*4)||' days') FROM n WHERE i<=310;
INSERT INTO hire SELECT i, p.piano_id, 1+(i*i*31+i*7)%4001%CAST((julianday(s)-julianday('2023-01-05'))/4 AS INTEGER), s, CASE WHEN date(s,'+'||t||' days')<='2026-06-15' THEN date(s,'+'||t||' days') END, list_rate-5*(i%3), list_rate*2 FROM (SELECT i, 1+(i-1)%174 pid, date('2024-01-02','+'||((i-1)/174*230+(1+(i-1)%174)*53%200+i%9)||' days') s, 45+(i*i*17+i)%2003%175 t FROM n WHERE i<=696 AND i*i%907%10<9) JOIN piano p ON p.piano_id=pid JOIN piano_model m ON m.model_id=p.model_id WHERE s<='2026-06-15';
INSERT INTO payment (hire_id, paid_at, amount, method) SELECT hire_id, datetime(start_date,'+'||(i-1)||' months','+'||(540+(hire_id*37+i*101)%480)||' minutes'), monthly_rate, json_extract('["Direct Debit","Direct Debit","Direct Debit","Card","Bank Transfer"]','$['||(hire_id*hire_id%613%5)||']') FROM hire JOIN n ON i<=8 WHERE date(start_date,'+'||(i-1)||' months')<COALESCE(return_date,'2026-06-15') ORDER BY 2;
INSERT INTO tuner SELECT i, 'Given'||(900+i), 'Family'||(900+i), 1+i%4 FROM n WHERE i<=7;
INSERT INTO service_visit SELECT i, 1+(i*i*19+i*5)%3001%180, 1+(i*i*11+i)%1511%7, date('2024-01-03','+'||(i*892/1300)||' days'), json_extract('["Tuning","Tuning","Tuning","Regulation","Repair","Voicing"]','$['||((i*i*3+i)%811%6)||']'), 45+i*i%997%20*5, 40+(i*i*7+i)%1201%140 FROM n WHERE i<=1300 AND i*i%1709%10<8;
CREATE VIEW pianos_on_hire AS SELECT h.hire_id, p.serial_no, m.model_name, r.first_name||' '||r.last_name AS hirer_name, h.start_date, h.monthly_rate FROM hire h JOIN piano p ON p.piano_id=h.piano_id JOIN piano_model m ON m.model_id=p.model_id JOIN hirer r ON r.hirer_id=h.hirer_id WHERE h.return_date IS NULL;
CREATE VIEW takings_by_showroom AS SELECT s.town, SUM(y.amount) AS total_takings FROM payment y JOIN hire h ON h.hire_id=y.hire_id JOIN piano p ON p.piano_id=h.piano_id JOIN showroom s ON s.showroom_id=p.showroom_id GROUP BY s.town;
-- Questions
-- How many pianos do we own?
SELECT COUNT(*) FROM piano;
-- How many pianos are out on hire right now?
SELECT COUNT(DISTINCT piano_id) FROM hire WHERE return_date IS NULL;
-- How much did we take in payments last month?
SELECT SUM(amount) FROM payment WHERE paid_at >= '2026-05-01' AND paid_at < '2026-06-01';
-- What was the revenue of each showroom in 2025?
SELECT s.town, SUM(y.amount) FROM payment y JOIN hire h USING (hire_id) JOIN piano p USING (piano_id) JOIN showroom s USING (showroom_id) WHERE y.paid_at >= '2025-01-01' AND y.paid_at < '2026-01-01' GROUP BY 1;
-- How many new hires started each month this year?
SELECT date(start_date,'start of month'), COUNT(*) FROM hire WHERE start_date >= '2026-01-01' AND start_date < '2026-06-16' GROUP BY 1;
-- Which model has been hired the most often?
SELECT m.model_name, COUNT(*) FROM hire h JOIN piano p USING (piano_id) JOIN piano_model m USING (model_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- What is the average monthly rate on hires of grand pianos?
SELECT AVG(h.monthly_rate) FROM hire h JOIN piano p USING (piano_id) JOIN piano_model m USING (model_id) WHERE m.piano_type = 'Grand';
-- Which five hirers have paid us the most?
SELECT r.first_name || ' ' || r.last_name, SUM(y.amount) FROM payment y JOIN hire h USING (hire_id) JOIN hirer r USING (hirer_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How many pianos do we have from each maker?
SELECT k.name, COUNT(*) FROM piano p JOIN piano_model m USING (model_id) JOIN maker k USING (maker_id) GROUP BY 1;
-- What did repairs cost us last year?
SELECT SUM(cost) FROM service_visit WHERE work_type = 'Repair' AND visit_date >= '2025-01-01' AND visit_date < '2026-01-01';
-- How many visits did each tuner make last quarter?
SELECT t.first_name || ' ' || t.last_name, COUNT(*) FROM service_visit v JOIN tuner t USING (tuner_id) WHERE v.visit_date >= '2026-01-01' AND v.visit_date < '2026-04-01' GROUP BY 1;
-- Which pianos have never been hired out?
SELECT serial_no FROM piano WHERE piano_id NOT IN (SELECT piano_id FROM hire);
-- How many pianos were returned in April?
SELECT COUNT(*) FROM hire WHERE return_date >= '2026-04-01' AND return_date < '2026-05-01';
-- Break down this year's payments by method.
SELECT method, SUM(amount) FROM payment WHERE paid_at >= '2026-01-01' AND paid_at < '2026-06-16' GROUP BY 1;
-- How many of our hirers are students?
SELECT COUNT(*) FROM hirer WHERE category = 'Student';
-- How much did we spend on buying pianos in 2022?
SELECT SUM(purchase_cost) FROM piano WHERE purchase_date >= '2022-01-01' AND purchase_date < '2023-01-01';
-- How many minutes does a service visit take on average for each type of work?
SELECT work_type, AVG(minutes) FROM service_visit GROUP BY 1;
-- List the makers from Germany.
SELECT name FROM maker WHERE country = 'Germany';
-- How many walnut pianos does the York showroom have?
SELECT COUNT(*) FROM piano p JOIN showroom s USING (showroom_id) WHERE p.finish = 'Walnut' AND s.town = 'York';
-- How did our takings in 2025 compare with 2024?
SELECT strftime('%Y', paid_at), SUM(amount) FROM payment WHERE paid_at >= '2024-01-01' AND paid_at < '2026-01-01' GROUP BY 1;
