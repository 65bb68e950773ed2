# Model-labelled questions on a made-up business.
today: 2026-06-15
cases:
  - ask: rev last week
    kind: covered
    sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on BETWEEN '2026-06-07' AND '2026-06-13'
    then:
      - ask: by location?
        kind: covered
        sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on BETWEEN '2026-06-07' AND '2026-06-13' GROUP BY branch
  - ask: How many rentals did we do in Oregon in May?
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE state = 'OR' AND picked_up_on LIKE '2026-05%'
    then:
      - ask: indiana?
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE state = 'IN' AND picked_up_on LIKE '2026-05%'
      - ask: how does that compare with last year
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE state = 'IN' AND picked_up_on LIKE '2026-05%' UNION ALL SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE state = 'IN' AND picked_up_on LIKE '2025-05%'
  - ask: bookings from mobile devices last month
    kind: trap
    sql: null
  - ask: ADR by class ytd
    kind: covered
    sql: SELECT 1.0 * SUM(amount) / SUM(days) FROM rentals JOIN cars USING (car_id) WHERE picked_up_on LIKE '2026%' GROUP BY car_class
  - ask: hey can i get reservations by channel for last quarter
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE booked_on BETWEEN '2026-01-01' AND '2026-03-31' GROUP BY channel
    then:
      - ask: business only
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN customers USING (customer_id) WHERE is_business = 1 AND booked_on BETWEEN '2026-01-01' AND '2026-03-31' GROUP BY channel
      - ask: how many of them were no-shows
        kind: trap
        sql: null
  - ask: how much revenue did we make in april
    kind: trap
    sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on LIKE '2026-04%'
  - ask: top 5 branches by sales last year
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on LIKE '2025%' GROUP BY branch ORDER BY 1 DESC LIMIT 5
    then:
      - ask: make it top 3
        kind: covered
        sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on LIKE '2025%' GROUP BY branch ORDER BY 1 DESC LIMIT 3
  - ask: rentals booked in march
    kind: trap
    sql: SELECT COUNT(*) FROM rentals WHERE booked_on LIKE '2026-03%'
  - ask: suv rental days in q3 2025
    kind: covered
    sql: SELECT SUM(days) FROM rentals JOIN cars USING (car_id) WHERE car_class = 'SUV' AND picked_up_on BETWEEN '2025-07-01' AND '2025-09-30'
    then:
      - ask: and q4?
        kind: covered
        sql: SELECT SUM(days) FROM rentals JOIN cars USING (car_id) WHERE car_class = 'SUV' AND picked_up_on BETWEEN '2025-10-01' AND '2025-12-31'
  - ask: damage rate last quarter
    kind: trap
    sql: SELECT AVG(damaged) FROM rentals WHERE picked_up_on BETWEEN '2026-01-01' AND '2026-03-31'
  - ask: how many customers did we have in tulsa last month
    kind: covered
    sql: SELECT COUNT(DISTINCT customer_id) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Tulsa' AND picked_up_on LIKE '2026-05%'
  - ask: how many customers rented for the first time in may
    kind: trap
    sql: SELECT COUNT(*) FROM (SELECT MIN(picked_up_on) AS d FROM rentals GROUP BY customer_id) AS f WHERE d LIKE '2026-05%'
  - ask: one-way rentals this year by month
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE one_way = 1 AND picked_up_on LIKE '2026%' GROUP BY substr(picked_up_on, 1, 7)
  - ask: pickups yesterday?
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE picked_up_on = '2026-06-14'
  - ask: how's the business doing on revenue this year
    kind: trap
    sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on LIKE '2026%'
  - ask: which brand brought in the most revenue in 2025
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN cars USING (car_id) WHERE picked_up_on LIKE '2025%' GROUP BY make ORDER BY 1 DESC LIMIT 1
  - ask: bookings for pickup in may
    kind: trap
    sql: SELECT COUNT(*) FROM rentals WHERE picked_up_on LIKE '2026-05%'
  - ask: revnue mtd
    kind: covered
    sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on LIKE '2026-06%'
    then:
      - ask: vs last year?
        kind: covered
        sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on LIKE '2026-06%' UNION ALL SELECT SUM(amount) FROM rentals WHERE picked_up_on BETWEEN '2025-06-01' AND '2025-06-15'
  - ask: standard deviation of revenue by branch
    kind: trap
    sql: null
  - ask: online bookings in the last 30 days
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE channel = 'Web' AND booked_on >= '2026-05-16'
    then:
      - ask: what about the app
        kind: covered
        sql: SELECT COUNT(*) FROM rentals WHERE channel = 'App' AND booked_on >= '2026-05-16'
  - ask: 7 day rentals in 2025
    kind: trap
    sql: SELECT COUNT(*) FROM rentals WHERE days = 7 AND picked_up_on LIKE '2025%'
  - ask: what was the average daily rate for vans in indy last year
    kind: covered
    sql: SELECT 1.0 * SUM(amount) / SUM(days) FROM rentals JOIN branches USING (branch_id) JOIN cars USING (car_id) WHERE car_class = 'Van' AND branch = 'Indianapolis' AND picked_up_on LIKE '2025%'
  - ask: revenue and rental days by state for april
    kind: covered
    sql: SELECT SUM(amount), SUM(days) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on LIKE '2026-04%' GROUP BY state
  - ask: average rental days last month
    kind: trap
    sql: SELECT AVG(days) FROM rentals WHERE picked_up_on LIKE '2026-05%'
  - ask: gold tier revenue, jan through march
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN customers USING (customer_id) WHERE tier = 'Gold' AND picked_up_on BETWEEN '2026-01-01' AND '2026-03-31'
  - ask: insurance premium revenue in q1
    kind: trap
    sql: null
  - ask: compare Q1 2026 and Q1 2025 bookings
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE booked_on BETWEEN '2026-01-01' AND '2026-03-31' UNION ALL SELECT COUNT(*) FROM rentals WHERE booked_on BETWEEN '2025-01-01' AND '2025-03-31'
    then:
      - ask: for eugene
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Eugene' AND booked_on BETWEEN '2026-01-01' AND '2026-03-31' UNION ALL SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Eugene' AND booked_on BETWEEN '2025-01-01' AND '2025-03-31'
  - ask: ok show me rentals last month
    kind: trap
    sql: SELECT COUNT(*) FROM rentals WHERE picked_up_on LIKE '2026-05%'
  - ask: bottom 2 locations by rentals in 2025
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on LIKE '2025%' GROUP BY branch ORDER BY 1 LIMIT 2
  - ask: sales for everything except economy last month
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN cars USING (car_id) WHERE car_class <> 'Economy' AND picked_up_on LIKE '2026-05%'
  - ask: same day bookings last quarter
    kind: trap
    sql: SELECT COUNT(*) FROM rentals WHERE booked_on = picked_up_on AND booked_on BETWEEN '2026-01-01' AND '2026-03-31'
  - ask: revenue by year
    kind: covered
    sql: SELECT SUM(amount) FROM rentals GROUP BY substr(picked_up_on, 1, 4)
  - ask: how many cars do we have by class
    kind: trap
    sql: SELECT COUNT(*) FROM cars GROUP BY car_class
  - ask: i need the number of corporate renters for 2025 for the board deck
    kind: covered
    sql: SELECT COUNT(DISTINCT customer_id) FROM rentals JOIN customers USING (customer_id) WHERE is_business = 1 AND picked_up_on LIKE '2025%'
  - ask: Bend revenue in december
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Bend' AND picked_up_on LIKE '2025-12%'
    then:
      - ask: and hires?
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Bend' AND picked_up_on LIKE '2025-12%'
      - ask: how many of those came back damaged
        kind: trap
        sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Bend' AND damaged = 1 AND picked_up_on LIKE '2025-12%'
  - ask: cancelled reservations in april
    kind: trap
    sql: null
  - ask: ford vs toyota adr last 6 months
    kind: covered
    sql: SELECT 1.0 * SUM(amount) / SUM(days) FROM rentals JOIN cars USING (car_id) WHERE make IN ('Ford', 'Toyota') AND picked_up_on BETWEEN '2025-12-01' AND '2026-05-31' GROUP BY make
  - ask: repeat customers in 2025
    kind: trap
    sql: SELECT COUNT(*) FROM (SELECT 1 AS n FROM rentals WHERE picked_up_on LIKE '2025%' GROUP BY customer_id HAVING COUNT(*) > 1) AS r
  - ask: how many bookings came in on june 3rd
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE booked_on = '2026-06-03'
  - ask: days on rent per loyalty tier this quarter
    kind: covered
    sql: SELECT SUM(days) FROM rentals JOIN customers USING (customer_id) WHERE picked_up_on >= '2026-04-01' GROUP BY tier
  - ask: sales tax in alabama last quarter
    kind: trap
    sql: null
  - ask: walk-up rentals at the mobile branch in 2024
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE channel = 'Counter' AND branch = 'Mobile' AND picked_up_on LIKE '2024%'
  - ask: one way rentals to bangor this year
    kind: trap
    sql: null
  - ask: show the monthly revenue trend for maine over the last 6 months
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE state = 'ME' AND picked_up_on BETWEEN '2025-12-01' AND '2026-05-31' GROUP BY substr(picked_up_on, 1, 7)
  - ask: biggest single rental by revenue last year
    kind: trap
    sql: SELECT MAX(amount) FROM rentals WHERE picked_up_on LIKE '2025%'
  - ask: rentals by state and channel, 2025
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN branches USING (branch_id) WHERE picked_up_on LIKE '2025%' GROUP BY state, channel
  - ask: total sales since march 1
    kind: covered
    sql: SELECT SUM(amount) FROM rentals WHERE picked_up_on >= '2026-03-01'
  - ask: what vehicle type had the fewest bookings last quarter?
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN cars USING (car_id) WHERE booked_on BETWEEN '2026-01-01' AND '2026-03-31' GROUP BY car_class ORDER BY 1 LIMIT 1
  - ask: quick one - phone reservations in feb?
    kind: covered
    sql: SELECT COUNT(*) FROM rentals WHERE channel = 'Phone' AND booked_on LIKE '2026-02%'
    then:
      - ask: sorry, meant january
        kind: covered
        sql: SELECT COUNT(*) FROM rentals WHERE channel = 'Phone' AND booked_on LIKE '2026-01%'
  - ask: fort wayne's revenue last quarter
    kind: covered
    sql: SELECT SUM(amount) FROM rentals JOIN branches USING (branch_id) WHERE branch = 'Fort Wayne' AND picked_up_on BETWEEN '2026-01-01' AND '2026-03-31'
  - ask: "# of rentals by make, july 2025"
    kind: covered
    sql: SELECT COUNT(*) FROM rentals JOIN cars USING (car_id) WHERE picked_up_on LIKE '2025-07%' GROUP BY make
    then:
      - ask: without kia
        kind: covered
        sql: SELECT COUNT(*) FROM rentals JOIN cars USING (car_id) WHERE make <> 'Kia' AND picked_up_on LIKE '2025-07%' GROUP BY make
  - ask: whats our adr
    kind: covered
    sql: SELECT 1.0 * SUM(amount) / SUM(days) FROM rentals
