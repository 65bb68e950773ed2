warehouse: {url: "sqlite:///data.db"}
about: A made-up British contract caterer that runs kitchens on its clients' sites. Money is in pounds, net of VAT. The financial year starts on 1 April.
fiscal_year_start: april
tables:
  sites: {description: "Each catering contract, live from opening until it closes."}
  services: {description: One sitting at one site on one day.}
  purchases: {description: "Supplier invoices for food and drink, one for each delivery."}
  labour_days: {description: Hours and wages by site and day. Hours include agency hours.}
  staff: {description: "Our own employees, past and present."}
  audits: {description: Food safety audits scored out of 100. The pass mark is 80.}
  complaints: {description: Complaints from diners and clients.}
  stocktakes: {description: Stock at each month end. Never add months together.}
  budgets: {description: Budgeted sales by site and month.}
metrics:
  sales: {description: Sales by the day of service., sql: SUM(services.sales), time: services.served_on, unit: GBP, synonyms: [revenue, turnover, takings], target: budget}
  covers: {description: Meals served., sql: SUM(services.covers), time: services.served_on, better: higher, synonyms: [meals, meals served]}
  spend_per_head: {ratio: [sales, covers], unit: GBP, synonyms: [SPH, average spend, spend per cover]}
  food_cost: {description: Food and drink bought by delivery date., sql: SUM(purchases.amount), time: purchases.delivered_on, unit: GBP, better: lower, synonyms: [purchases, food spend, supplier spend]}
  food_cost_percentage: {description: Food cost over sales., ratio: [food_cost, sales], unit: "%", better: lower, synonyms: [food cost %, food cost ratio]}
  cost_per_meal: {description: Food cost over covers., ratio: [food_cost, covers], unit: GBP, better: lower, synonyms: [plate cost, cost per cover]}
  gross_profit: {description: Sales less food cost., formula: sales - food_cost, unit: GBP, synonyms: [GP]}
  gross_margin: {formula: (sales - food_cost) / sales, unit: "%", better: higher, synonyms: [GP%, GP margin]}
  labour_cost: {sql: SUM(labour_days.cost), time: labour_days.worked_on, unit: GBP, better: lower, synonyms: [wages, payroll, staff cost]}
  labour_percentage: {description: Labour cost over sales., ratio: [labour_cost, sales], unit: "%", better: lower, synonyms: [labour %, wage ratio]}
  labour_hours: {sql: SUM(labour_days.hours), time: labour_days.worked_on, unit: hours, synonyms: [hours worked]}
  agency_hours: {sql: SUM(labour_days.agency_hours), time: labour_days.worked_on, unit: hours, better: lower, synonyms: [temp hours]}
  contribution: {description: Sales less food and labour., formula: sales - food_cost - labour_cost, unit: GBP, synonyms: [unit profit, site profit]}
  waste: {sql: SUM(services.waste_kg), time: services.served_on, unit: kg, better: lower, synonyms: [food waste, wastage]}
  supplier_invoices:
    sql: COUNT(*)
    table: purchases
    time: purchases.delivered_on
    synonyms: [invoices, deliveries]
    records: [purchases.id, sites.name, purchases.supplier, purchases.delivered_on, purchases.due_on, purchases.amount]
  supplier_payments: {description: Money paid to suppliers by the day we paid it., sql: SUM(purchases.amount), filter: purchases.paid_on IS NOT NULL, time: purchases.paid_on, unit: GBP, synonyms: [paid to suppliers]}
  stock: {description: Stock value at the month-end stocktake., sql: SUM(stocktakes.value), time: {column: stocktakes.taken_on, grain: month}, over_time: last, unit: GBP, synonyms: [closing stock, stock value, stockholding]}
  live_sites:
    description: Sites trading at a date.
    sql: COUNT(*)
    table: sites
    time: {from: sites.opened_on, until: sites.closed_on}
    synonyms: [live contracts, active sites]
    records: [sites.name, sites.client, sites.opened_on]
  mobilisations:
    description: Sites by the day they opened.
    sql: COUNT(sites.opened_on)
    time: sites.opened_on
    synonyms: [new sites, openings, new contracts]
    records: [sites.name, sites.client, sites.opened_on]
  headcount:
    sql: COUNT(*)
    table: staff
    time: {from: staff.started_on, until: staff.left_on}
    synonyms: [staff, employees]
    records: [staff.label, sites.name, staff.job, staff.started_on]
  starters:
    sql: COUNT(staff.started_on)
    time: staff.started_on
    synonyms: [new starters, hires, joiners]
    records: [staff.label, sites.name, staff.job, staff.started_on]
  leavers:
    sql: COUNT(staff.left_on)
    time: staff.left_on
    better: lower
    records: [staff.label, sites.name, staff.job, staff.left_on]
  attrition: {description: Leavers over opening headcount., formula: leavers / opening(headcount), unit: "%", better: lower, synonyms: [staff turnover, attrition rate]}
  audits:
    sql: COUNT(*)
    table: audits
    time: audits.audited_on
    synonyms: [inspections, food safety audits]
    records: [audits.id, sites.name, audits.audited_on, audits.score]
  audit_score: {sql: AVG(audits.score), time: audits.audited_on, unit: points, better: higher, synonyms: [hygiene score, food safety score]}
  complaints:
    description: Complaints by when they were logged.
    sql: COUNT(*)
    table: complaints
    time: complaints.logged_at
    better: lower
    records: [complaints.id, sites.name, complaints.logged_at, complaints.topic]
  complaints_closed: {sql: COUNT(complaints.closed_on), time: complaints.closed_on, synonyms: [complaints resolved]}
  time_to_close: {description: "Mean days to close a complaint, by when it was logged.", sql: AVG(complaints.days_to_close), time: complaints.logged_at, unit: days, better: lower, synonyms: [days to close, resolution time]}
  budget: {description: Budgeted sales., sql: SUM(budgets.sales), time: {column: budgets.month, grain: month}, plan: true, unit: GBP, synonyms: [sales budget, target, plan]}
  budget_attainment: {ratio: [sales, budget], unit: "%", better: higher, synonyms: [attainment, percent of budget]}
dimensions:
  site: {sql: sites.name, synonyms: [unit, kitchen, location]}
  client: {sql: sites.client, synonyms: [customer, account]}
  sector:
    sql: sites.sector
    synonyms: [division]
    values: {Workplace: [B&I, business and industry], Education: [schools], Healthcare: [hospitals], Care: [care homes]}
  region: {sql: sites.region}
  contract_type:
    sql: sites.contract_type
    values: {Cost plus: [cost-plus], Concession: [nil subsidy]}
  area_manager: {sql: sites.area_manager, synonyms: [ops manager]}
  sitting:
    sql: services.sitting
    synonyms: [meal period, daypart]
    values: {Supper: [dinner], Hospitality: [functions]}
  supplier: {sql: purchases.supplier, synonyms: [wholesaler, vendor]}
  category:
    sql: purchases.category
    synonyms: [food category]
    values: {Produce: [fruit and veg], Beverages: [drinks]}
  job:
    sql: staff.job
    synonyms: [role, job title]
    values: {Kitchen porter: [KP]}
  complaint_topic: {sql: complaints.topic, synonyms: [topic, complaint type]}
segments:
  overdue: {description: Supplier invoices unpaid after their due date., sql: "purchases.paid_on IS NULL AND purchases.due_on < :today"}
  failed: {description: Audits below the pass mark., sql: audits.score < 80}
  part_time: {sql: staff.part_time = 1}
  unresolved: {description: Complaints not yet closed., sql: complaints.closed_on IS NULL, synonyms: [open, outstanding]}
