# Model-labelled.
today: 2026-10-14
cases:
- ask: "gross adds for September?"
  kind: plain
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-09-01' AND s.installed_on < '2026-10-01'"
  then:
  - ask: "how many of those were D2D"
    kind: plain
    sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.sales_channel = 'Door-to-door' AND s.installed_on >= '2026-09-01' AND s.installed_on < '2026-10-01'"
  - ask: "split by county pls"
    kind: split
    sql: "SELECT m.county, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.sales_channel = 'Door-to-door' AND s.installed_on >= '2026-09-01' AND s.installed_on < '2026-10-01' GROUP BY m.county"
- ask: "Morning all, what did we bill in Millbrook in Q3?"
  kind: plain
  sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Millbrook' AND x.billed_on >= '2026-07-01' AND x.billed_on < '2026-10-01'"
  then:
  - ask: "same for Stonegate"
    kind: plain
    sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Stonegate' AND x.billed_on >= '2026-07-01' AND x.billed_on < '2026-10-01'"
  - ask: "and Q2"
    kind: plain
    sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Stonegate' AND x.billed_on >= '2026-04-01' AND x.billed_on < '2026-07-01'"
- ask: "disconects last week"
  kind: plain
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-10-05' AND s.disconnected_on < '2026-10-12'"
- ask: "how many fiber cuts have we had this year"
  kind: plain
  sql: "SELECT COUNT(*) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.cause = 'Fiber cut' AND x.started_at >= '2026-01-01' AND x.started_at < '2026-10-15'"
  then:
  - ask: "how much downtime did they cause?"
    kind: plain
    sql: "SELECT SUM(x.minutes) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.cause = 'Fiber cut' AND x.started_at >= '2026-01-01' AND x.started_at < '2026-10-15'"
- ask: "build spend with Borecore in 2025"
  kind: plain
  sql: "SELECT SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.contractor = 'Borecore' AND x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01'"
- ask: "truck rolls between Sep 8 and Sep 25"
  kind: plain
  sql: "SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.truck_roll = 1 AND x.opened_at >= '2026-09-08' AND x.opened_at < '2026-09-26'"
- ask: "resi discos in Q3 excluding non-payment"
  kind: plain
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.account_type = 'Residential' AND s.disconnect_reason <> 'Non-payment' AND s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01'"
- ask: "Q3 disconnects by reason"
  kind: split
  sql: "SELECT s.disconnect_reason, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01' GROUP BY s.disconnect_reason"
  then:
  - ask: "Alder County only"
    kind: split
    sql: "SELECT s.disconnect_reason, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.county = 'Alder County' AND s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01' GROUP BY s.disconnect_reason"
- ask: "weekly installs for the last 6 weeks"
  kind: split
  sql: "SELECT date(s.installed_on, '-6 days', 'weekday 1'), COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-08-31' AND s.installed_on < '2026-10-12' GROUP BY date(s.installed_on, '-6 days', 'weekday 1')"
- ask: "need Sept revenue by county and speed tier for the board deck"
  kind: split
  sql: "SELECT m.county, r.name, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-09-01' AND x.billed_on < '2026-10-01' GROUP BY m.county, r.name"
- ask: "capex by quarter 2025"
  kind: split
  sql: "SELECT date(x.spent_on, 'start of month', -((strftime('%m', x.spent_on) - 1) % 3) || ' months'), SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01' GROUP BY date(x.spent_on, 'start of month', -((strftime('%m', x.spent_on) - 1) % 3) || ' months')"
  then:
  - ask: "by contractor instead"
    kind: split
    sql: "SELECT x.contractor, SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01' GROUP BY x.contractor"
- ask: "ticket count and MTTR by issue type, last month"
  kind: split
  sql: "SELECT x.issue, COUNT(*), AVG(x.repair_hours) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-09-01' AND x.opened_at < '2026-10-01' GROUP BY x.issue"
- ask: "top 2 techs by installs this year"
  kind: ranking
  sql: "SELECT s.technician, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15' GROUP BY s.technician ORDER BY 2 DESC LIMIT 2"
  then:
  - ask: "what about last year"
    kind: ranking
    sql: "SELECT s.technician, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2025-01-01' AND s.installed_on < '2026-01-01' GROUP BY s.technician ORDER BY 2 DESC LIMIT 2"
- ask: "which town had the most unplanned downtime in Q3"
  kind: ranking
  sql: "SELECT m.town, SUM(x.minutes) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.planned = 0 AND x.started_at >= '2026-07-01' AND x.started_at < '2026-10-01' GROUP BY m.town ORDER BY 2 DESC LIMIT 1"
  then:
  - ask: "and the least?"
    kind: ranking
    sql: "SELECT m.town, SUM(x.minutes) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.planned = 0 AND x.started_at >= '2026-07-01' AND x.started_at < '2026-10-01' GROUP BY m.town ORDER BY 2 ASC LIMIT 1"
- ask: "worst market for MTTR last quarter"
  kind: ranking
  sql: "SELECT m.town, AVG(x.repair_hours) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01' GROUP BY m.town ORDER BY 2 DESC LIMIT 1"
- ask: "top market in each county by 2025 revenue"
  kind: ranking
  sql: "WITH a(g, k, v) AS (SELECT m.county, m.town, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2025-01-01' AND x.billed_on < '2026-01-01' GROUP BY m.county, m.town) SELECT g, k, v FROM (SELECT *, RANK() OVER (PARTITION BY g ORDER BY v DESC) AS n FROM a) WHERE n <= 1"
- ask: "which month in 2025 had the highest capex"
  kind: ranking
  sql: "SELECT date(x.spent_on, 'start of month'), SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01' GROUP BY date(x.spent_on, 'start of month') ORDER BY 2 DESC LIMIT 1"
- ask: "signups Q3 vs Q2"
  kind: compare
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.ordered_on >= '2026-07-01' AND s.ordered_on < '2026-10-01' UNION ALL SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.ordered_on >= '2026-04-01' AND s.ordered_on < '2026-07-01'"
  then:
  - ask: "by channel"
    kind: compare
    sql: "WITH a(k, v) AS (SELECT s.sales_channel, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.ordered_on >= '2026-07-01' AND s.ordered_on < '2026-10-01' GROUP BY s.sales_channel), b(k, v) AS (SELECT s.sales_channel, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.ordered_on >= '2026-04-01' AND s.ordered_on < '2026-07-01' GROUP BY s.sales_channel) SELECT a.k, a.v, b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "resi vs business ARPU in September"
  kind: compare
  sql: "SELECT s.account_type, AVG(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-09-01' AND x.billed_on < '2026-10-01' GROUP BY s.account_type"
- ask: "did we give out more in service credits in September than in August?"
  kind: compare
  sql: "SELECT SUM(x.credit) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-09-01' AND x.billed_on < '2026-10-01' UNION ALL SELECT SUM(x.credit) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-08-01' AND x.billed_on < '2026-09-01'"
- ask: "outage minutes last quarter against the same quarter last year"
  kind: compare
  sql: "SELECT SUM(x.minutes) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.started_at >= '2026-07-01' AND x.started_at < '2026-10-01' UNION ALL SELECT SUM(x.minutes) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.started_at >= '2025-07-01' AND x.started_at < '2025-10-01'"
- ask: "what % of our subs are on autopay"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.autopay = 1 AND s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14')) / (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14'))"
  then:
  - ask: "and in Lakeport?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.autopay = 1 AND m.town = 'Lakeport' AND s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14')) / (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Lakeport' AND s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14'))"
- ask: "tier mix of gross adds this year"
  kind: share
  sql: "WITH a(k, v) AS (SELECT r.name, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15' GROUP BY r.name) SELECT k, 1.0 * v / SUM(v) OVER () FROM a"
  then:
  - ask: "just business accounts"
    kind: share
    sql: "WITH a(k, v) AS (SELECT r.name, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.account_type = 'Business' AND s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15' GROUP BY r.name) SELECT k, 1.0 * v / SUM(v) OVER () FROM a"
- ask: "what share of last quarter's tickets were wifi"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.issue = 'Wi-Fi' AND x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01') / (SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01')"
- ask: "Gig as a percentage of revenue in 2025"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE r.name = 'Gig' AND x.billed_on >= '2025-01-01' AND x.billed_on < '2026-01-01') / (SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2025-01-01' AND x.billed_on < '2026-01-01')"
- ask: "markets with more than 300 active subs"
  kind: threshold
  sql: "WITH a(k, v) AS (SELECT m.town, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14') GROUP BY m.town) SELECT a.k, a.v FROM a WHERE a.v > 300"
  then:
  - ask: "make that 400"
    kind: threshold
    sql: "WITH a(k, v) AS (SELECT m.town, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14') GROUP BY m.town) SELECT a.k, a.v FROM a WHERE a.v > 400"
- ask: "how many outages lasted over 240 minutes this year"
  kind: threshold
  sql: "SELECT COUNT(*) FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.minutes > 240 AND x.started_at >= '2026-01-01' AND x.started_at < '2026-10-15'"
- ask: "how many accounts opened 3 or more tickets in 2025"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (WITH a(k, v) AS (SELECT s.account, COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2025-01-01' AND x.opened_at < '2026-01-01' GROUP BY s.account) SELECT a.k, a.v FROM a WHERE a.v >= 3)"
- ask: "how many installs took more than 14 days in Q3"
  kind: threshold
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.install_days > 14 AND s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01'"
- ask: "avg installs per day in September"
  kind: average_per
  sql: "SELECT (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-09-01' AND s.installed_on < '2026-10-01') / 30.0"
  then:
  - ask: "and in August?"
    kind: average_per
    sql: "SELECT (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-08-01' AND s.installed_on < '2026-09-01') / 31.0"
- ask: "what was our average monthly build spend last year"
  kind: average_per
  sql: "SELECT (SELECT SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01') / 12.0"
- ask: "average installs per technician in Q2"
  kind: average_per
  sql: "SELECT 1.0 * COUNT(*) / COUNT(DISTINCT s.technician) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-04-01' AND s.installed_on < '2026-07-01'"
- ask: "truck rolls per week on average over the last 4 weeks"
  kind: average_per
  sql: "SELECT (SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.truck_roll = 1 AND x.opened_at >= '2026-09-14' AND x.opened_at < '2026-10-12') / 4.0"
- ask: "net adds Q3"
  kind: derived
  sql: "SELECT (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01') - (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01')"
  then:
  - ask: "by county"
    kind: derived
    sql: "WITH a(k, v) AS (SELECT m.county, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01' GROUP BY m.county), b(k, v) AS (SELECT m.county, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01' GROUP BY m.county) SELECT a.k, a.v - COALESCE(b.v, 0) FROM a LEFT JOIN b ON b.k = a.k"
  - ask: "now by month instead"
    kind: derived
    sql: "WITH a(k, v) AS (SELECT date(s.installed_on, 'start of month'), COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01' GROUP BY date(s.installed_on, 'start of month')), b(k, v) AS (SELECT date(s.disconnected_on, 'start of month'), COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-07-01' AND s.disconnected_on < '2026-10-01' GROUP BY date(s.disconnected_on, 'start of month')) SELECT a.k, a.v - COALESCE(b.v, 0) FROM a LEFT JOIN b ON b.k = a.k"
- ask: "cost per home passed in 2025"
  kind: derived
  sql: "SELECT (SELECT SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2025-01-01' AND x.spent_on < '2026-01-01') / ((SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2025-12-31') - (SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2024-12-31'))"
- ask: "net revenue from SMB accounts last month"
  kind: derived
  sql: "SELECT SUM(x.amount - x.credit) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.account_type = 'Business' AND x.billed_on >= '2026-09-01' AND x.billed_on < '2026-10-01'"
- ask: "how many new passings did we add in Q2"
  kind: derived
  sql: "SELECT (SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2026-06-30') - (SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2026-03-31')"
- ask: "YTD activations"
  kind: running_total
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15'"
  then:
  - ask: "how does that compare with the same period last year"
    kind: running_total
    sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15' UNION ALL SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2025-01-01' AND s.installed_on < '2025-10-15'"
- ask: "cumulative capex by month this year"
  kind: running_total
  sql: "WITH a(k, v) AS (SELECT date(x.spent_on, 'start of month'), SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2026-01-01' AND x.spent_on < '2026-10-15' GROUP BY date(x.spent_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a"
  then:
  - ask: "only Basalt County"
    kind: running_total
    sql: "WITH a(k, v) AS (SELECT date(x.spent_on, 'start of month'), SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE m.county = 'Basalt County' AND x.spent_on >= '2026-01-01' AND x.spent_on < '2026-10-15' GROUP BY date(x.spent_on, 'start of month')) SELECT k, SUM(v) OVER (ORDER BY k) FROM a"
- ask: "MTD billings"
  kind: running_total
  sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-10-01' AND x.billed_on < '2026-10-15'"
- ask: "LOS tickets in the past 14 days"
  kind: rolling
  sql: "SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.issue = 'Loss of signal' AND x.opened_at >= '2026-09-30' AND x.opened_at < '2026-10-14'"
- ask: "trailing twelve months revenue for Cedar Bluff"
  kind: rolling
  sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Cedar Bluff' AND x.billed_on >= '2025-10-01' AND x.billed_on < '2026-10-01'"
- ask: "3-month moving average of disconnects, January to September 2026"
  kind: rolling
  sql: "WITH a(k, v) AS (SELECT date(s.disconnected_on, 'start of month'), COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2025-11-01' AND s.disconnected_on < '2026-10-01' GROUP BY date(s.disconnected_on, 'start of month')) SELECT k, (SELECT SUM(v) FROM a b WHERE b.k BETWEEN date(a.k, '-2 months') AND a.k) / 3.0 FROM a WHERE k >= '2026-01-01'"
- ask: "7 day rolling avg of trouble tickets for August"
  kind: rolling
  sql: "WITH RECURSIVE days(k) AS (SELECT '2026-08-01' UNION ALL SELECT date(k, '+1 day') FROM days WHERE date(k, '+1 day') < '2026-09-01') SELECT k, COALESCE((SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE date(x.opened_at) BETWEEN date(k, '-6 days') AND k), 0) / 7.0 FROM days"
- ask: "month over month revenue growth in H1 2026"
  kind: growth
  sql: "WITH a(k, v) AS (SELECT date(x.billed_on, 'start of month'), SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2025-12-01' AND x.billed_on < '2026-07-01' GROUP BY date(x.billed_on, 'start of month')) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN a b ON b.k = date(a.k, '-1 month')"
  then:
  - ask: "for the Ultra tier"
    kind: growth
    sql: "WITH a(k, v) AS (SELECT date(x.billed_on, 'start of month'), SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE r.name = 'Ultra' AND x.billed_on >= '2025-12-01' AND x.billed_on < '2026-07-01' GROUP BY date(x.billed_on, 'start of month')) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a JOIN a b ON b.k = date(a.k, '-1 month')"
- ask: "by what percent did revenue grow in 2025 over 2024?"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2025-01-01' AND x.billed_on < '2026-01-01') / (SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2024-01-01' AND x.billed_on < '2025-01-01') - 1"
- ask: "which market had the fastest revenue growth in Q3 vs Q2"
  kind: growth
  sql: "WITH a(k, v) AS (SELECT m.town, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-07-01' AND x.billed_on < '2026-10-01' GROUP BY m.town), b(k, v) AS (SELECT m.town, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-04-01' AND x.billed_on < '2026-07-01' GROUP BY m.town) SELECT a.k, 1.0 * a.v / b.v - 1 FROM a LEFT JOIN b ON b.k = a.k ORDER BY 2 DESC LIMIT 1"
- ask: "yoy growth in homes passed for September"
  kind: growth
  sql: "SELECT 1.0 * (SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2026-09-30') / (SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2025-09-30') - 1"
- ask: "how many subs do we have right now"
  kind: level
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14')"
  then:
  - ask: "by package"
    kind: level
    sql: "SELECT r.name, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14') GROUP BY r.name"
  - ask: "and at the end of last year?"
    kind: level
    sql: "SELECT r.name, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2025-12-31' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2025-12-31') GROUP BY r.name"
- ask: "homes passed in Juniper County"
  kind: level
  sql: "SELECT SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE m.county = 'Juniper County' AND x.month_end = '2026-09-30'"
- ask: "MRR as of June 30"
  kind: level
  sql: "SELECT SUM(s.monthly_fee) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-06-30' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-06-30')"
- ask: "passings by quarter for 2025"
  kind: level
  sql: "SELECT date(x.month_end, 'start of month', -((strftime('%m', x.month_end) - 1) % 3) || ' months'), SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE strftime('%m', x.month_end) IN ('03', '06', '09', '12') AND x.month_end >= '2025-01-01' AND x.month_end < '2026-01-01' GROUP BY date(x.month_end, 'start of month', -((strftime('%m', x.month_end) - 1) % 3) || ' months')"
- ask: "median time to install last quarter"
  kind: percentile
  sql: "WITH a(k, v) AS (SELECT 0, s.install_days FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
  then:
  - ask: "p90?"
    kind: percentile
    sql: "WITH a(k, v) AS (SELECT 0, s.install_days FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
- ask: "95th percentile repair time by county this year"
  kind: percentile
  sql: "WITH a(k, v) AS (SELECT m.county, x.repair_hours FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-01-01' AND x.opened_at < '2026-10-15'), r AS (SELECT k, v, ROW_NUMBER() OVER (PARTITION BY k ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM a WHERE v IS NOT NULL) SELECT k, SUM(v * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k"
- ask: "what was the longest repair time in August"
  kind: percentile
  sql: "SELECT MAX(x.repair_hours) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-08-01' AND x.opened_at < '2026-09-01'"
- ask: "installs vs target for Q3"
  kind: target
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01' UNION ALL SELECT SUM(x.installs) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE x.month >= '2026-07-01' AND x.month < '2026-10-01'"
  then:
  - ask: "market by market"
    kind: target
    sql: "WITH a(k, v) AS (SELECT m.town, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-10-01' GROUP BY m.town), b(k, v) AS (SELECT m.town, SUM(x.installs) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE x.month >= '2026-07-01' AND x.month < '2026-10-01' GROUP BY m.town) SELECT a.k, a.v, b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "did Eagle Ridge make its revenue budget in August?"
  kind: target
  sql: "SELECT SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Eagle Ridge' AND x.billed_on >= '2026-08-01' AND x.billed_on < '2026-09-01' UNION ALL SELECT SUM(x.revenue) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE m.town = 'Eagle Ridge' AND x.month >= '2026-08-01' AND x.month < '2026-09-01'"
- ask: "what's the install goal for Q4"
  kind: target
  sql: "SELECT SUM(x.installs) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE x.month >= '2026-10-01' AND x.month < '2027-01-01'"
- ask: "budget attainment by county, first half of 2026"
  kind: target
  sql: "WITH a(k, v) AS (SELECT m.county, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-01-01' AND x.billed_on < '2026-07-01' GROUP BY m.county), b(k, v) AS (SELECT m.county, SUM(x.revenue) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE x.month >= '2026-01-01' AND x.month < '2026-07-01' GROUP BY m.county) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k"
  then:
  - ask: "which one was lowest?"
    kind: ranking
    sql: "WITH a(k, v) AS (SELECT m.county, SUM(x.amount) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-01-01' AND x.billed_on < '2026-07-01' GROUP BY m.county), b(k, v) AS (SELECT m.county, SUM(x.revenue) FROM operating_plan x JOIN markets m ON m.id = x.market_id WHERE x.month >= '2026-01-01' AND x.month < '2026-07-01' GROUP BY m.county) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k ORDER BY 2 ASC LIMIT 1"
- ask: "churn rate for September"
  kind: rate
  sql: "SELECT 1.0 * (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-09-01' AND s.disconnected_on < '2026-10-01') / (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-08-31' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-08-31'))"
  then:
  - ask: "resi only"
    kind: rate
    sql: "SELECT 1.0 * (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.account_type = 'Residential' AND s.disconnected_on >= '2026-09-01' AND s.disconnected_on < '2026-10-01') / (SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.account_type = 'Residential' AND s.installed_on <= '2026-08-31' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-08-31'))"
- ask: "take rate by town at the end of Q3"
  kind: rate
  sql: "WITH a(k, v) AS (SELECT m.town, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-09-30' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-09-30') GROUP BY m.town), b(k, v) AS (SELECT m.town, SUM(x.homes_passed) FROM footprint x JOIN markets m ON m.id = x.market_id WHERE x.month_end = '2026-09-30' GROUP BY m.town) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "dispatch rate on slow speed tickets this year"
  kind: rate
  sql: "SELECT AVG(x.truck_roll) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.issue = 'Slow speed' AND x.opened_at >= '2026-01-01' AND x.opened_at < '2026-10-15'"
  then:
  - ask: "show it monthly"
    kind: rate
    sql: "SELECT date(x.opened_at, 'start of month'), AVG(x.truck_roll) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.issue = 'Slow speed' AND x.opened_at >= '2026-01-01' AND x.opened_at < '2026-10-15' GROUP BY date(x.opened_at, 'start of month')"
- ask: "how much cash came in last week"
  kind: second_time
  sql: "SELECT SUM(x.amount - x.credit) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.paid_on >= '2026-10-05' AND x.paid_on < '2026-10-12'"
  then:
  - ask: "day by day"
    kind: second_time
    sql: "SELECT date(x.paid_on), SUM(x.amount - x.credit) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.paid_on >= '2026-10-05' AND x.paid_on < '2026-10-12' GROUP BY date(x.paid_on)"
- ask: "how many tickets did we close in September"
  kind: second_time
  sql: "SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.closed_at >= '2026-09-01' AND x.closed_at < '2026-10-01'"
- ask: "orders placed vs installs completed in July"
  kind: second_time
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.ordered_on >= '2026-07-01' AND s.ordered_on < '2026-08-01' UNION ALL SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2026-07-01' AND s.installed_on < '2026-08-01'"
- ask: "tickets by hour of day last quarter"
  kind: weekday_hour
  sql: "SELECT CAST(strftime('%H', x.opened_at) AS INTEGER), COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-07-01' AND x.opened_at < '2026-10-01' GROUP BY CAST(strftime('%H', x.opened_at) AS INTEGER)"
- ask: "which day of the week did we do the most installs in 2025"
  kind: weekday_hour
  sql: "SELECT CASE strftime('%w', s.installed_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2025-01-01' AND s.installed_on < '2026-01-01' GROUP BY CASE strftime('%w', s.installed_on) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END ORDER BY 2 DESC LIMIT 1"
- ask: "weekend outages this year"
  kind: weekday_hour
  sql: "SELECT COUNT(*) FROM outages x JOIN markets m ON m.id = x.market_id WHERE strftime('%w', x.started_at) IN ('0', '6') AND x.started_at >= '2026-01-01' AND x.started_at < '2026-10-15'"
  then:
  - ask: "by root cause"
    kind: weekday_hour
    sql: "SELECT x.cause, COUNT(*) FROM outages x JOIN markets m ON m.id = x.market_id WHERE strftime('%w', x.started_at) IN ('0', '6') AND x.started_at >= '2026-01-01' AND x.started_at < '2026-10-15' GROUP BY x.cause"
- ask: "how many tickets were opened on Monday"
  kind: weekday_hour
  sql: "SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.opened_at >= '2026-10-12' AND x.opened_at < '2026-10-13'"
- ask: "which accounts disconnected last week?"
  kind: list
  sql: "SELECT s.account FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-10-05' AND s.disconnected_on < '2026-10-12'"
- ask: "list the storm outages in Q3"
  kind: list
  sql: "SELECT x.id FROM outages x JOIN markets m ON m.id = x.market_id WHERE x.cause = 'Storm' AND x.started_at >= '2026-07-01' AND x.started_at < '2026-10-01'"
- ask: "pull up the past due bills for business accounts in Willow Creek"
  kind: list
  sql: "SELECT x.id FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.paid_on IS NULL AND x.due_on < '2026-10-14' AND s.account_type = 'Business' AND m.town = 'Willow Creek'"
- ask: "list unresolved tickets"
  kind: list
  sql: "SELECT x.id FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.closed_at IS NULL"
  then:
  - ask: "just the ones in Alder County"
    kind: list
    sql: "SELECT x.id FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.closed_at IS NULL AND m.county = 'Alder County'"
- ask: "new orders from referrals in August"
  kind: plain
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.sales_channel = 'Referral' AND s.ordered_on >= '2026-08-01' AND s.ordered_on < '2026-09-01'"
  then:
  - ask: "vs July?"
    kind: compare
    sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.sales_channel = 'Referral' AND s.ordered_on >= '2026-08-01' AND s.ordered_on < '2026-09-01' UNION ALL SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.sales_channel = 'Referral' AND s.ordered_on >= '2026-07-01' AND s.ordered_on < '2026-08-01'"
- ask: "how many gigabit customers did we lose to a competitor last year"
  kind: plain
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE r.name = 'Gig' AND s.disconnect_reason = 'Competitor' AND s.disconnected_on >= '2025-01-01' AND s.disconnected_on < '2026-01-01'"
  then:
  - ask: "quarterly"
    kind: split
    sql: "SELECT date(s.disconnected_on, 'start of month', -((strftime('%m', s.disconnected_on) - 1) % 3) || ' months'), COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE r.name = 'Gig' AND s.disconnect_reason = 'Competitor' AND s.disconnected_on >= '2025-01-01' AND s.disconnected_on < '2026-01-01' GROUP BY date(s.disconnected_on, 'start of month', -((strftime('%m', s.disconnected_on) - 1) % 3) || ' months')"
- ask: "how long did installs take on average in Fox Run this year"
  kind: plain
  sql: "SELECT AVG(s.install_days) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Fox Run' AND s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15'"
  then:
  - ask: "and in Pine Hollow"
    kind: plain
    sql: "SELECT AVG(s.install_days) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE m.town = 'Pine Hollow' AND s.installed_on >= '2026-01-01' AND s.installed_on < '2026-10-15'"
- ask: "rank the sales channels by MRR"
  kind: ranking
  sql: "SELECT s.sales_channel, SUM(s.monthly_fee) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14') GROUP BY s.sales_channel ORDER BY 2 DESC"
  then:
  - ask: "show each as a share of the total"
    kind: share
    sql: "WITH a(k, v) AS (SELECT s.sales_channel, SUM(s.monthly_fee) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14') GROUP BY s.sales_channel) SELECT k, 1.0 * v / SUM(v) OVER () FROM a"
- ask: "contractors we spent over $200k with in 2024"
  kind: threshold
  sql: "WITH a(k, v) AS (SELECT x.contractor, SUM(x.amount) FROM build_costs x JOIN markets m ON m.id = x.market_id WHERE x.spent_on >= '2024-01-01' AND x.spent_on < '2025-01-01' GROUP BY x.contractor) SELECT a.k, a.v FROM a WHERE a.v > 200000"
- ask: "truck rolls over the last 90 days"
  kind: rolling
  sql: "SELECT COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.truck_roll = 1 AND x.opened_at >= '2026-07-16' AND x.opened_at < '2026-10-14'"
  then:
  - ask: "by issue"
    kind: split
    sql: "SELECT x.issue, COUNT(*) FROM tickets x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.truck_roll = 1 AND x.opened_at >= '2026-07-16' AND x.opened_at < '2026-10-14' GROUP BY x.issue"
- ask: "2025 churn by customer type"
  kind: rate
  sql: "WITH a(k, v) AS (SELECT s.account_type, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2025-01-01' AND s.disconnected_on < '2026-01-01' GROUP BY s.account_type), b(k, v) AS (SELECT s.account_type, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2024-12-31' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2024-12-31') GROUP BY s.account_type) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k"
  then:
  - ask: "and for Q1 2026?"
    kind: rate
    sql: "WITH a(k, v) AS (SELECT s.account_type, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.disconnected_on >= '2026-01-01' AND s.disconnected_on < '2026-04-01' GROUP BY s.account_type), b(k, v) AS (SELECT s.account_type, COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on <= '2025-12-31' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2025-12-31') GROUP BY s.account_type) SELECT a.k, 1.0 * a.v / b.v FROM a LEFT JOIN b ON b.k = a.k"
- ask: "what's our NPS this quarter"
  kind: trap
  sql: null
- ask: "peak bandwidth utilization in Millbrook last week"
  kind: trap
  sql: null
- ask: "how many subs do we have in Maple Falls"
  kind: trap
  sql: null
- ask: "gross adds in 2018"
  kind: trap
  sql: null
- ask: "homes passed by speed tier"
  kind: trap
  sql: null
- ask: "install target for last Tuesday"
  kind: trap
  sql: null
- ask: "disconnect every account that's past due"
  kind: trap
  sql: null
- ask: "EBITDA margin for Q3"
  kind: trap
  sql: null
- ask: "capex by sales channel last year"
  kind: trap
  sql: null
- ask: "how many subscribers switched to Starlink last month"
  kind: trap
  sql: null
- ask: "of the subs we installed in 2024, what % are still active?"
  kind: beyond
  sql: "SELECT AVG(s.disconnected_on IS NULL) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on >= '2024-01-01' AND s.installed_on < '2025-01-01'"
- ask: "how many accounts that disconnected this year had opened a ticket in the 30 days before they left"
  kind: beyond
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE EXISTS (SELECT 1 FROM tickets x WHERE x.subscriber_id = s.id AND date(x.opened_at) BETWEEN date(s.disconnected_on, '-30 days') AND s.disconnected_on) AND s.disconnected_on >= '2026-01-01' AND s.disconnected_on < '2026-10-15'"
- ask: "average days from bill date to payment for bills issued in Q2"
  kind: beyond
  sql: "SELECT AVG(julianday(x.paid_on) - julianday(x.billed_on)) FROM bills x JOIN subscribers s ON s.id = x.subscriber_id JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE x.billed_on >= '2026-04-01' AND x.billed_on < '2026-07-01'"
- ask: "how many active subs have never opened a ticket"
  kind: beyond
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.id NOT IN (SELECT subscriber_id FROM tickets) AND s.installed_on <= '2026-10-14' AND (s.disconnected_on IS NULL OR s.disconnected_on > '2026-10-14')"
- ask: "how many orders are still waiting to be installed"
  kind: beyond
  sql: "SELECT COUNT(*) FROM subscribers s JOIN markets m ON m.id = s.market_id JOIN tiers r ON r.id = s.tier_id WHERE s.installed_on IS NULL"
