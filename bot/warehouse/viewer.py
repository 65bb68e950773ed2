"""One role at the warehouse: its account, and its view as the catalog changes."""

import hashlib
import json
import logging
import threading

from sqlalchemy import make_url

from bot.errors import Refusal
from bot.warehouse.source import Source
from bot.warehouse.view import View, is_restricted
from config.errors import SettingsError
from config.settings import Config, Role

log = logging.getLogger(__name__)


class Viewer:
    def __init__(self, name: str, role: Role, own: Source, main: Source, config: Config) -> None:
        self.source = own
        self.restricted = is_restricted(role)
        self.fingerprint = _fingerprint(role)
        self._name, self._role, self._main, self._config = name, role, main, config
        self._lock = threading.Lock()
        self._view = View(role, own.engine, own.snapshot, main.snapshot, config)
        self._view.validate()

    @property
    def view(self) -> View:
        """Where the rules no longer fit the warehouse, the role sees nothing until they do."""
        snapshots = (self.source.current(), self._main.current())
        with self._lock:
            if self._view.snapshots != snapshots:
                try:
                    self._view = View(self._role, self.source.engine, *snapshots, self._config)
                except SettingsError as error:
                    log.error("access.roles.%s.%s", self._name, error)
                    raise Refusal(
                        "Your role's rules no longer fit the warehouse, so I can't tell what you may see. "
                        "The BI team will find the cause with `askbi doctor`."
                    ) from None
            return self._view

    def look_again(self) -> bool:
        """Whether a new reading of the catalog finds a change."""
        before = self._view.snapshots
        for source in {self.source, self._main}:
            source.look_again()
        return (self.source.snapshot, self._main.snapshot) != before


def _fingerprint(role: Role) -> str:
    if not is_restricted(role) and not role.url:
        return ""
    # Without the password, so that stored answers outlive a change of it.
    account = make_url(role.url.get_secret_value().strip()).render_as_string() if role.url else ""
    rules = [sorted(map(str.lower, role.deny)), sorted(role.rows.items()), sorted(map(str.lower, role.allow))]
    return hashlib.sha256(json.dumps([rules, account]).encode()).hexdigest()[:32]
