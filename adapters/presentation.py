"""Which label, table, chart and buttons an answer gets. Each adapter only draws this."""

from dataclasses import dataclass
from typing import Literal

from bot.answer import Answer, Cell, Format
from bot.formatting import capitalised, cell_text, counted, guess_formats, is_number, listed, spoken

Action = Literal["verify", "csv", "vote", "trust"]

MAX_POINTS = 400
MAX_SERIES = 8
MAX_BARS = 20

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
    checked = list(dict.fromkeys(_CHECKED[code] for code in answer.checks if code in _CHECKED))
    parts = [heading, *answer.details]
    if checked and answer.approach == "generated":
        parts.append(f"checked for {listed(checked)}")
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
    rows = [
        [cell_text(cell, form, answer.locale) for cell, form in zip(row, formats, strict=True)]
        for row in answer.rows
    ]
    # One row needs no table when code worded it, or when the wording holds all of it.
    told = len(rows) == 1 and (answer.approach == "metric" or all(cell in answer.text for cell in rows[0]))
    if not rows or (told and not answer.truncated):
        return None
    headers = [capitalised(spoken(name)) for name in answer.columns]
    return Table(headers, rows, [form.kind == "number" for form in formats], answer.truncated)


def _chart(answer: Answer, formats: list[Format]) -> Chart | None:
    """A chart shows all of a result or none of it, since a cut one misleads."""
    labels = [i for i, form in enumerate(formats) if form.kind != "number"]
    figures = [i for i, form in enumerate(formats) if form.kind == "number" and not form.signed]
    if len(answer.rows) < 2 or answer.truncated or not figures or len(labels) not in (1, 2):
        return None
    axis = next((i for i in labels if formats[i].kind == "time"), labels[0])
    legend = next((i for i in labels if i != axis), None)
    unit = formats[figures[0]].unit
    # Different measures have different scales; only one measure's two periods share an axis.
    compared = legend is None and len(answer.source) == 1 and any(form.signed for form in formats)
    figures = figures if compared else figures[:1]

    points: dict[str, dict[str, float | None]] = {}
    for row in answer.rows:
        category = cell_text(row[axis], formats[axis], answer.locale)
        for figure in figures:
            name = (
                spoken(answer.columns[figure]) if legend is None else cell_text(row[legend], formats[legend])
            )
            if category in points.setdefault(name, {}):
                return None
            points[name][category] = _point(row[figure])
    categories = list(
        dict.fromkeys(cell_text(row[axis], formats[axis], answer.locale) for row in answer.rows)
    )
    times = [str(row[axis]) for row in answer.rows]
    in_time = formats[axis].kind == "time" and times == sorted(times)
    if len(points) > MAX_SERIES or not 2 <= len(categories) <= (MAX_POINTS if in_time else MAX_BARS):
        return None
    if sum(value is not None for values in points.values() for value in values.values()) < 2:
        return None
    measure = answer.source[0] if compared else answer.columns[figures[0]]
    title = capitalised(f"{spoken(measure)} by {spoken(answer.columns[axis])}")
    series = [Series(name, [values.get(c) for c in categories]) for name, values in points.items()]
    return Chart("line" if in_time else "bar", title, categories, series, unit)


def _point(cell: Cell) -> float | None:
    return float(cell) if cell is not None and is_number(cell) else None
