warehouse: {url: "sqlite:///data.db"}

about: A made-up operator of vending machines, with four depots in the Midwest. Amounts are in US dollars, and the fiscal year is the calendar year.

tables:
  machines: {description: "One row for each machine, in the field or removed."}
  vends: {description: One row for each item that a machine sold.}
  faults: {description: One row for each reported breakdown.}
  refills: {description: One row for each stop that a driver made to fill a machine.}
  stock_counts: {description: Depot stock at each month end.}

metrics:
  revenue:
    description: Machine sales, without refunded vends.
    sql: SUM(vends.amount)
    filter: vends.refunded = 0
    time: vends.vended_at
    unit: USD
    synonyms: [sales, rev, takings]
    target: budget
  vends:
    description: Items sold, without refunded vends.
    sql: COUNT(*)
    table: vends
    filter: vends.refunded = 0
    time: vends.vended_at
    synonyms: [units sold, transactions, volume]
  average_vend_price:
    ratio: [revenue, vends]
    unit: USD
    synonyms: [average price, ASP]
  cogs:
    label: COGS
    sql: SUM(vends.cost)
    filter: vends.refunded = 0
    time: vends.vended_at
    unit: USD
    better: lower
    synonyms: [cost of goods, product cost]
  gross_profit:
    formula: revenue - cogs
    unit: USD
    synonyms: [GP]
  gross_margin:
    formula: (revenue - cogs) / revenue
    unit: "%"
    better: higher
    synonyms: [margin, GM]
  refunds:
    description: The value of refunded vends, by the day of the vend.
    sql: SUM(vends.amount)
    filter: vends.refunded = 1
    time: vends.vended_at
    unit: USD
    better: lower
  budget:
    description: The target for revenue, by month and depot.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, plan]
  active_machines:
    description: Machines that are installed and not removed.
    sql: COUNT(*)
    table: machines
    time: {from: machines.installed_on, until: machines.removed_on}
    synonyms: [fleet size, machines in the field, installed base]
    records: [machines.asset_tag, clients.name, machines.model, machines.installed_on]
  installs:
    sql: COUNT(*)
    table: machines
    time: machines.installed_on
    synonyms: [new machines, placements, installations]
    records: [machines.asset_tag, clients.name, machines.installed_on]
  removals:
    sql: COUNT(machines.removed_on)
    time: machines.removed_on
    better: lower
    synonyms: [machines removed, pulls]
    records: [machines.asset_tag, clients.name, machines.removed_on]
  faults:
    description: Breakdowns, by the time they were reported.
    sql: COUNT(*)
    table: faults
    time: faults.reported_at
    better: lower
    synonyms: [breakdowns, service calls]
    records: [faults.id, machines.asset_tag, faults.fault_type, faults.reported_at, faults.technician]
  faults_fixed:
    sql: COUNT(faults.fixed_at)
    time: faults.fixed_at
    synonyms: [repairs, fixes]
  time_to_fix:
    description: Mean hours from report to fix, for the faults fixed in the period.
    sql: AVG(faults.hours_to_fix)
    time: faults.fixed_at
    unit: hours
    better: lower
    synonyms: [MTTR, repair time]
  refills:
    sql: COUNT(*)
    table: refills
    time: refills.refilled_on
    synonyms: [restocks, stops, fills]
  stockout_rate:
    description: The share of refills at which the machine was found empty.
    sql: AVG(refills.found_empty)
    time: refills.refilled_on
    unit: "%"
    better: lower
    synonyms: [out of stock rate]
  waste:
    description: The cost of expired goods that drivers took out.
    sql: SUM(refills.waste_cost)
    time: refills.refilled_on
    unit: USD
    better: lower
    synonyms: [spoilage, stales]
  stock_value:
    description: Depot stock at cost, at a month's end.
    sql: SUM(stock_counts.cost_value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: USD
    synonyms: [inventory, stock]

dimensions:
  depot:
    sql: depots.name
    synonyms: [branch, warehouse]
    values:
      Indianapolis: [Indy]
  state: {sql: depots.state}
  client: {sql: clients.name, synonyms: [account, customer]}
  venue_type:
    sql: clients.venue_type
    synonyms: [location type, channel]
    values:
      Campus: [university]
      Factory: [plant]
  machine: {sql: machines.asset_tag, synonyms: [asset]}
  model: {sql: machines.model, synonyms: [machine type]}
  product: {sql: products.name, synonyms: [item, SKU]}
  category: {sql: products.category}
  payment_method:
    sql: vends.payment
    synonyms: [tender]
    values:
      Mobile: [phone, mobile wallet]
  fault_type: {sql: faults.fault_type, synonyms: [cause]}
  technician: {sql: faults.technician, synonyms: [tech]}
  driver: {sql: refills.driver}

segments:
  cashless:
    sql: vends.payment <> 'Cash'
  open_faults:
    description: Faults that are not fixed.
    sql: faults.fixed_at IS NULL
    synonyms: [unfixed, outstanding]
  beverages:
    description: Cold and hot drinks.
    sql: products.category IN ('Cold Drinks', 'Hot Drinks')
