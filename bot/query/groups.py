"""Which groups of a table are kept, and in which order: thresholds, counts and rankings."""

from dataclasses import replace

from sqlglot import exp

from bot.common.values import Format, Role
from bot.common.words import plural
from bot.errors import Refusal
from bot.query import date_parts
from bot.query.context import Context
from bot.query.plan import Aggregate, Columns, Having, Rank, Scan, Window, ref, refs, unique
from bot.query.rows import compared
from bot.query.table import KEY_ROLES, Output, Table
from bot.request import Ranking, Request, Share, Threshold

_RANKED_BY: dict[str, tuple[Role, ...]] = {
    "figure": ("figure", "count"),
    "share": ("share",),
    "change": ("change",),
    "growth": ("growth", "attainment"),
}


def tested(table: Table, request: Request) -> Table:
    if not request.thresholds:
        return table
    if not table.having("group", "period"):
        raise Refusal("A threshold needs groups to test. Name something to split by.")
    tests = [compared(ref(_tested_column(table, threshold)), threshold) for threshold in request.thresholds]
    return table.on(Having(table.plan, exp.and_(*tests)))


def _tested_column(table: Table, threshold: Threshold) -> str:
    outputs = table.having("change" if threshold.by == "target" else threshold.by)
    names = [output.name for output in outputs if output.format.metric == threshold.metric]
    if not names or (threshold.by != "figure" and (threshold.by == "target") != bool(table.having("target"))):
        raise Refusal("I can't keep only those groups once the comparison changes. Please ask it whole.")
    return names[0]


def with_a_value(table: Table, request: Request) -> Table:
    """ "(none)" is no company, so it neither passes a test nor is among the top companies."""
    ranking, groups = request.ranking, [group.name for group in table.having("group")]
    ranked = [name for name in groups if ranking and ranking.count and name not in ranking.within]
    names = [name for name in ranked or groups[: bool(request.thresholds)] if name in request.splits]
    names += [
        unit.name for unit in table.having("period") if ranking and ranking.count and not request.period
    ]
    tests = [ref(name).is_(exp.null()).not_() for name in names]
    return table.on(Having(table.plan, exp.and_(*tests))) if tests else table


def counted(table: Table) -> Table:
    """How many groups the first key has, for each value of the other keys. "(none)" is not counted."""
    if not (keys := table.having("group", "period")):
        raise Refusal("There are no groups to count. Name something to split by.")
    first, *others = keys
    count = Output(
        unique(plural(first.name), [key.name for key in others]), Format(kind="number", role="count")
    )
    figures: Columns = {count.name: exp.Count(this=ref(first.name))}
    return Table(
        Aggregate("counts", Scan(table.plan), refs(key.name for key in others), figures), (*others, count)
    )


def ranked_within(table: Table, ranking: Ranking) -> Table:
    """Only the first few of each outer group."""
    if not (ranking.within and ranking.count):
        return table
    place = unique("place", table.plan.names)
    order = exp.Order(expressions=_ranking_order(table, ranking))
    number = exp.Window(this=exp.RowNumber(), partition_by=list(map(ref, ranking.within)), order=order)
    numbered = Window("places", Scan(table.plan), refs(table.plan.names) | {place: number})
    return table.on(Having(numbered, ref(place) <= ranking.count))


def together(table: Table, request: Request, context: Context) -> Table:
    """The first few groups as one part of the whole."""
    assert request.ranking
    metric, groups = context.definitions.metrics[request.metrics[0]], table.having("group")
    is_plain = request.calculation == Share() and len(groups) == 1 and request.ranking.by == "figure"
    if request.metrics[1:] or request.grain or not is_plain:
        raise Refusal("I can give the share of the top ones together only for one metric and one split.")
    if not metric.is_additive or context.definitions.overlaps(groups[0].name, request.metrics):
        raise Refusal(f"One thing can count in several groups, so I can't add up their {metric.label}.")
    part, whole, share = (table.having(role)[0] for role in ("figure", "whole", "share"))
    first = Rank(
        table.plan,
        refs(table.plan.names),
        _ranking_order(table, request.ranking),
        request.ranking.count,
        "leaders",
    )
    figures: Columns = {
        part.name: exp.Sum(this=ref(part.name)),
        whole.name: exp.Max(this=ref(whole.name)),
        share.name: context.divided(exp.Sum(this=ref(part.name)), exp.Max(this=ref(whole.name))),
    }
    return Table(Aggregate("together", Scan(first), {}, figures), (part, replace(whole, hidden=False), share))


def ordered(table: Table, request: Request, context: Context, named: bool = True) -> Table:
    """The columns in their documented order, and the rows in the one that reads best.

    Unless `named`, weekdays and months stay numbers.
    """
    ranking, parts = None if request.is_together else request.ranking, _date_parts(table, context)
    sides = [side.name for side in table.having("side") if side.hidden]
    subjects = list(dict.fromkeys(output.subject for output in table.outputs))
    shown = sorted(
        (output for output in table.outputs if not output.hidden),
        key=lambda output: 0 if output.role in KEY_ROLES else 1 + subjects.index(output.subject),
    )
    columns = {
        o.name: date_parts.shown(o.name, ref(o.name)) if named and o in parts else ref(o.name) for o in shown
    }
    if ranking:
        outer = (exp.Ordered(this=ref(key)) for key in (*sides, *ranking.within))
        order = [*outer, *_ranking_order(table, ranking)]
    else:
        by_figure = not table.having("period") and any(group not in parts for group in table.having("group"))
        order = _ranking_order(table, Ranking()) if by_figure else _key_order(table)
    order += [exp.Ordered(this=ref(side)) for side in sides]
    return Table(Rank(table.plan, columns, list(dict.fromkeys(order)), request.most_rows), tuple(shown))


def ranked_by(table: Table, ranking: Ranking) -> Output | None:
    return next(iter(table.having(*_RANKED_BY[ranking.by])), None)


def _ranking_order(table: Table, ranking: Ranking) -> list[exp.Ordered]:
    first = filter(None, [ranked_by(table, ranking)])
    by_figure = [exp.Ordered(this=ref(output.name), desc=not ranking.lowest or None) for output in first]
    return by_figure + _key_order(table)


def _key_order(table: Table) -> list[exp.Ordered]:
    return [exp.Ordered(this=ref(key.name)) for key in (*table.having("period"), *table.having("group"))]


def _date_parts(table: Table, context: Context) -> list[Output]:
    defined = context.definitions.dimensions
    return [o for o in table.having("group") if o.name in date_parts.NAMES and o.name not in defined]
