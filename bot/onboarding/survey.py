"""Looks at the data, within a fixed budget."""

import math
import time
from dataclasses import dataclass
from datetime import date, datetime

from sqlglot import exp

from bot.common.values import Cell
from bot.errors import QueryError, Refusal
from bot.onboarding.things import copies, things
from bot.onboarding.words import Words, column_words, is_key, meanings, one, words
from bot.warehouse.catalog import Column, Table
from bot.warehouse.connection import Connection
from bot.warehouse.names import identifier, table_node

SAMPLE_ROWS = 1000
MAX_COLUMNS = 60
MAX_QUERIES = 400
QUERY_SECONDS = 5
TOTAL_SECONDS = 120


@dataclass(frozen=True)
class Sample:
    """A column, and those of its first cells that are not empty."""

    column: Column
    cells: list[Cell]
    words: Words
    """What its name says."""
    is_in_cents: bool

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def meanings(self) -> frozenset[str]:
        return frozenset(map(one, self.words))

    @property
    def distinct(self) -> int:
        return len(set(self.cells))

    @property
    def repeats(self) -> bool:
        return self.distinct < len(self.cells)

    @property
    def dated(self) -> bool:
        """It holds dates, by its type or as ISO text."""
        return self.column.kind in ("date", "timestamp") or (
            bool(self.cells) and all(map(_is_iso_date, self.cells))
        )

    @property
    def is_day(self) -> bool:
        """It holds dates with no time of day."""
        return self.dated and bool(self.cells) and not any(str(c)[11:].strip("0:.") for c in self.cells)


class Survey:
    """A query that fails, or that the budget has no room for, finds nothing, and is counted in `missed`."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.things = things(connection.catalog.tables.values())
        self.copies = copies(connection.catalog.tables.values(), self.things)
        self.missed = 0
        self._deadline = time.monotonic() + TOTAL_SECONDS
        self._results: dict[str, list[list[Cell]] | None] = {}

    def samples(self, table: Table) -> list[Sample]:
        columns = [column for column in table.columns if _is_plain(column)][:MAX_COLUMNS]
        query = exp.select(*(self._column(column.name) for column in columns)).from_(self._table(table))
        rows = (self._rows(query.limit(SAMPLE_ROWS)) if columns else None) or []
        said = self.column_words(table)
        return [
            Sample(
                column,
                [row[index] for row in rows if row[index] not in (None, "")],
                said[column.name],
                self._is_in_cents(table, column),
            )
            for index, column in enumerate(columns)
        ]

    def column_words(self, table: Table) -> dict[str, Words]:
        return column_words(self.things[table.key], [column.name for column in table.columns])

    def unique(self, table: Table, name: str) -> bool:
        """No value occurs twice in the whole table. A sample would not do: one repeat double counts."""
        column = self._column(name)
        counts = exp.Count(this=column), exp.Count(this=exp.Distinct(expressions=[column.copy()]))
        rows = self._rows(exp.select(*counts).from_(self._table(table)))
        return rows is not None and rows[0][0] == rows[0][1]

    def has_twins(self, table: Table, value: exp.Expr) -> bool:
        """Two rows are known to share a value, as two people may share a name."""
        counts = exp.Count(this=value.copy()), exp.Count(this=exp.Distinct(expressions=[value.copy()]))
        rows = self._rows(exp.select(*counts).from_(self._table(table)))
        return rows is not None and rows[0][0] != rows[0][1]

    def values(self, table: Table, name: str) -> list[str]:
        """A text column's values in the whole table, since a sample may miss a rare status."""
        query = exp.select(self._column(name)).distinct().from_(self._table(table)).limit(SAMPLE_ROWS)
        sampled = [[cell] for sample in self.samples(table) if sample.name == name for cell in sample.cells]
        return sorted({cell for [cell] in self._rows(query) or sampled if isinstance(cell, str)})

    def number(self, query: exp.Select) -> float | None:
        """The one cell of its result, and None where there is none."""
        [[cell]] = self._rows(query) or [[None]]
        return None if cell is None else float(cell)

    def days(self, table: Table, name: str) -> list[date]:
        """The last dates in a column, in order."""
        column = self._column(name)
        query = exp.select(column).distinct().from_(self._table(table)).where(column.is_(exp.null()).not_())
        rows = (
            self._rows(
                query.order_by(exp.Ordered(this=column.copy(), desc=True, nulls_first=False)).limit(
                    SAMPLE_ROWS
                )
            )
            or []
        )
        return sorted({date.fromisoformat(str(cell)[:10]) for [cell] in rows if _is_iso_date(str(cell))})

    def found(self, many: Table, pointer: str, parent: Table, key: str) -> float:
        """The share of a sample of the pointers that lead to a row."""
        source, target = self._column(pointer, "many_side"), self._column(key, "one_side")
        own = self._column(pointer)
        sample = exp.select(own).from_(self._table(many)).where(own.is_(exp.null()).not_()).limit(SAMPLE_ROWS)
        query = (
            exp.select(exp.Count(this=exp.Star()), exp.Count(this=target))
            .from_(sample.subquery("many_side"))
            .join(self._table(parent), on=source.eq(target), join_type="left", join_alias="one_side")
        )
        total, matched = (self._rows(query) or [[0, 0]])[0]
        return int(matched or 0) / int(total) if total else 0

    def is_empty(self, query: exp.Select) -> bool | None:
        """None where that could not be found out."""
        rows = self._rows(query.limit(1))
        return None if rows is None else not rows

    def _is_in_cents(self, table: Table, column: Column) -> bool:
        """Its name says so, or a view of the same things has a hundredth of its total under a like name."""
        said = meanings(column.name)
        if "cent" in said:
            return "per" not in said or "cents" in words(column.name)
        if column.kind != "number" or is_key(column.name):
            return False
        views = [t for t in self.connection.catalog.tables.values() if t.is_view and t is not table]
        restated = (
            self._total(view, other)
            for view in views
            if self.things[view.key] == self.things[table.key]
            for other in view.columns
            if said <= meanings(other.name)
        )
        return any(
            total and math.isclose(100 * total, self._total(table, column) or 0, rel_tol=1e-3)
            for total in restated
        )

    def _total(self, table: Table, column: Column) -> float | None:
        is_summable = column.kind in ("number", "other")
        query = exp.select(exp.Sum(this=self._column(column.name))).from_(self._table(table))
        return self.number(query) if is_summable else None

    def _rows(self, query: exp.Select) -> list[list[Cell]] | None:
        sql = query.sql(self.connection.dialect)
        if sql not in self._results:
            room = len(self._results) < MAX_QUERIES and time.monotonic() < self._deadline
            self._results[sql] = self._run(sql) if room else None
            self.missed += self._results[sql] is None
        return self._results[sql]

    def _run(self, sql: str) -> list[list[Cell]] | None:
        try:
            return self.connection.run(sql, "probe", max_rows=SAMPLE_ROWS, timeout=QUERY_SECONDS).rows
        except (Refusal, QueryError):
            return None

    def _column(self, name: str, table: str | None = None) -> exp.Column:
        return exp.column(identifier(name, self.connection.dialect), table)

    def _table(self, table: Table) -> exp.Table:
        return table_node(table, self.connection.catalog, self.connection.dialect)


def _is_plain(column: Column) -> bool:
    return column.kind != "other" or column.type.lower() == "bit"


def _is_iso_date(cell: Cell) -> bool:
    if not isinstance(cell, str) or cell[4:5] != "-" or cell[7:8] != "-":
        return False
    try:
        datetime.fromisoformat(cell)
    except ValueError:
        return False
    return True
