"""What planning one request may draw on, and what it finds out on the way."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from sqlglot import exp

from bot.common.periods import Calendar, Period
from bot.common.values import Grain
from bot.definitions.bound import BoundMetric, BoundTime
from bot.definitions.model import Definitions
from bot.warehouse.catalog import Column, Join
from bot.warehouse.engines import Dialect, dialect_of
from bot.warehouse.timeline import Timeline


@dataclass(frozen=True)
class Days:
    """The days on which a metric's table has rows, in order."""

    dates: tuple[date, ...]
    strays: bool = False
    """Some rows hold something that is no real date."""
    bare: bool = False
    """Every cell is written as YYYY-MM-DD, with no time of day."""
    timeless: bool = False
    """No cell has a time of day other than midnight."""
    blanks: bool = False
    """Some rows have no date at all."""

    def within(self, period: Period | None) -> tuple[date, ...]:
        start = bisect_left(self.dates, period.start) if period and period.start else 0
        return self.dates[start : bisect_left(self.dates, period.end) if period and period.end else None]


DaysOf = Callable[[BoundMetric, BoundTime], Days | None]
"""The days of one of a metric's times. None where they are not known."""


@dataclass(frozen=True)
class Reading:
    """A metric with SQL of its own, and the dates for which a figure reads it."""

    figure: BoundMetric
    period: Period | None
    leaf: BoundMetric
    window: Period | None
    empty: bool
    """There is no data in the window."""
    voids_figure: bool
    """It is empty, and for that reason the figure has no value."""


@dataclass
class Context:
    definitions: Definitions
    calendar: Calendar
    days_of: DaysOf | None = None
    """Without it the plan only shows that the request can be compiled, and must not be run."""

    joins: set[Join] = field(default_factory=set)
    """The joins that must not repeat a row, for the figures to hold."""
    overlapping: set[BoundMetric] = field(default_factory=set)
    """The metrics that may count one thing in several groups."""
    readings: list[Reading] = field(default_factory=list)
    consulted: dict[tuple[BoundMetric, BoundTime], Days | None] = field(default_factory=dict)
    """All that the plan knows of the data."""

    @property
    def dialect(self) -> Dialect:
        return dialect_of(self.definitions.dialect)

    def days(self, leaf: BoundMetric, time: BoundTime | None = None) -> Days | None:
        if not (self.days_of and (time := time or leaf.time)):
            return None
        days = self.consulted[leaf, time] = self.days_of(leaf, time)
        return days

    def timeline(self, time: BoundTime) -> Timeline:
        definitions = self.definitions
        return Timeline(
            time.stored, time.format, definitions.dialect, self.calendar, definitions.config.timezone
        )

    @property
    def plain_dates(self) -> Timeline:
        """For the dates that a step of the plan has made."""
        return Timeline(
            Column("the day", "date", "date"), None, self.definitions.dialect, self.calendar, "UTC"
        )

    def first_day(self, day: exp.Expr, grain: Grain, later: int = 0) -> exp.Expr:
        """The first day of the unit that holds a date, moved by some months."""
        return self.plain_dates.first_day(day, grain, later)

    def divided(self, above: exp.Expr, below: exp.Expr) -> exp.Expr:
        """Never cut to a whole number, and NULL where `below` is 0."""
        safe = isinstance(below, exp.Nullif) or (below.is_number and float(below.to_py()) != 0)
        guarded = below.copy() if safe else exp.Nullif(this=below.unnest().copy(), expression=exp.convert(0))
        return exp.Div(this=self.dialect.as_float(above.unnest()), expression=guarded, typed=True)


def or_zero(node: exp.Expr) -> exp.Expr:
    return exp.Coalesce(this=node, expressions=[exp.convert(0)])


def unless(condition: exp.Expr) -> exp.Expr:
    """True where the condition is false or unknown."""
    return exp.not_(exp.Coalesce(this=condition, expressions=[exp.false()]))
