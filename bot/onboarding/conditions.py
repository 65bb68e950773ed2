"""The conditions on a table's rows that people have a word for, as in "discontinued products"."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import PARTIES, Words, among, many, one, participles, subject, without

_OPPOSITES: dict[Words, str] = {("active",): "inactive", ("paid",): "unpaid", ("verified",): "unverified"}
_MARKS = among("flag flg ind indicator is yn")
_AWAITED = among("closed delivered discharged dispatched paid resolved returned shipped")
_DEADLINES = among("commit deadline due needed promise promised required")
_UNITS = among("in on quantity unit")
_HELD = (among("stock"), among("hand"))
_REORDER = (among("reorder level"), among("reorder point"))


class Condition(NamedTuple):
    sample: Sample
    adjective: Words
    test: exp.Expr
    synonyms: list[Words]


def conditions(source: Source) -> Iterator[Condition]:
    yield from _marked(source)
    yield from _awaited(source)
    yield from _stocked(source)
    yield from _unassigned(source)


def _marked(source: Source) -> Iterator[Condition]:
    """From columns of yes and no."""
    for sample in source.own:
        said, column = _said(sample, source), source.column(sample.name)
        if said and (yes := columns.yes(sample)):
            yield Condition(
                sample, said, column.eq(yes), [many(said)] * (said[-1] in PARTIES and len(said) > 1)
            )
            if said in _OPPOSITES:
                yield Condition(sample, (_OPPOSITES[said],), column.neq(yes), [])


def _awaited(source: Source) -> Iterator[Condition]:
    """From dates that came after their deadline, or that are still empty where no status says more."""
    has_status = any("status" in sample.meanings for sample in source.samples)
    deadlines = [sample for sample in source.own if sample.is_day and sample.meanings & _DEADLINES]
    events = {
        verb: sample
        for sample in source.own
        if sample.dated and len(set(said := _said(sample, source)) - {"at", "date", "on"}) == 1
        for verb in _AWAITED.intersection(participles(said))
    }
    for verb, sample in events.items():
        is_awaited = source.column(sample.name).is_(exp.null())
        if not has_status:
            wordings = [("not", *middle, verb) for middle in ((), ("been",), ("yet",), ("yet", "been"))]
            wordings += [(*wording, "yet") for wording in wordings[:2]]
            adjective = "open" if verb == "closed" else f"un{verb}"
            yield Condition(sample, (adjective,), is_awaited, wordings)
        for due in deadlines * (len(deadlines) == 1):
            if sample.is_day:
                wordings = [(verb, "after", the, *due.words) for the in ("the", "their")]
                yield Condition(sample, (verb, "late"), _day(source, sample) > _day(source, due), wordings)
            if len(events) == 1 and not has_status:
                is_past = _day(source, due) < exp.var(":today")
                wordings = [("past", "due"), *(("past", the, *due.words) for the in ("the", "their"))]
                yield Condition(sample, ("overdue",), is_awaited.and_(is_past), wordings)


def _stocked(source: Source) -> Iterator[Condition]:
    """From a product's own stock. Where each store has a row, one empty shelf says nothing of the product."""
    held = [s for s in source.own if s.column.kind == "number" and s.meanings - _UNITS in _HELD]
    levels = [s for s in source.own if s.meanings in _REORDER]
    for sample in held if source.is_catalogue and len(held) == 1 else ():
        column = source.column(sample.name)
        yield Condition(sample, ("out", "of", "stock"), column <= 0, [("out", "of", "stock")])
        for level in levels[:1]:
            said = [("below", *word, *level.words) for word in ((), ("the",), ("their",))]
            links = ("have", "with")
            said += [(link, "fewer", "units", "in", "stock", "than", "their", *level.words) for link in links]
            yield Condition(sample, said[0], column < source.column(level.name), said)


def _unassigned(source: Source) -> Iterator[Condition]:
    """From a pointer at people that some rows leave empty, as for customers with no sales rep."""
    rows = source.rows_sampled
    for parent in [parent for parent in source.parents if parent.is_party]:
        for sample in [
            s for s in source.samples if s.name == source.pointer_at(parent) and len(s.cells) < rows
        ]:
            role = (
                tuple(word for word in subject(sample.name) if one(word) not in parent.thing) or parent.thing
            )
            names = [role, *[("sales", "rep")] * (role == ("rep",))]
            links = ("with no", "have no", "without", "without a", "do not have a", "don't have a")
            said = [(*link.split(), *name) for name in names for link in links]
            yield Condition(sample, ("no", *role), source.column(sample.name).is_(exp.null()), said)


def _said(sample: Sample, source: Source) -> Words:
    said = without(tuple(word for word in sample.words if word not in _MARKS), source.thing)
    return said[:-1] if said[1:] and said[-1] == source.thing[-1] else said


def _day(source: Source, sample: Sample) -> exp.Expr:
    """As text, a day with midnight after it would come later than the same day without."""
    column = source.column(sample.name)
    return exp.cast(column, "date") if any(isinstance(cell, str) for cell in sample.cells) else column
