"""Finds what a table's rows are worth in money."""

import math
from dataclasses import dataclass
from itertools import product

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import DEEDS, MONEY, PIECES, SALES, SITES, among

QUANTITIES = among("qty quantity unit")
_SOLD = among("billed bought invoiced order ordered purchased sale sold")
_QUANTITY_FILLERS = _SOLD | PIECES | among("count item kg lbs line num number of used")
_PRICE_FILLERS = PIECES | among(
    "actual agreed at base cent charged current each eur gbp item list net per price quoted retail sale sell "
    "selling sold standard unit usd"
)
_UNIT_PRICES = ({"unit", "amount"}, {"unit", "charge"}, {"unit", "fee"})
EARNED = among("revenue sale")
_TOTALS = EARNED | among("amount extended total subtotal")
_MULTIPLES = among("count day guest hour night num number passenger people seat share ticket")
CHARGES = among("charge fare fee price")
_TOTAL_FILLERS = among("billed cent charged dollar eur gbp grand gross invoiced line net paid sold usd value")
AMOUNTS = _TOTALS | CHARGES | among("dollar eur gbp gross net paid rate usd value")
_DISCOUNTS = among("coupon discount markdown rebate")
_BESIDE_THE_PRICE = _DISCOUNTS | among("cost freight shipping tax vat weight")
_CENT = 0.011


@dataclass(frozen=True, eq=False)
class Worth:
    """The amount of money that one row stands for."""

    source: Source
    value: exp.Expr
    says: str
    """The same in words."""
    column: Sample | None = None
    """Where it is just one column."""
    gross: exp.Expr | None = None
    """The same before its discount."""

    @property
    def table(self) -> str | None:
        """Its table, for a metric whose value names only the columns of another."""
        named = {column.table for column in self.value.find_all(exp.Column)}
        return None if self.source.table.name in named else self.source.schema.sql(self.source.node)


class UnclearWorth(Exception):
    """The columns allow two readings. A discount of 5 may be five per cent, or five dollars."""


def quantity(source: Source) -> Sample | None:
    """The column that says how many of something a line is for."""
    found = [s for s in numbers(source) if s.meanings <= QUANTITIES | _QUANTITY_FILLERS]
    # A flight's `seats` are what it holds, and only a line's are what was sold.
    pieces = [s for s in found if s.meanings & PIECES and (source.is_line or s.meanings & _SOLD)]
    return next(iter([s for s in found if s.meanings & QUANTITIES] or pieces), None)


def price(source: Source) -> Sample | None:
    """What one is sold for. A price that was charged comes before a listed one."""
    allowed = _PRICE_FILLERS | {"product", *source.thing}
    found = [s for s in numbers(source) if "price" in s.meanings and s.meanings <= allowed]
    found += [s for s in numbers(source) if s.meanings in _UNIT_PRICES]
    return min(found, key=lambda s: bool(s.meanings & among("base list retail standard")), default=None)


def worths(source: Source) -> list[Worth]:
    """Each reading of what a row is worth that has a total of its own. Raises UnclearWorth."""
    found = [] if source.is_lasting else _readings(source)
    if found and (mixed := _currencies(source)):
        raise UnclearWorth(f"{mixed} holds several currencies, which do not add up")
    return [one for at, one in enumerate(found) if not any(agree(one, other) for other in found[:at])]


def agree(first: Worth, second: Worth) -> bool:
    """Their totals are the same, but for rounding."""
    totals = [total for one in (first, second) if (total := one.source.total(one.value)) is not None]
    return len(totals) == 2 and math.isclose(*totals, rel_tol=1e-4)


def _readings(source: Source) -> list[Worth]:
    """Amounts of its own, or else quantity times price, after any discount."""
    totals = _totals(source, _TOTALS | {"value"} if source.thing[-1] in MONEY else _TOTALS)
    units = quantity(source)
    if units and not totals and (multiplied := _multiplied(source, units)):
        return [_own(source, multiplied)]
    priced = _priced(source)
    if priced and source.is_line and not numbers(source):
        return _singly(source, *priced)
    if not (units and priced):
        return [one for total in _unmultiplied(source, totals, units) for one in _as_named(source, total)]
    gross = exp.Mul(this=source.column(units.name), expression=Source.figure(*priced))
    if totals:
        return [worth for total in totals for worth in _checked(source, total, gross)]
    # A product's price is today's list price, so it stands in only where the line has no money of its own.
    charged = [s for s in numbers(source) if s.meanings & AMOUNTS or any(float(c or 0) % 1 for c in s.cells)]
    charged = [sample for sample in charged if not sample.meanings & _BESIDE_THE_PRICE]
    if priced[0] is not source and (charged := [sample for sample in charged if sample is not units]):
        raise UnclearWorth(f"it may be {source.place(charged[0].name)}, or {units.name} times the list price")
    says = f"{units.name} times {priced[1].name}" + f" of {priced[0].table.name}" * (priced[0] is not source)
    order = source.header or source
    for table in (order, *source.sure_parents, *order.sure_parents):
        if table is not source and (other := _discount(table)) and (table is order or not _discount(source)):
            raise UnclearWorth(f"it may be before or after {table.place(other.name)}")
    if discount := _discount(source):
        return [Worth(source, _less(gross, source, discount), f"{says}, less {discount.name}", gross=gross)]
    return [Worth(source, gross, says)]


def _priced(source: Source) -> tuple[Source, Sample] | None:
    """What one unit of a line costs. What is bought from a supplier is not bought at the selling price."""
    if source.is_spent and source.whole.thing[-1] in SALES:
        costs = (sample for sample in numbers(source) if sample.meanings == {"unit", "cost"})
        return (source, each) if (each := price(source) or next(costs, None)) else None
    return next(((s, found) for s in (source, *source.sure_parents) if (found := price(s))), None)


def _singly(lines: Source, goods: Source, each: Sample) -> list[Worth]:
    """A line with no numbers is for one unit, if the prices then add up to the totals of the orders."""
    worth = Worth(lines, goods.figure(each), f"{each.name} of {goods.table.name}, once for each line")
    totals = [
        _own(order, total) for order in filter(None, [lines.header]) for total in _totals(order, _TOTALS)
    ]
    return [worth] * any(agree(worth, total) for total in totals)


def _multiplied(source: Source, units: Sample) -> Sample | None:
    """A line's "price" is its whole amount if it always equals the quantity times the price of one."""
    own = [s for s in numbers(source) if "price" in s.meanings and any(cell != 1 for cell in units.cells)]
    each = [(p, s) for p in source.parents for s in numbers(p) if "price" in s.meanings]
    for sample, priced in product(own * (not _discount(source)), each):
        gap = exp.Abs(this=source.figure(sample) - source.column(units.name) * Source.figure(*priced))
        if source.has_no_row(gap > _CENT) and source.has_no_row(gap <= _CENT) is False:
            return sample
    return None


def _unmultiplied(source: Source, totals: list[Sample], units: Sample | None) -> list[Sample]:
    """A price is all that was charged only where no number stands beside it, and not in a price list."""
    if totals and totals[0].words == ("amount",) and (each := price(source)):
        raise UnclearWorth(
            f"{source.place(totals[0].name)} may be money, or a number to multiply by {each.name}"
        )
    is_list = source.thing[-1] in CHARGES - {"fee", "charge"} | {"history", "list", "rate"}
    is_list |= (source.is_catalogue or bool(source.children and price(source))) and not source.is_sale
    if totals or units or is_list or not (charges := _totals(source, CHARGES)):
        return totals
    beside = [s for s in numbers(source) if s.meanings & _MULTIPLES or (source.is_line and _is_whole(s))]
    beside = [sample for sample in beside if not columns.is_typical(sample)]
    is_each = charges[0].meanings & among("fare price")
    if other := next(iter(beside if is_each else []), _discount(source)):
        raise UnclearWorth(f"{source.place(charges[0].name)} may or may not take in {other.name}")
    return charges


def _is_whole(sample: Sample) -> bool:
    return not sample.meanings & (AMOUNTS | _BESIDE_THE_PRICE) and all(
        isinstance(cell, int) for cell in sample.cells
    )


def _checked(source: Source, total: Sample, gross: exp.Expr) -> list[Worth]:
    """Only the rows can say whether a line's amount is before its discount, or includes its tax."""
    amount, discount = source.figure(total), _discount(source)
    if discount and _always_is(total, gross, source):
        return [_discounted(source, total, discount)]
    tax = next((s for s in numbers(source) if s.meanings - {"amount"} in ({"tax"}, {"vat"})), None)
    if tax and any(tax.cells):
        levied = exp.Coalesce(this=source.figure(tax), expressions=[exp.convert(0)])
        if _always_is(total, gross + levied, source):
            return [Worth(source, amount - levied, f"{total.name}, less {tax.name}"), _own(source, total)]
    return _as_named(source, total)


def _as_named(source: Source, total: Sample) -> list[Worth]:
    """A gross amount may be before its discount, or only before its tax."""
    discount = _discount(source) if total.meanings & among("extended gross") else None
    return [*([_discounted(source, total, discount)] if discount else []), _own(source, total)]


def _discounted(source: Source, total: Sample, discount: Sample) -> Worth:
    amount, says = source.figure(total), f"{total.name}, less {discount.name}"
    return Worth(source, _less(amount, source, discount), says, gross=amount)


def _totals(source: Source, heads: frozenset[str]) -> list[Sample]:
    """A column that is called revenue has no rivals, and what was paid of an amount is none."""
    allowed = _TOTALS | CHARGES | _TOTAL_FILLERS | {*source.thing, *DEEDS.get(source.thing[-1], ())}
    sellers = {word for parent in source.parents for word in parent.thing if word in SITES}
    found = [s for s in numbers(source) if s.meanings & heads and any(s.cells)]
    found = [s for s in found if s.meanings <= allowed or s.meanings <= EARNED | sellers]
    found = [s for s in found if s.meanings & EARNED - set(source.thing)] or found
    found = [s for s in found if not s.meanings & among("extended paid")] or found
    return sorted(found, key=lambda sample: "total" not in sample.meanings)


def _discount(source: Source) -> Sample | None:
    return next((s for s in numbers(source) if s.meanings & _DISCOUNTS and any(s.cells)), None)


def _currencies(source: Source) -> str | None:
    """The column that gives an amount's currency, where it holds more than one."""
    tables = (source, source.header or source)
    found = ((t, s) for t in tables for s in t.samples if "currency" in s.meanings and s.distinct > 1)
    is_converted = any(sample.meanings & among("eur gbp usd") for sample in numbers(source))
    return None if is_converted else next((table.place(sample.name) for table, sample in found), None)


def _own(source: Source, total: Sample) -> Worth:
    return Worth(source, source.figure(total), total.name, total)


def _always_is(total: Sample, value: exp.Expr, source: Source) -> bool:
    gap = exp.Abs(this=source.figure(total) - value)
    found = source.has_no_row(gap > _CENT)
    if found is None:
        raise UnclearWorth(f"{source.place(total.name)} may be before or after discount and tax")
    return found


def _less(gross: exp.Expr, source: Source, discount: Sample) -> exp.Expr:
    given = exp.Coalesce(this=source.figure(discount), expressions=[exp.convert(0)])
    sizes = [float(cell) for cell in discount.cells if cell is not None]
    if discount.meanings & among("amount value") or discount.is_in_cents or max(sizes) > 100:
        return exp.Sub(this=gross, expression=given)
    if max(sizes) <= 1:
        return gross * (1 - given)
    # No amount that is taken off a line is more than the line.
    is_whole, exceeds = all(size.is_integer() for size in sizes), source.has_no_row(given > gross) is False
    if discount.meanings & among("pct percent percentage rate") or exceeds:
        return gross * (1 - exp.Mul(this=given, expression=exp.Literal.number("0.01")))
    if is_whole:
        raise UnclearWorth(f"{source.place(discount.name)} may be a percentage or an amount")
    return exp.Sub(this=gross, expression=given)


def numbers(source: Source) -> list[Sample]:
    return [sample for sample in source.own if columns.aggregate(source.table, sample)]
