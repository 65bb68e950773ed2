"""The store as the rest of askbi sees it."""

import sqlalchemy as sa

from bot.answer import Health
from bot.errors import Outage
from bot.store import retention
from bot.store.answers import Answers
from bot.store.audit import Audit
from bot.store.database import Database, cause
from bot.store.inbox import Inbox
from bot.store.migrations import migrate
from bot.store.places import Places
from bot.store.profile import Profiles
from bot.store.schema import REVISION, inbox
from bot.store.trusted import Trusted
from config.errors import SettingsError


class Store:
    """Opening it migrates it. From then on, every method raises Outage while the database is away."""

    def __init__(self, url: str | None = None) -> None:
        self.database = Database(url)
        try:
            migrate(self.database)
        except Outage as outage:
            raise SettingsError(self._trouble(outage)) from None
        self.answers = Answers(self.database)
        self.trusted = Trusted(self.database)
        self.audit = Audit(self.database)
        self.inbox = Inbox(self.database)
        self.profiles = Profiles(self.database)
        self.places = Places(self.database)

    def expire(self, scope: str, days: int) -> int:
        """Remove the results and wording of answers past the retention period, and count them."""
        return retention.expire(self.database, scope, days)

    def forget(self, user: str) -> retention.Forgotten:
        return retention.forget(self.database, user)

    def health(self) -> Health:
        """The store holds everyone's answers, so where it lies is for analysts alone."""
        try:
            with self.database.reading() as connection:
                connection.execute(sa.select(inbox.c.number).limit(1)).all()
        except Outage as outage:
            return Health("Store", "error", self._trouble(outage), for_analysts=True)
        return Health("Store", "ok", f"{self.database.place}, format {REVISION}", for_analysts=True)

    def close(self) -> None:
        self.database.engine.dispose()

    def _trouble(self, outage: Outage) -> str:
        return f"The store ({self.database.place}) cannot be used: {cause(outage)}. Check ASKBI_STATE_URL."
