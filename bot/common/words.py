"""The words in names and questions, and their forms."""

import re
from functools import lru_cache

import snowballstemmer

_CAMEL_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")

_PLURALS = {"salesperson": "salespeople", "series": "series", "species": "species"}
_SINGULARS = {many: one for one, many in _PLURALS.items()}


def name_words(name: str) -> list[str]:
    """`OrderID`, `order_id` and `Order Id` all give "order" and "id"."""
    return re.findall(r"[^\W_]+", _CAMEL_BREAK.sub(" ", name).lower())


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What "shipping", "shipped" and "ships" have in common. It need not be a word."""
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def singular(word: str) -> str:
    if word in _SINGULARS:
        return _SINGULARS[word]
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes", "tuses", "nuses", "puses", "buses")):
        return word[:-2]
    return (
        word[:-1] if word.endswith("s") and len(word) > 2 and not word.endswith(("ss", "us", "is")) else word
    )


def plural(word: str) -> str:
    if word in _PLURALS:
        return _PLURALS[word]
    if singular(word) != word:
        return word
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")
