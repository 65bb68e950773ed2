"""A copy of the catalog on disk, used only while the database says that nothing has changed."""

import hashlib
import json
import logging
import tempfile
from itertools import starmap
from pathlib import Path
from typing import Any

from sqlalchemy import make_url

from bot.warehouse.catalog import Catalog, Column, Function, Join, Table
from config.warehouse import WarehouseSettings

log = logging.getLogger(__name__)

Rows = list[list[Any]]

FORMAT = 4


class SavedCatalog:
    """One file for each account and choice of tables. It holds names and comments, and no secret."""

    def __init__(self, folder: Path, url: str, settings: WarehouseSettings) -> None:
        choice = [FORMAT, account(url), settings.include, settings.exclude, settings.functions]
        self._file = folder / f"catalog-{hashlib.sha256(json.dumps(choice).encode()).hexdigest()[:32]}.json"

    def load(self, version: str) -> Catalog | None:
        try:
            saved = json.loads(self._file.read_bytes())
            return _catalog(*saved["catalog"]) if saved["version"] == version else None
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def save(self, version: str, catalog: Catalog) -> None:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            # Renamed into place, so that another process never reads half of it.
            with tempfile.NamedTemporaryFile("w", dir=self._file.parent, delete=False) as file:
                file.write(json.dumps({"version": version, "catalog": _lists(catalog)}))
            Path(file.name).replace(self._file)
        except OSError as error:
            log.warning("The catalog was not saved for the next start: %s", error)


def account(url: str) -> str:
    """The URL without its password."""
    return make_url(url.strip()).render_as_string()


def _lists(catalog: Catalog) -> list[object]:
    def columns(items: tuple[Column, ...]) -> list[tuple[str, ...]]:
        return [(c.name, c.type, c.kind, c.comment, c.base_type) for c in items]

    return [
        catalog.default_schema,
        [
            (t.schema, t.name, columns(t.columns), t.is_view, t.comment, t.keys, t.database)
            for t in catalog.tables.values()
        ],
        [(j.many, j.many_columns, j.one, j.one_columns) for j in catalog.joins],
        [(f.schema, f.name, columns(f.parameters), f.returns_table, f.comment) for f in catalog.functions],
        catalog.database,
        catalog.unreadable,
    ]


def _catalog(
    schema: str, tables: Rows, joins: Rows, functions: Rows, database: str, unreadable: list[str]
) -> Catalog:
    def columns(rows: Rows) -> tuple[Column, ...]:
        return tuple(starmap(Column, rows))

    found = (
        Table(s, n, columns(c), view, text, tuple(map(tuple, keys)), home)
        for s, n, c, view, text, keys, home in tables
    )
    return Catalog(
        schema,
        {table.key: table for table in found},
        tuple(Join(many, tuple(these), one, tuple(those)) for many, these, one, those in joins),
        tuple(Function(s, n, columns(c), rows, text) for s, n, c, rows, text in functions),
        database,
        tuple(unreadable),
    )
