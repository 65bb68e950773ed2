"""PostgreSQL reads `x.f` as the call `f(x)` where x has no such field, so a call needs no parentheses."""

from collections.abc import Collection

from sqlglot import exp

from bot.warehouse.engines import Engine

# Immutable built-ins are harmless, and some have names that are common for columns, such as `name`.
_ONE_ARGUMENT = exp.maybe_parse(
    """
    SELECT DISTINCT proname FROM pg_catalog.pg_proc
    WHERE pronargs >= 1 AND pronargs - pronargdefaults <= 1
      AND NOT (pronamespace = CAST('pg_catalog' AS regnamespace) AND provolatile = 'i')
    """,
    into=exp.Select,
    dialect="postgres",
)


def callable_names(engine: Engine, names: Collection[str], timeout: float) -> list[str]:
    """Those of the names that are functions of one argument."""
    sql = _ONE_ARGUMENT.where(exp.column("proname").isin(*names)).sql("postgres")
    with engine.execute(sql, len(names), timeout) as (_, rows):
        return [row[0] for row in rows]
