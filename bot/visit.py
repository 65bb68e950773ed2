"""One message or click of one person: their role, their door to the data, and their audit trail."""

import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from bot import access
from bot.answer import Answer, Asker, Question
from bot.errors import Refusal
from bot.knowledge import Knowledge
from bot.semantic.model import Semantics
from bot.semantic.periods import Calendar
from bot.store.answers import Stored
from bot.store.audit import Event, Kind
from bot.store.store import Store
from bot.turn import Turn
from bot.warehouse.door import Door
from bot.warehouse.result import Statement

IDLE = timedelta(hours=8)
REMEMBERED_TURNS = 12


class Visit:
    """Making one raises Refusal for someone who has no role here."""

    def __init__(self, asker: Asker, knowledge: Knowledge, store: Store) -> None:
        self.asker, self.knowledge, self.config, self._store = asker, knowledge, knowledge.config, store
        self.role = access.role_of(asker, self.config.access)
        self._statements: list[Statement] = []
        self._started = time.monotonic()
        self.door = knowledge.warehouse.door(self.role, self._statements.append)

    @property
    def semantics(self) -> Semantics:
        return self.knowledge.semantics(self.door, self._store.trusted.all(self.knowledge.scope))

    def may_see(self, stored: Stored) -> bool:
        in_role = access.role_may_see(stored, self.door.fingerprint, self.config.access)
        return in_role and not access.is_private(stored, self.asker)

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

    def door_of(self, stored: Stored) -> Door:
        """The door that an answer went through, since a wider one would give other rows."""
        if stored.fingerprint == self.door.fingerprint:
            return self.door
        return self.knowledge.warehouse.door(stored.role, self._statements.append)

    def previous(self, question: Question) -> Stored | None:
        """The answer that a question follows."""
        answers = self._store.answers
        last = answers.latest(question.thread) or (
            answers.by_message(question.parent) if question.parent else None
        )
        is_stale = last and question.rolling and datetime.now(UTC) - last.answer.asked_at > IDLE
        return None if is_stale else last

    def history(self, last: Stored | None) -> tuple[Answer, ...]:
        """Back to the first turn that is out of this role's sight, so that no follow-up skips over one."""
        chain = self._store.answers.chain(last.answer.id, REMEMBERED_TURNS) if last else []
        kept: list[Answer] = []
        for stored in reversed(chain):
            if stored.answer.expired or stored.scope != self.knowledge.scope or not self.may_see(stored):
                break
            kept.append(stored.answer)
        return tuple(answer for answer in reversed(kept) if not answer.memory.get("aside"))

    def turn(self, text: str, last: Stored | None, today: date) -> Turn:
        calendar = Calendar.of(self.config, today)
        return Turn(text, self.config, self.door, self.semantics, calendar, self.history(last))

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
