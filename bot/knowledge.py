"""All that follows from one version of askbi.yml: the warehouse, the definitions and the model."""

import logging
import threading
from pathlib import PurePath
from typing import TYPE_CHECKING

from sqlalchemy import make_url

from bot.agent.endpoint import find_endpoint
from bot.answer import Health
from bot.errors import Outage, QueryError
from bot.semantic.model import Semantics
from bot.warehouse.catalog import Catalog
from bot.warehouse.door import Door, Warehouse
from config.definitions import TrustedQuery
from config.environment import Environment, cache_folder
from config.errors import SettingsError
from config.settings import Config

if TYPE_CHECKING:
    from bot.agent.agent import Agent

log = logging.getLogger(__name__)

Approved = dict[str, TrustedQuery]


class Knowledge:
    """Making one checks the whole config, and raises SettingsError for the first fault."""

    def __init__(self, config: Config, environment: Environment) -> None:
        self.config = config
        self.endpoint = find_endpoint(config, environment)
        self.warehouse = Warehouse(config, cache_folder())
        self.scope = scope_of(config, self.warehouse.dialect)
        self._agent: Agent | None = None
        self._lock = threading.Lock()
        try:
            self._bound = {"": (self.warehouse.catalog, Approved(), self._checked())}
        except BaseException:
            self.warehouse.close()
            raise

    def semantics(self, door: Door, approved: Approved) -> Semantics:
        """The definitions, and the queries that analysts approved, that fit what this door lets through."""
        catalog: Catalog = door.catalog
        known = self._bound.get(door.fingerprint)
        if not known or known[0] is not catalog or known[1] != approved:
            # Names are looked up among all tables, so that a denied one never turns into its namesake.
            semantics = Semantics(
                self.config,
                self.warehouse.catalog,
                door.dialect,
                strict=False,
                check=door.check,
                approved=approved,
            )
            for problem in semantics.problems if not door.restricted else ():
                log.warning("Not used: %s", problem)
            known = self._bound[door.fingerprint] = (catalog, approved, semantics)
        return known[2]

    def agent(self) -> "Agent | None":
        """Made when first needed, since importing LangChain takes longer than a whole covered answer."""
        with self._lock:
            if self.endpoint and not self._agent:
                from bot.agent.agent import Agent

                self._agent = Agent(self.config, self.endpoint)
            return self._agent

    def health(self) -> list[Health]:
        """The warehouse is asked; the model is not, since that would cost tokens."""
        engine = self.warehouse.engine
        try:
            self.warehouse.door().run("SELECT 1", "probe")
            warehouse = Health("Warehouse", "ok", f"Connected to {engine.title}.")
        except (QueryError, Outage) as error:
            warehouse = Health("Warehouse", "error", str(error))
        if self.endpoint:
            return [
                warehouse,
                Health("Model", "ok", f"{self.endpoint.name} is configured, at {self.endpoint.place}."),
            ]
        advice = (
            "None, so only what the definitions cover is answered. Set OPENAI_API_KEY or OPENAI_BASE_URL."
        )
        return [warehouse, Health("Model", "warning", advice)]

    def _checked(self) -> Semantics:
        door = self.warehouse.door()
        try:
            return Semantics(self.config, door.catalog, door.dialect, check=door.check)
        except SettingsError:
            self.warehouse.refresh()  # The catalog may have come from the cache, and lack what is new.
            return Semantics(self.config, door.catalog, door.dialect, check=door.check)


def scope_of(config: Config, dialect: str) -> str:
    """Names the warehouse in the store. It outlasts a new host, password or folder."""
    database = make_url(config.warehouse.url.get_secret_value()).database or ""
    return f"{dialect}/{PurePath(database).name if dialect in ('sqlite', 'duckdb') else database}".lower()
