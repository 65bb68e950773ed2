warehouse:
  url: sqlite:///data.db
about: A made-up chain of eight tool and plant hire depots in Ireland. Amounts are euros before VAT, and the year is the calendar year.
tables:
  depots: {description: Our branches and their regions.}
  customers: {description: "Hire accounts, each with a sector and a sales rep."}
  assets: {description: Every machine or tool we have owned. Each works out of one depot.}
  hires: {description: One contract for one machine. The off-hire columns are empty while it is out.}
  invoices: {description: "One invoice per contract, raised at off-hire. The total includes transport and damage waiver."}
  workshop_jobs: {description: Work on a machine. Cost and downtime are booked on completion.}
  fleet_months: {description: "Each machine owned at a month end, with that month's days and its closing book value."}
  depot_budgets: {description: Monthly revenue budget per depot.}
metrics:
  revenue:
    description: Everything invoiced, by invoice date, including transport and waiver.
    sql: SUM(invoices.total)
    time: invoices.issued_on
    unit: EUR
    target: budget
    synonyms: [turnover, sales, hire revenue, billings]
  transport_revenue: {description: Delivery and collection charges invoiced., sql: SUM(invoices.transport), time: invoices.issued_on, unit: EUR, synonyms: [haulage, delivery charges, transport income]}
  waiver_revenue: {description: Damage waiver invoiced., sql: SUM(invoices.waiver), time: invoices.issued_on, unit: EUR, synonyms: [damage waiver, waiver income]}
  invoices:
    sql: COUNT(invoices.id)
    time: invoices.issued_on
    synonyms: [invoices raised]
    records: [invoices.id, customers.label, invoices.issued_on, invoices.due_on, invoices.total]
  average_invoice: {sql: AVG(invoices.total), time: invoices.issued_on, unit: EUR, synonyms: [invoice value, invoice size]}
  cash_collected: {description: Invoices by the day they were paid., sql: SUM(invoices.total), time: invoices.paid_on, unit: EUR, synonyms: [collections, receipts, cash in]}
  debtors:
    description: Invoiced and not yet paid at a date.
    sql: SUM(invoices.total)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: EUR
    better: lower
    synonyms: [receivables, outstanding balance, AR]
  days_to_pay: {description: "Mean days from invoice to payment, for invoices paid in the period.", sql: AVG(invoices.days_to_pay), time: invoices.paid_on, unit: days, better: lower, synonyms: [payment days]}
  budget:
    sql: SUM(depot_budgets.amount)
    time: {column: depot_budgets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [revenue budget, target, plan]
  budget_attainment: {ratio: [revenue, budget], unit: "%", better: higher, synonyms: [attainment, percent of budget]}
  hires:
    description: Contracts, by the time the machine went out.
    sql: COUNT(hires.id)
    time: hires.started_at
    better: higher
    synonyms: [contracts, new hires, rentals, hires started]
    records: [hires.id, customers.label, assets.fleet_no, assets.equipment_type, hires.started_at, hires.due_back_on]
  off_hires:
    label: off-hires
    description: Contracts, by the day the machine came back.
    sql: COUNT(hires.off_hired_on)
    time: hires.off_hired_on
    synonyms: [returns, off-hired]
    records: [hires.id, customers.label, assets.fleet_no, hires.off_hired_on, hires.days_out]
  on_hire:
    description: Machines out with customers at a date.
    sql: COUNT(hires.id)
    time: {from: hires.started_at, until: hires.off_hired_on}
    synonyms: [machines on hire, live contracts, open contracts]
    records: [hires.id, customers.label, assets.fleet_no, hires.due_back_on]
  hire_length: {description: "Mean days out, for hires that ended in the period.", sql: AVG(hires.days_out), time: hires.off_hired_on, unit: days, synonyms: [hire duration, length of hire]}
  damaged_returns:
    sql: COUNT(hires.id)
    filter: hires.came_back_damaged = 1
    time: hires.off_hired_on
    better: lower
    records: [hires.id, customers.label, assets.fleet_no, hires.off_hired_on]
  damage_rate: {ratio: [damaged_returns, off_hires], unit: "%", better: lower}
  new_accounts:
    sql: COUNT(customers.id)
    time: customers.opened_on
    better: higher
    synonyms: [accounts opened, new customers]
    records: [customers.label, customers.sector, customers.opened_on]
  fleet_size:
    description: Machines owned at a date.
    sql: COUNT(assets.id)
    time: {from: assets.bought_on, until: assets.sold_on}
    synonyms: [fleet, fleet count, machines owned]
    records: [assets.fleet_no, assets.equipment_type, depots.name, assets.bought_on]
  capex: {description: Cost of machines bought., sql: SUM(assets.purchase_cost), time: assets.bought_on, unit: EUR, synonyms: [fleet investment, fleet spend]}
  disposals:
    description: Machines sold off.
    sql: COUNT(assets.sold_on)
    time: assets.sold_on
    synonyms: [machines sold]
    records: [assets.fleet_no, assets.equipment_type, assets.sold_on, assets.sale_proceeds]
  net_book_value:
    label: NBV
    description: Depreciated value of the fleet at month end.
    sql: SUM(fleet_months.book_value)
    time: {column: fleet_months.month_end, grain: month}
    over_time: last
    unit: EUR
    synonyms: [NBV, book value, fleet value]
  hired_days: {sql: SUM(fleet_months.hired_days), time: {column: fleet_months.month_end, grain: month}, synonyms: [days on hire]}
  available_days: {sql: SUM(fleet_months.available_days), time: {column: fleet_months.month_end, grain: month}}
  utilisation: {description: "Hired days over available days, for closed months.", ratio: [hired_days, available_days], unit: "%", better: higher, synonyms: [utilization, time utilisation, util]}
  workshop_jobs:
    description: Jobs, by the day they were raised.
    sql: COUNT(workshop_jobs.id)
    time: workshop_jobs.raised_on
    synonyms: [jobs, job cards, jobs raised]
    records: [workshop_jobs.id, assets.fleet_no, workshop_jobs.job_type, workshop_jobs.raised_on]
  jobs_completed: {sql: COUNT(workshop_jobs.completed_on), time: workshop_jobs.completed_on, synonyms: [jobs closed]}
  workshop_cost: {description: "Parts and labour, by completion date.", sql: SUM(workshop_jobs.cost), time: workshop_jobs.completed_on, unit: EUR, better: lower, synonyms: [maintenance cost, repair cost, R&M]}
  turnaround: {description: "Mean hours a machine is down per job, by completion date.", sql: AVG(workshop_jobs.downtime_hours), time: workshop_jobs.completed_on, unit: hours, better: lower, synonyms: [workshop turnaround, repair time]}
  contribution: {description: Revenue less workshop cost., formula: revenue - workshop_cost, unit: EUR, synonyms: [fleet contribution]}
  net_fleet_change: {description: Closing fleet less opening fleet., formula: fleet_size - opening(fleet_size), synonyms: [net fleet additions]}
dimensions:
  depot: {sql: depots.name, synonyms: [branch, yard]}
  region: {sql: depots.region, synonyms: [area]}
  category:
    sql: assets.category
    synonyms: [product group, fleet category]
    values: {Access: [powered access, MEWPs], Small Tools: [hand tools]}
  equipment_type:
    sql: assets.equipment_type
    synonyms: [machine type, kit type]
    values: {Mini Digger: [digger, excavator], Generator: [genny, genset], Boom Lift: [cherry picker], Plate Compactor: [wacker plate], Telehandler: [teleporter]}
  make: {sql: assets.make, synonyms: [manufacturer, brand]}
  machine: {sql: assets.fleet_no, synonyms: [asset, fleet number]}
  customer: {sql: customers.label, synonyms: [account, client]}
  sector:
    sql: customers.sector
    synonyms: [industry]
    values: {Housebuilding: [housebuilders], Civils: [civil engineering], Landscaping: [landscapers]}
  rep: {sql: customers.rep, synonyms: [sales rep, account manager]}
  booking_channel:
    sql: hires.booking_channel
    synonyms: [channel]
    values: {Counter: [walk-in], Online: [web]}
  job_type: {sql: workshop_jobs.job_type}
segments:
  overdue: {description: Invoices unpaid after their due date., sql: "invoices.paid_on IS NULL AND invoices.due_on < :today", synonyms: [past due]}
  late_back: {description: Hires still out after the day they were due back., sql: "hires.off_hired_on IS NULL AND hires.due_back_on < :today", synonyms: [overrunning]}
  delivered: {description: Hires that we hauled to site., sql: hires.delivered = 1}
  unfinished: {description: Workshop jobs not yet completed., sql: workshop_jobs.completed_on IS NULL, synonyms: [open, still in the workshop]}
