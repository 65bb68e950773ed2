warehouse: {url: "sqlite:///data.db"}

about: A made-up online seller of refurbished phones in Europe, which also buys used phones as trade-ins. Money is in euros. The fiscal year is the calendar year.

tables:
  orders: {description: One row for each order. An order is for one phone.}
  returns: {description: One row for each phone that a buyer sent back.}
  trade_ins: {description: One row for each trade-in quote. It is completed when we pay the seller.}
  refurb_jobs: {description: One row for each phone that went into a workshop.}
  stock_snapshots: {description: Sellable stock at the end of each day.}

metrics:
  revenue:
    description: The value of orders that were not cancelled, before refunds.
    sql: SUM(orders.price)
    filter: orders.status = 'Completed'
    time: orders.ordered_at
    unit: EUR
    synonyms: [sales, GMV]
    target: revenue_plan
  orders:
    description: Orders that were not cancelled.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'Completed'
    time: orders.ordered_at
    synonyms: [units sold, phones sold]
  average_selling_price:
    ratio: [revenue, orders]
    unit: EUR
    synonyms: [ASP, AOV]
  gross_profit:
    sql: SUM(orders.price - orders.cost)
    filter: orders.status = 'Completed'
    time: orders.ordered_at
    unit: EUR
  gross_margin:
    ratio: [gross_profit, revenue]
    unit: "%"
    better: higher
    synonyms: [margin]
  warranty_attach_rate:
    description: The share of orders with an extended warranty.
    sql: AVG(orders.with_warranty)
    filter: orders.status = 'Completed'
    time: orders.ordered_at
    unit: "%"
    better: higher
    synonyms: [attach rate]
  returns:
    description: Phones sent back, by the day they reached us.
    sql: COUNT(*)
    table: returns
    time: returns.returned_on
    better: lower
    synonyms: [RMAs]
    records: [returns.rma, models.name, returns.reason, returns.returned_on, returns.refund]
  refunds:
    sql: SUM(returns.refund)
    time: returns.returned_on
    unit: EUR
    better: lower
  return_rate:
    description: Returns in a period over the orders of that period.
    ratio: [returns, orders]
    unit: "%"
    better: lower
  net_revenue:
    formula: revenue - refunds
    unit: EUR
    synonyms: [net sales]
  trade_in_quotes:
    sql: COUNT(*)
    table: trade_ins
    time: trade_ins.quoted_on
    synonyms: [quotes]
  trade_ins:
    label: Trade-ins
    description: Completed trade-ins, by the day we paid.
    sql: COUNT(trade_ins.paid_on)
    time: trade_ins.paid_on
    synonyms: [phones bought]
    records: [trade_ins.reference, models.name, trade_ins.paid_on, trade_ins.payout]
  trade_in_spend:
    sql: SUM(trade_ins.payout)
    time: trade_ins.paid_on
    unit: EUR
    synonyms: [payouts]
  phones_refurbished:
    sql: COUNT(refurb_jobs.finished_on)
    time: refurb_jobs.finished_on
    synonyms: [refurbs, throughput]
  turnaround_time:
    description: Mean days in the workshop, for the phones finished in the period.
    sql: AVG(refurb_jobs.turnaround_days)
    time: refurb_jobs.finished_on
    unit: days
    better: lower
    synonyms: [TAT]
  parts_cost:
    sql: SUM(refurb_jobs.parts_cost)
    time: refurb_jobs.finished_on
    unit: EUR
    better: lower
  refurb_backlog:
    description: Phones that are in a workshop and not finished.
    sql: COUNT(*)
    table: refurb_jobs
    time: {from: refurb_jobs.opened_on, until: refurb_jobs.finished_on}
    better: lower
    synonyms: [WIP]
    records: [refurb_jobs.id, models.name, refurb_jobs.workshop, refurb_jobs.opened_on]
  units_in_stock:
    sql: SUM(stock_snapshots.units)
    time: stock_snapshots.snapshot_on
    over_time: last
    synonyms: [stock on hand]
  inventory_value:
    description: Sellable stock at cost.
    sql: SUM(stock_snapshots.cost_value)
    time: stock_snapshots.snapshot_on
    over_time: last
    unit: EUR
  revenue_plan:
    description: Planned revenue, by month and channel.
    sql: SUM(revenue_plan.amount)
    time: {column: revenue_plan.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [budget, target]

dimensions:
  model: {sql: models.name, synonyms: [device]}
  brand: {sql: models.brand, synonyms: [make]}
  channel:
    sql: channels.name
    values:
      Webshop: [website, direct]
  country: {sql: orders.country, synonyms: [market]}
  grade: {sql: orders.grade, synonyms: [condition]}
  return_reason: {sql: returns.reason}
  trade_in_source: {sql: trade_ins.source}
  workshop: {sql: refurb_jobs.workshop, synonyms: [site]}

segments:
  marketplaces:
    sql: channels.name <> 'Webshop'
  android:
    sql: models.brand <> 'Apple'
