"""Three years of a shop for outdoor gear, the same for the same day."""

import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

_SCHEMA = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, email TEXT, country TEXT, signed_up_at DATE);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id),
    ordered_at DATE, channel TEXT, shipping_fee REAL
);
CREATE TABLE order_lines (
    id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders (id),
    product_id INTEGER REFERENCES products (id), quantity INTEGER, discount REAL
);
"""
_PRODUCTS = [
    ("Rain Jacket", "Clothing", 129.0),
    ("Fleece Hoodie", "Clothing", 69.5),
    ("Wool Socks", "Clothing", 14.95),
    ("Sun Hat", "Clothing", 24.0),
    ("Trail Runners", "Footwear", 109.0),
    ("Hiking Boots", "Footwear", 159.0),
    ("River Sandals", "Footwear", 49.95),
    ("Dome Tent", "Camping", 249.0),
    ("Sleeping Bag", "Camping", 139.0),
    ("Gas Stove", "Camping", 44.5),
    ("Headlamp", "Accessories", 32.0),
    ("Water Bottle", "Accessories", 18.5),
    ("Daypack", "Accessories", 74.0),
]
_COUNTRIES = {"USA": 9, "Germany": 5, "United Kingdom": 4, "France": 3, "Netherlands": 2, "Canada": 2}
_CHANNELS = {"web": 6, "app": 3, "marketplace": 1}
_SEASON = (0.8, 0.75, 0.9, 1.0, 1.15, 1.25, 1.25, 1.1, 0.95, 0.9, 1.15, 1.3)


def build_shop(file: Path, today: date) -> None:
    first = date(today.year - 3, today.month, 1)
    with closing(sqlite3.connect(file)) as shop, shop:
        shop.executescript(_SCHEMA)
        shop.executemany("INSERT INTO products VALUES (NULL, ?, ?, ?)", _PRODUCTS)
        customers = 0
        for offset in range((today - first).days + 1):
            day = first + timedelta(days=offset)
            rng = random.Random(day.toordinal())
            busy = _SEASON[day.month - 1] * (1 + offset / 1500)
            for _ in range(round(rng.uniform(1, 5) * busy)):
                customers += 1
                row = (customers, f"customer{customers}@example.com", _pick(rng, _COUNTRIES), day.isoformat())
                shop.execute("INSERT INTO customers VALUES (?, ?, ?, ?)", row)
            for _ in range(round(rng.uniform(4, 10) * busy)):
                _add_order(shop, rng, rng.randint(1, customers), day)


def _add_order(shop: sqlite3.Connection, rng: random.Random, customer: int, day: date) -> None:
    row = (customer, day.isoformat(), _pick(rng, _CHANNELS), rng.choice((0, 4.95, 4.95, 9.95)))
    order = shop.execute("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
    for product in rng.sample(range(1, len(_PRODUCTS) + 1), rng.choice((1, 1, 2, 2, 3))):
        line = (order, product, rng.choice((1, 1, 1, 2, 3)), rng.choice((0, 0, 0, 0, 0, 2.5, 5)))
        shop.execute("INSERT INTO order_lines VALUES (NULL, ?, ?, ?, ?)", line)


def _pick(rng: random.Random, weights: dict[str, int]) -> str:
    return rng.choices(list(weights), list(weights.values()))[0]
