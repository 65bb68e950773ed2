"""What a verb does to a metric: it picks one, as in "tickets resolved", or it must add nothing."""

from collections.abc import Set
from itertools import product

from bot.common.words import name_words
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.harmless import require_harmless
from bot.language.edits.money import (
    earned,
    is_a_cost,
    is_done_by,
    is_earnings,
    is_of_money,
    money_for,
    spent_on,
)
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.terms import Term
from bot.language.verbs import (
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
    if named and (money := money_for(parse, named, verb)):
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
        found = [metric for metric in found if is_done_by(parse, metric, verb)]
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
    if not noun and (bought := spent_on(parse, verb)):
        return bought
    if not named and (takings := earned(parse, noun, verb)):
        return takings
    if not (named := named if noun else next(iter(parse.metrics(parse.old)), None)):
        raise parse.misfit(verb) if noun else NoMetric()
    require_harmless(parse, verb, named)
    return named.name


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
    if is_a_cost(metric) and not (wanted & lemmas("cost spend pay") or parse.holds("cost spend")):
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
        parse.reached(metric, parse.terms("keep subject", "VALUE", "WHO", "DIMENSION"))
    )
