"""From the flat rows of an engine's catalog queries to a `Catalog`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.warehouse.catalog import Catalog, Column, Function, Join, Kind, Table
from bot.warehouse.engines.base import Keep, Row

TYPE_WORDS: dict[Kind, str] = {
    "text": "char character varchar varchar2 nchar nvarchar bpchar citext clob enum name string text"
    " tinytext mediumtext longtext varying native",
    "number": "int integer tinyint smallint mediumint bigint hugeint int2 int4 int8 unsigned utinyint"
    " usmallint uinteger ubigint uhugeint decimal dec numeric number fixed real float float4 float8"
    " double year money smallmoney currency int16 int32 int64 int128 int256 uint8 uint16 uint32"
    " uint64 uint128 uint256 float32 float64 decfloat bignumeric bignum varint long short byte",
    "date": "date date32",
    "timestamp": "timestamp timestamptz datetime datetime64 smalldatetime",
    "boolean": "bool boolean",
}
Schema = str | tuple[str, str]
"""A schema's name, or a database's and a schema's on an engine with three-part names."""
Name = tuple[Schema, str]
KINDS = {word: kind for kind, words in TYPE_WORDS.items() for word in words.split()}


@lru_cache(maxsize=1024)
def kind_of(type_name: str) -> Kind:
    """By the first word of the type's name, as in `timestamp(3) with time zone` or `TIMESTAMP_NTZ`."""
    if type_name.endswith("]"):
        return "other"
    return KINDS.get(re.split(r"[^a-z0-9]", type_name.lower())[0], "other")


@dataclass
class Reflection:
    """Collects rows that start with a `Schema` and a table. Those of one table or key come in their order."""

    keep: Keep
    _tables: dict[Name, Table] = field(default_factory=dict)
    _columns: dict[Name, list[Column]] = field(default_factory=lambda: defaultdict(list))
    _keys: dict[Name, list[tuple[str, ...]]] = field(default_factory=lambda: defaultdict(list))
    _references: list[list[Row]] = field(default_factory=list)
    _reasons: dict[Name, str] = field(default_factory=dict)

    @property
    def names(self) -> list[Name]:
        return list(self._tables)

    def add_tables(self, rows: Iterable[Row]) -> None:
        """Then: whether it is a view, its comment."""
        for schema, name, is_view, comment in rows:
            if self.keep(*_parts(schema, name)):
                database, own = ("", schema) if isinstance(schema, str) else schema
                self._tables[schema, name] = Table(own, name, (), bool(is_view), comment or "", (), database)

    def add_columns(self, rows: Iterable[Row]) -> None:
        """Then: the column, its type, the type that it behaves as, its comment."""
        for schema, table, name, type_name, base_type, comment in rows:
            if (schema, table) in self._tables:
                self._columns[schema, table].append(_column(name, type_name, base_type, comment))

    def add_keys(self, rows: Iterable[Row]) -> None:
        """Then: the key's id, a column. The primary key comes first."""
        for key in _by_id(rows):
            self._keys[key[0][0], key[0][1]].append(tuple(row[3] for row in key))

    def add_references(self, rows: Iterable[Row]) -> None:
        """Then: the foreign key's id, a column, and the schema, table and column that it points at."""
        self._references += _by_id(rows)

    def unreadable(self, schema: Schema, table: str, reason: str) -> None:
        self._reasons[schema, table] = reason

    def catalog(self, default_schema: str, database: str = "", functions: Iterable[Function] = ()) -> Catalog:
        tables = {name: self._table(name) for name in sorted(self._tables) if self._columns[name]}
        for name in self._tables.keys() - tables.keys():
            self._reasons.setdefault(name, "it has no column that this account may read")
        joins = (_join(rows, tables) for rows in self._references)
        return Catalog(
            default_schema=default_schema,
            tables={table.key: table for table in tables.values()},
            joins=tuple(dict.fromkeys(join for join in joins if join)),
            functions=tuple(functions),
            database=database,
            unreadable=tuple(
                f"{'.'.join(_parts(*name))} cannot be read: {reason.rstrip('.')}."
                for name, reason in sorted(self._reasons.items())
            ),
        )

    def _table(self, name: Name) -> Table:
        columns = tuple(self._columns[name])
        known = {column.name for column in columns}
        # An index on an expression, or on a column that is hidden from us, is no key that we can use.
        keys = dict.fromkeys(key for key in self._keys[name] if known.issuperset(key))
        return replace(self._tables[name], columns=columns, keys=tuple(keys))


@lru_cache(maxsize=1024)
def _column(name: str, type_name: str, base_type: str, comment: str | None) -> Column:
    """Tables share many columns, such as `id` and `created_at`, and one object serves them all."""
    return Column(name, type_name, kind_of(base_type), comment or "", base_type)


def _parts(schema: Schema, name: str) -> tuple[str, ...]:
    return (schema, name) if isinstance(schema, str) else (*schema, name)


def _by_id(rows: Iterable[Row]) -> list[list[Row]]:
    groups: dict[tuple[object, ...], list[Row]] = defaultdict(list)
    for row in rows:
        groups[tuple(row[:3])].append(row)
    return list(groups.values())


def _join(rows: list[Row], tables: dict[Name, Table]) -> Join | None:
    many, one = tables.get((rows[0][0], rows[0][1])), tables.get((rows[0][4], rows[0][5]))
    if not many or not one:
        return None
    many_columns, one_columns = (
        _stored(many, [row[3] for row in rows]),
        _stored(one, [row[6] for row in rows]),
    )
    # SQLite and MySQL let a foreign key point at columns that repeat, and such a join would double count.
    if not many_columns or not any(set(key) <= set(one_columns) for key in one.keys):
        return None
    return Join(many.key, many_columns, one.key, one_columns)


def _stored(table: Table, names: list[str | None]) -> tuple[str, ...]:
    """The columns as the table spells them; none unless it has them all."""
    found = tuple(column.name for name in names if (column := table.column(name or "")))
    return found if len(found) == len(names) else ()
