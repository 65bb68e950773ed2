"""Give each stretch of a question one meaning, or say that it has none or several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.answer import Cell
from bot.errors import QueryError, Refusal
from bot.formatting import spoken
from bot.semantic import vocabulary
from bot.semantic.coverage import dimension_values
from bot.semantic.dates import NUMBERS, Dates, Mention
from bot.semantic.english import PHRASES, SILENT, UNITS
from bot.semantic.vocabulary import Meaning, Phrases
from bot.semantic.words import Word, plural, singular, split, texts
from bot.turn import Turn

_DEFINED = ("metric", "dimension", "value", "segment")
_HALVES = ("noun", "verb")
_RANKS = ("high", "low", "best", "worst", "rank")


class Unsure(Exception):
    """The question is not certainly a request, so the resolver hands it over."""

    def __init__(self, *words: str) -> None:
        self.words = list(words)


class Ambiguous(Exception):
    """Something in the question can be read in several ways, and the asker can say which."""

    def __init__(self, about: str, question: str, options: Sequence[str]) -> None:
        self.about, self.question, self.options = about, question, list(options)


@dataclass
class Term:
    words: list[Word]
    meanings: list[Meaning]
    mention: Mention | None = None
    kind: str = "unknown"
    name: str = ""
    values: tuple[Cell, ...] = ()
    lead: list[str] = field(default_factory=list)
    """The words before it that change nothing by themselves."""

    @property
    def text(self) -> str:
        return " ".join(texts(self.words))

    @property
    def typed(self) -> str:
        return " ".join(word.typed for word in self.words)

    @property
    def is_plural(self) -> bool:
        return singular(self.words[-1].text) != self.words[-1].text

    def names(self, kind: str) -> list[str]:
        return [meaning.name for meaning in self.meanings if meaning.kind == kind]

    def mean(self, meaning: Meaning) -> None:
        self.kind, self.name, self.values = meaning.kind, meaning.name, meaning.values


@dataclass
class Reading:
    terms: list[Term]
    """Without those that change nothing."""
    asks: bool
    """It is worded as a question or an order of its own."""
    corrections: list[str]


def _english() -> Phrases:
    phrases = Phrases()
    for phrase, part in PHRASES.items():
        phrases.add(phrase, Meaning(part))
    for unit, adverb in UNITS.items():
        for word in (unit, plural(unit)):
            phrases.add((word,), Meaning("unit", unit))
        for phrase in ((adverb,), (unit, "by", unit)):
            phrases.add(phrase, Meaning("grain", unit))
        for phrase in ((unit, "before"), (unit, "before", "that"), ("preceding", unit), (unit, "prior")):
            phrases.add(phrase, Meaning("before", unit) if unit != "year" else Meaning("year_back"))
        phrases.add(("same", unit, "last", "year"), Meaning("year_back", unit))
        phrases.add(("same", unit, "a", "year", "ago"), Meaning("year_back", unit))
    phrases.add(("annual",), Meaning("grain", "year"))
    return phrases


ENGLISH = _english()


def read(question: str, turn: Turn, chosen: Mapping[str, str]) -> Reading:
    """`chosen` holds what the asker picked for each ambiguous phrase."""
    words = _compared(split(question))
    sources = [ENGLISH, vocabulary.definitions(turn.semantics), *_values(turn)]
    terms = _stretches(words, sources, Dates(turn.calendar))
    slips = {
        term.words[0]: replace(term.words[0], text=better)
        for term in terms
        if not term.meanings and (better := vocabulary.corrected(term.text, turn.semantics))
    }
    if slips:
        terms = _stretches([slips.get(word, word) for word in words], sources, Dates(turn.calendar))
    terms = _with_halves_joined(terms)
    ambiguities = _choose(terms, chosen, shouting=question.isupper())
    if unknown := [term.typed for term in terms if term.kind == "unknown"]:
        raise Unsure(*unknown)
    reading = Reading(
        _significant(terms),
        any(term.kind in ("ask", "how_many", "which") for term in terms),
        [f'I read "{word.typed}" as "{better.text}".' for word, better in slips.items()],
    )
    if ambiguities:
        raise ambiguities[0]
    return reading


def _values(turn: Turn) -> list[Phrases]:
    found = []
    for dimension in turn.semantics.dimensions.values():
        try:
            values = dimension_values(dimension, turn.semantics, turn.door)
        except (QueryError, Refusal):
            values = []  # Its values are then unknown words, which hand the question over.
        found.append(vocabulary.value_phrases(dimension, tuple(values)))
    return found


def _compared(words: list[Word]) -> list[Word]:
    """After "compare", "March to April" is two periods and not a range."""
    said = texts(words)
    if "compare" not in said or "from" in said:
        return words
    return [
        replace(word, text="vs")
        if word.text == "to" and "compare" in said[:at] and said[at + 1 : at + 2] != ("date",)
        else word
        for at, word in enumerate(words)
    ]


def _stretches(words: list[Word], sources: list[Phrases], dates: Dates) -> list[Term]:
    """Cut the words into the longest phrases that mean something."""
    said, terms, at = texts(words), [], 0
    while at < len(words):
        found = [source.at(said, at) for source in sources]
        if said[at] == "-":
            found.append((1, [Meaning("comma")]))
        if mention := dates.at(said, at):
            found.append((mention.length, [Meaning("period")]))
        elif said[at].isdecimal() or said[at] in NUMBERS:
            found.append((1, [Meaning("number")]))
        length = max(1, *(length for length, _ in found))
        meanings = [meaning for size, meanings in found if size == length for meaning in meanings]
        terms.append(Term(words[at : at + length], vocabulary.firmest(meanings), mention))
        at += length
    return terms


def _with_halves_joined(terms: list[Term]) -> list[Term]:
    """ "How many tickets did we close" names the metric "tickets closed"."""
    for verb in [term for term in terms if term.names("verb")]:
        metrics, others = set(verb.names("verb")), [term for term in terms if term is not verb]
        whole = next((term for term in others if metrics & set(term.names("metric"))), None)
        noun = whole or next((term for term in others if metrics & set(term.names("noun"))), None)
        if noun:
            meant = metrics & set(noun.names("metric" if whole else "noun"))
            noun.meanings = [Meaning("metric", name) for name in sorted(meant)]
            terms = others
    for term in terms:
        term.meanings = [meaning for meaning in term.meanings if meaning.kind not in _HALVES]
    return terms


def _choose(terms: list[Term], chosen: Mapping[str, str], shouting: bool) -> list[Ambiguous]:
    ambiguities = []
    for at, term in enumerate(terms):
        meanings = _candidates(terms, at, shouting)
        options = {_label(meaning, meanings): meaning for meaning in meanings}
        if len(options) > 1 and chosen.get(term.text) not in options:
            question = f'"{term.typed}" can mean more than one thing here. Which do you mean?'
            ambiguities.append(Ambiguous(term.text, question, list(options)))
        if meanings:
            term.mean(options.get(chosen.get(term.text, "")) or meanings[0])
    return ambiguities


def _candidates(terms: list[Term], at: int, shouting: bool) -> list[Meaning]:
    """What a term can mean where it stands. Nothing: it is unknown, or its meanings cannot be told apart."""
    term = terms[at]
    beside = {
        name
        for other in terms[max(at - 1, 0) : at] + terms[at + 1 : at + 2]
        for name in other.names("dimension")
    }
    values = [meaning for meaning in term.meanings if meaning.kind == "value"]
    english = [m for m in term.meanings if m.kind not in (*_DEFINED, "table")]
    defined = [m for m in term.meanings if m.kind in _DEFINED and m.kind != "value"]
    if term.text.isdecimal():
        # "store 12" is a value, and "top 3 stores" is not.
        before = terms[at - 1].names("dimension") if at and not terms[at - 1].is_plural else []
        return [value for value in values if value.name in before] or defined or english
    if len(term.text) < 3 or any(meaning.kind == "stop" for meaning in english):
        return _short_word(terms, at, values, beside, shouting) if values else defined or english
    if (named := [value for value in values if value.name in beside]) and not (english or defined):
        return named
    values = [value for value in values if not (value.loose and (english or defined))]
    if english and values:
        return [value for value in values if at and value.name in terms[at - 1].names("dimension")]
    return _as_placed(terms, at, defined) + values or english or term.meanings[:1]


def _short_word(
    terms: list[Term], at: int, values: list[Meaning], beside: set[str], shouting: bool
) -> list[Meaning]:
    """ "IT" and "US" are values in capitals, and in lower case most likely what they are in English."""
    term = terms[at]
    others = [meaning for meaning in term.meanings if meaning.kind != "value"]
    if not others:
        return [value for value in values if value.name in beside] or values
    if shouting:
        return []
    if term.typed.isupper() and (at or len(term.typed) > 1):
        return values
    after_preposition = at and terms[at - 1].text in ("in", "for", "from", "the", "and", "about", "of", "vs")
    return [] if after_preposition and term.text in ("us", "it", "me", "no", "at", "be") else others[:1]


def _as_placed(terms: list[Term], at: int, defined: list[Meaning]) -> list[Meaning]:
    """ "customers" is the dimension in "top customers by revenue", and the metric when there is no other."""
    kinds = {meaning.kind for meaning in defined}
    if not {"metric", "dimension"} <= kinds:
        return defined
    before = {meaning.kind for term in terms[max(at - 2, 0) : at] for meaning in term.meanings}
    grouped = bool(before & {"by", "which", *_RANKS}) and any(
        t.names("metric") and t.text != terms[at].text for t in terms
    )
    first_metric_follows_by = at and terms[at - 1].text in ("by", "most", "fewest") and terms[at].is_plural
    wanted = "dimension" if grouped and not first_metric_follows_by else "metric"
    return [meaning for meaning in defined if meaning.kind == wanted]


def _label(meaning: Meaning, among: list[Meaning]) -> str:
    if meaning.kind == "value":
        return f"{spoken(meaning.name)}: {', '.join(map(str, meaning.values))}"
    twin = any(other.name == meaning.name and other.kind != meaning.kind for other in among)
    return f"{spoken(meaning.name)} ({meaning.kind})" if twin else spoken(meaning.name)


def _significant(terms: list[Term]) -> list[Term]:
    kept: list[Term] = []
    lead: list[str] = []
    for term in terms:
        # In "orders that came in", "that" points at nothing in the thread.
        relative = (
            term.text == "that"
            and not lead
            and kept
            and kept[-1].kind in ("metric", "dimension", "table", "value")
        )
        if term.kind in SILENT or relative or (term.kind == "comma" and not kept):
            lead += texts(term.words) if term.kind != "courtesy" else ()
        else:
            term.lead, lead = lead, []
            kept.append(term)
    return kept
