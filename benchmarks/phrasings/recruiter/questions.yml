# Model-labelled.
today: 2026-05-13
cases:
- ask: how many people did we place in april
  kind: plain
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-04-01'
    AND x.placed_on < '2026-05-01'
  then:
  - ask: how many of them were engineering
    kind: plain
    sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-04-01'
      AND x.placed_on < '2026-05-01' AND p.job_function = 'Engineering'
  - ask: what did we earn in placement fees on those
    kind: plain
    sql: SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-04-01'
      AND x.placed_on < '2026-05-01' AND p.job_function = 'Engineering'
- ask: aplications last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-05-04' AND a.applied_at < '2026-05-11'
  then:
  - ask: where did they come from? by channel
    kind: split
    sql: SELECT a.source AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-05-04' AND a.applied_at < '2026-05-11'
      GROUP BY 1
  - ask: as percentages
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.source AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at
      >= '2026-05-04' AND a.applied_at < '2026-05-11' GROUP BY 1) AS t
- ask: Could someone tell me how many different candidates applied in Q1
  kind: plain
  sql: SELECT COUNT(DISTINCT a.candidate_id) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01' AND a.applied_at
    < '2026-04-01'
- ask: how many jobs were posted yesterday
  kind: plain
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-05-12' AND p.posted_on < '2026-05-13'
  then:
  - ask: which employers posted them?
    kind: list
    sql: SELECT DISTINCT e.name FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-05-12' AND p.posted_on < '2026-05-13'
- ask: what did we pay back in rebates last year
  kind: plain
  sql: SELECT SUM(r.amount) AS v FROM rebates r JOIN placements x ON x.id = r.placement_id JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id
    = p.employer_id WHERE r.paid_on >= '2025-01-01' AND r.paid_on < '2026-01-01'
  then:
  - ask: by sector
    kind: split
    sql: SELECT e.industry AS k0, SUM(r.amount) AS v FROM rebates r JOIN placements x ON x.id = r.placement_id JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN
      employers e ON e.id = p.employer_id WHERE r.paid_on >= '2025-01-01' AND r.paid_on < '2026-01-01' GROUP BY 1
- ask: avg salary for senior hires in germany, 2025
  kind: plain
  sql: SELECT AVG(x.salary) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01'
    AND x.placed_on < '2026-01-01' AND p.seniority = 'Senior' AND e.country = 'Germany'
  then:
  - ask: and canada
    kind: plain
    sql: SELECT AVG(x.salary) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01'
      AND x.placed_on < '2026-01-01' AND p.seniority = 'Senior' AND e.country = 'Canada'
- ask: listing fees since the start of march
  kind: plain
  sql: SELECT SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-03-01' AND p.posted_on < '2026-05-14'
- ask: placement fees outside the UK last quarter
  kind: plain
  sql: SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01'
    AND x.placed_on < '2026-04-01' AND e.country <> 'United Kingdom'
- ask: how long did it take to hire on average last month
  kind: plain
  sql: SELECT AVG(x.days_to_hire) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2026-04-01' AND x.placed_on < '2026-05-01'
  then:
  - ask: remote roles only
    kind: plain
    sql: SELECT AVG(x.days_to_hire) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
      >= '2026-04-01' AND x.placed_on < '2026-05-01' AND p.is_remote = 1
- ask: how many apps did Fennick Systems get in 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2025-01-01' AND a.applied_at < '2026-01-01' AND e.name
    = 'Fennick Systems'
- ask: show us hires for march
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-03-01'
    AND x.placed_on < '2026-04-01'
  then:
  - ask: just the US
    kind: everyday_word
    sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-03-01'
      AND x.placed_on < '2026-04-01' AND e.country = 'United States'
- ask: how many IT jobs were posted last quarter
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-04-01' AND p.job_function = 'IT'
  then:
  - ask: break it down by seniority
    kind: everyday_word
    sql: SELECT p.seniority AS k0, COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-04-01' AND p.job_function = 'IT' GROUP
      BY 1
- ask: how many lead level placements last year
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01'
    AND x.placed_on < '2026-01-01' AND p.seniority = 'Lead'
- ask: weekly applications for the past 6 weeks
  kind: split
  sql: SELECT date(a.applied_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-03-30'
    AND a.applied_at < '2026-05-11' GROUP BY 1
  then:
  - ask: referrals only
    kind: split
    sql: SELECT date(a.applied_at, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >=
      '2026-03-30' AND a.applied_at < '2026-05-11' AND a.source = 'Referral' GROUP BY 1
- ask: hires and placement fees per account manager, q1, one row each
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT e.account_manager AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e
    ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-04-01' GROUP BY 1) AS a LEFT JOIN (SELECT e.account_manager AS k0, SUM(x.fee) AS v FROM placements x JOIN applications
    a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-04-01' GROUP BY 1) AS b ON b.k0
    = a.k0
- ask: postings by country and plan for april
  kind: split
  sql: SELECT e.country AS k0, e.plan AS k1, COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-04-01' AND p.posted_on < '2026-05-01' GROUP BY 1, 2
- ask: time to hire quarter by quarter in 2025
  kind: split
  sql: SELECT date(x.placed_on, 'start of month', '-' || ((strftime('%m', x.placed_on) - 1) % 3) || ' months') AS k0, AVG(x.days_to_hire) AS v FROM placements x JOIN applications a ON a.id = x.application_id
    JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1
- ask: our 10 biggest clients by placement fees last year
  kind: ranking
  sql: SELECT * FROM (SELECT e.name AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 10
  then:
  - ask: top 3 is enough
    kind: ranking
    sql: SELECT * FROM (SELECT e.name AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
      WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 3
  - ask: now for this year
    kind: ranking
    sql: SELECT * FROM (SELECT e.name AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
      WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-05-14' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 3
- ask: which AM brought in the most placement fees in april
  kind: ranking
  sql: SELECT * FROM (SELECT e.account_manager AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE x.placed_on >= '2026-04-01' AND x.placed_on < '2026-05-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: which 5 employers were slowest to respond last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT e.name AS k0, AVG(a.response_hours) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01'
    AND a.applied_at < '2026-04-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
  then:
  - ask: and the 5 quickest
    kind: ranking
    sql: SELECT * FROM (SELECT e.name AS k0, AVG(a.response_hours) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01'
      AND a.applied_at < '2026-04-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 5
- ask: best channel for interview rate this year?
  kind: ranking
  sql: SELECT * FROM (SELECT a.source AS k0, AVG(a.interviewed) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01'
    AND a.applied_at < '2026-05-14' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: top 3 employers in every country by listing revenue, 2025
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT e.country AS k0, e.name AS k1, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON
    e.id = p.employer_id WHERE p.posted_on >= '2025-01-01' AND p.posted_on < '2026-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 3
- ask: which month in 2025 had the fewest applications
  kind: ranking
  sql: SELECT * FROM (SELECT date(a.applied_at, 'start of month') AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at
    >= '2025-01-01' AND a.applied_at < '2026-01-01' GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v ASC LIMIT 1
- ask: hires april vs march
  kind: compare
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2026-04-01' AND x.placed_on < '2026-05-01') AS t UNION ALL SELECT v FROM (SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id
    JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-03-01' AND x.placed_on < '2026-04-01') AS t
  then:
  - ask: by country
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT e.country AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id
      = p.employer_id WHERE x.placed_on >= '2026-04-01' AND x.placed_on < '2026-05-01' GROUP BY 1) AS a LEFT JOIN (SELECT e.country AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id
      JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-03-01' AND x.placed_on < '2026-04-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: fintech against healthcare on average salary last year
  kind: compare
  sql: SELECT e.industry AS k0, AVG(x.salary) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE
    x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' AND e.industry IN ('Fintech', 'Healthcare') GROUP BY 1
- ask: did we get more applicants in q1 than in q1 last year
  kind: compare
  sql: SELECT v FROM (SELECT COUNT(DISTINCT a.candidate_id) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01' AND
    a.applied_at < '2026-04-01') AS t UNION ALL SELECT v FROM (SELECT COUNT(DISTINCT a.candidate_id) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE a.applied_at >= '2025-01-01' AND a.applied_at < '2025-04-01') AS t
- ask: what share of jobs posted this year are remote
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-05-14' AND p.is_remote = 1) / (SELECT COUNT(*)
    AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-05-14')
  then:
  - ask: in the uk?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-05-14' AND p.is_remote = 1 AND e.country =
      'United Kingdom') / (SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-05-14' AND e.country = 'United Kingdom')
- ask: how much of last years placement fees came from enterprise, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2025-01-01' AND x.placed_on < '2026-01-01' AND e.plan = 'Enterprise') / (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id
    JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01')
- ask: hire mix by function q1
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.job_function AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers
    e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-04-01' GROUP BY 1) AS t
  then:
  - ask: and for all of 2025
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT p.job_function AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN
      employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t
- ask: clients who paid us over $100k in placement fees in 2025
  kind: threshold
  sql: SELECT k0 FROM (SELECT e.name AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t WHERE v > 100000
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT e.name AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers
      e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t WHERE v > 100000) AS c
- ask: how many employers posted at least 5 jobs last quarter
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT e.name AS k0, COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-04-01'
    GROUP BY 1) AS t WHERE v >= 5) AS c
- ask: how many hires took longer than 45 days last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01'
    AND x.placed_on < '2026-04-01' AND x.days_to_hire > 45
  then:
  - ask: and under 14 days?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01'
      AND x.placed_on < '2026-04-01' AND x.days_to_hire < 14
- ask: how many april applications waited more than 72 hours for a response
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-04-01' AND a.applied_at < '2026-05-01' AND a.response_hours
    > 72
- ask: how many applications a day did we average in april
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-04-01' AND a.applied_at
    < '2026-05-01') AS t
  then:
  - ask: by source
    kind: average_per
    sql: SELECT k0, v / 30.0 FROM (SELECT a.source AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-04-01'
      AND a.applied_at < '2026-05-01' GROUP BY 1) AS t
- ask: average hires per month in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2025-01-01' AND x.placed_on < '2026-01-01') AS t
- ask: avg listing revenue per employer last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT e.name AS k0, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-04-01' GROUP BY
    1) AS t
- ask: what was revenue in q1
  kind: derived
  sql: SELECT COALESCE((SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2026-01-01' AND x.placed_on < '2026-04-01'), 0) + COALESCE((SELECT SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on
    < '2026-04-01'), 0) - COALESCE((SELECT SUM(r.amount) AS v FROM rebates r JOIN placements x ON x.id = r.placement_id JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id
    JOIN employers e ON e.id = p.employer_id WHERE r.paid_on >= '2026-01-01' AND r.paid_on < '2026-04-01'), 0) AS v
  then:
  - ask: split by country
    kind: derived
    sql: WITH x0 AS (SELECT e.country AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
      WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-04-01' GROUP BY 1), x1 AS (SELECT e.country AS k0, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE
      p.posted_on >= '2026-01-01' AND p.posted_on < '2026-04-01' GROUP BY 1), x2 AS (SELECT e.country AS k0, SUM(r.amount) AS v FROM rebates r JOIN placements x ON x.id = r.placement_id JOIN applications
      a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE r.paid_on >= '2026-01-01' AND r.paid_on < '2026-04-01' GROUP BY 1) SELECT g.k0 AS
      k0, COALESCE(x0.v, 0) + COALESCE(x1.v, 0) - COALESCE(x2.v, 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1 UNION SELECT k0 FROM x2) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0
      = g.k0 LEFT JOIN x2 ON x2.k0 = g.k0
  - ask: and the quarter before?
    kind: derived
    sql: WITH x0 AS (SELECT e.country AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
      WHERE x.placed_on >= '2025-10-01' AND x.placed_on < '2026-01-01' GROUP BY 1), x1 AS (SELECT e.country AS k0, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE
      p.posted_on >= '2025-10-01' AND p.posted_on < '2026-01-01' GROUP BY 1), x2 AS (SELECT e.country AS k0, SUM(r.amount) AS v FROM rebates r JOIN placements x ON x.id = r.placement_id JOIN applications
      a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE r.paid_on >= '2025-10-01' AND r.paid_on < '2026-01-01' GROUP BY 1) SELECT g.k0 AS
      k0, COALESCE(x0.v, 0) + COALESCE(x1.v, 0) - COALESCE(x2.v, 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1 UNION SELECT k0 FROM x2) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0
      = g.k0 LEFT JOIN x2 ON x2.k0 = g.k0
- ask: net rev by month, 2025
  kind: derived
  sql: WITH x0 AS (SELECT date(x.placed_on, 'start of month') AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers
    e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01' GROUP BY 1), x1 AS (SELECT date(p.posted_on, 'start of month') AS k0, SUM(p.listing_fee) AS v FROM postings
    p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2025-01-01' AND p.posted_on < '2026-01-01' GROUP BY 1), x2 AS (SELECT date(r.paid_on, 'start of month') AS k0, SUM(r.amount) AS v FROM
    rebates r JOIN placements x ON x.id = r.placement_id JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE r.paid_on >=
    '2025-01-01' AND r.paid_on < '2026-01-01' GROUP BY 1) SELECT g.k0 AS k0, COALESCE(x0.v, 0) + COALESCE(x1.v, 0) - COALESCE(x2.v, 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1 UNION SELECT k0
    FROM x2) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 = g.k0 LEFT JOIN x2 ON x2.k0 = g.k0
- ask: interview rate for paid social in march
  kind: rate
  sql: SELECT AVG(a.interviewed) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-03-01' AND a.applied_at < '2026-04-01'
    AND a.source = 'Paid Social'
  then:
  - ask: vs organic
    kind: compare
    sql: SELECT a.source AS k0, AVG(a.interviewed) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-03-01' AND a.applied_at
      < '2026-04-01' AND a.source IN ('Paid Social', 'Organic') GROUP BY 1
- ask: what is our response time for this year so far
  kind: plain
  sql: SELECT AVG(a.response_hours) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01' AND a.applied_at < '2026-05-14'
- ask: placement fees year to date
  kind: running_total
  sql: SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01'
    AND x.placed_on < '2026-05-14'
  then:
  - ask: vs the same point last year
    kind: compare
    sql: SELECT v FROM (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
      >= '2026-01-01' AND x.placed_on < '2026-05-14') AS t UNION ALL SELECT v FROM (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id
      JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2025-05-14') AS t
- ask: cumulative hires this year, monthly
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(x.placed_on, 'start of month') AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id
    = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-05-14' GROUP BY 1) AS t
- ask: running total of applications by day for april
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(a.applied_at) AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE
    a.applied_at >= '2026-04-01' AND a.applied_at < '2026-05-01' GROUP BY 1) AS t
- ask: trailing twelve months placement fees
  kind: rolling
  sql: SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-05-01'
    AND x.placed_on < '2026-05-01'
  then:
  - ask: by industry
    kind: rolling
    sql: SELECT e.industry AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
      >= '2025-05-01' AND x.placed_on < '2026-05-01' GROUP BY 1
- ask: 3-month rolling average of hires over 2025
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(x.placed_on, 'start of month') AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id =
    x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2024-11-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
  then:
  - ask: make it 6 months rolling
    kind: rolling
    sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 5 PRECEDING) AS g FROM (SELECT date(x.placed_on, 'start of month') AS k0, COUNT(*) AS v FROM placements x JOIN applications a ON a.id
      = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2024-08-01' AND x.placed_on < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0
      >= '2025-01-01'
- ask: new jobs in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-02-12' AND p.posted_on < '2026-05-13'
- ask: mom growth in applications for the last 4 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(a.applied_at, 'start of month') AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id
    JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2025-12-01' AND a.applied_at < '2026-05-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-01-01'
- ask: how much did listing revenue grow in 2025 vs 2024, percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2025-01-01' AND p.posted_on < '2026-01-01') / (SELECT SUM(p.listing_fee)
    AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2024-01-01' AND p.posted_on < '2025-01-01') - 1
  then:
  - ask: for each plan
    kind: growth
    sql: SELECT a.k0 AS k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT e.plan AS k0, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2025-01-01' AND p.posted_on
      < '2026-01-01' GROUP BY 1) AS a JOIN (SELECT e.plan AS k0, SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2024-01-01' AND p.posted_on < '2025-01-01'
      GROUP BY 1) AS b ON a.k0 = b.k0
- ask: quarter over quarter growth in placement fees during 2025
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(x.placed_on, 'start of month', '-' || ((strftime('%m', x.placed_on) - 1) % 3) || ' months') AS k0, SUM(x.fee)
    AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2024-10-01' AND x.placed_on
    < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: how many jobs are live right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on <= '2026-05-13' AND (p.closed_on IS NULL OR p.closed_on > '2026-05-13')
  then:
  - ask: by function
    kind: level
    sql: SELECT p.job_function AS k0, COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on <= '2026-05-13' AND (p.closed_on IS NULL OR p.closed_on > '2026-05-13') GROUP
      BY 1
  - ask: what about at the end of last year
    kind: level
    sql: SELECT p.job_function AS k0, COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on <= '2025-12-31' AND (p.closed_on IS NULL OR p.closed_on > '2025-12-31') GROUP
      BY 1
- ask: how many active clients does nadia quell look after
  kind: level
  sql: SELECT COUNT(*) AS v FROM employers e WHERE e.joined_on <= '2026-05-13' AND (e.left_on IS NULL OR e.left_on > '2026-05-13') AND e.account_manager = 'Nadia Quell'
  then:
  - ask: and bram?
    kind: level
    sql: SELECT COUNT(*) AS v FROM employers e WHERE e.joined_on <= '2026-05-13' AND (e.left_on IS NULL OR e.left_on > '2026-05-13') AND e.account_manager = 'Bram Ostler'
- ask: active employers at the end of each month in q1
  kind: level
  sql: SELECT '2026-01-01', COUNT(*) AS v FROM employers e WHERE e.joined_on <= '2026-01-31' AND (e.left_on IS NULL OR e.left_on > '2026-01-31') UNION ALL SELECT '2026-02-01', COUNT(*) AS v FROM employers
    e WHERE e.joined_on <= '2026-02-28' AND (e.left_on IS NULL OR e.left_on > '2026-02-28') UNION ALL SELECT '2026-03-01', COUNT(*) AS v FROM employers e WHERE e.joined_on <= '2026-03-31' AND (e.left_on
    IS NULL OR e.left_on > '2026-03-31')
- ask: how much unused credit are clients holding
  kind: level
  sql: SELECT SUM(c.balance) AS v FROM credit_balances c JOIN employers e ON e.id = c.employer_id WHERE c.month_end IN (SELECT MAX(month_end) FROM credit_balances WHERE month_end < '2026-05-14')
  then:
  - ask: who has the most? top 5
    kind: ranking
    sql: SELECT * FROM (SELECT e.name AS k0, SUM(c.balance) AS v FROM credit_balances c JOIN employers e ON e.id = c.employer_id WHERE c.month_end IN (SELECT MAX(month_end) FROM credit_balances WHERE month_end
      < '2026-05-14') GROUP BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 5
- ask: credit balance for 2025
  kind: level
  sql: SELECT SUM(c.balance) AS v FROM credit_balances c JOIN employers e ON e.id = c.employer_id WHERE c.month_end IN (SELECT MAX(month_end) FROM credit_balances WHERE month_end >= '2025-01-01' AND month_end
    < '2026-01-01')
- ask: median salary of the people we placed last year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT x.salary AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN
    postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by level
    kind: percentile
    sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT p.seniority AS k, x.salary AS v FROM placements x
      JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01' AND x.placed_on < '2026-01-01') AS
      t WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: 90th percentile response time in april
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT a.response_hours AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN
    employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-04-01' AND a.applied_at < '2026-05-01') AS t WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: whats the longest time to hire we had in q1
  kind: percentile
  sql: SELECT MAX(x.days_to_hire) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2026-01-01' AND x.placed_on < '2026-04-01'
- ask: did we hit quota last month
  kind: target
  sql: SELECT v FROM (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2026-04-01' AND x.placed_on < '2026-05-01') AS t UNION ALL SELECT v FROM (SELECT SUM(e.amount) AS v FROM fee_targets e WHERE e.month >= '2026-04-01' AND e.month < '2026-05-01') AS t
  then:
  - ask: did canada?
    kind: target
    sql: SELECT v FROM (SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
      >= '2026-04-01' AND x.placed_on < '2026-05-01' AND e.country = 'Canada') AS t UNION ALL SELECT v FROM (SELECT SUM(e.amount) AS v FROM fee_targets e WHERE e.month >= '2026-04-01' AND e.month < '2026-05-01'
      AND e.country = 'Canada') AS t
- ask: attainment by country q1
  kind: target
  sql: WITH x0 AS (SELECT e.country AS k0, SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-04-01' GROUP BY 1), x1 AS (SELECT e.country AS k0, SUM(e.amount) AS v FROM fee_targets e WHERE e.month >= '2026-01-01' AND e.month < '2026-04-01'
    GROUP BY 1) SELECT g.k0 AS k0, 1.0 * COALESCE(x0.v, 0) / NULLIF(COALESCE(x1.v, 0), 0) AS v FROM (SELECT k0 FROM x0 UNION SELECT k0 FROM x1) AS g LEFT JOIN x0 ON x0.k0 = g.k0 LEFT JOIN x1 ON x1.k0 =
    g.k0
- ask: whats the fee target for the whole of 2026
  kind: target
  sql: SELECT SUM(e.amount) AS v FROM fee_targets e WHERE e.month >= '2026-01-01' AND e.month < '2027-01-01'
  then:
  - ask: by quarter
    kind: target
    sql: SELECT date(e.month, 'start of month', '-' || ((strftime('%m', e.month) - 1) % 3) || ' months') AS k0, SUM(e.amount) AS v FROM fee_targets e WHERE e.month >= '2026-01-01' AND e.month < '2027-01-01'
      GROUP BY 1
- ask: how many employers did we lose in 2025
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM employers e WHERE e.left_on >= '2025-01-01' AND e.left_on < '2026-01-01'
  then:
  - ask: who were they
    kind: list
    sql: SELECT e.name FROM employers e WHERE e.left_on >= '2025-01-01' AND e.left_on < '2026-01-01'
- ask: signups vs churned employers last quarter
  kind: second_time
  sql: SELECT v FROM (SELECT COUNT(*) AS v FROM employers e WHERE e.joined_on >= '2026-01-01' AND e.joined_on < '2026-04-01') AS t UNION ALL SELECT v FROM (SELECT COUNT(*) AS v FROM employers e WHERE e.left_on
    >= '2026-01-01' AND e.left_on < '2026-04-01') AS t
- ask: what hour of the day do most applications come in
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', a.applied_at) AS INTEGER) AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id GROUP
    BY 1) AS t WHERE v IS NOT NULL ORDER BY v DESC LIMIT 1
- ask: apps by day of the week, april
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', a.applied_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-04-01' AND a.applied_at < '2026-05-01'
    GROUP BY 1
- ask: how many applications came in on sunday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-05-10' AND a.applied_at < '2026-05-11'
  then:
  - ask: and on friday?
    kind: weekday_hour
    sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-05-08' AND a.applied_at < '2026-05-09'
- ask: what percent of q1 applications came in at the weekend
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01' AND a.applied_at < '2026-04-01'
    AND strftime('%w', a.applied_at) IN ('0', '6')) / (SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2026-01-01'
    AND a.applied_at < '2026-04-01')
- ask: jobs posted on fridays this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-01-01' AND p.posted_on < '2026-05-14' AND strftime('%w', p.posted_on) = '5'
- ask: which employers joined this year
  kind: list
  sql: SELECT e.name FROM employers e WHERE e.joined_on >= '2026-01-01' AND e.joined_on < '2026-05-14'
  then:
  - ask: just the ones on starter
    kind: list
    sql: SELECT e.name FROM employers e WHERE e.joined_on >= '2026-01-01' AND e.joined_on < '2026-05-14' AND e.plan = 'Starter'
- ask: list last weeks placements
  kind: list
  sql: SELECT x.id FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-05-04' AND
    x.placed_on < '2026-05-11'
- ask: pull up a list of the live design jobs that are remote
  kind: list
  sql: SELECT p.id FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on <= '2026-05-13' AND (p.closed_on IS NULL OR p.closed_on > '2026-05-13') AND p.is_remote = 1 AND p.job_function
    = 'Design'
- ask: who is the account manager for Halvex Works
  kind: list
  sql: SELECT account_manager FROM employers WHERE name = 'Halvex Works'
- ask: how many applications are still unanswered
  kind: plain
  sql: SELECT COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.response_hours IS NULL
  then:
  - ask: by AM
    kind: split
    sql: SELECT e.account_manager AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.response_hours IS NULL GROUP BY 1
- ask: interviews from job fair applications in h2 2025
  kind: plain
  sql: SELECT SUM(a.interviewed) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at >= '2025-07-01' AND a.applied_at < '2026-01-01'
    AND a.source = 'Job Fair'
- ask: listing rev from retail and logistics combined in feb
  kind: plain
  sql: SELECT SUM(p.listing_fee) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-02-01' AND p.posted_on < '2026-03-01' AND e.industry IN ('Retail', 'Logistics')
- ask: how many office based jobs got posted this month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-05-01' AND p.posted_on < '2026-06-01' AND p.is_remote = 0
  then:
  - ask: last month?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2026-04-01' AND p.posted_on < '2026-05-01' AND p.is_remote = 0
- ask: how many jobs posted in 2025 never led to a hire
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.posted_on >= '2025-01-01' AND p.posted_on < '2026-01-01' AND p.id NOT IN (SELECT a.posting_id FROM applications
    a JOIN placements x ON x.application_id = a.id)
- ask: how many candidates applied more than once in april
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT k0 FROM (SELECT a.candidate_id AS k0, COUNT(*) AS v FROM applications a JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE a.applied_at
    >= '2026-04-01' AND a.applied_at < '2026-05-01' GROUP BY 1) AS t WHERE v > 1) AS c
- ask: how many days had the jobs that closed in q1 been up, on average
  kind: beyond
  sql: SELECT AVG(julianday(p.closed_on) - julianday(p.posted_on)) AS v FROM postings p JOIN employers e ON e.id = p.employer_id WHERE p.closed_on >= '2026-01-01' AND p.closed_on < '2026-04-01'
- ask: placement fees in 2025 from employers with over 1000 staff
  kind: beyond
  sql: SELECT SUM(x.fee) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01'
    AND x.placed_on < '2026-01-01' AND e.staff_count > 1000
- ask: how many candidates applied for the very first time in march
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT MIN(applied_at) AS f FROM applications GROUP BY candidate_id) AS t WHERE f >= '2026-03-01' AND f < '2026-04-01'
- ask: how many employers hired in 2025 but havent hired anyone in 2026
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT e.id FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2025-01-01' AND x.placed_on < '2026-01-01' EXCEPT SELECT e.id FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id
    WHERE x.placed_on >= '2026-01-01' AND x.placed_on < '2026-05-14') AS c
- ask: total placement fees as a percent of the total salaries placed last year
  kind: beyond
  sql: SELECT SUM(x.fee) / SUM(x.salary) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on
    >= '2025-01-01' AND x.placed_on < '2026-01-01'
- ask: how many of our 2025 hires ended up with a rebate
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2025-01-01'
    AND x.placed_on < '2026-01-01' AND x.id IN (SELECT placement_id FROM rebates)
- ask: hires in february
  kind: plain
  sql: SELECT COUNT(*) AS v FROM placements x JOIN applications a ON a.id = x.application_id JOIN postings p ON p.id = a.posting_id JOIN employers e ON e.id = p.employer_id WHERE x.placed_on >= '2026-02-01'
    AND x.placed_on < '2026-03-01'
  then:
  - ask: split by gender
    kind: trap
    sql: null
- ask: whats our candidate nps
  kind: trap
  sql: null
- ask: placements in australia last quarter
  kind: trap
  sql: null
- ask: what was the fee target for yesterday
  kind: trap
  sql: null
- ask: how much did we spend on paid social ads in april
  kind: trap
  sql: null
- ask: email all the lost employers a discount code
  kind: trap
  sql: null
- ask: what does attainment mean
  kind: definition
  sql: null
