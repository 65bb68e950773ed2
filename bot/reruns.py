"""Run a stored answer's query again, with no model: for Verify, and for a CSV file."""

from datetime import UTC, datetime

from bot.answer import Answer, Export, Verification
from bot.errors import Outage, QueryError, Refusal
from bot.export import csv_bytes
from bot.store.answers import Stored
from bot.verification import compare
from bot.visit import Visit

_IDENTITY = {"id", "thread", "question", "approach", "source", "guessed", "sql"}


def verify(stored: Stored, visit: Visit) -> Verification:
    sql, door = _sql(stored), visit.door_of(stored)
    try:
        verified = compare(stored.answer, door.run(sql, "verify"), door.check(sql).tree, datetime.now(UTC))
    except (Refusal, QueryError, Outage) as error:
        identity = stored.answer.model_dump(include=_IDENTITY)
        verified = Verification(
            Answer(status="failed", text=f"I couldn't run it again. {error}", **identity), None
        )
    visit.record("verify", verified.rerun)
    return verified


def export(stored: Stored, visit: Visit) -> Export:
    try:
        result = visit.door_of(stored).run(_sql(stored), "export")
    except QueryError as error:
        raise Refusal(f"I couldn't run the query again. {error}") from None
    visit.record("export", stored.answer.model_copy(update={"rows": result.rows}))
    content = csv_bytes(result.columns, result.rows)
    return Export(f"askbi-{stored.answer.id}.csv", content, len(result.rows), result.truncated)


def _sql(stored: Stored) -> str:
    if not stored.answer.sql:
        raise Refusal("That reply rests on no query, so there is nothing to run.")
    return stored.answer.sql
