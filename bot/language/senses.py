"""What a term's place does to it: it is dearer inside a longer one, and gone where it does another job."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product

from bot.language.parser import CLAUSE_COST, grammar_words
from bot.language.terms import DEFINED, Lattice, Term
from bot.language.verbs import is_participle
from bot.language.words import LISTS, PAUSES

PLAIN = LISTS["function"] | LISTS["plain"]


def placed(term: Term, lattice: Lattice) -> Term | None:
    if term.kind in ("WORD", "NUMBER", "AMOUNT", "UNIT", "ITEM", "MEASURE"):
        return term
    if (term.kind in ("VALUE", "SEGMENT") and _does_another_job(term, lattice)) or _is_modal(term, lattice):
        return None
    if (
        lattice.text(term.start) == "owe"
        and lattice.text(term.end - 1) == "owe"
        and "we" in lattice.said(0, term.start)
    ):
        return None  # What we owe is no receivable.
    if term.kind == "WHO" and not _asks_for_people(term, lattice):
        return None
    twins, ahead = {t.kind for t in lattice.twins(term, *DEFINED) if not t.cost}, lattice.openers[term.end]
    if term.kind == "VERB" and term.cost and lattice.twins(term, "VALUE", "SEGMENT"):
        return None  # Beside a status Closed, "closed" does not stand for "resolved".
    if term.kind == "NOUN" and term.values and lattice.twins(term, "METRIC"):
        return None  # A table's name stands for a metric's noun only where it is no metric's name.
    cost = term.cost + CLAUSE_COST * any(_is_cut_from(term, other, lattice) for other in lattice.terms)
    if term.kind == "VERB":  # "Paid" is a value in "paid invoices", and a verb in "invoices paid".
        cost += 3 if twins & {"METRIC", "DIMENSION"} or (twins and ahead & {"METRIC", "THING"}) else -1
    if (term.kind == "THING" and "METRIC" in twins) or _ends_in_its_metric(term, lattice):
        cost += CLAUSE_COST + (3 if term.kind == "SEGMENT" else 1)
    if (
        term.kind == "VALUE"
    ):  # A plan called Growth is meant in "growth revenue" more than in "revenue growth".
        word, is_led = lattice.words[term.start], lattice.text(term.start - 1) in LISTS["function"] - {","}
        stands_as_one = word.is_name or is_led or ahead & {"METRIC", "THING", "DIMENSION"}
        cost += bool(twins - {"VALUE"}) or (word.text in grammar_words() and not stands_as_one)
    return replace(term, cost=cost, kind="PLAIN" if _is_plain_english(term, lattice) else term.kind)


def asides(lattice: Lattice) -> Iterator[Term]:
    """The clauses that hold only small talk and small words, none of which is one of the team's."""
    owned = {term.start for term in lattice.of(*DEFINED, "THING") if lattice.text(term.start) not in PLAIN}
    for is_pause, run in groupby(range(len(lattice.words)), lambda at: lattice.text(at) in PAUSES):
        places = list(run)
        said = lattice.said(places[0], places[-1] + 1)
        is_chat = set(said) & LISTS["chat"] and set(said) <= LISTS["chat"] | LISTS["chat_links"]
        if not is_pause and is_chat and said[0] not in LISTS["asking"] and owned.isdisjoint(places):
            yield Term("ASIDE", start=places[0], end=places[-1] + 1)


def _is_cut_from(term: Term, outer: Term, lattice: Lattice) -> bool:
    wholes = ("SHIFT",) if term.kind == "PERIOD" else (*DEFINED, "PERIOD", "SHIFT")
    if outer.cost or outer.kind not in wholes or term.kind in ("THING", "SHIFT") or not outer.holds(term):
        return False
    is_range = outer.mention and outer.mention.is_range
    is_in_two = term.kind != "VALUE" and _ends_in_its_metric(outer, lattice)
    return not (is_range or is_in_two or _is_plain_english(outer, lattice))


def _ends_in_its_metric(segment: Term, lattice: Lattice) -> bool:
    """ "Open tickets" are the tickets that are open, though it is also the whole name of the segment."""
    heads = [t for t in lattice.starting[segment.start] if (t.kind, t.name) == ("SEGMENT", segment.name)]
    return segment.kind == "SEGMENT" and any(
        (term.kind, term.end) == ("METRIC", segment.end)
        for head in heads
        for term in lattice.starting[head.end]
    )


def _is_plain_english(value: Term, lattice: Lattice) -> bool:
    """Such as "us", "12", "sales history", and the book called No Returns in "orders with no returns"."""
    word, metrics = lattice.words[value.start], lattice.of("METRIC")
    if value.kind != "VALUE" or word.is_name:
        return False
    if value.end > value.start + 1:
        return word.text in PLAIN and any((t.start, t.end) == (value.start + 1, value.end) for t in metrics)
    is_led = any(term.end == value.start for term in metrics)
    if word.text in grammar_words("movement") and (
        is_led or lattice.text(value.start - 1) in ("with", "and")
    ):
        return True  # "Revenue growth" and "by region with growth", where a plan is called Growth.
    is_code = word.text in ("us", "it") and lattice.text(value.start - 1) == "the"
    is_about = word.text in LISTS["about"] and is_led
    return is_about or (word.text in PLAIN and not is_code) or (word.text.isdecimal() and len(word.text) != 4)


def _does_another_job(term: Term, lattice: Lattice) -> bool:
    """A value or segment is not meant in "late May", "the business" and "could you export that"."""
    word, before, after = (lattice.text(at) for at in (term.start, term.start - 1, term.end))
    is_dated = any(other.mention and other.mention.floating for other in lattice.starting[term.end])
    is_a_time = is_dated and word in ("early", "mid", "late", "start", "end", "full")
    is_everyone = word in LISTS["everyone"] and before in ("the", "our", "whole", "entire", "total", "much")
    is_everyone &= not lattice.openers[term.end] & {"THING", "DIMENSION"}
    is_inflected = is_participle(word) or (term.kind == "VALUE" and term.cost)
    is_a_verb = before == "we" and not is_inflected  # "Did we open", beside a status Open.
    is_a_verb |= before in ("you", "please", "someone") or (
        before in ("", *PAUSES, "and", "now", "then", "also")
        and after in ("the", "our", "that", "it", "them")
    )
    is_a_noun = (before, word) == ("the", "growth") and not lattice.openers[term.end] & {*DEFINED, "THING"}
    if word.isdecimal() and before in ("top", "bottom", "best", "worst"):
        return True
    is_one_word = term.end == term.start + 1 and not lattice.words[term.start].is_name
    return is_one_word and (is_a_time or is_a_verb or is_everyone or is_a_noun)


def _asks_for_people(who: Term, lattice: Lattice) -> bool:
    """ "Who" opens its clause, and does not go on to name them, as "who are our top customers" does."""
    is_named = lattice.text(who.end) in ("is", "are", "was", "were") and any(
        (one.name, lattice.text(one.start - 1) in ("by", "per", "each")) == (other.name, False)
        for one, other in product(lattice.of("DIMENSION"), lattice.of("WHO"))
    )
    return lattice.text(who.start - 1) in ("", *PAUSES, "and", "me", "know", "so") and not is_named


def _is_modal(term: Term, lattice: Lattice) -> bool:
    """ "Revenue may drop" names no month, where "did revenue in may drop" does."""
    is_may = term.kind == "PERIOD" and lattice.typed(term.start, term.end) == "may"
    follows = is_may and any(metric.end == term.start for metric in lattice.of("METRIC"))
    return follows and lattice.text(term.end) in LISTS["after_may"]
