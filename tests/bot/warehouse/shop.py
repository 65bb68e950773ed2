"""A small shop with marked secrets, whole or as the role `north` may see it."""

import random

import pytest
from sqlglot import exp

from bot.warehouse.cells import cell

REAL = ["sqlite", "postgres", "mysql", "duckdb"]
REAL_AT_LENGTH = ["sqlite", "postgres", "mysql", pytest.param("duckdb", marks=pytest.mark.slow)]
"""For a test that runs hundreds of queries, which takes DuckDB several seconds."""
SECRET = "s3cret"

TABLES = {
    "customers": "id int PRIMARY KEY, name varchar(40), email varchar(40), city varchar(40)",
    "orders": "id int PRIMARY KEY, customer_id int, region varchar(10), note varchar(40), total int",
    "items": "order_id int, line int, product varchar(40), quantity int, cost int,"
    " PRIMARY KEY (order_id, line)",
    "refunds": "id int PRIMARY KEY, order_id int, line int, amount int",
    "salaries": "id int PRIMARY KEY, name varchar(40), pay int",
}
JOINS = [
    "orders.customer_id -> customers.id",
    "items.order_id -> orders.id",
    "refunds.(order_id, line) -> items.(order_id, line)",
]
NORTH = {"deny": ["salaries", "customers.email", "ITEMS.Cost"], "rows": {"orders": "region = 'north'"}}


def _rows():
    """Text in every row and column that `north` may not see is marked."""
    pick = random.Random(1)
    customers = [
        (n, f"name{n % 5}", f"{SECRET}{n}", pick.choice(["Oslo", "Rome", None])) for n in range(1, 8)
    ]
    regions = {n: pick.choice(["north", "north", "south", None]) for n in range(1, 16)}

    def text(order):
        return str(pick.randint(1, 9)) if regions.get(order) == "north" else f"{SECRET}{order}"

    orders = [(n, pick.randint(1, 8), region, text(n), pick.randint(1, 9)) for n, region in regions.items()]
    items = [(n, line, text(n), pick.randint(1, 4), 77) for n in range(1, 17) for line in (1, 2)]
    refunds = [
        (n, pick.choice([*regions, None]), pick.randint(1, 3), pick.randint(1, 9)) for n in range(1, 21)
    ]
    salaries = [(1, SECRET, 1000)]
    return {
        "customers": customers,
        "orders": orders,
        "items": items,
        "refunds": refunds,
        "salaries": salaries,
    }


def _north(rows):
    orders = [row for row in rows["orders"] if row[2] == "north"]
    items = [row[:4] for row in rows["items"] if row[0] in {order[0] for order in orders}]
    refunds = [row for row in rows["refunds"] if row[1:3] in {item[:2] for item in items}]
    customers = [(*row[:2], row[3]) for row in rows["customers"]]
    return {"customers": customers, "orders": orders, "items": items, "refunds": refunds}


def statements(dialect, north=False):
    script = []
    for table, rows in (_north(_rows()) if north else _rows()).items():
        columns = TABLES[table]
        if north:
            columns = columns.replace("email varchar(40), ", "").replace("cost int, ", "")
        script += [f"CREATE TABLE {table} ({columns})", exp.insert(exp.values(rows), table).sql(dialect)]
    return script if north else [*script, "CREATE VIEW all_orders AS SELECT * FROM orders"]


def directly(engine, sql):
    """The rows that the database gives for this very text, past the guard."""
    with engine.execute(sql, 1_000_000, 60) as (_, rows):
        return [[cell(value) for value in row] for row in rows]
