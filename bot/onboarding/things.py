"""What one row of each table is called, judged by the names of all the tables and their columns."""

from collections import Counter
from collections.abc import Collection

from bot.onboarding.words import (
    COPIES,
    KINDS,
    MONEY,
    NOT_SOLD,
    PARTS,
    PLANS,
    SALES,
    Words,
    among,
    is_key,
    meanings,
    one,
    subject,
    thing,
    words,
)
from bot.warehouse.catalog import Table

_PREFIXED = 0.8
"""The share of the tables that must have a prefix, for it to be a habit of naming."""
_LAYERS = {"dim": ("dim", "fact"), "tbl": ("tbl",)}
_LOADS = among("raw staging")


def things(tables: Collection[Table]) -> dict[str, Words]:
    """By key. A column `productRange` splits `productranges`, and `wp_orders` may be plain orders."""
    spelt = [words(column.name) for table in tables for column in table.columns]
    local = frozenset(one(word) for said in spelt if said[1:] for word in said if len(word) > 3)
    names = _layers_apart({table.key: table.name for table in tables})
    full = {key: thing(name, local) or ("table",) for key, name in names.items()}
    bases = [table for table in tables if not table.is_view] or tables
    keyed = {subject(column.name) for table in bases for column in table.columns if is_key(column.name)}
    prefixes = _prefixes([full[table.key] for table in bases], keyed)
    short = {
        table.key: said[1:]
        for table in bases
        if (said := full[table.key])[0] in prefixes and said[1:] and not _needs_prefix(said)
    }
    uses = Counter(short.get(table.key, full[table.key]) for table in bases)
    return full | {key: said for key, said in short.items() if uses[said] == 1}


def copies(tables: Collection[Table], named: dict[str, Words]) -> set[str]:
    """The keys of backups and raw loads. A raw table that no other table restates is the data itself."""
    bases = Counter(named[table.key] for table in tables if not table.is_view)

    def is_only_load(table: Table) -> bool:
        said = named[table.key]
        return COPIES & meanings(table.key) <= _LOADS | {"stg"} and said[0] not in _LOADS and bases[said] == 1

    return {
        table.key
        for table in tables
        if COPIES & meanings(table.key) and (table.is_view or not is_only_load(table))
    }


def _layers_apart(names: dict[str, str]) -> dict[str, str]:
    """Beside `dimstore` and `dimdate`, `factsales` are sales. Alone, `factories` are not "ories"."""
    starts = Counter(name[:3].lower() for name in names.values())
    layers = [layer for start, group in _LAYERS.items() if starts[start] > 1 for layer in group]
    return {
        key: next((f"{at}_{name[len(at) :]}" for at in layers if _starts_with(name.lower(), at)), name)
        for key, name in names.items()
    }


def _starts_with(name: str, layer: str) -> bool:
    return name.startswith(layer) and not name.startswith(("dimension", "factories", "factory", "factors"))


def _prefixes(names: list[Words], keyed: set[Words]) -> set[str]:
    """The first words that several tables share, and that are no thing themselves, as "order" is."""
    starts = Counter(name[0] for name in names if name[1:] and name[:1] not in {*names, *keyed})
    shared = {start for start, count in starts.items() if count > 1}
    is_habit = sum(starts[start] for start in shared) >= max(3, _PREFIXED * len(names))
    return shared if is_habit else shared & _LOADS


def _needs_prefix(name: Words) -> bool:
    """Purchase orders are not the orders, and a "type" or a "line" alone says nothing."""
    prefix, rest = name[0], set(name[1:])
    is_telling = prefix in NOT_SOLD | PLANS | SALES and not rest & NOT_SOLD
    return rest <= PARTS - {"item"} | KINDS & {"status", "type"} or bool(
        is_telling and rest & (SALES | MONEY)
    )
