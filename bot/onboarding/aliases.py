"""What people call a figure, besides the name of its column."""

from bot.onboarding.words import DURATIONS, MONEY, PAY, PIECES, Words, among, one

DUES = MONEY | among("premium rent tuition")
UNITS = {word: word for word in DURATIONS | among("cm kg km lbs miles milliseconds")} | {
    code.lower(): code for code in ("USD", "EUR", "GBP")
}
_SUMS = DUES - {"revenue", "sale"} | PAY | among("balance budget discount freight shipping tax vat")
_LEVIES = among("freight shipping")
_STANDING = among("annual base current monthly yearly")
_LISTED = PIECES | among("asking base current list menu retail sale sell selling standard unit")
_ALIKE = {
    "duration": ("length",),
    "freight": ("freight cost", "freight charge", "shipping cost"),
    "length": ("duration",),
    "millisecond": ("length", "duration"),
    "principal": ("amount",),
    "runtime": ("length", "running time"),
    "salary": ("pay",),
    "shipping": ("shipping cost", "shipping charge"),
    "star": ("rating", "star rating"),
    "wage": ("pay",),
    "wait": ("wait time", "waiting time"),
}


def aliases(name: Words) -> list[Words]:
    """Its shorter forms, and the other words for those."""
    found = [name]
    while (short := _shortened(found[-1])) and short != found[-1]:
        found.append(short)
    alike = _ALIKE.get(" ".join(map(one, found[-1])), ())
    is_timed = name[0] == "duration" and name[-1] in DURATIONS
    return [*found, *(tuple(other.split()) for other in alike), *[name[1:]] * is_timed]


def _shortened(name: Words) -> Words:
    """`weight_kg` is a weight, `tax_amount` a tax, `list_price` a price and `annual_salary` a salary."""
    if name[-1] in UNITS:
        return name[: -1 - (name[-2:-1] == ("in",))]
    if not name[1:]:
        return name
    if name[-1] in ("amount", "dollars", "value") and name[-2] in _SUMS:
        return name[:-1]
    is_paid = name[-1] in ("charged", "paid") and name[-2] in ("fare", "price")
    if is_paid or (name[-1] in ("charge", "cost", "fee") and name[-2] in _LEVIES):
        return name[:-1]
    is_price = name[-1] == "price" and name[0] in _LISTED
    is_rating = name[-1] == "rating" and name[0] in ("review", "star")
    return name[1:] if is_price or is_rating or (name[0] in _STANDING and name[-1] in _SUMS) else name
