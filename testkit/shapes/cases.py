"""For each shape: a random request, and the rows that it should give."""

import itertools
from datetime import date, timedelta

from bot.common.periods import Period
from bot.request import (
    Absence,
    Filter,
    Growth,
    MovingAverage,
    Ranking,
    Request,
    RunningTotal,
    Share,
    Threshold,
)
from testkit.shapes.business import DEFINITIONS, FIRST, KINDS, REGIONS
from testkit.shapes.reference import STEPS, TOMORROW, divided, first_day, mean, percentile, units

ON_SALES = ["revenue", "deals", "buyers", "mean_deal", "median_deal", "large_deal", "per_buyer", "margin"]
ALL = [name for name in DEFINITIONS["metrics"] if name != "goal"]
VALUES = {
    "region": [*REGIONS, None],
    "client": [*(f"c{n}" for n in range(12)), None],
    "kind": [*KINDS, None],
    "weekday": [f"{date(2024, 1, day):%A}" for day in range(1, 8)],
    "weekend": ["Weekday", "Weekend"],
    "hour": [0, 9, 23],
}


class Case:
    """A base request with a period, maybe a filter, and the splits and grain that a shape asks for.

    Each shape gives a request, and its figures by key: the groups, then the unit's first day.
    """

    def __init__(self, rng, reference):
        self.rng, self.reference, self.calendar = rng, reference, reference.calendar
        self.unit = rng.choice(["month", "quarter", "quarter", "year"])
        self.start = first_day(FIRST + timedelta(days=rng.randrange(100, 470)), self.unit, self.calendar)
        self.end = min(self.start + STEPS[self.unit], TOMORROW)
        self.filter = rng.choice(
            [None, Filter(dimension="region", values=("north",), exclude=rng.random() < 0.5)]
        )
        self.splits, self.grain = rng.choice([(), ("region",), ("client",)]), None

    def request(self, *metrics, **more):
        period = Period(start=self.start, end=self.end, grain=self.unit)
        filters = (self.filter,) if self.filter else ()
        return Request(
            metrics=metrics, splits=self.splits, grain=self.grain, period=period, filters=filters, **more
        )

    def series(self, *grains):
        self.grain = self.rng.choice([grain for grain in grains if grain != self.unit])

    def cells(self):
        """Each key, with the days and the rows that it stands for."""
        spans = {(): (self.start, self.end)}
        if self.grain:
            spans = {
                (str(unit),): (max(unit, self.start), min(unit + STEPS[self.grain], self.end))
                for unit in units(self.start, self.end, self.grain, self.calendar)
            }
        for groups in itertools.product(*(VALUES[name] for name in self.splits)):
            for unit, span in spans.items():
                yield (*groups, *unit), span, self.keep(**dict(zip(self.splits, groups, strict=True)))

    def keep(self, **groups):
        def keep(row):
            passes = not self.filter or (row["region"] == "north") != self.filter.exclude
            return passes and all(row[name] == value for name, value in groups.items())

        return keep

    def figure(self, metric, span, keep):
        return self.reference.figure(metric, *span, keep, STEPS[self.grain or self.unit])

    def metric(self):
        self.series(None, "month")
        metrics = self.rng.sample(ALL, self.rng.choice((1, 1, 2)))
        return self.request(*metrics), {
            k: [self.figure(m, s, keep) for m in metrics] for k, s, keep in self.cells()
        }

    def fan_out(self):
        self.splits = ("kind",)
        sales_with = lambda kind: {item["id"] for item in self.reference.items if item["kind"] == kind}  # noqa: E731
        bare = {row["id"] for row in self.reference.sales} - {item["id"] for item in self.reference.items}
        rows = {}
        for (kind,), span, keep in self.cells():
            ids = sales_with(kind) | (bare if kind is None else set())
            buyers = self.figure("buyers", span, lambda row, ids=ids: row["id"] in ids and self.keep()(row))
            rows[kind,] = [self.figure("units", span, keep), buyers]
        return self.request("units", "buyers"), rows

    def date_part(self):
        self.splits, metric = (self.rng.choice(["weekday", "weekend", "hour"]),), self.rng.choice(ON_SALES)
        return self.request(metric), {k: [self.figure(metric, s, keep)] for k, s, keep in self.cells()}

    def comparison(self):
        metric, step = self.rng.choice([*ON_SALES, "closing", "members", "churn"]), STEPS[self.unit]
        rows = {}
        for key, (start, end), keep in self.cells():
            now, then = (
                self.figure(metric, span, keep) for span in ((start, end), (start - step, end - step))
            )
            change = None if None in (now, then) else now - then
            rows[key] = [now, then, change, divided(change, then and abs(then))]
        return self.request(metric, calculation=Growth()), rows

    def share_of_groups(self):
        self.splits, metric = (
            self.splits or ("region",),
            self.rng.choice(["revenue", "deals", "buyers", "closing"]),
        )
        self.series(None, "month")
        rows = {
            key: [
                part := self.figure(metric, span, keep),
                divided(part, self.figure(metric, span, self.keep())),
            ]
            for key, span, keep in self.cells()
        }
        return self.request(metric, calculation=Share()), rows

    def share_of_leaders(self):
        self.splits, metric = ("client",), self.rng.choice(["revenue", "deals"])
        figures = [self.figure(metric, span, keep) for key, span, keep in self.cells() if key != (None,)]
        part = sum(sorted(filter(None, figures), reverse=True)[:3])
        whole = self.figure(metric, (self.start, self.end), self.keep())
        request = self.request(metric, calculation=Share(), ranking=Ranking(count=3, together=True))
        return request, {(): [part, whole, divided(part, whole)] if part else [None] * 3}

    def share_of_part(self):
        self.series(None, "month", "week")
        metric, rows = self.rng.choice(["revenue", "deals", "buyers"]), {}
        for key, span, keep in self.cells():
            part = self.figure(metric, span, lambda row, keep=keep: keep(row) and (row["amount"] or 0) > 30)
            rows[key] = [part, whole := self.figure(metric, span, keep), divided(part, whole)]
        large = Share(row_thresholds=(Threshold(metric="mean_deal", operator=">", value=30),))
        return self.request(metric, calculation=large), rows

    def growth(self):
        self.series("month", "week")
        metric, step, rows = self.rng.choice(["revenue", "buyers", "mean_deal"]), STEPS[self.grain], {}
        for key, (_, end), keep in self.cells():
            unit = date.fromisoformat(key[-1])
            now, then = self.figure(metric, (unit, end), keep), self.figure(metric, (unit - step, unit), keep)
            rows[key] = [now, None if now is None else divided(now - (then or 0), then)]
        return self.request(metric, calculation=Growth()), rows

    def running_total(self):
        self.series("month", "week", "day")
        metric = self.rng.choice(["revenue", "deals", "buyers", "per_buyer"])
        rows = {
            key: [self.figure(metric, span, keep), self.figure(metric, (self.start, span[1]), keep)]
            for key, span, keep in self.cells()
        }
        return self.request(metric, calculation=RunningTotal()), rows

    def moving_average(self):
        self.series("month", "week")
        metric, count, step = (
            self.rng.choice(["revenue", "deals", "mean_deal"]),
            self.rng.choice((2, 4)),
            STEPS[self.grain],
        )
        rows = {}
        for key, (_, end), keep in self.cells():
            unit = date.fromisoformat(key[-1])
            spans = [(unit - step * n, min(unit - step * (n - 1), end)) for n in range(count)]
            figures = [self.figure(metric, span, keep) for span in spans]
            rows[key] = [figures[0], mean(figures)] if unit + step > FIRST else [None, None]
        return self.request(metric, calculation=MovingAverage(units=count)), rows

    def per_unit(self):
        self.series(None, "month")
        per, metric, rows = (
            self.rng.choice(["day", "week"]),
            self.rng.choice(["revenue", "deals", "mean_deal"]),
            {},
        )
        per = "day" if self.grain else per
        for key, (start, end), keep in self.cells():
            spans = [(max(u, start), min(u + STEPS[per], end)) for u in units(start, end, per, self.calendar)]
            rows[key] = [mean(self.figure(metric, span, keep) for span in spans)]
        return self.request(metric, per=per), rows

    def per_group(self):
        self.splits, metric, rows = (
            self.rng.choice([(), ("region",)]),
            self.rng.choice(["revenue", "deals"]),
            {},
        )
        self.series(None, "month")
        for key, span, keep in self.cells():

            def has_a_client(row, keep=keep):
                return keep(row) and row["client"] is not None

            if clients := {row["client"] for row in self.reference.rows("sales", *span, has_a_client)}:
                rows[key] = [divided(self.figure(metric, span, has_a_client), len(clients))]
            elif not key:
                rows[key] = [None]  # With no split there is always one row.
        return self.request(metric, per="client"), rows

    def statistic(self):
        self.series(None, "month")
        rows = {}
        for key, span, keep in self.cells():
            amounts = [row["amount"] for row in self.reference.rows("sales", *span, keep) if row["amount"]]
            rows[key] = [percentile(amounts, 0.25), max(amounts, default=None), sum(amounts)]
        return self.request("mean_deal", statistics=(0.25, "max", "sum")), rows

    def threshold(self):
        self.splits, metric = ("client",), self.rng.choice(["revenue", "closing", "mean_deal"])
        figures = {key: self.figure(metric, span, keep) for key, span, keep in self.cells()}
        rows = {key: [figure] for key, figure in figures.items() if (figure or 0) > 30.25 and key != (None,)}
        request = self.request(metric, thresholds=(Threshold(metric=metric, operator=">", value=30.25),))
        if self.rng.random() < 0.5:
            return request.replace(count_groups=True), {(): [len(rows)]}
        return request, rows

    def threshold_on_change(self):
        self.splits = ("client",)
        request, rows = self.comparison()
        by, at = self.rng.choice([("change", 2), ("growth", 3)])
        rows = {key: row for key, row in rows.items() if (row[at] or 0) < -0.0123 and key != (None,)}
        test = Threshold(metric=request.metrics[0], operator="<", value=-0.0123, by=by)
        return request.replace(thresholds=(test,)), rows

    def ranking_within(self):
        self.splits, best = ("region", "client"), {}
        for (region, client), span, keep in self.cells():
            if client and (figure := self.figure("deals", span, keep)):
                best.setdefault(region, []).append((-figure, client))
        rows = {
            (region, client): [-less] for region, found in best.items() for less, client in sorted(found)[:2]
        }
        return self.request("deals", ranking=Ranking(count=2, within=("region",))), rows

    def ranking_in_two_periods(self):
        self.splits, step, rows = ("client",), STEPS[self.unit], {}
        before = Period(start=self.start - step, end=self.end - step, grain=self.unit)
        request = self.request("deals", against=before, calculation=Share(), ranking=Ranking(count=2))
        for period in (request.period, before):
            span = period.start, period.end
            whole = self.figure("deals", span, self.keep())
            found = [(-self.figure("deals", span, keep), key) for key, _, keep in self.cells() if key[0]]
            for less, key in sorted(one for one in found if one[0])[:2]:
                rows[self.calendar.name(period), *key] = [-less, -less / whole]
        return request, rows

    def target(self):
        self.splits, rows = self.rng.choice([(), ("region",)]), {}
        for key, span, keep in self.cells():
            actual = self.figure("revenue", span, keep)
            goal = self.figure("goal", (self.start, self.start + STEPS[self.unit]), keep) or None
            rows[key] = [actual, goal, goal and actual - goal, divided(actual, goal)]
        return self.request("revenue", against_target=True), rows

    def records(self):
        self.splits = ()
        found = self.reference.rows("sales", self.start, self.end, self.keep())
        return self.request("deals", records=True), {(row["id"],): [] for row in found}

    def names_with_none(self):
        start, end = self.start, self.start + timedelta(days=45)
        sold = self.reference.rows("sales", start, end, lambda row: True)
        period = Period(start=start, end=end) if sold else None
        buyers = {row["client"] for row in sold or self.reference.sales if row["amount"]}
        idle = [row["client"] for row in self.reference.clients if self.keep()(row)]
        absence, filters = Absence(metric="revenue", period=period), self.request().filters
        request = Request(splits=("client",), filters=filters, absence=absence)
        return request, {(name,): [] for name in idle if name not in buyers}

    def rows_with_none(self):
        having = {item["id"] for item in self.reference.items if item["kind"] == "a" and item["units"]}
        absence = Absence(metric="units", filters=(Filter(dimension="kind", values=("a",)),))
        return self.request("deals", absence=absence), {
            key: [self.figure("deals", span, lambda row, keep=keep: keep(row) and row["id"] not in having)]
            for key, span, keep in self.cells()
        }


SHAPES = [
    "metric", "metric", "metric", "metric", "fan_out", "date_part", "comparison", "comparison",
    "share_of_groups", "share_of_part", "growth", "running_total", "moving_average", "per_unit", "per_group",
    "statistic", "threshold", "threshold_on_change", "ranking_within", "target", "records",
    "names_with_none", "rows_with_none", "share_of_leaders", "ranking_in_two_periods",
]  # fmt: skip
