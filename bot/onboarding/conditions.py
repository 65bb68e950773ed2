"""The conditions on a table's rows that people have a word for, as in "discontinued products"."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import PARTIES, Words, among, many, participles, without

_OPPOSITES: dict[Words, str] = {("active",): "inactive", ("paid",): "unpaid", ("verified",): "unverified"}
_MARKS = among("flag flg ind indicator is yn")
_AWAITED = among("closed delivered paid resolved returned shipped")


class Condition(NamedTuple):
    sample: Sample
    adjective: Words
    test: exp.Expr
    synonyms: list[Words]


def conditions(source: Source) -> Iterator[Condition]:
    """From columns of yes and no, and from dates that are still empty where no status says more."""
    has_status = any("status" in sample.meanings for sample in source.samples)
    for sample in source.own:
        said = without(tuple(word for word in sample.words if word not in _MARKS), source.thing)
        said = said[:-1] if said[1:] and said[-1] == source.thing[-1] else said
        column, event = source.column(sample.name), set(said) - {"at", "date", "on"}
        if said and (yes := columns.yes(sample)):
            yield Condition(
                sample, said, column.eq(yes), [many(said)] * (said[-1] in PARTIES and len(said) > 1)
            )
            if said in _OPPOSITES:
                yield Condition(sample, (_OPPOSITES[said],), column.neq(yes), [])
        elif sample.dated and not has_status and len(event) == 1 and _AWAITED.intersection(participles(said)):
            [verb] = participles(said)
            wordings = [("not", *middle, verb) for middle in ((), ("been",), ("yet",), ("yet", "been"))]
            yield Condition(
                sample, ("open" if verb == "closed" else f"un{verb}",), column.is_(exp.null()), wordings
            )
