"""askbi ask, chat, sql and verify"""

import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from adapters.cli.assembly import open_service, terminal_asker
from adapters.cli.options import (
    ConfigOption,
    DbOption,
    DemoOption,
    JsonOption,
    RoleOption,
    ThreadOption,
    TodayOption,
)
from adapters.cli.terminal import err, print_json, say, show
from bot.answer import Answer, Asker, Question
from bot.errors import Refusal
from config.errors import SettingsError

if TYPE_CHECKING:
    from bot.service import Service

Questions = Annotated[list[str], typer.Argument(metavar="QUESTION...", help="Put each one in quotes.")]
Openers = Annotated[
    list[str] | None, typer.Argument(metavar="[QUESTION]...", help="Questions to begin with.")
]


def ask(
    questions: Questions,
    config: ConfigOption = None,
    db: DbOption = None,
    demo: DemoOption = False,
    thread: ThreadOption = None,
    today: TodayOption = None,
    role: RoleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask questions, in order and in one thread."""
    with closing(open_service(config, db, demo, today)) as service:
        talk = _Talk(service, _admitted(service, role), thread or _new_thread(), as_json)
        answers = [talk.ask(text, echo=len(questions) > 1) for text in questions]
    if not as_json and answers[-1].id:
        verify_hint = f" Rerun it: askbi verify {answers[-1].id}" if answers[-1].sql else ""
        err.print(f"Follow up with --thread {talk.thread}.{verify_hint}", style="dim", soft_wrap=True)
    raise typer.Exit(any(answer.status == "failed" for answer in answers))


def chat(
    questions: Openers = None,
    config: ConfigOption = None,
    db: DbOption = None,
    demo: DemoOption = False,
    thread: ThreadOption = None,
    today: TodayOption = None,
    role: RoleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask at a prompt. There, "sql", "verify", "new", "help" and "exit" are commands."""
    with closing(open_service(config, db, demo, today)) as service:
        talk = _Talk(service, _admitted(service, role), thread or _new_thread(), as_json, with_sql=False)
        for text in questions or ():
            talk.ask(text, echo=True)
        if not as_json:
            talk.suggest(questions or [])
        for line in _lines():
            talk.reply_to(line, echo=not sys.stdin.isatty())
    raise typer.Exit(talk.failed)


def sql(
    thread: Annotated[str, typer.Option(metavar="ID", help="The thread, as `ask` printed it.")],
    config: ConfigOption = None,
    db: DbOption = None,
    demo: DemoOption = False,
    today: TodayOption = None,
    role: RoleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a thread's last SQL."""
    with closing(open_service(config, db, demo, today)) as service:
        last = service.last_sql(_admitted(service, role), thread)
    if not last:
        raise Refusal(f"Thread {thread} has no SQL, or none that this role may see.")
    if as_json:
        print_json(last.answer.public())
    else:
        say(last.answer.sql or "")


def verify(
    answer_id: Annotated[str, typer.Argument(metavar="ANSWER_ID", help="The id, as `ask` printed it.")],
    config: ConfigOption = None,
    db: DbOption = None,
    demo: DemoOption = False,
    today: TodayOption = None,
    role: RoleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run an answer's SQL again, with no model, and say what changed."""
    with closing(open_service(config, db, demo, today)) as service:
        talk = _Talk(service, _admitted(service, role), "", as_json, with_sql=False)
        talk.verify(answer_id)
    raise typer.Exit(talk.failed)


@dataclass
class _Talk:
    service: "Service"
    asker: Asker
    thread: str
    as_json: bool
    with_sql: bool = True
    failed: bool = False
    options: tuple[str, ...] = ()
    last_id: str = ""

    def ask(self, text: str, echo: bool) -> Answer:
        if echo and not self.as_json:
            say(f"> {text}", "green")
        # A byte that is no character cannot be stored or printed.
        text = text.encode(errors="replace").decode()
        with err.status("Working on it") if err.is_terminal else nullcontext():
            answer = self.service.ask(Question(text=text, thread=self.thread, asker=self.asker))
        self.options = tuple(answer.options)
        self.last_id = answer.id if answer.id and answer.sql else self.last_id
        self._draw(answer, {})
        return answer

    def verify(self, answer_id: str) -> None:
        verified = self.service.verify(answer_id, self.asker)
        same: dict[str, object] = {"rows": []} if verified.changed is False and not self.as_json else {}
        self._draw(verified.rerun.model_copy(update=same), {"changed": verified.changed})

    def reply_to(self, line: str, echo: bool) -> None:
        numbered = {str(number): option for number, option in enumerate(self.options, 1)}
        if line.lower() != "verify":
            self.ask(numbered.get(line, line), echo or line in numbered)
        elif self.last_id:
            self.verify(self.last_id)
        else:
            err.print("There is no answer to verify yet.")

    def suggest(self, asked: list[str]) -> None:
        self.options = tuple(text for text in self.service.help(self.asker).options if text not in asked)
        say('Ask a question, or type "sql", "verify", "new", "help" or "exit".', "dim")
        for number, option in enumerate(self.options, 1):
            say(f"  {number}. {option}")

    def _draw(self, answer: Answer, more: dict[str, bool | None]) -> None:
        self.failed |= answer.status == "failed"
        if self.as_json:
            print_json(answer.public() | more)
        else:
            show(answer, with_sql=self.with_sql or not answer.id)
            say("")


def _admitted(service: "Service", role: str | None) -> Asker:
    """A role that does not exist is bad usage, not a question declined."""
    asker = terminal_asker(role)
    try:
        if role:
            service.admit(asker)
    except Refusal as refusal:
        raise SettingsError(str(refusal)) from None
    return asker


def _new_thread() -> str:
    return secrets.token_hex(4)


def _lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives input() line editing and history.
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("> " if sys.stdin.isatty() else "").strip()).lower() not in ("exit", "quit"):
            if line:
                yield line
