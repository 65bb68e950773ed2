"""Which period a message compares with."""

from datetime import date
from typing import cast

from bot.common.periods import Period
from bot.common.values import Grain
from bot.language.dates import year_of
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.edits.said import Said
from bot.language.edits.times import AHEAD, in_hand, in_its_year, shifted
from bot.language.parser import Part
from bot.request import Request


def edit_comparison(said: Said, request: Request) -> Request:
    """A comparison that is tied to its period, as "last year" is, follows a new period."""
    period, against = request.period, request.against
    part = said.one("against other" if said.left & set(said.find("other")) else "against")
    _require_two_periods(said, part, period)
    if part and request.against_target and not said.old.against_target:
        raise Misfit("I can compare with the target or with another period, but not with both at once.")
    if part:
        said.take("compare more apart" if part.role == "other" else "compare more")
        period = in_hand(said, request)
        against = _against(said, part, period)
    elif said.has("over"):
        request = request.replace(against=(against := _one_unit_back(said, request)))
    elif said.has("change moved") and not (request.grain or against or said.has("why unusual goal")):
        said.relation = "before"
    elif said.has("period") and against and (not said.relation or _is_other_year(said, period)):
        raise Doubt("I can't tell which of the two periods that replaces. Please name both.")
    if said.relation and not period:
        raise _which_period(said, "This year", "Last quarter", "Last month")
    if said.relation and period:
        is_level = all(metric.is_level for metric in said.metrics(request))
        against = period.moved("year") if said.relation == "year_back" else period.before(is_level)
    if not (period and (against or said.relation)):
        return request
    if not against or against.dates == period.dates:
        raise Misfit("A comparison needs two different periods.")
    if said.take("moved") + said.find("change") and (period.start or date.min) < (against.start or date.min):
        period, against = against, period  # A change runs from the earlier to the later.
    return request.replace(period=period, against=against, against_target=False, records=False)


def _one_unit_back(said: Said, request: Request) -> Period | None:
    """ "Month on month" sets each point of a series against the one before, and a lone period likewise."""
    over, period = cast(Grain, said.find("over")[0].name), request.period
    if request.grain:
        said.relation = said.relation if over == "year" else None
        return request.against if over == "year" else None
    if period and period.grain not in (over, None) and over != "year":  # "Yesterday, week on week".
        said.relation = None
        return period.moved(over)
    said.relation = "year_back" if over == "year" else "before"
    return request.against


def _is_other_year(said: Said, period: Period | None) -> bool:
    """After "May against last year", "and 2024?" may be May 2024."""
    return bool(
        period and period.whole and said.old.period and period.grain == "year" != said.old.period.grain
    )


def _require_two_periods(said: Said, part: Part | None, period: Period | None) -> None:
    """ "More than 2000" is a number, and "grow from April to May" names two periods and not a range."""
    sides = [part] if part else [] if said.has("split grain over trend") else said.find("period")
    is_range = any(side.mention and side.mention.is_range for side in sides)
    if not part and is_range and said.has("compare change moved"):
        raise Misfit("I can't tell which two periods to compare.")
    is_no_period = (
        part
        and not (period or said.has("at_end"))
        and (is_range or said.lattice.twins(part.terms[0], "NUMBER"))
    )
    # "Why did it rise on Monday" names its period, where "it is up on Monday" names the other.
    word = said.before_it(part) if part and said.has("why") and not said.has("period") else ""
    step = part and part.mention and part.mention.step
    is_no_period = is_no_period or word == "over" or (word == "on" and not (step and step[0] != "day"))
    # "How has it changed over the last 12 months" names its period too.
    is_a_stretch = part and part.mention and part.mention.unit and said.holds("over") and not period
    if part and (
        is_no_period
        or is_a_stretch
        or (part.role == "other" and said.has("over"))
        or (part.role == "against" and said.has("goal"))
    ):
        raise said.misfit(part)
    is_an_age = part and said.words(part)[-1] == "ago" and said.before_it(part, 2) in ("more", "less")
    if part and is_an_age and not said.has("that") and (said.has("verb relative") or not period):
        raise said.misfit(part)  # "Who signed up more than a year ago".
    is_whole = part and {"full", "whole", "total"} & {*said.words(part)[:1], said.lattice.text(part.end)}
    if is_whole and period and period.holds(said.calendar.today) and not said.has(AHEAD):
        raise Doubt(
            "I compare an unfinished period only with the same stretch of another. Ask for each alone."
        )


def _against(said: Said, part: Part, period: Period | None) -> Period | None:
    calendar, mention, step = said.calendar, part.mention, part.mention and part.mention.step
    # "2020 against last year" names both of them.
    names_both = said.has("period") and period and period.grain == "year" and not period.holds(calendar.today)
    if mention and mention.period().grain == "year":
        said.take("same_part")
    if said.take("that_end") and mention and period:
        return mention.period()
    if (step == ("year", -1) and not names_both) or (part.name == "year" and part.terms[0].values[0] == -1):
        said.relation = "year_back"
        return shifted(said, part, period) if period and not mention else None
    if not period:
        unit = f"This {step[0]}" if step and step[1] == -1 else f"Last {part.name or 'month'}"
        raise _which_period(said, *[unit] * (not mention or unit.startswith("This")))
    year = year_of(period, calendar)
    other = mention.period(year if period.names_year else None) if mention else shifted(said, part, period)
    other = (mention and mention.before(period)) or other
    other = other if said.has("period") else in_its_year(said, part, other, period)
    if other.dates == period.dates and other.grain == "month" and said.words(part)[0] == "last" and not step:
        other = other.moved("year")  # "This May against last May".
    if other.grain == "year" != period.grain and other.start and year and year.start:
        other = period.moved("year", other.start.year - year.start.year)
    if step and other.grain != period.grain and (said.old.period or said.has("period")):
        raise Doubt(f"I won't set {calendar.name(period)} against {said.typed(part)}: their lengths differ.")
    is_before = (
        (step or not mention or mention.precedes)
        and (before := period.before())
        and other.start == before.start
    )
    said.relation = (
        "year_back" if other.dates == period.moved("year").dates else "before" if is_before else None
    )
    return other


def _which_period(said: Said, *periods: str) -> Doubt:
    choices = [Choice(period, f"{period}: {said.lattice.question}") for period in periods]
    return Doubt("Which period do you want to compare?", choices)
