warehouse: {url: "sqlite:///data.db"}

about: A made-up group of four private hospitals in Australia. Money is in Australian dollars. The financial year runs from July to June.
fiscal_year_start: july

tables:
  episodes: {description: "One hospital stay, with no patient details. Nights, revenue and cost are filled in at discharge."}
  doctors: {description: "Admitting specialists, who may work at any of the hospitals."}
  claims: {description: "The bill sent to the payer for an episode. It is pending, paid or rejected."}
  bed_census: {description: Occupied and available beds in each hospital at midnight.}
  debtor_balances: {description: What each payer owed each hospital at month end. Balances of different months must not be summed.}
  waitlist: {description: "A booking for elective surgery, from listing until it comes off the list."}
  staff: {description: Current and former employees. Doctors are not employees.}
  incidents: {description: Clinical incident reports.}
  budgets: {description: Budgeted revenue for each hospital and month.}

metrics:
  revenue:
    description: Patient revenue, recognised on the day of discharge.
    sql: SUM(episodes.revenue)
    time: episodes.discharged_on
    unit: AUD
    synonyms: [patient revenue, income, rev]
    target: budget
  direct_costs:
    description: Ward, theatre and prosthesis costs of the episodes discharged.
    sql: SUM(episodes.direct_cost)
    time: episodes.discharged_on
    unit: AUD
    better: lower
    synonyms: [clinical costs]
  contribution:
    description: Revenue minus direct costs.
    formula: revenue - direct_costs
    unit: AUD
  contribution_margin:
    formula: (revenue - direct_costs) / revenue
    unit: "%"
    better: higher
    synonyms: [margin]
  revenue_per_discharge:
    ratio: [revenue, discharges]
    unit: AUD
    synonyms: [revenue per case, revenue per episode, revenue per separation]
  budget:
    description: Budgeted revenue, which exists only by month and hospital.
    sql: SUM(budgets.revenue_budget)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: AUD
    synonyms: [revenue budget, target, plan]
  budget_attainment:
    ratio: [revenue, budget]
    unit: "%"
    better: higher
    synonyms: [attainment, percent of budget]

  admissions:
    description: Episodes, by the time of admission.
    sql: COUNT(*)
    table: episodes
    time: episodes.admitted_at
    better: higher
    synonyms: [admits, patients admitted, cases]
    records: [episodes.id, hospitals.name, doctors.label, episodes.admitted_at, episodes.admission_type]
  discharges:
    description: Episodes, by the day of discharge.
    sql: COUNT(episodes.discharged_on)
    time: episodes.discharged_on
    synonyms: [separations, seps, patients discharged]
    records: [episodes.id, hospitals.name, doctors.label, episodes.discharged_on, episodes.nights]
  length_of_stay:
    description: Mean nights of the overnight episodes discharged. Same-day episodes are left out.
    sql: AVG(episodes.nights)
    filter: episodes.stay_type = 'Overnight'
    time: episodes.discharged_on
    unit: nights
    better: lower
    synonyms: [ALOS, LOS, average length of stay]
  theatre_minutes:
    description: Total operating time, by admission date.
    sql: SUM(episodes.theatre_minutes)
    time: episodes.admitted_at
    unit: minutes
    synonyms: [theatre time, operating minutes]
  readmissions:
    description: Discharges that were followed by an unplanned return within 28 days, by the first discharge's date.
    sql: SUM(episodes.readmitted)
    time: episodes.discharged_on
    better: lower
    synonyms: [readmits]
  readmission_rate:
    ratio: [readmissions, discharges]
    unit: "%"
    better: lower
    synonyms: [readmit rate]
  patient_rating:
    description: The mean survey score out of 10, by discharge date.
    sql: AVG(episodes.rating)
    time: episodes.discharged_on
    better: higher
    synonyms: [patient satisfaction, patient experience score]
  bed_days:
    description: Beds occupied at midnight, summed over the days.
    sql: SUM(bed_census.occupied)
    time: bed_census.day
    synonyms: [occupied bed days, patient days, OBDs]
  available_bed_days:
    sql: SUM(bed_census.available)
    time: bed_census.day
  occupancy:
    description: Occupied bed days over available ones.
    ratio: [bed_days, available_bed_days]
    unit: "%"
    better: higher
    synonyms: [occupancy rate, bed occupancy, bed utilisation]

  waitlist:
    description: Bookings that are waiting for surgery at a date.
    sql: COUNT(*)
    table: waitlist
    time: {from: waitlist.listed_on, until: waitlist.removed_on}
    better: lower
    synonyms: [waiting list, patients waiting]
    records: [waitlist.id, hospitals.name, doctors.specialty, waitlist.listed_on]
  waitlist_additions:
    sql: COUNT(*)
    table: waitlist
    time: waitlist.listed_on
    synonyms: [new bookings, listings]
  wait_time:
    description: Mean days waited by the bookings that came off the list in the period.
    sql: AVG(waitlist.wait_days)
    time: waitlist.removed_on
    unit: days
    better: lower
    synonyms: [waiting time, wait, days waited]

  claims:
    description: Claims, by the day they were lodged.
    sql: COUNT(*)
    table: claims
    time: claims.lodged_on
    synonyms: [claims lodged, claims submitted]
    records: [claims.id, episodes.payer, claims.lodged_on, claims.due_on, claims.status, claims.amount]
  rejected_claims:
    description: Claims lodged in the period that the payer refused.
    sql: COUNT(*)
    table: claims
    filter: claims.status = 'rejected'
    time: claims.lodged_on
    better: lower
    synonyms: [rejections, denials]
    records: [claims.id, episodes.payer, claims.lodged_on, claims.amount]
  rejection_rate:
    ratio: [rejected_claims, claims]
    unit: "%"
    better: lower
    synonyms: [denial rate, claim rejection rate]
  claim_value:
    description: The mean amount of a claim lodged.
    sql: AVG(claims.amount)
    time: claims.lodged_on
    unit: AUD
    synonyms: [average claim, claim size]
  claims_paid:
    description: Claims, by the day the money arrived.
    sql: COUNT(claims.paid_on)
    time: claims.paid_on
    synonyms: [claims settled]
  cash_receipts:
    description: Money received for claims, by the day it arrived.
    sql: SUM(claims.amount)
    filter: claims.status = 'paid'
    time: claims.paid_on
    unit: AUD
    synonyms: [cash, receipts, collections, cash collected]
  days_to_pay:
    description: Mean days from lodging to payment, over the claims paid in the period.
    sql: AVG(claims.days_to_pay)
    time: claims.paid_on
    unit: days
    better: lower
    synonyms: [payment time]
  debtors:
    description: The amount that payers owed at month end.
    sql: SUM(debtor_balances.balance)
    time: {column: debtor_balances.month_end, grain: month}
    over_time: last
    unit: AUD
    better: lower
    synonyms: [receivables, AR, debtor balance]
  debtor_movement:
    description: Closing debtors minus opening debtors.
    formula: debtors - opening(debtors)
    unit: AUD
    better: lower

  headcount:
    description: People employed at a date.
    sql: COUNT(*)
    table: staff
    time: {from: staff.started_on, until: staff.left_on}
    synonyms: [staff, employees, workforce]
    records: [staff.label, hospitals.name, staff.staff_group, staff.started_on]
  hires:
    sql: COUNT(*)
    table: staff
    time: staff.started_on
    synonyms: [starters, new starters, new hires]
    records: [staff.label, hospitals.name, staff.staff_group, staff.started_on]
  leavers:
    sql: COUNT(staff.left_on)
    time: staff.left_on
    better: lower
    synonyms: [exits, resignations]
    records: [staff.label, hospitals.name, staff.staff_group, staff.left_on]
  net_hires:
    formula: hires - leavers
  staff_turnover:
    description: The period's leavers over its opening headcount.
    formula: leavers / opening(headcount)
    unit: "%"
    better: lower
    synonyms: [attrition, turnover]

  incidents:
    description: Clinical incidents, by the time of the report.
    sql: COUNT(*)
    table: incidents
    time: incidents.reported_at
    better: lower
    synonyms: [clinical incidents, adverse events, incidents reported]
    records: [incidents.id, hospitals.name, incidents.reported_at, incidents.incident_type, incidents.severity]
  incidents_closed:
    description: Incidents, by the day their review ended.
    sql: COUNT(incidents.closed_on)
    time: incidents.closed_on
  incident_rate:
    description: Incidents for every 1,000 occupied bed days.
    formula: 1000 * incidents / bed_days
    better: lower
    synonyms: [incidents per 1000 bed days]

dimensions:
  hospital: {sql: hospitals.name, synonyms: [site, facility, campus]}
  state:
    sql: hospitals.state
    values:
      New South Wales: [NSW]
      Victoria: [VIC]
      Queensland: [QLD]
  specialty:
    sql: doctors.specialty
    synonyms: [service line, craft group]
    values:
      Orthopaedics: [ortho]
      Cardiology: [cardiac]
      Obstetrics: [maternity]
      Ophthalmology: [eyes]
  doctor: {sql: doctors.label, synonyms: [surgeon, specialist, VMO, consultant]}
  payer:
    sql: [episodes.payer, debtor_balances.payer]
    synonyms: [fund, health fund, insurer, funder]
    values:
      Self-funded: [self-pay, uninsured]
      Workers Compensation: [workers comp, WorkCover]
  admission_type:
    sql: episodes.admission_type
    values:
      Elective: [planned]
      Emergency: [unplanned]
  stay_type:
    sql: episodes.stay_type
    values:
      Same-day: [day case, day surgery]
      Overnight: [inpatient]
  claim_status: {sql: claims.status}
  staff_group:
    sql: staff.staff_group
    synonyms: [role, job family]
    values:
      Nursing: [nurses]
      Administration: [admin]
  incident_type:
    sql: incidents.incident_type
    values:
      Medication error: [med error]
  severity: {sql: incidents.severity}

segments:
  overdue:
    description: Pending claims whose due day has passed.
    sql: claims.status = 'pending' AND claims.due_on < :today
    synonyms: [past due]
  open_incidents:
    description: Incidents that are still under review.
    sql: incidents.closed_on IS NULL
    synonyms: [under review]
  long_stay:
    description: Episodes of ten nights or more.
    sql: episodes.nights >= 10
