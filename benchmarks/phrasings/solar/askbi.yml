warehouse: {url: sqlite:///data.db}

about: A made-up installer of solar panels in the western United States. Amounts are in US dollars.

tables:
  quotes: {description: One quote for each prospective customer. A won quote has a signing date.}
  installs: {description: One row for each finished installation.}
  care_plans: {description: Maintenance subscriptions on installed systems.}
  panel_stock: {description: Panels held by each branch at each month end.}
  targets: {description: The revenue target of a branch for a month.}

metrics:
  quotes:
    description: Quotes, by the day on which they were sent.
    sql: COUNT(*)
    table: quotes
    time: quotes.sent_on
    synonyms: [proposals]
    records: [quotes.id, quotes.customer, quotes.sent_on, quotes.price, quotes.status]
  average_quote:
    sql: AVG(quotes.price)
    time: quotes.sent_on
    unit: USD
    synonyms: [quote size]
  converted_quotes:
    description: Quotes sent in the period that have been signed since.
    sql: COUNT(quotes.signed_on)
    time: quotes.sent_on
  win_rate:
    description: The share of the quotes sent in the period that have been signed since.
    ratio: [converted_quotes, quotes]
    unit: "%"
    better: higher
    synonyms: [close rate]
  contracts:
    description: Quotes that were signed, by signing date.
    sql: COUNT(quotes.signed_on)
    time: quotes.signed_on
    synonyms: [deals]
    records: [quotes.id, quotes.customer, quotes.signed_on, quotes.price]
  bookings:
    description: The value of the contracts signed.
    sql: SUM(quotes.price)
    filter: quotes.status = 'Won'
    time: quotes.signed_on
    unit: USD
  installs:
    description: Installations, by the day on which they were finished.
    sql: COUNT(*)
    table: installs
    time: installs.completed_on
    synonyms: [installations, jobs]
    records: [installs.id, quotes.customer, installs.completed_on, installs.crew, installs.kw]
  capacity_installed:
    sql: SUM(installs.kw)
    time: installs.completed_on
    unit: kW
    synonyms: [kW, kilowatts]
  revenue:
    description: The price of the installations finished.
    sql: SUM(installs.amount)
    time: installs.completed_on
    unit: USD
    synonyms: [rev]
    target: revenue_target
  job_cost:
    description: Materials and labor of the installations finished.
    sql: SUM(installs.cost)
    time: installs.completed_on
    unit: USD
    better: lower
    synonyms: [COGS]
  gross_profit:
    formula: revenue - job_cost
    unit: USD
    synonyms: [GP]
  gross_margin:
    formula: (revenue - job_cost) / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  price_per_watt:
    formula: revenue / (1000 * capacity_installed)
    unit: USD
    synonyms: [PPW]
  lead_time:
    description: Mean days from signing to the finished installation.
    sql: AVG(installs.lead_days)
    time: installs.completed_on
    unit: days
    better: lower
    synonyms: [time to install]
  service_calls:
    description: Service calls opened.
    sql: COUNT(*)
    table: service_calls
    time: service_calls.opened_at
    better: lower
    synonyms: [calls, callouts]
    records: [service_calls.id, quotes.customer, service_calls.opened_at, service_calls.issue, service_calls.priority]
  calls_closed:
    description: Service calls, by the day on which they were closed.
    sql: COUNT(service_calls.closed_at)
    time: service_calls.closed_at
  systems_serviced:
    description: Different installations with a service call.
    sql: COUNT(DISTINCT service_calls.install_id)
    time: service_calls.opened_at
  fix_time:
    description: Mean hours to close the calls opened in the period.
    sql: AVG(service_calls.hours_to_fix)
    time: service_calls.opened_at
    unit: hours
    better: lower
    synonyms: [time to fix]
  care_plans:
    description: Care plans that have started and not ended.
    sql: COUNT(*)
    table: care_plans
    time: {from: care_plans.started_on, until: care_plans.ended_on}
    synonyms: [maintenance plans]
  stock:
    description: Panels on hand at a month's end.
    sql: SUM(panel_stock.units)
    time: {column: panel_stock.counted_on, grain: month}
    over_time: last
    synonyms: [inventory]
  revenue_target:
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, goal]

dimensions:
  branch: {sql: branches.name, synonyms: [office]}
  state:
    sql: branches.state
    values:
      AZ: [Arizona]
      CA: [California]
      OR: [Oregon]
      NV: [Nevada]
  rep: {sql: reps.name, synonyms: [salesperson]}
  source: {sql: quotes.source, synonyms: [lead source]}
  property: {sql: quotes.property, synonyms: [property type]}
  financing: {sql: quotes.financing}
  quote_status: {sql: quotes.status}
  crew: {sql: installs.crew}
  panel:
    sql: [installs.panel, panel_stock.panel]
    synonyms: [brand]
  issue: {sql: service_calls.issue}
  priority: {sql: service_calls.priority}
  tier: {sql: care_plans.tier}

segments:
  with_battery:
    description: Installations that include a battery.
    sql: installs.battery = 1
    synonyms: [battery, storage]
  unresolved:
    description: Service calls that are not closed yet.
    sql: service_calls.closed_at IS NULL
    synonyms: [open calls]
  stale:
    description: Open quotes that were sent more than 30 days ago.
    sql: quotes.status = 'Open' AND quotes.sent_on < date(:today, '-30 days')
