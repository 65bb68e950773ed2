"""What a reader must know about the dates behind a figure: gaps, short data and unfinished periods."""

from datetime import date
from functools import cached_property

from bot.answer import Finding
from bot.common.formatting import counted, day_text, days_text, listed, number_text, span_text, spoken
from bot.common.periods import DAY, STEP, Period, series_days
from bot.definitions.bound import BoundMetric, Level, LifeSpan, Snapshot
from bot.narration.phrases import when
from bot.narration.typed_result import TypedResult
from bot.query.context import Reading
from bot.query.windows import up_to_today

Span = tuple[date, date]


class Caveats:
    def __init__(self, result: TypedResult) -> None:
        self._result, self._request, self._context = result, result.compiled.request, result.compiled.context
        self._calendar, self._readings = self._context.calendar, list(dict.fromkeys(self._context.readings))
        self._periods = [period for period in (self._request.period, self._request.against) if period]
        leaves = list(dict.fromkeys(reading.leaf for reading in self._readings))
        self._dated = [leaf for leaf in leaves if leaf.time]
        self._spans = {leaf: span for leaf in self._dated if (span := self._span(leaf))}
        # A plan runs into the future, which says nothing of how recent the actual figures are.
        self._actual = {leaf: span for leaf, span in self._spans.items() if not leaf.is_plan} or self._spans

    @cached_property
    def everything(self) -> Span | None:
        """From when to when there is data."""
        if not self._actual:
            return None
        firsts, lasts = zip(*self._actual.values(), strict=True)
        first, last, today = min(firsts), max(lasts), self._calendar.today
        # The row of the running month or year holds nothing after today.
        coarse = any(leaf.time and leaf.time.grain != "day" and not leaf.is_plan for leaf in self._actual)
        return first, today if coarse and first <= today < last and last.year == today.year else last

    @cached_property
    def missing(self) -> list[str]:
        return list(
            dict.fromkeys(self._no_data(reading) for reading in self._readings if reading.voids_figure)
        )

    def when(self, metric: BoundMetric, period: Period | None) -> str:
        """The date at which a level stands, or else the period, with its leading space."""
        dates = {self._as_of(r) for r in self._readings if r.period == period and r.leaf in metric.leaves}
        is_one_date = not (self._request.grain or self._request.per in STEP)
        if metric.is_level and is_one_date and len(dates) == 1 and (day := dates.pop()):
            return f" as of {day_text(day)}"
        windows = [
            r.window for r in self._readings if r.period == period and r.leaf == metric and metric.is_plan
        ]
        period = windows[0] if period and period.to_date and windows else period  # A plan has whole units.
        everything = not period and metric.is_timed and self.everything
        return (
            f" over all the data ({days_text(*everything)})" if everything else when(period, self._calendar)
        )

    @property
    def details(self) -> list[str]:
        asked, levels = " against ".join(period.dates for period in self._periods), self._levels()
        if not self.everything or (levels and all(reading.leaf.is_level for reading in self._readings)):
            return [*filter(None, [asked]), *levels] or ["all data"]
        # Where a table has several dates, the reader must know which one the period applies to.
        times = dict.fromkeys(leaf.time for leaf in self._dated if leaf.time and not leaf.is_level)
        which = [spoken(time.column) for time in times if self._context.definitions.other_times(time)]
        by = f" (by {listed(which)})" if which and (asked or self._request.grain) else ""
        leaf, (_, last) = min(self._actual.items(), key=lambda pair: (pair[0].is_level, pair[1][1]))
        unit = leaf.time.grain if leaf.time and not leaf.is_level else "day"
        return [
            (asked or f"all data, {days_text(*self.everything)}") + by,
            *levels,
            f"data up to {span_text(last, 'day' if unit == 'week' else unit)}",
        ]

    @property
    def warnings(self) -> list[Finding]:
        """Short data spoils a comparison. For one period it only qualifies the figure, as a note."""
        found = [Finding(code="no_data_in_period", message=f"{message}.") for message in self.missing]
        short = self._shortfalls() if self._compares else []
        return found + [Finding(code="partial_period", message=message) for message in short]

    @property
    def notes(self) -> list[str]:
        notes = (self._progress() or self._unfinished()) + ([] if self._compares else self._shortfalls())
        if (grain := self._request.grain) and self.partial_units:
            names = [span_text(day, grain, self._calendar.year_start) for day in self.partial_units]
            notes.append(f"Only part of {listed(names).replace('Week', 'the week')} is counted.")
        per, period = self._request.per, self._request.period
        edges = filter(None, (period.start, period.end) if period else ())
        if per in STEP and any(self._calendar.floor(day, per) != day for day in edges):
            notes.append(f"A {per} that the period covers only in part counts as a whole one in the average.")
        return notes + self._holes() + self._zeros() + self._undated()

    @cached_property
    def partial_units(self) -> list[date]:
        """The first days of a series' points that stand for less than a whole unit."""
        grain, units = self._request.grain, self._result.having("period")
        flows = any(not leaf.is_level for leaf in self._actual)
        if not (grain and units and flows and self.everything) or grain == "day":
            return []
        shown, found = {str(row[units[0]])[:10] for row in self._result.rows}, set()
        for period in self._periods or [Period(start=None, end=None)]:
            # One quiet day at either end of the data is let be.
            first = max(self.everything[0] - DAY, period.start or date.min)
            last = min(self.everything[1] + DAY, period.last or date.max)
            starts = {self._calendar.floor(day, grain) for day in (first, last)}
            found |= {day for day in starts if day < first or day + STEP[grain] - DAY > last}
        return sorted(day for day in found if day.isoformat() in shown)

    @property
    def _compares(self) -> bool:
        return bool(self._request.against or self._request.against_target)

    def _span(self, leaf: BoundMetric) -> Span | None:
        """A row that stands for a month covers all of it."""
        if not (leaf.time and (days := self._context.days(leaf)) and days.dates):
            return None
        first, last = days.dates[0], days.dates[-1]
        if isinstance(leaf, LifeSpan):
            return first, self._calendar.today
        if leaf.time.format or leaf.is_level:
            return first, last + STEP[leaf.time.grain] - DAY if leaf.time.format else last
        floor, grain = self._calendar.floor, leaf.time.grain
        return floor(first, grain), floor(last, grain) + STEP[grain] - DAY

    def _as_of(self, reading: Reading) -> date | None:
        leaf = reading.leaf
        window = reading.window if leaf.is_plan else up_to_today(reading.window, self._calendar)
        if isinstance(leaf, LifeSpan):
            return window.last if window else self._calendar.today
        days = self._context.days(leaf)
        if not (isinstance(leaf, Snapshot) and days and (dates := days.within(window))):
            return None
        return {"first": dates[0], "last": dates[-1]}.get(
            leaf.over_time if window and window.start else "last"
        )

    def _levels(self) -> list[str]:
        """Which dates each level was read at."""
        found: dict[str, dict[str, None]] = {}
        for reading in self._readings:
            leaf, grain, day = reading.leaf, self._request.grain, self._as_of(reading)
            if leaf.definition.over_time == "average" and (grain or not day):
                found[f"{leaf.label} averaged over its dates"] = {}
            elif isinstance(leaf, Level) and grain:
                end = f"{leaf.definition.over_time} date" if isinstance(leaf, Snapshot) else "end"
                found[f"{leaf.label} as of each {grain}'s {end}"] = {}
            elif day:
                found.setdefault(f"{leaf.label} as of", {})[day_text(day)] = None
        return [f"{what} {listed(list(days))}".strip() for what, days in found.items()]

    def _no_data(self, reading: Reading) -> str:
        window, span, why = reading.window, self._spans.get(reading.leaf), ""
        assert window
        if span and window.end and window.end <= span[0]:
            why = f" (it starts on {day_text(span[0])})"
        elif span and window.start and window.start > span[1]:
            why = f" (it ends on {day_text(span[1])})"
        names = dict.fromkeys(r.leaf.label for r in self._readings if r.leaf.time == reading.leaf.time)
        about = f" on {listed(list(names))}" if len({r.leaf.time for r in self._readings}) > 1 else ""
        return f"There is no data{about} for {self._name(window)}{why}"

    def _name(self, period: Period) -> str:
        name = self._calendar.name(period)
        return name if period.start and period.end else f"the time {name}"

    def _shortfalls(self) -> list[str]:
        found, several = [], len({leaf.time for leaf in self._spans}) > 1
        for reading in self._readings:
            window, span = reading.window, self._spans.get(reading.leaf)
            if not (window and span and reading.period) or reading.empty or reading.leaf.is_level:
                continue
            first, last = window.start or span[0], window.last or span[1]
            held = max(first, span[0]), min(last, span[1])
            last = last if reading.leaf.is_plan else min(last, self._calendar.today)
            if held[0] <= held[1] and (held[0] - first > DAY or last - held[1] > DAY):
                about = f" on {reading.leaf.label}" * several
                found.append(f"Of {self._name(window)}, the data{about} covers only {days_text(*held)}.")
        return list(dict.fromkeys(found))

    def _unfinished(self) -> list[str]:
        today = self._calendar.today
        running = [period for period in self._periods if period.holds(today) and not self.missing]
        if not running or all(r.leaf.is_plan or r.figure.is_level for r in self._readings):
            return []
        if running[0].grain == "day":
            return ["Today is not over yet."]
        if running[0].whole and running[0].last == today:
            return []
        if not self._request.against:
            return [f"{self._name(running[0])} is not over yet."] if running[0].whole else []
        alike = self._periods[0].grain == self._periods[1].grain
        return [f"The period is not over{', so the same stretch of both is compared' if alike else ' yet'}."]

    def _progress(self) -> list[str]:
        """Beside an actual figure, a plan may be for more days than have passed."""
        plans, today = [reading for reading in self._readings if reading.leaf.is_plan], self._calendar.today
        if not plans or len(plans) == len(self._readings):
            return []
        window, label = plans[0].window, plans[0].leaf.label
        if not (window and window.start and window.end and window.holds(today)):
            return []
        passed, length = (today - window.start).days + 1, (window.end - window.start).days
        share = number_text(passed / length, "%", self._context.definitions.config.locale)
        return [
            f"The {label} is for {window.dates}, of which {passed} of {length} days ({share}) have passed."
        ]

    def _holes(self) -> list[str]:
        request, units = self._request, self._result.having("period")
        skips = request.ranking or request.stacked or request.thresholds or request.excluded_periods
        if not (request.grain and units) or skips or self._result.truncated:
            return []
        shown = {str(row[units[0]])[:10] for row in self._result.rows if row[units[0]]}
        holes = sum(1 for _ in series_days(shown, request.grain)) - len(shown)
        return [f"There is no data for {counted(holes, request.grain)} in between."] if holes else []

    def _zeros(self) -> list[str]:
        empty = [
            r
            for r in self._readings
            if r.empty and not r.voids_figure and r.leaf.is_total and not r.leaf.is_level
        ]
        return list(dict.fromkeys(f"{self._no_data(reading)}, so that counts as 0." for reading in empty))

    def _undated(self) -> list[str]:
        known = {leaf: self._context.days(leaf) for leaf in self._dated}
        notes = [
            f"I couldn't check up to when there is data on {m.label}." for m, d in known.items() if not d
        ]
        if self._periods or self._request.grain:
            strays = [leaf.time for leaf, days in known.items() if days and days.strays and leaf.time]
            notes += [f"Some rows have no real date in {t.column}, and count in no period." for t in strays]
        else:
            sums = [m for m, days in known.items() if days and days.blanks and m.sums_money and not m.filter]
            notes += [f"This includes the rows that have no {spoken(m.time.column)}." for m in sums if m.time]
        return list(dict.fromkeys(notes))
