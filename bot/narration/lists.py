"""A result that lists rows or names, or that counts groups, in a sentence."""

from bot.common.formatting import capitalised, counted, listed
from bot.common.words import plural
from bot.narration import phrases
from bot.narration.caveats import Caveats
from bot.narration.typed_result import Row, TypedResult

_MOST_NAMED = 5


def records_sentence(result: TypedResult, caveats: Caveats) -> str:
    request, definitions = result.compiled.request, result.compiled.context.definitions
    metric = definitions.metrics[request.metrics[0]]
    what = phrases.subject(metric.label, request, definitions) + caveats.when(metric, request.period)
    if not result.rows:
        return f"There are no {'' if request.absence else 'rows behind '}{what}."
    size = "more than " * result.truncated + counted(len(result.rows), "row")
    if request.ranking and request.ranking.count and not (request.splits or request.grain):
        ends = ("largest", "smallest") if metric.measured else ("latest", "earliest")
        return f"The {ends[request.ranking.lowest]} {size.removeprefix('1 ')} behind {what}."
    return f"{capitalised(what)}: {size}."


def names_sentence(result: TypedResult) -> str:
    request, definitions = result.compiled.request, result.compiled.context.definitions
    labels = [definitions.label(name) for name in request.splits]
    noun = phrases.subject(
        listed(labels if len(result.rows) == 1 else [*map(plural, labels)]), request, definitions
    )
    if not result.rows:
        return f"There are no {noun}."
    if len(result.rows) > _MOST_NAMED or result.truncated:
        return f"There are {'more than ' * result.truncated}{len(result.rows):,} {noun}."
    return f"{capitalised(noun)}: {listed([result.name(row) for row in result.rows])}."


def count_sentence(result: TypedResult, caveats: Caveats) -> str:
    request, definitions = result.compiled.request, result.compiled.context.definitions
    first = next(iter(request.splits), request.grain or "group")
    metrics = [definitions.metrics[name] for name in request.metrics]
    tests = [phrases.threshold_text(threshold, definitions) for threshold in request.thresholds]
    having = f" with {listed(tests or [metric.label for metric in metrics])}" if metrics else ""
    noun = capitalised(phrases.subject(plural(definitions.label(first)) + having, request, definitions))
    (count,) = result.having("count")

    def when(row: Row) -> str:
        other = request.against if not request.stacked else None
        against = f", against {result.compiled.context.calendar.name(other)}" if other else ""
        return caveats.when(metrics[0], result.period_of(row)) + against if metrics else ""

    if result.keys:
        keys = listed([definitions.label(key.name) for key in result.keys])
        return f"{noun}, by {keys}{''.join(map(when, result.rows[:1]))}."
    return f"{noun}{', and'.join(f'{when(row)}: {result.text(row, count)}' for row in result.rows)}."
