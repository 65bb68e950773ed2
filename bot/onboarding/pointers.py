"""Which keys a column may point at, judged by names alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.onboarding.draft import writable
from bot.onboarding.survey import Sample, Survey
from bot.onboarding.words import KINDS, Words, among, is_key, is_numbering, one, subject, words
from bot.warehouse.catalog import Column, Table

MAX_TRIES = 3
_ENDINGS = ("id", "key", "code", "no", "number", "name")
_WORKERS = among("employee person staff")
_ROLES = {
    "buyer": among("user"),
    "seller": among("user"),
    "rep": _WORKERS,
    "salesperson": _WORKERS,
    "via": among("carrier shipper"),
}
"""The tables in which to look for these, where they have none of their own."""


@dataclass(frozen=True)
class End:
    """A column at one end of a join."""

    table: Table
    thing: Words
    column: Column
    said: Words
    """Its words, without the letters that stand for its table, as in `o_custkey`."""

    @property
    def leads(self) -> bool:
        """Cryptic names say nothing of their table, but its key tends to come first."""
        return (self.column.name,) in self.table.keys[:1] or self.column is self.table.columns[0]

    @property
    def is_plain_key(self) -> bool:
        return words(self.column.name) in (("id",), ("code",), ("key",))

    def ownership(self, said: Words) -> int:
        """3 for `order_id` in `orders`, 2 for `oid` there or for `line_id` in `order_lines`, else 0."""
        name, parts = "".join(said), self.thing
        stems = ["".join(parts), "".join(words(self.table.name))]
        stems += [parts[0][:size] for size in (3, 4) if self.leads and not parts[1:]]
        if any(name in (stem + ending, ending + stem) for stem in stems for ending in _ENDINGS):
            return 3
        short = f"{parts[0][0]}id" if len(parts) == 1 else f"{parts[-1]}id"
        return 2 * (name == short and (len(parts) == 1 or (self.leads and not self.is_plain_key)))


def ends(tables: Sequence[Table], survey: Survey) -> list[End]:
    return [
        End(table, survey.things[table.key], column, said[column.name])
        for table in tables
        for said in [survey.column_words(table)]
        for column in table.columns
        if writable(column.name)
    ]


def targets(pointer: End, sample: Sample, every: Sequence[End], copies: set[str]) -> list[End]:
    """The likeliest first. A table's own key points nowhere, however well its numbers fit another's."""
    own = max(pointer.ownership(words(sample.name)), pointer.ownership(pointer.said))
    keys = [end for end in every if end.column.kind == sample.column.kind and end is not pointer]
    if pointer.said[:1] == ("parent",) and (parent := _own_key(pointer, keys)):
        return parent
    likeness = {id(key): _likeness(pointer, sample, key) for key in keys if key.table is not pointer.table}
    found = [key for key in keys if likeness.get(id(key), 0) > own] or _by_role(pointer, keys) * (not own)
    found.sort(
        key=lambda key: (
            -likeness.get(id(key), 0),
            key.table.schema != pointer.table.schema,
            key.table.key in copies,
            -len(key.table.columns),
            len(key.table.name),
        )
    )
    return found[:MAX_TRIES]


def _own_key(pointer: End, keys: list[End]) -> list[End]:
    """A category's `parent_id` is another category. A student's is not another student."""
    whose = subject(pointer.column.name)[1:]
    is_tree = whose[-1:] == pointer.thing[-1:] or (not whose and pointer.thing[-1] in KINDS)
    is_tree &= is_key(pointer.column.name)
    return [key for key in keys if is_tree and key.table is pointer.table and key.leads][:1]


def _by_role(pointer: End, keys: list[End]) -> list[End]:
    role = subject(pointer.column.name)[-1:]
    if not role or any(key.thing[-1:] == role for key in keys):
        return []
    homes = [
        key for key in keys if key.thing[-1] in _ROLES.get(role[0], ()) and key.table is not pointer.table
    ]
    return [key for key in homes if key.is_plain_key or (key.leads and key.ownership(key.said))]


def _likeness(pointer: End, sample: Sample, key: End) -> int:
    name, target, is_text = sample.name, words(key.column.name), key.column.kind == "text"
    whose = tuple(map(one, subject(name)))
    # A `customer` or a `departure_airport` may hold a code, but a number of that name may be anything.
    is_named = whose[-len(key.thing) :] == key.thing and (is_key(name) or is_text)
    if key.is_plain_key:
        is_own_list = is_key(name) and key.thing == (*pointer.thing, *whose)
        return key.ownership(words(name)) or 2 * (is_named or is_own_list)
    owned = max(key.ownership(target), key.ownership(key.said))
    if words(name) == target or ((owned or is_key(name)) and pointer.said == key.said):
        is_code = is_numbering(name) or (is_text and "name" not in target)
        return owned or int(key.leads and is_code and (sample.repeats or _is_declared(pointer, key)))
    return 2 * (
        owned == 3 and (words(name)[-len(target) :] == target or (is_named and is_text and key.leads))
    )


def _is_declared(pointer: End, key: End) -> bool:
    """Of two columns with no value twice, the one that is not its table's key points at the other."""
    return (key.column.name,) in key.table.keys[:1] and not pointer.leads
