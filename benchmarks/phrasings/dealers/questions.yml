# Model-labelled.
today: 2026-09-17
cases:
- ask: how many cars did we sell last month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01'
  then:
  - ask: used only
    kind: plain
    sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
      d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' AND v.condition = 'Used'
  - ask: split by store pls
    kind: split
    sql: SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
      WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' AND v.condition = 'Used' GROUP BY 1
  - ask: how does that stack up against July
    kind: compare
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id
      JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' AND v.condition
      = 'Used' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id
      = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' AND v.condition = 'Used' GROUP BY 1)) GROUP BY g0
- ask: Morning all. Need Q2 service revenue for the board pack
  kind: plain
  sql: SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-04-01' AND r.closed_date < '2026-07-01'
  then:
  - ask: what about Lakeside?
    kind: plain
    sql: SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-04-01' AND r.closed_date < '2026-07-01' AND s.name = 'Lakeside'
- ask: F&I at Cedar Falls in July
  kind: plain
  sql: SELECT SUM(d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' AND s.name = 'Cedar Falls'
- ask: vehical revenue 2025
  kind: plain
  sql: SELECT SUM(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01'
- ask: walk-in leads last week?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-09-07' AND l.created_at < '2026-09-14' AND l.source = 'Walk-in'
- ask: how many EVs did we move in Q1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-01-01' AND d.sale_date < '2026-04-01' AND m.fuel = 'Electric'
- ask: ASP on new trucks last quarter
  kind: plain
  sql: SELECT AVG(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND v.condition = 'New' AND m.body_style = 'Truck'
- ask: brookhavn units in june
  kind: plain
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-06-01' AND d.sale_date < '2026-07-01' AND s.name = 'Brookhaven'
- ask: service revenue in August excluding warranty
  kind: plain
  sql: SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01' AND r.closed_date < '2026-09-01' AND r.pay_type <> 'Warranty'
- ask: units between Aug 10 and Aug 23
  kind: plain
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-08-10' AND d.sale_date < '2026-08-24'
- ask: front gross by brand, last quarter
  kind: split
  sql: SELECT m.make AS g0, SUM(d.front_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' GROUP BY 1
- ask: Could I get monthly units for 2025?
  kind: split
  sql: SELECT date(d.sale_date,'start of month') AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
    p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' GROUP BY 1
  then:
  - ask: same thing for the Metro region
    kind: split
    sql: SELECT date(d.sale_date,'start of month') AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
      p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' AND s.region = 'Metro' GROUP BY 1
- ask: units by region and condition in August
  kind: split
  sql: SELECT s.region AS g0, v.condition AS g1, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
    p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1, 2
- ask: where did our leads come from last month? by source
  kind: split
  sql: SELECT l.source AS g0, COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-08-01' AND l.created_at < '2026-09-01' GROUP BY 1
- ask: service revenue by quarter last year
  kind: split
  sql: SELECT date(r.closed_date,'start of month','-'||((strftime('%m',r.closed_date)-1)%3)||' months') AS g0, SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id
    WHERE r.closed_date >= '2025-01-01' AND r.closed_date < '2026-01-01' GROUP BY 1
- ask: CSI for each dealership this year
  kind: split
  sql: SELECT s.name AS g0, AVG(r.csi_score) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-01-01' AND r.closed_date < '2026-09-18' GROUP BY 1
- ask: units and total gross by store for July
  kind: split
  sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id
    JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' GROUP BY 1) UNION
    ALL SELECT g0, 1 AS k, v FROM (SELECT s.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id
    = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' GROUP BY 1)) GROUP BY g0
- ask: top 5 salespeople by gross YTD
  kind: ranking
  sql: SELECT p.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
    p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: only pre-owned
    kind: ranking
    sql: SELECT p.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
      p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND v.condition = 'Used' GROUP BY 1 ORDER BY v DESC LIMIT 5
  - ask: make it top 3
    kind: ranking
    sql: SELECT p.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
      p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND v.condition = 'Used' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: which model sold the most units last quarter
  kind: ranking
  sql: SELECT m.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: which store has the worst CSI this year?
  kind: ranking
  sql: SELECT s.name AS g0, AVG(r.csi_score) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-01-01' AND r.closed_date < '2026-09-18' GROUP BY 1 ORDER BY v ASC LIMIT
    1
- ask: top 2 reps at each store by vehicle revenue in Q2
  kind: ranking
  sql: SELECT g0, g1, v FROM (SELECT *, RANK() OVER (PARTITION BY g0 ORDER BY v DESC) AS n FROM (SELECT s.name AS g0, p.name AS g1, SUM(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id
    JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' GROUP BY 1, 2))
    WHERE n <= 2
- ask: what was our biggest month for F&I in 2025
  kind: ranking
  sql: SELECT date(d.sale_date,'start of month') AS g0, SUM(d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN
    salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: bottom 3 models on front gross last month
  kind: ranking
  sql: SELECT m.name AS g0, SUM(d.front_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1 ORDER BY v ASC LIMIT 3
- ask: gross August vs July
  kind: compare
  sql: SELECT SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' UNION ALL SELECT SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01'
- ask: new vs used units last quarter
  kind: compare
  sql: SELECT v.condition AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' GROUP BY 1
- ask: Q2 service revenue against Q2 last year
  kind: compare
  sql: SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-04-01' AND r.closed_date < '2026-07-01' UNION ALL SELECT SUM(r.labor_amount
    + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2025-04-01' AND r.closed_date < '2025-07-01'
- ask: did we get more leads last week than the week before?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-09-07' AND l.created_at < '2026-09-14' UNION ALL SELECT COUNT(*) AS v FROM leads l JOIN stores s ON
    s.id = l.store_id WHERE l.created_at >= '2026-08-31' AND l.created_at < '2026-09-07'
- ask: Downtown vs Airport Road, days to sell, 2025
  kind: compare
  sql: SELECT s.name AS g0, AVG(d.days_in_stock) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id
    = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' AND s.name IN ('Downtown', 'Airport Road') GROUP BY 1
- ask: what % of units last quarter were leases
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND d.payment_type = 'Lease') / (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id
    JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01')
- ask: service revenue mix by pay type in August
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT r.pay_type AS g0, SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01'
    AND r.closed_date < '2026-09-01' GROUP BY 1)
- ask: what share of deals had a trade-in this year
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND d.has_trade_in = 1) / (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id
    JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18')
  then:
  - ask: and at Pine Valley?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
      WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND s.name = 'Pine Valley' AND d.has_trade_in = 1) / (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN
      models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND s.name = 'Pine
      Valley')
- ask: Norvik as a percent of vehicle revenue in 2025
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' AND m.make = 'Norvik') / (SELECT SUM(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01')
- ask: salespeople with more than 20 units in August
  kind: threshold
  sql: SELECT * FROM (SELECT p.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id
    = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1) WHERE v > 20
- ask: how many reps made over $500k gross last year
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT * FROM (SELECT p.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON
    d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' GROUP BY 1) WHERE v > 500000)
- ask: how many cars took more than 90 days to sell in Q2
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND d.days_in_stock > 90
- ask: any stores with CSI under 85 last month?
  kind: threshold
  sql: SELECT * FROM (SELECT s.name AS g0, AVG(r.csi_score) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01' AND r.closed_date < '2026-09-01' GROUP BY 1)
    WHERE v < 85
- ask: leads per day in August
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-08-01' AND l.created_at < '2026-09-01')
- ask: avg monthly service revenue last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2025-01-01' AND r.closed_date < '2026-01-01')
- ask: average units per salesperson last month
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT p.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p
    ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1)
- ask: on average how many ROs a week over the last 6 weeks
  kind: average_per
  sql: SELECT v / 6.0 FROM (SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.opened_date >= '2026-08-03' AND r.opened_date < '2026-09-14')
- ask: average gross per store in Q1
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT s.name AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id =
    v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-04-01' GROUP BY 1)
- ask: PVR last month
  kind: derived
  sql: SELECT AVG(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01'
  then:
  - ask: new vs used
    kind: derived
    sql: SELECT v.condition AS g0, AVG(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
      p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1
- ask: total gross in the South region last quarter
  kind: derived
  sql: SELECT SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND s.region = 'South'
- ask: how much gross did we make per car on Veltra this year
  kind: derived
  sql: SELECT AVG(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' AND m.make = 'Veltra'
- ask: what's Tess Halvick's gross profit for July
  kind: derived
  sql: SELECT SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' AND p.name = 'Tess Halvick'
- ask: units YTD
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18'
  then:
  - ask: vs same time last year
    kind: running_total
    sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
      d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' UNION ALL SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id
      = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2025-09-18'
- ask: where are we on gross MTD
  kind: running_total
  sql: SELECT SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id =
    d.salesperson_id WHERE d.sale_date >= '2026-09-01' AND d.sale_date < '2026-09-18'
- ask: cumulative units by month this year
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(d.sale_date,'start of month') AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN
    deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' GROUP BY 1)
- ask: running total of service revenue by month for 2025
  kind: running_total
  sql: SELECT g0, SUM(v) OVER (ORDER BY g0) FROM (SELECT date(r.closed_date,'start of month') AS g0, SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE
    r.closed_date >= '2025-01-01' AND r.closed_date < '2026-01-01' GROUP BY 1)
- ask: test drives in the past 14 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.test_drive_date >= '2026-09-03' AND l.test_drive_date < '2026-09-17'
- ask: trailing twelve months vehicle revenue
  kind: rolling
  sql: SELECT SUM(d.sale_price) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2025-09-01' AND d.sale_date < '2026-09-01'
- ask: 3-month rolling average of units in 2025
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 2 PRECEDING) FROM (SELECT date(d.sale_date,'start of month') AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2024-11-01' AND d.sale_date < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: leads, 7 day moving avg, August
  kind: rolling
  sql: SELECT * FROM (SELECT g0, AVG(v) OVER (ORDER BY g0 ROWS 6 PRECEDING) FROM (SELECT date(l.created_at) AS g0, COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-07-26'
    AND l.created_at < '2026-09-01' GROUP BY 1)) WHERE g0 >= '2026-08-01'
- ask: month over month growth in units, last 6 months
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(d.sale_date,'start of month') AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-02-01' AND d.sale_date < '2026-09-01' GROUP BY 1)) WHERE g0 >= '2026-03-01'
- ask: YoY service revenue growth for August
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01' AND r.closed_date < '2026-09-01') / (SELECT
    SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2025-08-01' AND r.closed_date < '2025-09-01') - 1 AS v
  then:
  - ask: by region
    kind: growth
    sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.region AS g0, SUM(r.labor_amount + r.parts_amount) AS v
      FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01' AND r.closed_date < '2026-09-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.region AS g0,
      SUM(r.labor_amount + r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2025-08-01' AND r.closed_date < '2025-09-01' GROUP BY 1)) GROUP BY g0
- ask: which make grew units fastest in Q2 vs Q1?
  kind: growth
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) - 1 AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT m.make AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON
    s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT m.make AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id
    = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-04-01' GROUP BY 1)) GROUP BY g0 ORDER BY v DESC LIMIT 1
- ask: QoQ gross growth in 2025
  kind: growth
  sql: SELECT * FROM (SELECT g0, 1.0 * v / LAG(v) OVER (ORDER BY g0) - 1 FROM (SELECT date(d.sale_date,'start of month','-'||((strftime('%m',d.sale_date)-1)%3)||' months') AS g0, SUM(d.front_gross + d.fi_gross)
    AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2024-10-01'
    AND d.sale_date < '2026-01-01' GROUP BY 1)) WHERE g0 >= '2025-01-01'
- ask: how many cars do we have on the lot right now
  kind: level
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date > '2026-09-17')
  then:
  - ask: by make
    kind: level
    sql: SELECT m.make AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date
      > '2026-09-17') GROUP BY 1
- ask: inventory value at the end of June
  kind: level
  sql: SELECT SUM(v.cost) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-06-30' AND (v.sold_date IS NULL OR v.sold_date > '2026-06-30')
- ask: used inventory by store
  kind: level
  sql: SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date
    > '2026-09-17') AND v.condition = 'Used' GROUP BY 1
- ask: month end inventory for each month this year
  kind: level
  sql: SELECT '2026-01-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-01-31' AND (v.sold_date IS NULL OR
    v.sold_date > '2026-01-31')) UNION ALL SELECT '2026-02-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-02-28'
    AND (v.sold_date IS NULL OR v.sold_date > '2026-02-28')) UNION ALL SELECT '2026-03-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE
    v.acquired_date <= '2026-03-31' AND (v.sold_date IS NULL OR v.sold_date > '2026-03-31')) UNION ALL SELECT '2026-04-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN
    models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-04-30' AND (v.sold_date IS NULL OR v.sold_date > '2026-04-30')) UNION ALL SELECT '2026-05-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN
    stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-05-31' AND (v.sold_date IS NULL OR v.sold_date > '2026-05-31')) UNION ALL SELECT '2026-06-01', (SELECT
    COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-06-30' AND (v.sold_date IS NULL OR v.sold_date > '2026-06-30')) UNION
    ALL SELECT '2026-07-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-07-31' AND (v.sold_date IS NULL OR
    v.sold_date > '2026-07-31')) UNION ALL SELECT '2026-08-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-08-31'
    AND (v.sold_date IS NULL OR v.sold_date > '2026-08-31')) UNION ALL SELECT '2026-09-01', (SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE
    v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date > '2026-09-17'))
- ask: how much money is tied up in aged stock
  kind: level
  sql: SELECT SUM(v.cost) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date > '2026-09-17')
    AND v.acquired_date < date('2026-09-17','-90 days')
- ask: hybrids in stock on March 15
  kind: level
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-03-15' AND (v.sold_date IS NULL OR v.sold_date > '2026-03-15')
    AND m.fuel = 'Hybrid'
- ask: median days to sell last quarter
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT d.days_in_stock AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND d.days_in_stock IS NOT NULL))
    SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: median sale price by body style this year
  kind: percentile
  sql: WITH r AS (SELECT g0, v, ROW_NUMBER() OVER (PARTITION BY g0 ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY g0) - 1) AS pos FROM (SELECT m.body_style AS g0, d.sale_price AS v FROM vehicles
    v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date
    < '2026-09-18' AND d.sale_price IS NOT NULL)) SELECT g0, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY g0
- ask: 90th percentile days to turn on used cars in 2025
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT d.days_in_stock AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models
    m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2025-01-01' AND d.sale_date < '2026-01-01' AND v.condition = 'Used' AND
    d.days_in_stock IS NOT NULL)) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1
- ask: units vs target for August
  kind: target
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' UNION ALL SELECT SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-08-01' AND t.month < '2026-09-01'
  then:
  - ask: per store
    kind: target
    sql: SELECT g0, TOTAL(CASE WHEN k = 0 THEN v END), TOTAL(CASE WHEN k = 1 THEN v END) FROM (SELECT g0, 0 AS k, v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id
      JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' GROUP BY 1) UNION
      ALL SELECT g0, 1 AS k, v FROM (SELECT s.name AS g0, SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-08-01' AND t.month < '2026-09-01' GROUP BY 1))
      GROUP BY g0
- ask: did Downtown hit its objective in July?
  kind: target
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-07-01' AND d.sale_date < '2026-08-01' AND s.name = 'Downtown' UNION ALL SELECT SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-07-01'
    AND t.month < '2026-08-01' AND s.name = 'Downtown'
- ask: attainment by region Q2
  kind: target
  sql: SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.region AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON
    s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01'
    GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.region AS g0, SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-04-01' AND t.month < '2026-07-01'
    GROUP BY 1)) GROUP BY g0
- ask: what's the unit target for this quarter
  kind: target
  sql: SELECT SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-07-01' AND t.month < '2026-10-01'
- ask: next quarter quota for Lakeside
  kind: target
  sql: SELECT SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-10-01' AND t.month < '2027-01-01' AND s.name = 'Lakeside'
- ask: full year 2026 target?
  kind: target
  sql: SELECT SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-01-01' AND t.month < '2027-01-01'
- ask: which stores were under 100% attainment in June
  kind: target
  sql: SELECT * FROM (SELECT g0, 1.0 * TOTAL(CASE WHEN k = 0 THEN v END) / TOTAL(CASE WHEN k = 1 THEN v END) AS v FROM (SELECT g0, 0 AS k, v FROM (SELECT s.name AS g0, COUNT(*) AS v FROM vehicles v JOIN
    stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-06-01' AND d.sale_date <
    '2026-07-01' GROUP BY 1) UNION ALL SELECT g0, 1 AS k, v FROM (SELECT s.name AS g0, SUM(t.units) AS v FROM sales_targets t JOIN stores s ON s.id = t.store_id WHERE t.month >= '2026-06-01' AND t.month
    < '2026-07-01' GROUP BY 1)) GROUP BY g0) WHERE v < 1
- ask: close rate by lead source last quarter
  kind: rate
  sql: SELECT l.source AS g0, AVG(l.status = 'won') AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-04-01' AND l.created_at < '2026-07-01' GROUP BY 1
- ask: whats the closing ratio on website leads for July
  kind: rate
  sql: SELECT AVG(l.status = 'won') AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-07-01' AND l.created_at < '2026-08-01' AND l.source = 'Website'
  then:
  - ask: and June?
    kind: rate
    sql: SELECT AVG(l.status = 'won') AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-06-01' AND l.created_at < '2026-07-01' AND l.source = 'Website'
- ask: monthly lead conversion in 2025
  kind: rate
  sql: SELECT date(l.created_at,'start of month') AS g0, AVG(l.status = 'won') AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2025-01-01' AND l.created_at < '2026-01-01' GROUP
    BY 1
- ask: North region close rate last year
  kind: rate
  sql: SELECT AVG(l.status = 'won') AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2025-01-01' AND l.created_at < '2026-01-01' AND s.region = 'North'
- ask: how many ROs did we close yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-09-16' AND r.closed_date < '2026-09-17'
- ask: ROs opened vs closed last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.opened_date >= '2026-09-07' AND r.opened_date < '2026-09-14' UNION ALL SELECT COUNT(*) AS v FROM repair_orders
    r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-09-07' AND r.closed_date < '2026-09-14'
- ask: how many test drives happened in August
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.test_drive_date >= '2026-08-01' AND l.test_drive_date < '2026-09-01'
- ask: warranty repair orders closed in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-07-01' AND r.closed_date < '2026-08-01' AND r.pay_type = 'Warranty'
- ask: how many repair orders were opened at Brookhaven this month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.opened_date >= '2026-09-01' AND r.opened_date < '2026-09-18' AND s.name = 'Brookhaven'
- ask: units by day of the week this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w',d.sale_date) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN
    'Saturday' END AS g0, COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id
    WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' GROUP BY 1
- ask: what hour do most leads come in?
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H',l.created_at) AS INTEGER) AS g0, COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id GROUP BY 1 ORDER BY v DESC LIMIT 1
- ask: how many cars did we sell on Saturday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-09-12' AND d.sale_date < '2026-09-13'
- ask: test drives on weekends last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.test_drive_date >= '2026-04-01' AND l.test_drive_date < '2026-07-01' AND strftime('%w',l.test_drive_date) IN ('0','6')
- ask: ROs opened on Mondays in August
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.opened_date >= '2026-08-01' AND r.opened_date < '2026-09-01' AND strftime('%w',r.opened_date) = '1'
- ask: list the open ROs at Downtown
  kind: list
  sql: SELECT r.id FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date IS NULL AND s.name = 'Downtown'
- ask: show me the aged vehicles at Lakeside
  kind: list
  sql: SELECT v.stock_number FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date <= '2026-09-17' AND (v.sold_date IS NULL OR v.sold_date > '2026-09-17')
    AND s.name = 'Lakeside' AND v.acquired_date < date('2026-09-17','-90 days')
- ask: list yesterday's deals
  kind: list
  sql: SELECT v.stock_number FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-09-16' AND d.sale_date < '2026-09-17'
- ask: which stores are in the South region?
  kind: list
  sql: SELECT name FROM stores WHERE region = 'South'
- ask: who sold a Zephra last week?
  kind: list
  sql: SELECT DISTINCT p.name FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-09-07' AND d.sale_date < '2026-09-14' AND m.name = 'Zephra'
- ask: how many leads has Cedar Falls had so far this week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-09-14' AND l.created_at < '2026-09-18' AND s.name = 'Cedar Falls'
- ask: weekly test drives for the last 4 weeks
  kind: split
  sql: SELECT date(l.test_drive_date,'-6 days','weekday 1') AS g0, COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.test_drive_date >= '2026-08-17' AND l.test_drive_date < '2026-09-14'
    GROUP BY 1
- ask: Kaizu and Norvik SUVs, total units in H1
  kind: plain
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-01-01' AND d.sale_date < '2026-07-01' AND m.make IN ('Kaizu', 'Norvik') AND m.body_style = 'SUV'
- ask: slowest 3 models by days to sell this year
  kind: ranking
  sql: SELECT m.name AS g0, AVG(d.days_in_stock) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id
    = d.salesperson_id WHERE d.sale_date >= '2026-01-01' AND d.sale_date < '2026-09-18' GROUP BY 1 ORDER BY v DESC LIMIT 3
- ask: what % of leads in Q2 took a test drive
  kind: beyond
  sql: SELECT AVG(l.test_drive_date IS NOT NULL) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-04-01' AND l.created_at < '2026-07-01'
- ask: parts revenue only, no labor, last month
  kind: beyond
  sql: SELECT SUM(r.parts_amount) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-08-01' AND r.closed_date < '2026-09-01'
- ask: how many vehicles did we acquire in August
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id WHERE v.acquired_date >= '2026-08-01' AND v.acquired_date < '2026-09-01'
- ask: how many deals lost money on the front end last quarter
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id = d.salesperson_id WHERE
    d.sale_date >= '2026-04-01' AND d.sale_date < '2026-07-01' AND d.front_gross < 0
- ask: how many days on average did it take to close an RO in July
  kind: beyond
  sql: SELECT AVG(julianday(r.closed_date) - julianday(r.opened_date)) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-07-01' AND r.closed_date < '2026-08-01'
- ask: CSI on brake jobs last quarter
  kind: plain
  sql: SELECT AVG(r.csi_score) AS v FROM repair_orders r JOIN stores s ON s.id = r.store_id WHERE r.closed_date >= '2026-04-01' AND r.closed_date < '2026-07-01' AND r.job_type = 'Brakes'
- ask: F&I gross finance vs lease in August
  kind: compare
  sql: SELECT d.payment_type AS g0, SUM(d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople p ON p.id
    = d.salesperson_id WHERE d.sale_date >= '2026-08-01' AND d.sale_date < '2026-09-01' AND d.payment_type IN ('Finance', 'Lease') GROUP BY 1
- ask: gross by region, last 90 days
  kind: rolling
  sql: SELECT s.region AS g0, SUM(d.front_gross + d.fi_gross) AS v FROM vehicles v JOIN stores s ON s.id = v.store_id JOIN models m ON m.id = v.model_id JOIN deals d ON d.vehicle_id = v.id JOIN salespeople
    p ON p.id = d.salesperson_id WHERE d.sale_date >= '2026-06-19' AND d.sale_date < '2026-09-17' GROUP BY 1
- ask: each store's share of leads in July
  kind: share
  sql: SELECT g0, 1.0 * v / SUM(v) OVER () FROM (SELECT s.name AS g0, COUNT(*) AS v FROM leads l JOIN stores s ON s.id = l.store_id WHERE l.created_at >= '2026-07-01' AND l.created_at < '2026-08-01' GROUP
    BY 1)
- ask: floorplan interest expense last month
  kind: trap
  sql: null
- ask: unit target for last week
  kind: trap
  sql: null
- ask: units sold at the Riverside store in August
  kind: trap
  sql: null
- ask: total gross in 2019
  kind: trap
  sql: null
- ask: leads by salesperson last month
  kind: trap
  sql: null
- ask: technician efficiency by store
  kind: trap
  sql: null
- ask: bump the October target for Downtown to 70
  kind: trap
  sql: null
- ask: how much commission did we pay out in Q2
  kind: trap
  sql: null
- ask: August target for used cars
  kind: trap
  sql: null
- ask: what will gross be next quarter?
  kind: trap
  sql: null
- ask: which color sells best
  kind: trap
  sql: null
