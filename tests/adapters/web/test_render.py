import json
import random
from datetime import date

import pytest

from adapters.charts import Chart, Series
from adapters.web import render
from adapters.web.drawing import drawing
from bot.answer import Answer, Export, Forecast
from bot.common.values import Format
from testkit.hostile import TEXTS, hostile_answer


def test_sql_is_split_into_kinds():
    assert render.sql_tokens("SELECT 'it''s', 12 FROM \"from\" -- why") == [
        ("keyword", "SELECT"),
        ("", " "),
        ("string", "'it''s'"),
        ("", ", "),
        ("number", "12"),
        ("", " "),
        ("keyword", "FROM"),
        ("", ' "from" '),
        ("comment", "-- why"),
    ]


def test_tokens_add_up_to_the_sql():
    for text in (*TEXTS, "\ufeffa\r\nb\n\n", "/* open"):
        for sql in (text, f"SELECT '{text}'"):
            assert "".join(part for _, part in render.sql_tokens(sql)) == sql


def test_hostile_answers_become_strict_json_with_their_text_and_buttons():
    for seed in range(100):
        answer = hostile_answer(random.Random(seed))
        reply = json.loads(json.dumps(render.reply(answer), allow_nan=False))
        assert reply["text"] == answer.text, seed
        assert "".join(part for _, part in reply["sql"]) == answer.sql, seed
        assert "verify" in reply["actions"], seed


def test_a_chart_is_worded_like_its_table_and_keeps_gaps():
    answer = Answer(
        text="",
        columns=["shop", "revenue"],
        rows=[["a", 1234.5], ["b", None], ["c", 2]],
        formats=[Format(), Format(kind="number", unit="EUR")],
        locale="de_DE",
    )
    reply = render.reply(answer)
    bars = [bar for [bar] in reply["chart"]["bars"]]
    assert [bar["to"] for bar in bars] == [1, 0, round(2 / 1234.5, 5)]
    assert [bar["text"] for bar in bars] == [row[1] for row in reply["table"]["rows"]]
    assert bars[0]["text"] == "1.234,50\xa0€"


def test_a_cut_table_says_so_when_folded_and_unfolded():
    answer = Answer(text="", columns=["n"], rows=[[n] for n in range(50)], truncated=True)
    table = render.reply(answer)["table"]
    assert table["firstCaption"] == "Showing 12 of more than 50 rows."
    assert table["caption"] == "Showing 50 of more than 50 rows."


@pytest.mark.parametrize(
    ("approach", "guessed", "reviewed"),
    [("trusted", False, True), ("metric", False, True), ("metric", True, False), ("generated", False, False)],
)
def test_only_what_an_analyst_accepted_looks_reviewed(approach, guessed, reviewed):
    assert render.reply(Answer(text="", approach=approach, guessed=guessed))["reviewed"] is reviewed


def test_a_cut_file_says_so():
    assert "only the first 1,000 rows" in render.export_note(Export("a.csv", b"", 1000, truncated=True))


def test_a_file_that_differs_from_its_table_says_so():
    assert "differs" in render.export_note(Export("a.csv", b"", 3, truncated=False, differs=True))
    assert "differs" not in render.export_note(Export("a.csv", b"", 3, truncated=False))


def test_a_line_lies_on_its_own_axis_at_any_size():
    for seed in range(200):
        chance = random.Random(seed)
        size = 10.0 ** chance.choice([-300, -9, -3, 0, 3, 7, 14, 300])
        values = [chance.uniform(-chance.randint(0, 1), 1) * size for _ in range(chance.randint(2, 60))]
        chart = Chart("line", "", [str(at) for at in range(len(values))], [Series("a", values)], "USD")
        drawn = json.loads(json.dumps(drawing(chart, "en_US"), allow_nan=False))
        [zero] = [line["place"] for line in drawn["grid"] if line["zero"]]
        places, largest = drawn["lines"][0]["places"], max(values, key=abs)
        per_unit = (places[values.index(largest)] - zero) / largest
        assert places == pytest.approx([zero + value * per_unit for value in values], abs=1e-4), seed
        assert all(0 <= place <= 1 for place in places), seed
        assert len({line["text"] for line in drawn["grid"]}) == len(drawn["grid"]) <= 8, seed
        assert 2 <= len(drawn["ticks"]) <= 7, seed


def test_an_axis_reaches_the_largest_figure_in_round_steps():
    chart = Chart("line", "", ["a", "b"], [Series("revenue", [41_000, 64_000])], "USD")
    drawn = drawing(chart, "en_US")
    assert [line["text"] for line in drawn["grid"]] == ["$0", "$20K", "$40K", "$60K", "$80K"]
    assert drawn["lines"][0]["places"] == [41 / 80, 64 / 80]


@pytest.mark.parametrize(
    ("steps", "spans", "zero"),
    [
        ([100, -60, 10, 50], [(0, 1), (0.4, 1), (0.4, 0.5), (0, 0.5)], 0),
        ([1000, -20, 10, 990], [(0, 1), (1 / 3, 1), (1 / 3, 2 / 3), (0, 2 / 3)], None),
        ([-50, 60, 40, 50], [(0, 0.5), (0, 0.6), (0.6, 1), (0.5, 1)], 0.5),
    ],
)
def test_each_step_of_a_waterfall_starts_where_the_last_one_ends(steps, spans, zero):
    chart = Chart("waterfall", "", list("abcd"), [Series("", steps)], None, totals=[True, False, False, True])
    drawn = drawing(chart, "en_US")
    assert [(bar["from"], bar["to"]) for [bar] in drawn["bars"]] == [
        pytest.approx(s, abs=1e-4) for s in spans
    ]
    assert drawn["zero"] == zero
    assert drawn["bars"][2][0]["text"] == f"+{steps[2]}"


@pytest.mark.parametrize(
    ("locale", "figures"),
    [("en_US", ["$8,100", "$7,000 to $9,600"]), ("de_DE", ["8.100\xa0$", "7.000\xa0$ to 9.600\xa0$"])],
)
def test_a_forecast_has_a_table_of_its_own_with_no_false_precision(locale, figures):
    answer = Answer(
        text="",
        locale=locale,
        kind="forecast",
        columns=["month", "revenue"],
        rows=[["2026-01-01", 5000], ["2026-02-01", 600]],
        formats=[Format(kind="time", grain="month"), Format(kind="number", unit="USD")],
        forecast=[Forecast(period=date(2026, 3, 1), value=8123.45, low=7011.11, high=9577.77)],
    )
    table = render.reply(answer)["forecast"]
    assert table["headers"] == ["Month", "Forecast", "80% interval"]
    assert table["rows"] == [["Mar 2026", *figures]]
