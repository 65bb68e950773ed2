"""Reads SQL into the form that the checks reason about.

CTEs become subqueries, `*`, `USING` and aliases are spelt out, and every source gets a name of its own, so a
column says by itself where it comes from. The tree stays valid SQL, which lets probes reuse its parts.
"""

from functools import lru_cache

from sqlglot import exp
from sqlglot.optimizer.qualify_columns import qualify_columns
from sqlglot.optimizer.scope import Scope, traverse_scope
from sqlglot.schema import MappingSchema

from bot.checks.query import Block, Query, Source
from bot.warehouse.catalog import Catalog, Table
from bot.warehouse.connection import Connection
from bot.warehouse.guard import Checked
from bot.warehouse.names import identifier, table_node
from bot.warehouse.tables import cte_of, table_of

# CTEs or aliases that each use the one before twice double at every step when they are spelt out.
_MAX_ADDED_NODES = 5000
_MAX_SOURCES = 64


class TooIntricate(Exception):
    """Spelling the query out would take far longer than running it."""


def read_query(sql: str, connection: Connection) -> Query:
    """`sql` has passed the guard. The reading is shared, so copy a node before changing it."""
    return _read(connection.check(sql), connection.catalog)


@lru_cache(maxsize=64)
def _read(checked: Checked, catalog: Catalog) -> Query:
    tree, dialect = checked.tree.unnest(), checked.dialect
    tree.parent = None
    _require_readable(tree, dialect)
    _inline_ctes(tree, dialect)
    for clause in list(tree.find_all(exp.With)):
        if not any(_is_recursive(cte, dialect) for cte in clause.expressions):
            clause.pop()
    tables = _stand_in(tree, catalog, dialect)
    columns: dict[str, object] = {
        name: {column.name.lower(): "unknown" for column in table.columns} for name, table in tables.items()
    }
    schema = MappingSchema(columns, dialect=dialect, normalize=False)
    query = Query(qualify_columns(tree, schema, allow_partial_qualification=True))
    _name_sources(query, tables, dialect)
    for source in query.sources.values():
        if source.table:
            stored = table_node(source.table, catalog, dialect)
            source.node.set("this", stored.this)
            source.node.set("db", stored.args.get("db"))
    return query


def _require_readable(tree: exp.Expr, dialect: str) -> None:
    """Count what spelling the query out would add, without doing it."""
    sizes: dict[int, tuple[int, int]] = {}

    def size(node: exp.Expr) -> tuple[int, int]:
        if id(node) not in sizes:
            sizes[id(node)] = (0, 0)  # A recursive CTE is not spelt out.
            own = list(node.walk(prune=lambda part: isinstance(part, exp.With)))
            tables = [part for part in own if isinstance(part, exp.Table)]
            inner = [size(cte.this) for table in tables if (cte := cte_of(table, dialect))]
            aliased = sum(_alias_growth(part) for part in own if isinstance(part, exp.Select))
            sizes[id(node)] = (
                len(own) + aliased + sum(nodes for nodes, _ in inner),
                len(tables) + sum(sources for _, sources in inner),
            )
        return sizes[id(node)]

    nodes, sources = size(tree)
    if sources > _MAX_SOURCES or (nodes > _MAX_ADDED_NODES and nodes > _size(tree) + _MAX_ADDED_NODES):
        raise TooIntricate


def _alias_growth(select: exp.Select) -> int:
    """The nodes that are added where a SELECT's items use the aliases of the items before them."""
    sizes: dict[str, int] = {}
    added = 0
    for item in select.selects:
        grown = sum(sizes.get(c.name.lower(), 0) for c in item.find_all(exp.Column) if not c.table)
        added += grown
        if isinstance(item, exp.Alias):
            sizes[item.alias.lower()] = grown + _size(item)
    return added


def _size(node: exp.Expr) -> int:
    return sum(1 for _ in node.walk())


def _is_recursive(cte: exp.CTE, dialect: str) -> bool:
    return any(cte_of(table, dialect) is cte for table in cte.this.find_all(exp.Table))


def _inline_ctes(node: exp.Expr, dialect: str) -> None:
    own = node.walk(prune=lambda part: isinstance(part, exp.With))
    for table in [part for part in own if isinstance(part, exp.Table)]:
        cte = cte_of(table, dialect)
        if not cte or _is_recursive(cte, dialect):
            continue
        _inline_ctes(cte.this, dialect)
        alias = table.args.get("alias") or exp.TableAlias(this=table.this)
        alias.set("columns", alias.columns or [name.copy() for name in cte.args["alias"].columns])
        carried = {key: table.args.get(key) for key in ("joins", "pivots")}
        table.replace(exp.Subquery(this=cte.this.copy(), alias=alias, **carried))


def _stand_in(tree: exp.Expr, catalog: Catalog, dialect: str) -> dict[str, Table]:
    """Put plain lower-case names everywhere. The query has run, so no dialect's rules on case matter."""
    tables: dict[str, Table] = {}
    for number, node in enumerate(list(tree.find_all(exp.Table, exp.Subquery))):
        if isinstance(node, exp.Subquery):
            in_from = isinstance(node.parent, exp.From | exp.Join) and node.arg_key == "this"
            if in_from and not node.alias and isinstance(node.unnest(), exp.Query):
                node.set("alias", exp.TableAlias(this=exp.to_identifier(f"_q{number}")))
        elif isinstance(node, exp.Table) and (table := table_of(node, catalog, dialect)):
            tables[f"_t{number}"] = table
            node.set("alias", node.args.get("alias") or exp.TableAlias(this=node.this))
            node.set("this", exp.to_identifier(f"_t{number}"))
            node.set("db", None)
            node.set("catalog", None)
    for name in list(tree.find_all(exp.Identifier)):
        if isinstance(name.parent, exp.Column) and name.arg_key in ("db", "catalog"):
            name.pop()
            continue
        name.set("this", name.name.lower())
    return tables


def _name_sources(query: Query, tables: dict[str, Table], dialect: str) -> None:
    scopes = [scope for scope in traverse_scope(query.tree) if isinstance(scope.expression, exp.Select)]
    blocks: dict[int, Block] = {}
    visible: dict[int, dict[str, Source]] = {}
    for scope in scopes:
        assert isinstance(scope.expression, exp.Select)
        block = blocks[id(scope.expression)] = Block(scope.expression)
        visible[id(block.select)] = _add_sources(query, block, scope, tables, blocks)
    query.blocks.extend(blocks.values())
    for column in list(query.tree.find_all(exp.Column)):
        _name_column(column, visible, dialect)
    for block in query.blocks:
        for item in block.select.selects:
            if isinstance(item, exp.Alias):
                item.set("alias", exp.to_identifier(item.alias, quoted=True))
    for source in query.sources.values():
        alias = source.node.args.get("alias") or exp.TableAlias()
        alias.set("this", exp.to_identifier(source.name))
        source.node.set("alias", alias)


def _add_sources(
    query: Query, block: Block, scope: Scope, tables: dict[str, Table], blocks: dict[int, Block]
) -> dict[str, Source]:
    found = {}
    for written, (selected, _) in scope.selected_sources.items():
        node: exp.Expr = selected
        while not node.alias and isinstance(node.parent, exp.Subquery):
            node = node.parent
        source = found[written] = Source(f"s{len(query.sources)}", node, block)
        source.table = tables.get(node.name) if isinstance(node, exp.Table) else None
        source.block = blocks.get(id(selected.unnest()))
        if source.block:
            source.block.alias = source
        query.sources[source.name] = source
        block.sources.append(source)
    return found


def _name_column(column: exp.Column, visible: dict[int, dict[str, Source]], dialect: str) -> None:
    select = column.parent_select
    while select and column.table not in visible.get(id(select), {}):
        select = select.parent_select
    if select and column.table:
        source = visible[id(select)][column.table]
        column.set("table", exp.to_identifier(source.name))
        if stored := source.table and source.table.column(column.name):
            column.set("this", identifier(stored.name, dialect))
        elif isinstance(source.node, exp.Subquery) and not column.is_star:
            column.set("this", exp.to_identifier(column.name, quoted=True))
    elif not column.table and not column.is_star and column.find_ancestor(exp.Order):
        column.set("this", exp.to_identifier(column.name, quoted=True))
