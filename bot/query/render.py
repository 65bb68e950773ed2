"""The last step: a plan as one query. A step that cannot share the SELECT of its source reads it as a CTE."""

from functools import singledispatchmethod

from sqlglot import exp

from bot.query import plan as steps
from bot.query.calendar_sql import calendar_selects, numbers_select
from bot.query.plan import Columns, Plan, Scan, is_ref, ref, refs, unique
from bot.warehouse.catalog import Catalog
from bot.warehouse.engines import Dialect
from bot.warehouse.names import identifier


def render(plan: Plan, catalog: Catalog, dialect: Dialect) -> exp.Query:
    renderer = _Renderer(catalog, dialect)
    query = renderer.query(plan)
    if renderer.ctes:
        query.set("with_", exp.With(expressions=renderer.ctes))
    for column in filter(is_ref, query.find_all(exp.Column)):
        for part in column.parts:
            part.set("quoted", identifier(part.name, dialect.name).quoted)
    return query


class _Renderer:
    def __init__(self, catalog: Catalog, dialect: Dialect) -> None:
        self.ctes: list[exp.CTE] = []
        self._catalog, self._dialect = catalog, dialect
        self._names: dict[Plan, str] = {}

    @singledispatchmethod
    def query(self, plan: Plan) -> exp.Query:
        raise NotImplementedError(plan)

    @query.register
    def _aggregate(self, plan: steps.Aggregate) -> exp.Query:
        select = self._select(plan.keys | plan.figures, self._scan(plan.scan))
        return select.group_by(*(key.copy() for key in plan.keys.values()), copy=False)

    @query.register
    def _window(self, plan: steps.Window) -> exp.Query:
        return self._select(plan.columns, self._scan(plan.scan))

    @query.register
    def _given(self, plan: steps.Given) -> exp.Query:
        source = exp.Subquery(this=plan.query.copy(), alias=exp.TableAlias(this=exp.to_identifier("given")))
        return self._select(plan.columns, exp.Select().from_(source, copy=False))

    @query.register
    def _having(self, plan: steps.Having) -> exp.Query:
        return self._read(plan.source).where(plan.condition.copy(), copy=False)

    @query.register
    def _project(self, plan: steps.Project) -> exp.Query:
        source = self._read(plan.source) if _computes_on_a_key(plan) else self._plain(plan.source)
        inner = {output.alias_or_name: output.unalias() for output in source.expressions}
        return self._select({name: _inlined(node, inner) for name, node in plan.columns.items()}, source)

    @query.register
    def _stack(self, plan: steps.Stack) -> exp.Query:
        return _union([self._plain(source) for source in plan.inputs])

    @query.register
    def _combine(self, plan: steps.Combine) -> exp.Query:
        if not plan.keys:
            first, *others = plan.inputs
            scan = Scan(first, joins=[steps.Join(other, None) for other in others])
            return self._select(refs(plan.names), self._scan(scan))
        # Stacking and regrouping matches NULL keys too, and needs no FULL JOIN, which some engines lack.
        # PostgreSQL takes two stacked NULLs for text.
        blank = exp.cast(exp.null(), "int") if len(plan.inputs) > 2 else exp.null()
        arms = [
            self._select({n: ref(n) if n in source.names else blank for n in plan.names}, self._read(source))
            for source in plan.inputs
        ]
        figures: Columns = {name: exp.Max(this=ref(name)) for name in plan.names if name not in plan.keys}
        select = exp.Select().from_(self._table(self._define("stacked", _union(arms))))
        return self._select(refs(plan.keys) | figures, select).group_by(*map(ref, plan.keys), copy=False)

    @query.register
    def _calendar(self, plan: steps.Calendar) -> exp.Query:
        def numbers(count: int) -> exp.Table:
            select = numbers_select(count, lambda digits: self._table(self._define("digits", digits)))
            return self._table(self._define("numbers", select))

        selects = calendar_selects(plan.rows, self._dialect, numbers)
        return _union([self._select(dict(zip(plan.names, s.expressions, strict=True)), s) for s in selects])

    @query.register
    def _rank(self, plan: steps.Rank) -> exp.Query:
        order = [ordered.copy() for ordered in plan.order]
        shown = {name for name, node in plan.columns.items() if node == ref(name)}
        by_alias = all(is_ref(ordered.this) and ordered.this.name in shown for ordered in order)
        if not order or (by_alias and self._dialect.orders_by_alias):
            select = self.query(steps.Project(plan.source, plan.columns))
        else:
            select = self._select(plan.columns, self._read(plan.source))
            for column in (column for ordered in order for column in ordered.find_all(exp.Column)):
                column.set("table", exp.to_identifier(self._names[plan.source]))
        select = select.order_by(*order, copy=False) if order else select
        return select.limit(exp.convert(plan.limit), copy=False) if plan.limit else select

    def _plain(self, plan: Plan) -> exp.Select:
        """A SELECT of the plan whose columns may be replaced."""
        if plan in self._names or isinstance(plan, steps.Stack | steps.Calendar | steps.Rank):
            return self._read(plan)
        select = self.query(plan)
        assert isinstance(select, exp.Select)
        return select

    def _read(self, plan: Plan) -> exp.Select:
        return self._select(refs(plan.names), self._scan(Scan(plan)))

    def _scan(self, scan: Scan) -> exp.Select:
        select = exp.Select().from_(self._source(scan.source, scan.alias), copy=False)
        for join in scan.joins:
            kind = {"side": "LEFT"} if join.outer else {} if join.on else {"kind": "CROSS"}
            on = join.on.copy() if join.on else None
            select.append("joins", exp.Join(this=self._source(join.source, join.alias), on=on, **kind))
        conditions = [condition.copy() for condition in scan.conditions]
        for value, plan, column in scan.lookups:
            values = self._select(refs([column]), self._scan(Scan(plan)))
            is_many = isinstance(plan, steps.Aggregate) and plan.keys
            conditions.append(value.isin(query=values) if is_many else value.eq(values.subquery()))
        return select.where(*conditions, copy=False) if conditions else select

    def _select(self, columns: Columns, select: exp.Select) -> exp.Select:
        select.set("expressions", [self._named(node.copy(), name) for name, node in columns.items()])
        return select

    def _named(self, node: exp.Expr, name: str) -> exp.Expr:
        same = is_ref(node) and node.name == name and not node.args.get("table")
        return node if same else exp.Alias(this=node, alias=identifier(name, self._dialect.name))

    def _source(self, source: Plan | exp.Table, alias: str) -> exp.Table:
        if isinstance(source, exp.Table):
            return source.copy()
        if source not in self._names:
            self._names[source] = self._define(source.name, self.query(source))
        table = self._table(self._names[source])
        if alias and alias != self._names[source]:
            table.set("alias", exp.TableAlias(this=identifier(alias, self._dialect.name)))
        return table

    def _define(self, name: str, query: exp.Query) -> str:
        """Adds a CTE, under a name that neither another CTE nor a table has."""
        taken = [cte.alias for cte in self.ctes]
        while self._catalog.named(free := unique(name, taken)):
            taken.append(free)
        self.ctes.append(exp.CTE(this=query, alias=exp.TableAlias(this=identifier(free, self._dialect.name))))
        return free

    def _table(self, name: str) -> exp.Table:
        return exp.Table(this=identifier(name, self._dialect.name))


def _union(selects: list[exp.Select]) -> exp.Query:
    return exp.union(*selects, distinct=False, copy=False) if selects[1:] else selects[0]


def _computes_on_a_key(plan: steps.Project) -> bool:
    """MySQL and BigQuery know a grouped expression only as a whole column, and not inside another."""
    source = plan.source
    while isinstance(source, steps.Project):
        source = source.source
    keys = source.keys if isinstance(source, steps.Aggregate) else {}
    inside = (c for node in plan.columns.values() if not is_ref(node) for c in node.find_all(exp.Column))
    return any(column.name in keys and not isinstance(keys[column.name], exp.Column) for column in inside)


def _inlined(expression: exp.Expr, inner: Columns) -> exp.Expr:
    """The expression, with what the source computes in place of each of the source's columns."""

    def replace(node: exp.Expr) -> exp.Expr:
        if (
            isinstance(node, exp.Coalesce)
            and is_ref(node.this)
            and isinstance(inner[node.this.name], exp.Count)
        ):
            return inner[node.this.name].copy()  # A count is never NULL.
        if not is_ref(node):
            return node
        value = inner[node.name].copy()
        needs_brackets = isinstance(value, exp.Binary) and isinstance(node.parent, exp.Binary | exp.Neg)
        return exp.Paren(this=value) if needs_brackets else value

    return expression.transform(replace)
