"""Proposes the counts of those who took part in a table's events."""

from collections import Counter

from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposals
from bot.onboarding.schema import Source
from bot.onboarding.words import SALES, Words, among, many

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


def verbs_of(events: Source) -> tuple[str, ...]:
    """Those that a table is named for, such as "rented"."""
    return _VERBS.get(events.thing[-1], ())


def add_acts(known: dict[Source, Facts], proposals: Proposals) -> None:
    """Those who did not buy in the shop may have bought on the web, so only one table may have a deed."""
    dated = [facts for facts in known.values() if facts.dated().get("time")]
    found = [(facts, buyer) for facts in dated for buyer in facts.source.parents if _is_done_by(facts, buyer)]
    uses = Counter((buyer, deed) for facts, buyer in found for deed in _deeds(facts))
    for facts, buyer in found:
        if deeds := [deed for deed in _deeds(facts) if uses[buyer, deed] == 1]:
            _add_doers(facts, buyer, deeds, proposals)


def _is_done_by(facts: Facts, party: Source) -> bool:
    """What was ordered from a supplier is no customer's order."""
    events = facts.source
    is_supply = events.whole.thing[-1] in SALES and events.is_spent
    is_buyer = party.is_buyer and party.is_lasting and party.key and events.pointer_at(party)
    return bool(is_buyer) and not (facts.when.lasts or is_supply)


def _deeds(facts: Facts) -> list[Words]:
    """Such as "ordered" and "placed an order". Nobody bought what was cancelled."""
    events = facts.source.whole
    is_sold = events.thing[-1] in ("invoice", "order", "purchase", "sale") and not facts.money_scopes
    said = [*verbs_of(events), *("bought", "purchased") * is_sold, _MAKING.get(events.thing[-1])]
    return [tuple(deed.split()) for deed in said if deed]


def _add_doers(facts: Facts, buyer: Source, deeds: list[Words], proposals: Proposals) -> None:
    """A name of three words answers "how many customers bought", and not "which customer bought the most"."""
    source, people = facts.source, many(buyer.thing)
    name = ("different", *people, "who", *["were"] * (deeds[0][0] in _PASSIVE), *deeds[0])
    synonyms = [(*people, *deed) if deed[1:] else (*buyer.thing, *deed, "count") for deed in deeds]
    synonyms += [("different", *people, *deed) for deed in deeds]
    sql = source.distinct_count(source.pointer_at(buyer) or "")
    proposals.add(source, [name, (*name, "in", *many(source.thing))], synonyms, sql=sql, **facts.dated())
