"""A figure of 0 that no period could change is no finding: the metric has no rows of that kind."""

from contextlib import suppress

from bot.answer import Answer
from bot.answering.governed import compile_for
from bot.common.formatting import listed
from bot.errors import QueryError, Refusal
from bot.language.words import is_a_status
from bot.request import Request, Threshold
from bot.turn import Turn


def require_some_rows(answer: Answer, asked: Request, turn: Turn) -> None:
    """No open ticket has a time to resolve, so "open tickets that took over 48 hours" would always be 0."""
    request, definitions = asked.of_part(), turn.definitions
    segments = [definitions.segments[wanted.segment] for wanted in request.segments]
    states = tuple(w for w in request.filters if is_a_status(w.dimension) and not w.exclude)
    is_narrowed = segments or states or request.row_thresholds
    if not (is_narrowed and turn.config.checks.probes and _is_empty(answer, request)):
        return
    counted = Request(metrics=request.metrics[:1], filters=request.filters, segments=request.segments)
    for test in request.row_thresholds:
        measured = Threshold(metric=test.metric, operator="!=", value=0)
        if not _has_a_figure(counted.replace(row_thresholds=(measured,)), turn) and _has_a_figure(
            counted, turn
        ):
            label = definitions.metrics[test.metric].label
            raise Refusal(f"None of those rows has any {label} yet, so I can't test them on it.")
    for name in request.metrics[:1] if segments or states else ():
        metric = definitions.metrics[name]
        is_plain = metric.counts_rows and "*" in metric.text
        fields = [*segments, *(definitions.dimensions[wanted.dimension] for wanted in states)]
        if is_plain and all(field.tables == {metric.table} for field in fields):
            continue  # It is true that no invoice is overdue.
        if not _has_a_figure(Request(metrics=(name,), filters=states, segments=request.segments), turn):
            kinds = [
                f"{'not ' * w.exclude}{s.label}" for w, s in zip(request.segments, segments, strict=True)
            ] + [str(value) for wanted in states for value in wanted.values]
            raise Refusal(
                f'In all the data, the rows that are "{listed(kinds)}" have no {metric.label}. '
                "So that is unlikely to be the figure that you mean."
            )


def _is_empty(answer: Answer, request: Request) -> bool:
    figures = [at for at, form in enumerate(answer.formats) if form.role in ("figure", "count")]
    is_listed = request.records and answer.rows
    return answer.sql is not None and not (is_listed or any(row[at] for row in answer.rows for at in figures))


def _has_a_figure(request: Request, turn: Turn) -> bool:
    with suppress(QueryError, Refusal):
        return any(map(any, turn.connection.run(compile_for(request, turn).sql, "probe", compiled=True).rows))
    return True
