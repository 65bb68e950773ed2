"""The result of a request, in a sentence or two."""

from collections.abc import Iterable

from bot.common.formatting import capitalised, listed
from bot.common.periods import Period
from bot.common.values import Role
from bot.common.words import plural
from bot.narration import phrases
from bot.narration.caveats import Caveats
from bot.narration.comparing import Teller
from bot.narration.lists import count_sentence, names_sentence, records_sentence
from bot.narration.typed_result import Row, TypedResult
from bot.query.figure import is_plain_flow
from bot.request import Ranking, RunningTotal, Share

_CALCULATED: tuple[Role, ...] = ("share", "running_total", "moving_average")


def sentence(result: TypedResult, caveats: Caveats) -> str:
    request = result.compiled.request
    if caveats.missing and not result.known:
        return caveats.missing[0] + (", so I can't compare." if request.against else ".")
    if request.records:
        return records_sentence(result, caveats)
    if request.count_groups:
        return count_sentence(result, caveats)
    return _Figures(result, caveats).sentence() if request.metrics else names_sentence(result)


class _Figures:
    """A result with a figure for each metric."""

    def __init__(self, result: TypedResult, caveats: Caveats) -> None:
        self._result, self._caveats, self._request = result, caveats, result.compiled.request
        self._definitions, self._calendar = (
            result.compiled.context.definitions,
            result.compiled.context.calendar,
        )
        self._tellers = [Teller(subject, result, caveats) for subject in result.subjects]
        self._first, self._rows = self._tellers[0], result.known
        self._labels = listed([subject.shown.label for subject in result.subjects])
        self._keys = [self._definitions.label(key.name) for key in result.keys]

    def sentence(self) -> str:
        missing, request = self._caveats.missing, self._request
        if not self._rows:
            return self._nothing()
        if missing and (request.against or request.against_target):
            known = (
                self._totals(self._rows[0])
                if not self._keys and self._number(self._rows[0]) is not None
                else ""
            )
            return f"{missing[0]}, so I can't compare. {known}".strip()
        if self._keys:
            return self._ranking(request.ranking) if request.ranking else self._groups()
        if request.against_target or self._result.having("share", "baseline"):
            return " ".join(self._beside(teller, row) for row in self._rows for teller in self._tellers)
        if not request.against:
            return self._totals(self._rows[0])
        if len(self._rows) == 1:
            return f"{self._totals(self._rows[0])} No rows match in the other period, so I can't compare."
        return " ".join(
            teller.comparison(*(row[figure] for row in self._rows))
            for teller, figure in zip(self._tellers, self._result.having("figure"), strict=True)
        )

    def _nothing(self) -> str:
        asked = self._first.filtered(self._labels) + self._first.when(self._request.period)
        if self._request.thresholds:
            return f"There are no {self._first.filtered(self._passing())}{self._both()}."
        divides = any(subject.measured.parts for subject in self._result.subjects)
        why = "no row with a value matches" + ", or it would divide by zero" * divides
        return f"There is no figure for {asked}: {why}."

    def _totals(self, row: Row) -> str:
        period, figures = self._result.period_of(row), self._result.having("figure")
        if len(figures) == 1:
            return f"{self._first.statement(period, row[figures[0]])}."
        told = [
            f"{t.subject.shown.label} {t.figure(row[f])}" for t, f in zip(self._tellers, figures, strict=True)
        ]
        return f"{self._first.filtered('Figures')}{self._when()}: {listed(told)}."

    def _beside(self, teller: Teller, row: Row) -> str:
        def number(role: Role) -> float | None:
            return self._result.number(row, teller.subject, role)

        if self._request.against_target:
            return teller.verdict(number("figure"), number("target"), self._result.period_of(row))
        if self._result.having("share"):
            return teller.share(
                self._result.period_of(row), number("figure"), number("whole"), number("share")
            )
        return teller.comparison(number("figure"), number("baseline"))

    def _groups(self) -> str:
        request, metric = self._request, self._first.subject.shown
        if request.thresholds:
            size = "more than " * self._result.truncated + f"{len(self._rows):,}"
            passing = capitalised(self._first.filtered(self._passing()))
            if all(threshold.by == "figure" for threshold in request.thresholds) and request.against:
                return self._compared_passing(passing)
            if all(threshold.by == "figure" for threshold in request.thresholds):
                end = "Lowest" if "<" in request.thresholds[0].operator else "Highest"
                is_tested = any(threshold.metric == request.metrics[0] for threshold in request.thresholds)
                return f"{passing}{self._both()}: {size}.{self._end(end) if is_tested else ''}"
            names = f", namely {listed(list(map(self._result.name, self._rows)))}" * (len(self._rows) < 6)
            return f"{passing}{self._both()}: {size}{names}."
        noun = phrases.calculation_of(self._labels, request, self._definitions)
        heading = f"{capitalised(noun)} by {listed(self._keys)}{self._both()}"
        if self._result.truncated or len(self._tellers) > 1:
            return f"{heading}."
        if request.calculation and request.grain and not (request.against or self._result.having("share")):
            return f"{heading}.{self._latest()}"
        adds_up = metric.is_additive and not request.per and (not request.grain or is_plain_flow(metric))
        adds_up &= not (request.part or isinstance(request.calculation, RunningTotal))
        if request.against or request.against_target:
            return f"{heading}. {self._compared_totals() if adds_up else ''}".strip()
        if len(self._rows) == 1:
            return f"{heading}: {self._lead_text(self._rows[0])} ({self._result.name(self._rows[0])})."
        if adds_up and not request.calculation:
            heading += f": {self._first.figure(self._sum(self._rows))} in all"
        return f"{heading}.{self._end('Highest')}{self._end('Lowest')}"

    def _compared_passing(self, passing: str) -> str:
        """Where groups pair up, those that pass in the first period are followed into the other."""
        request, more = self._request, "more than " * self._result.truncated
        if not request.stacked:
            return f"{passing}{self._when()}: {more}{len(self._rows):,}.{self._same_groups()}"
        if more:
            return f"{passing}{self._both()}."
        sizes = (f"{self._first.when(period)}: {len(rows):,}" for period, rows in self._sides())
        return f"{passing}{', and'.join(sizes)}."

    def _same_groups(self) -> str:
        """How the groups that were picked in one period did in the other."""
        request, rows, metric = self._request, self._rows, self._first.subject.shown
        adds_up = metric.is_additive and not request.per and (not request.grain or is_plain_flow(metric))
        is_known = all(self._number(row, "change") is not None for row in rows)
        if self._result.truncated or not is_known:
            return ""
        if len(rows) == 1 or (adds_up and not self._result.compiled.context.overlapping):
            who = self._result.name(rows[0]) if len(rows) == 1 else f"these {len(rows):,} together"
            told = self._first.comparison(self._sum(rows), self._sum(rows, "baseline"), whose=f" for {who}")
            return f" {told}"
        higher = sum((self._number(row, "change") or 0) > 0 for row in rows)
        then = self._first.when(request.against)
        return f" Of these {len(rows):,}, the figure is higher than{then} for {higher:,}."

    def _sides(self) -> list[tuple[Period | None, list[Row]]]:
        """The rows of each period of a stacked comparison."""
        periods = (self._request.period, self._request.against)
        return [(one, [row for row in self._rows if self._result.period_of(row) == one]) for one in periods]

    def _compared_totals(self) -> str:
        request, rows = self._request, self._rows
        if request.against_target:
            if request.against or any(self._number(row, "change") is None for row in rows):
                return ""
            verdict = self._first.verdict(self._sum(rows), self._sum(rows, "target"), request.period)
            return verdict + self._each_verdict()
        if not request.stacked:
            return self._first.comparison(self._sum(rows), self._sum(rows, "baseline"))
        (_, now), (_, then) = self._sides()
        return self._first.comparison(self._sum(now), self._sum(then))

    def _each_verdict(self) -> str:
        """A total that meets its target may hide groups that missed theirs."""
        period, rows = self._request.period, self._rows
        if len(rows) < 2 or (period and period.holds(self._result.compiled.context.calendar.today)):
            return ""
        met = sum(self._first.meets(self._number(r) or 0, self._number(r, "target") or 0) for r in rows)
        return f" Taken one by one, {met:,} of the {len(rows):,} met the target."

    def _ranking(self, ranking: Ranking) -> str:
        request, first, noun = self._request, self._rows[0], self._first.noun
        if request.part:
            noun = phrases.calculation_of(self._labels, request, self._definitions)
        ranked = [
            label
            for key, label in zip(self._result.keys, self._keys, strict=True)
            if key.name not in ranking.within
        ]
        what = listed([plural(label) for label in ranked])
        if ranking.count:
            size = len(self._result.rows) if request.most_rows else ranking.count
            end = ranking.merit or ("bottom" if ranking.lowest else "top")
            what = f"{end} {listed(ranked)}" if size == 1 else f"{end} {size} {what}"
        what += f" with {self._tests()}," if request.thresholds else ""
        measures = {"change": "difference", "growth": "attainment"} if request.against_target else {}
        by = f"{measures.get(ranking.by, ranking.by)} in {noun}" if ranking.is_of_change else noun
        if ranking.within:
            inside = listed([self._definitions.label(name) for name in ranking.within])
            return f"{capitalised(what)} in each {inside} by {by}{self._both()}."
        if request.stacked:
            return f"{capitalised(what)} by {by}{self._both()}, each ranked apart.{self._leaders(ranking)}"
        if request.against and ranking.count and not ranking.is_of_change:
            return f"{capitalised(what)} by {by}{self._both()}.{self._same_groups()}"
        if ranking.is_of_change:
            return f"{capitalised(what)} by {by}{self._both()}.{self._mover(first, ranking)}"
        if ranking.count == 1 and not (request.against or request.against_target or request.part):
            most = (("highest", "lowest"), ("most", "fewest"))[self._first.is_things][ranking.lowest]
            had, figure = "tied for" if self._result.tied else "had", self._first.figure(self._number(first))
            share = self._number(first, "share")
            figure += f", which is {self._first.percent(share)} of the total" if share is not None else ""
            return f"{self._result.name(first)} {had} the {most} {noun}{self._both()}: {figure}."
        best = self._end("Lowest" if ranking.lowest else "Highest", ranking.by)
        if request.calculation == Share() and self._first.subject.shown.is_additive and not request.against:
            best += (
                f" Together they are {self._first.percent(self._sum(self._rows, 'share') or 0)} of the total."
            )
        return f"{capitalised(what)} by {by}{self._both()}.{best}"

    def _leaders(self, ranking: Ranking) -> str:
        """The first of each period, or with shares, what each period's first few add up to."""
        word, sides = "Lowest" if ranking.lowest else "Highest", self._sides()
        if self._request.calculation == Share() and self._first.subject.shown.is_additive and ranking.count:
            shares = (
                f"{self._first.percent(self._sum(rows, 'share') or 0)} of the total{self._first.when(period)}"
                for period, rows in sides
                if rows
            )
            return f" They make up {', and '.join(shares)}."
        return "".join(self._end(word, ranking.by, rows, self._first.when(period)) for period, rows in sides)

    def _mover(self, row: Row, ranking: Ranking) -> str:
        """The first row of a ranking of changes. It may have moved the other way than was asked for."""
        table, subject = self._result.compiled.table, self._first.subject
        outputs = [table.of(subject, role) for role in ("change", "growth", "attainment")]
        told = [self._first.moved(row, output) for output in outputs if output and row[output] is not None]
        change = self._number(row, "change") or self._number(row, "growth")
        if not (told and change):
            return ""
        size = "Largest" if (change < 0) == ranking.lowest else "Smallest"
        word = f"{size} {'fall' if change < 0 else 'rise'}"
        if self._request.against_target:
            word = "Lowest" if ranking.lowest else "Highest"
        return f" {word}: {self._result.name(row)} ({', '.join(told)})."

    def _latest(self) -> str:
        """The last point of a single series. Growth leads with the last that stands for a whole unit."""
        rows = [row for row in self._rows if self._number(row, self._lead) is not None]
        rows = [row for row in rows if self._lead == "running_total" or not self._is_partial(row)]
        if self._result.having("group") or not rows:
            return ""
        return f" Latest: {self._result.name(rows[-1])} ({self._lead_text(rows[-1])})."

    def _end(
        self, word: str, role: Role | None = None, among: list[Row] | None = None, when: str = ""
    ) -> str:
        """The highest or lowest group, unless it shares that place or stands for only part of its unit.

        The rows that are in no group are no rival to the groups.
        """
        role, keys = role or self._lead, self._result.keys
        among = self._rows if among is None else among
        named = [row for row in among if all(row[key] is not None for key in keys)]
        figures = [number for row in named if (number := self._number(row, role)) is not None]
        best = (max if word == "Highest" else min)(figures, default=None)
        rows = [row for row in named if best is not None and self._number(row, role) == best]
        is_alone = len(figures) == 1 < len(among) and word == "Lowest"
        if len(rows) != 1 or is_alone or self._is_partial(rows[0]):
            return ""
        text = self._result.text(rows[0], self._result.compiled.table.of(self._first.subject, role))
        return f" {word}{when}: {self._result.name(rows[0])} ({text})."

    @property
    def _lead(self) -> Role:
        """The column that the question is about."""
        roles: tuple[Role, ...] = (*_CALCULATED, "growth") if self._request.calculation else ()
        return next((role for role in roles if self._result.having(role)), "figure")

    def _lead_text(self, row: Row) -> str:
        return self._result.text(row, self._result.compiled.table.of(self._first.subject, self._lead))

    def _is_partial(self, row: Row) -> bool:
        partial = [day.isoformat() for day in self._caveats.partial_units]
        return any(str(row[unit])[:10] in partial for unit in self._result.having("period"))

    def _tests(self) -> str:
        return listed([phrases.threshold_text(test, self._definitions) for test in self._request.thresholds])

    def _passing(self) -> str:
        per = f" per {self._definitions.label(self._request.per)}" if self._request.per else ""
        return f"{listed([plural(key) for key in self._keys])} with {self._tests()}{per}"

    def _when(self) -> str:
        """Several metrics share only the period, unless they are all levels at one date."""
        whens = {teller.when(self._request.period) for teller in self._tellers}
        return whens.pop() if len(whens) == 1 else phrases.when(self._request.period, self._calendar)

    def _both(self) -> str:
        against = f", against {self._calendar.name(self._request.against)}" if self._request.against else ""
        is_said = any(threshold.by == "target" for threshold in self._request.thresholds)
        return self._when() + against + ", against target" * (self._request.against_target and not is_said)

    def _number(self, row: Row, role: Role = "figure") -> float | None:
        return self._result.number(row, self._first.subject, role)

    def _sum(self, rows: Iterable[Row], role: Role = "figure") -> float | None:
        figures = [number for row in rows if (number := self._number(row, role)) is not None]
        return sum(figures) if figures else None
