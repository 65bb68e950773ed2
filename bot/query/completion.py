"""What a request leaves unsaid: the period to compare with, a series' grain, and where a comparison stops."""

from datetime import date

from bot.common.periods import DAY, STEP, Period, coarsest
from bot.definitions.bound import BoundMetric, Snapshot
from bot.errors import NeedsPeriod, Refusal
from bot.query import windows
from bot.query.context import Context
from bot.request import Growth, Request, RunningTotal

_MOST_DAYS_BY_DAY = 62


def completed(request: Request, context: Context) -> Request:
    tested = (threshold.metric for threshold in request.thresholds)
    request = request.replace(
        metrics=tuple(dict.fromkeys((*request.metrics, *tested))) or _level(request, context)
    )
    metrics = [context.definitions.metrics[name] for name in request.metrics]
    if request.against_target:
        _require_targets(request, metrics)
        metrics += [context.definitions.metrics[metric.target or ""] for metric in metrics]
    if request.against_target and request.calculation:  # The calculation is made of the target too.
        request = request.replace(metrics=tuple(dict.fromkeys(m.name for m in metrics)), against_target=False)
    request = _with_finished_periods(_with_calculation(request), metrics, context)
    if request.against and (not request.period or request.against.dates == request.period.dates):
        raise Refusal("A comparison needs two different periods.")
    if metrics and all(metric.is_plan for metric in metrics):
        whole = (windows.planned(period, metrics[0]) for period in (request.period, request.against))
        return request.replace(**dict(zip(("period", "against"), whole, strict=True)))
    compared = _like_for_like(request, context.calendar.today)
    # A level's change within a period runs from the close of the one before.
    follows = request.period and request.against and request.against.end == request.period.start
    is_level = follows and all(metric.is_level for metric in metrics)
    return compared.replace(against=request.against) if is_level else compared


def _level(request: Request, context: Context) -> tuple[str, ...]:
    """ "Which products are out of stock?" is about the latest count, and not about every one there was."""
    definitions = context.definitions
    fields = [definitions.segments[wanted.segment] for wanted in request.segments]
    fields += filter(None, (definitions.dimensions.get(wanted.dimension) for wanted in request.filters))
    levels = (metric for metric in definitions.metrics.values() if isinstance(metric, Snapshot))
    return tuple(m.name for m in levels if any(field.tables == {m.table} for field in fields))[:1]


def _require_targets(request: Request, metrics: list[BoundMetric]) -> None:
    if lacking := [metric.label for metric in metrics if not metric.target]:
        raise Refusal(f"The metric {lacking[0]} has no target. The BI team can name one with `target:`.")
    if request.statistics:
        raise Refusal("A target is set for the metric itself, so I can't compare another statistic with it.")


def _with_calculation(request: Request) -> Request:
    ranks_changes = request.ranking and request.ranking.is_of_change
    if ranks_changes and not (request.calculation or request.against or request.against_target):
        request = request.replace(calculation=Growth())
    calculation, period = request.calculation, request.period
    if isinstance(calculation, RunningTotal) and not request.grain:
        days = (period.end - period.start).days if period and period.start and period.end else None
        return request.replace(grain="day" if days and days <= _MOST_DAYS_BY_DAY else "month")
    if isinstance(calculation, Growth) and not (request.grain or request.against):
        over = calculation.over
        if not (period and period.start and (before := period.moved(over) if over else period.before())):
            raise NeedsPeriod("Growth is measured from one period to the next, so it needs a period.")
        return request.replace(against=before)
    return request


def _with_finished_periods(request: Request, metrics: list[BoundMetric], context: Context) -> Request:
    """With no period, an actual meets its plan only where both have data and the period is over."""
    leaves = [leaf for metric in metrics for leaf in metric.leaves if leaf.time]
    plans = [leaf for leaf in leaves if leaf.is_plan]
    if not plans or len(plans) == len(leaves) or (request.period and request.period.end):
        return request
    grain = coarsest(leaf.time.grain for leaf in plans if leaf.time)
    firsts, lasts = zip(*(windows.data_span(leaf, context) for leaf in leaves), strict=True)
    floor = context.calendar.floor
    end = min(floor(context.calendar.today, grain), floor(min(lasts), grain) + STEP[grain])
    start = (request.period and request.period.start) or floor(max(firsts), grain)
    if start >= end:
        raise NeedsPeriod("No finished period has both the figure and its plan.")
    return request.replace(period=Period(start=start, end=end))


def _like_for_like(request: Request, today: date) -> Request:
    """An unfinished period is set only against as much of the other one."""
    first, second = request.period, request.against
    if first and second and first.holds(today):
        first, second = _elapsed(first, second, today)
    elif first and second and second.holds(today):
        second, first = _elapsed(second, first, today)
    return request.replace(period=first, against=second)


def _elapsed(running: Period, other: Period, today: date) -> tuple[Period, Period]:
    so_far = running.model_copy(update={"end": today + DAY})
    is_over = running.whole and running.last == today
    if is_over or running.grain != other.grain or not (running.start and other.start and other.end):
        return so_far, other
    if other.start.day == running.start.day and running.grain != "week":
        months = (other.start.year - running.start.year) * 12 + other.start.month - running.start.month
        last = today + STEP["month"] * months
    else:
        last = other.start + (today - running.start)
    return so_far, other.model_copy(update={"end": min(last + DAY, other.end)})
