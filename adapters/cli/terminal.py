"""Draw an answer in a terminal."""

import json
import re
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from adapters.presentation import FollowUp, Table, offers_of, present
from bot.answer import Answer
from bot.common.formatting import shortened

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 40, 12, 200

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

# Control characters, the marks that reorder text, and halves of characters.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with nothing left in it that a terminal would obey."""
    return _UNSAFE.sub("�", text.replace("\r\n", "\n"))


def say(text: str, style: str = "") -> None:
    # The terminal wraps long lines itself, so that what is copied or piped has no added breaks.
    out.print(Text(plain(text), style), soft_wrap=True)


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record, allow_nan=False), flush=True)


def choices(answer: Answer) -> list[FollowUp]:
    """What other platforms draw as buttons, in the order in which it is numbered."""
    return [*(FollowUp(option, option) for option in answer.options), *offers_of(answer)]


def show(answer: Answer, with_sql: bool = True) -> None:
    view = present(answer)
    for warning in view.warnings:
        say(f"Warning: {warning}", "yellow")
    say(view.text, "red" if answer.status == "failed" else "bold" if answer.sql else "")
    if view.table:
        _show_table(view.table)
    for line in [*view.notes, *view.lookup]:
        say(line)
    if choices(answer):
        say("Choose one:" if answer.status == "clarify" else "You could ask:", "dim")
    for number, choice in enumerate(choices(answer), 1):
        say(f"  {number}. {choice.question}")
    if view.label:
        say(view.label, "dim")
    if view.sql and with_sql:
        say("\n".join(f"  {line}" for line in view.sql.split("\n")), "cyan")


def _show_table(table: Table) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False)
    for header, numeric in zip(table.headers[:MAX_COLUMNS], table.numeric, strict=False):
        # A figure is folded and never cut short, which would show another number.
        grid.add_column(_cell(header), justify="right" if numeric else "left", overflow="fold")
    for row in table.rows[:MAX_ROWS]:
        grid.add_row(*map(_cell, row[:MAX_COLUMNS]))
    out.print(grid)
    if more := table.more(MAX_ROWS, MAX_COLUMNS):
        say(f"{more} --json prints all that are kept.", "dim")


def _cell(text: str) -> Text:
    return Text(plain(shortened(text, MAX_CELL)))
