"""The first format. A released migration never changes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _number() -> sa.Column[int]:
    return sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True)


def _key(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, primary_key=True) for name in names]


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    _answers()
    _trusted()
    _audit()
    _inbox()


def _answers() -> None:
    op.create_table(
        "answers",
        _number(),
        *_required(sa.Text, "id", "thread", "scope", "platform", "user_id", "channel"),
        sa.Column("previous", sa.Text),
        *_required(sa.DateTime, "asked_at"),
        *_required(sa.Date, "today"),
        *_required(sa.Boolean, "has_sql", "expired"),
        *_required(sa.Text, "context", "answer"),
        sa.Column("result", sa.Text),
    )
    op.create_index("answers_by_id", "answers", ["id"], unique=True)
    op.create_index("answers_by_thread", "answers", ["thread", "number"])
    op.create_index("answers_by_user", "answers", ["user_id", "number"])
    op.create_index("answers_by_age", "answers", ["expired", "scope", "asked_at"])
    op.create_table("messages", *_key("key"), *_required(sa.Text, "answer_id"))
    op.create_table(
        "votes",
        *_key("answer_id", "platform", "user_id"),
        *_required(sa.Boolean, "up"),
        *_required(sa.DateTime, "at"),
    )
    op.create_table("retention", *_key("scope"), *_required(sa.Integer, "days"))


def _trusted() -> None:
    op.create_table(
        "trusted",
        *_key("scope", "name"),
        *_required(sa.Text, "query", "platform", "user_id"),
        *_required(sa.DateTime, "at"),
    )


def _audit() -> None:
    op.create_table(
        "audit",
        _number(),
        *_required(sa.DateTime, "at"),
        *_required(sa.Text, "kind", "platform", "user_id", "channel", "thread", "answer_id"),
        sa.Column("role", sa.Text),
        *_required(sa.Text, "approach", "outcome"),
        *_required(sa.Integer, "rows", "model_calls", "tokens"),
        *_required(sa.Double, "seconds"),
        *_required(sa.Text, "question", "statements"),
        sa.Column("sql", sa.Text),
    )
    op.create_index("audit_by_time", "audit", ["at", "tokens"])
    op.create_index("audit_by_user", "audit", ["user_id", "at"])


def _inbox() -> None:
    op.create_table(
        "inbox",
        _number(),
        *_required(sa.Text, "platform", "conversation"),
        *_required(sa.DateTime, "received_at"),
        sa.Column("owner", sa.Text),
        *_required(sa.Double, "due"),
        *_required(sa.Integer, "attempts", "errors", "crashes"),
        *_required(sa.Text, "letter", "progress"),
        sqlite_autoincrement=True,
    )
    op.create_index("inbox_by_conversation", "inbox", ["conversation", "number"])
    op.create_table("receipts", *_key("key"), *_required(sa.DateTime, "at"))
    op.create_index("receipts_by_time", "receipts", ["at"])
