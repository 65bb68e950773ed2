# Model-labelled.
today: 2026-09-17
cases:
- ask: what did we bill in August?
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2026-08-01' AND i.invoice_date < '2026-09-01'
  then:
  - ask: Reno only
    kind: plain
    sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
      >= '2026-08-01' AND i.invoice_date < '2026-09-01' AND s.name = 'Reno'
  - ask: split it by charge type
    kind: split
    sql: SELECT c.charge_type AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void'
      AND i.invoice_date >= '2026-08-01' AND i.invoice_date < '2026-09-01' AND s.name = 'Reno' GROUP BY c.charge_type
  - ask: put July next to that
    kind: compare
    sql: SELECT a.k, a.v, b.v FROM (SELECT c.charge_type AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id
      WHERE i.status <> 'void' AND i.invoice_date >= '2026-08-01' AND i.invoice_date < '2026-09-01' AND s.name = 'Reno' GROUP BY c.charge_type) AS a JOIN (SELECT c.charge_type AS k, SUM(c.amount) AS v FROM
      invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-07-01' AND i.invoice_date
      < '2026-08-01' AND s.name = 'Reno' GROUP BY c.charge_type) AS b ON a.k = b.k
- ask: morning! how many units went out of Dallas last week?
  kind: plain
  sql: SELECT SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at < '2026-09-14'
    AND s.name = 'Dallas'
  then:
  - ask: same for Savannah
    kind: plain
    sql: SELECT SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at < '2026-09-14'
      AND s.name = 'Savannah'
- ask: fedex shipmnets in july
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-07-01' AND o.shipped_at < '2026-08-01'
    AND o.carrier = 'FedEx'
- ask: storage revenue FY26
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2025-04-01' AND i.invoice_date < '2026-04-01' AND c.charge_type = 'Storage'
  then:
  - ask: and kitting?
    kind: plain
    sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
      >= '2025-04-01' AND i.invoice_date < '2026-04-01' AND c.charge_type = 'Kitting'
- ask: How many damage claims were filed last quarter?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.filed_date >= '2026-04-01' AND x.filed_date < '2026-07-01' AND x.reason = 'Damaged'
  then:
  - ask: which warehouses were they at, with counts
    kind: split
    sql: SELECT s.name AS k, COUNT(*) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.filed_date >= '2026-04-01' AND x.filed_date < '2026-07-01' AND x.reason
      = 'Damaged' GROUP BY s.name
- ask: how much AR is past due right now
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status = 'unpaid' AND i.due_date < '2026-09-17'
  then:
  - ask: top 3 clients on that
    kind: ranking
    sql: SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status = 'unpaid' AND
      i.due_date < '2026-09-17' GROUP BY k.name ORDER BY v DESC LIMIT 3
- ask: need the inbound pallet number for Chicago for August, for the ops review
  kind: plain
  sql: SELECT SUM(r.pallets) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-08-01' AND r.arrived_at < '2026-09-01' AND s.name = 'Joliet'
- ask: shipments per carrier last month
  kind: split
  sql: SELECT o.carrier AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
    < '2026-09-01' GROUP BY o.carrier
  then:
  - ask: drop USPS
    kind: split
    sql: SELECT o.carrier AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
      < '2026-09-01' AND o.carrier <> 'USPS' GROUP BY o.carrier
- ask: Could I get labor cost month by month for calendar 2025
  kind: split
  sql: SELECT date(m.month_end, 'start of month') AS k, SUM(m.labor_cost) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end >= '2025-01-01' AND m.month_end < '2026-01-01' GROUP
    BY date(m.month_end, 'start of month')
- ask: August orders broken out by region and service level
  kind: split
  sql: SELECT s.region AS k, o.service AS k1, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-08-01'
    AND o.received_at < '2026-09-01' GROUP BY s.region, o.service
- ask: FY26 billings, quarterly
  kind: split
  sql: SELECT date(i.invoice_date, 'start of month', '-' || ((strftime('%m', i.invoice_date) - 1) % 3) || ' months') AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites
    s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-04-01' AND i.invoice_date < '2026-04-01' GROUP BY date(i.invoice_date, 'start of month',
    '-' || ((strftime('%m', i.invoice_date) - 1) % 3) || ' months')
- ask: dock to stock by DC last quarter
  kind: split
  sql: SELECT s.name AS k, AVG(r.dock_to_stock_hours) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-04-01' AND r.arrived_at < '2026-07-01'
    GROUP BY s.name
  then:
  - ask: which one is worst?
    kind: ranking
    sql: SELECT s.name AS k, AVG(r.dock_to_stock_hours) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-04-01' AND r.arrived_at < '2026-07-01'
      GROUP BY s.name ORDER BY v DESC LIMIT 1
- ask: 5 largest clients by billings this fiscal year
  kind: ranking
  sql: SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
    >= '2026-04-01' AND i.invoice_date < '2026-09-18' GROUP BY k.name ORDER BY v DESC LIMIT 5
  then:
  - ask: now only the East region
    kind: ranking
    sql: SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
      >= '2026-04-01' AND i.invoice_date < '2026-09-18' AND s.region = 'East' GROUP BY k.name ORDER BY v DESC LIMIT 5
  - ask: make it 3
    kind: ranking
    sql: SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
      >= '2026-04-01' AND i.invoice_date < '2026-09-18' AND s.region = 'East' GROUP BY k.name ORDER BY v DESC LIMIT 3
- ask: which building shipped the most units in August
  kind: ranking
  sql: SELECT s.name AS k, SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
    < '2026-09-01' GROUP BY s.name ORDER BY v DESC LIMIT 1
- ask: carrier with the worst on-time rate last quarter?
  kind: ranking
  sql: SELECT o.carrier AS k, AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-04-01' AND o.shipped_at
    < '2026-07-01' GROUP BY o.carrier ORDER BY v ASC LIMIT 1
- ask: two biggest brands at each site by pallets on hand
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT s.name AS k, k.name AS k1, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id =
    p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31' GROUP BY s.name, k.name) AS t) AS u WHERE n <= 2
- ask: what was our peak month for units in 2025
  kind: ranking
  sql: SELECT date(o.shipped_at, 'start of month') AS k, SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at
    >= '2025-01-01' AND o.shipped_at < '2026-01-01' GROUP BY date(o.shipped_at, 'start of month') ORDER BY v DESC LIMIT 1
- ask: late shipments August against July
  kind: compare
  sql: SELECT SUM(1 - o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at < '2026-09-01'
    UNION ALL SELECT SUM(1 - o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-07-01' AND o.shipped_at
    < '2026-08-01'
- ask: Reno vs Fontana on cycle time last month
  kind: compare
  sql: SELECT s.name AS k, AVG(o.hours_to_ship) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
    < '2026-09-01' AND s.name IN ('Reno', 'Fontana') GROUP BY s.name
  then:
  - ask: and on OTS?
    kind: compare
    sql: SELECT s.name AS k, AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
      < '2026-09-01' AND s.name IN ('Reno', 'Fontana') GROUP BY s.name
- ask: did we ship more orders last week than the week before?
  kind: compare
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at < '2026-09-14'
    UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-31' AND o.shipped_at < '2026-09-07'
- ask: how does August freight revenue stack up against August last year
  kind: compare
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2026-08-01' AND i.invoice_date < '2026-09-01' AND c.charge_type = 'Freight' UNION ALL SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id
    JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-08-01' AND i.invoice_date < '2025-09-01' AND c.charge_type = 'Freight'
- ask: what percent of our shipments went UPS in August?
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
    < '2026-09-01' AND o.carrier = 'UPS') / (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01'
    AND o.shipped_at < '2026-09-01')
  then:
  - ask: what about DHL
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
      < '2026-09-01' AND o.carrier = 'DHL') / (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01'
      AND o.shipped_at < '2026-09-01')
- ask: service line mix of revenue last quarter
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT c.charge_type AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id
    = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-04-01' AND i.invoice_date < '2026-07-01' GROUP BY c.charge_type) AS t
- ask: apparel as a % of pallets stored
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31' AND k.vertical = 'Apparel')
    / (SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31')
- ask: any clients that billed over $500k last fiscal year?
  kind: threshold
  sql: SELECT k, v FROM (SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status
    <> 'void' AND i.invoice_date >= '2025-04-01' AND i.invoice_date < '2026-04-01' GROUP BY k.name) AS t WHERE v > 500000
- ask: how many brands have more than 500 pallets on hand
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT k, v FROM (SELECT k.name AS k, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31'
    GROUP BY k.name) AS t WHERE v > 500) AS c
- ask: sites with on-time rate under 92% in August
  kind: threshold
  sql: SELECT k, v FROM (SELECT s.name AS k, AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01'
    AND o.shipped_at < '2026-09-01' GROUP BY s.name) AS t WHERE v < 0.92
- ask: how many inbounds took over 24 hours dock to stock last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-08-01' AND r.arrived_at < '2026-09-01' AND r.dock_to_stock_hours
    > 24
  then:
  - ask: over 48?
    kind: threshold
    sql: SELECT COUNT(*) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-08-01' AND r.arrived_at < '2026-09-01' AND r.dock_to_stock_hours
      > 48
- ask: shipments per day in August on average
  kind: average_per
  sql: SELECT v / 31.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at
    < '2026-09-01') AS t
  then:
  - ask: and in June?
    kind: average_per
    sql: SELECT v / 30.0 FROM (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-06-01' AND o.shipped_at
      < '2026-07-01') AS t
- ask: avg monthly labor spend in FY26
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(m.labor_cost) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end >= '2025-04-01' AND m.month_end < '2026-04-01') AS t
- ask: average billings per client last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status
    <> 'void' AND i.invoice_date >= '2026-04-01' AND i.invoice_date < '2026-07-01' GROUP BY k.name) AS t
- ask: weekly average of inbound pallets over the last 6 weeks
  kind: average_per
  sql: SELECT v / 6.0 FROM (SELECT SUM(r.pallets) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-08-03' AND r.arrived_at < '2026-09-14')
    AS t
- ask: contribution for last quarter pls
  kind: derived
  sql: SELECT (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
    >= '2026-04-01' AND i.invoice_date < '2026-07-01') - (SELECT SUM(m.labor_cost) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end >= '2026-04-01' AND m.month_end < '2026-07-01')
    - (SELECT SUM(x.payout) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date >= '2026-04-01' AND x.settled_date < '2026-07-01')
  then:
  - ask: just Allentown
    kind: derived
    sql: SELECT (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
      >= '2026-04-01' AND i.invoice_date < '2026-07-01' AND s.name = 'Allentown') - (SELECT SUM(m.labor_cost) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end >= '2026-04-01' AND
      m.month_end < '2026-07-01' AND s.name = 'Allentown') - (SELECT SUM(x.payout) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date >= '2026-04-01'
      AND x.settled_date < '2026-07-01' AND s.name = 'Allentown')
- ask: how many empty positions do we have in Savannah
  kind: derived
  sql: SELECT (SELECT SUM(m.pallet_positions) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end = '2026-08-31' AND s.name = 'Savannah') - (SELECT SUM(p.pallets) AS v FROM storage_counts
    p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31' AND s.name = 'Savannah')
- ask: net pallet change in July
  kind: derived
  sql: SELECT (SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-07-31') - (SELECT SUM(p.pallets) AS v FROM
    storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-06-30')
- ask: units per shipment for beauty clients last month
  kind: derived
  sql: SELECT AVG(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at < '2026-09-01'
    AND k.vertical = 'Beauty'
- ask: units shipped fiscal year to date
  kind: running_total
  sql: SELECT SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-04-01' AND o.shipped_at < '2026-09-18'
  then:
  - ask: how does that compare with the same point last year
    kind: running_total
    sql: SELECT SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-04-01' AND o.shipped_at < '2026-09-18'
      UNION ALL SELECT SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2025-04-01' AND o.shipped_at
      < '2025-09-18'
- ask: MTD orders
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-09-01' AND o.received_at < '2026-09-18'
  then:
  - ask: by vertical pls
    kind: split
    sql: SELECT k.vertical AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-09-01' AND o.received_at
      < '2026-09-18' GROUP BY k.vertical
- ask: claim payouts by month this year, as a running total
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(x.settled_date, 'start of month') AS k, SUM(x.payout) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id
    WHERE x.settled_date >= '2026-04-01' AND x.settled_date < '2026-09-18' GROUP BY date(x.settled_date, 'start of month')) AS t
- ask: cumulative billings month by month for FY26
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(i.invoice_date, 'start of month') AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id
    JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-04-01' AND i.invoice_date < '2026-04-01' GROUP BY date(i.invoice_date, 'start of month')) AS t
- ask: SLA misses over the past 14 days
  kind: rolling
  sql: SELECT SUM(1 - o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-03' AND o.shipped_at < '2026-09-17'
- ask: trailing twelve month revenue for dedicated contracts
  kind: rolling
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2025-09-01' AND i.invoice_date < '2026-09-01' AND k.contract = 'Dedicated'
- ask: monthly units in 2025 as a 3-month rolling avg
  kind: rolling
  sql: SELECT k, v FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS v FROM (SELECT date(o.shipped_at, 'start of month') AS k, SUM(o.units) AS v FROM orders o JOIN clients k ON k.id = o.client_id
    JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2024-11-01' AND o.shipped_at < '2026-01-01' GROUP BY date(o.shipped_at, 'start of month')) AS t) AS u WHERE k >= '2025-01-01'
- ask: orders, 7 day moving average, August
  kind: rolling
  sql: SELECT k, v FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS v FROM (SELECT date(o.received_at) AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON
    s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-07-26' AND o.received_at < '2026-09-01' GROUP BY date(o.received_at)) AS t) AS u WHERE k >= '2026-08-01'
- ask: m/m growth in shipments, last 4 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(o.shipped_at, 'start of month') AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN
    sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-04-01' AND o.shipped_at < '2026-09-01' GROUP BY date(o.shipped_at, 'start of month')) AS t) AS u WHERE g IS NOT NULL
- ask: by what % did August billings grow year over year?
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
    >= '2026-08-01' AND i.invoice_date < '2026-09-01') / (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id =
    i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-08-01' AND i.invoice_date < '2025-09-01') - 1
  then:
  - ask: per region
    kind: growth
    sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS v FROM (SELECT s.region AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id
      = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-08-01' AND i.invoice_date < '2026-09-01' GROUP BY s.region) AS a JOIN (SELECT s.region AS k, SUM(c.amount) AS v FROM invoices i JOIN clients
      k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-08-01' AND i.invoice_date < '2025-09-01' GROUP BY
      s.region) AS b ON a.k = b.k
- ask: fastest growing vertical by revenue, last quarter over the prior quarter
  kind: growth
  sql: SELECT a.k, 1.0 * a.v / b.v - 1 AS v FROM (SELECT k.vertical AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id
    = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-04-01' AND i.invoice_date < '2026-07-01' GROUP BY k.vertical) AS a JOIN (SELECT k.vertical AS k, SUM(c.amount) AS v FROM invoices i JOIN clients
    k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-01-01' AND i.invoice_date < '2026-04-01' GROUP BY
    k.vertical) AS b ON a.k = b.k ORDER BY v DESC LIMIT 1
- ask: how many pallets are we holding?
  kind: level
  sql: SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31'
  then:
  - ask: by facility
    kind: level
    sql: SELECT s.name AS k, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31' GROUP BY s.name
  - ask: and at the end of March?
    kind: level
    sql: SELECT s.name AS k, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-03-31' GROUP BY s.name
- ask: how full is Fontana
  kind: level
  sql: SELECT 1.0 * (SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31' AND s.name = 'Fontana') / (SELECT
    SUM(m.pallet_positions) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end = '2026-08-31' AND s.name = 'Fontana')
  then:
  - ask: show me every site
    kind: level
    sql: SELECT a.k, 1.0 * a.v / b.v AS v FROM (SELECT s.name AS k, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-08-31'
      GROUP BY s.name) AS a JOIN (SELECT s.name AS k, SUM(m.pallet_positions) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end = '2026-08-31' GROUP BY s.name) AS b ON a.k = b.k
- ask: live client count as of Dec 31 2025
  kind: level
  sql: SELECT COUNT(*) AS v FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.go_live_date <= '2025-12-31' AND (k.exit_date IS NULL OR k.exit_date > '2025-12-31')
  then:
  - ask: and today?
    kind: level
    sql: SELECT COUNT(*) AS v FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.go_live_date <= '2026-09-17' AND (k.exit_date IS NULL OR k.exit_date > '2026-09-17')
- ask: month-end pallets on hand for each month this FY
  kind: level
  sql: SELECT date(p.counted_on, 'start of month') AS k, SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on >= '2026-04-01'
    AND p.counted_on < '2026-09-18' GROUP BY date(p.counted_on, 'start of month')
- ask: occupancy last quarter
  kind: level
  sql: SELECT 1.0 * (SELECT SUM(p.pallets) AS v FROM storage_counts p JOIN clients k ON k.id = p.client_id JOIN sites s ON s.id = k.site_id WHERE p.counted_on = '2026-06-30') / (SELECT SUM(m.pallet_positions)
    AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end = '2026-06-30')
- ask: median order cycle time in August
  kind: percentile
  sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.hours_to_ship AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites
    s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at < '2026-09-01' AND o.hours_to_ship IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
    ABS(n - pos) < 1
  then:
  - ask: p95?
    kind: percentile
    sql: WITH r AS (SELECT v, ROW_NUMBER() OVER ( ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT o.hours_to_ship AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites
      s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01' AND o.shipped_at < '2026-09-01' AND o.hours_to_ship IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE
      ABS(n - pos) < 1
- ask: 90th percentile putaway time for each warehouse last quarter
  kind: percentile
  sql: WITH r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT s.name AS k, r.dock_to_stock_hours AS v FROM receipts
    r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-04-01' AND r.arrived_at < '2026-07-01' AND r.dock_to_stock_hours IS NOT NULL) AS t) SELECT k, SUM(v
    * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k
- ask: longest dock to stock we had in July
  kind: percentile
  sql: SELECT MAX(r.dock_to_stock_hours) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-07-01' AND r.arrived_at < '2026-08-01'
- ask: where did August revenue land against budget
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2026-08-01' AND i.invoice_date < '2026-09-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-08-01' AND b.month < '2026-09-01'
  then:
  - ask: site by site
    kind: target
    sql: SELECT a.k, a.v, b.v FROM (SELECT s.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE
      i.status <> 'void' AND i.invoice_date >= '2026-08-01' AND i.invoice_date < '2026-09-01' GROUP BY s.name) AS a JOIN (SELECT s.name AS k, SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id
      WHERE b.month >= '2026-08-01' AND b.month < '2026-09-01' GROUP BY s.name) AS b ON a.k = b.k
  - ask: and by carrier?
    kind: trap
    sql: null
- ask: did Dallas make budget in June?
  kind: target
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2026-06-01' AND i.invoice_date < '2026-07-01' AND s.name = 'Dallas' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-06-01' AND b.month < '2026-07-01'
    AND s.name = 'Dallas'
- ask: budget attainment by region for Q1
  kind: target
  sql: SELECT a.k, 1.0 * a.v / b.v AS v FROM (SELECT s.region AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id
    = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2026-04-01' AND i.invoice_date < '2026-07-01' GROUP BY s.region) AS a JOIN (SELECT s.region AS k, SUM(b.amount) AS v FROM budgets b JOIN sites
    s ON s.id = b.site_id WHERE b.month >= '2026-04-01' AND b.month < '2026-07-01' GROUP BY s.region) AS b ON a.k = b.k
- ask: what's the full-year budget for FY27
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-04-01' AND b.month < '2027-04-01'
- ask: how much have we budgeted for next quarter?
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-10-01' AND b.month < '2027-01-01'
  then:
  - ask: West only
    kind: target
    sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-10-01' AND b.month < '2027-01-01' AND s.region = 'West'
- ask: percent of budget last fiscal year
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date
    >= '2025-04-01' AND i.invoice_date < '2026-04-01') / (SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2025-04-01' AND b.month < '2026-04-01')
- ask: SLA compliance last week?
  kind: rate
  sql: SELECT AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at < '2026-09-14'
  then:
  - ask: by shipping method
    kind: rate
    sql: SELECT o.service AS k, AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at
      < '2026-09-14' GROUP BY o.service
- ask: claim rate for electronics in FY26
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.filed_date >= '2025-04-01' AND x.filed_date < '2026-04-01' AND k.vertical
    = 'Electronics') / (SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2025-04-01' AND o.shipped_at
    < '2026-04-01' AND k.vertical = 'Electronics')
- ask: what was client attrition last year
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.exit_date >= '2025-04-01' AND k.exit_date < '2026-04-01') / (SELECT COUNT(*) AS v FROM clients k JOIN sites
    s ON s.id = k.site_id WHERE k.go_live_date <= '2025-03-31' AND (k.exit_date IS NULL OR k.exit_date > '2025-03-31'))
- ask: labor as a percentage of revenue by site, August
  kind: rate
  sql: SELECT a.k, 1.0 * a.v / b.v AS v FROM (SELECT s.name AS k, SUM(m.labor_cost) AS v FROM site_months m JOIN sites s ON s.id = m.site_id WHERE m.month_end >= '2026-08-01' AND m.month_end < '2026-09-01'
    GROUP BY s.name) AS a JOIN (SELECT s.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status
    <> 'void' AND i.invoice_date >= '2026-08-01' AND i.invoice_date < '2026-09-01' GROUP BY s.name) AS b ON a.k = b.k
- ask: how much did clients actually pay us in August?
  kind: second_time
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status = 'paid' AND i.paid_date >= '2026-08-01'
    AND i.paid_date < '2026-09-01'
  then:
  - ask: sorry, I meant July
    kind: second_time
    sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status = 'paid' AND i.paid_date >=
      '2026-07-01' AND i.paid_date < '2026-08-01'
- ask: orders received vs orders shipped yesterday
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-09-16' AND o.received_at < '2026-09-17'
    UNION ALL SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-16' AND o.shipped_at < '2026-09-17'
- ask: how many claims did we settle in July
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date >= '2026-07-01' AND x.settled_date < '2026-08-01'
  then:
  - ask: and how many were filed?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.filed_date >= '2026-07-01' AND x.filed_date < '2026-08-01'
- ask: how many overnight orders shipped last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-07' AND o.shipped_at < '2026-09-14'
    AND o.service = 'Overnight'
- ask: weekly collections for the last 4 weeks
  kind: second_time
  sql: SELECT date(i.paid_date, '-6 days', 'weekday 1') AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id
    WHERE i.status = 'paid' AND i.paid_date >= '2026-08-17' AND i.paid_date < '2026-09-14' GROUP BY date(i.paid_date, '-6 days', 'weekday 1')
- ask: order volume by day of the week in August
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', o.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6'
    THEN 'Saturday' END AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at >= '2026-08-01' AND o.received_at
    < '2026-09-01' GROUP BY CASE strftime('%w', o.received_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday'
    WHEN '6' THEN 'Saturday' END
- ask: which hour do most orders drop in? last quarter
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', o.received_at) AS INTEGER) AS k, COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.received_at
    >= '2026-04-01' AND o.received_at < '2026-07-01' GROUP BY CAST(strftime('%H', o.received_at) AS INTEGER) ORDER BY v DESC LIMIT 1
- ask: weekend inbound deliveries this fiscal year
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM receipts r JOIN clients k ON k.id = r.client_id JOIN sites s ON s.id = k.site_id WHERE r.arrived_at >= '2026-04-01' AND r.arrived_at < '2026-09-18' AND strftime('%w', r.arrived_at)
    IN ('0', '6')
- ask: how many shipments went out on Tuesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-09-15' AND o.shipped_at < '2026-09-16'
- ask: OTS on Mondays last quarter
  kind: weekday_hour
  sql: SELECT AVG(o.on_time) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-04-01' AND o.shipped_at < '2026-07-01'
    AND strftime('%w', o.shipped_at) = '1'
- ask: which clients did we lose last fiscal year?
  kind: list
  sql: SELECT k.name FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.exit_date >= '2025-04-01' AND k.exit_date < '2026-04-01'
- ask: pull up the unshipped orders for Reno
  kind: list
  sql: SELECT o.id FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.status = 'pending' AND s.name = 'Reno'
- ask: list all unsettled claims
  kind: list
  sql: SELECT x.id FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date IS NULL
  then:
  - ask: only the mispicks
    kind: list
    sql: SELECT x.id FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date IS NULL AND x.reason = 'Mispick'
- ask: who's the AM for Blue Mesa Cosmetics?
  kind: list
  sql: SELECT manager FROM clients WHERE name = 'Blue Mesa Cosmetics'
- ask: who went live last quarter
  kind: list
  sql: SELECT k.name FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.go_live_date >= '2026-04-01' AND k.go_live_date < '2026-07-01'
- ask: how big is the backlog right now, in orders
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status <> 'cancelled' AND o.status = 'pending'
- ask: what we paid out on claims by reason, FY26
  kind: split
  sql: SELECT x.reason AS k, SUM(x.payout) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date >= '2025-04-01' AND x.settled_date < '2026-04-01'
    GROUP BY x.reason
- ask: Cedar Falls Pantry billings from January through March 2026
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >=
    '2026-01-01' AND i.invoice_date < '2026-04-01' AND k.name = 'Cedar Falls Pantry'
- ask: active customers by industry
  kind: level
  sql: SELECT k.vertical AS k, COUNT(*) AS v FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.go_live_date <= '2026-09-17' AND (k.exit_date IS NULL OR k.exit_date > '2026-09-17') GROUP BY k.vertical
- ask: cancelled orders last month?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'cancelled' AND o.received_at >= '2026-08-01' AND o.received_at < '2026-09-01'
  then:
  - ask: why did the clients cancel them, by cancellation reason
    kind: trap
    sql: null
- ask: how concentrated are we? top 5 clients as a share of FY26 revenue
  kind: beyond
  sql: SELECT 1.0 * (SELECT SUM(v) FROM (SELECT k.name AS k, SUM(c.amount) AS v FROM invoices i JOIN clients k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id
    WHERE i.status <> 'void' AND i.invoice_date >= '2025-04-01' AND i.invoice_date < '2026-04-01' GROUP BY k.name ORDER BY v DESC LIMIT 5) AS t) / (SELECT SUM(c.amount) AS v FROM invoices i JOIN clients
    k ON k.id = i.client_id JOIN sites s ON s.id = k.site_id JOIN charges c ON c.invoice_id = i.id WHERE i.status <> 'void' AND i.invoice_date >= '2025-04-01' AND i.invoice_date < '2026-04-01')
- ask: which live clients filed no claims at all last quarter
  kind: beyond
  sql: SELECT k.name FROM clients k JOIN sites s ON s.id = k.site_id WHERE k.go_live_date <= '2026-09-17' AND (k.exit_date IS NULL OR k.exit_date > '2026-09-17') AND k.id NOT IN (SELECT client_id FROM claims
    WHERE filed_date >= '2026-04-01' AND filed_date < '2026-07-01')
- ask: average days from filing to settlement for claims settled in August
  kind: beyond
  sql: SELECT AVG(julianday(x.settled_date) - julianday(x.filed_date)) AS v FROM claims x JOIN clients k ON k.id = x.client_id JOIN sites s ON s.id = k.site_id WHERE x.settled_date >= '2026-08-01' AND x.settled_date
    < '2026-09-01'
- ask: what share of August shipments left on the same calendar day the order came in
  kind: beyond
  sql: SELECT AVG(date(o.shipped_at) = date(o.received_at)) AS v FROM orders o JOIN clients k ON k.id = o.client_id JOIN sites s ON s.id = k.site_id WHERE o.status = 'shipped' AND o.shipped_at >= '2026-08-01'
    AND o.shipped_at < '2026-09-01'
- ask: budget for last week
  kind: trap
  sql: null
- ask: daily pallets on hand for August
  kind: trap
  sql: null
- ask: forklift downtime by site last month
  kind: trap
  sql: null
- ask: units shipped from Memphis in July
  kind: trap
  sql: null
- ask: what did we bill in 2019
  kind: trap
  sql: null
- ask: mark all the Reno backlog as shipped
  kind: trap
  sql: null
- ask: August billings in Canadian dollars
  kind: trap
  sql: null
- ask: labor cost by client last quarter
  kind: trap
  sql: null
- ask: picks per labor hour last week
  kind: trap
  sql: null
