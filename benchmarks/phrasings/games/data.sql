-- A made-up mobile games studio. Today is 2026-08-25.
CREATE TABLE games (id INTEGER PRIMARY KEY, name TEXT, genre TEXT);
CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT, game_id INTEGER REFERENCES games(id), country TEXT, platform TEXT, source TEXT, installed_date DATE, retained_d7 INTEGER);
CREATE TABLE purchases (id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players(id), purchased_at TIMESTAMP, item TEXT, amount REAL, refunded_date DATE);
CREATE TABLE sessions (id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players(id), started_at TIMESTAMP, minutes REAL, mode TEXT, crashed INTEGER);
CREATE TABLE subscriptions (id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players(id), tier TEXT, start_date DATE, end_date DATE);
CREATE TABLE ad_spend (month DATE, game_id INTEGER REFERENCES games(id), source TEXT, amount REAL);
CREATE TABLE targets (month DATE, game_id INTEGER REFERENCES games(id), amount REAL, PRIMARY KEY (month, game_id));
INSERT INTO games VALUES (1,'Merge','Puzzle'),(2,'Sky Pirates','Strategy'),(3,'Rush','Arcade'),(4,'Word Garden','Puzzle'),(5,'Tiny World','Strategy');
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<1100),
 r AS (SELECT n, (n*n*166291+n*1856)%1000003 AS a, (n*n*640301+n*10047)%999983 AS b, (n*n*423768+n*18238)%1000033 AS c, (n*n*416693+n*26429)%999979 AS d, (n*n*619076+n*34620)%1000037 AS e, (n*n*130916+n*42811)%999961 AS f, (n*n*752215+n*51002)%1000039 AS g FROM s),
 o AS (SELECT *, date('2024-03-01','+'||((a%9973)*(124663-(a%9973)*5/2)*908/994615000)||' days') AS t FROM r)
INSERT INTO players SELECT ROW_NUMBER() OVER (ORDER BY t,n), 'Player '||(5000+ROW_NUMBER() OVER (ORDER BY t,n)), 1+((b%1000)*(b%1000+1400)*5/2400000), CASE c%13 WHEN 0 THEN 'United States' WHEN 1 THEN 'United States' WHEN 2 THEN 'United States' WHEN 3 THEN 'United States' WHEN 4 THEN 'Japan' WHEN 5 THEN 'Japan' WHEN 6 THEN 'Japan' WHEN 7 THEN 'Germany' WHEN 8 THEN 'Germany' WHEN 9 THEN 'United Kingdom' WHEN 10 THEN 'United Kingdom' WHEN 11 THEN 'Brazil' ELSE 'Turkey' END, CASE ((d%1000)*(d%1000+1400)*2/2400000) WHEN 0 THEN 'iOS' ELSE 'Android' END, CASE ((e%1000)*(e%1000+1400)*4/2400000) WHEN 0 THEN 'Organic' WHEN 1 THEN 'Search' WHEN 2 THEN 'Social' ELSE 'Video' END, t, CASE WHEN date(t,'+7 days')<='2026-08-25' THEN f%100<30+b%1000/60 END FROM o;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<2400),
 r AS (SELECT n, (n*n*741989+n*63156)%1000003 AS a, (n*n*207897+n*71347)%999983 AS b, (n*n*783264+n*79538)%1000033 AS c, (n*n*668088+n*87729)%999979 AS d, (n*n*762370+n*5919)%1000037 AS e, (n*n*166109+n*14110)%999961 AS f, (n*n*679307+n*22301)%1000039 AS g FROM s),
 o AS (SELECT *, date('2024-03-10','+'||((a%9973)*(124663-(a%9973)*5/2)*899/994615000)||' days')||printf(' %02d:%02d:00',(9+c%9+c/9%11)%24,c/99%60) AS t FROM r)
INSERT INTO purchases SELECT ROW_NUMBER() OVER (ORDER BY t,n), 1+b%(SELECT COUNT(*) FROM players WHERE installed_date<=t), t, CASE ((d%1000)*(d%1000+1400)*5/2400000) WHEN 0 THEN 'Gems' WHEN 1 THEN 'Lives' WHEN 2 THEN 'Pass' WHEN 3 THEN 'Boost' ELSE 'Bundle' END, round(0.99+(e%1000)*(e%1000)/13000.0,2), CASE WHEN f%11=0 THEN date(t,'+'||(1+g%24)||' days') END FROM o;
UPDATE purchases SET refunded_date=NULL WHERE refunded_date>'2026-08-25';
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<3400),
 r AS (SELECT n, (n*n*417686+n*34455)%1000003 AS a, (n*n*675494+n*42646)%999983 AS b, (n*n*242759+n*50837)%1000033 AS c, (n*n*19482+n*59028)%999979 AS d, (n*n*5663+n*67219)%1000037 AS e, (n*n*201302+n*75410)%999961 AS f, (n*n*606399+n*83601)%1000039 AS g FROM s),
 o AS (SELECT *, date('2024-03-10','+'||((a%9973)*(124663-(a%9973)*5/2)*899/994615000)||' days')||printf(' %02d:%02d:00',(10+c%9+c/9%11)%24,c/99%60) AS t FROM r)
INSERT INTO sessions SELECT ROW_NUMBER() OVER (ORDER BY t,n), 1+b%(SELECT COUNT(*) FROM players WHERE installed_date<=t), t, round(0.5+(d%1000)*(d%1000)/14000.0,1), CASE ((e%1000)*(e%1000+1400)*4/2400000) WHEN 0 THEN 'Story' WHEN 1 THEN 'Quick' WHEN 2 THEN 'Ranked' ELSE 'Team' END, f%100<9 FROM o;
WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n+1 FROM s WHERE n<1100),
 r AS (SELECT n, (n*n*93383+n*5754)%1000003 AS a, (n*n*243090+n*13945)%999983 AS b, (n*n*602255+n*22136)%1000033 AS c, (n*n*270877+n*30327)%999979 AS d, (n*n*148957+n*38518)%1000037 AS e, (n*n*236495+n*46709)%999961 AS f, (n*n*533491+n*54900)%1000039 AS g FROM s),
 o AS (SELECT r.*, date(installed_date,'+'||(b%30)||' days') AS t FROM r JOIN players ON id=n WHERE a%5<2)
INSERT INTO subscriptions SELECT n, n, CASE ((c%1000)*(c%1000+1400)*3/2400000) WHEN 0 THEN 'Basic' WHEN 1 THEN 'Plus' ELSE 'Max' END, t, CASE WHEN d%5<3 THEN date(t,'+'||(30+e%330)||' days') END FROM o WHERE t<='2026-08-25';
UPDATE subscriptions SET end_date=NULL WHERE end_date>'2026-08-25';
WITH RECURSIVE m(k,d) AS (SELECT 0,'2024-03-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<29), t(j,src) AS (VALUES (1,'Search'),(2,'Social'),(3,'Video'))
INSERT INTO ad_spend SELECT d, id, src, round(62-id*6-j*5+k*0.9+(k*k*131+id*id*257+j*k*id*413)%2999/100.0,2) FROM m, games, t;
WITH RECURSIVE m(k,d) AS (SELECT 0,'2024-03-01' UNION ALL SELECT k+1,date(d,'+1 month') FROM m WHERE k<33)
INSERT INTO targets SELECT d, id, 560-id*70+k*(11-id)+(k*k*17+id*k*23)%59 FROM m, games;
