"""What a check is given, and what it gives back."""

from dataclasses import dataclass

from bot.checks.probes import Probes
from bot.checks.query import Query
from bot.turn import Turn
from bot.warehouse.result import Result


@dataclass(frozen=True)
class Doubt:
    message: str
    """For the person who asked."""
    advice: str
    """For the model: what is wrong and how to repair it. It holds no cell value."""
    data: str = ""
    """What the data holds instead. The model is told only where rows are shared with it."""


@dataclass
class Case:
    """One check's look at one query."""

    query: Query
    result: Result
    turn: Turn
    probes: Probes
    complete: bool = True
    """A check clears this when it leaves something undecided, so that the reply does not claim it."""
