"""Every type of metric and every shape of request, against plain Python."""

from contextlib import closing
from datetime import date
from functools import partial

import pytest

from config.settings import Config
from testkit.bots import TODAY, converse, make_service
from testkit.engines import alone
from testkit.seeds import seeds
from testkit.servers.scripts import Insert
from testkit.shapes.check import check_shapes
from tests.bot.warehouse.shop import REAL

ON_A_JVM = ("trino", "athena_on_trino", "databricks")


@pytest.mark.parametrize("seed", seeds(3))
def test_every_shape_gives_what_plain_python_does(server, seed, create):
    if seed and server not in REAL:
        pytest.skip("one seed is enough where queries are slow")
    rounds = 1 if server in ON_A_JVM else 3
    assert check_shapes(partial(create, server), f"{server} {seed}", rounds=rounds) > 60 * rounds


def test_and_so_it_does_under_a_row_filter(server, create):
    rounds = 1 if server in ON_A_JVM else 2
    assert check_shapes(partial(create, server), server, rounds=rounds, role="north") > 25 * rounds


OVER_ONE_ROW = {
    "share of revenue by region": [["north", 8, 1]],
    "share of revenue by region by month in May": [["north", "2026-05-01", 8, 1]],
    "share of revenue by month in May": [["2026-05-01", 8, 1]],
    "what share of revenue comes from the top 2 regions": [[8, 8, 1]],
    "cumulative revenue by month": [["2026-05-01", 8, 8]],
    "cumulative revenue by month and region in May": [["north", "2026-05-01", 8, 8]],
    "2 month moving average of revenue in May": [["2026-05-01", 8, 4]],
    "median deal": [[8]],
    "top region in each month by revenue in May": [["north", "2026-05-01", 8]],
}


def test_windows_over_one_row(server, create):
    """MySQL takes a table of one row for a constant, and has then added a window up twice."""
    table = "CREATE TABLE sales (sold_on DATE, region VARCHAR(9), amount INTEGER)"
    url = create(server, [table, Insert("sales", [(date(2026, 5, 1), "north", 8)])])
    definitions = {
        "metrics": {
            "revenue": {"sql": "SUM(sales.amount)", "time": "sales.sold_on"},
            "average_deal": {"sql": "AVG(sales.amount)", "time": "sales.sold_on"},
        },
        "dimensions": {"region": {"sql": "sales.region"}},
    }
    config = Config.model_validate({"warehouse": alone(url), **definitions})
    with closing(make_service(config, today=TODAY)) as service:
        assert {ask: converse(service, ask)[0].rows for ask in OVER_ONE_ROW} == OVER_ONE_ROW
