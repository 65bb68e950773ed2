"""The metric of a question that names none, where its other words leave just one."""

from bot.common.words import singular
from bot.definitions.bound import BoundField, BoundMetric
from bot.language.edits.money import is_earnings, is_of_money
from bot.language.edits.parse import Parse
from bot.language.phrases import names_of
from bot.language.verbs import lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS, key

_STANDING = {"how_much", "keep", "present", "now"}


def implied_metrics(parse: Parse) -> tuple[str, ...]:
    subject = next((parse.definitions.dimensions.get(part.name) for part in parse.find("subject")), None)
    found: list[BoundMetric] = []
    is_most = [parse.before_it(part) for part in parse.find("keep")] in (
        ["most"],
        ["fewest"],
    )  # "The most falls".
    if any(part.name == "full" for part in parse.find("measure")):
        rates = (metric for metric in parse.definitions.metrics.values() if metric.unit == "%")
        found = [
            m
            for m in rates
            if verbs_of(m).own & listed_lemmas("full") or lemmas("load factor") in verbs_of(m).names
        ]
    elif subject and parse.has("measure") and not parse.has("verb"):
        found = _ranked_by(parse, parse.find("measure")[0].name, subject)
    elif (
        {"own_measure", "keep"} <= parse.roles
        and parse.holds("cost")
        and (field := parse.field_of(parse.find("keep")[0].terms[0]))
    ):
        found = _ranked_by(parse, "priced", field)  # "How much does an X-ray cost?"
    elif parse.has("subject") and (
        parse.holds("spender spenders") or (is_of_money(parse) and _is_taken(parse))
    ):
        found = [m for m in parse.definitions.metrics.values() if is_earnings(m)]  # "Which took over £5k?"
    elif parse.has("how_much") and parse.terms("keep", "SEGMENT") and parse.roles <= _STANDING:
        held = [
            m for m in parse.definitions.metrics.values() if m.sums_money and (m.is_level or not m.is_timed)
        ]
        tables = {
            t for term in parse.terms("keep", "SEGMENT") for t in parse.definitions.segments[term.name].tables
        }
        found = [metric for metric in held if {metric.table} == tables]  # "How much is overdue?"
    elif {"who", "works"} <= parse.roles and not subject:
        found = [metric for metric in _row_counts(parse) if lemmas("headcount") in verbs_of(metric).names]
    elif not parse.has("verb") and (is_most or (parse.has("how_many list") and not parse.has("subject"))):
        found = _counted(parse)
    return (found[0].name,) if len(found) == 1 else ()


def worth_of(parse: Parse, name: str) -> str | None:
    """ "The value of the invoices" is the one sum of money over just the rows that they count."""
    counted = parse.definitions.metrics[name]
    if not counted.counts_every_row or parse.has("counted"):
        return None
    rows = (counted.table, counted.time, counted.filter)
    sums = (m for m in parse.definitions.metrics.values() if m.measured and m.sums_money)
    found = whole_amounts(counted, [m for m in sums if m.table == counted.table])
    found = [metric for metric in found if (metric.table, metric.time, metric.filter) == rows]
    return found[0].name if len(found) == 1 else None


def whole_amounts(counted: BoundMetric, measures: list[BoundMetric]) -> list[BoundMetric]:
    """Those that measure all of a row's money. A payment is worth its `amount`, though its fee is revenue."""
    whole = verbs_of(counted).own | listed_lemmas("whole")
    by_column = [m for m in measures if m.measured and frozenset() < lemmas(m.measured.name) <= whole]
    return by_column or [m for m in measures if any(name <= whole for name in verbs_of(m).names)]


def _is_taken(parse: Parse) -> bool:
    test = parse.find("test")[0]
    return parse.before_it(test) in ("took", "did", "do") and not (
        parse.has("verb") or test.of("METRIC", "ITEM")
    )


def _ranked_by(parse: Parse, measure: str, subject: BoundField) -> list[BoundMetric]:
    """ "The most expensive products" go by their own price, and "the most common faults" by their number."""
    if measure == "common":
        counts = [metric for metric in _row_counts(parse) if parse.definitions.reaches(metric, subject)]
        return [metric for metric in counts if not (metric.filter or is_named_by(metric, subject))]
    if measure == "profitable":
        return [m for m in parse.definitions.metrics.values() if lemmas("profit") in verbs_of(m).names]
    own = [metric for metric in parse.definitions.metrics.values() if is_named_by(metric, subject)]
    if measure == "rated":  # A course is rated in its reviews.
        own = [
            metric
            for metric in parse.definitions.metrics.values()
            if parse.definitions.reaches(metric, subject)
        ]
    own = [m for m in own if m.measured and not m.is_total and verbs_of(m).own & listed_lemmas(measure)]
    # A rental rate is no rating, though the two words have one stem.
    own = [m for m in own if measure != "rated" or any(LISTS["rated"] & set(name) for name in names_of(m))]
    return [metric for metric in own if not verbs_of(metric).own & lemmas("buy purchase cost")]


def _counted(parse: Parse) -> list[BoundMetric]:
    """ "How many large losses" and "how many vans" count the rows that the segment or value is said of."""
    definitions, terms = parse.definitions, parse.terms("keep", "SEGMENT", "VALUE")
    nouns = [t for t in terms if (word := parse.words(t)[-1]) != singular(word) or word in ("men", "women")]
    fields = [field for term in nouns if (field := parse.field_of(term))]
    tables = {table for field in fields for table in field.tables}
    counts = [
        m
        for m in _row_counts(parse)
        if (m.is_level or not m.is_timed if parse.holds("have") and not parse.holds("did") else m.records)
    ]
    reaching = [m for m in definitions.metrics.values() if all(definitions.reaches(m, f) for f in fields)]
    if (
        fields
        and (parse.has("have") or parse.holds("there"))
        and not parse.holds("were")
        and all(lemmas(field.name) <= listed_lemmas("posts") for field in fields)
    ):
        return [m for m in counts if m in reaching and lemmas("headcount") in verbs_of(m).names]
    names = lemmas(" ".join(["name title description label", *tables]))
    own = [metric for metric in counts if {metric.table} == tables]
    if not any(term.kind == "VALUE" and lemmas(term.name) <= names for term in nouns):
        return [metric for metric in own if singular(key(metric.name)[-1]) not in LISTS["kinds"] | {"line"}]
    # Where "cat" names one row of a table of types, the cats are the rows that point at it.
    is_stocked = any(metric.is_level and not metric.is_count for metric in reaching)
    kinds = {word for metric in counts for word in lemmas(metric.table)}
    is_a_kind = any(kinds & lemmas(" ".join(field.definition.synonyms)) for field in fields)
    is_sure = parse.has("have") and is_a_kind and not is_stocked
    return [m for m in counts if is_sure and m in reaching and m.table not in tables]


def _row_counts(parse: Parse) -> list[BoundMetric]:
    return [metric for metric in parse.definitions.metrics.values() if metric.counts_rows]


def is_named_by(metric: BoundMetric, field: BoundField) -> bool:
    """Whether each of the metric's rows is one of the field's groups, as a product is."""
    return metric.table in field.tables and lemmas(field.name) <= lemmas(metric.table)
