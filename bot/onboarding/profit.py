"""Proposes gross profit and its margin, where the cost of what was sold is plain."""

from sqlglot import exp

from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposal, Proposals
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import among
from bot.onboarding.worth import Worth, numbers, quantity

_COSTS = [
    among(name)
    for name in ("unit cost", "cost", "standard cost", "cost price", "buy price", "purchase price")
]
_WHOLE_COSTS = [among(name) for name in ("cost amount", "total cost", "extended cost", "cost of good sold")]


def add_profit(worth: Worth, facts: Facts, revenue: Proposal, proposals: Proposals) -> None:
    """A column of profit comes first. With neither that nor a cost, there is no margin."""
    source = worth.source
    own = [one for one in proposals.all if one.source is source and _is_profit(one)]
    if not own and proposals.names.is_free(("profit",)) and (cost := _cost(source)):
        own = proposals.add(
            source,
            [("gross", "profit")],
            [("profit",)],
            description="Revenue, less the cost of the goods that were sold.",
            sql=source.schema.sql(exp.Sum(this=worth.value - cost)),
            table=worth.table,
            **facts.dated(),
        )
    for profit in own[:1]:
        synonyms = [("gross", "margin"), ("margin",)]
        proposals.add(source, [("profit", "margin")], synonyms, ratio=(profit.name, revenue.name), unit="%")


def _is_profit(metric: Proposal) -> bool:
    return metric.name in ("profit", "gross_profit") or ("profit",) in metric.synonyms


def _cost(lines: Source) -> exp.Expr | None:
    """A line's own cost must say whether it is for one unit or all. Else its product's stands in."""
    units = quantity(lines)
    own = [sample for sample in numbers(lines) if "cost" in sample.meanings]
    if whole := [lines.figure(s) for s in own if s.meanings - {"product", "line"} in _WHOLE_COSTS]:
        return whole[0] if not whole[1:] and lines.has_no_row(whole[0].is_(exp.null())) else None
    products = [parent for parent in lines.sure_parents if parent.is_catalogue and not parent.is_party]
    found: list[tuple[Source, Sample]] = [(lines, s) for s in own if s.meanings == _COSTS[0]]
    found += [(p, s) for p in products for s in costs_of_goods(p) if not own]
    if not units or len(found) != 1:
        return None
    each = Source.figure(*found[0])
    return lines.column(units.name) * each if lines.has_no_row(each.is_(exp.null())) else None


def costs_of_goods(table: Source) -> list[Sample]:
    """What a promotion cost is no cost of a unit, so its table must have a price too."""
    has_price = any("price" in other.meanings or "msrp" in other.meanings for other in numbers(table))
    return [sample for sample in numbers(table) if has_price and sample.meanings - set(table.thing) in _COSTS]
