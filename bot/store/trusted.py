"""The queries that analysts approved with "Trust this"."""

from collections.abc import Container
from datetime import UTC, datetime
from itertools import count
from typing import Any

import sqlalchemy as sa
from pydantic import Field

from bot.answer import Asker
from bot.store.database import Database
from bot.store.schema import trusted
from config.definitions import TrustedQuery

_IN_SCOPE = sa.select(trusted).where(trusted.c.scope == sa.bindparam("scope")).order_by(trusted.c.at)


class ApprovedQuery(TrustedQuery):
    """A trusted query from the store, with the facts of its approval."""

    by: str = Field(exclude=True)
    at: datetime = Field(exclude=True)
    fingerprint: str | None = Field(exclude=True)
    """That of the approver's role. The first release did not record it."""
    answer_id: str | None = Field(exclude=True)
    withdrawn: bool = Field(exclude=True)


class Trusted:
    """`scope` says which warehouse a query is for, since one store may serve several."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, scope: str) -> dict[str, TrustedQuery]:
        """Those in use, by name, oldest first."""
        return {name: query for name, query in self.with_withdrawn(scope).items() if not query.withdrawn}

    def with_withdrawn(self, scope: str) -> dict[str, ApprovedQuery]:
        with self._database.reading() as connection:
            return {row.name: _from_row(row) for row in connection.execute(_IN_SCOPE, {"scope": scope})}

    def add(
        self,
        scope: str,
        name: str,
        query: TrustedQuery,
        asker: Asker,
        fingerprint: str = "",
        answer_id: str | None = None,
    ) -> str | None:
        """An earlier query of that name is kept as withdrawn, under the name that is returned."""
        now = datetime.now(UTC)
        row = {
            "scope": scope,
            "name": name,
            "query": query.model_dump(mode="json", exclude_defaults=True),
            "platform": asker.platform,
            "user_id": asker.user,
            "at": now,
            "fingerprint": fingerprint,
            "answer_id": answer_id,
            "withdrawn_at": None,
        }
        with self._database.writing() as connection:
            names = set(connection.scalars(sa.select(trusted.c.name).where(trusted.c.scope == scope)))
            kept = free_name(f"{name}_earlier", names) if name in names else None
            if kept:
                connection.execute(_update(scope, name).values(name=kept, withdrawn_at=now))
            connection.execute(self._database.upsert(trusted), row)
        return kept

    def remove(self, scope: str, name: str) -> bool:
        """Withdraws it, so that it can be restored. False if none of that name is in use."""
        in_use = _update(scope, name).where(trusted.c.withdrawn_at.is_(None))
        with self._database.writing() as connection:
            return connection.execute(in_use.values(withdrawn_at=datetime.now(UTC))).rowcount > 0

    def restore(self, scope: str, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute(_update(scope, name).values(withdrawn_at=None))


def free_name(stem: str, taken: Container[str]) -> str:
    return next(name for n in count(1) if (name := f"{stem}_{n}" if n > 1 else stem) not in taken)


def _update(scope: str, name: str) -> sa.Update:
    return trusted.update().where(trusted.c.scope == scope, trusted.c.name == name)


def _from_row(row: sa.Row[Any]) -> ApprovedQuery:
    return ApprovedQuery(
        **row.query,
        by=row.user_id,
        at=row.at,
        fingerprint=row.fingerprint,
        answer_id=row.answer_id,
        withdrawn=row.withdrawn_at is not None,
    )
