"""Hands out names and synonyms, so that each can be asked for and none is taken for another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count, groupby, zip_longest
from typing import Any

from bot.language.value_names import is_english
from bot.onboarding.schema import Source
from bot.onboarding.scopes import Scope
from bot.onboarding.words import PLACES, PLANS, SALES, Words, among, one
from config.definitions import Metric

_OF_SALES = SALES | PLANS | PLACES | among("channel count person rep team")
_NOUNS = among("fare finish post project rank stock")
"""They are verbs of questions too, but seldom where a column has their name."""
_INITIALS = among("arr gmv mrr nps")


class Names:
    """The names of one kind of definition. People mix singular and plural, so those count as one name."""

    def __init__(self) -> None:
        self._taken: set[Words] = set()
        self._shared: set[Words] = set()

    def share(self, *choices: Words) -> None:
        """Keep these from becoming any one definition's name, so that several can have them as synonyms."""
        self._shared.update(map(_form, choices))

    def name(self, *choices: Words) -> str:
        name = self.first_free(*choices)
        self._taken.add(_form(name))
        return "_".join(name)

    def first_free(self, *choices: Words) -> Words:
        """The first choice that can be a name, or else the last with a number."""
        numbered = ((*choices[-1], str(number)) for number in count(2))
        tidy = map(_tidied, chain(choices, numbered))
        return next(choice for choice in tidy if self.is_free(choice) and _form(choice) not in self._shared)

    def is_free(self, choice: Words) -> bool:
        """A metric called "show" or "month" could not be told from the words of a question."""
        if not choice or _form(choice) in self._taken:
            return False
        return choice[-1] in _NOUNS or not is_english(choice)

    def synonyms(self, choices: Iterable[Words]) -> list[str]:
        """Those that are nobody's name. Where two share one, the reader asks which is meant."""
        return list(dict.fromkeys(" ".join(c) for c in map(_tidied, choices) if self.is_free(c)))


def _tidied(choice: Words) -> Words:
    """No word twice, and "sales targets" as people say it."""
    said = [list(alike)[-1] for _, alike in groupby(choice, key=one)]
    pairs = zip_longest(said, said[1:], fillvalue="")
    return tuple("sales" if word == "sale" and one(after) in _OF_SALES else word for word, after in pairs)


def _form(choice: Words) -> Words:
    return tuple(map(one, choice))


@dataclass
class Proposal:
    """A metric whose synonyms are settled only once every metric has its name."""

    name: str
    source: Source
    fields: dict[str, Any]
    synonyms: list[Words]
    scope: Scope


class Proposals:
    """Whichever is added first has the first choice of names."""

    def __init__(self) -> None:
        self.names = Names()
        self.all: list[Proposal] = []

    def add(
        self,
        source: Source,
        choices: list[Words],
        synonyms: Iterable[Words] = (),
        scopes: Sequence[Scope] = (),
        **fields: Any,
    ) -> list[Proposal]:
        """One metric, or one for each scope. Those share the plain names, so that askbi asks."""
        synonyms = [*synonyms]
        if scopes[1:]:
            plain = self.names.first_free(*choices)
            self.names.share(plain)
            choices, synonyms = [plain], [plain, *synonyms]
        added = [
            Proposal(
                self.names.name(*map(scope.name, choices)),
                source,
                fields | scope.fields,
                list(dict.fromkeys([*synonyms, *map(scope.name, synonyms[1:2])])),
                scope,
            )
            for scope in scopes or [Scope()]
        ]
        self.all += added
        return added

    def metric(self, proposal: Proposal) -> Metric:
        # "Budget" is a word of questions too, but beside a table or column of budgets it means those.
        plans = [" ".join(name) for name in proposal.synonyms if set(name) <= PLANS]
        synonyms = list(dict.fromkeys([*self.names.synonyms(proposal.synonyms), *plans]))
        label = proposal.name.upper() if proposal.name in _INITIALS else None
        return Metric(**proposal.fields, label=label, synonyms=synonyms, guess=True)
