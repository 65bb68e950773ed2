"""Whether a verb that picks no metric may be passed over, as "get" may in "orders we got"."""

from bot.common.words import name_words
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Misfit
from bot.language.edits.money import is_earnings
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.verbs import (
    ACHIEVING,
    BEGINNINGS,
    EVERYDAY,
    GAINING,
    LOSING,
    events_of,
    is_participle,
    lemma,
    lemmas,
    listed_lemmas,
    verbs_of,
)
from bot.language.words import LISTS


def require_harmless(parse: Parse, verb: Part, metric: BoundMetric) -> None:
    """A verb that is not the metric's own may stand only if it can mean nothing else in this warehouse."""
    name, others = verb.name, other_events(parse, metric)
    if _asks_for_money(parse, verb) and metric.counts_things:
        raise parse.misfit(verb)
    is_undated, is_a_state = _is_undated(parse, verb, metric), _is_a_state(parse, verb, metric)
    if _is_own(parse, name, metric) and not (
        is_undated or is_a_state or (name in others and parse.has("period"))
    ):
        return
    is_taken = is_a_state or name in others or _is_a_filter(parse, verb, metric)
    is_described = any(name in verbs_of(m).described for m in (metric, *metric.leaves))
    if is_described and not (is_taken or metric.is_level):
        return
    rivals = _rivals(parse, name, metric)
    if (
        not _is_everyday(name, metric)
        or is_taken
        or is_undated
        or _is_contested(parse, verb, metric, rivals)
        or _is_contrary(parse, verb, metric)
        or _began_earlier(parse, name, metric)
    ):
        period = "".join(f" {parse.typed(part)}" for part in parse.find("period")[:1])
        hints = [f"{rival.label}{period}" for rival in rivals[:2] if not parse.has("drop")]
        raise Misfit(f'I have no metric for {metric.label} that goes by "{parse.typed(verb)}".', hints=hints)


def _asks_for_money(parse: Parse, verb: Part) -> bool:
    """Who "billed the most" did not send the most bills."""
    ranked = {figure.start for figure in parse.find("metric")}
    is_bare = any(top.start > verb.start and top.end not in ranked for top in parse.find("extreme"))
    return (is_bare or parse.has("total how_much")) and verb.name in listed_lemmas("paying")


def _is_own(parse: Parse, verb: str, metric: BoundMetric) -> bool:
    """Guests have "stayed" if they are counted as stays are."""
    rows, metrics = (metric.table, metric.time, metric.filter), parse.definitions.metrics.values()
    alike = [m for m in metrics if m.is_count and (m.table, m.time, m.filter) == rows]
    return verb in verbs_of(metric).own or (
        metric.is_count and any({verb} in verbs_of(m).names for m in alike)
    )


def _is_everyday(verb: str, metric: BoundMetric) -> bool:
    """Whether it says only that the metric's rows came to be."""
    own = verbs_of(metric)
    if verb == "new" and metric.counts_rows and own.event & (BEGINNINGS | lemmas("started issued sent")):
        return True
    is_billed = verb == "bill" and lemma("revenue") in own.own and metric.sums_money
    return verb in EVERYDAY or ((verb == lemma("charge") or is_billed) and not metric.counts_things)


def _is_undated(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    """The roles that we "opened" are no level, and what was "booked" in May need not start in May."""
    name, event = verb.name, verbs_of(metric).event
    if metric.is_level:
        is_named = any(parse.words(verb)[0] in words for words in names_of(metric))
        is_sold = metric.is_count and name == "sell" and not is_named  # "Sellers who sold".
        return is_sold or (name in BEGINNINGS and not parse.has("present"))
    is_made = name in ("make", "take", "come") and metric.name in ("bookings", "reservations")
    is_booked = name == "book" or (is_made and not parse.has("test"))
    goes_by_another = bool(event) and not event & lemmas("booked ordered placed created made sold signed")
    return (
        is_booked
        and goes_by_another
        and metric.counts_things
        and parse.has("period")
        and not parse.has("keep")
    )


def _began_earlier(parse: Parse, verb: str, metric: BoundMetric) -> bool:
    """ "Bookings made in May" are not those that arrive in May."""
    goes_by = BEGINNINGS if verb in BEGINNINGS else BEGINNINGS | lemmas(metric.name)
    has_a_start = other_events(parse, metric) & BEGINNINGS and not verbs_of(metric).event & goes_by
    return bool(metric.counts_things and has_a_start and (parse.has("period") or parse.old.period))


def _is_a_value(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    return any(parse.reached(metric, parse.lattice.twins(verb.terms[0], "VALUE")))


def _is_a_filter(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    names = (name for field in parse.definitions.segments.values() for name in names_of(field))
    return _is_a_value(parse, verb, metric) or any(lemmas(" ".join(name)) == {verb.name} for name in names)


def _is_a_state(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    """The flights that "are scheduled" are those to come, though all flights go by their scheduled time."""
    is_now = parse.before_it(verb) in ("is", "are") and not (metric.filter or parse.has("period grain per"))
    return is_now and (verb.name == lemma("schedule") or _is_a_value(parse, verb, metric))


def _rivals(parse: Parse, verb: str, metric: BoundMetric) -> list[BoundMetric]:
    """The totals of its kind that are named or dated by the verb."""
    alike = (
        m
        for m in parse.definitions.metrics.values()
        if m.is_total and m.counts_things == metric.counts_things
    )
    return [m for m in alike if verb in verbs_of(m).event | lemmas(m.name) or {verb} in verbs_of(m).names]


def _is_contested(parse: Parse, verb: Part, metric: BoundMetric, rivals: list[BoundMetric]) -> bool:
    """Whether another metric, or a column that tells how a row ended, has a better claim to the verb."""
    name, definitions = verb.name, parse.definitions
    # The tests that we "received" came in with their samples, and are dated by their reports.
    earlier = definitions.joins.coarser(metric.table) if verbs_of(metric).event - BEGINNINGS else set()
    if any(
        rival.table == metric.table
        or not rival.counts_things
        or {name} in verbs_of(rival).names  # Those whom we "place" are placements.
        or (rival.table in earlier and name in verbs_of(rival).event & BEGINNINGS)
        for rival in rivals
    ):
        return True
    if name == lemma("receive"):
        cash = [
            m
            for m in definitions.metrics.values()
            if m.sums_money and verbs_of(m).own & listed_lemmas("cash")
        ]
        # "Arrived" stands for "received" only where that is the metric's own verb.
        return lemma(parse.words(verb)[0]) != name or bool(
            is_earnings(metric) and cash and metric not in cash
        )
    return name in ACHIEVING and not is_carried_out(parse, metric, name)


def _is_contrary(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    """Whether the verb tells of something else than happened to the metric's rows."""
    name, own = verb.name, verbs_of(metric).own
    is_a_rise = not metric.counts_things or (not GAINING & own and (name == "gain" or parse.has("extreme")))
    is_sold = metric.counts_things and "sell" in lemmas(metric.name)
    held = lemmas("hold run" if parse.has("counted") else "hold run come make generate")
    return bool(
        metric.is_plan  # "Make budget".
        or (metric.is_level and name not in held)
        or (name in GAINING - {"get"} and LOSING & own)
        or (name in ("add", "gain") and is_a_rise)  # The passengers that were gained are a change.
        or (name in GAINING - {"get", "bring"} and metric.is_distinct)  # Buyers whom we "acquire" are new.
        or (name in GAINING | lemmas("receive come take") and is_sold)
        or (name in ("sell", "book") and own & lemmas("capacity"))
        or (name == "sell" and lemmas(metric.name) & listed_lemmas("supplying"))  # Not the loaves baked.
        or _is_on_file(parse, verb, metric)
    )


def _is_on_file(parse: Parse, verb: Part, metric: BoundMetric) -> bool:
    """The products that were "sold" and the customers who were "served" are not all that are on file."""
    if metric.is_timed or (parse.has("present") and not is_participle(parse.words(verb)[0])):
        return False
    if metric.counts_rows and verb.name in lemmas("sell serve make produce"):
        return True
    definitions = parse.definitions  # Nor is the average price of those sold that of all.
    sales = (m for m in definitions.metrics.values() if m.is_timed and m.table != metric.table)
    is_of_sales = any(metric.table in definitions.joins.coarser(m.table) for m in sales)
    return verb.name == "sell" and is_of_sales and not is_earnings(metric)


def is_carried_out(parse: Parse, metric: BoundMetric, verb: str) -> bool:
    """ "Deals we won" are not all the deals, where the table tells how each one ended."""
    own = verbs_of(metric).own
    kin = {"sell": listed_lemmas("earnings"), "collect": listed_lemmas("cash")}
    if own & kin.get(verb, GAINING if verb in GAINING else frozenset()):
        return True
    if verb == "win" and own & listed_lemmas("contests"):
        return False
    tables = parse.definitions.catalog.tables
    return not any(
        LISTS["outcomes"] & set(name_words(column.name))
        for leaf in metric.leaves
        if not leaf.filter or verb == "collect"
        for column in tables[leaf.table].columns
    )


def has_its_own_date(parse: Parse, metric: BoundMetric, verb: str) -> bool:
    """Whether a column, or another metric of the same rows, says when this happened to them."""
    others = [
        m for m in parse.definitions.metrics.values() if m.table == metric.table and m.time != metric.time
    ]
    told = (
        lemmas(f"{m.name} {m.definition.filter or ''}") | verbs_of(m).described
        for m in others
        if not m.is_level
    )
    return verb in other_events(parse, metric).union(*told)


def other_events(parse: Parse, metric: BoundMetric) -> frozenset[str]:
    """The verbs of the dates that its table has and that it does not go by."""
    names = parse.definitions.other_times(metric.time) if metric.time else []
    return events_of(names) - verbs_of(metric).event
