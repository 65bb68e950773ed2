"""What a verb does to a metric: it picks one, as in "tickets resolved", or it must add nothing."""

from collections.abc import Set
from itertools import product

from bot.common.words import name_words
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.terms import Term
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


def by_verb(parse: Parse, noun: Term | None, verb: Part) -> str:
    metrics = parse.definitions.metrics
    named = metrics[noun.name] if noun and noun.kind != "NOUN" else None
    if named and (money := _money_for(parse, named, verb)):
        return money
    if named and verb.name in verbs_of(named).own:
        require_harmless(parse, verb, named)
        return named.name
    # Those whom we "get" or "lose" are another metric than those whom we have.
    had = [metrics[term.name] for term in parse.lattice.twins(noun, "METRIC")] if noun else []
    is_stock = all(m.is_level or not m.is_timed for m in had) and not (named and parse.has("have"))
    gains = is_stock and (noun or verb.name not in ("get", "bring"))
    is_taken = _is_an_event_of(parse, noun, verb) if noun else parse.lattice.twins(verb.terms[0], "VALUE")
    is_taken = is_taken or (verb.name in lemmas("leave quit") and not is_stock)  # "Flights that left".
    kin = [verbs for verbs in (LOSING, GAINING if gains else ()) if verb.name in verbs and not is_taken]
    is_of_money_in_hand = any(metric.sums_money or metric.parts for metric in parse.metrics(parse.old))
    if (
        kin
        and is_of_money_in_hand
        and not (noun or parse.has("how_many count_groups who"))
        and parse.has("extreme share")
    ):
        raise parse.misfit(verb)  # After MRR by region, "which lost the most?" counts no customers.
    if (
        noun
        and verb.name == "hold"
        and parse.has("present")
        and (not named or (named.is_timed and not named.is_level))
    ):
        return _held(parse, noun, verb)
    is_of_those = not (noun or parse.has("period again") or parse.holds("we"))  # "How many converted?"
    cohort = {metric.time for metric in parse.metrics(parse.old) if is_of_those}
    # After the members that we have, "how many joined?" is of members.
    those = {m.table for m in parse.metrics(parse.old) if kin and not noun and isinstance(m, LifeSpan)}
    spans = {m.table for m in metrics.values() if isinstance(m, LifeSpan) and not noun}  # Learners leave.
    for wanted in ({verb.name}, *kin):
        found = [m for m in metrics.values() if m.is_total and not (m.is_level or m.is_plan)]
        found = [m for m in found if verbs_of(m).own & set(wanted) and _fits(parse, m, noun, set(wanted))]
        found = [
            metric for metric in found if parse.holds("off") or not {"off", verb.name} <= lemmas(metric.name)
        ]
        found = [metric for metric in found if _is_done_by(parse, metric, verb)]
        found = [metric for metric in found if metric.table in (those or {metric.table})]
        found = [metric for metric in found if metric.time in cohort] or found
        found = [metric for metric in found if wanted is LOSING and metric.table in spans] or found
        found = [metric for metric in found if verbs_of(metric).event & set(wanted)] or found
        found = [
            metric for metric in found if is_earnings(metric) and verb.name in lemmas("bill invoice")
        ] or found
        found = [metric for metric in found if wanted in verbs_of(metric).names] or found
        if len(found) == 1:
            _require_one_sense(parse, found[0], noun, verb)
            if found[0] in had:
                require_harmless(parse, verb, found[0])
            return found[0].name
    plans = [
        m.name for m in metrics.values() if m.is_plan and verb.name in verbs_of(m).own & lemmas("budget plan")
    ]
    if not noun and len(plans) == 1 and parse.has("how_much asks") and parse.holds("we"):
        return plans[0]  # "What have we budgeted?"
    if not noun and (bought := _spent_on(parse, verb)):
        return bought
    if not named and (earned := _earnings(parse, noun, verb)):
        return earned
    if not (named := named if noun else next(iter(parse.metrics(parse.old)), None)):
        raise parse.misfit(verb) if noun else NoMetric()
    require_harmless(parse, verb, named)
    return named.name


def _money_for(parse: Parse, named: BoundMetric, verb: Part) -> str | None:
    """What we paid or got "for repairs" is money: not their number, and what we got is not their cost."""
    links = {parse.before_it(p, back) for p in parse.find("metric") if verb.end <= p.start for back in (1, 2)}
    is_asked = parse.has("asks how_much") and not parse.has("counted subject") and parse.holds("we")
    is_for = links & {"for", "on", "from"} or ("in" in links and parse.has_money(named))
    if is_asked and is_for and _is_a_cost(named) and verb.name in lemmas("charge make earn get take"):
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


def _is_a_cost(metric: BoundMetric) -> bool:
    return bool(lemmas(metric.name) & lemmas("cost expense"))


def _require_one_sense(parse: Parse, picked: BoundMetric, noun: Term | None, verb: Part) -> None:
    """The verb has picked a metric, and may still have been meant in another sense."""
    metrics = parse.definitions.metrics
    if (
        verb.name == "close"
        and verbs_of(picked).own & lemmas("deal opportunity")
        and not picked.definition.filter
    ):
        raise Doubt('I can\'t tell if "closed" means won, or decided either way.')
    if verb.name == "start" and picked.counts_rows and parse.has("count_groups who"):
        theirs = parse.definitions.joins.coarser(picked.table) - {picked.table}
        for hires in (m for m in metrics.values() if m.table in theirs and "hire" in verbs_of(m).event):
            raise Doubt(f'I can\'t tell if "{parse.typed(verb)}" is of {hires.label} or of {picked.label}.')
    if not noun:
        return
    named = metrics[noun.name] if noun.kind != "NOUN" else None
    # The books that "are reserved" are not all reservations, nor the loans "renewed" their renewals.
    if named and named.is_count and named is not picked:
        is_now = parse.holds("is are") and not (named.is_timed or parse.has("period grain per"))
        is_now &= is_participle(parse.words(verb)[0])
        if is_now or (named.table == picked.table and not picked.is_count):
            raise parse.misfit(verb)
    is_gained = named and not named.is_level and GAINING & verbs_of(named).own and verb.name in LOSING
    if is_gained and not parse.lattice.twins(noun, "THING"):
        raise Doubt(f'I can count {picked.label}, but not only the "{parse.typed(noun)}" among them.')
    is_a_state = verb.end == noun.start and verb.name in GAINING - {"new"}  # "Registered patients".
    held = [metric.label for metric in metrics.values() if metric.is_level and metric.table == picked.table]
    if is_a_state and held and not parse.has("period grain"):
        raise Doubt(f"I can't tell if you mean {held[0]}, or all the {picked.label} so far.")


def require_one_event(parse: Parse, noun: Term | None, picked: BoundMetric, verb: Part) -> None:
    """In "quotes sent in May that we won", a metric that goes by one of the two would lose the other."""
    said = [word for part in parse.find("metric qualifier") for word in parse.words(part)]
    told = {lemma(word) for word in said if is_participle(word) or word in LISTS["states"]}
    told |= {lemma(parse.words(part)[0]) for part in parse.find("qualifier") if part.start > verb.start}
    own = verbs_of(picked).own
    # "Active" has the stem of "activations", and still says more than they do.
    states = (set(said[:-1]) & LISTS["states"]).difference(*names_of(picked))
    is_lost = bool(noun and noun.name != picked.name and (told - own or states)) and not parse.has("further")
    began = events_of([picked.time.column]) if isinstance(picked, LifeSpan) and picked.time else frozenset()
    is_lost |= bool(told) and verb.name in began and parse.has("period")  # "Active ones hired in May".
    # "Bookings made in June that checked in".
    is_lost |= verb.name not in own and any(
        verb.start < dated.start < then.start <= figure.start
        for dated, then, figure in product(*map(parse.find, ("period", "relative", "metric")))
    )
    if is_lost:
        raise Misfit("That asks for two things to have happened, and my metrics each go by one of them.")
    if not noun and parse.has("how_many") and any(map(parse.named_by, parse.terms("keep", "VALUE"))):
        raise parse.misfit(verb)  # "How many members visited" asks for people, and not for their visits.


def _spent_on(parse: Parse, verb: Part) -> str | None:
    """What "we spent on fuel" is the one cost that has such a value."""
    values = [part for part in parse.find("keep") if parse.before_it(part) == "on" and part.of("VALUE")]
    sums = [m for m in parse.definitions.metrics.values() if m.sums_money and not m.is_plan]
    own = {table for part in values if (field := parse.field_of(part.terms[0])) for table in field.tables}
    costs = [m.name for m in sums if m.table in own and verbs_of(m).own & lemmas("cost expense")]
    return costs[0] if verb.name == "spend" and parse.holds("we") and len(costs) == 1 else None


def _held(parse: Parse, noun: Term, verb: Part) -> str:
    """The pallets that we are holding are a level, and not all those that came in."""
    words, levels = lemmas(parse.typed(noun)), [m for m in parse.definitions.metrics.values() if m.is_level]
    found = [m.name for m in levels if m.is_total and any(words <= name for name in verbs_of(m).names)]
    if len(found) != 1:
        raise parse.misfit(verb)
    return found[0]


def _is_an_event_of(parse: Parse, noun: Term, verb: Part) -> bool:
    """Patients who "cancelled" did not leave, where their appointments have such a date or status."""
    definitions, things = parse.definitions, parse.tables_of(noun)
    theirs = [m for m in definitions.metrics.values() if things & definitions.joins.coarser(m.table)]
    events = {m.table for m in theirs} - things - {m.table for m in theirs if m.is_level}
    fields = filter(None, map(parse.field_of, parse.lattice.twins(verb.terms[0], "VALUE")))
    statuses = [field for field in fields if LISTS["outcomes"] & set(name_words(field.name))]
    return any(verb.name in verbs_of(m).event for m in theirs) or any(s.tables & events for s in statuses)


def _fits(parse: Parse, metric: BoundMetric, noun: Term | None, wanted: Set[str]) -> bool:
    """Whether the metric is of these very things, and says no more of them than the verb does."""
    named = parse.definitions.metrics[noun.name] if noun and noun.kind != "NOUN" else None
    own, is_plain = verbs_of(metric), metric.counts_rows and not metric.filter
    is_on_offer = not named or (wanted == {"sell"} and not named.is_timed)
    if is_on_offer and parse.has("present") and not parse.has("period extreme per"):
        return False  # "How many products do we sell" asks what is on offer.
    if noun:
        words, tables = lemmas(parse.typed(noun)), parse.tables_of(noun)
        tables |= {named.table} if named and named.counts_rows and not named.filter else set()
        filling = wanted | lemmas("count total amount up")
        in_name = any(words <= name <= words | filling for name in own.names)
        others = verbs_of(named).names if named else []  # "Jobs cancelled" are the cancelled moves.
        in_name |= any(other < name <= other | wanted for other in others for name in own.names)
        in_table = (
            is_plain and metric.table in tables and any(n and n <= wanted for n in (own.event, *own.names))
        )
        in_table |= metric.is_count and metric.table in tables and wanted in own.names  # Approvals.
        counts = named.counts_things if named else not (in_name and parse.has("how_much asks"))
        return (in_name or in_table) and metric.counts_things == counts
    if parse.roles <= {"again", "verb"} and not any(parse.lattice.of("VALUE", "SEGMENT")):
        # After the cases that were opened, "and closed?" goes by another date of the same rows.
        return (
            is_plain
            and bool(wanted & own.own)
            and [(m.table, m.is_count) for m in parse.metrics(parse.old)] == [(metric.table, True)]
        )
    if _is_a_cost(metric) and not (wanted & lemmas("cost spend pay") or parse.holds("cost spend")):
        return False  # How much we "shipped" is not the shipping cost.
    is_done_to_them = parse.holds("was were") and not parse.holds("different distinct unique")
    is_gained = wanted & GAINING - {"get"} and not parse.has("test")  # Those whom we "won" are the new ones.
    if parse.has("count_groups") and (is_done_to_them or is_gained or not metric.is_count):
        return False  # "How many books did we sell", or "were borrowed", may ask for copies or for titles.
    if parse.has("how_many") and not metric.is_count and metric.unit and metric.unit.islower():
        return False  # "How many night shifts were worked" asks for no hours.
    counts = (parse.has("how_many subject who") or len(parse.find("verb")) > 1) and not parse.has("how_much")
    is_asked = parse.has("subject") or (
        (counts or parse.has("how_much asks more")) and metric.counts_things == counts
    )
    if metric.counts_things and (
        is_of_money(parse)
        or (parse.has("extreme") and wanted & (listed_lemmas("paying") | {"spend", "earn"}))
    ):
        return False
    if (
        wanted == {"sell"}
        and parse.has("extreme")
        and any(map(is_earnings, parse.definitions.metrics.values()))
    ):
        sellers = listed_lemmas("staff") | listed_lemmas("places") | lemmas("employee department shop")
        if any(lemmas(parse.typed(part)) & sellers for part in parse.find("subject")) or parse.holds("who"):
            raise Doubt("Do you mean by the number sold, or by its value? Please name the metric.")
    # What we take is more than the "shop takings", and the accounts that we open have opened no tickets.
    is_object = parse.has("subject") and parse.holds("we") and metric.counts_things and len(wanted) == 1
    if is_object and not metric.is_distinct:
        return wanted in own.names
    longest = 1 if wanted <= lemmas("take cost") else 2
    is_named = any(wanted & name and len(name) <= longest for name in own.names) or (
        (is_plain or is_of_money(parse)) and wanted & own.event
    )
    return bool(is_asked and is_named) and all(
        _reached(parse, metric, parse.terms("keep subject", "VALUE", "WHO", "DIMENSION"))
    )


def _is_done_by(parse: Parse, metric: BoundMetric, verb: Part) -> bool:
    """What customers spend is not what we spend on advertising."""
    doers = {thing.name for thing in parse.find("thing") if thing.end == verb.start}
    return all(doers <= parse.definitions.joins.coarser(leaf.table) for leaf in metric.leaves)


def _is_in_reach(parse: Parse, metric: BoundMetric) -> bool:
    return all(_reached(parse, metric, parse.terms("keep subject", "VALUE", "DIMENSION", "WHO")))


def _reached(parse: Parse, metric: BoundMetric, values: list[Term]) -> list[bool]:
    return [
        parse.definitions.reaches(metric, v.name) for v in values if v.name in parse.definitions.dimensions
    ]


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


def _earnings(parse: Parse, whose: Term | None, verb: Part) -> str | None:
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
    is_unsure |= not all(_is_done_by(parse, metric, verb) for metric in found)
    is_billed = verb.name == lemma("invoice") and all(verb.name in lemmas(m.table) for m in found)
    is_sure = is_money and (is_billed or verb.name in listed_lemmas("earning")) and not (is_unsure or goes_on)
    return found[0].name if is_sure and len(found) == 1 else None


def require_harmless(parse: Parse, verb: Part, metric: BoundMetric) -> None:
    """A verb that is not the metric's own may stand only if it can mean nothing else in this warehouse."""
    definitions, own, name = parse.definitions, verbs_of(metric), verb.name
    others = other_events(parse, metric)
    rows = (
        metric.table,
        metric.time,
        metric.filter,
    )  # Guests have "stayed" if they are counted as stays are.
    alike = [m for m in definitions.metrics.values() if m.is_count and (m.table, m.time, m.filter) == rows]
    is_own = name in own.own or (metric.is_count and any({name} in verbs_of(m).names for m in alike))
    ranked = {figure.start for figure in parse.find("metric")}
    is_bare = any(top.start > verb.start and top.end not in ranked for top in parse.find("extreme"))
    is_bare |= parse.has("total how_much")
    if is_bare and metric.counts_things and name in listed_lemmas("paying"):
        raise parse.misfit(verb)  # Who "billed the most" did not send the most bills.
    # The roles that we "opened" are no level, and what was "booked" in May need not start in May.
    is_undated = metric.is_level and name in BEGINNINGS and not parse.has("present")
    is_named = any(parse.words(verb)[0] in words for words in names_of(metric))
    is_undated |= (
        metric.is_level and metric.is_count and name == "sell" and not is_named
    )  # "Sellers who sold".
    is_booking = name in ("make", "take", "come") and metric.name in ("bookings", "reservations")
    is_booking &= not parse.has("test")
    if (
        (name == "book" or is_booking)
        and metric.counts_things
        and own.event
        and parse.has("period")
        and not parse.has("keep")
    ):
        is_undated |= not own.event & lemmas("booked ordered placed created made sold signed")
    is_value = any(_reached(parse, metric, parse.lattice.twins(verb.terms[0], "VALUE")))
    # The flights that "are scheduled" are those to come, though all flights go by their scheduled time.
    is_a_state = (is_value or name == lemma("schedule")) and parse.before_it(verb) in ("is", "are")
    is_a_state &= not (metric.filter or parse.has("period grain per"))
    if is_own and not (is_undated or is_a_state) and not (name in others and parse.has("period")):
        return
    segments = {
        lemmas(" ".join(words)) for field in definitions.segments.values() for words in names_of(field)
    }
    is_contested = is_value or is_a_state or {name} in segments or name in others
    if not (is_contested or metric.is_level) and any(
        name in verbs_of(m).described for m in (metric, *metric.leaves)
    ):
        return
    rivals = [
        m
        for m in definitions.metrics.values()
        if name in verbs_of(m).event | lemmas(m.name) or {name} in verbs_of(m).names
    ]
    rivals = [m for m in rivals if m.is_total and m.counts_things == metric.counts_things]
    is_contested |= any(rival.table == metric.table or not rival.counts_things for rival in rivals)
    # The tests that we "received" came in with their samples, and are dated by their reports.
    earlier = definitions.joins.coarser(metric.table) if own.event - BEGINNINGS else set()
    is_contested |= any(m.table in earlier and name in verbs_of(m).event & BEGINNINGS for m in rivals)
    is_contested |= any(
        {name} in verbs_of(rival).names for rival in rivals
    )  # Those we "place" are placements.
    if name == lemma("receive") and is_earnings(metric):
        sums = (m for m in definitions.metrics.values() if m.sums_money)
        cash = [m for m in sums if verbs_of(m).own & listed_lemmas("cash")]
        is_contested |= bool(cash) and metric not in cash
    # "Arrived" stands for "received" only where that is the metric's own verb.
    is_contested |= name == lemma("receive") != lemma(parse.words(verb)[0])
    is_contested |= name in ACHIEVING and not is_carried_out(parse, metric, name)
    is_contrary = metric.is_plan or bool(name in GAINING - {"get"} and LOSING & own.own)  # "Make budget".
    # Revenue that was added is a change, and so are the passengers that were gained.
    is_a_rise = not GAINING & own.own and (name == "gain" or parse.has("extreme"))
    is_contrary |= name in ("add", "gain") and (is_a_rise or not metric.counts_things)
    # Buyers whom we "acquire" are the new ones, and units that we "receive" are not the units sold.
    is_contrary |= metric.is_distinct and name in GAINING - {"get", "bring"}
    is_contrary |= bool(own.own & lemmas("capacity")) and name in ("sell", "book")
    # What was sold is not the kilos that were received, or the loaves that were baked.
    is_contrary |= name == "sell" and bool(lemmas(metric.name) & listed_lemmas("supplying"))
    # The products that were "sold" and the customers who were "served" are not all that are on file.
    is_on_file = metric.counts_rows and not metric.is_timed and name in lemmas("sell serve make produce")
    if name == "sell" and not (metric.is_timed or is_earnings(metric)):  # Nor is their average price.
        sales = (m for m in definitions.metrics.values() if m.is_timed and m.table != metric.table)
        is_on_file |= any(metric.table in definitions.joins.coarser(m.table) for m in sales)
    is_contrary |= is_on_file and (not parse.has("present") or is_participle(parse.words(verb)[0]))
    is_sold = metric.counts_things and "sell" in lemmas(metric.name)
    is_contrary |= is_sold and name in GAINING | lemmas("receive come take")
    is_contrary |= metric.is_level and name not in lemmas(
        "hold run" if parse.has("counted") else "hold run come make generate"
    )
    # "Bookings made in May" are not those that arrive in May.
    goes_by = BEGINNINGS if name in BEGINNINGS else BEGINNINGS | lemmas(metric.name)
    began = metric.counts_things and others & BEGINNINGS and not own.event & goes_by
    is_new = name == "new" and metric.counts_rows
    is_new &= bool(own.event & (BEGINNINGS | lemmas("started issued sent")))
    is_charged = name == lemma("charge") or (
        name == "bill" and lemma("revenue") in own.own and metric.sums_money
    )
    is_charged &= not metric.counts_things
    if (
        not (name in EVERYDAY or is_new or is_charged)
        or is_contested
        or is_contrary
        or is_undated
        or (began and (parse.has("period") or parse.old.period))
    ):
        period = "".join(f" {parse.typed(part)}" for part in parse.find("period")[:1])
        hints = [f"{rival.label}{period}" for rival in rivals[:2] if not parse.has("drop")]
        raise Misfit(f'I have no metric for {metric.label} that goes by "{parse.typed(verb)}".', hints=hints)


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
