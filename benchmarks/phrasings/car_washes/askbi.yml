warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of nine car washes in the Southwest, with unlimited monthly memberships. Money is in US dollars. The fiscal year is the calendar year.

tables:
  washes: {description: One row per car washed. Members pay nothing at the gate.}
  memberships: {description: "One row per membership, under the site that sold it."}
  dues: {description: One row per monthly charge to a member.}
  outages: {description: One row per equipment failure.}
  payroll_days: {description: Wages per site and day.}

metrics:
  revenue:
    description: Wash sales plus membership revenue.
    formula: wash_sales + membership_revenue
    unit: USD
    synonyms: [sales, total revenue]
    target: revenue_goal
  wash_sales:
    description: What retail and fleet customers paid for single washes.
    sql: SUM(washes.amount)
    time: washes.washed_at
    unit: USD
    synonyms: [wash revenue]
  membership_revenue:
    description: Monthly dues that were collected.
    sql: SUM(dues.amount)
    filter: dues.collected = 1
    time: dues.billed_on
    unit: USD
    synonyms: [dues]
  revenue_goal:
    description: The revenue goal per month and site.
    sql: SUM(goals.revenue)
    time: {column: goals.month, grain: month}
    plan: true
    unit: USD
    synonyms: [budget, target]
  washes:
    sql: COUNT(*)
    table: washes
    time: washes.washed_at
    better: higher
    synonyms: [cars, car count]
  revenue_per_car:
    ratio: [revenue, washes]
    unit: USD
  wait_time:
    description: Mean minutes that a car spent in line.
    sql: AVG(washes.wait_minutes)
    time: washes.washed_at
    unit: minutes
    better: lower
  rewash_rate:
    description: The share of washes that had to be done again.
    sql: AVG(washes.rewash)
    time: washes.washed_at
    unit: "%"
    better: lower
  active_members:
    description: Memberships that have begun and are not cancelled.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.cancelled_on}
    better: higher
    synonyms: [members, member count]
    records: [memberships.tag, sites.name, memberships.tier, memberships.joined_on]
  mrr:
    label: MRR
    description: The monthly fees of active memberships.
    sql: SUM(memberships.monthly_fee)
    time: {from: memberships.joined_on, until: memberships.cancelled_on}
    unit: USD
    synonyms: [monthly recurring revenue]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    better: higher
    synonyms: [signups, memberships sold]
    records: [memberships.tag, sites.name, memberships.tier, memberships.joined_on]
  cancellations:
    sql: COUNT(memberships.cancelled_on)
    time: memberships.cancelled_on
    better: lower
    synonyms: [cancels]
    records: [memberships.tag, sites.name, memberships.cancelled_on, memberships.cancel_reason]
  churn_rate:
    description: Cancellations over the members at the start of the period.
    formula: cancellations / opening(active_members)
    unit: "%"
    better: lower
    synonyms: [churn]
  outages:
    sql: COUNT(*)
    table: outages
    time: outages.started_at
    better: lower
    synonyms: [breakdowns]
    records: [outages.id, sites.name, outages.equipment, outages.started_at, outages.hours_down]
  downtime:
    sql: SUM(outages.hours_down)
    time: outages.started_at
    unit: hours
    better: lower
  labor_cost:
    sql: SUM(payroll_days.wages)
    time: payroll_days.worked_on
    unit: USD
    better: lower
    synonyms: [labor, payroll]

dimensions:
  site: {sql: sites.name, synonyms: [location, store]}
  market:
    sql: sites.market
    synonyms: [city]
    values:
      Las Vegas: [Vegas]
  format: {sql: sites.format, synonyms: [site type]}
  package: {sql: washes.package, synonyms: [wash type]}
  customer_type: {sql: washes.customer_type}
  tier: {sql: memberships.tier, synonyms: [membership plan]}
  cancel_reason: {sql: memberships.cancel_reason}
  equipment: {sql: outages.equipment}

segments:
  premium:
    description: The Ultimate and Ceramic packages.
    sql: washes.package IN ('Ultimate', 'Ceramic')
