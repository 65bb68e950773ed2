# Model-labelled.
today: 2026-10-14
cases:
- ask: "What did we turn over in September?"
  kind: plain
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "can I have that depot by depot"
    kind: split
    sql: "SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1"
  - ask: "and next to the same month last year"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-09-01' AND m.move_date < '2025-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how many moves did the lads get through last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12'"
  then:
  - ask: "Bristol alone?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Bristol' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12'"
  - ask: "what about Norwich"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Norwich' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12'"
- ask: "Hi, need the number of quotes that have gone out so far this month"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-10-01' AND q.quoted_on < '2026-10-15'"
  then:
  - ask: "and what do they add up to in £"
    kind: plain
    sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-10-01' AND q.quoted_on < '2026-10-15'"
- ask: "jobs completed yesterday"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-13' AND m.move_date < '2026-10-14'"
- ask: "Q3 gross profit please, it's for the board pack"
  kind: plain
  sql: "SELECT SUM(m.price - m.direct_cost) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "as a margin?"
    kind: ratio
    sql: "SELECT SUM(m.price - m.direct_cost) / SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01'"
  - ask: "by type of move"
    kind: split
    sql: "SELECT m.move_type AS k0, SUM(m.price - m.direct_cost) / SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1"
- ask: "what does the average move bring in this year"
  kind: average
  sql: "SELECT AVG(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15'"
  then:
  - ask: "flats only"
    kind: average
    sql: "SELECT AVG(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.property_type = 'Flat' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15'"
- ask: "total miles the vans covered in August"
  kind: plain
  sql: "SELECT SUM(m.miles) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-08-01' AND m.move_date < '2026-09-01'"
- ask: "how many jobs got cancelled on us last month?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Cancelled' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "which ones?"
    kind: list
    sql: "SELECT m.reference AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Cancelled' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
- ask: "MK revenue between 1 June and 15 July"
  kind: plain
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Milton Keynes' AND m.move_date >= '2026-06-01' AND m.move_date < '2026-07-16'"
- ask: "How many international removals did we do in 2025"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'International' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01'"
  then:
  - ask: "what were they worth"
    kind: plain
    sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'International' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01'"
- ask: "revenue month by month for 2026"
  kind: series
  sql: "SELECT date(m.move_date, 'start of month') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1"
  then:
  - ask: "leave out Leeds"
    kind: series
    sql: "SELECT date(m.move_date, 'start of month') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name <> 'Leeds' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1"
- ask: "weekly job count, last 8 weeks"
  kind: series
  sql: "SELECT date(m.move_date, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-08-17' AND m.move_date < '2026-10-12' GROUP BY 1"
- ask: "where did last month's quotes come from? by lead source"
  kind: split
  sql: "SELECT q.lead_source AS k0, COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-09-01' AND q.quoted_on < '2026-10-01' GROUP BY 1"
  then:
  - ask: "and how well does each convert"
    kind: split
    sql: "SELECT q.lead_source AS k0, AVG(q.outcome = 'Won') AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-09-01' AND q.quoted_on < '2026-10-01' GROUP BY 1"
- ask: "Why are we losing quotes? give me counts per reason for Q3"
  kind: split
  sql: "SELECT q.lost_reason AS k0, COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.outcome = 'Lost' AND q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-10-01' GROUP BY 1"
- ask: "jobs and revenue for each crew last month"
  kind: split
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT c.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Q2 moves by branch and move type"
  kind: split
  sql: "SELECT b.name AS k0, m.move_type AS k1, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-04-01' AND m.move_date < '2026-07-01' GROUP BY 1, 2"
- ask: "which crew has brought in the most money this year?"
  kind: rank
  sql: "SELECT c.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "and the least"
    kind: rank
    sql: "SELECT c.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "top 5 estate agents by revenue YTD"
  kind: rank
  sql: "SELECT e.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "make it 10"
    kind: rank
    sql: "SELECT e.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  - ask: "same for last year"
    kind: rank
    sql: "SELECT e.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10"
- ask: "who's our best surveyor on conversion, last quarter"
  kind: rank
  sql: "SELECT q.surveyor AS k0, AVG(q.outcome = 'Won') AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "3 worst crews for turning up on time in Q3"
  kind: rank
  sql: "SELECT c.name AS k0, AVG(1.0 - m.arrived_late) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 3"
- ask: "what was our biggest month ever for revenue"
  kind: rank
  sql: "SELECT date(m.move_date, 'start of month') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "highest earning crew at each depot in 2025"
  kind: top_within
  sql: "SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) r FROM (SELECT b.name AS k0, c.name AS k1, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1, 2)) WHERE r <= 1"
- ask: "Sept vs Aug, number of moves"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01') a, (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-08-01' AND m.move_date < '2026-09-01') b"
  then:
  - ask: "per branch"
    kind: compare
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-08-01' AND m.move_date < '2026-09-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "Are we ahead of where we were this time last year on revenue, year to date?"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15') a, (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2025-10-15') b"
  then:
  - ask: "what's that in percent"
    kind: growth
    sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15') a, (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2025-10-15') b"
- ask: "did quote conversion improve in Q3 compared with Q2"
  kind: compare
  sql: "SELECT a.v, b.v FROM (SELECT AVG(q.outcome = 'Won') AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-10-01') a, (SELECT AVG(q.outcome = 'Won') AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-04-01' AND q.quoted_on < '2026-07-01') b"
- ask: "Leeds v Bristol on customer ratings this year"
  kind: split
  sql: "SELECT b.name AS k0, AVG(m.rating) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name IN ('Leeds', 'Bristol') AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1"
- ask: "what proportion of this year's moves included packing?"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.packing = 1 AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15') a, (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15') b"
  then:
  - ask: "does that differ by property type"
    kind: share
    sql: "SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT m.property_type AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.packing = 1 AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1) a LEFT JOIN (SELECT m.property_type AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "how much of last year's turnover was long distance, as a %"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'Long Distance' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01') a, (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01') b"
- ask: "each branch's slice of Q3 revenue in percent"
  kind: share
  sql: "SELECT k0, 1.0 * v / SUM(v) OVER () AS v FROM (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1)"
- ask: "% of quotes from comparison sites last month"
  kind: share
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.lead_source = 'Comparison Site' AND q.quoted_on >= '2026-09-01' AND q.quoted_on < '2026-10-01') a, (SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-09-01' AND q.quoted_on < '2026-10-01') b"
- ask: "year on year revenue growth for Q3"
  kind: growth
  sql: "SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01') a, (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-07-01' AND m.move_date < '2025-10-01') b"
  then:
  - ask: "which branch grew fastest?"
    kind: growth
    sql: "SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-07-01' AND m.move_date < '2025-10-01' GROUP BY 1) b ON b.k0 = a.k0 ORDER BY v DESC LIMIT 1"
- ask: "month on month % change in quotes over the last 6 months"
  kind: growth
  sql: "SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 g FROM (SELECT date(q.quoted_on, 'start of month') AS k0, COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.quoted_on >= '2026-03-01' AND q.quoted_on < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-04-01'"
- ask: "how many moves a day did we average in August"
  kind: per_day
  sql: "SELECT v / 31.0 AS v FROM (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-08-01' AND m.move_date < '2026-09-01')"
  then:
  - ask: "and in Feb?"
    kind: per_day
    sql: "SELECT v / 28.0 AS v FROM (SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-02-01' AND m.move_date < '2026-03-01')"
- ask: "average monthly revenue per branch in 2025, one line for each"
  kind: per_day
  sql: "SELECT k0, v / 12.0 AS v FROM (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1)"
- ask: "avg daily takings this month"
  kind: per_day
  sql: "SELECT v / 14.0 AS v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-01' AND m.move_date < '2026-10-15')"
- ask: "which agents have sent us more than £30k of work this year"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT e.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1) WHERE v > 30000"
  then:
  - ask: "how about over 40k"
    kind: threshold
    sql: "SELECT k0, v FROM (SELECT e.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1) WHERE v > 40000"
- ask: "how many moves ran over 11 hours last month"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.duration_hours > 11 AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "list them for me"
    kind: list
    sql: "SELECT m.reference AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.duration_hours > 11 AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
- ask: "any crews rated below 4.55 on average last quarter?"
  kind: threshold
  sql: "SELECT k0, v FROM (SELECT c.name AS k0, AVG(m.rating) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1) WHERE v < 4.55"
- ask: "how many crews did at least 55 jobs in Q3"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1) WHERE v >= 55)"
- ask: "How many customers have stuff in storage with us right now?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2026-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2026-10-14')"
  then:
  - ask: "where? by depot"
    kind: level
    sql: "SELECT b.name AS k0, COUNT(*) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2026-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2026-10-14') GROUP BY 1"
  - ask: "and at the end of last year"
    kind: level
    sql: "SELECT b.name AS k0, COUNT(*) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2025-12-31' AND (s.ended_on IS NULL OR s.ended_on > '2025-12-31') GROUP BY 1"
- ask: "containers we were holding at Norwich on 30 June"
  kind: level
  sql: "SELECT SUM(s.containers) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE b.name = 'Norwich' AND s.started_on <= '2026-06-30' AND (s.ended_on IS NULL OR s.ended_on > '2026-06-30')"
- ask: "what's the storage rent roll at the moment"
  kind: level
  sql: "SELECT SUM(s.monthly_rent) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2026-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2026-10-14')"
  then:
  - ask: "vs a year ago"
    kind: compare
    sql: "SELECT a.v, b.v FROM (SELECT SUM(s.monthly_rent) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2026-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2026-10-14')) a, (SELECT SUM(s.monthly_rent) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on <= '2025-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2025-10-14')) b"
- ask: "how many people started storing with us in the last 30 days"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on >= '2026-09-14' AND s.started_on < '2026-10-14'"
- ask: "did we hit budget in September?"
  kind: target
  sql: "SELECT a.v, b.v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01') a, (SELECT SUM(t.amount) AS v FROM branch_targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2026-09-01' AND t.month < '2026-10-01') b"
  then:
  - ask: "show me each branch"
    kind: target
    sql: "SELECT a.k0, a.v, b.v FROM (SELECT b.name AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1) a LEFT JOIN (SELECT b.name AS k0, SUM(t.amount) AS v FROM branch_targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2026-09-01' AND t.month < '2026-10-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what's Bristol's revenue target for Q4"
  kind: target
  sql: "SELECT SUM(t.amount) AS v FROM branch_targets t JOIN branches b ON b.id = t.branch_id WHERE b.name = 'Bristol' AND t.month >= '2026-10-01' AND t.month < '2027-01-01'"
- ask: "Leeds actuals against target, monthly, Jan to June"
  kind: target
  sql: "SELECT a.k0, a.v, b.v FROM (SELECT date(m.move_date, 'start of month') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Leeds' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-07-01' GROUP BY 1) a LEFT JOIN (SELECT t.month AS k0, SUM(t.amount) AS v FROM branch_targets t JOIN branches b ON b.id = t.branch_id WHERE b.name = 'Leeds' AND t.month >= '2026-01-01' AND t.month < '2026-07-01' GROUP BY 1) b ON b.k0 = a.k0"
- ask: "what % of the 2025 target did we deliver"
  kind: target
  sql: "SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01') a, (SELECT SUM(t.amount) AS v FROM branch_targets t JOIN branches b ON b.id = t.branch_id WHERE t.month >= '2025-01-01' AND t.month < '2026-01-01') b"
- ask: "send me the damage claims that are still open"
  kind: list
  sql: "SELECT k.id AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.claim_status = 'Open'"
  then:
  - ask: "total value of those?"
    kind: plain
    sql: "SELECT SUM(k.amount) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.claim_status = 'Open'"
- ask: "list the jobs Kestrel did last week"
  kind: list
  sql: "SELECT m.reference AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND c.name = 'Kestrel' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12'"
- ask: "which moves did we show up late to this month"
  kind: list
  sql: "SELECT m.reference AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.arrived_late = 1 AND m.move_date >= '2026-10-01' AND m.move_date < '2026-10-15'"
- ask: "busiest day of the week for moves this year?"
  kind: weekday
  sql: "SELECT CASE strftime('%w', m.move_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
  then:
  - ask: "show all seven days"
    kind: weekday
    sql: "SELECT CASE strftime('%w', m.move_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1"
- ask: "how much did we make on weekends in Q3"
  kind: weekday
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND strftime('%w', m.move_date) IN ('0', '6') AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01'"
- ask: "average job price on Fridays in 2025"
  kind: weekday
  sql: "SELECT AVG(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND strftime('%w', m.move_date) = '5' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01'"
- ask: "how many jobs did we do on Saturday"
  kind: weekday
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-10' AND m.move_date < '2026-10-11'"
- ask: "which estate agents didn't give us a single move last month?"
  kind: none
  sql: "SELECT name FROM estate_agents WHERE name NOT IN (SELECT k0 FROM (SELECT e.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.id IS NOT NULL AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1))"
- ask: "crews with no damage claims in September"
  kind: none
  sql: "SELECT name FROM crews WHERE name NOT IN (SELECT k0 FROM (SELECT c.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.reported_on >= '2026-09-01' AND k.reported_on < '2026-10-01' GROUP BY 1))"
  then:
  - ask: "and August?"
    kind: none
    sql: "SELECT name FROM crews WHERE name NOT IN (SELECT k0 FROM (SELECT c.name AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.reported_on >= '2026-08-01' AND k.reported_on < '2026-09-01' GROUP BY 1))"
- ask: "what are we breaking? claims this year by kind of item"
  kind: split
  sql: "SELECT k.item_category AS k0, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.reported_on >= '2026-01-01' AND k.reported_on < '2026-10-15' GROUP BY 1"
  then:
  - ask: "by value instead"
    kind: split
    sql: "SELECT k.item_category AS k0, SUM(k.amount) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.reported_on >= '2026-01-01' AND k.reported_on < '2026-10-15' GROUP BY 1"
  - ask: "only the settled ones"
    kind: split
    sql: "SELECT k.item_category AS k0, SUM(k.amount) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id WHERE k.claim_status = 'Settled' AND k.reported_on >= '2026-01-01' AND k.reported_on < '2026-10-15' GROUP BY 1"
- ask: "how long does a local move take on average? this year"
  kind: average
  sql: "SELECT AVG(m.duration_hours) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'Local' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15'"
  then:
  - ask: "and the longest one?"
    kind: statistic
    sql: "SELECT MAX(m.duration_hours) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'Local' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15'"
- ask: "median price of a move last month"
  kind: statistic
  sql: "SELECT AVG(v) FROM (SELECT v, ROW_NUMBER() OVER (ORDER BY v) r, COUNT(*) OVER () n FROM (SELECT m.price AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01')) WHERE r IN ((n + 1) / 2, (n + 2) / 2)"
- ask: "cumulative revenue by month this year"
  kind: running
  sql: "SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(m.move_date, 'start of month') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1)"
- ask: "cancelation rate by quater for 2025"
  kind: series
  sql: "SELECT date(m.move_date, 'start of month', '-' || ((strftime('%m', m.move_date) - 1) % 3) || ' months') AS k0, AVG(m.status = 'Cancelled') AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1"
- ask: "how many quotes did Petra send in July"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.surveyor = 'Petra Quillon' AND q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-08-01'"
  then:
  - ask: "how many of those did she win"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.surveyor = 'Petra Quillon' AND q.outcome = 'Won' AND q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-08-01'"
  - ask: "and Idris?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.surveyor = 'Idris Venhall' AND q.outcome = 'Won' AND q.quoted_on >= '2026-07-01' AND q.quoted_on < '2026-08-01'"
- ask: "trailing twelve month revenue"
  kind: plain
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-10-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "just the Cardiff branch"
    kind: trap
    sql: null
- ask: "What were job costs in the first half of this year?"
  kind: plain
  sql: "SELECT SUM(m.direct_cost) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-07-01'"
  then:
  - ask: "how much of that was diesel"
    kind: trap
    sql: null
- ask: "how many vans are off the road today"
  kind: trap
  sql: null
- ask: "sick days per crew last month"
  kind: trap
  sql: null
- ask: "what did we spend on Google Ads in Q3"
  kind: trap
  sql: null
- ask: "moves done by the Panther crew in September"
  kind: trap
  sql: null
- ask: "revenue from piano moves this year"
  kind: trap
  sql: null
- ask: "how much do customers still owe us in unpaid invoices?"
  kind: trap
  sql: null
- ask: "on average how many days after the move do people report damage?"
  kind: beyond
  sql: "SELECT AVG(julianday(k.reported_on) - julianday(m.move_date)) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id"
- ask: "for storage customers who've left, what was the average stay in days"
  kind: beyond
  sql: "SELECT AVG(julianday(ended_on) - julianday(started_on)) FROM storage_lets WHERE ended_on IS NOT NULL"
- ask: "what share of completed moves in 2025 never got a rating"
  kind: beyond
  sql: "SELECT AVG(m.rating IS NULL) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01'"
- ask: "what would last month's cancelled jobs have been worth?"
  kind: beyond
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Cancelled' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
- ask: "average rating on moves that ended in a damage claim, all time"
  kind: beyond
  sql: "SELECT AVG(m.rating) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id JOIN claims k ON k.move_id = m.id"
- ask: "how many times this year has a crew done 3 or more moves in one day"
  kind: beyond
  sql: "SELECT COUNT(*) FROM (SELECT k0, v FROM (SELECT c.name AS k0, m.move_date AS k1, COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1, 2) WHERE v >= 3)"
- ask: "revenue per mile on long distance jobs in Q3"
  kind: beyond
  sql: "SELECT SUM(m.price) / SUM(m.miles) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_type = 'Long Distance' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01'"
- ask: "how many storage customers have been with us for more than a year and are still in?"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM storage_lets s JOIN branches b ON b.id = s.branch_id WHERE s.started_on < '2025-10-14' AND s.started_on <= '2026-10-14' AND (s.ended_on IS NULL OR s.ended_on > '2026-10-14')"
- ask: "how punctual were we last month"
  kind: ratio
  sql: "SELECT AVG(1.0 - m.arrived_late) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "crew by crew"
    kind: split
    sql: "SELECT c.name AS k0, AVG(1.0 - m.arrived_late) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1"
  - ask: "just the Leeds ones"
    kind: split
    sql: "SELECT c.name AS k0, AVG(1.0 - m.arrived_late) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Leeds' AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01' GROUP BY 1"
- ask: "how many five star reviews did we get on September's moves"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.rating = 5 AND m.move_date >= '2026-09-01' AND m.move_date < '2026-10-01'"
- ask: "value of quotes still pending"
  kind: plain
  sql: "SELECT SUM(q.amount) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.outcome = 'Pending'"
  then:
  - ask: "whose are they? split by surveyor"
    kind: split
    sql: "SELECT q.surveyor AS k0, SUM(q.amount) AS v FROM quotes q JOIN branches b ON b.id = q.branch_id WHERE q.outcome = 'Pending' GROUP BY 1"
- ask: "daily revenue for last week pls"
  kind: series
  sql: "SELECT m.move_date AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12' GROUP BY 1"
  then:
  - ask: "which day was best"
    kind: rank
    sql: "SELECT m.move_date AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-10-05' AND m.move_date < '2026-10-12' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "bungalow and detached moves in Bristol since March, how many"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND b.name = 'Bristol' AND m.property_type IN ('Bungalow', 'Detached') AND m.move_date >= '2026-03-01' AND m.move_date < '2026-10-15'"
- ask: "how much work did Larkfield refer to us last year in £"
  kind: plain
  sql: "SELECT SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.name = 'Larkfield Residential' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01'"
  then:
  - ask: "quarter by quarter"
    kind: series
    sql: "SELECT date(m.move_date, 'start of month', '-' || ((strftime('%m', m.move_date) - 1) % 3) || ' months') AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND e.name = 'Larkfield Residential' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1"
- ask: "the 5 priciest moves we did in Q3"
  kind: list
  sql: "SELECT k0 FROM (SELECT m.reference AS k0, SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 5)"
- ask: "which depot runs the thinnest margin this year"
  kind: rank
  sql: "SELECT b.name AS k0, SUM(m.price - m.direct_cost) / SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-01-01' AND m.move_date < '2026-10-15' GROUP BY 1 ORDER BY v ASC LIMIT 1"
  then:
  - ask: "was it the same one in 2025?"
    kind: rank
    sql: "SELECT b.name AS k0, SUM(m.price - m.direct_cost) / SUM(m.price) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2025-01-01' AND m.move_date < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 1"
- ask: "how many different estate agents referred a completed move in Q3"
  kind: plain
  sql: "SELECT COUNT(DISTINCT m.agent_id) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-07-01' AND m.move_date < '2026-10-01'"
  then:
  - ask: "and in Q2?"
    kind: plain
    sql: "SELECT COUNT(DISTINCT m.agent_id) AS v FROM moves m JOIN crews c ON c.id = m.crew_id JOIN branches b ON b.id = c.branch_id LEFT JOIN estate_agents e ON e.id = m.agent_id WHERE m.status = 'Completed' AND m.move_date >= '2026-04-01' AND m.move_date < '2026-07-01'"
