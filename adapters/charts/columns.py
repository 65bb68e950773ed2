"""Which of a result's columns a chart draws, and how it reads them."""

from collections.abc import Sequence

from bot.answer import Answer
from bot.common.formatting import cell_text, is_number, spoken
from bot.common.values import Cell, Format, Role

_DERIVED: tuple[Role, ...] = ("running_total", "share", "growth", "moving_average")
REFERENCES: tuple[Role, ...] = ("baseline", "target")
_DIFFERENCES: tuple[Role, ...] = ("change", "growth")


def time_axis(formats: list[Format]) -> int | None:
    return next((at for at, form in enumerate(formats) if form.kind == "time" and form.grain), None)


def figure_columns(answer: Answer, formats: list[Format]) -> list[int]:
    """The columns to draw, the leading one first. Other metrics have other scales, so are left out."""
    numbers = [at for at, form in enumerate(formats) if form.kind == "number"]
    if not any(formats[at].role for at in numbers):
        plain = [at for at in numbers if not formats[at].signed]
        is_comparison = len(answer.source) == 1 and plain != numbers
        return plain if is_comparison else plain[:1]
    first = formats[numbers[0]].metric
    own = [at for at in numbers if formats[at].metric == first or formats[at].role == "target"]
    columns = {formats[at].role: at for at in reversed(own)}
    references = [columns[role] for role in REFERENCES if role in columns]
    if (lead := _leading_role(answer, columns)) is None:
        return [own[0], *(at for at in references if at != own[0])]
    return (
        [columns[lead], own[0]] if lead == "moving_average" and own[0] != columns[lead] else [columns[lead]]
    )


def _leading_role(answer: Answer, columns: dict[Role | None, int]) -> Role | None:
    """What was asked for beyond the figure: a calculation, or the difference that rows are ranked by."""
    request = answer.state.request
    if request and request.ranking and request.ranking.by in _DIFFERENCES and request.ranking.by in columns:
        return request.ranking.by
    if request and request.calculation and request.calculation.kind in columns:
        return request.calculation.kind
    compared = any(role in columns for role in REFERENCES)
    return next((role for role in _DERIVED if role in columns and not compared), None)


def tick_names(cells: Sequence[Cell], form: Format) -> list[str]:
    short = form.model_copy(update={"grain": "day"}) if form.grain == "week" else form
    return [cell_text(cell, short) for cell in cells]


def label_of(answer: Answer, name: str) -> str:
    return answer.labels.get(name) or spoken(name)


def as_figure(cell: Cell) -> float | None:
    return float(cell) if cell is not None and is_number(cell) else None
