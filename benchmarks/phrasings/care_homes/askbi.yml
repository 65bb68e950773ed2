warehouse: {url: "sqlite:///data.db"}
fiscal_year_start: april

about: A made-up group of eight English care homes. Money is in pounds. The financial year runs from April to March.

tables:
  homes: {description: The homes and their registered beds.}
  residents: {description: "One stay in a home, from admission until it ends for any reason."}
  invoices: {description: "One fee invoice per resident and month, raised on the 1st or on admission."}
  bed_census: {description: Beds and occupied beds in each home at each month end. Never add months together.}
  staff: {description: "Our own employees, past and present."}
  rota_days: {description: "Hours and cost per home, day and shift. The totals include agency."}
  incidents: {description: Incidents involving a resident. Each is closed after a review.}
  enquiries: {description: Enquiries about a place. Won means that a place was accepted.}
  fee_budget: {description: Budgeted fee income per home and month.}

metrics:
  fee_income:
    description: Fees invoiced, by the day the invoice was raised.
    sql: SUM(invoices.amount)
    time: invoices.raised_on
    unit: GBP
    synonyms: [revenue, income, fees, billings]
    target: budget
  invoices:
    sql: COUNT(invoices.id)
    time: invoices.raised_on
    synonyms: [invoices raised, bills]
    records: [invoices.id, residents.label, invoices.raised_on, invoices.due_on, invoices.amount]
  cash_collected:
    description: Fees received, by the day of payment.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: GBP
    synonyms: [receipts, collections, cash received]
  debtors:
    description: Fees invoiced and not yet paid at a date.
    sql: SUM(invoices.amount)
    time: {from: invoices.raised_on, until: invoices.paid_on}
    unit: GBP
    better: lower
    synonyms: [receivables, outstanding fees, debt]
  budget:
    description: Budgeted fee income, by home and month only.
    sql: SUM(fee_budget.amount)
    time: {column: fee_budget.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [fee budget, income budget, target]
  budget_attainment:
    ratio: [fee_income, budget]
    unit: "%"
    better: higher
    synonyms: [attainment]
  residents:
    description: People living in our homes at a date.
    sql: COUNT(residents.id)
    time: {from: residents.admitted_on, until: residents.left_on}
    synonyms: [current residents, service users]
    records: [residents.label, homes.name, residents.care_type, residents.admitted_on]
  average_weekly_fee:
    description: The mean weekly fee of the residents at a date.
    sql: AVG(residents.weekly_fee)
    time: {from: residents.admitted_on, until: residents.left_on}
    unit: GBP
    synonyms: [AWF, weekly fee, fee rate]
  admissions:
    sql: COUNT(residents.id)
    time: residents.admitted_on
    better: higher
    synonyms: [move-ins, new residents]
    records: [residents.label, homes.name, residents.care_type, residents.admitted_on]
  discharges:
    description: Stays that ended, for any reason.
    sql: COUNT(residents.left_on)
    time: residents.left_on
    synonyms: [move-outs, departures]
    records: [residents.label, homes.name, residents.left_on]
  net_admissions:
    formula: admissions - discharges
    better: higher
    synonyms: [net move-ins]
  length_of_stay:
    description: Mean days of the stays that ended in the period.
    sql: AVG(residents.stay_days)
    time: residents.left_on
    unit: days
    synonyms: [LOS, average stay]
  beds:
    description: Registered beds at the month-end census.
    sql: SUM(bed_census.beds)
    time: {column: bed_census.census_on, grain: month}
    over_time: last
    synonyms: [registered beds, capacity]
  occupied_beds:
    sql: SUM(bed_census.occupied)
    time: {column: bed_census.census_on, grain: month}
    over_time: last
    synonyms: [filled beds]
  empty_beds:
    formula: beds - occupied_beds
    better: lower
    synonyms: [voids, vacant beds]
  occupancy:
    description: Occupied beds over registered beds at the month-end census.
    ratio: [occupied_beds, beds]
    unit: "%"
    better: higher
    synonyms: [occupancy rate]
  headcount:
    sql: COUNT(staff.id)
    time: {from: staff.started_on, until: staff.left_on}
    synonyms: [staff, employees]
    records: [staff.label, staff.job, homes.name, staff.started_on]
  leavers:
    description: Employees, by the day they left.
    sql: COUNT(staff.left_on)
    time: staff.left_on
    better: lower
    synonyms: [staff leavers]
    records: [staff.label, staff.job, homes.name, staff.left_on]
  staff_turnover:
    description: Leavers over the headcount at the start of the period.
    formula: leavers / opening(headcount)
    unit: "%"
    better: lower
    synonyms: [attrition]
  hours_worked:
    description: All hours on the rota, agency included.
    sql: SUM(rota_days.hours)
    time: rota_days.worked_on
    unit: hours
    synonyms: [staff hours, care hours]
  agency_hours:
    sql: SUM(rota_days.agency_hours)
    time: rota_days.worked_on
    unit: hours
    better: lower
  agency_usage:
    description: Agency hours over all hours worked.
    ratio: [agency_hours, hours_worked]
    unit: "%"
    better: lower
    synonyms: [agency reliance]
  staff_cost:
    description: Wages plus agency spend.
    sql: SUM(rota_days.pay_cost)
    time: rota_days.worked_on
    unit: GBP
    better: lower
    synonyms: [labour cost, staffing cost, wage bill]
  agency_spend:
    sql: SUM(rota_days.agency_cost)
    time: rota_days.worked_on
    unit: GBP
    better: lower
    synonyms: [agency cost]
  contribution:
    description: Fee income less staff cost.
    formula: fee_income - staff_cost
    unit: GBP
  incidents:
    sql: COUNT(incidents.id)
    time: incidents.occurred_at
    better: lower
    records: [incidents.id, residents.label, incidents.occurred_at, incidents.incident_type, incidents.severity]
  time_to_close:
    description: Mean days from an incident to its closure, by the day it was closed.
    sql: AVG(incidents.days_to_close)
    time: incidents.closed_on
    unit: days
    better: lower
    synonyms: [days to close, closure time]
  enquiries:
    sql: COUNT(enquiries.id)
    time: enquiries.received_at
    better: higher
    synonyms: [leads]
    records: [enquiries.id, homes.name, enquiries.received_at, enquiries.source]
  conversion_rate:
    description: The share of the period's enquiries that were won.
    sql: AVG(enquiries.won)
    time: enquiries.received_at
    unit: "%"
    better: higher
    synonyms: [enquiry conversion, conversion]
  response_time:
    description: Mean hours until we first answer an enquiry.
    sql: AVG(enquiries.response_hours)
    time: enquiries.received_at
    unit: hours
    better: lower

dimensions:
  home: {sql: homes.name, synonyms: [care home, site]}
  region: {sql: homes.region, synonyms: [area]}
  resident: {sql: residents.label}
  care_type:
    sql: residents.care_type
    synonyms: [type of care, care category]
    values:
      Dementia: [EMI, memory care]
      Respite: [short stay]
  funder:
    sql: residents.funder
    synonyms: [payer, funding type, funding source]
    values:
      Self-funded: [private, self-funders, private pay]
      Local Authority: [LA, council]
      NHS: [CHC, continuing healthcare]
  job: {sql: staff.job, synonyms: [role, job title]}
  shift: {sql: rota_days.shift}
  incident_type:
    sql: incidents.incident_type
    values:
      Fall: [falls]
      Medication error: [med errors, drug errors]
      Pressure ulcer: [pressure sores]
  severity: {sql: incidents.severity, synonyms: [harm level]}
  source: {sql: enquiries.source, synonyms: [enquiry source, referral source]}

segments:
  overdue:
    description: Invoices unpaid after their due day.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [in arrears, past due]
  open:
    description: Incidents that are not closed yet.
    sql: incidents.closed_on IS NULL
    synonyms: [under review]
  viewed:
    description: Enquiries that led to a visit.
    sql: enquiries.viewed_on IS NOT NULL
    synonyms: [with a viewing]
