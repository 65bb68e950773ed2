"""Posting to one Slack conversation."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from slack_sdk import WebClient

from adapters.chat import Task, file_caption, later, notice
from adapters.fitting import Json
from adapters.presentation import Presentation
from adapters.slack import render
from adapters.slack.api import call
from adapters.slack.places import Place, message_key
from adapters.workers import Job
from bot.answer import Export
from bot.errors import Outage, Refusal

log = logging.getLogger(__name__)

WORKING = "Working on it…"


def post(client: WebClient, place: Place, message: Json) -> str:
    where = {"channel": place.channel, "thread_ts": place.thread or None}
    return str(
        call(client.chat_postMessage, **where, **message, unfurl_links=False, unfurl_media=False)["ts"]
    )


def whisper(client: WebClient, place: Place, user: str, message: Json) -> None:
    call(
        client.chat_postEphemeral, channel=place.channel, thread_ts=place.thread or None, user=user, **message
    )


class Conversation:
    """A reply is a placeholder that is then updated, so a job that runs again cannot double it."""

    def __init__(self, client: WebClient, task: Task, job: Job) -> None:
        self._client = client
        self._place = Place(**task.place)
        self._task = task
        self._job = job
        self._placeholder: str | None = job.progress.get("placeholder")

    @contextmanager
    def working(self) -> Iterator[None]:
        if not self._placeholder:
            with suppress(Refusal):
                self._post(render.said(WORKING))
        try:
            yield
        except Outage as outage:
            # Not in the placeholder: another server may have taken the job over, and answered there.
            self.tell(later(outage))
            raise

    def reply(self, view: Presentation, answer_id: str = "") -> str | None:
        for message in render.forms(view, answer_id):
            try:
                return message_key(self._place.channel, self._put(message))
            except Refusal as refusal:
                log.warning("Slack refused a reply in %s: %s", self._place.channel, refusal)
        return None

    def tell(self, text: str) -> None:
        self._whisper(render.said(text))

    def show_sql(self, title: str, sql: str) -> None:
        """Privately after a click. The message "sql" is answered where it was asked."""
        messages = render.sql_messages(title, sql) or [render.said("This answer has no SQL.")]
        if not self._task.question:
            for message in messages:
                self._whisper(message)
            return
        try:
            self._put(messages[0])
            for number in range(self._job.progress.get("pages", 1), len(messages)):
                post(self._client, self._place, messages[number])
                self._job.remember(pages=number + 1)
        except Refusal:
            self.reply(notice(f"{title}\n{sql}"))

    def send_file(self, export: Export, answer_id: str) -> None:
        try:
            call(
                self._client.files_upload_v2,
                channel=self._place.channel,
                thread_ts=self._place.thread or None,
                filename=export.filename,
                content=export.content,
                initial_comment=file_caption(export),
            )
        except Refusal as refusal:
            self.tell(f"Slack did not take the file ({refusal}). The app needs the files:write scope.")

    def _put(self, message: Json) -> str:
        if self._placeholder:
            try:
                call(self._client.chat_update, channel=self._place.channel, ts=self._placeholder, **message)
                return self._placeholder
            except Refusal as refusal:
                # Any other refusal means that the placeholder is gone, or cannot be changed.
                if str(refusal).startswith(("invalid_blocks", "invalid_arg", "msg_", "only_one")):
                    raise
        return self._post(message)

    def _post(self, message: Json) -> str:
        self._placeholder = ts = post(self._client, self._place, message)
        try:
            self._job.remember(placeholder=ts)
        except Outage as outage:
            # No later run will know of this message, so it must not go on promising an answer.
            with suppress(Outage, Refusal):
                call(
                    self._client.chat_update, channel=self._place.channel, ts=ts, **render.said(later(outage))
                )
            raise
        return ts

    def _whisper(self, message: Json) -> None:
        try:
            whisper(self._client, self._place, self._task.asker.user, message)
        except Refusal as refusal:
            log.warning("Slack refused a private message in %s: %s", self._place.channel, refusal)
