"""Read when something repeats: "every Monday at 9", "on the 1st of every month".

A timing is a row of phrases, each of which fills a few slots. No slot is filled twice, which is how
"revenue on weekends every Monday" keeps its weekends.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Any, Literal, get_args

from bot.language.schedules import clock
from bot.language.schedules.numbers import COUNT, ORDINAL, count_of, ordinal_of
from bot.schedule import LAST, WORKDAYS, Unit
from config.settings import Month, Weekday

Slots = dict[str, Any]


@dataclass(frozen=True)
class Timing:
    """What was said of when. A slot that is None was not mentioned."""

    repeats: bool = False
    """Some phrase says that it happens again and again, as "at 9" alone does not."""
    says_every: bool = False
    """It says "every Monday", and not only "on Mondays", which a question may say too."""
    unit: Unit | None = None
    every: int | None = None
    minutes: int | None = None
    """The minutes between runs, where it was put that way."""
    count: int | None = None
    """How many times in a unit, as in "twice a week"."""
    weekdays: tuple[int, ...] | None = None
    without: tuple[int, ...] | None = None
    """The weekdays that are left out."""
    days: tuple[int, ...] | None = None
    nth: int | None = None
    month: int | None = None
    times: tuple[clock.Time, ...] | None = None
    between: tuple[clock.Time, ...] | None = None
    part: str | None = None
    """Morning, afternoon, evening or night."""
    zone: str | None = None
    vague: Literal["time", "zone"] | None = None
    """What was said in words that must be asked about, such as "after lunch" or "my time"."""

    @property
    def slots(self) -> Slots:
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name)) != f.default}

    @property
    def is_specific(self) -> bool:
        """It names a day or a time, as "every month" does not."""
        return bool(self.times or self.part or self.weekdays or self.days)

    def joined(self, slots: Slots) -> "Timing | None":
        """This timing with more slots filled, or None where the two disagree."""
        own = self.slots
        if any(own.get(name, value) != value for name, value in slots.items()):
            return None
        both = replace(self, **slots)
        return None if both._is_contradictory else both

    @property
    def _is_contradictory(self) -> bool:
        if self.days or self.nth:
            return self.unit in ("hour", "day", "week") or bool(self.days and self.weekdays)
        return bool(self.weekdays and self.unit == "day" and len(self.weekdays) == 1)


_NAMES = [name[:3] for name in get_args(Weekday)]
_MONTHS = [name[:3] for name in get_args(Month)]
_DAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?\b"
_WORKDAY = r"(?:week ?|work(?:ing)? ?|business )days?"
_AND = r"(?:\s*[,&/]\s*(?:and )?| and )"
_RANGE = r"(?: to | through | thru |\s*[-–]\s*)"
_DAYS = rf"(?P<days>{_WORKDAY}|weekends?|{_DAY}(?:(?:{_AND}(?:every |on )?|{_RANGE}){_DAY})*)"
MONTH = rf"(?P<month>{'|'.join(get_args(Month))}|{'|'.join(_MONTHS)})"
_EVERY = r"(?:once (?:an?|per|every)|every(?: single)?|each)"
_STEP = rf"(?: (?P<step>other|second|2nd|third|3rd|{COUNT}))?"
_COUNTED = rf"(?: (?P<step>other|{COUNT}))?"
_OF = rf"(?: (?:of|in) (?:every|each|the){_STEP} (?P<unit>month|quarter|year)s?)"
_PART = r"(?P<part>morning|afternoon|evening|night)s?"
REPORT = r"(?:report|digest|update|summary|recap|snapshot)"
_ADVERBS: dict[str, Slots] = {
    "hourly": {"unit": "hour"},
    "daily": {"unit": "day"},
    "everyday": {"unit": "day"},
    "nightly": {"unit": "day", "part": "night"},
    "weekly": {"unit": "week"},
    "fortnightly": {"unit": "week", "every": 2},
    "monthly": {"unit": "month"},
    "quarterly": {"unit": "quarter"},
    "yearly": {"unit": "year"},
    "annually": {"unit": "year"},
}
ADVERB = f"(?P<adverb>{'|'.join(_ADVERBS)})"


def _step(match: re.Match[str]) -> Slots:
    word = (match.groupdict().get("step") or "").lower()
    if not word:
        return {}
    return {"every": {"other": 2, "second": 2, "2nd": 2, "third": 3, "3rd": 3}.get(word) or count_of(word)}


def _unit(match: re.Match[str]) -> Slots:
    unit = (match["unit"] or "").lower()
    if unit == "fortnight":
        return {"repeats": True, "unit": "week", "every": 2}
    return {"repeats": True, "unit": unit, **_step(match)} if unit else {}


def _minutes(match: re.Match[str]) -> Slots:
    minutes = _step(match).get("every", 1) if match["unit"].lower().startswith("m") else 1
    if minutes and minutes % 60 == 0:
        return {"repeats": True, "unit": "hour", "every": minutes // 60}
    return {"repeats": True, "minutes": minutes}


def _several_times(match: re.Match[str]) -> Slots:
    count = count_of(match["count"]) if match["count"] else 2
    return _unit(match) | ({"minutes": 1} if match["unit"].lower() == "hour" else {"count": count})


def _weekdays(text: str) -> tuple[int, ...]:
    if re.fullmatch(_WORKDAY, text, re.I):
        return WORKDAYS
    if text.lower().startswith("weekend"):
        return (5, 6)
    found: set[int] = set()
    for match in re.finditer(rf"({_DAY})(?:{_RANGE}({_DAY}))?", text, re.I):
        first, last = (_NAMES.index(name[:3].lower()) for name in (match[1], match[2] or match[1]))
        found |= {(first + step) % 7 for step in range((last - first) % 7 + 1)}
    return tuple(sorted(found))


def _on_weekdays(match: re.Match[str]) -> Slots:
    is_plural = match["days"].lower().endswith(("days", "ends"))
    return {"weekdays": _weekdays(match["days"])} | ({"repeats": True} if is_plural else {})


def _every_weekday(match: re.Match[str]) -> Slots:
    return {"repeats": True, "weekdays": _weekdays(match["days"]), **_step(match)}


def _nth_weekday(match: re.Match[str]) -> Slots:
    return {"nth": ordinal_of(match["nth"]), "weekdays": _weekdays(match["days"]), **_unit(match)}


def _month_days(match: re.Match[str]) -> Slots:
    days = {ordinal_of(word) for word in re.findall(rf"{ORDINAL}|\d+", match["list"], re.I)}
    return {"days": tuple(sorted(days)), **_unit(match)}


def _edge(match: re.Match[str]) -> Slots:
    is_end, unit = match["edge"].lower() == "end", match["unit"].lower()
    if unit in ("day", "week"):
        ending: Slots = {"part": "evening"} if unit == "day" else {"weekdays": (4,)}
        return _unit(match) | (ending if is_end else {})
    return _unit(match) | {"days": (LAST if is_end else 1,)}


def _date(match: re.Match[str]) -> Slots:
    slots = {"month": _MONTHS.index(match["month"][:3].lower()) + 1, "days": (ordinal_of(match["day"]),)}
    return slots | {"unit": "year"} | ({"repeats": True} if match["lead"].lower() != "on" else {})


def _adverb(match: re.Match[str]) -> Slots:
    return {"repeats": True, **_ADVERBS[match["adverb"].lower()]}


_NTH = rf"(?P<nth>{ORDINAL}) (?P<days>{_WORKDAY}|{_DAY})"
_DAY_LIST = rf"{ORDINAL}(?:{_AND}(?:the )?{ORDINAL})*"
_PHRASES: list[tuple[str, Callable[[re.Match[str]], Slots]]] = [
    (rf"{_EVERY}{_STEP} (?P<unit>hour|day|week|fortnight|month|quarter|year)s?", _unit),
    (rf"{_EVERY}{_STEP} ?(?P<unit>min(?:ute)?|sec(?:ond)?|half(?: an|-)? ?hour|few minute)s?", _minutes),
    (rf"(?:twice|(?P<count>{COUNT}) times) (?:an?|per|every) (?P<unit>hour|day|week|month)", _several_times),
    (rf"(?:on an? )?{ADVERB}(?: basis)?", _adverb),
    (rf"(?:an? |the )?{ADVERB} {REPORT}(?: (?:of|on|for|with|about))?", _adverb),
    (r"(?:bi|semi)-?(?:week|month)ly|regularly|periodically|on a schedule", lambda _: {"repeats": True}),
    (r"twice (?:an?|per|every) year", lambda _: {"repeats": True, "unit": "month", "every": 6}),
    (rf"{_EVERY}{_COUNTED} {_DAYS}", _every_weekday),
    (rf"{_EVERY} day from (?P<days>{_DAY}{_RANGE}{_DAY})", _every_weekday),
    (rf"(?:on )?{_DAYS}(?: only)?", _on_weekdays),
    (
        rf"(?:except|but not|but|not|excluding|apart from|other than)(?: on| for| at)? {_DAYS}",
        lambda m: {"without": _weekdays(m["days"])},
    ),
    (rf"(?:on |every )?(?:the )?{_NTH}{_OF}", _nth_weekday),
    (rf"on the {_NTH}(?P<unit>)", _nth_weekday),
    (rf"(?:every|each) {_NTH}(?P<unit>)", lambda m: _nth_weekday(m) | {"repeats": True}),
    (rf"(?:on |every )?(?:the )?(?P<list>{_DAY_LIST})(?: day)?{_OF}", _month_days),
    (rf"on (?:the |(?=day ))(?P<list>{_DAY_LIST}|day \d\d?)(?: day)?{_OF}?", _month_days),
    (
        r"(?:at )?(?:the )?(?P<edge>start|beginning|end) of (?:every|each) (?P<unit>day|week|month"
        r"|quarter|year)",
        _edge,
    ),
    (r"(?:at )?(?:every|each) (?P<unit>month|quarter|year)[- ](?P<edge>end)", _edge),
    (rf"(?P<lead>on|every|each) (?:the )?(?P<day>{ORDINAL}|\d\d?) (?:of )?{MONTH}", _date),
    (rf"(?P<lead>on|every|each) {MONTH} (?:the )?(?P<day>{ORDINAL}|\d\d?)", _date),
    (rf"{_EVERY} {_PART}", lambda m: {"repeats": True, "unit": "day", "part": m["part"].lower()}),
    (rf"(?:in the |at )?{_PART}", lambda m: {"part": m["part"].lower()}),
    (
        rf"(?:every|each) (?=\d)(?P<list>{_DAY_LIST})(?P<unit>)",
        lambda m: _month_days(m) | {"repeats": True},
    ),
    (
        rf"{_EVERY} morning and (?:evening|afternoon|night)",
        lambda _: {"repeats": True, "unit": "day", "count": 2},
    ),
    (clock.VAGUE, lambda _: {"vague": "time"}),
    (r"(?:in )?(?:my|our|local) time(?: ?zone)?", lambda _: {"vague": "zone"}),
    (r"first thing", lambda _: {"part": "morning"}),
    (r"on the hour", lambda _: {}),
    (clock.TIMES, lambda m: {"times": clock.times_in(m[0])}),
    (
        clock.PLACED_TIMES,
        lambda m: {"times": clock.times_in(m["times"]), "zone": clock.zone_of(m["zone"])},
    ),
    (r"(?:during|in) (?:business|office|work(?:ing)?) hours", lambda _: {"between": clock.times_in("9 17")}),
    (clock.BETWEEN, lambda m: {"between": clock.times_in(m[0])}),
    (clock.ZONE, lambda m: {"zone": clock.zone_of(m["zone"] or m["place"])}),
]
_RULES = [(re.compile(rf"[\s,]*(?:{pattern})(?![\w%/'’])", re.I), read) for pattern, read in _PHRASES]
# These make a phrase part of the question, as in "revenue for each month".
_BINDING = frozenset(
    {"for", "by", "in", "of", "per", "over", "across", "from", "last", "since", "than", "the", "on"}
    | {"before", "after"}
)


def opening(text: str) -> tuple[Timing, str]:
    """The longest timing that the text begins with, and the rest of the text."""
    timing, at = Timing(), 0
    while step := next(_steps(timing, text, at), None):
        timing, at = step
    return timing, text[at:].lstrip(" ,:")


def closing(text: str) -> tuple[Timing, str]:
    """The longest timing that the text ends with, and the rest of the text."""
    before = ""
    for word in re.finditer(r"\S+", text):
        timing, rest = opening(text[word.start() :])
        if not rest and before not in _BINDING:
            return timing, text[: word.start()].rstrip(" ,")
        before = word[0].lower()
    return Timing(), text


def inside(text: str) -> tuple[Timing, str] | None:
    """A timing in the middle of a text, which must name a day or a time, and the text around it."""
    for before, timing, after in within(text):
        if timing.says_every and timing.is_specific:
            return timing, f"{before} {after}"
    return None


def within(text: str) -> Iterator[tuple[str, Timing, str]]:
    """Each timing that begins after the first word, with the text before it and after it."""
    for before, word in pairwise(re.finditer(r"\S+", text)):
        timing, rest = opening(text[word.start() :])
        if timing.repeats and before[0].lower() not in _BINDING:
            yield text[: word.start()].rstrip(" ,"), timing, rest


def unread(text: str) -> str | None:
    """The text before a closing "every …" that is no timing, as in "every now and then"."""
    match = re.fullmatch(
        r"(.*?(\S+)) every (?:\w+day|now and \w+|so often|few \w+|couple of \w+"
        rf"|\d*\.\d+ \w+|{MONTH}|hour at .+)",
        text,
        re.I,
    )
    return match[1] if match and match[2].lower() not in _BINDING else None


def _steps(timing: Timing, text: str, at: int) -> Iterator[tuple[Timing, int]]:
    """The phrases at this place that agree with what was read so far, the longest first."""
    matches = [(match, read) for pattern, read in _RULES if (match := pattern.match(text, at))]
    for match, read in sorted(matches, key=lambda found: -found[0].end()):
        slots = read(match) | ({"says_every": True} if re.search(r"every|each|daily", match[0], re.I) else {})
        if "vague" in slots and not timing.repeats:
            continue  # In "orders after 5pm every day", it belongs to the question.
        if None not in slots.values() and (joined := timing.joined(slots)):
            yield joined, match.end()
