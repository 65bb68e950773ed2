"""What one role may see of one snapshot of the catalog, with the caches that belong to it alone."""

import re
from dataclasses import replace
from functools import partial

from sqlglot import exp

from bot.errors import QueryError, Refusal
from bot.warehouse import rules
from bot.warehouse.calls import Allowlist
from bot.warehouse.catalog import Catalog
from bot.warehouse.engines import Engine
from bot.warehouse.guard import Checked, Guard
from bot.warehouse.names import full_name
from bot.warehouse.recent import Recent
from bot.warehouse.restriction import Restriction
from bot.warehouse.rewriting import Rewriter, Runnable
from bot.warehouse.source import Snapshot
from bot.warehouse.syntax import syntax
from bot.warehouse.verbatim import TOO_DEEP
from config.access import Role
from config.errors import SettingsError
from config.settings import Config

CHECKED_CHARACTERS = 500_000


class View:
    """`own` is the snapshot of the role's account, and `main` that of `warehouse.url`. Often they are one."""

    def __init__(
        self, name: str | None, engine: Engine, own: Snapshot, main: Snapshot, config: Config
    ) -> None:
        role = config.access.roles[name] if name is not None else Role()
        self._where = partial(config.where, "access", "roles", name or "")
        self.snapshots = (own, main)
        self._passed: Recent[Checked] = Recent(CHECKED_CHARACTERS)
        self._runnable: Recent[Runnable] = Recent(CHECKED_CHARACTERS, config.warehouse.refresh_seconds)
        self._engine, self._timeout = engine, config.warehouse.timeout_seconds
        self._whole = _merged(own.catalog, main.catalog)
        allowed = Allowlist(engine.functions, frozenset(map(str.lower, config.warehouse.allow_functions)))
        guard = Guard(engine.dialect, self._whole, allowed, config.limits, engine.callable_names)
        if role.rows and main.lost_joins:
            raise SettingsError(f"{self._where('rows')}: it cannot carry along a join that no longer fits.")
        self._rules = rules.bind(role, guard, self._where) if is_restricted(role) else rules.Rules()
        self.catalog = self._rules.narrowed(own.catalog) if is_restricted(role) else own.catalog
        self._guard = replace(guard, catalog=self.catalog, denied=self._rules.denied)
        self.restriction = Restriction(self._rules, self._whole, engine.dialect)
        self._rewriter = Rewriter(self.restriction, self.catalog, engine, config.timezone)

    def check(self, sql: str) -> Checked:
        """The query as it is shown and stored."""
        if not (checked := self._passed.get(sql)):
            checked = self._guard.check(sql)
            for text in {sql, checked.sql}:
                self._passed.put(text, checked, 500 + len(text) + len(checked.sql))
        return checked

    def runnable(self, checked: Checked, barrier: bool = True) -> Runnable:
        """The query as it runs for this role."""
        if not (found := self._runnable.get((checked.sql, barrier))):
            try:
                found = self._rewriter.rewrite(checked, barrier)
            except RecursionError:
                raise Refusal(TOO_DEEP) from None
            self._runnable.put((checked.sql, barrier), found, 500 + len(checked.sql) + len(found.sql))
        return found

    def validate(self) -> None:
        """Try each row filter on the database, so that a wrong one stops the start."""
        for key, conditions in self._rules.rows.items():
            table = full_name(self._whole.tables[key], self._engine.dialect)
            query = exp.select("1").from_(table).where(*conditions).limit(0)
            try:
                self._engine.fetch(syntax(self._engine.dialect).write(query), 1, self._timeout, list)
            except QueryError as error:
                raise SettingsError(
                    f"{self._where('rows', table.name)}: the warehouse rejects it: {error}"
                ) from None

    def safe_error(self, error: QueryError, checked: Checked) -> QueryError:
        """The database's words, unless they bring up a name that is hidden from the role."""
        names = {name for table in checked.tables for name in self._rules.denied.get(table.key, ())}
        names |= {self._whole.tables[key].name for key in self._rules.hidden if key in self._whole.tables}
        if any(_mentions(str(error), name) and not _mentions(checked.sql, name) for name in names):
            return QueryError("The warehouse rejected the query, for a reason that your role may not see.")
        return error


def _mentions(text: str, name: str) -> bool:
    return name.lower() in text.lower() and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.I))


def is_restricted(role: Role) -> bool:
    return bool(role.deny or role.rows)


def _merged(own: Catalog, main: Catalog) -> Catalog:
    """A row filter must carry along joins that the role's own account cannot see."""
    if own is main:
        return own
    joins = tuple(dict.fromkeys(own.joins + main.joins))
    tables = main.tables | own.tables
    for key in main.tables.keys() & own.tables.keys():
        columns = {column.name: column for column in main.tables[key].columns + own.tables[key].columns}
        tables[key] = replace(tables[key], columns=tuple(columns.values()))
    return replace(
        own, tables=tables, joins=joins, functions=tuple(dict.fromkeys(own.functions + main.functions))
    )
