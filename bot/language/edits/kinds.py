"""Whether a metric is the kind of figure that a message asks for, and of the rows that it means."""

from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.events import is_carried_out, other_events
from bot.language.edits.figures import DURATIONS
from bot.language.edits.said import Said
from bot.language.verbs import LOSING, is_participle, lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS, key
from bot.request import Request


def require_kind(said: Said, request: Request) -> Request:
    """ "How many refunds" is not their amount, "how much were invoices" is not their number, and so on."""
    metrics, counted = said.metrics(request), {t.name for part in said.take("counted") for t in part.terms}
    counts_all = said.take("how_many") and not request.count_groups
    for metric in (metric for metric in metrics if counts_all or metric.name in counted):
        if not (
            metric.counts_things
            or (metric.parts and not metric.unit)
            or singular(metric.unit or "") in DURATIONS
        ):
            raise Misfit(f"I have {metric.label} as an amount, and not as a number of things.")
    for part in said.find("metric further"):  # "The total salary" and "how much in salaries" are no average.
        named, words = said.definitions.metrics.get(part.name), [said.before_it(part), *said.words(part)]
        is_summed = "total" in words[:2] or (words[0] == "in" and said.has("how_much"))
        if named and named.measured and not named.is_total and is_summed and not said.has("average"):
            raise Misfit(f"I have {named.label}, but not as a total.")
    if not metrics:
        return request
    first, own, is_named = metrics[0], lemmas(metrics[0].name), said.has("metric")
    is_compared = request.against or request.calculation or request.against_target
    wants_money = said.take("sum") or (said.has("how_much") and not is_compared)
    is_total_of = any(said.lattice.text(part.start) == "of" for part in said.find("total"))
    wants_money = wants_money or (is_total_of and said.has_money(first))
    things = lemmas(first.table if first.counts_rows else "")
    things = things.union(*verbs_of(first).names) if first.is_count else things | own
    of_people = "peopl" in lemmas(f"{first.text} {first.definition.description}") or things & listed_lemmas(
        "people"
    )
    is_deed = any(
        is_participle(said.words(p)[0]) and said.words(p)[1:] in (["in"], ["out"])
        for p in said.find("metric")
    )
    is_spent = said.holds("we") and any(
        said.words(p)[-1] in LISTS["spending"] for p in said.find("metric verb")
    )
    adds_up = first.is_total or first.is_distinct
    is_flow = first.is_timed and not any(leaf.is_level or leaf.is_plan for leaf in first.leaves)
    asks_now = said.take("now") or (said.has("have") and first.is_distinct)
    states = [w for w in request.filters if LISTS["outcomes"] & set(key(w.dimension))]  # "Still pending".
    is_narrowed = request.period or states or request.segments
    mismatches = {
        "as a quantity, and not as a value": said.take("worth") and first.counts_things,
        "but I need a period to give it to date": first.is_plan
        and said.has("to_date")
        and not request.period,
        "as a number, and not as an amount": wants_money
        and (first.is_count if is_named else first.counts_things),
        "but I don't know that it counts staff": said.take("works")
        and not things & lemmas("employee staff headcount"),
        "but I don't know that it counts people": said.take("people") and not (of_people or is_deed),
        "which is what customers spend, and not what we do": is_spent and own & listed_lemmas("earnings"),
        "which may count one of them twice": said.take("distinct") and not first.is_distinct,
        "which is what was planned": first.is_plan and said.holds("hit achieve achieved reach reached"),
        "which are not what is kept at one time": said.take("keeps")
        and (is_flow or not first.is_count or said.has("period") or said.holds("did")),
        "and not when they took place": said.take("happened") and not _is_dated_once(said, first),
        "which is no money spent": said.take("spent") and (first.counts_things or first.is_level),
        "but not those that we dealt with": said.take("met") and counted and not is_flow,
        "which has no price": said.holds("cheapest dearest priciest expensive") and first.counts_things,
        "but not in that unit": any(said.words(part) != [first.unit] for part in said.take("in_unit")),
        "as it stands at a date, and not added up over time": first.is_level
        and not (request.grain or request.per)
        and (said.has("all_time") or (said.holds("sum") and said.has("period"))),
        "but not in that currency": any(part.name != first.unit for part in said.take("currency")),
        "but not as a total": is_named and said.has("total") and not (adds_up or first.parts),
        "but I can't add another metric to it": said.has("further") and said.has("together sum"),
        "but no target for its growth": said.has("goal") and said.holds("growth change"),
        "over a period, and not as it stands now": asks_now and is_flow and not is_narrowed,
    }
    for reason in (reason for reason, holds in mismatches.items() if holds):
        raise Misfit(f"I have {first.label}, {reason}.")
    return request


def _is_dated_once(said: Said, metric: BoundMetric) -> bool:
    """Whether it counts events that have one date and no outcome, so that all of them took place on it."""
    is_event = metric.is_count and metric.is_timed and not metric.is_level
    return is_event and not other_events(said, metric) and is_carried_out(said, metric, "hold")


def require_same_rows(said: Said, request: Request) -> Request:
    """Those that were approved in May are not those of May's that were approved."""
    metrics = (*said.metrics(said.old), *said.metrics(request))
    is_loss = any(LOSING & verbs_of(metric).own for metric in metrics)
    rows = {(metric.time, None if said.has("that") else metric.table) for metric in metrics}
    narrows = said.has("how_many how_much") and not (said.holds("we") or is_loss or said.has("metric period"))
    narrows = narrows or (said.has("how_many") and said.holds("was were"))
    narrows = narrows or (said.has("how_many") and said.holds("have") and not said.holds("we"))
    narrows = narrows or said.has("those") or {"that", "counted"} <= said.roles
    if narrows and said.old.metrics and len(rows) > 1:
        raise Doubt("I can't narrow those down by another metric's rows.")
    if said.has("that") and said.has("counted") and any(m.unit == "%" for m in said.metrics(said.old)):
        raise Doubt("I can't tell if you mean the part or the whole of that rate. Please ask it whole.")
    for figure, found in zip(said.find("metric"), said.metrics(request), strict=False):
        # "How many of May's trials converted" follows those trials, and is not the conversions of May.
        nouns = [t.name for t in said.lattice.starting[figure.start] if t.kind == "METRIC"]
        others = [m for name in nouns if (m := said.definitions.metrics[name]).time and not m.is_level]
        verb = max((part.start for part in said.find("verb")), default=0)
        is_theirs = any(p.end == figure.start or figure.end <= p.start < verb for p in said.find("period"))
        if is_theirs and said.has("counted which") and any(found.time not in (m.time, None) for m in others):
            raise Doubt(f"I can count {found.label} by their own date, but not follow one period's rows.")
    return request
