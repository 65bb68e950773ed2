"""Answer a question with no model, when every meaningful word of it is accounted for."""

from collections.abc import Mapping
from typing import Any

from bot.answer import Answer
from bot.errors import Outage, QueryError, Refusal
from bot.semantic import grammar, terms
from bot.semantic.follow_up import Asked, Builder, is_fragment
from bot.semantic.governed import answer_request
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
        reading = terms.read(question, turn, chosen)
        asked = _request(grammar.parse(reading, turn.semantics, chosen), reading.asks, memory, turn)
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


def _request(said: grammar.Said, asks: bool, memory: Mapping[str, Any] | None, turn: Turn) -> Asked:
    builder = Builder(said, turn.semantics, turn.calendar)
    if not is_fragment(said, asks) or (memory is None and not said.moods & {"that", "those"}):
        return builder.build()
    if not (memory and "request" in memory):
        raise Unsure
    previous = Asked.model_validate(memory)
    old = previous.request
    fields = {*old.splits, *(wanted.dimension for wanted in old.filters)}
    if (
        fields - turn.semantics.dimensions.keys()
        or {s.segment for s in old.segments} - turn.semantics.segments.keys()
    ):
        raise Unsure
    asked = builder.build(previous)
    # "And how many orders were there in May?" may stand alone or not. It is safe when both come to the same.
    stands_alone = asks and said.metrics and said.periods and not said.moods & {"that", "those"}
    if stands_alone and asked.request.model_dump(exclude={"period"}) != builder.build().request.model_dump(
        exclude={"period"}
    ):
        raise Unsure
    if asked == previous and not (
        said.metrics or said.periods or said.filters or said.splits or said.against
    ):
        raise Unsure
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
