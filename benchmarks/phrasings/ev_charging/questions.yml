# Model-labelled.
today: 2026-10-21
cases:
- ask: "How much did we make from charging in September?"
  kind: plain
  sql: "SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01'"
  then:
  - ask: "break that down by region"
    kind: split
    sql: "SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1"
  - ask: "and next to August?"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-08-01' AND s.started_at < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "sessions yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-10-20' AND s.started_at < '2026-10-21'"
  then:
  - ask: "how many of those failed"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.status = 'Failed' AND s.started_at >= '2026-10-20' AND s.started_at < '2026-10-21'"
- ask: "Morning - how many kWh have we pushed out so far this month?"
  kind: plain
  sql: "SELECT SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-10-01' AND s.started_at < '2026-10-22'"
  then:
  - ask: "motorway sites only"
    kind: plain
    sql: "SELECT SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type = 'Motorway' AND s.started_at >= '2026-10-01' AND s.started_at < '2026-10-22'"
  - ask: "day by day"
    kind: series
    sql: "SELECT date(s.started_at) AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type = 'Motorway' AND s.started_at >= '2026-10-01' AND s.started_at < '2026-10-22' GROUP BY 1"
- ask: "where are we on member numbers"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21')"
  then:
  - ask: "by plan"
    kind: level
    sql: "SELECT m.plan AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21') GROUP BY 1"
  - ask: "what did that look like at the end of last year"
    kind: level
    sql: "SELECT m.plan AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31') GROUP BY 1"
- ask: "five best sites by revenue in Q3 please"
  kind: rank
  sql: "SELECT t.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and the bottom three"
    kind: rank
    sql: "SELECT t.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "Did we hit the revenue target last month?"
  kind: target
  sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01') AS a, (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-09-01' AND g.month < '2026-10-01') AS b"
  then:
  - ask: "show it per region"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT r.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-09-01' AND g.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's our NPS at the moment"
  kind: trap
  sql: null
- ask: "Which manufacturer has the worst failure rate this year?"
  kind: rank
  sql: "SELECT c.manufacturer AS k0, AVG(s.status = 'Failed') AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "what proportion of last quarter's sessions were guests"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.driver_type = 'Guest' AND s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') / (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') AS v"
  then:
  - ask: "same quarter last year?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.driver_type = 'Guest' AND s.started_at >= '2025-07-01' AND s.started_at < '2025-10-01') / (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-07-01' AND s.started_at < '2025-10-01') AS v"
- ask: "avg sessions per day in september"
  kind: average
  sql: "SELECT (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01') / 30.0 AS v"
  then:
  - ask: "for each region"
    kind: average
    sql: "SELECT k0, v / 30.0 AS v FROM (SELECT r.name AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1)"
- ask: "Which day of the week has had the most charging sessions this year?"
  kind: weekday
  sql: "SELECT CASE strftime('%w',s.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "list the faults that are still open"
  kind: list
  sql: "SELECT f.id AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.fixed_on IS NULL"
  then:
  - ask: "just the major ones"
    kind: list
    sql: "SELECT f.id AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.fixed_on IS NULL AND f.severity = 'Major'"
- ask: "any live chargers with no sessions at all last month?"
  kind: none
  sql: "SELECT c.code AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.installed_on < '2026-10-01' AND c.id NOT IN (SELECT charger_id FROM sessions WHERE started_at >= '2026-09-01' AND started_at < '2026-10-01') AND c.installed_on <= '2026-10-21' AND (c.retired_on IS NULL OR c.retired_on > '2026-10-21')"
- ask: "How many people joined in Q3?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-07-01' AND m.joined_on < '2026-10-01'"
  then:
  - ask: "which channels did they come through"
    kind: split
    sql: "SELECT m.signup_channel AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-07-01' AND m.joined_on < '2026-10-01' GROUP BY 1"
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT m.signup_channel AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-07-01' AND m.joined_on < '2026-10-01' GROUP BY 1)"
- ask: "member churn last month"
  kind: ratio
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-09-01' AND m.cancelled_on < '2026-10-01') / (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-08-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-08-31')) AS v"
  then:
  - ask: "Premium only"
    kind: ratio
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.plan = 'Premium' AND m.cancelled_on >= '2026-09-01' AND m.cancelled_on < '2026-10-01') / (SELECT COUNT(*) AS v FROM members m WHERE m.plan = 'Premium' AND m.joined_on <= '2026-08-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-08-31')) AS v"
- ask: "revenue in Cardiff last month"
  kind: trap
  sql: null
- ask: "how much did charging revenue grow in Q3 vs Q2, in %"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') / (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-04-01' AND s.started_at < '2026-07-01') - 1 AS v"
  then:
  - ask: "which region grew fastest?"
    kind: growth
    sql: "SELECT b.k0, 1.0 * COALESCE(a.v,0) / b.v - 1 AS v FROM (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-04-01' AND s.started_at < '2026-07-01' GROUP BY 1) b LEFT JOIN (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1) a ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "Sites that took more than £2,500 in September"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT t.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) WHERE v > 2500"
- ask: "how long did it take us to fix a fault on average last quarter"
  kind: average
  sql: "SELECT AVG(f.hours_to_fix) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.fixed_on >= '2026-07-01' AND f.fixed_on < '2026-10-01'"
  then:
  - ask: "by severity"
    kind: split
    sql: "SELECT f.severity AS k0, AVG(f.hours_to_fix) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.fixed_on >= '2026-07-01' AND f.fixed_on < '2026-10-01' GROUP BY 1"
- ask: "What's the average gap in days between someone joining and their first charge?"
  kind: beyond
  sql: "SELECT AVG(julianday(date(x.t)) - julianday(m.joined_on)) FROM members m JOIN (SELECT member_id, MIN(started_at) t FROM sessions GROUP BY 1) x ON x.member_id = m.id"
- ask: "how many chargers have we got in the ground in Scotland"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE r.name = 'Scotland' AND c.installed_on <= '2026-10-21' AND (c.retired_on IS NULL OR c.retired_on > '2026-10-21')"
  then:
  - ask: "and the Midlands?"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE r.name = 'Midlands' AND c.installed_on <= '2026-10-21' AND (c.retired_on IS NULL OR c.retired_on > '2026-10-21')"
- ask: "Monthly energy delivered, last 6 months"
  kind: series
  sql: "SELECT date(s.started_at,'start of month') AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-04-01' AND s.started_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "leave out Scotland"
    kind: series
    sql: "SELECT date(s.started_at,'start of month') AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE r.name <> 'Scotland' AND s.started_at >= '2026-04-01' AND s.started_at < '2026-10-01' GROUP BY 1"
- ask: "gross margin by charger speed YTD"
  kind: split
  sql: "SELECT c.speed AS k0, 1 - SUM(s.energy_cost) / SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1"
- ask: "what was the electricity bill for Q2"
  kind: plain
  sql: "SELECT SUM(s.energy_cost) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-04-01' AND s.started_at < '2026-07-01'"
- ask: "Leeds vs Bristol on revenue this year"
  kind: compare
  sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.city = 'Leeds' AND s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22') AS a, (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.city = 'Bristol' AND s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22') AS b"
- ask: "which car brands charge with us most?"
  kind: trap
  sql: null
- ask: "why are members leaving? give me this year's cancellations by reason"
  kind: split
  sql: "SELECT m.cancel_reason AS k0, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-10-22' GROUP BY 1"
- ask: "who cancelled last week"
  kind: list
  sql: "SELECT m.member_no AS v FROM members m WHERE m.cancelled_on >= '2026-10-12' AND m.cancelled_on < '2026-10-19'"
- ask: "What did we collect in membership fees in 2025?"
  kind: plain
  sql: "SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.paid_on >= '2025-01-01' AND p.paid_on < '2026-01-01'"
  then:
  - ask: "quarterly"
    kind: series
    sql: "SELECT date(p.paid_on,'start of month','-'||((strftime('%m',p.paid_on)-1)%3)||' months') AS k0, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.paid_on >= '2025-01-01' AND p.paid_on < '2026-01-01' GROUP BY 1"
  - ask: "now just fleet"
    kind: series
    sql: "SELECT date(p.paid_on,'start of month','-'||((strftime('%m',p.paid_on)-1)%3)||' months') AS k0, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE m.plan = 'Fleet' AND p.paid_on >= '2025-01-01' AND p.paid_on < '2026-01-01' GROUP BY 1"
- ask: "how many faults took longer than 48 hours to fix in Q3"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.hours_to_fix > 48 AND f.fixed_on >= '2026-07-01' AND f.fixed_on < '2026-10-01'"
- ask: "peak hour for sessions last month?"
  kind: rank
  sql: "SELECT CAST(strftime('%H',s.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "weekend revenue in August"
  kind: weekday
  sql: "SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE strftime('%w',s.started_at) IN ('0','6') AND s.started_at >= '2026-08-01' AND s.started_at < '2026-09-01'"
  then:
  - ask: "and weekdays"
    kind: weekday
    sql: "SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE strftime('%w',s.started_at) NOT IN ('0','6') AND s.started_at >= '2026-08-01' AND s.started_at < '2026-09-01'"
- ask: "How many members charged at more than one site in September?"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT m.id AS k0, COUNT(DISTINCT t.id) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE m.id IS NOT NULL AND s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) WHERE v > 1)"
- ask: "top site in each region by kWh, 2025"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT r.name AS k0, t.name AS k1, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-01-01' AND s.started_at < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "what are we getting per kWh on the rapids this month"
  kind: ratio
  sql: "SELECT SUM(s.amount) / SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE c.speed = 'Rapid' AND s.started_at >= '2026-10-01' AND s.started_at < '2026-10-22'"
  then:
  - ask: "ultra?"
    kind: ratio
    sql: "SELECT SUM(s.amount) / SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE c.speed = 'Ultra' AND s.started_at >= '2026-10-01' AND s.started_at < '2026-10-22'"
- ask: "What's the revenue target for Q4?"
  kind: target
  sql: "SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01'"
- ask: "month on month growth in sessions, Jan to Sep"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(s.started_at,'start of month') AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-12-01' AND s.started_at < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "how many Platinum members do we have"
  kind: trap
  sql: null
- ask: "cumulative revenue by month this year"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(s.started_at,'start of month') AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1)"
- ask: "How long does the average charge last at hotel sites?"
  kind: average
  sql: "SELECT AVG(s.minutes) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.status = 'Completed' AND t.location_type = 'Hotel'"
  then:
  - ask: "what's the median"
    kind: average
    sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () c FROM (SELECT s.minutes AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.status = 'Completed' AND t.location_type = 'Hotel')) WHERE r IN ((c+1)/2, (c+2)/2)"
- ask: "payment method mix by revenue for last month"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT s.payment_method AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1)"
- ask: "which sites had zero faults last month"
  kind: none
  sql: "SELECT name FROM sites WHERE id NOT IN (SELECT t.id AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.reported_on >= '2026-09-01' AND f.reported_on < '2026-10-01')"
- ask: "how many new chargers went in this year"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.installed_on >= '2026-01-01' AND c.installed_on < '2026-10-22'"
  then:
  - ask: "which ones?"
    kind: list
    sql: "SELECT c.code AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.installed_on >= '2026-01-01' AND c.installed_on < '2026-10-22'"
- ask: "Need a number for the board deck: total income, charging plus membership, for H1"
  kind: plain
  sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-07-01') + (SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.paid_on >= '2026-01-01' AND p.paid_on < '2026-07-01')"
- ask: "how many chargers have we retired so far, by manufacturer"
  kind: beyond
  sql: "SELECT manufacturer, COUNT(*) FROM chargers WHERE retired_on IS NOT NULL GROUP BY 1"
- ask: "Kestrel Park revenue last week vs the week before"
  kind: compare
  sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Kestrel Park' AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19') AS a, (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Kestrel Park' AND s.started_at >= '2026-10-05' AND s.started_at < '2026-10-12') AS b"
  then:
  - ask: "same for Quayside"
    kind: compare
    sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Quayside' AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19') AS a, (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Quayside' AND s.started_at >= '2026-10-05' AND s.started_at < '2026-10-12') AS b"
- ask: "what has vandalism cost us in repairs this year"
  kind: plain
  sql: "SELECT SUM(f.repair_cost) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.cause = 'Vandalism' AND f.fixed_on >= '2026-01-01' AND f.fixed_on < '2026-10-22'"
  then:
  - ask: "where was it worst? top 3 sites"
    kind: rank
    sql: "SELECT t.name AS k0, SUM(f.repair_cost) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.cause = 'Vandalism' AND f.fixed_on >= '2026-01-01' AND f.fixed_on < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "how long are drivers queuing at the motorway sites"
  kind: trap
  sql: null
- ask: "weekly signups for the last 8 weeks"
  kind: series
  sql: "SELECT date(m.joined_on,'-6 days','weekday 1') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-08-24' AND m.joined_on < '2026-10-19' GROUP BY 1"
- ask: "chargers with 7 or more faults this year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.code AS k0, COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22' GROUP BY 1) WHERE v >= 7"
  then:
  - ask: "how many is that"
    kind: threshold
    sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.code AS k0, COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22' GROUP BY 1) WHERE v >= 7)"
- ask: "Our ten biggest members by charging spend this year"
  kind: rank
  sql: "SELECT m.member_no AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE m.id IS NOT NULL AND s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "is revenue YTD up on the same period last year?"
  kind: compare
  sql: "SELECT (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22') AS a, (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-01-01' AND s.started_at < '2025-10-22') AS b"
- ask: "total installed capacity in kW across live chargers"
  kind: beyond
  sql: "SELECT SUM(c.power_kw) AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.installed_on <= '2026-10-21' AND (c.retired_on IS NULL OR c.retired_on > '2026-10-21')"
- ask: "sessions and kwh by city, last month"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT t.city AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT t.city AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "make it Q3"
    kind: split
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT t.city AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT t.city AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what % of Q3 revenue came from motorway locations"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type = 'Motorway' AND s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') / (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') AS v"
  then:
  - ask: "retail?"
    kind: share
    sql: "SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type = 'Retail' AND s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') / (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01') AS v"
- ask: "Which regions missed their revenue target in Q3?"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT r.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT r.name AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0 WHERE a.v < b.v"
- ask: "how many current members have never charged with us"
  kind: none
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.id NOT IN (SELECT member_id FROM sessions WHERE member_id IS NOT NULL) AND m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21')"
- ask: "how much rent do we pay for Oakhollow"
  kind: trap
  sql: null
- ask: "best month ever for charging revenue?"
  kind: rank
  sql: "SELECT date(s.started_at,'start of month') AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "failure rate last 30 days"
  kind: ratio
  sql: "SELECT AVG(s.status = 'Failed') AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-21' AND s.started_at < '2026-10-21'"
  then:
  - ask: "by payment method"
    kind: split
    sql: "SELECT s.payment_method AS k0, AVG(s.status = 'Failed') AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-21' AND s.started_at < '2026-10-21' GROUP BY 1"
  - ask: "only on Kinetto units"
    kind: split
    sql: "SELECT s.payment_method AS k0, AVG(s.status = 'Failed') AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE c.manufacturer = 'Kinetto' AND s.started_at >= '2026-09-21' AND s.started_at < '2026-10-21' GROUP BY 1"
- ask: "member count at each month end, April through September"
  kind: level
  sql: "SELECT '2026-04-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-04-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-04-30')) UNION ALL SELECT '2026-05-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-05-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-05-31')) UNION ALL SELECT '2026-06-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-06-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-07-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-07-31')) UNION ALL SELECT '2026-08-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-08-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-08-31')) UNION ALL SELECT '2026-09-01', (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-09-30'))"
- ask: "Of the people who joined in 2025, what share are still members?"
  kind: beyond
  sql: "SELECT AVG(m.cancelled_on IS NULL) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01'"
- ask: "how much energy did we sell on Saturday"
  kind: weekday
  sql: "SELECT SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-10-17' AND s.started_at < '2026-10-18'"
- ask: "average monthly repair spend in 2025"
  kind: average
  sql: "SELECT (SELECT SUM(f.repair_cost) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.fixed_on >= '2025-01-01' AND f.fixed_on < '2026-01-01') / 12.0 AS v"
- ask: "revenue per site on average last month"
  kind: average
  sql: "SELECT AVG(v) FROM (SELECT t.name AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1)"
- ask: "how many tonnes of CO2 have we saved this year"
  kind: trap
  sql: null
- ask: "most common cause of faults in 2026?"
  kind: rank
  sql: "SELECT f.cause AS k0, COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "give me the full breakdown"
    kind: split
    sql: "SELECT f.cause AS k0, COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22' GROUP BY 1"
  - ask: "for Glasgow and Perth combined"
    kind: split
    sql: "SELECT f.cause AS k0, COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE t.city IN ('Glasgow','Perth') AND f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22' GROUP BY 1"
- ask: "show me last week's sessions over 60 kWh"
  kind: list
  sql: "SELECT s.id AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.kwh > 60 AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19'"
- ask: "how long do members stay on average before they cancel, in days"
  kind: beyond
  sql: "SELECT AVG(julianday(cancelled_on) - julianday(joined_on)) FROM members WHERE cancelled_on IS NOT NULL"
- ask: "revnue for the south west between 1 and 15 sept"
  kind: plain
  sql: "SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE r.name = 'South West' AND s.started_at >= '2026-09-01' AND s.started_at < '2026-09-16'"
- ask: "joiners vs leavers by month this year"
  kind: compare
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(m.joined_on,'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-10-22' GROUP BY 1) a LEFT JOIN (SELECT date(m.cancelled_on,'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-10-22' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "September kWh, year on year growth"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01') / (SELECT SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-09-01' AND s.started_at < '2025-10-01') - 1 AS v"
  then:
  - ask: "by site type"
    kind: growth
    sql: "SELECT b.k0, 1.0 * COALESCE(a.v,0) / b.v - 1 AS v FROM (SELECT t.location_type AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2025-09-01' AND s.started_at < '2025-10-01' GROUP BY 1) b LEFT JOIN (SELECT t.location_type AS k0, SUM(s.kwh) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1) a ON b.k0 = a.k0"
- ask: "what did we take in 2021"
  kind: trap
  sql: null
- ask: "How many different members charged last month?"
  kind: beyond
  sql: "SELECT COUNT(DISTINCT s.member_id) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01'"
- ask: "how many chargers did we have live a year ago today"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM chargers c JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.installed_on <= '2025-10-21' AND (c.retired_on IS NULL OR c.retired_on > '2025-10-21')"
- ask: "what's CP112 brought in this year"
  kind: plain
  sql: "SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE c.code = 'CP112' AND s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22'"
  then:
  - ask: "and how many faults has it had"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE c.code = 'CP112' AND f.reported_on >= '2026-01-01' AND f.reported_on < '2026-10-22'"
- ask: "what share of our members are on Fleet"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.plan = 'Fleet' AND m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21')) / (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21')) AS v"
- ask: "What do the current members' monthly fees add up to?"
  kind: beyond
  sql: "SELECT SUM(m.monthly_fee) AS v FROM members m WHERE m.joined_on <= '2026-10-21' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-21')"
- ask: "revenue against budget month by month for H1"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(s.started_at,'start of month') AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT date(g.month,'start of month') AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-01-01' AND g.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "just the North"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(s.started_at,'start of month') AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE r.name = 'North' AND s.started_at >= '2026-01-01' AND s.started_at < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT date(g.month,'start of month') AS k0, SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE r.name = 'North' AND g.month >= '2026-01-01' AND g.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "sessions by day of week in Q3"
  kind: weekday
  sql: "SELECT CASE strftime('%w',s.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "workplace chargers only pls"
    kind: weekday
    sql: "SELECT CASE strftime('%w',s.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type = 'Workplace' AND s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1"
- ask: "How busy was Thistle Gate last week? number of sessions"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Thistle Gate' AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19'"
  then:
  - ask: "members vs guests"
    kind: compare
    sql: "SELECT (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Thistle Gate' AND s.driver_type = 'Member' AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19') AS a, (SELECT COUNT(*) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.name = 'Thistle Gate' AND s.driver_type = 'Guest' AND s.started_at >= '2026-10-12' AND s.started_at < '2026-10-19') AS b"
- ask: "what does a driver spend per session on average this year"
  kind: average
  sql: "SELECT AVG(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22'"
  then:
  - ask: "by charger type"
    kind: average
    sql: "SELECT c.speed AS k0, AVG(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-01-01' AND s.started_at < '2026-10-22' GROUP BY 1"
- ask: "sites where more than 6% of sessions failed in Q3"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT t.name AS k0, AVG(s.status = 'Failed') AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-07-01' AND s.started_at < '2026-10-01' GROUP BY 1) WHERE v > 0.06"
- ask: "what % of target did we reach in Q2"
  kind: target
  sql: "SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-04-01' AND s.started_at < '2026-07-01') / (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01') AS v"
  then:
  - ask: "Scotland?"
    kind: target
    sql: "SELECT 1.0 * (SELECT SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE r.name = 'Scotland' AND s.started_at >= '2026-04-01' AND s.started_at < '2026-07-01') / (SELECT SUM(g.amount) AS v FROM revenue_targets g JOIN regions r ON r.id = g.region_id WHERE r.name = 'Scotland' AND g.month >= '2026-04-01' AND g.month < '2026-07-01') AS v"
- ask: "how many critical faults were logged in the last 3 months"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.severity = 'Critical' AND f.reported_on >= '2026-07-01' AND f.reported_on < '2026-10-01'"
  then:
  - ask: "can I see them"
    kind: list
    sql: "SELECT f.id AS v FROM faults f JOIN chargers c ON c.id = f.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id WHERE f.severity = 'Critical' AND f.reported_on >= '2026-07-01' AND f.reported_on < '2026-10-01'"
- ask: "3 month moving average of new members, January to September"
  kind: series
  sql: "SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) FROM (SELECT date(m.joined_on,'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-11-01' AND m.joined_on < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "which chargers earned the most last month, top 5"
  kind: rank
  sql: "SELECT c.code AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "without the motorway ones"
    kind: rank
    sql: "SELECT c.code AS k0, SUM(s.amount) AS v FROM sessions s JOIN chargers c ON c.id = s.charger_id JOIN sites t ON t.id = c.site_id JOIN regions r ON r.id = t.region_id LEFT JOIN members m ON m.id = s.member_id WHERE t.location_type <> 'Motorway' AND s.started_at >= '2026-09-01' AND s.started_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 5"
