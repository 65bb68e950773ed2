# Model-labelled.
today: 2027-05-14
cases:
- ask: What did we earn in fees last month?
  kind: plain
  sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-04-01'
    AND c.due_date < '2027-05-01'
  then:
  - ask: Reading?
    kind: plain
    sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-04-01'
      AND c.due_date < '2027-05-01' AND p.branch = 'Reading'
  - ask: and the month before
    kind: plain
    sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-03-01'
      AND c.due_date < '2027-04-01' AND p.branch = 'Reading'
- ask: veiwings last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-05-03' AND w.viewed_at < '2027-05-10'
- ask: how many heating repairs were reported in Feb
  kind: plain
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-02-01' AND r.reported_at < '2027-03-01' AND r.trade
    = 'Heating'
- ask: how many late rent charges in March
  kind: plain
  sql: SELECT COUNT(*) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-03-01'
    AND c.due_date < '2027-04-01' AND c.status = 'late'
- ask: Afternoon! Landlord 104 is on the phone asking about repair costs for 2026, what was the total?
  kind: plain
  sql: SELECT SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2026-01-01' AND r.completed_date < '2027-01-01'
    AND l.name = 'Landlord 104'
- ask: avg achieved rent on furnished flats last year
  kind: plain
  sql: SELECT AVG(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date < '2027-01-01'
    AND p.furnished = 1 AND p.type = 'Flat'
- ask: rent billed in Bath and Oxford combined for Q1
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01'
    AND c.due_date < '2027-04-01' AND p.branch IN ('Bath', 'Oxford')
- ask: no. of offers in Swindon since 1 March
  kind: plain
  sql: SELECT SUM(w.made_offer) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-03-01' AND w.viewed_at < '2027-05-15' AND
    p.branch = 'Swindon'
- ask: fees by office Q1
  kind: split
  sql: SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2027-01-01' AND c.due_date < '2027-04-01' GROUP BY 1
  then:
  - ask: add property type
    kind: split
    sql: SELECT p.branch AS k0, p.type AS k1, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
      WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-04-01' GROUP BY 1, 2
- ask: how do last month's viewings break down by lead source
  kind: split
  sql: SELECT w.source AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at < '2027-05-01'
    GROUP BY 1
- ask: lets month by month in 2026 pls
  kind: split
  sql: SELECT date(t.start_date, 'start of month') AS k0, COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01'
    AND t.start_date < '2027-01-01' GROUP BY 1
- ask: maintenance spend for each trade this year
  kind: split
  sql: SELECT r.trade AS k0, SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2027-01-01' AND r.completed_date
    < '2027-05-15' GROUP BY 1
- ask: achieved rent by number of bedrooms, last year
  kind: split
  sql: SELECT p.bedrooms AS k0, AVG(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date
    < '2027-01-01' GROUP BY 1
- ask: commission by qtr 2026
  kind: split
  sql: SELECT date(c.due_date, 'start of month', '-' || ((CAST(strftime('%m', c.due_date) AS INTEGER) + 11) % 3) || ' months') AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id
    JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01' GROUP BY 1
- ask: top 3 negs by fee income this year
  kind: ranking
  sql: SELECT p.agent AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2027-01-01' AND c.due_date < '2027-05-15' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  then:
  - ask: what about last year
    kind: ranking
    sql: SELECT p.agent AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
      >= '2026-01-01' AND c.due_date < '2027-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
- ask: which 5 properties cost us the most in repairs in 2026
  kind: ranking
  sql: SELECT p.name AS k0, SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2026-01-01' AND r.completed_date
    < '2027-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
- ask: top two landlords per branch by fees last quarter
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT p.branch AS k0, l.name AS k1, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id
    = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-04-01' GROUP BY 1, 2)) WHERE n <= 2
- ask: which branch has the worst arrears
  kind: ranking
  sql: SELECT p.branch AS k0, SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.status
    = 'unpaid' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: quietest month for viewings last year
  kind: ranking
  sql: SELECT date(w.viewed_at, 'start of month') AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-01-01'
    AND w.viewed_at < '2027-01-01' GROUP BY 1 ORDER BY 2 LIMIT 1
- ask: which trade was slowest to fix in Q1, by avg days
  kind: ranking
  sql: SELECT r.trade AS k0, AVG(r.days_to_fix) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at
    < '2027-04-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: April viewings vs March
  kind: compare
  sql: SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at < '2027-05-01' UNION ALL
    SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-03-01' AND w.viewed_at < '2027-04-01'
  then:
  - ask: for each branch
    kind: compare
    sql: SELECT a.k0, a.v, b.v FROM (SELECT p.branch AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01'
      AND w.viewed_at < '2027-05-01' GROUP BY 1) AS a LEFT JOIN (SELECT p.branch AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE
      w.viewed_at >= '2027-03-01' AND w.viewed_at < '2027-04-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: is Oxford bringing in more fees than Bath this year?
  kind: compare
  sql: SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2027-01-01' AND c.due_date < '2027-05-15' AND p.branch IN ('Oxford', 'Bath') GROUP BY 1
- ask: have repair costs gone up? Q1 against Q1 last year
  kind: compare
  sql: SELECT SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2027-01-01' AND r.completed_date < '2027-04-01'
    UNION ALL SELECT SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2026-01-01' AND r.completed_date < '2026-04-01'
- ask: viewings this week v last week
  kind: compare
  sql: SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-05-10' AND w.viewed_at < '2027-05-15' UNION ALL
    SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-05-03' AND w.viewed_at < '2027-05-08'
- ask: did we do more lets in 2026 than 2025
  kind: compare
  sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date < '2027-01-01' UNION ALL
    SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2025-01-01' AND t.start_date < '2026-01-01'
- ask: rent roll now compared to the end of last year
  kind: compare
  sql: SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR t.end_date
    > '2027-05-14') UNION ALL SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2026-12-31' AND (t.end_date
    IS NULL OR t.end_date > '2026-12-31')
- ask: what % of fees came from corporate landlords last year
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2026-01-01' AND c.due_date < '2027-01-01' AND l.kind = 'Corporate') / (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id
    JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01')
- ask: source mix for Bath viewings in Q1
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT w.source AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at
    >= '2027-01-01' AND w.viewed_at < '2027-04-01' AND p.branch = 'Bath' GROUP BY 1)
- ask: what fraction of repairs were emergencies last quarter
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at < '2027-04-01'
    AND r.priority = 'emergency') / (SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at
    < '2027-04-01')
  then:
  - ask: in Swindon
    kind: share
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at < '2027-04-01'
      AND r.priority = 'emergency' AND p.branch = 'Swindon') / (SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at
      >= '2027-01-01' AND r.reported_at < '2027-04-01' AND p.branch = 'Swindon')
- ask: landlords who earned us more than £10k in fees in 2026
  kind: threshold
  sql: SELECT k0, v FROM (SELECT l.name AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01' GROUP BY 1) WHERE v > 10000
- ask: how many repairs reported in Q1 took longer than 14 days
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at < '2027-04-01' AND r.days_to_fix
    > 14
- ask: which properties had 7 or more repairs last year
  kind: threshold
  sql: SELECT k0, v FROM (SELECT p.name AS k0, COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2026-01-01' AND r.reported_at
    < '2027-01-01' GROUP BY 1) WHERE v >= 7
- ask: how many tenants have arrears over £1,500
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT t.tenant AS k0, SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE c.status = 'unpaid' GROUP BY 1) WHERE v > 1500
- ask: agents with fewer than 15 viewings last quarter
  kind: threshold
  sql: SELECT k0, v FROM (SELECT p.agent AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-01-01' AND w.viewed_at
    < '2027-04-01' GROUP BY 1) WHERE v < 15
- ask: how many viewings a day did we average in April
  kind: average_per
  sql: SELECT COUNT(*) / 30.0 AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at < '2027-05-01'
- ask: avg monthly fee income last yr
  kind: average_per
  sql: SELECT SUM(c.fee) / 12.0 AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01'
    AND c.due_date < '2027-01-01'
  then:
  - ask: for Oxford
    kind: average_per
    sql: SELECT SUM(c.fee) / 12.0 AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >=
      '2026-01-01' AND c.due_date < '2027-01-01' AND p.branch = 'Oxford'
- ask: fees per landlord in Q1, on average
  kind: average_per
  sql: SELECT 1.0 * SUM(c.fee) / COUNT(DISTINCT l.name) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-04-01'
- ask: repairs per week, last 6 weeks
  kind: average_per
  sql: SELECT COUNT(*) / 6.0 AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-03-29' AND r.reported_at < '2027-05-10'
- ask: average viewings per agent last month
  kind: average_per
  sql: SELECT 1.0 * COUNT(*) / COUNT(DISTINCT p.agent) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at
    < '2027-05-01'
- ask: net lets in 2026
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date < '2027-01-01')
    - (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2026-01-01' AND t.end_date < '2027-01-01') AS v
- ask: how many voids have we got
  kind: derived
  sql: SELECT (SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14')) - (SELECT
    COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR t.end_date > '2027-05-14'))
    AS v
  then:
  - ask: by branch
    kind: derived
    sql: SELECT k0, TOTAL(CASE WHEN n = 0 THEN v END) - TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT p.branch AS k0, COUNT(*) AS v FROM properties p JOIN landlords l ON
      l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14') GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT p.branch AS k0, COUNT(*)
      AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR t.end_date > '2027-05-14') GROUP
      BY 1)) GROUP BY 1
- ask: net to landlords for April
  kind: derived
  sql: SELECT (SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >=
    '2027-04-01' AND c.due_date < '2027-05-01') - (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id =
    p.landlord_id WHERE c.due_date >= '2027-04-01' AND c.due_date < '2027-05-01') - (SELECT SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE r.completed_date >= '2027-04-01' AND r.completed_date < '2027-05-01') AS v
- ask: landlord net for Landlord 102 last year
  kind: derived
  sql: SELECT (SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >=
    '2026-01-01' AND c.due_date < '2027-01-01' AND l.name = 'Landlord 102') - (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id
    JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01' AND l.name = 'Landlord 102') - (SELECT SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id
    = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2026-01-01' AND r.completed_date < '2027-01-01' AND l.name = 'Landlord 102') AS v
- ask: net lets by office last qtr
  kind: derived
  sql: SELECT k0, TOTAL(CASE WHEN n = 0 THEN v END) - TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT p.branch AS k0, COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id
    = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2027-01-01' AND t.start_date < '2027-04-01' GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v FROM (SELECT p.branch AS k0, COUNT(*)
    AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2027-01-01' AND t.end_date < '2027-04-01' GROUP BY 1)) GROUP BY 1
- ask: fees so far this year
  kind: running_total
  sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01'
    AND c.due_date < '2027-05-15'
  then:
  - ask: up or down on last year?
    kind: running_total
    sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01'
      AND c.due_date < '2027-05-15' UNION ALL SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
      WHERE c.due_date >= '2026-01-01' AND c.due_date < '2026-05-15'
- ask: rent collected MTD
  kind: running_total
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.paid_date >= '2027-05-01'
    AND c.paid_date < '2027-05-15'
- ask: cumulative repair spend by month for last year
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(r.completed_date, 'start of month') AS k0, SUM(r.cost) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id
    = p.landlord_id WHERE r.completed_date >= '2026-01-01' AND r.completed_date < '2027-01-01' GROUP BY 1)
- ask: move-ins quarter to date
  kind: running_total
  sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2027-04-01' AND t.start_date < '2027-05-15'
- ask: monthly running total of Reading fees in 2027
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(c.due_date, 'start of month') AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id =
    t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-05-15' AND p.branch = 'Reading' GROUP BY 1)
- ask: fee income TTM by branch
  kind: rolling
  sql: SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2026-05-01' AND c.due_date < '2027-05-01' GROUP BY 1
- ask: emergency jobs in the last 90 days
  kind: rolling
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-02-13' AND r.reported_at < '2027-05-14' AND r.priority
    = 'emergency'
- ask: 3-month moving avg of new lets across 2026
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2026-01-01' UNION ALL SELECT date(d, '+1 month') FROM u WHERE date(d, '+1 month') < '2027-01-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM tenancies t JOIN
    properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= date(u.d, '-2 months') AND t.start_date < date(u.d, '+1 month')), 0) / 3.0 FROM u
- ask: viewings, 7 day rolling average, April
  kind: rolling
  sql: WITH RECURSIVE u(d) AS (SELECT '2027-04-01' UNION ALL SELECT date(d, '+1 day') FROM u WHERE date(d, '+1 day') < '2027-05-01') SELECT u.d, COALESCE((SELECT COUNT(*) AS v FROM viewings w JOIN properties
    p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= date(u.d, '-6 days') AND w.viewed_at < date(u.d, '+1 day')), 0) / 7.0 FROM u
- ask: rent received over the past 10 days
  kind: rolling
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.paid_date >= '2027-05-04'
    AND c.paid_date < '2027-05-14'
- ask: fee growth 2026 on 2025
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2026-01-01' AND c.due_date < '2027-01-01') / (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id
    = p.landlord_id WHERE c.due_date >= '2025-01-01' AND c.due_date < '2026-01-01') - 1
- ask: month-on-month growth in rent collected for Q1
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(c.paid_date, 'start of month') AS k0, SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id
    = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.paid_date >= '2026-12-01' AND c.paid_date < '2027-04-01' GROUP BY 1)) WHERE k0 >= '2027-01-01'
- ask: which office grew fees quickest in Q1 vs Q4 2026, in % terms
  kind: growth
  sql: SELECT a.k0, 1.0 * a.v / b.v - 1 FROM (SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords
    l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-04-01' GROUP BY 1) AS a JOIN (SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id =
    c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-10-01' AND c.due_date < '2027-01-01' GROUP BY 1) AS b ON b.k0 = a.k0 ORDER BY
    2 DESC LIMIT 1
- ask: viewings yoy % change for April
  kind: growth
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at < '2027-05-01')
    / (SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-04-01' AND w.viewed_at < '2026-05-01') - 1
  then:
  - ask: just portal
    kind: growth
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-04-01' AND w.viewed_at < '2027-05-01'
      AND w.source = 'Portal') / (SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-04-01' AND w.viewed_at
      < '2026-05-01' AND w.source = 'Portal') - 1
- ask: how many properties do we manage
  kind: level
  sql: SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14')
  then:
  - ask: how many in Bath
    kind: level
    sql: SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14') AND p.branch
      = 'Bath'
- ask: what is our rent roll
  kind: level
  sql: SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR t.end_date
    > '2027-05-14')
- ask: live tenancies at the end of Feb
  kind: level
  sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-02-28' AND (t.end_date IS NULL OR t.end_date >
    '2027-02-28')
- ask: how much are we owed in arrears right now
  kind: level
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.status = 'unpaid'
- ask: rent roll by quarter for 2026
  kind: level
  sql: SELECT '2026-01-01', (SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2026-03-31' AND (t.end_date
    IS NULL OR t.end_date > '2026-03-31')) UNION ALL SELECT '2026-04-01', (SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE t.start_date <= '2026-06-30' AND (t.end_date IS NULL OR t.end_date > '2026-06-30')) UNION ALL SELECT '2026-07-01', (SELECT SUM(t.monthly_rent) AS v FROM tenancies t JOIN properties p ON p.id =
    t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2026-09-30' AND (t.end_date IS NULL OR t.end_date > '2026-09-30')) UNION ALL SELECT '2026-10-01', (SELECT SUM(t.monthly_rent)
    AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2026-12-31' AND (t.end_date IS NULL OR t.end_date > '2026-12-31'))
- ask: portfolio size by property type last year
  kind: level
  sql: SELECT p.type AS k0, COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2026-12-31' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2026-12-31')
    GROUP BY 1
- ask: active tenancies by month this year
  kind: level
  sql: SELECT '2027-01-01', (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-01-31' AND (t.end_date IS
    NULL OR t.end_date > '2027-01-31')) UNION ALL SELECT '2027-02-01', (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date
    <= '2027-02-28' AND (t.end_date IS NULL OR t.end_date > '2027-02-28')) UNION ALL SELECT '2027-03-01', (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords
    l ON l.id = p.landlord_id WHERE t.start_date <= '2027-03-31' AND (t.end_date IS NULL OR t.end_date > '2027-03-31')) UNION ALL SELECT '2027-04-01', (SELECT COUNT(*) AS v FROM tenancies t JOIN properties
    p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-04-30' AND (t.end_date IS NULL OR t.end_date > '2027-04-30')) UNION ALL SELECT '2027-05-01', (SELECT COUNT(*)
    AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR t.end_date > '2027-05-14'))
- ask: median achieved rent last year
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT t.monthly_rent AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN
    landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date < '2027-01-01') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1
  then:
  - ask: by branch?
    kind: percentile
    sql: WITH z AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT p.branch AS k, t.monthly_rent AS v FROM tenancies
      t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2026-01-01' AND t.start_date < '2027-01-01') WHERE v IS NOT NULL) SELECT k, SUM(v * (1 -
      ABS(n - pos))) FROM z WHERE ABS(n - pos) < 1 GROUP BY k
- ask: 90th percentile time to fix for plumbing in Q1
  kind: percentile
  sql: WITH z AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT r.days_to_fix AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords
    l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at < '2027-04-01' AND r.trade = 'Plumbing') WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM z WHERE ABS(n -
    pos) < 1
- ask: longest fix time for an emergency repair in 2026
  kind: percentile
  sql: SELECT MAX(r.days_to_fix) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2026-01-01' AND r.reported_at < '2027-01-01'
    AND r.priority = 'emergency'
- ask: fees v budget April
  kind: target
  sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-04-01'
    AND c.due_date < '2027-05-01' UNION ALL SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-04-01' AND p.month < '2027-05-01'
  then:
  - ask: and for Q1
    kind: target
    sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-01-01'
      AND c.due_date < '2027-04-01' UNION ALL SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-01-01' AND p.month < '2027-04-01'
  - ask: by office
    kind: target
    sql: SELECT a.k0, a.v, b.v FROM (SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id
      = p.landlord_id WHERE c.due_date >= '2027-01-01' AND c.due_date < '2027-04-01' GROUP BY 1) AS a LEFT JOIN (SELECT p.branch AS k0, SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-01-01'
      AND p.month < '2027-04-01' GROUP BY 1) AS b ON b.k0 = a.k0
- ask: did Swindon beat budget last year?
  kind: target
  sql: SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01'
    AND c.due_date < '2027-01-01' AND p.branch = 'Swindon' UNION ALL SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2026-01-01' AND p.month < '2027-01-01' AND p.branch = 'Swindon'
- ask: remind me what the 2027 fee budget is
  kind: target
  sql: SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-01-01' AND p.month < '2028-01-01'
- ask: Bath's target this month
  kind: target
  sql: SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-05-01' AND p.month < '2027-06-01' AND p.branch = 'Bath'
- ask: budget for next quarter by branch
  kind: target
  sql: SELECT p.branch AS k0, SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-07-01' AND p.month < '2027-10-01' GROUP BY 1
- ask: budget attainment in March
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(c.fee) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date
    >= '2027-03-01' AND c.due_date < '2027-04-01') / (SELECT SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2027-03-01' AND p.month < '2027-04-01') AS v
- ask: which branch had the best attainment in 2026
  kind: target
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT p.branch AS k0, SUM(c.fee) AS v FROM rent_charges c JOIN tenancies
    t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01' GROUP BY 1) UNION ALL SELECT
    1 AS n, k0, v FROM (SELECT p.branch AS k0, SUM(p.fee_budget) AS v FROM budgets p WHERE p.month >= '2026-01-01' AND p.month < '2027-01-01' GROUP BY 1)) GROUP BY 1 ORDER BY 2 DESC LIMIT 1
- ask: whats occupancy looking like
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL OR
    t.end_date > '2027-05-14')) / (SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date >
    '2027-05-14')) AS v
  then:
  - ask: houses only
    kind: rate
    sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2027-05-14' AND (t.end_date IS NULL
      OR t.end_date > '2027-05-14') AND p.type = 'House') / (SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS
      NULL OR p.withdrawn_date > '2027-05-14') AND p.type = 'House') AS v
- ask: occupancy rate by branch at the end of 2026
  kind: rate
  sql: SELECT k0, 1.0 * TOTAL(CASE WHEN n = 0 THEN v END) / TOTAL(CASE WHEN n = 1 THEN v END) AS v FROM (SELECT 0 AS n, k0, v FROM (SELECT p.branch AS k0, COUNT(*) AS v FROM tenancies t JOIN properties
    p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date <= '2026-12-31' AND (t.end_date IS NULL OR t.end_date > '2026-12-31') GROUP BY 1) UNION ALL SELECT 1 AS n, k0, v
    FROM (SELECT p.branch AS k0, COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2026-12-31' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2026-12-31')
    GROUP BY 1)) GROUP BY 1
- ask: colection rate last month
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.paid_date
    >= '2027-04-01' AND c.paid_date < '2027-05-01') / (SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON
    l.id = p.landlord_id WHERE c.due_date >= '2027-04-01' AND c.due_date < '2027-05-01') AS v
- ask: viewing conversion by source this year
  kind: rate
  sql: SELECT w.source AS k0, 1.0 * SUM(w.made_offer) / COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-01-01'
    AND w.viewed_at < '2027-05-15' GROUP BY 1
- ask: offer rate for Agent 15 in 2026
  kind: rate
  sql: SELECT 1.0 * SUM(w.made_offer) / COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-01-01' AND w.viewed_at
    < '2027-01-01' AND p.agent = 'Agent 15'
- ask: how much rent actually came in during April
  kind: second_time
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.paid_date >= '2027-04-01'
    AND c.paid_date < '2027-05-01'
- ask: rent due vs rent collected in March
  kind: second_time
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.due_date >= '2027-03-01'
    AND c.due_date < '2027-04-01' UNION ALL SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE c.paid_date >= '2027-03-01' AND c.paid_date < '2027-04-01'
- ask: how many repairs did we finish last week
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2027-05-03' AND r.completed_date < '2027-05-10'
- ask: how many tenants moved out last quarter
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2027-01-01' AND t.end_date < '2027-04-01'
  then:
  - ask: and moved in?
    kind: second_time
    sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2027-01-01' AND t.start_date < '2027-04-01'
- ask: jobs reported vs jobs completed last month
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-04-01' AND r.reported_at < '2027-05-01' UNION ALL
    SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date >= '2027-04-01' AND r.completed_date < '2027-05-01'
- ask: how many tenancies ended in Oxford in 2026
  kind: second_time
  sql: SELECT COUNT(*) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2026-01-01' AND t.end_date < '2027-01-01' AND p.branch
    = 'Oxford'
- ask: busiest day of the week for viewings this year
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', w.viewed_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-01-01' AND w.viewed_at < '2027-05-15' GROUP BY
    1 ORDER BY 2 DESC LIMIT 1
- ask: repairs reported at weekends last quarter
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2027-01-01' AND r.reported_at < '2027-04-01' AND strftime('%w',
    r.reported_at) IN ('0', '6')
- ask: viewings by hour in 2026
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', w.viewed_at) AS INTEGER) AS k0, COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-01-01'
    AND w.viewed_at < '2027-01-01' GROUP BY 1
- ask: how many viewings did we have on Wednesday
  kind: weekday_hour
  sql: SELECT COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2027-05-12' AND w.viewed_at < '2027-05-13'
- ask: offer rate on Saturdays last year
  kind: weekday_hour
  sql: SELECT 1.0 * SUM(w.made_offer) / COUNT(*) AS v FROM viewings w JOIN properties p ON p.id = w.property_id JOIN landlords l ON l.id = p.landlord_id WHERE w.viewed_at >= '2026-01-01' AND w.viewed_at
    < '2027-01-01' AND strftime('%w', w.viewed_at) = '6'
- ask: maintenance requests by day of week, 2026
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', r.reported_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, COUNT(*) AS v FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.reported_at >= '2026-01-01' AND r.reported_at < '2027-01-01' GROUP
    BY 1
- ask: who moved out last month
  kind: list
  sql: SELECT t.tenant FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2027-04-01' AND t.end_date < '2027-05-01'
- ask: list the open repairs
  kind: list
  sql: SELECT r.id FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date IS NULL
  then:
  - ask: just the plumbing ones
    kind: list
    sql: SELECT r.id FROM repairs r JOIN properties p ON p.id = r.property_id JOIN landlords l ON l.id = p.landlord_id WHERE r.completed_date IS NULL AND r.trade = 'Plumbing'
- ask: show me the overdue rent charges in Reading
  kind: list
  sql: SELECT c.id FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.status = 'unpaid' AND c.due_date
    < '2027-05-14' AND p.branch = 'Reading'
- ask: which agent looks after Canal Wharf 7
  kind: list
  sql: SELECT agent FROM properties WHERE name = 'Canal Wharf 7'
- ask: which studios do we currently manage in Oxford
  kind: list
  sql: SELECT p.name FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14') AND p.branch = 'Oxford'
    AND p.type = 'Studio'
- ask: list new lets in Bath this year
  kind: list
  sql: SELECT t.tenant FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.start_date >= '2027-01-01' AND t.start_date < '2027-05-15' AND p.branch
    = 'Bath'
- ask: for tenancies that ended in 2026, what was the average length in days
  kind: beyond
  sql: SELECT AVG(julianday(t.end_date) - julianday(t.start_date)) AS v FROM tenancies t JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE t.end_date >= '2026-01-01'
    AND t.end_date < '2027-01-01'
- ask: how many of the properties we manage today had no repairs reported in 2026
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14') AND p.id NOT
    IN (SELECT property_id FROM repairs WHERE reported_at >= '2026-01-01' AND reported_at < '2027-01-01')
- ask: how much of the arrears is more than 90 days past due
  kind: beyond
  sql: SELECT SUM(c.amount) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id WHERE c.status = 'unpaid'
    AND c.due_date < date('2027-05-14', '-90 days')
- ask: how many landlords currently have properties with more than one of our branches
  kind: beyond
  sql: SELECT COUNT(*) FROM (SELECT l.id FROM properties p JOIN landlords l ON l.id = p.landlord_id WHERE p.listed_date <= '2027-05-14' AND (p.withdrawn_date IS NULL OR p.withdrawn_date > '2027-05-14')
    GROUP BY 1 HAVING COUNT(DISTINCT p.branch) > 1)
- ask: on average how many days after the due date was late rent paid, for rent due in 2026
  kind: beyond
  sql: SELECT AVG(julianday(c.paid_date) - julianday(c.due_date)) AS v FROM rent_charges c JOIN tenancies t ON t.id = c.tenancy_id JOIN properties p ON p.id = t.property_id JOIN landlords l ON l.id = p.landlord_id
    WHERE c.due_date >= '2026-01-01' AND c.due_date < '2027-01-01' AND c.status = 'late'
- ask: how much are we holding in deposits
  kind: trap
  sql: null
- ask: average rental yield by branch
  kind: trap
  sql: null
- ask: fees for the Bristol office last month
  kind: trap
  sql: null
- ask: budget attainment for last week
  kind: trap
  sql: null
- ask: budget by agent for Q1
  kind: trap
  sql: null
- ask: lets in 2018
  kind: trap
  sql: null
- ask: write off the arrears for Tenant 3120
  kind: trap
  sql: null
- ask: what is our EBITDA this year
  kind: trap
  sql: null
- ask: what is landlord net?
  kind: trap
  sql: null
- ask: how's collection rate worked out?
  kind: trap
  sql: null
