warehouse: {url: "sqlite:///data.db"}

about: A made-up driving school with five branches. Each learner has one instructor. Amounts are in pounds.

tables:
  lessons: {description: "One row for each lesson in the diary up to today: completed, cancelled or a no-show."}
  tests: {description: One row for each practical driving test.}
  car_costs: {description: What was spent on each instructor's car.}

metrics:
  revenue:
    description: Fees for completed lessons.
    sql: SUM(lessons.fee)
    filter: lessons.status = 'Completed'
    time: lessons.starts_at
    unit: GBP
    synonyms: [lesson revenue, income, turnover, sales]
    target: revenue_target
  revenue_target:
    description: The target for revenue, by month and branch.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, budget]
  lessons:
    description: Completed lessons.
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'Completed'
    time: lessons.starts_at
    synonyms: [lessons delivered]
    records: [lessons.id, learners.name, lessons.starts_at, lessons.lesson_type, lessons.fee]
  bookings:
    description: All lessons in the diary, whatever became of them, by the lesson's date.
    sql: COUNT(*)
    table: lessons
    time: lessons.starts_at
    synonyms: [lessons booked]
  cancellations:
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'Cancelled'
    time: lessons.starts_at
    better: lower
    synonyms: [cancelled lessons]
    records: [lessons.id, learners.name, lessons.starts_at]
  no_shows:
    label: no-shows
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'No-show'
    time: lessons.starts_at
    better: lower
    records: [lessons.id, learners.name, lessons.starts_at]
  cancellation_rate:
    ratio: [cancellations, bookings]
    unit: "%"
    better: lower
  hours_taught:
    sql: SUM(lessons.hours)
    filter: lessons.status = 'Completed'
    time: lessons.starts_at
    unit: hours
    synonyms: [tuition hours, teaching hours]
  hourly_rate:
    ratio: [revenue, hours_taught]
    unit: GBP
    synonyms: [revenue per hour]
  average_rating:
    description: The mean score, out of 5, that learners give a lesson.
    sql: AVG(lessons.rating)
    time: lessons.starts_at
    better: higher
    synonyms: [rating, satisfaction]
  active_learners:
    description: Learners who have enrolled and not yet left.
    sql: COUNT(*)
    table: learners
    time: {from: learners.enrolled_on, until: learners.left_on}
    synonyms: [learners, pupils]
    records: [learners.name, instructors.name, learners.enrolled_on]
  new_learners:
    sql: COUNT(*)
    table: learners
    time: learners.enrolled_on
    synonyms: [enrolments, sign-ups]
    records: [learners.name, learners.enrolled_on, learners.source]
  dropouts:
    description: Learners who left without passing.
    sql: COUNT(*)
    table: learners
    filter: learners.outcome = 'Dropped out'
    time: learners.left_on
    better: lower
    records: [learners.name, learners.left_on]
  tests_taken:
    description: Practical tests.
    sql: COUNT(*)
    table: tests
    time: tests.taken_on
    synonyms: [tests, practical tests, driving tests]
    records: [tests.id, learners.name, tests.taken_on, tests.test_centre, tests.result]
  passes:
    sql: COUNT(*)
    table: tests
    filter: tests.result = 'Pass'
    time: tests.taken_on
    better: higher
    records: [learners.name, tests.taken_on, tests.test_centre]
  pass_rate:
    ratio: [passes, tests_taken]
    unit: "%"
    better: higher
  average_minor_faults:
    sql: AVG(tests.minor_faults)
    time: tests.taken_on
    unit: faults
    better: lower
    synonyms: [minors]
  enquiries:
    sql: COUNT(*)
    table: enquiries
    time: enquiries.received_on
    synonyms: [leads]
    records: [enquiries.id, enquiries.received_on, enquiries.contact_method]
  converted_enquiries:
    sql: SUM(enquiries.converted)
    time: enquiries.received_on
  conversion_rate:
    ratio: [converted_enquiries, enquiries]
    unit: "%"
    better: higher
  car_costs:
    sql: SUM(car_costs.amount)
    time: car_costs.paid_on
    unit: GBP
    better: lower
    synonyms: [vehicle costs, fleet costs]
  contribution:
    description: Revenue less car costs.
    formula: revenue - car_costs
    unit: GBP

dimensions:
  branch: {sql: branches.name, synonyms: [office, location]}
  region: {sql: branches.region}
  instructor: {sql: instructors.name, synonyms: [ADI, teacher]}
  contract: {sql: instructors.contract}
  learner: {sql: learners.name, synonyms: [pupil, student]}
  gearbox:
    sql: learners.gearbox
    synonyms: [transmission]
    values:
      Automatic: [auto]
  age_band: {sql: learners.age_band, synonyms: [age group]}
  source: {sql: learners.source, synonyms: [marketing channel]}
  lesson_type: {sql: lessons.lesson_type}
  test_centre: {sql: tests.test_centre, synonyms: [centre]}
  result: {sql: tests.result}
  contact_method: {sql: enquiries.contact_method}
  cost_type: {sql: car_costs.cost_type}

segments:
  first_attempt:
    sql: tests.attempt = 1
    synonyms: [first time]
  retests:
    sql: tests.attempt > 1
    synonyms: [resits]
  evening:
    description: Lessons that start at 5pm or later.
    sql: strftime('%H', lessons.starts_at) >= '17'
