warehouse: {url: "sqlite:///data.db"}
about: A made-up regional fibre internet provider in the United States. Money is in dollars and the year is the calendar year.
tables:
  markets: {description: The towns where we have built fiber.}
  tiers: {description: Speed tiers and their list prices.}
  subscribers: {description: "One row for each service order. It is active from install until disconnect."}
  bills: {description: Monthly bills. The amount is before service credits.}
  tickets: {description: Trouble tickets raised by subscribers.}
  outages: {description: "Network outages, planned and unplanned."}
  footprint: {description: Homes passed in each market at each month end. Never add months together.}
  build_costs: {description: Construction spend by market and contractor.}
  operating_plan: {description: Planned revenue and installs by month and market.}
metrics:
  revenue: {description: "Billed amounts before credits, by bill date.", sql: SUM(bills.amount), time: bills.billed_on, unit: USD, synonyms: [billings, billed revenue, service revenue], target: revenue_budget}
  credits: {description: Service credits given on bills., sql: SUM(bills.credit), time: bills.billed_on, unit: USD, better: lower, synonyms: [service credits, bill credits]}
  net_revenue: {description: Revenue less credits., formula: revenue - credits, unit: USD}
  bills:
    sql: COUNT(*)
    table: bills
    time: bills.billed_on
    synonyms: [invoices, bills issued]
    records: [bills.id, subscribers.account, bills.billed_on, bills.due_on, bills.amount]
  collections: {description: "Cash received, by the day of payment.", sql: SUM(bills.amount - bills.credit), filter: bills.paid_on IS NOT NULL, time: bills.paid_on, unit: USD, synonyms: [cash collected, receipts]}
  arpu: {label: ARPU, description: Revenue for each monthly bill., ratio: [revenue, bills], unit: USD, synonyms: [average revenue per user]}
  subscribers:
    description: Accounts in service at a date.
    sql: COUNT(*)
    table: subscribers
    time: {from: subscribers.installed_on, until: subscribers.disconnected_on}
    better: higher
    synonyms: [subs, active subscribers, customers, subscriber base]
    records: [subscribers.account, markets.town, tiers.name, subscribers.installed_on]
  mrr: {label: MRR, description: Monthly fees of the accounts in service at a date., sql: SUM(subscribers.monthly_fee), time: {from: subscribers.installed_on, until: subscribers.disconnected_on}, unit: USD, synonyms: [monthly recurring revenue, MRC]}
  orders:
    description: "Service orders, by the day they were placed."
    sql: COUNT(*)
    table: subscribers
    time: subscribers.ordered_on
    better: higher
    synonyms: [signups, new orders]
    records: [subscribers.account, markets.town, subscribers.ordered_on, subscribers.sales_channel]
  installs:
    description: "New connections, by install date."
    sql: COUNT(subscribers.installed_on)
    time: subscribers.installed_on
    better: higher
    synonyms: [gross adds, activations, installations, new subscribers]
    target: install_target
    records: [subscribers.account, markets.town, subscribers.installed_on, subscribers.technician]
  disconnects:
    sql: COUNT(subscribers.disconnected_on)
    time: subscribers.disconnected_on
    better: lower
    synonyms: [cancellations, churned subscribers, discos]
    records: [subscribers.account, markets.town, subscribers.disconnected_on, subscribers.disconnect_reason]
  net_adds: {formula: installs - disconnects, better: higher, synonyms: [net additions]}
  churn_rate: {description: Disconnects over the subscribers at the start of the period., formula: disconnects / opening(subscribers), unit: "%", better: lower, synonyms: [churn]}
  install_time: {description: "Mean days from order to install, by install date.", sql: AVG(subscribers.install_days), time: subscribers.installed_on, unit: days, better: lower, synonyms: [time to install, install interval]}
  homes_passed: {description: Premises that can order service at month end., sql: SUM(footprint.homes_passed), time: {column: footprint.month_end, grain: month}, over_time: last, better: higher, synonyms: [passings, premises passed]}
  new_passings: {description: Homes passed added in the period., formula: homes_passed - opening(homes_passed), better: higher, synonyms: [new homes passed]}
  take_rate: {description: Subscribers over homes passed., ratio: [subscribers, homes_passed], unit: "%", better: higher, synonyms: [penetration]}
  capex: {sql: SUM(build_costs.amount), time: build_costs.spent_on, unit: USD, better: lower, synonyms: [build spend, construction spend]}
  cost_per_passing: {formula: capex / new_passings, unit: USD, better: lower, synonyms: [cost per home passed]}
  tickets:
    description: "Trouble tickets, by when they were opened."
    sql: COUNT(*)
    table: tickets
    time: tickets.opened_at
    better: lower
    synonyms: [trouble tickets, tickets opened, support cases]
    records: [tickets.id, subscribers.account, tickets.opened_at, tickets.issue, tickets.repair_hours]
  tickets_closed: {sql: COUNT(tickets.closed_at), time: tickets.closed_at, synonyms: [tickets resolved]}
  truck_rolls: {description: Tickets that needed a site visit., sql: COUNT(*), table: tickets, filter: tickets.truck_roll = 1, time: tickets.opened_at, better: lower, synonyms: [dispatches]}
  truck_roll_rate: {ratio: [truck_rolls, tickets], unit: "%", better: lower, synonyms: [dispatch rate]}
  mttr: {label: MTTR, description: "Mean hours to close a ticket, by when it was opened.", sql: AVG(tickets.repair_hours), time: tickets.opened_at, unit: hours, better: lower, synonyms: [repair time, time to repair, resolution time]}
  outages:
    sql: COUNT(*)
    table: outages
    time: outages.started_at
    better: lower
    synonyms: [network incidents]
    records: [outages.id, markets.town, outages.started_at, outages.cause, outages.minutes]
  downtime: {description: Total length of outages., sql: SUM(outages.minutes), time: outages.started_at, unit: minutes, better: lower, synonyms: [outage minutes]}
  revenue_budget: {sql: SUM(operating_plan.revenue), time: {column: operating_plan.month, grain: month}, plan: true, unit: USD, synonyms: [budget, revenue target]}
  install_target: {sql: SUM(operating_plan.installs), time: {column: operating_plan.month, grain: month}, plan: true, synonyms: [install goal, gross add target]}
  budget_attainment: {ratio: [revenue, revenue_budget], unit: "%", better: higher, synonyms: [attainment]}
dimensions:
  market: {sql: markets.town, synonyms: [town, city]}
  county:
    sql: markets.county
    values: {Alder County: [Alder], Basalt County: [Basalt], Juniper County: [Juniper]}
  tier:
    sql: tiers.name
    synonyms: [speed tier, package]
    values: {Gig: [gigabit, 1G], Ultra: [2G]}
  account: {sql: subscribers.account}
  account_type:
    sql: subscribers.account_type
    synonyms: [customer type]
    values: {Residential: [resi], Business: [commercial, SMB]}
  sales_channel:
    sql: subscribers.sales_channel
    synonyms: [channel]
    values: {Door-to-door: [D2D], Website: [web, online]}
  technician: {sql: subscribers.technician, synonyms: [tech, installer]}
  disconnect_reason: {sql: subscribers.disconnect_reason, synonyms: [reason, churn reason]}
  issue:
    sql: tickets.issue
    synonyms: [issue type, ticket category]
    values: {Wi-Fi: [wifi], Loss of signal: [LOS]}
  cause:
    sql: outages.cause
    synonyms: [root cause]
    values: {Fiber cut: [fibre cut]}
  contractor: {sql: build_costs.contractor, synonyms: [vendor]}
segments:
  past_due: {description: Bills unpaid after their due date., sql: "bills.paid_on IS NULL AND bills.due_on < :today", synonyms: [overdue, delinquent]}
  autopay: {description: Accounts that pay automatically., sql: subscribers.autopay = 1}
  unplanned: {description: Outages other than scheduled work., sql: outages.planned = 0, synonyms: [unscheduled]}
  unresolved: {description: Tickets not yet closed., sql: tickets.closed_at IS NULL, synonyms: [open]}
