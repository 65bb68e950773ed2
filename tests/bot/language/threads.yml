# Model-labelled. Each thread has " | " between its turns, and then the reading of its last one.
# null: it must get no figure.
businesses:
  adverts:
    "how many creatives were approved yesterday": null
  agency:
    "billings week ending 6 March": "billings; 28 Feb to 6 Mar 2026"
    "how many jobs are open | and filled last month?": null
    "how many contractors do we have": null
    "how much does our top client owe": null
  airline:
    "how far are we from this month's target": "revenue; 1 Sep to 17 Sep 2026; against target"
    "what's the gap to the September target": "revenue; 1 Sep to 30 Sep 2026; against target"
    "how many delays last month": null
    "which route had the most delays last month": null
    "how many flights left yesterday": null
    "seats sold last month": null
    "which base missed target by the most last quarter": "revenue; by base; 1 Apr to 30 Jun 2026; against target; bottom 1; on change"
    "passengers since Monday vs last year": "passengers; 14 Sep to 17 Sep 2026; against 15 Sep to 18 Sep 2025"
  bank:
    "card spend by location": null
    "fee income this year | last year | is that up or down?": "fee_income; 1 Apr to 11 Aug 2026; against 1 Apr 2025 to 31 Mar 2026"
    "card spend on Travel in July | and Dining | and everything else?": null
    "top branch by deposits | what percent of the total?": "deposits; by branch; share; top 1"
    "attrition last quarter by branch | which improved the most?": "attrition; by branch; 1 Apr to 30 Jun 2026; against 1 Jan to 31 Mar 2026; bottom 1; on change"
    "closures in Cork in July | and Galway | compare the two": "closures; by branch; branch=Cork,Galway; 1 Jul to 31 Jul 2026"
    "new accounts last month vs target | by branch | who missed?": "new_accounts; by branch; having new_accounts target<0; 1 Jul to 31 Jul 2026; against target"
    "deposits | by branch | which grew the most this year? | in percentage terms?": "deposits; by branch; 1 Apr to 11 Aug 2026; against 1 Apr 2025 to 31 Mar 2026; top 1; on growth"
    "new accounts in Cork in July | what's the attrition?": null
    "deposits by branch | top 2 | by product": null
    "new accounts by branch in July | top 2 in each product": "new_accounts; by product, branch; 1 Jul to 31 Jul 2026; top 2; within product"
    "complaints in July | how many were resolved?": null
    "which branches had fewer new accounts in July than in June": "new_accounts; by branch; having new_accounts change<0; 1 Jul to 31 Jul 2026; against 1 Jun to 30 Jun 2026"
  bike_share:
    "duration per distance": null
  bowling:
    "how much lane revenue does a corporate event bring in": null
    "how much did we make on games last month": null
    "what did we get for bookings last month": null
    "cancelled bookings in May | and cancellation rate?": null
    "bowlers in May | what was it in 2024?": null
    "which center gained the most bowlers this year": null
  brewery:
    "I'm meeting White Lion this afternoon. What were our total sales last month?": null
    "I'm meeting White Lion this afternoon. What did they spend last month?": "sales; customer=White Lion; 1 Sep to 30 Sep 2025"
  broadband:
    "tickets this year | show it monthly": "tickets; by month; 1 Jan to 14 Oct 2026"
    "tickets this year | give me that quarterly": "tickets; by quarter; 1 Jan to 14 Oct 2026"
    "churn last month | by reason": null
    "how many accounts closed last month": null
    "how many new customers last month": "installs; 1 Sep to 30 Sep 2026"
    "tickets in Fox Run last month | what's the average per market": "tickets; per market; 1 Sep to 30 Sep 2026"
    "how many tickets are open | how many were opened last week": null
    "how many accounts do we have": null
  builder:
    "top 5 customers by sales last year | what share of Timber sales do they make up": null
  caterers:
    "how many sites closed this year": null
    "how many clients did we lose this year": null
    "sales in London last month | for each region": "sales; by region; 1 Oct to 31 Oct 2026"
    "covers Friday to Sunday vs last year": "covers; 13 Nov to 15 Nov 2026; against 14 Nov to 16 Nov 2025"
    "food cost last month | and the budget?": null
    "sales for Health last month": null
    "headcount for Catering": null
  charity:
    "income in February 2025 | and March | and April | and May": "income; 1 May to 31 May 2025"
    "income in March 2025 | vs April": "income; 1 Mar to 31 Mar 2025; against 1 Apr to 30 Apr 2025"
    "income in 2025 | and in February | and in June": null
    "income in June 2025 | and February": "income; 1 Feb to 28 Feb 2025"
    "income this year vs last year | month on month": "income; by month; 1 Apr to 12 Nov 2025; growth month"
    "income by region this year | what's the average": null
    "what did we get in donations last month": null
  cinema:
    "box office in December 2025 | and January": null
    "box office growth last year | month on month": "box_office; by month; 1 Jan to 31 Dec 2025; growth month"
    "how much did members spend last month": null
    "how much did we spend on concessions last month": null
  cleaners:
    "revenue for Copperline last year": null
    "revenue for Salt Lake last year": "revenue; branch=Salt Lake City; 1 Jan to 31 Dec 2025"
    "revenue for Lake City last year": null
    "how many contracts did we have in 2025": null
    "top 3 branches by revenue in 2025 | what share do they make up": "revenue; by branch; 1 Jan to 31 Dec 2025; share; top 3; together"
    "what's the labor cost of a visit": null
    "what did we lose in cancellations last year": null
  climbing:
    "joiners minus leavers last quarter": "joiners - cancellations; 1 Jan to 31 Mar 2026"
    "joiners after leavers last quarter": null
    "members minus leavers": null
    "joiners in January | how many are still members": null
    "how many members visited in May": null
  clinics:
    "practitioners with no visits last week in North": null
    "how many patients had no appointments in 2024": null
    "how many patients over 60 did we see this year": null
    "how long is the waiting list": null
  coaches:
    "trips in May | how many cancelled": "cancellations; 1 May to 31 May 2026"
    "what does a trip cost in fuel": null
    "online revenue in May | what about all channels?": null
    "how many passengers did we gain this year": null
  cosmetics:
    "show me total sales per day this month": "revenue; by day; 1 Aug to 11 Aug 2026"
    "churn by reason last month": null
    "how many customers did we have last month": null
    "what's the margin of our top 5 products": null
    "revenue by category last month | show me that with units": "revenue, units; by category; 1 Jul to 31 Jul 2026"
    "how many units of Dew Drop Serum do we have": null
  courier:
    "median job value last quarter": "average_price; 0.5; 1 Oct to 31 Dec 2025"
    "revenue last Monday | and last year?": null
  coworking:
    "move-outs last month | how much revenue was that": null
    "bookings last month | how many members": null
    "who moved out in August | why did they leave?": null
    "occupancy by building | sort by lowest": "occupancy; by location; bottom all"
    "how many members left last month | and how many came in?": null
  dealers:
    "units sold in August | and July? | are we up?": "units_sold; 1 Aug to 31 Aug 2026; against 1 Jul to 31 Jul 2026"
    "units sold in August | and July? | did it go up?": "units_sold; 1 Aug to 31 Aug 2026; against 1 Jul to 31 Jul 2026"
    "units sold by store in August | how many stores missed target?": "count; units_sold; by store; having units_sold target<0; 1 Aug to 31 Aug 2026; against target"
    "units sold in August | how many stores sold more than 60 units?": null
    "service revenue in August | did we hit target?": null
    "units sold this month | same time last month | same time last year": "units_sold; 1 Sep to 17 Sep 2025"
    "best store by gross in August | what was it in July?": null
    "units sold in August | and last year?": null
    "units by store vs target last month | which store is behind?": "units_sold; by store; having units_sold target<0; 1 Aug to 31 Aug 2026; against target"
    "who sold the most units in August": "units_sold; by salesperson; 1 Aug to 31 Aug 2026; top 1"
    "how many EVs did we sell in August": "units_sold; fuel=Electric; 1 Aug to 31 Aug 2026"
    "which store missed target by 10 in August": null
  delivery:
    "how many members do we have | how many joined last month": "new_members; 1 Apr to 30 Apr 2025"
    "GMV last week | per order | per diner": null
    "average delivery time last month | how many were late": null
    "what share of orders are mobile this month | and web?": null
    "how many orders took over 60 minutes in April | what percent is that": "orders; 1 Apr to 30 Apr 2025; share delivery_time>60"
    "GMV by month last year | what's the average": "gmv; per month; 1 Jan to 31 Dec 2024"
    "GMV net of refunds last month": "gmv - refunds; 1 Apr to 30 Apr 2025"
  dental:
    "how much income did we receive last month": null
    "how many appointments were booked yesterday": null
    "how many patients cancelled last week": null
    "registered patients at Bath": null
    "how much have we been billed last month": null
    "which month had the highest revenue this year | average": null
  devtools:
    "top account by revenue | which plan": null
    "signups in March | how many raised tickets": null
    "lost pipeline in April": null
  elearning:
    "who beat quota last month | which rep": "bookings; by rep; having bookings target>0; 1 May to 31 May 2026; against target"
    "how much more do we need to close to make the Q2 target": null
    "how many seats does an SMB customer have": null
  energy:
    "how long are calls on average": null
    "calls longer than 10 minutes last week": null
    "overdue bills this month vs last month": null
    "losses this year | and gain": null
    "budget YTD": "budget; 1 Apr to 8 Sep 2026"
  ev_charging:
    "members vs target": null
  factory:
    "how many orders are overdue | what's the value | which dealers": null
    "top 5 dealers this year | by sales": "sales; by dealer; 1 Oct 2024 to 13 Aug 2025; top 5"
    "top 5 dealers this year | by sales | and last year?": "sales; by dealer; 1 Oct 2023 to 30 Sep 2024; top 5"
  fashion:
    "top 5 products by return rate | how many did we sell?": "units_sold; by product; product=Delphi Midi,Evora Midi,Bexley Bootcut,Fenna Midi,Galen Midi"
    "sales by month this year | last year too": null
    "are sales up in all markets this month": null
  florist:
    "which SKUs have fewer than 80 units in stock": "stock; by product; having stock<80"
    "how many orders placed yesterday were delivered": null
    "orders placed in May that were delivered": null
    "which city had the most orders in May | what % were late": "orders; city=San Diego; 1 May to 31 May 2026; share late"
    "top customer by revenue | which city": null
    "top customer by revenue | how many orders?": null
    "top customer by revenue | what did they buy": null
    "new subscribers in January | how many are still subscribers": null
    "new customers in May | how many placed an order": null
    "revenue by product in May | in units": "units_sold; by product; 1 May to 31 May 2026"
    "orders by day of week in May | just Saturday": null
    "orders on Mondays in May | and Friday?": null
    "revenue in Q1 | and last year?": null
    "revenue in May | same for 2025": null
    "revenue in May 2025 | and 2024": null
    "revenue from 1 to 10 May | same for April": null
  freight:
    "average invoice value this year": "revenue; average; 1 Jan to 17 Sep 2026"
    "average invoice value this year | by month": "revenue; average; by month; 1 Jan to 17 Sep 2026"
    "average invoice value this year | and revenue?": "revenue; 1 Jan to 17 Sep 2026"
    "how many invoices are overdue | how much is that?": "revenue; overdue"
    "bottom 3 depots vs plan in 2025": "revenue; by depot; 1 Jan to 31 Dec 2025; against target; bottom 3; on growth"
    "list overdue invoices | largest 5": "list; revenue; overdue; top 5"
    "list overdue invoices | top 10": "list; revenue; overdue; top 10"
    "customers with revenue over £10k this year | but under £20k": "revenue; by customer; having revenue>10000; having revenue<20000; 1 Jan to 17 Sep 2026"
    "customers with revenue over £10k this year | and over £20k?": "revenue; by customer; having revenue>20000; 1 Jan to 17 Sep 2026"
    "customers with revenue over £10k this year | and under £5k?": "revenue; by customer; having revenue<5000; 1 Jan to 17 Sep 2026"
    "customers with revenue over £10k this year | and on-time rate below 90%": "revenue; by customer; having revenue>10000; having on_time_rate<0.9; 1 Jan to 17 Sep 2026"
    "top 10 customers by revenue this year | which of them have on-time rate below 85%": null
    "customers with more than 10 invoices and revenue over £20,000": "invoices; by customer; having invoices>10; having revenue>20000"
    "customers with over 20 shipments this year | and over 200 tonnes": null
    "revenue by month this year | and last year | change": null
    "late deliveries last month | as a % of shipments": "deliveries; 1 Aug to 31 Aug 2026; share late"
    "depots with revenue over £10k every month this year": null
    "Leeds share of revenue this year | for all depots": null
    "revenue by customer this year | on-time rate below 80%": "revenue; by customer; having on_time_rate<0.8; 1 Jan to 17 Sep 2026"
    "revenue by depot last month | total revenue?": "revenue; 1 Aug to 31 Aug 2026"
    "top 5 customers last quarter by revenue | total revenue?": null
    "claims settled last month | and opened?": null
    "did all depots grow revenue in August": null
    "how many shipments arrived last week": null
  furniture:
    "how many customers ordered last month": "count; orders; by customer; 1 Aug to 31 Aug 2026"
    "returns on orders placed in June": null
    "how many beds do we have in stock": "stock_units; category=Beds"
    "which customer spent the most this year": "sales; by customer; 1 Jan to 17 Sep 2026; top 1"
    "did we meet our Q2 target": "sales; 1 Apr to 30 Jun 2026; against target"
  games:
    "who spent the most last month": "revenue; by player; 1 Jul to 31 Jul 2026; top 1"
    "who are our top spenders": null
    "which country spends the most": "revenue; by country; top 1"
    "which game did we spend the most on": "ad_spend; by game; top 1"
  garden_centres:
    "top 5 products by units sold last month | what share of sales is that": null
    "which centre earned the most last month": null
    "joiners and leavers last month | what's the net change": null
    "sales in May 2025 | use this year": null
    "sales by centre and month to date": null
    "sales by centre, year": "sales; by centre, year"
    "sales per centre and quarter to date": null
    "sales by colour last month | sorry I meant transactions": null
    "sales last month | sorry I meant transactions": "transactions; 1 May to 31 May 2026"
    "by what % did sales change in May from April": "sales; 1 May to 31 May 2026; against 1 Apr to 30 Apr 2026; growth"
    "sales in May from April": null
    "what share of sales came from our 5 largest products in 2025": "sales; by product; 1 Jan to 31 Dec 2025; share; top 5; together"
    "top 3 centres by sales in May | what share of the total is that?": "sales; by centre; 1 May to 31 May 2026; share; top 3; together"
    "top 3 centres by sales in May | as a share of the total": "sales; by centre; 1 May to 31 May 2026; share; top 3"
    "what share of sales comes from the top 3 centres | and the top 5?": "sales; by centre; share; top 5; together"
    "what share of sales comes from the top 3 centres | which ones?": "sales; by centre; share; top 3"
    "what share of sales comes from the top 3 centres | show them all": "sales; by centre; share; top all"
    "what share of sales came from the top 3 centres in May | is that more than last year?": "sales; by centre; 1 May to 31 May 2026; against 1 May to 31 May 2025; share; top 3; together"
    "what share of transactions comes from the top 3 products": null
    "sales from our top 3 centres": null
    "waste due to frost this year": "waste; write_off_reason=Frost; 1 Jan to 18 Jun 2026"
    "sales due to Dellford": null
  holiday_parks:
    "parks that took more than £300k in bookings in 2025": null
    "lodges vs target": null
    "bookings in July | how many cancelled": null
  hospital:
    "How many admissions did the group have in October?": "admissions; 1 Oct to 31 Oct 2026"
    "funds with a debtor balance above $250k": "debtors; by payer; having debtors>250000"
    "Parramatta revenue on a TTM basis": "revenue; hospital=Parramatta; 1 Nov 2025 to 31 Oct 2026"
    "how many patients have been waiting more than 90 days": null
    "how many pending claims are over 30 days": null
  hotels:
    "headcount at Larchmont | a year ago | up or down?": "headcount; hotel=Larchmont; 12 Aug 2026; against 12 Aug 2025"
    "revenue by hotel in July | how many hotels beat budget?": "count; revenue; by hotel; having revenue target>0; 1 Jul to 31 Jul 2026; against target"
    "revenue by hotel in July vs last year | top 3 | by percent": "revenue; by hotel; 1 Jul to 31 Jul 2026; against 1 Jul to 31 Jul 2025; top 3; on growth"
    "which hotel has the highest share of revenue from the spa in July": "revenue; by hotel; 1 Jul to 31 Jul 2026; share department=Spa; top 1; on share"
    "revenue in July | and June? | what's the difference?": "revenue; 1 Jul to 31 Jul 2026; against 1 Jun to 30 Jun 2026; growth"
    "average revenue per week in July": null
    "which hotels beat budget every month this year": null
    "list reviews last week | lowest": null
    "hotels with revenue over $100k this year | and review score over 8": "revenue; by hotel; having revenue>100000; having review_score>8; 1 Jan to 12 Aug 2026"
    "bookings made in June that checked in": null
    "stays longer than 3 days": null
    "cancellations within 24 hours": null
    "bookings by channel in July | in revenue": "revenue; by channel; 1 Jul to 31 Jul 2026"
    "bookings in July | how many cancelled": null
  insurer:
    "how many claims were settled within 30 days last month": null
    "claims before March this year": "claims; 1 Jan to 28 Feb 2025"
    "claims before January this year": "claims; up to 31 Dec 2024"
    "customers under 25 with claims this year": null
    "how much did we pay in commission last quarter": "commission; 1 Jul to 30 Sep 2025"
    "how many more policies did we sell this year than last": "policies_sold; 1 Jan to 13 Nov 2025; against 1 Jan to 13 Nov 2024; growth"
    "best region against target last quarter": "written_premium; by region; 1 Jul to 30 Sep 2025; against target; top 1; on growth"
    "worst agent for premium this year compared to last year": null
    "list claims last month | largest": null
    "agents with more than 20 policies sold and premium over 10k this year": "policies_sold; by agent; having policies_sold>20; having written_premium>10000; 1 Jan to 13 Nov 2025"
    "how many claims are open | and settled last month?": null
    "what does a claim cost": null
    "what's the premium for a motor policy": null
  laundry:
    "running total of revenue this year | against budget": "revenue; by month; 1 Apr to 25 Nov 2025; against target; running"
  lawfirm:
    "how many billable hours does an associate do a month": null
    "fees this year vs 2024": null
    "fees this year vs 2024 | last year": "fees; 1 Jul to 5 Dec 2025; against 1 Jul to 5 Dec 2024"
  lender:
    "how many customers are in arrears": "count; arrears; by firm; having arrears!=0"
    "which customers are in arrears": "arrears; by firm; having arrears!=0"
    "write-offs last quarter | which firms": "write_offs; by firm; having write_offs!=0; 1 Jan to 31 Mar 2026"
    "how many applications were rejected last month": null
    "write-offs last quarter | which firms | by branch": "write_offs; by branch; 1 Jan to 31 Mar 2026"
    "loans opened in 2025 that have closed": null
    "active loans opened in 2024": null
  lettings:
    "how many tenants paid no rent last month": null
    "how much did landlords earn last month": null
    "most expensive repair this year": null
    "biggest repair last month": null
    "fix time by trade | which is the most expensive": null
    "open repairs this month vs last month": null
  logistics:
    "how many pallets are we holding?": null
    "which hour do most orders drop in? last quarter": null
    "how many claims did we settle in July | and how many were filed?": "claims; 1 Jul to 31 Jul 2026"
    "avg monthly labor spend in FY26": "labor_cost; per month; 1 Apr 2025 to 31 Mar 2026"
    "list all unsettled claims": "list; claims; open_claims"
    "how much revenue was collected in August": null
    "did we hit the August budget": "revenue; 1 Aug to 31 Aug 2026; against target"
    "how close are we to this month's target": "revenue; 1 Sep to 17 Sep 2026; against target"
    "which client has the most pallets": null
    "how many orders are left": null
    "how many orders are pending | how many came in last week?": null
    "top client by revenue this year | and the on-time rate?": null
  magazine:
    "words last month": null
  marina:
    "what did we charge for parts last month": null
    "how much did we make on parts last month": null
  marketplace:
    "who bought the most last month": null
    "who placed the most orders": null
    "how many sellers sold last month": "count; orders; by seller; 1 Aug to 31 Aug 2026"
    "how many listings sold last month": null
    "most expensive delivery": null
    "new orders yesterday": null
    "how many new disputes this week": null
    "was GMV good last month": null
    "how many disputes are open | how many did we get last week?": null
    "top 5 categories by GMV last month | which is the smallest?": "gmv; by category; category=Laptops,Phones,Bikes,Cameras,Furniture; 1 Aug to 31 Aug 2026; bottom 1"
    "how many disputes did we win last month": null
  mealkits:
    "which kitchen spent the most last month": null
    "why did subscribers cancel last month": null
  museum:
    "on how many days in May did Harbourside have more visitors than Old Mint": null
    "How many days this year have we had over 200 visitors? | which days were they": "visitors; by day; having visitors>200; 1 Jan to 15 Jun 2026"
  payments:
    "how many transactions over $500 last month": "transactions; tpv>500; 1 Oct to 31 Oct 2026"
    "how many disputes were won last month": null
    "average monthly revenue this quarter": "revenue; per month; 1 Oct to 10 Nov 2026"
    "which region is furthest ahead of plan on TPV in Q3": "tpv; by region; 1 Jul to 30 Sep 2026; against target; top 1; on change"
    "how many days did TPV exceed $20k last month": "count; tpv; by day; having tpv>20000; 1 Oct to 31 Oct 2026"
    "how much volume was declined last month?": null
  payroll:
    "top 5 customers by revenue last year | what share of revenue do they make up this year": null
    "top 5 customers by revenue in the West last year | what share of total revenue is that": null
    "what share of tickets come from our 10 biggest customers": null
    "revenue from Vexford Group in March | how many open tickets do they have": null
    "new customers in the West in March | how many tickets did they log": null
    "how many invoices were paid by Enterprise in May": null
    "what were the reasons for cancellations this year": null
  pharmacy:
    "prescription share of sales by region last quarter | vs the quarter before": "sales; by region; 1 Jul to 30 Sep 2026; against 1 Apr to 30 Jun 2026; share prescription"
    "sales this year vs budget | how far off are we": "sales; 1 Apr to 10 Nov 2026; against target"
  plumbers:
    "top 10 customers by debtors | more than £2000": null
    "top 10 customers by debtors | only those over £2000": "debtors; by customer; having debtors>2000; top 10"
    "which customers owe more than £5000": "debtors; by customer; having debtors>5000"
    "how much do we owe": null
    "revenue by engineer in October | top 3 | what share do they make up": "revenue; by engineer; 1 Oct to 31 Oct 2025; share; top 3; together"
    "emergency callouts yesterday | and on Sundays": null
    "average revenue per engineer last month | by branch | per day": null
    "how many labour hours does a boiler install take": null
  recruiter:
    "how many candidates did we place last month": null
    "how many vacancies did we open last month": null
  refurbishers:
    "How much did we pay for trade-ins last week?": "trade_in_spend; 8 Jun to 14 Jun 2026"
    "how many trade-ins did we pay for last week?": "trade_ins; 8 Jun to 14 Jun 2026"
    "what is the payout for an iPhone 12": null
    "what did we get for the phones sold last month": null
    "What did we pay out for trade-ins last week?": "trade_in_spend; 8 Jun to 14 Jun 2026"
    "net income last month": null
    "profit last month": null
  removals:
    "how much profit do we make on a move": null
  restaurants:
    "how many reservations were made last week": null
    "labour cost per hour": null
  salons:
    "How many senior stylists work in Seattle right now?": "headcount; grade=Senior; city=Seattle"
  school:
    "how long do cases take": null
  solar:
    "how many open calls do we have": "service_calls; unresolved"
    "open calls by priority": "service_calls; by priority; unresolved"
    "how many service calls are open": "service_calls; unresolved"
    "how many deals are open": null
    "lost deals this year": null
    "jobs won last month": null
    "how many jobs did we book last month": null
  storage:
    "how many leads did we book last week": null
    "revenue per occupied unit": null
  stores:
    "which store is furthest behind target this year": null
    "which department sold the most last month": null
    "revenue after discounts in August": null
    "gross profit after discounts last month": null
    "sales after markdowns this year": null
    "Furniture sales in Wales last month | as a % of Wales": null
    "Thornwick sales last month | as a % of Furniture": null
    "which store had the highest sales last month | and what was the margin?": "gross_margin; store=Thornwick; 1 Aug to 31 Aug 2026"
    "which store had the highest sales last month | by how much?": null
    "top 3 stores by sales last month | which grew the most?": "sales; by store; store=Thornwick,Ashby Lock,Fernhollow; 1 Aug to 31 Aug 2026; against 1 Jul to 31 Jul 2026; top 1; on change"
    "top 3 stores by sales last month | how much was delivery?": "sales; by store; store=Thornwick,Ashby Lock,Fernhollow; channel=Delivery; 1 Aug to 31 Aug 2026"
    "top 5 products by sales last month | sort by margin": "gross_margin; by product; product=Teak Bench,Fire Pit,Parasol,Climbing Rose,Secateurs; 1 Aug to 31 Aug 2026; top all"
    "biggest transaction last month | which store?": null
    "sales in January last year": "sales; 1 Jan to 31 Jan 2025"
    "sales in January this year vs last year": "sales; 1 Jan to 31 Jan 2026; against 1 Jan to 31 Jan 2025"
    "top store by sales last month | and the margin? | its margin": "gross_margin; store=Thornwick; 1 Aug to 31 Aug 2026"
    "top store by sales last month | and the margin? | by margin": "gross_margin; by store; 1 Aug to 31 Aug 2026; top 1"
    "top store by sales last month | which department | split that by department": "sales; by department; store=Thornwick; 1 Aug to 31 Aug 2026"
    "top store by sales last month | which department | top department": "sales; by department; 1 Aug to 31 Aug 2026; top 1"
    "top store by sales | how many transactions? | its transactions": "transactions; store=Thornwick"
    "top store by sales | how many transactions? | transactions overall": "transactions"
    "top store by sales last month | blah blah | split that by department | go on": "sales; by department; store=Thornwick; 1 Aug to 31 Aug 2026"
  streaming:
    "how many subs cancelled last month | how much MRR was that": null
    "signups last month | what's the MRR on that": null
    "how many signups last week | how much revenue did that bring in | how many have cancelled": null
    "how many subscribers do we have now vs a month ago": "subscribers; 24 Nov 2026; against 24 Oct 2026"
    "plays by genre last month | originals only | what share of all plays is that": null
  taxis:
    "send me the cancelled bookings from yesterday": "list; bookings; status=Cancelled; 14 Jun 2026"
  telecom:
    "gross adds in February | and the target?": "adds_target; 1 Feb to 28 Feb 2026"
    "gross adds in February | are we on budget?": "gross_adds; 1 Feb to 28 Feb 2026; against target"
    "revenue in Capital last month | and Coast | and the rest?": null
    "revenue in Capital last month | and the rest?": "revenue; region!=Capital; 1 Feb to 28 Feb 2026"
    "how many subscribers from 2024 are still active": null
    "revenue by region last month | which region gained share?": null
    "top 3 regions by revenue last month | which of them grew?": null
    "revenue by region last month | top 2 | show all": "revenue; by region; 1 Feb to 28 Feb 2026; top all"
    "revenue in Capital last month | and Coast? | which is bigger?": "revenue; by region; region=Capital,Coast; 1 Feb to 28 Feb 2026"
    "revenue attainment by region last month": "attainment; by region; 1 Feb to 28 Feb 2026"
    "revenue in February | and January? | what's the difference? | in percent?": "revenue; 1 Feb to 28 Feb 2026; against 1 Jan to 31 Jan 2026; growth"
    "revenue in Capital and Coast last month | combined": "revenue; region=Capital,Coast; 1 Feb to 28 Feb 2026"
    "revenue this month vs 3 months ago": "revenue; 1 Mar to 19 Mar 2026; against 1 Dec to 19 Dec 2025"
    "revenue 3 months ago": null
    "revenue in January | how much of that have we collected": null
    "outages started in February that were restored": null
    "disconnections in February | how many had called support": null
    "roaming revenue in February | and home?": "revenue; zone=Home; 1 Feb to 28 Feb 2026"
    "subscribers vs target": null
    "how many active subscribers joined in 2025": null
    "gross adds last month | attainment?": "gross_adds; 1 Feb to 28 Feb 2026; against target"
  test_labs:
    "how many of the quotes we sent in May did we win": null
    "of the quotes sent in May how many were won": null
    "quotes sent in May that we won": null
    "which client owes us the most | how much is overdue": "debtors; client=Dunmarrow Systems; overdue"
    "tests more than 5 days late in May": null
    "new clients in 2024 | how many are active clients": null
    "how many tests did we receive last week": null
  tool_hire:
    "total revenue per customer last month": "revenue; by customer; 1 Sep to 30 Sep 2026"
    "chart revenue per day last month": "revenue; by day; 1 Sep to 30 Sep 2026"
    "days to pay for our top 10 customers": null
    "revenue of our top 10 customers": "revenue; by customer; top 10"
    "how many customers hired last month": "count; hires; by customer; having hires!=0; 1 Sep to 30 Sep 2026"
    "how many machines went out last week": null
    "revenue in East last month | show me all the depots": null
  tutoring:
    "any tutors rated below 4.2 last quarter?": "rating; by tutor; having rating<4.2; 1 Oct to 31 Dec 2025"
    "live students": null
  vending:
    "how many faults reported last month were fixed": null
    "faults reported last week that are fixed": null
    "machines installed in 2025 that were removed": null
    "how many active machines were installed this year": null
    "top depot by revenue in May | how much was cash": "revenue; depot=Columbus; payment_method=Cash; 1 May to 31 May 2026"
    "cash vs card revenue in May | by depot": "revenue; by depot, payment_method; payment_method=Cash,Card; 1 May to 31 May 2026"
    "cash revenue last month | and cashless?": "revenue; cashless; 1 May to 31 May 2026"
    "cashless revenue last month | and cash?": "revenue; payment_method=Cash; 1 May to 31 May 2026"
  water_coolers:
    "invoices over £1,000 issued last month": null
    "invoices over £1,000 issued last month | list": "list; invoices; revenue>1000; 1 May to 31 May 2026"
    "How did we do against budget last month? | which branches were under?": "revenue; by branch; having revenue target<0; 1 May to 31 May 2026; against target"
    "revenue last month | which branches were under?": null
    "Renewal meeting with Ambervale Chambers at 2. What did we bill them last year?": "revenue; customer=Ambervale Chambers; 1 Jan to 31 Dec 2025"
  web_hosting:
    "tickets resolved last week | and how many came in?": null
  wholesale:
    "how many customers had fewer than 1 order last month": null
    "customers with no orders in Leeds last month": null
    "how many drivers had no deliveries in 2024": null
    "biggest order last month": "list; average_order_value; 1 Oct to 31 Oct 2026; top 1"
    "list orders last week | largest | smallest": "list; average_order_value; 2 Nov to 8 Nov 2026; bottom 10"
    "customers with sales over £20k this year | of those, which have more than 20 orders": "sales; by customer; having sales>20000; having orders>20; 1 Apr to 10 Nov 2026"
    "customers with more than 2 orders a month this year": "orders; per month; by customer; having orders>2; 1 Apr to 10 Nov 2026"
    "sales in September by depot | last year": null
  wine_club:
    "median order value last month | by region": "average_order_value; 0.5; by region; 1 May to 31 May 2026"
    "median order value last month | what about the average": "average_order_value; 1 May to 31 May 2026"
    "revenue for Barolo ytd": null
    "Barolo revenue ytd": null
    "revenue in Barolo": null
    "top spenders last month": "revenue; by customer; 1 May to 31 May 2026; top 10"
    "how many bottles do we have": null
    "how many bottles were refunded in May": null
    "bottles on hand": null
    "revenue last Saturday vs last year": "revenue; 13 Jun 2026; against 14 Jun 2025"
    "revenue last weekend | is that more than last year?": "revenue; 13 Jun to 14 Jun 2026; against 14 Jun to 15 Jun 2025"
    "revenue on 13 June vs last year": "revenue; 13 Jun 2026; against 13 Jun 2025"
    "revenue in the first 10 days of March vs February": null
    "revenue in the first 10 days of March vs February | 1 Feb to 10 Feb 2026": "revenue; 1 Mar to 10 Mar 2026; against 1 Feb to 10 Feb 2026"
    "revenue in the first 10 days of March vs February | 1 Feb to 28 Feb 2026": "revenue; 1 Mar to 10 Mar 2026; against 1 Feb to 28 Feb 2026"
    "how many orders do we have on Saturday": null
    "how many orders did we have on Saturday": "orders; 13 Jun 2026"
    "did we make the May number": "revenue; 1 May to 31 May 2026; against target"
    "did we miss our revenue number last quarter": "revenue; 1 Jan to 31 Mar 2026; against target"
    "what was our revenue number last quarter": "revenue; 1 Jan to 31 Mar 2026"
    "how much did we ship to California last month": null
    "what did we get for orders last month": null
    "how much did we make on orders last month": "revenue; 1 May to 31 May 2026"
    "margin last month": "gross_margin; 1 May to 31 May 2026"
drafts:
  airline:
    "how many flights are scheduled": null
  almanacs:
    "list all authors with their titles": "list; authors; by title"
    "total royalties": null
  audiobooks:
    "revenue from the USA": "revenue; country=USA"
  canoes:
    "how many canoes do we have": null
    "list our canoes": null
    "top 5 canoes by revenue": null
  cheeses:
    "top 3 suppliers in France by revenue": "revenue; by supplier; supplier_country=France; top 3"
    "top 3 cheeses in France by revenue": "revenue; by cheese; country=France; top 3"
    "sales of cheeses from France": "revenue; supplier_country=France"
    "orders with freight": null
    "revenue from cheeses made in France": null
    "How many customer orders did we get last month?": null
  clinic:
    "How many patient visits did we have in 2025?": null
    "number of patient visits in 2025": null
    "How many patient visits did we have in 2025? | all visits": "visits; 1 Jan to 31 Dec 2025"
    "How many patient visits did we have in 2025? | patients with visits": "count; visits; by patient; 1 Jan to 31 Dec 2025"
    "number of patient visits in 2025 | all visits": "visits; 1 Jan to 31 Dec 2025"
  club:
    "how many members cancelled": "count; churned_subscriptions; by member; having churned_subscriptions!=0"
  college:
    "enrollments by course in Physics": "enrollments; by course; department=Physics"
    "top 5 courses by enrollment": null
    "best major by graduated students": null
    "which year had the fewest graduated students": "graduated_students; by year; bottom 1"
  conservatory:
    "Who teaches Counterpoint?": null
    "courses by instructor": "courses; by course_assignment_instructor"
    "enrollments by instructor": null
    "fees paid in 2025": null
  cycles:
    "how many bikes do we have?": null
    "how many products are still sold": null
  delicatessen:
    "what did each shipper earn": null
    "how much did each supplier earn": null
    "how much did each category earn": "revenue; by category"
  film_hire:
    "which customer has rented the most films?": null
    "top 5 customers by number of payments": "payment_count; by customer; top 5"
    "which customer made the most payments?": "payment_count; by customer; top 1"
    "How many film rentals did we have last month?": null
    "How many customer payments were there in 2025?": null
    "number of films by rental duration": null
  importers:
    "average profit per invoice": "line_profit / invoices"
    "profit by employee": null
    "how many items do we have in stock": null
  kites:
    "products with a price over 100": null
    "Who are the sales reps?": null
  lectures:
    "average length in minutes": null
  library:
    "How many books are on loan?": null
    "how many books are reserved": null
    "how many loans were renewed": null
  locksmith:
    "how many products did we make": null
  lodging:
    "what is the average room price per night": null
    "how many bookings checked out in May": null
    "how many bookings have children": null
    "list bookings with children": null
    "most popular room type": null
    "average number of guests per booking": null
  map_shop:
    "revenue by customer country": "revenue; by country"
  marbles:
    "Which sales rep's customers have placed the most orders?": null
  miniatures:
    "What's the average MSRP of the Fantasy products?": "average_msrp; product_line=Fantasy"
    "how many payments for each customer": "payment_count; by customer"
    "how many customers have 10 or more payments": "count; payment_count; by customer; having payment_count>=10"
    "how many customers have a credit limit": "count; average_credit_limit; by customer; having average_credit_limit!=0"
    "how many products did we sell": null
    "which vendor sold the most products": null
    "which sales reps have no customers": "by employee; job_title=Sales Rep; with no (customers)"
    "orders shipped by month": null
    "how much did we pay": null
    "how many employees sold": null
  models:
    "how many classic cars do we have?": null
    "how many sales reps do we have?": null
    "customers without a sales rep": null
    "how many customers have a sales rep?": null
    "most expensive product": "average_msrp; by product; top 1"
  music:
    "which city has the best customers?": null
    "how many support reps do we have?": null
    "largest invoice": "list; invoice_total; top 1"
    "how many invoices were worth more than 10": "invoices; invoice_total>10"
    "what is the value of the largest invoice?": "list; invoice_total; top 1"
    "albums sold by artist": null
    "how much does each employee earn": null
    "sales by title": null
    "employees by title": "employees; by job_title"
  mustards:
    "total order amount": "revenue"
    "top 5 customers by order total": "revenue; by customer; top 5"
    "order total by employee": "revenue; by employee"
    "revenue of each supplier in France": "revenue; by supplier; supplier_country=France"
    "sales by employees based in London": "revenue; by employee; employee_city=London"
  observatory:
    "who works in Outreach": "list; employees; department=Outreach"
    "which job pays the least": null
    "what's the salary of an astronomer": null
    "top 3 jobs by salary": null
    "employees with no departments": null
    "average salary per department": "average_salary; by department"
    "highest salary by department": "average_salary; max; by department"
    "total salary per employee": "total_salary; by employee"
    "who has the highest salary": "total_salary; by employee; top 1"
    "how many employees started in 2020": null
    "who started in 2020": null
    "which jobs pay more than 10000": null
    "jobs with salary over 10000": null
  people:
    "departments with no employees": "list; departments; with no (employees)"
    "departments with no employees in 2024": null
    "max salary": "average_salary; max"
    "how many programmers do we have?": "employees; job=Programmer"
    "how many women work here?": "employees; gender=F"
    "how many employees earn more than 6000": "employees; average_salary>6000"
    "how much did we pay in salaries last year": null
  pickles:
    "How much does Garlic Kimchi cost?": "average_unit_price; product=Garlic Kimchi"
    "list customers and total sales": null
    "list products and prices": null
    "show categories and revenue": null
    "show categories and their revenue": "revenue; by category"
    "What products do we have?": "list; products"
    "What are our categories?": "list; categories"
    "What products do we sell?": "list; products"
    "How many products do we sell?": "products"
    "How many products do we sell in each category?": "products; by category"
    "Which customer got the most discount?": "discount_given; by customer; top 1"
    "list products with their supplier": "list; products; by supplier"
    "list customers and their country": "list; customers; by country"
    "count orders by country": "orders; by country"
  preserves:
    "total sales per customer": "revenue; by customer"
    "how many sales for each employee": null
    "customers with orders over 1000": null
    "top 5 products by number of sales": null
    "top 5 customers by number of orders": "orders; by customer; top 5"
    "how many products have stock": "count; units_in_stock; by product; having units_in_stock!=0"
  publishers:
    "What is the average book price by type?": "average_price; by title_type"
    "How many copies were sold in 2025?": "units_sold; 1 Jan to 31 Dec 2025"
  records:
    "invoice amount by country": "revenue; by country"
    "average price of tracks sold": null
    "total bytes sold": null
    "how many playlist tracks": null
  ringtones:
    "how many ringtones have more than 20 sales": null
  rocking_horses:
    "total value": null
  scale_models:
    "sales by customer in the USA": "revenue; by customer; country=USA"
    "sales by product in Motorcycles": "revenue; by product; product_line=Motorcycles"
    "sales by sales rep in France": "revenue; by employee; country=France"
    "sales by customers in the USA": "revenue; by customer; country=USA"
    "average payment per order": "payments / orders"
    "how many sales reps have no customers": "employees; job_title=Sales Rep; with no (customers)"
    "order amount by month": "revenue; by month"
    "how many employees report to Bram Yew": null
    "how many employees does Ada Rowan manage": null
    "employees under Ada Rowan": null
    "how many employees does Ada Rowan have": null
    "how many employees work for Ada Rowan": null
    "sales by offices in the USA": "revenue; by office; office_country=USA"
    "total amount sold": null
    "average amount per order": null
    "amount ordered by each customer": "revenue; by customer"
  scooters:
    "Show net sales by store.": "revenue; by store"
    "What was our revenue after discounts in 2025?": "revenue; 1 Jan to 31 Dec 2025"
    "which brand had the highest revenue last year? | top 5 products in it by revenue": null
    "which category has the highest revenue? | top 3 products in that category": null
    "which customer spent the most in 2025? | what products did they buy?": null
  seed_merchants:
    "Which variety sold the most kilos in 2025?": "units_sold; by variety; 1 Jan to 31 Dec 2025; top 1"
  sheet_music:
    "How many invoices were over 100?": "invoices; invoice_total>100"
  shipyard:
    "employees by manager": null
  tent_hire:
    "total active": null
    "revenue by city": null
  toolmakers:
    "How many units did we sell in each product category last year?": "units_sold; by category; 1 Jan to 31 Dec 2025"
    "How many units are on hand in each warehouse?": "units_in_stock; by warehouse"
    "how many sales reps do we have?": null
    "which department has the highest salary?": null
    "customers by country": null
    "revenue in Europe": null
    "employees by country": "employees; by country"
  traders:
    "how many units did we order": null
    "How many new orders are there?": "orders; order_status=New"
  trading:
    "who are our top customers?": null
    "who are our top 5 customers?": null
    "top 5 products": null
    "which employee sold the most?": null
    "how many units are on order?": "units_on_order"
    "how many sales representatives do we have?": "employees; title=Sales Representative"
    "products that cost more than $50": null
    "products that cost more than $50 | number of products that cost more than $50": "products; average_unit_price>50"
    "what share of sales comes from the USA?": "revenue; share country=USA"
    "who is our best customer?": null
    "what is the value of the largest order?": null
    "which order has the most products?": null
    "revenue from UK suppliers": "revenue; supplier_country=UK"
    "sales from suppliers in Germany": "revenue; supplier_country=Germany"
    "sales by UK employees": "revenue; employee_country=UK"
    "revenue from UK customers": "revenue; country=UK"
    "average number of products per order": null
    "how many sales representatives are there": "employees; title=Sales Representative"
    "sales by suppliers in the UK": "revenue; by supplier; supplier_country=UK"
  umbrellas:
    "how many customers have ordered more than twice": "count; orders; by customer; having orders>2"
  veterinary:
    "How much does an X-Ray cost?": "average_standard_price; treatment=X-Ray"
    "How much does a visit cost?": null
    "How much does each treatment cost?": null
    "What treatments do we offer?": "list; treatments"
    "show me the vets": "list; vets"
    "List pets with their owners": "list; pets; by owner"
    "list owners and their pets": "pets; by owner"
    "How many different pets visited in 2025?": "count; visits; by pet; 1 Jan to 31 Dec 2025"
    "count pets by species": "pets; by species"
  video:
    "how many films has each customer rented?": "count; rentals; by film, customer"
    "customers with more than 20 payments": "payment_count; by customer; having payment_count>20"
    "average number of payments per customer": "payment_count; per customer"
    "how many R rated films": "films; rating=R"
    "list all horror films": "list; films; category=Horror"
    "top rated films": null
    "how many customers did each staff member serve": null
    "which staff member was paid the most": null
  vinyl:
    "How many tracks are on each playlist?": "tracks; by playlist; playlist!=None"
    "tracks by playlist": "tracks; by playlist"
    "how many customers bought Rock": "different_customers_who_were_invoiced; genre=Rock"
    "sales by sales support agent": null
