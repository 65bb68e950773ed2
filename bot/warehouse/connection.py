"""The only way to run SQL: the guard, then the role's rules, then the engine, then the caps."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from sqlglot import exp

from bot.answer import Failure, Health
from bot.errors import Outage, QueryError, Refusal
from bot.warehouse.catalog import Catalog, Table
from bot.warehouse.cells import capped, heading, storable
from bot.warehouse.engines.base import TooSlow
from bot.warehouse.guard import Checked
from bot.warehouse.profile import Storage
from bot.warehouse.result import Purpose, Result, Statement
from bot.warehouse.source import Source
from bot.warehouse.tables import UnknownName, table_of
from bot.warehouse.viewer import Viewer
from config.errors import SettingsError
from config.settings import Config
from config.spelling import did_you_mean

Audit = Callable[[Statement], None]
WAIT_SECONDS = 10


class Warehouse:
    """Connects, reads the catalog and checks the roles. Threads share it."""

    def __init__(self, config: Config, cache: Path | None = None, profiles: Storage | None = None) -> None:
        self._config, self._profiles = config, profiles
        self._slots = threading.BoundedSemaphore(config.limits.queries_at_once)
        url = config.warehouse.url.get_secret_value()
        self._main = Source(url, config, cache, main=True)
        self._sources = {url: self._main}
        self.engine = self._main.engine
        self.dialect: str = self.engine.dialect
        try:
            self._everything = Viewer(None, self._main, self._main, config, profiles)
            self._roles = {name.lower(): self._viewer(name, cache) for name in config.access.roles}
        except BaseException:
            self.close()
            raise

    @property
    def catalog(self) -> Catalog:
        return self._main.current().catalog

    def connection(
        self, role: str | None = None, audit: Audit | None = None, asker: str = ""
    ) -> "Connection":
        """With no role, a connection to all included tables. The asker is named in the queries' tag."""
        viewer = self._everything if role is None else self._roles.get(role.lower())
        if viewer is None:
            raise Refusal(f"There is no role `{role}` in askbi.yml.{did_you_mean(role or '', self._roles)}")
        return Connection(viewer, self._config, self._slots, audit, asker)

    def to_profile(self) -> Iterator["Connection"]:
        """A connection for each profile that a server should keep fresh."""
        access = self._config.access
        viewers = list(self._roles.values()) if access.roles else [self._everything]
        for viewer in viewers:
            if not viewer.profile.is_idle:
                yield Connection(viewer, self._config, self._slots, None, "profile").tending()

    def health(self) -> list[Health]:
        """Asks the main account, and the account of each role that has its own `url`."""
        own = [
            name for name in self._config.access.roles if self._roles[name.lower()].source is not self._main
        ]
        return [self._health("Warehouse", None), *(self._health(f"Warehouse for {r}", r) for r in own)]

    def refresh(self) -> None:
        for source in self._sources.values():
            source.refresh()

    def close(self) -> None:
        for source in self._sources.values():
            source.close()

    def _health(self, title: str, role: str | None) -> Health:
        source = self._roles[role.lower()].source if role else self._main
        try:
            self.connection(role).run("SELECT 1", "probe")
        except Outage as outage:
            return Health(title, "error", outage.detail)
        except (QueryError, Refusal) as error:
            return Health(title, "error", str(error))
        return Health(title, "ok", f"Connected to {self.engine.title}.", source.last_failure)

    def _viewer(self, name: str, cache: Path | None) -> Viewer:
        secret = self._config.access.roles[name].url or self._config.warehouse.url
        url, place = secret.get_secret_value(), self._config.where("access", "roles", name, "url")
        try:
            if url not in self._sources:
                self._sources[url] = Source(url, self._config, cache, main=False)
        except SettingsError as error:
            raise SettingsError(f"{place}: {error}") from None
        if self._sources[url].engine.dialect != self.dialect:
            raise SettingsError(f"{place}: it must be a {self.engine.title} URL, as `warehouse.url` is.")
        return Viewer(name, self._sources[url], self._main, self._config, self._profiles)


class Connection:
    """What one role may see."""

    def __init__(
        self, viewer: Viewer, config: Config, slots: threading.Semaphore, audit: Audit | None, asker: str
    ) -> None:
        self.dialect: str = viewer.source.engine.dialect
        self.restricted = viewer.restricted
        self.fingerprint = viewer.fingerprint
        self._viewer, self._config, self._slots, self._audit = viewer, config, slots, audit
        self._asker = asker
        self._probed: set[str] = set()
        self._tending = False

    @property
    def catalog(self) -> Catalog:
        return self._viewer.view.catalog

    def limits(self, table: str) -> bool:
        """Whether a row filter of the role applies to the table that has this key."""
        view = self._viewer.view
        return table in view.catalog.tables and view.restriction.limits(view.catalog.tables[table])

    def check(self, sql: str) -> Checked:
        checked = self._check(sql)
        if self.restricted:
            self._viewer.view.runnable(checked)  # A role's rules cannot be applied to every query.
        return replace(checked)  # A copy, so that each caller gets a tree of its own to change.

    def run(
        self,
        sql: str,
        purpose: Purpose = "answer",
        *,
        max_rows: int | None = None,
        timeout: float | None = None,
        compiled: bool = False,
    ) -> Result:
        """`compiled` says that askbi wrote the SQL from the definitions, so a row filter needs no barrier."""
        settings, started = self._config.warehouse, time.monotonic()
        max_rows = max_rows or (settings.export_max_rows if purpose == "export" else settings.max_rows)
        statement = Statement(storable(sql[: self._config.limits.sql_characters]), purpose, "error")
        try:
            result = self._run(sql, max_rows, timeout or settings.timeout_seconds, barrier=not compiled)
            statement = Statement(result.sql, purpose, "ok", len(result.rows))
            return replace(result, seconds=time.monotonic() - started)
        except Refusal:
            statement = replace(statement, outcome="refused")
            raise
        except Outage as outage:
            self._viewer.source.last_failure = Failure(outage.detail)
            raise
        finally:
            if self._audit:
                self._audit(replace(statement, seconds=time.monotonic() - started))

    def recall(
        self, sql: str, *, max_rows: int | None = None, timeout: float | None = None, fresh: bool = False
    ) -> Result:
        """A probe whose result, or failure, is kept in the role's profile for `refresh_seconds`.

        With `fresh` it is read again, unless this connection has just done that.
        """
        settings = self._config.warehouse
        rows, seconds = max_rows or settings.max_rows, timeout or settings.timeout_seconds

        def read() -> Result:
            self._probed.add(sql)
            return self.run(sql, "probe", max_rows=rows, timeout=seconds)

        fresh = fresh and sql not in self._probed
        return self._viewer.profile.recall(sql, rows, seconds, read, fresh, self._tending)

    def remembers(self, sql: str) -> bool:
        return self._viewer.profile.has(sql, self._tending)

    def tending(self) -> Self:
        """The connection, for keeping the profile fresh and not for a question."""
        self._tending = True
        return self

    def table_of(self, node: exp.Table) -> Table | None:
        """The table that a node of a checked tree names. None for a CTE or a function."""
        return table_of(node, self.catalog, self.dialect)

    def _check(self, sql: str) -> Checked:
        try:
            return self._viewer.view.check(sql)
        except UnknownName:
            if not self._viewer.look_again():
                raise
        return self._viewer.view.check(sql)

    def _run(self, sql: str, max_rows: int, timeout: float, barrier: bool, retry: bool = True) -> Result:
        checked = self._check(sql)
        runnable = self._viewer.view.runnable(checked, barrier)
        # An export may be as many times larger in bytes as it is in rows.
        max_bytes = int(self._config.limits.result_bytes * max(1, max_rows / self._config.warehouse.max_rows))
        read = partial(capped, max_rows=max_rows, max_bytes=max_bytes)
        try:
            with self._slot(timeout):
                engine = self._viewer.source.engine
                columns, (rows, truncated) = engine.fetch(runnable.sql, max_rows, timeout, read, self._asker)
        except TooSlow:
            raise
        except QueryError as error:
            # Without the barrier a hidden row may have caused the error, and may be quoted in it.
            if runnable.limited and not barrier:
                return self._run(sql, max_rows, timeout, barrier=True)
            # A table's columns may have changed since the catalog was read.
            if retry and runnable.lists_columns and self._viewer.look_again():
                return self._run(sql, max_rows, timeout, barrier, retry=False)
            raise self._viewer.view.safe_error(QueryError(runnable.as_written(str(error))), checked) from None
        headings = [heading(runnable.as_written(name)) for name in columns]
        return Result(checked.sql, headings, rows, truncated, runnable.limited)

    @contextmanager
    def _slot(self, timeout: float) -> Iterator[None]:
        if not self._slots.acquire(timeout=min(timeout, WAIT_SECONDS)):
            raise Outage(
                f"The warehouse is busy with as many queries as it may run at once "
                f"({self._config.limits.queries_at_once}, `limits.queries_at_once`). Try again in a moment."
            )
        try:
            yield
        finally:
            self._slots.release()
