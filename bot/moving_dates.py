"""Keeps a relative question relative when its query is saved.

The model writes "last month" as two fixed dates. Saved like that, the query would give May's figure for
ever, under a trusted label. So each date must be tied to the question's period, or be named by the question.
"""

import re
from datetime import date, time

import sqlglot
from sqlglot import exp

from bot.checks.time_filters import FLIPPED, TIME_NAME, comparisons
from bot.checks.time_terms import Written, admitted, is_clock, plain_value, time_term, written
from bot.errors import Refusal
from bot.semantic.dates import find_periods, parse_period
from bot.semantic.periods import DAY, Calendar, Period
from bot.warehouse.syntax import syntax

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_WAY_OUT = "Name the dates in the question, or write the query in askbi.yml with `period`."


def with_moving_dates(sql: str, question: str, calendar: Calendar, dialect: str) -> tuple[str, str | None]:
    """The SQL with `:period_start` and its like, and the period in words where it uses one."""
    tree = syntax(dialect).parse(sql)[0]
    mentions = find_periods(question, calendar)
    relative = [(words, period) for words, period, moves in mentions if moves]
    fixed = [period for _, period, moves in mentions if not moves]
    uses_clock = any(map(is_clock, tree.walk()))
    if uses_clock and fixed and not relative and not _dates(tree):
        raise Refusal(
            "The query counts from today, but the question names fixed dates, so the two would drift apart. "
            "Word the question relative to today, such as “last month”."
        )
    _pin_clock(tree, dialect)
    binder = _Binder(calendar, dialect)
    if len({(period.start, period.end) for _, period in relative}) == 1:
        binder.bind(tree, *relative[0])
    for node, value in _dates(tree):
        if not _is_named(node, value, fixed, question):
            raise Refusal(_unexplained(node, [words for words, _ in relative]))
    if relative:
        _require_moving(tree, relative[0][0], question, uses_clock or binder.complete)
    return syntax(dialect).write(tree), relative[0][0] if binder.used - {"today"} else None


class _Binder:
    def __init__(self, calendar: Calendar, dialect: str) -> None:
        self._calendar, self._dialect = calendar, dialect
        self.used: set[str] = set()
        self._open = False

    @property
    def complete(self) -> bool:
        """Both ends move. "This month" needs no upper end, since data stops at today."""
        return "today" in self.used or ("period_start" in self.used and (self._open or len(self.used) > 1))

    def bind(self, tree: exp.Expr, words: str, period: Period) -> None:
        again = parse_period(words, self._calendar)
        if not (
            period.start and period.end and again and (again.start, again.end) == (period.start, period.end)
        ):
            return
        self._start, self._end, self._grain = period.start, period.end, period.grain
        self._open = period.end > self._calendar.today
        for node in list(tree.find_all(exp.Between, exp.Like, *FLIPPED)):
            self._bind_predicate(node)
        today = self._calendar.today
        # In arithmetic, a date that begins a month or bounds the period may not be meant as today.
        if today.day != 1 and today not in (self._start, self._end if self._grain else None):
            for node, value in _dates(tree):
                if value == Written(today, "day") and not isinstance(_outermost(node).parent, exp.Predicate):
                    self._put(node, "today")

    def _bind_predicate(self, node: exp.Expr) -> None:
        [triples] = comparisons(node) or [[]]
        literals = [_literal(value) for _, _, value in triples]
        values = [literal and written(literal.name) for literal in literals]
        if not triples or not all(values):
            return
        subject = triples[0][0]
        term = time_term(sqlglot.parse_one(syntax(self._dialect).write(subject), self._dialect))
        unit = term.unit if term else "moment"
        parts = []
        for (_, operator, _), literal, value in zip(triples, literals, values, strict=True):
            assert literal and value
            span = admitted(operator, unit, value)
            # Parameters are ISO days, so they must meet a whole date, and not 2025 or '2025-05'.
            by_day = (
                value.grain == "day"
                and literal.is_string
                and "-" in literal.name
                and unit in ("moment", "day")
            )
            if not span or not (
                by_day
                or (
                    term
                    and unit != "moment"
                    and value.grain != "day"
                    or unit in ("week", "month", "quarter", "year")
                )
            ):
                return
            side = subject if by_day or not term else term.column
            parts.append(self._bounds(side, operator, span, value, by_day and not isinstance(node, exp.Like)))
        if all(parts):
            names = [name for part in parts for _, name in part]
            self.used.update(name for name in names)
            node.replace(_all_of([comparison for part in parts for comparison, _ in part], node))

    def _bounds(
        self,
        subject: exp.Expr,
        operator: type[exp.Expr],
        span: tuple[date, date],
        value: Written,
        by_day: bool,
    ) -> list[tuple[exp.Expr, str]]:
        """The same condition over parameters, or nothing where its dates are not the period's."""

        def compare(kind: type[exp.Expr], name: str) -> tuple[exp.Expr, str]:
            return kind(this=subject.copy(), expression=exp.var(f":{name}")), name

        since, until = compare(exp.GTE, "period_start"), compare(exp.LT, "period_end")
        midnight = value.clock == time.min
        if not midnight and not (operator is exp.LTE and value.clock >= time(23, 59)):
            return []
        if operator is exp.EQ:
            return [since, until] if span == (self._start, self._end) else []
        if span == (self._start, date.max):
            return [since] if operator is exp.GTE or not by_day else []
        if span == (date.min, self._end):
            return [compare(exp.LTE, "period_last") if operator is exp.LTE and by_day and midnight else until]
        if by_day and midnight and operator in (exp.LT, exp.LTE) and value.day == self._calendar.today:
            return [compare(operator, "today")] if self._open else []
        if span == (date.min, self._calendar.today + DAY) and self._open:
            day = exp.Anonymous(this="DATE", expressions=[subject.copy()])
            return [(exp.LTE(this=day, expression=exp.var(":today")), "today")]
        return []

    def _put(self, node: exp.Expr, name: str) -> None:
        if isinstance(node.parent, exp.Cast):
            node.parent.to.meta["prefix"] = False  # `DATE :today` is not SQL.
        node.replace(exp.var(f":{name}"))
        self.used.add(name)


def _all_of(parts: list[exp.Expr], replaced: exp.Expr) -> exp.Expr:
    whole = exp.and_(*parts)
    return whole if len(parts) == 1 or isinstance(replaced.parent, exp.Where | exp.And) else exp.paren(whole)


def _literal(node: exp.Expr) -> exp.Literal | None:
    if (
        isinstance(node, exp.Anonymous)
        and node.name.lower() in ("date", "to_date")
        and len(node.expressions) == 1
    ):
        node = node.expressions[0]
    return plain_value(node)


def _outermost(node: exp.Expr) -> exp.Expr:
    while node.parent and _literal(node.parent):
        node = node.parent
    return node


def _pin_clock(tree: exp.Expr, dialect: str) -> None:
    """The warehouse's today becomes the team's. Clocks with a time of day stay as they are."""
    today = exp.var(":today") if dialect == "sqlite" else exp.cast(exp.var(":today"), "date")
    for node in list(tree.walk()):
        call = node.parent
        if isinstance(node, exp.CurrentDate) or (
            isinstance(node, exp.Anonymous) and node.name.lower() == "curdate"
        ):
            node.replace(today.copy())
        elif is_clock(node) and isinstance(node, exp.Literal) and isinstance(call, exp.Anonymous):
            words = " ".join(part.name for part in call.expressions).lower()
            if call.name.lower() in ("date", "strftime") and not re.search(
                "%[hsf]|hour|minute|localtime|utc", words
            ):
                node.replace(today.copy())


def _dates(tree: exp.Expr) -> list[tuple[exp.Literal, Written]]:
    """The literals that fix a time. 2025 is one beside a year, and not beside a price."""
    found = []
    for node in tree.find_all(exp.Literal):
        value = written(node.name.rstrip("-%")) or _in_other_notation(node.name)
        if (
            value
            and 1900 <= value.day.year <= 2100
            and (re.search(r"\d[-/ ]", node.name) or _beside_time(node))
        ):
            found.append((node, value))
    return found


def _in_other_notation(text: str) -> Written | None:
    """Such as '05/31/2026' or '2026-Q2'. Only its year is sure."""
    year = (
        _YEAR.search(text)
        if re.fullmatch(r"[\d/.\- ]*(?:[QW]|[A-Za-z]{3})?[\d/.\- ]*", text)
        and not text.replace(".", "", 1).isdigit()
        else None
    )
    return written(year[0]) if year else None


def _beside_time(node: exp.Expr) -> bool:
    around = node.find_ancestor(exp.Predicate, exp.Case, exp.Select)
    if not isinstance(around, exp.Predicate | exp.Case):
        around = node.parent
    names = (part.name.lower() for part in around.walk() if part is not node) if around else ()
    return any(TIME_NAME.search(name) or re.search("%y|_at$|time", name) for name in names)


def _is_named(node: exp.Literal, value: Written, fixed: list[Period], question: str) -> bool:
    """The question names the date, or a period that it bounds or lies in."""
    if node.name in question or (not fixed and str(value.day.year) in _YEAR.findall(question)):
        return True
    start = lambda period: period.start.replace(month=1, day=1) if value.grain == "year" else period.start  # noqa: E731
    return any(
        (not period.start or value.day >= start(period) - DAY) and (not period.end or value.day <= period.end)
        for period in fixed
    )


def _unexplained(node: exp.Literal, relative: list[str]) -> str:
    if not relative:
        return (
            f"The query is tied to {node.name}, and the question does not say so. "
            "Add its period to the question, in words such as “last month” or “in March 2025”."
        )
    words = "” and “".join(relative)
    return f"The query has the fixed date {node.name}, which I cannot make follow “{words}”. {_WAY_OUT}"


def _require_moving(tree: exp.Expr, words: str, question: str, moves: bool) -> None:
    if not moves:
        raise Refusal(f"The question says “{words}”, but the query's dates would not follow it. {_WAY_OUT}")
    labels = (
        node.alias if isinstance(node, exp.Alias) else node.name
        for node in tree.find_all(exp.Alias, exp.Literal)
        if not node.is_number
    )
    for label in labels:
        if stale := [word for word in _period_words(label) if word not in question.lower()]:
            raise Refusal(
                f"The query labels its result “{label}”, and “{stale[0]}” would soon be wrong for “{words}”. {_WAY_OUT}"
            )


def _period_words(label: str) -> list[str]:
    months = {f"{date(2000, month, 1):{form}}".lower() for month in range(1, 13) for form in ("%B", "%b")}
    words = re.findall(r"[a-z]+|\d+", label.lower())
    return [word for word in words if word in months or _YEAR.fullmatch(word)]
