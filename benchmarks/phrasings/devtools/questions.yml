# Model-labelled.
today: 2026-05-12
cases:
- ask: how much did we make from usage in april
  kind: plain
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01'
  then:
  - ask: which products did that come from
    kind: split
    sql: SELECT u.product AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1
  - ask: enterprise only
    kind: split
    sql: SELECT u.product AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' AND a.plan = 'Enterprise' GROUP BY 1
- ask: what did the reps book last quarter
  kind: plain
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01'
  then:
  - ask: by AE
    kind: split
    sql: SELECT r.name AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1
  - ask: and the quarter before?
    kind: split
    sql: SELECT r.name AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-10-01' AND d.closed_on < '2026-01-01' GROUP BY 1
- ask: how many requests did we serve yesterday
  kind: plain
  sql: SELECT SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-05-11' AND u.used_on < '2026-05-12'
  then:
  - ask: by product
    kind: split
    sql: SELECT u.product AS k, SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-05-11' AND u.used_on < '2026-05-12' GROUP BY 1
- ask: what did hosting cost us in march
  kind: plain
  sql: SELECT SUM(u.infra_cost) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-03-01' AND u.used_on < '2026-04-01'
  then:
  - ask: just builds
    kind: plain
    sql: SELECT SUM(u.infra_cost) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-03-01' AND u.used_on < '2026-04-01' AND u.product = 'Builds'
- ask: how many deals did we lose last month
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.closed_on >= '2026-04-01' AND d.closed_on < '2026-05-01' AND d.stage = 'lost'
  then:
  - ask: and how many did we win
    kind: value_word
    sql: SELECT COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-04-01' AND d.closed_on < '2026-05-01'
- ask: show us bookings for february
  kind: value_word
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-02-01' AND d.closed_on < '2026-03-01'
  then:
  - ask: what about in the us
    kind: value_word
    sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-02-01' AND d.closed_on < '2026-03-01' AND r.region = 'US'
- ask: us revenue q1
  kind: value_word
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' AND a.region = 'US'
  then:
  - ask: now do apac
    kind: plain
    sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' AND a.region = 'Asia'
- ask: how many high severity tickets last week
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-05-04' AND t.opened_at < '2026-05-11' AND t.severity = 'high'
  then:
  - ask: and low
    kind: value_word
    sql: SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-05-04' AND t.opened_at < '2026-05-11' AND t.severity = 'low'
- ask: hey team, how many signups did we get in q1?
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.signed_up >= '2026-01-01' AND a.signed_up < '2026-04-01'
  then:
  - ask: how many of them are on team
    kind: value_word
    sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.signed_up >= '2026-01-01' AND a.signed_up < '2026-04-01' AND a.plan = 'Team'
- ask: how much has quoxa labs spent with us this year
  kind: plain
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-05-13' AND a.name = 'Quoxa Labs'
  then:
  - ask: monthly
    kind: split
    sql: SELECT date(u.used_on, 'start of month') AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-05-13' AND a.name = 'Quoxa
      Labs' GROUP BY 1
- ask: how many accounts actually used the platform last week
  kind: plain
  sql: SELECT COUNT(DISTINCT u.account_id) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-05-04' AND u.used_on < '2026-05-11'
  then:
  - ask: vs the week before
    kind: compare
    sql: SELECT COUNT(DISTINCT u.account_id) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-05-04' AND u.used_on < '2026-05-11' UNION ALL SELECT COUNT(DISTINCT u.account_id)
      AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-27' AND u.used_on < '2026-05-04'
- ask: self serve revnue last month
  kind: plain
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' AND a.plan IN ('Starter', 'Team')
- ask: how many tickets are still unsolved
  kind: plain
  sql: SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.solved_at IS NULL
  then:
  - ask: by sev
    kind: split
    sql: SELECT t.severity AS k, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.solved_at IS NULL GROUP BY 1
  - ask: list the critical ones
    kind: list
    sql: SELECT t.id FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.solved_at IS NULL AND t.severity = 'critical'
- ask: how quickly did support first reply last month, on average
  kind: plain
  sql: SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01'
  then:
  - ask: by priority
    kind: split
    sql: SELECT t.severity AS k, AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01' GROUP BY 1
- ask: how long did it take us to win a deal on avg in 2025
  kind: plain
  sql: SELECT AVG(d.days_to_close) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01'
  then:
  - ask: median?
    kind: percentile
    sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT d.days_to_close AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won'
      AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' AND d.days_to_close IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: weekly api calls, last 6 weeks
  kind: split
  sql: SELECT date(u.used_on, '-6 days', 'weekday 1') AS k, SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-03-30' AND u.used_on < '2026-05-11' GROUP BY
    1
- ask: what topics were people raising tickets about in april, with counts
  kind: split
  sql: SELECT t.topic AS k, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01' GROUP BY 1
  then:
  - ask: leave out billing
    kind: split
    sql: SELECT t.topic AS k, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01' AND t.topic <> 'billing' GROUP BY 1
- ask: bookings per quarter in 2025
  kind: split
  sql: SELECT date(d.closed_on, 'start of month', '-' || ((strftime('%m', d.closed_on) - 1) % 3) || ' months') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won'
    AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1
- ask: rev + cogs by vertical for q1
  kind: split
  sql: SELECT a.industry AS k, SUM(u.amount) AS v, SUM(u.infra_cost) AS v1 FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' GROUP BY 1
- ask: revenue by region and tier last month
  kind: split
  sql: SELECT a.region AS k, a.plan AS k1, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1, 2
- ask: who were our 10 biggest spenders last month
  kind: ranking
  sql: SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  then:
  - ask: emea only
    kind: ranking
    sql: SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' AND a.region = 'Europe' GROUP BY 1 ORDER
      BY 2 DESC LIMIT 10
  - ask: top 3 is enough
    kind: ranking
    sql: SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' AND a.region = 'Europe' GROUP BY 1 ORDER
      BY 2 DESC LIMIT 3
- ask: which AE booked the most in 2025
  kind: ranking
  sql: SELECT r.name AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC
    LIMIT 1
  then:
  - ask: who had the best win rate
    kind: ranking
    sql: SELECT r.name AS k, 1.0 * SUM(d.stage = 'won') / COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' GROUP BY 1 ORDER BY 2
      DESC LIMIT 1
- ask: which product had the thinnest margin in q1
  kind: ranking
  sql: SELECT u.product AS k, (SUM(u.amount) - SUM(u.infra_cost)) / SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' GROUP
    BY 1 ORDER BY 2 LIMIT 1
- ask: top 3 accounts per vertical by rev ytd
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT a.industry AS k, a.name AS k1, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id
    WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-05-13' GROUP BY 1, 2) AS y) AS z WHERE n <= 3
- ask: worst ticket topic for csat this year
  kind: ranking
  sql: SELECT t.topic AS k, AVG(t.rating) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-05-13' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: biggest month for bookings last year?
  kind: ranking
  sql: SELECT date(d.closed_on, 'start of month') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01'
    GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the weakest?
    kind: ranking
    sql: SELECT date(d.closed_on, 'start of month') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01'
      GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: inbound vs outbound win rate last year
  kind: compare
  sql: SELECT d.source AS k, 1.0 * SUM(d.stage = 'won') / COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' AND d.source IN ('inbound',
    'outbound') GROUP BY 1
  then:
  - ask: and deal size
    kind: compare
    sql: SELECT d.source AS k, AVG(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' AND d.source IN ('inbound',
      'outbound') GROUP BY 1
- ask: did compute revenue go up in april compared to march
  kind: compare
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' AND u.product = 'Compute' UNION ALL SELECT SUM(u.amount)
    AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-03-01' AND u.used_on < '2026-04-01' AND u.product = 'Compute'
- ask: q1 bookings vs q1 last yr
  kind: compare
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' UNION ALL SELECT SUM(d.amount) AS v FROM
    deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2025-04-01'
  then:
  - ask: by region
    kind: compare
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT r.region AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01'
      GROUP BY 1) AS x JOIN (SELECT r.region AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2025-04-01' GROUP
      BY 1) AS y ON y.k = x.k
- ask: what % of rev was self serve last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' AND a.plan IN ('Starter', 'Team')) / (SELECT
    SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01')
- ask: product mix of revenue in asia, april
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT u.product AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01'
    AND a.region = 'Asia' GROUP BY 1) AS z
- ask: what share of 2025 bookings came thru partners
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' AND d.source = 'partner')
    / (SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01')
  then:
  - ask: and this year?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-05-13' AND d.source = 'partner')
      / (SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-05-13')
- ask: which customers spent over $15k in april
  kind: threshold
  sql: SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1 HAVING SUM(u.amount) > 15000
  then:
  - ask: make that 20k
    kind: threshold
    sql: SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1 HAVING SUM(u.amount) > 20000
- ask: how many accounts spent less than 1000 dollars last month, of the ones with usage
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1 HAVING SUM(u.amount)
    < 1000) AS z
- ask: reps who booked more than 300k in q1
  kind: threshold
  sql: SELECT r.name AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' GROUP BY 1 HAVING SUM(d.amount)
    > 300000
- ask: how many tickets waited more than 120 minutes for a first reply in april
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01' AND t.first_reply_minutes > 120
  then:
  - ask: show me them
    kind: list
    sql: SELECT t.id FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-04-01' AND t.opened_at < '2026-05-01' AND t.first_reply_minutes > 120
- ask: how many of the deals we won this year took over 90 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-05-13' AND d.days_to_close > 90
- ask: api calls per day in april on average
  kind: average_per
  sql: SELECT v / 30.0 FROM (SELECT SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01') AS z
- ask: avg revenue per account last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' GROUP BY 1) AS z
  then:
  - ask: for scale customers
    kind: average_per
    sql: SELECT AVG(v) FROM (SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' AND a.plan = 'Scale'
      GROUP BY 1) AS z
- ask: how many signups did we average a month last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM accounts a WHERE a.signed_up >= '2025-01-01' AND a.signed_up < '2026-01-01') AS z
- ask: gross profit q1
  kind: derived
  sql: SELECT SUM(u.amount) - SUM(u.infra_cost) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01'
  then:
  - ask: whats that as a margin
    kind: rate
    sql: SELECT (SUM(u.amount) - SUM(u.infra_cost)) / SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01'
  - ask: by month
    kind: rate
    sql: SELECT date(u.used_on, 'start of month') AS k, (SUM(u.amount) - SUM(u.infra_cost)) / SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on
      < '2026-04-01' GROUP BY 1
- ask: win rate on big deals last year
  kind: rate
  sql: SELECT 1.0 * SUM(d.stage = 'won') / COUNT(*) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.closed_on >= '2025-01-01' AND d.closed_on < '2026-01-01' AND d.amount >= 50000
- ask: how happy were enterprise customers with support in q1
  kind: plain
  sql: SELECT AVG(t.rating) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-04-01' AND a.plan = 'Enterprise'
- ask: bookings qtd
  kind: running_total
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-04-01' AND d.closed_on < '2026-05-13'
- ask: cumulative bookings by month for 2025
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(d.closed_on, 'start of month') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2025-01-01'
    AND d.closed_on < '2026-01-01' GROUP BY 1) AS z
  then:
  - ask: europe only
    kind: running_total
    sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(d.closed_on, 'start of month') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >=
      '2025-01-01' AND d.closed_on < '2026-01-01' AND r.region = 'Europe' GROUP BY 1) AS z
- ask: running total of revenue day by day in april
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(u.used_on) AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01'
    GROUP BY 1) AS z
- ask: trailing twelve month revenue
  kind: rolling
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2025-05-01' AND u.used_on < '2026-05-01'
  then:
  - ask: by plan
    kind: rolling
    sql: SELECT a.plan AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2025-05-01' AND u.used_on < '2026-05-01' GROUP BY 1
- ask: 3 month rolling avg of bookings over 2025
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(d.closed_on, 'start of month') AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE
    d.stage = 'won' AND d.closed_on >= '2024-11-01' AND d.closed_on < '2026-01-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-01-01'
- ask: critical tickets in the past 7 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-05-05' AND t.opened_at < '2026-05-12' AND t.severity = 'critical'
- ask: mom revenue growth jan to april
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(u.used_on, 'start of month') AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id
    WHERE u.used_on >= '2025-12-01' AND u.used_on < '2026-05-01' GROUP BY 1) AS y) AS z WHERE k >= '2026-01-01'
  then:
  - ask: just edge
    kind: growth
    sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(u.used_on, 'start of month') AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id
      WHERE u.used_on >= '2025-12-01' AND u.used_on < '2026-05-01' AND u.product = 'Edge' GROUP BY 1) AS y) AS z WHERE k >= '2026-01-01'
- ask: yoy growth in api calls for april
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01') / (SELECT SUM(u.api_calls) AS v FROM usage
    u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2025-04-01' AND u.used_on < '2025-05-01') - 1
- ask: fastest growing product by revenue, q1 vs q4
  kind: growth
  sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT u.product AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on
    < '2026-04-01' GROUP BY 1) AS x JOIN (SELECT u.product AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2025-10-01' AND u.used_on < '2026-01-01' GROUP
    BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 DESC LIMIT 1
- ask: week over week ticket growth for the last 4 weeks
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(t.opened_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id
    WHERE t.opened_at >= '2026-04-06' AND t.opened_at < '2026-05-11' GROUP BY 1) AS y) AS z WHERE k >= '2026-04-13'
- ask: how much is in the pipe right now
  kind: level
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.created_on <= '2026-05-12' AND (d.closed_on IS NULL OR d.closed_on > '2026-05-12')
  then:
  - ask: by stage
    kind: level
    sql: SELECT d.stage AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.created_on <= '2026-05-12' AND (d.closed_on IS NULL OR d.closed_on > '2026-05-12') GROUP BY 1
  - ask: only priya's
    kind: level
    sql: SELECT d.stage AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.created_on <= '2026-05-12' AND (d.closed_on IS NULL OR d.closed_on > '2026-05-12') AND r.name = 'Priya
      Kestrin' GROUP BY 1
- ask: open pipeline at the end of march
  kind: level
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.created_on <= '2026-03-31' AND (d.closed_on IS NULL OR d.closed_on > '2026-03-31')
- ask: how much prepaid credit are customers sitting on
  kind: level
  sql: SELECT SUM(c.balance) AS v FROM credit_balances c JOIN accounts a ON a.id = c.account_id WHERE c.as_of = (SELECT MAX(as_of) FROM credit_balances)
  then:
  - ask: who has the most? top 5
    kind: ranking
    sql: SELECT a.name AS k, SUM(c.balance) AS v FROM credit_balances c JOIN accounts a ON a.id = c.account_id WHERE c.as_of = (SELECT MAX(as_of) FROM credit_balances) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: unused credits by month for the last 6 months
  kind: level
  sql: SELECT date(c.as_of, 'start of month') AS k, SUM(c.balance) AS v FROM credit_balances c JOIN accounts a ON a.id = c.account_id WHERE c.as_of >= '2025-11-01' AND c.as_of < '2026-05-01' GROUP BY 1
- ask: what is our customer count
  kind: level
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.signed_up <= '2026-05-12' AND (a.churned_on IS NULL OR a.churned_on > '2026-05-12')
  then:
  - ask: and at the end of 2024
    kind: level
    sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.signed_up <= '2024-12-31' AND (a.churned_on IS NULL OR a.churned_on > '2024-12-31')
- ask: p95 first reply time last quarter
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT t.first_reply_minutes AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE
    t.opened_at >= '2026-01-01' AND t.opened_at < '2026-04-01' AND t.first_reply_minutes IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: per severity
    kind: percentile
    sql: WITH o AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT t.severity AS k, t.first_reply_minutes AS v FROM
      tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-04-01' AND t.first_reply_minutes IS NOT NULL) AS z) SELECT k, SUM(v * (1 - ABS(n - pos)))
      FROM o WHERE ABS(n - pos) < 1 GROUP BY k
- ask: median deal size this year
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT d.amount AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND
    d.closed_on >= '2026-01-01' AND d.closed_on < '2026-05-13' AND d.amount IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
- ask: whats the longest sales cycle we had in q1, in days
  kind: percentile
  sql: SELECT MAX(d.days_to_close) FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01'
- ask: did we hit quota in q1
  kind: target
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01' UNION ALL SELECT SUM(o.amount) AS v FROM
    quotas o JOIN reps r ON r.id = o.rep_id WHERE o.month >= '2026-01-01' AND o.month < '2026-04-01'
  then:
  - ask: rep by rep
    kind: target
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT r.name AS k, SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-01-01' AND d.closed_on < '2026-04-01'
      GROUP BY 1) AS x JOIN (SELECT r.name AS k, SUM(o.amount) AS v FROM quotas o JOIN reps r ON r.id = o.rep_id WHERE o.month >= '2026-01-01' AND o.month < '2026-04-01' GROUP BY 1) AS y ON y.k = x.k
- ask: jonas attainment last month
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-04-01' AND d.closed_on < '2026-05-01' AND r.name = 'Jonas Verhuld')
    / (SELECT SUM(o.amount) AS v FROM quotas o JOIN reps r ON r.id = o.rep_id WHERE o.month >= '2026-04-01' AND o.month < '2026-05-01' AND r.name = 'Jonas Verhuld')
- ask: how much quota are we carrying this year
  kind: target
  sql: SELECT SUM(o.amount) AS v FROM quotas o JOIN reps r ON r.id = o.rep_id WHERE o.month >= '2026-01-01' AND o.month < '2027-01-01'
  then:
  - ask: just q3
    kind: target
    sql: SELECT SUM(o.amount) AS v FROM quotas o JOIN reps r ON r.id = o.rep_id WHERE o.month >= '2026-07-01' AND o.month < '2026-10-01'
- ask: what hour did most tickets land in last year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', t.opened_at) AS INTEGER) AS k, COUNT(*) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2025-01-01' AND t.opened_at < '2026-01-01' GROUP
    BY 1 ORDER BY 2 DESC LIMIT 1
- ask: traffic by day of the week in april
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', u.used_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, SUM(u.api_calls) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY 1
- ask: response time on weekends this year
  kind: weekday_hour
  sql: SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-05-13' AND strftime('%w', t.opened_at) IN ('0',
    '6')
  then:
  - ask: and on weekdays?
    kind: weekday_hour
    sql: SELECT AVG(t.first_reply_minutes) AS v FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-01-01' AND t.opened_at < '2026-05-13' AND NOT strftime('%w', t.opened_at)
      IN ('0', '6')
- ask: how much revenue did we do on friday
  kind: weekday_hour
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-05-08' AND u.used_on < '2026-05-09'
- ask: who churned in q1
  kind: list
  sql: SELECT a.name FROM accounts a WHERE a.churned_on >= '2026-01-01' AND a.churned_on < '2026-04-01'
- ask: list the deals we won last week
  kind: list
  sql: SELECT d.id FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-05-04' AND d.closed_on < '2026-05-11'
- ask: which customers signed up in april
  kind: list
  sql: SELECT a.name FROM accounts a WHERE a.signed_up >= '2026-04-01' AND a.signed_up < '2026-05-01'
- ask: how many customers did we lose in 2025
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM accounts a WHERE a.churned_on >= '2025-01-01' AND a.churned_on < '2026-01-01'
  then:
  - ask: what plans were they on
    kind: split
    sql: SELECT a.plan AS k, COUNT(*) AS v FROM accounts a WHERE a.churned_on >= '2025-01-01' AND a.churned_on < '2026-01-01' GROUP BY 1
- ask: how many tickets did support solve last week, by solve date
  kind: beyond
  sql: SELECT COUNT(*) FROM tickets WHERE solved_at >= '2026-05-04' AND solved_at < '2026-05-11'
- ask: total value of new deals created in april
  kind: beyond
  sql: SELECT SUM(amount) FROM deals WHERE created_on >= '2026-04-01' AND created_on < '2026-05-01'
- ask: how many accounts used all five products in april
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT a.id FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY a.id HAVING COUNT(DISTINCT u.product) =
    5) AS z
- ask: what % of april revenue came from the top 5 accounts
  kind: beyond
  sql: SELECT 1.0 * (SELECT SUM(v) FROM (SELECT a.name AS k, SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01' GROUP BY
    1 ORDER BY 2 DESC LIMIT 5) AS y) / (SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01')
- ask: how much q1 revenue came from accounts that signed up in 2024
  kind: beyond
  sql: SELECT SUM(u.amount) AS v FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-01-01' AND u.used_on < '2026-04-01' AND a.signed_up >= '2024-01-01' AND a.signed_up < '2025-01-01'
- ask: avg number of days a churned account stayed with us
  kind: beyond
  sql: SELECT AVG(julianday(churned_on) - julianday(signed_up)) FROM accounts WHERE churned_on IS NOT NULL
- ask: how many accounts had usage in march but none in april
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT a.id FROM usage u JOIN accounts a ON a.id = u.account_id WHERE u.used_on >= '2026-03-01' AND u.used_on < '2026-04-01' EXCEPT SELECT a.id FROM usage u JOIN accounts a
    ON a.id = u.account_id WHERE u.used_on >= '2026-04-01' AND u.used_on < '2026-05-01') AS z
- ask: avg hours from open to solved for tickets opened in march
  kind: beyond
  sql: SELECT AVG((julianday(t.solved_at) - julianday(t.opened_at)) * 24) FROM tickets t JOIN accounts a ON a.id = t.account_id WHERE t.opened_at >= '2026-03-01' AND t.opened_at < '2026-04-01'
- ask: what is attainment?
  kind: definition
  sql: null
- ask: how is gross margin calculated
  kind: definition
  sql: null
- ask: what was our uptime last month
  kind: trap
  sql: null
- ask: april bookings
  kind: plain
  sql: SELECT SUM(d.amount) AS v FROM deals d JOIN reps r ON r.id = d.rep_id WHERE d.stage = 'won' AND d.closed_on >= '2026-04-01' AND d.closed_on < '2026-05-01'
  then:
  - ask: split that by product
    kind: trap
    sql: null
- ask: quota for last week
  kind: trap
  sql: null
- ask: api calls in 2020
  kind: trap
  sql: null
- ask: how many months of runway do we have
  kind: trap
  sql: null
