"""A chart as positions from 0 to 1, and worded figures. The page lays them out with no measuring."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from babel.numbers import format_compact_currency, format_compact_decimal, format_decimal

from adapters.chart_labels import distinct_labels
from adapters.charts import Band, Chart
from bot.common.formatting import column_texts, estimate_texts, is_money
from bot.common.values import Format

Json = dict[str, Any]
Figures = list[float | None]

_LABEL_LENGTH = 60
_LEGEND_LENGTH = 36
_GRID_LINES = 4
_TIME_TICKS = 7
_CLOSE_UP = 0.1
"""A waterfall whose steps span less than this part of its totals is drawn from near them, not from zero."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float

    @classmethod
    def around(cls, figures: Figures) -> "Scale":
        """From zero, so that a small change does not look like a large one."""
        known = [0.0, *(figure for figure in figures if figure is not None)]
        return cls(min(known), max(known) if any(known) else 1)

    def place(self, figure: float | None) -> float | None:
        # Halved, since the distance between two of the largest floats is no float.
        span = self.high / 2 - self.low / 2
        return None if figure is None else round(max(0, (figure / 2 - self.low / 2) / (span or 1)), 5)


def drawing(chart: Chart, locale: str) -> Json:
    draw = {"line": _lines, "bar": _bars, "waterfall": _waterfall}[chart.kind]
    names = distinct_labels([series.name for series in chart.series], _LEGEND_LENGTH)
    return {
        "kind": chart.kind,
        "title": chart.title,
        "categories": distinct_labels(chart.categories, _LABEL_LENGTH),
        "legend": [{"name": name, "style": one.style} for name, one in zip(names, chart.series, strict=True)],
        **draw(chart, locale),
    }


def _bars(chart: Chart, locale: str) -> Json:
    scale = Scale.around([value for series in chart.series for value in series.values])
    columns = [zip(s.values, _texts(s.values, chart, locale), strict=True) for s in chart.series]
    bars = [[_bar(scale, 0, value or 0, text) for value, text in row] for row in zip(*columns, strict=True)]
    return {"bars": bars, "zero": scale.place(0)}


def _waterfall(chart: Chart, locale: str) -> Json:
    values = [value or 0 for value in chart.series[0].values]
    steps = list(zip(values, chart.totals, strict=True))
    ends = list(accumulate(steps, lambda end, step: step[0] + (0 if step[1] else end), initial=0.0))[1:]
    low, high = min(ends), max(ends)
    close_up = chart.totals[0] and 0 < high - low < _CLOSE_UP * high
    scale = Scale(low - (high - low) / 2, high) if close_up else Scale.around([*ends])
    totals, changes = (_texts([*values], chart, locale, signed) for signed in (False, True))
    bars = [
        _bar(scale, 0, end, totals[at]) | {"tone": "total"}
        if total
        else _bar(scale, end - value, end, changes[at]) | {"tone": "rise" if value >= 0 else "fall"}
        for at, ((value, total), end) in enumerate(zip(steps, ends, strict=True))
    ]
    return {"bars": [[bar] for bar in bars], "zero": None if close_up else scale.place(0)}


def _bar(scale: Scale, start: float, end: float, text: str) -> Json:
    return {"from": scale.place(min(start, end)), "to": scale.place(max(start, end)), "text": text}


def _lines(chart: Chart, locale: str) -> Json:
    bounds = [*chart.band.low, *chart.band.high] if chart.band else []
    ticks = _round_figures(Scale.around([*(v for series in chart.series for v in series.values), *bounds]))
    scale = Scale(ticks[0], ticks[-1])
    names, every = chart.ticks or chart.categories, math.ceil(len(chart.categories) / _TIME_TICKS)
    return {
        "lines": [
            {
                "places": list(map(scale.place, series.values)),
                "texts": estimate_texts(series.values, chart.unit, locale)
                if series.style == "forecast"
                else _texts(series.values, chart, locale),
            }
            for series in chart.series
        ],
        "band": chart.band and _band(chart.band, chart, scale, locale),
        "grid": [
            {"place": scale.place(t), "text": _tick_text(t, chart.unit, locale), "zero": not t} for t in ticks
        ],
        "ticks": [{"index": at, "text": names[at]} for at in range(0, len(names), every)],
    }


def _band(band: Band, chart: Chart, scale: Scale, locale: str) -> Json:
    return {
        "name": band.name,
        "low": list(map(scale.place, band.low)),
        "high": list(map(scale.place, band.high)),
        "texts": band.texts(chart.unit, locale),
    }


def _round_figures(scale: Scale) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, from at or below the scale to at or above it."""
    least = max(scale.high / _GRID_LINES - scale.low / _GRID_LINES, 1e-300) / 1.25
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    ticks = [
        float(f"{n * step:.6g}")
        for n in range(math.floor(scale.low / step), math.ceil(scale.high / step) + 1)
    ]
    return ticks if all(map(math.isfinite, ticks)) else [scale.low, scale.high]


def _tick_text(figure: float, unit: str | None, locale: str) -> str:
    if figure and not 1e-6 <= abs(figure) < 1e15:
        return f"{figure:g}"
    if unit == "%":
        return format_decimal(figure, "#,##0.######%", locale=locale)
    digits = 2 if abs(figure) >= 1 else 7
    if unit and is_money(unit):
        return "-" * (figure < 0) + format_compact_currency(
            abs(figure), unit, locale=locale, fraction_digits=digits
        )
    return format_compact_decimal(figure, locale=locale, fraction_digits=digits)


def _texts(figures: Figures, chart: Chart, locale: str, signed: bool | None = None) -> list[str]:
    """Worded as a table's column is, so that the two agree to the digit."""
    form = Format(kind="number", unit=chart.unit, signed=chart.signed if signed is None else signed)
    return column_texts(figures, form, locale)
