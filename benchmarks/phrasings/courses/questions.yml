# Model-labelled.
today: 2026-03-11
cases:
- ask: Feb sales?
  kind: plain
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01'
    AND e.enrolled_at < '2026-03-01'
  then:
  - ask: by category
    kind: split
    sql: SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
      >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1
  - ask: just the UK
    kind: split
    sql: SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
      >= '2026-02-01' AND e.enrolled_at < '2026-03-01' AND l.country = 'United Kingdom' GROUP BY 1
  - ask: now January
    kind: split
    sql: SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
      >= '2026-01-01' AND e.enrolled_at < '2026-02-01' AND l.country = 'United Kingdom' GROUP BY 1
- ask: hi! how many people signed up last week :)
  kind: plain
  sql: SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-03-02' AND l.signup_date < '2026-03-09'
  then:
  - ask: how many of those from Germany
    kind: plain
    sql: SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-03-02' AND l.signup_date < '2026-03-09' AND l.country = 'Germany'
- ask: enrolments in SQL for Analysts last quarter
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-10-01'
    AND e.enrolled_at < '2026-01-01' AND c.title = 'SQL for Analysts'
- ask: how much did we spend on podcast ads in 2025
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2025-01-01' AND l.spend_date < '2026-01-01' AND l.channel = 'Podcast'
- ask: AOV on mobile in january
  kind: plain
  sql: SELECT AVG(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-01-01'
    AND e.enrolled_at < '2026-02-01' AND e.device = 'Mobile'
- ask: reveneu from the US last year
  kind: plain
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01'
    AND e.enrolled_at < '2026-01-01' AND l.country = 'United States'
- ask: How many paying learners did we have in Q4?
  kind: plain
  sql: SELECT COUNT(DISTINCT e.learner_id) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-10-01' AND e.enrolled_at < '2026-01-01'
- ask: orders using STUDENT30 last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01'
    AND e.enrolled_at < '2026-03-01' AND e.coupon_code = 'STUDENT30'
- ask: revenue Nov 28 - Dec 1
  kind: plain
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-11-28'
    AND e.enrolled_at < '2025-12-02'
- ask: signups in Feb, everything except organic
  kind: plain
  sql: SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-02-01' AND l.signup_date < '2026-03-01' AND l.channel <> 'Organic'
- ask: what's the rating on Rust in Depth this year
  kind: plain
  sql: SELECT AVG(r.stars) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN reviews r ON r.enrollment_id
    = e.id WHERE r.review_date >= '2026-01-01' AND r.review_date < '2026-03-12' AND c.title = 'Rust in Depth'
- ask: how many bad reviews did we get last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN reviews r ON r.enrollment_id
    = e.id WHERE r.review_date >= '2026-02-01' AND r.review_date < '2026-03-01' AND r.stars <= 2
- ask: signups per channel last quarter
  kind: split
  sql: SELECT l.channel AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-10-01' AND l.signup_date < '2026-01-01' GROUP BY 1
- ask: show me revenue month by month for 2025
  kind: split
  sql: SELECT date(e.enrolled_at,'start of month') AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1
  then:
  - ask: quarterly instead
    kind: split
    sql: SELECT date(e.enrolled_at,'start of month','-'||((strftime('%m',e.enrolled_at)-1)%3)||' months') AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses
      c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1
- ask: enrollments by level and device in February
  kind: split
  sql: SELECT c.level AS g0, e.device AS g1, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE
    e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1, 2
- ask: daily signups last week
  kind: split
  sql: SELECT date(l.signup_date) AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-03-02' AND l.signup_date < '2026-03-09' GROUP BY 1
- ask: avg rating by instructor for 2025 please
  kind: split
  sql: SELECT i.name AS g0, AVG(r.stars) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN reviews r ON
    r.enrollment_id = e.id WHERE r.review_date >= '2025-01-01' AND r.review_date < '2026-01-01' GROUP BY 1
- ask: revenue and enrollments by country, January
  kind: split
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT l.country AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id
    = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-01-01' AND e.enrolled_at < '2026-02-01' GROUP BY 1) UNION ALL SELECT g0,
    1 AS k, v FROM (SELECT l.country AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE
    e.enrolled_at >= '2026-01-01' AND e.enrolled_at < '2026-02-01' GROUP BY 1)) GROUP BY g0
- ask: weekly ad spend, past 6 weeks
  kind: split
  sql: SELECT date(l.spend_date,'-6 days','weekday 1') AS g0, SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2026-01-26' AND l.spend_date < '2026-03-09' GROUP BY 1
- ask: top 5 courses by revenue last quarter
  kind: ranking
  sql: SELECT c.title AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-10-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: in France
    kind: ranking
    sql: SELECT c.title AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
      >= '2025-10-01' AND e.enrolled_at < '2026-01-01' AND l.country = 'France' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which instructor brought in the most revenue last year?
  kind: ranking
  sql: SELECT i.name AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: 3 lowest rated courses in 2025
  kind: ranking
  sql: SELECT c.title AS g0, AVG(r.stars) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN reviews r
    ON r.enrollment_id = e.id WHERE r.review_date >= '2025-01-01' AND r.review_date < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 3
- ask: number one course in each category by enrollments last year
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT c.category AS g0, c.title AS g1, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id
    JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1, 2)) WHERE n <= 1
- ask: best day for sales in February
  kind: ranking
  sql: SELECT date(e.enrolled_at) AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE
    e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: which country has the most subscribers
  kind: ranking
  sql: SELECT l.country AS g0, COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11') GROUP
    BY 1 ORDER BY v DESC LIMIT 1
- ask: which category had the worst refund rate in Q4
  kind: ranking
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners
    l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.refunded_date >= '2025-10-01' AND e.refunded_date < '2026-01-01' GROUP BY 1) UNION
    ALL SELECT g0, 1 AS k, v FROM (SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id =
    c.instructor_id WHERE e.enrolled_at >= '2025-10-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: enrollments Feb vs Jan
  kind: compare
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01'
    AND e.enrolled_at < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2026-01-01' AND e.enrolled_at < '2026-02-01'
  then:
  - ask: by device
    kind: compare
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT e.device AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id
      = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1) UNION ALL SELECT g0,
      1 AS k, v FROM (SELECT e.device AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE
      e.enrolled_at >= '2026-01-01' AND e.enrolled_at < '2026-02-01' GROUP BY 1)) GROUP BY g0
- ask: 2025 revenue compared with 2024
  kind: compare
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01'
    AND e.enrolled_at < '2026-01-01' UNION ALL SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2024-01-01' AND e.enrolled_at < '2025-01-01'
- ask: Social vs Paid Search signups last quarter
  kind: compare
  sql: SELECT l.channel AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-10-01' AND l.signup_date < '2026-01-01' AND l.channel IN ('Social', 'Paid Search') GROUP BY 1
- ask: were cancellations higher last week than the previous week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-03-02' AND s.cancel_date < '2026-03-09' UNION ALL SELECT COUNT(*) AS v FROM subscriptions
    s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-02-23' AND s.cancel_date < '2026-03-02'
- ask: ad spend last month vs the same month a year ago
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2026-02-01' AND l.spend_date < '2026-03-01' UNION ALL SELECT SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2025-02-01'
    AND l.spend_date < '2025-03-01'
- ask: what percent of enrollments were discounted in Feb
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2026-02-01' AND e.enrolled_at < '2026-03-01' AND e.coupon_code IS NOT NULL) / (SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id
    JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01')
- ask: channel mix of signups in 2025
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT l.channel AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01' GROUP BY 1)
- ask: how much of Q4 revenue came from advanced courses, in %
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-10-01' AND e.enrolled_at < '2026-01-01' AND c.level = 'Advanced') / (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id
    JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-10-01' AND e.enrolled_at < '2026-01-01')
- ask: share of MRR by tier
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT s.plan AS g0, SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date
    IS NULL OR s.cancel_date > '2026-03-11') GROUP BY 1)
- ask: mobile share of orders in India last year
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-01-01' AND e.enrolled_at < '2026-01-01' AND l.country = 'India' AND e.device = 'Mobile') / (SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON
    c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' AND l.country = 'India')
- ask: courses that made over €60k last year
  kind: threshold
  sql: SELECT * FROM (SELECT c.title AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1) WHERE v > 60000
- ask: how many courses had fewer than 50 enrollments in February
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.title AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1) WHERE v < 50)
- ask: instructors with a rating above 4.3 in 2025
  kind: threshold
  sql: SELECT * FROM (SELECT i.name AS g0, AVG(r.stars) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN
    reviews r ON r.enrollment_id = e.id WHERE r.review_date >= '2025-01-01' AND r.review_date < '2026-01-01' GROUP BY 1) WHERE v > 4.3
- ask: how many completions in January took more than 60 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date >= '2026-01-01'
    AND e.completed_date < '2026-02-01' AND e.days_to_complete > 60
- ask: average daily revenue in Feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2026-02-01' AND e.enrolled_at < '2026-03-01')
- ask: how many signups a month did we average in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01')
  then:
  - ask: by channel
    kind: average_per
    sql: SELECT g0, v / 12.0 FROM (SELECT l.channel AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01' GROUP BY 1)
- ask: avg revenue per course last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.title AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2025-10-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1)
- ask: completions per week over the last 4 weeks, on average
  kind: average_per
  sql: SELECT v / 4.0 FROM (SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date
    >= '2026-02-09' AND e.completed_date < '2026-03-09')
- ask: net revenue for Q4
  kind: derived
  sql: SELECT (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >=
    '2025-10-01' AND e.enrolled_at < '2026-01-01') - (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.refunded_date >= '2025-10-01' AND e.refunded_date < '2026-01-01') AS v
  then:
  - ask: by category
    kind: derived
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) - TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners
      l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-10-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1) UNION ALL
      SELECT g0, 1 AS k, v FROM (SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
      WHERE e.refunded_date >= '2025-10-01' AND e.refunded_date < '2026-01-01' GROUP BY 1)) GROUP BY g0
- ask: CAC last month
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2026-02-01' AND l.spend_date < '2026-03-01') / (SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-02-01'
    AND l.signup_date < '2026-03-01') AS v
- ask: what did a signup cost us on Social in 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM ad_spend l WHERE l.spend_date >= '2025-01-01' AND l.spend_date < '2026-01-01' AND l.channel = 'Social') / (SELECT COUNT(*) AS v FROM learners l WHERE
    l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01' AND l.channel = 'Social') AS v
- ask: revenue after refunds in January
  kind: derived
  sql: SELECT (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >=
    '2026-01-01' AND e.enrolled_at < '2026-02-01') - (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.refunded_date >= '2026-01-01' AND e.refunded_date < '2026-02-01') AS v
- ask: YTD revenue
  kind: running_total
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-01-01'
    AND e.enrolled_at < '2026-03-12'
  then:
  - ask: and how does it compare to last year?
    kind: running_total
    sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-01-01'
      AND e.enrolled_at < '2026-03-12' UNION ALL SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
      WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2025-03-12'
- ask: new subs month to date
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date >= '2026-03-01' AND s.start_date < '2026-03-12'
- ask: cumulative signups by month in 2025
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(l.signup_date,'start of month') AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01' GROUP
    BY 1)
- ask: daily running total of sales for February
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(e.enrolled_at) AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN
    instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1)
- ask: enrollments last 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-03-04'
    AND e.enrolled_at < '2026-03-11'
- ask: TTM net revenue
  kind: rolling
  sql: SELECT (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >=
    '2025-03-01' AND e.enrolled_at < '2026-03-01') - (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.refunded_date >= '2025-03-01' AND e.refunded_date < '2026-03-01') AS v
- ask: 7d rolling avg of signups in January
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(l.signup_date) AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2025-12-26' AND l.signup_date <
    '2026-02-01' GROUP BY 1)) WHERE g0 >= '2026-01-01'
- ask: revenue in 2025 as a 6 month moving average
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 5 PRECEDING) FROM (SELECT date(e.enrolled_at,'start of month') AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id
    JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2024-08-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: refunds over the past 60 days
  kind: rolling
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.refunded_date >= '2026-01-10'
    AND e.refunded_date < '2026-03-11'
- ask: MoM signup growth in 2025
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(l.signup_date,'start of month') AS g0, COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2024-12-01' AND l.signup_date
    < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: by what % did revenue grow in Q4 year on year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-10-01' AND e.enrolled_at < '2026-01-01') / (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.enrolled_at >= '2024-10-01' AND e.enrolled_at < '2025-01-01') - 1 AS v
- ask: fastest growing country by revenue, 2025 vs 2024
  kind: growth
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT l.country AS g0, SUM(e.amount) AS v FROM enrollments e JOIN
    learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1) UNION
    ALL SELECT g0, 1 AS k, v FROM (SELECT l.country AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id =
    c.instructor_id WHERE e.enrolled_at >= '2024-01-01' AND e.enrolled_at < '2025-01-01' GROUP BY 1)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: week over week enrollment growth for the last 4 weeks
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(e.enrolled_at,'-6 days','weekday 1') AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id
    JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-02' AND e.enrolled_at < '2026-03-09' GROUP BY 1)) WHERE g0 >= '2026-02-09'
- ask: how many subscribers do we have
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11')
  then:
  - ask: per tier
    kind: level
    sql: SELECT s.plan AS g0, COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11') GROUP
      BY 1
  - ask: and at the end of last year?
    kind: level
    sql: SELECT s.plan AS g0, COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-12-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-12-31') GROUP
      BY 1
- ask: current MRR
  kind: level
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11')
- ask: MRR by quarter for 2025
  kind: level
  sql: SELECT '2025-01-01', (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-03-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-03-31'))
    UNION ALL SELECT '2025-04-01', (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-06-30' AND (s.cancel_date IS NULL OR s.cancel_date
    > '2025-06-30')) UNION ALL SELECT '2025-07-01', (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-09-30' AND (s.cancel_date IS NULL
    OR s.cancel_date > '2025-09-30')) UNION ALL SELECT '2025-10-01', (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-12-31' AND (s.cancel_date
    IS NULL OR s.cancel_date > '2025-12-31'))
- ask: Mentor subs at end of January
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31') AND s.plan = 'Mentor'
- ask: MRR in the Netherlands as of Dec 15
  kind: level
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-12-15' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-12-15') AND l.country
    = 'Netherlands'
- ask: median time to complete last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.days_to_complete AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN
    courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date >= '2025-10-01' AND e.completed_date < '2026-01-01' AND e.days_to_complete IS NOT NULL)) SELECT SUM(v
    * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by level
    kind: percentile
    sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT c.level AS g0, e.days_to_complete AS v FROM enrollments
      e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date >= '2025-10-01' AND e.completed_date < '2026-01-01'
      AND e.days_to_complete IS NOT NULL)) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: p75 order value in February
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.75 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.amount AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses
    c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' AND e.amount IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1
- ask: revenue vs plan last month
  kind: target
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01'
    AND e.enrolled_at < '2026-03-01' UNION ALL SELECT SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2026-02-01' AND c.month < '2026-03-01'
  then:
  - ask: by category pls
    kind: target
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT c.category AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON
      l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1) UNION ALL SELECT
      g0, 1 AS k, v FROM (SELECT c.category AS g0, SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2026-02-01' AND c.month < '2026-03-01' GROUP BY 1)) GROUP BY g0
- ask: did we make budget in Q4?
  kind: target
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-10-01'
    AND e.enrolled_at < '2026-01-01' UNION ALL SELECT SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2025-10-01' AND c.month < '2026-01-01'
- ask: Design attainment in January
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2026-01-01' AND e.enrolled_at < '2026-02-01' AND c.category = 'Design') / (SELECT SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2026-01-01' AND c.month < '2026-02-01' AND c.category =
    'Design') AS v
- ask: what's the revenue target for March
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2026-03-01' AND c.month < '2026-04-01'
- ask: planned revenue for next quarter by category
  kind: target
  sql: SELECT c.category AS g0, SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2026-04-01' AND c.month < '2026-07-01' GROUP BY 1
- ask: monthly attainment for 2025
  kind: target
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT date(e.enrolled_at,'start of month') AS g0, SUM(e.amount) AS v
    FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT date(c.month,'start of month') AS g0, SUM(c.amount) AS v FROM revenue_plan c WHERE c.month >= '2025-01-01' AND c.month < '2026-01-01' GROUP BY
    1)) GROUP BY g0
- ask: churn last month
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01') / (SELECT COUNT(*) AS v FROM subscriptions
    s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31')) AS v
  then:
  - ask: by tier?
    kind: rate
    sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.plan AS g0, COUNT(*) AS v FROM subscriptions s JOIN learners
      l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.plan AS g0, COUNT(*) AS v FROM subscriptions
      s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31') GROUP BY 1)) GROUP BY g0
- ask: completion rate by category for Q3 2025
  kind: rate
  sql: SELECT c.category AS g0, AVG(e.completed_date IS NOT NULL) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2025-07-01' AND e.enrolled_at < '2025-10-01' GROUP BY 1
- ask: refund rate in Brazil last year
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.refunded_date
    >= '2025-01-01' AND e.refunded_date < '2026-01-01' AND l.country = 'Brazil') / (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id
    JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' AND l.country = 'Brazil') AS v
- ask: completion rate on beginner courses in 2024
  kind: rate
  sql: SELECT AVG(e.completed_date IS NOT NULL) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2024-01-01' AND e.enrolled_at < '2025-01-01' AND c.level = 'Beginner'
- ask: how many courses were completed in February
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date >= '2026-02-01'
    AND e.completed_date < '2026-03-01'
- ask: how much did we refund last week
  kind: second_time
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.refunded_date >= '2026-03-02'
    AND e.refunded_date < '2026-03-09'
- ask: new subscribers vs cancellations in January
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date >= '2026-01-01' AND s.start_date < '2026-02-01' UNION ALL SELECT COUNT(*) AS v FROM subscriptions
    s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-01-01' AND s.cancel_date < '2026-02-01'
- ask: certificates issued yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date >= '2026-03-10'
    AND e.completed_date < '2026-03-11'
- ask: how many subscriptions were cancelled in December
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2025-12-01' AND s.cancel_date < '2026-01-01'
- ask: revenue by day of week last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',e.enrolled_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-10-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1
- ask: peak hour for purchases in 2025?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',e.enrolled_at) AS INTEGER) AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: weekend signups in February
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM learners l WHERE l.signup_date >= '2026-02-01' AND l.signup_date < '2026-03-01' AND strftime('%w',l.signup_date) IN ('0','6')
- ask: how many enrollments on Sunday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-03-08'
    AND e.enrolled_at < '2026-03-09'
- ask: orders by hour last month
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',e.enrolled_at) AS INTEGER) AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id
    = c.instructor_id WHERE e.enrolled_at >= '2026-02-01' AND e.enrolled_at < '2026-03-01' GROUP BY 1
- ask: who cancelled last week?
  kind: list
  sql: SELECT l.handle FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-03-02' AND s.cancel_date < '2026-03-09'
- ask: which courses does Elena Varnik teach
  kind: list
  sql: SELECT c.title FROM courses c JOIN instructors i ON i.id = c.instructor_id WHERE i.name = 'Elena Varnik'
- ask: list last week's signups from France
  kind: list
  sql: SELECT l.handle FROM learners l WHERE l.signup_date >= '2026-03-02' AND l.signup_date < '2026-03-09' AND l.country = 'France'
- ask: pull up the individual enrollments for Cloud Architecture last week
  kind: list
  sql: SELECT e.id FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2026-03-02' AND e.enrolled_at
    < '2026-03-09' AND c.title = 'Cloud Architecture'
- ask: who teaches Motion Graphics?
  kind: list
  sql: SELECT i.name FROM courses c JOIN instructors i ON i.id = c.instructor_id WHERE c.title = 'Motion Graphics'
- ask: full price sales of Marketing courses since October
  kind: plain
  sql: SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-10-01'
    AND e.enrolled_at < '2026-03-12' AND c.category = 'Marketing' AND e.coupon_code IS NULL
- ask: how long did it take people to finish Python from Scratch on average last year
  kind: plain
  sql: SELECT AVG(e.days_to_complete) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.completed_date
    >= '2025-01-01' AND e.completed_date < '2026-01-01' AND c.title = 'Python from Scratch'
- ask: churn rate Q4 vs Q3
  kind: compare
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2025-10-01' AND s.cancel_date < '2026-01-01') / (SELECT COUNT(*) AS v FROM subscriptions
    s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2025-09-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-09-30')) AS v UNION ALL SELECT 1.0 * (SELECT COUNT(*) AS v FROM subscriptions
    s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2025-07-01' AND s.cancel_date < '2025-10-01') / (SELECT COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE
    s.start_date <= '2025-06-30' AND (s.cancel_date IS NULL OR s.cancel_date > '2025-06-30')) AS v
- ask: how many learners bought more than one course in 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT l.id AS g0, COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id
    WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1) WHERE v > 1)
- ask: what % of people who signed up in 2025 have ever bought a course
  kind: beyond
  sql: SELECT AVG(l.id IN (SELECT learner_id FROM enrollments)) AS v FROM learners l WHERE l.signup_date >= '2025-01-01' AND l.signup_date < '2026-01-01'
- ask: how much did we give away in coupon discounts last month
  kind: beyond
  sql: SELECT SUM(c.list_price - e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2026-02-01' AND e.enrolled_at < '2026-03-01'
- ask: top 3 courses as a % of total revenue last year
  kind: beyond
  sql: SELECT SUM(v) / (SELECT SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id WHERE e.enrolled_at
    >= '2025-01-01' AND e.enrolled_at < '2026-01-01') FROM (SELECT c.title AS g0, SUM(e.amount) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors
    i ON i.id = c.instructor_id WHERE e.enrolled_at >= '2025-01-01' AND e.enrolled_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3)
- ask: how much MRR did we lose to cancellations in February
  kind: beyond
  sql: SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.cancel_date >= '2026-02-01' AND s.cancel_date < '2026-03-01'
- ask: video hours watched last month
  kind: trap
  sql: null
- ask: NPS by course
  kind: trap
  sql: null
- ask: revenue from Japan last quarter
  kind: trap
  sql: null
- ask: ad spend by course in Feb
  kind: trap
  sql: null
- ask: signups in 2020
  kind: trap
  sql: null
- ask: what was yesterday's revenue target
  kind: trap
  sql: null
- ask: refund everyone who bought Rust in Depth last week
  kind: trap
  sql: null
- ask: Feb revenue in dollars
  kind: trap
  sql: null
- ask: attainment by country last quarter
  kind: trap
  sql: null
- ask: instructor payouts for January
  kind: trap
  sql: null
- ask: how much did MRR grow in February vs January, in percent
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-02-28' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-02-28'))
    / (SELECT SUM(s.monthly_fee) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-01-31' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-01-31')) - 1 AS v
- ask: which countries have 200+ subscribers
  kind: threshold
  sql: SELECT * FROM (SELECT l.country AS g0, COUNT(*) AS v FROM subscriptions s JOIN learners l ON l.id = s.learner_id WHERE s.start_date <= '2026-03-11' AND (s.cancel_date IS NULL OR s.cancel_date > '2026-03-11')
    GROUP BY 1) WHERE v >= 200
- ask: reviews posted so far this week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM enrollments e JOIN learners l ON l.id = e.learner_id JOIN courses c ON c.id = e.course_id JOIN instructors i ON i.id = c.instructor_id JOIN reviews r ON r.enrollment_id
    = e.id WHERE r.review_date >= '2026-03-09' AND r.review_date < '2026-03-12'
- ask: quiz pass rate for Python from Scratch
  kind: trap
  sql: null
