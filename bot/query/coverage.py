"""What the data holds: on which days it has rows, and which values. It all comes from the profile."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from functools import cache, partial
from weakref import WeakKeyDictionary

from sqlglot import exp

from bot.common.periods import Calendar, Period
from bot.common.values import Cell
from bot.definitions.binding import named, table_named
from bot.definitions.bound import BoundField, BoundMetric, BoundTime
from bot.definitions.dbt.bound import DbtMetric
from bot.definitions.model import Definitions
from bot.errors import QueryError
from bot.query.context import Context, Days, DaysOf
from bot.query.plan import Aggregate, Columns, Rank, Scan, Window, ref, refs
from bot.query.render import render
from bot.query.rows import Rows
from bot.request import Request
from bot.warehouse.catalog import Join
from bot.warehouse.connection import Connection
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import identifier, table_node
from bot.warehouse.recent import Recent
from bot.warehouse.timeline import Timeline
from config.definitions import Dimension

MAX_VALUES = 2000
MAX_DAYS = 40_000
SAMPLED_ROWS = 100_000

# Writing a probe costs more than recalling its result.
_WRITTEN: WeakKeyDictionary[object, dict[object, str]] = WeakKeyDictionary()
# So does reading its rows. These are each probe's last rows, and the days that they came to.
_READ: Recent[tuple[list[list[Cell]], Days]] = Recent(5 * MAX_DAYS)


def days_of(definitions: Definitions, connection: Connection, fresh: Collection[BoundMetric] = ()) -> DaysOf:
    """For the compiler. Where the warehouse cannot tell in time, the days are not known."""

    @cache
    def look_up(leaf: BoundMetric, time: BoundTime) -> Days | None:
        with suppress(QueryError):
            return _days(leaf, time, definitions, connection, leaf in fresh)
        return None

    return look_up


def days(
    leaf: BoundMetric, definitions: Definitions, connection: Connection, fresh: bool = False
) -> list[date]:
    """Every day on which the metric's table has rows, in order. Data kept by month has the months' first."""
    return list(_days(leaf, leaf.time, definitions, connection, fresh).dates) if leaf.time else []


def has_rows(leaf: BoundMetric, period: Period, definitions: Definitions, connection: Connection) -> bool:
    return bool(leaf.time and _days(leaf, leaf.time, definitions, connection, False).within(period))


def has_blanks(leaf: BoundMetric, definitions: Definitions, connection: Connection) -> bool:
    """Whether some of the rows of the metric's table have no date."""
    return bool(leaf.time and _days(leaf, leaf.time, definitions, connection, False).blanks)


def days_sql(leaf: BoundMetric, time: BoundTime, definitions: Definitions) -> str:
    """The days are those of the metric's own rows, since a calendar table has every day there is."""

    def write() -> exp.Expr:
        context = Context(definitions, Calendar(date.today()))
        rows = Rows(leaf, context)
        keys, cell = {"day": rows.day(time)}, rows.named(time.expression)
        plan = Aggregate("days", rows.scan([]), keys, {"sample": exp.Max(this=cell)})
        return render(plan, definitions.catalog, context.dialect)

    return _written(definitions, (leaf.table, time, leaf.via), write)


def data_range(
    time: BoundTime, definitions: Definitions, connection: Connection, timeout: float | None = None
) -> tuple[date, date] | None:
    """The first and last day of a time column in its own table, or None for an empty one."""
    catalog, dialect, timezone = connection.catalog, definitions.dialect, definitions.config.timezone
    line = Timeline(time.stored, time.format, dialect, Calendar(date.max), timezone)

    def write() -> exp.Expr:
        name = catalog.tables[time.table].name
        column = named(time.expression, {time.table: name}, dialect)
        ends = exp.select(exp.Min(this=column), exp.Max(this=column.copy())).where(*line.valid(column))
        return ends.from_(table_named(time.table, name, catalog, dialect))

    first, last = connection.recall(_written(definitions, time, write), timeout=timeout).rows[0]
    return None if first is None else (line.days_of(first)[0], line.days_of(last)[1])


def dimension_values(
    field: BoundField, definitions: Definitions, connection: Connection, equal_to: str | None = None
) -> list[Cell]:
    """Up to MAX_VALUES of each of a dimension's columns, or those equal to a text in any letter case."""
    probes = values_sql(field, definitions, equal_to)
    results = [connection.recall(sql, max_rows=MAX_VALUES) for sql in probes]
    if equal_to is not None and not any(result.rows for result in results):  # It may have come since.
        results = [connection.recall(sql, max_rows=MAX_VALUES, fresh=True) for sql in probes]
    return list(dict.fromkeys(row[0] for result in results for row in result.rows if row[0] is not None))


def known_values(field: BoundField, definitions: Definitions, connection: Connection) -> list[Cell] | None:
    """The dimension's values where they are at hand, with no query."""
    at_hand = all(map(connection.remembers, values_sql(field, definitions)))
    return dimension_values(field, definitions, connection) if at_hand else None


def declared_values(
    field: BoundField, definitions: Definitions, connection: Connection
) -> dict[str, list[str]]:
    """The dimension's `values`. A restricted role gets only those that it can see in the data."""
    declared = field.definition.values if isinstance(field.definition, Dimension) else {}
    if not (declared and connection.restricted):
        return declared
    seen = {str(value).lower() for value in dimension_values(field, definitions, connection)}
    return {value: words for value, words in declared.items() if value.lower() in seen}


def values_sql(field: BoundField, definitions: Definitions, equal_to: str | None = None) -> list[str]:
    """A query for each place of the dimension. One that spans several tables has no list of values."""

    def write(place: BoundField) -> exp.Expr:
        (key,) = place.tables
        name, dialect = definitions.catalog.tables[key].name, definitions.dialect
        node = named(place.expression, {key: name}, dialect)
        query = exp.select(node).distinct().from_(table_named(key, name, definitions.catalog, dialect))
        if equal_to is not None:
            query = query.where(
                exp.Lower(this=exp.cast(node, "text")).eq(exp.Lower(this=exp.convert(equal_to)))
            )
        return query.limit(MAX_VALUES)

    places = [place for place in field.places if len(place.tables) == 1]
    if equal_to is not None:
        return [dialect_of(definitions.dialect).write(write(place)) for place in places]
    return [_written(definitions, (p.expression, p.tables), partial(write, p)) for p in places]


def is_mostly_blank(
    leaf: BoundMetric, field: BoundField, definitions: Definitions, connection: Connection
) -> bool:
    """Whether most of a metric's rows, among the first SAMPLED_ROWS, have no value for a dimension."""
    if isinstance(leaf, DbtMetric):  # Its joins are MetricFlow's.
        return False
    [[rows, filled]] = connection.recall(blanks_sql(leaf, field, definitions)).rows
    return 2 * int(filled or 0) < int(rows or 0)


def blanks_sql(leaf: BoundMetric, field: BoundField, definitions: Definitions) -> str:
    def write() -> exp.Expr:
        context = Context(definitions, Calendar(date.today()))
        rows = Rows(leaf, context)
        (value,) = rows.groups(Request(splits=(field.name,))).values()
        sample = Window("sampled", rows.scan([*rows.own_filter(), *rows.counted()]), {"dimension": value})
        counts: Columns = {"all_rows": exp.Count(this=exp.Star()), "filled": exp.Count(this=ref("dimension"))}
        plan = Aggregate("blanks", Scan(Rank(sample, refs(sample.names), [], SAMPLED_ROWS)), {}, counts)
        return render(plan, definitions.catalog, context.dialect)

    return _written(definitions, (leaf, field), write)


def is_unproven(join: Join, connection: Connection) -> bool:
    """No key vouches for its "one" side. Some engines record keys, but do not enforce them."""
    if not (table := connection.catalog.tables.get(join.one)):
        return False
    keys = table.keys if dialect_of(connection.dialect).enforces_keys else ()
    return not any(set(key) <= set(join.one_columns) for key in keys)


def repeats(join: Join, connection: Connection) -> bool:
    """Whether the "one" side of a join has a value twice."""
    if not is_unproven(join, connection):
        return False
    dialect, table = dialect_of(connection.dialect), connection.catalog.tables[join.one]
    columns = [exp.Column(this=identifier(name, dialect.name)) for name in join.one_columns]
    query = (
        exp.select("1")
        .from_(table_node(table, connection.catalog, dialect.name))
        .where(*(exp.not_(column.is_(exp.null())) for column in columns))
        .group_by(*columns)
        .having(exp.Count(this=exp.Star()) > 1)
        .limit(1)
    )
    return bool(connection.recall(dialect.write(query)).rows)


def _written(definitions: Definitions, key: object, write: Callable[[], exp.Expr]) -> str:
    known = _WRITTEN.setdefault(definitions, {})
    if key not in known:
        known[key] = dialect_of(definitions.dialect).write(write())
    return known[key]


def _days(
    leaf: BoundMetric, time: BoundTime, definitions: Definitions, connection: Connection, fresh: bool
) -> Days:
    result = connection.recall(days_sql(leaf, time, definitions), max_rows=MAX_DAYS, fresh=fresh)
    if result.truncated:
        raise QueryError(f"{time.column} holds more than {MAX_DAYS:,} different days.")
    key = (connection.fingerprint, result.sql)
    rows, found = _READ.get(key) or (None, None)
    if not found or rows != result.rows:
        found = _read_days(result.rows)
        _READ.put(key, (result.rows, found), 1000 + len(result.rows))
    for _, sample in result.rows if not found.dates else ():
        if sample:  # With no date at all, the column is likely in another format, which this refuses.
            Context(definitions, Calendar(date.max)).timeline(time).days_of(sample)
    return found


def _read_days(rows: list[list[Cell]]) -> Days:
    """Each row is a day, or NULL for what names none, and one of the cells that fell on it."""
    dates, strays = set(), False
    for cell, sample in rows:
        day = None
        with suppress(ValueError):
            day = date.fromisoformat(str(cell)[:10])
        if day and 1000 <= day.year < 9999:
            dates.add(day)
        else:
            strays |= sample is not None
    bare = all(cell == sample for cell, sample in rows)
    clocks = {sample[11:19] if isinstance(sample, str) else "number" for cell, sample in rows if cell}
    timeless, blanks = bool(dates) and clocks <= {"", "00:00:00"}, [None, None] in rows
    return Days(tuple(sorted(dates)), strays, bare, timeless, blanks)
