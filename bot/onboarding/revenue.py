"""Finds which tables' worth may be the business's revenue."""

from collections.abc import Sequence

from bot.onboarding.schema import Source
from bot.onboarding.words import BOOKINGS, DEEDS
from bot.onboarding.worth import AMOUNTS, CHARGES, EARNED, QUANTITIES, Worth, agree, numbers

_PART = 0.75
"""Tax and shipping explain no more than the rest of an invoice."""


def candidates(found: Sequence[Worth]) -> list[Worth]:
    """All that may be the revenue, the likeliest first.

    An order's total is no rival to its lines where they add up to it, and payments are none to sales.
    """
    sold = [one for one in found if _is_income(one)]
    sold = [one for one in sold if not one.source.table.is_view] or sold
    for line in [one for one in sold if one.source.header]:
        totals = [one for one in sold if one.source is line.source.header]
        if any(agree(line, total) for total in totals):
            sold = [one for one in sold if one is line or not (one in totals or one.source is line.source)]
    charged = [one for one in sold if one.source.thing[-1] != "payment"]
    if any(
        one.source.is_sale and (one.source.header or one.source).thing[-1] not in BOOKINGS for one in charged
    ):
        sold = charged
    sold = [one for one in sold if not any(_is_part(one, whole) for whole in sold)]
    return sorted(sold, key=lambda one: (not one.source.is_sale, not one.source.header))


def unread(unknown: Sequence[Source], found: Sequence[Worth]) -> list[Source]:
    """The tables of unknown worth that may hold revenue. Beside known sales, only other sales do."""
    paid = [one for one in found if one.source.thing[-1] == "payment"]
    sure = [one.source for one in found if one not in paid and (one.source.is_sale or not one.column)]
    if sold := {source.thing[-1] for source in sure}:
        unknown = [source for source in unknown if source.thing[-1] in sold and source.is_sale]
    billed = [
        source
        for source in unknown
        if not source.is_lasting and not source.is_spent
        if source.is_sale or (not paid and any(parent.is_buyer for parent in source.parents))
    ]
    signs = AMOUNTS | QUANTITIES | {"cost"}
    return [source for source in billed if any(sample.meanings & signs for sample in numbers(source))]


def _is_part(part: Worth, whole: Worth) -> bool:
    """It is much less than the invoices or payments of the same orders, as a hotel's extras are."""
    order = part.source.header
    if not (order and order is whole.source.header and whole.source.thing[-1] in DEEDS):
        return False
    return 0 < (part.source.total(part.value) or 0) < _PART * (whole.source.total(whole.value) or 0)


def _is_income(found: Worth) -> bool:
    source = found.source
    # Fares with no date anywhere are a tariff.
    is_dated = any(sample.dated for table in (source, *source.parents) for sample in table.samples)
    is_named = not found.column or bool(found.column.meanings & (EARNED | CHARGES if is_dated else EARNED))
    return (is_named or source.is_sale or source.thing[-1] == "payment") and not source.is_spent
