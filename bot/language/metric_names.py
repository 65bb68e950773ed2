"""The ways in which people name a metric, beyond those that the team spelt out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from bot.common.words import plural, singular
from bot.definitions.bound import BoundMetric, Flow, LifeSpan, Snapshot
from bot.definitions.model import Definitions
from bot.language.phrases import LOOSE, Phrase, names_of
from bot.language.terms import Term
from bot.language.words import LISTS, key, pairs

_RATE_VERBS: dict[Phrase, tuple[str, ...]] = {
    ("price", "per"): ("getting", "charging"),
    ("revenue", "per"): ("getting", "earning"),
    ("cost", "per"): ("paying",),
}
"""What we are "charging per word" is the price per word."""


def metric_phrases(definitions: Definitions, things: Mapping[Phrase, Term]) -> Iterator[tuple[Phrase, Term]]:
    targets = {metric.target for metric in definitions.metrics.values()}
    # Beside the pallets stored, "pallets" are not simply the pallets received.
    held = {key(metric.name)[:1] for metric in definitions.metrics.values() if isinstance(metric, Snapshot)}
    rows = {("average",), *things}  # A "repair" is not the repair time.
    given = {name: metric for metric in definitions.metrics.values() for name in names_of(metric)}
    plans = {metric.table for metric in definitions.metrics.values() if metric.is_plan}
    yield from _only_claims(
        definitions, {*given, *(p for p, rows in things.items() if rows.name not in plans)}
    )
    for metric in definitions.metrics.values():
        endings = list(_of_its_target(metric, definitions))
        for name in names_of(metric):
            yield name, Term("METRIC", metric.name)
            yield from [(name, Term("PLAN", metric.name))] * (metric.name in targets)
            yield from (((*name, *ending), term) for ending, term in endings)
            others = (one for one in _rewordings(name, metric) if one not in held or metric.is_level)
            others = (one for one in others if metric.is_total or one not in rows)
            others = (one for one in others if one not in given or _may_share(given[one], metric))
            yield from ((other, Term("METRIC", metric.name, cost=LOOSE)) for other in others)
            if name[0] in ("average", "mean") and name[1:] and metric.measured:
                forms = {name[1:], (*name[1:-1], plural(name[-1]))}
                yield from ((form, Term("MEASURE", metric.name)) for form in forms)
            if metric.counts_things:  # One "order" is a thing, and not the number of orders.
                yield (*name[:-1], singular(name[-1])), Term("ITEM", metric.name)
            for word in name if name[1:] else ():
                nouns = () if word in LISTS["function"] else {word, plural(word) if word == name[0] else word}
                yield from (((noun,), Term("NOUN", noun, cost=2 * LOOSE)) for noun in nouns)


def _only_claims(definitions: Definitions, taken: set[Phrase]) -> Iterator[tuple[Phrase, Term]]:
    """The words that stand for a metric because no other has a claim to them.

    The sum of a column goes by the column's name, the gross margin by "margin", and a target by "goal".
    """
    metrics = definitions.metrics.values()
    claims: dict[Phrase, set[str]] = defaultdict(set)
    filters: dict[object, set[str | None]] = defaultdict(set)
    users: dict[str, set[str]] = defaultdict(set)
    for metric in metrics:
        filters[metric.measured].add(metric.definition.filter)
        for word in (word for name in names_of(metric) for word in (name if metric.is_total else name[-1:])):
            users[word].add(metric.name)
    for metric in metrics:
        words = [name[1:] for name in names_of(metric) if name[:2] == ("gross", "margin")]
        if isinstance(metric, Flow) and metric.is_total and metric.measured and not metric.is_plan:
            words += [key(metric.measured.name)] * (len(filters[metric.measured]) == 1)
        for phrase in filter(None, words):
            claims[phrase].add(metric.name)
        if metric.target:
            claims["goal",].add(metric.target)
            claims["target",].add(metric.target)
    fields = (*definitions.dimensions.values(), *definitions.segments.values())
    taken = taken | {name for field in fields for name in names_of(field)}
    for phrase, names in claims.items():
        is_vague = set(phrase) <= LISTS["whole"] | LISTS["measures"]
        if len(names | users[phrase[-1]]) == 1 and not (is_vague or phrase in taken):
            yield phrase, Term("METRIC", min(names), cost=LOOSE + 1)


def _may_share(owner: BoundMetric, other: BoundMetric) -> bool:
    """The name of a sum, such as "donations", may also stand for the count or the mean of the same rows."""
    is_alike = (owner.is_total, owner.counts_things) == (other.is_total, other.counts_things)
    return not is_alike and {leaf.table for leaf in owner.leaves} == {leaf.table for leaf in other.leaves}


def _of_its_target(metric: BoundMetric, definitions: Definitions) -> Iterator[tuple[Phrase, Term]]:
    """What may follow its name, as in "revenue goal" and "revenue attainment"."""
    for other in definitions.metrics.values() if metric.target else ():
        is_ratio = other.definition.ratio == (metric.name, metric.target)
        for name in names_of(other):
            if is_ratio or (other.name, name) == (metric.target, ("forecast",)):
                yield name, Term("METRIC", other.name)
    if metric.target:
        yield from (((word,), Term("METRIC", metric.target, cost=2 * LOOSE)) for word in ("goal", "target"))


def _listed_rewordings(name: Phrase, metric: BoundMetric) -> Iterator[Phrase]:
    *rest, last = name
    is_of_profit = last == "revenue" and name[0] in ("net", "gross", "operating")  # As "net income" is.
    if rest and not is_of_profit and (last != "cost" or metric.sums_money):
        yield from ((*rest, other) for own, other in pairs("endings") if own == last)
    for own, other in pairs("short_forms"):
        yield from {tuple(other if word == own else word for word in name)} - {name, ("logo",)}
    yield from (tuple(other.split("_")) for own, other in pairs("paraphrases") if own == "_".join(name))


def _rewordings(name: Phrase, metric: BoundMetric) -> Iterator[Phrase]:
    *rest, last = name
    yield from _listed_rewordings(name, metric)
    if rest and (name[0] in ("total", "num") or name[:2] == ("number", "of")):
        yield name[1 + (name[0] == "number") :]
        yield from [(*rest[1:], plural(last))] * (name[0] == "total" and metric.is_total)
    if rest and name[0] in ("average", "mean") and not metric.is_total:
        yield from [name[1:]] * (
            len(name) > 2 and name[1] not in ("max", "min") and last not in ("total", "amount")
        )
    yield from ((verb, *name[1:]) for verb in _RATE_VERBS.get(name[:2], ()))
    if rest and last == "count" and (metric.is_total or not metric.measured):
        yield (*rest[:-1], plural(rest[-1]))
    if len(name) == 2 and last in LISTS["neutral"] and name[0] not in ("total", "amount"):
        yield name[:1]
        yield from [(plural(name[0]),)] * (name[0] == "wait")
    if len(name) == 2 and last in ("ins", "outs", "ups", "offs"):  # Move-outs have "moved out".
        yield f"{name[0].removesuffix('e')}ed", last[:-1]
    if isinstance(metric, LifeSpan) and metric.is_count and rest in ([], ["active"]):
        yield singular(last), "base"
        yield from [("live", last)] * bool(rest)
    if len(name) == 2 and last.endswith("ed"):
        yield last, name[0]
    if name[0] not in ("average", "mean") or rest[1:]:  # "Average claims a week" are no "average claim".
        yield (*rest, plural(last))
    if not metric.is_count:
        yield from [(*rest, singular(last))] * bool(rest)
    if metric.is_total and not metric.counts_things:
        yield from (("amount", "of", *name), (*rest, singular(last), "amount"))
