# Model-labelled.
today: 2026-03-18
cases:
- ask: morning! what did we take at the box office last week
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16'
  then:
  - ask: per cinema pls
    kind: split
    sql: SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09'
      AND sc.starts_at < '2026-03-16' GROUP BY 1
  - ask: how does that stack up against the week before
    kind: compare
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
      = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id
      LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-02' AND sc.starts_at < '2026-03-09' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: how many tickets did we shift in feb
  kind: plain
  sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01'
  then:
  - ask: just horror
    kind: plain
    sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND
      sc.starts_at < '2026-03-01' AND f.genre = 'Horror'
  - ask: comedy?
    kind: plain
    sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND
      sc.starts_at < '2026-03-01' AND f.genre = 'Comedy'
- ask: admissons yesterday
  kind: plain
  sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-17' AND sc.starts_at < '2026-03-18'
  then:
  - ask: where did they come from, by site
    kind: split
    sql: SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-17'
      AND sc.starts_at < '2026-03-18' GROUP BY 1
- ask: how much did we make on popcorn last month
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' AND c.item = 'Popcorn'
  then:
  - ask: and nachos
    kind: plain
    sql: SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' AND c.item = 'Nachos'
  - ask: same for december
    kind: plain
    sql: SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2025-12-01' AND c.sold_at < '2026-01-01' AND c.item = 'Nachos'
- ask: how many shows did york put on in january
  kind: plain
  sql: SELECT COUNT(*) AS v FROM screenings sc LEFT JOIN sites s ON s.id = sc.site_id WHERE sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01' AND s.name = 'York'
  then:
  - ask: how many of those were 3d
    kind: plain
    sql: SELECT COUNT(*) AS v FROM screenings sc LEFT JOIN sites s ON s.id = sc.site_id WHERE sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01' AND s.name = 'York' AND sc.format = '3D'
- ask: how many different films did we play last quarter
  kind: plain
  sql: SELECT COUNT(DISTINCT sc.film_id) AS v FROM screenings sc WHERE sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01'
- ask: box office from 20 dec to 2 jan inclusive
  kind: plain
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-12-20' AND sc.starts_at < '2026-01-03'
- ask: f&b last month everywhere except leeds
  kind: plain
  sql: SELECT SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' AND s.name <> 'Leeds'
- ask: how many people signed up for a membership last month?
  kind: plain
  sql: SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-02-01' AND m.joined_on < '2026-03-01'
  then:
  - ask: which tiers did they go for
    kind: split
    sql: SELECT m.tier AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2026-02-01' AND m.joined_on < '2026-03-01' GROUP BY 1
- ask: how many members did we lose in q4
  kind: plain
  sql: SELECT COUNT(*) AS v FROM members m WHERE m.left_on >= '2025-10-01' AND m.left_on < '2026-01-01'
  then:
  - ask: and how many did we gain
    kind: plain
    sql: SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-10-01' AND m.joined_on < '2026-01-01'
- ask: need admits by genre for 2025 for the board pack
  kind: split
  sql: SELECT f.genre AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
    AND sc.starts_at < '2026-01-01' GROUP BY 1
  then:
  - ask: drop family
    kind: split
    sql: SELECT f.genre AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
      AND sc.starts_at < '2026-01-01' AND f.genre <> 'Family' GROUP BY 1
- ask: weekly concessions, last 6 weeks
  kind: split
  sql: SELECT date(c.sold_at, '-6 days', 'weekday 1') AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-02-02' AND c.sold_at < '2026-03-16' GROUP BY 1
  then:
  - ask: show it as week on week growth
    kind: growth
    sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(c.sold_at, '-6 days', 'weekday 1') AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at
      >= '2026-01-26' AND c.sold_at < '2026-03-16' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-02'
- ask: box office by region and format, feb
  kind: split
  sql: SELECT s.region AS k0, sc.format AS k1, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at
    >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1, 2
- ask: admits and gross for each site last week
  kind: split
  sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
    = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id
    LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: day by day attendance last week
  kind: split
  sql: SELECT date(sc.starts_at) AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at <
    '2026-03-16' GROUP BY 1
- ask: what were our 5 highest grossing films last year
  kind: ranking
  sql: SELECT f.title AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
    AND sc.starts_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
  then:
  - ask: by admits instead
    kind: ranking
    sql: SELECT f.title AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
      AND sc.starts_at < '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
  - ask: only in the north
    kind: ranking
    sql: SELECT f.title AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status
      = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at < '2026-01-01' AND s.region = 'North' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: which cinema sold the fewest tickets in january
  kind: ranking
  sql: SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01'
    AND sc.starts_at < '2026-02-01' GROUP BY 1 ORDER BY v ASC LIMIT 1
- ask: which venue had the worst queue time last month
  kind: ranking
  sql: SELECT s.name AS k0, AVG(c.queue_minutes) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' GROUP BY 1 ORDER BY v DESC
    LIMIT 1
  then:
  - ask: and the best?
    kind: ranking
    sql: SELECT s.name AS k0, AVG(c.queue_minutes) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' GROUP BY 1 ORDER BY v ASC
      LIMIT 1
- ask: top 2 films in each region by gross last month
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT s.region AS k0, f.title AS k1, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc
    ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP
    BY 1, 2) AS t) AS u WHERE n <= 2
- ask: for every site, the item that brought in the most money last quarter
  kind: ranking
  sql: SELECT k0, k1, v FROM (SELECT k0, k1, v, RANK() OVER (PARTITION BY k0 ORDER BY v DESC) AS n FROM (SELECT s.name AS k0, c.item AS k1, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON
    s.id = c.site_id WHERE c.sold_at >= '2025-10-01' AND c.sold_at < '2026-01-01' GROUP BY 1, 2) AS t) AS u WHERE n <= 1
- ask: biggest single day for box office in 2025?
  kind: ranking
  sql: SELECT date(sc.starts_at) AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at < '2026-01-01'
    GROUP BY 1 ORDER BY v DESC LIMIT 1
  then:
  - ask: give me the top 5
    kind: ranking
    sql: SELECT date(sc.starts_at) AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at <
      '2026-01-01' GROUP BY 1 ORDER BY v DESC LIMIT 5
- ask: leeds v york admissions last month
  kind: compare
  sql: SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01'
    AND sc.starts_at < '2026-03-01' AND s.name IN ('Leeds', 'York') GROUP BY 1
- ask: was feb concessions up on feb last year?
  kind: compare
  sql: SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01' UNION ALL SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2025-02-01'
    AND c.sold_at < '2025-03-01'
- ask: box office so far this year
  kind: running_total
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-03-19'
  then:
  - ask: where were we at this point last year, side by side
    kind: compare
    sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-03-19' UNION ALL SELECT
      SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at < '2025-03-19'
- ask: what % of tickets went through the app last month
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01'
    AND b.channel = 'App') / (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01')
  then:
  - ask: in brighton?
    kind: share
    sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01'
      AND sc.starts_at < '2026-03-01' AND s.name = 'Brighton' AND b.channel = 'App') / (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON
      s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' AND s.name = 'Brighton')
- ask: concessions mix by category this year
  kind: share
  sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.category AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-01-01' AND c.sold_at < '2026-03-19' GROUP BY 1) AS t
  then:
  - ask: by item instead
    kind: share
    sql: SELECT k0, 1.0 * v / SUM(v) OVER () FROM (SELECT c.item AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-01-01' AND c.sold_at < '2026-03-19' GROUP BY 1) AS t
- ask: how much of our q4 box office was 3d, as a percent
  kind: share
  sql: SELECT 1.0 * (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01'
    AND sc.format = '3D') / (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01')
- ask: what proportion of members are on unlimited
  kind: share
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-03-19' AND (m.left_on IS NULL OR m.left_on >= '2026-03-19') AND m.tier = 'Unlimited') / (SELECT COUNT(*) AS v FROM members
    m WHERE m.joined_on < '2026-03-19' AND (m.left_on IS NULL OR m.left_on >= '2026-03-19'))
- ask: which films grossed over £30k in 2025
  kind: threshold
  sql: SELECT k0, v FROM (SELECT f.title AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at
    >= '2025-01-01' AND sc.starts_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 30000 AND k0 IS NOT NULL
  then:
  - ask: make that 35k
    kind: threshold
    sql: SELECT k0, v FROM (SELECT f.title AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND
      sc.starts_at >= '2025-01-01' AND sc.starts_at < '2026-01-01' GROUP BY 1) AS t WHERE v > 35000 AND k0 IS NOT NULL
- ask: how many sites did under 500 admits in feb
  kind: threshold
  sql: SELECT COUNT(*) FROM (SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND
    sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t WHERE v < 500 AND k0 IS NOT NULL
  then:
  - ask: which ones
    kind: threshold
    sql: SELECT k0, v FROM (SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND
      sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t WHERE v < 500 AND k0 IS NOT NULL
- ask: how many bookings were over £75 last month
  kind: threshold
  sql: SELECT COUNT(*) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' AND b.amount > 75
- ask: how many admits a day did we average in feb
  kind: average_per
  sql: SELECT v / 28.0 FROM (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01')
    AS t
  then:
  - ask: by region
    kind: average_per
    sql: SELECT k0, v / 28.0 FROM (SELECT s.region AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid'
      AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t
- ask: avg monthly f&b last year
  kind: average_per
  sql: SELECT v / 12.0 FROM (SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2025-01-01' AND c.sold_at < '2026-01-01') AS t
  then:
  - ask: and 2024
    kind: average_per
    sql: SELECT v / 12.0 FROM (SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2024-01-01' AND c.sold_at < '2025-01-01') AS t
- ask: average box office per film last quarter
  kind: average_per
  sql: SELECT AVG(v) FROM (SELECT f.title AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at
    >= '2025-10-01' AND sc.starts_at < '2026-01-01' GROUP BY 1) AS t WHERE k0 IS NOT NULL
- ask: whats revenue looking like month to date
  kind: derived
  sql: SELECT (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-01' AND sc.starts_at < '2026-03-19') + (SELECT
    SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-03-01' AND c.sold_at < '2026-03-19') AS v
- ask: turnover by site last quarter
  kind: derived
  sql: SELECT t0.k0 AS k0, t0.v + t1.v AS v FROM (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
    = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id
    WHERE c.sold_at >= '2025-10-01' AND c.sold_at < '2026-01-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
  then:
  - ask: south only
    kind: derived
    sql: SELECT t0.k0 AS k0, t0.v + t1.v AS v FROM (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE
      b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01' AND s.region = 'South' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT
      JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2025-10-01' AND c.sold_at < '2026-01-01' AND s.region = 'South' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what did the average ticket go for in january
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01')
    / (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01') AS v
  then:
  - ask: split by ticket type
    kind: rate
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT b.ticket_type AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at
      >= '2026-01-01' AND sc.starts_at < '2026-02-01' GROUP BY 1) AS t0 JOIN (SELECT b.ticket_type AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status
      = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: how full were our screenings last week
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16')
    / (SELECT SUM(sc.seats) AS v FROM screenings sc WHERE sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16') AS v
  then:
  - ask: matinees only
    kind: rate
    sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16'
      AND sc.slot = 'Matinee') / (SELECT SUM(sc.seats) AS v FROM screenings sc WHERE sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16' AND sc.slot = 'Matinee') AS v
- ask: sph by cinema feb
  kind: rate
  sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-02-01' AND c.sold_at
    < '2026-03-01' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
    = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
  then:
  - ask: top 3 only
    kind: ranking
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-02-01' AND c.sold_at
      < '2026-03-01' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
      = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0 ORDER BY v DESC LIMIT 3
- ask: member churn rate last quarter
  kind: rate
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.left_on >= '2025-10-01' AND m.left_on < '2026-01-01') / (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-10-01' AND (m.left_on
    IS NULL OR m.left_on >= '2025-10-01')) AS v
  then:
  - ask: per tier
    kind: rate
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v AS v FROM (SELECT m.tier AS k0, COUNT(*) AS v FROM members m WHERE m.left_on >= '2025-10-01' AND m.left_on < '2026-01-01' GROUP BY 1) AS t0 JOIN (SELECT m.tier
      AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-10-01' AND (m.left_on IS NULL OR m.left_on >= '2025-10-01') GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: running total of admissions by day this month
  kind: running_total
  sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(sc.starts_at) AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at
    >= '2026-03-01' AND sc.starts_at < '2026-03-19' GROUP BY 1) AS t
- ask: signups by month in 2025
  kind: split
  sql: SELECT date(m.joined_on, 'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' GROUP BY 1
  then:
  - ask: make it cumulative
    kind: running_total
    sql: SELECT k0, SUM(v) OVER (ORDER BY k0) FROM (SELECT date(m.joined_on, 'start of month') AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' GROUP
      BY 1) AS t
- ask: ttm box office
  kind: rolling
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-03-01' AND sc.starts_at < '2026-03-01'
  then:
  - ask: midlands
    kind: rolling
    sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-03-01' AND sc.starts_at
      < '2026-03-01' AND s.region = 'Midlands'
- ask: beer takings over the last 14 days
  kind: rolling
  sql: SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-03-04' AND c.sold_at < '2026-03-18' AND c.item = 'Beer'
- ask: 7 day moving avg of admits for feb
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 6 PRECEDING) AS a FROM (SELECT date(sc.starts_at) AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id
    WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-26' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2026-02-01'
- ask: can i get concessions for 2025 as a 3 month rolling average
  kind: rolling
  sql: SELECT k0, a FROM (SELECT k0, AVG(v) OVER (ORDER BY k0 ROWS 2 PRECEDING) AS a FROM (SELECT date(c.sold_at, 'start of month') AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2024-11-01'
    AND c.sold_at < '2026-01-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-01-01'
- ask: month on month growth in admissions, last 4 months
  kind: growth
  sql: SELECT k0, g FROM (SELECT k0, 1.0 * v / LAG(v) OVER (ORDER BY k0) - 1 AS g FROM (SELECT date(sc.starts_at, 'start of month') AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON
    sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t) AS u WHERE k0 >= '2025-11-01'
- ask: by what % did box office grow in 2025 over 2024
  kind: growth
  sql: SELECT 1.0 * (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at < '2026-01-01')
    / (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2024-01-01' AND sc.starts_at < '2025-01-01') - 1 AS v
  then:
  - ask: for each region?
    kind: growth
    sql: SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.region AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id
      WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01' AND sc.starts_at < '2026-01-01' GROUP BY 1) AS t0 JOIN (SELECT s.region AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON
      sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2024-01-01' AND sc.starts_at < '2025-01-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: which site grew concessions fastest in q4 vs q3
  kind: growth
  sql: SELECT k0, v FROM (SELECT t0.k0 AS k0, 1.0 * t0.v / t1.v - 1 AS v FROM (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2025-10-01'
    AND c.sold_at < '2026-01-01' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(c.amount) AS v FROM concession_sales c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2025-07-01' AND c.sold_at
    < '2025-10-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0) AS g ORDER BY v DESC LIMIT 1
- ask: how many members have we got
  kind: level
  sql: SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-03-19' AND (m.left_on IS NULL OR m.left_on >= '2026-03-19')
  then:
  - ask: by tier
    kind: level
    sql: SELECT m.tier AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-03-19' AND (m.left_on IS NULL OR m.left_on >= '2026-03-19') GROUP BY 1
  - ask: and at the end of june?
    kind: level
    sql: SELECT m.tier AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-07-01' AND (m.left_on IS NULL OR m.left_on >= '2025-07-01') GROUP BY 1
- ask: active members month by month last year
  kind: level
  sql: SELECT '2025-01-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-02-01' AND (m.left_on IS NULL OR m.left_on >= '2025-02-01') UNION ALL SELECT '2025-02-01' AS k0, COUNT(*) AS v FROM
    members m WHERE m.joined_on < '2025-03-01' AND (m.left_on IS NULL OR m.left_on >= '2025-03-01') UNION ALL SELECT '2025-03-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-04-01' AND
    (m.left_on IS NULL OR m.left_on >= '2025-04-01') UNION ALL SELECT '2025-04-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-05-01' AND (m.left_on IS NULL OR m.left_on >= '2025-05-01')
    UNION ALL SELECT '2025-05-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-06-01' AND (m.left_on IS NULL OR m.left_on >= '2025-06-01') UNION ALL SELECT '2025-06-01' AS k0, COUNT(*)
    AS v FROM members m WHERE m.joined_on < '2025-07-01' AND (m.left_on IS NULL OR m.left_on >= '2025-07-01') UNION ALL SELECT '2025-07-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-08-01'
    AND (m.left_on IS NULL OR m.left_on >= '2025-08-01') UNION ALL SELECT '2025-08-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-09-01' AND (m.left_on IS NULL OR m.left_on >= '2025-09-01')
    UNION ALL SELECT '2025-09-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-10-01' AND (m.left_on IS NULL OR m.left_on >= '2025-10-01') UNION ALL SELECT '2025-10-01' AS k0, COUNT(*)
    AS v FROM members m WHERE m.joined_on < '2025-11-01' AND (m.left_on IS NULL OR m.left_on >= '2025-11-01') UNION ALL SELECT '2025-11-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2025-12-01'
    AND (m.left_on IS NULL OR m.left_on >= '2025-12-01') UNION ALL SELECT '2025-12-01' AS k0, COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-01-01' AND (m.left_on IS NULL OR m.left_on >= '2026-01-01')
- ask: how much is sitting unspent on gift cards
  kind: level
  sql: SELECT SUM(g.balance) AS v FROM gift_card_balances g WHERE g.month_end IN (SELECT MAX(month_end) FROM gift_card_balances WHERE month_end < '2026-03-19')
  then:
  - ask: what was it at the end of 2025
    kind: level
    sql: SELECT SUM(g.balance) AS v FROM gift_card_balances g WHERE g.month_end IN (SELECT MAX(month_end) FROM gift_card_balances WHERE month_end >= '2025-01-01' AND month_end < '2026-01-01')
- ask: gift card liability by region q3
  kind: level
  sql: SELECT s.region AS k0, SUM(g.balance) AS v FROM gift_card_balances g LEFT JOIN sites s ON s.id = g.site_id WHERE g.month_end IN (SELECT MAX(month_end) FROM gift_card_balances WHERE month_end >= '2025-07-01'
    AND month_end < '2025-10-01') GROUP BY 1
- ask: median queue time last week
  kind: percentile
  sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.5 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT c.queue_minutes AS v FROM concession_sales c WHERE c.sold_at >= '2026-03-09' AND
    c.sold_at < '2026-03-16' AND c.queue_minutes IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
  then:
  - ask: p95?
    kind: percentile
    sql: WITH ranked AS (SELECT v, ROW_NUMBER() OVER (ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER () - 1) AS pos FROM (SELECT c.queue_minutes AS v FROM concession_sales c WHERE c.sold_at >= '2026-03-09'
      AND c.sold_at < '2026-03-16' AND c.queue_minutes IS NOT NULL) AS t) SELECT SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE ABS(n - pos) < 1
  - ask: by site
    kind: percentile
    sql: WITH ranked AS (SELECT k0, v, ROW_NUMBER() OVER (PARTITION BY k0 ORDER BY v) - 1 AS n, 0.95 * (COUNT(*) OVER (PARTITION BY k0) - 1) AS pos FROM (SELECT s.name AS k0, c.queue_minutes AS v FROM concession_sales
      c LEFT JOIN sites s ON s.id = c.site_id WHERE c.sold_at >= '2026-03-09' AND c.sold_at < '2026-03-16' AND c.queue_minutes IS NOT NULL) AS t) SELECT k0, SUM(v * (1 - ABS(n - pos))) FROM ranked WHERE
      ABS(n - pos) < 1 GROUP BY k0
- ask: whats the longest anyone had to queue in feb
  kind: percentile
  sql: SELECT MAX(c.queue_minutes) FROM concession_sales c WHERE c.sold_at >= '2026-02-01' AND c.sold_at < '2026-03-01'
- ask: did box office make budget in feb
  kind: target
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' UNION ALL SELECT
    SUM(u.amount) AS v FROM budgets u WHERE u.month >= '2026-02-01' AND u.month < '2026-03-01'
  then:
  - ask: site by site
    kind: target
    sql: SELECT t0.k0 AS k0, t0.v, t1.v FROM (SELECT s.name AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status
      = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' GROUP BY 1) AS t0 JOIN (SELECT s.name AS k0, SUM(u.amount) AS v FROM budgets u LEFT JOIN sites s ON s.id = u.site_id WHERE
      u.month >= '2026-02-01' AND u.month < '2026-03-01' GROUP BY 1) AS t1 ON t1.k0 = t0.k0
- ask: what have we budgeted for this quarter
  kind: target
  sql: SELECT SUM(u.amount) AS v FROM budgets u WHERE u.month >= '2026-01-01' AND u.month < '2026-04-01'
  then:
  - ask: next quarter?
    kind: target
    sql: SELECT SUM(u.amount) AS v FROM budgets u WHERE u.month >= '2026-04-01' AND u.month < '2026-07-01'
- ask: derby attainment last year
  kind: target
  sql: SELECT 1.0 * (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
    AND sc.starts_at < '2026-01-01' AND s.name = 'Derby') / (SELECT SUM(u.amount) AS v FROM budgets u LEFT JOIN sites s ON s.id = u.site_id WHERE u.month >= '2025-01-01' AND u.month < '2026-01-01' AND s.name
    = 'Derby') AS v
  then:
  - ask: sorry i meant lincoln
    kind: target
    sql: SELECT 1.0 * (SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-01-01'
      AND sc.starts_at < '2026-01-01' AND s.name = 'Lincoln') / (SELECT SUM(u.amount) AS v FROM budgets u LEFT JOIN sites s ON s.id = u.site_id WHERE u.month >= '2025-01-01' AND u.month < '2026-01-01' AND
      s.name = 'Lincoln') AS v
- ask: which day of the week pulled the most admits last quarter
  kind: weekday_hour
  sql: SELECT CASE strftime('%w', sc.starts_at) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' WHEN '2' THEN 'Tuesday' WHEN '3' THEN 'Wednesday' WHEN '4' THEN 'Thursday' WHEN '5' THEN 'Friday' ELSE 'Saturday'
    END AS k0, SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01' GROUP BY 1 ORDER
    BY v DESC LIMIT 1
- ask: concessions by hour on saturday
  kind: weekday_hour
  sql: SELECT CAST(strftime('%H', c.sold_at) AS INTEGER) AS k0, SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-03-14' AND c.sold_at < '2026-03-15' GROUP BY 1
- ask: box office on tuesdays this year
  kind: weekday_hour
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-03-19' AND strftime('%w',
    sc.starts_at) = '2'
- ask: how many tickets did we do on sunday
  kind: weekday_hour
  sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-15' AND sc.starts_at < '2026-03-16'
  then:
  - ask: and on friday
    kind: weekday_hour
    sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-13' AND sc.starts_at < '2026-03-14'
- ask: weekend occupancy in january
  kind: weekday_hour
  sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01'
    AND strftime('%w', sc.starts_at) IN ('0', '6')) / (SELECT SUM(sc.seats) AS v FROM screenings sc WHERE sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01' AND strftime('%w', sc.starts_at) IN
    ('0', '6')) AS v
  then:
  - ask: what about weekdays
    kind: weekday_hour
    sql: SELECT 1.0 * (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01'
      AND strftime('%w', sc.starts_at) NOT IN ('0', '6')) / (SELECT SUM(sc.seats) AS v FROM screenings sc WHERE sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-02-01' AND strftime('%w', sc.starts_at)
      NOT IN ('0', '6')) AS v
- ask: who cancelled their membership last week
  kind: list
  sql: SELECT m.name FROM members m WHERE m.left_on >= '2026-03-09' AND m.left_on < '2026-03-16'
- ask: list the group bookings at leeds last month
  kind: list
  sql: SELECT b.id FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01'
    AND b.tickets >= 8 AND s.name = 'Leeds'
- ask: how many new members at durham in jan
  kind: plain
  sql: SELECT COUNT(*) AS v FROM members m LEFT JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-02-01' AND s.name = 'Durham'
  then:
  - ask: who are they
    kind: list
    sql: SELECT m.name FROM members m LEFT JOIN sites s ON s.id = m.site_id WHERE m.joined_on >= '2026-01-01' AND m.joined_on < '2026-02-01' AND s.name = 'Durham'
- ask: admits for the late slot last month
  kind: everyday_word
  sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' AND sc.slot =
    'Late'
- ask: how did reading do on box office in feb
  kind: everyday_word
  sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at
    < '2026-03-01' AND s.name = 'Reading'
  then:
  - ask: bath?
    kind: everyday_word
    sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN sites s ON s.id = sc.site_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01' AND sc.starts_at
      < '2026-03-01' AND s.name = 'Bath'
- ask: just reading the board pack, what were total admissions in q4
  kind: everyday_word
  sql: SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2025-10-01' AND sc.starts_at < '2026-01-01'
- ask: how many plus members do we have
  kind: everyday_word
  sql: SELECT COUNT(*) AS v FROM members m WHERE m.joined_on < '2026-03-19' AND (m.left_on IS NULL OR m.left_on >= '2026-03-19') AND m.tier = 'Plus'
- ask: what is our spend per head this year
  kind: rate
  sql: SELECT 1.0 * (SELECT SUM(c.amount) AS v FROM concession_sales c WHERE c.sold_at >= '2026-01-01' AND c.sold_at < '2026-03-19') / (SELECT SUM(b.tickets) AS v FROM bookings b LEFT JOIN screenings sc
    ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-01-01' AND sc.starts_at < '2026-03-19') AS v
- ask: online bookings last week
  kind: plain
  sql: SELECT COUNT(*) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-03-09' AND sc.starts_at < '2026-03-16' AND b.channel IN ('App',
    'Web')
- ask: box office by distributor last year
  kind: beyond
  sql: SELECT f.distributor AS k0, SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id LEFT JOIN films f ON f.id = sc.film_id WHERE b.status = 'paid' AND sc.starts_at >=
    '2025-01-01' AND sc.starts_at < '2026-01-01' GROUP BY 1
- ask: how many bookings got refunded for february screenings
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' AND b.status = 'refunded'
  then:
  - ask: what were they worth
    kind: beyond
    sql: SELECT SUM(b.amount) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE sc.starts_at >= '2026-02-01' AND sc.starts_at < '2026-03-01' AND b.status = 'refunded'
- ask: on average how many hours before the show did people book, for feb screenings, ignoring refunds
  kind: beyond
  sql: SELECT AVG(24 * (julianday(sc.starts_at) - julianday(b.booked_at))) AS v FROM bookings b LEFT JOIN screenings sc ON sc.id = b.screening_id WHERE b.status = 'paid' AND sc.starts_at >= '2026-02-01'
    AND sc.starts_at < '2026-03-01'
- ask: of the people who joined in 2024 what % are still members
  kind: beyond
  sql: SELECT 1.0 * (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2024-01-01' AND m.joined_on < '2025-01-01' AND m.left_on IS NULL) / (SELECT COUNT(*) AS v FROM members m WHERE m.joined_on
    >= '2024-01-01' AND m.joined_on < '2025-01-01')
- ask: how many days did the members who left in 2025 stay with us on average
  kind: beyond
  sql: SELECT AVG(julianday(m.left_on) - julianday(m.joined_on)) AS v FROM members m WHERE m.left_on >= '2025-01-01' AND m.left_on < '2026-01-01'
- ask: how many 2025 joiners quit within 90 days of joining
  kind: beyond
  sql: SELECT COUNT(*) AS v FROM members m WHERE m.joined_on >= '2025-01-01' AND m.joined_on < '2026-01-01' AND julianday(m.left_on) - julianday(m.joined_on) <= 90
- ask: what date did we first screen tin walrus
  kind: beyond
  sql: SELECT MIN(date(sc.starts_at)) AS v FROM screenings sc LEFT JOIN films f ON f.id = sc.film_id WHERE f.title = 'Tin Walrus'
- ask: how is occupancy defined?
  kind: definition
  sql: null
- ask: what is sph?
  kind: definition
  sql: null
- ask: staff costs by site last month
  kind: trap
  sql: null
- ask: how many admits did manchester do last week
  kind: trap
  sql: null
- ask: whats the budget for tomorrow
  kind: trap
  sql: null
- ask: popcorn sales by film genre last month
  kind: trap
  sql: null
- ask: box office in 2019
  kind: trap
  sql: null
