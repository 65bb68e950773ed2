"""The periods that a query asks for, and the periods that its tables hold."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, reduce

from dateutil.relativedelta import relativedelta
from sqlglot import exp

from bot.checks.case import Case
from bot.checks.query import conjuncts, sources_named
from bot.checks.time_terms import Span, Term, admitted, last_day, plain_value, time_term, written
from bot.common.periods import STEP, Period
from bot.common.values import Cell
from bot.warehouse.catalog import Column, Table

Stored = tuple[Table, Column]
ALWAYS: Span = (date.min, date.max)

FLIPPED: dict[type[exp.Expr], type[exp.Expr]] = {
    exp.EQ: exp.EQ, exp.GT: exp.LT, exp.GTE: exp.LTE, exp.LT: exp.GT, exp.LTE: exp.GTE,
}  # fmt: skip
TIME_NAME = re.compile(r"year|date|month|period|yyyy|(?<![a-z])(yr|ym|dt|dat|day)(?![a-z])")


@dataclass
class Timeline:
    """What a query asks of one time column."""

    spans: list[Span] = field(default_factory=list)
    """What each WHERE keeps, and what each CASE or FILTER picks out of that."""
    bands: list[Span] = field(default_factory=list)
    """What a CASE picks with one end open. "Before 2010" may be a label for which no data is expected."""
    exact: bool = True
    """False where another condition, such as one on the day of the year, may narrow the spans."""


def timelines(case: Case) -> dict[Stored, Timeline]:
    return _Reader(case).read()


def time_column(case: Case, node: exp.Expr) -> tuple[Stored, Term] | None:
    """The stored time column that an expression is, or takes a part of."""
    term = time_term(node)
    if term and case.query.definition(term.column):
        term = time_term(case.query.expanded(node))
    stored = term and case.query.origin(term.column)
    if not (term and stored):
        return None
    table, column = stored
    times = (metric.time for metric in case.turn.definitions.metrics.values() if metric.time)
    declared = any((time.table, time.column) == (table.key, column.name) for time in times)
    if declared or column.kind in ("date", "timestamp", "text") or TIME_NAME.search(column.name.lower()):
        return stored, term
    return None


def data_ends(case: Case, stored: Stored) -> list[Cell] | None:
    """The column's lowest and highest value, or None where the probe gave no answer."""
    column = case.probes.column(stored[1].name)
    # An empty text or a zero stands for "no date", and would be the least.
    real = {"text": column.neq(""), "number": column >= 1000}.get(stored[1].kind)
    ends = case.probes.rows_of(stored[0]).select(
        exp.Min(this=column.copy()), exp.Max(this=column.copy()), copy=False
    )
    result = case.probes.run(ends.where(real, copy=False))
    return result.rows[0] if result else None


def data_span(case: Case, ends: list[Cell]) -> Span | None:
    """The span from the first day with data up to the day after the last."""
    first, last = map(written, ends)
    if not (first and last):
        case.complete = False
        return None
    return first.day, last.day + STEP[last.grain]


def span_name(case: Case, span: Span) -> str:
    start, end = (None if day in ALWAYS else day for day in span)
    grain = next((grain for grain, step in STEP.items() if start and start + step == end), None)
    return case.turn.calendar.name(Period(start=start, end=end, grain=grain))


def is_closed(span: Span) -> bool:
    return span[0] != date.min and span[1] != date.max


def comparisons(node: exp.Expr) -> list[list[tuple[exp.Expr, type[exp.Expr], exp.Expr]]]:
    """A predicate as alternatives, each a list of `subject, operator, value` that hold together."""
    if isinstance(node, exp.Between):
        return [[(node.this, exp.GTE, node.args["low"]), (node.this, exp.LTE, node.args["high"])]]
    if isinstance(node, exp.In):
        return [[(node.this, exp.EQ, member)] for member in node.expressions]
    if isinstance(node, exp.Like) and not node.args.get("negate") and node.expression.name.endswith("%"):
        return [[(node.this, exp.EQ, exp.Literal.string(node.expression.name.rstrip("-%")))]]
    if type(node) not in FLIPPED:
        return []
    if node.this.find(exp.Column):
        return [[(node.this, type(node), node.expression)]]
    return [[(node.expression, FLIPPED[type(node)], node.this)]]


def _overlaps(left: list[Span], right: list[Span]) -> list[Span]:
    pairs = ((max(a[0], b[0]), min(a[1], b[1])) for a in left for b in right)
    return list(dict.fromkeys(span for span in pairs if span[0] < span[1]))


class TimeValues:
    """What time columns are compared with."""

    def __init__(self, case: Case) -> None:
        self._case = case

    def of(self, node: exp.Expr) -> Cell:
        return self._computed.get(node) if (text := _literal_text(node)) is None else text

    @cached_property
    def _computed(self) -> dict[exp.Expr, Cell]:
        """The warehouse works out date arithmetic, by its own clock, in one probe that reads no table."""
        nodes = list(dict.fromkeys(self._expressions()))
        result = self._case.probes.run(exp.select(*(part.copy() for part in nodes))) if nodes else None
        self._case.complete &= bool(result or not nodes)
        return dict(zip(nodes, result.rows[0], strict=True)) if result else {}

    def _expressions(self) -> Iterator[exp.Expr]:
        for node in (node for block in self._case.query.blocks for node in block.nodes):
            for subject, _, value in (triple for both in comparisons(node) for triple in both):
                if (
                    _literal_text(value) is None
                    and not value.find(exp.Column, exp.Select, exp.Any, exp.All)
                    and time_column(self._case, subject)
                ):
                    yield value


def _literal_text(node: exp.Expr) -> str | None:
    literal = plain_value(node)
    return literal.name if literal and literal.name.lower() != "now" else None


_Kept = dict[Stored, list[Span]]


class _Reader:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._lines: dict[Stored, Timeline] = defaultdict(Timeline)
        self._value = TimeValues(case).of

    def read(self) -> dict[Stored, Timeline]:
        for block in self._case.query.blocks:
            for stored, spans in self._all_of(block.conditions).items():
                # "Before 2008 or after 2013" asks for whatever there is.
                self._lines[stored].spans.extend(spans if len(spans) == 1 else filter(is_closed, spans))
            around = [part for inner in block.family() for part in inner.conditions]
            for choice in map(conjuncts, block.choices):
                for stored in self._all_of(choice):
                    line = self._lines[stored]
                    for span in self._all_of([*around, *choice]).get(stored, []):
                        (line.spans if is_closed(span) else line.bands).append(span)
        return dict(self._lines)

    def _all_of(self, conditions: list[exp.Expr]) -> _Kept:
        kept: _Kept = {}
        for condition in conditions:
            for stored, spans in self._kept(condition).items():
                kept[stored] = _overlaps(kept.get(stored, [ALWAYS]), spans)
        for condition in conditions:
            self._narrow(kept, condition)
        return kept

    def _kept(self, condition: exp.Expr) -> _Kept:
        if isinstance(condition, exp.Or):
            branches = [self._all_of(conjuncts(branch)) for branch in condition.flatten()]
            shared = [key for key in branches[0] if all(key in branch for branch in branches)]
            return {key: [span for branch in branches for span in branch[key]] for key in shared}
        alternatives = comparisons(condition)
        found = alternatives and time_column(self._case, alternatives[0][0][0])
        if not found:
            self._note_unread(condition)
            return {}
        spans = [
            [self._span(*found, operator, value) for _, operator, value in both] for both in alternatives
        ]
        if not all(all(both) for both in spans):
            return {}
        return {found[0]: [s for both in spans for s in reduce(_overlaps, ([span] for span in both if span))]}

    def _note_unread(self, condition: exp.Expr) -> None:
        """A condition such as one on the weekday may narrow a period. IS NULL and joins do not."""
        if not condition.find(exp.Is) and len(sources_named(condition)) == 1:
            columns = self._case.query.expanded(condition).find_all(exp.Column)
            for stored in filter(None, map(self._case.query.origin, columns)):
                self._lines[stored].exact = False

    def _span(self, stored: Stored, term: Term, operator: type[exp.Expr], node: exp.Expr) -> Span | None:
        column = stored[1]
        dated = column.kind in ("date", "timestamp")
        if node.find(exp.Column):
            if node.find(exp.Select):  # Such as the last day with data.
                self._lines[stored].exact = False
            return None
        if term.unit.endswith("of year"):
            return None
        cell = self._value(node)
        value = written(cell)
        if value is None:
            self._case.complete &= not dated
            return None
        # In a column of any text, '2015' and '20150301' may well be codes.
        code = column.kind == "text" and term.unit == "moment" and "-" not in str(cell)
        return (
            None
            if code and not TIME_NAME.search(column.name.lower())
            else admitted(operator, term.unit, value)
        )

    def _narrow(self, kept: _Kept, condition: exp.Expr) -> None:
        """`month = 3` beside `year = 2015`."""
        alternatives = comparisons(condition)
        found = alternatives and time_column(self._case, alternatives[0][0][0])
        if not found:
            return
        (table, column), unit = found[0], found[1].unit
        if unit == "moment" and re.search("month|quarter|week", column.name.lower()):
            for other in set(table.columns) - {column}:  # It may cut a column of years.
                self._lines[table, other].exact = False
        elif unit.endswith("of year"):
            numbers = [str(self._value(both[0][2])) if both[0][1] is exp.EQ else "" for both in alternatives]
            years = kept.get(found[0], [ALWAYS])
            if all(map(str.isdecimal, numbers)) and all(map(is_closed, years)):
                kept[found[0]] = _parts_of(years, list(map(int, numbers)), 3 if "quarter" in unit else 1)
            else:
                self._lines[found[0]].exact = False


def _parts_of(spans: list[Span], numbers: list[int], months: int) -> list[Span]:
    """The months or quarters with these numbers, within the spans."""
    years = {year for span in spans for year in range(span[0].year, last_day(span).year + 1)}
    starts = [
        date(year, 1, 1) + relativedelta(months=(n - 1) * months) for year in sorted(years) for n in numbers
    ]
    return _overlaps(spans, [(start, start + relativedelta(months=months)) for start in starts])
