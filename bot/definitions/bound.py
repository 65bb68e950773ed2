"""Definitions whose names are tied to the catalog's tables and columns.

A metric's type says how it adds up across time. Its `is_additive` says how it adds up across groups.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from sqlglot import exp

from bot.common.formatting import is_money, spoken
from bot.common.values import Grain
from bot.common.words import name_words
from bot.definitions.aggregates import aggregates, counts_distinct
from bot.definitions.binding import bound_columns
from bot.warehouse.catalog import Column, Join
from config.definitions import Dimension, Metric, Segment, TrustedQuery

_MONEY = frozenset(
    name_words(
        "amount amt price cost revenue total value fee fees spend paid usd eur gbp cents dollars euros "
        "charge charges fare freight tax salary"
    )
)


@dataclass(frozen=True)
class BoundTime:
    """A column, or an expression over one table, that dates rows."""

    table: str
    stored: Column
    """The column, or a made-up one with the expression's text and type."""
    expression: exp.Expr = field(compare=False)
    format: str | None = None
    grain: Grain = "day"
    """The finest unit that it tells apart."""

    @property
    def column(self) -> str:
        return self.stored.name


@dataclass(frozen=True, eq=False, kw_only=True)
class BoundMetric:
    name: str
    definition: Metric
    table: str
    """The table whose rows are aggregated. A formula has that of its first metric."""
    tables: frozenset[str]
    expression: exp.Expr | None = None
    filter: exp.Expr | None = None
    time: BoundTime | None = None
    via: Join | None = None
    parts: tuple["BoundMetric", ...] = ()
    """The metrics that a ratio or formula names."""
    records: tuple[exp.Column | str, ...] = ()
    """Columns, and the names of dimensions."""
    target: str | None = None

    @property
    def label(self) -> str:
        return self.definition.label or spoken(self.name)

    @property
    def text(self) -> str:
        """Its SQL or its formula, as the team wrote it."""
        written = self.definition
        return (written.sql or written.formula or " / ".join(written.ratio or ())).strip()

    @property
    def guessed(self) -> bool:
        return self.definition.guess or any(part.guessed for part in self.parts)

    @property
    def unit(self) -> str | None:
        return self.definition.unit

    @property
    def better(self) -> Literal["higher", "lower"] | None:
        return self.definition.better or ("higher" if is_money(self.unit) else None)

    @cached_property
    def leaves(self) -> tuple["BoundMetric", ...]:
        """The metrics with SQL of their own that it is made of."""
        return tuple(dict.fromkeys(leaf for part in self.parts for leaf in part.leaves)) or (self,)

    @property
    def is_timed(self) -> bool:
        return all(leaf.time for leaf in self.leaves)

    @property
    def is_plan(self) -> bool:
        return all(leaf.definition.plan for leaf in self.leaves)

    @property
    def is_level(self) -> bool:
        """It stands at a date, and does not add up across time."""
        return False

    @property
    def is_additive(self) -> bool:
        """Its groups add up to its total."""
        return isinstance(self.expression, exp.Sum | exp.Count) and not self.expression.find(exp.Distinct)

    @property
    def tells_gaps(self) -> bool:
        """Where its table has no rows in a period, it has no figure."""
        return True

    @property
    def is_count(self) -> bool:
        return isinstance(self.expression, exp.Count)

    @property
    def counts_rows(self) -> bool:
        """It is a count, and not of distinct values."""
        return self.is_count and not self.is_distinct

    @property
    def counts_every_row(self) -> bool:
        """It counts each row that has a date, as `COUNT(accepted_on)` by the day of sending does not."""
        counted = self.expression.this if self.expression and self.counts_rows else None
        is_own = isinstance(counted, exp.Column) and self.time and counted.name == self.time.column
        return self.counts_rows and (bool(is_own) or not isinstance(counted, exp.Column | exp.Case))

    @property
    def sums_money(self) -> bool:
        return self.is_total and not self.counts_things

    @property
    def is_total(self) -> bool:
        """It is a sum or a count, so that no rows make 0."""
        inner = self.expression.this if isinstance(self.expression, exp.Filter) else self.expression
        return isinstance(inner, exp.Sum | exp.Count | exp.CountIf)

    @property
    def counts_things(self) -> bool:
        """It answers "how many", as a sum of money or an average does not."""
        if not isinstance(self.expression, exp.Sum) or (self.unit or "").isupper():
            return self.is_count
        words = {word for column in bound_columns(self.expression) for word in name_words(column.name)}
        return not (_MONEY & words or "revenue" in name_words(self.name))

    @cached_property
    def is_distinct(self) -> bool:
        """It only counts distinct values, so repeating its rows does not change it."""
        found = aggregates(self.expression) if self.expression else []
        return bool(found) and all(map(counts_distinct, found))

    @property
    def distinct_columns(self) -> tuple[str, ...]:
        """The columns of its own table whose different values it counts, if that is all that it does."""
        is_plain = self.is_count and self.is_distinct and self.tables == {self.table}
        return (
            tuple(c.name for c in self.expression.find_all(exp.Column))
            if self.expression and is_plain
            else ()
        )

    @property
    def measured(self) -> exp.Expr | None:
        """What it aggregates in each row, where it is one sum, average, extreme or percentile."""
        simple = isinstance(self.expression, exp.Sum | exp.Avg | exp.Min | exp.Max | exp.PercentileCont)
        value = self.expression.this if simple and self.expression else None
        return None if isinstance(value, exp.Distinct) else value

    @property
    def averaged(self) -> "BoundMetric | None":
        """The sum that it is the mean of, where it is the ratio of that to the count of the same rows."""
        if (
            not self.definition.ratio
            or len({(m.table, m.filter, m.time, m.is_level) for m in self.parts}) > 1
        ):
            return None
        total, count = self.parts[0], self.parts[-1]
        return total if isinstance(total.expression, exp.Sum) and count.counts_every_row else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Flow(BoundMetric):
    """It aggregates the rows that are dated within a period, as revenue does."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Level(BoundMetric):
    """It stands at a date, as a balance or a headcount does."""

    @property
    def is_level(self) -> bool:
        return True


@dataclass(frozen=True, eq=False, kw_only=True)
class Snapshot(Level):
    """A level whose table repeats all its rows at each date."""

    over_time: Literal["last", "first", "average"]


@dataclass(frozen=True, eq=False, kw_only=True)
class LifeSpan(Level):
    """A level over rows that count from `time` up to, but without, `until`."""

    until: BoundTime


@dataclass(frozen=True, eq=False, kw_only=True)
class Formula(BoundMetric):
    """Arithmetic over other metrics, each aggregated apart first. A ratio is one too."""

    formula: exp.Expr
    """Its columns are the names of `parts`, and its only functions are those of `formulas.FUNCTIONS`."""

    @classmethod
    def of(
        cls, name: str, definition: Metric, formula: exp.Expr, parts: tuple[BoundMetric, ...]
    ) -> "Formula":
        return cls(
            name=name,
            definition=definition,
            table=parts[0].table,
            tables=frozenset().union(*(part.tables for part in parts)),
            time=parts[0].time,
            parts=parts,
            formula=formula,
        )

    @property
    def is_quotient(self) -> bool:
        """It is one metric over another, or over another's opening level."""
        if not isinstance(self.formula, exp.Div) or len(self.parts) != 2:
            return False
        above, below = self.formula.left, self.formula.right
        is_opening = isinstance(below, exp.Anonymous) and below.name == "opening"
        return isinstance(above, exp.Column) and (is_opening or isinstance(below, exp.Column))

    @property
    def difference(self) -> tuple[str, ...]:
        """The two metrics, where it is just the one less the other."""
        sides = list(self.formula.iter_expressions()) if isinstance(self.formula, exp.Sub) else []
        return tuple(side.name for side in sides if isinstance(side, exp.Column))

    def part(self, name: str) -> BoundMetric:
        return next(part for part in self.parts if part.name == name)

    @property
    def is_level(self) -> bool:
        return all(part.is_level for part in self.parts) and not self.formula.find(exp.Anonymous)

    @cached_property
    def is_additive(self) -> bool:
        return _is_linear(self.formula) and all(part.is_additive for part in self.parts)

    @property
    def is_total(self) -> bool:
        return _is_linear(self.formula) and all(part.is_total for part in self.parts)

    @property
    def counts_things(self) -> bool:
        return self.is_total and not self.unit and all(part.counts_things for part in self.parts)


@dataclass(frozen=True, eq=False)
class BoundField:
    """A dimension or a segment."""

    name: str
    definition: Dimension | Segment
    expression: exp.Expr
    tables: frozenset[str]
    via: Join | None = None
    others: tuple["BoundField", ...] = ()
    """The same dimension in further tables."""

    @property
    def label(self) -> str:
        return self.definition.label or spoken(self.name)

    @property
    def text(self) -> str:
        """Its SQL, as the team wrote it."""
        sql = self.definition.sql
        return sql.strip() if isinstance(sql, str) else " or ".join(sql)

    @property
    def guessed(self) -> bool:
        return self.definition.guess

    @property
    def places(self) -> tuple["BoundField", ...]:
        return (self, *self.others)


@dataclass(frozen=True, eq=False)
class BoundTrusted:
    name: str
    definition: TrustedQuery
    tree: exp.Expr
    tables: frozenset[str]


def _is_linear(node: exp.Expr) -> bool:
    """Whether a formula only adds and scales metrics."""
    match node:
        case exp.Add() | exp.Sub():
            return _is_linear(node.left) and _is_linear(node.right)
        case exp.Mul():
            factors = [side for side in (node.left, node.right) if side.find(exp.Column)]
            return len(factors) == 1 and _is_linear(factors[0])
        case exp.Div():
            return _is_linear(node.left) and not node.right.find(exp.Column)
        case exp.Paren() | exp.Neg():
            return _is_linear(node.this)
        case exp.Anonymous():
            return _is_linear(node.expressions[0])
    return isinstance(node, exp.Column)
