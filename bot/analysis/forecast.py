"""Answers "where will it land?", "are we on track?", "at the current run rate" and "is that unusual?"."""

from dataclasses import replace

from bot.analysis.backtest import Estimate
from bot.analysis.estimates import Told, about, as_written, entry, figure_of, interval, shown_history
from bot.analysis.history import covered
from bot.analysis.outlook import Outlook
from bot.analysis.subject import Subject
from bot.answer import Forecast
from bot.answering.governed import answer_request
from bot.common.formatting import capitalised, counted, day_text
from bot.common.periods import DAY, STEP, Period, is_finer
from bot.common.values import Grain
from bot.errors import Refusal
from bot.narration.phrases import when
from bot.query import windows
from bot.query.figure import is_plain_flow

MAX_PIECES = 120
_MOST_LISTED = 14
_COARSE_FIRST: tuple[Grain, ...] = ("month", "week", "day")


def forecast(subject: Subject, period: Period, on_track: bool) -> Told:
    turn, today = subject.turn, subject.turn.calendar.today
    assert period.start and period.end
    if period.end <= today or subject.metric.is_plan:
        reason = (
            "That is a plan" if subject.metric.is_plan else f"{capitalised(subject.name(period))} is over"
        )
        return _known(subject, period, on_track, f"{reason}, so this is the figure itself and no forecast.")
    if any(leaf.is_plan for leaf in subject.metric.leaves):
        raise Refusal(
            f"I can't forecast {subject.metric.label}, since it rests on a plan. Ask whether we are on "
            "track for target."
        )
    unit, pieces = _pieces(subject, period)
    target = _target(subject, period) if on_track else None
    outlook = Outlook(subject, period, unit if _are_whole(pieces) else None, today)
    ahead = [piece for piece in pieces if piece.end and piece.end > outlook.known_until]
    last = ahead[-1] if ahead else period
    whole = period if outlook.adds_up or subject.metric.is_level else last
    total = _at_least_so_far(subject, whole, outlook.estimate(whole))
    estimates = [
        total if piece == whole else _at_least_so_far(subject, piece, outlook.estimate(piece))
        for piece in ahead
    ]
    if not subject.metric.is_level:
        text = f"I expect {subject.noun} to come to {about(subject, total)}{when(whole, turn.calendar)}"
    elif whole.whole:
        text = f"I expect {subject.noun} to end {subject.name(whole)} at {about(subject, total)}"
    else:
        text = f"I expect {subject.noun} to stand at {about(subject, total)} on {day_text(period.end - DAY)}"
    sentences = [f"{text}, with an 80% interval of {interval(subject, total)}."]
    gist = f"{about(subject, total)} ({interval(subject, total)})."
    if target is not None:
        sentences.insert(0, _verdict(subject, total, target))
        gist += f" {sentences[0]}"
    if earlier := _earlier(subject, whole):
        sentences.insert(0, _beside(subject, total.value, earlier, total))
        gist += f" {sentences[0]}"
    if outlook.known_until < turn.calendar.floor(today, outlook.grain):
        sentences.append(
            f"The data stops on {day_text(outlook.known_until - DAY)}, so the forecast runs from there."
        )
    lines = [
        f"{capitalised(subject.name(piece))}: {about(subject, each)} ({interval(subject, each)})."
        for piece, each in zip(ahead, estimates, strict=True)
        if 1 < len(ahead) <= _MOST_LISTED
    ]
    answer = shown_history(subject, unit, period, today, on_track, earlier).replace(
        kind="forecast",
        text="\n".join([" ".join([*sentences, outlook.method(total)]), *lines]),
        forecast=[entry(piece, estimate) for piece, estimate in zip(ahead, estimates, strict=True)],
    )
    return Told(answer, gist)


def run_rate(subject: Subject, period: Period) -> Told:
    metric, today = subject.metric, subject.turn.calendar.today
    assert period.start and period.end
    if not (metric.is_total and is_plain_flow(metric) and subject.finest == "day"):
        raise Refusal(
            f"{capitalised(metric.label)} does not build up day by day, so it has no run rate. Ask for a "
            "forecast."
        )
    if period.end <= today:
        return _known(
            subject,
            period,
            False,
            f"{capitalised(subject.name(period))} is over, so this is the figure itself.",
        )
    # A period that has not begun is carried forward from this month's days.
    start = period.start if period.start <= today else today.replace(day=1)
    data = covered([metric], subject.turn)
    if not (data and data.start and data.end and data.end > start):
        raise Refusal(
            f"There is no data on {metric.label} since {day_text(start)}, so it has no current run rate."
        )
    elapsed = Period(start=max(start, data.start), end=data.end)
    answer = answer_request(subject.request.replace(period=elapsed), subject.turn)
    so_far, days, length = (
        figure_of(answer) or 0,
        (data.end - max(start, data.start)).days,
        (period.end - period.start).days,
    )
    value, verdict = so_far / days * length, ""
    if earlier := _earlier(subject, period):
        verdict = f"{_beside(subject, value, earlier)} "
        answer = shown_history(subject, _pieces(subject, period)[0], period, today, False, earlier)
    answer = answer.replace(
        kind="run_rate",
        text=(
            f"{verdict}At the current run rate, {subject.noun} would come to "
            f"{subject.text(value)}{when(period, subject.turn.calendar)}: "
            f"{subject.text(so_far)} in {counted(days, 'day')} so far, carried over "
            f"{counted(length, 'day')}. "
            "This is plain arithmetic, which allows for no trend, season or weekday."
        ),
        forecast=[Forecast(period=period.start, value=value, low=value, high=value)],
    )
    return Told(answer, f"{subject.text(value)}, from {subject.text(so_far)} so far. {verdict}".strip())


def unusual(subject: Subject, period: Period) -> Told:
    turn, today, notes = subject.turn, subject.turn.calendar.today, []
    assert period.start and period.end
    data = covered([subject.metric], turn)
    end = min(today, data.end if data and data.end else today)
    if period.end > end:
        reason = "is not over" if period.end > today else f"has data only up to {day_text(end - DAY)}"
        if period.start >= end or not (subject.metric.is_total and is_plain_flow(subject.metric)):
            raise Refusal(
                f"{capitalised(subject.name(period))} {reason}, so I can't tell whether it is unusual. "
                "Ask about an earlier period."
            )
        notes = [f"{capitalised(subject.name(period))} {reason}, so I judged its finished days."]
        period = Period(start=period.start, end=end)
    assert period.start and period.end
    unit = period.grain if period.whole else None
    outlook = Outlook(subject, period, unit, period.start)
    expected = as_written(subject, outlook.estimate(period))
    plain = answer_request(subject.request.replace(period=period), turn)
    actual = figure_of(plain) or (
        0 if subject.metric.is_total and not subject.metric.is_level else figure_of(plain)
    )
    if actual is None:
        return Told(plain, "no figure.")
    slack = 1e-8 * abs(actual)
    place = (
        "above" if actual - slack > expected.high else "below" if actual + slack < expected.low else "within"
    )
    verdict = (
        "That is not unusual"
        if place == "within"
        else f"That is unusually {'high' if place == 'above' else 'low'}"
    )
    answer = shown_history(subject, unit, period, period.end - DAY, False) if unit else plain
    answer = answer.replace(
        kind="unusual",
        text=(
            f"{verdict}: {subject.noun} came to {subject.text(actual)}{when(period, turn.calendar)}, {place} "
            "the 80% interval of "
            f"{interval(subject, expected)} that I would have expected beforehand. "
            f"{outlook.method(expected)}"
        ),
        notes=[
            *notes,
            *answer.notes,
            *["One period in five falls outside such an interval by chance."] * (place != "within"),
        ],
        forecast=[entry(period, expected)],
        options=["Why?"] * (place != "within"),
    )
    return Told(answer, f"{subject.text(actual)}, {place} the interval of {interval(subject, expected)}.")


def _known(subject: Subject, period: Period, against_target: bool, note: str) -> Told:
    answer = answer_request(
        subject.request.replace(period=period, against_target=against_target), subject.turn
    )
    return Told(answer.replace(notes=[note, *answer.notes]))


def _pieces(subject: Subject, period: Period) -> tuple[Grain, list[Period]]:
    """The unit in which a period is forecast, and the period in such units."""
    assert period.start and period.end
    calendar, ends = subject.turn.calendar, (period.start, period.end)
    own = period.grain if period.whole else None
    asked = (
        subject.asked.grain
        if subject.asked.grain and not (own and is_finer(own, subject.asked.grain))
        else None
    )
    if own and asked in (None, own):
        return own, [period]
    fitting = (grain for grain in _COARSE_FIRST if all(calendar.floor(day, grain) == day for day in ends))
    unit = asked or next(fitting)
    starts = list(windows.units(period.start, period.end, unit, calendar))
    if len(starts) > MAX_PIECES:
        raise Refusal(f"I forecast {MAX_PIECES} {unit}s at most. Ask for a shorter period, or by month.")
    return unit, [
        Period(start=max(s, period.start), end=min(s + STEP[unit], period.end), grain=unit) for s in starts
    ]


def _are_whole(pieces: list[Period]) -> bool:
    return all(piece.whole for piece in pieces)


def _at_least_so_far(subject: Subject, period: Period, estimate: Estimate) -> Estimate:
    """The history leaves out today, which is unfinished, but a count cannot end below what it has."""
    if not (
        subject.metric.is_count
        and is_plain_flow(subject.metric)
        and period.holds(subject.turn.calendar.today)
    ):
        return estimate
    so_far = Period(start=period.start, end=subject.turn.calendar.today + DAY)
    least = figure_of(answer_request(subject.request.replace(period=so_far), subject.turn)) or 0
    return replace(
        estimate,
        value=max(estimate.value, least),
        low=max(estimate.low, least),
        high=max(estimate.high, least),
    )


def _target(subject: Subject, period: Period) -> float:
    metrics, name = subject.turn.definitions.metrics, subject.metric.target
    if not name:
        raise Refusal(
            f"The metric {subject.metric.label} has no target. The BI team can name one with `target:`."
        )
    target = figure_of(answer_request(subject.request.replace(metrics=(name,), period=period), subject.turn))
    if target is None:
        raise Refusal(
            f"There is no {metrics[name].label} for {subject.name(period)}. Ask for a forecast instead."
        )
    return target


def _verdict(subject: Subject, estimate: Estimate, target: float) -> str:
    goal, sign = f"the target of {subject.text(target)}", -1 if subject.metric.better == "lower" else 1
    ahead = sign * (estimate.value - target) >= 0
    if estimate.low <= target <= estimate.high and estimate.low < estimate.high:
        return (
            f"It is too close to call: we are more likely to {'meet' if ahead else 'miss'} {goal}, but it "
            "lies within the interval."
        )
    return f"Yes, we are on track for {goal}." if ahead else f"No, we are not on track for {goal}."


def _earlier(subject: Subject, period: Period) -> Period | None:
    """The period that the estimate is to be compared with. It is a whole one, as the estimate's is."""
    asked, against = subject.asked.period, subject.asked.against
    if not (asked and against):
        return None
    if against.start and against.grain and period.whole:
        against = against.model_copy(update={"end": against.start + STEP[against.grain], "to_date": False})
    if asked.start != period.start or not against.end or against.end > subject.turn.calendar.today:
        raise Refusal("I can compare the estimate of one period only with a period that is over.")
    return against


def _beside(subject: Subject, value: float, earlier: Period, estimate: Estimate | None = None) -> str:
    figure = figure_of(answer_request(subject.request.replace(period=earlier), subject.turn))
    if figure is None:
        raise Refusal(f"There is no {subject.noun} for {subject.name(earlier)} to compare the estimate with.")
    side = "more than" if value > figure else "less than" if value < figure else "the same as"
    compared = f"{side}{when(earlier, subject.turn.calendar)} ({subject.text(figure)})"
    if estimate and estimate.low <= figure <= estimate.high and estimate.low < estimate.high:
        return f"It is too close to call: the estimate is {compared}, but that lies within the interval."
    return f"The estimate is {compared}."
