"""Finds the joins that a warehouse does not declare: names suggest them, and the data must agree."""

from collections.abc import Sequence

from bot.onboarding.draft import writable
from bot.onboarding.routes import paths
from bot.onboarding.survey import Sample, Survey
from bot.onboarding.words import Words, is_key, subject, words
from bot.warehouse.catalog import Column, Join, Table

MIN_FOUND = 0.95
MAX_TRIES = 3
_ENDINGS = ("id", "key", "code", "no", "number", "name")


def find_joins(tables: Sequence[Table], survey: Survey) -> dict[Join, float]:
    """Each join, with the share of sampled rows that found their partner."""
    declared = survey.connection.catalog.joins
    pointers = {(join.many, column) for join in declared for column in join.many_columns}
    found: dict[Join, float] = {}
    for many in tables:
        for sample in survey.samples(many):
            if (many.key, sample.column.name) in pointers or not (
                sample.cells and writable(sample.column.name)
            ):
                continue
            for one, key in _candidates(many, sample, tables, survey.things):
                # A join back to where one came from would give every table beyond it endless paths.
                if many.key in paths(one.key, [*declared, *found]):
                    continue
                join = Join(many.key, (sample.column.name,), one.key, (key.name,))
                unique = (key.name,) in one.keys or survey.unique(one, key.name)
                if unique and (share := survey.found(many, sample.column.name, one, key.name)) >= MIN_FOUND:
                    found[join] = share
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


def _candidates(
    many: Table, sample: Sample, tables: Sequence[Table], things: dict[str, Words]
) -> list[tuple[Table, Column]]:
    """The likeliest first. A table's own key points nowhere, however well its numbers fit another's."""
    own = _ownership(many, things[many.key], sample.column.name)
    ranked = [
        (-likeness, one.schema != many.schema, len(one.name), index, one, key)
        for index, one in enumerate(tables)
        if one is not many
        for key in one.columns
        if key.kind == sample.column.kind
        and writable(key.name)
        and (likeness := _likeness(sample, one, things[one.key], key)) > own
    ]
    return [(one, key) for *_, one, key in sorted(ranked, key=lambda entry: entry[:4])[:MAX_TRIES]]


def _likeness(sample: Sample, one: Table, thing: Words, key: Column) -> int:
    pointer, target = words(sample.column.name), words(key.name)
    if target in (("id",), ("code",), ("key",)):
        named = subject(sample.column.name)[-len(thing) :] == thing
        is_pointer = is_key(sample.column.name) or (pointer == thing and key.kind == "text")
        return _ownership(one, thing, sample.column.name) or 2 * (named and is_pointer)
    if pointer == target:
        # Cryptic names say nothing of their table, but its key tends to come first.
        leads = (key.name,) in one.keys[:1] or key is one.columns[0]
        is_code = is_key(key.name) or (key.kind == "text" and "name" not in target)
        return _ownership(one, thing, key.name) or int(leads and sample.repeats and is_code)
    return 2 * (pointer[-len(target) :] == target and _ownership(one, thing, key.name) == 3)


def _ownership(table: Table, parts: Words, column: str) -> int:
    """3 for `order_id` in `orders`, 2 for `oid` there or for `line_id` in `order_lines`, else 0."""
    name = "".join(words(column))
    stems = ("".join(parts), "".join(words(table.name)))
    if any(name in (stem + ending, ending + stem) for stem in stems for ending in _ENDINGS):
        return 3
    short = f"{parts[0][0]}id" if len(parts) == 1 else f"{parts[-1]}id"
    return 2 * (name == short and (len(parts) == 1 or table.columns[0].name == column))


def is_identifier(table: Table, column: str) -> bool:
    """The column names a row, here or in another table, and so is no figure."""
    name = "".join(words(column))
    squashed = name.endswith("id") and not name.endswith(("paid", "valid"))
    return is_key(column) or squashed or any(column in key for key in table.keys)
