"""The team's definitions, checked against the catalog."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar, cast

from sqlglot import exp

from bot.common.formatting import spoken
from bot.common.periods import Calendar
from bot.common.words import name_words
from bot.definitions import parameters
from bot.definitions.binding import Binder, tables_of
from bot.definitions.bound import BoundField, BoundMetric, BoundTime, BoundTrusted, Formula
from bot.definitions.dbt.binding import DbtBinder
from bot.definitions.dbt.bound import DbtMetric
from bot.definitions.dbt.metricflow import open_manifest
from bot.definitions.joins import Joins, Route
from bot.definitions.metrics import MetricBinder, Metrics
from bot.definitions.permission import Permission
from bot.errors import Refusal
from bot.warehouse.catalog import Catalog
from bot.warehouse.recent import Recent
from bot.warehouse.syntax import syntax
from config.definitions import Dimension, Metric, Segment, TrustedQuery
from config.errors import SettingsError
from config.settings import Config
from config.spelling import did_you_mean

D = TypeVar("D")
B = TypeVar("B")

_REMEMBERED = 500
_ORIGINS = {"metrics": "In dbt,", "dimensions": "In dbt,"}
_DATED = frozenset({"at", "on", "date", "dt", "day"})


class Dimensions(dict[str, BoundField]):
    """The dimensions. dbt's qualified names are found here too, but are not listed."""

    def __init__(self, listed: Mapping[str, BoundField], dbt: DbtBinder | None) -> None:
        super().__init__(listed)
        self._qualified = lru_cache(maxsize=1024)(dbt.qualified if dbt else lambda name: None)

    def __missing__(self, name: str) -> BoundField:
        if not (field := self._qualified(name)):
            raise KeyError(name)
        return field

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or (isinstance(name, str) and self._qualified(name) is not None)

    def get(self, name: str) -> BoundField | None:  # type: ignore[override]
        return self[name] if name in self else None  # noqa: SIM401


class Definitions:
    """The definitions that fit the catalog, and that a role may use.

    `check` is the role's guard, and `visible` its part of the catalog. A definition that does not fit is a
    SettingsError when `strict`, and is otherwise left out and listed in `problems`.
    """

    def __init__(
        self,
        config: Config,
        catalog: Catalog,
        dialect: str,
        strict: bool = True,
        check: Callable[[str], object] = str,
        approved: Mapping[str, TrustedQuery] | None = None,
        visible: Catalog | None = None,
    ) -> None:
        self.config, self.catalog, self.dialect = config, catalog, dialect
        self.joins = Joins(catalog)
        self.problems: list[str] = []
        self._recent: Recent[tuple[Any]] = Recent(_REMEMBERED, config.warehouse.refresh_seconds)
        # An example may quote what a restricted role must not see, and such a role has its own catalog.
        self.examples = config.examples if visible is None or visible is catalog else []
        self._binder, self._strict, self._check = Binder(catalog, dialect), strict, check
        self._permission = Permission(catalog, visible or catalog, dialect, check)
        source = open_manifest(config.dbt.manifest, dialect) if config.dbt else None
        self._dbt = dbt = DbtBinder(source, self._binder, self._permission) if source else None
        written = _with_names(config.metrics, dbt.metrics if dbt else (), Metric())
        metrics = MetricBinder(
            written, self._binder, self.joins, self._permission, strict, dbt, config.dimensions
        )
        self.metrics = Metrics(self._each("metrics", written, metrics.bind))
        leaves = {leaf for metric in self.metrics.values() for leaf in metric.leaves}
        self._metric_tables = {leaf.table for leaf in leaves if not isinstance(leaf, DbtMetric)}
        dimensions = _with_names(config.dimensions, dbt.dimensions if dbt else (), Dimension())
        self.dimensions = Dimensions(self._each("dimensions", dimensions, self._dimension), dbt)
        self.segments = self._each("segments", config.segments, self._field)
        self.trusted: Mapping[str, BoundTrusted] = self._each(
            "trusted", {**(approved or {}), **config.trusted}, self.bind_trusted
        )

    def bind_trusted(self, name: str, definition: TrustedQuery) -> BoundTrusted:
        tree = self._binder.query(definition.sql)
        sample = parameters.sample(definition, Calendar.of(self.config, date.today()))
        filled = parameters.fill(tree, sample, self.dialect)
        tables = self._binder.check_columns(filled)
        self._check(syntax(self.dialect).write(filled))
        return BoundTrusted(name, definition, tree, tables)

    def with_formulas(self, formulas: Mapping[str, exp.Expr]) -> "Definitions":
        """A copy with further metrics, each a formula over the defined ones, for the sake of one request."""
        extended = copy(self)
        extended.metrics = Metrics(self.metrics)
        extended._recent = Recent(_REMEMBERED, self.config.warehouse.refresh_seconds)
        for name, tree in formulas.items():
            parts = tuple(self.metrics[n] for n in dict.fromkeys(c.name for c in tree.find_all(exp.Column)))
            extended.metrics[name] = Formula.of(name, Metric(formula=tree.sql()), tree.copy(), parts)
        return extended

    def remembered(self, key: Hashable, work: Callable[[], B], weight: int = 1) -> B:
        """What `work` gave for this key a short while ago, or else what it gives now.

        The key must hold everything that the work depends on, apart from these definitions. What takes
        much memory is given more weight, so that fewer of its kind are kept.
        """
        if not (found := self._recent.get(key)):
            self._recent.put(key, found := (work(),), weight)
        return cast(B, found[0])

    def label(self, name: str) -> str:
        """How a reply writes the name of a dimension, a segment or a part of a date."""
        field = self.dimensions.get(name) or self.segments.get(name)
        return field.label if field else spoken(name)

    def nearest(self, field: BoundField, table: str) -> tuple[BoundField, list[Route]] | None:
        """The place of a field that is fewest joins from a table, and the routes to it.

        One that repeats none of the table's rows comes before any that does.
        """
        found, reach = [], self.joins.coarser(table)
        ahead = [place for place in field.places if place.via and place.via.many in reach]
        for place in [place for place in field.places if place in ahead or not (ahead and place.via)]:
            # Where any of several joins will do, a table that lies past them all needs none.
            if not ahead and place.tables <= reach and isinstance(field.definition.via, list):
                place = replace(place, via=None)
            routes = [self.joins.route(table, target, place.via) for target in place.tables]
            if None not in routes:
                found.append((place, [route or () for route in routes]))
        return min(found, key=lambda pair: _distance(pair[1]), default=None)

    def reaches(self, metric: BoundMetric | str, dimension: BoundField | str) -> bool:
        """Whether the metric can be split and filtered by the dimension."""
        metric = self.metrics[metric] if isinstance(metric, str) else metric
        field = self.dimensions[dimension] if isinstance(dimension, str) else dimension
        with suppress(Refusal):
            return all(self._reaches(leaf, field) for leaf in metric.leaves)
        return False

    def _reaches(self, leaf: BoundMetric, field: BoundField) -> bool:
        if isinstance(leaf, DbtMetric):
            return bool(leaf.way_to(field))
        near = self.nearest(field, leaf.table)
        return near is not None and (leaf.is_distinct or not _distance(near[1])[0])

    def is_finer(self, field: BoundField, metric: BoundMetric) -> bool:
        """Whether one of the things that the metric counts can have several values of the field."""
        return any(
            not any(place.tables <= self.joins.coarser(leaf.table) for place in field.places)
            for leaf in metric.leaves
            if not isinstance(leaf, DbtMetric)
        )

    def overlaps(self, dimension: str, metrics: Sequence[str]) -> bool:
        """Whether, for one of these metrics, one thing can count under several of the dimension's values."""
        field = self.dimensions.get(dimension)
        return field is not None and any(self.is_finer(field, self.metrics[name]) for name in metrics)

    def other_times(self, time: BoundTime) -> list[str]:
        """The table's other date columns. Where dates are text, only their names tell."""
        return [
            column.name
            for column in self.catalog.tables[time.table].columns
            if column.name != time.column
            and (
                column.kind in ("date", "timestamp")
                or (column.kind == "text" and _DATED & set(name_words(column.name)[-1:]))
            )
        ]

    def _each(self, section: str, written: Mapping[str, D], bind: Callable[[str, D], B]) -> dict[str, B]:
        bound = {}
        for name, definition in written.items():
            try:
                bound[name] = bind(name, definition)
            except Refusal as refusal:
                in_file = name in getattr(self.config, section)
                place = (
                    self.config.where(section, name)
                    if in_file
                    else f"{_ORIGINS.get(section, 'Approved query')} {section}.{name}"
                )
                problem = f"{place}: {refusal}"
                if self._strict and in_file:
                    raise SettingsError(problem) from None
                self.problems.append(problem)
        return bound

    def _dimension(self, name: str, definition: Dimension) -> BoundField:
        if definition.sql:
            return self._field(name, definition)
        if not (self._dbt and name in self._dbt.dimensions):
            known = self._dbt.dimensions if self._dbt else ()
            raise Refusal(f"dbt has no such dimension.{did_you_mean(name, known)}")
        return self._dbt.dimension(name, definition)

    def _field(self, name: str, definition: Dimension | Segment) -> BoundField:
        """A role that lacks one place of a dimension loses it all, lest a metric take a farther one."""
        vias = {via: text for text in _each_of(definition.via) if (via := self._binder.via(text))}
        places = []
        for place in (self._place(name, definition, sql) for sql in _each_of(definition.sql)):
            leading = [via for via in vias if place.tables & self.joins.coarser(via.one)]
            places += [replace(place, via=via) for via in leading] or [place]
        if astray := [text for via, text in vias.items() if all(place.via != via for place in places)]:
            raise Refusal(f"`via: {astray[0]}` does not lead to its table.")
        for place in places:
            self._require_one_way(place)
        return replace(places[0], others=tuple(places[1:]))

    def _place(self, name: str, definition: Dimension | Segment, sql: str) -> BoundField:
        expression = self._binder.expression(sql)
        if expression.find(exp.Placeholder) and isinstance(definition, Dimension):
            raise Refusal("A dimension cannot use :today. Make it a segment.")
        in_row = all(node.find_ancestor(exp.Select) for node in expression.find_all(exp.AggFunc))
        if not (in_row and (tables := tables_of(expression))):
            raise Refusal("It should be an expression over the columns of one row, with no aggregate.")
        self._permission.require(min(tables), expression)
        return BoundField(name, definition, expression, tables)

    def _require_one_way(self, field: BoundField) -> None:
        """Finding a route is refused where there are two."""
        for start in self._metric_tables:
            reach = self.joins.coarser(start)
            for table in field.tables & reach if not field.via or field.via.many in reach else ():
                self.joins.route(start, table, field.via)


def _each_of(written: str | list[str] | None) -> list[str]:
    return [written] if isinstance(written, str) else written or []


def _with_names(written: Mapping[str, D], names: Iterable[str], blank: D) -> dict[str, D]:
    """What askbi.yml holds, and a blank definition for each further name that dbt has."""
    return {**written, **{name: blank for name in names if name not in written}}


def _distance(routes: list[Route]) -> tuple[bool, int]:
    """Whether they repeat rows, and how many joins they take."""
    return any(step.backward for route in routes for step in route), sum(map(len, routes))
