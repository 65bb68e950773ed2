"""One reading of a message, while the edits take up its parts."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from bot.common.periods import Period
from bot.definitions.bound import BoundField, BoundMetric
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.parser import Part
from bot.language.terms import Lattice, Term
from bot.language.words import LISTS, PAUSES
from bot.request import Filter, Request, fixed_by
from bot.state import ThreadState
from bot.turn import Turn


@dataclass
class Parse:
    """Roles are named as in english.grammar. Where several are asked for, spaces part them."""

    parts: tuple[Part, ...]
    lattice: Lattice
    turn: Turn
    before: ThreadState = field(default_factory=ThreadState)
    """What the message goes on from. For a whole question it is empty."""
    absent: tuple[Part, ...] = ()
    """The parts that say what some things have none of. They are not among `parts`."""

    @classmethod
    def of(cls, parts: tuple[Part, ...], lattice: Lattice, turn: Turn) -> "Parse":
        """All that follows "with no" is about what is absent, apart from a split."""
        if any(part.role == "met_with" for part in parts):  # "I'm seeing Acme today. What do they owe?"
            parts = tuple(part for part in parts if part.role != "those")
        start = next((at for at, part in enumerate(parts) if part.role == "absent"), len(parts))
        absent = tuple(part for part in parts[start:] if part.role != "split")
        own = (*parts[:start], *(part for part in parts[start:] if part.role == "split"))
        return cls(own, lattice, turn, absent=absent)

    def __post_init__(self) -> None:
        self.definitions, self.calendar = self.turn.definitions, self.turn.calendar
        self.old, self.relation = self.before.request or Request(), self.before.relation
        self.left = set(self.parts)
        self.roles = {part.role for part in self.parts}

    def without(self, parts: Collection[Part]) -> "Parse":
        return replace(self, parts=tuple(part for part in self.parts if part not in parts))

    def has(self, roles: str) -> bool:
        return not self.roles.isdisjoint(roles.split())

    def find(self, roles: str) -> list[Part]:
        return [part for part in self.parts if part.role in roles.split()] if self.has(roles) else []

    def take(self, roles: str) -> list[Part]:
        self.left.difference_update(found := self.find(roles))
        return found

    def one(self, roles: str) -> Part | None:
        """Takes a role that can be filled only once."""
        found = self.take(roles)
        if len({part.value or part for part in found}) > 1:
            raise self.misfit(found[1])
        return found[0] if found else None

    def terms(self, roles: str, *kinds: str) -> list[Term]:
        return [term for part in self.find(roles) for term in part.of(*kinds)]

    def holds(self, words: str) -> bool:
        """Whether one of these words is anywhere in the message, up to what it says is absent."""
        end = self.absent[0].start if self.absent else None
        return any(word.text in words.split() for word in self.lattice.words[:end])

    def words(self, part: Part | Term) -> list[str]:
        return self.lattice.said(part.start, part.end)

    def before_it(self, part: Part, back: int = 1) -> str:
        return self.lattice.text(part.start - back)

    def typed(self, part: Part | Term) -> str:
        """A role with no words is told by the word before it."""
        return self.lattice.typed(min(part.start, max(part.end - 1, 0)), max(part.end, 1))

    def metrics(self, request: Request) -> list[BoundMetric]:
        return [self.definitions.metrics[name] for name in request.metrics]

    def field_of(self, term: Term) -> BoundField | None:
        """The segment or dimension that a term is of. A part of the date has none."""
        return (self.definitions.segments if term.kind == "SEGMENT" else self.definitions.dimensions).get(
            term.name
        )

    def tables_of(self, term: Term) -> set[str]:
        """The tables whose rows go by the same words as this term."""
        return {thing.name for thing in self.lattice.twins(term, "THING")}

    def named_by(self, term: Term) -> list[str]:
        """The metrics to which the team gave just the words of this term as a name."""
        return [twin.name for twin in self.lattice.twins(term, "METRIC") if not twin.cost]

    def counts_each_row(self, metric: BoundMetric) -> bool:
        """Whether it counts its table's rows, plainly or by their key."""
        keys = self.definitions.catalog.tables[metric.table].keys
        return metric.counts_rows or metric.distinct_columns in keys

    def has_money(self, metric: BoundMetric) -> bool:
        """Whether some metric sums money over the table that this one is of."""
        return any(m.table == metric.table and m.sums_money for m in self.definitions.metrics.values())

    def reached(self, metric: BoundMetric, terms: list[Term]) -> list[bool]:
        """For each term that is of a dimension, whether the metric can be split by that."""
        dimensions = self.definitions.dimensions
        return [self.definitions.reaches(metric, term.name) for term in terms if term.name in dimensions]

    def pinned(self, request: Request) -> set[str | None]:
        """The dimensions and the unit of time of which the request keeps just one."""
        return {*fixed_by(request.filters), request.period.grain if request.period else None}

    def filters_to_shown(self, request: Request) -> tuple[Filter, ...]:
        """The filters of a request with one split, narrowed to the groups that the last answer showed."""
        name, rows = request.splits[0], self.turn.history[-1].rows
        others = (wanted for wanted in request.filters if wanted.dimension != name)
        return *others, Filter(dimension=name, values=tuple(row[0] for row in rows))

    def misfit(self, part: Part) -> Misfit:
        return Misfit(f"I can't tell what \"{self.typed(part)}\" asks for there, and I won't guess.")

    def reworded(self, part: Part, *wordings: str, back: int = 0) -> list[Choice]:
        """The question with each of these in the place of a part, and of some words before it."""
        return [Choice(text, self.lattice.reworded(part.start - back, part.end, text)) for text in wordings]

    def extended(self, reason: str, *endings: str) -> Doubt:
        question = self.lattice.question.strip().rstrip("?.!")
        return Doubt(reason, [Choice(ending, f"{question} {ending}") for ending in endings])

    def which_period(self, period: Period, other: str) -> Doubt:
        return self.extended("For which period do you mean that?", f"in {self.calendar.name(period)}", other)

    def require_no_correction(self) -> None:
        """In "by country, sorry, by channel", one part is withdrawn, and it is not certain how much of it."""
        places = [part.start for part in self.parts if part.terms]
        for at in range(min(places, default=0), max(places, default=0)):
            word, before = self.lattice.text(at), self.lattice.text(at - 1)
            is_restated = before in PAUSES or self.lattice.text(at + 1) == "by"  # Not "did we actually get".
            is_plain = (word == "mean" and before != "i") or (word == "actually" and not is_restated)
            if word in LISTS["correcting"] and not is_plain:
                raise Doubt("I can't tell which part you are correcting. Please ask it again.")

    def require_true_movements(self) -> None:
        """ "Ran up", "dropped calls" and "how many were declined" tell of no rise or fall."""
        is_compared = self.has("against other over that") or self.holds("by than")
        is_asked = self.has("why which subject asks how_much") or self.holds("did has have")
        for part in self.find("premise change"):
            word, ahead = self.before_it(part), self.lattice.openers[part.start]
            is_segment = any(term.end == part.start for term in self.lattice.of("SEGMENT"))
            is_segment &= self.has("counted how_many") or "METRIC" in ahead
            is_particle = word in ("up", "down") and any(v.end == part.start - 1 for v in self.find("verb"))
            is_most = any(
                f.end == part.start - 1 and self.before_it(f) == "most" for f in self.find("metric")
            )
            is_done = self.has("counted") or is_most or (word in LISTS["done_to"] and not is_asked)
            is_passive = self.before_it(part, 2) in ("was", "were", "got", "get") and word in LISTS["done_to"]
            if is_segment or is_particle or is_passive or (is_done and not is_compared):
                raise self.misfit(part._replace(start=part.start - 1))

    def require_all_taken(self) -> None:
        for part in (part for part in self.parts if part in self.left and part.role not in LISTS["hints"]):
            if not any(f"{part.role}>{other}" in LISTS["serving"] for other in self.roles):
                raise self.misfit(part)
