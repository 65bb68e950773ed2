"""Which dates a message means."""

from datetime import date
from typing import cast

from bot.common.formatting import listed
from bot.common.periods import DAY, STEP, Period
from bot.common.values import Grain
from bot.definitions.bound import LifeSpan
from bot.language.dates import same_part, year_of
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.filters import each_or_together
from bot.language.edits.parse import Parse
from bot.language.mentions import WEEKDAYS, Mention
from bot.language.parser import Part
from bot.language.verbs import lemmas, verbs_of
from bot.query import coverage
from bot.request import MAX_WINDOW, MovingAverage, Request

AHEAD = "forecast run_rate on_track lands"
_WHOLE = "whole full all entire"
_RECENT = {"day": "1 day", "week": "7 days", "month": "30 days", "quarter": "90 days", "year": "12 months"}


def edit_period(parse: Parse, request: Request) -> Request:
    if vague := parse.one("vague"):
        wordings = f"last {vague.name}", f"last {_RECENT[vague.name]}"
        choices = parse.reworded(vague, *wordings, back=1 + (parse.before_it(vague, 2) == "the"))
        raise Doubt(f"Do you mean the whole of {wordings[0]}, or the {wordings[1]}?", choices)
    request = _lengthened(parse, request)
    _require_own_date(parse, request)
    parts, year = _without_year(parse, parse.take("period"))
    others = [] if parse.has("compare change more moved") else parse.find("other")
    if (
        parts[1:]
        or (parts and parse.has("all_time"))
        or (others and (not parts or others[1:] or parse.before_it(others[0]) in ("to", "with")))
    ):
        raise Misfit("I can't tell how those periods go together.")
    is_level = all(metric.is_level for metric in parse.metrics(request))
    is_now = is_level and parse.has("now") and not (parts or request.grain or parse.has("against keep verb"))
    period = _within(parse, _dates(parse, parts[0], year, request), year) if parts else request.period
    period = None if parse.take("all_time") or is_now else period
    _require_a_replacement(parse, parts, period)
    if current := parse.one("current"):
        unit = parse.calendar.unit(cast(Grain, current.name))
        is_elsewhen = period and period.last and not unit.holds(period.last)
        if parts or ((parse.has("at_end") or is_elsewhen) and not parse.has(AHEAD)):
            raise Misfit(f"I can't tell which {current.name} you mean. Please name it.")
        period = unit.model_copy(update={"end": parse.calendar.today + DAY})
    if others and not (parse.has("apart") and not _by_unit(parse)):
        period = _added(parse, period, parse.take("other")[0], year)
    if parse.has("whole_year") and not parts and (parse.has(AHEAD) or _is_plan(parse, request)):
        period = parse.calendar.unit("year")
    for part in parse.take("whole_year ending"):
        if not period or period.grain != (part.name if part.terms else "year"):
            raise parse.misfit(part)
    if period and parse.has("to_date") and period.holds(parse.calendar.today):
        period = period.model_copy(update={"to_date": True})
    if (parse.take("at_end") and not (is_level or parse.has(AHEAD))) or (
        parse.has("at_start") and not is_level
    ):
        raise Misfit("That metric covers a period, and does not stand at a date. Name the period.")
    if period and period.start and not parse.has("against other change") and parse.take("at_start"):
        period = parse.calendar.unit("day", around=period.start - DAY)
    _require_a_past(parse, parts, period, is_level)
    excluded = [one for part in parse.take("except") for one in _each_time(parse, part, period)]
    return request.replace(
        period=_closed_by(parse, request, period),
        excluded_periods=(*(() if parts else request.excluded_periods), *excluded),
    )


def _require_own_date(parse: Parse, request: Request) -> None:
    """In "monthly sales, by order date", it only names the date that the metric goes by anyway."""
    for part in parse.take("dated"):
        is_own = all(lemmas(parse.typed(part)) <= verbs_of(metric).event for metric in parse.metrics(request))
        if not (is_own and parse.has("grain")):
            raise parse.misfit(part)


def _require_a_past(parse: Parse, parts: list[Part], period: Period | None, is_level: bool) -> None:
    """ "Customers from 2024" and "2024's customers that are still active" are those who came then."""
    if not (parts and period and period.end and period.end <= parse.calendar.today):
        return
    is_from = (
        parse.before_it(parts[0]) == "from"
        and period.grain
        and not parse.has("grain split trend against other")
    )
    is_still = parse.holds("still") and (is_level or not parse.has("keep drop"))
    if parse.has("have") and not is_level and parse.words(parts[0])[0] in WEEKDAYS:
        choices = parse.reworded(
            parts[0], f"last {parse.typed(parts[0])}"
        )  # "How many do we have on Friday?"
        raise Doubt("That may be the coming one. Please give its date, or ask for the last one.", choices)
    if is_still or (is_level and is_from and parse.has("counted which list")):
        raise Doubt("I can count at a date, but not follow one period's rows up to today.")


def rank_whole_units(parse: Parse, request: Request) -> Request:
    """A month that has only begun would always be the worst, and the best for churn."""
    ranking, grain, floor = request.ranking, request.grain, parse.calendar.floor
    if not (ranking and ranking.count and grain) or grain in ("day", *ranking.within) or request.against:
        return request
    metric, today = parse.metrics(request)[0], parse.calendar.today
    is_safe = metric.is_total and not ranking.lowest and ranking.by == "figure"
    if is_safe or metric.is_level or metric.is_plan or not metric.is_timed:
        return request
    start, end = asked = (request.period.start, request.period.end) if request.period else (None, None)
    if coverage.has_rows(
        metric.leaves[0], parse.calendar.unit(grain), parse.definitions, parse.turn.connection
    ):
        end = min(end or today, today)
    start, end = start and floor(start - DAY, grain) + STEP[grain], end and floor(end, grain)
    is_left = (start or date.min) < (end or date.max)
    return (
        request.replace(period=Period(start=start, end=end)) if is_left and (start, end) != asked else request
    )


def _require_a_replacement(parse: Parse, parts: list[Part], period: Period | None) -> None:
    """After 2025, "the last 3 months only" may be that year's, and "and January combined" adds to it."""
    if not ((old := parse.old.period) and parts and period) or parse.has("metric other"):
        return
    word, by_day = parse.typed(parts[0]), {*parse.old.splits, *(w.dimension for w in parse.old.filters)}
    if by_day & {"weekday", "weekend"} and period.start and word.title() == f"{period.start:%A}":
        choices = parse.reworded(parts[0], f"{word}s")  # After Mondays in May, "and Friday?"
        raise Doubt(f"Do you mean each {word}? For just one of them, please ask the whole question.", choices)
    _require_the_whole(parse, parts[0], old, period)
    is_counted_back = (mention := parts[0].mention) and mention.unit and mention.relative
    is_elsewhere = is_counted_back and period.last and not old.holds(period.last) and old.grain
    if (
        (parse.has("only") and is_elsewhere)
        or (parse.has("together") and parse.holds("and"))
        or parse.has("also")
    ):
        raise Doubt("I can't tell how that goes with the last period. Please name the whole of it.")


def _is_a_bare_period(parse: Parse) -> bool:
    """Whether the message only names a period, and does not say that all of it is meant."""
    return parse.roles <= {"again", "period"} and not parse.holds(_WHOLE)


def _require_the_whole(parse: Parse, part: Part, old: Period, new: Period) -> None:
    """After May 2025, "and 2024" may be that May. After 1 to 10 May, "same for April" may be ten days."""
    is_pointed = parse.roles - {"again"} == {"asks", "that", "period"} and not parse.holds(_WHOLE)
    if not (
        (_is_a_bare_period(parse) or is_pointed)
        and old.start
        and old.last
        and new.start
        and new.grain in ("month", "year")
    ):
        return
    around = parse.calendar.unit(new.grain, around=old.start)
    is_a_part = (
        around.holds(old.last) and old.grain != new.grain and not (old.to_date or new.holds(old.start))
    )
    is_named = part.mention and not part.mention.step
    if (
        is_a_part
        and is_named
        and (parse.holds("same") or (new.grain == "year" and (old.names_year or is_pointed)))
    ):
        wordings = (
            parse.calendar.name(same_part(old, new, parse.calendar)),
            f"the whole of {parse.typed(part)}",
        )
        raise Doubt(
            f"Do you mean the same part of that {new.grain}, or all of it?", parse.reworded(part, *wordings)
        )


def _lengthened(parse: Parse, request: Request) -> Request:
    """ "Make it 14 days" is of a moving average's window, or of a period such as the last 7 days."""
    if not (parts := parse.take("length")):
        return request
    count, unit, period = cast(int, parts[0].terms[0].values[0]), cast(Grain, parts[1].name), request.period
    if isinstance(request.calculation, MovingAverage):
        if (
            request.grain == unit
            and count <= MAX_WINDOW
            and (parse.holds("moving rolling") or parse.typed(parts[1]) == unit)
        ):
            return request.replace(calculation=MovingAverage(units=count))
    elif period and not (period.grain or request.against) and period.end == parse.calendar.unit(unit).start:
        return request.replace(period=Period(start=parse.calendar.unit(unit, -count).start, end=period.end))
    raise parse.misfit(parts[0])


def _within(parse: Parse, period: Period, year: Period | None) -> Period:
    """ "May YTD" and "this year through May" begin with the year, and "2025 since May" ends with it."""
    old, edge = parse.old.period, period.start or period.last
    if old and edge and old.holds(edge) and not (period.start and period.end):  # "Only up to October".
        return period.model_copy(update={"start": period.start or old.start, "end": period.end or old.end})
    if not (year and parse.find("period")[1:]):
        return period
    if any(_mention(parse, part).period().to_date for part in parse.find("period")):
        if parse.holds("since after"):
            raise Misfit("I can't tell how those periods go together.")
        return Period(start=year.start, end=period.end, names_year=True)
    end = min(filter(None, (period.end, year.end)))
    return period.model_copy(update={"start": period.start or year.start, "end": end})


def _is_plan(parse: Parse, request: Request) -> bool:
    return bool(request.metrics) and all(metric.is_plan for metric in parse.metrics(request))


def _closed_by(parse: Parse, request: Request, period: Period | None) -> Period | None:
    """A balance that is kept by month stands on 31 March as it does in March."""
    metrics = parse.metrics(request)
    leaves = [leaf for metric in metrics for leaf in metric.leaves]
    grains = {
        leaf.time.grain if leaf.time and leaf.definition.over_time == "last" else None for leaf in leaves
    }
    if not (period and period.grain == "day" and len(grains) == 1 and all(m.is_level for m in metrics)):
        return period
    unit = parse.calendar.unit(grains.pop() or "day", around=period.start)
    return unit if unit.end == period.end and unit.grain != "day" else period


def _mention(parse: Parse, part: Part) -> Mention:
    if not part.mention:
        raise parse.misfit(part)
    return part.mention


def _without_year(parse: Parse, parts: list[Part]) -> tuple[list[Part], Period | None]:
    """The year of a bare "March": one that the message names, or that the turn before did."""
    floating = [part for part in parts if part.mention and part.mention.floating]
    years = [year for part in parts if part.mention and (year := part.mention.period()).grain == "year"]
    if len(parts) == 2 and floating and years:
        return floating, year_of(years[0], parse.calendar)
    days = {str(_mention(parse, part).period().start)[5:] for part in floating}
    for mention in filter(None, (part.mention for part in parse.find("period other against"))):
        # In "March against 2024" or "against March 2024", that year is only the other side's.
        if mention.year and mention.period().grain != "year" and str(mention.period().start)[5:] not in days:
            for part in floating:  # "Q1 against Q4 2025" may be the quarter that came next.
                latest = _mention(parse, part).period()
                if latest.grain and latest.start == mention.period().end == mention.year.end:
                    names = (parse.calendar.name(one) for one in (latest, latest.moved("year")))
                    raise Doubt(f'Which "{parse.typed(part)}" do you mean?', parse.reworded(part, *names))
            return parts, mention.year
    old = parse.old.period
    return parts, year_of(old, parse.calendar) if old and old.names_year else None


def _dates(parse: Parse, part: Part, year: Period | None, request: Request) -> Period:
    calendar, words = parse.calendar, parse.words(part)
    if words[0] in ("rolling", "trailing") and words[-1] in STEP and parse.has("split grain"):
        raise Doubt("I can give a moving average, but not a moving total.")
    whole = [t for t in parse.lattice.starting[part.start + 1] if t.end == part.end and t.mention]
    is_fine = parse.has("running") or any(unit.name in ("day", "week") for unit in parse.find("split grain"))
    mention = whole[0].mention if words[0] == "through" and whole else None
    length = mention.period().grain if mention else None
    if length in ("quarter", "year") or (length == "month" and is_fine):
        if length == "month" or not parse.has("split grain running trend over"):
            wordings = (f"{side} {parse.typed(whole[0])}" for side in ("during", "until"))
            raise Doubt("Do you mean during it, or all up to its end?", parse.reworded(part, *wordings))
        part = part._replace(terms=(whole[0],))
    is_same = parse.holds("same") or (parse.has("that") and not parse.has("again"))
    is_within_a_year = parse.old.period and (parse.old.period.grain or parse.old.period.names_weekday)
    is_same |= bool(is_within_a_year) and _is_a_bare_period(parse)
    if part.mention and part.mention.step == ("year", -1) and is_same:
        old = parse.old.period  # After May, "what was it last year?"
        if old and old.grain != "year" and not parse.has("against split grain trend"):
            years = "the same period last year", f"in the whole of {calendar.name(part.mention.period())}"
            raise Doubt("Do you mean the same period, or the whole year?", parse.reworded(part, *years))
    if part.mention and (earlier := part.mention.before(request.period)):
        return earlier
    if part.mention:  # A plan's "July" is this year's, and a forecast's is the coming one.
        period = part.mention.period(year or (calendar.unit("year") if _is_plan(parse, request) else None))
        looks_ahead = parse.has(AHEAD) or (parse.before.analysis and parse.before.analysis.kind == "forecast")
        is_past = (
            part.mention.floating
            and not year
            and period.end
            and period.end + STEP["quarter"] <= calendar.today
        )
        if looks_ahead and is_past:
            return period.moved("year", 1)
        return in_its_year(parse, part, period, parse.old.period) if not parse.find("period")[1:] else period
    return _beside_the_last(parse, part, request)


def in_its_year(parse: Parse, part: Part, month: Period, old: Period | None) -> Period:
    """After March 2025, "April" is the next month, even where a fiscal year ends between them."""
    is_bare = part.mention and part.mention.floating and month.grain == "month"
    if not (is_bare and old and old.start and month.start and old.names_year and old.grain == "month"):
        return month
    around = [month.moved("year", step).model_copy(update={"names_year": True}) for step in (-1, 0, 1)]
    begun = [one for one in around if one.start and one.start <= parse.calendar.today]
    beside = [one for one in begun if old.start == one.end or one.start == old.end] or [around[1]]
    meant = {one.dates: one for one in begun if one in beside or str(one.start)[:4] == str(old.start)[:4]}
    if len(meant) > 1:
        names = map(parse.calendar.name, meant.values())
        raise Doubt(f'Which "{parse.typed(part)}" do you mean?', parse.reworded(part, *names))
    return next(iter(meant.values()), month)


def _beside_the_last(parse: Parse, part: Part, request: Request) -> Period:
    """ "The month before" and "the same time last year" go by the period in hand."""
    calendar, words = parse.calendar, parse.words(part)
    if not (old := in_hand(parse, request)) and part.name and words[0] in ("previous", "prior"):
        return calendar.unit(cast(Grain, part.name), -1)
    if not old:
        raise Misfit(f'I have no period in hand that "{parse.typed(part)}" could go by.')
    if "last" in words and old.grain and not (old.whole or old.holds(calendar.today)):
        # After "the same time last month", "the same time last year" is still counted from today.
        old = old.model_copy(
            update={"start": calendar.floor(calendar.today, old.grain), "end": calendar.today + DAY}
        )
    if (
        part.terms[0].values[1:]
        and "last" in words
        and old.grain == part.name
        and old.dates == calendar.unit(old.grain, -1).dates
    ):
        raise Doubt(f'I can\'t tell which {old.grain} that is. Try "last {old.grain} to date".')
    moved = shifted(parse, part, old)
    if (
        moved.start
        and old.grain
        and part.name in ("", old.grain)
        and not (old.to_date or part.terms[0].values[1:])
    ):
        return moved.model_copy(
            update={"end": moved.start + STEP[old.grain]}
        )  # The whole of the month before.
    return moved


def in_hand(parse: Parse, request: Request) -> Period | None:
    """With no period, a level stands at today, or in the month of its latest snapshot."""
    leaves = [leaf for metric in parse.metrics(request) for leaf in metric.leaves]
    if request.period or not leaves or not all(leaf.is_level for leaf in leaves):
        return request.period
    if isinstance(leaves[0], LifeSpan):
        return parse.calendar.unit("day")
    days = [
        day
        for day in coverage.days(leaves[0], parse.definitions, parse.turn.connection)
        if day <= parse.calendar.today
    ]
    return parse.calendar.unit("month", around=days[-1]) if days else None


def shifted(parse: Parse, part: Part, period: Period) -> Period:
    """ "The month before" needs a month in hand. "The same period last month" takes any part of one."""
    unit, (count, *same) = part.name or period.grain, part.terms[0].values
    if parse.words(part)[-1] == "ago" and unit != "year" and not _is_now(parse, period):
        raise Doubt(f'I can\'t tell which dates "{parse.typed(part)}" means. Please name them.')
    moved = (
        period.moved(cast(Grain, unit), cast(int, count))
        if unit
        else period.before()
        if count == -1
        else None
    )
    if not (moved and period.start and period.end) or (*same, part.name)[0] not in ("", "year", period.grain):
        raise Doubt(f'I can\'t tell what "{parse.typed(part)}" is for {parse.calendar.name(period)}.')
    return moved


def _is_now(parse: Parse, period: Period) -> bool:
    """Whether "a month ago" is counted from it, as it is from this month or from a level of today."""
    return period.holds(parse.calendar.today) and (period.grain == "day" or parse.has("against"))


def _by_unit(parse: Parse) -> bool:
    return any(part.name in STEP for part in parse.find("split grain per"))


def _added(parse: Parse, period: Period | None, other: Part, year: Period | None) -> Period:
    second = _mention(parse, other).period(year)
    if not (parse.has("together") or _by_unit(parse)):
        raise each_or_together(
            parse, listed([parse.typed(part) for part in (parse.find("period")[0], other)])
        )
    if not period or period.end != second.start:
        raise Doubt("I can add periods up only where one follows the other.")
    return period.model_copy(update={"end": second.end, "grain": None})


def _each_time(parse: Parse, part: Part, period: Period | None) -> list[Period]:
    """ "Excluding December" leaves out every December of the period, or of the last twenty years."""
    mention, today = _mention(parse, part), parse.calendar.today
    start, end = (period and period.start) or date.min, (period and period.end) or today + DAY
    every = [mention.period().moved("year", -back) for back in (range(-1, 21) if mention.floating else [0])]
    found = [one for one in every if start < (one.end or date.max) and (one.start or date.min) < end]
    # "Who ordered in May but not in June" asks for those with no orders, and leaves out no days.
    is_all = period and period.dates in [one.dates for one in found]
    if not found or is_all or (parse.has("subject list") and parse.holds("not without")):
        raise Doubt(
            f'I can leave days out of a period, but "{parse.typed(part)}" does not seem to ask for that.'
        )
    return found
