"""Runs each definition once, since one that fits the catalog can still fail on the data."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial

from bot.answer import Health
from bot.errors import Outage, QueryError, Refusal
from bot.formatting import days_text, listed
from bot.semantic import coverage, parameters
from bot.semantic.bound import BoundField, BoundMetric, BoundTrusted
from bot.semantic.compiler import compile_request
from bot.semantic.model import Semantics
from bot.semantic.periods import Calendar
from bot.semantic.request import Request, SegmentFilter
from bot.warehouse.catalog import Join
from bot.warehouse.door import Door
from bot.warehouse.syntax import syntax
from config.definitions import Dimension, TrustedQuery

Trial = Callable[[], str]


class Doubt(Exception):
    """It runs, but probably not as was meant."""


class Trials:
    def __init__(self, semantics: Semantics, door: Door, today: date) -> None:
        self.semantics, self.door = semantics, door
        self.calendar = Calendar.of(semantics.config, today)

    def definitions(self) -> Iterator[Health]:
        semantics = self.semantics
        for join in [join for join in semantics.catalog.joins if coverage.is_unproven(join, self.door)]:
            subject = f"Join {self._name(join.many)} -> {self._name(join.one)}"
            yield _tried(subject, partial(self._join, join), "Correct it under `joins`.")
        trials: list[tuple[str, str, str, Trial]] = [
            *(("Metric", "metrics", n, partial(self._metric, m)) for n, m in semantics.metrics.items()),
            *(
                ("Dimension", "dimensions", n, partial(self._field, f))
                for n, f in semantics.dimensions.items()
            ),
            *(("Segment", "segments", n, partial(self._field, f)) for n, f in semantics.segments.items()),
            *(("Trusted query", "trusted", n, partial(self._query, t)) for n, t in semantics.trusted.items()),
        ]
        for kind, section, name, trial in trials:
            yield _tried(f"{kind} {name}", trial, f"See {semantics.config.where(section, name)}.")

    def stored(self, name: str, query: TrustedQuery) -> Health:
        fix = f"Remove it with `askbi trusted remove {name}`, and trust a new answer."
        return _tried(
            f"Stored query {name}", lambda: self._query(self.semantics.bind_trusted(name, query)), fix
        )

    def _join(self, join: Join) -> str:
        side = f"{self._name(join.one)}.{', '.join(join.one_columns)}"
        if coverage.repeats(join, self.door):
            raise Refusal(f"{side} holds a value twice, so the join would count rows twice.")
        return f"{side} is unique"

    def _metric(self, metric: BoundMetric) -> str:
        rows = self.door.recall(self._sql(Request(metrics=(metric.name,)))).rows
        if rows[0][0] is None or (rows[0][0] == 0 and metric.filter):
            hint = " Check the spelling and letter case of the values in its `filter`." * bool(metric.filter)
            raise Doubt(f"It runs, but has no value over all the data.{hint}")
        if not metric.time:
            return "runs; it has no `time`, so it takes no period"
        span = coverage.data_range(metric.time, self.door, self.semantics.config.timezone)
        if span is None:
            raise Doubt("It runs, but its time column is empty.")
        return f"runs; data for {days_text(*span)}"

    def _field(self, field: BoundField) -> str:
        for metric in self.semantics.metrics:
            if sql := self._with(metric, field):
                self.door.run(sql, "probe", max_rows=1)
                self._values(field)
                return f"runs with {metric}"
        coverage.dimension_values(field, self.semantics, self.door)
        raise Doubt("No metric can use it: no join leads from a metric's table to it.")

    def _with(self, metric: str, field: BoundField) -> str | None:
        if isinstance(field.definition, Dimension):
            request = Request(metrics=(metric,), splits=(field.name,))
        else:
            request = Request(metrics=(metric,), segments=(SegmentFilter(segment=field.name),))
        # A metric that is itself broken must not take the blame to its dimensions.
        with suppress(Refusal, QueryError):
            sql = self._sql(request)
            self.door.recall(self._sql(Request(metrics=(metric,))))
            return sql
        return None

    def _values(self, field: BoundField) -> None:
        named = field.definition.values if isinstance(field.definition, Dimension) else {}
        if not named or len(field.tables) > 1:
            return
        absent = [v for v in named if not coverage.dimension_values(field, self.semantics, self.door, v)]
        if absent:
            raise Doubt(f"Its `values` name {listed(absent)}, which the data does not hold.")

    def _query(self, query: BoundTrusted) -> str:
        sample = parameters.sample(query.definition, self.calendar)
        sql = syntax(self.door.dialect).write(parameters.fill(query.tree, sample, self.door.dialect))
        self.door.run(sql, "probe", max_rows=1)
        return "runs"

    def _sql(self, request: Request) -> str:
        return compile_request(request, self.semantics, self.calendar).sql

    def _name(self, key: str) -> str:
        return self.semantics.catalog.label(self.semantics.catalog.tables[key])


def _tried(subject: str, trial: Trial, fix: str) -> Health:
    try:
        return Health(subject, "ok", trial())
    except Doubt as doubt:
        return Health(subject, "warning", f"{doubt} {fix}")
    except (Refusal, QueryError) as error:
        return Health(subject, "error", f"{str(error).rstrip('.')}. {fix}")
    except Outage as outage:
        return Health(subject, "error", str(outage))
