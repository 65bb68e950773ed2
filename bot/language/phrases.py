"""Phrases with their meanings, and the names that the team gave to its definitions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from bot.common.words import plural, singular
from bot.definitions.bound import BoundField, BoundMetric
from bot.language.terms import Term
from bot.language.words import PAUSES, key

Phrase = tuple[str, ...]

LOOSE = 2
"""What it costs to read a form that the team did not spell out."""
HEAD = 5
"""What it costs to read "status" for "order status", which holds only for the metric's own table."""
_MAX_WORDS = 12


class Phrases:
    """Phrases and their meanings. A phrase is found whatever pauses or hyphens stand inside it."""

    def __init__(self, entries: Iterable[tuple[Phrase, Term]]) -> None:
        self.meanings: dict[Phrase, list[Term]] = {}
        for phrase, term in entries:
            known = self.meanings.setdefault(phrase, [])
            if not any(
                (term.kind, term.name) == (old.kind, old.name) and old.cost <= term.cost for old in known
            ):
                known.append(term)
        self.meanings.pop((), None)
        self._beginnings = {
            phrase[:length] for phrase in self.meanings for length in range(1, len(phrase) + 1)
        }

    def at(self, words: Sequence[str], start: int) -> Iterator[Term]:
        phrase: Phrase = ()
        for end, word in enumerate(words[start : start + _MAX_WORDS], start + 1):
            if phrase and word in PAUSES:
                continue
            closed_up = ("".join((*phrase, word)),) if len(phrase) == 1 and len(phrase[0]) > 2 else ()
            phrase = (*phrase, word)
            for term in self.meanings.get(phrase) or self.meanings.get(closed_up, []):
                yield Term(term.kind, term.name, term.values, term.cost, start, end)
            if phrase not in self._beginnings and len(phrase) > 1:
                return


@lru_cache(maxsize=4096)
def names_of(bound: BoundMetric | BoundField) -> list[Phrase]:
    written = (bound.name, bound.label, *bound.definition.synonyms)
    return list(
        dict.fromkeys(filter(None, map(key, (*written, *(name.replace("-", "") for name in written)))))
    )


def inflected(phrase: Phrase) -> set[Phrase]:
    return {(*phrase[:-1], form(phrase[-1])) for form in (singular, plural)} - {phrase} if phrase else set()
