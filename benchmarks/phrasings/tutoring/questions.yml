# Model-labelled.
today: 2026-03-11
cases:
- ask: Feb GMV?
  kind: plain
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01'
  then:
  - ask: how much of it was UK, in pounds
    kind: plain
    sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
      l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND m.name = 'United Kingdom'
  - ask: by subject please
    kind: split
    sql: SELECT u.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND m.name = 'United Kingdom' GROUP BY u.name
  - ask: side by side with January
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT u.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN
      subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND m.name = 'United Kingdom' GROUP BY u.name) AS a JOIN (SELECT u.name
      AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
      = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-02-01' AND m.name = 'United Kingdom' GROUP BY u.name) AS b ON a.k = b.k
- ask: hiya, do you know how many maths sessions we ran last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
    = 'completed' AND l.starts_at >= '2026-03-02' AND l.starts_at < '2026-03-09' AND u.name = 'Maths'
  then:
  - ask: physics?
    kind: plain
    sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
      = 'completed' AND l.starts_at >= '2026-03-02' AND l.starts_at < '2026-03-09' AND u.name = 'Physics'
- ask: comission earned in 2025
  kind: plain
  sql: SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01'
  then:
  - ask: 2024?
    kind: plain
    sql: SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2024-01-01' AND l.starts_at < '2025-01-01'
- ask: How many students signed up through referral in Q4?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2025-10-01' AND s.signed_up_on < '2026-01-01' AND s.channel = 'Referral'
- ask: active learners in the UAE last month
  kind: plain
  sql: SELECT COUNT(DISTINCT l.student_id) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND m.name = 'United Arab Emirates'
- ask: for the board deck I need total teaching hours for A level students last year
  kind: plain
  sql: SELECT SUM(l.minutes / 60.0) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' AND s.stage = 'A-Level'
  then:
  - ask: quarter by quarter
    kind: split
    sql: SELECT date(l.starts_at, 'start of month', '-' || ((strftime('%m', l.starts_at) - 1) % 3) || ' months') AS k, SUM(l.minutes / 60.0) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN
      markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01'
      AND s.stage = 'A-Level' GROUP BY date(l.starts_at, 'start of month', '-' || ((strftime('%m', l.starts_at) - 1) % 3) || ' months')
- ask: how much did we refund for tech problems last quarter
  kind: plain
  sql: SELECT SUM(r.amount) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id JOIN
    refunds r ON r.lesson_id = l.id WHERE r.refunded_on >= '2025-10-01' AND r.refunded_on < '2026-01-01' AND r.reason = 'Tech Problem'
- ask: exam prep GMV since the start of September
  kind: plain
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2025-09-01' AND l.starts_at < '2026-03-12' AND s.stage IN ('GCSE', 'A-Level')
- ask: where did January signups come from, by channel
  kind: split
  sql: SELECT s.channel AS k, COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2026-01-01' AND s.signed_up_on < '2026-02-01' GROUP BY s.channel
  then:
  - ask: without PPC
    kind: split
    sql: SELECT s.channel AS k, COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2026-01-01' AND s.signed_up_on < '2026-02-01' AND s.channel <> 'Paid Search' GROUP
      BY s.channel
- ask: lessons by tier and subject area in Feb
  kind: split
  sql: SELECT t.tier AS k, u.area AS k1, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
    = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY t.tier, u.area
- ask: monthly active students through 2025
  kind: split
  sql: SELECT date(l.starts_at, 'start of month') AS k, COUNT(DISTINCT l.student_id) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id
    = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY date(l.starts_at, 'start of month')
- ask: avg stars for each subject last quarter
  kind: split
  sql: SELECT u.name AS k, AVG(l.rating) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' GROUP BY u.name
  then:
  - ask: which is lowest
    kind: ranking
    sql: SELECT u.name AS k, AVG(l.rating) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' GROUP BY u.name ORDER BY v ASC LIMIT 1
- ask: enquiries week by week, last 6 weeks
  kind: split
  sql: SELECT date(e.sent_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id
    WHERE e.sent_at >= '2026-01-26' AND e.sent_at < '2026-03-09' GROUP BY date(e.sent_at, '-6 days', 'weekday 1')
- ask: our top ten tutors on GMV last year
  kind: ranking
  sql: SELECT t.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY t.name ORDER BY v DESC LIMIT 10
  then:
  - ask: Pro tier only
    kind: ranking
    sql: SELECT t.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' AND t.tier = 'Pro' GROUP BY t.name ORDER BY v DESC LIMIT 10
  - ask: same thing for this year
    kind: ranking
    sql: SELECT t.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' AND t.tier = 'Pro' GROUP BY t.name ORDER BY v DESC LIMIT 10
- ask: which subject got the most enquiries in February?
  kind: ranking
  sql: SELECT u.name AS k, COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-02-01'
    AND e.sent_at < '2026-03-01' GROUP BY u.name ORDER BY v DESC LIMIT 1
- ask: 3 highest-GMV subjects within each market, Q4
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT m.name AS k, u.name AS k1, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id
    JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01'
    GROUP BY m.name, u.name) AS t) AS u WHERE n <= 3
- ask: quietest month for lessons in 2025?
  kind: ranking
  sql: SELECT date(l.starts_at, 'start of month') AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
    u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY date(l.starts_at, 'start of month') ORDER BY v ASC LIMIT 1
- ask: which country had the cheapest CAC last year
  kind: ranking
  sql: SELECT a.k, 1.0 * a.v / b.v AS v FROM (SELECT m.name AS k, SUM(d.amount) AS v FROM ad_spend d JOIN markets m ON m.id = d.market_id WHERE d.month >= '2025-01-01' AND d.month < '2026-01-01' GROUP BY
    m.name) AS a JOIN (SELECT m.name AS k, COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2025-01-01' AND s.signed_up_on < '2026-01-01' GROUP BY m.name) AS b
    ON a.k = b.k ORDER BY v ASC LIMIT 1
- ask: best channel for match rate in 2025?
  kind: ranking
  sql: SELECT s.channel AS k, 1.0 * COUNT(e.matched_at) / COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id
    WHERE e.sent_at >= '2025-01-01' AND e.sent_at < '2026-01-01' GROUP BY s.channel ORDER BY v DESC LIMIT 1
- ask: no shows Feb v Jan
  kind: compare
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
    = 'no-show' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' UNION ALL SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN
    tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'no-show' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-02-01'
- ask: French or Spanish, how do they compare on hours taught last year?
  kind: compare
  sql: SELECT u.name AS k, SUM(l.minutes / 60.0) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
    = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' AND u.name IN ('French', 'Spanish') GROUP BY u.name
  then:
  - ask: and on rating
    kind: compare
    sql: SELECT u.name AS k, AVG(l.rating) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' AND u.name IN ('French', 'Spanish') GROUP BY u.name
- ask: were enquiries higher last week than the previous week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-03-02' AND e.sent_at
    < '2026-03-09' UNION ALL SELECT COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-02-23'
    AND e.sent_at < '2026-03-02'
- ask: Q4 revenue against Q4 2024
  kind: compare
  sql: SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' UNION ALL SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets
    m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2024-10-01' AND l.starts_at < '2025-01-01'
- ask: what proportion of GMV came from Elite tutors in Feb
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND t.tier = 'Elite') / (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN
    markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01')
  then:
  - ask: and a year earlier, Feb 2025?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2025-02-01' AND l.starts_at < '2025-03-01' AND t.tier = 'Elite') / (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id
      JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-02-01' AND l.starts_at < '2025-03-01')
- ask: channel mix of 2025 registrations in %
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT s.channel AS k, COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2025-01-01' AND s.signed_up_on < '2026-01-01'
    GROUP BY s.channel) AS t
- ask: what % of members are on the Family plan
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on <= '2026-03-11' AND (b.ended_on IS NULL OR b.ended_on
    > '2026-03-11') AND b.plan = 'Family') / (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on <= '2026-03-11' AND (b.ended_on
    IS NULL OR b.ended_on > '2026-03-11'))
- ask: tutors who did more than £4k of GMV in 2025
  kind: threshold
  sql: SELECT k, v FROM (SELECT t.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
    u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY t.name) AS t WHERE v > 4000
- ask: how many students took 4 or more lessons last month?
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT s.name AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id
    JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY s.name) AS t WHERE v >= 4) AS c
  then:
  - ask: what about at least 6
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT s.name AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id
      JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY s.name) AS t WHERE v >= 6) AS c
- ask: any tutors rated below 4.2 last quarter?
  kind: threshold
  sql: SELECT k, v FROM (SELECT t.name AS k, AVG(l.rating) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
    u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' GROUP BY t.name) AS t WHERE v < 4.2
- ask: how many February enquiries waited more than 24 hours for a match
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-02-01' AND e.sent_at
    < '2026-03-01' AND e.hours_to_match > 24
- ask: how many lessons a day did we average in Feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id =
    l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01') AS t
  then:
  - ask: what about December
    kind: average_per
    sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
      = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-12-01' AND l.starts_at < '2026-01-01') AS t
- ask: GMV per student last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
    u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' GROUP BY s.name) AS t
- ask: average hours taught per tutor in January
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT t.name AS k, SUM(l.minutes / 60.0) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN
    subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-02-01' GROUP BY t.name) AS t
- ask: what did we spend on advertising per month on average last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(d.amount) AS v FROM ad_spend d JOIN markets m ON m.id = d.market_id WHERE d.month >= '2025-01-01' AND d.month < '2026-01-01') AS t
- ask: what did tutors earn last month
  kind: derived
  sql: SELECT SUM(l.price) - SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
    = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01'
  then:
  - ask: per tier
    kind: derived
    sql: SELECT t.tier AS k, SUM(l.price) - SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
      u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY t.tier
- ask: GMV net of refunds for Q4
  kind: derived
  sql: SELECT (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01') - (SELECT SUM(r.amount) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id
    = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id JOIN refunds r ON r.lesson_id = l.id WHERE r.refunded_on >= '2025-10-01' AND r.refunded_on < '2026-01-01')
- ask: net adds in Jan
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on >= '2026-01-01' AND b.started_on < '2026-02-01') - (SELECT
    COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.ended_on >= '2026-01-01' AND b.ended_on < '2026-02-01')
- ask: how much did the wallet balance move in February
  kind: derived
  sql: SELECT (SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end = '2026-02-28') - (SELECT SUM(w.balance) AS
    v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end = '2026-01-31')
- ask: price per hour for chem this year
  kind: derived
  sql: SELECT SUM(l.price) / SUM(l.minutes / 60.0) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
    = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' AND u.name = 'Chemistry'
- ask: CAC last quarter?
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM ad_spend d JOIN markets m ON m.id = d.market_id WHERE d.month >= '2025-10-01' AND d.month < '2026-01-01') / (SELECT COUNT(*) AS v FROM students s JOIN
    markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2025-10-01' AND s.signed_up_on < '2026-01-01')
  then:
  - ask: split by subject
    kind: trap
    sql: null
- ask: commission so far this year
  kind: running_total
  sql: SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12'
  then:
  - ask: versus the same stretch of 2025
    kind: running_total
    sql: SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' UNION ALL SELECT SUM(l.commission) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets
      m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2025-03-12'
- ask: month to date lessons in Ireland
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
    = 'completed' AND l.starts_at >= '2026-03-01' AND l.starts_at < '2026-03-12' AND m.name = 'Ireland'
- ask: cumulative signups across 2025, monthly
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(s.signed_up_on, 'start of month') AS k, COUNT(*) AS v FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2025-01-01'
    AND s.signed_up_on < '2026-01-01' GROUP BY date(s.signed_up_on, 'start of month')) AS t
- ask: daily running total of GMV for February
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(l.starts_at) AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t
    ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY date(l.starts_at)) AS t
- ask: cancelled lessons, past 28 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
    = 'cancelled' AND l.starts_at >= '2026-02-11' AND l.starts_at < '2026-03-11'
- ask: GMV on a TTM basis
  kind: rolling
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2025-03-01' AND l.starts_at < '2026-03-01'
  then:
  - ask: by country
    kind: rolling
    sql: SELECT m.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2025-03-01' AND l.starts_at < '2026-03-01' GROUP BY m.name
- ask: smooth February daily lessons with a 7 day moving avg
  kind: rolling
  sql: SELECT k, v FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS v FROM (SELECT date(l.starts_at) AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m
    ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-01-26' AND l.starts_at < '2026-03-01' GROUP BY date(l.starts_at))
    AS t) AS u WHERE k >= '2026-02-01'
- ask: rolling 3 month average of enquiries for last year
  kind: rolling
  sql: SELECT k, v FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS v FROM (SELECT date(e.sent_at, 'start of month') AS k, COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id
    JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2024-11-01' AND e.sent_at < '2026-01-01' GROUP BY date(e.sent_at, 'start of month')) AS t) AS u WHERE
    k >= '2025-01-01'
- ask: GMV growth month on month since September, up to end of Feb
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(l.starts_at, 'start of month') AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id
    JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-08-01' AND l.starts_at < '2026-03-01'
    GROUP BY date(l.starts_at, 'start of month')) AS t) AS u WHERE g IS NOT NULL
- ask: year on year % change in lessons for February
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01') / (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id
    JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-02-01' AND l.starts_at < '2025-03-01') - 1
  then:
  - ask: STEM only
    kind: growth
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
      WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND u.area = 'STEM') / (SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN
      markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-02-01' AND l.starts_at < '2025-03-01'
      AND u.area = 'STEM') - 1
- ask: which subject had the highest GMV growth rate in 2025 vs 2024
  kind: growth
  sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS v FROM (SELECT u.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id =
    l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY u.name) AS a JOIN (SELECT u.name AS k, SUM(l.price)
    AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed'
    AND l.starts_at >= '2024-01-01' AND l.starts_at < '2025-01-01' GROUP BY u.name) AS b ON a.k = b.k ORDER BY v DESC LIMIT 1
- ask: how many tutors have we got on the platform
  kind: level
  sql: SELECT COUNT(*) AS v FROM tutors t WHERE t.joined_on <= '2026-03-11' AND (t.left_on IS NULL OR t.left_on > '2026-03-11')
  then:
  - ask: by tier?
    kind: level
    sql: SELECT t.tier AS k, COUNT(*) AS v FROM tutors t WHERE t.joined_on <= '2026-03-11' AND (t.left_on IS NULL OR t.left_on > '2026-03-11') GROUP BY t.tier
  - ask: what was it at the end of June 2025
    kind: level
    sql: SELECT t.tier AS k, COUNT(*) AS v FROM tutors t WHERE t.joined_on <= '2025-06-30' AND (t.left_on IS NULL OR t.left_on > '2025-06-30') GROUP BY t.tier
- ask: how much unused credit are students sitting on?
  kind: level
  sql: SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end = '2026-02-28'
  then:
  - ask: which market holds the most?
    kind: level
    sql: SELECT m.name AS k, SUM(w.balance) AS v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end = '2026-02-28' GROUP BY m.name ORDER
      BY v DESC LIMIT 1
- ask: wallet balance Q4
  kind: level
  sql: SELECT SUM(w.balance) AS v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end = '2025-12-31'
- ask: subscribers in Singapore at year end 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on <= '2025-12-31' AND (b.ended_on IS NULL OR b.ended_on > '2025-12-31')
    AND m.name = 'Singapore'
- ask: prepaid credit trend by month for 2025
  kind: level
  sql: SELECT date(w.month_end, 'start of month') AS k, SUM(w.balance) AS v FROM wallet_balances w JOIN students s ON s.id = w.student_id JOIN markets m ON m.id = s.market_id WHERE w.month_end >= '2025-01-01'
    AND w.month_end < '2026-01-01' GROUP BY date(w.month_end, 'start of month')
- ask: what's the median wait time for a match this year
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.hours_to_match AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN
    markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-01-01' AND e.sent_at < '2026-03-12' AND e.hours_to_match IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n
    - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and the 90th percentile
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.hours_to_match AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN
      markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-01-01' AND e.sent_at < '2026-03-12' AND e.hours_to_match IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n
      - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median lesson price by tier, February
  kind: percentile
  sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT t.tier AS k, l.price AS v FROM lessons l JOIN students
    s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND
    l.starts_at < '2026-03-01' AND l.price IS NOT NULL) AS t) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: p75 time to match for maths last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.75 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.hours_to_match AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN
    markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2025-10-01' AND e.sent_at < '2026-01-01' AND u.name = 'Maths' AND e.hours_to_match IS NOT NULL) AS t) SELECT
    SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: how did Feb GMV do against goal?
  kind: target
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' UNION ALL SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2026-02-01'
    AND g.month < '2026-03-01'
  then:
  - ask: for each market
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT m.name AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN
      subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' GROUP BY m.name) AS a JOIN (SELECT m.name AS k, SUM(g.gmv) AS v FROM goals
      g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2026-02-01' AND g.month < '2026-03-01' GROUP BY m.name) AS b ON a.k = b.k
- ask: did Ireland reach its GMV target in Q4
  kind: target
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' AND m.name = 'Ireland' UNION ALL SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE
    g.month >= '2025-10-01' AND g.month < '2026-01-01' AND m.name = 'Ireland'
- ask: goal attainment by month in 2025
  kind: target
  sql: SELECT a.k, 1.0 * a.v / b.v AS v FROM (SELECT date(l.starts_at, 'start of month') AS k, SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id
    JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' GROUP BY date(l.starts_at, 'start
    of month')) AS a JOIN (SELECT date(g.month, 'start of month') AS k, SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2025-01-01' AND g.month < '2026-01-01' GROUP BY
    date(g.month, 'start of month')) AS b ON a.k = b.k
- ask: remind me what the 2026 GMV goal is
  kind: target
  sql: SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01'
  then:
  - ask: just Q2
    kind: target
    sql: SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01'
- ask: UAE attainment last month
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND m.name = 'United Arab Emirates') / (SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id
    WHERE g.month >= '2026-02-01' AND g.month < '2026-03-01' AND m.name = 'United Arab Emirates')
- ask: this month's goal for the UK
  kind: target
  sql: SELECT SUM(g.gmv) AS v FROM goals g JOIN markets m ON m.id = g.market_id WHERE g.month >= '2026-03-01' AND g.month < '2026-04-01' AND m.name = 'United Kingdom'
- ask: take rate last quarter
  kind: rate
  sql: SELECT SUM(l.commission) / SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id
    = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01'
  then:
  - ask: how does it differ by tier
    kind: rate
    sql: SELECT t.tier AS k, SUM(l.commission) / SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects
      u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2025-10-01' AND l.starts_at < '2026-01-01' GROUP BY t.tier
- ask: no-show rate by school stage this year
  kind: rate
  sql: SELECT s.stage AS k, AVG(l.status = 'no-show') AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON
    u.id = l.subject_id WHERE l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' GROUP BY s.stage
- ask: member churn in February?
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.ended_on >= '2026-02-01' AND b.ended_on < '2026-03-01') /
    (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on <= '2026-01-31' AND (b.ended_on IS NULL OR b.ended_on > '2026-01-31'))
  then:
  - ask: Solo plan only
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.ended_on >= '2026-02-01' AND b.ended_on < '2026-03-01'
      AND b.plan = 'Solo') / (SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.started_on <= '2026-01-31' AND (b.ended_on IS NULL
      OR b.ended_on > '2026-01-31') AND b.plan = 'Solo')
- ask: fill rate on language enquiries in 2025
  kind: rate
  sql: SELECT 1.0 * COUNT(e.matched_at) / COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at
    >= '2025-01-01' AND e.sent_at < '2026-01-01' AND u.area = 'Languages'
- ask: how many lessons were booked in January?
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.booked_on
    >= '2026-01-01' AND l.booked_on < '2026-02-01'
  then:
  - ask: and how many were delivered?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
      = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-02-01'
- ask: matches made last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.matched_at >= '2026-03-02' AND e.matched_at
    < '2026-03-09'
  then:
  - ask: and the week before that
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.matched_at >= '2026-02-23' AND e.matched_at
      < '2026-03-02'
- ask: tutors joined vs tutors left in 2025
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM tutors t WHERE t.joined_on >= '2025-01-01' AND t.joined_on < '2026-01-01' UNION ALL SELECT COUNT(*) AS v FROM tutors t WHERE t.left_on >= '2025-01-01' AND t.left_on < '2026-01-01'
- ask: how much money went back to students as refunds in Feb
  kind: second_time
  sql: SELECT SUM(r.amount) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id JOIN
    refunds r ON r.lesson_id = l.id WHERE r.refunded_on >= '2026-02-01' AND r.refunded_on < '2026-03-01'
- ask: how many memberships ended last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM memberships b JOIN students s ON s.id = b.student_id JOIN markets m ON m.id = s.market_id WHERE b.ended_on >= '2025-10-01' AND b.ended_on < '2026-01-01'
- ask: sessions by weekday this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', l.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' GROUP BY CASE strftime('%w', l.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday'
    WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: what's the most popular start hour for lessons
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', l.starts_at) AS INTEGER) AS k, COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id
    JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' GROUP BY CAST(strftime('%H', l.starts_at) AS INTEGER) ORDER BY v DESC LIMIT 1
- ask: weekend GMV in February
  kind: weekday_hour
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND strftime('%w', l.starts_at) IN ('0', '6')
  then:
  - ask: Singapore only
    kind: weekday_hour
    sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
      l.status = 'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND strftime('%w', l.starts_at) IN ('0', '6') AND m.name = 'Singapore'
- ask: how many lessons did we do on Saturday?
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status
    = 'completed' AND l.starts_at >= '2026-03-07' AND l.starts_at < '2026-03-08'
- ask: cancellation rate on Fridays in 2025
  kind: weekday_hour
  sql: SELECT AVG(l.status = 'cancelled') AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id
    WHERE l.starts_at >= '2025-01-01' AND l.starts_at < '2026-01-01' AND strftime('%w', l.starts_at) = '5'
- ask: which tutors left us last quarter?
  kind: list
  sql: SELECT t.name FROM tutors t WHERE t.left_on >= '2025-10-01' AND t.left_on < '2026-01-01'
- ask: show me last week's unmatched enquiries
  kind: list
  sql: SELECT e.id FROM enquiries e JOIN students s ON s.id = e.student_id JOIN markets m ON m.id = s.market_id JOIN subjects u ON u.id = e.subject_id WHERE e.sent_at >= '2026-03-02' AND e.sent_at < '2026-03-09'
    AND e.matched_at IS NULL
- ask: list the poorly rated lessons from February
  kind: list
  sql: SELECT l.id FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed'
    AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND l.rating <= 2
  then:
  - ask: just the maths ones
    kind: list
    sql: SELECT l.id FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status =
      'completed' AND l.starts_at >= '2026-02-01' AND l.starts_at < '2026-03-01' AND l.rating <= 2 AND u.name = 'Maths'
- ask: what tier is Tutor 42 on?
  kind: list
  sql: SELECT tier FROM tutors WHERE name = 'Tutor 42'
- ask: who signed up last week
  kind: list
  sql: SELECT s.name FROM students s JOIN markets m ON m.id = s.market_id WHERE s.signed_up_on >= '2026-03-02' AND s.signed_up_on < '2026-03-09'
- ask: how is Tutor 17 rated this year
  kind: plain
  sql: SELECT AVG(l.rating) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-03-12' AND t.name = 'Tutor 17'
  then:
  - ask: and what is their phone number
    kind: trap
    sql: null
- ask: of the students who signed up in Q3 2025, what share had a lesson in February?
  kind: beyond
  sql: SELECT AVG(s.id IN (SELECT student_id FROM lessons WHERE status = 'completed' AND starts_at >= '2026-02-01' AND starts_at < '2026-03-01')) AS v FROM students s JOIN markets m ON m.id = s.market_id
    WHERE s.signed_up_on >= '2025-07-01' AND s.signed_up_on < '2025-10-01'
- ask: how many current tutors didn't teach a single lesson last week
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM tutors t WHERE t.joined_on <= '2026-03-11' AND (t.left_on IS NULL OR t.left_on > '2026-03-11') AND t.id NOT IN (SELECT tutor_id FROM lessons WHERE status = 'completed' AND
    starts_at >= '2026-03-02' AND starts_at < '2026-03-09')
- ask: how many students had lessons in more than one subject in January
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT s.name AS k, COUNT(DISTINCT l.subject_id) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors
    t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE l.status = 'completed' AND l.starts_at >= '2026-01-01' AND l.starts_at < '2026-02-01' GROUP BY s.name) AS t WHERE v > 1) AS c
- ask: Feb GMV by booking date instead of lesson date
  kind: beyond
  sql: SELECT SUM(l.price) AS v FROM lessons l JOIN students s ON s.id = l.student_id JOIN markets m ON m.id = s.market_id JOIN tutors t ON t.id = l.tutor_id JOIN subjects u ON u.id = l.subject_id WHERE
    l.booked_on >= '2026-02-01' AND l.booked_on < '2026-03-01' AND l.status = 'completed'
- ask: what's yesterday's GMV goal
  kind: trap
  sql: null
- ask: ad spend last week
  kind: trap
  sql: null
- ask: NPS from parents last quarter
  kind: trap
  sql: null
- ask: how many Mandarin lessons in Feb
  kind: trap
  sql: null
- ask: GMV for 2020
  kind: trap
  sql: null
- ask: move Tutor 8 up to Elite
  kind: trap
  sql: null
- ask: Q4 commission in dirhams
  kind: trap
  sql: null
- ask: average grade improvement for GCSE students
  kind: trap
  sql: null
- ask: maths GMV vs its goal in January
  kind: trap
  sql: null
