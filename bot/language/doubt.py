"""The ways in which reading a question can stop short."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.common.values import Cell
from bot.request import Request
from bot.state import ThreadState


class Choice(NamedTuple):
    """One reading: the few words that tell it from the others, and a question that has no other."""

    label: str
    question: str


class Found(NamedTuple):
    """A metric, dimension, segment, value or period that was recognised in the question."""

    words: str
    kind: str
    name: str
    """For a value, its dimension. For a period, "2026-05-01 to 2026-05-31"."""
    values: tuple[Cell, ...] = ()


class Doubt(Exception):
    """The question is not certainly one request. It goes to the model, or with none back to the asker."""

    def __init__(self, reason: str, choices: Sequence[Choice] = (), hints: Sequence[str] = ()) -> None:
        self.reason = reason
        """Whole sentences, fit to show."""
        self.choices = list(choices)
        """The readings between which the asker can pick."""
        self.hints = list(hints)
        """Other questions that can be answered."""
        self.found: tuple[Found, ...] = ()
        self.word: str | None = None
        """The unknown word as it was typed, where that is all that is wrong."""
        self.state = ThreadState()
        """What the thread remembers while it waits for a choice."""

    def __str__(self) -> str:
        return self.reason


class Misfit(Doubt):
    """This reading makes no sense, so it is no rival to another that does."""

    request: Request | None = None
    """What it came to, where that is not what the words ask for. No dearer reading may come to the same."""


class NoMetric(Misfit):
    def __init__(self) -> None:
        super().__init__("I can't tell which metric that asks for.")


class NothingBefore(Doubt):
    """The message goes on from an answer, and there is none to go on from."""
