"""Answers, the threads that they form, and the votes on them."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.answer import Answer, Asker
from bot.store.database import Database
from bot.store.schema import answers, messages, votes

EXPIRED = "This result is past the retention period and has been removed. Its SQL is kept."

# What outlasts the retention period. Any other field, and any added later, may hold a cell's value.
_LASTING = {
    "id", "thread", "question", "status", "approach", "sql", "source", "guessed",
    "model_calls", "tokens", "locale", "timezone", "asked_at",
}  # fmt: skip

_NEWEST = sa.select(answers).order_by(answers.c.number.desc())
# Every question needs these, and building a statement takes longer than running it.
_INSERT = answers.insert()
_LATEST = _NEWEST.where(answers.c.thread == sa.bindparam("thread")).limit(1)
_LINKED = sa.select(messages.c.answer_id).where(messages.c.key == sa.bindparam("key")).scalar_subquery()
_BY_MESSAGE = _NEWEST.where(answers.c.id == _LINKED).limit(1)


@dataclass(frozen=True)
class Stored:
    """An answer, with what decides who may see it again."""

    answer: Answer
    asker: Asker
    role: str | None = None
    fingerprint: str = ""
    """The role's rules at the time."""
    previous: str | None = None
    """The id of the answer that this one follows."""
    message: str | None = None
    """The key of the message that asked."""
    today: date = field(default_factory=date.today)
    scope: str = ""
    """Which warehouse answered, since one store may serve several."""
    own_account: bool = False
    """It came through a role's own warehouse URL, whose grants the main connection may lack."""


class Answers:
    """A thread is its answers, in the order that they were saved."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._link = database.upsert(messages)

    def save(self, stored: Stored) -> None:
        with self._database.writing() as connection:
            connection.execute(_INSERT, _to_row(stored))
            if stored.message:
                connection.execute(self._link, {"key": stored.message, "answer_id": stored.answer.id})

    def posted(self, answer_id: str, key: str) -> None:
        """Let the reply's own message lead to the answer too."""
        with self._database.writing() as connection:
            connection.execute(self._link, {"key": key, "answer_id": answer_id})

    def vote(self, answer_id: str, asker: Asker, up: bool) -> None:
        """A person's later vote replaces their earlier one."""
        vote = {"answer_id": answer_id, "platform": asker.platform, "user_id": asker.user, "up": up}
        with self._database.writing() as connection:
            connection.execute(self._database.upsert(votes), {**vote, "at": datetime.now(UTC)})

    def get(self, answer_id: str) -> Stored | None:
        return self._first(_NEWEST.where(answers.c.id == answer_id).limit(1))

    def by_message(self, key: str) -> Stored | None:
        """By the question's key or the reply's."""
        return self._first(_BY_MESSAGE, {"key": key})

    def latest(self, thread: str) -> Stored | None:
        return self._first(_LATEST, {"thread": thread})

    def chain(self, answer_id: str, limit: int) -> list[Stored]:
        """That answer and those that it follows, oldest first."""
        return self._all(_chain(), {"last": answer_id, "length": limit})

    def in_thread(self, thread: str, limit: int) -> list[Stored]:
        """The thread's last answers, oldest first."""
        return self._all(_NEWEST.where(answers.c.thread == thread).limit(limit))[::-1]

    def last_with_sql(
        self, *, thread: str | None = None, asker: Asker | None = None, here: bool = False
    ) -> Stored | None:
        """A thread's or a person's. `here` keeps to the asker's channel."""
        query = _NEWEST.where(answers.c.has_sql)
        if thread is not None:
            query = query.where(answers.c.thread == thread)
        if asker is not None:
            query = query.where(_asked_by(asker))
            if here:
                query = query.where(answers.c.channel == asker.channel)
        return self._first(query.limit(1))

    def _first(self, query: sa.Select[Any], parameters: dict[str, Any] | None = None) -> Stored | None:
        return next(iter(self._all(query, parameters)), None)

    def _all(self, query: sa.Select[Any], parameters: dict[str, Any] | None = None) -> list[Stored]:
        with self._database.reading() as connection:
            rows = connection.execute(query, parameters).all()
        return [from_row(row) for row in rows]


def _asked_by(asker: Asker) -> sa.ColumnElement[bool]:
    return sa.and_(answers.c.platform == asker.platform, answers.c.user_id == asker.user)


@cache
def _chain() -> sa.Select[Any]:
    steps = (
        sa.select(answers.c.number, answers.c.previous, sa.literal_column("1").label("depth"))
        .where(answers.c.id == sa.bindparam("last"))
        .cte("steps", recursive=True)
    )
    steps = steps.union_all(
        sa.select(answers.c.number, answers.c.previous, steps.c.depth + 1)
        .join_from(steps, answers, answers.c.id == steps.c.previous)
        .where(steps.c.depth < sa.bindparam("length"))
    )
    return sa.select(answers).join(steps, steps.c.number == answers.c.number).order_by(steps.c.depth.desc())


def _to_row(stored: Stored) -> dict[str, Any]:
    answer, asker = stored.answer, stored.asker
    fields = answer.model_dump(mode="json")
    return {
        "id": answer.id,
        "thread": answer.thread,
        "previous": stored.previous,
        "scope": stored.scope,
        "platform": asker.platform,
        "user_id": asker.user,
        "channel": asker.channel,
        "asked_at": answer.asked_at,
        "today": stored.today,
        "has_sql": bool(answer.sql),
        "expired": False,
        "context": {
            "asker": asker.model_dump(mode="json"),
            "role": stored.role,
            "fingerprint": stored.fingerprint,
            "message": stored.message,
            "own_account": stored.own_account,
        },
        "answer": {name: value for name, value in fields.items() if name in _LASTING},
        "result": {name: value for name, value in fields.items() if name not in _LASTING},
    }


def from_row(row: sa.Row[Any]) -> Stored:
    result = {"text": EXPIRED, "expired": True} if row.expired else row.result
    return Stored(
        answer=Answer.model_validate({**row.answer, **result}),
        asker=Asker.model_validate(row.context["asker"]),
        role=row.context["role"],
        fingerprint=row.context["fingerprint"],
        previous=row.previous,
        message=row.context["message"],
        today=row.today,
        scope=row.scope,
        own_account=row.context.get("own_account", False),
    )
