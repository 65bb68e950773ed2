"""Binding metrics: each gets its type, and is refused where it would count a row twice."""

from collections.abc import Container, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any

from sqlglot import exp

from bot.common.words import singular
from bot.definitions.aggregates import aggregates, bears_repeats, require_aggregate, with_plain_percentiles
from bot.definitions.binding import Binder, bound_column, tables_of
from bot.definitions.bound import BoundMetric, BoundTime, Flow, Formula, LifeSpan, Snapshot
from bot.definitions.dbt.binding import DbtBinder
from bot.definitions.dbt.bound import DbtMetric
from bot.definitions.formulas import ratio, read_formula
from bot.definitions.joins import Joins
from bot.definitions.lookup import find_name
from bot.definitions.permission import Permission
from bot.definitions.times import bound_time
from bot.errors import Refusal
from bot.warehouse.catalog import Table
from config.definitions import Metric, TimeColumn
from config.spelling import did_you_mean

LINKS = PER, SHARE_OF, LESS = " / ", " % of ", " - "

_MOST_NESTED = 20


def link_in(name: str) -> str:
    return next((link for link in LINKS if link in name), PER)


class Metrics(dict[str, BoundMetric]):
    """The defined metrics, and any two linked: "revenue / orders", "tax % of revenue", "pay - tax"."""

    def __missing__(self, name: str) -> BoundMetric:
        first, link, second = name.partition(link_in(name))
        if first not in self or second not in self:
            raise KeyError(name)
        above, below = self[first], self[second]
        if link == LESS:
            formula = exp.Sub(this=exp.column(first), expression=exp.column(second))
            written = Metric(
                formula=formula.sql(), label=f"{above.label} less {below.label}", unit=above.unit
            )
            return Formula.of(f"{first}_less_{second}", written, formula, (above, below))
        if link == PER:
            *words, last = below.label.split()
            name, label = f"{first}_per_{singular(second)}", [above.label, "per", *words, singular(last)]
        else:
            name, label = f"{first}_share_of_{second}", [above.label, "as a share of", below.label]
        unit = "%" if link == SHARE_OF else None if below.unit else above.unit
        written = Metric(ratio=(first, second), label=" ".join(label), unit=unit)
        return Formula.of(name, written, ratio(above, below), (above, below))


class MetricBinder:
    """Binds each metric once. Unless `strict`, a record or target that is out of reach is left out."""

    def __init__(
        self,
        written: Mapping[str, Metric],
        binder: Binder,
        joins: Joins,
        permission: Permission,
        strict: bool,
        dbt: DbtBinder | None,
        dimensions: Container[str],
    ) -> None:
        self._written, self._binder, self._joins = written, binder, joins
        self._permission, self._strict = permission, strict
        self._bound: dict[str, BoundMetric] = {}
        self._dbt, self._dimensions = dbt, dimensions

    def bind(self, name: str, definition: Metric) -> BoundMetric:
        metric = self._metric(name, ())
        if not (definition.records or definition.target):
            return metric
        return replace(metric, records=self._records(metric), target=self._target(metric))

    def _metric(self, name: str, above: tuple[str, ...]) -> BoundMetric:
        if name in above:
            circle = " -> ".join((*above[above.index(name) :], name))
            raise Refusal(f"{name} is made of itself: {circle}.")
        if len(above) > _MOST_NESTED:
            raise Refusal(f"Its formulas are nested more than {_MOST_NESTED} deep.")
        if name not in self._bound:
            self._bound[name] = self._typed(name, self._written[name], (*above, name))
        return self._bound[name]

    def _typed(self, name: str, definition: Metric, path: tuple[str, ...]) -> BoundMetric:
        if definition.sql is not None:
            return self._aggregate(name, definition, definition.sql)
        if definition.ratio or definition.formula is not None:
            return self._formula(name, definition, path)
        if not (self._dbt and name in self._dbt.metrics):
            raise Refusal(
                f"dbt has no such metric.{did_you_mean(name, self._dbt.metrics if self._dbt else ())}"
            )
        return self._dbt.metric(name, definition)

    def _formula(self, name: str, definition: Metric, path: tuple[str, ...]) -> Formula:
        def part(typed: str) -> BoundMetric:
            return self._metric(find_name(typed, self._written, "metric"), path)

        if definition.formula is None:
            parts = tuple(map(part, definition.ratio or ()))
            formula = ratio(*parts)
        else:
            formula, parts = read_formula(definition.formula, part)
        return Formula.of(name, definition, formula, parts)

    def _aggregate(self, name: str, definition: Metric, sql: str) -> BoundMetric:
        home = self._binder.table(definition.table) if definition.table else None
        expression = with_plain_percentiles(self._binder.expression(sql, home))
        require_aggregate(expression)
        table = home or self._finest_table(expression)
        condition = self._binder.expression(definition.filter, table) if definition.filter else None
        times = self._times(definition.time, table) if definition.time else []
        read = [expression, condition, *(time.expression for time in times)]
        shared: dict[str, Any] = {
            "name": name,
            "definition": definition,
            "table": table.key,
            "tables": frozenset({table.key}).union(*map(tables_of, read)),
            "expression": expression,
            "filter": condition,
            "time": times[0] if times else None,
            "via": self._binder.via(definition.via),
        }
        metric: BoundMetric
        if definition.over_time:
            metric = Snapshot(**shared, over_time=definition.over_time)
        else:
            metric = LifeSpan(**shared, until=times[1]) if times[1:] else Flow(**shared)
        for other in metric.tables:
            self._require_route(metric, other)
        self._permission.require(table.key, *read)
        return metric

    def _finest_table(self, expression: exp.Expr) -> Table:
        if not (tables := tables_of(expression)):
            raise Refusal("It names no table. Add `table:`.")
        if not (finest := self._joins.finest(tables)):
            names = " and ".join(map(self._name, sorted(tables)))
            raise Refusal(
                f"No join leads from one of {names} to the rest. Add it under `joins`, many -> one."
            )
        for aggregate in aggregates(expression) if len(tables) > 1 else ():
            own = tables_of(aggregate)
            if own and finest not in own and not bears_repeats(aggregate):
                function = aggregate.name if isinstance(aggregate, exp.Anonymous) else aggregate.key
                raise Refusal(
                    f"Its {function.upper()} would count a row once for each matching row of "
                    f"{self._name(finest)}. Make it a metric of its own, and use `formula`."
                )
        return self._binder.catalog.tables[finest]

    def _require_route(self, metric: BoundMetric, table: str) -> None:
        route = self._joins.route(metric.table, table, metric.via)
        start, target = self._name(metric.table), self._name(table)
        if route is None:
            raise Refusal(f"No join leads from {start} to {target}. Add it under `joins`, many -> one.")
        if any(step.backward for step in route) and not metric.is_distinct:
            raise Refusal(f"A row of {start} has many rows of {target}, so it would be counted many times.")

    def _times(self, time: TimeColumn, home: Table) -> list[BoundTime]:
        return [
            bound_time(sql, time, home, self._binder) for sql in (time.column, time.start, time.until) if sql
        ]

    def _records(self, metric: BoundMetric) -> tuple[exp.Column | str, ...]:
        leaf, kept = metric.leaves[0], list[exp.Column | str]()
        if metric.definition.records and isinstance(leaf, DbtMetric):
            raise Refusal("A metric of dbt's cannot have `records`, since only MetricFlow knows its rows.")
        for name in metric.definition.records:
            home = self._binder.catalog.tables[leaf.table]
            if name in self._dimensions and not home.column(name):
                kept.append(name)
                continue
            with self._optional():
                table, column = self._binder.column(name, home)
                self._require_route(leaf, table.key)
                self._permission.require(table.key, node := bound_column(table.key, column.name))
                kept.append(node)
        return tuple(kept)

    def _target(self, metric: BoundMetric) -> str | None:
        with self._optional():
            if typed := metric.definition.target:
                name = self._metric(find_name(typed, self._written, "metric"), ()).name
                if name == metric.name:
                    raise Refusal("It cannot be its own `target`. Name the metric that holds the plan.")
                return name
        return None

    def _optional(self) -> AbstractContextManager[None]:
        return nullcontext() if self._strict else suppress(Refusal)

    def _name(self, table: str) -> str:
        return self._binder.catalog.tables[table].name
