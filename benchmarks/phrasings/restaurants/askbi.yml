warehouse:
  url: sqlite:///data.db

about: A made-up group of eight restaurants. Amounts are in pounds.

tables:
  bills:
    description: One row for each table served. The total is food and drinks, without the tip.
  stock_counts:
    description: Stock at each month end. Never add up across months.

metrics:
  sales:
    description: Food and drinks billed, without tips.
    sql: SUM(bills.total)
    time: bills.opened_at
    unit: GBP
    synonyms: [revenue, takings]
    target: budget
  drink_sales:
    sql: SUM(bills.drinks)
    time: bills.opened_at
    unit: GBP
    synonyms: [wet sales, drinks]
  covers:
    description: People served.
    sql: SUM(bills.covers)
    time: bills.opened_at
    synonyms: [diners]
    better: higher
  bills:
    sql: COUNT(*)
    table: bills
    time: bills.opened_at
    synonyms: [checks, tables served]
    records: [bills.id, restaurants.name, bills.opened_at, bills.covers, bills.total]
  average_bill:
    sql: AVG(bills.total)
    time: bills.opened_at
    unit: GBP
    synonyms: [average check, bill size]
  spend_per_head:
    ratio: [sales, covers]
    unit: GBP
    synonyms: [SPH, spend per cover]
  tips:
    sql: SUM(bills.tip)
    time: bills.opened_at
    unit: GBP
  table_time:
    description: Mean minutes that a party stays at its table.
    sql: AVG(bills.minutes_at_table)
    time: bills.opened_at
    unit: minutes
    synonyms: [dwell time]
  reservations:
    description: All reservations by the date of the meal, with cancelled ones and no-shows.
    sql: COUNT(*)
    table: reservations
    time: reservations.reserved_for
    synonyms: [bookings]
    records: [reservations.id, guests.name, reservations.reserved_for, reservations.party_size, reservations.status]
  no_shows:
    label: no-shows
    sql: COUNT(*)
    table: reservations
    filter: reservations.status = 'no-show'
    time: reservations.reserved_for
    better: lower
    records: [reservations.id, guests.name, reservations.reserved_for, reservations.party_size]
  no_show_rate:
    label: no-show rate
    description: No-shows as a share of all reservations.
    ratio: [no_shows, reservations]
    unit: "%"
    better: lower
  cancellations:
    description: Cancelled reservations, by the date of the meal.
    sql: COUNT(*)
    table: reservations
    filter: reservations.status = 'cancelled'
    time: reservations.reserved_for
    better: lower
  unique_guests:
    description: Different guests with a reservation in the period.
    sql: COUNT(DISTINCT reservations.guest_id)
    time: reservations.reserved_for
  labour_cost:
    sql: SUM(shifts.cost)
    time: shifts.starts_at
    unit: GBP
    synonyms: [wages, payroll]
    better: lower
  hours_worked:
    sql: SUM(shifts.hours)
    time: shifts.starts_at
    unit: hours
    synonyms: [staff hours]
  shifts:
    sql: COUNT(*)
    table: shifts
    time: shifts.starts_at
    records: [shifts.id, staff.name, shifts.starts_at, shifts.hours, shifts.attendance]
  labour_percent:
    description: Labour cost as a share of sales.
    ratio: [labour_cost, sales]
    unit: "%"
    synonyms: [labour ratio]
    better: lower
  sales_after_labour:
    formula: sales - labour_cost
    unit: GBP
    synonyms: [contribution]
  stock_value:
    sql: SUM(stock_counts.value)
    time: {column: stock_counts.counted_on, grain: month}
    over_time: last
    unit: GBP
    synonyms: [stock, inventory]
  headcount:
    sql: COUNT(*)
    table: staff
    time: {from: staff.hired_on, until: staff.left_on}
    synonyms: [staff]
    records: [staff.name, staff.role, staff.hired_on]
  leavers:
    description: Staff who left.
    sql: COUNT(staff.left_on)
    time: staff.left_on
    better: lower
    records: [staff.name, staff.role, staff.left_on]
  budget:
    description: The sales budget, by month and restaurant.
    sql: SUM(budgets.amount)
    time: {column: budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [sales target]

dimensions:
  restaurant:
    sql: restaurants.name
    synonyms: [site, venue]
  city:
    sql: restaurants.city
  concept:
    sql: restaurants.concept
    synonyms: [brand]
  service:
    sql: bills.service
    synonyms: [daypart]
  area:
    sql: bills.area
  channel:
    sql: reservations.channel
    values:
      website: [web, online]
  guest:
    sql: guests.name
  loyalty_tier:
    sql: guests.loyalty_tier
  role:
    sql: staff.role
  employee:
    sql: staff.name
    synonyms: [staff member]
  attendance:
    sql: shifts.attendance
  stock_category:
    sql: stock_counts.category

segments:
  large_parties:
    description: Reservations for eight or more.
    sql: reservations.party_size >= 8
    synonyms: [big groups]
  front_of_house:
    sql: staff.role IN ('server', 'host', 'bartender')
    synonyms: [FOH]
  kitchen:
    sql: staff.role IN ('chef', 'porter')
    synonyms: [BOH, back of house]
