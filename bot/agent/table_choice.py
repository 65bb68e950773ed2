"""Which of a warehouse's tables a question is likely to need."""

import threading
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from weakref import WeakKeyDictionary

from bot.agent.search import Index, best_first, catalog_terms, terms, words
from bot.warehouse.catalog import Catalog, Table

MAX_TABLES = 15

_NAME_WEIGHT = 3
_SEEDS = 8
"""The best matches, which lend some of their score to the tables that they join."""
_NEIGHBOUR_SHARE = 0.25
_SCHEMA_SHARE = 0.6
_COPY_SHARE = 0.2
_SAME_COLUMNS = 0.8
_MAX_SHARERS = 12
"""A column name that more tables share is a convention, such as `tenant_id`, and shows no join."""
_COPY_WORDS = frozenset(
    {"archive", "archived", "backup", "bak", "bkp", "clone", "copy", "deprecated", "dev", "legacy", "old",
     "raw", "sandbox", "scratch", "snapshot", "stage", "staging", "stg", "temp", "test", "tmp"}
)  # fmt: skip
_KEY_ENDINGS = ("id", "key", "code", "_no", "_sk")


class TableIndex:
    """The search over one catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self._tables = catalog.tables
        self._copies = _copies(catalog.tables.values())
        self._words = Index({key: _terms(table) for key, table in catalog.tables.items()})
        originals = [table for key, table in catalog.tables.items() if key not in self._copies]
        self._neighbours: dict[str, set[str]] = defaultdict(set)
        for one, other in chain(((join.many, join.one) for join in catalog.joins), _likely_joins(originals)):
            self._neighbours[one].add(other)
            self._neighbours[other].add(one)
        self._central = sorted(
            catalog.tables, key=lambda key: (key in self._copies, -len(self._neighbours.get(key, ())), key)
        )

    def choose(self, text: str, known: Iterable[str] = (), count: int = MAX_TABLES) -> list[Table]:
        """The likeliest first. `known` are the keys of tables that the thread or a definition uses."""
        known = [key for key in dict.fromkeys(known) if key in self._tables][: count * 2 // 3]
        # The tables with the most joins fill up, since a question in another language matches no word.
        keys = dict.fromkeys(chain(known, best_first(self._scores(text, known)), self._central[:count]))
        return [self._tables[key] for key in islice(keys, count)]

    def search(self, text: str, count: int) -> list[Table]:
        return [self._tables[key] for key in best_first(self._scores(text, []))[:count]]

    def _scores(self, text: str, known: list[str]) -> dict[str, float]:
        asked = set(words(text))
        scores: dict[str, float] = defaultdict(float)
        covered: dict[str, dict[str, float]] = defaultdict(dict)
        for term in dict.fromkeys(_with_compounds(text)):
            for key, score in self._words.matches(term).items():
                scores[key] += score
                best = covered[self._tables[key].schema]
                best[term] = max(best.get(term, 0), score)
        # One query's tables mostly share a schema, so a schema that knows more of the words lifts its own.
        lift = {schema: _SCHEMA_SHARE * sum(best.values()) for schema, best in covered.items()}
        top = max(scores.values(), default=1)
        scores.update(dict.fromkeys(known, top))

        def final(key: str) -> float:
            unwanted = key in self._copies and not self._copies[key] <= asked
            return (scores[key] + lift.get(self._tables[key].schema, 0)) * (_COPY_SHARE if unwanted else 1)

        seeds = {key: scores[key] for key in best_first({key: final(key) for key in scores})[:_SEEDS]}
        for seed, score in seeds.items():
            near = self._neighbours.get(seed, set())
            for key in near:
                scores[key] += _NEIGHBOUR_SHARE * score
            for key in set().union(*(self._neighbours[key] for key in near)) - near - {seed}:
                scores[key] += _NEIGHBOUR_SHARE**2 * score
        return {key: final(key) for key in scores}


_indexes: WeakKeyDictionary[Catalog, TableIndex] = WeakKeyDictionary()
_building = threading.Lock()


def table_index(catalog: Catalog) -> TableIndex:
    """The index of a catalog. It is built once for each role's snapshot, and dropped with it."""
    with _building:
        if catalog not in _indexes:
            _indexes[catalog] = TableIndex(catalog)
        return _indexes[catalog]


def _with_compounds(text: str) -> list[str]:
    """The terms, and each pair of words written as one, as in a table called `orderlines`."""
    plain = words(text)
    return [*terms(text), *terms(" ".join(map(str.__add__, plain, plain[1:])))]


def _terms(table: Table) -> list[str]:
    found = [
        *catalog_terms(table.name) * _NAME_WEIGHT,
        *catalog_terms(table.schema),
        *catalog_terms(table.comment),
    ]
    # A word counts once for all the columns, or a wide table would match everything.
    found += {term for column in table.columns for term in catalog_terms(column.name)}
    found += {term for column in table.columns if column.comment for term in catalog_terms(column.comment)}
    return found


def _copies(tables: Iterable[Table]) -> dict[str, set[str]]:
    """Backups and staging copies, each with the words that set it apart, by which it can be asked for."""
    originals: dict[tuple[str, ...], list[Table]] = defaultdict(list)
    copies = {}
    for table in sorted(tables, key=_likeliest_original):
        name = tuple(words(table.name))
        others = (t for part in _within(name) if part in originals for t in originals[part][:_MAX_SHARERS])
        if marks := next(filter(None, (_marks(table, other) for other in others)), None):
            copies[table.key] = marks
        else:
            originals[name].append(table)
    return copies


def _likeliest_original(table: Table) -> tuple[bool, int]:
    said = words(table.key)
    return not _COPY_WORDS.isdisjoint(said), len(said)


def _within(name: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A name, and what it would be without a prefix, a suffix, or a word in its middle."""
    runs = [name[start:end] for end in range(len(name), 0, -1) for start in range(end)]
    return runs + [name[:index] + name[index + 1 :] for index in range(1, len(name) - 1)]


def _marks(table: Table, original: Table) -> set[str]:
    """What a table's name adds to another's, if it has about the same columns and so looks like its copy."""
    own, theirs = ({column.name.lower() for column in one.columns} for one in (table, original))
    if len(own & theirs) < _SAME_COLUMNS * len(theirs) or len(own - theirs) > 1 + len(theirs) // 3:
        return set()
    added, lost = (
        set(words(table.key)) - set(words(original.key)),
        set(words(original.key)) - set(words(table.key)),
    )
    # `staging.orders` is a copy of `sales.orders`, but `north.orders` is none of `south.orders`.
    return added if not lost or (added & _COPY_WORDS and not lost & _COPY_WORDS) else set()


def _likely_joins(tables: list[Table]) -> Iterable[tuple[str, str]]:
    """Warehouses seldom declare keys, but tables that join share a key's name, or name each other."""
    named = {(table.schema, catalog_terms(table.name)): table.key for table in tables}
    sharers: dict[tuple[str, str], list[str]] = defaultdict(list)
    for table in tables:
        for column in table.columns:
            name = column.name.lower()
            if name.endswith(_KEY_ENDINGS) and name not in _KEY_ENDINGS:
                sharers[table.schema, name].append(table.key)
                if (
                    other := named.get((table.schema, catalog_terms(column.name)[:-1]))
                ) and other != table.key:
                    yield table.key, other
    for keys in sharers.values():
        if len(keys) <= _MAX_SHARERS:
            yield from ((one, other) for one in keys for other in keys if one < other)
