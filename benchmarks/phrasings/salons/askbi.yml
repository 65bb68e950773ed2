warehouse: {url: "sqlite:///data.db"}

about: A made-up chain of seven hair salons in the Pacific Northwest. Money is in US dollars, and the fiscal year is the calendar year.

tables:
  appointments: {description: "One row for each booking, whether or not the client came."}
  stylists: {description: "One row for each stylist, past or present."}
  product_sales: {description: Hair products sold at the front desk.}
  memberships: {description: One row for each membership of the loyalty club.}

metrics:
  service_revenue:
    description: What clients paid for completed appointments, before tips.
    sql: SUM(appointments.amount)
    filter: appointments.status = 'Completed'
    time: appointments.starts_at
    unit: USD
    synonyms: [revenue, service sales]
    target: revenue_target
  revenue_target:
    description: The monthly target for service revenue of each salon.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, budget]
  bookings:
    description: Appointments of any status, by the time they were to start.
    sql: COUNT(*)
    table: appointments
    time: appointments.starts_at
    synonyms: [appointments]
  visits:
    description: Completed appointments.
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'Completed'
    time: appointments.starts_at
  clients_served:
    sql: COUNT(DISTINCT appointments.client_number)
    filter: appointments.status = 'Completed'
    time: appointments.starts_at
    synonyms: [clients, guests]
  average_ticket:
    ratio: [service_revenue, visits]
    unit: USD
    synonyms: [average spend]
  no_shows:
    sql: COUNT(*)
    table: appointments
    filter: appointments.status = 'No-show'
    time: appointments.starts_at
    better: lower
    records: [appointments.id, appointments.starts_at, stylists.name, services.name]
  no_show_rate:
    ratio: [no_shows, bookings]
    unit: "%"
    better: lower
  tips:
    sql: SUM(appointments.tip)
    time: appointments.starts_at
    unit: USD
    synonyms: [gratuities]
  average_rating:
    description: Stars from 1 to 5, where the client left a review.
    sql: AVG(appointments.rating)
    time: appointments.starts_at
    better: higher
    synonyms: [rating, CSAT]
  chair_time:
    description: The mean length of a completed appointment.
    sql: AVG(appointments.minutes_taken)
    time: appointments.starts_at
    unit: minutes
    synonyms: [duration]
  retail_sales:
    sql: SUM(product_sales.amount)
    time: product_sales.sold_on
    unit: USD
    synonyms: [retail, product sales]
  retail_units:
    sql: SUM(product_sales.quantity)
    time: product_sales.sold_on
    synonyms: [units sold]
  retail_cost:
    sql: SUM(product_sales.cost)
    time: product_sales.sold_on
    unit: USD
    better: lower
    synonyms: [COGS]
  retail_margin:
    formula: (retail_sales - retail_cost) / retail_sales
    unit: "%"
    better: higher
  active_members:
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.ended_on}
    synonyms: [members]
    records: [memberships.member_code, memberships.tier, salons.name, memberships.joined_on]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    better: higher
    synonyms: [signups]
    records: [memberships.member_code, memberships.tier, salons.name, memberships.joined_on]
  lost_members:
    sql: COUNT(memberships.ended_on)
    time: memberships.ended_on
    better: lower
    synonyms: [churned members]
    records: [memberships.member_code, memberships.tier, salons.name, memberships.ended_on]
  headcount:
    description: Stylists on staff.
    sql: COUNT(*)
    table: stylists
    time: {from: stylists.hired_on, until: stylists.left_on}
    synonyms: [staff]
    records: [stylists.name, stylists.grade, salons.name, stylists.hired_on]
  hires:
    sql: COUNT(*)
    table: stylists
    time: stylists.hired_on
    records: [stylists.name, stylists.grade, salons.name, stylists.hired_on]

dimensions:
  salon: {sql: salons.name, synonyms: [location, store]}
  city: {sql: salons.city, synonyms: [market]}
  stylist: {sql: stylists.name}
  grade: {sql: stylists.grade, synonyms: [stylist level]}
  service: {sql: services.name}
  category: {sql: services.category, synonyms: [service type]}
  channel:
    sql: appointments.channel
    synonyms: [booking source]
    values:
      Online: [web]
  product: {sql: products.name, synonyms: [SKU]}
  brand: {sql: products.brand}
  tier: {sql: memberships.tier}

segments:
  cancelled:
    description: Appointments that were called off beforehand.
    sql: appointments.status = 'Cancelled'
