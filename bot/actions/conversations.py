"""A person's own conversations, as the web page lists and shows them."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from bot.actions.base import ServiceBase
from bot.answer import MAX_QUESTION_CHARACTERS, Answer, Asker, Question
from bot.common.formatting import shortened
from bot.errors import Refusal
from bot.state import ThreadState
from bot.store.answers import Stored
from bot.store.conversations import Conversations
from bot.store.review import Review

_MAX_SEARCH_WORDS = 10


@dataclass(frozen=True)
class Summary:
    """One line of the list of conversations."""

    thread: str
    title: str
    used_at: datetime


@dataclass(frozen=True)
class Exchange:
    """An answer, and what has been done with it since."""

    answer: Answer
    message: str | None = None
    aside: bool = False
    """It is no answer to a question about the data, so no button applies to it."""
    vote: bool | None = None
    sent: bool = False
    trusted_as: str | None = None
    """The trusted query that was made of its SQL. One with corrected SQL does not vouch for this answer."""


@dataclass(frozen=True)
class Transcript:
    """The end of a conversation."""

    exchanges: list[Exchange]
    older: bool
    hidden: int
    """How many of these turns were given under access rights that the person no longer has."""
    waiting: list[dict[str, Any]]
    """The payloads of its unfinished jobs."""


def summaries(service: ServiceBase, asker: Asker, search: str, most: int) -> list[Summary]:
    """The conversation that was used last comes first."""
    caller, words = service.caller(asker), search.split()[:_MAX_SEARCH_WORDS]
    found = (
        Summary(last.answer.thread, seen[0].answer.question, last.answer.asked_at)
        for first, last in Conversations(service.store.database).ends(asker, service.scope, words)
        if (seen := [stored for stored in (first, last) if caller.may_see(stored)])
    )
    return list(islice(found, most))


def transcript(service: ServiceBase, asker: Asker, thread: str, most: int) -> Transcript:
    caller, conversations = service.caller(asker), Conversations(service.store.database)
    # A job is finished after its answer is saved, so in this order no question falls between the two.
    waiting = conversations.waiting(thread)
    turns = conversations.last_turns(thread, service.scope, most + 1)
    seen = [stored for stored in turns[-most:] if caller.may_see(stored)]
    ids = [stored.answer.id for stored in seen]
    votes, names = conversations.votes(asker, ids), conversations.trusted_names(ids)
    sent = Review(service.store.database).sent(ids)
    exchanges = [
        Exchange(
            one.answer,
            one.message,
            one.answer.state.aside,
            votes.get(key),
            key in sent,
            names.get((key, one.answer.sql or "")),
        )
        for key, one in zip(ids, seen, strict=True)
    ]
    return Transcript(exchanges, len(turns) > most, len(turns[-most:]) - len(seen), waiting)


def reply_to(service: ServiceBase, asker: Asker, message: str) -> Exchange:
    """The reply to a message whose job has ended."""
    caller, found = service.caller(asker), service.store.answers.by_message(message)
    if not found:
        raise Refusal("That question got no answer. Please ask it again.")
    answer = caller.stored(found.answer.id).answer
    return Exchange(answer, message, answer.state.aside)


def keep_aside(service: ServiceBase, question: Question, answer: Answer) -> None:
    """Keep a reply that the bot itself does not store, such as a refusal, where no platform keeps it."""
    caller = service.caller(question.asker)
    rights = Stored(
        answer,
        question.asker,
        role=caller.role,
        fingerprint=caller.connection.fingerprint,
        scope=service.scope,
        own_account=caller.own_account,
    )
    asked = shortened(question.text, MAX_QUESTION_CHARACTERS)
    reply = answer.replace(thread=question.thread, question=asked, asked_at=datetime.now(UTC))
    _append(service, reply, rights, question.message)


def add_notice(service: ServiceBase, answer_id: str, text: str, message: str) -> None:
    """Say something about an answer at the end of its thread, to whoever may see that answer."""
    if stored := service.store.answers.get(answer_id):
        _append(service, Answer(text=text, thread=stored.answer.thread), stored, message)


def _append(service: ServiceBase, answer: Answer, rights: Stored, message: str | None) -> None:
    answers = service.store.answers
    if message and answers.by_message(message):
        return
    last = answers.latest(answer.thread)
    aside = answer.replace(id=secrets.token_hex(8), state=ThreadState(aside=True))
    previous = last.answer.id if last else None
    answers.save(replace(rights, answer=aside, previous=previous, message=message, today=service.today))
