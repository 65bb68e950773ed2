warehouse: {url: "sqlite:///data.db"}

about: A made-up third-party warehousing and fulfilment firm with six US sites. Money is in US dollars. Its fiscal year starts in April.
fiscal_year_start: april

tables:
  clients: {description: "The brands whose goods we hold, past and present. Each is served from one site."}
  orders: {description: "Outbound orders that clients send us to pick, pack and ship."}
  charges: {description: "The lines of a client's monthly invoice."}
  storage_counts: {description: "Each client's pallets, counted at month end. Counts of different months must not be summed."}
  receipts: {description: "Inbound deliveries at the dock."}
  claims: {description: "Client claims for goods that we damaged, lost or picked wrongly."}
  site_months: {description: "A site's capacity and labor cost for each closed month."}
  budgets: {description: "Budgeted revenue for each site and month."}

metrics:
  revenue:
    description: Charges on invoices that are not void, by invoice date.
    sql: SUM(charges.amount)
    filter: invoices.status <> 'void'
    time: invoices.invoice_date
    unit: USD
    synonyms: [rev, billings, billed, sales, turnover]
    target: budget
  budget:
    description: Budgeted revenue, for sites and months only.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [revenue budget, plan, target]
  budget_attainment:
    ratio: [revenue, budget]
    unit: "%"
    synonyms: [attainment, percent of budget]
  cash_received:
    description: The value of invoices, dated when the client paid.
    sql: SUM(charges.amount)
    filter: invoices.status = 'paid'
    time: invoices.paid_date
    unit: USD
    synonyms: [cash in, collections, collected]
  receivables:
    description: What clients owe right now.
    sql: SUM(charges.amount)
    filter: invoices.status = 'unpaid'
    unit: USD
    synonyms: [AR, outstanding balance]
  invoices:
    sql: COUNT(*)
    table: invoices
    filter: invoices.status <> 'void'
    time: invoices.invoice_date
    records: [invoices.id, clients.name, invoices.invoice_date, invoices.due_date, invoices.status]
  labor_cost:
    description: Floor wages, booked when the month closes.
    sql: SUM(site_months.labor_cost)
    time: {column: site_months.month_end, grain: month}
    unit: USD
    better: lower
    synonyms: [labor, labour cost, wages]
  contribution:
    description: Revenue after labor cost and claim payouts.
    formula: revenue - labor_cost - claim_payouts
    unit: USD
    synonyms: [site contribution]
  labor_ratio:
    description: Labor cost over revenue.
    ratio: [labor_cost, revenue]
    unit: "%"
    better: lower
    synonyms: [labor percentage]

  orders:
    description: Orders by the time they reached us. Cancelled orders are left out.
    sql: COUNT(*)
    table: orders
    filter: orders.status <> 'cancelled'
    time: orders.received_at
    synonyms: [orders received, order volume]
    records: [orders.id, clients.name, orders.received_at, orders.carrier, orders.service, orders.units]
  cancelled_orders:
    description: Orders received in the period and later cancelled.
    sql: COUNT(*)
    table: orders
    filter: orders.status = 'cancelled'
    time: orders.received_at
    better: lower
  shipments:
    description: Orders by the time they left the building.
    sql: COUNT(orders.shipped_at)
    time: orders.shipped_at
    synonyms: [orders shipped, dispatches]
  units_shipped:
    sql: SUM(orders.units)
    filter: orders.status = 'shipped'
    time: orders.shipped_at
    synonyms: [units, eaches, throughput]
  units_per_shipment:
    ratio: [units_shipped, shipments]
    synonyms: [shipment size]
  on_time_shipments:
    description: Shipments that left within 24 hours of the order.
    sql: SUM(orders.on_time)
    time: orders.shipped_at
  late_shipments:
    description: Shipments that left more than 24 hours after the order.
    sql: SUM(1 - orders.on_time)
    time: orders.shipped_at
    better: lower
    synonyms: [SLA misses]
  on_time_rate:
    label: on-time rate
    ratio: [on_time_shipments, shipments]
    unit: "%"
    better: higher
    synonyms: [OTS, on-time shipping, SLA compliance]
  cycle_time:
    description: Mean hours from order to dispatch, for the period's shipments.
    sql: AVG(orders.hours_to_ship)
    time: orders.shipped_at
    unit: hours
    better: lower
    synonyms: [order cycle time, time to ship, turnaround]

  receipts:
    sql: COUNT(*)
    table: receipts
    time: receipts.arrived_at
    synonyms: [inbound deliveries, inbounds]
    records: [receipts.id, clients.name, receipts.arrived_at, receipts.pallets]
  pallets_received:
    sql: SUM(receipts.pallets)
    time: receipts.arrived_at
    synonyms: [inbound pallets]
  dock_to_stock:
    label: dock-to-stock time
    description: Mean hours from arrival to putaway, by arrival time.
    sql: AVG(receipts.dock_to_stock_hours)
    time: receipts.arrived_at
    unit: hours
    better: lower
    synonyms: [putaway time, D2S]
  pallets_stored:
    description: Pallets in the racks at the month-end count.
    sql: SUM(storage_counts.pallets)
    time: {column: storage_counts.counted_on, grain: month}
    over_time: last
    synonyms: [pallets on hand, occupied positions, inventory]
  capacity:
    description: Pallet positions at month end, full or empty.
    sql: SUM(site_months.pallet_positions)
    time: {column: site_months.month_end, grain: month}
    over_time: last
    synonyms: [pallet positions]
  utilization:
    ratio: [pallets_stored, capacity]
    unit: "%"
    synonyms: [occupancy, space utilization]
  free_positions:
    formula: capacity - pallets_stored
    synonyms: [spare capacity, empty positions]
  net_pallet_change:
    formula: pallets_stored - opening(pallets_stored)

  claims:
    description: Claims by filing date.
    sql: COUNT(*)
    table: claims
    time: claims.filed_date
    better: lower
    synonyms: [claims filed]
    records: [claims.id, clients.name, claims.reason, claims.filed_date]
  claims_settled:
    sql: COUNT(claims.settled_date)
    time: claims.settled_date
    synonyms: [claims closed]
  claim_payouts:
    description: Money paid on claims, by settlement date.
    sql: SUM(claims.payout)
    time: claims.settled_date
    unit: USD
    better: lower
    synonyms: [claims cost]
  claim_rate:
    description: Claims filed over shipments of the same period.
    ratio: [claims, shipments]
    unit: "%"
    better: lower

  active_clients:
    description: Clients that have gone live and have not left.
    sql: COUNT(*)
    table: clients
    time: {from: clients.go_live_date, until: clients.exit_date}
    synonyms: [clients, live clients, customers]
    records: [clients.name, clients.vertical, clients.go_live_date]
  new_clients:
    sql: COUNT(*)
    table: clients
    time: clients.go_live_date
    synonyms: [go-lives, clients onboarded]
    records: [clients.name, clients.vertical, clients.go_live_date]
  lost_clients:
    sql: COUNT(clients.exit_date)
    time: clients.exit_date
    better: lower
    synonyms: [churned clients, client exits]
    records: [clients.name, clients.vertical, clients.exit_date]
  client_churn:
    description: Clients lost over the clients live when the period opened.
    formula: lost_clients / opening(active_clients)
    unit: "%"
    better: lower
    synonyms: [churn rate, attrition]

dimensions:
  site:
    sql: sites.name
    synonyms: [warehouse, DC, facility]
    values:
      Dallas: [DFW]
      Joliet: [Chicago]
  region: {sql: sites.region}
  client: {sql: clients.name, synonyms: [customer, brand, account]}
  vertical:
    sql: clients.vertical
    synonyms: [industry, sector]
    values:
      Apparel: [fashion, clothing]
      Grocery: [food]
  contract: {sql: clients.contract, synonyms: [contract type]}
  account_manager: {sql: clients.manager, synonyms: [AM]}
  carrier:
    sql: orders.carrier
    synonyms: [courier]
    values:
      USPS: [postal service]
  service_level:
    sql: orders.service
    synonyms: [shipping method]
    values:
      Overnight: [next day]
  charge_type:
    sql: charges.charge_type
    synonyms: [service line, revenue stream]
    values:
      Pick and Pack: [pick pack]
  claim_reason:
    sql: claims.reason
    synonyms: [reason]
    values:
      Damaged: [damage]

segments:
  backlog:
    description: Orders still waiting to ship.
    sql: orders.status = 'pending'
    synonyms: [unshipped, pending]
  open_claims:
    sql: claims.settled_date IS NULL
    synonyms: [unsettled]
  past_due:
    description: Unpaid invoices whose due date has gone by.
    sql: invoices.status = 'unpaid' AND invoices.due_date < :today
    synonyms: [overdue]
