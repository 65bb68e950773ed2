"""The four tools. Each class gives its tool's description, its arguments and its work."""

import json
import secrets
from dataclasses import dataclass
from typing import Any, ClassVar
from urllib.parse import quote

from pydantic import Field

from bot.answer import Answer, Asker, Question
from bot.answering.arguments import RequestArguments
from bot.answering.json_arguments import Arguments
from bot.answering.listing import listing
from bot.service import Service

Json = dict[str, Any]


@dataclass(frozen=True)
class Client:
    """One assistant. The names that it gives its threads mean nothing to any other."""

    service: Service
    asker: Asker

    @property
    def _prefix(self) -> str:
        return f"mcp:{quote(self.asker.user, safe='')}:"

    def question(self, text: str, thread: str) -> Question:
        return Question(text=text, thread=self._prefix + (thread or secrets.token_hex(4)), asker=self.asker)

    def shown(self, answer: Answer) -> Json:
        return answer.public() | {"thread": answer.thread.removeprefix(self._prefix)}


class Tool(Arguments):
    name: ClassVar[str]
    read_only: ClassVar[bool] = True

    def use(self, client: Client) -> Json:
        """Raises a Refusal or an Outage."""
        raise NotImplementedError


class InThread(Tool):
    thread: str = Field(
        "",
        pattern=r"^[^\x00-\x1f]*$",
        max_length=100,
        description="An earlier answer's `thread`, to follow it up",
    )


class Ask(InThread):
    """Ask a question about the company's data in plain words. The answer has its sentence, rows and SQL."""

    name = "ask"
    read_only = False  # A message can make or stop a schedule.
    question: str

    def use(self, client: Client) -> Json:
        return client.shown(client.service.ask(client.question(self.question, self.thread)))


class Query(InThread, RequestArguments):
    """Compute the BI team's defined metrics, with no language model. `list_definitions` has their names."""

    name = "query"

    def use(self, client: Client) -> Json:
        request = self.model_dump(mode="json", exclude_unset=True, exclude={"thread"})
        text = json.dumps(request, ensure_ascii=False)
        return client.shown(client.service.query(client.question(text, self.thread)))


class ListDefinitions(Tool):
    """List the metrics, dimensions, segments and trusted queries that you may use."""

    name = "list_definitions"

    def use(self, client: Client) -> Json:
        definitions = client.service.caller(client.asker).definitions
        return {"today": client.service.today.isoformat(), **listing(definitions)}


class Verify(Tool):
    """Run the SQL of one of your earlier answers again. `changed` says whether the result differs."""

    name = "verify"
    id: str = Field(pattern=r"^[^\x00-\x1f]*$", max_length=100, description="The answer's `id`")

    def use(self, client: Client) -> Json:
        return client.shown(client.service.verify(self.id, client.asker).reply)


TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (Ask, Query, ListDefinitions, Verify)}
