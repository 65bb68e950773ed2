"""What the data holds: from when to when, in which periods, and which values. All of it is cached."""

from datetime import date
from weakref import WeakKeyDictionary

from sqlglot import exp

from bot.answer import Cell
from bot.semantic.bound import BoundField, BoundTime
from bot.semantic.model import Semantics
from bot.semantic.periods import Calendar, Period
from bot.semantic.times import Timeline
from bot.warehouse.catalog import Join
from bot.warehouse.door import Door
from bot.warehouse.names import identifier, table_node

MAX_VALUES = 2000

# Every question looks up every dimension, and writing the query costs more than recalling its result.
_ALL_VALUES: WeakKeyDictionary[BoundField, str] = WeakKeyDictionary()


def data_range(
    time: BoundTime, door: Door, timezone: str = "UTC", fresh: bool = False, timeout: float | None = None
) -> tuple[date, date] | None:
    """The first and last day with data, or None for an empty table."""
    table, column, line = _parts(time, door, Calendar(date.max), timezone)
    ends = exp.select(exp.Min(this=column), exp.Max(this=column.copy())).from_(table)
    if line.column.kind == "text":
        ends = ends.where(column.neq(""))
    first, last = door.recall(ends.sql(door.dialect), fresh=fresh, timeout=timeout).rows[0]
    return None if first is None else (line.days_of(first)[0], line.days_of(last)[1])


def has_rows(time: BoundTime, period: Period, door: Door, calendar: Calendar, timezone: str) -> bool:
    """Asked afresh when the answer is no, since "there is no data" must not be old news."""
    table, column, line = _parts(time, door, calendar, timezone)
    sql = exp.select("1").from_(table).where(*line.during(column, period)).limit(1).sql(door.dialect)
    return bool((door.remembers(sql) and door.recall(sql).rows) or door.recall(sql, fresh=True).rows)


def dimension_values(
    field: BoundField, semantics: Semantics, door: Door, equal_to: str | None = None
) -> list[Cell]:
    """Up to MAX_VALUES of a dimension's values, or those equal to a text in any letter case."""
    if len(field.tables) > 1:
        return []
    sql = _values_sql(field, semantics, equal_to)
    return [row[0] for row in door.recall(sql, max_rows=MAX_VALUES).rows if row[0] is not None]


def _values_sql(field: BoundField, semantics: Semantics, equal_to: str | None) -> str:
    if equal_to is None and field in _ALL_VALUES:
        return _ALL_VALUES[field]
    (key,) = field.tables
    name = semantics.catalog.tables[key].name
    node = semantics.named(field.expression, {key: name})
    query = exp.select(node).distinct().from_(semantics.table_node(key, name)).limit(MAX_VALUES)
    if equal_to is None:
        return _ALL_VALUES.setdefault(field, query.sql(semantics.dialect))
    lowered = exp.Lower(this=exp.cast(node, "text")).eq(exp.Lower(this=exp.convert(equal_to)))
    return query.where(lowered).sql(semantics.dialect)


def is_unproven(join: Join, door: Door) -> bool:
    """No key vouches for its "one" side. Snowflake records keys, but does not enforce them."""
    if not (table := door.catalog.tables.get(join.one)):
        return False
    return door.dialect == "snowflake" or not any(set(key) <= set(join.one_columns) for key in table.keys)


def repeats(join: Join, door: Door) -> bool:
    """Whether the "one" side of a join has a value twice."""
    if not is_unproven(join, door):
        return False
    table = door.catalog.tables[join.one]
    columns = [exp.Column(this=identifier(name, door.dialect)) for name in join.one_columns]
    query = (
        exp.select("1")
        .from_(table_node(table, door.catalog, door.dialect))
        .where(*(exp.not_(column.is_(exp.null())) for column in columns))
        .group_by(*columns)
        .having("COUNT(*) > 1")
        .limit(1)
    )
    return bool(door.recall(query.sql(door.dialect)).rows)


def _parts(
    time: BoundTime, door: Door, calendar: Calendar, timezone: str
) -> tuple[exp.Table, exp.Column, Timeline]:
    table = door.catalog.tables[time.table]
    column = next(column for column in table.columns if column.name == time.column)
    return (
        table_node(table, door.catalog, door.dialect),
        exp.Column(this=identifier(column.name, door.dialect)),
        Timeline(column, time.format, door.dialect, calendar, timezone),
    )
