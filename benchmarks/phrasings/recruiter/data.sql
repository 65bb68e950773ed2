-- A made-up recruitment marketplace. Today is 2026-05-13.
CREATE TEMP TABLE n AS WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM s WHERE i<40000)
SELECT i,(i*i*7919+i*104729)%1000003 a,(i*i*31337+i*7717+11)%999983 b,(i*i*65537+i*4243+5)%999979 c,(i*i*12347+i*88811)%999961 d,(i*i*54323+i*977+3)%999959 e FROM s;
CREATE TABLE employers(id INTEGER PRIMARY KEY,name TEXT,industry TEXT,country TEXT,plan TEXT,account_manager TEXT,staff_count INTEGER,joined_on DATE,left_on DATE);
INSERT INTO employers SELECT i,json_extract('["Brindle","Corvane","Dunlow","Elstrow","Fennick","Garrowby","Halvex","Ixworth","Jorvale","Kestwin","Lumbry","Morlow","Norvick","Ostrel","Pellam","Quillon","Rendle","Sarnow","Tolvane","Umbrey"]','$['||(i%20)||']')||' '||json_extract('["Labs","Works","Partners","Holdings","Systems","Collective","Ventures","Union"]','$['||((i-1)/20)||']'),
json_extract('["Healthcare","Retail","Fintech","Logistics","Education"]','$['||(a%5)||']'),json_extract('["United States","United States","United Kingdom","Canada","Germany"]','$['||(b%5)||']'),json_extract('["Starter","Starter","Pro","Enterprise"]','$['||(c%4)||']'),json_extract('["Talia Wrenn","Osric Bale","Nadia Quell","Bram Ostler"]','$['||(d%4)||']'),10+a/5%1900,s,CASE WHEN e%3=0 AND date(s,'+'||(300+e/3%700)||' days')<'2026-05-13' THEN date(s,'+'||(300+e/3%700)||' days') END
FROM (SELECT *,date('2023-01-01','+'||(i*i*1220/25600)||' days') s FROM n WHERE i<=160);
CREATE TABLE postings(id INTEGER PRIMARY KEY,employer_id INTEGER REFERENCES employers(id),job_function TEXT,seniority TEXT,is_remote INTEGER,posted_on DATE,closed_on DATE,listing_fee REAL);
INSERT INTO postings SELECT i,m.id,json_extract('["Engineering","Engineering","Sales","Design","IT","Finance","Operations"]','$['||(b%7)||']'),json_extract('["Junior","Mid","Mid","Senior","Lead"]','$['||(c%5)||']'),d%3=0,s,CASE WHEN date(s,'+'||(25+e%40)||' days')<'2026-05-13' THEN date(s,'+'||(25+e%40)||' days') END,149+d/3%35*10
FROM (SELECT *,date('2024-01-01','+'||(i*863/4001)||' days') s FROM n WHERE i<=4000) JOIN employers m ON m.id=1+a%160 WHERE s>=joined_on AND (left_on IS NULL OR date(s,'+65 days')<left_on);
CREATE TABLE applications(id INTEGER PRIMARY KEY,posting_id INTEGER REFERENCES postings(id),candidate_id INTEGER,applied_at TIMESTAMP,source TEXT,interviewed INTEGER,response_hours REAL);
INSERT INTO applications SELECT i,p.id,1+b%7000,datetime(posted_on,'+'||(c%24)||' days','+'||(6+d%9+d/9%9)||' hours','+'||(e%60)||' minutes'),json_extract('["Organic","Organic","Referral","Paid Social","Newsletter","Job Fair"]','$['||(e/60%6)||']'),c/24%4=0,CASE WHEN date(posted_on,'+'||(c%24)||' days')<'2026-05-08' THEN 1+b/7%900/10.0 END FROM n JOIN postings p ON p.id=1+a%4000 WHERE date(posted_on,'+'||(c%24)||' days')<'2026-05-13';
CREATE TABLE placements(id INTEGER PRIMARY KEY,application_id INTEGER REFERENCES applications(id),placed_on DATE,salary REAL,fee REAL,days_to_hire INTEGER);
INSERT INTO placements SELECT i,i,date(applied_at,'+'||(8+a/9%45)||' days'),42000+b%1100*100,(42000+b%1100*100)*(8+d%5)/100,8+a/9%45 FROM n JOIN applications x ON x.id=i WHERE interviewed AND e/360%5=0 AND date(applied_at,'+'||(8+a/9%45)||' days')<'2026-05-13';
CREATE TABLE rebates(id INTEGER PRIMARY KEY,placement_id INTEGER REFERENCES placements(id),paid_on DATE,amount REAL);
INSERT INTO rebates SELECT i,i,date(placed_on,'+'||(20+c%60)||' days'),fee/2 FROM n JOIN placements p ON p.id=i WHERE d/81%8=0 AND date(placed_on,'+'||(20+c%60)||' days')<'2026-05-13';
CREATE TABLE credit_balances(id INTEGER PRIMARY KEY,employer_id INTEGER REFERENCES employers(id),month_end DATE,balance REAL);
INSERT INTO credit_balances SELECT i,m.id,s,a%5000 FROM (SELECT *,date('2024-02-01','+'||((i-1)/160)||' months','-1 day') s FROM n WHERE i<=4480) JOIN employers m ON m.id=1+i%160 WHERE s>=joined_on AND (left_on IS NULL OR s<left_on);
CREATE TABLE fee_targets(id INTEGER PRIMARY KEY,month DATE,country TEXT,amount REAL);
INSERT INTO fee_targets SELECT i,date('2024-01-01','+'||((i-1)/4)||' months'),json_extract('["United States","United Kingdom","Canada","Germany"]','$['||(i%4)||']'),(70+i/4+a%9)*1000*(1+(i%4=0)) FROM n WHERE i<=144;
DROP TABLE n;
