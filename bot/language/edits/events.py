"""What a verb does to a metric: it picks one, as in "tickets resolved", or it must add nothing."""

from collections.abc import Set

from bot.common.words import name_words
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.said import Said
from bot.language.parser import Part
from bot.language.terms import Term
from bot.language.verbs import (
    ACHIEVING,
    BEGINNINGS,
    EVERYDAY,
    GAINING,
    LOSING,
    events_of,
    lemma,
    lemmas,
    listed_lemmas,
    verbs_of,
)
from bot.language.vocabulary import names_of
from bot.language.words import LISTS


def by_verb(said: Said, noun: Term | None, verb: Part) -> str:
    metrics = said.definitions.metrics
    named = metrics[noun.name] if noun and noun.kind != "NOUN" else None
    if named and verb.name in verbs_of(named).own:
        require_harmless(said, verb, named)
        return named.name
    # Those whom we "get" or "lose" are another metric than those whom we have.
    had = [metrics[term.name] for term in said.lattice.twins(noun, "METRIC")] if noun else []
    is_stock = all(m.is_level or not m.is_timed for m in had) and not (named and said.has("have"))
    gains = is_stock and (noun or verb.name not in ("get", "bring"))
    doers = {thing.name for thing in said.find("thing") if thing.end == verb.start}
    for wanted in ({verb.name}, *(kin for kin in (LOSING, GAINING if gains else ()) if verb.name in kin)):
        found = [m for m in metrics.values() if m.is_total and not (m.is_level or m.is_plan)]
        found = [m for m in found if verbs_of(m).own & set(wanted) and _fits(said, m, noun, set(wanted))]
        found = [metric for metric in found if _is_done_by(said, metric, doers)]
        found = [metric for metric in found if verbs_of(metric).event & set(wanted)] or found
        found = [metric for metric in found if wanted in verbs_of(metric).names] or found
        if len(found) == 1:
            is_a_deal = verbs_of(found[0]).own & lemmas("deal opportunity")
            if verb.name == "close" and is_a_deal and not found[0].definition.filter:
                raise Doubt('I can\'t tell if "closed" means won, or decided either way.')
            if found[0] in had:
                require_harmless(said, verb, found[0])
            return found[0].name
    plans = [
        m.name for m in metrics.values() if m.is_plan and verb.name in verbs_of(m).own & lemmas("budget plan")
    ]
    if not noun and len(plans) == 1 and said.has("how_much asks") and said.holds("we"):
        return plans[0]  # "What have we budgeted?"
    if not named and (earned := _earnings(said, noun, verb)):
        return earned
    if not (named := named if noun else next(iter(said.metrics(said.old)), None)):
        raise said.misfit(verb) if noun else NoMetric()
    require_harmless(said, verb, named)
    return named.name


def _fits(said: Said, metric: BoundMetric, noun: Term | None, wanted: Set[str]) -> bool:
    """Whether the metric is of these very things, and says no more of them than the verb does."""
    named = said.definitions.metrics[noun.name] if noun and noun.kind != "NOUN" else None
    own, is_plain = verbs_of(metric), metric.counts_rows and not metric.filter
    if not named and said.has("present") and not said.has("period extreme per"):
        return False  # "How many products do we sell" asks what is on offer.
    if noun:
        words, tables = lemmas(said.typed(noun)), [thing.name for thing in said.lattice.twins(noun, "THING")]
        tables += [named.table] if named and named.counts_rows and not named.filter else []
        in_name = any(words <= name <= words | wanted | lemmas("count total amount up") for name in own.names)
        in_table = (
            is_plain and metric.table in tables and any(n and n <= wanted for n in (own.event, *own.names))
        )
        in_table |= metric.is_count and metric.table in tables and wanted in own.names  # Approvals.
        counts = named.counts_things if named else not (in_name and said.has("how_much asks"))
        return (in_name or in_table) and metric.counts_things == counts
    if said.roles <= {"again", "verb"} and not any(said.lattice.of("VALUE", "SEGMENT")):
        # After the cases that were opened, "and closed?" goes by another date of the same rows.
        return (
            is_plain
            and bool(wanted & own.event)
            and [(m.table, m.is_count) for m in said.metrics(said.old)] == [(metric.table, True)]
        )
    is_done_to_them = said.holds("was were") and not said.holds("different distinct unique")
    if said.has("count_groups") and (is_done_to_them or not metric.is_count):
        return False  # "How many books did we sell", or "were borrowed", may ask for copies or for titles.
    counts = (said.has("how_many subject who") or len(said.find("verb")) > 1) and not said.has("how_much")
    is_asked = said.has("subject") or (
        (counts or said.has("how_much asks more")) and metric.counts_things == counts
    )
    if metric.counts_things and (
        is_of_money(said) or (said.has("extreme") and wanted & listed_lemmas("paying"))
    ):
        return False
    if (
        wanted == {"sell"}
        and said.has("extreme")
        and any(map(is_earnings, said.definitions.metrics.values()))
    ):
        doers = [part for part in said.find("subject") if lemmas(said.typed(part)) & listed_lemmas("staff")]
        if doers or said.holds("who"):
            raise Doubt("Do you mean by the number sold, or by its value? Please name the metric.")
    # What we take is more than the "shop takings", and the accounts that we open have opened no tickets.
    is_object = said.has("subject") and said.holds("we") and metric.counts_things and len(wanted) == 1
    if is_object and not metric.is_distinct:
        return wanted in own.names
    longest = 1 if wanted <= lemmas("take cost") else 2
    is_named = any(wanted & name and len(name) <= longest for name in own.names) or (
        (is_plain or is_of_money(said)) and wanted & own.event
    )
    return bool(is_asked and is_named) and all(_reached(said, metric, said.terms("keep", "VALUE")))


def _is_done_by(said: Said, metric: BoundMetric, doers: Set[str]) -> bool:
    """What customers spend is not what we spend on advertising."""
    return all(doers <= said.definitions.joins.coarser(leaf.table) for leaf in metric.leaves)


def _is_in_reach(said: Said, metric: BoundMetric) -> bool:
    return all(_reached(said, metric, said.terms("keep subject", "VALUE", "DIMENSION")))


def _reached(said: Said, metric: BoundMetric, values: list[Term]) -> list[bool]:
    return [said.definitions.reaches(metric, v.name) for v in values if v.name in said.definitions.dimensions]


def is_earnings(metric: BoundMetric, whose: frozenset[str] = frozenset()) -> bool:
    """Whether it is called revenue or the like, with no other word than those of `whose`."""
    names = verbs_of(metric).names
    return not metric.counts_things and any(whose < n <= whose | listed_lemmas("earnings") for n in names)


def is_of_money(said: Said) -> bool:
    """Whether something is tested against a sum of money."""
    return any(amount.name.isupper() for amount in said.terms("test", "AMOUNT"))


def _earnings(said: Said, whose: Term | None, verb: Part) -> str | None:
    """ "How much did we sell?" and "what did the shop take?". What we make may be a defined profit."""
    amounts = [m for m in said.definitions.metrics.values() if not (m.counts_things or m.is_plan)]
    found = [m for m in amounts if is_earnings(m, lemmas(said.typed(whose) if whose else ""))]
    if not (whose or all(_is_in_reach(said, metric) for metric in found)):  # "What did we make on popcorn?"
        found = [m for m in amounts if verbs_of(m).own & listed_lemmas("earnings") and _is_in_reach(said, m)]
    is_money = said.has("how_much asks") or (verb.name == "spend" and said.has("subject who"))
    is_money |= is_of_money(said) or bool(whose and said.has("more extreme"))
    has_profit = any(lemmas("profit margin") & verbs_of(metric).own for metric in amounts)
    is_unsure = said.has("how_many") or (has_profit and verb.name in ("make", "earn"))
    if whose:
        is_source = whose.start < verb.start or said.lattice.text(whose.start - 1) in ("from", "on")
        is_unsure |= not is_source or verb.name in ("spend", "buy")
    goes_on = verb.name not in ("sell", "spend") and any(m.name in said.old.metrics for m in amounts)
    is_sure = is_money and verb.name in listed_lemmas("earning") and not (is_unsure or goes_on)
    return found[0].name if is_sure and len(found) == 1 else None


def require_harmless(said: Said, verb: Part, metric: BoundMetric) -> None:
    """A verb that is not the metric's own may stand only if it can mean nothing else in this warehouse."""
    definitions, own, name = said.definitions, verbs_of(metric), verb.name
    others = other_events(said, metric)
    rows = (
        metric.table,
        metric.time,
        metric.filter,
    )  # Guests have "stayed" if they are counted as stays are.
    alike = [m for m in definitions.metrics.values() if m.is_count and (m.table, m.time, m.filter) == rows]
    is_own = name in own.own or (metric.is_count and any({name} in verbs_of(m).names for m in alike))
    ranked = {figure.start for figure in said.find("metric")}
    is_bare = any(top.start > verb.start and top.end not in ranked for top in said.find("extreme"))
    is_bare |= said.has("total how_much")
    if is_bare and metric.counts_things and name in listed_lemmas("paying"):
        raise said.misfit(verb)  # Who "billed the most" did not send the most bills.
    if is_own and not (name in others and said.has("period")):
        return
    segments = {
        lemmas(" ".join(words)) for field in definitions.segments.values() for words in names_of(field)
    }
    is_value = any(_reached(said, metric, said.lattice.twins(verb.terms[0], "VALUE")))
    is_contested = is_value or {name} in segments or name in others
    if not is_contested and any(name in verbs_of(m).described for m in (metric, *metric.leaves)):
        return
    rivals = [m for m in definitions.metrics.values() if name in verbs_of(m).event | lemmas(m.name)]
    rivals = [m for m in rivals if m.is_total and m.counts_things == metric.counts_things]
    is_contested |= any(rival.table == metric.table or not rival.counts_things for rival in rivals)
    is_contested |= name in ACHIEVING and not is_carried_out(said, metric, name)
    is_contrary = metric.is_plan or bool(name in GAINING - {"get"} and LOSING & own.own)  # "Make budget".
    is_contrary |= name in ("add", "gain") and not metric.counts_things  # Revenue that was added is a change.
    is_contrary |= metric.is_level and name not in lemmas(
        "hold run" if said.has("counted") else "hold run come make generate"
    )
    # "Bookings made in May" are not those that arrive in May.
    goes_by = BEGINNINGS if name in BEGINNINGS else BEGINNINGS | lemmas(metric.name)
    began = metric.counts_things and others & BEGINNINGS and not own.event & goes_by
    is_new = name == "new" and metric.counts_rows
    is_new &= bool(own.event & (BEGINNINGS | lemmas("started issued sent")))
    is_charged = name == lemma("charge") and not metric.counts_things
    if (
        not (name in EVERYDAY or is_new or is_charged)
        or is_contested
        or is_contrary
        or (began and (said.has("period") or said.old.period))
    ):
        period = "".join(f" {said.typed(part)}" for part in said.find("period")[:1])
        hints = [f"{rival.label}{period}" for rival in rivals[:2] if not said.has("drop")]
        raise Misfit(f'I have no metric for {metric.label} that goes by "{said.typed(verb)}".', hints=hints)


def is_carried_out(said: Said, metric: BoundMetric, verb: str) -> bool:
    """ "Deals we won" are not all the deals, where the table tells how each one ended."""
    own = verbs_of(metric).own
    kin = {"sell": listed_lemmas("earnings"), "collect": lemmas("cash received paid payment")}
    if own & kin.get(verb, GAINING if verb in GAINING else frozenset()):
        return True
    tables = said.definitions.catalog.tables
    return not any(
        LISTS["outcomes"] & set(name_words(column.name))
        for leaf in metric.leaves
        if not leaf.filter or verb == "collect"
        for column in tables[leaf.table].columns
    )


def has_its_own_date(said: Said, metric: BoundMetric, verb: str) -> bool:
    """Whether a column, or another metric of the same rows, says when this happened to them."""
    others = [
        m for m in said.definitions.metrics.values() if m.table == metric.table and m.time != metric.time
    ]
    told = (
        lemmas(f"{m.name} {m.definition.filter or ''}") | verbs_of(m).described
        for m in others
        if not m.is_level
    )
    return verb in other_events(said, metric).union(*told)


def other_events(said: Said, metric: BoundMetric) -> frozenset[str]:
    """The verbs of the dates that its table has and that it does not go by."""
    names = said.definitions.other_times(metric.time) if metric.time else []
    return events_of(names) - verbs_of(metric).event
