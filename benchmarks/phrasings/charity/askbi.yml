warehouse:
  url: sqlite:///data.db

about: A made-up fundraising charity. Amounts are in pounds sterling. The fiscal year begins in April.
fiscal_year_start: april

tables:
  donors:
    description: One row for each donor, current or lapsed.
  donations:
    description: One row for each gift. Failed payments are not income.
  grants:
    description: Money awarded to projects abroad, and paid some weeks later.
  fund_balances:
    description: One row for each fund at each month end. Never add up across months.
  targets:
    description: The income target of a region for a month, dated on the month's first day.

metrics:
  income:
    description: Money given, by the time it was received, without failed payments and before Gift Aid.
    sql: SUM(donations.amount)
    filter: donations.status <> 'failed'
    time: donations.received_at
    unit: GBP
    synonyms: [raised, raise, giving, donated, revenue]
    target: target
  gifts:
    description: The number of gifts, without failed payments.
    sql: COUNT(*)
    table: donations
    filter: donations.status <> 'failed'
    time: donations.received_at
    synonyms: [donations, gift count]
    records: [donations.id, donors.name, donations.received_at, donations.channel, donations.amount]
  average_gift:
    description: The mean amount of a gift.
    sql: AVG(donations.amount)
    filter: donations.status <> 'failed'
    time: donations.received_at
    unit: GBP
    synonyms: [gift size, average donation]
  gift_aid:
    label: Gift Aid
    description: Tax reclaimed on gifts, by the time of the gift.
    sql: SUM(donations.gift_aid)
    filter: donations.status <> 'failed'
    time: donations.received_at
    unit: GBP
    synonyms: [tax reclaimed]
  failed_payments:
    description: Gifts whose payment did not go through.
    sql: COUNT(*)
    table: donations
    filter: donations.status = 'failed'
    time: donations.received_at
    synonyms: [bounced payments]
    records: [donations.id, donors.name, donations.received_at, donations.amount]
    better: lower
  thank_you_time:
    description: Mean hours from a gift to its thank-you. Gifts not yet thanked do not count.
    sql: AVG(donations.hours_to_thank)
    filter: donations.status <> 'failed'
    time: donations.received_at
    unit: hours
    synonyms: [time to thank, hours to thank]
    better: lower
  fundraising_costs:
    description: Money spent on running appeals.
    sql: SUM(costs.amount)
    time: costs.spent_date
    unit: GBP
    synonyms: [costs, spend, spent]
    better: lower
  net_income:
    description: Income less the fundraising costs of the same period.
    formula: income - fundraising_costs
    unit: GBP
    synonyms: [surplus]
  cost_ratio:
    description: Fundraising costs as a share of income.
    ratio: [fundraising_costs, income]
    unit: "%"
    synonyms: [cost to income]
    better: lower
  target:
    description: The income target. It is set by month and region.
    sql: SUM(targets.amount)
    time: {column: targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [income target, budget, goal]
  attainment:
    description: Income as a share of target.
    ratio: [income, target]
    unit: "%"
    synonyms: [target attainment]
  reserves:
    description: Money held in the funds, at a month's end.
    sql: SUM(fund_balances.balance)
    time: {column: fund_balances.snapshot_date, grain: month}
    over_time: last
    unit: GBP
    synonyms: [fund balance, funds held]
  active_donors:
    description: Donors who have joined and not lapsed.
    sql: COUNT(*)
    table: donors
    time: {from: donors.joined_date, until: donors.lapsed_date}
    synonyms: [donors, supporters, donor base]
    records: [donors.name, donors.donor_type, donors.joined_date]
  new_donors:
    description: Donors who joined.
    sql: COUNT(*)
    table: donors
    time: donors.joined_date
    synonyms: [signups, new supporters, donors recruited]
    records: [donors.name, donors.donor_type, donors.joined_date]
  lapsed_donors:
    description: Donors who stopped, by the day on which they lapsed.
    sql: COUNT(donors.lapsed_date)
    time: donors.lapsed_date
    synonyms: [donors lapsed, lapses, donors lost]
    records: [donors.name, donors.donor_type, donors.lapsed_date]
    better: lower
  net_new_donors:
    formula: new_donors - lapsed_donors
  attrition_rate:
    description: Donors who lapsed in the period, as a share of those at its start.
    formula: lapsed_donors / opening(active_donors)
    unit: "%"
    synonyms: [attrition, lapse rate]
    better: lower
  grants_awarded:
    description: The value of grants, by the day of the award.
    sql: SUM(grants.amount)
    time: grants.awarded_date
    unit: GBP
    synonyms: [awarded, grant commitments]
    records: [grants.id, grants.country, grants.awarded_date, grants.amount]
  grants_paid:
    description: The value of grants, by the day on which they were paid.
    sql: SUM(grants.amount)
    time: grants.paid_date
    unit: GBP
    synonyms: [paid out, disbursed, disbursements]
    records: [grants.id, grants.country, grants.paid_date, grants.amount]
  grant_count:
    description: The number of grants awarded.
    sql: COUNT(*)
    table: grants
    time: grants.awarded_date
    synonyms: [number of grants]
    records: [grants.id, grants.country, grants.awarded_date, grants.amount]

dimensions:
  region:
    sql: [donors.region, targets.region]
    synonyms: [area]
  donor:
    sql: donors.name
    synonyms: [supporter]
  donor_type:
    sql: donors.donor_type
    values:
      Corporate: [companies, corporates]
      Trust: [foundations]
  fundraiser:
    sql: fundraisers.name
    synonyms: [relationship manager]
  team:
    sql: fundraisers.team
  appeal:
    sql: appeals.name
    synonyms: [campaign]
  cause:
    sql: appeals.cause
    synonyms: [programme]
  channel:
    sql: donations.channel
    values:
      Online: [web]
      Post: [mail]
      Text: [SMS]
  frequency:
    sql: donations.frequency
    values:
      regular: [recurring]
      single: [one-off]
  country:
    sql: grants.country
  cost_type:
    sql: costs.cost_type
  fund:
    sql: fund_balances.fund

segments:
  unthanked:
    description: Gifts with no thank-you yet.
    sql: donations.hours_to_thank IS NULL
    synonyms: [not thanked]
  gift_aided:
    description: Gifts on which Gift Aid was claimed.
    sql: donations.gift_aid > 0
  unpaid:
    description: Grants that are awarded and not paid yet.
    sql: grants.paid_date IS NULL
    synonyms: [outstanding]
