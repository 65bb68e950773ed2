"""Recognise the questions of trusted queries, in any wording that uses the same terms."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.common.periods import Calendar
from bot.common.words import singular
from bot.definitions.bound import BoundTrusted
from bot.definitions.model import Definitions
from bot.definitions.parameters import SLOT
from bot.language.dates import Dates, find_periods
from bot.language.parser import Parser
from bot.language.terms import Lattice
from bot.language.value_names import is_english
from bot.language.verbs import lemma
from bot.language.vocabulary import defined_phrases
from bot.language.words import LISTS, key, split, texts
from bot.turn import Turn

_MAX_WORDS = 80
_MAX_SLOT_TOKENS = 8
_SLOT_MARK = "0slot"
_BINDING = LISTS["binding"]
_AGAIN = frozenset(key("and about same now"))


class Token(NamedTuple):
    """A word or a term that sets one question apart from another."""

    text: str
    start: int
    end: int
    follows: bool
    """No word was passed over just before it."""


class Slot(NamedTuple):
    """The words that stand where a parameter does."""

    text: str
    is_plain: bool
    """They are quoted, or hold nothing that could be a further wish, as "Acme last month" does."""


def candidates(turn: Turn, previous: str | None) -> Iterator[tuple[BoundTrusted, dict[str, Slot]]]:
    """Each trusted query that the question may ask for, with its parameters by lower-case name."""
    definitions = turn.definitions
    tokens = _tokens(turn.question, definitions, turn.calendar) if definitions.trusted else ()
    for query in definitions.trusted.values() if 0 < len(tokens) <= _MAX_WORDS else ():
        for pattern in (
            _pattern(question, definitions, turn.calendar) for question in query.definition.questions
        ):
            for spans in (*_in_order(pattern, tokens), *_reworded(pattern, tokens)):
                yield query, {name: _slot(span, turn) for name, span in spans.items()}
    if (again := definitions.trusted.get(previous or "")) and list(again.definition.parameters.values()) == [
        "integer"
    ]:
        own = {
            t.text
            for question in again.definition.questions
            for t in _pattern(question, definitions, turn.calendar)
        }
        rest = [token for token in tokens if token.text not in own | _AGAIN]
        if len(rest) == 1 and (rest[0].follows or "in" not in key(turn.question)):
            yield again, {name.lower(): _slot(rest, turn) for name in again.definition.parameters}


def asks_for_year_back(text: str) -> bool:
    """Whether it is "is that more than last year?", in these words or others, and nothing besides."""
    words = split(text)
    matches = Parser(Lattice(text, words, [])).matches("year_back", 0) if len(words) < 20 else []
    return any(match.end == len(words) for match in matches)


def signature(
    text: str, definitions: Definitions | None = None, calendar: Calendar | None = None
) -> Hashable:
    """What two wordings of one question have in common."""
    return _signature([token.text for token in _pattern(text, definitions, calendar)])


def same_question(one: str, other: str) -> bool:
    return signature(one) == signature(other)


def _signature(said: Sequence[str]) -> Hashable:
    """Words may move, but nouns, numbers and signs keep their order, and "from" stays with its place."""
    ordered = [text for text in said if not text.isalpha() or singular(text) != text]
    periods = [text for text in ordered if text.startswith("@")]
    fixed = [text for text in ordered if text not in periods and text != "#" and not text.startswith("~")]
    pairs = sorted(pair for pair in pairwise(said) if pair[0] in _BINDING)
    return tuple(sorted(said)), tuple(fixed), tuple(periods), tuple(pairs)


def _pattern(question: str, definitions: Definitions | None, calendar: Calendar | None) -> tuple[Token, ...]:
    """Its tokens, with "{name}" for a parameter."""
    names = iter(SLOT.findall(question.lower()))
    tokens = _tokens(SLOT.sub(f" {_SLOT_MARK} ", question), definitions, calendar)
    return tuple(t._replace(text=f"{{{next(names, '')}}}") if t.text == _SLOT_MARK else t for t in tokens)


@lru_cache(maxsize=4096)
def _tokens(text: str, definitions: Definitions | None, calendar: Calendar | None) -> tuple[Token, ...]:
    words = split(text)
    said, parser, dates = texts(words), Parser(Lattice(text, words, [])), calendar and Dates.of(calendar)
    tokens: list[Token] = []
    at = last = 0
    while at < len(words):
        found = [
            (match.end, "")
            for match in parser.matches("wording", at)
            if not match.parts[-1:] or match.parts[-1].role != "occasion"
        ]
        found += [(match.end, "#") for match in parser.matches("how_many", at)]
        terms = [t for t in defined_phrases(definitions).at(said, at) if t.cost < 2] if definitions else []
        for kind, mark in (("METRIC", "="), ("DIMENSION", "/"), ("SEGMENT", "~")):
            for end in {term.end for term in terms if term.kind == kind}:
                names = sorted(
                    f"{term.name}{term.values}" for term in terms if (term.kind, term.end) == (kind, end)
                )
                is_plural = kind == "DIMENSION" and singular(said[end - 1]) != said[end - 1]
                found.append((end, f"{mark}{'|'.join(names)}{'s' * is_plural}"))
        if dates and not said[at].isdecimal() and (mention := dates.at(said, at)):
            found.append((at + mention.length, f"@{mention.period().dates} {mention.relative}"))
        own = said[at] if singular(said[at]) != said[at] or not said[at].isalpha() else lemma(said[at])
        end, token = max(
            found,
            key=lambda pair: (pair[0], bool(pair[1])),
            default=(at + 1, said[at] if said[at] in _BINDING else own),
        )
        if token:
            follows = set(said[last:at]) <= {"#", "the", ":", "number"}
            tokens.append(Token(token, words[at].start, words[end - 1].end, follows))
            last = end
        at = end
    return tuple(tokens)


def _in_order(pattern: Sequence[Token], tokens: Sequence[Token]) -> Iterator[dict[str, Sequence[Token]]]:
    if not (pattern and tokens):
        yield from [{}] * (len(pattern) == len(tokens))
    elif not (slot := SLOT.fullmatch(pattern[0].text)):
        yield from _in_order(pattern[1:], tokens[1:]) if tokens[0].text == pattern[0].text else ()
    elif tokens[0].follows or not pattern[0].follows:  # "What did we order in 2025" is not order 2025.
        for length in range(1, min(len(tokens), _MAX_SLOT_TOKENS) + 1):
            yield from (
                {slot[1]: tokens[:length], **rest} for rest in _in_order(pattern[1:], tokens[length:])
            )


def _reworded(pattern: Sequence[Token], tokens: Sequence[Token]) -> Iterator[dict[str, Sequence[Token]]]:
    """The same tokens in another order, with one parameter at most."""
    wanted, said = [token.text for token in pattern], [token.text for token in tokens]
    slots, length = [token for token in pattern if SLOT.fullmatch(token.text)], len(tokens) - len(pattern) + 1
    if not slots and _signature(said) == _signature(wanted):
        yield {}
    for at in range(len(pattern)) if len(slots) == 1 and 0 < length <= _MAX_SLOT_TOKENS else ():
        is_placed = tokens[at].follows or not slots[0].follows
        if is_placed and _signature([*said[:at], slots[0].text, *said[at + length :]]) == _signature(wanted):
            yield {slots[0].text[1:-1]: tokens[at : at + length]}


def _slot(tokens: Sequence[Token], turn: Turn) -> Slot:
    text = turn.question[tokens[0].start : tokens[-1].end]
    is_quoted = turn.question[: tokens[0].start].endswith(('"', "“", "'", "‘"))
    has_english = any(word in _BINDING | {"in", "for", "of"} or is_english((word,)) for word in key(text))
    return Slot(text.replace("−", "-"), is_quoted or not (has_english or find_periods(text, turn.calendar)))
