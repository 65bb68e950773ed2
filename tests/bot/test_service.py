"""Memory, commands and limits."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from bot.access import caller as visit
from bot.answer import Asker, Question
from bot.errors import Refusal
from bot.store.audit import Search
from config.errors import SettingsError
from testkit.bots import TODAY, converse, make_service
from testkit.fakes.model import FakeModel, querying
from testkit.helpdesk import change, helpdesk_config

ANN = Asker(platform="slack", user="U1", channel="D1")


@pytest.fixture
def start(home):
    return lambda model_url=None, **overrides: make_service(
        helpdesk_config(home, **overrides), model_url, TODAY
    )


def test_a_thread_survives_a_restart(start):
    first = start()
    converse(first, "tickets last month", thread="t")
    first.close()
    [answer] = converse(start(), "is that more than last year?", thread="t")
    assert answer.rows == [["May 2026", 2], ["May 2025", 1]]


def test_conversations_side_by_side_never_see_each_other(start):
    service, wanted = start(), {"Billing": 1, "Onboarding": 1, "Acme": 1, "Globex": 0}

    def follow(name):
        return converse(service, f"total tickets for {name}", "and this year?")[1]

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(follow, [*wanted] * 4))
    assert [(a.details[0].split()[-1], a.rows[0][0]) for a in answers] == [*wanted.items()] * 4


def test_the_same_message_is_answered_once(start):
    service, question = start(), Question(text="total seats", thread="t", message="m1")
    assert service.ask(question).id == service.ask(question).id
    assert len(list(service.store.audit.events(Search()))) == 1


def test_a_direct_conversation_ends_after_idle_hours(start, monkeypatch):
    service = start()

    def ask(text):
        return service.ask(Question(text=text, thread="dm", rolling=True))

    ask("tickets in May")
    assert ask("and June?").status == "answered"
    monkeypatch.setattr(visit, "IDLE", timedelta(0))
    assert ask("and May?").status == "declined"


def test_a_thread_continues_from_its_parent_and_not_from_the_latest(start):
    service = start()
    first = service.ask(Question(text="tickets in May", thread="dm", message="q1"))
    service.posted(first.id, "r1")
    service.ask(Question(text="refunds in May", thread="dm", message="q2"))
    for parent in ("q1", "r1"):
        assert service.ask(Question(text="by team", thread=parent, parent=parent)).source == [
            "tickets_opened"
        ]


def test_chatter_that_is_overheard_leaves_the_thread_as_it_was(start):
    service = start()
    converse(service, "tickets in May", thread="t")
    service.ask(Question(text="shall we get lunch", thread="t", overheard=True))
    assert converse(service, "and June?", thread="t")[0].rows == [[1]]
    assert "lunch" not in repr(list(service.store.audit.events(Search())))


def test_verify_reruns_the_threads_last_query_and_is_no_turn(start):
    nothing, first, _, verified, following = converse(
        start(), "verify", "tickets last month", "help", "Verify!", "is that more than last year?"
    )
    assert (nothing.status, nothing.is_turn) == ("declined", False)
    assert (verified.id, verified.rows, verified.is_turn) == (first.id, first.rows, False)
    assert verified.public()["changed"] is False
    assert "changed" not in first.public()
    assert following.rows == [["May 2026", 2], ["May 2025", 1]]


def test_commands_count_only_as_the_whole_message(start):
    asked, shown, other = converse(start(), "tickets in May", " SQL ", "sql for tickets")
    assert (shown.sql, shown.approach) == (asked.sql, "none")
    assert other.status == "declined"


@pytest.mark.parametrize("text", ["", "  ", "help", "Hi there!", "?"])
def test_an_empty_question_gets_help(start, text):
    [answer] = converse(start(), text)
    assert "close rate" in answer.text
    assert answer.options


def test_a_long_question_is_refused_before_the_model_sees_it(start):
    with FakeModel() as model:
        [answer] = converse(start(model.url), "x" * 4001)
    assert (answer.status, model.requests) == ("declined", [])
    assert "4,000" in answer.text


def test_the_last_sql_here_and_else_anywhere(start):
    service, channel = start(), ANN.model_copy(update={"channel": "C1", "direct": False})
    [first] = converse(service, "total seats", asker=channel)
    assert service.last_sql(ANN).elsewhere == channel
    [second] = converse(service, "total tickets", asker=ANN)
    service.verify(first.id, ANN)
    assert (service.last_sql(ANN).answer.id, service.last_sql(ANN).elsewhere) == (second.id, None)
    assert service.last_sql(ANN.model_copy(update={"user": "U2"})) is None


def test_questions_per_minute_for_a_person_but_not_the_terminal(start):
    service = start(limits={"questions_per_minute": 2})
    assert [a.status for a in converse(service, *["total seats"] * 3, asker=ANN)] == ["answered"] * 2 + [
        "declined"
    ]
    assert (
        converse(service, "total seats", asker=ANN.model_copy(update={"user": "U2"}))[0].status == "answered"
    )
    assert {a.status for a in converse(service, *["total seats"] * 3)} == {"answered"}


def test_past_the_days_tokens_only_covered_questions_work(start):
    with FakeModel() as model:
        model.respond = querying("SELECT 1 AS one")
        service = start(model.url, limits={"tokens_per_day": 1})
        first, second, covered = converse(service, "anything odd?", "anything else odd?", "total seats")
    assert (first.status, second.status, covered.status) == ("answered", "declined", "answered")
    assert "tokens" in second.text


def test_csv_reruns_the_query_past_the_row_cap(start, home):
    config = helpdesk_config(home)
    service = start(warehouse={"url": config.warehouse.url, "max_rows": 2, "export_max_rows": 3})
    [answer] = converse(service, "tickets by city")
    export = service.export(answer.id, Asker())
    assert (answer.truncated, [w.code for w in answer.warnings]) == (True, ["truncated"])
    assert (export.rows, export.truncated) == (3, True)
    assert export.content.decode("utf-8-sig").splitlines()[:2] == ["city,tickets_opened", "Austin,2"]


def test_an_unknown_answer_is_refused(start):
    with pytest.raises(Refusal, match="don't have an answer"):
        start().verify("nope\x00", ANN)


def test_a_broken_reload_keeps_the_old_definitions(start, home):
    service = start()
    with pytest.raises(SettingsError):
        service.reload(helpdesk_config(home, metrics={"x": {"sql": "SUM(no.such)"}}))
    assert converse(service, "total seats")[0].rows == [[28]]
    service.reload(helpdesk_config(home, metrics={"seats": {"sql": "MAX(accounts.seats)"}}))
    assert converse(service, "what are our seats")[0].rows == [[20]]


def test_a_definition_that_stops_fitting_fails_alone(start, home):
    service = start()
    change(home, "DROP TABLE refunds")
    broken, fine = converse(service, "total refunds", "total seats")
    assert (broken.status != "answered", broken.rows, fine.rows) == (True, [], [[28]])
