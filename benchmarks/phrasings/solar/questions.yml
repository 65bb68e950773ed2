# Model-labelled.
today: 2025-10-23
cases:
- ask: how many quotes went out last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-10-13' AND q.sent_on < '2025-10-20'
  then:
  - ask: who sent them, count per rep
    kind: split
    sql: SELECT r.name AS k0, COUNT(*) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.sent_on >= '2025-10-13' AND q.sent_on < '2025-10-20' GROUP BY 1
- ask: how many jobs did we wrap up in sept
  kind: plain
  sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01'
  then:
  - ask: with a battery?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01' AND i.battery = 1
  - ask: ok and in august
    kind: plain
    sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-08-01' AND i.completed_on < '2025-09-01' AND i.battery = 1
- ask: how many kw did we put on roofs last quarter
  kind: plain
  sql: SELECT SUM(i.kw) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01'
  then:
  - ask: arizona only
    kind: plain
    sql: SELECT SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' AND
      b.state = 'AZ'
  - ask: split that by branch
    kind: split
    sql: SELECT b.name AS k0, SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01' AND i.completed_on <
      '2025-10-01' AND b.state = 'AZ' GROUP BY 1
- ask: reveune for fresno in july
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-08-01'
    AND b.name = 'Fresno'
  then:
  - ask: and reno?
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-08-01'
      AND b.name = 'Reno'
- ask: Could someone tell me how many deals Priya Oxlade signed in Q3? Thanks!
  kind: plain
  sql: SELECT COUNT(*) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' AND r.name = 'Priya Oxlade'
  then:
  - ask: what were they worth
    kind: plain
    sql: SELECT SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' AND r.name = 'Priya Oxlade'
  - ask: same for omar
    kind: plain
    sql: SELECT SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' AND r.name = 'Omar Tillwick'
- ask: how many roof leaks got called in since june 1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-06-01' AND c.opened_at < '2025-10-24' AND c.issue = 'Roof Leak'
- ask: bookings h1 excl leases
  kind: plain
  sql: SELECT SUM(q.price) AS v FROM quotes q WHERE q.status = 'Won' AND q.signed_on >= '2025-01-01' AND q.signed_on < '2025-07-01' AND q.financing <> 'Lease'
- ask: how many different systems needed a service call last year
  kind: plain
  sql: SELECT COUNT(DISTINCT c.install_id) AS v FROM service_calls c WHERE c.opened_at >= '2024-01-01' AND c.opened_at < '2025-01-01'
- ask: what did we spend on materials and labor for september installs
  kind: plain
  sql: SELECT SUM(i.cost) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01'
- ask: where are our quotes coming from this year? by source
  kind: split
  sql: SELECT q.source AS k0, COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-01-01' AND q.sent_on < '2025-10-24' GROUP BY 1
  then:
  - ask: and the close rate for each
    kind: rate
    sql: SELECT q.source AS k0, 1.0 * COUNT(q.signed_on) / COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-01-01' AND q.sent_on < '2025-10-24' GROUP BY 1
- ask: quarterly rev 2024
  kind: split
  sql: SELECT date(i.completed_on, 'start of month', '-' || ((CAST(strftime('%m', i.completed_on) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(i.amount) AS v FROM installs i WHERE i.completed_on >= '2024-01-01'
    AND i.completed_on < '2025-01-01' GROUP BY 1
  then:
  - ask: commercial only
    kind: split
    sql: SELECT date(i.completed_on, 'start of month', '-' || ((CAST(strftime('%m', i.completed_on) AS INTEGER) - 1) % 3) || ' months') AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id
      = i.quote_id WHERE i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01' AND q.property = 'Commercial' GROUP BY 1
- ask: installs by crew and brand last quarter
  kind: split
  sql: SELECT i.crew AS k0, i.panel AS k1, COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1, 2
- ask: what are customers calling about this month, count by issue
  kind: split
  sql: SELECT c.issue AS k0, COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-10-01' AND c.opened_at < '2025-10-24' GROUP BY 1
  then:
  - ask: as percentages
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.issue AS k0, COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-10-01' AND c.opened_at < '2025-10-24' GROUP BY 1) AS t
- ask: give me installs and kw per office for sept
  kind: split
  sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT b.name AS k0, COUNT(*) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >=
    '2025-09-01' AND i.completed_on < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT b.name AS k0, SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id
    WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: proposals week by week for the past 8 weeks
  kind: split
  sql: SELECT date(q.sent_on, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-08-25' AND q.sent_on < '2025-10-20' GROUP BY 1
  then:
  - ask: only the ones from the website
    kind: split
    sql: SELECT date(q.sent_on, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-08-25' AND q.sent_on < '2025-10-20' AND q.source = 'Website' GROUP BY 1
- ask: who booked the most $ last quarter
  kind: ranking
  sql: SELECT r.name AS k0, SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' GROUP BY 1 ORDER BY
    v DESC LIMIT 1
  then:
  - ask: top 3
    kind: ranking
    sql: SELECT r.name AS k0, SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' GROUP BY 1 ORDER BY
      v DESC LIMIT 3
  - ask: now bottom 2
    kind: ranking
    sql: SELECT r.name AS k0, SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' GROUP BY 1 ORDER BY
      v ASC LIMIT 2
- ask: which crew has been slowest from signing to install this year
  kind: ranking
  sql: SELECT i.crew AS k0, AVG(i.lead_days) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' GROUP BY 1 ORDER BY v DESC LIMIT 1
  then:
  - ask: and the quickest
    kind: ranking
    sql: SELECT i.crew AS k0, AVG(i.lead_days) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: branch w/ the best margin in q3
  kind: ranking
  sql: SELECT b.name AS k0, (SUM(i.amount) - SUM(i.cost)) / SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >=
    '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
  then:
  - ask: worst?
    kind: ranking
    sql: SELECT b.name AS k0, (SUM(i.amount) - SUM(i.cost)) / SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >=
      '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: what was our strongest month for bookings in 2024
  kind: ranking
  sql: SELECT date(q.signed_on, 'start of month') AS k0, SUM(q.price) AS v FROM quotes q WHERE q.status = 'Won' AND q.signed_on >= '2024-01-01' AND q.signed_on < '2025-01-01' GROUP BY 1 ORDER BY v DESC
    LIMIT 1
- ask: top 2 reps in each state by bookings ytd
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT b.state AS k0, r.name AS k1, SUM(q.price) AS v FROM quotes q LEFT JOIN branches b ON b.id
    = q.branch_id LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-01-01' AND q.signed_on < '2025-10-24' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: best lead source for each branch by revenue last year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT b.name AS k0, q.source AS k1, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id
    = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 1
- ask: did we install more kw in q3 than q2
  kind: compare
  sql: SELECT SUM(i.kw) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' UNION ALL SELECT SUM(i.kw) AS v FROM installs i WHERE i.completed_on >= '2025-04-01' AND
    i.completed_on < '2025-07-01'
  then:
  - ask: by state
    kind: compare
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT b.state AS k0, SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on
      >= '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT b.state AS k0, SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id
      = q.branch_id WHERE i.completed_on >= '2025-04-01' AND i.completed_on < '2025-07-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: loan vs cash deals last month
  kind: compare
  sql: SELECT q.financing AS k0, COUNT(*) AS v FROM quotes q WHERE q.signed_on >= '2025-09-01' AND q.signed_on < '2025-10-01' AND q.financing IN ('Loan', 'Cash') GROUP BY 1
- ask: quotes this month vs same point last month
  kind: compare
  sql: SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-10-01' AND q.sent_on < '2025-10-24' UNION ALL SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-09-01' AND q.sent_on < '2025-09-24'
- ask: what share of installs had a battery this year
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' AND i.battery = 1) / (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on
    >= '2025-01-01' AND i.completed_on < '2025-10-24')
  then:
  - ask: and 2024?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01' AND i.battery = 1) / (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on
      >= '2024-01-01' AND i.completed_on < '2025-01-01')
- ask: financing mix on q3 bookings
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT q.financing AS k0, SUM(q.price) AS v FROM quotes q WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' GROUP BY
    1) AS t
  then:
  - ask: just california
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT q.financing AS k0, SUM(q.price) AS v FROM quotes q LEFT JOIN branches b ON b.id = q.branch_id WHERE q.status = 'Won' AND q.signed_on >= '2025-07-01'
      AND q.signed_on < '2025-10-01' AND b.state = 'CA' GROUP BY 1) AS t
- ask: referrals were what pct of phoenix revenue last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2024-01-01' AND i.completed_on
    < '2025-01-01' AND b.name = 'Phoenix' AND q.source = 'Referral') / (SELECT SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE
    i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01' AND b.name = 'Phoenix')
- ask: which reps signed at least 40 deals last quarter
  kind: threshold
  sql: SELECT k0, v FROM (SELECT r.name AS k0, COUNT(*) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.signed_on >= '2025-07-01' AND q.signed_on < '2025-10-01' GROUP BY 1) AS t WHERE v >=
    40 AND k0 IS NOT NULL
- ask: how many branches cleared $1.5m in revenue in q3
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT b.name AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01'
    AND i.completed_on < '2025-10-01' GROUP BY 1) AS t WHERE v > 1500000 AND k0 IS NOT NULL
  then:
  - ask: name them
    kind: threshold
    sql: SELECT k0, v FROM (SELECT b.name AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01'
      AND i.completed_on < '2025-10-01' GROUP BY 1) AS t WHERE v > 1500000 AND k0 IS NOT NULL
- ask: how many calls took more than 72 hours to fix in august
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-08-01' AND c.opened_at < '2025-09-01' AND c.hours_to_fix > 72
  then:
  - ask: over 24?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-08-01' AND c.opened_at < '2025-09-01' AND c.hours_to_fix > 24
- ask: how many installs over 20 kw have we done this year
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' AND i.kw > 20
- ask: on average how many installs a month did we do in 2024
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01') AS t
  then:
  - ask: for tucson
    kind: average_per
    sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2024-01-01' AND i.completed_on
      < '2025-01-01' AND b.name = 'Tucson') AS t
- ask: quotes per day so far this month
  kind: average_per
  sql: SELECT v / 23.0 FROM (SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-10-01' AND q.sent_on < '2025-10-24') AS t
- ask: avg bookings per rep in q2
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT r.name AS k0, SUM(q.price) AS v FROM quotes q LEFT JOIN reps r ON r.id = q.rep_id WHERE q.status = 'Won' AND q.signed_on >= '2025-04-01' AND q.signed_on < '2025-07-01'
    GROUP BY 1) AS t WHERE k0 IS NOT NULL
- ask: how much gross profit did we make last month
  kind: derived
  sql: SELECT SUM(i.amount) - SUM(i.cost) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01'
  then:
  - ask: whats that as a margin
    kind: derived
    sql: SELECT (SUM(i.amount) - SUM(i.cost)) / SUM(i.amount) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01'
  - ask: resi vs commercial
    kind: derived
    sql: SELECT q.property AS k0, (SUM(i.amount) - SUM(i.cost)) / SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01'
      GROUP BY 1
- ask: what are we charging per watt this year
  kind: derived
  sql: SELECT SUM(i.amount) / (1000 * SUM(i.kw)) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24'
  then:
  - ask: by brand
    kind: derived
    sql: SELECT i.panel AS k0, SUM(i.amount) / (1000 * SUM(i.kw)) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' GROUP BY 1
- ask: win rate on door knock quotes in q2
  kind: rate
  sql: SELECT 1.0 * COUNT(q.signed_on) / COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-04-01' AND q.sent_on < '2025-07-01' AND q.source = 'Door Knock'
  then:
  - ask: vs q1
    kind: compare
    sql: SELECT 1.0 * COUNT(q.signed_on) / COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-04-01' AND q.sent_on < '2025-07-01' AND q.source = 'Door Knock' UNION ALL SELECT 1.0 * COUNT(q.signed_on)
      / COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-01-01' AND q.sent_on < '2025-04-01' AND q.source = 'Door Knock'
- ask: how big was the average quote in september
  kind: plain
  sql: SELECT AVG(q.price) AS v FROM quotes q WHERE q.sent_on >= '2025-09-01' AND q.sent_on < '2025-10-01'
  then:
  - ask: leave out commercial
    kind: plain
    sql: SELECT AVG(q.price) AS v FROM quotes q WHERE q.sent_on >= '2025-09-01' AND q.sent_on < '2025-10-01' AND q.property <> 'Commercial'
  - ask: median instead
    kind: percentile
    sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT q.price AS v FROM quotes q WHERE q.sent_on >= '2025-09-01' AND q.sent_on < '2025-10-01'
      AND q.property <> 'Commercial' AND q.price IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
- ask: what is our lead time this quarter
  kind: plain
  sql: SELECT AVG(i.lead_days) AS v FROM installs i WHERE i.completed_on >= '2025-10-01' AND i.completed_on < '2025-10-24'
- ask: cumulative kw by month this year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(i.completed_on, 'start of month') AS k0, SUM(i.kw) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24'
    GROUP BY 1) AS t
  then:
  - ask: nevada
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(i.completed_on, 'start of month') AS k0, SUM(i.kw) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id
      = q.branch_id WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' AND b.state = 'NV' GROUP BY 1) AS t
- ask: bookings qtd
  kind: running_total
  sql: SELECT SUM(q.price) AS v FROM quotes q WHERE q.status = 'Won' AND q.signed_on >= '2025-10-01' AND q.signed_on < '2025-10-24'
- ask: trailing twelve months gp
  kind: rolling
  sql: SELECT SUM(i.amount) - SUM(i.cost) AS v FROM installs i WHERE i.completed_on >= '2024-10-01' AND i.completed_on < '2025-10-01'
  then:
  - ask: by branch pls
    kind: rolling
    sql: SELECT b.name AS k0, SUM(i.amount) - SUM(i.cost) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2024-10-01' AND
      i.completed_on < '2025-10-01' GROUP BY 1
- ask: callouts in the past 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-07-25' AND c.opened_at < '2025-10-23'
  then:
  - ask: how many were inverter problems
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-07-25' AND c.opened_at < '2025-10-23' AND c.issue = 'Inverter'
- ask: 3 month moving average of installs, jan to sep
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS a FROM (SELECT date(i.completed_on, 'start of month') AS k0, COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2024-11-01'
    AND i.completed_on < '2025-10-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
  then:
  - ask: make it 6 month
    kind: rolling
    sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 5 PRECEDING) AS a FROM (SELECT date(i.completed_on, 'start of month') AS k0, COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2024-08-01'
      AND i.completed_on < '2025-10-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: mom growth in bookings for h1
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(q.signed_on, 'start of month') AS k0, SUM(q.price) AS v FROM quotes q WHERE q.status = 'Won' AND q.signed_on
    >= '2024-12-01' AND q.signed_on < '2025-07-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: how much did q3 revenue grow yoy, in %
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01') / (SELECT SUM(i.amount) AS v FROM installs i WHERE i.completed_on >=
    '2024-07-01' AND i.completed_on < '2024-10-01') - 1 AS v
  then:
  - ask: each state
    kind: growth
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT b.state AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id
      WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT b.state AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT
      JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2024-07-01' AND i.completed_on < '2024-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: which lead source had the fastest growth in quotes, q3 over q2
  kind: growth
  sql: SELECT k0, v FROM (SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT q.source AS k0, COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-07-01' AND q.sent_on < '2025-10-01' GROUP BY 1)
    AS t0 JOIN (SELECT q.source AS k0, COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-04-01' AND q.sent_on < '2025-07-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0) AS g ORDER BY v DESC LIMIT 1
- ask: how many panels are we sitting on
  kind: level
  sql: SELECT SUM(s.units) AS v FROM panel_stock s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on < '2025-10-24')
  then:
  - ask: which branches have them
    kind: level
    sql: SELECT b.name AS k0, SUM(s.units) AS v FROM panel_stock s LEFT JOIN branches b ON b.id = s.branch_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on < '2025-10-24')
      GROUP BY 1
  - ask: only voltick
    kind: level
    sql: SELECT b.name AS k0, SUM(s.units) AS v FROM panel_stock s LEFT JOIN branches b ON b.id = s.branch_id WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on < '2025-10-24')
      AND s.panel = 'Voltick' GROUP BY 1
- ask: inventory at end of q2
  kind: level
  sql: SELECT SUM(s.units) AS v FROM panel_stock s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on >= '2025-04-01' AND counted_on < '2025-07-01')
  then:
  - ask: compare with end of q1
    kind: compare
    sql: SELECT SUM(s.units) AS v FROM panel_stock s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on >= '2025-04-01' AND counted_on < '2025-07-01') UNION ALL SELECT SUM(s.units)
      AS v FROM panel_stock s WHERE s.counted_on IN (SELECT MAX(counted_on) FROM panel_stock WHERE counted_on >= '2025-01-01' AND counted_on < '2025-04-01')
- ask: how many care plans are live right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-10-24' AND (p.ended_on IS NULL OR p.ended_on >= '2025-10-24')
  then:
  - ask: and at the end of last year
    kind: level
    sql: SELECT COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-01-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-01-01')
- ask: maintenance plans by tier as of march 31
  kind: level
  sql: SELECT p.tier AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-04-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-04-01') GROUP BY 1
- ask: care plans monthly, last 6 months
  kind: level
  sql: SELECT '2025-04-01' AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-05-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-05-01') UNION ALL SELECT '2025-05-01' AS k0, COUNT(*) AS
    v FROM care_plans p WHERE p.started_on < '2025-06-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-06-01') UNION ALL SELECT '2025-06-01' AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on <
    '2025-07-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-07-01') UNION ALL SELECT '2025-07-01' AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-08-01' AND (p.ended_on IS NULL OR
    p.ended_on >= '2025-08-01') UNION ALL SELECT '2025-08-01' AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-09-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-09-01') UNION ALL SELECT
    '2025-09-01' AS k0, COUNT(*) AS v FROM care_plans p WHERE p.started_on < '2025-10-01' AND (p.ended_on IS NULL OR p.ended_on >= '2025-10-01')
- ask: median time to install last quarter
  kind: percentile
  sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT i.lead_days AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on
    < '2025-10-01' AND i.lead_days IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
  then:
  - ask: per crew
    kind: percentile
    sql: WITH ranked AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT i.crew AS k0, i.lead_days AS v FROM installs
      i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' AND i.lead_days IS NOT NULL) AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: 90th percentile fix time for emergency calls this year
  kind: percentile
  sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT c.hours_to_fix AS v FROM service_calls c WHERE c.opened_at >= '2025-01-01' AND
    c.opened_at < '2025-10-24' AND c.priority = 'Emergency' AND c.hours_to_fix IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
- ask: longest fix time in july?
  kind: percentile
  sql: SELECT MAX(c.hours_to_fix) FROM service_calls c WHERE c.opened_at >= '2025-07-01' AND c.opened_at < '2025-08-01'
- ask: did we hit our revenue goal last quarter
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' UNION ALL SELECT SUM(g.amount) AS v FROM targets g WHERE g.month >= '2025-07-01' AND
    g.month < '2025-10-01'
  then:
  - ask: how about each branch
    kind: target
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT b.name AS k0, SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on
      >= '2025-07-01' AND i.completed_on < '2025-10-01' GROUP BY 1) AS t0 JOIN (SELECT b.name AS k0, SUM(g.amount) AS v FROM targets g LEFT JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-07-01'
      AND g.month < '2025-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: whats the target for the full year 2025
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM targets g WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01'
  then:
  - ask: renos piece of it, in dollars
    kind: target
    sql: SELECT SUM(g.amount) AS v FROM targets g LEFT JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' AND b.name = 'Reno'
- ask: sacramento rev against target in august
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-08-01' AND i.completed_on < '2025-09-01'
    AND b.name = 'Sacramento' UNION ALL SELECT SUM(g.amount) AS v FROM targets g LEFT JOIN branches b ON b.id = g.branch_id WHERE g.month >= '2025-08-01' AND g.month < '2025-09-01' AND b.name = 'Sacramento'
- ask: calls opened vs calls closed in september
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-09-01' AND c.opened_at < '2025-10-01' UNION ALL SELECT COUNT(*) AS v FROM service_calls c WHERE c.closed_at >= '2025-09-01' AND
    c.closed_at < '2025-10-01'
- ask: how many service calls did we close out last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.closed_at >= '2025-10-13' AND c.closed_at < '2025-10-20'
- ask: service calls by day of the week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', c.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-01-01' AND c.opened_at < '2025-10-24' GROUP BY 1
- ask: what hour did the phones ring most for service calls in 2024
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', c.opened_at) AS INTEGER) AS k0, COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2024-01-01' AND c.opened_at < '2025-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: how many quotes did we send on tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-10-21' AND q.sent_on < '2025-10-22'
- ask: how many installs did we finish on saturdays in q3
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' AND strftime('%w', i.completed_on) = '6'
  then:
  - ask: whole weekend
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' AND strftime('%w', i.completed_on) IN ('0', '6')
- ask: which emergency calls are still unresolved
  kind: list
  sql: SELECT c.id FROM service_calls c WHERE c.priority = 'Emergency' AND c.closed_at IS NULL
- ask: how many stale quotes do we have
  kind: plain
  sql: SELECT COUNT(*) AS v FROM quotes q WHERE q.status = 'Open' AND q.sent_on < '2025-09-23'
  then:
  - ask: list them
    kind: list
    sql: SELECT q.id FROM quotes q WHERE q.status = 'Open' AND q.sent_on < '2025-09-23'
- ask: pull up the jobs the mesa crew finished last week
  kind: list
  sql: SELECT i.id FROM installs i WHERE i.completed_on >= '2025-10-13' AND i.completed_on < '2025-10-20' AND i.crew = 'Mesa'
- ask: installs in OR last quarter
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM installs i LEFT JOIN quotes q ON q.id = i.quote_id LEFT JOIN branches b ON b.id = q.branch_id WHERE i.completed_on >= '2025-07-01' AND i.completed_on < '2025-10-01' AND
    b.state = 'OR'
- ask: total installs with either sunmere or voltick panels in sept, one number
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-09-01' AND i.completed_on < '2025-10-01' AND i.panel IN ('Sunmere', 'Voltick')
- ask: how many of the quotes we sent in august were lost
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM quotes q WHERE q.sent_on >= '2025-08-01' AND q.sent_on < '2025-09-01' AND q.status = 'Lost'
- ask: lost my notes, what was revenue in june again
  kind: everyday_word
  sql: SELECT SUM(i.amount) AS v FROM installs i WHERE i.completed_on >= '2025-06-01' AND i.completed_on < '2025-07-01'
- ask: how many high priority calls last month
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-09-01' AND c.opened_at < '2025-10-01' AND c.priority = 'High'
  then:
  - ask: and low
    kind: everyday_word
    sql: SELECT COUNT(*) AS v FROM service_calls c WHERE c.opened_at >= '2025-09-01' AND c.opened_at < '2025-10-01' AND c.priority = 'Low'
- ask: what % of this years installs failed inspection
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' AND i.inspection = 'failed') / (SELECT COUNT(*) AS v FROM installs i WHERE
    i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24')
  then:
  - ask: by crew
    kind: beyond
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v FROM (SELECT i.crew AS k0, COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' AND i.inspection = 'failed'
      GROUP BY 1) AS t0 JOIN (SELECT i.crew AS k0, COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2025-01-01' AND i.completed_on < '2025-10-24' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: avg customer rating on calls opened in q3
  kind: beyond
  sql: SELECT AVG(c.rating) AS v FROM service_calls c WHERE c.opened_at >= '2025-07-01' AND c.opened_at < '2025-10-01'
- ask: how many signed contracts are still waiting to be installed
  kind: beyond
  sql: SELECT COUNT(*) FROM quotes q WHERE q.signed_on IS NOT NULL AND NOT EXISTS (SELECT 1 FROM installs i WHERE i.quote_id = q.id)
- ask: for deals signed last month how many days from quote to signature on average
  kind: beyond
  sql: SELECT AVG(julianday(q.signed_on) - julianday(q.sent_on)) AS v FROM quotes q WHERE q.signed_on >= '2025-09-01' AND q.signed_on < '2025-10-01'
- ask: what do the active care plans add up to in monthly fees
  kind: beyond
  sql: SELECT SUM(monthly_fee) FROM care_plans WHERE ended_on IS NULL
- ask: how many care plans got cancelled in q3
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM care_plans p WHERE p.ended_on >= '2025-07-01' AND p.ended_on < '2025-10-01'
- ask: how many 2024 installs have never had a service call
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM installs i WHERE i.completed_on >= '2024-01-01' AND i.completed_on < '2025-01-01' AND NOT EXISTS (SELECT 1 FROM service_calls c WHERE c.install_id = i.id)
- ask: how do we calculate win rate
  kind: definition
  sql: null
- ask: what does ppw mean
  kind: definition
  sql: null
- ask: how many kwh did our systems generate in july
  kind: trap
  sql: null
- ask: installs in texas this year
  kind: trap
  sql: null
- ask: revenue target for the mesa crew last month
  kind: trap
  sql: null
- ask: cost per lead by source
  kind: trap
  sql: null
- ask: mark all the stale quotes as lost
  kind: trap
  sql: null
