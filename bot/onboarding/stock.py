"""Proposes what the stock is worth, at cost and at the selling price."""

from sqlglot import exp

from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposals
from bot.onboarding.profit import costs_of_goods
from bot.onboarding.worth import price

_NAMES = ("stock value", "inventory value", "stock worth", "value of stock", "value of our stock")


def add_stock_values(facts: Facts, proposals: Proposals) -> None:
    """Where the goods have both a cost and a price, the two share the plain names, so that askbi asks."""
    source, units = facts.source, facts.stock
    if not units or (facts.when.repeats and not source.is_lasting) or facts.row_scopes:
        return
    goods = [one for one in (source, *source.sure_parents) if one.is_catalogue and not one.is_party]
    costs = [one.figure(sample) for one in goods for sample in costs_of_goods(one)]
    prices = [one.figure(sample) for one in goods if (sample := price(one))]
    costs, prices = (
        [each for each in found if source.has_no_row(each.is_(exp.null()))] for found in (costs, prices)
    )
    plain = [tuple(name.split()) for name in _NAMES]
    # With only one of the two known, "the value" may still mean the other.
    is_asked = len(costs) == len(prices) == 1
    for ending, found in ((("at", "cost"), costs), (("at", "selling", "price"), prices)):
        if len(found) == 1:
            names = [(*name, *ending) for name in plain]
            sql = source.schema.sql(exp.Sum(this=source.column(units.name) * found[0]))
            proposals.add(source, [names[0], (*source.thing, *names[0])], names + plain * is_asked, sql=sql)
