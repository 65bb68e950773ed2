"""A figure averaged over calendar units ("per day") or over a dimension's groups ("per customer")."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date
from typing import cast

from sqlglot import exp

from bot.common.periods import DAY, STEP, is_finer
from bot.common.values import Grain
from bot.errors import Refusal
from bot.query import date_parts, windows
from bot.query.context import Context
from bot.query.figure import Figure, adds_across_time
from bot.query.figure_table import figure_table, group_names, key_names
from bot.query.percentiles import aggregate
from bot.query.plan import Having, Plan, Scan, extended, ref, refs
from bot.query.statistics import statistic_of
from bot.request import Request, Statistic

Key = tuple[tuple[str, int | date], ...]


def is_unit(per: str, context: Context) -> bool:
    return per in STEP and per not in context.definitions.dimensions


def averaged(
    name: str, figure: Figure, statistic: Statistic | None, request: Request, context: Context
) -> Plan:
    """A statistic takes the place of the average, as in "the median revenue per customer"."""
    assert request.per
    if request.per in key_names(request):
        raise Refusal(f"A figure can't be both split by {request.per} and averaged per {request.per}.")
    if is_unit(request.per, context):
        return _per_unit(name, figure, statistic, request, context)
    inner = figure_table({name: figure}, request.replace(splits=(*request.splits, request.per)), context)
    inner = Having(inner, ref(request.per).is_(exp.null()).not_())  # "(none)" is no customer.
    if statistic or not figure.metric.is_total:
        value = statistic_of(context.dialect.as_float(ref(name)), statistic or "average")
    else:
        value = context.divided(exp.Sum(this=ref(name)), exp.Count(this=exp.Star()))
    return aggregate(f"{name}_average", Scan(inner), refs(key_names(request)), {name: value}, context)


def unit_counts(figure: Figure, request: Request, context: Context) -> Counter[Key]:
    """How many calendar units there are, up to today, for each value of the keys that depend on the date."""
    unit, calendar = cast(Grain, request.per), context.calendar
    parts = [name for name in request.splits if name not in context.definitions.dimensions and name != "hour"]
    found: set[tuple[Key, date]] = set()
    for day in windows.units(*windows.bounds(figure.period, figure.metric, context), "day", calendar):
        if _counts(day, figure, request, context):
            key: list[tuple[str, int | date]] = [(p, date_parts.number_of_day(p, day) or 0) for p in parts]
            if request.grain:
                key.append(
                    (
                        key_names(request)[-1],
                        calendar.floor(day, request.grain) + STEP["month"] * figure.later,
                    )
                )
            found.add((tuple(key), calendar.floor(day, unit)))
    return Counter(key for key, _ in found)


def _per_unit(
    name: str, figure: Figure, statistic: Statistic | None, request: Request, context: Context
) -> Plan:
    metric, unit = figure.metric, cast(Grain, request.per)
    if request.grain and not is_finer(unit, request.grain):
        raise Refusal(f"A series by {request.grain} can't be averaged per {unit}.")
    if statistic not in (None, "average", "max"):
        raise Refusal(
            f"Per {unit}, I can give the average and the highest, since a {unit} with no rows has no row."
        )
    for leaf in metric.leaves:
        windows.require_grain(unit, leaf)
    if figure.period and not metric.is_plan:
        figure = replace(figure, period=windows.up_to_today(figure.period, context.calendar))
    if adds_across_time(metric) and statistic != "max":
        totals = figure_table({name: figure}, request, context)
        return extended(totals, {name: context.divided(ref(name), _divisor(figure, request, context))})
    finer = request.replace(grain=unit)
    keys = refs(group_names(request))
    if request.grain:
        keys[key_names(request)[-1]] = context.first_day(
            ref(key_names(finer)[-1]), request.grain, figure.later
        )
    value = statistic_of(context.dialect.as_float(ref(name)), statistic or "average")
    if metric.is_total and not metric.is_level and statistic != "max":
        value = context.divided(exp.Sum(this=ref(name)), _divisor(figure, request, context, keys))
    inner = figure_table({name: replace(figure, later=0)}, finer, context)
    return aggregate(f"{name}_average", Scan(inner), keys, {name: value}, context)


def _divisor(
    figure: Figure, request: Request, context: Context, keys: dict[str, exp.Expr] | None = None
) -> exp.Expr:
    """The number of units, which differs from row to row where a key depends on the date."""

    def test(name: str, value: int | date) -> exp.Expr:
        key = keys[name].copy() if keys else ref(name)
        return key.eq(context.dialect.date(value) if isinstance(value, date) else value)

    by_count: dict[int, list[Key]] = defaultdict(list)
    for key, count in sorted(unit_counts(figure, request, context).items()):
        by_count[count].append(key)
    usual = max(by_count, key=lambda count: len(by_count[count]), default=0)
    case = exp.case()
    for count in sorted(by_count.keys() - {usual}):
        case.when(
            exp.or_(*(exp.and_(*(test(*pair) for pair in key)) for key in by_count[count])),
            str(count),
            copy=False,
        )
    divisor = case.else_(str(usual)) if len(by_count) > 1 else exp.convert(usual)
    return exp.Max(this=divisor) if keys and len(by_count) > 1 else divisor


def _counts(day: date, figure: Figure, request: Request, context: Context) -> bool:
    """Whether the request's filters on dates let the day in."""
    if any((p.start or day) <= day < (p.end or day + DAY) for p in request.excluded_periods):
        return False
    filters = [f for f in request.filters if f.dimension not in context.definitions.dimensions]
    return all(
        (number in date_parts.numbers(wanted)) != wanted.exclude
        for wanted in filters
        if (number := date_parts.number_of_day(wanted.dimension, day)) is not None
    )
