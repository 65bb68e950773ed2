"""Reading and writing SQL without translating it.

sqlglot is a transpiler: even within one dialect it swaps functions, types and operators for others that it
takes to be equal. It turns SQLite's `CAST(x AS NUMERIC)` into REAL, and MariaDB's `REGEXP` into a function
that MariaDB lacks. The guard runs what it writes, so its parser and generator keep the author's words.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.generator import Generator
from sqlglot.parser import Parser
from sqlglot.tokens import Token, TokenType

from bot.errors import Refusal

TOO_DEEP = "The query is nested too deeply to check. Write it with fewer levels."

_OWN_GRAMMAR = frozenset({"CAST", "TRY_CAST", "CONVERT", "MATCH", "JSON_TABLE", "XMLELEMENT", "XMLTABLE"})
_ARGUMENT_WORDS = frozenset(
    {"FROM", "FOR", "IN", "SEPARATOR", "USING", "PLACING", "ON", "RETURNING", "BOTH", "LEADING", "TRAILING"}
)
_NOT_WORDS = (TokenType.STRING, TokenType.IDENTIFIER)
_OPERATORS = (
    exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.Add, exp.Sub,
    exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Pow, exp.DPipe, exp.And, exp.Or, exp.Xor, exp.RegexpLike,
    exp.BitwiseAnd, exp.BitwiseOr, exp.BitwiseXor, exp.JSONExtract, exp.JSONExtractScalar,
)  # fmt: skip


class _Parser(Parser):
    """Reads calls as `exp.Anonymous`, and notes in `meta` how types and negations were spelt."""

    retreats = 0

    def _retreat(self, index: int) -> None:
        # Some nestings make the parser backtrack exponentially.
        self.retreats += 1
        if self.retreats > 2000 + 100 * len(self._tokens):
            raise Refusal(TOO_DEEP)
        super()._retreat(index)

    def _warn_unsupported(self) -> None:
        """The default logs the text of a statement that the guard is about to refuse."""

    def _parse_function_call(
        self,
        functions: dict[str, Callable[..., Any]] | None = None,
        anonymous: bool = False,
        optional_parens: bool = True,
        any_token: bool = False,
    ) -> exp.Expr | None:
        name = self._curr.text.upper() if self._curr else ""
        if name in self.FUNCTION_PARSERS and name not in _OWN_GRAMMAR and not self._has_argument_words():
            anonymous = True
        builders = {name: self.FUNCTIONS[name]} if name == "TABLE" and name in self.FUNCTIONS else {}
        return super()._parse_function_call(builders, anonymous, optional_parens, any_token)

    def _has_argument_words(self) -> bool:
        """Whether the call ahead is written like `SUBSTRING(a FROM 2)`."""
        depth = 0
        for token in self._tokens[self._index + 1 :]:
            depth += (token.token_type == TokenType.L_PAREN) - (token.token_type == TokenType.R_PAREN)
            if depth <= 0:
                break
            if depth == 1 and token.token_type not in _NOT_WORDS and token.text.upper() in _ARGUMENT_WORDS:
                return True
        return False

    def _parse_types(self, *args: Any, **kwargs: Any) -> exp.Expr | None:
        start, before = self._index, self._prev
        node: exp.Expr | None = super()._parse_types(*args, **kwargs)
        if isinstance(node, exp.DataType):
            node.meta["written"] = _plain_type(self._tokens[start : self._index])
            node.meta["suffix"] = bool(before) and before.token_type == TokenType.DCOLON
            node.meta["prefix"] = bool(self._curr) and self._curr.token_type == TokenType.STRING
        return node

    def _negate_range(self, this: exp.Expr | None = None) -> exp.Expr | None:
        return _marked_infix(super()._negate_range(this))

    def _parse_is(self, this: exp.Expr | None) -> exp.Expr | None:
        return _marked_infix(super()._parse_is(this))


def _marked_infix(node: exp.Expr | None) -> exp.Expr | None:
    if isinstance(node, exp.Not):
        node.this.meta["infix_not"] = True
    return node


def _plain_type(tokens: list[Token]) -> str | None:
    """A type of the form `WORDS` or `WORDS(1, 2)`, as it was written."""
    words = [token.text.upper() for token in tokens if token.text.replace(" ", "_").isidentifier()]
    rest = [token.text for token in tokens[len(words) :]]
    if any(token.token_type in _NOT_WORDS for token in tokens):
        return None
    if not rest:
        return " ".join(words)
    if rest[0] == "(" and rest[-1] == ")" and all(text.isdigit() or text == "," for text in rest[1:-1]):
        return f"{' '.join(words)}({', '.join(text for text in rest if text.isdigit())})"
    return None


class _Generator(Generator):
    """Writes what `_Parser` noted."""

    def datatype_sql(self, expression: exp.DataType) -> str:
        return str(expression.meta.get("written") or super().datatype_sql(expression))

    def cast_sql(self, expression: exp.Cast, safe_prefix: str | None = None) -> str:
        value, to = expression.this, expression.to
        if to.meta.get("suffix"):
            return f"{self.sql(value)}::{self.sql(to)}"
        if to.meta.get("prefix"):
            return f"{self.sql(to)} {self.sql(value)}"
        return Generator.cast_sql(self, expression, safe_prefix)

    def not_sql(self, expression: exp.Not) -> str:
        """`a NOT IN (1) = b` and `NOT a IN (1) = b` differ."""
        inner = expression.this
        if not inner.meta.get("infix_not"):
            return super().not_sql(expression)
        left, whole = self.sql(inner, "this"), self.sql(inner)
        if not whole.startswith(f"{left} "):
            return f"(NOT {whole})"
        rest = whole.removeprefix(f"{left} ")
        return (
            f"{left} IS NOT {rest.removeprefix('IS ')}" if isinstance(inner, exp.Is) else f"{left} NOT {rest}"
        )


class Syntax:
    """One dialect's faithful reader and writer."""

    def __init__(self, dialect: str) -> None:
        # Athena's own classes only route between Hive, for DDL, and Trino.
        self._dialect = Dialect.get_or_raise("trino" if dialect == "athena" else dialect)
        parser, generator = self._dialect.parser_class, self._dialect.generator_class
        reading = {
            "NO_PAREN_FUNCTION_PARSERS": {k: v for k, v in parser.NO_PAREN_FUNCTION_PARSERS.items() if k != "IF"},
            "TYPE_CONVERTERS": {},
            "TYPE_LITERAL_PARSERS": {},
            "JOINS_HAVE_EQUAL_PRECEDENCE": False,
            "ADD_JOIN_ON_TRUE": False,
        }  # fmt: skip
        rewrites = (exp.Select, exp.Subquery, exp.ILike, exp.TableSample, exp.Pivot, exp.Cast, exp.TryCast)
        writing = {"TRANSFORMS": {k: v for k, v in generator.TRANSFORMS.items() if k not in rewrites}}
        self._parser: type[Parser] = type("Parser", (_Parser, parser), reading)
        self._generator: type[Generator] = type("Generator", (_Generator, generator), writing)

    def tokens(self, sql: str) -> list[Token]:
        try:
            return self._dialect.tokenize(sql)
        except SqlglotError:
            raise Refusal("The query cannot be read: a quote or a comment is not closed.") from None

    def parse(self, sql: str, tokens: list[Token] | None = None) -> list[exp.Expr]:
        """The statements, without empty ones."""
        try:
            statements = self._parser(dialect=self._dialect).parse(tokens or self.tokens(sql), sql)
        except ParseError as error:
            raise Refusal(f"The query cannot be read: {_first_fault(error)}") from None
        except (SqlglotError, AttributeError, IndexError, KeyError, TypeError, ValueError):
            # sqlglot's builders assume well-formed input.
            raise Refusal("The query cannot be read as SQL.") from None
        return [node for node in statements if node and not isinstance(node, exp.Semicolon)]

    def condition(self, text: str) -> exp.Expr:
        try:
            [node] = self._parser(dialect=self._dialect).parse_into(exp.Condition, self.tokens(text), text)
        except (SqlglotError, ValueError):
            node = None
        if node is None:
            raise Refusal("It cannot be read as one SQL condition, such as `region = 'north'`.")
        return node

    def write(self, tree: exp.Expr, pretty: bool = True) -> str:
        generator = self._generator(
            dialect=self._dialect, pretty=pretty, comments=False, unsupported_level=ErrorLevel.RAISE
        )
        try:
            return generator.generate(tree)
        except (SqlglotError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            raise Refusal(f"The query uses syntax that this warehouse does not have ({error}).") from None


def _first_fault(error: ParseError) -> str:
    """The library's own message holds terminal escapes and class names."""
    if not error.errors:
        return "it is not valid SQL."
    fault = error.errors[0]
    return f"there is a syntax error near `{str(fault['highlight'])[:40]}` on line {fault['line']}."


@cache
def syntax(dialect: str) -> Syntax:
    return Syntax(dialect)
