"""askbi.yml as typed fields."""

from typing import Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale, UnknownLocaleError
from pydantic import (
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    SecretStr,
    field_validator,
    model_validator,
)

from config.definitions import Dimension, Metric, Segment, TableNotes, TrustedQuery
from config.section import AnyCase, Section, Texts
from config.yaml_file import Source

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Month = Literal[
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip


class WarehouseSettings(Section):
    """Where the data is, and how much of it one question may take."""

    url: SecretStr
    """A SQLAlchemy URL. A relative path starts at this file; `${NAME}` is read from the environment."""
    include: Texts = []
    """Tables and views to use, as patterns such as `sales.*`. Default: all outside the system schemas."""
    exclude: Texts = []
    """Tables and views to leave out, as patterns."""
    functions: Texts = []
    """Database functions to offer as trusted queries, as patterns."""
    allow_functions: Texts = []
    """Names to add to the guard's list of functions with no side effects."""
    max_rows: PositiveInt = 1000
    """Rows kept of a result."""
    export_max_rows: PositiveInt = 100_000
    """Rows in a CSV, which reruns the query."""
    timeout_seconds: PositiveFloat = 30
    """After this long a query is cancelled in the database."""
    refresh_seconds: PositiveFloat = 300
    """How long the catalog, the values of columns and the date ranges of tables are cached."""


class ModelSettings(Section):
    """The language model, behind any chat-completions endpoint."""

    name: str | None = None
    """The model's name. `ASKBI_MODEL` overrides it."""
    base_url: str | None = None
    """The endpoint. Default: `OPENAI_BASE_URL`, else OpenAI's."""
    tools: bool = True
    """Set to false for a model with no tool calling: it then writes its SQL as text."""
    share_rows: bool = True
    """Set to false to keep every cell value from the model: code then words the answer."""
    timeout_seconds: PositiveFloat = 60
    """How long to wait for one reply."""


class CheckSettings(Section):
    """The checks on generated SQL."""

    probes: bool = True
    """Set to false where the warehouse bills by the scan: checks then run no queries of their own."""
    max_probes: NonNegativeInt = 8
    """Probes for one question."""
    probe_seconds: PositiveFloat = 3
    """Time for one probe."""


class LookupSettings(Section):
    """The web look-up, over SerpApi's protocol. It is off unless this block is given."""

    api_key: SecretStr
    """The key, best written as `${SERPAPI_API_KEY}`."""
    url: str = "https://serpapi.com/search"
    """The endpoint."""


class SlackSettings(Section):
    """How the bot behaves in Slack."""

    read_threads: bool = False
    """Answer follow-ups in the bot's threads without a mention. It needs the history scopes."""


class Role(Section):
    """What a group of people may see."""

    deny: Texts = []
    """Tables and `table.column`s that this role cannot reach."""
    rows: dict[str, str] = {}
    """For a table, the condition on the rows that this role sees."""
    allow: Texts = []
    """Views and database functions that a role with `deny` or `rows` may use all the same."""
    url: SecretStr | None = None
    """A warehouse URL of its own, so that the warehouse's grants and policies apply as well."""


class AccessSettings(Section):
    """Who sees what. With no roles, everyone in the organisation sees all included tables."""

    roles: dict[str, Role] = {}
    """The roles, by name."""
    default: str | None = None
    """The role of whoever is not listed. Leave it out, and they are refused."""
    channels: dict[str, str] = {}
    """The role of a channel or group chat, by its id."""
    users: dict[str, str] = {}
    """A person's role in direct messages, by Slack user id or Teams `aadObjectId`."""
    web: str | None = None
    """The web page's role. Default: `default`."""
    analysts: Texts = []
    """Who may press "Trust this" in chat."""

    @model_validator(mode="after")
    def _roles_exist(self) -> Self:
        known = {name.lower() for name in self.roles}
        for name in (self.default, self.web, *self.channels.values(), *self.users.values()):
            if name is not None and name.lower() not in known:
                raise ValueError(f"there is no role `{name}`; add it under `roles`")
        return self


class Limits(Section):
    """Budgets. Past one, the asker gets a quick refusal that names it."""

    questions_per_minute: PositiveInt = 30
    """For one person. The terminal and `eval` are exempt."""
    tokens_per_day: PositiveInt = 10_000_000
    """Model tokens for everyone together. Questions that need no model keep working past it."""
    workers: PositiveInt = 8
    """Questions that one server works on at once."""
    queries_at_once: PositiveInt = 8
    """Statements that one server runs in the warehouse at once."""
    queue_length: PositiveInt = 500
    """Questions waiting for a worker."""
    request_bytes: PositiveInt = 1_000_000
    """The size of one HTTP request."""
    sql_characters: PositiveInt = 50_000
    """The length of one query."""
    sql_depth: PositiveInt = 20
    """How deep a query's subqueries may nest."""
    result_bytes: PositiveInt = 2_000_000
    """The size of one result. More is cut, and marked `truncated`."""
    retention_days: PositiveInt = 90
    """How long the results of answers are stored."""


class Config(Section):
    """askbi.yml. Only `warehouse.url` is required."""

    warehouse: WarehouseSettings
    about: str = ""
    """What the business is, for the model and for help."""
    examples: Texts = []
    """Questions that help offers. Default: some made from the definitions."""
    timezone: str = "UTC"
    """Where "today" is, such as `Europe/Amsterdam`."""
    week_start: AnyCase[Weekday] = "monday"
    """The first day of a week."""
    fiscal_year_start: AnyCase[Month] = "january"
    """The first month of a year, for quarters and years."""
    locale: str = "en_US"
    """How numbers are written, such as `de_DE`."""
    tables: dict[str, TableNotes] = {}
    joins: Texts = []
    """Many -> one, as `lines.order_id -> orders.id` or `lines.(shop, no) -> orders.(shop, no)`.
    Declared foreign keys need no line."""
    metrics: dict[str, Metric] = {}
    dimensions: dict[str, Dimension] = {}
    segments: dict[str, Segment] = {}
    trusted: dict[str, TrustedQuery] = {}
    model: ModelSettings | None = None
    checks: CheckSettings = CheckSettings()
    lookup: LookupSettings | None = None
    slack: SlackSettings = SlackSettings()
    access: AccessSettings = AccessSettings()
    limits: Limits = Limits()

    _source: Source = PrivateAttr(default_factory=Source)

    def read_from(self, source: Source) -> Self:
        self._source = source
        return self

    def where(self, *keys: str | int) -> str:
        """The file, line and key to name in a message about a setting."""
        return self._source.where(*keys)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f"`{name}` is not a time zone; write one such as Europe/Amsterdam") from None
        return name

    @field_validator("locale")
    @classmethod
    def _known_locale(cls, name: str) -> str:
        try:
            return str(Locale.parse(name.replace("-", "_")))
        except (UnknownLocaleError, ValueError):
            raise ValueError(f"`{name}` is not a locale; write one such as en_US or de_DE") from None
