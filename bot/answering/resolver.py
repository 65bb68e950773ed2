"""Answer a question with no model, when it has just one reading."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.answer import Answer
from bot.answering import governed
from bot.answering.all_time import so_far
from bot.answering.empty import require_some_rows
from bot.answering.next_steps import next_steps, other_splits
from bot.answering.overview import not_understood
from bot.answering.trusted import answer_trusted, match_trusted
from bot.answering.year_back import answer_year_back
from bot.common.formatting import shortened
from bot.errors import Outage, QueryError, Refusal
from bot.language.doubt import Choice, Doubt, NothingBefore
from bot.language.reader import Reading, read
from bot.language.trusted import asks_for_year_back
from bot.language.words import key
from bot.request import Request
from bot.state import Pending, ThreadState
from bot.turn import Turn

_GO_ON = "Yes, go on"


def resolve(turn: Turn) -> Answer:
    """Raises Doubt to hand the question over."""
    before = _last_state(turn)
    if trusted := match_trusted(turn, before.trusted if before else None):
        return answer_trusted(*trusted, turn)
    query = turn.definitions.trusted.get(before.trusted) if before and before.trusted else None
    if before and query and asks_for_year_back(turn.question):
        return answer_year_back(query, before.arguments, turn)
    reading = read_question(turn)
    state = ThreadState(request=reading.request, relation=reading.relation)
    try:
        answer = _answer(reading, state, turn)
    except Refusal as refusal:
        answer = Answer(status="declined", text=str(refusal), options=other_splits(state, turn), state=state)
    except (QueryError, Outage) as error:
        answer = Answer(status="failed", text=f"I couldn't run the query. {error}", state=state)
    return answer.replace(notes=[*reading.notes, *answer.notes])


def _answer(reading: Reading, state: ThreadState, turn: Turn) -> Answer:
    if reading.defines:
        metrics = {reading.defines} & turn.definitions.metrics.keys()
        state = ThreadState(request=Request(metrics=tuple(metrics)) if metrics else None)
        return governed.answer_definition(reading.defines, turn).replace(state=state)
    if reading.analysis:
        from bot.analysis.answers import answer_analysis  # Other questions need not wait for its import.

        return answer_analysis(reading.analysis, turn)
    answer = governed.answer_request(so_far(reading.request, turn), turn)
    require_some_rows(answer, reading.request, turn)
    has_figure = answer.status == "answered" and all(
        finding.code != "no_data_in_period" for finding in answer.warnings
    )
    return answer.replace(
        state=state, options=answer.options or (next_steps(state, turn) if has_figure else [])
    )


def read_question(turn: Turn) -> Reading:
    """What `turn.question` asks for, after `turn.history`. Raises Doubt, and runs no answer's query."""
    question, before = _resumed(turn)
    try:
        return _read_after(before, question, turn)
    except Doubt as doubt:
        if isinstance(doubt, NothingBefore):
            if before and before.pending and before.pending.options != [_GO_ON]:
                with suppress(Doubt):  # A fragment such as "by sales" may complete what was asked back.
                    whole = f"{before.pending.question.rstrip('?.! ')} {question}"
                    return _read_after(before.earlier, whole, turn)
            before = _offer_to_go_on(doubt, replace(turn, question=question)) or before
        if doubt.choices:
            labels = [choice.label for choice in doubt.choices]
            doubt.state = ThreadState(pending=Pending(question=question, options=labels), earlier=before)
        raise


def _read_after(before: ThreadState | None, question: str, turn: Turn) -> Reading:
    """The turns since that state are passed over, so that "its" still points at the rows of its answer."""
    history = turn.history
    end = next((end for end in range(len(history), 0, -1) if history[end - 1].state == before), None)
    return read(replace(turn, question=question, history=history[:end]), before)


def read_request(turn: Turn) -> Request:
    """As `read_question`, for a caller that can use only a request."""
    reading = read_question(turn)
    if reading.analysis or reading.defines:
        raise Doubt("That asks about a figure, and not for one.")
    return reading.request


def answer_doubt(doubt: Doubt, turn: Turn) -> Answer:
    """What to say where there is no model: a question back with its choices, or a decline."""
    if not doubt.choices:
        return not_understood(doubt, turn)
    return Answer(
        status="clarify",
        text=doubt.reason,
        options=[choice.question for choice in doubt.choices],
        state=doubt.state,
    )


def _states(turn: Turn) -> list[ThreadState]:
    """A failed turn does not move the thread."""
    return [answer.state for answer in turn.history if answer.status != "failed"]


def _last_state(turn: Turn) -> ThreadState | None:
    return next(reversed(_states(turn)), None)


def _resumed(turn: Turn) -> tuple[str, ThreadState | None]:
    """The question to read and the state that it follows. It may pick a choice of the last two turns."""
    states = _states(turn)
    for turns_back, state in enumerate(states[:-3:-1]):
        if state.pending and (
            question := _picked(state.pending, state.earlier, turn, is_last=not turns_back)
        ):
            return question, state.earlier
    return turn.question, states[-1] if states else None


def _picked(pending: Pending, earlier: ThreadState | None, turn: Turn, is_last: bool) -> str | None:
    """A choice is picked by its question or its label, and in the very next turn by a part of its label."""
    question = pending.question
    if pending.options == [_GO_ON]:
        return question if _matching(turn.question, [Choice(_GO_ON, _GO_ON)], is_last) else None
    for reply in (*pending.chosen.values(), turn.question):
        try:
            _read_after(earlier, question, turn)
        except Doubt as doubt:
            if not (picked := _matching(reply, doubt.choices, is_last)):
                return None
            question = picked.question
        else:
            return question if reply in pending.options else None
    return question


def _matching(reply: str, choices: Sequence[Choice], by_part: bool) -> Choice | None:
    said = set(key(reply)) - {"i", "mean", "meant", "the", "please", "one"}
    exact = [
        choice for choice in choices if said == set(key(choice.label)) or key(reply) == key(choice.question)
    ]
    picked = exact or [choice for choice in choices if said and by_part and said < set(key(choice.label))]
    return picked[0] if len(picked) == 1 else None


def _offer_to_go_on(doubt: Doubt, turn: Turn) -> ThreadState | None:
    """After a question that got no answer, "and in May?" may lean on that one, or on the one before."""
    last = next((answer for answer in reversed(turn.history) if answer.sql), None)
    if last and last.state.request:
        with suppress(Doubt):
            _read_after(last.state, turn.question, turn)
            doubt.reason = (
                f'My last answer was to "{shortened(last.question, 200)}". Shall I go on from that?'
            )
            doubt.choices = [Choice(_GO_ON, _GO_ON)]
            return last.state
    elif last and not last.state.request:
        source = "a trusted query" if last.approach == "trusted" else "SQL that a model wrote"
        doubt.reason = (
            f"My last answer came from {source}, which I can't change by myself. "
            "Please ask the whole question, with its metric and period."
        )
    return None
