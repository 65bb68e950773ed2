"""Put a question's terms together. Every term must find its place, or the question is handed over."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

from bot.answer import Grain
from bot.formatting import listed
from bot.semantic.dates import count_of
from bot.semantic.model import Semantics
from bot.semantic.request import Filter, Ranking, SegmentFilter
from bot.semantic.terms import Ambiguous, Reading, Term, Unsure
from bot.semantic.words import key, singular

SEPARATELY, TOGETHER = "each separately", "added together"

_FILTERS = ("value", "segment")
_LINKS = ("and", "or", "comma", "versus")
_TIMES = ("period", "before", "year_back", "year_on_year", "all_time")
_RANKS = ("high", "low", "best", "worst", "rank")
_MOODS = ("only", "total", "together", "separately", "again", "also", "that", "those", "split", "trend")


@dataclass
class Said:
    """The parts of a request that one message gives."""

    metrics: list[str] = field(default_factory=list)
    splits: list[str] = field(default_factory=list)
    filters: list[Filter] = field(default_factory=list)
    segments: list[SegmentFilter] = field(default_factory=list)
    grain: Grain | None = None
    ranking: Ranking | None = None
    periods: list[Term] = field(default_factory=list)
    """One, or two that are added together."""
    against: Term | None = None
    moods: set[str] = field(default_factory=set)
    """The parts of English in it that bear on how it is read, such as "only", "again" and "how_many"."""


def parse(reading: Reading, semantics: Semantics, chosen: Mapping[str, str]) -> Said:
    return _Parser(reading.terms, semantics, chosen).parse()


class _Parser:
    """Each step claims the terms that it can account for."""

    def __init__(self, terms: list[Term], semantics: Semantics, chosen: Mapping[str, str]) -> None:
        self.terms, self.semantics, self.chosen = terms, semantics, chosen
        self.claimed: set[int] = set()
        self.carriers: list[int] = []
        self.said = Said(moods={term.kind for term in terms if term.kind in (*_MOODS, *_RANKS)})
        self.undecided: list[list[Term]] = []

    def parse(self) -> Said:
        steps = (self._metrics, self._nouns, self._values, self._segments, self._groups, self._ranking,
                 self._times, self._question_words, self._lists, self._leftovers)  # fmt: skip
        for step in steps:
            step()
        return self.said

    def _metrics(self) -> None:
        named = self._all("metric")
        for at in named:
            # In "revenue from web orders", "orders" is a thing and not a second figure.
            if len(named) > 1 and self.terms[at].names("table") and not self._is_listed(at, named):
                self.terms[at].kind = "table"
        named = self._all("metric")
        for left, right in pairwise(named):
            between = range(left + 1, right)
            kinds = {self._kind(at) for at in between}
            if not (kinds & set(_LINKS) and kinds <= {*_LINKS, "how_many"}):
                raise Unsure
            self.claimed.update(at for at in between if self._kind(at) != "how_many")
        for at in named:
            if self._kind(at - 1) == "by" and self.terms[at - 1].text.endswith("by"):
                self.claimed.add(at - 1)
                self.said.moods.add("by_metric")
            if self.terms[at].names("table") and self._kind(at - 1) in _FILTERS and not self.terms[at].lead:
                self._require_attribute(at - 1, at)
        self.claimed.update(named)
        self.said.metrics = list(dict.fromkeys(self.terms[at].name for at in named))

    def _is_listed(self, at: int, named: list[int]) -> bool:
        return any(at + 2 * side in named and self._kind(at + side) in _LINKS for side in (-1, 1))

    def _nouns(self) -> None:
        """Nouns that only hold a filter up: "the Classic category", "customers in Germany"."""
        for at in self._all("dimension", "table"):
            term = self.terms[at]
            if self._kind(at - 1) in ("by", "which") or (
                self._kind(at - 1) in _LINKS
                and self._kind(at - 2) == "dimension"
                and at - 2 not in self.claimed
            ):
                continue
            after = next(n for n in range(at + 1, at + 5) if self._kind(n) not in ("with", "without", "not"))
            beside = [
                n for n in (at - 1, after) if self._kind(n) in _FILTERS and (n == after or not term.lead)
            ]
            if any(self._kind(n) == "value" and self.terms[n].name == term.name for n in beside):
                term.kind = "dimension_name"
            elif beside and self._tables_of(at):
                for neighbour in beside:
                    self._require_attribute(neighbour, at)
            else:
                continue
            self.claimed.add(at)
            self.carriers.append(at)

    def _tables_of(self, at: int) -> set[str]:
        """The tables whose rows a noun stands for."""
        term = self.terms[at]
        tables = set(term.names("table"))
        for name in term.names("dimension"):
            for table in self.semantics.dimensions[name].tables:
                if singular(key(name)[-1]) in map(singular, key(self.semantics.catalog.tables[table].name)):
                    tables.add(table)
        return tables

    def _require_attribute(self, filter_at: int, noun_at: int) -> None:
        """ "Large orders" are not orders with a large item in them."""
        term = self.terms[filter_at]
        bound = (self.semantics.dimensions if term.kind == "value" else self.semantics.segments)[term.name]
        if not any(bound.tables <= self.semantics.joins.coarser(table) for table in self._tables_of(noun_at)):
            raise Unsure

    def _values(self) -> None:
        for run in self._runs():
            first = self.terms[run[0]]
            if any(wanted.dimension == first.name for wanted in self.said.filters):
                raise Unsure
            exclude = self._negated(run[0], run[-1])
            between = [at for at in range(run[0], run[-1]) if self._kind(at) in _LINKS]
            self.claimed.update(run, between)
            values = tuple(dict.fromkeys(value for at in run for value in self.terms[at].values))
            self.said.filters.append(Filter(dimension=first.name, values=values, exclude=exclude))
            links = {self._kind(at) for at in between}
            if "versus" in links or (links and self._all("compare", "more") and not self._all("versus")):
                self.said.splits.append(first.name)
                self.claimed.update(self._all("compare", "more") if len(self._all(*_TIMES)) < 2 else ())
            elif links and not exclude:
                self.undecided.append([self.terms[at] for at in run])

    def _runs(self) -> Iterator[list[int]]:
        """Values of one dimension that are listed together."""
        run: list[int] = []
        for at in self._all("value"):
            between = [self._kind(n) for n in range(run[-1] + 1, at) if n not in self.carriers] if run else []
            if run and not (
                between and set(between) <= set(_LINKS) and self.terms[at].name == self.terms[run[0]].name
            ):
                yield run
                run = []
            run.append(at)
        if run:
            yield run

    def _segments(self) -> None:
        for at in self._all("segment"):
            self.said.segments.append(
                SegmentFilter(segment=self.terms[at].name, exclude=self._negated(at, at))
            )
            self.claimed.add(at)

    def _negated(self, first: int, last: int) -> bool:
        """Whether a filter is turned round, having refused one whose reach is in doubt."""
        before = next(at for at in range(first - 1, first - 4, -1) if at not in self.carriers)
        kind = self._kind(before)
        if kind in ("with", "without") and self._kind(first) == "value" and before == first - 1:
            # "Cakes with chocolate" are not the cakes whose category is Chocolate.
            noun = self.terms[before - 1] if before else None
            words = {singular(word.text) for word in noun.words} if noun else set()
            tables = self.semantics.dimensions[self.terms[first].name].tables
            about_it = any(
                words & set(map(singular, key(self.semantics.catalog.tables[t].name))) for t in tables
            )
            if about_it and self._kind(last + 1) != "dimension_name":
                raise Unsure
        after = next(at for at in range(last + 1, last + 4) if at not in self.carriers)
        if (
            kind in ("not", "without")
            and self._kind(after) in _FILTERS
            and self.terms[before].text != "non"
            and not self.terms[after].lead
        ):
            raise Unsure
        if kind in ("with", "without", "not"):
            self.claimed.add(before)
        return kind in ("not", "without")

    def _groups(self) -> None:
        for at in self._all("grain"):
            self._group(at)
        for start in self._all("by"):
            at = start + 1
            while self._kind(at) in ("dimension", "unit"):
                self.claimed.update((start, at - 1))
                self._group(at)
                at += 2 if self._kind(at + 1) in ("and", "comma") else len(self.terms)

    def _group(self, at: int) -> None:
        term = self.terms[at]
        if term.kind in ("unit", "grain"):
            if self.said.grain not in (None, term.name):
                raise Unsure
            self.said.grain = cast(Grain, term.name)
        elif term.name not in self.said.splits:
            self.said.splits.append(term.name)
        self.claimed.add(at)

    def _ranking(self) -> None:
        ranks, free = self._all(*_RANKS), self._all("dimension", "unit")
        if not ranks:
            # "Products by revenue" is a ranking of them all.
            if len(free) == 1 and "by_metric" in self.said.moods and self._kind(free[0] + 1) == "by":
                self._group(free[0])
            return
        lowest = {self._kind(at) in ("low", "worst") for at in ranks if self._kind(at) != "rank"}
        subjects = free or [at for at in self.carriers if self.terms[at].names("dimension")]
        if len(lowest) > 1 or len(free) > 1:
            raise Unsure
        subject = self.terms[subjects[0]] if subjects else None
        if subject and not free and not self._is_subject(subjects[0]):
            subject = None
        if subject:
            subject.name = subject.name if subject.kind == "unit" else subject.names("dimension")[0]
            self._group(subjects[0])
            self.said.moods.add("subject")
        self.said.ranking = Ranking(count=self._count(subject, bool(lowest)), lowest=True in lowest)
        self.claimed.update(ranks, (at - 1 for at in ranks if self._kind(at - 1) == "with"))

    def _is_subject(self, at: int) -> bool:
        """In "top 3 blue products" the noun is what is ranked. In "highest revenue for blue products" it is not."""
        before = next(n for n in range(at - 1, -2, -1) if self._kind(n) not in (*_FILTERS, "not"))
        return self._kind(before) in (*_RANKS, "number", "which") or (
            before < 0 and "what" in self.terms[0].lead
        )

    def _count(self, subject: Term | None, directed: bool) -> int | None:
        for at in self._all("number"):
            after = next(
                n for n in range(at + 1, len(self.terms) + 1) if self._kind(n) not in (*_FILTERS, *_RANKS)
            )
            is_count = self.terms[at - 1].text in ("top", "bottom") or self._kind(at - 1) in _RANKS
            if (is_count or (subject and self.terms[after : after + 1] == [subject])) and 0 < count_of(
                self.terms[at].text
            ) < 1_000_000:
                self.claimed.add(at)
                return count_of(self.terms[at].text)
        if subject and directed:
            return 10 if subject.is_plural else 1
        self.said.moods.add("no_count" if directed else "all_ranked")
        return None

    def _times(self) -> None:
        times = self._all(*_TIMES)
        self.claimed.update(times)
        terms = [self.terms[at] for at in times]
        cues = self._all("compare", "versus")
        cues += [at - 1 for at in times if cues and self._kind(at - 1) == "with"]
        second = (
            terms[-1]
            if terms and (terms[-1].kind == "year_on_year" or self._follows(times[-1], cues))
            else None
        )
        if len(times) == 2 and not second and self._kind(times[1] - 1) in ("and", "or"):
            self.claimed.add(times[1] - 1)
            if cues or self._all("more"):
                second = terms[1]
            else:
                self.undecided.append(terms)
                self.said.periods = terms
                return
        self.said.periods, self.said.against = terms[: len(terms) - bool(second)], second
        if len(self.said.periods) > 1:
            raise Unsure
        if second:
            self.claimed.update(cues, self._all("more"))
        elif self.said.splits and not (self.said.periods and self._all("more")):
            self.claimed.update(self._all("compare"))

    def _follows(self, at: int, cues: list[int]) -> bool:
        """ "than last year" and "compare that with March", but not "compare March and April"."""
        before = at - 1 if self._kind(at - 1) != "that" else at - 2
        return before in cues and (self._kind(before) != "compare" or "to" in self.terms[at].lead)

    def _question_words(self) -> None:
        for at in self._all("how_many"):
            head = next(
                n
                for n in range(at + 1, len(self.terms) + 1)
                if self._kind(n) not in (*_FILTERS, *_LINKS, "not", "total", "dimension_name")
            )
            if self._kind(head) == "metric":
                self.said.moods.add(f"how_many {self.terms[head].name}")
            elif (
                self.said.metrics or head in self.carriers or (self.carriers and self._kind(head) != "those")
            ):
                raise Unsure
            else:
                self.said.moods.add("how_many")
            self.claimed.add(at)
        if "subject" in self.said.moods or (self.said.ranking and not self.said.metrics):
            self.claimed.update(self._all("which"))

    def _lists(self) -> None:
        """Whether "small and medium" is a figure for each, or one for both."""
        said = self.said
        for terms in self.undecided:
            first = terms[0]
            if first.kind == "value" and first.name in said.splits:
                continue
            about = listed([term.typed for term in terms])
            choice = self.chosen.get(about)
            if "together" in said.moods or (first.kind == "value" and said.ranking):
                choice = TOGETHER
            choice = SEPARATELY if "separately" in said.moods else choice
            if not choice:
                self._leftovers()
                raise Ambiguous(
                    about, f"Do you want {about} each separately, or added together?", [SEPARATELY, TOGETHER]
                )
            if choice == SEPARATELY and first.kind == "value":
                said.splits.append(first.name)
            elif choice == SEPARATELY:
                said.periods, said.against = terms[:1], terms[1]

    def _leftovers(self) -> None:
        if self._kind(0) == "and":
            self.said.moods.add("again")
            self.claimed.add(0)
        for at in self._all("comma"):
            if (
                self._kind(at - 1) in _FILTERS
                and self._kind(at + 1) in _FILTERS
                and "segment" in (self._kind(at - 1), self._kind(at + 1))
            ):
                raise Unsure
        grouped = self.said.splits or self.said.grain
        unmet = {
            "split": not grouped,
            "separately": not (grouped or self.undecided),
            "trend": not self.said.grain,
        }
        left = [at for at in range(len(self.terms)) if at not in self.claimed]
        odd = [at for at in left if self._kind(at) not in (*_MOODS, "comma") or unmet.get(self._kind(at))]
        if odd:
            raise Unsure(*(self.terms[at].typed for at in odd))

    def _all(self, *kinds: str) -> list[int]:
        """The places of the terms of these kinds that no step has claimed."""
        return [at for at, term in enumerate(self.terms) if term.kind in kinds and at not in self.claimed]

    def _kind(self, at: int) -> str:
        return self.terms[at].kind if 0 <= at < len(self.terms) else ""
