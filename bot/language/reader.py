"""Read a message: every way through its lattice is tried, and just one must make sense."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby, islice

from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language import explaining
from bot.language.doubt import Choice, Doubt, Misfit, NoMetric, NothingBefore
from bot.language.edits import analysis_of, edited
from bot.language.edits.absences import edited_with_absence
from bot.language.edits.figures import MAX_CHOICES
from bot.language.edits.parse import Parse
from bot.language.following import amends, leans, pointed_at, require_one_context, without_noun
from bot.language.lattice import lattice_of
from bot.language.parser import CLAUSE_COST, Match, Parser
from bot.language.terms import Lattice
from bot.language.verbs import lemmas
from bot.language.words import key, split, texts
from bot.request import DATE_PARTS, Analysis, Request
from bot.state import ThreadState
from bot.turn import Turn

MAX_WORDS = 60
_MAX_TRIED = 20
_CHECKING = {"that", "present", "again", "keep", "drop", "only", "with", "from", "period", "grain", "running"}
"""With only these roles, "is that ...?" asks what the last answer covered, and not for another."""


@dataclass(frozen=True)
class Reading:
    """What a message asks for: a request, an analysis of it, or the definition of a name."""

    request: Request
    analysis: Analysis | None = None
    defines: str | None = None
    relation: str | None = field(default=None, compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)


def read(turn: Turn, before: ThreadState | None, may_query: bool = True) -> Reading:
    """`before` is the state of the answer that the message follows. Raises Doubt."""
    words = split(turn.question)
    if not words:
        raise Doubt("I found no question in that.")
    if len(turn.question.split()) > MAX_WORDS or len(words) > 1.5 * MAX_WORDS:
        raise Doubt(f"That is too long for me to read by myself. My limit is {MAX_WORDS} words.")
    lattice, notes = lattice_of(
        words, turn, before.request.metrics if before and before.request else (), may_query
    )
    parser = Parser(lattice)
    try:
        if not (matches := turn.definitions.remembered(("readings", lattice), parser.readings)):
            raise explaining.unread(parser, turn)
        reading, match = _the_one(matches, lattice, turn, before)
        return replace(reading, notes=(*notes, *explaining.passed_over(match, lattice)))
    except Doubt as doubt:
        if isinstance(doubt, NoMetric) and may_query and len(words) < 20:
            fitting = _reaching_its_values(lattice, turn)
            doubt.choices = list(islice(_by_which_metric(fitting[:_MAX_TRIED], turn, before), MAX_CHOICES))
            # A verb that is none of a metric's names may well ask for what no metric measures.
            is_loose = lattice.of("VERB") or {"have", "has", "there"} & set(texts(words))
            if len(doubt.choices) == 1 and len(fitting) <= _MAX_TRIED and not is_loose:
                label, question = doubt.choices[0]
                only = read(replace(turn, question=question), before, may_query=False)
                return replace(only, notes=(*only.notes, f"I took {label}, the only metric that fits."))
            doubt.reason = "Which figure do you mean?" if doubt.choices else doubt.reason
        doubt.found = explaining.found(lattice)
        raise


def _the_one(
    matches: list[Match], lattice: Lattice, turn: Turn, before: ThreadState | None
) -> tuple[Reading, Match]:
    """A dearer reading counts only where every cheaper one makes no sense, or is out of reach."""
    misfits: list[Misfit] = []
    unreachable, limit = None, matches[0].cost + 3 * CLAUSE_COST
    for cost, alike in groupby(matches, key=lambda match: match.cost):
        readings: dict[Reading, Match] = {}
        doubts: list[Doubt] = []
        unfit = [misfit.request for misfit in misfits]
        for match in alike if cost <= limit else ():
            try:
                readings.setdefault(_built(Parse.of(match.parts, lattice, turn), before), match)
            except Misfit as misfit:
                misfits.append(misfit)
            except Doubt as doubt:
                doubts.append(doubt)
            except (ValueError, OverflowError):
                misfits.append(Misfit("I can't work out those dates."))
        readings = {reading: match for reading, match in readings.items() if reading.request not in unfit}
        rivals = {reading: match for reading, match in readings.items() if _reaches(reading.request, turn)}
        rivals = {
            one: match for one, match in rivals.items() if not any(_is_nearer(o, one, turn) for o in rivals)
        }
        if len(rivals) > 1 or (doubts and not unreachable):
            raise (
                explaining.two_readings(list(rivals.values()), lattice, turn)
                if len(rivals) > 1
                else doubts[0]
            )
        if rivals:
            return next(iter(rivals.items()))
        if readings and not unreachable:
            unreachable, limit = next(iter(readings.items())), cost + CLAUSE_COST - 1
    if unreachable:
        return unreachable  # The compiler says why it cannot be done.
    has_metric = any(not (term.cost or lattice.twins(term, "DIMENSION")) for term in lattice.of("METRIC"))
    raise min(
        misfits, key=lambda m: 2 * has_metric if isinstance(m, NoMetric) else not (m.choices or m.hints)
    )


def _is_nearer(one: Reading, other: Reading, turn: Turn) -> bool:
    """Of two readings that differ in one dimension, whether the first has the one that is meant.

    Loans go by "loan status" before "account status", and France is a "country" before a "supplier country".
    """
    requests = one.request.of_part(), other.request.of_part()
    first, second = ({*request.splits, *(w.dimension for w in request.filters)} for request in requests)
    if one.request.metrics != other.request.metrics or not len(first - second) == len(second - first) == 1:
        return False
    near, far = key((first - second).pop()), key((second - first).pop())
    tables = {
        singular(key(turn.definitions.catalog.tables[leaf.table].name)[-1])
        for name in one.request.metrics
        for leaf in turn.definitions.metrics[name].leaves
    }
    is_plain = near == far[1:] and set(one.request.splits) == set(other.request.splits)
    return near[-1] == far[-1] and far[0] not in tables and (near[0] in tables or is_plain)


def _reaches(request: Request, turn: Turn) -> bool:
    """Whether all its names are defined, as after a change of the definitions they may not be, and fit."""
    definitions, request = turn.definitions, request.of_part()
    names = {*request.splits, *(wanted.dimension for wanted in request.filters)}
    try:
        fields = [definitions.dimensions[name] for name in names - set(DATE_PARTS)]
        fields += [definitions.segments[wanted.segment] for wanted in request.segments]
        metrics = [definitions.metrics[name] for name in request.metrics]
    except KeyError:
        raise NothingBefore(
            "The definitions have changed since then. Please ask the whole question."
        ) from None
    is_dated = not (request.period or request.grain) or all(metric.is_timed for metric in metrics)
    if request.absence and not _reaches(request.absence.request, turn):
        return False
    return is_dated and all(definitions.reaches(metric, field) for metric in metrics for field in fields)


def _built(parse: Parse, before: ThreadState | None) -> Reading:
    for part in parse.take("occasion"):  # "For the call" is no errand where calls are data.
        if any(
            lemmas(parse.typed(part)) <= lemmas(t.name) for t in parse.definitions.catalog.tables.values()
        ):
            raise parse.misfit(part)
    old, points = before.request if before else None, parse.has("that those") or amends(parse)
    if (defined := parse.one("define")) and (defined.terms or (old and old.metrics)):
        parse.require_all_taken()
        return Reading(Request(), defines=old.metrics[0] if old and not defined.terms else defined.name)
    usable = old if old and set(old.metrics) <= parse.definitions.metrics.keys() else None
    parse = without_noun(parse, usable)
    is_adrift = bool(parse.turn.history) and not parse.has("metric period present list")
    points |= is_adrift and not old and leans(parse, old)  # After a decline, "which reps?" is no list of all.
    if not defined and (not leans(parse, old) or (before is None and not points)):
        require_one_context(parse, usable, (reading := _edited(parse)).request)
        return reading
    if not (before and old) or defined:
        with suppress(Doubt):
            if not (points or parse.has("again also")):
                return _edited(parse)
        raise NothingBefore("That reads as a follow-up, but I have no governed answer to go on from.")
    _reaches(old, parse.turn)
    was_defined = old == Request(metrics=old.metrics) and not any(answer.sql for answer in parse.turn.history)
    if was_defined and parse.roles == {"again", "metric"} and (named := parse.terms("metric", "METRIC")):
        return Reading(Request(), defines=named[0].name)
    leaning = replace(parse, before=pointed_at(parse, before, old))
    require_one_context(leaning, old, (reading := _edited(leaning)).request)
    # "And how many orders were there in May?" may or may not stand alone, so both must come to the same.
    with suppress(Misfit):
        is_whole = parse.has("asks how_much counted") or parse.lattice.text(0) == "now"
        if is_whole and {"metric", "period"} <= parse.roles and not points:
            alone = _edited(parse).request.replace(
                period=reading.request.period, against=reading.request.against
            )
            if alone != reading.request:
                raise Doubt(
                    'I can\'t tell if that goes on from the last one. Please ask it without "and" or "now".'
                )
    is_repeated = parse.holds("again same repeat % much far") or any(part.terms for part in parse.parts)
    # "What did they buy?" and "and how many came in?" ask for something else.
    is_repeated &= not (parse.has("verb") and parse.has("those again") and not parse.has("metric period"))
    if reading == Reading(old) and (not is_repeated or parse.has("total overall only")):
        raise Misfit("I can't tell what that asks for.")
    if parse.has("that") and parse.holds("is was") and parse.roles <= _CHECKING and not parse.holds("same"):
        raise Doubt('My last answer names all that it covers. To change it, say "only" or "without" a value.')
    return reading


def _edited(parse: Parse) -> Reading:
    parse.require_no_correction()
    parse.require_true_movements()
    if parse.absent or parse.old.absence:
        return Reading(edited_with_absence(parse))
    request = edited(parse)
    analysis = analysis_of(parse, request)
    parse.require_all_taken()
    return Reading(request, analysis, relation=parse.relation)


def _reaching_its_values(lattice: Lattice, turn: Turn) -> list[BoundMetric]:
    """The metrics that reach the most of the dimensions, values and segments that the message names."""
    definitions, metrics = turn.definitions, list(turn.definitions.metrics.values())
    names = {term.name for term in lattice.of("VALUE", "DIMENSION", "SEGMENT")}
    fields = [
        f for f in (*definitions.dimensions.values(), *definitions.segments.values()) if f.name in names
    ]
    reached = {metric.name: sum(definitions.reaches(metric, field) for field in fields) for metric in metrics}
    most = max(reached.values(), default=0)
    return [metric for metric in metrics if reached[metric.name] == most]


def _by_which_metric(metrics: list[BoundMetric], turn: Turn, before: ThreadState | None) -> Iterator[Choice]:
    """For "top 3 products" and "did we hit target?": the metrics with which it is a whole question."""
    question = turn.question.strip().rstrip("?.!")
    for metric in metrics:
        for text in (f"{question} by {metric.label}", f"{metric.label}: {question}"):
            with suppress(Doubt):
                request = read(replace(turn, question=text), before, may_query=False).request
                is_whole = request.ranking or request.against_target or request.records
                is_whole = is_whole or "how many" in text.lower()
                is_whole = is_whole or (
                    "how much" in text.lower() and metric.is_total and not metric.is_level
                )
                if is_whole and metric.name in request.metrics and _reaches(request, turn):
                    yield Choice(metric.label, text)
                    break
