"""Proposes the dimensions and segments. A word with several meanings is a synonym of each, so askbi asks."""

from collections import defaultdict
from collections.abc import Iterator

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.conditions import conditions
from bot.onboarding.draft import Draft
from bot.onboarding.naming import Names
from bot.onboarding.schema import Schema, Source
from bot.onboarding.trees import tree_splits
from bot.onboarding.ways import Split, Way, Ways
from bot.onboarding.words import (
    HOMES,
    KINDS,
    PARTIES,
    PLACES,
    SITES,
    Words,
    among,
    many,
    other_names,
    subject,
    without,
)
from config.definitions import Dimension, Segment

MAX_DIMENSIONS = 12
MAX_WAYS = 4
_VAGUE = among("code description label name type date day month year")
_SEX = among("gender sex")
_SEXES = {"F": ["female", "women"], "M": ["male", "men"]}
_SIDES = {"ship": ("shipping",), "bill": ("billing",)}
_AGREEMENT = 0.5
"""The share of the smaller column's values that the other must hold too."""


class Splits:
    def __init__(self, schema: Schema, draft: Draft) -> None:
        self.schema, self.draft, self.names = schema, draft, Names()
        sources = [source for source in schema.sources.values() if not source.is_calendar]
        self.sources = sorted(sources, key=lambda source: not source.is_buyer)
        self.ways = Ways(schema, self.sources)
        self.sizes: dict[str, tuple[Source, int]] = {}
        """For each dimension, its table and the number of values in the sample."""
        self.labels: dict[Source, str] = {}
        """For a table, the first dimension that names its rows."""
        self._synonyms: dict[str, list[Words]] = {}

    def propose(self, current: list[Split]) -> None:
        """`current` holds what histories say of their owners now. Their names say so."""
        for split in current:
            self.names.share(split.name)
            plain = [*_plain_names(split), (*split.source.thing, *split.name), split.sample.words]
            if self.ways.is_one_meaning(ways := self.ways.to(split), []):
                self._add(self.ways.usable(ways), [("current", *split.name)], plain)
        by_name: dict[Words, list[Way]] = defaultdict(list)
        found = [split for source in self.sources for split in self._splits(source)]
        for split in found:
            if original := next((other for other in found if self._is_copy(split, other)), None):
                original.copies.append(split.name)
            else:
                by_name[split.name] += self.ways.to(split)
        every = [way for ways in by_name.values() for way in ways]
        for name, ways in sorted(by_name.items(), key=lambda item: not item[1][0].split.is_label):
            others = [way for way in every if name in _short_names(way.split)]
            if _are_alike(ways) and self.ways.is_one_meaning(ways, others):
                self._add_together(ways)
            else:
                self._add_apart(ways)
        for dimension, synonyms in self._synonyms.items():
            update = {"synonyms": self.names.synonyms(synonyms)}
            self.draft.dimensions[dimension] = self.draft.dimensions[dimension].model_copy(update=update)
        for source in self.sources:
            self._segments(source)

    def _splits(self, source: Source) -> Iterator[Split]:
        label = source.label
        if tree := list(tree_splits(source)):
            yield from tree
        elif label:
            yield Split(source, source.thing, self._label(source), label[0], is_label=True)
        elif source.thing[-1] in SITES:  # A store with no name goes by its city or its number.
            towns = [s for s in source.own if s.words[-1] in ("city", "town") and not s.repeats]
            for sample in [*towns, *(s for s in source.samples if s.name == source.key)][:1]:
                yield Split(source, source.thing, source.place(sample.name), sample, is_label=True)
        categories = [s for s in source.own if columns.is_category(s) and s not in label]
        categories = [s for s in categories if not columns.yes(s) or s.column.kind == "boolean"]
        for index, sample in enumerate(categories):
            name = without(sample.words, source.thing)
            name = name[:-1] if name[1:] and name[-1] in ("name", "cd") else name
            if source.is_party and name == ("title",) and any(map(_is_titled, self.sources)):
                name = ("job", "title")  # "Sales by title" are those of each album.
            # To leave out a status would hand the word to another table's.
            if index < MAX_DIMENSIONS or name[-1] in PLACES | KINDS:
                yield Split(source, name, source.place(sample.name), sample)

    def _is_copy(self, split: Split, original: Split) -> bool:
        """With both as dimensions, every "sales in France" would be asked back."""
        is_place = len(split.name) > 1 and original.name == split.name[-1:] and original.name[0] in PLACES
        is_buyers = original.source.is_buyer and original.source in split.source.sure_parents
        if not (is_place and is_buyers):
            return False
        path = split.source.reach[original.source.table.key][0]
        return self.ways.agree((Way(original), path), (Way(split), ()))

    def _label(self, source: Source) -> str:
        """People or pets who share a name get their key after it, or a ranking would add them together."""
        name = _spaced([source.column(sample.name) for sample in source.label])
        is_owned = any(parent.is_buyer or parent.thing[-1] == "owner" for parent in source.parents)
        if not (
            (source.is_party or is_owned) and source.key and self.schema.survey.has_twins(source.table, name)
        ):
            return self.schema.sql(name)
        bare = _spaced([exp.Column(this=source.column(sample.name).this) for sample in source.label])
        twins = (
            exp.select(bare).from_(source.node).group_by(bare.copy()).having(exp.Count(this=exp.Star()) > 1)
        )
        told_apart = _spaced([name.copy(), exp.cast(source.column(source.key), "text")], " #")
        is_twin = exp.In(this=name.copy(), query=twins.subquery())
        return self.schema.sql(exp.case().when(is_twin, told_apart).else_(name))

    def _add_together(self, ways: list[Way]) -> None:
        """One dimension under the plain name, and one more for each meaning that the plain name hides."""
        usable, first = self.ways.usable(ways), ways[0].split
        synonyms, hidden = _plain_names(first), []
        synonyms += self._literal_names(Way(first)) * (len({way.split for way in ways}) == 1)
        for way in usable:
            if self.ways.is_always_taken(way, usable):
                synonyms += [*self._literal_names(way), *way.split.copies]
            elif not way.via or (self.ways.role(way.via) and (first.is_label or first.name[-1] in PLACES)):
                hidden.append(way)
        synonyms += [(*owner.thing, *first.name) for owner in _described(first) if len(ways) == 1]
        is_vague = set(first.name) <= _VAGUE and len(ways) == 1
        self._add(usable, [first.name] * (not is_vague) + [_full_name(first)], synonyms)
        for way in hidden[:MAX_WAYS]:
            self._add([way], self._literal_names(way)[:1], [*self._literal_names(way), *way.split.copies])

    def _add_apart(self, ways: list[Way]) -> None:
        """One dimension for each column, or for each way to it where those differ too."""
        self.names.share(ways[0].split.name)
        for split in dict.fromkeys(way.split for way in ways):
            own = [way for way in ways if way.split is split]
            usable = self.ways.usable(own)
            is_whole = self.ways.is_one_meaning(own, [])
            for group in [usable] if is_whole else self._by_role(usable):
                names = self._literal_names(Way(split) if is_whole else group[0])
                plain = [] if self.ways.hides_another(group, ways) else _plain_names(split)
                fallback = (*self.schema.thing(group[0].owner), *names[0])
                self._add(group, [names[0], fallback], [*plain, *names, *split.copies])

    def _by_role(self, ways: list[Way]) -> list[list[Way]]:
        """A sale's seller and a listing's are both the seller."""
        groups: dict[object, list[Way]] = defaultdict(list)
        for way in ways:
            groups[(way.via and self.ways.role(way.via)) or way].append(way)
        whole = [group for group in groups.values() if self.ways.is_one_meaning(group, [])]
        return whole + [[way] for way in ways if not any(way in group for group in whole)]

    def _literal_names(self, way: Way) -> list[Words]:
        """Those that say whose it is, the best first."""
        split = way.split
        joins = [j for j in self.schema.joins if j.one == split.source.table.key != j.many]
        if not way.via:
            names = [_full_name(split), split.sample.words, (*split.source.thing, *split.sample.words)]
            names = [name for name in names if name != ("name",) and not columns.is_forename(split.sample)]
            # Where only `sales_rep_id` points at employees, a sales rep is an employee.
            roles = self._role_names(Way(split, joins[0])) if split.is_label and len(joins) == 1 else []
            return [*(names or [_full_name(split)]), *roles]
        role = self.ways.role(way.via)
        if role and split.is_label and way.via in joins:
            return self._role_names(way)
        return [(*(role or self.schema.thing(way.owner)), *split.name), *[_full_name(split)] * split.is_label]

    def _role_names(self, way: Way) -> list[Words]:
        """In `open_employee_id`, "open" is no noun."""
        role, whole = (self.ways.role(way.via), subject(way.via.many_columns[0])) if way.via else ((), ())
        return [whole, (*whole, "name"), *[role] * (role[-1] in PARTIES)] if role else [whole]

    def _add(self, ways: list[Way], choices: list[Words], synonyms: list[Words]) -> None:
        name, first = self.names.name(*choices), ways[0].split
        places = list(dict.fromkeys(way.split.sql for way in ways))
        through = list(dict.fromkeys(self.schema.via(join) for join in map(self.ways.join_of, ways) if join))
        self.draft.dimensions[name] = Dimension(
            sql=places if places[1:] else places[0],
            via=through if through[1:] else next(iter(through), None),
            values=_SEXES if first.values == _SEXES.keys() and set(first.name) & _SEX else {},
            guess=True,
        )
        self._synonyms[name] = synonyms + [
            other for said in (*choices[:1], *synonyms) for other in _reworded(said)
        ]
        if first.is_label and not places[1:]:
            self.labels.setdefault(first.source, name)
        self.sizes[name] = (first.source, len(first.values))

    def _segments(self, source: Source) -> None:
        things = many((source.short_names or [source.thing])[0])
        for sample, adjective, test, others in conditions(source):
            ways = self.ways.to(Split(source, source.thing, "", sample))
            if not self.ways.is_one_meaning(ways, []):
                continue
            joins = [join for join in map(self.ways.join_of, self.ways.usable(ways)) if join]
            finest = max(joins, key=lambda join: len(self.schema.sources[join.many].reach), default=None)
            if not self._is_metric(name := self.names.name((*adjective, *things))):
                self.draft.segments[name] = Segment(
                    sql=self.schema.sql(test),
                    via=self.schema.via(finest) if finest else None,
                    # The reader takes "open" for "open orders" by itself, but not for "open order lines".
                    synonyms=self.names.synonyms([*others, *[adjective] * bool(things[1:])]),
                    guess=True,
                )

    def _is_metric(self, name: str) -> bool:
        metrics = self.draft.metrics
        return name in metrics or any(name.replace("_", " ") in m.synonyms for m in metrics.values())


def _is_titled(source: Source) -> bool:
    return [sample.words for sample in source.label] == [("title",)]


def _full_name(split: Split) -> Words:
    return (*split.source.thing, *(("name",) if split.is_label else split.name))


def _described(split: Split) -> list[Source]:
    """The things that a list sorts, as categories do products, also across a table of pairs."""
    children = split.source.children if split.is_label and not split.source.is_party else []
    found = [other for child in children for other in (child.parents if child.is_pairing else [child])]
    found += [other for child in children if child.thing[-1] in KINDS | PLACES for other in child.children]
    return [other for other in found if other.is_lasting and other is not split.source]


def _plain_names(split: Split) -> list[Words]:
    is_a_job = split.source.is_party and split.name == ("title",)  # And no book.
    return [split.name, *other_names(split.name) * (not is_a_job), *_short_names(split)]


def _short_names(split: Split) -> list[Words]:
    """`StateProvince` is a state or a province, `CountryRegion` a country, and `ShipMethod` a method."""
    name = split.name
    if name[1:] and set(name) <= PLACES:
        return [(word,) for word in name if word != "region"]
    said = (name, split.sample.words)
    if last := [one[-1:] for one in said if one[1:] and one[-1] in PLACES | KINDS and "of" not in one]:
        return [*dict.fromkeys(last)] if split.is_label or name[1:] else []
    if name[1:] and name[-1] == "title" and name[0] in ("job", "position"):
        return [name[:-1]]
    is_a_company = split.source.is_buyer and split.sample.words == ("company", "name")
    return [*split.source.short_names, *[("company",)] * is_a_company] * split.is_label


def _reworded(name: Words) -> list[Words]:
    """A "ship to country region" is also a "ship to country" and a "shipping country"."""
    cut = 2 if name[1:2] == ("to",) else 1
    rest = name[cut:]
    if not rest or name[0] not in _SIDES:
        return []
    endings = {rest, rest[:1]} if set(rest) <= PLACES else {rest}
    return [(*side, *ending) for side in (name[:cut], _SIDES[name[0]]) for ending in sorted(endings)]


def _are_alike(ways: list[Way]) -> bool:
    """The columns hold one kind of value. Statuses of orders and of customers do not."""
    first, *rest = dict.fromkeys(way.split for way in ways)
    return all(any(_agree(split, other) for other in (first, *rest[:at])) for at, split in enumerate(rest))


def _agree(first: Split, second: Split) -> bool:
    if first.is_label and second.is_label:
        return False
    shared = len(first.values & second.values)
    is_alike = first.name[-1] in HOMES and (shared > 0 or _is_coded(first) == _is_coded(second))
    return is_alike or shared >= _AGREEMENT * min(len(first.values), len(second.values)) > 0


def _is_coded(split: Split) -> bool:
    return all(len(str(value)) <= 3 for value in split.values)


def _spaced(parts: list[exp.Expr], space: str = " ") -> exp.Expr:
    if not parts[1:]:
        return parts[0]
    return exp.DPipe(this=exp.DPipe(this=parts[0], expression=exp.convert(space)), expression=parts[1])
