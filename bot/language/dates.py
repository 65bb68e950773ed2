"""Find the periods in a text: single ones, ranges such as "March 10 to 24", and "since March"."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import cast

from bot.common.periods import DAY, STEP, Calendar, Period
from bot.language.mentions import DAY_PATTERN, MONTH_PATTERN, NUMBERS, WEEKDAYS, Mention, Mentions, count_of
from bot.language.words import split, texts

_UNTIL = "up to and including|up to|to|through|thru|until|till|-"
_SIDE = re.compile(
    r"(?P<side>since|before|prior to|after|until|up to|through) (?:(?<=since )the (?:start|beginning) of )?"
)
_MONTHS_TO = re.compile(
    rf"(?P<count>[1-9]\d?|{'|'.join(NUMBERS)}) months (?:to|ending|ended)(?: in| (?:the )?end(?: of)?)? "
)
_MAX_WORDS = 16
_PART = re.compile(
    r"(?:week (?:of|starting|beginning|commencing|(?P<ending>ending))|w/c|first (?P<days>[1-9]\d?) days of"
    rf"|(?P<weekday>{'|'.join(WEEKDAYS)})(?: ,)?) "
)


class Dates:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._single, self._all = lru_cache(256)(Mentions(calendar).opening), lru_cache(256)(self._opening)

    @staticmethod
    @lru_cache(maxsize=4)
    def of(calendar: Calendar) -> "Dates":
        """Shared, since a question's dates are read for the trusted queries and again for the grammar."""
        return Dates(calendar)

    def all_at(self, words: Sequence[str], start: int) -> list[Mention]:
        """The periods that begin at this word."""
        return self._all(" ".join(words[start : start + _MAX_WORDS]) + " ")

    def _opening(self, text: str) -> list[Mention]:
        kinds = self._single, self._open_ended, self._part, self._months_to
        return list(filter(None, [*(kind(text) for kind in kinds), *self._ranges(text)]))

    def at(self, words: Sequence[str], start: int) -> Mention | None:
        return max(self.all_at(words, start), key=lambda mention: mention.length, default=None)

    def _part(self, text: str) -> Mention | None:
        """ "The week of June 1", "the first 10 days of May", "Monday 4 May"."""
        match = _PART.match(text)
        whole = self._single(text[match.end() :]) if match else None
        if not (match and whole) or bool(match["days"]) == (whole.period().grain == "day"):
            return None

        def within(year: Period | None) -> Period:
            period = whole.period(year)
            start, end = cast(date, period.start), cast(date, period.end)
            if match["days"]:
                return Period(start=start, end=min(end, start + DAY * int(match["days"])))
            if match["ending"]:
                return Period(start=end - STEP["week"], end=end)
            return period if match["weekday"] else self._calendar.unit("week", around=start)

        if match["weekday"] and match["weekday"] != WEEKDAYS[cast(date, whole.period().start).weekday()]:
            return None
        return replace(whole, within=within, length=whole.length + match[0].count(" "), step=None)

    def _months_to(self, text: str) -> Mention | None:
        """ "The 12 months to the end of May"."""
        match = _MONTHS_TO.match(text)
        last = self._single(text[match.end() :]) if match else None
        if not (match and last and last.period().grain == "month") or last.step == ("month", 0):
            return None

        def within(year: Period | None) -> Period:
            end = cast(date, last.period(year).end)
            return Period(start=end - STEP["month"] * count_of(match["count"]), end=end)

        return replace(last, within=within, length=last.length + match[0].count(" "), step=None, unit="month")

    def _ranges(self, text: str) -> Iterator[Mention]:
        between = text.startswith("between ")
        for link in re.finditer(rf" (?:{_UNTIL}{'|and' * between}) ", text):
            first, last = self._ends(text[: link.start() + 1].removeprefix("between "), text[link.end() :])
            if not (first and last) or (first.period().grain == "year" and last.floating):
                continue
            if first.step and text[link.end() :].startswith("date "):
                continue  # "Last year to date" does not run from last year until today.
            dated = not ((first.relative and last.relative) or first.step or last.step)
            mention = Mention(
                _spanning(first, last, self._calendar),
                text[: link.end()].count(" ") + last.length,
                floating=first.floating and last.floating,
                relative=not dated,
                unit=first.period().grain,
                is_range=True,
            )
            with suppress(ValueError):
                mention.period()
                yield mention

    def _ends(self, left: str, right: str) -> tuple[Mention | None, Mention | None]:
        """Either may be a bare day, and then shares the other's month: "March 10 to 24", "10 to 24 March"."""
        first, last = self._single(left), self._single(re.sub(r"^(now|date) ", "today ", right))
        if first and not last and first.period().grain == "day" and (month := re.search(MONTH_PATTERN, left)):
            last = self._single(f"{month['month']} {right}")
            last = replace(last, length=last.length - 1) if last and last.period().grain == "day" else None
        month = re.match(rf"{DAY_PATTERN} (?:of )?{MONTH_PATTERN} ", right)
        if month and re.fullmatch(rf"{DAY_PATTERN} ", left):
            return self._single(f"{left}{month['month']} "), last
        return first if first and first.length == left.count(" ") else None, last

    def _open_ended(self, text: str) -> Mention | None:
        match = _SIDE.match(text)
        edge = self._single(text[match.end() :]) if match else None
        if not (match and edge):
            return None

        def within(year: Period | None) -> Period:
            period = edge.period(year)
            is_of_year = edge.year and edge.relative and period.grain != "year"  # "Through May this year".
            opening = edge.year.start if edge.year and is_of_year else None
            start, end = {
                "since": (period.start, self._calendar.today + DAY),
                "after": (period.end, None),
                "before": (opening, period.start),
                "prior to": (opening, period.start),
            }.get(match["side"], (opening, period.end))
            return period.model_copy(
                update={"start": None if start == end else start, "end": end, "grain": None, "to_date": False}
            )

        relative = edge.relative or match["side"] == "since"
        return Mention(
            within,
            edge.length + match[0].count(" "),
            floating=edge.floating,
            relative=relative,
            is_range=True,
        )


def parse_period(text: str, calendar: Calendar) -> Period | None:
    """The period that the whole text names."""
    words = list(texts(split(text)))
    while words and words[0] in ("in", "for", "during", "from", "on", "over", "the"):
        del words[0]
    mention = Dates.of(calendar).at(words, 0)
    return mention.period() if mention and mention.length == len(words) else None


def find_periods(text: str, calendar: Calendar) -> list[tuple[str, Period, bool]]:
    """Each period in a text: its words, its dates, and whether those depend on today."""
    words, dates = split(text), Dates.of(calendar)
    found, at = [], 0
    while at < len(words):
        mention = dates.at(texts(words), at)
        if mention:
            said = text[words[at].start : words[at + mention.length - 1].end]
            found.append((said, mention.period(), mention.relative))
        at += mention.length if mention else 1
    return found


def year_of(period: Period | None, calendar: Calendar) -> Period | None:
    """The one year that a period lies in, for a "March" that is said beside it."""
    if not (period and period.start and period.last):
        return None
    if period.grain == "year":
        return period.model_copy(update={"end": period.start + STEP["year"]})
    year = calendar.unit("year", around=period.start)
    return year if year == calendar.unit("year", around=period.last) else None


def same_part(part: Period, unit: Period, calendar: Calendar) -> Period:
    """The days of a month, a quarter or a year that lie in it as `part` does in its own."""
    assert part.start and unit.start and unit.grain
    first = calendar.floor(part.start, unit.grain)
    years = unit.start.year - first.year
    if unit.grain == "year":
        return part.moved("year", years)
    return part.moved("month", 12 * years + unit.start.month - first.month)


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
        names = {"names_year": bool(first.year or last.year), "names_weekday": opening.names_weekday}
        return Period(start=opening.start, end=closing.end).model_copy(update=names)

    return within
