import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.analysis.unusual import NEEDED, judge
from config.settings import Config
from testkit.bots import converse, make_service
from testkit.seasonal import seasonal

TODAY = date(2024, 3, 12)
SERIES = seasonal(1, 0.04, days=500)
PLAN = {
    "amount": {"sql": "SUM(facts.amount)", "time": "facts.day", "target": "goal"},
    "goal": {"sql": "SUM(facts.tries)", "time": "facts.day", "plan": True},
}


@pytest.fixture
def bot(facts):
    def make(series=SERIES, metrics=None, tries=1000):
        return facts(
            ["region"], [(str(day), "North", value, tries) for day, value in series.items()], metrics, TODAY
        )

    return make


def total(month, last=31):
    return sum(
        value for day, value in SERIES.items() if (day.year, day.month) == (2024, month) and day.day <= last
    )


def test_a_running_month_is_forecast_from_the_data_up_to_today(bot):
    answer = bot().ask("Where will amount land this month?")
    (found,) = answer.forecast
    assert (answer.kind, found.period) == ("forecast", date(2024, 3, 1))
    assert (
        found.value == pytest.approx(total(3), rel=0.03)
        and total(3, 12) < found.low < found.value < found.high
    )
    assert answer.rows[-1] == ["2024-03-01", pytest.approx(total(3, 12))]
    assert "80% interval" in answer.text and "weekday" in answer.text and "off by" in answer.text
    spoilt = {day: value * (1 if day <= TODAY else 9) for day, value in SERIES.items()}
    assert bot(spoilt).ask("Where will amount land this month?").forecast == answer.forecast


@pytest.mark.parametrize("question", ["Where will amount land this month?", "amount this month at this rate"])
@pytest.mark.parametrize(("factor", "side"), [(2, "less"), (0.5, "more")])
def test_an_estimate_is_compared_with_the_whole_of_last_years_period(bot, question, factor, side):
    march = {day: value * factor for day, value in SERIES.items() if (day.year, day.month) == (2023, 3)}
    first, second = converse(bot(SERIES | march).service, question, "is that more than last year?")
    assert (second.kind, second.forecast) == (first.kind, first.forecast)
    assert f"estimate is {side} than in March 2023 (" in second.text
    assert ["2023-03-01", pytest.approx(sum(march.values()))] in second.rows


def test_a_series_gets_a_forecast_for_each_point(bot):
    found = bot().ask("Forecast amount by day next week").forecast
    assert [point.period for point in found] == [date(2024, 3, 18) + timedelta(step) for step in range(7)]
    assert [point.value for point in found] == pytest.approx(
        [SERIES[point.period] for point in found], rel=0.15
    )


def test_a_ratio_is_forecast_from_its_parts(bot):
    (found,) = bot().ask("Forecast hit rate for next month").forecast
    assert found.value == pytest.approx(total(4) / 30_000, rel=0.1)


def test_a_level_is_forecast_for_the_end_of_the_period(bot):
    level = {"stock": {"sql": "SUM(facts.amount)", "time": "facts.day", "over_time": "last"}}
    growing = {day: 1000.0 + step for step, day in enumerate(SERIES)}
    (found,) = bot(growing, level).ask("Forecast stock for next month").forecast
    assert found.value == pytest.approx(growing[date(2024, 4, 30)], rel=0.005)


def test_too_little_history_is_declined_with_what_is_needed(bot):
    answer = bot({day: 5 for day in SERIES if day >= date(2024, 2, 20)}).ask("Forecast amount for next month")
    assert answer.status == "declined" and "I need 127 days with a figure, and there are 21" in answer.text


def test_data_that_has_stopped_is_not_taken_for_zeros(bot):
    answer = bot({day: 100 for day in SERIES if day <= date(2024, 3, 4)}).ask(
        "Where will amount land this month?"
    )
    assert answer.forecast[0].value == pytest.approx(3100) and "The data stops on 4 Mar 2024" in answer.text


def test_a_run_rate_is_plain_arithmetic(bot):
    answer = bot().ask("Amount this month at the current run rate")
    assert answer.kind == "run_rate" and "plain arithmetic" in answer.text
    assert answer.forecast[0].value == pytest.approx(total(3, 12) / 12 * 31)


@pytest.mark.parametrize(
    ("daily_goal", "verdict"), [(100, "Yes, we are on track"), (5000, "No, we are not on track")]
)
def test_on_track_sets_the_forecast_against_the_whole_target(bot, daily_goal, verdict):
    answer = bot(metrics=PLAN, tries=daily_goal).ask("Are we on track for target this month?")
    assert answer.text.startswith(f"{verdict} for the target of {daily_goal * 31:,}.")


@pytest.mark.parametrize(("factor", "verdict"), [(1, "That is not unusual"), (0.6, "That is unusually low")])
def test_a_finished_period_is_set_against_the_interval(bot, factor, verdict):
    series = {day: (100 + day.toordinal() % 5) * (factor if day >= date(2024, 3, 4) else 1) for day in SERIES}
    assert bot(series).ask("amount last week", "is that unusual?").text.startswith(verdict)


def test_a_period_that_is_over_gets_its_figure(bot):
    answer = bot().ask("Forecast amount for February 2024")
    assert answer.kind is None and answer.rows == [[pytest.approx(total(2))]]


def test_an_alert_fires_on_a_drop_by_a_third_and_not_on_the_days_around_it():
    days = list(SERIES)
    series = SERIES | {days[-10]: SERIES[days[-10]] * 2 / 3}
    verdicts = judge(series, "day", days[-30])
    assert len(verdicts) == 30 and [verdict.period for verdict in verdicts if verdict.unusual] == [days[-10]]


def test_an_alert_needs_its_history():
    days = list(SERIES)[: NEEDED["day"] + 1]
    assert [verdict.period for verdict in judge({day: SERIES[day] for day in days}, "day", days[0])] == days[
        -1:
    ]


@pytest.mark.parametrize("figures", [[0], [7], [0, 0, 0, 0, 0, 0, 0, 0, 1], [-40, 30, 10], [None, 5, 6]])
def test_a_flat_rare_signed_or_broken_series_raises_no_alert(figures):
    series = {day: figures[step % len(figures)] for step, day in enumerate(list(SERIES)[:90])}
    assert {verdict.unusual for verdict in judge(series, "day", list(series)[-10])} == {False}


def test_a_steady_figure_is_not_unusual_for_a_rounding_error(bot):
    answer = bot(dict.fromkeys(SERIES, 1234.1)).ask("amount last week", "is that unusual?")
    assert answer.text.startswith("That is not unusual")


def two_regions(facts):
    days = [day for day in SERIES if day >= date(2023, 7, 1)]
    rows = [(str(day), *row) for day in days for row in (("North", 10, 12), ("South", 30, 20))]
    return facts(["region"], rows, PLAN, TODAY)


def test_each_group_gets_its_own_forecast_and_its_history(facts):
    bot = two_regions(facts)
    answer = bot.ask("Forecast amount by region for next month")
    assert answer.forecast[0].value == pytest.approx(1200)
    assert answer.text.splitlines()[1:] == [
        "South: about 900 (900 to 900).",
        "North: about 300 (300 to 300).",
    ]
    assert answer.rows[-2] == ["2024-02-01", 29 * 40, 29 * 30, 29 * 10]
    assert bot.turn().connection.run(answer.sql, compiled=True).rows == answer.rows


def test_each_group_is_set_against_its_own_target(facts):
    _, south, north = two_regions(facts).ask("Are we on track for target by region?").text.splitlines()
    assert south.endswith("Yes, we are on track for the target of 620.")
    assert north.endswith("No, we are not on track for the target of 372.")


def test_a_split_after_a_forecast_is_forecast_too(facts):
    answer = two_regions(facts).ask("Forecast amount for next month", "by region")
    assert answer.kind == "forecast" and "South: about 900" in answer.text


def test_a_short_series_is_told_point_by_point(facts):
    lines = two_regions(facts).ask("Forecast amount by month for the next 2 months").text.splitlines()
    assert [line.split(" (")[0] for line in lines[1:]] == ["April 2024: about 1,200", "May 2024: about 1,240"]


@pytest.mark.parametrize(("time", "said"), [("started", True), ("converted", False)])
def test_a_count_of_later_dates_is_said_to_be_filling_in(tmp_path, time, said):
    with closing(sqlite3.connect(tmp_path / "trials.db")) as database, database:
        database.execute("CREATE TABLE trials (started DATE, converted DATE)")
        database.executemany("INSERT INTO trials VALUES (?, ?)", [(str(day), str(day)) for day in SERIES])
    metrics = {"wins": {"sql": "COUNT(trials.converted)", "time": f"trials.{time}"}}
    config = Config.model_validate(
        {"warehouse": {"url": f"sqlite:///{tmp_path}/trials.db"}, "metrics": metrics}
    )
    (answer,) = converse(make_service(config, today=TODAY), "Forecast wins for next month")
    assert answer.forecast and ("may still be filling in" in answer.notes[0]) == said
