"""Tie the names in a definition's SQL to the catalog's tables and columns."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from bot.common.formatting import shortened
from bot.errors import Refusal
from bot.warehouse.catalog import Catalog, Column, Join, Table
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import identifier, table_node
from bot.warehouse.syntax import syntax
from config.spelling import did_you_mean

_PARTS = ("this", "table", "db", "catalog")
_BOUND = "askbi_bound"


def bound_column(table: str, column: str) -> exp.Column:
    """A column whose table is a `Table.key`, until the compiler gives that table a name in a query."""
    node = exp.Column(this=exp.to_identifier(column), table=exp.to_identifier(table))
    node.meta[_BOUND] = True
    return node


def bound_columns(expression: exp.Expr) -> list[exp.Column]:
    return [column for column in expression.find_all(exp.Column) if column.meta_get(_BOUND)]


def tables_of(expression: exp.Expr | None) -> frozenset[str]:
    return frozenset(column.table for column in bound_columns(expression)) if expression else frozenset()


def named(expression: exp.Expr, aliases: Mapping[str, str], dialect: str) -> exp.Expr:
    """A bound expression as it stands in a query that gives its tables these names."""
    holder = exp.Paren(this=expression.copy())
    for column in bound_columns(holder):
        table = identifier(aliases[column.table], dialect)
        column.replace(exp.Column(this=identifier(column.name, dialect), table=table))
    inner: exp.Expr = holder.this.pop()
    return inner


def table_named(key: str, alias: str, catalog: Catalog, dialect: str) -> exp.Table:
    table = catalog.tables[key]
    node = table_node(table, catalog, dialect)
    if alias != table.name:
        node.set("alias", exp.TableAlias(this=identifier(alias, dialect)))
    return node


@dataclass(frozen=True)
class Binder:
    catalog: Catalog
    dialect: str

    def query(self, sql: str) -> exp.Expr:
        """A whole query, in its author's own words."""
        try:
            statements = syntax(self.dialect).parse(sql)
        except Refusal as refusal:
            raise Refusal(f"{refusal}{_curly(sql)}") from None
        if len(statements) != 1:
            raise Refusal("Give exactly one query.")
        return _without_curly_names(statements[0])

    def expression(self, sql: str, home: Table | None = None) -> exp.Expr:
        """A definition's expression with its columns bound. A bare name is a column of `home`."""
        if sql.lower().split()[:1] in (["select"], ["with"]):
            raise Refusal(
                "Give one expression, such as SUM(table.column). A whole query belongs under `trusted`."
            )
        tree = self._parse(sql)
        if any(node.name.lower() != "today" for node in tree.find_all(exp.Placeholder)):
            raise Refusal("The only parameter that a definition can use is :today.")
        return tree.transform(
            lambda node: self._bound(node, home) if _is_outer_column(node) else node, copy=False
        )

    def column_or_expression(self, sql: str, home: Table) -> exp.Expr:
        """As `expression`, except that a plain name may be a keyword."""
        return self._bound(self._column_node(sql), home) if _is_plain(sql) else self.expression(sql, home)

    def stored(self, column: exp.Column) -> Column:
        """The catalog's entry for a bound column."""
        return next(c for c in self.catalog.tables[column.table].columns if c.name == column.name)

    def via(self, name: str | None) -> Join | None:
        """The join that starts at a column."""
        if not name:
            return None
        table, column = self.column(name)
        joins = [join for join in self.catalog.joins_from(table.key) if column.name in join.many_columns]
        if not joins:
            raise Refusal(f"No join starts at {name}. Add it under `joins`, many -> one.")
        return min(joins, key=lambda join: len(join.many_columns))

    def table(self, name: str) -> Table:
        node = self._column_node(name)
        return self.table_in(node.name, node.table, node.db)

    def column(self, name: str, home: Table | None = None) -> tuple[Table, Column]:
        return self._column(self._column_node(name), home)

    def check_columns(self, query: exp.Expr) -> frozenset[str]:
        """The tables of a whole query, having refused a column that is certainly missing."""
        made = {node.alias.lower() for node in query.find_all(exp.CTE, exp.Subquery)}
        nodes = [n for n in query.find_all(exp.Table) if n.name and (n.db or n.name.lower() not in made)]
        sources = [
            (node.alias_or_name.lower(), self.table_in(node.name, node.db, node.catalog)) for node in nodes
        ]
        aliases = list(query.find_all(exp.Alias))
        given = {column.name.lower() for alias in query.find_all(exp.TableAlias) for column in alias.columns}
        # A table function has columns that only the database knows.
        opaque = query.find(exp.UDTF, exp.Pivot) or any(not n.name for n in query.find_all(exp.Table))
        for column in query.find_all(exp.Column):
            tables = [table for alias, table in sources if column.table.lower() in ("", alias)]
            # `SUM(x) AS x` does not make its own x.
            others = {node.alias.lower() for node in aliases if node is not column.find_ancestor(exp.Alias)}
            unsure = column.is_star or column.table.lower() in made or column.name.lower() in given | others
            if not (unsure or (opaque and not column.table)) and tables:
                self._require(column, tables)
        return frozenset(table.key for _, table in sources)

    def _parse(self, sql: str) -> exp.Expr:
        # The brackets keep a first word such as `show` from being read as a statement.
        with suppress(SqlglotError):
            if isinstance(node := sqlglot.parse_one(f"({sql}\n)", read=self.dialect), exp.Paren):
                return _without_curly_names(node.this.unalias().pop())
        raise Refusal(f"`{shortened(sql, 80)}` is not one valid SQL expression.{_curly(sql)}")

    def _require(self, column: exp.Column, tables: list[Table]) -> None:
        quoted_text = (
            dialect_of(self.dialect).quoted_text and not column.table and column.this.args.get("quoted")
        )
        if not quoted_text and not any(table.column(column.name) for table in tables):
            names = [known.name for table in tables for known in table.columns]
            place = " or ".join(dict.fromkeys(table.name for table in tables))
            raise Refusal(f"There is no column {column.name} in {place}.{did_you_mean(column.name, names)}")

    def _column_node(self, name: str) -> exp.Column:
        if _is_plain(name):
            return exp.column(*reversed(name.split(".")))
        if isinstance(node := self._parse(name), exp.Column):
            return node
        raise Refusal(f"`{name}` should be a plain name. Quote a name that holds spaces or signs.")

    def _bound(self, node: exp.Column, home: Table | None) -> exp.Expr:
        """Where the name is no column's, its last part may be a field of a nested one."""
        try:
            table, column = self._column(node, home)
        except Refusal:
            *outer, field = node.parts
            with suppress(Refusal):
                inner = (
                    self._bound(exp.Column(**dict(zip(_PARTS, reversed(outer), strict=False))), home)
                    if outer
                    else None
                )
                if inner and self.stored(bound_columns(inner)[0]).kind == "other":
                    return exp.Dot(this=inner, expression=field.copy())
            raise
        return bound_column(table.key, column.name)

    def _column(self, node: exp.Column, home: Table | None) -> tuple[Table, Column]:
        at_home = home and not node.db and node.table.lower() in ("", home.name.lower())
        if not (node.table or at_home):
            raise Refusal(f"Write {node.name} with its table, as table.{node.name}.")
        table = home if home and at_home else self.table_in(node.table, node.db, node.catalog)
        column = table.column(node.name)
        if not column:
            names = (known.name for known in table.columns)
            raise Refusal(f"There is no column {node.name} in {table.name}.{did_you_mean(node.name, names)}")
        return table, column

    def table_in(self, name: str, schema: str, database: str = "") -> Table:
        found = self.catalog.find(name, schema, database)
        if len(found) > 1:
            raise Refusal(f"{name} could be {' or '.join(t.key for t in found)}. Write it with its schema.")
        if not found:
            labels = map(self.catalog.label, self.catalog.tables.values())
            shown = ".".join(filter(None, (database, schema, name)))
            raise Refusal(f"There is no included table {shown}.{did_you_mean(shown, labels)}")
        return found[0]


def _is_plain(name: str) -> bool:
    """Such a name may be a keyword, and still needs no quotes."""
    return all(part.isidentifier() for part in name.split(".")) and name.count(".") < 4


def _is_outer_column(node: exp.Expr) -> bool:
    """A subquery's own columns are left as they were written."""
    if not isinstance(node, exp.Column):
        return False
    select = node.find_ancestor(exp.Select)
    while select:
        own = {source.alias_or_name.lower() for source in select.find_all(exp.Table, exp.Subquery)}
        if not node.table or node.table.lower() in own:
            return False
        select = select.find_ancestor(exp.Select)
    return True


def _without_curly_names(tree: exp.Expr) -> exp.Expr:
    if hint := _curly("".join(name.name for name in tree.find_all(exp.Identifier))):
        raise Refusal(f"This is not valid SQL.{hint}")
    return tree


def _curly(text: str) -> str:
    return " It holds curly quotes: use straight ones." if set(text) & set("“”‘’") else ""
