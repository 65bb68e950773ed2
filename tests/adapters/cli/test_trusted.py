import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from adapters.cli.main import app
from bot.answer import Asker, Question
from bot.errors import Refusal
from testkit.bots import TODAY, make_service, run_here
from testkit.fakes.model import FakeModel, call, say

CONFIG = "warehouse: {url: 'sqlite:///own.db'}\n"
SQL = "SELECT SUM(kilos) AS weight FROM parcels WHERE sent >= '2026-05-01' AND sent < '2026-06-01'"
QUESTION = "How heavy were the parcels last month?"


def execute(script):
    with closing(sqlite3.connect("own.db")) as connection:
        connection.executescript(script)


@pytest.fixture
def answers(home):
    """The ids of a generated answer and of its follow-up."""
    execute(
        "CREATE TABLE parcels (sent DATE, kilos INT, mode TEXT);"
        "INSERT INTO parcels VALUES ('2026-05-20', 5, 'air'), ('2026-05-21', 6, 'sea'), "
        "('2026-06-30', 7, 'air')"
    )
    (home / "askbi.yml").write_text(CONFIG)
    with FakeModel() as model, closing(make_service(home / "askbi.yml", model.url, TODAY)) as service:
        model.script(
            call("run_sql", sql=SQL), say("11."), call("run_sql", sql=f"{SQL} AND mode = 'air'"), say("5.")
        )
        return [
            service.ask(Question(text=text, thread="t", asker=Asker())).id
            for text in (QUESTION, "and by air?")
        ]


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def lines(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]


def asked(question, today):
    [answer] = lines("ask", question, "--today", today)
    return answer["approach"], answer["model_calls"], answer["rows"]


def test_a_trusted_answer_needs_no_model_then_or_later_until_it_is_removed(answers):
    [added] = lines("trusted", "add", answers[0])
    assert (added["questions"], added["period"]) == ([QUESTION], "last month")
    assert asked(QUESTION, "2026-06-15") == ("trusted", 0, [[11]])
    assert asked(QUESTION.lower(), "2026-07-02") == ("trusted", 0, [[7]])
    assert "Removed" in run("trusted", "remove", added["name"]).stdout
    assert asked(QUESTION, "2026-06-15") == ("none", 0, [])
    assert [entry["withdrawn"] for entry in lines("trusted", "list", "--all")] == [True]
    run("trusted", "restore", added["name"])
    assert asked(QUESTION, "2026-06-15") == ("trusted", 0, [[11]])
    run("trusted", "remove", added["name"].upper())
    again = run_here("trusted", "remove", added["name"])
    assert (again.returncode, "No approved query" in again.stderr) == (1, True)


def test_a_follow_up_is_saved_under_a_question_that_stands_alone(answers):
    with pytest.raises(Refusal, match="leans on its conversation"):
        run("trusted", "add", answers[1], "--question", "and by air?")
    with pytest.raises(Refusal, match="A draft to edit: “How heavy were the parcels last month, by air"):
        run("trusted", "add", answers[1])
    assert lines("trusted", "list") == []
    [added] = lines("trusted", "add", answers[1], "--question", "How heavy were air parcels last month?")
    assert asked(added["questions"][0], "2026-07-02") == ("trusted", 0, [[7]])


def test_an_export_loads_in_askbi_yml(answers, home):
    question = 'Weight: "all" #parcels, größer & heavier, last month?'
    [added] = lines("trusted", "add", answers[0], "--question", question)
    (home / "askbi.yml").write_text(CONFIG + run("trusted", "export").stdout, encoding="utf-8")
    assert lines("trusted", "list") == [added | {"source": "config"}]
    assert asked(question, "2026-07-02") == ("trusted", 0, [[7]])


def test_a_query_that_no_longer_fits_is_reported_and_not_used(answers):
    lines("trusted", "add", answers[0])
    execute("ALTER TABLE parcels RENAME COLUMN kilos TO grams")
    listed = run("trusted", "list").stdout
    assert "Not used." in listed
    assert "kilos" in listed
    assert asked(QUESTION, "2026-06-15")[0] == "none"
    exported = run("trusted", "export")
    assert (exported.stdout, "Left out." in exported.stderr) == ("trusted: {}\n", True)
