warehouse: {url: "sqlite:///data.db"}

about: A made-up group of three marinas, each with berths, a repair yard and a chandlery. Amounts are in pounds.

tables:
  berth_contracts: {description: "One contract for each boat, current or ended."}
  shop_sales: {description: One row for each sale at a chandlery till.}
  repair_jobs: {description: One row a job. It is priced when it is finished.}
  stock_counts: {description: Chandlery stock at each month end.}

metrics:
  shop_sales:
    description: Chandlery sales, without refunded ones.
    sql: SUM(shop_sales.amount)
    filter: shop_sales.refunded = 0
    time: shop_sales.sold_at
    unit: GBP
    synonyms: [chandlery sales, shop takings, shop revenue]
  transactions:
    description: Chandlery sales rung up, without refunded ones.
    sql: COUNT(*)
    table: shop_sales
    filter: shop_sales.refunded = 0
    time: shop_sales.sold_at
    synonyms: [till transactions]
  units_sold:
    sql: SUM(shop_sales.quantity)
    filter: shop_sales.refunded = 0
    time: shop_sales.sold_at
  average_basket:
    ratio: [shop_sales, transactions]
    unit: GBP
    synonyms: [basket size]
  refunds:
    description: The value of refunded chandlery sales, by the day of the sale.
    sql: SUM(shop_sales.amount)
    filter: shop_sales.refunded = 1
    time: shop_sales.sold_at
    unit: GBP
    better: lower
  stock_value:
    description: Chandlery stock at cost, at a month's end.
    sql: SUM(stock_counts.cost_value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [stock, inventory]
  jobs_booked:
    description: Repair jobs, by the day of booking.
    sql: COUNT(*)
    table: repair_jobs
    time: repair_jobs.booked_on
    synonyms: [jobs, repair jobs]
    records: [repair_jobs.id, boats.name, repair_jobs.job_type, repair_jobs.booked_on, repair_jobs.technician]
  jobs_finished:
    sql: COUNT(repair_jobs.finished_on)
    time: repair_jobs.finished_on
    synonyms: [jobs completed]
    records: [repair_jobs.id, boats.name, repair_jobs.job_type, repair_jobs.finished_on, repair_jobs.price]
  repair_revenue:
    description: The price of finished jobs, by the day they were finished.
    sql: SUM(repair_jobs.price)
    time: repair_jobs.finished_on
    unit: GBP
    synonyms: [yard revenue]
    target: yard_budget
  parts_cost:
    sql: SUM(repair_jobs.parts_cost)
    time: repair_jobs.finished_on
    unit: GBP
    better: lower
    synonyms: [parts]
  repair_margin:
    description: Repair revenue less parts, as a share of repair revenue.
    formula: (repair_revenue - parts_cost) / repair_revenue
    unit: "%"
    synonyms: [yard margin]
  labour_hours:
    sql: SUM(repair_jobs.labour_hours)
    time: repair_jobs.finished_on
    unit: hours
  turnaround:
    description: Mean days from booking to finish, for the jobs finished in the period.
    sql: AVG(repair_jobs.turnaround_days)
    time: repair_jobs.finished_on
    unit: days
    better: lower
    synonyms: [repair time]
  boats_repaired:
    description: Different boats with a finished job.
    sql: COUNT(DISTINCT repair_jobs.boat_id)
    filter: repair_jobs.finished_on IS NOT NULL
    time: repair_jobs.finished_on
  yard_budget:
    description: The target for repair revenue, by month and harbour.
    sql: SUM(yard_budgets.amount)
    time: {column: yard_budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget, repair target]
  berth_holders:
    description: Boats with a berth contract in force.
    sql: COUNT(*)
    table: berth_contracts
    time: {from: berth_contracts.start_date, until: berth_contracts.end_date}
    synonyms: [occupied berths]
    records: [boats.name, harbours.name, berth_contracts.start_date]
  new_contracts:
    sql: COUNT(*)
    table: berth_contracts
    time: berth_contracts.start_date
    synonyms: [new berth holders]
    records: [boats.name, harbours.name, berth_contracts.start_date]
  departures:
    description: Berth contracts that ended.
    sql: COUNT(berth_contracts.end_date)
    time: berth_contracts.end_date
    better: lower
    synonyms: [leavers]
    records: [boats.name, harbours.name, berth_contracts.end_date]
  berth_churn:
    description: Departures as a share of the berth holders at the period's start.
    formula: departures / opening(berth_holders)
    unit: "%"
    better: lower
    synonyms: [churn]

dimensions:
  harbour: {sql: harbours.name, synonyms: [marina, site]}
  boat: {sql: boats.name, synonyms: [vessel]}
  boat_type:
    sql: boats.boat_type
    values:
      Motor Cruiser: [motorboat]
  membership: {sql: boats.membership, synonyms: [tier]}
  item: {sql: items.name, synonyms: [product]}
  department: {sql: items.department, synonyms: [category]}
  payment_method: {sql: shop_sales.payment}
  job_type: {sql: repair_jobs.job_type}
  technician: {sql: repair_jobs.technician, synonyms: [mechanic]}

segments:
  open_jobs:
    description: Jobs that are not finished.
    sql: repair_jobs.finished_on IS NULL
    synonyms: [unfinished]
  warranty:
    sql: repair_jobs.warranty = 1
  large_boats:
    description: Boats of 14 metres or more.
    sql: boats.length_m >= 14
    synonyms: [big boats]
