warehouse:
  url: sqlite:///data.db

about: A made-up digital magazine that sells monthly subscriptions and advertising. Amounts are in US dollars.

tables:
  subscribers:
    description: One row for each subscriber, current or cancelled.
  campaigns:
    description: One row for each advertising campaign that has run.
  traffic:
    description: Pageviews by day, section and device.
  mailing_list:
    description: The size of the free mailing list at each month end. Never add up across months.

metrics:
  subscription_revenue:
    description: Subscription charges, before refunds.
    sql: SUM(charges.amount)
    time: charges.charged_on
    unit: USD
    synonyms: [subs revenue, reader revenue]
  ad_revenue:
    description: Campaign amounts, by the day on which they ran.
    sql: SUM(campaigns.amount)
    time: campaigns.run_on
    unit: USD
    synonyms: [advertising revenue, ad sales]
    target: ad_target
  total_revenue:
    description: Subscription and advertising revenue together.
    formula: subscription_revenue + ad_revenue
    unit: USD
    synonyms: [revenue]
  refunds:
    description: Money returned to subscribers, by the day of the refund.
    sql: SUM(charges.refund)
    time: charges.refunded_on
    unit: USD
    better: lower
  subscribers:
    description: People who have started a subscription and not cancelled it.
    sql: COUNT(*)
    table: subscribers
    time: {from: subscribers.started_on, until: subscribers.cancelled_on}
    synonyms: [subs, active subscribers]
    records: [subscribers.email, subscribers.plan, subscribers.started_on]
  new_subscribers:
    sql: COUNT(*)
    table: subscribers
    time: subscribers.started_on
    synonyms: [signups, new subs]
    records: [subscribers.email, subscribers.plan, subscribers.started_on]
  cancellations:
    sql: COUNT(subscribers.cancelled_on)
    time: subscribers.cancelled_on
    synonyms: [cancels]
    better: lower
    records: [subscribers.email, subscribers.plan, subscribers.cancelled_on]
  net_adds:
    description: New subscribers less cancellations.
    formula: new_subscribers - cancellations
    better: higher
  churn_rate:
    description: Cancellations in the period, as a share of the subscribers at its start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    synonyms: [churn]
    better: lower
  articles:
    description: Articles published.
    sql: COUNT(*)
    table: articles
    time: articles.published_at
    synonyms: [stories, pieces]
    records: [articles.title, articles.author, articles.section, articles.published_at]
  article_length:
    description: The mean number of words in an article.
    sql: AVG(articles.words)
    time: articles.published_at
    unit: words
    synonyms: [word count]
  writer_fees:
    description: What we paid for articles, by the day of publication.
    sql: SUM(articles.fee)
    time: articles.published_at
    unit: USD
    synonyms: [editorial spend]
    better: lower
  pageviews:
    sql: SUM(traffic.pageviews)
    time: traffic.day
    synonyms: [views, traffic, PVs]
    better: higher
  campaigns:
    description: Campaigns that ran.
    sql: COUNT(*)
    table: campaigns
    time: campaigns.run_on
    records: [campaigns.id, advertisers.name, campaigns.format, campaigns.run_on, campaigns.amount]
  active_advertisers:
    description: Different advertisers who ran a campaign.
    sql: COUNT(DISTINCT campaigns.advertiser_id)
    time: campaigns.run_on
  ad_bookings:
    description: Campaign amounts, by the day on which the deal was signed.
    sql: SUM(campaigns.amount)
    time: campaigns.signed_on
    unit: USD
    synonyms: [bookings]
  impressions:
    sql: SUM(campaigns.impressions)
    time: campaigns.run_on
    synonyms: [imps]
  clicks:
    sql: SUM(campaigns.clicks)
    time: campaigns.run_on
  ctr:
    label: CTR
    description: Clicks as a share of impressions.
    ratio: [clicks, impressions]
    unit: "%"
    synonyms: [click-through rate]
    better: higher
  cpm:
    label: CPM
    description: Advertising revenue for a thousand impressions.
    formula: 1000 * ad_revenue / impressions
    unit: USD
  mailing_list_size:
    description: People on the free mailing list, at a month's end.
    sql: SUM(mailing_list.recipients)
    time: {column: mailing_list.counted_on, grain: month}
    over_time: last
    synonyms: [mailing list, email list]
  ad_target:
    description: The advertising revenue target, by month and rep.
    sql: SUM(ad_targets.amount)
    time: {column: ad_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [quota, target]

dimensions:
  plan:
    sql: subscribers.plan
    synonyms: [tier]
  country:
    sql: [subscribers.country, mailing_list.country]
    values:
      US: [USA, United States]
      UK: [Britain, United Kingdom]
  source:
    sql: subscribers.source
    synonyms: [channel]
  section:
    sql: [articles.section, traffic.section]
    synonyms: [desk]
  author:
    sql: articles.author
    synonyms: [writer]
  device:
    sql: traffic.device
  advertiser:
    sql: advertisers.name
    synonyms: [brand]
  industry:
    sql: advertisers.industry
  rep:
    sql: [advertisers.rep, ad_targets.rep]
    synonyms: [seller]
  format:
    sql: campaigns.format

segments:
  long_reads:
    description: Articles of 2,500 words or more.
    sql: articles.words >= 2500
    synonyms: [longform]
  international:
    description: Subscribers outside the US.
    sql: subscribers.country <> 'US'
    synonyms: [overseas]
  big_deals:
    description: Campaigns worth 3,000 dollars or more.
    sql: campaigns.amount >= 3000
