"""The metric of a question that names none, where its other words leave just one."""

from bot.common.words import singular
from bot.definitions.bound import BoundField, BoundMetric
from bot.language.edits.events import is_earnings, is_of_money
from bot.language.edits.said import Said
from bot.language.verbs import lemmas, listed_lemmas, verbs_of


def implied_metrics(said: Said) -> tuple[str, ...]:
    subject = next((said.definitions.dimensions.get(part.name) for part in said.find("subject")), None)
    found: list[BoundMetric] = []
    if subject and said.has("measure") and not said.has("verb"):
        found = _ranked_by(said, said.find("measure")[0].name, subject)
    elif subject and is_of_money(said) and _is_taken(said):
        found = [m for m in said.definitions.metrics.values() if is_earnings(m)]  # "Which took over £5k?"
    elif said.has("how_many list") and not said.has("subject verb"):
        found = _counted(said)
    return (found[0].name,) if len(found) == 1 else ()


def worth_of(said: Said, name: str) -> str | None:
    """ "The value of the invoices" is the one sum of money over just the rows that they count."""
    counted = said.definitions.metrics[name]
    if counted not in _row_counts(said) or said.has("counted"):
        return None
    whole = verbs_of(counted).own | listed_lemmas("whole")
    rows = (counted.table, counted.time, counted.filter)
    sums = (m for m in said.definitions.metrics.values() if m.measured and m.sums_money)
    found = [
        m.name
        for m in sums
        if (m.table, m.time, m.filter) == rows and any(n <= whole for n in verbs_of(m).names)
    ]
    return found[0] if len(found) == 1 else None


def _is_taken(said: Said) -> bool:
    test = said.find("test")[0]
    return said.before_it(test) in ("took", "did") and not (said.has("verb") or test.of("METRIC", "ITEM"))


def _ranked_by(said: Said, measure: str, subject: BoundField) -> list[BoundMetric]:
    """ "The most expensive products" go by their own price, and "the most common faults" by their number."""
    if measure == "common":
        counts = [metric for metric in _row_counts(said) if said.definitions.reaches(metric, subject)]
        return [metric for metric in counts if not (metric.filter or _is_named_by(metric, subject))]
    if measure == "profitable":
        return [m for m in said.definitions.metrics.values() if lemmas("profit") in verbs_of(m).names]
    own = [metric for metric in said.definitions.metrics.values() if _is_named_by(metric, subject)]
    return [m for m in own if m.measured and not m.is_total and verbs_of(m).own & listed_lemmas(measure)]


def _counted(said: Said) -> list[BoundMetric]:
    """ "How many large losses" and "how many vans" count the rows that the segment or value is said of."""
    definitions, terms = said.definitions, said.terms("keep", "SEGMENT", "VALUE")
    nouns = [term for term in terms if singular(said.words(term)[-1]) != said.words(term)[-1]]
    fields = [field for term in nouns if (field := said.field_of(term))]
    tables = {table for field in fields for table in field.tables}
    counts = [
        m for m in _row_counts(said) if (m.is_level or not m.is_timed if said.has("have") else m.records)
    ]
    names = lemmas(" ".join(["name title description label", *tables]))
    if not any(term.kind == "VALUE" and lemmas(term.name) <= names for term in nouns):
        return [metric for metric in counts if {metric.table} == tables]
    # Where "cat" names one row of a table of types, the cats are the rows that point at it.
    reaching = [m for m in definitions.metrics.values() if all(definitions.reaches(m, f) for f in fields)]
    is_stocked = any(metric.is_level and not metric.is_count for metric in reaching)
    kinds = {word for metric in counts for word in lemmas(metric.table)}
    is_a_kind = any(kinds & lemmas(" ".join(field.definition.synonyms)) for field in fields)
    is_sure = said.has("have") and is_a_kind and not is_stocked
    return [m for m in counts if is_sure and m in reaching and m.table not in tables]


def _row_counts(said: Said) -> list[BoundMetric]:
    return [metric for metric in said.definitions.metrics.values() if metric.counts_rows]


def _is_named_by(metric: BoundMetric, field: BoundField) -> bool:
    """Whether each of the metric's rows is one of the field's groups, as a product is."""
    return metric.table in field.tables and lemmas(field.name) <= lemmas(metric.table)
