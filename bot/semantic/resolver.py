"""Answer a question with no model, when every meaningful word of it is accounted for."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.answer import Answer
from bot.errors import Outage, QueryError, Refusal
from bot.formatting import shortened, spoken
from bot.semantic import grammar, tagging
from bot.semantic.compiler import compile_request
from bot.semantic.follow_up import POINTING, Asked, build, is_bare, is_fragment
from bot.semantic.governed import answer_request
from bot.semantic.grammar.sentence import Said
from bot.semantic.terms import Ambiguous, Unsure
from bot.semantic.trusted import answer_trusted, match_trusted
from bot.semantic.words import key
from bot.turn import Turn

Memory = dict[str, Any]

_MAX_WORDS = 60
_MAX_OPTIONS = 5
_METRIC, _GO_ON = "<metric>", "<go on>"


def resolve(turn: Turn) -> Answer:
    """Raises Unsure to hand the question over."""
    memories = [answer.memory for answer in turn.history]
    if trusted := match_trusted(turn, memories[-1].get("trusted") if memories else None):
        return answer_trusted(*trusted, turn)
    question, chosen, memory = _resumed(turn.question, memories)
    if len(question.split()) > _MAX_WORDS:
        raise Unsure("That is too long for me to read by myself")
    try:
        reading = tagging.read(question, turn, chosen)
        said = grammar.parse(reading, turn.semantics, chosen)
    except Ambiguous as doubt:
        return _put_off(doubt, question, chosen, memory)
    if _METRIC in chosen:
        said.metrics = [name for name in turn.semantics.metrics if spoken(name) == chosen[_METRIC]]
    try:
        asked = _request(said, question, memory, turn)
    except Unsure as doubt:
        if options := _metrics_to_rank_by(said, turn):
            doubt.question_back = _put_off(
                Ambiguous(_METRIC, "By which figure?", options), question, chosen, memory
            )
        else:
            doubt.question_back = _offer_to_go_on(said, question, chosen, turn)
        raise
    return _answer(asked, reading.corrections, turn)


def _put_off(doubt: Ambiguous, question: str, chosen: dict[str, str], memory: Memory | None) -> Answer:
    pending = {"question": question, "chosen": chosen, "about": doubt.about, "options": doubt.options}
    return _ask_back(doubt.question, doubt.options, {"pending": pending, "earlier": memory})


def _offer_to_go_on(said: Said, question: str, chosen: dict[str, str], turn: Turn) -> Answer | None:
    """After a question that got no answer, "and in May?" may lean on that one, or on the one before."""
    last = next((answer for answer in reversed(turn.history) if answer.sql), None)
    if last and "request" in last.memory and "request" not in turn.history[-1].memory:
        with suppress(Unsure):
            _request(said, question, last.memory, turn)
            text = f'My last answer was to "{shortened(last.question, 200)}". Shall I go on from that?'
            return _put_off(Ambiguous(_GO_ON, text, ["Yes, go on"]), question, chosen, last.memory)
    return None


def _resumed(text: str, memories: list[Memory]) -> tuple[str, dict[str, str], Memory | None]:
    """The question that was put off, when this message picks one of its choices, or a second one."""
    said = set(key(text)) - {"i", "mean", "meant", "the", "please", "one"}
    for turns_back, memory in enumerate(memories[:-3:-1] if said else ()):
        options = memory["pending"]["options"] if "pending" in memory else []
        exact = [option for option in options if said == set(key(option))]
        picked = exact or [option for option in options if said < set(key(option)) and not turns_back]
        if len(picked) == 1:
            pending = memory["pending"]
            return pending["question"], {**pending["chosen"], pending["about"]: picked[0]}, memory["earlier"]
    return text, {}, memories[-1] if memories else None


def _metrics_to_rank_by(said: Said, turn: Turn) -> list[str]:
    """For "top 3 products": the metrics with which it is a whole question."""
    if said.metrics or "subject" not in said.moods:
        return []
    options = []
    for name in turn.semantics.metrics:
        with suppress(Unsure, Refusal):
            asked = build(replace(said, metrics=[name]), Asked(), turn.semantics, turn.calendar)
            compile_request(asked.request, turn.semantics, turn.calendar)
            options.append(spoken(name))
        if len(options) == _MAX_OPTIONS:
            break
    return options


def _request(said: Said, question: str, memory: Memory | None, turn: Turn) -> Asked:
    pointing = said.moods & POINTING
    after_a_figure = any(answer.sql for answer in turn.history[-1:])
    leans = is_fragment(said) or (is_bare(said) and "?" in question and after_a_figure)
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


def _ask_back(text: str, options: list[str], memory: Memory) -> Answer:
    return Answer(status="clarify", text=text, options=options, memory=memory)
