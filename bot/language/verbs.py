"""Which verbs belong to a metric, as "resolved" does to tickets resolved."""

from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.common.words import name_words, singular, stem
from bot.definitions.bound import BoundMetric
from bot.definitions.model import Definitions
from bot.language.phrases import names_of
from bot.language.words import LISTS, key, pairs

_IRREGULAR = dict(pairs("irregular"))
_VERBS_OF = dict(pairs("verbs_of"))


class Verbs(NamedTuple):
    """A metric's words, as lemmas."""

    names: list[frozenset[str]]
    event: frozenset[str]
    """Those of its time column, as in `resolved_at`. A level is dated by no event."""
    own: frozenset[str]
    """Those of its names and its event."""
    described: frozenset[str]
    """Its event, and the participles of its description up to the first word that may turn their sense."""


def lemma(word: str) -> str:
    """What "shipped", "shipping" and "shipments" have in common."""
    word = _IRREGULAR.get(word) or singular(word).replace("ication", "y")
    return stem(_VERBS_OF.get(word) or (word.removesuffix("ment") if len(word) > 6 else word))


@lru_cache(maxsize=4096)
def lemmas(text: str) -> frozenset[str]:
    return frozenset(map(lemma, key(text)))


def listed_lemmas(name: str) -> frozenset[str]:
    return lemmas(" ".join(LISTS[name]))


GAINING, LOSING, ACHIEVING, BEGINNINGS = map(listed_lemmas, ("gaining", "losing", "achieving", "beginnings"))
EVERYDAY = listed_lemmas("everyday") | ACHIEVING


def events_of(columns: list[str]) -> frozenset[str]:
    """The verbs in the names of date columns, such as `shipped_at`, `ShippedDate` and `shippeddate`."""
    own = (name for name in columns if not {"first", "last"} & set(name_words(name)))  # Not every order.
    words = (word.removesuffix("date") for name in own for word in name_words(name))
    return lemmas(" ".join(words)) - listed_lemmas("dated")


def is_participle(word: str) -> bool:
    return word in _IRREGULAR or (word.endswith("ed") and len(word) > 4)


@lru_cache(maxsize=4096)
def verbs_of(metric: BoundMetric) -> Verbs:
    doers = [(name[0][:-3] + "ed",) for name in names_of(metric) if name[0].endswith("ers") and not name[1:]]
    names = [frozenset(map(lemma, name)) for name in (*names_of(metric), *doers)]  # Joiners have joined.
    event = events_of([metric.time.column] if metric.time and not metric.is_level else [])
    opening = key(metric.definition.description.replace(",", ".").partition(".")[0])
    plain = takewhile(lambda pair: pair[0] not in LISTS["turning"], pairwise((*opening, "")))
    described = (word for word, after in plain if is_participle(word) and after != "back")
    return Verbs(names, event, event.union(*names), event.union(map(lemma, described)))


@lru_cache(maxsize=16)
def known_verbs(definitions: Definitions) -> frozenset[str]:
    listed = EVERYDAY | GAINING | LOSING | listed_lemmas("earning") | listed_lemmas("paying")
    return (listed | _own(definitions)) - LISTS["function"]


@lru_cache(maxsize=16)
def kin_of(definitions: Definitions) -> dict[str, list[str]]:
    """For a verb that the warehouse never uses, such as "wrap_up", those of its own that mean the same."""
    own = _own(definitions) | {"sell"}
    tables = {table for metric in definitions.metrics.values() for table in metric.tables}
    used = {"sell"}.union(*(verbs_of(metric).own for metric in definitions.metrics.values()))
    used |= events_of([column.name for t in tables for column in definitions.catalog.tables[t].columns])
    families = [[verb if "_" in verb else lemma(verb) for verb in kin.split(">")] for kin in LISTS["kin"]]
    unused = {verb for kin in families for verb in kin} - used
    return {
        verb: sorted(own & {one for kin in families if verb in kin for one in kin} - {verb})
        for verb in unused
    }


def _own(definitions: Definitions) -> frozenset[str]:
    verbs = map(verbs_of, definitions.metrics.values())
    return frozenset[str]().union(*(one.own | one.described for one in verbs))
