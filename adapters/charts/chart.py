"""What a chart is, whichever platform draws it."""

from dataclasses import dataclass, field
from typing import Literal

from bot.common.formatting import estimate_texts

INTERVAL = "80% interval"
MAX_POINTS = 400
MAX_LINES = 24
MAX_BARS = 31
MAX_BARS_IN_GROUP = 8


@dataclass(frozen=True)
class Series:
    """One line, or one bar for each category."""

    name: str
    values: list[float | None]
    """One for each category. None is a gap, never a zero."""
    style: Literal["plain", "reference", "forecast"] = "plain"
    """A reference, such as a target or the other period, is there to be compared with."""


@dataclass(frozen=True)
class Band:
    """A forecast's interval, with a bound or None for each category."""

    name: str
    low: list[float | None]
    high: list[float | None]

    def texts(self, unit: str | None, locale: str) -> list[str]:
        lows, highs = (estimate_texts(bounds, unit, locale) for bounds in (self.low, self.high))
        return [f"{low} to {high}" for low, high in zip(lows, highs, strict=True)]


@dataclass(frozen=True)
class Chart:
    """Figures of one unit, along one axis of categories."""

    kind: Literal["line", "bar", "waterfall"]
    """A line for a series in time, bars for a ranking or split, and a waterfall for a change's parts."""
    title: str
    categories: list[str]
    series: list[Series]
    unit: str | None
    signed: bool = False
    """The figures are changes."""
    totals: list[bool] = field(default_factory=list)
    """For a waterfall, whether each bar stands on zero. Any other starts where the one before it ends."""
    band: Band | None = None
    ticks: list[str] = field(default_factory=list)
    """For a line, each category as a time axis names it: a week by its first day alone."""
