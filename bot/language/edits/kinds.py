"""Whether a metric is the kind of figure that a message asks for."""

from collections.abc import Iterator

from bot.common.periods import STEP
from bot.common.words import singular
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.definitions.metrics import PER
from bot.language.doubt import Misfit
from bot.language.edits.figures import DURATIONS, is_currency
from bot.language.edits.harmless import is_carried_out, other_events
from bot.language.edits.money import is_earnings
from bot.language.edits.parse import Parse
from bot.language.verbs import is_participle, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, is_a_status, key
from bot.request import DATE_PARTS, Request


def require_kind(parse: Parse, request: Request) -> None:
    """ "How many refunds" is not their amount, "how much were invoices" is not their number, and so on."""
    metrics, counted = parse.metrics(request), {t.name for part in parse.take("counted") for t in part.terms}
    counted |= {*request.metrics[:1]} if counted and parse.has("qualifier") else set()
    counts_all = parse.take("how_many") and not request.count_groups
    numbered = [metric for metric in metrics if counts_all or metric.name in counted]
    for metric in (*numbered, *_numbered(parse)):
        is_a_length = singular(metric.unit or "") in DURATIONS and parse.holds(metric.unit or "")
        if not (metric.counts_things or (metric.parts and not metric.unit) or is_a_length):
            raise Misfit(f"I have {metric.label}, but not as a number of things.")
    for part in parse.find("metric further"):  # "The total salary" and "how much in salaries" are no average.
        named, words = parse.definitions.metrics.get(part.name), [parse.before_it(part), *parse.words(part)]
        is_summed = "total" in words[:2] or (words[0] == "in" and parse.has("how_much"))
        is_a_mean = named and not named.is_total and (named.measured or "averag" in lemmas(named.name))
        if named and is_a_mean and is_summed and not parse.has("average"):
            raise Misfit(f"I have {named.label}, but not as a total.")
    if not metrics:
        return
    first, own, is_named = metrics[0], lemmas(metrics[0].name), parse.has("metric")
    is_compared = request.against or request.calculation or request.against_target
    wants_money = parse.take("sum") or (parse.has("how_much") and not is_compared)
    is_total_of = any(parse.lattice.text(part.start) == "of" for part in parse.find("total"))
    wants_money = wants_money or (is_total_of and parse.has_money(first))
    things = lemmas(first.table if first.counts_rows else "")
    things = things.union(*verbs_of(first).names) if first.is_count else things | own
    of_people = "peopl" in lemmas(f"{first.text} {first.definition.description}") or things & listed_lemmas(
        "people"
    )
    is_deed = any(
        is_participle(parse.words(p)[0]) and parse.words(p)[1:] in (["in"], ["out"])
        for p in parse.find("metric")
    )
    adds_up = first.is_total or first.is_distinct
    is_flow = first.is_timed and not any(leaf.is_level or leaf.is_plan for leaf in first.leaves)
    is_had = (
        parse.has("present")
        and parse.holds("have")
        and parse.has("counted how_much")
        and not parse.has("verb")
    )
    asks_now = parse.take("now") or (parse.has("have") and first.is_distinct)
    asks_now = asks_now or (is_had and not (request.count_groups or _is_kept(parse, first)))
    states = [w for w in request.filters if is_a_status(w.dimension)]  # "Still pending".
    is_narrowed = request.period or states or request.segments
    mismatches = {
        "as a quantity, and not as a value": parse.take("worth") and first.counts_things,
        "but I need a period to give it to date": first.is_plan
        and parse.has("to_date")
        and not request.period,
        "as a number, and not as an amount": wants_money
        and (first.is_count if is_named else first.counts_things),
        "but I don't know that it counts staff": parse.take("works")
        and not things & lemmas("employee staff headcount"),
        "but I don't know that it counts people": parse.take("people") and not (of_people or is_deed),
        "which is what customers spend, and not what we do": _is_our_spending(parse)
        and verbs_of(first).own & listed_lemmas("earnings"),
        "which is what we were paid, and not what we paid": _is_our_spending(parse)
        and not is_named
        and own == lemmas("payments")
        and any(lemmas(table) & lemmas("customer") for table in parse.definitions.joins.coarser(first.table)),
        "as it stands at a date, and not as what was paid": _is_our_spending(parse)
        and first.is_level
        and parse.has("period"),
        "which others ordered from us": parse.holds("we")
        and {verb.name for verb in parse.find("verb")} & lemmas("order buy purchase")
        and "sell" in own,
        "which is not what they were paid": _are_paid(parse) and is_earnings(first),
        "which is not what a thing costs": parse.holds("cost costs") and is_earnings(first) and not is_named,
        "which may count one of them twice": parse.take("distinct") and not first.is_distinct,
        "which is what was planned": first.is_plan and parse.holds("hit achieve achieved reach reached"),
        "which are not what is kept at one time": parse.take("keeps")
        and (is_flow or not first.is_count or parse.has("period") or parse.holds("did have has")),
        "and not when they took place": parse.take("happened") and not _is_dated_once(parse, first),
        "which is not a count": parse.take("counts") and (request.records or not first.is_count),
        "but not as a net change": parse.take("net") and not (first.is_level and len(metrics) == 1),
        "which is no money spent": parse.take("spent") and (first.counts_things or first.is_level),
        "but not only the current ones": parse.take("members")
        and not (isinstance(first, LifeSpan) and first.is_count and not (request.period or request.grain)),
        "but I don't know which are live": parse.take("alive")
        and not (isinstance(first, LifeSpan) and counted),
        "but not those that we dealt with": parse.take("met") and counted and not is_flow,
        "which has no price": parse.holds("cheapest dearest priciest expensive")
        and (first.counts_things or first.unit == "%" or singular(first.unit or "") in DURATIONS),
        "which does not tell what people choose": parse.holds("popular")
        and first.counts_rows
        and not first.is_timed,
        "but not in that unit": any(parse.words(part) != [first.unit] for part in parse.take("in_unit")),
        "as it stands at a date, and not added up over time": first.is_level
        and not (request.grain or request.per)
        and (parse.has("all_time") or (parse.holds("sum") and parse.has("period")) or _is_ever(parse)),
        "but not in that currency": not all(is_currency(p.name, first) for p in parse.take("currency")),
        "but not as a total": is_named and parse.has("total") and not (adds_up or first.parts),
        "but I can't add another metric to it": parse.has("further") and parse.has("together sum"),
        "but I need a period for it": PER in request.metrics[0]
        and len({leaf.is_level for leaf in first.leaves if leaf.is_timed}) > 1
        and not (request.period or request.grain or parse.has("all_time")),
        'and its average. Please say "total" or "average"': _may_be_an_average(parse, first, request),
        'for all of them together. For one, say "average" or "per"': _is_of_one(parse, first, request),
        "but no target for its growth": parse.has("goal") and parse.holds("growth change"),
        "over a period, and not as it stands now": asks_now and is_flow and not is_narrowed,
    }
    for reason in (reason for reason, holds in mismatches.items() if holds):
        raise Misfit(f"I have {first.label}, {reason}.")


def _is_our_spending(parse: Parse) -> bool:
    """Whether it asks what we spent, or what we were billed."""
    parts = parse.find("metric verb")
    is_spent = parse.has("spent") or any(parse.words(part)[-1] in LISTS["spending"] for part in parts)
    is_billed = any(
        parse.words(part)[0] in ("billed", "invoiced", "charged")
        and {parse.before_it(part), parse.before_it(part, 2)} & {"been", "were", "get"}
        for part in parts
    )
    return parse.holds("we") and (is_spent or is_billed)


def _are_paid(parse: Parse) -> bool:
    """Whether it asks which people were paid, and not which of them paid."""
    fields = filter(None, map(parse.field_of, parse.terms("subject", "DIMENSION", "WHO")))
    helpers = {parse.before_it(verb) for verb in parse.find("verb") if parse.words(verb) == ["paid"]}
    return bool(helpers & {"is", "are", "was", "were", "get", "got"}) and any(map(is_of_people, fields))


def _numbered(parse: Parse) -> Iterator[BoundMetric]:
    """ "The most delays" are not the longest, and "over 20 payments" are no sum of money."""
    metrics, lattice = parse.definitions.metrics, parse.lattice
    for term in parse.terms("metric test", "METRIC"):
        metric, word = metrics[term.name], parse.words(term)[-1]
        has_a_count = any(metrics[twin.name].is_count for twin in lattice.twins(term, "METRIC"))
        is_counted = (
            lattice.text(term.start - 1) in ("most", "fewest") or lattice.text(term.start - 2) == "number"
        )
        is_counted &= has_a_count or bool(metric.measured and not metric.is_total)
        is_counted |= lattice.text(term.start - 1) not in ("in", "of") and any(
            0 <= term.start - t.end <= 2 and not t.name and lattice.text(t.end - 1).isdecimal()
            for t in parse.terms("test", "AMOUNT")
        )
        is_of_all = lattice.text(term.start - 1) == "most" and word not in key(metric.name)[:1]
        is_of_all &= bool(metric.measured) and key(metric.name)[0] == "average"  # "The most discount".
        if is_of_all or (is_counted and singular(word) != word):
            yield metric


def _may_be_an_average(parse: Parse, metric: BoundMetric, request: Request) -> bool:
    """What a job "pays" is not the sum of the pay of all who hold it."""
    words = {word for part in parse.find("metric verb how") for word in parse.words(part)}
    words |= {word for term in parse.terms("test", "METRIC") for word in parse.words(term)}
    is_pay = metric.is_total and lemmas(metric.name) & listed_lemmas("paid") - {"pay"}
    if not (is_pay and words and words <= LISTS["paid"] | {"pays", "paid"}):
        return False
    names = {*request.splits, *(wanted.dimension for wanted in request.filters)}
    fields = filter(None, map(parse.definitions.dimensions.get, names))
    is_plain = any(map(is_of_people, fields)) or parse.holds("total sum we cost add much")
    means = (
        m for m in parse.definitions.metrics.values() if m.measured == metric.measured and not m.is_total
    )
    return not is_plain and any(means)


def _is_of_one(parse: Parse, metric: BoundMetric, request: Request) -> bool:
    """What "a claim" costs is not the cost of all claims."""
    nouns = [
        p for p in parse.find("metric qualifier thing described keep") if p.terms and p.name not in DATE_PARTS
    ]
    leads = {parse.before_it(p, 2) for p in nouns if parse.before_it(p) in ("a", "an")}
    is_led = leads & {"for", "of", "do", "does", "did"} or ("on" in leads and parse.has("thing"))
    is_summed = metric.is_total or (
        metric.parts and all(part.is_total for part in metric.parts) and metric.unit != "%"
    )
    is_a_mean = (
        request.statistics
        or metric.definition.ratio
        or PER in metric.name
        or request.per not in (None, *STEP)
    )
    return bool(
        is_led and is_summed and parse.has("asks how_much counted") and not (is_a_mean or metric.counts_rows)
    )


def _is_ever(parse: Parse) -> bool:
    return parse.holds("have") and parse.holds("had") and not (parse.has("period") or parse.absent)


def _is_kept(parse: Parse, metric: BoundMetric) -> bool:
    """What "we have" may be all orders. It is not the units sold, the cash taken or closed tickets."""
    states = (
        f for f in parse.definitions.segments.values() if "open" in key(f.name) and metric.table in f.tables
    )
    return metric.is_count and not (is_participle(key(metric.name)[-1]) or any(states))


def _is_dated_once(parse: Parse, metric: BoundMetric) -> bool:
    """Whether it counts events that have one date and no outcome, so that all of them took place on it."""
    is_event = metric.is_count and metric.is_timed and not metric.is_level
    return is_event and not other_events(parse, metric) and is_carried_out(parse, metric, "hold")
