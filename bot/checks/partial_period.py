"""An unfinished period set against a whole one, which looks like a fall."""

from collections.abc import Iterator
from datetime import date
from typing import cast

from sqlglot import exp

from bot.answer import Grain
from bot.checks.case import Case, Doubt
from bot.checks.time_filters import ALWAYS, Stored, Timeline, data_span, span_name, time_column, timelines
from bot.checks.time_terms import Span, last_day
from bot.formatting import days_text
from bot.semantic.periods import DAY, STEP, Calendar

# A shop that was shut on 31 December still had a whole year.
_SLACK = 0.1
_GRAINS: tuple[Grain, ...] = ("year", "quarter", "month", "week")


def partial_period(case: Case) -> Iterator[Doubt]:
    lines, series = timelines(case), dict(_series(case))
    for stored in dict.fromkeys([*lines, *series]):
        line = lines.get(stored, Timeline())
        if len(line.spans) < 2 and stored not in series:
            continue
        held = data_span(case, stored)
        if not held:
            continue
        pairs = list(_pairs(case, line.spans, held))
        if stored in series:
            pairs += _in_series(case, line.spans or [ALWAYS], held, series[stored])
        if pairs and not line.exact:
            case.complete = False
        elif pairs:
            yield _doubt(case, *pairs[0], held)


def _series(case: Case) -> Iterator[tuple[Stored, Grain]]:
    """Groupings by time that are there to compare: by year, with two rows, or with the row before."""
    steps = case.query.tree.find(exp.Lag, exp.Lead)
    for block in case.query.blocks:
        terms = [found for term in block.groups or () if (found := time_column(case, term))]
        for stored, term in terms:
            unit = "year" if term.unit == "moment" and stored[1].name.lower() == "year" else term.unit
            alone = (
                sum(
                    other[0] == stored[0]
                    and other[1].kind == stored[1].kind
                    and (other == stored or "month" in other[1].name.lower())
                    for other, _ in terms
                )
                == 1
            )
            if alone and unit in _GRAINS and (unit == "year" or steps or len(case.result.rows) == 2):
                yield stored, cast(Grain, unit)


def _pairs(case: Case, spans: list[Span], held: Span) -> Iterator[tuple[Span, Span]]:
    """Each unfinished period, with a whole one that it is set against."""
    units = [(span, _unit_begun(case, span, held)) for span in spans]
    for span, unit in units:
        if _is_short(case, span, unit, held):
            for other in spans:
                apart = other[1] <= unit[0] or other[0] >= unit[1]
                if apart and abs(_days(other) - _days(unit)) <= 3 and not _is_short(case, other, other, held):
                    if _days(_within(other, held)) > 0:
                        yield unit, other


def _unit_begun(case: Case, span: Span, held: Span) -> Span:
    """The calendar unit that "from 1 June" or "1 June to today" is the beginning of."""
    if span[0] == date.min or span[1] < min(held[1], case.turn.calendar.today):
        return span
    for grain in reversed(_GRAINS):
        end = span[0] + STEP[grain]
        if end >= min(span[1], held[1]) and case.turn.calendar.floor(span[0], grain) == span[0]:
            if grain != "week" and (span[1] == date.max or span[1] <= case.turn.calendar.today + DAY):
                return span[0], end
    return span


def _in_series(case: Case, spans: list[Span], held: Span, grain: Grain) -> Iterator[tuple[Span, Span]]:
    """The last group and the one before it. The first is short by the asker's own choice, or long past."""
    calendar = Calendar(case.turn.calendar.today)
    covered = [part for span in spans if _days(part := _within(span, held)) > 0]
    if not covered:
        return
    final = max(covered, key=lambda span: span[1])
    start = calendar.floor(last_day(final), grain)
    unit, before = (start, start + STEP[grain]), (start - STEP[grain], start)
    whole = any(_days(_within(before, span)) >= _days(before) * (1 - _SLACK) for span in covered)
    if whole and _is_short(case, final, unit, held):
        yield unit, before


def _is_short(case: Case, span: Span, unit: Span, held: Span) -> bool:
    if date.min in unit or date.max in unit:
        return False
    covered = _days(_within(_within(span, held), unit))
    running = unit[0] <= case.turn.calendar.today < last_day(unit)
    return 0 < covered < _days(unit) * (1 if running else 1 - _SLACK)


def _within(span: Span, other: Span) -> Span:
    return max(span[0], other[0]), min(span[1], other[1])


def _days(span: Span) -> int:
    return (span[1] - span[0]).days


def _doubt(case: Case, short: Span, whole: Span, held: Span) -> Doubt:
    name, other = span_name(case, short), span_name(case, whole)
    return Doubt(
        f"This sets part of {name} against the whole of {other}, so the comparison is uneven.",
        f"The query covers only part of {name}, and the whole of {other}. Cut both to the same days, or leave "
        "the incomplete one out.",
        f"The data covers {days_text(held[0], last_day(held))}.",
    )
