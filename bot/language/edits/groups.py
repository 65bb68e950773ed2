"""What a message splits by, or averages over."""

from typing import cast

from bot.common.periods import STEP
from bot.common.values import Grain
from bot.common.words import singular
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.averages import averaged_over
from bot.language.edits.said import Said
from bot.language.parser import Part
from bot.language.verbs import lemmas
from bot.language.vocabulary import HEAD
from bot.language.words import LISTS
from bot.request import Request


def edit_groups(said: Said, request: Request) -> Request:
    parts = [part for part in said.take("split grain per") if not _is_each_row(said, part, request)]
    subject = said.one("subject")
    averaged = averaged_over(said, parts, request)
    names = [part.name for part in (*parts, *filter(None, [subject])) if part not in averaged]
    names.sort(key=lambda name: not (subject and name == subject.name and said.has("count_groups")))
    if (again := said.one("each_of")) and again.name not in names:  # "Branch by branch".
        raise said.misfit(again)
    _require_own_heads(said, request)
    if said.has("send") and said.has("each grain") and set(names) & set(STEP):
        raise Doubt('That may ask for a schedule. Say when, as in "send me revenue every Monday at 9".')
    splits = tuple(dict.fromkeys(name for name in names if name not in STEP))
    grain = _grain(said, request, [name for name in dict.fromkeys(names) if name in STEP])
    request = request.replace(
        per=averaged[0].name if averaged else None if request.per in names else request.per
    )
    if averaged and request.grain == request.per:  # After a series by month, "monthly average".
        request = request.replace(grain=None, calculation=None)
    if subject:
        counts = bool(said.take("count_groups"))
        is_a_length = subject.name in (*STEP, "hour") and not said.has("test verdict premise")
        if (
            counts
            and is_a_length
            and said.before_it(subject, 3) != "on"
            and not said.holds("different distinct had with")
        ):
            raise said.misfit(subject)  # "How many days did orders take".
        return request.replace(splits=splits, buckets=(), grain=grain, records=False, count_groups=counts)
    if said.has("total together overall") and not (splits or grain or said.has("extreme share metric keep")):
        if request.ranking or (said.has("overall") and (request.filters or request.segments)):
            raise Doubt("I can't tell if that is the total of those shown or of all.")
        return request.replace(splits=(), buckets=(), grain=None, per=None, calculation=None, records=False)
    is_other_kind = not (splits and request.splits) and not (grain and request.grain)
    is_alone = said.has("only") and not said.has("keep drop period metric")
    if (splits or grain) and (is_alone or (is_other_kind and said.holds("instead no"))):
        request = request.replace(splits=(), grain=None)
    records = request.records and not (splits or grain or averaged)
    splits = (
        (*request.splits, *splits) if said.has("also") or request.count_groups else splits or request.splits
    )
    return request.replace(splits=tuple(dict.fromkeys(splits)), grain=grain or request.grain, records=records)


def require_groups(said: Said, request: Request) -> Request:
    """ "Compare" and "by revenue" need groups or figures to be said of, and a period needs smaller units."""
    axes, period, units = request.splits or request.buckets or request.grain, request.period, list(STEP)
    said.take("apart compare" if axes or request.metrics[1:] else "")
    said.take("apart" if request.against and said.holds("side") else "")
    said.take("compare more" if request.metrics[1:] or request.against_target else "")
    gone = {*said.old.metrics, *said.old.splits[: len(said.old.splits) == 1], said.old.grain, said.old.per}
    for part in said.take("replaced"):  # "By product rather than category".
        if part.name not in gone - {*request.metrics, *request.splits, request.grain, request.per}:
            raise said.misfit(part)
    if said.has("where") and said.has("premise verdict") and not axes:
        raise Doubt('Name the groups to look among, as in "which regions fell".')
    if said.has("where") and said.holds("come came") and said.holds("from") and not axes:
        raise Doubt('Name what to split by, as in "by region".')
    is_always = any(part.name in STEP and said.before_it(part) == "every" for part in said.find("split"))
    if is_always and request.thresholds and request.splits:
        raise Doubt("I can test each period apart, but not find those that pass in every one.")
    if said.has("across") and said.has("total") and not said.has("apart"):
        raise Doubt(
            'Do you want each of them, or the total? Say "by" for the one, and "across all" for the other.'
        )
    if said.has("by_metric") and not (axes or request.records or said.holds("on")):
        raise Misfit("I can't tell what to rank or split by that.")
    is_closed = all(said.before_it(part) != "from" for part in said.find("period"))  # "From May, by month".
    is_said = {"period", "grain"} <= said.roles or (
        not is_closed and (said.has("split") or not said.has("metric"))
    )
    coarse = units[units.index(period.grain) + is_closed :] if period and period.grain else []
    if period and is_said and request.grain in coarse:
        raise Misfit(f"{said.calendar.name(period)} can't be split by {request.grain}.")
    days = [part for part in said.find("keep") if part.name in ("weekday", "weekend")]
    if days and period and period.grain == "day" and not said.has("period"):
        raise said.misfit(days[0])  # After yesterday's figure, "and on Sundays?"
    if said.has("how_many") and request.thresholds and request.splits and not said.has("metric verb"):
        return request.replace(count_groups=True)  # "How many is that?"
    is_recounted = request.records and said.has("how_many how_much sum worth") and not said.has("extreme")
    return request.replace(records=False, ranking=None) if is_recounted else request


def _days(request: Request) -> float:
    period = request.period
    return (period.end - period.start).days if period and period.start and period.end else float("inf")


def _is_each_row(said: Said, part: Part, request: Request) -> bool:
    """ "Average credits per course" is one figure, where each row is a course."""
    things = {table for term in part.terms for table in said.tables_of(term) if part.role == "per"}
    return bool(things) and all(
        m.measured and not m.is_total and m.table in things for m in said.metrics(request)
    )


def _require_own_heads(said: Said, request: Request) -> None:
    """ "Status" is the "order status", and "city" the "customer city", only for a metric of those rows."""
    tables = {leaf.table for metric in said.metrics(request) for leaf in metric.leaves}
    nouns = [said.definitions.catalog.tables[table].name for table in tables]
    for part in said.find("split per subject"):
        for field in (said.definitions.dimensions[term.name] for term in part.terms if term.cost == HEAD):
            is_named = any(lemmas(field.name) == lemmas(f"{noun} {said.typed(part)}") for noun in nouns)
            if not (is_named or (tables & field.tables and singular(said.words(part)[-1]) in LISTS["heads"])):
                raise said.misfit(part)


def _grain(said: Said, request: Request, units: list[Grain]) -> Grain | None:
    """A trend goes by the unit that its period was given in, or else by month, or by day if it is short."""
    if units[1:]:
        raise Misfit(f"I can split by {units[0]} or by {units[1]}, but not by both.")
    given = [part.mention.unit for part in said.find("period") if part.mention and part.mention.unit]
    # A level "over the last 6 months" is its course, and not where it ended.
    is_course = given and said.holds("over") and said.roles <= LISTS["hints"] | {"metric", "period", "keep"}
    is_course = is_course and all(metric.is_level for metric in said.metrics(request))
    if (said.take("trend") + said.find("running") or is_course) and not (units or request.grain):
        return given[0] if given else "day" if _days(request) < 32 else "month"
    if said.has("over") and not (units or request.grain or said.has("subject against")):
        unit, today = cast(Grain, said.find("over")[0].name), said.calendar.today
        is_longer = _days(request) > 1.2 * (today + STEP[unit] - today).days
        return unit if is_longer and (request.period or unit != "year") else None
    return units[0] if units else None
