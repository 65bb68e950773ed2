"""Cut a question into terms, and give each one meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.errors import QueryError, Refusal
from bot.formatting import listed, shortened
from bot.semantic import senses, vocabulary
from bot.semantic.coverage import dimension_values
from bot.semantic.dates import Dates
from bot.semantic.english import ENGLISH, OCCASIONS, SILENT
from bot.semantic.mentions import NUMBERS
from bot.semantic.phrases import DEFINED, Meaning, Phrases, firmest
from bot.semantic.terms import RANKS, Term, Unsure, term_at
from bot.semantic.words import Word, split, texts
from bot.turn import Turn


@dataclass
class Reading:
    terms: list[Term]
    """Without those that change nothing."""
    kinds: set[str]
    """Those of all its terms."""
    corrections: list[str]


def read(question: str, turn: Turn, chosen: Mapping[str, str]) -> Reading:
    """`chosen` holds what the asker picked for each ambiguous phrase."""
    words, dates = _with_comparisons(split(question)), Dates(turn.calendar)
    definitions = vocabulary.definitions(turn.semantics)
    sources = [ENGLISH, definitions, *_values(turn)]
    terms = _stretches(words, sources, dates)
    slips = {
        term.words[0]: replace(term.words[0], text=better)
        for term in terms
        if not term.meanings and (better := vocabulary.corrected(term.text, turn.semantics))
    }
    if slips:
        terms = _stretches([slips.get(word, word) for word in words], sources, dates)
    terms = _with_halves_joined(_with_subjects_apart(_without_occasion(terms, turn), definitions))
    timeless = not any(metric.time for metric in turn.semantics.metrics.values())
    ambiguity = senses.choose(
        terms, chosen, shouting=question.isupper() or question.istitle(), timeless=timeless
    )
    if unknown := [f'"{shortened(term.typed, 40)}"' for term in terms if term.kind == "unknown"]:
        raise Unsure(f"I didn't understand {listed(list(dict.fromkeys(unknown))[:6])}")
    if ambiguity:
        raise ambiguity
    corrections = [f'I read "{slip.typed}" as "{better.text}".' for slip, better in slips.items()]
    significant = _significant(terms)
    return Reading(significant, {term.kind for term in terms}, corrections)


def _values(turn: Turn) -> list[Phrases]:
    found = []
    for dimension in turn.semantics.dimensions.values():
        try:
            values = dimension_values(dimension, turn.semantics, turn.door)
        except (QueryError, Refusal):
            values = []  # Its values are then unknown words, which hand the question over.
        found.append(vocabulary.value_phrases(dimension, tuple(values)))
    return found


def _with_comparisons(words: list[Word]) -> list[Word]:
    """In "compare March to April" and "change from March to April" there are two periods, not a range."""
    said = texts(words)
    parts = [[meaning.kind for meaning in ENGLISH.at(said, at)[1]] for at in range(len(said))]
    changes = ["change"] in parts
    if not changes and ("compare" not in said or "from" in said):
        return words
    start = 0 if changes else said.index("compare")
    return [
        replace(word, text="vs")
        if word.text == "to" and at > start and said[at + 1 : at + 2] != ("date",)
        else word
        for at, word in enumerate(words)
        if not (changes and word.text == "between")
    ]


def _stretches(words: list[Word], sources: list[Phrases], dates: Dates) -> list[Term]:
    """The longest phrases that mean something, from left to right."""
    said, terms, at = texts(words), [], 0
    while at < len(words):
        found = [source.at(said, at) for source in sources]
        if said[at] in ("-", ","):
            found.append((1, [Meaning("comma")]))
        if mention := dates.at(said, at):
            found.append((mention.length, [Meaning("period")]))
        elif said[at].isdecimal() or said[at] in NUMBERS:
            found.append((1, [Meaning("number")]))
        length = max(1, *(length for length, _ in found))
        meanings = firmest([meaning for size, meanings in found if size == length for meaning in meanings])
        terms.append(
            Term(words[at : at + length], meanings, mention if Meaning("period") in meanings else None)
        )
        at += length
    return terms


def _without_occasion(terms: list[Term], turn: Turn) -> list[Term]:
    """Drops "for the board deck", unless the warehouse has such things."""
    for at, term in enumerate(terms):
        for length in (
            (1, 2) if term.text == "for" and term_at(terms, at + 1).text in ("the", "a", "my", "our") else ()
        ):
            what = terms[at + 2 : at + 2 + length]
            is_foreign = not any(
                t.meanings or vocabulary.is_in_catalog(t.text, turn.semantics) for t in what[-1:]
            )
            if what and what[-1].text in OCCASIONS and is_foreign and not what[0].meanings:
                return terms[:at] + terms[at + 2 + length :]
    return terms


def _with_subjects_apart(terms: list[Term], definitions: Phrases) -> list[Term]:
    """ "Products sold" is a metric, but not in "which products sold the most"."""
    for at, term in enumerate(terms):
        noun, verb = texts(term.words[:1]), texts(term.words[1:])
        halves = [
            Term(term.words[:1], definitions.at(noun, 0)[1]),
            Term(term.words[1:], definitions.at(verb, 0)[1]),
        ]
        ranked = term_at(terms, at + 1).text == "the" and term_at(terms, at + 2).can_be(*RANKS)
        if ranked and term.can_be("metric") and halves[0].can_be("dimension") and halves[1].can_be("verb"):
            halves[0].meanings = [meaning for meaning in halves[0].meanings if meaning.kind != "noun"]
            return terms[:at] + halves + terms[at + 1 :]
    return terms


def _with_halves_joined(terms: list[Term]) -> list[Term]:
    """ "How many tickets did we close" names the metric "tickets closed"."""
    for verb in [term for at, term in enumerate(terms) if _is_verb(terms, at)]:
        metrics, others = set(verb.names("verb")), [term for term in terms if term is not verb]
        whole = next((term for term in others if metrics & set(term.names("metric"))), None)
        noun = whole or next((term for term in others if metrics & set(term.names("noun"))), None)
        if noun and not (whole and verb.can_be(*DEFINED)):
            meant = metrics & set(noun.names("metric" if whole else "noun"))
            noun.meanings, terms = [Meaning("metric", name) for name in sorted(meant)], others
        elif not any(term.can_be("metric") for term in terms) and not verb.can_be(*DEFINED):
            # "How many tents did we sell" needs no noun. "How much did we sell" may ask for money.
            counts = any(term.can_be("how_many") or term.text in ("most", "fewest") for term in terms)
            verb.meanings = [Meaning("metric", name) for name in sorted(metrics) if counts]
    for term in terms:
        term.meanings = [meaning for meaning in term.meanings if meaning.kind not in ("noun", "verb")]
    return terms


def _is_verb(terms: list[Term], at: int) -> bool:
    """ "Open" is one in "did we open", and not in "open tickets"."""
    term = terms[at]
    participle = any(meaning.kind == "verb" and not meaning.loose for meaning in term.meanings)
    after_did = not term.can_be(*DEFINED) and any("did" in texts(t.words) for t in terms[: max(at - 1, 0)])
    has_subject = term_at(terms, at - 1).text == "we" or (after_did and term_at(terms, at - 1).text != "have")
    return term.can_be("verb") and (participle or has_subject)


def _significant(terms: list[Term]) -> list[Term]:
    kept: list[Term] = []
    lead: list[str] = []
    for term in terms:
        # In "orders that came in", "that" points at nothing in the thread.
        relative = (
            term.text == "that" and not lead and term_at(kept, len(kept) - 1).kind in (*DEFINED, "table")
        )
        term.kind = "stop" if relative else term.kind
        if term.kind in SILENT or (term.kind == "comma" and not kept):
            lead += texts(term.words) if term.kind != "courtesy" else ()
        else:
            term.lead, lead = lead, []
            kept.append(term)
    if lead[:1] == ["on"] and kept and kept[-1].mention:
        raise Unsure  # "From March on" is more than March.
    return kept
