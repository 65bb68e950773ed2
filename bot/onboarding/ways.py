"""Whether a word such as "country" has just one sensible meaning, from whichever table it is asked."""

from dataclasses import dataclass, field
from itertools import takewhile

from sqlglot import exp

from bot.onboarding.draft import writable
from bot.onboarding.routes import Path, entrances, paths
from bot.onboarding.schema import Schema, Source
from bot.onboarding.survey import Sample
from bot.onboarding.words import HOMES, PARTIES, Words, among, one, subject
from bot.warehouse.catalog import Join

_PERSONAL = HOMES | among("county district gender nation nationality sex")
"""Said of a sale, these are the customer's, and not the supplier's or the employee's."""


@dataclass(eq=False)
class Split:
    """A column to split by, or the name of a table's rows."""

    source: Source
    name: Words
    """Without the table's name before it."""
    sql: str
    sample: Sample
    is_label: bool = False
    copies: list[Words] = field(default_factory=list)
    """The names of the columns that repeat it, as an invoice's billing country may repeat the customer's."""

    @property
    def values(self) -> frozenset[object]:
        return frozenset(self.sample.cells)


@dataclass(frozen=True)
class Way:
    """A split, and the join that leads to it where several do."""

    split: Split
    via: Join | None = None

    @property
    def owner(self) -> str:
        """The key of the table whose city it is."""
        return self.via.many if self.via else self.split.source.table.key


Trip = tuple[Way, Path]


class Ways:
    def __init__(self, schema: Schema, sources: list[Source]) -> None:
        self.schema, self.sources = schema, sources
        reaches = [source.reach for source in sources]
        self._entrances = {
            source: [join for join in entrances(source.table.key, reaches) if not self._leads_back(join)]
            for source in sources
        }

    def to(self, split: Split) -> list[Way]:
        """The likeliest come first, because the first of two that are as near is the one that is used."""
        joins = sorted(self._entrances[split.source], key=lambda j: (bool(self.role(j)), self._is_persons(j)))
        if split.name[-1] in _PERSONAL:
            joins.sort(key=lambda join: not self._is_buyer(join.many))
        return [Way(split, join) for join in joins] or [Way(split)]

    def usable(self, ways: list[Way]) -> list[Way]:
        """Those that `via` can name. A table that may not use its own way must not fall back on another's."""
        lost = [way.owner for way in ways if way.via and not self.join_of(way)]
        beyond = {key for start in lost for key in (start, *paths(start, self.schema.joins))}
        return [way for way in ways if not (way.via and way.owner in beyond)]

    def is_one_meaning(self, ways: list[Way], others: list[Way]) -> bool:
        """From every table, the nearest of `ways` outranks the rest or agrees with them in every row.

        `others` have the word as a part of their name, as `ship_country` has.
        """
        usable = self.usable(ways)
        for start in self.sources:
            if not (offered := self._nearest(start, usable)):
                continue
            rivals = [trip for trip in self._shortest(start, ways) if trip != offered]
            rivals = [trip for trip in rivals if not self._outranks(offered, trip)]
            rivals += [trip for trip in self._shortest(start, others) if _is_on_the_way(trip, offered)]
            if self._passes_a_pairing(offered, ways) or not all(self.agree(offered, one) for one in rivals):
                return False
        return bool(usable)

    def is_always_taken(self, way: Way, ways: list[Way]) -> bool:
        """Every table that reaches it has no nearer one."""
        starts = [start for start in self.sources if self._shortest(start, [way])]
        return all((self._nearest(start, ways) or [way])[0] == way for start in starts)

    def hides_another(self, group: list[Way], ways: list[Way]) -> bool:
        """From some table it alone would answer, though a way that `via` cannot name is as likely."""
        usable = self.usable(ways)
        for start in self.sources:
            rest = [trip for trip in self._shortest(start, ways) if trip[0] not in group]
            offered = self._nearest(start, group)
            if offered and self._passes_a_pairing(offered, ways):
                return True
            is_alone = offered and not any(way in usable for way, _ in rest)
            if offered and is_alone and not all(self._outranks(offered, trip) for trip in rest):
                return True
        return False

    def agree(self, first: Trip, second: Trip) -> bool:
        """Wherever the second has a value, the first has the same."""
        if not first[0].split.values & second[0].split.values:
            return False
        rests = _parted(first[1], second[1])
        query = exp.select("1").from_(self.schema.table((rests[0] or rests[1])[0].many, "t"))
        ends = []
        for side, (way, _), rest in zip("ab", (first, second), rests, strict=True):
            near = "t"
            for step, join in enumerate(rest):
                far, pairs = f"{side}{step}", zip(join.many_columns, join.one_columns, strict=True)
                on = exp.and_(*(self.schema.of(near, m).eq(self.schema.of(far, o)) for m, o in pairs))
                query, near = query.join(self.schema.table(join.one, far), on=on, join_type="left"), far
            ends.append(self.schema.of(near, way.split.sample.name))
        differs = ends[0].neq(ends[1]).or_(ends[0].is_(exp.null()).and_(ends[1].is_(exp.null()).not_()))
        is_empty = self.schema.survey.is_empty
        return bool(is_empty(query.where(differs))) and is_empty(query.where(ends[0].eq(ends[1]))) is False

    def role(self, join: Join) -> Words:
        """The "home" of `home_branch_id`. A pointer that is named as its key is has none."""
        survey, pointer = self.schema.survey, join.many_columns[0]
        said = survey.column_words(survey.connection.catalog.tables[join.many])
        named = {*survey.things[join.one], *subject(join.one_columns[0])}
        return tuple(word for word in subject(pointer) if one(word) not in named and word in said[pointer])

    def join_of(self, way: Way) -> Join | None:
        """The join for `via`. Where two paths lead to its own, the plain one of those stands in for it."""
        if not way.via or self._is_named(way.via):
            return way.via
        owner = self.schema.sources.get(way.owner)
        if not owner or owner.reach[way.split.source.table.key][1:]:
            return None
        plain = [join for join in self._entrances.get(owner, []) if not self.role(join)]
        return plain[0] if len(plain) == 1 and self._is_named(plain[0]) else None

    def _outranks(self, first: Trip, second: Trip) -> bool:
        """Judged at the table where their paths part."""
        (way, _), (other, _), (mine, theirs) = first, second, _parted(first[1], second[1])
        if not mine:  # A customer's own city comes before that of the customer's sales rep.
            return True
        if way.split is other.split:
            own, far = (path[::-1] for path in _parted(mine[::-1], theirs[::-1]))
            own = own[1:] if own[1:] and self._is_header(own[0]) and far[1:] else own
            # A visit's own clinic comes before its doctor's, and a film's language before its original one.
            if len(own) == 1 and (bool(self.role(own[0])), 1) < (bool(self.role(far[-1])), len(far)):
                return True
        if way.split.name[-1] not in _PERSONAL:  # A loan's branch is the book's before it is the member's.
            return way.split is other.split and self._passes_people(theirs) > self._passes_people(mine)
        if not self._is_buyer(way.owner):
            return False
        rival = self.schema.sources.get(other.owner)
        is_beyond = other.owner in self.schema.sources[way.owner].reach and len(theirs) > len(mine)
        return is_beyond or bool(rival and rival.is_party and not self._is_buyer(other.owner))

    def _nearest(self, start: Source, ways: list[Way]) -> Trip | None:
        return min(self._shortest(start, ways), key=lambda trip: len(trip[1]), default=None)

    def _shortest(self, start: Source, ways: list[Way]) -> list[Trip]:
        """A table that lies past the joins that tell the ways apart has just one path, by the first way."""
        found: dict[Way, Path] = {}
        for split in dict.fromkeys(way.split for way in ways):
            own, gates = [way for way in ways if way.split is split], self._entrances[split.source]
            for path in [()] if start is split.source else start.reach.get(split.source.table.key, []):
                gate = next((join for join in reversed(path) if join in gates), None)
                if not any(map(self._leads_back, path)):
                    for way in [way for way in own if gate in (None, way.via)][:1]:
                        found.setdefault(way, path)
        return [(way, found[way]) for way in ways if way in found]

    def _is_named(self, join: Join) -> bool:
        """`via` can name a join only if one path to it is shorter than the rest."""
        found = (source.reach.get(join.many, []) for source in self.sources)
        is_known = join.many in self.schema.sources and writable(join.many_columns[0])
        return is_known and all(len(ways) < 2 or len(ways[0]) < len(ways[1]) for ways in found)

    def _leads_back(self, join: Join) -> bool:
        """A department's manager is one of the employees, and "by employee" never means that one."""
        target = self.schema.sources.get(join.one)
        return bool(target and join.many in target.reach and self.role(join))

    def _passes_a_pairing(self, trip: Trip, ways: list[Way]) -> bool:
        """A course that is paired with its instructors is not taught by the head of its department."""
        passed = filter(None, (self.schema.sources.get(join.many) for join in trip[1][:-1]))
        pairs = {c.table.key for source in passed for c in source.children if c.is_pairing or c.is_bridge}
        return any(way.via and way.owner in pairs - {trip[0].owner} for way in ways)

    def _passes_people(self, path: Path) -> bool:
        return any(map(self._is_persons, path[1:]))

    def _is_persons(self, join: Join) -> bool:
        return self.schema.thing(join.many)[-1] in PARTIES

    def _is_buyer(self, key: str) -> bool:
        return key in self.schema.sources and self.schema.sources[key].is_buyer

    def _is_header(self, join: Join) -> bool:
        line = self.schema.sources.get(join.many)
        return bool(line and line.is_line and (order := line.header) and order.table.key == join.one)


def _parted(first: Path, second: Path) -> tuple[Path, Path]:
    """Each without the joins that both begin with."""
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))
    return first[shared:], second[shared:]


def _is_on_the_way(trip: Trip, other: Trip) -> bool:
    mine, theirs = _parted(trip[1], other[1])
    return bool(theirs) and not mine
