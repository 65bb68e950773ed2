from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

from bot.answer import Asker
from bot.store import audit
from bot.store.audit import Event, Gap, Search
from bot.warehouse.result import Statement

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
ASKER = Asker(platform="slack", user="U1", channel="C1")
EVENT = Event(
    "question", ASKER, "North", "t", "a", "How many?", "SELECT 1", "metric", "answered", 1, 0.5, 2, 100,
    [Statement("DROP TABLE t", "answer", "refused"), Statement("SELECT 1", "answer", "ok", 1, 0.25)], NOON,
)  # fmt: skip


def record(store, **changes):
    store.audit.record(replace(EVENT, **changes))


def test_an_event_comes_back_with_its_statements(store):
    record(store)
    assert list(store.audit.events(Search(role="north", user="U1", approach="metric"))) == [EVENT]
    assert list(store.audit.events(Search(outcome="failed"))) == []


def test_budgets_count_from_a_moment_in_any_zone(store):
    assert store.audit.tokens_since(NOON) == 0
    record(store, at=NOON - timedelta(seconds=1))
    record(store)
    record(store, kind="verify", tokens=0)
    record(store, outcome="refused", tokens=0)
    record(store, asker=Asker(platform="teams", user="U1"), tokens=5)
    since = NOON.astimezone(timezone(timedelta(hours=-7)))
    assert store.audit.questions_since(ASKER, since) == 1
    assert store.audit.tokens_since(since) == 105


def test_events_come_in_order_across_pages(store, monkeypatch):
    monkeypatch.setattr(audit, "_PAGE", 2)
    for n in range(7):
        record(store, rows=n, role="odd" if n % 2 else None)
    assert [event.rows for event in store.audit.events(Search())] == list(range(7))
    assert [event.rows for event in store.audit.events(Search(role="odd"), last=2)] == [3, 5]
    assert [event.rows for event in store.audit.events(Search(role="odd"), last=9)] == [1, 3, 5]


def test_gaps_rank_what_the_definitions_miss(store):
    record(store, question="What is churn?", outcome="declined", approach="none")
    record(store, question="what is  CHURN", approach="generated", answer_id="b")
    record(store, question="What is churn?", approach="generated")
    record(store, question="Revenue?", answer_id="c")
    record(store, question="Orders?", answer_id="d")
    record(store, question="Not asked", kind="verify", approach="generated")
    record(store, question="A test", asker=Asker(user="eval"), approach="generated")
    record(store, question="Too fast", outcome="refused", approach="none")
    for answer, up in [("b", False), ("c", False), ("d", False), ("d", True)]:
        store.answers.vote(answer, ASKER, up)
    assert store.audit.gaps(Search()) == [Gap("What is churn?", 3, 1, 2, 1), Gap("Revenue?", 1, 0, 0, 1)]
    assert store.audit.gaps(Search(since=NOON + timedelta(days=1))) == []
