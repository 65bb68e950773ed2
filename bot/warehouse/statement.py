"""The guard's first rule: exactly one query, which only reads."""

import unicodedata
from functools import cache

from sqlglot import exp
from sqlglot.tokenizer_core import Token, TokenType

from bot.errors import Refusal
from bot.warehouse.cells import storable
from bot.warehouse.engines import dialect_of
from bot.warehouse.syntax import syntax
from bot.warehouse.verbatim import TOO_DEEP
from config.settings import Limits

_WRITES = (
    exp.DML,
    exp.DDL,
    exp.Drop,
    exp.Alter,
    exp.TruncateTable,
    exp.Command,
    exp.Set,
    exp.Use,
    exp.Pragma,
)
_REFUSED: tuple[tuple[type[exp.Expr] | tuple[type[exp.Expr], ...], str], ...] = (
    (exp.Into, "SELECT INTO writes its result somewhere. Leave the INTO out."),
    (exp.Lock, "A query may not lock rows. Leave out FOR UPDATE or FOR SHARE."),
    (exp.NextValueFor, "A query may not advance a sequence."),
    (exp.ModelAttribute, "A query may not call the methods of a model or a class."),
    ((exp.Parameter, exp.SessionParameter), "A query may not use variables or settings. Write the value in."),
    (exp.Placeholder, "The query has a parameter with no value. Write the value in."),
    (exp.Operator, "A query may not name an operator with OPERATOR(). Write the operator alone."),
    ((exp.Describe, exp.Show, exp.Summarize), "Only a SELECT query can be run, not a description of one."),
)
_OPENINGS = (TokenType.SELECT, TokenType.WITH, TokenType.L_PAREN, TokenType.VALUES, TokenType.FROM)
_TEXT_TOKENS = frozenset(kind for kind in TokenType if kind.name.endswith("STRING")) | {TokenType.IDENTIFIER}


def read_query(sql: str, dialect: str, limits: Limits) -> exp.Expr:
    """The text as a tree, or a Refusal that says why it is not one read-only query."""
    tokens = syntax(dialect).tokens(sql)
    _check_characters(sql, tokens, dialect)
    first = next((token for token in tokens if token.token_type != TokenType.SEMICOLON), None)
    if first and first.token_type not in _OPENINGS:
        raise Refusal(_not_a_query(first.text))
    statements = syntax(dialect).parse(sql, tokens)
    if not statements:
        raise Refusal("The query is empty.")
    if len(statements) > 1:
        raise Refusal(f"Only one statement can be run at a time, and this has {len(statements)}.")
    tree = statements[0]
    if not _is_query(tree):
        raise Refusal(_not_a_query(tree.key))
    own = dialect_of(dialect)
    for node in tree.walk():
        own.check_node(node)
        _check_node(node, limits.sql_depth)
    return tree


def _not_a_query(word: str) -> str:
    return f"Only a read-only SELECT query can be run, not `{word[:30].upper()}`."


def _is_query(node: exp.Expr) -> bool:
    return isinstance(node.unnest(), exp.Select | exp.SetOperation | exp.Values)


def _check_characters(sql: str, tokens: list[Token], dialect: str) -> None:
    """Refuse what the database might split into other words than sqlglot does."""
    if storable(sql) != sql:
        raise Refusal("The query holds a character that is not text.")
    own = dialect_of(dialect)
    for token in tokens:
        own.check_token(token)
        if token.token_type == TokenType.HINT:
            raise Refusal("A query may not carry optimizer hints, since they can change settings.")
        if token.token_type in _TEXT_TOKENS or (token.text.isascii() and token.text.isidentifier()):
            continue
        # DuckDB reads a zero-width space as a space, so one odd "name" could hold a whole query.
        odd = [c for c in token.text if not c.isascii() and unicodedata.category(c)[0] not in "LMN"]
        if token.token_type == TokenType.VAR:
            odd += [c for c in token.text if c.isascii() and not c.isalnum() and c not in "_$"]
            odd += token.text[0] if token.text.startswith("$") else ""
        if odd:
            raise Refusal(f"The query has the character {odd[0]!a} outside quotes, on line {token.line}.")


def _check_node(node: exp.Expr, max_depth: int) -> None:
    if isinstance(node, _WRITES) or (isinstance(node, exp.CTE) and not _is_cte_body(node.this)):
        verb = node.this.key if isinstance(node, exp.CTE) else node.key
        raise Refusal(f"Only a read-only query can be run, and this one holds `{verb.upper()}`.")
    kind: type = type(node)
    if reason := _refusal_of(kind):
        raise Refusal(reason)
    if isinstance(node, exp.Select) and _depth(node) > max_depth:
        raise Refusal(f"{TOO_DEEP} The limit is {max_depth} subqueries (`limits.sql_depth`).")


@cache
def _refusal_of(kind: type) -> str | None:
    return next((reason for kinds, reason in _REFUSED if issubclass(kind, kinds)), None)


def _is_cte_body(node: exp.Expr) -> bool:
    return _is_query(node) or isinstance(node, exp.Pivot)


def _depth(node: exp.Expr) -> int:
    outer = node.find_ancestor(exp.Select)
    return 1 + _depth(outer) if outer else 0
