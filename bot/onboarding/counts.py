"""Proposes the metrics that count rows."""

from typing import Any

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.acts import verbs_of
from bot.onboarding.dates import is_named_for, later_events
from bot.onboarding.facts import Facts
from bot.onboarding.naming import Proposal, Proposals
from bot.onboarding.schema import Source
from bot.onboarding.words import (
    MONEY,
    PARTIES,
    SITES,
    STAFF,
    Words,
    among,
    many,
    meanings,
    other_names,
    participles,
    words,
)
from bot.onboarding.worth import quantity
from config.definitions import TimeColumn


def add_counts(facts: Facts, proposals: Proposals) -> Proposal | None:
    """Give the count that has the table's own name. The rows of snapshots and of plans are not counted."""
    source, when = facts.source, facts.when
    if facts.is_snapshot or source.is_plan or any(map(facts.is_level, facts.figures)):
        return None
    if source.is_pairing:
        return None  # A "film category" is a category, and no pair of a film and a category.
    rows = facts.row_count
    is_plain = bool(source.key) and source.thing[-1] not in MONEY
    names = (*source.short_names * is_plain, *other_names(source.thing))
    others = [many(other) for other in names if not facts.is_split]
    others += [("copies",)] * (source.thing == ("inventory",) and bool(source.children) and not facts.figures)
    is_an_order = source.thing == ("sale",) and any(s.words == ("order", "date") for s in source.own)
    others += [("orders",), ("sales", "orders")] * (
        is_an_order and not facts.is_split and bool(source.children)
    )
    fields = rows | ({} if facts.stays else _distinct(source)) | facts.dated()
    # A booking counts when it is made, though its money may go by the day of the stay.
    if when.rival and when.time and is_named_for(when.time.column or "", source):
        fields["time"] = when.time
    counts = proposals.add(source, _names(facts, proposals), others, facts.row_scopes, **fields)
    for count in counts if not (facts.is_split or when.lasts or source.thing[-1] in MONEY) else ():
        count.synonyms += [("times", verb) for verb in verbs_of(source)]
    active = [(word, *many(source.thing)) for word in ("current", *["active"] * _is_active_alive(facts))]
    if facts.stays or counts[1:]:
        counts[0].synonyms += active
    elif when.span:
        proposals.add(source, active[-1:], active, **rows, time=when.span)
    if source.is_staff and (
        facts.stays or counts[1:] or source.thing in (("employee",), ("staff",), ("worker",))
    ):
        counts[0].synonyms += [("headcount",)]
    if when.lasts and when.time and not (facts.is_split or (source.is_posting and when.span)):
        new = [("new", *name) for name in (many(source.thing), *others)]
        signups = [(*word, *who, "signups") for word in ((), ("new",)) for who in ((), source.thing)]
        arrivals: list[Words] = (
            [("hires",), ("new", "hires")] if source.is_staff else signups * source.is_party
        )
        arrivals += [(*many(source.thing), verb) for verb in participles(words(when.time.column or "")[-2:])]
        proposals.add(source, new[:1], [*new[1:], *arrivals], **rows, time=when.time)
    return counts[-1]


def add_distinct_counts(facts: Facts, proposals: Proposals) -> dict[Words, Proposal]:
    """A table with a row for each line counts its orders and customers by their numbers."""
    source, found = facts.source, {}
    for thing, sample in facts.numbered.items():
        if proposals.names.is_free(many(thing)):
            sql = source.distinct_count(sample.name)
            [found[thing]] = proposals.add(source, [many(thing)], sql=sql, **facts.dated())
    return found


def add_roles(facts: Facts, proposals: Proposals) -> None:
    """In one table of all people, `is_employee` says who the employees are."""
    source = facts.source
    for sample in source.own if source.thing[-1] == "person" and not facts.row_scopes else ():
        role, yes = sample.words[1:], columns.yes(sample)
        if yes and sample.words[0] == "is" and role and role[-1] in PARTIES and proposals.names.is_free(role):
            proposals.add(
                source,
                [many(role)],
                map(many, other_names(role)),
                filter=source.schema.sql(source.column(sample.name).eq(yes)),
                **facts.row_count,
                **facts.dated(),
            )


def add_events(facts: Facts, proposals: Proposals) -> None:
    """Orders shipped, and members who left. A status of the same name would give another figure."""
    source, when, things = facts.source, facts.when, many(facts.source.thing)
    values = {
        str(cell).lower() for sample in filter(columns.is_category, source.own) for cell in sample.cells
    }
    if facts.is_split or (facts.stays and (when.ends_ahead or source.is_posting)):
        return
    if facts.stays and when.span:
        end = when.span.until or ""
        verbs = ["departed", "terminated"] if source.thing[-1] in STAFF else ["churned", "cancelled", "lost"]
        verbs = ["graduated"] if meanings(end) & among("graduated graduation") else verbs
        verbs = [verb for verb in (*verbs, *participles(words(end)[-2:])) if verb not in values]
        names = [(verb, *things) for verb in (*verbs, *_end_states(source, end))] or [("ended", *things)]
        better = None if verbs[:1] == ["graduated"] else "lower"
        proposals.add(source, names[:1], [*names[1:], ("leavers",)], **_count_of(end, source), better=better)
        return
    # A count of the "fees paid" would be taken for an amount.
    for verb, sample in later_events(source) if source.thing[-1] not in MONEY else ():
        count = _count_of(source.place(sample.name), source)
        if verb not in values and count["time"] != when.time and sample.cells:
            proposals.add(source, [(*things, verb)], **count)


def sold_singly(facts: Facts) -> list[Words]:
    """More names for the number of rows, where each is one ticket, or the sale of one car."""
    source = facts.source
    if quantity(source) or facts.money_scopes or facts.is_split:
        return []
    goods = [p for p in source.parents if not (p.is_party or p is source.header or p.thing[-1] in SITES)]
    is_one = len(goods) == 1 and (source.is_line or source.thing[-1] in ("deal", "sale"))
    is_one &= not any(map(columns.is_tally, facts.figures))
    found = [source] if source.thing[-1] == "ticket" else goods * is_one
    names = [name for one in found for name in (one.thing, *one.short_names)]
    units: list[Words] = [("units", "sold"), ("items", "sold"), ("items",)]
    return [(*many(name), "sold") for name in names] + units * (bool(found) and source.is_line)


def _end_states(source: Source, end: str) -> list[str]:
    """A status, such as Cancelled, that just those rows have whose end is filled in."""
    has_ended = exp.condition(end, source.schema.dialect).is_(exp.null()).not_()
    return [
        value.lower()
        for sample in source.own
        if "status" in sample.meanings and columns.is_category(sample)
        for value in sorted(map(str, set(sample.cells)))
        if value.isalpha() and value.lower().endswith("ed")
        if source.has_no_row(_differ(source.column(sample.name).eq(value), has_ended))
    ]


def _differ(first: exp.Expr, second: exp.Expr) -> exp.Expr:
    return exp.case().when(first, "1").else_("0").neq(exp.case().when(second, "1").else_("0"))


def _count_of(day: str, source: Source) -> dict[str, Any]:
    count = exp.Count(this=exp.condition(day, source.schema.dialect))
    return {"sql": source.schema.sql(count), "time": TimeColumn(column=day)}


def _names(facts: Facts, proposals: Proposals) -> list[Words]:
    source, rows = facts.source, (*facts.source.thing, "rows")
    if (facts.stock and source.thing[-1] in ("inventory", "stock")) or not (
        source.key or columns.is_row_a_thing(source.thing, source.samples)
    ):
        return [rows]
    if source.is_party and not source.is_lasting:
        return [rows]
    if source.thing[-1] in MONEY:
        # Where no amount goes by "sales", a `sales_count` would answer to it.
        has_amount = any(one.source is source for one in proposals.all)
        return [(*source.thing, "count")] * has_amount + [rows]
    is_home = source.table.schema == source.schema.catalog.default_schema
    return [many(source.thing), (*words(source.table.schema) * (not is_home), *many(source.thing)), rows]


def _distinct(source: Source) -> dict[str, Any]:
    """Only a distinct count can be split across a table that pairs things, as tracks by playlist."""
    is_paired = any(
        child.is_bridge or (child.is_link and not (child.is_line or any(s.dated for s in child.own)))
        for child in source.children
    )
    if not (source.key and source.is_lasting and is_paired):
        return {}
    return {"sql": source.distinct_count(source.key), "table": None}


def _is_active_alive(facts: Facts) -> bool:
    """No column says which rows are active, or it says so of just as many as have not ended."""
    alive = facts.source.rows_sampled - facts.when.ended
    for sample in facts.source.own:
        said = ("1", "true", "y", "yes", "t") if "active" in sample.meanings else ("active",)
        if sum(str(cell).lower() in said for cell in sample.cells) not in (0, alive):
            return False
    return True
