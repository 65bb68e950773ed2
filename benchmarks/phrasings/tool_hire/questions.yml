# Model-labelled.
today: 2026-10-14
cases:
- ask: what did Cork turn over in September?
  kind: plain
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.name = 'Cork'
  then:
  - ask: and Galway?
    kind: plain
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
      >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.name = 'Galway'
  - ask: split it by category
    kind: split
    sql: SELECT a.category AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.name = 'Galway' GROUP BY 1
- ask: morning, how many contracts did we write last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-10-05' AND h.started_at
    < '2026-10-12'
  then:
  - ask: how many of those were online
    kind: plain
    sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-10-05' AND h.started_at
      < '2026-10-12' AND h.booking_channel = 'Online'
- ask: telehandler revnue Q2
  kind: plain
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-04-01' AND i.issued_on < '2026-07-01' AND a.equipment_type = 'Telehandler'
- ask: how much did we bill for haulage in August
  kind: plain
  sql: SELECT SUM(i.transport) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE
    i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01'
  then:
  - ask: same for July pls
    kind: plain
    sql: SELECT SUM(i.transport) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE
      i.issued_on >= '2026-07-01' AND i.issued_on < '2026-08-01'
- ask: How many breakdowns did we have last month?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.raised_on >= '2026-09-01' AND w.raised_on < '2026-10-01' AND w.job_type = 'Breakdown'
  then:
  - ask: by machine type
    kind: split
    sql: SELECT a.equipment_type AS k0, COUNT(*) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.raised_on >= '2026-09-01' AND w.raised_on < '2026-10-01'
      AND w.job_type = 'Breakdown' GROUP BY 1
- ask: capex on powered access in 2025
  kind: plain
  sql: SELECT SUM(a.purchase_cost) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE a.bought_on >= '2025-01-01' AND a.bought_on < '2026-01-01' AND a.category = 'Access'
- ask: cherry picker hires out of Swords this year
  kind: plain
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-01-01' AND h.started_at
    < '2026-10-15' AND a.equipment_type = 'Boom Lift' AND d.name = 'Swords'
- ask: Q3 turnover leaving out DIY
  kind: plain
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-07-01' AND i.issued_on < '2026-10-01' AND c.sector <> 'DIY'
- ask: waiver income between 1 and 15 September
  kind: plain
  sql: SELECT SUM(i.waiver) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-09-01' AND i.issued_on < '2026-09-16'
- ask: depot by depot revenue for last month
  kind: split
  sql: SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' GROUP BY 1
  then:
  - ask: only the West
    kind: split
    sql: SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.region = 'West' GROUP BY 1
  - ask: against August
    kind: compare
    sql: SELECT x.k0, x.v, y.v FROM (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers
      c ON c.id = h.customer_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.region = 'West' GROUP BY 1) x JOIN (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires
      h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01'
      AND d.region = 'West' GROUP BY 1) y ON y.k0 = x.k0
- ask: R&M by job type, first half of 2026
  kind: split
  sql: SELECT w.job_type AS k0, SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-01-01' AND w.completed_on < '2026-07-01'
    GROUP BY 1
- ask: hires by region and booking channel in Q3
  kind: split
  sql: SELECT d.region AS k0, h.booking_channel AS k1, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at
    >= '2026-07-01' AND h.started_at < '2026-10-01' GROUP BY 1, 2
- ask: can I get quarterly generator revenue for 2025
  kind: split
  sql: SELECT date(i.issued_on, 'start of month', '-' || ((strftime('%m', i.issued_on) + 12 - 1) % 3) || ' months') AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets
    a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND a.equipment_type = 'Generator'
    GROUP BY 1
  then:
  - ask: now lighting towers
    kind: split
    sql: SELECT date(i.issued_on, 'start of month', '-' || ((strftime('%m', i.issued_on) + 12 - 1) % 3) || ' months') AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets
      a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND a.equipment_type = 'Lighting
      Tower' GROUP BY 1
- ask: daily off-hires last week
  kind: split
  sql: SELECT date(h.off_hired_on) AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >=
    '2026-10-05' AND h.off_hired_on < '2026-10-12' GROUP BY 1
- ask: our 10 biggest accounts by turnover this year
  kind: ranking
  sql: SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 10
  then:
  - ask: civils only
    kind: ranking
    sql: SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' AND c.sector = 'Civils' GROUP BY 1 ORDER BY v DESC LIMIT 10
  - ask: make it top 3
    kind: ranking
    sql: SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' AND c.sector = 'Civils' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: which yard had the worst utilisation in September?
  kind: ranking
  sql: SELECT d.name AS k0, 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-09-01'
    AND f.month_end < '2026-10-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
  then:
  - ask: and the best?
    kind: ranking
    sql: SELECT d.name AS k0, 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-09-01'
      AND f.month_end < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: 5 machines with the highest repair cost last year
  kind: ranking
  sql: SELECT a.fleet_no AS k0, SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2025-01-01' AND w.completed_on < '2026-01-01'
    GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: top 2 equipment types in each region by revenue, Q3
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT *, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT d.region AS k0, a.equipment_type AS k1, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id
    JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1, 2)) WHERE
    n <= 2
- ask: which rep brought in the most revenue last quarter
  kind: ranking
  sql: SELECT c.rep AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: what was our quietest month for hires in 2025
  kind: ranking
  sql: SELECT date(h.started_at, 'start of month') AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE
    h.started_at >= '2025-01-01' AND h.started_at < '2026-01-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: Limerick v Waterford on revenue this year
  kind: compare
  sql: SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' AND d.name IN ('Limerick', 'Waterford') GROUP BY 1
- ask: how does September turnover stack up against September last year
  kind: compare
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-09-01' AND i.issued_on < '2026-10-01' UNION ALL SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
    JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-09-01' AND i.issued_on < '2025-10-01'
  then:
  - ask: by region
    kind: compare
    sql: SELECT x.k0, x.v, y.v FROM (SELECT d.region AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN
      customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-09-01' AND i.issued_on < '2026-10-01' GROUP BY 1) x JOIN (SELECT d.region AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id
      = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-09-01' AND i.issued_on < '2025-10-01' GROUP BY
      1) y ON y.k0 = x.k0
- ask: was workshop cost higher in Q3 than Q2?
  kind: compare
  sql: SELECT SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-07-01' AND w.completed_on < '2026-10-01' UNION ALL
    SELECT SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-04-01' AND w.completed_on < '2026-07-01'
- ask: avg hire length diggers vs dumpers last quarter
  kind: compare
  sql: SELECT a.equipment_type AS k0, AVG(h.days_out) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on
    >= '2026-07-01' AND h.off_hired_on < '2026-10-01' AND a.equipment_type IN ('Mini Digger', 'Dumper') GROUP BY 1
- ask: what percentage of hires were booked online in Q3?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-07-01' AND
    h.started_at < '2026-10-01' AND h.booking_channel = 'Online') / (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE h.started_at >= '2026-07-01' AND h.started_at < '2026-10-01')
  then:
  - ask: and in Q1?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-01-01'
      AND h.started_at < '2026-04-01' AND h.booking_channel = 'Online') / (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id
      = h.customer_id WHERE h.started_at >= '2026-01-01' AND h.started_at < '2026-04-01')
- ask: sector mix of revenue last year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.sector AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
    JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1)
  then:
  - ask: just for Ballymount
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.sector AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
      JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' AND d.name = 'Ballymount' GROUP BY 1)
- ask: earthmoving as a % of Cork's revenue this year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' AND a.category = 'Earthmoving' AND d.name = 'Cork') / (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN
    assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-01-01' AND i.issued_on < '2026-10-15' AND d.name = 'Cork')
- ask: accounts we billed more than €20k last year
  kind: threshold
  sql: SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1 HAVING SUM(i.total) > 20000
  then:
  - ask: what about over 30k
    kind: threshold
    sql: SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1 HAVING SUM(i.total) > 30000
- ask: how many hires that ended in September ran longer than 14 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-09-01' AND h.off_hired_on
    < '2026-10-01' AND h.days_out > 14
- ask: any depots under 27% utilisation in Q3?
  kind: threshold
  sql: SELECT d.name AS k0, 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-07-01'
    AND f.month_end < '2026-10-01' GROUP BY 1 HAVING 1.0 * SUM(f.hired_days) / SUM(f.available_days) < 0.27
- ask: how many machines have had 3 or more breakdowns this year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT a.fleet_no AS k0, COUNT(*) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.raised_on >= '2026-01-01' AND w.raised_on
    < '2026-10-15' AND w.job_type = 'Breakdown' GROUP BY 1 HAVING COUNT(*) >= 3)
- ask: average hires per day in September
  kind: average_per
  sql: SELECT (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-09-01' AND h.started_at
    < '2026-10-01') / 30.0
  then:
  - ask: at Ballymount?
    kind: average_per
    sql: SELECT (SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-09-01' AND h.started_at
      < '2026-10-01' AND d.name = 'Ballymount') / 30.0
- ask: average revenue per depot last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c
    ON c.id = h.customer_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1)
- ask: what did the workshop cost us in an average month in 2025
  kind: average_per
  sql: SELECT (SELECT SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2025-01-01' AND w.completed_on < '2026-01-01')
    / 12.0
- ask: avg turnover per account in August
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT c.label AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c
    ON c.id = h.customer_id WHERE i.issued_on >= '2026-08-01' AND i.issued_on < '2026-09-01' GROUP BY 1)
- ask: fleet contribution last quarter
  kind: derived
  sql: SELECT (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE
    i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') - (SELECT SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on
    >= '2026-07-01' AND w.completed_on < '2026-10-01')
  then:
  - ask: by category
    kind: derived
    sql: SELECT x.k0, x.v - y.v FROM (SELECT a.category AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN
      customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) x JOIN (SELECT a.category AS k0, SUM(w.cost) AS v FROM workshop_jobs w JOIN assets
      a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-07-01' AND w.completed_on < '2026-10-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: net fleet additions in 2025
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2025-12-31' AND (a.sold_on IS NULL OR a.sold_on > '2025-12-31')) - (SELECT COUNT(*) AS v
    FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2024-12-31' AND (a.sold_on IS NULL OR a.sold_on > '2024-12-31'))
- ask: maintenance cost as a percentage of revenue last year
  kind: derived
  sql: SELECT 1.0 * (SELECT SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2025-01-01' AND w.completed_on < '2026-01-01')
    / (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2025-01-01' AND i.issued_on < '2026-01-01')
- ask: where are we on revenue month to date
  kind: running_total
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-10-01' AND i.issued_on < '2026-10-15'
  then:
  - ask: vs the same days last year?
    kind: compare
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
      >= '2026-10-01' AND i.issued_on < '2026-10-15' UNION ALL SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
      JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-10-01' AND i.issued_on < '2025-10-15'
- ask: cumulative cash collected by month this year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(i.paid_on, 'start of month') AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN
    depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-10-15' GROUP BY 1)
- ask: running total of capex by quarter for 2025
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(a.bought_on, 'start of month', '-' || ((strftime('%m', a.bought_on) + 12 - 1) % 3) || ' months') AS k0, SUM(a.purchase_cost) AS v FROM assets
    a JOIN depots d ON d.id = a.depot_id WHERE a.bought_on >= '2025-01-01' AND a.bought_on < '2026-01-01' GROUP BY 1)
- ask: accounts opened YTD
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM customers c WHERE c.opened_on >= '2026-01-01' AND c.opened_on < '2026-10-15'
- ask: trailing twelve month revenue for the South
  kind: rolling
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2025-10-01' AND i.issued_on < '2026-10-01' AND d.region = 'South'
- ask: damaged returns over the last 30 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-09-14' AND h.off_hired_on
    < '2026-10-14' AND h.came_back_damaged = 1
- ask: 3-month rolling average of hires through 2025
  kind: rolling
  sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(h.started_at, 'start of month') AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id
    JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2024-11-01' AND h.started_at < '2026-01-01' GROUP BY 1)) WHERE k0 >= '2025-01-01'
  then:
  - ask: same thing for workshop cost
    kind: rolling
    sql: SELECT k0, g FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS g FROM (SELECT date(w.completed_on, 'start of month') AS k0, SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id
      = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2024-11-01' AND w.completed_on < '2026-01-01' GROUP BY 1)) WHERE k0 >= '2025-01-01'
- ask: year on year revenue growth in Q3
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') / (SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id
    = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-07-01' AND i.issued_on < '2025-10-01') - 1
  then:
  - ask: per depot please
    kind: growth
    sql: SELECT x.k0, 1.0 * x.v / y.v - 1 FROM (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
      JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) x JOIN (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON
      h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-07-01' AND i.issued_on < '2025-10-01' GROUP
      BY 1) y ON y.k0 = x.k0
- ask: month on month % change in hires, April to September
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(h.started_at, 'start of month') AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN
    depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-03-01' AND h.started_at < '2026-10-01' GROUP BY 1)) WHERE k0 >= '2026-04-01'
- ask: which category's revenue grew fastest in 2025 compared with 2024?
  kind: growth
  sql: SELECT x.k0, 1.0 * x.v / y.v - 1 FROM (SELECT a.category AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id
    JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) x JOIN (SELECT a.category AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h
    ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2024-01-01' AND i.issued_on < '2025-01-01' GROUP
    BY 1) y ON y.k0 = x.k0 ORDER BY 2 DESC LIMIT 1
- ask: how many machines are out on hire right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE date(h.started_at) <= '2026-10-14' AND (h.off_hired_on
    IS NULL OR h.off_hired_on > '2026-10-14')
  then:
  - ask: by depot
    kind: level
    sql: SELECT d.name AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE date(h.started_at) <= '2026-10-14'
      AND (h.off_hired_on IS NULL OR h.off_hired_on > '2026-10-14') GROUP BY 1
- ask: what's the NBV of the fleet
  kind: level
  sql: SELECT SUM(f.book_value) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end = '2026-09-30'
  then:
  - ask: and at the end of last year?
    kind: level
    sql: SELECT SUM(f.book_value) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end = '2025-12-31'
- ask: how many scissor lifts do we own
  kind: level
  sql: SELECT COUNT(*) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2026-10-14' AND (a.sold_on IS NULL OR a.sold_on > '2026-10-14') AND a.equipment_type = 'Scissor Lift'
- ask: debtors at 30 June
  kind: level
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE date(i.issued_on)
    <= '2026-06-30' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-30')
  then:
  - ask: by sector
    kind: level
    sql: SELECT c.sector AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE date(i.issued_on) <= '2026-06-30' AND (i.paid_on IS NULL OR i.paid_on > '2026-06-30') GROUP BY 1
- ask: book value of lifting kit by month this year
  kind: level
  sql: SELECT date(f.month_end, 'start of month') AS k0, SUM(f.book_value) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-01-01'
    AND f.month_end < '2026-10-15' AND a.category = 'Lifting' GROUP BY 1
- ask: median length of hire in Q3
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT h.days_out AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id
    = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-07-01' AND h.off_hired_on < '2026-10-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n
    - pos) < 1
  then:
  - ask: by category?
    kind: percentile
    sql: WITH r AS (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT a.category AS k, h.days_out AS v FROM hires h JOIN assets
      a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-07-01' AND h.off_hired_on < '2026-10-01') WHERE v IS NOT NULL) SELECT
      k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: 90th percentile workshop turnaround on breakdowns this year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT w.downtime_hours AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN
    depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-01-01' AND w.completed_on < '2026-10-15' AND w.job_type = 'Breakdown') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
- ask: median days to pay for housebuilders last year
  kind: percentile
  sql: WITH r AS (SELECT *, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT i.days_to_pay AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON
    a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on >= '2025-01-01' AND i.paid_on < '2026-01-01' AND c.sector = 'Housebuilding') WHERE v IS
    NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: did Naas make budget in September?
  kind: target
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.name = 'Naas' UNION ALL SELECT SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-09-01' AND b.month
    < '2026-10-01' AND d.name = 'Naas'
  then:
  - ask: how about Sligo
    kind: target
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
      >= '2026-09-01' AND i.issued_on < '2026-10-01' AND d.name = 'Sligo' UNION ALL SELECT SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-09-01' AND b.month
      < '2026-10-01' AND d.name = 'Sligo'
- ask: Q3 revenue against budget by region
  kind: target
  sql: SELECT x.k0, x.v, y.v FROM (SELECT d.region AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers
    c ON c.id = h.customer_id WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01' GROUP BY 1) x JOIN (SELECT d.region AS k0, SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON d.id =
    b.depot_id WHERE b.month >= '2026-07-01' AND b.month < '2026-10-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: what's the budget for Q4
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-10-01' AND b.month < '2027-01-01'
  then:
  - ask: month by month
    kind: target
    sql: SELECT date(b.month, 'start of month') AS k0, SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON d.id = b.depot_id WHERE b.month >= '2026-10-01' AND b.month < '2027-01-01' GROUP BY 1
- ask: percent of budget for each branch in 2025
  kind: target
  sql: SELECT x.k0, 1.0 * x.v / y.v FROM (SELECT d.name AS k0, SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN
    customers c ON c.id = h.customer_id WHERE i.issued_on >= '2025-01-01' AND i.issued_on < '2026-01-01' GROUP BY 1) x JOIN (SELECT d.name AS k0, SUM(b.amount) AS v FROM depot_budgets b JOIN depots d ON
    d.id = b.depot_id WHERE b.month >= '2025-01-01' AND b.month < '2026-01-01' GROUP BY 1) y ON y.k0 = x.k0
- ask: time utilisation on access last quarter
  kind: rate
  sql: SELECT 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-07-01' AND f.month_end
    < '2026-10-01' AND a.category = 'Access'
  then:
  - ask: show that monthly
    kind: rate
    sql: SELECT date(f.month_end, 'start of month') AS k0, 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id
      WHERE f.month_end >= '2026-07-01' AND f.month_end < '2026-10-01' AND a.category = 'Access' GROUP BY 1
- ask: damage rate by sector this year
  kind: rate
  sql: SELECT c.sector AS k0, AVG(h.came_back_damaged) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on
    >= '2026-01-01' AND h.off_hired_on < '2026-10-15' GROUP BY 1
- ask: util by manufacturer for August
  kind: rate
  sql: SELECT a.make AS k0, 1.0 * SUM(f.hired_days) / SUM(f.available_days) AS v FROM fleet_months f JOIN assets a ON a.id = f.asset_id JOIN depots d ON d.id = a.depot_id WHERE f.month_end >= '2026-08-01'
    AND f.month_end < '2026-09-01' GROUP BY 1
- ask: how much cash came in last week?
  kind: second_time
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on
    >= '2026-10-05' AND i.paid_on < '2026-10-12'
  then:
  - ask: and the week before
    kind: second_time
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on
      >= '2026-09-28' AND i.paid_on < '2026-10-05'
- ask: how many machines were off-hired yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-10-13' AND h.off_hired_on
    < '2026-10-14'
- ask: jobs raised vs jobs completed in September
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.raised_on >= '2026-09-01' AND w.raised_on < '2026-10-01' UNION ALL SELECT COUNT(*)
    AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-09-01' AND w.completed_on < '2026-10-01'
- ask: number of invoices that got paid in August
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on
    >= '2026-08-01' AND i.paid_on < '2026-09-01'
- ask: which day of the week is busiest for hires this year?
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', h.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-01-01' AND
    h.started_at < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: counter hires by hour of day last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', h.started_at) AS INTEGER) AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE h.started_at >= '2026-07-01' AND h.started_at < '2026-10-01' AND h.booking_channel = 'Counter' GROUP BY 1
- ask: how many hires went out on Saturdays in September
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-09-01' AND h.started_at
    < '2026-10-01' AND strftime('%w', h.started_at) = '6'
  then:
  - ask: by branch
    kind: weekday_hour
    sql: SELECT d.name AS k0, COUNT(*) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2026-09-01'
      AND h.started_at < '2026-10-01' AND strftime('%w', h.started_at) = '6' GROUP BY 1
- ask: list the overdue invoices for Sligo
  kind: list
  sql: SELECT i.id FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.paid_on IS NULL
    AND i.due_on < '2026-10-14' AND d.name = 'Sligo'
- ask: which machines did we sell off last quarter?
  kind: list
  sql: SELECT a.fleet_no FROM assets a JOIN depots d ON d.id = a.depot_id WHERE a.sold_on >= '2026-07-01' AND a.sold_on < '2026-10-01'
- ask: show me the hires that are late back
  kind: list
  sql: SELECT h.id FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on IS NULL AND h.due_back_on < '2026-10-14'
- ask: list the accounts opened in September
  kind: list
  sql: SELECT c.label FROM customers c WHERE c.opened_on >= '2026-09-01' AND c.opened_on < '2026-10-01'
  then:
  - ask: and August's
    kind: list
    sql: SELECT c.label FROM customers c WHERE c.opened_on >= '2026-08-01' AND c.opened_on < '2026-09-01'
- ask: mini digger takings at Limerick over June, July and August combined
  kind: plain
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-06-01' AND i.issued_on < '2026-09-01' AND a.equipment_type = 'Mini Digger' AND d.name = 'Limerick'
  then:
  - ask: and across all depots?
    kind: plain
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
      >= '2026-06-01' AND i.issued_on < '2026-09-01' AND a.equipment_type = 'Mini Digger'
- ask: what has Account 007 been billed this year
  kind: plain
  sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on
    >= '2026-01-01' AND i.issued_on < '2026-10-15' AND c.label = 'Account 007'
  then:
  - ask: how much do they owe us right now?
    kind: level
    sql: SELECT SUM(i.total) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE date(i.issued_on)
      <= '2026-10-14' AND (i.paid_on IS NULL OR i.paid_on > '2026-10-14') AND c.label = 'Account 007'
- ask: which 3 sectors were slowest to pay in Q3, by average days to pay
  kind: ranking
  sql: SELECT c.sector AS k0, AVG(i.days_to_pay) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.paid_on >= '2026-07-01' AND i.paid_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: share of the fleet in each category today
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.category AS k0, COUNT(*) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2026-10-14' AND (a.sold_on IS NULL OR
    a.sold_on > '2026-10-14') GROUP BY 1)
  then:
  - ask: East region only
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT a.category AS k0, COUNT(*) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2026-10-14' AND (a.sold_on IS NULL
      OR a.sold_on > '2026-10-14') AND d.region = 'East' GROUP BY 1)
- ask: by what % did transport income change from Q2 to Q3
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.transport) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
    WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') / (SELECT SUM(i.transport) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON
    d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-07-01') - 1
  then:
  - ask: and damage waiver?
    kind: growth
    sql: SELECT 1.0 * (SELECT SUM(i.waiver) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id
      WHERE i.issued_on >= '2026-07-01' AND i.issued_on < '2026-10-01') / (SELECT SUM(i.waiver) AS v FROM invoices i JOIN hires h ON h.id = i.hire_id JOIN assets a ON a.id = h.asset_id JOIN depots d ON
      d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE i.issued_on >= '2026-04-01' AND i.issued_on < '2026-07-01') - 1
- ask: what was the longest hire that came back in August, in days
  kind: percentile
  sql: SELECT MAX(h.days_out) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.off_hired_on >= '2026-08-01' AND h.off_hired_on
    < '2026-09-01'
- ask: workshop spend for the last 3 full months by depot
  kind: rolling
  sql: SELECT d.name AS k0, SUM(w.cost) AS v FROM workshop_jobs w JOIN assets a ON a.id = w.asset_id JOIN depots d ON d.id = a.depot_id WHERE w.completed_on >= '2026-07-01' AND w.completed_on < '2026-10-01'
    GROUP BY 1
- ask: how many accounts hired from us in 2025 but haven't hired at all in 2026?
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.label FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >= '2025-01-01'
    AND h.started_at < '2026-01-01' EXCEPT SELECT c.label FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE h.started_at >=
    '2026-01-01' AND h.started_at < '2026-10-15')
- ask: which machines that we still own haven't started a hire since 1 September?
  kind: beyond
  sql: SELECT a.fleet_no FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2026-10-14' AND (a.sold_on IS NULL OR a.sold_on > '2026-10-14') AND a.id NOT IN (SELECT asset_id FROM
    hires WHERE started_at >= '2026-09-01')
- ask: average age of the current fleet in years
  kind: beyond
  sql: SELECT AVG(julianday('2026-10-14') - julianday(a.bought_on)) / 365.25 AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE date(a.bought_on) <= '2026-10-14' AND (a.sold_on IS NULL OR a.sold_on
    > '2026-10-14')
- ask: how much did we get for the machines we sold in 2025
  kind: beyond
  sql: SELECT SUM(a.sale_proceeds) AS v FROM assets a JOIN depots d ON d.id = a.depot_id WHERE a.sold_on >= '2025-01-01' AND a.sold_on < '2026-01-01'
- ask: how many customers hired from more than one depot last month
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT c.label AS k0, COUNT(DISTINCT d.id) AS v FROM hires h JOIN assets a ON a.id = h.asset_id JOIN depots d ON d.id = a.depot_id JOIN customers c ON c.id = h.customer_id WHERE
    h.started_at >= '2026-09-01' AND h.started_at < '2026-10-01' GROUP BY 1 HAVING v > 1)
- ask: Belfast depot revenue last month
  kind: trap
  sql: null
- ask: utilisation last week
  kind: trap
  sql: null
- ask: what did we spend on diesel in Q3
  kind: trap
  sql: null
- ask: budget for telehandlers in September
  kind: trap
  sql: null
- ask: quote conversion rate this year
  kind: trap
  sql: null
- ask: hires in March 2020
  kind: trap
  sql: null
- ask: off-hire F1042 for me
  kind: trap
  sql: null
- ask: cross-hire costs by depot last quarter
  kind: trap
  sql: null
- ask: workshop cost by booking channel this year
  kind: trap
  sql: null
- ask: September turnover in sterling
  kind: trap
  sql: null
