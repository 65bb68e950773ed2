"""Which period a message compares with."""

from datetime import date
from typing import cast

from bot.common.periods import Period
from bot.common.values import Grain
from bot.language.dates import same_part, year_of
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.edits.parse import Parse
from bot.language.edits.times import AHEAD, in_hand, in_its_year, shifted
from bot.language.parser import Part
from bot.request import Request


def edit_comparison(parse: Parse, request: Request) -> Request:
    """A comparison that is tied to its period, as "last year" is, follows a new period."""
    period, against = request.period, request.against
    part = parse.one("against other" if parse.left & set(parse.find("other")) else "against")
    _require_two_periods(parse, part, period)
    if part and request.against_target and not parse.old.against_target:
        raise Misfit("I can compare with the target or with another period, but not with both at once.")
    if part:
        parse.take("compare more apart" if part.role == "other" else "compare more")
        period = in_hand(parse, request)
        against = _against(parse, part, period)
    elif parse.has("over"):
        request = request.replace(against=(against := _one_unit_back(parse, request)))
    elif parse.has("change moved") and not (request.grain or against or parse.has("why unusual goal")):
        parse.relation = "before"
    elif parse.has("period") and against and (not parse.relation or _is_other_year(parse, period)):
        raise Doubt("I can't tell which of the two periods that replaces. Please name both.")
    if parse.relation and not period:
        raise _which_period(parse, "This year", "Last quarter", "Last month")
    if parse.relation and period:
        is_level = all(metric.is_level for metric in parse.metrics(request))
        against = period.moved("year") if parse.relation == "year_back" else period.before(is_level)
    if not (period and (against or parse.relation)):
        return request
    if not against or against.dates == period.dates:
        raise Misfit("A comparison needs two different periods.")
    if parse.take("moved") + parse.find("change") and (period.start or date.min) < (
        against.start or date.min
    ):
        period, against = against, period  # A change runs from the earlier to the later.
    return request.replace(period=period, against=against, against_target=False, records=False)


def _one_unit_back(parse: Parse, request: Request) -> Period | None:
    """ "Month on month" sets each point of a series against the one before, and a lone period likewise."""
    over, period = cast(Grain, parse.find("over")[0].name), request.period
    if request.grain:
        parse.relation = parse.relation if over == "year" else None
        return request.against if over == "year" else None
    if period and period.grain not in (over, None) and over != "year":  # "Yesterday, week on week".
        parse.relation = None
        return period.moved(over)
    parse.relation = "year_back" if over == "year" else "before"
    return request.against


def _is_other_year(parse: Parse, period: Period | None) -> bool:
    """After "May against last year", "and 2024?" may be May 2024."""
    return bool(
        period and period.whole and parse.old.period and period.grain == "year" != parse.old.period.grain
    )


def _require_two_periods(parse: Parse, part: Part | None, period: Period | None) -> None:
    """ "More than 2000" is a number, and "grow from April to May" names two periods and not a range."""
    sides = [part] if part else [] if parse.has("split grain over trend") else parse.find("period")
    is_range = any(side.mention and side.mention.is_range for side in sides)
    if not part and is_range and parse.has("compare change moved"):
        raise Misfit("I can't tell which two periods to compare.")
    is_no_period = (
        part
        and not (period or parse.has("at_end"))
        and (is_range or parse.lattice.twins(part.terms[0], "NUMBER"))
    )
    # "Why did it rise on Monday" names its period, where "it is up on Monday" names the other.
    word = parse.before_it(part) if part and parse.has("why") and not parse.has("period") else ""
    step = part and part.mention and part.mention.step
    is_no_period = is_no_period or word == "over" or (word == "on" and not (step and step[0] != "day"))
    # "How has it changed over the last 12 months" names its period too.
    is_a_stretch = part and part.mention and part.mention.unit and parse.holds("over") and not period
    if part and (
        is_no_period
        or is_a_stretch
        or (part.role == "other" and parse.has("over"))
        or (part.role == "against" and parse.has("goal"))
    ):
        raise parse.misfit(part)
    is_an_age = part and parse.words(part)[-1] == "ago" and parse.before_it(part, 2) in ("more", "less")
    if part and is_an_age and not parse.has("that") and (parse.has("verb relative") or not period):
        raise parse.misfit(part)  # "Who signed up more than a year ago".
    is_whole = part and {"full", "whole", "total"} & {*parse.words(part)[:1], parse.lattice.text(part.end)}
    if is_whole and period and period.holds(parse.calendar.today) and not parse.has(AHEAD):
        raise Doubt(
            "I compare an unfinished period only with the same stretch of another. Ask for each alone."
        )


def _against(parse: Parse, part: Part, period: Period | None) -> Period | None:
    calendar, mention, step = parse.calendar, part.mention, part.mention and part.mention.step
    # "2020 against last year" names both of them.
    names_both = (
        parse.has("period") and period and period.grain == "year" and not period.holds(calendar.today)
    )
    if mention and mention.period().grain == "year":
        parse.take("same_part")
    if parse.take("that_end") and mention and period:
        # With no grain, it is not cut to as many days as have passed of this one.
        return mention.period().model_copy(update={"grain": None} if period.holds(calendar.today) else {})
    if (step == ("year", -1) and not names_both) or (part.name == "year" and part.terms[0].values[0] == -1):
        parse.relation = "year_back"
        return shifted(parse, part, period) if period and not mention else None
    if not period:
        unit = f"This {step[0]}" if step and step[1] == -1 else f"Last {part.name or 'month'}"
        raise _which_period(parse, *[unit] * (not mention or unit.startswith("This")))
    year = year_of(period, calendar)
    other = mention.period(year if period.names_year else None) if mention else shifted(parse, part, period)
    other = (mention and mention.before(period)) or other
    other = other if parse.has("period") else in_its_year(parse, part, other, period)
    if other.dates == period.dates and other.grain == "month" and parse.words(part)[0] == "last" and not step:
        other = other.moved("year")  # "This May against last May".
    if other.grain == "year" != period.grain and other.start and year and year.start:
        other = period.moved("year", other.start.year - year.start.year)
    if (
        other.grain == period.grain == "year"
        and not period.whole
        and str(other.start)[5:] != str(period.start)[5:]
    ):
        choices = parse.reworded(part, "last year")
        raise Doubt(
            "The two years begin in different months. Do you mean the same days of last year?", choices
        )
    if step and other.grain != period.grain and (parse.old.period or parse.has("period")):
        raise Doubt(f"I won't set {calendar.name(period)} against {parse.typed(part)}: their lengths differ.")
    if mention and other.grain in ("month", "quarter") and period.start and period.last and not period.grain:
        around = calendar.unit(other.grain, around=period.start)  # "1 to 10 March against February".
        if around.holds(period.last) and around.dates != period.dates and not period.holds(calendar.today):
            part_of_it = calendar.name(same_part(period, other, calendar))
            choices = parse.reworded(part, part_of_it, other.dates)
            raise Doubt(f"Do you mean the same part of that {other.grain}, or all of it?", choices)
    is_before = (
        (step or not mention or mention.precedes)
        and (before := period.before())
        and other.start == before.start
    )
    parse.relation = (
        "year_back" if other.dates == period.moved("year").dates else "before" if is_before else None
    )
    return other


def _which_period(parse: Parse, *periods: str) -> Doubt:
    choices = [Choice(period, f"{period}: {parse.lattice.question}") for period in periods]
    return Doubt("Which period do you want to compare?", choices)
