"""One period as people say it: "last month", "Q2", "July 4th, 2015"."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import cast, get_args

from dateutil.relativedelta import relativedelta

from bot.common.periods import DAY, STEP, Calendar, Period
from bot.common.values import Grain
from config.settings import Month, Weekday

NUMBERS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
} | {"fourteen": 14, "fifteen": 15, "twenty": 20, "sixty": 60, "thirty": 30, "fifty": 50, "ninety": 90}
MONTHS = {spelt: n for n, name in enumerate(get_args(Month), 1) for spelt in (name, name[:3])} | {"sept": 9}

WEEKDAYS: tuple[str, ...] = get_args(Weekday)

_PLACES = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
MONTH_PATTERN = rf"(?:(?:the )?month of )?(?P<month>{'|'.join(MONTHS)})(?! (?:i|we) )"
DAY_PATTERN = r"(?:the )?(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(NUMBERS)})"
_UNIT = r"(?:(?:fiscal|financial|full|whole) )?(?P<unit>day|week|month|quarter|year)"
_YEAR = (
    r"(?:(?P<year>(?:19|20)\d\d)|(?:fy ?|(?:fiscal|financial) (?:year )?)(?P<fiscal>(?:20)?\d\d)"
    r"|(?P<which>this|last|next) (?:(?:fiscal |financial )?year|fy))"
)
_IN_YEAR = rf"(?: (?:, |of |in )?{_YEAR})?"
_OFFSETS = {
    "this": 0,
    "current": 0,
    "today": 0,
    "next": 1,
    "last": -1,
    "before last": -2,
    "before yesterday": -2,
}
_LEAP_YEARS_APART = 8


@dataclass(frozen=True, eq=False)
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
    unit: Grain | None = None
    """For "the last 8 weeks" and "March to May": what it is counted in."""
    is_range: bool = False
    precedes: relativedelta | None = None
    """For "the previous 30 days": its length, since it ends where a period in hand begins."""

    def before(self, other: Period | None) -> Period | None:
        end = other and other.start
        return Period(start=end - self.precedes, end=end) if end and self.precedes else None

    def period(self, year: Period | None = None) -> Period:
        """May raise ValueError, for a day that its month does not have."""
        return self._in(year) if year and self.floating and not self.year else self._alone

    @cached_property
    def _alone(self) -> Period:
        return self._in(self.year)

    def _in(self, year: Period | None) -> Period:
        period = self.within(year)
        return period.model_copy(update={"names_year": True}) if year else period


Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Mention]]


@dataclass
class Mentions:
    calendar: Calendar
    _rules: list[Rule] = field(init=False)

    def __post_init__(self) -> None:
        rules: list[tuple[str, Callable[[re.Match[str]], Mention]]] = [
            (r"(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)(?:-(?P<day>\d\d))?", self._day_or_month),
            (rf"{MONTH_PATTERN} {DAY_PATTERN}{_IN_YEAR}", self._day_or_month),
            (rf"{DAY_PATTERN} (?:of )?{MONTH_PATTERN}{_IN_YEAR}", self._day_or_month),
            (rf"(?:(?P<near>this|last) )?{MONTH_PATTERN}{_IN_YEAR}", self._day_or_month),
            (rf"{_YEAR} {MONTH_PATTERN}", self._day_or_month),
            (rf"(?P<part>q|h|quarter )(?P<place>[1-4]){_IN_YEAR}", self._part_of_year),
            (rf"{_YEAR} (?:- )?(?P<part>q|h)(?P<place>[1-4])", self._part_of_year),
            (rf"(?P<place>{'|'.join(_PLACES)}) (?P<part>quarter|half){_IN_YEAR}", self._part_of_year),
            (rf"(?:last|final) (?P<part>quarter) of {_YEAR}", self._part_of_year),
            (
                rf"(?:(?:the |full |calendar )?year |calendar |cy )?(?!this|last|next){_YEAR}",
                self._whole_year,
            ),
            (
                r"(?:(?:fiscal|financial) year )?(?:fy ?(?:20)?|20)(?P<from>\d\d) / (?:20)?(?P<fiscal>\d\d)",
                self._split_year,
            ),
            (r"(?P<which>this|last) calendar year", self._calendar_year),
            (rf"(?P<which>this|current|last|previous|prior|next) (?:{_UNIT}s?|fy)", self._unit),
            (rf"(?:(?P<which>last|this) )?(?P<weekday>{'|'.join(WEEKDAYS)})|last weekend", self._weekday),
            (r"(?P<unit>today|yesterday)", self._unit),
            (
                rf"(?:(?P<which>this|last|prior) )?(?:{_UNIT} to date|(?:fiscal |f)?(?P<short>[wmqy])td)",
                self._to_date,
            ),
            (r"f?(?P<short>y)td (?P<which>this|last) year(?P<unit>)", self._to_date),
            (rf"since (?:the )?(?:start|beginning) of (?:the|this) {_UNIT}", self._to_date),
            (
                rf"(?P<which>last|past|previous|prior|preceding|trailing|rolling|next) {_COUNT} {_UNIT}s?",
                self._last_units,
            ),
            (
                rf"{_COUNT} {_UNIT}s (?P<which>prior|before)(?: that)?(?! (?!,|by|for|in )\w)",
                self._last_units,
            ),
            (r"ttm|ltm|t12m", self._last_units),
            (rf"{_COUNT} {_UNIT}s? ago", self._unit),
            (rf"{_UNIT} (?P<which>before (?:last|(?<=day before )yesterday))", self._unit),
        ]
        self._rules = [(re.compile(f"(?:{pattern}) "), build) for pattern, build in rules]

    def opening(self, text: str) -> Mention | None:
        """The longest period that a text begins with. Each of its words is followed by one space."""
        found = []
        for pattern, build in self._rules:
            if match := pattern.match(text):
                with suppress(ValueError, OverflowError):
                    mention = replace(build(match), length=match[0].count(" "))
                    mention.period()
                    found.append(mention)
        return max(found, key=lambda mention: mention.length, default=None)

    def _year(self, match: re.Match[str]) -> Period | None:
        found = match.groupdict()
        if found.get("which"):
            return self.calendar.unit("year", _OFFSETS[found["which"]])
        if found.get("fiscal"):
            return self._fiscal_year(2000 + int(found["fiscal"]) % 100)
        if found.get("year"):
            return _calendar_year(int(found["year"]))
        return None

    def _fiscal_year(self, ending_in: int) -> Period:
        return self.calendar.unit("year", around=date(ending_in, 1, 1))

    def _whole_year(self, match: re.Match[str]) -> Mention:
        year = self._year(match)
        return Mention(lambda _: cast(Period, year), year=year)

    def _split_year(self, match: re.Match[str]) -> Mention:
        """ "2025/26" is the fiscal year that runs from the one into the other."""
        mention = self._whole_year(match)
        if cast(date, mention.period().start).year != 2000 + int(match["from"]):
            raise ValueError("no fiscal year runs so")
        return mention

    def _calendar_year(self, match: re.Match[str]) -> Mention:
        year = Calendar(self.calendar.today).unit("year", _OFFSETS[match["which"]])
        return Mention(lambda _: year, year=year, relative=True)

    def _weekday(self, match: re.Match[str]) -> Mention:
        """The latest such day. "Last Monday" is never today, and "last weekend" is over."""
        today, is_weekend = self.calendar.today, not match["weekday"]
        ago = (today.weekday() - WEEKDAYS.index(match["weekday"] or "sunday")) % 7
        day = today - DAY * (ago or 7 * (is_weekend or match["which"] == "last"))
        if match["which"] == "this" and day < self.calendar.floor(today, "week"):
            raise ValueError("it may be the coming one")
        grain: Grain | None = None if is_weekend else "day"
        period = Period(start=day - DAY * is_weekend, end=day + DAY, grain=grain, names_weekday=True)
        return Mention(lambda _: period, relative=True)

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

        year, which = self._year(match), match.groupdict().get("which")
        if (
            which
            and "month" in match.groupdict()
            and not {"fiscal", "financial", "fy"} & set(match[0].split())
        ):
            year = _calendar_year(today.year + _OFFSETS[which])  # "January last year" is the calendar's.
        named = bool(year and not which)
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
            # Quarters are the fiscal year's, so "Q2 2015" is the second quarter that begins in 2015.
            opening = cast(date, year.start)
            start = self.calendar.floor(opening, "year") + relativedelta(months=months * (place - 1))
            start += relativedelta(years=start < opening)
            return Period(
                start=start,
                end=start + relativedelta(months=months),
                grain="quarter" if months == 3 else None,
            )

        return self._yearly(match, in_year)

    def _unit(self, match: re.Match[str]) -> Mention:
        found = match.groupdict()
        grain = cast(Grain, "day" if found["unit"] in ("today", "yesterday") else found["unit"] or "year")
        said = found.get("which") or found["unit"]
        offset = -count_of(found["count"]) if found.get("count") else _OFFSETS.get(said, -1)
        if found.get("count") and grain != "day":
            raise ValueError('"two months ago" may be a day or a month')
        return self._from_today(grain, offset)

    def _to_date(self, match: re.Match[str]) -> Mention:
        """ "Last year to date" is as much of last year as has passed of this one."""
        found = match.groupdict()
        grain = cast(Grain, found["unit"] or next(grain for grain in STEP if grain[0] == found["short"]))
        period = self._from_today(grain, 0).period().model_copy(update={"to_date": True})
        if found.get("which") in ("last", "prior"):
            return Mention(lambda _: period.moved(grain), relative=True)
        return Mention(lambda _: period, relative=True, step=(grain, 0))

    def _from_today(self, grain: Grain, offset: int) -> Mention:
        period = self.calendar.unit(grain, offset)
        if offset == 0:
            period = period.model_copy(update={"end": self.calendar.today + DAY})
        period = period.model_copy(update={"names_year": grain == "year"})
        return Mention(lambda _: period, relative=True, step=(grain, offset))

    def _last_units(self, match: re.Match[str]) -> Mention:
        found = {"which": "last", "count": "12", "unit": "month"} | match.groupdict()
        grain, count = cast(Grain, found["unit"]), count_of(found["count"])
        if not count:
            raise ValueError("no days")
        first = 1 if found["which"] == "next" else -count
        start, end = (self.calendar.unit(grain, offset).start for offset in (first, first + count))
        precedes = (
            STEP[grain] * count if found["which"] in ("previous", "prior", "preceding", "before") else None
        )
        return Mention(lambda _: Period(start=start, end=end), relative=True, unit=grain, precedes=precedes)


def count_of(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def _calendar_year(year: int) -> Period:
    return Period(start=date(year, 1, 1), end=date(year + 1, 1, 1), grain="year")
