"""SQL that was written a moment ago is used again only for the very same request and data."""

from datetime import date

import pytest

from bot.common.periods import Calendar, Period
from bot.definitions.model import Definitions
from bot.query import compiler
from bot.query.context import Days
from bot.request import Filter, Ranking, Request
from bot.warehouse.connection import Warehouse
from testkit.bots import TODAY, shop_config

CLEAN = Days((date(2026, 1, 5),), bare=True)
SINCE = Request(metrics=("orders",), period=Period(start=date(2026, 1, 1), end=None), grain="day")
TOP = Request(metrics=("orders",), splits=("channel",), ranking=Ranking(count=2))


@pytest.fixture(scope="module")
def new_definitions():
    warehouse = Warehouse(config := shop_config())
    yield lambda: Definitions(config, warehouse.catalog, warehouse.dialect)
    warehouse.close()


def written(definitions, request=SINCE, days=CLEAN, week_start=0, limit=None):
    calendar = Calendar(TODAY, week_start)
    return compiler.compile_request(request, definitions, calendar, lambda *_: days).written(limit)


def of_channel(value):
    return {"request": SINCE.replace(filters=(Filter(dimension="channel", values=(value,)),))}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"days": Days(CLEAN.dates, strays=True)}),
        ({"request": SINCE.replace(grain="week")}, {"request": SINCE.replace(grain="week"), "week_start": 6}),
        (of_channel(1), of_channel(True)),
        ({"request": TOP}, {"request": TOP, "limit": 3}),
    ],
)
def test_anything_that_changes_the_sql_is_noticed(new_definitions, first, second):
    definitions = new_definitions()
    assert written(definitions, **first) != written(definitions, **second)
    assert written(definitions, **second) == written(new_definitions(), **second)


def test_the_same_request_is_written_once(new_definitions, monkeypatch):
    definitions = new_definitions()
    sql = written(definitions)
    monkeypatch.delattr(compiler, "render")
    assert written(definitions) == sql


def test_a_plan_that_is_used_again_looks_up_days_for_its_new_asker(new_definitions):
    definitions, asked = new_definitions(), []
    written(definitions)
    again = compiler.compile_request(
        SINCE, definitions, Calendar(TODAY), lambda *key: asked.append(key) or CLEAN
    )
    asked.clear()
    assert again.context.days(definitions.metrics["orders"]) == CLEAN
    assert len(asked) == 1
