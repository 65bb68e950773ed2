"""The charts of "why?" and of a forecast."""

from dataclasses import replace

from adapters.charts.chart import INTERVAL, MAX_POINTS, Band, Chart, Series
from adapters.charts.columns import as_figure, figure_columns, label_of, tick_names, time_axis
from bot.answer import Answer
from bot.common.formatting import capitalised, cell_text
from bot.common.periods import series_days
from bot.common.values import Format


def waterfall_chart(answer: Answer, formats: list[Format]) -> Chart:
    name = label_of(answer, answer.source[0]) if answer.source else "figure"
    return Chart(
        "waterfall",
        f"What accounts for the change in {name}",
        [step.label for step in answer.steps],
        [Series(name, [step.value for step in answer.steps])],
        _unit(answer, formats),
        totals=[step.total for step in answer.steps],
    )


def forecast_chart(answer: Answer, formats: list[Format]) -> Chart | None:
    """The history as a line, then what is expected with its band, then any target."""
    axis, figures = time_axis(formats), figure_columns(answer, formats)
    if axis is None or not figures:
        return None
    rows = {str(row[axis])[:10]: row for row in answer.rows if row[axis]}
    future = {point.period.isoformat(): point for point in answer.forecast}
    days = [day.isoformat() for day in series_days([*rows, *future], formats[axis].grain or "day")]
    days = days[-MAX_POINTS:]

    def column(at: int) -> Series:
        values = [as_figure(rows[day][at]) if day in rows else None for day in days]
        return Series(
            label_of(answer, answer.columns[at]), values, "plain" if at == figures[0] else "reference"
        )

    def expected(part: str) -> list[float | None]:
        return [getattr(future[day], part) if day in future else None for day in days]

    history, *targets = map(column, figures)
    history, name = (history, "expected") if answer.kind == "unusual" else (_finished(history), "forecast")
    return Chart(
        "line",
        capitalised(f"{history.name} by {formats[axis].grain}, actual and {name}"),
        [cell_text(day, formats[axis]) for day in days],
        [history, Series(name, expected("value"), "forecast"), *targets],
        formats[figures[0]].unit,
        band=Band(INTERVAL, expected("low"), expected("high")),
        ticks=tick_names(days, formats[axis]),
    )


def _finished(history: Series) -> Series:
    """A forecast's history runs up to today. Its last period has only begun, and would read as a crash."""
    last = max((at for at, value in enumerate(history.values) if value is not None), default=None)
    return replace(history, values=[None if at == last else value for at, value in enumerate(history.values)])


def _unit(answer: Answer, formats: list[Format]) -> str | None:
    """That of the answer's first metric, whose inputs may stand before it in the result."""
    figures = [form for form in formats if form.role in ("figure", "baseline", "change")]
    own = [form for form in figures if form.metric in answer.source[:1]]
    return next((form.unit for form in own or figures or formats if form.kind == "number"), None)
