"""Answer a question with no model, when every meaningful word of it is accounted for."""

from collections.abc import Mapping
from typing import Any

from bot.answer import Answer
from bot.errors import Outage, QueryError, Refusal
from bot.semantic import grammar, tagging
from bot.semantic.follow_up import POINTING, Asked, build, is_bare, is_fragment
from bot.semantic.governed import answer_request
from bot.semantic.grammar.sentence import Said
from bot.semantic.terms import Ambiguous, Unsure
from bot.semantic.trusted import answer_trusted, match_trusted
from bot.semantic.words import key
from bot.turn import Turn

_MAX_WORDS = 60


def resolve(turn: Turn) -> Answer:
    """Raises Unsure to hand the question over."""
    memory = turn.history[-1].memory if turn.history else None
    if trusted := match_trusted(turn, memory.get("trusted") if memory else None):
        return answer_trusted(*trusted, turn)
    question, chosen, memory = _resumed(turn.question, memory)
    if len(question.split()) > _MAX_WORDS:
        raise Unsure
    try:
        reading = tagging.read(question, turn, chosen)
        asked = _request(grammar.parse(reading, turn.semantics, chosen), memory, turn)
    except Ambiguous as doubt:
        pending = {"question": question, "chosen": chosen, "about": doubt.about, "options": doubt.options}
        return _ask_back(doubt.question, doubt.options, {"pending": pending, "earlier": memory})
    return _answer(asked, reading.corrections, turn)


def _resumed(text: str, memory: dict[str, Any] | None) -> tuple[str, dict[str, str], dict[str, Any] | None]:
    """The question that was put off, when this message picks one of its choices."""
    pending = (memory or {}).get("pending")
    said = set(key(text)) - {"i", "mean", "meant", "the", "please", "one"}
    if not (memory and pending and said):
        return text, {}, memory
    exact = [option for option in pending["options"] if said == set(key(option))]
    picked = exact or [option for option in pending["options"] if said < set(key(option))]
    if len(picked) != 1:
        return text, {}, memory
    return pending["question"], {**pending["chosen"], pending["about"]: picked[0]}, memory["earlier"]


def _request(said: Said, memory: Mapping[str, Any] | None, turn: Turn) -> Asked:
    pointing = said.moods & POINTING
    goes_on = any(answer.sql or "pending" in answer.memory for answer in turn.history[-1:])
    leans = is_fragment(said) or (is_bare(said) and goes_on)
    if not leans or (memory is None and not pointing):
        return build(said, Asked(), turn.semantics, turn.calendar)
    if not (memory and "request" in memory):
        raise Unsure("That reads as a follow-up, but I have no governed answer just before it to go on from")
    previous = Asked.model_validate(memory)
    asked = build(said, previous, turn.semantics, turn.calendar)
    # "And how many orders were there in May?" may or may not stand alone, so both must come to the same.
    if (
        said.moods & {"ask", "how_much", "how_many", "which"}
        and said.metrics
        and said.periods
        and not pointing
    ):
        alone = build(said, Asked(), turn.semantics, turn.calendar).request
        if asked.request != alone.model_copy(update={"period": asked.request.period}):
            raise Unsure
    if asked == previous and not said.moods & {"metric", "period", "value", "dimension", "again"}:
        raise Unsure  # "What is that?" holds no word that a request lacks, and asks for something else.
    return asked


def _answer(asked: Asked, corrections: list[str], turn: Turn) -> Answer:
    memory = asked.model_dump(mode="json")
    if asked.relation and not asked.request.period:
        options = ["This year", "Last quarter", "Last month"]
        return _ask_back("Which period do you want to compare?", options, memory)
    try:
        answer = answer_request(asked.request, turn)
    except Refusal as refusal:
        answer = Answer(status="declined", text=str(refusal))
    except (QueryError, Outage) as error:
        answer = Answer(status="failed", text=f"I couldn't run the query. {error}")
    return answer.model_copy(update={"memory": memory, "notes": corrections + answer.notes})


def _ask_back(text: str, options: list[str], memory: dict[str, Any]) -> Answer:
    return Answer(status="clarify", text=text, options=options, memory=memory)
