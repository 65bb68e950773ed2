"""A role's rules, applied to a checked query: each table gives way to the part of it that the role may see.

Nothing around that subquery can name a hidden column or row, whether through `*`, a whole row or an alias.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import count

from sqlglot import exp

from bot.errors import Refusal
from bot.warehouse.catalog import Catalog, Join, Table
from bot.warehouse.columns import from_items
from bot.warehouse.engines import dialect_of
from bot.warehouse.joined import joined_parents
from bot.warehouse.names import full_name, identifier
from bot.warehouse.rules import Rules

MAX_PATHS = 500
_OUTER_PARTS = ("alias", "joins", "laterals", "pivots")
_INNER_PARTS = ("only", "sample", "hints", "indexed", "partition")


Read = list[tuple[exp.Table, Table]]
"""The nodes of a query that name tables."""
Shown = Mapping[str, Mapping[str, exp.Expr]]
"""By `Table.key` and column name, what to select in place of a bare column."""


class Restriction:
    """`whole` has every table and join, since a filter carries through tables that the role cannot see."""

    def __init__(self, rules: Rules, whole: Catalog, dialect: str) -> None:
        self._rules, self._whole, self._dialect = rules, whole, dialect
        self._sql = dialect_of(dialect)
        self._limited = _dependants(set(rules.rows), whole)

    def limits(self, table: Table) -> bool:
        """Whether a row filter applies to the table."""
        return table.key in self._limited

    def apply(self, tree: exp.Expr, read: Read, shown: Shown, barrier: bool) -> bool:
        """Change the tree, and say whether any table gave way.

        No planner moves a condition below a LIMIT. Without that barrier the query's own conditions could run
        on hidden rows first, and `CAST(secret AS int) > 0` would show them in its error.
        """
        found = [(n, t) for n, t in read if self.limits(t) or t.key in self._rules.denied or t.key in shown]
        if not found:
            return False
        joined = {} if barrier else joined_parents(tree, read, self._carries, self._whole)
        self._adapt_columns(tree, [table for _, table in found])
        for node, table in found:
            if self._sql.groups_by_key:
                self._widen_grouping(node, table)
            inner = self._select(table, tuple(column.name for column in table.columns), shown.get(table.key))
            if condition := self._condition(table.key, (), count(), joined.get(id(node), ())):
                inner.where(condition, copy=False)
            _substitute(node, inner.limit(self._sql.no_limit, copy=False) if condition and barrier else inner)
        return True

    def _carries(self, join: Join) -> bool:
        """Whether a filter carries along the join, and the join is no part of a circle."""
        return join.one in self._limited and join.one not in _dependants({join.many}, self._whole)

    def _adapt_columns(self, tree: exp.Expr, tables: list[Table]) -> None:
        """A subquery has no schema, and no row id."""
        for column in tree.find_all(exp.Column):
            if column.db and any(_same(column.db, t.schema) and _same(column.table, t.name) for t in tables):
                column.set("db", None)
                column.set("catalog", None)
            row_id = column.name.lower() in self._sql.row_ids
            if row_id and tables and not any(table.column(column.name) for table in tables):
                raise Refusal(f"Your role may not use `{column.name}`. Use the table's key.")

    def _widen_grouping(self, node: exp.Table, table: Table) -> None:
        """Grouping by a table's key lets a query select its other columns. A subquery has no key."""
        select = node.parent_select
        group = select.args.get("group") if select else None
        if not select or not group or not table.keys or node.alias_column_names:
            return
        label = node.args["alias"].this if node.alias else node.this

        def own(column: exp.Expr) -> str | None:
            mine = isinstance(column, exp.Column) and column.table.lower() in ("", label.name.lower())
            found = table.column(column.name) if mine else None
            return found.name if found else None

        by_position = {str(number): output.unalias() for number, output in enumerate(select.expressions, 1)}
        grouped = {own(by_position.get(key.name, key) if key.is_int else key) for key in group.expressions}
        if not grouped.issuperset(table.keys[0]) or not any(item is node for item in from_items(select)):
            return
        clauses = [*select.expressions, select.args.get("having"), select.args.get("order")]
        used = [column for clause in clauses if clause for column in clause.find_all(exp.Column)]
        names = {own(column) for column in used}
        if any(column.is_star and column.table.lower() in ("", label.name.lower()) for column in used):
            names = {column.name for column in table.columns}
        for column in table.columns:
            if column.name in names - grouped and column.type != "json":  # It has no equality.
                group.append("expressions", exp.Column(this=self._name(column.name), table=label.copy()))

    def _condition(
        self, key: str, path: tuple[str, ...], visits: "count[int]", joined: Collection[Join] = ()
    ) -> exp.Expr | None:
        """The table's own filters, and that each row it points at is visible. A circle is walked once."""
        if next(visits) > MAX_PATHS:
            raise Refusal("Too many joins lead from this table to your role's row filter to apply it.")
        conditions = [condition.copy() for condition in self._rules.rows.get(key, ())]
        for join in self._whole.joins_from(key):
            onward = join.one in self._limited and join.one not in (*path, key) and join not in joined
            if onward and (inner := self._condition(join.one, (*path, key), visits)):
                conditions.append(self._points_at(join, inner))
        return exp.and_(*map(exp.paren, conditions), copy=False) if conditions else None

    def _points_at(self, join: Join, condition: exp.Expr) -> exp.Expr:
        pointers = self._columns(self._whole.tables[join.many], join.many_columns)
        targets = self._select(self._whole.tables[join.one], join.one_columns).where(condition, copy=False)
        left = pointers[0] if len(pointers) == 1 else exp.Tuple(expressions=pointers)
        return exp.In(this=left, query=exp.Subquery(this=targets))

    def _select(
        self, table: Table, names: tuple[str, ...], shown: Mapping[str, exp.Expr] | None = None
    ) -> exp.Select:
        outputs = [
            exp.Alias(this=shown[column.name].copy(), alias=column.this)
            if shown and column.name in shown
            else column
            for column in self._columns(table, names)
        ]
        return exp.Select(expressions=outputs, from_=exp.From(this=full_name(table, self._dialect)))

    def _columns(self, table: Table, names: tuple[str, ...]) -> list[exp.Column]:
        return [exp.Column(this=self._name(name), table=self._name(table.name)) for name in names]

    def _name(self, name: str) -> exp.Identifier:
        return identifier(name, self._dialect)


def _substitute(node: exp.Table, inner: exp.Select) -> None:
    parts = {key for key, value in node.args.items() if value} - {"this", "db", "catalog"}
    if not parts.issubset(_OUTER_PARTS + _INNER_PARTS):
        raise Refusal(f"Your role may read `{node.name}` only as it is now, by its plain name.")
    for key in parts.intersection(_INNER_PARTS):
        inner.args["from_"].this.set(key, node.args[key])
    outer = node.replace(exp.Subquery(this=inner, alias=exp.TableAlias(this=node.this)))
    for key in parts.intersection(_OUTER_PARTS):
        outer.set(key, node.args[key])


def _same(written: str, name: str) -> bool:
    return written.lower() == name.lower()


def _dependants(filtered: set[str], catalog: Catalog) -> set[str]:
    """The filtered tables, and all that point at one of them, however indirectly."""
    pointing = defaultdict(set)
    for join in catalog.joins:
        pointing[join.one].add(join.many)
    found, waiting = set(filtered), list(filtered)
    while waiting:
        new = pointing[waiting.pop()] - found
        found |= new
        waiting += new
    return found
