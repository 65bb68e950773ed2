"""Stored names as SQL, and names in SQL as the database will look them up."""

from functools import cache, lru_cache

from sqlglot import Dialect, exp

from bot.warehouse.catalog import Catalog, Table
from bot.warehouse.engines import dialect_of

# Words that some supported database reserves. Quoting a stored name is never wrong, so one list serves all.
_RESERVED = frozenset(
    """
    add all alter analyse analyze and any array as asc asof asymmetric authorization autoincrement between
    binary both by case cast check collate collation column commit concurrently connect connection constraint
    create cross cube current current_catalog current_date current_path current_role current_schema
    current_time current_timestamp current_user database deallocate default deferrable delete desc describe
    distinct do drop else end escape except execute exists extract false fetch following for foreign freeze
    from full glob grant group grouping gscluster having if ilike in increment index indexed initially inner
    insert intersect interval into is isnull issue join lateral leading left like limit localtime
    localtimestamp minus natural normalize not nothing notnull null of offset on only or order organization
    outer over overlaps partition pivot placing prepare primary qualify raise recursive references regexp
    returning revoke right rlike rollup row rows sample schema select session_user set similar some start
    symmetric system_user table tablesample then to trailing transaction trigger true try_cast uescape union
    unique unnest unpivot update user using values variadic verbose view when whenever where window with
    """.split()  # noqa: SIM905
)


def identifier(name: str, dialect: str) -> exp.Identifier:
    """A stored name, quoted only where it must be."""
    return exp.Identifier(this=name, quoted=_needs_quotes(name, dialect))


def table_parts(table: Table, catalog: Catalog, dialect: str) -> tuple[str, ...]:
    """The table as a query names it: with its schema and database, unless they are the default ones."""
    return table.parts if may_be_system(table.name, dialect) else catalog.short_name(table)


def table_node(table: Table, catalog: Catalog, dialect: str) -> exp.Table:
    return _node(table_parts(table, catalog, dialect), dialect)


def full_name(table: Table, dialect: str) -> exp.Table:
    """The table with its schema, which no CTE can stand in for."""
    return _node(table.parts, dialect)


def may_be_system(name: str, dialect: str) -> bool:
    return name.startswith(dialect_of(dialect).system_prefixes)


def folded(name: exp.Expr, dialect: str) -> str:
    """What the database looks up for an identifier. Compare it with `stored`."""
    return dialect_of(dialect).folded(name)


def stored(name: str, dialect: str) -> str:
    """A name from the catalog, in one letter case where the database ignores case."""
    return dialect_of(dialect).stored(name)


def _node(parts: tuple[str, ...], dialect: str) -> exp.Table:
    names = (identifier(part, dialect) for part in reversed(parts))
    return exp.Table(**dict(zip(("this", "db", "catalog"), names, strict=False)))


@lru_cache(maxsize=10_000)
def _needs_quotes(name: str, dialect: str) -> bool:
    bare = exp.Identifier(this=name, quoted=False)
    plain = name.isascii() and name.isidentifier() and folded(bare, dialect) == stored(name, dialect)
    return not plain or name.lower() in _RESERVED or name.lower() in _keywords(dialect)


@cache
def _keywords(dialect: str) -> frozenset[str]:
    """What the dialect reserves, and what sqlglot would not read back as a name."""
    found = Dialect.get_or_raise(dialect)
    parser = found.parser_class
    usable = (parser.ID_VAR_TOKENS & parser.TABLE_ALIAS_TOKENS) - set(parser.NO_PAREN_FUNCTIONS)
    usable -= found.tokenizer_class.COMMANDS
    unusable = [word for word, token in found.tokenizer_class.KEYWORDS.items() if token not in usable]
    words = (*unusable, *parser.NO_PAREN_FUNCTION_PARSERS, *found.generator_class.RESERVED_KEYWORDS)
    return frozenset(word.lower() for word in words)
