"""The guard must not get in the way of real queries, nor change what they return."""

import sqlite3
from contextlib import closing

import pytest

from bot.warehouse.calls import Allowlist, functions_called
from bot.warehouse.catalog import Catalog
from bot.warehouse.cells import cell
from bot.warehouse.engines.base import allowed_functions
from bot.warehouse.statement import read_query
from bot.warehouse.syntax import syntax
from bot.warehouse.tables import check_source
from config.settings import Limits
from testkit import gold
from testkit.postgres import execute

RAISED = {"max_rows": 1_000_000}


def roughly(value):
    return pytest.approx(value, rel=1e-6) if isinstance(value, float) else value


def assert_same(connection, sql, rows):
    result = connection.run(sql)
    expected = [[cell(value) for value in row] for row in rows]
    # The database by itself adds up single precision less exactly.
    assert result.rows == expected or result.rows == [list(map(roughly, row)) for row in expected], sql
    assert not result.truncated


@pytest.mark.slow
def test_spider_gives_the_same_rows(connect):
    count = 0
    for db, questions in gold.spider().items():
        connection = connect(gold.spider_url(db), RAISED).connection()
        with closing(sqlite3.connect(f"file:{gold.spider_file(db)}?mode=ro", uri=True)) as direct:
            for sql in {question.sql for question in questions}:
                assert_same(connection, sql, direct.execute(sql).fetchall())
        count += len(questions)
    assert count == 972


def test_sql_eval_gives_the_same_rows(connect, postgres):
    count = 0
    for db, questions in gold.sql_eval().items():
        url = gold.sql_eval_url(postgres, db)
        connection = connect(url, RAISED).connection()
        for question in questions:
            assert_same(connection, question.sql, execute(url, question.sql))
        count += len(questions)
    assert count == 190


@pytest.mark.parametrize(
    ("name", "count"), [("sqlite", 500), ("postgres", 500), ("mysql", 500), ("snowflake", 120)]
)
def test_statement_and_function_rules_accept_each_dialect(name, count):
    queries = gold.dialect_queries(name)
    allowed = Allowlist(allowed_functions(name))
    for sql in queries:
        text = syntax(name).write(read_query(sql, name, Limits()))
        tree = read_query(text, name, Limits())
        assert syntax(name).write(tree) == text
        assert functions_called(tree, allowed, Catalog("", {}), name) == ()
        for node in tree.walk():
            check_source(node, name)
    assert len(queries) == count
