"""The terms of a question. They may overlap, and the grammar picks a way through them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.common.values import Cell
from bot.language.mentions import Mention
from bot.language.words import Word

Kind = Literal[
    "METRIC", "PLAN", "ITEM", "MEASURE", "NOUN", "THING", "DIMENSION", "WHO", "GOODS", "OWNS", "VALUE",
    "PLAIN", "SEGMENT", "VERB", "PERIOD", "SHIFT", "UNIT", "NUMBER", "AMOUNT", "PERCENTILE", "CURRENCY",
    "ASIDE", "WORD",
]  # fmt: skip
"""english.grammar says what each kind is."""
DEFINED: tuple[Kind, ...] = ("METRIC", "DIMENSION", "SEGMENT", "VALUE")


@dataclass(frozen=True, eq=False)
class Term:
    """One meaning of a stretch of words. In the vocabulary it has no place yet."""

    kind: Kind
    name: str = ""
    values: tuple[Cell, ...] = ()
    cost: int = 0
    """Of two readings, the one that costs less is meant. An inflected form costs more than the team's own."""
    start: int = 0
    end: int = 0
    mention: Mention | None = None

    def holds(self, other: "Term") -> bool:
        """Whether the other's words are some of its own, and not all."""
        return (
            self.start <= other.start
            and other.end <= self.end
            and other.end - other.start < self.end - self.start
        )


@dataclass(eq=False)
class Lattice:
    question: str
    words: list[Word]
    terms: list[Term]
    names: frozenset[int] = frozenset()
    """The places of words that are written as a value is, such as "US", and so are not English."""

    @cached_property
    def starting(self) -> list[list[Term]]:
        found: list[list[Term]] = [[] for _ in range(len(self.words) + 1)]
        for term in self.terms:
            found[term.start].append(term)
        return found

    @cached_property
    def openers(self) -> list[frozenset[str]]:
        """For each place, its word and the kinds of term that begin there."""
        return [
            frozenset({"", "" if at in self.names else self.text(at), *(term.kind for term in terms)})
            for at, terms in enumerate(self.starting)
        ]

    def of(self, *kinds: Kind) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]

    def text(self, at: int) -> str:
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def said(self, start: int, end: int) -> list[str]:
        return [word.text for word in self.words[start:end]]

    def typed(self, start: int, end: int) -> str:
        return self.question[self.words[start].start : self.words[end - 1].end]

    def reworded(self, start: int, end: int, text: str) -> str:
        """The question with other words in place of these."""
        pieces = self.question[: self.words[start].start], text, self.question[self.words[end - 1].end :]
        return " ".join("".join(pieces).split())

    def twins(self, term: Term, *kinds: Kind) -> list[Term]:
        """The other things that just the same words can mean."""
        return [other for other in self.starting[term.start] if other.end == term.end and other.kind in kinds]
