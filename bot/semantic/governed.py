"""Answer a request from the team's definitions: compile it, run it, and say what the figures cover."""

from datetime import date

from bot.answer import Answer, Cell, Finding
from bot.errors import Refusal
from bot.formatting import day_text, days_text, listed, span_text, spoken
from bot.semantic import coverage
from bot.semantic.binding import nearest
from bot.semantic.compiler import Compiled, Gap, compile_request
from bot.semantic.model import BoundMetric, BoundTime, find_name
from bot.semantic.periods import DAY, STEP, Period
from bot.semantic.request import Filter, Request
from bot.semantic.sentences import Figures, filter_details
from bot.semantic.vocabulary import firmest, value_phrases
from bot.semantic.wording import cut_warnings, limit_notes
from bot.semantic.words import key
from bot.turn import Turn
from bot.warehouse.result import Result

Ranges = dict[BoundTime, tuple[date, date] | None]


def answer_request(request: Request, turn: Turn) -> Answer:
    asked = _named(request, turn)
    request = _like_for_like(asked, turn.calendar.today)
    compiled = compile_request(request, turn.semantics, turn.calendar)
    _require_unique_keys(compiled, turn)
    leaves = [leaf for name in request.metrics for leaf in turn.semantics.metrics[name].leaves]
    ranges = {m.time: coverage.data_range(m.time, turn.door, turn.config.timezone) for m in leaves if m.time}
    result = turn.door.run(compiled.sql)
    gaps = _gaps(request, result, ranges, turn)
    if (
        gaps
        and (blanked := compile_request(request, turn.semantics, turn.calendar, gaps)).sql != compiled.sql
    ):
        result = turn.door.run(blanked.sql)
    missing = [_no_data(gap, ranges, leaves, turn) for gap in gaps]
    shortfalls = _shortfalls(request, ranges, gaps, turn)
    figures = Figures(request, turn, compiled.formats, result, _everything(ranges))
    warnings = [
        Finding(code="no_data_in_period", message=f"{message}.") for message in dict.fromkeys(missing)
    ]
    warnings += [Finding(code="partial_period", message=text) for text in shortfalls if request.against]
    return Answer(
        approach="metric",
        text=figures.sentence(missing[0] if missing else None),
        sql=result.sql,
        columns=compiled.columns,
        rows=result.rows,
        truncated=result.truncated,
        formats=compiled.formats,
        source=list(request.metrics),
        warnings=warnings + cut_warnings(result),
        details=filter_details(request) + _date_details(request, ranges),
        notes=_notes(asked, request, compiled, result, turn)
        + ([] if request.against else shortfalls)
        + _ragged(request, result, ranges, turn),
        guessed=_is_guess(request, turn),
        memory={"request": asked.model_dump(mode="json")},
    )


def _named(request: Request, turn: Turn) -> Request:
    """The request with each name and value as the definitions and the data spell it."""
    semantics = turn.semantics
    if not request.metrics:
        raise Refusal("Name at least one metric.")
    if request.against and not request.period:
        raise Refusal("A comparison needs two periods.")
    segments = [
        s.model_copy(update={"segment": find_name(s.segment, semantics.segments, "segment")})
        for s in request.segments
    ]
    return request.model_copy(
        update={
            "metrics": tuple(
                dict.fromkeys(find_name(n, semantics.metrics, "metric") for n in request.metrics)
            ),
            "splits": tuple(
                dict.fromkeys(find_name(n, semantics.dimensions, "dimension") for n in request.splits)
            ),
            "filters": tuple(_with_held_values(wanted, turn) for wanted in request.filters),
            "segments": tuple(segments),
        }
    )


def _with_held_values(wanted: Filter, turn: Turn) -> Filter:
    field = turn.semantics.dimensions[find_name(wanted.dimension, turn.semantics.dimensions, "dimension")]
    known = coverage.dimension_values(field, turn.semantics, turn.door)
    phrases = value_phrases(field, tuple(known))
    values: list[Cell] = []
    for value in wanted.values:
        meanings = firmest(phrases.meanings.get(key(str(value)), []))
        held = (
            [value]
            if value is None or value in known
            else list(meanings[0].values)
            if len(meanings) == 1
            else []
        )
        if not held and not 0 < len(known) < coverage.MAX_VALUES:
            held = coverage.dimension_values(field, turn.semantics, turn.door, equal_to=str(value))
        if not held:
            shared = not turn.config.model or turn.config.model.share_rows
            offer = nearest(str(value), map(str, known)) if shared else ""
            raise Refusal(f"The data has no {spoken(field.name)} {value}.{offer}")
        values += held
    return Filter(dimension=field.name, values=tuple(dict.fromkeys(values)), exclude=wanted.exclude)


def _like_for_like(request: Request, today: date) -> Request:
    """Set an unfinished period only against as much of the other one."""
    first, second = request.period, request.against
    if not (first and second):
        return request
    if _is_running(first, today):
        first, second = _elapsed(first, second, today)
    elif _is_running(second, today):
        second, first = _elapsed(second, first, today)
    return request.model_copy(update={"period": first, "against": second})


def _is_running(period: Period, today: date) -> bool:
    return bool(period.start and period.end and period.start <= today < period.end)


def _elapsed(running: Period, other: Period, today: date) -> tuple[Period, Period]:
    so_far = running.model_copy(update={"end": today + DAY})
    if not (running.start and other.start and other.end) or running.grain != other.grain:
        return so_far, other
    if running.whole and running.last == today:
        return so_far, other
    months = (other.start.year - running.start.year) * 12 + other.start.month - running.start.month
    same_day = other.start.day == running.start.day and running.grain != "week"
    end = today + STEP["month"] * months + DAY if same_day else other.start + (today - running.start) + DAY
    return so_far, other.model_copy(update={"end": min(end, other.end)})


def _require_unique_keys(compiled: Compiled, turn: Turn) -> None:
    for join in compiled.joins if turn.config.checks.probes else ():
        if coverage.repeats(join, turn.door):
            table = turn.semantics.catalog.tables[join.one].name
            raise Refusal(
                f"I can't give this without counting rows twice: {table}.{', '.join(join.one_columns)} repeats, "
                "though a join takes it for unique. The BI team can correct the join or the data."
            )


def _periods(request: Request) -> list[Period]:
    return [period for period in (request.period, request.against) if period]


def _gaps(request: Request, result: Result, ranges: Ranges, turn: Turn) -> list[Gap]:
    """The periods with no data. They are only looked for when the result hints at one."""
    has_blanks = not result.rows or any(cell in (None, 0) for row in result.rows for cell in row)
    if not (has_blanks or (request.against and request.grain)):
        return []
    zone = turn.config.timezone
    gaps = [
        (t, p)
        for p in _periods(request)
        for t in ranges
        if not coverage.has_rows(t, p, turn.door, turn.calendar, zone)
    ]
    return gaps


def _no_data(gap: Gap, ranges: Ranges, leaves: list[BoundMetric], turn: Turn) -> str:
    time, period = gap
    span, why = ranges[time], ""
    if span and period.end and period.end <= span[0]:
        why = f" (it starts on {day_text(span[0])})"
    elif span and period.start and period.start > span[1]:
        why = f" (it ends on {day_text(span[1])})"
    names = dict.fromkeys(spoken(leaf.name) for leaf in leaves if leaf.time == time)
    about = f" on {listed(list(names))}" if len(ranges) > 1 else ""
    return f"There is no data{about} for {turn.calendar.name(period)}{why}"


def _shortfalls(request: Request, ranges: Ranges, gaps: list[Gap], turn: Turn) -> list[str]:
    """A sentence for each period of which the data covers only a part. One quiet day at an end is let be."""
    found = []
    for period in _periods(request):
        for time, span in ranges.items():
            if not span or (time, period) in gaps:
                continue
            first, last = period.start or span[0], min(period.last or span[1], turn.calendar.today)
            held = max(first, span[0]), min(period.last or span[1], span[1])
            if held[0] <= held[1] and (held[0] - first > DAY or last - held[1] > DAY):
                found.append(f"Of {turn.calendar.name(period)}, the data covers only {days_text(*held)}.")
    return list(dict.fromkeys(found))


def _ragged(request: Request, result: Result, ranges: Ranges, turn: Turn) -> list[str]:
    """A note on the first and last point of a series, where they stand for less than a whole unit."""
    everything, grain, period = _everything(ranges), request.grain, request.period
    if not grain or grain == "day" or not everything:
        return []
    first = max(everything[0] - DAY, period.start) if period and period.start else everything[0] - DAY
    last = min(everything[1] + DAY, period.last) if period and period.last else everything[1] + DAY
    shown = {str(row[bool(request.against) + len(request.splits)])[:10] for row in result.rows}
    units = dict.fromkeys(turn.calendar.unit(grain, around=day) for day in (first, last))
    partial = [
        span_text(unit.start, grain, turn.calendar.year_start)
        for unit in units
        if unit.start
        and unit.last
        and unit.start.isoformat() in shown
        and (unit.start < first or unit.last > last)
    ]
    return [f"Only part of {listed(partial).replace('Week', 'the week')} is counted."] if partial else []


def _everything(ranges: Ranges) -> tuple[date, date] | None:
    spans = [span for span in ranges.values() if span]
    return (min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def _date_details(request: Request, ranges: Ranges) -> list[str]:
    everything = _everything(ranges)
    details = [" against ".join(period.dates for period in _periods(request))] if request.period else []
    if not everything:
        return details or ["all data"]
    ends = min(span[1] for span in ranges.values() if span)
    return [*(details or [f"all data, {days_text(*everything)}"]), f"data up to {day_text(ends)}"]


def _notes(asked: Request, request: Request, compiled: Compiled, result: Result, turn: Turn) -> list[str]:
    notes = limit_notes(result)
    if (
        request.against
        and request.period
        and (asked != request or _is_running(request.period, turn.calendar.today))
        and not request.period.whole
    ):
        notes.append(
            "The period is not over, so the same stretch of both is compared."
            if request.period.grain == request.against.grain
            else "The period is not over."
        )
    elif (
        request.period
        and not request.against
        and request.period.whole
        and request.period.last
        and request.period.start
        and request.period.start <= turn.calendar.today < request.period.last
    ):
        notes.append(f"{turn.calendar.name(request.period)} is not over yet.")
    if compiled.overlapping:
        names = listed(sorted(map(spoken, compiled.overlapping)))
        notes.append(f"The groups overlap: one of the {names} can count in several, so they don't add up.")
    if request.ranking and request.ranking.lowest:
        notes.append("Only those with data are ranked.")
    if _is_tied(request, result, turn):
        notes.append("There is a tie for the last place shown, and not all who share it are listed.")
    return notes


def _is_tied(request: Request, result: Result, turn: Turn) -> bool:
    """Counts tie and amounts hardly ever do, so only a whole number at the cut is worth a second look."""
    ranking, place = request.ranking, len(request.splits) + bool(request.grain)
    if not (
        ranking
        and len(result.rows) == ranking.count
        and isinstance(result.rows[-1][place], int)
        and turn.config.checks.probes
    ):
        return False
    longer = request.model_copy(
        update={"ranking": ranking.model_copy(update={"count": len(result.rows) + 1})}
    )
    rows = turn.door.recall(compile_request(longer, turn.semantics, turn.calendar).sql).rows
    return len(rows) > len(result.rows) and rows[-1][place] == rows[-2][place]


def _is_guess(request: Request, turn: Turn) -> bool:
    semantics = turn.semantics
    metrics = [
        part
        for name in request.metrics
        for part in (semantics.metrics[name], *semantics.metrics[name].leaves)
    ]
    fields = [
        semantics.dimensions[name] for name in (*request.splits, *(f.dimension for f in request.filters))
    ]
    fields += [semantics.segments[wanted.segment] for wanted in request.segments]
    return any(m.definition.guess for m in metrics) or any(field.definition.guess for field in fields)
