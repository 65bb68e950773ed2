warehouse:
  url: sqlite:///data.db

about: A made-up motor and home insurer in Britain. Amounts are in pounds. The financial year is the calendar year.

tables:
  policies:
    description: One row for each one-year policy. The end date is its expiry, or the day it was cancelled.
  claims:
    description: One row for each claim. Rejected claims cost nothing.
  reserve_balances:
    description: The claims reserve of a region and product at each month end. Never add up across months.
  premium_plan:
    description: Planned written premium by month, region and product.

metrics:
  written_premium:
    description: The annual premium of policies, by start date, before commission.
    sql: SUM(policies.premium)
    time: policies.start_date
    unit: GBP
    synonyms: [GWP, premium, gross written premium]
    target: premium_target
  commission:
    description: Commission on policies, by start date.
    sql: SUM(policies.commission)
    time: policies.start_date
    unit: GBP
    better: lower
  net_premium:
    description: Written premium less commission.
    formula: written_premium - commission
    unit: GBP
  policies_sold:
    description: Policies, by start date.
    sql: COUNT(*)
    table: policies
    time: policies.start_date
    synonyms: [new policies]
    records: [policies.id, policyholders.name, policies.product, policies.start_date, policies.premium]
  average_premium:
    description: The mean annual premium of the policies sold.
    sql: AVG(policies.premium)
    time: policies.start_date
    unit: GBP
  policies_in_force:
    description: Policies that have started and not ended.
    sql: COUNT(*)
    table: policies
    time: {from: policies.start_date, until: policies.end_date}
    synonyms: [PIF, live policies]
  cancellations:
    description: Policies cancelled before expiry, by cancellation date.
    sql: COUNT(policies.cancelled_date)
    time: policies.cancelled_date
    better: lower
    synonyms: [cancelled policies]
    records: [policies.id, policyholders.name, policies.product, policies.cancelled_date]
  cancellation_rate:
    description: Cancellations as a share of the policies in force at the period's start.
    formula: cancellations / opening(policies_in_force)
    unit: "%"
    better: lower
  claims:
    description: Claims reported, including those later rejected.
    sql: COUNT(*)
    table: claims
    time: claims.reported_at
    synonyms: [claims reported, FNOL]
    better: lower
    records: [claims.id, claims.reported_at, claims.cause, claims.status, claims.amount]
  claims_cost:
    description: The amount of the claims reported in the period, without rejected ones.
    sql: SUM(claims.amount)
    filter: claims.status <> 'rejected'
    time: claims.reported_at
    unit: GBP
    synonyms: [incurred, losses]
    better: lower
  claims_settled:
    description: Claims, by the day on which they were settled.
    sql: COUNT(claims.settled_date)
    time: claims.settled_date
  claims_paid:
    description: Money paid on claims, by settlement date.
    sql: SUM(claims.amount)
    filter: claims.status = 'settled'
    time: claims.settled_date
    unit: GBP
    synonyms: [payouts]
    better: lower
  average_claim:
    description: The mean amount of the claims reported, without rejected ones.
    sql: AVG(claims.amount)
    filter: claims.status <> 'rejected'
    time: claims.reported_at
    unit: GBP
    synonyms: [severity, claim size]
    better: lower
  settlement_time:
    description: Mean days from report to settlement, for claims settled in the period.
    sql: AVG(claims.days_to_settle)
    time: claims.settled_date
    unit: days
    synonyms: [days to settle]
    better: lower
  loss_ratio:
    description: Claims cost as a share of the premium written in the same period.
    ratio: [claims_cost, written_premium]
    unit: "%"
    better: lower
  quotes:
    description: Quotes given.
    sql: COUNT(*)
    table: quotes
    time: quotes.quoted_at
  quote_conversion:
    description: The share of quotes that were accepted.
    sql: AVG(quotes.accepted)
    time: quotes.quoted_at
    unit: "%"
    synonyms: [conversion rate, strike rate]
    better: higher
  reserves:
    description: The claims reserve at a month's end.
    sql: SUM(reserve_balances.balance)
    time: {column: reserve_balances.as_of, grain: month}
    over_time: last
    unit: GBP
  premium_target:
    description: Planned written premium, set by month, region and product.
    sql: SUM(premium_plan.amount)
    time: {column: premium_plan.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, plan, budget]
  attainment:
    description: Written premium as a share of target.
    ratio: [written_premium, premium_target]
    unit: "%"

dimensions:
  region:
    sql: [policyholders.region, quotes.region, reserve_balances.region, premium_plan.region]
  product:
    sql: [policies.product, quotes.product, reserve_balances.product, premium_plan.product]
    synonyms: [line of business, LOB]
    values:
      Motor: [car, auto]
      Home: [household]
  channel:
    sql: [policies.channel, quotes.channel]
    values:
      Aggregator: [comparison sites]
  agent:
    sql: agents.name
  team:
    sql: agents.team
  policyholder:
    sql: policyholders.name
    synonyms: [customer]
  age_band:
    sql: policyholders.age_band
  cause:
    sql: claims.cause
    synonyms: [peril]
  claim_status:
    sql: claims.status

segments:
  large_claims:
    description: Claims of 3,000 pounds or more.
    sql: claims.amount >= 3000
  stale_claims:
    description: Open claims that were reported more than 45 days ago.
    sql: claims.status = 'open' AND claims.reported_at < date(:today, '-45 days')
  acts_of_nature:
    description: Claims for flood or storm.
    sql: claims.cause IN ('Flood', 'Storm')
    synonyms: [weather claims]
