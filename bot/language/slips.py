"""Slips of the finger, and the words that they are corrected to."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from bot.common.words import singular
from bot.definitions.model import Definitions
from bot.language.mentions import MONTHS
from bot.language.phrases import Phrases
from bot.language.vocabulary import defined_phrases


def corrected(word: str, sources: Iterable[Phrases], definitions: Definitions) -> str | None:
    """The one word that this is a slip for. Only a swap is one in a short value, lest it be another."""
    known, real = _spelling(definitions)
    values = {part for source in sources for phrase in source.meanings for part in phrase}
    values = {part for part in values if len(part) > 7 or (len(part) > 5 and sorted(part) == sorted(word))}
    near = [other for other in known | values if other[0] == word[0] and _is_slip(word, other)]
    return near[0] if len(near) == 1 and singular(word) not in real else None


def _is_slip(word: str, other: str) -> bool:
    """A changed ending is another word, and so is a changed letter in a short one."""
    if min(len(word), len(other)) < 5 or OSA.distance(word, other, score_cutoff=1) != 1:
        return False
    if len(word) == len(other):
        return sorted(word) == sorted(other) or (len(word) > 7 and word[-1] == other[-1])
    return not (word.startswith(other) or (other.startswith(word) and other[-1] in "sdr"))


@lru_cache(maxsize=16)
def _spelling(definitions: Definitions) -> tuple[frozenset[str], frozenset[str]]:
    """The words that are worth correcting to, and the warehouse's own, which are never slips."""
    phrases = defined_phrases(definitions).meanings.items()
    known = {word for phrase, terms in phrases for word in phrase if any(t.kind != "OWNS" for t in terms)}
    names = {n for t in definitions.catalog.tables.values() for n in (t.name, *(c.name for c in t.columns))}
    real = frozenset(singular(word) for name in names for word in name.lower().split("_"))
    return frozenset({*known, *MONTHS, "monthly", "weekly", "quarterly", "yesterday", "average"}), real
