"""The guard's fourth rule: what looks like a column is one, and one that the role may see.

Most column names are left to the database, whose errors are good. These are the cases where it would do
something else in silence.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sqlglot import exp

from bot.errors import Refusal
from bot.warehouse.catalog import Catalog, Table
from bot.warehouse.engines import dialect_of
from bot.warehouse.names import folded, stored
from bot.warehouse.tables import UnknownName, cte_of, is_named, table_of
from config.spelling import did_you_mean


@dataclass(frozen=True)
class _Source:
    """One item of a FROM clause."""

    name: str | None
    """None where the database makes one up."""
    columns: frozenset[str]
    """Those that it certainly has."""
    complete: bool = False
    table: Table | None = None


class Columns:
    """Finds where the column names of one tree lead."""

    def __init__(self, tree: exp.Expr, catalog: Catalog, dialect: str) -> None:
        self._catalog, self._dialect = catalog, dialect
        self._nodes = list(tree.find_all(exp.Column, exp.Dot, exp.Join))
        self._sources: dict[int, list[_Source]] = {}

    def doubtful_attributes(self) -> set[str]:
        """The names after a dot that may be no column: PostgreSQL then reads `x.f` as the call `f(x)`."""
        names = {
            folded(dot.expression, self._dialect)
            for dot in self._nodes
            if isinstance(dot, exp.Dot) and isinstance(dot.expression, exp.Identifier | exp.Column | exp.Var)
        }
        for column in self._named_columns():
            if column.table:
                name = folded(column.this, self._dialect)
                sources = [source for _, level in self._levels(column) for source in level]
                if not sources or column.db or any(name not in source.columns for source in sources):
                    names.add(name)
        return names

    def check_denied(self, denied: Mapping[str, frozenset[str]]) -> None:
        """The rewriting removes denied columns, so such a name might bind to another table's column."""
        by_table = {key: {name.lower() for name in names} for key, names in denied.items()}

        def hidden(sources: list[_Source]) -> set[str]:
            return {name for s in sources if s.table for name in by_table.get(s.table.key, ())}

        for column in self._named_columns():
            name = column.name.lower()
            for select, sources in self._levels(column):
                if any(name in map(str.lower, s.columns) for s in sources) or _is_output(column, select):
                    break
                if name in hidden(sources):
                    raise Refusal(_denied(column.name))
                if any(not source.complete for source in sources):
                    break
        for join in (node for node in self._nodes if isinstance(node, exp.Join)):
            sources = self._sources_of(select_) if (select_ := join.parent_select) else []
            if join.method == "NATURAL" and hidden(sources):
                raise Refusal("A NATURAL join could match on a column that your role may not use. Use ON.")
            for key in join.args.get("using") or ():
                shown = sum(key.name.lower() in map(str.lower, s.columns) or not s.complete for s in sources)
                if key.name.lower() in hidden(sources) and shown < 2:
                    raise Refusal(_denied(key.name))

    def _named_columns(self) -> Iterator[exp.Column]:
        return (c for c in self._nodes if isinstance(c, exp.Column) and isinstance(c.this, exp.Identifier))

    def _levels(self, column: exp.Column) -> Iterator[tuple[exp.Select, list[_Source]]]:
        """The sources that a column may belong to, from its own query outwards."""
        qualifier = folded(column.args["table"], self._dialect) if column.table else None
        select = column.parent_select
        while select:
            yield (
                select,
                [s for s in self._sources_of(select) if not qualifier or s.name in (qualifier, None)],
            )
            select = select.parent_select

    def _sources_of(self, select: exp.Select) -> list[_Source]:
        if id(select) not in self._sources:
            self._sources[id(select)] = [self._source(node) for node in from_items(select)]
        return self._sources[id(select)]

    def _source(self, node: exp.Expr) -> _Source:
        alias = node.args.get("alias")
        named = isinstance(node, exp.Table) and is_named(node)
        label = (alias and alias.this) or (node.this if named else None)
        name = folded(label, self._dialect) if isinstance(label, exp.Identifier) else None
        table = table_of(node, self._catalog, self._dialect) if isinstance(node, exp.Table) else None
        cte = cte_of(node, self._dialect) if isinstance(node, exp.Table) else None
        if renamed := (alias and alias.columns) or (cte and cte.args["alias"].columns):
            return _Source(name, frozenset(self._folded(renamed)), table=table)
        if table:
            return _Source(name, frozenset(stored(c.name, self._dialect) for c in table.columns), True, table)
        query = (cte or node).this
        outputs = query.selects if isinstance(query, exp.Query) else []
        complete = bool(outputs) and not any(output.is_star for output in outputs)
        return _Source(name, frozenset(self._folded(outputs)), complete)

    def _folded(self, outputs: list[exp.Expr]) -> Iterator[str]:
        for output in outputs:
            name = output.this if isinstance(output, exp.Column | exp.ColumnDef) else output
            name = output.args["alias"] if isinstance(output, exp.Alias) else name
            if isinstance(name, exp.Identifier):
                yield folded(name, self._dialect)


def from_items(node: exp.Expr) -> Iterator[exp.Expr]:
    """The tables, subqueries and calls of one FROM clause, those in parenthesised joins too."""
    clauses = [node.args.get("from_"), *(node.args.get("joins") or ())]
    items = [clause.this for clause in clauses if clause] + list(node.args.get("laterals") or ())
    for item in items:
        while isinstance(item, exp.Subquery) and isinstance(item.this, exp.Table | exp.Subquery):
            yield item
            yield from from_items(item)
            item = item.this
        yield item
        yield from from_items(item)


def _is_output(column: exp.Column, select: exp.Select) -> bool:
    """Whether a later clause names one of the query's own aliases."""
    aliases = {output.alias.lower() for output in select.expressions}
    later = column.find_ancestor(exp.Order, exp.Group, exp.Having, exp.Qualify, exp.Select)
    return (
        not column.table and column.name.lower() in aliases and later is not None and later.parent is select
    )


def _denied(name: str) -> str:
    return f"Your role may not use the column `{name}`."


def check_sequences(tree: exp.Expr) -> None:
    """For engines in which `s.nextval` advances a sequence."""
    for node in tree.find_all(exp.Column, exp.Dot):
        if node.name.lower() == "nextval" and (isinstance(node, exp.Dot) or node.args.get("table")):
            raise Refusal("A query may not advance a sequence.")


def quoted_texts(tree: exp.Expr, tables: tuple[Table, ...], dialect: str) -> frozenset[str]:
    """The double-quoted words that the engine will take for text, since they name no column.

    Where a column was surely meant it is refused: `SUM("revnue")` would be 0, with no error.
    """
    quoted = [c for c in tree.find_all(exp.Column) if not c.table and c.this.args.get("quoted")]
    if not quoted:
        return frozenset()
    names = {column.name for table in tables for column in table.columns}
    names |= {node.alias for node in tree.find_all(exp.Alias)}
    names |= {column.name for node in tree.find_all(exp.TableAlias) for column in node.columns}
    known = {name.lower() for name in names}
    calls_rows = any(not is_named(node) for node in tree.find_all(exp.Table)) or tree.find(exp.Values)
    known |= dialect_of(dialect).row_ids
    if calls_rows:
        known |= dialect_of(dialect).call_columns
    texts = [column for column in quoted if column.name.lower() not in known]
    for column in texts:
        if not _stands_for_text(column, {text.name for text in texts}):
            nearest = did_you_mean(column.name, sorted(names))
            raise UnknownName(
                f"There is no column `{column.name[:100]}`.{nearest} Text goes in single quotes."
            )
    return frozenset(column.name for column in texts)


def _stands_for_text(column: exp.Column, texts: set[str]) -> bool:
    parent = column.parent
    if isinstance(parent, exp.EQ | exp.NEQ) and column.arg_key == "this":
        other = parent.expression
        return isinstance(other, exp.Column) and other.name not in texts
    if isinstance(parent, exp.Predicate | exp.Binary) and not isinstance(parent, exp.DPipe):
        return isinstance(parent, exp.Predicate) and column.arg_key != "this"
    if isinstance(parent, exp.Anonymous):
        return bool(column.index) or "%" in column.name or column.name == "now" or column.name[:1].isdigit()
    return isinstance(parent, exp.DPipe | exp.Escape) or column.arg_key in ("true", "default")
