"""Reading and writing SQL as its author spelt it, with errors that are fit to show."""

from functools import cache
from typing import TypeVar

from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.tokenizer_core import Token

from bot.errors import Refusal
from bot.warehouse.engines import dialect_of
from bot.warehouse.recent import Recent
from bot.warehouse.verbatim import TOO_DEEP, generator_class, parser_class

T = TypeVar("T")

_KEPT_CHARACTERS = 20_000


class Syntax:
    """One dialect's faithful reader and writer."""

    def __init__(self, dialect: str) -> None:
        own = dialect_of(dialect)
        self._dialect = Dialect.get_or_raise(own.grammar or own.name)
        self._parser = _mixed(own.parser_mixin, parser_class(self._dialect.parser_class))
        self._generator = _mixed(
            own.generator_mixin, generator_class(self._dialect.generator_class, own.operators)
        )
        self._kept: Recent[exp.Expr] = Recent(_KEPT_CHARACTERS)

    def tokens(self, sql: str) -> list[Token]:
        try:
            return self._dialect.tokenize(sql)
        except SqlglotError:
            raise Refusal("The query cannot be read: a quote or a comment is not closed.") from None

    def parse(self, sql: str, tokens: list[Token] | None = None) -> list[exp.Expr]:
        """The statements, without empty ones."""
        try:
            statements = self._parser(dialect=self._dialect).parse(_bare(tokens or self.tokens(sql)), sql)
        except ParseError as error:
            if isinstance(error.__cause__, RecursionError):
                raise Refusal(TOO_DEEP) from None
            raise Refusal(f"The query cannot be read: {_first_fault(error)}") from None
        except (SqlglotError, AttributeError, IndexError, KeyError, TypeError, ValueError):
            # sqlglot's builders assume well-formed input.
            raise Refusal("The query cannot be read as SQL.") from None
        return [node for node in statements if node and not isinstance(node, exp.Semicolon)]

    def tree(self, sql: str) -> exp.Expr:
        """A new tree of one statement."""
        kept = self._kept.get(sql)
        return kept.copy() if kept else self.parse(sql)[0]

    def keep(self, sql: str, tree: exp.Expr) -> None:
        """Take over a statement's tree for a short while, since copying it is quicker than parsing again."""
        self._kept.put(sql, tree, len(sql))

    def condition(self, text: str) -> exp.Expr:
        try:
            [node] = self._parser(dialect=self._dialect).parse_into(
                exp.Condition, _bare(self.tokens(text)), text
            )
        except (SqlglotError, ValueError):
            node = None
        if node is None:
            raise Refusal("It cannot be read as one SQL condition, such as `region = 'north'`.")
        return node

    def write(self, tree: exp.Expr, pretty: bool = True, copy: bool = True) -> str:
        """Without `copy`, the tree is used up."""
        generator = self._generator(
            dialect=self._dialect, pretty=pretty, comments=False, unsupported_level=ErrorLevel.RAISE
        )
        try:
            return generator.generate(tree, copy)
        except (SqlglotError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            raise Refusal(f"The query uses syntax that this warehouse does not have ({error}).") from None


def _mixed(mixin: type | None, base: type[T]) -> type[T]:
    return type(base.__name__, (mixin, base), {}) if mixin else base


def _bare(tokens: list[Token]) -> list[Token]:
    """Without comments, some of which sqlglot obeys."""
    for token in tokens:
        token.comments = []
    return tokens


def _first_fault(error: ParseError) -> str:
    """The library's own message holds terminal escapes and class names."""
    if not error.errors:
        return "it is not valid SQL."
    fault = error.errors[0]
    return f"there is a syntax error near `{str(fault['highlight'])[:40]}` on line {fault['line']}."


@cache
def syntax(dialect: str) -> Syntax:
    return Syntax(dialect)
