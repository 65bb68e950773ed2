"""What a history says of its owner now, as a table of dated postings gives an employee's department."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.dates import Timing
from bot.onboarding.schema import Source
from bot.onboarding.survey import Sample
from bot.onboarding.ways import Split
from bot.onboarding.words import AGREEMENTS, STAFF, Words, without

_NEVER = "2099-01-01"
"""An end on this day or later, such as one in the year 9999, says that a row has not ended."""


@dataclass(frozen=True)
class History:
    """Each of its rows holds for one owner, from a start until an end."""

    rows: Source
    pointer: exp.Expr
    start: exp.Expr
    end: exp.Expr
    owner: Source
    key: exp.Expr
    left: exp.Expr | None
    """When the owner left, where its own row says so."""

    def is_whole(self, today: date) -> bool:
        """It holds every owner, as a table of managers does not, and its last rows are today's."""
        now, is_last = exp.convert(str(today)), self._is_last()
        is_early = is_last.and_(self.start > now)
        is_missed = exp.and_(self.start <= now, self.end > now, exp.not_(is_last))
        faults = [
            self._count(exp.true()).eq(0),
            self._count(is_last) > 1,
            self._count(is_early.or_(is_missed)) > 0,
        ]
        # Only of the staff does the end of the last row say that they have left.
        faults += [self._count(is_last).eq(0)] * (bool(self.left) or self.owner.thing[-1] not in STAFF)
        return self._has_no_owner(exp.or_(*faults))

    def presence(self) -> str | None:
        """A filter for the owners that have not left, where some have and their own rows do not say so."""
        if self._has_no_owner(self._count(self._is_last()).eq(0)):
            return None
        query = exp.select(self.pointer).from_(self.rows.node).where(self._is_last())
        return self.rows.schema.sql(self.key.isin(query=query))

    def splits(self) -> Iterator[Split]:
        """Those that the owner has no other way to."""
        rows, known = self.rows, {without(sample.words, self.owner.thing) for sample in self.owner.own}
        for sample in filter(columns.is_category, rows.own):
            if sample.column.kind == "text" and (name := without(sample.words, rows.thing)) not in known:
                yield self._split(name, sample, exp.select(exp.Max(this=rows.column(sample.name))))
        for parent in rows.parents:
            is_new = parent is not self.owner and parent.table.key not in self.owner.reach
            if is_new and len(parent.label) == 1 and parent.key and (pointer := rows.pointer_at(parent)):
                [sample], on = parent.label, rows.column(pointer).eq(parent.column(parent.key))
                query = exp.select(exp.Max(this=parent.column(sample.name))).join(parent.node, on=on)
                yield self._split(parent.thing, sample, query)

    def _split(self, name: Words, sample: Sample, query: exp.Select) -> Split:
        value = exp.cast(self._owners(query, self._is_last()), "text")
        return Split(self.owner, name, self.rows.schema.sql(value), sample)

    def _is_last(self) -> exp.Condition:
        """The row has not ended, or lasted until its owner left."""
        never = exp.convert(_NEVER)
        until = exp.Coalesce(this=self.left.copy(), expressions=[never]) if self.left else never
        return self.end.is_(exp.null()).or_(self.end >= until)

    def _owners(self, query: exp.Select, test: exp.Expr) -> exp.Subquery:
        """Over those of one owner's rows that pass the test."""
        return query.from_(self.rows.node).where(self.pointer.eq(self.key), test).subquery()

    def _count(self, test: exp.Expr) -> exp.Subquery:
        return self._owners(exp.select(exp.Count(this=exp.Star())), test)

    def _has_no_owner(self, test: exp.Expr) -> bool:
        return bool(self.rows.schema.survey.is_empty(exp.select("1").from_(self.owner.node).where(test)))


def histories(timings: dict[Source, Timing], today: date) -> Iterator[History]:
    """A subscription is a thing of its own, and no history of its customer."""
    for rows, when in timings.items():
        if not when.lasts or rows.is_lasting or rows.thing[-1] in AGREEMENTS:
            continue
        start, end = _span(rows, when)
        for owner in [parent for parent in rows.parents if parent.is_party and parent in timings]:
            if start and end and owner.key and (pointer := rows.pointer_at(owner)):
                _, left = _span(owner, timings[owner])
                history = History(
                    rows, rows.column(pointer), start, end, owner, owner.column(owner.key), left
                )
                if history.is_whole(today):
                    yield history


def _span(source: Source, when: Timing) -> list[exp.Expr | None]:
    places = (when.span.start, when.span.until) if when.span else (None, None)
    return [exp.condition(place, source.schema.dialect) if place else None for place in places]
