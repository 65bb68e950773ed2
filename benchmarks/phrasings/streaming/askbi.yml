warehouse:
  url: sqlite:///data.db

about: A made-up video streaming service. Amounts are in US dollars.

tables:
  subscribers:
    description: One row for each subscriber, current or cancelled. The plan and fee never change.
  payments:
    description: One attempt to charge a subscriber each month, with its refund if there was one. Failed payments are not revenue.
  plays:
    description: One row for each time that a subscriber played a title.
  marketing:
    description: Marketing spend by day and channel.
  goals:
    description: The signup goal of a region for a month, dated on the month's first day.

metrics:
  revenue:
    description: Payments that went through, before refunds.
    sql: SUM(payments.amount)
    filter: payments.status = 'paid'
    time: payments.paid_date
    unit: USD
    synonyms: [rev, sales, subscription revenue]
  refunds:
    description: Money paid back, by the day of the refund.
    sql: SUM(payments.refunded_amount)
    time: payments.refunded_date
    unit: USD
    synonyms: [refunded]
    better: lower
  net_revenue:
    description: Revenue less the refunds of the same period.
    formula: revenue - refunds
    unit: USD
  failed_payments:
    description: Charges that did not go through.
    sql: COUNT(*)
    table: payments
    filter: payments.status = 'failed'
    time: payments.paid_date
    synonyms: [declines, payment failures]
    records: [payments.id, subscribers.name, payments.paid_date, payments.method, payments.amount]
    better: lower
  subscribers:
    description: People who have signed up and not cancelled.
    sql: COUNT(*)
    table: subscribers
    time: {from: subscribers.signup_date, until: subscribers.cancel_date}
    synonyms: [subs, active subscribers, subscriber base]
    records: [subscribers.name, subscribers.plan, subscribers.signup_date]
  mrr:
    label: MRR
    description: The monthly fees of the people who are subscribed.
    sql: SUM(subscribers.monthly_fee)
    time: {from: subscribers.signup_date, until: subscribers.cancel_date}
    unit: USD
    synonyms: [monthly recurring revenue]
  signups:
    description: People who subscribed.
    sql: COUNT(*)
    table: subscribers
    time: subscribers.signup_date
    synonyms: [new subscribers, new subs, gross adds]
    records: [subscribers.name, subscribers.plan, subscribers.signup_date]
    target: signup_goal
    better: higher
  cancellations:
    description: People who left, by the day on which they cancelled.
    sql: COUNT(subscribers.cancel_date)
    time: subscribers.cancel_date
    synonyms: [cancels, churned subscribers, subscribers cancelled]
    records: [subscribers.name, subscribers.plan, subscribers.cancel_date]
    better: lower
  net_adds:
    description: Signups less cancellations.
    formula: signups - cancellations
    synonyms: [net new subscribers]
  churn_rate:
    description: Cancellations in the period, as a share of the subscribers at its start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    synonyms: [churn]
    better: lower
  plays:
    description: Plays started.
    sql: COUNT(*)
    table: plays
    time: plays.started_at
    synonyms: [streams, views]
    records: [plays.id, titles.name, plays.started_at, plays.device]
    better: higher
  watch_hours:
    description: Hours watched, by the start of the play.
    sql: SUM(plays.hours)
    time: plays.started_at
    unit: hours
    synonyms: [watch time, hours watched, viewing hours, hours streamed]
    better: higher
  viewers:
    description: Subscribers with at least one play in the period.
    sql: COUNT(DISTINCT plays.subscriber_id)
    time: plays.started_at
    synonyms: [unique viewers, uniques, reach]
  hours_per_viewer:
    description: Watch hours for each viewer.
    ratio: [watch_hours, viewers]
    unit: hours
    synonyms: [engagement]
  completed_plays:
    description: Plays that reached the credits.
    sql: SUM(plays.completed)
    time: plays.started_at
    synonyms: [completions]
  completion_rate:
    description: The share of plays that reached the credits.
    ratio: [completed_plays, plays]
    unit: "%"
    synonyms: [finish rate]
    better: higher
  startup_time:
    description: Mean seconds from pressing play to the first frame.
    sql: AVG(plays.startup_seconds)
    time: plays.started_at
    unit: seconds
    synonyms: [time to first frame, TTFF, load time]
    better: lower
  marketing_spend:
    description: Money spent on marketing. It is known by channel only.
    sql: SUM(marketing.amount)
    time: marketing.spend_date
    unit: USD
    synonyms: [ad spend, marketing]
    better: lower
  cac:
    label: CAC
    description: Marketing spend for each signup of the same period.
    ratio: [marketing_spend, signups]
    unit: USD
    synonyms: [acquisition cost, cost per signup]
    better: lower
  signup_goal:
    description: The goal for signups. It is set by month and region.
    sql: SUM(goals.signups)
    time: {column: goals.month, grain: month}
    plan: true
    synonyms: [goal, target, signup target]
  attainment:
    description: Signups as a share of their goal.
    ratio: [signups, signup_goal]
    unit: "%"
    synonyms: [goal attainment]

dimensions:
  plan:
    sql: subscribers.plan
    synonyms: [tier]
  region:
    sql: [subscribers.region, goals.region]
    values:
      North America: [NAM]
      Latin America: [LatAm]
  country:
    sql: subscribers.country
    synonyms: [market]
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  channel:
    sql: [subscribers.channel, marketing.channel]
    synonyms: [acquisition channel, source]
  subscriber:
    sql: subscribers.name
  title:
    sql: titles.name
  genre:
    sql: titles.genre
    values:
      Documentary: [docs]
  format:
    sql: titles.format
    values:
      Film: [movie, movies]
  device:
    sql: plays.device
    synonyms: [platform]
  payment_method:
    sql: payments.method

segments:
  originals:
    description: Titles that we made ourselves.
    sql: titles.is_original = 1
    synonyms: [original content]
  licensed:
    description: Titles that others made.
    sql: titles.is_original = 0
  handheld:
    description: Plays on a phone or a tablet.
    sql: plays.device IN ('Mobile', 'Tablet')
