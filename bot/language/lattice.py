"""Find every term that a question may hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.common.words import singular
from bot.definitions.model import Definitions
from bot.language.dates import Dates
from bot.language.mentions import MONTHS, NUMBERS, count_of
from bot.language.parser import grammar_words
from bot.language.phrases import LOOSE, Phrases
from bot.language.senses import PLAIN, asides, placed
from bot.language.slips import corrected
from bot.language.terms import Lattice, Term
from bot.language.values import by_short_name, looked_up, value_sources
from bot.language.verbs import is_participle, kin_of, known_verbs, lemma
from bot.language.vocabulary import defined_phrases
from bot.language.words import LISTS, Word, pairs, texts
from bot.turn import Turn

_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}
_UNITS = dict(pairs("units"))
_PHRASAL = {"go>through": "come", "put>through": "come", "go>out": "issue", "drop>out": "quit"}
_BEFORE_A_VERB = frozenset({"did", "didn't", "do", "does", "will"})
_MOST = ("the most", "the least", "the fewest")
_NUMBER = rf"(?P<number>\d[\d,]{{0,19}}(?:\.\d+)?|{'|'.join(NUMBERS)})"
_AMOUNT = re.compile(rf"(?:(?P<money>[$€£]) )?{_NUMBER}(?: ?(?P<scale>{'|'.join(_SCALES)}))? ")
_AGO = re.compile(rf"(?P<count>a|[1-9]\d?|{'|'.join(NUMBERS)}) (?P<unit>week|month|quarter)s? ago ")
_CLOCK = r"(?:(\d\d?) ?([ap]m)|noon)"
_HOURS = re.compile(
    rf"(?:(after|before|from(?= \S+(?: .m)? onwards)) {_CLOCK}(?: onwards)?"
    rf"|(?:between|from) {_CLOCK} (?:and|to|-) {_CLOCK}) "
)


def lattice_of(
    words: list[Word], turn: Turn, in_hand: Sequence[str], may_query: bool
) -> tuple[Lattice, list[str]]:
    """The lattice, and a note for each slip of the finger. `in_hand` has the last answer's metrics."""
    # Buttons, next steps and schedules send the same words again, so their terms are kept.
    remembered = turn.definitions.remembered
    own = remembered(("terms", turn.question, turn.calendar), partial(_without_values, words, turn))
    sources, is_whole = value_sources(own, turn, in_hand, may_query)
    lattice = remembered((own, *sources, is_whole), partial(_with_values, own, sources, is_whole))
    if lattice.of("VERB") and any(words[at].is_name for at in unknown(lattice)):
        # The verb may pick another metric, as in "customers who bought Rock", and that has other values.
        sources, is_whole = value_sources(own, turn, list(turn.definitions.metrics), may_query)
        lattice = _with_values(own, sources, is_whole)
    places = unknown(lattice)
    slips = {at: better for at in places if (better := corrected(words[at].text, sources, turn.definitions))}
    if slips:
        own = _without_values([w._replace(text=slips.get(at, w.text)) for at, w in enumerate(words)], turn)
    elif places and not is_whole:
        places += [at for at, word in enumerate(words) if word.is_name and abs(at - places[0]) < 3]
        sources += looked_up(lattice.typed(min(places), max(places) + 1), turn)
    elif places and (short := by_short_name(lattice, places[0], sources, turn.definitions)):
        sources.append(short[0])
        return _with_values(own, sources, is_whole), [short[1]]
    notes = [f'I read "{words[at].typed}" as "{better}".' for at, better in slips.items()]
    return _with_values(own, sources, is_whole) if places else lattice, notes


def unknown(lattice: Lattice) -> list[int]:
    """The places of the words that neither the grammar nor any term holds."""
    held = {at for term in lattice.terms if term.kind != "WORD" for at in range(term.start, term.end)}
    return [
        at for at, word in enumerate(lattice.words) if at not in held and word.text not in grammar_words()
    ]


def _without_values(words: list[Word], turn: Turn) -> Lattice:
    said, dates, phrases = texts(words), Dates.of(turn.calendar), defined_phrases(turn.definitions)
    units = {singular(unit.lower()) for metric in turn.definitions.metrics.values() if (unit := metric.unit)}
    recent = [str(turn.calendar.today.year - back) for back in range(-1, 10)]
    terms: list[Term] = []
    for at, word in enumerate(said):
        is_a_year = said[at - 1 : at] == ("over",) and word in recent  # Unlike "revenue over 2000".
        numbers = () if is_a_year else _numbers(said, at, units)
        own = [*phrases.at(said, at), *numbers, *_verbs(said, at, turn.definitions)]
        terms += [Term("WORD", start=at, end=at + 1), *own]
        # "Through" may be a verb's particle, and "the previous month" goes by the month in hand.
        is_particle = word == "through" and any(term.kind == "VERB" and term.end >= at for term in terms)
        if not (is_particle or (word in ("previous", "prior") and any(t.kind == "SHIFT" for t in own))):
            terms += [Term("PERIOD", start=at, end=at + m.length, mention=m) for m in dates.all_at(said, at)]
    return Lattice(turn.question, words, terms)


def _numbers(said: Sequence[str], at: int, units: set[str]) -> Iterator[Term]:
    text = " ".join(said[at : at + 7]) + " "
    if (re.fullmatch(r"[1-9]\d{0,5}", said[at]) or said[at] in NUMBERS) and "%" not in said[at + 1 : at + 2]:
        yield Term("NUMBER", "", (NUMBERS.get(said[at]) or int(said[at]),), 0, at, at + 1)
    if match := re.match(r"p([1-9]\d) |([1-9]\d)(?:th|st|nd|rd) (?:percentile|%) ", text):
        yield Term("PERCENTILE", f"0.{match[1] or match[2]}", (), 0, at, at + match[0].count(" "))
    if match := _AGO.match(text):
        count = 1 if match["count"] == "a" else count_of(match["count"])
        yield Term("SHIFT", match["unit"], (-count, ""), 0, at, at + 3)
    if match := _HOURS.match(text):
        edge, first, last = (int(match[n] or 12) % 12 + 12 * (match[n + 1] != "am") for n in (2, 4, 6))
        hours = range(edge) if match[1] == "before" else range(edge, 24) if match[1] else range(first, last)
        yield from [Term("VALUE", "hour", tuple(hours), 0, at, at + match[0].count(" "))] * bool(hours)
    if (currency := _UNITS.get(singular(said[at]), "")).isupper():
        yield Term("CURRENCY", currency, (), 0, at, at + 1)
    if said[at] in ("a", "an") and (unit := _UNITS.get("".join(said[at + 1 : at + 2]), "")).islower():
        yield Term("AMOUNT", unit, (1,), 0, at, at + 2)
    if said[at] in ("once", "twice") and said[at - 1 : at] in (("than",), ("least",)):
        yield Term("AMOUNT", "", (1 + (said[at] == "twice"),), 0, at, at + 1)
    if match := _AMOUNT.match(text):
        number = NUMBERS.get(match["number"]) or float(match["number"].replace(",", ""))
        values, end = (number * _SCALES.get(match["scale"], 1),), at + match[0].count(" ")
        if "%" not in said[end : end + 1]:
            yield Term("AMOUNT", _UNITS.get(match["money"], ""), values, 0, at, end)
        if (unit := singular("".join(said[end : end + 1]))) in (*_UNITS, *units) and not match["money"]:
            yield Term("AMOUNT", _UNITS.get(unit, unit), values, 0, at, end + 1)


def _verbs(said: Sequence[str], at: int, definitions: Definitions) -> Iterator[Term]:
    """ "Open" is a verb in "did we open", and not in "open tickets"."""
    word, before = said[at], said[at - 1] if at else ""
    is_asked = before not in LISTS["function"] and not _BEFORE_A_VERB.isdisjoint(said[:at])
    is_asked |= before == "and" and word == "lose"
    is_bare = singular(word) == word and (before in ("we", "to") or is_asked)
    ahead = said[at + 1 + (said[at + 1 : at + 2] == ("in",)) :]
    is_bare |= word in ("new", "come", "comes") or " ".join(ahead[:2]) in _MOST
    is_ranked = word.endswith("ing") and before in ("highest", "lowest", "top", "kept", *LISTS["folk"])
    is_ranked &= ahead[:1] not in (
        ("over",),
        ("under",),
        ("more",),
        ("less",),
    )  # "Paying over 10k" is a rate.
    is_passive = word in ("get", "got") and any(map(is_participle, said[at + 1 : at + 2]))
    is_an_adjective = word == "paid" and before in ("highest", "lowest", "top", "best", "worst")
    if (is_bare or is_ranked or is_participle(word)) and not (is_passive or is_an_adjective):
        name = lemma(word)
        yield from [Term("VERB", name, (), 0, at, at + 1)] * (name in known_verbs(definitions))
        if (phrase := ">".join((name, *said[at + 1 : at + 2]))) in LISTS["particles"]:
            yield Term("VERB", _PHRASAL.get(phrase, name), (), 0, at, at + 2)
            yield from (Term("VERB", kin, (), LOOSE, at, at + 2) for kin in kin_of(definitions).get(name, ()))
        for end, verb in enumerate((name, phrase.replace(">", "_"))[: len(said) - at], at + 1):
            yield from (Term("VERB", kin, (), LOOSE, at, end) for kin in kin_of(definitions).get(verb, ()))


def _with_values(own: Lattice, sources: list[Phrases], is_whole: bool) -> Lattice:
    words, said = own.words, texts(own.words)
    values = [term for source in sources for at in range(len(said)) for term in source.at(said, at)]
    for at, ending in ((verb.start, ending) for verb in own.of("VERB") for ending in ("d", "ed", "led")):
        form = [*said[:at], said[at] + ending]  # "Did we cancel" may mean the status Cancelled.
        values += [replace(term, cost=LOOSE) for source in sources for term in source.at(form, at)]
    whole = Lattice(own.question, words, [*own.terms, *values])
    names = {t.start for t in values if t.end == t.start + 1 and not t.cost and said[t.start] not in MONTHS}
    names |= {
        at for at, word in enumerate(said) if word in PLAIN and not is_whole
    }  # It may be an unread value.
    terms = [*filter(None, (placed(term, whole) for term in whole.terms)), *asides(whole)]
    return Lattice(own.question, words, terms, frozenset(at for at in names if words[at].is_name))
