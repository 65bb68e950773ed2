"""A metric's history, read in the way that suits the metric, and what it says of a period."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import numpy as np

from bot.analysis.backtest import Estimate, Forecaster, Series, needed
from bot.analysis.comparison import number
from bot.analysis.history import History, read_series
from bot.analysis.makeup import makeup_of
from bot.analysis.projection import Timeline
from bot.analysis.subject import Subject
from bot.answering.governed import compile_for
from bot.common.formatting import capitalised, counted, day_text, listed, rounded
from bot.common.periods import DAY, STEP, Period, coarsest
from bot.common.values import Grain
from bot.definitions.bound import Snapshot
from bot.errors import Refusal
from bot.query import coverage
from bot.query.figure import is_plain_flow

_YEARS_READ: dict[Grain, int] = {"day": 4, "week": 4, "month": 6, "quarter": 8, "year": 20}
_MOST_YEARS_AHEAD = 5


@dataclass(frozen=True)
class _Reading:
    history: History
    grain: Grain
    across_time: Literal["sum", "last"]


class Outlook:
    """What could be expected of a period, from the units that had ended before `today`."""

    def __init__(self, subject: Subject, period: Period, unit: Grain | None, today: date) -> None:
        """`unit` is that of the pieces of the period that are to be estimated, if they are calendar units."""
        assert period.start and period.end
        self._subject, self._period, self._today = subject, period, today
        if period.end > today + STEP["year"] * _MOST_YEARS_AHEAD:
            raise Refusal(f"I forecast {_MOST_YEARS_AHEAD} years ahead at most. Ask for a nearer period.")
        reading = self._as_totals() or self._as_level() or self._as_it_is(unit)
        self.grain, self.adds_up = reading.grain, reading.across_time == "sum"
        days = list(reading.history.points)
        self.known_until = days[-1] + STEP[self.grain] if days else today
        self._line = Timeline.between(
            days[0] if days else today, max(period.end, self.known_until), self.grain
        )
        parts = [np.array(list(column.values()), dtype=np.float64) for column in reading.history.columns]
        self._known, self._seen = len(days), int(np.count_nonzero(~np.isnan(parts[0])))
        self._forecaster = Forecaster(Series(self._line, parts, reading.across_time))

    def estimate(self, period: Period) -> Estimate:
        assert period.start and period.end
        stretch = range(bisect_left(self._line.days, period.start), bisect_left(self._line.days, period.end))
        least = needed(self.grain, max(stretch.stop - self._known, 1))
        if (
            stretch
            and self._seen >= least / 2
            and self._known >= least
            and (found := self._forecaster.estimate(stretch))
        ):
            return found
        stops = f", up to {day_text(self.known_until - DAY)}" * (self._known > 0)
        raise Refusal(
            f"There is too little history of {self._subject.noun} to say what to expect of "
            f"{self._subject.name(self._period)}. I need {counted(least, self.grain)} with a figure, and "
            "there "
            f"{'is' if self._seen == 1 else 'are'} {self._seen:,}{stops}."
        )

    def method(self, estimate: Estimate) -> str:
        """A sentence on the method, and on how far off it has been."""
        patterns, part = self._forecaster.patterns, estimate.typical_part
        allowing = f", allowing for the {listed(patterns)}" if patterns else ""
        off = (
            self._subject.text(rounded(estimate.typical_error, estimate.typical_error))
            if part is None
            else self._subject.percent(part)
        )
        return (
            f"The method is exponential smoothing with a trend{allowing}; tried from {estimate.trials} "
            "past dates "
            f"on this metric, it was typically off by {off}, and the interval comes from those errors."
        )

    def _read(self, subject: Subject, metrics: tuple[str, ...], grain: Grain) -> History:
        span = Period(start=self._today - STEP["year"] * _YEARS_READ[grain], end=self._today)
        return read_series(subject.request.replace(metrics=metrics), grain, span, subject.turn)

    def _as_totals(self) -> _Reading | None:
        """Sums and counts, or a ratio's, are read by day, so that what a period already has is kept."""
        subject = self._subject
        makeup = makeup_of(subject.metric, subject.turn.definitions)
        if not (makeup.parts and is_plain_flow(subject.metric)):
            return None
        subject = replace(subject, turn=replace(subject.turn, definitions=makeup.definitions))
        history = self._read(subject, makeup.parts, subject.finest)
        if not (makeup.is_additive or self._sums_hold(subject, makeup.parts, history)):
            return None
        self._require_whole(subject.finest)
        return _Reading(history, subject.finest, "sum")

    def _sums_hold(self, subject: Subject, metrics: tuple[str, ...], history: History) -> bool:
        """Distinct orders add up from day to day, and distinct customers do not."""
        if not (days := list(history.points)):
            return False
        span = Period(start=days[0], end=days[-1] + STEP[subject.finest])
        compiled = compile_for(subject.request.replace(metrics=metrics, period=span), subject.turn)
        (totals,) = subject.turn.connection.run(compiled.sql, "explore", compiled=True).rows
        sums = (math.fsum(filter(None, column.values())) for column in history.columns)
        return all(math.isclose(a, number(b), rel_tol=1e-3) for a, b in zip(sums, totals, strict=True))

    def _as_level(self) -> _Reading | None:
        subject, leaves, end = self._subject, self._subject.metric.leaves, self._period.end
        if not subject.metric.is_level or any(
            isinstance(m, Snapshot) and m.over_time != "last" for m in leaves
        ):
            return None
        # Counting life spans for every day of several years is slow, and months tell as much.
        by_month = end and end.day == 1 and not self._is_daily()
        grain = coarsest([subject.finest, "month" if by_month else "day"])
        self._require_whole(subject.finest)
        return _Reading(self._read(subject, subject.request.metrics, grain), grain, "last")

    def _is_daily(self) -> bool:
        subject = self._subject
        if subject.finest != "day" or not all(isinstance(leaf, Snapshot) for leaf in subject.metric.leaves):
            return False
        days = coverage.days(subject.metric.leaves[0], subject.turn.definitions, subject.turn.connection)
        return len(days) > 1 and (days[-1] - days[0]).days < 2 * len(days)

    def _as_it_is(self, unit: Grain | None) -> _Reading:
        if not unit:
            raise Refusal(
                f"{capitalised(self._subject.metric.label)} does not add up over time, so I can only "
                "estimate it for whole "
                "days, weeks, months, quarters or years."
            )
        return _Reading(self._read(self._subject, self._subject.request.metrics, unit), unit, "last")

    def _require_whole(self, grain: Grain) -> None:
        floor = self._subject.turn.calendar.floor
        if any(day != floor(day, grain) for day in (self._period.start, self._period.end) if day):
            raise Refusal(
                f"The data on {self._subject.metric.label} is kept by {grain}, so ask for whole {grain}s."
            )
