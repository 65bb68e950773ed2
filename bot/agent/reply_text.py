"""What a model's text holds besides words for the asker: SQL, fences, labels and thinking aloud."""

import re

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_VERBS = "SELECT|WITH|INSERT|UPDATE|DELETE|DROP|CREATE|ALTER|TRUNCATE"
_FENCE = re.compile(
    rf"```(?:\w*sql\w*|(?!{_VERBS})\w*[ \t]*\r?\n)?(.*?)(?:```|\Z)", re.DOTALL | re.IGNORECASE
)
_OPENING = re.compile(rf"\s*(?:--|/\*|[(\s]*(?:{_VERBS})\s)", re.IGNORECASE)
_AFTER_LABEL = re.compile(rf"(?:^|:\**)[ \t]*`?((?:{_VERBS})\s)", re.IGNORECASE | re.MULTILINE)
_ASSUMED = re.compile(r"^Assumed:[ \t]*(.+)$", re.MULTILINE)


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def bare_sql(argument: str, dialect: str) -> str:
    """A tool's `sql` argument without a fence or a label. What is left is for the guard to judge."""
    whole, part = argument.strip(), _fenced(argument) or _unfenced(argument, dialect)
    # Parsing is slow, and mostly there is nothing to take off.
    if not part or part == whole or (_OPENING.match(argument) and _parsed(argument, dialect)):
        return whole
    return part


def find_sql(text: str, dialect: str) -> str | None:
    """The query in a plain message, if it holds one."""
    if fenced := _fenced(text):
        return fenced
    sql = _unfenced(text, dialect)
    if not sql or sql.split()[0].isupper():
        return sql
    # "Select a region" is a sentence, although it parses.
    tree = _parsed(sql, dialect)
    return sql if tree and (tree.find(exp.From) or "sql" in text.partition(sql)[0].lower()) else None


def find_assumptions(text: str) -> list[str]:
    return [line.strip() for line in _ASSUMED.findall(text)]


def wording(text: str, dialect: str) -> str:
    """The words for the asker. SQL is left out, since the reply shows the query that really ran."""
    text = _FENCE.sub(lambda block: "" if _OPENING.match(block[1]) else block[1], _ASSUMED.sub("", text))
    if sql := find_sql(text, dialect):
        text = text.replace(sql, "")
    return text.strip()


def _fenced(text: str) -> str | None:
    blocks = [block.strip() for block in _FENCE.findall(text) if _OPENING.match(block)]
    return blocks[-1] if blocks else None


def _unfenced(text: str, dialect: str) -> str | None:
    # A verb written like "With" or "Select" more likely opens a sentence.
    starts = list(_AFTER_LABEL.finditer(text))
    start = next((s for s in starts if not s[1].istitle()), starts[0] if starts else None)
    if not start:
        return None
    sql = _ASSUMED.sub("", text[start.start(1) :]).strip()
    if "`" in start[0]:
        return sql.partition("`")[0]
    # An explanation may follow. Only a semicolon proves that it is no part of the query.
    statement, ended, _ = sql.partition(";\n")
    return statement if ended and not _parsed(sql, dialect) and _parsed(statement, dialect) else sql


def _parsed(sql: str, dialect: str) -> exp.Expr | None:
    try:
        return sqlglot.parse_one(sql, read=dialect)
    except (SqlglotError, RecursionError):
        return None
