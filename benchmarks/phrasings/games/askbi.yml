warehouse:
  url: sqlite:///data.db

about: A made-up mobile games studio. Amounts are in US dollars.

tables:
  players:
    description: One row for each install of a game.
  purchases:
    description: One row for each in-app purchase. A refund gives back the whole amount.
  ad_spend:
    description: Advertising for a game and source in a month, dated on the month's first day.
  targets:
    description: The revenue target of a game for a month, dated on the month's first day.

metrics:
  revenue:
    description: In-app purchases by purchase time, before refunds.
    sql: SUM(purchases.amount)
    time: purchases.purchased_at
    unit: USD
    synonyms: [rev, bookings, IAP, sales, gross revenue]
    target: target
  refunds:
    description: Money paid back, by the day of the refund.
    sql: SUM(purchases.amount)
    filter: purchases.refunded_date IS NOT NULL
    time: purchases.refunded_date
    unit: USD
    better: lower
  net_revenue:
    description: Revenue less the refunds of the same period.
    formula: revenue - refunds
    unit: USD
  purchases:
    description: In-app purchases made.
    sql: COUNT(*)
    table: purchases
    time: purchases.purchased_at
    synonyms: [transactions, txns]
    records: [purchases.id, players.name, purchases.purchased_at, purchases.item, purchases.amount]
  average_purchase:
    description: The mean amount of a purchase.
    sql: AVG(purchases.amount)
    time: purchases.purchased_at
    unit: USD
    synonyms: [purchase size, basket size]
  payers:
    description: Players with at least one purchase in the period.
    sql: COUNT(DISTINCT purchases.player_id)
    time: purchases.purchased_at
    synonyms: [paying users, spenders]
  arppu:
    label: ARPPU
    description: Revenue for each payer.
    ratio: [revenue, payers]
    unit: USD
    synonyms: [revenue per payer]
  installs:
    description: Players who installed a game.
    sql: COUNT(*)
    table: players
    time: players.installed_date
    synonyms: [downloads, new players]
    records: [players.name, games.name, players.country, players.installed_date]
  d7_retention:
    label: D7 retention
    description: The share of the period's installs that played on day 7. Installs younger than that do not count.
    sql: AVG(players.retained_d7)
    time: players.installed_date
    unit: "%"
    synonyms: [D7, retention]
    better: higher
  sessions:
    description: Play sessions started.
    sql: COUNT(*)
    table: sessions
    time: sessions.started_at
    synonyms: [plays]
    records: [sessions.id, players.name, sessions.started_at, sessions.mode, sessions.minutes]
  active_players:
    description: Players with at least one session in the period.
    sql: COUNT(DISTINCT sessions.player_id)
    time: sessions.started_at
    synonyms: [actives, active users]
  session_length:
    description: The mean minutes of a session.
    sql: AVG(sessions.minutes)
    time: sessions.started_at
    unit: minutes
    synonyms: [session duration]
  crashes:
    description: Sessions that ended in a crash.
    sql: COUNT(*)
    table: sessions
    filter: sessions.crashed = 1
    time: sessions.started_at
    records: [sessions.id, players.name, sessions.started_at, players.platform]
    better: lower
  crash_rate:
    description: The share of sessions that ended in a crash.
    ratio: [crashes, sessions]
    unit: "%"
    better: lower
  subscribers:
    description: Subscriptions that have started and not ended.
    sql: COUNT(*)
    table: subscriptions
    time: {from: subscriptions.start_date, until: subscriptions.end_date}
    synonyms: [subs, active subscribers]
    records: [players.name, subscriptions.tier, subscriptions.start_date]
  new_subscribers:
    description: Subscriptions that started.
    sql: COUNT(*)
    table: subscriptions
    time: subscriptions.start_date
    synonyms: [new subs]
    records: [players.name, subscriptions.tier, subscriptions.start_date]
  cancellations:
    description: Subscriptions that ended, by end date.
    sql: COUNT(subscriptions.end_date)
    time: subscriptions.end_date
    synonyms: [cancels, churned subscribers]
    records: [players.name, subscriptions.tier, subscriptions.end_date]
    better: lower
  churn_rate:
    description: Subscriptions that ended in the period, as a share of those at its start.
    formula: cancellations / opening(subscribers)
    unit: "%"
    better: lower
  ad_spend:
    description: Advertising bought. It is booked by month, game and source.
    sql: SUM(ad_spend.amount)
    time: {column: ad_spend.month, grain: month}
    unit: USD
    synonyms: [UA spend, marketing spend]
  cpi:
    label: CPI
    description: Ad spend for each install, organic ones included.
    ratio: [ad_spend, installs]
    unit: USD
    synonyms: [cost per install]
    better: lower
  target:
    description: The revenue target. It is set by month and game.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [revenue target, goal, plan]
  attainment:
    description: Revenue as a share of target.
    ratio: [revenue, target]
    unit: "%"

dimensions:
  game:
    sql: games.name
    synonyms: [title]
  genre:
    sql: games.genre
  player:
    sql: players.name
    synonyms: [user]
  country:
    sql: players.country
    synonyms: [geo, market]
    values:
      United States: [US, USA]
      United Kingdom: [UK]
  platform:
    sql: players.platform
    synonyms: [OS]
    values:
      iOS: [iPhone, Apple]
  source:
    sql: [players.source, ad_spend.source]
    synonyms: [channel]
  item:
    sql: purchases.item
    synonyms: [SKU]
  mode:
    sql: sessions.mode
    synonyms: [game mode]
  tier:
    sql: subscriptions.tier

segments:
  acquired:
    description: Players who came from advertising.
    sql: players.source <> 'Organic'
  big_ticket:
    description: Purchases of 50 dollars or more.
    sql: purchases.amount >= 50
