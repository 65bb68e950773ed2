# Model-labelled.
today: 2026-10-14
cases:
- ask: "how many rides did we do yesterday?"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-13' AND t.started_at < '2026-10-14'"
  then:
  - ask: "and the day before?"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-12' AND t.started_at < '2026-10-13'"
- ask: "morning! ridership in Docklands last month pls"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' AND s.district = 'Docklands'"
  then:
  - ask: "e-bikes only"
    kind: plain
    sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' AND s.district = 'Docklands' AND b.bike_type = 'Electric'"
  - ask: "which stations did those start from, with counts?"
    kind: split
    sql: "SELECT s.name, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' AND s.district = 'Docklands' AND b.bike_type = 'Electric' GROUP BY 1"
- ask: "membrship fees collected in Q3"
  kind: plain
  sql: "SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2026-07-01' AND p.charged_on < '2026-10-01'"
  then:
  - ask: "split by plan"
    kind: split
    sql: "SELECT m.membership_type AS k, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2026-07-01' AND p.charged_on < '2026-10-01' GROUP BY 1"
  - ask: "as a % of the total"
    kind: share
    sql: "SELECT m.membership_type AS k, 1.0 * SUM(p.amount) / SUM(SUM(p.amount)) OVER () AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2026-07-01' AND p.charged_on < '2026-10-01' GROUP BY 1"
- ask: "total km ridden on cargo bikes in 2025"
  kind: plain
  sql: "SELECT SUM(t.km) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-01-01' AND t.started_at < '2026-01-01' AND b.bike_type = 'Cargo'"
- ask: "how many students signed up in September"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-09-01' AND m.joined_on < '2026-10-01' AND m.membership_type = 'Student'"
- ask: "what has vandalism cost us in repairs this year"
  kind: plain
  sql: "SELECT SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-01-01' AND r.fixed_on < '2026-10-15' AND r.fault = 'Vandalism'"
  then:
  - ask: "what about last year"
    kind: plain
    sql: "SELECT SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2025-01-01' AND r.fixed_on < '2026-01-01' AND r.fault = 'Vandalism'"
- ask: "trips from Central Station between 3 and 16 August"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-03' AND t.started_at < '2026-08-17' AND s.name = 'Central Station'"
- ask: "how many different members took a ride last month?"
  kind: plain
  sql: "SELECT COUNT(DISTINCT t.member_id) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01'"
- ask: "fare revenue last quarter excluding Old Town"
  kind: plain
  sql: "SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND s.district <> 'Old Town'"
- ask: "avg ride time by rider type in July"
  kind: split
  sql: "SELECT t.rider_type, AVG(t.minutes) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-08-01' GROUP BY 1"
  then:
  - ask: "same for January"
    kind: split
    sql: "SELECT t.rider_type, AVG(t.minutes) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-02-01' GROUP BY 1"
- ask: "why did members cancel last quarter? counts per reason please"
  kind: split
  sql: "SELECT m.cancel_reason, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-07-01' AND m.cancelled_on < '2026-10-01' GROUP BY 1"
- ask: "weekly hires for the last 6 weeks"
  kind: split
  sql: "SELECT date(t.started_at, '-6 days', 'weekday 1') AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-31' AND t.started_at < '2026-10-12' GROUP BY 1"
- ask: "trips by district and bike type, Q2"
  kind: split
  sql: "SELECT s.district AS k, b.bike_type AS k2, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-04-01' AND t.started_at < '2026-07-01' GROUP BY 1, 2"
- ask: "signups per month in 2025"
  kind: split
  sql: "SELECT date(m.joined_on, 'start of month') AS k, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' GROUP BY 1"
  then:
  - ask: "only the ones through the app"
    kind: split
    sql: "SELECT date(m.joined_on, 'start of month') AS k, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' AND m.signup_channel = 'App' GROUP BY 1"
  - ask: "quarterly instead"
    kind: split
    sql: "SELECT date(m.joined_on, 'start of month', '-' || ((strftime('%m', m.joined_on) - 1) % 3) || ' months') AS k, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' AND m.signup_channel = 'App' GROUP BY 1"
- ask: "5 busiest stations by trips this year"
  kind: ranking
  sql: "SELECT s.name, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 5"
  then:
  - ask: "and the bottom 5"
    kind: ranking
    sql: "SELECT s.name, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' GROUP BY 1 ORDER BY v ASC LIMIT 5"
- ask: "which depot had the slowest repair turnaround last quarter"
  kind: ranking
  sql: "SELECT r.workshop, AVG(r.days_out) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-07-01' AND r.fixed_on < '2026-10-01' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "top 10 bikes by repair spend in 2025"
  kind: ranking
  sql: "SELECT b.tag, SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2025-01-01' AND r.fixed_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 10"
  then:
  - ask: "make it top 3"
    kind: ranking
    sql: "SELECT b.tag, SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2025-01-01' AND r.fixed_on < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 3"
- ask: "top 2 stations in every district by fare revenue last month"
  kind: ranking
  sql: "SELECT k, k2, v FROM (SELECT *, RANK() OVER (PARTITION BY k ORDER BY v DESC) AS n FROM (SELECT s.district AS k, s.name AS k2, SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' GROUP BY 1, 2)) WHERE n <= 2"
- ask: "what was our record day for rides this year?"
  kind: ranking
  sql: "SELECT date(t.started_at), COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "rides in August vs August last year"
  kind: compare
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-01' AND t.started_at < '2026-09-01' UNION ALL SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-08-01' AND t.started_at < '2025-09-01'"
  then:
  - ask: "by district"
    kind: compare
    sql: "SELECT t0.k, t0.v AS a, t1.v AS v FROM (SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-01' AND t.started_at < '2026-09-01' GROUP BY 1) t0 JOIN (SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-08-01' AND t.started_at < '2025-09-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "electric vs classic: average trip duration last month"
  kind: compare
  sql: "SELECT b.bike_type, AVG(t.minutes) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' AND b.bike_type IN ('Electric', 'Classic') GROUP BY 1"
- ask: "did we get more cancellations in Q3 than in Q2?"
  kind: compare
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-07-01' AND m.cancelled_on < '2026-10-01' UNION ALL SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-07-01'"
- ask: "Riverside against Westpark on fares this year"
  kind: compare
  sql: "SELECT s.district AS k, SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' AND s.district IN ('Riverside', 'Westpark') GROUP BY 1"
- ask: "what share of rides were on e-bikes last quarter?"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND b.bike_type = 'Electric') / (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01')"
  then:
  - ask: "in Northgate?"
    kind: share
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND b.bike_type = 'Electric' AND s.district = 'Northgate') / (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND s.district = 'Northgate')"
- ask: "signup mix by channel this year"
  kind: share
  sql: "SELECT m.signup_channel, 1.0 * COUNT(*) / SUM(COUNT(*)) OVER () AS v FROM members m WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-10-15' GROUP BY 1"
- ask: "what percent of September fare revenue came from casual riders"
  kind: share
  sql: "SELECT 1.0 * (SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' AND t.rider_type <> 'Member') / (SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01')"
- ask: "punctures as a % of all faults reported in 2025"
  kind: share
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2025-01-01' AND r.reported_on < '2026-01-01' AND r.fault = 'Puncture') / (SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2025-01-01' AND r.reported_on < '2026-01-01')"
- ask: "stations with more than 250 trips last quarter"
  kind: threshold
  sql: "SELECT s.name, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' GROUP BY 1 HAVING v > 250"
- ask: "how many rides lasted over 60 minutes in August"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-01' AND t.started_at < '2026-09-01' AND t.minutes > 60"
  then:
  - ask: "by rider type"
    kind: threshold
    sql: "SELECT t.rider_type, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-01' AND t.started_at < '2026-09-01' AND t.minutes > 60 GROUP BY 1"
- ask: "which bikes have had 8 or more faults this year"
  kind: threshold
  sql: "SELECT b.tag, COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2026-01-01' AND r.reported_on < '2026-10-15' GROUP BY 1 HAVING v >= 8"
- ask: "how many stations took under €100 in fares last month?"
  kind: threshold
  sql: "SELECT COUNT(*) FROM (SELECT s.name, SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' GROUP BY 1 HAVING v < 100)"
- ask: "repairs that took more than 10 days last quarter, how many?"
  kind: threshold
  sql: "SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-07-01' AND r.fixed_on < '2026-10-01' AND r.days_out > 10"
- ask: "average daily ridership in June"
  kind: average_per
  sql: "SELECT COUNT(*) / 30.0 AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-06-01' AND t.started_at < '2026-07-01'"
  then:
  - ask: "and in February?"
    kind: average_per
    sql: "SELECT COUNT(*) / 28.0 AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-02-01' AND t.started_at < '2026-03-01'"
- ask: "avg trips per station last month"
  kind: average_per
  sql: "SELECT 1.0 * COUNT(*) / COUNT(DISTINCT s.id) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01'"
- ask: "what did we spend on repairs per month on average in 2025"
  kind: average_per
  sql: "SELECT SUM(r.cost) / 12.0 AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2025-01-01' AND r.fixed_on < '2026-01-01'"
- ask: "average signups a week over the last 4 weeks"
  kind: average_per
  sql: "SELECT COUNT(*) / 4.0 AS v FROM members m WHERE m.joined_on >= '2026-09-14' AND m.joined_on < '2026-10-12'"
- ask: "total revenue for September"
  kind: derived
  sql: "SELECT (SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01') + (SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2026-09-01' AND p.charged_on < '2026-10-01')"
  then:
  - ask: "and contribution?"
    kind: derived
    sql: "SELECT (SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01') + (SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2026-09-01' AND p.charged_on < '2026-10-01') - (SELECT SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-09-01' AND r.fixed_on < '2026-10-01')"
- ask: "net adds last quarter"
  kind: derived
  sql: "SELECT (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-07-01' AND m.joined_on < '2026-10-01') - (SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-07-01' AND m.cancelled_on < '2026-10-01')"
  then:
  - ask: "per membership type"
    kind: derived
    sql: "SELECT t0.k, t0.v - t1.v AS v FROM (SELECT m.membership_type AS k, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-07-01' AND m.joined_on < '2026-10-01' GROUP BY 1) t0 JOIN (SELECT m.membership_type AS k, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-07-01' AND m.cancelled_on < '2026-10-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "faults per 1000 trips by manufacturer this year"
  kind: derived
  sql: "SELECT t0.k, 1000.0 * t0.v / t1.v AS v FROM (SELECT b.maker AS k, COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2026-01-01' AND r.reported_on < '2026-10-15' GROUP BY 1) t0 JOIN (SELECT b.maker AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "average fare on day pass rides in Q3"
  kind: derived
  sql: "SELECT AVG(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND t.rider_type = 'Day Pass'"
- ask: "YTD rides"
  kind: running_total
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15'"
  then:
  - ask: "how does that compare with the same point last year?"
    kind: running_total
    sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' UNION ALL SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-01-01' AND t.started_at < '2025-10-15'"
- ask: "cumulative signups month by month this year"
  kind: running_total
  sql: "SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(m.joined_on, 'start of month') AS k, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-10-15' GROUP BY 1)"
- ask: "fares month to date"
  kind: running_total
  sql: "SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-01' AND t.started_at < '2026-10-15'"
- ask: "running total of maintenance cost by month for 2025"
  kind: running_total
  sql: "SELECT k, SUM(v) OVER (ORDER BY k) FROM (SELECT date(r.fixed_on, 'start of month') AS k, SUM(r.cost) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2025-01-01' AND r.fixed_on < '2026-01-01' GROUP BY 1)"
- ask: "faults reported in the past 14 days"
  kind: rolling
  sql: "SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2026-09-30' AND r.reported_on < '2026-10-14'"
- ask: "trailing twelve months subscription revenue"
  kind: rolling
  sql: "SELECT SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2025-10-01' AND p.charged_on < '2026-10-01'"
- ask: "7 day moving average of trips for September"
  kind: rolling
  sql: "SELECT k, a FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 6 PRECEDING) AS a FROM (SELECT date(t.started_at) AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-08-26' AND t.started_at < '2026-10-01' GROUP BY 1)) WHERE k >= '2026-09-01'"
- ask: "cancellations in 2025 as a 3-month rolling average"
  kind: rolling
  sql: "SELECT k, a FROM (SELECT k, AVG(v) OVER (ORDER BY k ROWS 2 PRECEDING) AS a FROM (SELECT date(m.cancelled_on, 'start of month') AS k, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2024-11-01' AND m.cancelled_on < '2026-01-01' GROUP BY 1)) WHERE k >= '2025-01-01'"
- ask: "by what % did ridership grow in 2025 over 2024?"
  kind: growth
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-01-01' AND t.started_at < '2026-01-01') / (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2024-01-01' AND t.started_at < '2025-01-01') - 1"
  then:
  - ask: "and just for ebikes"
    kind: growth
    sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-01-01' AND t.started_at < '2026-01-01' AND b.bike_type = 'Electric') / (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2024-01-01' AND t.started_at < '2025-01-01' AND b.bike_type = 'Electric') - 1"
- ask: "month on month growth in fares, April to September"
  kind: growth
  sql: "SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(t.started_at, 'start of month') AS k, SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-03-01' AND t.started_at < '2026-10-01' GROUP BY 1)) WHERE g IS NOT NULL"
- ask: "which district had the highest yoy % growth in trips last quarter"
  kind: growth
  sql: "SELECT t0.k, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' GROUP BY 1) t0 JOIN (SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2025-07-01' AND t.started_at < '2025-10-01' GROUP BY 1) t1 ON t1.k = t0.k ORDER BY v DESC LIMIT 1"
- ask: "how many members do we have right now"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-14' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-14')"
  then:
  - ask: "by age group"
    kind: level
    sql: "SELECT m.age_band, COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-14' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-14') GROUP BY 1"
  - ask: "and at the end of last year?"
    kind: level
    sql: "SELECT m.age_band, COUNT(*) AS v FROM members m WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31') GROUP BY 1"
- ask: "how big was the fleet on 30 June?"
  kind: level
  sql: "SELECT COUNT(*) AS v FROM bikes b WHERE b.commissioned_on <= '2026-06-30' AND (b.retired_on IS NULL OR b.retired_on > '2026-06-30')"
  then:
  - ask: "how many of those were electric"
    kind: level
    sql: "SELECT COUNT(*) AS v FROM bikes b WHERE b.commissioned_on <= '2026-06-30' AND (b.retired_on IS NULL OR b.retired_on > '2026-06-30') AND b.bike_type = 'Electric'"
- ask: "what's our parts inventory worth"
  kind: level
  sql: "SELECT SUM(value) AS v FROM parts_counts WHERE counted_on >= '2026-09-01' AND counted_on < '2026-10-01'"
  then:
  - ask: "per depot"
    kind: level
    sql: "SELECT workshop, SUM(value) AS v FROM parts_counts WHERE counted_on >= '2026-09-01' AND counted_on < '2026-10-01' GROUP BY 1"
- ask: "active members at each quarter end in 2025"
  kind: level
  sql: "SELECT '2025-01-01', COUNT(*) FROM members m WHERE m.joined_on <= '2025-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-03-31') UNION ALL SELECT '2025-04-01', COUNT(*) FROM members m WHERE m.joined_on <= '2025-06-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-06-30') UNION ALL SELECT '2025-07-01', COUNT(*) FROM members m WHERE m.joined_on <= '2025-09-30' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-09-30') UNION ALL SELECT '2025-10-01', COUNT(*) FROM members m WHERE m.joined_on <= '2025-12-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2025-12-31')"
- ask: "median ride duration last month"
  kind: percentile
  sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.5 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT 1 AS k, t.minutes AS x FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01') WHERE x IS NOT NULL) SELECT SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
  then:
  - ask: "and the 95th percentile?"
    kind: percentile
    sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT 1 AS k, t.minutes AS x FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01') WHERE x IS NOT NULL) SELECT SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1"
- ask: "p90 time to repair by workshop this year"
  kind: percentile
  sql: "WITH r AS (SELECT k, x, ROW_NUMBER() OVER (PARTITION BY k ORDER BY x) - 1 AS n, 0.9 * (COUNT(*) OVER (PARTITION BY k) - 1) AS pos FROM (SELECT r.workshop AS k, r.days_out AS x FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-01-01' AND r.fixed_on < '2026-10-15') WHERE x IS NOT NULL) SELECT k, SUM(x * (1 - ABS(n - pos))) FROM r WHERE ABS(n - pos) < 1 GROUP BY k"
- ask: "how many minutes was the longest ride last week"
  kind: percentile
  sql: "SELECT MAX(t.minutes) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-05' AND t.started_at < '2026-10-12'"
- ask: "did we make the ridership target in September?"
  kind: target
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' UNION ALL SELECT SUM(g.trips) AS v FROM trip_targets g WHERE g.month >= '2026-09-01' AND g.month < '2026-10-01'"
  then:
  - ask: "show it per district"
    kind: target
    sql: "SELECT t0.k, t0.v AS a, t1.v AS v FROM (SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01' GROUP BY 1) t0 JOIN (SELECT g.district AS k, SUM(g.trips) AS v FROM trip_targets g WHERE g.month >= '2026-09-01' AND g.month < '2026-10-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "what's the trip target for Q4"
  kind: target
  sql: "SELECT SUM(g.trips) AS v FROM trip_targets g WHERE g.month >= '2026-10-01' AND g.month < '2027-01-01'"
- ask: "Old Town target attainment for the first half of 2026"
  kind: target
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-07-01' AND s.district = 'Old Town') / (SELECT SUM(g.trips) AS v FROM trip_targets g WHERE g.month >= '2026-01-01' AND g.month < '2026-07-01' AND g.district = 'Old Town')"
- ask: "attainment month by month last quarter"
  kind: target
  sql: "SELECT t0.k, 1.0 * t0.v / t1.v AS v FROM (SELECT date(t.started_at, 'start of month') AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' GROUP BY 1) t0 JOIN (SELECT date(g.month, 'start of month') AS k, SUM(g.trips) AS v FROM trip_targets g WHERE g.month >= '2026-07-01' AND g.month < '2026-10-01' GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "member churn rate in Q2"
  kind: rate
  sql: "SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-07-01') / (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31'))"
  then:
  - ask: "by plan?"
    kind: rate
    sql: "SELECT t0.k, 1.0 * t0.v / t1.v AS v FROM (SELECT m.membership_type AS k, COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-04-01' AND m.cancelled_on < '2026-07-01' GROUP BY 1) t0 JOIN (SELECT m.membership_type AS k, COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-03-31' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-03-31') GROUP BY 1) t1 ON t1.k = t0.k"
- ask: "payment failure rate last month"
  kind: rate
  sql: "SELECT AVG(p.status = 'failed') AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.charged_on >= '2026-09-01' AND p.charged_on < '2026-10-01'"
  then:
  - ask: "vs August"
    kind: compare
    sql: "SELECT AVG(p.status = 'failed') AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.charged_on >= '2026-09-01' AND p.charged_on < '2026-10-01' UNION ALL SELECT AVG(p.status = 'failed') AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.charged_on >= '2026-08-01' AND p.charged_on < '2026-09-01'"
- ask: "decline rate for corporate members this year"
  kind: rate
  sql: "SELECT AVG(p.status = 'failed') AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.charged_on >= '2026-01-01' AND p.charged_on < '2026-10-15' AND m.membership_type = 'Corporate'"
- ask: "faults reported vs faults fixed last week"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.reported_on >= '2026-10-05' AND r.reported_on < '2026-10-12' UNION ALL SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-10-05' AND r.fixed_on < '2026-10-12'"
- ask: "how many repairs did the mobile van finish in September"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on >= '2026-09-01' AND r.fixed_on < '2026-10-01' AND r.workshop = 'Mobile Van'"
- ask: "how many members left in August?"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.cancelled_on >= '2026-08-01' AND m.cancelled_on < '2026-09-01'"
  then:
  - ask: "and how many joined?"
    kind: second_time
    sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-08-01' AND m.joined_on < '2026-09-01'"
- ask: "how many bikes did we retire in 2025"
  kind: second_time
  sql: "SELECT COUNT(*) AS v FROM bikes b WHERE b.retired_on >= '2025-01-01' AND b.retired_on < '2026-01-01'"
- ask: "rides by day of the week in Q3"
  kind: weekday_hour
  sql: "SELECT CASE strftime('%w', t.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' GROUP BY 1"
  then:
  - ask: "casual riders only"
    kind: weekday_hour
    sql: "SELECT CASE strftime('%w', t.started_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' WHEN '6' THEN 'Saturday' END, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND t.rider_type <> 'Member' GROUP BY 1"
- ask: "what's our peak hour for trips this year"
  kind: weekday_hour
  sql: "SELECT CAST(strftime('%H', t.started_at) AS INTEGER), COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-01-01' AND t.started_at < '2026-10-15' GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "weekend fare revenue in July"
  kind: weekday_hour
  sql: "SELECT SUM(t.fare) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-08-01' AND strftime('%w', t.started_at) IN ('0', '6')"
- ask: "how many hires on Saturday?"
  kind: weekday_hour
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-10' AND t.started_at < '2026-10-11'"
- ask: "who cancelled last week?"
  kind: list
  sql: "SELECT m.label FROM members m WHERE m.cancelled_on >= '2026-10-05' AND m.cancelled_on < '2026-10-12'"
- ask: "list the bikes we retired this year"
  kind: list
  sql: "SELECT b.tag FROM bikes b WHERE b.retired_on >= '2026-01-01' AND b.retired_on < '2026-10-15'"
  then:
  - ask: "just the Radwerk ones"
    kind: list
    sql: "SELECT b.tag FROM bikes b WHERE b.retired_on >= '2026-01-01' AND b.retired_on < '2026-10-15' AND b.maker = 'Radwerk'"
- ask: "list the open repairs at Canal Depot"
  kind: list
  sql: "SELECT r.id FROM repairs r JOIN bikes b ON b.id = r.bike_id WHERE r.fixed_on IS NULL AND r.workshop = 'Canal Depot'"
- ask: "show me the list of failed payments from last week"
  kind: list
  sql: "SELECT p.id FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.charged_on >= '2026-10-05' AND p.charged_on < '2026-10-12' AND p.status = 'failed'"
- ask: "rush hour trips last week"
  kind: plain
  sql: "SELECT COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-05' AND t.started_at < '2026-10-12' AND CAST(strftime('%H', t.started_at) AS INTEGER) IN (7, 8, 9, 16, 17, 18)"
  then:
  - ask: "which district had the most?"
    kind: ranking
    sql: "SELECT s.district AS k, COUNT(*) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-10-05' AND t.started_at < '2026-10-12' AND CAST(strftime('%H', t.started_at) AS INTEGER) IN (7, 8, 9, 16, 17, 18) GROUP BY 1 ORDER BY v DESC LIMIT 1"
- ask: "kilometres ridden over the last 3 full months"
  kind: rolling
  sql: "SELECT SUM(t.km) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01'"
  then:
  - ask: "by bike type"
    kind: rolling
    sql: "SELECT b.bike_type, SUM(t.km) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' GROUP BY 1"
  - ask: "drop cargo"
    kind: rolling
    sql: "SELECT b.bike_type, SUM(t.km) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-07-01' AND t.started_at < '2026-10-01' AND b.bike_type <> 'Cargo' GROUP BY 1"
- ask: "quarter over quarter % change in membership revenue for 2025"
  kind: growth
  sql: "SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(p.charged_on, 'start of month', '-' || ((strftime('%m', p.charged_on) - 1) % 3) || ' months') AS k, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2024-10-01' AND p.charged_on < '2026-01-01' GROUP BY 1)) WHERE g IS NOT NULL"
  then:
  - ask: "annual plan only"
    kind: growth
    sql: "SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(p.charged_on, 'start of month', '-' || ((strftime('%m', p.charged_on) - 1) % 3) || ' months') AS k, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2024-10-01' AND p.charged_on < '2026-01-01' AND m.membership_type = 'Annual' GROUP BY 1)) WHERE g IS NOT NULL"
  - ask: "and for the student plan?"
    kind: growth
    sql: "SELECT k, g FROM (SELECT k, 1.0 * v / LAG(v) OVER (ORDER BY k) - 1 AS g FROM (SELECT date(p.charged_on, 'start of month', '-' || ((strftime('%m', p.charged_on) - 1) % 3) || ' months') AS k, SUM(p.amount) AS v FROM membership_payments p JOIN members m ON m.id = p.member_id WHERE p.status = 'collected' AND p.charged_on >= '2024-10-01' AND p.charged_on < '2026-01-01' AND m.membership_type = 'Student' GROUP BY 1)) WHERE g IS NOT NULL"
- ask: "how many rides did we do on rainy days last month"
  kind: trap
  sql: null
- ask: "what's our NPS from riders this year"
  kind: trap
  sql: null
- ask: "scooter trips last week"
  kind: trap
  sql: null
- ask: "ridership in 2019"
  kind: trap
  sql: null
- ask: "trip target for last Tuesday"
  kind: trap
  sql: null
- ask: "cancel the membership of Member 0412"
  kind: trap
  sql: null
- ask: "how many bikes did the rebalancing trucks move yesterday"
  kind: trap
  sql: null
- ask: "trips in September by the station where they ended"
  kind: trap
  sql: null
- ask: "membership fees by bike type last quarter"
  kind: trap
  sql: null
- ask: "tonnes of CO2 saved in 2025"
  kind: trap
  sql: null
- ask: "how many current members have never taken a ride?"
  kind: beyond
  sql: "SELECT COUNT(*) AS v FROM members m WHERE m.joined_on <= '2026-10-14' AND (m.cancelled_on IS NULL OR m.cancelled_on > '2026-10-14') AND m.id NOT IN (SELECT member_id FROM trips WHERE member_id IS NOT NULL)"
- ask: "what % of the members who joined in 2024 are still active today"
  kind: beyond
  sql: "SELECT AVG(m.cancelled_on IS NULL) AS v FROM members m WHERE m.joined_on >= '2024-01-01' AND m.joined_on < '2025-01-01'"
- ask: "how many docks do we have in Riverside altogether"
  kind: beyond
  sql: "SELECT SUM(docks) FROM stations WHERE district = 'Riverside'"
- ask: "for people who cancelled this year, how many days had they been members on average?"
  kind: beyond
  sql: "SELECT AVG(julianday(m.cancelled_on) - julianday(m.joined_on)) AS v FROM members m WHERE m.cancelled_on >= '2026-01-01' AND m.cancelled_on < '2026-10-15'"
- ask: "average speed in km/h last month, total distance over total riding time"
  kind: beyond
  sql: "SELECT 60.0 * SUM(t.km) / SUM(t.minutes) AS v FROM trips t JOIN stations s ON s.id = t.station_id JOIN bikes b ON b.id = t.bike_id WHERE t.started_at >= '2026-09-01' AND t.started_at < '2026-10-01'"
