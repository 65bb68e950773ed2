"""The first wall: one read-only query, on included tables, calling listed functions."""

from dataclasses import dataclass
from functools import cached_property

import sqlglot
from sqlglot import exp

from bot.errors import Refusal
from bot.warehouse.calls import Allowlist, functions_called
from bot.warehouse.catalog import Catalog, Function, Table
from bot.warehouse.statement import read_query
from bot.warehouse.syntax import TOO_DEEP, syntax
from bot.warehouse.tables import tables_read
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

    @cached_property
    def tree(self) -> exp.Expr:
        """sqlglot's ordinary reading of `sql`, with typed nodes such as `exp.Sum`."""
        try:
            return sqlglot.parse_one(self.sql, dialect=self.dialect)
        except Exception:  # Its builders reject some calls in their own ways, and the database may take them.
            return syntax(self.dialect).parse(self.sql)[0]


@dataclass(frozen=True)
class Guard:
    dialect: str
    catalog: Catalog
    allowed: Allowlist
    limits: Limits

    def check(self, sql: str) -> Checked:
        if len(sql) > self.limits.sql_characters:
            raise Refusal(
                f"The query is too long: {len(sql):,} characters, and the limit is "
                f"{self.limits.sql_characters:,} (`limits.sql_characters`)."
            )
        try:
            return self._check(sql)
        except RecursionError:
            raise Refusal(TOO_DEEP) from None

    def _check(self, sql: str) -> Checked:
        tree = read_query(sql, self.dialect, self.limits)
        tables = tables_read(tree, self.catalog, self.dialect)
        functions = functions_called(tree, self.allowed, self.catalog, self.dialect)
        return Checked(syntax(self.dialect).write(tree), self.dialect, tables, functions)
