"""Who asked what, and every statement that it led to."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa

from bot.answer import MAX_QUESTION_CHARACTERS, Approach, Asker
from bot.store.database import Database
from bot.store.schema import audit, votes
from bot.warehouse.result import Statement

Kind = Literal["question", "verify", "export", "trust", "review", "schedule", "run"]

_PAGE = 1000

# Every question needs these, and building a statement takes longer than running it.
_INSERT = audit.insert()
_RECENT = audit.c.at >= sa.bindparam("since")
_TOKENS = sa.select(sa.func.sum(audit.c.tokens)).where(_RECENT)
_QUESTIONS = sa.select(sa.func.count()).where(
    _RECENT,
    audit.c.user_id == sa.bindparam("user"),
    audit.c.platform == sa.bindparam("platform"),
    audit.c.kind == "question",
    audit.c.outcome != "refused",
)


@dataclass(frozen=True)
class Event:
    """One thing that a person had the bot do."""

    kind: Kind
    asker: Asker
    role: str | None = None
    thread: str = ""
    answer_id: str = ""
    question: str = ""
    sql: str | None = None
    approach: Approach = "none"
    outcome: str = "answered"
    """An answer's status, or `refused` for a limit or a missing role, which no definition would cure."""
    rows: int = 0
    seconds: float = 0
    model_calls: int = 0
    tokens: int = 0
    statements: list[Statement] = field(default_factory=list)
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Search:
    """Which events to look at. A field left out matches all."""

    since: datetime | None = None
    through: datetime | None = None
    user: str | None = None
    channel: str | None = None
    thread: str | None = None
    role: str | None = None
    platform: str | None = None
    kind: str | None = None
    approach: str | None = None
    outcome: str | None = None


@dataclass(frozen=True)
class Gap:
    """A question that the definitions do not cover well, and how often that showed."""

    question: str
    times: int
    declined: int
    generated: int
    voted_down: int


class Audit:
    """It holds no result, so it does not expire."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.observers: list[Callable[[Event], None]] = []
        """Told of each event, for logs and metrics."""

    def record(self, event: Event) -> None:
        for observer in self.observers:
            observer(event)
        with self._database.writing() as connection:
            connection.execute(_INSERT, _to_row(event))

    def questions_since(self, asker: Asker, since: datetime) -> int:
        """Without those that were refused, or trying again would keep a person locked out."""
        return self._number(_QUESTIONS, since=since, user=asker.user, platform=asker.platform)

    def tokens_since(self, since: datetime) -> int:
        return self._number(_TOKENS, since=since)

    def events(self, search: Search, last: int | None = None) -> Iterator[Event]:
        """Oldest first, and a page at a time, so that an export of years takes little memory."""
        query = sa.select(audit).where(*_conditions(search))
        after = 0
        if last is not None:
            numbers = query.with_only_columns(audit.c.number).order_by(audit.c.number.desc())
            after = self._number(numbers.offset(last).limit(1))
        while rows := self._rows(query.where(audit.c.number > after).order_by(audit.c.number).limit(_PAGE)):
            yield from map(_from_row, rows)
            after = rows[-1].number

    def gaps(self, search: Search) -> list[Gap]:
        """Most frequent first. Wordings that differ only in case or punctuation count as one."""
        wordings: dict[str, str] = {}
        tallies: dict[str, Counter[str]] = defaultdict(Counter)
        for row in self._rows(_gaps().where(*_conditions(search))):
            counts = row._asdict()
            words = " ".join(re.findall(r"\w+", row.question.casefold()))
            wordings.setdefault(words, counts.pop("question"))
            tallies[words].update(counts)
        gaps = [Gap(wordings[words], **tally) for words, tally in tallies.items() if words]
        return sorted(gaps, key=lambda gap: (-gap.times, -gap.voted_down, gap.question))

    def _number(self, query: sa.Select[Any], **parameters: object) -> int:
        with self._database.reading() as connection:
            return connection.scalar(query, parameters) or 0

    def _rows(self, query: sa.Select[Any]) -> list[sa.Row[Any]]:
        with self._database.reading() as connection:
            return list(connection.execute(query))


def _conditions(search: Search) -> Iterator[sa.ColumnElement[bool]]:
    if search.since:
        yield audit.c.at >= search.since
    if search.through:
        yield audit.c.at <= search.through
    if search.user is not None:
        yield audit.c.user_id == search.user
    if search.role is not None:
        yield sa.func.lower(audit.c.role) == sa.func.lower(search.role)
    for name in ("channel", "thread", "platform", "kind", "approach", "outcome"):
        if (value := getattr(search, name)) is not None:
            yield audit.c[name] == value


def _gaps() -> sa.Select[*tuple[Any, ...]]:
    signs = {
        "declined": audit.c.outcome == "declined",
        "generated": audit.c.approach == "generated",
        "voted_down": audit.c.answer_id.in_(sa.select(votes.c.answer_id).where(~votes.c.up)),
    }
    counts = [sa.func.count().filter(sign).label(name) for name, sign in signs.items()]
    return (
        sa.select(audit.c.question, sa.func.count().label("times"), *counts)
        .where(audit.c.kind == "question", sa.or_(*signs.values()))
        .where(sa.tuple_(audit.c.platform, audit.c.user_id) != ("terminal", "eval"))  # No person asked those.
        .group_by(audit.c.question)
        .order_by(sa.func.count().desc(), sa.func.min(audit.c.number))
    )


_AS_THEY_ARE = (
    "at", "kind", "role", "thread", "answer_id", "question", "sql",
    "approach", "outcome", "rows", "seconds", "model_calls", "tokens",
)  # fmt: skip


def _to_row(event: Event) -> dict[str, Any]:
    return {name: getattr(event, name) for name in _AS_THEY_ARE} | {
        "platform": event.asker.platform,
        "user_id": event.asker.user,
        "channel": event.asker.channel,
        "question": event.question[:MAX_QUESTION_CHARACTERS],
        "statements": [vars(statement) for statement in event.statements],
    }


def _from_row(row: sa.Row[Any]) -> Event:
    return Event(
        asker=Asker(platform=row.platform, user=row.user_id, channel=row.channel),
        statements=[Statement(**fields) for fields in row.statements],
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
    )
