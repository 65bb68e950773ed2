# Model-labelled.
today: 2026-11-24
cases:
- ask: how many people subscribed last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-11-16' AND s.started_on < '2026-11-23'
  then:
  - ask: how many cancelled
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-11-16' AND s.cancelled_on < '2026-11-23'
  - ask: and the week before?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-11-09' AND s.cancelled_on < '2026-11-16'
- ask: what did ads bring in last month
  kind: plain
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
  then:
  - ask: by format
    kind: split
    sql: SELECT k.format AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01' GROUP BY 1
  - ask: as percentages
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT k.format AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
      GROUP BY 1) AS t
- ask: how many stories did we run in october
  kind: plain
  sql: SELECT COUNT(*) AS v FROM articles r WHERE r.published_at >= '2026-10-01' AND r.published_at < '2026-11-01'
  then:
  - ask: by desk
    kind: split
    sql: SELECT r.section AS k0, COUNT(*) AS v FROM articles r WHERE r.published_at >= '2026-10-01' AND r.published_at < '2026-11-01' GROUP BY 1
- ask: pagevews yesterday
  kind: plain
  sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-11-23' AND f.day < '2026-11-24'
  then:
  - ask: mobile only
    kind: plain
    sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.device = 'Mobile' AND f.day >= '2026-11-23' AND f.day < '2026-11-24'
- ask: how much did we pay writers in q3
  kind: plain
  sql: SELECT SUM(r.fee) AS v FROM articles r WHERE r.published_at >= '2026-07-01' AND r.published_at < '2026-10-01'
  then:
  - ask: who got the most
    kind: ranking
    sql: SELECT * FROM (SELECT r.author AS k0, SUM(r.fee) AS v FROM articles r WHERE r.published_at >= '2026-07-01' AND r.published_at < '2026-10-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: hi, how much has Lumivar Bank spent on ads with us this year? ta
  kind: plain
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE d.name = 'Lumivar Bank' AND k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25'
- ask: how many different brands advertised in september
  kind: plain
  sql: SELECT COUNT(DISTINCT k.advertiser_id) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-09-01' AND k.run_on < '2026-10-01'
  then:
  - ask: and over the whole of q3
    kind: plain
    sql: SELECT COUNT(DISTINCT k.advertiser_id) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01'
- ask: reader revenue from overseas subscribers last quarter
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE s.country <> 'US' AND c.charged_on >= '2026-07-01' AND c.charged_on < '2026-10-01'
- ask: how many long reads has Felix Ambrith written this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM articles r WHERE r.words >= 2500 AND r.author = 'Felix Ambrith' AND r.published_at >= '2026-01-01' AND r.published_at < '2026-11-25'
  then:
  - ask: which ones
    kind: list
    sql: SELECT r.title FROM articles r WHERE r.words >= 2500 AND r.author = 'Felix Ambrith' AND r.published_at >= '2026-01-01' AND r.published_at < '2026-11-25'
- ask: imps we served in oct, not counting audio
  kind: plain
  sql: SELECT SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format <> 'Audio' AND k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
- ask: signups from the podcast, may through august
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.source = 'Podcast' AND s.started_on >= '2026-05-01' AND s.started_on < '2026-09-01'
- ask: how long is our average article this year
  kind: plain
  sql: SELECT AVG(r.words) AS v FROM articles r WHERE r.published_at >= '2026-01-01' AND r.published_at < '2026-11-25'
  then:
  - ask: opinion vs science
    kind: compare
    sql: SELECT r.section AS k0, AVG(r.words) AS v FROM articles r WHERE r.section IN ('Opinion', 'Science') AND r.published_at >= '2026-01-01' AND r.published_at < '2026-11-25' GROUP BY 1
- ask: show us signups for october
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-10-01' AND s.started_on < '2026-11-01'
  then:
  - ask: and in the US?
    kind: everyday_value
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.country = 'US' AND s.started_on >= '2026-10-01' AND s.started_on < '2026-11-01'
- ask: traffic to the world section last week
  kind: everyday_value
  sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.section = 'World' AND f.day >= '2026-11-16' AND f.day < '2026-11-23'
  then:
  - ask: what about business
    kind: everyday_value
    sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.section = 'Business' AND f.day >= '2026-11-16' AND f.day < '2026-11-23'
- ask: how many subscribers are on the plus plan
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.plan = 'Plus' AND s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25')
- ask: how many readers left us in september, cancellations i mean
  kind: everyday_value
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-09-01' AND s.cancelled_on < '2026-10-01'
- ask: subs revenue by tier for q3
  kind: split
  sql: SELECT s.plan AS k0, SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.charged_on >= '2026-07-01' AND c.charged_on < '2026-10-01' GROUP BY 1
  then:
  - ask: uk only
    kind: split
    sql: SELECT s.plan AS k0, SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE s.country = 'UK' AND c.charged_on >= '2026-07-01' AND c.charged_on < '2026-10-01' GROUP
      BY 1
  - ask: same thing for q2
    kind: split
    sql: SELECT s.plan AS k0, SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE s.country = 'UK' AND c.charged_on >= '2026-04-01' AND c.charged_on < '2026-07-01' GROUP
      BY 1
- ask: views by section and device last month
  kind: split
  sql: SELECT f.section AS k0, f.device AS k1, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-10-01' AND f.day < '2026-11-01' GROUP BY 1, 2
- ask: new subs each week for the past 8 weeks
  kind: split
  sql: SELECT date(s.started_on, '-6 days', 'weekday 1') AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-09-28' AND s.started_on < '2026-11-23' GROUP BY 1
- ask: clicks and impressions by industry, q3
  kind: split
  sql: SELECT a.k0, a.v, b.v FROM (SELECT d.industry AS k0, SUM(k.clicks) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01' GROUP
    BY 1) AS a JOIN (SELECT d.industry AS k0, SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01' GROUP BY 1)
    AS b ON a.k0 = b.k0
- ask: five biggest advertisers by ad revenue in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT d.name AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2025-01-01' AND k.run_on < '2026-01-01' GROUP BY 1) AS t ORDER
    BY v DESC LIMIT 5
  then:
  - ask: and this year
    kind: ranking
    sql: SELECT * FROM (SELECT d.name AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25' GROUP BY 1) AS t
      ORDER BY v DESC LIMIT 5
- ask: which section got the fewest views last quarter
  kind: ranking
  sql: SELECT * FROM (SELECT f.section AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-07-01' AND f.day < '2026-10-01' GROUP BY 1) AS t ORDER BY v LIMIT 1
- ask: who wrote the most pieces in 2025
  kind: ranking
  sql: SELECT * FROM (SELECT r.author AS k0, COUNT(*) AS v FROM articles r WHERE r.published_at >= '2025-01-01' AND r.published_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
  then:
  - ask: on the culture desk
    kind: ranking
    sql: SELECT * FROM (SELECT r.author AS k0, COUNT(*) AS v FROM articles r WHERE r.section = 'Culture' AND r.published_at >= '2025-01-01' AND r.published_at < '2026-01-01' GROUP BY 1) AS t ORDER BY v
      DESC LIMIT 1
- ask: top 2 brands for each rep by ad sales this year
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT d.rep AS k0, d.name AS k1, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id
    = k.advertiser_id WHERE k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25' GROUP BY 1, 2) AS t) AS u WHERE n <= 2
- ask: what was our best traffic day in october
  kind: ranking
  sql: SELECT * FROM (SELECT date(f.day) AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-10-01' AND f.day < '2026-11-01' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: which channel brought in the most signups this year
  kind: ranking
  sql: SELECT * FROM (SELECT s.source AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-11-25' GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: did more people cancel in oct than in sept
  kind: compare
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01' UNION ALL SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-09-01'
    AND s.cancelled_on < '2026-10-01'
  then:
  - ask: by plan
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01' GROUP BY 1) AS a JOIN (SELECT s.plan AS
      k0, COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-09-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: ad sales this month vs same point last month
  kind: compare
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-11-01' AND k.run_on < '2026-11-25' UNION ALL SELECT SUM(k.amount) AS v FROM campaigns
    k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-10-01' AND k.run_on < '2026-10-25'
- ask: subscription revenue vs ad revenue in 2025
  kind: compare
  sql: SELECT SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.charged_on >= '2025-01-01' AND c.charged_on < '2026-01-01' UNION ALL SELECT SUM(k.amount) AS v FROM campaigns
    k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2025-01-01' AND k.run_on < '2026-01-01'
- ask: what percent of traffic was mobile in q3
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.device = 'Mobile' AND f.day >= '2026-07-01' AND f.day < '2026-10-01') AS a CROSS JOIN (SELECT SUM(f.pageviews)
    AS v FROM traffic f WHERE f.day >= '2026-07-01' AND f.day < '2026-10-01') AS b
  then:
  - ask: for culture
    kind: share
    sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.section = 'Culture' AND f.device = 'Mobile' AND f.day >= '2026-07-01' AND f.day < '2026-10-01') AS a CROSS
      JOIN (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.section = 'Culture' AND f.day >= '2026-07-01' AND f.day < '2026-10-01') AS b
- ask: what share of our subscribers are students
  kind: share
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM subscribers s WHERE s.plan = 'Student' AND s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25'))
    AS a CROSS JOIN (SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25')) AS b
- ask: country mix of new subscribers last year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT s.country AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2025-01-01' AND s.started_on < '2026-01-01' GROUP BY 1) AS t
- ask: advertisers who spent more than 40k on ads last year
  kind: threshold
  sql: SELECT * FROM (SELECT d.name AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2025-01-01' AND k.run_on < '2026-01-01' GROUP BY 1) AS t WHERE
    v > 40000
  then:
  - ask: what about over 50k
    kind: threshold
    sql: SELECT * FROM (SELECT d.name AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2025-01-01' AND k.run_on < '2026-01-01' GROUP BY 1) AS t
      WHERE v > 50000
- ask: how many articles ran over 3000 words last quarter
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM articles r WHERE r.words > 3000 AND r.published_at >= '2026-07-01' AND r.published_at < '2026-10-01'
- ask: how many writers published at least 20 stories in q3
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT r.author AS k0, COUNT(*) AS v FROM articles r WHERE r.published_at >= '2026-07-01' AND r.published_at < '2026-10-01' GROUP BY 1) AS t WHERE v >= 20
- ask: which brands had a ctr under 0.9% in q3
  kind: threshold
  sql: SELECT * FROM (SELECT d.name AS k0, 1.0 * SUM(k.clicks) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01'
    GROUP BY 1) AS t WHERE v < 0.009
- ask: avg daily pageviews in october
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-10-01' AND f.day < '2026-11-01') AS t
  then:
  - ask: and in september
    kind: average_per
    sql: SELECT v / 30.0 FROM (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-09-01' AND f.day < '2026-10-01') AS t
- ask: how many articles do we put out a week on average, last 10 weeks
  kind: average_per
  sql: SELECT v / 10.0 FROM (SELECT COUNT(*) AS v FROM articles r WHERE r.published_at >= '2026-09-14' AND r.published_at < '2026-11-23') AS t
- ask: ad revenue per advertiser last quarter on average
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT d.name AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01' GROUP BY 1) AS
    t
- ask: average monthly cancels in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2025-01-01' AND s.cancelled_on < '2026-01-01') AS t
- ask: total revenue last quarter
  kind: derived
  sql: SELECT a.v + b.v AS v FROM (SELECT SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.charged_on >= '2026-07-01' AND c.charged_on < '2026-10-01') AS a CROSS JOIN
    (SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01') AS b
  then:
  - ask: monthly
    kind: derived
    sql: SELECT a.k0, a.v + b.v AS v FROM (SELECT date(c.charged_on, 'start of month') AS k0, SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.charged_on >= '2026-07-01'
      AND c.charged_on < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT date(k.run_on, 'start of month') AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on
      >= '2026-07-01' AND k.run_on < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: net adds in october
  kind: derived
  sql: SELECT a.v - b.v AS v FROM (SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-10-01' AND s.started_on < '2026-11-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM subscribers s WHERE
    s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01') AS b
  then:
  - ask: by source
    kind: derived
    sql: SELECT a.k0, a.v - b.v AS v FROM (SELECT s.source AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-10-01' AND s.started_on < '2026-11-01' GROUP BY 1) AS a JOIN (SELECT s.source
      AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-10-01' AND s.cancelled_on < '2026-11-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: what is our cpm this year
  kind: derived
  sql: SELECT 1000.0 * SUM(k.amount) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25'
  then:
  - ask: on video?
    kind: derived
    sql: SELECT 1000.0 * SUM(k.amount) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format = 'Video' AND k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25'
- ask: what is net adds?
  kind: definition
  sql: null
- ask: how is churn calculated here
  kind: definition
  sql: null
- ask: churn in q3
  kind: rate
  sql: SELECT 1.0 * a.v / b.v AS v FROM (SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01') AS a CROSS JOIN (SELECT COUNT(*) AS v FROM subscribers
    s WHERE s.started_on < '2026-07-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-07-01')) AS b
  then:
  - ask: by tier
    kind: rate
    sql: SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT
      s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-07-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-07-01') GROUP BY 1) AS b ON a.k0 = b.k0
  - ask: which is worst
    kind: rate
    sql: SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v AS v FROM (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01' GROUP BY 1) AS
      a JOIN (SELECT s.plan AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-07-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-07-01') GROUP BY 1) AS b ON a.k0 = b.k0) AS t
      ORDER BY v DESC LIMIT 1
- ask: click through rate on native last month
  kind: rate
  sql: SELECT 1.0 * SUM(k.clicks) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format = 'Native' AND k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
  then:
  - ask: vs september
    kind: compare
    sql: SELECT 1.0 * SUM(k.clicks) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format = 'Native' AND k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
      UNION ALL SELECT 1.0 * SUM(k.clicks) / SUM(k.impressions) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format = 'Native' AND k.run_on >= '2026-09-01' AND k.run_on < '2026-10-01'
- ask: editorial spend year to date
  kind: running_total
  sql: SELECT SUM(r.fee) AS v FROM articles r WHERE r.published_at >= '2026-01-01' AND r.published_at < '2026-11-25'
- ask: cumulative ad revenue by month in 2026
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(k.run_on, 'start of month') AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-01-01'
    AND k.run_on < '2026-11-25' GROUP BY 1) AS t
  then:
  - ask: just finance advertisers
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(k.run_on, 'start of month') AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE d.industry = 'Finance'
      AND k.run_on >= '2026-01-01' AND k.run_on < '2026-11-25' GROUP BY 1) AS t
- ask: running total of views by day last week
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(f.day) AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-11-16' AND f.day < '2026-11-23' GROUP BY 1) AS t
- ask: TTM subscription revenue
  kind: rolling
  sql: SELECT SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.charged_on >= '2025-11-01' AND c.charged_on < '2026-11-01'
- ask: signups last 28 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-10-27' AND s.started_on < '2026-11-24'
  then:
  - ask: without students
    kind: rolling
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.plan <> 'Student' AND s.started_on >= '2026-10-27' AND s.started_on < '2026-11-24'
- ask: smooth out october traffic with a 7 day moving average
  kind: rolling
  sql: SELECT k0, x FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS x FROM (SELECT date(f.day) AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-09-25' AND f.day < '2026-11-01'
    GROUP BY 1) AS t) AS u WHERE k0 >= '2026-10-01'
- ask: how fast did reader revenue grow month over month in q3
  kind: growth
  sql: SELECT k0, x FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS x FROM (SELECT date(c.charged_on, 'start of month') AS k0, SUM(c.amount) AS v FROM charges c JOIN subscribers s ON s.id =
    c.subscriber_id WHERE c.charged_on >= '2026-06-01' AND c.charged_on < '2026-10-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-07-01'
- ask: october traffic growth year on year
  kind: growth
  sql: SELECT 1.0 * a.v / b.v - 1 AS v FROM (SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-10-01' AND f.day < '2026-11-01') AS a CROSS JOIN (SELECT SUM(f.pageviews) AS v FROM traffic
    f WHERE f.day >= '2025-10-01' AND f.day < '2025-11-01') AS b
  then:
  - ask: by device
    kind: growth
    sql: SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT f.device AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-10-01' AND f.day < '2026-11-01' GROUP BY 1) AS a JOIN (SELECT f.device
      AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2025-10-01' AND f.day < '2025-11-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: which industry grew ad revenue the fastest in q3 vs q2
  kind: growth
  sql: SELECT * FROM (SELECT a.k0, 1.0 * a.v / b.v - 1 AS v FROM (SELECT d.industry AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01'
    AND k.run_on < '2026-10-01' GROUP BY 1) AS a JOIN (SELECT d.industry AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-04-01' AND k.run_on
    < '2026-07-01' GROUP BY 1) AS b ON a.k0 = b.k0) AS t ORDER BY v DESC LIMIT 1
- ask: how many subs do we have
  kind: level
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25')
  then:
  - ask: by country
    kind: level
    sql: SELECT s.country AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25') GROUP BY 1
  - ask: top 3 only
    kind: level
    sql: SELECT * FROM (SELECT s.country AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-11-25' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-11-25') GROUP BY 1) AS t ORDER BY
      v DESC LIMIT 3
- ask: subscriber count at the end of each month in q3
  kind: level
  sql: SELECT '2026-07-01' AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on < '2026-08-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-08-01') UNION ALL SELECT '2026-08-01' AS k0, COUNT(*)
    AS v FROM subscribers s WHERE s.started_on < '2026-09-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-09-01') UNION ALL SELECT '2026-09-01' AS k0, COUNT(*) AS v FROM subscribers s WHERE s.started_on
    < '2026-10-01' AND (s.cancelled_on IS NULL OR s.cancelled_on >= '2026-10-01')
- ask: how big is the mailing list
  kind: level
  sql: SELECT SUM(m.recipients) AS v FROM mailing_list m WHERE m.counted_on IN (SELECT MAX(counted_on) FROM mailing_list)
  then:
  - ask: and at the end of 2025
    kind: level
    sql: SELECT SUM(m.recipients) AS v FROM mailing_list m WHERE m.counted_on IN (SELECT MAX(counted_on) FROM mailing_list WHERE counted_on >= '2025-01-01' AND counted_on < '2026-01-01')
- ask: email list in germany by month this year
  kind: level
  sql: SELECT date(m.counted_on, 'start of month') AS k0, SUM(m.recipients) AS v FROM mailing_list m WHERE m.country = 'Germany' AND m.counted_on IN (SELECT MAX(counted_on) FROM mailing_list WHERE counted_on
    >= '2026-01-01' AND counted_on < '2026-11-25' GROUP BY date(counted_on, 'start of month')) GROUP BY 1
- ask: median word count in 2025
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT r.words AS v FROM articles r WHERE r.words IS NOT NULL AND r.published_at >= '2025-01-01'
    AND r.published_at < '2026-01-01') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: by section
    kind: percentile
    sql: WITH r AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT r.section AS k0, r.words AS v FROM articles r WHERE
      r.words IS NOT NULL AND r.published_at >= '2025-01-01' AND r.published_at < '2026-01-01') AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k0
- ask: 90th percentile article length last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT r.words AS v FROM articles r WHERE r.words IS NOT NULL AND r.published_at >= '2026-07-01'
    AND r.published_at < '2026-10-01') AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and the longest one, in words
    kind: percentile
    sql: SELECT MAX(r.words) AS v FROM articles r WHERE r.published_at >= '2026-07-01' AND r.published_at < '2026-10-01'
- ask: did ad sales hit quota in q3
  kind: target
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01' UNION ALL SELECT SUM(g.amount) AS v FROM ad_targets
    g WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01'
  then:
  - ask: by rep
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT d.rep AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2026-07-01' AND k.run_on < '2026-10-01' GROUP
      BY 1) AS a JOIN (SELECT g.rep AS k0, SUM(g.amount) AS v FROM ad_targets g WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) AS b ON a.k0 = b.k0
- ask: whats the ad target for december
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM ad_targets g WHERE g.month >= '2026-12-01' AND g.month < '2027-01-01'
- ask: Yuki Brandmere vs target last month
  kind: target
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE d.rep = 'Yuki Brandmere' AND k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01' UNION ALL SELECT SUM(g.amount)
    AS v FROM ad_targets g WHERE g.rep = 'Yuki Brandmere' AND g.month >= '2026-10-01' AND g.month < '2026-11-01'
- ask: quota for this quarter by seller
  kind: target
  sql: SELECT g.rep AS k0, SUM(g.amount) AS v FROM ad_targets g WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01' GROUP BY 1
- ask: how much did we refund in october
  kind: second_time
  sql: SELECT SUM(c.refund) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.refunded_on >= '2026-10-01' AND c.refunded_on < '2026-11-01'
  then:
  - ask: and the month before
    kind: second_time
    sql: SELECT SUM(c.refund) AS v FROM charges c JOIN subscribers s ON s.id = c.subscriber_id WHERE c.refunded_on >= '2026-09-01' AND c.refunded_on < '2026-10-01'
- ask: how much ad business did we sign in september, in dollars
  kind: second_time
  sql: SELECT SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.signed_on >= '2026-09-01' AND k.signed_on < '2026-10-01'
  then:
  - ask: which rep signed the most
    kind: second_time
    sql: SELECT * FROM (SELECT d.rep AS k0, SUM(k.amount) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.signed_on >= '2026-09-01' AND k.signed_on < '2026-10-01' GROUP BY 1)
      AS t ORDER BY v DESC LIMIT 1
- ask: views by day of week in q3
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', f.day) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday'
    END AS k0, SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-07-01' AND f.day < '2026-10-01' GROUP BY 1
- ask: what hour do we publish the most articles
  kind: weekday_hour
  sql: SELECT * FROM (SELECT CAST(strftime('%H', r.published_at) AS INTEGER) AS k0, COUNT(*) AS v FROM articles r GROUP BY 1) AS t ORDER BY v DESC LIMIT 1
- ask: how many people signed up on sundays this year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE strftime('%w', s.started_on) = '0' AND s.started_on >= '2026-01-01' AND s.started_on < '2026-11-25'
- ask: traffic on saturday
  kind: weekday_hour
  sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-11-21' AND f.day < '2026-11-22'
- ask: weekend pageviews last month
  kind: weekday_hour
  sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE strftime('%w', f.day) IN ('0', '6') AND f.day >= '2026-10-01' AND f.day < '2026-11-01'
  then:
  - ask: and weekdays
    kind: weekday_hour
    sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE strftime('%w', f.day) NOT IN ('0', '6') AND f.day >= '2026-10-01' AND f.day < '2026-11-01'
- ask: which articles went out last week
  kind: list
  sql: SELECT r.title FROM articles r WHERE r.published_at >= '2026-11-16' AND r.published_at < '2026-11-23'
  then:
  - ask: only the science ones
    kind: list
    sql: SELECT r.title FROM articles r WHERE r.section = 'Science' AND r.published_at >= '2026-11-16' AND r.published_at < '2026-11-23'
- ask: who cancelled from the patron plan last quarter
  kind: list
  sql: SELECT s.email FROM subscribers s WHERE s.plan = 'Patron' AND s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01'
- ask: list the video campaigns that ran in october
  kind: list
  sql: SELECT k.id FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.format = 'Video' AND k.run_on >= '2026-10-01' AND k.run_on < '2026-11-01'
- ask: how many days did people who cancelled in q3 stay subscribed, on average
  kind: beyond
  sql: SELECT AVG(julianday(s.cancelled_on) - julianday(s.started_on)) AS v FROM subscribers s WHERE s.cancelled_on >= '2026-07-01' AND s.cancelled_on < '2026-10-01'
- ask: what % of january 2026 signups are still subscribed
  kind: beyond
  sql: SELECT 1.0 * SUM(s.cancelled_on IS NULL) / COUNT(*) AS v FROM subscribers s WHERE s.started_on >= '2026-01-01' AND s.started_on < '2026-02-01'
- ask: which brands advertised in september but not in october
  kind: beyond
  sql: SELECT DISTINCT d.name FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE d.id NOT IN (SELECT advertiser_id FROM campaigns WHERE run_on >= '2026-10-01' AND run_on < '2026-11-01')
    AND k.run_on >= '2026-09-01' AND k.run_on < '2026-10-01'
- ask: avg days between signing a campaign and running it, campaigns that ran in 2025
  kind: beyond
  sql: SELECT AVG(julianday(k.run_on) - julianday(k.signed_on)) AS v FROM campaigns k JOIN advertisers d ON d.id = k.advertiser_id WHERE k.run_on >= '2025-01-01' AND k.run_on < '2026-01-01'
- ask: how many articles have glaciers in the title
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM articles r WHERE r.title LIKE '%Glaciers%'
- ask: how many subscribers have ever been refunded more than once
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT subscriber_id FROM charges WHERE refunded_on IS NOT NULL GROUP BY 1 HAVING COUNT(*) > 1) AS t
- ask: what did we pay per word in 2025, total fees over total words
  kind: beyond
  sql: SELECT 1.0 * SUM(r.fee) / SUM(r.words) AS v FROM articles r WHERE r.published_at >= '2025-01-01' AND r.published_at < '2026-01-01'
- ask: cancellations in 2025
  kind: plain
  sql: SELECT COUNT(*) AS v FROM subscribers s WHERE s.cancelled_on >= '2025-01-01' AND s.cancelled_on < '2026-01-01'
  then:
  - ask: how many of them left within 60 days of signing up
    kind: beyond
    sql: SELECT COUNT(*) AS v FROM subscribers s WHERE julianday(s.cancelled_on) - julianday(s.started_on) <= 60 AND s.cancelled_on >= '2025-01-01' AND s.cancelled_on < '2026-01-01'
- ask: whats the open rate on the newsletter
  kind: trap
  sql: null
- ask: how many unique visitors did we get last month
  kind: trap
  sql: null
- ask: pageviews for q2
  kind: plain
  sql: SELECT SUM(f.pageviews) AS v FROM traffic f WHERE f.day >= '2026-04-01' AND f.day < '2026-07-01'
  then:
  - ask: by author?
    kind: trap
    sql: null
- ask: how many subscribers do we have in brazil
  kind: trap
  sql: null
- ask: ad revenue for march 2020
  kind: trap
  sql: null
