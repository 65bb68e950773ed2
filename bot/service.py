"""What adapters call. A question's way reads from `ask` downwards, and the rest is in bot/actions/."""

import logging
import secrets
from collections.abc import Callable
from datetime import date

from bot.access.budgets import Budgets
from bot.access.caller import Caller, event_for
from bot.actions.base import require_length
from bot.actions.schedules import ScheduleActions
from bot.actions.trust import TrustActions
from bot.answer import MAX_QUESTION_CHARACTERS, Answer, Asker, Overview, Question
from bot.answering import overview
from bot.answering.arguments import answer_json
from bot.answering.resolver import answer_doubt, resolve
from bot.common.formatting import shortened
from bot.errors import Outage, QueryError, Refusal
from bot.language.doubt import Doubt
from bot.schedules.model import can_schedule
from bot.state import ThreadState
from bot.store.answers import Stored
from bot.store.store import Store
from bot.turn import Turn
from config.environment import Environment
from config.settings import Config

log = logging.getLogger(__name__)

MAX_REQUEST_CHARACTERS = 20_000


class Service(TrustActions, ScheduleActions):
    """It is synchronous, and threads share it.

    `ask`, `query` and `help` raise only an Outage of the store. The other methods also raise a Refusal,
    which is to be shown privately.
    """

    def __init__(
        self, config: Config, environment: Environment, store: Store, today: date | None = None
    ) -> None:
        super().__init__(config, environment, store, today)
        self._budgets = Budgets(store.audit)

    def ask(self, question: Question) -> Answer:
        return self._within_limits(question, self._reply, MAX_QUESTION_CHARACTERS)

    def query(self, question: Question) -> Answer:
        """Answer the request that `question.text` holds as JSON. It is limited and kept like any question."""
        return self._within_limits(question, self._reply_to_json, MAX_REQUEST_CHARACTERS)

    def _within_limits(
        self, question: Question, reply: Callable[[Question, Caller], Answer], length: int
    ) -> Answer:
        """Check the role and the limits. A message that was answered before gets the same answer again."""
        try:
            caller = self.caller(question.asker)
            known = self.store.answers.by_message(question.message) if question.message else None
            if known and caller.may_see(known):
                return known.answer
            require_length(question.text, length)
            with self._budgets.question(question.asker, caller.config):
                return reply(question, caller)
        except Refusal as refusal:
            return self._turn_away(question, refusal)

    def _reply(self, question: Question, caller: Caller) -> Answer:
        command = question.text.strip().strip("/.!?").lower()
        if command == "sql":
            return self._stamp(self._show_sql(question, caller), question, "")
        if command == "verify":
            return self._verify_last(question, caller)
        previous = None if command == "new" else caller.previous(question)
        turn = caller.turn(question.text, previous, self.today)
        afresh = Answer(text="Starting afresh. What would you like to know?", state=ThreadState(aside=True))
        answer = (
            afresh if command == "new" else _caught(lambda: self._answer(question, caller, previous, turn))
        )
        if question.overheard and answer.status == "declined":
            # Only what it cost is kept, and not what was said.
            caller.record("question", answer, "overheard")
            return self._stamp(answer, question, "")
        return self._keep(answer, question, previous, caller)

    def _reply_to_json(self, question: Question, caller: Caller) -> Answer:
        previous = caller.previous(question)
        turn = caller.turn(question.text, previous, self.today)
        return self._keep(_caught(lambda: answer_json(turn)), question, previous, caller)

    def _answer(self, question: Question, caller: Caller, previous: Stored | None, turn: Turn) -> Answer:
        if overview.asks_for_help(question.text):
            return self._help(caller)
        return (
            self._about_schedules(question, caller, previous, turn)
            or overview.small_talk(question.text)
            or self._from_data(turn, caller)
        )

    def _from_data(self, turn: Turn, caller: Caller) -> Answer:
        """Answer from the definitions where the question is certain, and otherwise hand it to the model."""
        try:
            return resolve(turn)
        except Doubt as error:
            doubt = error
        if not (agent := caller.project.agent()):
            return answer_doubt(doubt, turn)
        self._budgets.require_tokens(turn.config)
        return agent.answer(turn, doubt)

    def _stamp(self, answer: Answer, question: Question, answer_id: str) -> Answer:
        return answer.model_copy(
            update={
                "id": answer_id,
                "thread": question.thread,
                "question": shortened(question.text, MAX_QUESTION_CHARACTERS),
                "locale": self.config.locale,
                "timezone": self.config.timezone,
            }
        )

    def _keep(self, answer: Answer, question: Question, previous: Stored | None, caller: Caller) -> Answer:
        answer = self._stamp(answer, question, secrets.token_hex(8))
        if can_schedule(answer):
            answer = answer.replace(offers=[*answer.offers, "schedule"])
        caller.record("question", answer)
        self.keep(answer, caller, self.today, previous.answer.id if previous else None, question.message)
        return answer

    def _turn_away(self, question: Question, refusal: Refusal) -> Answer:
        """A refusal is audited, and leaves no trace in the thread."""
        answer = self._stamp(Answer(status="declined", text=str(refusal)), question, "")
        self.store.audit.record(event_for("question", question.asker, answer, "refused"))
        return answer

    def _show_sql(self, question: Question, caller: Caller) -> Answer:
        if not (last := self._last_with_sql(question, caller)):
            return Answer(text="No query has run in this conversation yet.")
        return Answer(text=f'The last SQL, for "{shortened(last.question, 200)}":', sql=last.sql)

    def _verify_last(self, question: Question, caller: Caller) -> Answer:
        if not (last := self._last_with_sql(question, caller)):
            nothing = Answer(status="declined", text="There is no answer to verify in this conversation yet.")
            return self._stamp(nothing, question, "")
        return self.verify(last.id, question.asker).reply

    def _last_with_sql(self, question: Question, caller: Caller) -> Answer | None:
        in_sight = reversed(caller.history(caller.previous(question)))
        last = next((answer for answer in in_sight if answer.sql), None)
        if not last and (found := self.last_sql(question.asker, question.thread)):
            return found.answer
        return last

    def admit(self, asker: Asker) -> None:
        self.caller(asker)

    def help(self, asker: Asker) -> Answer:
        try:
            return self._help(self.caller(asker))
        except Refusal as refusal:
            return Answer(status="declined", text=str(refusal))

    def _help(self, caller: Caller) -> Answer:
        return overview.help_answer(
            caller.definitions, caller.connection.catalog, bool(caller.project.endpoint)
        )

    def overview(self, asker: Asker) -> Overview:
        caller = self.caller(asker)
        return overview.overview(caller.definitions, caller.connection.catalog)


def _caught(answering: Callable[[], Answer]) -> Answer:
    """Turn whatever stops a question into an answer that says so."""
    try:
        return answering()
    except Refusal as refusal:
        return Answer(status="declined", text=str(refusal))
    except (QueryError, Outage) as error:
        return Answer(status="failed", text=f"I couldn't run the query. {error}")
    except Exception:
        log.exception("A question could not be answered")
        return Answer(
            status="failed", text="Something went wrong on my side, so I have no answer. It has been logged."
        )
