-- A subscription library with its own repair bindery, in textbook style: singular snake_case tables, natural keys, books, copies, loans and fines. The rows are made up.
CREATE TABLE library_branch (branch_id INTEGER PRIMARY KEY, branch_name VARCHAR(40), address VARCHAR(80));
CREATE TABLE publisher (pub_code CHAR(3) PRIMARY KEY, publisher_name VARCHAR(40), city VARCHAR(30));
CREATE TABLE author (author_id INTEGER PRIMARY KEY, first_name VARCHAR(30), last_name VARCHAR(30), birth_year INT);
CREATE TABLE book (book_id INTEGER PRIMARY KEY, isbn CHAR(13) UNIQUE, title VARCHAR(80), subject VARCHAR(20), pub_code CHAR(3) REFERENCES publisher, pub_year INT, num_pages INT);
CREATE TABLE book_author (book_id INT REFERENCES book, author_id INT REFERENCES author, author_order INT, PRIMARY KEY (book_id, author_id));
CREATE TABLE book_copy (copy_id INTEGER PRIMARY KEY, book_id INT REFERENCES book, branch_id INT REFERENCES library_branch, binding VARCHAR(12), date_acquired DATE, purchase_price DECIMAL(6,2));
CREATE TABLE borrower (card_no INTEGER PRIMARY KEY, name VARCHAR(60), phone VARCHAR(14), member_type VARCHAR(10), date_joined DATE);
CREATE TABLE book_loan (loan_id INTEGER PRIMARY KEY, copy_id INT REFERENCES book_copy, card_no INT REFERENCES borrower, date_out DATE, due_date DATE, date_in DATE);
CREATE TABLE fine (loan_id INTEGER PRIMARY KEY REFERENCES book_loan, fine_date DATE, fine_amt DECIMAL(6,2), paid BOOLEAN);
CREATE TABLE repair (repair_id INTEGER PRIMARY KEY, copy_id INT REFERENCES book_copy, repair_date DATE, repair_type VARCHAR(20), bench_hours REAL, cost DECIMAL(6,2));
CREATE VIEW loan_detail AS SELECT loan_id, date_out, due_date, date_in, title, subject, branch_name, name AS borrower_name FROM book_loan JOIN book_copy USING (copy_id) JOIN book USING (book_id) JOIN library_branch USING (branch_id) JOIN borrower USING (card_no);
CREATE VIEW open_loans AS SELECT * FROM book_loan WHERE date_in IS NULL;
CREATE VIEW branch_holdings AS SELECT branch_id, book_id, COUNT(*) AS no_of_copies FROM book_copy GROUP BY 1, 2;
INSERT INTO library_branch VALUES (1,'Guildhall','2 Market Row'),(2,'Ferry Street','18 Ferry Street'),(3,'Northgate','7 Wall Lane'),(4,'Tanyard','31 Leather Walk');
INSERT INTO publisher VALUES ('QUI','Quire House','Bath'),('DEC','Deckle Press','York'),('MAR','Marbled Leaf','Leeds'),('FOL','Folio Nine','Bath'),('GUT','Gutter and Spine','Derby');
INSERT INTO author SELECT i, given(i + 4), family(i + 9), 1920 + roll(65) FROM n WHERE i <= 60;
INSERT INTO book SELECT i, '9781' || (400000000 + i * 731), 'The ' || family(i) || ' ' || json_extract('["Road","Letters","Winter","House","Crown","Tide","Garden","Year","Bridge","Map","Bell","Field"]', '$[' || (i % 12) || ']'), pick('Fiction','Fiction','Fiction','History','History','Science','Travel','Poetry'), pick('QUI','QUI','DEC','DEC','MAR','FOL','GUT'), 2005 + roll(16), 90 + roll(520) FROM n WHERE i <= 150;
INSERT INTO book_author SELECT book_id, 1 + (book_id * 7 + i * 11) % 60, i FROM book, n WHERE i <= 1 + (book_id % 5 = 0);
INSERT INTO book_copy SELECT i, iif(i <= 150, i, min(roll(150), roll(150))), min(roll(4), roll(6)), pick('hardback','hardback','paperback','paperback','leather'), day('2022-01-01', 720), 7.5 + roll(40) FROM n WHERE i <= 420;
INSERT INTO borrower SELECT i, given(i) || ' ' || family(i), '01632 96' || (1000 + i), pick('adult','adult','adult','student','senior','junior'), iif(i <= 95, day('2019-01-01', 1800), day('2024-01-01', 880)) FROM n WHERE i <= 140;
INSERT INTO book_loan SELECT i, roll(420), min(roll(140), roll(200)), day('2024-01-02', 894), NULL, NULL FROM n;
DELETE FROM book_loan WHERE date_out < (SELECT date_joined FROM borrower b WHERE b.card_no = book_loan.card_no);
UPDATE book_loan SET due_date = date(date_out, '21 days'), date_in = iif(date_out > '2026-02-01' AND roll(9) = 1, NULL, date(date_out, (2 + roll(pick(18, 18, 40))) || ' days'));
UPDATE book_loan SET date_in = NULL WHERE date_in > '2026-06-14';
DELETE FROM book_loan WHERE loan_id IN (SELECT b.loan_id FROM book_loan a JOIN book_loan b ON a.copy_id = b.copy_id AND a.loan_id <> b.loan_id AND b.date_out >= a.date_out AND b.date_out < coalesce(a.date_in, '9999-12-31'));
INSERT INTO fine SELECT loan_id, date_in, 0.25 * (julianday(date_in) - julianday(due_date)), roll(5) > 1 FROM book_loan WHERE date_in > due_date;
INSERT INTO repair SELECT i, roll(420), day('2024-01-02', 894), pick('rebind','spine repair','spine repair','resew','new endpapers'), 0.5 * roll(9), 0 FROM n WHERE i <= 190;
UPDATE repair SET cost = bench_hours * 18 + roll(12);
-- Questions
-- How many loans did we make in 2025?
SELECT COUNT(*) FROM book_loan WHERE date_out LIKE '2025%';
-- How many borrowers do we have?
SELECT COUNT(*) FROM borrower;
-- How many copies does each branch hold?
SELECT branch_name, COUNT(*) FROM book_copy JOIN library_branch USING (branch_id) GROUP BY 1;
-- Loans by month this year
SELECT date(date_out, 'start of month'), COUNT(*) FROM book_loan WHERE date_out LIKE '2026%' GROUP BY 1;
-- Which subject is borrowed most?
SELECT subject, COUNT(*) FROM loan_detail GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
-- Top 3 titles by number of loans
SELECT title, COUNT(*) FROM loan_detail GROUP BY 1 ORDER BY 2 DESC LIMIT 3;
-- How many loans have not been returned yet?
SELECT COUNT(*) FROM open_loans;
-- What is the total of unpaid fines?
SELECT SUM(fine_amt) FROM fine WHERE NOT paid;
-- What's the average fine?
SELECT AVG(fine_amt) FROM fine;
-- How much did we spend on repairs last year?
SELECT SUM(cost) FROM repair WHERE repair_date LIKE '2025%';
-- Bench hours by repair type
SELECT repair_type, SUM(bench_hours) FROM repair GROUP BY 1;
-- Number of titles per publisher
SELECT publisher_name, COUNT(*) FROM book JOIN publisher USING (pub_code) GROUP BY 1;
-- How many people joined in 2024?
SELECT COUNT(*) FROM borrower WHERE date_joined LIKE '2024%';
-- How many different borrowers took out a book last month?
SELECT COUNT(DISTINCT card_no) FROM book_loan WHERE date_out LIKE '2026-05%';
-- Loans by member type in 2025
SELECT member_type, COUNT(*) FROM book_loan JOIN borrower USING (card_no) WHERE date_out LIKE '2025%' GROUP BY 1;
-- On average, how many days is a book kept before it is returned?
SELECT AVG(julianday(date_in) - julianday(date_out)) FROM book_loan;
-- Average purchase price of a leather copy
SELECT AVG(purchase_price) FROM book_copy WHERE binding = 'leather';
-- How many loans did Northgate make in the first quarter of 2026?
SELECT COUNT(*) FROM loan_detail WHERE branch_name = 'Northgate' AND date_out BETWEEN '2026-01-01' AND '2026-03-31';
-- How many books have more than 400 pages, counting each title once?
SELECT COUNT(*) FROM book WHERE num_pages > 400;
-- Which borrower has been fined the most money?
SELECT borrower_name, SUM(fine_amt) FROM fine JOIN loan_detail USING (loan_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 1;
