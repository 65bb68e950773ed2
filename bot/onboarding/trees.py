"""Lists whose rows have parents among them, as categories may."""

from collections.abc import Iterator

from sqlglot import exp

from bot.onboarding.schema import Source
from bot.onboarding.ways import Split
from bot.onboarding.words import meanings


def tree_splits(source: Source) -> Iterator[Split]:
    """The rows that are pointed at, and their parents. A parent must not pass for an empty row."""
    pointer = source.pointer_at(source)
    if not (pointer and "parent" in meanings(pointer) and source.key and len(source.label) == 1):
        return
    [sample], schema = source.label, source.schema
    name, key, above = map(source.column, (sample.name, source.key, pointer))
    parents = source.values_of(pointer)
    is_leaves_only = all(
        (used := child.pointer_at(source)) and child.has_no_row(child.column(used).isin(query=parents))
        for child in source.children
    )
    leaf = exp.case().when(key.isin(query=parents).not_(), name) if is_leaves_only else name
    yield Split(source, source.thing, schema.sql(leaf), sample, is_label=True)
    if source.has_no_row(exp.and_(key.isin(query=parents), above.is_(exp.null()).not_())):
        lookup = exp.select(schema.of("parent", sample.name)).from_(schema.table(source.table.key, "parent"))
        found = lookup.where(schema.of("parent", source.key).eq(above)).subquery()
        last = source.thing[-1]
        others = [(word, last) for word in ("parent", "top", "main")] + [("parent", *source.thing)]
        top = schema.sql(exp.Coalesce(this=found, expressions=[name]))
        yield Split(source, (last, "group"), top, sample, copies=others)
