"""Posting to one Teams conversation."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from adapters.chat import Task, later, notice
from adapters.fitting import Json
from adapters.presentation import Presentation
from adapters.teams import render
from adapters.teams.api import Connector
from adapters.workers import Job
from bot.answer import Export
from bot.errors import Outage, Refusal

log = logging.getLogger(__name__)

_TYPING_SECONDS = 4


class Conversation:
    """The job counts the cards that it has sent, so that a second run sends only the rest."""

    def __init__(self, connector: Connector, task: Task, job: Job) -> None:
        self._connector = connector
        self._task = task
        self._job = job
        self._cards = 0

    @contextmanager
    def working(self) -> Iterator[None]:
        done = threading.Event()
        typist = threading.Thread(target=self._type, args=[done], daemon=True)
        typist.start()
        try:
            yield
        except Outage as outage:
            with suppress(Refusal):
                self._connector.send(self._task.place, render.card(notice(later(outage))))
            raise
        finally:
            done.set()
            typist.join()

    def reply(self, view: Presentation, answer_id: str = "") -> None:
        """A card that Teams refuses is sent again without its largest parts."""
        bare = replace(view, table=None, chart=None, sql=None)
        if view.table:
            bare = replace(bare, notes=[*view.notes, "Teams did not take the table."])
        self._send(*(render.card(form, answer_id, files=self._task.asker.direct) for form in (view, bare)))

    def tell(self, text: str) -> None:
        self.reply(notice(text))

    def show_sql(self, title: str, sql: str) -> None:
        for card in render.sql_cards(title, sql):
            self._send(card)

    def send_file(self, export: Export, answer_id: str) -> None:
        """First Teams asks the person's consent. Their yes brings the address to upload to."""
        place = self._task.place
        if "uploadUrl" not in place:
            self._send(render.consent_card(export, answer_id))
            return
        try:
            self._connector.upload(place["uploadUrl"], export.content)
        except (Refusal, Outage):
            self.tell("OneDrive did not take the file. Press CSV to try again.")
        else:
            self._send(render.file_card(place))

    def _send(self, *forms: Json) -> None:
        self._cards += 1
        if self._cards <= self._job.progress.get("cards", 0):
            return
        for activity in forms:
            try:
                self._connector.send(self._task.place, activity)
                break
            except Refusal as refusal:
                log.warning("Teams refused a reply in %s: %s", self._task.asker.channel, refusal)
        # Raising would run the job again, and send this card twice for certain.
        with suppress(Outage):
            self._job.remember(cards=self._cards)

    def _type(self, done: threading.Event) -> None:
        """The sign fades after a few seconds."""
        while True:
            with suppress(Outage, Refusal):
                self._connector.send(self._task.place, {"type": "typing"}, patient=False)
            if done.wait(_TYPING_SECONDS):
                return
