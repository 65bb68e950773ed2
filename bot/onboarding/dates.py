"""How a table's rows lie in time: as events, life spans, snapshots or plans."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from operator import le
from typing import Any

from bot.common.periods import DAY
from bot.onboarding.draft import writable
from bot.onboarding.schema import Source
from bot.onboarding.snapshots import is_evenly_spaced, is_named_a_level
from bot.onboarding.survey import Sample
from bot.onboarding.words import AGREEMENTS, BOOKINGS, MONEY, SALES, among, meanings, participles
from config.definitions import TimeColumn

ARRIVALS = among(
    "appointed enrolled enrollment enrolment founded hire hired hiring join joined joining registered "
    "registration signed signup since"
)
_STARTS = ARRIVALS | among(
    "activated activation admission admitted begin effective from open opened start started"
)
_ENDS = among(
    "cancel canceled cancellation cancelled churn churned close closed deactivated departure discharge "
    "discharged disconnect disconnected end ended exit expiration expire expired expiry fired graduated "
    "graduation leave leaving left quit resignation resigned separation term terminated termination thru to "
    "until"
)
_PERIODS = among("day week month quarter year period")
_EVENTS = among("created ordered placed sold issued issue")
_VERSIONS = among("active effective valid")
_ENTRIES = among("book booked booking created creation entered made requested reservation reserved")
_LATER = among("approved completed delivered delivery paid resolved return returned ship shipped refunded")
_ASIDE = among(
    "birth birthday born deadline deleted dob due expected last loaded modified needed next promise "
    "promised renewal required synced update updated"
)
_NUMBERED: tuple[tuple[Any, frozenset[str], range], ...] = (
    ("yyyymmdd", among("dat date day dt"), range(1900_01_01, 2100_01_01)),
    ("yyyymm", among("month period ym yyyymm"), range(1900_01, 2100_01)),
    ("unix", among("at created date time timestamp ts"), range(5 * 10**8, 4 * 10**9)),
    ("unix_ms", among("at created date time timestamp ts"), range(5 * 10**11, 4 * 10**12)),
    ("yyyy", among("year yr"), range(1900, 2100)),
)
_VINTAGES = among(
    "build built founded made manufacture manufactured model pub publication published release "
    "released vintage"
)
_MONTH = re.compile(r"\d{4}-\d\d")
_FILLED = 0.3
"""The share of all pairs of a date and a thing that a table of snapshots holds."""
_FUTURE = 0.05
"""The share of a table's dates that must lie ahead. Fewer are taken for typing errors."""


@dataclass(frozen=True)
class Timing:
    time: TimeColumn | None = None
    """When a row happened or began."""
    span: TimeColumn | None = None
    """From when until when it counts."""
    lasts: bool = False
    """A row is still there after its date, so those of a period are the new ones."""
    repeats: bool = False
    """Its dates are evenly spaced, with rows for the same things at each."""
    is_plan: bool = False
    ends_ahead: bool = False
    """Its ends include days to come, such as an expiry or the year 9999, so they are not all departures."""
    ended: int = 0
    """How many rows of the sample have ended."""
    rival: str | None = None
    """Another column that could as well date a row, and would put some in another month."""


def timing(source: Source, today: date) -> Timing:
    """Its own, or else its header's: the lines of an order happened when the order did."""
    order = source.header if source.is_line else None
    # A line's own dates say when it was picked or shipped, and would put it in another month than its order.
    if order and (found := _own(order, today)) and not found.lasts:
        return Timing(found.time, is_plan=found.is_plan, rival=found.rival)
    if found := _own(source, today) or _by_calendar(source):
        return found
    if source.is_lasting or source.is_bridge:
        return Timing(lasts=source.is_lasting)
    parents = [parent for parent in source.sure_parents if not parent.is_lasting]
    headers = [found for parent in parents if (found := _own(parent, today)) and not found.lasts]
    if len(headers) != 1:
        return Timing()
    return Timing(headers[0].time, is_plan=headers[0].is_plan, rival=headers[0].rival)


def later_events(source: Source) -> list[tuple[str, Sample]]:
    """The dates of what happens to a row afterwards, each with its verb, such as "shipped"."""
    return [(verb, sample) for sample in _dated(source) for verb in participles(sample.words)]


def _own(source: Source, today: date) -> Timing | None:
    dated = _dated(source)
    starts = [sample for sample in dated if sample.cells and not sample.meanings & _ENDS]
    if source.is_lasting:
        starts = [sample for sample in starts if sample.meanings & (_STARTS | _EVENTS | {"create", "date"})]
    elif not starts and source.thing[-1] not in AGREEMENTS:
        starts = [sample for sample in dated if sample.cells and _is_no_end(sample, source)]
    if not starts:
        return _numbered(source)
    start = max(starts, key=lambda sample: _likelihood(sample, source))
    stays = (source.is_party and source.is_lasting) or source.thing[-1] in AGREEMENTS
    start, rival = (start, None) if stays or source.is_lasting else _settled(start, dated, source)
    ends = [s for s in dated if s is not start and s.meanings & _ENDS and (stays or start.meanings & _STARTS)]
    time = TimeColumn(column=source.place(start.name))
    span, ends_ahead, ended = None, False, 0
    if ends:
        end = min(ends, key=lambda sample: len(sample.cells))
        span = TimeColumn(start=time.column, until=source.place(end.name))
        ended = sum(str(cell)[:10] <= str(today) for cell in end.cells)
        ends_ahead = len(end.cells) - ended > _FUTURE * len(end.cells)
    is_long = bool(span) and start.column.kind != "timestamp" and start.is_day
    is_event = source.thing[-1] in SALES | MONEY or bool(_stems(start.meanings) & _stems(source.thing))
    lasts = stays or source.is_lasting or (not is_event and bool(start.meanings & ARRIVALS))
    if lasts or (span and start.meanings & (_VERSIONS | among("from" * is_long))):
        return Timing(time, span, lasts=True, ends_ahead=ends_ahead, ended=ended)
    return replace(_by_days(source, start, time, today), span=span if is_long else None, rival=rival)


def is_named_for(column: str, source: Source) -> bool:
    """As `ordered_at` is for an order, and a plain `date` for anything."""
    said = {"payment" if word == "paid" else word for word in meanings(column)}
    stems = [{word[:4] for word in words} for words in (said, source.thing)]
    return bool(stems[0] & stems[1]) or said <= among("date day time timestamp")


def _settled(start: Sample, dated: list[Sample], source: Source) -> tuple[Sample, str | None]:
    """A row's date, and any rival to it. Later dates are ends, unless the first only records an entry."""
    if is_named_for(start.name, source) and source.thing[-1] not in BOOKINGS:
        return start, None
    full = [sample for sample in dated if len(sample.cells) == len(start.cells) and sample.cells]
    days = {sample.name: [str(cell)[:19] for cell in sample.cells] for sample in full}
    first = next((s for s in full if all(all(map(le, days[s.name], other)) for other in days.values())), None)
    if first and not first.meanings & _ENTRIES:
        return (start if days[first.name] == days[start.name] else first), None
    rivals = (
        sample.name
        for sample in full
        if not sample.meanings & (_LATER | _ENDS)
        if any(one[:7] != other[:7] for one, other in zip(days[sample.name], days[start.name], strict=True))
    )
    return start, next(map(source.place, rivals), None)


def _is_no_end(sample: Sample, source: Source) -> bool:
    """A `month_end` says which month a row is about, and a flight begins with its departure."""
    ends = sample.meanings & _ENDS
    is_a_period = bool(sample.meanings & _PERIODS) and ends <= among("end ended")
    return is_a_period or (ends == {"departure"} and source.thing[-1] in among("flight sailing trip"))


def _stems(said: Iterable[str]) -> set[str]:
    """Enough of each word to see that `enrolled_on` dates an enrolment."""
    return {word[:5] for word in said}


def _dated(source: Source) -> list[Sample]:
    """An empty column of SQLite has no sample to tell by, so there its name must do."""
    return [
        sample
        for sample in source.samples
        if sample.dated or (not sample.cells and sample.meanings & among("at date on"))
        if writable(sample.name) and not sample.meanings & _ASIDE
        if not (source.is_lasting and "sell" in sample.meanings)  # To go on sale is not to be sold.
    ]


def _likelihood(sample: Sample, source: Source) -> tuple[bool, ...]:
    said = sample.meanings
    is_own = is_named_for(sample.name, source)
    is_start = bool(said & _STARTS)
    is_full = len(sample.cells) == max(len(other.cells) for other in source.samples)
    return is_own, not said & _LATER, is_start and source.is_lasting, is_full, is_start, bool(said & _EVENTS)


def _by_days(source: Source, sample: Sample, time: TimeColumn, today: date) -> Timing:
    days = source.schema.survey.days(source.table, sample.name)
    ahead = sum(day > today + DAY for day in days)
    is_even = is_evenly_spaced(days) and source.thing[-1] not in SALES | MONEY
    if len(days) > 2 and (all(day.day == 1 for day in days) or all((day + DAY).day == 1 for day in days)):
        time = time.model_copy(update={"grain": _grain(days)}) if is_even and not time.format else time
    is_level = is_named_a_level(source.table.name, sample.name)
    is_plan = source.is_plan or (ahead > _FUTURE * len(days) and not is_level)
    repeats = (is_even and bool(time.grain or _is_grid(source, sample))) or (is_level and sample.repeats)
    return Timing(time, repeats=repeats, is_plan=is_plan)


def _is_grid(source: Source, day: Sample) -> bool:
    """Each thing has one row at many of the dates. A busy table of events has evenly spaced dates too."""
    full = [s for s in source.samples if len(s.cells) == len(day.cells) and s.repeats and not s.dated]
    things = [s for s in full if s not in source.own] or [s for s in full if s.column.kind == "text"]
    cells = list(zip(day.cells, *(sample.cells for sample in things), strict=True))
    return len(set(cells)) == len(cells) >= _FILLED * day.distinct * len({cell[1:] for cell in cells})


def _grain(days: list[date]) -> str:
    """For the first or last days of months. A quarter's quota must not pass for that of its first month."""
    months = {(day + DAY).month for day in days}
    return "year" if months == {1} else "quarter" if months <= {1, 4, 7, 10} else "month"


def _by_calendar(source: Source) -> Timing | None:
    calendars = [parent for parent in source.sure_parents if parent.is_calendar]
    if len(calendars) != 1:
        return None
    day = next(sample for sample in calendars[0].samples if sample.dated and not sample.repeats)
    time = TimeColumn(column=calendars[0].place(day.name))
    return Timing(
        time, lasts=source.is_lasting, repeats=is_named_a_level(source.table.name), is_plan=source.is_plan
    )


def _numbered(source: Source) -> Timing | None:
    usable = [s for s in source.samples if s.cells and writable(s.name) and not s.meanings & (_ASIDE | _ENDS)]
    found = [(s, "yyyy-mm") for s in usable if all(_MONTH.fullmatch(str(cell)) for cell in s.cells)] + [
        (sample, form)
        for form, hints, span in _NUMBERED
        for sample in usable
        if sample.meanings & hints and all(isinstance(cell, int) and cell in span for cell in sample.cells)
    ]
    if not found or any(parent.is_calendar for parent in source.sure_parents):
        return None
    sample, form = found[0]
    time = TimeColumn.model_validate({"column": source.place(sample.name), "format": form})
    # A car's `model_year` says how old it is, and not when anything happened to it.
    if source.is_lasting or sample.meanings & _VINTAGES:
        return Timing(time, lasts=True)
    is_periodic = form.startswith("y") and source.thing[-1] not in SALES | MONEY
    return Timing(time, repeats=is_periodic, is_plan=source.is_plan)
