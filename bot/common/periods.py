"""Spans of days, and the team's calendar."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import get_args

from dateutil.relativedelta import relativedelta

from bot.common.formatting import day_text, days_text, span_text
from bot.common.values import Frozen, Grain
from config.settings import Config, Month, Weekday

DAY = timedelta(days=1)
STEP: dict[Grain, relativedelta] = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}


def coarsest(grains: Iterable[Grain]) -> Grain:
    return max(grains, key=list(STEP).index, default="day")


def is_finer(grain: Grain, other: Grain) -> bool:
    return coarsest([grain, other]) != grain


def series_days(cells: Iterable[object], grain: Grain) -> Iterator[date]:
    """The first day of every unit from a series' first point to its last, with data or without."""
    days = [date.fromisoformat(str(cell)[:10]) for cell in cells if cell]
    day, last = min(days, default=date.max), max(days, default=date.min)
    while day < last:
        yield day
        day += STEP[grain]
    yield from [last] if days else []


class Period(Frozen):
    """From `start` up to, but without, `end`. An end that is None is open."""

    start: date | None
    end: date | None
    grain: Grain | None = None
    """The calendar unit that it is, or that it is the beginning of."""
    to_date: bool = False
    """The asker said "to date", so it stops at today even for a plan."""
    names_year: bool = False
    """The asker named its year, so a follow-up's "March" is that year's."""

    names_weekday: bool = False
    """The asker said "Saturday" or "the weekend", so a year back is on the same weekdays."""

    @property
    def last(self) -> date | None:
        return self.end - DAY if self.end else None

    @property
    def dates(self) -> str:
        """The period in days, such as "1 Apr to 30 Jun 2015"."""
        if self.start and self.last:
            return days_text(self.start, self.last)
        if self.start:
            return f"from {day_text(self.start)}"
        return f"up to {day_text(self.last)}" if self.last else "all time"

    @property
    def whole(self) -> bool:
        """It is exactly one calendar unit."""
        return bool(self.grain and self.start and self.start + STEP[self.grain] == self.end)

    def holds(self, day: date) -> bool:
        return bool(self.start and self.end and self.start <= day < self.end)

    def moved(self, grain: Grain, count: int = -1) -> "Period":
        step = STEP[grain] * count
        if (self.grain == "week" or self.names_weekday) and grain == "year":
            step = STEP["week"] * (52 * count)  # The same weekdays, as retail calendars compare them.
        start, end = self.start and self.start + step, self.end and self.end + step
        if self.last and self.end and (self.end.day != 1 or self.grain == "day"):
            end = self.last + step + DAY  # 28 February stays one day, whichever year is a leap year.
        return self.model_copy(update={"start": start, "end": end})

    def before(self, is_level: bool = False) -> "Period | None":
        """The period of the same length that comes just before it.

        A level has grown "this year" since the close of last year, so for a level that one is whole.
        """
        if not (self.start and self.end):
            return None
        if self.grain and is_level:
            return self.moved(self.grain).model_copy(update={"end": self.start, "to_date": False})
        if self.grain:
            return self.moved(self.grain)
        if self.start.day == self.end.day == 1:
            return self.moved(
                "month", (self.start.year - self.end.year) * 12 + self.start.month - self.end.month
            )
        return self.moved("day", (self.start - self.end).days)


@dataclass(frozen=True)
class Calendar:
    """Today, and where weeks and years begin."""

    today: date
    week_start: int = 0
    """Monday is 0."""
    year_start: int = 1

    @classmethod
    def of(cls, config: Config, today: date) -> "Calendar":
        month = get_args(Month).index(config.fiscal_year_start) + 1
        return cls(today, get_args(Weekday).index(config.week_start), month)

    def floor(self, day: date, grain: Grain) -> date:
        """The first day of the unit that holds `day`."""
        if grain == "day":
            return day
        if grain == "week":
            return day - DAY * ((day.weekday() - self.week_start) % 7)
        months = {"month": 1, "quarter": 3, "year": 12}[grain]
        return day.replace(day=1) - relativedelta(months=(day.month - self.year_start) % months)

    def unit(self, grain: Grain, offset: int = 0, around: date | None = None) -> Period:
        """This week, month or year; with an offset of -1, the one before."""
        return _unit(self, grain, offset, around or self.today)

    def name(self, period: Period) -> str:
        """ "Q2 2015" or "March 2015" for a whole unit, and its dates for anything else."""
        if not (period.whole and period.start and period.grain):
            return period.dates
        if period.start != self.floor(period.start, period.grain):
            calendar_year = period.grain == "year" and (period.start.month, period.start.day) == (1, 1)
            return str(period.start.year) if calendar_year else period.dates
        if period.grain == "month":
            return f"{period.start:%B} {period.start.year}"
        return span_text(period.start, period.grain, self.year_start).replace("Week", "the week")


@lru_cache(maxsize=1024)
def _unit(calendar: Calendar, grain: Grain, offset: int, around: date) -> Period:
    start = calendar.floor(around, grain) + STEP[grain] * offset
    return Period(start=start, end=start + STEP[grain], grain=grain)
