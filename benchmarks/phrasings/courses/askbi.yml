warehouse: {url: sqlite:///data.db}

about: A made-up online course platform. It sells single courses, and a separate monthly subscription. Amounts are in euros.

tables:
  learners:
    description: One row for each registered user, with the channel that brought them.
  enrollments:
    description: One row for each course purchase, with its completion or refund if there was one.
  subscriptions:
    description: One row for each subscription, running or cancelled.
  ad_spend:
    description: Marketing spend by day and channel. Organic has none.
  revenue_plan:
    description: Planned course revenue for a category and month, dated on the month's first day.

metrics:
  revenue:
    description: Course purchases after coupons and before refunds. Subscription fees are not included.
    sql: SUM(enrollments.amount)
    time: enrollments.enrolled_at
    unit: EUR
    synonyms: [sales, course revenue, bookings]
    target: planned_revenue
  refunds:
    description: Money paid back, by the day of the refund.
    sql: SUM(enrollments.amount)
    filter: enrollments.refunded_date IS NOT NULL
    time: enrollments.refunded_date
    unit: EUR
    better: lower
  net_revenue:
    description: Revenue less the refunds of the same period.
    formula: revenue - refunds
    unit: EUR
  refund_rate:
    description: Refunds as a share of the revenue of the same period.
    ratio: [refunds, revenue]
    unit: "%"
    better: lower
  enrollments:
    description: Courses bought.
    sql: COUNT(*)
    table: enrollments
    time: enrollments.enrolled_at
    synonyms: [enrolments, purchases, orders]
    records: [enrollments.id, learners.handle, courses.title, enrollments.enrolled_at, enrollments.amount]
  average_order_value:
    description: The mean price paid for a course.
    sql: AVG(enrollments.amount)
    time: enrollments.enrolled_at
    unit: EUR
    synonyms: [AOV]
  buyers:
    description: Learners who bought at least one course in the period.
    sql: COUNT(DISTINCT enrollments.learner_id)
    time: enrollments.enrolled_at
    synonyms: [paying learners]
  completions:
    description: Courses finished, by the day on which they were finished.
    sql: COUNT(enrollments.completed_date)
    time: enrollments.completed_date
    synonyms: [certificates]
  completion_rate:
    description: The share of the period's enrollments that have been finished since.
    sql: AVG(CASE WHEN enrollments.completed_date IS NOT NULL THEN 1.0 ELSE 0 END)
    time: enrollments.enrolled_at
    unit: "%"
    better: higher
  days_to_complete:
    description: Mean days from enrolling to finishing, for courses finished in the period.
    sql: AVG(enrollments.days_to_complete)
    time: enrollments.completed_date
    unit: days
    synonyms: [time to complete]
  signups:
    description: Learners who registered.
    sql: COUNT(*)
    table: learners
    time: learners.signup_date
    synonyms: [new learners, registrations, new users]
    records: [learners.handle, learners.country, learners.channel, learners.signup_date]
  reviews:
    description: Reviews posted.
    sql: COUNT(*)
    table: reviews
    time: reviews.review_date
  rating:
    description: Mean stars, from 1 to 5, of the reviews posted in the period.
    sql: AVG(reviews.stars)
    time: reviews.review_date
    better: higher
    synonyms: [stars, review score]
  subscribers:
    description: Subscriptions that have started and are not cancelled.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.start_date, until: subscriptions.cancel_date}
    synonyms: [active subscribers, subs]
  mrr:
    label: MRR
    description: The monthly fees of the running subscriptions.
    sql: SUM(subscriptions.monthly_fee)
    time: {from: subscriptions.start_date, until: subscriptions.cancel_date}
    unit: EUR
    synonyms: [monthly recurring revenue]
  new_subscribers:
    description: Subscriptions started.
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.start_date
    synonyms: [new subs]
  cancellations:
    description: Subscriptions cancelled, by cancel date.
    sql: COUNT(subscriptions.cancel_date)
    time: subscriptions.cancel_date
    better: lower
    synonyms: [churned subscribers]
    records: [learners.handle, subscriptions.plan, subscriptions.cancel_date]
  churn_rate:
    description: Cancellations in the period, as a share of the subscribers at its start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
    synonyms: [churn]
  ad_spend:
    description: Money spent on marketing channels.
    sql: SUM(ad_spend.amount)
    time: ad_spend.spend_date
    unit: EUR
    synonyms: [marketing spend]
  cac:
    label: CAC
    description: Ad spend for each signup of the same period.
    ratio: [ad_spend, signups]
    unit: EUR
    better: lower
    synonyms: [cost per signup, acquisition cost]
  planned_revenue:
    description: The course revenue plan. It is set by month and category.
    sql: SUM(revenue_plan.amount)
    time: {column: revenue_plan.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [revenue target, target, budget]
  attainment:
    description: Revenue as a share of planned revenue.
    ratio: [revenue, planned_revenue]
    unit: "%"

dimensions:
  course:
    sql: courses.title
  category:
    sql: [courses.category, revenue_plan.category]
    synonyms: [subject, topic]
  level:
    sql: courses.level
    synonyms: [difficulty]
  instructor:
    sql: instructors.name
    synonyms: [teacher]
  country:
    sql: learners.country
    synonyms: [market]
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  channel:
    sql: [learners.channel, ad_spend.channel]
    synonyms: [source]
    values:
      Paid Search: [PPC]
  device:
    sql: enrollments.device
  coupon:
    sql: enrollments.coupon_code
    synonyms: [promo code]
  tier:
    sql: subscriptions.plan
    synonyms: [subscription plan]

segments:
  discounted:
    description: Enrollments bought with a coupon.
    sql: enrollments.coupon_code IS NOT NULL
  full_price:
    description: Enrollments bought with no coupon.
    sql: enrollments.coupon_code IS NULL
  negative_reviews:
    description: Reviews of one or two stars.
    sql: reviews.stars <= 2
    synonyms: [bad reviews]
