"""A file of questions, each with the query that gives its right result."""

from datetime import date

from pydantic import Field

from config.section import Section


class Ask(Section):
    """One question."""

    ask: str = Field(min_length=1)
    """The question, as a person would type it."""
    sql: str | None
    """The reference query. `null` says that no figure is right."""
    kind: str = ""
    """Any word by which to group the scores. A follow-up takes its case's."""


class Case(Ask):
    """One thread."""

    then: list[Ask] = []
    """Follow-ups, asked in order."""

    @property
    def asks(self) -> list[Ask]:
        return [self, *(ask.model_copy(update={"kind": ask.kind or self.kind}) for ask in self.then)]


class Questions(Section):
    """The file that `askbi eval` runs."""

    today: date | None = None
    """The day on which the questions are asked, so that "last month" keeps its meaning."""
    cases: list[Case] = Field(min_length=1)
