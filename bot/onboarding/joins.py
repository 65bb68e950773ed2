"""Finds the joins that a warehouse does not declare: names suggest them, and the data must agree."""

from collections.abc import Sequence

from bot.onboarding.draft import writable
from bot.onboarding.pointers import ends, targets
from bot.onboarding.routes import paths
from bot.onboarding.survey import Survey
from bot.onboarding.words import is_key, words
from bot.warehouse.catalog import Join, Table

MIN_FOUND = 0.95


def find_joins(tables: Sequence[Table], survey: Survey) -> dict[Join, float]:
    """Each join, with the share of sampled rows that found their partner."""
    declared = survey.connection.catalog.joins
    pointers = {(join.many, column) for join in declared for column in join.many_columns}
    every = ends(tables, survey)
    samples = {(table.key, sample.name): sample for table in tables for sample in survey.samples(table)}
    found: dict[Join, float] = {}
    for pointer in every:
        many, name = pointer.table, pointer.column.name
        if (many.key, name) in pointers or not ((sample := samples.get((many.key, name))) and sample.cells):
            continue
        for target in targets(pointer, sample, every, survey.copies):
            one, key = target.table, target.column.name
            # A join back to where one came from would give every table beyond it endless paths.
            if many.key in paths(one.key, [*declared, *found]):
                continue
            unique = (key,) in one.keys or survey.unique(one, key)
            if unique and (share := survey.found(many, name, one, key)) >= MIN_FOUND:
                found[Join(many.key, (name,), one.key, (key,))] = share
                break
    return found


def one_to_one(bridges: Sequence[Table], joins: Sequence[Join], survey: Survey) -> list[Join]:
    """Where a table that pairs films with categories has each film once, a film leads to its category."""
    return [
        Join(join.one, join.one_columns, join.many, join.many_columns)
        for table in bridges
        for join in [
            join
            for join in joins
            if join.many == table.key and len(join.many_columns) == 1
            if all(map(writable, (*join.many_columns, *join.one_columns)))
            and any(s.cells for s in survey.samples(table))
            and survey.unique(table, join.many_columns[0])
        ][:1]
    ]


def is_identifier(table: Table, column: str) -> bool:
    """The column names a row, here or in another table, and so is no figure."""
    name = "".join(words(column))
    squashed = name.endswith("id") and not name.endswith(("paid", "valid"))
    return is_key(column) or squashed or any(column in key for key in table.keys)
