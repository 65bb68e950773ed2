"""The only way to run SQL."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlglot import exp

from bot.errors import Refusal
from bot.warehouse.calls import Allowlist
from bot.warehouse.catalog import Catalog, Table
from bot.warehouse.cells import capped
from bot.warehouse.guard import Checked, Guard
from bot.warehouse.recent import Recent
from bot.warehouse.result import Purpose, Result, Statement
from bot.warehouse.source import Source
from bot.warehouse.tables import table_of
from config.settings import Config


class Warehouse:
    def __init__(self, config: Config, cache: Path | None = None) -> None:
        self.config = config
        self._source = Source(config.warehouse.url.get_secret_value(), config, cache, strict=True)
        self.engine = self._source.engine
        self.dialect: str = self.engine.dialect
        self.recalled: Recent[Result] = Recent(1000, config.warehouse.refresh_seconds)

    @property
    def catalog(self) -> Catalog:
        return self._source.snapshot.catalog

    def door(self, role: str | None = None, audit: Callable[[Statement], None] | None = None) -> "Door":
        if role and self.config.access.roles:
            raise Refusal("Roles cannot be used yet.")
        return Door(self, audit)

    def refresh(self) -> None:
        self._source.refresh()

    def close(self) -> None:
        self.engine.close()


class Door:
    def __init__(self, warehouse: Warehouse, audit: Callable[[Statement], None] | None) -> None:
        self._warehouse, self._audit = warehouse, audit
        self.dialect, self.restricted, self.fingerprint = warehouse.dialect, False, ""

    @property
    def catalog(self) -> Catalog:
        return self._warehouse.catalog

    def check(self, sql: str) -> Checked:
        config = self._warehouse.config
        added = frozenset(name.lower() for name in config.warehouse.allow_functions)
        return Guard(
            self.dialect, self.catalog, Allowlist(self._warehouse.engine.functions, added), config.limits
        ).check(sql)

    def run(
        self,
        sql: str,
        purpose: Purpose = "answer",
        *,
        max_rows: int | None = None,
        timeout: float | None = None,
    ) -> Result:
        config, started = self._warehouse.config, time.monotonic()
        checked = self.check(sql)
        max_rows = max_rows or config.warehouse.max_rows
        with self._warehouse.engine.execute(
            checked.sql, max_rows, timeout or config.warehouse.timeout_seconds
        ) as (columns, raw):
            rows, cut = capped(raw, max_rows, config.limits.result_bytes)
        result = Result(checked.sql, columns, rows, cut, False, time.monotonic() - started)
        if self._audit:
            self._audit(Statement(result.sql, purpose, "ok", len(rows), result.seconds))
        return result

    def recall(
        self, sql: str, *, max_rows: int | None = None, timeout: float | None = None, fresh: bool = False
    ) -> Result:
        result = None if fresh else self._warehouse.recalled.get(sql)
        if result is None:
            result = self.run(sql, "probe", max_rows=max_rows, timeout=timeout)
            self._warehouse.recalled.put(sql, result)
        return result

    def remembers(self, sql: str) -> bool:
        return self._warehouse.recalled.get(sql) is not None

    def table_of(self, node: exp.Table) -> Table | None:
        return table_of(node, self.catalog, self.dialect)
