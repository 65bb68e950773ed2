warehouse: {url: "sqlite:///data.db"}

about: A made-up American online auction house. Money is in US dollars, and the year is the calendar year.

tables:
  consignors: {description: "The sellers, each looked after by one specialist."}
  bidders: {description: Everyone registered to bid. The winner of a lot is its buyer.}
  lots: {description: "A lot is open, then sold, unsold or withdrawn. Only sold lots have a hammer price and a buyer."}
  bids: {description: Anonymous bids on lots. The bidder is not kept.}
  invoices: {description: "One per sold lot, for hammer plus buyer's premium."}
  claims: {description: Buyers' complaints after a sale. The refund is known once the claim is settled.}
  vault_counts: {description: Property held at each month end. Never add months together.}
  hammer_targets: {description: The hammer target per department and month.}

metrics:
  hammer_total:
    description: The sum of winning bids, before premium, by the day the lot closed.
    sql: SUM(lots.hammer)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    unit: USD
    synonyms: [hammer, hammer value, GMV, sales]
    target: hammer_target
  buyers_premium:
    label: buyer's premium
    sql: SUM(lots.premium)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    unit: USD
    synonyms: [premium, BP]
  commission:
    description: What consignors pay us on sold lots.
    sql: SUM(lots.commission)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    unit: USD
    synonyms: [seller's commission, seller fees]
  revenue:
    description: Buyer's premium plus commission.
    formula: buyers_premium + commission
    unit: USD
    synonyms: [fee income]
  net_revenue:
    description: Revenue less the refunds settled in the period.
    formula: buyers_premium + commission - refunds
    unit: USD
  take_rate:
    description: Revenue over hammer total.
    formula: (buyers_premium + commission) / hammer_total
    unit: "%"
    better: higher
  hammer_target:
    sql: SUM(hammer_targets.amount)
    time: {column: hammer_targets.month, grain: month}
    plan: true
    unit: USD
    synonyms: [target, goal, plan, budget]
  attainment:
    ratio: [hammer_total, hammer_target]
    unit: "%"
    better: higher
    synonyms: [percent of target]
  lots_listed:
    sql: COUNT(lots.id)
    time: lots.listed_on
    synonyms: [new listings, consignments]
    records: [lots.id, lots.department, consignors.label, lots.listed_on, lots.low_estimate]
  lots_offered:
    description: Lots that closed, sold or not. Withdrawn ones are left out.
    sql: COUNT(lots.id)
    filter: lots.outcome IN ('sold', 'unsold')
    time: lots.closed_on
  lots_sold:
    sql: COUNT(lots.id)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    better: higher
    synonyms: [sold lots]
    records: [lots.id, lots.department, lots.closed_on, lots.hammer]
  unsold_lots:
    sql: COUNT(lots.id)
    filter: lots.outcome = 'unsold'
    time: lots.closed_on
    better: lower
    synonyms: [buy-ins, passed lots, bought in]
    records: [lots.id, lots.department, lots.closed_on, lots.low_estimate]
  withdrawn_lots:
    sql: COUNT(lots.id)
    filter: lots.outcome = 'withdrawn'
    time: lots.closed_on
    better: lower
    synonyms: [withdrawals]
    records: [lots.id, lots.department, consignors.label, lots.closed_on]
  sell_through:
    label: sell-through rate
    ratio: [lots_sold, lots_offered]
    unit: "%"
    better: higher
    synonyms: [sell-through, STR, clearance rate]
  average_hammer_price:
    sql: AVG(lots.hammer)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    unit: USD
    synonyms: [hammer price, average lot value, ALV]
  live_lots:
    description: Lots open for bidding at a date.
    sql: COUNT(lots.id)
    time: {from: lots.listed_on, until: lots.closed_on}
    synonyms: [open lots, active listings]
    records: [lots.id, lots.department, lots.listed_on, lots.low_estimate]
  buyers:
    description: Different bidders who won a lot in the period.
    sql: COUNT(DISTINCT lots.buyer_id)
    filter: lots.outcome = 'sold'
    time: lots.closed_on
    synonyms: [unique buyers, winning bidders]
  registrations:
    sql: COUNT(bidders.id)
    time: bidders.registered_on
    better: higher
    synonyms: [new bidders, signups]
    records: [bidders.label, bidders.country, bidders.registered_on]
  bids:
    sql: COUNT(bids.id)
    time: bids.placed_at
    better: higher
    synonyms: [bids placed, bid volume]
  invoices:
    sql: COUNT(invoices.id)
    time: invoices.issued_on
    synonyms: [invoices issued]
    records: [invoices.id, bidders.label, invoices.due_on, invoices.amount]
  cash_collected:
    description: Invoice amounts, by the day they were paid.
    sql: SUM(invoices.amount)
    filter: invoices.paid_on IS NOT NULL
    time: invoices.paid_on
    unit: USD
    synonyms: [collections, payments received]
  receivables:
    description: Invoiced and not yet paid at a date.
    sql: SUM(invoices.amount)
    time: {from: invoices.issued_on, until: invoices.paid_on}
    unit: USD
    better: lower
    synonyms: [AR, outstanding balance]
  days_to_pay:
    description: Mean days from invoice to payment, by the day of payment.
    sql: AVG(invoices.days_to_pay)
    time: invoices.paid_on
    unit: days
    better: lower
    synonyms: [time to pay, payment time]
  claims:
    sql: COUNT(claims.id)
    time: claims.opened_on
    better: lower
    synonyms: [disputes, complaints]
    records: [claims.id, claims.lot_id, claims.opened_on, claims.reason]
  claim_rate:
    description: Claims opened over lots sold in the period.
    ratio: [claims, lots_sold]
    unit: "%"
    better: lower
    synonyms: [dispute rate]
  refunds:
    sql: SUM(claims.refund)
    time: claims.settled_on
    unit: USD
    better: lower
  items_in_storage:
    sql: SUM(vault_counts.items)
    time: {column: vault_counts.counted_on, grain: month}
    over_time: last
    synonyms: [items held, inventory]
  insured_value:
    description: The insured value of property held at the month-end count.
    sql: SUM(vault_counts.insured_value)
    time: {column: vault_counts.counted_on, grain: month}
    over_time: last
    unit: USD
    synonyms: [value in storage]
  storage_change:
    description: Items held at the close less those at the opening.
    formula: items_in_storage - opening(items_in_storage)

dimensions:
  department:
    sql: [lots.department, vault_counts.department, hammer_targets.department]
    synonyms: [category, dept]
    values:
      Fine Art: [art, paintings]
      Jewelry: [jewellery, jewels]
      Sports Memorabilia: [sports, memorabilia]
      Rare Books: [books]
      Coins: [numismatics]
  format: {sql: lots.format, synonyms: [auction format, sale type]}
  consignor: {sql: consignors.label, synonyms: [seller, vendor]}
  consignor_type: {sql: consignors.consignor_type, synonyms: [seller type]}
  specialist: {sql: consignors.specialist, synonyms: [account manager]}
  buyer: {sql: bidders.label, synonyms: [bidder]}
  country:
    sql: bidders.country
    synonyms: [buyer country]
    values:
      United States: [US, USA, domestic]
      United Kingdom: [UK, Britain]
      Hong Kong: [HK]
  device:
    sql: bids.device
    synonyms: [platform]
    values:
      iOS: [iPhone]
  payment_method:
    sql: invoices.payment_method
    values:
      Card: [credit card]
      Wire: [wire transfer]
  claim_reason: {sql: claims.reason, synonyms: [reason]}
  vault: {sql: vault_counts.vault, synonyms: [warehouse, storage site]}

segments:
  no_reserve:
    description: Lots offered without a reserve.
    sql: lots.reserve IS NULL
    synonyms: [unreserved, without reserve]
  below_estimate:
    description: Lots that sold for less than the low estimate.
    sql: lots.hammer < lots.low_estimate
    synonyms: [under estimate]
  overdue:
    description: Invoices unpaid after their due day.
    sql: invoices.paid_on IS NULL AND invoices.due_on < :today
    synonyms: [past due]
  unsettled:
    description: Claims not settled yet.
    sql: claims.settled_on IS NULL
    synonyms: [unresolved, pending]
