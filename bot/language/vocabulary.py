"""What the team's words mean: its metrics, dimensions, segments and tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from bot.common.words import plural, singular
from bot.definitions.bound import BoundField
from bot.definitions.model import Definitions
from bot.language.mentions import WEEKDAYS
from bot.language.metric_names import metric_phrases
from bot.language.phrases import HEAD, LOOSE, Phrase, Phrases, inflected, names_of
from bot.language.terms import Term
from bot.language.words import LISTS, key, split, texts


@lru_cache(maxsize=16)
def defined_phrases(definitions: Definitions) -> Phrases:
    entries = list(_things(definitions))
    things = dict(entries)
    return Phrases(
        [
            *metric_phrases(definitions, things),
            *_fields(definitions, things),
            *entries,
            *_calendar(definitions),
        ]
    )


def _fields(definitions: Definitions, things: Mapping[Phrase, Term]) -> Iterator[tuple[Phrase, Term]]:
    for field in definitions.dimensions.values():
        for name in names_of(field):
            yield name, Term("DIMENSION", field.name)
            yield from ((other, Term("DIMENSION", field.name, cost=1)) for other in inflected(name))
            if name[-1] in LISTS["heads"] or (len(name) == 2 and name[-1] in LISTS["places"]):
                heads = (name[-1:], (plural(name[-1]),))
                yield from ((head, Term("DIMENSION", field.name, cost=HEAD)) for head in heads)
            yield from [(("".join(name),), Term("DIMENSION", field.name, cost=LOOSE))] * (len(name) == 2)
            if "type" in key(field.text) and "type" not in name:
                yield (*name, "type"), Term("DIMENSION", field.name, cost=LOOSE)
            if name[-1].endswith("er"):  # An owner owns, and a manager manages.
                forms = (name[-1][:-cut] + ending for cut in (1, 2) for ending in ("", "s", "d", "ed"))
                yield from (((form,), Term("OWNS", field.name)) for form in forms)
        yield from [(("who",), Term("WHO", field.name))] * is_of_people(field)
    yield from _owned(definitions, things)
    yield from _by_kind(definitions)
    nouns = {*things, *(name for m in definitions.metrics.values() if m.is_count for name in names_of(m))}
    for field in definitions.segments.values():
        for name in names_of(field):
            yield name, Term("SEGMENT", field.name)
            yield from ((other, Term("SEGMENT", field.name, cost=LOOSE)) for other in inflected(name))
            for at in (
                at for at in range(1, len(name)) if name[at:] in nouns and name[at - 1] not in ("no", "a")
            ):
                yield (
                    name[:at],
                    Term("SEGMENT", field.name, cost=LOOSE),
                )  # "Open urgent tickets" are open tickets.
            if name[0] == "with":
                yield ("without", *name[1:]), Term("SEGMENT", field.name, (False,))
                yield from [(name[1:], Term("SEGMENT", field.name, cost=2 * LOOSE))] * (name[1:2] != ("no",))


def _by_kind(definitions: Definitions) -> Iterator[tuple[Phrase, Term]]:
    """The one dimension of stores or depots is also of "sites", and that of products has "best sellers"."""
    names = {name: field.name for field in definitions.dimensions.values() for name in names_of(field)}
    premises, goods = ({names[(w,)] for w in LISTS[kind] if (w,) in names} for kind in ("premises", "goods"))
    if len(premises) == 1 and not any("site" in name for name in names):
        yield from (((word,), Term("DIMENSION", min(premises), cost=LOOSE)) for word in ("site", "sites"))
    if len(buyers := {names[(w,)] for w in ("customer", "client") if (w,) in names}) == 1:
        yield from (((word,), Term("DIMENSION", min(buyers), cost=LOOSE)) for word in ("spender", "spenders"))
    if len(goods) == 1 and ("seller",) not in names:
        forms = ("best seller", "best sellers", "bestseller", "bestsellers")
        yield from ((key(form), Term("GOODS", min(goods))) for form in forms)


def is_of_people(field: BoundField) -> bool:
    known = LISTS["people"] | LISTS["staff"] | LISTS["firms"]
    return any(name[-1] in known or is_a_doer(name[-1]) for name in names_of(field))


def is_a_doer(word: str) -> bool:
    """Such as a driver or a consultant. "Per driver" is said both for a list and for an average."""
    return (
        word.endswith(("er", "or", "ant", "agent", "rep", "ist", "ian", "person"))
        and word not in LISTS["no_doers"]
    )


def _owned(definitions: Definitions, things: Mapping[Phrase, Term]) -> Iterator[tuple[Phrase, Term]]:
    """The products' column of categories is also the "product category"."""
    owners: dict[str, list[Phrase]] = defaultdict(list)
    for phrase, thing in things.items():
        owners[thing.name] += [phrase] * (phrase[-1] == singular(phrase[-1]))
    for field in definitions.dimensions.values():
        names = [name for name in names_of(field) if name not in things]
        for table, name in product(field.places[0].tables if field.places else (), names):
            phrases = ((*owner, *form) for owner in owners[table] for form in (name, *inflected(name)))
            yield from ((phrase, Term("DIMENSION", field.name, cost=LOOSE)) for phrase in phrases)


def _things(definitions: Definitions) -> Iterator[tuple[Phrase, Term]]:
    """A table's rows go by its name, its last word, and the names of what is called after it."""
    endings = [word for table in definitions.catalog.tables.values() for word in key(table.name)[-1:]]
    used = [*definitions.metrics.values(), *definitions.dimensions.values(), *definitions.segments.values()]
    for table in sorted({table for bound in used for table in bound.tables}):  # type: ignore[attr-defined]
        own = tuple(
            word for word in key(definitions.catalog.tables[table].name) if word not in ("dim", "fct", "fact")
        )
        names = [own or (table,)]
        for field in definitions.dimensions.values():
            if table in field.tables and any(
                singular(name[-1]) in map(singular, own) for name in names_of(field) if not name[1:]
            ):
                names += names_of(field)
        counts = [
            m for m in definitions.metrics.values() if m.is_count and m.table == table and own in names_of(m)
        ]
        names += [name for metric in counts for name in names_of(metric) if not name[1:]]
        names += [own[-1:]] * (bool(own[1:]) and endings.count(own[-1]) == 1)
        yield (plural(names[0][-1]),), Term("NOUN", plural(names[0][-1]), (table,), 2 * LOOSE)
        yield from ((form, Term("THING", table)) for name in names for form in (name, *inflected(name)))


def _calendar(definitions: Definitions) -> Iterator[tuple[Phrase, Term]]:
    """The parts of a metric's own time, and the periods that lie beside the one in hand."""
    parts = {
        "weekday, day of week, day of the week, days of the week": Term("DIMENSION", "weekday", cost=1),
        "hour, hours, hour of day, hour of the day, hours of the day, time of day, time of the day": Term(
            "DIMENSION", "hour", cost=1
        ),
        "day of month, day of the month": Term("DIMENSION", "day_of_month"),
        "month of year, month of the year": Term("DIMENSION", "month_of_year"),
        "weekend, weekends": Term("VALUE", "weekend", ("Weekend",), 1),
        "weekday, weekdays": Term("VALUE", "weekend", ("Weekday",), 1),
        "monday to friday, mondays to fridays, mon to fri, mon fri": Term("VALUE", "weekend", ("Weekday",)),
    } | {f"{day}s": Term("VALUE", "weekday", (day.title(),), 1) for day in WEEKDAYS}
    parts |= {day: Term("VALUE", "weekday", (day.title(),), LOOSE) for day in WEEKDAYS}
    words = {said: term for said, term in parts.items() if term.name not in definitions.dimensions}
    for unit in ("day", "week", "month", "quarter", "year", "period", "one"):
        name = "" if unit in ("period", "one") else unit
        words |= {f"{unit}, {unit}s": Term("UNIT", unit)} if name else {}
        earlier = "_ before, _ before that, _ prior, preceding _, previous _, prior _".replace("_", unit)
        words[f"{earlier}, a {unit} earlier, a {unit} before, one {unit} earlier"] = Term(
            "SHIFT", name, (-1,)
        )
        words[f"{unit} after, {unit} after that, following {unit}, the next {unit}"] = Term(
            "SHIFT", name, (1,)
        )
        years = (
            "last year",
            "a year ago",
            "a year earlier",
            "the year before",
            "the previous year",
            "previous year",
        )
        words[", ".join(f"same {unit} {year}" for year in years)] = Term("SHIFT", "year", (-1, name))
        moments = (
            "same period",
            "same time",
            "this time",
            "same point",
            "this point",
            "this stage",
            "same stretch",
            "same day",
            "same days",
        )
        words[", ".join(f"{moment} last {unit}" for moment in moments)] = Term("SHIFT", name, (-1, ""))
    words["a year ago, year ago, year earlier, ly"] = Term("SHIFT", "year", (-1, ""))
    return ((key(phrase), term) for said, term in words.items() for phrase in said.split(","))


def named_metrics(question: str, definitions: Definitions) -> list[str]:
    """The metrics that a question names, by a phrase that names no other."""
    words, phrases = texts(split(question)), defined_phrases(definitions)
    found, at = [], 0
    while at < len(words):
        terms = [term for term in phrases.at(words, at) if term.kind in ("METRIC", "DIMENSION", "SEGMENT")]
        best = max(((term.end, -term.cost) for term in terms), default=(at + 1, 0))
        metrics = {term.name for term in terms if term.kind == "METRIC" and (term.end, -term.cost) == best}
        found += list(metrics) if len(metrics) == 1 else []
        at = best[0]
    return list(dict.fromkeys(found))
