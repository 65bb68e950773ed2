"""Column types that take any Python text, and behave alike in SQLite and PostgreSQL."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, Integer, Text, TypeDecorator

# PostgreSQL cannot index much over 2,700 bytes, and a character takes up to four.
_KEY_CHARACTERS = 500

# SQLite numbers rows by itself only in a column declared as INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")


def _storable(text: str) -> str:
    """Neither driver can send a lone surrogate, and PostgreSQL holds no NUL."""
    return text.encode(errors="backslashreplace").decode().replace("\0", r"\x00")


class Words(TypeDecorator[str]):
    """Text for people to read."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else _storable(value)


class Key(TypeDecorator[str]):
    """Text that rows are found by. One that cannot be indexed as it is gives way to its hash."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else stored_key(value)


def stored_key(key: str) -> str:
    if len(key) <= _KEY_CHARACTERS and _storable(key) == key:
        return key
    return "sha256:" + hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()


class Document(TypeDecorator[Any]):
    """JSON in ASCII, which brings back every character as it was. `jsonb` would refuse some."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(value, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


class Moment(TypeDecorator[datetime]):
    """A point in time, kept in UTC since SQLite has no time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)
