warehouse: {url: "sqlite:///data.db"}

about: A made-up group of six holiday parks that lets lodges for short breaks. Amounts are in pounds. Booking figures go by the day the booking was made; arrivals, guests, nights and reviews go by the day of arrival.

tables:
  bookings: {description: "One row for each booking, including cancelled and future stays."}
  lodges: {description: "One row for each lodge, in service or retired."}
  onsite_sales: {description: One row for each till sale at a park.}
  maintenance_jobs: {description: One row for each fault reported in a lodge.}
  staff_counts: {description: Staff at each month end.}

metrics:
  booking_revenue:
    description: The price of bookings by the day they were made, without cancelled ones.
    sql: SUM(bookings.price)
    filter: bookings.cancelled_on IS NULL
    time: bookings.booked_on
    unit: GBP
    synonyms: [revenue, lodge revenue, holiday sales]
    target: sales_target
  sales_target:
    description: The target for booking revenue, by month and park.
    sql: SUM(sales_targets.amount)
    time: {column: sales_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]
  bookings:
    description: Bookings made, including those cancelled later.
    sql: COUNT(*)
    table: bookings
    time: bookings.booked_on
    synonyms: [reservations]
    records: [bookings.id, lodges.name, bookings.booked_on, bookings.arrival_on, bookings.nights, bookings.price]
  average_booking_value:
    sql: AVG(bookings.price)
    filter: bookings.cancelled_on IS NULL
    time: bookings.booked_on
    unit: GBP
    synonyms: [ABV]
  cancellations:
    description: Bookings cancelled, by the day of cancelling.
    sql: COUNT(bookings.cancelled_on)
    time: bookings.cancelled_on
    better: lower
    records: [bookings.id, lodges.name, bookings.cancelled_on, bookings.price]
  cancellation_rate:
    description: Cancellations in the period over the bookings made in it.
    ratio: [cancellations, bookings]
    unit: "%"
    better: lower
  lead_time:
    description: Mean days from booking to arrival, for the bookings made in the period.
    sql: AVG(bookings.lead_days)
    time: bookings.booked_on
    unit: days
    synonyms: [booking window]
  arrivals:
    description: Stays that have begun, by the day of arrival.
    sql: COUNT(*)
    table: bookings
    filter: bookings.cancelled_on IS NULL AND bookings.arrival_on <= :today
    time: bookings.arrival_on
    synonyms: [check-ins, stays]
    records: [bookings.id, lodges.name, bookings.arrival_on, bookings.party_size]
  guests:
    description: People who arrived.
    sql: SUM(bookings.party_size)
    filter: bookings.cancelled_on IS NULL AND bookings.arrival_on <= :today
    time: bookings.arrival_on
    synonyms: [visitors]
  nights_sold:
    description: Lodge nights, by the day of arrival.
    sql: SUM(bookings.nights)
    filter: bookings.cancelled_on IS NULL AND bookings.arrival_on <= :today
    time: bookings.arrival_on
    unit: nights
    synonyms: [lodge nights]
  length_of_stay:
    ratio: [nights_sold, arrivals]
    unit: nights
    synonyms: [average stay]
  review_score:
    description: Mean guest review out of 10, by the day of arrival.
    sql: AVG(bookings.review_score)
    filter: bookings.review_score IS NOT NULL
    time: bookings.arrival_on
    better: higher
    synonyms: [guest rating]
  onsite_spend:
    label: on-site spend
    sql: SUM(onsite_sales.amount)
    time: onsite_sales.sold_at
    unit: GBP
    synonyms: [on-site sales, secondary spend]
  transactions:
    sql: COUNT(*)
    table: onsite_sales
    time: onsite_sales.sold_at
  spend_per_guest:
    ratio: [onsite_spend, guests]
    unit: GBP
  lodges:
    description: Lodges in service.
    sql: COUNT(*)
    table: lodges
    time: {from: lodges.opened_on, until: lodges.retired_on}
    synonyms: [fleet size]
    records: [lodges.name, parks.name, lodges.lodge_type, lodges.opened_on]
  maintenance_jobs:
    description: Faults, by the day they were reported.
    sql: COUNT(*)
    table: maintenance_jobs
    time: maintenance_jobs.reported_on
    better: lower
    synonyms: [faults, repairs]
    records: [maintenance_jobs.id, lodges.name, maintenance_jobs.fault_type, maintenance_jobs.reported_on, maintenance_jobs.cost]
  maintenance_cost:
    sql: SUM(maintenance_jobs.cost)
    time: maintenance_jobs.reported_on
    unit: GBP
    better: lower
  time_to_fix:
    description: Mean days to fix, for the faults reported in the period.
    sql: AVG(maintenance_jobs.days_to_fix)
    time: maintenance_jobs.reported_on
    unit: days
    better: lower
  headcount:
    sql: SUM(staff_counts.headcount)
    time: {column: staff_counts.month_end, grain: month}
    over_time: last
    synonyms: [staff]

dimensions:
  park: {sql: parks.name, synonyms: [site, resort]}
  region: {sql: parks.region}
  lodge: {sql: lodges.name, synonyms: [unit]}
  lodge_type: {sql: lodges.lodge_type, synonyms: [accommodation type]}
  channel:
    sql: bookings.channel
    values:
      OTA: [online travel agent]
      Website: [web]
  party_type: {sql: bookings.party_type, synonyms: [guest type]}
  outlet: {sql: onsite_sales.outlet}
  fault_type: {sql: maintenance_jobs.fault_type}
  department: {sql: staff_counts.department, synonyms: [team]}

segments:
  hot_tub:
    description: Lodges with a hot tub.
    sql: lodges.hot_tub = 1
  with_dog:
    sql: bookings.with_dog = 1
    synonyms: [dog bookings]
  direct:
    description: Bookings that did not come through an online travel agent.
    sql: bookings.channel <> 'OTA'
  open_jobs:
    sql: maintenance_jobs.fixed_on IS NULL
    synonyms: [unfixed]
