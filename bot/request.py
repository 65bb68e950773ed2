"""A question in the team's own terms. The grammar, the model and `askbi query` all produce one."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.common.periods import Period
from bot.common.values import Cell, Frozen, Grain

DatePart = Literal["weekday", "weekend", "hour", "day_of_month", "month_of_year"]
"""A part of the metric's own time. It can stand wherever a dimension can, unless a dimension has its name.

Weekdays and months are English names ("Monday", "May"), `weekend` is "Weekend" or "Weekday", and the others
are whole numbers.
"""
MAX_WINDOW = 1000
DATE_PARTS: tuple[str, ...] = get_args(DatePart)

Statistic = Literal["sum", "count", "average", "min", "max"] | Annotated[float, Field(gt=0, lt=1)]
"""Another aggregate of the column that a metric measures. A number is a percentile, so 0.5 is the median."""

Operator = Literal[">", ">=", "<", "<=", "=", "!="]


class Filter(Frozen):
    """Keep the rows whose dimension has one of these values, or, with `exclude`, none of them."""

    dimension: str
    values: tuple[Cell, ...]
    exclude: bool = False


class SegmentFilter(Frozen):
    """Keep the rows of a segment, or, with `exclude`, all the others."""

    segment: str
    exclude: bool = False


class Threshold(Frozen):
    """A test against a number. A percentage is given as a fraction."""

    metric: str
    operator: Operator
    value: float
    by: Literal["figure", "change", "growth", "target"] = "figure"
    """What is tested: the figure, how it differs from the other period's, or how far it is above target."""


class Absence(Frozen):
    """Keep the things for which a sum or a count has no rows or is 0, such as customers with no orders."""

    metric: str
    filters: tuple[Filter, ...] = ()
    segments: tuple[SegmentFilter, ...] = ()
    period: Period | None = None

    @classmethod
    def of(cls, request: "Request") -> "Absence":
        conditions = {name: getattr(request, name) for name in ("filters", "segments", "period")}
        return cls(metric=request.metrics[0], **conditions)

    @property
    def request(self) -> "Request":
        """The figure that they lack."""
        return Request(
            metrics=(self.metric,), filters=self.filters, segments=self.segments, period=self.period
        )


class Bucket(Frozen):
    """The rows that pass all of these filters."""

    label: str
    filters: tuple[Filter, ...]


class Buckets(Frozen):
    """A split that is made up for one request. A row falls into the first bucket that it matches."""

    name: str
    buckets: tuple[Bucket, ...]
    rest: str = "Everything else"


class Ranking(Frozen):
    """Order the groups, and keep `count` of them, or all."""

    count: int | None = None
    lowest: bool = False
    by: Literal["figure", "share", "change", "growth"] = "figure"
    """The first metric's figure or share, or how it differs from the other period, or from its target."""
    within: tuple[str, ...] = ()
    """The splits, or the grain, inside each of whose groups the ranking starts afresh."""
    merit: Literal["best", "worst"] | None = None
    """Where it was asked for so, another metric may turn it round."""
    together: bool = False
    """Give the share of all those that are kept, as one row."""

    @property
    def is_of_change(self) -> bool:
        return self.by in ("change", "growth")


class Share(Frozen):
    """Part over whole. With neither filters nor segments here, each group is a part of all the groups."""

    kind: Literal["share"] = "share"
    filters: tuple[Filter, ...] = ()
    segments: tuple[SegmentFilter, ...] = ()
    row_thresholds: tuple[Threshold, ...] = ()
    """These three pick the part. The request's own filters apply to both the part and the whole."""


class Growth(Frozen):
    """This over previous, less 1. It needs a grain, or a period; `against` defaults to the one before."""

    kind: Literal["growth"] = "growth"
    over: Grain | None = None
    """How far back "previous" is, such as "year" for year over year. Default: one unit."""


class RunningTotal(Frozen):
    """From the start of the period up to each point of a series."""

    kind: Literal["running_total"] = "running_total"


class MovingAverage(Frozen):
    """The mean of each point of a series and those before it, `units` in all."""

    kind: Literal["moving_average"] = "moving_average"
    units: int = Field(ge=1, le=MAX_WINDOW)


Calculation = Annotated[Share | Growth | RunningTotal | MovingAverage, Field(discriminator="kind")]


def fixed_by(filters: tuple[Filter, ...]) -> set[str]:
    """The dimensions that the filters hold to one value."""
    return {each.dimension for each in filters if len(each.values) == 1 and not each.exclude}


class Request(Frozen):
    """What to compute. Its rows hold the groups, then the period's first day, then the figures."""

    metrics: tuple[str, ...] = ()
    """With none, the request lists the values of its splits, as in "who owns Acme?"."""
    splits: tuple[str, ...] = ()
    """Dimensions and date parts."""
    buckets: tuple[Buckets, ...] = ()
    """Further splits, whose columns follow those of `splits`."""
    filters: tuple[Filter, ...] = ()
    segments: tuple[SegmentFilter, ...] = ()
    period: Period | None = None
    excluded_periods: tuple[Period, ...] = ()
    grain: Grain | None = None
    against: Period | None = None
    """The period that `period` is compared with."""
    against_target: bool = False
    """Set each metric beside the one that its `target` names."""
    statistics: tuple[Statistic, ...] = ()
    """Each takes the place of each metric's own aggregate."""
    per: str | None = None
    """A calendar unit or a dimension, over which the figure is averaged."""
    calculation: Calculation | None = None
    thresholds: tuple[Threshold, ...] = ()
    """Keep the groups whose figure for a metric passes. That metric need not be among `metrics`."""
    row_thresholds: tuple[Threshold, ...] = ()
    """Keep the rows in which the column that a metric measures passes."""
    absence: Absence | None = None
    """The things are the rows of the metric's table, or with no metric the values of the first split."""
    ranking: Ranking | None = None
    count_groups: bool = False
    """Give the number of groups of the first split, within any other splits, in place of the groups."""
    records: bool = False
    """List the rows behind the first metric's figure. A ranking keeps those that measure most or least."""

    def replace(self, **changes: object) -> "Request":
        return self.model_copy(update=changes)

    @property
    def named_period(self) -> Period | None:
        """Its own period, or that of its absence. It never has both."""
        return self.period or (self.absence.period if self.absence else None)

    def during(self, period: Period | None) -> "Request":
        """With another period in the place of `named_period`."""
        if self.absence and self.absence.period:
            return self.replace(absence=self.absence.model_copy(update={"period": period}))
        return self.replace(period=period)

    @property
    def is_together(self) -> bool:
        return bool(self.ranking and self.ranking.count and self.ranking.together)

    @property
    def most_rows(self) -> int | None:
        """Where one ranking runs over all the rows of the result, how many it keeps."""
        is_one = self.ranking and not (self.ranking.within or self.is_together or self.stacked)
        return self.ranking.count if self.ranking and is_one else None

    @property
    def part(self) -> Share | None:
        """Its share, where that is of a part which conditions pick."""
        calculation = self.calculation
        return calculation if isinstance(calculation, Share) and calculation != Share() else None

    def of_part(self) -> "Request":
        """The part's own figure, in place of its share."""
        if not (part := self.part):
            return self
        return self.replace(
            calculation=None,
            filters=self.filters + part.filters,
            segments=self.segments + part.segments,
            row_thresholds=self.row_thresholds + part.row_thresholds,
            ranking=self.ranking and self.ranking.model_copy(update={"by": "figure"}),
        )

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
        grows = isinstance(self.calculation, Growth)
        pairs = self.months_apart if self.grain else self.splits or self.buckets or grows
        counts_each = self.count_groups and all(test.by in ("figure", "target") for test in self.thresholds)
        has_own_columns = self.against_target or counts_each or (self.calculation and not grows)
        return bool(self.against) and bool(has_own_columns or not pairs)


class Analysis(Frozen):
    """A question about a figure: why it changed, where it will land, or whether it is unusual."""

    kind: Literal["why", "forecast", "run_rate", "on_track", "unusual"]
    request: Request
    premise: Literal["rose", "fell", "missed", "beat"] | None = None
    """What the asker takes to have happened, which may be false."""
