"""Questions beside the request that the last of them means. The labels are model-labelled.

"|" separates the turns of a thread. None means that it must be asked back or declined.
"""

from contextlib import closing

import pytest

from testkit.bots import TODAY, converse, make_service, shop_config
from testkit.helpdesk import helpdesk_config
from testkit.readings import misread

MAY, APRIL, Q1, Y2025 = (
    "1 May to 31 May 2026",
    "1 Apr to 30 Apr 2026",
    "1 Jan to 31 Mar 2026",
    "1 Jan to 31 Dec 2025",
)

SHOP = {
    "How much did we make in revenue last month?": f"revenue; {MAY}",
    "revenue by month over 2025": f"revenue; by month; {Y2025}",
    "which countries have run up more than $7k in revenue in May": None,
    "which countries have taken up more than $7k in revenue in May": None,
    "did the countries hit target in May": None,
    "revenue and units sold side by side for May": f"revenue, units_sold; {MAY}",
    "revenue for all of 2025": f"revenue; {Y2025}",
    "revenue in 2025 | show it as a running total by month": f"revenue; by month; {Y2025}; running",
    "revenue in May | no sorry i meant April": f"revenue; {APRIL}",
    "top product in each country by revenue | make it top 3": (
        "revenue; by country, product; top 3; within country"
    ),
    "how many orders in May had Dome Tent in them": f"orders; product=Dome Tent; {MAY}",
    "how many different orders in May": f"orders; {MAY}",
    "how many different units sold in May": None,
    "shipping fees as a percent of average order value": None,
    "did revenue go up from April to May": f"revenue; {MAY}; against {APRIL}",
    "how do we work out the average order value": "define average_order_value",
    "how do you calculate our revenue": "define revenue",
    "calculate revenue for May": f"revenue; {MAY}",
    "what did we charge in shipping fees in May": f"shipping_fees; {MAY}",
    "what did we spend on stock in May": None,
    "how many orders did we finish in May": None,
    "how many units did we shift in May": f"units_sold; {MAY}",
    "revenue in May | how much of it was Germany": f"revenue; {MAY}; share country=Germany",
    "revenue in May | how much of it was Germany, in dollars": f"revenue; country=Germany; {MAY}",
    "orders in the last 7 days | what about 14 days": "orders; 1 Jun to 14 Jun 2026",
    "orders in May | what about 14 days": None,
    "7 day moving average of orders in May | make it 14 day": f"orders; by day; {MAY}; moving 14",
    "7 day moving average of orders in May | make it 14 days": None,
    "how many products do we offer in May": None,
    "how many orders did we confirm in May": None,
    "how many orders did we take out in May": f"orders; {MAY}",
    "how many orders were declined in May": None,
    "how many orders did we move in May": None,
    "orders dropped in May": None,
    "how many orders were unusual in May": None,
    "how many active customers did we reach in May": f"active_customers; {MAY}",
    "which country has the cheapest orders": None,
    "which countries took over $9k in May": f"revenue; by country; having revenue>9000; {MAY}",
    "how many countries sold at least $9k in May": f"count; revenue; by country; having revenue>=9000; {MAY}",
    "revenue in May | what's that as a margin": None,
    "revenue by month in 2025 | make it quarterly": f"revenue; by quarter; {Y2025}",
    "revenue by product category": "revenue; by category",
    "revenue by customer country": "revenue; by country",
    "revenue by supplier country": None,
    "which products bring in the most revenue": "revenue; by product; top 10",
    "Please provide a table of revenue by country, as a bar chart": "revenue; by country",
    "revenue report for May": f"revenue; {MAY}",
    "what is the revenue contribution of each country": "revenue; by country; share",
    "compare revenue between Germany and France": "revenue; by country; country=Germany,France",
    "how has stock changed over the last 12 months": (
        "stock; 1 Jun 2025 to 31 May 2026; against 1 Jun 2024 to 31 May 2025; growth"
    ),
    "revenue in May | and April combined": None,
    "revenue by month in 2025 | last 3 months only": None,
    "revenue by month this year | last 3 months only": "revenue; by month; 1 Mar to 31 May 2026",
    "who sold the most in May": None,
    "REVENUE LAST MONTH": f"revenue; {MAY}",
    "sorry to bother you, revenue last month? my boss is asking": f"revenue; {MAY}",
    "revenue last month in dollars": f"revenue; {MAY}",
    "revenue last month in euros": None,
    "revenue by country, sorry by channel": None,
    "revenue, oops orders, in May": None,
    "revenue in May | sorry, I meant April": f"revenue; {APRIL}",
    "revenue in May | orders in April, sorry": f"orders; {APRIL}",
    "revenue in May | ok and April": f"revenue; {APRIL}",
    "revenue by country | drop France": "revenue; by country; country!=France",
    "revenue by country | ok can you drop the USA": "revenue; by country; country!=USA",
    "revenue by month | drop May 2026": f"revenue; by month; not {MAY}",
    "revenue by country in May | drop the split": None,
    "revenue by country in May | maybe move France": None,
    "revenue for France in May | change to Germany": f"revenue; country=Germany; {MAY}",
    "revenue for France in May | change it to April": f"revenue; country=France; {APRIL}",
    "share revenue by country for May": f"revenue; by country; {MAY}",
    "revenue by country | can you share this": None,
    "revenue by month in 2025 | sort by month": None,
    "revenue by month in 2025 | go up to March": None,
    "pull revenue up for May": f"revenue; {MAY}",
    "break revenue down by country": "revenue; by country",
    "hey whats up, revenue in May": f"revenue; {MAY}",
    "whats up with revenue in May": None,
    "revenue in May | wow, and April?": f"revenue; {APRIL}",
    "need revenue by country by Friday": None,
    "leading up to May, revenue by week": None,
    "revenue over 3 months by month": None,
    "revenue from March by month": None,
    "revenue in May | is that just Germany?": None,
    "revenue in May | is that cumulative": None,
    "revenue in May | sorry I meant orders": f"orders; {MAY}",
    "revenue in May | what's the target": f"revenue_target; {MAY}",
    "orders in May | vs target": None,
    "revenue in May | not May": None,
    "revenue in May | what about now": None,
    "stock in March | and now?": "stock",
    "revenue in May 2025 | and for the year?": None,
    "revenue for Germany in May | and in total?": None,
    "revenue for Germany in May | what about total revenue": None,
    "is Germany our top country by revenue": None,
    "revenue by country | where does Germany rank": None,
    "revenue in May | is that our best month?": None,
    "top 5 products by revenue | make it 2025": f"revenue; by product; {Y2025}; top 5",
    "top 5 products by revenue | with units": "revenue, units_sold; by product; top 5",
    "top 5 products by revenue in May | how did they do in April": None,
    "revenue for Germany vs France in May | what's the difference": None,
    "revenue for France | add Germany": "revenue; by country; country=France,Germany",
    "revenue excluding France | add France": None,
    "revenue by country | take France out": "revenue; by country; country!=France",
    "revenue in May | ok now cut that by channel": f"revenue; by channel; {MAY}",
    "revenue in May vs the same period in 2024": f"revenue; {MAY}; against 1 May to 31 May 2024",
    "revenue in Q1 vs the same month in 2025": None,
    "revenue last week vs the same period in May": None,
    "forecast revenue next month | is that more than last year?": (
        "forecast; revenue; 1 Jul to 31 Jul 2026; against 1 Jul to 31 Jul 2025"
    ),
    "revenue by country | what's Germany's share": "revenue; share country=Germany",
    "revenue mix by country | only Germany": None,
    "how many months did we hit target": "count; revenue; by month; having revenue target>=0; against target",
    "how many countries grew revenue in May": (
        f"count; revenue; by country; having revenue change>0; {MAY}; against {APRIL}; growth"
    ),
    "revenue by country in May | which ones are down?": (
        f"revenue; by country; having revenue change<0; {MAY}; against {APRIL}"
    ),
    "products whose revenue fell by more than 20% in May": (
        f"revenue; by product; having revenue growth<-0.2; {MAY}; against {APRIL}; growth"
    ),
    "which products fell less than 20% in revenue in May": None,
    "which days did revenue spike in May": None,
    "which months missed target this year": (
        "revenue; by month; having revenue target<0; 1 Jan to 31 May 2026; against target"
    ),
    "which countries are below target this month": None,
    "which countries hit target in May | vs April": f"revenue; by country; {MAY}; against {APRIL}",
    "revenue by country | add channel as well": "revenue; by country, channel",
    "top 2 countries by May revenue": f"revenue; by country; {MAY}; top 2",
    "countries where the 2025 revenue was above 9000": f"revenue; by country; having revenue>9000; {Y2025}",
    "revenue in May | with Germany": None,
    "revenue balance": None,
    "app revenue in France in May | any channel": f"revenue; country=France; {MAY}",
    "app revenue in France | all but France": "revenue; channel=app; country!=France",
    "orders this year that we got more than 30 days ago": None,
    "which country grew revenue fastest in May | and slowest": (
        f"revenue; by country; {MAY}; against {APRIL}; bottom 1; on growth"
    ),
    "top 2 countries by number of orders": "orders; by country; top 2",
    "what do our app orders add up to": None,
    "what did revenue come to in May": f"revenue; {MAY}",
    "how many orders work in France": None,
    "revenue in France in May | and everywhere else?": f"revenue; country!=France; {MAY}",
    "app revenue in May | non app?": f"revenue; channel!=app; {MAY}",
    "app revenue in France | and the rest?": None,
    "revenue in France and Germany combined | separately?": "revenue; by country; country=France,Germany",
    "revenue that was neither Camping nor Clothing": "revenue; category!=Camping,Clothing",
    "orders the day before yesterday": "orders; 13 Jun 2026",
    "orders from 10pm onwards": "orders; hour=22,23",
    "slowest month for revenue in 2025": f"revenue; by month; {Y2025}; bottom 1",
    "what is the total of app orders": None,
    "who bought the most products": None,
    "list orders in May | what share were on the app": f"orders; {MAY}; share channel=app",
    "list signups in May | top 3 by orders": None,
    "how many countries have revenue over 9k | what % is that": None,
    "what share of revenue came from Camping in May | and Germany?": None,
    "what share of revenue came from Camping in May | within Germany": (
        f"revenue; country=Germany; {MAY}; share category=Camping"
    ),
    "revenue vs target in May | which country did worst": (
        f"revenue; by country; {MAY}; against target; bottom 1; on growth"
    ),
    "revenue in May vs April | which country did best": None,
    "stock over the last 2 months": "stock; by month; 1 Apr to 31 May 2026",
    "which country's revenue was down the most in May": (
        f"revenue; by country; {MAY}; against {APRIL}; bottom 1; on change"
    ),
    "revenue by month in 2025 | monthly average": f"revenue; per month; {Y2025}",
    "revenue by month in 2025 | up to October": "revenue; by month; 1 Jan to 31 Oct 2025",
    "revenue by month in 2025 | after October": "revenue; by month; 1 Nov to 31 Dec 2025",
    "revenue by month in 2025 | from March": None,
    "revenue in May vs last year | and 2024": None,
    "revenue by country in May | why is France lower than Germany": None,
    "revenue by country in May | break down French revenue by channel": None,
    "top 5 products by revenue | rank by units sold instead": "units_sold; by product; top 5",
    "revenue by country in May | just show orders": f"orders; by country; {MAY}",
    "revenue by country in May | do orders": f"orders; by country; {MAY}",
    "revenue by country in May | by channel rather than country": f"revenue; by channel; {MAY}",
    "revenue by country in May | by channel rather than product": None,
    "revenue in May | sorry, orders, not revenue": f"orders; {MAY}",
    "average daily revenue in May | total, not per day": f"revenue; {MAY}",
    "average daily revenue in May | show me each day": f"revenue; by day; {MAY}",
    "weekend revenue in May | and Monday to Friday?": f"revenue; weekend=Weekday; {MAY}",
    "weekend revenue in May | and Monday to Thursday?": None,
    "orders last 7 days vs the 7 days before": "orders; 8 Jun to 14 Jun 2026; against 1 Jun to 7 Jun 2026",
    "orders in the 7 days before 3 June": None,
    "orders since the start of May": "orders; 1 May to 15 Jun 2026",
    "orders from 1 May up to and including 24 May": "orders; 1 May to 24 May 2026",
    "countries with over 100 orders | lower that to 35": "orders; by country; having orders>35",
    "countries with over 9 orders | just the count": "count; orders; by country; having orders>9",
    "Camping revenue in May | what share of all revenue is that": f"revenue; {MAY}; share category=Camping",
    "revenue in May | and app orders? | only": f"revenue; channel=app; {MAY}",
    "revenue this month vs last": "revenue; 1 Jun to 15 Jun 2026; against 1 May to 15 May 2026",
    "revenue in May | app orders only": f"revenue; channel=app; {MAY}",
    "revenue in May | and for orders in Germany?": f"revenue; country=Germany; {MAY}",
    "revenue in May | excluding app orders": f"revenue; channel!=app; {MAY}",
    "revenue in May | and app orders?": None,
    "revenue in May | and for new customers?": None,
    "revenue in May | and for orders?": f"orders; {MAY}",
    "revenue the month before last": f"revenue; {APRIL}",
    "one more thing, revenue for anything other than Camping": "revenue; category!=Camping",
    "revenue ex Germany, app only": "revenue; country!=Germany; channel=app",
    "revenue in May vs June target": None,
    "revenue in Germany vs France's target": None,
    "Germany and France vs UK revenue": None,
    "target to date": None,
    "did all countries hit target in May": None,
    "stock value": None,
    "how many days did orders take in May": None,
    "on how many days did we get orders in May": f"count; orders; by day; {MAY}",
    "what's in takings": "define takings",
    "which country had the biggest order in May": None,
    "which country had the largest number of orders in May": f"orders; by country; {MAY}; top 1",
    "which country had the biggest order count in May": f"orders; by country; {MAY}; top 1",
    "orders yesterday week on week": "orders; 14 Jun 2026; against 7 Jun 2026; growth",
    "which country added the most revenue in May": None,
    "where did revenue grow in May": None,
    "revenue in May vs target vs last year": None,
    "revenue YTD vs full year 2025": None,
    "Germany revenue vs France products": None,
    "monthly revenue of the top 3 products": None,
    "top country's revenue by month": None,
    "which of our top 5 products by revenue shrank in May": None,
    "biggest products by revenue that are down in May": None,
    "top product in Germany vs France by revenue": (
        "revenue; by product, country; country=Germany,France; top 1; within country"
    ),
    "what % of products have revenue over 10k": None,
    "total revenue of products with revenue over 10k": None,
    "products with over 30 orders per month": "orders; per month; by product; having orders>30",
    "products with over 30 orders and revenue over 5k": (
        "orders; by product; having orders>30; having revenue>5000"
    ),
    "revenue in Q1 vs Q4 2025": None,
    "revenue in Q1 vs Q4 2025 | Q1 2026": f"revenue; {Q1}; against 1 Oct to 31 Dec 2025",
    "how much stock did we end last year with": f"stock; {Y2025}",
    "orders per week in Q1": None,
    "orders per week in Q1 | on average per week": f"orders; per week; {Q1}",
    "show the app orders from May": f"list; orders; channel=app; {MAY}",
    "countries that brought in over $9k in May": f"revenue; by country; having revenue>9000; {MAY}",
    "how is revenue in May tracking vs April": f"revenue; {MAY}; against {APRIL}",
    "what are our orders worth": None,
    "orders vs target in May": None,
    "revenue this May vs last May": f"revenue; {MAY}; against 1 May to 31 May 2025",
    "is AOV up in May from a year ago": f"average_order_value; {MAY}; against 1 May to 31 May 2025",
    "L30D orders": "orders; 16 May to 14 Jun 2026",
    "7d moving avg of orders for May": f"orders; by day; {MAY}; moving 7",
    "revenue x country": "revenue; by country",
    "the regulator is asking - where's stock at": "stock",
    "how fast did revenue grow in May": f"revenue; {MAY}; against {APRIL}; growth",
    "how fast is revenue in May": None,
    "revenue this year | are we ahead of last year?": (
        "revenue; 1 Jan to 15 Jun 2026; against 1 Jan to 15 Jun 2025"
    ),
    "countries with over 100 orders in May | how many is that": (
        f"count; orders; by country; having orders>100; {MAY}"
    ),
    "revenue by channel | Germany and France only": "revenue; by channel; country=Germany,France",
    "takings after shipping fees": None,
    "takings by product": "takings; by product",
    "revenue after shipping fees": "revenue - shipping_fees",
    "how many countries have Camping and Clothing revenue": None,
    "was Germany on target in May": f"revenue; country=Germany; {MAY}; against target",
    "revenue last 30 days | and the previous 30 days": "revenue; 16 Apr to 15 May 2026",
    "revenue in Q1 vs the prior 2 months": f"revenue; {Q1}; against 1 Nov to 31 Dec 2025",
    "revenue in May | same for last year": None,
    "app orders in May | and all orders": None,
    "revenue in France in May | how many orders did we get": None,
    "revenue in France in May | how many orders did we get | in May 2026": f"orders; {MAY}",
    "revenue in France in May | how many orders do we have there": None,
    "revenue in France in May | how many orders is that": f"orders; country=France; {MAY}",
    "revenue in France in May | how many signups is that": None,
    "revenue in France in May | now orders by channel last week": None,
    "revenue in March | and what's our stock": None,
    "top 5 products by revenue | and their units sold": None,
    "top 5 products by revenue | split by country": None,
    "which country had the most orders | by channel": None,
    "revenue % by country": None,
    "discounted revenue as a % of takings": None,
    "how many units in stock came in last month": None,
    "revenue YTD April": "revenue; 1 Jan to 30 Apr 2026",
    "April YTD revenue": "revenue; 1 Jan to 30 Apr 2026",
    "revenue YTD through April": "revenue; 1 Jan to 30 Apr 2026",
    "revenue through April this year": "revenue; 1 Jan to 30 Apr 2026",
    "revenue in 2025 before April": "revenue; 1 Jan to 31 Mar 2025",
    "revenue in 2025 since November": "revenue; 1 Nov to 31 Dec 2025",
    "revenue last month and all time": None,
    "current revenue in Germany": None,
    "latest AOV": None,
    "revenue growth vs target in May": None,
    "revenue may drop": None,
    "revenue by country actually by channel": None,
    "how many orders did we actually get in May": f"orders; {MAY}",
    "what share of revenue came from Camping in May | mom": (
        f"revenue; {MAY}; against {APRIL}; share category=Camping"
    ),
    "how much has stock grown this year": "stock; 1 Jan to 15 Jun 2026; against 1 Jan to 31 Dec 2025; growth",
    "what share of revenue came from Camping in May | vs target": None,
    "revenue by country in May vs April | only those that dropped": None,
    "top 3 countries by revenue | what about Canada": "revenue; by country; country=Canada",
    "top 3 per country revenue": None,
    "revenue by month | by country instead": "revenue; by country",
    "revenue by country and month | by channel instead": "revenue; by channel, month",
    "revenue by country and month | just by country": "revenue; by country",
    "revenue for Germany | app instead": None,
    "revenue for Germany | and France combined": None,
    "revenue in May vs last year | just May": None,
    "revenue in May | what was it last year": None,
    "revenue in May | what was it last year | same period": "revenue; 1 May to 31 May 2025",
    "revenue in May | what was it last year | in 2025": f"revenue; {Y2025}",
    "average revenue per day in 2025 | per week": f"revenue; per week; {Y2025}",
    "average revenue per day in May | per week": None,
    "average monthly revenue growth in 2025": None,
    "why did revenue drop in March | what was April": f"revenue; {APRIL}",
    "revenue by country | what share is Germany and France": "revenue; share country=Germany,France",
    "revenue for Germany | how many orders there": None,
    "how much revenue should we expect this month": "forecast; revenue; 1 Jun to 15 Jun 2026",
    "how much revenue can we get": None,
    "did we ever hit target": None,
    "running revenue in May": None,
    "Germany share revenue": "revenue; share country=Germany",
    "revenue for Germany | ok now top 5 products by revenue": None,
    "how much did revenue and orders change in May": f"revenue, orders; {MAY}; against {APRIL}; growth",
    "did revenue drop last month": f"revenue; {MAY}; against {APRIL}; growth",
    "daily running total of revenue through May": None,
    "AOV in May | does it differ by channel?": f"average_order_value; by channel; {MAY}",
    "shipping fees as a % of revenue in May": f"shipping_fees % of revenue; {MAY}",
    "shipping fees as a % of orders": None,
    "top 10% of products by revenue": None,
    "average revenue last month": None,
    "average orders per weekday last month": None,
    "revenue through FY26": None,
    "revenue in May | did we hit target? | by how much": None,
    "orders in May | what's their revenue": None,
    "revenue excluding France and app": "revenue; country!=France; channel!=app",
    "revenue in April and May side by side": f"revenue; {APRIL}; against {MAY}",
    "stock at the start of May": f"stock; {APRIL}",
    "hey team :wave: could you pull turnover for May, thanks!": f"revenue; {MAY}",
    "reveneu by catagory": "revenue; by category",
    "revenue, orders and AOV for May": f"revenue, orders, average_order_value; {MAY}",
    "how many customers signed up in May": f"new_customers; {MAY}",
    "how many German customers signed up last year": f"new_customers; country=Germany; {Y2025}",
    "How many Rain Jackets did we sell in 2025?": f"units_sold; product=Rain Jacket; {Y2025}",
    "how many units did we sell of the dome tent": "units_sold; product=Dome Tent",
    "order count by channel": "orders; by channel",
    "orders that came in via the website in May": f"orders; channel=web; {MAY}",
    "revenue from app orders": "revenue; channel=app",
    "US revenue": "revenue; country=USA",
    "orders with Dome Tent and Rain Jacket": None,
    "orders in May | for Dome Tent and Rain Jacket | added together": None,
    "orders with Dome Tent or Rain Jacket | added together": "orders; product=Dome Tent,Rain Jacket",
    "orders for Dome Tent and Rain Jacket separately": "orders; by product; product=Dome Tent,Rain Jacket",
    "revenue excluding France | and Germany": None,
    "revenue excluding France | and app": None,
    "revenue excluding France | only Germany": "revenue; country=Germany",
    "revenue excluding France | and in May?": f"revenue; country!=France; {MAY}",
    "US revenue | how does that compare to France?": "revenue; by country; country=USA,France",
    "US revenue | how does that compare to app?": None,
    "US revenue | and profit? | and in May? | yes": f"revenue; country=USA; {MAY}",
    "US revenue | and profit? | and in April? | and in May? | Yes, go on": f"revenue; country=USA; {MAY}",
    "and profit? | and in May?": None,
    "revenue excluding Germany and France": "revenue; country!=Germany,France",
    "non-discounted revenue": "revenue; not discounted",
    "revenue without a discount": "revenue; not discounted",
    "orders with a discount": "orders; discounted",
    "revenue by country and channel": "revenue; by country, channel",
    "revenue for each of the last 3 months": "revenue; by month; 1 Mar to 31 May 2026",
    "what's the trend in weekly orders for May": f"orders; by week; {MAY}",
    "AOV for app vs web": "average_order_value; by channel; channel=app,web",
    "which had more orders, Germany or France?": "orders; by country; country=Germany,France",
    "revenue for Germany and France combined": "revenue; country=Germany,France",
    "which 3 products sold the most units": "units_sold; by product; top 3",
    "which product sold the most?": "units_sold; by product; top 1",
    "top camping product by revenue": "revenue; by product; category=Camping; top 1",
    "the two countries with the fewest orders": "orders; by country; bottom 2",
    "What was the best month for signups last year?": f"new_customers; by month; {Y2025}; top 1",
    "highest daily revenue in May": f"revenue; by day; {MAY}; top 1",
    "rank channels by orders": "orders; by channel; top all",
    "countries by revenue": "revenue; by country",
    "how did revenue in May compare to April?": f"revenue; {MAY}; against {APRIL}",
    "compare April to May orders": f"orders; {APRIL}; against {MAY}",
    "how much did revenue grow from April to May": f"revenue; {MAY}; against {APRIL}; growth",
    "difference in orders between April and May": f"orders; {MAY}; against {APRIL}; growth",
    "revenue year over year for Q1": f"revenue; {Q1}; against 1 Jan to 31 Mar 2025; growth year",
    "Q1 vs Q2 revenue for 2025": "revenue; 1 Jan to 31 Mar 2025; against 1 Apr to 30 Jun 2025",
    "orders in May vs May 2024": f"orders; {MAY}; against 1 May to 31 May 2024",
    "orders in May vs 2024": f"orders; {MAY}; against 1 May to 31 May 2024",
    "orders in 2023 vs last year": f"orders; 1 Jan to 31 Dec 2023; against {Y2025}",
    "need rev for Dec '25 for the board deck, thx": "revenue; 1 Dec to 31 Dec 2025",
    "morning all, how's revenue looking for May?": f"revenue; {MAY}",
    "how many new customers signed up in May": f"new_customers; {MAY}",
    "whats our revenu": "revenue",
    "revenue across all countries": "revenue",
    "Morning! Revenue for May?": f"revenue; {MAY}",
    "morning how many orders in May": f"orders; {MAY}",
    "revenue in May | great, by channel": f"revenue; by channel; {MAY}",
    "revenue in May | ok by channel": f"revenue; by channel; {MAY}",
    "I want to check revenue for May. Great, thanks": f"revenue; {MAY}",
    "can you quickly pull revenue for May": f"revenue; {MAY}",
    "give me a chart of revenue by month": "revenue; by month",
    "would you mind pulling revenue for May": f"revenue; {MAY}",
    "what have orders been like in May": f"orders; {MAY}",
    "revenue for Germany and France in total": "revenue; country=Germany,France",
    "largest country by revenue": "revenue; by country; top 1",
    "revenue in May, up or down on the month before?": f"revenue; {MAY}; against {APRIL}",
    "how many countries had revenue": "count; revenue; by country; having revenue!=0",
    "how many days had orders in May": f"count; orders; by day; {MAY}",
    "top product by revenue in each country": "revenue; by country, product; top 1; within country",
    "revenue growth by month": "revenue; by month; growth",
    "which countries had orders in May": f"orders; by country; {MAY}",
    "top 3 countries by revenue | which products do we have?": "by product",
    "how much did we sell in May": f"revenue; {MAY}",
    "units sold in April | how much did we make in May?": f"revenue; {MAY}",
    # Fragments replace their own part and keep the rest.
    "revenue in Germany in May | and France?": f"revenue; country=France; {MAY}",
    "US revenue in May | by category | what about orders": f"orders; by category; country=USA; {MAY}",
    "revenue in May | orders": "orders",
    "sales in May | revenue | units sold": f"units_sold; {MAY}",
    "top 3 products in May | units sold": f"units_sold; by product; {MAY}; top 3",
    "revenue in May | orders?": f"orders; {MAY}",
    "revenue in May | and orders too": f"revenue, orders; {MAY}",
    "revenue by channel | by country as well": "revenue; by channel, country",
    "revenue by channel in May | and in total?": f"revenue; {MAY}",
    "revenue in Q2 2024 | and in Q3?": "revenue; 1 Jul to 30 Sep 2024",
    "revenue in Q2 2024 | and Q3? | March?": "revenue; 1 Mar to 31 Mar 2024",
    "revenue last month | and in August?": "revenue; 1 Aug to 31 Aug 2025",
    "revenue in May | thanks | help | and the month before": f"revenue; {APRIL}",
    "revenue in May | same month last year": "revenue; 1 May to 31 May 2025",
    "revenue in May | is that more than last year? | and April?": (
        f"revenue; {APRIL}; against 1 Apr to 30 Apr 2025"
    ),
    "revenue in May | vs the previous month | by channel": f"revenue; by channel; {MAY}; against {APRIL}",
    "signups in May | how many of those were from the UK?": f"new_customers; country=United Kingdom; {MAY}",
    "signups by country | top 3 | excluding the US": "new_customers; by country; country!=USA; top 3",
    "top 3 products by revenue | by units sold": "units_sold; by product; top 3",
    "top 3 products by revenue | and the lowest?": "revenue; by product; bottom 3",
    "which country has the most orders? | and which channel?": "orders; by channel; top 1",
    "monthly revenue in 2025 | which category was highest?": f"revenue; by category; {Y2025}; top 1",
    "revenue in Germany by channel in May | total orders": "orders",
    "revenue in Germany by channel | What was revenue in May?": f"revenue; {MAY}",
    "US revenue by channel | all countries again": "revenue; by channel",
    "bottom 3 products by revenue | make it 5": "revenue; by product; bottom 5",
    "top 5 products by revenue | make it top 3": "revenue; by product; top 3",
    "sales to Germany last mth | revenue": f"revenue; country=Germany; {MAY}",
    "revenue in April | sorry I meant May": f"revenue; {MAY}",
    "revenue for Camping in May | how many were sold?": f"units_sold; category=Camping; {MAY}",
    "revenue in May | w/o Germany": f"revenue; country!=Germany; {MAY}",
    "revenue on 12 May | and the next day?": "revenue; 13 May 2026",
    "US revenue in May | vs France": f"revenue; by country; country=USA,France; {MAY}",
    # Asking back, and going on from the choice.
    "sales in May | units sold": f"units_sold; {MAY}",
    "orders in May by channel | and sales? | revenue": f"revenue; by channel; {MAY}",
    "revenue for Germany and France | separately": "revenue; by country; country=Germany,France",
    "revenue in April and May | added together": "revenue; 1 Apr to 31 May 2026",
    "total revenue | is that more than last year? | Last month": (
        f"revenue; {MAY}; against 1 May to 31 May 2025"
    ),
    # The words are known, and it means something else.
    "average revenue by country": None,
    "revenue per customer": None,
    "revenue in the morning": None,
    "morning revenue last month": None,
    "revenue in May | morning by category": None,
    "perfect orders last month": None,
    "orders that are ok": None,
    "orders placed quickly": None,
    "orders to go last month": None,
    "shipping fees to collect": None,
    "revenue on the list": None,
    "revenue by country | without France | now with France": None,
    "revenue excluding discounted orders | now with discounted": None,
    "revenue from new customers": None,
    "revenue from discounted orders": None,
    "how many customers had orders": None,
    "number of shipping fees": None,
    "what's the order total for May": None,
    "orders with only Camping products": None,
    "revenue for every country but Germany": None,
    "revenue except discounted Camping": None,
    "revenue from Germany or the app": None,
    "revenue in May and orders in April": None,
    "revenue to May": None,
    "revenue from May on": None,
    "revenue over the last year": None,
    "revenue in the first week of May": None,
    "revenue > 100": None,
    "orders with at least 2 units": None,
    "which category had the highest revenue growth vs last year": None,
    "how many products do we sell": "count; by product",
    "revenue in May | vs France": None,
    "revenue in us": None,
    "revenue in :flag-de:": None,
    "how much were orders in May": None,
    "sum of orders": None,
    "annual revenue in May": None,
    "revenue - shipping fees": None,
    "revenue and shipping fees combined": None,
    "revenue for all countries": None,
    "and in May?": None,
    "revenue in May | what is that?": None,
    "revenue in May | how many customers?": None,
    "revenue in May | how many of those were from Germany": None,
    "revenue in May | more than last month?": None,
    "revenue in Q1 | and the month before?": None,
    "revenue in May | new | and in April?": None,
    "revenue in April vs May | and March?": None,
    "top 3 products by revenue | how many orders for those?": None,
    "which country has the most orders? | break it down by month": None,
    "revenue in Germany | and how many orders were there in May?": None,
}

HELPDESK = {
    "how many tickets did we close in May": f"tickets_closed; {MAY}",
    "how many of May's tickets did we close": None,
    "how many tickets from May were closed": None,
    "how many open tickets did we have in May": None,
    "in May how many tickets did we close": f"tickets_closed; {MAY}",
    "how many tickets were opened by team": "tickets_opened; by team",
    "how many open tickets did we have": "tickets_opened; status=open",
    "how many tickets are open": "tickets_opened; status=open",
    "high priority tickets by team": "tickets_opened; by team; priority=high",
    "tickets with priority low": "tickets_opened; priority=low",
    "tickets with stars 5": "tickets_opened; stars=5",
    "avg resolution hours for the Billing team": "resolution_hours; team=Billing",
    "how many accounts do we have": "account_count",
    "number of seats by plan": "total_seats; by plan",
    "how many accounts are on the pro plan": "account_count; plan=Pro,pro",
    "seats on the annual plan": "total_seats; plan=annual",
    "top 2 accounts by refunds": "refunds; by account; top 2",
    "which country has the most accounts": "account_count; by country; top 1",
    "refund amount in IT": "refunds; country=IT",
    "tickets for Georgia | country: Georgia": "tickets_opened; country=Georgia",
    "tickets in the country Georgia": "tickets_opened; country=Georgia",
    "tickets in US | only Boston": "tickets_opened; country=US; city=Boston",
    "tickets by team | no, by priority": "tickets_opened; by priority",
    "tickets in US | total seats": "total_seats",
    "what is the weather | seats": "total_seats",
    "how much did we refund in May": f"refunds; {MAY}",
    "refunds in Nice": "refunds; city=Nice",
    "nice, total refunds": "refunds",
    "how many tickets have the highest priority": None,
    "are tickets high this month": None,
    "tickets in May | is that low?": None,
    "lowest priority tickets": None,
    "tickets in May | how many tickets closed?": None,
    "tickets in May | how many were tickets closed?": None,
    "Billing-approved tickets": None,
    "how many refunds in May": None,
    "total resolution hours": None,
    "worst team by tickets": None,
    "best month for resolution hours": None,
    "monthly refunds | by month": "refunds; by month",
    "monthly refunds | plan: monthly": "refunds; plan=monthly",
    "refunds in it": None,
    "tickets in US | and Milan?": None,
    "tickets with 5": None,
    "tickets open for more than 48 hours": None,
    "tickets closed as a percentage of tickets opened": "close_rate",
}


def test_the_shop():
    assert misread(shop_config(), SHOP) == {}


def test_another_metric_after_a_definition_is_defined_too():
    with closing(make_service(shop_config(), today=TODAY)) as service:
        assert "COUNT(" in converse(service, "how is revenue defined", "and orders?")[-1].text


def test_a_table_with_two_dates_and_two_places(home):
    script = """
        CREATE TABLE trips (booked_on date, departs_on date, origin text, destination text);
        INSERT INTO trips VALUES ('2026-04-01', '2026-05-01', 'Leeds', 'Oslo');
        INSERT INTO trips VALUES ('2026-05-01', '2026-06-01', 'Rome', 'Leeds');
    """
    metrics = {"trips": {"sql": "COUNT(*)", "table": "trips", "time": "departs_on"}}
    dimensions = {name: {"sql": f"trips.{name}"} for name in ("origin", "destination")}
    segments = {"early_trips": {"sql": "trips.booked_on < trips.departs_on", "synonyms": ["early"]}}
    config = helpdesk_config(home, script, metrics=metrics, dimensions=dimensions, segments=segments)
    cases = {
        "trips from Leeds to Oslo": "trips; origin=Leeds; destination=Oslo",
        "trips to Leeds": "trips; destination=Leeds",
        "early trips in May": f"trips; early_trips; {MAY}",
        "trips in early May": None,
        "trips to Rome": None,
        "how many trips did we take in May": None,
    }
    assert misread(config, cases) == {}
    assert (
        converse(make_service(config, today=TODAY), "trips in May")[0].details[0] == f"{MAY} (by departs on)"
    )


def test_of_two_dimensions_the_metrics_own_or_the_plain_one_is_meant(home):
    dimensions = {
        "ticket_status": {"sql": "tickets.status", "synonyms": ["status"]},
        "account_status": {"sql": "accounts.plan", "synonyms": ["status"]},
        **{name: {"sql": "accounts.country"} for name in ("country", "billing_country")},
        **{name: {"sql": "accounts.city"} for name in ("head_city", "billing_city")},
    }
    cases = {
        "tickets by status": "tickets_opened; by ticket_status",
        "refunds by status": "refunds; by account_status",
        "tickets in Georgia": "tickets_opened; country=Georgia",
        "tickets in Boston": None,
    }
    assert misread(helpdesk_config(home, dimensions=dimensions), cases) == {}


def test_a_value_that_is_also_a_word_for_change(home):
    config = helpdesk_config(home, "UPDATE accounts SET plan = 'Growth' WHERE id = 1;")
    cases = {
        "refunds for growth in May": f"refunds; plan=Growth; {MAY}",
        "refunds growth in May": f"refunds; {MAY}; against {APRIL}; growth",
        "refunds growth since 2024": None,
        "refunds by team with growth": None,
    }
    assert misread(config, cases) == {}


def test_a_tables_own_rows(home):
    script = "UPDATE accounts SET plan = 'reseller' WHERE id = 1;"
    metrics = {
        "account_count": {"sql": "COUNT(*)", "table": "accounts"},
        "average_seats": {"sql": "AVG(accounts.seats)"},
        "tickets": {"sql": "COUNT(*)", "table": "tickets"},
        "revenue": {"sql": "SUM(tickets.hours)", "synonyms": ["sales"]},
    }
    cases = {
        "how many sales": None,
        "how many Acmes do we have": None,
        "how many resellers do we have": "account_count; plan=reseller",
        "average seats per account": "average_seats",
        "average seats by account": "average_seats; by account",
        "who has the highest seats": None,
        "who has the most tickets": "tickets; by account; top 1",
    }
    assert misread(helpdesk_config(home, script, metrics=metrics), cases) == {}


@pytest.mark.parametrize("settled", ["SettledDate", "settleddate"])
def test_names_in_camel_case_and_verbs_that_move_money(home, settled):
    script = f"""
        CREATE TABLE Bills (BillDate date, {settled} date, Status text, Clerk text, Amount real);
        INSERT INTO Bills VALUES ('2026-04-01', '2026-05-01', 'Settled', 'A', 5);
    """
    metrics = {
        "bills": {"sql": "COUNT(*)", "table": "Bills", "time": "BillDate"},
        "fees": {"sql": "SUM(Bills.Amount)"},
    }
    dimensions = {name: {"sql": f"Bills.{name}"} for name in ("status", "clerk")}
    cases = {
        "settled bills in May": f"bills; status=Settled; {MAY}",
        "how many bills settled in May": None,
        "which clerk had the most bills": "bills; by clerk; top 1",
        "which clerk has billed the most": None,
    }
    assert misread(helpdesk_config(home, script, metrics=metrics, dimensions=dimensions), cases) == {}


def test_a_total_beside_its_average_and_its_difference(home):
    metrics = {
        "refunds": {"sql": "SUM(refunds.amount)", "time": "refunds.paid"},
        "average_refunds": {"sql": "AVG(refunds.amount)", "time": "refunds.paid"},
        "effort": {"sql": "SUM(tickets.hours)", "time": "opened"},
        "surplus": {"formula": "effort - refunds"},
    }
    cases = {
        "effort after refunds": "surplus",
        "effort in May | after refunds?": f"surplus; {MAY}",
        "median refunds | and the average refunds": "average_refunds",
        "refunds minus effort": None,
        "refunds minus refunds": None,
        "surplus minus refunds": None,
        "refunds minus average refunds": None,
        "average refunds by account": "average_refunds; by account",
        "average refunds per account": None,
        "refunds on average per account": "refunds; per account",
        "monthly median refunds": "average_refunds; 0.5; by month",
        "median weekly refunds": None,
    }
    assert misread(helpdesk_config(home, metrics=metrics), cases) == {}


def test_values_that_are_everyday_words(home):
    script = """
        CREATE TABLE stays (booked_on date, paid_on date, town text, state text, source text, room text);
        INSERT INTO stays VALUES ('2026-04-01', '2026-05-01', 'Split', 'ME', 'Paid', 'Single');
        INSERT INTO stays VALUES ('2026-05-01', '2026-06-01', 'Nice', 'NY', 'Export', 'Double');
    """
    metrics = {"stays": {"sql": "COUNT(*)", "table": "stays", "time": "booked_on"}}
    dimensions = {name: {"sql": f"stays.{name}"} for name in ("town", "state", "source", "room")}
    cases = {
        "stays for Split by quarter": "stays; by quarter; town=Split",
        "stays for split by quarter": "stays; by quarter; town=Split",
        "stays split by quarter": "stays; by quarter",
        "Show stays. Split by quarter": "stays; by quarter",
        "stays for ME": "stays; state=ME",
        "pull stays for me": "stays",
        "Stays in Nice. Thanks": "stays; town=Nice",
        "Stays by room. Nice": None,
        "Stays by room. Nice | for Nice": "stays; by room; town=Nice",
        "can you double check stays": "stays",
        "double stays": "stays; room=Double",
        "could you export stays": None,
        "Export the stays for May": None,
        "for May, export the stays": None,
        "stays | export that": None,
        "stays | and export?": "stays; source=Export",
        "highest single day for stays": "stays; by day; top 1",
        "single stays by day": "stays; by day; room=Single",
        "stays paid in May": None,
        "in May, how many stays were paid": None,
        "paid stays in May": f"stays; source=Paid; {MAY}",
    }
    assert misread(helpdesk_config(home, script, metrics=metrics, dimensions=dimensions), cases) == {}


def test_synonyms_that_are_everyday_words(home):
    metrics = {
        "refund_revenue": {"sql": "SUM(refunds.amount)", "time": "refunds.paid", "synonyms": ["spend"]},
        "askers": {"sql": "COUNT(DISTINCT tickets.account_id)", "time": "opened", "synonyms": ["accounts"]},
    }
    segments = {"morning": {"sql": "tickets.hours < 5"}}
    cases = {
        "spend in May": f"refund_revenue; {MAY}",
        "what did we spend in May": None,
        "how many accounts in May": f"askers; {MAY}",
        "how many accounts do we have": "count; by account",
        "Morning! How many askers in May?": f"askers; {MAY}",
        "Morning, askers in May": None,
        "morning askers in May": f"askers; morning; {MAY}",
        "askers in the morning": "askers; morning",
        "askers | just the morning": "askers; morning",
    }
    assert misread(helpdesk_config(home, metrics=metrics, segments=segments), cases) == {}


def test_a_suggestion_is_a_defined_word(home):
    [answer] = converse(make_service(helpdesk_config(home)), "tickets for globx")
    assert 'Did you mean "Globex"?' in answer.text


def test_a_help_desk(home):
    assert misread(helpdesk_config(home), HELPDESK) == {}


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("sales last month", ["revenue last month", "units sold last month"]),
        ("how many customers?", ["how many new customers?", "how many active customers?"]),
        ("us revenue", ["country: USA revenue", "revenue"]),
        (
            "orders in Germany and France",
            [f"orders in Germany and France {how}" for how in ("each separately", "added together")],
        ),
        (
            "is revenue higher than last year?",
            [
                f"{when}: is revenue higher than last year?"
                for when in ("This year", "Last quarter", "Last month")
            ],
        ),
    ],
)
def test_it_asks_back(question, options):
    [answer] = converse(make_service(shop_config()), question)
    assert (answer.status, answer.options, answer.sql) == ("clarify", options, None)


def test_after_a_decline_it_asks_before_it_goes_on_from_an_earlier_answer():
    *_, answer = converse(make_service(shop_config()), "US revenue", "profit in April", "and in May?")
    assert (answer.status, answer.sql) == ("clarify", None)
    assert answer.text == 'My last answer was to "US revenue". Shall I go on from that?'


def test_what_has_either_value_is_told_with_or():
    question = "orders with Dome Tent or Rain Jacket"
    _, answer = converse(make_service(shop_config()), question, "added together")
    assert answer.text.startswith("Orders for Dome Tent or Rain Jacket")


def test_a_ratio_says_when_a_filter_cuts_into_what_it_divides_by():
    cut, whole = converse(make_service(shop_config()), "AOV for Dome Tent", "AOV for Germany")
    assert cut.notes == [
        "This takes only the revenue of the matching product, and divides it by the orders that have any. "
        "The rest of those is left out."
    ]
    assert whole.notes == []


def test_with_no_model_it_says_what_it_missed_what_it_knows_and_how_to_add_one():
    [answer] = converse(make_service(shop_config()), "What was our profit on sales in May?")
    assert answer.status == "declined"
    assert all(part in answer.text for part in ('"profit"', "average order value", "OPENAI_API_KEY"))


def test_a_second_decline_is_short_and_a_misspelt_value_gets_a_suggestion():
    _, answer = converse(make_service(shop_config()), "profit?", "revenue in germny")
    assert answer.text.startswith(
        'I didn\'t understand "germny", and I won\'t guess. Did you mean "Germany"?'
    )
    assert answer.options == ["revenue in Germany"]
    assert "OPENAI_API_KEY" not in answer.text


def test_every_example_that_help_offers_is_answered(home):
    for config in (shop_config(), shop_config(examples=[]), helpdesk_config(home)):
        service = make_service(config, today=TODAY)
        examples = converse(service, "help")[0].options
        assert len(examples) >= 3
        assert {text: converse(service, text)[0].status for text in examples} == dict.fromkeys(
            examples, "answered"
        )
