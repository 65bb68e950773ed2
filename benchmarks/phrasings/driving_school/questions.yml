# Model-labelled.
today: 2026-10-21
cases:
- ask: "How much did we bring in from lessons in September?"
  kind: plain
  sql: "SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
  then:
  - ask: "by branch please"
    kind: split
    sql: "SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1"
  - ask: "put August next to it"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-08-01' AND x.starts_at < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "lessons delivered last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-10-12' AND x.starts_at < '2026-10-19'"
  then:
  - ask: "how many of those were automatic?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND l.gearbox = 'Automatic' AND x.starts_at >= '2026-10-12' AND x.starts_at < '2026-10-19'"
- ask: "what's our pass rate this year"
  kind: plain
  sql: "SELECT AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22'"
  then:
  - ask: "first attempts only"
    kind: plain
    sql: "SELECT AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.attempt = 1 AND x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22'"
  - ask: "does it differ by test centre?"
    kind: split
    sql: "SELECT x.test_centre AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.attempt = 1 AND x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22' GROUP BY 1"
- ask: "How many learners do we have on the books right now?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-10-21' AND (l.left_on IS NULL OR l.left_on > '2026-10-21')"
  then:
  - ask: "and a year ago?"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2025-10-21' AND (l.left_on IS NULL OR l.left_on > '2025-10-21')"
- ask: "top 5 instructors by hours taught in Q3"
  kind: rank
  sql: "SELECT i.name AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and the bottom 3"
    kind: rank
    sql: "SELECT i.name AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "Did we hit target last month?"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01') a, (SELECT SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE x.month >= '2026-09-01' AND x.month < '2026-10-01') b"
  then:
  - ask: "show me that for each branch"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE x.month >= '2026-09-01' AND x.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "no shows yesterday?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND x.starts_at >= '2026-10-20' AND x.starts_at < '2026-10-21'"
- ask: "Monthly revenue for 2026 so far please"
  kind: series
  sql: "SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "Eskby on its own"
    kind: series
    sql: "SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND b.name = 'Eskby' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
- ask: "which day of the week gets the most cancellations this year"
  kind: weekday
  sql: "SELECT CASE strftime('%w',x.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Cancelled' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "what % of last quarter's revenue came from automatics"
  kind: share
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND l.gearbox = 'Automatic' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01') a, (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01') b"
  then:
  - ask: "what was it in Q3 2025"
    kind: share
    sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND l.gearbox = 'Automatic' AND x.starts_at >= '2025-07-01' AND x.starts_at < '2025-10-01') a, (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-07-01' AND x.starts_at < '2025-10-01') b"
- ask: "Who passed their test last week? Want to send congrats"
  kind: list
  sql: "SELECT l.name FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.result = 'Pass' AND x.taken_on >= '2026-10-12' AND x.taken_on < '2026-10-19'"
- ask: "avg lessons per day in September"
  kind: per_unit
  sql: "SELECT 1.0*v/30 AS v FROM (SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01')"
  then:
  - ask: "per branch?"
    kind: per_unit
    sql: "SELECT k0, 1.0*v/30 AS v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1)"
- ask: "what's our NPS at the moment"
  kind: trap
  sql: null
- ask: "enquiries this month"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.received_on >= '2026-10-01' AND x.received_on < '2026-10-22'"
  then:
  - ask: "how did they get in touch?"
    kind: split
    sql: "SELECT x.contact_method AS k0, COUNT(*) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.received_on >= '2026-10-01' AND x.received_on < '2026-10-22' GROUP BY 1"
- ask: "How much did revenue grow in Q3 over Q2, in percent?"
  kind: growth
  sql: "SELECT 1.0*a.v/b.v-1 AS v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01') a, (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-04-01' AND x.starts_at < '2026-07-01') b"
  then:
  - ask: "which branch grew fastest?"
    kind: growth
    sql: "SELECT a.k0, 1.0*a.v/b.v-1 AS v FROM (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-04-01' AND x.starts_at < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "instructors with a pass rate under 55% this year"
  kind: threshold
  sql: "SELECT * FROM (SELECT i.name AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22' GROUP BY 1) WHERE v < 0.55"
- ask: "what have we spent on fuel YTD"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.cost_type = 'Fuel' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-10-22'"
  then:
  - ask: "and tyres"
    kind: plain
    sql: "SELECT SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.cost_type = 'Tyres' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-10-22'"
  - ask: "which instructor had the highest?"
    kind: rank
    sql: "SELECT i.name AS k0, SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.cost_type = 'Tyres' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "Which instructors had no passes in September?"
  kind: none
  sql: "SELECT name FROM instructors WHERE name NOT IN (SELECT i.name FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.result = 'Pass' AND x.taken_on >= '2026-09-01' AND x.taken_on < '2026-10-01')"
- ask: "On average how many days does it take a learner to go from enrolling to passing?"
  kind: beyond
  sql: "SELECT AVG(julianday(t.taken_on)-julianday(l.enrolled_on)) FROM tests t JOIN learners l ON l.id = t.learner_id WHERE t.result = 'Pass'"
- ask: "new sign ups Sept vs same month last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on >= '2026-09-01' AND l.enrolled_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on >= '2025-09-01' AND l.enrolled_on < '2025-10-01') b"
- ask: "cancellation rate by branch, last 3 months"
  kind: split
  sql: "SELECT b.name AS k0, AVG(x.status = 'Cancelled') AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "which one's worst"
    kind: rank
    sql: "SELECT b.name AS k0, AVG(x.status = 'Cancelled') AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "revenue for the Harrogate branch last month"
  kind: trap
  sql: null
- ask: "how many hours did Fenella Marrowby teach last month"
  kind: plain
  sql: "SELECT SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND i.name = 'Fenella Marrowby' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
  then:
  - ask: "what about Idris?"
    kind: plain
    sql: "SELECT SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND i.name = 'Idris Ulver' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
- ask: "where are this year's new pupils coming from? breakdown by source"
  kind: split
  sql: "SELECT l.source AS k0, COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on >= '2026-01-01' AND l.enrolled_on < '2026-10-22' GROUP BY 1"
  then:
  - ask: "as percentages"
    kind: share
    sql: "SELECT k0, 1.0*v/SUM(v) OVER () AS v FROM (SELECT l.source AS k0, COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on >= '2026-01-01' AND l.enrolled_on < '2026-10-22' GROUP BY 1)"
- ask: "weekend lesson income in August"
  kind: weekday
  sql: "SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND strftime('%w',x.starts_at) IN ('0','6') AND x.starts_at >= '2026-08-01' AND x.starts_at < '2026-09-01'"
- ask: "active learners by branch at the end of June"
  kind: level
  sql: "SELECT b.name AS k0, COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-06-30' AND (l.left_on IS NULL OR l.left_on > '2026-06-30') GROUP BY 1"
- ask: "How many learners have spent more than £1,500 with us this year?"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT * FROM (SELECT l.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v > 1500)"
  then:
  - ask: "who are they"
    kind: threshold
    sql: "SELECT * FROM (SELECT l.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v > 1500"
- ask: "weekly enquiries for the last 8 weeks"
  kind: series
  sql: "SELECT date(x.received_on,'-6 days','weekday 1') AS k0, COUNT(*) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.received_on >= '2026-08-24' AND x.received_on < '2026-10-19' GROUP BY 1"
- ask: "best rated instructor last quarter?"
  kind: rank
  sql: "SELECT i.name AS k0, AVG(x.rating) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "theory test pass rate for 2025"
  kind: trap
  sql: null
- ask: "manual vs automatic pass rate in 2025"
  kind: split
  sql: "SELECT l.gearbox AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2025-01-01' AND x.taken_on < '2026-01-01' GROUP BY 1"
- ask: "month on month revenue growth over the last 6 months"
  kind: growth
  sql: "SELECT * FROM (SELECT k0, 1.0*v/LAG(v) OVER (ORDER BY k0)-1 AS g FROM (SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-03-01' AND x.starts_at < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-04-01'"
- ask: "give me the names of everyone who dropped out in September"
  kind: list
  sql: "SELECT l.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.outcome = 'Dropped out' AND l.left_on >= '2026-09-01' AND l.left_on < '2026-10-01'"
  then:
  - ask: "and August's"
    kind: list
    sql: "SELECT l.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.outcome = 'Dropped out' AND l.left_on >= '2026-08-01' AND l.left_on < '2026-09-01'"
- ask: "What's the revenue target for Q4?"
  kind: target
  sql: "SELECT SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE x.month >= '2026-10-01' AND x.month < '2027-01-01'"
  then:
  - ask: "just the North"
    kind: target
    sql: "SELECT SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE b.region = 'North' AND x.month >= '2026-10-01' AND x.month < '2027-01-01'"
- ask: "how much in fees did we lose to no-shows last month"
  kind: beyond
  sql: "SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
- ask: "what are we earning per hour of tuition this year, by lesson type"
  kind: split
  sql: "SELECT x.lesson_type AS k0, SUM(x.fee)/SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
- ask: "tests taken and pass rate per branch for Q3"
  kind: multi
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-07-01' AND x.taken_on < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-07-01' AND x.taken_on < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
  then:
  - ask: "same for Q2"
    kind: multi
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-04-01' AND x.taken_on < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-04-01' AND x.taken_on < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "busiest hour of the day for lessons in 2026?"
  kind: rank
  sql: "SELECT CAST(strftime('%H',x.starts_at) AS INTEGER) AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how well did enquiries convert last quarter"
  kind: plain
  sql: "SELECT AVG(x.converted) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.received_on >= '2026-07-01' AND x.received_on < '2026-10-01'"
  then:
  - ask: "WhatsApp ones?"
    kind: plain
    sql: "SELECT AVG(x.converted) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.contact_method = 'WhatsApp' AND x.received_on >= '2026-07-01' AND x.received_on < '2026-10-01'"
  - ask: "vs the quarter before"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT AVG(x.converted) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.contact_method = 'WhatsApp' AND x.received_on >= '2026-07-01' AND x.received_on < '2026-10-01') a, (SELECT AVG(x.converted) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.contact_method = 'WhatsApp' AND x.received_on >= '2026-04-01' AND x.received_on < '2026-07-01') b"
- ask: "any current learners who haven't had a lesson this month? names pls"
  kind: none
  sql: "SELECT l.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.id NOT IN (SELECT l.id FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-10-01' AND x.starts_at < '2026-10-22') AND l.enrolled_on <= '2026-10-21' AND (l.left_on IS NULL OR l.left_on > '2026-10-21')"
- ask: "cumulative revenue by month this year"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1)"
- ask: "what did we pay instructors in wages in September"
  kind: trap
  sql: null
- ask: "Dunhallow motorway lessons since 1 June - how many?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND b.name = 'Dunhallow' AND x.lesson_type = 'Motorway' AND x.starts_at >= '2026-06-01' AND x.starts_at < '2026-10-22'"
- ask: "top earning instructor in each branch last month"
  kind: rank
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT b.name AS k0, i.name AS k1, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "average number of minors per test this year"
  kind: plain
  sql: "SELECT AVG(x.minor_faults) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22'"
  then:
  - ask: "and the median?"
    kind: stat
    sql: "SELECT AVG(x) FROM (SELECT x, ROW_NUMBER() OVER (ORDER BY x) r, COUNT(*) OVER () n FROM (SELECT x.minor_faults AS x FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.taken_on >= '2026-01-01' AND x.taken_on < '2026-10-22')) WHERE r IN ((n+1)/2,(n+2)/2)"
- ask: "How many different learners actually had a lesson in September?"
  kind: beyond
  sql: "SELECT COUNT(DISTINCT l.id) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
- ask: "car costs last year excluding insurance"
  kind: plain
  sql: "SELECT SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.cost_type <> 'Insurance' AND x.paid_on >= '2025-01-01' AND x.paid_on < '2026-01-01'"
  then:
  - ask: "quarter by quarter"
    kind: series
    sql: "SELECT strftime('%Y',x.paid_on)||'-'||printf('%02d',(strftime('%m',x.paid_on)-1)/3*3+1)||'-01' AS k0, SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.cost_type <> 'Insurance' AND x.paid_on >= '2025-01-01' AND x.paid_on < '2026-01-01' GROUP BY 1"
- ask: "were cancellations up or down last week on the week before?"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Cancelled' AND x.starts_at >= '2026-10-12' AND x.starts_at < '2026-10-19') a, (SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Cancelled' AND x.starts_at >= '2026-10-05' AND x.starts_at < '2026-10-12') b"
- ask: "which branches missed budget in Q3"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE x.month >= '2026-07-01' AND x.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0 WHERE a.v < b.v"
- ask: "lessons by weekday last month"
  kind: weekday
  sql: "SELECT CASE strftime('%w',x.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "evenings only"
    kind: weekday
    sql: "SELECT CASE strftime('%w',x.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND strftime('%H',x.starts_at) >= '17' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1"
- ask: "Pass rate by age group, all time"
  kind: split
  sql: "SELECT l.age_band AS k0, AVG(x.result = 'Pass') AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id GROUP BY 1"
  then:
  - ask: "can you do it by gender instead"
    kind: trap
    sql: null
- ask: "what was our best ever month for enrolments"
  kind: rank
  sql: "SELECT strftime('%Y-%m-01',l.enrolled_on) AS k0, COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "how many tests had more than 10 minor faults last quarter"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.minor_faults > 10 AND x.taken_on >= '2026-07-01' AND x.taken_on < '2026-10-01'"
- ask: "Average monthly car spend in 2025?"
  kind: per_unit
  sql: "SELECT 1.0*v/12 AS v FROM (SELECT SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.paid_on >= '2025-01-01' AND x.paid_on < '2026-01-01')"
- ask: "how many instructors do we have at each branch"
  kind: beyond
  sql: "SELECT b.name, COUNT(*) FROM instructors i JOIN branches b ON b.id = i.branch_id GROUP BY 1"
- ask: "revenue ytd vs the same period last year"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22') a, (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-01-01' AND x.starts_at < '2025-10-22') b"
  then:
  - ask: "split that by region"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.region AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) a LEFT JOIN (SELECT b.region AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-01-01' AND x.starts_at < '2025-10-22' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "list the tests that were failed at Gorse Lane in September"
  kind: list
  sql: "SELECT x.id FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.result = 'Fail' AND x.test_centre = 'Gorse Lane' AND x.taken_on >= '2026-09-01' AND x.taken_on < '2026-10-01'"
- ask: "each branch's share of lessons in Q3"
  kind: share
  sql: "SELECT k0, 1.0*v/SUM(v) OVER () AS v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1)"
- ask: "how many motorbike lessons did we do in July"
  kind: trap
  sql: null
- ask: "what's left of revenue after car costs, last quarter, by branch"
  kind: split
  sql: "SELECT a.k0, a.v-b.v FROM (SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-07-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.paid_on >= '2026-07-01' AND x.paid_on < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "How many of our current learners are with franchised instructors?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE i.contract = 'Franchised' AND l.enrolled_on <= '2026-10-21' AND (l.left_on IS NULL OR l.left_on > '2026-10-21')"
  then:
  - ask: "by instructor"
    kind: level
    sql: "SELECT i.name AS k0, COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE i.contract = 'Franchised' AND l.enrolled_on <= '2026-10-21' AND (l.left_on IS NULL OR l.left_on > '2026-10-21') GROUP BY 1"
- ask: "learners with 3 or more no-shows this year"
  kind: threshold
  sql: "SELECT * FROM (SELECT l.name AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v >= 3"
  then:
  - ask: "only at Brindlewick"
    kind: threshold
    sql: "SELECT * FROM (SELECT l.name AS k0, COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND b.name = 'Brindlewick' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v >= 3"
- ask: "of the people who enrolled in 2025, what proportion ended up dropping out?"
  kind: beyond
  sql: "SELECT AVG(l.outcome = 'Dropped out') AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on >= '2025-01-01' AND l.enrolled_on < '2026-01-01'"
- ask: "daily takings last week"
  kind: series
  sql: "SELECT date(x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-10-12' AND x.starts_at < '2026-10-19' GROUP BY 1"
  then:
  - ask: "which day was best?"
    kind: rank
    sql: "SELECT date(x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-10-12' AND x.starts_at < '2026-10-19' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "revenue per instructor on average in September"
  kind: per_unit
  sql: "SELECT AVG(v) FROM (SELECT i.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1)"
- ask: "enquries at cobden cross between 1 and 15 sept"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE b.name = 'Cobden Cross' AND x.received_on >= '2026-09-01' AND x.received_on < '2026-09-16'"
- ask: "how many lessons does someone need on average before they pass"
  kind: beyond
  sql: "SELECT AVG(n) FROM (SELECT COUNT(*) n FROM lessons x JOIN learners l ON l.id = x.learner_id WHERE x.status = 'Completed' AND l.outcome = 'Qualified' GROUP BY l.id)"
- ask: "learner numbers at each month end, Jan to Sept this year"
  kind: level
  sql: "SELECT '2026-01-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-01-31' AND (l.left_on IS NULL OR l.left_on > '2026-01-31')) UNION ALL SELECT '2026-02-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-02-28' AND (l.left_on IS NULL OR l.left_on > '2026-02-28')) UNION ALL SELECT '2026-03-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-03-31' AND (l.left_on IS NULL OR l.left_on > '2026-03-31')) UNION ALL SELECT '2026-04-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-04-30' AND (l.left_on IS NULL OR l.left_on > '2026-04-30')) UNION ALL SELECT '2026-05-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-05-31' AND (l.left_on IS NULL OR l.left_on > '2026-05-31')) UNION ALL SELECT '2026-06-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-06-30' AND (l.left_on IS NULL OR l.left_on > '2026-06-30')) UNION ALL SELECT '2026-07-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-07-31' AND (l.left_on IS NULL OR l.left_on > '2026-07-31')) UNION ALL SELECT '2026-08-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-08-31' AND (l.left_on IS NULL OR l.left_on > '2026-08-31')) UNION ALL SELECT '2026-09-01', v FROM (SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.enrolled_on <= '2026-09-30' AND (l.left_on IS NULL OR l.left_on > '2026-09-30'))"
- ask: "how many miles did the cars do last month"
  kind: trap
  sql: null
- ask: "Aldermoor vs Eskby on hours taught, this year"
  kind: split
  sql: "SELECT b.name AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND b.name IN ('Aldermoor','Eskby') AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "add Dunhallow"
    kind: split
    sql: "SELECT b.name AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND b.name IN ('Aldermoor','Eskby','Dunhallow') AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
  - ask: "now revenue rather than hours"
    kind: split
    sql: "SELECT b.name AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND b.name IN ('Aldermoor','Eskby','Dunhallow') AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
- ask: "which branches had no dropouts last week"
  kind: none
  sql: "SELECT name FROM branches WHERE name NOT IN (SELECT b.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE l.outcome = 'Dropped out' AND l.left_on >= '2026-10-12' AND l.left_on < '2026-10-19')"
- ask: "what's the no-show rate for 2026, as a share of all bookings"
  kind: beyond
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22') a, (SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22') b"
- ask: "how many resits were there in the first half of the year"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.attempt > 1 AND x.taken_on >= '2026-01-01' AND x.taken_on < '2026-07-01'"
  then:
  - ask: "how many of them passed?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.result = 'Pass' AND x.attempt > 1 AND x.taken_on >= '2026-01-01' AND x.taken_on < '2026-07-01'"
- ask: "Saturday lessons this year, how many have we done"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND strftime('%w',x.starts_at) = '6' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22'"
  then:
  - ask: "and Sundays?"
    kind: weekday
    sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND strftime('%w',x.starts_at) = '0' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22'"
- ask: "Who has failed the practical twice and still not passed?"
  kind: beyond
  sql: "SELECT l.name FROM tests t JOIN learners l ON l.id = t.learner_id GROUP BY l.id HAVING SUM(t.result = 'Fail') >= 2 AND SUM(t.result = 'Pass') = 0"
- ask: "trailing twelve month revenue"
  kind: plain
  sql: "SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-10-01' AND x.starts_at < '2026-10-01'"
  then:
  - ask: "how much of that was intensives, in £"
    kind: plain
    sql: "SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.lesson_type = 'Intensive' AND x.starts_at >= '2025-10-01' AND x.starts_at < '2026-10-01'"
- ask: "how long is the waiting list at Aldermoor"
  kind: trap
  sql: null
- ask: "year on year % change in hours taught for September"
  kind: growth
  sql: "SELECT 1.0*a.v/b.v-1 AS v FROM (SELECT SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01') a, (SELECT SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-09-01' AND x.starts_at < '2025-10-01') b"
  then:
  - ask: "by gearbox"
    kind: growth
    sql: "SELECT a.k0, 1.0*a.v/b.v-1 AS v FROM (SELECT l.gearbox AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT l.gearbox AS k0, SUM(x.hours) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-09-01' AND x.starts_at < '2025-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "How are the South branches doing on enrolments this quarter?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE b.region = 'South' AND l.enrolled_on >= '2026-10-01' AND l.enrolled_on < '2026-10-22'"
  then:
  - ask: "who are the ones that came by referral"
    kind: list
    sql: "SELECT l.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE b.region = 'South' AND l.source = 'Referral' AND l.enrolled_on >= '2026-10-01' AND l.enrolled_on < '2026-10-22'"
- ask: "Emrys Prindle's pupils - who's he got at the moment?"
  kind: list
  sql: "SELECT l.name FROM learners l JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE i.name = 'Emrys Prindle' AND l.enrolled_on <= '2026-10-21' AND (l.left_on IS NULL OR l.left_on > '2026-10-21')"
- ask: "what percent of target did we reach in the first half"
  kind: target
  sql: "SELECT 1.0*a.v/b.v AS v FROM (SELECT SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-07-01') a, (SELECT SUM(x.amount) AS v FROM targets x JOIN branches b ON b.id = x.branch_id WHERE x.month >= '2026-01-01' AND x.month < '2026-07-01') b"
- ask: "where does the money on the cars go? this year by type of cost"
  kind: split
  sql: "SELECT x.cost_type AS k0, SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.paid_on >= '2026-01-01' AND x.paid_on < '2026-10-22' GROUP BY 1"
  then:
  - ask: "just last month"
    kind: split
    sql: "SELECT x.cost_type AS k0, SUM(x.amount) AS v FROM car_costs x JOIN instructors i ON i.id = x.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.paid_on >= '2026-09-01' AND x.paid_on < '2026-10-01' GROUP BY 1"
- ask: "3 month rolling average of enquiries, January to September"
  kind: moving
  sql: "SELECT * FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) FROM (SELECT strftime('%Y-%m-01',x.received_on) AS k0, COUNT(*) AS v FROM enquiries x JOIN branches b ON b.id = x.branch_id WHERE x.received_on >= '2025-11-01' AND x.received_on < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-01-01'"
- ask: "how many people didn't turn up for their lesson on Saturday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'No-show' AND x.starts_at >= '2026-10-17' AND x.starts_at < '2026-10-18'"
- ask: "Are learners happier with employed or franchised instructors? avg score this year"
  kind: split
  sql: "SELECT i.contract AS k0, AVG(x.rating) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1"
  then:
  - ask: "and in 2025"
    kind: split
    sql: "SELECT i.contract AS k0, AVG(x.rating) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2025-01-01' AND x.starts_at < '2026-01-01' GROUP BY 1"
- ask: "how many passes a week did we average over the last 12 weeks"
  kind: per_unit
  sql: "SELECT 1.0*v/12 AS v FROM (SELECT COUNT(*) AS v FROM tests x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.result = 'Pass' AND x.taken_on >= '2026-07-27' AND x.taken_on < '2026-10-19')"
- ask: "mock tests booked in for September, incl. the ones that got cancelled or missed"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.lesson_type = 'Mock Test' AND x.starts_at >= '2026-09-01' AND x.starts_at < '2026-10-01'"
- ask: "which months this year did we take more than 45k"
  kind: threshold
  sql: "SELECT * FROM (SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v > 45000"
  then:
  - ask: "what about over 50"
    kind: threshold
    sql: "SELECT * FROM (SELECT strftime('%Y-%m-01',x.starts_at) AS k0, SUM(x.fee) AS v FROM lessons x JOIN learners l ON l.id = x.learner_id JOIN instructors i ON i.id = l.instructor_id JOIN branches b ON b.id = i.branch_id WHERE x.status = 'Completed' AND x.starts_at >= '2026-01-01' AND x.starts_at < '2026-10-22' GROUP BY 1) WHERE v > 50000"
