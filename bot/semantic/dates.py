"""Periods as people say them: "last month", "Q2", "between March 10 and March 24, 2015"."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import cast, get_args

from dateutil.relativedelta import relativedelta

from bot.answer import Grain
from bot.semantic.periods import DAY, STEP, Calendar, Period
from bot.semantic.words import split, texts
from config.settings import Month

NUMBERS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
} | {"fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50, "ninety": 90}
MONTHS = {spelt: n for n, name in enumerate(get_args(Month), 1) for spelt in (name, name[:3])} | {"sept": 9}

_PLACES = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_MONTH = rf"(?:(?:the )?month of )?(?P<month>{'|'.join(MONTHS)})(?! (?:i|we) )"
_DAY = r"(?:the )?(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(NUMBERS)})"
_UNIT = r"(?:(?:fiscal|financial|full|whole) )?(?P<unit>day|week|month|quarter|year)"
_YEAR = (
    r"(?:(?P<year>(?:19|20)\d\d)|(?:fy ?|(?:fiscal|financial) (?:year )?)(?P<fiscal>(?:20)?\d\d)"
    r"|(?P<which>this|last) (?:fiscal |financial )?year)"
)
_IN_YEAR = rf"(?: (?:, |of |in )?{_YEAR})?"
_UNTIL = "to|through|thru|until|till|up to|-"
_LEAP_YEARS_APART = 8


@dataclass(frozen=True)
class Mention:
    """A period as it was said. "March" is not one yet: it still needs its year."""

    within: Callable[[Period | None], Period]
    """The period, given the year that it lies in where that is known from elsewhere."""
    length: int = 0
    """In words."""
    year: Period | None = None
    """The year that it names itself."""
    floating: bool = False
    """It takes its year from its neighbours or from today."""
    relative: bool = False
    """It means other dates on another day."""
    step: tuple[Grain, int] | None = None
    """For "last month" and its like: the unit, and how many from the current one."""

    def period(self, year: Period | None = None) -> Period:
        """May raise ValueError, for a day that its month does not have."""
        year = self.year or (year if self.floating else None)
        period = self.within(year)
        return period.model_copy(update={"names_year": bool(year) or period.names_year})


Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Mention]]


@dataclass
class Dates:
    calendar: Calendar
    _rules: list[Rule] = field(init=False)

    def __post_init__(self) -> None:
        rules: list[tuple[str, Callable[[re.Match[str]], Mention]]] = [
            (r"(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)(?:-(?P<day>\d\d))?", self._day_or_month),
            (rf"{_MONTH} {_DAY}{_IN_YEAR}", self._day_or_month),
            (rf"{_DAY} (?:of )?{_MONTH}{_IN_YEAR}", self._day_or_month),
            (rf"(?:(?P<near>this|last) )?{_MONTH}{_IN_YEAR}", self._day_or_month),
            (rf"{_YEAR} {_MONTH}", self._day_or_month),
            (rf"(?P<part>q|h|quarter )(?P<place>[1-4]){_IN_YEAR}", self._part_of_year),
            (rf"{_YEAR} (?:- )?(?P<part>q|h)(?P<place>[1-4])", self._part_of_year),
            (rf"(?P<place>{'|'.join(_PLACES)}) (?P<part>quarter|half){_IN_YEAR}", self._part_of_year),
            (rf"(?:last|final) (?P<part>quarter) of {_YEAR}", self._part_of_year),
            (rf"(?:(?:the |full |calendar )?year )?(?!this|last){_YEAR}", self._whole_year),
            (rf"(?P<which>this|current|last|previous|prior|next) {_UNIT}", self._unit),
            (r"(?P<unit>today|yesterday)", self._unit),
            (rf"(?:this )?{_UNIT} to date|(?P<short>[wmqy])td", self._to_date),
            (rf"(?:last|past|previous|trailing) {_COUNT} {_UNIT}s", self._last_units),
            (rf"{_COUNT} {_UNIT}s? ago", self._unit),
        ]
        self._rules = [(re.compile(f"(?:{pattern}) "), build) for pattern, build in rules]

    def at(self, words: Sequence[str], start: int) -> Mention | None:
        """The longest period that begins at this word."""
        text = " ".join(words[start : start + 16]) + " "
        return max([*self._single(text), *self._ranges(text), *self._open(text)], key=_length, default=None)

    def _single(self, text: str) -> Iterator[Mention]:
        for pattern, build in self._rules:
            if match := pattern.match(text):
                with suppress(ValueError, OverflowError):
                    mention = replace(build(match), length=match[0].count(" "))
                    mention.period()
                    yield mention

    def _longest(self, text: str, skip: int = 0) -> Mention | None:
        return max(self._single(text.split(" ", skip)[-1]), key=_length, default=None)

    def _ranges(self, text: str) -> Iterator[Mention]:
        between = int(text.startswith("between "))
        link = f"{_UNTIL}|and" if between else _UNTIL
        for match in re.finditer(rf" (?:{link}) ", text):
            left, right = text[: match.start()].split(" ", between)[-1], text[match.end() :]
            for first, last in self._ends(left, right):
                length = text[: match.end()].count(" ") + last.length
                with suppress(ValueError):
                    mention = Mention(
                        _spanning(first, last, self.calendar),
                        length,
                        floating=first.floating and last.floating,
                        relative=first.relative or last.relative,
                    )
                    mention.period()
                    yield replace(
                        mention,
                        relative=(mention.relative and not (first.year or last.year))
                        or bool(first.step or last.step),
                    )

    def _ends(self, left: str, right: str) -> Iterator[tuple[Mention, Mention]]:
        """Both ends of a range, where one of them may be a bare day: "March 10 to 24", "10 to 24 March"."""
        first, last = self._longest(left + " "), self._longest(re.sub(r"^(now|date) ", "today ", right))
        first = first if first and first.length == left.count(" ") + 1 else None
        if first and not last and (month := re.search(rf"\b{_MONTH} \d", left + " ")):
            last = self._longest(f"{month['month']} {right}")
            last = replace(last, length=last.length - 1) if last and last.period().grain == "day" else None
        elif (
            last
            and not first
            and re.fullmatch(_DAY, left)
            and (month := re.match(rf"{_DAY} (?:of )?{_MONTH} ", right))
        ):
            first = self._longest(f"{left} {month['month']} ")
        if first and last:
            yield first, last

    def _open(self, text: str) -> Iterator[Mention]:
        match = re.match(r"(?P<side>since|before|prior to|after|until|up to|through) ", text)
        edge = self._longest(text, match[0].count(" ")) if match else None
        if not (match and edge):
            return

        def within(year: Period | None) -> Period:
            period, tomorrow = edge.period(year), self.calendar.today + DAY
            start, end = {
                "since": (period.start, tomorrow),
                "after": (period.end, None),
                "before": (None, period.start),
                "prior to": (None, period.start),
            }.get(match["side"], (None, period.end))
            return Period(start=start, end=end, names_year=period.names_year)

        relative = edge.relative or match["side"] == "since"
        yield Mention(within, edge.length + match[0].count(" "), floating=edge.floating, relative=relative)

    def _year(self, match: re.Match[str]) -> Period | None:
        found = match.groupdict()
        if found.get("which"):
            return self.calendar.unit("year", -(found["which"] == "last"))
        if found.get("fiscal"):
            return self._fiscal_year(2000 + int(found["fiscal"]) % 100)
        if found.get("year"):
            return Period(
                start=date(int(found["year"]), 1, 1), end=date(int(found["year"]) + 1, 1, 1), grain="year"
            )
        return None

    def _fiscal_year(self, ending_in: int) -> Period:
        return self.calendar.unit("year", around=date(ending_in, 1, 1))

    def _whole_year(self, match: re.Match[str]) -> Mention:
        year = self._year(match)
        return Mention(lambda _: cast(Period, year), year=year)

    def _yearly(self, match: re.Match[str], in_year: Callable[[Period], Period]) -> Mention:
        """Something that comes back every year. With no year, it is the latest that has begun."""
        near, today = match.groupdict().get("near"), self.calendar.today

        def within(year: Period | None) -> Period:
            if year:
                return in_year(year)
            for offset in range(0, -_LEAP_YEARS_APART - 1, -1):
                with suppress(ValueError):
                    period = in_year(self.calendar.unit("year", offset))
                    edge = period.end if near == "last" else period.start
                    if near == "this" or (edge and edge <= today):
                        return period
            raise ValueError("no such day")

        year = self._year(match)
        named = bool(year and not match.groupdict().get("which"))
        return Mention(within, year=year, floating=not (year or near), relative=not named)

    def _day_or_month(self, match: re.Match[str]) -> Mention:
        month = MONTHS.get(match["month"]) or int(match["month"])
        day = match.groupdict().get("day")

        def in_year(year: Period) -> Period:
            opening = cast(date, year.start)
            start = date(opening.year + (month < opening.month), month, int(day or 1))
            return self.calendar.unit("day" if day else "month", around=start)

        return self._yearly(match, in_year)

    def _part_of_year(self, match: re.Match[str]) -> Mention:
        said = match.groupdict().get("place", "4")
        place, months = _PLACES.get(said) or int(said), 6 if match["part"].startswith("h") else 3
        if place * months > 12:
            raise ValueError("a year has two halves")

        def in_year(year: Period) -> Period:
            # Quarters are the fiscal year's, so "Q2 2015" is that of the fiscal year that ends in 2015.
            opening = self.calendar.floor(cast(date, year.start), "year")
            start = opening + relativedelta(months=months * (place - 1))
            return Period(
                start=start,
                end=start + relativedelta(months=months),
                grain="quarter" if months == 3 else None,
            )

        return self._yearly(match, in_year)

    def _unit(self, match: re.Match[str]) -> Mention:
        found = match.groupdict()
        grain = cast(Grain, "day" if found["unit"] in ("today", "yesterday") else found["unit"])
        said = found.get("which") or found["unit"]
        offset = (
            -count_of(found["count"])
            if found.get("count")
            else {"this": 0, "current": 0, "today": 0, "next": 1}.get(said, -1)
        )
        if found.get("count") and grain != "day":
            raise ValueError('"two months ago" may be a day or a month')
        return self._from_today(grain, offset)

    def _to_date(self, match: re.Match[str]) -> Mention:
        grain = match["unit"] or next(grain for grain in STEP if grain[0] == match["short"])
        return self._from_today(cast(Grain, grain), 0)

    def _from_today(self, grain: Grain, offset: int) -> Mention:
        period = self.calendar.unit(grain, offset)
        if offset == 0:
            period = period.model_copy(update={"end": self.calendar.today + DAY})
        period = period.model_copy(update={"names_year": grain == "year"})
        return Mention(lambda _: period, relative=True, step=(grain, offset))

    def _last_units(self, match: re.Match[str]) -> Mention:
        grain, count = cast(Grain, match["unit"]), count_of(match["count"])
        if not count:
            raise ValueError("no days")
        period = Period(start=self.calendar.unit(grain, -count).start, end=self.calendar.unit(grain).start)
        return Mention(lambda _: period, relative=True)


def count_of(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def year_of(period: Period | None, calendar: Calendar) -> Period | None:
    """The one year that a period lies in, for a "March" that is said beside it."""
    if not (period and period.start and period.last):
        return None
    if period.grain == "year":
        return period.model_copy(update={"end": period.start + STEP["year"]})
    year = calendar.unit("year", around=period.start)
    return year if year == calendar.unit("year", around=period.last) else None


def parse_period(text: str, calendar: Calendar) -> Period | None:
    """The period that the whole text names."""
    words = list(texts(split(text)))
    while words and words[0] in ("in", "for", "during", "from", "on", "over", "the"):
        del words[0]
    mention = Dates(calendar).at(words, 0)
    return mention.period() if mention and mention.length == len(words) else None


def find_periods(text: str, calendar: Calendar) -> list[tuple[str, Period, bool]]:
    """Each period in a text: its words, its dates, and whether those depend on today."""
    words, dates = split(text), Dates(calendar)
    found, at = [], 0
    while at < len(words):
        mention = dates.at(texts(words), at)
        if mention:
            said = text[words[at].start : words[at + mention.length - 1].end]
            found.append((said, mention.period(), mention.relative))
        at += mention.length if mention else 1
    return found


def _length(mention: Mention) -> int:
    return mention.length


def _spanning(first: Mention, last: Mention, calendar: Calendar) -> Callable[[Period | None], Period]:
    def within(year: Period | None) -> Period:
        if first.floating and not last.floating:
            closing = last.period()
            opening = first.period(last.year or year_of(closing, calendar))
            if cast(date, opening.start) >= cast(date, closing.end):
                opening = opening.moved("year")
        else:
            opening = first.period(year)
            closing = last.period(first.year or year_of(opening, calendar))
            if last.floating and cast(date, opening.start) >= cast(date, closing.end):
                closing = closing.moved("year", 1)
        if cast(date, opening.start) >= cast(date, closing.end):
            raise ValueError("it ends before it begins")
        return Period(start=opening.start, end=closing.end, names_year=bool(first.year or last.year))

    return within
