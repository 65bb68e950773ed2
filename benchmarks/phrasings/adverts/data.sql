-- An advertising network, up to 2026-08-07. Made up and deterministic.
CREATE TEMP TABLE rnd (i INTEGER PRIMARY KEY, a, b, c, d, e, f, g);
INSERT INTO rnd WITH RECURSIVE s(i,a,b,c,d,e,f,g) AS (
  SELECT 0,72191234,72199871,72195557,72193023,72197741,72196113,72194409 UNION ALL
  SELECT i+1, a*48271%2147483647, b*69621%2147483647, c*16807%2147483647, d*39373%2147483647,
    e*630360016%2147483647, f*742938285%2147483647, g*950706376%2147483647 FROM s WHERE i<40000) SELECT * FROM s;

CREATE TABLE sellers (id INTEGER PRIMARY KEY, name TEXT, team TEXT);
INSERT INTO sellers VALUES (1,'Mara Voskin','Agency'),(2,'Theo Brandle','Agency'),(3,'Anika Sorrel','Direct'),(4,'Luis Ferrow','Direct'),(5,'Noor Haldane','Agency'),(6,'Pete Okrand','Direct');
CREATE TABLE advertisers (id INTEGER PRIMARY KEY, name TEXT, vertical TEXT, seller_id INTEGER REFERENCES sellers(id));
INSERT INTO advertisers SELECT i, json_extract('["Brightmoor", "Calloway", "Dovetail", "Everlark", "Foxglen", "Granby", "Hollin", "Isolde"]','$['||((i)%8)||']')||' '||json_extract('["Outfitters", "Motors", "Bank", "Voyages", "Games", "Foods"]','$['||(((i-1)/8)%6)||']'), json_extract('["Retail", "Auto", "Finance", "Travel", "Gaming", "CPG"]','$['||(((i-1)/8)%6)||']'), 1+a%6 FROM rnd WHERE i BETWEEN 1 AND 48;
CREATE TABLE publishers (id INTEGER PRIMARY KEY, name TEXT, category TEXT, rev_share REAL);
INSERT INTO publishers SELECT i, json_extract('["Pixel", "Metro", "Northern", "Urban", "Coastal"]','$['||((i)%5)||']')||' '||json_extract('["Bugle", "Scoreline", "Pantry", "Arcadia"]','$['||(((i-1)/5)%4)||']'), json_extract('["News", "Sports", "Lifestyle", "Entertainment"]','$['||(((i-1)/5)%4)||']'), 0.55+b%20/100.0 FROM rnd WHERE i BETWEEN 1 AND 20;
CREATE TABLE campaigns (id INTEGER PRIMARY KEY, name TEXT, advertiser_id INTEGER REFERENCES advertisers(id), objective TEXT, signed_date DATE, start_date DATE, end_date DATE, booked_value REAL);
INSERT INTO campaigns SELECT i, 'CMP-'||(1000+i), 1+MIN(c%48,c/49%70), json_extract('["Awareness", "Awareness", "Traffic", "Retargeting", "App Install"]','$['||((d)%5)||']'), date('2024-02-01','+'||MAX(0,CAST(918*(1.3*i/900-0.3*i*i/900/900) AS INTEGER)-3-e%20)||' days'), date('2024-02-01','+'||CAST(918*(1.3*i/900-0.3*i*i/900/900) AS INTEGER)||' days'), date('2024-02-01','+'||(CAST(918*(1.3*i/900-0.3*i*i/900/900) AS INTEGER)+20+f%70)||' days'), 5000+10*(g%2500) FROM rnd WHERE i BETWEEN 1 AND 900;
CREATE TABLE delivery (id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(id), publisher_id INTEGER REFERENCES publishers(id), day DATE, format TEXT, device TEXT, country TEXT, impressions INTEGER, clicks INTEGER, conversions INTEGER, revenue REAL, payout REAL);
INSERT INTO delivery (campaign_id,publisher_id,day,format,device,country,impressions,clicks,conversions,revenue,payout)
SELECT cid, p.id, day, json_extract('["Display", "Display", "Video", "Native", "Audio"]','$['||((c)%5)||']'), json_extract('["Mobile", "Mobile", "Mobile", "Desktop", "Desktop", "Tablet", "CTV"]','$['||((d)%7)||']'), json_extract('["United States", "United States", "United States", "United Kingdom", "Canada", "Germany", "Australia"]','$['||((e)%7)||']'), n, n*(20+g%130)/10000, n*(20+g%130)/10000*(1+g/131%7)/100, ROUND(n*cpm/1000,2), ROUND(n*cpm/1000*rev_share,2)
FROM (SELECT k.id AS cid, rnd.*, date(start_date,'+'||(a%CAST(julianday(end_date)-julianday(start_date) AS INTEGER))||' days') AS day, 10000+f%150000 AS n, json_extract('[3, 3, 14, 6, 9]','$['||((c)%5)||']')*(0.8+f/777%50/100.0) AS cpm FROM rnd JOIN campaigns k ON k.id=1+i%900 WHERE i BETWEEN 1000 AND 28000) JOIN publishers p ON p.id=1+MIN(b%20,b/21%30) WHERE day<='2026-08-07' ORDER BY day,i;
CREATE TABLE creatives (id INTEGER PRIMARY KEY, campaign_id INTEGER REFERENCES campaigns(id), submitted_at TIMESTAMP, reviewed_at TIMESTAMP, review_hours REAL, outcome TEXT, reject_reason TEXT);
INSERT INTO creatives (campaign_id,submitted_at,review_hours,outcome,reject_reason) SELECT k.id, datetime(start_date,'+'||(a%18)||' days','+'||(7+b%7+b/7%7)||' hours','+'||(b/99%60)||' minutes') AS t, ROUND(0.5+c%80*(c/81%80)/90.0,1), CASE WHEN d%7=0 THEN 'rejected' ELSE 'approved' END, CASE WHEN d%7=0 THEN json_extract('["Misleading claim", "Broken link", "Broken link", "File too large", "Trademark"]','$['||((e)%5)||']') END FROM rnd JOIN campaigns k ON k.id=1+i%900 WHERE i BETWEEN 30000 AND 36000 AND t<'2026-08-07' ORDER BY t,i;
UPDATE creatives SET reviewed_at=datetime(submitted_at,'+'||review_hours||' hours');
UPDATE creatives SET reviewed_at=NULL, review_hours=NULL, outcome='pending', reject_reason=NULL WHERE reviewed_at>='2026-08-07' OR submitted_at>'2026-07-20' AND id%9=0;
CREATE TABLE balances (advertiser_id INTEGER REFERENCES advertisers(id), balance_date DATE, amount REAL);
INSERT INTO balances SELECT 1+i%48, date('2024-03-01','+'||(i/48)||' months','-1 day'), 500+f%(1200000+i*900)/100.0 FROM rnd WHERE i<48*30;
CREATE TABLE goals (seller_id INTEGER REFERENCES sellers(id), month DATE, amount REAL);
INSERT INTO goals SELECT s.id, date('2024-02-01','+'||i||' months'), (SELECT COUNT(*) FROM advertisers WHERE seller_id=s.id)*(8000+230*i+10*(g%60)) FROM sellers s, rnd WHERE i<35;
DROP TABLE rnd;
