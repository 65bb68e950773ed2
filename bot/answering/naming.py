"""Spells a request's names as the definitions do, and its values as the data does."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from bot.common.periods import STEP
from bot.common.values import Cell
from bot.definitions.bound import BoundField
from bot.definitions.lookup import find_name
from bot.definitions.metrics import link_in
from bot.errors import QueryError, Refusal
from bot.language.value_names import values_named
from bot.query import coverage, date_parts
from bot.request import DATE_PARTS, Absence, Filter, Request, Share, Threshold
from bot.turn import Turn
from config.spelling import did_you_mean

S = TypeVar("S", Request, Share)

_PART_NAMES = {"day_of_week": "weekday", "hour_of_day": "hour"} | {part: part for part in DATE_PARTS}


def with_defined_names(request: Request, turn: Turn) -> Request:
    ranking, calculation = request.ranking, request.calculation
    if ranking:
        within = tuple(dict.fromkeys(_group(name, turn, STEP) for name in ranking.within))
        ranking = ranking.model_copy(update={"within": within})
    return _with_defined_conditions(request, turn).replace(
        metrics=tuple(dict.fromkeys(_metric(name, turn) for name in request.metrics)),
        splits=tuple(dict.fromkeys(_group(name, turn) for name in request.splits)),
        per=request.per and _group(request.per, turn, STEP),
        thresholds=_thresholds(request.thresholds, turn),
        absence=request.absence and Absence.of(with_defined_names(request.absence.request, turn)),
        ranking=ranking,
        calculation=_with_defined_conditions(calculation, turn)
        if isinstance(calculation, Share)
        else calculation,
    )


def _with_defined_conditions(wanted: S, turn: Turn) -> S:
    segments = tuple(
        one.model_copy(update={"segment": find_name(one.segment, turn.definitions.segments, "segment")})
        for one in wanted.segments
    )
    filters = tuple(_filter(one, turn) for one in wanted.filters)
    thresholds = _thresholds(wanted.row_thresholds, turn)
    return wanted.model_copy(update={"filters": filters, "segments": segments, "row_thresholds": thresholds})


def _thresholds(thresholds: Iterable[Threshold], turn: Turn) -> tuple[Threshold, ...]:
    return tuple(t.model_copy(update={"metric": _metric(t.metric, turn)}) for t in thresholds)


def _metric(typed: str, turn: Turn) -> str:
    known, link = turn.definitions.metrics, link_in(typed)
    names = [typed] if typed in known else typed.split(link, 1)
    return link.join(find_name(name, known, "metric") for name in names)


def _group(typed: str, turn: Turn, units: Iterable[str] = ()) -> str:
    """A dimension, or else a part of the date or one of the calendar units."""
    built_in: Mapping[str, str] = _PART_NAMES | {unit: unit for unit in units}
    try:
        return find_name(typed, turn.definitions.dimensions, "dimension")
    except Refusal as refusal:
        name = typed.lower().replace(" ", "_")
        if name in STEP and name not in built_in:
            raise Refusal(f"{refusal} For a series by {name}, give it as the grain.") from None
        if name not in built_in:
            raise
        return built_in[name]


def _filter(wanted: Filter, turn: Turn) -> Filter:
    wanted = wanted.model_copy(update={"dimension": _group(wanted.dimension, turn)})
    if not (field := turn.definitions.dimensions.get(wanted.dimension)):
        return date_parts.as_named(wanted)
    values = dict.fromkeys(held for value in wanted.values for held in _held(value, field, turn))
    return wanted.model_copy(update={"values": tuple(values)})


def _held(value: Cell, field: BoundField, turn: Turn) -> list[Cell]:
    """A filter on a value that the data does not have would give a confident zero, so it is refused."""
    if value is None or len(field.tables) > 1:
        return [value]
    known: list[Cell] = []
    with suppress(QueryError):  # One value may still be found where listing them all is too slow.
        known = coverage.dimension_values(field, turn.definitions, turn.connection)
    if value in known:
        return [value]
    meant = values_named(str(value), field, tuple(known))
    if meant and set(meant) <= set(known):
        return list(meant)
    if found := coverage.dimension_values(field, turn.definitions, turn.connection, str((*meant, value)[0])):
        return found
    shared = not turn.config.model or turn.config.model.share_rows
    offer = did_you_mean(str(value), map(str, known), count=3) if shared else ""
    raise Refusal(f"The data has no {field.label} {value}.{offer}")
