-- An animal clinic, with its pets, vets, visits and invoices, in snake_case names. The rows are made up.
CREATE TABLE owners (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, email TEXT, city TEXT, created_at TIMESTAMP);
CREATE TABLE species (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE pets (id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owners(id), species_id INTEGER REFERENCES species(id), name TEXT, sex TEXT, birth_date DATE, weight_kg REAL, is_neutered BOOLEAN);
CREATE TABLE vets (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, specialty TEXT, hired_on DATE);
CREATE TABLE visits (id INTEGER PRIMARY KEY, pet_id INTEGER REFERENCES pets(id), vet_id INTEGER REFERENCES vets(id), visit_date DATE, reason TEXT, status TEXT, duration_minutes INTEGER);
CREATE TABLE treatments (id INTEGER PRIMARY KEY, name TEXT, category TEXT, standard_price NUMERIC);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, visit_id INTEGER REFERENCES visits(id), issued_on DATE, due_on DATE, paid_on DATE, status TEXT, payment_method TEXT, total_amount NUMERIC);
CREATE TABLE invoice_items (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(id), treatment_id INTEGER REFERENCES treatments(id), quantity INTEGER, unit_price NUMERIC);
CREATE VIEW visit_details AS SELECT v.id AS visit_id, v.visit_date, v.reason, v.status, p.name AS pet_name, s.name AS species_name, d.first_name || ' ' || d.last_name AS vet_name FROM visits v JOIN pets p ON p.id = v.pet_id JOIN species s ON s.id = p.species_id JOIN vets d ON d.id = v.vet_id;
CREATE VIEW unpaid_invoices AS SELECT id AS invoice_id, visit_id, issued_on, due_on, total_amount FROM invoices WHERE status = 'unpaid';
CREATE VIEW monthly_billing AS SELECT strftime('%Y-%m',issued_on) AS month, COUNT(*) AS invoice_count, SUM(total_amount) AS billed_amount FROM invoices GROUP BY 1;
INSERT INTO owners SELECT i, given(i), family(i), 'owner' || i || '@example.com', pick('Ashford','Ashford','Millbrook','Fernvale','Oakhurst'), date('2021-03-01','+' || (roll(1150)) || ' days') || ' 09:30:00' FROM n WHERE i <= 140;
INSERT INTO species VALUES (1,'Dog'),(2,'Cat'),(3,'Rabbit'),(4,'Parrot'),(5,'Ferret');
INSERT INTO pets SELECT i, CASE WHEN i <= 140 THEN i ELSE roll(140) END, pick(1,1,1,1,2,2,2,3,4,5), pick('Biscuit','Mochi','Pepper','Juno','Otis','Clover','Ziggy','Maple','Noodle','Hazel','Bruno','Tilly','Fig','Scout'), pick('F','M'), date('2012-01-01','+' || (roll(4400)) || ' days'), 0, roll(10) > 3 FROM n WHERE i <= 250;
UPDATE pets SET weight_kg = round(CASE species_id WHEN 1 THEN 4+roll(380)/10.0 WHEN 2 THEN 2.5+roll(45)/10.0 WHEN 3 THEN 1+roll(25)/10.0 ELSE 0.3+roll(10)/10.0 END,1);
INSERT INTO vets SELECT i, given(i+520), family(i+520), CASE i WHEN 2 THEN 'Surgery' WHEN 4 THEN 'Dentistry' WHEN 6 THEN 'Exotics' ELSE 'General Practice' END, date('2015-01-01','+' || (roll(3000)) || ' days') FROM n WHERE i <= 6;
INSERT INTO treatments VALUES (1,'Consultation','Exam',52),(2,'Rabies Vaccine','Vaccine',28),(3,'Booster Vaccine','Vaccine',36),(4,'Blood Panel','Diagnostics',95),(5,'X-Ray','Diagnostics',140),(6,'Antibiotics','Medication',24),(7,'Pain Relief','Medication',18),(8,'Dental Cleaning','Procedure',230),(9,'Wound Repair','Procedure',185),(10,'Flea Treatment','Medication',21);
INSERT INTO visits SELECT i, roll(244), pick(1,1,2,3,3,4,5,6), date('2024-06-01','+' || (i*765/1600) || ' days'), pick('checkup','checkup','vaccination','vaccination','illness','injury','dental'), CASE roll(16) WHEN 1 THEN 'cancelled' WHEN 2 THEN 'no_show' ELSE 'completed' END, NULL FROM n WHERE i <= 1600;
UPDATE visits SET status = 'scheduled' WHERE visit_date >= '2026-06-15';
UPDATE visits SET duration_minutes = pick(15,20,30,30,45)+CASE WHEN reason IN ('dental','injury') THEN 25 ELSE 0 END WHERE status = 'completed';
INSERT INTO invoices SELECT NULL, id, visit_date, date(visit_date,'+' || (30) || ' days'), date(visit_date,'+' || (pick(0,0,0,4,16,38)) || ' days'), 'paid', pick('card','card','cash','insurance','bank_transfer'), 0 FROM visits WHERE status = 'completed';
UPDATE invoices SET status = 'unpaid', paid_on = NULL, payment_method = NULL WHERE paid_on >= '2026-06-15' OR id%29 = 0;
INSERT INTO invoice_items SELECT NULL, b.id, CASE WHEN i = 1 THEN 1 WHEN i = 3 THEN pick(6,7) WHEN reason = 'vaccination' THEN pick(2,3) WHEN reason = 'dental' THEN 8 WHEN reason = 'injury' THEN pick(5,9) WHEN reason = 'illness' THEN 4 ELSE 10 END, CASE WHEN i = 3 THEN roll(3) ELSE 1 END, 0 FROM invoices b JOIN visits v ON v.id = b.visit_id JOIN n ON i <= 2+(reason IN ('illness','injury'));
UPDATE invoice_items SET unit_price = (SELECT standard_price FROM treatments t WHERE t.id = treatment_id);
UPDATE invoices SET total_amount = (SELECT SUM(quantity*unit_price) FROM invoice_items WHERE invoice_id = invoices.id);
-- Questions
-- How many pets do we have of each species?
SELECT s.name, COUNT(*) FROM pets JOIN species s ON s.id = species_id GROUP BY 1;
-- How many visits were completed last month?
SELECT COUNT(*) FROM visits WHERE status = 'completed' AND visit_date LIKE '2026-05%';
-- How much did we invoice in 2025?
SELECT SUM(total_amount) FROM invoices WHERE issued_on LIKE '2025%';
-- How much is still owed on unpaid invoices?
SELECT SUM(total_amount) FROM unpaid_invoices;
-- Which vet has completed the most visits this year?
SELECT vet_name FROM visit_details WHERE status = 'completed' AND visit_date LIKE '2026%' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1;
-- Show the amount invoiced each month in 2026.
SELECT month, billed_amount FROM monthly_billing WHERE month LIKE '2026%';
-- What's the average invoice amount?
SELECT AVG(total_amount) FROM invoices;
-- Which 5 owners have been billed the most?
SELECT o.first_name || ' ' || o.last_name, SUM(total_amount) FROM invoices JOIN visits v ON v.id = visit_id JOIN pets p ON p.id = pet_id JOIN owners o ON o.id = owner_id GROUP BY o.id ORDER BY 2 DESC LIMIT 5;
-- What are the top 3 treatments by amount billed?
SELECT name, SUM(quantity*unit_price) FROM invoice_items JOIN treatments t ON t.id = treatment_id GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many no-shows did we have last year?
SELECT COUNT(*) FROM visits WHERE status = 'no_show' AND visit_date LIKE '2025%';
-- What is the average weight of our dogs?
SELECT AVG(weight_kg) FROM pets JOIN species s ON s.id = species_id WHERE s.name = 'Dog';
-- How long does a visit take on average, by reason?
SELECT reason, AVG(duration_minutes) FROM visits GROUP BY 1;
-- How many owners have more than one pet?
SELECT COUNT(*) FROM (SELECT 1 FROM pets GROUP BY owner_id HAVING COUNT(*) > 1);
-- List our vets and their specialties.
SELECT first_name || ' ' || last_name, specialty FROM vets;
-- How many unpaid invoices are past their due date?
SELECT COUNT(*) FROM unpaid_invoices WHERE due_on < '2026-06-15';
-- Show the total of paid invoices by payment method.
SELECT payment_method, SUM(total_amount) FROM invoices WHERE status = 'paid' GROUP BY 1;
-- How many visits are scheduled for July 2026?
SELECT COUNT(*) FROM visits WHERE status = 'scheduled' AND visit_date LIKE '2026-07%';
-- How many rabies vaccines have we given?
SELECT SUM(quantity) FROM invoice_items JOIN treatments t ON t.id = treatment_id WHERE name = 'Rabies Vaccine';
-- How much have we billed for each species?
SELECT species_name, SUM(total_amount) FROM invoices JOIN visit_details USING (visit_id) GROUP BY 1;
-- How many cats are not neutered?
SELECT COUNT(*) FROM pets JOIN species s ON s.id = species_id WHERE s.name = 'Cat' AND NOT is_neutered;
