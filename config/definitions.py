"""The team's definitions: what its words mean in SQL."""

from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from config.section import AnyCase, Section, Texts

ParameterType = Literal["integer", "number", "text", "date"]


class TableNotes(Section):
    """What a table holds, for people and for the model."""

    description: str = ""
    """What one row is. It takes the place of the warehouse's own comment."""
    columns: dict[str, str] = {}
    """A description for each column that needs one."""


class TimeColumn(Section):
    """What places a metric in time. `time: orders.date` is short for `{column: orders.date}`."""

    model_config = ConfigDict(validate_by_name=True)

    column: str | None = None
    """A `table.column`, or an expression over one table: a date, a timestamp or ISO text, unless `format`
    says otherwise."""
    format: AnyCase[Literal["yyyymmdd", "yyyymm", "yyyy", "yyyy-mm", "unix", "unix_ms"]] | None = None
    """How a number or text stands for a date: `YYYYMMDD`, `YYYYMM`, `YYYY` or `YYYY-MM`; or `unix` and
    `unix_ms` for the seconds and milliseconds since 1970."""
    grain: AnyCase[Literal["day", "week", "month", "quarter", "year"]] | None = None
    """The data is no finer than this, so a finer period or series is refused."""
    start: str | None = Field(None, alias="from")
    """In place of `column`, for rows with a life span: the date on which a row begins to count."""
    until: str | None = None
    """With `from`: the date on which a row stops counting. It is empty while the row lasts."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"column": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if bool(self.column) == bool(self.start) or bool(self.start) != bool(self.until):
            raise ValueError("give either `column`, or both `from` and `until`")
        return self


class Definition(Section):
    """Something that people ask for by name."""

    label: str | None = None
    """How a reply writes the name, such as `MRR`."""
    description: str = ""
    """What it means, in a sentence."""
    synonyms: Texts = []
    """Other words for it, in any language."""
    guess: bool = False
    """Nobody has accepted this yet, so answers that use it are not labelled governed. Delete it to accept."""


class Metric(Definition):
    """A figure. It has one of `sql`, `ratio` and `formula`, unless it adds words to one of dbt's."""

    sql: str | None = None
    """An aggregate over `table.column` names, such as `SUM(lines.quantity * products.price)`."""
    ratio: tuple[str, str] | None = None
    """The metric above the line and the one below it."""
    formula: str | None = None
    """Arithmetic over other metrics and numbers, such as `churned_customers / opening(customers)`."""
    table: str | None = None
    """The table whose rows are aggregated. Default: the finest one that `sql` names."""
    filter: str | None = None
    """A condition on the rows that count towards this metric. It may use `:today`."""
    time: TimeColumn | None = None
    """The column that periods apply to. Without one, the metric takes no period."""
    over_time: AnyCase[Literal["last", "first", "average"]] | None = None
    """For a level such as a balance: take a period's `last` or `first` date, or its dates' `average`."""
    plan: bool = False
    """It runs into the future, as a target does, so "this quarter" is the whole quarter."""
    target: str | None = None
    """The metric that "vs target" compares this one with."""
    better: AnyCase[Literal["higher", "lower"]] | None = None
    """Which way is good, for "best", "worst" and alerts. Default: `higher` for money, else unknown."""
    records: Texts = []
    """The `table.column`s and dimensions to show when someone asks for the rows behind the figure."""
    via: str | None = None
    """The `table.column` to join through, where two paths lead to a table that the metric names."""
    unit: str | None = None
    """A currency code (`USD`), `%` for a fraction shown as a percentage, or any word (`kg`)."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.sql, self.ratio, self.formula)) > 1:
            raise ValueError("give either `sql`, `ratio` or `formula`")
        if self.sql is None and (self.table or self.filter or self.time or self.over_time or self.plan):
            raise ValueError(
                "a ratio or formula takes `table`, `filter`, `time`, `over_time` and `plan` "
                "from its metrics; set them there"
            )
        if self.over_time and not (self.time and self.time.column):
            raise ValueError("`over_time` needs `time` to name the column that dates each snapshot")
        return self


class Dimension(Definition):
    """Something to split or filter by."""

    sql: str | list[str] = ""
    """A `table.column`, or an expression over such columns. Given a list, each metric takes the one that is
    fewest joins away. It is required, except to add words to a dimension of dbt's."""
    via: str | list[str] | None = None
    """The `table.column` to join through, where two paths lead to the dimension's table. Given a list, each
    metric takes the one that is fewest joins away."""
    values: dict[str, Texts] = {}
    """Other words for its values, such as `L: [large]`."""


class Segment(Definition):
    """A named filter."""

    sql: str
    """A condition over `table.column` names. It may use `:today`."""
    via: str | None = None
    """The `table.column` to join through, where two paths lead to the segment's table."""


class TrustedQuery(Section):
    """A query that an analyst wrote or approved."""

    description: str = ""
    """What it returns."""
    questions: Texts = Field(min_length=1)
    """The questions that it answers, with `{name}` where a parameter goes."""
    parameters: dict[str, AnyCase[ParameterType]] = {}
    """Each parameter's type: `integer`, `number`, `text` or `date`."""
    sql: str
    """One query, with `:name` where a parameter goes. `:period_start`, `:period_end` (the day after the
    last) and `:period_last` are the dates of `period`, and `:today` is today."""
    period: str | None = None
    """A period in words, such as `last month`, worked out anew each time the query runs."""
    units: dict[str, str] = {}
    """For a column of the result, its unit, as for a metric. Default: that of the metric that it computes."""
