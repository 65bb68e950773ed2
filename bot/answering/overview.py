"""What can be asked: the web page's list, help, and what the bot says when it does not understand."""

from collections.abc import Iterable
from functools import lru_cache

from bot.answer import Answer, Entry, Overview
from bot.common.formatting import capitalised, spoken
from bot.common.words import plural
from bot.definitions import parameters
from bot.definitions.bound import BoundField, BoundMetric
from bot.definitions.model import Definitions
from bot.language.doubt import Doubt
from bot.language.parser import Parser
from bot.language.terms import Lattice
from bot.language.words import split
from bot.state import ThreadState
from bot.turn import Turn
from bot.warehouse.catalog import Catalog

_MAX_NAMES = 15
_MAX_ASIDE = 120
_NO_MODEL = (
    "To answer other questions I need a language model: the BI team can add one by setting "
    "OPENAI_API_KEY, or OPENAI_BASE_URL for a model of its own."
)


def overview(definitions: Definitions, catalog: Catalog) -> Overview:
    """`catalog` is the role's."""
    return Overview(
        about=definitions.config.about,
        examples=_examples(definitions),
        metrics=_entries(definitions.metrics.values()),
        dimensions=_entries(definitions.dimensions.values()),
        segments=_entries(definitions.segments.values()),
        trusted=[
            Entry(spoken(name), query.definition.description, query.definition.questions)
            for name, query in definitions.trusted.items()
        ],
        tables=[
            Entry(
                catalog.label(table),
                table.comment,
                [f"{c.name}: {c.comment}" if c.comment else c.name for c in table.columns],
            )
            for table in catalog.tables.values()
        ],
    )


def help_answer(definitions: Definitions, catalog: Catalog, has_model: bool) -> Answer:
    lines = ["Ask me about the company's data in your own words, and follow up in the thread."]
    lines += filter(None, [definitions.config.about, *_what_i_know(definitions)])
    if has_model:
        tables = _some(map(catalog.label, catalog.tables.values()))
        lines.append(f"For anything else I write SQL myself, and label it so. Tables: {tables}.")
    lines.append(
        'I can also say why a figure changed, forecast it, or send it: "send me that every Monday at 9".'
    )
    lines.append('Say "sql" to see the last query, or "verify" to run it again.')
    lines.append('Say "my schedules" to list your schedules, or "new" to start afresh.')
    return Answer(text="\n".join(lines), options=_examples(definitions), state=ThreadState(aside=True))


def asks_for_help(text: str) -> bool:
    """An empty message, a greeting or "help", with nothing else in it."""
    said = _aside(text) or set()
    return (
        not text.strip(" \t\r\n?.")
        or "help" in said
        or ("greeting" in said and not said & {"goodbye", "mistrust"})
    )


def small_talk(text: str) -> Answer | None:
    said = _aside(text)
    if said is None or "mistrust" in said:
        return None
    reply = (
        "Goodbye."
        if "goodbye" in said
        else "You're welcome."
        if "thanks" in said
        else "What would you like to know?"
    )
    return Answer(text=reply, state=ThreadState(aside=True))


def not_understood(doubt: Doubt, turn: Turn) -> Answer:
    """The first decline in a thread says what can be asked. Later ones are short."""
    if "mistrust" in (_aside(turn.question) or ()) and any(answer.sql for answer in turn.history[-1:]):
        text = "The label says where the figure came from, the SQL is all that ran, and Verify runs it again."
        return Answer(text=text, state=ThreadState(aside=True))
    if doubt.hints or any(answer.status == "declined" for answer in turn.history):
        return Answer(
            status="declined", text=f'{doubt.reason} Say "help" for what I can answer.', options=doubt.hints
        )
    lines = [doubt.reason, *_what_i_know(turn.definitions), *[_NO_MODEL] * (turn.platform == "terminal")]
    return Answer(status="declined", text="\n".join(lines), options=_examples(turn.definitions)[:3])


@lru_cache(maxsize=64)
def _aside(text: str) -> set[str] | None:
    """What kinds of small talk a message is made of, or None if it holds more."""
    words = split(text) if len(text) <= _MAX_ASIDE else []
    whole = [
        match for match in Parser(Lattice(text, words, [])).matches("aside", 0) if match.end == len(words) > 0
    ]
    return {part.role for match in whole for part in match.parts} if whole else None


def _what_i_know(definitions: Definitions) -> list[str]:
    questions = [f'"{query.definition.questions[0]}"' for query in definitions.trusted.values()]
    kinds = {
        "Metrics": (metric.label for metric in definitions.metrics.values()),
        "Split or filter by": map(definitions.label, definitions.dimensions),
        "Segments": map(definitions.label, definitions.segments),
        "Trusted questions": questions,
    }
    lines = [f"{heading}: {some}" for heading, names in kinds.items() if (some := _some(names))]
    return lines or ["No metrics are defined for you yet. The BI team can draft some with `askbi init`."]


def _some(names: Iterable[str]) -> str:
    found = list(names)
    return ", ".join(found[:_MAX_NAMES]) + (
        f" and {len(found) - _MAX_NAMES:,} more" if found[_MAX_NAMES:] else ""
    )


def _entries(bound: Iterable[BoundMetric | BoundField]) -> list[Entry]:
    return [Entry(b.label, b.definition.description, b.definition.synonyms) for b in bound]


def _examples(definitions: Definitions) -> list[str]:
    """The team's own, unless this role lacks a definition that they may need."""
    if definitions.examples and not definitions.problems:
        return definitions.examples
    examples = []
    for number, metric in enumerate(list(definitions.metrics.values())[:3]):
        name, timed = metric.label, metric.is_timed
        splits = [
            d.label
            for d in definitions.dimensions.values()
            if definitions.reaches(metric, d) and not definitions.is_finer(d, metric)
        ]
        if number == 0:
            examples += [
                f"Total {name}"
                if metric.is_additive and not metric.is_level and "total" not in name
                else capitalised(name)
            ]
        if timed and number != 1:
            yearly = metric.time and metric.time.format == "yyyy"
            examples.append(f"{capitalised(name)} by {'year' if yearly else 'month'}")
        if splits and number != 2:
            examples.append(
                f"Top 5 {plural(splits[-1])} by {name}" if number else f"{capitalised(name)} by {splits[0]}"
            )
    plain = [
        q
        for query in definitions.trusted.values()
        for q in query.definition.questions[:1]
        if not parameters.SLOT.search(q)
    ]
    return (examples + plain)[:6]
