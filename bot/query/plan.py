"""A plan: a small tree of steps, each of which makes a table with named columns from the tables below it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date

from sqlglot import exp

Columns = dict[str, exp.Expr]

_OWN = "askbi_own"


@dataclass(eq=False)
class Join:
    source: "Plan | exp.Table"
    on: exp.Expr | None
    """With none, it is a cross join."""
    alias: str = ""
    """What a plan is called here. A table brings its own alias."""
    outer: bool = False


@dataclass(eq=False)
class Scan:
    """The rows of a table or a plan, with others joined to them, that pass some conditions."""

    source: "Plan | exp.Table"
    alias: str = ""
    joins: list[Join] = field(default_factory=list)
    conditions: list[exp.Expr] = field(default_factory=list)
    lookups: list[tuple[exp.Expr, "Aggregate | Rank", str]] = field(default_factory=list)
    """Further conditions: each expression is one of the values in a column of a plan."""


@dataclass(eq=False)
class Aggregate:
    name: str
    scan: Scan
    keys: Columns
    figures: Columns

    @property
    def names(self) -> list[str]:
        return [*self.keys, *self.figures]


@dataclass(eq=False)
class Combine:
    """Tables side by side, matched by their keys. A key that only some of them have keeps its row."""

    inputs: list["Plan"]
    keys: list[str]
    name: str = "combined"

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.keys, *(name for plan in self.inputs for name in plan.names)]))


@dataclass(eq=False)
class Stack:
    """Tables with the same columns, one under another."""

    inputs: list["Plan"]
    name: str = "periods"

    @property
    def names(self) -> list[str]:
        return self.inputs[0].names


@dataclass(eq=False)
class Calendar:
    """A row of dates for each unit of a series."""

    names: list[str]
    rows: list[tuple[date, ...]]
    name: str = "calendar"


@dataclass(eq=False)
class Given:
    """Columns over a query that was written elsewhere, as MetricFlow's are."""

    name: str
    query: exp.Expr
    columns: Columns

    @property
    def names(self) -> list[str]:
        return list(self.columns)


@dataclass(eq=False)
class Project:
    """Columns that are each computed from one row of the source."""

    source: "Plan"
    columns: Columns

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def names(self) -> list[str]:
        return list(self.columns)


@dataclass(eq=False)
class Window:
    """Columns over a scan. Unlike a projection's, they may look at other rows through window functions."""

    name: str
    scan: Scan
    columns: Columns

    @property
    def names(self) -> list[str]:
        return list(self.columns)


@dataclass(eq=False)
class Having:
    source: "Plan"
    condition: exp.Expr
    name: str = "kept"

    @property
    def names(self) -> list[str]:
        return self.source.names


@dataclass(eq=False)
class Rank:
    """The first rows of the source in some order, and the columns that are shown of them."""

    source: "Plan"
    columns: Columns
    order: list[exp.Ordered]
    limit: int | None = None
    name: str = "ranked"

    @property
    def names(self) -> list[str]:
        return list(self.columns)


Plan = Aggregate | Combine | Stack | Calendar | Given | Project | Window | Having | Rank


def ref(name: str, alias: str = "") -> exp.Column:
    """A column of a plan. The renderer quotes it as its engine needs."""
    column = exp.column(name, alias or None, copy=False)
    column.meta[_OWN] = True
    return column


def refs(names: Iterable[str], alias: str = "") -> Columns:
    return {name: ref(name, alias) for name in names}


def is_ref(node: exp.Expr) -> bool:
    return isinstance(node, exp.Column) and bool(node.meta_get(_OWN))


def extended(plan: Plan, columns: Columns) -> Project:
    """The plan with further columns, or with new values for some."""
    return Project(plan, refs(plan.names) | columns)


def unique(name: str, taken: Collection[str]) -> str:
    lowered = {other.lower() for other in taken}
    candidates = (name if number == 1 else f"{name}_{number}" for number in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate.lower() not in lowered)
