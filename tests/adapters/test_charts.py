"""Which chart each shape of result gets."""

import random
from datetime import date

import pytest

from adapters.chart_labels import distinct_labels
from adapters.presentation import present
from bot.answer import Answer, Forecast, Step
from bot.common.values import Format
from testkit.bots import converse, make_service, shop_config

MONEY = Format(kind="number", unit="USD", role="figure", metric="revenue")
MONTH = Format(kind="time", grain="month", role="period")


@pytest.mark.parametrize(
    ("question", "kind", "title", "series", "unit"),
    [
        ("share of revenue by channel in 2025", "bar", "Revenue share by channel", ["share"], "%"),
        ("revenue growth by month in 2025", "line", "Revenue growth by month", ["growth"], "%"),
        ("cumulative revenue by month in 2025", "line", "Revenue running total by month", 1, "USD"),
        ("3 month moving average of revenue in 2025", "line", "Revenue moving average by month", 2, "USD"),
        ("revenue by month in 2025 vs 2024", "line", "Revenue by month", ["2025", "2024"], "USD"),
        ("daily revenue in May vs April", "line", "Revenue by day of each period", 2, "USD"),
        ("revenue by product by month in 2025", "line", "Revenue by product and month", 13, "USD"),
        ("top 2 products by revenue in each country", "bar", "Revenue by country and product", 1, "USD"),
        ("units per order by country", "bar", "Units sold per order by country", 1, None),
        ("revenue less shipping fees by channel", "bar", "Revenue less shipping fees by channel", 1, "USD"),
        ("top 5 months by revenue", "bar", "Revenue by month", 1, "USD"),
    ],
)
def test_each_shape_gets_a_fitting_chart(question, kind, title, series, unit):
    [answer] = converse(make_service(shop_config()), question)
    chart = present(answer).chart
    names = [one.name for one in chart.series]
    assert (chart.kind, chart.title, chart.unit) == (kind, title, unit)
    assert series in (names, len(names))
    drawn = sorted(value for value in chart.series[0].values if value is not None)
    assert set(drawn) <= {cell for row in answer.rows for cell in row}


def test_a_ranking_of_changes_draws_the_changes():
    [answer] = converse(make_service(shop_config()), "which products grew the most in revenue in 2025?")
    chart = present(answer).chart
    assert chart.signed
    assert chart.series[0].values == sorted(chart.series[0].values, reverse=True)


def test_an_actual_is_drawn_against_its_target():
    target = MONEY.model_copy(update={"role": "target", "metric": "plan"})
    formats = [MONTH, MONEY, target, Format(kind="number", unit="%", role="attainment", metric="revenue")]
    rows = [["2026-01-01", 5, 4, 1.25], ["2026-02-01", 3, 6, 0.5]]
    columns = ["month", "revenue", "plan", "attainment"]
    chart = present(Answer(text="", columns=columns, rows=rows, formats=formats)).chart
    assert [(one.values, one.style) for one in chart.series] == [([5, 3], "plain"), ([4, 6], "reference")]
    single = present(Answer(text="", columns=columns[1:], rows=[rows[0][1:]], formats=formats[1:])).chart
    assert (single.title, single.series[0].values) == ("Revenue against plan", [5, 4])


def test_records_and_cut_results_get_none():
    answer = Answer(text="", columns=["name", "amount"], rows=[["a", 1], ["b", 2]])
    assert present(answer).chart
    assert not present(answer.replace(truncated=True)).chart
    assert not present(
        answer.replace(formats=[Format(role="record"), Format(kind="number", role="record")])
    ).chart


def test_steps_make_a_waterfall():
    steps = [Step(label="Feb", value=9, total=True), Step(label="EMEA", value=-4)]
    steps.append(Step(label="Mar", value=5, total=True))
    chart = present(Answer(text="", source=["revenue"], steps=steps, columns=["n"], formats=[MONEY])).chart
    assert (chart.kind, chart.unit, chart.totals) == ("waterfall", "USD", [True, False, True])
    assert chart.series[0].values == [9, -4, 5]


def test_a_forecast_follows_the_finished_periods_with_a_band():
    answer = Answer(
        text="",
        columns=["month", "revenue"],
        rows=[["2026-01-01", 5], ["2026-02-01", 6]],
        formats=[MONTH, MONEY],
        forecast=[Forecast(period=date(2026, 4, 1), value=8, low=7, high=10)],
    )
    chart = present(answer).chart
    assert [one.values for one in chart.series] == [[5, None, None, None], [None, None, None, 8]]
    assert (chart.categories[-1], chart.band.low[-1], chart.band.high[-1]) == ("Apr 2026", 7, 10)
    assert present(answer.replace(kind="unusual")).chart.series[0].values == [5, 6, None, None]


def test_on_track_draws_the_target_beside_the_forecast():
    [answer] = converse(make_service(shop_config()), "are we on track for target?")
    history, forecast, target = present(answer).chart.series
    assert history.values[-1] is None
    assert f"about ${forecast.values[-1]:,.0f}" in answer.text
    assert (target.style, target.values[-1]) == ("reference", answer.rows[-1][2])


def test_names_with_one_prefix_keep_what_tells_them_apart():
    names = [f"Enterprise Analytics Platform Subscription {tier}" for tier in ("Gold", "Silver")]
    assert distinct_labels([*names, "Other"], 20) == ["Enterprise Anal…Gold", "Enterprise An…Silver", "Other"]


def test_labels_always_fit_and_differ():
    for seed in range(300):
        chance = random.Random(seed)
        pieces = ["a" * 30, "b", " ", "North America ", "…", "1. "]
        labels = [
            "".join(chance.choices(pieces, k=chance.randint(0, 6))) for _ in range(chance.randint(0, 30))
        ]
        length = chance.randint(8, 60)
        short = distinct_labels(labels, length)
        assert len(set(short)) == len(labels), seed
        assert all(len(label) <= length for label in short), seed
