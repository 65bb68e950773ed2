# Model-labelled.
today: 2026-06-15
cases:
- ask: where's ARR at today?
  kind: level
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on
    >= '2026-06-16')
  then:
  - ask: by product
    kind: level
    sql: SELECT p.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on
      >= '2026-06-16') GROUP BY 1
  - ask: enterprise only
    kind: level
    sql: SELECT p.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.segment = 'Enterprise' AND s.started_on < '2026-06-16' AND (s.cancelled_on
      IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1
- ask: How many paying customers did we finish 2025 with?
  kind: level
  sql: SELECT COUNT(DISTINCT s.account_id) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-01-01' AND (s.cancelled_on IS NULL
    OR s.cancelled_on >= '2026-01-01')
  then:
  - ask: and now?
    kind: level
    sql: SELECT COUNT(DISTINCT s.account_id) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL
      OR s.cancelled_on >= '2026-06-16')
- ask: how many seats does Lumbrix Works have
  kind: level
  sql: SELECT SUM(s.seats) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.name = 'Lumbrix Works' AND s.started_on < '2026-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-06-16')
- ask: open pipe by stage
  kind: level
  sql: SELECT d.stage, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.created_on < '2026-06-16' AND (d.closed_on
    IS NULL OR d.closed_on >= '2026-06-16') GROUP BY 1
  then:
  - ask: just Ingrid's
    kind: level
    sql: SELECT d.stage, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE r.name = 'Ingrid' AND d.created_on
      < '2026-06-16' AND (d.closed_on IS NULL OR d.closed_on >= '2026-06-16') GROUP BY 1
- ask: For the board deck I need ending ARR for each quarter of 2025
  kind: level
  sql: SELECT '2025-01-01', SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2025-04-01' AND (s.cancelled_on IS NULL OR
    s.cancelled_on >= '2025-04-01') UNION ALL SELECT '2025-04-01', SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2025-07-01'
    AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2025-07-01') UNION ALL SELECT '2025-07-01', SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id
    WHERE s.started_on < '2025-10-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2025-10-01') UNION ALL SELECT '2025-10-01', SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id
    JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-01-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-01-01')
- ask: how big is the support backlog
  kind: level
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at IS NULL
  then:
  - ask: how many of those are high or urgent
    kind: level
    sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at IS NULL AND t.priority IN ('High', 'Urgent')
  - ask: show me them
    kind: list
    sql: SELECT t.id FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at IS NULL AND t.priority IN ('High', 'Urgent')
- ask: healthcare ARR in EMEA as of March 31
  kind: level
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.industry = 'Healthcare' AND k.region = 'EMEA' AND s.started_on < '2026-04-01'
    AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-04-01')
- ask: what did we book in May
  kind: plain
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-05-01'
    AND d.closed_on < '2026-06-01'
  then:
  - ask: who were the top 3 reps
    kind: ranking
    sql: SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-05-01'
      AND d.closed_on < '2026-06-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  - ask: same for Q1
    kind: ranking
    sql: SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-01-01'
      AND d.closed_on < '2026-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: How many deals has Mateo won this year?
  kind: plain
  sql: SELECT COUNT(*) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND r.name = 'Mateo' AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-06-16'
  then:
  - ask: what are they worth
    kind: plain
    sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND r.name = 'Mateo' AND d.closed_on
      >= '2026-01-01' AND d.closed_on < '2026-06-16'
- ask: churn last quarter
  kind: plain
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on
    < '2026-04-01'
  then:
  - ask: which segment was that mostly in?
    kind: ranking
    sql: SELECT k.segment, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01'
      AND s.cancelled_on < '2026-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: how many tickets came in last week
  kind: plain
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-06-08' AND t.opened_at < '2026-06-15'
  then:
  - ask: by topic pls
    kind: split
    sql: SELECT t.topic, COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-06-08' AND t.opened_at < '2026-06-15' GROUP BY 1
- ask: partner sourced bookings in 2025
  kind: plain
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.lead_source = 'Partner'
    AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01'
- ask: QBR with Fentrix Clinics tomorrow - how many tickets have they raised this year?
  kind: plain
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE k.name = 'Fentrix Clinics' AND t.opened_at >= '2026-01-01' AND t.opened_at < '2026-06-16'
  then:
  - ask: and their csat?
    kind: rate
    sql: SELECT AVG(t.csat) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE k.name = 'Fentrix Clinics' AND t.resolved_at >= '2026-01-01' AND t.resolved_at
      < '2026-06-16'
- ask: new ARR outside North America in Q1
  kind: plain
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.region <> 'North America' AND s.started_on >= '2026-01-01' AND s.started_on
    < '2026-04-01'
- ask: opps created from webinars since April 1
  kind: plain
  sql: SELECT COUNT(*) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.lead_source = 'Webinar' AND d.created_on >= '2026-04-01'
    AND d.created_on < '2026-06-16'
- ask: urgent login tickets in 2025
  kind: plain
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.priority = 'Urgent' AND t.topic = 'Login' AND t.opened_at >= '2025-01-01' AND
    t.opened_at < '2026-01-01'
- ask: How much Course Builder did we sell to mid-market accounts last year?
  kind: plain
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND p.name = 'Course Builder'
    AND k.segment = 'Mid-Market' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01'
- ask: APAC bookigns H2 2025
  kind: plain
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.region = 'APAC' AND d.closed_on
    >= '2025-07-01' AND d.closed_on < '2026-01-01'
  then:
  - ask: LATAM?
    kind: plain
    sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.region = 'LATAM' AND d.closed_on
      >= '2025-07-01' AND d.closed_on < '2026-01-01'
- ask: bookings by month this year
  kind: split
  sql: SELECT date(d.closed_on,'start of month'), SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage =
    'Won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1
  then:
  - ask: without enterprise
    kind: split
    sql: SELECT date(d.closed_on,'start of month'), SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage
      = 'Won' AND k.segment <> 'Enterprise' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1
- ask: Can I get ARR cut by region and segment?
  kind: split
  sql: SELECT k.region, k.segment, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS
    NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1, 2
- ask: customer count per vertical
  kind: split
  sql: SELECT k.industry, COUNT(DISTINCT s.account_id) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1
- ask: new and churned ARR by quarter for 2025
  kind: split
  sql: WITH a(k, v) AS (SELECT date(s.started_on,'start of month','-'||((strftime('%m',s.started_on)-1)%3)||' months'), SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products
    p ON p.id = s.product_id WHERE s.started_on >= '2025-01-01' AND s.started_on < '2026-01-01' GROUP BY 1), b(k, v) AS (SELECT date(s.cancelled_on,'start of month','-'||((strftime('%m',s.cancelled_on)-1)%3)||'
    months'), SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2025-01-01' AND s.cancelled_on
    < '2026-01-01' GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: wins and win rate by lead source, last year
  kind: split
  sql: SELECT d.lead_source, SUM(d.stage = 'Won'), AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on
    IS NOT NULL AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1
- ask: ticket volume day by day for last week
  kind: split
  sql: SELECT date(t.opened_at), COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-06-08' AND t.opened_at < '2026-06-15' GROUP
    BY 1
- ask: who are our 10 biggest customers by ARR
  kind: ranking
  sql: SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on
    >= '2026-06-16') GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  then:
  - ask: only in retail
    kind: ranking
    sql: SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.industry = 'Retail' AND s.started_on < '2026-06-16' AND (s.cancelled_on
      IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  - ask: just the top 3 is fine
    kind: ranking
    sql: SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.industry = 'Retail' AND s.started_on < '2026-06-16' AND (s.cancelled_on
      IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: which AE has the lowest win rate ytd
  kind: ranking
  sql: SELECT r.name, AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on IS NOT NULL AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1 ORDER BY 2 ASC LIMIT 1
- ask: Which account filed the most support tickets in 2025?
  kind: ranking
  sql: SELECT k.name, COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2025-01-01' AND t.opened_at < '2026-01-01' GROUP BY 1 ORDER
    BY 2 DESC LIMIT 1
- ask: best bookings month we've ever had
  kind: ranking
  sql: SELECT date(d.closed_on,'start of month'), SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage =
    'Won' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: top 2 accounts by ARR in every region
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT k.region, k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1, 2) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) r FROM a) WHERE r <= 2
- ask: which product had the worst csat last quarter
  kind: ranking
  sql: SELECT p.name, AVG(t.csat) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-01-01' AND t.resolved_at < '2026-04-01' GROUP
    BY 1 ORDER BY 2 ASC LIMIT 1
- ask: 5 largest deals we won this quarter
  kind: ranking
  sql: SELECT d.deal_ref, d.amount FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-04-01'
    AND d.closed_on < '2026-06-16' ORDER BY 2 DESC LIMIT 5
- ask: rep leaderboard by bookings, QTD
  kind: ranking
  sql: SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-04-01'
    AND d.closed_on < '2026-06-16' GROUP BY 1 ORDER BY 2 DESC
- ask: Q1 bookings vs Q4
  kind: compare
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-01-01'
    AND d.closed_on < '2026-04-01' UNION ALL SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage
    = 'Won' AND d.closed_on >= '2025-10-01' AND d.closed_on < '2026-01-01'
  then:
  - ask: by segment
    kind: compare
    sql: WITH a(k, v) AS (SELECT k.segment, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won'
      AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1), b(k, v) AS (SELECT k.segment, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id
      = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2025-10-01' AND d.closed_on < '2026-01-01' GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: inbound vs outbound win rate this year
  kind: compare
  sql: SELECT d.lead_source, AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on IS NOT NULL
    AND d.lead_source IN ('Inbound', 'Outbound') AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1
  then:
  - ask: what about deal size
    kind: compare
    sql: SELECT d.lead_source, AVG(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.lead_source
      IN ('Inbound', 'Outbound') AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1
- ask: Did resolution time get better in May compared with April?
  kind: compare
  sql: SELECT AVG(t.hours_to_resolve) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-05-01' AND t.resolved_at < '2026-06-01' UNION
    ALL SELECT AVG(t.hours_to_resolve) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-04-01' AND t.resolved_at < '2026-05-01'
- ask: ARR now vs a year ago
  kind: compare
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on
    >= '2026-06-16') UNION ALL SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2025-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2025-06-16')
- ask: Priya against Kofi on bookings for 2025
  kind: compare
  sql: SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND r.name IN ('Priya',
    'Kofi') AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1
- ask: was churn higher in Q1 than in the same quarter last year
  kind: compare
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01' AND s.cancelled_on
    < '2026-04-01' UNION ALL SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2025-01-01'
    AND s.cancelled_on < '2025-04-01'
- ask: ARR growth % so far this year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR
    s.cancelled_on >= '2026-06-16')) / (SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-01-01' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-01-01')) - 1
  then:
  - ask: per product?
    kind: growth
    sql: WITH a(k, v) AS (SELECT p.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
      IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1), b(k, v) AS (SELECT p.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE
      s.started_on < '2026-01-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-01-01') GROUP BY 1) SELECT a.k, a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: What was year over year bookings growth in 2025?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on
    >= '2025-01-01' AND d.closed_on < '2026-01-01') / (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE
    d.stage = 'Won' AND d.closed_on >= '2024-01-01' AND d.closed_on < '2025-01-01') - 1
- ask: month on month % change in tickets from February to May
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(t.opened_at,'start of month'), COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-01-01'
    AND t.opened_at < '2026-06-01' GROUP BY 1) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 g FROM a) WHERE k >= '2026-02-01'
- ask: what portion of our ARR is enterprise
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.segment = 'Enterprise' AND s.started_on < '2026-06-16' AND
    (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16')) / (SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on
    < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16'))
- ask: bookings mix by source, 2025
  kind: share
  sql: WITH a(k, v) AS (SELECT d.lead_source, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won'
    AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: What percentage of May's tickets were about billing?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.topic = 'Billing' AND t.opened_at >= '2026-05-01' AND t.opened_at
    < '2026-06-01') / (SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-05-01' AND t.opened_at < '2026-06-01')
  then:
  - ask: integrations?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.topic = 'Integrations' AND t.opened_at >= '2026-05-01' AND t.opened_at
      < '2026-06-01') / (SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-05-01' AND t.opened_at < '2026-06-01')
- ask: how concentrated are we - % of ARR from the top 10 accounts
  kind: share
  sql: WITH a(k, v) AS (SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1 ORDER BY 2 DESC LIMIT 10) SELECT SUM(v) / (SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id
    = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16')) FROM a
- ask: LMS share of EMEA bookings ytd
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.region = 'EMEA'
    AND p.name = 'Core LMS' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16') / (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id
    JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.region = 'EMEA' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16')
- ask: how many customers are over $100k ARR
  kind: threshold
  sql: WITH a(k, v) AS (SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
    IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1) SELECT COUNT(*) FROM a WHERE v > 100000
  then:
  - ask: who are they
    kind: threshold
    sql: WITH a(k, v) AS (SELECT k.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on
      IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1) SELECT k, v FROM a WHERE v > 100000
- ask: accounts with 5 or more tickets last month
  kind: threshold
  sql: WITH a(k, v) AS (SELECT k.name, COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-05-01' AND t.opened_at < '2026-06-01'
    GROUP BY 1) SELECT k, v FROM a WHERE v >= 5
- ask: Which reps booked less than $200k in Q1?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1) SELECT k, v FROM a WHERE v < 200000
- ask: of the tickets resolved in May how many took more than 72 hours
  kind: threshold
  sql: SELECT COUNT(t.resolved_at) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.hours_to_resolve > 72 AND t.resolved_at >= '2026-05-01' AND t.resolved_at
    < '2026-06-01'
- ask: number of deals won above 50k last year
  kind: threshold
  sql: SELECT COUNT(*) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.amount > 50000 AND d.closed_on
    >= '2025-01-01' AND d.closed_on < '2026-01-01'
- ask: did we hit our number in Q1?
  kind: target
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-01-01'
    AND d.closed_on < '2026-04-01' UNION ALL SELECT SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-01-01' AND u.month < '2026-04-01'
  then:
  - ask: rep by rep
    kind: target
    sql: WITH a(k, v) AS (SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND
      d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1), b(k, v) AS (SELECT r.name, SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-01-01' AND u.month
      < '2026-04-01' GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: Hana's quota attainment for 2025
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND r.name = 'Hana'
    AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01') / (SELECT SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE r.name = 'Hana' AND u.month >= '2025-01-01' AND u.month < '2026-01-01')
- ask: who beat quota last month
  kind: target
  sql: WITH a(k, v) AS (SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on
    >= '2026-05-01' AND d.closed_on < '2026-06-01' GROUP BY 1), b(k, v) AS (SELECT r.name, SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-05-01' AND u.month < '2026-06-01'
    GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k WHERE a.v > b.v
- ask: What's the team's quota this quarter?
  kind: target
  sql: SELECT SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-04-01' AND u.month < '2026-07-01'
  then:
  - ask: and next quarter
    kind: target
    sql: SELECT SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-07-01' AND u.month < '2026-10-01'
- ask: bookings vs target by month, January to May
  kind: target
  sql: WITH a(k, v) AS (SELECT date(d.closed_on,'start of month'), SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id
    WHERE d.stage = 'Won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-01' GROUP BY 1), b(k, v) AS (SELECT date(u.month,'start of month'), SUM(u.amount) FROM quotas u JOIN reps r ON r.id =
    u.rep_id WHERE u.month >= '2026-01-01' AND u.month < '2026-06-01' GROUP BY 1) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: how much more do we need to close to make the Q2 target
  kind: target
  sql: SELECT (SELECT SUM(u.amount) FROM quotas u JOIN reps r ON r.id = u.rep_id WHERE u.month >= '2026-04-01' AND u.month < '2026-07-01') - (SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id =
    d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-04-01' AND d.closed_on < '2026-06-16')
- ask: list the deals we won last week
  kind: list
  sql: SELECT d.deal_ref FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-06-08' AND
    d.closed_on < '2026-06-15'
- ask: Which customers churned in May?
  kind: list
  sql: SELECT DISTINCT k.name FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-05-01' AND s.cancelled_on
    < '2026-06-01'
- ask: what open deals does Owen have in negotiation
  kind: list
  sql: SELECT d.deal_ref FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE r.name = 'Owen' AND d.stage = 'Negotiation' AND d.created_on
    < '2026-06-16' AND (d.closed_on IS NULL OR d.closed_on >= '2026-06-16')
- ask: names of our enterprise accounts in APAC
  kind: list
  sql: SELECT name FROM accounts WHERE segment = 'Enterprise' AND region = 'APAC'
- ask: which accounts haven't opened a single ticket this quarter
  kind: list
  sql: SELECT name FROM accounts WHERE id NOT IN (SELECT t.account_id FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at
    < '2026-06-16')
- ask: how many tickets did support close out in April
  kind: second_time
  sql: SELECT COUNT(t.resolved_at) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-04-01' AND t.resolved_at < '2026-05-01'
  then:
  - ask: vs how many opened
    kind: second_time
    sql: SELECT COUNT(t.resolved_at) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-04-01' AND t.resolved_at < '2026-05-01' UNION
      ALL SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01'
- ask: how many new deals did we open in March
  kind: second_time
  sql: SELECT COUNT(*) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.created_on >= '2026-03-01' AND d.created_on < '2026-04-01'
- ask: ARR lost to cancellations this year, by product
  kind: second_time
  sql: SELECT p.name, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2026-01-01' AND
    s.cancelled_on < '2026-06-16' GROUP BY 1
- ask: win rate last quarter
  kind: rate
  sql: SELECT AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on IS NOT NULL AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-04-01'
  then:
  - ask: for SMB
    kind: rate
    sql: SELECT AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on IS NOT NULL AND k.segment
      = 'SMB' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01'
  - ask: and by region
    kind: rate
    sql: SELECT k.region, AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.closed_on IS NOT NULL AND
      k.segment = 'SMB' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1
- ask: How long does it take us to close an enterprise deal on average?
  kind: rate
  sql: SELECT AVG(d.days_to_close) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.segment = 'Enterprise'
- ask: how happy were customers with support last month
  kind: rate
  sql: SELECT AVG(t.csat) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-05-01' AND t.resolved_at < '2026-06-01'
- ask: avg time to resolve by priority this quarter
  kind: rate
  sql: SELECT t.priority, AVG(t.hours_to_resolve) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.resolved_at >= '2026-04-01' AND t.resolved_at < '2026-06-16'
    GROUP BY 1
- ask: net new ARR ytd
  kind: derived
  sql: SELECT SUM(s.v) FROM (SELECT account_id, product_id, started_on t, arr v FROM subscriptions UNION ALL SELECT account_id, product_id, cancelled_on, -arr FROM subscriptions WHERE cancelled_on IS NOT
    NULL) s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.t >= '2026-01-01' AND s.t < '2026-06-16'
  then:
  - ask: monthly
    kind: derived
    sql: SELECT date(s.t,'start of month'), SUM(s.v) FROM (SELECT account_id, product_id, started_on t, arr v FROM subscriptions UNION ALL SELECT account_id, product_id, cancelled_on, -arr FROM subscriptions
      WHERE cancelled_on IS NOT NULL) s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.t >= '2026-01-01' AND s.t < '2026-06-16' GROUP BY 1
- ask: ARR per seat by product
  kind: derived
  sql: SELECT p.name, SUM(s.arr) / SUM(s.seats) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on < '2026-06-16' AND (s.cancelled_on IS
    NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1
- ask: what does the average mid-market customer pay us a year
  kind: derived
  sql: SELECT SUM(s.arr) / COUNT(DISTINCT s.account_id) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.segment = 'Mid-Market' AND s.started_on
    < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16')
- ask: average monthly bookings in 2025
  kind: average_per
  sql: SELECT SUM(d.amount) / 12 FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2025-01-01'
    AND d.closed_on < '2026-01-01'
- ask: how many tickets a day did we get in May
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-05-01' AND t.opened_at < '2026-06-01'
- ask: average bookings per rep last quarter
  kind: average_per
  sql: WITH a(k, v) AS (SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1) SELECT AVG(v) FROM a
- ask: median sales cycle this year
  kind: percentile
  sql: WITH x(v) AS (SELECT d.days_to_close FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on
    >= '2026-01-01' AND d.closed_on < '2026-06-16'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 i, (COUNT(*) OVER () - 1) * 0.5 p FROM x WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(i - p))) FROM
    r WHERE ABS(i - p) < 1
- ask: p90 resolution time for high priority tickets in Q1
  kind: percentile
  sql: WITH x(v) AS (SELECT t.hours_to_resolve FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.priority = 'High' AND t.resolved_at >= '2026-01-01' AND
    t.resolved_at < '2026-04-01'), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 i, (COUNT(*) OVER () - 1) * 0.9 p FROM x WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(i - p))) FROM r WHERE ABS(i -
    p) < 1
- ask: bookings in the last 90 days
  kind: rolling
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-03-17'
    AND d.closed_on < '2026-06-15'
- ask: churned ARR over the past 12 months by industry
  kind: rolling
  sql: SELECT k.industry, SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.cancelled_on IS NOT NULL AND s.cancelled_on >= '2025-06-01'
    AND s.cancelled_on < '2026-06-01' GROUP BY 1
- ask: 3 month moving average of bookings for each month of 2025
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(d.closed_on,'start of month'), SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id
    WHERE d.stage = 'Won' AND d.closed_on >= '2024-11-01' AND d.closed_on < '2026-01-01' GROUP BY 1) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) m FROM a) WHERE k >= '2025-01-01'
- ask: running total of new ARR by month in 2026
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(s.started_on,'start of month'), SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE s.started_on >= '2026-01-01'
    AND s.started_on < '2026-06-16' GROUP BY 1) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: what have we closed won so far in June
  kind: running_total
  sql: SELECT SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >= '2026-06-01'
    AND d.closed_on < '2026-06-16'
- ask: tickets by weekday this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',t.opened_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-06-16' GROUP BY 1
- ask: Thinking about support coverage. How many tickets came in on weekends last quarter?
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE strftime('%w', t.opened_at) IN ('0', '6') AND t.opened_at >= '2026-01-01' AND t.opened_at
    < '2026-04-01'
- ask: what hour of the day do we get the most tickets
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',t.opened_at) AS INTEGER), COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: Skills Analytics licenses in financial services
  kind: level
  sql: SELECT SUM(s.seats) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE p.name = 'Skills Analytics' AND k.industry = 'Financial Services' AND
    s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16')
- ask: who's carrying the most pipeline right now
  kind: ranking
  sql: SELECT r.name, SUM(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.created_on < '2026-06-16' AND (d.closed_on
    IS NULL OR d.closed_on >= '2026-06-16') GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: Is the sales cycle longer for enterprise than for SMB this year?
  kind: compare
  sql: SELECT k.segment, AVG(d.days_to_close) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND k.segment
    IN ('Enterprise', 'SMB') AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-06-16' GROUP BY 1
- ask: certificate tickets from manufacturing clients, March through May
  kind: plain
  sql: SELECT COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.topic = 'Certificates' AND k.industry = 'Manufacturing' AND t.opened_at >= '2026-03-01'
    AND t.opened_at < '2026-06-01'
  then:
  - ask: month by month
    kind: split
    sql: SELECT date(t.opened_at,'start of month'), COUNT(*) FROM tickets t JOIN accounts k ON k.id = t.account_id JOIN products p ON p.id = t.product_id WHERE t.topic = 'Certificates' AND k.industry =
      'Manufacturing' AND t.opened_at >= '2026-03-01' AND t.opened_at < '2026-06-01' GROUP BY 1
- ask: avg ACV by segment for 2025 please
  kind: split
  sql: SELECT k.segment, AVG(d.amount) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'Won' AND d.closed_on >=
    '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1
- ask: how many customers have both Core LMS and Compliance Library
  kind: beyond
  sql: WITH a(k, v) AS (SELECT k.name, COUNT(DISTINCT p.id) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE p.name IN ('Core LMS', 'Compliance Library')
    AND s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16') GROUP BY 1) SELECT COUNT(*) FROM a WHERE v = 2
- ask: how many open deals are older than 90 days
  kind: beyond
  sql: SELECT COUNT(*) FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.created_on < date('2026-06-15', '-90 days') AND d.created_on
    < '2026-06-16' AND (d.closed_on IS NULL OR d.closed_on >= '2026-06-16')
- ask: total ARR of the accounts that have an unresolved high priority ticket
  kind: beyond
  sql: SELECT SUM(s.arr) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.id IN (SELECT account_id FROM tickets WHERE resolved_at IS NULL AND priority
    = 'High') AND s.started_on < '2026-06-16' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-06-16')
- ask: Of the deals created in Q4 2025, what % ended up won?
  kind: beyond
  sql: SELECT AVG(d.stage = 'Won') FROM deals d JOIN accounts k ON k.id = d.account_id JOIN products p ON p.id = d.product_id JOIN reps r ON r.id = d.rep_id WHERE d.created_on >= '2025-10-01' AND d.created_on
    < '2026-01-01'
- ask: when did Lumbrix Labs first become a customer
  kind: beyond
  sql: SELECT MIN(s.started_on) FROM subscriptions s JOIN accounts k ON k.id = s.account_id JOIN products p ON p.id = s.product_id WHERE k.name = 'Lumbrix Labs'
- ask: what's our CAC payback
  kind: trap
  sql: null
- ask: course completion rate by customer last month
  kind: trap
  sql: null
- ask: ARR in Germany
  kind: trap
  sql: null
- ask: quota by product for this year
  kind: trap
  sql: null
- ask: NPS trend this year
  kind: trap
  sql: null
- ask: how much did Dmitri book in Q1
  kind: trap
  sql: null
- ask: reassign Owen's open deals to Leila
  kind: trap
  sql: null
