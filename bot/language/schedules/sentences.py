"""Tell a wish for a schedule or an alert from an ordinary question, and take it apart."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from bot.errors import Refusal
from bot.language.schedules import timing as timings
from bot.language.schedules.clock import TIMES
from bot.language.schedules.conditions import Watch, read_watch, take_span, with_span
from bot.language.schedules.courtesies import MAX_CHARACTERS, tidied
from bot.language.schedules.timing import Timing


@dataclass(frozen=True)
class Wish:
    """A sentence that asks for a report or an alert."""

    watch: Watch
    """The question inside, which is empty for "this", and an alert's condition."""
    timing: Timing
    is_alert: bool = False
    elsewhere: Literal["direct", "other"] | None = None
    """It names a place other than the one where it was said."""


# "US" and "ME" may be values in the data, and so may "in us" and "for us".
_WHO = r"(?:(?-i:[Mm]e|[Uu]s)|everyone|the team|(?:this|the) (?:channel|chat|group))"
_HERE = rf"(?:(?:in )?here|(?:to|with|(?:in|into|for)(?! us\b)) {_WHO})"
_SEND = (
    r"(?:(?P<schedule>schedule(?! \w+s by )|subscribe (?:me|us) to)|send|post|share(?! of)|deliver|publish"
    r"|(?:dm|e-?mail|message|ping)(?= me| us| this| the team)"
    rf"|(?:repeat|(?:do|make)(?! \w+ {timings.ADVERB}(?: instead)?$))(?= this| that| it)"
    r"|keep (?:me|us) (?:posted|updated) (?:on|about|with)"
    r"|(?:set up|create|make|add)(?= an? )|(?:update|remind) (?:me|us) (?:on|about|with|of)"
    r"|(?P<weak>give|show|tell|get|report|run|let (?:me|us) know|(?:i|we)(?: want| need|'d like| would like)"
    r"(?: to (?:get|see|receive))?|can (?:i|we) (?:get|have)))"
)
_ALERT = (
    rf"(?:(?:alert|notify|warn|ping|message|dm|e-?mail|flag|shout)(?: {_WHO}| it)?"
    rf"|(?:set up|set|create|add|make|send(?: {_WHO})?|post|give {_WHO}|(?:i|we) (?:want|need)|i'd like) an? "
    r"(?:alert|notification|warning|message|heads[- ]up)(?: for)?|(?:i|we) want to (?:know|be (?:alerted"
    r"|notified|told))"
    rf"|let {_WHO} know|(?P<weak>tell me)|tell {_WHO})(?: {_HERE})?"
)
_IF = (
    r"(?P<link>if|when|whenever|as soon as"
    r"|once(?! (?:a|an|per|every) (?:hour|day|week|month))|in case|any ?time|every time|each time)"
)
_PAST = (
    r"\b(?:was|were|did|had|fell|rose|dropped|went|grew|missed|exceeded|happened|changed|increased"
    r"|decreased)\b"
)
_BOUNDED = (
    r"\b(?:every|each|daily|weekly|monthly)\b.* (?:starting|beginning (?:on|next)|for the next|for \d+ \w+s$"
    r"|(?:until|till) (?!(?:\d\d?(?::\d\d)? ?(?:[ap]m)?|noon|midnight)(?:$| on ))|from (?:next|tomorrow)"
    rf"|(?:from|in|during|through) (?:\d\w* )?{timings.MONTH}\b(?!.* every ))"
)
_BOUND = r"(?:(?:this|next) (?:week|month|quarter|year)|(?:in|during|through(?:out)?) (?:q[1-4]|\d{4}))\b"
_ONCE = (
    rf" (?:(?:(?:tomorrow|tonight|(?:next|on) \w+day) {TIMES}|{TIMES} (?:tomorrow|tonight))"
    r"|in (?:an?|\d+) (?:minute|hour)s?)$"
)
_AT_ONCE = r"(?<= )(?:immediately|right away|straight away|at once|asap)(?= if | when(?:ever)? |$)"
_NAMED_REPORT = rf"^(?:an?|the|my|our) (?P<often>(?:{timings.ADVERB} )?+)(?P<about>.+?) {timings.REPORT}\b"
_ASKS = r"(?:how|what|which|who|do|did|is|are)\b"
_THIS = r"(?:this|that|it|these|the same|the above)(?: (?:one|answer|report|question|chart|table|numbers?))?"


def read_wish(text: str) -> Wish | None:
    """None for any other message. "Show me revenue every month" and "make it weekly" ask for a series."""
    if len(text) > MAX_CHARACTERS:
        return None
    text, elsewhere = _take_place(tidied(text))
    front, rest = timings.opening(text)
    if not front.repeats or re.match(rf"{timings.ADVERB} (?!at |on |send |post )", text, re.I):
        front, rest = Timing(), text
    rest = tidied(rest)
    wish = _alert(rest, front) or _report(rest, front)
    return replace(wish, elsewhere=elsewhere) if wish else None


def read_alert(text: str) -> Watch:
    """The `alert` of askbi.yml, which may begin with "if"."""
    return read_watch(re.sub(rf"^{_IF} ", "", tidied(text), flags=re.I))


def read_timing(text: str) -> Timing | None:
    """The `when` of askbi.yml, if all of it is understood."""
    timing, rest = timings.opening(tidied(text))
    return None if rest else timing


def amended(wish: Wish, reply: str) -> Wish | None:
    """The wish with the reply to a question back worked in, or None if the reply is about something else."""
    reply = tidied(reply[:MAX_CHARACTERS])
    span, rest = take_span(reply)
    if wish.watch.condition and span and not rest:
        return replace(wish, watch=with_span(wish.watch, span))
    timing, rest = timings.opening(f"at {reply}" if reply[:1].isdigit() else f" {reply}")
    if timing.slots and not rest:
        return replace(wish, timing=changed(wish.timing, timing))
    watch = read_watch(re.sub(r"^(?:if |when )?(?:it |they )?", "", reply, flags=re.I))
    if wish.is_alert and watch.condition and not watch.question:
        return replace(wish, watch=replace(watch, question=wish.watch.question))
    return None


def changed(old: Timing, new: Timing) -> Timing:
    """New times replace the old times, and new days the old days."""
    kept = replace(old, between=None) if new.times and old.unit != "hour" else old
    if new.days or new.nth:
        kept = replace(kept, weekdays=None)
    clock = Timing(times=old.times, part=old.part, zone=old.zone)
    return replace(kept if kept.joined(new.slots) or not new.repeats else clock, **new.slots)


def _alert(text: str, front: Timing) -> Wish | None:
    text = re.sub(_AT_ONCE, "every hour", text, flags=re.I)
    match = (
        re.fullmatch(rf"(?:check and )?{_ALERT}(?P<when> .+?)?? {_IF} (?P<watch>.+)", text, re.I)
        or re.fullmatch(rf"{_IF} (?P<watch>.+?),? (?:then |please )*{_ALERT}(?P<when> .+)?", text, re.I)
        or re.fullmatch(rf"(?:alert|notify|warn) {_WHO} (?:about|of|on|to) (?P<watch>.+)", text, re.I)
        or re.fullmatch(r"(?:set up|set|create|add|make) an alert (?:for|on) (?P<watch>.+)", text, re.I)
        or re.fullmatch(r"flag (?P<watch>any(?:thing)? .+)", text, re.I)
        or re.fullmatch(
            r"(?:watch|monitor|keep an eye on) (?P<watch>.+?)(?: for (?:anomalies|anything unusual))",
            text,
            re.I,
        )
    )
    if not match:
        return None
    said = match.groupdict()
    middle, unread = timings.opening(said.get("when") or "")
    back, rest = timings.closing(match["watch"])
    checked = re.search(r"[,;.]? ?\b(?:and )?(?:check|look)(?:ing|ed)?(?: it)?$", rest, re.I)
    # In "below 5 a day on weekdays", the weekdays are the days to judge, and not those on which to look.
    repeats = back.repeats and (back.says_every or back.unit or not back.weekdays)
    if not (repeats or checked or (back.times and read_watch(rest).condition)):
        back, rest = Timing(), match["watch"]
    watch = read_watch(rest[: checked.start()] if checked else rest)
    if text.lower().startswith(("watch", "monitor", "keep")):
        watch = read_watch(f"{rest} is unusual")
    timing = replace(front, **middle.slots | back.slots)
    if unread or (not timing.repeats and _is_question(text, said, watch)):
        return None
    return Wish(replace(watch, question=_without_this(watch.question)), timing, is_alert=True)


def _is_question(text: str, said: dict[str, str | None], watch: Watch) -> bool:
    """ "Tell me if revenue fell last week" wants its answer now."""
    if not re.match(r"tell|let|(?:i|we) want to know", text, re.I):
        return False
    is_about_now = (
        said.get("weak")
        and (said.get("link") or "").lower() == "if"
        and re.search(r"\b(?:is|are|'re)\b.*\b(?:today|so far|now|(?:this|last) \w+)$", text, re.I)
    )
    return bool(not watch.condition or is_about_now or re.search(_PAST, text, re.I))


def _report(text: str, front: Timing) -> Wish | None:
    verb = re.match(rf"{_SEND}(?: {_WHO})?(?: {_HERE})?(?:[ :,]+|$)", text, re.I)
    body = re.sub(rf" {_HERE}(?=[ ,]|$)", "", text[verb.end() :] if verb else text, flags=re.I)
    is_schedule = bool(verb and verb["schedule"])
    body = re.sub(_NAMED_REPORT, r"a \g<often>report of \g<about>", body, flags=re.I)
    if is_schedule:
        body = re.sub(r"\b(?:for|to run) (?=every |each |\w+days\b)", "", body, flags=re.I)
    timing, question = _take_timing(body, front)
    question = _without_this(re.sub(rf"^an? {timings.REPORT}(?: (?:of|on|for|with))?\b ?", "", question))
    if is_schedule:
        is_meant = True
    elif verb and not verb["weak"]:
        if not timing.repeats and (vague := timings.unread(question)):
            timing, question = replace(timing, repeats=True), vague
        is_meant = timing.repeats or len(timing.days or (timing.times and timing.weekdays) or ()) > 1
        if not is_meant and re.search(_ONCE, body, re.I):
            raise Refusal("I can't send something once, later. Ask for it now, or say “every Monday at 9”.")
    else:
        is_meant = timing.repeats and _is_meant_anyway(text, timing, front, question, bool(verb))
    if not is_meant:
        return None
    _require_one_endless_timing(body, question)
    return Wish(Watch(question), timing)


def _require_one_endless_timing(body: str, question: str) -> None:
    found = [(timing, after) for _, timing, after in timings.within(body)]
    ends = any(timing.says_every and re.match(_BOUND, after, re.I) for timing, after in found)
    if ends or re.search(_BOUNDED, body, re.I):
        raise Refusal(
            "A schedule begins now and runs until it is stopped, so leave out when it starts or ends. "
            "To name the figure's period, put it first: “revenue this month, every Monday”."
        )
    if any(timing.days and re.match(rf"of {timings.MONTH}\b", after, re.I) for timing, after in found):
        raise Refusal("I can keep to a named month only once a year, as in “every year on 15 March”.")
    for _, timing, after in timings.within(question):
        if (timing.says_every or timing.unit or timing.times) and re.match(r"and\b", after, re.I):
            raise Refusal("One schedule has one rule for when it runs. Ask for each in a message of its own.")


def _is_meant_anyway(text: str, timing: Timing, front: Timing, question: str, has_verb: bool) -> bool:
    """With no word such as "send", the timing must be one that no question would hold."""
    # "Show me each day" and "show it monthly" are series.
    is_of_this = not question and re.search(rf"\b{_THIS}\b(?! {timings.ADVERB}$)", text, re.I)
    if (has_verb and (is_of_this or front.repeats or timing.times)) or (front.unit and front.is_specific):
        return True
    if not (timing.says_every and timing.is_specific) or (re.match(_ASKS, text, re.I) and not front.repeats):
        return False
    return bool(has_verb or timing.times or front.repeats)


def _take_timing(text: str, front: Timing) -> tuple[Timing, str]:
    """The timing may stand before the question, after it, or both. Failing that, it may stand inside."""
    back, rest = timings.closing(text)
    middle, question = timings.opening(rest)
    # "Weekly revenue" is a question, unless nothing else says how often: "send me weekly revenue at 9".
    is_adjective = re.fullmatch(timings.ADVERB, rest.removesuffix(question).strip(), re.I)
    if not middle.repeats or (is_adjective and (front.repeats or back.repeats or not back.times)):
        middle, question = Timing(), rest
    for start, left in ((front.joined(middle.slots), question), (front, rest)):
        if start and (timing := start.joined(back.slots)) and timing.repeats:
            return timing, left
    if front.repeats or not (inside := timings.inside(text)):
        return (front, text) if front.repeats else (back, rest)
    return inside


def _take_place(text: str) -> tuple[str, Literal["direct", "other"] | None]:
    other = r" (?:to|in|into) (?:<[#@][^>]*>|[#@][a-z][\w.-]*|\S+@\S+\.\w+)| (?:by|via|as an) e-?mail"
    direct = r" (?:privately|in private|(?:in|by|as|via)(?: a)? (?:dm|direct message))\b"
    someone = (
        rf"^(?:(?:alert|notify|warn|ping) (?!{_WHO} |it |here |immediately |asap |{timings.ADVERB} )\S+"
        r"|(?:text|call) me)(?= if | when )"
    )
    rest = re.sub(someone, "alert me", re.sub(f"{other}|{direct}", "", text, flags=re.I), flags=re.I)
    if re.search(rf"{other}|{someone}|\be-?mail {_WHO}\b", text, re.I):
        return rest, "other"
    return rest, "direct" if re.search(rf"{direct}|\bdm me\b", text, re.I) else None


def _without_this(question: str) -> str:
    return "" if re.fullmatch(_THIS, question, re.I) else question
