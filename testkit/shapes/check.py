"""Runs random requests of every shape on a warehouse, and sets the results against the reference."""

import math
import random
from contextlib import closing

from bot.common.periods import Calendar
from bot.definitions.model import Definitions
from bot.errors import QueryError, Refusal
from bot.query import coverage
from bot.query.compiler import compile_request
from bot.query.table import KEY_ROLES
from bot.warehouse.connection import Warehouse
from config.settings import Config
from testkit.engines import alone
from testkit.shapes.business import DEFINITIONS, TODAY, random_tables, statements
from testkit.shapes.cases import SHAPES, Case
from testkit.shapes.reference import Reference


def check_shapes(create, seed, rounds=1, role=None):
    """`create(statements)` is the URL of a new database. With `role`, only the north is in sight."""
    rng = random.Random(seed)
    tables = random_tables(rng)
    rules = {"north": {"rows": {"clients": "region = 'north'", "goals": "region = 'north'"}}}
    settings = {
        "warehouse": {**alone(create(statements(tables))), "max_rows": 20_000},
        "access": {"roles": rules},
    }
    config, compared = Config.model_validate(settings | DEFINITIONS), 0
    with closing(Warehouse(config)) as warehouse:
        connection, definitions = (
            warehouse.connection(role),
            Definitions(config, warehouse.catalog, warehouse.dialect),
        )
        for shape in SHAPES * rounds:
            calendar = Calendar(TODAY, rng.randrange(7), rng.choice((1, 1, 2, 4, 12)))
            request, wanted = getattr(
                Case(rng, Reference(_north(tables) if role else tables, calendar)), shape
            )()
            compiled = compile_request(
                request, definitions, calendar, coverage.days_of(definitions, connection)
            )
            try:
                rows = connection.run(compiled.sql, compiled=True).rows
            except (QueryError, Refusal) as error:
                raise AssertionError(f"{error}\n{compiled.sql}") from None
            if not any(reading.voids_figure for reading in compiled.context.readings):
                width = sum(form.role in (*KEY_ROLES, "record") for form in compiled.formats)
                compared += _compare(rows, width, wanted, request, f"{shape}: {request!r}\n{compiled.sql}")
    return compared


def _compare(rows, width, wanted, request, context):
    """A group with no rows may be left out, or have no figure where the reference adds up to 0."""
    got = {tuple(row[:width]): row[width:] for row in rows}
    assert len(got) == len(rows), context
    assert got.keys() <= wanted.keys(), f"{got.keys() - wanted.keys()} in {context}"
    for key, figures in wanted.items():
        if key not in got:
            assert figures and not any(figures[:1] if request.calculation else figures), (
                f"no {key} in {context}"
            )
        for cell, figure in zip(got.get(key, figures), figures, strict=True):
            same = (
                not (cell or figure)
                if cell is None
                else figure is not None and math.isclose(cell, figure, rel_tol=1e-4, abs_tol=1e-9)
            )
            assert same, f"{key}: {got.get(key)} for {figures} in {context}"
    return len(got)


def _north(tables):
    clients = [row for row in tables["clients"] if row[2] == "north"]
    ids = {row[0] for row in clients}
    sales = [row for row in tables["sales"] if row[1] in ids]
    return {
        "clients": clients,
        "sales": sales,
        "items": [row for row in tables["items"] if row[1] in {sale[0] for sale in sales}],
        "balances": [row for row in tables["balances"] if row[0] in ids],
        "goals": [row for row in tables["goals"] if row[1] == "north"],
    }
