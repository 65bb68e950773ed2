"""Answers a request from the team's definitions: compiles it, runs it, and says what the figures cover."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.answer import Answer, Offer
from bot.answering.naming import with_defined_names
from bot.common.formatting import capitalised, guess_formats
from bot.common.periods import Period
from bot.common.values import Format
from bot.definitions.bound import BoundField, BoundMetric, Snapshot
from bot.definitions.lookup import find_name
from bot.errors import NeedsPeriod, QueryError, Refusal
from bot.narration.caveats import Caveats
from bot.narration.definitions import field_text, metric_text
from bot.narration.notes import fields_of, method_notes
from bot.narration.phrases import describe, filter_details
from bot.narration.sentences import sentence
from bot.narration.typed_result import TypedResult
from bot.narration.wording import cut_warnings, limit_notes
from bot.query import coverage
from bot.query.compiler import Compiled, compile_request
from bot.query.context import Reading
from bot.query.groups import ranked_by
from bot.request import Request
from bot.state import ThreadState
from bot.turn import Turn
from bot.warehouse.result import Result


def answer_request(request: Request, turn: Turn) -> Answer:
    asked = with_defined_names(request, turn)
    try:
        compiled = compile_for(asked, turn)
    except NeedsPeriod as need:
        return _which_period(str(need), asked, turn)
    result, tied = _run(compiled, turn)
    typed = TypedResult(compiled, result.rows, result.truncated, tied)
    caveats, request, definitions = Caveats(typed), compiled.request, turn.definitions
    lacked = [request.absence.metric] if request.absence else []
    metrics = [definitions.metrics[name] for name in (*request.metrics, *lacked)]
    fields = fields_of(request, definitions)
    used: list[BoundMetric | BoundField] = [*metrics, *fields, *(subject.shown for subject in typed.subjects)]
    # A metric that is made for the question, as "a / b" is, has a column of another name.
    named = [*((bound.name, bound) for bound in used), *zip(request.metrics, metrics, strict=False)]
    return Answer(
        approach="metric",
        text=sentence(typed, caveats),
        sql=result.sql,
        columns=compiled.columns,
        rows=result.rows,
        truncated=result.truncated,
        formats=_formats(compiled, result),
        source=[*(request.metrics or request.splits), *lacked],
        labels={name: bound.label for name, bound in named if bound.definition.label},
        warnings=caveats.warnings + cut_warnings(result),
        details=filter_details(request, definitions, turn.calendar) + caveats.details,
        notes=[
            *limit_notes(result),
            *_blank_notes(request, turn),
            *caveats.notes,
            *method_notes(typed, asked),
        ],
        guessed=any(bound.guessed for bound in used)
        or any(r.leaf.guessed for r in compiled.context.readings),
        offers=_offers(typed, caveats),
        state=ThreadState(request=asked),
    )


def compile_for(request: Request, turn: Turn) -> Compiled:
    """The request as SQL that may be run, since it knows on which days there is data."""
    definitions, connection = turn.definitions, turn.connection
    compiled = compile_request(request, definitions, turn.calendar, coverage.days_of(definitions, connection))
    if stale := {r.leaf for r in compiled.context.readings if _may_be_old_news(r, compiled)}:
        compiled = compile_request(
            request, definitions, turn.calendar, coverage.days_of(definitions, connection, stale)
        )
    _require_own_target(compiled, turn)
    _require_sight_of_absent(compiled.request, turn)
    for join in compiled.context.joins if turn.config.checks.probes else ():
        if coverage.repeats(join, connection):
            column = f"{definitions.catalog.tables[join.one].name}.{', '.join(join.one_columns)}"
            raise Refusal(
                f"I can't give this without counting rows twice: {column} repeats, though a join "
                "takes it for unique. The BI team can correct the join or the data."
            )
    return compiled


def answer_definition(name: str, turn: Turn) -> Answer:
    """What a metric, a dimension or a segment means. A metric's figure is offered as a choice."""
    definitions = turn.definitions
    known = {**definitions.segments, **definitions.dimensions, **definitions.metrics}
    name = find_name(name, known, "definition")
    if not (metric := definitions.metrics.get(name)):
        return Answer(
            text=field_text(definitions.dimensions.get(name) or definitions.segments[name]), source=[name]
        )
    period = " last month" if metric.is_timed and not metric.is_level else ""
    guess = ["Nobody has accepted this definition yet: it is a guess."] * metric.guessed
    return Answer(
        text=metric_text(metric, definitions),
        source=[name],
        notes=guess,
        options=[f"What was our {metric.label}{period}?" if period else f"What is our {metric.label}?"],
    )


def _require_own_target(compiled: Compiled, turn: Turn) -> None:
    """A role that sees one region's revenue and every region's target would seem to have missed it."""
    leaves, limits = {reading.leaf for reading in compiled.context.readings}, turn.connection.limits
    whole = sorted(leaf.label for leaf in leaves if leaf.is_plan and not limits(leaf.table))
    if whole and (part := sorted(leaf.label for leaf in leaves if limits(leaf.table))):
        raise Refusal(
            f"Your role sees a part of {part[0]} but all of {whole[0]}, so I can't compare them. "
            "The BI team can give the role a row filter for both."
        )


def _require_sight_of_absent(request: Request, turn: Turn) -> None:
    """To a role that sees all customers and only some orders, customers would seem to have none."""
    definitions, limits = turn.definitions, turn.connection.limits
    if request.absence and limits((lacked := definitions.metrics[request.absence.metric]).table):
        metrics = [definitions.metrics[name] for name in request.metrics]
        if not any(map(limits, (metrics or fields_of(request, definitions))[0].tables)):
            raise Refusal(f"Your role sees only a part of {lacked.label}, so I can't tell which have none.")


def _may_be_old_news(reading: Reading, compiled: Compiled) -> bool:
    """Whether data may have come since the profile was read, where the answer says that there is none."""
    days, today = compiled.context.days(reading.leaf), compiled.context.calendar.today
    if not days or reading.voids_figure:
        return reading.voids_figure
    is_open = not (
        reading.window and reading.window.end and days.within(Period(start=reading.window.end, end=None))
    )
    if isinstance(reading.leaf, Snapshot) and is_open and len(days.dates) > 1:
        before, last = days.dates[-2:]
        return today > last + (last - before)  # The next snapshot is overdue.
    return reading.empty and is_open


def _run(compiled: Compiled, turn: Turn) -> tuple[Result, bool]:
    """The result, and whether a ranking's cut falls within a tie. One more row is read to tell that."""
    ranking, connection = compiled.request.ranking, turn.connection
    by = ranked_by(compiled.table, ranking) if ranking else None
    if not (by and (count := compiled.request.most_rows)) or count >= turn.config.warehouse.max_rows:
        return connection.run(compiled.sql, compiled=True), False
    result, at = connection.run(compiled.written(count + 1), compiled=True), compiled.table.outputs.index(by)
    tied = len(result.rows) > count and result.rows[count][at] == result.rows[count - 1][at]
    return replace(result, sql=connection.check(compiled.sql).sql, rows=result.rows[:count]), tied


def _which_period(reason: str, request: Request, turn: Turn) -> Answer:
    asked = capitalised(describe(request.replace(period=None), turn.definitions, turn.calendar))
    options = [f"{asked} {period}" for period in ("last month", "last quarter", "last year")]
    text = f"{reason} Which period do you mean?"
    return Answer(status="clarify", text=text, options=options, state=ThreadState(request=request))


def _formats(compiled: Compiled, result: Result) -> list[Format]:
    """What a record's column holds shows only in its cells."""
    if not compiled.request.records:
        return compiled.formats
    return [
        guess.model_copy(update={"role": form.role, "unit": form.unit})
        for guess, form in zip(guess_formats(compiled.columns, result.rows), compiled.formats, strict=True)
    ]


def _blank_notes(request: Request, turn: Turn) -> Iterator[str]:
    """A filter says little where most rows have no value to be filtered on."""
    definitions = turn.definitions
    names = dict.fromkeys(wanted.dimension for wanted in request.filters if None not in wanted.values)
    leaves = [leaf for name in request.metrics for leaf in definitions.metrics[name].leaves]
    for field in filter(None, map(definitions.dimensions.get, names)) if turn.config.checks.probes else ():
        with suppress(QueryError):
            if blank := [
                m.label for m in leaves if coverage.is_mostly_blank(m, field, definitions, turn.connection)
            ]:
                yield (
                    f"Most of the rows behind {blank[0]} have no {field.label}: they fall under “(none)”. "
                    "So this filter cannot place them, and the figure may be far from the true one."
                )


def _offers(result: TypedResult, caveats: Caveats) -> list[Offer]:
    request, metrics = result.compiled.request, result.compiled.context.definitions.metrics
    if request.records or not (request.metrics and result.known):
        return []
    compares = bool(request.against or request.against_target) and not caveats.missing
    offered: dict[Offer, bool] = {
        "rows": bool(metrics[request.metrics[0]].records),
        "why": compares,
    }
    return [offer for offer, shown in offered.items() if shown]
