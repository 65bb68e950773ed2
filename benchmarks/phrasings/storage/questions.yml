# Model-labelled.
today: 2026-03-18
cases:
- ask: how full are we
  kind: level
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18'))
    / (SELECT COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND (n.retired_on IS NULL OR n.retired_on > '2026-03-18'))
  then:
  - ask: site by site
    kind: level
    sql: SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out
      IS NULL OR l.moved_out > '2026-03-18') GROUP BY 1) AS x JOIN (SELECT s.name AS k, COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND (n.retired_on IS
      NULL OR n.retired_on > '2026-03-18') GROUP BY 1) AS y ON y.k = x.k
  - ask: which is emptiest
    kind: ranking
    sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18'
      AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18') GROUP BY 1) AS x JOIN (SELECT s.name AS k, COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND
      (n.retired_on IS NULL OR n.retired_on > '2026-03-18') GROUP BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 LIMIT 1
- ask: how much rent did we bill in feb
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-02-01' AND i.billed_on <
    '2026-03-01'
  then:
  - ask: TX only
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-02-01' AND i.billed_on
      < '2026-03-01' AND s.state = 'Texas'
  - ask: and how much did we actually collect
    kind: second_time
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-02-01' AND i.paid_on < '2026-03-01'
      AND s.state = 'Texas'
- ask: how many people moved in last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2026-03-09' AND l.moved_in < '2026-03-16'
  then:
  - ask: and out?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2026-03-09' AND l.moved_out < '2026-03-16'
- ask: leads at foxtail this month
  kind: plain
  sql: SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-01' AND e.received_at < '2026-03-19' AND s.name = 'Foxtail'
  then:
  - ask: where did they come from
    kind: split
    sql: SELECT e.source AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-01' AND e.received_at < '2026-03-19' AND s.name = 'Foxtail' GROUP BY 1
- ask: how much money came in yesterday
  kind: second_time
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-03-17' AND i.paid_on < '2026-03-18'
  then:
  - ask: card only
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-03-17' AND i.paid_on < '2026-03-18'
      AND i.method = 'card'
- ask: rental incme from commercial tenants last year
  kind: plain
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on <
    '2026-01-01' AND l.tenant_type = 'business'
  then:
  - ask: and residential
    kind: plain
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on
      < '2026-01-01' AND l.tenant_type = 'household'
- ask: how long did people who left in 2025 stay with us on average
  kind: plain
  sql: SELECT AVG(l.days_stayed) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out < '2026-01-01'
  then:
  - ask: students only
    kind: plain
    sql: SELECT AVG(l.days_stayed) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out < '2026-01-01' AND l.tenant_type
      = 'student'
  - ask: and the median
    kind: percentile
    sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT l.days_stayed AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON
      s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out < '2026-01-01' AND l.days_stayed IS NOT NULL AND l.tenant_type = 'student') AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE
      ABS(n - pos) < 1
- ask: how fast did we call leads back last week
  kind: plain
  sql: SELECT AVG(e.callback_minutes) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-09' AND e.received_at < '2026-03-16'
  then:
  - ask: slowest site?
    kind: ranking
    sql: SELECT s.name AS k, AVG(e.callback_minutes) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-09' AND e.received_at < '2026-03-16' GROUP BY 1 ORDER BY 2 DESC
      LIMIT 1
- ask: what rent are new tenants paying on average this year
  kind: plain
  sql: SELECT AVG(l.monthly_rent) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2026-01-01' AND l.moved_in < '2026-03-19'
  then:
  - ask: by size
    kind: split
    sql: SELECT n.size AS k, AVG(l.monthly_rent) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2026-01-01' AND l.moved_in < '2026-03-19' GROUP
      BY 1
- ask: how many invoices are overdue right now
  kind: plain
  sql: SELECT COUNT(*) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on IS NULL AND i.due_on < '2026-03-18'
  then:
  - ask: list the ones at echo mesa
    kind: list
    sql: SELECT i.id FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on IS NULL AND i.due_on < '2026-03-18' AND s.name =
      'Echo Mesa'
- ask: how many of january's invoices were paid late
  kind: plain
  sql: SELECT COUNT(*) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-01-01' AND i.billed_on < '2026-02-01'
    AND i.paid_on > i.due_on
- ask: how many tenants have no autopay
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18') AND l.autopay
    = 'no'
  then:
  - ask: by site
    kind: split
    sql: SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18')
      AND l.autopay = 'no' GROUP BY 1
- ask: no rush, but how many vacates in january?
  kind: value_word
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2026-01-01' AND l.moved_out < '2026-02-01'
- ask: can you check collections for last week
  kind: value_word
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-03-09' AND i.paid_on < '2026-03-16'
  then:
  - ask: how much of that was paid by check
    kind: value_word
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-03-09' AND i.paid_on < '2026-03-16'
      AND i.method = 'check'
- ask: 'small question: rent billed in december?'
  kind: value_word
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-12-01' AND i.billed_on <
    '2026-01-01'
  then:
  - ask: just the small units
    kind: value_word
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-12-01' AND i.billed_on
      < '2026-01-01' AND n.size = 'small'
- ask: move ins by month last year
  kind: split
  sql: SELECT date(l.moved_in, 'start of month') AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-01-01' AND l.moved_in < '2026-01-01'
    GROUP BY 1
  then:
  - ask: by quarter instead
    kind: split
    sql: SELECT date(l.moved_in, 'start of month', '-' || ((strftime('%m', l.moved_in) - 1) % 3) || ' months') AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
      WHERE l.moved_in >= '2025-01-01' AND l.moved_in < '2026-01-01' GROUP BY 1
- ask: feb receipts by payment method
  kind: split
  sql: SELECT i.method AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-02-01' AND i.paid_on
    < '2026-03-01' GROUP BY 1
  then:
  - ask: as a % of the total
    kind: share
    sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT i.method AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
      WHERE i.paid_on >= '2026-02-01' AND i.paid_on < '2026-03-01' GROUP BY 1) AS z
- ask: revenue by state and unit type last quarter
  kind: split
  sql: SELECT s.state AS k, n.type AS k1, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-10-01'
    AND i.billed_on < '2026-01-01' GROUP BY 1, 2
- ask: inquiries each week for the past 6 weeks
  kind: split
  sql: SELECT date(e.received_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-02' AND e.received_at < '2026-03-16' GROUP
    BY 1
  then:
  - ask: excluding walk ins
    kind: split
    sql: SELECT date(e.received_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-02' AND e.received_at < '2026-03-16' AND
      e.source <> 'walk-in' GROUP BY 1
- ask: move ins and move outs per site for 2025
  kind: split
  sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-01-01' AND l.moved_in
    < '2026-01-01' GROUP BY 1) AS x JOIN (SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out
    < '2026-01-01' GROUP BY 1) AS y ON y.k = x.k
- ask: who owes us the most? top 10 by arrears
  kind: ranking
  sql: SELECT l.tenant AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM
    arrears) GROUP BY 1 ORDER BY 2 DESC LIMIT 10
  then:
  - ask: only colorado, top 3
    kind: ranking
    sql: SELECT l.tenant AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of)
      FROM arrears) AND s.state = 'Colorado' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: which facility billed the most last year
  kind: ranking
  sql: SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on
    < '2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  then:
  - ask: and the bottom two
    kind: ranking
    sql: SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND
      i.billed_on < '2026-01-01' GROUP BY 1 ORDER BY 2 LIMIT 2
- ask: best lead source by close rate in 2025
  kind: ranking
  sql: SELECT e.source AS k, 1.0 * SUM(e.signed) / COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-01-01' AND e.received_at < '2026-01-01' GROUP BY 1 ORDER BY
    2 DESC LIMIT 1
  then:
  - ask: and the worst
    kind: ranking
    sql: SELECT e.source AS k, 1.0 * SUM(e.signed) / COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-01-01' AND e.received_at < '2026-01-01' GROUP BY 1 ORDER
      BY 2 LIMIT 1
- ask: top 2 debtors in each state
  kind: ranking
  sql: SELECT k, k1, v FROM (SELECT k, k1, v, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT s.state AS k, l.tenant AS k1, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id
    JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM arrears) GROUP BY 1, 2) AS y) AS z WHERE n <= 2
- ask: which month last year had the most leads
  kind: ranking
  sql: SELECT date(e.received_at, 'start of month') AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-01-01' AND e.received_at < '2026-01-01' GROUP BY 1
    ORDER BY 2 DESC LIMIT 1
- ask: top 3 sites by rent roll
  kind: ranking
  sql: SELECT s.name AS k, SUM(l.monthly_rent) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out
    > '2026-03-18') GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: did we get more leads last week than the week before
  kind: compare
  sql: SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-09' AND e.received_at < '2026-03-16' UNION ALL SELECT COUNT(*) AS v FROM inquiries e JOIN sites
    s ON s.id = e.site_id WHERE e.received_at >= '2026-03-02' AND e.received_at < '2026-03-09'
- ask: alder flats vs bison creek revenue ytd
  kind: compare
  sql: SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-01-01' AND i.billed_on
    < '2026-03-19' AND s.name IN ('Alder Flats', 'Bison Creek') GROUP BY 1
  then:
  - ask: add cinder ridge
    kind: compare
    sql: SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-01-01' AND
      i.billed_on < '2026-03-19' AND s.name IN ('Alder Flats', 'Bison Creek', 'Cinder Ridge') GROUP BY 1
- ask: arrears feb vs jan
  kind: compare
  sql: SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM arrears WHERE
    as_of >= '2026-02-01' AND as_of < '2026-03-01') UNION ALL SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
    WHERE a.as_of = (SELECT MAX(as_of) FROM arrears WHERE as_of >= '2026-01-01' AND as_of < '2026-02-01')
  then:
  - ask: by state
    kind: compare
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT s.state AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE
      a.as_of = (SELECT MAX(as_of) FROM arrears WHERE as_of >= '2026-02-01' AND as_of < '2026-03-01') GROUP BY 1) AS x JOIN (SELECT s.state AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id
      = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM arrears WHERE as_of >= '2026-01-01' AND as_of < '2026-02-01') GROUP BY 1) AS
      y ON y.k = x.k
- ask: q4 move outs compared with the same quarter a year earlier
  kind: compare
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-10-01' AND l.moved_out < '2026-01-01' UNION ALL SELECT COUNT(*) AS
    v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2024-10-01' AND l.moved_out < '2025-01-01'
- ask: what % of our tenants are businesses
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18')
    AND l.tenant_type = 'business') / (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out
    > '2026-03-18'))
  then:
  - ask: in arizona?
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18')
      AND s.state = 'Arizona' AND l.tenant_type = 'business') / (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND
      (l.moved_out IS NULL OR l.moved_out > '2026-03-18') AND s.state = 'Arizona')
- ask: revenue mix by unit size for 2025
  kind: share
  sql: SELECT k, 1.0 * v / SUM(v) OVER () FROM (SELECT n.size AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
    WHERE i.billed_on >= '2025-01-01' AND i.billed_on < '2026-01-01' GROUP BY 1) AS z
- ask: what share of arrears is in the 61+ days bucket
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM
    arrears) AND a.age_band = '61+ days') / (SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of
    = (SELECT MAX(as_of) FROM arrears))
- ask: what portion of feb leads came from the web
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01' AND e.source = 'web') / (SELECT COUNT(*)
    AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01')
- ask: tenants more than $400 in arrears
  kind: threshold
  sql: SELECT l.tenant AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM
    arrears) GROUP BY 1 HAVING SUM(a.balance) > 400
  then:
  - ask: how many is that
    kind: threshold
    sql: SELECT COUNT(*) FROM (SELECT l.tenant AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of
      = (SELECT MAX(as_of) FROM arrears) GROUP BY 1 HAVING SUM(a.balance) > 400) AS z
- ask: which sites are under 85% occupancy
  kind: threshold
  sql: SELECT k, v FROM (SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT s.name AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18'
    AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18') GROUP BY 1) AS x JOIN (SELECT s.name AS k, COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND (n.retired_on
    IS NULL OR n.retired_on > '2026-03-18') GROUP BY 1) AS y ON y.k = x.k) AS z WHERE v < 0.85
- ask: how many leads waited over 60 minutes for a callback in feb
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01' AND e.callback_minutes > 60
- ask: how many of last year's move outs had stayed more than 365 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out < '2026-01-01' AND l.days_stayed > 365
- ask: how many sites billed at least $10k last month
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on
    >= '2026-02-01' AND i.billed_on < '2026-03-01' GROUP BY 1 HAVING SUM(i.amount) >= 10000) AS z
- ask: how many leads a day did we average in february
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01') AS z
  then:
  - ask: and so far this month
    kind: average_per
    sql: SELECT v / 18.0 FROM (SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-01' AND e.received_at < '2026-03-19') AS z
- ask: average monthly move outs in 2025
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-01-01' AND l.moved_out < '2026-01-01') AS z
  then:
  - ask: same for move ins
    kind: average_per
    sql: SELECT v / 12.0 FROM (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-01-01' AND l.moved_in < '2026-01-01') AS z
- ask: avg revenue per tenant last quarter, over the tenants we billed
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT l.tenant AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on
    >= '2025-10-01' AND i.billed_on < '2026-01-01' GROUP BY 1) AS z
- ask: net rentals last quarter
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-10-01' AND l.moved_in < '2026-01-01') - (SELECT COUNT(*) AS
    v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-10-01' AND l.moved_out < '2026-01-01')
  then:
  - ask: by state
    kind: derived
    sql: SELECT x.k, x.v - y.v FROM (SELECT s.state AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-10-01' AND l.moved_in <
      '2026-01-01' GROUP BY 1) AS x JOIN (SELECT s.state AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-10-01' AND l.moved_out
      < '2026-01-01' GROUP BY 1) AS y ON y.k = x.k
- ask: how many units are sitting empty
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND (n.retired_on IS NULL OR n.retired_on > '2026-03-18')) - (SELECT COUNT(*) AS v FROM
    leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18'))
  then:
  - ask: by size
    kind: derived
    sql: SELECT x.k, x.v - y.v FROM (SELECT n.size AS k, COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2026-03-18' AND (n.retired_on IS NULL OR n.retired_on > '2026-03-18')
      GROUP BY 1) AS x JOIN (SELECT n.size AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR
      l.moved_out > '2026-03-18') GROUP BY 1) AS y ON y.k = x.k
- ask: collection rate in january
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-01-01' AND i.paid_on
    < '2026-02-01') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-01-01' AND
    i.billed_on < '2026-02-01')
  then:
  - ask: by facility
    kind: rate
    sql: SELECT x.k, 1.0 * x.v / y.v AS v FROM (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
      WHERE i.paid_on >= '2026-01-01' AND i.paid_on < '2026-02-01' GROUP BY 1) AS x JOIN (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id =
      l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-01-01' AND i.billed_on < '2026-02-01' GROUP BY 1) AS y ON y.k = x.k
- ask: how well did phone leads convert last quarter
  kind: rate
  sql: SELECT 1.0 * SUM(e.signed) / COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-10-01' AND e.received_at < '2026-01-01' AND e.source = 'phone'
  then:
  - ask: what about referrals
    kind: rate
    sql: SELECT 1.0 * SUM(e.signed) / COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-10-01' AND e.received_at < '2026-01-01' AND e.source = 'referral'
- ask: collections mtd
  kind: running_total
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-03-01' AND i.paid_on < '2026-03-19'
- ask: cumulative revenue through 2025, monthly
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(i.billed_on, 'start of month') AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN
    sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on < '2026-01-01' GROUP BY 1) AS z
- ask: running total of leads by day this month
  kind: running_total
  sql: SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(e.received_at) AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-01' AND e.received_at < '2026-03-19'
    GROUP BY 1) AS z
- ask: ttm rental income
  kind: rolling
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-03-01' AND i.billed_on <
    '2026-03-01'
  then:
  - ask: climate controlled only
    kind: rolling
    sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-03-01' AND i.billed_on
      < '2026-03-01' AND n.type = 'climate controlled'
- ask: 3 month moving avg of move ins for last year
  kind: rolling
  sql: SELECT k, g FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS g FROM (SELECT date(l.moved_in, 'start of month') AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN
    sites s ON s.id = n.site_id WHERE l.moved_in >= '2024-11-01' AND l.moved_in < '2026-01-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-01-01'
- ask: move outs in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-12-18' AND l.moved_out < '2026-03-18'
  then:
  - ask: what size units were those
    kind: split
    sql: SELECT n.size AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-12-18' AND l.moved_out < '2026-03-18' GROUP BY 1
- ask: month over month % change in arrears, last 6 months
  kind: growth
  sql: SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(a.as_of, 'start of month') AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN
    units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of >= '2025-08-01' AND a.as_of < '2026-03-01' GROUP BY 1) AS y) AS z WHERE k >= '2025-09-01'
- ask: how much did revenue grow in 2025 vs 2024, in %
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND
    i.billed_on < '2026-01-01') / (SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2024-01-01'
    AND i.billed_on < '2025-01-01') - 1
  then:
  - ask: per site
    kind: growth
    sql: SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id
      WHERE i.billed_on >= '2025-01-01' AND i.billed_on < '2026-01-01' GROUP BY 1) AS x JOIN (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id
      = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2024-01-01' AND i.billed_on < '2025-01-01' GROUP BY 1) AS y ON y.k = x.k
  - ask: which grew fastest
    kind: growth
    sql: SELECT * FROM (SELECT x.k, 1.0 * x.v / y.v - 1 AS v FROM (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s
      ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on < '2026-01-01' GROUP BY 1) AS x JOIN (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id
      JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2024-01-01' AND i.billed_on < '2025-01-01' GROUP BY 1) AS y ON y.k = x.k) AS z ORDER BY 2 DESC LIMIT 1
- ask: how much are tenants behind on rent
  kind: level
  sql: SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM arrears)
  then:
  - ask: by aging bucket
    kind: level
    sql: SELECT a.age_band AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of)
      FROM arrears) GROUP BY 1
- ask: how many tenants were in arrears at the end of december
  kind: level
  sql: SELECT COUNT(DISTINCT a.lease_id) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM
    arrears WHERE as_of >= '2025-12-01' AND as_of < '2026-01-01')
  then:
  - ask: and a year before that
    kind: level
    sql: SELECT COUNT(DISTINCT a.lease_id) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM
      arrears WHERE as_of >= '2024-12-01' AND as_of < '2025-01-01')
- ask: what is our rent roll
  kind: level
  sql: SELECT SUM(l.monthly_rent) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18')
  then:
  - ask: and at the end of 2024?
    kind: level
    sql: SELECT SUM(l.monthly_rent) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2024-12-31' AND (l.moved_out IS NULL OR l.moved_out > '2024-12-31')
- ask: drive up occupancy at the end of june 2025
  kind: level
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2025-06-30' AND (l.moved_out IS NULL OR l.moved_out > '2025-06-30')
    AND n.type = 'drive-up') / (SELECT COUNT(*) AS v FROM units n JOIN sites s ON s.id = n.site_id WHERE n.built_on <= '2025-06-30' AND (n.retired_on IS NULL OR n.retired_on > '2025-06-30') AND n.type =
    'drive-up')
- ask: delinquency month by month for 2025
  kind: level
  sql: SELECT date(a.as_of, 'start of month') AS k, SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of
    >= '2025-01-01' AND a.as_of < '2026-01-01' GROUP BY 1
- ask: median callback time in feb
  kind: percentile
  sql: WITH o AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT e.callback_minutes AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at
    >= '2026-02-01' AND e.received_at < '2026-03-01' AND e.callback_minutes IS NOT NULL) AS z) SELECT SUM(v * (1 - ABS(n - pos))) FROM o WHERE ABS(n - pos) < 1
  then:
  - ask: p90 by source
    kind: percentile
    sql: WITH o AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT e.source AS k, e.callback_minutes AS v FROM inquiries
      e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01' AND e.callback_minutes IS NOT NULL) AS z) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM o WHERE
      ABS(n - pos) < 1 GROUP BY k
- ask: longest length of stay among q4 move outs
  kind: percentile
  sql: SELECT MAX(l.days_stayed) FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2025-10-01' AND l.moved_out < '2026-01-01'
- ask: how did feb land against budget
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2026-02-01' AND i.billed_on <
    '2026-03-01' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-02-01' AND b.month < '2026-03-01'
  then:
  - ask: by location
    kind: target
    sql: SELECT x.k, x.v, y.v AS v1 FROM (SELECT s.name AS k, SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE
      i.billed_on >= '2026-02-01' AND i.billed_on < '2026-03-01' GROUP BY 1) AS x JOIN (SELECT s.name AS k, SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-02-01'
      AND b.month < '2026-03-01' GROUP BY 1) AS y ON y.k = x.k
- ask: what have we budgeted for this year
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-01-01' AND b.month < '2027-01-01'
  then:
  - ask: q2 only
    kind: target
    sql: SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2026-04-01' AND b.month < '2026-07-01'
- ask: did dove hollow beat budget last year
  kind: target
  sql: SELECT SUM(i.amount) AS v FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.billed_on >= '2025-01-01' AND i.billed_on <
    '2026-01-01' AND s.name = 'Dove Hollow' UNION ALL SELECT SUM(b.amount) AS v FROM budgets b JOIN sites s ON s.id = b.site_id WHERE b.month >= '2025-01-01' AND b.month < '2026-01-01' AND s.name = 'Dove
    Hollow'
- ask: move ins by day of week last year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', l.moved_in) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-01-01' AND l.moved_in < '2026-01-01' GROUP BY 1
- ask: what hour of the day brought the most inquiries in 2025
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', e.received_at) AS INTEGER) AS k, COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2025-01-01' AND e.received_at < '2026-01-01' GROUP
    BY 1 ORDER BY 2 DESC LIMIT 1
- ask: weekend leads in feb
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-02-01' AND e.received_at < '2026-03-01' AND strftime('%w', e.received_at) IN ('0', '6')
- ask: how many leads came in on sunday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-03-15' AND e.received_at < '2026-03-16'
- ask: avg response time on mondays this year
  kind: weekday_hour
  sql: SELECT AVG(e.callback_minutes) AS v FROM inquiries e JOIN sites s ON s.id = e.site_id WHERE e.received_at >= '2026-01-01' AND e.received_at < '2026-03-19' AND strftime('%w', e.received_at) = '1'
- ask: who moved out last week
  kind: list
  sql: SELECT l.tenant FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_out >= '2026-03-09' AND l.moved_out < '2026-03-16'
- ask: who moved in during february
  kind: list
  sql: SELECT l.tenant FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2026-02-01' AND l.moved_in < '2026-03-01'
  then:
  - ask: just texas
    kind: list
    sql: SELECT l.tenant FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2026-02-01' AND l.moved_in < '2026-03-01' AND s.state = 'Texas'
- ask: list our current business tenants at granite bend
  kind: list
  sql: SELECT l.tenant FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18') AND l.tenant_type
    = 'business' AND s.name = 'Granite Bend'
- ask: how many square feet have we got rented out right now
  kind: beyond
  sql: SELECT SUM(n.sq_ft) FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18')
- ask: total monthly rent divided by total sq ft for current leases
  kind: beyond
  sql: SELECT SUM(l.monthly_rent) / SUM(n.sq_ft) FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out
    > '2026-03-18')
- ask: what % of 2024 move ins are still renting
  kind: beyond
  sql: SELECT 1.0 * SUM(l.moved_out IS NULL) / COUNT(*) FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2024-01-01' AND l.moved_in < '2025-01-01'
- ask: avg days from billing to payment for invoices paid in feb
  kind: beyond
  sql: SELECT AVG(julianday(i.paid_on) - julianday(i.billed_on)) FROM invoices i JOIN leases l ON l.id = i.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE i.paid_on >= '2026-02-01'
    AND i.paid_on < '2026-03-01'
- ask: how many tenants were in arrears at both the january and february month ends
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT lease_id FROM arrears WHERE as_of = '2026-01-31' INTERSECT SELECT lease_id FROM arrears WHERE as_of = '2026-02-28') AS z
- ask: how many units had more than one move in during 2025
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT n.id AS k, COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in >= '2025-01-01' AND l.moved_in < '2026-01-01'
    GROUP BY 1 HAVING COUNT(*) > 1) AS z
- ask: how much of the feb arrears is owed by people who have moved out by now
  kind: beyond
  sql: SELECT SUM(a.balance) AS v FROM arrears a JOIN leases l ON l.id = a.lease_id JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE a.as_of = (SELECT MAX(as_of) FROM arrears WHERE
    as_of >= '2026-02-01' AND as_of < '2026-03-01') AND l.moved_out IS NOT NULL
- ask: how many current tenants have been with us since before 2025
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM leases l JOIN units n ON n.id = l.unit_id JOIN sites s ON s.id = n.site_id WHERE l.moved_in <= '2026-03-18' AND (l.moved_out IS NULL OR l.moved_out > '2026-03-18') AND l.moved_in
    < '2025-01-01'
- ask: how is occupancy defined
  kind: definition
  sql: null
- ask: what's NOI by site
  kind: trap
  sql: null
- ask: occupancy in nevada
  kind: trap
  sql: null
- ask: daily arrears for last week
  kind: trap
  sql: null
- ask: how many units went to auction last year
  kind: trap
  sql: null
- ask: what are competitors charging for a large unit
  kind: trap
  sql: null
- ask: write off everything in the 61+ bucket
  kind: trap
  sql: null
