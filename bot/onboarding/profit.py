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


def add_profit(worth: Worth, facts: Facts, revenue: Proposal, proposals: Proposals) -> None:
    """A column of profit comes first. With neither that nor a cost, there is no margin."""
    source = worth.source
    own = [one for one in proposals.all if one.name in ("profit", "gross_profit") and one.source is source]
    if not own and proposals.names.is_free(("profit",)) and (cost := _cost(source)):
        own = proposals.add(
            source,
            [("gross", "profit")],
            [("profit",)],
            description="Revenue, less the cost of the goods that were sold.",
            sql=source.schema.sql(exp.Sum(this=worth.value - cost)),
            **facts.dated(),
        )
    for profit in own[:1]:
        synonyms = [("gross", "margin"), ("margin",)]
        proposals.add(source, [("profit", "margin")], synonyms, ratio=(profit.name, revenue.name), unit="%")


def _cost(lines: Source) -> exp.Expr | None:
    """A line's own cost must say that it is for one unit. Where it has none, its product's stands in."""
    units = quantity(lines)
    own = [sample for sample in numbers(lines) if "cost" in sample.meanings]
    products = [parent for parent in lines.sure_parents if parent.is_catalogue and not parent.is_party]
    found: list[tuple[Source, Sample]] = [(lines, s) for s in own if s.meanings == _COSTS[0]]
    found += [(p, s) for p in products for s in numbers(p) if not own and _is_cost_of_goods(s, p)]
    if not units or len(found) != 1:
        return None
    each = found[0][0].column(found[0][1].name)
    return lines.column(units.name) * each if lines.has_no_row(each.is_(exp.null())) else None


def _is_cost_of_goods(sample: Sample, table: Source) -> bool:
    """What a promotion cost is no cost of a unit, so its table must have a price too."""
    has_price = any("price" in other.meanings or "msrp" in other.meanings for other in numbers(table))
    return has_price and sample.meanings - set(table.thing) in _COSTS
