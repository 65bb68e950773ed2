"""Which of a table's rows count. Where people could mean all of them or only some, both get a metric."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import Words, among, meanings

UNDONE = among(
    "abandoned cancel canceled cancellation cancelled chargeback declined deleted draft failed refund "
    "refunded rejected return returned reversal reversed void voided"
)
"""A sale or a payment in such a state brought no money."""
LEFT = among("deleted former inactive left resigned retired terminated")
DELETED = among("deleted")
_STATES = among("kind outcome state status type")


@dataclass(frozen=True)
class Scope:
    """Some of a table's rows, with the words that a metric's name gets for them."""

    before: Words = ()
    after: Words = ()
    fields: dict[str, Any] = field(default_factory=dict)

    def name(self, plain: Words) -> Words:
        return (*self.before, *plain, *self.after)


def exceptions(
    sources: list[Source], states: frozenset[str], but: str | None = None
) -> tuple[str, str] | None:
    """A filter that leaves out the rows in one of these states, and a word for them. `but` is no state."""
    if states & set(sources[0].thing):  # A table of refunds holds nothing else.
        return None
    found = [pair for source in sources for pair in _exceptions(source, states, but)]
    found = [(kept, word) for kept, word in found if sources[0].has_no_row(exp.not_(kept)) is not True]
    if not found:
        return None
    word = min((word for _, word in found), key=lambda word: not word.startswith("cancel"))
    return sources[0].schema.sql(exp.and_(*(test for test, _ in found))), word


def money_scopes(sources: list[Source]) -> list[Scope]:
    if not (found := exceptions(sources, UNDONE)):
        return []
    kept, word = found
    return [Scope(after=("excluding", word), fields={"filter": kept}), Scope(after=("including", word))]


def _exceptions(source: Source, states: frozenset[str], but: str | None) -> Iterator[tuple[exp.Expr, str]]:
    """A status may be a column, a row of another table, a yes or no, or the date on which it came about."""
    lookups = [(p, s) for p in source.sure_parents if p.thing[-1] in _STATES for s in p.label]
    for table, sample in [*((source, s) for s in source.own if source.place(s.name) != but), *lookups]:
        column, said = table.column(sample.name), sample.meanings & states
        empty = column.is_(exp.null())
        if said and (yes := columns.yes(sample)):
            yield empty.or_(column.neq(yes)), min(said)
        elif sample.dated and sample.cells and said - {"return", "returned"}:  # What is lent is returned too.
            yield empty, min(said)
        elif _is_state(sample) or table is not source:
            values = source.schema.survey.values(table.table, sample.name)
            if held := {value: min(found) for value in values if (found := _states(value) & states)}:
                yield empty.or_(column.isin(*held).not_()), min(held.values())


def _is_state(sample: Sample) -> bool:
    return sample.column.kind == "text" and bool(sample.meanings & _STATES) and not sample.dated


def _states(value: str) -> frozenset[str]:
    """ "Not returned" is no return, and a long text is no state."""
    said = meanings(value) if len(value) <= 30 and "${" not in value else frozenset()
    return frozenset() if said & among("no non not") else said
