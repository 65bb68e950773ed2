"""A figure in the model's wording that nothing accounts for."""

import logging
import re
from collections.abc import Iterable
from functools import cached_property

from bot.answer import Finding
from bot.checks.figures import Figure, Reading, figures_in, is_day_of_month, normalised
from bot.checks.grounds import Derived, Sheet, combine
from bot.checks.typed_in import thresholds, typed_in_columns
from bot.turn import Turn
from bot.warehouse.result import Result

log = logging.getLogger(__name__)

_SIGN = r" (?:[$€£¥]|usd|eur|gbp)? ?$"
_ABOUT = re.compile(
    r"(?:~ ?[$€£]?$|\b(?:about|around|roughly|approximately|approx\.|some|nearly|almost|close to|circa|ca\.|etwa|rund"
    rf"|ungefähr|knapp|fast|environ|près de|unos|cerca de|aproximadamente|ongeveer|bijna|quasi){_SIGN})"
)
_ABOVE = re.compile(
    rf"\b(?:over|above|more than|at least|exceed\w*|über|mehr als|plus de|más de|oltre|ruim){_SIGN}"
)
_BELOW = re.compile(
    rf"\b(?:under|below|less than|fewer than|at most|up to|nearly|almost|unter|weniger als){_SIGN}"
)
_BOUND = re.compile(rf"(?:\b(?:than|between|and|least|most|within)|[<>≥≤=]){_SIGN}")
_DERIVING = re.compile(
    r"\b(?:more|less|fewer|higher|lower|up|down|by|than|ahead|behind|gap|differen\w+|increase|decrease|rise|drop"
    r"|fall|gain|total\w*|together|combined|overall|in all|altogether|sum|averag\w+|mean|per|times|each|mehr|weniger"
    r"|insgesamt|zusammen|plus|moins|más|menos|più|meno|meer|minder|totaal)\b|\dx\b|[×+]"
)
_WHEN = re.compile(r"\b(?:in|since|for|from|to|of|and|than|with|until|before|after|during|year|[qh]\d),? $")
_MAX_CHARACTERS = 20_000
_EARLIER_RESULTS = 3


def check_wording(wording: str, result: Result | None, turn: Turn) -> Finding | None:
    """A finding means that the wording must be withheld. It never repeats the figure."""
    try:
        evidence = _Evidence(normalised(wording), result, turn)
        if len(wording) <= _MAX_CHARACTERS and all(map(evidence.grounds, evidence.figures)):
            return None
        reason = evidence.reason()
    except Exception as error:  # What could not be checked is not shown.
        log.warning("A wording could not be checked: %s", type(error).__name__)
        reason = "its figures could not be checked"
    return Finding(code="ungrounded_figure", message=f"The model's wording is withheld: {reason}.")


class _Evidence:
    def __init__(self, wording: str, result: Result | None, turn: Turn) -> None:
        self._wording, self._result, self._turn = wording, result, turn
        self.figures = list(figures_in(wording[:_MAX_CHARACTERS]))
        self._earlier = [Sheet(answer.rows, answer.truncated) for answer in turn.history if answer.rows]
        if turn.history:  # A number that the model typed into an earlier query is no better now.
            self._earlier = [
                Sheet(a.rows, a.truncated, self._typed_in(a.sql, a.approach == "generated"))
                for a in turn.history
                if a.rows and self.figures
            ]

    def reason(self) -> str:
        if self._result is None:
            return "it gave a figure that no query produced"
        if self._sheet.typed_in:
            return "a figure was typed into the query, and does not come from your data"
        return "it gave a figure that is not in the result"

    def grounds(self, figure: Figure) -> bool:
        if _states(figure, self._sheet.numbers.values(), fractions=True) or _states(
            figure, self._asked, exact=True
        ):
            return True
        if self._is_label(figure) or self._is_about_the_query(figure):
            return True
        sheets = (self._sheet, *self._earlier)
        if any(_states(figure, (*s.numbers.values(), *s.in_texts), fractions=True) for s in sheets):
            return True
        return self._is_derived(figure) or is_day_of_month(figure, self._turn.config.locale)

    @cached_property
    def _sheet(self) -> Sheet:
        result = self._result
        return Sheet(result.rows, result.truncated, self._typed_in(result.sql)) if result else Sheet([])

    def _typed_in(self, sql: str | None, generated: bool = True) -> frozenset[int]:
        """Columns of numbers that the model wrote itself, and did not copy from the thread."""
        columns = typed_in_columns(sql, self._turn.door) if sql and generated else {}
        if not columns:
            return frozenset()
        known = {0, 1, 100, *self._asked}
        for answer in self._turn.history:
            if answer.sql != sql:
                known.update(map(abs, Sheet(answer.rows).numbers.values()))
        return frozenset(column for column, numbers in columns.items() if not known.issuperset(numbers))

    @cached_property
    def _asked(self) -> list[float]:
        questions = (self._turn.question, *(answer.question for answer in self._turn.history))
        return [
            r.value for text in questions for figure in figures_in(normalised(text)) for r in figure.readings
        ]

    def _is_label(self, figure: Figure) -> bool:
        """A year that the thread has met, or a number inside a name that the result holds."""
        if figure.year is None:
            return False
        cells = " ".join(text for sheet in (self._sheet, *self._earlier) for _, text in sheet.texts)
        texts = [self._turn.question, cells, self._result.sql if self._result else ""]
        texts += [f"{answer.question} {answer.sql} {answer.details}" for answer in self._turn.history]
        if figure.text in re.findall(r"(?<![\d.])\d{4}", " ".join(texts)):
            return True
        dated = re.search(r"(?:\0|\d\d?,|[a-z]{3,9}\.?,?) $", figure.before) and is_day_of_month(
            Figure("1", (), False, figure.before.rstrip("0123456789, ") + " ", "", 0),
            self._turn.config.locale,
        )
        if abs(figure.year - self._turn.calendar.today.year) <= 1 and not re.match(
            r" [a-z]+s\b", figure.after
        ):
            return True
        # Where the result is about years, another year is a wrong figure. Elsewhere it only says when.
        yearly = any(1500 <= n <= 2200 and n.is_integer() for n in self._sheet.numbers.values())
        return bool(dated or _WHEN.search(figure.before)) and not yearly

    def _is_about_the_query(self, figure: Figure) -> bool:
        """How many rows it gave, or a bound that it filtered by."""
        if self._result is None:
            return any(_states(figure, [len(sheet.rows)], exact=True) for sheet in self._earlier)
        rows = self._result.rows
        counts = [len(rows)] if len(rows) != 1 or not self._sheet.numbers else []
        counts += [0] * all(cell is None for row in rows for cell in row)
        counts += [len(set(column)) for column in zip(*rows, strict=True) if isinstance(column[0], str)]
        if not figure.percent and _states(figure, counts, exact=True):
            return True
        if re.search(r"\b(?:top|first|bottom|last) $", figure.before):
            return any(reading.value <= len(rows) for reading in figure.readings)
        bounded = any(words.search(figure.before) for words in (_ABOVE, _BELOW, _BOUND))
        bounded = bounded or bool(re.match(r"\+| or | (?:day|week|month|year)s", figure.after))
        return bounded and _states(
            figure, thresholds(self._result.sql, self._turn.door), exact=True, fractions=True
        )

    def _is_derived(self, figure: Figure) -> bool:
        sentence, neighbours = self._sentence(figure)
        # Some pair of numbers gives nearly any small one, so the sentence must say that it derives.
        vague = all(reading.value < 100 * reading.step for reading in figure.readings)
        if vague and not figure.percent and not _DERIVING.search(sentence):
            return False
        tops = {
            int(r.value)
            for f in neighbours
            if re.search(r"\b(top|first|these) $", f.before)
            for r in f.readings
        }
        found = Derived([], [])
        focus: list[list[float]] = []
        for sheet in (self._sheet, *self._earlier[-_EARLIER_RESULTS:]):
            rows = self._rows_meant(sheet, sentence, neighbours) or self._rows_meant(
                sheet, self._wording, self.figures
            )
            if sheet is self._sheet or rows or self._result is None:
                own = sheet.derived(rows, tops)
                found.amounts.extend(own.amounts)
                found.percentages.extend(own.percentages)
            meant = [n for (row, _), n in sheet.numbers.items() if row in rows or len(sheet.rows) == 1]
            focus.append(meant[:4])
        focus.append(
            [
                r.value
                for f in neighbours
                if not f.year and f is not figure
                for r in f.readings
                if r.value in self._asked
            ]
        )
        for place, numbers in enumerate(focus):
            for left, right in ((a, b) for a in numbers for later in focus[place + 1 :] for b in later):
                combine(found, left, right)
        return _states(figure, found.percentages if figure.percent else found.amounts)

    def _sentence(self, figure: Figure) -> tuple[str, list[Figure]]:
        ends = [0, *(found.end() for found in re.finditer(r"[.!?;]\s|\n", self._wording)), len(self._wording)]
        start = max(end for end in ends if end <= figure.start)
        end = min(end for end in ends if end > figure.start)
        return self._wording[start:end], [other for other in self.figures if start <= other.start < end]

    def _rows_meant(self, sheet: Sheet, text: str, figures: list[Figure]) -> set[int]:
        """Those whose label the text names, or else whose figure it quotes."""
        rows = sheet.rows_named(text)
        for figure in figures:
            quoted = {
                row for (row, _), n in sheet.numbers.items() if not figure.percent and _states(figure, [n])
            }
            if not quoted & rows:
                rows |= set(sorted(quoted)[:1])
        return rows


def _states(figure: Figure, numbers: Iterable[float], exact: bool = False, fractions: bool = False) -> bool:
    """Whether the figure is one of the numbers, rounded. With `fractions`, 25% is also 0.25."""
    factors = (1, 100) if fractions and figure.percent else (1,)
    ranges = [_range(figure, reading, exact) for reading in figure.readings]
    return any(low <= abs(n) * factor <= high for n in numbers for factor in factors for low, high in ranges)


def _range(figure: Figure, reading: Reading, exact: bool) -> tuple[float, float]:
    """The numbers that a figure can stand for. "200" is not 203, but "about 200" and "208,000" are round."""
    value, step, noise = reading.value, reading.step, reading.value * 1e-9
    if exact:
        return value - noise, value + noise
    coarse = min(reading.round_step, max(value / 5, step))
    if _ABOVE.search(figure.before):
        return value - step / 2 - noise, value + coarse
    if _BELOW.search(figure.before):
        return value - coarse, value + step / 2 + noise
    if _ABOUT.search(figure.before) or (reading.round_step >= 100 and value >= 10 * reading.round_step):
        step = coarse
    cut_off = step == 1 and value >= 1000  # Dropping the cents is no error.
    return value - step / 2 - noise, value + (0.999 if cut_off else step / 2) + noise
