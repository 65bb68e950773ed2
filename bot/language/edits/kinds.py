"""Whether a metric is the kind of figure that a message asks for, and of the rows that it means."""

from collections.abc import Iterator

from bot.common.words import singular
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.definitions.metrics import PER
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.events import is_carried_out, is_earnings, other_events
from bot.language.edits.figures import DURATIONS, is_currency
from bot.language.edits.said import Said
from bot.language.verbs import GAINING, LOSING, is_participle, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, is_a_status, key
from bot.request import Request


def require_kind(said: Said, request: Request) -> None:
    """ "How many refunds" is not their amount, "how much were invoices" is not their number, and so on."""
    metrics, counted = said.metrics(request), {t.name for part in said.take("counted") for t in part.terms}
    counted |= {*request.metrics[:1]} if counted and said.has("qualifier") else set()
    counts_all = said.take("how_many") and not request.count_groups
    numbered = [metric for metric in metrics if counts_all or metric.name in counted]
    for metric in (*numbered, *_numbered(said)):
        is_a_length = singular(metric.unit or "") in DURATIONS and said.holds(metric.unit or "")
        if not (metric.counts_things or (metric.parts and not metric.unit) or is_a_length):
            raise Misfit(f"I have {metric.label}, but not as a number of things.")
    for part in said.find("metric further"):  # "The total salary" and "how much in salaries" are no average.
        named, words = said.definitions.metrics.get(part.name), [said.before_it(part), *said.words(part)]
        is_summed = "total" in words[:2] or (words[0] == "in" and said.has("how_much"))
        if named and named.measured and not named.is_total and is_summed and not said.has("average"):
            raise Misfit(f"I have {named.label}, but not as a total.")
    if not metrics:
        return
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
    adds_up = first.is_total or first.is_distinct
    is_flow = first.is_timed and not any(leaf.is_level or leaf.is_plan for leaf in first.leaves)
    is_had = (
        said.has("present") and said.holds("have") and said.has("counted how_much") and not said.has("verb")
    )
    asks_now = said.take("now") or (said.has("have") and first.is_distinct)
    asks_now = asks_now or (is_had and not (request.count_groups or _is_kept(said, first)))
    states = [w for w in request.filters if is_a_status(w.dimension)]  # "Still pending".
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
        "which is what customers spend, and not what we do": _is_our_spending(said)
        and verbs_of(first).own & listed_lemmas("earnings"),
        "which is not what a thing costs": said.holds("cost costs") and is_earnings(first) and not is_named,
        "which may count one of them twice": said.take("distinct") and not first.is_distinct,
        "which is what was planned": first.is_plan and said.holds("hit achieve achieved reach reached"),
        "which are not what is kept at one time": said.take("keeps")
        and (is_flow or not first.is_count or said.has("period") or said.holds("did have has")),
        "and not when they took place": said.take("happened") and not _is_dated_once(said, first),
        "which is not a count": said.take("counts") and (request.records or not first.is_count),
        "which is no money spent": said.take("spent") and (first.counts_things or first.is_level),
        "but not only the current ones": said.take("members")
        and not (isinstance(first, LifeSpan) and first.is_count and not (request.period or request.grain)),
        "but I don't know which are live": said.take("alive")
        and not (isinstance(first, LifeSpan) and counted),
        "but not those that we dealt with": said.take("met") and counted and not is_flow,
        "which has no price": said.holds("cheapest dearest priciest expensive")
        and (first.counts_things or first.unit == "%" or singular(first.unit or "") in DURATIONS),
        "which does not tell what people choose": said.holds("popular")
        and first.counts_rows
        and not first.is_timed,
        "but not in that unit": any(said.words(part) != [first.unit] for part in said.take("in_unit")),
        "as it stands at a date, and not added up over time": first.is_level
        and not (request.grain or request.per)
        and (said.has("all_time") or (said.holds("sum") and said.has("period")) or _is_ever(said)),
        "but not in that currency": not all(is_currency(p.name, first) for p in said.take("currency")),
        "but not as a total": is_named and said.has("total") and not (adds_up or first.parts),
        "but I can't add another metric to it": said.has("further") and said.has("together sum"),
        "but I need a period for it": PER in request.metrics[0]
        and len({leaf.is_level for leaf in first.leaves if leaf.is_timed}) > 1
        and not (request.period or request.grain or said.has("all_time")),
        'and its average. Please say "total" or "average"': _may_be_an_average(said, first, request),
        "but no target for its growth": said.has("goal") and said.holds("growth change"),
        "over a period, and not as it stands now": asks_now and is_flow and not is_narrowed,
    }
    for reason in (reason for reason, holds in mismatches.items() if holds):
        raise Misfit(f"I have {first.label}, {reason}.")


def _is_our_spending(said: Said) -> bool:
    """Whether it asks what we spent, or what we were billed."""
    parts = said.find("metric verb")
    is_spent = said.has("spent") or any(said.words(part)[-1] in LISTS["spending"] for part in parts)
    is_billed = any(
        said.words(part)[0] in ("billed", "invoiced", "charged")
        and {said.before_it(part), said.before_it(part, 2)} & {"been", "were", "get"}
        for part in parts
    )
    return said.holds("we") and (is_spent or is_billed)


def _numbered(said: Said) -> Iterator[BoundMetric]:
    """ "The most delays" are not the longest, and "over 20 payments" are no sum of money."""
    metrics, lattice = said.definitions.metrics, said.lattice
    for term in said.terms("metric test", "METRIC"):
        metric, word = metrics[term.name], said.words(term)[-1]
        has_a_count = any(metrics[twin.name].is_count for twin in lattice.twins(term, "METRIC"))
        is_counted = (
            lattice.text(term.start - 1) in ("most", "fewest") or lattice.text(term.start - 2) == "number"
        )
        is_counted &= has_a_count or bool(metric.measured and not metric.is_total)
        is_counted |= lattice.text(term.start - 1) not in ("in", "of") and any(
            0 <= term.start - t.end <= 2 and not t.name and lattice.text(t.end - 1).isdecimal()
            for t in said.terms("test", "AMOUNT")
        )
        is_of_all = lattice.text(term.start - 1) == "most" and word not in key(metric.name)[:1]
        is_of_all &= bool(metric.measured) and key(metric.name)[0] == "average"  # "The most discount".
        if is_of_all or (is_counted and singular(word) != word):
            yield metric


def _may_be_an_average(said: Said, metric: BoundMetric, request: Request) -> bool:
    """What a job "pays" is not the sum of the pay of all who hold it."""
    words = {word for part in said.find("metric verb how") for word in said.words(part)}
    is_pay = metric.is_total and lemmas(metric.name) & listed_lemmas("paid") - {"pay"}
    if not (is_pay and words and words <= LISTS["paid"] | {"pays", "paid"}):
        return False
    names = {*request.splits, *(wanted.dimension for wanted in request.filters)}
    fields = filter(None, map(said.definitions.dimensions.get, names))
    is_plain = any(map(is_of_people, fields)) or said.holds("total sum we cost add much")
    means = (m for m in said.definitions.metrics.values() if m.measured == metric.measured and not m.is_total)
    return not is_plain and any(means)


def _is_ever(said: Said) -> bool:
    return said.holds("have") and said.holds("had") and not (said.has("period") or said.absent)


def _is_kept(said: Said, metric: BoundMetric) -> bool:
    """What "we have" may be all orders. It is not the units sold, the cash taken or closed tickets."""
    states = (
        f for f in said.definitions.segments.values() if "open" in key(f.name) and metric.table in f.tables
    )
    return metric.is_count and not (is_participle(key(metric.name)[-1]) or any(states))


def _is_dated_once(said: Said, metric: BoundMetric) -> bool:
    """Whether it counts events that have one date and no outcome, so that all of them took place on it."""
    is_event = metric.is_count and metric.is_timed and not metric.is_level
    return is_event and not other_events(said, metric) and is_carried_out(said, metric, "hold")


def require_same_rows(said: Said, request: Request) -> None:
    """Those that were approved in May are not those of May's that were approved."""
    metrics = (*said.metrics(said.old), *said.metrics(request))
    is_loss = any(LOSING & verbs_of(metric).own for metric in metrics)
    rows = {(m.time, m.is_level if said.has("that") else m.table) for m in metrics}
    narrows = said.has("how_many how_much") and not (said.holds("we") or is_loss or said.has("metric period"))
    narrows = narrows or (said.has("how_many") and said.holds("was were"))
    narrows = narrows or (said.has("how_many") and said.holds("have") and not said.holds("we"))
    is_gain = any(GAINING & verbs_of(m).own and not m.is_level for m in said.metrics(said.old))
    narrows = narrows or (is_gain and is_loss and said.roles <= {"how_many", "verb"} and not said.holds("we"))
    narrows = narrows and not {verb.name for verb in said.find("verb")} & listed_lemmas("openings")
    narrows = narrows or said.has("those") or {"that", "counted"} <= said.roles
    is_of_them = said.has("metric") and any(metric.counts_rows for metric in said.metrics(said.old))
    is_of_them = is_of_them and not said.has("also further compare period") and not said.holds("same")
    is_of_it = said.has("how_much") and said.has("verb") and said.holds("of")
    narrows = narrows or (said.has("that") and (is_of_them or is_of_it))
    if (
        {"that", "against", "metric"} <= said.roles
        and said.old.metrics
        and request.metrics != said.old.metrics
    ):
        raise Doubt("I can compare one metric over two periods, but not two metrics over one each.")
    if narrows and said.old.metrics and len(rows) > 1:
        raise Doubt("I can't narrow those down by another metric's rows.")
    if said.has("that") and said.has("counted") and any(m.unit == "%" for m in said.metrics(said.old)):
        raise Doubt("I can't tell if you mean the part or the whole of that rate. Please ask it whole.")
    for metric in said.metrics(request):
        _require_present_fields(said, metric, request.of_part())
    for figure, found in zip(said.find("metric"), said.metrics(request), strict=False):
        # "How many of May's trials converted" follows those trials, and is not the conversions of May.
        nouns = [t.name for t in said.lattice.starting[figure.start] if t.kind == "METRIC"]
        others = [m for name in nouns if (m := said.definitions.metrics[name]).time]
        verb = max((part.start for part in said.find("verb")), default=0)
        is_theirs = any(p.end == figure.start or figure.end <= p.start < verb for p in said.find("period"))
        if is_theirs and said.has("counted which") and any(found.time not in (m.time, None) for m in others):
            raise Doubt(f"I can count {found.label} by their own date, but not follow one period's rows.")


def _require_present_fields(said: Said, metric: BoundMetric, request: Request) -> None:
    """A segment of today has no history, and a reason for leaving is none of those who stay."""
    definitions, period = said.definitions, request.period
    is_past = request.against or request.grain or (period and not period.holds(said.calendar.today))
    for segment in (definitions.segments[w.segment] for w in request.segments if metric.is_level and is_past):
        if ":today" in segment.text or (isinstance(metric, LifeSpan) and metric.until.column in segment.text):
            raise Doubt(f'I know only which are "{segment.label}" now, and not which were so then.')
    spans = {m.table for m in definitions.metrics.values() if isinstance(m, LifeSpan)}
    for name in (*request.splits, *(wanted.dimension for wanted in request.filters)):
        field = definitions.dimensions.get(name)
        is_for_leaving = field and "reason" in key(name) and field.tables <= spans
        has_a_level = any(leaf.is_level for leaf in metric.leaves)
        if field and is_for_leaving and (has_a_level or metric.table not in field.tables):
            raise Misfit(f"A {field.label} is one of those who left. Please ask for those.")
