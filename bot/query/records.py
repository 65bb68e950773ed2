"""Lists: the rows behind a figure, and the values of dimensions with no figure at all."""

from dataclasses import replace

from sqlglot import exp

from bot.common.formatting import listed
from bot.common.values import Format
from bot.common.words import singular
from bot.definitions.bound import BoundMetric, Flow
from bot.definitions.dbt.bound import DbtMetric
from bot.errors import Refusal
from bot.query.calculations import same_key
from bot.query.context import Context
from bot.query.figure import Figure
from bot.query.figure_table import Expansion, key_names
from bot.query.measures import measuring
from bot.query.plan import Aggregate, Columns, Join, Plan, Rank, Window, ref, refs, unique
from bot.query.rows import Rows
from bot.query.table import Output, Table
from bot.request import Request, Share
from config.definitions import Metric


def records(request: Request, kept: Plan | None, context: Context) -> Table:
    """`kept` holds the groups that a ranking or a threshold left, where only their rows are wanted."""
    metric = _with_records(context.definitions.metrics[request.metrics[0]], request, context)
    if not metric.records and any(isinstance(leaf, DbtMetric) for leaf in metric.leaves):
        raise Refusal(f"The metric {metric.label} is defined in dbt, so I can't list the rows behind it.")
    if not metric.records:
        raise Refusal(
            f"The metric {metric.label} has no `records`, so I don't know which columns to list. "
            "The BI team can name them in askbi.yml."
        )
    leaf, part = metric.leaves[0], request.calculation if isinstance(request.calculation, Share) else None
    whole = request if kept else request.replace(splits=(), buckets=(), grain=None)
    measure = Expansion(Figure(leaf, request.period), whole.replace(grain=None), context, {}).measure(
        leaf, ()
    )
    source = measuring(measure, part, whole.replace(grain=None), context)
    rows, keys = (
        source.rows,
        source.keys | ({key_names(whole)[-1]: source.rows.unit(whole)} if whole.grain else {}),
    )
    shown = metric if kept else replace(metric, records=(*metric.records, *request.splits))
    outputs, columns = _record_columns(shown, rows, context)
    if not outputs:
        raise Refusal(f"Your role may see none of the `records` of {metric.label}.")
    order = _record_order(request, leaf, rows, columns)
    counted = rows.counted()
    scan, _ = source.scanned()
    scan.conditions += counted
    if kept:
        on = exp.and_(*(same_key(exp.paren(value), ref(name, "kept")) for name, value in keys.items()))
        scan.joins.append(Join(kept, on, "kept"))
    listing = (
        Aggregate("records", scan, columns, {}) if leaf.is_distinct else Window("records", scan, columns)
    )
    limit = request.ranking.count if request.ranking and not kept else None
    return Table(Rank(listing, refs(output.name for output in outputs), order, limit), outputs)


def _with_records(metric: BoundMetric, request: Request, context: Context) -> BoundMetric:
    """Another metric's `records` serve for the same table, if they show what the rows are ranked by."""
    if metric.records or metric.parts or metric.is_distinct or isinstance(metric, DbtMetric):
        return metric
    needed = set(metric.measured.find_all(exp.Column)) if metric.measured and request.ranking else set()
    others = (m for m in context.definitions.metrics.values() if m.counts_rows and m.table == metric.table)
    return next((replace(metric, records=m.records) for m in others if needed < set(m.records)), metric)


def names(request: Request, context: Context) -> Table:
    """The values that the splits have together, under the filters."""
    definitions = context.definitions
    if request.period or request.grain or not request.splits:
        raise Refusal("Name at least one metric.")
    wanted = [*request.splits, *(one.dimension for one in request.filters)]
    if any(name not in definitions.dimensions for name in wanted):
        raise Refusal("A part of a date needs a metric to take its date from.")
    fields = [
        *(definitions.dimensions[n] for n in wanted),
        *(definitions.segments[s.segment] for s in request.segments),
    ]
    homes = [table for field in fields for place in field.places for table in sorted(place.tables)]
    for table in [*homes, *(leaf.table for metric in definitions.metrics.values() for leaf in metric.leaves)]:
        home = Flow(name="list", definition=Metric(sql="COUNT(*)"), table=table, tables=frozenset({table}))
        if all(definitions.reaches(home, field) for field in fields):
            rows = Rows(home, context)
            keys, conditions = rows.groups(request), rows.conditions(request)
            known = exp.or_(*(exp.not_(exp.paren(key).is_(exp.null())) for key in keys.values()))
            plan = Aggregate("names", rows.scan([*conditions, known]), keys, {})
            return Table(plan, tuple(Output(name, Format(role="group")) for name in keys))
    raise Refusal(f"No table ties {listed(list(dict.fromkeys(field.label for field in fields)))} together.")


def _record_columns(metric: BoundMetric, rows: Rows, context: Context) -> tuple[tuple[Output, ...], Columns]:
    tables, leaf = context.definitions.catalog.tables, metric.leaves[0]
    outputs, columns = [], Columns()
    for column in metric.records:
        if isinstance(column, str):
            is_seen = column in context.definitions.dimensions  # A role may be denied it.
            if is_seen and (value := rows.groups(Request(splits=(column,)))[column]) not in columns.values():
                columns[name := unique(column, columns)] = value
                outputs.append(Output(name, Format(role="record")))
            continue
        prefix = "" if column.table == leaf.table else f"{singular(tables[column.table].name)}_"
        name = unique(column.name if column.name.startswith(prefix) else prefix + column.name, columns)
        columns[name] = rows.named(column)
        units = [m.unit for m in context.definitions.metrics.values() if m.measured == column]
        outputs.append(Output(name, Format(role="record", unit=units[0] if units else None)))
    return tuple(outputs), columns


def _record_order(request: Request, leaf: BoundMetric, rows: Rows, columns: Columns) -> list[exp.Ordered]:
    """By what the rows measure in a ranking, and else by their time, which may take a further column."""
    ranking = request.ranking if not key_names(request) else None
    order = [exp.Ordered(this=ref(name)) for name in columns]
    first = (leaf.measured if ranking else None) or (leaf.time.expression if leaf.time else None)
    if not first or (leaf.is_distinct and rows.named(first) not in columns.values()):
        return order
    value = rows.named(first)
    name = next((name for name, shown in columns.items() if shown == value), unique("position", columns))
    columns[name] = value
    descending = bool(ranking and not ranking.lowest)
    return [exp.Ordered(this=ref(name), desc=descending or None), *(o for o in order if o.this.name != name)]
