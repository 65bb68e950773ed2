"""A question in the team's own terms: what the resolver and the agent hand to the compiler."""

from bot.answer import Cell, Frozen, Grain
from bot.semantic.periods import Period


class Filter(Frozen):
    """Keep the rows whose dimension has one of these values, or, with `exclude`, none of them."""

    dimension: str
    values: tuple[Cell, ...]
    exclude: bool = False


class SegmentFilter(Frozen):
    segment: str
    exclude: bool = False


class Ranking(Frozen):
    """Order the groups by the first metric, and keep `count` of them, or all."""

    count: int | None = None
    lowest: bool = False


class Request(Frozen):
    metrics: tuple[str, ...]
    splits: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()
    segments: tuple[SegmentFilter, ...] = ()
    period: Period | None = None
    grain: Grain | None = None
    against: Period | None = None
    """The period that `period` is compared with."""
    ranking: Ranking | None = None
