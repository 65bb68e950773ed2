"""The values that a query compares stored columns with, and whether any row has them.

The warehouse does the comparing, so its own rules on letter case and padding apply, and a column of any size
costs a search that stops at the first match.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlglot import exp

from bot.checks.probes import Probes, any_row
from bot.checks.query import Query
from bot.warehouse.catalog import Column, Table

LIKE = (exp.Like, exp.ILike)
_PLAIN_FUNCTIONS = (exp.Lower, exp.Upper, exp.Trim, exp.Paren, exp.Cast, exp.Collate)
_TESTS_IN_A_PROBE = 25


@dataclass(frozen=True, eq=False)
class ValueTest:
    table: Table
    column: Column
    value: exp.Literal
    condition: exp.Expr
    """The positive form of the test, over the bare column."""
    node: exp.Expr
    """The comparison in the query."""


def value_tests(query: Query) -> list[ValueTest]:
    """Each different test in `=`, `<>`, `IN`, `LIKE` or `CASE`."""
    tests = (
        _test(query, node, query.expanded(subject), value)
        for block in query.blocks
        for node in block.nodes
        for subject, value in _comparisons(node)
        if isinstance(value, exp.Literal)
    )
    return list({(test.table.key, test.condition): test for test in tests if test}.values())


def matched(tests: Sequence[ValueTest], probes: Probes) -> dict[ValueTest, bool]:
    """Whether some row passes each test. A test whose probe gave no answer is left out."""
    outcomes: dict[ValueTest, bool] = {}
    for start in range(0, len(tests), _TESTS_IN_A_PROBE):
        batch = tests[start : start + _TESTS_IN_A_PROBE]
        searches = (any_row(probes.rows_of(t.table).where(t.condition.copy(), copy=False)) for t in batch)
        if result := probes.run(
            exp.select(*(search.subquery(copy=False) for search in searches), copy=False)
        ):
            outcomes.update(zip(batch, map(bool, result.rows[0]), strict=True))
    return outcomes


def _comparisons(node: exp.Expr) -> Iterator[tuple[exp.Expr, exp.Expr]]:
    if isinstance(node, exp.In):
        yield from ((node.this, member) for member in node.expressions)
    elif isinstance(node, exp.Case) and node.this:
        yield from ((node.this, branch.this) for branch in node.args["ifs"])
    elif isinstance(node, (exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, *LIKE)):
        array = node.expression.find(exp.Array) if isinstance(node.expression, exp.Any | exp.All) else None
        for value in array.expressions if array else [node.expression]:
            yield node.this, _text_in(value)
        if not isinstance(node, LIKE):
            yield node.expression, _text_in(node.this)


def _text_in(value: exp.Expr) -> exp.Expr:
    """`LOWER('Rome')` as 'rome'."""
    if isinstance(value, exp.Lower | exp.Upper) and value.this.is_string:
        text = value.this.name
        return exp.Literal.string(text.lower() if isinstance(value, exp.Lower) else text.upper())
    return value.this if isinstance(value, exp.Cast) and value.is_type(*exp.DataType.TEXT_TYPES) else value


def _test(query: Query, node: exp.Expr, subject: exp.Expr, value: exp.Literal) -> ValueTest | None:
    inner = subject
    while isinstance(inner, _PLAIN_FUNCTIONS) or _has_other_default(inner, value):
        inner = inner.this
    origin = query.origin(inner)
    if not origin or len(list(subject.find_all(exp.Column))) > 1:
        return None
    inner.set("table", None)
    condition: exp.Expr = (type(node) if isinstance(node, LIKE) else exp.EQ)(
        this=subject, expression=value.copy()
    )
    if isinstance(node.parent, exp.Escape):
        condition = exp.Escape(this=condition, expression=node.parent.expression.copy())
    return ValueTest(*origin, value, condition, node)


def _has_other_default(node: exp.Expr, value: exp.Expr) -> bool:
    return isinstance(node, exp.Coalesce) and value not in node.expressions
