# Model-labelled.
today: 2026-08-07
cases:
- ask: rev yesterday
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-08-06' AND d.day < '2026-08-07'
- ask: how many impressions did we serve in July
  kind: plain
  sql: SELECT SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
  then:
  - ask: on mobile?
    kind: plain
    sql: SELECT SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON
      s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND d.device = 'Mobile'
  - ask: break it out by format
    kind: split
    sql: SELECT d.format AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
      sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND d.device = 'Mobile' GROUP BY g0
  - ask: now June
    kind: split
    sql: SELECT d.format AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
      sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-01' AND d.day < '2026-07-01' AND d.device = 'Mobile' GROUP BY g0
- ask: video revenue in the US last quarter
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND d.format = 'Video' AND d.country = 'United States'
- ask: how much did Calloway Motors spend with us in 2025?
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' AND a.name = 'Calloway Motors'
- ask: hey team, what did we pay out to publishers last month? need it for finance
  kind: plain
  sql: SELECT SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id =
    a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
- ask: impresions on connected tv last week
  kind: plain
  sql: SELECT SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-27' AND d.day < '2026-08-03' AND d.device = 'CTV'
- ask: show us clicks for Q1
  kind: plain
  sql: SELECT SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id =
    a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-04-01'
- ask: intl revenue H1
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-07-01' AND d.country <> 'United States'
- ask: Q2 bookings for the agency team
  kind: plain
  sql: SELECT SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2026-04-01' AND c.signed_date < '2026-07-01'
    AND s.team = 'Agency'
- ask: how many creatives are awaiting review
  kind: plain
  sql: SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.outcome = 'pending'
- ask: July revenue ex gaming
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND a.vertical <> 'Gaming'
- ask: conversions from retargeting campaigns July 1-15
  kind: plain
  sql: SELECT SUM(d.conversions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-07-16' AND c.objective = 'Retargeting'
- ask: imps, clicks and CTR for last week
  kind: plain
  sql: SELECT (SELECT SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-27' AND d.day < '2026-08-03'), (SELECT SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id
    JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-27' AND d.day < '2026-08-03'), (SELECT 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery
    d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-27' AND
    d.day < '2026-08-03')
- ask: how many active publishers did we have last month
  kind: plain
  sql: SELECT COUNT(DISTINCT d.publisher_id) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
- ask: revenue by vertical last quarter
  kind: split
  sql: SELECT a.vertical AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
    sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0
  then:
  - ask: UK only
    kind: split
    sql: SELECT a.vertical AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
      sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND d.country = 'United Kingdom' GROUP BY g0
- ask: daily revenue for the last 14 days
  kind: split
  sql: SELECT date(d.day) AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
    sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-24' AND d.day < '2026-08-07' GROUP BY g0
- ask: bookings by rep this year
  kind: split
  sql: SELECT s.name AS g0, SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2026-01-01' AND c.signed_date
    < '2026-08-08' GROUP BY g0
- ask: July impressions by geo and device
  kind: split
  sql: SELECT d.country AS g0, d.device AS g1, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0, g1
- ask: can you chart monthly payouts for 2025
  kind: split
  sql: SELECT date(d.day, 'start of month') AS g0, SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' GROUP BY g0
- ask: rejected creatives by reason in Q2
  kind: split
  sql: SELECT r.reject_reason AS g0, COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at
    >= '2026-04-01' AND r.submitted_at < '2026-07-01' AND r.outcome = 'rejected' GROUP BY g0
- ask: new campaigns by quarter last year
  kind: split
  sql: SELECT date(c.start_date, 'start of month', '-' || ((strftime('%m', c.start_date) - 1) % 3) || ' months') AS g0, COUNT(*) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE c.start_date >= '2025-01-01' AND c.start_date < '2026-01-01' GROUP BY g0
- ask: top 10 advertisers by spend in July
  kind: ranking
  sql: SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0 ORDER BY v DESC LIMIT 10
  then:
  - ask: top 3 in retail only
    kind: ranking
    sql: SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
      s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND a.vertical = 'Retail' GROUP BY g0 ORDER BY v DESC LIMIT 3
- ask: which pub had the highest eCPM last quarter
  kind: ranking
  sql: SELECT p.name AS g0, 1000 * SUM(d.revenue) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id
    = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: 5 worst sites by CTR in July
  kind: ranking
  sql: SELECT p.name AS g0, 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id =
    c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0 ORDER BY v LIMIT 5
- ask: which AE had the most bookings in Q2?
  kind: ranking
  sql: SELECT s.name AS g0, SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2026-04-01' AND c.signed_date
    < '2026-07-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: top 2 clients in every vertical by revenue this year
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT a.vertical AS g0, a.name AS g1, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id
    JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-08-08' GROUP BY g0, g1)) WHERE
    n <= 2
- ask: our best revenue day in 2025?
  kind: ranking
  sql: SELECT date(d.day) AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
    sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: 5 largest AR balances by advertiser
  kind: ranking
  sql: SELECT a.name AS g0, SUM(b.amount) AS v FROM balances b JOIN advertisers a ON a.id = b.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE b.balance_date IN (SELECT MAX(balance_date) FROM balances)
    GROUP BY g0 ORDER BY v DESC LIMIT 5
- ask: July vs June net revenue
  kind: compare
  sql: SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' UNION ALL SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns
    c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-01' AND d.day < '2026-07-01'
  then:
  - ask: by format
    kind: compare
    sql: SELECT a.g0, a.v, b.v FROM (SELECT d.format AS g0, SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
      a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0) a LEFT JOIN (SELECT d.format AS g0, SUM(d.revenue - d.payout) AS
      v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day
      >= '2026-06-01' AND d.day < '2026-07-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: mobile vs desktop CTR last month
  kind: compare
  sql: SELECT d.device AS g0, 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id
    = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND d.device IN ('Mobile', 'Desktop') GROUP BY g0
- ask: Q2 revenue versus Q2 2025
  kind: compare
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' UNION ALL SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id
    JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-04-01' AND d.day < '2025-07-01'
- ask: did eCPM go up or down last week vs prior week
  kind: compare
  sql: SELECT 1000 * SUM(d.revenue) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-27' AND d.day < '2026-08-03' UNION ALL SELECT 1000 * SUM(d.revenue) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id =
    d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-20' AND d.day < '2026-07-27'
- ask: compare Canada and Australia on revenue for 2025
  kind: compare
  sql: SELECT d.country AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' AND d.country IN ('Canada', 'Australia') GROUP BY g0
- ask: video as a % of revenue last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND d.format = 'Video') / (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns
    c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01')
  then:
  - ask: and in Germany?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
      s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND d.country = 'Germany' AND d.format = 'Video') / (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id
      = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND
      d.country = 'Germany')
- ask: device mix of impressions in July
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT d.device AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
    a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0)
- ask: what share of creatives submitted in June were rejected
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at
    >= '2026-06-01' AND r.submitted_at < '2026-07-01' AND r.outcome = 'rejected') / (SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-06-01' AND r.submitted_at < '2026-07-01')
- ask: each vertical's share of revenue YTD
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.vertical AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
    a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-08-08' GROUP BY g0)
- ask: advertisers that spent more than $250k last year
  kind: threshold
  sql: SELECT * FROM (SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' GROUP BY g0) WHERE v > 250000
- ask: how many publishers delivered over 5M impressions in July
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
    a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0) WHERE v > 5000000)
- ask: pubs with a take rate under 28.5% last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT p.name AS g0, 1 - SUM(d.payout) / SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a
    ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0) WHERE v < 0.285
- ask: how many creatives took more than 24 hours to review in June
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-06-01'
    AND r.submitted_at < '2026-07-01' AND r.review_hours > 24
- ask: avg daily revenue in July
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
    sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01')
- ask: average spend per advertiser last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0)
- ask: what were average monthly bookings in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2025-01-01' AND c.signed_date
    < '2026-01-01')
- ask: creatives submitted per week on average, past 6 weeks
  kind: average_per
  sql: SELECT v / 6.0 FROM (SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at
    >= '2026-06-22' AND r.submitted_at < '2026-08-03')
- ask: average payout per publisher in June
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT p.name AS g0, SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-01' AND d.day < '2026-07-01' GROUP BY g0)
- ask: net rev Q2
  kind: derived
  sql: SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01'
- ask: eCPM by format last month
  kind: derived
  sql: SELECT d.format AS g0, 1000 * SUM(d.revenue) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id
    = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0
- ask: what was our take rate in 2025
  kind: derived
  sql: SELECT 1 - SUM(d.payout) / SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN
    sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01'
  then:
  - ask: by publisher category
    kind: derived
    sql: SELECT p.category AS g0, 1 - SUM(d.payout) / SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id =
      c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2026-01-01' GROUP BY g0
- ask: cost per click for travel advertisers in July
  kind: derived
  sql: SELECT SUM(d.revenue) / SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND a.vertical = 'Travel'
- ask: where's revenue QTD
  kind: running_total
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-08'
- ask: YTD net revenue
  kind: running_total
  sql: SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-08-08'
  then:
  - ask: vs same time last year?
    kind: running_total
    sql: SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
      s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-08-08' UNION ALL SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns
      c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-01-01' AND d.day < '2025-08-08'
- ask: cumulative bookings by month in 2026
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(c.signed_date, 'start of month') AS g0, SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE c.signed_date >= '2026-01-01' AND c.signed_date < '2026-08-08' GROUP BY g0)
- ask: daily running total of revenue for July
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(d.day) AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
    a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0)
- ask: clicks last 28 days
  kind: rolling
  sql: SELECT SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id =
    a.seller_id WHERE d.day >= '2026-07-10' AND d.day < '2026-08-07'
- ask: TTM net revenue
  kind: rolling
  sql: SELECT SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2025-08-01' AND d.day < '2026-08-01'
- ask: 7d moving average of revenue for July
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(d.day) AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns
    c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-25' AND d.day < '2026-08-01' GROUP BY g0)) WHERE g0 >= '2026-07-01'
- ask: 3 month moving average of impressions, 2025
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(d.day, 'start of month') AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id
    JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2024-11-01' AND d.day < '2026-01-01' GROUP BY g0)) WHERE g0
    >= '2025-01-01'
- ask: WoW impression growth for the last 4 weeks
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(d.day, '-6 days', 'weekday 1') AS g0, SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id
    JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-29' AND d.day < '2026-08-03' GROUP BY g0)) WHERE g0
    >= '2026-07-06'
- ask: July revenue growth YoY
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01') / (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id
    JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-07-01' AND d.day < '2025-08-01') - 1
  then:
  - ask: by country
    kind: growth
    sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT d.country AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
      a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0) a JOIN (SELECT d.country AS g0, SUM(d.revenue) AS v FROM delivery
      d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2025-07-01'
      AND d.day < '2025-08-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: which vertical grew revenue fastest from Q1 to Q2
  kind: growth
  sql: SELECT a.g0, 1.0 * a.v / b.v - 1 FROM (SELECT a.vertical AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers
    a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0) a JOIN (SELECT a.vertical AS g0, SUM(d.revenue) AS v FROM delivery
    d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND
    d.day < '2026-04-01' GROUP BY g0) b ON a.g0 = b.g0 ORDER BY 2 DESC LIMIT 1
- ask: net revenue month over month in 2025
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(d.day, 'start of month') AS g0, SUM(d.revenue - d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id
    JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2024-12-01' AND d.day < '2026-01-01' GROUP BY g0)) WHERE g0
    >= '2025-01-01'
- ask: how many campaigns are live right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date <= '2026-08-07' AND (c.end_date IS NULL OR c.end_date >
    '2026-08-07')
  then:
  - ask: by objective
    kind: level
    sql: SELECT c.objective AS g0, COUNT(*) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date <= '2026-08-07' AND (c.end_date IS
      NULL OR c.end_date > '2026-08-07') GROUP BY g0
- ask: what's our AR
  kind: level
  sql: SELECT SUM(b.amount) AS v FROM balances b JOIN advertisers a ON a.id = b.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE b.balance_date IN (SELECT MAX(balance_date) FROM balances)
- ask: receivables at the end of Q1 by team
  kind: level
  sql: SELECT s.team AS g0, SUM(b.amount) AS v FROM balances b JOIN advertisers a ON a.id = b.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE b.balance_date IN (SELECT MAX(balance_date) FROM balances
    WHERE balance_date >= '2026-01-01' AND balance_date < '2026-04-01') GROUP BY g0
- ask: AR by month this year
  kind: level
  sql: SELECT date(b.balance_date, 'start of month') AS g0, SUM(b.amount) AS v FROM balances b JOIN advertisers a ON a.id = b.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE b.balance_date IN (SELECT
    MAX(balance_date) FROM balances WHERE balance_date >= '2026-01-01' AND balance_date < '2026-08-08' GROUP BY date(balance_date, 'start of month')) GROUP BY g0
- ask: active campaigns on Dec 1 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date <= '2025-12-01' AND (c.end_date IS NULL OR c.end_date >
    '2025-12-01')
- ask: how much did Granby Bank owe us at the end of June
  kind: level
  sql: SELECT SUM(b.amount) AS v FROM balances b JOIN advertisers a ON a.id = b.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE b.balance_date IN (SELECT MAX(balance_date) FROM balances WHERE balance_date
    >= '2026-06-01' AND balance_date < '2026-07-01') AND a.name = 'Granby Bank'
- ask: median review time in July
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, r.review_hours AS v FROM creatives r JOIN campaigns
    c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-07-01' AND r.submitted_at < '2026-08-01') WHERE v IS NOT NULL)
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and p95?
    kind: percentile
    sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT 1 AS g, r.review_hours AS v FROM creatives r JOIN
      campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-07-01' AND r.submitted_at < '2026-08-01') WHERE
      v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p90 review turnaround by vertical last quarter
  kind: percentile
  sql: WITH r AS (SELECT g, v, ROW_NUMBER() OVER (PARTITION BY g ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY g) - 1) AS pos FROM (SELECT a.vertical AS g, r.review_hours AS v FROM creatives
    r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-04-01' AND r.submitted_at < '2026-07-01') WHERE
    v IS NOT NULL) SELECT g, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g
- ask: July revenue vs goal
  kind: target
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' UNION ALL SELECT SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >= '2026-07-01' AND g.month < '2026-08-01'
  then:
  - ask: by seller
    kind: target
    sql: SELECT a.g0, a.v, b.v FROM (SELECT s.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id
      = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' GROUP BY g0) a LEFT JOIN (SELECT s.name AS g0, SUM(g.amount) AS v FROM goals g JOIN sellers
      s ON s.id = g.seller_id WHERE g.month >= '2026-07-01' AND g.month < '2026-08-01' GROUP BY g0) b ON a.g0 = b.g0
- ask: did Theo Brandle hit quota in Q2
  kind: target
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' AND s.name = 'Theo Brandle' UNION ALL SELECT SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >=
    '2026-04-01' AND g.month < '2026-07-01' AND s.name = 'Theo Brandle'
- ask: what's the Q3 2026 goal
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01'
- ask: attainment by team last quarter
  kind: target
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.team AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON
    p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01'
    GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.team AS g0, SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >= '2026-04-01' AND g.month < '2026-07-01' GROUP
    BY g0)) GROUP BY g0
- ask: what is Anika's quota for this year
  kind: target
  sql: SELECT SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >= '2026-01-01' AND g.month < '2027-01-01' AND s.name = 'Anika Sorrel'
- ask: reps over 100% attainment in June
  kind: target
  sql: SELECT * FROM (SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN
    publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-01' AND d.day
    < '2026-07-01' GROUP BY g0) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.name AS g0, SUM(g.amount) AS v FROM goals g JOIN sellers s ON s.id = g.seller_id WHERE g.month >= '2026-06-01' AND g.month <
    '2026-07-01' GROUP BY g0)) GROUP BY g0) WHERE v > 1
- ask: click through rate last month
  kind: rate
  sql: SELECT 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
  then:
  - ask: native only
    kind: rate
    sql: SELECT 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
      JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND d.format = 'Native'
- ask: CVR by objective in Q2
  kind: rate
  sql: SELECT c.objective AS g0, 1.0 * SUM(d.conversions) / SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id
    = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0
- ask: weekly CTR on Metro Bugle, last 6 weeks
  kind: rate
  sql: SELECT date(d.day, '-6 days', 'weekday 1') AS g0, 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id
    JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-22' AND d.day < '2026-08-03' AND p.name = 'Metro Bugle' GROUP BY g0
- ask: conversion rate for performance campaigns this year
  kind: rate
  sql: SELECT 1.0 * SUM(d.conversions) / SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-01-01' AND d.day < '2026-08-08' AND c.objective <> 'Awareness'
- ask: how many creatives did we review last week
  kind: second_time
  sql: SELECT COUNT(r.reviewed_at) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.reviewed_at >=
    '2026-07-27' AND r.reviewed_at < '2026-08-03'
- ask: creatives submitted vs reviewed in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.submitted_at >= '2026-07-01'
    AND r.submitted_at < '2026-08-01' UNION ALL SELECT COUNT(r.reviewed_at) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON
    s.id = a.seller_id WHERE r.reviewed_at >= '2026-07-01' AND r.reviewed_at < '2026-08-01'
- ask: how much business did we sign in June
  kind: second_time
  sql: SELECT SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2026-06-01' AND c.signed_date < '2026-07-01'
- ask: how many campaigns went live in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date >= '2026-07-01' AND c.start_date < '2026-08-01'
- ask: bookings vs revenue last quarter
  kind: second_time
  sql: SELECT SUM(c.booked_value) AS v FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.signed_date >= '2026-04-01' AND c.signed_date < '2026-07-01'
    UNION ALL SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON
    s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01'
- ask: revenue by day of week in Q2
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', d.day) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday'
    END AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0
- ask: what hour of day are the most creatives submitted?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', r.submitted_at) AS INTEGER) AS g0, COUNT(*) AS v FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON
    s.id = a.seller_id GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: CTR on weekends in July
  kind: weekday_hour
  sql: SELECT 1.0 * SUM(d.clicks) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND strftime('%w', d.day) IN ('0', '6')
- ask: how many impressions did we do on Wednesday
  kind: weekday_hour
  sql: SELECT SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-08-05' AND d.day < '2026-08-06'
- ask: clicks on Mondays last month
  kind: weekday_hour
  sql: SELECT SUM(d.clicks) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id =
    a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01' AND strftime('%w', d.day) = '1'
- ask: which campaigns launched last week?
  kind: list
  sql: SELECT c.name FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date >= '2026-07-27' AND c.start_date < '2026-08-03'
- ask: list live campaigns for finance advertisers
  kind: list
  sql: SELECT c.name FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date <= '2026-08-07' AND (c.end_date IS NULL OR c.end_date > '2026-08-07')
    AND a.vertical = 'Finance'
- ask: who's the rep on Foxglen Games
  kind: list
  sql: SELECT s.name FROM advertisers a JOIN sellers s ON s.id = a.seller_id WHERE a.name = 'Foxglen Games'
- ask: show me the creatives in the review queue
  kind: list
  sql: SELECT r.id FROM creatives r JOIN campaigns c ON c.id = r.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE r.outcome = 'pending'
- ask: which publishers are in the sports category
  kind: list
  sql: SELECT name FROM publishers WHERE category = 'Sports'
- ask: TAC for news sites in May
  kind: plain
  sql: SELECT SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id =
    a.seller_id WHERE d.day >= '2026-05-01' AND d.day < '2026-06-01' AND p.category = 'News'
  then:
  - ask: and sports?
    kind: plain
    sql: SELECT SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
      = a.seller_id WHERE d.day >= '2026-05-01' AND d.day < '2026-06-01' AND p.category = 'Sports'
  - ask: which publisher got the most?
    kind: ranking
    sql: SELECT p.name AS g0, SUM(d.payout) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
      s ON s.id = a.seller_id WHERE d.day >= '2026-05-01' AND d.day < '2026-06-01' AND p.category = 'Sports' GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: automotive spend so far this month
  kind: plain
  sql: SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id
    = a.seller_id WHERE d.day >= '2026-08-01' AND d.day < '2026-08-08' AND a.vertical = 'Auto'
- ask: campaigns with at least $20k revenue in Q2
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0) WHERE v >= 20000
- ask: audio eCPM over the past 90 days
  kind: rolling
  sql: SELECT 1000 * SUM(d.revenue) / SUM(d.impressions) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-05-09' AND d.day < '2026-08-07' AND d.format = 'Audio'
- ask: how concentrated are we? top 5 advertisers as % of Q2 revenue
  kind: beyond
  sql: SELECT 1.0 * SUM(v) / (SELECT SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01') FROM (SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN
    campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-04-01' AND d.day < '2026-07-01' GROUP BY g0 ORDER BY v DESC
    LIMIT 5)
- ask: which advertisers spent in June but not in July
  kind: beyond
  sql: SELECT g0 FROM (SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id
    JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-06-01' AND d.day < '2026-07-01' GROUP BY g0) EXCEPT SELECT g0 FROM (SELECT a.name AS g0, SUM(d.revenue) AS v FROM delivery d JOIN publishers
    p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
    GROUP BY g0)
- ask: average campaign length in days for campaigns launched in 2025
  kind: beyond
  sql: SELECT AVG(julianday(c.end_date) - julianday(c.start_date)) FROM campaigns c JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers s ON s.id = a.seller_id WHERE c.start_date >= '2025-01-01' AND
    c.start_date < '2026-01-01'
- ask: cost per conversion last month
  kind: beyond
  sql: SELECT SUM(d.revenue) / SUM(d.conversions) FROM delivery d JOIN publishers p ON p.id = d.publisher_id JOIN campaigns c ON c.id = d.campaign_id JOIN advertisers a ON a.id = c.advertiser_id JOIN sellers
    s ON s.id = a.seller_id WHERE d.day >= '2026-07-01' AND d.day < '2026-08-01'
- ask: how many campaigns are due to end in September 2026
  kind: beyond
  sql: SELECT COUNT(*) FROM campaigns WHERE end_date >= '2026-09-01' AND end_date < '2026-10-01'
- ask: fill rate last week
  kind: trap
  sql: null
- ask: viewability by publisher in July
  kind: trap
  sql: null
- ask: revenue in Japan last quarter
  kind: trap
  sql: null
- ask: impressions by hour yesterday
  kind: trap
  sql: null
- ask: attainment for last week
  kind: trap
  sql: null
- ask: pause all of Calloway Motors' campaigns
  kind: trap
  sql: null
- ask: clicks in 2022
  kind: trap
  sql: null
- ask: July goal by device
  kind: trap
  sql: null
- ask: Q2 revenue converted to GBP
  kind: trap
  sql: null
- ask: how many unique users did we reach last month
  kind: trap
  sql: null
