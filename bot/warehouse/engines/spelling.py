"""How askbi writes SQL for an engine. The defaults are mostly PostgreSQL's, and an engine overrides them.

Most of it is templates: SQL in the engine's own dialect, in which `:x` stands for an expression.
"""

import datetime
from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal

import sqlglot
from sqlglot import exp

from bot.common.values import Cell
from bot.warehouse.engines.shadows import unshadow

Part = Literal["weekday", "hour", "day_of_month", "month_of_year"]
Step = Literal["day", "month"]
Templates = Mapping[str, str]


class Spelling:
    """Every method returns a new node, and leaves its arguments as they were."""

    name = ""
    """As sqlglot names the dialect."""

    enforces_keys = True
    """A declared key proves that its values are unique."""
    orders_by_alias = True
    """ORDER BY may name the query's own output columns, within an expression too."""
    typed_literals = False
    """The engine does not read ISO text as the date that it is compared with."""
    has_date_types = True
    """Without them, a date is ISO text whatever its column's declared type."""
    rounds_averages = False
    """AVG keeps only as many decimals as its argument has."""
    aliases_shadow = False
    """An output's alias hides a column or a table of that name in the rest of its SELECT."""
    zoned_types: tuple[str, ...] = ("with time zone", "timestamptz")
    """Words in the names of the types that hold an instant."""

    first_days: Templates = {
        "day": "CAST(:x AS DATE)",
        # Left to itself PostgreSQL takes a date through a time zone, which is a quarter slower.
        "unit": "CAST(DATE_TRUNC(:unit, CAST(:x AS TIMESTAMP)) AS DATE)",
        "week": "CAST(:x AS DATE) - CAST(EXTRACT(ISODOW FROM :x) + 6 - :shift AS INT) % 7",
        "span": "CAST(DATE_TRUNC('month', :x) - CAST(EXTRACT(MONTH FROM :x) + 11 - :shift AS INT) % :months"
        " * INTERVAL '1 month' AS DATE)",
    }
    """The first day of the unit that holds :x, by grain. "week" begins :shift days after Monday, and "span"
    is :months long and begins :shift months into the year. "unit" serves where :shift changes nothing."""
    steps: Templates = {
        "day": "(:x + CAST(:n AS INT))",
        "month": "CAST(:x + :n * INTERVAL '1 month' AS DATE)",
    }
    """The date :n days or months after the date :x. A month that is too short gives its last day."""
    parts: Templates = {
        "weekday": "CAST(EXTRACT(ISODOW FROM :x) AS INT)",
        "hour": "CAST(EXTRACT(HOUR FROM :x) AS INT)",
        "day_of_month": "CAST(EXTRACT(DAY FROM :x) AS INT)",
        "month_of_year": "CAST(EXTRACT(MONTH FROM :x) AS INT)",
    }
    """Each `Part` of :x as an integer. Monday is 1."""
    typed_date = "CAST(:x AS DATE)"
    text_to_date = "TRY_CAST(:x AS DATE)"
    """The date that the text :x names as YYYY-MM-DD, or NULL."""
    real_date = "CAST(:x AS DATE) BETWEEN CAST('1000-01-01' AS DATE) AND CAST('9998-12-31' AS DATE)"
    """Whether the date or timestamp :x is neither an infinity nor a placeholder such as 9999-12-31."""
    local_time = ":x AT TIME ZONE :zone"
    """The time in :zone at the instant :x."""
    unix_time = "TO_TIMESTAMP(:x) AT TIME ZONE :zone"
    exact_percentile: str | None = "PERCENTILE_CONT(:fraction) WITHIN GROUP (ORDER BY CAST(:x AS DOUBLE))"
    exact_numbers: Templates = {}
    """By the name of a type that SUM or AVG would spoil: its value :x in a type that they do not."""
    exact_types: tuple[str, ...] = ()
    """Those of the `exact_numbers` that SUM itself does not spoil. Only the compiler casts them."""

    def write(self, tree: exp.Expr, pretty: bool = False) -> str:
        """A tree that sqlglot's ordinary parser or builders made, as SQL that the engine accepts."""
        return self.prepared(tree).sql(self.name, pretty=pretty, copy=False)

    def prepared(self, tree: exp.Expr) -> exp.Expr:
        """A copy of the tree, without what this engine would read otherwise than others do."""
        tree = tree.copy()
        for average in list(tree.find_all(exp.Avg)) if self.rounds_averages else ():
            values = average.this.expressions if isinstance(average.this, exp.Distinct) else [average.this]
            values[0].replace(self.as_float(values[0]))
        if self.aliases_shadow:
            unshadow(tree)
        return tree

    def fill(self, template: str, **values: object) -> exp.Expr:
        """The template with a node or a Python value in place of each `:name`."""

        def filled(slot: exp.Expr) -> exp.Expr:
            if not isinstance(slot, exp.Placeholder):
                return slot
            node = exp.convert(values[slot.name], copy=True)
            return exp.Paren(this=node) if _is_loose(node) and _binds(slot.parent) else node

        return _parsed(template, self.name).transform(filled)

    def literal(self, value: Cell | datetime.date) -> exp.Expr:
        """A value to compare a column with."""
        if isinstance(value, datetime.date):
            return self.date(value) if self.typed_literals else exp.Literal.string(value.isoformat())
        node = exp.convert(value)
        return exp.paren(node) if isinstance(value, int | float) and value < 0 else node

    def date(self, day: datetime.date) -> exp.Expr:
        """A day that is a date by itself, as in a SELECT list."""
        return self.fill(self.typed_date, x=day.isoformat())

    def instant(self, moment: datetime.datetime) -> exp.Expr:
        """A moment with its offset, to compare a column of one of the `zoned_types` with."""
        return exp.cast(exp.Literal.string(moment.isoformat(" ")), "timestamptz")

    def from_unix(self, seconds: exp.Expr, zone: str) -> exp.Expr:
        """The time in a zone at so many seconds after 1970 began in UTC."""
        return self.fill(self.unix_time, x=seconds, zone=zone)

    def add(self, day: exp.Expr, count: exp.Expr | int, unit: Step) -> exp.Expr:
        """The date that lies `count` days or months after a date. The count may be negative."""
        return self.fill(self.steps[unit], x=day, n=count)

    def percentile(self, value: exp.Expr, fraction: float) -> exp.Expr | None:
        """The aggregate, by linear interpolation. None where the engine has no exact one."""
        return self.fill(self.exact_percentile, x=value, fraction=fraction) if self.exact_percentile else None

    def summable(self, node: exp.Expr, column_types: Callable[[exp.Column], str]) -> exp.Expr:
        """An aggregate's argument, with each column in a type that adds up exactly."""

        def exact(part: exp.Expr) -> exp.Expr:
            return (isinstance(part, exp.Column) and self.exact(part, column_types(part))) or part

        return node.transform(exact)

    def exact(self, column: exp.Expr, type_name: str) -> exp.Expr | None:
        """None where the column adds up exactly as it is."""
        template = self.exact_numbers.get(type_name.lower().partition("(")[0].removesuffix(" unsigned"))
        return self.fill(template, x=column) if template else None

    def as_float(self, node: exp.Expr) -> exp.Expr:
        """A number in double precision, so that dividing it keeps the fraction."""
        return exp.cast(node, exp.DType.DOUBLE)

    def is_zoned(self, type_name: str) -> bool:
        return any(words in type_name.lower() for words in self.zoned_types)


STANDARD = Spelling()
"""For templates that sqlglot can translate for every engine by itself."""


@cache
def _parsed(template: str, dialect: str) -> exp.Expr:
    return sqlglot.parse_one(template, read=dialect)


def _is_loose(node: exp.Expr) -> bool:
    """Whether an operator beside the node could take a part of it for its operand."""
    return isinstance(node, exp.Binary | exp.Predicate | exp.Neg | exp.Not | exp.AtTimeZone)


def _binds(parent: exp.Expr | None) -> bool:
    return isinstance(parent, exp.Binary | exp.Predicate | exp.Neg | exp.AtTimeZone | exp.Interval)
