"""The chart of a plain result: lines for a series in time, and bars for anything else."""

from dataclasses import replace
from datetime import date
from itertools import islice

from adapters.charts.chart import MAX_BARS, MAX_BARS_IN_GROUP, MAX_POINTS, Chart, Series
from adapters.charts.columns import REFERENCES, as_figure, figure_columns, label_of, tick_names
from bot.answer import Answer
from bot.common.formatting import capitalised, cell_text, listed
from bot.common.periods import series_days
from bot.common.values import Cell, Format


def result_chart(answer: Answer, formats: list[Format]) -> Chart | None:
    figures = figure_columns(answer, formats)
    if not (figures and answer.rows):
        return None
    labels = [at for at, form in enumerate(formats) if form.kind != "number" and _varies(answer, at)]
    times = [at for at in labels if formats[at].kind == "time"]
    if not labels:
        return _side_by_side(answer, formats, figures[0])
    request = answer.state.request
    if request and request.stacked and request.ranking:
        return _bars(answer, formats, labels, figures)
    if [formats[at].role for at in labels] == ["side", "period"] and formats[labels[1]].grain == "day":
        return _day_by_day(answer, formats, labels, figures[0]) or _lines(
            answer, formats, labels[1], labels[:1], figures
        )
    if times and _is_series(answer, times[0], [at for at in labels if at != times[0]]):
        return _lines(answer, formats, times[0], [at for at in labels if at != times[0]], figures)
    return _bars(answer, formats, labels, figures)


def _is_series(answer: Answer, axis: int, others: list[int]) -> bool:
    """Each group's points are in order of time, which they are not in a ranking of months."""
    request = answer.state.request
    if request and request.ranking and (request.ranking.within or not others):
        return False
    groups: dict[tuple[Cell, ...], list[str]] = {}
    for row in answer.rows:
        groups.setdefault(tuple(row[at] for at in others), []).append(str(row[axis]))
    return len(groups) < len(answer.rows) and all(times == sorted(times) for times in groups.values())


def _lines(
    answer: Answer, formats: list[Format], axis: int, legend: list[int], figures: list[int]
) -> Chart | None:
    cells: list[Cell] = sorted({row[axis] for row in answer.rows}, key=str)
    if answer.approach == "metric" and (grain := formats[axis].grain):
        # A month with no rows is a gap in the line, and not a shorter way to the next.
        days = map(date.isoformat, islice(series_days(cells, grain), MAX_POINTS + 1))
        cells = [*days, *(cell for cell in cells if cell is None)]
    chart = _chart(answer, formats, [axis], legend, figures, [cell_text(c, formats[axis]) for c in cells])
    return chart and replace(chart, kind="line", ticks=tick_names(cells, formats[axis]))


def _day_by_day(answer: Answer, formats: list[Format], labels: list[int], lead: int) -> Chart | None:
    """Two periods laid over each other, each from its own first day."""
    request, (side, axis) = answer.state.request, labels
    periods = [period for period in (request.period, request.against) if period] if request else []
    lines: dict[str, dict[int, float | None]] = {}
    for row in answer.rows:
        day = date.fromisoformat(str(row[axis])[:10])
        starts = [period.start for period in periods if period.start and period.holds(day)]
        if len(starts) != 1:
            return None
        lines.setdefault(str(row[side]), {})[(day - starts[0]).days] = as_figure(row[lead])
    days = range(max(max(points) for points in lines.values()) + 1)
    series = [Series(name, [points.get(day) for day in days]) for name, points in lines.items()]
    title = capitalised(f"{label_of(answer, answer.columns[lead])} by day of each period")
    return Chart("line", title, [f"Day {day + 1}" for day in days], series, formats[lead].unit)


def _bars(answer: Answer, formats: list[Format], labels: list[int], figures: list[int]) -> Chart | None:
    """Bars in groups where the same members recur, and else a bar for each row, as in a ranking in groups."""
    request = answer.state.request
    within = request.ranking.within if request and request.ranking else ()
    labels = sorted(labels, key=lambda at: answer.columns[at] not in within)
    axis, legend = labels[:1], labels[1:]
    groups = {_label(row, formats, axis) for row in answer.rows}
    members = {_label(row, formats, legend) for row in answer.rows}
    is_grid = len(members) <= MAX_BARS_IN_GROUP and 3 * len(answer.rows) > 2 * len(groups) * len(members)
    if not is_grid or (request and request.ranking) or (len(figures) > 1 and len(answer.rows) <= MAX_BARS):
        axis, legend = labels, []
    categories = list(dict.fromkeys(_label(row, formats, axis) for row in answer.rows))
    return _chart(answer, formats, axis, legend, figures, categories)


def _side_by_side(answer: Answer, formats: list[Format], lead: int) -> Chart | None:
    """One figure beside its target, its whole, or the other period's."""
    own = [
        at for at, form in enumerate(formats) if form.metric == formats[lead].metric or form.role == "target"
    ]
    figures = [at for at in own if formats[at].role in ("figure", "whole", *REFERENCES)]
    if len(answer.rows) > 1 or not figures:
        return None
    names = [label_of(answer, answer.columns[at]) for at in figures]
    if formats[figures[-1]].role == "whole":
        names[0] = f"this part of {names[0]}"
    series = Series(names[0], [as_figure(answer.rows[0][at]) for at in figures])
    title = capitalised(f"{_measure(answer, formats[lead], names[0])} against {listed(names[1:])}")
    return Chart("bar", title, names, [series], formats[figures[0]].unit)


def _chart(
    answer: Answer,
    formats: list[Format],
    axis: list[int],
    legend: list[int],
    figures: list[int],
    categories: list[str],
) -> Chart | None:
    """A series for each value of the legend, or else for each figure. None where two rows claim one point."""
    points = {(_label(row, formats, legend), _label(row, formats, axis)): row for row in answer.rows}
    if len(points) < len(answer.rows):
        return None

    def values(member: str, at: int) -> list[float | None]:
        return [as_figure(row[at]) if (row := points.get((member, c))) else None for c in categories]

    lead, names = figures[0], [label_of(answer, column) for column in answer.columns]
    if legend:
        series = [Series(member, values(member, lead)) for member in dict.fromkeys(m for m, _ in points)]
    else:
        series = [Series(names[at], values("", at), "plain" if at == lead else "reference") for at in figures]
    # Where the legend names the two periods, or the figure and its target, the title need not.
    is_named = len(series) > 1 and not legend and formats[lead].role != "moving_average"
    measure = _measure(answer, formats[lead], "" if is_named else names[lead]) or names[lead]
    title = capitalised(f"{measure} by {listed([names[at] for at in (*legend, *axis)])}")
    return Chart("bar", title, categories, series, formats[lead].unit, formats[lead].signed)


def _measure(answer: Answer, form: Format, column: str) -> str:
    """The column's name, after its metric's where it does not hold that already: "revenue running total"."""
    metric = form.metric or ("" if column else "".join(answer.source[:1]))
    name = label_of(answer, metric) if metric else ""
    return column if name.lower() in column.lower() else f"{name} {column}".strip()


def _varies(answer: Answer, at: int) -> bool:
    return len({row[at] for row in answer.rows}) > 1


def _label(row: list[Cell], formats: list[Format], columns: list[int]) -> str:
    return " · ".join(cell_text(row[at], formats[at]) for at in columns)
