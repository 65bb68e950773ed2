"""Which label, table, chart and buttons an answer gets. Each adapter only draws this."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from bot.answer import Answer, Cell, Format
from bot.formatting import capitalised, cell_text, counted, guess_formats, is_number, listed, spoken
from bot.semantic.periods import series_days

Action = Literal["verify", "csv", "vote", "trust"]

MAX_POINTS = 400
MAX_SERIES = 8
MAX_BARS = 20

_WHOLE = r"(?<!\w)(?<!\d[.,])%s(?!\w|[.,]\d)"
_CHECKED = {
    "double_counting": "double counting",
    "differs_from_metric": "metric definitions",
    "unknown_value": "filter values",
    "no_data_in_period": "dates",
    "partial_period": "dates",
    "ungrounded_figure": "figures in the wording",
}


@dataclass(frozen=True)
class Table:
    """All the stored rows as text. A place with less room shows the first ones, with `more()` below."""

    headers: list[str]
    rows: list[list[str]]
    numeric: list[bool]
    truncated: bool

    def more(self, rows: int, columns: int | None = None) -> str:
        """What is left out when only so many rows and columns are shown; empty when nothing is."""
        parts = []
        if rows < len(self.rows) or self.truncated:
            total = ("more than " if self.truncated else "") + counted(len(self.rows), "row")
            parts.append(f"{min(rows, len(self.rows)):,} of {total}")
        if columns is not None and columns < len(self.headers):
            parts.append(f"{columns} of {len(self.headers)} columns")
        return f"Showing {listed(parts)}." if parts else ""


@dataclass(frozen=True)
class Series:
    name: str
    values: list[float | None]
    """One for each category. None is a gap, never a zero."""


@dataclass(frozen=True)
class Chart:
    kind: Literal["line", "bar"]
    """A line for a series in time, and bars for a ranking or split."""
    title: str
    categories: list[str]
    series: list[Series]
    unit: str | None


@dataclass(frozen=True)
class Presentation:
    """An answer's parts in the order that they are drawn. All of it is plain text, never markup."""

    warnings: list[str]
    text: str
    table: Table | None
    chart: Chart | None
    notes: list[str]
    lookup: list[str]
    """Lines from the web, drawn apart from the data."""
    label: str
    sql: str | None
    options: list[str]
    actions: list[Action]


def present(answer: Answer, *, may_trust: bool = False) -> Presentation:
    formats = answer.formats or guess_formats(answer.columns, answer.rows)
    table = _table(answer, formats)
    assumed = [f"Assumed: {'; '.join(answer.assumptions)}"] if answer.assumptions else []
    return Presentation(
        warnings=[
            w.message
            for w in answer.warnings
            if w.message.rstrip(".") not in answer.text or answer.approach != "metric"
        ],
        text=answer.text,
        table=table,
        chart=_chart(answer, formats),
        notes=answer.notes + assumed,
        lookup=_lookup(answer),
        label=_label(answer),
        sql=answer.sql,
        options=answer.options,
        actions=_actions(answer, table, may_trust),
    )


def _label(answer: Answer) -> str:
    names = ", ".join(map(spoken, answer.source))
    heading = {
        "trusted": f"Trusted query: {names}",
        "metric": f"Governed metric: {names}",
        "generated": "Generated SQL, not reviewed by an analyst",
        "none": "",
    }[answer.approach]
    if answer.guessed:
        heading = f"Guessed definition, not reviewed by an analyst: {names}"
    failed = {_CHECKED.get(finding.code) for finding in answer.warnings} | {None}
    checked = [name or "" for name in dict.fromkeys(map(_CHECKED.get, answer.checks)) if name not in failed]
    parts = [heading, *answer.details]
    if checked and answer.approach == "generated":
        parts.append(f"passed the checks on {listed(checked)}")
    return " · ".join(filter(None, parts))


def _lookup(answer: Answer) -> list[str]:
    if not answer.lookup:
        return []
    heading = f"From the web, not from your data. Searched for: {answer.lookup.search}"
    return [heading, answer.lookup.text, *(f"Source: {source}" for source in answer.lookup.sources)]


def _actions(answer: Answer, table: Table | None, may_trust: bool) -> list[Action]:
    offered: dict[Action, bool] = {
        "verify": bool(answer.id and answer.sql),
        "csv": bool(answer.id and answer.sql and table),
        "trust": may_trust and answer.approach == "generated" and answer.status == "answered",
        "vote": bool(answer.id and (answer.sql or answer.status == "declined")),
    }
    return [action for action, shown in offered.items() if shown]


def _table(answer: Answer, formats: list[Format]) -> Table | None:
    if not answer.rows or (len(answer.rows) == 1 and not answer.truncated and _is_told(answer, formats)):
        return None
    aligned = [_aligned(form, [row[at] for row in answer.rows]) for at, form in enumerate(formats)]
    headers = [capitalised(spoken(name)) for name in answer.columns]
    rows = [_texts(row, aligned, answer.locale) for row in answer.rows]
    return Table(headers, rows, [form.kind == "number" for form in formats], answer.truncated)


def _is_told(answer: Answer, formats: list[Format]) -> bool:
    """One row needs no table when the wording holds all of it."""
    cells = zip(answer.rows[0], _texts(answer.rows[0], formats, answer.locale), strict=True)
    # The 2 in "2026" does not count.
    return all(cell is None or re.search(_WHOLE % re.escape(text), answer.text) for cell, text in cells)


def _aligned(form: Format, cells: list[Cell]) -> Format:
    """A column reads best when all its figures have decimals, or none has."""
    has_fractions = any(isinstance(cell, float) and not cell.is_integer() for cell in cells)
    return form.model_copy(update={"decimals": 2}) if has_fractions else form


def _texts(row: list[Cell], formats: list[Format], locale: str) -> list[str]:
    return [cell_text(cell, form, locale) for cell, form in zip(row, formats, strict=True)]


def _chart(answer: Answer, formats: list[Format]) -> Chart | None:
    """A chart shows all of a result or none of it, since a cut one misleads."""
    varied = [at for at in range(len(formats)) if len({row[at] for row in answer.rows}) > 1]
    labels = sorted(
        (at for at in varied if formats[at].kind != "number"), key=lambda at: formats[at].kind != "time"
    )
    figures = [at for at, form in enumerate(formats) if form.kind == "number" and not form.signed]
    if answer.truncated or not figures or len(labels) not in (1, 2):
        return None
    # Different measures have different scales; only one measure's two periods share an axis.
    compared = len(labels) == 1 and len(answer.source) == 1 and any(form.signed for form in formats)
    points = _points(answer, formats, labels, figures if compared else figures[:1])
    axis, times = labels[0], [str(row[labels[0]]) for row in answer.rows]
    categories = list(dict.fromkeys(cell_text(row[axis], formats[axis]) for row in answer.rows))
    in_time = formats[axis].kind == "time" and times == sorted(times)
    if in_time and answer.approach == "metric" and (grain := formats[axis].grain):
        # A month with no rows is a gap in the line, and not a shorter way to the next.
        days = islice(series_days((row[axis] for row in answer.rows), grain), MAX_POINTS + 1)
        categories = [cell_text(day.isoformat(), formats[axis]) for day in days]
    series = [Series(name, [values.get(c) for c in categories]) for name, values in points.items()]
    known = sum(value is not None for line in series for value in line.values)
    if known < 2 or len(series) > MAX_SERIES or len(categories) > (MAX_POINTS if in_time else MAX_BARS):
        return None
    measure = answer.source[0] if compared else answer.columns[figures[0]]
    title = capitalised(f"{spoken(measure)} by {spoken(answer.columns[axis])}")
    return Chart("line" if in_time else "bar", title, categories, series, formats[figures[0]].unit)


def _points(
    answer: Answer, formats: list[Format], labels: list[int], figures: list[int]
) -> dict[str, dict[str, float | None]]:
    """Each series' value for each category. Nothing, where two rows claim one point."""
    points: dict[str, dict[str, float | None]] = {}
    for row in answer.rows:
        category, *legend = (cell_text(row[at], formats[at]) for at in labels)
        for figure in figures:
            values, cell = (
                points.setdefault(legend[0] if legend else spoken(answer.columns[figure]), {}),
                row[figure],
            )
            if category in values:
                return {}
            values[category] = float(cell) if cell is not None and is_number(cell) else None
    return points
