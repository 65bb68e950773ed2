"""Turn what was said of when into a recurrence, filling in the usual and asking about the unclear."""

from calendar import day_name
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time
from itertools import pairwise, product

from dateutil.relativedelta import relativedelta

from bot.common.formatting import listed
from bot.common.periods import Calendar
from bot.errors import Refusal
from bot.language.schedules import clock
from bot.language.schedules.numbers import ordinal_text
from bot.language.schedules.timing import Timing
from bot.schedule import LAST, WORKDAYS, Recurrence, Unit

USUAL = ("Every day at 9", "Every Monday at 9", "On the 1st of every month at 9")
_MOST_STEPS = 366
_MOST_TIMES = 12


class Unclear(Exception):
    """The asker must say more. Each option is a reply that would settle it."""

    def __init__(self, question: str, options: Sequence[str] = ()) -> None:
        super().__init__(question)
        self.options = list(options)


def recurrence_of(timing: Timing, calendar: Calendar, zone: str) -> Recurrence:
    """Raises Unclear, or a Refusal for what cannot be kept to."""
    unit = _unit(timing)
    _require_possible(timing)
    _require_clear(timing, zone)
    weekdays, times = _weekdays(timing, unit, calendar), _times(timing, unit)
    if timing.part == "night" and timing.weekdays and not timing.nth and max(times) < time(6):
        weekdays = tuple(sorted((day + 1) % 7 for day in weekdays))  # Friday night at 1 is on Saturday.
    every = 1 if timing.every is None else timing.every
    if unit == "hour" and (weekdays or timing.between):
        unit, every = "day", 1  # Its hours are among `times`, on the wall clock.
    if unit == "day" and weekdays:
        unit = "week"
    is_monthly = unit in ("month", "quarter", "year")
    days = timing.days or ((1,) if is_monthly and not timing.nth else ())
    if timing.count and timing.count != len({"day": times, "week": weekdays}.get(timing.unit or "", days)):
        examples = {"day": "At 9am and 5pm", "week": "On Monday and Thursday"}
        example = examples.get(timing.unit or "", "On the 1st and 15th")
        raise Unclear(
            f"When exactly? Name {timing.count}, as in “{example}”.", [example] * (timing.count == 2)
        )
    return Recurrence(
        unit=unit,
        every=every,
        weekdays=weekdays,
        days=days,
        nth=timing.nth,
        times=times,
        zone=timing.zone or zone,
        start=_start(timing, unit, calendar),
    )


def moved_recurrence(old: Recurrence, timing: Timing, calendar: Calendar) -> Recurrence:
    """New days keep the old times of day, and new times the old days."""
    if not (timing.unit or timing.weekdays or timing.days):
        new = recurrence_of(replace(timing, unit="hour" if old.unit == "hour" else "day"), calendar, old.zone)
        return old.model_copy(
            update={"zone": new.zone, "times": new.times if timing.times or timing.part else old.times}
        )
    new = recurrence_of(timing, calendar, old.zone)
    keeps_times = not (timing.times or timing.part or timing.unit == "hour" or old.is_frequent)
    return new.model_copy(update={"times": old.times}) if keeps_times else new


def _unit(timing: Timing) -> Unit:
    if timing.minutes is not None:
        raise Refusal("I run a schedule at most hourly. Say “every hour”, or something less frequent.")
    if timing.unit:
        return timing.unit
    if timing.days or timing.nth:
        return "month"
    if timing.weekdays:
        return "week"
    if timing.times:
        raise Unclear("On which days?", ["Every day", "Every weekday", "Every Monday"])
    raise Unclear("When should I post it? Pick one, or say it in your own words.", USUAL)


def _require_possible(timing: Timing) -> None:
    if timing.every is not None and not 1 <= timing.every <= _MOST_STEPS:
        raise Refusal(
            f"I can repeat after 1 to {_MOST_STEPS} hours, days, weeks or months, and at most hourly."
        )
    if wrong := [day for day in timing.days or () if not (1 <= day <= 31 or day == LAST)]:
        raise Refusal(
            f"No month has a day {wrong[0]}. Say “the last day of every month”, or a day up to the 31st."
        )
    skips_days = (
        timing.weekdays or timing.without
        if timing.unit == "day"
        else not timing.unit and timing.weekdays == WORKDAYS
    )
    skips_hours = timing.unit == "hour" and (timing.weekdays or timing.without or timing.between)
    if (skips_days and (timing.every or 1) > 1) or (skips_hours and (timing.every or 1) > 24):
        raise Refusal("I can't count only some days. Name them, as in “every Monday, Wednesday and Friday”.")
    if timing.nth and timing.nth > (20 if timing.weekdays == WORKDAYS else 4):
        raise Refusal(
            "Not every month has that day. Say “the last” instead, as in “the last Friday of the month”."
        )


def _require_clear(timing: Timing, zone: str) -> None:
    if timing.nth and timing.nth > 1 and timing.says_every and not timing.unit:
        raise Unclear("Do you count that within each month?", _countings(timing.nth, timing.weekdays or ()))
    if timing.vague == "time" and not timing.times:
        raise Unclear("At what time exactly?", ["At 9am", "At noon", "At 5pm"])
    if timing.vague == "zone" and not timing.zone:
        raise Unclear("In which time zone? Name a city, as in “London time”.", [zone])
    if timing.unit == "hour" and not timing.between and (timing.part or _names_hours(timing)):
        raise Unclear("Between which hours?", ["Between 9am and 5pm"])
    if timing.between and timing.unit != "hour":
        raise Unclear("At what time? A stretch of hours only goes with “every hour”.", ["At 9am", "At 5pm"])


def _names_hours(timing: Timing) -> bool:
    """Not so "every hour at 9:15", which gives the minute, or "every 6 hours at 9", the first run."""
    times = timing.times or ()
    return len(times) > 1 or any(said.hour and not said.minute for said in times if (timing.every or 1) == 1)


def _countings(nth: int, weekdays: tuple[int, ...]) -> list[str]:
    """The meanings of "every second Tuesday"."""
    if weekdays == WORKDAYS:
        return [f"On the {ordinal_text(nth)} weekday of every month"]
    day = day_name[weekdays[0]]
    return [f"On the {ordinal_text(nth)} {day} of every month", f"Every {nth} weeks on {day}"]


def _weekdays(timing: Timing, unit: Unit, calendar: Calendar) -> tuple[int, ...]:
    if timing.weekdays and unit not in ("hour", "day", "week") and not timing.nth:
        raise Unclear("On which day of the month?", ["On the first Monday", "On the 1st"])
    if not timing.without:
        return timing.weekdays or ((calendar.week_start,) if unit == "week" else ())
    kept = tuple(day for day in timing.weekdays or range(7) if day not in timing.without)
    if not kept or (unit not in ("hour", "day") and not timing.weekdays):
        raise Refusal("I can leave days out of a daily or hourly schedule only, and some must remain.")
    return kept


def _times(timing: Timing, unit: Unit) -> tuple[time, ...]:
    if unit == "hour":
        return _hours(timing)
    times = sorted(set(_one_reading(timing))) or [clock.usual_time(timing.part)]
    minutes = [moment.hour * 60 + moment.minute for moment in times]
    gaps = [
        later - earlier for earlier, later in zip(minutes, [*minutes[1:], minutes[0] + 1440], strict=True)
    ]
    if min(gaps) < 60:
        raise Refusal("I run a schedule at most hourly, so its times must be an hour apart or more.")
    return tuple(times)


def _one_reading(timing: Timing) -> tuple[time, ...]:
    """People name times in the order of the day, so in "at 9 and 5", 5 is in the afternoon."""
    if len(timing.times or ()) > _MOST_TIMES:
        raise Refusal(f"Name up to {_MOST_TIMES} times, or say “every hour between 9 and 5”.")
    readings = list(product(*(said.readings(timing.part) for said in timing.times or ())))
    readings = [each for each in readings if all(a < b for a, b in pairwise(each))] or readings
    if len(readings) == 1:
        return readings[0]
    options = [f"At {listed([f'{moment:%H:%M}' for moment in each])}" for each in readings[:4]]
    raise Unclear("In the morning or in the afternoon?", options)


def _hours(timing: Timing) -> tuple[time, ...]:
    """The first time of the day, or all of them where only some days or hours count."""
    first = timing.times[0].readings()[0] if timing.times else time(0)
    if not (timing.between or timing.weekdays or timing.without):
        return (first,)
    last = time(23)
    if timing.between:
        first, last = _stretch(timing.between[0], timing.between[1], timing.part)
    span = (last.hour - first.hour) % 24 - (bool(timing.between) and last.minute < first.minute)
    steps = range(0, max(span, 0) + 1, timing.every or 1)
    return tuple(sorted(time((first.hour + step) % 24, first.minute) for step in steps))


def _stretch(start: clock.Time, end: clock.Time, part: str | None) -> tuple[time, time]:
    """ "Between 9 and 5" is the working day, while "between 1 and 5" must be asked about."""
    firsts = start.readings(part)
    for lasts in (end.readings(part), end.readings("afternoon")):
        pairs = [(first, last) for first, last in product(firsts, lasts) if first < last]
        if len(pairs) > 1:
            raise Unclear("Between which hours?", [f"Between {a:%H:%M} and {b:%H:%M}" for a, b in pairs])
        if pairs:
            return pairs[0]
    return firsts[-1], end.readings(part)[0]  # It runs through midnight.


def _start(timing: Timing, unit: Unit, calendar: Calendar) -> date:
    """Quarters and years are the fiscal ones. Their last day lies in their last month."""
    if timing.month:
        return date(calendar.today.year, timing.month, 1)
    if unit == "quarter" or unit == "year":
        months = {"quarter": 2, "year": 11}[unit] if LAST in (timing.nth, *(timing.days or ())) else 0
        return calendar.floor(calendar.today, unit) + relativedelta(months=months)
    # "Every other Tuesday" begins with the coming one.
    ahead = min(((day - calendar.today.weekday()) % 7 for day in timing.weekdays or ()), default=0)
    return calendar.today + relativedelta(days=ahead if unit == "week" else 0)
