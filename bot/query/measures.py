"""Aggregating the metrics that have SQL of their own. Each type of metric picks its rows in its own way."""

from dataclasses import replace
from datetime import date
from itertools import pairwise

from sqlglot import exp

from bot.common.periods import Period
from bot.definitions.aggregates import PLAIN
from bot.definitions.bound import BoundMetric, Flow, LifeSpan, Snapshot
from bot.definitions.dbt.bound import DbtMetric
from bot.errors import Refusal
from bot.query.context import Context, unless
from bot.query.dbt_measures import DbtMeasuring
from bot.query.measure import Measure
from bot.query.percentiles import aggregate
from bot.query.plan import (
    Aggregate,
    Calendar,
    Columns,
    Join,
    Plan,
    Project,
    Rank,
    Scan,
    Window,
    ref,
    refs,
    unique,
)
from bot.query.rows import Rows
from bot.query.windows import up_to_today
from bot.request import Request, Share


def aggregates(measures: dict[Measure, str], request: Request, context: Context) -> list[Plan]:
    """A column for each measure. Those that can share a scan do."""
    scans: dict[object, dict[Measure, str]] = {}
    from_dbt = []
    for measure, name in measures.items():
        if isinstance(measure.leaf, DbtMetric):
            from_dbt.append(DbtMeasuring(measure, name, request, context).plan())
        else:
            scans.setdefault(_scan_key(measure, request, context), {})[measure] = name
    return from_dbt + [
        _KINDS[type(next(iter(own)).leaf)](own, request, context).plan() for own in scans.values()
    ]


def measuring(measure: Measure, part: Share | None, request: Request, context: Context) -> "Measuring":
    """The scan of one measure, for listing its rows."""
    return _KINDS[type(measure.leaf)]({replace(measure, part=part): measure.leaf.name}, request, context)


def _scan_key(measure: Measure, request: Request, context: Context) -> object:
    leaf = measure.leaf
    repeats_rows = not leaf.tables <= context.definitions.joins.coarser(leaf.table)
    rows = (leaf.table, leaf.time, leaf.filter, leaf.via, repeats_rows, getattr(leaf, "until", None))
    # A plain aggregate can pick its own rows out of a wider scan.
    picks = isinstance(leaf.expression, PLAIN) and not (
        isinstance(leaf, Snapshot) or measure.blank or request.grain
    )
    picks = picks and not (leaf.expression and len(leaf.expression.this.expressions) > 1)
    own = None if picks else (measure.window, measure.part, measure.latest, leaf.definition.over_time)
    return type(leaf), rows, measure.points, measure.later, own


class Measuring:
    """One scan, and the measures that share it. A subclass says which rows count for which dates."""

    def __init__(self, measures: dict[Measure, str], request: Request, context: Context) -> None:
        self.measures, self.request, self.context = measures, request, context
        self.first = next(iter(measures))
        self.name = f"{self.first.leaf.name}_totals"
        self.rows = Rows(self.first.leaf, context)
        self.keys = self.rows.groups(request)
        self.unit = unique(request.grain or "", self.keys)

    def plan(self) -> Plan:
        if self.request.grain and self.first.points is None:
            self.keys[self.unit] = self.rows.unit(self.request, self.first.later)
        scan, figures = self.scanned()
        return aggregate(self.name, scan, self.keys, figures, self.context)

    def dated(self, measure: Measure) -> list[exp.Expr]:
        """The conditions that keep the rows of the measure's window."""
        return self.rows.during(measure.window) if measure.window else []

    def conditions(self, measure: Measure) -> list[exp.Expr]:
        part = self.rows.conditions(measure.part) if measure.part else []
        excluded = [unless(exp.and_(*self.rows.during(period))) for period in self.request.excluded_periods]
        return [
            *self.dated(measure),
            *excluded,
            *self.rows.conditions(self.request),
            *self.rows.own_filter(),
            *part,
        ]

    def scanned(self) -> tuple[Scan, Columns]:
        own = {measure: self.conditions(measure) for measure in self.measures}
        shared = [test for test in own[self.first] if all(test in tests for tests in own.values())]
        if (hull := self._hull()) and len(self.measures) > 1:
            shared = list(dict.fromkeys([*self.rows.during(hull), *shared]))
        picks = {measure: [test for test in tests if test not in shared] for measure, tests in own.items()}
        if all(picks.values()) and not (hull and not any(measure.part for measure in picks)):
            shared.insert(0, exp.or_(*dict.fromkeys(exp.and_(*tests) for tests in picks.values())))
        figures = {name: self._figure(measure, picks[measure]) for measure, name in self.measures.items()}
        return self.rows.scan(shared), figures

    def by_day(self) -> tuple[Aggregate, str]:
        """The figures for each group and day, and the name of the day's column."""
        day = unique("day", [*self.keys, *self.measures.values()])
        keys = self.keys | {day: self.rows.day()}
        scan, figures = self.scanned()
        return aggregate(f"{self.first.leaf.name}_by_day", scan, keys, figures, self.context), day

    def _hull(self) -> Period | None:
        """The windows as one, where they touch. One range is quicker to scan than an OR of two."""
        windows = [m.window for m in self.measures if m.window and m.window.start and m.window.end]
        windows.sort(key=lambda window: window.start or date.min)
        if len(windows) < len(self.measures) or self.first.leaf.is_level:
            return None
        touch = all(before == after or before.end == after.start for before, after in pairwise(windows))
        return Period(start=windows[0].start, end=windows[-1].end) if touch else None

    def _figure(self, measure: Measure, picks: list[exp.Expr]) -> exp.Expr:
        node = self.rows.aggregate(measure.leaf)
        if picks:
            value = node.this.expressions[0] if isinstance(node.this, exp.Distinct) else node.this
            kept = exp.convert(1) if isinstance(value, exp.Star) else value.copy()
            value.replace(exp.case().when(exp.and_(*picks), kept, copy=False))
        if measure.blank and not isinstance(node, exp.Sum):
            return exp.case().when(exp.Count(this=exp.Star()) > 0, node, copy=False)
        return node


class _Flows(Measuring):
    def plan(self) -> Plan:
        if not self.first.points:
            return super().plan()
        alias = self.rows.free_alias("units")
        if not all(measure.leaf.is_additive for measure in self.measures):
            join = self.first.in_windows(self.rows.day(), alias)
            scan, figures = self.scanned()
            scan.joins.append(join)
            return aggregate(
                self.name, scan, self.keys | {self.unit: ref("unit", alias)}, figures, self.context
            )
        # A row counts towards many points, so it is cheaper to add up each day once.
        daily, day = self.by_day()
        return Aggregate(
            self.name,
            Scan(daily, "daily", [self.first.in_windows(ref(day, "daily"), alias)]),
            refs(self.keys, "daily") | {self.unit: ref("unit", alias)},
            {name: exp.Sum(this=ref(name, "daily")) for name in daily.figures},
        )


class _Levels(Measuring):
    def conditions(self, measure: Measure) -> list[exp.Expr]:
        if self.request.excluded_periods:
            raise Refusal(
                f"The metric {measure.leaf.label} stands at a date, so I can't leave a period out of it."
            )
        return super().conditions(measure)

    def until_today(self, window: Period | None) -> Period | None:
        return window if self.first.leaf.is_plan else up_to_today(window, self.context.calendar)


class _LifeSpans(_Levels):
    def dated(self, measure: Measure) -> list[exp.Expr]:
        window = self.until_today(measure.window)
        so_far = Period(
            start=None, end=(window and window.end) or up_to_today(None, self.context.calendar).end
        )
        return self.rows.during(so_far) if measure.points else self.rows.alive(so_far)

    def plan(self) -> Plan:
        leaf = self.first.leaf
        if not (self.first.points and isinstance(leaf, LifeSpan)):
            return super().plan()
        ends = [(unit, end) for unit, window in self.first.points if (end := window.end)]
        alias = self.rows.free_alias("units")
        began, ended = (self.rows.day(time) < ref("next_day", alias) for time in (leaf.time, leaf.until))
        days = self.context.days(leaf, leaf.until)
        real = self.context.timeline(leaf.until).valid(self.rows.named(leaf.until.expression))
        on = exp.and_(began, unless(exp.and_(ended, *(real if not days or days.strays else []))))
        scan, figures = self.scanned()
        scan.joins.append(Join(Calendar(["unit", "next_day"], list(ends)), on, alias))
        return aggregate(self.name, scan, self.keys | {self.unit: ref("unit", alias)}, figures, self.context)


class _Snapshots(_Levels):
    def dated(self, measure: Measure) -> list[exp.Expr]:
        return self._dated(self.rows)

    def plan(self) -> Plan:
        if self._over_time == "average":
            return self._averaged()
        if self.first.points:
            self.keys[self.unit] = ref("unit", self.rows.free_alias("dates"))
        elif self.request.grain:
            # Each unit has one date, so its first day is worked out once, and not for each row.
            daily, day = self.by_day()
            unit = self.context.first_day(ref(day), self.request.grain, self.first.later)
            return Project(daily, refs(self.keys) | {self.unit: unit} | refs(daily.figures))
        return super().plan()

    def scanned(self) -> tuple[Scan, Columns]:
        day, column, alias = self.rows.day(), f"{self._over_time}_date", self.rows.free_alias("dates")
        scan, figures = super().scanned()
        if self._over_time != "average" and self.first.points:
            scan.joins.append(Join(self._dates(), day.eq(ref(column, alias)), alias))
        elif self._over_time != "average":
            scan.lookups.append((day, self._end_date(column) or self._dates(), column))
        return scan, figures

    @property
    def _over_time(self) -> str:
        assert isinstance(self.first.leaf, Snapshot)
        return "last" if self.first.latest else self.first.leaf.over_time

    def _dated(self, rows: Rows) -> list[exp.Expr]:
        window = self.until_today(self.first.window)
        return rows.during(window) if window else []

    def _end_date(self, name: str) -> Rank | None:
        """The one date as the first of the ordered rows. Under a row filter, MAX would read them all."""
        rows = Rows(self.first.leaf, self.context)
        day, within = rows.day(), self._dated(rows)
        if self.request.grain or not (within and isinstance(day, exp.Column)):
            return None
        # A period's rows have no NULL there, so the engine's own place for NULL will do, and suits an index.
        written = "x DESC" if self._over_time == "last" else "x"
        order = exp.maybe_parse(written, into=exp.Ordered, dialect=self.context.dialect.name)
        order.set("this", ref(name))
        return Rank(
            Window("snapshots", rows.scan(within), {name: day}), refs([name]), [order], 1, "snapshot_dates"
        )

    def _dates(self) -> Aggregate:
        """For each unit, the dates that the table has, whatever the groups and filters."""
        rows = Rows(self.first.leaf, self.context)
        day, keys = rows.day(), Columns()
        if self.request.grain and not self.first.points:
            keys["unit"] = rows.unit(self.request, self.first.later)
        scan = rows.scan(self._dated(rows))
        if self.first.points:
            days = Aggregate("days", scan, {"day": day}, {})
            day, keys = ref("day", "days"), {"unit": ref("unit", "units")}
            scan = Scan(days, "days", [self.first.in_windows(day, "units")])
        figures: Columns = {
            "first_date": exp.Min(this=day),
            "last_date": exp.Max(this=day.copy()),
            "dates": exp.Count(this=exp.Distinct(expressions=[day.copy()])),
        }
        wanted = figures if self._over_time == "average" else [f"{self._over_time}_date"]
        return Aggregate("snapshot_dates", scan, keys, {name: figures[name] for name in wanted})

    def _averaged(self) -> Plan:
        """A group that is missing at one date had nothing then, so a total is divided by all the dates."""
        daily, day = self.by_day()
        within = ref(day, "daily").between(ref("first_date", "dates"), ref("last_date", "dates"))
        figures: Columns = {
            name: self.context.divided(exp.Sum(this=ref(name, "daily")), exp.Max(this=ref("dates", "dates")))
            if measure.leaf.is_total
            else exp.Avg(this=self.context.dialect.as_float(ref(name, "daily")))
            for measure, name in self.measures.items()
        }
        keys = refs(self.keys, "daily") | ({self.unit: ref("unit", "dates")} if self.request.grain else {})
        return Aggregate(
            self.name, Scan(daily, "daily", [Join(self._dates(), within, "dates")]), keys, figures
        )


_KINDS: dict[type[BoundMetric], type[Measuring]] = {Flow: _Flows, LifeSpan: _LifeSpans, Snapshot: _Snapshots}
