"""The parts of a request in words: what is measured, under which filters, and when."""

from bot.common.formatting import cell_text, listed, number_text
from bot.common.periods import Calendar, Period
from bot.common.values import Format
from bot.common.words import plural
from bot.definitions.model import Definitions
from bot.request import Filter, Growth, MovingAverage, Operator, Request, RunningTotal, Share, Threshold

_OPERATORS: dict[Operator, str] = {
    ">": "over",
    ">=": "at least",
    "<": "under",
    "<=": "at most",
    "=": "exactly",
    "!=": "other than",
}


def describe(request: Request, definitions: Definitions, calendar: Calendar) -> str:
    """Such as "revenue for EMEA by product in May 2026, against April 2026"."""
    labels = listed([definitions.metrics[name].label for name in request.metrics])
    labels += f" per {definitions.label(request.per)}" if request.per else ""
    keys = [*map(definitions.label, request.splits), *filter(None, [request.grain])]
    if not labels:
        labels, keys = f"the {listed([*map(plural, keys)])}", []
    text = calculation_of(labels, request, definitions)
    text += f" by {listed(keys)}" if keys else ""
    text += when(request.period, calendar)
    text += f", against {calendar.name(request.against)}" if request.against else ""
    return text + ", against target" * request.against_target


def calculation_of(labels: str, request: Request, definitions: Definitions) -> str:
    """Such as "growth of revenue for EMEA"."""
    noun = subject(labels, request, definitions)
    match request.calculation:
        case Share() if request.part:
            return f"{subject(labels, request.of_part(), definitions)} as a share of all {noun}"
        case Share():
            return f"share of {noun}"
        case Growth():
            return f"growth of {noun}"
        case RunningTotal():
            return f"running total of {noun}"
        case MovingAverage(units=units):
            return f"{units}-{request.grain} moving average of {noun}"
    return noun


def subject(noun: str, request: Request, definitions: Definitions) -> str:
    """Such as "revenue for size L (discounted, excluding France)"."""
    kept = [
        _told(wanted, "or" if definitions.overlaps(wanted.dimension, request.metrics) else "and", definitions)
        for wanted in request.filters
        if not wanted.exclude
    ]
    excluded = [wanted for wanted in request.filters if wanted.exclude]
    left_out = [_told(wanted, "and", definitions) for wanted in excluded if wanted.values != (None,)]
    aside = [text.replace("not with ", "without ") for text in _row_conditions(request, definitions)]
    aside += [f"with any {definitions.label(w.dimension)}" for w in excluded if w.values == (None,)]
    aside += [f"excluding {listed(left_out)}"] if left_out else []
    lacking = _absence(request, definitions)
    if any(definitions.metrics[name].is_timed for name in request.metrics):  # Its own dates will follow.
        aside, lacking = aside + lacking, []
    text = noun + (f" for {', '.join(kept)}" if kept else "") + (f" ({', '.join(aside)})" if aside else "")
    return " ".join([text, *lacking])


def _absence(request: Request, definitions: Definitions) -> list[str]:
    if not (absence := request.absence):
        return []
    lacked = subject(definitions.metrics[absence.metric].label, absence.request, definitions)
    return [f"with no {lacked}{when(absence.period, None)}"]


def when(period: Period | None, calendar: Calendar | None) -> str:
    """Such as " in May 2026", with its leading space. With no calendar it gives the dates."""
    if not period:
        return ""
    name = calendar.name(period) if calendar else period.dates
    if not (period.start and period.end):
        return f" {name}"
    return f" {'on' if period.start == period.last else 'from' if name == period.dates else 'in'} {name}"


def filter_details(request: Request, definitions: Definitions, calendar: Calendar) -> list[str]:
    """Each filter, for the label."""
    part = request.part or Share()
    return [
        *_conditions(request, definitions),
        *_absence(request, definitions),
        *(f"part: {text}" for text in _conditions(part, definitions)),
        *(threshold_text(threshold, definitions) for threshold in request.thresholds),
        *(f"excluding {calendar.name(period)}" for period in request.excluded_periods),
    ]


def threshold_text(threshold: Threshold, definitions: Definitions) -> str:
    metric = definitions.metrics[threshold.metric]
    unit, locale = "%" if threshold.by == "growth" else metric.unit, definitions.config.locale
    is_lower, is_inclusive = "<" in threshold.operator, "=" in threshold.operator
    if (threshold.by, threshold.operator, threshold.value) == ("figure", "!=", 0):
        return metric.label
    if threshold.by == "figure":
        return f"{metric.label} {_OPERATORS[threshold.operator]} {number_text(threshold.value, unit, locale)}"
    if threshold.by == "target":
        return f"{metric.label} {'on or ' * is_inclusive}{'under' if is_lower else 'over'} target"
    by = f" by {'at least' if is_inclusive else 'over'} {number_text(abs(threshold.value), unit, locale)}"
    return f"{metric.label} {'down' if is_lower else 'up'}{by * bool(threshold.value)}"


def _conditions(wanted: Request | Share, definitions: Definitions) -> list[str]:
    filters = [
        f"{definitions.label(f.dimension)}: {'not ' * f.exclude}{_values(f, 'or')}" for f in wanted.filters
    ]
    return filters + _row_conditions(wanted, definitions)


def _row_conditions(wanted: Request | Share, definitions: Definitions) -> list[str]:
    segments = [f"{'not ' * s.exclude}{definitions.segments[s.segment].label}" for s in wanted.segments]
    return segments + [
        f"each with {threshold_text(t, definitions).removeprefix('average ')}" for t in wanted.row_thresholds
    ]


def _values(wanted: Filter, link: str) -> str:
    return listed(list(dict.fromkeys(cell_text(value, Format()).strip() for value in wanted.values)), link)


def _told(wanted: Filter, link: str, definitions: Definitions) -> str:
    """A proper name speaks for itself. "L" and "web" need their dimension's."""
    if wanted.dimension in ("weekday", "weekend") and wanted.dimension not in definitions.dimensions:
        return listed([f"{value}s" for value in wanted.values], link).replace("Week", "week")
    proper = all(isinstance(v, str) and len(v) > 2 and v[0].isupper() for v in wanted.values)
    return (
        _values(wanted, link) if proper else f"{definitions.label(wanted.dimension)} {_values(wanted, link)}"
    )
