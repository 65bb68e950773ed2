"""Keyword search: BM25 over stemmed words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.common.words import name_words, stem

_SATURATION = 1.2
_LENGTH_EFFECT = 0.5
_WORD = re.compile(r"[^\W\d_]+|\d+")
_FILLER = frozenset(
    """a about all along also an and any are as at be been both but by can did do does each either every
    find for from get give had has have how i if in is it its least list many me more most much no not of on
    or our please return show such tell than that the their them there these they this those to us was we
    were what when where which who whose with
    average different distinct highest largest lowest maximum minimum smallest""".split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    """Lower-case words, with names taken apart and numbers on their own."""
    return _WORD.findall(" ".join(name_words(text)))


def terms(text: str) -> tuple[str, ...]:
    return tuple(word if word.isdigit() else stem(word) for word in words(text) if word not in _FILLER)


catalog_terms = lru_cache(maxsize=20_000)(terms)
"""For the catalog's names and comments, which come again and again. Questions would only fill it up."""


class Index:
    """Documents by name. A term that is given twice counts more."""

    def __init__(self, documents: Mapping[str, Iterable[str]]) -> None:
        counts = {name: Counter(document) for name, document in documents.items()}
        mean = sum(count.total() for count in counts.values()) / max(len(counts), 1) or 1
        self._size = len(counts)
        self._postings: dict[str, dict[str, float]] = defaultdict(dict)
        for name, count in counts.items():
            damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * count.total() / mean)
            for term, times in count.items():
                self._postings[term][name] = times * (_SATURATION + 1) / (times + damping)

    def matches(self, term: str) -> dict[str, float]:
        """What one term adds to the score of each document that holds it."""
        found = self._postings.get(term, {})
        rarity = math.log(1 + (self._size - len(found) + 0.5) / (len(found) + 0.5))
        return {name: weight * rarity for name, weight in found.items()}

    def scores(self, text: str) -> dict[str, float]:
        total: dict[str, float] = defaultdict(float)
        for term in dict.fromkeys(terms(text)):
            for name, score in self.matches(term).items():
                total[name] += score
        return dict(total)


def best_first(scores: Mapping[str, float]) -> list[str]:
    return sorted(scores, key=lambda name: (-scores[name], name))
