"""The first wall: one read-only query, on included tables, calling listed functions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import sqlglot
from sqlglot import exp

from bot.errors import Refusal
from bot.warehouse.calls import Allowlist, functions_called, not_listed, plain_call
from bot.warehouse.catalog import Catalog, Function, Table
from bot.warehouse.columns import Columns, check_sequences, quoted_texts
from bot.warehouse.engines import dialect_of
from bot.warehouse.statement import read_query
from bot.warehouse.syntax import syntax
from bot.warehouse.tables import tables_read
from bot.warehouse.verbatim import TOO_DEEP
from config.settings import Limits


@dataclass(frozen=True)
class Checked:
    """A query that the guard passed."""

    sql: str
    """The text that is shown, stored and run. A role's rules are applied to it afresh at each run."""
    dialect: str
    tables: tuple[Table, ...] = ()
    functions: tuple[Function, ...] = ()
    plain_call: Function | None = None
    """The offered function, where the query only calls it with literal arguments."""
    texts: frozenset[str] = frozenset()
    """Words in double quotes that the engine takes for text."""

    @cached_property
    def tree(self) -> exp.Expr:
        """sqlglot's ordinary reading of `sql`, with typed nodes such as `exp.Sum`."""
        try:
            return self._with_texts(sqlglot.parse_one(self.sql, dialect=self.dialect))
        except Exception:  # Its builders reject some calls in their own ways, and the database may take them.
            return self.verbatim()

    def verbatim(self) -> exp.Expr:
        """A new tree that `syntax.write` turns into SQL of the same meaning."""
        return self._with_texts(syntax(self.dialect).tree(self.sql))

    def _with_texts(self, tree: exp.Expr) -> exp.Expr:
        for column in list(tree.find_all(exp.Column)) if self.texts else ():
            if column.name in self.texts and not column.table and column.this.args.get("quoted"):
                column.replace(exp.Literal.string(column.name))
        return tree


@dataclass(frozen=True)
class Guard:
    dialect: str
    catalog: Catalog
    allowed: Allowlist
    limits: Limits
    callable_names: Callable[[Collection[str]], list[str]]
    """Asks the engine which of some names are functions of one argument."""
    denied: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By `Table.key`, the columns that were left out of the catalog."""

    def check(self, sql: str) -> Checked:
        """The rules are applied to the text that will run, which is the query as sqlglot writes it."""
        try:
            tree = self._read(sql)
            names = self._check_names(tree)
            text = self._write(tree)
            if text != sql:
                tree = self._read(text)
                names = self._check_names(tree)
                if self._write(tree) != text:
                    raise Refusal(
                        "The query cannot be checked, since it can be read in two ways. Simplify it."
                    )
            return self._checked(text, tree, *names)
        except RecursionError:
            raise Refusal(TOO_DEEP) from None

    def _read(self, sql: str) -> exp.Expr:
        if len(sql) > self.limits.sql_characters:
            raise Refusal(
                f"The query is too long: {len(sql):,} characters, and the limit is "
                f"{self.limits.sql_characters:,} (`limits.sql_characters`)."
            )
        return read_query(sql, self.dialect, self.limits)

    def _write(self, tree: exp.Expr) -> str:
        # Verify sends the text through the guard again, so its layout must not take it past the limit.
        text = syntax(self.dialect).write(tree)
        return text if len(text) <= self.limits.sql_characters else syntax(self.dialect).write(tree, False)

    def _check_names(self, tree: exp.Expr) -> tuple[tuple[Table, ...], tuple[Function, ...]]:
        functions = functions_called(tree, self.allowed, self.catalog, self.dialect)
        return tables_read(tree, self.catalog, self.dialect), functions

    def _checked(
        self, text: str, tree: exp.Expr, tables: tuple[Table, ...], functions: tuple[Function, ...]
    ) -> Checked:
        columns = Columns(tree, self.catalog, self.dialect)
        if denied := {table.key: self.denied[table.key] for table in tables if table.key in self.denied}:
            columns.check_denied(denied)
        sql = dialect_of(self.dialect)
        if sql.dot_calls:
            doubtful = columns.doubtful_attributes() - self.allowed.built_in - self.allowed.added
            if doubtful and (calls := self.callable_names(doubtful)):
                raise Refusal(f"{sql.title} could read `.{calls[0]}` as a call. {not_listed(calls[0])}")
        if sql.has_sequences:
            check_sequences(tree)
        texts = quoted_texts(tree, tables, self.dialect) if sql.quoted_text else frozenset()
        plain = functions[0] if len(functions) == 1 and plain_call(tree, functions[0]) else None
        syntax(self.dialect).keep(text, tree)
        return Checked(text, self.dialect, tables, functions, plain, texts)
