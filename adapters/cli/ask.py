"""askbi ask, chat, sql and verify"""

import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from adapters.cli.admission import admitted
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
from adapters.cli.terminal import choices, err, print_json, say, show
from adapters.presentation import FollowUp
from bot.answer import Answer, Asker, Question
from bot.errors import Refusal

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
        session = _Session(service, admitted(service, terminal_asker(role)), thread or _new_thread(), as_json)
        answers = [session.ask(text, echo=len(questions) > 1) for text in questions]
    if not as_json and answers[-1].id:
        verify_hint = f" Rerun it: askbi verify {answers[-1].id}" if answers[-1].sql else ""
        err.print(f"Follow up with --thread {session.thread}.{verify_hint}", style="dim", soft_wrap=True)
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
        session = _Session(
            service, admitted(service, terminal_asker(role)), thread or _new_thread(), as_json, with_sql=False
        )
        for text in questions or ():
            session.reply_to(text, echo=True)
        if not as_json:
            session.suggest(questions or [])
        for line in _lines():
            session.reply_to(line, echo=not sys.stdin.isatty())
    raise typer.Exit(session.failed)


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
        last = service.last_sql(admitted(service, terminal_asker(role)), thread)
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
        session = _Session(service, admitted(service, terminal_asker(role)), "", as_json, with_sql=False)
        session.verify(answer_id)
    raise typer.Exit(session.failed)


@dataclass
class _Session:
    service: "Service"
    asker: Asker
    thread: str
    as_json: bool
    with_sql: bool = True
    failed: bool = False
    choices: tuple[FollowUp, ...] = ()
    offered_by: str | None = None
    """The id of the answer that the numbered choices belong to."""

    def ask(self, text: str, echo: bool, follows: str | None = None) -> Answer:
        if echo and not self.as_json:
            say(f"> {text}", "green")
        # A byte that is no character cannot be stored or printed.
        text = text.encode(errors="replace").decode()
        with err.status("Working on it") if err.is_terminal else nullcontext():
            answer = self.service.ask(
                Question(text=text, thread=self.thread, asker=self.asker, follows=follows)
            )
        if answer.is_turn:  # After "sql" or "verify", the numbers still mean the same.
            self.choices, self.offered_by = tuple(choices(answer)), answer.id
        self._draw(answer)
        return answer

    def verify(self, answer_id: str) -> None:
        self._draw(self.service.verify(answer_id, self.asker).reply)

    def reply_to(self, line: str, echo: bool) -> None:
        numbered = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        if line in numbered:
            self.ask(numbered[line].question, echo=True, follows=self.offered_by)
        else:
            self.ask(line, echo)

    def suggest(self, asked: list[str]) -> None:
        """Offer examples, unless the last opening question has just offered choices of its own."""
        say('Ask a question, or type "sql", "verify", "new", "help" or "exit".', "dim")
        if self.choices:
            return
        examples = [text for text in self.service.help(self.asker).options if text not in asked]
        self.choices, self.offered_by = tuple(FollowUp(text, text) for text in examples), None
        for number, example in enumerate(examples, 1):
            say(f"  {number}. {example}")

    def _draw(self, answer: Answer) -> None:
        self.failed |= answer.status == "failed"
        if self.as_json:
            print_json(answer.public())
        else:
            show(answer, with_sql=self.with_sql or not answer.id)
            say("")


def _new_thread() -> str:
    return secrets.token_hex(4)


def _lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives input() line editing and history.
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("> " if sys.stdin.isatty() else "").strip()).lower() not in ("exit", "quit"):
            if line:
                yield line
