warehouse: {url: "sqlite:///data.db"}

about: A made-up British network of electric car chargers, used by members and by guests. Amounts are in pounds.

tables:
  sessions: {description: One row for each attempt to charge. Guests have no member.}
  members: {description: "One row a membership, current or cancelled."}
  faults: {description: One row for each reported fault. Hours and cost are filled in when it is fixed.}
  revenue_targets: {description: The target for charging revenue by month and region.}

metrics:
  charging_revenue:
    description: What drivers paid for charging. Membership fees are apart.
    sql: SUM(sessions.amount)
    time: sessions.started_at
    unit: GBP
    synonyms: [revenue, sales]
    target: revenue_target
  revenue_target:
    sql: SUM(revenue_targets.amount)
    time: {column: revenue_targets.month, grain: month}
    plan: true
    unit: GBP
    synonyms: [budget]
  membership_fees:
    sql: SUM(membership_payments.amount)
    time: membership_payments.paid_on
    unit: GBP
    synonyms: [membership revenue]
  total_income:
    description: Charging revenue and membership fees together.
    formula: charging_revenue + membership_fees
    unit: GBP
  sessions:
    description: Charging sessions, failed ones included.
    sql: COUNT(*)
    table: sessions
    time: sessions.started_at
    synonyms: [charges, charging sessions]
    records: [sessions.id, sessions.started_at, chargers.code, sites.name, sessions.kwh, sessions.amount]
  failed_sessions:
    sql: COUNT(*)
    table: sessions
    filter: sessions.status = 'Failed'
    time: sessions.started_at
    better: lower
  failure_rate:
    ratio: [failed_sessions, sessions]
    unit: "%"
    better: lower
  energy_delivered:
    sql: SUM(sessions.kwh)
    time: sessions.started_at
    unit: kWh
    synonyms: [energy, kwh]
  energy_cost:
    sql: SUM(sessions.energy_cost)
    time: sessions.started_at
    unit: GBP
    better: lower
    synonyms: [electricity cost]
  gross_margin:
    description: Charging revenue less energy cost, as a share of charging revenue.
    formula: (charging_revenue - energy_cost) / charging_revenue
    unit: "%"
    synonyms: [margin]
  price_per_kwh:
    label: Price per kWh
    ratio: [charging_revenue, energy_delivered]
    unit: GBP
  session_length:
    description: Mean minutes of a completed session.
    sql: AVG(sessions.minutes)
    filter: sessions.status = 'Completed'
    time: sessions.started_at
    unit: minutes
    synonyms: [dwell time]
  members:
    description: Memberships in force.
    sql: COUNT(*)
    table: members
    time: {from: members.joined_on, until: members.cancelled_on}
    synonyms: [active members, subscribers]
    records: [members.member_no, members.plan, members.joined_on]
  new_members:
    sql: COUNT(*)
    table: members
    time: members.joined_on
    synonyms: [signups]
    records: [members.member_no, members.plan, members.joined_on]
  cancellations:
    sql: COUNT(members.cancelled_on)
    time: members.cancelled_on
    better: lower
    records: [members.member_no, members.plan, members.cancelled_on, members.cancel_reason]
  churn_rate:
    description: Cancellations over the members at the period's start.
    formula: cancellations / opening(members)
    unit: "%"
    better: lower
    synonyms: [churn]
  live_chargers:
    description: Chargers installed and not retired.
    sql: COUNT(*)
    table: chargers
    time: {from: chargers.installed_on, until: chargers.retired_on}
    synonyms: [chargers, network size]
    records: [chargers.code, sites.name, chargers.speed, chargers.installed_on]
  chargers_installed:
    sql: COUNT(*)
    table: chargers
    time: chargers.installed_on
    synonyms: [installs]
    records: [chargers.code, sites.name, chargers.speed, chargers.installed_on]
  faults:
    description: Faults, by the day they were reported.
    sql: COUNT(*)
    table: faults
    time: faults.reported_on
    better: lower
    synonyms: [outages]
    records: [faults.id, chargers.code, sites.name, faults.cause, faults.reported_on]
  time_to_fix:
    description: Mean hours to fix, for faults fixed in the period.
    sql: AVG(faults.hours_to_fix)
    time: faults.fixed_on
    unit: hours
    better: lower
    synonyms: [MTTR, repair time]
  repair_cost:
    sql: SUM(faults.repair_cost)
    time: faults.fixed_on
    unit: GBP
    better: lower
    synonyms: [maintenance cost]

dimensions:
  region: {sql: regions.name}
  site: {sql: sites.name, synonyms: [location, hub]}
  city: {sql: sites.city}
  location_type: {sql: sites.location_type, synonyms: [site type]}
  charger: {sql: chargers.code, synonyms: [charge point]}
  speed:
    sql: chargers.speed
    synonyms: [charger type]
    values:
      Ultra: [ultra-rapid]
  manufacturer: {sql: chargers.manufacturer, synonyms: [vendor]}
  member: {sql: members.member_no}
  plan: {sql: members.plan, synonyms: [tier]}
  signup_channel: {sql: members.signup_channel, synonyms: [channel]}
  cancel_reason: {sql: members.cancel_reason}
  driver_type:
    sql: sessions.driver_type
    values:
      Guest: [pay as you go, PAYG]
  payment_method: {sql: sessions.payment_method}
  cause: {sql: faults.cause, synonyms: [fault type]}
  severity: {sql: faults.severity}

segments:
  open_faults:
    description: Faults that are not fixed yet.
    sql: faults.fixed_on IS NULL
    synonyms: [unresolved]
  high_power:
    description: Chargers of 50 kW or more.
    sql: chargers.power_kw >= 50
    synonyms: [DC]
  long_stay:
    description: Sessions of more than two hours.
    sql: sessions.minutes > 120
