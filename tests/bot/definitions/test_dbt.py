"""dbt's metrics, live, on MetricFlow's own test project."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest
from metricflow_semantics.errors.error_classes import MetricFlowException

from adapters.upkeep import ConfigWatch
from bot.answer import Asker
from bot.answering.arguments import RequestArguments
from bot.answering.governed import answer_request
from bot.errors import QueryError, Refusal
from bot.warehouse.cells import cell
from config.errors import SettingsError
from config.loader import load_config
from testkit.bots import converse, make_service
from testkit.engines import rows
from testkit.shared_data import metricflow_project

TODAY = date(2021, 1, 15)
BOOKINGS = "SELECT COUNT(*) FROM fct_bookings JOIN dim_listings_latest USING (listing_id)"
CONFIG = """
warehouse: {url: "duckdb:///rentals.db", max_rows: 100000}
dbt: {manifest: manifest.json}
metrics:
  booking_value: {synonyms: [takings], unit: USD}
  double_value: {formula: 2 * booking_value}
access:
  default: all
  roles:
    all: {}
    us: {rows: {dim_listings_latest: "country = 'us'"}}
    no_money: {deny: [fct_bookings.booking_value]}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = metricflow_project(tmp_path_factory.mktemp("dbt"))
    (folder / "askbi.yml").write_text(CONFIG)
    return folder


@pytest.fixture(scope="module")
def service(folder):
    with closing(
        make_service(folder / "askbi.yml", today=TODAY, state_url=f"sqlite:///{folder}/state.db")
    ) as service:
        yield service


def ask(service, metrics, role="all", **arguments):
    turn = service.caller(Asker(role=role)).turn("", None, TODAY)
    return answer_request(
        RequestArguments.read({"metrics": metrics, **arguments}).request(turn.calendar), turn
    )


def run(service, sql):
    return service.warehouse.connection().run(sql).rows


def comparable(rows):
    """Timestamps at midnight as dates, and numbers without their noise."""

    def plain(cell):
        return f"{cell:.9g}" if isinstance(cell, int | float) else str(cell).removesuffix("T00:00:00")

    return sorted(tuple(map(plain, row)) for row in rows)


def own_figures(service, metric, groups):
    """What MetricFlow's own SQL gives. None where it refuses, or needs a time spine that is absent."""
    request = MetricFlowQueryRequest.create(metric_names=[metric.name], group_by_names=groups)
    try:
        sql = metric.source._engine.explain(request).sql_statement.sql
        return [list(map(cell, row)) for row in rows(service.warehouse.engine, sql, 100_000)]
    except (MetricFlowException, QueryError):
        return None


@pytest.mark.slow
@pytest.mark.parametrize("grouping", ["total", "day", "month", "dimension"])
def test_every_public_metric_equals_metricflows_own_figure(service, grouping):
    metrics, compared, differing = (
        [m for m in service.definitions().metrics.values() if hasattr(m, "source")],
        0,
        {},
    )
    assert (len(metrics), service.definitions().problems) == (115, [])
    for metric in metrics:
        kinds = ("country_latest", "home_state_latest", "account_type", "home_state")
        names = sorted(
            (way.name for way in metric.source.ways(metric.name) if way.dimension in kinds), key=len
        )
        by = names[:1] if grouping == "dimension" else []
        grain = grouping if grouping in ("day", "month") else None
        wanted = own_figures(service, metric, [*by, *([f"metric_time__{grain}"] if grain else [])])
        try:
            answer = ask(service, metric.name, by=by, grain=grain)
        except (Refusal, QueryError):
            answer = None
        got = answer.rows if answer else []
        if comparable(got) != comparable(wanted or []):
            differing[metric.name] = (comparable(got)[:2], comparable(wanted or [])[:2])
        compared += bool(wanted)
    assert differing == {}
    assert compared > 70


def test_a_question_in_words_with_a_synonym_and_a_unit_added_on_top(service):
    [answer] = converse(service, "takings in January 2020")
    [[total]] = run(
        service, "SELECT SUM(booking_value) FROM fct_bookings WHERE ds >= '2020-01-01' AND ds < '2020-02-01'"
    )
    assert (answer.approach, answer.rows, f"${total:,.2f}" in answer.text) == ("metric", [[total]], True)
    assert ask(service, "double_value", period="January 2020").rows == [[2 * total]]


def test_a_plain_name_takes_dbts_own_path(service):
    assert (
        ask(service, "bookings", by="country_latest").rows
        == ask(service, "bookings", by="listing__country_latest").rows
    )


def test_shapes_are_built_above_metricflows_query(service):
    shares = ask(service, "bookings", by="country_latest", calculation="share").rows
    assert sum(row[-1] for row in shares) == pytest.approx(1)
    months = dict(ask(service, "bookings", grain="month").rows)
    [[_, _, _, growth]] = ask(service, "bookings", period="January 2020", calculation="growth").rows
    assert growth == pytest.approx(months["2020-01-01"] / months["2019-12-01"] - 1)
    by_weekday = run(service, "SELECT dayname(ds), COUNT(*) FROM fct_bookings GROUP BY 1")
    assert sorted(ask(service, "bookings", by="weekday").rows) == sorted(by_weekday)


def test_a_cumulative_metric_for_a_period_keeps_what_came_before(service):
    days = dict(ask(service, "revenue_all_time", grain="day").rows)
    assert ask(service, "revenue_all_time", period="February 2020").rows == [[days["2020-02-29"]]]


def test_a_value_is_never_read_as_a_template_or_as_sql(service):
    wanted = f"{BOOKINGS} WHERE country LIKE 'cote%'"
    assert ask(service, "bookings", filters={"country_latest": "cote d'ivoire"}).rows == run(service, wanted)
    with pytest.raises(Refusal, match="The data has no"):
        ask(service, "bookings", filters={"country_latest": "{{ 1 / 0 }}"})


def test_the_rows_behind_a_metric_are_refused_with_the_true_cause(service):
    with pytest.raises(Refusal, match="is defined in dbt, so I can't list"):
        ask(service, ["bookings"], records=True)


def test_a_row_filter_carries_along_dbts_entities(service):
    wanted = f"{BOOKINGS} WHERE country = 'us'"
    assert ask(service, "bookings", role="us").rows == run(service, wanted) != ask(service, "bookings").rows


def test_a_role_does_not_get_a_metric_on_a_denied_column(service):
    with pytest.raises(Refusal, match="There is no metric"):
        ask(service, "booking_fees", role="no_money")


@pytest.mark.slow
def test_a_changed_manifest_is_taken_up_with_its_joins(folder, home):
    for name in ("askbi.yml", "manifest.json", "rentals.db"):
        shutil.copyfile(folder / name, home / name)
    manifest = json.loads(whole := Path("manifest.json").read_text())
    manifest["semantic_models"] = [m for m in manifest["semantic_models"] if m["name"] == "listings_latest"]
    manifest["metrics"] = [m for m in manifest["metrics"] if m["name"] == "listings"]
    Path("manifest.json").write_text(json.dumps(manifest))
    Path("askbi.yml").write_text(CONFIG[: CONFIG.index("metrics:")] + CONFIG[CONFIG.index("access:") :])
    watch = ConfigWatch(home / "askbi.yml", lambda: load_config(home / "askbi.yml"))
    with closing(make_service(home / "askbi.yml", today=TODAY)) as service:
        watch.look(service)
        assert list(service.definitions().metrics) == ["listings"]
        Path("manifest.json").write_text(whole)
        watch.look(service)
        watch.look(service)
        assert ask(service, "bookings", role="us").rows < ask(service, "bookings").rows


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            ("booking_value: {syn", "booking_valve: {syn"),
            "line 5.*dbt has no such metric. Did you mean `booking_value`",
        ),
        (("manifest.json", "nowhere.json"), "nowhere.json cannot be read"),
    ],
)
def test_a_wrong_config_names_its_cause(folder, change, message):
    (folder / "wrong.yml").write_text(CONFIG.replace(*change))
    with pytest.raises(SettingsError, match=message):
        make_service(folder / "wrong.yml")
