"""Proposes the metrics that add up or average a table's figures."""

from collections.abc import Collection
from typing import Any

from sqlglot import exp

from bot.onboarding import columns, revenue
from bot.onboarding.draft import description
from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposal, Proposals
from bot.onboarding.revenue import Worth
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import (
    DEEDS,
    MONEY,
    PAY,
    PLANS,
    SALES,
    Words,
    among,
    many,
    one,
    other_names,
    without,
)

_VAGUE = among("amount count num total value")
_COUNTING = among("num number of total")
_LEVIES = among("bonus commission freight shipping tax tip vat")
_DURATIONS = among("days hours minutes seconds")
_UNITS = {word: word for word in _DURATIONS | among("kg km miles")} | {
    code.lower(): code for code in ("USD", "EUR", "GBP")
}


def add_revenue(worths: list[Worth], known: dict[Source, Facts], proposals: Proposals) -> list[Proposal]:
    return _add_worths(
        worths, known, proposals, [("revenue",)], [("sales",), ("sales", "revenue"), ("turnover",)]
    )


def add_worths(worths: list[Worth], known: dict[Source, Facts], proposals: Proposals) -> list[Worth]:
    """A table of payments lends its name to their amount, and lines that are no sales get a value.

    It gives those that now have a metric.
    """
    source = worths[0].source
    if source.thing[-1] in MONEY | PLANS:
        _add_worths(worths, known, proposals, [many(source.thing), (*source.thing, "amount")], [])
        return worths
    for worth in [worth for worth in worths if not worth.column]:
        _add_worths([worth], known, proposals, _literal_names(worth), [])
    return []


def _add_worths(
    worths: list[Worth],
    known: dict[Source, Facts],
    proposals: Proposals,
    names: list[Words],
    more: list[Words],
) -> list[Proposal]:
    """A single reading takes the plain name. Several each get a literal one, and share the plain one."""
    if worths[1:]:
        proposals.names.share(names[0], *more)
    added = []
    for worth in worths:
        source, facts, literal = worth.source, known[worth.source], _literal_names(worth)
        synonyms = [*more, *[names[0]] * bool(worths[1:])]
        if worth.column:
            synonyms += [(*source.thing, "amount"), *[worth.column.words] * (not source.is_plan), *literal]
        if worth.column and more:
            synonyms += [(*source.thing, "revenue")]
        sale = source if worths[1:] else _whole(source)
        for thing in (sale.thing, *sale.short_names) if sale.thing[-1] in SALES | MONEY else ():
            synonyms += [(*thing, "value"), *(("value", "of", *the, *many(thing)) for the in ((), ("the",)))]
        synonyms += [("amount", deed) for deed in DEEDS.get(sale.thing[-1], ())]
        synonyms += [*map(many, (source.thing, *source.short_names))] * (source.thing[-1] in MONEY)
        added += proposals.add(
            source,
            literal if worths[1:] else names,
            synonyms,
            facts.money_scopes,
            description=description(f"The sum of {worth.says}."),
            sql=source.schema.sql(exp.Sum(this=worth.value)),
            records=facts.records,
            **facts.dated(),
        )
    return added


def _literal_names(worth: Worth) -> list[Words]:
    source = worth.source
    if worth.column:
        return [(*source.thing, *without(worth.column.words, source.thing))]
    return [(*table.thing, "value") for table in (_whole(source), source)]


def _whole(source: Source) -> Source:
    return (revenue.header(source) if source.is_line else None) or source


def add_units_sold(facts: Facts, sample: Sample, proposals: Proposals, is_only: bool) -> None:
    source = facts.source
    goods = [many(parent.thing) for parent in source.parents if parent.label and not parent.is_party]
    sold = [(*name, "sold") for name in (("quantity",), ("items",), *goods[:1] * (len(goods) == 1))]
    synonyms = [("quantity",), ("units",), sample.words, ("quantity", "ordered"), *sold]
    sql = source.schema.sql(exp.Sum(this=source.column(sample.name)))
    if not is_only:
        proposals.names.share(("units", "sold"))
    names = [("units", "sold"), (*source.thing, "units")]
    proposals.add(source, names, [names[0], *synonyms], facts.money_scopes, sql=sql, **facts.dated())


def add_figure(
    facts: Facts, sample: Sample, proposals: Proposals, shared: Collection[Words], has_sum: bool
) -> None:
    """`shared` holds the names that several tables use. With `has_sum`, its total has a metric already."""
    source, is_summed = facts.source, facts.is_summed(sample)
    names, others = _names(facts, sample, proposals, shared)
    unit = next((_UNITS[word] for word in sample.words if word in _UNITS), None)
    # Salaries and days are both added up and averaged, so neither metric takes the plain name.
    is_either = bool(sample.meanings & PAY) or set(bare_name(facts, sample)) <= _DURATIONS
    is_either &= not is_summed
    is_either &= not sample.meanings & among("average avg max min rate")
    # Where the name does not say which is meant, both go by it, and the reader asks. Snapshots get no total.
    is_unknown = not (is_summed or is_either or columns.is_typical(sample))
    is_repeated = facts.when.repeats and (facts.is_snapshot or not source.parents[1:])
    may_add = is_either or (is_unknown and not (is_repeated or "balance" in sample.meanings))
    plain = [names[0], *others]

    def add(opening: Words, function: type[exp.Sum | exp.Avg], more: list[Words], **fields: Any) -> None:
        sql = source.schema.sql(function(this=source.column(sample.name)))
        synonyms = [*((*opening, *other) for other in others), *more]
        scopes = facts.money_scopes if facts.is_worth(sample) else []
        scopes = scopes or facts.row_scopes * (not facts.is_balance(sample))
        choices = [(*opening, *name) for name in names]
        proposals.add(source, choices, synonyms, scopes, sql=sql, unit=unit, **fields)

    if (is_summed or may_add) and not has_sum:
        add(("total",) * (not is_summed), exp.Sum, plain * is_unknown, **facts.dated(sample))
    is_worth = set(bare_name(facts, sample)) <= _VAGUE and is_summed
    # The mean of an order's lines must not pass for the mean order.
    is_part = is_worth and facts.is_split
    if not (facts.is_level(sample) or source.is_plan or is_part or "count" in sample.meanings):
        things = [source.thing, *source.short_names, *other_names(source.thing)] * is_worth
        more = [
            ("average", *thing, *word)
            for thing in things
            for word in ((), ("value",), ("amount",), ("size",))
        ]
        more = [name for name in more if name[-1] != "size" or source.thing[-1] in MONEY]
        more += plain * (may_add if is_unknown else not (is_summed or is_either))
        add(("average",), exp.Avg, more, **({} if facts.is_balance(sample) else facts.dated()))


def bare_name(facts: Facts, sample: Sample) -> Words:
    return without(sample.words, facts.source.thing)


def _names(
    facts: Facts, sample: Sample, proposals: Proposals, shared: Collection[Words]
) -> tuple[list[Words], list[Words]]:
    """The names that a figure may have, and its synonyms."""
    source, bare, said = facts.source, bare_name(facts, sample), sample.words
    full = (*source.thing, *bare)
    if columns.is_rate(sample):
        return [(*bare, "rate"), (*full, "rate")], []
    # The sum of a `review_count` column must not pass for the number of rows in `reviews`.
    if bare[-1] == "count" and (len(bare) == 1 or not proposals.names.is_free(bare[:-1])):
        return [(*full, "sum")], []
    if sample is facts.stock:
        return [("units", "in", "stock"), full], [("stock",), ("stock", "level"), ("inventory",), full]
    if facts.is_work(sample):
        workers = [(*parent.thing, "hours") for parent in source.parents if parent.is_party]
        return [("hours", "worked"), full], [("hours",), ("hours", "worked"), said, full, *workers]
    if source.is_plan:
        return [said if set(said) & PLANS else full], []
    short = (
        tuple(word for word in bare if word not in _UNITS and word != "in")
        if set(bare) & _UNITS.keys()
        else ()
    )
    short = ("price",) if bare == ("unit", "price") or bare == ("list", "price") else short
    short = bare[:-1] if bare[1:] and bare[-1] in ("amount", "value") and bare[-2] in _LEVIES else short
    short = bare[1:] if bare[1:] and bare[0] == "line" and source.is_line else short
    others = [bare, said, full, *[short, (*source.thing, *short)] * bool(short)]
    # A column of `parts` or `total_customers` must not pass for the number of rows in their table.
    counted = tuple(one(word) for word in bare if word not in _COUNTING)
    if any(counted in (other.thing, *other.short_names) for other in source.schema.sources.values()):
        return [full], [full]
    return [full] if bare in shared or set(bare) <= _VAGUE else [said, full], others
