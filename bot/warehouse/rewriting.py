"""From the query that is shown to the text that runs.

It gains the role's rules, the team's time zone, exact sums, and names for its CTEs that no table has.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlglot import exp

from bot.warehouse.catalog import Catalog, Column, Table
from bot.warehouse.engines import Engine
from bot.warehouse.engines.dialect import called
from bot.warehouse.guard import Checked
from bot.warehouse.instants import localise
from bot.warehouse.names import identifier
from bot.warehouse.restriction import Read, Restriction
from bot.warehouse.syntax import syntax
from bot.warehouse.tables import cte_of, table_of

_SUMS = frozenset({"sum", "avg"})


@dataclass(frozen=True)
class Runnable:
    sql: str
    limited: bool = False
    """A row filter applied."""
    lists_columns: bool = False
    """It names columns that came from the catalog, and not from the query."""
    ctes: Mapping[str, str] = field(default_factory=dict)
    """The name that each CTE was written with, by the name that it runs with."""

    def as_written(self, text: str) -> str:
        """A heading or an error from the database, with the query's own names for its CTEs."""
        for name, written in self.ctes.items():
            for spelt in (f"{name} AS {written}", name, name.upper()):
                text = text.replace(spelt, written)
        return text


@dataclass(frozen=True)
class Rewriter:
    restriction: Restriction
    catalog: Catalog
    """What the role may see."""
    engine: Engine
    zone: str

    def rewrite(self, checked: Checked, barrier: bool) -> Runnable:
        tree, dialect = checked.verbatim(), self.engine.dialect
        shown, localised = self._shown(tree, checked.tables)
        self._adapt(tree, localised)
        lists_columns = self.restriction.apply(tree, self._read(tree), shown, barrier)
        ctes = _rename_ctes(tree, checked.sql, dialect)
        limited = any(self.restriction.limits(table) for table in checked.tables)
        return Runnable(syntax(dialect).write(tree, copy=False), limited, lists_columns, ctes)

    def _read(self, tree: exp.Expr) -> Read:
        nodes = tree.find_all(exp.Table)
        return [
            (node, table) for node in nodes if (table := table_of(node, self.catalog, self.engine.dialect))
        ]

    def _shown(
        self, tree: exp.Expr, tables: tuple[Table, ...]
    ) -> tuple[dict[str, dict[str, exp.Expr]], set[str]]:
        """What to select in place of some bare columns, and the names of those that become local times."""
        nodes = list(tree.walk())
        named = {node.name.lower() for node in nodes if isinstance(node, exp.Identifier)}
        starred = any(isinstance(node, exp.Star) and not called(node.parent) for node in nodes)
        summed = _summed(nodes)
        shown: dict[str, dict[str, exp.Expr]] = {}
        localised = set()
        for table in tables:
            for column in table.columns:
                if not starred and column.name.lower() not in named:
                    continue
                node = self._node(table, column)
                if local := self.engine.local_column(table, column, node):
                    localised.add(column.name.lower())
                if other := local or (self._exact(column, node) if column.name.lower() in summed else None):
                    shown.setdefault(table.key, {})[column.name] = other
        return shown, localised

    def _node(self, table: Table, column: Column) -> exp.Column:
        dialect = self.engine.dialect
        return exp.Column(this=identifier(column.name, dialect), table=identifier(table.name, dialect))

    def _exact(self, column: Column, node: exp.Column) -> exp.Expr | None:
        sql = self.engine.sql
        return None if column.stored_type in sql.exact_types else sql.exact(node, column.stored_type)

    def _adapt(self, tree: exp.Expr, localised: set[str]) -> None:
        """An output with no name keeps the heading that its own text would have given it."""
        write = syntax(self.engine.dialect).write
        unnamed = {place: node.copy() for place, node in enumerate(_outputs(tree)) if not node.alias}
        self.engine.adapt(tree, localised)
        if not self.engine.sql.session_has_zone:
            localise(tree, self._read(tree), self.engine.sql, self.zone)
        for place, written in unnamed.items():
            if (node := _outputs(tree)[place]) != written:
                node.replace(exp.alias_(node, write(written, False)[:60], quoted=True))


def _outputs(tree: exp.Expr) -> list[exp.Expr]:
    return tree.selects if isinstance(tree, exp.Query) else []


def _summed(nodes: list[exp.Expr]) -> set[str]:
    """The columns that may reach a SUM or an AVG, but for those that already go through their text."""
    if not any(called(node) in _SUMS for node in nodes):
        return set()
    return {
        column.name.lower()
        for column in nodes
        if isinstance(column, exp.Column)
        and not isinstance(column.find_ancestor(exp.Select, exp.Where, exp.Join), exp.Where | exp.Join)
        and not (isinstance(column.parent, exp.Cast) and column.parent.is_type(*exp.DataType.TEXT_TYPES))
    }


def _rename_ctes(tree: exp.Expr, sql: str, dialect: str) -> dict[str, str]:
    """Engines differ on where a CTE is in reach, and read the table of that name where it is not.

    After this, what the guard took for a CTE can only be that CTE or an error, and what it took for a table
    can only be that table. The names come from the query's hash, so a warehouse's result cache still works.
    """
    ctes = list(tree.find_all(exp.CTE))
    if not ctes:
        return {}
    digest = hashlib.sha256(sql.encode()).hexdigest()[:16]
    names = {id(cte): f"cte{number}_{digest}" for number, cte in enumerate(ctes)}
    written = {names[id(cte)]: cte.alias for cte in ctes}
    for node, cte in [(node, cte_of(node, dialect)) for node in tree.find_all(exp.Table)]:
        if cte:
            alias = node.args.get("alias") or exp.TableAlias()
            alias.set("this", alias.this or node.this)
            node.set("alias", alias)
            node.set("this", exp.to_identifier(names[id(cte)]))
    for cte in ctes:
        cte.args["alias"].set("this", exp.to_identifier(names[id(cte)]))
    return written
