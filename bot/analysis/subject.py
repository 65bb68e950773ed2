"""The one figure that an analysis is about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sqlglot import exp

from bot.analysis.makeup import Maker
from bot.answer import Answer
from bot.answering.naming import with_defined_names
from bot.common.formatting import number_text
from bot.common.periods import Period, coarsest
from bot.common.values import Grain
from bot.definitions.bound import BoundMetric
from bot.errors import Refusal
from bot.narration import phrases
from bot.query.statistics import with_statistic
from bot.request import Growth, Request, fixed_by
from bot.turn import Turn


@dataclass(frozen=True)
class Subject:
    asked: Request
    """The request as it was made, with its names spelt as they are defined."""
    request: Request
    """Only its first metric and its filters, with no period."""
    turn: Turn
    """Its definitions hold that metric, even where it is another statistic of a defined one."""

    @classmethod
    def of(cls, request: Request, turn: Turn) -> "Subject":
        asked = with_defined_names(request, turn)
        if not asked.metrics:
            raise Refusal("I need a metric for that. Name one, and a period.")
        metric = turn.definitions.metrics[asked.metrics[0]]
        is_made_up = asked.metrics[0] not in turn.definitions.metrics  # Such as "revenue / orders".
        if not metric.is_timed:
            raise Refusal(f"The metric {metric.label} has no time column, so I can't follow it over time.")
        if asked.statistics or is_made_up:
            maker = Maker(turn.definitions)
            metric = maker.add(with_statistic(metric, asked.statistics[0]) if asked.statistics else metric)
            turn = replace(turn, definitions=maker.definitions)
        kept = ("filters", "segments", "row_thresholds", "excluded_periods")
        return cls(asked, Request(metrics=(metric.name,), **{key: getattr(asked, key) for key in kept}), turn)

    @property
    def metric(self) -> BoundMetric:
        return self.turn.definitions.metrics[self.request.metrics[0]]

    @property
    def splits(self) -> tuple[str, ...]:
        """Those that were asked for, unless a filter leaves only one group."""
        return tuple(name for name in self.asked.splits if name not in fixed_by(self.request.filters))

    @property
    def noun(self) -> str:
        """Such as "revenue for EMEA"."""
        return phrases.subject(self.metric.label, self.request, self.turn.definitions)

    @property
    def finest(self) -> Grain:
        """The finest unit that its data tells apart."""
        return coarsest(leaf.time.grain for leaf in self.metric.leaves if leaf.time)

    @property
    def target_grain(self) -> Grain:
        """The finest unit for which its target is set."""
        target = self.turn.definitions.metrics.get(self.metric.target or "", self.metric)
        return coarsest(leaf.time.grain for leaf in target.leaves if leaf.time)

    @property
    def assumptions(self) -> list[str]:
        """What the request asked for beyond the figure itself, which an analysis leaves aside."""
        asked = self.asked
        derived = asked.per or asked.count_groups or not isinstance(asked.calculation, Growth | None)
        others = asked.metrics[1:] or asked.statistics[1:]
        return [
            *[f"This is about {self.metric.label} alone. Ask again for the others."] * bool(others),
            *[f"This is about {self.metric.label} itself, not what was worked out from it."] * bool(derived),
        ]

    def followed_by(self, request: Request) -> Request:
        """The request in the defined names, for a follow-up to build on."""
        return request.replace(metrics=self.asked.metrics[:1], statistics=self.asked.statistics[:1])

    def credited(self, answer: Answer, assumed: list[str]) -> Answer:
        """The answer under the defined metric's name, with all that was assumed and none of its buttons."""
        assumptions = [*assumed, *self.assumptions]
        answer = answer.replace(notes=[*self._filling_in(), *answer.notes])
        return answer.replace(source=list(self.asked.metrics[:1]), assumptions=assumptions, offers=[])

    def _filling_in(self) -> Iterator[str]:
        """A count of one date by another, as of trials that have converted by their start, keeps growing."""
        tables = self.turn.definitions.catalog.tables
        for leaf in self.metric.leaves:
            counted = leaf.expression.this if isinstance(leaf.expression, exp.Count) else None
            if not (isinstance(counted, exp.Column) and leaf.time and leaf.table in tables):
                continue
            column = tables[leaf.table].column(counted.name)
            if column and column.kind in ("date", "timestamp") and column.name != leaf.time.column:
                yield (
                    f"Recent figures of {leaf.label} may still be filling in. If so, they are too low, and "
                    "so is any estimate from them."
                )

    def text(self, value: float) -> str:
        return number_text(value, self.metric.unit, self.turn.config.locale)

    def percent(self, fraction: float) -> str:
        return number_text(fraction, "%", self.turn.config.locale)

    def name(self, period: Period) -> str:
        return self.turn.calendar.name(period)
