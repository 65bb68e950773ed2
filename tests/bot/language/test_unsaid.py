"""Questions that leave their metric unsaid, or name it in other words. The labels are model-labelled."""

import pytest

from testkit.bots import sqlite_config
from testkit.readings import misread

MAY = "1 May to 31 May 2026"
TABLES = """
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE mechanics (id INTEGER PRIMARY KEY, name TEXT, joined_on DATE, left_on DATE, salary REAL);
    CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT, price REAL);
    CREATE TABLE repair_jobs (id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers, fault TEXT,
        mechanic_id INT REFERENCES mechanics, booked_on DATE, completed_on DATE, price REAL, days INT);
    CREATE TABLE fittings (job_id INT REFERENCES repair_jobs, part_id INT REFERENCES parts);
    CREATE TABLE shop_sales (sold_on DATE, tyre TEXT, amount REAL);
    CREATE TABLE tyre_stock (counted_on DATE, tyre TEXT, units INT);
    CREATE TABLE adverts (day DATE, amount REAL);
    CREATE TABLE budgets (month DATE, amount REAL);
    INSERT INTO customers VALUES (1, 'Global Cabs');
    INSERT INTO mechanics VALUES (1, 'Ada Elm', '2020-01-01', NULL, 9), (2, 'May Oak', '2020-01-01', NULL, 8);
    INSERT INTO parts VALUES (1, 'Belt', 5);
    INSERT INTO repair_jobs VALUES (1, 1, 'Engine', 1, '2026-05-01', '2026-05-03', 50, 2),
        (2, NULL, 'Brakes', 1, '2026-05-01', '2026-05-04', 70, 3);
    INSERT INTO fittings VALUES (1, 1);
    INSERT INTO shop_sales VALUES ('2026-05-01', 'Winter', 5);
    INSERT INTO tyre_stock VALUES ('2026-05-31', 'Winter', 40);
    INSERT INTO adverts VALUES ('2026-05-01', 7);
    INSERT INTO budgets VALUES ('2026-05-01', 100);
"""
DONE = {"time": "completed_on"}
METRICS = {
    "revenue": {"formula": "garage_revenue + shop_sales", "unit": "USD"},
    "garage_revenue": {"sql": "SUM(repair_jobs.price)", "unit": "USD", "target": "garage_budget", **DONE},
    "garage_budget": {"sql": "SUM(budgets.amount)", "time": "month", "plan": True, "synonyms": ["budget"]},
    "shop_sales": {
        "sql": "SUM(shop_sales.amount)",
        "time": "sold_on",
        "unit": "USD",
        "synonyms": ["sales value"],
    },
    "ad_spend": {"sql": "SUM(adverts.amount)", "time": "day", "unit": "USD"},
    "jobs": {"sql": "COUNT(DISTINCT repair_jobs.id)", "time": "booked_on", "records": ["repair_jobs.id"]},
    "bookings": {"sql": "COUNT(*)", "table": "repair_jobs", "time": "booked_on"},
    "jobs_completed": {"sql": "COUNT(repair_jobs.completed_on)", **DONE},
    "turnaround": {"sql": "AVG(repair_jobs.days)", "unit": "days", **DONE},
    "active_mechanics": {
        "sql": "COUNT(*)",
        "table": "mechanics",
        "time": {"from": "joined_on", "until": "left_on"},
    },
    "average_salary": {"sql": "AVG(mechanics.salary)", "unit": "USD", "synonyms": ["salary"]},
    "average_price": {"sql": "AVG(parts.price)", "unit": "USD", "synonyms": ["part value"]},
    "sales_made": {"sql": "COUNT(*)", "table": "shop_sales", "time": "sold_on"},
    "stock": {"sql": "SUM(tyre_stock.units)", "time": "counted_on", "over_time": "last"},
}
DIMENSIONS = {
    "customer": {"sql": "customers.name"},
    "mechanic": {"sql": "mechanics.name"},
    "part": {"sql": "parts.name"},
    "fault": {"sql": "repair_jobs.fault"},
    "tyre": {"sql": ["shop_sales.tyre", "tyre_stock.tyre"]},
}
CASES = {
    "what did the shop take in May": f"shop_sales; {MAY}",
    "what did the shop spend in May": None,
    "how much did we take on winter tyres in May": f"shop_sales; tyre=Winter; {MAY}",
    "what did we spend on ads in May": f"ad_spend; {MAY}",
    "how much did customers spend on ads in May": None,
    "did the garage make budget in May": f"garage_revenue; {MAY}; against target",
    "what have we budgeted for May": f"garage_budget; {MAY}",
    "how many jobs did we wrap up in May": f"jobs_completed; {MAY}",
    "how many jobs did we finish in May": f"jobs_completed; {MAY}",
    "garage revenue for engine work": "garage_revenue; fault=Engine",
    "garage revenue for ada": "garage_revenue; mechanic=Ada Elm",
    "garage revenue for may": f"garage_revenue; {MAY}",
    "global garage revenue": None,
    "revenue from repair jobs": None,
    "how many mechanics do we have": "active_mechanics",
    "how many mechanics do we employ": "active_mechanics",
    "how many active mechanics did we see in May": None,
    "which tyres hold the most stock": "stock; by tyre; top 10",
    "which customer makes the least garage revenue": "garage_revenue; by customer; bottom 1",
    "how many days does it take us to complete a job": "turnaround",
    "how many hours does it take us to complete a job": None,
    "how many customers did we complete in May": None,
    "which mechanic completes jobs fastest": None,
    "which mechanic completes the most jobs": "jobs_completed; by mechanic; top 1",
    "what is the value of the bookings in May": None,
    "ratio of ad spend to garage revenue": "ad_spend % of garage_revenue",
    "where do our bookings come from": None,
    "what is the value of the parts": None,
    "sales made in May | what are they worth": f"shop_sales; {MAY}",
    "total active mechanics ever": None,
    "jobs by fault | show me the engine ones": "list; jobs; fault=Engine",
    "how many bookings took over 2 days | over 5?": "bookings; turnaround>5",
    "bookings that took under 2 days | over 5?": None,
    "turnaround: what is our longest order": None,
    "faults ordered by garage revenue": "garage_revenue; by fault; top all",
    "how many tyres do we have": None,
    "5 most expensive parts": "average_price; by part; top 5",
    "who is the best paid mechanic": "average_salary; by mechanic; top 1",
    "who is the best paid customer": None,
    "what are the 3 most common faults": None,
    "which mechanic is quickest to complete": "turnaround; by mechanic; bottom 1",
    "longest turnaround for each fault": "turnaround; max; by fault",
    "garage revenue and total salary": None,
    "how much did we pay mechanics in May": None,
    "send me the engine jobs": "list; jobs; fault=Engine",
    "how many jobs in May | show me those jobs": f"list; jobs; {MAY}",
}


@pytest.fixture
def garage(home):
    return sqlite_config(home / "data.db", TABLES, {"metrics": METRICS, "dimensions": DIMENSIONS})


def test_a_garage(garage):
    assert misread(garage, CASES) == {}
