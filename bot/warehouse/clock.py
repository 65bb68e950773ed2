"""Takes the warehouse's clock out of a query, so that the stored SQL asks the same thing tomorrow.

Where only the day counts, it becomes the team's today. Where the time of day counts, it becomes this instant.
"""

import re
from collections.abc import Iterator
from datetime import datetime

from sqlglot import exp

from bot.warehouse.engines import dialect_of
from bot.warehouse.engines.dialect import Clock, called
from bot.warehouse.syntax import syntax

_DAY_CLOCKS = frozenset({"current_date", "curdate", "today", "utc_date"})
_LOCAL_CLOCKS = frozenset({"localtimestamp"})
_UTC_CLOCKS = frozenset({"utc_timestamp", "sysdate"})
_CLOCKS = _DAY_CLOCKS | _LOCAL_CLOCKS | _UTC_CLOCKS | {
    "now", "current_timestamp", "getdate", "systimestamp", "get_current_timestamp",
    "clock_timestamp", "statement_timestamp", "transaction_timestamp",
}  # fmt: skip
_KEYWORDS: dict[type[exp.Expr], str] = {
    exp.CurrentDate: "current_date",
    exp.CurrentTimestamp: "current_timestamp",
    exp.Localtimestamp: "localtimestamp",
}
_SHIFTS = frozenset({"date_add", "date_sub", "dateadd", "adddate", "subdate", "add_months"})
_DAY_PARTS = frozenset(
    """
    date to_date year quarter month week day dayofweek dayofmonth dayofyear weekday yearweek last_day
    date_trunc date_part extract
    """.split()  # noqa: SIM905
)
_FORMATTERS = frozenset({"strftime", "date_format", "to_char"})
_SHORT_UNIT = re.compile(r"hour|min|sec|epoch|:|(?<![a-z])(?:h|hh|hrs?|m|mi|s|ms)\b", re.IGNORECASE)
_TIME_FORMAT = re.compile(r"%[HIJMRSTcfhiklprsX]|(?i:hh|mi|ss)")


def pinned(sql: str, now: datetime, dialect: str) -> str:
    """`now` is in the team's time zone. A query with no clock comes back as it is."""
    tree = syntax(dialect).tree(sql)
    today = exp.Literal.string(now.date().isoformat())
    changed = pin_days(tree, today, dialect)
    for node, name in list(clocks(tree, dialect)):
        if not _tells_the_time(node):
            node.replace(dialect_of(dialect).clock_value(_kind(name), now))
            changed = True
    return syntax(dialect).write(tree) if changed else sql


def pin_days(tree: exp.Expr, today: exp.Expr, dialect: str) -> bool:
    """Put `today` for each clock of which only the day counts, and say whether there was one."""
    for call in list(tree.find_all(exp.Anonymous)):
        dialect_of(dialect).spell_out_clock(call)
    days = [node for node, name in clocks(tree, dialect) if name in _DAY_CLOCKS or _day_only(node)]
    for node in days:
        dialect_of(dialect).put_today(node, today.copy())
    return bool(days)


def clocks(tree: exp.Expr, dialect: str) -> Iterator[tuple[exp.Expr, str]]:
    """Each reading of the clock, with its name."""
    for node in tree.walk():
        if (name := _clock_name(node, dialect)) in _CLOCKS:
            yield node, name


def _clock_name(node: exp.Expr, dialect: str) -> str:
    if isinstance(node, exp.Cast) and node.this.is_string and node.to.this in exp.DataType.TEMPORAL_TYPES:
        return "today" if node.is_type("date") and node.name.lower() == "now" else node.name.lower()
    return dialect_of(dialect).clock_name(node) or _KEYWORDS.get(type(node)) or called(node)


def _day_only(node: exp.Expr) -> bool:
    """What is done to the clock drops its time of day, and has not shifted it by hours before that."""
    outer = node.parent
    if outer is None or any(
        part.find(exp.Column) and not _is_unit(part) for part in outer.iter_expressions()
    ):
        return False
    if isinstance(outer, exp.Cast):
        return outer.is_type("date")
    name = "extract" if isinstance(outer, exp.Extract) else called(outer)
    words = [w.name for part in outer.iter_expressions() if part is not node for w in part.walk()]
    if name in _FORMATTERS and _TIME_FORMAT.search(" ".join(words)):
        return False
    if any(_SHORT_UNIT.search(word) for word in words if "%" not in word):
        return False
    if name in _DAY_PARTS | _FORMATTERS or any(word.lower().startswith("start of") for word in words):
        return True
    moves = isinstance(outer, exp.Paren | exp.Add | exp.Sub) or name in _SHIFTS
    return moves and _day_only(outer)


def _is_unit(node: exp.Expr) -> bool:
    """The `month` of `DATEADD(month, ...)` is read as a column."""
    return isinstance(node, exp.Column) and node.index == 0 and node.name.lower() in _DAY_PARTS - {"date"}


def _tells_the_time(node: exp.Expr) -> bool:
    """`SELECT now()` asks for the clock itself."""
    output = node.parent if isinstance(node, exp.Literal) and node.parent else node
    output = output.parent if isinstance(output.parent, exp.Alias) else output
    return output.parent is node.root() and output.arg_key == "expressions" and not output.find(exp.Column)


def _kind(name: str) -> Clock:
    return "utc" if name in _UTC_CLOCKS else "local" if name in _LOCAL_CLOCKS else "zoned"
