"""What answers with an estimate share: the history that they show, and how the estimate is written."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.analysis.backtest import Estimate
from bot.analysis.comparison import number
from bot.analysis.history import covered
from bot.analysis.subject import Subject
from bot.answer import Answer, Forecast
from bot.answering.governed import answer_request
from bot.common.formatting import estimate_texts, rounded
from bot.common.periods import DAY, STEP, Period, coarsest
from bot.common.values import Grain

_UNITS_SHOWN: dict[Grain, int] = {"day": 56, "week": 26, "month": 24, "quarter": 12, "year": 10}


class Told(NamedTuple):
    answer: Answer
    gist: str = ""
    """The estimate in a few words, for a list of groups."""


def shown_history(
    subject: Subject,
    unit: Grain,
    period: Period,
    last: date,
    with_target: bool,
    earlier: Period | None = None,
) -> Answer:
    """The series that the reader sees, and that Verify runs again. It reaches back to `earlier` at least."""
    calendar = subject.turn.calendar
    unit = coarsest([unit, subject.finest])
    data = covered([subject.metric], subject.turn)
    last = min(last, data.last) if data and data.last else last
    start = calendar.floor(last, unit) - STEP[unit] * _UNITS_SHOWN[unit]
    start = min(start, calendar.floor(earlier.start, unit)) if earlier and earlier.start else start
    if data and data.start and data.start > start:
        start = min(calendar.floor(data.start - DAY, unit) + STEP[unit], calendar.floor(last, unit))
    shown = Period(start=start, end=last + DAY)
    series = subject.request.replace(period=shown, grain=unit)
    answer = answer_request(series, subject.turn)
    if with_target:
        # Its notes would speak of the target of the whole history, so only its query is taken.
        both = answer_request(
            series.replace(against_target=True, period=Period(start=start, end=period.end)), subject.turn
        )
        answer = both.replace(notes=answer.notes)
    return answer.replace(
        notes=[" ".join(["The SQL gives the history behind this estimate.", *answer.notes])],
        warnings=[warning for warning in answer.warnings if warning.code == "truncated"],
    )


def figure_of(answer: Answer) -> float | None:
    cells = (
        cell
        for row in answer.rows
        for cell, form in zip(row, answer.formats, strict=True)
        if form.role == "figure"
    )
    cell = next(cells, None)
    return None if cell is None else number(cell)


def entry(period: Period, estimate: Estimate) -> Forecast:
    assert period.start
    return Forecast(period=period.start, value=estimate.value, low=estimate.low, high=estimate.high)


def about(subject: Subject, estimate: Estimate) -> str:
    return f"about {_rough(subject, estimate.value, estimate)}"


def interval(subject: Subject, estimate: Estimate) -> str:
    return f"{_rough(subject, estimate.low, estimate)} to {_rough(subject, estimate.high, estimate)}"


def as_written(subject: Subject, estimate: Estimate) -> Estimate:
    """With the bounds that the reader sees, so that a verdict never contradicts them."""
    low, high = (_rounded(subject, bound, estimate) for bound in (estimate.low, estimate.high))
    return replace(estimate, low=min(low, estimate.value), high=max(high, estimate.value))


def _rounded(subject: Subject, value: float, estimate: Estimate) -> float:
    value = rounded(value, estimate.high - estimate.low)
    return round(value) if subject.metric.is_count else value


def _rough(subject: Subject, value: float, estimate: Estimate) -> str:
    value = _rounded(subject, value, estimate)
    return estimate_texts([value], subject.metric.unit, subject.turn.config.locale)[0]
