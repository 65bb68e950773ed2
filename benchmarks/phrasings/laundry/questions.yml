# Model-labelled.
today: 2025-11-25
cases:
- ask: turnover for October please
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01'
  then:
  - ask: Glasgow only
    kind: plain
    sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
      JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name = 'Glasgow'
  - ask: by sector
    kind: split
    sql: SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
      = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name = 'Glasgow' GROUP BY 1
  - ask: against September?
    kind: compare
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id
      = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01'
      AND o.collected_at < '2025-11-01' AND p.name = 'Glasgow' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id
      JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-09-01' AND o.collected_at
      < '2025-10-01' AND p.name = 'Glasgow' GROUP BY 1)) GROUP BY g0
- ask: how many kilos did we put through last week
  kind: plain
  sql: SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
    JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-11-17' AND o.collected_at < '2025-11-24'
  then:
  - ask: and the week before?
    kind: plain
    sql: SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
      JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-11-10' AND o.collected_at < '2025-11-17'
- ask: Hiya, what did we bill hotels last quarter? cheers
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' AND c.sector = 'Hotels'
- ask: revenue FY25
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01'
- ask: rush orders at Leeds last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at
    < '2025-11-01' AND o.service_level = 'Express' AND p.name = 'Leeds'
- ask: complaints about missing items in Sept
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-09-01' AND k.raised_date < '2025-10-01' AND k.reason =
    'Missing Items'
- ask: turnarond time at Bristol in October
  kind: plain
  sql: SELECT AVG(o.turnaround_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL
    AND o.delivered_at >= '2025-10-01' AND o.delivered_at < '2025-11-01' AND p.name = 'Bristol'
- ask: healthcare volume in Q1
  kind: plain
  sql: SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
    JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-07-01' AND c.sector IN ('Hospitals', 'Care Homes')
- ask: how many pieces of table linen did we do in August
  kind: plain
  sql: SELECT SUM(l.pieces) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-08-01' AND o.collected_at < '2025-09-01' AND i.name = 'Table Linen'
- ask: Birchmoor Infirmary sales last financial year
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01' AND c.name = 'Birchmoor Infirmary'
- ask: October revenue without Croydon
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name <> 'Croydon'
- ask: orders from 3 to 14 November
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-11-03' AND o.collected_at
    < '2025-11-15'
- ask: how many new contracts have we won this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_start >= '2025-04-01' AND c.contract_start < '2025-11-26'
- ask: volume by site last month
  kind: split
  sql: SELECT p.name AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1
  then:
  - ask: and by item as well
    kind: split
    sql: SELECT p.name AS g0, i.name AS g1, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
      l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1, 2
- ask: monthly turnover this financial year
  kind: split
  sql: SELECT date(o.collected_at,'start of month') AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
    JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' GROUP BY 1
- ask: claims by reason, Q2
  kind: split
  sql: SELECT k.reason AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-07-01' AND k.raised_date < '2025-10-01'
    GROUP BY 1
- ask: quarterly revenue for FY2025
  kind: split
  sql: SELECT date(o.collected_at,'start of month','-'||((strftime('%m',o.collected_at)-1)%3)||' months') AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
    = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01' GROUP BY 1
- ask: can I have revenue per account manager for last quarter
  kind: split
  sql: SELECT c.account_manager AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' GROUP BY 1
- ask: pickups each day last week
  kind: split
  sql: SELECT date(o.collected_at) AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at
    >= '2025-11-17' AND o.collected_at < '2025-11-24' GROUP BY 1
- ask: revenue and kilos by sector for September
  kind: split
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id =
    c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-09-01' AND
    o.collected_at < '2025-10-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.sector AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
    = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-09-01' AND o.collected_at < '2025-10-01' GROUP BY 1))
    GROUP BY g0
- ask: our 10 biggest clients by revenue this year
  kind: ranking
  sql: SELECT c.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' GROUP BY 1 ORDER BY v DESC LIMIT 10
  then:
  - ask: restaurants only
    kind: ranking
    sql: SELECT c.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
      = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' AND c.sector = 'Restaurants' GROUP BY 1 ORDER BY v DESC LIMIT 10
- ask: which driver did the most drops last month
  kind: ranking
  sql: SELECT d.name AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL
    AND o.delivered_at >= '2025-10-01' AND o.delivered_at < '2025-11-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: worst plant for rewash rate in Q2
  kind: ranking
  sql: SELECT p.name AS g0, SUM(l.rewash_kg) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: top 3 customers per plant by volume last quarter
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT p.name AS g0, c.name AS g1, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id
    JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at
    < '2025-10-01' GROUP BY 1, 2)) WHERE n <= 3
- ask: busiest month by weight last year
  kind: ranking
  sql: SELECT date(o.collected_at,'start of month') AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
    JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: bottom two drivers on OTD this year
  kind: ranking
  sql: SELECT d.name AS g0, AVG(o.turnaround_hours <= o.promised_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
    WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-04-01' AND o.delivered_at < '2025-11-26' GROUP BY 1 ORDER BY v ASC LIMIT 2
- ask: which 5 accounts got the most in credits last year?
  kind: ranking
  sql: SELECT c.name AS g0, SUM(k.credit_amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2024-04-01' AND k.settled_date <
    '2025-04-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: Q2 vs Q1 turnover
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' UNION ALL SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders
    o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-07-01'
- ask: Leeds v Bristol volume in October
  kind: compare
  sql: SELECT p.name AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name IN ('Leeds', 'Bristol') GROUP BY 1
- ask: how did October revenue compare with the same month last year
  kind: compare
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' UNION ALL SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders
    o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-10-01' AND o.collected_at < '2024-11-01'
- ask: have complaints gone up? last month vs the month before
  kind: compare
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-10-01' AND k.raised_date < '2025-11-01' UNION ALL SELECT
    COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-09-01' AND k.raised_date < '2025-10-01'
- ask: turnaround express vs standard last quarter
  kind: compare
  sql: SELECT o.service_level AS g0, AVG(o.turnaround_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at
    IS NOT NULL AND o.delivered_at >= '2025-07-01' AND o.delivered_at < '2025-10-01' GROUP BY 1
- ask: what proportion of revenue was express last month
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND o.service_level = 'Express') / (SELECT SUM(l.amount) AS v FROM customers c JOIN plants
    p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01'
    AND o.collected_at < '2025-11-01')
  then:
  - ask: and for hospitals?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
      = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND c.sector = 'Hospitals' AND o.service_level = 'Express') / (SELECT SUM(l.amount) AS
      v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id
      WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND c.sector = 'Hospitals')
- ask: sector mix of revenue this year
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id
    = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' GROUP BY 1)
- ask: towels as a % of weight in Q2
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' AND i.name = 'Towels') / (SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON
    p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01'
    AND o.collected_at < '2025-10-01')
- ask: what percentage of claims last year were for stains
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2024-04-01' AND k.raised_date < '2025-04-01' AND
    k.reason = 'Stains') / (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2024-04-01' AND k.raised_date < '2025-04-01')
- ask: customers over £40k revenue last year
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01' GROUP BY 1) WHERE v > 40000
- ask: how many clients sent us more than 3,000 kg in October
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT c.name AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id =
    o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1) WHERE v > 3000)
- ask: who raised 3 or more claims last quarter
  kind: threshold
  sql: SELECT * FROM (SELECT c.name AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-07-01' AND k.raised_date <
    '2025-10-01' GROUP BY 1) WHERE v >= 3
- ask: how many deliveries had a turnaround over 60 hours last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at
    >= '2025-10-01' AND o.delivered_at < '2025-11-01' AND o.turnaround_hours > 60
- ask: drivers with on time rate below 85% in October
  kind: threshold
  sql: SELECT * FROM (SELECT d.name AS g0, AVG(o.turnaround_hours <= o.promised_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id
    = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-10-01' AND o.delivered_at < '2025-11-01' GROUP BY 1) WHERE v < 0.85
- ask: average kg per day in October
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01')
  then:
  - ask: by plant
    kind: average_per
    sql: SELECT g0, v / 31.0 FROM (SELECT p.name AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
      JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1)
- ask: average monthly turnover in FY25
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON
    l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at < '2025-04-01')
- ask: avg revenue per client last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' GROUP BY 1)
- ask: orders per week on average for the last 10 weeks
  kind: average_per
  sql: SELECT v / 10.0 FROM (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-09-15'
    AND o.collected_at < '2025-11-24')
- ask: net revenue in September
  kind: derived
  sql: SELECT (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id =
    o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-09-01' AND o.collected_at < '2025-10-01') - (SELECT SUM(k.credit_amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id
    JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2025-09-01' AND k.settled_date < '2025-10-01') AS v
- ask: price per kg by sector last quarter
  kind: derived
  sql: SELECT c.sector AS g0, SUM(l.amount) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' GROUP BY 1
- ask: what are we getting per kilo on uniforms this year
  kind: derived
  sql: SELECT SUM(l.amount) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' AND i.name = 'Uniforms'
- ask: revenue net of credits by plant for Q1
  kind: derived
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END) - TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT p.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id
    = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01'
    AND o.collected_at < '2025-07-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT p.name AS g0, SUM(k.credit_amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON
    k.customer_id = c.id WHERE k.settled_date >= '2025-04-01' AND k.settled_date < '2025-07-01' GROUP BY 1)) GROUP BY g0
- ask: turnover year to date
  kind: running_total
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26'
  then:
  - ask: vs this point last year
    kind: running_total
    sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
      JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' UNION ALL SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN
      orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-04-01' AND o.collected_at
      < '2024-11-26'
- ask: QTD kilos
  kind: running_total
  sql: SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
    JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-26'
- ask: cumulative revenue by month, FY26
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(o.collected_at,'start of month') AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
    = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' GROUP BY 1)
- ask: running total of credits by month last year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(k.settled_date,'start of month') AS g0, SUM(k.credit_amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id
    = c.id WHERE k.settled_date >= '2024-04-01' AND k.settled_date < '2025-04-01' GROUP BY 1)
- ask: claims in the last 28 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-10-28' AND k.raised_date < '2025-11-25'
- ask: TTM volume
  kind: rolling
  sql: SELECT SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id
    JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-11-01' AND o.collected_at < '2025-11-01'
- ask: 3 month moving average of turnover last year
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(o.collected_at,'start of month') AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id
    JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-02-01' AND o.collected_at
    < '2025-04-01' GROUP BY 1)) WHERE g0 >= '2024-04-01'
- ask: rolling 7 day average of orders for October
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(o.collected_at) AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
    = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-09-25' AND o.collected_at < '2025-11-01' GROUP BY 1)) WHERE g0 >= '2025-10-01'
- ask: month on month volume growth over the last 6 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(o.collected_at,'start of month') AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id
    JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at
    < '2025-11-01' GROUP BY 1)) WHERE g0 >= '2025-05-01'
- ask: revenue growth last quarter, year on year
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01') / (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN
    orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-07-01' AND o.collected_at
    < '2024-10-01') - 1 AS v
  then:
  - ask: per plant?
    kind: growth
    sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT p.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants
      p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01'
      AND o.collected_at < '2025-10-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT p.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
      = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2024-07-01' AND o.collected_at < '2024-10-01' GROUP BY
      1)) GROUP BY g0
- ask: which sector grew revenue the fastest Q2 over Q1
  kind: growth
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants
    p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01'
    AND o.collected_at < '2025-10-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT c.sector AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id
    = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-07-01' GROUP BY 1))
    GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: how much linen stock are we holding
  kind: level
  sql: SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock)
  then:
  - ask: by item
    kind: level
    sql: SELECT i.name AS g0, SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock) GROUP
      BY 1
- ask: sheets in stock at Croydon at the end of August
  kind: level
  sql: SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >=
    '2025-08-01' AND count_date < '2025-09-01') AND i.name = 'Sheets' AND p.name = 'Croydon'
- ask: linen stock last quarter
  kind: level
  sql: SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >=
    '2025-07-01' AND count_date < '2025-10-01')
- ask: stock by month this year
  kind: level
  sql: SELECT '2025-04-01', (SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock
    WHERE count_date >= '2025-04-01' AND count_date < '2025-05-01')) UNION ALL SELECT '2025-05-01', (SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id
    = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >= '2025-05-01' AND count_date < '2025-06-01')) UNION ALL SELECT '2025-06-01', (SELECT SUM(s.pieces) AS v FROM
    linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >= '2025-06-01' AND count_date < '2025-07-01'))
    UNION ALL SELECT '2025-07-01', (SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock
    WHERE count_date >= '2025-07-01' AND count_date < '2025-08-01')) UNION ALL SELECT '2025-08-01', (SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id
    = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >= '2025-08-01' AND count_date < '2025-09-01')) UNION ALL SELECT '2025-09-01', (SELECT SUM(s.pieces) AS v FROM
    linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock WHERE count_date >= '2025-09-01' AND count_date < '2025-10-01'))
    UNION ALL SELECT '2025-10-01', (SELECT SUM(s.pieces) AS v FROM linen_stock s JOIN plants p ON p.id = s.plant_id JOIN items i ON i.id = s.item_id WHERE s.count_date = (SELECT MAX(count_date) FROM linen_stock
    WHERE count_date >= '2025-10-01' AND count_date < '2025-11-01'))
- ask: how many care home customers have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_start <= '2025-11-25' AND (c.contract_end IS NULL OR c.contract_end > '2025-11-25') AND c.sector = 'Care
    Homes'
- ask: live contracts by plant as at 31 March
  kind: level
  sql: SELECT p.name AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_start <= '2025-03-31' AND (c.contract_end IS NULL OR c.contract_end > '2025-03-31') GROUP BY
    1
- ask: median turnaround in October
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.turnaround_hours AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders
    o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-10-01' AND o.delivered_at < '2025-11-01' AND o.turnaround_hours IS NOT NULL))
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: p95 TAT by plant last quarter
  kind: percentile
  sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT p.name AS g0, o.turnaround_hours AS v FROM customers
    c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-07-01' AND o.delivered_at
    < '2025-10-01' AND o.turnaround_hours IS NOT NULL)) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: longest turnaround last week
  kind: percentile
  sql: SELECT MAX(o.turnaround_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at >= '2025-11-17'
    AND o.delivered_at < '2025-11-24'
- ask: how did we do against budget in October
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' UNION ALL SELECT SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE b.month
    >= '2025-10-01' AND b.month < '2025-11-01'
  then:
  - ask: by site
    kind: target
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT p.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id =
      c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01'
      AND o.collected_at < '2025-11-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT p.name AS g0, SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE b.month >= '2025-10-01'
      AND b.month < '2025-11-01' GROUP BY 1)) GROUP BY g0
- ask: did Bristol hit target last quarter
  kind: target
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' AND p.name = 'Bristol' UNION ALL SELECT SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id =
    b.plant_id WHERE b.month >= '2025-07-01' AND b.month < '2025-10-01' AND p.name = 'Bristol'
- ask: what's the budget for this year
  kind: target
  sql: SELECT SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE b.month >= '2025-04-01' AND b.month < '2026-04-01'
- ask: Glasgow budget for next month
  kind: target
  sql: SELECT SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE b.month >= '2025-12-01' AND b.month < '2026-01-01' AND p.name = 'Glasgow'
- ask: budget attainment by plant in Q1
  kind: target
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT p.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p
    ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01'
    AND o.collected_at < '2025-07-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT p.name AS g0, SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE b.month >= '2025-04-01'
    AND b.month < '2025-07-01' GROUP BY 1)) GROUP BY g0
- ask: revenue as % of budget in September
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-09-01' AND o.collected_at < '2025-10-01') / (SELECT SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id = b.plant_id WHERE
    b.month >= '2025-09-01' AND b.month < '2025-10-01') AS v
- ask: on time rate last week
  kind: rate
  sql: SELECT AVG(o.turnaround_hours <= o.promised_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at
    IS NOT NULL AND o.delivered_at >= '2025-11-17' AND o.delivered_at < '2025-11-24'
  then:
  - ask: by driver
    kind: rate
    sql: SELECT d.name AS g0, AVG(o.turnaround_hours <= o.promised_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
      WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-11-17' AND o.delivered_at < '2025-11-24' GROUP BY 1
- ask: rewash % by linen type in October
  kind: rate
  sql: SELECT i.name AS g0, SUM(l.rewash_kg) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines
    l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1
- ask: what was OTD for hospitals in Q2
  kind: rate
  sql: SELECT AVG(o.turnaround_hours <= o.promised_hours) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at
    IS NOT NULL AND o.delivered_at >= '2025-07-01' AND o.delivered_at < '2025-10-01' AND c.sector = 'Hospitals'
- ask: monthly rework rate at Leeds this year
  kind: rate
  sql: SELECT date(o.collected_at,'start of month') AS g0, SUM(l.rewash_kg) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers
    d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' AND p.name = 'Leeds' GROUP BY
    1
- ask: how many orders were delivered yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at
    >= '2025-11-24' AND o.delivered_at < '2025-11-25'
- ask: claims raised vs claims settled in October
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-10-01' AND k.raised_date < '2025-11-01' UNION ALL SELECT
    COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2025-10-01' AND k.settled_date < '2025-11-01'
- ask: how much did we credit back in September
  kind: second_time
  sql: SELECT SUM(k.credit_amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2025-09-01' AND k.settled_date < '2025-10-01'
- ask: collections vs deliveries last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-11-17' AND o.collected_at
    < '2025-11-24' UNION ALL SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT
    NULL AND o.delivered_at >= '2025-11-17' AND o.delivered_at < '2025-11-24'
- ask: how many claims did we settle last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2025-11-17' AND k.settled_date < '2025-11-24'
- ask: kilos by day of the week in October
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',o.collected_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON
    l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' GROUP BY 1
- ask: busiest hour for collections this year
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',o.collected_at) AS INTEGER) AS g0, COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id
    WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: weekend deliveries last month
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at
    >= '2025-10-01' AND o.delivered_at < '2025-11-01' AND strftime('%w',o.delivered_at) IN ('0','6')
- ask: how many pickups did we do on Friday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-11-21' AND o.collected_at
    < '2025-11-22'
- ask: revenue on Sundays last quarter
  kind: weekday_hour
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2025-07-01' AND o.collected_at < '2025-10-01' AND strftime('%w',o.collected_at) = '0'
- ask: which customers have we lost this year?
  kind: list
  sql: SELECT c.name FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_end >= '2025-04-01' AND c.contract_end < '2025-11-26'
- ask: list the open claims for Glasgow
  kind: list
  sql: SELECT k.id FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date IS NULL AND p.name = 'Glasgow'
- ask: list the late deliveries from last week
  kind: list
  sql: SELECT o.id FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at >= '2025-11-17'
    AND o.delivered_at < '2025-11-24' AND o.turnaround_hours > o.promised_hours
- ask: who's the account manager for Kestrel Lodge
  kind: list
  sql: SELECT account_manager FROM customers WHERE name = 'Kestrel Lodge'
- ask: who were the new customers last quarter
  kind: list
  sql: SELECT c.name FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_start >= '2025-07-01' AND c.contract_start < '2025-10-01'
- ask: how many late deliveries did Kofi Marrable have in October
  kind: plain
  sql: SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.delivered_at IS NOT NULL AND o.delivered_at
    >= '2025-10-01' AND o.delivered_at < '2025-11-01' AND o.turnaround_hours > o.promised_hours AND d.name = 'Kofi Marrable'
- ask: revenue for calendar year 2024
  kind: plain
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.collected_at >= '2024-01-01' AND o.collected_at < '2025-01-01'
- ask: what share of this year's revenue comes from our top 5 customers
  kind: beyond
  sql: SELECT SUM(v) / (SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND o.collected_at < '2025-11-26') FROM (SELECT c.name AS g0, SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id =
    c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-04-01' AND
    o.collected_at < '2025-11-26' GROUP BY 1 ORDER BY v DESC LIMIT 5)
- ask: average days to settle a claim, for claims settled last quarter
  kind: beyond
  sql: SELECT AVG(julianday(k.settled_date) - julianday(k.raised_date)) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.settled_date >= '2025-07-01'
    AND k.settled_date < '2025-10-01'
- ask: which current customers had no orders in the last 14 days
  kind: beyond
  sql: SELECT c.name FROM customers c JOIN plants p ON p.id = c.plant_id WHERE c.contract_start <= '2025-11-25' AND (c.contract_end IS NULL OR c.contract_end > '2025-11-25') AND c.id NOT IN (SELECT customer_id
    FROM orders WHERE collected_at >= '2025-11-11' AND collected_at < '2025-11-25')
- ask: claims per 100 orders in October
  kind: beyond
  sql: SELECT 100.0 * (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN claims k ON k.customer_id = c.id WHERE k.raised_date >= '2025-10-01' AND k.raised_date < '2025-11-01')
    / (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at
    < '2025-11-01')
- ask: October revenue by delivery date rather than collection date
  kind: beyond
  sql: SELECT SUM(l.amount) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN
    items i ON i.id = l.item_id WHERE o.delivered_at >= '2025-10-01' AND o.delivered_at < '2025-11-01'
- ask: water usage per kg last month
  kind: trap
  sql: null
- ask: what was EBITDA in Q2
  kind: trap
  sql: null
- ask: Manchester plant turnover for October
  kind: trap
  sql: null
- ask: budget for w/c 10 November
  kind: trap
  sql: null
- ask: budget by sector this quarter
  kind: trap
  sql: null
- ask: volume in 2018
  kind: trap
  sql: null
- ask: close all the open claims for Leeds
  kind: trap
  sql: null
- ask: daily linen stock for last week
  kind: trap
  sql: null
- ask: van mileage by driver in October
  kind: trap
  sql: null
- ask: overtime hours at Croydon last week
  kind: trap
  sql: null
- ask: yield at Croydon last month
  kind: derived
  sql: SELECT SUM(l.amount) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name = 'Croydon'
  then:
  - ask: vs the month before
    kind: compare
    sql: SELECT SUM(l.amount) / SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON
      l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-10-01' AND o.collected_at < '2025-11-01' AND p.name = 'Croydon' UNION ALL SELECT SUM(l.amount) / SUM(l.weight_kg) AS
      v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id
      WHERE o.collected_at >= '2025-09-01' AND o.collected_at < '2025-10-01' AND p.name = 'Croydon'
- ask: top 5 customers by kilos over the past 90 days
  kind: rolling
  sql: SELECT c.name AS g0, SUM(l.weight_kg) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id
    = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at >= '2025-08-27' AND o.collected_at < '2025-11-25' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: '% change in orders, last week on the week before'
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at >= '2025-11-17'
    AND o.collected_at < '2025-11-24') / (SELECT COUNT(*) AS v FROM customers c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id WHERE o.collected_at
    >= '2025-11-10' AND o.collected_at < '2025-11-17') - 1 AS v
- ask: turnover against budget month by month for Q2
  kind: target
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT date(o.collected_at,'start of month') AS g0, SUM(l.amount) AS v FROM customers
    c JOIN plants p ON p.id = c.plant_id JOIN orders o ON o.customer_id = c.id JOIN drivers d ON d.id = o.driver_id JOIN order_lines l ON l.order_id = o.id JOIN items i ON i.id = l.item_id WHERE o.collected_at
    >= '2025-07-01' AND o.collected_at < '2025-10-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT date(b.month,'start of month') AS g0, SUM(b.revenue) AS v FROM budgets b JOIN plants p ON p.id
    = b.plant_id WHERE b.month >= '2025-07-01' AND b.month < '2025-10-01' GROUP BY 1)) GROUP BY g0
- ask: how much profit did we make on gyms last year
  kind: trap
  sql: null
