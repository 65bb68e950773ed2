"""A breakdown in words and as a waterfall. A slice "accounts for" a change, and never causes it."""

from dataclasses import dataclass
from functools import cached_property

from bot.analysis.breakdown import REST, Breakdown, Line
from bot.analysis.comparison import Comparison
from bot.analysis.findings import Findings
from bot.analysis.inputs import input_effects
from bot.analysis.makeup import Makeup
from bot.analysis.slices import may_overlap, slice_clause
from bot.analysis.subject import Subject
from bot.answer import Step
from bot.answering.governed import compile_for
from bot.common.formatting import capitalised, listed, number_text
from bot.common.periods import Period, coarsest
from bot.narration.caveats import Caveats
from bot.narration.phrases import when
from bot.narration.typed_result import TypedResult
from bot.request import Request

_NEGLIGIBLE = 0.005
_DENIALS = {
    "rose": "did not rise",
    "fell": "did not fall",
    "missed": "did not miss its target",
    "beat": "did not beat its target",
}


@dataclass(frozen=True)
class Telling:
    subject: Subject
    comparison: Comparison
    makeup: Makeup
    breakdown: Breakdown

    def headline(self, premise: str | None) -> str:
        whole, noun = self.breakdown.whole, capitalised(self.subject.noun)
        now, then = map(self._when, (self.request.period, self.request.against))
        if whole.before is None or whole.after is None:
            lacking = now if whole.after is None else then or " as a target"
            return f"{noun} has no figure{lacking}, so there is no change to explain."
        opening = f"{noun} {_DENIALS[premise]}: the figure" if premise and not self._holds(premise) else noun
        before, after = self.subject.text(whole.before), self.subject.text(whole.after)
        size = self._difference(abs(whole.change), signed=False)
        if whole.before > 0 and self.subject.metric.unit != "%":
            size += f" ({self.subject.percent(abs(whole.change) / whole.before)})"
        if self.request.against_target:
            gap = f"{size} {'above' if whole.change > 0 else 'below'}" if whole.change else "exactly at"
            return f"{opening} was {after}{now}, {gap} the target of {before}."
        if not whole.change:
            return f"{opening} was {after}{now}, the same as{then}."
        if not self._is_in_order:
            return (
                f"{opening} was {after}{now}, {size} {'more' if whole.change > 0 else 'less'} than "
                f"{before}{then}."
            )
        if " from " in then + now:  # "From $5 from 1 May to 20 May to $6" cannot be read.
            then, now = (f" ({name})" for name in self.comparison.names)
        return f"{opening} {_verb(whole.change)} by {size}, from {before}{then} to {after}{now}."

    def inputs(self) -> list[str]:
        moves, effects = self.breakdown.whole.inputs, self._effects
        told = []
        for name, effect in effects.items():
            metric = self.makeup.definitions.metrics[name]
            before, after = (
                number_text(v, metric.unit, self.subject.turn.config.locale) for v in moves[name]
            )
            moved = f"went from {before} to {after}, which accounts for {self._difference(effect)}"
            told.append(f"{metric.label} {moved if effect else f'stayed at {after}'}")
        return [f"Of its inputs, {'; '.join(told)}."] if told else []

    def drivers(self) -> list[str]:
        found, rest = self.breakdown, self.breakdown.rest
        lines = [line for _, line in found.drivers]
        own = [f"{self._place(at)}, {self._own_figures(line)}" for at, line in enumerate(lines)]
        if not found.adds_up:
            return [
                *(f"{text}, which stands out." for text in own),
                *([f"For everything else, {self._own_figures(rest)}."] if rest else []),
                "This figure does not add up across those groups, so their changes are not shares of the "
                "whole.",
            ]
        told = [f"{text}{self._part(line)}." for text, line in zip(own, lines, strict=True)]
        if rest:
            told.append(
                f"{REST} accounts for {self._difference(rest.change) if rest.change else 'none of it'}."
            )
        return [*told, *self._paradox([*lines, *filter(None, [rest])])]

    def nothing_stands_out(self, found: Findings) -> str:
        searched, left_out = found.searched, found.left_out
        lack = "This figure does not add up across groups, so I can't share the change out among them."
        if not searched:
            none = (
                "I could not split it by any dimension."
                if left_out
                else "I have no dimension to split it by."
            )
            return none if self.makeup.parts or left_out else lack
        if not self.makeup.parts:
            return f"No slice stands out. {lack}"
        if not self.breakdown.whole.change:
            return "No slice stands out."
        if not found.is_even:
            return "No slice stands out: the change is spread over groups that differ no more than by chance."
        return (
            f"No slice stands out: the {'gap' if self.request.against_target else 'change'} is spread evenly."
        )

    def steps(self) -> list[Step]:
        names = self.comparison.names
        found, metrics = self.breakdown, self.makeup.definitions.metrics
        if found.drivers and found.adds_up:
            lines = [*(line for _, line in found.drivers), *filter(None, [found.rest])]
            changes = [(line.label, line.change) for line in lines]
        else:
            changes = [(metrics[name].label, effect) for name, effect in self._effects.items()]
        if found.whole.before is None or found.whole.after is None:
            return []
        return [
            Step(label=capitalised(names[0]), value=found.whole.before, total=True),
            *(
                Step(label=capitalised(label), value=value)
                for label, value in changes or [("change", found.whole.change)]
            ),
            Step(label=capitalised(names[1]), value=found.whole.after, total=True),
        ]

    def next_steps(self, left_out: bool) -> list[str]:
        """Questions that follow the first slice up, and that may reach the dimensions that were left out."""
        period, defined = self.request.period, self.subject.turn.definitions.metrics
        if self.request.against_target:
            grain = period.grain if period and period.whole and left_out else None
            return [f"Why did it change from the {grain} before?"] if grain else []
        inputs = [f"Why did {defined[n].label} change?" for n in list(self._effects)[:1] if n in defined]
        if not self.breakdown.drivers:
            return inputs
        unit = coarsest(
            [self.subject.finest, "day" if period and period.grain in ("day", "week") else "week"]
        )
        is_series = self._is_in_order and self.makeup.parts and not self.subject.metric.is_level
        return [f"Show that by {unit}"] * bool(is_series) + inputs * left_out

    @property
    def request(self) -> Request:
        return self.comparison.request

    @property
    def _effects(self) -> dict[str, float]:
        formula, names, moves = self.makeup.formula, self.makeup.inputs, self.breakdown.whole.inputs
        return input_effects(formula, {name: moves[name] for name in names}) if formula and names[1:] else {}

    @property
    def _is_in_order(self) -> bool:
        now, then = (
            period.start if period else None for period in (self.request.period, self.request.against)
        )
        return not (now and then) or then < now

    def _when(self, period: Period | None) -> str:
        """A level stands at a date, which need not be the last of its period."""
        metric, turn = self.subject.metric, self.subject.turn
        if not (period and metric.is_level):
            return when(period, turn.calendar)
        return self._caveats.when(metric, period)

    @cached_property
    def _caveats(self) -> Caveats:
        return Caveats(TypedResult(compile_for(self.request, self.subject.turn), []))

    def _holds(self, premise: str) -> bool:
        change = self.breakdown.whole.change
        if premise in ("rose", "fell"):
            return change > 0 if premise == "rose" else change < 0
        gain = -change if self.subject.metric.better == "lower" else change
        return gain >= 0 if premise == "beat" else gain < 0

    def _place(self, at: int) -> str:
        """A slice's figures leave out the rows of the slices before it, and so must its description."""
        *earlier, where = (where for where, _ in self.breakdown.drivers[: at + 1])
        clause = slice_clause(where, self.makeup.definitions)
        is_cut = not self.breakdown.apart and any(may_overlap(where, other) for other in earlier)
        return f"Apart from that, {clause}" if is_cut else capitalised(clause)

    def _part(self, line: Line) -> str:
        accounts = f"accounts for {self._difference(line.change)}"
        if line.mix is None or line.rate is None:
            return f", which {accounts}"
        below, whole = self.makeup.parts[1], self.breakdown.whole
        then, now = (
            self.subject.percent(a / (b or 1))
            for a, b in zip(line.inputs[below], whole.inputs[below], strict=True)
        )
        rate, mix = (
            f"{self._difference(line.rate)} from its own rate",
            f"{self._difference(line.mix)} from mix",
        )
        parts = listed([rate, mix] if abs(line.rate) > abs(line.mix) else [mix, rate])
        if min(abs(line.rate), abs(line.mix)) <= _NEGLIGIBLE * abs(line.change):
            parts = f"it comes from {'its own rate' if abs(line.rate) > abs(line.mix) else 'mix'}"
        return f", and that slice's share {_moved(then, now)}. This {accounts}: {parts}"

    def _own_figures(self, line: Line) -> str:
        nothing = self.subject.text(0) if self.makeup.kind == "total" else "no figure"
        before, after = (nothing if v is None else self.subject.text(v) for v in (line.before, line.after))
        if self.request.against_target:
            return f"{self.subject.metric.label} came to {after} against a target of {before}"
        return f"{self.subject.metric.label} {_moved(before, after)}"

    def _paradox(self, lines: list[Line]) -> list[str]:
        change = self.breakdown.whole.change
        own = [
            line.after - line.before for line in lines if line.before is not None and line.after is not None
        ]
        if (
            self.breakdown.whole.mix is None
            or not own[1:]
            or any(move * change > 1e-9 * change**2 for move in own)
        ):
            return []
        return [
            f"The figure {_verb(change)} in none of these groups: the whole {_verb(change)} only because "
            "the mix shifted."
        ]

    def _difference(self, value: float, signed: bool = True) -> str:
        """A difference between percentages is in points."""
        unit, locale = self.subject.metric.unit, self.subject.turn.config.locale
        whole = self.breakdown.whole
        noise = max(1e-9 * abs(whole.before or 0), 1e-9 * abs(whole.after or 0))
        value = (
            value
            if abs(value) > max(noise, 5e-4 * abs(whole.change) * (not self.subject.metric.is_total))
            else 0
        )
        return (
            number_text(value * 100, "points", locale, signed)
            if unit == "%"
            else number_text(value, unit, locale, signed)
        )


def _moved(before: str, after: str) -> str:
    return f"stayed at {after}" if before == after else f"went from {before} to {after}"


def _verb(change: float) -> str:
    return "rose" if change > 0 else "fell"
