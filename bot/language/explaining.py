"""Why a question was not read, and what the asker can do about it."""

from collections.abc import Iterator
from itertools import groupby

from bot.common.formatting import listed, shortened
from bot.common.words import name_words, plural
from bot.language.doubt import Choice, Doubt, Found
from bot.language.lattice import unknown
from bot.language.parser import Match, Parser
from bot.language.terms import DEFINED, Lattice, Term
from bot.language.values import in_reach
from bot.language.vocabulary import defined_phrases
from bot.language.words import LISTS, PAUSES
from bot.query.coverage import known_values
from bot.turn import Turn
from config.spelling import nearest

_MAX_NAMED = 6
_MAX_VALUES = 15


def found(lattice: Lattice) -> tuple[Found, ...]:
    """The terms that lie inside no longer one."""
    terms, kept = sorted(lattice.of(*DEFINED, "PLAIN", "PERIOD"), key=lambda term: term.start), []
    for term in (term for term in terms if not any(other.holds(term) for other in terms)):
        period, kind = term.mention and term.mention.period(), term.kind.lower().replace("plain", "value")
        name = f"{period.start or ''} to {period.last or ''}".strip() if period else term.name
        kept.append(Found(lattice.typed(term.start, term.end), kind, name, term.values))
    return tuple(dict.fromkeys(kept))


def unread(parser: Parser, turn: Turn) -> Doubt:
    """No run of clauses covers the question, so a word is unknown or out of place."""
    lattice = parser.lattice
    if not (places := unknown(lattice)):
        at = min(parser.stuck_at(), len(lattice.words) - 1)
        said = shortened(lattice.typed(at, min(at + 2, len(lattice.words))), 40)
        return Doubt(f"I can't tell what \"{said}\" asks for there, and I won't guess.")
    runs = [[at for _, at in run] for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0])]
    quoted = [f'"{shortened(lattice.typed(run[0], run[-1] + 1), 40)}"' for run in runs[:_MAX_NAMED]]
    doubt = Doubt(f"I didn't understand {listed(quoted)}, and I won't guess.")
    if len(runs) == 1:
        _suggest(doubt, lattice, places[0], places[-1] + 1, turn)
    return doubt


def _suggest(doubt: Doubt, lattice: Lattice, start: int, end: int, turn: Turn) -> None:
    """The nearest names and values or, where the word stands as a value would, all the values."""
    definitions, doubt.word = turn.definitions, lattice.typed(start, end)
    reach = set[str]().union(*(in_reach(term.name, definitions) for term in lattice.of("METRIC")))
    fields = [field for name, field in definitions.dimensions.items() if name in reach or not reach]
    values = {f.name: sorted(map(str, known_values(f, definitions, turn.connection) or ())) for f in fields}
    phrases = defined_phrases(definitions).meanings.items()
    known = [
        " ".join(words) for words, terms in phrases if any(t.kind in DEFINED and not t.cost for t in terms)
    ]
    near = nearest(
        doubt.word, dict.fromkeys([*known, *(v for held in values.values() for v in held)]), likeness=78
    )
    inside = [v for held in values.values() for v in held if f" {doubt.word} ".lower() in f" {v} ".lower()]
    near = list(dict.fromkeys(inside))[:_MAX_NAMED] or near  # "Barolo", of "Barolo Riserva".
    near = [text for text in near if doubt.word.lower() not in (f"un{text.lower()}", f"non{text.lower()}")]
    doubt.hints = [lattice.reworded(start, end, text) for text in near if text.lower() != doubt.word.lower()]
    if doubt.hints:
        doubt.reason += " Did you mean " + listed([f'"{text}"' for text in near], "or") + "?"
        return
    before = lattice.text(start - 1 - (lattice.text(start - 1) == "the"))
    beside = [
        t.name for t in lattice.of("DIMENSION") if t.start == end or (t.end == start and before != "by")
    ]
    is_a_value = before in ("in", "for", "from", "at", "and", "about") or "METRIC" in lattice.openers[end]
    places = [name for name in values if before == "in" and LISTS["places"] & set(name_words(name))]
    short = [name for name, held in values.items() if len(held) <= _MAX_VALUES and is_a_value]
    names = [name for name in beside or places or short if values.get(name) and doubt.word[0].isalnum()]
    for name in names[:3]:
        shown = [shortened(value, 40) for value in values[name][:_MAX_VALUES]]
        shown += ["more"] * (len(values[name]) > _MAX_VALUES)
        doubt.reason += f" The {plural(definitions.label(name))} are {listed(shown)}."


def passed_over(match: Match, lattice: Lattice) -> Iterator[str]:
    """A value that was read as small talk is a doubt. As "Nice!" or an opening "nice", it gets a note."""
    for term in lattice.of("VALUE", "SEGMENT"):
        is_alone = {lattice.text(term.start - 1), lattice.text(term.end)} <= {"", *PAUSES}
        if not is_alone or any(part.start <= term.start < part.end for part in match.parts):
            continue
        word = lattice.typed(term.start, term.end)
        is_no_name = not term.start and word.islower() and term.values and word not in term.values
        if not (is_no_name or f"{word}!" in lattice.question):
            wordings = {f"for {word}": f"for {word}", f'without "{word}"': ""}
            choices = [
                Choice(label, lattice.reworded(term.start, term.end, text).strip(" ,."))
                for label, text in wordings.items()
            ]
            raise Doubt(f'"{word}" is also in the data. Do you want the figure for {word} only?', choices)
        yield f'I did not filter by "{word}". To do so, say "for {word}".'


def two_readings(matches: list[Match], lattice: Lattice, turn: Turn) -> Doubt:
    """The first words on which the readings differ, with a wording for each that has no other."""
    meant = [
        {(t.start, t.end, _label(t, turn)) for t in m.terms if t.kind in (*DEFINED, "WHO")} for m in matches
    ]
    if not (disputed := sorted(set.union(*meant) - set.intersection(*meant))):
        return Doubt("I can read that in more than one way, and I won't guess. Please put it another way.")
    start, end, _ = disputed[0]
    labels = [label for own in meant for *place, label in own if place == [start, end]]
    labels += [
        f"by {part.value}" for m in matches for part in m.parts if (part.role, part.end) == ("grain", end)
    ]
    choices = [Choice(label, lattice.reworded(start, end, label)) for label in dict.fromkeys(labels)]
    return Doubt(
        f'"{lattice.typed(start, end)}" can mean more than one thing here. Which do you mean?', choices
    )


def _label(term: Term, turn: Turn) -> str:
    label = (
        turn.definitions.metrics[term.name].label
        if term.kind == "METRIC"
        else turn.definitions.label(term.name)
    )
    if term.kind == "VALUE":
        return f"{label}: {term.values[0]}"
    return f"which {label}" if term.kind == "WHO" else label
