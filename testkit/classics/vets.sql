-- A pet clinic in the style of a web framework's sample: plural tables, every key called id, a table called types, a link table with no key. The rows are made up.
CREATE TABLE vets (id INTEGER PRIMARY KEY, first_name VARCHAR(30), last_name VARCHAR(30));
CREATE TABLE specialties (id INTEGER PRIMARY KEY, name VARCHAR(80));
CREATE TABLE vet_specialties (vet_id INT REFERENCES vets(id), specialty_id INT REFERENCES specialties(id), UNIQUE (vet_id, specialty_id));
CREATE TABLE types (id INTEGER PRIMARY KEY, name VARCHAR(80));
CREATE TABLE owners (id INTEGER PRIMARY KEY, first_name VARCHAR(30), last_name VARCHAR(30), address VARCHAR(255), city VARCHAR(80), telephone VARCHAR(20), registered_on DATE);
CREATE TABLE pets (id INTEGER PRIMARY KEY, name VARCHAR(30), birth_date DATE, weight_kg REAL, insured BOOLEAN, type_id INT REFERENCES types(id), owner_id INT REFERENCES owners(id));
CREATE TABLE visits (id INTEGER PRIMARY KEY, pet_id INT REFERENCES pets(id), vet_id INT REFERENCES vets(id), visit_date DATE, reason VARCHAR(30), duration_min INT, description VARCHAR(255));
CREATE TABLE treatments (id INTEGER PRIMARY KEY, name VARCHAR(80), list_price DECIMAL(7,2));
CREATE TABLE visit_treatments (id INTEGER PRIMARY KEY, visit_id INT REFERENCES visits(id), treatment_id INT REFERENCES treatments(id), charge DECIMAL(7,2));
CREATE TABLE bills (id INTEGER PRIMARY KEY, visit_id INT UNIQUE REFERENCES visits(id), issued_on DATE, amount DECIMAL(8,2), paid_on DATE);
CREATE VIEW visit_details AS SELECT v.id AS visit_id, visit_date, reason, p.name AS pet, t.name AS pet_type, o.first_name || ' ' || o.last_name AS owner, d.first_name || ' ' || d.last_name AS vet FROM visits v JOIN pets p ON p.id = pet_id JOIN types t ON t.id = type_id JOIN owners o ON o.id = owner_id JOIN vets d ON d.id = vet_id;
CREATE VIEW unpaid_bills AS SELECT * FROM bills WHERE paid_on IS NULL;
CREATE VIEW pets_per_owner AS SELECT owner_id, COUNT(*) AS pet_count FROM pets GROUP BY 1;
INSERT INTO vets SELECT i, given(i + 8), family(i + 2) FROM n WHERE i <= 6;
INSERT INTO specialties VALUES (1, 'dermatology'), (2, 'orthopaedics'), (3, 'cardiology');
INSERT INTO vet_specialties VALUES (2, 1), (3, 1), (3, 2), (4, 2), (5, 3), (5, 1);
INSERT INTO types VALUES (1, 'dog'), (2, 'cat'), (3, 'rabbit'), (4, 'bird'), (5, 'ferret');
INSERT INTO owners SELECT i, given(i), family(i), i || ' Orchard Way', pick('Salem', 'Salem', 'Salem', 'Keizer', 'Keizer', 'Dallas', 'Turner'), '555' || (1000 + i), iif(i <= 80, day('2020-01-01', 1400), day('2024-01-01', 860)) FROM n WHERE i <= 135;
INSERT INTO pets SELECT i, pick('Biscuit', 'Mango', 'Pepper', 'Tilly', 'Ziggy', 'Noodle', 'Scout', 'Waffle'), day('2012-01-01', 4300), 0, roll(3) = 1, min(roll(5), roll(6)), iif(i <= 135, i, roll(135)) FROM n WHERE i <= 230;
UPDATE pets SET weight_kg = round((5 + roll(10)) * CASE type_id WHEN 1 THEN 2.2 WHEN 2 THEN 0.4 WHEN 3 THEN 0.2 WHEN 4 THEN 0.03 ELSE 0.1 END, 2);
INSERT INTO visits SELECT i, roll(230), min(roll(6), roll(9)), day('2024-01-01', 895), pick('checkup', 'checkup', 'checkup', 'illness', 'illness', 'injury', 'emergency'), 5 + 5 * roll(10), pick(NULL, 'doing well', 'recheck in two weeks') FROM n WHERE i <= 1500;
DELETE FROM visits WHERE visit_date < (SELECT registered_on FROM owners o JOIN pets p ON o.id = owner_id WHERE p.id = pet_id);
INSERT INTO treatments VALUES (1, 'consultation', 45), (2, 'vaccination', 32), (3, 'blood test', 68), (4, 'x-ray', 120), (5, 'dental cleaning', 180), (6, 'worming', 18), (7, 'stitches', 95), (8, 'ultrasound', 150);
INSERT INTO visit_treatments SELECT NULL, id, iif(i = 1, 1, 1 + min(roll(7), roll(10))), 0 FROM visits, n WHERE i <= 1 + id % 3;
UPDATE visit_treatments SET charge = (SELECT list_price FROM treatments t WHERE t.id = treatment_id) * pick(1, 1, 1, 0.75, 1.25);
INSERT INTO bills SELECT NULL, v.id, visit_date, SUM(charge), iif(roll(12) > 1, min('2026-06-14', date(visit_date, (roll(15) - 1) || ' days')), NULL) FROM visits v JOIN visit_treatments ON visit_id = v.id GROUP BY v.id;
-- Questions
-- How many visits did we have in 2025?
SELECT COUNT(*) FROM visits WHERE visit_date LIKE '2025%';
-- How many pets are registered with us?
SELECT COUNT(*) FROM pets;
-- Number of pets by type
SELECT t.name, COUNT(*) FROM pets JOIN types t ON t.id = type_id GROUP BY 1;
-- Visits per vet this year
SELECT vet, COUNT(*) FROM visit_details WHERE visit_date LIKE '2026%' GROUP BY 1;
-- How much did we bill last month?
SELECT SUM(amount) FROM bills WHERE issued_on LIKE '2026-05%';
-- What is the average bill?
SELECT AVG(amount) FROM bills;
-- Top 5 owners by amount billed
SELECT owner, SUM(amount) FROM bills JOIN visit_details USING (visit_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much is outstanding on unpaid bills?
SELECT SUM(amount) FROM unpaid_bills;
-- Total charges by treatment
SELECT name, SUM(charge) FROM visit_treatments JOIN treatments t ON t.id = treatment_id GROUP BY 1;
-- Visits by month in 2025
SELECT substr(visit_date, 1, 7), COUNT(*) FROM visits WHERE visit_date LIKE '2025%' GROUP BY 1;
-- Compare the amount billed in 2024 with 2025
SELECT substr(issued_on, 1, 4), SUM(amount) FROM bills WHERE issued_on < '2026-01-01' GROUP BY 1;
-- How many emergency visits were there last year?
SELECT COUNT(*) FROM visits WHERE reason = 'emergency' AND visit_date LIKE '2025%';
-- How many cats do we have on file?
SELECT COUNT(*) FROM pets WHERE type_id = 2;
-- Average weight of dogs
SELECT AVG(weight_kg) FROM pets WHERE type_id = 1;
-- How long does a visit last on average?
SELECT AVG(duration_min) FROM visits;
-- Owners by city
SELECT city, COUNT(*) FROM owners GROUP BY 1;
-- How many new owners registered in 2025?
SELECT COUNT(*) FROM owners WHERE registered_on LIKE '2025%';
-- Which vet has billed the most?
SELECT vet, SUM(amount) FROM bills JOIN visit_details USING (visit_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- How many vaccinations did we give in 2025?
SELECT COUNT(*) FROM visit_treatments JOIN visits v ON v.id = visit_id WHERE treatment_id = 2 AND visit_date LIKE '2025%';
-- How many different pets have we seen this year?
SELECT COUNT(DISTINCT pet_id) FROM visits WHERE visit_date LIKE '2026%';
