warehouse:
  url: sqlite:///data.db

about: A made-up mobile network. Amounts are in euros. The year is the calendar year.

tables:
  subscribers:
    description: One row for each subscriber, current or gone. The tariff is today's.
  charges:
    description: One row for each charge to a subscriber. Waived charges are not revenue.
  calls:
    description: Calls to the support line.
  outages:
    description: One row for each time a site went off the air.
  targets:
    description: The targets of a region for a month, dated on the month's first day.

metrics:
  revenue:
    description: Charges by their date, without waived ones.
    sql: SUM(charges.amount)
    filter: charges.status <> 'waived'
    time: charges.charged_date
    unit: EUR
    synonyms: [rev, sales, turnover, billings]
    target: revenue_target
  waivers:
    description: The value of the charges that were waived.
    sql: SUM(charges.amount)
    filter: charges.status = 'waived'
    time: charges.charged_date
    unit: EUR
    synonyms: [goodwill, waived]
    better: lower
  billed_subscribers:
    description: Subscribers with at least one charge that was not waived.
    sql: COUNT(DISTINCT charges.subscriber_id)
    filter: charges.status <> 'waived'
    time: charges.charged_date
  arpu:
    label: ARPU
    description: Revenue for each subscriber who was billed.
    ratio: [revenue, billed_subscribers]
    unit: EUR
    synonyms: [average revenue per user]
  data_usage:
    description: Gigabytes used.
    sql: SUM(charges.data_gb)
    time: charges.charged_date
    unit: GB
    synonyms: [traffic, gigabytes]
  revenue_target:
    description: The revenue target. It is set by month and region.
    sql: SUM(targets.revenue_target)
    time: {column: targets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [budget]
  attainment:
    description: Revenue as a share of its target.
    ratio: [revenue, revenue_target]
    unit: "%"
  subscribers:
    description: Subscribers who have joined and not left.
    sql: COUNT(*)
    table: subscribers
    time: {from: subscribers.joined_date, until: subscribers.left_date}
    synonyms: [subs, base, customers, active subscribers]
    records: [subscribers.name, subscribers.region, subscribers.joined_date]
  gross_adds:
    description: Subscribers who joined.
    sql: COUNT(*)
    table: subscribers
    time: subscribers.joined_date
    synonyms: [activations, new subscribers, joiners]
    records: [subscribers.name, subscribers.region, subscribers.joined_date]
    target: adds_target
  adds_target:
    description: The target for gross adds. It is set by month and region.
    sql: SUM(targets.adds_target)
    time: {column: targets.month, grain: month}
    plan: true
    synonyms: [gross adds target]
  disconnections:
    description: Subscribers who left, by the day on which they left.
    sql: COUNT(subscribers.left_date)
    time: subscribers.left_date
    synonyms: [leavers, disconnects, churned subscribers]
    records: [subscribers.name, subscribers.region, subscribers.left_date]
    better: lower
  net_adds:
    description: Gross adds less disconnections.
    formula: gross_adds - disconnections
  churn_rate:
    description: Subscribers who left in the period, as a share of those at its start.
    formula: disconnections / opening(subscribers)
    unit: "%"
    synonyms: [churn]
    better: lower
  calls:
    description: Calls to the support line.
    sql: COUNT(*)
    table: calls
    time: calls.started_at
    synonyms: [support calls, call volume, contacts]
    records: [calls.id, subscribers.name, calls.started_at, calls.topic, calls.outcome]
    better: lower
  wait_time:
    description: Mean minutes that a caller waited.
    sql: AVG(calls.wait_minutes)
    time: calls.started_at
    unit: minutes
    synonyms: [wait, hold time, queue time]
    better: lower
  csat:
    label: CSAT
    description: Mean rating of a call, from 1 to 5.
    sql: AVG(calls.rating)
    time: calls.started_at
    synonyms: [satisfaction, call rating]
    better: higher
  escalations:
    description: Calls that were escalated.
    sql: COUNT(*)
    table: calls
    filter: calls.outcome = 'escalated'
    time: calls.started_at
    better: lower
  escalation_rate:
    description: Escalations as a share of calls.
    ratio: [escalations, calls]
    unit: "%"
    better: lower
  outages:
    description: Outages, by the time they began.
    sql: COUNT(*)
    table: outages
    time: outages.started_at
    synonyms: [incidents, faults]
    records: [outages.id, sites.name, outages.started_at, outages.cause]
    better: lower
  outages_restored:
    description: Outages, by the time they were fixed.
    sql: COUNT(outages.restored_at)
    time: outages.restored_at
    synonyms: [outages fixed, restorations]
  downtime:
    description: Total hours off the air, for outages that began in the period and are fixed.
    sql: SUM(outages.hours_down)
    time: outages.started_at
    unit: hours
    synonyms: [hours down]
    better: lower
  repair_time:
    description: Mean hours to fix the outages that began in the period.
    sql: AVG(outages.hours_down)
    time: outages.started_at
    unit: hours
    synonyms: [MTTR, time to repair]
    better: lower

dimensions:
  region:
    sql: [subscribers.region, sites.region, targets.region]
  tariff:
    sql: tariffs.name
    synonyms: [plan, package]
  contract:
    sql: tariffs.contract
    values:
      prepaid: [PAYG, pay as you go]
      postpaid: [pay monthly]
  channel:
    sql: subscribers.channel
    synonyms: [sales channel]
    values:
      Store: [shop, retail]
  subscriber:
    sql: subscribers.name
    synonyms: [customer]
  service:
    sql: charges.service
    values:
      Device: [handset]
  zone:
    sql: charges.zone
    values:
      US: [USA, United States]
      EU: [Europe]
  agent:
    sql: agents.name
    synonyms: [advisor]
  team:
    sql: agents.team
  topic:
    sql: calls.topic
    synonyms: [call reason]
  outcome:
    sql: calls.outcome
  site:
    sql: sites.name
    synonyms: [mast, tower]
  technology:
    sql: sites.technology
  cause:
    sql: outages.cause

segments:
  roaming:
    description: Charges outside the Home zone.
    sql: charges.zone <> 'Home'
    synonyms: [abroad]
  ongoing:
    description: Outages that are not fixed yet.
    sql: outages.restored_at IS NULL
    synonyms: [still down]
  unhappy:
    description: Calls rated 1 or 2.
    sql: calls.rating <= 2
