-- A plumbing and heating service firm, up to 2025-11-25. Made up and deterministic.
CREATE TEMP TABLE rnd (i INTEGER PRIMARY KEY, a, b, c, d, e, f, g);
INSERT INTO rnd WITH RECURSIVE s(i,a,b,c,d,e,f,g) AS (
  SELECT 0,99311234,99319871,99315557,99313023,99317741,99316113,99314409 UNION ALL
  SELECT i+1, a*48271%2147483647, b*69621%2147483647, c*16807%2147483647, d*39373%2147483647,
    e*630360016%2147483647, f*742938285%2147483647, g*950706376%2147483647 FROM s WHERE i<40000) SELECT * FROM s;

CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO branches VALUES (1,'Leeds'),(2,'York'),(3,'Sheffield'),(4,'Hull');
CREATE TABLE engineers (id INTEGER PRIMARY KEY, name TEXT, branch_id INTEGER REFERENCES branches(id), grade TEXT);
INSERT INTO engineers SELECT i, json_extract('["Dara Pellow", "Tom Askwyth", "Priya Norwen", "Callum Brayde", "Ines Thackle", "Owen Maddry", "Farah Quill", "Gethin Sowle", "Mina Orrel", "Rob Tennick", "Sian Harbold", "Kofi Drane", "Lena Vosk", "Ewan Cradley", "Nadia Felm", "Joss Wexley"]','$['||((i)%16)||']'), json_extract('[1, 2, 3, 1, 4, 1, 3, 2]','$['||((i)%8)||']'), json_extract('["Senior", "Qualified", "Qualified", "Apprentice", "Senior"]','$['||((i)%5)||']') FROM rnd WHERE i BETWEEN 1 AND 16;
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, customer_type TEXT);
INSERT INTO customers SELECT i, CASE WHEN i<=60 THEN json_extract('["Ashgrove", "Beckside", "Cragwell", "Dalby", "Eskmoor", "Fernlea", "Gledstone", "Holmby", "Inglewick", "Kelder", "Lowther", "Moorcott", "Nidder", "Oakroyd", "Penwell"]','$['||((i)%15)||']')||' '||json_extract('["Lettings", "Estates", "Hotels", "Bakeries"]','$['||(((i-1)/15)%4)||']') ELSE 'Household '||(1000+i) END, CASE WHEN i<=30 THEN 'Landlord' WHEN i<=60 THEN 'Commercial' ELSE 'Domestic' END FROM rnd WHERE i BETWEEN 1 AND 2500;
CREATE TABLE jobs (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), engineer_id INTEGER REFERENCES engineers(id), job_type TEXT, urgency TEXT, status TEXT, booked_at TIMESTAMP, completed_date DATE, paid_date DATE, response_hours REAL, labour_hours REAL, price REAL, parts_cost REAL, first_time_fix INTEGER, review_score INTEGER);
INSERT INTO jobs SELECT i, CASE WHEN a%10<4 THEN 1+a/11%60 ELSE 61+a/11%2440 END, 1+b%16, json_extract('["Boiler Install", "Boiler Repair", "Boiler Repair", "Boiler Repair", "Annual Service", "Annual Service", "Annual Service", "Leak", "Leak", "Blocked Drain", "Blocked Drain", "Radiators", "Heat Pump"]','$['||((c)%13)||']'), CASE WHEN d%5=0 AND c%13 IN (1,2,3,7,8,9,10) OR d%5=1 AND c%13 IN (7,8) THEN 'emergency' ELSE 'routine' END, CASE WHEN e%18=0 THEN 'cancelled' ELSE 'completed' END,
  datetime('2023-06-01','+'||CAST(908*(1.3*i/14000-0.3*i*i/14000/14000) AS INTEGER)||' days','+'||(6+MIN(f%16,2+f/17%14))||' hours','+'||(f/999%60)||' minutes'), NULL, NULL, ROUND(4+g%900/10.0,1), 0.25*(3+b/17%12)*CASE WHEN c%13 IN (0,12) THEN 5 ELSE 1 END, ROUND(json_extract('[2400, 210, 210, 210, 90, 90, 90, 160, 160, 130, 130, 380, 3900]','$['||((c)%13)||']')*(0.7+d/7%700/1000.0),2), 0, e/19%100<76+b%16, CASE WHEN g/7%3=0 THEN json_extract('[1, 3, 4, 4, 5, 5, 5, 5]','$['||((g/23)%8)||']') END FROM rnd WHERE i BETWEEN 1 AND 14000;
UPDATE jobs SET response_hours=ROUND(0.4+response_hours/15,1) WHERE urgency='emergency';
UPDATE jobs SET completed_date=date(booked_at,'+'||(response_hours+labour_hours)||' hours'), parts_cost=ROUND(price*(SELECT 12+a%35 FROM rnd WHERE i=id+15000)/100,2);
UPDATE jobs SET status='open' WHERE status='completed' AND (completed_date>'2025-11-25' OR booked_at>'2025-10-15' AND id%19=0);
UPDATE jobs SET paid_date=(SELECT CASE WHEN b%120>0 THEN date(completed_date,'+'||(c%40)||' days') END FROM rnd WHERE i=id+15000);
UPDATE jobs SET paid_date=NULL WHERE paid_date>'2025-11-25';
UPDATE jobs SET completed_date=NULL, paid_date=NULL, response_hours=NULL, labour_hours=NULL, price=NULL, parts_cost=NULL, first_time_fix=NULL, review_score=NULL WHERE status<>'completed';
CREATE TABLE quotes (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), branch_id INTEGER REFERENCES branches(id), sent_date DATE, accepted_date DATE, lead_source TEXT, value REAL);
INSERT INTO quotes SELECT i-30000, 1+a%2500, json_extract('[1, 1, 2, 3, 3, 4]','$['||((b)%6)||']'), date('2023-06-01','+'||((i-30000)*908/4000)||' days'), CASE WHEN c%100<42 THEN date('2023-06-01','+'||((i-30000)*908/4000+1+d%21)||' days') END, json_extract('["Website", "Website", "Phone", "Phone", "Word of mouth", "Leaflet", "Trade directory"]','$['||((e)%7)||']'), 400+f%560000/100.0 FROM rnd WHERE i BETWEEN 30001 AND 34000;
UPDATE quotes SET accepted_date=NULL WHERE accepted_date>'2025-11-25';
CREATE TABLE care_plans (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), branch_id INTEGER REFERENCES branches(id), tier TEXT, start_date DATE, end_date DATE);
INSERT INTO care_plans SELECT i-35000, i-35000+(i-35000)/2, json_extract('[1, 1, 2, 3, 3, 4]','$['||((a)%6)||']'), json_extract('["Bronze", "Bronze", "Silver", "Silver", "Gold"]','$['||((b)%5)||']'), date('2023-06-01','+'||(c%909)||' days'), date('2023-06-01','+'||(c%909+60+d%1800)||' days') FROM rnd WHERE i BETWEEN 35001 AND 36500;
UPDATE care_plans SET end_date=NULL WHERE end_date>'2025-11-25';
CREATE TABLE targets (branch_id INTEGER REFERENCES branches(id), month DATE, amount REAL);
INSERT INTO targets SELECT br.id, date('2023-06-01','+'||i||' months'), json_extract('[3, 2, 2, 1]','$['||((br.id-1)%4)||']')*(25000+600*i+100*(e%20)) FROM branches br, rnd WHERE i<34;
DROP TABLE rnd;
