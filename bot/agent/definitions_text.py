"""The team's definitions that bear on a question, as the model reads them."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from bot.agent.budget import fitting, one_line
from bot.agent.privacy import calls_tools, shareable_sql, shares_rows
from bot.agent.schema_text import function_text
from bot.agent.search import Index, best_first, catalog_terms, terms
from bot.checks.measures import is_plain
from bot.common.formatting import counted
from bot.definitions.bound import BoundField, BoundMetric, BoundTime, Formula, LifeSpan, Snapshot
from bot.definitions.model import Definitions
from bot.errors import QueryError, Refusal
from bot.query.coverage import declared_values
from bot.turn import Turn
from config.definitions import Definition, TrustedQuery

_EXAMPLES = 3
_EXAMPLE_CHARACTERS = 700
_NAMES_CHARACTERS = 700
_SHORTEST_LINE = 20
_NEAR = 0.4
"""A match counts when it scores this share of the best one."""
_SNAPSHOTS = {
    "last": "take only the rows of the period's last date",
    "first": "take only the rows of the period's first date",
    "average": "average the dates' totals",
}
_FORMULAS = "In a formula each metric is aggregated apart first."
_OTHER_PERIODS = (
    "previous(m) is m a period earlier, opening(m) a level just before the period, and trailing, to_date and"
    " cumulative reach back from the period's end."
)


@dataclass(frozen=True)
class DefinitionIndex:
    """A search over one role's definitions. A key is a kind and a name, such as `metric revenue`."""

    index: Index
    tables: dict[str, frozenset[str]]

    @classmethod
    def of(cls, definitions: Definitions) -> "DefinitionIndex":
        with _building:
            if definitions not in _built:
                _built[definitions] = _indexed(definitions)
            return _built[definitions]

    def near(self, text: str) -> list[str]:
        scores = self.index.scores(text)
        least = _NEAR * max(scores.values(), default=0)
        return [key for key in best_first(scores) if scores[key] >= least]

    def ranked(self, text: str, tables: set[str]) -> list[str]:
        """All the keys: first those that match the text, then those on the given tables, then the rest."""
        scores = self.index.scores(text)
        return sorted(self.tables, key=lambda key: (-scores.get(key, 0), not self.tables[key] <= tables))


_built: WeakKeyDictionary[Definitions, DefinitionIndex] = WeakKeyDictionary()
_building = threading.Lock()


def definitions_text(keys: list[str], turn: Turn, characters: int) -> str:
    """As many definitions as fit. None is cut short, since half a formula would be a wrong one."""
    lines = {}
    for key in dict.fromkeys(needed for asked in keys[:100] for needed in _with_inputs(asked, turn)):
        if characters > _SHORTEST_LINE and len(line := _line(key, turn)) < characters:
            lines[key] = line
            characters -= len(line) + 1
    left_out = [key for key in keys if key not in lines]
    metrics = [
        turn.definitions.metrics[key.removeprefix("metric ")] for key in lines if key.startswith("metric ")
    ]
    formulas = [metric for metric in metrics if metric.definition.formula]
    notes = [_FORMULAS] * bool(formulas) + [_OTHER_PERIODS] * (not all(map(is_plain, formulas)))
    return "\n".join(sorted(lines.values()) + notes + ([_names(left_out)] if left_out else []))


def _names(keys: list[str]) -> str:
    """A name is enough for a request, so the likeliest of those that did not fit are named."""
    names: dict[str, list[str]] = defaultdict(list)
    for kind, _, name in (key.partition(" ") for key in sorted(fitting(keys, _NAMES_CHARACTERS))):
        names[kind].append(name)
    named = "; ".join(f"{kind} {', '.join(group)}" for kind, group in names.items())
    return f"… {counted(len(keys), 'definition')} more, among them: {named}"


def _with_inputs(key: str, turn: Turn) -> Iterator[str]:
    """A formula means nothing without the metrics that it names."""
    yield key
    kind, _, name = key.partition(" ")
    if kind == "metric":
        for part in turn.definitions.metrics[name].parts:
            yield from _with_inputs(f"metric {part.name}", turn)


def examples_text(near: list[str], turn: Turn) -> str:
    """Trusted queries for questions like this one, which show how the team writes its SQL."""
    names = [name for kind, _, name in (key.partition(" ") for key in near) if kind == "trusted"]
    queries = [turn.definitions.trusted[name].definition for name in names[:_EXAMPLES]]
    texts = (q.sql.strip() if shares_rows(turn.config) else shareable_sql(q.sql, turn) for q in queries)
    examples = (f"{one_line(q.questions[0], 200)}\n{sql}" for q, sql in zip(queries, texts, strict=True))
    return "\n".join(example for example in examples if len(example) <= _EXAMPLE_CHARACTERS)


def functions_text(text: str, turn: Turn, characters: int) -> str:
    functions = turn.connection.catalog.functions
    asked = set(terms(text))
    lines = []
    ranked = sorted(
        functions, key=lambda f: -len(asked & {*catalog_terms(f.name), *catalog_terms(f.comment)})
    )
    for function in ranked[:30]:
        if len(line := function_text(function, turn.connection)) < characters:
            lines.append(line)
            characters -= len(line) + 1
    left_out = len(functions) - len(lines)
    return "\n".join(sorted(lines) + ([f"… {counted(left_out, 'function')} more"] if left_out else []))


def _indexed(definitions: Definitions) -> DefinitionIndex:
    documents, tables = {}, {}
    for kind, group in (
        ("metric", definitions.metrics),
        ("dimension", definitions.dimensions),
        ("segment", definitions.segments),
        ("trusted", definitions.trusted),
    ):
        for name, bound in group.items():
            definition = bound.definition
            others = definition.questions if isinstance(definition, TrustedQuery) else definition.synonyms
            values: Mapping[str, list[str]] = getattr(definition, "values", {})
            names = [name, *others, *values, *(word for words in values.values() for word in words)]
            documents[f"{kind} {name}"] = terms(" ".join(names)) * 2 + terms(definition.description)
            tables[f"{kind} {name}"] = frozenset(bound.tables)
    return DefinitionIndex(Index(documents), tables)


def _line(key: str, turn: Turn) -> str:
    kind, _, name = key.partition(" ")
    body = {"metric": _metric, "dimension": _dimension, "segment": _segment, "trusted": _trusted}[kind]
    return key + body(name, turn)


def _metric(name: str, turn: Turn) -> str:
    metric = turn.definitions.metrics[name]
    written = metric.definition
    facts = {
        "over": written.table,
        "where": written.filter,
        **_time_facts(metric, turn),
        "a plan,": "dated into the future" if written.plan else None,
        "its target is": metric.target,
        "unit": written.unit,
        "better when": written.better,
    }
    return _facts(metric.text, written, facts)


def _time_facts(metric: BoundMetric, turn: Turn) -> dict[str, str | None]:
    if isinstance(metric, Formula) or not metric.time:
        return {}
    time = _time(metric.time, turn)
    if isinstance(metric, LifeSpan):
        until = _time(metric.until, turn)
        return {"a level at a period's last day:": f"rows from {time} on, while {until} is NULL or later"}
    level = _SNAPSHOTS[metric.over_time] if isinstance(metric, Snapshot) else None
    return {"time": time, "a level, never summed across dates:": level}


def _time(time: BoundTime, turn: Turn) -> str:
    table = turn.definitions.catalog.tables[time.table]
    text = f"{table.name}.{time.column}" if table.column(time.column) else time.column
    stored = f" as {time.format.upper()}" if time.format else ""
    return text + stored + ("" if time.grain == "day" else f" (no finer than a {time.grain})")


def _dimension(name: str, turn: Turn) -> str:
    field = turn.definitions.dimensions[name]
    try:
        declared = declared_values(field, turn.definitions, turn.connection)
    except (Refusal, QueryError):  # It is not known which of them this role may see.
        declared = {}
    if shares_rows(turn.config):
        label, values = (
            "values include",
            [f"{value!r} ({', '.join(words)})" for value, words in declared.items()],
        )
    else:
        has_tool = calls_tools(turn.config) and turn.definitions.metrics
        label, values = (
            "query_metric knows its values by",
            [", ".join(w) for w in declared.values() if has_tool],
        )
    return _facts(field.text, field.definition, {"via": _via(field), label: one_line(", ".join(values), 300)})


def _via(field: BoundField) -> str | None:
    via = field.definition.via
    return " or ".join(via) if isinstance(via, list) else via


def _segment(name: str, turn: Turn) -> str:
    segment = turn.definitions.segments[name]
    return _facts(segment.text, segment.definition, {"via": _via(segment)})


def _trusted(name: str, turn: Turn) -> str:
    query = turn.definitions.trusted[name].definition
    parameters = ", ".join(f"{parameter} {kind}" for parameter, kind in query.parameters.items())
    about = f" -- {one_line(query.description, 200)}" if query.description else ""
    return f"({parameters}) answers: {one_line(query.questions[0], 200)}{about}"


def _facts(formula: str, definition: Definition, facts: dict[str, str | None]) -> str:
    facts["also called"] = one_line(", ".join(definition.synonyms), 150)
    about = f" -- {one_line(definition.description, 200)}" if definition.description else ""
    return (
        f" = {formula.strip()}"
        + "".join(f"; {label} {fact}" for label, fact in facts.items() if fact)
        + about
    )
