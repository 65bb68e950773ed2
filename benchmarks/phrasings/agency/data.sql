-- A made-up staffing agency. Today is 2026-03-18.
CREATE TABLE recruiters(id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE clients(id INTEGER PRIMARY KEY, name TEXT, industry TEXT, country TEXT, office TEXT);
CREATE TABLE job_orders(id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), recruiter_id INTEGER REFERENCES recruiters(id), discipline TEXT, opened_date DATE, filled_date DATE, status TEXT, days_to_fill INTEGER);
CREATE TABLE assignments(id INTEGER PRIMARY KEY, job_id INTEGER REFERENCES job_orders(id), contractor TEXT, start_date DATE, end_date DATE, bill_rate REAL);
CREATE TABLE timesheets(id INTEGER PRIMARY KEY, assignment_id INTEGER REFERENCES assignments(id), week_ending DATE, approved_date DATE, submission TEXT, hours REAL, billed REAL, pay REAL);
CREATE TABLE applications(id INTEGER PRIMARY KEY, job_id INTEGER REFERENCES job_orders(id), applied_at TIMESTAMP, source TEXT);
CREATE TABLE client_balances(id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES clients(id), month_end DATE, owed REAL);
CREATE TABLE budgets(id INTEGER PRIMARY KEY, month DATE, office TEXT, amount REAL);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<12) INSERT INTO recruiters SELECT i, 'Recruiter '||i FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<40) INSERT INTO clients SELECT i, 'Client '||(100+i), CASE i%5 WHEN 1 THEN 'Retail' WHEN 2 THEN 'Healthcare' WHEN 3 THEN 'Logistics' WHEN 4 THEN 'Government' ELSE 'Banking' END, CASE WHEN i%4=3 THEN 'Canada' ELSE 'United States' END, CASE i%4 WHEN 1 THEN 'Chicago' WHEN 2 THEN 'Denver' WHEN 3 THEN 'Toronto' ELSE 'Boston' END FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<1200), a AS (SELECT i, ((i*i*1355+i*57507)%99367)%1000 x, 3+(((i*i*1006+i*75573)%93703)%30)*(((i*i*2847+i*83156)%98047)%30)/14 k, ((i*i*9594+i*10676)%99173)%100<62+((i*i*8378+i*11779)%90887)%5*4 win FROM n),
b AS (SELECT *, date('2023-09-01','+'||(x*(1250000-250*x)/1074000)||' days') d FROM a),
c AS (SELECT *, win AND date(d,'+'||k||' days')<='2026-03-18' ok FROM b WHERE d<='2026-03-18')
INSERT INTO job_orders SELECT 7000+i, 1+((i*i*7443+i*19334)%97523)%53%40, 1+((i*i*4320+i*19212)%94819)%17%12, CASE ((i*i*8378+i*11779)%90887)%5 WHEN 1 THEN 'Finance' WHEN 2 THEN 'Nursing' WHEN 3 THEN 'Warehouse' WHEN 4 THEN 'Legal' ELSE 'IT' END, d, CASE WHEN ok THEN date(d,'+'||k||' days') END, CASE WHEN ok THEN 'filled' WHEN d>='2026-01-10' THEN 'open' ELSE 'lost' END, CASE WHEN ok THEN k END FROM c;
WITH a AS (SELECT id i, discipline, filled_date FROM job_orders WHERE filled_date IS NOT NULL),
b AS (SELECT *, date(filled_date,'+'||(1+((i*i*3347+i*81290)%94439)%6)||' days') s, 14+((i*i*5459+i*30953)%94777)%70 k FROM a)
INSERT INTO assignments SELECT i-5000, i, 'Contractor '||(i-6000), s, CASE WHEN date(s,'+'||k||' days')<='2026-03-18' THEN date(s,'+'||k||' days') END, CASE discipline WHEN 'IT' THEN 85 WHEN 'Legal' THEN 95 WHEN 'Finance' THEN 65 WHEN 'Nursing' THEN 55 ELSE 24 END+((i*i*3279+i*73786)%95213)%2500/100.0 FROM b WHERE s<='2026-03-18';
WITH RECURSIVE w(k) AS (SELECT 0 UNION ALL SELECT k+1 FROM w WHERE k<12),
a AS (SELECT id*13+k i, id aid, bill_rate r, end_date, date(start_date,'weekday 5','+'||(7*k)||' days') d FROM assignments, w),
b AS (SELECT *, 20+((i*i*9492+i*81125)%97213)%113/4.0 h, date(d,'+'||(3+((i*i*2579+i*72020)%94207)%9)||' days') ap FROM a WHERE d<=COALESCE(end_date,'2026-03-18'))
INSERT INTO timesheets SELECT i, aid, d, CASE WHEN ap<='2026-03-18' THEN ap END, CASE WHEN ((i*i*7966+i*16803)%99989)%9=0 THEN 'late' ELSE 'on time' END, h, round(h*r,2), round(h*r*(64+aid%17)/100,2) FROM b;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<3600), a AS (SELECT i, j.id jid, date(opened_date,'+'||(((i*i*6166+i*86535)%94573)%MIN(COALESCE(days_to_fill,12),12))||' days') d FROM n JOIN job_orders j ON j.id=7001+((i*i*2261+i*15310)%91493)%1200)
INSERT INTO applications SELECT i, jid, d||printf(' %02d:%02d:00',6+((i*i*8351+i*82420)%99709)%9+((i*i*4263+i*68310)%93949)%9,i%60), CASE ((i*i*9735+i*26701)%90263)%7%4 WHEN 1 THEN 'LinkedIn' WHEN 2 THEN 'Referral' WHEN 3 THEN 'Website' ELSE 'Job board' END FROM a WHERE d<='2026-03-18';
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<1200) INSERT INTO client_balances SELECT i, 1+i%40, date('2023-10-01','+'||((i-1)/40)||' months','-1 day'), 2000+i*5+(40-i%40)*210+((i*i*3532+i*41752)%95707)%9000+i%97/100.0 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<184) INSERT INTO budgets SELECT i, date('2023-09-01','+'||((i-1)/4)||' months'), CASE i%4 WHEN 1 THEN 'Chicago' WHEN 2 THEN 'Denver' WHEN 3 THEN 'Toronto' ELSE 'Boston' END, 88000+i*380+((i*i*3859+i*70426)%95093)%24*500 FROM n;
