"""The queries that analysts approved with "Trust this"."""

from datetime import UTC, datetime

import sqlalchemy as sa

from bot.answer import Asker
from bot.store.database import Database
from bot.store.schema import trusted
from config.definitions import TrustedQuery


class Trusted:
    """`scope` says which warehouse a query is for, since one store may serve several."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, scope: str) -> dict[str, TrustedQuery]:
        """By name, oldest first."""
        query = sa.select(trusted.c.name, trusted.c.query).where(trusted.c.scope == scope)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(trusted.c.at)).all()
        return {name: TrustedQuery.model_validate(fields) for name, fields in rows}

    def add(self, scope: str, name: str, query: TrustedQuery, asker: Asker) -> None:
        """It replaces one of the same name."""
        row = {
            "scope": scope,
            "name": name,
            "query": query.model_dump(mode="json", exclude_defaults=True),
            "platform": asker.platform,
            "user_id": asker.user,
            "at": datetime.now(UTC),
        }
        with self._database.writing() as connection:
            connection.execute(self._database.upsert(trusted), row)

    def remove(self, scope: str, name: str) -> bool:
        """False if there was none."""
        removal = trusted.delete().where(trusted.c.scope == scope, trusted.c.name == name)
        with self._database.writing() as connection:
            return connection.execute(removal).rowcount > 0
