"""Engines behind a network: a pool of connections, each tried before it is used."""

from contextlib import AbstractContextManager
from typing import Any

import sqlalchemy
from sqlalchemy import URL

from bot.errors import Outage
from bot.warehouse.engines.base import Engine
from config.errors import SettingsError

CONNECT_SECONDS = 10


class ServerEngine(Engine):
    driver: str
    """SQLAlchemy's name for it. It replaces whichever driver the URL names."""

    def __init__(self, url: URL, pool_size: int) -> None:
        super().__init__(url, pool_size)
        port = f":{url.port}" if url.port else ""
        self.place = f"{url.host or 'localhost'}{port}/{url.database or ''}"
        try:
            self._pool = sqlalchemy.create_engine(
                url.set(drivername=self.driver),
                pool_size=pool_size,
                max_overflow=pool_size,
                pool_pre_ping=True,
                pool_use_lifo=True,
                connect_args={
                    name: value for name, value in self._defaults().items() if name not in url.query
                },
            )
        except (sqlalchemy.exc.ArgumentError, ValueError) as error:
            raise self._wrong_option(error) from None

    def check(self) -> None:
        try:
            super().check()
        except (TypeError, ValueError, OSError) as error:
            raise self._wrong_option(error) from None

    def close(self) -> None:
        self._pool.dispose()

    def _defaults(self) -> dict[str, Any]:
        """Arguments for the driver, where the URL does not give them."""
        return {}

    def _connect(self) -> Any:
        try:
            return self._pool.raw_connection()
        except sqlalchemy.exc.DBAPIError as error:
            raise error.orig or error from None

    def _connection(self) -> AbstractContextManager[Any]:
        try:
            return super()._connection()
        except sqlalchemy.exc.TimeoutError:
            raise Outage("The warehouse is busy with other questions. Try again in a moment.") from None

    def _lost(self, error: Exception, connection: Any) -> Outage:
        connection.invalidate()
        return self._outage(error)

    def _wrong_option(self, error: Exception) -> SettingsError:
        return SettingsError(
            f"The {self.title} driver does not accept the warehouse URL: {self._reason(error)}."
            " Check the options after the ?."
        )
