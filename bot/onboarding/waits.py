"""Proposes the average number of days from one of a row's dates to a later one."""

from sqlglot import exp

from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposals
from bot.onboarding.survey import Sample
from bot.onboarding.words import SALES, Words, among, participles

_AWAITED = {
    "closed": "close",
    "completed": "complete",
    "delivered": "deliver",
    "dispatched": "dispatch",
    "paid": "pay",
    "resolved": "resolve",
    "returned": "return",
    "settled": "settle",
    "shipped": "ship",
}
_STAYS = among("admission booking reservation stay")
_LEAVING = among("checkout departure discharge discharged out")
_ARRIVING = among("admission admit admitted arrival checkin in")
_PLANNED = among("due estimated expected planned promised required scheduled")


def add_waits(facts: Facts, proposals: Proposals) -> None:
    """Only for whole days, since hours may be counted as fractions, or dropped."""
    source, time = facts.source, facts.when.time
    days = [s for s in source.own if s.is_day and not s.meanings & _PLANNED]
    first = next((s for s in days if time and time.column == source.place(s.name)), None)
    # The mean of an order's lines must not pass for the mean order.
    if facts.when.lasts or facts.is_split or any(thing[-1] in SALES for thing in facts.numbered):
        return
    for last in days:
        verbs = [_AWAITED[verb] for verb in participles(last.words) if verb in _AWAITED]
        if first and first is not last and verbs:
            names: list[Words] = [("days", "to", verbs[0]), ("time", "to", verbs[0])]
            _add(facts, first, last, names, proposals)
        arrival = next((s for s in days if s.meanings & _ARRIVING), None)
        if arrival and source.thing[-1] in _STAYS and last.meanings & _LEAVING:
            _add(facts, arrival, last, [("length", "of", "stay"), ("stay", "length"), ("stay",)], proposals)


def _add(facts: Facts, first: Sample, last: Sample, names: list[Words], proposals: Proposals) -> None:
    source = facts.source
    start, end = source.column(first.name), source.column(last.name)
    if source.has_no_row(end < start):
        gap = exp.DateDiff(this=end, expression=start, unit=exp.var("DAY"))
        means = [("average", *name) for name in names]
        sql = source.schema.sql(exp.Avg(this=gap))
        proposals.add(source, means[:1], means[1:], sql=sql, unit="days", **facts.dated())
