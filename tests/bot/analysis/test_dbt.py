"""Analyses of dbt's metrics, on MetricFlow's own test project with bookings of our own."""

from contextlib import closing
from datetime import date

import pytest

from testkit.bots import converse, make_service
from testkit.shared_data import metricflow_project

pytestmark = pytest.mark.slow

# Four listings have 20 bookings of 100 a day. In March, the instant ones in Canada are worth 20.
BOOKINGS = """
DELETE FROM fct_bookings;
INSERT INTO fct_bookings
SELECT day, DATE '2019-12-01', day, 'guest' || n, 'host', listing_id,
       CASE WHEN month(day) = 3 AND country = 'ca' AND n < 10 THEN 20 ELSE 100 END, n < 10, NULL
FROM range(TIMESTAMP '2019-12-01', TIMESTAMP '2020-04-01', INTERVAL 1 DAY) days(day), range(20) guests(n),
     dim_listings_latest
WHERE country <> 'us' OR is_lux
"""
CAUSE = {"is_instant": True, "country_latest": "ca"}
LOST = 31 * 10 * 80


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = metricflow_project(tmp_path_factory.mktemp("dbt"), BOOKINGS)
    (folder / "askbi.yml").write_text(
        'warehouse: {url: "duckdb:///rentals.db"}\ndbt: {manifest: manifest.json}\n'
    )
    with closing(make_service(folder / "askbi.yml", today=date(2020, 4, 1))) as service:
        yield service


def why(service, metric):
    (answer,) = converse(service, f"Why did {metric} change in March 2020 vs January 2020?")
    assert service.warehouse.connection().run(answer.sql, compiled=True).rows == answer.rows
    return answer


@pytest.mark.parametrize(
    ("metric", "change"),
    [("booking value", -LOST), ("booking fees", -0.05 * LOST), ("average booking value", -LOST / 31 / 80)],
)
def test_a_sum_a_derived_metric_and_an_average_are_shared_out(service, metric, change):
    answer = why(service, metric)
    assert [(driver.where, driver.change) for driver in answer.drivers] == [(CAUSE, pytest.approx(change))]
    assert answer.rows[-1][3] == pytest.approx(change)


def test_an_extreme_is_read_for_the_slice_alone(service):
    answer = why(service, "min booking value")
    assert answer.drivers == [] and [row[1:] for row in answer.rows] == [[100, 20, -80]] * 2


def test_a_ratio_over_a_distinct_count_keeps_the_total_that_dbt_gives(service):
    answer = why(service, "booking fees per booker")
    before = 0.05 * 31 * 80 * 100 / 20
    assert answer.rows[-1][1:3] == pytest.approx([before, before - 0.05 * LOST / 20])
    assert "bookers stayed at 20" in answer.text


def test_a_forecast_reads_the_history_from_dbt(service):
    (answer,) = converse(service, "Where will bookings land this month?")
    assert answer.forecast[0].value == pytest.approx(30 * 80)
