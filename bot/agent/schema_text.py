"""Tables and database functions as the model reads them."""

from collections.abc import Sequence
from functools import lru_cache

from bot.agent.budget import fitting, one_line
from bot.agent.search import catalog_terms, terms
from bot.common.formatting import counted
from bot.warehouse.catalog import Column, Function, Table
from bot.warehouse.connection import Connection
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import identifier, table_parts

_LEAST_SHARE = 220
"""Room that is kept for each table still to come."""


def tables_text(tables: Sequence[Table], connection: Connection, question: str, characters: int) -> str:
    """The likeliest tables, which come first, get the most room."""
    asked = set(terms(question))
    keys = {table.key for table in tables}
    texts = {table.key: _table_text(table, connection, keys, asked, characters) for table in tables}
    if sum(len(text) + 1 for text in texts.values()) > characters:
        reserved = sum(min(len(text), _LEAST_SHARE) + 1 for text in texts.values())
        for table in tables:
            least = min(len(texts[table.key]), _LEAST_SHARE)
            reserved -= least + 1
            room = least + max(characters - reserved - least, 0) // (3 if reserved else 1)
            if len(texts[table.key]) > room:
                texts[table.key] = _table_text(table, connection, keys, asked, room)
            characters -= len(texts[table.key]) + 1
    # By name, so that a small warehouse reads the same for every question, and providers can cache it.
    return "\n".join(texts[key] for key in sorted(texts))


def table_name(table: Table, connection: Connection) -> str:
    return ".".join(
        _name(part, connection) for part in table_parts(table, connection.catalog, connection.dialect)
    )


def function_text(function: Function, connection: Connection) -> str:
    name = f"{_name(function.schema, connection)}.{_name(function.name, connection)}"
    call = f"{name}({', '.join(f'{p.name} {p.type}'.strip() for p in function.parameters)})"
    if function.returns_table:
        call = f"* FROM {dialect_of(connection.dialect).table_call.format(call)}"
    return f"SELECT {call}{_remark(function.comment, 300)}"


def _table_text(
    table: Table, connection: Connection, shown: set[str], asked: set[str], characters: int
) -> str:
    """Short of room, it keeps keys and the columns that the question names, then names, then comments."""
    joins = [join for join in connection.catalog.joins_from(table.key) if join.one in shown]
    keyed = {name for key in (*table.keys, *(join.many_columns for join in joins)) for name in key}
    heading = table_name(table, connection) + _remark(table.comment, min(characters // 3, 400))
    footer = [f" key ({_names(key, connection)})" for key in table.keys[:1]] + [
        f" ({_names(join.many_columns, connection)})"
        f" -> {table_name(connection.catalog.tables[join.one], connection)}"
        f" ({_names(join.one_columns, connection)})"
        for join in joins
    ]
    footer = fitting(footer, characters // 3)
    room = characters - len(heading) - sum(len(line) + 1 for line in footer) - len(" … 9,999 columns more")

    def rank(column: Column) -> tuple[int, bool, bool]:
        named = len(asked.intersection(catalog_terms(column.name) + catalog_terms(column.comment)))
        return -named, column.name not in keyed, column.kind not in ("date", "timestamp")

    ranked = sorted(table.columns, key=rank)
    bare = fitting(
        (f" {_name(column.name, connection)} {one_line(column.type, 60)}" for column in ranked), room
    )
    lines = dict(zip(ranked, bare, strict=False))
    room -= sum(len(line) + 1 for line in bare)
    for column in lines:
        if len(remark := _remark(column.comment, 200)) <= room:
            lines[column] += remark
            room -= len(remark)
    body = [lines[column] for column in table.columns if column in lines]
    if left_out := len(table.columns) - len(body):
        body.append(f" … {counted(left_out, 'column')} more")
    return "\n".join([heading, *body, *footer])


def _remark(comment: str, characters: int) -> str:
    return f" -- {one_line(comment, characters)}" if comment else ""


def _name(name: str, connection: Connection) -> str:
    return _spelt(name, connection.dialect)


@lru_cache(maxsize=20_000)
def _spelt(name: str, dialect: str) -> str:
    return identifier(name, dialect).sql(dialect)


def _names(names: Sequence[str], connection: Connection) -> str:
    return ", ".join(_name(name, connection) for name in names)
