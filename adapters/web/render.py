"""Answers as the JSON that the page draws. Every string in it is plain text, never markup."""

from dataclasses import asdict
from itertools import groupby
from typing import Any

from pygments.lexers.sql import SqlLexer
from pygments.token import Comment, Keyword, Number, String

from adapters.presentation import Table, present
from adapters.web.drawing import drawing
from bot.actions.conversations import Exchange
from bot.answer import Answer, Export
from bot.common.formatting import counted

Json = dict[str, Any]

FIRST_ROWS = 12
"""Rows shown until the reader asks for the rest: a year of months."""

_TOKEN_KINDS = {Keyword: "keyword", String.Single: "string", Number: "number", Comment: "comment"}


def reply(answer: Answer, *, may_trust: bool = False) -> Json:
    shown = present(answer, may_trust=may_trust)
    return {
        "id": answer.id,
        "question": answer.question,
        "status": answer.status,
        "reviewed": shown.reviewed,
        "warnings": shown.warnings,
        "text": shown.text,
        "table": shown.table and _table(shown.table),
        "forecast": shown.forecast and _table(shown.forecast),
        "chart": shown.chart and drawing(shown.chart, answer.locale),
        "notes": shown.notes,
        "lookup": shown.lookup,
        "label": shown.label,
        "sql": shown.sql and sql_tokens(shown.sql),
        "options": shown.options,
        "offers": [asdict(offer) for offer in shown.offers],
        "schedule": answer.schedule and answer.schedule.id,
        "actions": shown.actions,
    }


def exchange(one: Exchange, *, may_trust: bool, may_send: bool) -> Json:
    """A reply in its asker's own conversation, with what has been done with it."""
    drawn = reply(one.answer, may_trust=may_trust and not one.trusted_as)
    actions = [] if one.aside else drawn["actions"]
    return drawn | {
        "actions": [*actions, "send"] if may_send and "vote" in actions else actions,
        "vote": one.vote,
        "sent": one.sent,
        "trustedAs": one.trusted_as,
    }


def export_note(file: Export) -> str:
    rows = counted(file.rows, "row")
    cut = f"The file holds only the first {rows}. Narrow the question to get the rest."
    differs = " The data has changed since the answer, so this file differs from its table." * file.differs
    return (cut if file.truncated else f"Downloaded {rows}.") + differs


def sql_tokens(sql: str) -> list[tuple[str, str]]:
    """Pairs of a kind and a text. The texts add up to exactly the SQL, which is what Copy relies on."""
    # get_tokens() would rewrite line ends and drop a byte order mark, inside string literals too.
    tokens = [
        (next((_TOKEN_KINDS[family] for family in token.split() if family in _TOKEN_KINDS), ""), text)
        for _, token, text in SqlLexer().get_tokens_unprocessed(sql)
    ]
    return [(kind, "".join(text for _, text in run)) for kind, run in groupby(tokens, lambda pair: pair[0])]


def _table(table: Table) -> Json:
    return {
        "headers": table.headers,
        "numeric": table.numeric,
        "rows": table.rows,
        "first": FIRST_ROWS,
        "firstCaption": table.more(FIRST_ROWS),
        "caption": table.more(len(table.rows)),
    }
