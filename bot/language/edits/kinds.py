"""Whether a metric is the kind of figure that a message asks for, and of the rows that it means."""

from collections.abc import Iterator

from bot.common.periods import STEP
from bot.common.words import singular
from bot.definitions.binding import bound_columns
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.definitions.metrics import PER
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.events import is_carried_out, is_earnings, other_events
from bot.language.edits.figures import DURATIONS, is_currency
from bot.language.edits.parse import Parse
from bot.language.verbs import GAINING, LOSING, is_participle, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, is_a_status, key
from bot.request import DATE_PARTS, Request, fixed_by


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


def require_same_rows(parse: Parse, request: Request) -> None:
    """Those that were approved in May are not those of May's that were approved."""
    metrics = (*parse.metrics(parse.old), *parse.metrics(request))
    is_loss = any(LOSING & verbs_of(metric).own for metric in metrics)
    # After the new customers, "how many placed an order?" and "how many are still members?" are of them.
    is_of_counted = {"how_many", "metric"} <= parse.roles and parse.has("verb present")
    is_of_counted &= all(m.is_count for m in parse.metrics(parse.old)) and not parse.holds("we there")
    rows = {(m.time, m.is_level if parse.has("that") else m.table) for m in metrics}
    rows |= {(m.time, m.is_level) for m in metrics if is_of_counted and m.is_level != metrics[0].is_level}
    narrows = parse.has("how_many how_much") and not (
        parse.holds("we") or is_loss or parse.has("metric period")
    )
    narrows = narrows or (parse.has("how_many") and parse.holds("was were"))
    narrows = narrows or (parse.has("how_many") and parse.holds("have") and not parse.holds("we"))
    # After July's sign-ups or bookings, "how many cancelled?" may be of those, or of July.
    is_gain = any(
        not m.is_level and (GAINING & verbs_of(m).own or (m.counts_rows and m.table == metrics[-1].table))
        for m in parse.metrics(parse.old)
    )
    narrows = narrows or (
        is_gain and is_loss and parse.roles <= {"how_many", "verb"} and not parse.holds("we")
    )
    narrows = narrows and not {verb.name for verb in parse.find("verb")} & listed_lemmas("openings")
    narrows = narrows or is_of_counted or parse.has("those") or {"that", "counted"} <= parse.roles
    is_of_them = parse.has("metric") and any(metric.counts_rows for metric in parse.metrics(parse.old))
    is_of_them = is_of_them and not parse.has("also further compare period") and not parse.holds("same")
    is_of_it = parse.has("how_much") and parse.has("verb") and parse.holds("of")
    narrows = narrows or (parse.has("that") and (is_of_them or is_of_it))
    if (
        {"that", "against", "metric"} <= parse.roles
        and parse.old.metrics
        and request.metrics != parse.old.metrics
    ):
        raise Doubt("I can compare one metric over two periods, but not two metrics over one each.")
    if narrows and parse.old.metrics and len(rows) > 1 and not _is_of_one_party(parse):
        raise Doubt("I can't narrow those down by another metric's rows.")
    if parse.has("that") and parse.has("counted") and any(m.unit == "%" for m in parse.metrics(parse.old)):
        raise Doubt("I can't tell if you mean the part or the whole of that rate. Please ask it whole.")
    for metric in parse.metrics(request):
        _require_present_fields(parse, metric, request.of_part())
    for figure, found in zip(parse.find("metric"), parse.metrics(request), strict=False):
        # "How many of May's trials converted" follows those trials, and is not the conversions of May.
        nouns = [t.name for t in parse.lattice.starting[figure.start] if t.kind == "METRIC"]
        others = [m for name in nouns if (m := parse.definitions.metrics[name]).time]
        verb = max((part.start for part in parse.find("verb")), default=0)
        is_theirs = any(p.end == figure.start or figure.end <= p.start < verb for p in parse.find("period"))
        if is_theirs and parse.has("counted which") and any(found.time not in (m.time, None) for m in others):
            raise Doubt(f"I can count {found.label} by their own date, but not follow one period's rows.")


def require_own_plan(parse: Parse, request: Request) -> None:
    """After the food cost, "and the budget?" is not the budget for sales."""
    is_bare = any(" ".join(parse.words(part)) in LISTS["goals"] for part in parse.find("metric"))
    old = [leaf for metric in parse.metrics(parse.old) for leaf in (metric, *metric.leaves)]
    theirs = {name for metric in old for name in (metric.name, metric.target)}
    for plan in (leaf for metric in parse.metrics(request) for leaf in metric.leaves if leaf.is_plan):
        if is_bare and old and plan.name not in theirs:
            hints = [f"{old[0].label} vs target"] * bool(old[0].target)
            raise Misfit(
                f"The {plan.label} is not set for {old[0].label}. Please ask for it whole.", hints=hints
            )


def require_whole_rate(parse: Parse, request: Request) -> None:
    """After the cancelled bookings, "and the cancellation rate?" would be 100%."""
    rates = [m for m in parse.metrics(request) if m.unit == "%" and m.name not in parse.old.metrics]
    tested = {column for m in rates if m.expression for column in bound_columns(m.expression)}
    kept = (wanted.dimension for wanted in request.filters if wanted in parse.old.filters)
    for field in filter(None, map(parse.definitions.dimensions.get, kept)):
        if tested & set(bound_columns(field.expression)):
            raise Doubt(f"That rate is worked out from the {field.label}. Please ask for it whole.")


def _is_of_one_party(parse: Parse) -> bool:
    """After what Acme spent, "they" are Acme."""
    old = parse.old
    fields = [parse.definitions.dimensions.get(name) for name in fixed_by(old.filters)]
    is_one = len(old.filters) == len(fields) == 1 and not (old.splits or old.segments or old.row_thresholds)
    is_money = all(metric.sums_money for metric in parse.metrics(old))
    is_subject = parse.holds("they") and not (parse.holds("of") or (parse.has("present") and old.period))
    return is_one and is_money and is_subject and all(field and is_of_people(field) for field in fields)


def _require_present_fields(parse: Parse, metric: BoundMetric, request: Request) -> None:
    """A segment of today has no history, and a reason for leaving is none of those who stay."""
    definitions, period = parse.definitions, request.period
    is_past = request.against or request.grain or (period and not period.holds(parse.calendar.today))
    for segment in (definitions.segments[w.segment] for w in request.segments if metric.is_level and is_past):
        if ":today" in segment.text or (isinstance(metric, LifeSpan) and metric.until.column in segment.text):
            raise Doubt(f'I know only which are "{segment.label}" now, and not which were so then.')
    for wanted in request.filters if isinstance(metric, LifeSpan) and is_past else ():
        ended = [value for value in wanted.values if lemmas(str(value)) & (LOSING | lemmas("win close"))]
        if ended and is_a_status(wanted.dimension) and not wanted.exclude:  # "Lost pipeline in April".
            raise Doubt(f'I know only which are "{ended[0]}" now, and not which were so then.')
    spans = {m.table for m in definitions.metrics.values() if isinstance(m, LifeSpan)}
    for name in (*request.splits, *(wanted.dimension for wanted in request.filters)):
        field = definitions.dimensions.get(name)
        is_for_leaving = field and "reason" in key(name) and field.tables <= spans
        has_a_level = any(leaf.is_level for leaf in metric.leaves)
        if field and is_for_leaving and (has_a_level or metric.table not in field.tables):
            raise Misfit(f"A {field.label} is one of those who left. Please ask for those.")
