""" "Customers with no orders in May" is two requests: one for the customers, and one for what they lack."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from bot.common.words import name_words, singular
from bot.definitions.bound import BoundField, BoundMetric, Flow, LifeSpan
from bot.language.doubt import Doubt, Misfit
from bot.language.edits import edited
from bot.language.edits.money import is_earnings
from bot.language.edits.parse import Parse
from bot.language.verbs import GAINING, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_a_doer, is_of_people
from bot.language.words import key
from bot.request import Absence, Filter, Request
from bot.state import ThreadState

_PLAIN = (
    "metrics", "splits", "filters", "segments", "row_thresholds", "period", "against",
    "records", "count_groups",
)  # fmt: skip
_PEOPLE = listed_lemmas("people") | listed_lemmas("staff") | listed_lemmas("firms")
_PLACES = listed_lemmas("places") | listed_lemmas("premises")
_RECENT = timedelta(days=92)
"""Up to this long after a period, few enough have come since that a note of them will do."""


def edited_with_absence(parse: Parse) -> Request:
    """A follow-up's period takes the place of the absence's, and its other parts edit the things."""
    old, parts = parse.old.absence, parse.absent
    if old and parts:
        raise Doubt("I can look for one missing thing at a time. Please ask the whole question.")
    for part in parse.find("when"):
        raise parse.misfit(part)
    if old and not _is_a_flow(parse, parse.old):
        if parse.has("against other"):
            raise Misfit(
                "Those that have come since would have none in the earlier period, so I can't compare."
            )
        parts = tuple(parse.find("period all_time"))
    things = parse.without(parts)
    request = edited(things)
    table = _table(things, request)
    things.require_all_taken()
    request = request.replace(filters=(*request.filters, *_holders(things, table)))
    if not (old or parse.has("counted how_many")) and any(
        metric.records for metric in parse.metrics(request)
    ):
        request = request.replace(records=True)
    lacked = Parse(parts, parse.lattice, parse.turn, ThreadState(request=old and old.request))
    absence = old if old and not parts else _absence(lacked, table)
    request = _dated(things, lacked, request, absence)
    _require_same_things(things, request, table)
    return request


def _holders(parse: Parse, table: str) -> Iterator[Filter]:
    """A "sales rep" stands for an employee, but only some employees have that title."""
    for term in parse.terms("subject", "DIMENSION"):
        for title in parse.lattice.twins(term, "VALUE"):
            if (field := parse.field_of(title)) and field.tables == {table}:
                yield Filter(dimension=title.name, values=title.values)


def _require_same_things(parse: Parse, request: Request, table: str) -> None:
    """Whoever had left by a period, or came after it, has none in it either."""
    if not (request.absence and (period := request.absence.period)):
        return
    if not (request.metrics or is_of_people(parse.definitions.dimensions[request.splits[0]])):
        return  # A region neither comes nor leaves with its customers.
    metrics, coarser = parse.definitions.metrics, parse.definitions.joins.coarser
    lacked, spans = metrics[request.absence.metric], [m for m in metrics.values() if isinstance(m, LifeSpan)]
    between = (
        coarser(lacked.table) - {lacked.table} if not lemmas(table) & listed_lemmas("staff") else {table}
    )
    between -= {metric.table for metric in parse.metrics(request) if metric.is_level}
    for span in (m for m in spans if m.is_count and m.table in between and table in coarser(m.table)):
        raise Doubt(f"Those who are no longer among the {span.label} would have none too, so I can't say.")
    own = [metric for metric in metrics.values() if metric.table == table and metric.is_count]
    have_come = any(metric in spans or verbs_of(metric).own & GAINING for metric in own)
    if have_come and period.end and period.end < parse.calendar.today - _RECENT and not parse.has("members"):
        raise Doubt(
            f"All who came after {parse.calendar.name(period)} would have none too. "
            "Please ask about a later period, or about the time since a date."
        )


def _table(parse: Parse, request: Request) -> str:
    """The table whose rows are the things. They are counted or listed, and nothing more."""
    old, metrics = parse.old, parse.metrics(request)
    is_plain = request == Request(absence=request.absence, **{n: getattr(request, n) for n in _PLAIN})
    is_plain &= not old.absence or (request.metrics or request.splits) == (old.metrics or old.splits)
    if is_plain and len(metrics) == 1 and not request.count_groups and parse.counts_each_row(metrics[0]):
        return metrics[0].table
    field = parse.definitions.dimensions.get(request.splits[0]) if is_plain and request.splits else None
    if metrics or not (field and len(field.tables) == 1):
        raise Misfit('I can only count or list those that have none, as in "customers with no orders".')
    (table,) = field.tables
    # A country is no row of its table, so "the countries of large customers" would be another question.
    allowed = parse.definitions.joins.coarser(table) - {"" if lemmas(field.name) <= lemmas(table) else table}
    if not all(one and one.tables <= allowed for one in _fields(parse, request)):
        raise _unsure_whose()
    return table


def _absence(parse: Parse, table: str) -> Absence:
    is_a_deed = parse.has("verb")
    if not (parse.has("metric") or parse.old.metrics):
        before = ThreadState(request=Request(metrics=(_done(parse, table).name,)))
        parse = replace(parse.without(parse.find("verb")), before=before)
    parse.take("absent never")
    request = edited(parse)
    parse.require_all_taken()
    absence = Absence.of(request)
    metric, reach = parse.definitions.metrics[absence.metric], parse.definitions.joins.coarser(table)
    if absence.request != request or not _can_lack(parse, metric, table):
        raise Misfit(f"I can't tell which of them have no {metric.label}.")
    if is_a_deed and metric.is_count and metric.filter:  # Those who cancelled did book.
        raise Doubt(f'Some rows do not count as {metric.label}. To go by that, say "with no {metric.label}".')
    # "Customers with no orders in France" would take in every customer of another country.
    if any(place.tables <= reach for field in _fields(parse, request) if field for place in field.places):
        raise _unsure_whose()
    # So would "doctors with no visits in Leeds", though only a visit has a place.
    are_people = lemmas(table) & _PEOPLE or is_a_doer(singular(key(table)[-1]))
    if are_people and any(lemmas(wanted.dimension) & _PLACES for wanted in request.filters):
        raise _unsure_whose()
    return absence


def _can_lack(parse: Parse, metric: BoundMetric, table: str) -> bool:
    """A level is lacked only today: a department with no employees may have had some."""
    is_today = isinstance(metric, LifeSpan) and not (parse.has("period never verb") or parse.holds("had"))
    is_total = (is_today or isinstance(metric, Flow)) and metric.is_total and not metric.is_plan
    joins = parse.definitions.joins
    if is_total and metric.table != table and metric.table in joins.coarser(table):
        # Each points at the other, and an employee "with no department" is not one who manages none.
        pointers = [
            j.many_columns[0] for j in parse.definitions.catalog.joins_from(metric.table) if j.one == table
        ]
        return any(lemmas(" ".join(name_words(pointer))) & lemmas(table) for pointer in pointers)
    return is_total and table in joins.coarser(metric.table)


def _done(parse: Parse, table: str) -> BoundMetric:
    """Those who "never ordered" have no orders. Those who "have not paid" may have paid before."""
    verb, metrics = parse.find("verb")[0], parse.definitions.metrics.values()
    found = [m for m in metrics if _can_lack(parse, m, table) and m.table != table]
    words = {verb.name} | lemmas("times units")
    done = [m for m in found if any(verb.name in name and name <= words for name in verbs_of(m).names)]
    if verb.name in lemmas("buy purchase order sell"):
        done += [metric for metric in found if is_earnings(metric) or "sell" in verbs_of(metric).event]
    if len({metric.time for metric in done}) != 1 or parse.find("verb")[1:] or not parse.has("never period"):
        raise parse.misfit(verb)
    return max(done, key=lambda metric: metric.counts_things)


def _dated(things: Parse, lacked: Parse, request: Request, absence: Absence) -> Request:
    """Only one of the two has a period. The orders of May may have no returns, and customers none in May."""
    metric, is_a_flow = things.definitions.metrics[absence.metric], _is_a_flow(things, request)
    if is_a_flow and not request.period and things.metrics(request)[0].time == metric.time:
        return request.replace(period=absence.period, absence=absence.model_copy(update={"period": None}))
    if absence.period if is_a_flow else request.period or request.against:
        raise Doubt(f"I can't tell if that period is of the {metric.label}, or of those that have none.")
    request = request.replace(absence=absence)
    is_open = (
        things.absent
        and metric.is_timed
        and not (metric.is_level or request.named_period or lacked.has("never all_time"))
    )
    last = things.turn.history[-1].state.request if things.turn.history else None
    if is_open and last and last.named_period:
        raise things.which_period(last.named_period, "ever")
    return request


def _is_a_flow(parse: Parse, request: Request) -> bool:
    return any(metric.is_timed and not metric.is_level for metric in parse.metrics(request))


def _fields(parse: Parse, request: Request) -> list[BoundField | None]:
    """What the request is narrowed by. A part of the date is None."""
    definitions = parse.definitions
    segments = [definitions.segments[wanted.segment] for wanted in request.segments]
    return [*(definitions.dimensions.get(wanted.dimension) for wanted in request.filters), *segments]


def _unsure_whose() -> Doubt:
    return Doubt(
        "I can't tell if that narrows those that have none, or what they lack. "
        'I can read each word beside a noun that it describes, as in "large customers with no web orders".'
    )
