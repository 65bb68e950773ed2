"""What a query computes, in one line that is read from its SQL and not from the model."""

import logging
from collections.abc import Iterable

from sqlglot import exp

from bot.checks.query import Block, read_query, sources_named
from bot.checks.time_terms import plain_value, time_term
from bot.checks.words import readable
from bot.formatting import capitalised, listed, shortened
from bot.warehouse.door import Door

log = logging.getLogger(__name__)

_AGGREGATES = {exp.Sum: "sum", exp.Avg: "average", exp.Min: "lowest", exp.Max: "highest", exp.Count: "count"}
_OPERATORS = {exp.EQ: "=", exp.NEQ: "≠", exp.GT: ">", exp.GTE: "≥", exp.LT: "<", exp.LTE: "≤"}
_MAX_ITEMS = 4


def summarise(sql: str, door: Door) -> str:
    """Such as "Sum of price from orders, where size = 'L', by month of date". Empty if it cannot be read."""
    try:
        return " ".join(_Summary(sql, door).line().split())
    except Exception as error:  # The line is a courtesy, and the SQL itself is still shown.
        log.warning("A query could not be summarised: %s", type(error).__name__)
        return ""


class _Summary:
    def __init__(self, sql: str, door: Door) -> None:
        self._text, self._query, self._door = sql, read_query(sql, door), door

    def line(self) -> str:
        blocks = self._query.blocks
        figures = _few(self._figure(node) for block in blocks for node in block.aggregates)
        tables = (s.table for s in self._query.sources.values() if s.table)
        read = _few(map(self._door.catalog.label, tables), 6)
        if not read:
            called = [function.name for function in self._door.check(self._text).functions]
            return f"From {listed(called)}" if called else "Reads no table"
        filters = _few(self._condition(part) for block in blocks for part in self._filters(block))
        groups = _few(self._term(term) for block in blocks for term in block.groups or ())
        limit = self._query.tree.args.get("limit")
        parts = [
            f"{figures or 'rows'} from {read}",
            f"where {filters}" if filters else "with no filter",
            groups and f"by {groups}",
            limit and limit.expression and f"first {limit.expression.name} only",
        ]
        return capitalised(", ".join(filter(None, parts)))

    def _filters(self, block: Block) -> list[exp.Expr]:
        """Its conditions, apart from those that only join."""
        later = [clause.this for key in ("having", "qualify") if (clause := block.select.args.get(key))]
        return [
            part
            for part in (*block.conditions, *later)
            if not (isinstance(part, exp.EQ) and len(sources_named(part)) > 1 and _both_sides_read(part))
        ]

    def _figure(self, node: exp.Expr) -> str:
        if type(node) not in _AGGREGATES:
            return self._sql(node)
        name, value = _AGGREGATES[type(node)], node.this
        if value is None or isinstance(value, exp.Star):
            text = "count of rows"
        elif isinstance(value, exp.Distinct):
            text = f"{name} of distinct {listed([self._sql(part) for part in value.expressions])}"
        elif isinstance(value, exp.Case) and len(value.args["ifs"]) == 1 and _is_blank(value):
            branch = value.args["ifs"][0]
            text = f"{name} of {self._sql(branch.args['true'])} when {self._condition(branch.this)}"
        else:
            text = f"{name} of {readable(value, dialect=self._door.dialect) if self._is_subtotal(value) else self._term(value)}"
        if isinstance(node.parent, exp.Filter):
            text += f" when {self._condition(node.parent.expression.this)}"
        return text

    def _is_subtotal(self, value: exp.Expr) -> bool:
        return self._query.expanded(value).find(exp.AggFunc) is not None

    def _condition(self, node: exp.Expr) -> str:
        node = node.unnest()
        if isinstance(node, exp.And | exp.Or):
            text = f" {node.key} ".join(map(self._condition, node.flatten()))
            return f"({text})" if isinstance(node, exp.Or) else text
        if type(node) in _OPERATORS:
            return f"{self._term(node.this)} {_OPERATORS[type(node)]} {self._term(node.expression)}"
        if isinstance(node, exp.Between):
            low, high = (self._term(node.args[key]) for key in ("low", "high"))
            return f"{self._term(node.this)} is {low} to {high}"
        return self._sql(node)

    def _term(self, node: exp.Expr) -> str:
        if literal := plain_value(node):
            return shortened(literal.sql(), 60)
        if type(node) in _AGGREGATES:
            return self._figure(node)
        term = time_term(self._query.expanded(node))
        if term and term.unit != "moment" and not node.find(exp.Substring, exp.Left):
            return f"{term.unit.split()[0]} of {term.column.name}"
        return self._sql(node)

    def _sql(self, node: exp.Expr) -> str:
        return readable(node, self._query, self._door.dialect)


def _both_sides_read(comparison: exp.Expr) -> bool:
    return all(sources_named(side) for side in comparison.iter_expressions())


def _is_blank(case: exp.Case) -> bool:
    return not case.this and case.args.get("default") in (None, exp.Null(), exp.Literal.number(0))


def _few(texts: Iterable[str], most: int = _MAX_ITEMS) -> str:
    items = list(dict.fromkeys(texts))
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"])
