"""Whether "per day" or "per customer" asks for an average, and not for a split."""

from itertools import product

from bot.common.periods import STEP
from bot.common.values import Grain
from bot.common.words import singular
from bot.definitions.metrics import PER
from bot.language.doubt import Doubt
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.vocabulary import is_a_doer
from bot.language.words import LISTS
from bot.request import DATE_PARTS, Request


def averaged_over(parse: Parse, parts: list[Part], request: Request) -> list[Part]:
    """The one of these parts that is averaged over, if any is."""
    _require_one_average(parse)
    averaged, old = [part for part in parts if _is_averaged_over(parse, part, request)], parse.old
    kinds = {part.name in STEP for part in averaged}
    if len(kinds) > 1:
        raise Doubt("I can average over groups or over time, but not over both at once.")
    is_second = any(PER in name for name in old.metrics) or (old.per and kinds - {old.per in STEP})
    if is_second and parse.has("per") and not (parse.has("metric") or parse.holds("instead")):
        raise Doubt('I can\'t tell if that takes the place of the last "per". Please ask the whole question.')
    for part in averaged[:1]:
        if part.name in STEP:
            _require_whole_units(parse, request, part.name)
        if part.name in set(DATE_PARTS) - parse.definitions.dimensions.keys():
            reason = "I can average over days, weeks, months or groups, and split that by a part of the date."
            raise Doubt(reason, parse.reworded(part, f"per day by {parse.typed(part)}", back=1))
    return averaged[:1]


def _require_one_average(parse: Parse) -> None:
    """ "Average fee per agent" has two senses where both the fee and the average fee are metrics."""
    for figure, per in product(parse.find("metric"), parse.find("per")):
        inner = [
            t for t in parse.lattice.starting[figure.start + 1] if (t.kind, t.end) == ("METRIC", figure.end)
        ]
        for total in (parse.definitions.metrics[term.name] for term in inner):
            is_its_name = tuple(parse.words(figure)[1:]) in names_of(total)  # "Salary" is not "total salary".
            if parse.words(figure)[0] == "average" and is_its_name and total.is_total and not total.is_count:
                group = parse.typed(per)
                raise Doubt(f'Say "by {group}" for each one, or "{total.label} on average per {group}".')


def _require_whole_units(parse: Parse, request: Request, unit: Grain) -> None:
    """February touches five weeks, and a fifth of its total is far from a week's."""
    period = request.period
    if period and period.start and period.end and period.end < period.start + STEP[unit] * 8:
        edges = (period.start, *[period.end] * (period.end <= parse.calendar.today))
        if any(parse.calendar.floor(day, unit) != day for day in edges):
            raise Doubt(f'That period is not made of whole {unit}s. Try "per day", or "the last 4 {unit}s".')


def _is_averaged_over(parse: Parse, part: Part, request: Request) -> bool:
    """ "Average daily revenue" and "revenue per customer" are averages. "Revenue per month" is a series."""
    follows_verb = any(verb.end == part.start - 1 for verb in parse.find("verb"))
    follows_verb |= parse.before_it(part, 2) in ("have", "has", "had")
    if follows_verb and part.name not in STEP and parse.before_it(part) in ("a", "an"):
        raise parse.misfit(part)  # "Who opened an account".
    if part.role == "split" or not all(m.is_total or m.is_distinct for m in parse.metrics(request)):
        return False
    is_usual = singular(parse.typed(part).lower()) in LISTS["people"] or part.name == "day"
    is_usual |= request.per in STEP and part.name in STEP  # After an average per day, "per week".
    is_usual |= {"test", "subject"} <= parse.roles  # "Accounts with over 3 tickets per month".
    is_series = parse.has("running trend") or (parse.has("extreme") and not parse.has("subject"))
    if parse.take("average"):
        return True
    is_summed = parse.holds("total sum list chart plot graph") and not parse.has("test extreme rank")
    if parse.has("apart") or parse.old.ranking or is_summed:
        return False
    is_either = is_a_doer(parse.lattice.text(part.end - 1)) or (part.name == "week" and not is_series)
    is_either &= any(m.is_timed or not m.is_count for m in parse.metrics(request))  # "Albums per artist".
    if part.role == "per" and not (is_usual or parse.has("extreme rank")) and is_either:
        choices = parse.reworded(
            part, f"by {parse.typed(part)}", f"on average per {parse.typed(part)}", back=1
        )
        raise Doubt("Do you want the figure of each one, or the average?", choices)
    return part.role == "per" and is_usual and not is_series
