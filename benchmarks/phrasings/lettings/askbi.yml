warehouse:
  url: sqlite:///data.db

about: A made-up property lettings firm that manages homes for landlords. Amounts are in pounds sterling. Rent belongs to the landlords; the firm earns fees.

tables:
  properties:
    description: One row for each home, managed now or withdrawn. The agent is today's.
  tenancies:
    description: One row for each tenancy. The end date is empty while it runs.
  rent_charges:
    description: One charge a tenancy a month, with the firm's fee. The status is late if it was paid after its due date.
  viewings:
    description: One row for each viewing of a property.
  repairs:
    description: One row for each repair job. The cost is known once it is completed.
  budgets:
    description: The fee budget of a branch for a month, dated on the month's first day.

metrics:
  fee_income:
    description: Management fees on rent, by the day on which the rent was due.
    sql: SUM(rent_charges.fee)
    time: rent_charges.due_date
    unit: GBP
    synonyms: [fees, revenue, commission, management fees]
    target: budget
  rent_due:
    description: Rent charged to tenants, by due date, paid or not.
    sql: SUM(rent_charges.amount)
    time: rent_charges.due_date
    unit: GBP
    synonyms: [rent billed, rent charged]
  rent_collected:
    description: Rent, by the day on which it was paid.
    sql: SUM(rent_charges.amount)
    filter: rent_charges.paid_date IS NOT NULL
    time: rent_charges.paid_date
    unit: GBP
    synonyms: [collections, rent received, rent paid]
  collection_rate:
    description: Rent collected as a share of the rent due in the same period.
    ratio: [rent_collected, rent_due]
    unit: "%"
    better: higher
  rent_charges:
    description: Monthly rent charges, by due date.
    sql: COUNT(*)
    table: rent_charges
    time: rent_charges.due_date
    synonyms: [rent demands]
    records: [rent_charges.id, tenancies.tenant, rent_charges.due_date, rent_charges.status, rent_charges.amount]
  arrears:
    description: The rent that is unpaid now.
    sql: SUM(rent_charges.amount)
    filter: rent_charges.status = 'unpaid'
    unit: GBP
    synonyms: [rent owed, outstanding rent]
    better: lower
  landlord_net:
    description: Rent due, less fees and the repair spend of the same period.
    formula: rent_due - fee_income - repair_spend
    unit: GBP
    synonyms: [net to landlords]
  managed_properties:
    description: Properties that are listed and not withdrawn.
    sql: COUNT(*)
    table: properties
    time: {from: properties.listed_date, until: properties.withdrawn_date}
    synonyms: [properties, portfolio size, properties under management]
    records: [properties.name, properties.branch, properties.type]
  active_tenancies:
    description: Tenancies that have started and not ended.
    sql: COUNT(*)
    table: tenancies
    time: {from: tenancies.start_date, until: tenancies.end_date}
    synonyms: [live tenancies, tenancies]
    records: [tenancies.tenant, properties.name, tenancies.start_date]
  rent_roll:
    description: The monthly rent of the active tenancies.
    sql: SUM(tenancies.monthly_rent)
    time: {from: tenancies.start_date, until: tenancies.end_date}
    unit: GBP
  occupancy:
    description: Active tenancies as a share of managed properties.
    ratio: [active_tenancies, managed_properties]
    unit: "%"
    synonyms: [occupancy rate]
    better: higher
  voids:
    description: Managed properties with no tenant.
    formula: managed_properties - active_tenancies
    synonyms: [vacancies, empty properties]
    better: lower
  new_lets:
    description: Tenancies that started.
    sql: COUNT(*)
    table: tenancies
    time: tenancies.start_date
    synonyms: [lets, move-ins, new tenancies]
    records: [tenancies.tenant, properties.name, tenancies.start_date]
    better: higher
  move_outs:
    description: Tenancies that ended.
    sql: COUNT(tenancies.end_date)
    time: tenancies.end_date
    synonyms: [check-outs, tenancies ended]
    records: [tenancies.tenant, properties.name, tenancies.end_date]
    better: lower
  net_lets:
    formula: new_lets - move_outs
  achieved_rent:
    description: The mean monthly rent of the tenancies that started in the period.
    sql: AVG(tenancies.monthly_rent)
    time: tenancies.start_date
    unit: GBP
    synonyms: [agreed rent]
  viewings:
    description: Viewings held.
    sql: COUNT(*)
    table: viewings
    time: viewings.viewed_at
    synonyms: [showings, appointments]
    records: [viewings.id, properties.name, viewings.viewed_at, viewings.source]
    better: higher
  offers:
    description: Viewings that led to an offer, by the day of the viewing.
    sql: SUM(viewings.made_offer)
    time: viewings.viewed_at
  offer_rate:
    description: The share of viewings that led to an offer.
    ratio: [offers, viewings]
    unit: "%"
    synonyms: [viewing conversion, conversion rate]
    better: higher
  repairs:
    description: Repair jobs, by the day on which they were reported.
    sql: COUNT(*)
    table: repairs
    time: repairs.reported_at
    synonyms: [jobs, repairs reported, maintenance requests]
    records: [repairs.id, properties.name, repairs.reported_at, repairs.trade, repairs.priority]
    better: lower
  repairs_completed:
    description: Repair jobs, by the day on which they were completed.
    sql: COUNT(repairs.completed_date)
    time: repairs.completed_date
    synonyms: [jobs completed, repairs closed]
  repair_spend:
    description: The cost of repairs, by the day on which they were completed.
    sql: SUM(repairs.cost)
    time: repairs.completed_date
    unit: GBP
    synonyms: [maintenance spend, repair costs]
    better: lower
  fix_time:
    description: Mean days to complete the repairs reported in the period. Open jobs do not count.
    sql: AVG(repairs.days_to_fix)
    time: repairs.reported_at
    unit: days
    synonyms: [time to fix, days to fix, repair time]
    better: lower
  budget:
    description: The budget for fee income. It is set by month and branch.
    sql: SUM(budgets.fee_budget)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [target, fee budget, fee target]
  attainment:
    description: Fee income as a share of budget.
    ratio: [fee_income, budget]
    unit: "%"
    synonyms: [budget attainment]
    better: higher

dimensions:
  branch:
    sql: [properties.branch, budgets.branch]
    synonyms: [office]
  agent:
    sql: properties.agent
    synonyms: [negotiator, neg]
  property:
    sql: properties.name
  property_type:
    sql: properties.type
    values:
      Flat: [apartment]
  bedrooms:
    sql: properties.bedrooms
    synonyms: [beds]
  landlord:
    sql: landlords.name
    synonyms: [owner]
  landlord_type:
    sql: landlords.kind
  tenant:
    sql: tenancies.tenant
  rent_status:
    sql: rent_charges.status
  source:
    sql: viewings.source
    synonyms: [lead source]
  trade:
    sql: repairs.trade
  priority:
    sql: repairs.priority
    values:
      emergency: [urgent]

segments:
  open_repairs:
    description: Repairs that are not completed yet.
    sql: repairs.completed_date IS NULL
    synonyms: [open jobs]
  furnished:
    description: Properties let with furniture.
    sql: properties.furnished = 1
  overdue:
    description: Unpaid rent that was due before today.
    sql: rent_charges.status = 'unpaid' AND rent_charges.due_date < :today
