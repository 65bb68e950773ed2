"""The dimensions' values that a question needs. They are read only where a word may be one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile

from bot.definitions.model import Definitions
from bot.errors import QueryError, Refusal
from bot.language.phrases import Phrases
from bot.language.terms import Lattice
from bot.language.value_names import as_declared, value_phrases
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, key
from bot.query.coverage import MAX_VALUES, declared_values, dimension_values, known_values
from bot.turn import Turn


def value_sources(
    lattice: Lattice, turn: Turn, in_hand: Sequence[str], may_query: bool
) -> tuple[list[Phrases], bool]:
    """Those at hand, and those that the metrics can reach. The flag says that none of these is missing."""
    definitions, metrics = turn.definitions, {term.name for term in lattice.of("METRIC")}
    wanted = {term.name for term in lattice.of("DIMENSION")}
    wanted = wanted.union(*(in_reach(name, definitions) for name in (*metrics, *in_hand)))
    sources, is_whole = [], True
    for field in definitions.dimensions.values() if _may_hold_a_value(lattice, definitions) else ():
        is_wanted = may_query and (field.name in wanted or not metrics)
        try:
            values = (dimension_values if is_wanted else known_values)(field, definitions, turn.connection)
            declared = {} if values is None else declared_values(field, definitions, turn.connection)
        except (QueryError, Refusal):
            values, declared = None, {}
        is_whole &= not is_wanted or (values is not None and len(values) < MAX_VALUES)
        sources.append(value_phrases(field, tuple(values or ()), as_declared(declared)))
    return sources, is_whole


def _may_hold_a_value(lattice: Lattice, definitions: Definitions) -> bool:
    """ "Revenue by region last month" holds none. "Next day orders in May" and "store 12" may."""
    terms, periods = lattice.of("METRIC", "DIMENSION", "UNIT", "SHIFT"), lattice.of("PERIOD")
    if len({term.end for term in periods}) == 1 and any(m.is_timed for m in definitions.metrics.values()):
        terms += periods
    terms += [t for t in lattice.of("NUMBER") if all(d.end != t.start for d in lattice.of("DIMENSION"))]
    settled, small = (
        {at for term in terms for at in range(term.start, term.end)},
        LISTS["function"] | {"next"},
    )
    return any(
        word.is_name if word.text in small else at not in settled for at, word in enumerate(lattice.words)
    )


@lru_cache(maxsize=1024)
def in_reach(metric: str, definitions: Definitions) -> frozenset[str]:
    with suppress(KeyError):  # The last answer's metric may be defined no longer.
        return frozenset(
            n for n in definitions.dimensions if definitions.reaches(definitions.metrics[metric], n)
        )
    return frozenset()


def by_short_name(
    lattice: Lattice, at: int, sources: list[Phrases], definitions: Definitions
) -> tuple[Phrases, str] | None:
    """ "Acme" for "Acme Corp", and a note that says so. It must be written as a name, and begin just one."""
    names = tuple(word.text for word in takewhile(lambda word: word.is_name, lattice.words[at:]))
    found = {
        term
        for source in sources
        for phrase, terms in source.meanings.items()
        for term in terms
        if names and names[0] in phrase and not term.cost
    }
    if len(found) != 1:
        return None
    term = found.pop()
    whole, field = key(str(term.values[0])), definitions.dimensions[term.name]
    # "In Georgia" is no customer that is called Georgia Mills, and "Catering" is no Catering assistant.
    is_a_place = not (LISTS["places"] | LISTS["premises"]).isdisjoint(key(field.name))
    is_a_party = is_of_people(field) and lattice.text(at - 1) != "in"
    if whole[: len(names)] != names or not (is_a_place or is_a_party):
        return None
    return Phrases([(names, term)]), f'I read "{lattice.typed(at, at + len(names))}" as "{term.values[0]}".'


def looked_up(text: str, turn: Turn) -> Iterator[Phrases]:
    """Where a dimension has more values than are kept, the warehouse is asked for this one."""
    for field in turn.definitions.dimensions.values():
        with suppress(QueryError, Refusal):
            if len(known_values(field, turn.definitions, turn.connection) or ()) >= MAX_VALUES:
                yield value_phrases(
                    field, tuple(dimension_values(field, turn.definitions, turn.connection, text))
                )
