"""The page's jobs in the inbox. Each ends by storing what it has to say, which the page then fetches."""

from contextlib import suppress

from adapters.chat.wording import GAVE_UP
from adapters.workers import Job
from bot.actions import conversations
from bot.answer import Answer, Asker, Question
from bot.errors import Refusal
from bot.service import Service


class WebHandler:
    """A job is a question, a schedule's run, or a notice."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def deliver(self, job: Job) -> None:
        match job.payload:
            case {"kind": "ask", "question": fields}:
                question = Question.model_validate(fields)
                if not (answer := self._service.ask(question)).is_turn:
                    self._keep(question, answer)
            case {"kind": "run", "asker": asker}:
                self._service.schedules.run(job.payload, Asker.model_validate(asker))
            case {"kind": "tell", "answer_id": answer_id, "text": text}:
                conversations.add_notice(self._service, answer_id, text, job.key)
            # A schedule stores its own notices, so nothing is left to do for those.

    def give_up(self, job: Job) -> None:
        match job.payload:
            case {"kind": "ask", "question": fields}:
                question = Question.model_validate(fields)
                self._keep(question, Answer(status="failed", text=GAVE_UP))
            case {"kind": "run", "schedule": schedule}:
                self._service.schedules.suspend(schedule, "Its run kept failing.")

    def _keep(self, question: Question, answer: Answer) -> None:
        with suppress(Refusal):  # Someone with no role is told so by every call that they make.
            conversations.keep_aside(self._service, question, answer)
