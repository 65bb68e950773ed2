"""Which tables get definitions."""

from collections import Counter

from bot.common.formatting import counted, listed
from bot.onboarding.draft import Draft, writable
from bot.onboarding.words import COPIES, among, column_words, is_key, meanings, subject, thing, words
from bot.warehouse.catalog import Catalog, Table

MAX_TABLES = 40
_REPORTS = among("by current extended for info list per qry report stat summary top total")


def chosen_tables(catalog: Catalog, draft: Draft) -> list[Table]:
    """The tables that look central and current come first: joined, with dates and figures, and no copy."""
    joined = Counter(key for join in catalog.joins for key in (join.many, join.one))

    def rank(table: Table) -> tuple[object, ...]:
        kinds = {column.kind for column in table.columns}
        factual = "number" in kinds and bool(kinds & {"date", "timestamp"})
        elsewhere = table.schema != catalog.default_schema
        return is_copy(table), table.is_view, -joined[table.key], not factual, elsewhere, table.key

    reports = _reports(list(catalog.tables.values()))
    # The keys of askbi.yml ignore letter case, so it can describe only one of `Orders` and `orders`.
    usable = {
        table.key.lower(): table
        for table in catalog.tables.values()
        if table.key not in reports and writable(table.name) and writable(table.schema)
    }
    tables = sorted(usable.values(), key=rank)[:MAX_TABLES]
    if reports:
        draft.left_out.append(
            f"Definitions for {counted(len(reports), 'view')}, such as {listed(list(reports.values())[:3])}: "
            "a view over the other tables may filter or repeat their rows. A model can still query views."
        )
    if rest := len(catalog.tables) - len(tables) - len(reports):
        draft.left_out.append(
            f"Definitions for {counted(rest, 'table')}: init looks at {MAX_TABLES} at most, and at none with "
            "a dot, comma or quote in its name. A model can still query them. Choose others with --include."
        )
    return tables


def is_copy(table: Table) -> bool:
    return bool(COPIES & meanings(table.key))


def _reports(tables: list[Table]) -> dict[str, str]:
    """The names of the views that restate base tables, by key. Other views stand for tables of their own."""
    bases = [table for table in tables if not (table.is_view or is_copy(table))]
    known = {
        (*prefix, *said)
        for table in bases
        for name, plain in column_words(table.name, [column.name for column in table.columns]).items()
        for said in (words(name), plain)
        for prefix in ((), thing(table.name))
    }
    things = {thing(table.name) for table in bases}

    def is_report(view: Table) -> bool:
        own = [column for column in view.columns if words(column.name) not in known]
        stands_alone = 2 * len(own) > len(view.columns) and any(
            is_key(column.name) and subject(column.name) not in things for column in own
        )
        return bool(_REPORTS & meanings(view.name)) or not stands_alone

    return {table.key: table.name for table in tables if table.is_view and known and is_report(table)}
