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

    @property
    def months_apart(self) -> int | None:
        """For two series whose points pair up: how far `against` must move to lie on `period`."""
        step = {"month": 1, "quarter": 3, "year": 12}.get(self.grain or "")
        now, then = (period.start if period else None for period in (self.period, self.against))
        if not (step and now and then and now.day == then.day == 1):
            return None
        months = (now.year - then.year) * 12 + now.month - then.month
        return months if months and months % step == 0 else None

    @property
    def stacked(self) -> bool:
        """A comparison has a column for each period where its groups pair up, and otherwise rows for each."""
        return bool(self.against) and not (self.months_apart if self.grain else self.splits)
