"""The questions inside a schedule: read once, kept with their periods in words, and asked on any day."""

import re
from calendar import day_name, month_abbr, month_name
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from zoneinfo import ZoneInfo

from bot.answer import Answer
from bot.answering.resolver import read_question
from bot.answering.trusted import match_trusted
from bot.common.formatting import shortened, spoken
from bot.common.periods import STEP, Calendar, Period
from bot.errors import Refusal
from bot.language.dates import find_periods, parse_period
from bot.language.doubt import Doubt
from bot.language.schedules.recurrence import Unclear
from bot.narration.phrases import describe, threshold_text
from bot.query.compiler import compile_request
from bot.request import Analysis, Request
from bot.schedule import WORKDAYS, Recurrence, Subject
from bot.turn import Turn

MAX_QUESTIONS = 10
TRUST_FIRST = (
    "That answer comes from SQL that the model wrote, and no model runs unattended. "
    "Once an analyst has pressed “Trust this” on it, it can be scheduled."
)
_ASK_FIRST = (
    "If part of that says when, write it as in “every Monday at 9:30 London time”. Otherwise ask it by "
    "itself first, and if the answer is governed or trusted, say “schedule this”."
)
_UNITS = list(STEP)
_ABBREVIATION = re.compile(r"[qh]\d|f?[wmqy]td|ttm|ltm|fy\d*")
_ALL_TIME = re.compile(r"\b(?:all[- ]time|ever|overall|in total|right now|currently)\b", re.I)


@dataclass(frozen=True)
class Reader:
    """Reads questions with no model. `picks` holds the asker's replies to earlier questions back."""

    turn: Turn
    picks: Sequence[str] = ()

    def subjects(self, question: str, advice: str = _ASK_FIRST) -> list[Subject]:
        """Several, where the text lists questions that do not make one together."""
        try:
            return [self._read(question)]
        except Doubt as doubt:
            parts = re.split(r"\s*(?:[,;] and |[,;]| and | plus )\s*", question)
            with suppress(Doubt):
                if 1 < len(parts) <= MAX_QUESTIONS:
                    return [self._read(part) for part in parts]
            raise Refusal(
                "I can schedule only what I can answer with no model, and I can't read "
                f"“{shortened(question, 200)}”. "
                f"{doubt.reason}{'' if doubt.reason.endswith(('.', '?')) else '.'} {advice}"
            ) from None

    def this(self) -> Subject:
        """The question of the thread's last answer."""
        answer = self.turn.history[-1] if self.turn.history else None
        if not (answer and answer.sql):
            raise Unclear("What should I post? Name it, as in “send me revenue by region every Monday at 9”.")
        state = answer.state
        if answer.approach == "metric" and (found := state.analysis or state.request):
            return self._governed(
                found, [earlier.question for earlier in reversed(self.turn.history)], answer
            )
        if trusted := self._trusted(state.standalone or answer.question, state.trusted):
            return trusted
        query = self.turn.definitions.trusted.get(state.trusted or "")
        if not query:
            raise Refusal(TRUST_FIRST)
        if query.definition.parameters:
            raise Refusal(f"To schedule that trusted query, word it as “{query.definition.questions[0]}”.")
        return Subject(trusted=query.name, title=f"“{query.definition.questions[0]}”")

    def _read(self, question: str) -> Subject:
        if trusted := self._trusted(question, None):
            return trusted
        try:
            reading = read_question(replace(self.turn, question=question, history=()))
        except Doubt as doubt:
            if not doubt.choices:
                raise
            if picked := [choice for choice in doubt.choices if choice.label in self.picks]:
                left = [pick for pick in self.picks if pick != picked[0].label]
                return replace(self, picks=left)._read(picked[0].question)
            raise Unclear(doubt.reason, [choice.label for choice in doubt.choices]) from None
        if reading.defines:
            raise Refusal("That asks for a definition, which does not change. Ask for the figure instead.")
        return self._governed(reading.analysis or reading.request, [question])

    def _trusted(self, question: str, previous: str | None) -> Subject | None:
        if not (match := match_trusted(replace(self.turn, question=question), previous)):
            return None
        name, arguments = match
        given = ", ".join(f"{spoken(key)} {value}" for key, value in arguments.items())
        title = f"the trusted query “{spoken(name)}”" + (f" for {given}" if given else "")
        return Subject(trusted=name, arguments=dict(arguments), title=title)

    def _governed(self, found: Request | Analysis, texts: list[str], answer: Answer | None = None) -> Subject:
        request = found.request if isinstance(found, Analysis) else found
        calendars = [self.turn.calendar]
        if answer:  # "Last week" is the one before the day on which it was asked.
            asked_on = answer.asked_at.astimezone(ZoneInfo(self.turn.config.timezone)).date()
            calendars.append(replace(self.turn.calendar, today=asked_on))
        period, against = (
            _in_words(each, texts, calendars) for each in (request.named_period, request.against)
        )
        subject = Subject(
            request=request,
            analysis=found if isinstance(found, Analysis) else None,
            period=period,
            against=against,
            back=None if against else _how_far_back(request),
            all_time=not request.named_period and any(map(_ALL_TIME.search, texts[:1])),
            title="",
        )
        return titled(subject, self.turn)


def request_on(subject: Subject, calendar: Calendar) -> Request:
    """The subject's request, with the dates that its words have on that day."""
    request = subject.request or Request()
    period = parse_period(subject.period, calendar) if subject.period else request.named_period
    against = parse_period(subject.against, calendar) if subject.against else request.against
    if period and subject.back:
        against = period.before() if subject.back == "period" else period.moved("year")
    if (subject.period and not period) or (subject.against and not against):
        raise Refusal(f"I can no longer read the period of {subject.title}.")
    return request.during(period).replace(against=against)


def with_periods(subject: Subject, recurrence: Recurrence, turn: Turn) -> list[Subject]:
    """Give a question that has no period the schedule's. Metrics that cannot share one are parted."""
    request = subject.request
    if not request or subject.analysis:
        return [subject]
    if len(request.metrics) < 2:
        return [_with_period(subject, recurrence, turn)]
    singles = [_with_period(_of_metrics(subject, [name]), recurrence, turn) for name in request.metrics]
    parts = []
    for _, alike in groupby(singles, lambda single: single.period):
        members = list(alike)
        together = _of_metrics(members[0], [name for each in members for name in request_of(each).metrics])
        parts += [titled(together, turn)] if compiles(request_on(together, turn.calendar), turn) else members
    return parts


def request_of(subject: Subject) -> Request:
    return subject.request or Request()


def compiles(request: Request, turn: Turn) -> bool:
    with suppress(Refusal):
        compile_request(request, turn.definitions, turn.calendar)
        return True
    return False


def titled(subject: Subject, turn: Turn) -> Subject:
    request = request_of(subject)
    words = describe(request.during(None).replace(against=None), turn.definitions, turn.calendar)
    period = _written(subject.period) or (request.named_period and turn.calendar.name(request.named_period))
    back = {"period": "the period before", "year": "a year earlier"}.get(subject.back or "")
    against = _written(subject.against) or back or (request.against and turn.calendar.name(request.against))
    lead = " " if str(period).startswith(("since ", "from ", "until ", "before ", "after ")) else " for "
    title = words + (f"{lead}{period}" if period else "") + (f" against {against}" if against else "")
    more = ", ".join(_particulars(subject, turn))
    return subject.model_copy(update={"title": f"{title} ({more})" if more else title})


def _written(period: str | None) -> str:
    """A period's words are kept in lower case, which does not suit "May" or "MTD"."""
    names = {name.lower(): name for name in (*month_name, *month_abbr, *day_name)}
    return " ".join(
        word.upper() if _ABBREVIATION.fullmatch(word) else names.get(word, word)
        for word in (period or "").split()
    )


def _particulars(subject: Subject, turn: Turn) -> Iterator[str]:
    """What tells the question from the plain figure that `describe` names."""
    request = request_of(subject)
    if subject.analysis:
        yield {"why": "why it changed", "unusual": "whether it is unusual"}.get(
            subject.analysis.kind, spoken(subject.analysis.kind)
        )
    if ranking := request.ranking:
        yield f"{'bottom' if ranking.lowest else 'top'} {ranking.count or 'first'}"
        yield from ["together"] * request.is_together
    yield from (f"excluding {turn.calendar.name(period)}" for period in request.excluded_periods)
    yield from (threshold_text(threshold, turn.definitions) for threshold in request.thresholds)
    yield from (
        each if isinstance(each, str) else f"percentile {each * 100:g}" for each in request.statistics
    )
    yield from ["the rows behind it"] * request.records + ["how many there are"] * request.count_groups


def _of_metrics(subject: Subject, metrics: list[str]) -> Subject:
    return subject.model_copy(update={"request": request_of(subject).replace(metrics=tuple(metrics))})


def _with_period(subject: Subject, recurrence: Recurrence, turn: Turn) -> Subject:
    request = request_of(subject)
    for words in (
        () if request.period or request.absence or subject.all_time else _last_periods(recurrence, request)
    ):
        dated = subject.model_copy(update={"period": words})
        if compiles(request_on(dated, turn.calendar), turn):
            return titled(dated, turn)
    compile_request(request_on(subject, turn.calendar), turn.definitions, turn.calendar)
    return titled(subject, turn)


def _last_periods(recurrence: Recurrence, request: Request) -> Iterator[str]:
    """The schedule's last whole period, and then longer ones, for data that is kept by the month."""
    is_daily = recurrence.is_frequent or (len(recurrence.weekdays) >= len(WORKDAYS) and not recurrence.nth)
    unit = "day" if is_daily else recurrence.unit
    longer = _UNITS[[str(each) for each in _UNITS].index(unit) :]
    if request.grain in longer:  # One point makes no series.
        yield f"last 12 {request.grain}s"
    if recurrence.is_frequent and recurrence.every < 24:
        yield "today"
    elif recurrence.every > 1 and not is_daily:
        yield f"last {recurrence.every} {unit}s"
    yield from ("yesterday" if each == "day" else f"last {each}" for each in longer)


def _in_words(period: Period | None, texts: list[str], calendars: list[Calendar]) -> str | None:
    """Words that name the period today and move with the days. None where it was named by its dates."""
    for calendar in calendars if period else ():
        said: Mapping[str, bool] = {
            words.lower().removesuffix("'s"): moves
            for text in texts
            for words, found, moves in find_periods(text, calendar)
            if _is_same(found, period)
        }
        usual = [
            "today",
            "yesterday",
            *(f"{which} {unit}" for which in ("last", "this") for unit in _UNITS[1:]),
        ]
        for words in [words for words, moves in said.items() if moves] if said else usual:
            if _is_same(parse_period(words, calendar), period):
                return words
    return None


def _how_far_back(request: Request) -> str | None:
    if not (request.period and request.against):
        return None
    if _is_same(request.period.before(), request.against):
        return "period"
    return "year" if _is_same(request.period.moved("year"), request.against) else None


def _is_same(one: Period | None, other: Period | None) -> bool:
    """A month, and that month to date, go by the same words."""
    if not (one and other and one.start == other.start):
        return False
    return one.end == other.end or bool(one.grain and one.grain == other.grain)
