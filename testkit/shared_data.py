"""The public data sets beside the checkout. Tests that need one skip where it is absent."""

import csv
import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT.parent / "shared" / "data"

PIZZA_TABLES = {
    "pizza_types": "pizza_type_id text PRIMARY KEY, name text, category text, ingredients text",
    "pizzas": "pizza_id text PRIMARY KEY, pizza_type_id text REFERENCES pizza_types, size text,"
    " price numeric(6, 2)",
    "orders": "order_id integer PRIMARY KEY, date date, time time",
    "order_details": "order_details_id integer PRIMARY KEY, order_id integer,"
    " pizza_id text REFERENCES pizzas, quantity integer",
}


def data(name):
    if not (DATA / name).exists():
        pytest.skip(f"../shared/data/{name} is absent")
    return DATA / name


def pizza_rows(table):
    with closing(sqlite3.connect(f"file:{data('pizza/pizza.db')}?mode=ro", uri=True)) as source:
        return source.execute(f"SELECT * FROM {table}").fetchall()


def metricflow_project(folder, changes=None):
    """Write MetricFlow's test project as manifest.json and rentals.db, and run the SQL `changes` on it."""
    source = data("metricflow")
    shutil.copyfile(source / "semantic_manifest.json", folder / "manifest.json")
    with closing(pytest.importorskip("duckdb").connect(folder / "rentals.db")) as database:
        database.execute((source / "duckdb.sql").read_text())
        if changes:
            database.execute(changes)
    return folder


@pytest.fixture(scope="session")
def pizza_file():
    """askbi.yml for the pizza data in SQLite."""
    return data("pizza/askbi.yml")


@pytest.fixture(scope="session")
def pizza_postgres_file(pizza_file, postgres, tmp_path_factory):
    """askbi.yml for the same data in PostgreSQL."""
    url = postgres.create(";".join(f"CREATE TABLE {t} ({columns})" for t, columns in PIZZA_TABLES.items()))
    with closing(psycopg2.connect(url)) as connection, connection, connection.cursor() as cursor:
        for table in PIZZA_TABLES:
            rows = io.StringIO()
            csv.writer(rows).writerows(pizza_rows(table))
            rows.seek(0)
            cursor.copy_expert(f"COPY {table} FROM STDIN CSV", rows)
        cursor.execute("ANALYZE")
    file = tmp_path_factory.mktemp("pizza") / "askbi.yml"
    file.write_text(pizza_file.read_text().replace("sqlite:///pizza.db", url))
    return file
