"""What a column is good for, judged by its name and a sample."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from sqlglot import exp

from bot.onboarding.joins import is_identifier
from bot.onboarding.survey import Sample
from bot.onboarding.words import (
    DURATIONS,
    EVENTS,
    KINDS,
    PARTIES,
    PLACES,
    Words,
    among,
    is_key,
    is_numbering,
    one,
    without,
)
from bot.warehouse.catalog import Table

MAX_CATEGORIES = 50
MAX_VALUE_LENGTH = 60
MAX_LABEL_LENGTH = 200
_RECURRING = 0.5
"""Text with no more values than this share of its rows names something, such as a composer."""

_ADDITIVE = among(
    "advance amount arr bonus budget charge click cnt commission cost count credit discount earning expense "
    "fare fee freight headcount impression income inventory mrr num paid population principal profit qty "
    "quantity quota revenue sale seat shipping sold spend spent stock subtotal target tax tip total "
    "unit vat"
)
_PER_ROW = among(
    "average avg daily each gpa hourly level limit list max mean min msrp pct per percent percentage price "
    "rank rate rating ratio replacement score srp standard"
)
_TYPICAL = _PER_ROW | among(
    "age degree discount duration grade height length mark rating size speed star temp temperature unit"
)
_AMOUNTS = among("attendance deposit distance kwh premium refund")
_NO_FIGURE = among(
    "date day flag flg has hour is lat latitude lng lon longitude month number phone quarter status time "
    "type version week x y year zip extension postal barcode ean isbn sku upc"
)
# Their values would be looked up to understand questions, and offered as spelling suggestions.
_PRIVATE = among(
    "address birth card email fax first hash iban last mail middle mobile "
    "passport password phone pwd salt secret ssn street surname token username"
)
_PROSE = among(
    "amount comment contact courtesy date detail extension homepage latitude longitude month note path photo "
    "picture postal price text time url zip"
)
_GRADES = among("class floor grade level priority status tier type")
_FIRMS = among("client customer shipper supplier vendor")
_STYLES = among("account business display firm legal org organisation organization trade trading")
_FLAT_NAMES = {(word, "name") for word in among("client customer item product store supplier vendor")}
"""In one wide table, these stand for the tables that it does without."""
_CALENDARS = among("calendar date day time period")
_DATE_PARTS = _CALENDARS | among("fiscal holiday month quarter week weekday weekend workday year")
_FIRST_NAMES = {("first", "name"), ("first", "mid", "name"), ("given", "name"), ("f", "name"), ("forename",)}
_LAST_NAMES = {("last", "name"), ("family", "name"), ("l", "name"), ("surname",)}
_YES: dict[frozenset[object], exp.Expr] = {
    frozenset(pair): exp.convert(pair[0])
    for pair in ((1, 0), ("1", "0"), ("Y", "N"), ("Yes", "No"), ("yes", "no"), ("t", "f"), ("true", "false"))
}


def aggregate(table: Table, sample: Sample) -> Literal["SUM", "AVG"] | None:
    """A sum only where the name says that the rows add up: a sum of prices looks like revenue, and is not."""
    found, said = sample.meanings, sample.words
    is_measured = said[:2] == ("number", "of") or DURATIONS.intersection(said)
    if sample.column.kind != "number" or found & _PRIVATE or (found & _NO_FIGURE and not is_measured):
        return None
    is_flag = said[-1] in ("active", "enabled") and set(sample.cells) <= {0, 1}
    if is_identifier(table, sample.name) or yes(sample) or is_flag:
        return None
    if ("discount" in found and "amount" not in found) or is_rate(sample):
        return "AVG"
    per_unit = "unit" in said and said[-1] != "sales" and len(found & _ADDITIVE) > 1
    adds_up = found & _ADDITIVE or said[:2] == ("number", "of")
    return "SUM" if adds_up and not (found & _PER_ROW or per_unit) else "AVG"


def is_typical(sample: Sample) -> bool:
    """Its name says that people mean its average, as with a price or a rating."""
    return bool(sample.meanings & _TYPICAL) or is_rate(sample)


def is_tally(sample: Sample) -> bool:
    """It says how many or how much there were, as `goals` and `kwh_used` do."""
    last = sample.words[-1]
    is_plural = one(last) != last and last not in DURATIONS | among("months weeks years")
    return is_plural or last.endswith("ed") or bool(sample.meanings & _AMOUNTS)


def is_rate(sample: Sample) -> bool:
    """A tax of 0.08 is a share of the price, and no money."""
    most = 100 if sample.meanings == {"royalty"} else 1  # A royalty is written in percent.
    is_small = any(sample.cells) and all(
        isinstance(cell, int | float | Decimal) and 0 <= cell < most for cell in sample.cells
    )
    return is_small and sample.meanings <= among("commission royalty tax vat")


def yes(sample: Sample) -> exp.Expr | None:
    """For a column of yes and no, the value that stands for yes."""
    if sample.column.kind == "boolean":
        return exp.true()
    is_figure = sample.meanings & (_ADDITIVE | _PER_ROW) and not sample.meanings & among("is has paid")
    return None if is_figure else _YES.get(frozenset(sample.cells))


def is_category(sample: Sample) -> bool:
    few = 2 <= sample.distinct <= MAX_CATEGORIES and sample.repeats
    if sample.column.kind == "number":
        return few and sample.words[-1] in _GRADES and not sample.meanings & among("reorder stock")
    is_prose = (
        sample.meanings & _PROSE or "description" in sample.meanings or sample.words[-1] in ("no", "number")
    )
    is_prose = is_prose or sample.words[-1][1:] == "id"
    is_place = sample.words[-1] in PLACES | KINDS
    is_name = sample.words in _FLAT_NAMES and sample.repeats
    # Two passengers may share a name, so that would neither count nor rank them.
    if is_wording(sample) and not sample.meanings & (PARTIES | {"name"}):
        is_name = 2 <= sample.distinct <= _RECURRING * len(sample.cells)
    return (
        (few or is_place or is_name)
        and _is_text(sample, MAX_VALUE_LENGTH)
        and not (is_prose or is_private(sample))
    )


def label(thing: Words, samples: Sequence[Sample]) -> list[Sample]:
    """What people call a row: one column such as a product's name, or a first name and a last one."""
    texts = {without(s.words, thing): s for s in samples if _is_text(s, MAX_LABEL_LENGTH)}
    person = [
        s for names in (_FIRST_NAMES, _LAST_NAMES) for said, s in texts.items() if _unprefixed(said) in names
    ]
    names: list[Words] = [("name",), ("full", "name"), (thing[-1], "name"), ("company", "name")]
    names += [said for said in texts if said[1:] == ("name",) and said[0] in _STYLES]
    firm = texts.get(("company",))
    if firm and thing[-1] in _FIRMS and firm.distinct >= 0.8 * max(len(sample.cells) for sample in samples):
        names.append(("company",))
    if len(person) == 2 and not texts.keys() & names:
        return person
    if thing[-1] not in PARTIES:
        names += [("title",), ("label",), (thing[-1], "title")]
        names += [("description",), ("desc",)] * (thing[-1] not in EVENTS)
    names.insert(4, thing)
    names += [said for said in texts if said[-1] == "name" and thing[-1].startswith(said[0][:3])]
    found = [texts[name] for name in names if name in texts]
    return [sample for sample in found if thing[-1] == "family" or not is_private(sample)][:1]


def is_wording(sample: Sample) -> bool:
    """Short text that is neither private, nor a note, nor a code."""
    is_aside = is_private(sample) or sample.meanings & _PROSE or is_numbering(sample.name)
    return _is_text(sample, MAX_VALUE_LENGTH) and not is_aside


def is_spelt_out(sample: Sample) -> bool:
    """Its values are words, such as "Classic Cars", and no codes."""
    texts = list(map(str, sample.cells))
    return max(map(len, texts)) > 5 and not any(t.isupper() or any(map(str.isdigit, t)) for t in texts)


def is_forename(sample: Sample) -> bool:
    return any(sample.words[-len(name) :] == name for name in _FIRST_NAMES)


def is_surname(sample: Sample) -> bool:
    return _unprefixed(sample.words) in _LAST_NAMES


def _unprefixed(said: Words) -> Words:
    """Without the letters that stand for its table, as in `au_lname`."""
    return said[1:] if said[1:] and len(said[0]) == 2 else said


def is_bookkeeping(sample: Sample) -> bool:
    return bool(sample.meanings & among("loaded modified synced update updated"))


def is_calendar(thing: Words, samples: Sequence[Sample]) -> bool:
    """It has one row a day, and only says what kind of day that is."""
    if not any(sample.dated and not sample.repeats for sample in samples):
        return False
    parts = [s for s in samples if s.dated or is_key(s.name) or s.meanings & _DATE_PARTS]
    has_parts = len(parts) == len(samples) and sum(not (s.dated or is_key(s.name)) for s in parts) > 1
    return has_parts or "spine" in thing or set(thing) - {"d", "fiscal", "table"} <= _CALENDARS


def is_row_a_thing(thing: Words, samples: Sequence[Sample]) -> bool:
    """Not where a row of `visits` holds a count of them, or `tags` has a row for each use of a tag."""
    own = set(thing)
    numbers = [s for s in samples if s.column.kind == "number" and not (is_key(s.name) or is_typical(s))]
    tallies = any(s.meanings - own in ({"count"}, {"cnt"}, set()) for s in numbers)
    names = [s for s in samples if own <= s.meanings <= own | {"name"} and s.column.kind == "text"]
    return not tallies and not any(s.distinct < 0.8 * len(s.cells) for s in names)


def is_private(sample: Sample) -> bool:
    is_name = sample.words[-2:] in _FIRST_NAMES | _LAST_NAMES
    # A `member_card` of "Gold" or "Silver" is a kind of card, and no card's number.
    is_kind = "type" in sample.meanings or (
        sample.words[-1:] == ("card",) and all(str(cell).isalpha() for cell in sample.cells)
    )
    return is_name or (bool(sample.meanings & _PRIVATE) and not is_kind)


def _is_text(sample: Sample, length: int) -> bool:
    if sample.column.kind not in ("text", "boolean") or sample.dated:
        return False
    return bool(sample.cells) and all(len(str(cell)) <= length for cell in sample.cells)
