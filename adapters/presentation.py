"""Which label, table, chart and buttons an answer gets. Each adapter only draws this."""

from dataclasses import dataclass, field
from typing import Literal

from adapters.charts import Band, Chart, chart_of
from adapters.charts.chart import INTERVAL
from adapters.charts.columns import figure_columns, time_axis
from adapters.table import Table, table_of
from bot.answer import Answer, Forecast, Offer
from bot.common.formatting import cell_text, estimate_texts, guess_formats, listed, rounded, spoken
from bot.common.values import Format
from bot.schedules.model import Action as ScheduleAction
from bot.trust.eligibility import can_trust

__all__ = ["Action", "Control", "FollowUp", "Presentation", "Table", "offers_of", "present"]

Action = Literal["verify", "csv", "vote", "trust"]


@dataclass(frozen=True)
class FollowUp:
    """A button that asks its question of the answer that it stands on."""

    label: str
    question: str


@dataclass(frozen=True)
class Control:
    """A button that acts on the schedule with this id, or sends the answer with this id for review."""

    action: ScheduleAction | Literal["review"]
    id: str

    @property
    def label(self) -> str:
        return "Send for review" if self.action == "review" else self.action.capitalize()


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
    """Choices and next steps, each a whole question."""
    actions: list[Action]
    offers: list[FollowUp] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    forecast: Table | None = None
    """A forecast's expected figures. `table` holds the history that they came from."""
    reviewed: bool = False
    """The figures come from definitions that the team has accepted, and are not estimates."""


_OFFERS: dict[Offer, FollowUp] = {
    "why": FollowUp("Why?", "Why?"),
    "rows": FollowUp("Show rows", "Show rows"),
    "schedule": FollowUp("Schedule", "Schedule this"),
}
_SOURCES = {
    "trusted": "Trusted query: {}",
    "metric": "Governed metric: {}",
    "generated": "Generated SQL, not reviewed by an analyst",
    "none": "",
}
_ESTIMATES: dict[str | None, str] = {
    "forecast": "Forecast of {}, an estimate from its history",
    "run_rate": "Run rate of {}, the pace so far carried forward",
}
_CHECKED = {
    "double_counting": "double counting",
    "differs_from_metric": "metric definitions",
    "unknown_value": "filter values",
    "no_data_in_period": "dates",
    "partial_period": "dates",
    "date_bounds": "dates",
    "integer_division": "division",
    "null_handling": "missing values",
    "average_of_averages": "averages",
    "outer_join": "joins",
    "arbitrary_rows": "row order",
    "and_or": "filters",
    "dropped_duplicates": "duplicates",
    "ungrounded_figure": "figures in the wording",
}


def present(answer: Answer, *, may_trust: bool = False) -> Presentation:
    if answer.is_unchanged:  # Its rows stand in the answer that was verified.
        answer = answer.replace(rows=[])
    if answer.kind == "forecast":
        answer = answer.replace(forecast=[_as_worded(point) for point in answer.forecast])
    formats = answer.formats or guess_formats(answer.columns, answer.rows)
    table = table_of(answer, formats)
    assumed = [f"Assumed: {'; '.join(answer.assumptions)}"] if answer.assumptions else []
    accepted = answer.approach in ("trusted", "metric") and not answer.guessed
    return Presentation(
        warnings=_warnings(answer),
        text=answer.text,
        table=table,
        chart=chart_of(answer, formats),
        notes=answer.notes + assumed,
        lookup=_lookup(answer),
        label=" · ".join(filter(None, [*_source(answer), *answer.details, _passed(answer)])),
        sql=answer.sql,
        options=answer.options,
        actions=_actions(answer, table, may_trust),
        offers=offers_of(answer),
        controls=[Control("cancel", answer.schedule.id)] if answer.schedule else [],
        forecast=_forecast(answer, formats, table),
        reviewed=accepted and answer.kind not in _ESTIMATES,
    )


def _as_worded(point: Forecast) -> Forecast:
    """Without the digits that its interval makes meaningless, as the answer's sentence has it."""
    parts = {part: rounded(getattr(point, part), point.high - point.low) for part in ("value", "low", "high")}
    return point.model_copy(update=parts)


def _forecast(answer: Answer, formats: list[Format], history: Table | None) -> Table | None:
    axis, figures = time_axis(formats), figure_columns(answer, formats)
    if not (answer.kind == "forecast" and answer.forecast and history and figures) or axis is None:
        return None
    points, unit = answer.forecast, formats[figures[0]].unit
    columns = (
        [cell_text(point.period.isoformat(), formats[axis]) for point in points],
        estimate_texts([point.value for point in points], unit, answer.locale),
        Band(INTERVAL, [point.low for point in points], [point.high for point in points]).texts(
            unit, answer.locale
        ),
    )
    rows = [list(row) for row in zip(*columns, strict=True)]
    return Table([history.headers[axis], "Forecast", INTERVAL], rows, [False, True, True], truncated=False)


def offers_of(answer: Answer) -> list[FollowUp]:
    return [button for offer, button in _OFFERS.items() if offer in answer.offers and answer.id]


def _warnings(answer: Answer) -> list[str]:
    """A governed answer may consist of its warning, which is then not said twice."""
    said = answer.text if answer.approach == "metric" else ""
    return [one.message for one in answer.warnings if not (said and one.message.rstrip(".") in said)]


def _source(answer: Answer) -> list[str]:
    """An estimate, or a figure from a guessed definition, is never called governed."""
    names = ", ".join(answer.labels.get(name) or spoken(name) for name in answer.source)
    guess = "Guessed definition, not reviewed by an analyst: {}" if answer.guessed else None
    headings = list(filter(None, [_ESTIMATES.get(answer.kind), guess])) or [_SOURCES[answer.approach]]
    return [heading.format(names) for heading in headings]


def _passed(answer: Answer) -> str:
    failed = {_CHECKED.get(finding.code) for finding in answer.warnings}
    checked = dict.fromkeys(_CHECKED[code] for code in answer.checks if code in _CHECKED)
    passed = [name for name in checked if name not in failed]
    return f"passed the checks on {listed(passed)}" if passed and answer.approach == "generated" else ""


def _lookup(answer: Answer) -> list[str]:
    if not answer.lookup:
        return []
    heading = f"From the web, not from your data. Searched for: {answer.lookup.search}"
    return [heading, answer.lookup.text, *(f"Source: {source}" for source in answer.lookup.sources)]


def _actions(answer: Answer, table: Table | None, may_trust: bool) -> list[Action]:
    offered: dict[Action, bool] = {
        "verify": bool(answer.id and answer.sql),
        "csv": bool(answer.id and answer.sql and table),
        "trust": may_trust and can_trust(answer),
        "vote": bool(answer.id and (answer.sql or answer.status == "declined")),
    }
    return [action for action, shown in offered.items() if shown]
