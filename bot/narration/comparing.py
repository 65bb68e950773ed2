"""One figure in a sentence: alone, against another period, against its target, or as a share."""

import math
from dataclasses import dataclass

from bot.common.formatting import capitalised, number_text
from bot.common.periods import Period
from bot.common.values import Cell
from bot.common.words import name_words, plural, singular
from bot.narration import phrases
from bot.narration.caveats import Caveats
from bot.narration.typed_result import Row, TypedResult
from bot.query.table import Output, Subject


@dataclass(frozen=True)
class Teller:
    """Words the figures of one metric."""

    subject: Subject
    result: TypedResult
    caveats: Caveats

    @property
    def noun(self) -> str:
        return self.filtered(self.subject.shown.label)

    @property
    def is_things(self) -> bool:
        return self._is_plural and self.subject.shown.counts_things and not self.result.compiled.request.per

    def filtered(self, noun: str) -> str:
        compiled = self.result.compiled
        return phrases.subject(noun, compiled.request, compiled.context.definitions)

    def when(self, period: Period | None) -> str:
        if self.result.compiled.request.per in ("day", "week", "month", "quarter", "year") and period:
            return phrases.when(period, self.result.compiled.context.calendar)
        return self.caveats.when(self.subject.measured, period)

    def figure(self, cell: Cell) -> str:
        return self.result.formatted(cell, self.result.compiled.table.of(self.subject, "figure"))

    def statement(self, period: Period | None, cell: Cell, whose: str = "") -> str:
        is_ahead = period and period.start and period.start > self.result.compiled.context.calendar.today
        verb = ":" if self.subject.shown.is_count or self._is_plural else " is" if is_ahead else " was"
        return f"{capitalised(self.noun)}{whose}{self.when(period)}{verb} {self.figure(cell)}"

    def comparison(self, now: Cell, then: Cell, *, whose: str = "") -> str:
        request = self.result.compiled.request
        statement = self.statement(request.period, now, whose)
        other = f"{self.when(request.against)} ({self.figure(then)})"
        if not (isinstance(now, int | float) and isinstance(then, int | float)):
            return f"{statement}, which I can't compare with the figure{other}."
        if math.isclose(now, then, rel_tol=1e-12):
            return f"{statement}, the same as{other.replace(' as of', ' on', 1)}."
        direction = "more" if now > then else "fewer" if self.is_things else "less"
        return f"{statement}, which is {self._gap(now, then)} {direction} than{other}."

    def verdict(self, actual: float | None, target: float | None, period: Period | None) -> str:
        """Whether the target was met. That is left open while the period runs."""
        compiled = self.result.compiled
        statement, goal = self.statement(period, actual), f"the target of {self.figure(target)}"
        if actual is None or target is None:
            return f"{statement}, and the target is {self.figure(target)}."
        if period and period.holds(compiled.context.calendar.today) and target:
            return f"{statement} so far, which is {self.percent(actual / target)} of {goal}."
        if math.isclose(actual, target, rel_tol=1e-12):
            return f"{statement}, exactly {goal}. The target was met."
        side, outcome = (
            "above" if actual > target else "below",
            "met" if self.meets(actual, target) else "missed",
        )
        return f"{statement}, which is {self._gap(actual, target)} {side} {goal}. The target was {outcome}."

    def meets(self, actual: float, target: float) -> bool:
        return actual <= target if self.subject.measured.better == "lower" else actual >= target

    def share(self, period: Period | None, part: Cell, whole: Cell, fraction: float | None) -> str:
        compiled = self.result.compiled
        if fraction is None:
            return f"There is no share to give of {self.noun}{self.when(period)}, since the whole is nothing."
        request, definitions, label = compiled.request, compiled.context.definitions, self.subject.shown.label
        if request.ranking and request.is_together:
            end = "bottom" if request.ranking.lowest else "top"
            groups = plural(definitions.label(request.splits[0]))
            noun = f"the {end} {request.ranking.count} {groups} by {label}"
        else:
            noun = phrases.subject(label, request.of_part(), definitions)
        return (
            f"{capitalised(noun)} made up {self.percent(fraction)} of all {self.noun}{self.when(period)}: "
            f"{self.figure(part)} of {self.figure(whole)}."
        )

    def moved(self, row: Row, output: Output) -> str:
        """A change, a growth or an attainment, so that neither of two percentages passes for the other."""
        text = self.result.text(row, output)
        if output.role == "change" and self.subject.shown.unit == "%":
            return text.replace("%", "").strip() + " percentage points"
        return text + " of target" * (output.role == "attainment")

    def percent(self, fraction: float) -> str:
        return number_text(fraction, "%", self._locale)

    def _gap(self, now: float, then: float) -> str:
        size, unit = abs(now - then), self.subject.shown.unit
        if unit == "%":
            return f"{number_text(size * 100, locale=self._locale)} percentage points"
        return number_text(size, unit, self._locale) + (f" ({self.percent(size / then)})" if then > 0 else "")

    @property
    def _locale(self) -> str:
        return self.result.compiled.context.definitions.config.locale

    @property
    def _is_plural(self) -> bool:
        label = self.subject.shown.label
        return not label.isupper() and any(singular(word) != word for word in name_words(label))
