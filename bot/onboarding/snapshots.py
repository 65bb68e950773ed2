"""Telling a table of snapshots, whose rows come again at each date, from a table of events."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from sqlglot import exp

from bot.definitions.binding import bound_columns
from bot.definitions.bound import BoundMetric
from bot.onboarding.words import among, meanings
from bot.warehouse.catalog import Table
from bot.warehouse.connection import Connection
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import identifier, table_node

_SNAPSHOT_WORDS = among(
    "snapshot snap balance inventory stock headcount position asof eom eod mrr arr outstanding backlog hand "
    "census population"
)
_FLOW_WORDS = among(
    "movement change delta transaction event adjustment new sold received ledger purchase "
    "started signed cancelled canceled churned"
)
_STEADY = 0.5
"""The share of rows that must repeat, unchanged, a row of another date."""


def looks_like_snapshot(metric: BoundMetric, days: Sequence[date], connection: Connection) -> bool:
    """Its dates are evenly spaced, and either its names say so or its rows repeat from date to date."""
    table, time = connection.catalog.tables[metric.table], metric.time
    if not (time and time.table == table.key and is_evenly_spaced(days)):
        return False
    summed = [
        column.name for column in bound_columns(metric.expression or exp.null()) if column.table == table.key
    ]
    names = (table.name, time.column, *summed)
    if is_named_a_flow(*names):
        return False
    return is_named_a_level(*names) or _repeats(table, time.column, summed, connection)


def is_named_a_level(*names: str) -> bool:
    return any(meanings(name) & _SNAPSHOT_WORDS for name in names) and not is_named_a_flow(*names)


def is_named_a_flow(*names: str) -> bool:
    return any(meanings(name) & _FLOW_WORDS for name in names)


def is_evenly_spaced(days: Sequence[date]) -> bool:
    """Daily on working days, weekly, monthly and so on, give or take a few that are missing."""
    gaps = sorted((later - earlier).days for earlier, later in pairwise(days))
    usual = gaps[len(gaps) // 2] if gaps else 0
    return len(gaps) > 1 and sum(abs(gap - usual) <= 3 for gap in gaps) >= 0.8 * len(gaps)


def _repeats(table: Table, time: str, summed: list[str], connection: Connection) -> bool:
    """The date is part of a key, and most things have the same amounts at several dates."""
    key = next((key for key in table.keys if time in key and len(key) > 1), None)
    if not (key and summed):
        return False
    dialect = dialect_of(connection.dialect)
    columns = [
        exp.Column(this=identifier(name, dialect.name))
        for name in dict.fromkeys((*key, *summed))
        if name != time
    ]
    rows = exp.Count(this=exp.Star())
    source = table_node(table, connection.catalog, dialect.name)
    alike = exp.select(rows.as_("alike")).from_(source).group_by(*columns).subquery("things")
    query = exp.select(exp.Sum(this=exp.column("alike")), rows).from_(alike)
    [[total, different]] = connection.recall(dialect.write(query)).rows
    return int(different or 0) < (1 - _STEADY) * int(total or 0)
