"""Names and patterns as people write them in askbi.yml."""

from collections.abc import Iterable
from fnmatch import fnmatchcase


def matches(pattern: str, *parts: str) -> bool:
    """Whether a pattern fits the end of a dotted name, in any letter case: `orders` fits `sales.orders`."""
    wanted = split(pattern.lower())
    if len(wanted) > len(parts):
        return False
    pairs = zip(reversed(wanted), reversed(parts), strict=False)
    return all(part.lower() == piece or fnmatchcase(part.lower(), piece) for piece, part in pairs)


def any_matches(patterns: Iterable[str], *parts: str) -> bool:
    return any(matches(pattern, *parts) for pattern in patterns)


def split(name: str) -> list[str]:
    return [part.strip().strip('"`') for part in name.split(".")]
