"""A question as a list of words and signs."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

PAUSES = (",", ":", "-")
MINUS = "−"
"""A dash that touches a word on one side only, as in "-Germany" and "A-"."""

_TOKEN = re.compile(
    r"""
      (?<!\w) :[a-z+][a-z0-9_+-]{0,40}: | [wW]/[oOcC]?(?!\w) | [<>!]= | \b[MmYyQqWw]/[MmYyQqWw]\b
    | \d{4}-\d\d(?:-\d\d)?(?![\w-]) | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) | \d{1,20}\.\d+[a-zA-Z]{0,2}
    | (?<!\w) ['’]\d\d(?![\w'’]) | (?:\b[A-Za-z]\.){2,4}
    | [^\W_]+(?:['’](?!\d)[^\W_]+)*
    | [^\s_] | \n
    """,
    re.VERBOSE,
)
_SILENT = frozenset("'\"“”‘’`*¿¡\ufe0f\u200b\u200d\ufeff")
_STOPS = frozenset(".!?;,()[]…\n")
_DATE_PART = re.compile(
    r"\d.*|[qh]\d|fy\d+|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|\w+(uary|ber)|march|april|june|july|august"
)
_SHORT_PERIOD = re.compile(r"(l|(?=\d+d))(\d{1,3})([dwm])")
"""Such as "L12M" and "7d". "5m" is an amount."""
_SHORT_UNITS = {"d": "days", "w": "weeks", "m": "months"}
_GESTURE = re.compile(
    r":(wave|pray|\+1|thumbsup|eyes|tada|raised_hands|clap|thinking(_face)?|blush|wink|grin\w*|\w*smil\w*"
    r"|bar_chart|skin-tone-\d):|[👋🙏👍👀🎉🙌👏🤔📊🙂☺😀-😊🏻-🏿]"
)
"""The emoji that say nothing about the data. Any other is a word that is not understood."""


def sections(file: str) -> dict[str, str]:
    """The body of each "name = ..." in a file of this folder."""
    text = re.sub(r"(?m)^#.*", "", files(__package__).joinpath(file).read_text("utf-8"))
    pieces = re.split(r"(?m)^(\w+) +=", text)[1:]
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


LISTS = {name: frozenset(body.split()) for name, body in sections("lists.grammar").items()}


@cache
def pairs(name: str) -> list[tuple[str, str]]:
    """The entries of a list that are written as "one>other"."""
    return sorted(pair.partition(">")[::2] for pair in LISTS[name])


_SPELLINGS = dict(pairs("spellings"))


class Word(NamedTuple):
    text: str
    """In lower case, without accents or an ending such as "'s". Every stop or bracket is a comma."""
    typed: str
    start: int
    end: int
    is_name: bool = False
    """It has capitals that neither a sentence's start nor the writer's habit explains."""


def split(text: str) -> list[Word]:
    words: list[Word] = []
    has_habit = text.isupper() or text.istitle()
    for match in _TOKEN.finditer(text):
        typed, last = match[0], words[-1].text if words else ","
        spelt = _sign(text, match.start(), last) if typed in _STOPS or typed == "-" else _plain(typed)
        if spelt and not (spelt == "," == last):
            opens = last == "," and not (words and words[-1].typed in ",(")
            is_name = typed[opens:] != typed[opens:].lower() and typed != "I" and not has_habit
            if short := _SHORT_PERIOD.fullmatch(spelt):
                whole = f"{'last' * bool(short[1])} {short[2]} {_SHORT_UNITS[short[3]]}"
                words += [Word(part, typed, *match.span()) for part in whole.split()]
            else:
                words.append(Word(spelt, typed, *match.span(), is_name))
    return words[:-1] if words and words[-1].text == "," else words


def texts(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)


def key(phrase: str) -> tuple[str, ...]:
    """A name or value as the words that it is looked up by."""
    return tuple(text for text in texts(split(phrase)) if text not in PAUSES)


def is_a_status(dimension: str) -> bool:
    """Whether its name says that it tells how a row stands or ended."""
    return not LISTS["outcomes"].isdisjoint(key(dimension))


def _sign(text: str, at: int, last: str) -> str:
    """What a stop or a dash stands for. It is nothing in "vs." and "all-time", and a range in "Jan-Mar"."""
    before, after = text[at - 1 : at].isalnum(), re.match(r"\w*", text[at + 1 : at + 12].lower())
    following = after[0] if after else ""
    if text[at] == "!" and following and not before:
        return "!"
    if text[at] != "-":
        return "" if text[at] == "." and last in LISTS["abbreviated"] else ","
    if before and following:
        return "-" if _DATE_PART.fullmatch(last) and _DATE_PART.fullmatch(following) else ""
    return MINUS if following or (before and len(last) < 3) else "-"


def _plain(typed: str) -> str:
    if typed in _SILENT or _GESTURE.fullmatch(typed):
        return ""
    if typed.isascii() and typed.isalnum():
        return _SPELLINGS.get(typed.lower(), typed.lower())
    letters = unicodedata.normalize("NFKD", typed.casefold().replace("’", "'"))
    plain = re.sub(r"'(s|ve|re|d|m)$", "", "".join(c for c in letters if not unicodedata.combining(c)))
    plain = re.sub(r"^'(?=\d)", "20", plain.replace(".", "") if plain.endswith(".") else plain)
    return _SPELLINGS.get(plain, plain)
