"""What the team's words mean: its metrics, dimensions, segments and tables, and its dimensions' values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import OSA

from bot.common.values import Cell
from bot.common.words import plural, singular
from bot.definitions.bound import BoundField, BoundMetric, Snapshot
from bot.definitions.model import Definitions
from bot.language.mentions import MONTHS, WEEKDAYS
from bot.language.parser import Parser
from bot.language.terms import Lattice, Term
from bot.language.words import LISTS, PAUSES, key, split, texts

Phrase = tuple[str, ...]

LOOSE = 2
"""What it costs to read a form that the team did not spell out."""
HEAD = 5
"""What it costs to read "status" for "order status", which holds only for the metric's own table."""
_MAX_WORDS = 12
_RATE_VERBS: dict[Phrase, tuple[str, ...]] = {
    ("price", "per"): ("getting", "charging"),
    ("revenue", "per"): ("getting", "earning"),
    ("cost", "per"): ("paying",),
}
"""What we are "charging per word" is the price per word."""
_ENDINGS = {"rate": "%", "value": "worth", "cost": "spend"}
_ADJECTIVES = {tuple(pair.split(">")[0].split("_")): pair.split(">")[1] for pair in LISTS["adjectives"]}


class Phrases:
    """Phrases and their meanings. A phrase is found whatever pauses or hyphens stand inside it."""

    def __init__(self, entries: Iterable[tuple[Phrase, Term]]) -> None:
        self.meanings: dict[Phrase, list[Term]] = {}
        for phrase, term in entries:
            known = self.meanings.setdefault(phrase, [])
            if not any(
                (term.kind, term.name) == (old.kind, old.name) and old.cost <= term.cost for old in known
            ):
                known.append(term)
        self.meanings.pop((), None)
        self._beginnings = {
            phrase[:length] for phrase in self.meanings for length in range(1, len(phrase) + 1)
        }

    def at(self, words: Sequence[str], start: int) -> Iterator[Term]:
        phrase: Phrase = ()
        for end, word in enumerate(words[start : start + _MAX_WORDS], start + 1):
            if phrase and word in PAUSES:
                continue
            closed_up = ("".join((*phrase, word)),) if len(phrase) == 1 and len(phrase[0]) > 2 else ()
            phrase = (*phrase, word)
            for term in self.meanings.get(phrase) or self.meanings.get(closed_up, []):
                yield Term(term.kind, term.name, term.values, term.cost, start, end)
            if phrase not in self._beginnings and len(phrase) > 1:
                return


@lru_cache(maxsize=4096)
def names_of(bound: BoundMetric | BoundField) -> list[Phrase]:
    written = (bound.name, bound.label, *bound.definition.synonyms)
    return list(
        dict.fromkeys(filter(None, map(key, (*written, *(name.replace("-", "") for name in written)))))
    )


@lru_cache(maxsize=16)
def defined_phrases(definitions: Definitions) -> Phrases:
    entries = list(_things(definitions))
    things = dict(entries)
    return Phrases(
        [*_metrics(definitions, things), *_fields(definitions, things), *entries, *_calendar(definitions)]
    )


def _metrics(definitions: Definitions, things: Mapping[Phrase, Term]) -> Iterator[tuple[Phrase, Term]]:
    targets = {metric.target for metric in definitions.metrics.values()}
    # Beside the pallets stored, "pallets" are not simply the pallets received.
    held = {key(metric.name)[:1] for metric in definitions.metrics.values() if isinstance(metric, Snapshot)}
    rows = {("average",), *things}  # A "repair" is not the repair time.
    given = {name: metric for metric in definitions.metrics.values() for name in names_of(metric)}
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


def _rewordings(name: Phrase, metric: BoundMetric) -> Iterator[Phrase]:
    *rest, last = name
    if rest and (name[0] in ("total", "num") or name[:2] == ("number", "of")):
        yield name[1 + (name[0] == "number") :]
        yield from [(*rest[1:], plural(last))] * (name[0] == "total" and metric.is_total)
    if rest and name[0] in ("average", "mean") and not metric.is_total:
        yield from [name[1:]] * (
            len(name) > 2 and name[1] not in ("max", "min") and last not in ("total", "amount")
        )
    yield from ((verb, *name[1:]) for verb in _RATE_VERBS.get(name[:2], ()))
    if rest and last == "count":
        yield (*rest[:-1], plural(rest[-1]))
    if rest and last in _ENDINGS and (last != "cost" or metric.sums_money):
        yield *rest, _ENDINGS[last]
    if len(name) == 2 and last in LISTS["neutral"] and name[0] not in ("total", "amount"):
        yield name[:1]
    if len(name) == 2 and last in ("ins", "outs", "ups", "offs"):  # Move-outs have "moved out".
        yield f"{name[0].removesuffix('e')}ed", last[:-1]
    yield from {tuple(word.replace("customer", "logo") for word in name)} - {name, ("logo",)}  # "New logos".
    if len(name) == 2 and last.endswith("ed"):
        yield last, name[0]
    for own, other in (pair.split(">") for pair in LISTS["paraphrases"]):
        yield from [tuple(other.split("_"))] * ("_".join(name) == own)
    if name[0] not in ("average", "mean") or rest[1:]:  # "Average claims a week" are no "average claim".
        yield (*rest, plural(last))
    if not metric.is_count:
        yield from [(*rest, singular(last))] * bool(rest)
    if metric.is_total and not metric.counts_things:
        yield from (("amount", "of", *name), (*rest, singular(last), "amount"))


def _fields(definitions: Definitions, things: Mapping[Phrase, Term]) -> Iterator[tuple[Phrase, Term]]:
    for field in definitions.dimensions.values():
        for name in names_of(field):
            yield name, Term("DIMENSION", field.name)
            yield from ((other, Term("DIMENSION", field.name, cost=1)) for other in _inflected(name))
            if name[-1] in LISTS["heads"] or (len(name) == 2 and name[-1] in LISTS["places"]):
                yield name[-1:], Term("DIMENSION", field.name, cost=HEAD)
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
            yield from ((other, Term("SEGMENT", field.name, cost=LOOSE)) for other in _inflected(name))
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
            phrases = ((*owner, *form) for owner in owners[table] for form in (name, *_inflected(name)))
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
        yield from ((form, Term("THING", table)) for name in names for form in (name, *_inflected(name)))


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


@lru_cache(maxsize=256)
def value_phrases(field: BoundField, values: tuple[Cell, ...], declared: tuple[Phrase, ...] = ()) -> Phrases:
    """Values that differ only in letter case or punctuation share a phrase, and are filtered on together.

    Each of `declared` is a value and then its synonyms.
    """
    spelt: dict[Phrase, list[Cell]] = defaultdict(list)
    for value in values:
        spelt[key(str(value))].append(value)
    for name, *synonyms in declared:
        truth = {"true": True, "1": True, "false": False, "0": False}.get(name.lower(), name)
        held = list(spelt.get(key(name)) or [value for value in values if value == truth] or [name])
        for synonym in (name, *synonyms):
            spelt[key(synonym)] += [value for value in held if value not in spelt[key(synonym)]]
    entries = [(phrase, Term("VALUE", field.name, tuple(held))) for phrase, held in spelt.items()]
    spelt.pop((), None)
    is_staff = all(len(phrase) == 2 for phrase in spelt) and any(
        n[-1] in LISTS["staff"] for n in names_of(field)
    )
    firsts = [phrase[0] for phrase in spelt] if is_staff else []
    for phrase, held in spelt.items():
        short = _shortened(phrase, key(field.name))
        is_word = len("".join(short)) > (3 if str(held[0]).isupper() else 2)  # "Vans", and no code's plural.
        adjective: list[Phrase] = [(_ADJECTIVES[short],)] if short in _ADJECTIVES else []
        adjective += [(*short[:-1], f"{short[-1]}n")] * short[-1].endswith(("ia", "ya"))
        heads = [name[0] for name in names_of(field) if name[-1] in LISTS["kinds"] and name[1:]]
        headed = [(*form, head) for head in heads for form in (phrase, (*phrase[:-1], singular(phrase[-1])))]
        headed += [(*one[:-1], plural(one[-1])) for one in headed]
        given = [phrase[:1]] * (is_staff and firsts.count(phrase[0]) == 1 and not is_english(phrase[:1]))
        inflected = (
            _inflected(short)
            if is_word
            else [(plural(short[0]),)]
            * (len(short[0]) > 1 and short[0] not in LISTS["function"] | LISTS["plain"])
        )
        forms = {short, *adjective, *headed, *given, *inflected} - spelt.keys()
        entries += [(form, Term("VALUE", field.name, tuple(held), LOOSE)) for form in forms]
    return Phrases(entries)


def as_declared(values: Mapping[str, Sequence[str]]) -> tuple[Phrase, ...]:
    return tuple((value, *synonyms) for value, synonyms in values.items())


def values_named(text: str, field: BoundField, known: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The values that a text, or a synonym, names."""
    declared = as_declared(getattr(field.definition, "values", {}))
    found = value_phrases(field, known, declared).meanings.get(key(text))
    return found[0].values if found else ()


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


def is_english(phrase: Phrase) -> bool:
    """Whether a name would be taken for a part of the question around it."""
    text = " ".join(phrase)
    is_clause = bool(Parser(Lattice(text, split(text), [])).readings())
    return is_clause or text in MONTHS or singular(text) in ("day", "week", "month", "quarter", "year")


def corrected(word: str, sources: Iterable[Phrases], definitions: Definitions) -> str | None:
    """The one word that this is a slip for. Only a swap is one in a short value, lest it be another."""
    known, real = _spelling(definitions)
    values = {part for source in sources for phrase in source.meanings for part in phrase}
    values = {part for part in values if len(part) > 7 or (len(part) > 5 and sorted(part) == sorted(word))}
    near = [other for other in known | values if other[0] == word[0] and _is_slip(word, other)]
    return near[0] if len(near) == 1 and singular(word) not in real else None


def _is_slip(word: str, other: str) -> bool:
    """A changed ending is another word, and so is a changed letter in a short one."""
    if min(len(word), len(other)) < 5 or OSA.distance(word, other, score_cutoff=1) != 1:
        return False
    if len(word) == len(other):
        return sorted(word) == sorted(other) or (len(word) > 7 and word[-1] == other[-1])
    return not (word.startswith(other) or (other.startswith(word) and other[-1] in "sdr"))


@lru_cache(maxsize=16)
def _spelling(definitions: Definitions) -> tuple[frozenset[str], frozenset[str]]:
    """The words that are worth correcting to, and the warehouse's own, which are never slips."""
    phrases = defined_phrases(definitions).meanings.items()
    known = {word for phrase, terms in phrases for word in phrase if any(t.kind != "OWNS" for t in terms)}
    names = {n for t in definitions.catalog.tables.values() for n in (t.name, *(c.name for c in t.columns))}
    real = frozenset(singular(word) for name in names for word in name.lower().split("_"))
    return frozenset({*known, *MONTHS, "monthly", "weekly", "quarterly", "yesterday", "average"}), real


def _inflected(phrase: Phrase) -> set[Phrase]:
    return {(*phrase[:-1], form(phrase[-1])) for form in (singular, plural)} - {phrase} if phrase else set()


def _shortened(value: Phrase, dimension: Phrase) -> Phrase:
    """ "The Grand Hotel" is "Grand" to those who ask about hotels."""
    value = value[1:] if value[:1] == ("the",) and len(value) > 1 else value
    return value[: -len(dimension)] if value[-len(dimension) :] == dimension and value != dimension else value
