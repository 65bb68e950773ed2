"""What a message splits by, or averages over."""

from typing import cast

from bot.common.periods import STEP
from bot.common.values import Grain
from bot.common.words import singular
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.averages import averaged_over
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import HEAD
from bot.language.verbs import lemmas
from bot.language.words import LISTS
from bot.request import Filter, Request


def edit_groups(parse: Parse, request: Request) -> Request:
    parts = [part for part in parse.take("split grain per") if not _is_each_row(parse, part, request)]
    subject = parse.one("subject")
    averaged = averaged_over(parse, parts, request)
    names = [part.name for part in (*parts, *filter(None, [subject])) if part not in averaged]
    names.sort(key=lambda name: not (subject and name == subject.name and parse.has("count_groups")))
    if (again := parse.one("each_of")) and again.name not in names:  # "Branch by branch".
        raise parse.misfit(again)
    _require_own_heads(parse, request)
    _require_no_rate(parse, request)
    if parse.has("send") and parse.has("each grain") and set(names) & set(STEP):
        raise Doubt('That may ask for a schedule. Say when, as in "send me revenue every Monday at 9".')
    splits = tuple(dict.fromkeys(name for name in names if name not in STEP))
    grain = _grain(parse, request, [name for name in dict.fromkeys(names) if name in STEP])
    request = request.replace(
        per=averaged[0].name if averaged else None if request.per in names else request.per
    )
    if averaged and request.grain == request.per:  # After a series by month, "monthly average".
        request = request.replace(grain=None, calculation=None)
    if subject:
        counts = bool(parse.take("count_groups"))
        is_a_length = subject.name in (*STEP, "hour") and not parse.has("test verdict premise")
        if (
            counts
            and is_a_length
            and parse.before_it(subject, 3) != "on"
            and not parse.holds("different distinct had with")
        ):
            raise parse.misfit(subject)  # "How many days did orders take".
        return request.replace(splits=splits, buckets=(), grain=grain, records=False, count_groups=counts)
    if parse.has("total together overall") and not (
        splits or grain or parse.has("extreme share metric keep")
    ):
        if request.ranking or (parse.has("overall") and (request.filters or request.segments)):
            raise Doubt("I can't tell if that is the total of those shown or of all.")
        return request.replace(splits=(), buckets=(), grain=None, per=None, calculation=None, records=False)
    is_other_kind = not (splits and request.splits) and not (grain and request.grain)
    is_alone = parse.has("only") and not parse.has("keep drop period metric")
    if (splits or grain) and (is_alone or (is_other_kind and parse.holds("instead no"))):
        request = request.replace(splits=(), grain=None)
    records = request.records and not (splits or grain or averaged)
    # After "cash vs card", "by region" keeps the two apart.
    sides = [w.dimension for w in request.filters if w.values[1:] and not w.exclude and splits]
    splits += tuple(name for name in request.splits if name in sides and not parse.holds("instead rather"))
    splits = (
        (*request.splits, *splits) if parse.has("also") or request.count_groups else splits or request.splits
    )
    return request.replace(splits=tuple(dict.fromkeys(splits)), grain=grain or request.grain, records=records)


def require_groups(parse: Parse, request: Request) -> Request:
    """ "Compare" and "by revenue" need groups or figures to be said of, and a period needs smaller units."""
    axes, period, units = request.splits or request.buckets or request.grain, request.period, list(STEP)
    parse.take("apart compare" if axes or request.metrics[1:] else "")
    parse.take("apart" if request.against and parse.holds("side") else "")
    parse.take("compare more" if request.metrics[1:] or request.against_target else "")
    gone = {
        *parse.old.metrics,
        *parse.old.splits[: len(parse.old.splits) == 1],
        parse.old.grain,
        parse.old.per,
    }
    for part in parse.take("replaced"):  # "By product rather than category".
        if part.name not in gone - {*request.metrics, *request.splits, request.grain, request.per}:
            raise parse.misfit(part)
    if parse.has("where") and parse.has("premise verdict") and not axes:
        raise Doubt('Name the groups to look among, as in "which regions fell".')
    if parse.has("where") and parse.holds("come came") and parse.holds("from") and not axes:
        raise Doubt('Name what to split by, as in "by region".')
    is_always = any(part.name in STEP and parse.before_it(part) == "every" for part in parse.find("split"))
    if is_always and request.thresholds and request.splits:
        raise Doubt("I can test each period apart, but not find those that pass in every one.")
    if parse.has("across") and parse.has("total") and not parse.has("apart"):
        raise Doubt(
            'Do you want each of them, or the total? Say "by" for the one, and "across all" for the other.'
        )
    if parse.has("by_metric") and not (axes or request.records or parse.holds("on")):
        raise Misfit("I can't tell what to rank or split by that.")
    is_closed = all(parse.before_it(part) != "from" for part in parse.find("period"))  # "From May, by month".
    is_said = {"period", "grain"} <= parse.roles or (
        not is_closed and (parse.has("split") or not parse.has("metric"))
    )
    coarse = units[units.index(period.grain) + is_closed :] if period and period.grain else []
    if period and is_said and request.grain in coarse:
        raise Misfit(f"{parse.calendar.name(period)} can't be split by {request.grain}.")
    days = [part for part in parse.find("keep") if part.name in ("weekday", "weekend")]
    if days and period and period.grain == "day" and not parse.has("period"):
        raise parse.misfit(days[0])  # After yesterday's figure, "and on Sundays?"
    if parse.has("how_many") and request.thresholds and request.splits and not parse.has("metric verb"):
        return request.replace(count_groups=True)  # "How many is that?"
    is_recounted = request.records and parse.has("how_many how_much sum worth") and not parse.has("extreme")
    return request.replace(records=False, ranking=None) if is_recounted else request


def keep_members(parse: Parse, request: Request) -> Request:
    """Where a thing can be in several groups, those "in each" group are not those that are in none."""
    if not parse.has("each") or request.ranking or request.records:
        return request
    names = {part.name for part in parse.find("split")} - {wanted.dimension for wanted in request.filters}
    shared = (name for name in sorted(names) if parse.definitions.overlaps(name, request.metrics))
    members = (Filter(dimension=name, values=(None,), exclude=True) for name in shared)
    return request.replace(filters=(*request.filters, *members))


def _days(request: Request) -> float:
    period = request.period
    return (period.end - period.start).days if period and period.start and period.end else float("inf")


def _is_each_row(parse: Parse, part: Part, request: Request) -> bool:
    """ "Average credits per course" is one figure, where each row is a course."""
    things = {table for term in part.terms for table in parse.tables_of(term) if part.role == "per"}
    return bool(things) and all(
        m.measured and not m.is_total and m.table in things for m in parse.metrics(request)
    )


def _require_no_rate(parse: Parse, request: Request) -> None:
    """Where the hours worked are measured, "labour cost per hour" is not split by the hour of the day."""
    tables = {metric.table for metric in parse.metrics(request) if metric.sums_money}
    hours = [m for m in parse.definitions.metrics.values() if m.unit == "hours" and m.table in tables]
    if hours and any(part.name == "hour" for part in parse.find("per grain")):
        raise Misfit(f'Say "by hour" for the hours of the day, or "per {hours[0].label}" for a rate.')


def _require_own_heads(parse: Parse, request: Request) -> None:
    """ "Status" is the "order status", and "city" the "customer city", only for a metric of those rows."""
    tables = {leaf.table for metric in parse.metrics(request) for leaf in metric.leaves}
    nouns = [parse.definitions.catalog.tables[table].name for table in tables]
    for part in parse.find("split per subject"):
        for field in (parse.definitions.dimensions[term.name] for term in part.terms if term.cost == HEAD):
            is_named = any(lemmas(field.name) == lemmas(f"{noun} {parse.typed(part)}") for noun in nouns)
            if not (
                is_named or (tables & field.tables and singular(parse.words(part)[-1]) in LISTS["heads"])
            ):
                raise parse.misfit(part)


def _grain(parse: Parse, request: Request, units: list[Grain]) -> Grain | None:
    """A trend goes by the unit that its period was given in, or else by month, or by day if it is short."""
    if units[1:]:
        raise Misfit(f"I can split by {units[0]} or by {units[1]}, but not by both.")
    given = [part.mention.unit for part in parse.find("period") if part.mention and part.mention.unit]
    # A level "over the last 6 months" is its course, and not where it ended.
    is_course = given and parse.holds("over") and parse.roles <= LISTS["hints"] | {"metric", "period", "keep"}
    is_course = is_course and all(metric.is_level for metric in parse.metrics(request))
    if (parse.take("trend") + parse.find("running") or is_course) and not (units or request.grain):
        return given[0] if given else "day" if _days(request) < 32 else "month"
    if parse.has("over") and not (units or request.grain or parse.has("subject against")):
        unit, today = cast(Grain, parse.find("over")[0].name), parse.calendar.today
        is_longer = _days(request) > 1.2 * (today + STEP[unit] - today).days
        return unit if is_longer and (request.period or unit != "year") else None
    return units[0] if units else None
