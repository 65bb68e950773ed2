warehouse: {url: "sqlite:///data.db"}

about: A made-up house removals firm with four branches, which also lets storage. Amounts are in pounds.

tables:
  moves: {description: "One row for each move whose date has come, completed or cancelled."}
  quotes: {description: One row for each quote sent. Quotes are not linked to moves.}
  claims: {description: "Damage claims, at most one for a move."}
  storage_lets: {description: "One row for each storage customer, current or ended."}

metrics:
  revenue:
    description: The price of completed moves. Storage is not included.
    sql: SUM(moves.price)
    filter: moves.status = 'Completed'
    time: moves.move_date
    unit: GBP
    synonyms: [sales, turnover, removals revenue]
    target: revenue_target
  moves:
    description: Completed moves.
    sql: COUNT(*)
    table: moves
    filter: moves.status = 'Completed'
    time: moves.move_date
    synonyms: [jobs, removals]
    records: [moves.reference, moves.move_date, crews.name, moves.move_type, moves.price]
  cancellations:
    description: Cancelled moves, by the day they were to happen.
    sql: COUNT(*)
    table: moves
    filter: moves.status = 'Cancelled'
    time: moves.move_date
    better: lower
    synonyms: [cancelled moves]
    records: [moves.reference, moves.move_date, crews.name, moves.price]
  cancellation_rate:
    formula: cancellations / (moves + cancellations)
    unit: "%"
    better: lower
  average_move_price:
    ratio: [revenue, moves]
    unit: GBP
    synonyms: [average job value]
  direct_costs:
    description: Wages, fuel and materials of completed moves.
    sql: SUM(moves.direct_cost)
    time: moves.move_date
    unit: GBP
    better: lower
    synonyms: [costs]
  gross_profit:
    formula: revenue - direct_costs
    unit: GBP
    synonyms: [profit]
  gross_margin:
    formula: (revenue - direct_costs) / revenue
    unit: "%"
    synonyms: [margin]
  miles:
    sql: SUM(moves.miles)
    filter: moves.status = 'Completed'
    time: moves.move_date
    unit: miles
    synonyms: [mileage]
  move_duration:
    description: Mean hours that a completed move took.
    sql: AVG(moves.duration_hours)
    time: moves.move_date
    unit: hours
    better: lower
  on_time_rate:
    description: The share of completed moves where the crew arrived on time.
    sql: AVG(1.0 - moves.arrived_late)
    time: moves.move_date
    unit: "%"
    better: higher
    synonyms: [punctuality]
  rating:
    description: Mean customer rating out of 5, where one was given.
    sql: AVG(moves.rating)
    time: moves.move_date
    better: higher
    synonyms: [review score, customer satisfaction]
  quotes:
    sql: COUNT(*)
    table: quotes
    time: quotes.quoted_on
    synonyms: [estimates]
    records: [quotes.id, quotes.quoted_on, quotes.surveyor, quotes.amount, quotes.outcome]
  quotes_won:
    description: Accepted quotes, by the day of the quote.
    sql: COUNT(*)
    table: quotes
    filter: quotes.outcome = 'Won'
    time: quotes.quoted_on
  conversion_rate:
    ratio: [quotes_won, quotes]
    unit: "%"
    better: higher
    synonyms: [win rate]
  quoted_value:
    sql: SUM(quotes.amount)
    time: quotes.quoted_on
    unit: GBP
  claims:
    sql: COUNT(*)
    table: claims
    time: claims.reported_on
    better: lower
    synonyms: [damage claims]
    records: [claims.id, claims.reported_on, claims.item_category, claims.amount, claims.claim_status]
  claim_value:
    description: The amount claimed, whatever the outcome.
    sql: SUM(claims.amount)
    time: claims.reported_on
    unit: GBP
    better: lower
  storage_customers:
    description: Storage lets in force.
    sql: COUNT(*)
    table: storage_lets
    time: {from: storage_lets.started_on, until: storage_lets.ended_on}
    synonyms: [storage lets]
    records: [storage_lets.reference, branches.name, storage_lets.started_on, storage_lets.containers]
  containers_in_store:
    sql: SUM(storage_lets.containers)
    time: {from: storage_lets.started_on, until: storage_lets.ended_on}
    synonyms: [containers]
  storage_rent_roll:
    description: Monthly rent of the storage lets in force.
    sql: SUM(storage_lets.monthly_rent)
    time: {from: storage_lets.started_on, until: storage_lets.ended_on}
    unit: GBP
    synonyms: [rent roll]
  new_storage_lets:
    sql: COUNT(*)
    table: storage_lets
    time: storage_lets.started_on
    synonyms: [new storage customers]
  revenue_target:
    description: The target for revenue, by month and branch.
    sql: SUM(branch_targets.amount)
    time: {column: branch_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]

dimensions:
  branch:
    sql: branches.name
    synonyms: [depot]
    values:
      Milton Keynes: [MK]
  crew: {sql: crews.name, synonyms: [team]}
  estate_agent: {sql: estate_agents.name, synonyms: [agent, referrer]}
  move_type:
    sql: moves.move_type
    values:
      International: [overseas]
  property_type:
    sql: moves.property_type
    values:
      Flat: [apartment]
  lead_source: {sql: [moves.lead_source, quotes.lead_source], synonyms: [source, channel]}
  surveyor: {sql: quotes.surveyor, synonyms: [estimator]}
  quote_outcome: {sql: quotes.outcome}
  lost_reason: {sql: quotes.lost_reason}
  item_category: {sql: claims.item_category, synonyms: [damage type]}
  claim_status: {sql: claims.claim_status}

segments:
  with_packing:
    description: Moves where we did the packing.
    sql: moves.packing = 1
    synonyms: [packing service]
  late_arrivals:
    description: Moves where the crew arrived late.
    sql: moves.arrived_late = 1
    synonyms: [late]
  poorly_rated:
    description: Moves rated 3 or less.
    sql: moves.rating <= 3
