"""What to offer after an answer or a refusal. Each text is read and compiled first, so it is sure to work."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from bot.common.periods import Period
from bot.errors import Outage, QueryError, Refusal
from bot.language.doubt import Doubt
from bot.language.reader import read
from bot.query import coverage
from bot.query.compiler import compile_request
from bot.request import Request
from bot.state import ThreadState
from bot.turn import Turn

_MAX_STEPS = 3


def next_steps(state: ThreadState, turn: Turn) -> list[str]:
    """A split, a comparison and a series, as far as the request lacks them."""
    request = state.request
    if not request or not request.metrics or request.records or request.count_groups or request.thresholds:
        return []
    period, is_compared = request.period, request.against or request.against_target or request.calculation
    splits = [] if request.ranking or request.splits or request.buckets else _splits(request, turn)
    comparisons = (
        ["Compare with last year", "Compare with the period before"] if period and not is_compared else []
    )
    days = (period.end - period.start).days if period and period.start and period.end else 366
    series = [f"By {'month' if days > 62 else 'day'}"] * (
        days > 1 and not (request.grain or request.ranking or request.splits or is_compared)
    )
    targets = ["Compare with target"] * bool(
        turn.definitions.metrics[request.metrics[0]].target and period and not is_compared
    )
    kinds = (splits, comparisons, [*targets, *series])
    return [text for texts in kinds for text in islice(_working(texts, state, turn), 1)]


def other_splits(state: ThreadState, turn: Turn) -> list[str]:
    """For a request that was refused: the splits with which it would not be."""
    request = state.request
    texts = _splits(request, turn) if request and request.metrics and request.splits else []
    return list(islice(_working(texts, state, turn), _MAX_STEPS))


def _splits(request: Request, turn: Turn) -> list[str]:
    definitions, used = turn.definitions, {*request.splits, *(wanted.dimension for wanted in request.filters)}
    fields = [field for name, field in definitions.dimensions.items() if name not in used]
    reached = (field for field in fields if all(definitions.reaches(name, field) for name in request.metrics))
    return [f"By {field.label}" for field in islice(reached, 2 * _MAX_STEPS)]


def _working(texts: Iterable[str], state: ThreadState, turn: Turn) -> Iterator[str]:
    for text in texts:
        with suppress(Refusal, QueryError, Outage):
            key = ("next step", text, repr(state), turn.calendar)
            request = turn.definitions.remembered(key, partial(_tried, text, state, turn))
            if request and (not request.against or _has_data(request, request.against, turn)):
                yield text


def _tried(text: str, state: ThreadState, turn: Turn) -> Request | None:
    """The request that a text leads to, if it is a new one and compiles."""
    try:
        request = read(replace(turn, question=text, history=()), state, may_query=False).request
        compile_request(request, turn.definitions, turn.calendar)
    except (Doubt, Refusal):
        return None
    return None if request == state.request else request


def _has_data(request: Request, period: Period, turn: Turn) -> bool:
    leaves = [leaf for name in request.metrics for leaf in turn.definitions.metrics[name].leaves]
    return all(
        leaf.is_level or coverage.has_rows(leaf, period, turn.definitions, turn.connection) for leaf in leaves
    )
