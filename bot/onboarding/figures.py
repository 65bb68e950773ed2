"""Proposes the metrics. Revenue is named first, then other amounts and counts, and then the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.common.formatting import listed
from bot.onboarding import amounts, revenue
from bot.onboarding.acts import add_acts
from bot.onboarding.counts import add_counts, add_distinct_counts, add_events, add_roles, sold_singly
from bot.onboarding.dates import Timing
from bot.onboarding.draft import Draft
from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposal, Proposals
from bot.onboarding.profit import add_profit
from bot.onboarding.schema import Source
from bot.onboarding.scopes import Scope
from bot.onboarding.stock import add_stock_values
from bot.onboarding.waits import add_waits
from bot.onboarding.words import SALES, Words, among, many, meanings
from bot.onboarding.worth import UnclearWorth, Worth, quantity, worths

_WITH_LINES = Scope(after=("excluding", "empty"), fields={"description": "Those that have a line."})


def add_metrics(draft: Draft, timings: dict[Source, Timing], present: dict[Source, str]) -> dict[str, Source]:
    """Add them to the draft, and give each one's table."""
    sources = list(timings)
    known = {
        source: Facts(source, timings[source], _worths(source, draft), present.get(source))
        for source in sources
    }
    found = [worth for facts in known.values() if not facts.is_snapshot for worth in facts.worths]
    proposals, earned = Proposals(), revenue.candidates(found)
    if earned and (likelier := revenue.unread([s for s in sources if not known[s].worths], earned)):
        name, earned = likelier[0].table.name, []
        draft.left_out.append(
            f"Revenue: no column of {name} is clearly its amount. Write that metric yourself."
        )
    revenues, named = amounts.add_revenue(earned, known, proposals), [*earned]
    for source in sources:
        if rest := [worth for worth in found if worth.source is source and worth not in earned]:
            named += amounts.add_worths(rest, known, proposals)
    numbered = {source: add_distinct_counts(known[source], proposals) for source in sources}
    counts = {source: count for source in sources if (count := add_counts(known[source], proposals))}
    for source in counts:
        add_events(known[source], proposals)
        add_roles(known[source], proposals)
        add_waits(known[source], proposals)
    add_acts({source: known[source] for source in counts}, proposals)
    current = [facts for facts in known.values() if not facts.source.is_history]
    uses = Counter(amounts.bare_name(facts, sample) for facts in current for sample in facts.figures)
    sellers = [worth.source for worth in earned] or [s for s in sources if s.thing[-1] == "sale"]
    sellers = list(dict.fromkeys(filter(quantity, sellers)))
    for source, facts in known.items():
        for sample in facts.figures:
            if source in sellers and sample is quantity(source):
                amounts.add_units_sold(facts, sample, proposals, is_only=len(sellers) == 1)
            else:
                amounts.add_figure(facts, sample, proposals, uses, any(w.column is sample for w in named))
        add_stock_values(facts, proposals)
    if len(earned) == 1:
        _add_of_revenue(earned[0], revenues, known, counts, numbered[earned[0].source], proposals)
    _add_target(revenues, proposals)
    draft.metrics = {proposal.name: proposals.metric(proposal) for proposal in proposals.all}
    draft.left_out += _doubts(revenues, known.values())
    return {proposal.name: proposal.source for proposal in proposals.all}


def _worths(source: Source, draft: Draft) -> list[Worth]:
    try:
        return worths(source)
    except UnclearWorth as doubt:
        draft.left_out.append(f"The value of {source.table.name}: {doubt}. Write that metric yourself.")
        return []


def _doubts(revenues: list[Proposal], known: Iterable[Facts]) -> Iterator[str]:
    if revenues[1:]:
        yield (
            f"A metric called revenue: it may be {listed([one.name for one in revenues], 'or')}, so askbi "
            "asks which is meant. Rename the right one to revenue, and delete the others or their synonyms."
        )
    for source, when in ((facts.source, facts.when) for facts in known):
        if when.rival and when.time:
            yield (
                f"A date for the figures of {source.table.name}: it may be {when.time.column} or "
                f"{when.rival}. Add the right one as `time:`."
            )


def _add_of_revenue(
    worth: Worth,
    revenues: list[Proposal],
    known: dict[Source, Facts],
    counts: dict[Source, Proposal],
    numbered: dict[Words, Proposal],
    proposals: Proposals,
) -> None:
    """What follows from knowing the one table whose rows are the sales."""
    source, facts = worth.source, known[worth.source]
    amounts.add_discount(worth, facts, proposals)
    if source in counts:
        counts[source].synonyms += sold_singly(facts)
    if not revenues[1:]:
        add_profit(worth, facts, revenues[0], proposals)
    sales = {thing: count for thing, count in numbered.items() if thing[-1] in SALES}
    if (order := source.header) and order in counts and not known[order].worths:
        sales[order.thing[-1:]] = counts[order]
    for thing, count in sales.items():
        _add_average(thing, revenues, count, proposals)


def _add_average(thing: Words, revenues: list[Proposal], count: Proposal, proposals: Proposals) -> None:
    """The mean order. Where some have no lines, those may or may not count, so askbi asks."""
    lines, order = revenues[0].source, count.source
    pointer = lines.pointer_at(order)
    if order is not lines and not pointer:
        return
    readings = [(earned, earned.scope) for earned in revenues]
    if pointer and not (revenues[1:] or order.is_all_in(lines, pointer)):
        readings = [(revenues[0], scope) for scope in (_WITH_LINES, Scope(after=("including", "empty")))]
    scopes = []
    for earned, scope in readings:
        below = count
        if scope.fields:
            sql = lines.distinct_count(pointer) if pointer else count.fields["sql"]
            [below] = proposals.add(
                lines, [many(thing)], [], [scope], sql=sql, time=earned.fields.get("time")
            )
        scopes.append(replace(scope, fields={"ratio": (earned.name, below.name)}))
    names = [("average", *thing, *word) for word in (("value",), ("total",), ("amount",), ())]
    proposals.add(order, names[:1], names[1:], scopes)


def _add_target(revenues: list[Proposal], proposals: Proposals) -> None:
    """A plan is revenue's target only where its names say so. A budget may be one for costs."""
    plans = [plan for plan in proposals.all if plan.source.is_plan and plan.fields.get("plan")]
    named = [plan for plan in plans if among("revenue sale") & meanings(plan.fields["sql"])]
    found = named or [plan for plan in plans if plan.name == "targets"]
    for earned in [one for one in revenues if len(found) == 1 and one.fields.get("time")]:
        earned.fields["target"] = found[0].name
        found[0].synonyms += [("revenue", "target"), ("sales", "target")]
