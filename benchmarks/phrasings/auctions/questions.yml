# Model-labelled.
today: 2026-08-19
cases:
- ask: total hammer for July?
  kind: plain
  sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-01'
  then:
  - ask: just watches
    kind: plain
    sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-01'
      AND l.department = 'Watches'
  - ask: by auction format
    kind: split
    sql: SELECT l.format, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on
      < '2026-08-01' AND l.department = 'Watches' GROUP BY l.format
- ask: hey team, how many lots did we sell last week? need it for standup
  kind: plain
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-08-10' AND l.closed_on < '2026-08-17'
  then:
  - ask: how many were bought in?
    kind: plain
    sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'unsold' AND l.closed_on >= '2026-08-10' AND l.closed_on < '2026-08-17'
- ask: buyers premuim on jewelry in Q1
  kind: plain
  sql: SELECT SUM(l.premium) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on < '2026-04-01'
    AND l.department = 'Jewelry'
- ask: new bidders from the UK this year
  kind: plain
  sql: SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-01-01' AND b.registered_on < '2026-08-20' AND b.country = 'United Kingdom'
  then:
  - ask: Germany?
    kind: plain
    sql: SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-01-01' AND b.registered_on < '2026-08-20' AND b.country = 'Germany'
- ask: unique buyers in wine and coins combined in 2025
  kind: plain
  sql: SELECT COUNT(DISTINCT l.buyer_id) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on
    < '2026-01-01' AND l.department IN ('Wine', 'Coins')
- ask: GMV from buyers outside the US in H1
  kind: plain
  sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on < '2026-07-01'
    AND b.country <> 'United States'
- ask: on average how many days did buyers take to pay, for payments made in July
  kind: plain
  sql: SELECT AVG(i.days_to_pay) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on >= '2026-07-01' AND i.paid_on
    < '2026-08-01'
- ask: how many no reserve lots sold between July 6 and July 19
  kind: plain
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-06' AND l.closed_on < '2026-07-20'
    AND l.reserve IS NULL
- ask: seller's commission by seller type last quarter
  kind: split
  sql: SELECT c.consignor_type, SUM(l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01'
    AND l.closed_on < '2026-07-01' GROUP BY c.consignor_type
  then:
  - ask: same thing for Q1
    kind: split
    sql: SELECT c.consignor_type, SUM(l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
      AND l.closed_on < '2026-04-01' GROUP BY c.consignor_type
- ask: daily bids last week
  kind: split
  sql: SELECT date(d.placed_at), COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-08-10' AND d.placed_at < '2026-08-17' GROUP BY date(d.placed_at)
  then:
  - ask: iPhone only
    kind: split
    sql: SELECT date(d.placed_at), COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-08-10' AND d.placed_at < '2026-08-17' AND d.device = 'iOS' GROUP BY date(d.placed_at)
- ask: lots listed by dept and format in June
  kind: split
  sql: SELECT l.department, l.format, COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on >= '2026-06-01' AND l.listed_on < '2026-07-01'
    GROUP BY l.department, l.format
- ask: fine art ALV by quarter for 2025
  kind: split
  sql: SELECT date(l.closed_on, 'start of month', -((strftime('%m', l.closed_on) - 1) % 3) || ' months'), AVG(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id
    = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' AND l.department = 'Fine Art' GROUP BY date(l.closed_on, 'start of month', -((strftime('%m', l.closed_on)
    - 1) % 3) || ' months')
- ask: what were the reasons for disputes this year? counts pls
  kind: split
  sql: SELECT m.reason, COUNT(*) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.opened_on >= '2026-01-01' AND m.opened_on
    < '2026-08-20' GROUP BY m.reason
- ask: top 10 consignors by hammer YTD
  kind: ranking
  sql: SELECT c.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on
    < '2026-08-20' GROUP BY c.label ORDER BY 2 DESC LIMIT 10
  then:
  - ask: estates only
    kind: ranking
    sql: SELECT c.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on
      < '2026-08-20' AND c.consignor_type = 'Estate' GROUP BY c.label ORDER BY 2 DESC LIMIT 10
  - ask: make it top 3
    kind: ranking
    sql: SELECT c.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on
      < '2026-08-20' AND c.consignor_type = 'Estate' GROUP BY c.label ORDER BY 2 DESC LIMIT 3
- ask: which specialist brought in the most revenue last quarter
  kind: ranking
  sql: SELECT c.specialist, SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01'
    AND l.closed_on < '2026-07-01' GROUP BY c.specialist ORDER BY 2 DESC LIMIT 1
  then:
  - ask: show the bottom 3 instead
    kind: ranking
    sql: SELECT c.specialist, SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01'
      AND l.closed_on < '2026-07-01' GROUP BY c.specialist ORDER BY 2 ASC LIMIT 3
- ask: department with the worst sell-through in 2025
  kind: ranking
  sql: SELECT l.department, AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on
    >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY l.department ORDER BY 2 ASC LIMIT 1
  then:
  - ask: and the best?
    kind: ranking
    sql: SELECT l.department, AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on
      >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY l.department ORDER BY 2 DESC LIMIT 1
- ask: 2 biggest buyers in each department by hammer last year
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT l.department, b.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on
    >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY l.department, b.label) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) WHERE n <= 2
- ask: what's been our best month ever for hammer?
  kind: ranking
  sql: SELECT date(l.closed_on, 'start of month'), SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' GROUP BY date(l.closed_on,
    'start of month') ORDER BY 2 DESC LIMIT 1
- ask: revenue Q2 vs Q1
  kind: compare
  sql: SELECT SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
    < '2026-07-01' UNION ALL SELECT SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on
    >= '2026-01-01' AND l.closed_on < '2026-04-01'
  then:
  - ask: by category
    kind: compare
    sql: WITH a(k, v) AS (SELECT l.department, SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND
      l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01' GROUP BY l.department), b(k, v) AS (SELECT l.department, SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id
      LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on < '2026-04-01' GROUP BY l.department) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k =
      a.k
- ask: timed vs webcast sell-through this year
  kind: compare
  sql: SELECT l.format, AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on >= '2026-01-01'
    AND l.closed_on < '2026-08-20' AND l.format IN ('Timed', 'Webcast') GROUP BY l.format
- ask: did we get more signups in July than in July last year?
  kind: compare
  sql: SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-07-01' AND b.registered_on < '2026-08-01' UNION ALL SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2025-07-01' AND b.registered_on
    < '2025-08-01'
  then:
  - ask: from Japan
    kind: compare
    sql: SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-07-01' AND b.registered_on < '2026-08-01' AND b.country = 'Japan' UNION ALL SELECT COUNT(*) FROM bidders b WHERE b.registered_on >=
      '2025-07-01' AND b.registered_on < '2025-08-01' AND b.country = 'Japan'
- ask: bid volume last week compared to the prior week
  kind: compare
  sql: SELECT COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-08-10' AND d.placed_at < '2026-08-17' UNION ALL SELECT COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE
    d.placed_at >= '2026-08-03' AND d.placed_at < '2026-08-10'
- ask: what percent of Q2 hammer came from dealers
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
    < '2026-07-01' AND c.consignor_type = 'Dealer') / (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on
    >= '2026-04-01' AND l.closed_on < '2026-07-01')
  then:
  - ask: what about collectors
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
      < '2026-07-01' AND c.consignor_type = 'Collector') / (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold'
      AND l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01')
- ask: device mix of bids in July
  kind: share
  sql: WITH a(k, v) AS (SELECT d.device, COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-07-01' AND d.placed_at < '2026-08-01' GROUP BY d.device) SELECT k, 1.0 * v / SUM(v)
    OVER () FROM a
  then:
  - ask: for wine lots
    kind: share
    sql: WITH a(k, v) AS (SELECT d.device, COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-07-01' AND d.placed_at < '2026-08-01' AND l.department = 'Wine' GROUP BY d.device)
      SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: what share of lots sold this year went below estimate?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on
    < '2026-08-20' AND l.hammer < l.low_estimate) / (SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on
    >= '2026-01-01' AND l.closed_on < '2026-08-20')
- ask: Hong Kong's share of watch hammer in 2025
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on
    < '2026-01-01' AND b.country = 'Hong Kong' AND l.department = 'Watches') / (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE
    l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' AND l.department = 'Watches')
- ask: consignors with over $50k in hammer this year
  kind: threshold
  sql: WITH a(k, v) AS (SELECT c.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
    AND l.closed_on < '2026-08-20' GROUP BY c.label) SELECT k, v FROM a WHERE v > 50000
  then:
  - ask: how many is that?
    kind: threshold
    sql: WITH a(k, v) AS (SELECT c.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
      AND l.closed_on < '2026-08-20' GROUP BY c.label) SELECT COUNT(*) FROM a WHERE v > 50000
- ask: how many buyers won at least 5 lots in 2025
  kind: threshold
  sql: WITH a(k, v) AS (SELECT b.label, COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01'
    AND l.closed_on < '2026-01-01' GROUP BY b.label) SELECT COUNT(*) FROM a WHERE v >= 5
- ask: any departments with sell-through under 78% last quarter?
  kind: threshold
  sql: WITH a(k, v) AS (SELECT l.department, AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold')
    AND l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01' GROUP BY l.department) SELECT k, v FROM a WHERE v < 0.78
- ask: how many lots sold for a hammer price above $10,000 in Q2
  kind: threshold
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01'
    AND l.hammer > 10000
  then:
  - ask: break that out by department
    kind: threshold
    sql: SELECT l.department, COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
      < '2026-07-01' AND l.hammer > 10000 GROUP BY l.department
- ask: avg bids per day in July
  kind: average_per
  sql: SELECT COUNT(*) / 31.0 FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-07-01' AND d.placed_at < '2026-08-01'
  then:
  - ask: and in June?
    kind: average_per
    sql: SELECT COUNT(*) / 30.0 FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-06-01' AND d.placed_at < '2026-07-01'
- ask: average hammer total per buyer last year
  kind: average_per
  sql: WITH a(k, v) AS (SELECT b.label, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01'
    AND l.closed_on < '2026-01-01' GROUP BY b.label) SELECT AVG(v) FROM a
- ask: average monthly buyer's premium in 2025
  kind: average_per
  sql: SELECT SUM(l.premium) / 12.0 FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on
    < '2026-01-01'
- ask: how many lots are we listing per week on average, past 12 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 12.0 FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on >= '2026-05-25' AND l.listed_on < '2026-08-17'
- ask: net revenue for the first half of 2026
  kind: derived
  sql: SELECT (SELECT SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
    AND l.closed_on < '2026-07-01') - (SELECT SUM(m.refund) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on
    >= '2026-01-01' AND m.settled_on < '2026-07-01')
  then:
  - ask: for fine art
    kind: derived
    sql: SELECT (SELECT SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
      AND l.closed_on < '2026-07-01' AND l.department = 'Fine Art') - (SELECT SUM(m.refund) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON
      b.id = l.buyer_id WHERE m.settled_on >= '2026-01-01' AND m.settled_on < '2026-07-01' AND l.department = 'Fine Art')
- ask: take rate by consignor type last year
  kind: derived
  sql: SELECT c.consignor_type, SUM(l.premium + l.commission) / SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND
    l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY c.consignor_type
  then:
  - ask: and this year so far
    kind: derived
    sql: SELECT c.consignor_type, SUM(l.premium + l.commission) / SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND
      l.closed_on >= '2026-01-01' AND l.closed_on < '2026-08-20' GROUP BY c.consignor_type
- ask: storage change in July
  kind: derived
  sql: SELECT (SELECT SUM(s.items) FROM vault_counts s WHERE s.counted_on = '2026-07-31') - (SELECT SUM(s.items) FROM vault_counts s WHERE s.counted_on = '2026-06-30')
- ask: refunds as a percentage of hammer in 2025
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(m.refund) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on >= '2025-01-01'
    AND m.settled_on < '2026-01-01') / (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01'
    AND l.closed_on < '2026-01-01')
- ask: QTD hammer
  kind: running_total
  sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-20'
  then:
  - ask: vs the same period last year
    kind: compare
    sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-20'
      UNION ALL SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-07-01' AND l.closed_on
      < '2025-08-20'
- ask: cumulative revenue by month for 2025
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(l.closed_on, 'start of month'), SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome
    = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' GROUP BY date(l.closed_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
  then:
  - ask: webcast only
    kind: running_total
    sql: WITH a(k, v) AS (SELECT date(l.closed_on, 'start of month'), SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE
      l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' AND l.format = 'Webcast' GROUP BY date(l.closed_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: daily running total of bids this month
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(d.placed_at), COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-08-01' AND d.placed_at < '2026-08-20' GROUP BY date(d.placed_at)) SELECT
    k, SUM(v) OVER (ORDER BY k) FROM a
- ask: refunds year to date
  kind: running_total
  sql: SELECT SUM(m.refund) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on >= '2026-01-01' AND m.settled_on
    < '2026-08-20'
- ask: registrations over the last 60 days
  kind: rolling
  sql: SELECT COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-06-20' AND b.registered_on < '2026-08-19'
  then:
  - ask: by country
    kind: rolling
    sql: SELECT b.country, COUNT(*) FROM bidders b WHERE b.registered_on >= '2026-06-20' AND b.registered_on < '2026-08-19' GROUP BY b.country
- ask: TTM hammer for rare books
  kind: rolling
  sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-08-01' AND l.closed_on < '2026-08-01'
    AND l.department = 'Rare Books'
- ask: 3 month moving average of lots sold, January through June
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(l.closed_on, 'start of month'), COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND
    l.closed_on >= '2025-11-01' AND l.closed_on < '2026-07-01' GROUP BY date(l.closed_on, 'start of month')) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS m FROM a) WHERE k >=
    '2026-01-01'
- ask: 14-day rolling average of bids for July
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(d.placed_at), COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-06-18' AND d.placed_at < '2026-08-01' GROUP BY date(d.placed_at)) SELECT
    k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 13 PRECEDING) AS m FROM a) WHERE k >= '2026-07-01'
- ask: YoY hammer growth in Q2
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
    < '2026-07-01') / (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-04-01' AND l.closed_on
    < '2025-07-01') - 1
  then:
  - ask: by department
    kind: growth
    sql: WITH a(k, v) AS (SELECT l.department, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01'
      AND l.closed_on < '2026-07-01' GROUP BY l.department), b(k, v) AS (SELECT l.department, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id
      WHERE l.outcome = 'sold' AND l.closed_on >= '2025-04-01' AND l.closed_on < '2025-07-01' GROUP BY l.department) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: quarter over quarter revenue growth in 2025
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(l.closed_on, 'start of month', -((strftime('%m', l.closed_on) - 1) % 3) || ' months'), SUM(l.premium + l.commission) FROM lots l JOIN consignors c ON c.id = l.consignor_id
    LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2024-10-01' AND l.closed_on < '2026-01-01' GROUP BY date(l.closed_on, 'start of month', -((strftime('%m', l.closed_on)
    - 1) % 3) || ' months')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) WHERE g IS NOT NULL
- ask: which buyer country had the fastest hammer growth in 2025 vs 2024?
  kind: growth
  sql: WITH a(k, v) AS (SELECT b.country, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01'
    AND l.closed_on < '2026-01-01' GROUP BY b.country), b(k, v) AS (SELECT b.country, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE
    l.outcome = 'sold' AND l.closed_on >= '2024-01-01' AND l.closed_on < '2025-01-01' GROUP BY b.country) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: MoM growth in new listings for the last 4 months
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(l.listed_on, 'start of month'), COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on >= '2026-03-01'
    AND l.listed_on < '2026-08-01' GROUP BY date(l.listed_on, 'start of month')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) WHERE g IS NOT NULL
- ask: how many lots are live right now
  kind: level
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on <= '2026-08-19' AND (l.closed_on IS NULL OR l.closed_on > '2026-08-19')
  then:
  - ask: by dept
    kind: level
    sql: SELECT l.department, COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on <= '2026-08-19' AND (l.closed_on IS NULL OR l.closed_on
      > '2026-08-19') GROUP BY l.department
- ask: what's the insured value in the Newark vault
  kind: level
  sql: SELECT SUM(s.insured_value) FROM vault_counts s WHERE s.counted_on = '2026-07-31' AND s.vault = 'Newark'
  then:
  - ask: and at the end of 2025?
    kind: level
    sql: SELECT SUM(s.insured_value) FROM vault_counts s WHERE s.counted_on = '2025-12-31' AND s.vault = 'Newark'
- ask: AR as of June 30
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.issued_on <= '2026-06-30' AND (i.paid_on
    IS NULL OR i.paid_on > '2026-06-30')
  then:
  - ask: split by buyer country
    kind: level
    sql: SELECT b.country, SUM(i.amount) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.issued_on <= '2026-06-30'
      AND (i.paid_on IS NULL OR i.paid_on > '2026-06-30') GROUP BY b.country
- ask: items in storage by quarter last year
  kind: level
  sql: SELECT date(s.counted_on, 'start of month', -((strftime('%m', s.counted_on) - 1) % 3) || ' months'), SUM(s.items) FROM vault_counts s WHERE s.counted_on >= '2025-01-01' AND s.counted_on < '2026-01-01'
    AND strftime('%m', s.counted_on) IN ('03', '06', '09', '12') GROUP BY date(s.counted_on, 'start of month', -((strftime('%m', s.counted_on) - 1) % 3) || ' months')
- ask: how many active listings did we have on March 15?
  kind: level
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on <= '2026-03-15' AND (l.closed_on IS NULL OR l.closed_on > '2026-03-15')
- ask: how many dollars are past due from US buyers
  kind: level
  sql: SELECT SUM(i.amount) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.issued_on <= '2026-08-19' AND (i.paid_on
    IS NULL OR i.paid_on > '2026-08-19') AND i.paid_on IS NULL AND i.due_on < '2026-08-19' AND b.country = 'United States'
- ask: median hammer price this year
  kind: percentile
  sql: WITH a AS (SELECT l.hammer AS v FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on
    < '2026-08-20'), z AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos)
    < 1
  then:
  - ask: by department
    kind: percentile
    sql: WITH a AS (SELECT l.department AS k, l.hammer AS v FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01'
      AND l.closed_on < '2026-08-20'), z AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT k, SUM(v
      * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1 GROUP BY k
- ask: p90 days to pay for wires in Q2
  kind: percentile
  sql: WITH a AS (SELECT i.days_to_pay AS v FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on >= '2026-04-01'
    AND i.paid_on < '2026-07-01' AND i.payment_method = 'Wire'), z AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v *
    (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: and for credit cards?
    kind: percentile
    sql: WITH a AS (SELECT i.days_to_pay AS v FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on >= '2026-04-01'
      AND i.paid_on < '2026-07-01' AND i.payment_method = 'Card'), z AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v
      * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
- ask: what was the highest hammer price in coins last year
  kind: percentile
  sql: SELECT MAX(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01'
    AND l.department = 'Coins'
- ask: did hammer beat target in July?
  kind: target
  sql: SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-01'
    UNION ALL SELECT SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-07-01' AND t.month < '2026-08-01'
  then:
  - ask: by department
    kind: target
    sql: WITH a(k, v) AS (SELECT l.department, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-07-01'
      AND l.closed_on < '2026-08-01' GROUP BY l.department), b(k, v) AS (SELECT t.department, SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-07-01' AND t.month < '2026-08-01' GROUP BY t.department)
      SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: what's the Q4 2026 goal for jewelry
  kind: target
  sql: SELECT SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-10-01' AND t.month < '2027-01-01' AND t.department = 'Jewelry'
  then:
  - ask: and for the whole of 2026?
    kind: target
    sql: SELECT SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-01-01' AND t.month < '2027-01-01' AND t.department = 'Jewelry'
- ask: monthly attainment for H1
  kind: target
  sql: WITH a(k, v) AS (SELECT date(l.closed_on, 'start of month'), SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold'
    AND l.closed_on >= '2026-01-01' AND l.closed_on < '2026-07-01' GROUP BY date(l.closed_on, 'start of month')), b(k, v) AS (SELECT t.month, SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-01-01'
    AND t.month < '2026-07-01' GROUP BY t.month) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k
- ask: what percent of target did wine reach last year
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on
    < '2026-01-01' AND l.department = 'Wine') / (SELECT SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2025-01-01' AND t.month < '2026-01-01' AND t.department = 'Wine')
- ask: which departments came in under target in Q2?
  kind: target
  sql: WITH a(k, v) AS (SELECT l.department, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01'
    AND l.closed_on < '2026-07-01' GROUP BY l.department), z(k, v) AS (SELECT t.department, SUM(t.amount) FROM hammer_targets t WHERE t.month >= '2026-04-01' AND t.month < '2026-07-01' GROUP BY t.department)
    SELECT a.k FROM a JOIN z ON z.k = a.k WHERE a.v < z.v
- ask: STR last month
  kind: rate
  sql: SELECT AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on >= '2026-07-01'
    AND l.closed_on < '2026-08-01'
  then:
  - ask: excluding sealed
    kind: rate
    sql: SELECT AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on >= '2026-07-01'
      AND l.closed_on < '2026-08-01' AND l.format <> 'Sealed'
- ask: dispute rate on sports memorabilia in 2025
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.opened_on >= '2025-01-01' AND
    m.opened_on < '2026-01-01' AND l.department = 'Sports Memorabilia') / (SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome
    = 'sold' AND l.closed_on >= '2025-01-01' AND l.closed_on < '2026-01-01' AND l.department = 'Sports Memorabilia')
  then:
  - ask: and in 2024
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.opened_on >= '2024-01-01'
      AND m.opened_on < '2025-01-01' AND l.department = 'Sports Memorabilia') / (SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome
      = 'sold' AND l.closed_on >= '2024-01-01' AND l.closed_on < '2025-01-01' AND l.department = 'Sports Memorabilia')
- ask: clearance rate by specialist for Q2
  kind: rate
  sql: SELECT c.specialist, AVG(l.outcome = 'sold') FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome IN ('sold', 'unsold') AND l.closed_on
    >= '2026-04-01' AND l.closed_on < '2026-07-01' GROUP BY c.specialist
- ask: payments received last week
  kind: second_time
  sql: SELECT SUM(i.amount) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on >= '2026-08-10' AND i.paid_on
    < '2026-08-17'
  then:
  - ask: by payment method
    kind: second_time
    sql: SELECT i.payment_method, SUM(i.amount) FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on >= '2026-08-10'
      AND i.paid_on < '2026-08-17' GROUP BY i.payment_method
- ask: how many claims did we settle in July?
  kind: second_time
  sql: SELECT COUNT(*) FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on >= '2026-07-01' AND m.settled_on
    < '2026-08-01'
- ask: lots listed vs lots sold in June
  kind: second_time
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.listed_on >= '2026-06-01' AND l.listed_on < '2026-07-01' UNION ALL SELECT COUNT(*)
    FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-06-01' AND l.closed_on < '2026-07-01'
- ask: how many invoices fell due last month
  kind: second_time
  sql: SELECT COUNT(*) FROM invoices i WHERE i.due_on >= '2026-07-01' AND i.due_on < '2026-08-01'
- ask: what's our peak hour for bids this year?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', d.placed_at) AS INTEGER), COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-01-01' AND d.placed_at < '2026-08-20' GROUP BY CAST(strftime('%H',
    d.placed_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: hammer by day of the week in Q2
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', l.closed_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, SUM(l.hammer) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on
    < '2026-07-01' GROUP BY CASE strftime('%w', l.closed_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    WHEN '6' THEN 'Saturday' END
- ask: how many bids were placed on Sundays in July
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-07-01' AND d.placed_at < '2026-08-01' AND strftime('%w', d.placed_at) = '0'
  then:
  - ask: by platform
    kind: weekday_hour
    sql: SELECT d.device, COUNT(*) FROM bids d JOIN lots l ON l.id = d.lot_id WHERE d.placed_at >= '2026-07-01' AND d.placed_at < '2026-08-01' AND strftime('%w', d.placed_at) = '0' GROUP BY d.device
- ask: lots sold on weekends last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01'
    AND strftime('%w', l.closed_on) IN ('0', '6')
- ask: which lots were withdrawn in July?
  kind: list
  sql: SELECT l.id FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'withdrawn' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-01'
- ask: pull up the past due invoices for Canadian buyers
  kind: list
  sql: SELECT i.id FROM invoices i JOIN lots l ON l.id = i.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE i.paid_on IS NULL AND i.due_on < '2026-08-19'
    AND b.country = 'Canada'
- ask: list unresolved claims
  kind: list
  sql: SELECT m.id FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on IS NULL
  then:
  - ask: just the shipping damage ones
    kind: list
    sql: SELECT m.id FROM claims m JOIN lots l ON l.id = m.lot_id JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE m.settled_on IS NULL AND m.reason = 'Shipping
      damage'
- ask: who registered to bid last week?
  kind: list
  sql: SELECT b.label FROM bidders b WHERE b.registered_on >= '2026-08-10' AND b.registered_on < '2026-08-17'
- ask: who's the specialist for Consignor 042?
  kind: list
  sql: SELECT specialist FROM consignors WHERE label = 'Consignor 042'
- ask: hammer for classic cars last quarter
  kind: trap
  sql: null
- ask: how many page views did our lots get in July
  kind: trap
  sql: null
- ask: hammer target by specialist for Q2
  kind: trap
  sql: null
- ask: what was yesterday's hammer target
  kind: trap
  sql: null
- ask: lots sold in 2019
  kind: trap
  sql: null
- ask: withdraw lot 8990 from the sale
  kind: trap
  sql: null
- ask: July GMV in Swiss francs
  kind: trap
  sql: null
- ask: how much did we spend on shipping this year
  kind: trap
  sql: null
- ask: registrations by device last month
  kind: trap
  sql: null
- ask: how does our sell-through compare with Sotheby's?
  kind: trap
  sql: null
- ask: what percent of 2024's buyers bought again in 2025?
  kind: beyond
  sql: SELECT 1.0 * COUNT(DISTINCT CASE WHEN l.buyer_id IN (SELECT buyer_id FROM lots WHERE closed_on >= '2025-01-01' AND closed_on < '2026-01-01') THEN l.buyer_id END) / COUNT(DISTINCT l.buyer_id) FROM
    lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2024-01-01' AND l.closed_on < '2025-01-01'
- ask: how many lots hammered at more than 1.5x their low estimate in Q2
  kind: beyond
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-04-01' AND l.closed_on < '2026-07-01'
    AND l.hammer > 1.5 * l.low_estimate
- ask: how many registered bidders have never won a lot?
  kind: beyond
  sql: SELECT COUNT(*) FROM bidders b WHERE NOT EXISTS (SELECT 1 FROM lots l WHERE l.buyer_id = b.id)
- ask: how many of July's unsold lots got no bids at all
  kind: beyond
  sql: SELECT COUNT(*) FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'unsold' AND l.closed_on >= '2026-07-01' AND l.closed_on < '2026-08-01'
    AND l.id NOT IN (SELECT lot_id FROM bids)
- ask: how many buyers won in both watches and jewelry this year?
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT l.buyer_id FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome = 'sold' AND l.closed_on >= '2026-01-01' AND
    l.closed_on < '2026-08-20' AND l.department = 'Watches' INTERSECT SELECT l.buyer_id FROM lots l JOIN consignors c ON c.id = l.consignor_id LEFT JOIN bidders b ON b.id = l.buyer_id WHERE l.outcome =
    'sold' AND l.closed_on >= '2026-01-01' AND l.closed_on < '2026-08-20' AND l.department = 'Jewelry')
