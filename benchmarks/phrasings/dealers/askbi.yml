warehouse: {url: sqlite:///data.db}

about: A made-up group of six car dealerships, with sales and service departments. Amounts are in US dollars.

tables:
  vehicles:
    description: One row for each vehicle taken into stock. The sold date is empty while it is on the lot.
  deals:
    description: One row for each retail sale.
  leads:
    description: Sales enquiries. A lead is not tied to a vehicle or a salesperson.
  repair_orders:
    description: Workshop jobs. They count as revenue when closed.
  sales_targets:
    description: The unit target of a store for a month, dated on the month's first day.

metrics:
  units_sold:
    description: Vehicles sold, new and used, by sale date.
    sql: COUNT(*)
    table: deals
    time: deals.sale_date
    synonyms: [units, cars sold, deals, deliveries]
    target: unit_target
    records: [vehicles.stock_number, models.name, stores.name, deals.sale_date, deals.sale_price]
  vehicle_revenue:
    description: The selling price of the vehicles sold, without F&I products.
    sql: SUM(deals.sale_price)
    time: deals.sale_date
    unit: USD
    synonyms: [vehicle sales, sales revenue]
  average_selling_price:
    description: The mean price of a vehicle sold.
    sql: AVG(deals.sale_price)
    time: deals.sale_date
    unit: USD
    synonyms: [ASP, sale price]
  front_gross:
    description: Selling price less vehicle cost.
    sql: SUM(deals.front_gross)
    time: deals.sale_date
    unit: USD
    synonyms: [front end gross]
  fi_gross:
    label: F&I gross
    description: Profit on finance and insurance products.
    sql: SUM(deals.fi_gross)
    time: deals.sale_date
    unit: USD
    synonyms: [F&I, back end gross]
  total_gross:
    description: Front gross plus F&I gross. Service is not included.
    formula: front_gross + fi_gross
    unit: USD
    synonyms: [gross, gross profit]
  gross_per_unit:
    description: Total gross for each vehicle sold.
    formula: total_gross / units_sold
    unit: USD
    synonyms: [PVR, GPU]
  days_to_sell:
    description: Mean days in stock of the vehicles sold in the period.
    sql: AVG(deals.days_in_stock)
    time: deals.sale_date
    unit: days
    better: lower
    synonyms: [days to turn]
  inventory:
    description: Vehicles acquired and not yet sold.
    sql: COUNT(*)
    table: vehicles
    time: {from: vehicles.acquired_date, until: vehicles.sold_date}
    synonyms: [stock, vehicles in stock, on the lot]
    records: [vehicles.stock_number, models.name, stores.name, vehicles.acquired_date]
  inventory_value:
    description: The cost of the vehicles in stock.
    sql: SUM(vehicles.cost)
    time: {from: vehicles.acquired_date, until: vehicles.sold_date}
    unit: USD
    synonyms: [stock value]
  unit_target:
    description: The target for vehicles sold. It is set by month and store.
    sql: SUM(sales_targets.units)
    time: {column: sales_targets.month, grain: month}
    plan: true
    synonyms: [target, objective, quota]
  attainment:
    description: Units sold as a share of target.
    ratio: [units_sold, unit_target]
    unit: "%"
  leads:
    description: Sales enquiries received.
    sql: COUNT(*)
    table: leads
    time: leads.created_at
    synonyms: [enquiries, inquiries]
  won_leads:
    description: Leads received in the period that have since bought.
    sql: COUNT(*)
    table: leads
    filter: leads.status = 'won'
    time: leads.created_at
  close_rate:
    description: The share of the period's leads that have since bought.
    ratio: [won_leads, leads]
    unit: "%"
    synonyms: [closing ratio, lead conversion]
  test_drives:
    description: Test drives, by the day on which they took place.
    sql: COUNT(leads.test_drive_date)
    time: leads.test_drive_date
  repair_orders:
    description: Repair orders opened.
    sql: COUNT(*)
    table: repair_orders
    time: repair_orders.opened_date
    synonyms: [ROs, RO count, ROs opened]
    records: [repair_orders.id, stores.name, repair_orders.job_type, repair_orders.opened_date]
  repair_orders_closed:
    description: Repair orders, by the day on which they were closed.
    sql: COUNT(repair_orders.closed_date)
    time: repair_orders.closed_date
    synonyms: [ROs closed]
  service_revenue:
    description: Labor and parts on closed repair orders, by close date.
    sql: SUM(repair_orders.labor_amount + repair_orders.parts_amount)
    filter: repair_orders.closed_date IS NOT NULL
    time: repair_orders.closed_date
    unit: USD
    synonyms: [fixed ops revenue, service sales]
  csi:
    label: CSI
    description: Mean service survey score out of 100, by the repair order's close date.
    sql: AVG(repair_orders.csi_score)
    time: repair_orders.closed_date
    better: higher
    synonyms: [customer satisfaction]

dimensions:
  store:
    sql: stores.name
    synonyms: [dealership, rooftop, location]
  region:
    sql: stores.region
  salesperson:
    sql: salespeople.name
    synonyms: [rep, sales consultant]
  make:
    sql: models.make
    synonyms: [brand]
  model:
    sql: models.name
  body_style:
    sql: models.body_style
    values:
      Truck: [pickup]
  fuel:
    sql: models.fuel
    synonyms: [powertrain]
    values:
      Electric: [EV]
  condition:
    sql: vehicles.condition
    values:
      Used: [pre-owned]
  payment_type:
    sql: deals.payment_type
  lead_source:
    sql: leads.source
    synonyms: [source]
  pay_type:
    sql: repair_orders.pay_type
  job_type:
    sql: repair_orders.job_type

segments:
  with_trade_in:
    description: Deals in which the buyer traded a vehicle in.
    sql: deals.has_trade_in = 1
    synonyms: [trade-in]
  aged:
    description: Unsold vehicles acquired more than 90 days ago.
    sql: vehicles.sold_date IS NULL AND vehicles.acquired_date < date(:today, '-90 days')
  open_repair_orders:
    description: Repair orders that are not closed yet.
    sql: repair_orders.closed_date IS NULL
    synonyms: [open ROs]
