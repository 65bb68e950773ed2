"""The chosen tables, with their samples and the joins between them."""

from dataclasses import dataclass
from functools import cached_property

from sqlglot import exp

from bot.onboarding import columns
from bot.onboarding.draft import writable
from bot.onboarding.routes import Reach, paths
from bot.onboarding.survey import Sample, Survey
from bot.onboarding.words import (
    CUSTOMERS,
    EVENTS,
    MONEY,
    NOT_SOLD,
    PARTIES,
    PARTS,
    PLANS,
    SALES,
    STAFF,
    Words,
    among,
    is_key,
    is_numbering,
    meanings,
    subject,
)
from bot.warehouse.catalog import Join, Table
from bot.warehouse.names import identifier, table_node

_OF_LINES = among("item line product quantity sequence")
_STATES = among("active back current former late lost new old open overdue pending recent top unpaid")


class Schema:
    def __init__(self, survey: Survey, tables: list[Table], found: list[Join]) -> None:
        self.survey, self.catalog, self.dialect = survey, survey.connection.catalog, survey.connection.dialect
        self.joins = list(dict.fromkeys((*self.catalog.joins, *found)))
        self.sources = {table.key: Source(table, self) for table in tables}

    def sql(self, node: exp.Expr) -> str:
        return node.sql(self.dialect)

    def column(self, key: str, name: str) -> exp.Column:
        node = table_node(self.catalog.tables[key], self.catalog, self.dialect)
        return exp.Column(
            this=identifier(name, self.dialect),
            table=node.this,
            db=node.args.get("db"),
            catalog=node.args.get("catalog"),
        )

    def table(self, key: str, alias: str) -> exp.Table:
        node = table_node(self.catalog.tables[key], self.catalog, self.dialect)
        node.set("alias", exp.TableAlias(this=exp.to_identifier(alias)))
        return node

    def of(self, alias: str, name: str) -> exp.Column:
        return exp.column(identifier(name, self.dialect), alias)

    def thing(self, key: str) -> Words:
        table = self.catalog.tables[key]
        said = self.survey.things[key]
        is_whole = said[1:] and said[-1] == "detail" and self._is_whole(table, said[:-1])
        return said[:-1] if is_whole or said == ("staff", "member") else said

    def _is_whole(self, table: Table, whole: Words) -> bool:
        """A row of `call_details` is a call, where nothing says that a call has several."""
        keys = {key[0] for key in table.keys if len(key) == 1}
        rest = [column.name for column in table.columns if column.name not in keys]
        is_part = any(
            (is_numbering(name) and subject(name) == whole) or meanings(name) & _OF_LINES for name in rest
        )
        has_header = any(
            whole[-1] in self.survey.things[t.key]
            for t in self.catalog.tables.values()
            if t is not table and not t.is_view
        )
        return bool(keys) and whole[-1] not in SALES | MONEY and not (is_part or has_header)

    def via(self, join: Join) -> str:
        return self.sql(self.column(join.many, join.many_columns[0]))


@dataclass(eq=False)
class Source:
    """A table, and what its name, columns and joins say that its rows are."""

    table: Table
    schema: Schema

    @cached_property
    def thing(self) -> Words:
        return self.schema.thing(self.table.key)

    @cached_property
    def short_names(self) -> list[Words]:
        """Sales orders are "orders" for short. Web orders are too, unless there are other orders."""
        whose, last = self.thing[:-1], self.thing[-1:]
        things = {other.thing for other in self.schema.sources.values()}
        is_only = sum(other[-1:] == last for other in things) == 1
        is_all = whose == ("sale",) or (is_only and not self._is_selection)
        is_plain = not (self.is_line or self.is_bridge or last[0] in PLANS)
        return [last] * (is_all and is_plain and last not in things)

    @property
    def _is_selection(self) -> bool:
        """`returned_orders` are some orders, and so are any where a table that has no join here has more."""
        others = [s for s in self.schema.sources.values() if s is not self and self not in s.parents]
        is_elsewhere = any(
            is_numbering(column.name) and subject(column.name) == self.thing[-1:]
            for other in others
            for column in other.table.columns
        )
        return is_elsewhere or any(word.endswith("ed") or word in _STATES for word in self.thing[:-1])

    @cached_property
    def samples(self) -> list[Sample]:
        return self.schema.survey.samples(self.table)

    @cached_property
    def own(self) -> list[Sample]:
        """The columns that describe the table's own rows, and do not point at another's."""
        pointers = {name for join in self.pointers for name in join.many_columns}
        return [
            sample
            for sample in self.samples
            if sample.name not in pointers and not (is_key(sample.name) and "id" in sample.words)
            if sample.words and "${" not in sample.name and sample.name.isprintable()
        ]

    @cached_property
    def pointers(self) -> list[Join]:
        return [join for join in self.schema.joins if join.many == self.table.key]

    @cached_property
    def children(self) -> list["Source"]:
        """The other tables that point at it."""
        return [other for other in self.schema.sources.values() if self in other.parents]

    @cached_property
    def parents(self) -> list["Source"]:
        known = self.schema.sources
        return [known[j.one] for j in self.pointers if j.one in known and j.one != j.many]

    @cached_property
    def reach(self) -> Reach:
        return paths(self.table.key, self.schema.joins)

    @cached_property
    def sure_parents(self) -> list["Source"]:
        """The tables that it points at, and to which no second path leads."""
        return [parent for parent in self.parents if len(self.reach.get(parent.table.key, ())) == 1]

    @cached_property
    def header(self) -> "Source | None":
        """The order or invoice that a row belongs to."""
        whole = self.thing[:-1] if self.is_line else None
        found = (
            p for p in self.sure_parents if p.thing[-1] in SALES or (p.thing == whole and not p.is_lasting)
        )
        return next(found, None)

    @property
    def whole(self) -> "Source":
        """A line's order, or else the table itself."""
        return (self.header if self.is_line else None) or self

    def pointer_at(self, parent: "Source") -> str | None:
        """The column that holds the parent's key, where there is just one."""
        joins = [join for join in self.pointers if join.one == parent.table.key]
        is_plain = len(joins) == 1 and joins[0].one_columns == (parent.key,)
        return next(filter(writable, joins[0].many_columns), None) if is_plain else None

    @property
    def is_sale(self) -> bool:
        """A row is a sale or belongs to one. A transaction may be anything."""
        return any(set(one.thing) & SALES - {"transaction"} for one in (self, self.header or self))

    @property
    def is_spent(self) -> bool:
        """Its money is no income of the business."""
        tables = [self, *filter(None, [self.header])]
        # The payments on a loan or a claim are no more revenue than the loan is.
        said = {
            word for one in (*tables, *self.parents * (self.thing[-1] == "payment")) for word in one.thing
        }
        parties = {parent.thing[-1] for one in tables for parent in one.parents}
        if self.whole.thing == ("purchase",) and any(parent.is_buyer for parent in self.whole.parents):
            said -= {"purchase"}  # What customers purchase, the business sells.
        is_bought = parties & among("supplier vendor") and not parties & among("client customer")
        is_copy = self.table.key in self.schema.survey.copies
        return bool(said & NOT_SOLD or is_bought or self.is_plan or is_copy)

    @cached_property
    def key(self) -> str | None:
        """The one column that tells its rows apart."""
        declared = [key[0] for key in self.table.keys if len(key) == 1]
        aimed_at = [
            j.one_columns[0] for j in self.schema.joins if j.one == self.table.key and not j.one_columns[1:]
        ]
        named = [
            sample.name
            for sample in self.samples
            if sample.words in (("id",), (*self.thing, "id"), (self.thing[-1], "id")) and not sample.repeats
        ]
        return next(filter(writable, (*declared, *aimed_at, *named)), None)

    @cached_property
    def label(self) -> list[Sample]:
        """The column that people call a row by, or a first name and a last one."""
        found = columns.label(self.thing, self.own)
        rows = max((len(sample.cells) for sample in found), default=0)
        names_rows = self.children or self.is_party or (found and found[0].distinct >= 0.8 * rows)
        return (found if names_rows else []) or self._code or self._only_text

    @property
    def _only_text(self) -> list[Sample]:
        """In a list that other tables point at, the one column that differs in every row, such as a model.

        A key that is written in words comes before any text that explains it.
        """
        is_list = self.children and not (
            self.thing[-1] in SALES | PARTIES or any(s.dated for s in self.samples)
        )
        texts = [s for s in self.own if columns.is_wording(s) and not s.repeats]
        keys = [s for s in texts if s.name == self.key]
        texts = [s for s in keys if columns.is_spelt_out(s)] or [s for s in texts if s not in keys]
        return texts if is_list and len(texts) == 1 else []

    @property
    def _code(self) -> list[Sample]:
        """A seller with no name goes by its key. A number will not do, since it could be read as a year."""
        keys = [s for s in self.samples if s.name == self.key and s.column.kind == "text"]
        is_code = self.thing[-1] in PARTIES and not any(str(c).isdecimal() for s in keys for c in s.cells)
        return [sample for sample in keys if is_code and not columns.is_private(sample)]

    @property
    def is_party(self) -> bool:
        has_surname = self.thing[-1] != "family" and any(map(columns.is_surname, self.own))
        return self.thing[-1] in PARTIES or (has_surname and bool(self.children))

    @property
    def is_staff(self) -> bool:
        return self.thing[-1] in STAFF and not self.is_posting

    @property
    def rows_sampled(self) -> int:
        return max((len(sample.cells) for sample in self.samples), default=0)

    @property
    def is_buyer(self) -> bool:
        return self.thing[-1] in CUSTOMERS

    @property
    def is_posting(self) -> bool:
        """A row of `dept_emp` places an employee for a time, so its dates are no hires or departures."""
        return not self.key and any(parent.is_party for parent in self.parents)

    @property
    def is_plan(self) -> bool:
        return self.thing[-1] in PLANS

    @property
    def is_history(self) -> bool:
        """It holds what was once so, as `salary_history` does, and so has no claim to "salary"."""
        return self.thing[-1] in ("audit", "history") and not set(self.thing) & (SALES | MONEY)

    @property
    def is_lasting(self) -> bool:
        """Its rows are people, products or places, which are there for longer than a day."""
        # With no key and no name, a dated row of `accounts` is only one account's state on that day.
        is_state = not (self.key or self.label) and any(
            s.dated and s.distinct < len(s.cells) / 2 for s in self.samples
        )
        is_event = self.thing[-1] in EVENTS or any(s.words == (self.thing[-1], "date") for s in self.samples)
        return (self.is_party and not is_state) or (self.is_catalogue and not is_event)

    @property
    def is_catalogue(self) -> bool:
        """Its rows have names and other tables point at them, so a fee in it is only a price."""
        return bool(self.label and self.children) and self.thing[-1] not in SALES

    @property
    def is_line(self) -> bool:
        return (
            self.thing[-1] in PARTS
            and (len(self.thing) > 1 or any(parent.thing[-1] in SALES for parent in self.parents))
            and not (self.children and columns.label(self.thing, self.own))
        )

    @cached_property
    def is_bridge(self) -> bool:
        """It only pairs the rows of two tables."""
        return len(self.pointers) == 2 and not self.children and all(map(columns.is_bookkeeping, self.own))

    @property
    def is_web(self) -> bool:
        """It pairs rows of one table, as prerequisites do, and so gives two paths to all that lies beyond."""
        return self.is_bridge and len(set(self.parents)) == 1 and bool(self.parents[0].parents)

    @property
    def is_link(self) -> bool:
        """It is named for the two tables that it pairs, as `film_category` is."""
        named = {word for parent in self.parents for word in parent.thing}
        return len(self.parents) == 2 and set(self.thing) <= named

    @property
    def is_pairing(self) -> bool:
        """It is a link, and says nothing more."""
        return self.is_link and all(map(columns.is_bookkeeping, self.own))

    @cached_property
    def is_calendar(self) -> bool:
        return columns.is_calendar(self.thing, self.samples) and not self.pointers

    def has_no_row(self, condition: exp.Expr) -> bool | None:
        """None where the warehouse could not say."""
        return self.schema.survey.is_empty(self._select(exp.convert(1), condition).where(condition))

    def is_all_in(self, child: "Source", pointer: str) -> bool:
        """The child's column points at every one of its rows."""
        used = exp.Count(this=exp.Distinct(expressions=[child.column(pointer)]))
        counts = exp.select(used).from_(child.node), exp.select(exp.Count(this=exp.Star())).from_(self.node)
        return len(set(map(self.schema.survey.number, counts))) == 1

    def values_of(self, name: str) -> exp.Select:
        """A query for a column's cells that are not empty, to follow IN."""
        column = exp.Column(this=self.column(name).this)
        return exp.select(column).from_(self.node).where(column.is_(exp.null()).not_())

    def distinct_count(self, name: str) -> str:
        return self.schema.sql(exp.Count(this=exp.Distinct(expressions=[self.column(name)])))

    def total(self, value: exp.Expr) -> float | None:
        return self.schema.survey.number(self._select(exp.Sum(this=value.copy()), value))

    def _select(self, cell: exp.Expr, used: exp.Expr) -> exp.Select:
        """From its rows, joined to the other tables whose columns are used."""
        query, named = exp.select(cell).from_(self.node), {c.table for c in used.find_all(exp.Column)}
        paths = (
            found[0] for key, found in self.reach.items() if self.schema.catalog.tables[key].name in named
        )
        for join in dict.fromkeys(join for path in paths for join in path):
            pairs = zip(join.many_columns, join.one_columns, strict=True)
            on = exp.and_(
                *(self.schema.column(join.many, m).eq(self.schema.column(join.one, o)) for m, o in pairs)
            )
            parent = table_node(
                self.schema.catalog.tables[join.one], self.schema.catalog, self.schema.dialect
            )
            query = query.join(parent, on=on, join_type="left")
        return query

    @property
    def node(self) -> exp.Table:
        return table_node(self.table, self.schema.catalog, self.schema.dialect)

    def column(self, name: str) -> exp.Column:
        return self.schema.column(self.table.key, name)

    def figure(self, sample: Sample) -> exp.Expr:
        """A number column, in whole money where it holds cents."""
        column = self.column(sample.name)
        return column * exp.Literal.number("0.01") if sample.is_in_cents else column

    def place(self, name: str) -> str:
        return self.schema.sql(self.column(name))
