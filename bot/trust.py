"""Turns a generated answer into a trusted query, under a question that stands alone."""

import re
from collections.abc import Sequence
from datetime import date

from bot.answer import MAX_QUESTION_CHARACTERS, Answer
from bot.checks.fragments import leaning_words, without_periods
from bot.errors import Refusal
from bot.moving_dates import with_moving_dates
from bot.semantic.dates import find_periods
from bot.semantic.periods import Calendar
from bot.warehouse.door import Door
from config.definitions import TrustedQuery

_OPENING = re.compile(
    r"^\W*(?:(?:ok(?:ay)?|and|but|also|now|then|what about|how about)\b\W*)*", re.IGNORECASE
)
_ONLY_LINKS = re.compile(r"\W*(?:(?:in|for|during|on|the)\W*)*", re.IGNORECASE)


def standalone_question(answer: Answer, history: Sequence[Answer]) -> str:
    """A draft for the analyst to edit: the model's own, or else the follow-up merged into what it follows."""
    if offered := str(answer.memory.get("standalone") or "").strip():
        return _one_line(offered)
    question, calendar = _one_line(answer.question), Calendar(date.today())
    earlier = _before(answer, history)
    if not earlier or not leaning_words(question, calendar):
        return question
    return _merged(standalone_question(earlier[-1], earlier[:-1]), question, calendar)


def make_trusted(
    answer: Answer, question: str, history: Sequence[Answer], calendar: Calendar, door: Door
) -> TrustedQuery:
    """`calendar.today` is the day on which the answer was given."""
    if answer.approach != "generated" or answer.status != "answered" or not answer.sql:
        raise Refusal("Only an answer from generated SQL can be trusted, and this is not one.")
    question = _one_line(question)
    _require_standalone(question, answer, history, calendar)
    sql, period = with_moving_dates(door.check(answer.sql).sql, question, calendar, door.dialect)
    return TrustedQuery(questions=[question], sql=sql, period=period)


def _require_standalone(question: str, answer: Answer, history: Sequence[Answer], calendar: Calendar) -> None:
    if not any(map(str.isalnum, question)):
        raise Refusal("Write the question that this query answers.")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise Refusal(f"The question is longer than {MAX_QUESTION_CHARACTERS:,} characters.")
    if "{" in question or "}" in question:
        raise Refusal(
            "Leave the braces out of the question. They mark a parameter, and this query has none. "
            "To give it some, export it and edit it in askbi.yml."
        )
    if question.lower().strip(".!?") in ("help", "new", "sql"):
        raise Refusal(f"“{question}” is a command, so it cannot be a question.")
    if words := leaning_words(question, calendar):
        raise Refusal(
            f"The question leans on its conversation (“{words}”). "
            "Reword it so that someone who has not seen the thread would ask it that way."
        )
    # Word lists know one language. The model's own rewording shows a follow-up in any.
    draft = standalone_question(answer, history)
    if (
        _before(answer, history)
        and question == _one_line(answer.question)
        and len(draft) > 1.5 * len(question)
    ):
        raise Refusal(f"The question was a follow-up. Reword it so that it stands alone, such as “{draft}”")


def _before(answer: Answer, history: Sequence[Answer]) -> list[Answer]:
    """The earlier turns that ran a query."""
    return [other for other in history if other.sql and other.asked_at != answer.asked_at]


def _merged(previous: str, follow_up: str, calendar: Calendar) -> str:
    fragment = _OPENING.sub("", follow_up).rstrip("?.! ")
    stem = previous.rstrip("?.! ")
    mark = previous[len(stem) :]
    old, new = find_periods(stem, calendar), find_periods(fragment, calendar)
    if len(old) == len(new) == 1 and _ONLY_LINKS.fullmatch(without_periods(fragment, calendar)):
        head, _, tail = stem.partition(old[0][0])
        return re.sub(r"\b(?:in|for|during|on) $", "", head, flags=re.IGNORECASE) + fragment + tail + mark
    return f"{stem}, {fragment[:1].lower()}{fragment[1:]}{mark}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
