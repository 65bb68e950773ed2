"""Every type of metric and every shape of request, against plain Python."""

from functools import partial

import pytest

from testkit.seeds import seeds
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
