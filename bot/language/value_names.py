"""The ways in which people name a dimension's values."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from bot.common.values import Cell
from bot.common.words import plural, singular
from bot.definitions.bound import BoundField
from bot.language.mentions import MONTHS
from bot.language.parser import Parser
from bot.language.phrases import LOOSE, Phrase, Phrases, inflected, names_of
from bot.language.terms import Lattice, Term
from bot.language.words import LISTS, key, pairs, split

_ADJECTIVES = {tuple(place.split("_")): adjective for place, adjective in pairs("adjectives")}


@lru_cache(maxsize=256)
def value_phrases(field: BoundField, values: tuple[Cell, ...], declared: tuple[Phrase, ...] = ()) -> Phrases:
    """Values that differ only in letter case or punctuation share a phrase, and are filtered on together.

    Each of `declared` is a value and then its synonyms.
    """
    spelt: dict[Phrase, list[Cell]] = defaultdict(list)
    for value in values:
        spelt[key(str(value))].append(value)
    for name, *synonyms in declared:
        truth = {"true": True, "1": True, "false": False, "0": False}.get(name.lower(), name)
        held = list(spelt.get(key(name)) or [value for value in values if value == truth] or [name])
        for synonym in (name, *synonyms):
            spelt[key(synonym)] += [value for value in held if value not in spelt[key(synonym)]]
    entries = [(phrase, Term("VALUE", field.name, tuple(held))) for phrase, held in spelt.items()]
    spelt.pop((), None)
    is_staff = all(len(phrase) == 2 for phrase in spelt) and any(
        n[-1] in LISTS["staff"] for n in names_of(field)
    )
    firsts = [phrase[0] for phrase in spelt] if is_staff else []
    for phrase, held in spelt.items():
        short = _shortened(phrase, key(field.name))
        is_word = len("".join(short)) > (3 if str(held[0]).isupper() else 2)  # "Vans", and no code's plural.
        adjective: list[Phrase] = [(_ADJECTIVES[short],)] if short in _ADJECTIVES else []
        adjective += [(*short[:-1], f"{short[-1]}n")] * short[-1].endswith(("ia", "ya"))
        heads = [name[0] for name in names_of(field) if name[-1] in LISTS["kinds"] and name[1:]]
        headed = [(*form, head) for head in heads for form in (phrase, (*phrase[:-1], singular(phrase[-1])))]
        headed += [(*one[:-1], plural(one[-1])) for one in headed]
        given = [phrase[:1]] * (is_staff and firsts.count(phrase[0]) == 1 and not is_english(phrase[:1]))
        others = (
            inflected(short)
            if is_word
            else [(plural(short[0]),)]
            * (len(short[0]) > 1 and short[0] not in LISTS["function"] | LISTS["plain"])
        )
        forms = {short, *adjective, *headed, *given, *others} - spelt.keys()
        entries += [(form, Term("VALUE", field.name, tuple(held), LOOSE)) for form in forms]
    return Phrases(entries)


def as_declared(values: Mapping[str, Sequence[str]]) -> tuple[Phrase, ...]:
    return tuple((value, *synonyms) for value, synonyms in values.items())


def values_named(text: str, field: BoundField, known: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The values that a text, or a synonym, names."""
    declared = as_declared(getattr(field.definition, "values", {}))
    found = value_phrases(field, known, declared).meanings.get(key(text))
    return found[0].values if found else ()


def is_english(phrase: Phrase) -> bool:
    """Whether a name would be taken for a part of the question around it."""
    text = " ".join(phrase)
    is_clause = bool(Parser(Lattice(text, split(text), [])).readings())
    return is_clause or text in MONTHS or singular(text) in ("day", "week", "month", "quarter", "year")


def _shortened(value: Phrase, dimension: Phrase) -> Phrase:
    """ "The Grand Hotel" is "Grand" to those who ask about hotels."""
    value = value[1:] if value[:1] == ("the",) and len(value) > 1 else value
    return value[: -len(dimension)] if value[-len(dimension) :] == dimension and value != dimension else value
