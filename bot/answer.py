"""The plain types that cross the line between the adapters and the bot."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, Literal

from pydantic import AliasChoices, Field, field_serializer

from bot.common.values import Cell, Format, Frozen
from bot.state import ThreadState

Platform = Literal["slack", "teams", "web", "terminal", "mcp"]
Status = Literal["answered", "clarify", "declined", "failed"]
Approach = Literal["trusted", "metric", "generated", "none"]
Offer = Literal["rows", "why", "schedule"]
Code = Literal[
    "double_counting",
    "differs_from_metric",
    "unknown_value",
    "no_data_in_period",
    "partial_period",
    "integer_division",
    "null_handling",
    "date_bounds",
    "average_of_averages",
    "outer_join",
    "arbitrary_rows",
    "and_or",
    "dropped_duplicates",
    "ungrounded_figure",
    "truncated",
]

MAX_QUESTION_CHARACTERS = 4000

_PUBLIC_FIELDS = (
    "id", "thread", "question", "status", "approach", "text", "sql",
    "columns", "rows", "truncated", "source", "warnings", "options", "model_calls",
    "details", "notes", "assumptions", "checks", "lookup", "tokens", "guessed",
    "drivers", "forecast", "schedule",
)  # fmt: skip


class Asker(Frozen):
    """Who asks or clicks, and where the reply will be read."""

    platform: Platform = "terminal"
    user: str = ""
    channel: str = ""
    """The channel, group chat or direct conversation, without any thread part."""
    direct: bool = True
    """Only this person reads the reply."""
    outsider: bool = False
    """The person belongs to another organisation."""
    shared: bool = False
    """The channel is shared with another organisation."""
    groups: tuple[str, ...] | None = ()
    """The ids of the groups that the person is in, or None where they could not be read."""
    role: str | None = None
    """The terminal's `--role`. Everywhere else `access:` decides."""


class Question(Frozen):
    """One message to the bot."""

    text: str
    thread: str
    """The conversation's key, unique across platforms and channels."""
    asker: Asker = Asker()
    message: str | None = None
    """The message's unique key. Asking again with the same key gives the stored answer."""
    parent: str | None = None
    """The key of the message, question or reply, that a new thread hangs on and continues from."""
    follows: str | None = None
    """The id of the answer whose button asked this. It is followed, whatever was said in the thread since."""
    rolling: bool = False
    """An endless conversation, such as a direct message, which starts afresh after idle hours."""
    overheard: bool = False
    """It may be meant for someone else, so if it is declined the thread goes on as if it were never said."""


class Finding(Frozen):
    """A reason to doubt an answer, in plain words. It is shown above the figure."""

    code: Code
    message: str


class Lookup(Frozen):
    """What a web search gave. It is untrusted, and shown apart from the data."""

    search: str
    text: str
    sources: list[str] = []


class Driver(Frozen):
    """A slice of the data, and how much of a change it accounts for."""

    where: dict[str, Cell]
    change: float
    mix: float | None = None
    """For a ratio or an average, the part of `change` that comes from the slice's size."""
    rate: float | None = None
    """And the part that comes from the slice's own ratio."""


class Step(Frozen):
    """A bar of a waterfall."""

    label: str
    value: float
    total: bool = False
    """The bar stands on zero, as the first and the last do. Any other is a change."""


class Forecast(Frozen):
    """The expected figure for the period that begins on this day, with its 80% interval."""

    period: date
    value: float
    low: float
    high: float


class Verdict(Frozen):
    """What came of running an answer's query again."""

    changed: bool | None
    """None where the two results cannot be compared, or the run failed."""


class Scheduled(Frozen):
    """A schedule that was just made."""

    id: str
    next: str
    """An ISO time with its offset."""


class Answer(Frozen):
    """The reply to one question. It rests on one query at most."""

    id: str = ""
    thread: str = ""
    question: str = ""
    status: Status = "answered"
    approach: Approach = "none"
    text: str
    sql: str | None = None
    columns: list[str] = []
    rows: list[list[Cell]] = []
    truncated: bool = False
    source: list[str] = []
    warnings: list[Finding] = []
    options: list[str] = []
    """Choices, example questions or next steps. Picking one asks its text in the same thread."""
    model_calls: int = 0
    tokens: int = 0
    details: list[str] = []
    """What follows the label: filters, date ranges and up to when there is data, or what the SQL computed."""
    notes: list[str] = []
    """Sentences that qualify the figure without doubting it, such as a limited view."""
    assumptions: list[str] = []
    checks: list[Code] = []
    """The checks that ran to their end."""
    lookup: Lookup | None = None
    guessed: bool = False
    """Compiled from definitions that nobody has accepted, so not labelled governed."""
    kind: Literal["why", "forecast", "run_rate", "unusual"] | None = None
    """The analysis that was made of the query's result, if any."""
    drivers: list[Driver] = []
    steps: list[Step] = []
    forecast: list[Forecast] = []
    schedule: Scheduled | None = None
    verdict: Verdict | None = None
    """Set on the reply to "verify". That reply has the id of the answer that ran again, and is no turn."""
    labels: dict[str, str] = {}
    """How to write those names in `source` and `columns` that have a label of their own."""
    formats: list[Format] = []
    """One for each column."""
    locale: str = "en_US"
    timezone: str = "UTC"
    asked_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    expired: bool = False
    """The result has passed the retention period: its text and rows are gone, and its SQL is kept."""
    offers: list[Offer] = []
    """The further buttons that are sure to work on this answer."""
    state: ThreadState = Field(ThreadState(), validation_alias=AliasChoices("state", "memory"))
    """What a follow-up builds on. Adapters never read it. Store format 0001 calls it `memory`."""

    @field_serializer("drivers")
    def _without_empty_parts(self, drivers: list[Driver]) -> list[dict[str, Any]]:
        return [driver.model_dump(exclude_defaults=True) for driver in drivers]

    @property
    def is_turn(self) -> bool:
        """Whether it was stored in its thread. A refusal is not, nor is the reply to "sql" or "verify"."""
        return bool(self.id) and not self.verdict

    @property
    def is_unchanged(self) -> bool:
        return self.verdict is not None and self.verdict.changed is False

    def replace(self, **changes: object) -> "Answer":
        return self.model_copy(update=changes)

    def public(self) -> dict[str, Any]:
        """The fields of `--json`, in their documented order."""
        fields = self.model_dump(mode="json", include=set(_PUBLIC_FIELDS))
        verdict = self.verdict.model_dump() if self.verdict else {}
        return {name: fields[name] for name in _PUBLIC_FIELDS} | verdict


@dataclass(frozen=True)
class Verification:
    """An answer's query, run again."""

    rerun: Answer
    """The new run under the original's id. Its `text` says what changed, and when it ran."""
    changed: bool | None
    """None where the two results cannot be compared, or the run failed."""

    @property
    def reply(self) -> Answer:
        return self.rerun.replace(verdict=Verdict(changed=self.changed))


@dataclass(frozen=True)
class LastSql:
    """The last answer with SQL that a person got."""

    answer: Answer
    elsewhere: Asker | None = None
    """Where it was given, when that is not where the person asks now."""


@dataclass(frozen=True)
class Export:
    """A result as a CSV file."""

    filename: str
    content: bytes
    rows: int
    truncated: bool
    differs: bool = False
    """The data has changed, so the file does not hold the figures that the answer showed."""


@dataclass(frozen=True)
class Entry:
    """One thing that can be asked about."""

    name: str
    description: str = ""
    details: list[str] = field(default_factory=list)
    """Synonyms, a trusted query's questions, or a table's columns."""
    guessed: bool = False
    formula: str = ""
    """The SQL or the formula that defines it."""
    dimensions: list[str] = field(default_factory=list)
    """What a metric can be split by."""
    questions: list[str] = field(default_factory=list)
    """Questions about it that are sure to be answered."""


@dataclass(frozen=True)
class Overview:
    """What one role can ask."""

    about: str
    examples: list[str]
    metrics: list[Entry]
    dimensions: list[Entry]
    segments: list[Entry]
    trusted: list[Entry]
    tables: list[Entry]


@dataclass(frozen=True)
class Failure:
    """How a part of the bot last failed, in words for the operator."""

    reason: str
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass
class Record:
    """How this process's requests to another service, such as the model, have ended."""

    last_failure: Failure | None = None
    answered_at: datetime | None = None
    failing: bool = False

    def answered(self) -> None:
        self.answered_at, self.failing = datetime.now(UTC), False

    def failed(self, reason: str) -> None:
        self.last_failure, self.failing = Failure(reason), True


@dataclass(frozen=True)
class Health:
    """One line of `askbi doctor` or of the status tab. It holds no secret."""

    subject: str
    state: Literal["ok", "warning", "error"]
    message: str
    last_failure: Failure | None = None
    for_analysts: bool = False
    """On the status tab, nobody else may read its message."""
