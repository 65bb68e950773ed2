warehouse: {url: "sqlite:///data.db"}

about: A made-up museum on three sites, with tickets, memberships and a shop. Money is in pounds, and the fiscal year is the calendar year.

tables:
  bookings: {description: "One row for each ticket booking, dated by the visit."}
  memberships: {description: "One row for each membership, current or lapsed."}
  shop_sales: {description: One row for each till line in the shop.}
  donations: {description: One row for each gift received.}

metrics:
  ticket_revenue:
    description: Money from tickets, leaving out refunded bookings.
    sql: SUM(bookings.amount)
    filter: bookings.refunded = 0
    time: bookings.visit_at
    unit: GBP
    synonyms: [ticket sales, admissions income]
    target: ticket_budget
  visitors:
    description: People admitted, one for each ticket that was not refunded.
    sql: SUM(bookings.tickets)
    filter: bookings.refunded = 0
    time: bookings.visit_at
    better: higher
    synonyms: [attendance, tickets sold]
  bookings:
    description: Every booking, refunded or not.
    sql: COUNT(*)
    table: bookings
    time: bookings.visit_at
    records: [bookings.id, bookings.visit_at, exhibitions.title, bookings.tickets, bookings.amount]
  average_ticket_price:
    ratio: [ticket_revenue, visitors]
    unit: GBP
    synonyms: [yield]
  refund_rate:
    description: The share of bookings that were refunded.
    sql: AVG(bookings.refunded)
    time: bookings.visit_at
    unit: "%"
    better: lower
  visitor_rating:
    description: The mean survey score, from 1 to 5.
    sql: AVG(bookings.rating)
    filter: bookings.refunded = 0
    time: bookings.visit_at
    better: higher
    synonyms: [satisfaction]
  ticket_budget:
    description: Planned ticket revenue for each month and site.
    sql: SUM(ticket_budgets.amount)
    time: {column: ticket_budgets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]
  active_members:
    description: Memberships that have begun and not lapsed.
    sql: COUNT(*)
    table: memberships
    time: {from: memberships.joined_on, until: memberships.lapsed_on}
    synonyms: [members]
    records: [memberships.card_no, memberships.tier, memberships.joined_on]
  new_members:
    sql: COUNT(*)
    table: memberships
    time: memberships.joined_on
    better: higher
    synonyms: [sign-ups]
    records: [memberships.card_no, memberships.tier, memberships.joined_on]
  lapsed_members:
    sql: COUNT(memberships.lapsed_on)
    time: memberships.lapsed_on
    better: lower
    synonyms: [cancellations]
    records: [memberships.card_no, memberships.tier, memberships.lapsed_on]
  membership_fees:
    description: Fees paid by new members on joining.
    sql: SUM(memberships.joining_fee)
    time: memberships.joined_on
    unit: GBP
    synonyms: [membership revenue]
  shop_revenue:
    sql: SUM(shop_sales.amount)
    time: shop_sales.sold_at
    unit: GBP
    synonyms: [shop sales, retail sales]
  shop_units:
    sql: SUM(shop_sales.quantity)
    time: shop_sales.sold_at
    synonyms: [items sold]
  shop_cost:
    sql: SUM(shop_sales.cost)
    time: shop_sales.sold_at
    unit: GBP
    better: lower
    synonyms: [COGS]
  shop_margin:
    formula: (shop_revenue - shop_cost) / shop_revenue
    unit: "%"
    better: higher
    synonyms: [gross margin]
  shop_spend_per_visitor:
    ratio: [shop_revenue, visitors]
    unit: GBP
    synonyms: [spend per head]
  donations:
    description: The value of gifts received.
    sql: SUM(donations.amount)
    time: donations.received_on
    unit: GBP
    synonyms: [gifts]
    records: [donations.reference, donations.fund, donations.received_on, donations.amount]
  total_income:
    description: Tickets, shop, membership fees and donations together.
    formula: ticket_revenue + shop_revenue + membership_fees + donations
    unit: GBP
    synonyms: [total revenue]

dimensions:
  site: {sql: sites.name, synonyms: [venue]}
  exhibition: {sql: exhibitions.title, synonyms: [exhibit]}
  ticket_type:
    sql: bookings.ticket_type
    values:
      Child: [kids]
  channel:
    sql: bookings.channel
    values:
      Online: [web]
  tier: {sql: memberships.tier, synonyms: [membership type]}
  product: {sql: products.name, synonyms: [item]}
  category: {sql: products.category}
  fund: {sql: donations.fund}

segments:
  concessions:
    description: Senior and student tickets.
    sql: bookings.ticket_type IN ('Senior', 'Student')
