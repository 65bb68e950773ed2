"""Turns a request into one query that never counts a row twice. Read it from `compile_request` down."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from sqlglot import exp

from bot.common.periods import Calendar
from bot.common.values import Format
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.query import groups, records
from bot.query.calculations import calculated
from bot.query.comparisons import against_target
from bot.query.completion import completed
from bot.query.context import Context, DaysOf
from bot.query.figure_table import key_names
from bot.query.left_out import require_counted
from bot.query.plan import Columns, Project, Stack, ref, unique
from bot.query.render import render
from bot.query.table import Output, Table
from bot.request import Request


@dataclass(frozen=True)
class Compiled:
    request: Request
    """The request, with all that it left unsaid filled in."""
    table: Table
    context: Context
    _texts: dict[int | None, str] = field(default_factory=dict)

    @property
    def sql(self) -> str:
        return self.written()

    def written(self, limit: int | None = None) -> str:
        """The SQL, with another limit if one is given."""
        if limit not in self._texts:
            query = self._query.limit(exp.convert(limit)) if limit else self._query
            self._texts[limit] = self.context.dialect.write(query, pretty=True)
        return self._texts[limit]

    def knowing(self, days_of: DaysOf | None) -> "Compiled":
        """The same plan and SQL, for someone who looks up days in another way."""
        context = replace(self.context, days_of=days_of, consulted=dict(self.context.consulted))
        return replace(self, context=context)

    @cached_property
    def _query(self) -> exp.Query:
        return render(self.table.plan, self.context.definitions.catalog, self.context.dialect)

    @property
    def columns(self) -> list[str]:
        return [output.name for output in self.table.outputs]

    @property
    def formats(self) -> list[Format]:
        return [output.format for output in self.table.outputs]


def compile_request(
    request: Request, definitions: Definitions, calendar: Calendar, days_of: DaysOf | None = None
) -> Compiled:
    """Raises Refusal for what cannot be done. Without `days_of`, that is all that it is good for."""
    context = Context(definitions, calendar, days_of)
    if not days_of:
        return _planned(request, context)
    # The request goes in as text, since the filter values 1, 1.0 and True are equal.
    key = ("plan", repr(request), calendar)
    known = definitions.remembered(key, lambda: _planned(request, context).knowing(None), weight=5)
    still_holds = all(days_of(*asked) == days for asked, days in known.context.consulted.items())
    return (
        known.knowing(days_of) if still_holds else _planned(request, Context(definitions, calendar, days_of))
    )


def _planned(request: Request, context: Context) -> Compiled:
    request = completed(request, context)
    require_counted(request, context.definitions)
    if request.records and request.metrics:
        return Compiled(request, _records(request, context), context)
    if not request.metrics:
        table = records.names(request, context)
        table = groups.counted(table) if request.count_groups else table
        _require_something_to_rank(table, request)
    else:
        table = _stacked(request, context) if request.stacked else _shaped(request, context)
    return Compiled(request, groups.ordered(table, request, context), context)


def _shaped(request: Request, context: Context) -> Table:
    table = against_target(request, context) if request.against_target else calculated(request, context)
    table = groups.with_a_value(groups.tested(table, request), request)
    table = groups.counted(table) if request.count_groups else table
    _require_something_to_rank(table, request)
    if request.is_together:
        return groups.together(table, request, context)
    return groups.ranked_within(table, request.ranking) if request.ranking else table


def _stacked(request: Request, context: Context) -> Table:
    """The rows of one period, then those of the other, each under its period's name and ranked apart."""
    ranking = request.ranking
    if ranking and ranking.is_of_change:
        raise Refusal("I can rank the changes between two periods only where their groups pair up.")
    periods = [period for period in (request.period, request.against) if period]
    sides = [_shaped(request.replace(period=period, against=None), context) for period in periods]
    names = [output.name for output in sides[0].outputs]
    label = Output(unique("period", names), Format(role="side"))
    place = Output(unique("side", names), Format(role="side"), hidden=True)
    arms = []
    for number, (period, side) in enumerate(zip(periods, sides, strict=True)):
        columns: Columns = {
            label.name: exp.convert(context.calendar.name(period)),
            place.name: exp.convert(number),
        }
        arms.append(Project(side.plan, columns | {name: ref(name) for name in names}))
    table = Table(Stack(list(arms)), (label, place, *sides[0].outputs))
    if ranking and not (ranking.within or request.is_together):
        return groups.ranked_within(table, ranking.model_copy(update={"within": (place.name,)}))
    return table


def _records(request: Request, context: Context) -> Table:
    narrows = request.thresholds or (request.ranking and request.ranking.count and key_names(request))
    if not narrows:
        return records.records(request, None, context)
    figures = request.replace(records=False, count_groups=False)
    figures = figures.replace(against=None) if figures.stacked else figures
    kept = groups.ordered(_shaped(figures, context), figures, context, named=False)
    return records.records(request, kept.plan, context)


def _require_something_to_rank(table: Table, request: Request) -> None:
    if not (ranking := request.ranking):
        return
    keys = {key.name for key in table.having("group", "period")}
    if not set(ranking.within) < keys or not request.metrics:
        raise Refusal(
            "A ranking needs something to rank: a split or a series, besides any that it is within."
        )
    if ranking.is_of_change and not table.having("change"):
        raise Refusal("A ranking of changes needs another period, or a target, to compare with.")
