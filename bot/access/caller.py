"""One message or click of one person: their role, their connection to the data, and their audit trail."""

import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from bot.access import roles
from bot.answer import Answer, Asker, Question
from bot.common.periods import Calendar
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.project import Project
from bot.store.answers import Stored
from bot.store.audit import Event, Kind
from bot.store.store import Store
from bot.turn import Turn
from bot.warehouse.connection import Connection
from bot.warehouse.result import Statement

IDLE = timedelta(hours=8)
REMEMBERED_TURNS = 12


class Caller:
    """Making one raises Refusal for someone who has no role here."""

    def __init__(self, asker: Asker, project: Project, store: Store) -> None:
        self.asker, self.project, self.config, self._store = asker, project, project.config, store
        self.role = roles.role_of(asker, self.config.access)
        self._statements: list[Statement] = []
        self._started = time.monotonic()
        self.connection = self._connect(self.role)

    @property
    def definitions(self) -> Definitions:
        return self.project.definitions(self.connection, self._store.trusted.all(self.project.scope))

    @property
    def own_account(self) -> bool:
        """The role reaches the warehouse through a URL of its own."""
        role = self.config.access.role(self.role)
        return bool(role and role.url)

    def may_see(self, stored: Stored) -> bool:
        in_role = roles.role_may_see(stored, self.connection.fingerprint, self.config.access)
        return in_role and not roles.is_private(stored, self.asker)

    def stored(self, answer_id: str) -> Stored:
        """The id comes from a button or a command line, so it proves nothing."""
        found = self._store.answers.get(answer_id)
        if not found:
            raise Refusal("I don't have an answer with that id. It may have been removed.")
        if not self.may_see(found):
            raise Refusal(
                "That answer was given under other access rights than you have here. Ask it again yourself."
            )
        return found

    def connection_of(self, stored: Stored) -> Connection:
        """The connection that an answer went through, since a wider one would give other rows."""
        if stored.fingerprint == self.connection.fingerprint:
            return self.connection
        if self.config.access.role(stored.role) is None:
            raise Refusal(
                f"That answer was given to the role `{stored.role}`, which no longer exists, "
                "so I cannot run it again as it was. Ask the question again."
            )
        return self._connect(stored.role)

    def _connect(self, role: str | None) -> Connection:
        tag = f"{self.asker.platform}:{self.asker.user}"
        return self.project.warehouse.connection(role, self._statements.append, asker=tag)

    def previous(self, question: Question) -> Stored | None:
        """The answer that a question follows."""
        if question.follows:
            return self.stored(question.follows)
        answers = self._store.answers
        last = answers.latest(question.thread) or (
            answers.by_message(question.parent) if question.parent else None
        )
        is_stale = last and question.rolling and datetime.now(UTC) - last.answer.asked_at > IDLE
        return None if is_stale else last

    def history(self, last: Stored | None) -> tuple[Answer, ...]:
        """Back to the first turn that is out of this role's sight, so that no follow-up skips over one."""
        if not last:
            return ()
        earlier = self._store.answers.chain(last.previous, REMEMBERED_TURNS - 1) if last.previous else []
        kept: list[Answer] = []
        for stored in (last, *reversed(earlier)):
            if stored.answer.expired or stored.scope != self.project.scope or not self.may_see(stored):
                break
            kept.append(stored.answer)
        return tuple(answer for answer in reversed(kept) if not answer.state.aside)

    def turn(self, text: str, last: Stored | None, today: date) -> Turn:
        calendar = Calendar.of(self.config, today)
        return Turn(
            text,
            self.config,
            self.connection,
            self.definitions,
            calendar,
            self.history(last),
            self.asker.platform,
        )

    def record(self, kind: Kind, answer: Answer, outcome: str | None = None) -> None:
        event = replace(
            event_for(kind, self.asker, answer, outcome),
            role=self.role,
            seconds=time.monotonic() - self._started,
            statements=self._statements,
        )
        self._store.audit.record(event)


def event_for(kind: Kind, asker: Asker, answer: Answer, outcome: str | None = None) -> Event:
    return Event(
        kind,
        asker,
        thread=answer.thread,
        answer_id=answer.id,
        question=answer.question,
        sql=answer.sql,
        approach=answer.approach,
        outcome=outcome or answer.status,
        rows=len(answer.rows),
        model_calls=answer.model_calls if kind == "question" else 0,
        tokens=answer.tokens if kind == "question" else 0,
    )
