"""Times of day and time zones as people write them."""

import re
from dataclasses import dataclass
from datetime import time
from functools import cache
from zoneinfo import available_timezones

from bot.errors import Refusal
from bot.language.schedules.numbers import COUNT, count_of

_HALF = r"(?:[ap]\.?m\b\.?)"
_NAMED = r"(?:(?:12 )?(?:noon|midday|midnight))"
_CLEAR = rf"(?:{_NAMED}|{COUNT}(?:[:.]\d\d)? ?{_HALF}|\d\d?[:h]\d\d)"
_PAST = r"(?:half past|(?:a )?quarter past) "
_MINUTES = r"(?:[:.h]\d\d| (?:00|15|30|45|fifteen|thirty)\b)"
_ANY = (
    rf"(?:(?:{_PAST}(?!{_NAMED}))?{_CLEAR}"
    rf"|(?:{_PAST})?{COUNT}{_MINUTES}?(?: ?{_HALF}| o['’]?clock)?)"
)
TIMES = (
    rf"(?:(?:(?:at )?(?:around|about) |at |@ ?){_ANY}|{_CLEAR})"
    rf"(?:(?:\s*,\s*|,? and )(?:at )?{_ANY})*(?: sharp)?"
)
VAGUE = (
    rf"(?:before|after|by) (?!\d{{3}})(?:{_ANY}|lunch|work|(?:the )?stand-?up)|(?:at |around )?lunch ?time"
    rf"|at (?:half|(?:a )?quarter to) {COUNT}"
    r"|(?:at |by )?(?:eod|cob|close of business|(?:the )?end of (?:the )?day)"
)
"""Times of day that people would read differently."""
BETWEEN = rf"(?:between|from) {_ANY}(?: and | to | until |\s*[-–]\s*){_ANY}"

# People say "EST" all year round, so each stands for its region, with summer time.
_ZONES = {
    name: zone
    for zone, names in {
        "UTC": "utc gmt",
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cst cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "Europe/London": "bst uk",
        "Europe/Berlin": "cet cest",
        "Europe/Athens": "eet eest",
        "Asia/Kolkata": "ist india",
        "Asia/Singapore": "sgt",
        "Asia/Tokyo": "jst",
        "Australia/Sydney": "aest aedt",
    }.items()
    for name in names.split()
}
_PLACES = ("uk", "india", "eastern", "central", "mountain", "pacific")
"""Without the word "time", these may be values in the data, as in "every Monday at 9 UK revenue"."""
ZONE = (
    rf"(?<=[\s\w.])\(?(?:(?:in )?(?P<place>[a-z]+(?: [a-z]+)??) time(?: ?zone)?"
    r"|(?P<zone>[a-z]+/[\w/+-]+|(?:utc|gmt) ?[+-]\d\d?(?![:.]?\d)"
    rf"|{'|'.join(name for name in _ZONES if name not in _PLACES)}))\)?"
)
# "At 10am Eastern" names a zone only where nothing of the question follows.
PLACED_TIMES = (
    rf"(?P<times>{TIMES}) (?P<zone>{'|'.join(_PLACES)})"
    r"(?=$|[,:]| (?:every|each|on|daily|send|post|give|show|tell|alert|let|please|if)\b)"
)
_PARTS = {"morning": time(9), "afternoon": time(14), "evening": time(18), "night": time(21)}
_ONE = re.compile(
    rf"(?P<named>{_NAMED})"
    rf"|(?P<past>{_PAST})?\b(?P<hour>{COUNT})(?P<minute>{_MINUTES})? ?(?P<half>{_HALF})?",
    re.I,
)


@dataclass(frozen=True)
class Time:
    """A time of day as it was written."""

    hour: int
    minute: int = 0
    certain: bool = True
    """False for "at 5", which may be in either half of the day."""

    def readings(self, part: str | None = None) -> list[time]:
        """From 7 to 11 is taken for the morning, unless another part of the day is named."""
        if self.hour > 23 or self.minute > 59:
            raise Refusal(
                f"{self.hour}:{self.minute:02} is not a time of day. Write one such as 9:30 or 5pm."
            )
        early, late = time(self.hour, self.minute), time(self.hour % 12 + 12, self.minute)
        if self.certain or (not part and self.hour >= 7):
            return [early]
        if (
            part == "morning"
            or (part == "night" and self.hour < 6)
            or (part in ("evening", "night") and self.hour == 12)
        ):
            return [time(self.hour % 12, self.minute)]
        return [late] if part else [early, late]


def usual_time(part: str | None) -> time:
    return _PARTS[part or "morning"]


def times_in(text: str) -> tuple[Time, ...]:
    return tuple(map(_time, _ONE.finditer(text)))


def _time(match: re.Match[str]) -> Time:
    if match["named"]:
        return Time(0 if match["named"].lower().endswith("night") else 12)
    hour, minute = count_of(match["hour"]), count_of((match["minute"] or " 0")[1:])
    if hour >= 100 and not match["minute"]:  # As in "0900" and "530pm".
        hour, minute = divmod(hour, 100)
    if match["past"]:
        minute += 30 if match["past"].lower().startswith("half") else 15
    if match["half"] and hour <= 12:
        return Time(hour % 12 + 12 * match["half"].lower().startswith("p"), minute)
    return Time(hour, minute, certain=hour > 12 or match["hour"].startswith("0"))


def zone_of(name: str) -> str | None:
    """The zone with this name, abbreviation or city."""
    name = name.lower()
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]\d+)", name):
        name = f"etc/gmt{-int(offset[1]):+}"  # The zone database writes these with the opposite sign.
    return _ZONES.get(name) or _by_name().get(name.replace(" ", "_"))


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(available_timezones())
    return {zone.lower().rpartition("/")[2]: zone for zone in zones} | {zone.lower(): zone for zone in zones}
