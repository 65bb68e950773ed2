"""Notes on how a figure was worked out, where a reader could take it for something else."""

from collections.abc import Iterator

from bot.common.formatting import counted, days_text, listed
from bot.definitions.bound import BoundField
from bot.definitions.model import Definitions
from bot.narration.typed_result import TypedResult
from bot.query.averages import is_unit, unit_counts
from bot.query.figure import Figure
from bot.request import MovingAverage, Request


def method_notes(result: TypedResult, asked: Request) -> list[str]:
    return [
        *_ratio_notes(result),
        *_period_notes(result, asked),
        *_group_notes(result),
        *_absence_notes(result),
    ]


def fields_of(request: Request, definitions: Definitions) -> list[BoundField]:
    """The dimensions and segments that a request uses."""
    request = request.of_part()
    names = (*request.splits, request.per or "", *(wanted.dimension for wanted in request.filters))
    segments = [definitions.segments[wanted.segment] for wanted in request.segments]
    own = [*(definitions.dimensions[name] for name in names if name in definitions.dimensions), *segments]
    return own + (fields_of(request.absence.request, definitions) if request.absence else [])


def _ratio_notes(result: TypedResult) -> Iterator[str]:
    """An order's value for tents is what its tents came to, and not what the whole order did."""
    request, definitions = result.compiled.request, result.compiled.context.definitions
    fields, metrics = fields_of(request, definitions), (definitions.metrics[name] for name in request.metrics)
    for above, below in (metric.parts for metric in metrics if metric.definition.ratio):
        cuts = [f for f in fields if definitions.is_finer(f, below) and not definitions.is_finer(f, above)]
        if cuts:
            yield (
                f"This takes only the {above.label} of the matching {cuts[0].label}, "
                f"and divides it by the {below.label} that have any. The rest of those is left out."
            )


def _period_notes(result: TypedResult, asked: Request) -> Iterator[str]:
    request, context = result.compiled.request, result.compiled.context
    if request.period and not asked.period:
        yield "Only the finished periods that have both the figure and its plan are counted."
    if request.records and request.against:
        yield f"These are the rows of {context.calendar.name(request.period or request.against)} only."
    if (
        isinstance(request.calculation, MovingAverage)
        and result.subjects[:1]
        and result.subjects[0].measured.is_total
    ):
        yield f"Each point is averaged with those before it, and a {request.grain} with no rows counts as 0."
    if not (request.per and result.subjects and result.known):
        return
    metric = result.subjects[0].measured
    if not is_unit(request.per, context):
        yield f"Each {context.definitions.label(request.per)} that has rows counts once."
    elif metric.is_total and not (metric.is_level or request.statistics or request.against):
        counts = unit_counts(Figure(metric, request.period), request, context)
        over = counted(counts.total(), request.per) if len(counts) == 1 else f"every {request.per}"
        yield f"The average is over {over}, with rows or without, and none after today."


def _absence_notes(result: TypedResult) -> Iterator[str]:
    """ "Never" reaches only as far back as the data does."""
    absence, context = result.compiled.request.absence, result.compiled.context
    metric = context.definitions.metrics[absence.metric] if absence else None
    if metric and not metric.is_level and (days := context.days(metric)) and days.dates:
        yield f"The data on {metric.label} covers {days_text(days.dates[0], days.dates[-1])}."
    if absence and absence.period:
        yield "Any that had left by that period, or came after it, have none in it either."


def _group_notes(result: TypedResult) -> Iterator[str]:
    request, context = result.compiled.request, result.compiled.context
    names = listed(sorted({metric.label for metric in context.overlapping}))
    if context.overlapping and request.records and request.splits:
        yield f"One of the {names} can be in several rows, one for each group that it belongs to."
    if context.overlapping and result.having("group"):
        yield f"The groups overlap: one of the {names} can count in several, so they don't add up."
    if request.ranking and request.ranking.lowest and not request.records:
        yield "Only those with data are ranked."
    if any(t.by == "figure" and (t.operator in ("<", "<=") or t.value <= 0) for t in request.thresholds):
        yield "Only those with data are tested, so any with no rows at all are left out."
    if result.tied:
        yield "There is a tie for the last place shown, and not all who share it are listed."
