"""The rows that a metric aggregates: their joins, their filters and their groups."""

from collections.abc import Callable, Iterable, Sequence

from sqlglot import exp

from bot.common.formatting import spoken
from bot.common.periods import Period
from bot.common.values import Cell
from bot.definitions.binding import bound_column, named, table_named, tables_of
from bot.definitions.bound import BoundField, BoundMetric, BoundTime, Flow, LifeSpan
from bot.definitions.joins import Route
from bot.errors import Refusal
from bot.query import date_parts
from bot.query.context import Context, unless
from bot.query.plan import Aggregate, Columns, Having, Join, Scan, ref, unique
from bot.query.windows import up_to_today
from bot.request import Absence, Buckets, Filter, Operator, Request, Share, Threshold
from bot.warehouse import catalog
from bot.warehouse.names import identifier

OPERATORS: dict[Operator, type[exp.Binary]] = {
    ">": exp.GT, ">=": exp.GTE, "<": exp.LT, "<=": exp.LTE, "=": exp.EQ, "!=": exp.NEQ,
}  # fmt: skip


class Rows:
    """Starts at the metric's own table, and LEFT JOINs each other table as it is first needed."""

    def __init__(self, leaf: BoundMetric, context: Context) -> None:
        self._leaf, self._context, self._definitions = leaf, context, context.definitions
        self._dialect = context.dialect
        self._aliases: dict[Route, str] = {(): self._table_name(leaf.table)}
        self._finer: list[tuple[str, str]] = []
        self._present: Join | None = None
        """For an absence: the things that do have a figure."""

    def groups(self, request: Request) -> Columns:
        splits = {name: self._dimension(name, "split") for name in request.splits}
        return splits | {buckets.name: bucket_of(buckets, self._filter) for buckets in request.buckets}

    def conditions(self, wanted: Request | Share) -> list[exp.Expr]:
        """The filters, segments and row thresholds of a request, or those that pick a share's part."""
        found = [self._filter(one) for one in wanted.filters]
        for one in wanted.segments:
            segment = self._field(self._definitions.segments[one.segment], "filtered", one.exclude)
            found.append(unless(segment) if one.exclude else segment)
        found += [self._row_threshold(threshold) for threshold in wanted.row_thresholds]
        return found + (
            [self._absent(wanted, wanted.absence)] if isinstance(wanted, Request) and wanted.absence else []
        )

    def own_filter(self) -> list[exp.Expr]:
        return [self.named(self._leaf.filter)] if self._leaf.filter else []

    def counted(self) -> list[exp.Expr]:
        """The conditions that keep the rows which a count of a column takes in."""
        count = self._leaf.expression
        if not isinstance(count, exp.Count) or count.find(exp.Star):
            return []
        values = count.this.expressions if isinstance(count.this, exp.Distinct) else [count.this]
        return [exp.not_(self.named(value).is_(exp.null())) for value in values]

    def during(self, period: Period, time: BoundTime | None = None) -> list[exp.Expr]:
        time = time or self._time
        conditions = self._context.timeline(time).during(self.named(time.expression), period)
        days = self._context.days(self._leaf, time)
        # A period with one end comes with tests for what is no date, which clean data can do without.
        return conditions[: bool(period.start) + bool(period.end)] if days and not days.strays else conditions

    def alive(self, so_far: Period) -> list[exp.Expr]:
        """The rows of a life span that have begun within it, and not ended."""
        assert isinstance(self._leaf, LifeSpan)
        return [*self.during(so_far), unless(exp.and_(*self.during(so_far, self._leaf.until)))]

    def day(self, time: BoundTime | None = None) -> exp.Expr:
        """The row's day, as a date. A column that holds just that is left bare, so that indexes apply."""
        time = time or self._time
        node, days = self.named(time.expression), self._context.days(self._leaf, time)
        is_date = time.stored.kind == "date" if self._dialect.has_date_types else bool(days and days.bare)
        return node if is_date else self._context.timeline(time).day(node)

    def unit(self, request: Request, later: int = 0) -> exp.Expr:
        """The first day of the row's unit of the series, moved by some months."""
        assert request.grain
        line, node = self._context.timeline(self._time), self.named(self._time.expression)
        unit = self.day() if request.grain == "day" else line.first_day(node, request.grain, later)
        days = self._context.days(self._leaf)
        return exp.case().when(exp.and_(*line.valid(node)), unit) if days and days.strays else unit

    def aggregate(self, leaf: BoundMetric) -> exp.Expr:
        """The SQL of this metric, or of another over the same rows. Ask for it last."""
        assert leaf.expression
        node = self.named(self._exact(leaf.expression))
        self.require_single(leaf)
        if any(use == "split" for use, _ in self._finer):
            self._context.overlapping.add(leaf)
        if not leaf.is_distinct:
            self._context.joins.update(route[-1].join for route in self._aliases if route)
        return self._with_true_division(node)

    def require_single(self, leaf: BoundMetric) -> None:
        if self._finer and not leaf.is_distinct:
            use, label = self._finer[0]
            raise Refusal(
                f"The metric {leaf.label} can't be {use} by {label}: one row of "
                f"{self._table_name(leaf.table)} can belong to several, "
                "so it would be counted more than once."
            )

    def scan(self, conditions: Iterable[exp.Expr]) -> Scan:
        tables = {
            route: table_named(key, alias, self._definitions.catalog, self._dialect.name)
            for route, alias in self._aliases.items()
            for key in [route[-1].target if route else self._leaf.table]
        }
        joins = [Join(table, self._link(route), outer=True) for route, table in tables.items() if route]
        joins += filter(None, [self._present])
        return Scan(tables[()], joins=joins, conditions=list(conditions))

    def free_alias(self, name: str) -> str:
        return unique(name, [table.name for table in self._definitions.catalog.named(name)])

    def named(self, expression: exp.Expr) -> exp.Expr:
        """One of the metric's own bound expressions, as it stands in this scan."""
        return self._named(expression, self._leaf.via)

    @property
    def _time(self) -> BoundTime:
        if not self._leaf.time:
            raise Refusal(f"The metric {self._leaf.label} has no time column, so I can't place it in time.")
        return self._leaf.time

    def _dimension(self, name: str, use: str, exclude: bool = False) -> exp.Expr:
        if name in self._definitions.dimensions:
            return self._field(self._definitions.dimensions[name], use, exclude)
        if not isinstance(self._leaf, Flow) or (self._time.grain != "day" and name != "month_of_year"):
            raise Refusal(
                f"The metric {self._leaf.label} is not kept in a way that tells the {spoken(name)}."
            )
        if name == "hour" and (days := self._context.days(self._leaf)) and days.timeless:
            raise Refusal(f"{self._time.column} holds dates with no time of day, so I can't tell the hour.")
        return date_parts.number(name, self.named(self._time.expression), self._context.timeline(self._time))

    def _filter(self, wanted: Filter) -> exp.Expr:
        node = self._dimension(wanted.dimension, "filtered", wanted.exclude and wanted.values != (None,))
        node = exp.paren(node) if isinstance(node, exp.Binary | exp.Predicate | exp.Not) else node
        cells: Iterable[Cell] = wanted.values
        if wanted.dimension not in self._definitions.dimensions:
            cells = date_parts.numbers(wanted)
        values = [self._dialect.literal(value) for value in cells if value is not None]
        return matches(node, wanted, values)

    def _row_threshold(self, threshold: Threshold) -> exp.Expr:
        metric = self._definitions.metrics[threshold.metric]
        if not metric.measured:
            raise Refusal(f"The metric {metric.label} measures no single column, so I can't test rows by it.")
        if metric.table not in self._definitions.joins.coarser(self._leaf.table):
            raise Refusal(f"The rows of {self._leaf.label} have no {metric.label} of their own to test.")
        value = self._named(metric.measured, metric.via)
        return compared(exp.paren(value) if isinstance(value, exp.Binary) else value, threshold)

    def _absent(self, request: Request, absence: Absence) -> exp.Expr:
        """A join that finds no row. NOT IN would keep nothing at all once a key is NULL."""
        metric, alias = self._definitions.metrics[absence.metric], self.free_alias("present")
        lacked = Rows(metric, self._context)
        days = self._context.days(metric)
        if days and absence.period and not days.within(absence.period):
            when = self._context.calendar.name(absence.period)
            raise Refusal(f"There is no data on {metric.label} for {when}, so all of them would have none.")
        if request.metrics:
            own, theirs = (
                {f"key_{n}": rows.named(c) for n, c in enumerate(self._key(metric))}
                for rows in (self, lacked)
            )
        else:
            own, theirs = (rows.groups(Request(splits=request.splits[:1])) for rows in (self, lacked))
        conditions = [*lacked.conditions(absence.request), *lacked.own_filter()]
        if isinstance(metric, LifeSpan):
            conditions += lacked.alive(up_to_today(None, self._context.calendar))
        elif absence.period:
            conditions += lacked.during(absence.period)
        figure = unique(metric.name, theirs)
        figures = {figure: lacked.aggregate(metric)}
        totals = Aggregate(f"{metric.name}_totals", lacked.scan(conditions), theirs, figures)
        on = exp.and_(*(ref(name, alias).eq(value) for name, value in own.items()))
        self._present = Join(Having(totals, ref(figure).neq(0), alias), on, alias, outer=True)
        return ref(figure, alias).is_(exp.null())

    def _key(self, finer: BoundMetric) -> list[exp.Column]:
        """The columns of this table by which the rows of a finer metric belong to its rows."""
        table = self._definitions.catalog.tables[self._leaf.table]
        route = self._definitions.joins.route(finer.table, table.key, finer.via)
        names = route[-1].join.one_columns if route else next(iter(table.keys), ())
        if route is None or not names or any(step.backward for step in route):
            raise Refusal(f"No key ties the rows of {finer.label} to those of {self._leaf.label}.")
        return [bound_column(table.key, name) for name in names]

    def _field(self, field: BoundField, use: str, exclude: bool = False) -> exp.Expr:
        if not (nearest := self._definitions.nearest(field, self._leaf.table)):
            raise Refusal(
                f"The metric {self._leaf.label} can't be {use} by {field.label}: no chain of many-to-one "
                "joins leads there. Either a join is missing, or rows would be counted twice."
            )
        place, routes = nearest
        if any(step.backward for route in routes for step in route):
            if exclude and self._leaf.is_distinct:
                raise Refusal(
                    f"I can't leave {field.label} out of {self._leaf.label}: one of them can have several, "
                    "so it could mean none of it or not only that."
                )
            self._finer.append((use, field.label))
        return self._named(place.expression, place.via)

    def _named(self, expression: exp.Expr, via: catalog.Join | None) -> exp.Expr:
        joins, start = self._definitions.joins, self._leaf.table
        aliases = {
            key: self._alias(joins.route(start, key, via) or ()) for key in sorted(tables_of(expression))
        }
        node = named(expression, aliases, self._dialect.name)
        if not expression.find(exp.Placeholder):
            return node
        today = self._dialect.literal(self._context.calendar.today)
        return node.transform(lambda n: today.copy() if isinstance(n, exp.Placeholder) else n, copy=False)

    def _alias(self, route: Route) -> str:
        if route not in self._aliases:
            self._alias(route[:-1])
            self._aliases[route] = unique(self._table_name(route[-1].target), list(self._aliases.values()))
        return self._aliases[route]

    def _link(self, route: Route) -> exp.Expr:
        def column(alias: str, name: str) -> exp.Column:
            dialect = self._dialect.name
            return exp.Column(this=identifier(name, dialect), table=identifier(alias, dialect))

        step, here, before = route[-1], self._aliases[route], self._aliases[route[:-1]]
        many, one = (here, before) if step.backward else (before, here)
        pairs = zip(step.join.one_columns, step.join.many_columns, strict=True)
        return exp.and_(
            *(exp.EQ(this=column(one, a), expression=column(many, b)) for a, b in pairs), copy=False
        )

    def _exact(self, expression: exp.Expr) -> exp.Expr:
        """With each summed column in a type that adds up exactly."""

        def stored_type(column: exp.Column) -> str:
            table = self._definitions.catalog.tables.get(column.table)
            found = table.column(column.name) if table else None
            return found.stored_type if found else ""

        exact = expression.copy()
        for total in list(exact.find_all(exp.Sum, exp.Avg, exp.Min, exp.Max, exp.PercentileCont)):
            total.set("this", self._dialect.summable(total.this, stored_type))
        return exact

    def _with_true_division(self, expression: exp.Expr) -> exp.Expr:
        """`SUM(a) / COUNT(*)` as it is meant: not cut to a whole number, and NULL for no rows."""
        holder = exp.Paren(this=expression)
        for division in reversed(list(holder.find_all(exp.Div))):
            if not division.find_ancestor(exp.AggFunc, exp.Select):
                division.replace(self._context.divided(division.left, division.right))
        inner: exp.Expr = holder.this.pop()
        return inner

    def _table_name(self, key: str) -> str:
        return self._definitions.catalog.tables[key].name


def matches(node: exp.Expr, wanted: Filter, values: Sequence[exp.Expr]) -> exp.Expr:
    """The filter as a condition, given its dimension's SQL and its values other than NULL."""
    found = [node.isin(*values) if values[1:] else node.eq(values[0])] if values else []
    missing = node.is_(exp.null())
    if None in wanted.values:
        either = exp.or_(*found, missing)
        return exp.not_(either) if wanted.exclude else either
    if not found:
        raise Refusal(f"The filter on {spoken(wanted.dimension)} needs a value.")
    # "Not X" takes in the rows that have no value at all.
    return exp.or_(exp.not_(found[0]), missing) if wanted.exclude else found[0]


def bucket_of(buckets: Buckets, test: Callable[[Filter], exp.Expr]) -> exp.Expr:
    case = exp.case()
    for bucket in buckets.buckets:
        case.when(exp.and_(*map(test, bucket.filters)), exp.convert(bucket.label), copy=False)
    if not buckets.buckets:  # A bare constant cannot be grouped by.
        case.when(exp.convert(1).eq(0), exp.convert(""), copy=False)
    return case.else_(exp.convert(buckets.rest), copy=False)


def compared(value: exp.Expr, threshold: Threshold) -> exp.Expr:
    number = int(threshold.value) if threshold.value.is_integer() else threshold.value
    return OPERATORS[threshold.operator](this=value, expression=exp.convert(number))
