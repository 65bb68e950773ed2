"""A noun for a table's rows, as in "revenue from orders" or "UK customers", must narrow nothing."""

from contextlib import suppress
from itertools import product

from bot.common.words import singular
from bot.definitions.bound import BoundField, BoundMetric
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.implied import is_named_by
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.terms import Term
from bot.language.verbs import lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, is_a_status, key
from bot.request import Request


def require_own_things(parse: Parse, metrics: list[BoundMetric]) -> None:
    """The things must be the metrics' own rows, or those who did what they measure."""
    tables = [{leaf.table, leaf.time and leaf.time.table} for m in metrics for leaf in m.leaves]
    own = set.intersection(*tables) if tables else set()
    doers = [] if parse.has("counted how_many which") else [verb.start for verb in parse.find("verb")]
    strays = [thing for thing in parse.take("thing") if thing.name not in own and thing.end not in doers]
    bare = [thing for thing in parse.find("thing") if parse.before_it(thing) == "on"]  # "Units on order".
    made = [
        verb.start
        for verb in parse.find("verb")
        if parse.lattice.said(verb.start, verb.end + 1) == ["made", "in"]
    ]
    strays += [thing for thing in parse.find("thing") if thing.end in made and thing.name not in own]
    strays += [thing for thing in bare if singular(parse.typed(thing)) == parse.typed(thing)]
    plans = {m.table for m in parse.definitions.metrics.values() if m.is_plan}.difference(*tables)
    strays += [part for part in parse.find("described") if plans & {term.name for term in part.of("THING")}]
    strays += [part for part in parse.take("owned") if part.name not in [p.name for p in parse.find("keep")]]
    for part in (part for part in parse.find("described keep") if parse.before_it(part) == "by"):
        # "By customer in France" and "by employee" are splits, as "by customers in France" is not.
        for term in part.of("THING", "SEGMENT"):
            word = parse.words(term)[-1]
            is_a_group = parse.lattice.twins(term, "DIMENSION") and singular(word) not in LISTS["people"]
            strays += [part] * bool(is_a_group or singular(word) == word)
    for thing in parse.terms("thing described", "THING"):
        if _has_its_own_period(parse, thing, metrics):
            raise Doubt(f"I can't tell if that is the period of the {parse.typed(thing)}, or of the figure.")
    strays += [part for part in parse.take("apart_from") if not _is_charged_apart(parse, part, metrics)]
    strays += _compound_nouns(parse)
    keepers = (lemmas(p.name) & listed_lemmas("staff") for p in parse.find("keep"))
    strays += [part for part in parse.take("looks_after") if not any(keepers)]
    if strays:
        raise parse.misfit(strays[0])


def _compound_nouns(parse: Parse) -> list[Part]:
    """ "A loyalty card" is one thing, and not a card that a loyal customer pays with."""
    filters, starts = parse.find("keep"), {part.start for part in parse.find("keep metric subject")}
    starts |= {thing.start for thing in parse.terms("thing described", "THING")}
    opened = {part.end for part in filters if parse.before_it(part) in ("a", "an")}
    return [part for part in filters if part.start in opened and part.end not in starts]


def _is_charged_apart(parse: Parse, part: Part, metrics: list[BoundMetric]) -> bool:
    """The freight of a whole order is no part of its lines, so "excluding freight" adds nothing."""
    charge, coarser = parse.definitions.metrics[part.name], parse.definitions.joins.coarser
    sums = [leaf for metric in metrics for leaf in metric.leaves if not leaf.is_count]
    is_of_lines = all(
        charge.table in coarser(leaf.table) - {leaf.table} and "freight" not in leaf.text.lower()
        for leaf in sums
    )
    return bool(sums) and is_of_lines and "freight" in key(charge.name)


def _has_its_own_period(parse: Parse, thing: Term, metrics: list[BoundMetric]) -> bool:
    """The returns "on orders placed in June" are not those of June."""
    twins = (parse.definitions.metrics[term.name] for term in parse.lattice.twins(thing, "METRIC", "ITEM"))
    flows = [twin for twin in twins if twin.time and not twin.is_level]
    if not parse.has("verb"):
        is_dated = any(period.start in (thing.end, thing.end + 1) for period in parse.find("period"))
        return is_dated and any(
            flow.table == m.table and flow.time != m.time for flow in flows for m in metrics
        )
    verbs = {verb.name for verb in parse.find("verb") if verb.start == thing.end and parse.has("period")}
    return any(verbs & verbs_of(flow).own and flow.time != m.time for flow in flows for m in metrics[:1])


def _ranked_beside(parse: Parse, part: Part) -> set[str]:
    """The table of the suppliers, in "the top suppliers in France"."""
    near = [subject for subject in parse.find("subject") if part.start - subject.end in (1, 2)]
    near += [
        split
        for split in parse.find("split")
        if part.start - split.end in (1, 2, 3) and parse.lattice.text(split.end) in ("in", "based", "located")
        if singular(word := parse.words(split)[-1]) != word or parse.holds("each based located")
    ]
    return {table for subject in near for table in parse.tables_of(subject.terms[0])}


def require_whose(parse: Parse, part: Part, field: BoundField, metrics: list[BoundMetric]) -> None:
    """A value may be said of the noun before it, or name the one whom the counted rows belong to."""
    theirs = _ranked_beside(parse, part) if parse.has("split") else set()
    rivals = filter(None, map(parse.field_of, parse.lattice.twins(part.terms[0], "VALUE")))
    is_elsewhere = not any(place.tables <= theirs for place in field.places)
    if is_elsewhere and any(rival.tables <= theirs for rival in rivals):
        raise parse.misfit(part)  # "Sales by suppliers in France" are not the sales in France.
    is_counted = len(metrics) == 1 and metrics[0].counts_rows and parse.has("metric") and part.role == "keep"
    is_one = len(part.terms) == 1 and not parse.has("list show who which who_is")
    if is_counted and is_one and is_named_by(metrics[0], field) and is_of_people(field):
        raise parse.misfit(part)  # "The employees under Ada" are not Ada.


def require_of_the_whole(parse: Parse, part: Part, field: BoundField, metrics: list[BoundMetric]) -> None:
    """ "Large orders" are not the orders with a large item in them."""
    definitions, coarser = parse.definitions, parse.definitions.joins.coarser
    around = [whole for whole in parse.find("described") if whole.start <= part.start < whole.end]
    figures = [figure.terms[0] for figure in parse.find("metric") if figure.start == part.end]
    nouns = {thing.name for whole in around for thing in whole.of("THING")}
    nouns = nouns or {table for figure in figures for table in parse.tables_of(figure)}
    describes = any(place.tables <= coarser(noun) for noun in nouns for place in field.places)
    # Of a country that customers and suppliers both have, revenue goes by the nearest.
    holders = {table for place in field.places for table in place.tables}
    for metric in metrics if field.places[1:] else ():
        with suppress(Refusal):  # The compiler tells of two join paths.
            for near in (definitions.nearest(field, metric.table) or [])[:1]:
                describes &= holders & nouns <= near.tables and any(near.tables <= coarser(n) for n in nouns)
                if not holders & _ranked_beside(parse, part) <= near.tables:
                    raise Misfit(f"I can't tell whose {field.label} you mean. Please name the dimension.")
    # Where revenue has other sources too, that of "senior hires" is not that of all senior jobs.
    wholes = [coarser(leaf.table) for metric in metrics for leaf in metric.leaves]
    describes &= any(noun in field.tables or all(noun in whole for whole in wholes) for noun in nouns)
    # "Cakes with chocolate" are not the cakes whose category is Chocolate.
    tables = {
        singular(word) for table in field.tables for word in key(definitions.catalog.tables[table].name)
    }
    is_with = any(mark.start == part.end for mark in parse.find("with"))
    is_a_part = is_with and singular(parse.before_it(part, 2)) in tables and len(part.terms) == 1
    if part.of("VALUE") and is_a_status(field.name) and not (around or parse.lattice.of("DIMENSION")):
        _require_own_status(parse, part, field, metrics)
    if (nouns and not describes) or (is_a_part and part.of("VALUE")):
        raise Misfit(f'I can\'t tell whether "{parse.typed(part)}" is meant of the whole or of a part of it.')


def _require_own_status(parse: Parse, part: Part, field: BoundField, metrics: list[BoundMetric]) -> None:
    """ "Open jobs" are not the jobs whose quote is open."""
    is_anothers = any(
        m.is_count and m.time and field.tables.isdisjoint({m.table, m.time.table}) for m in metrics
    )
    if is_anothers and any(
        m.time and m.time.table in field.tables for m in parse.definitions.metrics.values()
    ):
        raise Misfit(
            f'I have "{parse.typed(part)}" only as a value of {field.label}, and not of {metrics[0].label}.'
        )


def require_own_places(parse: Parse, request: Request) -> None:
    """In a draft, the "country" of a customer's orders may be only that of their sales rep's office."""
    terms = parse.terms("split subject keep drop", "DIMENSION", "VALUE")
    fields = [parse.field_of(term) for term in terms if term.kind == "VALUE" or term.end == term.start + 1]
    places = [f for f in fields if f and f.guessed and f.name in ("country", "region", "state", "city")]
    for place, metric in product(places, parse.metrics(request)):
        if _is_of_the_staff(parse.definitions, place, metric.leaves[0]):
            raise Doubt(f"The only {place.label} that I have for {metric.label} is that of your staff.")


def _is_of_the_staff(definitions: Definitions, place: BoundField, leaf: BoundMetric) -> bool:
    """Whether the rows have a customer, and the way from them to the place goes through an employee."""
    has_buyers = any(
        lemmas(table) & lemmas("customer client") for table in definitions.joins.coarser(leaf.table)
    )
    near = has_buyers and definitions.reaches(leaf, place) and definitions.nearest(place, leaf.table)
    passed = [step.target for route in near[1] for step in route] if near else []
    return any(lemmas(table) & lemmas("employee staff") for table in passed)
