"""Proposes the metrics that add up or average a table's figures."""

from collections import Counter
from itertools import takewhile

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.aliases import DUES, UNITS, aliases
from bot.onboarding.draft import description
from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposal, Proposals
from bot.onboarding.schema import Source
from bot.onboarding.scopes import Scope
from bot.onboarding.survey import Sample
from bot.onboarding.words import (
    DEEDS,
    DURATIONS,
    MONEY,
    PAY,
    PIECES,
    PLANS,
    SALES,
    Words,
    among,
    many,
    one,
    other_names,
    without,
)
from bot.onboarding.worth import Worth, price

_VAGUE = among("amount count dollars num total value")
_BUYING = among("budget campaign cost expense payroll purchase supplier vendor")
_PAYOUTS = among("paycheck payroll payslip")
_COUNTING = among("num number of total")
_PUBLISHED = among("album book piece record song title track")
_EXTREMES = among("max maximum min minimum")
_LEVEL_OR_FLOW = [
    Scope(after=("on", "last", "date"), fields={"over_time": "last"}),
    Scope(after=("across", "dates")),
]
"""A figure that a table holds for each month may be that month's own, or stand at its end."""


def add_revenue(worths: list[Worth], known: dict[Source, Facts], proposals: Proposals) -> list[Proposal]:
    """What was spent is what customers spent only where no table holds what the business buys."""
    names = "sales, sales revenue, sales value, sales amount, turnover, takings"
    has_spend = any(sample.meanings & {"spend", "spending"} for source in known for sample in source.own)
    if not (has_spend or any(_BUYING.intersection(source.thing) for source in known)):
        names += ", total spend, amount spent, spend, spending, lifetime spend"
        names += ", total amount bought, total amount purchased"
    synonyms = [tuple(name.split()) for name in names.split(",")]
    return _add_worths(worths, known, proposals, [("revenue",)], synonyms)


def add_worths(worths: list[Worth], known: dict[Source, Facts], proposals: Proposals) -> list[Worth]:
    """A table of payments lends its name to their amount, and lines that are no sales get a value.

    It gives those that now have a metric.
    """
    source = worths[0].source
    if source.thing[-1] in MONEY | PLANS:
        names = [many(source.thing), (*source.thing, "amount")]
        for added in _add_worths(worths, known, proposals, names, []):
            added.synonyms.append(source.thing if source.is_plan else ("total", *source.thing))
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
            synonyms += [(*source.thing, "amount"), *literal]
        if worth.column and not source.is_plan:
            spoken = aliases(bare_name(facts, worth.column))
            # Beside the orders' revenue, a bare "amount" is not that of the payments.
            is_taken = (
                not more and set(worth.column.words) <= _VAGUE and not proposals.names.is_free(("revenue",))
            )
            synonyms += [
                *[worth.column.words] * (not is_taken),
                *(name for name in spoken if not set(name) <= _VAGUE | {"price"}),
            ]
        if worth.column and more:
            synonyms += [(word, "sales") for word in worth.column.meanings & among("gross net")]
            synonyms += [(*source.thing, "revenue"), *[(*source.thing, "total")] * (not worths[1:])]
        if worth.gross and more and not worths[1:]:  # It is less the discounts already.
            synonyms += [("net", word) for word in ("sales", "revenue")]
            synonyms += [(word, "after", "discounts") for word in ("sales", "revenue")]
        sale = source if worths[1:] else source.whole
        # "Order value" is the order's own total, where it has one.
        synonyms += _values_of(sale) * (sale is source or not known[sale].worths)
        is_only = more and sale is not source and not (known[sale].worths or worths[1:])
        synonyms += [(*sale.thing, word) for word in ("amount", "total") if is_only]
        synonyms += [(word, deed) for deed in DEEDS.get(sale.thing[-1], ()) for word in ("amount", "total")]
        synonyms += [*map(many, (source.thing, *source.short_names))] * (source.thing[-1] in MONEY)
        # A table of `fee_payments` holds the fees.
        if source.thing[1:] == ("payment",) and source.thing[0] in DUES:
            synonyms += [source.thing[:1], many(source.thing[:1])]
        added += proposals.add(
            source,
            literal[-1:] if worths[1:] else names,
            synonyms,
            facts.money_scopes,
            description=description(f"The sum of {worth.says}."),
            sql=source.schema.sql(exp.Sum(this=worth.value)),
            table=worth.table,
            records=facts.records,
            **facts.dated(),
        )
    return added


def _values_of(source: Source) -> list[Words]:
    things = (source.thing, *source.short_names) if source.thing[-1] in SALES | MONEY else ()
    plurals = [("value", "of", *the, *many(thing)) for thing in things for the in ((), ("the",))]
    return [*((*thing, "value") for thing in things), *plurals]


def _literal_names(worth: Worth) -> list[Words]:
    source = worth.source
    if worth.column:
        return [(*source.thing, *without(worth.column.words, source.thing))]
    return [(*table.thing, "value") for table in (source.whole, source)]


def add_discount(worth: Worth, facts: Facts, proposals: Proposals) -> None:
    """What a rate of discount came to. An amount of discount is a figure of its own."""
    if worth.gross and not isinstance(worth.value, exp.Sub):
        sql = worth.source.schema.sql(exp.Sum(this=worth.gross - worth.value))
        synonyms: list[Words] = [("total", "discount"), ("discount", "amount"), ("discounts", "given")]
        proposals.add(
            worth.source, [("discount", "given")], synonyms, facts.money_scopes, sql=sql, **facts.dated()
        )


def add_units_sold(facts: Facts, sample: Sample, proposals: Proposals, is_only: bool) -> None:
    source = facts.source
    lists = [parent for parent in source.parents if parent.label and not parent.is_party]
    lists = [parent for parent in lists if price(parent)] or lists
    goods = [
        many(name) for sold in lists * (len(lists) == 1) for name in (sold.thing, *other_names(sold.thing))
    ]
    # What is offered, such as a listing's `num_tickets`, must not pass for what was sold of it.
    offered = [
        s.words[-1:]
        for p in source.parents
        for s in p.own
        if not p.is_lasting and s.words[1:] and s.words[0] in ("num", "number")
    ]
    offered += [many((word,)) for word in sample.meanings & PIECES]
    offered += [(word,) for word in sample.words if word in UNITS]
    copies: list[Words] = [("copies",)] * any(one(name[-1]) in _PUBLISHED for name in goods)
    sold = [(*name, "sold") for name in (("quantity",), ("items",), *goods, *offered, *copies)]
    synonyms = [("quantity",), ("units",), *copies, sample.words, ("quantity", "ordered"), *sold]
    sql = source.schema.sql(exp.Sum(this=source.column(sample.name)))
    if not is_only:
        proposals.names.share(("units", "sold"))
    names = [("units", "sold"), (*source.thing, "units")]
    proposals.add(source, names, [names[0], *synonyms], facts.money_scopes, sql=sql, **facts.dated())


def add_figure(
    facts: Facts, sample: Sample, proposals: Proposals, uses: Counter[Words], has_sum: bool
) -> None:
    """`uses` counts the tables of today that use each name. With `has_sum`, its total has a metric."""
    source, reading = facts.source, facts.reading(sample)
    names, others = _names(facts, sample, proposals, uses)
    unit = next((UNITS[word] for word in takewhile("per".__ne__, sample.words) if word in UNITS), None)
    scopes = facts.money_scopes if facts.is_worth(sample) else []
    scopes = scopes or facts.row_scopes * (not facts.is_balance(sample))
    # "The highest salary" is of one row, which the reader sees only where no metric is called salary.
    plain = [names[0], *others] * (reading != "either" or not sample.meanings & (PAY | DURATIONS))
    plain = [name for name in plain if name[0] not in _EXTREMES]  # "Max salary" is the highest one.

    def add(
        opening: Words, function: type[exp.Sum | exp.Avg], more: list[Words], scopes: list[Scope]
    ) -> None:
        sql = source.schema.sql(function(this=source.figure(sample)))
        choices, synonyms = ([(*opening, *name) for name in found] for found in (names, others))
        dated = facts.dated(sample if function is exp.Sum or facts.is_balance(sample) else None)
        proposals.add(source, choices, [*synonyms, *more], scopes, sql=sql, unit=unit, **dated)

    if reading == "total" and not has_sum:
        add((), exp.Sum, _values_of(source) * facts.is_worth(sample), scopes)
    elif reading == "either":
        is_unsure = facts.when.repeats and not sample.meanings & (PAY | DURATIONS)
        payroll = [("payroll",), ("salary", "cost"), ("salary", "bill"), ("wage", "bill")] * (
            ("pay",) in others
        )
        # What was paid out, where a table holds that, is not the sum of the salaries.
        is_paid_out = any(_PAYOUTS.intersection(other.thing) for other in source.schema.sources.values())
        plain_total = plain + payroll * (source.is_lasting and not is_paid_out)
        add(("total",), exp.Sum, plain_total, _LEVEL_OR_FLOW if is_unsure else scopes)
    is_worth = facts.is_worth(sample) and (has_sum or source.is_sale)
    is_worth |= set(bare_name(facts, sample)) <= _VAGUE and reading == "total"
    # The mean of an order's lines must not pass for the mean order.
    if (
        facts.is_level(sample)
        or source.is_plan
        or (is_worth and facts.is_split)
        or "count" in sample.meanings
    ):
        return
    things = [source.thing, *source.short_names, *other_names(source.thing)] * is_worth
    endings = [(), ("value",), ("amount",), *[("size",)] * (source.thing[-1] in MONEY)]
    means = [("average", *thing, *ending) for thing in things for ending in endings]
    add(("average",), exp.Avg, means + plain * (reading != "total"), scopes)


def _topics(source: Source) -> list[Words]:
    """The hours of `overtime_claims` are overtime hours, unless another table is about overtime too."""
    topic = source.thing[:-1]
    others = [other for other in source.schema.sources.values() if other is not source]
    return [topic] if topic and not any(set(topic) & set(other.thing) for other in others) else []


def bare_name(facts: Facts, sample: Sample) -> Words:
    return without(sample.words, facts.source.thing)


def _names(
    facts: Facts, sample: Sample, proposals: Proposals, uses: Counter[Words]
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
        return [("units", "in", "stock"), full], [
            ("stock",),
            ("stock", "level"),
            ("inventory",),
            ("units", "on", "hand"),
            said,
            full,
        ]
    if facts.is_work(sample):
        workers = [(*parent.thing, "hours") for parent in source.parents if parent.is_party]
        workers += [(*topic, "hours") for topic in _topics(source)]
        return [("hours", "worked"), full], [("hours",), ("hours", "worked"), said, full, *workers]
    if source.is_history and (uses[bare] or not (facts.when.lasts and facts.when.span)):
        return [full], []
    if source.is_plan:
        return [said if set(said) & PLANS else full], []
    spoken = aliases(bare[1:] if bare[1:] and bare[0] in ("line", "row") and source.is_line else bare)
    others = [bare, said, full, *(name for alias in spoken for name in (alias, (*source.thing, *alias)))]
    others += [
        (*topic, *alias) for topic in (*_topics(source), *other_names(source.thing)) for alias in spoken
    ]
    if bare == ("amount", "paid") and source.is_spent:
        others += [(*topic, word) for topic in _topics(source) for word in ("cost", "pay")]
    is_version = facts.when.lasts and facts.when.span and not source.is_lasting
    current = [("current", *alias) for alias in spoken if is_version]
    # A column of `parts` or `total_customers` must not pass for the number of rows in their table.
    counted = tuple(one(word) for word in bare if word not in _COUNTING)
    if any(counted in (other.thing, *other.short_names) for other in source.schema.sources.values()):
        return [full], [full, *current]
    return [full] if uses[bare] > 1 or set(bare) <= _VAGUE else [said, full], others + current
