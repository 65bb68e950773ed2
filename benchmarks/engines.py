"""Reading a catalog of 2,000 tables, and a governed aggregate on 10 million rows against hand-written SQL.

python -m benchmarks.engines
"""

import argparse
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import duckdb
import psycopg2

from bot.warehouse.engines import open_engine
from config.settings import Config
from tests.bots import converse, make_service
from tests.engines import everything
from tests.mariadb import MariaDB
from tests.postgres import Postgres, execute

SALES = """
CREATE TABLE shops AS SELECT n AS id, 'region ' || n % 8 AS region FROM generate_series(0, 99) n;
ALTER TABLE shops ADD PRIMARY KEY (id);
CREATE UNLOGGED TABLE sales AS
SELECT n % 100 AS shop_id, DATE '2015-01-01' + n % 730 AS sold_on, n % 97 AS amount
FROM generate_series(1, {rows}) n;
"""
DEFINITIONS = {
    "joins": ["sales.shop_id -> shops.id"],
    "metrics": {"revenue": {"sql": "SUM(sales.amount)", "time": "sales.sold_on"}},
    "dimensions": {"region": {"sql": "shops.region"}},
}
IN_2015 = "WHERE sold_on >= '2015-01-01' AND sold_on < '2016-01-01'"
BY_HAND = {
    "revenue in 2015": f"SELECT SUM(amount) FROM sales {IN_2015}",
    "revenue by region in 2015": "SELECT region, SUM(amount) FROM sales JOIN shops ON shops.id = shop_id"
    f" {IN_2015} GROUP BY 1 ORDER BY 2 DESC",
    "revenue per month in 2015": "SELECT date_trunc('month', sold_on), SUM(amount) FROM sales"
    f" {IN_2015} GROUP BY 1 ORDER BY 1",
}


def timed(function, *arguments):
    started = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - started, result


def tables(count):
    """Twelve columns each, with a primary key and a foreign key."""
    columns = ", ".join(f"c{n} INTEGER" for n in range(10))
    for n in range(count):
        parent = f", FOREIGN KEY (parent) REFERENCES t{n // 2} (id)" if n else ""
        yield f"CREATE TABLE t{n} (id INTEGER PRIMARY KEY, parent INTEGER, {columns}{parent})"


def in_file(driver, file, statements):
    with closing(driver.connect(file)) as connection:
        for statement in ("BEGIN", *statements, "COMMIT"):
            connection.execute(statement)
    return file


def catalogs(postgres, folder, count):
    statements = list(tables(count))
    in_postgres = postgres.create()
    for start in range(0, count, 200):  # One transaction would run out of locks.
        execute(in_postgres, ";".join(statements[start : start + 200]))
    with MariaDB() as mariadb:
        for url in (
            f"sqlite:///{in_file(sqlite3, folder / 'wide.sqlite', statements)}",
            in_postgres,
            mariadb.create(statements),
            f"duckdb:///{in_file(duckdb, folder / 'wide.duckdb', statements)}",
        ):
            with closing(open_engine(url)) as engine:
                runs = [timed(engine.reflect, everything) for _ in range(3)]
            seconds, found = statistics.median(run[0] for run in runs), runs[0][1]
            print(f"{engine.title}: {len(found.tables)} tables, {len(found.joins)} joins in {seconds:.2f} s")


def aggregates(postgres, folder, rows, repeats):
    url = postgres.create(SALES.format(rows=rows))
    execute(url, "VACUUM ANALYZE")
    config = Config.model_validate({"warehouse": {"url": url, "timeout_seconds": 600}, **DEFINITIONS})
    service = make_service(config, today=date(2017, 1, 1), state_url=f"sqlite:///{folder}/state.db")
    with closing(service), closing(psycopg2.connect(url)) as connection, connection.cursor() as cursor:
        for question, sql in BY_HAND.items():
            asked, direct = [], []
            for _ in range(repeats):  # In turns, so that whatever else the machine does slows both alike.
                seconds, [answer] = timed(converse, service, question)
                asked.append(seconds)
                direct.append(timed(cursor.execute, sql)[0])
                assert sorted(row[-1] for row in answer.rows) == sorted(row[-1] for row in cursor), (
                    answer.text
                )
            ours, theirs = statistics.median(asked), statistics.median(direct)
            print(f"{question}: {ours:.2f} s, by hand {theirs:.2f} s, {ours / theirs:.2f} times")
            print(f"  the first time, with nothing cached: {asked[0]:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000, help="0 skips the catalogs")
    parser.add_argument("--rows", type=int, default=10_000_000, help="0 skips the aggregates")
    parser.add_argument("--repeats", type=int, default=9)
    options = parser.parse_args()
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        if options.tables:
            catalogs(postgres, Path(folder), options.tables)
        if options.rows:
            aggregates(postgres, Path(folder), options.rows, options.repeats)


if __name__ == "__main__":
    main()
