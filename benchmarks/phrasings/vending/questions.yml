# Model-labelled.
today: 2026-06-15
cases:
- ask: what did the machines bring in last week
  kind: plain
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15'
  then:
  - ask: hospitals only
    kind: plain
    sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
      = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15' AND c.venue_type = 'Hospital'
  - ask: ok now by account
    kind: split
    sql: SELECT c.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
      v.refunded = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15' AND c.venue_type = 'Hospital' GROUP BY c.name
- ask: Indy sales for April pls
  kind: plain
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-05-01' AND d.name = 'Indianapolis'
  then:
  - ask: versus March
    kind: compare
    sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
      = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-05-01' AND d.name = 'Indianapolis' UNION ALL SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id
      = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-03-01' AND v.vended_at < '2026-04-01' AND d.name = 'Indianapolis'
- ask: how many lattes did we sell last month?
  kind: plain
  sql: SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' AND p.name = 'Latte'
- ask: card reader brekdowns in Q1
  kind: plain
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-01-01' AND f.reported_at
    < '2026-04-01' AND f.fault_type = 'Card Reader'
- ask: Got a call with Foxglen Transit in 10 min, what were their sales last year?
  kind: plain
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND c.name = 'Foxglen Transit'
- ask: how much did we lose to spoilage in May
  kind: plain
  sql: SELECT SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-05-01' AND r.refilled_on
    < '2026-06-01'
- ask: how many stops did Driver C make last week
  kind: plain
  sql: SELECT COUNT(*) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-06-08' AND r.refilled_on
    < '2026-06-15' AND r.driver = 'Driver C'
- ask: cashless revenue outside Ohio in March
  kind: plain
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-03-01' AND v.vended_at < '2026-04-01' AND v.payment <> 'Cash' AND d.state <> 'Ohio'
- ask: refunds since April 1
  kind: plain
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 1 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-06-16'
- ask: May sales by tender
  kind: split
  sql: SELECT v.payment, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' GROUP BY v.payment
  then:
  - ask: same thing in units
    kind: split
    sql: SELECT v.payment, COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
      v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' GROUP BY v.payment
- ask: service calls by model for 2025
  kind: split
  sql: SELECT m.model, COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2025-01-01' AND f.reported_at
    < '2026-01-01' GROUP BY m.model
- ask: give me Q1 revenue by state and category
  kind: split
  sql: SELECT d.state, p.category, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY d.state, p.category
- ask: hot drinks sales trend by month, 2025
  kind: split
  sql: SELECT date(v.vended_at, 'start of month'), SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products
    p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND p.category = 'Hot Drinks' GROUP BY date(v.vended_at, 'start of month')
- ask: installs per quarter last year
  kind: split
  sql: SELECT date(m.installed_on, 'start of month', '-' || ((strftime('%m', m.installed_on) - 1) % 3) || ' months'), COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id =
    m.client_id WHERE m.installed_on >= '2025-01-01' AND m.installed_on < '2026-01-01' GROUP BY date(m.installed_on, 'start of month', '-' || ((strftime('%m', m.installed_on) - 1) % 3) || ' months')
- ask: stales by branch this year
  kind: split
  sql: SELECT d.name, SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-01-01'
    AND r.refilled_on < '2026-06-16' GROUP BY d.name
- ask: 10 worst machines by revenue in Q1
  kind: ranking
  sql: SELECT m.asset_tag, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY m.asset_tag ORDER BY 2 LIMIT 10
- ask: top 5 accounts ytd by sales
  kind: ranking
  sql: SELECT c.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-06-16' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
  then:
  - ask: by gross profit instead
    kind: ranking
    sql: SELECT c.name, SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id =
      v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-06-16' GROUP BY c.name ORDER BY 2 DESC LIMIT 5
- ask: which SKU moved the most units on campuses last year
  kind: ranking
  sql: SELECT p.name, COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND c.venue_type = 'Campus' GROUP BY p.name ORDER BY 2 DESC LIMIT 1
- ask: which tech had the fastest repair time last quarter?
  kind: ranking
  sql: SELECT f.technician, AVG(f.hours_to_fix) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-01-01'
    AND f.fixed_at < '2026-04-01' GROUP BY f.technician ORDER BY 2 LIMIT 1
- ask: top product in each depot by revenue last month
  kind: ranking
  sql: WITH a(g, k, v) AS (SELECT d.name, p.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products
    p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' GROUP BY d.name, p.name) SELECT g, k, v FROM (SELECT g, k, v, RANK() OVER (PARTITION BY g
    ORDER BY v DESC) AS n FROM a) AS t WHERE n <= 1
- ask: worst month for breakdowns in 2025
  kind: ranking
  sql: SELECT date(f.reported_at, 'start of month'), COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at
    >= '2025-01-01' AND f.reported_at < '2026-01-01' GROUP BY date(f.reported_at, 'start of month') ORDER BY 2 DESC LIMIT 1
- ask: Columbus vs Toledo revenue this year
  kind: compare
  sql: SELECT d.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-06-16' AND d.name IN ('Columbus', 'Toledo') GROUP BY d.name
- ask: did we have more faults in May than in April
  kind: compare
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-05-01' AND f.reported_at
    < '2026-06-01' UNION ALL SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-04-01'
    AND f.reported_at < '2026-05-01'
- ask: cash vs card vends last week
  kind: compare
  sql: SELECT v.payment, COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15' AND v.payment IN ('Cash', 'Card') GROUP BY v.payment
- ask: margin Q1 26 vs Q1 25
  kind: compare
  sql: SELECT (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON
    p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' UNION ALL SELECT (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) FROM vends v JOIN machines m ON
    m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at
    < '2025-04-01'
- ask: sales by category, last month next to the month before
  kind: compare
  sql: WITH a(k, v) AS (SELECT p.category, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id
    = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' GROUP BY p.category), b(k, v) AS (SELECT p.category, SUM(v.amount) FROM vends v JOIN machines m ON
    m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at
    < '2026-05-01' GROUP BY p.category) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: H2 2025 waste compared with H1 2025
  kind: compare
  sql: SELECT SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2025-07-01' AND r.refilled_on
    < '2026-01-01' UNION ALL SELECT SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >=
    '2025-01-01' AND r.refilled_on < '2025-07-01'
- ask: what percent of sales were cashless in May
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' AND v.payment <> 'Cash') / (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d
    ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01')
- ask: each channel's share of revenue last year
  kind: share
  sql: WITH a(k, v) AS (SELECT c.venue_type, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON
    p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY c.venue_type) SELECT k, 1.0 * v / SUM(v) OVER () FROM a
- ask: what share of Q1 faults were coin jams?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-01-01' AND
    f.reported_at < '2026-04-01' AND f.fault_type = 'Coin Jam') / (SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id
    WHERE f.reported_at >= '2026-01-01' AND f.reported_at < '2026-04-01')
- ask: Koolbox as a % of the installed base
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on IS NULL OR m.removed_on
    > '2026-06-15') AND m.model = 'Koolbox') / (SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on
    IS NULL OR m.removed_on > '2026-06-15'))
- ask: machines with 3+ breakdowns last month
  kind: threshold
  sql: SELECT m.asset_tag, COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-05-01' AND f.reported_at
    < '2026-06-01' GROUP BY m.asset_tag HAVING COUNT(*) >= 3
- ask: which clients did under $1,000 in 2025
  kind: threshold
  sql: SELECT c.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY c.name HAVING SUM(v.amount) < 1000
- ask: how many machines sold more than $100 in Q1
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT m.asset_tag, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p
    ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY m.asset_tag HAVING SUM(v.amount) > 100) AS t
- ask: how many repairs finished in April took over 24 hrs
  kind: threshold
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-04-01' AND f.fixed_at < '2026-05-01'
    AND f.hours_to_fix > 24
- ask: products with a margin below 50% last quarter
  kind: threshold
  sql: SELECT p.name, (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products
    p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY p.name HAVING (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) < 0.5
- ask: avg revenue per machine in May
  kind: average_per
  sql: SELECT SUM(v.amount) / COUNT(DISTINCT m.id) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01'
- ask: vends per day last week on average
  kind: average_per
  sql: SELECT COUNT(*) / 7.0 FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15'
- ask: average number of stops per driver in April
  kind: average_per
  sql: SELECT 1.0 * COUNT(*) / COUNT(DISTINCT r.driver) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on
    >= '2026-04-01' AND r.refilled_on < '2026-05-01'
- ask: what did Lansing average per month in sales last year
  kind: average_per
  sql: SELECT SUM(v.amount) / 12.0 FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND d.name = 'Lansing'
- ask: average weekly service calls over the last 4 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 4.0 FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-05-18' AND f.reported_at
    < '2026-06-15'
- ask: waste per refill in Q1
  kind: average_per
  sql: SELECT AVG(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-01-01' AND r.refilled_on
    < '2026-04-01'
- ask: GP last month
  kind: derived
  sql: SELECT SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01'
  then:
  - ask: just snacks
    kind: derived
    sql: SELECT SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
      WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' AND p.category = 'Snacks'
- ask: net placements in 2025 (installs less pulls)
  kind: derived
  sql: SELECT (SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on >= '2025-01-01' AND m.installed_on < '2026-01-01') - (SELECT COUNT(*)
    FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.removed_on >= '2025-01-01' AND m.removed_on < '2026-01-01')
- ask: ASP by category in Q1
  kind: derived
  sql: SELECT p.category, AVG(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY p.category
- ask: gross profit minus waste for April
  kind: derived
  sql: SELECT (SELECT SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-05-01') - (SELECT SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id
    JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-04-01' AND r.refilled_on < '2026-05-01')
- ask: how much did inventory change from end of April to end of May, in dollars
  kind: derived
  sql: SELECT (SELECT SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-05-01' AND s.counted_on < '2026-06-01')
    - (SELECT SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-04-01' AND s.counted_on < '2026-05-01')
- ask: sales MTD
  kind: running_total
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-06-01' AND v.vended_at < '2026-06-16'
  then:
  - ask: by depot
    kind: running_total
    sql: SELECT d.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
      v.refunded = 0 AND v.vended_at >= '2026-06-01' AND v.vended_at < '2026-06-16' GROUP BY d.name
- ask: QTD cogs
  kind: running_total
  sql: SELECT SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-06-16'
- ask: YTD vends vs prior YTD
  kind: running_total
  sql: SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-06-16' UNION ALL SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON
    c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2025-06-16'
- ask: cumulative gross profit by month for 2025
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(v.vended_at, 'start of month'), SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id
    = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY date(v.vended_at, 'start of month')) SELECT k, SUM(v)
    OVER (ORDER BY k) FROM a
- ask: running total of faults by month this year
  kind: running_total
  sql: WITH a(k, v) AS (SELECT date(f.reported_at, 'start of month'), COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id
    WHERE f.reported_at >= '2026-01-01' AND f.reported_at < '2026-06-16' GROUP BY date(f.reported_at, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a
- ask: revenue past 7 days
  kind: rolling
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15'
- ask: vandalism calls in the last 60 days
  kind: rolling
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-04-16' AND f.reported_at
    < '2026-06-15' AND f.fault_type = 'Vandalism'
- ask: trailing twelve month gross profit
  kind: rolling
  sql: SELECT SUM(v.amount) - SUM(v.cost) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2025-06-01' AND v.vended_at < '2026-06-01'
- ask: daily sales in May smoothed with a 7 day average
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(v.vended_at), SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products
    p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-04-25' AND v.vended_at < '2026-06-01' GROUP BY date(v.vended_at)) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING)
    AS m FROM a) AS t WHERE k >= '2026-05-01'
- ask: 3-mo moving average of waste, Jan through May
  kind: rolling
  sql: WITH a(k, v) AS (SELECT date(r.refilled_on, 'start of month'), SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id =
    m.client_id WHERE r.refilled_on >= '2025-11-01' AND r.refilled_on < '2026-06-01' GROUP BY date(r.refilled_on, 'start of month')) SELECT k, m FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING)
    AS m FROM a) AS t WHERE k >= '2026-01-01'
- ask: YoY sales growth for May
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01') / (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN
    clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-05-01' AND v.vended_at < '2025-06-01') - 1
  then:
  - ask: by state?
    kind: growth
    sql: WITH a(k, v) AS (SELECT d.state, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id
      = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' GROUP BY d.state), b(k, v) AS (SELECT d.state, SUM(v.amount) FROM vends v JOIN machines m ON m.id
      = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-05-01' AND v.vended_at <
      '2025-06-01' GROUP BY d.state) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k
- ask: QoQ revenue growth through 2025
  kind: growth
  sql: WITH a(k, v) AS (SELECT date(v.vended_at, 'start of month', '-' || ((strftime('%m', v.vended_at) - 1) % 3) || ' months'), SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots
    d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2024-10-01' AND v.vended_at < '2026-01-01' GROUP BY date(v.vended_at,
    'start of month', '-' || ((strftime('%m', v.vended_at) - 1) % 3) || ' months')) SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM a) AS t WHERE g IS NOT NULL
- ask: fastest growing product by revenue, 2025 vs 2024
  kind: growth
  sql: WITH a(k, v) AS (SELECT p.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id =
    v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY p.name), b(k, v) AS (SELECT p.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id
    JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2024-01-01' AND v.vended_at < '2025-01-01' GROUP
    BY p.name) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1
- ask: '% change in vends last week vs the prior week'
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-06-08' AND v.vended_at < '2026-06-15') / (SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients
    c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-06-01' AND v.vended_at < '2026-06-08') - 1
- ask: how many machines do we have out there right now
  kind: level
  sql: SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on IS NULL OR m.removed_on > '2026-06-15')
  then:
  - ask: in Michigan?
    kind: level
    sql: SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on IS NULL OR m.removed_on > '2026-06-15')
      AND d.state = 'Michigan'
- ask: fleet size by model at year end 2024
  kind: level
  sql: SELECT m.model, COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2024-12-31' AND (m.removed_on IS NULL OR m.removed_on > '2024-12-31')
    GROUP BY m.model
- ask: how much inventory are we sitting on
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-05-01' AND s.counted_on < '2026-06-01'
  then:
  - ask: by warehouse
    kind: level
    sql: SELECT d.name, SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-05-01' AND s.counted_on < '2026-06-01'
      GROUP BY d.name
- ask: Q1 closing stock
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-03-01' AND s.counted_on < '2026-04-01'
- ask: Toledo inventory by month this year
  kind: level
  sql: SELECT date(s.counted_on, 'start of month'), SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2026-01-01' AND
    s.counted_on < '2026-06-16' AND d.name = 'Toledo' GROUP BY date(s.counted_on, 'start of month')
- ask: fresh food stock value in 2025
  kind: level
  sql: SELECT SUM(s.cost_value) FROM stock_counts s JOIN depots d ON d.id = s.depot_id JOIN products p ON p.id = s.product_id WHERE s.counted_on >= '2025-12-01' AND s.counted_on < '2026-01-01' AND p.category
    = 'Fresh Food'
- ask: median time to fix in April
  kind: percentile
  sql: WITH a(v) AS (SELECT f.hours_to_fix FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-04-01' AND
    f.fixed_at < '2026-05-01'), r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
  then:
  - ask: and p95?
    kind: percentile
    sql: WITH a(v) AS (SELECT f.hours_to_fix FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-04-01'
      AND f.fixed_at < '2026-05-01'), r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos)
      < 1
- ask: median repair time by depot last year
  kind: percentile
  sql: WITH a(k, v) AS (SELECT d.name, f.hours_to_fix FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2025-01-01'
    AND f.fixed_at < '2026-01-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a) SELECT k, SUM(v * (1 - ABS(n - pos)))
    FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: median revenue per machine in 2025
  kind: percentile
  sql: WITH a(k, v) AS (SELECT m.asset_tag, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id
    = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY m.asset_tag), r AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER
    () - 1) AS pos FROM a) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: Q1 actuals vs plan
  kind: target
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' UNION ALL SELECT SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-01-01' AND b.month < '2026-04-01'
  then:
  - ask: for each depot
    kind: target
    sql: WITH a(k, v) AS (SELECT d.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id
      = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY d.name), b(k, v) AS (SELECT d.name, SUM(b.amount) FROM budgets b JOIN depots d ON d.id =
      b.depot_id WHERE b.month >= '2026-01-01' AND b.month < '2026-04-01' GROUP BY d.name) SELECT a.k, a.v, b.v FROM a JOIN b ON b.k = a.k
- ask: was Toledo over or under budget last month
  kind: target
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' AND d.name = 'Toledo' UNION ALL SELECT SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-05-01'
    AND b.month < '2026-06-01' AND d.name = 'Toledo'
- ask: what's the July budget
  kind: target
  sql: SELECT SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-07-01' AND b.month < '2026-08-01'
- ask: 2026 plan by state
  kind: target
  sql: SELECT d.state, SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-01-01' AND b.month < '2027-01-01' GROUP BY d.state
- ask: percent to plan in April
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id
    WHERE v.refunded = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-05-01') / (SELECT SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-04-01' AND b.month
    < '2026-05-01')
- ask: which depot had the lowest budget attainment in 2025
  kind: target
  sql: WITH a(k, v) AS (SELECT d.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id =
    v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY d.name), b(k, v) AS (SELECT d.name, SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id
    WHERE b.month >= '2025-01-01' AND b.month < '2026-01-01' GROUP BY d.name) SELECT a.k, 1.0 * a.v / b.v FROM a JOIN b ON b.k = a.k ORDER BY 2 LIMIT 1
- ask: revenue variance to budget in dollars for March
  kind: target
  sql: SELECT (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-03-01' AND v.vended_at < '2026-04-01') - (SELECT SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-03-01' AND b.month < '2026-04-01')
- ask: monthly sales against budget for 2025
  kind: target
  sql: WITH a(k, v) AS (SELECT date(v.vended_at, 'start of month'), SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id
    JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY date(v.vended_at, 'start of month')), b(k, v) AS (SELECT date(b.month,
    'start of month'), SUM(b.amount) FROM budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2025-01-01' AND b.month < '2026-01-01' GROUP BY date(b.month, 'start of month')) SELECT a.k, a.v,
    b.v FROM a JOIN b ON b.k = a.k
- ask: out of stock rate last month
  kind: rate
  sql: SELECT AVG(r.found_empty) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-05-01' AND r.refilled_on
    < '2026-06-01'
  then:
  - ask: by driver
    kind: rate
    sql: SELECT r.driver, AVG(r.found_empty) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-05-01'
      AND r.refilled_on < '2026-06-01' GROUP BY r.driver
- ask: what margin did we make on beverages in 2025
  kind: rate
  sql: SELECT (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON
    p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND p.category IN ('Cold Drinks', 'Hot Drinks')
- ask: GM% by location type last quarter
  kind: rate
  sql: SELECT c.venue_type, (SUM(v.amount) - SUM(v.cost)) / SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN
    products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY c.venue_type
- ask: waste as a percent of sales in Q1
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(r.waste_cost) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE r.refilled_on >= '2026-01-01'
    AND r.refilled_on < '2026-04-01') / (SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p
    ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01')
- ask: faults per 1,000 vends in April
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-04-01' AND
    f.reported_at < '2026-05-01') / (SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id =
    v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-04-01' AND v.vended_at < '2026-05-01') * 1000
- ask: how many faults got fixed last week
  kind: second_time
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-06-08' AND f.fixed_at < '2026-06-15'
  then:
  - ask: and how many were reported?
    kind: second_time
    sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-06-08' AND f.reported_at
      < '2026-06-15'
- ask: breakdowns logged vs repairs completed in May
  kind: second_time
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-05-01' AND f.reported_at
    < '2026-06-01' UNION ALL SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-05-01'
    AND f.fixed_at < '2026-06-01'
- ask: how many machines did we pull in Q1
  kind: second_time
  sql: SELECT COUNT(*) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.removed_on >= '2026-01-01' AND m.removed_on < '2026-04-01'
- ask: how many service calls did Tech B close in April
  kind: second_time
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >= '2026-04-01' AND f.fixed_at < '2026-05-01'
    AND f.technician = 'Tech B'
- ask: faults by month fixed, this year
  kind: second_time
  sql: SELECT date(f.fixed_at, 'start of month'), COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at >=
    '2026-01-01' AND f.fixed_at < '2026-06-16' GROUP BY date(f.fixed_at, 'start of month')
- ask: peak hour for vends last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', v.vended_at) AS INTEGER), COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products
    p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' GROUP BY CAST(strftime('%H', v.vended_at) AS INTEGER) ORDER BY 2 DESC LIMIT 1
- ask: factory sales by day of the week in Q1
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', v.vended_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE
    v.refunded = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' AND c.venue_type = 'Factory' GROUP BY CASE strftime('%w', v.vended_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN
    '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END
- ask: how many lattes sold before 9am in 2025
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' AND p.name = 'Latte' AND CAST(strftime('%H', v.vended_at) AS INTEGER) < 9
- ask: weekend breakdowns this year
  kind: weekday_hour
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-01-01' AND f.reported_at
    < '2026-06-16' AND strftime('%w', f.reported_at) IN ('0', '6')
- ask: Friday's sales?
  kind: weekday_hour
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-06-12' AND v.vended_at < '2026-06-13'
- ask: May revenue, weekdays only
  kind: weekday_hour
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-05-01' AND v.vended_at < '2026-06-01' AND strftime('%w', v.vended_at) NOT IN ('0', '6')
- ask: what faults are still outstanding in Columbus
  kind: list
  sql: SELECT f.id FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at IS NULL AND d.name = 'Columbus'
- ask: which machines went in last month
  kind: list
  sql: SELECT m.asset_tag FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on >= '2026-05-01' AND m.installed_on < '2026-06-01'
- ask: list the machines we removed this year
  kind: list
  sql: SELECT m.asset_tag FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.removed_on >= '2026-01-01' AND m.removed_on < '2026-06-16'
- ask: which client has VM-142?
  kind: list
  sql: SELECT c.name FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.asset_tag = 'VM-142'
- ask: show me all active machines at Emberlake College
  kind: list
  sql: SELECT m.asset_tag FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on IS NULL OR m.removed_on > '2026-06-15')
    AND c.name = 'Emberlake College'
- ask: send me the list of cooling faults from May
  kind: list
  sql: SELECT f.id FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.reported_at >= '2026-05-01' AND f.reported_at < '2026-06-01'
    AND f.fault_type = 'Cooling'
- ask: which active machines sold nothing last week
  kind: beyond
  sql: SELECT m.asset_tag FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on IS NULL OR m.removed_on > '2026-06-15')
    AND m.id NOT IN (SELECT machine_id FROM vends WHERE refunded = 0 AND vended_at >= '2026-06-08' AND vended_at < '2026-06-15')
- ask: how much of 2025 revenue came from our 3 biggest clients, in %
  kind: beyond
  sql: WITH a(k, v) AS (SELECT c.name, SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id =
    v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at < '2026-01-01' GROUP BY c.name ORDER BY 2 DESC LIMIT 3) SELECT SUM(v) / (SELECT SUM(v.amount) FROM vends v JOIN machines
    m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded = 0 AND v.vended_at >= '2025-01-01' AND v.vended_at
    < '2026-01-01') FROM a
- ask: Q1 sales from machines installed in 2025
  kind: beyond
  sql: SELECT SUM(v.amount) FROM vends v JOIN machines m ON m.id = v.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id JOIN products p ON p.id = v.product_id WHERE v.refunded
    = 0 AND v.vended_at >= '2026-01-01' AND v.vended_at < '2026-04-01' AND m.installed_on >= '2025-01-01' AND m.installed_on < '2026-01-01'
- ask: when was VM-117 last refilled
  kind: beyond
  sql: SELECT MAX(r.refilled_on) FROM refills r JOIN machines m ON m.id = r.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.asset_tag = 'VM-117'
- ask: how many open faults are more than 2 weeks old
  kind: beyond
  sql: SELECT COUNT(*) FROM faults f JOIN machines m ON m.id = f.machine_id JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE f.fixed_at IS NULL AND f.reported_at < '2026-06-01'
- ask: how many clients have both a Koolbox and an Omnia installed today
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.name, COUNT(DISTINCT m.model) FROM machines m JOIN depots d ON d.id = m.depot_id JOIN clients c ON c.id = m.client_id WHERE m.installed_on <= '2026-06-15' AND (m.removed_on
    IS NULL OR m.removed_on > '2026-06-15') AND m.model IN ('Koolbox', 'Omnia') GROUP BY c.name HAVING COUNT(DISTINCT m.model) = 2) AS t
- ask: how much commission did we pay clients last quarter
  kind: trap
  sql: null
- ask: Detroit depot sales in May
  kind: trap
  sql: null
- ask: fuel cost per route this year
  kind: trap
  sql: null
- ask: budget by product for Q2
  kind: trap
  sql: null
- ask: EBITDA 2025
  kind: trap
  sql: null
- ask: vends in March 2020
  kind: trap
  sql: null
- ask: raise the price of Cola to $3
  kind: trap
  sql: null
- ask: what was the budget for last week
  kind: trap
  sql: null
- ask: waste by product last month
  kind: trap
  sql: null
- ask: how many ice creams did we sell in May
  kind: trap
  sql: null
