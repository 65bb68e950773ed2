"""All that follows from one version of askbi.yml: the warehouse, the definitions and the model."""

import logging
import threading
from contextlib import suppress
from datetime import date
from pathlib import PurePath
from typing import TYPE_CHECKING

from sqlalchemy import make_url

from bot.agent.endpoint import find_endpoint
from bot.agent.health import NO_MODEL, model_health
from bot.agent.profile_text import warm
from bot.answer import Health, Record
from bot.common.importing import importing
from bot.common.periods import Calendar
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.language.parameters import period_of
from bot.query.profiling import fill_profile
from bot.trust.visibility import visible_queries
from bot.warehouse.catalog import Catalog
from bot.warehouse.connection import Connection, Warehouse
from bot.warehouse.engines import dialect_of
from bot.warehouse.profile import Storage
from config.definitions import TrustedQuery
from config.environment import Environment, cache_folder
from config.errors import SettingsError
from config.model import ModelSettings
from config.settings import Config

if TYPE_CHECKING:
    from bot.agent.agent import Agent

log = logging.getLogger(__name__)

Approved = dict[str, TrustedQuery]


class Project:
    """The parts that one config gives. The whole config is checked, and a fault is a SettingsError."""

    def __init__(self, config: Config, environment: Environment, profiles: Storage | None = None) -> None:
        self.config = config
        self.endpoint = find_endpoint(config, environment)
        self.warehouse = Warehouse(config, cache_folder(), profiles)
        self.scope = scope_of(config, self.warehouse.dialect)
        self._agent: Agent | None = None
        self._model_record = Record()
        self._lock = threading.Lock()
        try:
            self._bound = {"": (self.warehouse.catalog, Approved(), self._checked())}
        except BaseException:
            self.warehouse.close()
            raise

    def definitions(self, connection: Connection, approved: Approved) -> Definitions:
        """The definitions, and the queries that analysts approved, as far as this role may use them."""
        catalog: Catalog = connection.catalog
        known = self._bound.get(connection.fingerprint)
        if not known or known[0] is not catalog or known[1] != approved:
            # Names are looked up among all tables, so that a denied one never turns into its namesake.
            definitions = Definitions(
                self.config,
                self.warehouse.catalog,
                connection.dialect,
                strict=False,
                check=connection.check,
                visible=catalog,
                approved=approved,
            )
            definitions.trusted = visible_queries(definitions, connection)
            for problem in definitions.problems if not connection.restricted else ():
                log.warning("Not used: %s", problem)
            known = self._bound[connection.fingerprint] = (catalog, approved, definitions)
        return known[2]

    def refresh_profiles(self, approved: Approved) -> None:
        """Reads whatever is due in each role's profile. With probes off, only questions read it."""
        for connection in self.warehouse.to_profile() if self.config.checks.probes else ():
            with suppress(Refusal):
                definitions = self.definitions(connection, approved)
                fill_profile(definitions, connection)
                if self.endpoint:
                    warm(definitions, connection)

    def agent(self) -> "Agent | None":
        """The agent, made when it is first needed: importing LangChain outlasts a whole covered answer."""
        with self._lock:
            if self.endpoint and not self._agent:
                with importing():
                    from bot.agent.agent import Agent
                    from bot.agent.client import Client

                    settings = self.config.model or ModelSettings()
                    self._agent = Agent(Client(self.endpoint, settings, self._model_record))
            return self._agent

    def health(self) -> list[Health]:
        """The lines of the Status tab. They cost no tokens."""
        model = model_health(self.endpoint, self._model_record) if self.endpoint else NO_MODEL
        return [*self.warehouse.health(), model]

    def _checked(self) -> Definitions:
        for name, query in self.config.trusted.items():
            try:
                period_of(query, Calendar.of(self.config, date.today()))
            except Refusal as refusal:
                raise SettingsError(f"{self.config.where('trusted', name)}: {refusal}") from None
        connection = self.warehouse.connection()
        try:
            return Definitions(self.config, connection.catalog, connection.dialect, check=connection.check)
        except SettingsError:
            self.warehouse.refresh()  # The catalog may have come from the cache, and lack what is new.
            return Definitions(self.config, connection.catalog, connection.dialect, check=connection.check)


def scope_of(config: Config, dialect: str) -> str:
    """Names the warehouse in the store. It outlasts a new host, password or folder."""
    database = make_url(config.warehouse.url.get_secret_value()).database or ""
    return f"{dialect}/{PurePath(database).name if dialect_of(dialect).in_file else database}".lower()
