# Model-labelled.
today: 2026-05-21
cases:
- ask: "Where are we on revenue this quarter?"
  kind: plain
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-22'"
  then:
  - ask: "by office please"
    kind: split
    sql: "SELECT o.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
  - ask: "without subtitling"
    kind: split
    sql: "SELECT o.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service <> 'Subtitling' AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
- ask: "how many words did we deliver in April"
  kind: plain
  sql: "SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
  then:
  - ask: "into Japanese?"
    kind: plain
    sql: "SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.target_language = 'Japanese' AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
  - ask: "and Polish"
    kind: plain
    sql: "SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.target_language = 'Polish' AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
- ask: "top five languages by revenue, 2025"
  kind: rank
  sql: "SELECT j.target_language AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and the bottom three?"
    kind: rank
    sql: "SELECT j.target_language AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "Could you pull gross margin by service line for Q1"
  kind: split
  sql: "SELECT j.service AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1"
  then:
  - ask: "side by side with Q4"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT j.service AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1) a LEFT JOIN (SELECT j.service AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-10-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many new jobs came in yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-05-20' AND j.ordered_on < '2026-05-21'"
  then:
  - ask: "list them"
    kind: list
    sql: "SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-05-20' AND j.ordered_on < '2026-05-21'"
- ask: "how much are clients owing us as of today"
  kind: level
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.issued_on <= '2026-05-21' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-21')"
  then:
  - ask: "which 5 owe the most"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.issued_on <= '2026-05-21' AND (i.paid_on IS NULL OR i.paid_on > '2026-05-21') GROUP BY 1 ORDER BY v DESC LIMIT 5"
- ask: "send me the overdue invoices"
  kind: list
  sql: "SELECT i.id FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.paid_on IS NULL AND i.due_on < '2026-05-21'"
  then:
  - ask: "only Ghent's"
    kind: list
    sql: "SELECT i.id FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.paid_on IS NULL AND i.due_on < '2026-05-21' AND o.name = 'Ghent'"
- ask: "April sales against plan"
  kind: target
  sql: "SELECT (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'), (SELECT SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE g.month >= '2026-04-01' AND g.month < '2026-05-01')"
  then:
  - ask: "for each office"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT o.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1) a LEFT JOIN (SELECT o.name AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE g.month >= '2026-04-01' AND g.month < '2026-05-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "What % of jobs went out on time last month?"
  kind: plain
  sql: "SELECT AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
  then:
  - ask: "per PM"
    kind: split
    sql: "SELECT j.project_manager AS k0, AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1"
  - ask: "over the whole of 2025 instead"
    kind: split
    sql: "SELECT j.project_manager AS k0, AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1"
- ask: "quote win rate in Q1"
  kind: plain
  sql: "SELECT AVG(q.outcome = 'Won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-04-01'"
  then:
  - ask: "was that better than Q1 last year?"
    kind: compare
    sql: "SELECT (SELECT AVG(q.outcome = 'Won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-04-01'), (SELECT AVG(q.outcome = 'Won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2025-01-01' AND q.sent_on < '2025-04-01')"
- ask: "lost quotes this year by reason"
  kind: split
  sql: "SELECT q.lost_reason AS k0, COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.outcome = 'Lost' AND q.sent_on >= '2026-01-01' AND q.sent_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "in euros rather than count"
    kind: split
    sql: "SELECT q.lost_reason AS k0, SUM(q.amount) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.outcome = 'Lost' AND q.sent_on >= '2026-01-01' AND q.sent_on < '2026-05-22' GROUP BY 1"
- ask: "how many linguists do we have on the books"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM linguists l WHERE l.joined_on <= '2026-05-21' AND (l.left_on IS NULL OR l.left_on > '2026-05-21')"
  then:
  - ask: "freelance / in-house split?"
    kind: level
    sql: "SELECT l.engagement AS k0, COUNT(*) AS v FROM linguists l WHERE l.joined_on <= '2026-05-21' AND (l.left_on IS NULL OR l.left_on > '2026-05-21') GROUP BY 1"
  - ask: "and at the end of 2024"
    kind: level
    sql: "SELECT l.engagement AS k0, COUNT(*) AS v FROM linguists l WHERE l.joined_on <= '2024-12-31' AND (l.left_on IS NULL OR l.left_on > '2024-12-31') GROUP BY 1"
- ask: "How much of our 2025 revenue was pharma, as a percentage?"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.industry = 'Pharma' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01') / (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01')"
  then:
  - ask: "legal?"
    kind: share
    sql: "SELECT 1.0 * (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.industry = 'Legal' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01') / (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01')"
- ask: "revenue growth 2025 over 2024"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01') / (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2024-01-01' AND j.delivered_on < '2025-01-01') - 1"
  then:
  - ask: "by vertical"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT c.industry AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) a JOIN (SELECT c.industry AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2024-01-01' AND j.delivered_on < '2025-01-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many words a day did we average in March"
  kind: average
  sql: "SELECT 1.0 * (SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-03-01' AND j.delivered_on < '2026-04-01') / (31)"
- ask: "clients worth more than €30k last year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) WHERE v > 30000"
  then:
  - ask: "how many is that"
    kind: threshold
    sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) WHERE v > 30000)"
- ask: "which day of the week do most orders come in? use this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w',j.ordered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-01-01' AND j.ordered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how many jobs were ordered at weekends in 2025"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE strftime('%w',j.ordered_on) IN ('0','6') AND j.ordered_on >= '2025-01-01' AND j.ordered_on < '2026-01-01'"
- ask: "Which clients have placed no orders this quarter?"
  kind: none
  sql: "SELECT name FROM clients WHERE name NOT IN (SELECT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-22')"
- ask: "how quickly did we turn round rush jobs last month, on average"
  kind: plain
  sql: "SELECT AVG(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.rush = 1 AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
  then:
  - ask: "and the non-rush ones"
    kind: plain
    sql: "SELECT AVG(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.rush = 0 AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'"
- ask: "who's our best translator on QA score this year"
  kind: rank
  sql: "SELECT l.name AS k0, AVG(j.qa_score) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "worst 3?"
    kind: rank
    sql: "SELECT l.name AS k0, AVG(j.qa_score) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "how many interpreting hours did we sell last month"
  kind: trap
  sql: null
- ask: "Korean revenue ytd"
  kind: trap
  sql: null
- ask: "revenue month by month since November"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',j.delivered_on) AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-11-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "Dublin only"
    kind: series
    sql: "SELECT strftime('%Y-%m-01',j.delivered_on) AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND o.name = 'Dublin' AND j.delivered_on >= '2025-11-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
- ask: "what's in the backlog right now, number of jobs"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on <= '2026-05-21' AND (j.delivered_on IS NULL OR j.delivered_on > '2026-05-21')"
  then:
  - ask: "by project manager"
    kind: level
    sql: "SELECT j.project_manager AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on <= '2026-05-21' AND (j.delivered_on IS NULL OR j.delivered_on > '2026-05-21') GROUP BY 1"
- ask: "French vs Spanish word volume this year"
  kind: compare
  sql: "SELECT (SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.target_language = 'French' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'), (SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.target_language = 'Spanish' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22')"
- ask: "what are we charging per word on average for MTPE this year"
  kind: plain
  sql: "SELECT SUM(j.fee) / SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Post-editing' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
  then:
  - ask: "show all the services"
    kind: split
    sql: "SELECT j.service AS k0, SUM(j.fee) / SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
- ask: "what did freelancers cost us in Q1"
  kind: plain
  sql: "SELECT SUM(j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND l.engagement = 'Freelance' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'"
- ask: "which jobs were delivered late last week"
  kind: list
  sql: "SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on > j.due_on AND j.delivered_on >= '2026-05-11' AND j.delivered_on < '2026-05-18'"
- ask: "new clients signed in 2025?  just the number"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM clients c WHERE c.signed_on >= '2025-01-01' AND c.signed_on < '2026-01-01'"
  then:
  - ask: "names please"
    kind: list
    sql: "SELECT c.name FROM clients c WHERE c.signed_on >= '2025-01-01' AND c.signed_on < '2026-01-01'"
- ask: "How long did clients take to pay us in Q1, on average?"
  kind: plain
  sql: "SELECT AVG(i.days_to_pay) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01'"
  then:
  - ask: "which country is slowest"
    kind: rank
    sql: "SELECT c.country AS k0, AVG(i.days_to_pay) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "full year budget for 2026"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'"
  then:
  - ask: "by quarter"
    kind: target
    sql: "SELECT printf('%s-%02d-01',strftime('%Y',g.month),(strftime('%m',g.month)-1)/3*3+1) AS k0, SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01' GROUP BY 1"
- ask: "each office's share of revenue this year"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT o.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1)"
- ask: "cumulative gross profit by month for 2025"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT strftime('%Y-%m-01',j.delivered_on) AS k0, SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1)"
- ask: "quarter on quarter revenue growth through 2025"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT printf('%s-%02d-01',strftime('%Y',j.delivered_on),(strftime('%m',j.delivered_on)-1)/3*3+1) AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2024-10-01' AND j.delivered_on < '2026-01-01' GROUP BY 1)) WHERE k0 >= '2025-01-01'"
- ask: "biggest client per office by revenue, last year"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT o.name AS k0, c.name AS k1, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "how many jobs over 10,000 words have we delivered this year"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.words > 10000 AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
- ask: "median turnaround in Q1"
  kind: stat
  sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () n FROM (SELECT j.turnaround_days AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01')) WHERE r IN ((n+1)/2, (n+2)/2)"
- ask: "what's our client NPS"
  kind: trap
  sql: null
- ask: "I'm seeing Belquist Group tomorrow, what's our revenue from them year to date?"
  kind: plain
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.name = 'Belquist Group' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
  then:
  - ask: "vs the same period last year"
    kind: compare
    sql: "SELECT (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.name = 'Belquist Group' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'), (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.name = 'Belquist Group' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2025-05-22')"
  - ask: "when does their contract expire?"
    kind: trap
    sql: null
- ask: "sales to US clients last quarter"
  kind: plain
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.country = 'United States' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'"
  then:
  - ask: "UK and Ireland together"
    kind: plain
    sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.country IN ('United Kingdom','Ireland') AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'"
- ask: "how much cash did we actually collect in April"
  kind: beyond
  sql: "SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.paid_on >= '2026-04-01' AND i.paid_on < '2026-05-01'"
- ask: "which linguists left us in 2025"
  kind: beyond
  sql: "SELECT name FROM linguists WHERE left_on >= '2025-01-01' AND left_on < '2026-01-01'"
- ask: "what do we pay linguists per word on average this year"
  kind: beyond
  sql: "SELECT SUM(j.linguist_cost) / SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
- ask: "quotes sent this week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-05-18' AND q.sent_on < '2026-05-22'"
  then:
  - ask: "what are they worth"
    kind: plain
    sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-05-18' AND q.sent_on < '2026-05-22'"
- ask: "show me the quotes that are still pending"
  kind: list
  sql: "SELECT q.id FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.outcome = 'Pending'"
- ask: "avg job value by industy last yr"
  kind: split
  sql: "SELECT c.industry AS k0, AVG(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1"
  then:
  - ask: "highest one?"
    kind: rank
    sql: "SELECT c.industry AS k0, AVG(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "How did the Madrid office do in April?"
  kind: trap
  sql: null
- ask: "what fraction of April's orders were urgent"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.rush = 1 AND j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-01') / (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-01')"
- ask: "receivables at end of April vs end of March"
  kind: level
  sql: "SELECT (SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.issued_on <= '2026-04-30' AND (i.paid_on IS NULL OR i.paid_on > '2026-04-30')), (SELECT SUM(i.amount) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.issued_on <= '2026-03-31' AND (i.paid_on IS NULL OR i.paid_on > '2026-03-31'))"
- ask: "translators who delivered more than 100k words in Q1"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT l.name AS k0, SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1) WHERE v > 100000"
- ask: "revenue and margin by PM for last month"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT j.project_manager AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1) a LEFT JOIN (SELECT j.project_manager AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "transcreation only"
    kind: split
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT j.project_manager AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Transcreation' AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1) a LEFT JOIN (SELECT j.project_manager AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Transcreation' AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what was our slowest month for orders in 2025"
  kind: rank
  sql: "SELECT strftime('%Y-%m-01',j.ordered_on) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2025-01-01' AND j.ordered_on < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "average monthly turnover last year"
  kind: average
  sql: "SELECT 1.0 * (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01') / (12)"
- ask: "any clients we haven't sent a single quote to this year?"
  kind: none
  sql: "SELECT name FROM clients WHERE name NOT IN (SELECT c.name FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-01-01' AND q.sent_on < '2026-05-22')"
- ask: "how much did translation memory matches save us last quarter"
  kind: trap
  sql: null
- ask: "how many clients ordered in five or more different languages in April"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, COUNT(DISTINCT j.target_language) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-01' GROUP BY 1) WHERE v >= 5)"
- ask: "jobs completed each day last week"
  kind: series
  sql: "SELECT date(j.delivered_on) AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-05-11' AND j.delivered_on < '2026-05-18' GROUP BY 1"
- ask: "Did Porto make its number in Q1?"
  kind: target
  sql: "SELECT (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND o.name = 'Porto' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'), (SELECT SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE o.name = 'Porto' AND g.month >= '2026-01-01' AND g.month < '2026-04-01')"
  then:
  - ask: "and Dublin?"
    kind: target
    sql: "SELECT (SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND o.name = 'Dublin' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'), (SELECT SUM(g.amount) AS v FROM sales_targets g JOIN offices o ON o.id = g.office_id WHERE o.name = 'Dublin' AND g.month >= '2026-01-01' AND g.month < '2026-04-01')"
- ask: "when we missed a deadline this year, how many days late were we on average"
  kind: beyond
  sql: "SELECT AVG(julianday(j.delivered_on) - julianday(j.due_on)) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on > j.due_on AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
- ask: "How many jobs did Neve Arkwell deliver in the first half of 2025?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.project_manager = 'Neve Arkwell' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2025-07-01'"
  then:
  - ask: "how many of those were late"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.project_manager = 'Neve Arkwell' AND j.delivered_on > j.due_on AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2025-07-01'"
- ask: "which language grew the most in percentage terms by words, Q1 vs Q4"
  kind: growth
  sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT j.target_language AS k0, SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1) a JOIN (SELECT j.target_language AS k0, SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-10-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "what's due for delivery tomorrow that we haven't delivered yet"
  kind: beyond
  sql: "SELECT j.id FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.due_on = '2026-05-22' AND j.ordered_on <= '2026-05-21' AND (j.delivered_on IS NULL OR j.delivered_on > '2026-05-21')"
- ask: "office rent and overheads for Q1"
  kind: trap
  sql: null
- ask: "quality score by language for legal clients, 2025"
  kind: split
  sql: "SELECT j.target_language AS k0, AVG(j.qa_score) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.industry = 'Legal' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1"
- ask: "gross profit April v March"
  kind: compare
  sql: "SELECT (SELECT SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01'), (SELECT SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-03-01' AND j.delivered_on < '2026-04-01')"
  then:
  - ask: "what's that as a % change"
    kind: growth
    sql: "SELECT 1.0 * (SELECT SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01') / (SELECT SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-03-01' AND j.delivered_on < '2026-04-01') - 1"
- ask: "how much revenue this year came from clients we signed in 2025"
  kind: beyond
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.signed_on >= '2025-01-01' AND c.signed_on < '2026-01-01' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22'"
- ask: "words delivered on Fridays last quarter"
  kind: weekday
  sql: "SELECT SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND strftime('%w',j.delivered_on) = '5' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'"
- ask: "which languages were under 90% on time in Q1"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT j.target_language AS k0, AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1) WHERE v < 0.9"
- ask: "how many visitors did the website get last week"
  kind: trap
  sql: null
- ask: "orders per day so far this month"
  kind: average
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-05-01' AND j.ordered_on < '2026-05-22') / (21)"
- ask: "how many clients ordered in both March and April"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-03-01' AND j.ordered_on < '2026-04-01' INTERSECT SELECT c.name FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-01')"
- ask: "German proofreading revenue from 1 Feb to 15 March"
  kind: plain
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.target_language = 'German' AND j.service = 'Proofreading' AND j.delivered_on >= '2026-02-01' AND j.delivered_on < '2026-03-16'"
- ask: "rank the offices on win rate for 2025"
  kind: rank
  sql: "SELECT o.name AS k0, AVG(q.outcome = 'Won') AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2025-01-01' AND q.sent_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC"
- ask: "How big was the subtitling business last year in revenue terms?"
  kind: plain
  sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Subtitling' AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01'"
  then:
  - ask: "and the year before that"
    kind: plain
    sql: "SELECT SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Subtitling' AND j.delivered_on >= '2024-01-01' AND j.delivered_on < '2025-01-01'"
  - ask: "top 3 customers for it"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.service = 'Subtitling' AND j.delivered_on >= '2024-01-01' AND j.delivered_on < '2025-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "on-time delivery trend, monthly, this year"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',j.delivered_on) AS k0, AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
  then:
  - ask: "just rush jobs"
    kind: series
    sql: "SELECT strftime('%Y-%m-01',j.delivered_on) AS k0, AVG(j.delivered_on <= j.due_on) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.rush = 1 AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-05-22' GROUP BY 1"
- ask: "what did we quote in total last month"
  kind: plain
  sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.sent_on >= '2026-04-01' AND q.sent_on < '2026-05-01'"
  then:
  - ask: "how much of it did we win, in euros"
    kind: plain
    sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN clients c ON c.id = q.client_id JOIN offices o ON o.id = c.office_id WHERE q.outcome = 'Won' AND q.sent_on >= '2026-04-01' AND q.sent_on < '2026-05-01'"
- ask: "who has the most open jobs among the PMs at the moment"
  kind: level
  sql: "SELECT j.project_manager AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on <= '2026-05-21' AND (j.delivered_on IS NULL OR j.delivered_on > '2026-05-21') GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "language mix by word count for Q1, in %"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT j.target_language AS k0, SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1)"
  then:
  - ask: "software clients only"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT j.target_language AS k0, SUM(j.words) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND c.industry = 'Software' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1)"
- ask: "number of invoices raised in Q1"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM invoices i JOIN clients c ON c.id = i.client_id JOIN offices o ON o.id = c.office_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-04-01'"
- ask: "in-house vs freelance quality scores last quarter"
  kind: compare
  sql: "SELECT (SELECT AVG(j.qa_score) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND l.engagement = 'In-house' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01'), (SELECT AVG(j.qa_score) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND l.engagement = 'Freelance' AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01')"
- ask: "orders by weekday for April"
  kind: weekday
  sql: "SELECT CASE strftime('%w',j.ordered_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.ordered_on >= '2026-04-01' AND j.ordered_on < '2026-05-01' GROUP BY 1"
- ask: "which clients' margin was below 42% in 2025"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, SUM(j.fee - j.linguist_cost) / SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01' GROUP BY 1) WHERE v < 0.42"
- ask: "who are our in-house linguists"
  kind: list
  sql: "SELECT l.name FROM linguists l WHERE l.engagement = 'In-house' AND l.joined_on <= '2026-05-21' AND (l.left_on IS NULL OR l.left_on > '2026-05-21')"
- ask: "revenue by office and service, last month"
  kind: split
  sql: "SELECT o.name AS k0, j.service AS k1, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-01' AND j.delivered_on < '2026-05-01' GROUP BY 1, 2"
- ask: "what's the longest any job took us in 2025, in days"
  kind: stat
  sql: "SELECT MAX(j.turnaround_days) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2025-01-01' AND j.delivered_on < '2026-01-01'"
- ask: "how much did we make in gross profit over the last 30 days"
  kind: plain
  sql: "SELECT SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-21' AND j.delivered_on < '2026-05-21'"
  then:
  - ask: "where's it coming from, by client country"
    kind: split
    sql: "SELECT c.country AS k0, SUM(j.fee - j.linguist_cost) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-04-21' AND j.delivered_on < '2026-05-21' GROUP BY 1"
- ask: "average revenue per client in Q1"
  kind: average
  sql: "SELECT AVG(v) FROM (SELECT c.name AS k0, SUM(j.fee) AS v FROM jobs j JOIN clients c ON c.id = j.client_id JOIN offices o ON o.id = c.office_id JOIN linguists l ON l.id = j.linguist_id WHERE j.delivered_on IS NOT NULL AND j.delivered_on >= '2026-01-01' AND j.delivered_on < '2026-04-01' GROUP BY 1)"
