"""Names and patterns as people write them in askbi.yml."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import lru_cache


def matches(pattern: str, *parts: str) -> bool:
    """Whether a pattern fits the end of a dotted name, in any letter case: `orders` fits `sales.orders`."""
    pieces = _pieces(pattern)
    pairs = zip(reversed(pieces), reversed(parts), strict=False)
    return len(pieces) <= len(parts) and all(piece.match(part) for piece, part in pairs)


def any_matches(patterns: Iterable[str], *parts: str) -> bool:
    return any(matches(pattern, *parts) for pattern in patterns)


def split(name: str) -> list[str]:
    return [part.strip().strip('"`') for part in name.split(".")]


@lru_cache(maxsize=4096)
def _pieces(pattern: str) -> list[re.Pattern[str]]:
    """Only `*` and `?` are wildcards: a bracket is part of a name."""
    return [re.compile(translate(piece.replace("[", "[[]")), re.IGNORECASE) for piece in split(pattern)]
