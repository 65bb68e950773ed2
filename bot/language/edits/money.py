"""Verbs that ask for money: what we took, what we spent, and what we paid for something."""

from bot.definitions.bound import BoundMetric
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.terms import Term
from bot.language.verbs import (
    lemma,
    lemmas,
    listed_lemmas,
    verbs_of,
)


def money_for(parse: Parse, named: BoundMetric, verb: Part) -> str | None:
    """What we paid or got "for repairs" is money: not their number, and what we got is not their cost."""
    links = {parse.before_it(p, back) for p in parse.find("metric") if verb.end <= p.start for back in (1, 2)}
    is_asked = parse.has("asks how_much") and not parse.has("counted subject") and parse.holds("we")
    is_for = links & {"for", "on", "from"} or ("in" in links and parse.has_money(named))
    if is_asked and is_for and is_a_cost(named) and verb.name in lemmas("charge make earn get take"):
        raise parse.misfit(verb)
    if not (
        is_asked and named.counts_things and (is_for or (links and verb.name in listed_lemmas("paying")))
    ):
        return None
    metrics, rows = parse.definitions.metrics.values(), (named.table, named.time)
    sums = [metric.name for metric in metrics if metric.sums_money and (metric.table, metric.time) == rows]
    if len(sums) != 1 or verb.name not in verbs_of(named).event & listed_lemmas("paying"):
        raise parse.misfit(verb)
    return sums[0]


def is_a_cost(metric: BoundMetric) -> bool:
    return bool(lemmas(metric.name) & lemmas("cost expense"))


def spent_on(parse: Parse, verb: Part) -> str | None:
    """What "we spent on fuel" is the one cost that has such a value."""
    values = [part for part in parse.find("keep") if parse.before_it(part) == "on" and part.of("VALUE")]
    sums = [m for m in parse.definitions.metrics.values() if m.sums_money and not m.is_plan]
    own = {table for part in values if (field := parse.field_of(part.terms[0])) for table in field.tables}
    costs = [m.name for m in sums if m.table in own and verbs_of(m).own & lemmas("cost expense")]
    return costs[0] if verb.name == "spend" and parse.holds("we") and len(costs) == 1 else None


def is_done_by(parse: Parse, metric: BoundMetric, verb: Part) -> bool:
    """What customers spend is not what we spend on advertising."""
    doers = {thing.name for thing in parse.find("thing") if thing.end == verb.start}
    return all(doers <= parse.definitions.joins.coarser(leaf.table) for leaf in metric.leaves)


def _is_in_reach(parse: Parse, metric: BoundMetric) -> bool:
    return all(parse.reached(metric, parse.terms("keep subject", "VALUE", "DIMENSION", "WHO")))


def is_earnings(metric: BoundMetric, whose: frozenset[str] = frozenset()) -> bool:
    """Whether it is called revenue or the like, with no other word than those of `whose`."""
    names = verbs_of(metric).names
    return not metric.counts_things and any(whose < n <= whose | listed_lemmas("earnings") for n in names)


def is_of_money(parse: Parse) -> bool:
    """Whether something is tested against a sum of money."""
    is_paid = any(verb.name in listed_lemmas("paying") for verb in parse.find("verb"))
    is_paid &= not parse.terms("test", "METRIC", "ITEM") and not parse.holds("times")
    return any(
        amount.name.isupper() or (is_paid and not amount.name) for amount in parse.terms("test", "AMOUNT")
    )


def earned(parse: Parse, whose: Term | None, verb: Part) -> str | None:
    """ "How much did we sell?" and "what did the shop take?". What we make may be a defined profit."""
    amounts = [m for m in parse.definitions.metrics.values() if not (m.counts_things or m.is_plan)]
    found = [m for m in amounts if is_earnings(m, lemmas(parse.typed(whose) if whose else ""))]
    if not (whose or all(_is_in_reach(parse, metric) for metric in found)):  # "What did we make on popcorn?"
        found = [m for m in amounts if verbs_of(m).own & listed_lemmas("earnings") and _is_in_reach(parse, m)]
    is_money = parse.has("how_much") or (parse.has("asks") and verb.name != "buy")
    is_money = is_money or (verb.name in ("spend", "earn") and parse.has("subject who"))
    is_money |= is_of_money(parse) or bool(whose and parse.has("more extreme"))
    has_profit = any(lemmas("profit margin") & verbs_of(m).own for m in amounts if m.unit != "%")
    is_unsure = parse.has("how_many") or (has_profit and verb.name in ("make", "earn"))
    if whose:
        is_source = whose.start < verb.start or parse.lattice.text(whose.start - 1) in ("from", "on")
        is_unsure |= not is_source or verb.name in ("spend", "buy")
    # What one of our own stores spends is no revenue.
    is_unsure |= verb.name == "spend" and any(
        lemmas(part.name) & listed_lemmas("premises") and parse.before_it(part) == "did"
        for part in parse.find("keep")
    )
    goes_on = verb.name not in ("sell", "spend") and any(m.name in parse.old.metrics for m in amounts)
    # What the landlords earn is not what we do, and only a customer's spending is our revenue.
    doers = [
        lemmas(parse.typed(p))
        for p in parse.find("thing subject split")
        if p.end == verb.start and not p.of("WHO")
    ]
    others = {"earn": "people firms payees", "make": "firms", "spend": "premises staff"}.get(
        verb.name, ""
    ).split()
    is_unsure |= any(doer & listed_lemmas(kind) for doer in doers for kind in others)
    is_unsure |= not all(is_done_by(parse, metric, verb) for metric in found)
    is_billed = verb.name == lemma("invoice") and all(verb.name in lemmas(m.table) for m in found)
    is_sure = is_money and (is_billed or verb.name in listed_lemmas("earning")) and not (is_unsure or goes_on)
    return found[0].name if is_sure and len(found) == 1 else None
