warehouse: {url: "sqlite:///data.db"}

about: A made-up marketplace for one-to-one online tutoring. All money is in pounds sterling, and the year is the calendar year.

tables:
  lessons: {description: "Every lesson whose start time has passed, whether it took place or not. Only completed ones earn money."}
  tutors: {description: "Tutors past and present, with their current tier."}
  enquiries: {description: "A student's request to be found a tutor."}
  memberships: {description: "Optional memberships. A student has one at most."}
  wallet_balances: {description: "Unspent prepaid credit for each student at month end. It is a balance, so months do not add."}
  ad_spend: {description: "Advertising cost for each market and month."}
  goals: {description: "The GMV goal for each market and month."}

metrics:
  gmv:
    label: GMV
    description: What students paid for completed lessons, by lesson date and before refunds.
    sql: SUM(lessons.price)
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    unit: GBP
    synonyms: [gross merchandise value, gross sales, student spend]
    target: gmv_goal
  revenue:
    description: Our commission on completed lessons.
    sql: SUM(lessons.commission)
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    unit: GBP
    synonyms: [commission, rev, platform fees]
  tutor_earnings:
    description: The part of GMV that tutors keep.
    formula: gmv - revenue
    unit: GBP
    synonyms: [tutor payouts, tutor pay]
  take_rate:
    ratio: [revenue, gmv]
    unit: "%"
    synonyms: [commission rate]
  refunds:
    description: Money returned to students, dated when it went back.
    sql: SUM(refunds.amount)
    time: refunds.refunded_on
    unit: GBP
    better: lower
    synonyms: [refunded]
    records: [refunds.id, students.name, refunds.refunded_on, refunds.reason, refunds.amount]
  net_gmv:
    label: net GMV
    formula: gmv - refunds
    unit: GBP
  refund_rate:
    ratio: [refunds, gmv]
    unit: "%"
    better: lower
  gmv_goal:
    label: GMV goal
    description: Set for each market and month, and no finer.
    sql: SUM(goals.gmv)
    time: {column: goals.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [goal, target, GMV target, budget]
  goal_attainment:
    ratio: [gmv, gmv_goal]
    unit: "%"
    synonyms: [attainment]

  lessons:
    description: Completed lessons, by start time.
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    synonyms: [sessions, completed lessons, lessons delivered, classes]
    records: [lessons.id, lessons.starts_at, tutors.name, subjects.name, lessons.price]
  bookings:
    description: Lessons of any outcome, by the day they were booked.
    sql: COUNT(*)
    table: lessons
    time: lessons.booked_on
    synonyms: [lessons booked]
  scheduled_lessons:
    description: Lessons of any outcome, by start time.
    sql: COUNT(*)
    table: lessons
    time: lessons.starts_at
  cancelled_lessons:
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'cancelled'
    time: lessons.starts_at
    better: lower
    synonyms: [cancellations]
  no_shows:
    label: no-shows
    sql: COUNT(*)
    table: lessons
    filter: lessons.status = 'no-show'
    time: lessons.starts_at
    better: lower
    synonyms: [missed lessons]
    records: [lessons.id, lessons.starts_at, students.name, tutors.name]
  cancellation_rate:
    ratio: [cancelled_lessons, scheduled_lessons]
    unit: "%"
    better: lower
  no_show_rate:
    label: no-show rate
    ratio: [no_shows, scheduled_lessons]
    unit: "%"
    better: lower
  hours_taught:
    sql: SUM(lessons.minutes / 60.0)
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    unit: hours
    synonyms: [tutoring hours, teaching hours]
  hourly_rate:
    description: GMV for each hour taught.
    ratio: [gmv, hours_taught]
    unit: GBP
    synonyms: [price per hour]
  lesson_price:
    description: The mean price of a completed lesson.
    sql: AVG(lessons.price)
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    unit: GBP
    synonyms: [average lesson price, AOV]
  rating:
    description: Mean stars out of 5. Unrated lessons are skipped.
    sql: AVG(lessons.rating)
    time: lessons.starts_at
    better: higher
    synonyms: [lesson rating, stars, review score]

  active_students:
    description: Students who completed a lesson in the period.
    sql: COUNT(DISTINCT lessons.student_id)
    filter: lessons.status = 'completed'
    time: lessons.starts_at
    synonyms: [active learners, paying students]
  new_students:
    sql: COUNT(*)
    table: students
    time: students.signed_up_on
    synonyms: [signups, registrations]
    records: [students.name, students.stage, students.channel, students.signed_up_on]
  ad_spend:
    sql: SUM(ad_spend.amount)
    time: {column: ad_spend.month, grain: month}
    unit: GBP
    better: lower
    synonyms: [marketing spend, advertising]
  cac:
    label: CAC
    description: Ad spend over all new students.
    ratio: [ad_spend, new_students]
    unit: GBP
    better: lower
    synonyms: [acquisition cost, cost per signup]
  wallet_balance:
    description: Prepaid credit that is unspent at month end.
    sql: SUM(wallet_balances.balance)
    time: {column: wallet_balances.month_end, grain: month}
    over_time: last
    unit: GBP
    synonyms: [prepaid credit, unused credit, credit liability]
  wallet_movement:
    formula: wallet_balance - opening(wallet_balance)
    unit: GBP

  members:
    description: Memberships that have begun and not ended.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.started_on, until: memberships.ended_on}
    synonyms: [subscribers, active members]
    records: [students.name, memberships.plan, memberships.started_on]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.started_on
    synonyms: [new subscribers]
  lost_members:
    sql: COUNT(memberships.ended_on)
    time: memberships.ended_on
    better: lower
    synonyms: [churned members, membership cancellations]
    records: [students.name, memberships.plan, memberships.ended_on]
  net_new_members:
    formula: new_members - lost_members
    synonyms: [net adds]
  member_churn:
    description: Members lost over the members we had going into the period.
    formula: lost_members / opening(members)
    unit: "%"
    better: lower
    synonyms: [churn, churn rate]

  tutors:
    description: Tutors on the platform at a date.
    sql: COUNT(*)
    table: tutors
    time: {from: tutors.joined_on, until: tutors.left_on}
    synonyms: [tutor pool, listed tutors, teachers]
    records: [tutors.name, tutors.tier, tutors.joined_on]
  new_tutors:
    sql: COUNT(*)
    table: tutors
    time: tutors.joined_on
    synonyms: [tutors onboarded, tutors joined]
    records: [tutors.name, tutors.tier, tutors.joined_on]
  departed_tutors:
    sql: COUNT(tutors.left_on)
    time: tutors.left_on
    better: lower
    synonyms: [tutors lost, tutor leavers]
    records: [tutors.name, tutors.tier, tutors.left_on]

  enquiries:
    description: Requests for a tutor, by the time they were sent.
    sql: COUNT(*)
    table: enquiries
    time: enquiries.sent_at
    synonyms: [inquiries, tutor requests, leads]
    records: [enquiries.id, students.name, subjects.name, enquiries.sent_at]
  filled_enquiries:
    description: The period's enquiries that have found a tutor by now.
    sql: COUNT(enquiries.matched_at)
    time: enquiries.sent_at
  matches:
    description: Enquiries by the time that a tutor accepted them.
    sql: COUNT(enquiries.matched_at)
    time: enquiries.matched_at
    synonyms: [matches made]
  match_rate:
    ratio: [filled_enquiries, enquiries]
    unit: "%"
    better: higher
    synonyms: [fill rate]
  time_to_match:
    description: Mean hours to find a tutor, for the matched enquiries sent in the period.
    sql: AVG(enquiries.hours_to_match)
    time: enquiries.sent_at
    unit: hours
    better: lower
    synonyms: [matching time, wait time]

dimensions:
  market:
    sql: markets.name
    synonyms: [country]
    values:
      United Kingdom: [UK, Britain]
      United Arab Emirates: [UAE, Emirates]
      Singapore: [SG]
  subject:
    sql: subjects.name
    values:
      Maths: [math, mathematics]
      Chemistry: [chem]
  subject_area: {sql: subjects.area, synonyms: [faculty]}
  stage:
    sql: students.stage
    synonyms: [level, school stage]
    values:
      A-Level: [A levels, sixth form]
      University: [uni]
  channel:
    sql: students.channel
    synonyms: [acquisition channel, source]
    values:
      Paid Search: [PPC]
      Organic: [SEO]
  tutor: {sql: tutors.name, synonyms: [teacher]}
  tier: {sql: tutors.tier, synonyms: [tutor tier]}
  student: {sql: students.name, synonyms: [learner, pupil]}
  membership_plan: {sql: memberships.plan, synonyms: [plan]}
  refund_reason: {sql: refunds.reason, synonyms: [reason]}

segments:
  unmatched:
    description: Enquiries that no tutor has accepted.
    sql: enquiries.matched_at IS NULL
    synonyms: [unfilled]
  low_rated:
    description: Lessons given two stars or fewer.
    sql: lessons.rating <= 2
    synonyms: [poorly rated]
  exam_prep:
    description: Students at GCSE or A-Level.
    sql: students.stage IN ('GCSE', 'A-Level')
    synonyms: [exam years]
