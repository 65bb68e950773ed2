-- Made-up data. r holds scrambled numbers from 0 to 999982.
CREATE TEMP TABLE r AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<90000)
SELECT n, (n*1103515245%2147483647)*(n*1103515245%2147483647)%999983 AS a,
 (n*1664525077%2147483647)*(n*1664525077%2147483647)%999983 AS b,
 (n*214013911%2147483647)*(n*214013911%2147483647)%999983 AS c,
 (n*1348775813%2147483647)*(n*1348775813%2147483647)%999983 AS d,
 (n*742938285%2147483647)*(n*742938285%2147483647)%999983 AS e,
 (n*950706376%2147483647)*(n*950706376%2147483647)%999983 AS f,
 (n*1226874159%2147483647)*(n*1226874159%2147483647)%999983 AS g,
 (n*630360016%2147483647)*(n*630360016%2147483647)%999983 AS h FROM s;

CREATE TABLE accounts(id INTEGER PRIMARY KEY, name TEXT, region TEXT, plan TEXT, industry TEXT, signed_up DATE, churned_on DATE);
INSERT INTO accounts SELECT n, json_extract('["Brindle","Quoxa","Velmo","Tarnix","Oddlo","Zephra","Kelvo","Nimbra","Fenlo","Jorvi","Plexo","Wrenna","Haldo","Ivexa","Morvo","Sprill","Drovna","Ulmex","Cazio","Yarlo"]','$['||(n%20)||']')||' '||json_extract('["Labs","Systems","Works","Digital","Robotics","Studio","Networks","Logic","Dynamics","Software","Forge","Signal","Stack","Loop","Grid"]','$['||(n/20%15)||']'), json_extract('["US","US","Europe","Europe","Asia","US","LATAM"]','$['||(b%7)||']'), json_extract('["Starter","Team","Team","Scale","Enterprise"]','$['||(n%7%5)||']'), json_extract('["fintech","gaming","health","retail","media"]','$['||(d%5)||']'), sd, CASE WHEN e%5<2 AND date(sd,'+'||(150+f%700)||' days')<'2026-05-12' THEN date(sd,'+'||(150+f%700)||' days') END
FROM (SELECT *, date('2023-06-01','+'||CASE WHEN n<=60 THEN a%210 ELSE 214+a%860 END||' days') AS sd FROM r WHERE n<=300);
CREATE TABLE usage(id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts(id), used_on DATE, product TEXT, api_calls INTEGER, amount REAL, infra_cost REAL);
INSERT INTO usage SELECT NULL, x.id, dy, json_extract('["Compute","Compute","Builds","Storage","Edge","Logs","Builds"]','$['||(c%7)||']'), k*(900+d%9000), round(k*(20+e%9000/100.0),2), round(k*(20+e%9000/100.0)*(20+c%7*3+f%9)/100,2)
FROM (SELECT *, date('2024-01-01','+'||(g%863)||' days') AS dy FROM r) y JOIN (SELECT *, 1+id%7%5*(id%7%5)+id%3 AS k FROM accounts) x ON x.id=1+h%300 WHERE dy>=signed_up AND (churned_on IS NULL OR dy<churned_on) ORDER BY dy,n;
CREATE TABLE credit_balances(id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts(id), as_of DATE, balance REAL);
INSERT INTO credit_balances SELECT NULL, x.id, dy, round(500+a%2400000/40.0,2) FROM (SELECT *, date('2024-02-01','+'||((n-1)/300)||' months','-1 day') AS dy FROM r WHERE n<=8400) y JOIN accounts x ON x.id=1+(n-1)%300 WHERE plan IN ('Scale','Enterprise') AND dy>=signed_up AND (churned_on IS NULL OR dy<churned_on) ORDER BY n;
CREATE TABLE reps(id INTEGER PRIMARY KEY, name TEXT, region TEXT);
INSERT INTO reps VALUES (1,'Tamsin Orvell','US'),(2,'Diego Marlant','US'),(3,'Priya Kestrin','US'),(4,'Jonas Verhuld','Europe'),(5,'Odile Brassant','Europe'),(6,'Kenji Amaro','Asia'),(7,'Lucia Ferrano','LATAM');
CREATE TABLE deals(id INTEGER PRIMARY KEY, rep_id INTEGER REFERENCES reps(id), source TEXT, stage TEXT, amount REAL, created_on DATE, closed_on DATE, days_to_close INTEGER);
INSERT INTO deals SELECT NULL, 1+b%7, json_extract('["inbound","inbound","outbound","partner","event"]','$['||(c%5)||']'), CASE WHEN cd>'2026-05-12' THEN json_extract('["discovery","trial","negotiation"]','$['||(d%3)||']') WHEN d%100<32+b%7*2 THEN 'won' ELSE 'lost' END, 3000+e%400*(f%20+1)*10, dy, CASE WHEN cd<='2026-05-12' THEN cd END, CASE WHEN cd<='2026-05-12' THEN 10+g%110 END
FROM (SELECT *, date('2023-10-01','+'||(a%955)||' days') AS dy, date('2023-10-01','+'||(a%955+10+g%110)||' days') AS cd FROM r WHERE n BETWEEN 1001 AND 3600) WHERE cd>='2024-01-01' ORDER BY dy,n;
CREATE TABLE quotas(id INTEGER PRIMARY KEY, rep_id INTEGER REFERENCES reps(id), month DATE, amount REAL);
INSERT INTO quotas SELECT n, 1+(n-1)%7, date('2024-01-01','+'||((n-1)/7)||' months'), 1000*(85+(n-1)/7+a%25) FROM r WHERE n<=252;
CREATE TABLE tickets(id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts(id), opened_at TIMESTAMP, solved_at TIMESTAMP, severity TEXT, topic TEXT, first_reply_minutes INTEGER, rating INTEGER);
INSERT INTO tickets SELECT NULL, x.id, t, CASE WHEN ok THEN datetime(t,'+'||(6+e%90)||' hours') END, json_extract('["low","low","normal","normal","normal","high","critical"]','$['||(d%7)||']'), json_extract('["billing","login","deploys","performance","docs","deploys"]','$['||(c%6)||']'), 3+f%60*(f/60%60)/(10+d%7*3), CASE WHEN ok AND h%3>0 THEN json_extract('[1,2,3,4,4,4,5,5,5,5]','$['||(h/3%10)||']') END
FROM (SELECT *, datetime('2024-01-01','+'||(b%863)||' days','+'||(360+g%500+g/500%500)||' minutes') AS t, b%863+(30+e%90)/24<862 AND NOT (b%863>800 AND e%9=0) AS ok FROM r WHERE n BETWEEN 5001 AND 17000) y JOIN accounts x ON x.id=1+a%300*(300+a/300%300)/598 WHERE t>=signed_up AND (churned_on IS NULL OR t<churned_on) ORDER BY t,n;
