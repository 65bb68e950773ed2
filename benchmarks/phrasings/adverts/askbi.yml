warehouse: {url: sqlite:///data.db}

about: A made-up advertising network that places campaigns on publisher sites. Amounts are in US dollars.

tables:
  delivery:
    description: Ads served, by day, campaign, publisher, format, device and country.
  campaigns:
    description: One row a campaign. It is live from its start date until the day before its end date.
  creatives:
    description: Ads submitted for policy review.
  balances:
    description: What each advertiser owed at each month end. Never add up across months.
  goals:
    description: The revenue goal of a seller for a month.

metrics:
  revenue:
    description: What advertisers are charged for delivered ads, before publisher payouts.
    sql: SUM(delivery.revenue)
    time: delivery.day
    unit: USD
    synonyms: [gross revenue, rev, spend]
    target: goal
  payouts:
    description: The publishers' share of revenue.
    sql: SUM(delivery.payout)
    time: delivery.day
    unit: USD
    synonyms: [TAC, publisher earnings]
  net_revenue:
    description: Revenue less publisher payouts.
    formula: revenue - payouts
    unit: USD
  take_rate:
    description: Net revenue as a share of revenue.
    ratio: [net_revenue, revenue]
    unit: '%'
    better: higher
    synonyms: [margin]
  impressions:
    description: Ads shown.
    sql: SUM(delivery.impressions)
    time: delivery.day
    synonyms: [imps]
  clicks:
    description: Clicks on ads.
    sql: SUM(delivery.clicks)
    time: delivery.day
  conversions:
    description: Purchases or installs after a click.
    sql: SUM(delivery.conversions)
    time: delivery.day
  ctr:
    description: Clicks as a share of impressions.
    label: CTR
    ratio: [clicks, impressions]
    unit: '%'
    better: higher
    synonyms: [click-through rate]
  conversion_rate:
    description: Conversions as a share of clicks.
    ratio: [conversions, clicks]
    unit: '%'
    better: higher
    synonyms: [CVR]
  ecpm:
    description: Revenue for a thousand impressions.
    label: eCPM
    formula: 1000 * revenue / impressions
    unit: USD
    synonyms: [CPM]
  cpc:
    description: Revenue for each click.
    label: CPC
    ratio: [revenue, clicks]
    unit: USD
    synonyms: [cost per click]
  active_publishers:
    description: Publishers with any delivery in the period.
    sql: COUNT(DISTINCT delivery.publisher_id)
    time: delivery.day
  live_campaigns:
    description: Campaigns that have started and not ended.
    sql: COUNT(*)
    table: campaigns
    time: {from: campaigns.start_date, until: campaigns.end_date}
    synonyms: [active campaigns]
    records: [campaigns.name, advertisers.name, campaigns.end_date]
  campaigns_launched:
    description: Campaigns by start date.
    sql: COUNT(*)
    table: campaigns
    time: campaigns.start_date
    synonyms: [new campaigns, launches]
    records: [campaigns.name, advertisers.name, campaigns.start_date]
  bookings:
    description: The contract value of campaigns, by signing date.
    sql: SUM(campaigns.booked_value)
    time: campaigns.signed_date
    unit: USD
    synonyms: [booked value]
  creatives_submitted:
    description: Creatives sent in for review.
    sql: COUNT(*)
    table: creatives
    time: creatives.submitted_at
    synonyms: [creatives, submissions]
    records: [creatives.id, campaigns.name, creatives.submitted_at, creatives.outcome]
  creatives_reviewed:
    description: Creatives by the time their review ended.
    sql: COUNT(creatives.reviewed_at)
    time: creatives.reviewed_at
  review_time:
    description: Mean hours to review the creatives submitted in the period.
    sql: AVG(creatives.review_hours)
    time: creatives.submitted_at
    unit: hours
    better: lower
    synonyms: [review turnaround]
  receivables:
    description: What advertisers owed at a month's end.
    sql: SUM(balances.amount)
    time: {column: balances.balance_date, grain: month}
    over_time: last
    unit: USD
    synonyms: [AR]
  goal:
    description: The revenue goal, set by month and seller.
    sql: SUM(goals.amount)
    time: {column: goals.month, grain: month}
    plan: true
    unit: USD
    synonyms: [quota, target]
  attainment:
    description: Revenue as a share of goal.
    ratio: [revenue, goal]
    unit: '%'

dimensions:
  advertiser:
    sql: advertisers.name
    synonyms: [client, brand]
  vertical:
    sql: advertisers.vertical
    synonyms: [industry]
    values: {Auto: [automotive]}
  seller:
    sql: sellers.name
    synonyms: [rep, AE]
  team:
    sql: sellers.team
  publisher:
    sql: publishers.name
    synonyms: [pub, site]
  publisher_category:
    sql: publishers.category
  campaign:
    sql: campaigns.name
  objective:
    sql: campaigns.objective
  format:
    sql: delivery.format
    synonyms: [ad format]
  device:
    sql: delivery.device
    values: {CTV: [connected TV]}
  country:
    sql: delivery.country
    synonyms: [geo, market]
    values: {United States: [US, USA], United Kingdom: [UK]}
  outcome:
    sql: creatives.outcome
  reject_reason:
    sql: creatives.reject_reason

segments:
  international:
    description: Ads shown outside the United States.
    sql: delivery.country <> 'United States'
    synonyms: [intl]
  performance:
    description: Campaigns bought for a response, not for awareness.
    sql: campaigns.objective <> 'Awareness'
  review_queue:
    description: Creatives that are waiting for review.
    sql: creatives.outcome = 'pending'
    synonyms: [awaiting review]
