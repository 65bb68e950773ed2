"""Make a request of what one message says, and of the request before it."""

from dataclasses import dataclass
from typing import Literal

from sqlglot import exp

from bot.answer import Frozen
from bot.semantic.binding import bound_columns
from bot.semantic.dates import year_of
from bot.semantic.english import GOOD_WHEN_HIGH, MONEY
from bot.semantic.grammar import Said
from bot.semantic.model import BoundMetric, Semantics
from bot.semantic.periods import Calendar, Period
from bot.semantic.request import Ranking, Request
from bot.semantic.terms import Term, Unsure
from bot.semantic.words import key

Relation = Literal["year_back", "before"]


class Asked(Frozen):
    """A request, as the next message may build on it."""

    request: Request
    relation: Relation | None = None
    """How the comparison follows from the period, so that it can follow a new one."""


def is_fragment(said: Said, asks: bool) -> bool:
    """Whether it leans on the message before. A bare "orders?" does, and "total orders" does not."""
    parts = said.splits or said.filters or said.segments or said.grain or said.periods or said.against
    bare = not (asks or parts or said.moods)
    ranks_the_same = "by_metric" in said.moods and not (said.splits or said.grain)
    leans = any(term.kind in ("before", "year_back") for term in said.periods[:1])
    return (
        not said.metrics
        or bare
        or ranks_the_same
        or bool(said.moods & {"again", "also", "that", "those"})
        or leans
    )


@dataclass(frozen=True)
class Builder:
    said: Said
    semantics: Semantics
    calendar: Calendar

    def build(self, previous: Asked | None = None) -> Asked:
        """With no `previous`, the message is a whole question."""
        said, old = self.said, previous.request if previous else Request(metrics=())
        request = self._grouped(self._filtered(old))
        metrics = (*old.metrics, *said.metrics) if "also" in said.moods else said.metrics or old.metrics
        request = request.model_copy(update={"metrics": tuple(dict.fromkeys(metrics))})
        asked = self._timed(request, previous)
        self._require_sense(asked.request, old)
        return asked

    def _filtered(self, old: Request) -> Request:
        said, dimensions = self.said, self.semantics.dimensions
        new = {wanted.dimension for wanted in said.filters}
        kept = [wanted for wanted in old.filters if wanted.dimension not in new]
        replaced = [wanted for wanted in old.filters if wanted.dimension in new]
        narrows = bool(said.moods & {"only", "those", "that"}) or any(
            wanted.exclude for wanted in said.filters
        )
        # "And Berlin?" after "in France" may narrow the place or replace it.
        siblings = any(
            dimensions[w.dimension].tables == dimensions[name].tables for w in kept for name in new
        )
        other_segment = said.segments and {s.segment for s in old.segments} - {
            s.segment for s in said.segments
        }
        adds = said.moods & {"also", "those", "that"} or any(wanted.exclude for wanted in said.filters)
        if ((siblings or other_segment) and not narrows) or (replaced and adds):
            raise Unsure
        segments = {wanted.segment: wanted for wanted in (*old.segments, *said.segments)}
        return old.model_copy(
            update={"filters": (*kept, *said.filters), "segments": tuple(segments.values())}
        )

    def _grouped(self, old: Request) -> Request:
        said = self.said
        splits, grain = tuple(said.splits) or old.splits, said.grain or old.grain
        ranking = self._ranking(old.ranking)
        if "also" in said.moods:
            splits = tuple(dict.fromkeys((*old.splits, *said.splits)))
        if "subject" in said.moods:
            splits, grain = tuple(said.splits), said.grain
        elif said.moods & {"total", "together"} and not (said.splits or said.grain or said.ranking):
            if old.ranking:
                raise Unsure  # The total of the top five, or of everything?
            splits, grain = (), None
        return old.model_copy(update={"splits": splits, "grain": grain, "ranking": ranking})

    def _ranking(self, old: Ranking | None) -> Ranking | None:
        said = self.said
        if old and said.moods & {"that", "those"} and not said.ranking:
            raise Unsure  # It points at the winners, which only the result names.
        if not (said.ranking and "no_count" in said.moods):
            return said.ranking or old
        if said.splits:
            raise Unsure
        return said.ranking.model_copy(update={"count": old.count if old and not said.grain else 1})

    def _timed(self, request: Request, previous: Asked | None) -> Asked:
        said, old = self.said, request.period
        try:
            period = self._period(old) if said.periods else old
            relation, against = (previous.relation, request.against) if previous else (None, None)
            if said.against:
                relation, against = self._against(said.against, period)
            elif said.periods and against and not relation:
                raise Unsure  # After "March vs June", which of the two does "and May?" replace?
        except (ValueError, OverflowError):
            raise Unsure from None
        if relation:
            against = period and (period.moved("year") if relation == "year_back" else period.before())
        if (against and against.dates == (period and period.dates)) or (relation and period and not against):
            raise Unsure
        return Asked(
            request=request.model_copy(update={"period": period, "against": against}), relation=relation
        )

    def _period(self, old: Period | None) -> Period | None:
        first, against = self.said.periods[0], self.said.against
        if first.kind == "all_time":
            return None
        if relation := self._relation(first, old) if first.kind != "period" or _steps_back(first) else None:
            return old and (old.moved("year") if relation == "year_back" else old.before())
        if first.kind != "period" or not first.mention:
            raise Unsure
        # "Q2 against Q1 2015" gives both the year, and so does a turn that named one.
        beside = [
            t.mention.year for t in (*self.said.periods, against) if t and t.mention and t.kind == "period"
        ]
        year = next(filter(None, beside), None) or (
            year_of(old, self.calendar) if old and old.names_year else None
        )
        periods = [term.mention.period(year) for term in self.said.periods if term.mention]
        if len(self.said.periods) == 1:
            return periods[0]
        if len(periods) < 2 or periods[0].end != periods[1].start:
            raise Unsure
        return Period(start=periods[0].start, end=periods[1].end, names_year=periods[0].names_year)

    def _relation(self, term: Term, period: Period | None) -> Relation | None:
        """For "the month before" and its like, having refused a unit that is not the period's."""
        step = term.mention.step if term.mention and term.kind == "period" else None
        unit = step[0] if step else term.name
        if period is None:
            return None
        if term.kind in ("year_back", "year_on_year") or unit == "year":
            if not step and unit and unit != period.grain:
                raise Unsure
            return "year_back"
        if unit and unit != period.grain:
            raise Unsure
        return "before"

    def _against(self, term: Term, period: Period | None) -> tuple[Relation | None, Period | None]:
        step = term.mention.step if term.mention and term.kind == "period" else None
        if term.kind in ("year_back", "year_on_year") or step == ("year", -1):
            return self._last_year(term, period)
        if term.kind == "before" or _steps_back(term):
            return self._relation(term, period) or "before", None
        if not (term.kind == "period" and term.mention and period and period.start):
            raise Unsure
        other = term.mention.period(year_of(period, self.calendar) if period.names_year else None)
        if other.grain == "year" and period.grain != "year" and other.start:
            here = year_of(period, self.calendar)
            other = period.moved("year", other.start.year - here.start.year) if here and here.start else other
        if other.grain != period.grain and step:
            raise Unsure
        if other.dates == period.moved("year").dates:
            return "year_back", None
        return (
            ("before", None) if step and other.start == (period.before() or period).start else (None, other)
        )

    def _last_year(self, term: Term, period: Period | None) -> tuple[Relation | None, Period | None]:
        self._relation(term, period)
        explicit = self.said.periods and term.kind == "period" and term.mention
        if explicit and term.mention and period and period.grain == "year":
            last = term.mention.period()
            if last.start != period.moved("year").start:
                return None, last
        return "year_back", None

    def _require_sense(self, request: Request, old: Request) -> None:
        moods = self.said.moods
        if not request.metrics or any(name not in self.semantics.metrics for name in request.metrics):
            raise Unsure
        metrics = [self.semantics.metrics[name] for name in request.metrics]
        counted = [m for m in metrics if {"how_many", f"how_many {m.name}"} & moods]
        axes = len(request.splits) + bool(request.grain)
        doubts = (
            not all(map(_is_a_number_of_things, counted)),
            request.ranking and axes != 1,
            request.ranking and request.against and request.grain,
            moods & {"best", "worst"} and not _is_good_when_high(metrics[0]),
            "by_metric" in moods and not (axes and (request.ranking or not self.said.grain)),
            moods & {"only", "together"} and self._filters_finer(request, metrics),
            "only" in moods
            and not (
                self.said.filters
                or self.said.segments
                or self.said.periods
                or self.said.ranking
                or old.metrics
            ),
        )
        if any(doubts):
            raise Unsure

    def _filters_finer(self, request: Request, metrics: list[BoundMetric]) -> bool:
        """ "Orders with only blue items" are not the orders with a blue item."""
        fields = [self.semantics.dimensions[wanted.dimension] for wanted in request.filters]
        fields += [self.semantics.segments[wanted.segment] for wanted in request.segments]
        reach = [self.semantics.joins.coarser(leaf.table) for metric in metrics for leaf in metric.leaves]
        return any(not field.tables <= tables for field in fields for tables in reach)


def _steps_back(term: Term) -> bool:
    """ "The previous month" is the one before the month in hand, where there is one."""
    return (
        term.kind == "period"
        and term.words[0].text in ("previous", "prior")
        and bool(term.mention and term.mention.step)
    )


def _is_a_number_of_things(metric: BoundMetric) -> bool:
    if metric.is_count:
        return True
    if not isinstance(metric.expression, exp.Sum) or (metric.definition.unit or "a").isupper():
        return False
    return not any(
        MONEY & set(key(column.name)) for column in bound_columns(metric.expression)
    ) or "count" in key(metric.name)


def _is_good_when_high(metric: BoundMetric) -> bool:
    words = set(key(metric.name)) - {"total", "net", "gross", "new"}
    return metric.filter is None and bool(words & GOOD_WHEN_HIGH) and (len(words) == 1 or "sold" in words)
