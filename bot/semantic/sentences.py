"""The result of a request, in a sentence or two."""

import math
from dataclasses import dataclass
from datetime import date

from bot.answer import Cell, Format
from bot.formatting import capitalised, cell_text, days_text, is_number, listed, number_text, spoken
from bot.semantic.compiler import side_by_side
from bot.semantic.periods import Period
from bot.semantic.request import Filter, Request
from bot.semantic.words import key, plural, singular
from bot.turn import Turn
from bot.warehouse.result import Result

Row = list[Cell]


def filter_details(request: Request) -> list[str]:
    """Each filter, for the label."""
    filters = [f"{spoken(f.dimension)}: {'not ' * f.exclude}{_values(f)}" for f in request.filters]
    return filters + [f"{'not ' * s.exclude}{spoken(s.segment)}" for s in request.segments]


@dataclass(frozen=True)
class Figures:
    request: Request
    turn: Turn
    formats: list[Format]
    result: Result
    everything: tuple[date, date] | None
    """From when to when there is data."""

    def sentence(self, missing: str | None) -> str:
        """`missing` says which period has no data, if one has none."""
        rows = [row for row in self.result.rows if any(cell is not None for cell in row[self._first :])]
        if missing and self.request.against:
            known = self._totals(rows) if rows and not self._keys else ""
            return f"{missing}, so I can't compare. {known}".strip()
        if missing and (not rows or len(self.request.metrics) == 1):
            return f"{missing}."
        if not rows:
            return f"There is no figure for {self._subject(self._metrics)}{self._when(self.request.period)}: {self._why_none}."
        if self._keys:
            return self._groups(rows)
        if not self.request.against:
            return self._totals(rows)
        if len(rows) == 1:
            return f"{self._totals(rows)} No rows match in the other period, so I can't compare."
        return self._comparison(rows)

    @property
    def _why_none(self) -> str:
        is_ratio = any(self.turn.semantics.metrics[name].parts for name in self.request.metrics)
        return "no rows match, or it would divide by zero" if is_ratio else "no rows match"

    @property
    def _keys(self) -> list[str]:
        return [*map(spoken, self.request.splits), *filter(None, [self.request.grain])]

    @property
    def _stacked(self) -> bool:
        return bool(self.request.against) and not side_by_side(self.request)

    @property
    def _first(self) -> int:
        """The place of the first figure in a row."""
        return self._stacked + len(self._keys)

    @property
    def _metrics(self) -> str:
        return listed([spoken(name) for name in self.request.metrics])

    def _totals(self, rows: list[Row]) -> str:
        """For one row, or for the one period of two that has figures."""
        row = rows[0]
        period = self._period_of(row)
        if len(self.request.metrics) == 1:
            return f"{self._statement(0, period, row)}."
        figures = [f"{spoken(name)} {self._figure(row, at)}" for at, name in enumerate(self.request.metrics)]
        return f"{capitalised(self._subject('figures'))}{self._when(period)}: {listed(figures)}."

    def _comparison(self, rows: list[Row]) -> str:
        now, then = rows if self._period_of(rows[0]) == self.request.period else rows[::-1]
        return " ".join(
            f"{self._statement(at, self.request.period, now)}{self._change(now[1 + at], then[1 + at], at)}."
            for at in range(len(self.request.metrics))
        )

    def _change(self, now: Cell, then: Cell, metric: int) -> str:
        form, locale = self.formats[self._first + metric], self.turn.config.locale
        other = f"{self._when(self.request.against)} ({cell_text(then, form, locale)})"
        if not (isinstance(now, int | float) and isinstance(then, int | float)):
            return f", against{other}"
        if math.isclose(now, then, rel_tol=1e-12):
            return f", the same as{other}"
        if form.unit == "%":
            size = f"{number_text(abs(now - then) * 100, locale=locale)} percentage points"
        else:
            size = number_text(abs(now - then), form.unit, locale)
            size += f" ({number_text(abs(now - then) / then, '%', locale)})" if then > 0 else ""
        return f", which is {size} {'more' if now > then else 'less'} than{other}"

    def _groups(self, rows: list[Row]) -> str:
        request = self.request
        when = self._when(request.period)
        if request.against:
            when += f", against {self.turn.calendar.name(request.against)}"
        if request.ranking and not request.against:
            return self._ranking(rows, when)
        heading = f"{capitalised(self._subject(self._metrics))} by {listed(self._keys)}{when}"
        ranked = sorted(
            (row for row in rows if is_number(row[self._first])), key=lambda row: float(row[self._first] or 0)
        )
        if self.result.truncated or request.against or len(request.metrics) > 1 or not ranked:
            return f"{heading}."
        if len(rows) == 1:
            return f"{heading}: {self._figure(rows[0])}, all of it in {self._name(rows[0])}."
        ends = [
            f"{word} {self._name(row)} ({self._figure(row)})"
            for word, row in (("Highest:", ranked[-1]), ("Lowest:", ranked[0]))
            if self._is_alone(row, ranked)
        ]
        if self.turn.semantics.metrics[request.metrics[0]].is_additive:
            total = math.fsum(float(row[self._first] or 0) for row in ranked)
            heading += f": {cell_text(total, self.formats[self._first], self.turn.config.locale)} in all"
        return ". ".join([heading, *ends]) + "."

    def _is_alone(self, row: Row, rows: list[Row]) -> bool:
        return sum(other[self._first] == row[self._first] for other in rows) == 1

    def _ranking(self, rows: list[Row], when: str) -> str:
        ranking, metric = self.request.ranking, spoken(self.request.metrics[0])
        lowest = bool(ranking and ranking.lowest)
        if ranking and ranking.count == 1:
            things = (
                singular(key(metric)[0]) != key(metric)[0] or singular(key(metric)[-1]) != key(metric)[-1]
            )
            end = (("highest", "lowest"), ("most", "fewest"))[things and not self.formats[self._first].unit][
                lowest
            ]
            return (
                f"{self._name(rows[0])} had the {end} {self._subject(metric)}{when}: {self._figure(rows[0])}."
            )
        what = listed([plural(name) for name in self._keys])
        what = (
            f"{'Bottom' if lowest else 'Top'} {len(rows)} {what}"
            if ranking and ranking.count
            else capitalised(what)
        )
        first = f" {'Lowest' if lowest else 'Highest'}: {self._name(rows[0])} ({self._figure(rows[0])})."
        return f"{what} by {self._subject(metric)}{when}.{first if self._is_alone(rows[0], rows) else ''}"

    def _statement(self, metric: int, period: Period | None, row: Row) -> str:
        name = spoken(self.request.metrics[metric])
        verb = ":" if any(singular(word) != word for word in key(name)) else " was"
        return f"{capitalised(self._subject(name))}{self._when(period)}{verb} {self._figure(row, metric)}"

    def _subject(self, noun: str) -> str:
        """Such as "revenue for size L, excluding discounted,"."""
        request = self.request
        segments = [spoken(s.segment) for s in request.segments if not s.exclude]
        kept = [_named_values(f) for f in request.filters if not f.exclude]
        left_out = [_named_values(f) for f in request.filters if f.exclude]
        left_out += [
            spoken(s.segment).replace("with ", "those with ", 1) for s in request.segments if s.exclude
        ]
        aside = segments + ([f"excluding {listed(left_out)}"] if left_out else [])
        return noun + (f" for {listed(kept)}" if kept else "") + (f" ({', '.join(aside)})" if aside else "")

    def _when(self, period: Period | None) -> str:
        if not period:
            return f" over all the data ({days_text(*self.everything)})" if self.everything else ""
        name = self.turn.calendar.name(period)
        if not (period.start and period.end):
            return f" {name}"
        if period.start == period.last:
            return f" on {name}"
        return f" from {name}" if name == period.dates else f" in {name}"

    def _period_of(self, row: Row) -> Period | None:
        against = self.request.against
        return (
            against
            if self._stacked and against and row[0] == self.turn.calendar.name(against)
            else self.request.period
        )

    def _figure(self, row: Row, metric: int = 0) -> str:
        cell = row[self._first + metric]
        return (
            "not known"
            if cell is None
            else cell_text(cell, self.formats[self._first + metric], self.turn.config.locale)
        )

    def _name(self, row: Row) -> str:
        return ", ".join(cell_text(row[at], self.formats[at]) for at in range(self._stacked, self._first))


def _values(wanted: Filter) -> str:
    return listed([cell_text(value, Format()) for value in wanted.values], "or")


def _named_values(wanted: Filter) -> str:
    """ "size L", but "The Grand Hotel" and not "hotel The Grand Hotel"."""
    name, values = spoken(wanted.dimension), _values(wanted)
    return values if name.lower() in values.lower() else f"{name} {values}"
