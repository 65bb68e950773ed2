"""Which two figures a "why?" is about."""

from itertools import pairwise

from bot.analysis.history import read_series
from bot.analysis.subject import Subject
from bot.common.periods import Period, coarsest
from bot.errors import Refusal
from bot.request import Growth, Request

_FEWEST_POINTS = 3


def compared(subject: Subject, premise: str | None) -> tuple[Request, list[str]]:
    """The subject's request with a period and what it is compared with, and what was assumed to get there."""
    asked, calendar = subject.asked, subject.turn.calendar
    period, assumed = asked.period, []
    if asked.against_target or premise in ("missed", "beat"):
        if not period and not _follows_an_answer(subject):
            period = calendar.unit(coarsest([subject.target_grain, "month"]), -1)
            assumed = [f"No period was named, so this is about {calendar.name(period)}."]
        return subject.request.replace(period=period, against_target=True), assumed
    if asked.grain and premise and not asked.against and (step := _largest_step(subject, premise == "rose")):
        period = step
        assumed = [
            f"This is about {calendar.name(step)}, the largest {'rise' if premise == 'rose' else 'fall'} "
            "in the series."
        ]
    elif not period:
        period = calendar.unit(coarsest([asked.grain or "month", subject.finest]), -1)
        assumed = [f"No period was named, so this is about {calendar.name(period)}."]
    over = asked.calculation.over if isinstance(asked.calculation, Growth) else None
    is_longer = over and not (asked.grain == over != period.grain)
    against = asked.against or (
        period.moved(over) if over and is_longer else period.before(subject.metric.is_level)
    )
    if not against:
        raise Refusal("To explain a change I need a period with a start and an end, such as last month.")
    return subject.request.replace(period=period, against=against), assumed


def relation_of(request: Request) -> str | None:
    """How the two periods are tied, so that "what about April?" moves both."""
    if not (request.period and request.against):
        return None
    period = request.period
    ties = [("before", period.before()), ("year_back", period.moved("year")), ("before", period.before(True))]
    return next((name for name, other in ties if other and other.dates == request.against.dates), None)


def _follows_an_answer(subject: Subject) -> bool:
    """Whether the last answer set the same figure against its target, and so settled the period."""
    last = subject.turn.history[-1].state.request if subject.turn.history else None
    return bool(last and last.against_target and not last.period and last.metrics == subject.asked.metrics)


def _largest_step(subject: Subject, rose: bool) -> Period | None:
    grain, period = subject.asked.grain or "month", subject.asked.period or Period(start=None, end=None)
    points = read_series(subject.request, grain, period, subject.turn).points
    known = [(day, value) for day, value in points.items() if value is not None]
    steps = [((now - then) * (1 if rose else -1), day) for (_, then), (day, now) in pairwise(known)]
    if len(known) < _FEWEST_POINTS or max(steps)[0] <= 0:
        return None
    return subject.turn.calendar.unit(grain, around=max(steps)[1])
