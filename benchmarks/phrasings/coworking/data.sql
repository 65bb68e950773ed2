-- A coworking operator, up to 2026-09-17. Made up and deterministic.
CREATE TEMP TABLE rnd (i INTEGER PRIMARY KEY, a, b, c, d, e, f, g);
INSERT INTO rnd WITH RECURSIVE s(i,a,b,c,d,e,f,g) AS (
  SELECT 0,81231234,81239871,81235557,81233023,81237741,81236113,81234409 UNION ALL
  SELECT i+1, a*48271%2147483647, b*69621%2147483647, c*16807%2147483647, d*39373%2147483647,
    e*630360016%2147483647, f*742938285%2147483647, g*950706376%2147483647 FROM s WHERE i<40000) SELECT * FROM s;

CREATE TABLE locations (id INTEGER PRIMARY KEY, name TEXT, city TEXT, desks INTEGER);
INSERT INTO locations VALUES (1,'The Foundry','Berlin',330),(2,'Canal House','Amsterdam',300),(3,'Old Mill','Berlin',290),(4,'Harbour Point','Lisbon',310),(5,'Printworks','Dublin',320),(6,'Glasshouse','Amsterdam',280),(7,'Tram Depot','Lisbon',300);
CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, location_id INTEGER REFERENCES locations(id), plan TEXT, industry TEXT, desks INTEGER, monthly_fee REAL, joined_date DATE, left_date DATE, leave_reason TEXT);
INSERT INTO members SELECT i, json_extract('["Alder", "Brindle", "Corvo", "Dunlin", "Elmet", "Fennick", "Gorse", "Halyard", "Ivory", "Juniper", "Kestrel", "Larkin", "Marlow", "Nettle", "Osprey", "Pipit", "Quillon", "Rowan", "Sorrel", "Tansy", "Umber", "Vervain", "Wicken", "Yarrow", "Zephyr", "Bellwort", "Cobalt", "Drumlin", "Ember", "Flint"]','$['||((i)%30)||']')||' '||json_extract('["Labs", "Studio", "Partners", "Works", "Digital", "Collective", "Systems", "Ventures", "Group", "Atelier", "Analytics", "Associates", "Interactive", "Logic", "Networks", "Makers", "Bureau", "Guild", "Dynamics", "Insights", "Robotics", "Press", "Pictures", "Advisory", "Cloud", "Craft", "Signal", "Forge", "Union", "Agency"]','$['||((i/30)%30)||']'),
  1+a%7, json_extract('["Hot Desk", "Hot Desk", "Dedicated Desk", "Dedicated Desk", "Private Office"]','$['||((b%5)%5)||']'), json_extract('["Tech", "Tech", "Creative", "Consulting", "Finance", "Legal", "Nonprofit"]','$['||((c)%7)||']'),
  CASE WHEN b%5=4 THEN 4+d%14 ELSE 1+d%2 END, 0, date('2024-03-01','+'||CASE WHEN i<=200 THEN 0 ELSE (i-200)*930/690 END||' days'), NULL, NULL FROM rnd WHERE i BETWEEN 1 AND 890;
UPDATE members SET monthly_fee=desks*(CASE plan WHEN 'Hot Desk' THEN 190 WHEN 'Dedicated Desk' THEN 340 ELSE 480 END+(SELECT e%60 FROM rnd WHERE i=id)),
  left_date=(SELECT date(joined_date,'+'||(45+f%1300)||' days') FROM rnd WHERE i=id);
UPDATE members SET left_date=NULL WHERE left_date>'2026-09-17';
UPDATE members SET leave_reason=(SELECT json_extract('["Price", "Price", "Outgrew space", "Went remote", "Relocated", "Closed down"]','$['||((g)%6)||']') FROM rnd WHERE i=id) WHERE left_date IS NOT NULL;
CREATE TABLE invoices (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), issued_date DATE, due_date DATE, paid_date DATE, stream TEXT, amount REAL, status TEXT);
INSERT INTO invoices (member_id,issued_date,stream,amount) SELECT m.id, date('2024-03-01','+'||i||' months','+'||(m.id%28)||' days') AS day, 'Membership', monthly_fee FROM members m, rnd
  WHERE i<=30 AND day>=joined_date AND day<COALESCE(left_date,'2026-09-18') ORDER BY 2,1;
INSERT INTO invoices (member_id,issued_date,stream,amount) SELECT m.id, date('2024-03-01','+'||(a%931)||' days') AS day, json_extract('["Events", "Catering", "Catering", "Parking", "Parking", "Printing", "Printing"]','$['||((c)%7)||']'), ROUND((15+d%14000/100.0)*CASE WHEN c%7=0 THEN 9 ELSE 1 END,2)
  FROM rnd JOIN members m ON m.id=1+b%890 WHERE i BETWEEN 1000 AND 13000 AND day>=joined_date AND day<COALESCE(left_date,'2026-09-18') ORDER BY i;
UPDATE invoices SET due_date=date(issued_date,'+14 days'), paid_date=(SELECT CASE WHEN e%130>2 THEN date(issued_date,'+'||(f%27)||' days') END FROM rnd WHERE i=id);
UPDATE invoices SET paid_date=NULL WHERE paid_date>'2026-09-17';
UPDATE invoices SET status=CASE WHEN paid_date IS NOT NULL THEN 'paid' WHEN (SELECT e%130 FROM rnd WHERE i=id)<2 THEN 'void' ELSE 'unpaid' END;
CREATE TABLE bookings (id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members(id), start_at TIMESTAMP, room_type TEXT, hours REAL, status TEXT, rating INTEGER);
INSERT INTO bookings (member_id,start_at,room_type,hours,status,rating) SELECT m.id, datetime('2024-03-01','+'||(a%930)||' days','+'||(8+c%6+c/7%6)||' hours') AS t, json_extract('["Huddle", "Huddle", "Huddle", "Boardroom", "Boardroom", "Workshop", "Podcast Booth"]','$['||((d)%7)||']'), 0.5*(1+e%4+e/5%3*(e/17%5)),
  CASE WHEN f%100<9 THEN 'cancelled' WHEN f%100<15 THEN 'no_show' ELSE 'attended' END, CASE WHEN f%100>50 THEN json_extract('[2, 3, 4, 4, 4, 5, 5, 5]','$['||((g)%8)||']') END
  FROM rnd JOIN members m ON m.id=1+b%890 WHERE i BETWEEN 5000 AND 40000 AND t>=joined_date AND t<COALESCE(left_date,'2026-09-18') AND (strftime('%w',t) NOT IN ('0','6') OR g/9%5=0) ORDER BY t,i;
CREATE TABLE tours (id INTEGER PRIMARY KEY, location_id INTEGER REFERENCES locations(id), tour_date DATE, source TEXT, signed_date DATE);
INSERT INTO tours SELECT i, 1+c%7, date('2024-03-01','+'||CAST(930*(1.3*i/3200-0.3*i*i/3200/3200) AS INTEGER)||' days'), json_extract('["Website", "Website", "Website", "Broker", "Broker", "Referral", "Walk-in", "Social"]','$['||((d)%8)||']'), CASE WHEN b%100<22 THEN date('2024-03-01','+'||(CAST(930*(1.3*i/3200-0.3*i*i/3200/3200) AS INTEGER)+1+e%30)||' days') END FROM rnd WHERE i BETWEEN 1 AND 3200;
UPDATE tours SET signed_date=NULL WHERE signed_date>'2026-09-17';
CREATE TABLE desk_snapshots (location_id INTEGER REFERENCES locations(id), snapshot_date DATE, desks_occupied INTEGER, desks_total INTEGER);
INSERT INTO desk_snapshots SELECT l.id, day, (SELECT SUM(m.desks) FROM members m WHERE m.location_id=l.id AND joined_date<=day AND (left_date IS NULL OR left_date>day)), l.desks FROM locations l, (SELECT date('2024-04-01','+'||i||' months','-1 day') AS day FROM rnd WHERE i<30);
UPDATE locations SET desks=(SELECT MAX(desks_occupied)/10*10+20+10*(locations.id%4) FROM desk_snapshots WHERE location_id=locations.id);
UPDATE desk_snapshots SET desks_total=(SELECT desks FROM locations WHERE id=location_id);
CREATE TABLE budgets (location_id INTEGER REFERENCES locations(id), month DATE, amount REAL);
INSERT INTO budgets SELECT l.id, date('2024-03-01','+'||i||' months'), l.desks*(190+7*i) FROM locations l, rnd WHERE i<34;
DROP TABLE rnd;
