"""Runs each definition once, since one that fits the catalog can still fail on the data."""

from collections.abc import Callable, Collection, Iterator
from datetime import date
from functools import partial

from bot.answer import Health
from bot.common.formatting import day_text, days_text, listed
from bot.common.periods import DAY, Calendar
from bot.definitions import parameters
from bot.definitions.bound import BoundField, BoundMetric, BoundTrusted, Flow
from bot.definitions.model import Definitions
from bot.errors import NeedsPeriod, Outage, QueryError, Refusal
from bot.language.parameters import period_of
from bot.onboarding.snapshots import looks_like_snapshot
from bot.query import coverage
from bot.query.compiler import compile_request
from bot.query.figure import inputs
from bot.request import Request, SegmentFilter
from bot.warehouse.catalog import Join
from bot.warehouse.connection import Connection
from bot.warehouse.entity_joins import entity_joins
from bot.warehouse.syntax import syntax
from config.definitions import Dimension, TrustedQuery
from config.manifest import read_manifest

Trial = Callable[[], str]


class Doubt(Exception):
    """It runs, but probably not as was meant."""


class Trials:
    def __init__(self, definitions: Definitions, connection: Connection, today: date) -> None:
        self.definitions, self.connection = definitions, connection
        self.calendar = Calendar.of(definitions.config, today)
        self._sound: list[BoundMetric] = []
        """The metrics that ran. One that is broken must not pass the blame to its dimensions."""

    def run(self) -> Iterator[Health]:
        definitions, config = self.definitions, self.definitions.config
        yield from self._joins()
        trials: list[tuple[str, str, str, Trial]] = [
            *(("Metric", "metrics", n, partial(self._metric, m)) for n, m in definitions.metrics.items()),
            *(
                ("Dimension", "dimensions", n, partial(self._field, f))
                for n, f in definitions.dimensions.items()
            ),
            *(("Segment", "segments", n, partial(self._field, f)) for n, f in definitions.segments.items()),
            *(
                ("Trusted query", "trusted", n, partial(self._query, t))
                for n, t in definitions.trusted.items()
            ),
        ]
        for kind, section, name, trial in trials:
            is_dbts = config.dbt and not _is_written(getattr(config, section).get(name))
            fix = "See its definition in dbt." if is_dbts else f"See {config.where(section, name)}."
            yield _tried(f"{kind} {name}", trial, fix)

    def _joins(self) -> Iterator[Health]:
        """dbt's entities are checked once for each key, and only warned of: MetricFlow joins by itself."""
        catalog, dbt = self.definitions.catalog, self.definitions.config.dbt
        entities = list(entity_joins(read_manifest(dbt.manifest), catalog, ())) if dbt else []
        unproven = [join for join in catalog.joins if coverage.is_unproven(join, self.connection)]
        for join in [join for join in unproven if join not in entities]:
            subject = f"Join {self._name(join.many)} -> {self._name(join.one)}"
            yield _tried(subject, partial(self._join, join, Refusal), "Correct it under `joins`.")
        for join in {(j.one, j.one_columns): j for j in unproven if j in entities}.values():
            fix = "Unless dbt partitions that table by date, check the entity in dbt."
            yield _tried(f"Entity of {self._name(join.one)}", partial(self._join, join, Doubt), fix)

    def failures(self, names: Collection[str]) -> dict[str, str]:
        """Why each of these metrics does not run, or is probably not what was meant."""
        metrics = [metric for name, metric in self.definitions.metrics.items() if name in names]
        tried = [_tried(metric.name, partial(self._metric, metric), "") for metric in metrics]
        return {health.subject: health.message.strip() for health in tried if health.state != "ok"}

    def stored(self, name: str, query: TrustedQuery) -> Health:
        fix = f"Remove it with `askbi trusted remove {name}`, and trust a new answer."
        return _tried(
            f"Stored query {name}", lambda: self._query(self.definitions.bind_trusted(name, query)), fix
        )

    def _join(self, join: Join, complaint: type[Exception]) -> str:
        side = f"{self._name(join.one)}.{', '.join(join.one_columns)}"
        if coverage.repeats(join, self.connection):
            raise complaint(f"{side} holds a value twice, so the join would count rows twice.")
        return f"{side} is unique"

    def _metric(self, metric: BoundMetric) -> str:
        try:
            [[figure]] = self.connection.run(self._sql(self._request(metric)), "probe").rows
        except NeedsPeriod:
            series = Request(metrics=(metric.name,), grain=metric.time.grain if metric.time else "day")
            self.connection.run(self._sql(series), "probe", max_rows=1)
            return "runs; it has a figure only for a period"
        if not _reads_other_times(metric) and (figure is None or (figure == 0 and metric.filter)):
            hint = " Check the spelling and letter case of the values in its `filter`." * bool(metric.filter)
            raise Doubt(f"It runs, but has no value over all the data.{hint}")
        self._sound.append(metric)
        if metric.records:
            self.connection.run(self._sql(self._request(metric).replace(records=True)), "probe", max_rows=1)
        if not metric.is_timed:
            return "runs; it has no `time`, so it takes no period"
        if not (days := coverage.days(metric.leaves[0], self.definitions, self.connection)):
            raise Doubt("It runs, but its time column is empty.")
        if not metric.parts and (doubt := self._misfit(metric, days)):
            raise Doubt(doubt)
        return f"runs; data for {days_text(days[0], days[-1])}"

    def _misfit(self, metric: BoundMetric, days: list[date]) -> str | None:
        """Why the metric may be of another type than its definition says."""
        sums_a_flow = isinstance(metric, Flow) and metric.is_additive and not metric.is_plan
        if sums_a_flow and looks_like_snapshot(metric, days, self.connection):
            return (
                f"{self._name(metric.table)} looks like a snapshot table, with the same things at each date, "
                "so a sum across dates would count them again and again. If it is, add `over_time: last`."
            )
        if days[-1] > self.calendar.today + DAY and not metric.is_plan:
            return (
                f"It has data after today, up to {day_text(days[-1])}. If it is a target or a budget, add "
                "`plan: true`. If not, a question with no period takes those rows in."
            )
        return None

    def _field(self, field: BoundField) -> str:
        usable = [metric for metric in self._sound if self.definitions.reaches(metric, field)]
        if not usable:
            coverage.dimension_values(field, self.definitions, self.connection)
            raise Doubt("No metric can use it: no join leads from a metric's table to it.")
        is_dimension, request = isinstance(field.definition, Dimension), self._request(usable[0])
        use = (
            {"splits": (field.name,)} if is_dimension else {"segments": (SegmentFilter(segment=field.name),)}
        )
        self.connection.run(self._sql(request.replace(**use)), "probe", max_rows=1)
        if is_dimension:
            self._values(field)
            by_table = {m.table: m for m in reversed(usable) if not m.parts}
            self._blanks(field, list(by_table.values()))
        return f"runs with {usable[0].name}"

    def _blanks(self, field: BoundField, metrics: list[BoundMetric]) -> None:
        blank = [
            m.name for m in metrics if coverage.is_mostly_blank(m, field, self.definitions, self.connection)
        ]
        if blank:
            raise Doubt(
                f"It leaves most of {listed(blank[:5])} under “(none)”, so a filter on it would mislead. "
                "If their own table has such a column, list both under `sql`."
            )

    def _request(self, metric: BoundMetric) -> Request:
        """Over all the data. A formula may read the time before a period, and so is given one."""
        period = self.calendar.unit("year", -1) if _reads_other_times(metric) else None
        return Request(metrics=(metric.name,), period=period)

    def _values(self, field: BoundField) -> None:
        named = field.definition.values if isinstance(field.definition, Dimension) else {}
        if not named or len(field.tables) > 1:
            return
        absent = [
            v for v in named if not coverage.dimension_values(field, self.definitions, self.connection, v)
        ]
        if absent:
            raise Doubt(f"Its `values` name {listed(absent)}, which the data does not hold.")

    def _query(self, query: BoundTrusted) -> str:
        period_of(query.definition, self.calendar)
        sample = parameters.sample(query.definition, self.calendar)
        sql = syntax(self.connection.dialect).write(
            parameters.fill(query.tree, sample, self.connection.dialect)
        )
        self.connection.run(sql, "probe", max_rows=1)
        return "runs"

    def _sql(self, request: Request) -> str:
        days_of = coverage.days_of(self.definitions, self.connection)
        return compile_request(request, self.definitions, self.calendar, days_of).sql

    def _name(self, key: str) -> str:
        return self.definitions.catalog.label(self.definitions.catalog.tables[key])


def _is_written(definition: object) -> bool:
    """Whether askbi.yml gives its SQL or formula, and does not just add words to one of dbt's."""
    return any(getattr(definition, key, None) for key in ("sql", "ratio", "formula"))


def _reads_other_times(metric: BoundMetric) -> bool:
    return any(shifts for _, shifts in inputs(metric)) or len({leaf.is_plan for leaf in metric.leaves}) > 1


def _tried(subject: str, trial: Trial, fix: str) -> Health:
    try:
        return Health(subject, "ok", trial())
    except Doubt as doubt:
        return Health(subject, "warning", f"{doubt} {fix}")
    except (Refusal, QueryError) as error:
        cause = str(error).rstrip(".")
        return Health(subject, "error", f"{cause}{'' if cause.endswith('?') else '.'} {fix}")
    except Outage as outage:
        return Health(subject, "error", str(outage))
