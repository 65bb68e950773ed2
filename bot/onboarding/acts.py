"""Proposes the counts of those who took part in a table's events, and of those who never did."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp

from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposals
from bot.onboarding.schema import Source
from bot.onboarding.words import SALES, SITES, Words, among, many

_VERBS = {
    "admission": ("admitted",),
    "booking": ("booked",),
    "checkout": ("borrowed",),
    "donation": ("donated",),
    "enrollment": ("enrolled",),
    "enrolment": ("enrolled",),
    "invoice": ("invoiced",),
    "loan": ("borrowed",),
    "order": ("ordered",),
    "prescription": ("prescribed",),
    "rating": ("rated",),
    "rental": ("rented",),
    "reservation": ("reserved", "booked"),
    "review": ("reviewed",),
    "visit": ("visited",),
}
_PASSIVE = among("admitted invoiced prescribed")
_MAKING = {
    "booking": "made a booking",
    "donation": "made a donation",
    "order": "placed an order",
    "reservation": "made a reservation",
}


class Act(NamedTuple):
    """The rows of a table of events point at a customer, or at a thing such as a product."""

    events: Source
    party: Source
    used: exp.Select
    """The keys of those that are pointed at."""
    deeds: list[Words]
    """Such as "ordered" and "placed an order"."""


def verbs_of(events: Source) -> tuple[str, ...]:
    """Those that a table is named for, such as "rented"."""
    return _VERBS.get(events.thing[-1], ())


def add_acts(known: dict[Source, Facts], proposals: Proposals) -> None:
    """What did not sell in the shop may have sold on the web, so only one table may have a deed."""
    found = [act for facts in known.values() if facts.dated().get("time") for act in _acts(facts)]
    uses = Counter((act.party, deed) for act in found for deed in act.deeds)
    for act in found:
        act = act._replace(deeds=[deed for deed in act.deeds if uses[act.party, deed] == 1])
        if act.party.is_buyer and act.deeds and (pointer := act.events.pointer_at(act.party)):
            _add_doers(act, pointer, known[act.events], proposals)
        if act.party in known:
            _add_idle(act, known[act.party], proposals)
    # A department may have no employees, and an artist no albums.
    for facts in (f for f in known.values() if f.source.is_lasting and not (f.stays or f.row_scopes)):
        for party, used in _pointed_at(facts.source):
            if (
                party in known
                and party is not facts.source
                and not party.is_staff
                and not (party.is_party and facts.source.is_party)
            ):
                _add_idle(Act(facts.source, party, used, []), known[party], proposals)


def _acts(facts: Facts) -> Iterator[Act]:
    """Nobody bought what was cancelled, and what was ordered from a supplier is no customer's order."""
    events, kind = facts.source, facts.source.whole.thing[-1]
    is_supply = kind in SALES and events.is_spent
    is_sold = kind in ("invoice", "order", "purchase", "sale") and not facts.money_scopes
    for party, used in () if facts.when.lasts or is_supply else _pointed_at(events):
        said = [*verbs_of(events.whole), *("bought", "purchased") * is_sold]
        if party.is_buyer:
            said += [_MAKING[kind]] if kind in _MAKING else []
        else:
            said = [] if party.is_party else [*said, *["sold"] * is_sold]
        yield Act(events, party, used, [tuple(deed.split()) for deed in said])


def _pointed_at(events: Source) -> Iterator[tuple[Source, exp.Select]]:
    """The lasting things that it points at just once. A film is rented by way of its copies."""
    for parent in events.parents:
        if not (parent.key and (pointer := events.pointer_at(parent))):
            continue
        if parent.is_lasting:
            yield parent, events.values_of(pointer)
        elif parent.thing[-1] in ("copy", "inventory"):
            is_used = exp.Column(this=parent.column(parent.key).this).isin(query=events.values_of(pointer))
            for title in [one for one in parent.parents if one.is_lasting and one.thing[-1] not in SITES]:
                if title not in events.parents and (onward := parent.pointer_at(title)):
                    yield title, parent.values_of(onward).where(is_used)


def _add_doers(act: Act, pointer: str, facts: Facts, proposals: Proposals) -> None:
    """A name of three words answers "how many customers bought", and not "which customer bought the most"."""
    source, people = facts.source, many(act.party.thing)
    name = ("different", *people, "who", *["were"] * (act.deeds[0][0] in _PASSIVE), *act.deeds[0])
    synonyms = [(*people, *deed) if deed[1:] else (*act.party.thing, *deed, "count") for deed in act.deeds]
    synonyms += [("different", *people, *deed) for deed in act.deeds]
    sql = source.distinct_count(pointer)
    proposals.add(source, [name, (*name, "in", *many(source.thing))], synonyms, sql=sql, **facts.dated())


def _add_idle(act: Act, party: Facts, proposals: Proposals) -> None:
    """It is a metric with no time, since a segment would let "no orders in May" pass for "none ever"."""
    source, things = party.source, many(party.source.thing)
    if not source.key or party.row_scopes:
        return
    is_idle = source.column(source.key).isin(query=act.used).not_()
    if source.has_no_row(is_idle) is not False:
        return
    whole = act.events.whole
    noun = many((whole.short_names or [whole.thing])[0])
    relative = "who" if source.is_party else "that"
    links = [
        "never",
        "have never",
        f"{relative} have never",
        "have never been",
        f"{relative} have never been",
    ]
    said = [f"{link} {' '.join(noun)}" for link in ("with no", "have no", "without")]
    said += [f"{link} {' '.join(deed)}" for deed in act.deeds for link in links[: 3 if deed[1:] else None]]
    said += [f"have never {deed[0]} anything" for deed in act.deeds if source.is_buyer and not deed[1:]]
    names = [(*things, *ending.split()) for ending in said]
    proposals.add(
        source,
        [names[0], (*things, "with", "no", *many(act.events.thing))],
        names,
        filter=source.schema.sql(is_idle),
        **party.row_count,
    )
