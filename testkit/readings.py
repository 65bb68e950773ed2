"""Read threads of questions without running them, and write what was read in a line."""

from contextlib import closing
from dataclasses import replace

from bot.answer import Answer
from bot.answering import overview
from bot.answering.resolver import answer_doubt, read_question
from bot.common.periods import Calendar
from bot.language.doubt import Doubt
from bot.request import Growth, MovingAverage, Share
from bot.state import ThreadState
from bot.turn import Turn
from testkit.bots import TODAY, make_service


def blank_turn(service):
    connection = service.warehouse.connection()
    return Turn(
        "", service.config, connection, service.definitions(), Calendar.of(service.config, service.today)
    )


def read_thread(turn, questions):
    """For each question, the question back or decline, or an answer that holds only its reading."""
    answers = []
    for question in questions:
        now = replace(turn, question=question, history=tuple(a for a in answers if not a.state.aside))
        try:
            reading = read_question(now)
            state = ThreadState(request=reading.request, relation=reading.relation, analysis=reading.analysis)
            answer = Answer(text=reading.defines or "", sql="SELECT", state=state)
        except Doubt as doubt:
            answer = overview.small_talk(question) or answer_doubt(doubt, now)
        answers.append(answer.replace(question=question))
    return answers


def misread(config, cases):
    """The threads, with " | " between their turns, whose last reading is not the one beside them."""
    with closing(make_service(config, today=TODAY)) as service:
        turn = blank_turn(service)
        answers = {thread: read_thread(turn, thread.split(" | "))[-1] for thread in cases}
    return {
        thread: told(answer) or answer.text[:90]
        for thread, answer in answers.items()
        if told(answer) != cases[thread]
    }


def told(answer):
    """The reading in a line, or None where there was none."""
    request, analysis = answer.state.request, answer.state.analysis
    if not request:
        return None
    ranking = request.ranking
    groups = [*request.splits, *(buckets.name for buckets in request.buckets), *filter(None, [request.grain])]
    parts = [
        not (request.metrics or groups) and f"define {answer.text}",
        analysis and " ".join(filter(None, [analysis.kind, analysis.premise])),
        request.records and "list",
        request.count_groups and "count",
        ", ".join(request.metrics),
        ", ".join(map(str, request.statistics)),
        request.per and f"per {request.per}",
        groups and f"by {', '.join(groups)}",
        *_conditions(request),
        *(
            f"having {t.metric}{f' {t.by}' * (t.by != 'figure')}{t.operator}{t.value:g}"
            for t in request.thresholds
        ),
        request.period and request.period.dates,
        *(f"not {period.dates}" for period in request.excluded_periods[:2]),
        request.absence and f"with no ({_lacked(request.absence.request)})",
        request.against and f"against {request.against.dates}",
        request.against_target and "against target",
        _calculation(request.calculation),
        ranking and f"{'bottom' if ranking.lowest else 'top'} {ranking.count or 'all'}",
        ranking and ranking.by != "figure" and f"on {ranking.by}",
        request.is_together and "together",
        ranking and ranking.within and f"within {', '.join(ranking.within)}",
    ]
    return "; ".join(filter(None, parts))


def _lacked(request):
    return "; ".join(
        filter(None, [*request.metrics, *_conditions(request), request.period and request.period.dates])
    )


def _conditions(of):
    return [
        *(f"{f.dimension}{'!' * f.exclude}={','.join(map(str, f.values))}" for f in of.filters),
        *("not " * s.exclude + s.segment for s in of.segments),
        *(f"{t.metric}{t.operator}{t.value:g}" for t in of.row_thresholds),
    ]


def _calculation(calculation):
    match calculation:
        case Share():
            return " ".join(["share", *_conditions(calculation)])
        case Growth():
            return f"growth {calculation.over or ''}".strip()
        case MovingAverage():
            return f"moving {calculation.units}"
    return calculation and "running"
