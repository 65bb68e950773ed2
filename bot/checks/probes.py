"""The small queries that checks run, and their budget."""

import logging

from sqlglot import exp

from bot.errors import Outage, QueryError, Refusal
from bot.warehouse.catalog import Table
from bot.warehouse.connection import Connection
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import identifier, table_node
from bot.warehouse.result import Result
from config.settings import CheckSettings

log = logging.getLogger(__name__)


class Probes:
    """One question's allowance, shared by its repairs."""

    def __init__(self, connection: Connection, settings: CheckSettings) -> None:
        self._connection, self._settings = connection, settings
        self._left = settings.max_probes
        self._failed: set[str] = set()
        self.enabled = settings.probes

    def run(self, query: exp.Expr, max_rows: int = 1, keep: bool = True) -> Result | None:
        """The probe's result. None where probes are off or used up, or the warehouse gave no answer.

        With `keep`, the result comes from the role's profile, and goes into it.
        """
        sql, timeout = dialect_of(self._connection.dialect).write(query), self._settings.probe_seconds
        if not self.enabled or sql in self._failed:
            return None
        if not (keep and self._connection.remembers(sql)):
            if self._left <= 0:
                return None
            self._left -= 1
        try:
            if keep:
                return self._connection.recall(sql, max_rows=max_rows, timeout=timeout)
            return self._connection.run(sql, "probe", max_rows=max_rows, timeout=timeout)
        except (Refusal, QueryError, Outage) as error:
            log.info("A probe failed: %s", type(error).__name__)  # Its text may quote a cell.
            self._failed.add(sql)
            if isinstance(error, Outage):
                self._left = 0
            return None

    def rows_of(self, table: Table) -> exp.Select:
        return exp.Select().from_(
            table_node(table, self._connection.catalog, self._connection.dialect), copy=False
        )

    def column(self, name: str) -> exp.Column:
        return exp.Column(this=identifier(name, self._connection.dialect))

    def finds(self, rows: exp.Select) -> bool | None:
        """Whether there is any such row. `rows` gives FROM and WHERE, and is used up."""
        result = self.run(any_row(rows))
        return None if result is None else bool(result.rows)

    def repeats(self, rows: exp.Select, terms: list[exp.Expr]) -> bool | None:
        """Whether two of the rows agree on all the terms. `rows` gives FROM and WHERE, and is used up."""
        count = exp.Count(this=exp.Star())
        rows.select(count, append=False, copy=False).having(count.copy() > 1, copy=False)
        if terms:
            rows.group_by(*(term.copy() for term in terms), copy=False)
        result = self.run(rows.limit(1, copy=False))
        return None if result is None else bool(result.rows)


def any_row(rows: exp.Select) -> exp.Select:
    """A search that stops at the first of the rows. `rows` gives FROM and WHERE, and is used up."""
    return rows.select(exp.convert(1), append=False, copy=False).limit(exp.convert(1), copy=False)
