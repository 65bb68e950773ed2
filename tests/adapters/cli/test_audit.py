import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from bot.answer import Answer, Asker
from bot.store.answers import Stored
from bot.store.audit import Event
from bot.store.store import Store
from bot.warehouse.result import Statement
from testkit.bots import run_here

HOSTILE = '=cmd|"calc"\x1b[2J [bold]x\nשלום'


@pytest.fixture
def store():
    store = Store()
    for day, user, question in [(1, "U1", HOSTILE), (2, "U2", "What is churn?"), (3, "U1", "what is churn")]:
        asker = Asker(platform="slack", user=user, channel="C1")
        late = datetime(2026, 6, day, 23, 59, tzinfo=UTC)
        statements = [Statement("DROP TABLE t", "answer", "refused")]
        store.audit.record(
            Event("question", asker, question=question, outcome="declined", statements=statements, at=late)
        )
    return store


def audit(*arguments):
    done = run_here("audit", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def records(*arguments):
    return [json.loads(line) for line in audit("--json", *arguments).splitlines()]


def test_a_question_from_the_terminal_is_on_record_with_its_statement():
    answer = json.loads(run_here("ask", "--demo", "--json", "How many new customers last month?").stdout)
    [record] = records("--demo")
    assert (record["answer"], record["sql"], record["question"]) == (
        answer["id"],
        answer["sql"],
        answer["question"],
    )
    assert (record["platform"], record["approach"], record["outcome"], record["rows"]) == (
        "terminal",
        "metric",
        "answered",
        1,
    )
    assert [run["sql"] for run in record["statements"] if run["purpose"] == "answer"] == [answer["sql"]]


def test_filters_combine_and_a_day_is_whole(store):
    [record] = records("--user", "U1", "--since", "2026-06-02", "--until", "2026-06-03")
    assert record["time"] == "2026-06-03T23:59:00.000+00:00"
    assert records("--until", "9999-12-31", "--limit", "1") == [record]


def test_text_stays_text_in_the_table_and_the_csv(store):
    table = audit()
    assert "\x1b" not in table
    assert "[bold]x" in table
    rows = list(csv.DictReader(io.StringIO(audit("--csv").removeprefix("\ufeff"))))
    assert [row["question"] for row in rows] == ["'" + HOSTILE, "What is churn?", "what is churn"]
    assert json.loads(rows[0]["statements"])[0]["outcome"] == "refused"


def test_gaps(store):
    gap = {"question": "What is churn?", "times": 2, "declined": 2, "generated": 0, "voted_down": 0}
    assert records("--gaps", "--limit", "1") == [gap]
    assert audit("--gaps").splitlines()[1].split() == ["What", "is", "churn?", "2", "2", "0", "0"]


@pytest.mark.parametrize("arguments", [["audit", "--json", "--csv"], ["forget", "--user", " "]])
def test_bad_usage(arguments):
    assert run_here(*arguments).returncode == 2


def test_forget(store):
    store.answers.save(Stored(Answer(id="a", thread="t", text="Done."), Asker(platform="slack", user="U1")))
    done = run_here("forget", "--user", "U1")
    assert "Answers deleted: 1." in done.stdout
    assert store.answers.get("a") is None
    assert [(r["user"], r["question"]) for r in records()] == [("", ""), ("U2", "What is churn?"), ("", "")]


def test_old_results_expire_with_no_server_running(store):
    long_ago = datetime.now(UTC) - timedelta(days=91)
    store.answers.save(Stored(Answer(id="a", thread="t", text="7", rows=[[7]], asked_at=long_ago), Asker()))
    assert run_here("ask", "--demo", "help").returncode == 0
    answer = store.answers.get("a").answer
    assert (answer.expired, answer.rows) == (True, [])
