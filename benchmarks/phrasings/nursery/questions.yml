# Model-labelled.
today: 2026-03-18
cases:
- ask: how much did we bill in feb
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01'
  then:
  - ask: split by site pls
    kind: split
    sql: SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on
      < '2026-03-01' GROUP BY s.name
  - ask: just the north ones
    kind: split
    sql: SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on
      < '2026-03-01' AND s.region = 'North' GROUP BY s.name
- ask: morning! how many kids have we got on the books right now?
  kind: level
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18')
  then:
  - ask: by room
    kind: level
    sql: SELECT c.room AS g0, COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18') GROUP BY c.room
  - ask: and at dovecote?
    kind: level
    sql: SELECT c.room AS g0, COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18') AND s.name = 'Dovecote'
      GROUP BY c.room
- ask: enquries last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-03-09' AND x.received_at < '2026-03-16'
  then:
  - ask: where did they come from
    kind: split
    sql: SELECT x.source AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-03-09' AND x.received_at < '2026-03-16' GROUP BY x.source
- ask: how many children started with us in january
  kind: plain
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2026-01-01' AND c.started_on < '2026-02-01'
  then:
  - ask: who were they?
    kind: list
    sql: SELECT c.name FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2026-01-01' AND c.started_on < '2026-02-01'
- ask: how many kids left last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-10-01' AND c.left_on < '2026-01-01'
  then:
  - ask: by reason
    kind: split
    sql: SELECT c.leaving_reason AS g0, COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-10-01' AND c.left_on < '2026-01-01' GROUP BY c.leaving_reason
- ask: did we make budget last month
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01'
    UNION ALL SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-02-01' AND x.month < '2026-03-01'
  then:
  - ask: by region?
    kind: target
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT s.region AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <>
      'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01' GROUP BY s.region) AS t0 JOIN (SELECT s.region AS g0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id
      WHERE x.month >= '2026-02-01' AND x.month < '2026-03-01' GROUP BY s.region) AS t1 ON t1.g0 = t0.g0
  - ask: same for jan
    kind: target
    sql: SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT s.region AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <>
      'cancelled' AND x.issued_on >= '2026-01-01' AND x.issued_on < '2026-02-01' GROUP BY s.region) AS t0 JOIN (SELECT s.region AS g0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id
      WHERE x.month >= '2026-01-01' AND x.month < '2026-02-01' GROUP BY s.region) AS t1 ON t1.g0 = t0.g0
- ask: whats the full year budget for 2026
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-01-01' AND x.month < '2027-01-01'
- ask: which nurseries came in under budget in february
  kind: target
  sql: SELECT g0 FROM (SELECT t0.g0 AS g0, t0.v AS v0, t1.v AS v FROM (SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE
    x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01' GROUP BY s.name) AS t0 JOIN (SELECT s.name AS g0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id
    WHERE x.month >= '2026-02-01' AND x.month < '2026-03-01' GROUP BY s.name) AS t1 ON t1.g0 = t0.g0) AS x WHERE v0 < v
- ask: hazelwood fees against budget, Q4
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on < '2026-01-01'
    AND s.name = 'Hazelwood' UNION ALL SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2025-10-01' AND x.month < '2026-01-01' AND s.name = 'Hazelwood'
- ask: how long is the waiting list
  kind: level
  sql: SELECT SUM(x.waiting) AS v FROM site_counts x JOIN sites s ON s.id = x.site_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM site_counts)
  then:
  - ask: which site has the longest?
    kind: ranking
    sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(x.waiting) AS v FROM site_counts x JOIN sites s ON s.id = x.site_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM site_counts) GROUP BY s.name) AS
      t ORDER BY v DESC LIMIT 1
- ask: waitlist month by month for 2025
  kind: level
  sql: SELECT date(x.counted_on, 'start of month') AS g0, SUM(x.waiting) AS v FROM site_counts x JOIN sites s ON s.id = x.site_id WHERE x.counted_on >= '2025-01-01' AND x.counted_on < '2026-01-01' GROUP
    BY date(x.counted_on, 'start of month')
- ask: how many places do we have in the midlands
  kind: level
  sql: SELECT SUM(x.places) AS v FROM site_counts x JOIN sites s ON s.id = x.site_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM site_counts) AND s.region = 'Midlands'
  then:
  - ask: south?
    kind: level
    sql: SELECT SUM(x.places) AS v FROM site_counts x JOIN sites s ON s.id = x.site_id WHERE x.counted_on = (SELECT MAX(counted_on) FROM site_counts) AND s.region = 'South'
- ask: children on roll at the end of august
  kind: level
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2025-08-31' AND (c.left_on IS NULL OR c.left_on > '2025-08-31')
  then:
  - ask: and the end of december?
    kind: level
    sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2025-12-31' AND (c.left_on IS NULL OR c.left_on > '2025-12-31')
- ask: what did we spend on agency staff last month
  kind: trap
  sql: null
- ask: top 3 nurseries by income last year
  kind: ranking
  sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01'
    AND x.issued_on < '2026-01-01' GROUP BY s.name) AS t ORDER BY v DESC LIMIT 3
  then:
  - ask: and the bottom 3
    kind: ranking
    sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >=
      '2025-01-01' AND x.issued_on < '2026-01-01' GROUP BY s.name) AS t ORDER BY v LIMIT 3
- ask: which setting had the worst absence rate in feb
  kind: ranking
  sql: SELECT g0, v FROM (SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v AS v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE
    x.attendance <> 'attended' AND x.session_date >= '2026-02-01' AND x.session_date < '2026-03-01' GROUP BY s.name) AS t0 JOIN (SELECT s.name AS g0, COUNT(*) AS v FROM sessions x JOIN children c ON c.id
    = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01' AND x.session_date < '2026-03-01' GROUP BY s.name) AS t1 ON t1.g0 = t0.g0) AS t ORDER BY v DESC LIMIT 1
- ask: which manager is quickest at replying to enquiries this year
  kind: ranking
  sql: SELECT g0, v FROM (SELECT s.manager AS g0, AVG(x.hours_to_reply) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-03-19' GROUP
    BY s.manager) AS t ORDER BY v LIMIT 1
- ask: top 2 sites in each region by fees for 2025
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT g0, g1, v, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT s.region AS g0, s.name AS g1, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id =
    x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01' GROUP BY s.region, s.name) AS t) AS u WHERE n <= 2
- ask: busiest month for enquiries last year?
  kind: ranking
  sql: SELECT g0, v FROM (SELECT date(x.received_at, 'start of month') AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-01-01' AND x.received_at < '2026-01-01'
    GROUP BY date(x.received_at, 'start of month')) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: and the quietest
    kind: ranking
    sql: SELECT g0, v FROM (SELECT date(x.received_at, 'start of month') AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-01-01' AND x.received_at < '2026-01-01'
      GROUP BY date(x.received_at, 'start of month')) AS t ORDER BY v LIMIT 1
- ask: what % of fees came from funded children last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on
    < '2026-01-01' AND c.funding = 'funded') / (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on
    >= '2025-10-01' AND x.issued_on < '2026-01-01') AS v
  then:
  - ask: in the south only
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on
      < '2026-01-01' AND c.funding = 'funded' AND s.region = 'South') / (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <>
      'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on < '2026-01-01' AND s.region = 'South') AS v
- ask: enquiry mix by channel this year
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT x.source AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-03-19'
    GROUP BY x.source) AS t
- ask: what proportion of our kids are in the babies room
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18') AND c.room = 'Babies') /
    (SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18')) AS v
- ask: how many enquiries a day were we averaging in february
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01') / 28.0 AS v
  then:
  - ask: and january
    kind: average_per
    sql: SELECT (SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-02-01') / 31.0 AS v
- ask: avg monthly cash collected in 2025
  kind: average_per
  sql: SELECT (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2025-01-01' AND x.paid_on < '2026-01-01')
    / 12.0 AS v
- ask: average fee income per child last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.id AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01'
    AND x.issued_on < '2026-03-01' GROUP BY c.id) AS t
- ask: what share of the children who started in 2024 are still with us
  kind: beyond
  sql: SELECT 1.0 * SUM(c.left_on IS NULL) / COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2024-01-01' AND c.started_on < '2025-01-01'
- ask: fees month on month growth, last 6 months
  kind: growth
  sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(x.issued_on, 'start of month') AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id
    JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-08-01' AND x.issued_on < '2026-03-01' GROUP BY date(x.issued_on, 'start of month')) AS t) AS u WHERE g0 >= '2025-09-01'
  then:
  - ask: for elmfield
    kind: growth
    sql: SELECT g0, x FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 AS x FROM (SELECT date(x.issued_on, 'start of month') AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id
      JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-08-01' AND x.issued_on < '2026-03-01' AND s.name = 'Elmfield' GROUP BY date(x.issued_on, 'start of month'))
      AS t) AS u WHERE g0 >= '2025-09-01'
- ask: by what % did income grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01' AND x.issued_on
    < '2026-01-01') / (SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2024-01-01' AND x.issued_on
    < '2025-01-01') - 1 AS v
  then:
  - ask: per region
    kind: growth
    sql: SELECT t0.g0 AS g0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.region AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status
      <> 'cancelled' AND x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01' GROUP BY s.region) AS t0 JOIN (SELECT s.region AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id
      JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2024-01-01' AND x.issued_on < '2025-01-01' GROUP BY s.region) AS t1 ON t1.g0 = t0.g0
- ask: running total of starters through 2025, monthly
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(c.started_on, 'start of month') AS g0, COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2025-01-01' AND
    c.started_on < '2026-01-01' GROUP BY date(c.started_on, 'start of month')) AS t
- ask: cash in so far this year
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-03-19'
  then:
  - ask: vs the same point last year
    kind: compare
    sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-03-19'
      UNION ALL SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2025-01-01' AND x.paid_on < '2025-03-19'
- ask: 3 month rolling avg of accidents for 2025
  kind: rolling
  sql: SELECT g0, x FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) AS x FROM (SELECT date(x.occurred_at, 'start of month') AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id
    JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2024-11-01' AND x.occurred_at < '2026-01-01' GROUP BY date(x.occurred_at, 'start of month')) AS t) AS u WHERE g0 >= '2025-01-01'
- ask: ttm fee income
  kind: rolling
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-03-01' AND x.issued_on < '2026-03-01'
  then:
  - ask: by funding type
    kind: rolling
    sql: SELECT c.funding AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-03-01' AND
      x.issued_on < '2026-03-01' GROUP BY c.funding
- ask: how is absence rate worked out?
  kind: trap
  sql: null
- ask: what is our absence rate this month
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-03-01' AND x.session_date
    < '2026-03-19') / (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-03-01' AND x.session_date < '2026-03-19')
    AS v
  then:
  - ask: toddlers only
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-03-01' AND
      x.session_date < '2026-03-19' AND c.room = 'Toddlers') / (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-03-01'
      AND x.session_date < '2026-03-19' AND c.room = 'Toddlers') AS v
  - ask: what was it last month
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-02-01' AND
      x.session_date < '2026-03-01' AND c.room = 'Toddlers') / (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01'
      AND x.session_date < '2026-03-01' AND c.room = 'Toddlers') AS v
- ask: sites that billed over £400k last year
  kind: threshold
  sql: SELECT g0, v FROM (SELECT s.name AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01'
    AND x.issued_on < '2026-01-01' GROUP BY s.name) AS t WHERE v > 400000
- ask: how many children had 3 or more accidents in 2025
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT c.name AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2025-01-01' AND x.occurred_at
    < '2026-01-01' GROUP BY c.name) AS t WHERE v >= 3
  then:
  - ask: which ones had 6 or more?
    kind: threshold
    sql: SELECT g0, v FROM (SELECT c.name AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2025-01-01' AND x.occurred_at
      < '2026-01-01' GROUP BY c.name) AS t WHERE v >= 6
- ask: how many enquiries waited more than 24 hours for a reply last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' AND x.hours_to_reply > 24
  then:
  - ask: by nursery
    kind: threshold
    sql: SELECT s.name AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' AND x.hours_to_reply > 24 GROUP BY s.name
- ask: how long did it take us to get back to enquiries in feb, on average
  kind: plain
  sql: SELECT AVG(x.hours_to_reply) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01'
  then:
  - ask: median?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT x.hours_to_reply AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at
      >= '2026-02-01' AND x.received_at < '2026-03-01' AND x.hours_to_reply IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  - ask: and the longest
    kind: percentile
    sql: SELECT MAX(x.hours_to_reply) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01'
- ask: p90 response time by region for last quarter
  kind: percentile
  sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT s.region AS g0, x.hours_to_reply AS v FROM enquiries
    x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-10-01' AND x.received_at < '2026-01-01' AND x.hours_to_reply IS NOT NULL) AS t) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
    - pos) < 1 GROUP BY g0
- ask: how long do children stay with us on average, in days, for those who left in 2025
  kind: beyond
  sql: SELECT AVG(julianday(c.left_on) - julianday(c.started_on)) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-01-01' AND c.left_on < '2026-01-01'
- ask: which day of the week had the most absences last year
  kind: weekday_hour
  sql: SELECT g0, v FROM (SELECT CASE strftime('%w', x.session_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN
    'Friday' WHEN '6' THEN 'Saturday' END AS g0, COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >=
    '2025-01-01' AND x.session_date < '2026-01-01' GROUP BY CASE strftime('%w', x.session_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN
    'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END) AS t ORDER BY v DESC LIMIT 1
- ask: accidents by hour of day, 2025
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', x.occurred_at) AS INTEGER) AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2025-01-01'
    AND x.occurred_at < '2026-01-01' GROUP BY CAST(strftime('%H', x.occurred_at) AS INTEGER)
- ask: how many enquiries landed at the weekend last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' AND strftime('%w', x.received_at) IN ('0', '6')
- ask: how many absences did we have on monday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-03-16' AND x.session_date <
    '2026-03-17'
  then:
  - ask: and yesterday
    kind: plain
    sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-03-17' AND x.session_date
      < '2026-03-18'
- ask: care hours on fridays in february
  kind: weekday_hour
  sql: SELECT SUM(x.hours) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01' AND x.session_date < '2026-03-01' AND strftime('%w',
    x.session_date) = '5'
- ask: who left in february
  kind: list
  sql: SELECT c.name FROM children c JOIN sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2026-02-01' AND c.left_on < '2026-03-01'
- ask: can i see the overdue invoices for foxglove
  kind: list
  sql: SELECT x.id FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.status = 'unpaid' AND x.due_on < '2026-03-18' AND s.name = 'Foxglove'
  then:
  - ask: what do they add up to
    kind: plain
    sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.status = 'unpaid' AND x.due_on < '2026-03-18'
      AND s.name = 'Foxglove'
- ask: list serious incidents from last month
  kind: list
  sql: SELECT x.id FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2026-02-01' AND x.occurred_at < '2026-03-01' AND x.severity = 'serious'
- ask: who manages ivybank
  kind: list
  sql: SELECT manager FROM sites WHERE name = 'Ivybank'
- ask: how many kids at our Edinburgh nursery
  kind: trap
  sql: null
- ask: how many late pickups last month
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01' AND x.session_date < '2026-03-01' AND x.pickup = 'late'
  then:
  - ask: which room had most
    kind: ranking
    sql: SELECT g0, v FROM (SELECT c.room AS g0, COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01' AND x.session_date
      < '2026-03-01' AND x.pickup = 'late' GROUP BY c.room) AS t ORDER BY v DESC LIMIT 1
- ask: sorry this is late, can you give us enquiries for january
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-02-01'
- ask: how many falls were there in 2025
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2025-01-01' AND x.occurred_at < '2026-01-01' AND x.type = 'fall'
  then:
  - ask: and bites?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2025-01-01' AND x.occurred_at < '2026-01-01' AND x.type = 'bite'
- ask: how many leavers went off to school last year
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-01-01' AND c.left_on < '2026-01-01' AND c.leaving_reason = 'school'
- ask: net starters in 2025
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2025-01-01' AND c.started_on < '2026-01-01') - (SELECT COUNT(*) AS v FROM children c JOIN sites
    s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-01-01' AND c.left_on < '2026-01-01') AS v
  then:
  - ask: by quarter
    kind: derived
    sql: SELECT t0.g0 AS g0, t0.v - t1.v AS v FROM (SELECT date(c.started_on, 'start of month', '-' || ((CAST(strftime('%m', c.started_on) AS INTEGER) - 1) % 3) || ' months') AS g0, COUNT(*) AS v FROM children
      c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2025-01-01' AND c.started_on < '2026-01-01' GROUP BY date(c.started_on, 'start of month', '-' || ((CAST(strftime('%m', c.started_on) AS INTEGER)
      - 1) % 3) || ' months')) AS t0 JOIN (SELECT date(c.left_on, 'start of month', '-' || ((CAST(strftime('%m', c.left_on) AS INTEGER) - 1) % 3) || ' months') AS g0, COUNT(*) AS v FROM children c JOIN
      sites s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2025-01-01' AND c.left_on < '2026-01-01' GROUP BY date(c.left_on, 'start of month', '-' || ((CAST(strftime('%m', c.left_on)
      AS INTEGER) - 1) % 3) || ' months')) AS t1 ON t1.g0 = t0.g0
- ask: starters v leavers last month
  kind: compare
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on >= '2026-02-01' AND c.started_on < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM children c JOIN sites
    s ON s.id = c.site_id WHERE c.left_on IS NOT NULL AND c.left_on >= '2026-02-01' AND c.left_on < '2026-03-01'
- ask: north vs south fees in Q4
  kind: compare
  sql: SELECT s.region AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on
    < '2026-01-01' AND s.region IN ('North', 'South') GROUP BY s.region
- ask: were enquiries up in feb compared to jan?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM enquiries x JOIN sites
    s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-02-01'
  then:
  - ask: facebook only
    kind: compare
    sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' AND x.source = 'facebook' UNION ALL SELECT COUNT(*) AS
      v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-01' AND x.received_at < '2026-02-01' AND x.source = 'facebook'
- ask: how many days on average did parents take to pay the invoices we issued in 2025
  kind: beyond
  sql: SELECT AVG(julianday(x.paid_on) - julianday(x.issued_on)) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on
    >= '2025-01-01' AND x.issued_on < '2026-01-01'
- ask: conversion by source last year
  kind: rate
  sql: SELECT x.source AS g0, 1.0 * SUM(x.outcome = 'enrolled') / COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-01-01' AND x.received_at < '2026-01-01' GROUP
    BY x.source
  then:
  - ask: which was best
    kind: ranking
    sql: SELECT g0, v FROM (SELECT x.source AS g0, 1.0 * SUM(x.outcome = 'enrolled') / COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-01-01' AND x.received_at
      < '2026-01-01' GROUP BY x.source) AS t ORDER BY v DESC LIMIT 1
- ask: how many different children came in last week
  kind: plain
  sql: SELECT COUNT(DISTINCT x.child_id) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance = 'attended' AND x.session_date >= '2026-03-09' AND
    x.session_date < '2026-03-16'
  then:
  - ask: at bramble lane
    kind: plain
    sql: SELECT COUNT(DISTINCT x.child_id) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance = 'attended' AND x.session_date >= '2026-03-09' AND
      x.session_date < '2026-03-16' AND s.name = 'Bramble Lane'
- ask: hours of care we deliverd in Q3 2025
  kind: plain
  sql: SELECT SUM(x.hours) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-07-01' AND x.session_date < '2025-10-01'
  then:
  - ask: excluding preschool
    kind: plain
    sql: SELECT SUM(x.hours) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-07-01' AND x.session_date < '2025-10-01' AND c.room
      <> 'Preschool'
- ask: waiting list week by week for february
  kind: trap
  sql: null
- ask: how much did we collect by DD in january
  kind: second_time
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-02-01'
    AND x.payment_method = 'direct debit'
  then:
  - ask: what about vouchers
    kind: second_time
    sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2026-01-01' AND x.paid_on < '2026-02-01'
      AND x.payment_method = 'vouchers'
- ask: billed vs collected last quarter
  kind: second_time
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-10-01' AND x.issued_on < '2026-01-01'
    UNION ALL SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status = 'paid' AND x.paid_on >= '2025-10-01' AND x.paid_on < '2026-01-01'
- ask: how many incidents were closed off in february, whenever they happened
  kind: beyond
  sql: SELECT COUNT(*) FROM incidents WHERE closed_on >= '2026-02-01' AND closed_on < '2026-03-01'
- ask: average bill by room last month
  kind: split
  sql: SELECT c.room AS g0, AVG(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on
    < '2026-03-01' GROUP BY c.room
- ask: how many invoices over £1,200 went out in feb
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01'
    AND x.amount > 1200
- ask: how many incidents are still open
  kind: plain
  sql: SELECT COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.closed_on IS NULL
  then:
  - ask: by severity
    kind: split
    sql: SELECT x.severity AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.closed_on IS NULL GROUP BY x.severity
  - ask: show me the serious ones
    kind: list
    sql: SELECT x.id FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.closed_on IS NULL AND x.severity = 'serious'
- ask: how many current children have never had an incident
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18') AND c.id NOT IN (SELECT child_id FROM
    incidents)
- ask: weekly enquiries for the last 8 weeks
  kind: split
  sql: SELECT date(x.received_at, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-19' AND x.received_at < '2026-03-16' GROUP
    BY date(x.received_at, '-6 days', 'weekday 1')
  then:
  - ask: website ones only
    kind: split
    sql: SELECT date(x.received_at, '-6 days', 'weekday 1') AS g0, COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-01-19' AND x.received_at < '2026-03-16' AND
      x.source = 'website' GROUP BY date(x.received_at, '-6 days', 'weekday 1')
- ask: fees for 2019
  kind: trap
  sql: null
- ask: how many sessions were lost to sickness in december
  kind: plain
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-12-01' AND x.session_date < '2026-01-01' AND x.attendance
    = 'sick'
  then:
  - ask: how does that compare with november
    kind: compare
    sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-12-01' AND x.session_date < '2026-01-01' AND x.attendance
      = 'sick' UNION ALL SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-11-01' AND x.session_date < '2025-12-01'
      AND x.attendance = 'sick'
- ask: total value of the cancelled invoices issued in 2025
  kind: beyond
  sql: SELECT SUM(amount) FROM invoices WHERE status = 'cancelled' AND issued_on >= '2025-01-01' AND issued_on < '2026-01-01'
- ask: fees by region and room for jan
  kind: split
  sql: SELECT s.region AS g0, c.room AS g1, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-01-01'
    AND x.issued_on < '2026-02-01' GROUP BY s.region, c.room
- ask: need cumulative fees by month for 2025 for the board pack
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(x.issued_on, 'start of month') AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id
    WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01' GROUP BY date(x.issued_on, 'start of month')) AS t
  then:
  - ask: acorn house only
    kind: running_total
    sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(x.issued_on, 'start of month') AS g0, SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id
      WHERE x.status <> 'cancelled' AND x.issued_on >= '2025-01-01' AND x.issued_on < '2026-01-01' AND s.name = 'Acorn House' GROUP BY date(x.issued_on, 'start of month')) AS t
- ask: mark all the overdue invoices at elmfield as paid
  kind: trap
  sql: null
- ask: how many of last months enquiries are sitting at the toured stage
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2026-02-01' AND x.received_at < '2026-03-01' AND x.outcome = 'toured'
- ask: accidents in the last 30 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2026-02-16' AND x.occurred_at < '2026-03-18'
  then:
  - ask: what types
    kind: split
    sql: SELECT x.type AS g0, COUNT(*) AS v FROM incidents x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.occurred_at >= '2026-02-16' AND x.occurred_at < '2026-03-18' GROUP
      BY x.type
- ask: how many children were billed in both january and february
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT x.child_id FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-01-01' AND x.issued_on
    < '2026-02-01' INTERSECT SELECT x.child_id FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on
    < '2026-03-01') AS t
- ask: how many children does suki brandt have on roll
  kind: level
  sql: SELECT COUNT(*) AS v FROM children c JOIN sites s ON s.id = c.site_id WHERE c.started_on <= '2026-03-18' AND (c.left_on IS NULL OR c.left_on > '2026-03-18') AND s.manager = 'Suki Brandt'
- ask: whats our parent satisfaction score
  kind: trap
  sql: null
- ask: income from everywhere except the north, last month
  kind: plain
  sql: SELECT SUM(x.amount) AS v FROM invoices x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.status <> 'cancelled' AND x.issued_on >= '2026-02-01' AND x.issued_on < '2026-03-01'
    AND s.region <> 'North'
- ask: budget for next quarter
  kind: target
  sql: SELECT SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-04-01' AND x.month < '2026-07-01'
  then:
  - ask: by nursery
    kind: target
    sql: SELECT s.name AS g0, SUM(x.amount) AS v FROM budgets x JOIN sites s ON s.id = x.site_id WHERE x.month >= '2026-04-01' AND x.month < '2026-07-01' GROUP BY s.name
- ask: how many sessions were booked between 2 and 13 feb
  kind: plain
  sql: SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-02' AND x.session_date < '2026-02-14'
- ask: absence rate feb this year vs feb last year
  kind: compare
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2026-02-01' AND x.session_date
    < '2026-03-01') / (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2026-02-01' AND x.session_date < '2026-03-01')
    AS v UNION ALL SELECT 1.0 * (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.attendance <> 'attended' AND x.session_date >= '2025-02-01'
    AND x.session_date < '2025-03-01') / (SELECT COUNT(*) AS v FROM sessions x JOIN children c ON c.id = x.child_id JOIN sites s ON s.id = c.site_id WHERE x.session_date >= '2025-02-01' AND x.session_date
    < '2025-03-01') AS v
- ask: referal enquiries since november
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enquiries x JOIN sites s ON s.id = x.site_id WHERE x.received_at >= '2025-11-01' AND x.received_at < '2026-03-19' AND x.source = 'referral'
