warehouse:
  url: sqlite:///data.db

about: A made-up car park operator in Ireland. Amounts are in euros.

tables:
  stays:
    description: One row for each vehicle that parked.
  fines:
    description: One row for each penalty notice.
  space_counts:
    description: The spaces in use at each site at each month end. Never add up across months.
  costs:
    description: Running costs of a site for a finished month, dated on the month's first day.
  budgets:
    description: The parking revenue budget of a site for a month, dated on the month's first day.

metrics:
  parking_revenue:
    description: Parking fees, by the time of entry. Fines are not in it.
    sql: SUM(stays.fee)
    time: stays.entered_at
    unit: EUR
    synonyms: [revenue, rev, takings, sales]
    target: budget
  stays:
    description: Vehicles that parked, by the time of entry.
    sql: COUNT(*)
    table: stays
    time: stays.entered_at
    synonyms: [visits, sessions, entries]
    records: [stays.id, sites.name, stays.entered_at, stays.minutes, stays.fee]
  average_fee:
    description: The mean fee of a stay.
    sql: AVG(stays.fee)
    time: stays.entered_at
    unit: EUR
    synonyms: [ATV, average spend]
  dwell_time:
    description: The mean length of a stay, in minutes.
    sql: AVG(stays.minutes)
    time: stays.entered_at
    unit: minutes
    synonyms: [dwell, length of stay]
  fines:
    description: Penalty notices issued.
    sql: COUNT(*)
    table: fines
    time: fines.issued_date
    synonyms: [PCNs, penalties, fines issued]
    records: [fines.id, sites.name, fines.issued_date, fines.reason, fines.amount]
  fines_paid:
    description: Penalty notices, by the day on which they were paid.
    sql: COUNT(fines.paid_date)
    time: fines.paid_date
  fine_income:
    description: Money from fines, by the day on which it came in.
    sql: SUM(fines.amount)
    filter: fines.paid_date IS NOT NULL
    time: fines.paid_date
    unit: EUR
    synonyms: [penalty income]
  days_to_pay:
    description: Mean days from issue to payment, for fines paid in the period.
    sql: AVG(julianday(fines.paid_date) - julianday(fines.issued_date))
    time: fines.paid_date
    unit: days
    better: lower
  appeals:
    description: Fines issued in the period that were appealed.
    sql: SUM(fines.appealed)
    time: fines.issued_date
    better: lower
  appeal_rate:
    description: The share of the fines issued in the period that were appealed.
    ratio: [appeals, fines]
    unit: "%"
    better: lower
  total_income:
    description: Parking revenue and fine income together.
    formula: parking_revenue + fine_income
    unit: EUR
  running_costs:
    description: What the sites cost to run. Booked by month.
    sql: SUM(costs.amount)
    time: {column: costs.month, grain: month}
    unit: EUR
    synonyms: [costs, opex, expenses]
    better: lower
  contribution:
    description: Parking revenue and fine income, less running costs.
    formula: parking_revenue + fine_income - running_costs
    unit: EUR
    synonyms: [operating profit]
  spaces:
    description: Spaces in use, at a month's end.
    sql: SUM(space_counts.spaces)
    time: {column: space_counts.count_date, grain: month}
    over_time: last
    synonyms: [capacity, bays]
  permits:
    description: Permits that have started and not ended.
    sql: COUNT(*)
    table: permits
    time: {from: permits.start_date, until: permits.end_date}
    synonyms: [active permits, permit holders, season tickets]
    records: [permits.id, sites.name, permits.permit_type, permits.start_date]
  new_permits:
    description: Permits that started.
    sql: COUNT(*)
    table: permits
    time: permits.start_date
    synonyms: [permits sold]
    records: [permits.id, sites.name, permits.permit_type, permits.start_date]
  ended_permits:
    description: Permits that ended, by end date.
    sql: COUNT(permits.end_date)
    time: permits.end_date
    synonyms: [permits ended, lapsed permits, cancellations]
    records: [permits.id, sites.name, permits.permit_type, permits.end_date]
    better: lower
  net_new_permits:
    formula: new_permits - ended_permits
  permit_churn:
    description: Permits that ended in the period, as a share of those at its start.
    formula: ended_permits / opening(permits)
    unit: "%"
    synonyms: [churn]
    better: lower
  budget:
    description: The parking revenue budget. It is set by month and site.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: EUR
    synonyms: [target, revenue budget]
  attainment:
    description: Parking revenue as a share of budget.
    ratio: [parking_revenue, budget]
    unit: "%"
    synonyms: [budget attainment]

dimensions:
  site:
    sql: sites.name
    synonyms: [car park, location]
  city:
    sql: sites.city
    synonyms: [town]
  site_type:
    sql: sites.site_type
    values:
      Multi-storey: [multistorey, MSCP]
  tariff:
    sql: stays.tariff
  payment_method:
    sql: stays.payment_method
    synonyms: [payment type]
    values:
      App: [mobile]
  vehicle:
    sql: stays.vehicle
    synonyms: [vehicle type]
    values:
      Motorbike: [motorcycle]
  warden:
    sql: wardens.name
    synonyms: [officer, attendant]
  reason:
    sql: fines.reason
    synonyms: [offence]
  permit_type:
    sql: permits.permit_type
  cost_type:
    sql: costs.cost_type
    values:
      Power: [electricity]

segments:
  unpaid:
    description: Fines that are not paid yet.
    sql: fines.paid_date IS NULL
    synonyms: [outstanding]
  long_stay:
    description: Stays of more than six hours.
    sql: stays.minutes > 360
  cashless:
    description: Stays paid by card or app.
    sql: stays.payment_method IN ('Card', 'App')
