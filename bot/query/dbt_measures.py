"""Aggregating a metric of dbt's: MetricFlow writes the query, and the plan builds on its result."""

from collections.abc import Iterator
from datetime import date

from sqlglot import exp

from bot.common.periods import DAY, Period
from bot.common.values import Grain
from bot.definitions.dbt.bound import DbtField, DbtMetric
from bot.errors import NeedsPeriod, Refusal
from bot.query import date_parts
from bot.query.context import Context
from bot.query.measure import Measure
from bot.query.plan import Aggregate, Columns, Given, Having, Plan, Project, Scan, ref, refs, unique
from bot.query.rows import bucket_of, matches
from bot.query.windows import up_to_today
from bot.request import Filter, Request, Share

_DAY = "askbi_day"


class DbtMeasuring:
    def __init__(self, measure: Measure, name: str, request: Request, context: Context) -> None:
        assert isinstance(measure.leaf, DbtMetric)
        self._measure, self._leaf, self._name = measure, measure.leaf, name
        self._request, self._context, self._dimensions = request, context, context.definitions.dimensions
        wanted: list[Request | Share] = [request, *filter(None, [measure.part])]
        if request.absence or any(one.segments or one.row_thresholds for one in wanted):
            raise Refusal(
                f"The metric {self._leaf.label} is defined in dbt, so only dbt's dimensions filter it."
            )
        self._filters = [condition for one in wanted for condition in one.filters]
        self._unit = unique(request.grain or "", [*request.splits, *(b.name for b in request.buckets)])

    def plan(self) -> Plan:
        if self._is_beyond_dbt():
            return self._regrouped()
        request, leaf, window = self._request, self._leaf, self._measure.window
        if not (leaf.accumulates or leaf.shifts):
            return self._with_unit(self._given(request.splits, request.grain, window))
        # A filter on time would cut off the earlier rows that such a metric reads, so its result is cut.
        if request.grain:
            return self._with_unit(
                self._within(self._given(request.splits, request.grain), window, request.grain)
            )
        return self._at_one_point(window)

    def _at_one_point(self, window: Period | None) -> Plan:
        leaf, splits, calendar = self._leaf, self._request.splits, self._context.calendar
        if not window:
            try:
                return self._given(splits, None)
            except Refusal:
                self._given(splits, leaf.time.grain if leaf.time else "day")
                raise NeedsPeriod(f"In dbt, {leaf.label} has a figure only for a period.") from None
        if leaf.accumulates and leaf.time:
            grain, last = leaf.time.grain, up_to_today(window, calendar).last or calendar.today
            point = Period(start=last, end=last + DAY)
        elif window.grain and window.start == calendar.floor(window.start or date.min, window.grain):
            grain, point = window.grain, window
        else:
            raise Refusal(
                f"In dbt, {leaf.label} has a figure only for a whole day, week, month, quarter or year."
            )
        self._require_dbts_calendar(grain)
        row = self._within(self._given(splits, grain), point, grain)
        return Aggregate(row.name, Scan(row), refs(splits), {self._name: exp.Max(this=ref(self._name))})

    def _is_beyond_dbt(self) -> bool:
        request = self._request
        names = (*request.splits, *(wanted.dimension for wanted in self._filters))
        cuts = (
            request.buckets or request.excluded_periods or any(name not in self._dimensions for name in names)
        )
        return bool(cuts or self._measure.points or (request.grain and self._has_own_calendar(request.grain)))

    def _regrouped(self) -> Plan:
        """What dbt has no word for is worked out from its figures by day, where those add up."""
        request, measure, leaf = self._request, self._measure, self._leaf
        if not (leaf.is_additive and leaf.time):
            raise Refusal(
                f"The metric {leaf.label} is defined in dbt and does not add up, so I can't regroup it."
            )
        inner = [f.dimension for b in request.buckets for bucket in b.buckets for f in bucket.filters]
        groups = tuple(name for name in dict.fromkeys((*request.splits, *inner)) if name in self._dimensions)
        scan = Scan(
            self._given(groups, leaf.time.grain, measure.window), "daily", conditions=list(self._on_days())
        )
        keys = {name: self._value(name) for name in request.splits}
        keys |= {b.name: bucket_of(b, self._test) for b in request.buckets}
        if measure.points:
            scan.joins.append(measure.in_windows(ref(_DAY, "daily"), "units"))
            keys[self._unit] = ref("unit", "units")
        elif request.grain:
            keys[self._unit] = self._context.first_day(ref(_DAY, "daily"), request.grain, measure.later)
        return Aggregate(
            f"{leaf.name}_totals", scan, keys, {self._name: exp.Sum(this=ref(self._name, "daily"))}
        )

    def _on_days(self) -> Iterator[exp.Expr]:
        yield from (
            self._test(wanted) for wanted in self._filters if wanted.dimension not in self._dimensions
        )
        for period in self._request.excluded_periods:
            yield exp.not_(exp.and_(*self._between(ref(_DAY, "daily"), period)))

    def _value(self, name: str) -> exp.Expr:
        if name in self._dimensions:
            return ref(name, "daily")
        return date_parts.number(name, ref(_DAY, "daily"), self._context.plain_dates)

    def _test(self, wanted: Filter) -> exp.Expr:
        values = wanted.values if wanted.dimension in self._dimensions else date_parts.numbers(wanted)
        return matches(
            self._value(wanted.dimension),
            wanted,
            [self._context.dialect.literal(value) for value in values if value is not None],
        )

    def _given(self, splits: tuple[str, ...], grain: Grain | None, window: Period | None = None) -> Plan:
        """MetricFlow's query, with its columns under the plan's names."""
        ways = {name: self._leaf.way_to(self._dimensions[name]) for name in splits}
        times = [f"metric_time__{grain}"] if grain else []
        literals: dict[str, exp.Expr] = {}
        filters = [self._template(f, literals) for f in self._filters if f.dimension in self._dimensions]
        if window and self._leaf.time:
            time = exp.var(f"{{{{ TimeDimension('metric_time', '{self._leaf.time.grain}') }}}}")
            filters += [self._context.dialect.write(test) for test in self._between(time, window)]
        query = self._leaf.source.query(
            self._leaf.name, (*dict.fromkeys(ways.values()), *times), tuple(filters)
        )
        query.transform(
            lambda n: literals[n.name].copy() if n.is_string and n.name in literals else n, copy=False
        )
        # MetricFlow quotes no name, and adds the grain to that of a time dimension.
        given = [output.args.get("alias") or output.this for output in query.selects]  # type: ignore[attr-defined]

        def column(name: str) -> exp.Expr:
            found = [i for i in given if i.name.lower() == name.lower()] or [
                i for i in given if i.name.lower().startswith(f"{name}__")
            ]
            return exp.column(found[0].copy())

        columns: Columns = {name: column(way) for name, way in ways.items()}
        columns |= {_DAY: exp.cast(column(times[0]), "date")} if times else {}
        return Given(f"{self._leaf.name}_in_dbt", query, columns | {self._name: column(self._leaf.name)})

    def _template(self, wanted: Filter, literals: dict[str, exp.Expr]) -> str:
        """Each value has a stand-in until the SQL is written, since dbt would read a value as a template."""
        field, dialect = self._dimensions[wanted.dimension], self._context.dialect
        kind = "Entity" if isinstance(field, DbtField) and field.is_entity else "Dimension"
        stand_ins = []
        for value in wanted.values:
            if value is not None:
                stand_ins.append(exp.Literal.string(f"askbi value {len(literals)}"))
                literals[stand_ins[-1].name] = dialect.literal(value)
        return dialect.write(
            matches(exp.var(f"{{{{ {kind}('{self._leaf.way_to(field)}') }}}}"), wanted, stand_ins)
        )

    def _within(self, plan: Plan, window: Period | None, grain: Grain) -> Plan:
        if not (window and (window.start or window.end)):
            return plan
        first = window.start and self._context.calendar.floor(window.start, grain)
        return Having(plan, exp.and_(*self._between(ref(_DAY), Period(start=first, end=window.end))))

    def _between(self, day: exp.Expr, period: Period) -> list[exp.Expr]:
        literal = self._context.dialect.literal
        since: list[exp.Expr] = [day >= literal(period.start)] if period.start else []
        return since + ([day < literal(period.end)] if period.end else [])

    def _with_unit(self, plan: Plan) -> Plan:
        if not self._request.grain:
            return plan
        later = self._measure.later
        unit = self._context.dialect.add(ref(_DAY), later, "month") if later else ref(_DAY)
        return Project(plan, refs(self._request.splits) | {self._unit: unit} | refs([self._name]))

    def _has_own_calendar(self, grain: Grain) -> bool:
        """dbt's weeks begin on Monday, and its years in January."""
        calendar = self._context.calendar
        offsets = {
            "week": calendar.week_start,
            "quarter": (calendar.year_start - 1) % 3,
            "year": calendar.year_start - 1,
        }
        return bool(offsets.get(grain))

    def _require_dbts_calendar(self, grain: Grain) -> None:
        if self._has_own_calendar(grain):
            raise Refusal(
                f"dbt's {grain}s begin on another day than the team's, so I can't give {self._leaf.label}."
            )
